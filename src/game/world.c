/* A row's name is in every save: rename a member, and older saves lose it. */
#include "game/world.h"

/* A float's row lets infinity through unless it says otherwise, and arithmetic on that soon makes NaN. */
#define FINITE WITHIN(-1e9f, 1e9f)

#define RECORD SectorState
static const Field SECTOR_FIELDS[] = {STATE_WITH(floor, FINITE), STATE_WITH(ceiling, FINITE),
                                      STATE_WITH(light, FINITE)};
static const FieldTable SECTOR_STATE_TABLE = {FIELD_TABLE(SECTOR_FIELDS)};
#undef RECORD

#define RECORD Actor
static const Field ACTOR_FIELDS[] = {
    STATE(generation),
    STATE(flags),
    INDEX(player, "player", .is_from_one = true),
    STATE_WITH(pose, WITHIN(0, POSE_COUNT - 1)),
    INDEX(def, "actor"),
    STATE(position),
    STATE(velocity),
    STATE(previous),
    STATE(facing),
    STATE_WITH(pitch, WITHIN(-180, 180)),
    STATE_WITH(stance, WITHIN(0, 1)),
    STATE(ceiling),
    STATE_WITH(sector, WITHIN(NONE, 1e9f)),
    STATE_WITH(pace, WITHIN(0, 1)),
    STATE_WITH(travelled, NOT_NEGATIVE),
    STATE(target),
    STATE(goal),
    STATE(seen_tick),
    STATE(cooldown),
    STATE(weapon_slot),
    STATE(attack_tick),
    STATE(health),
    STATE(spawn_tick),
    STATE(pose_tick),
    STATE(hurt_tick),
    STATE(owner),
    STATE(rest_tick),
    STATE(detour_tick),
    STATE(decision_tick),
    STATE(grudge_tick),
    STATE(special_tick),
    STATE(brood_tick),
    STATE(special_slot),
    STATE_WITH(goal_turn, WITHIN(0, 1e9f)),
    STATE(strike_tick),
    STATE_WITH(strikes, NOT_NEGATIVE),
    STATE_WITH(strike_total, NOT_NEGATIVE),
    STATE(end_tick),
    FIELD("boost", boost, "1", NULL, NOT_NEGATIVE),
    STATE_WITH(link, WITHIN(0, LINK_LAST)),
    INDEX_OR_NONE(thing, "thing"),
};
static const FieldTable ACTOR_STATE_TABLE = {FIELD_TABLE(ACTOR_FIELDS)};
#undef RECORD

#define RECORD Loadout
static const Field LOADOUT_FIELDS[] = {STATE_WITH(armor, FINITE),
                                       STATE_WITH(absorption, WITHIN(0, 1)),
                                       STATE_WITH(weapons, .per = "place"),
                                       STATE_WITH(items, .per = "item"),
                                       STATE_WITH(upgrades, .per = "upgrade", WITHIN(0, 255)),
                                       STATE_WITH(upgrade_turns, NOT_NEGATIVE),
                                       INDEX(mods, "gun mod", .is_from_one = true)};
const FieldTable LOADOUT_TABLE = {FIELD_TABLE(LOADOUT_FIELDS)};
#undef RECORD

#define RECORD Player
static const Field PLAYER_FIELDS[] = {
    STATE(actor),
    STATE(spent_buttons),
    STATE(kills),
    STATE(deaths),
    STATE(hurt_tick),
    STATE(hit_tick),
    STATE(switch_tick),
    STATE_WITH(ready_ticks, .per = "place"),
    STATE(new_weapon_tick),
    STATE(jump_tick),
    STATE(ground_tick),
    STATE(slide_tick),
    STATE_WITH(spent_rounds, .per = "place", NOT_NEGATIVE),
    STATE(reload_tick),
    STATE(spell_ticks),
    STATE(hurt_damage),
    STATE(hurt_direction),
    STATE_WITH(streak, NOT_NEGATIVE),
    CHILD("loadout", loadout, LOADOUT_TABLE, NULL),
    INDEX(offers, "upgrade", .is_from_one = true),
    STATE_WITH(marked_offer, WITHIN(0, MOST_UPGRADE_OFFERS)),
    STATE_WITH(notice.kind, WITHIN(0, NOTICE_ACTION)),
    STATE(notice.subject),
    STATE(notice.tick),
    STATE_WITH(pickup.kind, WITHIN(0, NOTICE_PICKUP)),
    STATE(pickup.subject),
    STATE(pickup.tick),
    STATE(seat.is_taken),
    STATE(seat.is_bot),
    STATE_WITH(seat.team, WITHIN(0, PLAYER_LIMIT)),
    STATE(damage_taken),
    STATE_WITH(side, WITHIN(0, PLAYER_LIMIT)),
    STATE_WITH(score, WITHIN(-1e8f, 1e8f)),
    STATE(last_weapon_slot),
    STATE(keeps_weapon),
    STATE_WITH(lag, WITHIN(0, LAG_LIMIT)),
};
static const FieldTable PLAYER_TABLE = {FIELD_TABLE(PLAYER_FIELDS)};
#undef RECORD

