/* shaders.h: the programs in shaders/, each compiled when it is first used. */
#pragma once
#include "render/gl.h"
#include "render/lights.h"

typedef enum {
    SHADER_SURFACE,
    SHADER_SURFACE_WITH_HOLES,
    SHADER_SPRITE,
    SHADER_SKY,
    SHADER_CANVAS,
    SHADER_COUNT
} Shader;

typedef struct {
    const char *folder;
    Diagnostics *diag;
    GLuint programs[SHADER_COUNT][LIGHTS_PER_SURFACE + 1];
    GLuint frame_uniforms, current;
    bool has_failed;
} Shaders;

Shaders shaders_create(const char *folder, Diagnostics *diag);
void shaders_free(Shaders *shaders);

/* Sets what all programs know of the frame. */
void shaders_begin_frame(const Shaders *shaders, const View *view, const Lights *lights);
/* Makes current the variant for that many lights. One that does not compile is reported, and gives 0. */
GLuint shaders_use(Shaders *shaders, Shader shader, int light_count);
