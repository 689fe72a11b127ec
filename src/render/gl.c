#include "render/gl.h"

GlStream gl_stream_create(const GlAttribute *attributes, int attribute_count, size_t stride,
                          bool is_per_instance)
{
    GlStream stream = {.attributes = attributes, .attribute_count = attribute_count, .stride = stride};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    gl_stream_start_at(&stream, 0);
    for (GLuint i = 0; i < (GLuint)attribute_count; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, is_per_instance);
    }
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
    for (GLuint i = 0; i < (GLuint)stream->attribute_count; i++) {
        const GlAttribute *attribute = &stream->attributes[i];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        const void *offset = (const void *)(attribute->offset + stream->stride * (size_t)first);
        if (attribute->is_integer)
            glVertexAttribIPointer(i, attribute->count, attribute->type, (GLsizei)stream->stride, offset);
        else
            glVertexAttribPointer(i, attribute->count, attribute->type, GL_TRUE, (GLsizei)stream->stride,
                                  offset);
    }
}

void gl_stream_free(GlStream *stream)
{
    glDeleteVertexArrays(1, &stream->array);
    glDeleteBuffers(1, &stream->buffer);
}

GLuint gl_texture_create(const Image *image, bool repeats)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, repeats ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image->pixels);

    /* Without a GPU, glGenerateMipmap has to compile shaders first, which shows as a hitch. */
    Image level = *image;
    for (int depth = 1; repeats && int_max(level.width, level.height) > 1; depth++) {
        Image half = image_halve(&level);
        glTexImage2D(GL_TEXTURE_2D, depth, GL_RGBA8, half.width, half.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     half.pixels);
        if (depth > 1) image_free(&level);
        level = half;
    }
    if (level.pixels != image->pixels) image_free(&level);
    return texture;
}

bool gl_is_sound(Diagnostics *diag)
{
    GLenum fault = glGetError();
    if (fault != GL_NO_ERROR) diag_error(diag, COMMAND_LINE, "OpenGL failed with error 0x%04x", fault);
    return fault == GL_NO_ERROR;
}
