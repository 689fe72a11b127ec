#include "render/capture.h"

Capture capture_create(Int2 size)
{
    Capture capture = {size, gl_target_create(size, GL_RGBA8, GL_NEAREST),
                       gl_target_create(size, GL_DEPTH_COMPONENT24, GL_NEAREST)};
    capture.framebuffer = gl_framebuffer_create(&capture.color, 1, capture.depth);
    return capture;
}

Image capture_read(const Capture *capture)
{
    /* OpenGL counts rows from the bottom. */
    Image image = image_new(capture->size.x, capture->size.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, capture->framebuffer);
    for (int y = 0; y < image.height; y++)
        glReadPixels(0, image.height - 1 - y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image_pixel(&image, 0, y));
    return image;
}

void capture_free(Capture *capture)
{
    glDeleteFramebuffers(1, &capture->framebuffer);
    glDeleteTextures(2, (GLuint[]){capture->color, capture->depth});
    *capture = (Capture){0};
}
