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

static vec2s direction_of(const Level *level, int line)
{
    Segment segment = level->lines.items[line].segment;
    return glms_vec2_normalize(glms_vec2_sub(segment.end, segment.start));
}

static vec2s turn_between(vec2s from, vec2s to)
{
    return trig_rotate(to, v2(from.x, -from.y));
}

static const Thing *find_spot(const Sim *sim, const TeleportDef *teleport, int tag)
{
    const Thing *in_sector = NULL;
    array_each (const Thing, thing, &sim->map->things) {
        if (thing->actor != teleport->spot.index) continue;
        if (thing->group == tag) return thing;
        int sector = level_sector_at(&sim->map->level, v3_xy(thing->position));
        if (!in_sector && sector != NONE && sim->map->machinery.sectors.items[sector].tag == tag)
            in_sector = thing;
    }
    return in_sector;
}

static bool land_at_spot(const Sim *sim, const Actor *actor, const TeleportDef *teleport, int tag, int line,
                         Landing *landing)
{
    const Thing *spot = find_spot(sim, teleport, tag);
    if (!spot) return false;
    bool keeps_moving = teleport->arrival == ARRIVAL_MOVING && line != NONE;
    vec2s way_in = keeps_moving ? v2_left(direction_of(&sim->map->level, line)) : actor->facing;
    landing->position = v3_xy(spot->position);
    landing->turn = turn_between(way_in, trig_heading(spot->yaw));
    if (!keeps_moving) landing->height = 0.0f;
    landing->floor_near = spot->position.z;
    return true;
}

static bool land_at_line(const Sim *sim, const Actor *actor, const TeleportDef *teleport, int tag, int from,
                         Landing *landing)
{
    const Level *level = &sim->map->level;
    int to = 0;
    while (to < level->lines.count && (to == from || sim->map->machinery.lines.items[to].tag != tag ||
                                       level->lines.items[to].sectors[BACK] == NONE))
        to++;
    if (from == NONE || to == level->lines.count) return false;

    Segment entry = level->lines.items[from].segment, exit = level->lines.items[to].segment;
    if (teleport->arrival == ARRIVAL_AT_LINE) exit = (Segment){exit.end, exit.start};
    vec2s along = direction_of(level, from), offset = glms_vec2_sub(v3_xy(actor->position), entry.start);
    vec2s exit_along = glms_vec2_normalize(glms_vec2_sub(exit.end, exit.start));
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

bool teleport_send(Sim *sim, Actor *actor, const TeleportDef *teleport, int tag, int line)
{
    if (!actor_is(actor, ACTOR_ALIVE) || actor_is(actor, ACTOR_TELEPORTED) || actor->sector == NONE)
        return false;
    Terrain terrain = sim_terrain(sim);
    Landing landing = {.height = actor_is(actor, ACTOR_GROUNDED)
                                     ? 0.0f
                                     : actor->position.z -
                                           terrain_gap(terrain, actor->sector, actor->position.z).floor};
    if (!(teleport->arrival >= ARRIVAL_AT_LINE ? land_at_line : land_at_spot)(sim, actor, teleport, tag, line,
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
