/* What field tables do for game state: hashing, copying and freeing. */
#include "base/fields.h"

#include <xxhash.h>

const FieldTable BYTE_TABLE = PLAIN_TABLE(uint8_t, .help = NULL), INT_TABLE = PLAIN_TABLE(int, .help = NULL),
                 FLOAT_TABLE = PLAIN_TABLE(float, .help = NULL),
                 TEXT_TABLE = PLAIN_TABLE(const char *, .fallback = "");

/* Whether a record is nothing but its numbers, in the order of its rows. */
static bool is_dense(const FieldTable *table)
{
    size_t end = 0;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->offset != end || field->table || field->type == FIELD_TEXT) return false;
        end += field->size;
    }
    return end == table->size;
}

static bool has_lists(const FieldTable *table)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        if (field->type == FIELD_LIST || (field->type == FIELD_CHILD && has_lists(field->table))) return true;
    return false;
}

/* Field by field, so that padding never counts. */
static void flatten(const FieldTable *table, const void *record, Bytes *bytes)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        const void *value = (const char *)record + field->offset;
        if (field->table) {
            AnyArray list = field_records(field, record);
            if (field->type == FIELD_LIST) bytes_append(bytes, &list.count, sizeof list.count);
            if (is_dense(field->table))
                bytes_append(bytes, list.items, (size_t)list.count * field->table->size);
            else
                for (int i = 0; i < list.count; i++) flatten(field->table, field_item(field, list, i), bytes);
        } else if (field->type == FIELD_TEXT) {
            const char *text = *(const char *const *)value;
            bytes_append(bytes, text ? text : "", text ? strlen(text) + 1 : 1);
        } else {
            bytes_append(bytes, value, field->size);
        }
    }
}

uint64_t fields_hash(const FieldTable *table, const void *record)
{
    Bytes bytes = {0};
    flatten(table, record, &bytes);
    uint64_t hash = XXH3_64bits(bytes.items, (size_t)bytes.count);
    array_free(&bytes);
    return hash;
}

void field_copy(const Field *field, void *copy, const void *record)
{
    if (field->type == FIELD_LIST) {
        AnyArray list = field_list(field, record);
        size_t size = (size_t)list.count * field->table->size;
        void *items = size > 0 ? memcpy(memory_resize(NULL, size), list.items, size) : NULL;
        field_set_list(field, copy, (AnyArray){items, list.count, list.count});
        if (!has_lists(field->table)) return;
    }
    if (!field->table) {
        memcpy((char *)copy + field->offset, (const char *)record + field->offset, field->size);
        return;
    }
    AnyArray from = field_records(field, record), to = field_records(field, copy);
    for (int i = 0; i < from.count; i++)
        fields_copy(field->table, field_item(field, to, i), field_item(field, from, i));
}

void fields_copy(const FieldTable *table, void *copy, const void *record)
{
    for (int i = 0; i < table->count; i++) field_copy(&table->fields[i], copy, record);
}

void field_free(const Field *field, void *record)
{
    if (!field->table) return;
    AnyArray list = field_records(field, record);
    if (has_lists(field->table))
        for (int i = 0; i < list.count; i++) fields_free(field->table, field_item(field, list, i));
    if (field->type != FIELD_LIST) return;
    free(list.items);
    field_set_list(field, record, (AnyArray){0});
}

void fields_free(const FieldTable *table, void *record)
{
    for (int i = 0; i < table->count; i++) field_free(&table->fields[i], record);
}
