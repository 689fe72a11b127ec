/* Heights change, so no one place is right for a cell by a ledge or a door. It gets two: one that keeps off
 * only the solid walls, and one that keeps off all that might stop a walker. */
#include "nav/places.h"

#include "collide/sweep.h"
#include "nav/posts.h"

enum { MOST_NUDGES = 6 };

static const float ROOMY_MARGIN = 1.0f / 8.0f, TIGHT_MARGIN = 1.0f / 256.0f, SAME_PLACE = 1.0f / 8.0f;
static const float CELL_SIDE = 1.0f / NAV_CELLS_PER_TILE;

/* These only steer where nodes go. Walkers are judged by their own measures. */
static const float USUAL_STEP = 0.375f, USUAL_HEIGHT = 0.875f;

/* Off the middle, since that is where a map's lines often run. */
static const vec2s CELL_PROBE = {{0.5137f, 0.5211f}};

/* How surely something stops a walker. A ledge is a brink to one on top of it. */
typedef enum { BAR_NONE, BAR_BRINK, BAR_LEDGE, BAR_WALL } Bar;

typedef struct {
    Bar bar;
    const Line *line; /* NULL for a post */
    Body post;
} Obstacle;

typedef struct {
    int cell, order;
    vec2s position;
} Gateway;

typedef struct {
    NavGraph *graph;
    const Level *level;
    Bar *bars;         /* per line, to one who is below it */
    int *gathered_for; /* per line: the last gathering that met it */
    int gathering;
    ARRAY(Obstacle) obstacles;
    ARRAY(Gateway) gateways;
} Placer;

static Bar bar_of(const Map *map, const Line *line)
{
    int front = line->sectors[FRONT], back = line->sectors[BACK];
    if (front == NONE) return BAR_NONE;
    if (back == NONE || line->flags & LINE_BLOCKS_BODIES) return BAR_WALL;
    const Sector *a = &map->level.sectors.items[front], *b = &map->level.sectors.items[back];
    float opening = glm_min(a->start.ceiling, b->start.ceiling) - glm_max(a->start.floor, b->start.floor);
    if (line->flags & LINE_BLOCKS_WALKERS || fabsf(a->start.floor - b->start.floor) > USUAL_STEP ||
        (opening < USUAL_HEIGHT && front != back) || a->slab_count != b->slab_count)
        return BAR_LEDGE;
    bool may_move = map->machinery.sectors.items[front].tag != map->machinery.sectors.items[back].tag;
    return may_move || line->flags & LINE_BLOCKS_MONSTERS ? BAR_BRINK : BAR_NONE;
}

static bool is_on_top(const Placer *placer, const Line *line, int sector)
{
    const Sector *sectors = placer->level->sectors.items;
    SectorState front = sectors[line->sectors[FRONT]].start, back = sectors[line->sectors[BACK]].start;
    float floor = sectors[sector].start.floor;
    return !(line->flags & LINE_BLOCKS_WALKERS) && glm_max(front.floor, back.floor) <= floor + USUAL_STEP &&
           glm_min(front.ceiling, back.ceiling) >= floor + USUAL_HEIGHT;
}

/* As they seem from the sector; with NONE, every ledge is in the way. */
static void gather_obstacles(Placer *placer, vec2s point, float reach, int sector)
{
    TileRect tiles = grid_tiles_near(&placer->level->grid, point, reach);
    placer->obstacles.count = 0;
    placer->gathering++;
    for (int y = tiles.low.y; y <= tiles.high.y; y++) {
        LineRun lines = grid_lines_in_row(&placer->level->grid, y, tiles.low.x, tiles.high.x);
        for (const int *index = lines.first; index < lines.end; index++) {
            const Line *line = &placer->level->lines.items[*index];
            Bar bar = placer->bars[*index];
            if (bar == BAR_NONE || placer->gathered_for[*index] == placer->gathering) continue;
            placer->gathered_for[*index] = placer->gathering;
            if (!segment_is_within(line->segment, point, reach)) continue;
            if (bar == BAR_LEDGE && sector != NONE && is_on_top(placer, line, sector)) bar = BAR_BRINK;
            array_push(&placer->obstacles, (Obstacle){bar, line});
        }
        PostRun posts = posts_in_row(placer->graph, tiles, y);
        for (const int *post = posts.first; post < posts.end; post++)
            array_push(&placer->obstacles,
                       (Obstacle){BAR_LEDGE, NULL, placer->graph->posts.items[*post].body});
    }
}

