#include "editor/cells.h"

#include "editor/markup.h"
#include "maps/source.h"

#include <ctype.h>
#include <libxml/parserInternals.h>

static const char CDATA_START[] = "<![CDATA[", CDATA_END[] = "]]>";

uint32_t cell_of_color(Color color)
{
    uint32_t cell;
    memcpy(&cell, &color, sizeof cell);
    return cell;
}

static uint32_t take_glyph(const char **text)
{
    int size = 4, letter = xmlGetUTF8Char((const xmlChar *)*text, &size);
    *text += int_max(size, 1);
    return (uint32_t)int_max(letter, 0);
}

uint32_t cell_of_symbol(const char *symbol)
{
    uint32_t cell = symbol && *symbol ? take_glyph(&symbol) : 0;
    return cell && !*symbol ? cell : 0;
}

void cell_symbol(uint32_t cell, char *symbol)
{
    symbol[xmlCopyChar(0, (xmlChar *)symbol, (int)cell)] = '\0';
}

static size_t cell_count(const Cells *cells)
{
    return (size_t)cells->size.x * (size_t)cells->size.y * (size_t)cells->layer_count;
}

static bool create(Document *document, Cells *cells, Int2 size, int layer_count)
{
    if (int_min(size.x, size.y) < 1 || int_max(size.x, size.y) > LEVEL_SIDE_LIMIT ||
        layer_count > MAP_LAYER_LIMIT)
        return false;
    *cells = (Cells){size, layer_count};
    cells->values = arena_new(&document->arena, uint32_t, cell_count(cells));
    return true;
}

bool cells_read_rows(Document *document)
{
    const Node *node = node_child(document->root, "Rows");
    Arena arena = {0};
    ARRAY(const char *) rows = {0};
    int width = 0;
    for (const char *line = node->xml.text; *line; line += *line == '\n') {
        const char *row = xml_trim(&arena, line, strcspn(line, "\n"));
        if (*row) array_push(&rows, row);
        width = int_max(width, xmlUTF8Strlen((const xmlChar *)row));
        line += strcspn(line, "\n");
    }
    Cells *cells = &document->cells;
    bool is_read = create(document, cells, (Int2){width, rows.count}, 1);
    for (int y = 0; is_read && y < rows.count; y++) {
        const char *row = rows.items[rows.count - 1 - y];
        uint32_t glyph = 0;
        for (int x = 0; x < width; x++)
            *cells_at(cells, (Int2){x, y}, 0) = glyph = *row ? take_glyph(&row) : glyph;
    }
    if (is_read && create(document, &document->cells_as_read, cells->size, 1))
        memcpy(document->cells_as_read.values, cells->values, cell_count(cells) * sizeof(uint32_t));
    document->rows_as_read = node->inside;
    document->form = FORM_ROWS;
    array_free(&rows);
    arena_free(&arena);
    return is_read;
}

bool cells_read_images(Document *document, const Image *images, int count)
{
    Cells *cells = &document->cells;
    document->form = FORM_IMAGES;
    if (!create(document, cells, (Int2){images->width, images->height}, count)) return false;
    for (int layer = 0; layer < count; layer++) {
        if (images[layer].width != cells->size.x || images[layer].height != cells->size.y) return false;
        for (int y = 0; y < cells->size.y; y++)
            memcpy(cells_at(cells, (Int2){0, y}, layer),
                   image_pixel(&images[layer], 0, cells->size.y - 1 - y),
                   (size_t)cells->size.x * sizeof(Color));
    }
    return true;
}

Image cells_image(const Cells *cells, int layer, Arena *arena)
{
    Image image = {cells->size.x, cells->size.y, arena_new(arena, Color, cells->size.x * cells->size.y)};
    for (int y = 0; y < cells->size.y; y++)
        memcpy(image_pixel(&image, 0, cells->size.y - 1 - y), cells_at(cells, (Int2){0, y}, layer),
               (size_t)cells->size.x * sizeof(Color));
    return image;
}

/* Appends a row, counted from the north, and a zero that the count leaves out. */
static void put_row(const Cells *cells, int row, Bytes *text)
{
    char symbol[5];
    for (int x = 0; x < cells->size.x; x++) {
        uint32_t cell = *cells_at(cells, (Int2){x, cells->size.y - 1 - row}, 0);
        if (cell > 0 && cell < 0x80) {
            array_push(text, (unsigned char)cell);
            continue;
        }
        cell_symbol(cell, symbol);
        bytes_append(text, symbol, strlen(symbol));
    }
    array_push(text, 0);
    text->count--;
}

typedef struct {
    const Document *document;
    Bytes text;
    int row; /* of those that were read */
    bool is_in_cdata, line_has_row;
} RowWriter;

/* The last of the old rows stands for as many as are left. */
static void replace_row(RowWriter *writer, const char *at)
{
    const Document *document = writer->document;
    const char *indent = at;
    while (indent > document->rows_as_read && (indent[-1] == ' ' || indent[-1] == '\t')) indent--;
    int first = writer->row++, count = document->cells.size.y;
    int end = writer->row == document->cells_as_read.size.y ? count : int_min(writer->row, count);
    while (first >= count && writer->text.count > 0 && isspace(*array_last(&writer->text)))
        writer->text.count--;
    Bytes row = {0};
    for (int i = first; i < end; i++) {
        if (i > first) bytes_printf(&writer->text, "%s%.*s", document->newline, (int)(at - indent), indent);
        row.count = 0;
        put_row(&document->cells, i, &row);
        bool needs_escapes = !writer->is_in_cdata || strstr((const char *)row.items, CDATA_END);
        if (writer->is_in_cdata && needs_escapes) bytes_printf(&writer->text, CDATA_END);
        if (needs_escapes)
            markup_escape(&writer->text, (const char *)row.items, '\0');
        else
            bytes_append(&writer->text, row.items, (size_t)row.count);
        if (writer->is_in_cdata && needs_escapes) bytes_printf(&writer->text, CDATA_START);
    }
    array_free(&row);
}

