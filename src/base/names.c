#include "base/names.h"

#include "base/vec.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_CORRECTED = 96 };

typedef struct NameSlot {
    const char *name;
    int index;
    uint32_t hash;
} NameSlot;

static int fold(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

int name_compare(const char *a, const char *b)
{
    return strcasecmp(a, b);
}

/* Most names that are compared differ at once. */
bool name_equals(const char *a, const char *b)
{
    return fold(*a) == fold(*b) && name_compare(a, b) == 0;
}

bool name_starts_with(const char *name, const char *prefix)
{
    return strncasecmp(name, prefix, strlen(prefix)) == 0;
}

bool name_ends_with(const char *name, const char *suffix)
{
    size_t length = strlen(name), suffix_length = strlen(suffix);
    return length >= suffix_length && name_equals(name + length - suffix_length, suffix);
}

int name_index(const char *name, const char *const *list)
{
    for (int i = 0; list[i]; i++)
        if (name_equals(name, list[i])) return i;
    return NONE;
}

/* Eight letters at a time, each with the bit set that tells the cases apart. */
static uint32_t hash_of(const char *name)
{
    size_t length = strlen(name);
    uint64_t hash = 0;
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        if (length >= sizeof word)
            memcpy(&word, name + (at + sizeof word <= length ? at : length - sizeof word), sizeof word);
        else
            for (size_t i = 0; i < length; i++) word = word << 8 | (unsigned char)name[i];
        hash = (hash ^ (word | 0x2020202020202020u)) * 0x9e3779b97f4a7c15u;
        hash ^= hash >> 32;
    }
    return (uint32_t)(hash * 0x9e3779b97f4a7c15u >> 32);
}

/* The slot that holds the name, or the empty one where it belongs. */
static NameSlot *find_slot(const NameTable *table, const char *name, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        NameSlot *slot = &table->slots[at & ((uint32_t)table->capacity - 1)];
        if (!slot->name || (slot->hash == hash && name_equals(slot->name, name))) return slot;
    }
}

int names_find(const NameTable *table, const char *name)
{
    if (table->count == 0) return NONE;
    const NameSlot *slot = find_slot(table, name, hash_of(name));
    return slot->name ? slot->index : NONE;
}

static void grow(NameTable *table)
{
    NameTable old = *table;
    table->capacity = int_max(16, old.capacity * 2);
    table->slots = memory_new((size_t)table->capacity, sizeof *table->slots);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].name) *find_slot(table, old.slots[i].name, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

void names_set(NameTable *table, const char *name, int index)
{
    if (table->count * 2 >= table->capacity) grow(table);
    uint32_t hash = hash_of(name);
    NameSlot *slot = find_slot(table, name, hash);
    table->count += !slot->name;
    *slot = (NameSlot){name, index, hash};
}

void names_free(NameTable *table)
{
    free(table->slots);
    *table = (NameTable){0};
}

/* Letters inserted, dropped, changed or swapped with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST_CORRECTED + 1] = {0};
    for (int j = 0; j <= b_length; j++) rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] =
                int_min(int_min(above[j], row[j - 1]) + 1, above[j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) && fold(a[i - 2]) == fold(b[j - 1]))
                row[j] = int_min(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void spelling_consider(Spelling *spelling, const char *known)
{
    int typed_length = (int)strlen(spelling->typed), known_length = (int)strlen(known);
    int allowed = int_clamp(typed_length / 4, 1, 3);
    if (int_max(typed_length, known_length) > LONGEST_CORRECTED || abs(typed_length - known_length) > allowed)
        return;
    int distance = edit_distance(spelling->typed, typed_length, known, known_length);
    if (distance > allowed || (spelling->best && distance >= spelling->best_distance)) return;
    spelling->best = known;
    spelling->best_distance = distance;
}

void spelling_consider_list(Spelling *spelling, const char *const *list)
{
    for (; *list; list++) spelling_consider(spelling, *list);
}

void spelling_consider_table(Spelling *spelling, const NameTable *table)
{
    for (int i = 0; i < table->capacity; i++)
        if (table->slots[i].name) spelling_consider(spelling, table->slots[i].name);
}

const char *spelling_hint(Spelling *spelling)
{
    if (!spelling->best) return "";
    snprintf(spelling->hint, sizeof spelling->hint, "; did you mean '%s'?", spelling->best);
    return spelling->hint;
}
