#include "render/shadows.h"

#include "render/sector_look.h"

enum { FRESH_CUBES = 4 };

static void add_cubes(Shadows *shadows, bool are_fresh, int count, int columns, int side)
{
    for (int i = 0; i < count; i++) {
        ShadowCube cube = {
            {i % columns * side * CUBE_COLUMNS, shadows->atlas_size.y + i / columns * side * CUBE_ROWS},
            side};
        if (are_fresh)
            array_push(&shadows->fresh, cube);
        else
            array_push(&shadows->kept, cube);
    }
    shadows->atlas_size =
        (Int2){columns * side * CUBE_COLUMNS, shadows->atlas_size.y + count / columns * side * CUBE_ROWS};
}

Shadows shadows_create(Tier tier)
{
    Shadows shadows = {tier, .casters = drawables_create(), .sun_casters = drawables_create(),
                       .is_sun_stale = true};
    if (tier == TIER_HIGH) {
        add_cubes(&shadows, false, DEFERRED_LIGHT_LIMIT, 16, 96);
        add_cubes(&shadows, true, FRESH_CUBES, FRESH_CUBES, 384);
    } else {
        add_cubes(&shadows, false, FORWARD_LIGHT_LIMIT, 8, 128);
    }
    return shadows;
}

static void free_cube(ShadowCube *cube)
{
    array_free(&cube->seen);
    array_free(&cube->sectors);
}

void shadows_free(Shadows *shadows)
{
    drawables_free(&shadows->casters);
    drawables_free(&shadows->sun_casters);
    array_each (ShadowCube, cube, &shadows->kept) free_cube(cube);
    array_each (ShadowCube, cube, &shadows->fresh) free_cube(cube);
    array_free(&shadows->heights);
    array_free(&shadows->kept);
    array_free(&shadows->fresh);
    glDeleteTextures(2, (GLuint[]){shadows->atlas, shadows->sun_map});
    glDeleteFramebuffers(2, (GLuint[]){shadows->atlas_framebuffer, shadows->sun_framebuffer});
}

void shadows_outdate(Shadows *shadows, vec3s low, vec3s high)
{
    shadows->is_sun_stale = true;
    array_each (ShadowCube, cube, &shadows->kept)
        cube->is_stale |=
            glms_vec3_distance(cube->position, nearest_in_box(cube->position, low, high)) <= cube->radius;
}

/* The movers alone would not do: one may begin and end between two frames. */
static void notice_moved_sectors(Shadows *shadows, const Scene *scene)
{
    while (shadows->heights.count < scene->sim->world.sectors.count) array_push(&shadows->heights, (Gap){0});
    for (int sector = 0; sector < shadows->heights.count; sector++) {
        Gap now = sector_heights(scene, sector), *kept = &shadows->heights.items[sector];
        if (now.floor == kept->floor && now.ceiling == kept->ceiling) continue;
        *kept = now;
        shadows->is_sun_stale = true;
        array_each (ShadowCube, cube, &shadows->kept) cube->is_stale |= int_array_has(&cube->sectors, sector);
    }
}

static void sort_without_repeats(IntArray *numbers)
{
    array_sort(numbers, int_compare);
    int kept = 0;
    array_each (const int, number, numbers)
        if (kept == 0 || numbers->items[kept - 1] != *number) numbers->items[kept++] = *number;
    numbers->count = kept;
}

static void note_what_is_seen(ShadowCube *cube, const Sight *sight)
{
    cube->seen.count = cube->sectors.count = 0;
    array_each (const Sighting, sighting, &sight->seen) {
        array_push(&cube->seen, sighting_key(*sighting));
        if (!sighting->is_wall) {
            array_push(&cube->sectors, sight->blocks.nodes.items[sighting->index].sector);
            continue;
        }
        int beyond = sight->blocks.level->lines.items[sight->blocks.walls.items[sighting->index].line]
                         .sectors[!sighting->side];
        if (beyond != NONE) array_push(&cube->sectors, beyond);
    }
    sort_without_repeats(&cube->seen);
    sort_without_repeats(&cube->sectors);
}

static void gather_casters(Shadows *shadows, ShadowTools tools, const Light *light, bool has_actors)
{
    Scene scene = *tools.scene;
    scene.camera.position = light->position;
    scene.viewer = light->carrier;
    View view = {.eye = light->position,
                 .left = v3(0, 1, 0),
                 .kind = VIEW_ALL_ROUND,
                 .centre = light->position,
                 .reach = light->radius};
    Gathering gathering = {&scene, &view, tools.sight};
    sight_look(tools.sight, sim_terrain(scene.sim), &view);
    drawables_gather_faces(&shadows->casters, &gathering, tools.wardrobe, has_actors);
    surface_pass_gather(&shadows->casters.surfaces, &gathering, &shadows->casters.faces);
    drawables_drop_actors(&shadows->casters);
    if (has_actors) drawables_gather_actors(&shadows->casters, &gathering, tools.wardrobe);
}

