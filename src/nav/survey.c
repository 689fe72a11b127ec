#include "nav/survey.h"

#include "collide/span.h"
#include "nav/posts.h"

static const vec3s NO_NORMAL = {{0, 0, 0}};

/* A footprint on its way. */
typedef struct {
    vec2s start, step;
    float radius;
    Shape shape;
    Bounds bounds;
} Trip;

static void keep_in_box(Span *span, const Trip *trip, Bounds box, float margin)
{
    span_between(span, trip->start.x, trip->step.x, box.low.x - margin, box.high.x + margin, NO_NORMAL);
    span_between(span, trip->start.y, trip->step.y, box.low.y - margin, box.high.y + margin, NO_NORMAL);
}

static Span span_near_point(const Trip *trip, vec2s point, float distance)
{
    Span span = {0.0f, 1.0f};
    span_in_circle(&span, glms_vec2_sub(trip->start, point), trip->step, distance);
    return span;
}

static Span either(Span a, Span b)
{
    if (a.enter >= a.leave) return b;
    return b.enter >= b.leave ? a : (Span){glm_min(a.enter, b.enter), glm_max(a.leave, b.leave)};
}

static Span span_on_line(const Trip *trip, Segment line, Bounds box)
{
    vec2s along = glms_vec2_sub(line.end, line.start), offset = glms_vec2_sub(trip->start, line.start);
    float width = trip->shape == SHAPE_BOX ? fabsf(along.x) + fabsf(along.y) : glms_vec2_norm(along);
    float aside = glms_vec2_cross(along, offset), drift = glms_vec2_cross(along, trip->step),
          reach = trip->radius * width;
    if (fabsf(aside + drift / 2.0f) >= reach + fabsf(drift) / 2.0f) return (Span){0};
    Span span = {0.0f, 1.0f};
    span_between(&span, aside, drift, -reach, reach, NO_NORMAL);
    if (trip->shape == SHAPE_BOX) {
        keep_in_box(&span, trip, box, trip->radius);
        return span;
    }
    span_between(&span, glms_vec2_dot(along, offset), glms_vec2_dot(along, trip->step), 0.0f, width * width,
                 NO_NORMAL);
    return either(span, either(span_near_point(trip, line.start, trip->radius),
                               span_near_point(trip, line.end, trip->radius)));
}

static bool add_tread(Survey *survey, NavTread tread)
{
    for (NavTread *known = survey->treads; known < survey->treads + survey->tread_count; known++) {
        if (known->sector != tread.sector || known->post != tread.post) continue;
        if (known->beside == known->sector) known->beside = tread.beside;
        known->enter = glm_min(known->enter, tread.enter);
        known->leave = glm_max(known->leave, tread.leave);
        return true;
    }
    if (survey->tread_count == SURVEY_TREAD_LIMIT) return false;
    survey->treads[survey->tread_count++] = tread;
    return true;
}

static bool has_teleport(const Machinery *machinery, int line)
{
    for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next)
        if (machinery->triggers.items[machinery->links.items[i].trigger].action->has_teleport) return true;
    return false;
}

static bool pass_line(const Map *map, const Trip *trip, int index, Survey *survey)
{
    const Line *line = &map->level.lines.items[index];
    Bounds box = segment_bounds(line->segment);
    if (!bounds_are_within(box, trip->bounds, 0.0f)) return true;
    Span span = span_on_line(trip, line->segment, box);
    if (span.enter >= span.leave) return true;
    if (line->sectors[BACK] == NONE || line->flags & LINE_BLOCKS_BODIES) return false;

    survey->line_flags |= line->flags & (LINE_BLOCKS_WALKERS | LINE_BLOCKS_MONSTERS);
    survey->touches_teleport |= has_teleport(&map->machinery, index);
    int front = line->sectors[FRONT], back = line->sectors[BACK];
    return add_tread(survey, (NavTread){front, NONE, back, span.enter, span.leave}) &&
           add_tread(survey, (NavTread){back, NONE, front, span.enter, span.leave});
}

static bool pass_post(const NavGraph *graph, const Trip *trip, int index, Survey *survey)
{
    Body post = graph->posts.items[index].body;
    Span span = {0.0f, 1.0f};
    if (post.shape == SHAPE_CYLINDER && trip->shape == SHAPE_CYLINDER)
        span = span_near_point(trip, v3_xy(post.base), post.radius + trip->radius);
    else
        keep_in_box(&span, trip, (Bounds){v3_xy(post.base), v3_xy(post.base)}, post.radius + trip->radius);
    return span.enter >= span.leave ||
           add_tread(survey, (NavTread){NONE, index, NONE, span.enter, span.leave});
}

static Trip trip_along(const NavGraph *graph, Segment path)
{
    Bounds box = segment_bounds(path);
    float radius = graph->footprint.radius;
    return (Trip){path.start,
                  glms_vec2_sub(path.end, path.start),
                  radius,
                  graph->footprint.shape,
                  {glms_vec2_subs(box.low, radius), glms_vec2_adds(box.high, radius)}};
}

/* Walls go first, since meeting one ends a survey. */
static void add_line(const Map *map, int index, Surroundings *near)
{
    array_push(&near->lines, index);
    if (map->level.lines.items[index].sectors[BACK] != NONE) return;
    *array_last(&near->lines) = near->lines.items[near->wall_count];
    near->lines.items[near->wall_count++] = index;
}

void survey_gather(const NavGraph *graph, Segment diagonal, Surroundings *near)
{
    const Level *level = &graph->map->level;
    Bounds bounds = trip_along(graph, diagonal).bounds;
    TileRect tiles = {grid_tiles_near(&level->grid, bounds.low, 0.0f).low,
                      grid_tiles_near(&level->grid, bounds.high, 0.0f).high};
    near->lines.count = near->posts.count = near->wall_count = 0;
    for (int y = tiles.low.y; y <= tiles.high.y; y++) {
        LineRun lines = grid_lines_in_row(&level->grid, y, tiles.low.x, tiles.high.x);
        for (const int *index = lines.first; index < lines.end; index++) {
            const Line *line = &level->lines.items[*index];
            if (bounds_are_within(bounds, segment_bounds(line->segment), 0.0f) &&
                line->sectors[FRONT] != NONE && !int_array_has(&near->lines, *index))
                add_line(graph->map, *index, near);
        }
        PostRun posts = posts_in_row(graph, tiles, y);
        for (const int *post = posts.first; post < posts.end; post++) array_push(&near->posts, *post);
    }
}

void surroundings_free(Surroundings *near)
{
    array_free(&near->lines);
    array_free(&near->posts);
}

bool survey_among(const NavGraph *graph, const Surroundings *near, Segment path, int from_sector,
                  int to_sector, Survey *survey)
{
    Trip trip = trip_along(graph, path);
    survey->treads[0] = (NavTread){from_sector, NONE, from_sector, 0.0f, 0.0f};
    survey->tread_count = 1;
    survey->line_flags = 0;
    survey->touches_teleport = false;
    array_each (const int, line, &near->lines)
        if (!pass_line(graph->map, &trip, *line, survey)) return false;
    array_each (const int, post, &near->posts)
        if (!pass_post(graph, &trip, *post, survey)) return false;
    return add_tread(survey, (NavTread){to_sector, NONE, to_sector, 1.0f, 1.0f});
}

bool survey_path(const NavGraph *graph, Segment path, int from_sector, int to_sector, Survey *survey)
{
    Surroundings near = {0};
    survey_gather(graph, path, &near);
    bool is_clear = survey_among(graph, &near, path, from_sector, to_sector, survey);
    surroundings_free(&near);
    return is_clear;
}
