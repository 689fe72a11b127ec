/* Every map of Freedoom and FreeDM, and every sample: a random walk, and the areas of its sectors. */
#include "level/grid.h"
#include "level/move.h"
#include "level/topology.h"
#include "render/blocks.h"
#include "wad/doom.h"

enum { WALK_TICKS = 30 * TICK_RATE };

static int faults;

static void fault(const char *what, int index, vec2s where)
{
    print_error("%s: %s %d, at %.1f,%.1f\n", doom.match.setup.map, what, index, (double)(where.x * UNITS),
                (double)(where.y * UNITS));
    faults++;
}

/* A wall that reaches well into the body, or NONE. */
static int wall_inside(const Level *level, const Actor *actor)
{
    float radius = actor_def(doom.library.defs, actor)->collision.radius - 1.0f / UNITS;
    vec2s centre = v3_xy(actor->position);
    LineRun run = sector_lines(level, actor->sector);
    for (const int *index = run.first; index < run.end; index++) {
        const Line *line = &level->lines.items[*index];
        if (line->sectors[BACK] == NONE &&
            glms_vec2_distance(segment_nearest(line->segment, centre), centre) < radius)
            return *index;
    }
    return NONE;
}

static Command whim(Random *random)
{
    Command command = {COMMAND_FULL_SPEED};
    command.left = (int8_t)((random_below(random, 3) - 1) * COMMAND_FULL_SPEED);
    command.yaw = (uint16_t)random_bits(random);
    command.buttons = BUTTON_SPRINT | (random_below(random, 3) == 0 ? BUTTON_FIRE : 0);
    command.weapon = (uint8_t)random_below(random, 8);
    return command;
}

static void walk(uint64_t seed)
{
    const Level *level = &doom.match.map.level;
    Random random = {seed};
    Command command = {0};
    wield("Shotgun");
    /* A start or a teleport may put it in a wall, but it must get out and stay out. */
    int ticks_in_wall = 0;
    bool was_put_there = true;
    float furthest = 0;
    for (int i = 0; i < WALK_TICKS; i++) {
        if (i % 30 == 0) command = whim(&random);
        command.buttons = (uint16_t)((command.buttons & ~BUTTON_USE) | (i % 20 == 0 ? BUTTON_USE : 0));
        tick(command);
        const Actor *player = marine();
        vec2s at = v3_xy(player->position);
        if (player->sector == NONE || level_sector_at(level, at) == NONE) {
            fault("it left the map on tick", i, at);
            return;
        }
        int wall = wall_inside(level, player);
        was_put_there = (was_put_there && wall != NONE) || actor_is(player, ACTOR_TELEPORTED);
        ticks_in_wall = wall == NONE ? 0 : ticks_in_wall + 1;
        if (ticks_in_wall > (was_put_there ? 5 * TICK_RATE : 0)) {
            fault("it is inside line", wall, at);
            return;
        }
        furthest = glm_max(furthest, glms_vec2_distance(at, v3_xy(doom.start)));
    }
    if (furthest < 16 / UNITS)
        fault("it never got away from its start, with seed", (int)seed, v3_xy(doom.start));
    array_each (const Actor, actor, &doom.sim->world.actors)
        if (actor_is(actor, ACTOR_COUNTED) && level_sector_at(level, v3_xy(actor->position)) == NONE)
            fault("a monster left the map: thing", actor->thing, v3_xy(actor->position));
}

static uint64_t scramble(vec2s point)
{
    Random random = {(uint64_t)int_round(point.x * 4096) << 32 ^ (uint32_t)int_round(point.y * 4096)};
    return random_bits(&random);
}

typedef struct {
    double by_lines, by_pieces, perimeter;
    uint64_t loose_ends; /* zero when as many lines leave each corner as reach it */
} Area;

