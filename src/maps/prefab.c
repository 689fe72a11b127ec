#include "maps/prefab.h"

#include "maps/tile_readers.h"

#include <libxml/xmlstring.h>

/* Rooms are for any player and any foe, so they are held to the usual step. */
static const float STEP_HEIGHT = 0.375f;

typedef struct {
    const Prefab *prefab;
    const Defs *defs;
    const TextRows *rows;
    Diagnostics *diag;
    bool is_reached[PREFAB_SIDE_LIMIT][PREFAB_SIDE_LIMIT];
} Survey;

Prefab prefab_turned(Prefab prefab, int turn)
{
    prefab.turn = turn;
    if (turn & 4) prefab.size = (Int2){prefab.size.y, prefab.size.x};
    return prefab;
}

const RoomGlyph *prefab_glyph(const Prefab *prefab, Int2 square)
{
    if (prefab->turn & 1) square.x = prefab->size.x - 1 - square.x;
    if (prefab->turn & 2) square.y = prefab->size.y - 1 - square.y;
    if (prefab->turn & 4) square = (Int2){square.y, square.x};
    return prefab->glyphs[square.y * prefab->written_size.x + square.x];
}

vec2s prefab_actor_place(const Prefab *prefab, Int2 square)
{
    vec2s offset = prefab_glyph(prefab, square)->offset;
    if (prefab->turn & 4) offset = v2(offset.y, offset.x);
    return v2((float)square.x + 0.5f + (prefab->turn & 1 ? -offset.x : offset.x),
              (float)square.y + 0.5f + (prefab->turn & 2 ? -offset.y : offset.y));
}

static Int2 side_start(const Prefab *prefab, int side)
{
    return (Int2){side == 0 ? prefab->size.x - 1 : 0, side == 2 ? prefab->size.y - 1 : 0};
}

static int side_length(const Prefab *prefab, int side)
{
    return side < 2 ? prefab->size.y : prefab->size.x;
}

Int2 prefab_door(const Prefab *prefab, int side)
{
    Int2 square = side_start(prefab, side);
    for (int i = 1; i < side_length(prefab, side) && prefab_glyph(prefab, square)->mark != MARK_DOOR; i++)
        square = side_along(square, side, 1);
    return square;
}

static const RoomGlyph *find_glyph(const RoomLegend *legend, const char *text, int size)
{
    array_each (const RoomGlyph, glyph, legend)
        if (*glyph->symbol == *text && strncmp(glyph->symbol, text, (size_t)size) == 0 &&
            !glyph->symbol[size])
            return glyph;
    return NULL;
}

static bool read_row(Prefab *prefab, TextRow row, int y, const Defs *defs, Diagnostics *diag)
{
    const ThemeDef *theme = &defs->themes.items[prefab->theme];
    if (!text_row_is_as_wide(row, prefab->size.x, diag)) return false;
    for (int x = 0; x < row.width; x++) {
        int size = xmlUTF8Size((const xmlChar *)row.text);
        const RoomGlyph *glyph = find_glyph(&defs->rooms.items[prefab->room].legend, row.text, size);
        if (!glyph) glyph = find_glyph(&theme->legend, row.text, size);
        if (!glyph)
            diag_error(
                diag, row.origin,
                "'%.*s', glyph %d of this row, is not in the <Legend> of the room or of the theme '%s'", size,
                row.text, x + 1, theme->header.name);
        else if (!glyph->tile.name)
            diag_error(diag, glyph->origin, "the glyph '%s' needs a tile", glyph->symbol);
        if (!glyph || glyph->tile.index == NONE) return false;
        prefab->glyphs[y * row.width + x] = glyph;
        row.text += size;
    }
    return true;
}

static const TileDef *tile_at(const Survey *survey, Int2 square)
{
    return &survey->defs->tiles.items[prefab_glyph(survey->prefab, square)->tile.index];
}

static bool is_open(const TileDef *tile)
{
    return !tile->is_solid && tile->is_walkable &&
           (!tile->has_ceiling_height || tile->ceiling_height > tile->floor_height);
}

static bool complain(const Survey *survey, Int2 square, const char *fault)
{
    diag_error(survey->diag, survey->rows->items[survey->rows->count - 1 - square.y].origin,
               "glyph %d of this row %s, in the theme '%s'", square.x + 1, fault,
               survey->defs->themes.items[survey->prefab->theme].header.name);
    return false;
}

/* Whatever could be broken or walked through would be a way round an arena's lock. */
static bool check_side(const Survey *survey, int side)
{
    const Prefab *prefab = survey->prefab;
    Int2 start = side_start(prefab, side), door = prefab_door(prefab, side);
    int first = door.x - start.x + door.y - start.y, length = side_length(prefab, side);
    if (first % 2 != 0 || first == 0 || first + DOOR_WIDTH >= length)
        return complain(survey, door,
                        "is on a side that needs a door, an even number of tiles from the corners");
    for (int i = 0; i < length; i++) {
        Int2 square = side_along(start, side, i);
        const TileDef *tile = tile_at(survey, square);
        bool is_door = i >= first && i < first + DOOR_WIDTH;
        if (is_door != (prefab_glyph(prefab, square)->mark == MARK_DOOR))
            return complain(survey, square, "is on a side that needs one door, two tiles wide");
        if (is_door && (!is_open(tile) || tile->floor_height != 0.0f))
            return complain(survey, square, "is a door, and must be open with its floor at 0");
        if (!is_door && (is_open(tile) || tile->has_tile_height || tile->is_breakable ||
                         (!tile->is_solid && !tile->is_walkable)))
            return complain(survey, square,
                            "is on the room's edge, and must be a whole wall that cannot be broken");
    }
    return true;
}

