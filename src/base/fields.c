#include "base/fields.h"

#include "base/value.h"

#include <assert.h>
#include <string.h>

/* An item takes far more memory than its text, so the limit on a file's size is not enough. */
enum { LIST_LIMIT = 1000000 };

bool field_is_element(const Field *field)
{
    return field->type == FIELD_BLOCK || field->type == FIELD_CHILD || field->type == FIELD_LIST;
}

static const char *written_name(const Field *field)
{
    return field->wrapper ? field->wrapper : field->name;
}

/* Most defaults are, and parsing them would be much of the time that reading a definition takes. */
static bool is_zero_by_default(const Field *field)
{
    const char *text = field->fallback;
    if (!text) return true;
    if (field->codec || field->type >= FIELD_TEXT) return false;
    return *text == 'f' || (text[0] == '0' && !text[1]) || strcmp(text, "0,0") == 0;
}

static void reset_field(const Field *field, void *record)
{
    void *value = (char *)record + field->offset;
    memset(value, 0, field->size);
    if (field->type == FIELD_CHILD) fields_reset(field->table, value);
    if (field->type == FIELD_REF) ((Ref *)value)->index = NONE;
    if (is_zero_by_default(field)) return;

    Diagnostics faults = {.echo = stderr};
    value_read(field, field->fallback, (Origin){0}, value, &faults);
    assert(faults.messages.count == 0);
}

void fields_reset(const FieldTable *table, void *record)
{
    memset(record, 0, table->size);
    for (int i = 0; i < table->count; i++) reset_field(&table->fields[i], record);
}

void fields_reset_personal(const FieldTable *table, void *record)
{
    for (int i = 0; i < table->count; i++)
        if (table->fields[i].is_personal) reset_field(&table->fields[i], record);
}

typedef struct {
    Arena *arena;
    Diagnostics *diag;
} Reader;

bool field_is_named(const Field *field, const char *name)
{
    return name_equals(name, written_name(field)) ||
           (*field->aliases && name_index(name, field->aliases) != NONE);
}

const Field *fields_find(const FieldTable *table, const char *name)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        if (field_is_named(field, name)) return field;
    return NULL;
}

static void warn_unknown(Reader reader, const char *kind, const char *name, Origin origin,
                         const XmlElement *parent, Spelling *spelling)
{
    if (diag_first_time(reader.diag, parent->name, name))
        diag_warning(reader.diag, origin, "unknown %s '%s' in <%s> is ignored%s", kind, name, parent->name,
                     spelling_hint(spelling));
}

static void warn_unknown_field(Reader reader, const FieldTable *table, const char *kind, const char *name,
                               Origin origin, const XmlElement *parent)
{
    Spelling spelling = {.typed = name};
    for (int i = 0; i < table->count; i++)
        if (!name_equals(name, written_name(&table->fields[i])))
            spelling_consider(&spelling, written_name(&table->fields[i]));
    warn_unknown(reader, kind, name, origin, parent, &spelling);
}

static void mark_given(const Field *field, void *record)
{
    if (field->given) *(bool *)((char *)record + field->given - 1) = true;
}

static void read_value(Reader reader, const Field *field, void *record, const char *text, Origin origin)
{
    if (value_read(field, text, origin, (char *)record + field->offset, reader.diag))
        mark_given(field, record);
}

static bool same_key(const FieldTable *table, const void *a, const void *b)
{
    const Field *key = &table->fields[0];
    const char *first = (const char *)a + key->offset, *second = (const char *)b + key->offset;
    if (key->type != FIELD_TEXT) return memcmp(first, second, key->size) == 0;
    return name_equals(*(const char *const *)first, *(const char *const *)second);
}

static AnyArray copy_with_room(Reader reader, const Field *field, AnyArray list, int room)
{
    AnyArray copy = {NULL, list.count, list.count + int_max(room, list.count + 1)};
    copy.items = arena_alloc(reader.arena, (size_t)copy.capacity, field->table->size);
    if (list.count > 0) memcpy(copy.items, list.items, (size_t)list.count * field->table->size);
    return copy;
}

/* Appends an item. The first `*inherited` items came from an earlier element: the new one takes the place
 * of those with its key, or of all of them in a list without keys. */
static void read_item(Reader reader, const Field *field, void *record, const XmlElement *element,
                      int *inherited)
{
    size_t size = field->table->size;
    AnyArray list = field_list(field, record);
    /* Inherited items may be shared with another record, so they are copied before any is changed. */
    if (list.count == list.capacity || (*inherited > 0 && *inherited == list.count))
        list = copy_with_room(reader, field, list, 1);
    void *item = field_item(field, list, list.count++);
    fields_reset(field->table, item);
    fields_read(field->table, item, element, reader.arena, reader.diag);

    for (int i = *inherited - 1; i >= 0; i--) {
        if (field->is_keyed &&
            !same_key(field->table, field_item(field, list, i), field_item(field, list, list.count - 1)))
            continue;
        memmove(field_item(field, list, i), field_item(field, list, i + 1),
                (size_t)(list.count - i - 1) * size);
        list.count--;
        --*inherited;
    }
    field_set_list(field, record, list);
}

