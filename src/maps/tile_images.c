/* Tile maps drawn as images, one pixel to a tile. */
#include "content/image.h"
#include "maps/tile_readers.h"

typedef struct {
    int rgb, layer, tile;
} Swatch;

typedef ARRAY(Swatch) Palette;

static int rgb_of(Color color)
{
    return color.r << 16 | color.g << 8 | color.b;
}

static int compare_colors(const void *a, const void *b)
{
    return ((const Swatch *)a)->rgb - ((const Swatch *)b)->rgb;
}

/* Of the tiles with one colour, a mod's comes before the game's, and then the first written. */
static int compare_claims(const void *a, const void *b)
{
    const Swatch *first = a, *second = b;
    if (first->rgb != second->rgb) return compare_colors(a, b);
    return first->layer != second->layer ? second->layer - first->layer : first->tile - second->tile;
}

static Palette make_palette(const Defs *defs)
{
    Palette palette = {0};
    array_reserve(&palette, defs->tiles.count);
    for (int i = 0; i < defs->tiles.count; i++) {
        const TileDef *tile = &defs->tiles.items[i];
        if (tile->has_color) array_push(&palette, (Swatch){rgb_of(tile->color), tile->header.layer, i});
    }
    array_sort(&palette, compare_claims);
    int kept = 0;
    array_each (const Swatch, swatch, &palette)
        if (kept == 0 || palette.items[kept - 1].rgb != swatch->rgb) palette.items[kept++] = *swatch;
    palette.count = kept;
    return palette;
}

static int palette_find(const Palette *palette, Color color)
{
    Swatch wanted = {.rgb = rgb_of(color)};
    const Swatch *swatch =
        bsearch(&wanted, palette->items, (size_t)palette->count, sizeof wanted, compare_colors);
    return swatch ? swatch->tile : NONE;
}

static void paint_layer(TileGrid *grid, int layer, const Image *image, const Palette *palette, Ref file,
                        Diagnostics *diag)
{
    int unknown_count = 0;
    Int2 first_unknown = {0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            int tile = palette_find(palette, *image_pixel(image, x, y));
            *tile_grid_at(grid, (Int2){x, image->height - 1 - y}, layer) = tile;
            if (tile == NONE && unknown_count++ == 0) first_unknown = (Int2){x, y};
        }
    if (unknown_count == 0) return;
    Color color = *image_pixel(image, first_unknown.x, first_unknown.y);
    diag_warning(
        diag, file.origin,
        "%d pixels of '%s' have a colour that no tile has, and are left open; the first is %d,%d,%d at pixel %d,%d",
        unknown_count, file.name, color.r, color.g, color.b, first_unknown.x, first_unknown.y);
}

static bool read_layer(MapSource *source, int layer, const Palette *palette, Content *content)
{
    const MapDef *def = source->def;
    TileGrid *grid = &source->grid;
    Diagnostics *diag = content_diagnostics(content);
    Ref file = def->layers.count > 0 ? def->layers.items[layer].image : def->image;
    if (!file.name) {
        diag_error(diag, def->header.origin, "layer %d of the map '%s' has no image", layer + 1,
                   def->header.name);
        return false;
    }
    if (!content_find(content, file.name).mounted) {
        diag_error(diag, file.origin, "cannot find the image '%s' of the map '%s'%s", file.name,
                   def->header.name, content_hint(content, file.name));
        return false;
    }

    Image image = image_load(content, file.name);
    Int2 size = {image.width, image.height};
    bool is_usable = image.pixels && (layer > 0 || tile_grid_create(grid, size, int_max(def->layers.count, 1),
                                                                    file.origin, diag));
    if (is_usable && (size.x != grid->size.x || size.y != grid->size.y)) {
        diag_error(diag, file.origin, "'%s' is %d x %d, but the first layer is %d x %d", file.name, size.x,
                   size.y, grid->size.x, grid->size.y);
        is_usable = false;
    }
    if (is_usable) paint_layer(grid, layer, &image, palette, file, diag);
    image_free(&image);
    return is_usable;
}

int tile_of_color(const Defs *defs, Color color)
{
    Palette palette = make_palette(defs);
    int tile = palette_find(&palette, color);
    array_free(&palette);
    return tile;
}

bool tile_images_read(MapSource *source, const Defs *defs, Content *content)
{
    Palette palette = make_palette(defs);
    bool is_read = read_layer(source, 0, &palette, content);
    for (int layer = 1; is_read && layer < source->grid.layer_count; layer++)
        is_read = read_layer(source, layer, &palette, content);
    array_free(&palette);
    return is_read;
}
