#include "check/schema.h"

#include "check/reference.h"
#include "defs/defs.h"

#include <libxml/entities.h>

#define NUMBER "\\s*[+\\-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+\\-]?\\d+)?[uUtT]?[fF]?\\s*"

/* The types of values that are numbers. */
static const struct {
    const char *name, *pattern;
} FORMS[FIELD_RANGE + 1] = {
    [FIELD_INT] = {"WholeNumber", NUMBER},
    [FIELD_FLOAT] = {"Number", NUMBER},
    [FIELD_INT2] = {"TwoWholeNumbers", NUMBER "," NUMBER},
    [FIELD_VEC2] = {"TwoNumbers", NUMBER "," NUMBER},
    [FIELD_VEC3] = {"ThreeNumbers", NUMBER "(," NUMBER "){2}"},
    [FIELD_COLOR] = {"Color", NUMBER "(," NUMBER "){2,3}"},
    [FIELD_RANGE] = {"Range", NUMBER "(~" NUMBER ")?"},
};

typedef struct {
    const char *name;
    const FieldTable *table;
    bool is_definition;
} Type;

typedef struct {
    Bytes *text;
    ARRAY(Type) types;
    Arena arena;
} Writer;

/* An element that several others hold has one type, named after the first. */
static const char *type_for(Writer *writer, Type wanted)
{
    array_each (const Type, type, &writer->types)
        if (type->table == wanted.table) return type->name;
    array_push(&writer->types, wanted);
    return wanted.name;
}

static void write_help(Writer *writer, int indent, const char *help)
{
    xmlChar *escaped = xmlEncodeSpecialChars(NULL, (const xmlChar *)help);
    bytes_printf(writer->text, "%*s<xs:annotation><xs:documentation>%s</xs:documentation></xs:annotation>\n",
                 indent, "", escaped);
    xmlFree(escaped);
}

static void write_choices(Writer *writer, const char *const *choices)
{
    bytes_printf(writer->text, "<xs:restriction base=\"xs:token\">");
    for (; *choices; choices++) bytes_printf(writer->text, "<xs:enumeration value=\"%s\"/>", *choices);
    bytes_printf(writer->text, "</xs:restriction>");
}

/* The default is only told, since a definition that extends another does not get it. */
static const char *explain(Writer *writer, const Field *field, const char *name)
{
    Bytes form = {0};
    if (name != field->name) bytes_printf(&form, "Another name for %s. ", field->name);
    bytes_printf(&form, "%s (", field->help);
    reference_write_form(field, "", &form);
    if (reference_default(field)) bytes_printf(&form, "; default: %s", reference_default(field));
    const char *help = arena_format(&writer->arena, "%s)", (const char *)form.items);
    array_free(&form);
    return help;
}

static void write_attribute(Writer *writer, const Field *field, const char *name, bool is_required)
{
    const char *type = field->type == FIELD_BOOL                     ? "Bool"
                       : field->type <= FIELD_RANGE && !field->codec ? FORMS[field->type].name
                                                                     : "xs:string";
    bytes_printf(writer->text, "    <xs:attribute name=\"%s\"", name);
    if (field->type != FIELD_CHOICE) bytes_printf(writer->text, " type=\"%s\"", type);
    bytes_printf(writer->text, "%s>\n", is_required ? " use=\"required\"" : "");
    write_help(writer, 6, explain(writer, field, name));
    if (field->type == FIELD_CHOICE) {
        bytes_printf(writer->text, "      <xs:simpleType>");
        write_choices(writer, field->choices);
        bytes_printf(writer->text, "</xs:simpleType>\n");
    }
    bytes_printf(writer->text, "    </xs:attribute>\n");
}

static void write_element(Writer *writer, const char *name, const char *type, const char *help)
{
    bytes_printf(writer->text, "      <xs:element name=\"%s\" type=\"%s\">\n", name, type);
    write_help(writer, 8, help);
    bytes_printf(writer->text, "      </xs:element>\n");
}

