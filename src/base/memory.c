#include "base/memory.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef ARENA_BLOCK_SIZE
#define ARENA_BLOCK_SIZE (64 << 10)
#endif

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *require(void *block)
{
    if (block) return block;
    fputs("ruinbolt: error: out of memory\n", stderr);
    abort();
}

void *memory_new(size_t count, size_t size)
{
    return require(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t size)
{
    return require(realloc(block, size ? size : 1));
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    const size_t alignment = alignof(max_align_t);
    size_t needed = (count * size + alignment - 1) / alignment * alignment;
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < needed) {
        size_t room = needed > ARENA_BLOCK_SIZE ? needed : ARENA_BLOCK_SIZE;
        block = memory_new(1, sizeof *block + room);
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    block->used += needed;
    return block->bytes + block->used - needed;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_new(arena, char, length + 1), text, length);
}

char *arena_copy(Arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    va_list trial;
    va_copy(trial, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, trial) + 1;
    va_end(trial);
    char *text = arena_new(arena, char, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
