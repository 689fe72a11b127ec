// Blinn-Phong for LIGHT_COUNT lights. Light is linear, with a gamma of 2 standing in for sRGB.

// Without lights, this is already the brightness to show.
flat VARYING vec3 base_light;

// Doom's light: a brightness far away, and how fast nearness adds to it. Without falloff it is 1 and 0.
flat VARYING vec2 falloff;

#if LIGHT_COUNT > 0
VARYING vec3 place;
flat VARYING vec4 chosen_places[LIGHT_COUNT];
flat VARYING vec3 chosen_colors[LIGHT_COUNT];
#endif

#if IS_VERTEX

// The lights are looked up here, since looking them up for each pixel is slow without a GPU.
void pass_lights(vec3 from_eye, float sector_light, uvec4 lights)
{
    falloff = vec2(1.0, 0.0);
    if (eye.w > 0.0) {
        falloff = vec2(1.0 - (15.0 - clamp(sector_light * 255.0 / 16.0, 0.0, 15.0)) / 8.0, 20.0 / 32.0);
        sector_light = 1.0;
    }
    base_light = ambient.rgb * sector_light;
#if LIGHT_COUNT > 0
    place = from_eye;
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec4 color = light_colors[lights[i]];
        chosen_places[i] = light_places[lights[i]];
        chosen_colors[i] = color.rgb * mix(1.0, sector_light, color.w);
    }
#else
    base_light = sqrt(base_light);
#endif
}

#else

float power_of_32(float x)
{
    x *= x;
    x *= x;
    x *= x;
    x *= x;
    return x * x;
}

// `wrap` lets light reach round the back of something that is not really flat.
vec3 lit(vec3 texel, vec3 normal, float wrap)
{
    float shade = clamp(falloff.x + min(falloff.y * gl_FragCoord.w, 23.0 / 32.0), 1.0 / 32.0, 1.0);
#if LIGHT_COUNT > 0
    vec3 to_eye = -normalize(place);
    vec3 diffuse = base_light * (shade * shade), highlight = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 offset = chosen_places[i].xyz - place;
        float distance_squared = dot(offset, offset) + 1e-6;
        vec3 to_light = offset * inversesqrt(distance_squared);
        float fade = max(1.0 - distance_squared * chosen_places[i].w, 0.0);
        vec3 arriving = chosen_colors[i] * (fade * fade * max(mix(dot(normal, to_light), 1.0, wrap), 0.0));

        vec3 halfway = to_light + to_eye;
        diffuse += arriving;
        highlight += arriving * power_of_32(max(dot(normal, halfway), 0.0) * inversesqrt(dot(halfway, halfway) + 1e-6));
    }
    return sqrt(texel * texel * diffuse + highlight * ambient.w);
#else
    return texel * base_light * shade;
#endif
}

#endif
