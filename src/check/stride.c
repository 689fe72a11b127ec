/* What a player's body can do, by its definition and the weapons that it holds. */
#include "check/tour.h"

/* Less than the game's own, so that rounding never shuts a gap. */
static const float SQUEEZE = 0.9f;
static const float LEAST_GRAVITY = 1e-3f;

static float own_speed(const PhysicsDef *physics)
{
    float sideways = physics->has_fast_diagonals ? glms_vec2_norm(v2(1.0f, physics->side_speed))
                                                 : glm_max(physics->side_speed, 1.0f);
    return glm_max(glm_max(physics->run_speed, physics->walk_speed) * sideways, physics->slide_speed);
}

static float own_rise(const Defs *defs, const PhysicsDef *physics)
{
    return physics->is_flying ? INFINITY : defs->config.allows_jumping ? physics->jump_speed : 0.0f;
}

static const BlastDef *blast_of(const Defs *defs, const WeaponDef *weapon)
{
    if (weapon->projectiles.count <= 0) return &weapon->blast;
    int burst = defs->actors.items[weapon->projectiles.actor.index].death.weapon.index;
    return burst == NONE ? &weapon->blast : &defs->weapons.items[burst].blast;
}

static void add_throw(Stride *stride, const Defs *defs, const ActorDef *player, int index)
{
    if (index == NONE) return;
    const WeaponDef *weapon = &defs->weapons.items[index];
    const BlastDef *blast = blast_of(defs, weapon);
    bool throws = blast->lift > 0.0f && !blast->spares_friends;
    float push = fabsf(weapon->push) + weapon->charge.speed;
    stride->rise = glm_max(stride->rise, own_rise(defs, &player->physics) + fabsf(weapon->push) +
                                             weapon->charge.lift + (throws ? blast->lift : 0.0f));
    stride->speed =
        glm_max(stride->speed, own_speed(&player->physics) + push + (throws ? blast->impulse : 0.0f));
}

bool stride_arm(Stride *stride, const Defs *defs, const ActorDef *player, int weapon)
{
    if (weapon == NONE) return false;
    Stride before = *stride;
    add_throw(stride, defs, player, weapon);
    add_throw(stride, defs, player, defs->weapons.items[weapon].alternate.index);
    return stride->rise > before.rise || stride->speed > before.speed;
}

void stride_begin(Stride *stride, const Defs *defs, const ActorDef *player)
{
    const PhysicsDef *physics = &player->physics;
    *stride =
        (Stride){player->collision.radius * SQUEEZE,
                 player->collision.height * (defs->config.allows_jumping ? physics->crouch_height : 1.0f),
                 physics->step_height,
                 player->use_range,
                 own_speed(physics),
                 own_rise(defs, physics),
                 glm_max(defs->config.gravity, LEAST_GRAVITY),
                 LINE_BLOCKS_BODIES | (physics->is_flying ? 0 : LINE_BLOCKS_WALKERS)};
    array_each (const InventoryItem, item, &player->inventory)
        if (item->is_owned) stride_arm(stride, defs, player, item->weapon.index);
    array_each (const SpellItem, spell, &player->spells)
        stride_arm(stride, defs, player, spell->weapon.index);
}
