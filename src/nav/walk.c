#include "nav/walk.h"

#include "level/topology.h"
#include "nav/gates.h"
#include "nav/rubble.h"
#include "nav/survey.h"

static const float HEIGHT_SLACK = 1.0f / 2048.0f, LONGEST_SURVEY = 0.75f;
static const float AWKWARD_COST = 2.0f, DOOR_COST = 2.0f, NODE_REACH = 1.25f;

/* A walker on a run of treads. */
typedef struct {
    const NavGraph *graph;
    const NavWalker *walker;
    const NavTread *treads;
    int tread_count;
    bool is_reversed;
    bool is_awkward, opens_door; /* found on the way */
} Crossing;

/* Under and over a whole footprint. */
typedef struct {
    Gap gap;
    float lifted; /* how high it may be carried from there */
    bool is_barred;
} Footing;

bool nav_may_set_off(const NavGraph *graph, const NavWalker *walker, int trigger)
{
    const Trigger *rules = &graph->map->machinery.triggers.items[trigger];
    if (rules->by == (walker->is_player ? BY_MONSTERS : BY_PLAYERS) ||
        (walker->spent_triggers && walker->spent_triggers[trigger]))
        return false;
    for (int i = 0; i < rules->lock.part_count; i++)
        if (!(rules->lock.parts[i] & walker->items)) return false;
    return true;
}

static NavTread tread_at(const Crossing *crossing, int index)
{
    NavTread tread = crossing->treads[index];
    if (!crossing->is_reversed) return tread;
    return (NavTread){tread.sector, tread.post, tread.beside, 1.0f - tread.leave, 1.0f - tread.enter};
}

/* One who starts out under a door has opened it already. */
static bool can_open(const Crossing *crossing, NavTread tread)
{
    const NavGraph *graph = crossing->graph;
    for (int i = graph->first_doors.items[tread.sector]; i != NONE; i = graph->doors.items[i].next) {
        NavDoor door = graph->doors.items[i];
        if (!nav_may_set_off(graph, crossing->walker, door.trigger)) continue;
        if (tread.enter <= 0.0f) return true;
        for (int j = 0; j < crossing->tread_count; j++)
            if (crossing->treads[j].sector == door.from && tread_at(crossing, j).enter < tread.enter)
                return true;
    }
    return false;
}

static Gap gap_from(const NavWalker *walker, int sector, float z)
{
    return terrain_gap(walker->terrain, sector,
                       z + glm_min(walker->step_height, walker->height) + HEIGHT_SLACK);
}

static bool meets_post(const Crossing *crossing, const NavPost *post, float z)
{
    int skill = crossing->walker->skill;
    if (skill > 0 && post->skipped_skills >> (skill - 1) & 1) return false;
    Gap gap = terrain_gap(crossing->walker->terrain, post->sector, post->body.base.z + GRID_MARGIN);
    float bottom = post->hangs ? gap.ceiling - post->body.height : gap.floor;
    return bottom < z + crossing->walker->height && bottom + post->body.height > z;
}

static void stand_on(Crossing *crossing, NavTread tread, float z, Footing *footing)
{
    const NavWalker *walker = crossing->walker;
    Gap gap = gap_from(walker, tread.sector, z);
    if (gap.ceiling - gap.floor < walker->height && walker->opens_doors && can_open(crossing, tread)) {
        gap.ceiling = INFINITY;
        crossing->opens_door = true;
    }
    footing->gap = (Gap){glm_max(footing->gap.floor, gap.floor), glm_min(footing->gap.ceiling, gap.ceiling)};
    footing->lifted = glm_max(footing->lifted, gap.floor);
    if (walker->lifted_floors)
        footing->lifted = glm_max(footing->lifted, walker->lifted_floors[tread.sector]);

    float rise = fabsf(gap.floor - gap_from(walker, tread.beside, z).floor) - HEIGHT_SLACK;
    crossing->is_awkward |= rise > walker->step_height;
    /* One who is over a brink already may leave it. */
    footing->is_barred |= walker->furthest_drop > 0.0f && rise > walker->furthest_drop &&
                          (tread.enter > 0.0f || tread.leave >= 1.0f);
}

/* At a fraction of the way, on the treads that were entered by `entered`, for one who comes from height `z`.
 */
static Footing footing_at(Crossing *crossing, float entered, float fraction, float z)
{
    Footing footing = {{-INFINITY, INFINITY}, -INFINITY, false};
    for (int i = 0; i < crossing->tread_count; i++) {
        NavTread tread = tread_at(crossing, i);
        if (tread.enter > entered || tread.leave < fraction) continue;
        if (tread.post == NONE)
            stand_on(crossing, tread, z, &footing);
        else if (fraction > 0.0f)
            footing.is_barred |= meets_post(crossing, &crossing->graph->posts.items[tread.post], z);
    }
    footing.lifted =
        glm_max(glm_min(footing.lifted, footing.gap.ceiling - crossing->walker->height), footing.gap.floor);
    return footing;
}

