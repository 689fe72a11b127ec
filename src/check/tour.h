/* tour.h: everywhere that a player might get to in a map, and all that the player might do there.
 *
 * It errs only towards hope, so what it does not reach cannot be reached. A floor or a ceiling counts as
 * being at every height that it has been sent to, whichever suits. Nothing shuts, hurts or runs out, and no
 * actor is in the way. So all that it knows only grows, and it goes over the map until a sweep adds nothing.
 */
#pragma once
#include "check/areas.h"
#include "check/survey.h"
#include "game/sim.h"
#include "level/topology.h"
#include "maps/regions.h"

/* What the player's body can do, at its very best. */
typedef struct {
    float radius, height, step, use_range;
    float speed, rise; /* as it leaves the ground: along, and upwards */
    float gravity;
    unsigned blocked_by; /* LineFlags */
} Stride;

/* What an airspace holds: that is, areas which a shot or a flier could pass between. */
enum { AIR_PLAYER = 1 << 0, AIR_MONSTER = 1 << 1, AIR_CRUSHER = 1 << 2 };

typedef struct {
    int line;
    float distance;
} NearLine;

typedef struct {
    bool has_fired;
    bool is_spent; /* doing it again would move its targets further than the game does */
    int sweep;     /* in which it was last done for a player */
    int monsters_sweep;
} TourTrigger;

typedef struct {
    const Survey *survey;
    const Areas *areas;
    int skill;
    Stride stride;
    uint64_t items;
    bool *is_visited;      /* per storey of an area */
    TourTrigger *triggers; /* per trigger */

    /* Per sector. `widest` has the lowest floor under the highest ceiling. */
    SectorState *firsts, *lowest, *highest, *widest;
    int *move_counts;
    float *perches; /* the top of the breakable walls there, which can be climbed or carved into steps */
    Sim *trial;     /* on which the game's own actions run */

    Regions air;
    unsigned char *air_holds; /* per area that is the root of an airspace */
    int *thing_areas;         /* per thing */
    TagIndex things_by_area, triggers_by_group;
    Kinds spawned; /* by the things that the player can get at */

    int sweep;
    bool has_grown;
    IntArray waiting, takeoffs; /* lines */
    IntArray new_areas;
    unsigned char *line_states; /* per line */
    ARRAY(NearLine) near;       /* see tour_look_round */
    int *line_marks, *storey_marks, mark;
    Arena arena;
} Tour;

/* Goes as far as it can from the start, with those items in hand. Leaps are dear to work out, so they are
 * left until asked for. */
void tour_begin(Tour *tour, const Survey *survey, const Areas *areas, const Thing *start, int skill,
                uint64_t items);
/* Tries every leap, and walks on from where they lead. Returns whether that added anything. */
bool tour_leap_on(Tour *tour);
void tour_free(Tour *tour);

/* Whether the player gets onto the sector's own floor. */
bool tour_has_stood_in(const Tour *tour, int sector);

/* The rest is for the tour's own files. */

static inline Terrain tour_terrain(const Tour *tour, const SectorState *sectors)
{
    return (Terrain){&tour->survey->map->level, sectors};
}

static inline Gap tour_gap(const Tour *tour, const SectorState *sectors, int area, int storey)
{
    return terrain_storey_gap(tour_terrain(tour, sectors), tour->areas->list.items[area].sector, storey);
}

static inline int tour_storey(const Tour *tour, int area, int storey)
{
    return tour->areas->list.items[area].first_storey + storey;
}

static inline unsigned char *tour_air(const Tour *tour, int area)
{
    return &tour->air_holds[regions_root(&tour->air, area)];
}

/* How far above the floor the feet can get. */
static inline float stride_jump(const Stride *stride)
{
    return stride->rise * stride->rise / (2.0f * stride->gravity);
}

/* The highest that the player can stand in a storey. */
float tour_foothold(const Tour *tour, int area, int storey);
/* The highest floor of an area that the player has stood on; -INFINITY for none. */
float tour_top_foothold(const Tour *tour, int area);
void tour_arrive(Tour *tour, vec3s position);
void tour_add_to_air(Tour *tour, int area, unsigned holds);
void tour_join_air(Tour *tour, int area, int other);
void tour_recheck_sector(Tour *tour, int sector);
/* Crosses from a storey on one side of the line into each on the other whose floor is no higher than `z`.
 * Returns a bit for each of those. */
unsigned tour_cross(Tour *tour, int line, int side, int storey, float z);
/* Sets `near` to the lines within reach of a segment, and takes a new `mark`. */
void tour_look_round(Tour *tour, Segment segment, float reach);

/* From one side of a line, over the edge that it makes. */
void tour_leap(Tour *tour, int line, int side);

/* Sets off the line's triggers for a player who crosses it, between those heights. */
void tour_trip(Tour *tour, int line, int side, Range heights);
/* Sets off those that can be used, bumped or shot from that side, and those that monsters can get at. */
void tour_try_line(Tour *tour, int line, int side);
/* Takes what can be taken, and sets off the triggers that wait for the start or for deaths. */
void tour_try_things(Tour *tour);
/* The same for only the things in `new_areas`, which it empties, and their groups. */
void tour_try_new_things(Tour *tour);

typedef enum { DONE_BY_PLAYER, DONE_BY_MONSTER, DONE_BY_NOBODY } Doer;
void tour_fire(Tour *tour, Firing firing, Doer doer);

void stride_begin(Stride *stride, const Defs *defs, const ActorDef *player);
/* Adds the throw of a blast jump, or of a recoil. Returns whether that is more than it had. */
bool stride_arm(Stride *stride, const Defs *defs, const ActorDef *player, int weapon);
