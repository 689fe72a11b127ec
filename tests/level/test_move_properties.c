#include "support/layout_reference.h"
#include "walker.h"

static const float FASTEST_TICK = 1e6f / 60;

static Motion draw_mover(Random *random)
{
    Motion motion = {.body.shape = random_below(random, 2) ? SHAPE_BOX : SHAPE_CYLINDER};
    motion.body.radius = random_below(random, 8) ? draw_magnitude(random, 0.01f, 0.45f) : 0;
    motion.body.height = random_between(random, 0.05f, 0.9f);
    motion.stops_at_contact = random_below(random, 4) == 0;
    motion.step_height = motion.stops_at_contact ? 0 : random_between(random, 0, 0.4f);
    return motion;
}

typedef enum { SOLID_WALL, SHUT_DOOR, HIGH_STEP, BARRIER_COUNT } Barrier;

/* A room that is parted from x = 0 to `thickness`. */
static Terrain add_parted_room(Layout *layout, Barrier barrier, float thickness)
{
    int west = layout_add_sector(layout, 0, 2), east = layout_add_sector(layout, 0, 2);
    if (barrier == SOLID_WALL) {
        layout_add_rectangle(layout, v2(-3, -3), v2(0, 3), west, NONE);
        layout_add_rectangle(layout, v2(thickness, -3), v2(3, 3), east, NONE);
    } else {
        int between =
            barrier == SHUT_DOOR ? layout_add_sector(layout, 0, 0) : layout_add_sector(layout, 3, 5);
        layout_add_rectangle(layout, v2(-4, -4), v2(4, 4), east, NONE);
        layout_add_rectangle(layout, v2(-3.5f, -3.5f), v2(thickness, 3.5f), between, east);
        layout_add_rectangle(layout, v2(-3, -3), v2(0, 3), west, between);
    }
    return layout_finish(layout);
}

static void nothing_tunnels_through_the_thinnest_wall(void **state)
{
    Random random = {20};
    (void)state;
    for (int i = 0; i < 600; i++) {
        Layout layout = layout_anywhere(&random);
        Barrier barrier = i % BARRIER_COUNT;
        float thickness = barrier == SOLID_WALL && i % 2 ? 0 : draw_magnitude(&random, 1e-3f, 0.1f);
        Terrain terrain = add_parted_room(&layout, barrier, thickness);
        Motion motion = draw_mover(&random);
        motion.body.base = v2_with_z(layout_to_world(&layout, v2(-1, 0)), 0.5f);

        for (int tick = 0; tick < 30; tick++) {
            float length = tick == 0 ? FASTEST_TICK : draw_magnitude(&random, 1e-3f, 100);
            vec2s heading = layout_turn(&layout, v2(1, random_between(&random, -2, 2)));
            motion = moved(terrain, motion, glms_vec3_scale_as(v2_with_z(heading, 0), length));
            vec2s place = layout_from_world(&layout, v3_xy(motion.body.base));
            assert_between(place.x, -3, MOVE_SKIN / 4 - motion.body.radius);
            assert_near(place.y, 0, 3 + MOVE_SKIN / 4 - motion.body.radius);
            assert_int_equal(motion.sector, 0);
            if (tick == 0) assert_true(motion.touched && place.x > -0.65f);
        }
        layout_free(&layout);
    }
}

static void nothing_tunnels_through_a_body(void **state)
{
    Random random = {21};
    Layout layout = {0};
    (void)state;
    layout_add_rectangle(&layout, v2(-20, -20), v2(20, 20), layout_add_sector(&layout, -20, 20), NONE);
    Terrain terrain = layout_finish(&layout);
    for (int i = 0; i < 10000; i++) {
        Body target = draw_mover(&random).body;
        target.radius += 0.01f;
        Motion motion = draw_mover(&random);
        motion.stops_at_contact = true;
        motion.obstacles = &target;
        motion.obstacle_count = 1;

        /* The path puts the middle of one body on the middle of the other. */
        vec3s direction = draw_direction(&random);
        motion.body.base = v3_along(v3(0, 0, (target.height - motion.body.height) / 2), direction, -3);
        motion = moved(terrain, motion, glms_vec3_scale(direction, draw_magnitude(&random, 3, FASTEST_TICK)));
        assert_int_equal(motion.obstacle, 0);
    }
    layout_free(&layout);
}

static void place_clear_of_solids(const Layout *layout, Random *random, Body *body)
{
    do {
        body->base = layout_draw_place(layout, random);
    } while (reference_is_in_solid(layout,
                                   (Body){body->base, body->radius + 0.01f, body->height, body->shape}, 0));
}

static bool is_in_body(Body body, Body other)
{
    return body.base.z + MOVE_SKIN < other.base.z + other.height &&
           other.base.z + MOVE_SKIN < body.base.z + body.height &&
           reference_body_clearance(body, point_of(body.base), other) < -MOVE_SKIN;
}

