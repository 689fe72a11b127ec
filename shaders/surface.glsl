// Walls, floors and ceilings.

VARYING vec2 uv;
flat VARYING vec3 normal;

#if IS_VERTEX

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec3 in_normal;
layout(location = 3) in float in_sector_light;
layout(location = 4) in uvec4 in_lights;

void main()
{
    vec3 from_eye = in_position - eye.xyz;
    gl_Position = world_to_clip * vec4(from_eye, 1.0);
    uv = in_uv;
    normal = in_normal;
    pass_lights(from_eye, in_sector_light, in_lights);
}

#else

void main()
{
    pixel = vec4(lit(texture(picture, uv).rgb, normal, 0.0), 1.0);
}

#endif
