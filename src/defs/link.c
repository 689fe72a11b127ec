#include "defs/link.h"

#include <string.h>

typedef struct {
    Defs *defs;
    Content *content;
    Diagnostics *diag;
    NameTable sounds, factions;
} Linker;

static int intern_sound(Linker *linker, const char *path)
{
    if (names_find(&linker->sounds, path) == NONE) {
        names_set(&linker->sounds, path, linker->defs->sounds.count);
        array_push(&linker->defs->sounds, path);
    }
    return names_find(&linker->sounds, path);
}

static void resolve_file(Linker *linker, const Field *field, Ref *ref)
{
    if (!content_find(linker->content, ref->name).mounted)
        (field->may_be_missing ? diag_warning : diag_error)(
            linker->diag, ref->origin, "cannot find the %s '%s'%s", field->target, ref->name,
            content_hint(linker->content, ref->name));
    else if (strcmp(field->target, "image") == 0)
        ref->index = pictures_add(&linker->defs->pictures, (Picture){.path = ref->name});
    else
        ref->index = intern_sound(linker, ref->name);
}

static void resolve(void *context, const Field *field, Ref *ref)
{
    Linker *linker = context;
    if (!field->target) return;
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        if (strcmp(field->target, DEF_KINDS[kind].noun) != 0) continue;
        ref->index = defs_find(linker->defs, kind, ref->name);
        if (ref->index == NONE)
            defs_report_unknown(linker->defs, kind, *ref, !field->may_be_missing, linker->diag);
        return;
    }
    resolve_file(linker, field, ref);
}

static int intern_faction(Linker *linker, const char *name)
{
    if (!*name || name_equals(name, "Neutral")) return FACTION_NEUTRAL;
    if (names_find(&linker->factions, name) == NONE)
        names_set(&linker->factions, name, linker->factions.count + 1);
    return names_find(&linker->factions, name);
}

void defs_link(Defs *defs, Content *content)
{
    Linker linker = {.defs = defs, .content = content, .diag = content_diagnostics(content)};
    DefCompiler compiler = {&defs->pictures, &defs->arena, linker.diag};

    fields_visit_refs(&CONFIG_TABLE, &defs->config, resolve, &linker);
    array_each (TileDef, tile, &defs->tiles) fields_visit_refs(&TILE_TABLE, tile, resolve, &linker);
    array_each (MapDef, map, &defs->maps) fields_visit_refs(&MAP_TABLE, map, resolve, &linker);
    array_each (WeaponDef, weapon, &defs->weapons) {
        fields_visit_refs(&WEAPON_TABLE, weapon, resolve, &linker);
        weapon_def_compile(weapon, compiler);
    }
    array_each (ActorDef, actor, &defs->actors) {
        fields_visit_refs(&ACTOR_TABLE, actor, resolve, &linker);
        actor_def_compile(actor, compiler);
        actor->faction = intern_faction(&linker, actor->faction_name);
    }
    defs->spawn_point = defs_find(defs, DEF_ACTOR, "SpawnPoint");
    defs->bullet_hit = defs_find(defs, DEF_ACTOR, "BulletHit");
    defs->blood_splatter = defs_find(defs, DEF_ACTOR, "BloodSplatter");
    names_free(&linker.sounds);
    names_free(&linker.factions);
}
