#include "render/renderer.h"

#include "render/blob_pass.h"
#include "render/brightness.h"
#include "render/capture.h"
#include "render/decals.h"
#include "render/deferred.h"
#include "render/insides_pass.h"
#include "render/merging.h"
#include "render/particle_pass.h"
#include "render/preload.h"
#include "render/shadows.h"
#include "render/sky_pass.h"

#include <string.h>

/* A probe is taken once the eye is this near to all that it serves. */
static const float PROBE_NOTICE = 24.0f;

struct Renderer {
    Tier tier;
    Shaders shaders;
    Materials materials;
    Wardrobe wardrobe;
    Gallery flat_pictures;
    Canvas canvas;
    Brightness brightness;
    Drawables drawables;
    BlobPass blobs;
    InsidesPass insides;
    Lights lights;
    LightSheet sheet;
    Occlusion occlusion;
    Deferred deferred;
    Capture scaled; /* the forward tiers' target, when it is not the window's size */
    FrameFacts facts;
    IntArray rehearsed; /* see manner_of */

    /* Of the present map. */
    const Map *map;
    Sight sight;
    Shadows shadows;
    Probes probes;
    SkyPass sky;
    ParticlePass particles;
};

/* Where a view is drawn. */
typedef struct {
    GLuint framebuffer;
    Int2 corner, size;
    bool is_deferred;
} Target;

Tier renderer_suggest_tier(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    if (gl_is_software()) return TIER_LOW;
    bool is_discrete = strstr(name, "NVIDIA") || strstr(name, "GeForce") || strstr(name, "Radeon RX") ||
                       strstr(name, "Radeon Pro") || strstr(name, "Arc");
    return is_discrete ? TIER_HIGH : TIER_MEDIUM;
}

Renderer *renderer_create(Content *content, const Defs *defs, const char *shader_folder, Tier tier)
{
    Renderer *renderer = memory_new(1, sizeof *renderer);
    renderer->tier = tier;
    renderer->shaders = shaders_create(shader_folder, tier, content_diagnostics(content));
    renderer->materials = (Materials){content, defs};
    renderer->wardrobe.sprites =
        gallery_create((Gallery){&renderer->materials, &defs->pictures, .tier = tier});
    renderer->wardrobe.models = model_store_create(content, defs, tier);
    renderer->flat_pictures =
        gallery_create((Gallery){&renderer->materials, &defs->pictures, .tier = tier, .is_flat = true});
    renderer->canvas = canvas_create(&renderer->shaders, &renderer->flat_pictures);
    renderer->drawables = drawables_create();
    renderer->sheet = light_sheet_create();
    renderer->blobs = blob_pass_create();
    renderer->insides = insides_pass_create();
    return renderer;
}

static void leave_map(Renderer *renderer)
{
    if (!renderer->map) return;
    gallery_free(&renderer->wardrobe.textures);
    skins_free(&renderer->wardrobe.skins);
    sight_free(&renderer->sight);
    shadows_free(&renderer->shadows);
    probes_free(&renderer->probes);
    sky_pass_free(&renderer->sky);
    particle_pass_free(&renderer->particles);
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer) return;
    leave_map(renderer);
    array_free(&renderer->rehearsed);
    capture_free(&renderer->scaled);
    deferred_free(&renderer->deferred);
    occlusion_free(&renderer->occlusion);
    light_sheet_free(&renderer->sheet);
    lights_free(&renderer->lights);
    insides_pass_free(&renderer->insides);
    blob_pass_free(&renderer->blobs);
    drawables_free(&renderer->drawables);
    brightness_free(&renderer->brightness);
    canvas_free(&renderer->canvas);
    gallery_free(&renderer->flat_pictures);
    model_store_free(&renderer->wardrobe.models);
    gallery_free(&renderer->wardrobe.sprites);
    materials_free(&renderer->materials);
    shaders_free(&renderer->shaders);
    free(renderer);
}

void renderer_take_shaders(Renderer *renderer, Renderer *from)
{
    shaders_swap(&renderer->shaders, &from->shaders);
}

bool renderer_reload_shaders(Renderer *renderer, Diagnostics *diag)
{
    return shaders_reload(&renderer->shaders, diag);
}

void renderer_enter_map(Renderer *renderer, const Map *map)
{
    leave_map(renderer);
    const Atmosphere *air = &map->def->atmosphere;
    renderer->map = map;
    renderer->wardrobe.textures = gallery_create((Gallery){
        &renderer->materials, &map->level.textures, .tier = renderer->tier, .bumpiness = air->bumpiness});
    sight_create(&renderer->sight, &map->level);
    renderer->shadows = shadows_create(renderer->tier);
    renderer->probes = probes_create(map->def);
    renderer->sky = sky_pass_create(renderer->materials.content, map->sky,
                                    air->sky_box.index != NONE ? air->sky_box.name : NULL);
    renderer->particles = particle_pass_create(renderer->tier);
}

