/* Makes a packed sheet out of a folder of images. */
#include "base/file.h"
#include "content/packed_sheet.h"

#include <libxml/entities.h>
#include <stb_rect_pack.h>
#include <string.h>

enum { PADDING = 2, PICTURE = COMPANION_COUNT };

/* What a companion says of a frame that has none: flat, matt and unlit. */
static const Color NEUTRAL[COMPANION_COUNT] = {{128, 128, 255, 255}, {204, 0, 0, 255}, {0, 0, 0, 255}};

typedef struct {
    PackedFrame frame;
    Image layers[COMPANION_COUNT + 1];
} Piece;

typedef struct {
    Content *content;
    Diagnostics *diag;
    ARRAY(Piece) pieces;
    Arena arena;
} Packer;

static void add_piece(Packer *packer, ContentFile file)
{
    Origin origin = {file.shown, 0};
    const char *name = path_with_ending(&packer->arena, file.name, "");
    if (!xmlCheckUTF8((const xmlChar *)name)) diag_error(packer->diag, origin, "its name must be UTF-8");
    /* The files come sorted without regard to case. */
    if (packer->pieces.count > 0 && name_equals(array_last(&packer->pieces)->frame.name, name))
        diag_error(packer->diag, origin, "its name differs from another's only in case");

    Piece piece = {.layers[PICTURE] = image_load(packer->content, file.name)};
    const Image *picture = &piece.layers[PICTURE];
    if (!picture->pixels) return;
    PixelRect kept = image_trim(picture, (PixelRect){0, 0, picture->width, picture->height});
    piece.frame = (PackedFrame){name, .size = {kept.width, kept.height}, .offset = {kept.x, kept.y},
                                .whole = {picture->width, picture->height}};
    for (int i = 0; i < COMPANION_COUNT; i++) {
        Image *layer = &piece.layers[i];
        *layer =
            image_load(packer->content, path_with_ending(&packer->arena, file.name, COMPANION_ENDINGS[i]));
        if (layer->pixels && (layer->width != picture->width || layer->height != picture->height))
            diag_error(packer->diag, origin, "it is %d x %d, but its %s is %d x %d", picture->width,
                       picture->height, COMPANION_ENDINGS[i], layer->width, layer->height);
    }
    array_push(&packer->pieces, piece);
}

/* Returns the size of the sheet, which is 0,0 when they do not fit that width. */
static Int2 place_pieces(Packer *packer, int width)
{
    int count = packer->pieces.count;
    stbrp_rect *places = arena_new(&packer->arena, stbrp_rect, count);
    for (int i = 0; i < count; i++)
        places[i] = (stbrp_rect){.w = packer->pieces.items[i].frame.size.x + PADDING,
                                 .h = packer->pieces.items[i].frame.size.y + PADDING};
    stbrp_context context;
    stbrp_init_target(&context, width - PADDING, width - PADDING,
                      arena_new(&packer->arena, stbrp_node, width), width);
    if (!stbrp_pack_rects(&context, places, count)) return (Int2){0};

    Int2 size = {0};
    for (int i = 0; i < count; i++) {
        packer->pieces.items[i].frame.position = (Int2){places[i].x + PADDING, places[i].y + PADDING};
        size = (Int2){int_max(size.x, places[i].x + places[i].w + PADDING),
                      int_max(size.y, places[i].y + places[i].h + PADDING)};
    }
    return size;
}

static bool has_layer(const Packer *packer, int layer)
{
    array_each (const Piece, piece, &packer->pieces)
        if (piece->layers[layer].pixels) return true;
    return false;
}

static const char *layer_path(Packer *packer, int layer, const char *path)
{
    return layer == PICTURE ? path : path_with_ending(&packer->arena, path, COMPANION_ENDINGS[layer]);
}

/* Other XML is not parsed, since its faults are none of ours. */
static bool is_index(const Bytes *text)
{
    static const char root[] = "<Sheet>";
    for (int i = 0; i + (int)strlen(root) <= text->count; i++)
        if (memcmp(text->items + i, root, strlen(root)) == 0) return true;
    return false;
}

/* Only an earlier sheet is written over, and no part of it may be left that no longer fits. */
static bool may_write(Packer *packer, const char *path)
{
    const char *index = path_with_ending(&packer->arena, path, ".xml");
    int errors = packer->diag->errors;
    Bytes text = {0};
    bool was_sheet =
        file_exists(index) && file_read(index, XML_SIZE_LIMIT, &text, packer->diag) && is_index(&text);
    array_free(&text);
    for (int layer = 0; layer <= PICTURE + 1; layer++) {
        Origin file = {layer > PICTURE ? index : layer_path(packer, layer, path), 0};
        if (!file_is_no_link(file.file, packer->diag) || !file_exists(file.file)) continue;
        if (!was_sheet)
            diag_error(
                packer->diag, file,
                "it is not part of a packed sheet, and would be lost: move it, or choose another name");
        else if (layer < PICTURE && !has_layer(packer, layer))
            diag_error(packer->diag, file,
                       "no image has a %s now, so it would not fit the new sheet: remove it",
                       COMPANION_ENDINGS[layer]);
    }
    return packer->diag->errors == errors;
}

