#include "match/report.h"

#include "base/file.h"
#include "game/contest.h"
#include "game/guns.h"
#include "game/inventory.h"
#include "game/ruins.h"

#include <cJSON.h>
#include <inttypes.h>

/* Without the digits that only come of widening a float. */
static cJSON *rounded(double value)
{
    return cJSON_CreateNumber(round(value * 1e5) / 1e5 + 0.0);
}

static cJSON *add_entry(cJSON *list, const Actor *actor)
{
    cJSON *entry = cJSON_CreateObject(), *position = cJSON_AddArrayToObject(entry, "position");
    for (int i = 0; i < 3; i++) cJSON_AddItemToArray(position, rounded(actor->position.raw[i]));
    cJSON_AddItemToObject(entry, "health", rounded(glm_max(actor->health, 0.0f)));
    cJSON_AddItemToArray(list, entry);
    return entry;
}

static void add_loadout(cJSON *entry, const Defs *defs, const Actor *actor, const Loadout *loadout)
{
    const ActorDef *def = actor_def(defs, actor);
    cJSON_AddItemToObject(entry, "armor", rounded(loadout->armor));
    const WeaponDef *gun = guns_find(defs, def);
    cJSON *mods = gun ? cJSON_AddObjectToObject(entry, "mods") : NULL;
    for (GunSlot slot = 0; slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(defs, gun, loadout, slot);
        if (mod) cJSON_AddStringToObject(mods, GUN_SLOT_NAMES[slot], mod->header.name);
    }
    cJSON *weapons = cJSON_AddArrayToObject(entry, "weapons"),
          *items = cJSON_AddObjectToObject(entry, "items");
    for (int i = 0; i < def->inventory.count; i++)
        if (inventory_owns(loadout, i))
            cJSON_AddItemToArray(weapons, cJSON_CreateString(def->inventory.items[i].weapon.name));
    for (int i = 0; i < defs->items.count; i++)
        if (loadout->items[i] > 0)
            cJSON_AddNumberToObject(items, defs->items.items[i].header.name, loadout->items[i]);
}

/* As digits, since a double would round a large one. */
static void add_seed(cJSON *report, uint64_t seed)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    cJSON_AddRawToObject(report, "seed", digits);
}

static void add_count(cJSON *tally, const char *name, Count count)
{
    cJSON_AddItemToObject(tally, name, cJSON_CreateIntArray((int[]){count.found, count.total}, 2));
}

static void add_players(cJSON *list, const Sim *sim)
{
    for (int i = 0; i < sim->world.players.count; i++) {
        if (!world_has_player(&sim->world, i)) continue;
        const Player *player = &sim->world.players.items[i];
        const Actor *actor = world_player_actor(&sim->world, i);
        const WeaponDef *weapon = actor_weapon(sim->defs, actor);
        cJSON *entry = add_entry(list, actor);
        cJSON_AddItemToObject(entry, "yaw", rounded(fmod(actor_yaw(actor) + 360.0, 360.0)));
        cJSON_AddItemToObject(entry, "pitch", rounded(actor->pitch));
        cJSON_AddStringToObject(entry, "weapon", weapon ? weapon->header.name : "");
        cJSON_AddNumberToObject(entry, "kills", player->kills);
        cJSON_AddNumberToObject(entry, "deaths", player->deaths);
        cJSON_AddItemToObject(entry, "damage_taken", rounded(player->damage_taken));
        add_loadout(entry, sim->defs, actor, &player->loadout);
        if (sim_mode(sim)->has_arena) {
            cJSON_AddStringToObject(entry, "name", contest_name(sim, i).text);
            cJSON_AddNumberToObject(entry, "score", player->score);
        }
        cJSON_AddNumberToObject(entry, "team", player->seat.team);
        cJSON_AddBoolToObject(entry, "bot", player->seat.is_bot);
    }
}

