#include "content/picture.h"

int pictures_add(Pictures *pictures, Picture picture)
{
    /* A whole image's key is its path. A large map asks for each one hundreds of times. */
    bool is_whole = picture.cell_count.x == 0 && !picture.packed;
    int known = is_whole ? names_find(&pictures->by_key, picture.path) : NONE;
    if (known != NONE) return known;

    Bytes key = {0};
    if (!is_whole)
        bytes_printf(&key, "%d,%d/%d,%d:", picture.cell.x, picture.cell.y, picture.cell_count.x,
                     picture.cell_count.y);
    if (picture.packed) bytes_printf(&key, "%s:", picture.packed->name);
    int path_at = key.count;
    bytes_printf(&key, "%s", picture.path);

    int index = names_find(&pictures->by_key, (const char *)key.items);
    if (index == NONE) {
        const char *kept = arena_text(&pictures->arena, (const char *)key.items, (size_t)key.count);
        index = pictures->list.count;
        picture.path = kept + path_at;
        names_set(&pictures->by_key, kept, index);
        array_push(&pictures->list, picture);
    }
    array_free(&key);
    return index;
}

void pictures_free(Pictures *pictures)
{
    array_free(&pictures->list);
    names_free(&pictures->by_key);
    arena_free(&pictures->arena);
}
