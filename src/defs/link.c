#include "defs/link.h"

#include <string.h>

typedef struct {
    Defs *defs;
    Content *content;
    Diagnostics *diag;
    Arena *arena;
    NameTable sounds, models, factions, kinds;
} Linker;

static int intern_file(Defs *defs, NameTable *table, FileNames *files, const char *path)
{
    for (int i = table->count; i < files->count; i++) names_set(table, files->items[i], i);
    if (names_find(table, path) == NONE) {
        path = arena_copy(&defs->arena, path);
        names_set(table, path, files->count);
        array_push(files, path);
    }
    return names_find(table, path);
}

static void resolve_file(Linker *linker, const Field *field, Ref *ref)
{
    /* No WAD has every lump that the definitions for all of them name. */
    bool is_missing = !content_find(linker->content, ref->name).mounted;
    if (is_missing && name_starts_with(ref->name, WAD_PREFIX)) return;
    if (is_missing)
        (field->may_be_missing ? diag_warning : diag_error)(
            linker->diag, ref->origin, "cannot find the %s '%s'%s", field->target, ref->name,
            content_hint(linker->content, ref->name));
    else if (strcmp(field->target, "image") == 0)
        ref->index = pictures_add(&linker->defs->pictures, (Picture){.path = ref->name});
    else if (strcmp(field->target, "model") == 0)
        ref->index = intern_file(linker->defs, &linker->models, &linker->defs->models, ref->name);
    else
        ref->index = intern_file(linker->defs, &linker->sounds, &linker->defs->sounds, ref->name);
}

static void resolve(void *context, const Field *field, Ref *ref)
{
    Linker *linker = context;
    if (!field->target) return;
    int kind = defs_kind_named_by(field);
    if (kind == NONE) {
        resolve_file(linker, field, ref);
        return;
    }
    ref->index = defs_find(linker->defs, (DefKind)kind, ref->name);
    if (ref->index == NONE &&
        !(kind == DEF_MAP && names_find(&linker->defs->map_templates, ref->name) != NONE))
        defs_report_unknown(linker->defs, (DefKind)kind, *ref, !field->may_be_missing, linker->diag);
}

static void resolve_all(Linker *linker, DefKind kind)
{
    for (int i = 0; i < linker->defs->by_name[kind].count; i++)
        fields_visit_refs(DEF_KINDS[kind].table, (void *)defs_record(linker->defs, kind, i), resolve, linker);
}

static void link_with_cues(Linker *linker, const FieldTable *table, void *record, Cues *cues)
{
    cues_compile(cues, linker->content, &linker->defs->arena);
    fields_visit_refs(table, record, resolve, linker);
}

/* From 1; `nothing` and the empty name are 0. */
static int intern(NameTable *table, const char *name, const char *nothing)
{
    if (!*name || name_equals(name, nothing)) return 0;
    if (names_find(table, name) == NONE) names_set(table, name, table->count + 1);
    return names_find(table, name);
}

static Lock compile_lock(Linker *linker, Ref key)
{
    Lock lock = {0};
    bool joins_last = false;
    for (const char *at = key.name ? key.name : ""; *at;) {
        size_t length = strcspn(at, " |");
        if (length == 0) {
            joins_last |= *at++ == '|' && lock.part_count > 0;
            continue;
        }
        Ref item = {arena_text(linker->arena, at, length), key.origin, NONE};
        resolve(linker, &(Field){.target = "item"}, &item);
        if (!joins_last && lock.part_count == LOCK_PART_LIMIT) {
            diag_error(linker->diag, key.origin, "a lock may need at most %d keys", LOCK_PART_LIMIT);
            break;
        }
        lock.part_count += !joins_last;
        if (item.index != NONE) lock.parts[lock.part_count - 1] |= (uint64_t)1 << item.index;
        joins_last = false;
        at += length;
    }
    return lock;
}

static void compile_triggers(Linker *linker, TriggerDefs *triggers)
{
    array_each (TriggerDef, trigger, triggers) {
        trigger->lock = compile_lock(linker, trigger->key);
        if (trigger->action.name) continue;
        int line = defs_find_doom_number(linker->defs, DOOM_LINE, trigger->doom_line);
        if (line != NONE)
            trigger->action.index = linker->defs->doom_lines.items[line].action;
        else if (trigger->doom_line != 0)
            diag_warning(linker->diag, trigger->origin,
                         "the line special %d is unknown, so the trigger does nothing", trigger->doom_line);
        else
            diag_error(linker->diag, trigger->origin, "the trigger needs an action");
    }
}

static Ref *link_of(const Defs *defs, DefKind kind, int index, const Field *field)
{
    return (Ref *)((char *)defs_record(defs, kind, index) + field->offset);
}