static Overlap deepest_overlap(const Placer *placer, vec2s point, Bar least, float margin)
{
    Body body = placer->graph->footprint;
    body.base = v2_with_z(point, 0.0f);
    body.radius += margin;
    Overlap deepest = {0};
    array_each (const Obstacle, obstacle, &placer->obstacles) {
        if (obstacle->bar < least ||
            (obstacle->line && !segment_is_within(obstacle->line->segment, point, body.radius)))
            continue;
        Overlap overlap = obstacle->line ? overlap_segment(body, obstacle->line->segment)
                                         : overlap_body(body, obstacle->post);
        if (overlap.depth > deepest.depth) deepest = overlap;
    }
    return deepest;
}

/* Nudges the point until it is clear by the margin. False, with the point unmoved, when it will not clear. */
static bool ease_off(const Placer *placer, vec2s *point, Bar least, float margin)
{
    vec2s place = *point;
    for (int i = 0; i < MOST_NUDGES; i++) {
        Overlap overlap = deepest_overlap(placer, place, least, margin);
        if (overlap.depth <= TIGHT_MARGIN / 2.0f) {
            *point = place;
            return true;
        }
        place = v2_along(place, overlap.normal, overlap.depth);
        if (glms_vec2_distance2(place, *point) > PLACES_FURTHEST_SHIFT * PLACES_FURTHEST_SHIFT) break;
    }
    return false;
}

static bool ease_well_off(const Placer *placer, vec2s *point, Bar least)
{
    return ease_off(placer, point, least, ROOMY_MARGIN) || ease_off(placer, point, least, TIGHT_MARGIN);
}

/* Unless the newest cell has a place within `tolerance` already. */
static void add_place(Placer *placer, vec2s position, float tolerance)
{
    NavGraph *graph = placer->graph;
    for (int i = *array_last(&graph->first_nodes); i < graph->nodes.count; i++)
        if (glms_vec2_distance2(graph->nodes.items[i].position, position) < tolerance * tolerance) return;
    int sector = level_sector_at(placer->level, position);
    for (int storey = 0; sector != NONE && storey <= placer->level->sectors.items[sector].slab_count;
         storey++)
        array_push(&graph->nodes, (NavNode){position, sector, storey});
}

static void fill_cell(Placer *placer, vec2s probe)
{
    int sector = level_sector_at(placer->level, probe);
    if (sector == NONE) return;
    float reach = placer->graph->footprint.radius + ROOMY_MARGIN;
    gather_obstacles(placer, probe, reach, sector);
    if (placer->obstacles.count > 0) gather_obstacles(placer, probe, reach + PLACES_FURTHEST_SHIFT, sector);
    vec2s clear = probe, bare = probe;
    if (ease_well_off(placer, &clear, BAR_BRINK) || ease_well_off(placer, &clear, BAR_LEDGE)) {
        add_place(placer, clear, TIGHT_MARGIN);
        if (glms_vec2_eqv(clear, probe)) return;
    }
    if (ease_well_off(placer, &bare, BAR_WALL) && deepest_overlap(placer, bare, BAR_BRINK, 0.0f).depth > 0.0f)
        add_place(placer, bare, ROOMY_MARGIN + SAME_PLACE);
}

static bool add_gateway(Placer *placer, vec2s position, Bar least)
{
    int sector = level_sector_at(placer->level, position);
    if (sector == NONE) return false;
    gather_obstacles(placer, position, placer->graph->footprint.radius + TIGHT_MARGIN, sector);
    if (deepest_overlap(placer, position, least, TIGHT_MARGIN / 2.0f).depth > 0.0f) return false;
    Int2 cell = nav_cell_at(placer->graph, position);
    array_push(&placer->gateways, (Gateway){cell.y * nav_cell_count(placer->graph).x + cell.x,
                                            placer->gateways.count, position});
    return true;
}

/* The cells' own places may all miss a gap that leaves less than a cell's side to spare. It gets one in its
 * middle, and one before each mouth. Only what is as sure a bar as its far side keeps them out, since a
 * shut door may fill it. */
static void mark_gap(Placer *placer, Segment gap, Bar far_side)
{
    Body footprint = placer->graph->footprint;
    vec2s across = glms_vec2_normalize(glms_vec2_sub(gap.end, gap.start));
    float reach =
        footprint.radius * (footprint.shape == SHAPE_BOX ? fabsf(across.x) + fabsf(across.y) : 1.0f);
    float spare = glms_vec2_distance(gap.start, gap.end) - 2.0f * reach;
    vec2s middle = glms_vec2_lerp(gap.start, gap.end, 0.5f);
    if (spare <= 0.0f || spare >= 0.75f * CELL_SIDE || !add_gateway(placer, middle, far_side)) return;
    float mouth = glm_min(reach + ROOMY_MARGIN, CELL_SIDE);
    add_gateway(placer, v2_along(middle, v2_left(across), mouth), far_side);
    add_gateway(placer, v2_along(middle, v2_left(across), -mouth), far_side);
}

