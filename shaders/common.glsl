// What every program starts with. A file holds both stages, and is compiled once with IS_VERTEX 1 and once with 0.
// The other switches are the Features of src/render/shaders.h, each defined as 0 or 1.

#if IS_VERTEX
#define VARYING out
#else
#define VARYING in
#endif

const float PI = 3.14159265;

// Positions in shaders are measured from the eye, which keeps precision far from the origin.
layout(std140) uniform View {
    mat4 world_to_clip;
    vec4 eye; // w: the time
    vec4 view_right, view_up, view_forward; // at a depth of 1, the first two reach the picture's edges, and the last's w is a pixel
};

// Polynomials, since pow is slow without a GPU. Each is within 0.7 of a step of eight-bit sRGB, and one undoes the other.
vec3 to_linear(vec3 shown)
{
    vec3 squared = shown * shown;
    return shown * (0.05956026 + 0.36105131 * shown) + squared * shown * (0.90141193 - 0.32208451 * shown);
}

vec3 to_srgb(vec3 light)
{
    vec3 t = light + 0.00270341;
    return sqrt(t) * (2.04413172 + t * (5.41742419 + t * 1.48737054)) - (0.09803506 + t * (3.32069772 + t * 4.53012404));
}

// All directions, as six pictures in three columns and two rows; see camera.h. Returns where a direction lies,
// counted in pictures, and 1 / how far it reaches along that picture's axis.
const float CUBE_SHRINK = 0.96;

vec3 cube_place(vec3 d)
{
    vec3 size = abs(d), side = vec3(lessThan(d, vec3(0.0))), flip = 1.0 - 2.0 * side;
    vec4 place = vec4(-d.y, -d.x * flip.z, 2.0, side.z);
    place = size.y > size.z ? vec4(d.x * flip.y, d.z, 1.0, side.y) : place;
    place = size.x > max(size.y, size.z) ? vec4(-d.y * flip.x, d.z, 0.0, side.x) : place;
    float nearness = 1.0 / (max(max(size.x, size.y), size.z) + 1e-6);
    return vec3(place.zw + 0.5 + place.xy * (0.5 * CUBE_SHRINK * nearness), nearness);
}

#if IS_VERTEX
// For four vertices drawn as a strip.
vec2 quad_corner()
{
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}
#endif
