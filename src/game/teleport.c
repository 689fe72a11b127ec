#include "game/teleport.h"

#include "collide/sweep.h"
#include "game/life.h"
#include "level/grid.h"
#include "maps/landing.h"

static const float CRUSHING_DAMAGE = 10000.0f, EFFECT_AHEAD = 0.3f;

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

static void show_effect(Sim *sim, const TeleportDef *teleport, vec3s position)
{
    life_spawn_soon(sim, (Spawn){.def = teleport->effect.index, .position = position});
}

bool teleport_send(Sim *sim, Actor *actor, const TeleportDef *teleport, Firing firing)
{
    if (!actor_is(actor, ACTOR_ALIVE) || actor_is(actor, ACTOR_TELEPORTED) || actor->sector == NONE)
        return false;
    Terrain terrain = sim_terrain(sim);
    Landing landing;
    if (!landing_find(sim->map, teleport, sim->map->machinery.triggers.items[firing.trigger].tag,
                      (Traveller){actor->position, actor->facing, firing.line, firing.side}, &landing))
        return false;
    float height = landing.keeps_height && !actor_is(actor, ACTOR_GROUNDED)
                       ? actor->position.z - terrain_gap(terrain, actor->sector, actor->position.z).floor
                       : 0.0f;
    int sector = level_sector_at(terrain.level, landing.position);
    if (sector == NONE) return false;

    const ActorDef *def = actor_def(sim->defs, actor);
    Body body = actor_body(actor, def);
    body.base = v2_with_z(landing.position,
                          terrain_gap(terrain, sector, landing.floor_near + GRID_MARGIN).floor + height);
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
