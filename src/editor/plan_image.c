#include "editor/plan_image.h"

#include "base/trig.h"

static const Color VOID = {13, 12, 17, 255}, BARE_FLOOR = {62, 60, 70, 255}, BARE_WALL = {30, 28, 35, 255};
static const Color EDGE = {226, 222, 210, 170}, SOLID_EDGE = {226, 222, 210, 90}, WALL = {245, 242, 232, 255},
                   MACHINE = {90, 215, 240, 255}, SECRET = {225, 120, 245, 255},
                   BARRIER = {245, 160, 70, 255}, LOOSE_LINE = {255, 235, 150, 255};
static const float FINEST_GRID_PIXELS = 7.0f;

vec2s grid_snap(Grid grid, vec2s point, float parts)
{
    float step = grid.size / parts;
    vec2s local = trig_rotate(glms_vec2_sub(point, grid.origin), trig_heading(-grid.degrees));
    local = v2(roundf(local.x / step) * step, roundf(local.y / step) * step);
    return glms_vec2_add(grid.origin, trig_rotate(local, trig_heading(grid.degrees)));
}

typedef struct {
    const Sketch *sketch;
    Swatches *swatches;
    PlanFrame frame;
    Raster raster;
    Bounds bounds; /* of the clip, on the map */
} Painter;

static vec2s pixel_of(const Painter *painter, vec2s point)
{
    return v2(point.x * painter->frame.zoom, -point.y * painter->frame.zoom);
}

static void stroke(Painter *painter, Segment segment, Color color)
{
    raster_line(&painter->raster, pixel_of(painter, segment.start), pixel_of(painter, segment.end), color);
}

static Paint paint_of(const Painter *painter, const Swatch *swatch, float brightness, Color bare)
{
    uint8_t level = (uint8_t)glm_clamp(128 * brightness, 0, 255);
    if (!swatch) return (Paint){.tint = bare};
    return (Paint){
        &swatch->pattern, {level, level, level}, glms_vec2_scale(swatch->tiles, painter->frame.zoom)};
}

/* What is lit and what is high are lighter, and what is solid is dark. */
static Paint tile_paint(const Painter *painter, const TileDef *tile)
{
    float brightness =
        0.75f + 0.45f * glm_min(tile->light, 1.25f) + 0.12f * glm_clamp(tile->floor_height, -2, 2);
    return paint_of(painter, swatches_tile(painter->swatches, &painter->sketch->def, tile),
                    tile->is_breakable ? 0.8f
                    : tile->is_solid   ? 0.35f
                                       : brightness,
                    tile->is_solid ? BARE_WALL : BARE_FLOOR);
}

static Color edge_color(const TileDef *tile)
{
    if (tile->triggers.count > 0) return MACHINE;
    return tile->ground.is_secret ? SECRET
           : tile->is_breakable   ? BARRIER
           : tile->is_solid       ? SOLID_EDGE
                                  : EDGE;
}

/* On an upper storey a sector shows its slab, or is dimmed if it has none there. */
static Paint sector_paint(const Painter *painter, const SectorDef *sector)
{
    Storey storey = painter->frame.storey;
    Paint paint = tile_paint(painter, &sector->tile);
    paint.is_hatched = sector->slabs.count > 0 && storey.low == -INFINITY;
    if (storey.low == -INFINITY || sector->tile.floor_height == storey.low) return paint;
    array_each (const SlabDef, slab, &sector->slabs)
        if (slab->top == storey.low)
            return slab->top_texture.name
                       ? paint_of(painter, swatches_image(painter->swatches, slab->top_texture.name), 1.3f,
                                  BARE_FLOOR)
                       : paint;
    paint.tint = (Color){paint.tint.r / 3, paint.tint.g / 3, paint.tint.b / 2, 255};
    return paint;
}