/* For an attribute by which a definition leads to another of its kind, and so on. */
static void limit_chains(Linker *linker, DefKind kind, const char *attribute, int limit)
{
    const Field *field = fields_find(DEF_KINDS[kind].table, attribute);
    for (int i = 0; i < linker->defs->by_name[kind].count; i++) {
        Ref *first = link_of(linker->defs, kind, i, field);
        int next = first->index;
        for (int length = 1; next != NONE && length < limit; length++)
            next = link_of(linker->defs, kind, next, field)->index;
        if (next == NONE) continue;
        diag_error(linker->diag, first->origin,
                   "%s=\"%s\" leads round in a loop, or past the limit of %d %ss", attribute, first->name,
                   limit, DEF_KINDS[kind].noun);
        first->index = NONE;
    }
}

static void link_actions(Linker *linker)
{
    array_each (ActionDef, action, &linker->defs->actions) {
        link_with_cues(linker, &ACTION_TABLE, action, &action->cues);
        action->lock = compile_lock(linker, action->key);
    }
    limit_chains(linker, DEF_ACTION, "also", ACTION_CHAIN_LIMIT);
}

static bool has_group(const MapDef *map, const char *group)
{
    array_each (const SpawnDef, spawn, &map->spawns)
        if (spawn->group && name_equals(spawn->group, group)) return true;
    array_each (const GlyphDef, glyph, &map->legend)
        if (glyph->group && name_equals(glyph->group, group)) return true;
    return false;
}

static void link_map(Linker *linker, MapDef *map)
{
    Defs *defs = linker->defs;
    /* A sector that names a tile is read once more, over that tile's values. */
    array_each (SectorDef, sector, &map->sectors) {
        int base = sector->base.name ? defs_find(defs, DEF_TILE, sector->base.name) : NONE;
        if (base == NONE) continue;
        sector->tile = defs->tiles.items[base];
        sector->tile.header.name = NULL;
        fields_read(&SECTOR_TABLE, sector, sector->element, linker->arena, linker->diag);
    }
    fields_visit_refs(&MAP_TABLE, map, resolve, linker);
    compile_triggers(linker, &map->triggers);
    array_each (SectorDef, sector, &map->sectors) compile_triggers(linker, &sector->tile.triggers);
    array_each (LineDef, line, &map->lines) compile_triggers(linker, &line->triggers);
    array_each (const RouteDef, route, &map->routes)
        if (!map->header.is_template && !has_group(map, route->group))
            diag_warning(linker->diag, route->origin, "no spawn of the map is in the route's group '%s'",
                         route->group);
    if (!map->atmosphere.has_falloff_setting)
        map->atmosphere.has_falloff = map->sectors.count > 0 || map->wad_map.name;
}

static void link_actor(Linker *linker, ActorDef *actor, DefCompiler compiler)
{
    link_with_cues(linker, &ACTOR_TABLE, actor, &actor->cues);
    actor_def_compile(actor, linker->defs->weapons.items, compiler);
    compile_triggers(linker, &actor->triggers);
    actor->faction = intern(&linker->factions, actor->faction_name, "Neutral");
    actor->kind = intern(&linker->kinds, actor->kind_name, "");
    linker->defs->keenest_hearing = glm_max(linker->defs->keenest_hearing, actor->ai.hearing_radius);
    linker->defs->has_models |= actor->visuals.model.name != NULL;
}

static void link_mode(Linker *linker, ModeDef *mode)
{
    fields_visit_refs(&MODE_TABLE, mode, resolve, linker);
    if (!mode->title) mode->title = mode->header.name;
    if (!mode->player_actor.name) mode->player_actor.index = linker->defs->config.player_actor.index;
}

/* Whether an actor of kind `from` leads, with no life in between, to one of kind `to`. */
static bool leads_to(const Defs *defs, int from, int to, bool *is_visited)
{
    const ActorDef *def = &defs->actors.items[from];
    if (is_visited[from] || !actor_starts_dead(def)) return false;
    is_visited[from] = true;
    const WeaponDef *weapon = def->death.weapon.index != NONE && def->death.delay == 0.0f
                                  ? &defs->weapons.items[def->death.weapon.index]
                                  : NULL;
    int heirs[] = {def->drop.index,
                   weapon && weapon->projectiles.count > 0 ? weapon->projectiles.actor.index : NONE};
    for (int i = 0; i < COUNT_OF(heirs); i++)
        if (heirs[i] == to || (heirs[i] != NONE && leads_to(defs, heirs[i], to, is_visited))) return true;
    return false;
}

static void break_endless_spawning(Linker *linker)
{
    Defs *defs = linker->defs;
    bool *is_visited = memory_new((size_t)defs->actors.count + 1, sizeof(bool));
    for (int i = 0; i < defs->actors.count; i++) {
        ActorDef *def = &defs->actors.items[i];
        if (!actor_starts_dead(def) || (def->drop.index == NONE && def->death.weapon.index == NONE)) continue;
        memset(is_visited, 0, (size_t)defs->actors.count);
        if (!leads_to(defs, i, i, is_visited)) continue;
        diag_error(linker->diag, def->header.origin,
                   "'%s' dies as it spawns and so spawns itself, without end", def->header.name);
        def->drop.index = def->death.weapon.index = NONE;
    }
    free(is_visited);
}

