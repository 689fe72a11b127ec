#include "support/bouts.h"

Bout bout_play(Match *match, int ticks)
{
    const World *world = &match->sim.world;
    ArenaDef *rules = &match->library->defs->modes.items[world->rules.mode].arena;
    rules->score_limit = 0;
    rules->time_limit = 0.0f;
    match->is_autoplay = true;

    Bout bout = {.least_kills = ticks};
    vec3s spots[PLAYER_LIMIT] = {0};
    int stalls[PLAYER_LIMIT] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        match_tick(match, (Command){0});
        for (int i = 0; i < world->players.count; i++) {
            const Actor *actor = world_player_actor(world, i);
            bool has_moved =
                !actor_is(actor, ACTOR_ALIVE) || glms_vec3_distance(actor->position, spots[i]) > 1.0f;
            if (has_moved) spots[i] = actor->position;
            stalls[i] = has_moved ? 0 : stalls[i] + 1;
            if (stalls[i] > bout.longest_stall) bout.longest_stall = stalls[i], bout.stall_spot = spots[i];
        }
    }
    array_each (const Player, player, &world->players) {
        bout.least_kills = int_min(bout.least_kills, player->kills);
        bout.all_kills += player->kills;
    }
    return bout;
}
