#include "support/quarry.h"
#include "support/stage.h"
#include "voxel/settle.h"
#include "voxel/voxel_ray.h"

static void free_islands(Islands *islands)
{
    array_each (Island, island, islands) voxels_free(&island->voxels);
    array_free(islands);
}

static void a_uniform_chunk_has_no_brick(void **state)
{
    (void)state;
    Voxels voxels = {0};
    voxels_fill(&voxels, (VoxelBox){{-160, -160, 0}, {160, 160, 48}}, QUARRY_PLAIN);
    assert_int_equal(voxels_count(&voxels), 320 * 320 * 48);
    assert_int_equal(voxels.bricks.count, 0);
    assert_true(voxels_memory(&voxels) < (size_t)64 * 1200);

    /* Those that a cut takes whole give theirs back. */
    carve_cut(&voxels, (Cut){{8, 8, 24}, 40 * 16}, NULL, 0);
    assert_int_equal(voxels.chunks.items[voxels_find(&voxels, (Int3){0, 0, 1})].brick, BRICK_HOLLOWED);
    assert_true(voxels_are_sound(&voxels, 1));
    voxels_free(&voxels);
}

static void a_cut_takes_about_a_ball_and_less_of_what_is_hard(void **state)
{
    (void)state;
    for (int fabric = QUARRY_PLAIN; fabric <= QUARRY_HARD; fabric++) {
        Voxels voxels = {0};
        voxels_fill(&voxels, (VoxelBox){{-32, -32, -32}, {32, 32, 32}}, fabric);
        Carved carved = carve_cut(&voxels, (Cut){{1, -2, 3}, 16 * 16}, QUARRY.fabrics, QUARRY_FABRICS);
        double radius = 16.0 / QUARRY.fabrics[fabric].hardness;
        assert_near(carved.count / (4.0 / 3.0 * GLM_PI * radius * radius * radius), 1.05, 0.1);
        assert_int_equal(voxels_count(&voxels), 64 * 64 * 64 - carved.count);
        voxels_free(&voxels);
    }
}

static void a_cut_leaves_no_thread_of_a_pillar(void **state)
{
    (void)state;
    Voxels voxels = {0};
    voxels_fill(&voxels, (VoxelBox){{0, 0, 0}, {6, 6, 32}}, QUARRY_PLAIN);
    /* The far edge is 7 voxels from the middle of the cut. */
    carve_cut(&voxels, (Cut){{0, 0, 12}, 5 * 16}, NULL, 0);
    assert_true(islands_count_voxels(&voxels, &QUARRY) > 6 * 6 * 12);
    voxels_free(&voxels);
}

static void no_cut_leaves_a_voxel_unsupported_or_takes_one_that_is_held(void **state)
{
    (void)state;
    IslandSearch search = {0};
    int fallen = 0;
    for (int seed = 0; seed < 80; seed++) {
        Random random = {(uint64_t)seed};
        Voxels voxels = quarry_build(&random);
        for (int i = 0; i < 25; i++) {
            Carved carved =
                carve_cut(&voxels, quarry_draw_cut(&voxels, &random), QUARRY.fabrics, QUARRY_FABRICS);
            int loose = quarry_count_unsupported(&voxels), held = voxels_count(&voxels) - loose;
            Islands islands = {0};
            islands_detach_after_cut(&search, &voxels, carved.box, &QUARRY, 0, &islands);
            array_each (const Island, island, &islands) loose -= voxels_count(&island->voxels);
            assert_int_equal(loose, 0);
            assert_int_equal(voxels_count(&voxels), held);
            fallen += islands.count;
            free_islands(&islands);
        }
        assert_int_equal(quarry_count_unsupported(&voxels), 0);
        voxels_free(&voxels);
    }
    assert_true(fallen > 200);
    island_search_free(&search);
}

static void a_chip_in_a_vast_roof_is_searched_no_further_than_its_rim(void **state)
{
    (void)state;
    Voxels voxels = {0};
    voxels_fill(&voxels, (VoxelBox){{0, 0, 0}, {8, 8, 20}}, QUARRY_PLAIN);
    voxels_fill(&voxels, (VoxelBox){{0, 0, 20}, {640, 640, 26}}, QUARRY_PLAIN);
    IslandSearch search = {0};
    Islands islands = {0};
    islands_detach_after_cut(&search, &voxels, carve_cut(&voxels, (Cut){{608, 608, 22}, 6 * 16}, NULL, 0).box,
                             &QUARRY, 0, &islands);
    assert_int_equal(islands.count, 0);
    assert_in_range(search.group.count, 1, 40);
    island_search_free(&search);
    voxels_free(&voxels);
}

static void unsupported_voxels_are_counted(void **state)
{
    (void)state;
    Voxels voxels = {0};
    voxels_fill(&voxels, (VoxelBox){{0, 0, 0}, {3, 3, 20}}, QUARRY_PLAIN);
    voxels_fill(&voxels, (VoxelBox){{3, 3, 10}, {20, 5, 12}}, QUARRY_PLAIN);
    voxels_fill(&voxels, (VoxelBox){{-20, 0, 30}, {-10, 1, QUARRY_CEILING}}, QUARRY_PLAIN);
    voxels_fill(&voxels, (VoxelBox){{-20, 8, 30}, {-10, 9, QUARRY_CEILING}}, QUARRY_HANGING);
    /* The space between these two is far too large to walk through. */
    voxels_fill(&voxels, voxel_box_of((Int3){-16000, -16000, 5}), QUARRY_PLAIN);
    voxels_fill(&voxels, voxel_box_of((Int3){16000, 16000, 16000}), QUARRY_PLAIN);
    assert_int_equal(islands_count_voxels(&voxels, &QUARRY), 17 * 2 * 2 + 10 * 10 + 2);
    voxels_free(&voxels);
}

