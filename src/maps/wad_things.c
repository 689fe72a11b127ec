#include "level/grid.h"
#include "maps/wad_level.h"

static const ActorDef *find_def(const Defs *defs, const WadMap *wad, int type)
{
    int index = defs_find_doom_number(defs, DOOM_THING, type);
    if (index != NONE) return &defs->actors.items[index];
    char number[16];
    snprintf(number, sizeof number, "%d", type);
    if (diag_first_time(wad->wads->diag, "thing", number))
        diag_warning(wad->wads->diag, wad->origin, "%s has things of the unknown type %d, which are left out",
                     wad->name, type);
    return NULL;
}

static Thing thing_of(const Map *map, const WadMap *wad, const WadThing *source, const Defs *defs,
                      const ActorDef *def)
{
    Thing thing = {
        (int)(def - defs->actors.items),      glms_vec3_scale(source->position, TILES_PER_UNIT),
        .yaw = (float)(source->angle % 360),  .origin = wad->origin,
        .skipped_skills = ~source->skills,    .group = source->id,
        .is_in_ambush = source->is_in_ambush, .is_for_arena = def->is_pickup && source->skills == 0};
    int sector = level_sector_at(&map->level, v3_xy(thing.position));
    if (sector != NONE) thing.position.z += map->level.sectors.items[sector].start.floor;
    return thing;
}

/* Of several first-player starts, the last is the player's, and the others are dolls. */
static void keep_last_start(Map *map, const Defs *defs)
{
    for (int i = 0; i + 1 < map->starts.count && defs->config.doll_actor.index != NONE; i++) {
        Thing doll = map->starts.items[i];
        doll.actor = defs->config.doll_actor.index;
        doll.skipped_skills = 0;
        array_push(&map->things, doll);
    }
    if (map->starts.count == 0) return;
    map->starts.items[0] = *array_last(&map->starts);
    map->starts.count = 1;
}

bool wad_things_place(Map *map, const WadMap *wad, const Defs *defs)
{
    bool knows_all = true;
    Things other_starts = {0};
    array_each (const WadThing, source, &wad->things) {
        const ActorDef *def = source->type == 0 ? NULL : find_def(defs, wad, source->type);
        knows_all &= def || source->type == 0;
        if (!def) continue;
        Thing thing = thing_of(map, wad, source, defs, def);
        /* Maps leave things outside their walls, where they do no harm; none is worth a warning. */
        if (level_sector_at(&map->level, v3_xy(thing.position)) == NONE) continue;
        Things *list = thing.actor == defs->spawn_point ? &map->starts
                       : def->is_spare_start            ? &other_starts
                                                        : &map->things;
        array_push(list, thing);
        if (def->is_arena_start) array_push(&map->arena_starts, thing);
    }
    keep_last_start(map, defs);
    if (map->starts.count == 0 && other_starts.count > 0) array_push(&map->starts, other_starts.items[0]);
    array_free(&other_starts);
    return knows_all;
}
