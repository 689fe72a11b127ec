#include "check/reference.h"

#include "base/value.h"
#include "defs/defs.h"
#include "settings/settings.h"

#include <string.h>

typedef struct {
    const char *title;
    const FieldTable *table;
} Section;

typedef struct {
    Bytes *text;
    ARRAY(Section) sections;
    Arena arena;
} Writer;

/* An element that several others hold is described once, under the first. */
static const char *section_for(Writer *writer, const FieldTable *table, const char *parent, const char *name)
{
    array_each (const Section, section, &writer->sections)
        if (section->table == table) return section->title;
    array_push(&writer->sections,
               (Section){parent ? arena_format(&writer->arena, "%s in %s", name, parent) : name, table});
    return array_last(&writer->sections)->title;
}

static void write_cell(Writer *writer, const char *text)
{
    for (; *text; text++) bytes_printf(writer->text, *text == '|' ? "\\%c" : "%c", *text);
}

void reference_write_form(const Field *field, const char *quote, Bytes *text)
{
    if (field->type == FIELD_CHOICE) {
        for (int i = 0; field->choices[i]; i++)
            bytes_printf(text, "%s%s%s%s", i > 0 ? ", " : "", quote, field->choices[i], quote);
    } else if (field->type == FIELD_IGNORED) {
        bytes_printf(text, "ignored");
    } else {
        bytes_printf(text, "%s",
                     field->target              ? field->target
                     : field->type == FIELD_REF ? "text"
                                                : value_form(field));
        if (field->min != 0.0f || field->max != 0.0f)
            bytes_printf(text, "; %.7g to %.7g", (double)field->min, (double)field->max);
    }
}

const char *reference_default(const Field *field)
{
    const char *fallback = field->type == FIELD_CHOICE ? field->choices[0] : field->fallback;
    return fallback && *fallback ? fallback : NULL;
}

static void write_row(Writer *writer, const Field *field, const char *parent)
{
    if (field->table) {
        const char *title = section_for(writer, field->table, parent, field->name);
        bytes_printf(writer->text, "| `%s%s%s<%s>` | ", field->wrapper ? "<" : "",
                     field->wrapper ? field->wrapper : "", field->wrapper ? ">" : "", field->name);
        bytes_printf(writer->text, "%ssee %s | | ", field->type == FIELD_LIST ? "any number; " : "", title);
    } else {
        bytes_printf(writer->text, field->type == FIELD_BLOCK ? "| `<%s>` | " : "| `%s` | ", field->name);
        reference_write_form(field, "`", writer->text);
        bytes_printf(writer->text, reference_default(field) ? " | `%s` | " : " | | ",
                     reference_default(field));
    }
    write_cell(writer, field->help);
    if (field->is_personal) bytes_printf(writer->text, " Not inherited under another name.");
    for (const char *const *alias = field->aliases; *alias; alias++)
        bytes_printf(writer->text, " Also `%s`.", *alias);
    bytes_printf(writer->text, " |\n");
}

static void write_section(Writer *writer, int index, const char *marks)
{
    Section section = writer->sections.items[index];
    const char *element = arena_text(&writer->arena, section.title, strcspn(section.title, " "));
    bytes_printf(writer->text, "\n%s %s\n\n| Name | Value | Default | Meaning |\n|---|---|---|---|\n", marks,
                 section.title);
    for (int i = 0; i < section.table->count; i++) write_row(writer, &section.table->fields[i], element);
}

static void write_family(Writer *writer, const FieldTable *table, const char *name)
{
    int first = writer->sections.count;
    section_for(writer, table, NULL, name);
    for (int i = first; i < writer->sections.count; i++) write_section(writer, i, i == first ? "##" : "###");
}

void reference_write(Bytes *text)
{
    Writer writer = {text};
    bytes_printf(
        text,
        "# XML reference\n\n`ruinbolt reference` prints this page. [Making games](making-games.md) explains how values are written.\n");
    write_family(&writer, &CONFIG_TABLE, "GameConfig");
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++)
        write_family(&writer, DEF_KINDS[kind].table, DEF_KINDS[kind].element);
    write_family(&writer, &SETTINGS_TABLE, "Settings");
    array_free(&writer.sections);
    arena_free(&writer.arena);
}