void renderer_change_map(Renderer *renderer, const Map *map, const Pictures *earlier)
{
    Gallery textures = renderer->wardrobe.textures;
    renderer->wardrobe.textures = (Gallery){0};
    textures.pictures = earlier;
    renderer_enter_map(renderer, map);
    gallery_take_coverings(&renderer->wardrobe.textures, &textures);
    gallery_free(&textures);
}

static unsigned features_of_air(const Lights *lights)
{
    bool is_plain = lights->has_falloff && glms_vec3_eq(lights->ambient, 1.0f) && lights->fog_density == 0.0f;
    return (lights->has_falloff ? HAS_FALLOFF : 0) | (is_plain ? IS_PLAIN : 0) |
           (lights->fog_density > 0.0f ? HAS_FOG : 0) | (lights->has_sun_shadow ? HAS_SUN_SHADOW : 0);
}

static void outdate_shadows(void *shadows, vec3s low, vec3s high)
{
    shadows_outdate(shadows, low, high);
}

/* Finds all that the view shows, and casts its shadows. Returns the features of its light. */
static unsigned gather(Renderer *renderer, const Scene *scene, const View *view, const Effects *effects,
                       bool is_deferred)
{
    Drawables *drawables = &renderer->drawables;
    Lights *lights = &renderer->lights;
    Gathering gathering = {
        scene, view, &renderer->sight, lights, &renderer->probes, is_deferred, &drawables->faces};
    if (renderer->tier == TIER_LOW) gathering.sheet = &renderer->sheet;
    if (renderer->tier == TIER_LOW && view->kind == VIEW_AHEAD) gathering.occlusion = &renderer->occlusion;
    sight_look(&renderer->sight, sim_terrain(scene->sim), view);
    skins_follow(&renderer->wardrobe.skins, &scene->sim->world.ruins, outdate_shadows, &renderer->shadows);
    drawables_gather_faces(drawables, &gathering, &renderer->wardrobe, !scene->is_still_life);
    lights_gather(lights, scene, view, &renderer->sight, gathering.occlusion, renderer->tier);
    if (gathering.occlusion) merge_far_faces(&drawables->faces, lights, view->eye);
    if (effects)
        decals_add_faces(&drawables->faces, effects, scene, view, &renderer->sight,
                         &renderer->wardrobe.sprites);
    drawables_gather_actors(drawables, &gathering, &renderer->wardrobe);
    blob_pass_gather(&renderer->blobs, &gathering);

    /* A face takes only the lamps that have seen it, so those look first. */
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    shadows_cast(&renderer->shadows,
                 (ShadowTools){scene, &renderer->sight, &renderer->wardrobe, &renderer->shaders}, lights);
    surface_pass_gather(&drawables->surfaces, &gathering, &drawables->faces);
    return features_of_air(lights);
}

