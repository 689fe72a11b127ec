// Billboards, one instance each.

VARYING vec2 uv;
VARYING vec3 normal;
flat VARYING vec4 tint;

#if IS_VERTEX

layout(location = 0) in vec3 in_corner;
layout(location = 1) in vec3 in_across;
layout(location = 2) in vec3 in_up;
layout(location = 3) in vec4 in_coordinates; // left, top, right, bottom
layout(location = 4) in vec2 in_shading;     // the sector's light, below zero for unlit; roundness
layout(location = 5) in vec4 in_tint;
layout(location = 6) in uvec4 in_lights;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec3 from_eye = in_corner - eye.xyz + in_across * corner.x + in_up * corner.y;
    gl_Position = world_to_clip * vec4(from_eye, 1.0);
    uv = mix(in_coordinates.xw, in_coordinates.zy, corner);
    tint = in_tint;

    vec3 facing = normalize(cross(in_across, in_up));
    normal = faceforward(facing, from_eye, facing) + normalize(in_across) * (corner.x * 2.0 - 1.0) * 1.5 * in_shading.y;
    pass_lights(from_eye, max(in_shading.x, 0.0), in_lights);
    if (in_shading.x < 0.0) {
        base_light = vec3(1.0);
        falloff = vec2(1.0, 0.0);
    }
}

#else

void main()
{
    vec4 texel = texture(picture, uv);
    if (texel.a < 0.5) discard;
    pixel = vec4(lit(texel.rgb * tint.rgb, normalize(normal), 0.4), tint.a);
}

#endif
