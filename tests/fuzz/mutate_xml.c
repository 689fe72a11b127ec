/* Changes XML as its field tables allow, so that it is our code that is tried, and not the parser. */
#include "mutate.h"
#include "rig.h"
#include "targets.h"

typedef struct {
    XmlElement *element, *parent;
    const FieldTable *table; /* NULL for a wrapper, the root of definitions, and what is unknown */
    const Field *wrapped;
} Node;

typedef struct {
    ARRAY(Node) nodes; /* the root is first */
    Random *random;
    Arena arena;
} Tree;

static void gather(Tree *tree, Node node)
{
    array_push(&tree->nodes, node);
    for (XmlElement *child = node.element->first_child; child; child = child->next) {
        Node inner = {child, node.element, node.wrapped ? node.wrapped->table : NULL};
        const Field *field = node.table ? fields_find(node.table, child->name) : NULL;
        if (field && field->wrapper) inner.wrapped = field;
        if (field && !field->wrapper) inner.table = field->table;
        for (DefKind kind = 0; !node.parent && kind < DEF_KIND_COUNT; kind++)
            if (name_equals(child->name, DEF_KINDS[kind].element)) inner.table = DEF_KINDS[kind].table;
        gather(tree, inner);
    }
}

/* One of the tree's own definitions of that kind or, where it has none, of the whole game's. */
static const char *any_name(Tree *tree, DefKind kind)
{
    const char *name = NULL;
    float total = 0.0f;
    array_each (const Node, node, &tree->nodes)
        if (node->table == DEF_KINDS[kind].table && xml_attribute(node->element, "name") &&
            random_prefers(tree->random, 1.0f, &total))
            name = xml_attribute(node->element, "name")->value;
    const Defs *defs = rig_game()->defs;
    int count = defs->by_name[kind].count;
    if (name || count == 0) return name ? name : "";
    return defs_record(defs, kind, random_below(tree->random, count))->name;
}

static const char *any_numbers(Tree *tree, const Field *field, int count, char separator)
{
    const char *text = "";
    for (int i = 0; i < count; i++) {
        double number = mutate_number(1.0, tree->random);
        if (field->type == FIELD_COLOR) number = fmod(fabs(number), 256.0);
        if (field->type == FIELD_COLOR || field->type == FIELD_INT || field->type == FIELD_INT2)
            number = round(number);
        if (field->min != field->max && one_in(tree->random, 4)) number = field->max;
        if (field->min != field->max && !one_in(tree->random, 16))
            number = fmin(fmax(number, field->min), field->max);
        text = arena_format(&tree->arena, "%s%.*s%.9g", text, i > 0, &separator, number);
    }
    return text;
}

static const char *any_value(Tree *tree, const Field *field, const Node *node)
{
    static const char *const odd[] = {"",      "nan",    "inf",   "-0",    "1,5",   "0x10",   "1e39",
                                      "1u",    "1t",     "3~1",   "a.png", "a.wav", "a*.wav", "..",
                                      "wad/A", "A",      "Idle",  "Walk",  "Death", "Attack", "Red|Blue Red",
                                      "W1:1",  "AB4 C*", "{use}", "é"};
    if (one_in(tree->random, field->target ? 6 : 24)) return PICK(tree->random, odd);
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++)
        if (field->target ? name_equals(field->target, DEF_KINDS[kind].noun)
                          : name_equals(field->name, "extends") && node->table == DEF_KINDS[kind].table)
            return any_name(tree, kind);
    if (field->target) return name_equals(field->target, "sound") ? "a.wav" : "a.png";
    int count = 0;
    while (field->choices && field->choices[count]) count++;
    if (count > 0) return field->choices[random_below(tree->random, count)];
    switch (field->type) {
    case FIELD_BOOL: return one_in(tree->random, 3) ? "false" : "true";
    case FIELD_INT:
    case FIELD_FLOAT: return any_numbers(tree, field, 1, ',');
    case FIELD_RANGE: return any_numbers(tree, field, 1 + random_below(tree->random, 2), '~');
    case FIELD_INT2:
    case FIELD_VEC2: return any_numbers(tree, field, 2, ',');
    case FIELD_VEC3:
    case FIELD_COLOR: return any_numbers(tree, field, 3, ',');
    default: return one_in(tree->random, 2) ? "A" : PICK(tree->random, odd);
    }
}

/* Sets an attribute, or adds a child with a few of its own. */
static void add_field(Tree *tree, Node node)
{
    const Field *field =
        node.wrapped ? node.wrapped : &node.table->fields[random_below(tree->random, node.table->count)];
    if (!field_is_element(field)) {
        xml_add_attribute(node.element, field->name, any_value(tree, field, &node), COMMAND_LINE,
                          &tree->arena);
        return;
    }
    XmlElement *parent = field->wrapper && !node.wrapped
                             ? xml_add_element(node.element, field->wrapper, COMMAND_LINE, &tree->arena)
                             : node.element;
    Node child = {xml_add_element(parent, field->name, COMMAND_LINE, &tree->arena), parent, field->table};
    for (int i = 0; child.table && i < int_min(child.table->count, 4); i++) add_field(tree, child);
}

