#include "editor/document.h"

#include "base/value.h"
#include "editor/markup.h"

static const char ORIGIN_FILE[] = "this map";
/* The lines of a block of text are numbered from here, so that none is taken for a node. */
enum { FIRST_TEXT_LINE = 1 << 30 };

Node *document_new_node(Document *document, const Node *parent, const char *name)
{
    Node *node = arena_new(&document->arena, Node, 1);
    array_push(&document->nodes, node);
    name = arena_copy(&document->arena, name);
    *node = (Node){{name, {ORIGIN_FILE, document->nodes.count}, .text = "", .text_line = FIRST_TEXT_LINE},
                   .revision = ++document->clock,
                   .before = "",
                   .name = name,
                   .tag_end = "",
                   .inside = ""};
    if (!parent) {
        node->table = &MAP_TABLE;
    } else if (parent->table) {
        node->field = fields_find(parent->table, name);
        if (node->field && !node->field->wrapper) node->table = node->field->table;
    } else if (parent->field && parent->field->wrapper && name_equals(name, parent->field->name)) {
        node->field = parent->field;
        node->table = node->field->table;
    }
    return node;
}

void document_adopt(Node *parent, Node *child)
{
    child->parent = parent;
    child->previous = (Node *)parent->xml.last_child;
    *(child->previous ? &child->previous->xml.next : &parent->xml.first_child) = &child->xml;
    parent->xml.last_child = &child->xml;
}

Document *document_create(void)
{
    Document *document = memory_new(1, sizeof *document);
    document->newline = "\n";
    document->root = document_new_node(document, NULL, "MapDefinition");
    document->root->before = "\n  ";
    return document;
}

void document_free(Document *document)
{
    if (!document) return;
    history_free(&document->history);
    array_free(&document->nodes);
    arena_free(&document->rows_arena);
    arena_free(&document->arena);
    free(document);
}

bool document_commit(Document *document, const char *step_name)
{
    document->step_clock = document->clock;
    return history_commit(&document->history, step_name);
}

void document_roll_back(Document *document)
{
    document->step_clock = document->clock;
    history_roll_back(&document->history);
}

bool document_undo(Document *document)
{
    document_roll_back(document);
    return history_undo(&document->history);
}

bool document_redo(Document *document)
{
    document_roll_back(document);
    return history_redo(&document->history);
}

void document_forget_history(Document *document)
{
    document->step_clock = document->clock;
    history_free(&document->history);
}

/* A node is kept once in a step. Takes NULL. */
static void keep(Document *document, Node *node)
{
    if (!node || node->kept_at > document->step_clock) return;
    history_keep(&document->history, node, sizeof *node);
    node->kept_at = ++document->clock;
}

void document_touch(Document *document, Node *node)
{
    for (; node; node = node->parent) {
        keep(document, node);
        node->revision = ++document->clock;
    }
}

static int attribute_place(const Node *node, const char *name)
{
    const Field *field = node->table ? fields_find(node->table, name) : NULL;
    for (int i = node->xml.attribute_count - 1; i >= 0; i--) {
        const char *written = node->xml.attributes[i].name;
        if (name_equals(written, name) || (field && name_index(written, field->aliases) != NONE)) return i;
    }
    return NONE;
}

/* A child that holds only text stands for the attribute of its name. */
static Node *attribute_child(const Node *node, const char *name)
{
    Node *child = node_child(node, name);
    return child && child->field && !field_is_element(child->field) ? child : NULL;
}

const char *node_get(const Node *node, const char *name)
{
    if (attribute_child(node, name)) return attribute_child(node, name)->xml.text;
    int place = attribute_place(node, name);
    return place == NONE ? NULL : node->xml.attributes[place].value;
}

void node_get_value(const Node *node, const char *name, void *value)
{
    const Field *field = fields_find(node->table, name);
    const char *text = node_get(node, name);
    Diagnostics unheard = {0};
    memset(value, 0, field->size);
    if (!(text && value_read(field, text, node->xml.origin, value, &unheard)) && field->fallback)
        value_read(field, field->fallback, node->xml.origin, value, &unheard);
    diag_free(&unheard);
}

