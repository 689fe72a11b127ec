#include "game/world.h"

#define RECORD SectorState
static const Field SECTOR_FIELDS[] = {STATE(floor), STATE(ceiling), STATE(light)};
static const FieldTable SECTOR_TABLE = {FIELD_TABLE(SECTOR_FIELDS)};
#undef RECORD

#define RECORD Actor
static const Field ACTOR_FIELDS[] = {
    STATE(generation),  STATE(flags),    STATE(player),     STATE(pose),      STATE(def),
    STATE(position),    STATE(velocity), STATE(previous),   STATE(facing),    STATE(pitch),
    STATE(stance),      STATE(ceiling),  STATE(sector),     STATE(pace),      STATE(travelled),
    STATE(target),      STATE(goal),     STATE(seen_tick),  STATE(cooldown),  STATE(weapon_slot),
    STATE(attack_tick), STATE(health),   STATE(spawn_tick), STATE(pose_tick), STATE(owner),
};
static const FieldTable ACTOR_STATE_TABLE = {FIELD_TABLE(ACTOR_FIELDS)};
#undef RECORD

#define RECORD Player
static const Field PLAYER_FIELDS[] = {
    STATE(actor),     STATE(spent_buttons), STATE(kills),       STATE(deaths),
    STATE(hurt_tick), STATE(hit_tick),      STATE(switch_tick), STATE(ready_ticks),
};
static const FieldTable PLAYER_TABLE = {FIELD_TABLE(PLAYER_FIELDS)};
#undef RECORD

static const Field INDEX_FIELDS[] = {{"index", FIELD_INT, .size = sizeof(int)}};
static const FieldTable INDEX_TABLE = {sizeof(int), INDEX_FIELDS, COUNT_OF(INDEX_FIELDS), 0};

#define RECORD World
static const Field WORLD_FIELDS[] = {
    STATE(tick),
    STATE(rules.is_god_mode),
    STATE(rules.has_no_monsters),
    STATE(random),
    LIST("sectors", sectors, SECTOR_TABLE, NULL),
    LIST("actors", actors, ACTOR_STATE_TABLE, NULL),
    LIST("free_slots", free_slots, INDEX_TABLE, NULL),
    LIST("players", players, PLAYER_TABLE, NULL),
};
const FieldTable WORLD_TABLE = {FIELD_TABLE(WORLD_FIELDS)};
#undef RECORD

uint64_t world_hash(const World *world)
{
    return fields_hash(&WORLD_TABLE, world);
}

void world_free(World *world)
{
    array_free(&world->sectors);
    array_free(&world->actors);
    array_free(&world->free_slots);
    array_free(&world->players);
}
