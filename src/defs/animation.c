#include "defs/animation.h"

const char *const PLAYBACK_NAMES[] = {"Once", "Loop", "PingPong", NULL};

Clip clip_from_cells(DefCompiler compiler, Sheet sheet, CellRange cells, float seconds_per_frame)
{
    if (!sheet.image.name) return (Clip){0};
    int last_cell = sheet.cell_count.x * sheet.cell_count.y - 1;
    int start = cells.start, end = cells.has_end ? cells.end : cells.start;
    if (int_max(start, end) > last_cell)
        diag_warning(compiler.diag, cells.origin, "frame %d is past the sheet's last cell, %d",
                     int_max(start, end), last_cell);
    start = int_min(start, last_cell);
    end = int_min(end, last_cell);

    Clip clip = {.count = abs(end - start) + 1};
    clip.frames = arena_new(compiler.arena, Frame, clip.count);
    clip.seconds = seconds_per_frame * (float)clip.count;
    for (int i = 0; i < clip.count; i++) {
        int cell = end > start ? start + i : start - i;
        Picture picture = {
            sheet.image.name, {cell % sheet.cell_count.x, cell / sheet.cell_count.x}, sheet.cell_count};
        clip.frames[i] =
            (Frame){pictures_add(compiler.pictures, picture), seconds_per_frame, cells.is_mirrored};
    }
    return clip;
}

float clip_cycle_seconds(const Clip *clip, Playback playback)
{
    if (playback != PLAYBACK_PING_PONG || clip->count < 2) return clip->seconds;
    return 2.0f * clip->seconds - clip->frames[0].seconds - clip->frames[clip->count - 1].seconds;
}

const Frame *clip_frame_at(const Clip *clip, Playback playback, float seconds)
{
    if (clip->count == 0) return NULL;
    if (playback != PLAYBACK_ONCE && seconds > clip->lead_in) {
        float cycle = clip_cycle_seconds(clip, playback) - clip->lead_in;
        seconds -= cycle * (float)int_floor((seconds - clip->lead_in) / cycle);
    }
    int last = clip->count - 1;
    int steps = playback == PLAYBACK_PING_PONG ? 2 * last : last;
    const Frame *frame = clip->frames;
    for (int step = 1; step <= steps && seconds >= frame->seconds; step++) {
        seconds -= frame->seconds;
        frame += step <= last ? 1 : -1;
    }
    return frame;
}
