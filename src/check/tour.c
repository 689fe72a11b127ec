#include "check/tour.h"

#include "collide/sweep.h"

enum {
    LINE_IS_WAITING = 1 << 0,
    LINE_IS_TAKEOFF = 1 << 1,
    LINE_IS_MEASURED = 1 << 2,
    LINE_HAS_ROOM = 1 << 3
};

static const float HEIGHT_SLACK = 1e-3f;

static void queue_line(Tour *tour, IntArray *queue, int line, unsigned state)
{
    if (!(tour->line_states[line] & state)) array_push(queue, line);
    tour->line_states[line] |= (unsigned char)state;
}

static int take_line(Tour *tour, IntArray *queue, unsigned state)
{
    int line = queue->items[--queue->count];
    tour->line_states[line] &= (unsigned char)~state;
    return line;
}

static void visit(Tour *tour, int area, int storey)
{
    if (tour->is_visited[tour_storey(tour, area, storey)]) return;
    tour->is_visited[tour_storey(tour, area, storey)] = tour->has_grown = true;
    tour_add_to_air(tour, area, AIR_PLAYER);
    array_push(&tour->new_areas, area);
    TagRun lines = tag_index_find(&tour->areas->lines, area);
    array_each (const Tagged, line, &lines) queue_line(tour, &tour->waiting, line->index, LINE_IS_WAITING);
}

void tour_arrive(Tour *tour, vec3s position)
{
    int area = areas_at(tour->areas, v3_xy(position));
    if (area != NONE)
        visit(tour, area,
              sector_storey_at(tour->areas->level, tour->areas->list.items[area].sector, position.z));
}

void tour_recheck_sector(Tour *tour, int sector)
{
    LineRun run = sector_lines(tour->areas->level, sector);
    for (const int *line = run.first; line < run.end; line++)
        queue_line(tour, &tour->waiting, *line, LINE_IS_WAITING);
    tour->has_grown = true;
}

void tour_add_to_air(Tour *tour, int area, unsigned holds)
{
    tour->has_grown |= (holds & ~*tour_air(tour, area)) != 0;
    *tour_air(tour, area) |= (unsigned char)holds;
}

void tour_join_air(Tour *tour, int area, int other)
{
    unsigned holds = *tour_air(tour, area) | *tour_air(tour, other);
    tour_add_to_air(tour, area, holds);
    tour_add_to_air(tour, other, holds);
    regions_join(&tour->air, area, other);
}

float tour_foothold(const Tour *tour, int area, int storey)
{
    Gap gap = tour_gap(tour, tour->highest, area, storey);
    return glm_max(gap.floor, glm_min(tour->perches[tour->areas->list.items[area].sector], gap.ceiling));
}

float tour_top_foothold(const Tour *tour, int area)
{
    for (int storey = area == NONE ? NONE : areas_storeys(tour->areas, area) - 1; storey >= 0; storey--)
        if (tour->is_visited[tour_storey(tour, area, storey)]) return tour_foothold(tour, area, storey);
    return -INFINITY;
}

bool tour_has_stood_in(const Tour *tour, int sector)
{
    TagRun pieces = tag_index_find(&tour->areas->by_sector, sector);
    array_each (const Tagged, piece, &pieces)
        if (tour->is_visited[tour_storey(tour, piece->index, 0)]) return true;
    return false;
}

static bool is_wall(const Tour *tour, const Line *line)
{
    return line->sectors[BACK] == NONE || line->flags & tour->stride.blocked_by;
}

static bool is_clear_of_walls(const Tour *tour, vec2s point)
{
    const Level *level = tour->areas->level;
    Body body = {v2_with_z(point, 0), tour->stride.radius};
    TileRect tiles = grid_tiles_near(&level->grid, point, body.radius);
    for (int y = tiles.low.y; y <= tiles.high.y; y++) {
        LineRun run = grid_lines_in_row(&level->grid, y, tiles.low.x, tiles.high.x);
        for (const int *index = run.first; index < run.end; index++) {
            const Line *line = &level->lines.items[*index];
            if (is_wall(tour, line) && overlap_segment(body, line->segment).depth > 0.0f) return false;
        }
    }
    return true;
}

