/* gl.h: the OpenGL chores that every pass shares. All need a current context. */
#pragma once
#include "content/image.h"

#include <GL/glew.h>
#include <cglm/struct.h>

/* One input of a vertex shader; its location is its place in the list. */
typedef struct {
    int count;
    GLenum type; /* bytes arrive as fractions, unless `is_integer` */
    size_t offset;
    bool is_integer;
} GlAttribute;

/* Points attributes, from that location on, into the bound buffer. */
void gl_point_attributes(const GlAttribute *attributes, int count, int first_location, size_t stride,
                         int first_item, bool is_per_instance);

/* Vertices, or instances, that are written anew each frame. */
typedef struct {
    GLuint array, buffer;
    const GlAttribute *attributes;
    int attribute_count;
    size_t stride;
    bool is_per_instance;
} GlStream;

GlStream gl_stream_create(const GlAttribute *attributes, int attribute_count, size_t stride,
                          bool is_per_instance);
/* Binds the stream, too. */
void gl_stream_fill(const GlStream *stream, const void *items, int count);
/* OpenGL 3.3 cannot start a draw at a later instance, so this binds the stream with its start moved. */
void gl_stream_start_at(const GlStream *stream, int first);
void gl_stream_free(GlStream *stream);

/* Rows of four floats that a shader reads by number. */
typedef struct {
    GLuint buffer, texture;
} GlTable;

GlTable gl_table_create(void);
void gl_table_fill(const GlTable *table, const vec4s *rows, int count);
void gl_table_bind(const GlTable *table, int unit);
void gl_table_free(GlTable *table);

void gl_bind_texture(int unit, GLuint texture);

/* Each new texture is left bound to unit 0, with its edges clamped. With no pixels, it is left unset. */
GLuint gl_texture_create(const Image *image, GLenum filter);
GLuint gl_target_create(Int2 size, GLenum format, GLenum filter);
/* A depth target that shaders compare with. */
GLuint gl_shadow_target_create(Int2 size);

/* These change the bound texture. */
typedef Image Halver(const Image *image);
void gl_texture_add_mipmaps(const Image *image, Halver *halve);
void gl_texture_paste(const Image *image, Int2 position);
void gl_texture_repeat(void);

/* Left bound. A texture of 0 is left out. */
GLuint gl_framebuffer_create(const GLuint *colors, int color_count, GLuint depth);

/* Whether the pixels are being drawn by the CPU. */
bool gl_is_software(void);

/* False, after an error, when OpenGL has met a fault since the last call. */
bool gl_is_sound(Diagnostics *diag);
