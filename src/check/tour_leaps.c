/* A run, or a jump, off an edge and across lower ground. The flight may bend, and its length to a line is
 * taken to be the shortest distance there. */
#include "check/tour.h"

static const float LONGEST_LEAP = 32.0f;

typedef struct {
    Tour *tour;
    float z;       /* of the floor that it leaves */
    float lead;    /* the distance that costs no height */
    float deepest; /* of the floors that it has flown over */
} Leap;

/* The highest that the feet can be, that far out. */
static float height_at(const Leap *leap, float distance)
{
    const Stride *stride = &leap->tour->stride;
    float falling = glm_max((distance - leap->lead) / stride->speed - stride->rise / stride->gravity, 0.0f);
    return leap->z + stride_jump(stride) - stride->gravity * falling * falling / 2.0f;
}

static float length_of(const Leap *leap)
{
    const Stride *stride = &leap->tour->stride;
    float fall = leap->z + stride_jump(stride) + stride->step - leap->deepest;
    float seconds = stride->rise / stride->gravity + sqrtf(2.0f * glm_max(fall, 0.0f) / stride->gravity);
    return glm_min(leap->lead + stride->speed * seconds, LONGEST_LEAP);
}

/* Returns whether it flies on over a storey that it had not come to. */
static bool fly_across(Leap *leap, int line, int side, int storey, float z)
{
    Tour *tour = leap->tour;
    int beyond = areas_beside(tour->areas, line, !side);
    bool flies_on = false;
    unsigned entered = tour_cross(tour, line, side, storey, z + tour->stride.step);
    for (int i = 0; entered != 0; i++, entered >>= 1) {
        int *mark = &tour->storey_marks[tour_storey(tour, beyond, i)];
        float floor = tour_gap(tour, tour->widest, beyond, i).floor;
        if (!(entered & 1) || floor >= glm_min(z, leap->z) || *mark == tour->mark) continue;
        *mark = tour->mark;
        leap->deepest = glm_min(leap->deepest, floor);
        flies_on = true;
    }
    return flies_on;
}

static bool fly_on(Leap *leap)
{
    Tour *tour = leap->tour;
    bool has_gone_further = false;
    array_each (const NearLine, near, &tour->near)
        for (int side = FRONT; side <= BACK; side++) {
            int area = areas_beside(tour->areas, near->line, side);
            for (int storey = 0; area != NONE && storey < areas_storeys(tour->areas, area); storey++)
                if (tour->storey_marks[tour_storey(tour, area, storey)] == tour->mark)
                    has_gone_further |=
                        fly_across(leap, near->line, side, storey, height_at(leap, near->distance));
        }
    return has_gone_further;
}

static void leap_from(Tour *tour, int line, int side, int storey)
{
    const ActorDef *player = &tour->survey->defs->actors.items[tour->survey->player];
    /* The footprint overhangs both edges, by its diagonal at most. */
    Leap leap = {tour, tour_foothold(tour, areas_beside(tour->areas, line, side), storey),
                 3.0f * player->collision.radius + tour->stride.speed * player->physics.ledge_time, INFINITY};
    tour->mark++;
    if (!fly_across(&leap, line, side, storey, height_at(&leap, 0.0f))) return;

    /* Each deeper floor that it comes to lets it fly further. */
    for (float length = 0.0f; length_of(&leap) > length;) {
        length = length_of(&leap);
        tour_look_round(tour, tour->areas->level->lines.items[line].segment, length);
        fly_across(&leap, line, side, storey, height_at(&leap, 0.0f));
        while (fly_on(&leap)) continue;
    }
}

void tour_leap(Tour *tour, int line, int side)
{
    int area = areas_beside(tour->areas, line, side);
    if (tour->stride.speed <= 0.0f || isinf(tour->stride.rise)) return;
    for (int storey = 0; storey < areas_storeys(tour->areas, area); storey++)
        if (tour->is_visited[tour_storey(tour, area, storey)]) leap_from(tour, line, side, storey);
}
