/* probes.h: pictures of the surroundings, taken once where a map asks, for mirrorlike things to reflect. */
#pragma once
#include "defs/map_def.h"
#include "render/gl.h"

enum { PROBE_SIDE = 128 };

typedef struct {
    const ProbeDef *def;
    GLuint texture; /* a cube, as camera.h lays it out; 0 until it is taken */
} Probe;

typedef ARRAY(Probe) Probes;

Probes probes_create(const MapDef *map);
void probes_free(Probes *probes);

/* The nearest one taken whose radius holds the point, or 0. */
GLuint probes_nearest(const Probes *probes, vec3s point);

/* Takes over a cube that has been drawn into the bound framebuffer. */
void probe_keep(Probe *probe);
