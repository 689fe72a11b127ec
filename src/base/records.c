/* Records are written a field at a time, so that each name comes once and like values compress well. */
#include "base/records.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are stored as they lie in memory");

enum { MEMORY_PER_BYTE = 8, SPARE_MEMORY = 16 << 20 };

/* The bounds of a row that gives none: the difference of any two integers within them fits in an int. */
static const double LARGEST_INT = (1 << 30) - 1, LARGEST_COORDINATE = 1e9;

/* What a column holds, as the form numbers it. */
typedef enum { KIND_BITS, KIND_INTS, KIND_FLOATS, KIND_TEXT, KIND_RECORDS } Kind;

typedef struct {
    char *first;
    int count;
} Run;

/* All the records that stand in one place in the tree of tables, such as the points of every curve. */
typedef struct {
    ARRAY(Run) runs;
    size_t stride, count;
} Rows;

static Kind kind_of(const Field *field)
{
    switch (field->type) {
    case FIELD_INT:
    case FIELD_INT2: return KIND_INTS;
    case FIELD_FLOAT:
    case FIELD_VEC2:
    case FIELD_VEC3:
    case FIELD_RANGE: return KIND_FLOATS;
    case FIELD_TEXT: return KIND_TEXT;
    case FIELD_CHILD:
    case FIELD_LIST: return KIND_RECORDS;
    default: return KIND_BITS;
    }
}

static void rows_add(Rows *rows, void *first, int count)
{
    if (count > 0) array_push(&rows->runs, (Run){first, count});
    rows->count += (size_t)count;
}

#define rows_each(record, rows)                                                                            \
    array_each (const Run, run, &(rows)->runs)                                                             \
        for (char *record = run->first, *end = record + (size_t)run->count * (rows)->stride; record < end; \
             record += (rows)->stride)

static void write_count(Bytes *bytes, size_t count)
{
    uint32_t word = (uint32_t)count;
    bytes_append(bytes, &word, sizeof word);
}

static void write_text(Bytes *bytes, const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    write_count(bytes, size);
    bytes_append(bytes, text, size);
}

static void write_numbers(const Field *field, const Rows *rows, Bytes *bytes)
{
    if (field->size == rows->stride) {
        array_each (const Run, run, &rows->runs)
            bytes_append(bytes, run->first, (size_t)run->count * field->size);
        return;
    }
    array_reserve(bytes, bytes->count + (int)(rows->count * field->size));
    rows_each (record, rows) {
        memcpy(bytes->items + bytes->count, record + field->offset, field->size);
        bytes->count += (int)field->size;
    }
}

static void write_rows(const FieldTable *table, const Rows *rows, Bytes *bytes);

static void write_column(const Field *field, const Rows *rows, Bytes *bytes)
{
    if (field->type == FIELD_TEXT) {
        rows_each (record, rows) write_text(bytes, *(const char **)(record + field->offset));
    } else if (field->table) {
        Rows inner = {.stride = field->table->size};
        rows_each (record, rows) {
            AnyArray list = field_records(field, record);
            write_count(bytes, (size_t)list.count);
            rows_add(&inner, list.items, list.count);
        }
        write_rows(field->table, &inner, bytes);
        array_free(&inner.runs);
    } else {
        write_numbers(field, rows, bytes);
    }
}

static void write_rows(const FieldTable *table, const Rows *rows, Bytes *bytes)
{
    for (int i = 0; i < table->count && rows->count > 0; i++) {
        const Field *field = &table->fields[i];
        write_text(bytes, field->name);
        write_count(bytes, kind_of(field));
        int length_at = bytes->count;
        write_count(bytes, 0);
        write_column(field, rows, bytes);
        uint32_t length = (uint32_t)(bytes->count - length_at) - sizeof length;
        memcpy(bytes->items + length_at, &length, sizeof length);
    }
}

void records_write(const FieldTable *table, const void *record, Bytes *bytes)
{
    Rows rows = {.stride = table->size};
    rows_add(&rows, (void *)record, 1);
    write_rows(table, &rows, bytes);
    array_free(&rows.runs);
}

typedef struct {
    Arena *arena;
    size_t memory_left;
    const char *fault; /* the first */
} Reader;

typedef struct {
    const unsigned char *at;
    size_t left;
} Unread;

static void fail(Reader *reader, const char *fault)
{
    if (!reader->fault) reader->fault = fault;
}

/* Nothing, after a fault. */
static Unread take(Reader *reader, Unread *unread, size_t size)
{
    if (size > unread->left) fail(reader, "a part of it is cut short");
    if (reader->fault) return (Unread){unread->at, 0};
    Unread taken = {unread->at, size};
    *unread = (Unread){unread->at + size, unread->left - size};
    return taken;
}

static size_t read_count(Reader *reader, Unread *unread)
{
    uint32_t word = 0;
    Unread taken = take(reader, unread, sizeof word);
    if (taken.left > 0) memcpy(&word, taken.at, sizeof word);
    return word;
}

/* It points into the bytes. */
static const char *read_text(Reader *reader, Unread *unread)
{
    Unread taken = take(reader, unread, read_count(reader, unread));
    if (taken.left > 0 && taken.at[taken.left - 1] != 0) fail(reader, "a text has no end");
    return taken.left > 0 && !reader->fault ? (const char *)taken.at : NULL;
}

