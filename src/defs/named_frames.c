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
    Numbering numbering = {.frame = frame};
    char *rest = (char *)frame->name + strlen(name);
    while (numbering.count < MOST_NUMBERS && *rest == '_' && isdigit((unsigned char)rest[1]))
        numbering.values[numbering.count++] = (int)(strtoul(rest + 1, &rest, 10) % 1000000);
    return *rest ? (Numbering){NONE} : numbering;
}

static int compare_frames(const void *a, const void *b)
{
    const PackedFrame *first = a, *second = b;
    return name_compare(first->name, second->name);
}

PackedSheet named_frames_of(DefCompiler compiler, const Sheet *sheet)
{
    FrameLists *known = compiler.frame_lists;
    const char *path = sheet->folder.name ? sheet->folder.name : sheet->image.name;
    if (names_find(&known->by_path, path) == NONE) {
        PackedSheet list = (sheet->folder.name ? loose_frames_list : packed_sheet_load)(compiler.content,
                                                                                        path, compiler.arena);
        array_sort(&list.frames, compare_frames);
        names_set(&known->by_path, path, known->lists.count);
        array_push(&known->lists, list);
    }
    return known->lists.items[names_find(&known->by_path, path)];
}

static PackedSheet frames_starting_with(const PackedSheet *sheet, const char *name)
{
    int first = 0;
    for (int end = sheet->frames.count; first < end;) {
        int middle = (first + end) / 2;
        if (name_compare(sheet->frames.items[middle].name, name) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    int end = first;
    while (end < sheet->frames.count && name_starts_with(sheet->frames.items[end].name, name)) end++;
    return (PackedSheet){{end > first ? &sheet->frames.items[first] : NULL, end - first}};
}

int named_frames_directions(const PackedSheet *sheet, const char *name)
{
    int count = 0;
    PackedSheet named = frames_starting_with(sheet, name);
    array_each (const PackedFrame, frame, &named.frames) {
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

static void report_none(DefCompiler compiler, const PackedSheet *packed, const Sheet *sheet, Ref name,
                        int direction)
{
    Ref image = sheet->folder.name ? sheet->folder : sheet->image;
    Spelling spelling = {.typed = name.name};
    for (int i = 0; i < packed->frames.count && diag_wants_hints(compiler.diag); i++) {
        const char *whole = packed->frames.items[i].name;
        spelling_consider(&spelling, arena_text(compiler.arena, whole, strcspn(whole, "_")));
    }
    if (packed->frames.count == 0 && sheet->folder.name)
        diag_error(compiler.diag, image.origin, "cannot find any PNG in the folder '%s'%s", image.name,
                   content_hint(compiler.content, image.name));
    else if (packed->frames.count == 0)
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

Clip clip_from_names(DefCompiler compiler, const PackedSheet *packed, const Sheet *sheet, Ref name,
                     int direction, float seconds_per_frame)
{
    ARRAY(Numbering) found = {0};
    PackedSheet named = frames_starting_with(packed, name.name);
    array_each (const PackedFrame, frame, &named.frames) {
        Numbering numbering = numbering_of(frame, name.name);
        if (direction == NONE ? numbering.count != NONE
                              : numbering.count == MOST_NUMBERS && numbering.values[0] == direction)
            array_push(&found, numbering);
    }
    array_sort(&found, compare_numberings);
    if (found.count == 0 && (sheet->folder.name || sheet->image.index != NONE))
        report_none(compiler, packed, sheet, name, direction);

    Clip clip = {arena_new(compiler.arena, Frame, found.count), found.count,
                 seconds_per_frame * (float)found.count};
    for (int i = 0; i < found.count; i++) {
        const PackedFrame *frame = found.items[i].frame;
        Picture picture =
            frame->file ? (Picture){frame->file} : (Picture){sheet->image.name, .packed = frame};
        clip.frames[i] = (Frame){pictures_add(compiler.pictures, picture), seconds_per_frame};
    }
    array_free(&found);
    return clip;
}
