#include "game/hindsight.h"

/* The present tick, the most lagged, and the one before that. */
enum { KEPT_TICKS = LAG_LIMIT + 2, FOOTPRINT_COUNT = KEPT_TICKS * PLAYER_LIMIT };

static Footprint *footprint_at(const World *world, int tick, int player)
{
    return &world->footprints.items[tick % KEPT_TICKS * PLAYER_LIMIT + player];
}

void hindsight_note(World *world, const Command *commands)
{
    for (int i = 0; i < world->players.count; i++) {
        if (!world_has_player(world, i)) continue;
        Player *player = &world->players.items[i];
        player->lag = int_min(commands[i].lag, LAG_LIMIT);
        while (player->lag > 0 && world->footprints.count < FOOTPRINT_COUNT)
            array_push(&world->footprints, (Footprint){0});
        if (world->footprints.count < FOOTPRINT_COUNT) continue;
        const Actor *actor = world_player_actor(world, i);
        *footprint_at(world, world->tick, i) =
            (Footprint){world->tick, player->actor, actor->position, actor->stance};
    }
}

int hindsight_lag(const World *world, ActorId shooter)
{
    const Actor *actor = world_actor(world, shooter);
    return actor && actor->player ? world->players.items[actor->player - 1].lag : 0;
}

Body hindsight_body(const Sim *sim, const Actor *actor, int ticks_ago)
{
    const World *world = &sim->world;
    Actor earlier = *actor;
    int tick = world->tick - ticks_ago;
    if (tick >= 0 && world->footprints.count >= FOOTPRINT_COUNT) {
        const Footprint *footprint = footprint_at(world, tick, actor->player - 1);
        if (footprint->tick == tick && actor_id_equals(footprint->actor, world_id_of(world, actor))) {
            earlier.position = footprint->position;
            earlier.stance = footprint->stance;
        }
    }
    return actor_body(&earlier, actor_def(sim->defs, actor));
}
