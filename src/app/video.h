/* video.h: what the player's settings mean to the renderer. */
#pragma once
#include "render/renderer.h"
#include "settings/settings.h"

/* An automatic quality is replaced by the one that suits the current context's hardware. */
Tier video_tier(VideoSettings *video);

/* `governed_scale` is how far a governor has lowered the scale; 0 or 1 for not at all. */
RenderSettings video_render_settings(const Settings *settings, float governed_scale);
