/* Cutting a level into pieces, and culling them, on seeded levels of tiles and of slanted lines. */
#include "lens.h"
#include "level/grid.h"
#include "level/trace.h"
#include "render/sight.h"

enum { SEEDS = 8, SIDE = 23, ISLANDS_ACROSS = 7 };

static const float CLOSE = 0.002f;

static Terrain open_tiles(Random *random)
{
    char rows[SIDE * (SIDE + 1) + 1] = {0};
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        rows[i] = (char)(i % (SIDE + 1) == SIDE ? '\n' : "##lyxu.........."[random_below(random, 16)]);
    rows[0] = '@';
    Stage *stage = stage_open(
        (StagePlan){"<TileDefinition name='Low' extends='Wall' tileHeight='0.6'/>"
                    "<TileDefinition name='Yard' extends='Floor' isSky='true' ceilingHeight='4'/>"
                    "<TileDefinition name='Shut' extends='Floor' ceilingHeight='0'/>"
                    "<TileDefinition name='Loft' extends='Floor' floorHeight='2.5' ceilingHeight='4'/>",
                    rows, "ceilingHeight='2'",
                    "<Legend><Glyph symbol='l' tile='Low'/><Glyph symbol='y' tile='Yard'/>"
                    "<Glyph symbol='x' tile='Shut'/><Glyph symbol='u' tile='Loft'/></Legend>"});
    return sim_terrain(stage->sim);
}

/* The corners go clockwise, and `inside` is NONE for a pillar. */
static void add_loop(Level *level, const vec2s *corners, int count, int inside, int outside)
{
    for (int i = 0; i < count; i++) {
        vec2s a = corners[i], b = corners[(i + 1) % count];
        level_add_line(level,
                       inside == NONE ? (Line){{b, a}, {outside, NONE}} : (Line){{a, b}, {inside, outside}});
    }
}

typedef struct {
    Level level;
    SectorState sectors[1 + ISLANDS_ACROSS * ISLANDS_ACROSS];
} Archipelago;

/* A skewed room, partly at negative coordinates, of pillars and platforms with three to six sides. */
static Terrain build_islands(Archipelago *islands, Random *random)
{
    Level *level = &islands->level;
    level_free(level);
    *level = (Level){0};
    array_push(&level->sectors, (Sector){{0, 2, 1}});
    add_loop(level, (vec2s[]){v2(-11.3f, -11), v2(-12, 11.7f), v2(11.5f, 12), v2(12.2f, -11.4f)}, 4, 0, NONE);
    for (int i = 0; i < ISLANDS_ACROSS * ISLANDS_ACROSS; i++) {
        int column = i % ISLANDS_ACROSS, row = i / ISLANDS_ACROSS, count = 3 + random_below(random, 4);
        float turn = random_between(random, 0, 360);
        vec2s corners[6], centre = v2(3 * (float)column - 9, 3 * (float)row - 9);
        for (int j = 0; j < count; j++)
            corners[j] = v2_along(centre, trig_heading(turn - 360 * (float)j / (float)count),
                                  random_between(random, 0.3f, 1.45f));
        bool is_pillar = random_below(random, 2);
        if (!is_pillar) array_push(&level->sectors, (Sector){{0.4f, 1.7f, 1}});
        add_loop(level, corners, count, is_pillar ? NONE : level->sectors.count - 1, 0);
    }
    level_build_grid(level);
    for (int i = 0; i < level->sectors.count; i++) islands->sectors[i] = level->sectors.items[i].start;
    return (Terrain){level, islands->sectors};
}

/* Of a sector, by the lines that bound it. */
static double area_by_lines(const Level *level, int sector)
{
    double area = 0;
    array_each (const Line, line, &level->lines)
        area += swept_area(line->segment.start, line->segment.end) *
                ((line->sectors[BACK] == sector) - (line->sectors[FRONT] == sector));
    return area;
}

static double area_by_pieces(const Blocks *blocks, int sector)
{
    double area = 0;
    array_each (const BlockNode, node, &blocks->nodes)
        for (int i = 0; node->is_leaf && node->sector == sector && i < node->count; i++)
            area += swept_area(blocks->corners.items[node->first + i],
                               blocks->corners.items[node->first + (i + 1) % node->count]);
    return area;
}

static float length_by_pieces(const Blocks *blocks, int line, int side)
{
    float length = 0;
    array_each (const WallPiece, wall, &blocks->walls)
        if (wall->line == line && wall->faces_block[side])
            length += glms_vec2_distance(wall->segment.start, wall->segment.end);
    return length;
}

static void the_pieces_add_up_to_each_sector_and_each_wall(void **state)
{
    (void)state;
    Archipelago islands = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        const Level *level = (seed % 2 ? open_tiles(&random) : build_islands(&islands, &random)).level;
        Blocks blocks = blocks_create(level);
        for (int y = 0; y < blocks.size.y; y++)
            for (int x = 0; x < blocks.size.x; x++) blocks_root(&blocks, (Int2){x, y});

        for (int sector = 0; sector < level->sectors.count; sector++)
            assert_near(area_by_pieces(&blocks, sector), area_by_lines(level, sector), CLOSE);
        for (int i = 0; i < level->lines.count; i++) {
            const Line *line = &level->lines.items[i];
            for (int side = FRONT; side <= BACK && line->sectors[side] != NONE; side++)
                assert_near(length_by_pieces(&blocks, i, side),
                            glms_vec2_distance(line->segment.start, line->segment.end), CLOSE);
        }
        blocks_free(&blocks);
    }
    level_free(&islands.level);
}

