/* walker.h: the body that the tests of level_move send through levels. */
#pragma once
#include "level/move.h"
#include "support/geometry.h"
#include "support/layout.h"

static inline Motion walker_at(vec3s base, Shape shape)
{
    return (Motion){.body = {base, 0.25f, 0.75f, shape},
                    .is_grounded = true,
                    .step_height = 0.25f,
                    .blocked_by = LINE_BLOCKS_WALKERS};
}

static inline Motion missile_at(vec3s base)
{
    return (Motion){.body = {base, 0.125f, 0.25f}, .stops_at_contact = true};
}

/* One move, at a velocity of one displacement. */
static inline Motion moved(Terrain terrain, Motion motion, vec3s displacement)
{
    motion.velocity = displacement;
    level_move(terrain, &motion, displacement);
    return motion;
}

static inline Motion moved_in(const char *rows, Motion motion, vec3s displacement)
{
    Layout layout;
    motion = moved(layout_tiles(&layout, rows), motion, displacement);
    layout_free(&layout);
    return motion;
}

/* Give or take the skin. */
#define assert_at(motion, expected_x, expected_y, expected_z) \
    do {                                                      \
        vec3s place = (motion).body.base;                     \
        assert_near(place.x, expected_x, 2 * MOVE_SKIN);      \
        assert_near(place.y, expected_y, 2 * MOVE_SKIN);      \
        assert_close(place.z, expected_z);                    \
    } while (0)
