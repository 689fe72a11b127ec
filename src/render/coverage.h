/* coverage.h: the pixels that the level has taken so far, one bit each, as its faces arrive from near to far.
 * The sight knows only walls that hide all behind them. This also knows ledges, windows and upper floors. */
#pragma once
#include "render/faces.h"
#include "render/occlusion.h"

typedef struct {
    Int2 size;
    int tiles_across;
    ARRAY(struct CoverageTile) tiles;
} Coverage;

/* Drops the faces of which no pixel would show, and tells the others where they do. The occlusion must have
 * just begun; it is left with what the faces hide. */
void coverage_cull(Coverage *coverage, Faces *faces, const View *view, Occlusion *occlusion);
void coverage_free(Coverage *coverage);
