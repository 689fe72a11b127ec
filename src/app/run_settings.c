#include "app/run_settings.h"

#include "app/folders.h"

void run_settings_open(SettingsFile *file, const Options *options, Arena *arena, Diagnostics *diag)
{
    bool is_players = options->ticks == NONE && !options->is_headless;
    settings_open(file, is_players ? folders_config(arena) : NULL, arena, diag);

    VideoSettings *video = &file->now.video;
    if (!is_players || options->size.x > 0) video->is_fullscreen = false;
    if (options->size.x > 0) video->window_size = options->size;
    if (options->tier != NONE) video->quality = (Quality)(QUALITY_LOW + options->tier);
    if (options->scale_percent > 0) video->render_scale = options->scale_percent;
    if (options->scale_percent > 0 || !is_players || options->is_timedemo) video->adapts_scale = false;
    if (options->is_timedemo) video->has_vsync = false;
    if (options->is_timedemo) video->frame_cap = 0;
    settings_settle(file);
}
