// One step of blurring the brightest light, down to half the size or back up. With HAS_DETAIL it is the first,
// which leaves out all that is not bright.

#if !IS_VERTEX

uniform sampler2D picture;
out vec4 pixel;

vec3 bright_at(vec2 at)
{
    const float THRESHOLD = 0.7, BRIGHTEST = 8.0;
    vec3 light = min(textureLod(picture, at, 0.0).rgb, BRIGHTEST);
    float peak = max(max(light.r, light.g), max(light.b, 1e-4));
    return HAS_DETAIL == 1 ? light * max(peak - THRESHOLD, 0.0) / peak : light;
}

void main()
{
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 sum = 2.0 * bright_at(uv);
    for (int i = 0; i < 4; i++) sum += 1.5 * bright_at(uv + texel * vec2((i & 1) * 2 - 1, (i & 2) - 1));
    pixel = vec4(sum / 8.0, 1.0);
}

#endif
