#include "base/fields_amend.h"

#include "base/value.h"

#include <libxml/parser.h>
#include <string.h>

enum { INDENT = 2 };

static const xmlChar *ended(Bytes *text)
{
    array_push(text, 0);
    return text->items;
}

static void start_line(xmlNodePtr parent, int depth)
{
    Bytes space = {0};
    bytes_printf(&space, "\n%*s", depth * INDENT, "");
    xmlNodeAddContent(parent, ended(&space));
    array_free(&space);
}

static void add_help(xmlNodePtr parent, const Field *field)
{
    Bytes help = {0};
    bytes_printf(&help, " %s ", field->help);
    if (field->min != field->max) bytes_printf(&help, "(%g to %g) ", (double)field->min, (double)field->max);
    for (const char *const *choice = field->choices; choice && *choice; choice++)
        bytes_printf(&help, "%s%s%s", choice == field->choices ? "(" : "", *choice, choice[1] ? ", " : ") ");
    xmlAddChild(parent, xmlNewDocComment(parent->doc, ended(&help)));
    array_free(&help);
}

/* As the last child of a parent at `depth`, on a line of its own. */
static xmlNodePtr add_element(xmlNodePtr parent, int depth, const Field *field)
{
    xmlNodePtr space = parent->last;
    if (xmlIsBlankNode(space)) xmlUnlinkNode(space), xmlFreeNode(space);
    start_line(parent, depth + 1);
    add_help(parent, field);
    start_line(parent, depth + 1);
    xmlNodePtr element = xmlNewChild(parent, NULL, (const xmlChar *)field->name, NULL);
    start_line(parent, depth);
    return element;
}

/* The last one, since that is the one that counts; or NULL. */
static xmlNodePtr find_element(xmlNodePtr parent, const Field *field)
{
    xmlNodePtr child = xmlLastElementChild(parent);
    while (child && !field_is_named(field, (const char *)child->name))
        child = xmlPreviousElementSibling(child);
    return child;
}

/* An element or an attribute that holds the field's value, or NULL. A parent may be written twice. */
static xmlNodePtr find_holder(xmlNodePtr parent, const Field *field)
{
    for (xmlNodePtr twin = parent; twin; twin = xmlPreviousElementSibling(twin)) {
        if (xmlStrcasecmp(twin->name, parent->name) != 0) continue;
        xmlNodePtr holder = find_element(twin, field);
        if (holder) return holder;
        for (xmlAttrPtr attribute = twin->properties; attribute; attribute = attribute->next)
            if (field_is_named(field, (const char *)attribute->name)) holder = (xmlNodePtr)attribute;
        if (holder) return holder;
    }
    return NULL;
}

static void set_text(xmlNodePtr holder, const xmlChar *text)
{
    for (xmlNodePtr child = holder->children, next; child; child = next) {
        next = child->next;
        if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
            xmlUnlinkNode(child), xmlFreeNode(child);
    }
    xmlAddChild(holder, xmlNewDocText(holder->doc, text));
}

static void amend_value(xmlNodePtr parent, int depth, const Field *field, const void *before,
                        const void *after)
{
    Bytes old = {0}, new = {0};
    value_write(field, before, &old);
    value_write(field, after, &new);
    bool differs = !xmlStrEqual(ended(&old), ended(&new));
    const char *fallback = field->choices ? field->choices[0] : field->fallback;
    xmlNodePtr holder = find_holder(parent, field);
    if (differs)
        set_text(holder ? holder : add_element(parent, depth, field), new.items);
    else if (!holder && fallback)
        set_text(add_element(parent, depth, field), (const xmlChar *)fallback);
    array_free(&old);
    array_free(&new);
}

static void amend(xmlNodePtr element, int depth, const FieldTable *table, const char *before,
                  const char *after)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type != FIELD_CHILD) {
            amend_value(element, depth, field, before + field->offset, after + field->offset);
            continue;
        }
        xmlNodePtr child = find_element(element, field);
        amend(child ? child : add_element(element, depth, field), depth + 1, field->table,
              before + field->offset, after + field->offset);
    }
}

bool fields_amend(Bytes *text, const char *root_name, const FieldTable *table, const void *before,
                  const void *after)
{
    xmlDocPtr document = xmlReadMemory((const char *)text->items, text->count, NULL, NULL,
                                       XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    xmlNodePtr root = xmlDocGetRootElement(document);
    bool is_sound = root && name_equals((const char *)root->name, root_name);
    if (is_sound) {
        amend(root, 0, table, before, after);
        xmlChar *amended = NULL;
        int size = 0;
        xmlDocDumpMemoryEnc(document, &amended, &size, "UTF-8");
        text->count = 0;
        bytes_append(text, amended, (size_t)size);
        xmlFree(amended);
    }
    xmlFreeDoc(document);
    return is_sound;
}
