/* course.h: a layout with its graph and a walker, and the check that a path can really be walked. */
#pragma once
#include "level/move.h"
#include "nav/heat.h"
#include "nav/path.h"
#include "support/geometry.h"
#include "support/layout.h"

#include <limits.h>

/* It points into itself, so it must not be moved once opened. */
typedef struct {
    Layout layout;
    Map map;
    NavGraph graph;
    NavWalker walker;
    NavSearch search;
    NavPath path;
} Course;

/* The terrain is that of the course's layout. */
static inline void course_open(Course *course, Terrain terrain, float radius, Shape shape)
{
    *course = (Course){course->layout, {.level = course->layout.level}};
    Machinery *machinery = &course->map.machinery;
    for (int i = 0; i < terrain.level->sectors.count; i++)
        array_push(&machinery->sectors, sector_rules_plain());
    for (int i = 0; i < terrain.level->lines.count; i++)
        array_push(&machinery->lines, (LineRules){.first_link = NONE});
    nav_build(&course->graph, &course->map, NULL, radius, shape);
    course->walker =
        (NavWalker){terrain, .height = 0.75f, .step_height = 0.25f, .blocked_by = LINE_BLOCKS_WALKERS};
}

static inline void course_close(Course *course)
{
    array_free(&course->path);
    nav_search_free(&course->search);
    nav_free(&course->graph);
    machinery_free(&course->map.machinery);
    layout_free(&course->layout);
}

static inline float course_search(Course *course, int start, int goal)
{
    return nav_find_path(&course->search, &course->graph, &course->walker, start, goal, INT_MAX,
                         &course->path);
}

static inline bool course_joins(Course *course, vec3s from, vec3s to)
{
    int start = nav_node_at(&course->graph, &course->walker, from);
    int goal = nav_node_at(&course->graph, &course->walker, to);
    assert_int_not_equal(start, NONE);
    assert_int_not_equal(goal, NONE);
    return course_search(course, start, goal) < INFINITY;
}

/* In short steps, with a whole fall after each. */
static inline bool course_can_walk(const Course *course, const NavPath *path)
{
    const NavWalker *walker = &course->walker;
    Motion motion = {.body = course->graph.footprint,
                     .step_height = walker->step_height,
                     .furthest_drop = walker->furthest_drop,
                     .blocked_by = walker->blocked_by};
    motion.body.base = path->items[0].position;
    motion.body.height = walker->height;
    array_each (const NavPoint, point, path) {
        for (int i = 0; i < 1000; i++) {
            vec2s way = glms_vec2_sub(v3_xy(point->position), v3_xy(motion.body.base));
            float left = glms_vec2_norm(way);
            if (left < 2 * MOVE_SKIN) break;
            level_move(walker->terrain, &motion, v2_with_z(glms_vec2_scale_as(way, glm_min(left, 0.02f)), 0));
            level_move(walker->terrain, &motion, v3(0, 0, -10));
        }
        if (glms_vec2_distance(v3_xy(point->position), v3_xy(motion.body.base)) > 0.02f) return false;
    }
    return fabsf(motion.body.base.z - array_last(path)->position.z) < 0.01f;
}
