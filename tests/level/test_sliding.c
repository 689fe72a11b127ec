/* Every room here is drawn in its own frame, and then turned and shifted at random. */
#include "walker.h"

static Shape draw_shape(Random *random)
{
    return random_below(random, 2) ? SHAPE_BOX : SHAPE_CYLINDER;
}

/* How far the usual walker reaches towards a wall that runs this way in the layout's frame. */
static float reach_across(const Layout *layout, Shape shape, vec2s along)
{
    vec2s world = layout_turn(layout, along);
    return 0.25f * (shape == SHAPE_BOX ? fabsf(world.x) + fabsf(world.y) : 1);
}

static Motion walker_on(const Layout *layout, vec2s place, Shape shape)
{
    return walker_at(v2_with_z(layout_to_world(layout, place), 0), shape);
}

static Motion pushed(const Layout *layout, Motion motion, vec2s push)
{
    return moved((Terrain){&layout->level, layout->states.items}, motion,
                 v2_with_z(layout_turn(layout, push), 0));
}

static vec2s place_of(const Layout *layout, Motion motion)
{
    return layout_from_world(layout, v3_xy(motion.body.base));
}

/* From x = -12 to 12, and y = 0 to `width`. Both long walls are cut into pieces of about `piece`. */
static void add_corridor(Layout *layout, Random *random, float width, float piece)
{
    enum { MOST_CORNERS = 1000 };
    vec2s corners[MOST_CORNERS];
    int count = 0;
    for (int way = 1; way >= -1; way -= 2) {
        float x = -12, y = way > 0 ? 0 : width;
        while (x < 11.9f) {
            corners[count++] = v2(x * (float)way, y);
            x += piece * random_between(random, 0.5f, 1.5f);
        }
        corners[count++] = v2(12 * (float)way, y);
    }
    layout_add_polygon(layout, corners, count, layout_add_sector(layout, 0, 2), NONE);
    layout_finish(layout);
}

static void assert_keeps_pace(const Layout *layout, Motion motion, vec2s push)
{
    for (int tick = 0; tick < 150 && fabsf(place_of(layout, motion).x + push.x) < 11; tick++) {
        float before = place_of(layout, motion).x, error = 3e-4f + 0.01f * glms_vec2_norm(push);
        motion = pushed(layout, motion, push);
        assert_near(place_of(layout, motion).x - before, push.x, error);
        assert_near(glms_vec2_dot(v3_xy(motion.velocity), layout_turn(layout, v2(1, 0))), push.x, error);
    }
}

static vec2s draw_push(Random *random)
{
    float along = draw_magnitude(random, 0.005f, 2), into = along * draw_magnitude(random, 1e-4f, 5);
    return v2(random_below(random, 2) ? along : -along, -into);
}

static void no_seam_of_a_wall_catches_a_body(void **state)
{
    Random random = {16};
    (void)state;
    for (int i = 0; i < 1500; i++) {
        Layout layout = layout_anywhere(&random);
        add_corridor(&layout, &random, 3, draw_magnitude(&random, 0.1f, 20));
        Shape shape = draw_shape(&random);
        vec2s start = v2(random_between(&random, -5, 5), reach_across(&layout, shape, v2(1, 0)));
        assert_keeps_pace(&layout, walker_on(&layout, start, shape), draw_push(&random));
        layout_free(&layout);
    }
}

static void no_seam_between_tiles_catches_a_body(void **state)
{
    Random random = {17};
    Layout layout;
    (void)state;
    layout_tiles(&layout, "#4D#v8~#9#D4|............|............");
    for (int i = 0; i < 1000; i++) {
        Motion motion = walker_at(v3(0.25f * (float)(2 + random_below(&random, 30)), 1.25f, 0), i % 2);
        vec2s push = i % 3 ? draw_push(&random) : v2(0.125f, -0.125f);
        assert_keeps_pace(&layout, motion, v2(fabsf(push.x), push.y));
    }
    layout_free(&layout);
}