static bool is_inside(const Prefab *prefab, Int2 square)
{
    return square.x >= 0 && square.y >= 0 && square.x < prefab->size.x && square.y < prefab->size.y;
}

static bool is_clear(const Survey *survey, Int2 square)
{
    int prop = prefab_glyph(survey->prefab, square)->actor.index;
    return tile_at(survey, square)->ground.hazard.damage <= 0.0f &&
           (prop == NONE || !survey->defs->actors.items[prop].collision.with_actors);
}

/* By steps that can be taken both ways. A careful walker keeps off hazards and props. */
static void walk_from(Survey *survey, Int2 square, bool is_careful)
{
    survey->is_reached[square.y][square.x] = true;
    for (int side = 0; side < TILE_SIDE_COUNT; side++) {
        Int2 next = tile_beside(square, side);
        if (is_inside(survey->prefab, next) && !survey->is_reached[next.y][next.x] &&
            is_open(tile_at(survey, next)) &&
            fabsf(tile_at(survey, next)->floor_height - tile_at(survey, square)->floor_height) <=
                STEP_HEIGHT &&
            (!is_careful || is_clear(survey, next)))
            walk_from(survey, next, is_careful);
    }
}

static bool is_pit(const Survey *survey, Int2 square)
{
    if (survey->is_reached[square.y][square.x] || !is_open(tile_at(survey, square))) return false;
    bool is_beside_a_way = false, is_lowest = true;
    for (int side = 0; side < TILE_SIDE_COUNT; side++) {
        Int2 next = tile_beside(square, side);
        if (!is_inside(survey->prefab, next) || !survey->is_reached[next.y][next.x]) continue;
        is_beside_a_way = true;
        is_lowest &= tile_at(survey, next)->floor_height > tile_at(survey, square)->floor_height;
    }
    return is_beside_a_way && is_lowest;
}

static bool check_ways(Survey *survey, bool is_careful)
{
    const Prefab *prefab = survey->prefab;
    memset(survey->is_reached, 0, sizeof survey->is_reached);
    walk_from(survey, prefab_door(prefab, 0), is_careful);
    for (int i = 0; i < prefab->size.x * prefab->size.y; i++) {
        Int2 square = {i % prefab->size.x, i / prefab->size.x};
        if (prefab->glyphs[i]->mark != MARK_NONE && !survey->is_reached[square.y][square.x])
            return complain(survey, square, "is a mark with no safe way on foot from the east door");
        if (!is_careful && is_pit(survey, square))
            return complain(survey, square, "is a pit with no way out");
    }
    return true;
}

static bool has_mark(const Prefab *prefab, const RoomDef *room, RoomMark mark, Diagnostics *diag)
{
    for (int i = 0; i < prefab->size.x * prefab->size.y; i++)
        if (prefab->glyphs[i]->mark == mark) return true;
    diag_error(diag, room->header.origin, "the room '%s' needs a glyph with mark=\"%s\"", room->header.name,
               mark == MARK_FOE ? "foe" : "heart");
    return false;
}

static bool check(const Prefab *prefab, const TextRows *rows, const Defs *defs, Diagnostics *diag)
{
    const RoomDef *room = &defs->rooms.items[prefab->room];
    Survey survey = {prefab, defs, rows, diag};
    for (int side = 0; side < TILE_SIDE_COUNT; side++)
        if (!check_side(&survey, side)) return false;
    return check_ways(&survey, true) && check_ways(&survey, false) &&
           (room->role == ROOM_HALL || has_mark(prefab, room, MARK_HEART, diag)) &&
           ((room->role != ROOM_ARENA && room->role != ROOM_LAIR) || has_mark(prefab, room, MARK_FOE, diag));
}

static bool is_fit_side(int length)
{
    return length % 2 == 0 && length >= 3 * DOOR_WIDTH && length <= PREFAB_SIDE_LIMIT;
}

bool prefab_read(Prefab *prefab, int room, int theme, const Defs *defs, Arena *arena, Diagnostics *diag)
{
    const RoomDef *def = &defs->rooms.items[room];
    TextRows rows = def->rows.text ? text_rows_split(def->rows, arena) : (TextRows){0};
    Int2 size = {rows.count > 0 ? rows.items[0].width : 0, rows.count};
    bool is_read = is_fit_side(size.x) && is_fit_side(size.y);
    if (is_read)
        *prefab = (Prefab){room, theme, size, arena_new(arena, const RoomGlyph *, size.x *size.y), size};
    else
        diag_error(diag, def->header.origin,
                   "the room '%s' is %d x %d tiles; each side must be even, from %d to %d", def->header.name,
                   size.x, size.y, 3 * DOOR_WIDTH, PREFAB_SIDE_LIMIT);
    for (int i = 0; is_read && i < rows.count; i++)
        is_read = read_row(prefab, rows.items[i], rows.count - 1 - i, defs, diag);
    is_read = is_read && check(prefab, &rows, defs, diag);
    array_free(&rows);
    return is_read;
}