static vec2s nearest_on_post(Body post, vec2s point)
{
    vec2s centre = v3_xy(post.base), offset = glms_vec2_sub(point, centre);
    return glms_vec2_add(centre, post.shape == SHAPE_BOX ? glms_vec2_clamp(offset, -post.radius, post.radius)
                                                         : glms_vec2_scale_as(offset, post.radius));
}

/* A gap is narrowest at a corner of one of its sides. `side` is that corner, as a body of no width, or a
 * post. */
static void mark_gaps_beside(Placer *placer, Body side)
{
    enum { MOST_GAPS = 16 };
    Segment gaps[MOST_GAPS];
    Bar far_sides[MOST_GAPS];
    int count = 0;
    float least = 2.0f * placer->graph->footprint.radius, most = 1.42f * least + CELL_SIDE;
    gather_obstacles(placer, v3_xy(side.base), side.radius + most, NONE);
    array_each (const Obstacle, obstacle, &placer->obstacles) {
        if (obstacle->bar < BAR_LEDGE || count == MOST_GAPS) continue;
        vec2s far = obstacle->line ? segment_nearest(obstacle->line->segment, v3_xy(side.base))
                                   : nearest_on_post(obstacle->post, v3_xy(side.base));
        Segment gap = {nearest_on_post(side, far), far};
        float width = glms_vec2_distance2(gap.start, gap.end);
        if (width > least * least && width < most * most)
            far_sides[count] = obstacle->bar, gaps[count++] = gap;
    }
    for (int i = 0; i < count; i++) mark_gap(placer, gaps[i], far_sides[i]);
}

static int compare_gateways(const void *a, const void *b)
{
    const Gateway *first = a, *second = b;
    return first->cell != second->cell ? first->cell - second->cell : first->order - second->order;
}

/* So that a corner where several lines meet is looked at once. */
static bool is_first_at(const Placer *placer, int line, vec2s corner)
{
    Int2 tile = grid_tile_at(&placer->level->grid, corner);
    LineRun run = grid_lines_in_row(&placer->level->grid, tile.y, tile.x, tile.x);
    for (const int *other = run.first; other < run.end && *other < line; other++) {
        Segment segment = placer->level->lines.items[*other].segment;
        if (placer->bars[*other] >= BAR_LEDGE &&
            (glms_vec2_eqv(segment.start, corner) || glms_vec2_eqv(segment.end, corner)))
            return false;
    }
    return true;
}

static void find_gateways(Placer *placer)
{
    for (int i = 0; i < placer->level->lines.count; i++) {
        Segment segment = placer->level->lines.items[i].segment;
        vec2s ends[] = {segment.start, segment.end};
        for (int end = 0; end < 2 && placer->bars[i] >= BAR_LEDGE; end++)
            if (is_first_at(placer, i, ends[end]))
                mark_gaps_beside(placer, (Body){v2_with_z(ends[end], 0.0f), .shape = SHAPE_BOX});
    }
    array_each (const NavPost, post, &placer->graph->posts) mark_gaps_beside(placer, post->body);
    array_sort(&placer->gateways, compare_gateways);
}

void places_find(NavGraph *graph)
{
    const Level *level = &graph->map->level;
    Placer placer = {graph, level, memory_new((size_t)level->lines.count, sizeof(Bar)),
                     memory_new((size_t)level->lines.count, sizeof(int))};
    for (int i = 0; i < level->lines.count; i++) placer.bars[i] = bar_of(graph->map, &level->lines.items[i]);
    find_gateways(&placer);

    Int2 count = nav_cell_count(graph);
    for (int cell = 0, next = 0; cell < count.x * count.y; cell++) {
        array_push(&graph->first_nodes, graph->nodes.count);
        for (; next < placer.gateways.count && placer.gateways.items[next].cell == cell; next++)
            add_place(&placer, placer.gateways.items[next].position, SAME_PLACE);
        Int2 at = {cell % count.x, cell / count.x};
        fill_cell(&placer, v2((float)level->grid.origin.x + ((float)at.x + CELL_PROBE.x) * CELL_SIDE,
                              (float)level->grid.origin.y + ((float)at.y + CELL_PROBE.y) * CELL_SIDE));
    }
    array_push(&graph->first_nodes, graph->nodes.count);
    free(placer.bars);
    free(placer.gathered_for);
    array_free(&placer.obstacles);
    array_free(&placer.gateways);
}