static void draw_what_blends(Renderer *renderer, bool has_particles)
{
    Shaders *shaders = &renderer->shaders;
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    blob_pass_draw(&renderer->blobs, shaders);
    drawables_draw_translucent(&renderer->drawables, shaders);
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    if (has_particles) particle_pass_draw(&renderer->particles, shaders, false);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

static void aim_at(Target target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(target.corner.x, target.corner.y, target.size.x, target.size.y);
}

static void draw_view(Renderer *renderer, const Scene *scene, const View *view, Effects *effects,
                      Target target)
{
    Shaders *shaders = &renderer->shaders;
    occlusion_begin(&renderer->occlusion, target.size);
    light_sheet_begin(&renderer->sheet, view, target.size);
    unsigned features =
        gather(renderer, scene, view, effects, target.is_deferred) | (target.is_deferred ? IS_HIGH : 0);
    shaders->features = features;
    shaders_set_view(shaders, view, scene_seconds_since(scene, 0));
    shaders_set_air(shaders, &renderer->lights, view->eye);
    light_sheet_draw(&renderer->sheet, shaders);
    aim_at(target);
    if (effects)
        particle_pass_advance(&renderer->particles, effects, scene, &renderer->lights, &renderer->materials,
                              shaders);
    if (target.corner.x == 0 && target.corner.y == 0) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    shaders->features = features | (target.is_deferred ? IS_DEFERRED : 0);
    drawables_draw_opaque(&renderer->drawables, shaders);
    sky_pass_draw(&renderer->sky, &renderer->drawables.faces, view, shaders);
    shaders->features = features;
    if (target.is_deferred) deferred_light(&renderer->deferred, &renderer->lights, view, shaders);
    if (effects) particle_pass_draw(&renderer->particles, shaders, true);
    draw_what_blends(renderer, effects != NULL);
}

/* A probe shows the level and what stands still in it. */
static void take_probe(Renderer *renderer, Scene scene, Probe *probe)
{
    Capture capture = capture_create((Int2){PROBE_SIDE * CUBE_COLUMNS, PROBE_SIDE * CUBE_ROWS});
    scene.is_still_life = true;
    for (int face = 0; face < CUBE_FACES; face++) {
        scene.camera = cube_camera(probe->def->position, face);
        View view = view_of(scene.camera, (Int2){PROBE_SIDE, PROBE_SIDE});
        Int2 corner = {cube_cell(face).x * PROBE_SIDE, cube_cell(face).y * PROBE_SIDE};
        draw_view(renderer, &scene, &view, NULL,
                  (Target){capture.framebuffer, corner, {PROBE_SIDE, PROBE_SIDE}});
    }
    probe_keep(probe);
    capture_free(&capture);
}

static void redraw_as(Renderer *renderer, unsigned lighting, bool is_deferred)
{
    Shaders *shaders = &renderer->shaders;
    shaders->rehearsed = lighting;
    if (!is_deferred) drawables_draw_opaque(&renderer->drawables, shaders);
    draw_what_blends(renderer, false);
    shaders->rehearsed = 0;
}

/* Draws what the scene shows under each kind of light that may later fall on it. */
static void rehearse(Renderer *renderer, const Scene *scene, Effects *effects, Target target)
{
    static const unsigned coarse_ways[] = {IS_LOW, READS_SHEET, LIGHTS_VERTICES};
    View view = view_of(scene->camera, target.size);
    draw_view(renderer, scene, &view, effects, target);
    if (!target.is_deferred)
        sky_pass_draw(&renderer->sky, &(Faces){.shows_sky = true}, &view, &renderer->shaders);
    bool has_shadows = renderer->shadows.atlas != 0;
    for (unsigned lights = 1; lights <= LIGHTS_PER_SURFACE; lights++)
        for (int i = 0; i <= has_shadows; i++)
            redraw_as(renderer, lights | (i ? HAS_LAMP_SHADOWS : 0), target.is_deferred);
    if (renderer->tier != TIER_LOW) return;
    for (int i = 0; i < 2 * COUNT_OF(coarse_ways); i++)
        redraw_as(renderer, coarse_ways[i / 2] | (i % 2 ? HAS_HOLES : 0), false);
    light_sheet_warm_up(&renderer->sheet, &renderer->shaders, has_shadows);
}

static bool is_same_size(Int2 a, Int2 b)
{
    return a.x == b.x && a.y == b.y;
}

static Target choose_target(Renderer *renderer, Target window, float scale)
{
    Int2 size = scale == 0.0f ? window.size
                              : (Int2){int_max(int_round((float)window.size.x * scale), 1),
                                       int_max(int_round((float)window.size.y * scale), 1)};
    if (renderer->tier == TIER_HIGH) {
        if (!is_same_size(renderer->deferred.size, size)) {
            deferred_free(&renderer->deferred);
            renderer->deferred = deferred_create(size);
        }
        return (Target){renderer->deferred.surfaces_framebuffer, .size = size, .is_deferred = true};
    }
    if (is_same_size(size, window.size)) return window;
    if (!is_same_size(renderer->scaled.size, size)) {
        capture_free(&renderer->scaled);
        renderer->scaled = capture_create(size);
    }
    return (Target){renderer->scaled.framebuffer, .size = size};
}

static void present(Renderer *renderer, Target drawn, Target window)
{
    if (drawn.is_deferred) {
        deferred_develop(&renderer->deferred, &renderer->shaders, window.framebuffer, window.size);
    } else if (drawn.framebuffer != window.framebuffer) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, window.framebuffer);
        glBlitFramebuffer(0, 0, drawn.size.x, drawn.size.y, 0, 0, window.size.x, window.size.y,
                          GL_COLOR_BUFFER_BIT, drawn.size.x > window.size.x ? GL_LINEAR : GL_NEAREST);
    }
    aim_at(window);
}

static Target bound_target(Int2 size)
{
    GLint bound;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    return (Target){(GLuint)bound, .size = size};
}

