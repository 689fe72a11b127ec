/* backdrop.h: the scene behind the title: a map with nobody in it, seen from where the config says. */
#pragma once
#include "match/match.h"
#include "render/scene.h"

/* As match_start. */
bool backdrop_start(Match *match, const Library *library);

/* `scene` is the player's view of it. A drifting camera looks well only with many frames a second. */
Scene backdrop_scene(Scene scene, bool drifts);
