#include "content/picture.h"

int pictures_add(Pictures *pictures, Picture picture)
{
    Bytes key = {0};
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
