/* Random polygons, compiled to a level, against the rule that the last one painted is on top. */
#include "level/grid.h"
#include "support/stage.h"

enum { POLYGON_COUNT = 10, MOST_CORNERS = 7, SIDE = 12 };

/* Nearer to an edge than this, rounding may decide. */
static const float CLEARANCE = 0.01f;

typedef struct {
    vec2s corners[MOST_CORNERS];
    int count;
    bool is_solid;
} Patch;

/* Whole numbers make shared corners, shared edges and T-junctions; a slight shift makes slivers. */
typedef struct {
    float grain, jitter, origin;
} Style;

static float random_coordinate(Random *random, Style style)
{
    float place = roundf(random_between(random, 0, SIDE) / style.grain) * style.grain;
    return style.origin + place + random_between(random, 0, style.jitter);
}

static Patch random_polygon(Random *random, Style style)
{
    Patch polygon = {.count = 3 + random_below(random, MOST_CORNERS - 2)};
    polygon.is_solid = random_below(random, 4) == 0;
    for (int i = 0; i < polygon.count; i++)
        for (int axis = 0; axis < 2; axis++) polygon.corners[i].raw[axis] = random_coordinate(random, style);
    return polygon;
}

static Segment edge_of(const Patch *polygon, int i)
{
    return (Segment){polygon->corners[i], polygon->corners[(i + 1) % polygon->count]};
}

static bool contains(const Patch *polygon, vec2s point)
{
    bool is_inside = false;
    for (int i = 0; i < polygon->count; i++) {
        vec2s a = edge_of(polygon, i).start, b = edge_of(polygon, i).end;
        if ((a.x > point.x) != (b.x > point.x))
            is_inside ^= a.y + (b.y - a.y) * (point.x - a.x) / (b.x - a.x) > point.y;
    }
    return is_inside;
}

static bool is_near_an_edge(const Patch *polygons, vec2s point)
{
    for (const Patch *polygon = polygons; polygon < polygons + POLYGON_COUNT; polygon++)
        for (int i = 0; i < polygon->count; i++)
            if (glms_vec2_distance(segment_nearest(edge_of(polygon, i), point), point) < CLEARANCE)
                return true;
    return false;
}

static int painted_at(const Patch *polygons, vec2s point)
{
    for (int i = POLYGON_COUNT - 1; i >= 0; i--)
        if (contains(&polygons[i], point)) return polygons[i].is_solid ? NONE : i;
    return NONE;
}

/* Each polygon's floor is as deep as its index. The player waits in a room apart. */
static Stage *paint(const Patch *polygons, float origin)
{
    Arena arena = {0};
    double west = origin - 3;
    const char *sectors = arena_format(&arena, "<Sector points='%g,%g %g,%g %g,%g'/>", west, west, west + 2,
                                       west, west, west + 2);
    for (int i = 0; i < POLYGON_COUNT; i++) {
        sectors = arena_format(&arena, "%s<Sector floorHeight='%d' isSolid='%s' points='", sectors, -i,
                               polygons[i].is_solid ? "true" : "false");
        for (const vec2s *corner = polygons[i].corners; corner < polygons[i].corners + polygons[i].count;
             corner++)
            sectors = arena_format(&arena, "%s %.9g,%.9g", sectors, (double)corner->x, (double)corner->y);
        sectors = arena_format(&arena, "%s'/>", sectors);
    }
    Stage *stage = stage_open(
        (StagePlan){.map_children = arena_format(
                        &arena, "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='%g,%g,0'/></SpawnInfos>",
                        west + 0.5, west + 0.5),
                    .sectors = sectors});
    arena_free(&arena);
    return stage;
}

static int count_wrong_points(uint64_t seed, Style style)
{
    Random random = {seed};
    Patch polygons[POLYGON_COUNT];
    for (int i = 0; i < POLYGON_COUNT; i++) polygons[i] = random_polygon(&random, style);
    const Level *level = &paint(polygons, style.origin)->sim->map->level;

    int wrong = 0;
    for (int i = 0; i < 2000; i++) {
        vec2s point;
        for (int axis = 0; axis < 2; axis++)
            point.raw[axis] = style.origin + random_between(&random, -0.5f, SIDE + 0.5f);
        int sector = level_sector_at(level, point);
        int found = sector == NONE ? NONE : int_round(-level->sectors.items[sector].start.floor);
        wrong += found != painted_at(polygons, point) && !is_near_an_edge(polygons, point);
    }
    return wrong;
}

static void the_level_agrees_with_the_painting(void **state)
{
    (void)state;
    const Style styles[] = {{0.001f},           {1}, {3}, {3, 0.004f}, {3, 0.02f}, {0.001f, .origin = 1000},
                            {1, .origin = -500}};
    int faults = 0;
    for (int style = 0; style < COUNT_OF(styles); style++)
        for (int seed = 1; seed <= 40; seed++) {
            int wrong = count_wrong_points((uint64_t)seed, styles[style]);
            if (wrong > 0)
                print_error("style %d, seed %d: %d points are in the wrong sector\n", style, seed, wrong);
            faults += wrong > 0;
        }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_level_agrees_with_the_painting),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
