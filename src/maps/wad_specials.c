/* A WAD's line and sector specials, as the triggers and grounds that the definitions map them to. */
#include "maps/boom_lines.h"
#include "maps/wad_setups.h"

#include <string.h>

typedef struct {
    Map *map;
    const WadMap *wad;
    const Defs *defs;
    WadSetups *setups;
} Builder;

static void warn_unknown(const WadMap *wad, const char *kind, int special)
{
    char number[16];
    snprintf(number, sizeof number, "%d", special);
    if (diag_first_time(wad->wads->diag, kind, number))
        diag_warning(wad->wads->diag, wad->origin, "%s uses the unknown %s special %d, which does nothing",
                     wad->name, kind, special);
}

static const ActionDef *keep_action(const Builder *builder, const ActionDef *action)
{
    return memcpy(arena_new(&builder->map->machinery.arena, ActionDef, 1), action, sizeof *action);
}

/* With no tag, only a door has a target: the sector behind it. */
static void add_trigger(const Builder *builder, int line, Trigger trigger, bool is_door)
{
    const WadLine *record = &builder->wad->lines.items[line];
    const ActionDef *action = trigger.action;
    bool needs_target = action->has_move || action->has_light || action->has_teleport || action->stops;
    if (needs_target && trigger.tag == NO_TAG && !is_door) return;
    if (trigger.on == ON_USE && trigger.by == BY_ANYONE && record->flags & WAD_LINE_SECRET)
        trigger.by = BY_PLAYERS;
    trigger.passes_use = record->flags & WAD_LINE_PASSES_USE;
    bool is_one_way = trigger.on == ON_USE || trigger.on == ON_BUMP || action->has_teleport;
    Machinery *machinery = &builder->map->machinery;
    machinery_link(machinery, line, machinery_add_trigger(machinery, trigger),
                   is_one_way ? FROM_FRONT : FROM_EITHER);
}

static void apply_doom_line(const Builder *builder, int line)
{
    static const TriggerEvent events[] = {
        [DOOM_WALK] = ON_CROSS, [DOOM_SWITCH] = ON_USE, [DOOM_GUN] = ON_SHOOT, [DOOM_DOOR] = ON_USE};
    const WadLine *record = &builder->wad->lines.items[line];
    int index = defs_find_doom_number(builder->defs, DOOM_LINE, record->special);
    DoomLine special;
    ActionDef decoded;
    if (index != NONE) {
        special = builder->defs->doom_lines.items[index];
    } else if (!boom_line_decode(record->special, builder->defs, &decoded, &special)) {
        warn_unknown(builder->wad, "line", record->special);
        return;
    }
    const ActionDef *action =
        index != NONE ? &builder->defs->actions.items[special.action] : keep_action(builder, &decoded);
    if (special.how == DOOM_ALWAYS) {
        array_each (const SetupDef, setup, &action->setups) wad_setups_apply(builder->setups, line, setup);
        return;
    }
    Trigger trigger = trigger_plain(action, events[special.how], builder->wad->origin);
    trigger.by = special.by;
    trigger.repeats = special.repeats;
    trigger.tag = special.how == DOOM_DOOR ? NO_TAG : record->tag;
    add_trigger(builder, line, trigger, special.how == DOOM_DOOR);
}

static Lock hexen_lock(const Defs *defs, int number)
{
    enum { ANY = 100, ALL = 101, EITHER_KIND = 128 };
    int which = number & ~EITHER_KIND;
    if (which == ANY || which == ALL)
        return boom_lock(defs, ALL_DOOM_KEYS, which == ALL, number & EITHER_KIND);
    return which >= 1 && which <= DOOM_KEY_COUNT ? boom_lock(defs, 1u << (which - 1), true, true) : (Lock){0};
}

/* Returns the tag of its targets. */
static int read_hexen_arguments(const Builder *builder, const WadLine *record, ActionDef *action)
{
    int tag = NO_TAG;
    const char *meaning = action->hexen_arguments;
    for (int i = 0; i < WAD_ARGUMENT_COUNT && *meaning;
         i++, meaning += strcspn(meaning, " "), meaning += strspn(meaning, " ")) {
        int value = int_clamp(record->arguments[i], 0, 1 << 20);
        if (name_starts_with(meaning, "tag") && tag == NO_TAG) tag = value;
        if (name_starts_with(meaning, "speed") && value > 0)
            action->move.speed = (float)value / 8.0f * UNIT_A_TIC;
        if (name_starts_with(meaning, "wait"))
            action->move.wait = (float)value / DOOM_TICS_PER_SECOND,
            action->move.returns &= value > 0 || action->move.plane != PLANE_CEILING;
        if (name_starts_with(meaning, "lock")) action->lock = hexen_lock(builder->defs, value);
    }
    action->move.is_reversible &= tag == NO_TAG;
    return tag;
}

