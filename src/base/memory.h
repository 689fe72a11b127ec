/* memory.h: heap blocks and arenas. Running out of memory ends the program, so nothing here returns NULL. */
#pragma once
#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

/* Zeroed; release with free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* Memory that is released in one step. All zeros is an empty arena. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
#define arena_new(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_copy(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void arena_free(Arena *arena);