static bool shows_wall_at(const Sight *sight, int line, vec2s point)
{
    array_each (const Sighting, seen, &sight->seen) {
        if (!seen->is_wall) continue;
        const WallPiece *wall = &sight->blocks.walls.items[seen->index];
        if (wall->line == line && glms_vec2_distance(segment_nearest(wall->segment, point), point) < CLOSE)
            return true;
    }
    return false;
}

static bool shows_floor_at(const Sight *sight, vec2s point)
{
    array_each (const Sighting, seen, &sight->seen) {
        if (seen->is_wall) continue;
        const BlockNode *piece = &sight->blocks.nodes.items[seen->index];
        const vec2s *corners = sight->blocks.corners.items + piece->first;
        bool is_inside = true;
        for (int i = 0; is_inside && i < piece->count; i++)
            is_inside = segment_side((Segment){corners[i], corners[(i + 1) % piece->count]}, point) > -CLOSE;
        if (is_inside) return true;
    }
    return false;
}

/* Some views are from the corners and edges of tiles and along the axes, where ties are. */
static Camera random_camera(Random *random, Terrain terrain)
{
    const LevelGrid *grid = &terrain.level->grid;
    for (;;) {
        Camera camera = {.field_of_view = random_between(random, 30, 130)};
        camera.position.x = (float)grid->origin.x + random_between(random, 0, (float)grid->size.x);
        camera.position.y = (float)grid->origin.y + random_between(random, 0, (float)grid->size.y);
        camera.position.z = random_between(random, 0.1f, 3.9f);
        camera.yaw = random_between(random, 0, 360);
        camera.pitch = random_below(random, 2) ? glm_clamp(random_between(random, -100, 100), -90, 90) : 0;
        if (random_below(random, 4) == 0) camera.position.x = roundf(camera.position.x);
        if (random_below(random, 4) == 0) camera.position.y = roundf(camera.position.y);
        if (random_below(random, 4) == 0) camera.yaw = 45 * roundf(camera.yaw / 45);

        bool is_clear = true;
        for (int yaw = 10; yaw < 360; yaw += 45)
            is_clear &=
                !level_trace(terrain, (Ray){camera.position, trig_direction((float)yaw, 0), 0.02f}).ray.hit;
        if (is_clear && level_sector_at(terrain.level, v3_xy(camera.position)) != NONE) return camera;
    }
}

/* A crack narrower than the horizon's directions may be lost. */
static bool is_through_a_crack(Terrain terrain, Ray ray, float distance)
{
    for (int side = -1; side <= 1; side += 2) {
        vec2s turned = trig_rotate(v3_xy(ray.direction), trig_heading(0.03f * (float)side));
        if (!level_trace(terrain, (Ray){ray.origin, v2_with_z(turned, ray.direction.z), distance * 0.99f})
                 .ray.hit)
            return false;
    }
    return true;
}

static void assert_shows_what_the_ray_meets(const Sight *sight, Terrain terrain, Ray ray)
{
    LevelHit hit = level_trace(terrain, ray);
    vec2s point = v3_xy(hit.ray.point);
    assert_true(hit.ray.hit);
    if (is_through_a_crack(terrain, ray, hit.ray.distance)) return;
    assert_true(hit.line == NONE ? shows_floor_at(sight, point) : shows_wall_at(sight, hit.line, point));
    assert_true(sight_reaches(sight, glms_vec2_lerp(v3_xy(ray.origin), point, 0.5f), CLOSE));
}

static void what_a_ray_from_the_eye_meets_is_never_culled(void **state)
{
    (void)state;
    Archipelago islands = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        Terrain terrain = seed % 2 ? open_tiles(&random) : build_islands(&islands, &random);
        Sight sight;
        sight_create(&sight, terrain.level);
        for (int look = 0; look < 150; look++) {
            Camera camera = random_camera(&random, terrain);
            View view = view_of(camera, FRAME_SIZE);
            sight_look(&sight, terrain, &view);
            for (int i = 0; i < 100; i++) {
                /* The first four go through the frame's corners. */
                vec2s pixel = v2(i & 1 ? (float)FRAME_SIZE.x : 0, i & 2 ? (float)FRAME_SIZE.y : 0);
                if (i >= 4) pixel.x = random_between(&random, 0, (float)FRAME_SIZE.x);
                if (i >= 4) pixel.y = random_between(&random, 0, (float)FRAME_SIZE.y);
                assert_shows_what_the_ray_meets(&sight, terrain, lens_ray(camera, FRAME_SIZE, pixel));
            }
        }
        sight_free(&sight);
    }
    level_free(&islands.level);
}

static void what_is_behind_a_wall_or_the_eye_is_culled(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = "..........@...#........."});
    Sight sight;
    sight_create(&sight, &stage->match.map.level);
    View view = view_of((Camera){v3(10.5f, 0.5f, 0.5f), 0, 0, 60}, FRAME_SIZE);
    sight_look(&sight, sim_terrain(stage->sim), &view);
    assert_true(sight_reaches(&sight, v2(13, 0.5f), 0));
    assert_false(sight_reaches(&sight, v2(22, 0.5f), 0) || sight_reaches(&sight, v2(2, 0.5f), 0));
    assert_false(shows_floor_at(&sight, v2(15.5f, 0.5f)));
    sight_free(&sight);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pieces_add_up_to_each_sector_and_each_wall),
        cmocka_unit_test(what_a_ray_from_the_eye_meets_is_never_culled),
        cmocka_unit_test(what_is_behind_a_wall_or_the_eye_is_culled),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
