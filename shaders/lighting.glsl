// How one light falls on one point. The forward and the deferred paths both use this. Light is linear.

const int FORWARD_LIGHT_LIMIT = 64;

struct Light {
    vec4 place;  // w: 1 / radius squared
    vec4 color;  // w: the size of a texel of its shadow, a tile away
    vec4 spot;   // its axis, and the cosine of its edge, both scaled by how sharply that falls
    vec4 shadow; // its cube in the atlas: a corner, and the size of one picture, which is 0 when it has none
};

layout(std140) uniform Air {
    vec4 ambient; // w: the strength of Blinn-Phong highlights
    vec4 air_sun_color, air_to_sun, air_fog;
    mat4 eye_to_sun;
    Light lights[FORWARD_LIGHT_LIMIT];
};

// Without a GPU, a pixel reads a varying many times faster than a uniform.
flat VARYING vec3 sun_color;
flat VARYING vec4 to_sun; // w: the size of a texel of its shadow
flat VARYING vec4 fog;    // w: its density

float clarity_through(float optical_depth)
{
    return HAS_FOG == 1 ? exp(-optical_depth) : 1.0;
}

#if IS_VERTEX

void pass_air()
{
    sun_color = air_sun_color.rgb, to_sun = air_to_sun, fog = air_fog;
}

#endif

uniform sampler2DShadow lamp_shadows, sun_shadow;

struct Surface {
    vec3 place, to_eye, albedo;
    vec3 normal, face_normal; // with and without its normal map
    float roughness, metalness;
    float highlight; // its strength, for Blinn-Phong; below zero for Cook-Torrance
    float wrap;      // lets light reach round something that is not really flat
    float retreat;   // how far towards the eye it looks its shadows up
};

vec3 blinn_phong(Surface s, vec3 to_light)
{
    vec3 halfway = to_light + s.to_eye;
    float x = max(dot(s.normal, halfway), 0.0) * inversesqrt(dot(halfway, halfway) + 1e-6);
    x *= x, x *= x, x *= x, x *= x, x *= x; // to the power of 32
    return s.albedo + x * s.highlight;
}

vec3 fresnel(Surface s, float cosine)
{
    vec3 head_on = mix(vec3(0.04), s.albedo, s.metalness);
    return mix(head_on, vec3(1.0), pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0));
}

// GGX with Smith's height-correlated masking, scaled by pi so that a matt surface is as bright as under Blinn-Phong.
vec3 cook_torrance(Surface s, vec3 to_light)
{
    vec3 halfway = normalize(to_light + s.to_eye + 1e-6);
    float lit = max(dot(s.normal, to_light), 0.0), seen = max(dot(s.normal, s.to_eye), 1e-3);
    float facing = max(dot(s.normal, halfway), 0.0), a = max(s.roughness * s.roughness, 0.01);
    float spread = a / (facing * facing * (a * a - 1.0) + 1.0);
    float unmasked = 0.5 / (lit * sqrt(mix(seen * seen, 1.0, a * a)) + seen * sqrt(mix(lit * lit, 1.0, a * a)));
    return s.albedo * (1.0 - s.metalness) + fresnel(s, dot(halfway, s.to_eye)) * (spread * spread * unmasked * step(1e-4, lit));
}

vec3 reflected(Surface s, vec3 to_light, float strength)
{
    float facing = max(mix(dot(s.normal, to_light), 1.0, s.wrap), 0.0) * strength;
#if IS_HIGH
    if (s.highlight < 0.0) return cook_torrance(s, to_light) * facing;
#endif
    return blinn_phong(s, to_light) * facing;
}

// A surface looks its shadow up from a little way off itself, and a sprite from in front of its own outline.
vec3 shadow_probe(Surface s, vec3 to_light, float texel)
{
    const float SPRITE_DEPTH = 0.35, TEXELS_CLEAR = 1.5;
    return s.wrap > 0.0 ? s.place + to_light * SPRITE_DEPTH : s.place + s.to_eye * s.retreat + s.face_normal * (texel * TEXELS_CLEAR);
}

float lamp_reaches(Light light, vec3 point)
{
    const float NEAR = 0.05;
    vec3 place = cube_place(point - light.place.xyz);
    vec3 lookup = vec3(light.shadow.xy + place.xy * light.shadow.zw, 1.0 - NEAR / 0.99 * place.z);
#if IS_HIGH
    vec2 apart = 0.5 / vec2(textureSize(lamp_shadows, 0));
    float reaches = 0.0;
    for (int i = 0; i < 4; i++)
        reaches += textureLod(lamp_shadows, lookup + vec3(apart * vec2((i & 1) * 2 - 1, (i & 2) - 1), 0.0), 0.0) / 4.0;
#else
    float reaches = textureLod(lamp_shadows, lookup, 0.0);
#endif
    return light.shadow.z > 0.0 ? reaches : 1.0;
}

vec3 light_from(Surface s, Light light)
{
    vec3 offset = light.place.xyz - s.place;
    float distance_squared = dot(offset, offset) + 1e-6, nearness = inversesqrt(distance_squared);
    float distance = distance_squared * nearness;
    vec3 to_light = offset * nearness;
    float fade = max(1.0 - distance_squared * light.place.w, 0.0), strength = fade * fade;
#if HAS_SPOTS
    strength *= clamp(-dot(to_light, light.spot.xyz) - light.spot.w, 0.0, 1.0);
#endif
#if HAS_LAMP_SHADOWS
    strength *= lamp_reaches(light, shadow_probe(s, to_light * min(distance, 1.0), distance * light.color.w));
#endif
    return light.color.rgb * reflected(s, to_light, strength);
}

// Beyond its shadow map, or without one, the sun reaches whatever is under the sky.
vec3 sunlight_on(Surface s, float is_under_sky, float strength)
{
    float reaches = is_under_sky;
#if HAS_SUN_SHADOW
    vec3 lookup = (eye_to_sun * vec4(shadow_probe(s, to_sun.xyz, to_sun.w), 1.0)).xyz;
    float inside = clamp((1.0 - max(abs(lookup.x), abs(lookup.y))) * 12.0, 0.0, 1.0);
    reaches = mix(reaches, textureLod(sun_shadow, lookup * 0.5 + 0.5, 0.0), inside);
#endif
    return sun_color * reflected(s, to_sun.xyz, reaches * strength);
}

float clarity_at(float depth)
{
    return clarity_through(fog.w * depth);
}

// Two numbers from 0 to 1 that stand for a direction, by folding an octahedron flat.
vec2 fold_direction(vec3 d)
{
    d /= abs(d.x) + abs(d.y) + abs(d.z);
    return 0.5 + 0.5 * (d.z >= 0.0 ? d.xy : (1.0 - abs(d.yx)) * (step(0.0, d.xy) * 2.0 - 1.0));
}

vec3 unfold_direction(vec2 folded)
{
    vec2 p = folded * 2.0 - 1.0;
    float z = 1.0 - abs(p.x) - abs(p.y);
    return normalize(vec3(p - max(-z, 0.0) * (step(0.0, p) * 2.0 - 1.0), z));
}
