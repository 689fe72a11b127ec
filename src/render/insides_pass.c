#include "render/insides_pass.h"

static const float FURTHEST = 24.0f;
static const Color ASLEEP = {90, 220, 120, 255}, AWAKE = {255, 90, 70, 255}, RAY = {255, 230, 80, 255};

static const GlAttribute ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(LineEnd, position), false},
                                         {4, GL_UNSIGNED_BYTE, offsetof(LineEnd, color), false}};

InsidesPass insides_pass_create(void)
{
    return (InsidesPass){gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(LineEnd), false)};
}

void insides_pass_free(InsidesPass *pass)
{
    gl_stream_free(&pass->stream);
    array_free(&pass->ends);
}

static vec3s rim_point(Body body, int index, int count)
{
    float radius = body.shape == SHAPE_BOX ? body.radius * GLM_SQRT2f : body.radius;
    return v3_along(body.base, v2_with_z(trig_heading(45.0f + 360.0f * (float)index / (float)count), 0.0f),
                    radius);
}

static void add_body(InsidesPass *pass, Body body, Color color)
{
    int count = body.shape == SHAPE_BOX ? 4 : 16;
    vec3s up = v3(0, 0, body.height);
    for (int i = 0; i < count; i++) {
        vec3s here = rim_point(body, i, count), next = rim_point(body, i + 1, count);
        line_ends_add(&pass->ends, here, next, color);
        line_ends_add(&pass->ends, glms_vec3_add(here, up), glms_vec3_add(next, up), color);
        if (i % (count / 4) == 0) line_ends_add(&pass->ends, here, glms_vec3_add(here, up), color);
    }
}

void insides_pass_draw(InsidesPass *pass, const Scene *scene, const Effects *effects, Shaders *shaders)
{
    pass->ends.count = 0;
    array_each (const Actor, actor, &scene->sim->world.actors) {
        if (!actor_is(actor, ACTOR_ALIVE) || actor == scene->viewer ||
            glms_vec3_distance(actor->position, scene->camera.position) > FURTHEST)
            continue;
        Body body = actor_body(actor, actor_def(scene->sim->defs, actor));
        body.base = glms_vec3_add(scene_position(scene, actor), v3(0, 0, 0.01f));
        if (body.radius > 0.0f) add_body(pass, body, actor->target.generation != 0 ? AWAKE : ASLEEP);
    }
    for (int i = 0; effects && i < effects->rays.count; i++)
        line_ends_add(&pass->ends, effects->rays.items[i].from, effects->rays.items[i].to, RAY);
    way_lines_add(&pass->ends, scene);
    shaders_use(shaders, SHADER_LINES, 0);
    gl_stream_fill(&pass->stream, pass->ends.items, pass->ends.count);
    glDrawArrays(GL_LINES, 0, pass->ends.count);
}
