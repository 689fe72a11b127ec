#include "game/world.h"

#define RECORD SectorState
static const Field SECTOR_FIELDS[] = {STATE(floor), STATE(ceiling), STATE(light)};
static const FieldTable SECTOR_STATE_TABLE = {FIELD_TABLE(SECTOR_FIELDS)};
#undef RECORD

#define RECORD Actor
static const Field ACTOR_FIELDS[] = {
    STATE(generation),   STATE(flags),       STATE(player),      STATE(pose),          STATE(def),
    STATE(position),     STATE(velocity),    STATE(previous),    STATE(facing),        STATE(pitch),
    STATE(stance),       STATE(ceiling),     STATE(sector),      STATE(pace),          STATE(travelled),
    STATE(target),       STATE(goal),        STATE(seen_tick),   STATE(cooldown),      STATE(weapon_slot),
    STATE(attack_tick),  STATE(health),      STATE(spawn_tick),  STATE(pose_tick),     STATE(hurt_tick),
    STATE(owner),        STATE(rest_tick),   STATE(detour_tick), STATE(decision_tick), STATE(grudge_tick),
    STATE(special_tick), STATE(strike_tick), STATE(strikes),     STATE(strike_total),  STATE(end_tick),
    STATE(thing),
};
static const FieldTable ACTOR_STATE_TABLE = {FIELD_TABLE(ACTOR_FIELDS)};
#undef RECORD

#define RECORD Player
static const Field PLAYER_FIELDS[] = {
    STATE(actor),           STATE(spent_buttons),    STATE(kills),         STATE(deaths),
    STATE(hurt_tick),       STATE(hit_tick),         STATE(switch_tick),   STATE(ready_ticks),
    STATE(new_weapon_tick), STATE(jump_tick),        STATE(ground_tick),   STATE(slide_tick),
    STATE(spent_rounds),    STATE(reload_tick),      STATE(spell_ticks),   STATE(hurt_damage),
    STATE(hurt_direction),  STATE(streak),           STATE(loadout.armor), STATE(loadout.absorption),
    STATE(loadout.weapons), STATE(loadout.items),    STATE(notice.kind),   STATE(notice.subject),
    STATE(notice.tick),     STATE(seat.is_taken),    STATE(seat.is_bot),   STATE(seat.team),
    STATE(damage_taken),    STATE(last_weapon_slot), STATE(keeps_weapon),
};
static const FieldTable PLAYER_TABLE = {FIELD_TABLE(PLAYER_FIELDS)};
#undef RECORD

#define RECORD SectorPlay
static const Field PLAY_FIELDS[] = {STATE(textures),           STATE(hazard.damage),  STATE(hazard.seconds),
                                    STATE(hazard.exit_health), STATE(shimmer.kind),   STATE(shimmer.seconds),
                                    STATE(shimmer.is_in_step), STATE(noise.position), STATE(noise.tick),
                                    STATE(noise.storeys),      STATE(noise.player),   STATE(earlier),
                                    STATE(moved_tick),         STATE(moving_planes),  STATE(is_secret)};
static const FieldTable PLAY_TABLE = {FIELD_TABLE(PLAY_FIELDS)};
#undef RECORD

#define RECORD Mover
static const Field MOVER_FIELDS[] = {STATE(sector),     STATE(trigger),     STATE(depth),     STATE(goal),
                                     STATE(home),       STATE(wait_ticks),  STATE(model),     STATE(phase),
                                     STATE(is_instant), STATE(is_crushing), STATE(is_stopped)};
static const FieldTable MOVER_TABLE = {FIELD_TABLE(MOVER_FIELDS)};
#undef RECORD

#define RECORD Scroll
static const Field SCROLL_FIELDS[] = {STATE(offset), STATE(velocity), STATE(height)};
static const FieldTable SCROLL_TABLE = {FIELD_TABLE(SCROLL_FIELDS)};
#undef RECORD

#define RECORD Firing
static const Field FIRING_FIELDS[] = {STATE(trigger), STATE(line), STATE(side), STATE(activator),
                                      STATE(due_tick)};
static const FieldTable FIRING_TABLE = {FIELD_TABLE(FIRING_FIELDS)};
#undef RECORD

#define RECORD Switch
static const Field SWITCH_FIELDS[] = {STATE(line), STATE(release_tick)};
static const FieldTable SWITCH_TABLE = {FIELD_TABLE(SWITCH_FIELDS)};
#undef RECORD

#define RECORD Affliction
static const Field AFFLICTION_FIELDS[] = {STATE(victim),   STATE(blamed), STATE(status), STATE(start_tick),
                                          STATE(end_tick), STATE(speed),  STATE(stuns)};
static const FieldTable AFFLICTION_TABLE = {FIELD_TABLE(AFFLICTION_FIELDS)};
#undef RECORD

static const Field FLAG_FIELDS[] = {{"flag", FIELD_BITS, .size = sizeof(uint8_t)}};
static const FieldTable FLAG_TABLE = {sizeof(uint8_t), FLAG_FIELDS, COUNT_OF(FLAG_FIELDS), 0};
static const Field INDEX_FIELDS[] = {{"index", FIELD_INT, .size = sizeof(int)}};
static const FieldTable INDEX_TABLE = {sizeof(int), INDEX_FIELDS, COUNT_OF(INDEX_FIELDS), 0};