const Field *node_field(const Node *node, const char *name, FieldType type)
{
    const Field *field = node->table ? fields_find(node->table, name) : NULL;
    return field && field->type == type ? field : NULL;
}

/* Keeps the old spelling up to its quote. */
static const char *spell(Document *document, const char *old, const char *name, const char *value)
{
    Bytes text = {0};
    char quote = *(old ? old + strlen(old) - 1 : "\"");
    const char *opening = old ? old + strlen(old) - 2 : NULL;
    while (opening && *opening != quote) opening--;
    if (old)
        bytes_append(&text, old, (size_t)(opening + 1 - old));
    else
        bytes_printf(&text, " %s=\"", name);
    markup_escape(&text, value, quote);
    array_push(&text, (unsigned char)quote);
    const char *spelling = arena_text(&document->arena, (const char *)text.items, (size_t)text.count);
    array_free(&text);
    return spelling;
}

void document_set(Document *document, Node *node, const char *name, const char *value)
{
    Arena *arena = &document->arena;
    if (value) value = xml_trim(arena, value, strlen(value));
    const char *present = node_get(node, name);
    if (present && value ? strcmp(present, value) == 0 : present == value) return;
    if (attribute_child(node, name)) document_remove(document, attribute_child(node, name));

    document_touch(document, node);
    int place = attribute_place(node, name), count = 0, before = node->xml.attribute_count;
    XmlAttribute *attributes = arena_new(arena, XmlAttribute, before + 1);
    const char **spellings = arena_new(arena, const char *, before + 1);
    for (int i = 0; i < before; i++) {
        if (i == place && !value) continue;
        attributes[count] = node->xml.attributes[i];
        spellings[count++] = node->spellings[i];
    }
    if (value && place == NONE)
        attributes[place = count++] = (XmlAttribute){arena_copy(arena, name), NULL, node->xml.origin};
    if (value) {
        attributes[place].value = value;
        spellings[place] = spell(document, spellings[place], name, value);
    }
    node->xml.attributes = attributes;
    node->xml.attribute_count = count;
    node->spellings = spellings;
}

void document_set_value(Document *document, Node *node, const char *name, const void *value)
{
    const Field *field = fields_find(node->table, name);
    vec4s present;
    if (field->size <= sizeof present && node_get(node, name)) {
        node_get_value(node, name, &present);
        if (memcmp(&present, value, field->size) == 0) return;
    }
    Bytes text = {0};
    value_write(field, value, &text);
    array_push(&text, 0);
    document_set(document, node, name, (const char *)text.items);
    array_free(&text);
}

static const char *indent_of(const Node *node)
{
    const char *indent = NULL;
    for (const char *at = markup_trailing_space(node->before); (at = strpbrk(at, "\r\n"));) indent = ++at;
    return indent ? indent : node->parent ? indent_of(node->parent) : "";
}

/* Takes the comments that were at `place`, so that one at the end of a line stays there. */
static void lay_out(Document *document, Node *node, const char **place)
{
    const Node *sibling = node->previous ? node->previous : node_next(node);
    const char *indent = indent_of(sibling ? sibling : node->parent), *space = markup_trailing_space(*place);
    int comments = node->previous ? (int)(space - *place) : 0;
    node->before = arena_format(&document->arena, "%.*s%s%s%s", comments, *place, document->newline, indent,
                                sibling           ? ""
                                : *indent == '\t' ? "\t"
                                                  : "  ");
    *place += comments;
}

