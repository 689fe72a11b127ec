// What advancing particles and drawing them share. src/render/particle_pass.c fills the table.

#if IS_VERTEX

layout(location = 0) in vec4 in_place;    // w: the time at which it was there
layout(location = 1) in vec4 in_velocity; // w: the height of the floor
layout(location = 2) in vec4 in_life;     // when it was born; for how long; its emitter; the light on it

uniform samplerBuffer emitters;

const int MOTION = 0;      // gravity, drag, bounce, stretch
const int SHAPE = 1;       // first and last size; first frame, and how many
const int FIRST_COLOR = 2; // linear
const int LAST_COLOR = 3;
const int MANNER = 4;      // 1 when it adds light

vec4 emitter(int row)
{
    return texelFetch(emitters, int(in_life.z) * 5 + row);
}

#endif
