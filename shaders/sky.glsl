// A panorama on a cylinder round the eye, or a box, whatever surface it is drawn on.

VARYING vec3 direction;
flat VARYING vec3 zenith, squared_fog;
flat VARYING vec2 mapping; // repeats round the horizon; heights of the panorama per unit of slope

#if IS_VERTEX

layout(location = 0) in vec3 in_position;
uniform vec3 in_zenith;
uniform vec2 in_mapping;

void main()
{
    direction = in_position - eye.xyz;
    gl_Position = world_to_clip * vec4(direction, 1.0);
    zenith = in_zenith, mapping = in_mapping;
    pass_air();
    squared_fog = to_srgb(fog.rgb) * to_srgb(fog.rgb);
}

#else

uniform sampler2D picture;
layout(location = 0) out vec4 pixel;
#if IS_DEFERRED
layout(location = 1) out vec4 out_albedo;
#endif

const float HORIZON = 0.78125;

// Where a picture of a cube lies in the cross.
vec2 cell_in_cross(vec2 cell)
{
    vec3 is_axis = vec3(equal(cell.xxx, vec3(0.0, 1.0, 2.0)));
    return vec2(dot(is_axis, vec3(1.0, 0.0, 1.0)) + 2.0 * cell.y * (1.0 - is_axis.z), 1.0 + is_axis.z * (2.0 * cell.y - 1.0));
}

// The angle from +X, within a 50,000th of a turn. It is several times quicker than atan without a GPU.
float turns_to(vec2 way)
{
    vec2 size = abs(way);
    float t = (size.y - size.x) / (size.y + size.x + 1e-9), squared = t * t;
    float turns = 0.125 + t * (0.15902971 + squared * (-0.05111622 + squared * (0.02327902 - 0.00620490 * squared)));
    turns = way.x < 0.0 ? 0.5 - turns : turns;
    return way.y < 0.0 ? -turns : turns;
}

void main()
{
    float slope = direction.z * inversesqrt(dot(direction.xy, direction.xy) + 1e-9);
#if HAS_DETAIL
    vec2 place = cube_place(direction).xy, within = clamp((fract(place) - 0.5) / CUBE_SHRINK, -0.4995, 0.4995);
    vec2 uv = (cell_in_cross(floor(place)) + 0.5 + within * vec2(1.0, -1.0)) / vec2(4.0, 3.0);
    vec3 shown = textureLod(picture, uv, 0.0).rgb;
#else
    vec2 uv = vec2(-turns_to(direction.xy) * mapping.x, HORIZON - slope * mapping.y);
    vec3 shown = mix(zenith, textureLod(picture, uv, 0.0).rgb, clamp(uv.y * 12.0, 0.0, 1.0));
#endif

    // Fog lies in a layer, so it is thickest towards the horizon.
    const float LAYER_HEIGHT = 2.0;
    float clarity = clarity_at(LAYER_HEIGHT / max(slope, 0.02));
#if IS_HIGH
    shown = mix(fog.rgb, to_linear(shown), clarity);
#elif HAS_FOG
    shown = sqrt(mix(squared_fog, shown * shown, clarity)); // squares are near enough to linear, and quicker
#endif
    pixel = vec4(shown, 1.0);
#if IS_DEFERRED
    out_albedo = vec4(0.0);
#endif
}

#endif