static float next_entry(const Crossing *crossing, float after)
{
    float next = 1.0f;
    for (int i = 0; i < crossing->tread_count; i++)
        if (tread_at(crossing, i).enter > after) next = glm_min(next, tread_at(crossing, i).enter);
    return next;
}

/* Each new tread must be within a step of those before it. The walker is taken to fall at once. */
static bool cross(Crossing *crossing, float *z)
{
    const NavWalker *walker = crossing->walker;
    *z = footing_at(crossing, 0.0f, 0.0f, *z).gap.floor;
    for (float done = 0.0f; done < 1.0f;) {
        float next = next_entry(crossing, done);
        Footing before = footing_at(crossing, done, next, *z);
        Footing after = footing_at(crossing, next, next, walker->rides_up ? before.lifted : before.gap.floor);
        if (before.gap.floor == -INFINITY || after.is_barred ||
            after.gap.floor > before.lifted + walker->step_height + HEIGHT_SLACK ||
            after.gap.ceiling - after.gap.floor < walker->height - HEIGHT_SLACK)
            return false;
        *z = after.gap.floor;
        done = next;
    }
    return true;
}

static float storey_floor(const NavWalker *walker, const NavNode *node)
{
    if (node->storey == 0) return walker->terrain.sectors[node->sector].floor;
    return terrain_storey_gap(walker->terrain, node->sector, node->storey).floor;
}

static bool hurts(const NavGraph *graph, const NavWalker *walker, int sector, float z)
{
    return graph->map->machinery.sectors.items[sector].hazard.damage > 0.0f &&
           z <= walker->terrain.sectors[sector].floor;
}

/* NONE for one who hangs over the edge of a slab, since the node there is of the floor below. */
static int node_reached(Crossing *crossing, int place, float z)
{
    const NavGraph *graph = crossing->graph;
    if (graph->map->level.slabs.count == 0) return place;
    int node =
        place + sector_storey_at(&graph->map->level, graph->nodes.items[place].sector, z + HEIGHT_SLACK);
    float floor = storey_floor(crossing->walker, &graph->nodes.items[node]);
    return footing_at(crossing, 1.0f, 1.0f, floor).gap.floor == z ? node : NONE;
}

static NavStep step_in_the_open(const NavGraph *graph, const NavWalker *walker, const NavNode *from,
                                int place, float length)
{
    float z = storey_floor(walker, from);
    Gap gap = terrain_gap(walker->terrain, from->sector, z + HEIGHT_SLACK);
    bool is_door = walker->opens_doors && graph->first_doors.items[from->sector] != NONE;
    if (gap.ceiling - z < walker->height - HEIGHT_SLACK && !is_door) return (NavStep){NONE};
    return (NavStep){place + from->storey,
                     length * (hurts(graph, walker, from->sector, z) ? 1.0f + walker->hazard_cost : 1.0f)};
}

static NavStep step_in_level(const NavGraph *graph, const NavWalker *walker, int node, int link)
{
    NavLink way = graph->links.items[link];
    const NavNode *from = &graph->nodes.items[node], *to = &graph->nodes.items[way.to];
    float length = glms_vec2_distance(from->position, to->position), z = storey_floor(walker, from);
    if (way.passage == NONE) return step_in_the_open(graph, walker, from, way.to, length);

    const NavPassage *passage = &graph->passages.items[way.passage];
    Crossing crossing = {graph,
                         walker,
                         graph->treads.items + passage->first_tread,
                         passage->tread_count,
                         node > way.to,
                         passage->touches_teleport};
    if (passage->line_flags & walker->blocked_by || !cross(&crossing, &z)) return (NavStep){NONE};
    float cost = length * (1.0f + (crossing.is_awkward ? AWKWARD_COST : 0.0f) +
                           (crossing.opens_door ? DOOR_COST : 0.0f) +
                           (hurts(graph, walker, to->sector, z) ? walker->hazard_cost : 0.0f));

    int teleport = passage->teleports[crossing.is_reversed];
    if (teleport != NONE && nav_may_set_off(graph, walker, graph->teleports.items[teleport].trigger))
        return (NavStep){graph->teleports.items[teleport].landing, cost, true};
    return (NavStep){node_reached(&crossing, way.to, z), cost};
}

static Gap gap_at_node(const NavWalker *walker, const NavNode *node)
{
    return terrain_storey_gap(walker->terrain, node->sector, node->storey);
}

