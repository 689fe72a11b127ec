#include "render/sprite_pass.h"

#include "render/pose.h"
#include "render/sector_look.h"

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

/* The size of a whole picture in the world, and the point of it, from its bottom left, that is at the actor.
 */
typedef struct {
    vec2s size, pivot;
} Framing;

static Framing framing_of(const VisualsDef *visuals, const Sprite *sprite, const Actor *actor)
{
    if (!visuals->sprite) return (Framing){visuals->size, visuals->pivot};
    /* Doom draws feet a little into the floor, which a depth buffer would cut off. */
    const int deepest_feet = 16;
    int below = sprite->size.y - sprite->pivot.y;
    if (actor_is(actor, ACTOR_GROUNDED) && below > 0 && below <= deepest_feet) below = 0;
    vec2s pixels = v2((float)sprite->size.x, (float)sprite->size.y);
    return (Framing){glms_vec2_divs(pixels, DOOM_UNITS_PER_TILE),
                     glms_vec2_div(v2((float)sprite->pivot.x, (float)below), pixels)};
}

static SpriteInstance place_quad(Framing framing, const Frame *frame, const Sprite *sprite, vec3s position,
                                 vec3s right, vec3s up)
{
    Rect kept = sprite->kept, coordinates = sprite->region.coordinates;
    float left = frame->is_mirrored ? framing.pivot.x - kept.right : kept.left - framing.pivot.x;
    if (frame->is_mirrored)
        coordinates = (Rect){coordinates.right, coordinates.top, coordinates.left, coordinates.bottom};
    vec3s corner = v3_along(position, right, left * framing.size.x);
    return (SpriteInstance){.corner =
                                v3_along(corner, up, (1.0f - kept.bottom - framing.pivot.y) * framing.size.y),
                            .across = glms_vec3_scale(right, (kept.right - kept.left) * framing.size.x),
                            .up = glms_vec3_scale(up, (kept.bottom - kept.top) * framing.size.y),
                            .coordinates = coordinates,
                            .sector_light = -1.0f};
}

static int light_quad(SpriteInstance *instance, const Actor *actor, const Scene *scene, const Lights *lights)
{
    Terrain terrain = sim_terrain(scene->sim);
    vec3s opposite = glms_vec3_add(instance->corner, glms_vec3_add(instance->across, instance->up));
    LitPatch patch = {glms_vec3_minv(instance->corner, opposite), glms_vec3_maxv(instance->corner, opposite),
                      .is_under_sky = actor->sector == NONE ||
                                      terrain.level->sectors.items[actor->sector].ceiling_texture == NONE};
    LightChoice choice = lights_choose(lights, &patch);
    memcpy(instance->lights, choice.lights, sizeof instance->lights);
    instance->sector_light = actor->sector == NONE ? 1.0f : sector_light(scene, actor->sector);
    return choice.count;
}

/* How far a sprite may reach from its actor, sideways and upwards, without loading it to see. */
static vec2s reach_of(const ActorDef *def)
{
    const VisualsDef *visuals = &def->visuals;
    if (visuals->sprite) return v2(1.25f * def->collision.radius + 0.75f, def->collision.height + 1.0f);
    return v2((fabsf(visuals->pivot.x - 0.5f) + 0.5f) * visuals->size.x,
              (fabsf(visuals->pivot.y - 0.5f) + 0.5f) * visuals->size.y);
}

void sprite_pass_gather(SpritePass *pass, const Scene *scene, const View *view, const Sight *sight,
                        const Lights *lights, Gallery *gallery)
{
    pass->items.count = pass->instances.count = pass->sorted.count = 0;
    array_each (const Actor, actor, &scene->sim->world.actors) {
        if (!actor_is(actor, ACTOR_EXISTS) || actor == scene->viewer) continue;
        const ActorDef *def = actor_def(scene->sim->defs, actor);
        const VisualsDef *visuals = &def->visuals;
        vec3s position = scene_position(scene, actor);
        vec2s reach = reach_of(def);
        if (!view_touches_sphere(view, position, reach.x + reach.y) ||
            !sight_reaches(sight, v3_xy(position), reach.x))
            continue;
        const Frame *frame = pose_frame(scene, actor);
        if (!frame || frame->picture == NONE) continue;

        const Sprite *sprite = gallery_sprite(gallery, frame->picture);
        SpriteInstance instance =
            place_quad(framing_of(visuals, sprite, actor), frame, sprite, position,
                       rightwards(visuals->billboard, actor, position, view),
                       visuals->billboard == BILLBOARD_FULL_OPPOSING ? view->up : v3(0, 0, 1));
        instance.roundness = visuals->is_rounded;
        instance.tint = visuals->tint;
        int light_count = visuals->is_lit && !frame->glows ? light_quad(&instance, actor, scene, lights) : 0;
        array_push(&pass->items,
                   (BatchItem){SHADER_SPRITE, sprite->region.texture, light_count, visuals->tint.a < 255,
                               glms_vec3_distance2(position, view->eye), pass->instances.count});
        array_push(&pass->instances, instance);
    }
    batch_sort(&pass->items);
    array_each (const BatchItem, item, &pass->items)
        array_push(&pass->sorted, pass->instances.items[item->index]);
    gl_stream_fill(&pass->stream, pass->sorted.items, pass->sorted.count);
}

void sprite_pass_draw(const SpritePass *pass, Shaders *shaders, bool translucent)
{
    for (int first = 0, end; first < pass->items.count; first = end) {
        end = first + 1;
        if (pass->items.items[first].is_translucent != translucent) continue;
        end = batch_bind(&pass->items, first, shaders);
        gl_stream_start_at(&pass->stream, first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, end - first);
    }
}
