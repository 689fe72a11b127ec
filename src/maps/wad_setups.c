#include "maps/wad_setups.h"

#include "level/grid.h"

enum { EFFECT_LIMIT = 2000000 };

/* Boom's sector bits that let friction and wind act. */
enum { TAKES_FRICTION = 256, TAKES_WIND = 512 };

/* A line's length as a speed: a 32nd of it each tic. As a force: a 128th of it each tic, each tic. */
static const float SPEED_PER_TILE = DOOM_TICS_PER_SECOND / 32.0f;
static const float FORCE_PER_TILE = DOOM_TICS_PER_SECOND * DOOM_TICS_PER_SECOND / 128.0f;

typedef struct {
    WadSetups *all;
    Map *map;
    const SetupDef *def;
    int line, control;
    vec2s vector; /* the line's, times the amount */
} Setup;

static bool can_afford(WadSetups *setups, int effects)
{
    if (effects <= EFFECT_LIMIT - setups->effect_count) {
        setups->effect_count += effects;
        return true;
    }
    const WadMap *wad = setups->wad;
    if (diag_first_time(wad->wads->diag, "always-on lines", wad->name))
        diag_warning(wad->wads->diag, wad->origin,
                     "%s has always-on lines with more than the limit of %d effects, so some do nothing",
                     wad->name, EFFECT_LIMIT);
    return false;
}

static Scroller scroller_of(const Setup *setup, ScrollKind kind, vec2s velocity)
{
    return (Scroller){kind, velocity, setup->def->drive, setup->control};
}

static void set_friction(SectorRules *rules, float length)
{
    const float usual = 0.90625f;
    float kept = glm_min(0.8125f + 0.00094f * length * DOOM_UNITS_PER_TILE, 0.995f);
    rules->grip = (1.0f - kept) / (1.0f + kept) * (1.0f + usual) / (1.0f - usual);
    rules->pace = glm_clamp(1.0f / (rules->grip * rules->grip), 0.25f, 1.0f);
}

static void add_pushers(const Setup *setup, int sector)
{
    Machinery *machinery = &setup->map->machinery;
    float length = glms_vec2_norm(setup->vector);
    array_each (const Thing, thing, &setup->map->things) {
        if (thing->actor != setup->def->thing.index ||
            level_sector_at(&setup->map->level, v3_xy(thing->position)) != sector)
            continue;
        array_push(&machinery->pushers, machinery->scrollers.count);
        array_push(
            &machinery->scrollers,
            (Scroller){SCROLL_PUSH,
                       v2(copysignf(length * FORCE_PER_TILE / 2.0f, setup->def->amount), 2.0f * length),
                       .centre = v3_xy(thing->position), .next = NONE});
    }
}

static void apply_to_sector(const Setup *setup, int sector)
{
    Machinery *machinery = &setup->map->machinery;
    SectorRules *rules = &machinery->sectors.items[sector];
    int special = setup->all->wad->sectors.items[sector].special, *first = &rules->first_scroller;
    vec2s speed = glms_vec2_scale(setup->vector, SPEED_PER_TILE);
    vec2s force = glms_vec2_scale(setup->vector, special & TAKES_WIND ? FORCE_PER_TILE : 0.0f);
    switch (setup->def->kind) {
    case SETUP_SCROLL_FLOOR:
        machinery_add_scroller(machinery, first, scroller_of(setup, SCROLL_FLOOR, speed));
        break;
    case SETUP_SCROLL_CEILING:
        machinery_add_scroller(machinery, first, scroller_of(setup, SCROLL_CEILING, speed));
        break;
    case SETUP_CARRY:
        machinery_add_scroller(machinery, first, scroller_of(setup, SCROLL_CARRY, speed));
        break;
    case SETUP_WIND: machinery_add_scroller(machinery, first, scroller_of(setup, SCROLL_WIND, force)); break;
    case SETUP_CURRENT:
        machinery_add_scroller(machinery, first, scroller_of(setup, SCROLL_CURRENT, force));
        break;
    case SETUP_PUSH_FROM_THING:
        if (special & TAKES_WIND && can_afford(setup->all, setup->map->things.count))
            add_pushers(setup, sector);
        break;
    case SETUP_FRICTION:
        if (special & TAKES_FRICTION) set_friction(rules, glms_vec2_norm(setup->vector));
        break;
    case SETUP_FLOOR_LIGHT: rules->floor_light_from = setup->control; break;
    case SETUP_CEILING_LIGHT: rules->ceiling_light_from = setup->control; break;
    case SETUP_DRAWN_HEIGHTS: rules->heights_from = setup->control; break;
    default: break;
    }
}

