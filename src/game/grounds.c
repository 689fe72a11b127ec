#include "game/grounds.h"

#include "game/inventory.h"
#include "game/life.h"

void grounds_act_on(Sim *sim, Player *player, Actor *actor)
{
    World *world = &sim->world;
    if (actor->sector == NONE || actor->position.z > world->sectors.items[actor->sector].floor) return;
    SectorPlay *play = &world->plays.items[actor->sector];
    if (play->is_secret) {
        play->is_secret = false;
        world->tally.secrets.found++;
        player->notice = (Notice){NOTICE_SECRET, 0, world->tick};
        life_emit(sim, actor, &sim->defs->config.cues, CUE_SECRET);
    }

    Hazard hazard = play->hazard;
    bool ends_map = hazard.exit_health > 0.0f && !sim_mode(sim)->has_arena;
    if (hazard.damage > 0.0f && world->tick % int_max(ticks_in(hazard.seconds), 1) == 0 &&
        (ends_map || !inventory_boons(sim->defs, &player->loadout).guards_from_floors))
        life_hurt(sim, actor,
                  (Blow){ends_map ? glm_min(hazard.damage, actor->health - 1.0f) : hazard.damage});
    if (ends_map && (actor->health <= hazard.exit_health || world->rules.is_god_mode))
        world_win(world, EXIT_NORMAL);
}
