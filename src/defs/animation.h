/* animation.h: an animation is a list of frames, whatever form the XML gave it in. It never times a rule. */
#pragma once
#include "content/picture.h"
#include "content/wad.h"
#include "defs/common.h"

typedef enum { PLAYBACK_ONCE, PLAYBACK_LOOP, PLAYBACK_PING_PONG } Playback;
extern const char *const PLAYBACK_NAMES[];

typedef struct {
    int picture; /* NONE shows nothing */
    float seconds;
    bool is_mirrored, glows;
} Frame;

typedef struct {
    Frame *frames;
    int count;
    float seconds; /* of one pass */
    float lead_in; /* the part of that which a loop does not repeat */
} Clip;

/* A run of a sheet's cells. It runs backwards when the end is before the start. */
typedef struct {
    int start, end;
    bool has_end, is_mirrored;
    Origin origin;
} CellRange;

typedef struct {
    Ref image;
    Int2 cell_count;
    Ref folder; /* of loose frames, which a frame name picks from in place of the image */
} Sheet;

// clang-format off
#define SHEET_FIELDS \
    FIELD("spriteSheet", sheet.image, NULL, "An image of equal cells.", .target = "image"), \
    FIELD("cellCount", sheet.cell_count, "1,1", "The sheet's columns and rows.", WITHIN(1, 256))
#define FRAME_FOLDER_FIELD FIELD("frameFolder", sheet.folder, NULL, "In place of a sheet: a folder with a PNG for each frame, which frameName picks from.")
#define CELL_RANGE_FIELDS \
    FIELD("startFrame", cells.start, "0", "The first cell, counting along the rows from 0.", WITHIN(0, 65535)), \
    FIELD("endFrame", cells.end, NULL, "The last cell; by default the first.", WITHIN(0, 65535), FIELD_GIVEN(cells.has_end)), \
    FIELD("mirror", cells.is_mirrored, "false", "Flips the frames left to right.")
#define LETTERED_FRAMES_FIELD FIELD("frames", frames, NULL, "In place of cells: frames of a WAD's sprite and their tics, as in \"E10 (FE4+ F1)\".")
#define FRAME_NAME_FIELD FIELD("frameName", frame_name, NULL, "In place of cells: the frames of a packed sheet or a frameFolder that are named NAME, NAME_N or NAME_DIRECTION_N.")
#define SECONDS_PER_FRAME_FIELD FIELD("secondsPerFrame", seconds_per_frame, "1", "How long each cell shows.", WITHIN(0.001f, 3600))
// clang-format on

static inline bool sheet_is_given(const Sheet *sheet)
{
    return sheet->image.name || sheet->folder.name;
}

/* The sheets and folders whose frames have been listed, since many definitions share each. */
typedef struct {
    ARRAY(PackedSheet) lists;
    NameTable by_path;
} FrameLists;

/* What compiling definitions adds to. */
typedef struct {
    Pictures *pictures;
    Arena *arena;
    Diagnostics *diag;
    const Wads *wads;
    Content *content;
    FrameLists *frame_lists;
} DefCompiler;

/* An empty clip when the sheet has no image. */
Clip clip_from_cells(DefCompiler compiler, Sheet sheet, CellRange cells, float seconds_per_frame);

/* The frame that shows `seconds` into a clip, or NULL for an empty one. Once holds its last frame. */
const Frame *clip_frame_at(const Clip *clip, Playback playback, float seconds);
/* How long the clip takes to come round to its start. */
float clip_cycle_seconds(const Clip *clip, Playback playback);
