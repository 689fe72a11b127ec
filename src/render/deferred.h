/* deferred.h: the high tier's own steps: the G-buffer, lighting it, and developing the light into a picture.
 */
#pragma once
#include "render/shaders.h"

enum { BLOOM_LEVELS = 5 };

typedef struct {
    Int2 size;
    GLuint light, albedo, normals, finish, depth;
    GLuint surfaces_framebuffer; /* all of those */
    GLuint lighting_framebuffer; /* the light alone, so that depth can be read */
    GLuint forward_framebuffer;  /* the light and depth */
    GLuint blooms[BLOOM_LEVELS], bloom_framebuffers[BLOOM_LEVELS];
    GlStream stream;
    GLuint no_vertices;
    ARRAY(struct LightQuad) quads;
} Deferred;

Deferred deferred_create(Int2 size);
void deferred_free(Deferred *deferred);

/* Adds each light to the G-buffer's surfaces, and leaves the forward framebuffer bound. */
void deferred_light(Deferred *deferred, const Lights *lights, const View *view, Shaders *shaders);
/* Into the framebuffer given, at its size. */
void deferred_develop(const Deferred *deferred, Shaders *shaders, GLuint framebuffer, Int2 size);
