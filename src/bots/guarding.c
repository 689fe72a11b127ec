#include "bots/guarding.h"

#include "game/upgrades.h"
#include "game/waves.h"

static const float POST_DISTANCE = 1.8f;

vec3s guarding_post(const Self *self)
{
    const Actor *ward = waves_ward(self->sim);
    const Thing *gate = waves_open_gate(self->sim, 0);
    vec3s danger = gate ? gate->position : self->actor->position;
    float least = INFINITY;
    array_each (const Actor, actor, &self->sim->world.actors) {
        float distance = glms_vec3_distance(actor->position, ward->position);
        if (actor_is(actor, ACTOR_ALIVE) && actor_is(actor, ACTOR_COUNTED) && distance < least)
            least = distance, danger = actor->position;
    }
    /* Several keep a little apart. */
    vec2s way = trig_rotate(glms_vec2_normalize(v3_xy(glms_vec3_sub(danger, ward->position))),
                            trig_heading(40.0f * (float)self->index));
    return v3_along(ward->position, v2_with_z(way, 0), POST_DISTANCE);
}

static float worth_of(const Self *self, const UpgradeDef *upgrade)
{
    const Defs *defs = self->sim->defs;
    const Actor *ward = waves_ward(self->sim);
    float damage = ward ? 1.0f - ward->health / actor_def(defs, ward)->health : 0.0f;
    float worth = (upgrade->becomes.index != NONE ? 1.0f : 0.0f) + 3.0f * (1.0f - upgrade->cooldown);
    if (upgrade->spell.index != NONE && defs->weapons.items[upgrade->spell.index].has_wall) worth /= 4.0f;
    return worth + 4.0f * glm_min(upgrade->mending, damage) * damage * 2.0f +
           upgrade->health / glm_max(self->actor->health, 1.0f);
}

uint8_t guarding_choose_upgrade(Memory *memory, const Self *self)
{
    int best = 0;
    float most = -INFINITY;
    for (int i = 0; i < upgrades_count_offers(self->player); i++) {
        float worth = worth_of(self, &self->sim->defs->upgrades.items[self->player->offers[i] - 1]) *
                      random_between(&memory->random, 0.8f, 1.2f);
        if (worth > most) most = worth, best = i;
    }
    return (uint8_t)(best + 1);
}
