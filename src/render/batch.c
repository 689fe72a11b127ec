#include "render/batch.h"

LightChoice batch_light(BatchItem *item, const Gathering *gathering, const LitPatch *patch, bool reflects)
{
    if (gathering_is_for_shadows(gathering)) {
        item->detail = 0;
        return (LightChoice){0};
    }
    LightChoice choice =
        lights_choose(gathering->lights, patch, !gathering->is_deferred || item->is_translucent);
    if (reflects && gathering->probes)
        item->probe = probes_nearest(gathering->probes, glms_vec3_center(patch->low, patch->high));
    /* The low tier keeps normal maps only to bend reflections. */
    if (gathering->sheet && !item->probe) item->detail = 0;
    item->features |= (unsigned)choice.count | (choice.has_shadows ? HAS_LAMP_SHADOWS : 0) |
                      (choice.has_sun ? HAS_SUN : 0) | (choice.has_spots ? HAS_SPOTS : 0) |
                      (item->detail ? HAS_DETAIL : 0) | (item->probe ? REFLECTS : 0);
    return choice;
}

bool batch_may_light_coarsely(const BatchItem *item, const Gathering *gathering)
{
    return gathering->sheet && item->features & (LIGHT_COUNT_BITS | HAS_SUN) && !item->probe;
}

void batch_use_vertices(BatchItem *item)
{
    item->features = (item->features & HAS_HOLES) | LIGHTS_VERTICES;
}

void batch_use_sheet(BatchItem *item, const Gathering *gathering, const FlatThing *thing,
                     SheetMapping *mapping)
{
    if (light_sheet_add(gathering->sheet, thing, mapping))
        item->features = (item->features & HAS_HOLES) | READS_SHEET;
}

static int compare_numbers(uintptr_t a, uintptr_t b)
{
    return (a > b) - (a < b);
}

/* Cheap shaders go first, so that the dear ones find more of their pixels hidden. */
static int compare_state(const BatchItem *a, const BatchItem *b)
{
    if (a->is_translucent != b->is_translucent) return a->is_translucent - b->is_translucent;
    if (a->goes_first != b->goes_first) return b->goes_first - a->goes_first;
    if (a->hides_backs != b->hides_backs) return a->hides_backs - b->hides_backs;
    if (a->features != b->features) return compare_numbers(a->features, b->features);
    if (a->texture != b->texture) return compare_numbers(a->texture, b->texture);
    return a->probe != b->probe ? compare_numbers(a->probe, b->probe)
                                : compare_numbers((uintptr_t)a->mesh, (uintptr_t)b->mesh);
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

int batch_opaque_count(const BatchItems *items)
{
    int count = items->count;
    while (count > 0 && items->items[count - 1].is_translucent) count--;
    return count;
}

int batch_bind(const BatchItems *items, int first, int limit, Shaders *shaders, Shader shader)
{
    const BatchItem *item = &items->items[first];
    shaders_use(shaders, shader, item->features);
    glBindTexture(GL_TEXTURE_2D, item->texture);
    if (item->detail) gl_bind_texture(UNIT_DETAIL, item->detail);
    if (item->probe) gl_bind_texture(UNIT_PROBE, item->probe);

    int end = first + 1;
    while (end < limit && compare_state(item, &items->items[end]) == 0) end++;
    return end;
}
