/* names.h: names as people type them: compared without case, looked up, and corrected. */
#pragma once
#include "base/array.h"

#include <stdbool.h>

int name_compare(const char *a, const char *b);
bool name_equals(const char *a, const char *b);
bool name_starts_with(const char *name, const char *prefix);
bool name_ends_with(const char *name, const char *suffix);
/* The place of `name` in a list that ends with NULL, or NONE. */
int name_index(const char *name, const char *const *list);

/* Maps names to indices. It borrows the names. All zeros is an empty table. */
typedef struct {
    struct NameSlot *slots;
    int count, capacity;
} NameTable;

/* NONE when the name is absent. */
int names_find(const NameTable *table, const char *name);
void names_set(NameTable *table, const char *name, int index);
void names_free(NameTable *table);

/* Finds the known name that a misspelt one most likely means. Start from {.typed = name}. */
typedef struct {
    const char *typed, *best;
    int best_distance;
    char hint[128];
} Spelling;

void spelling_consider(Spelling *spelling, const char *known);
void spelling_consider_list(Spelling *spelling, const char *const *list);
void spelling_consider_table(Spelling *spelling, const NameTable *table);
/* The end of a message: "; did you mean 'X'?", or "" when nothing is close. */
const char *spelling_hint(Spelling *spelling);