#define RECORD HeatCell
static const Field HEAT_CELL_FIELDS[] = {STATE(cost), STATE(link)};
static const FieldTable HEAT_CELL_TABLE = {FIELD_TABLE(HEAT_CELL_FIELDS)};
#undef RECORD

#define RECORD NavVisit
static const Field VISIT_FIELDS[] = {STATE(cost), STATE(node)};
static const FieldTable VISIT_TABLE = {FIELD_TABLE(VISIT_FIELDS)};
#undef RECORD

#define RECORD Lure
static const Field LURE_FIELDS[] = {
    STATE(def),
    STATE(target),
    STATE(goal),
    STATE(mapped_range),
    STATE(range),
    STATE(wanted_range),
    STATE(wanted_tick),
    STATE(start_tick),
    STATE(is_stale),
    STATE(seeded),
    LIST("cells", heat.cells, HEAT_CELL_TABLE, NULL),
    LIST("draft", heat.draft, HEAT_CELL_TABLE, NULL),
    LIST("frontier", heat.frontier, VISIT_TABLE, NULL),
    LIST("seen_ticks", seen_ticks, INDEX_TABLE, NULL),
};
static const FieldTable LURE_TABLE = {FIELD_TABLE(LURE_FIELDS)};
#undef RECORD

#define RECORD WayAhead
static const Field WAY_FIELDS[] = {STATE(generation), STATE(target),   STATE(kind),          STATE(lure),
                                   STATE(node),       STATE(point),    STATE(followed_tick), STATE(due_tick),
                                   STATE(anchor),     STATE(free_tick)};
static const FieldTable WAY_TABLE = {FIELD_TABLE(WAY_FIELDS)};
#undef RECORD

#define RECORD NavPoint
static const Field POINT_FIELDS[] = {STATE(position), STATE(teleports)};
static const FieldTable POINT_TABLE = {FIELD_TABLE(POINT_FIELDS)};
#undef RECORD

#define RECORD March
static const Field MARCH_FIELDS[] = {STATE(actor),
                                     STATE(route),
                                     STATE(waypoint),
                                     STATE(point),
                                     STATE(ends_at_waypoint),
                                     STATE(followed_tick),
                                     STATE(due_tick),
                                     LIST("curve", curve, POINT_TABLE, NULL)};
static const FieldTable MARCH_TABLE = {FIELD_TABLE(MARCH_FIELDS)};
#undef RECORD

#define RECORD World
static const Field WORLD_FIELDS[] = {
    STATE(tick),
    STATE(rules.is_god_mode),
    STATE(rules.has_no_monsters),
    STATE(rules.allows_jumping),
    STATE(rules.skill),
    FIELD("rules.mode", rules.mode, NULL, NULL, .target = "mode"),
    STATE(random),
    STATE(outcome),
    STATE(exit),
    STATE(music_action),
    STATE(tally.monsters),
    STATE(tally.treasures),
    STATE(tally.secrets),
    LIST("plays", plays, PLAY_TABLE, NULL),
    LIST("movers", movers, MOVER_TABLE, NULL),
    LIST("scrolls", scrolls, SCROLL_TABLE, NULL),
    LIST("spent_triggers", spent_triggers, FLAG_TABLE, NULL),
    LIST("firings", firings, FIRING_TABLE, NULL),
    LIST("switches", switches, SWITCH_TABLE, NULL),
    LIST("sectors", sectors, SECTOR_STATE_TABLE, NULL),
    LIST("actors", actors, ACTOR_STATE_TABLE, NULL),
    LIST("free_slots", free_slots, INDEX_TABLE, NULL),
    LIST("afflictions", afflictions, AFFLICTION_TABLE, NULL),
    LIST("players", players, PLAYER_TABLE, NULL),
    LIST("lures", lures, LURE_TABLE, NULL),
    LIST("ways", ways, WAY_TABLE, NULL),
    LIST("marches", marches, MARCH_TABLE, NULL),
    STATE(lure_turn),
    STATE(way_turn),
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
    array_free(&world->plays);
    array_free(&world->movers);
    array_free(&world->scrolls);
    array_free(&world->spent_triggers);
    array_free(&world->firings);
    array_free(&world->switches);
    array_free(&world->actors);
    array_free(&world->free_slots);
    array_free(&world->afflictions);
    array_free(&world->players);
    array_each (Lure, lure, &world->lures) world_drop_lure(lure);
    array_free(&world->lures);
    array_free(&world->ways);
    array_each (March, march, &world->marches) array_free(&march->curve);
    array_free(&world->marches);
}

void world_drop_lure(Lure *lure)
{
    heat_free(&lure->heat);
    array_free(&lure->seen_ticks);
    *lure = (Lure){.def = NONE};
}

void world_win(World *world, Exit exit)
{
    if (world->outcome != OUTCOME_PLAYING) return;
    world->outcome = OUTCOME_WON;
    world->exit = exit;
}

bool world_is_pressed(const World *world, int line)
{
    array_each (const Switch, pressed, &world->switches)
        if (pressed->line == line) return true;
    return false;
}