/* Whether the body fits between the walls, anywhere along the line. */
static bool has_room(Tour *tour, int index)
{
    const Line *line = &tour->areas->level->lines.items[index];
    unsigned char *state = &tour->line_states[index];
    if (*state & LINE_IS_MEASURED || is_wall(tour, line)) return *state & LINE_HAS_ROOM;

    float spacing = glm_max(tour->stride.radius / 8.0f, 1.0f / 64.0f);
    int steps = int_floor(glms_vec2_distance(line->segment.start, line->segment.end) / spacing) + 1;
    bool fits = is_clear_of_walls(tour, segment_middle(line->segment));
    for (int i = 0; i <= steps && !fits; i++)
        fits = is_clear_of_walls(
            tour, glms_vec2_lerp(line->segment.start, line->segment.end, (float)i / (float)steps));
    *state |= LINE_IS_MEASURED | (fits ? LINE_HAS_ROOM : 0);
    return fits;
}

unsigned tour_cross(Tour *tour, int line, int side, int storey, float z)
{
    int area = areas_beside(tour->areas, line, side), beyond = areas_beside(tour->areas, line, !side);
    if (beyond == NONE) return 0;
    Gap from = tour_gap(tour, tour->widest, area, storey);
    /* As in level_move, a body that is too tall for where it is counts as just fitting. */
    float height = glm_min(tour->stride.height, glm_max(from.ceiling - from.floor, 2.0f * HEIGHT_SLACK));
    unsigned entered = 0;
    for (int i = 0; i < int_min(areas_storeys(tour->areas, beyond), STOREY_LIMIT); i++) {
        Gap to = tour_gap(tour, tour->widest, beyond, i);
        float headroom = glm_min(from.ceiling, to.ceiling) - glm_max(from.floor, to.floor);
        if (to.floor > z + HEIGHT_SLACK || headroom < height - HEIGHT_SLACK || !has_room(tour, line))
            continue;
        entered |= 1u << i;
        visit(tour, beyond, i);
        tour_trip(tour, line, side, (Range){glm_min(from.floor, to.floor), z});
    }
    return entered;
}

static float distance_between(Segment a, Segment b)
{
    const vec2s ends[] = {a.start, a.end, b.start, b.end};
    float least = INFINITY;
    for (int i = 0; i < COUNT_OF(ends); i++)
        least = glm_min(least, glms_vec2_distance2(ends[i], segment_nearest(i < 2 ? b : a, ends[i])));
    return sqrtf(least);
}

void tour_look_round(Tour *tour, Segment segment, float reach)
{
    const Level *level = tour->areas->level;
    Int2 low = grid_tiles_near(&level->grid, glms_vec2_minv(segment.start, segment.end), reach).low,
         high = grid_tiles_near(&level->grid, glms_vec2_maxv(segment.start, segment.end), reach).high;
    tour->near.count = 0;
    tour->mark++;
    for (int y = low.y; y <= high.y; y++) {
        LineRun run = grid_lines_in_row(&level->grid, y, low.x, high.x);
        for (const int *line = run.first; line < run.end; line++) {
            if (tour->line_marks[*line] == tour->mark) continue;
            tour->line_marks[*line] = tour->mark;
            float distance = distance_between(segment, level->lines.items[*line].segment);
            if (distance <= reach) array_push(&tour->near, (NearLine){*line, distance});
        }
    }
}

static void examine(Tour *tour, int line)
{
    const Areas *areas = tour->areas;
    if (!terrain_is_shut(tour_terrain(tour, tour->widest), &areas->level->lines.items[line]))
        tour_join_air(tour, areas_beside(areas, line, FRONT), areas_beside(areas, line, BACK));

    float climb = stride_jump(&tour->stride) + tour->stride.step;
    for (int side = FRONT; side <= BACK; side++) {
        int area = areas_beside(areas, line, side);
        if (area == NONE) continue;
        tour_try_line(tour, line, side);
        for (int storey = 0; storey < areas_storeys(areas, area); storey++)
            if (tour->is_visited[tour_storey(tour, area, storey)] &&
                tour_cross(tour, line, side, storey, tour_foothold(tour, area, storey) + climb))
                queue_line(tour, &tour->takeoffs, line, LINE_IS_TAKEOFF);
    }
}

static void examine_waiting_lines(Tour *tour)
{
    while (tour->waiting.count > 0) {
        examine(tour, take_line(tour, &tour->waiting, LINE_IS_WAITING));
        if (tour->waiting.count == 0) tour_try_new_things(tour);
    }
}

/* The queues follow a change from place to place. A sweep finds what it has done at a distance. */
static void walk_on(Tour *tour)
{
    do {
        tour->has_grown = false;
        tour->sweep++;
        for (int line = 0; line < tour->areas->level->lines.count; line++)
            queue_line(tour, &tour->waiting, line, LINE_IS_WAITING);
        examine_waiting_lines(tour);
        tour_try_things(tour);
    } while (tour->has_grown);
}

