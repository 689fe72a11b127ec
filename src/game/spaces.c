/* Keys are stored in saves, so changing how one is made costs older saves the state of those members. */
#include "game/spaces.h"

#include "level/topology.h"

#include <assert.h>
#include <ctype.h>
#include <xxhash.h>

static const FieldTable KEY_TABLE = PLAIN_TABLE(uint32_t, .help = NULL);

#define RECORD Space
static const Field SPACE_FIELDS[] = {FIELD("name", name, "", NULL), LIST("keys", keys, KEY_TABLE, NULL),
                                     LIST("names", names, TEXT_TABLE, NULL), STATE(is_shape)};
const FieldTable SPACE_TABLE = {FIELD_TABLE(SPACE_FIELDS)};
#undef RECORD

#define MIX(key, value) XXH32(&(value), sizeof(value), key)

static uint32_t mix_name(uint32_t key, const char *name)
{
    for (; name && *name; name++) {
        unsigned char letter = (unsigned char)tolower((unsigned char)*name);
        key = MIX(key, letter);
    }
    return key;
}

/* It lasts until the next is added. */
static Space *add_space(Spaces *spaces, const char *name, bool is_shape)
{
    assert(!spaces_find(spaces, name));
    array_push(spaces, (Space){.name = name, .is_shape = is_shape});
    return array_last(spaces);
}

static void add_named(Space *space, const char *name)
{
    array_push(&space->keys, mix_name(0, name));
    array_push(&space->names, name);
}

static void add_definitions(Spaces *spaces, const Defs *defs, const ModeDef *mode)
{
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        Space *space = add_space(spaces, DEF_KINDS[kind].noun, false);
        for (int i = 0; i < defs_count(defs, kind); i++) add_named(space, defs_record(defs, kind, i)->name);
    }
    Space *places = add_space(spaces, "place", false);
    array_each (const InventoryItem, item, &defs->actors.items[mode->player_actor.index].inventory)
        add_named(places, item->weapon.name);
}

static uint32_t sector_key(const Level *level, int sector)
{
    SectorState start = level->sectors.items[sector].start;
    Gap heights = {start.floor, start.ceiling};
    return MIX(MIX(0, level->topology.bounds[sector]), heights);
}

static uint32_t texture_key(const Level *level, int texture)
{
    if (texture == NONE) return 0;
    const Picture *picture = &level->textures.list.items[texture];
    return mix_name(MIX(0, picture->cell), picture->path);
}

static uint32_t fabric_key(const Level *level, const Fabric *fabric)
{
    uint32_t parts[FABRIC_TEXTURE_COUNT];
    for (int i = 0; i < FABRIC_TEXTURE_COUNT; i++) parts[i] = texture_key(level, fabric->textures[i]);
    return MIX(fabric->hangs, parts);
}

/* All else that a sector starts with, and that play may change. */
static uint32_t look_key(const Map *map, int index)
{
    const Sector *sector = &map->level.sectors.items[index];
    const SectorRules *rules = &map->machinery.sectors.items[index];
    uint32_t parts[] = {texture_key(&map->level, sector->floor_texture),
                        texture_key(&map->level, sector->ceiling_texture),
                        MIX(0, sector->start.light),
                        MIX(0, rules->hazard),
                        MIX(rules->shimmer.kind, rules->shimmer.seconds),
                        rules->is_secret};
    return MIX(sector_key(&map->level, index), parts);
}

static void add_level(Spaces *spaces, const Map *map)
{
    const Level *level = &map->level;
    Space *space = add_space(spaces, "sector", true);
    for (int i = 0; i < level->sectors.count; i++) array_push(&space->keys, sector_key(level, i));
    space = add_space(spaces, "look", false);
    for (int i = 0; i < level->sectors.count; i++) array_push(&space->keys, look_key(map, i));
    space = add_space(spaces, "line", true);
    array_each (const Line, line, &level->lines) array_push(&space->keys, MIX(0, line->segment));
    space = add_space(spaces, "slab", true);
    array_each (const Slab, slab, &level->slabs)
        array_push(&space->keys, MIX(MIX(0, slab->bottom), slab->top));
    space = add_space(spaces, "fabric", false);
    array_each (const Fabric, fabric, &level->fabrics) array_push(&space->keys, fabric_key(level, fabric));
    space = add_space(spaces, "volume", false);
    array_each (const Volume, volume, &level->volumes)
        array_push(&space->keys,
                   MIX(volume->fabric == NONE ? 0 : fabric_key(level, &level->fabrics.items[volume->fabric]),
                       volume->box));
    space = add_space(spaces, "picture", false);
    for (int i = 0; i < level->textures.list.count; i++) array_push(&space->keys, texture_key(level, i));
}

/* A trigger is known by what it does, and by the lines that set it off. */
static void add_machinery(Spaces *spaces, const Map *map, const Defs *defs)
{
    const Machinery *machinery = &map->machinery;
    Space *space = add_space(spaces, "trigger", false);
    array_each (const Trigger, trigger, &machinery->triggers) {
        uint32_t key = trigger->sector == NONE ? 0 : sector_key(&map->level, trigger->sector);
        if (trigger->actor != NONE) key = mix_name(key, defs->actors.items[trigger->actor].header.name);
        array_push(&space->keys, mix_name(MIX(key, trigger->on), trigger->action->header.name));
    }
    array_each (const LineRules, line, &machinery->lines)
        for (int i = line->first_link; i != NONE; i = machinery->links.items[i].next)
            space->keys.items[machinery->links.items[i].trigger] += MIX(0, line->whole);

    space = add_space(spaces, "scroller", false);
    array_each (const Scroller, scroller, &machinery->scrollers)
        array_push(&space->keys, MIX(scroller->kind, scroller->velocity));
}

static void add_cast(Spaces *spaces, const Map *map, const Defs *defs)
{
    Space *space = add_space(spaces, "thing", false);
    array_each (const Thing, thing, &map->things) {
        vec3s stand = v3(thing->position.x, thing->position.y, thing->yaw);
        uint32_t key = mix_name(MIX(MIX(0, stand), thing->skipped_skills), thing->group_name);
        array_push(&space->keys, mix_name(key, defs->actors.items[thing->actor].header.name));
    }
    space = add_space(spaces, "chamber", false);
    array_each (const Chamber, chamber, &map->chambers)
        array_push(&space->keys, MIX(chamber->role, chamber->inside));
    space = add_space(spaces, "route", false);
    array_each (const RouteDef, route, &map->def->routes) {
        uint32_t key = mix_name(0, route->group);
        array_each (const WaypointDef, waypoint, &route->waypoints) key = MIX(key, waypoint->position);
        array_push(&space->keys, key);
    }
}

Spaces spaces_list(const Sim *sim, const ModeDef *mode)
{
    Spaces spaces = {0};
    add_definitions(&spaces, sim->defs, mode);
    add_level(&spaces, sim->map);
    add_machinery(&spaces, sim->map, sim->defs);
    add_cast(&spaces, sim->map, sim->defs);
    Space *players = add_space(&spaces, "player", false);
    for (int i = 0; i < sim->world.players.count; i++) array_push(&players->keys, 0);
    return spaces;
}

void spaces_free(Spaces *spaces)
{
    array_each (Space, space, spaces) fields_free(&SPACE_TABLE, space);
    array_free(spaces);
}

const Space *spaces_find(const Spaces *spaces, const char *name)
{
    array_each (const Space, space, spaces)
        if (strcmp(space->name, name) == 0) return space;
    return NULL;
}
