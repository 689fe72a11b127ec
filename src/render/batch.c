#include "render/batch.h"

/* Cheap shaders go first, so that the dear ones find more of their pixels hidden. */
static int compare_items(const void *a, const void *b)
{
    const BatchItem *first = a, *second = b;
    if (first->light_count != second->light_count) return first->light_count - second->light_count;
    if (first->texture != second->texture) return first->texture < second->texture ? -1 : 1;
    if (first->distance != second->distance) return first->distance < second->distance ? -1 : 1;
    return first->index - second->index;
}

void batch_sort(BatchItems *items)
{
    array_sort(items, compare_items);
}

int batch_bind(const BatchItems *items, int first, Shaders *shaders, Shader shader)
{
    const BatchItem *item = &items->items[first];
    if (first == 0 || item[-1].light_count != item->light_count)
        shaders_use(shaders, shader, item->light_count);
    glBindTexture(GL_TEXTURE_2D, item->texture);

    int end = first + 1;
    while (end < items->count && items->items[end].texture == item->texture &&
           items->items[end].light_count == item->light_count)
        end++;
    return end;
}
