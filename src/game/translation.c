#include "game/translation.h"

#include <assert.h>

typedef struct {
    uint32_t key;
    int index;
} Keyed;

typedef ARRAY(Keyed) KeyedArray;

static int compare_keyed(const void *a, const void *b)
{
    const Keyed *first = a, *second = b;
    return first->key != second->key ? (first->key > second->key ? 1 : -1) : first->index - second->index;
}

static KeyedArray sort_keys(const Space *space)
{
    KeyedArray sorted = {0};
    for (int i = 0; i < space->keys.count; i++) array_push(&sorted, (Keyed){space->keys.items[i], i});
    array_sort(&sorted, compare_keyed);
    return sorted;
}

/* Members with the same key are paired in order. */
static void pair_keys(Mapping *mapping)
{
    KeyedArray saved = sort_keys(mapping->saved), present = sort_keys(mapping->present);
    for (int i = 0, j = 0; i < saved.count && j < present.count;) {
        Keyed before = saved.items[i], now = present.items[j];
        i += before.key <= now.key;
        j += now.key <= before.key;
        if (before.key != now.key) continue;
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): there is an entry for each key */
        mapping->forward.items[before.index] = now.index;
        mapping->backward.items[now.index] = before.index;
    }
    array_free(&saved);
    array_free(&present);
}

static Mapping map_space(const Space *saved, const Space *present)
{
    int count = present->keys.count;
    Mapping mapping = {saved, present, .is_same = saved->keys.count == count};
    for (int i = 0; mapping.is_same && i < count; i++)
        mapping.is_same = saved->keys.items[i] == present->keys.items[i];
    for (int i = 0; i < saved->keys.count; i++) array_push(&mapping.forward, mapping.is_same ? i : NONE);
    for (int i = 0; i < count; i++) array_push(&mapping.backward, mapping.is_same ? i : NONE);
    if (!mapping.is_same) pair_keys(&mapping);
    return mapping;
}

Translation translation_between(const Spaces *saved, const Spaces *present, Origin origin, Diagnostics *diag)
{
    Translation translation = {.origin = origin, .diag = diag};
    array_each (const Space, space, present) {
        const Space *before = spaces_find(saved, space->name);
        array_push(&translation.mappings, map_space(before ? before : space, space));
        translation.has_new_shape |= space->is_shape && !array_last(&translation.mappings)->is_same;
    }
    return translation;
}

void translation_free(Translation *translation)
{
    array_each (Mapping, mapping, &translation->mappings) {
        array_free(&mapping->forward);
        array_free(&mapping->backward);
    }
    array_free(&translation->mappings);
}

const Mapping *translation_mapping(const Translation *translation, const char *space)
{
    array_each (const Mapping, mapping, &translation->mappings)
        if (strcmp(mapping->present->name, space) == 0) return mapping;
    assert(!"a row names a space that spaces_list does not give");
    abort();
}

int mapping_forward(const Mapping *mapping, int saved)
{
    return saved >= 0 && saved < mapping->forward.count ? mapping->forward.items[saved] : NONE;
}

static void report_loss(Translation *translation, const Mapping *mapping, int saved)
{
    const char *noun = strcmp(mapping->saved->name, "place") == 0 ? "player's weapon" : mapping->saved->name;
    if (saved < mapping->saved->names.count)
        diag_warning(translation->diag, translation->origin, "the %s '%s' no longer exists, and is dropped",
                     noun, mapping->saved->names.items[saved]);
}

/* An index is a byte, a short or an int; a longer value is an array of ints. False when one is lost. */
static bool translate_indices(Translation *translation, const Field *field, char *value)
{
    const Mapping *mapping = translation_mapping(translation, field->indexes);
    size_t size = field->size < sizeof(int) ? field->size : sizeof(int);
    bool is_whole = true;
    for (char *at = value; at < value + field->size; at += size) {
        int number = 0;
        memcpy(&number, at, size);
        int saved = number - field->is_from_one;
        if (saved == NONE && (field->may_be_none || field->is_from_one)) continue;
        int present = mapping_forward(mapping, saved);
        if (saved < 0 || saved >= mapping->forward.count)
            translation->stray = field->name;
        else if (present == NONE)
            report_loss(translation, mapping, saved);
        is_whole &= present != NONE;
        number = present + field->is_from_one;
        memcpy(at, &number, size);
    }
    return is_whole;
}

