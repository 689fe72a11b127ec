#include "render/shaders.h"

enum { VIEW_BINDING, AIR_BINDING };

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {"picture",    "detail",      "probe",    "lamp_shadows",
                                                      "sun_shadow", "light_sheet", "joints",   "emitters",
                                                      "g_albedo",   "g_normals",   "g_finish", "g_depth"};

/* The std140 blocks of shaders/common.glsl and shaders/lighting.glsl. */
typedef struct {
    mat4s world_to_clip;
    vec4s eye, right, up, forward;
} ViewUniforms;

typedef struct {
    vec4s ambient, sun_color, to_sun, fog;
    mat4s eye_to_sun;
    ShaderLight lights[FORWARD_LIGHT_LIMIT];
} AirUniforms;

Shaders shaders_create(const char *folder, Tier tier, Diagnostics *diag)
{
    Shaders shaders = {.files = shader_files_read(folder, diag), .diag = diag, .is_low = tier == TIER_LOW};
    glGenBuffers(1, &shaders.view_uniforms);
    glGenBuffers(1, &shaders.air_uniforms);
    shaders_set_air(&shaders, &(Lights){0}, v3(0, 0, 0));
    return shaders;
}

static void free_variants(Shaders *shaders)
{
    array_each (const Variant, variant, &shaders->variants) glDeleteProgram(variant->program);
    array_free(&shaders->variants);
}

void shaders_free(Shaders *shaders)
{
    free_variants(shaders);
    shader_files_free(&shaders->files);
    shader_files_free(&shaders->first_files);
    glDeleteBuffers(1, &shaders->view_uniforms);
    glDeleteBuffers(1, &shaders->air_uniforms);
}

