// From linear light to the finished picture: bloom, tone mapping, sRGB, and smooth edges.

#if !IS_VERTEX

uniform sampler2D picture, detail, g_depth; // the light, and its bloom
out vec4 pixel;

// What the other tiers show is left as it is; only what they would clip is rolled off, and the very brightest whitens.
// Any sooner, and a red glow would turn pink.
vec3 tone_map(vec3 light)
{
    const float KNEE = 0.7, ROOM = 1.0 - KNEE, WHITENS_FROM = 2.2;
    float peak = max(max(light.r, light.g), light.b);
    if (peak <= KNEE) return light;
    float mapped = 1.0 - ROOM * ROOM / (peak - KNEE + ROOM);
    float excess = max(peak - WHITENS_FROM, 0.0);
    return mix(light * (mapped / peak), vec3(mapped), 1.0 - 1.0 / (0.15 * excess + 1.0));
}

vec3 shown_at(vec2 at, vec3 bloom)
{
    return to_srgb(tone_map(textureLod(picture, at, 0.0).rgb + bloom));
}

// Depth runs evenly across a flat face, so wherever it does not there is an outline or a crease. Texels within
// a face are never smoothed.
bool is_on_edge(vec2 texel)
{
    float here = texture(g_depth, uv).r;
    vec2 bend = vec2(texture(g_depth, uv + vec2(texel.x, 0.0)).r + texture(g_depth, uv - vec2(texel.x, 0.0)).r,
                     texture(g_depth, uv + vec2(0.0, texel.y)).r + texture(g_depth, uv - vec2(0.0, texel.y)).r) - 2.0 * here;
    return max(abs(bend.x), abs(bend.y)) > 1e-3 * (1.0 - here) + 4e-7;
}

void main()
{
    const float BLOOM = 0.12, LONGEST_BLEND = 4.0;
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 bloom = textureLod(detail, uv, 0.0).rgb * BLOOM, shown = shown_at((floor(uv / texel) + 0.5) * texel, bloom);
    if (is_on_edge(texel)) {
        // Blend along the edge, which runs across the slope of brightness.
        vec4 corners;
        for (int i = 0; i < 4; i++) corners[i] = dot(shown_at(uv + texel * (vec2(i & 1, i >> 1) - 0.5), bloom), vec3(0.3, 0.6, 0.1));
        vec2 along = vec2(corners.x + corners.y - corners.z - corners.w, corners.y + corners.w - corners.x - corners.z);
        along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.02), -LONGEST_BLEND, LONGEST_BLEND) * texel;
        shown = (shown_at(uv + along / 3.0, bloom) + shown_at(uv - along / 3.0, bloom) + shown) / 3.0;
    }
    pixel = vec4(shown, 1.0);
}

#endif
