#include "bots/leaps.h"

#include "bots/controls.h"
#include "bots/travel.h"
#include "level/move.h"
#include "level/topology.h"

enum { LONGEST_LEAP_TICKS = 5 * TICK_RATE / 2, MOST_FAILURES = 6 };
enum { EFFORT_OF_A_BRINK = 30, EFFORT_OF_A_LOOK = 8, EFFORT_OF_A_LEAP = 200 };

static const float LONGEST_LEAP = 8.0f, LANDING_TOLERANCE = 0.15f, RUN_UP_TOLERANCE = 0.4f;
static const float RUN_UPS[] = {4.0f, 2.5f, 1.75f, 1.25f, 0.5f, 0.0f};

bool leaps_would_land(const Self *self, const NavWalker *walker, vec3s from, vec3s velocity, int node)
{
    const PhysicsDef *physics = &self->def->physics;
    vec3s end = nav_node_position(self->graph, walker, node);
    Motion motion = {actor_body(self->actor, self->def), velocity, true, physics->step_height,
                     .blocked_by = LINE_BLOCKS_WALKERS | LINE_BLOCKS_BODIES};
    motion.body.base = from;
    bool was_grounded = true;
    for (int tick = 0; tick < LONGEST_LEAP_TICKS && motion.body.base.z >= end.z - physics->step_height;
         tick++) {
        vec2s way = glms_vec2_sub(v3_xy(end), v3_xy(motion.body.base));
        if (motion.is_grounded && glms_vec2_norm(way) < LANDING_TOLERANCE) return motion.body.base.z == end.z;
        if (was_grounded && !motion.is_grounded && leaps_with_a_jump(self))
            motion.velocity.z = physics->jump_speed;
        was_grounded = motion.is_grounded;
        vec3s before = motion.velocity;
        vec2s after = controls_next_velocity(physics, travel_velocity_along(physics, way, 0.0f),
                                             v3_xy(before), motion.is_grounded ? 1.0f : physics->air_control);
        float fall = motion.is_grounded ? 0.0f : before.z - self->sim->defs->config.gravity * TICK_SECONDS;
        motion.velocity = v2_with_z(after, fall);
        level_move(walker->terrain, &motion,
                   glms_vec3_scale(glms_vec3_add(before, motion.velocity), TICK_SECONDS / 2.0f));
        if (motion.line != NONE && glms_vec2_norm2(v3_xy(motion.velocity)) < 0.01f) break;
    }
    return false;
}

static float floor_of(const NavWalker *walker, const NavNode *node)
{
    return terrain_storey_gap(walker->terrain, node->sector, node->storey).floor;
}

static bool is_by_a_drop(const NavGraph *graph, const NavWalker *walker, const NavNode *node)
{
    float floor = floor_of(walker, node);
    for (int link = node->first_link; link < node->end_link; link++) {
        const NavNode *next = &graph->nodes.items[graph->links.items[link].to];
        if (next->sector != node->sector &&
            terrain_gap(walker->terrain, next->sector, floor).floor < floor - walker->step_height)
            return true;
    }
    return false;
}

/* Makes the brink the take-off of each unreached node in range that has none nearer. */
static void offer_take_off(Search *search, const NavWalker *walker, int brink)
{
    const NavGraph *graph = search->self->graph;
    const NavNode *nodes = graph->nodes.items;
    float floor = floor_of(walker, &nodes[brink]), gravity = search->self->sim->defs->config.gravity;
    const PhysicsDef *physics = &search->self->def->physics;
    float rise = leaps_with_a_jump(search->self) ? physics->jump_speed : 0.0f;
    NavCells cells =
        nav_cells_near(graph, (Bounds){nodes[brink].position, nodes[brink].position}, LONGEST_LEAP);
    for (int y = cells.low.y; y <= cells.high.y; y++) {
        NodeRun run = nav_nodes_in_row(graph, cells, y);
        for (int node = run.first; node < run.end; node++) {
            if (search->trails.items[node].cost < INFINITY) continue;
            float fall = floor + walker->step_height - floor_of(walker, &nodes[node]);
            if (fall < 0.0f) continue;
            float flight = controls_top_speed(physics) * (rise + sqrtf(rise * rise + 2.0f * fall * gravity)) /
                           (gravity + 1e-6f);
            float distance = glms_vec2_distance(nodes[node].position, nodes[brink].position);
            int *known = &search->take_offs.items[node];
            if (distance < flight + 2.0f &&
                (*known == NONE ||
                 distance < glms_vec2_distance(nodes[node].position, nodes[*known].position)))
                *known = brink;
        }
    }
}

/* A reached node near the point, about level with the take-off; or NONE. */
static int find_start(Search *search, const NavWalker *walker, vec2s point, float z)
{
    const NavGraph *graph = search->self->graph;
    nav_places_near(graph, point, RUN_UP_TOLERANCE, &search->places);
    array_each (const int, place, &search->places) {
        int node =
            *place + sector_storey_at(&graph->map->level, graph->nodes.items[*place].sector, z + GRID_MARGIN);
        if (search->trails.items[node].cost < INFINITY &&
            floor_of(walker, &graph->nodes.items[node]) >= z - 1.0f)
            return node;
    }
    return NONE;
}

static void try_leap(Search *search, const NavWalker *walker, int brink, int node)
{
    const Self *self = search->self;
    vec3s edge = nav_node_position(self->graph, walker, brink),
          end = nav_node_position(self->graph, walker, node);
    search->effort -= EFFORT_OF_A_LOOK;
    vec3s waist = v3(0, 0, walker->height / 2.0f);
    if (end.z > edge.z + walker->step_height ||
        !level_sees(walker->terrain, glms_vec3_add(edge, waist), glms_vec3_add(end, waist)) ||
        !nav_walk_straight(self->graph, walker, end, v3_xy(end)).arrives)
        return;
    vec2s back = glms_vec2_normalize(v3_xy(glms_vec3_sub(edge, end)));
    for (int i = 0; i < COUNT_OF(RUN_UPS); i++) {
        int start = find_start(search, walker, v2_along(v3_xy(edge), back, RUN_UPS[i]), edge.z);
        if (start == NONE) continue;
        vec3s from = nav_node_position(self->graph, walker, start);
        search->effort -= EFFORT_OF_A_LEAP;
        if (!leaps_would_land(self, walker, from, v3(0, 0, 0), node)) continue;
        array_push(&search->leaps, (Leap){start, node, RUN_UPS[0] - RUN_UPS[i]});
        return;
    }
}

bool leaps_find(Search *search)
{
    const NavGraph *graph = search->self->graph;
    NavWalker walker = forecast_high_walker(search->forecast, search->self);
    while (search->take_offs.count < graph->nodes.count) array_push(&search->take_offs, NONE);
    for (; search->leap_turn < search->visited.count + graph->nodes.count; search->leap_turn++) {
        if (search->effort <= 0) return false;
        int node = search->leap_turn - search->visited.count;
        if (node < 0) {
            int brink = search->visited.items[search->leap_turn];
            bool is_brink = is_by_a_drop(graph, &walker, &graph->nodes.items[brink]);
            search->effort -= is_brink ? EFFORT_OF_A_BRINK : search->leap_turn % 4 == 0;
            if (is_brink) offer_take_off(search, &walker, brink);
        } else if (search->take_offs.items[node] != NONE &&
                   count_of(&search->memory->setbacks, node) < MOST_FAILURES) {
            try_leap(search, &walker, search->take_offs.items[node], node);
        }
    }
    search->visited.count = search->take_offs.count = search->leap_turn = 0;
    return true;
}
