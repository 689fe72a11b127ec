#include "collide/sweep.h"
#include "support/geometry.h"
#include "support/reference.h"

static const double ERROR = 1e-4;

/* A body that moves near a wall or near another body. */
typedef struct {
    Body body, other;
    Segment wall;
    bool has_wall;
    vec2s displacement;
} Encounter;

static Body draw_body(Random *random, vec2s centre)
{
    Body body = {.base = v2_with_z(glms_vec2_add(centre, draw_xy(random, 2)), 0)};
    body.radius = draw_magnitude(random, 0.02f, 1.5f);
    body.shape = random_below(random, 2) ? SHAPE_BOX : SHAPE_CYLINDER;
    return body;
}

static Encounter draw_encounter(Random *random)
{
    vec2s centre = draw_xy(random, 1000);
    Encounter encounter = {.has_wall = random_below(random, 2)};
    encounter.body = draw_body(random, centre);
    encounter.other = draw_body(random, centre);
    encounter.wall = (Segment){v3_xy(encounter.other.base), glms_vec2_add(centre, draw_xy(random, 3))};
    if (random_below(random, 4) == 0) encounter.wall.end.x = encounter.wall.start.x;
    vec2s aim =
        glms_vec2_sub(glms_vec2_add(encounter.wall.start, draw_xy(random, 1)), v3_xy(encounter.body.base));
    encounter.displacement = glms_vec2_scale(aim, draw_magnitude(random, 0.1f, 100));
    if (random_below(random, 8) == 0) encounter.displacement.raw[random_below(random, 2)] = 0;
    return encounter;
}

static double clearance_at(const Encounter *encounter, Point place)
{
    return encounter->has_wall ? reference_wall_clearance(encounter->body, place, encounter->wall)
                               : reference_body_clearance(encounter->body, place, encounter->other);
}

static double clearance_towards(const Encounter *encounter, vec2s direction, double distance)
{
    return clearance_at(encounter, point_along(encounter->body.base, v2_with_z(direction, 0), distance));
}

static double clearance_along(const void *context, double fraction)
{
    const Encounter *encounter = context;
    return clearance_towards(encounter, encounter->displacement, fraction);
}

static void an_overlap_is_the_shortest_way_out(void **state)
{
    Random random = {5};
    int overlaps = 0;
    (void)state;
    for (int i = 0; i < 30000; i++) {
        Encounter e = draw_encounter(&random);
        Overlap overlap = e.has_wall ? overlap_segment(e.body, e.wall) : overlap_body(e.body, e.other);
        if (overlap.depth < ERROR) {
            assert_between(clearance_along(&e, 0), -2 * ERROR, INFINITY);
            continue;
        }
        overlaps++;
        assert_close(glms_vec2_norm(overlap.normal), 1);
        assert_near(clearance_towards(&e, overlap.normal, overlap.depth), 0, ERROR);
        for (int j = 0; j < 40; j++)
            assert_between(clearance_towards(&e, draw_heading(&random), overlap.depth), -INFINITY, ERROR);
    }
    assert_between(overlaps, 2000, 20000);
}

/* The surface is convex, so nothing along its tangent is inside it. */
static void assert_normal_is_true(const Encounter *e, Contact contact)
{
    Point place = point_along(e->body.base, v2_with_z(e->displacement, 0), contact.fraction);
    assert_close(glms_vec2_norm(contact.normal), 1);
    assert_true(glms_vec2_dot(contact.normal, e->displacement) < 0);
    for (int way = -1; way <= 1; way += 2) {
        Point aside = {place.x - 0.02 * way * contact.normal.y, place.y + 0.02 * way * contact.normal.x};
        assert_between(clearance_at(e, aside), -ERROR, INFINITY);
    }
}

static void sweeps_agree_with_a_search_along_them(void **state)
{
    Random random = {6};
    int contacts = 0;
    (void)state;
    for (int i = 0; i < 5000; i++) {
        Encounter e = draw_encounter(&random);
        if (clearance_along(&e, 0) < ERROR) continue;
        Contact contact = e.has_wall ? sweep_segment(e.body, e.displacement, e.wall)
                                     : sweep_body(e.body, e.displacement, e.other);
        assert_between(contact.hit ? contact.fraction : INFINITY,
                       reference_first_reach(clearance_along, &e, 1, ERROR),
                       reference_first_reach(clearance_along, &e, 1, -ERROR));
        if (contact.hit) assert_normal_is_true(&e, contact);
        contacts += contact.hit;
    }
    assert_between(contacts, 1000, 4000);
}

/* Rounding decides whether such a body is just inside or just outside. Neither may turn the normal. */
static void a_body_that_touches_a_long_wall_meets_its_face(void **state)
{
    Random random = {7};
    (void)state;
    for (int i = 0; i < 100000; i++) {
        Body body = draw_body(&random, v2(0, 0));
        vec2s along = draw_heading(&random), out = v2_left(along);
        float reach = body.radius * (body.shape == SHAPE_BOX ? fabsf(out.x) + fabsf(out.y) : 1);
        vec2s foot = v2_along(v3_xy(body.base), out, -reach);
        float length = draw_magnitude(&random, 3, 1000);
        Segment wall = {v2_along(foot, along, -length), v2_along(foot, along, length * 0.7f)};
        float lean = draw_magnitude(&random, 1e-9f, 1);

        Contact contact = sweep_segment(body, v2_along(along, out, -lean), wall);
        if (lean > 1e-3f) assert_true(contact.hit);
        if (contact.hit) assert_near(glms_vec2_distance(contact.normal, out), 0, ERROR);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overlap_is_the_shortest_way_out),
        cmocka_unit_test(sweeps_agree_with_a_search_along_them),
        cmocka_unit_test(a_body_that_touches_a_long_wall_meets_its_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
