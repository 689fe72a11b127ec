#include "render/ladder.h"

static GLuint upload(const Image *ladder)
{
    GLuint texture = gl_texture_create(ladder, GL_NEAREST);
    gl_texture_repeat();
    return texture;
}

/* Where a size does not halve evenly, a level's last texels are repeated, and the larger of two levels gets
 * the column that they share. */
static void add_levels(Image *ladder, const Image *level, int depth, Halver *halve)
{
    if (level->width > 1 || level->height > 1) {
        Image half = halve(level);
        add_levels(ladder, &half, depth + 1, halve);
        image_free(&half);
    }
    int round_up = (1 << depth) - 1, left = ladder->width / 2 >> depth;
    int right = (ladder->width + round_up) >> depth, bottom = (ladder->height + round_up) >> depth;
    for (int y = 0; y < bottom; y++)
        for (int x = left; x < right; x++)
            *image_pixel(ladder, x, y) =
                *image_pixel(level, int_min(x - left, level->width - 1), int_min(y, level->height - 1));
}

GLuint ladder_create(const Image *picture, Halver *halve)
{
    /* Rounding can take a lookup just past a level's edge, so what lies between them is the picture too. */
    Image ladder = image_new(2 * picture->width, picture->height);
    image_paste(&ladder, (Int2){0, 0}, picture, (PixelRect){0, 0, picture->width, picture->height});
    add_levels(&ladder, picture, 0, halve);
    GLuint texture = upload(&ladder);
    image_free(&ladder);
    return texture;
}

GLuint ladder_create_blank(Int2 size)
{
    return upload(&(Image){2 * size.x, size.y});
}

void ladder_paste(int width, const Image *part, Int2 position, int level_count, Halver *halve)
{
    gl_texture_paste(part, (Int2){width + position.x, position.y});
    if (level_count == 1) return;
    Image half = halve(part);
    ladder_paste(width / 2, &half, (Int2){position.x / 2, position.y / 2}, level_count - 1, halve);
    image_free(&half);
}
