#include "render/sprite_pass.h"

#include "render/actor_look.h"
#include "render/card.h"
#include "render/pose.h"

/* shaders/sprite.glsl has the same. */
static const float WRAP = 0.4f, ROUNDING = 1.5f;

/* Below these shares of the picture's height, each kind of saving costs more than it gains. */
static const float LEAST_SIZE_TO_COVER = 0.05f, LEAST_SIZE_FOR_SHEET = 0.08f, LEAST_SIZE_TO_CUT = 0.25f;

typedef struct SpriteInstance {
    SpriteQuad quad;
    ActorShading shading;
    Color tint;
    Finish finish;
    LightChoice choice;
    SheetMapping in_sheet;
} SpriteInstance;

static const GlAttribute ATTRIBUTES[] = {
    {4, GL_FLOAT, offsetof(SpriteInstance, quad.corner), false},
    {4, GL_FLOAT, offsetof(SpriteInstance, quad.across), false},
    {3, GL_FLOAT, offsetof(SpriteInstance, quad.up), false},
    {4, GL_FLOAT, offsetof(SpriteInstance, quad.coordinates), false},
    {4, GL_FLOAT, offsetof(SpriteInstance, shading), false},
    {4, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, tint), false},
    {4, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, finish), false},
    {LIGHTS_PER_SURFACE, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, choice.lights), true},
    {4, GL_FLOAT, offsetof(SpriteInstance, in_sheet), false},
};

SpritePass sprite_pass_create(void)
{
    return (SpritePass){.stream =
                            gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(SpriteInstance), true)};
}

void sprite_pass_free(SpritePass *pass)
{
    gl_stream_free(&pass->stream);
    array_free(&pass->cards);
    array_free(&pass->items);
    array_free(&pass->instances);
    array_free(&pass->sorted);
}

/* The way that the picture's rows run. */
static vec3s rightwards(Billboard billboard, const Actor *actor, vec3s position, const View *view)
{
    if (billboard == BILLBOARD_NONE) return v2_with_z(v2_left(actor->facing), 0.0f);
    if (billboard == BILLBOARD_FULL_OPPOSING) return glms_vec3_negate(view->left);
    vec2s to_eye = glms_vec2_sub(v3_xy(view->eye), v3_xy(position));
    if (billboard == BILLBOARD_WORLD_UP_OPPOSING || glms_vec2_norm2(to_eye) == 0.0f)
        to_eye = v2_left(v3_xy(view->left));
    return v2_with_z(glms_vec2_normalize(v2_left(to_eye)), 0.0f);
}

/* The size of a whole picture in the world, and the point of it, from its bottom left, that is at the actor.
 */
typedef struct {
    vec2s size, pivot;
} Framing;

static Framing framing_of(const VisualsDef *visuals, const Sprite *sprite)
{
    if (!visuals->sprite) return (Framing){visuals->size, visuals->pivot};
    vec2s pixels = v2((float)sprite->size.x, (float)sprite->size.y);
    return (Framing){
        glms_vec2_divs(pixels, DOOM_UNITS_PER_TILE),
        glms_vec2_div(v2((float)sprite->pivot.x, (float)(sprite->size.y - sprite->pivot.y)), pixels)};
}

static SpriteQuad place_quad(Framing framing, const Frame *frame, const Sprite *sprite, vec3s position,
                             vec3s right, vec3s up)
{
    Rect kept = sprite->kept, coordinates = sprite->region.coordinates;
    float left = frame->is_mirrored ? framing.pivot.x - kept.right : kept.left - framing.pivot.x;
    if (frame->is_mirrored)
        coordinates = (Rect){coordinates.right, coordinates.top, coordinates.left, coordinates.bottom};
    vec3s corner = v3_along(position, right, left * framing.size.x);
    return (SpriteQuad){.corner =
                            v3_along(corner, up, (1.0f - kept.bottom - framing.pivot.y) * framing.size.y),
                        .across = glms_vec3_scale(right, (kept.right - kept.left) * framing.size.x),
                        .up = glms_vec3_scale(up, (kept.bottom - kept.top) * framing.size.y),
                        .coordinates = coordinates};
}

/* How far a sprite may reach from its actor, sideways and upwards, without loading it to see. */
static vec2s reach_of(const ActorDef *def)
{
    const VisualsDef *visuals = &def->visuals;
    if (visuals->sprite) return v2(1.25f * def->collision.radius + 0.75f, def->collision.height + 1.0f);
    return v2((fabsf(visuals->pivot.x - 0.5f) + 0.5f) * visuals->size.x,
              (fabsf(visuals->pivot.y - 0.5f) + 0.5f) * visuals->size.y);
}

static Card card_of(const Gathering *gathering, const Actor *actor, vec3s position, const Frame *frame,
                    const Sprite *sprite)
{
    const VisualsDef *visuals = &actor_def(gathering->scene->sim->defs, actor)->visuals;
    const View *view = gathering->view;
    /* A light has no heading or screen for a sprite to turn against. */
    Billboard billboard = gathering_is_for_shadows(gathering) && visuals->billboard != BILLBOARD_NONE
                              ? BILLBOARD_WORLD_UP_FACING
                              : visuals->billboard;
    Card card = {place_quad(framing_of(visuals, sprite), frame, sprite, position,
                            rightwards(billboard, actor, position, view),
                            billboard == BILLBOARD_FULL_OPPOSING ? view->up : v3(0, 0, 1)),
                 actor, sprite, visuals->is_lit && !frame->glows, visuals->tint.a < 255};
    card.quad.floor = actor_look_floor(gathering->scene, actor, position);
    card.quad.roundness = visuals->is_rounded;
    return card;
}