static bool save_layer(Packer *packer, int layer, Int2 size, const char *path)
{
    if (!has_layer(packer, layer)) return true;

    Image sheet = image_new(size.x, size.y);
    for (int i = 0; layer != PICTURE && i < size.x * size.y; i++) sheet.pixels[i] = NEUTRAL[layer];
    array_each (const Piece, piece, &packer->pieces) {
        PackedFrame frame = piece->frame;
        if (piece->layers[layer].pixels)
            image_paste(&sheet, frame.position, &piece->layers[layer],
                        (PixelRect){frame.offset.x, frame.offset.y, frame.size.x, frame.size.y});
    }
    bool is_saved = image_save_png(&sheet, layer_path(packer, layer, path), packer->diag);
    image_free(&sheet);
    return is_saved;
}

static bool save_index(Packer *packer, const char *path)
{
    Bytes text = {0};
    bytes_printf(&text, "<Sheet>\n");
    array_each (const Piece, piece, &packer->pieces) {
        const PackedFrame *frame = &piece->frame;
        xmlChar *name = xmlEncodeSpecialChars(NULL, (const xmlChar *)frame->name);
        bytes_printf(
            &text,
            "  <Frame name=\"%s\" position=\"%d,%d\" size=\"%d,%d\" offset=\"%d,%d\" whole=\"%d,%d\"/>\n",
            name, frame->position.x, frame->position.y, frame->size.x, frame->size.y, frame->offset.x,
            frame->offset.y, frame->whole.x, frame->whole.y);
        xmlFree(name);
    }
    bytes_printf(&text, "</Sheet>\n");
    bool is_saved = file_write(path_with_ending(&packer->arena, path, ".xml"), &text, packer->diag);
    array_free(&text);
    return is_saved;
}

static bool make_folder_of(Packer *packer, const char *path)
{
    return file_make_folder(arena_text(&packer->arena, path, (size_t)(file_name(path) - path)), packer->diag);
}

static bool pack(Packer *packer, Origin folder, const char *path)
{
    if (packer->pieces.count == 0) {
        diag_error(packer->diag, folder, "it holds no PNG images");
        return false;
    }
    Int2 size = {0};
    int64_t area = 0;
    array_each (const Piece, piece, &packer->pieces)
        area += (int64_t)piece->frame.size.x * piece->frame.size.y;
    for (int width = 64; size.x == 0 && width <= IMAGE_SIDE_LIMIT; width *= 2)
        if ((int64_t)width * width >= area) size = place_pieces(packer, width);
    if (size.x == 0) {
        diag_error(packer->diag, folder, "its images do not fit the limit of %d x %d", IMAGE_SIDE_LIMIT,
                   IMAGE_SIDE_LIMIT);
        return false;
    }
    if (!may_write(packer, path) || !make_folder_of(packer, path)) return false;
    for (int layer = 0; layer <= PICTURE; layer++)
        if (!save_layer(packer, layer, size, path)) return false;
    return save_index(packer, path);
}

/* A sheet that is written into the folder itself must not become one of its own frames next time. */
static bool is_sheet(Packer *packer, ContentFile file)
{
    ContentFile index = content_find(packer->content, path_with_ending(&packer->arena, file.name, ".xml"));
    Bytes text = {0};
    bool has_index =
        index.mounted && content_read(packer->content, index, XML_SIZE_LIMIT, &text) && is_index(&text);
    array_free(&text);
    return has_index;
}

bool packed_sheet_make(const char *folder, const char *image_path, Diagnostics *diag)
{
    int errors = diag->errors;
    Packer packer = {content_open(diag), diag};
    ContentFiles files =
        content_add_plain(packer.content, folder) ? content_list(packer.content, 0, "") : (ContentFiles){0};
    array_each (const ContentFile, file, &files)
        if (path_is_frame(file->name) && !is_sheet(&packer, *file)) add_piece(&packer, *file);
    bool is_made = packer.diag->errors == errors && pack(&packer, (Origin){folder, 0}, image_path);

    array_each (Piece, piece, &packer.pieces)
        for (int i = 0; i <= PICTURE; i++) image_free(&piece->layers[i]);
    array_free(&packer.pieces);
    array_free(&files);
    arena_free(&packer.arena);
    content_close(packer.content);
    return is_made;
}