static void rewrite_rows(RowWriter *writer)
{
    for (const char *at = writer->document->rows_as_read; *at;) {
        const char *mark = writer->is_in_cdata ? CDATA_END : CDATA_START, *end = at;
        if (name_starts_with(at, mark))
            end += strlen(mark), writer->is_in_cdata ^= true;
        else if (isspace((unsigned char)*at))
            end++;
        else if (!writer->is_in_cdata)
            end = markup_skip_comment(at);
        if (end == at && !writer->line_has_row) replace_row(writer, at);
        size_t length = (size_t)(end - at);
        writer->line_has_row =
            end == at || (writer->line_has_row && !memchr(at, '\n', length) && !memchr(at, '\r', length));
        bytes_append(&writer->text, at, length);
        at = end == at ? at + 1 : end;
    }
}

static bool is_as_read(const Document *document)
{
    const Cells *now = &document->cells, *then = &document->cells_as_read;
    return now->size.x == then->size.x && now->size.y == then->size.y &&
           memcmp(now->values, then->values, cell_count(now) * sizeof(uint32_t)) == 0;
}

void cells_write_rows(Document *document)
{
    if (document->form != FORM_ROWS) return;
    Node *node = node_child(document->root, "Rows");
    arena_free(&document->rows_arena);
    RowWriter writer = {document};
    for (int row = 0; row < document->cells.size.y; row++) {
        put_row(&document->cells, row, &writer.text);
        array_push(&writer.text, '\n');
    }
    node->xml.text =
        arena_text(&document->rows_arena, (const char *)writer.text.items, (size_t)writer.text.count);
    node->inside = document->rows_as_read;
    if (!is_as_read(document)) {
        writer.text.count = 0;
        rewrite_rows(&writer);
        node->inside =
            arena_text(&document->rows_arena, (const char *)writer.text.items, (size_t)writer.text.count);
    }
    array_free(&writer.text);
}

static void touch_cells(Document *document)
{
    document_touch(document,
                   document->form == FORM_ROWS ? node_child(document->root, "Rows") : document->root);
}

static void paint_span(Document *document, uint32_t *span, int length, uint32_t value)
{
    while (length > 0 && *span == value) span++, length--;
    if (length <= 0) return;
    touch_cells(document);
    history_keep(&document->history, span, (size_t)length * sizeof *span);
    for (int i = 0; i < length; i++) span[i] = value;
}

void cells_paint(Document *document, int layer, TileRect area, uint32_t value)
{
    const Cells *cells = &document->cells;
    int left = int_max(area.low.x, 0), length = int_min(area.high.x, cells->size.x - 1) - left + 1;
    for (int y = int_max(area.low.y, 0); length > 0 && y <= int_min(area.high.y, cells->size.y - 1); y++)
        paint_span(document, cells_at(cells, (Int2){left, y}, layer), length, value);
}

void cells_fill(Document *document, int layer, Int2 seed, uint32_t value)
{
    const Cells *cells = &document->cells;
    if (!cells_contain(cells, seed) || *cells_at(cells, seed, layer) == value) return;
    uint32_t old = *cells_at(cells, seed, layer);
    ARRAY(Int2) seeds = {0};
    array_push(&seeds, seed);
    while (seeds.count > 0) {
        seed = seeds.items[--seeds.count];
        if (!cells_contain(cells, seed) || *cells_at(cells, seed, layer) != old) continue;
        uint32_t *row = cells_at(cells, (Int2){0, seed.y}, layer);
        int left = seed.x, end = seed.x;
        while (left > 0 && row[left - 1] == old) left--;
        while (end < cells->size.x && row[end] == old) end++;
        paint_span(document, row + left, end - left, value);
        for (int x = left; x < end; x++)
            for (int side = -1; side <= 1; side += 2) array_push(&seeds, (Int2){x, seed.y + side});
    }
    array_free(&seeds);
}

bool cells_crop(Document *document, TileRect area)
{
    Cells old = document->cells, cropped;
    Int2 size = {area.high.x - area.low.x + 1, area.high.y - area.low.y + 1};
    if (area.low.x == 0 && area.low.y == 0 && size.x == old.size.x && size.y == old.size.y) return true;
    if (!create(document, &cropped, size, old.layer_count)) return false;
    for (int layer = 0; layer < old.layer_count; layer++)
        for (int y = 0; y < size.y; y++)
            for (int x = 0; x < size.x; x++) {
                Int2 from = {int_clamp(area.low.x + x, 0, old.size.x - 1),
                             int_clamp(area.low.y + y, 0, old.size.y - 1)};
                *cells_at(&cropped, (Int2){x, y}, layer) = *cells_at(&old, from, layer);
            }
    touch_cells(document);
    history_keep(&document->history, &document->cells, sizeof document->cells);
    document->cells = cropped;
    return true;
}