static void link_gun_mod(Linker *linker, GunModDef *mod, DefCompiler compiler)
{
    link_with_cues(linker, &GUN_MOD_TABLE, mod, &mod->cues);
    hud_def_compile(&mod->hud, compiler);
    if (!mod->title) mod->title = mod->header.name;
}

void defs_link(Defs *defs, Content *content)
{
    Linker linker = {
        .defs = defs, .content = content, .diag = content_diagnostics(content), .arena = &defs->arena};
    FrameLists frame_lists = {0};
    DefCompiler compiler = {&defs->pictures,       &defs->arena, linker.diag,
                            content_wads(content), content,      &frame_lists};

    doom_numbers_collect(defs, linker.diag);
    link_with_cues(&linker, &CONFIG_TABLE, &defs->config, &defs->config.cues);
    config_compile(&defs->config, compiler);
    static const DefKind only_resolved[] = {DEF_ITEM,    DEF_TEXTURE, DEF_EMITTER,
                                            DEF_UPGRADE, DEF_THEME,   DEF_ROOM};
    for (int i = 0; i < COUNT_OF(only_resolved); i++) resolve_all(&linker, only_resolved[i]);
    limit_chains(&linker, DEF_EMITTER, "also", EMITTER_CHAIN_LIMIT);
    limit_chains(&linker, DEF_UPGRADE, "needs", UPGRADE_LIMIT);
    array_each (StatusDef, status, &defs->statuses)
        link_with_cues(&linker, &STATUS_TABLE, status, &status->cues);
    array_each (MaterialDef, material, &defs->materials)
        link_with_cues(&linker, &MATERIAL_TABLE, material, &material->cues);
    if (defs->upgrades.count > UPGRADE_LIMIT)
        diag_error(linker.diag, defs->upgrades.items[UPGRADE_LIMIT].header.origin,
                   "there are more than the limit of %d upgrades", UPGRADE_LIMIT);
    link_actions(&linker);
    array_each (TileDef, tile, &defs->tiles) {
        tile->is_solid |= tile->is_breakable;
        fields_visit_refs(&TILE_TABLE, tile, resolve, &linker);
        compile_triggers(&linker, &tile->triggers);
    }
    array_each (MapDef, map, &defs->maps) link_map(&linker, map);
    array_each (WeaponDef, weapon, &defs->weapons) {
        link_with_cues(&linker, &WEAPON_TABLE, weapon, &weapon->cues);
        weapon_def_compile(weapon, compiler);
    }
    array_each (ActorDef, actor, &defs->actors) link_actor(&linker, actor, compiler);
    break_endless_spawning(&linker);
    array_each (ModeDef, mode, &defs->modes) link_mode(&linker, mode);
    array_each (GunModDef, mod, &defs->gun_mods) link_gun_mod(&linker, mod, compiler);

    defs->spawn_point = defs_find(defs, DEF_ACTOR, "SpawnPoint");
    defs->bullet_hit = defs_find(defs, DEF_ACTOR, "BulletHit");
    defs->blood_splatter = defs_find(defs, DEF_ACTOR, "BloodSplatter");
    array_free(&frame_lists.lists);
    names_free(&frame_lists.by_path);
    names_free(&linker.sounds);
    names_free(&linker.models);
    names_free(&linker.factions);
    names_free(&linker.kinds);
}

void defs_link_map(Defs *defs, Content *content, MapDef *map, Arena *arena)
{
    Linker linker = {defs, content, content_diagnostics(content), arena};
    link_map(&linker, map);
    names_free(&linker.sounds);
    names_free(&linker.models);
}

MapDef defs_read_map(const Defs *defs, Content *content, Ancestry ancestry, Arena *arena, Diagnostics *diag)
{
    MapDef map;
    defs_read(DEF_MAP, ancestry, &map, arena, diag);

    /* A map's pictures are used by their paths, so the numbers that they get here can be thrown away. */
    Defs spare = *defs;
    spare.pictures = (Pictures){0};
    spare.sounds = spare.models = (FileNames){0};
    spare.arena = (Arena){0};
    array_each (const char *, sound, &defs->sounds) array_push(&spare.sounds, *sound);
    Linker linker = {&spare, content, diag, arena};
    link_map(&linker, &map);
    if (map.music.index >= defs->sounds.count) map.music = (Ref){.index = NONE};

    names_free(&linker.sounds);
    pictures_free(&spare.pictures);
    array_free(&spare.sounds);
    arena_free(&spare.arena);
    return map;
}