static void scroll_wall(const Setup *setup, int line, vec2s velocity)
{
    Machinery *machinery = &setup->map->machinery;
    machinery_add_scroller(machinery, &machinery->lines.items[line].first_scroller,
                           scroller_of(setup, SCROLL_WALL, velocity));
}

static void apply_to_line(const Setup *setup, int line)
{
    Segment segment = setup->map->level.lines.items[line].segment;
    vec2s along = glms_vec2_normalize(glms_vec2_sub(segment.end, segment.start)),
          speed = glms_vec2_scale(setup->vector, SPEED_PER_TILE);
    if (setup->def->kind == SETUP_OPACITY)
        setup->map->level.looks.items[line].clearness = 1.0f - setup->def->amount;
    if (setup->def->kind == SETUP_SCROLL_WALLS && line != setup->line)
        scroll_wall(setup, line, v2(glms_vec2_dot(speed, along), glms_vec2_cross(speed, along)));
}

static void apply_to_tagged(const Setup *setup, const TagIndex *index, int tag,
                            void (*apply)(const Setup *setup, int tagged))
{
    TagRun run = tag_index_find(index, tag);
    if (!can_afford(setup->all, run.count)) return;
    array_each (const Tagged, entry, &run) apply(setup, entry->index);
}

WadSetups wad_setups_begin(Map *map, const WadMap *wad)
{
    WadSetups setups = {map, wad};
    for (int i = 0; i < wad->sectors.count; i++)
        if (wad->sectors.items[i].tag != NO_TAG)
            array_push(&setups.sectors, (Tagged){wad->sectors.items[i].tag, i});
    for (int i = 0; i < wad->lines.count; i++)
        if (wad->lines.items[i].tag != NO_TAG)
            array_push(&setups.lines, (Tagged){wad->lines.items[i].tag, i});
    tag_index_finish(&setups.sectors);
    tag_index_finish(&setups.lines);
    return setups;
}

void wad_setups_apply(WadSetups *setups, int line, const SetupDef *def)
{
    Map *map = setups->map;
    const WadMap *wad = setups->wad;
    const Line *source = &map->level.lines.items[line];
    const WadLine *record = &wad->lines.items[line];
    const WadSide *side = &wad->sides.items[record->sides[record->sides[FRONT] != NONE ? FRONT : BACK]];
    Setup setup = {setups,
                   map,
                   def,
                   line,
                   source->sectors[FRONT],
                   glms_vec2_scale(glms_vec2_sub(source->segment.end, source->segment.start), def->amount)};

    if (def->kind == SETUP_SCROLL_OWN_WALL) {
        scroll_wall(&setup, line, v2(def->amount, 0.0f));
    } else if (def->kind == SETUP_SCROLL_BY_OFFSETS) {
        scroll_wall(&setup, line, glms_vec2_scale(side->offset, UNIT_A_TIC));
    } else if (def->kind == SETUP_SKY) {
        if (wad_list_find(&wad->wads->textures, side->textures[WALL_UPPER]) != NONE)
            map->sky =
                arena_format(&map->machinery.arena, WAD_TEXTURE_PREFIX "%s", side->textures[WALL_UPPER]);
    } else if (def->kind == SETUP_OPACITY || def->kind == SETUP_SCROLL_WALLS) {
        if (record->tag == NO_TAG) apply_to_line(&setup, line);
        apply_to_tagged(&setup, &setups->lines, record->tag, apply_to_line);
    } else {
        apply_to_tagged(&setup, &setups->sectors, record->tag, apply_to_sector);
    }
}

void wad_setups_end(WadSetups *setups)
{
    array_free(&setups->sectors);
    array_free(&setups->lines);
}
