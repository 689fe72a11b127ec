#include "render/way_lines.h"

#include "game/walkers.h"
#include "game/ways.h"
#include "level/topology.h"

enum { LONGEST_TRAIL = 200 };

static const float HEAT_REACH = 14.0f, TRAIL_REACH = 40.0f, HEAT_LIFT = 0.02f, TRAIL_LIFT = 0.08f;
static const float ARROW_SHARE = 0.5f, BARB_SHARE = 0.4f;
static const Color TRAIL = {255, 255, 255, 255}, ROUTE = {255, 110, 255, 255};

static vec3s node_point(const Sim *sim, const NavGraph *graph, int node, float lift)
{
    const NavNode *at = &graph->nodes.items[node];
    return v2_with_z(at->position, terrain_storey_gap(sim_terrain(sim), at->sector, at->storey).floor + lift);
}

/* From red at 0, through green, to blue at 1. */
static Color heat_color(float coldness)
{
    return (Color){(uint8_t)(255.0f * glm_clamp(2.0f - 4.0f * coldness, 0.15f, 1.0f)),
                   (uint8_t)(255.0f * glm_clamp(2.0f - fabsf(4.0f * coldness - 2.0f), 0.25f, 1.0f)),
                   (uint8_t)(255.0f * glm_clamp(4.0f * coldness - 2.0f, 0.15f, 1.0f)), 255};
}

static bool is_shown(const Scene *scene, const NavGraph *graph, const HeatMap *heat, int node)
{
    return heat_at(heat, node).link != NONE &&
           glms_vec2_distance(graph->nodes.items[node].position, v3_xy(scene->camera.position)) < HEAT_REACH;
}

static void add_arrow(LineEnds *ends, vec3s from, vec3s tip, Color color)
{
    vec3s back = glms_vec3_sub(from, tip), side = v2_with_z(v2_left(v3_xy(back)), 0.0f);
    vec3s neck = v3_along(tip, back, BARB_SHARE);
    line_ends_add(ends, from, tip, color);
    line_ends_add(ends, tip, v3_along(neck, side, BARB_SHARE / 2.0f), color);
    line_ends_add(ends, tip, v3_along(neck, side, -BARB_SHARE / 2.0f), color);
}

/* Each node gets an arrow the way that leads on, coloured by its cost among those in view. */
static void add_heat(LineEnds *ends, const Scene *scene, const NavGraph *graph, const HeatMap *heat)
{
    Range costs = {INFINITY, 0.0f};
    for (int node = 0; node < graph->nodes.count; node++)
        if (is_shown(scene, graph, heat, node))
            costs = (Range){glm_min(costs.low, heat_at(heat, node).cost),
                            glm_max(costs.high, heat_at(heat, node).cost)};
    for (int node = 0; node < graph->nodes.count; node++) {
        if (!is_shown(scene, graph, heat, node)) continue;
        HeatCell cell = heat_at(heat, node);
        vec3s from = node_point(scene->sim, graph, node, HEAT_LIFT);
        vec3s to = v2_with_z(graph->nodes.items[graph->links.items[cell.link].to].position, from.z);
        Color color = heat_color((cell.cost - costs.low) / glm_max(costs.high - costs.low, 1.0f));
        add_arrow(ends, from, glms_vec3_lerp(from, to, ARROW_SHARE), color);
    }
}

/* A link does not say which storey it comes out on, but that is the one that costs least. */
static int next_node(const NavGraph *graph, const HeatMap *heat, int node)
{
    int link = heat_at(heat, node).link;
    if (link == NONE) return NONE;
    int place = graph->links.items[link].to, next = NONE;
    for (int storey = place; storey < place + nav_storey_count(graph, place); storey++)
        if (heat_at(heat, storey).cost < heat_at(heat, next == NONE ? node : next).cost) next = storey;
    return next;
}

static void add_trail(LineEnds *ends, const Sim *sim, const Lure *lure, vec3s from, int node)
{
    const NavGraph *graph = walker_graph(sim, lure->def);
    for (int i = 0; i < LONGEST_TRAIL && node != NONE; i++, node = next_node(graph, &lure->heat, node)) {
        vec3s to = node_point(sim, graph, node, TRAIL_LIFT);
        line_ends_add(ends, from, to, TRAIL);
        from = to;
    }
}

static void add_routes(LineEnds *ends, const World *world)
{
    vec3s lift = v3(0, 0, TRAIL_LIFT);
    array_each (const March, march, &world->marches)
        for (int i = 1; march->followed_tick == world->tick - 1 && i < march->curve.count; i++)
            line_ends_add(ends, glms_vec3_add(march->curve.items[i - 1].position, lift),
                          glms_vec3_add(march->curve.items[i].position, lift), ROUTE);
}

void way_lines_add(LineEnds *ends, const Scene *scene)
{
    const World *world = &scene->sim->world;
    const Lure *nearest = NULL;
    float least = INFINITY;
    array_each (const Actor, actor, &world->actors) {
        const WayAhead *way = ways_peek(world, actor);
        float distance = glms_vec3_distance(actor->position, scene->camera.position);
        if (!way || distance > TRAIL_REACH) continue;
        vec3s lift = v3(0, 0, TRAIL_LIFT), from = glms_vec3_add(scene_position(scene, actor), lift);
        const Actor *target = world_actor(world, way->target);
        if (way->kind == AHEAD_STRAIGHT && target)
            line_ends_add(ends, from, glms_vec3_add(scene_position(scene, target), lift), TRAIL);

        const Lure *lure = way->lure != NONE ? &world->lures.items[way->lure] : NULL;
        if (!lure || lure->def == NONE || !walker_graph(scene->sim, lure->def)) continue;
        if (way->kind == AHEAD_ROUND) add_trail(ends, scene->sim, lure, from, way->node);
        if (distance < least) least = distance, nearest = lure;
    }
    if (nearest) add_heat(ends, scene, walker_graph(scene->sim, nearest->def), &nearest->heat);
    add_routes(ends, world);
}
