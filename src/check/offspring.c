#include "check/offspring.h"

static void add_birth(Births *births, Ref actor, bool is_at_death, bool is_unchecked)
{
    if (actor.index != NONE) array_push(births, (Birth){actor, is_at_death, is_unchecked});
}

static void list_summons(const SummonsDef *summons, Birth how, Births *births)
{
    float total = 0.0f;
    array_each (const SummonChoice, choice, &summons->choices) total += choice->weight;
    array_each (const SummonChoice, choice, &summons->choices) {
        /* A line that has less than one heir to each death dies out. */
        bool lasts =
            how.is_at_death ? choice->weight * (float)summons->count >= total : choice->weight > 0.0f;
        add_birth(births, choice->actor, how.is_at_death, how.is_unchecked && summons->limit == 0 && lasts);
    }
    add_birth(births, summons->effect, how.is_at_death, false);
}

static void list_strike(const Defs *defs, Ref name, Birth how, Births *births)
{
    if (name.index == NONE) return;
    const WeaponDef *weapon = &defs->weapons.items[name.index];
    if (weapon->projectiles.count > 0)
        add_birth(births, weapon->projectiles.actor, how.is_at_death, how.is_unchecked);
    if (weapon->rays.count > 0) add_birth(births, weapon->ray_mark, how.is_at_death, how.is_unchecked);
    add_birth(births, weapon->effect, how.is_at_death, how.is_unchecked);
    add_birth(births, weapon->target_mark, how.is_at_death, false);
    list_summons(&weapon->summons, how, births);
}

void offspring_list(const Defs *defs, const ActorDef *parent, Births *births)
{
    bool attacks = parent->ai.is_enabled && !actor_starts_dead(parent);
    add_birth(births, parent->drop, true, true);
    array_each (const GibDef, gib, &parent->gibs) add_birth(births, gib->actor, true, false);
    list_strike(defs, parent->death.weapon, (Birth){.is_at_death = true, .is_unchecked = true}, births);
    add_birth(births, parent->brood, false,
              attacks && parent->brood_count > 0 && parent->brood_seconds > 0.0f);
    array_each (const InventoryItem, item, &parent->inventory) {
        list_strike(defs, item->weapon, (Birth){.is_unchecked = attacks}, births);
        list_strike(defs, defs->weapons.items[item->weapon.index].alternate, (Birth){0}, births);
    }
    array_each (const SpellItem, spell, &parent->spells) list_strike(defs, spell->weapon, (Birth){0}, births);
}

Kinds kinds_new(const Defs *defs)
{
    size_t count = (size_t)defs->actors.count;
    return (Kinds){memory_new(count, sizeof(bool)), memory_new(count, sizeof(bool))};
}

void kinds_add(Kinds *kinds, int actor)
{
    if (actor == NONE || kinds->has[actor]) return;
    kinds->has[actor] = true;
    array_push(&kinds->members, actor);
}

void kinds_add_offspring(Kinds *kinds, const Defs *defs, int parent)
{
    Births waiting = {0};
    while (parent != NONE) {
        if (!kinds->has_offspring_of[parent]) offspring_list(defs, &defs->actors.items[parent], &waiting);
        kinds->has_offspring_of[parent] = true;
        parent = waiting.count > 0 ? waiting.items[--waiting.count].actor.index : NONE;
        kinds_add(kinds, parent);
    }
    array_free(&waiting);
}

void kinds_free(Kinds *kinds)
{
    free(kinds->has);
    free(kinds->has_offspring_of);
    array_free(&kinds->members);
}

uint64_t items_among(const Gifts *gifts)
{
    uint64_t items = 0;
    array_each (const Gift, gift, gifts)
        if (gift->item.index != NONE) items |= (uint64_t)1 << gift->item.index;
    return items;
}

uint64_t kinds_items(const Kinds *kinds, const Defs *defs)
{
    uint64_t items = 0;
    array_each (const int, kind, &kinds->members)
        items |= items_among(&defs->actors.items[*kind].pickup.gifts);
    return items;
}
