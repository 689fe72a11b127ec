/* array.h: growable arrays. All zeros is an empty array. Growing moves the items. */
#pragma once
#include "base/memory.h"
#include <stdbool.h>

#include <stdlib.h>

#define ARRAY(Type)          \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }

typedef ARRAY(void) AnyArray;
typedef ARRAY(int) IntArray;
typedef ARRAY(unsigned char) Bytes;

/* An index that refers to nothing. */
enum { NONE = -1 };

void *array_grow(void *items, int *capacity, int needed, size_t item_size) __attribute__((returns_nonnull));

#define array_reserve(array, needed)                                                                         \
    do {                                                                                                     \
        if (!(array)->items || (needed) > (array)->capacity)                                                 \
            (array)->items = array_grow((array)->items, &(array)->capacity, needed, sizeof *(array)->items); \
    } while (0)

/* New items are left undefined. */
#define array_resize(array, new_count)   \
    do {                                 \
        array_reserve(array, new_count); \
        (array)->count = (new_count);    \
    } while (0)

#define array_push(array, ...)                          \
    do {                                                \
        array_reserve(array, (array)->count + 1);       \
        (array)->items[(array)->count] = (__VA_ARGS__); \
        (array)->count++;                               \
    } while (0)

#define array_free(array)                       \
    do {                                        \
        free((array)->items);                   \
        (array)->items = NULL;                  \
        (array)->count = (array)->capacity = 0; \
    } while (0)

#define array_last(array) (&(array)->items[(array)->count - 1])

#define array_sort(array, compare)                                                          \
    do {                                                                                    \
        if ((array)->count > 1)                                                             \
            qsort((array)->items, (size_t)(array)->count, sizeof *(array)->items, compare); \
    } while (0)

/* Points `item` at each item in turn. The array must not grow meanwhile. */
#define array_each(Type, item, array) \
    for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)

void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_printf(Bytes *bytes, const char *format, ...) PRINTF_LIKE(2, 3);

/* For sorting and searching an IntArray. */
static inline int int_compare(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

static inline bool index_fits(int index, int count)
{
    return index >= 0 && index < count;
}

static inline bool int_array_has(const IntArray *numbers, int wanted)
{
    array_each (const int, number, numbers)
        if (*number == wanted) return true;
    return false;
}