static void a_corridor_barely_wider_than_the_body_lets_it_through(void **state)
{
    Random random = {18};
    (void)state;
    for (int i = 0; i < 1000; i++) {
        Layout layout = layout_anywhere(&random);
        Shape shape = draw_shape(&random);
        float width =
            2 * reach_across(&layout, shape, v2(1, 0)) + draw_magnitude(&random, 2 * MOVE_SKIN, 0.02f);
        add_corridor(&layout, &random, width, draw_magnitude(&random, 0.25f, 20));
        assert_keeps_pace(&layout, walker_on(&layout, v2(0, width / 2), shape), draw_push(&random));
        layout_free(&layout);
    }
}

static void a_body_pushed_into_any_corner_comes_to_rest_and_can_leave(void **state)
{
    Random random = {19};
    (void)state;
    for (int i = 0; i < 1000; i++) {
        Layout layout = layout_anywhere(&random);
        float half_angle = glm_rad(random_between(&random, 4, 80));
        vec2s up = v2(cosf(half_angle), sinf(half_angle)), down = v2(up.x, -up.y);
        vec2s corners[] = {v2(0, 0), glms_vec2_scale(down, 12), v2(14, 0), glms_vec2_scale(up, 12)};
        layout_add_polygon(&layout, corners, COUNT_OF(corners), layout_add_sector(&layout, 0, 2), NONE);
        layout_finish(&layout);

        Shape shape = draw_shape(&random);
        float above = reach_across(&layout, shape, up), below = reach_across(&layout, shape, down);
        vec2s nook = v2((above + below) / (2 * up.y), (below - above) / (2 * up.x));
        float speed = draw_magnitude(&random, 0.05f, 5);
        vec2s push =
            glms_vec2_scale(v2(-1, random_between(&random, -0.5f, 0.5f) * glm_min(up.x, up.y)), speed);

        Motion motion = walker_on(&layout, v2(nook.x + 0.1f, nook.y), shape);
        for (int tick = 0; tick < 60; tick++) {
            motion = pushed(&layout, motion, push);
            if (tick < 50) continue;
            assert_near(glms_vec2_distance(place_of(&layout, motion), nook), 0,
                        3 * MOVE_SKIN / (up.x * up.y));
            assert_xyz(motion.velocity, 0, 0, 0);
        }
        assert_near(place_of(&layout, pushed(&layout, motion, v2(1, 0))).x, nook.x + 1, 0.05);
        layout_free(&layout);
    }
}

/* The wall has more lines within reach than a move keeps room for without allocating. */
static void a_walker_follows_a_finely_curved_wall(void **state)
{
    enum { CORNER_COUNT = 720 };
    vec2s corners[CORNER_COUNT];
    Layout layout = {0};
    (void)state;
    for (int i = 0; i < CORNER_COUNT; i++)
        corners[i] = v2(2 * cosf(glm_rad(0.5f * (float)i)), 2 * sinf(glm_rad(0.5f * (float)i)));
    layout_add_polygon(&layout, corners, CORNER_COUNT, layout_add_sector(&layout, 0, 2), NONE);
    layout_finish(&layout);

    Motion motion = walker_on(&layout, v2(1.74f, 0), SHAPE_CYLINDER);
    for (int tick = 0; tick < 200; tick++) {
        vec2s before = place_of(&layout, motion), out = glms_vec2_normalize(before);
        motion = pushed(&layout, motion, glms_vec2_scale(v2_along(v2_left(out), out, 0.5f), 0.06f));
        assert_near(glms_vec2_norm(place_of(&layout, motion)), 1.75, 2 * MOVE_SKIN);
        assert_near(glms_vec2_distance(place_of(&layout, motion), before), 0.06, 0.003);
    }
    layout_free(&layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_seam_of_a_wall_catches_a_body),
        cmocka_unit_test(no_seam_between_tiles_catches_a_body),
        cmocka_unit_test(a_corridor_barely_wider_than_the_body_lets_it_through),
        cmocka_unit_test(a_body_pushed_into_any_corner_comes_to_rest_and_can_leave),
        cmocka_unit_test(a_walker_follows_a_finely_curved_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
