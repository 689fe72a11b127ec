#include "app/backdrop.h"

static const float DRIFT_DEGREES = 5.0f, DRIFT_SECONDS = 40.0f;

bool backdrop_start(Match *match, const Library *library)
{
    Ref map = library->defs->config.title_map;
    Setup setup = {.map = map.index != NONE ? map.name : NULL,
                   .rules = {.is_god_mode = true, .has_no_monsters = true},
                   .has_bots = true};
    return match_start(match, library, setup, NULL, false);
}

Scene backdrop_scene(Scene scene, bool drifts)
{
    const GameConfig *config = &scene.sim->defs->config;
    if (config->title_map.index != NONE && config->has_title_position) {
        scene.camera.position = config->title_position;
        scene.camera.yaw = config->title_angles.x;
        scene.camera.pitch = config->title_angles.y;
    }
    if (drifts)
        scene.camera.yaw +=
            DRIFT_DEGREES * sinf(scene_seconds_since(&scene, 0) / DRIFT_SECONDS * 2 * GLM_PIf);
    return scene;
}
