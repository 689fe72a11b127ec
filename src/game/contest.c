#include "game/contest.h"

#include "game/inventory.h"
#include "game/sides.h"

#include <stdio.h>

static const float SAFE_DISTANCE = 20.0f, SEEN_SHARE = 0.4f, LUCK = 0.3f;

static const ArenaDef *rules_of(const Sim *sim)
{
    return &sim_mode(sim)->arena;
}

int contest_team_count(const Sim *sim)
{
    return rules_of(sim)->has_teams ? int_min(rules_of(sim)->teams.count, PLAYER_LIMIT) : 0;
}

static int smallest_team(const Sim *sim, const Player *newcomer)
{
    int sizes[PLAYER_LIMIT + 1] = {0}, smallest = 1;
    array_each (const Player, player, &sim->world.players)
        sizes[player->seat.team] += player->seat.is_taken && player != newcomer;
    for (int team = 2; team <= contest_team_count(sim); team++)
        if (sizes[team] < sizes[smallest]) smallest = team;
    return smallest;
}

void contest_enrol(Sim *sim, Player *player)
{
    Seat *seat = &player->seat;
    if (seat->team > contest_team_count(sim)) seat->team = 0;
    if (seat->team == 0 && contest_team_count(sim) > 0) seat->team = smallest_team(sim, player);
    player->side = seat->team > 0 ? seat->team : (int)(player - sim->world.players.items) + 1;
}

static float safety_of(const Sim *sim, const Player *player, const Thing *start)
{
    const ActorDef *def = &sim->defs->actors.items[sim_mode(sim)->player_actor.index];
    vec3s place = map_place_of(sim->map, start), eye = glms_vec3_add(place, v3(0, 0, def->camera.eye_height));
    float safety = SAFE_DISTANCE;
    array_each (const Player, other, &sim->world.players) {
        const Actor *enemy = world_actor(&sim->world, other->actor);
        if (!enemy || other->side == player->side || !actor_is(enemy, ACTOR_ALIVE)) continue;
        float distance = glms_vec3_distance(enemy->position, place);
        if (distance * SEEN_SHARE < safety &&
            level_sees(sim_terrain(sim), eye, actor_chest(sim->defs, enemy)))
            distance *= SEEN_SHARE;
        safety = glm_min(safety, distance);
    }
    return safety;
}

const Thing *contest_choose_start(Sim *sim, const Player *player)
{
    const Things *starts = sides_starts(sim);
    const Thing *best = starts->items;
    float most = -1.0f;
    array_each (const Thing, start, starts) {
        float luck = random_between(&sim->world.random, 1.0f - LUCK, 1.0f),
              appeal = luck * (safety_of(sim, player, start) + 0.1f);
        if (appeal > most) most = appeal, best = start;
    }
    return best;
}

void contest_equip(const Sim *sim, Player *player)
{
    for (int item = 0; item < sim->defs->items.count; item++)
        if (item_is_key(&sim->defs->items.items[item])) player->loadout.items[item] = 1;
}

bool contest_shields(const Sim *sim, const Player *player)
{
    const Actor *actor = &sim->world.actors.items[player->actor.slot];
    return actor->strike_total == 0 && player->hit_tick < actor->spawn_tick &&
           sim->world.tick - actor->spawn_tick < ticks_in(rules_of(sim)->shield_seconds);
}

static void add_score(World *world, int player, int points)
{
    Player *scorer = &world->players.items[player - 1];
    scorer->score += points;
    if (scorer->seat.team > 0) world->contest.team_scores[scorer->seat.team - 1] += points;
}

void contest_note_death(Sim *sim, const Actor *victim)
{
    World *world = &sim->world;
    if (world->outcome != OUTCOME_PLAYING) return;
    const Actor *killer = world_actor(world, victim->target);
    bool is_kill = killer && killer->player && sides_are_enemies(sim, killer, victim);
    /* The shot of one who has since been reborn is nobody's fault. */
    if (is_kill)
        add_score(world, killer->player, 1);
    else if (killer == victim || victim->target.generation == 0)
        add_score(world, victim->player, -1);

    Obituary *feed = world->contest.feed;
    for (int i = FEED_LENGTH - 1; i > 0; i--) feed[i] = feed[i - 1];
    feed[0] = (Obituary){victim->player, is_kill ? killer->player : 0, world->tick};
}

static float seconds_away(const Sim *sim, const PickupDef *pickup)
{
    array_each (const Gift, gift, &pickup->gifts)
        if (gift->item.index != NONE && sim->defs->items.items[gift->item.index].seconds > 0.0f)
            return rules_of(sim)->power_seconds;
    return pickup->weapon.index != NONE ? rules_of(sim)->weapon_seconds : rules_of(sim)->item_seconds;
}

void contest_note_taken(Sim *sim, const Actor *pickup)
{
    float seconds = seconds_away(sim, &actor_def(sim->defs, pickup)->pickup);
    if (pickup->thing != NONE && seconds > 0.0f)
        array_push(&sim->world.contest.comebacks,
                   (Comeback){pickup->thing, sim->world.tick + ticks_in(seconds)});
}

static void bring_back_pickups(Sim *sim)
{
    Contest *contest = &sim->world.contest;
    int kept = 0;
    array_each (const Comeback, comeback, &contest->comebacks) {
        if (comeback->due_tick > sim->world.tick)
            contest->comebacks.items[kept++] = *comeback;
        else
            sim_place_thing(sim, comeback->thing);
    }
    contest->comebacks.count = kept;
}

int contest_score(const Sim *sim, int side)
{
    return contest_team_count(sim) > 0 ? sim->world.contest.team_scores[side - 1]
                                       : sim->world.players.items[side - 1].score;
}

int contest_leader(const Sim *sim)
{
    int leader = 0, most = LONG_AGO,
        count = contest_team_count(sim) > 0 ? contest_team_count(sim) : sim->world.players.count;
    for (int side = 1; side <= count; side++) {
        if ((contest_team_count(sim) == 0 && !world_has_player(&sim->world, side - 1)) ||
            contest_score(sim, side) < most)
            continue;
        leader = contest_score(sim, side) > most ? side : 0;
        most = contest_score(sim, side);
    }
    return leader;
}

void contest_advance(Sim *sim)
{
    const ArenaDef *rules = rules_of(sim);
    bring_back_pickups(sim);
    int leader = contest_leader(sim);
    if ((rules->score_limit > 0 && leader > 0 && contest_score(sim, leader) >= rules->score_limit) ||
        (rules->time_limit > 0.0f && sim->world.tick + 1 >= ticks_in(rules->time_limit)))
        world_win(&sim->world, EXIT_NORMAL);
}

const TeamDef *contest_team(const Sim *sim, const Player *player)
{
    int team = player->seat.team;
    return sim_mode(sim)->has_arena && team > 0 && team <= contest_team_count(sim)
               ? &rules_of(sim)->teams.items[team - 1]
               : NULL;
}

PlayerName contest_name(const Sim *sim, int player)
{
    PlayerName name;
    const ArenaDef *rules = rules_of(sim);
    bool is_bot = player < sim->world.players.count && sim->world.players.items[player].seat.is_bot;
    if (!is_bot && sim->names && *sim->names[player].text) return sim->names[player];
    if (is_bot && player < rules->bot_names.count)
        snprintf(name.text, sizeof name.text, "%s", rules->bot_names.items[player].name);
    else
        snprintf(name.text, sizeof name.text, "%s %d", is_bot ? "Bot" : "Player", player + 1);
    return name;
}