/* Many faults need two odd values at once. */
static void add_many_attributes(Tree *tree, Node node)
{
    for (const Field *field = node.table->fields; field < node.table->fields + node.table->count; field++)
        if (!field_is_element(field) && field->type != FIELD_TEXT && one_in(tree->random, 4))
            xml_add_attribute(node.element, field->name, any_value(tree, field, &node), COMMAND_LINE,
                              &tree->arena);
}

static const char *reworded(Tree *tree, const char *text, bool is_rows)
{
    Bytes bytes = {0};
    bytes_printf(&bytes, "%s", text);
    int from = random_below(tree->random, bytes.count), to = random_below(tree->random, bytes.count);
    if (!is_rows || one_in(tree->random, 8))
        mutate_words(&bytes, tree->random);
    else if (bytes.items[from] > ' ' && bytes.items[to] > ' ')
        bytes.items[to] = bytes.items[from];
    text = arena_text(&tree->arena, (const char *)bytes.items, (size_t)bytes.count);
    array_free(&bytes);
    return text;
}

static void change_attribute(Tree *tree, Node node)
{
    XmlElement *element = node.element;
    XmlAttribute *attribute = &element->attributes[random_below(tree->random, element->attribute_count)];
    const Field *field = node.table ? fields_find(node.table, attribute->name) : NULL;
    if (one_in(tree->random, 8))
        *attribute = element->attributes[--element->attribute_count];
    else if (strpbrk(attribute->value, "0123456789"))
        attribute->value = reworded(tree, attribute->value, false);
    else if (field)
        attribute->value = any_value(tree, field, &node);
}

static void change(Tree *tree)
{
    Node node = tree->nodes.items[random_below(tree->random, tree->nodes.count)];
    XmlElement *element = node.element;
    int way = random_below(tree->random, 16);
    if (way == 0 && node.parent) {
        element->name = NULL;
    } else if (way == 1 && node.parent) {
        XmlElement *twin = xml_add_element(node.parent, "", COMMAND_LINE, &tree->arena);
        *twin = *element;
        twin->next = NULL;
    } else if (name_equals(element->name, "Rows") && *element->text) {
        element->text = reworded(tree, element->text, true);
    } else if (way < 7 && element->attribute_count > 0) {
        change_attribute(tree, node);
    } else if (way < 12 && node.table) {
        add_many_attributes(tree, node);
    } else if (node.table || node.wrapped) {
        add_field(tree, node);
    }
}

static void write_text(Bytes *xml, const char *text)
{
    for (; *text; text++)
        if (strchr("<&\"", *text))
            bytes_printf(xml, "&#%d;", *text);
        else
            array_push(xml, (unsigned char)*text);
}

/* An element with no name has been dropped. */
static void write_element(Bytes *xml, const XmlElement *element)
{
    if (!element->name) return;
    bytes_printf(xml, "<%s", element->name);
    for (int i = 0; i < element->attribute_count; i++) {
        bytes_printf(xml, " %s=\"", element->attributes[i].name);
        write_text(xml, element->attributes[i].value);
        array_push(xml, '"');
    }
    bool has_text = element->text[strspn(element->text, " \n")];
    bytes_printf(xml, has_text ? ">" : element->first_child ? ">\n" : "/>\n");
    if (has_text) write_text(xml, element->text);
    for (const XmlElement *child = element->first_child; child; child = child->next)
        write_element(xml, child);
    if (has_text || element->first_child) bytes_printf(xml, "</%s>\n", element->name);
}

static void mutate_document(Bytes *xml, const FieldTable *table, Random *random)
{
    Tree tree = {.random = random};
    Diagnostics diag = {0};
    XmlElement *root = (XmlElement *)xml_parse(xml, "", &tree.arena, &diag);
    if (root) {
        gather(&tree, (Node){root, NULL, table});
        change(&tree);
        xml->count = 0;
        write_element(xml, root);
    } else {
        mutate_bytes(xml, random);
    }
    diag_free(&diag);
    array_free(&tree.nodes);
    arena_free(&tree.arena);
}

void mutate_map(Bytes *input, Random *random)
{
    mutate_document(input, &MAP_TABLE, random);
}

void mutate_definitions(Bytes *input, Random *random)
{
    Bytes config = {0};
    int length = definitions_length(span_of(input));
    bytes_append(&config, input->items + length, (size_t)(input->count - length));
    input->count = length;
    if (one_in(random, 16)) {
        if (config.count == 0) bytes_printf(&config, "<GameConfig/>");
        mutate_document(&config, &CONFIG_TABLE, random);
    } else {
        mutate_document(input, NULL, random);
    }
    bytes_append(input, config.items, (size_t)config.count);
    array_free(&config);
}
