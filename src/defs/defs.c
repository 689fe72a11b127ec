#include "defs/defs.h"

#include "defs/link.h"
#include "defs/wad_defs.h"

#include <string.h>

const DefKindInfo DEF_KINDS[DEF_KIND_COUNT] = {
    [DEF_TILE] = {"TileDefinition", "tile", &TILE_TABLE, offsetof(Defs, tiles)},
    [DEF_MAP] = {"MapDefinition", "map", &MAP_TABLE, offsetof(Defs, maps)},
    [DEF_WEAPON] = {"WeaponDefinition", "weapon", &WEAPON_TABLE, offsetof(Defs, weapons)},
    [DEF_ACTOR] = {"ActorDefinition", "actor", &ACTOR_TABLE, offsetof(Defs, actors)},
    [DEF_ITEM] = {"ItemDefinition", "item", &ITEM_TABLE, offsetof(Defs, items)},
    [DEF_ACTION] = {"ActionDefinition", "action", &ACTION_TABLE, offsetof(Defs, actions)},
    [DEF_TEXTURE] = {"TextureDefinition", "texture", &TEXTURE_TABLE, offsetof(Defs, textures)},
    [DEF_EMITTER] = {"EmitterDefinition", "emitter", &EMITTER_TABLE, offsetof(Defs, emitters)},
    [DEF_STATUS] = {"StatusDefinition", "status", &STATUS_TABLE, offsetof(Defs, statuses)},
    [DEF_MODE] = {"ModeDefinition", "mode", &MODE_TABLE, offsetof(Defs, modes)},
    [DEF_GUN_MOD] = {"GunModDefinition", "gun mod", &GUN_MOD_TABLE, offsetof(Defs, gun_mods)},
    [DEF_THEME] = {"ThemeDefinition", "theme", &THEME_TABLE, offsetof(Defs, themes)},
    [DEF_ROOM] = {"RoomDefinition", "room", &ROOM_TABLE, offsetof(Defs, rooms)},
    [DEF_MATERIAL] = {"MaterialDefinition", "material", &MATERIAL_TABLE, offsetof(Defs, materials)},
    [DEF_UPGRADE] = {"UpgradeDefinition", "upgrade", &UPGRADE_TABLE, offsetof(Defs, upgrades)},
};

/* A definition that has been found but not yet read. */
typedef struct Draft {
    const char *name;
    const XmlElement *element;
    int layer;
    bool is_withdrawn;
    const struct Draft *replaced; /* the one of this name in an earlier layer */
} Draft;

typedef struct {
    ARRAY(Draft) list;
    NameTable by_name;
} Drafts;

typedef struct {
    Defs *defs;
    Content *content;
    Diagnostics *diag;
    Drafts drafts[DEF_KIND_COUNT];
} Loader;

int defs_kind_named_by(const Field *field)
{
    for (int kind = 0; field->target && kind < DEF_KIND_COUNT; kind++)
        if (strcmp(field->target, DEF_KINDS[kind].noun) == 0) return kind;
    return NONE;
}

static void add_draft(Loader *loader, DefKind kind, const XmlElement *element, int layer)
{
    const XmlAttribute *name = xml_attribute(element, "name");
    if (!name || !*name->value) {
        diag_error(loader->diag, element->origin, "<%s> needs a name", element->name);
        return;
    }
    Drafts *drafts = &loader->drafts[kind];
    Draft draft = {name->value, element, layer};
    int index = names_find(&drafts->by_name, draft.name);
    if (index == NONE) {
        names_set(&drafts->by_name, draft.name, drafts->list.count);
        array_push(&drafts->list, draft);
        array_push(&loader->defs->written, (WrittenDef){kind, draft.name, element, NULL, layer});
        return;
    }
    Draft *earlier = &drafts->list.items[index];
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a name in the table is in the list */
    if (earlier->layer == layer) {
        diag_warning(loader->diag, element->origin,
                     "the %s '%s' is defined again; the first, at %s:%d, is used", DEF_KINDS[kind].noun,
                     draft.name, earlier->element->origin.file, earlier->element->origin.line);
        return;
    }
    array_push(&loader->defs->written, (WrittenDef){kind, draft.name, element, earlier->element, layer});
    draft.replaced = memcpy(arena_new(&loader->defs->arena, Draft, 1), earlier, sizeof *earlier);
    *earlier = draft;
}

static void collect_element(Loader *loader, const XmlElement *element, int layer)
{
    Spelling spelling = {.typed = element->name};
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        if (name_equals(element->name, DEF_KINDS[kind].element)) {
            add_draft(loader, kind, element, layer);
            return;
        }
    }
    if (!diag_first_time(loader->diag, "definition", element->name)) return;
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++)
        spelling_consider(&spelling, DEF_KINDS[kind].element);
    diag_warning(loader->diag, element->origin, "unknown kind of definition <%s> is ignored%s", element->name,
                 spelling_hint(&spelling));
}