/* Actors of one manner, in maps of one manner, are drawn by the same shaders, as is what lies round them. */
static int manner_of(const Renderer *renderer, const VisualsDef *visuals)
{
    const Atmosphere *air = &renderer->map->def->atmosphere;
    bool is_translucent = visuals->tint.a < 255;
    const bool traits[] = {visuals->is_lit,           is_translucent,
                           air->has_falloff,          air->fog_density > 0.0f,
                           air->sun_intensity > 0.0f, renderer->probes.count > 0,
                           renderer->sky.is_box};
    int manner = visuals->model.name ? 1 + visuals->model.index : 0;
    for (int i = 0; i < COUNT_OF(traits); i++) manner = manner << 1 | traits[i];
    return manner;
}

static void add_a_particle_of_each_kind(Effects *effects, const Sim *sim)
{
    float now = scene_seconds_since(&(Scene){sim, .blend = 1.0f}, 0);
    for (int i = 0; i < sim->defs->emitters.count; i++)
        array_push(&effects->newborn, (Particle){v3(0, 0, -2 * VIEW_FAR), now, .floor = -2 * VIEW_FAR, now,
                                                 TICK_SECONDS, (float)i});
}

/* It looks at one actor of each new manner, and at a particle of each kind, far out of sight. */
void renderer_warm_up(Renderer *renderer, const Sim *sim)
{
    preload_pictures(sim, &renderer->wardrobe, &renderer->flat_pictures);
    Target window = bound_target((Int2){8, 8}), target = choose_target(renderer, window, 1.0f);
    Effects effects = {0};
    add_a_particle_of_each_kind(&effects, sim);
    array_each (const Actor, actor, &sim->world.actors) {
        if (!actor_is(actor, ACTOR_EXISTS) || !actor_def(sim->defs, actor)->is_visible) continue;
        int manner = manner_of(renderer, &actor_def(sim->defs, actor)->visuals);
        if (int_array_has(&renderer->rehearsed, manner)) continue;
        array_push(&renderer->rehearsed, manner);
        vec3s eye = glms_vec3_add(actor->position, v3(-0.1f, 0, 0.4f));
        rehearse(renderer, &(Scene){sim, {eye, .field_of_view = 120.0f}, 1.0f}, &effects, target);
    }
    effects_free(&effects);
    glBindFramebuffer(GL_FRAMEBUFFER, window.framebuffer);
}

static void note_facts(Renderer *renderer, const Scene *scene)
{
    const Drawables *drawables = &renderer->drawables;
    vec3s light = lights_glow_at(&renderer->lights, scene, scene->camera.position,
                                 scene->viewer ? scene->viewer->sector : NONE);
    renderer->facts =
        (FrameFacts){v3(powf(light.x, 1 / 2.2f), powf(light.y, 1 / 2.2f), powf(light.z, 1 / 2.2f)),
                     renderer->shaders.draw_count,
                     renderer->lights.points.count,
                     drawables->surfaces.items.count,
                     drawables->sprites.cards.count,
                     drawables->models.items.count,
                     renderer->particles.count};
}

Canvas *renderer_draw(Renderer *renderer, const Scene *scene, Effects *effects, RenderSettings settings,
                      Int2 size)
{
    Target window = bound_target(size), target = choose_target(renderer, window, settings.scale);
    array_each (Probe, probe, &renderer->probes)
        if (!probe->texture && glms_vec3_distance(probe->def->position, scene->camera.position) <
                                   probe->def->radius + PROBE_NOTICE)
            take_probe(renderer, *scene, probe);

    View view = view_of(scene->camera, size);
    view.pixel *= (float)size.x / (float)target.size.x;
    if (settings.skips_culling) view.kind = VIEW_THROUGH;
    renderer->shaders.draw_count = 0;
    draw_view(renderer, scene, &view, effects, target);
    if (settings.shows_insides && effects)
        insides_pass_draw(&renderer->insides, scene, effects, &renderer->shaders);
    present(renderer, target, window);
    note_facts(renderer, scene);

    canvas_begin(&renderer->canvas, size);
    brightness_apply(&renderer->brightness, &renderer->canvas, settings.lift);
    return &renderer->canvas;
}

Canvas *renderer_draw_nothing(Renderer *renderer, Int2 size)
{
    glViewport(0, 0, size.x, size.y);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    canvas_begin(&renderer->canvas, size);
    return &renderer->canvas;
}

FrameFacts renderer_facts(const Renderer *renderer)
{
    return renderer->facts;
}

bool renderer_is_sound(const Renderer *renderer)
{
    return gl_is_sound(renderer->shaders.diag) && !renderer->shaders.has_failed;
}
