/* way_lines.h: navigation as lines, for the view of the insides: a heat map, and where each AI is heading. */
#pragma once
#include "render/scene.h"

typedef struct {
    vec3s position;
    Color color;
} LineEnd;

typedef ARRAY(LineEnd) LineEnds;

static inline void line_ends_add(LineEnds *ends, vec3s from, vec3s to, Color color)
{
    array_push(ends, (LineEnd){from, color});
    array_push(ends, (LineEnd){to, color});
}

/* The heat map is that of the nearest actor that follows one. */
void way_lines_add(LineEnds *ends, const Scene *scene);
