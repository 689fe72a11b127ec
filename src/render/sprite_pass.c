#include "render/sprite_pass.h"

#include "render/pose.h"

#include <string.h>

typedef struct SpriteInstance {
    vec3s corner, across, up; /* the bottom left, and the two edges from it */
    Rect coordinates;
    float sector_light; /* below zero when it is not lit */
    float roundness;
    Color tint;
    uint8_t lights[LIGHTS_PER_SURFACE];
} SpriteInstance;

static const GlAttribute ATTRIBUTES[] = {
    {3, GL_FLOAT, offsetof(SpriteInstance, corner), false},
    {3, GL_FLOAT, offsetof(SpriteInstance, across), false},
    {3, GL_FLOAT, offsetof(SpriteInstance, up), false},
    {4, GL_FLOAT, offsetof(SpriteInstance, coordinates), false},
    {2, GL_FLOAT, offsetof(SpriteInstance, sector_light), false},
    {4, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, tint), false},
    {LIGHTS_PER_SURFACE, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, lights), true},
};

SpritePass sprite_pass_create(void)
{
    return (SpritePass){.stream =
                            gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(SpriteInstance), true)};
}

void sprite_pass_free(SpritePass *pass)
{
    gl_stream_free(&pass->stream);
    array_free(&pass->items);
    array_free(&pass->instances);
    array_free(&pass->sorted);
}

/* The way that the picture's rows run. */
static vec3s rightwards(Billboard billboard, const Actor *actor, vec3s position, const View *view)
{
    if (billboard == BILLBOARD_NONE) return v2_with_z(v2_left(actor->facing), 0.0f);
    vec2s to_eye = glms_vec2_sub(v3_xy(view->eye), v3_xy(position));
    if (billboard != BILLBOARD_WORLD_UP_FACING || glms_vec2_norm2(to_eye) == 0.0f)
        return glms_vec3_negate(view->left);
    return v2_with_z(glms_vec2_normalize(v2_left(to_eye)), 0.0f);
}

static SpriteInstance place_quad(const VisualsDef *visuals, const Frame *frame, const Sprite *sprite,
                                 vec3s position, vec3s right, vec3s up)
{
    Rect kept = sprite->kept, coordinates = sprite->region.coordinates;
    float left = frame->is_mirrored ? visuals->pivot.x - kept.right : kept.left - visuals->pivot.x;
    if (frame->is_mirrored)
        coordinates = (Rect){coordinates.right, coordinates.top, coordinates.left, coordinates.bottom};
    vec3s corner = v3_along(position, right, left * visuals->size.x);
    return (SpriteInstance){
        .corner = v3_along(corner, up, (1.0f - kept.bottom - visuals->pivot.y) * visuals->size.y),
        .across = glms_vec3_scale(right, (kept.right - kept.left) * visuals->size.x),
        .up = glms_vec3_scale(up, (kept.bottom - kept.top) * visuals->size.y),
        .coordinates = coordinates,
        .sector_light = -1.0f,
        .roundness = visuals->is_rounded,
        .tint = visuals->tint};
}

static int light_quad(SpriteInstance *instance, const Actor *actor, Terrain terrain, const Lights *lights)
{
    vec3s opposite = glms_vec3_add(instance->corner, glms_vec3_add(instance->across, instance->up));
    LitPatch patch = {glms_vec3_minv(instance->corner, opposite), glms_vec3_maxv(instance->corner, opposite),
                      .is_under_sky = actor->sector == NONE ||
                                      terrain.level->sectors.items[actor->sector].ceiling_texture == NONE};
    LightChoice choice = lights_choose(lights, &patch);
    memcpy(instance->lights, choice.lights, sizeof instance->lights);
    instance->sector_light = actor->sector == NONE ? 1.0f : terrain.sectors[actor->sector].light;
    return choice.count;
}

void sprite_pass_gather(SpritePass *pass, const Scene *scene, const View *view, const Sight *sight,
                        const Lights *lights, Gallery *gallery)
{
    pass->items.count = pass->instances.count = 0;
    array_each (const Actor, actor, &scene->sim->world.actors) {
        if (!actor_is(actor, ACTOR_EXISTS) || actor == scene->viewer) continue;
        const VisualsDef *visuals = &actor_def(scene->sim->defs, actor)->visuals;
        vec3s position = scene_position(scene, actor);
        vec2s reach = v2((fabsf(visuals->pivot.x - 0.5f) + 0.5f) * visuals->size.x,
                         (fabsf(visuals->pivot.y - 0.5f) + 0.5f) * visuals->size.y);
        if (!view_touches_sphere(view, position, reach.x + reach.y) ||
            !sight_reaches(sight, v3_xy(position), reach.x))
            continue;
        const Frame *frame = pose_frame(scene, actor);
        if (!frame) continue;

        const Sprite *sprite = gallery_sprite(gallery, frame->picture);
        SpriteInstance instance = place_quad(
            visuals, frame, sprite, position, rightwards(visuals->billboard, actor, position, view),
            visuals->billboard == BILLBOARD_FULL_OPPOSING ? view->up : v3(0, 0, 1));
        int light_count = visuals->is_lit ? light_quad(&instance, actor, sim_terrain(scene->sim), lights) : 0;
        array_push(&pass->items,
                   (BatchItem){sprite->region.texture, light_count, glms_vec3_distance2(position, view->eye),
                               pass->instances.count});
        array_push(&pass->instances, instance);
    }
}

void sprite_pass_draw(SpritePass *pass, Shaders *shaders)
{
    batch_sort(&pass->items);
    pass->sorted.count = 0;
    array_each (const BatchItem, item, &pass->items)
        array_push(&pass->sorted, pass->instances.items[item->index]);
    gl_stream_fill(&pass->stream, pass->sorted.items, pass->sorted.count);

    for (int first = 0, end; first < pass->items.count; first = end) {
        end = batch_bind(&pass->items, first, shaders, SHADER_SPRITE);
        gl_stream_start_at(&pass->stream, first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, end - first);
    }
}