static void draw_cube(Shadows *shadows, ShadowTools tools, const Light *light, ShadowCube *cube,
                      bool has_actors)
{
    gather_casters(shadows, tools, light, has_actors);
    note_what_is_seen(cube, tools.sight);
    cube->carrier = world_id_of(&tools.scene->sim->world, light->carrier);
    cube->position = light->position;
    cube->radius = light->radius;
    cube->is_stale = false;
    cube->last_drawn = shadows->frame;

    if (!shadows->atlas) {
        shadows->atlas = gl_shadow_target_create(shadows->atlas_size);
        shadows->atlas_framebuffer = gl_framebuffer_create(NULL, 0, shadows->atlas);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->atlas_framebuffer);
    glEnable(GL_SCISSOR_TEST);
    glScissor(cube->corner.x, cube->corner.y, cube->side * CUBE_COLUMNS, cube->side * CUBE_ROWS);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    for (int face = 0; face < CUBE_FACES; face++) {
        View view = cube_view(light->position, face);
        glViewport(cube->corner.x + cube_cell(face).x * cube->side,
                   cube->corner.y + cube_cell(face).y * cube->side, cube->side, cube->side);
        shaders_set_view(tools.shaders, &view, 0.0f);
        drawables_draw_opaque(&shadows->casters, tools.shaders);
    }
}

/* The lamp's own cube, or else the one that has gone unused for longest. */
static ShadowCube *find_kept_cube(Shadows *shadows, ActorId carrier)
{
    ShadowCube *oldest = shadows->kept.items;
    array_each (ShadowCube, cube, &shadows->kept) {
        if (actor_id_equals(cube->carrier, carrier)) return cube;
        if (cube->last_used < oldest->last_used) oldest = cube;
    }
    return oldest;
}

/* Of the lamps in view, the one whose shadow has been out of date for longest; NULL when none is. */
static const ShadowCube *find_stalest(Shadows *shadows, const World *world, const Lights *lights)
{
    const ShadowCube *stalest = NULL;
    array_each (const Light, light, &lights->points) {
        if (light->kind != LIGHT_LAMP) continue;
        ActorId carrier = world_id_of(world, light->carrier);
        const ShadowCube *cube = find_kept_cube(shadows, carrier);
        if (actor_id_equals(cube->carrier, carrier) && cube->is_stale &&
            (!stalest || cube->last_drawn < stalest->last_drawn))
            stalest = cube;
    }
    return stalest;
}

/* The low tier brings only the stalest shadow up to date in a frame, so that a collapse makes no hitch. */
static ShadowCube *keep_cube(Shadows *shadows, ShadowTools tools, const Light *light,
                             const ShadowCube *stalest)
{
    ActorId carrier = world_id_of(&tools.scene->sim->world, light->carrier);
    ShadowCube *cube = find_kept_cube(shadows, carrier);
    cube->last_used = shadows->frame;
    if (!actor_id_equals(cube->carrier, carrier) || !glms_vec3_eqv(cube->position, light->position) ||
        (cube->is_stale && (shadows->tier > TIER_LOW || cube == stalest)))
        draw_cube(shadows, tools, light, cube, false);
    return cube;
}

void shadows_cast(Shadows *shadows, ShadowTools tools, Lights *lights)
{
    int fresh_count = 0;
    shadows->frame++;
    tools.shaders->features = IS_DEPTH_ONLY;
    gl_bind_texture(UNIT_LAMP_SHADOWS, 0);
    gl_bind_texture(UNIT_SUN_SHADOW, 0);

    if (lights->points.count > 0 || lights->has_sun_shadow) notice_moved_sectors(shadows, tools.scene);
    const ShadowCube *stalest = find_stalest(shadows, &tools.scene->sim->world, lights);
    array_each (Light, light, &lights->points) {
        bool is_fresh = light->kind != LIGHT_FLASH && fresh_count < shadows->fresh.count;
        if (!is_fresh && light->kind != LIGHT_LAMP) continue;
        ShadowCube *cube =
            is_fresh ? &shadows->fresh.items[fresh_count++] : keep_cube(shadows, tools, light, stalest);
        if (is_fresh) draw_cube(shadows, tools, light, cube, true);
        float width = (float)shadows->atlas_size.x, height = (float)shadows->atlas_size.y;
        light->shadow = (vec4s){{(float)cube->corner.x / width, (float)cube->corner.y / height,
                                 (float)cube->side / width, (float)cube->side / height}};
        light->shadow_texel = 2.0f / (float)cube->side;
        light->seen = &cube->seen;
    }
    if (lights->has_sun_shadow) shadows_cast_sun(shadows, tools, lights);
    gl_bind_texture(UNIT_LAMP_SHADOWS, shadows->atlas);
    gl_bind_texture(UNIT_SUN_SHADOW, shadows->sun_map);
}
