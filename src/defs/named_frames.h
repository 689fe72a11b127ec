/* named_frames.h: animations out of a packed sheet or a folder, by the names of its frames.
 *
 * The frames of "walk" are "walk_0", "walk_1" and so on, in order of number; or "walk" alone. With directions
 * they are "walk_D_N": D counts from 0, its front, round to its left, evenly over as many as there are. */
#pragma once
#include "content/packed_sheet.h"
#include "defs/animation.h"

/* Those of the sheet's folder, or else of its image, sorted by name as the two below need. */
PackedSheet named_frames_of(DefCompiler compiler, const Sheet *sheet);

/* 0 when the frames have no directions. */
int named_frames_directions(const PackedSheet *sheet, const char *name);

/* `direction` is NONE for frames without any. It is an error when there are none. */
Clip clip_from_names(DefCompiler compiler, const PackedSheet *packed, const Sheet *sheet, Ref name,
                     int direction, float seconds_per_frame);
