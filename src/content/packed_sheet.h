/* packed_sheet.h: a sheet of trimmed frames with names: SHEET.png, and SHEET.xml that says where each is. */
#pragma once
#include "content/image.h"

typedef struct {
    const char *name;
    Int2 position, size; /* in the sheet */
    Int2 offset, whole;  /* where that lay in the untrimmed frame, and that frame's size */
    const char *file;    /* of a loose frame, which has only this and a name; else NULL */
} PackedFrame;

typedef struct {
    ARRAY(PackedFrame) frames;
} PackedSheet;

extern const FieldTable PACKED_SHEET_TABLE;

/* Images that lie beside a picture, and say more about its pixels: "wall.png" has "wall.normal.png". */
typedef enum { COMPANION_NORMAL, COMPANION_ROUGH, COMPANION_GLOW, COMPANION_COUNT } Companion;
extern const char *const COMPANION_ENDINGS[COMPANION_COUNT];

/* The path with `ending` in place of its own extension. */
const char *path_with_ending(Arena *arena, const char *path, const char *ending);

/* A PNG that is not a companion. */
bool path_is_frame(const char *path);

/* A frame for each PNG that any layer has in the folder. They are in `arena`. */
PackedSheet loose_frames_list(Content *content, const char *folder, Arena *arena);

/* No frames when the image has no XML beside it. They are in `arena`. */
PackedSheet packed_sheet_load(Content *content, const char *image_path, Arena *arena);

/* Packs the images of a folder or a zip, with their companions. False, after an error, on failure. */
bool packed_sheet_make(const char *folder, const char *image_path, Diagnostics *diag);
