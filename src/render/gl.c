#include "render/gl.h"

#include <string.h>

void gl_point_attributes(const GlAttribute *attributes, int count, int first_location, size_t stride,
                         int first_item, bool is_per_instance)
{
    for (int i = 0; i < count; i++) {
        GLuint location = (GLuint)(first_location + i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        const void *offset = (const void *)(attributes[i].offset + stride * (size_t)first_item);
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, is_per_instance);
        if (attributes[i].is_integer)
            glVertexAttribIPointer(location, attributes[i].count, attributes[i].type, (GLsizei)stride,
                                   offset);
        else
            glVertexAttribPointer(location, attributes[i].count, attributes[i].type, GL_TRUE, (GLsizei)stride,
                                  offset);
    }
}

GlStream gl_stream_create(const GlAttribute *attributes, int attribute_count, size_t stride,
                          bool is_per_instance)
{
    GlStream stream = {.attributes = attributes,
                       .attribute_count = attribute_count,
                       .stride = stride,
                       .is_per_instance = is_per_instance};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    gl_stream_start_at(&stream, 0);
    return stream;
}

void gl_stream_fill(const GlStream *stream, const void *items, int count)
{
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(stream->stride * (size_t)count), items, GL_STREAM_DRAW);
}

void gl_stream_start_at(const GlStream *stream, int first)
{
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    gl_point_attributes(stream->attributes, stream->attribute_count, 0, stream->stride, first,
                        stream->is_per_instance);
}

void gl_stream_free(GlStream *stream)
{
    glDeleteVertexArrays(1, &stream->array);
    glDeleteBuffers(1, &stream->buffer);
}

GlTable gl_table_create(void)
{
    GlTable table;
    glGenBuffers(1, &table.buffer);
    glGenTextures(1, &table.texture);
    return table;
}

void gl_table_fill(const GlTable *table, const vec4s *rows, int count)
{
    glBindBuffer(GL_TEXTURE_BUFFER, table->buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(sizeof *rows * (size_t)count), rows, GL_STREAM_DRAW);
}

void gl_table_bind(const GlTable *table, int unit)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_BUFFER, table->texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, table->buffer);
    glActiveTexture(GL_TEXTURE0);
}

void gl_table_free(GlTable *table)
{
    glDeleteBuffers(1, &table->buffer);
    glDeleteTextures(1, &table->texture);
}

void gl_bind_texture(int unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

static GLuint create_texture(Int2 size, GLenum format, GLenum filter, const Color *pixels)
{
    bool is_depth = format == GL_DEPTH_COMPONENT16 || format == GL_DEPTH_COMPONENT24;
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    filter == GL_LINEAR || filter == GL_LINEAR_MIPMAP_LINEAR ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, size.x, size.y, 0, is_depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    return texture;
}

GLuint gl_texture_create(const Image *image, GLenum filter)
{
    return create_texture((Int2){image->width, image->height}, GL_RGBA8, filter, image->pixels);
}

GLuint gl_target_create(Int2 size, GLenum format, GLenum filter)
{
    return create_texture(size, format, filter, NULL);
}

GLuint gl_shadow_target_create(Int2 size)
{
    GLuint texture = gl_target_create(size, GL_DEPTH_COMPONENT16, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return texture;
}

/* Without a GPU, glGenerateMipmap has to compile shaders first, which shows as a hitch. */
void gl_texture_add_mipmaps(const Image *image, Halver *halve)
{
    Image level = *image;
    for (int depth = 1; int_max(level.width, level.height) > 1; depth++) {
        Image half = halve(&level);
        glTexImage2D(GL_TEXTURE_2D, depth, GL_RGBA8, half.width, half.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     half.pixels);
        if (depth > 1) image_free(&level);
        level = half;
    }
    if (level.pixels != image->pixels) image_free(&level);
}

void gl_texture_paste(const Image *image, Int2 position)
{
    glTexSubImage2D(GL_TEXTURE_2D, 0, position.x, position.y, image->width, image->height, GL_RGBA,
                    GL_UNSIGNED_BYTE, image->pixels);
}

void gl_texture_repeat(void)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

GLuint gl_framebuffer_create(const GLuint *colors, int color_count, GLuint depth)
{
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2,
                                         GL_COLOR_ATTACHMENT3};
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (int i = 0; i < color_count; i++)
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachments[i], GL_TEXTURE_2D, colors[i], 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    glDrawBuffers(color_count, attachments);
    if (color_count == 0) glReadBuffer(GL_NONE);
    return framebuffer;
}

bool gl_is_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader") ||
           strstr(name, "Software");
}

bool gl_is_sound(Diagnostics *diag)
{
    GLenum fault = glGetError();
    if (fault != GL_NO_ERROR) diag_error(diag, COMMAND_LINE, "OpenGL failed with error 0x%04x", fault);
    return fault == GL_NO_ERROR;
}
