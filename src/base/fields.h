/* fields.h: one table per struct says what its fields are. The table drives reading XML, checking values,
 * resolving names, the reference docs, saves and the world's hash, so a new attribute is one line. */
#pragma once
#include "base/random.h"
#include "base/vec.h"
#include "base/xml.h"

#include <string.h>

/* In XML, a number followed by u is in Doom units, and one followed by t is in Doom tics. */
enum { DOOM_UNITS_PER_TILE = 64, DOOM_TICS_PER_SECOND = 35 };

typedef struct {
    uint8_t r, g, b, a;
} Color;

/* A name or a path, which becomes an index once everything has loaded. */
typedef struct {
    const char *name; /* NULL when not given */
    Origin origin;
    int index; /* NONE when not given, or not found */
} Ref;

/* The text between an element's tags, as written. */
typedef struct {
    const char *text;
    Origin origin;
} TextBlock;

typedef enum {
    FIELD_BOOL,
    FIELD_INT,
    FIELD_FLOAT,
    FIELD_INT2,
    FIELD_VEC2,
    FIELD_VEC3,
    FIELD_COLOR,
    FIELD_RANGE,
    FIELD_TEXT,
    FIELD_REF,
    FIELD_CHOICE,  /* an enum, written as one of `choices` */
    FIELD_BITS,    /* game state that XML never sets */
    FIELD_IGNORED, /* accepted, and not stored */
    FIELD_BLOCK,   /* a child element's text */
    FIELD_CHILD,   /* a struct, written as a child element */
    FIELD_LIST,    /* an ARRAY of structs, written as repeated child elements */
} FieldType;

typedef struct FieldTable FieldTable;
typedef struct Field Field;

/* The text form of a type that only one table uses. Each does as its namesake in value.h. */
typedef struct {
    const char *form;
    bool (*read)(const Field *field, const char *text, Origin origin, void *value, Diagnostics *diag);
    void (*write)(const void *value, Bytes *text);
} FieldCodec;

struct Field {
    const char *name;
    FieldType type;
    bool is_exact;       /* text after a number is then an error, not a warning */
    bool may_be_missing; /* a Ref to nothing is then a warning, not an error */
    bool is_personal;    /* see fields_reset_personal */
    bool is_keyed;       /* an inherited item is replaced by one with the same first field */
    size_t offset, size;
    const char *fallback; /* the default, as XML would have it; NULL for all zeros */
    const char *help;
    float min, max;             /* for each number in the value, unless both are 0 */
    const char *aliases[3];     /* other names that are read the same; ends with NULL */
    size_t given;               /* see FIELD_GIVEN */
    const char *const *choices; /* ends with NULL */
    const char *target;         /* what a Ref names: "actor", "image" and so on */
    const FieldTable *table;    /* of a child or of a list's items */
    const char *wrapper;        /* the element that a list's items sit in, if any */
    const FieldCodec *codec;

    /* For a menu. */
    const char *label, *unit;
    const char *when_zero; /* shown in place of the number */
    float step;

    /* Of game state, for a save that is opened with other content. game/spaces.h names the spaces. */
    bool may_be_none;    /* an index may be NONE */
    bool is_from_one;    /* an index counts from 1, and may be 0 */
    bool keeps_places;   /* a list's items are known by their places, so none is ever left out */
    bool is_of_the_map;  /* it starts afresh when the map's shape has changed */
    const char *indexes; /* the space that its numbers are indices into */
    const char *per;     /* the space that it has one item, number or bit for each member of */
    bool (*is_vacant)(const void *item); /* such an item's indices and lists mean nothing */
};

struct FieldTable {
    size_t size;
    const Field *fields;
    int count;
    size_t origin;  /* see FIELD_ORIGIN */
    size_t element; /* see FIELD_ELEMENT */
};

// clang-format off
#define FIELD_TYPE_OF(value) _Generic((value), \
    bool: FIELD_BOOL, int: FIELD_INT, int *: FIELD_INT, float: FIELD_FLOAT, Int2: FIELD_INT2, vec2s: FIELD_VEC2, \
    vec3s: FIELD_VEC3, Color: FIELD_COLOR, Range: FIELD_RANGE, const char *: FIELD_TEXT, Ref: FIELD_REF, \
    TextBlock: FIELD_BLOCK, default: FIELD_BITS)

/* Each row is about the struct that RECORD is defined as. Arguments after the help set other members. */
#define FIELD_AT(member) .offset = offsetof(RECORD, member), .size = sizeof(((RECORD *)0)->member)
#define FIELD(name_, member, fallback_, ...) \
    {name_, FIELD_TYPE_OF(((RECORD *)0)->member), FIELD_AT(member), .fallback = fallback_, .help = __VA_ARGS__}
