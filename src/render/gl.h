/* gl.h: the OpenGL chores that every pass shares. All need a current context. */
#pragma once
#include "content/image.h"

#include <GL/glew.h>

/* One input of a vertex shader; its location is its place in the list. */
typedef struct {
    int count;
    GLenum type; /* bytes arrive as fractions, unless `is_integer` */
    size_t offset;
    bool is_integer;
} GlAttribute;

/* Vertices, or instances, that are written anew each frame. */
typedef struct {
    GLuint array, buffer;
    const GlAttribute *attributes;
    int attribute_count;
    size_t stride;
} GlStream;

GlStream gl_stream_create(const GlAttribute *attributes, int attribute_count, size_t stride,
                          bool is_per_instance);
/* Binds the stream, too. */
void gl_stream_fill(const GlStream *stream, const void *items, int count);
/* OpenGL 3.3 cannot start a draw at a later instance, so this binds the stream with its start moved. */
void gl_stream_start_at(const GlStream *stream, int first);
void gl_stream_free(GlStream *stream);

/* Crisp, and bound. A repeating one has mipmaps. With no pixels, the texture is left unset. */
GLuint gl_texture_create(const Image *image, bool repeats);

/* False, after an error, when OpenGL has met a fault since the last call. */
bool gl_is_sound(Diagnostics *diag);
