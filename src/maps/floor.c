#include "maps/floor.h"

#include "base/trig.h"
#include "maps/floor_layout.h"
#include "maps/prefab.h"
#include "maps/tile_readers.h"

/* Between one column or row of rooms and the next. A passage turns in the middle of it. */
enum { GUTTER = 4, MOST_KINDS = 3 };

/* A room that the floor already has is so much less likely to come again. */
static const float REPEAT_WEIGHT = 0.002f;
static const float START_SETBACK = 1.5f;

typedef struct {
    Prefab prefab;
    Int2 corner;
} Placement;

typedef struct {
    MapSource *source;
    const FloorDef *floor;
    const Defs *defs;
    Diagnostics *diag;
    Random random;
    Arena arena;
    ARRAY(Prefab) stock;
    FloorLayout layout;
    Placement placements[LAYOUT_CELL_LIMIT];
    int lefts[LAYOUT_CELL_LIMIT + 1],
        bottoms[LAYOUT_CELL_LIMIT + 1]; /* of each column and row, gutter and all */
} Builder;

void floor_draw_foes(const FloorDef *floor, float budget, Random *random, IntArray *kinds)
{
    Lot cast[MOST_KINDS];
    int wanted = MOST_KINDS - random_below(random, 2), count = lots_draw(&floor->foes, random, wanted, cast);
    for (int turn = 0, last_fit = 0; count > 0 && turn - last_fit <= count; turn++) {
        if (cast[turn % count].cost > budget) continue;
        budget -= cast[turn % count].cost;
        array_push(kinds, cast[turn % count].actor.index);
        last_fit = turn;
    }
}

static bool take_stock_of(Builder *builder, int index)
{
    const ThemeDef *theme = &builder->defs->themes.items[index];
    if (theme->rock.index == NONE || theme->passage.index == NONE || theme->gate.index == NONE) {
        diag_error(builder->diag, theme->header.origin, "the theme '%s' needs a rock, a passage and a gate",
                   theme->header.name);
        return false;
    }
    for (int i = 0; i < builder->defs->rooms.count; i++) {
        const RoomDef *room = &builder->defs->rooms.items[i];
        Prefab prefab;
        if ((!room->theme.name || room->theme.index == index) &&
            prefab_read(&prefab, i, index, builder->defs, &builder->arena, builder->diag))
            array_push(&builder->stock, prefab);
    }
    return true;
}

static float weight_of(const Builder *builder, const Prefab *prefab, int cell)
{
    const RoomDef *room = &builder->defs->rooms.items[prefab->room];
    float weight = room->role == builder->layout.cells[cell].role ? room->weight : 0.0f;
    for (int i = 0; i < cell; i++)
        if (builder->placements[i].prefab.room == prefab->room) weight *= REPEAT_WEIGHT;
    return weight;
}

static bool choose_room(Builder *builder, int cell)
{
    const Prefab *chosen = NULL;
    float total = 0.0f;
    array_each (const Prefab, prefab, &builder->stock)
        if (random_prefers(&builder->random, weight_of(builder, prefab, cell), &total)) chosen = prefab;
    const DefHeader *map = &builder->source->def->header;
    if (chosen)
        builder->placements[cell].prefab =
            prefab_turned(*chosen, random_below(&builder->random, PREFAB_TURN_COUNT));
    else
        diag_error(builder->diag, map->origin, "no room with role=\"%s\" suits a <Theme> of the map '%s'",
                   ROOM_ROLE_NAMES[builder->layout.cells[cell].role], map->name);
    return chosen != NULL;
}

/* A column is as wide as its widest room. Corners are even, since textures are two tiles wide. */
static Int2 place_rooms(Builder *builder)
{
    const LayoutCell *cells = builder->layout.cells;
    int *lefts = builder->lefts, *bottoms = builder->bottoms;
    for (int i = 0; i < builder->layout.count; i++) {
        Int2 at = cells[i].at, size = builder->placements[i].prefab.size;
        lefts[at.x + 1] = int_max(lefts[at.x + 1], size.x + GUTTER);
        bottoms[at.y + 1] = int_max(bottoms[at.y + 1], size.y + GUTTER);
    }
    for (int i = 0; i < LAYOUT_CELL_LIMIT; i++) lefts[i + 1] += lefts[i], bottoms[i + 1] += bottoms[i];
    for (int i = 0; i < builder->layout.count; i++) {
        Int2 at = cells[i].at, size = builder->placements[i].prefab.size;
        int x = random_below(&builder->random, (lefts[at.x + 1] - lefts[at.x] - GUTTER - size.x) / 2 + 1);
        int y = random_below(&builder->random, (bottoms[at.y + 1] - bottoms[at.y] - GUTTER - size.y) / 2 + 1);
        builder->placements[i].corner =
            (Int2){lefts[at.x] + GUTTER / 2 + 2 * x, bottoms[at.y] + GUTTER / 2 + 2 * y};
    }
    return (Int2){lefts[LAYOUT_CELL_LIMIT], bottoms[LAYOUT_CELL_LIMIT]};
}

