#include "render/deferred.h"

typedef struct LightQuad {
    ShaderLight light;
    vec4s bounds; /* in clip space: the low corner, then the high */
} LightQuad;

static const GlAttribute ATTRIBUTES[] = {
    {4, GL_FLOAT, offsetof(LightQuad, light.place), false},
    {4, GL_FLOAT, offsetof(LightQuad, light.color), false},
    {4, GL_FLOAT, offsetof(LightQuad, light.spot), false},
    {4, GL_FLOAT, offsetof(LightQuad, light.shadow), false},
    {4, GL_FLOAT, offsetof(LightQuad, bounds), false},
};

static Int2 bloom_size(const Deferred *deferred, int level)
{
    return (Int2){int_max(deferred->size.x >> (level + 1), 1), int_max(deferred->size.y >> (level + 1), 1)};
}

Deferred deferred_create(Int2 size)
{
    Deferred deferred = {
        .size = size, .stream = gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(LightQuad), true)};
    deferred.light = gl_target_create(size, GL_RGBA16F, GL_LINEAR);
    deferred.albedo = gl_target_create(size, GL_RGBA8, GL_NEAREST);
    deferred.normals = gl_target_create(size, GL_RGBA16, GL_NEAREST);
    deferred.finish = gl_target_create(size, GL_RGBA8, GL_NEAREST);
    deferred.depth = gl_target_create(size, GL_DEPTH_COMPONENT24, GL_NEAREST);
    deferred.surfaces_framebuffer = gl_framebuffer_create(
        (GLuint[]){deferred.light, deferred.albedo, deferred.normals, deferred.finish}, 4, deferred.depth);
    deferred.lighting_framebuffer = gl_framebuffer_create(&deferred.light, 1, 0);
    deferred.forward_framebuffer = gl_framebuffer_create(&deferred.light, 1, deferred.depth);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        deferred.blooms[level] = gl_target_create(bloom_size(&deferred, level), GL_R11F_G11F_B10F, GL_LINEAR);
        deferred.bloom_framebuffers[level] = gl_framebuffer_create(&deferred.blooms[level], 1, 0);
    }
    glGenVertexArrays(1, &deferred.no_vertices);
    return deferred;
}

void deferred_free(Deferred *deferred)
{
    glDeleteTextures(5, (GLuint[]){deferred->light, deferred->albedo, deferred->normals, deferred->finish,
                                   deferred->depth});
    glDeleteFramebuffers(3, (GLuint[]){deferred->surfaces_framebuffer, deferred->lighting_framebuffer,
                                       deferred->forward_framebuffer});
    glDeleteTextures(BLOOM_LEVELS, deferred->blooms);
    glDeleteFramebuffers(BLOOM_LEVELS, deferred->bloom_framebuffers);
    glDeleteVertexArrays(1, &deferred->no_vertices);
    gl_stream_free(&deferred->stream);
    array_free(&deferred->quads);
    *deferred = (Deferred){0};
}

/* Where a circle's tangents from the eye cross the picture, along one of its axes, from -1 to 1. */
static vec2s tangent_bounds(float aside, float ahead, float radius, float slope)
{
    const float widest = GLM_PI_2f - 1e-3f;
    float distance = hypotf(aside, ahead);
    if (distance <= radius) return v2(-1, 1);
    float middle = atan2f(aside, ahead), half = asinf(radius / distance);
    vec2s ends =
        v2(tanf(glm_clamp(middle - half, -widest, widest)), tanf(glm_clamp(middle + half, -widest, widest)));
    return glms_vec2_clamp(glms_vec2_divs(ends, slope), -1.0f, 1.0f);
}

static LightQuad quad_of(const Light *light, const View *view)
{
    vec3s offset = glms_vec3_sub(light->position, view->eye);
    float ahead = glms_vec3_dot(offset, view->forward);
    vec2s x = tangent_bounds(-glms_vec3_dot(offset, view->left), ahead, light->radius, view->slope.x);
    vec2s y = tangent_bounds(glms_vec3_dot(offset, view->up), ahead, light->radius, view->slope.y);
    return (LightQuad){light_for_shader(light, view->eye), {{x.x, y.x, x.y, y.y}}};
}

void deferred_light(Deferred *deferred, const Lights *lights, const View *view, Shaders *shaders)
{
    deferred->quads.count = 0;
    unsigned features = 0;
    array_each (const Light, light, &lights->points) {
        array_push(&deferred->quads, quad_of(light, view));
        features |= (light_is_spot(light) ? HAS_SPOTS : 0) | (light->seen ? HAS_LAMP_SHADOWS : 0);
    }
    if (deferred->quads.count > 0) {
        const GLuint inputs[] = {deferred->albedo, deferred->normals, deferred->finish, deferred->depth};
        glBindFramebuffer(GL_FRAMEBUFFER, deferred->lighting_framebuffer);
        for (int i = 0; i < COUNT_OF(inputs); i++) gl_bind_texture(UNIT_G_ALBEDO + i, inputs[i]);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        shaders_use(shaders, SHADER_DEFERRED_LIGHT, features);
        gl_stream_fill(&deferred->stream, deferred->quads.items, deferred->quads.count);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, deferred->quads.count);
        glDisable(GL_BLEND);
        for (int i = 0; i < COUNT_OF(inputs); i++) gl_bind_texture(UNIT_G_ALBEDO + i, 0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, deferred->forward_framebuffer);
}

static void cover(GLuint framebuffer, Int2 size, GLuint picture)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
    glBindTexture(GL_TEXTURE_2D, picture);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void deferred_develop(const Deferred *deferred, Shaders *shaders, GLuint framebuffer, Int2 size)
{
    glBindVertexArray(deferred->no_vertices);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        shaders_use(shaders, SHADER_BLOOM, level == 0 ? HAS_DETAIL : 0);
        cover(deferred->bloom_framebuffers[level], bloom_size(deferred, level),
              level == 0 ? deferred->light : deferred->blooms[level - 1]);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int level = BLOOM_LEVELS - 2; level >= 0; level--) {
        shaders_use(shaders, SHADER_BLOOM, 0);
        cover(deferred->bloom_framebuffers[level], bloom_size(deferred, level), deferred->blooms[level + 1]);
    }
    glDisable(GL_BLEND);

    shaders_use(shaders, SHADER_DEVELOP, 0);
    gl_bind_texture(UNIT_DETAIL, deferred->blooms[0]);
    gl_bind_texture(UNIT_G_DEPTH, deferred->depth);
    cover(framebuffer, size, deferred->light);
    gl_bind_texture(UNIT_DETAIL, 0);
    gl_bind_texture(UNIT_G_DEPTH, 0);
}