/* An array of ints, or else a set of bits. */
static void rearrange_numbers(Translation *translation, const Field *field, char *value)
{
    const Mapping *mapping = translation_mapping(translation, field->per);
    if (mapping->is_same) return;
    unsigned char *made = memory_new(1, field->size);
    size_t width = field->type == FIELD_INT ? sizeof(int) * 8 : 1, count = field->size * 8 / width;
    for (size_t bit = 0; bit < field->size * 8 && bit / width < (size_t)mapping->forward.count; bit++) {
        if (!(value[bit / 8] >> bit % 8 & 1)) continue;
        int present = mapping->forward.items[bit / width];
        size_t to = (size_t)present * width + bit % width;
        if (present != NONE && (size_t)present < count)
            made[to / 8] |= (unsigned char)(1 << to % 8);
        else if (field->type != FIELD_INT || *(const int *)(value + bit / width * sizeof(int)) > 0)
            report_loss(translation, mapping, (int)(bit / width));
    }
    memcpy(value, made, field->size);
    free(made);
}

static bool needs_translation(const FieldTable *table)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        if (field->indexes || field->per || field->is_of_the_map ||
            (field->table && needs_translation(field->table)))
            return true;
    return false;
}

static bool translate(Translation *translation, const FieldTable *table, void *record, const void *start);

/* The list comes to have an item for each present member: its saved one if that is whole, or else a fresh
 * one.
 */
static void rearrange_list(Translation *translation, const Field *field, void *record, const void *start)
{
    const Mapping *mapping = translation_mapping(translation, field->per);
    const FieldTable *table = field->table;
    int count = mapping->backward.count;
    AnyArray saved = field_list(field, record), fresh = start ? field_list(field, start) : (AnyArray){0};
    AnyArray made = {memory_new((size_t)count, table->size), count, count};
    for (int i = 0; i < count; i++) {
        int from = mapping->backward.items[i];
        const void *item = i < fresh.count ? field_item(field, fresh, i) : NULL;
        if (from != NONE && from < saved.count &&
            translate(translation, table, field_item(field, saved, from), item))
            item = field_item(field, saved, from);
        if (item) fields_copy(table, field_item(field, made, i), item);
    }
    field_free(field, record);
    field_set_list(field, record, made);
}

static bool is_vacant(const Field *field, const void *item)
{
    return field->is_vacant && field->is_vacant(item);
}

/* Play writes over a vacant item, so one that came so, or has become so, is left with no lists. */
static void translate_list(Translation *translation, const Field *field, void *record)
{
    AnyArray list = field_list(field, record);
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        void *item = field_item(field, list, i);
        bool stays =
            is_vacant(field, item) || translate(translation, field->table, item, NULL) || field->keeps_places;
        if (!stays || is_vacant(field, item)) fields_free(field->table, item);
        if (stays) memmove(field_item(field, list, kept++), item, field->table->size);
    }
    list.count = kept;
    field_set_list(field, record, list);
}

static bool translate_children(Translation *translation, const Field *field, void *record, const void *start)
{
    AnyArray children = field_records(field, record);
    bool is_whole = true;
    for (int i = 0; i < children.count; i++)
        is_whole &= translate(translation, field->table, field_item(field, children, i),
                              start ? field_item(field, field_records(field, start), i) : NULL);
    return is_whole;
}

static void start_afresh(const Field *field, void *record, const void *start)
{
    field_free(field, record);
    if (start)
        field_copy(field, record, start);
    else
        memset((char *)record + field->offset, 0, field->size);
}

/* False when one of the record's own indices is lost. `start` may be NULL. */
static bool translate(Translation *translation, const FieldTable *table, void *record, const void *start)
{
    bool is_whole = true;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        char *value = (char *)record + field->offset;
        if (field->is_of_the_map && translation->has_new_shape)
            start_afresh(field, record, start);
        else if (field->indexes)
            is_whole &= translate_indices(translation, field, value);
        else if (field->per && field->type == FIELD_LIST)
            rearrange_list(translation, field, record, start);
        else if (field->per)
            rearrange_numbers(translation, field, value);
        else if (field->type == FIELD_CHILD)
            is_whole &= translate_children(translation, field, record, start);
        else if (field->type == FIELD_LIST && needs_translation(field->table))
            translate_list(translation, field, record);
    }
    return is_whole;
}

void translation_apply(Translation *translation, const FieldTable *table, void *record, const void *start)
{
    translate(translation, table, record, start);
}