static void write_child(Writer *writer, const Field *field, const char *parent)
{
    const char *type = "xs:string";
    if (field->table)
        type = type_for(writer,
                        (Type){arena_format(&writer->arena, "%s.%s", parent, field->name), field->table});
    if (field->wrapper) type = arena_format(&writer->arena, "%s.%s.list", parent, field->wrapper);
    write_element(writer, field->wrapper ? field->wrapper : field->name, type, field->help);
}

/* One with no children is mixed only so that white space may lie between its tags. */
static void begin_type(Writer *writer, const char *name, bool has_children)
{
    bytes_printf(writer->text, "\n  <xs:complexType name=\"%s\"%s\n", name,
                 has_children ? ">\n    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">"
                              : " mixed=\"true\">");
}

static void write_wrapper(Writer *writer, const Field *field, const char *parent)
{
    begin_type(writer, arena_format(&writer->arena, "%s.%s.list", parent, field->wrapper), true);
    write_element(writer, field->name, type_for(writer, (Type){.table = field->table}), field->help);
    bytes_printf(writer->text, "    </xs:choice>\n");
    write_attribute(writer, &WRAPPER_ADDS, WRAPPER_ADDS.name, false);
    bytes_printf(writer->text, "  </xs:complexType>\n");
}

static void write_type(Writer *writer, Type type)
{
    const Field *first = type.table->fields, *end = first + type.table->count;
    bool has_children = false;
    for (const Field *field = first; field < end; field++) has_children |= field_is_element(field);
    begin_type(writer, type.name, has_children);
    for (const Field *field = first; field < end; field++)
        if (field_is_element(field)) write_child(writer, field, type.name);
    if (has_children) bytes_printf(writer->text, "    </xs:choice>\n");
    for (const Field *field = first; field < end; field++) {
        if (field_is_element(field)) continue;
        write_attribute(writer, field, field->name, type.is_definition && field == first);
        for (const char *const *alias = field->aliases; *alias; alias++)
            write_attribute(writer, field, *alias, false);
    }
    bytes_printf(writer->text, "  </xs:complexType>\n");
    for (const Field *field = first; field < end; field++)
        if (field->wrapper) write_wrapper(writer, field, type.name);
}

static void write_forms(Writer *writer)
{
    bytes_printf(writer->text, "\n  <xs:simpleType name=\"Bool\">");
    write_choices(writer, (const char *const[]){"true", "false", NULL});
    bytes_printf(writer->text, "</xs:simpleType>\n");
    for (int type = FIELD_INT; type <= FIELD_RANGE; type++)
        bytes_printf(writer->text,
                     "  <xs:simpleType name=\"%s\">\n"
                     "    <xs:restriction base=\"xs:string\"><xs:pattern value=\"%s\"/></xs:restriction>\n"
                     "  </xs:simpleType>\n",
                     FORMS[type].name, FORMS[type].pattern);
}

void schema_write(Bytes *text)
{
    Writer writer = {text};
    bytes_printf(
        text,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- \"ruinbolt schema\" prints this file. -->\n"
        "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
        "  <xs:element name=\"GameConfig\" type=\"%s\"/>\n"
        "  <xs:element name=\"Definitions\" type=\"Definitions\"/>\n",
        type_for(&writer, (Type){"GameConfig", &CONFIG_TABLE}));
    write_forms(&writer);
    begin_type(&writer, "Definitions", true);
    for (const DefKindInfo *kind = DEF_KINDS; kind < DEF_KINDS + DEF_KIND_COUNT; kind++)
        write_element(
            &writer, kind->element, type_for(&writer, (Type){kind->element, kind->table, true}),
            arena_format(&writer.arena, "Defines one %s, or replaces that of the same name.", kind->noun));
    bytes_printf(text, "    </xs:choice>\n  </xs:complexType>\n");
    for (int i = 0; i < writer.types.count; i++) write_type(&writer, writer.types.items[i]);
    bytes_printf(text, "</xs:schema>\n");
    array_free(&writer.types);
    arena_free(&writer.arena);
}