#define RECORD Footprint
static const Field FOOTPRINT_FIELDS[] = {STATE(tick), STATE(actor), STATE(position),
                                         STATE_WITH(stance, WITHIN(0, 1))};
static const FieldTable FOOTPRINT_TABLE = {FIELD_TABLE(FOOTPRINT_FIELDS)};
#undef RECORD

#define RECORD SectorPlay
static const Field PLAY_FIELDS[] = {INDEX(textures, "picture", .may_be_none = true),
                                    STATE_WITH(hazard.damage, FINITE),
                                    STATE(hazard.seconds),
                                    STATE(hazard.exit_health),
                                    STATE_WITH(shimmer.kind, WITHIN(0, SHIMMER_FIRE)),
                                    STATE(shimmer.seconds),
                                    STATE(shimmer.is_in_step),
                                    STATE(noise.position),
                                    STATE(noise.tick),
                                    STATE(noise.storeys),
                                    INDEX(noise.player, "player", .is_from_one = true),
                                    STATE(earlier),
                                    STATE(moved_tick),
                                    STATE(moving_planes),
                                    STATE(is_secret)};
static const FieldTable PLAY_TABLE = {FIELD_TABLE(PLAY_FIELDS)};
#undef RECORD

#define RECORD Mover
static const Field MOVER_FIELDS[] = {INDEX(sector, "sector"),
                                     INDEX(trigger, "trigger"),
                                     STATE_WITH(depth, NOT_NEGATIVE),
                                     STATE_WITH(goal, FINITE),
                                     STATE_WITH(home, FINITE),
                                     STATE(wait_ticks),
                                     INDEX_OR_NONE(model, "sector"),
                                     STATE_WITH(phase, WITHIN(0, MOVER_WAITING_AT_HOME)),
                                     STATE(is_instant),
                                     STATE(is_crushing),
                                     STATE(is_stopped)};
static const FieldTable MOVER_TABLE = {FIELD_TABLE(MOVER_FIELDS)};
#undef RECORD

#define RECORD Scroll
static const Field SCROLL_FIELDS[] = {STATE(offset), STATE(velocity), STATE_WITH(height, FINITE)};
static const FieldTable SCROLL_TABLE = {FIELD_TABLE(SCROLL_FIELDS)};
#undef RECORD

#define RECORD Firing
static const Field FIRING_FIELDS[] = {INDEX(trigger, "trigger"), INDEX_OR_NONE(line, "line"),
                                      STATE_WITH(side, WITHIN(FRONT, BACK)), STATE(activator),
                                      STATE(due_tick)};
static const FieldTable FIRING_TABLE = {FIELD_TABLE(FIRING_FIELDS)};
#undef RECORD

#define RECORD Switch
static const Field SWITCH_FIELDS[] = {INDEX(line, "line"), STATE(release_tick)};
static const FieldTable SWITCH_TABLE = {FIELD_TABLE(SWITCH_FIELDS)};
#undef RECORD

#define RECORD Affliction
static const Field AFFLICTION_FIELDS[] = {
    STATE(victim),     STATE(blamed),   INDEX_OR_NONE(status, "status"),
    STATE(start_tick), STATE(end_tick), STATE_WITH(speed, WITHIN(-1, 10)),
    STATE(stuns)};
static const FieldTable AFFLICTION_TABLE = {FIELD_TABLE(AFFLICTION_FIELDS)};
#undef RECORD

#define RECORD HeatCell
static const Field HEAT_CELL_FIELDS[] = {STATE(cost), STATE(link)};
static const FieldTable HEAT_CELL_TABLE = {FIELD_TABLE(HEAT_CELL_FIELDS)};
#undef RECORD