static const ThemeDef *theme_of(const Builder *builder, int cell)
{
    return &builder->defs->themes.items[builder->placements[cell].prefab.theme];
}

static Int2 on_the_floor(const Placement *placement, Int2 square)
{
    return (Int2){placement->corner.x + square.x, placement->corner.y + square.y};
}

/* Between two corners, given either way round, and `extra` further up and right. */
static void fill(Builder *builder, Int2 a, Int2 b, int extra, int tile)
{
    for (int y = int_min(a.y, b.y); y <= int_max(a.y, b.y) + extra; y++)
        for (int x = int_min(a.x, b.x); x <= int_max(a.x, b.x) + extra; x++)
            *tile_grid_at(&builder->source->grid, (Int2){x, y}, 0) = tile;
}

static void add_thing(Builder *builder, int actor, vec2s place, float yaw, Origin origin)
{
    if (actor != NONE)
        array_push(&builder->source->things,
                   (Thing){actor, v2_with_z(place, FAR_BELOW), .yaw = yaw, .origin = origin});
}

static Chamber stamp_room(Builder *builder, int cell)
{
    const Placement *placement = &builder->placements[cell];
    const Prefab *prefab = &placement->prefab;
    vec2s corner = v2((float)placement->corner.x, (float)placement->corner.y);
    Chamber chamber = {
        prefab->room,
        builder->layout.cells[cell].role,
        builder->layout.cells[cell].is_required,
        {glms_vec2_adds(corner, 1.0f),
         glms_vec2_add(corner, v2((float)prefab->size.x - 1.0f, (float)prefab->size.y - 1.0f))},
        .seed = random_bits(&builder->random)};
    int hearts = 0;
    for (int i = 0; i < prefab->size.x * prefab->size.y; i++) {
        Int2 square = {i % prefab->size.x, i / prefab->size.x};
        const RoomGlyph *glyph = prefab_glyph(prefab, square);
        vec2s place = glms_vec2_add(corner, prefab_actor_place(prefab, square));
        *tile_grid_at(&builder->source->grid, on_the_floor(placement, square), 0) = glyph->tile.index;
        if (glyph->actor.index != NONE && random_between(&builder->random, 0.0f, 1.0f) < glyph->chance)
            add_thing(builder, glyph->actor.index, place, 0.0f, glyph->origin);
        place = glms_vec2_add(corner, v2((float)square.x + 0.5f, (float)square.y + 0.5f));
        if (glyph->mark == MARK_FOE && chamber.spot_count < CHAMBER_SPOT_LIMIT)
            chamber.spots[chamber.spot_count++] = place;
        if (glyph->mark == MARK_HEART) chamber.heart = glms_vec2_add(chamber.heart, place), hearts++;
    }
    chamber.heart = hearts > 0 ? glms_vec2_divs(chamber.heart, (float)hearts)
                               : glms_vec2_lerp(chamber.inside.low, chamber.inside.high, 0.5f);
    return chamber;
}

/* One that leads nowhere is walled up like what is beside it. */
static void finish_door(Builder *builder, int cell, int side)
{
    const LayoutCell *plan = &builder->layout.cells[cell];
    const Placement *placement = &builder->placements[cell];
    const ThemeDef *theme = theme_of(builder, cell);
    Int2 first = on_the_floor(placement, prefab_door(&placement->prefab, side));
    Int2 before = side_along(first, side, -1), last = side_along(first, side, DOOR_WIDTH - 1);
    int *tile = tile_grid_at(&builder->source->grid, first, 0), door = *tile;
    if (plan->joined[side] == NONE)
        door = *tile_grid_at(&builder->source->grid, before, 0);
    else if (theme->jamb.index != NONE)
        fill(builder, before, side_along(last, side, 1), 0, theme->jamb.index);
    if (plan->joined[side] != NONE && chamber_locks(&builder->source->chambers.items[cell]))
        door = plan->is_required || theme->optional_gate.index == NONE ? theme->gate.index
                                                                       : theme->optional_gate.index;
    fill(builder, first, last, 0, door);
}

