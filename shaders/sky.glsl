// A panorama on a cylinder round the eye, or a box, whatever surface it is drawn on.

VARYING vec3 direction;

#if IS_VERTEX

layout(location = 0) in vec3 in_position;

void main()
{
    direction = in_position - eye.xyz;
    gl_Position = world_to_clip * vec4(direction, 1.0);
}

#else

uniform sampler2D picture;
uniform vec3 zenith;
uniform vec2 mapping; // repeats round the horizon; heights of the panorama per unit of slope
layout(location = 0) out vec4 pixel;
#if IS_DEFERRED
layout(location = 1) out vec4 out_albedo;
#endif

const float HORIZON = 0.78125;

void main()
{
    float slope = direction.z * inversesqrt(dot(direction.xy, direction.xy) + 1e-9);
#if HAS_DETAIL
    const vec2 IN_CROSS[6] = vec2[](vec2(1, 1), vec2(0, 1), vec2(1, 0), vec2(3, 1), vec2(2, 1), vec2(1, 2));
    vec2 place = cube_place(direction).xy, within = clamp((fract(place) - 0.5) / CUBE_SHRINK, -0.4995, 0.4995);
    vec2 uv = (IN_CROSS[int(place.x) + 3 * int(place.y)] + 0.5 + within * vec2(1.0, -1.0)) / vec2(4.0, 3.0);
    vec3 shown = textureLod(picture, uv, 0.0).rgb;
#else
    vec2 uv = vec2(-atan(direction.y, direction.x) / (2.0 * PI) * mapping.x, HORIZON - slope * mapping.y);
    vec3 shown = mix(zenith, textureLod(picture, uv, 0.0).rgb, clamp(uv.y * 12.0, 0.0, 1.0));
#endif

#if HAS_FOG || IS_HIGH
    // Fog lies in a layer, so it is thickest towards the horizon.
    const float LAYER_HEIGHT = 2.0;
    vec3 light = mix(fog.rgb, to_linear(shown), clarity_at(LAYER_HEIGHT / max(slope, 0.02)));
    shown = IS_HIGH == 1 ? light : to_srgb(light);
#endif
    pixel = vec4(shown, 1.0);
#if IS_DEFERRED
    out_albedo = vec4(0.0);
#endif
}

#endif
