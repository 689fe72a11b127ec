// Walls, floors and ceilings.

VARYING vec2 uv;
flat VARYING vec4 normal; // w: opacity

#if IS_VERTEX

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_normal;
layout(location = 3) in vec3 in_shading; // the sector's light; 1 under the sky; texels to a tile
layout(location = 4) in vec4 in_finish;
layout(location = 5) in uvec4 in_lights;
layout(location = 6) in vec4 in_mapping;

void main()
{
    vec3 from_eye = in_position - eye.xyz;
    gl_Position = world_to_clip * vec4(from_eye, 1.0);
    uv = in_uv;
    normal = in_normal;
#if IS_LOW
    float slant = length(cross(in_normal.xyz, view_forward.xyz)) / (abs(dot(in_normal.xyz, from_eye)) + 1e-4);
    span_at_one = vec2(1.0, slant) * (in_shading.z * view_forward.w);
#endif
    pass_material(from_eye, in_shading.x, in_shading.y, in_finish, in_lights);
    pass_vertex_light(from_eye, in_normal.xyz, 0.0, in_lights);
    pass_sheet_mapping(in_mapping);
}

#else

void main()
{
    vec4 texel = take_texel(uv);
#if !IS_DEPTH_ONLY
    float is_level = abs(normal.z);
    vec3 tangent = vec3(is_level - normal.y, normal.x, 0.0), bitangent = vec3(0.0, is_level, 1.0 - is_level);
    shade(Paint(texel, uv, normal.xyz, tangent, bitangent, vec3(1.0), vec3(0.0), 0.0, 0.0, HAS_HOLES == 1 ? normal.w : 1.0));
#endif
}

#endif
