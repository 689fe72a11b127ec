#include "bots/sites.h"

static const float SHOOTING_RANGE = 12.0f, WALKING_RANGE = 0.9f, USE_SLACK = 0.04f;
static const float PAST_THE_LINE = 0.03f, FROM_THE_ENDS = 0.3f;

static Deed deed_of(const Trigger *trigger, const Defs *defs)
{
    bool matters = false;
    for (const ActionDef *action = trigger->action; action; action = action_next(defs, action))
        matters |= action->has_move || action->exit != EXIT_NONE;
    if (!matters || trigger->by == BY_MONSTERS) return DEED_NONE;
    switch (trigger->on) {
    case ON_USE: return DEED_USE;
    case ON_SHOOT: return DEED_SHOOT;
    case ON_BUMP: return DEED_BUMP;
    case ON_CROSS: return DEED_CROSS;
    default: return DEED_NONE;
    }
}

/* The line's middle part, moved a little to its far side. It runs with the near side on its right. */
static Segment target_of(Segment line, int side)
{
    if (side == BACK) line = (Segment){line.end, line.start};
    float length = glms_vec2_distance(line.start, line.end), trim = glm_min(FROM_THE_ENDS, length * 0.4f);
    vec2s along = glms_vec2_normalize(glms_vec2_sub(line.end, line.start));
    vec2s start = v2_along(line.start, v2_left(along), PAST_THE_LINE);
    return (Segment){v2_along(start, along, trim), v2_along(start, along, length - trim)};
}

static void add_stand(Sites *sites, const NavGraph *graph, int node, Segment target, float range)
{
    Site site = *array_last(&sites->sites);
    Segment line = graph->map->level.lines.items[site.line].segment;
    vec2s position = graph->nodes.items[node].position, aim = segment_nearest(target, position);
    float ahead = segment_side(line, position) * (site.side == FRONT ? -1.0f : 1.0f) /
                  glms_vec2_distance(line.start, line.end);
    float distance = glms_vec2_distance(position, aim);
    /* From too glancing an angle, a small error in where it stands would miss. */
    if (graph->nodes.items[node].storey > 0 || distance > range ||
        ahead < 2.0f * PAST_THE_LINE + distance * 0.15f)
        return;
    array_push(&sites->stands, (Stand){sites->sites.count - 1, aim, sites->first_stands.items[node]});
    sites->first_stands.items[node] = sites->stands.count - 1;
}

static void add_site(Sites *sites, const NavGraph *graph, Site site, float use_range)
{
    array_push(&sites->sites, site);
    float range = site.deed == DEED_USE     ? use_range - USE_SLACK
                  : site.deed == DEED_SHOOT ? SHOOTING_RANGE
                                            : WALKING_RANGE;
    Segment target = target_of(graph->map->level.lines.items[site.line].segment, site.side);
    NavCells cells = nav_cells_near(graph, segment_bounds(target), range + 1.0f / NAV_CELLS_PER_TILE);
    for (int y = cells.low.y; y <= cells.high.y; y++) {
        NodeRun run = nav_nodes_in_row(graph, cells, y);
        for (int node = run.first; node < run.end; node++) add_stand(sites, graph, node, target, range);
    }
}

void sites_find(Sites *sites, const NavGraph *graph, const Defs *defs, float use_range)
{
    const Machinery *machinery = &graph->map->machinery;
    *sites = (Sites){0};
    for (int node = 0; node < graph->nodes.count; node++) array_push(&sites->first_stands, NONE);
    array_each (const Trigger, trigger, &machinery->triggers)
        for (int i = 0; i < trigger->lock.part_count; i++) sites->keys |= trigger->lock.parts[i];

    for (int line = 0; line < machinery->lines.count; line++)
        for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next) {
            TriggerLink link = machinery->links.items[i];
            Deed deed = deed_of(&machinery->triggers.items[link.trigger], defs);
            for (int side = FRONT; side <= BACK && deed != DEED_NONE; side++)
                if (link.sides >> side & 1 && graph->map->level.lines.items[line].sectors[side] != NONE)
                    add_site(sites, graph, (Site){link.trigger, line, side, deed}, use_range);
        }
}

void sites_free(Sites *sites)
{
    array_free(&sites->sites);
    array_free(&sites->stands);
    array_free(&sites->first_stands);
}
