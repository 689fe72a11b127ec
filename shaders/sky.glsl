// A panorama on a cylinder round the eye, whatever surface it is drawn on.

VARYING vec3 direction;

#if IS_VERTEX

layout(location = 0) in vec3 in_position;

void main()
{
    direction = in_position - eye.xyz;
    gl_Position = world_to_clip * vec4(direction, 1.0);
}

#else

uniform vec3 zenith;
uniform vec2 mapping; // repeats round the horizon; heights of the panorama per unit of slope

const float HORIZON = 0.78125, TURN = 6.2831853;

void main()
{
    float slope = direction.z * inversesqrt(dot(direction.xy, direction.xy) + 1e-9);
    vec2 uv = vec2(-atan(direction.y, direction.x) / TURN * mapping.x, HORIZON - slope * mapping.y);
    pixel = vec4(mix(zenith, textureLod(picture, uv, 0.0).rgb, clamp(uv.y * 12.0, 0.0, 1.0)), 1.0);
}

#endif
