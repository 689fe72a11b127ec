#include "app/viewpoint.h"

#include "game/inventory.h"

static const float STEP_KEPT_PER_TICK = 0.75f;
static const float FALLEN_EYE_HEIGHT = 0.1f, FALL_SECONDS = 0.8f;

static float eye_height(const Sim *sim, const Actor *actor)
{
    float eye = actor_eye(actor, actor_def(sim->defs, actor)).z;
    if (actor_is(actor, ACTOR_ALIVE)) return eye;
    float fallen = glm_min((float)(sim->world.tick - actor->pose_tick) * TICK_SECONDS / FALL_SECONDS, 1.0f);
    return glm_lerp(eye, glm_min(eye, actor->position.z + FALLEN_EYE_HEIGHT), fallen * fallen);
}

void viewpoint_follow(Viewpoint *viewpoint, const Sim *sim)
{
    const Actor *actor = world_player_actor(&sim->world, viewpoint->player);
    ActorId id = world_id_of(&sim->world, actor);
    vec2s angles = v2(actor_yaw(actor), actor->pitch);
    float eye = eye_height(sim, actor);
    if (!actor_id_equals(id, viewpoint->actor) || actor_is(actor, ACTOR_TELEPORTED) || sim->world.tick == 0) {
        *viewpoint =
            (Viewpoint){viewpoint->player, viewpoint->settings, id, angles, angles, eye, eye, 0.0f, false};
        return;
    }
    bool is_grounded = actor_is(actor, ACTOR_GROUNDED);
    float rise = actor->position.z - actor->previous.z,
          step = actor_def(sim->defs, actor)->physics.step_height;
    bool rides =
        actor->sector != NONE && sim->world.plays.items[actor->sector].moved_tick == sim->world.tick - 1;
    bool has_stepped = is_grounded && !rides && (viewpoint->was_grounded || rise > 0.0f);
    float lag = glm_clamp(viewpoint->lag + (has_stepped ? rise : 0.0f), -step, step) * STEP_KEPT_PER_TICK;
    if (fabsf(lag) < 1e-4f) lag = 0.0f;
    float trailing =
        glm_clamp(eye - lag, glm_min(eye, actor->position.z + 0.05f), glm_max(eye, actor->ceiling - 0.05f));
    vec2s turn = v2(trig_wrap(angles.x - viewpoint->angles.x), angles.y - viewpoint->angles.y);
    *viewpoint = (Viewpoint){viewpoint->player,
                             viewpoint->settings,
                             id,
                             viewpoint->angles,
                             angles,
                             viewpoint->eye,
                             trailing,
                             lag,
                             is_grounded,
                             viewpoint->sway,
                             sway_advance(viewpoint->sway, sim, actor, turn)};
}

/* The setting is to 90 degrees as the result is to the game's own field, measured across the picture. */
static float widened(float field_of_view, int setting)
{
    if (setting == 90) return field_of_view;
    return 2.0f * glm_deg(atanf(tanf(glm_rad(field_of_view) / 2.0f) * tanf(glm_rad((float)setting) / 2.0f)));
}

Scene viewpoint_scene(const Viewpoint *viewpoint, const Sim *sim, float blend, const vec2s *live_angles)
{
    const Actor *actor = world_player_actor(&sim->world, viewpoint->player);
    const Settings *settings = viewpoint->settings ? viewpoint->settings : settings_defaults();
    Scene scene = {
        .sim = sim,
        .flash_cut = 1.0f - percent(settings->comfort.weapon_flash),
        .steadies_lights = !settings->comfort.has_strobes,
        .blend = blend,
        .viewer = actor,
        .least_light =
            inventory_boons(sim->defs, &sim->world.players.items[viewpoint->player].loadout).least_light};
    vec2s from = live_angles ? *live_angles : viewpoint->earlier_angles,
          to = live_angles ? *live_angles : viewpoint->angles;
    scene.camera =
        (Camera){v2_with_z(v3_xy(scene_position(&scene, actor)),
                           glm_lerp(viewpoint->earlier_eye, viewpoint->eye, blend)),
                 to.x - trig_wrap(to.x - from.x) * (1.0f - blend), glm_lerp(from.y, to.y, blend),
                 widened(actor_def(sim->defs, actor)->camera.field_of_view, settings->video.field_of_view),
                 sim->defs->config.pixel_aspect - 1.0f};
    sway_apply(&scene, viewpoint->earlier_sway, viewpoint->sway, &settings->comfort);
    return scene;
}