static void light_by_sheet(SpriteInstance *instance, BatchItem *item, const Gathering *gathering)
{
    const SpriteQuad *quad = &instance->quad;
    vec3s facing = glms_vec3_crossn(quad->across, quad->up),
          right = glms_vec3_add(quad->corner, quad->across);
    if (glms_vec3_dot(facing, glms_vec3_sub(quad->corner, gathering->view->eye)) > 0.0f)
        facing = glms_vec3_negate(facing);
    vec3s corners[] = {quad->corner, right, glms_vec3_add(right, quad->up),
                       glms_vec3_add(quad->corner, quad->up)};
    float bend = sqrtf(2.0f * ROUNDING * quad->roundness / glms_vec3_norm(quad->across));
    FlatThing thing = {corners,
                       sizeof *corners,
                       COUNT_OF(corners),
                       facing,
                       .bend = glms_vec3_scale_as(quad->across, bend),
                       .sector_light = instance->shading.sector_light,
                       .is_sunlit = instance->shading.is_sunlit,
                       .wrap = WRAP,
                       .finish = instance->finish,
                       .choice = instance->choice,
                       .imprint = imprint_of(gathering->view, gathering->sheet->size, corners,
                                             sizeof *corners, COUNT_OF(corners))};
    batch_use_sheet(item, gathering, &thing, &instance->in_sheet);
}

static void add_instance(SpritePass *pass, BatchItem item, const SpriteInstance *instance)
{
    item.index = pass->instances.count;
    array_push(&pass->items, item);
    array_push(&pass->instances, *instance);
}

static void add_card(SpritePass *pass, const Gathering *gathering, const Card *card)
{
    const Sprite *sprite = card->sprite;
    SpriteInstance instance = {card->quad, .tint = actor_look_tint(gathering->scene, card->actor),
                               .finish = sprite->finish};
    BatchItem item = {HAS_HOLES, sprite->region.texture, sprite->region.detail,
                      .is_translucent = card->is_translucent};
    vec3s corner = card->quad.corner,
          opposite = glms_vec3_add(corner, glms_vec3_add(card->quad.across, card->quad.up));
    instance.shading =
        actor_look_light(gathering, card->actor,
                         (LitPatch){glms_vec3_minv(corner, opposite), glms_vec3_maxv(corner, opposite)},
                         card->is_lit, sprite->reflects, &item, &instance.choice);
    float size = card_size_in(card, gathering->view);
    if (batch_may_light_coarsely(&item, gathering) && size > LEAST_SIZE_FOR_SHEET)
        light_by_sheet(&instance, &item, gathering);
    if (batch_may_light_coarsely(&item, gathering)) batch_use_vertices(&item);

    /* One that lights itself takes its roundness from its corners, and so stays whole. */
    if (!gathering->sheet || size < LEAST_SIZE_TO_CUT || card->is_translucent ||
        item.features & (LIGHTS_VERTICES | REFLECTS)) {
        add_instance(pass, item, &instance);
        return;
    }
    for (int band = 0; band < SILHOUETTE_BANDS; band++)
        if (card_cut_band(card, band, gathering->view, gathering->occlusion, &instance.quad))
            add_instance(pass, item, &instance);
}

void sprite_pass_gather(SpritePass *pass, const Gathering *gathering, Gallery *gallery)
{
    const Scene *scene = gathering->scene;
    pass->cards.count = pass->items.count = pass->instances.count = pass->sorted.count = 0;
    array_each (const Actor, actor, &scene->sim->world.actors) {
        if (!actor_is(actor, ACTOR_EXISTS)) continue;
        const ActorDef *def = actor_def(scene->sim->defs, actor);
        vec3s position = scene_position(scene, actor);
        if (def->visuals.model.name || !actor_look_is_wanted(gathering, actor, def, position, reach_of(def)))
            continue;
        const Frame *frame = pose_frame(scene, actor);
        if (frame && frame->picture != NONE)
            array_push(&pass->cards,
                       card_of(gathering, actor, position, frame, gallery_sprite(gallery, frame->picture)));
    }
    array_each (const Card, card, &pass->cards)
        if (gathering->occlusion && !card->is_translucent &&
            card_size_in(card, gathering->view) > LEAST_SIZE_TO_COVER)
            card_cover(card, gathering->view, gathering->occlusion);
    array_each (const Card, card, &pass->cards)
        if (!card_is_hidden(card, gathering->view, gathering->occlusion)) add_card(pass, gathering, card);
    batch_sort(&pass->items);
    array_each (const BatchItem, item, &pass->items)
        array_push(&pass->sorted, pass->instances.items[item->index]);
    gl_stream_fill(&pass->stream, pass->sorted.items, pass->sorted.count);
}

void sprite_pass_draw(const SpritePass *pass, Shaders *shaders, int first, int end)
{
    for (int next; first < end; first = next) {
        next = batch_bind(&pass->items, first, end, shaders, SHADER_SPRITE);
        gl_stream_start_at(&pass->stream, first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, next - first);
    }
}
