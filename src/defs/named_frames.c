#include "defs/named_frames.h"

#include <ctype.h>
#include <string.h>

enum { MOST_NUMBERS = 2, MOST_DIRECTIONS = 64 };

typedef struct {
    int count; /* NONE when the frame is another animation's */
    int values[MOST_NUMBERS];
    const PackedFrame *frame;
} Numbering;

static Numbering numbering_of(const PackedFrame *frame, const char *name)
{
    if (!name_starts_with(frame->name, name)) return (Numbering){NONE};
    Numbering numbering = {.frame = frame};
    char *rest = (char *)frame->name + strlen(name);
    while (numbering.count < MOST_NUMBERS && *rest == '_' && isdigit((unsigned char)rest[1]))
        numbering.values[numbering.count++] = (int)(strtoul(rest + 1, &rest, 10) % 1000000);
    return *rest ? (Numbering){NONE} : numbering;
}

int named_frames_directions(const PackedSheet *sheet, const char *name)
{
    int count = 0;
    array_each (const PackedFrame, frame, &sheet->frames) {
        Numbering numbering = numbering_of(frame, name);
        if (numbering.count == MOST_NUMBERS) count = int_max(count, numbering.values[0] + 1);
    }
    return int_min(count, MOST_DIRECTIONS);
}

static int compare_numberings(const void *a, const void *b)
{
    const Numbering *first = a, *second = b;
    for (int i = 0; i < MOST_NUMBERS; i++)
        if (first->values[i] != second->values[i]) return first->values[i] - second->values[i];
    return (first->frame > second->frame) - (first->frame < second->frame);
}

static void report_none(DefCompiler compiler, const PackedSheet *packed, Ref image, Ref name, int direction)
{
    Spelling spelling = {.typed = name.name};
    array_each (const PackedFrame, frame, &packed->frames)
        spelling_consider(&spelling, arena_text(compiler.arena, frame->name, strcspn(frame->name, "_")));
    if (packed->frames.count == 0)
        diag_error(compiler.diag, name.origin,
                   "frames have names only in a sheet made by 'ruinbolt pack', and '%s' has no XML beside it",
                   image.name);
    else if (direction != NONE)
        diag_error(compiler.diag, name.origin, "'%s' has no frames named %s_%d_N", image.name, name.name,
                   direction);
    else
        diag_error(compiler.diag, name.origin, "'%s' has no frames named '%s'%s", image.name, name.name,
                   spelling_hint(&spelling));
}

Clip clip_from_names(DefCompiler compiler, const PackedSheet *packed, Ref image, Ref name, int direction,
                     float seconds_per_frame)
{
    ARRAY(Numbering) found = {0};
    array_each (const PackedFrame, frame, &packed->frames) {
        Numbering numbering = numbering_of(frame, name.name);
        if (direction == NONE ? numbering.count != NONE
                              : numbering.count == MOST_NUMBERS && numbering.values[0] == direction)
            array_push(&found, numbering);
    }
    array_sort(&found, compare_numberings);
    if (found.count == 0 && image.index != NONE) report_none(compiler, packed, image, name, direction);

    Clip clip = {arena_new(compiler.arena, Frame, found.count), found.count,
                 seconds_per_frame * (float)found.count};
    for (int i = 0; i < found.count; i++)
        clip.frames[i] =
            (Frame){pictures_add(compiler.pictures, (Picture){image.name, .packed = found.items[i].frame}),
                    seconds_per_frame};
    array_free(&found);
    return clip;
}