static void a_crack_parts_a_block_whichever_way_it_runs(void **state)
{
    (void)state;
    IslandSearch search = {0};
    Random random = {1};
    for (int i = 0; i < 30; i++) {
        Voxels voxels = {0};
        voxels_fill(&voxels, (VoxelBox){{-20, -9, -9}, {20, 9, 9}}, QUARRY_PLAIN);
        int askew = random_below(&random, 13) - 6;
        assert_int_equal(
            carve_crack(&voxels, (Int3){0}, (Int3){16, askew, random_below(&random, 13) - 6}).count, 18 * 18);
        Islands islands = {0};
        islands_detach(&search, &voxels, voxels.bounds, NULL, 0, &islands);
        assert_int_equal(islands.count, 2);
        free_islands(&islands);
        voxels_free(&voxels);
    }
    island_search_free(&search);
}

static Placing draw_placing(Random *random, const Voxels *piece)
{
    vec3s pivot = glms_vec3_center(voxel_corner(piece->bounds.low), voxel_corner(piece->bounds.high));
    float yaw = random_between(random, 0.0f, 360.0f), pitch = random_between(random, -90.0f, 90.0f);
    Placing placing = {pivot, pivot, {trig_direction(yaw, pitch), trig_direction(yaw + 90.0f, 0.0f)}};
    placing.axes[2] = glms_vec3_cross(placing.axes[0], placing.axes[1]);
    placing.position = v3(random_between(random, 4.0f, 6.0f), 0.0f, 0.0f);
    /* Anywhere from a little sunk into the floor to well above it. */
    placing.position.z =
        (float)(random_below(random, 8) - 2 - placing_box(&placing, piece->bounds).low.z) * VOXEL_SIZE;
    return placing;
}

static uint32_t floor_alone(const void *level, Int3 voxel)
{
    return QUARRY.firm_from(level, (Int3){voxel.x, voxel.y, int_min(voxel.z, 0)});
}

static void settling_keeps_the_volume_and_leaves_nothing_unsupported(void **state)
{
    (void)state;
    const Bedrock open_air = {floor_alone, NULL, QUARRY.fabrics};
    IslandSearch search = {0};
    int settled = 0;
    for (int seed = 0; seed < 80; seed++) {
        Random random = {(uint64_t)seed};
        Voxels voxels = quarry_build(&random), heap = {0};
        Islands islands = {0};
        for (int i = 0; i < 25; i++)
            islands_detach(
                &search, &voxels,
                voxel_box_grown(carve_cut(&voxels, quarry_draw_cut(&voxels, &random), NULL, 0).box, 1),
                &QUARRY, 0, &islands);
        array_each (const Island, island, &islands) {
            if (island->count < 96) continue;
            int before = voxels_count(&heap);
            Placing placing = draw_placing(&random, &island->voxels);
            settle_piece(&search, &heap, &island->voxels, &placing, &open_air);
            assert_near((double)(voxels_count(&heap) - before) / island->count, 1.0, 0.1);
            settled++;
        }
        assert_int_equal(quarry_count_unsupported(&heap), 0);
        free_islands(&islands);
        voxels_free(&heap);
        voxels_free(&voxels);
    }
    assert_true(settled > 150);
    island_search_free(&search);
}

static void a_ray_stops_at_the_first_voxel(void **state)
{
    (void)state;
    Random random = {5};
    Voxels voxels = quarry_build(&random);
    for (int i = 0; i < 10; i++) carve_cut(&voxels, quarry_draw_cut(&voxels, &random), NULL, 0);
    int hits = 0;
    for (int i = 0; i < 1500; i++) {
        Ray ray = {.range = 6.0f};
        for (int axis = 0; axis < 3; axis++)
            ray.origin.raw[axis] = random_between(&random, axis == 2 ? 0.0f : -2.5f, 2.5f);
        float yaw = i % 4 ? random_between(&random, 0.0f, 360.0f) : 90.0f * (float)random_below(&random, 4);
        ray.direction = trig_direction(yaw, i % 3 ? random_between(&random, -90.0f, 90.0f) : 0.0f);
        RayHit hit = ray_voxels(ray, &voxels);
        for (int step = 0; (float)step * 0.01f < (hit.hit ? hit.distance - 1e-3f : ray.range); step++)
            assert_false(
                voxels_has(&voxels, voxel_at(v3_along(ray.origin, ray.direction, (float)step * 0.01f))));
        if (hit.hit) assert_true(voxels_has(&voxels, voxel_at(v3_along(hit.point, hit.normal, -1e-4f))));
        hits += hit.hit;
    }
    assert_true(hits > 100);
    voxels_free(&voxels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_uniform_chunk_has_no_brick),
        cmocka_unit_test(a_cut_takes_about_a_ball_and_less_of_what_is_hard),
        cmocka_unit_test(a_cut_leaves_no_thread_of_a_pillar),
        cmocka_unit_test(no_cut_leaves_a_voxel_unsupported_or_takes_one_that_is_held),
        cmocka_unit_test(a_chip_in_a_vast_roof_is_searched_no_further_than_its_rim),
        cmocka_unit_test(unsupported_voxels_are_counted),
        cmocka_unit_test(a_crack_parts_a_block_whichever_way_it_runs),
        cmocka_unit_test(settling_keeps_the_volume_and_leaves_nothing_unsupported),
        cmocka_unit_test(a_ray_stops_at_the_first_voxel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
