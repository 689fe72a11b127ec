/* A memo gives what nav_step would, however the terrain changes under it. */
#include "nav/course.h"
#include "nav/memo.h"
#include "voxel/carve.h"

/* Returns how many links can be taken. */
static int compare_all_steps(const Course *course, NavMemo *memo)
{
    const NavGraph *graph = &course->graph;
    NavWalker walker = course->walker;
    memo_lend(memo, graph, &walker);
    int open = 0;
    for (int node = 0; node < graph->nodes.count; node++)
        for (int link = graph->nodes.items[node].first_link; link < graph->nodes.items[node].end_link;
             link++) {
            NavStep known = memo_step(graph, &walker, node, link),
                    step = nav_step(graph, &walker, node, link);
            assert_true(known.node == step.node && known.cost == step.cost &&
                        known.is_rough == step.is_rough);
            open += step.node != NONE;
        }
    return open;
}

static Int3 draw_voxel(const Course *course, Random *random)
{
    int node = random_below(random, course->graph.nodes.count);
    return voxel_at(nav_node_position(&course->graph, &course->walker, node));
}

static void it_forgets_whatever_a_change_could_touch(void **state)
{
    (void)state;
    int changes = 0;
    for (int seed = 0; seed < 4; seed++) {
        Random random = {(uint64_t)seed};
        Course course;
        Terrain terrain = (seed % 2 ? layout_tile_maze : layout_slanted_maze)(&course.layout, &random);
        course_open(&course, terrain, 0.25f, SHAPE_CYLINDER);
        SectorState *sectors = (SectorState *)terrain.sectors;
        Voxels voxels = {0};
        course.walker.terrain.voxels = &voxels;
        course.walker.height = 0.5f;
        NavMemo memo = {0};
        Int3 block = {0};
        for (int round = 0, open = compare_all_steps(&course, &memo); round < 18; round++) {
            if (round % 3 == 0) sectors[random_below(&random, terrain.level->sectors.count)].floor += 0.5f;
            if (round % 3 == 1) {
                block = draw_voxel(&course, &random);
                voxels_fill(&voxels, voxel_box_grown(voxel_box_of(block), 8), 0);
            }
            if (round % 3 == 2) carve_cut(&voxels, (Cut){block, 200}, NULL, 0);
            int before = open;
            open = compare_all_steps(&course, &memo);
            changes += open != before;
        }
        memo_free(&memo);
        voxels_free(&voxels);
        course_close(&course);
    }
    assert_true(changes > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_forgets_whatever_a_change_could_touch)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
