// Billboards, one instance each.

VARYING vec2 uv;
VARYING vec3 normal;
flat VARYING vec3 tangent, bitangent;
flat VARYING vec4 tint;
flat VARYING vec2 glare; // 1 when it is unlit; the flash of a hit

const float WRAP = HAS_DETAIL == 1 ? 0.25 : 0.4;

#if IS_VERTEX

layout(location = 0) in vec4 in_corner;      // the bottom left; w: the height of the floor under it
layout(location = 1) in vec4 in_across;      // w: how round it is
layout(location = 2) in vec3 in_up;
layout(location = 3) in vec4 in_coordinates; // left, top, right, bottom
layout(location = 4) in vec4 in_shading;     // the sector's light; 1 under the sky; 1 when unlit; flash
layout(location = 5) in vec4 in_tint;
layout(location = 6) in vec4 in_finish;
layout(location = 7) in uvec4 in_lights;
layout(location = 8) in vec4 in_mapping;

// What hangs below the floor keeps its place in the picture, and takes the depth at which the eye meets the floor.
float depth_above_floor(vec3 from_eye)
{
    const float FURTHEST_PULL = 1.5, CLEARANCE = 0.01;
    float floor_z = in_corner.w + CLEARANCE - eye.z, nearness = floor_z < 0.0 && from_eye.z < floor_z ? floor_z / from_eye.z : 1.0;
    vec4 pulled = world_to_clip * vec4(from_eye * max(nearness, 1.0 - FURTHEST_PULL / length(from_eye)), 1.0);
    return pulled.w > 0.05 ? pulled.z / pulled.w * gl_Position.w : gl_Position.z;
}

void main()
{
    vec2 corner = quad_corner();
    vec3 from_eye = in_corner.xyz - eye.xyz + in_across.xyz * corner.x + in_up * corner.y;
    gl_Position = world_to_clip * vec4(from_eye, 1.0);
#if !IS_DEPTH_ONLY
    gl_Position.z = depth_above_floor(from_eye);
#endif
    uv = mix(in_coordinates.xw, in_coordinates.zy, corner);
    tint = vec4(tint_of(to_linear(in_tint.rgb)), in_tint.a);
    glare = in_shading.zw;

    vec3 facing = normalize(cross(in_across.xyz, in_up)), right = normalize(in_across.xyz);
    normal = faceforward(facing, from_eye, facing) + right * (corner.x * 2.0 - 1.0) * 1.5 * (HAS_DETAIL == 1 ? 0.0 : in_across.w);
    tangent = in_coordinates.x < in_coordinates.z ? right : -right;
    bitangent = normalize(in_up);
    pass_material(from_eye, in_shading.x, in_shading.y, in_finish, in_lights);
    pass_sheet_mapping(in_mapping);

    // The light halfway to its middle stands better for the picture than that at a corner, which may be in a wall.
    vec3 inwards = (in_across.xyz * (0.5 - corner.x) + in_up * (0.5 - corner.y)) / 2.0;
    pass_vertex_light(from_eye + inwards, normalize(normal + faceforward(facing, from_eye, facing)), WRAP, in_lights);
}

#else

void main()
{
    vec4 texel = take_texel(uv);
#if !IS_DEPTH_ONLY
    shade(Paint(texel, uv, normalize(normal), tangent, bitangent, tint.rgb, hit_flash(texel.rgb, glare.y), WRAP, glare.x, tint.a));
#endif
}

#endif
