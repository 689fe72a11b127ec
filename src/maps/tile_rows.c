/* Tile maps written as rows of glyphs. */
#include "maps/tile_readers.h"

#include <libxml/xmlstring.h>
#include <string.h>

static int glyph_count(const char *text)
{
    return xmlUTF8Strlen((const xmlChar *)text);
}

TextRows text_rows_split(TextBlock block, Arena *arena)
{
    TextRows rows = {0};
    for (const char *line = block.text; *line; block.origin.line++) {
        size_t length = strcspn(line, "\n");
        const char *text = xml_trim(arena, line, length);
        if (*text) array_push(&rows, (TextRow){text, glyph_count(text), block.origin});
        line += length + (line[length] == '\n');
    }
    return rows;
}

bool text_row_is_as_wide(TextRow row, int width, Diagnostics *diag)
{
    if (row.width != width)
        diag_error(diag, row.origin, "this row has %d glyphs, but the first has %d", row.width, width);
    return row.width == width;
}

static bool check_legend(const MapDef *def, Diagnostics *diag)
{
    bool is_sound = true;
    array_each (const GlyphDef, glyph, &def->legend) {
        if (glyph_count(glyph->symbol) != 1)
            diag_error(diag, glyph->origin, "symbol=\"%s\" must be one character, and not a space",
                       glyph->symbol);
        else if (!glyph->tile.name)
            diag_error(diag, glyph->origin, "the glyph '%s' needs a tile", glyph->symbol);
        else if (glyph->tile.index != NONE || def->is_carried)
            continue;
        is_sound = false;
    }
    return is_sound;
}

static const GlyphDef *find_glyph(const MapDef *def, const char *text, int size)
{
    array_each (const GlyphDef, glyph, &def->legend)
        if (*glyph->symbol == *text && strncmp(glyph->symbol, text, (size_t)size) == 0) return glyph;
    return NULL;
}

static bool read_row(MapSource *source, TextRow row, int y, Diagnostics *diag)
{
    if (!text_row_is_as_wide(row, source->grid.size.x, diag)) return false;
    for (int x = 0; x < row.width; x++) {
        int size = xmlUTF8Size((const xmlChar *)row.text);
        const GlyphDef *glyph = find_glyph(source->def, row.text, size);
        if (!glyph) {
            diag_error(diag, row.origin, "'%.*s', glyph %d of this row, is not in the map's <Legend>", size,
                       row.text, x + 1);
            return false;
        }
        *tile_grid_at(&source->grid, (Int2){x, y}, 0) = glyph->tile.index;
        vec3s centre = v3((float)x + 0.5f, (float)y + 0.5f, FAR_BELOW);
        if (glyph->actor.index != NONE)
            array_push(&source->things, (Thing){glyph->actor.index, centre, .yaw = glyph->yaw,
                                                .origin = row.origin, .group_name = glyph->group});
        row.text += size;
    }
    return true;
}

bool tile_rows_read(MapSource *source, Diagnostics *diag)
{
    const MapDef *def = source->def;
    Arena arena = {0};
    TextRows rows = text_rows_split(def->rows, &arena);
    if (rows.count == 0) diag_error(diag, def->rows.origin, "the map '%s' has no rows", def->header.name);

    bool can_read =
        check_legend(def, diag) && rows.count > 0 &&
        tile_grid_create(&source->grid, (Int2){rows.items[0].width, rows.count}, 1, def->rows.origin, diag);
    bool is_read = can_read;
    for (int i = 0; can_read && i < rows.count; i++)
        is_read &= read_row(source, rows.items[i], rows.count - 1 - i, diag);
    array_free(&rows);
    arena_free(&arena);
    return is_read;
}
