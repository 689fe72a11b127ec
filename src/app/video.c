#include "app/video.h"

Tier video_tier(VideoSettings *video)
{
    if (video->quality == QUALITY_AUTO) video->quality = (Quality)(QUALITY_LOW + renderer_suggest_tier());
    return (Tier)(video->quality - QUALITY_LOW);
}

RenderSettings video_render_settings(const Settings *settings, float governed_scale)
{
    bool is_governed = settings->video.adapts_scale && governed_scale > 0.0f;
    return (RenderSettings){.scale =
                                percent(settings->video.render_scale) * (is_governed ? governed_scale : 1.0f),
                            .lift = percent(settings->video.brightness) - 1.0f};
}
