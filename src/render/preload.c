#include "render/preload.h"

typedef struct {
    DefKind kind;
    int index;
} Reached;

typedef struct {
    bool *has_reached[DEF_KIND_COUNT];
    ARRAY(Reached) waiting;
} Search;

static void reach(Search *search, DefKind kind, int index)
{
    if (index == NONE || search->has_reached[kind][index]) return;
    search->has_reached[kind][index] = true;
    array_push(&search->waiting, (Reached){kind, index});
}

/* Other maps and modes are loaded for when they come. */
static void follow_ref(void *search, const Field *field, Ref *ref)
{
    for (DefKind kind = 0; ref->name && kind < DEF_KIND_COUNT; kind++)
        if (kind != DEF_MAP && kind != DEF_MODE && field->target &&
            name_equals(field->target, DEF_KINDS[kind].noun))
            reach(search, kind, ref->index);
}

/* Decoding the sheet is what takes time, and any one frame has that done. */
static void load_clip(Gallery *gallery, const Clip *clip)
{
    if (clip->count > 0 && clip->frames->picture != NONE) gallery_sprite(gallery, clip->frames->picture);
}

static void load_visuals(const VisualsDef *visuals, Wardrobe *wardrobe)
{
    if (visuals->model.name) model_store_get(&wardrobe->models, visuals->model.index);
    array_each (const AnimationGroup, group, &visuals->groups)
        if (group->directions.count > 0) load_clip(&wardrobe->sprites, &group->directions.items->clip);
}

static void load(const Defs *defs, Reached reached, Wardrobe *wardrobe, Gallery *flat_pictures)
{
    if (reached.kind == DEF_ACTOR) load_visuals(&defs->actors.items[reached.index].visuals, wardrobe);
    if (reached.kind == DEF_WEAPON)
        array_each (const HudAnimation, animation, &defs->weapons.items[reached.index].hud.animations)
            load_clip(flat_pictures, &animation->clip);
    const EmitterDef *emitter = reached.kind == DEF_EMITTER ? &defs->emitters.items[reached.index] : NULL;
    if (emitter && emitter->has_decal && emitter->decal.image.index != NONE)
        gallery_covering(&wardrobe->sprites, emitter->decal.image.index);
}

void preload_pictures(const Sim *sim, Wardrobe *wardrobe, Gallery *flat_pictures)
{
    for (int i = 0; i < wardrobe->textures.count; i++) gallery_covering(&wardrobe->textures, i);

    Search search = {0};
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++)
        search.has_reached[kind] = memory_new((size_t)defs_count(sim->defs, kind), sizeof(bool));
    reach(&search, DEF_MODE, sim->world.rules.mode);
    reach(&search, DEF_ACTOR, sim->defs->bullet_hit);
    reach(&search, DEF_ACTOR, sim->defs->blood_splatter);
    fields_visit_refs(&CONFIG_TABLE, (void *)&sim->defs->config, follow_ref, &search);
    fields_visit_refs(&MAP_TABLE, (void *)sim->map->def, follow_ref, &search);
    array_each (const Actor, actor, &sim->world.actors)
        if (actor_is(actor, ACTOR_EXISTS)) reach(&search, DEF_ACTOR, actor->def);

    while (search.waiting.count > 0) {
        Reached next = search.waiting.items[--search.waiting.count];
        load(sim->defs, next, wardrobe, flat_pictures);
        fields_visit_refs(DEF_KINDS[next.kind].table, (void *)defs_record(sim->defs, next.kind, next.index),
                          follow_ref, &search);
    }
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) free(search.has_reached[kind]);
    array_free(&search.waiting);
}
