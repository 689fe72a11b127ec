/* Definitions that nothing names. One that only another unused one names is left for the next run. */
#include "check/oversights.h"

typedef struct {
    const Defs *defs;
    NameTable named[DEF_KIND_COUNT];
    const DefHeader *reader; /* the definition whose names are being read; it does not use itself */
} Census;

static void note_ref(void *context, const Field *field, Ref *ref)
{
    Census *census = context;
    int kind = defs_kind_named_by(field);
    if (kind != NONE && ref->index != NONE &&
        defs_record(census->defs, (DefKind)kind, ref->index) != census->reader)
        names_set(&census->named[kind], ref->name, 0);
}

static void note(Census *census, DefKind kind, int index)
{
    if (index != NONE) names_set(&census->named[kind], defs_record(census->defs, kind, index)->name, 0);
}

static void note_lock(Census *census, const Lock *lock)
{
    for (int part = 0; part < lock->part_count; part++)
        for (int item = 0; item < census->defs->items.count; item++)
            if (lock->parts[part] >> item & 1) note(census, DEF_ITEM, item);
}

static void note_locks(Census *census, const TriggerDefs *triggers)
{
    array_each (const TriggerDef, trigger, triggers) note_lock(census, &trigger->lock);
}

/* Keys are named in a language of their own. */
static void note_keys(Census *census)
{
    const Defs *defs = census->defs;
    array_each (const ActionDef, action, &defs->actions) note_lock(census, &action->lock);
    array_each (const TileDef, tile, &defs->tiles) note_locks(census, &tile->triggers);
    array_each (const MapDef, map, &defs->maps) {
        note_locks(census, &map->triggers);
        array_each (const SectorDef, sector, &map->sectors) note_locks(census, &sector->tile.triggers);
        array_each (const LineDef, line, &map->lines) note_locks(census, &line->triggers);
    }
}

static void note_all_names(Census *census)
{
    const Defs *defs = census->defs;
    fields_visit_refs(&CONFIG_TABLE, (void *)&defs->config, note_ref, census);
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++)
        for (int i = 0; i < defs->by_name[kind].count; i++) {
            census->reader = defs_record(defs, kind, i);
            fields_visit_refs(DEF_KINDS[kind].table, (void *)census->reader, note_ref, census);
        }
    array_each (const WrittenDef, def, &defs->written) {
        const XmlAttribute *extends = xml_attribute(def->element, "extends");
        if (extends) names_set(&census->named[def->kind], extends->value, 0);
    }
    note_keys(census);
    note(census, DEF_ACTOR, defs->spawn_point);
    note(census, DEF_ACTOR, defs->bullet_hit);
    note(census, DEF_ACTOR, defs->blood_splatter);
}

/* Others are found by a colour, a WAD's number or a path, or are chosen by the player. */
static bool needs_naming(const Defs *defs, DefKind kind, int index)
{
    switch (kind) {
    case DEF_TILE: return !defs->tiles.items[index].has_color && defs->tiles.items[index].doom_sector == 0;
    case DEF_ACTOR: return !defs->actors.items[index].doom_types.name;
    case DEF_ITEM: return defs->items.items[index].doom_key == 0;
    case DEF_ACTION: {
        const ActionDef *action = &defs->actions.items[index];
        return !action->doom_lines.name && action->hexen_line == 0 && action->generalized == GENERAL_NONE;
    }
    case DEF_WEAPON:
    case DEF_EMITTER:
    case DEF_GUN_MOD:
    case DEF_THEME:
    case DEF_STATUS: return true;
    default: return false;
    }
}

static bool says_true(const XmlElement *element, const char *name)
{
    const XmlAttribute *attribute = xml_attribute(element, name);
    return attribute && name_equals(attribute->value, "true");
}

static bool is_unused(const Census *census, const WrittenDef *def)
{
    if (def->replaced || names_find(&census->named[def->kind], def->name) != NONE) return false;
    int index = defs_find(census->defs, def->kind, def->name);
    if (index == NONE)
        return def->kind != DEF_MAP && says_true(def->element, "isTemplate") &&
               !says_true(def->element, "mayBeUnused");
    return !defs_record(census->defs, def->kind, index)->may_be_unused &&
           needs_naming(census->defs, def->kind, index);
}

void unused_report(const Library *library, int first_layer)
{
    Census census = {library->defs};
    note_all_names(&census);
    array_each (const WrittenDef, def, &library->defs->written)
        if (def->layer >= first_layer && is_unused(&census, def))
            diag_warning(content_diagnostics(library->content), def->element->origin,
                         "the %s '%s' is unused: nothing names it", DEF_KINDS[def->kind].noun, def->name);
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) names_free(&census.named[kind]);
}