static void collect_file(Loader *loader, ContentFile file, int layer)
{
    const XmlElement *root = content_read_xml(loader->content, file, &loader->defs->arena);
    if (!root) return;
    if (!name_ends_with(root->name, "Definitions")) {
        diag_error(loader->diag, root->origin, "the root element must be <Definitions>, not <%s>",
                   root->name);
        return;
    }
    for (const XmlElement *element = root->first_child; element; element = element->next)
        collect_element(loader, element, layer);
}

static void collect_layer(Loader *loader, int layer)
{
    const XmlElement *config =
        content_read_xml(loader->content, content_find_in_layer(loader->content, layer, "GameConfig.xml"),
                         &loader->defs->arena);
    if (config) fields_read(&CONFIG_TABLE, &loader->defs->config, config, &loader->defs->arena, loader->diag);

    /* The usual files come first, so that a stray "ActorDefinitions - Copy.xml" never wins. */
    ContentFiles files = content_list(loader->content, layer, "Definitions");
    for (int is_usual = 1; is_usual >= 0; is_usual--)
        array_each (const ContentFile, file, &files)
            if (name_ends_with(file->name, ".xml") &&
                name_ends_with(file->name, "Definitions.xml") == is_usual)
                collect_file(loader, *file, layer);
    array_free(&files);
}

/* A WAD's own list of animations takes the place of the game's. */
static void forget_wad_animations(Drafts *textures)
{
    array_each (Draft, draft, &textures->list)
        if (name_starts_with(draft->name, WAD_PREFIX) && xml_attribute(draft->element, "lastFrame"))
            draft->is_withdrawn = true;
}

/* A map that a mod has written out in sectors takes the place of the WAD's own. */
static bool is_redrawn(const Drafts *maps, const XmlElement *element)
{
    int index = names_find(&maps->by_name, xml_attribute(element, "name")->value);
    if (index == NONE) return false;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a name in the table is in the list */
    for (const XmlElement *child = maps->list.items[index].element->first_child; child; child = child->next)
        if (name_equals(child->name, "Sectors")) return true;
    return false;
}

static void collect_wads(Loader *loader, int layer)
{
    const Wads *wads = content_wads(loader->content);
    if (names_find(&wads->by_name, "ANIMATED") != NONE) forget_wad_animations(&loader->drafts[DEF_TEXTURE]);
    const XmlElement *first = wad_definitions(wads, &loader->drafts[DEF_MAP].by_name, &loader->defs->arena);
    for (const XmlElement *element = first; element; element = element->next)
        if (!is_redrawn(&loader->drafts[DEF_MAP], element)) collect_element(loader, element, layer);
    if (wad_first_map(wads)) loader->defs->config.default_map = (Ref){wad_first_map(wads), .index = NONE};
}

/* Many definitions may inherit one unknown name, and the search for what it meant is made once. */
static bool is_news(Diagnostics *diag, Origin origin, const char *name)
{
    if (!origin.file) return true;
    return diag_first_time(diag, arena_format(&diag->arena, "%s:%d", origin.file, origin.line), name);
}

/* A mod's definition that extends its own name builds on the one that it replaces. */
static const Draft *find_parent(Loader *loader, DefKind kind, const Draft *draft, const XmlAttribute *extends)
{
    const Drafts *drafts = &loader->drafts[kind];
    if (draft->replaced && name_equals(extends->value, draft->name)) return draft->replaced;
    int index = names_find(&drafts->by_name, extends->value);
    if (index != NONE) return &drafts->list.items[index];

    Spelling spelling = {.typed = extends->value};
    if (!is_news(loader->diag, extends->origin, extends->value)) return NULL;
    if (diag_wants_hints(loader->diag)) spelling_consider_table(&spelling, &drafts->by_name);
    diag_error(loader->diag, extends->origin, "'%s' extends the unknown %s '%s'%s", draft->name,
               DEF_KINDS[kind].noun, extends->value, spelling_hint(&spelling));
    return NULL;
}

void defs_read(DefKind kind, Ancestry ancestry, void *record, Arena *arena, Diagnostics *diag)
{
    fields_reset(DEF_KINDS[kind].table, record);
    DefHeader *header = record;
    array_each (const XmlElement *, element, &ancestry) {
        header->is_template = false;
        if (header->name && !name_equals(header->name, xml_attribute(*element, "name")->value))
            fields_reset_personal(DEF_KINDS[kind].table, record);
        fields_read(DEF_KINDS[kind].table, record, *element, arena, diag);
    }
    header->ancestry = ancestry;
}

