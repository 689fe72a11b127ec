#include "bots/casting.h"

#include "bots/attacks.h"
#include "bots/watch.h"

static const float LEAST_ECONOMY = 0.5f, BADLY_HURT = 0.4f, SHIELD_ROOM = 2.5f;

static bool is_badly_hurt(const Self *self)
{
    return self->actor->health < BADLY_HURT * self->def->health;
}

/* Helpers are always welcome. Anything else is a shield, which is in the way unless it is needed. */
static bool wants_to_conjure(const Self *self, const WeaponDef *spell, const Actor *foe)
{
    int kind = spell->has_wall ? NONE : spell->summons.choices.items[0].actor.index;
    bool is_helper = kind != NONE && self->sim->defs->actors.items[kind].ai.is_enabled;
    bool is_under_fire = self->now - self->player->hurt_tick < TICK_RATE || actor_is(foe, ACTOR_ATTACKING);
    float room = SHIELD_ROOM * (spell->has_wall ? spell->wall.distance : spell->summons.distance);
    if (!is_helper && !(is_badly_hurt(self) && is_under_fire && self_distance_to(self, foe->position) > room))
        return false;
    /* It would go on trying a spell that has no room, so it tries only now and then. */
    return (self->now + self->index) % TICK_RATE < WATCH_TICKS / 2;
}

static bool is_worth_casting(const Memory *memory, const Self *self, const WeaponDef *spell, const Actor *foe)
{
    if (spell->has_wall || spell->summons.choices.count > 0) return wants_to_conjure(self, spell, foe);
    float distance = self_distance_to(self, foe->position);
    Appraisal appraisal = attacks_appraise(memory, self, spell, foe, distance);
    bool is_all_round = spell->rays.count + spell->projectiles.count + spell->melee.count == 0;
    if (is_all_round)
        return appraisal.victims >= 3
                   ? appraisal.economy >= 1.0f
                   : appraisal.economy > LEAST_ECONOMY && (foe->player || is_badly_hurt(self));
    return appraisal.economy > LEAST_ECONOMY &&
           attacks_is_clear(memory, self, spell, foe, attacks_aim(self, spell, foe));
}

int casting_choose(const Memory *memory, const Self *self, const Actor *foe)
{
    if (watch_find(memory, memory->fight.foe)->kind != SEEN_ENEMY) return NONE;
    for (int place = 0; place < SPELL_LIMIT; place++) {
        const WeaponDef *spell = spells_known(self->sim, self->player, place);
        if (spell && self->now >= self->player->spell_ticks[place] &&
            is_worth_casting(memory, self, spell, foe))
            return place;
    }
    return NONE;
}
