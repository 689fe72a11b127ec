#include "nav/graph.h"

#include "nav/gates.h"
#include "nav/places.h"
#include "nav/posts.h"
#include "nav/survey.h"

static const float RADIUS_STEP = 1.0f / 16.0f;

typedef struct {
    int from, to, passage;
} Pair;

typedef ARRAY(Pair) Pairs;

static int keep_passage(NavGraph *graph, const Survey *survey)
{
    if (survey->tread_count == 1 && !survey->line_flags && !survey->touches_teleport) return NONE;
    array_push(&graph->passages, (NavPassage){graph->treads.count,
                                              survey->tread_count,
                                              survey->line_flags,
                                              survey->touches_teleport,
                                              {NONE, NONE}});
    for (int i = 0; i < survey->tread_count; i++) array_push(&graph->treads, survey->treads[i]);
    return graph->passages.count - 1;
}

static void list_places(const NavGraph *graph, int first, int end, IntArray *places, Segment *diagonal)
{
    for (int node = first; node < end; node++) {
        const NavNode *place = &graph->nodes.items[node];
        if (place->storey > 0) continue;
        array_push(places, node);
        *diagonal = (Segment){glms_vec2_minv(diagonal->start, place->position),
                              glms_vec2_maxv(diagonal->end, place->position)};
    }
}

static void pair_with_later(NavGraph *graph, const IntArray *places, int index, const Surroundings *near,
                            Pairs *pairs)
{
    const NavNode *from = &graph->nodes.items[places->items[index]];
    for (int i = index + 1; i < places->count; i++) {
        const NavNode *to = &graph->nodes.items[places->items[i]];
        Survey survey;
        if (survey_among(graph, near, (Segment){from->position, to->position}, from->sector, to->sector,
                         &survey))
            array_push(pairs, (Pair){places->items[index], places->items[i], keep_passage(graph, &survey)});
    }
}

/* Each place meets the later ones of its own cell and the eight round it. The border's cells are empty. */
static void find_pairs(NavGraph *graph, Pairs *pairs)
{
    Int2 count = nav_cell_count(graph);
    const int *first = graph->first_nodes.items;
    IntArray places = {0};
    Surroundings near = {0};
    for (int cell = 0; cell < count.x * (count.y - 1) - 1; cell++) {
        if (first[cell] == first[cell + 1]) continue;
        Segment diagonal = {graph->nodes.items[first[cell]].position,
                            graph->nodes.items[first[cell]].position};
        places.count = 0;
        list_places(graph, first[cell], first[cell + 2], &places, &diagonal);
        list_places(graph, first[cell + count.x - 1], first[cell + count.x + 2], &places, &diagonal);
        survey_gather(graph, diagonal, &near);
        for (int i = 0; i < places.count && places.items[i] < first[cell + 1]; i++)
            pair_with_later(graph, &places, i, &near, pairs);
    }
    array_free(&places);
    surroundings_free(&near);
}

static void link_pairs(NavGraph *graph, const Pairs *pairs)
{
    NavNode *nodes = graph->nodes.items;
    array_each (const Pair, pair, pairs) nodes[pair->from].end_link++, nodes[pair->to].end_link++;
    int total = 0;
    array_each (NavNode, node, &graph->nodes) {
        node->first_link = total;
        total += node->end_link;
        node->end_link = node->first_link;
    }
    array_resize(&graph->links, total);
    array_each (const Pair, pair, pairs) {
        int going = nodes[pair->from].end_link++, returning = nodes[pair->to].end_link++;
        graph->links.items[going] = (NavLink){pair->to, pair->passage, returning};
        graph->links.items[returning] = (NavLink){pair->from, pair->passage, going};
    }
    array_each (NavNode, node, &graph->nodes) {
        node->first_link = node[-node->storey].first_link;
        node->end_link = node[-node->storey].end_link;
    }
}

void nav_build(NavGraph *graph, const Map *map, const Defs *defs, float radius, Shape shape)
{
    *graph = (NavGraph){.map = map, .footprint = {.radius = radius, .shape = shape}};
    posts_find(graph, defs);
    places_find(graph);
    Pairs pairs = {0};
    find_pairs(graph, &pairs);
    link_pairs(graph, &pairs);
    array_free(&pairs);
    gates_find_doors(graph);
    gates_find_teleports(graph);
}

void nav_free(NavGraph *graph)
{
    array_free(&graph->nodes);
    array_free(&graph->links);
    array_free(&graph->passages);
    array_free(&graph->treads);
    array_free(&graph->first_nodes);
    array_free(&graph->posts);
    array_free(&graph->first_posts);
    array_free(&graph->post_lists);
    array_free(&graph->teleports);
    array_free(&graph->doors);
    array_free(&graph->first_doors);
}

const NavGraph *nav_graph_for(NavGraphs *graphs, const Map *map, const Defs *defs, float radius, Shape shape)
{
    float rounded = (float)int_max(-int_floor(-radius / RADIUS_STEP), 1) * RADIUS_STEP;
    array_each (NavGraph *, known, graphs)
        if ((*known)->footprint.radius == rounded && (*known)->footprint.shape == shape) return *known;
    NavGraph *graph = memory_new(1, sizeof *graph);
    nav_build(graph, map, defs, rounded, shape);
    array_push(graphs, graph);
    return graph;
}

void nav_graphs_free(NavGraphs *graphs)
{
    array_each (NavGraph *, graph, graphs) {
        nav_free(*graph);
        free(*graph);
    }
    array_free(graphs);
}

void nav_places_near(const NavGraph *graph, vec2s point, float reach, IntArray *nodes)
{
    const NavNode *all = graph->nodes.items;
    NavCells cells = nav_cells_near(graph, (Bounds){point, point}, reach + PLACES_FURTHEST_SHIFT);
    nodes->count = 0;
    for (int y = cells.low.y; y <= cells.high.y; y++) {
        NodeRun run = nav_nodes_in_row(graph, cells, y);
        for (int node = run.first; node < run.end; node++) {
            float distance = glms_vec2_distance2(all[node].position, point);
            if (all[node].storey > 0 || distance > reach * reach) continue;
            int at = nodes->count;
            array_push(nodes, node);
            for (; at > 0 && glms_vec2_distance2(all[nodes->items[at - 1]].position, point) > distance; at--)
                nodes->items[at] = nodes->items[at - 1];
            nodes->items[at] = node;
        }
    }
}
