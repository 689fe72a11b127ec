// What every program knows of the frame. Each file holds both stages, and is compiled once with IS_VERTEX 1
// and once with 0, after this file and lighting.glsl.

#if IS_VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 pixel;
uniform sampler2D picture;
#endif

const int FRAME_LIGHT_LIMIT = 64;

// Positions are measured from the eye.
layout(std140) uniform Frame {
    mat4 world_to_clip;
    vec4 eye;                               // w: 1 where sector light falls off with distance
    vec4 ambient;                           // w: the strength of highlights
    vec4 light_places[FRAME_LIGHT_LIMIT];   // w: 1 / radius squared
    vec4 light_colors[FRAME_LIGHT_LIMIT];   // w: 1 where the sector's light scales it, as it does the sun
};
