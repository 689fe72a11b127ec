/* What a mod takes from the layers under it. */
#include "check/oversights.h"
#include "check/schema.h"

enum { DEEPEST_FOLDER = 16 };

typedef struct {
    Content *content;
    int layer;
    Diagnostics notes; /* only to put the lines in their usual form */
    Arena arena;
} Lister;

static void list_definitions(Lister *lister, const Defs *defs)
{
    array_each (const WrittenDef, def, &defs->written) {
        if (def->layer != lister->layer || !def->replaced) continue;
        const XmlAttribute *extends = xml_attribute(def->element, "extends");
        diag_note(&lister->notes, def->element->origin, "overrides %s the %s '%s', from %s:%d",
                  extends && name_equals(extends->value, def->name) ? "part of" : "all of",
                  DEF_KINDS[def->kind].noun, def->name, def->replaced->origin.file,
                  def->replaced->origin.line);
    }
}

static void list_settings(Lister *lister)
{
    ContentFile file = content_find_in_layer(lister->content, lister->layer, "GameConfig.xml");
    const XmlElement *root = content_read_xml(lister->content, file, &lister->arena);
    if (!root) return;
    for (const XmlAttribute *at = root->attributes; at < root->attributes + root->attribute_count; at++)
        if (fields_find(&CONFIG_TABLE, at->name))
            diag_note(&lister->notes, at->origin, "overrides the config's %s", at->name);
    for (const XmlElement *child = root->first_child; child; child = child->next)
        if (fields_find(&CONFIG_TABLE, child->name))
            diag_note(&lister->notes, child->origin, "overrides the config's <%s>", child->name);
}

/* These merge, or are never read. */
static bool is_no_asset(const char *name)
{
    return name_index(name, (const char *const[]){"Definitions", "GameConfig.xml", SCHEMA_FILE, NULL}) !=
               NONE ||
           name_ends_with(name, ".md") || name_ends_with(name, ".txt");
}

static void list_files(Lister *lister, const char *folder, int depth)
{
    ContentFiles earlier = {0};
    NameTable by_name = {0};
    for (int layer = 0; layer < lister->layer; layer++) {
        ContentFiles files = content_list(lister->content, layer, folder);
        array_each (const ContentFile, file, &files) {
            names_set(&by_name, file->name, earlier.count);
            array_push(&earlier, *file);
        }
        array_free(&files);
    }
    ContentFiles own = content_list(lister->content, lister->layer, folder);
    array_each (const ContentFile, file, &own) {
        int index = names_find(&by_name, file->name);
        if (!earlier.items || index == NONE || (depth == 0 && is_no_asset(file->name))) continue;
        const char *path = arena_format(&lister->arena, "%s/%s", folder, file->name);
        if (content_find_in_layer(lister->content, lister->layer, path).mounted)
            diag_note(&lister->notes, (Origin){file->shown, 0}, "overrides the file %s",
                      earlier.items[index].shown);
        else if (depth < DEEPEST_FOLDER)
            list_files(lister, path, depth + 1);
    }
    array_free(&own);
    array_free(&earlier);
    names_free(&by_name);
}

void overrides_print(const Library *library, int first_layer, FILE *out)
{
    Lister lister = {library->content, first_layer, {.echo = out}};
    for (; lister.layer < content_layer_count(library->content); lister.layer++) {
        list_definitions(&lister, library->defs);
        list_settings(&lister);
        list_files(&lister, "", 0);
    }
    diag_free(&lister.notes);
    arena_free(&lister.arena);
}