NavStep nav_step(const NavGraph *graph, const NavWalker *walker, int node, int link)
{
    NavStep step = step_in_level(graph, walker, node, link);
    if (!walker->terrain.voxels || step.node == NONE) return step;
    const NavNode *from = &graph->nodes.items[node],
                  *to = &graph->nodes.items[step.teleports ? graph->links.items[link].to : step.node];
    Gap here = gap_at_node(walker, from), there = gap_at_node(walker, to);
    RubbleWay way = {{from->position, to->position},
                     {glm_max(here.floor, there.floor), glm_min(here.ceiling, there.ceiling)},
                     graph->footprint.radius};
    step.is_rough = rubble_is_near(walker, way, way.gap.floor);
    if (!step.is_rough || (walker->guesses_rubble ? rubble_seems_to_let_by : rubble_lets_by)(walker, way))
        return step;
    step.breaches = walker->breach_cost > 0.0f;
    step.cost += walker->breach_cost * glms_vec2_distance(from->position, to->position);
    if (!step.breaches) step.node = NONE;
    return step;
}

/* From the height `start`, to a walk that the level has let by. */
static bool cross_rubble(const NavGraph *graph, const NavWalker *walker, Segment path, int sector,
                         float start, NavWalk *walk)
{
    if (!walker->terrain.voxels) return true;
    RubbleWay way = {path,
                     {walk->z, terrain_gap(walker->terrain, sector, walk->z + HEIGHT_SLACK).ceiling},
                     graph->footprint.radius};
    float z = glm_max(start, walk->z);
    if (!rubble_is_near(walker, way, z)) return true;
    if (!rubble_walk(walker, way, &z)) return false;
    walk->z = z;
    return true;
}

static bool is_teleported(const NavGraph *graph, const NavWalker *walker, Segment path)
{
    LineCrossing crossing;
    int trigger = gates_teleport_on(graph->map, path, &crossing);
    return trigger != NONE && nav_may_set_off(graph, walker, trigger);
}

NavWalk nav_walk_straight(const NavGraph *graph, const NavWalker *walker, vec3s from, vec2s to)
{
    const Level *level = &graph->map->level;
    NavWalk walk = {.z = from.z};
    int count = int_floor(glms_vec2_distance(v3_xy(from), to) / LONGEST_SURVEY) + 1;
    Segment piece = {.end = v3_xy(from)};
    for (int i = 1, sector = level_sector_at(level, piece.end); i <= count; i++) {
        piece = (Segment){piece.end, glms_vec2_lerp(v3_xy(from), to, (float)i / (float)count)};
        int next = level_sector_at(level, piece.end);
        Survey survey;
        if (sector == NONE || next == NONE || !survey_path(graph, piece, sector, next, &survey) ||
            survey.line_flags & walker->blocked_by)
            return walk;
        Crossing crossing = {graph, walker, survey.treads, survey.tread_count};
        float start = walk.z;
        if (!cross(&crossing, &walk.z) || !cross_rubble(graph, walker, piece, next, start, &walk) ||
            (survey.touches_teleport && is_teleported(graph, walker, piece)))
            return walk;
        walk.is_awkward |= crossing.is_awkward || survey.touches_teleport;
        walk.hurts |= hurts(graph, walker, next, walk.z);
        sector = next;
    }
    walk.arrives = true;
    return walk;
}

vec3s nav_node_position(const NavGraph *graph, const NavWalker *walker, int node)
{
    const NavNode *at = &graph->nodes.items[node];
    float z = storey_floor(walker, at);
    Survey survey;
    if (survey_path(graph, (Segment){at->position, at->position}, at->sector, at->sector, &survey))
        z = footing_at(&(Crossing){graph, walker, survey.treads, survey.tread_count}, 0.0f, 0.0f, z)
                .gap.floor;
    RubbleWay way = {{at->position, at->position}, {z, gap_at_node(walker, at).ceiling}};
    return v2_with_z(at->position, walker->terrain.voxels ? rubble_height(walker, way) : z);
}

int nav_node_at(const NavGraph *graph, const NavWalker *walker, vec3s position)
{
    /* From best to worst: a level walk, a walk with a fall, and mere sight. */
    enum { LEVEL, FALLING, SEEN, UNSEEN } best = UNSEEN;
    int found = NONE;
    IntArray near = {0};
    nav_places_near(graph, v3_xy(position), graph->footprint.radius + NODE_REACH, &near);
    for (int i = 0; i < near.count && best != LEVEL; i++) {
        const NavNode *place = &graph->nodes.items[near.items[i]];
        if (place->first_link == place->end_link) continue;
        NavWalk walk = nav_walk_straight(graph, walker, position, place->position);
        int node = near.items[i] + sector_storey_at(&graph->map->level, place->sector, walk.z + GRID_MARGIN);
        bool is_level = walk.z >= position.z - walker->step_height - HEIGHT_SLACK;
        if (walk.arrives && (is_level || best > FALLING)) best = is_level ? LEVEL : FALLING, found = node;
        if (best != UNSEEN) continue;
        vec3s there = nav_node_position(graph, walker, node), waist = v3(0, 0, walker->height / 2.0f);
        if (there.z <= position.z + walker->step_height + HEIGHT_SLACK &&
            level_sees(walker->terrain, glms_vec3_add(position, waist), glms_vec3_add(there, waist)))
            best = SEEN, found = node;
    }
    array_free(&near);
    return found;
}
