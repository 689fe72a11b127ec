#include "render/actor_look.h"

#include "game/afflictions.h"
#include "game/contest.h"
#include "game/sides.h"
#include "level/footing.h"
#include "render/sector_look.h"

static const float HIT_FLASH_SECONDS = 0.12f;

/* The mark of a shot on the viewer's own body would fill the picture. */
static bool is_mark_on_viewer(const Scene *scene, const ActorDef *def, vec3s position)
{
    const float clearance = 0.15f;
    if (!def->dies_on_spawn || !scene->viewer) return false;
    Body body = actor_body(scene->viewer, actor_def(scene->sim->defs, scene->viewer));
    return glms_vec2_distance(v3_xy(position), v3_xy(body.base)) < body.radius + clearance &&
           position.z > body.base.z + clearance && position.z < body.base.z + body.height + clearance;
}

/* So would an ally who passes through the viewer. */
static bool is_ally_in_viewer(const Scene *scene, const Actor *actor, const ActorDef *def, vec3s position)
{
    return scene->viewer && sides_are_allied(&scene->sim->world, actor, scene->viewer) &&
           glms_vec3_distance(position, scene_position(scene, scene->viewer)) < 3.0f * def->collision.radius;
}

bool actor_look_is_wanted(const Gathering *gathering, const Actor *actor, const ActorDef *def, vec3s position,
                          vec2s reach)
{
    const VisualsDef *visuals = &def->visuals;
    if (actor == gathering->scene->viewer || !def->is_visible || actor_has_burst(actor, def)) return false;
    const Scene *scene = gathering->scene;
    if (is_mark_on_viewer(scene, def, position) || is_ally_in_viewer(scene, actor, def, position))
        return false;
    if (scene->is_still_life &&
        (def->physics.is_simulated || actor->thing == NONE ||
         glms_vec2_distance(v3_xy(position), v3_xy(scene->camera.position)) < reach.x / 2.0f))
        return false;
    /* A sprite's corpse lies flat, and would stand up to cast one. */
    bool casts_shadow =
        visuals->is_lit && visuals->tint.a == 255 && (actor_is(actor, ACTOR_ALIVE) || visuals->model.name);
    if (gathering_is_for_shadows(gathering) && !casts_shadow) return false;
    return view_touches_sphere(gathering->view, position, reach.x + reach.y) &&
           (!gathering->sight || sight_reaches(gathering->sight, v3_xy(position), reach.x));
}

ActorShading actor_look_light(const Gathering *gathering, const Actor *actor, LitPatch patch, bool is_lit,
                              bool reflects, BatchItem *item, LightChoice *choice)
{
    const Scene *scene = gathering->scene;
    vec3s position = scene_position(scene, actor), eye = gathering->view->eye;
    item->distance = item->is_translucent && gathering->faces
                         ? faces_sorting_distance_of_point(gathering->faces, position, eye)
                         : glms_vec3_distance2(position, eye);
    float flash = scene->sim->defs->config.hit_flash * (1.0f - scene->flash_cut) *
                  glm_max(1.0f - scene_seconds_since(scene, actor->hurt_tick) / HIT_FLASH_SECONDS, 0.0f);
    if (!is_lit || gathering_is_for_shadows(gathering)) {
        item->detail = 0;
        return (ActorShading){.is_unlit = 1.0f, .flash = flash};
    }
    patch.piece = NONE;
    patch.is_under_sky =
        actor->sector == NONE || scene->sim->map->level.sectors.items[actor->sector].ceiling_texture == NONE;
    *choice = batch_light(item, gathering, &patch, reflects);
    return (ActorShading){actor->sector == NONE ? 1.0f : sector_light(scene, actor->sector),
                          patch.is_under_sky || gathering->lights->sun_shines_indoors ? 1.0f : 0.0f, 0.0f,
                          flash};
}

static Color multiplied(Color own, Color by)
{
    return (Color){(uint8_t)(own.r * by.r / 255), (uint8_t)(own.g * by.g / 255),
                   (uint8_t)(own.b * by.b / 255), own.a};
}

Color actor_look_tint(const Scene *scene, const Actor *actor)
{
    const Sim *sim = scene->sim;
    Color tint = actor_def(sim->defs, actor)->visuals.tint;
    const TeamDef *team = actor->player ? contest_team(sim, sim_player_behind(sim, actor)) : NULL;
    if (team) tint = multiplied(tint, team->color);
    return actor_is(actor, ACTOR_AFFLICTED) ? multiplied(tint, afflictions_tint(sim, actor)) : tint;
}

float actor_look_floor(const Scene *scene, const Actor *actor, vec3s position)
{
    if (actor_is(actor, ACTOR_GROUNDED)) return position.z;
    return actor->sector == NONE ? -VIEW_FAR
                                 : glm_min(terrain_gap_at(sim_terrain(scene->sim), actor->sector,
                                                          v3_along(position, v3(0, 0, 1), 0.01f))
                                               .floor,
                                           position.z);
}