/* Eastwards or northwards: out to the middle of the gutter, along it, and in at the other door. */
static void dig_passage(Builder *builder, int cell, int side)
{
    const LayoutCell *plan = &builder->layout.cells[cell];
    const Placement *near = &builder->placements[cell], *far = &builder->placements[plan->joined[side]];
    Int2 from = tile_beside(on_the_floor(near, prefab_door(&near->prefab, side)), side);
    Int2 to = on_the_floor(far, prefab_door(&far->prefab, side ^ 1));
    for (int i = 0; i < DOOR_WIDTH; i++) to = tile_beside(to, side ^ 1);
    Int2 middle = {builder->lefts[plan->at.x + 1] - DOOR_WIDTH / 2,
                   builder->bottoms[plan->at.y + 1] - DOOR_WIDTH / 2};
    Int2 turns[] = {from, side < 2 ? (Int2){middle.x, from.y} : (Int2){from.x, middle.y},
                    side < 2 ? (Int2){middle.x, to.y} : (Int2){to.x, middle.y}, to};
    const ThemeDef *theme = theme_of(builder, cell);
    for (int i = 1; i < COUNT_OF(turns); i++)
        fill(builder, turns[i - 1], turns[i], DOOR_WIDTH - 1, theme->passage.index);
    add_thing(builder, theme->lamp.index,
              v2((float)(turns[1].x + turns[2].x + DOOR_WIDTH) / 2.0f,
                 (float)(turns[1].y + turns[2].y + DOOR_WIDTH) / 2.0f),
              0.0f, theme->header.origin);
}

static void scatter_foes(Builder *builder, const Chamber *hall)
{
    IntArray kinds = {0};
    floor_draw_foes(builder->floor, builder->floor->hall_budget, &builder->random, &kinds);
    int first = random_below(&builder->random, hall->spot_count);
    for (int i = 0; i < int_min(kinds.count, hall->spot_count); i++)
        add_thing(builder, kinds.items[i], hall->spots[(first + i) % hall->spot_count],
                  random_between(&builder->random, 0.0f, 360.0f), builder->source->def->header.origin);
    array_free(&kinds);
}

/* Behind the start's heart, looking over it along the main way. */
static void add_start(Builder *builder)
{
    int side = 0;
    while (builder->layout.cells[0].joined[side] != 1) side++;
    Int2 step = tile_beside((Int2){0, 0}, side);
    vec2s way = v2((float)step.x, (float)step.y);
    add_thing(builder, builder->defs->spawn_point,
              v2_along(builder->source->chambers.items[0].heart, way, -START_SETBACK), trig_yaw_of(way),
              builder->source->def->header.origin);
}

static void build(Builder *builder)
{
    const LayoutCell *cells = builder->layout.cells;
    Int2 size = builder->source->grid.size;
    fill(builder, (Int2){0, 0}, size, -1, theme_of(builder, 0)->rock.index);
    for (int i = 0; i < builder->layout.count; i++) {
        Int2 at = cells[i].at;
        fill(builder, (Int2){builder->lefts[at.x], builder->bottoms[at.y]},
             (Int2){builder->lefts[at.x + 1], builder->bottoms[at.y + 1]}, -1,
             theme_of(builder, i)->rock.index);
        array_push(&builder->source->chambers, stamp_room(builder, i));
    }
    for (int i = 0; i < builder->layout.count; i++) {
        for (int side = 0; side < TILE_SIDE_COUNT; side++) {
            finish_door(builder, i, side);
            if (side % 2 == 0 && cells[i].joined[side] != NONE) dig_passage(builder, i, side);
        }
        if (cells[i].role == ROOM_HALL) scatter_foes(builder, &builder->source->chambers.items[i]);
    }
    add_start(builder);
}

bool floor_generate(MapSource *source, const Defs *defs, uint64_t seed, Diagnostics *diag)
{
    const FloorDef *floor = &source->def->floor;
    /* Neighbouring seeds must not share floors, so the seed is scrambled before the depth is added. */
    Random scrambler = {seed};
    Builder builder = {source,
                       floor,
                       defs,
                       diag,
                       {((uint64_t)random_bits(&scrambler) << 32 ^ seed) + (uint64_t)floor->depth}};
    bool is_made = true;
    array_each (const FloorTheme, entry, &floor->themes)
        is_made &= entry->theme.index == NONE || take_stock_of(&builder, entry->theme.index);
    builder.layout = floor_layout_draw(floor, &builder.random);
    for (int i = 0; is_made && i < builder.layout.count; i++) is_made = choose_room(&builder, i);
    is_made = is_made &&
              tile_grid_create(&source->grid, place_rooms(&builder), 1, source->def->header.origin, diag);
    if (is_made) build(&builder);
    array_free(&builder.stock);
    arena_free(&builder.arena);
    return is_made;
}