static bool is_in_anything(const Layout *layout, Motion motion, float depth)
{
    for (int i = 0; i < motion.obstacle_count; i++)
        if (is_in_body(motion.body, motion.obstacles[i])) return true;
    return reference_is_in_solid(layout, motion.body, depth);
}

static void assert_move_is_lawful(const Layout *layout, Motion before, Motion after, vec3s displacement)
{
    assert_false(is_in_anything(layout, after, MOVE_SKIN));
    assert_int_not_equal(after.sector, NONE);
    assert_between(after.body.base.z, after.gap.floor, after.gap.ceiling - after.body.height + MOVE_SKIN);
    assert_between(glms_vec3_norm(after.velocity), 0, glms_vec3_norm(displacement) * 1.0001);

    vec2s gone = glms_vec2_sub(v3_xy(after.body.base), v3_xy(before.body.base));
    float length = glms_vec2_norm(v3_xy(displacement));
    float error =
        4 * MOVE_SKIN + 0.005f * length + 0.04f * fabsf(displacement.z); /* a skin for each stride */
    assert_between(glms_vec2_norm(gone), 0, length + error);
    if (!after.touched) assert_near(glms_vec2_distance(gone, v3_xy(displacement)), 0, error);
    if (!after.is_grounded) return;

    /* What it stands on is really there. */
    after.body.base.z -= 4 * MOVE_SKIN;
    after.body.radius += 4 * MOVE_SKIN;
    assert_true(is_in_anything(layout, after, 0));
}

/* Returns how far it went. */
static float wander(const Layout *layout, Terrain terrain, Random *random)
{
    Body others[4];
    Motion motion = draw_mover(random);
    motion.obstacles = others;
    motion.obstacle_count = random_below(random, 2) * COUNT_OF(others);
    for (int i = 0; i < motion.obstacle_count; i++) {
        others[i] = draw_mover(random).body;
        others[i].radius += 0.1f;
        others[i].base = layout_draw_place(layout, random);
    }
    do {
        place_clear_of_solids(layout, random, &motion.body);
    } while (is_in_anything(layout, motion, 0));

    float travelled = 0;
    vec3s displacement = {0};
    for (int tick = 0; tick < 200; tick++) {
        if (tick % 10 == 0) {
            vec2s heading = draw_heading(random);
            displacement = v2_with_z(glms_vec2_scale(heading, draw_magnitude(random, 0.01f, 8)), 0);
            if (random_below(random, 3) == 0) displacement.z = draw_magnitude(random, 0.05f, 2);
        }
        displacement.z -= 0.03f;
        Motion next = moved(terrain, motion, displacement);
        assert_move_is_lawful(layout, motion, next, displacement);
        travelled += glms_vec3_distance(motion.body.base, next.body.base);
        displacement.z = next.velocity.z;
        motion = next;
    }
    return travelled;
}

static void a_wanderer_never_ends_inside_anything(void **state)
{
    enum { WANDERER_COUNT = 500 };
    Random random = {22};
    float travelled = 0;
    (void)state;
    for (int i = 0; i < WANDERER_COUNT; i++) {
        Layout layout;
        Terrain terrain = i % 3 ? layout_slanted_maze(&layout, &random) : layout_tile_maze(&layout, &random);
        travelled += wander(&layout, terrain, &random);
        layout_free(&layout);
    }
    assert_between(travelled / WANDERER_COUNT, 15, INFINITY);
}

/* An obstacle, however far away, keeps a move from taking the short cut for open ground. */
static void the_short_cut_changes_nothing(void **state)
{
    const Body far_away = {v3(500, 500, 0), 1, 1};
    Random random = {23};
    Layout layout = {0};
    (void)state;
    int hall = layout_add_sector(&layout, 0, 4);
    layout_add_slab(&layout, 2, 2.0625f);
    layout_add_rectangle(&layout, v2(-4, -4), v2(4, 4), hall, NONE);
    Terrain terrain = layout_finish(&layout);
    for (int i = 0; i < 50000; i++) {
        Motion motion = draw_mover(&random);
        motion.body.base = v2_with_z(draw_xy(&random, 3.5f), 0);
        motion.body.base.z = random_between(&random, 0, 1.9f - motion.body.height) + (i % 2 ? 2.0625f : 0);
        vec3s displacement = draw_xyz(&random, 1);
        Motion quick = moved(terrain, motion, displacement);
        motion.obstacles = &far_away;
        motion.obstacle_count = 1;
        Motion careful = moved(terrain, motion, displacement);
        assert_near(glms_vec3_distance(quick.body.base, careful.body.base), 0, 1e-4);
        assert_xyz(quick.velocity, careful.velocity.x, careful.velocity.y, careful.velocity.z);
        assert_true(quick.is_grounded == careful.is_grounded && quick.touched == careful.touched);
    }
    layout_free(&layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_tunnels_through_the_thinnest_wall),
        cmocka_unit_test(nothing_tunnels_through_a_body),
        cmocka_unit_test(a_wanderer_never_ends_inside_anything),
        cmocka_unit_test(the_short_cut_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