static void paint_sector(Painter *painter, const Figure *sector)
{
    array_each (const Contour, contour, &sector->contours)
        for (int i = 0; i < contour->count; i++) {
            Segment edge = contour_edge(contour, i);
            raster_add_edge(&painter->raster, pixel_of(painter, edge.start), pixel_of(painter, edge.end));
        }
    if (painter->raster.crossings.count > 0)
        raster_fill(&painter->raster, (Paint[]){sector_paint(painter, sector->sector)});
    array_each (const Contour, contour, &sector->contours)
        for (int i = 0; i < contour->count; i++)
            stroke(painter, contour_edge(contour, i), edge_color(&sector->sector->tile));
}

static void paint_line(Painter *painter, const LineDef *line)
{
    Segment segment = {line->from, line->to};
    bool is_dressed = line->has_back || line->front.upper.name || line->front.lower.name;
    if (line->triggers.count > 0)
        stroke(painter, segment, MACHINE);
    else if (line->blocks != BLOCKS_NOTHING)
        stroke(painter, segment, BARRIER);
    else if (line->front.middle.name || !is_dressed)
        stroke(painter, segment, line->front.middle.name ? WALL : LOOSE_LINE);
}

static const TileDef *tile_at(const Painter *painter, Int2 cell)
{
    return lookup_tile(painter->sketch, cell_centre(cell), painter->frame.storey);
}

static void paint_borders(Painter *painter, TileRect area)
{
    for (int y = area.low.y; y <= area.high.y + 1; y++)
        for (int x = area.low.x; x <= area.high.x + 1; x++)
            for (int is_west = 0; is_west < 2; is_west++) {
                const TileDef *here = tile_at(painter, (Int2){x, y}),
                              *there = tile_at(painter, (Int2){x - is_west, y - !is_west});
                const TileDef *shown =
                    !here || (there && (there->triggers.count > 0 || here->is_solid)) ? there : here;
                if (here == there || (here && there && here->is_solid && there->is_solid)) continue;
                stroke(painter,
                       (Segment){v2((float)x, (float)y), v2((float)(x + !is_west), (float)(y + is_west))},
                       edge_color(shown));
            }
}

static void paint_cells(Painter *painter)
{
    const Document *document = painter->sketch->document;
    Int2 low = cell_at(painter->bounds.low), high = cell_at(painter->bounds.high),
         size = document->cells.size;
    TileRect area = {{int_max(low.x, 0), int_max(low.y, 0)},
                     {int_min(high.x, size.x - 1), int_min(high.y, size.y - 1)}};
    for (int y = area.low.y; y <= area.high.y; y++) {
        const uint32_t *row =
            cells_at(&document->cells, (Int2){0, y}, lookup_layer(painter->sketch, painter->frame.storey));
        for (int x = area.low.x, end = x; x <= area.high.x; x = end) {
            while (end <= area.high.x && row[end] == row[x]) end++;
            const TileDef *tile = tile_at(painter, (Int2){x, y});
            Paint paint =
                tile ? tile_paint(painter, tile) : (Paint){.tint = {120, 30, 90, 255}, .is_hatched = true};
            if (tile && tile->is_open_air) paint = (Paint){.tint = VOID, .is_hatched = true};
            raster_box(&painter->raster, pixel_of(painter, v2((float)x, (float)y + 1)),
                       pixel_of(painter, v2((float)end, (float)y)), &paint);
        }
    }
    if (painter->frame.zoom >= FINEST_GRID_PIXELS) paint_borders(painter, area);
}

/* Each line is drawn from and to multiples of a long way, so that it is the same line in any clip. */
static void paint_grid(Painter *painter)
{
    const float long_way = 2.0f * LEVEL_SIDE_LIMIT;
    Grid grid = painter->frame.grid;
    while (grid.size * painter->frame.zoom < FINEST_GRID_PIXELS) grid.size *= 2;
    Bounds clip = painter->bounds;
    for (int axis = 0; axis < 2; axis++) {
        vec2s across = trig_heading(grid.degrees + 90.0f * (float)axis), along = v2_left(across);
        vec2s size = glms_vec2_sub(clip.high, clip.low),
              middle = glms_vec2_sub(glms_vec2_lerp(clip.low, clip.high, 0.5f), grid.origin);
        float centre = glms_vec2_dot(middle, across),
              reach = (fabsf(size.x * across.x) + fabsf(size.y * across.y)) / 2;
        for (int i = int_floor((centre - reach) / grid.size); i <= int_floor((centre + reach) / grid.size);
             i++) {
            vec2s through = v2_along(grid.origin, across, (float)i * grid.size);
            stroke(painter,
                   (Segment){v2_along(through, along, -long_way), v2_along(through, along, long_way)},
                   (Color){170, 190, 255,
                           i == 0       ? 80
                           : i % 4 == 0 ? 46
                                        : 26});
        }
    }
}