#define RECORD Lure
static const Field LURE_FIELDS[] = {
    INDEX_OR_NONE(def, "actor"),
    STATE(target),
    STATE(goal),
    STATE(mapped_range),
    STATE(range),
    STATE(wanted_range),
    STATE(whole_range),
    STATE(nearest),
    STATE(wanted_tick),
    STATE(probe_tick),
    STATE(heat.is_cut_short),
    STATE(start_tick),
    STATE(is_stale),
    STATE_WITH(seeded, NOT_NEGATIVE),
    STATE_WITH(heat.finished.first_node, NOT_NEGATIVE),
    STATE_WITH(heat.draft.first_node, NOT_NEGATIVE),
    LIST("cells", heat.finished.cells, HEAT_CELL_TABLE, NULL),
    LIST("draft", heat.draft.cells, HEAT_CELL_TABLE, NULL),
    LIST("frontier", heat.frontier, NAV_VISIT_TABLE, NULL),
    LIST("seen_ticks", seen_ticks, INT_TABLE, NULL),
};
static const FieldTable LURE_TABLE = {FIELD_TABLE(LURE_FIELDS)};
#undef RECORD

#define RECORD WayAhead
static const Field WAY_FIELDS[] = {STATE(generation),
                                   STATE(target),
                                   STATE_WITH(kind, WITHIN(0, AHEAD_BREACH)),
                                   STATE_WITH(lure, WITHIN(NONE, 1e9f)),
                                   STATE_WITH(node, WITHIN(NONE, 1e9f)),
                                   STATE(point),
                                   STATE(followed_tick),
                                   STATE(due_tick),
                                   STATE(anchor),
                                   STATE(free_tick)};
static const FieldTable WAY_TABLE = {FIELD_TABLE(WAY_FIELDS)};
#undef RECORD

#define RECORD NavPoint
static const Field POINT_FIELDS[] = {STATE(position), STATE(teleports), STATE(breaches)};
static const FieldTable POINT_TABLE = {FIELD_TABLE(POINT_FIELDS)};
#undef RECORD

#define RECORD March
static const Field MARCH_FIELDS[] = {STATE(actor),
                                     INDEX_OR_NONE(route, "route"),
                                     STATE_WITH(waypoint, NOT_NEGATIVE),
                                     STATE_WITH(point, NOT_NEGATIVE),
                                     STATE(ends_at_waypoint),
                                     STATE(ends_at_wall),
                                     STATE(beyond),
                                     STATE(followed_tick),
                                     STATE(due_tick),
                                     LIST("curve", curve, POINT_TABLE, NULL)};
static const FieldTable MARCH_TABLE = {FIELD_TABLE(MARCH_FIELDS)};
#undef RECORD

static bool is_vacant_slot(const void *actor)
{
    return !actor_is(actor, ACTOR_EXISTS);
}

static bool is_spare_lure(const void *lure)
{
    return ((const Lure *)lure)->def == NONE;
}

#define RECORD Obituary
static const Field OBITUARY_FIELDS[] = {STATE_WITH(victim, WITHIN(0, PLAYER_LIMIT)),
                                        STATE_WITH(killer, WITHIN(0, PLAYER_LIMIT)),
                                        STATE_WITH(tick, NOT_NEGATIVE)};
static const FieldTable OBITUARY_TABLE = {FIELD_TABLE(OBITUARY_FIELDS)};
#undef RECORD

#define RECORD Comeback
static const Field COMEBACK_FIELDS[] = {INDEX(thing, "thing"), STATE(due_tick)};
static const FieldTable COMEBACK_TABLE = {FIELD_TABLE(COMEBACK_FIELDS)};
#undef RECORD

#define RECORD Newcomer
static const Field NEWCOMER_FIELDS[] = {INDEX(def, "actor"), STATE(due_tick), STATE(is_foretold),
                                        STATE(place)};
static const FieldTable NEWCOMER_TABLE = {FIELD_TABLE(NEWCOMER_FIELDS)};
#undef RECORD

static const FieldTable KIND_TABLE = PLAIN_TABLE(int, .indexes = "actor");

#define RECORD Siege
static const Field SIEGE_STATE_FIELDS[] = {STATE_WITH(wave, WITHIN(0, 1e6f)),
                                           STATE(is_resting),
                                           STATE(due_tick),
                                           STATE(entry_tick),
                                           LIST("waiting", waiting, KIND_TABLE, NULL),
                                           STATE(gates),
                                           STATE(ward),
                                           STATE_WITH(earned, NOT_NEGATIVE),
                                           STATE(score)};
