#include "bots/prizes.h"

#include "game/descent.h"
#include "game/guns.h"
#include "game/lockdown.h"
#include "game/offers.h"
#include "level/grid.h"

static const float OFFER_WORTH = 30.0f, LEAST_GAIN = 1.04f, TAKING_RANGE = 1.0f, FIT_TO_DARE = 0.85f;
/* A usual foe at the usual distance, and the share of the shots that miss it which hit something else. */
static const float FOE_DEGREES = 9.0f, FOE_DISTANCE = 9.0f, STRAY_SHARE = 0.04f;

static float hooks_gain(const Hooks *hooks)
{
    static const float by_event[] = {[HOOK_HIT] = 0.2f,
                                     [HOOK_KILL] = 0.15f,
                                     [HOOK_HURT] = 0.1f,
                                     [HOOK_LAND] = 0.02f,
                                     [HOOK_CLEAR] = 0.15f};
    float gain = 1.0f;
    array_each (const HookDef, hook, hooks)
        gain += by_event[hook->on] * (hook->needs.index != NONE ? 0.4f : 1.0f) *
                (hook->gift.health + hook->gift.armor > 0.0f ? 2.0f : 1.0f);
    return gain;
}

/* The damage a second that would tell, with a guess at what hooks add. */
static float strength_of(const Self *self, const Loadout *loadout)
{
    const Defs *defs = self->sim->defs;
    const WeaponDef *frame = guns_find(defs, self->def);
    float strength = 1.0f;
    for (int item = 0; item < defs->items.count; item++)
        strength *= 1.0f + (hooks_gain(&defs->items.items[item].hooks) - 1.0f) *
                               sqrtf((float)int_max(loadout->items[item], 0));
    if (!frame) return strength;

    WeaponDef gun = guns_compose(defs, frame, loadout);
    GunFigures figures = guns_figures(defs, &gun);
    float on_target = glm_clamp((FOE_DEGREES + gun.aim_cone) / (figures.cone + 1e-3f),
                                (float)gun.burst_count / (float)int_max(figures.shots, 1), 1.0f);
    strength *= gun_figures_output(figures) * glm_lerp(on_target, 1.0f, STRAY_SHARE) *
                glm_min(figures.reach / FOE_DISTANCE, 1.0f) *
                (1.0f + 0.1f * (float)int_min(gun.ray_pierce + gun.ray_jumps, 2)) /
                (1.0f + 0.04f * fabsf(gun.push));
    for (GunSlot slot = 0; slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(defs, frame, loadout, slot);
        if (mod) strength *= hooks_gain(&mod->hooks);
    }
    return strength;
}

static float strength_with(const Self *self, const Actor *offer)
{
    const Defs *defs = self->sim->defs;
    Loadout loadout = offers_preview(defs, &self->player->loadout, &actor_def(defs, offer)->pickup);
    return strength_of(self, &loadout);
}

float prizes_worth(const Self *self, const Actor *offer)
{
    if (self->player->seat.is_bot) return 0.0f;
    float strength = strength_with(self, offer);
    if (actor_def(self->sim->defs, offer)->pickup.gun_mod.index != NONE)
        return strength > LEAST_GAIN * strength_of(self, &self->player->loadout) ? OFFER_WORTH : 0.0f;
    array_each (const Actor, rival, &self->sim->world.actors)
        if (offers_are_rivals(self->sim, offer, rival) && strength_with(self, rival) > strength) return 0.0f;
    return OFFER_WORTH;
}

bool prizes_take(const Self *self, const Actor *offer, Intent *intent)
{
    if (self_distance_to(self, offer->position) > TAKING_RANGE) return false;
    intent->look = glms_vec3_sub(actor_chest(self->sim->defs, offer), self_eye(self));
    intent->is_look_needed = true;
    intent->velocity = v2(0, 0);
    if (offers_faced_by(self->sim, self->actor) == offer && !(self->player->spent_buttons & BUTTON_USE))
        intent->buttons |= BUTTON_USE;
    return true;
}

static vec3s heart_of(const Sim *sim, const Chamber *chamber)
{
    int sector = level_sector_at(&sim->map->level, chamber->heart);
    return v2_with_z(chamber->heart, sector == NONE ? 0.0f : sim->world.sectors.items[sector].floor);
}

static const Chamber *find_dare(const Self *self)
{
    const Chamber *dare = NULL;
    array_each (const Chamber, chamber, &self->sim->map->chambers) {
        if (!chamber_locks(chamber) || lockdown_is_cleared(self->sim, chamber)) continue;
        if (chamber->is_required) return NULL;
        dare = chamber;
    }
    return self->actor->health >= FIT_TO_DARE * self->def->health ? dare : NULL;
}

bool prizes_find_fight(const Self *self, vec3s *place)
{
    const Sim *sim = self->sim;
    if (!descent_is_on(sim)) return false;
    const Chamber *arena = lockdown_arena(sim), *goal = arena ? arena : find_dare(self);
    if (!goal && chambers_goal(&sim->map->chambers)->role == ROOM_LAIR)
        goal = chambers_goal(&sim->map->chambers);
    if (!goal) return false;
    *place = heart_of(sim, goal);
    float nearest = INFINITY;
    array_each (const Actor, actor, &sim->world.actors)
        if (arena && lockdown_awaits(sim, arena, actor) && self_distance_to(self, actor->position) < nearest)
            *place = actor->position, nearest = self_distance_to(self, actor->position);
    return true;
}
