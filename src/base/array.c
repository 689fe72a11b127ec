#include "base/array.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

void *array_grow(void *items, int *capacity, int needed, size_t item_size)
{
    int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2 + 8;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, (size_t)*capacity * item_size);
}

void bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size == 0) return;
    array_reserve(bytes, bytes->count + (int)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int)size;
}

void bytes_printf(Bytes *bytes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    array_reserve(bytes, bytes->count + length + 1);
    va_start(arguments, format);
    vsnprintf((char *)bytes->items + bytes->count, (size_t)length + 1, format, arguments);
    va_end(arguments);
    bytes->count += length;
}