#define CHOICE(name_, member, choices_, ...) \
    {name_, FIELD_CHOICE, FIELD_AT(member), .choices = choices_, .fallback = NULL, .help = __VA_ARGS__}
#define CHILD(name_, member, table_, ...) {name_, FIELD_CHILD, FIELD_AT(member), .table = &(table_), .help = __VA_ARGS__}
#define LIST(name_, member, table_, ...) {name_, FIELD_LIST, FIELD_AT(member), .table = &(table_), .help = __VA_ARGS__}
#define IGNORED(name_, help_) {name_, FIELD_IGNORED, .help = help_}
#define STATE(member) FIELD(#member, member, NULL, NULL)
#define STATE_WITH(member, ...) FIELD(#member, member, NULL, NULL, __VA_ARGS__)
#define INDEX(member, ...) STATE_WITH(member, .indexes = __VA_ARGS__)
#define INDEX_OR_NONE(member, space) FIELD(#member, member, "-1", NULL, .indexes = (space), .may_be_none = true)
/* The table of a list whose items are single values. Arguments after the type set other members of its row. */
#define PLAIN_TABLE(Type, ...) \
    {sizeof(Type), (const Field[]){{"value", FIELD_TYPE_OF((Type){0}), .size = sizeof(Type), __VA_ARGS__}}, 1}

#define WITHIN(low, high) .min = (low), .max = (high)
#define NOT_NEGATIVE WITHIN(0, 1e9f)
#define ANGLE WITHIN(-3600, 3600)
/* Sets a bool member when the XML gives the field. */
#define FIELD_GIVEN(member) .given = offsetof(RECORD, member) + 1
/* Sets an Origin member to where the element stands. */
#define FIELD_ORIGIN(member) .origin = offsetof(RECORD, member) + 1
/* Sets a pointer member to the element itself, so that it can be read again over other defaults. */
#define FIELD_ELEMENT(member) .element = offsetof(RECORD, member) + 1
#define FIELD_TABLE(rows) .size = sizeof(RECORD), .fields = (rows), .count = COUNT_OF(rows)
// clang-format on

extern const FieldTable BYTE_TABLE, INT_TABLE, FLOAT_TABLE, TEXT_TABLE;

/* The one attribute that a list's wrapper takes. */
extern const Field WRAPPER_ADDS;

/* Lists are ARRAYs of many types, so they are copied in and out rather than cast. */
static inline AnyArray field_list(const Field *field, const void *record)
{
    AnyArray list;
    memcpy(&list, (const char *)record + field->offset, sizeof list);
    return list;
}

/* A list's items, or a child as a list of one. In state, a child may also be a fixed array of structs. */
static inline AnyArray field_records(const Field *field, const void *record)
{
    if (field->type == FIELD_LIST) return field_list(field, record);
    return (AnyArray){(char *)record + field->offset, (int)(field->size / field->table->size)};
}

static inline void field_set_list(const Field *field, void *record, AnyArray list)
{
    memcpy((char *)record + field->offset, &list, sizeof list);
}

static inline void *field_item(const Field *field, AnyArray list, int index)
{
    return (char *)list.items + (size_t)index * field->table->size;
}

/* The field that an attribute, an element or a list's wrapper of that name stands for, or NULL. */
const Field *fields_find(const FieldTable *table, const char *name);
bool field_is_named(const Field *field, const char *name);
bool field_is_element(const Field *field);

/* Zeroes the record and gives each field its default. */
void fields_reset(const FieldTable *table, void *record);

/* The same for only those fields that a definition of another name does not inherit. */
void fields_reset_personal(const FieldTable *table, void *record);

/* Lays the element over the record. A bad value is an error and changes nothing; an unknown name is one
 * warning. A child element that holds only text stands for the attribute of its name. Lists go in `arena`. */
void fields_read(const FieldTable *table, void *record, const XmlElement *element, Arena *arena,
                 Diagnostics *diag);

/* Calls `visit` on each Ref that is given, in children and lists too. */
typedef void RefVisitor(void *context, const Field *field, Ref *ref);
void fields_visit_refs(const FieldTable *table, void *record, RefVisitor *visit, void *context);

/* The rest are for state, whose lists are on the heap and whose text is borrowed. */

/* A hash of the fields' values, children and lists included. */
uint64_t fields_hash(const FieldTable *table, const void *record);

/* Each gives `copy` the record's values, with lists of its own. Any that it had must have been freed. */
void fields_copy(const FieldTable *table, void *copy, const void *record);
void field_copy(const Field *field, void *copy, const void *record);

/* Each leaves the lists empty, and all else as it was. */
void fields_free(const FieldTable *table, void *record);
void field_free(const Field *field, void *record);