const Field WRAPPER_ADDS = {"adds", FIELD_BOOL, .fallback = "false",
                            .help = "Its entries follow the inherited ones, and replace none of them."};

static bool wrapper_adds(Reader reader, const XmlElement *wrapper)
{
    bool adds = false;
    for (int i = 0; i < wrapper->attribute_count; i++) {
        const XmlAttribute *attribute = &wrapper->attributes[i];
        if (name_equals(attribute->name, WRAPPER_ADDS.name))
            value_read(&WRAPPER_ADDS, attribute->value, attribute->origin, &adds, reader.diag);
        else
            warn_unknown_field(reader, &(FieldTable){.fields = &WRAPPER_ADDS, .count = 1}, "attribute",
                               attribute->name, attribute->origin, wrapper);
    }
    return adds;
}

static void read_wrapped_items(Reader reader, const Field *field, void *record, const XmlElement *wrapper,
                               int *inherited)
{
    bool adds = wrapper_adds(reader, wrapper);
    if (adds || !wrapper->first_child) {
        /* With no room to spare, a list that is shared is copied before it grows. */
        AnyArray list = field_list(field, record);
        field_set_list(field, record, adds ? (AnyArray){list.items, list.count, list.count} : (AnyArray){0});
        *inherited = 0;
    }
    int coming = 0;
    for (const XmlElement *child = wrapper->first_child; child; child = child->next) coming++;
    if (coming > LIST_LIMIT) {
        diag_error(reader.diag, wrapper->origin, "<%s> has %d entries, past the limit of %d", wrapper->name,
                   coming, LIST_LIMIT);
        return;
    }
    AnyArray list = field_list(field, record);
    if (list.count + coming > list.capacity)
        field_set_list(field, record, copy_with_room(reader, field, list, coming));

    for (const XmlElement *child = wrapper->first_child; child; child = child->next) {
        if (name_equals(child->name, field->name)) {
            read_item(reader, field, record, child, inherited);
            continue;
        }
        Spelling spelling = {.typed = child->name};
        spelling_consider(&spelling, field->name);
        warn_unknown(reader, "element", child->name, child->origin, wrapper, &spelling);
    }
}

static void read_child(Reader reader, const Field *field, void *record, const XmlElement *child,
                       int *inherited)
{
    void *value = (char *)record + field->offset;
    if (!field_is_element(field)) {
        read_value(reader, field, record, xml_trim(reader.arena, child->text, strlen(child->text)),
                   child->origin);
        return;
    }
    if (field->type == FIELD_BLOCK)
        *(TextBlock *)value = (TextBlock){child->text, {child->origin.file, child->text_line}};
    else if (field->type == FIELD_CHILD)
        fields_read(field->table, value, child, reader.arena, reader.diag);
    else if (field->wrapper)
        read_wrapped_items(reader, field, record, child, inherited);
    else
        read_item(reader, field, record, child, inherited);
    mark_given(field, record);
}

void fields_read(const FieldTable *table, void *record, const XmlElement *element, Arena *arena,
                 Diagnostics *diag)
{
    enum { MOST_FIELDS = 96 };
    assert(table->count <= MOST_FIELDS);
    Reader reader = {arena, diag};
    if (table->origin) *(Origin *)((char *)record + table->origin - 1) = element->origin;
    if (table->element) *(const XmlElement **)((char *)record + table->element - 1) = element;

    for (int i = 0; i < element->attribute_count; i++) {
        const XmlAttribute *attribute = &element->attributes[i];
        const Field *field = fields_find(table, attribute->name);
        if (field && !field_is_element(field))
            read_value(reader, field, record, attribute->value, attribute->origin);
        else
            warn_unknown_field(reader, table, "attribute", attribute->name, attribute->origin, element);
    }
    if (!element->first_child) return;

    int inherited[MOST_FIELDS] = {0};
    for (int i = 0; i < table->count; i++)
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): every table has fields */
        if (table->fields[i].type == FIELD_LIST) inherited[i] = field_list(&table->fields[i], record).count;
    for (const XmlElement *child = element->first_child; child; child = child->next) {
        const Field *field = fields_find(table, child->name);
        if (field)
            read_child(reader, field, record, child, &inherited[field - table->fields]);
        else
            warn_unknown_field(reader, table, "element", child->name, child->origin, element);
    }
}

void fields_visit_refs(const FieldTable *table, void *record, RefVisitor *visit, void *context)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        void *value = (char *)record + field->offset;
        if (field->type == FIELD_REF && ((Ref *)value)->name) visit(context, field, value);
        if (field->type == FIELD_CHILD) fields_visit_refs(field->table, value, visit, context);
        if (field->type != FIELD_LIST) continue;
        AnyArray list = field_list(field, record);
        for (int i = 0; i < list.count; i++)
            fields_visit_refs(field->table, field_item(field, list, i), visit, context);
    }
}
