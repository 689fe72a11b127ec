#include "game/teleport.h"

#include "collide/sweep.h"
#include "game/life.h"
#include "level/grid.h"

static const float CRUSHING_DAMAGE = 10000.0f, EFFECT_AHEAD = 0.3f;

/* Where an actor comes out, and the turn that it makes, as a heading. */
typedef struct {
    vec2s position, turn;
    float height;     /* above the floor */
    float floor_near; /* picks the storey */
} Landing;

bool teleport_clear_space(Sim *sim, Body body, const Actor *arriving, bool kills)
{
    /* Teleports are rare, and others may have happened this tick, so the crowd's index is not used. */
    bool is_clear = true;
    array_each (Actor, other, &sim->world.actors) {
        if (other == arriving || !actor_is(other, ACTOR_ALIVE) || actor_is(other, ACTOR_FIRED)) continue;
        const ActorDef *def = actor_def(sim->defs, other);
        Body other_body = actor_body(other, def);
        if (!def->is_shootable || !def->collision.with_actors || !body_heights_overlap(body, other_body) ||
            overlap_body(body, other_body).depth <= 0.0f)
            continue;
        is_clear = false;
        if (kills)
            life_hurt(sim, other,
                      (Blow){CRUSHING_DAMAGE,
                             .attacker = arriving ? world_id_of(&sim->world, arriving) : (ActorId){0}});
    }
    return is_clear || kills;
}

static vec2s direction_of(Segment segment)
{
    return glms_vec2_normalize(glms_vec2_sub(segment.end, segment.start));
}

static Segment reversed_if(bool is_reversed, Segment segment)
{
    return is_reversed ? (Segment){segment.end, segment.start} : segment;
}

/* The line that was crossed, turned so that the actor came from its right. */
static Segment entry_of(const Sim *sim, Firing firing)
{
    return reversed_if(firing.side == BACK, sim->map->machinery.lines.items[firing.line].whole);
}

static int tag_of(const Sim *sim, Firing firing)
{
    return sim->map->machinery.triggers.items[firing.trigger].tag;
}

static vec2s turn_between(vec2s from, vec2s to)
{
    return trig_rotate(to, v2(from.x, -from.y));
}

static bool land_at_spot(const Sim *sim, const Actor *actor, const TeleportDef *teleport, Firing firing,
                         Landing *landing)
{
    const Thing *spot = map_find_spot(sim->map, teleport->spot.index, tag_of(sim, firing));
    if (!spot) return false;
    bool keeps_moving = teleport->arrival == ARRIVAL_MOVING && firing.line != NONE;
    vec2s way_in = keeps_moving ? v2_left(direction_of(entry_of(sim, firing))) : actor->facing;
    landing->position = v3_xy(spot->position);
    landing->turn = turn_between(way_in, trig_heading(spot->yaw));
    if (!keeps_moving) landing->height = 0.0f;
    landing->floor_near = spot->position.z;
    return true;
}

/* Another piece of the line that was crossed will not do. */
static const LineRules *find_exit_line(const Sim *sim, Firing firing)
{
    const LineRules *lines = sim->map->machinery.lines.items;
    Segment entry = lines[firing.line].whole;
    for (int i = 0; i < sim->map->level.lines.count; i++)
        if (lines[i].tag == tag_of(sim, firing) && sim->map->level.lines.items[i].sectors[BACK] != NONE &&
            !(glms_vec2_eqv(lines[i].whole.start, entry.start) &&
              glms_vec2_eqv(lines[i].whole.end, entry.end)))
            return &lines[i];
    return NULL;
}

static bool land_at_line(const Sim *sim, const Actor *actor, const TeleportDef *teleport, Firing firing,
                         Landing *landing)
{
    const LineRules *twin = firing.line == NONE ? NULL : find_exit_line(sim, firing);
    if (!twin) return false;

    Segment entry = entry_of(sim, firing);
    Segment exit = reversed_if((teleport->arrival == ARRIVAL_AT_LINE) == (firing.side == FRONT), twin->whole);
    vec2s along = direction_of(entry), exit_along = direction_of(exit);
    vec2s offset = glms_vec2_sub(v3_xy(actor->position), entry.start);
    float fraction = glm_clamp_zo(glms_vec2_dot(offset, along) / glms_vec2_distance(entry.start, entry.end));
    float past = glm_max(glms_vec2_cross(along, offset), GRID_MARGIN);
    landing->position = v2_along(glms_vec2_lerp(exit.start, exit.end, fraction), v2_left(exit_along), past);
    landing->turn = turn_between(along, exit_along);
    landing->floor_near = actor->position.z;
    return true;
}

static void show_effect(Sim *sim, const TeleportDef *teleport, vec3s position)
{
    life_spawn_soon(sim, (Spawn){.def = teleport->effect.index, .position = position});
}

bool teleport_send(Sim *sim, Actor *actor, const TeleportDef *teleport, Firing firing)
{
    if (!actor_is(actor, ACTOR_ALIVE) || actor_is(actor, ACTOR_TELEPORTED) || actor->sector == NONE)
        return false;
    Terrain terrain = sim_terrain(sim);
    Landing landing = {.height = actor_is(actor, ACTOR_GROUNDED)
                                     ? 0.0f
                                     : actor->position.z -
                                           terrain_gap(terrain, actor->sector, actor->position.z).floor};
    if (!(teleport->arrival >= ARRIVAL_AT_LINE ? land_at_line : land_at_spot)(sim, actor, teleport, firing,
                                                                              &landing))
        return false;
    int sector = level_sector_at(terrain.level, landing.position);
    if (sector == NONE) return false;

    const ActorDef *def = actor_def(sim->defs, actor);
    Body body = actor_body(actor, def);
    body.base =
        v2_with_z(landing.position,
                  terrain_gap(terrain, sector, landing.floor_near + GRID_MARGIN).floor + landing.height);
    if (!teleport_clear_space(sim, body, actor, actor->player || def->is_doll)) return false;

    show_effect(sim, teleport, actor->position);
    actor->facing = glms_vec2_normalize(trig_rotate(actor->facing, landing.turn));
    actor->velocity = teleport->arrival == ARRIVAL_AT_SPOT
                          ? v3(0, 0, 0)
                          : v2_with_z(trig_rotate(v3_xy(actor->velocity), landing.turn), actor->velocity.z);
    actor->position = body.base;
    actor->previous =
        v2_with_z(v2_along(landing.position, v3_xy(actor->velocity), -TICK_SECONDS), body.base.z);
    actor->sector = sector;
    actor->ceiling = terrain_gap(terrain, sector, body.base.z).ceiling;
    actor->rest_tick = int_max(actor->rest_tick, sim->world.tick + ticks_in(teleport->pause));
    actor_set(actor, ACTOR_TELEPORTED, true);
    show_effect(sim, teleport, v3_along(body.base, v2_with_z(actor->facing, 0), EFFECT_AHEAD));
    return true;
}
