#include "render/sky_pass.h"

enum { FEWEST_COLUMNS_ROUND = 1024 };
static const Color PLAIN_SKY = {16, 18, 28, 255};
static const GlAttribute ATTRIBUTES[] = {{3, GL_FLOAT, 0, false}};

SkyPass sky_pass_create(Content *content, const char *panorama, const char *box)
{
    Image image = box || panorama ? image_load(content, box ? box : panorama) : (Image){0};
    if (!image.pixels) {
        image = image_new(1, 1);
        *image.pixels = PLAIN_SKY;
    }
    SkyPass pass = {.stream = gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(vec3s), false),
                    .texture = gl_texture_create(&image, GL_NEAREST),
                    .is_box = box != NULL};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);

    /* On a cylinder of that many columns, the panorama's pixels are square. */
    int repeats = int_max(FEWEST_COLUMNS_ROUND / image.width, 1);
    pass.mapping =
        v2((float)repeats, (float)(repeats * image.width) / (2.0f * GLM_PIf * (float)image.height));
    for (int x = 0; x < image.width; x++) {
        Color top = *image_pixel(&image, x, 0);
        pass.zenith = v3_along(pass.zenith, v3(top.r, top.g, top.b), 1.0f / (255.0f * (float)image.width));
    }
    image_free(&image);
    return pass;
}

void sky_pass_free(SkyPass *pass)
{
    gl_stream_free(&pass->stream);
    glDeleteTextures(1, &pass->texture);
    array_free(&pass->vertices);
}

/* Eight triangles round the eye, beyond everything else. */
static void add_backdrop(SkyPass *pass, vec3s eye)
{
    const float far = VIEW_FAR * 0.95f;
    for (int i = 0; i < 8; i++) {
        array_push(&pass->vertices, glms_vec3_add(eye, v3(i & 1 ? far : -far, 0, 0)));
        array_push(&pass->vertices, glms_vec3_add(eye, v3(0, i & 2 ? far : -far, 0)));
        array_push(&pass->vertices, glms_vec3_add(eye, v3(0, 0, i & 4 ? far : -far)));
    }
}

/* The tops of the sky's walls are closed with this, which leaves far fewer hidden pixels than a backdrop. */
static void add_lid(SkyPass *pass, const Faces *faces, vec3s eye)
{
    float reach = glm_max(faces->sky_reach, SKY_HEIGHT / 4.0f);
    for (int i = 0; i < 3; i++)
        array_push(&pass->vertices,
                   v2_with_z(v2_along(v3_xy(eye), trig_heading(120.0f * (float)i), 2.0f * reach),
                             SKY_HEIGHT - 1.0f));
}

static void add_wall(SkyPass *pass, const Faces *faces, const Face *face, const View *view)
{
    Polygon room;
    int count;
    const FaceCorner *corners = faces_trim(faces, face, view, &room, &count);
    for (int i = 0; i < fan_length(count); i++) array_push(&pass->vertices, corners[fan_corner(i)].position);
}

void sky_pass_draw(SkyPass *pass, const Faces *faces, const View *view, Shaders *shaders)
{
    GLuint program = faces->shows_sky ? shaders_use(shaders, SHADER_SKY, pass->is_box ? HAS_DETAIL : 0) : 0;
    if (!program) return;
    pass->vertices.count = 0;
    array_each (const Face, face, &faces->list)
        if (!face->covering) add_wall(pass, faces, face, view);
    if (faces->has_sky_below)
        add_backdrop(pass, view->eye);
    else
        add_lid(pass, faces, view->eye);

    glUniform3fv(glGetUniformLocation(program, "in_zenith"), 1, pass->zenith.raw);
    glUniform2fv(glGetUniformLocation(program, "in_mapping"), 1, pass->mapping.raw);
    glBindTexture(GL_TEXTURE_2D, pass->texture);
    gl_stream_fill(&pass->stream, pass->vertices.items, pass->vertices.count);
    glDrawArrays(GL_TRIANGLES, 0, pass->vertices.count);
}
