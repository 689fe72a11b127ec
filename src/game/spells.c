#include "game/spells.h"

#include "game/noise.h"
#include "game/rising_walls.h"
#include "game/upgrades.h"

const WeaponDef *spells_known(const Sim *sim, const Player *player, int place)
{
    const ActorDef *def = actor_def(sim->defs, &sim->world.actors.items[player->actor.slot]);
    if (place >= def->spells.count) return NULL;
    const SpellItem *spell = &def->spells.items[place];
    bool is_learnt = spell->needs.index == NONE || player->loadout.items[spell->needs.index] > 0;
    return is_learnt && spell->weapon.index != NONE
               ? upgrades_spell(sim->defs, &player->loadout, spell->weapon.index)
               : NULL;
}

int spells_cooldown_ticks(const Sim *sim, const Player *player, int place)
{
    const ActorDef *def = actor_def(sim->defs, &sim->world.actors.items[player->actor.slot]);
    return ticks_in(
        spells_known(sim, player, place)->refire_time *
        upgrades_cooldown_scale(sim->defs, &player->loadout, def->spells.items[place].weapon.index));
}

void spells_cast(Sim *sim, Player *player, Actor *actor, int place)
{
    const WeaponDef *spell = spells_known(sim, player, place);
    if (!spell || sim->world.tick < player->spell_ticks[place] || sim->world.tick < actor->rest_tick) return;
    Strike strike = strike_by(sim, actor, spell);
    strike.is_spell = true;
    strike.link = LINK_SPELL;
    if (spell->summons.choices.count > 0 && !strike_can_summon(sim, &strike)) return;
    if (spell->has_wall && !rising_wall_has_ground(sim, &strike)) return;
    player->spell_ticks[place] = sim->world.tick + spells_cooldown_ticks(sim, player, place);
    if (spell->is_loud) noise_make(sim, actor);
    strike_land(sim, &strike);
}
