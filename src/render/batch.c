#include "render/batch.h"

/* Cheap shaders go first, so that the dear ones find more of their pixels hidden. */
static int compare_state(const BatchItem *a, const BatchItem *b)
{
    if (a->is_translucent != b->is_translucent) return a->is_translucent - b->is_translucent;
    if (a->shader != b->shader) return (int)a->shader - (int)b->shader;
    if (a->light_count != b->light_count) return a->light_count - b->light_count;
    return (a->texture > b->texture) - (a->texture < b->texture);
}

static int compare_items(const void *a, const void *b)
{
    const BatchItem *first = a, *second = b;
    bool are_translucent = first->is_translucent && second->is_translucent;
    int order = are_translucent ? 0 : compare_state(first, second);
    if (order != 0) return order;
    order = first->distance != second->distance ? (first->distance > second->distance ? 1 : -1)
                                                : first->index - second->index;
    return are_translucent ? -order : order;
}

void batch_sort(BatchItems *items)
{
    array_sort(items, compare_items);
}

int batch_bind(const BatchItems *items, int first, Shaders *shaders)
{
    const BatchItem *item = &items->items[first];
    shaders_use(shaders, item->shader, item->light_count);
    glBindTexture(GL_TEXTURE_2D, item->texture);

    int end = first + 1;
    while (end < items->count && compare_state(item, &items->items[end]) == 0) end++;
    return end;
}
