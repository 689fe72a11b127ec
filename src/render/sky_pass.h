/* sky_pass.h: draws the sky: on the faces that hide things behind it, and wherever nothing else is. */
#pragma once
#include "render/faces.h"
#include "render/shaders.h"

typedef struct {
    GlStream stream;
    GLuint texture;
    bool is_box;
    vec3s zenith;  /* the colour that a panorama's top fades into */
    vec2s mapping; /* its repeats round the horizon, and its heights per unit of slope */
    ARRAY(vec3s) vertices;
} SkyPass;

/* Either path may be NULL; a box comes first. With neither, the sky is plain and dark. */
SkyPass sky_pass_create(Content *content, const char *panorama, const char *box);
void sky_pass_free(SkyPass *pass);
void sky_pass_draw(SkyPass *pass, const Faces *faces, const View *view, Shaders *shaders);
