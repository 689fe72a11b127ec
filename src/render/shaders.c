#include "render/shaders.h"

#include "base/file.h"

enum { SHADER_SIZE_LIMIT = 1 << 20 };

static const char *const SHADER_NAMES[SHADER_COUNT] = {"surface", "surface", "sprite", "sky", "canvas"};

/* The std140 block of shaders/frame.glsl. */
typedef struct {
    mat4s world_to_clip;
    vec4s eye, ambient;
    vec4s places[FRAME_LIGHT_LIMIT], colors[FRAME_LIGHT_LIMIT];
} FrameUniforms;

Shaders shaders_create(const char *folder, Diagnostics *diag)
{
    Shaders shaders = {.folder = folder, .diag = diag};
    glGenBuffers(1, &shaders.frame_uniforms);
    return shaders;
}

void shaders_free(Shaders *shaders)
{
    for (int shader = 0; shader < SHADER_COUNT; shader++)
        for (int lights = 0; lights <= LIGHTS_PER_SURFACE; lights++)
            glDeleteProgram(shaders->programs[shader][lights]);
    glDeleteBuffers(1, &shaders->frame_uniforms);
}

void shaders_begin_frame(const Shaders *shaders, const View *view, const Lights *lights)
{
    /* The sun is a light so far away that its rays are parallel, and that never fades. */
    FrameUniforms frame = {.world_to_clip = view->world_to_clip,
                           .eye = glms_vec4(view->eye, lights->has_falloff),
                           .ambient = glms_vec4(lights->ambient, lights->specular),
                           .places[0] = glms_vec4(glms_vec3_scale(lights->to_sun, 1e6f), 0.0f),
                           .colors[0] = glms_vec4(lights->sun_color, 1.0f)};
    for (int i = 0; i < lights->points.count; i++) {
        const Light *light = &lights->points.items[i];
        frame.places[i + 1] =
            glms_vec4(glms_vec3_sub(light->position, view->eye), 1.0f / (light->radius * light->radius));
        frame.colors[i + 1] = glms_vec4(light->color, 0.0f);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, shaders->frame_uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
}

/* One file holds both stages of a program, and the shared files come before it. */
static bool read_source(const Shaders *shaders, const char *path, Bytes *source, Arena *arena)
{
    const char *files[] = {arena_format(arena, "%s/frame.glsl", shaders->folder),
                           arena_format(arena, "%s/lighting.glsl", shaders->folder), path};
    for (int i = 0; i < COUNT_OF(files); i++) {
        bytes_printf(source, "#line 1 %d\n", i);
        if (!file_read(files[i], SHADER_SIZE_LIMIT, source, shaders->diag)) return false;
    }
    return true;
}

static void attach_stage(GLuint program, GLenum type, const char *prologue, const Bytes *source,
                         Origin origin, Diagnostics *diag)
{
    GLuint stage = glCreateShader(type);
    glShaderSource(stage, 2, (const char *[]){prologue, (const char *)source->items}, NULL);
    glCompileShader(stage);
    GLint is_compiled;
    glGetShaderiv(stage, GL_COMPILE_STATUS, &is_compiled);
    if (!is_compiled) {
        char log[1024];
        glGetShaderInfoLog(stage, sizeof log, NULL, log);
        diag_error(diag, origin, "the shader does not compile: %s", log);
    }
    glAttachShader(program, stage);
    glDeleteShader(stage);
}

static GLuint link_program(const Bytes *source, const char *settings, Origin origin, Arena *arena,
                           Diagnostics *diag)
{
    GLuint program = glCreateProgram();
    for (int is_vertex = 0; is_vertex <= 1; is_vertex++) {
        const char *prologue =
            arena_format(arena, "#version 330 core\n#define IS_VERTEX %d\n%s", is_vertex, settings);
        attach_stage(program, is_vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER, prologue, source, origin,
                     diag);
    }
    glLinkProgram(program);
    GLint is_linked;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked) return program;

    char log[1024];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    diag_error(diag, origin, "the shader does not link: %s", log);
    glDeleteProgram(program);
    return 0;
}

GLuint shaders_use(Shaders *shaders, Shader shader, int light_count)
{
    GLuint *program = &shaders->programs[shader][light_count];
    if (!*program && !shaders->has_failed) {
        Arena arena = {0};
        Bytes source = {0};
        const char *path = arena_format(&arena, "%s/%s.glsl", shaders->folder, SHADER_NAMES[shader]);
        const char *settings = arena_format(&arena, "#define LIGHT_COUNT %d\n#define HAS_HOLES %d\n",
                                            light_count, shader == SHADER_SURFACE_WITH_HOLES);
        if (read_source(shaders, path, &source, &arena))
            *program = link_program(&source, settings, (Origin){path, 0}, &arena, shaders->diag);
        shaders->has_failed = !*program;
        array_free(&source);
        arena_free(&arena);
    }
    if (*program != shaders->current) glUseProgram(*program);
    shaders->current = *program;
    return *program;
}