static void set_heights(Tour *tour, const Map *map)
{
    SectorState **views[] = {&tour->firsts, &tour->lowest, &tour->highest, &tour->widest};
    for (int view = 0; view < COUNT_OF(views); view++) {
        *views[view] = arena_new(&tour->arena, SectorState, map->level.sectors.count);
        for (int i = 0; i < map->level.sectors.count; i++)
            (*views[view])[i] = map->level.sectors.items[i].start;
    }
    tour->move_counts = arena_new(&tour->arena, int, map->level.sectors.count);
    tour->trial = arena_new(&tour->arena, Sim, 1);
    tour->trial->defs = tour->survey->defs;
    tour->trial->map = map;
    array_each (const Sector, sector, &map->level.sectors)
        array_push(&tour->trial->world.plays, (SectorPlay){{sector->floor_texture, sector->ceiling_texture}});
}

static void find_perches(Tour *tour, const Level *level)
{
    tour->perches = arena_new(&tour->arena, float, level->sectors.count);
    for (int i = 0; i < level->sectors.count; i++) tour->perches[i] = -INFINITY;
    IntArray under = {0};
    array_each (const Volume, volume, &level->volumes) {
        if (volume->fabric == NONE) continue;
        vec3s low = voxel_corner(volume->box.low), high = voxel_corner(volume->box.high);
        float reach = glm_max(high.x - low.x, high.y - low.y) / 2.0f - GRID_MARGIN;
        level_sectors_under(level, (Body){glms_vec3_center(low, high), reach, .shape = SHAPE_BOX}, &under);
        array_each (const int, sector, &under)
            tour->perches[*sector] = glm_max(tour->perches[*sector], high.z);
    }
    array_free(&under);
}

static void index_things(Tour *tour, const Map *map)
{
    tour->thing_areas = arena_new(&tour->arena, int, map->things.count);
    for (int i = 0; i < map->things.count; i++) {
        tour->thing_areas[i] = areas_at(tour->areas, v3_xy(map->things.items[i].position));
        array_push(&tour->things_by_area, (Tagged){tour->thing_areas[i], i});
    }
    array_each (const int, trigger, &map->machinery.death_triggers)
        array_push(&tour->triggers_by_group,
                   (Tagged){map->machinery.triggers.items[*trigger].group, *trigger});
    tag_index_finish(&tour->things_by_area);
    tag_index_finish(&tour->triggers_by_group);
}

void tour_begin(Tour *tour, const Survey *survey, const Areas *areas, const Thing *start, int skill,
                uint64_t items)
{
    const Map *map = survey->map;
    *tour = (Tour){survey, areas, skill, .items = items, .spawned = kinds_new(survey->defs)};
    Arena *arena = &tour->arena;
    tour->is_visited = arena_new(arena, bool, areas->storey_count);
    tour->storey_marks = arena_new(arena, int, areas->storey_count);
    tour->triggers = arena_new(arena, TourTrigger, map->machinery.triggers.count);
    tour->line_states = arena_new(arena, unsigned char, map->level.lines.count);
    tour->line_marks = arena_new(arena, int, map->level.lines.count);
    tour->air_holds = arena_new(arena, unsigned char, areas->list.count);
    tour->air.parents = arena_new(arena, int, areas->list.count);
    for (int i = 0; i < areas->list.count; i++) tour->air.parents[i] = i;
    index_things(tour, map);
    set_heights(tour, map);
    find_perches(tour, &map->level);

    stride_begin(&tour->stride, survey->defs, &survey->defs->actors.items[survey->player]);
    kinds_add_offspring(&tour->spawned, survey->defs, survey->player);
    kinds_add(&tour->spawned, survey->map->def->has_floor ? survey->map->def->floor.boss.index : NONE);
    tour_arrive(tour, start->position);
    walk_on(tour);
}

bool tour_leap_on(Tour *tour)
{
    while (tour->takeoffs.count > 0) {
        int line = take_line(tour, &tour->takeoffs, LINE_IS_TAKEOFF);
        for (int side = FRONT; side <= BACK; side++) tour_leap(tour, line, side);
        examine_waiting_lines(tour);
    }
    if (!tour->has_grown) return false;
    walk_on(tour);
    return true;
}

void tour_free(Tour *tour)
{
    tour->trial->world.sectors.items = NULL; /* it only borrowed them */
    sim_free(tour->trial);
    kinds_free(&tour->spawned);
    array_free(&tour->waiting);
    array_free(&tour->takeoffs);
    array_free(&tour->new_areas);
    array_free(&tour->things_by_area);
    array_free(&tour->triggers_by_group);
    array_free(&tour->near);
    arena_free(&tour->arena);
}
