// Walls, floors and ceilings.

VARYING vec2 uv;
flat VARYING vec3 normal;
flat VARYING float opacity;

#if IS_VERTEX

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec3 in_normal;
layout(location = 3) in vec2 in_shading; // the sector's light; opacity
layout(location = 4) in uvec4 in_lights;

void main()
{
    vec3 from_eye = in_position - eye.xyz;
    gl_Position = world_to_clip * vec4(from_eye, 1.0);
    uv = in_uv;
    normal = in_normal;
    opacity = in_shading.y;
    pass_lights(from_eye, in_shading.x, in_lights);
}

#else

void main()
{
    vec4 texel = texture(picture, uv);
#if HAS_HOLES
    if (texel.a < 0.5) discard;
    pixel = vec4(lit(texel.rgb, normal, 0.0), opacity);
#else
    pixel = vec4(lit(texel.rgb, normal, 0.0), 1.0);
#endif
}

#endif