static const FieldTable SIEGE_TABLE = {FIELD_TABLE(SIEGE_STATE_FIELDS)};
#undef RECORD

#define RECORD World
static const Field WORLD_FIELDS[] = {
    STATE_WITH(tick, NOT_NEGATIVE),
    STATE(rules.is_god_mode),
    STATE(rules.has_no_monsters),
    STATE(rules.allows_jumping),
    STATE(rules.starts_bare),
    STATE(rules.has_custom_skill),
    STATE(rules.custom_skill.level),
    STATE_WITH(rules.custom_skill.damage_taken, WITHIN(0, 100)),
    STATE_WITH(rules.custom_skill.ammo, WITHIN(0, 100)),
    STATE_WITH(rules.custom_skill.enemy_speed, WITHIN(0, 10)),
    STATE_WITH(rules.custom_skill.enemy_rest, WITHIN(0, 10)),
    STATE_WITH(rules.skill, WITHIN(1, SKILL_COUNT)),
    INDEX(rules.mode, "mode"),
    STATE(random),
    STATE_WITH(outcome, WITHIN(0, OUTCOME_LOST)),
    STATE_WITH(exit, WITHIN(0, EXIT_SECRET)),
    INDEX(music_action, "action", .is_from_one = true),
    STATE(tally.monsters),
    STATE(tally.treasures),
    STATE(tally.secrets),
    STATE_WITH(contest.team_scores, WITHIN(-1e8f, 1e8f)),
    CHILD("contest.feed", contest.feed, OBITUARY_TABLE, NULL),
    LIST("contest.comebacks", contest.comebacks, COMEBACK_TABLE, NULL),
    LIST("plays", plays, PLAY_TABLE, NULL, .per = "sector"),
    LIST("movers", movers, MOVER_TABLE, NULL),
    LIST("scrolls", scrolls, SCROLL_TABLE, NULL, .per = "scroller"),
    LIST("spent_triggers", spent_triggers, BYTE_TABLE, NULL, .per = "trigger"),
    LIST("firings", firings, FIRING_TABLE, NULL),
    LIST("switches", switches, SWITCH_TABLE, NULL),
    LIST("sectors", sectors, SECTOR_STATE_TABLE, NULL, .per = "sector"),
    LIST("actors", actors, ACTOR_STATE_TABLE, NULL, .keeps_places = true, .is_vacant = is_vacant_slot),
    LIST("free_slots", free_slots, INT_TABLE, NULL),
    LIST("afflictions", afflictions, AFFLICTION_TABLE, NULL),
    LIST("players", players, PLAYER_TABLE, NULL, .keeps_places = true),
    LIST("footprints", footprints, FOOTPRINT_TABLE, NULL),
    CHILD("ruins", ruins, RUINS_TABLE, NULL),
    CHILD("siege", siege, SIEGE_TABLE, NULL),
    LIST("lures", lures, LURE_TABLE, NULL, .keeps_places = true, .is_vacant = is_spare_lure,
         .is_of_the_map = true),
    LIST("ways", ways, WAY_TABLE, NULL, .is_of_the_map = true),
    LIST("marches", marches, MARCH_TABLE, NULL),
    STATE_WITH(lure_turn, NOT_NEGATIVE),
    STATE_WITH(way_turn, NOT_NEGATIVE),
    INDEX(lockdown.chamber, "chamber", .is_from_one = true),
    STATE_WITH(lockdown.wave, WITHIN(0, 1000)),
    STATE(lockdown.progress_tick),
    STATE(lockdown.entry),
    LIST("newcomers", newcomers, NEWCOMER_TABLE, NULL),
    LIST("cleared_chambers", cleared_chambers, BYTE_TABLE, NULL, .per = "chamber"),
};
const FieldTable WORLD_TABLE = {FIELD_TABLE(WORLD_FIELDS)};
#undef RECORD

uint64_t world_hash(const World *world)
{
    return fields_hash(&WORLD_TABLE, world);
}

void world_free(World *world)
{
    fields_free(&WORLD_TABLE, world);
}

void world_drop_lure(Lure *lure)
{
    fields_free(&LURE_TABLE, lure);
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