static void add_actors(cJSON *list, const Sim *sim)
{
    array_each (const Actor, actor, &sim->world.actors) {
        if (!actor_is(actor, ACTOR_ALIVE) || actor->player) continue;
        const ActorDef *def = actor_def(sim->defs, actor);
        if (def->collision.radius <= 0.0f) continue;
        cJSON *entry = add_entry(list, actor);
        cJSON_AddStringToObject(entry, "name", def->header.name);
        cJSON_AddBoolToObject(entry, "awake", actor->target.generation != 0);
    }
}

static void add_voxels(cJSON *entry, const Sim *sim)
{
    cJSON_AddNumberToObject(entry, "solid", voxels_count(&sim->world.ruins.standing));
    cJSON_AddNumberToObject(entry, "unsupported", ruins_count_unsupported(sim));
    cJSON_AddNumberToObject(entry, "falling", sim->world.ruins.pieces.count);
}

static void add_contest(cJSON *arena, const Sim *sim)
{
    cJSON *scores = cJSON_AddArrayToObject(arena, "team_scores");
    for (int team = 1; team <= contest_team_count(sim); team++)
        cJSON_AddItemToArray(scores, cJSON_CreateNumber(contest_score(sim, team)));
    cJSON_AddNumberToObject(arena, "leader", contest_leader(sim));
}

static void add_timings(cJSON *parent, const char *name, const Timings *timings)
{
    cJSON *entry = cJSON_AddObjectToObject(parent, name);
    cJSON_AddItemToObject(entry, "mean", rounded(timings_mean_ms(timings)));
    cJSON_AddItemToObject(entry, "p99", rounded(timings_percentile_ms(timings, 99)));
}

bool report_save(const Match *match, double load_ms, const Timings *frame_timings, const char *path,
                 Diagnostics *diag)
{
    const Sim *sim = &match->sim;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(&sim->world));

    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "map", match->setup.map);
    cJSON_AddStringToObject(report, "mode", match->setup.mode);
    cJSON_AddNumberToObject(report, "tick", sim->world.tick);
    cJSON_AddStringToObject(report, "outcome",
                            (const char *[]){"playing", "won", "lost"}[sim->world.outcome]);
    if (sim->world.outcome == OUTCOME_WON && match_next_map(match))
        cJSON_AddStringToObject(report, "next", match_next_map(match)->header.name);
    cJSON_AddNumberToObject(report, "floor", match->map.def->has_floor ? match->map.def->floor.depth : 0);
    if (match->map.def->has_floor) add_seed(report, match->setup.seed);
    cJSON_AddStringToObject(report, "hash", hash);
    cJSON *level = cJSON_AddObjectToObject(report, "level");
    cJSON_AddNumberToObject(level, "sectors", match->map.level.sectors.count);
    cJSON_AddNumberToObject(level, "lines", match->map.level.lines.count);
    cJSON *tally = cJSON_AddObjectToObject(report, "tally");
    add_count(tally, "kills", sim->world.tally.monsters);
    add_count(tally, "treasure", sim->world.tally.treasures);
    add_count(tally, "secrets", sim->world.tally.secrets);
    if (sim_mode(sim)->has_arena) add_contest(cJSON_AddObjectToObject(report, "arena"), sim);
    add_players(cJSON_AddArrayToObject(report, "players"), sim);
    add_actors(cJSON_AddArrayToObject(report, "actors"), sim);
    add_voxels(cJSON_AddObjectToObject(report, "voxels"), sim);
    cJSON_AddNumberToObject(report, "wave", sim->world.siege.wave);
    cJSON_AddNumberToObject(report, "score", sim->world.siege.score);
    cJSON *timing = cJSON_AddObjectToObject(report, "timing");
    cJSON_AddItemToObject(timing, "load_ms", rounded(load_ms));
    add_timings(timing, "tick_ms", &match->tick_timings);
    add_timings(timing, "frame_ms", frame_timings);

    char *text = cJSON_PrintUnformatted(report);
    Bytes bytes = {0};
    bytes_printf(&bytes, "%s\n", text);
    bool saved = file_write(path, &bytes, diag);
    array_free(&bytes);
    cJSON_free(text);
    cJSON_Delete(report);
    return saved;
}