static bool is_within(const Field *field, double number, double usual_limit)
{
    if (field->min == 0.0f && field->max == 0.0f) return fabs(number) <= usual_limit;
    return number >= (double)field->min && number <= (double)field->max;
}

static bool is_in_range(const Field *field, const char *value)
{
    Kind kind = kind_of(field);
    if (kind == KIND_BITS) {
        uint64_t number = 0;
        memcpy(&number, value, field->size < sizeof number ? field->size : sizeof number);
        return is_within(field, (double)number, field->type == FIELD_BOOL ? 1.0 : (double)INFINITY);
    }
    bool fits = true;
    for (size_t at = 0; at < field->size; at += sizeof(int))
        fits &= kind == KIND_INTS
                    ? is_within(field, *(const int *)(value + at), LARGEST_INT)
                    : is_within(field, (double)*(const float *)(value + at),
                                field->type == FIELD_FLOAT ? (double)INFINITY : LARGEST_COORDINATE);
    return fits;
}

/* A value that has since grown keeps its end, and one that has shrunk loses it. */
static void read_numbers(Reader *reader, const Field *field, const Rows *rows, Unread column)
{
    size_t size = column.left / rows->count;
    if (size == field->size && size == rows->stride) {
        array_each (const Run, run, &rows->runs) {
            memcpy(run->first, column.at, (size_t)run->count * size);
            column.at += (size_t)run->count * size;
        }
    } else {
        rows_each (record, rows) {
            memcpy(record + field->offset, column.at, size < field->size ? size : field->size);
            column.at += size;
        }
    }
    if (field->type == FIELD_BITS && field->max == 0.0f) return;
    bool fits = true;
    rows_each (record, rows) fits &= is_in_range(field, record + field->offset);
    if (!fits) fail(reader, arena_format(reader->arena, "its '%s' is out of range", field->name));
}

static void make_list(const Field *field, char *record, int count)
{
    const FieldTable *table = field->table;
    field_free(field, record);
    if (count == 0) return;

    AnyArray list = {memory_new((size_t)count, table->size), count, count};
    bool has_defaults = false;
    for (int i = 0; i < table->count; i++)
        has_defaults |= table->fields[i].fallback || table->fields[i].table;
    if (has_defaults) fields_reset(table, list.items);
    for (int i = 1; has_defaults && i < count; i++)
        memcpy(field_item(field, list, i), list.items, table->size);
    field_set_list(field, record, list);
}

/* Adds to `inner` the records that the field holds, for their own columns to fill. */
static void read_length(Reader *reader, const Field *field, char *record, Unread *column, Rows *inner)
{
    size_t count = read_count(reader, column), size = count * field->table->size;
    if (count > column->left || size > (field->type == FIELD_LIST ? reader->memory_left : field->size))
        fail(reader, arena_format(reader->arena, "its '%s' is too long", field->name));
    if (reader->fault) return;
    if (field->type == FIELD_LIST) {
        reader->memory_left -= size;
        make_list(field, record, (int)count);
    }
    rows_add(inner, field_records(field, record).items, (int)count);
}

static void read_rows(Reader *reader, const FieldTable *table, const Rows *rows, Unread unread);

static void read_column(Reader *reader, const Field *field, const Rows *rows, Unread column)
{
    if (field->type == FIELD_TEXT) {
        rows_each (record, rows) {
            const char *text = read_text(reader, &column);
            if (text || !field->fallback)
                *(const char **)(record + field->offset) = text ? arena_copy(reader->arena, text) : NULL;
        }
    } else if (field->table) {
        Rows inner = {.stride = field->table->size};
        rows_each (record, rows) read_length(reader, field, record, &column, &inner);
        read_rows(reader, field->table, &inner, column);
        array_free(&inner.runs);
    } else {
        read_numbers(reader, field, rows, column);
    }
}

static void read_rows(Reader *reader, const FieldTable *table, const Rows *rows, Unread unread)
{
    /* A name is honoured once, so that time too stays in step with the length. */
    bool *is_read = memory_new((size_t)table->count, sizeof(bool));
    while (unread.left > 0 && rows->count > 0 && !reader->fault) {
        const char *name = read_text(reader, &unread);
        size_t kind = read_count(reader, &unread);
        Unread column = take(reader, &unread, read_count(reader, &unread));
        for (int i = 0; name && !reader->fault && i < table->count; i++) {
            const Field *field = &table->fields[i];
            if (is_read[i] || kind != kind_of(field) || strcmp(name, field->name) != 0) continue;
            is_read[i] = true;
            read_column(reader, field, rows, column);
        }
    }
    free(is_read);
}

const char *records_read(const FieldTable *table, void *record, const Bytes *bytes, Arena *arena)
{
    Reader reader = {arena, (size_t)bytes->count * MEMORY_PER_BYTE + SPARE_MEMORY};
    Rows rows = {.stride = table->size};
    rows_add(&rows, record, 1);
    read_rows(&reader, table, &rows, (Unread){bytes->items, (size_t)bytes->count});
    array_free(&rows.runs);
    return reader.fault;
}
