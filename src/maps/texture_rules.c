#include "maps/texture_rules.h"

#include <string.h>

/* Each of a WAD's animations may run through all of its textures. */
enum { STORED_FRAME_LIMIT = 100000 };

typedef struct {
    Map *map;
    Content *content;
    Arena arena;
    ARRAY(const char *) frames;
    int stored_frame_count;
} Builder;

static int texture_at(Builder *builder, const char *path)
{
    Machinery *machinery = &builder->map->machinery;
    int texture = pictures_add(&builder->map->level.textures, (Picture){.path = path});
    while (machinery->textures.count <= texture)
        array_push(&machinery->textures, (TextureRules){.switches_to = NONE});
    return texture;
}

static void list_stored_frames(Builder *builder, const TextureDef *def)
{
    const Wads *wads = content_wads(builder->content);
    bool is_flat = name_starts_with(def->header.name, WAD_FLAT_PREFIX);
    const char *prefix = is_flat ? WAD_FLAT_PREFIX : WAD_TEXTURE_PREFIX;
    const WadList *list = is_flat ? &wads->flats : &wads->textures;
    if (!name_starts_with(def->header.name, prefix) || !name_starts_with(def->last_frame, prefix)) return;

    int first = names_find(&list->by_name, def->header.name + strlen(prefix));
    int last = names_find(&list->by_name, def->last_frame + strlen(prefix));
    if (first == NONE || last <= first) return;
    if (last - first > STORED_FRAME_LIMIT - builder->stored_frame_count) {
        diag_warning(content_diagnostics(builder->content), def->header.origin,
                     "the animations have more than the limit of %d frames in all, so some stand still",
                     STORED_FRAME_LIMIT);
        return;
    }
    builder->stored_frame_count += last - first;
    for (int i = first + 1; i <= last; i++)
        array_push(&builder->frames,
                   arena_format(&builder->arena, "%s%s", prefix, list->entries.items[i].name));
}

static void add_animation(Builder *builder, const TextureDef *def)
{
    builder->frames.count = 0;
    array_push(&builder->frames, def->header.name);
    if (def->last_frame) list_stored_frames(builder, def);
    array_each (const TextureFrame, frame, &def->frames)
        if (frame->image.index != NONE) array_push(&builder->frames, frame->image.name);

    int count = builder->frames.count;
    for (int i = 0; count > 1 && i < count; i++) {
        int texture = texture_at(builder, builder->frames.items[i]),
            next = texture_at(builder, builder->frames.items[(i + 1) % count]);
        TextureRules *rules = &builder->map->machinery.textures.items[texture];
        *rules = (TextureRules){next, count, def->seconds_per_frame, rules->switches_to};
    }
}

void texture_rules_build(Map *map, const Defs *defs, Content *content)
{
    /* Naming a texture loads nothing, so those that the map never shows may be named too. */
    Builder builder = {map, content};
    while (map->machinery.textures.count < map->level.textures.list.count)
        array_push(&map->machinery.textures, (TextureRules){.switches_to = NONE});
    array_each (const TextureDef, def, &defs->textures) {
        add_animation(&builder, def);
        if (def->switches_to.index == NONE) continue;
        int off = texture_at(&builder, def->header.name), on = texture_at(&builder, def->switches_to.name);
        map->machinery.textures.items[off].switches_to = on;
    }
    array_free(&builder.frames);
    arena_free(&builder.arena);
}
