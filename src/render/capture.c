#include "render/capture.h"

Capture capture_begin(Int2 size)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    Capture capture = {.size = size};
    glGenFramebuffers(1, &capture.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, capture.framebuffer);
    glGenRenderbuffers(COUNT_OF(capture.storage), capture.storage);
    for (int i = 0; i < COUNT_OF(capture.storage); i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, capture.storage[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, formats[i], size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER, capture.storage[i]);
    }
    return capture;
}

Image capture_end(Capture *capture)
{
    /* OpenGL counts rows from the bottom. */
    Image image = image_new(capture->size.x, capture->size.y);
    for (int y = 0; y < image.height; y++)
        glReadPixels(0, image.height - 1 - y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image_pixel(&image, 0, y));
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteFramebuffers(1, &capture->framebuffer);
    glDeleteRenderbuffers(COUNT_OF(capture->storage), capture->storage);
    return image;
}
