/* ladder.h: a picture and its mipmaps side by side in one plain texture, for the shader to pick from. Without
 * a GPU that takes a third of the time of OpenGL's own choosing.
 *
 * The texture is twice as wide as the picture, which is its right half. Each next level is half the size of
 * the last, and lies to its left, from the first row. shaders/material.glsl reads it. */
#pragma once
#include "render/gl.h"

/* Of a picture that repeats, down to one texel. Left bound. */
GLuint ladder_create(const Image *picture, Halver *halve);

/* For a picture of that size, whose parts come later. Left bound. */
GLuint ladder_create_blank(Int2 size);
/* Sets a part of the bound ladder, whose picture is `width` wide. All must halve evenly for that many levels.
 */
void ladder_paste(int width, const Image *part, Int2 position, int level_count, Halver *halve);
