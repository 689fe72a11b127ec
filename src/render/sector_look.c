#include "render/sector_look.h"

/* From 0 to 1, the same for the same two numbers. */
static float scramble(int sector, int step)
{
    Random random = {(uint64_t)(uint32_t)sector << 32 | (uint32_t)step};
    return random_between(&random, 0.0f, 1.0f);
}

/* From 0, as dark as it gets, to 1. */
static float shimmer_level(Shimmer shimmer, int sector, float seconds)
{
    const float flash_seconds = 0.14f;
    float cycles = seconds / shimmer.seconds + (shimmer.is_in_step ? 0.0f : scramble(sector, NONE));
    int cycle = int_floor(cycles);
    float into = cycles - (float)cycle;
    switch (shimmer.kind) {
    case SHIMMER_BLINK: return scramble(sector, cycle) > 0.2f ? 1.0f : 0.0f;
    case SHIMMER_STROBE:
        return into * shimmer.seconds < glm_min(flash_seconds, shimmer.seconds / 2.0f) ? 1.0f : 0.0f;
    case SHIMMER_GLOW: return fabsf(2.0f * into - 1.0f);
    default: return scramble(sector, cycle);
    }
}

float sector_light(const Scene *scene, int sector)
{
    const World *world = &scene->sim->world;
    float light = world->sectors.items[sector].light;
    Shimmer shimmer = world->plays.items[sector].shimmer;
    if (shimmer.kind != SHIMMER_NONE) {
        /* A strobe among neighbours no darker than itself goes right out; a fire only ever dips. */
        float darkest = scene->sim->map->machinery.sectors.items[sector].darkest;
        if (darkest >= light) darkest = shimmer.kind == SHIMMER_STROBE ? 0.0f : light;
        if (shimmer.kind == SHIMMER_FIRE) darkest = glm_max(darkest, light * 0.75f);
        light = glm_lerp(
            darkest, light,
            scene->steadies_lights ? 0.6f : shimmer_level(shimmer, sector, scene_seconds_since(scene, 0)));
    }
    return glm_max(light, scene->least_light);
}

int texture_frame(const Scene *scene, int texture)
{
    const TextureRules *rules = scene->sim->map->machinery.textures.items;
    if (texture == NONE || rules[texture].frame_count == 0) return texture;
    for (int steps = int_floor(scene_seconds_since(scene, 0) / rules[texture].seconds_per_frame) %
                     rules[texture].frame_count;
         steps > 0; steps--)
        texture = rules[texture].next_frame;
    return texture;
}

static vec2s scrolled(const Scene *scene, int first, ScrollKind kind, int side)
{
    const Scroller *scrollers = scene->sim->map->machinery.scrollers.items;
    vec2s sum = {0};
    for (int i = first; i != NONE; i = scrollers[i].next) {
        const Scroll *scroll = &scene->sim->world.scrolls.items[i];
        if (scrollers[i].kind == kind && scrollers[i].side == side)
            sum = glms_vec2_add(
                sum, v2_along(scroll->offset, scroll->velocity, (scene->blend - 1.0f) * TICK_SECONDS));
    }
    return sum;
}

Gap sector_heights(const Scene *scene, int sector)
{
    const World *world = &scene->sim->world;
    const SectorPlay *play = &world->plays.items[sector];
    Gap gap = {world->sectors.items[sector].floor, world->sectors.items[sector].ceiling};
    if (play->moved_tick != world->tick - 1) return gap;
    return (Gap){glm_lerp(play->earlier.floor, gap.floor, scene->blend),
                 glm_lerp(play->earlier.ceiling, gap.ceiling, scene->blend)};
}

static SectorLook own_look(const Scene *scene, int sector)
{
    const SectorRules *rules = &scene->sim->map->machinery.sectors.items[sector];
    const SectorPlay *play = &scene->sim->world.plays.items[sector];
    Gap gap = sector_heights(scene, sector);
    float light = sector_light(scene, sector);
    return (SectorLook){
        {gap.floor, rules->floor_light_from == NONE ? light : sector_light(scene, rules->floor_light_from),
         texture_frame(scene, play->textures[PLANE_FLOOR]),
         scrolled(scene, rules->first_scroller, SCROLL_FLOOR, 0)},
        {gap.ceiling,
         rules->ceiling_light_from == NONE ? light : sector_light(scene, rules->ceiling_light_from),
         texture_frame(scene, play->textures[PLANE_CEILING]),
         scrolled(scene, rules->first_scroller, SCROLL_CEILING, 0)},
        light};
}

static bool is_under_water(const Scene *scene)
{
    int sector = scene->viewer ? scene->viewer->sector : NONE;
    const SectorRules *rules = sector == NONE ? NULL : &scene->sim->map->machinery.sectors.items[sector];
    return rules && rules->heights_from != NONE && !rules->borrows_textures &&
           scene->camera.position.z < scene->sim->world.sectors.items[rules->heights_from].floor;
}

SectorLook sector_look(const Scene *scene, int sector)
{
    const SectorRules *rules = &scene->sim->map->machinery.sectors.items[sector];
    SectorLook look = own_look(scene, sector);
    if (rules->heights_from == NONE) return look;

    SectorLook lender = own_look(scene, rules->heights_from);
    if (rules->borrows_textures) return lender;
    if (is_under_water(scene)) {
        float bed = look.floor.height;
        look = lender;
        look.ceiling.height = lender.floor.height;
        look.floor.height = bed;
        return look;
    }
    look.floor.height = lender.floor.height;
    look.ceiling.height = lender.ceiling.height;
    return look;
}

WallFace wall_look(const Scene *scene, int line, int side, WallPart part)
{
    const Map *map = scene->sim->map;
    WallFace face = map->level.looks.items[line].faces[side][part];
    if (face.texture == NONE) return face;
    int pressed = map->machinery.textures.items[face.texture].switches_to;
    face.texture = texture_frame(
        scene, pressed != NONE && world_is_pressed(&scene->sim->world, line) ? pressed : face.texture);
    vec2s shift = scrolled(scene, map->machinery.lines.items[line].first_scroller, SCROLL_WALL, side);
    face.offset = glms_vec2_add(face.offset, v2(-shift.x, shift.y));
    return face;
}