static void paint(Painter *painter, PixelRect clip)
{
    if (clip.width <= 0 || clip.height <= 0) return;
    PlanFrame frame = painter->frame;
    vec2s low = v2((float)(frame.origin.x + clip.x), (float)(frame.origin.y + clip.y)),
          high = glms_vec2_add(low, v2((float)clip.width, (float)clip.height));
    painter->raster.clip = clip;
    painter->bounds = bounds_grown((Bounds){glms_vec2_divs(v2(low.x, -high.y), frame.zoom),
                                            glms_vec2_divs(v2(high.x, -low.y), frame.zoom)},
                                   2.0f / frame.zoom);
    raster_box(&painter->raster, low, high, &(Paint){.tint = VOID});
    paint_cells(painter);
    array_each (const Figure *, sector, &painter->sketch->figures[FIGURE_SECTOR])
        if (bounds_meet((*sector)->bounds, painter->bounds)) paint_sector(painter, *sector);
    paint_grid(painter);
    array_each (const Figure *, line, &painter->sketch->figures[FIGURE_LINE])
        if (bounds_meet((*line)->bounds, painter->bounds)) paint_line(painter, (*line)->line);
}

static bool is_only_moved(PlanFrame a, PlanFrame b)
{
    return a.size.x == b.size.x && a.size.y == b.size.y && a.zoom == b.zoom && a.revision == b.revision &&
           a.storey.low == b.storey.low && a.grid.size == b.grid.size && a.grid.degrees == b.grid.degrees &&
           a.grid.origin.x == b.grid.origin.x && a.grid.origin.y == b.grid.origin.y;
}

/* Returns the part that is still good. */
static PixelRect scroll(Image *image, Int2 shift)
{
    PixelRect kept = {int_max(-shift.x, 0), int_max(-shift.y, 0), image->width - abs(shift.x),
                      image->height - abs(shift.y)};
    if (kept.width <= 0 || kept.height <= 0) return (PixelRect){0};
    for (int i = 0; i < kept.height; i++) {
        int y = shift.y >= 0 ? i : image->height - 1 - i;
        memmove(image_pixel(image, kept.x, y), image_pixel(image, kept.x + shift.x, y + shift.y),
                (size_t)kept.width * sizeof(Color));
    }
    return kept;
}

bool plan_image_update(PlanImage *plan, const Sketch *sketch, Swatches *swatches, PlanFrame frame)
{
    Int2 shift = {frame.origin.x - plan->frame.origin.x, frame.origin.y - plan->frame.origin.y},
         size = frame.size;
    bool is_moved = plan->image.pixels && is_only_moved(plan->frame, frame);
    if (is_moved && shift.x == 0 && shift.y == 0) return false;
    if (plan->image.width != size.x || plan->image.height != size.y) {
        image_free(&plan->image);
        plan->image = image_new(size.x, size.y);
    }
    plan->frame = frame;
    PixelRect kept = is_moved ? scroll(&plan->image, shift) : (PixelRect){0};
    Painter painter = {sketch, swatches, frame, {&plan->image, frame.origin}};
    paint(&painter, (PixelRect){0, kept.y > 0 ? 0 : kept.height, size.x, size.y - kept.height});
    paint(&painter, (PixelRect){kept.x > 0 ? 0 : kept.width, kept.y, size.x - kept.width, kept.height});
    raster_free(&painter.raster);
    return true;
}

void plan_image_free(PlanImage *plan)
{
    image_free(&plan->image);
    *plan = (PlanImage){0};
}
