#include "maps/landing.h"

#include "base/trig.h"
#include "level/grid.h"

static vec2s direction_of(Segment segment)
{
    return glms_vec2_normalize(glms_vec2_sub(segment.end, segment.start));
}

static Segment reversed_if(bool is_reversed, Segment segment)
{
    return is_reversed ? (Segment){segment.end, segment.start} : segment;
}

/* The line that was crossed, turned so that the traveller came from its right. */
static Segment entry_of(const Map *map, Traveller traveller)
{
    return reversed_if(traveller.side == BACK, map->machinery.lines.items[traveller.line].whole);
}

static vec2s turn_between(vec2s from, vec2s to)
{
    return trig_rotate(to, v2(from.x, -from.y));
}

static bool land_at_spot(const Map *map, const TeleportDef *teleport, int tag, Traveller traveller,
                         Landing *landing)
{
    const Thing *spot = map_find_spot(map, teleport->spot.index, tag);
    if (!spot) return false;
    bool keeps_moving = teleport->arrival == ARRIVAL_MOVING && traveller.line != NONE;
    vec2s way_in = keeps_moving ? v2_left(direction_of(entry_of(map, traveller))) : traveller.facing;
    *landing = (Landing){v3_xy(spot->position), turn_between(way_in, trig_heading(spot->yaw)),
                         spot->position.z, keeps_moving};
    return true;
}

/* Another piece of the line that was crossed will not do. */
static const LineRules *find_exit_line(const Map *map, int tag, int crossed)
{
    const LineRules *lines = map->machinery.lines.items;
    Segment entry = lines[crossed].whole;
    for (int i = 0; i < map->level.lines.count; i++)
        if (lines[i].tag == tag && map->level.lines.items[i].sectors[BACK] != NONE &&
            !(glms_vec2_eqv(lines[i].whole.start, entry.start) &&
              glms_vec2_eqv(lines[i].whole.end, entry.end)))
            return &lines[i];
    return NULL;
}

static bool land_at_line(const Map *map, const TeleportDef *teleport, int tag, Traveller traveller,
                         Landing *landing)
{
    const LineRules *twin = traveller.line == NONE ? NULL : find_exit_line(map, tag, traveller.line);
    if (!twin) return false;

    Segment entry = entry_of(map, traveller);
    Segment exit =
        reversed_if((teleport->arrival == ARRIVAL_AT_LINE) == (traveller.side == FRONT), twin->whole);
    vec2s along = direction_of(entry), exit_along = direction_of(exit);
    vec2s offset = glms_vec2_sub(v3_xy(traveller.position), entry.start);
    float fraction = glm_clamp_zo(glms_vec2_dot(offset, along) / glms_vec2_distance(entry.start, entry.end));
    float past = glm_max(glms_vec2_cross(along, offset), GRID_MARGIN);
    *landing = (Landing){v2_along(glms_vec2_lerp(exit.start, exit.end, fraction), v2_left(exit_along), past),
                         turn_between(along, exit_along), traveller.position.z, true};
    return true;
}

bool landing_find(const Map *map, const TeleportDef *teleport, int tag, Traveller traveller, Landing *landing)
{
    return (teleport->arrival >= ARRIVAL_AT_LINE ? land_at_line : land_at_spot)(map, teleport, tag, traveller,
                                                                                landing);
}