static bool read_draft(Loader *loader, DefKind kind, const Draft *draft, void *record)
{
    const XmlElement *ancestry[ANCESTRY_LIMIT];
    int count = 0;
    for (const Draft *at = draft;;) {
        ancestry[count++] = at->element;
        const XmlAttribute *extends = xml_attribute(at->element, "extends");
        if (!extends || !*extends->value) break;
        at = find_parent(loader, kind, at, extends);
        if (!at) return false;
        if (at != draft && count < ANCESTRY_LIMIT) continue;

        if (at == draft && count == 1)
            diag_error(loader->diag, draft->element->origin, "'%s' extends itself", draft->name);
        else if (at == draft)
            diag_error(loader->diag, draft->element->origin, "'%s' extends itself, by way of '%s'",
                       draft->name, xml_attribute(draft->element, "extends")->value);
        else
            diag_error(loader->diag, draft->element->origin,
                       "'%s' extends a loop, or more than the limit of %d definitions", draft->name,
                       ANCESTRY_LIMIT - 1);
        return false;
    }
    Ancestry oldest_first = {arena_new(&loader->defs->arena, const XmlElement *, count)};
    while (count > 0) oldest_first.items[oldest_first.count++] = ancestry[--count];
    defs_read(kind, oldest_first, record, &loader->defs->arena, loader->diag);
    DefHeader *header = record;
    header->layer = draft->layer;
    if (header->is_template && kind == DEF_MAP) names_set(&loader->defs->map_templates, draft->name, 0);
    return !header->is_template;
}

static bool has_room_for(Loader *loader, DefKind kind, const Draft *draft, int count)
{
    if (kind != DEF_ITEM || count < ITEM_LIMIT) return true;
    diag_error(loader->diag, draft->element->origin, "the item '%s' is past the limit of %d", draft->name,
               ITEM_LIMIT);
    return false;
}

static void read_kind(Loader *loader, DefKind kind)
{
    Drafts *drafts = &loader->drafts[kind];
    size_t size = DEF_KINDS[kind].table->size;
    AnyArray records = {arena_alloc(&loader->defs->arena, (size_t)drafts->list.count, size), 0,
                        drafts->list.count};
    array_each (const Draft, draft, &drafts->list)
        if (!draft->is_withdrawn &&
            read_draft(loader, kind, draft, (char *)records.items + (size_t)records.count * size) &&
            has_room_for(loader, kind, draft, records.count))
            names_set(&loader->defs->by_name[kind], draft->name, records.count++);
    memcpy((char *)loader->defs + DEF_KINDS[kind].array_offset, &records, sizeof records);
    array_free(&drafts->list);
    names_free(&drafts->by_name);
}

Defs *defs_load(Content *content)
{
    Loader loader = {
        .defs = memory_new(1, sizeof(Defs)), .content = content, .diag = content_diagnostics(content)};
    fields_reset(&CONFIG_TABLE, &loader.defs->config);
    for (int layer = 0; layer < content_layer_count(content); layer++) collect_layer(&loader, layer);
    collect_wads(&loader, content_layer_count(content));
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) read_kind(&loader, kind);
    defs_link(loader.defs, content);
    return loader.defs;
}

void defs_free(Defs *defs)
{
    if (!defs) return;
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) names_free(&defs->by_name[kind]);
    names_free(&defs->map_templates);
    array_free(&defs->written);
    array_free(&defs->doom_numbers);
    array_free(&defs->doom_lines);
    pictures_free(&defs->pictures);
    array_free(&defs->sounds);
    array_free(&defs->models);
    arena_free(&defs->arena);
    free(defs);
}

int defs_find(const Defs *defs, DefKind kind, const char *name)
{
    return names_find(&defs->by_name[kind], name);
}

int defs_count(const Defs *defs, DefKind kind)
{
    return field_list(&(Field){.offset = DEF_KINDS[kind].array_offset}, defs).count;
}

const DefHeader *defs_record(const Defs *defs, DefKind kind, int index)
{
    const Field row = {.offset = DEF_KINDS[kind].array_offset, .table = DEF_KINDS[kind].table};
    return field_item(&row, field_list(&row, defs), index);
}

void defs_report_unknown(const Defs *defs, DefKind kind, Ref ref, bool is_error, Diagnostics *diag)
{
    Spelling spelling = {.typed = ref.name};
    if (!is_news(diag, ref.origin, arena_format(&diag->arena, "%s %s", DEF_KINDS[kind].noun, ref.name)))
        return;
    if (diag_wants_hints(diag)) spelling_consider_table(&spelling, &defs->by_name[kind]);
    (is_error ? diag_error : diag_warning)(diag, ref.origin, "there is no %s named '%s'%s",
                                           DEF_KINDS[kind].noun, ref.name, spelling_hint(&spelling));
}