static void measure(const Level *level, Area *areas)
{
    array_each (const Line, line, &level->lines)
        for (int side = FRONT; side <= BACK && line->sectors[side] != NONE; side++) {
            Area *area = &areas[line->sectors[side]];
            vec2s from = side == BACK ? line->segment.start : line->segment.end,
                  to = side == BACK ? line->segment.end : line->segment.start;
            area->by_lines += swept_area(from, to);
            area->perimeter += glms_vec2_distance(from, to);
            area->loose_ends += scramble(from) - scramble(to);
        }
    Blocks blocks = blocks_create(level);
    for (int y = 0; y < blocks.size.y; y++)
        for (int x = 0; x < blocks.size.x; x++) blocks_root(&blocks, (Int2){x, y});
    array_each (const BlockNode, node, &blocks.nodes)
        for (int i = 0; node->is_leaf && i < node->count; i++)
            areas[node->sector].by_pieces +=
                swept_area(blocks.corners.items[node->first + i],
                           blocks.corners.items[node->first + (i + 1) % node->count]);
    blocks_free(&blocks);
}

static void compare_areas(void)
{
    const Level *level = &doom.match.map.level;
    Area *areas = memory_new(level->sectors.count, sizeof *areas);
    measure(level, areas);
    int closed = 0;
    for (int i = 0; i < level->sectors.count; i++) {
        closed += areas[i].loose_ends == 0;
        double error = fabs(areas[i].by_pieces - areas[i].by_lines);
        if (areas[i].loose_ends != 0 || error <= areas[i].perimeter * 0.05 / UNITS) continue;
        print_error("%g by lines, %g by pieces: ", areas[i].by_lines * 4096, areas[i].by_pieces * 4096);
        fault("the wrong area for sector", i, level->topology.bounds[i].low);
    }
    free(areas);
    assert_true(closed > level->sectors.count * 3 / 4);
}

static void try_maps(const char *wad, int expected)
{
    doom_open(wad);
    int count = faults = 0;
    array_each (const MapDef, map, &doom.library.defs->maps) {
        if (!map->is_listed) continue;
        doom_enter(map->header.name, (Rules){.is_god_mode = true, .skill = 4}, 0);
        compare_areas();
        walk((uint64_t)count++);
    }
    assert_int_equal(count, expected);
    assert_int_equal(doom.diag.errors, 0);
    assert_int_equal(faults, 0);
}

static void a_base_wad_plays_without_a_warning(void **state)
{
    try_maps(*state, strcmp(*state, "freedoom1.wad") == 0 ? 36 : 32);
    assert_no_warning();
}

static void a_sample_plays(void **state)
{
    const char *samples = getenv("RUINBOLT_SAMPLES");
    if (!samples || !*samples) skip();
    char path[4096];
    snprintf(path, sizeof path, "%s/wads/%s", samples, (const char *)*state);
    try_maps(path, 1);
}

#define WITH(test, wad)                      \
    {                                        \
        wad, test, .initial_state = (char[]) \
        {                                    \
            wad                              \
        }                                    \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH(a_base_wad_plays_without_a_warning, "freedoom1.wad"),
        WITH(a_base_wad_plays_without_a_warning, "freedoom2.wad"),
        WITH(a_base_wad_plays_without_a_warning, "freedm.wad"),
        WITH(a_sample_plays, "attic-large-e1m9.wad"),
        WITH(a_sample_plays, "attic-shared-sides.wad"),
        WITH(a_sample_plays, "attic-boom-no-exit.wad"),
        WITH(a_sample_plays, "attic-unclosed.wad"),
        WITH(a_sample_plays, "attic-boom-huge.wad"),
        WITH(a_sample_plays, "attic-hexen-format.wad"),
        WITH(a_sample_plays, "damage-three-keys.wad"),
        WITH(a_sample_plays, "damage-boss-exit.wad"),
        WITH(a_sample_plays, "lastermaul-no-nodes.wad"),
    };
    return cmocka_run_group_tests(tests, NULL, doom_close);
}
