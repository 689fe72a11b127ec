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
    vec4 view_right, view_up, view_forward; // the first two reach the picture's edges at a depth of 1
};

// Both are within half a step of eight-bit sRGB, and far cheaper than pow without a GPU.
vec3 to_linear(vec3 shown)
{
    vec3 t = (shown + 0.055) / 1.055;
    return mix(shown / 12.92, t * t * (0.0606 + 1.1254 * sqrt(t) - 0.186 * t), greaterThan(shown, vec3(0.04045)));
}

vec3 to_srgb(vec3 light)
{
    vec3 root = sqrt(light);
    vec3 curve = 0.81651 * root + 0.31285 * sqrt(root) - 0.04964 * light - 0.07972;
    return mix(light * 12.92, curve, greaterThan(light, vec3(0.0031308)));
}

// All directions, as six pictures in three columns and two rows; see camera.h. Returns where a direction lies,
// counted in pictures, and how far it reaches along that picture's axis.
const float CUBE_SHRINK = 0.96;

vec3 cube_place(vec3 d)
{
    vec3 size = abs(d), side = vec3(lessThan(d, vec3(0.0))), flip = 1.0 - 2.0 * side;
    vec4 place = vec4(-d.y, -d.x * flip.z, 2.0, side.z);
    place = size.y > size.z ? vec4(d.x * flip.y, d.z, 1.0, side.y) : place;
    place = size.x > max(size.y, size.z) ? vec4(-d.y * flip.x, d.z, 0.0, side.x) : place;
    float reach = max(max(size.x, size.y), max(size.z, 1e-6));
    return vec3(place.zw + 0.5 + place.xy * (0.5 * CUBE_SHRINK / reach), reach);
}

#if IS_VERTEX
// For four vertices drawn as a strip.
vec2 quad_corner()
{
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}
#endif
