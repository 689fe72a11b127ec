#include "game/flows.h"

#include "level/topology.h"
#include "level/trace.h"

/* A whole number of any likely texture, so that wrapping round does not show. */
static const float LONGEST_OFFSET = 240.0f;

static float wrap_offset(float offset)
{
    return fabsf(offset) < LONGEST_OFFSET
               ? offset
               : offset - LONGEST_OFFSET * (float)int_floor(offset / LONGEST_OFFSET);
}

void flows_advance(Sim *sim)
{
    for (int i = 0; i < sim->world.scrolls.count; i++) {
        const Scroller *scroller = &sim->map->machinery.scrollers.items[i];
        Scroll *scroll = &sim->world.scrolls.items[i];
        if (scroller->drive == DRIVE_STEADY) {
            scroll->velocity = scroller->velocity;
        } else {
            /* A change of one Doom unit is worth one Doom tic of the steady velocity. */
            SectorState now = sim->world.sectors.items[scroller->control],
                        start = sim->map->level.sectors.items[scroller->control].start;
            float height = (now.floor + now.ceiling - start.floor - start.ceiling) * DOOM_UNITS_PER_TILE;
            float rate = scroller->drive == DRIVE_ACCELERATION
                             ? height
                             : (height - scroll->height) * TICK_RATE / DOOM_TICS_PER_SECOND;
            scroll->velocity = glms_vec2_scale(scroller->velocity, rate);
            scroll->height = height;
        }
        vec2s offset = v2_along(scroll->offset, scroll->velocity, TICK_SECONDS);
        scroll->offset = v2(wrap_offset(offset.x), wrap_offset(offset.y));
    }
}

static void add_sector_flows(const Sim *sim, const Actor *actor, int sector, Flow *flow)
{
    const Machinery *machinery = &sim->map->machinery;
    const SectorRules *rules = &machinery->sectors.items[sector];
    bool is_on_floor = actor->position.z <= sim->world.sectors.items[sector].floor;
    if (is_on_floor && rules->grip != 1.0f) flow->grip = rules->grip, flow->pace = rules->pace;

    for (int i = rules->first_scroller; i != NONE; i = machinery->scrollers.items[i].next) {
        ScrollKind kind = machinery->scrollers.items[i].kind;
        vec2s velocity = sim->world.scrolls.items[i].velocity;
        if (kind == SCROLL_CARRY && is_on_floor) flow->carry = glms_vec2_add(flow->carry, velocity);
        if (!actor->player || sector != actor->sector) continue;
        if (kind == SCROLL_WIND)
            flow->force = v2_along(flow->force, velocity, actor_is(actor, ACTOR_GROUNDED) ? 0.5f : 1.0f);
        if (kind == SCROLL_CURRENT && is_on_floor) flow->force = glms_vec2_add(flow->force, velocity);
    }
}

static void add_pushes(const Sim *sim, const Actor *actor, const ActorDef *def, Flow *flow)
{
    array_each (const int, index, &sim->map->machinery.pushers) {
        const Scroller *pusher = &sim->map->machinery.scrollers.items[*index];
        vec2s away = glms_vec2_sub(v3_xy(actor->position), pusher->centre);
        vec3s eye = actor_eye(actor, def);
        float fade = 1.0f - glms_vec2_norm(away) / pusher->velocity.y;
        if (fade > 0.0f && level_sees(sim_terrain(sim), eye, v2_with_z(pusher->centre, eye.z)))
            flow->force = v2_along(flow->force, glms_vec2_normalize(away), pusher->velocity.x * fade);
    }
}

Flow flows_at(Sim *sim, const Actor *actor, const ActorDef *def)
{
    Flow flow = {.grip = 1.0f, .pace = 1.0f};
    if (actor->sector == NONE) return flow;
    if (!actor->player && !def->is_doll) {
        add_sector_flows(sim, actor, actor->sector, &flow);
        return flow;
    }
    /* Maps time their dolls by conveyors that must carry them across any sliver of still floor. */
    level_sectors_under(&sim->map->level, actor_body(actor, def), &sim->sectors);
    array_each (const int, sector, &sim->sectors) add_sector_flows(sim, actor, *sector, &flow);
    if (actor->player) add_pushes(sim, actor, def, &flow);
    return flow;
}