void shaders_set_view(const Shaders *shaders, const View *view, float seconds)
{
    ViewUniforms uniforms = {view->world_to_clip, glms_vec4(view->eye, seconds),
                             glms_vec4(glms_vec3_scale(view->left, -view->slope.x), 0),
                             glms_vec4(glms_vec3_scale(view->up, view->slope.y), 0),
                             glms_vec4(view->forward, view->pixel)};
    glBindBufferBase(GL_UNIFORM_BUFFER, VIEW_BINDING, shaders->view_uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

void shaders_set_air(const Shaders *shaders, const Lights *lights, vec3s eye)
{
    AirUniforms uniforms = {glms_vec4(lights->ambient, lights->specular), glms_vec4(lights->sun_color, 0),
                            glms_vec4(lights->to_sun, lights->sun_texel),
                            glms_vec4(lights->fog_color, lights->fog_density),
                            glms_translate(lights->world_to_sun, eye)};
    for (int i = 0; i < int_min(lights->points.count, FORWARD_LIGHT_LIMIT); i++)
        uniforms.lights[i] = light_for_shader(&lights->points.items[i], eye);
    glBindBufferBase(GL_UNIFORM_BUFFER, AIR_BINDING, shaders->air_uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

static bool attach_stage(const Shaders *shaders, Variant variant, bool is_vertex)
{
    Bytes text = {0};
    GLint is_compiled =
        shader_source(&shaders->files, variant.shader, variant.features, is_vertex, &text, shaders->diag);
    GLuint stage = glCreateShader(is_vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    if (is_compiled) {
        glShaderSource(stage, 1, (const char *[]){(const char *)text.items}, NULL);
        glCompileShader(stage);
        glGetShaderiv(stage, GL_COMPILE_STATUS, &is_compiled);
        char log[1024] = "";
        glGetShaderInfoLog(stage, sizeof log, NULL, log);
        const char *fault = strstr(log, "error");
        while (fault && fault > log && fault[-1] != '\n') fault--;
        if (!fault) fault = log;
        if (!is_compiled)
            diag_error(shaders->diag, shader_fault_origin(&shaders->files, variant.shader, fault),
                       "a shader does not compile: %.*s", (int)strcspn(fault, "\n"), fault);
    }
    glAttachShader(variant.program, stage);
    glDeleteShader(stage);
    array_free(&text);
    return is_compiled;
}

static void bind_inputs(GLuint program)
{
    static const char *const blocks[] = {[VIEW_BINDING] = "View", [AIR_BINDING] = "Air"};
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
    for (GLuint binding = 0; binding < (GLuint)COUNT_OF(blocks); binding++) {
        GLuint block = glGetUniformBlockIndex(program, blocks[binding]);
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, binding);
    }
}

static bool link_variant(const Shaders *shaders, Variant variant)
{
    static const char *const fed_back[] = {"out_place", "out_velocity", "out_life"};
    if (!attach_stage(shaders, variant, true) || !attach_stage(shaders, variant, false)) return false;
    if (variant.shader == SHADER_PARTICLE_STEP)
        glTransformFeedbackVaryings(variant.program, COUNT_OF(fed_back), fed_back, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(variant.program);
    GLint is_linked;
    char log[1024] = "";
    glGetProgramiv(variant.program, GL_LINK_STATUS, &is_linked);
    glGetProgramInfoLog(variant.program, sizeof log, NULL, log);
    if (is_linked)
        bind_inputs(variant.program);
    else
        diag_error(shaders->diag, (Origin){shaders->files.folder, 0}, "a shader does not link: %s", log);
    return is_linked;
}

static GLuint find_program(Shaders *shaders, Shader shader, unsigned features)
{
    array_each (const Variant, variant, &shaders->variants)
        if (variant->shader == shader && variant->features == features) return variant->program;
    if (shaders->has_failed) return 0;

    Variant variant = {shader, features, glCreateProgram()};
    shaders->has_failed = !link_variant(shaders, variant);
    if (shaders->has_failed && shaders->first_files.folder) {
        glDeleteProgram(variant.program);
        variant.program = glCreateProgram();
        shaders->has_failed = !link_variant(&(Shaders){shaders->first_files, .diag = shaders->diag}, variant);
    }
    array_push(&shaders->variants, variant);
    return variant.program;
}

bool shaders_reload(Shaders *shaders, Diagnostics *diag)
{
    Shaders trial = {shader_files_read(shaders->files.folder, diag), .diag = diag};
    array_each (const Variant, variant, &shaders->variants)
        find_program(&trial, variant->shader, variant->features);
    /* A mistake in one that is not in use should be heard of now, too. */
    for (Shader shader = 0; shader < SHADER_COUNT; shader++) find_program(&trial, shader, 0);
    glUseProgram(shaders->current = 0);
    if (trial.has_failed) {
        free_variants(&trial);
        shader_files_free(&trial.files);
        return false;
    }
    free_variants(shaders);
    if (shaders->first_files.folder)
        shader_files_free(&shaders->files);
    else
        shaders->first_files = shaders->files;
    shaders->files = trial.files;
    shaders->variants = trial.variants;
    return true;
}

void shaders_swap(Shaders *a, Shaders *b)
{
    Shaders was = *a;
    a->files = b->files, a->first_files = b->first_files, a->variants = b->variants;
    b->files = was.files, b->first_files = was.first_files, b->variants = was.variants;
}

/* The low tier lights each pixel only of what reflects, and of little else. */
static unsigned as_rehearsed(const Shaders *shaders, unsigned features)
{
    const unsigned lamps = LIGHT_COUNT_BITS | HAS_LAMP_SHADOWS;
    bool lights_pixels = !shaders->is_low || features & REFLECTS;
    if (lights_pixels != ((shaders->rehearsed & LIGHT_COUNT_BITS) > 0)) return features;
    return (features & (lights_pixels ? ~lamps : HAS_HOLES)) | shaders->rehearsed;
}

GLuint shaders_use(Shaders *shaders, Shader shader, unsigned features)
{
    if (shaders->rehearsed && shader <= SHADER_MODEL) features = as_rehearsed(shaders, features);
    features |= shaders->features | (shaders->is_low ? IS_LOW : 0);
    GLuint program = find_program(shaders, shader, shader_features_used(shader, features));
    if (shaders->has_failed) program = 0;
    if (program != shaders->current) glUseProgram(program);
    shaders->current = program;
    shaders->draw_count++;
    return program;
}