static void apply_hexen_line(const Builder *builder, int line)
{
    static const struct {
        unsigned by_players, by_monsters;
        TriggerEvent on;
    } ways[] = {{WAD_PLAYER_CROSS, WAD_MONSTER_CROSS, ON_CROSS},
                {WAD_PLAYER_USE, WAD_MONSTER_USE, ON_USE},
                {WAD_IMPACT, 0, ON_SHOOT},
                {WAD_PLAYER_PUSH, 0, ON_BUMP}};

    const WadLine *record = &builder->wad->lines.items[line];
    int index = defs_find_doom_number(builder->defs, DOOM_HEXEN_LINE, record->special);
    if (index == NONE) {
        warn_unknown(builder->wad, "Hexen line", record->special);
        return;
    }
    ActionDef action = builder->defs->actions.items[index];
    int tag = read_hexen_arguments(builder, record, &action);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        bool by_players = record->activation & ways[i].by_players,
             by_monsters = record->activation & ways[i].by_monsters;
        if (!by_players && !by_monsters) continue;
        Trigger trigger = trigger_plain(keep_action(builder, &action), ways[i].on, builder->wad->origin);
        trigger.by = !by_monsters ? BY_PLAYERS : by_players ? BY_ANYONE : BY_MONSTERS;
        trigger.repeats = record->activation & WAD_REPEATS;
        trigger.tag = tag;
        add_trigger(builder, line, trigger, action.has_move);
    }
}

/* Boom keeps Doom's special in the low five bits, with flags above. ZDoom adds 64 to it, and moves the flags
 * up. */
static int plain_sector_special(const WadMap *wad, int special, int *flags)
{
    enum { ZDOOM_SHIFT = 3, ZDOOM_FIRST = 64, PLAIN_BITS = 31 };
    *flags = (wad->has_hexen_specials ? special >> ZDOOM_SHIFT : special) & ~PLAIN_BITS;
    if (!wad->has_hexen_specials) return special & PLAIN_BITS;
    int low = special & 0xff;
    return low == 0 ? 0 : low > ZDOOM_FIRST && low <= ZDOOM_FIRST + PLAIN_BITS ? low - ZDOOM_FIRST : -low;
}

static void apply_sector(const Builder *builder, int sector)
{
    enum { SECRET = 128, DAMAGE_SHIFT = 5 };
    static const float damages[] = {0, 5, 10, 20};
    Machinery *machinery = &builder->map->machinery;
    int flags,
        plain = plain_sector_special(builder->wad, builder->wad->sectors.items[sector].special, &flags);
    int index = plain == 0 ? NONE : defs_find_doom_number(builder->defs, DOOM_SECTOR, plain);
    if (plain != 0 && index == NONE) warn_unknown(builder->wad, "sector", abs(plain));
    if (index != NONE) {
        const TileDef *tile = &builder->defs->tiles.items[index];
        machinery_apply_ground(machinery, sector, &tile->ground);
        array_each (const TriggerDef, trigger, &tile->triggers)
            machinery_add_written_trigger(machinery, trigger, builder->defs, sector);
    }
    SectorRules *rules = &machinery->sectors.items[sector];
    rules->is_secret |= (flags & SECRET) != 0;
    if (flags >> DAMAGE_SHIFT & 3)
        rules->hazard = (Hazard){damages[flags >> DAMAGE_SHIFT & 3], 32.0f / DOOM_TICS_PER_SECOND};
}

void wad_specials_apply(Map *map, const WadMap *wad, const Defs *defs)
{
    WadSetups setups = wad_setups_begin(map, wad);
    Builder builder = {map, wad, defs, &setups};
    for (int i = 0; i < wad->sectors.count; i++)
        if (wad->sectors.items[i].special != 0) apply_sector(&builder, i);
    for (int i = 0; i < wad->lines.count; i++) {
        map->machinery.lines.items[i].tag = wad->lines.items[i].tag;
        if (wad->lines.items[i].special == 0 || map->level.lines.items[i].sectors[FRONT] == NONE) continue;
        (wad->has_hexen_specials ? apply_hexen_line : apply_doom_line)(&builder, i);
    }
    wad_setups_end(&setups);
}
