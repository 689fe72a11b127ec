#include "render/renderer.h"

#include "render/sector_look.h"
#include "render/sky_pass.h"
#include "render/sprite_pass.h"
#include "render/surface_pass.h"

struct Renderer {
    Content *content;
    Shaders shaders;
    Gallery sprites;
    Canvas canvas;
    SurfacePass surface_pass;
    SpritePass sprite_pass;
    Lights lights;
    Faces faces;
    vec3s light_on_viewer;

    /* Of the present map. */
    Gallery textures;
    Sight sight;
    SkyPass sky_pass;
};

Renderer *renderer_create(Content *content, const Defs *defs, const char *shader_folder)
{
    Renderer *renderer = memory_new(1, sizeof *renderer);
    renderer->content = content;
    renderer->shaders = shaders_create(shader_folder, content_diagnostics(content));
    renderer->sprites = gallery_create(content, &defs->pictures);
    renderer->canvas = canvas_create(&renderer->shaders, &renderer->sprites);
    renderer->surface_pass = surface_pass_create();
    renderer->sprite_pass = sprite_pass_create();
    return renderer;
}

static void leave_map(Renderer *renderer)
{
    gallery_free(&renderer->textures);
    sight_free(&renderer->sight);
    sky_pass_free(&renderer->sky_pass);
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer) return;
    leave_map(renderer);
    faces_free(&renderer->faces);
    lights_free(&renderer->lights);
    sprite_pass_free(&renderer->sprite_pass);
    surface_pass_free(&renderer->surface_pass);
    canvas_free(&renderer->canvas);
    gallery_free(&renderer->sprites);
    shaders_free(&renderer->shaders);
    free(renderer);
}

void renderer_enter_map(Renderer *renderer, const Map *map)
{
    leave_map(renderer);
    renderer->textures = gallery_create(renderer->content, &map->level.textures);
    sight_create(&renderer->sight, &map->level);
    renderer->sky_pass = sky_pass_create(renderer->content, map->sky);
}

static vec3s light_on_viewer(const Lights *lights, const Scene *scene)
{
    int sector = scene->viewer ? scene->viewer->sector : NONE;
    if (sector == NONE) return lights_glow_at(lights, scene->camera.position, 1.0f, true);
    Terrain terrain = sim_terrain(scene->sim);
    return lights_glow_at(lights, scene->camera.position, sector_light(scene, sector),
                          terrain.level->sectors.items[sector].ceiling_texture == NONE);
}

Canvas *renderer_draw(Renderer *renderer, const Scene *scene, Int2 size)
{
    View view = view_of(scene->camera, size);
    Terrain terrain = sim_terrain(scene->sim);
    sight_look(&renderer->sight, terrain, &view);
    lights_gather(&renderer->lights, scene, &view, &renderer->sight);
    faces_build(&renderer->faces, &renderer->sight, scene, &renderer->textures);
    surface_pass_gather(&renderer->surface_pass, &renderer->faces, &renderer->lights);
    sprite_pass_gather(&renderer->sprite_pass, scene, &view, &renderer->sight, &renderer->lights,
                       &renderer->sprites);
    renderer->light_on_viewer = light_on_viewer(&renderer->lights, scene);

    glViewport(0, 0, size.x, size.y);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    shaders_begin_frame(&renderer->shaders, &view, &renderer->lights);
    surface_pass_draw(&renderer->surface_pass, &renderer->shaders, false);
    sprite_pass_draw(&renderer->sprite_pass, &renderer->shaders, false);
    sky_pass_draw(&renderer->sky_pass, &renderer->faces, view.eye, &renderer->shaders);

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE);
    glDepthMask(GL_FALSE);
    surface_pass_draw(&renderer->surface_pass, &renderer->shaders, true);
    sprite_pass_draw(&renderer->sprite_pass, &renderer->shaders, true);
    glDepthMask(GL_TRUE);

    canvas_begin(&renderer->canvas, size);
    return &renderer->canvas;
}

vec3s renderer_light_on_viewer(const Renderer *renderer)
{
    return renderer->light_on_viewer;
}

bool renderer_is_sound(const Renderer *renderer)
{
    return gl_is_sound(renderer->shaders.diag) && !renderer->shaders.has_failed;
}