static void insert(Document *document, Node *parent, Node *node, Node *after)
{
    Node *next = after ? node_next(after) : node_first(parent);
    document_touch(document, parent);
    keep(document, after), keep(document, next), keep(document, node);
    node->parent = parent, node->previous = after, node->xml.next = (XmlElement *)next;
    *(after ? &after->xml.next : &parent->xml.first_child) = &node->xml;
    if (next)
        next->previous = node;
    else
        parent->xml.last_child = &node->xml;

    if (!parent->end_tag) parent->end_tag = arena_format(&document->arena, "</%s>", parent->name);
    if (!after && !next && !*parent->inside) {
        parent->inside = arena_format(&document->arena, "%s%s", document->newline, indent_of(parent));
        if (markup_trailing_space(parent->tag_end) == parent->tag_end) parent->tag_end = "";
    }
    lay_out(document, node, next ? &next->before : &parent->inside);
}

static const char *wrapper_for(const Node *parent, const char *name)
{
    for (int i = 0; parent->table && i < parent->table->count; i++)
        if (name_equals(parent->table->fields[i].name, name)) return parent->table->fields[i].wrapper;
    return NULL;
}

Node *document_add(Document *document, Node *parent, const char *name)
{
    const char *wrapper = wrapper_for(parent, name);
    Node *last = (Node *)parent->xml.last_child;
    while (wrapper && last && !node_is(last, wrapper)) last = last->previous;
    if (wrapper) parent = last ? last : document_add(document, parent, wrapper);
    Node *node = document_new_node(document, parent, name);
    insert(document, parent, node, (Node *)parent->xml.last_child);
    return node;
}

Node *document_add_copy(Document *document, Node *parent, const XmlElement *element)
{
    Node *node = document_add(document, parent, element->name);
    for (int i = 0; i < element->attribute_count; i++)
        document_set(document, node, element->attributes[i].name, element->attributes[i].value);
    for (const XmlElement *child = element->first_child; child; child = child->next)
        document_add_copy(document, node, child);
    if (!element->first_child && markup_trailing_space(element->text) != element->text)
        document_set_text(document, node, element->text);
    return node;
}

void document_set_text(Document *document, Node *node, const char *text)
{
    Bytes escaped = {0};
    markup_escape(&escaped, text, '\0');
    array_push(&escaped, 0);
    document_touch(document, node);
    node->inside = arena_format(&document->arena, "%s", escaped.items);
    node->xml.text = arena_copy(&document->arena, text);
    if (!node->end_tag) node->end_tag = arena_format(&document->arena, "</%s>", node->name);
    array_free(&escaped);
}

void document_remove(Document *document, Node *node)
{
    Node *parent = node->parent, *previous = node->previous, *next = node_next(node);
    document_touch(document, parent);
    keep(document, previous), keep(document, next), keep(document, node);
    *(previous ? &previous->xml.next : &parent->xml.first_child) = (XmlElement *)next;
    if (next)
        next->previous = previous;
    else
        parent->xml.last_child = (XmlElement *)previous;

    const char **place = next ? &next->before : &parent->inside;
    int comments = (int)(markup_trailing_space(node->before) - node->before);
    if (comments > 0) *place = arena_format(&document->arena, "%.*s%s", comments, node->before, *place);
    node->parent = NULL;
}

void document_reorder(Document *document, Node *node, Node *after)
{
    Node *parent = node->parent;
    if (after == node || after == node->previous) return;
    document_remove(document, node);
    insert(document, parent, node, after);
}

Node *document_node_at(const Document *document, Origin origin)
{
    bool is_ours = origin.file && strcmp(origin.file, ORIGIN_FILE) == 0 && origin.line >= 1 &&
                   origin.line <= document->nodes.count;
    return is_ours ? document->nodes.items[origin.line - 1] : NULL;
}

bool document_holds(const Document *document, const Node *node)
{
    while (node->parent) node = node->parent;
    return node == document->root;
}

Node *node_walk(const Node *node, const Node *top)
{
    if (node_first(node)) return node_first(node);
    while (node != top && !node_next(node)) node = node->parent;
    return node == top ? NULL : node_next(node);
}

Node *node_child(const Node *node, const char *name)
{
    Node *child = node_first(node);
    while (child && !node_is(child, name)) child = node_next(child);
    return child;
}
