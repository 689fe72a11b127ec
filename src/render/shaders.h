/* shaders.h: the programs in shaders/. Each variant is compiled when it is first used. */
#pragma once
#include "render/gl.h"
#include "render/lights.h"

typedef enum {
    SHADER_SURFACE,
    SHADER_SPRITE,
    SHADER_MODEL,
    SHADER_LIGHT_SHEET,
    SHADER_SKY,
    SHADER_BLOB,
    SHADER_PARTICLE,
    SHADER_PARTICLE_STEP,
    SHADER_DEFERRED_LIGHT,
    SHADER_BLOOM,
    SHADER_DEVELOP,
    SHADER_LINES,
    SHADER_CANVAS,
    SHADER_COUNT,
} Shader;

/* A variant is a set of these, plus a number of lights in its lowest bits. Without a GPU every feature costs
 * on every pixel, used or not, so each is left out wherever it can be. */
typedef enum {
    LIGHT_COUNT_BITS = 7,

    /* Of what is drawn. */
    HAS_HOLES = 1 << 3,
    HAS_DETAIL = 1 << 4,
    HAS_SUN = 1 << 5,
    HAS_SPOTS = 1 << 6,
    HAS_LAMP_SHADOWS = 1 << 7,
    REFLECTS = 1 << 8,
    READS_SHEET = 1 << 9, /* the light sheet has all its light */
    LIGHTS_VERTICES =
        1 << 10, /* and not pixels, by any number of lights; for what is small, on the low tier */

    /* Of the pass. */
    IS_DEPTH_ONLY = 1 << 11,
    IS_DEFERRED = 1 << 12,
    IS_HIGH = 1 << 13, /* Cook-Torrance, into a target of linear light */

    /* Of the map and the tier. */
    IS_LOW = 1 << 14,
    HAS_FALLOFF = 1 << 15,
    IS_PLAIN = 1 << 16, /* with no light on it, a pixel is its texel, dimmed */
    HAS_FOG = 1 << 17,
    HAS_SUN_SHADOW = 1 << 18,
    EVERY_FEATURE = (1 << 19) - 1,
} Feature;

/* Where each sampler of the shaders finds its texture. */
typedef enum {
    UNIT_PICTURE,
    UNIT_DETAIL,
    UNIT_PROBE,
    UNIT_LAMP_SHADOWS,
    UNIT_SUN_SHADOW,
    UNIT_LIGHT_SHEET,
    UNIT_JOINTS,
    UNIT_EMITTERS,
    UNIT_G_ALBEDO,
    UNIT_G_NORMALS,
    UNIT_G_FINISH,
    UNIT_G_DEPTH,
    UNIT_COUNT,
} TextureUnit;

typedef struct {
    Shader shader;
    unsigned features;
    GLuint program;
} Variant;

typedef struct {
    const char *path;
    Bytes text;
} ShaderFile;

/* The files of shaders/ as they were at one moment, so that a half-made edit reaches no later variant. */
typedef struct {
    const char *folder;
    ARRAY(ShaderFile) list;
    Arena arena;
} ShaderFiles;

typedef struct {
    ShaderFiles files;
    ShaderFiles first_files; /* once `files` have been reloaded; for a variant that those fail to make */
    Diagnostics *diag;
    ARRAY(Variant) variants;
    GLuint view_uniforms, air_uniforms, current;
    unsigned features;  /* of the pass, the map and the tier; added to each that is asked for */
    unsigned rehearsed; /* for warming up: unless 0, how surfaces, sprites and models are lit */
    bool is_low;
    int draw_count; /* each use is one draw call */
    bool has_failed;
} Shaders;

Shaders shaders_create(const char *folder, Tier tier, Diagnostics *diag);
void shaders_free(Shaders *shaders);
/* Reads the files again, and remakes every variant. False, after an error, when nothing has been changed. */
bool shaders_reload(Shaders *shaders, Diagnostics *diag);
/* Exchanges their files, and the variants that have been made from them. */
void shaders_swap(Shaders *a, Shaders *b);

void shaders_set_view(const Shaders *shaders, const View *view, float seconds);
void shaders_set_air(const Shaders *shaders, const Lights *lights, vec3s eye);

/* Makes the variant current, for one draw. One that does not compile is reported, and gives 0. */
GLuint shaders_use(Shaders *shaders, Shader shader, unsigned features);

/* The features that make any difference to the shader. */
unsigned shader_features_used(Shader shader, unsigned features);

/* These need no OpenGL. The folder's name must outlive the files. */
ShaderFiles shader_files_read(const char *folder, Diagnostics *diag);
void shader_files_free(ShaderFiles *files);
/* The file and line that a compiler's log begins with. */
Origin shader_fault_origin(const ShaderFiles *files, Shader shader, const char *log);
/* Appends one stage's whole text. */
bool shader_source(const ShaderFiles *files, Shader shader, unsigned features, bool is_vertex, Bytes *text,
                   Diagnostics *diag);
