// What walls, sprites and models share: from a texel and a normal to a finished pixel, or to the G-buffer.

const float STRONGEST_HIGHLIGHT = 4.0;

#if IS_SURFACE && IS_LOW
flat VARYING vec2 span_at_one; // the texels in a pixel, at a depth of 1: face on, and from the surface's slant
#endif

#if !IS_DEPTH_ONLY
VARYING vec3 place;
flat VARYING vec4 base_light; // w: scales the sun
flat VARYING vec4 finish;     // roughness, metalness, the strength of highlights, and 1 to keep to Blinn-Phong
flat VARYING vec2 outlook;    // how bright Doom's light is far away; 1 under the sky
VARYING vec2 light_at;        // where its light is, times its depth
#if LIGHTS_VERTICES
VARYING vec4 vertex_factor; // w: the clarity
VARYING vec3 vertex_sum;
#endif
#if LIGHT_COUNT > 0
flat VARYING vec4 chosen_places[LIGHT_COUNT], chosen_colors[LIGHT_COUNT];
#if HAS_SPOTS
flat VARYING vec4 chosen_spots[LIGHT_COUNT];
#endif
#if HAS_LAMP_SHADOWS
flat VARYING vec4 chosen_shadows[LIGHT_COUNT];
#endif
#endif
#endif

// Blinn-Phong has no roughness, but the smooth should still shine more than the usual 0.8 does.
float gloss_of(float roughness)
{
    return min(25.0 * (1.0 - roughness) * (1.0 - roughness), STRONGEST_HIGHLIGHT);
}

#if !IS_DEPTH_ONLY

vec3 direct_light(Surface s)
{
    vec3 light = vec3(0.0);
#if REFLECTS && !IS_HIGH
    s.albedo *= 1.0 - s.metalness * (1.0 - s.roughness);
#endif
#if HAS_SUN
    light += sunlight_on(s, outlook.y, base_light.w);
#endif
#if LIGHT_COUNT > 0
    for (int i = 0; i < LIGHT_COUNT; i++) {
        Light chosen = Light(chosen_places[i], chosen_colors[i], vec4(0.0), vec4(0.0));
#if HAS_SPOTS
        chosen.spot = chosen_spots[i];
#endif
#if HAS_LAMP_SHADOWS
        chosen.shadow = chosen_shadows[i];
#endif
        light += light_from(s, chosen);
    }
#endif
    return light;
}

// The light at a point, kept for the pixels round it: what multiplies their colour, and what is then added.
struct Kept {
    vec3 factor, sum;
    float clarity; // of the air, which both allow for
};

// A white surface with no highlight, and a black one with, show the two apart.
Surface matt_surface(vec3 point, vec3 normal, vec3 face_normal, float wrap, float retreat)
{
    return Surface(point, -normalize(place), vec3(1.0), normal, face_normal, 0.0, 0.0, 0.0, wrap, retreat);
}

Surface glossy_twin(Surface s)
{
    s.albedo = vec3(0.0), s.highlight = finish.z;
    return s;
}

Kept light_to_keep(vec3 on_matt, vec3 on_glossy, float depth)
{
    float clarity = clarity_at(depth);
    return Kept(((HAS_FALLOFF == 1 ? vec3(0.0) : base_light.rgb) + on_matt) * clarity, mix(fog.rgb, on_glossy, clarity), clarity);
}

#endif

#if IS_VERTEX

// The lights are looked up here, since looking them up for each pixel is slow without a GPU.
void pass_material(vec3 from_eye, float sector_light, float is_under_sky, vec4 in_finish, uvec4 chosen)
{
#if !IS_DEPTH_ONLY
    pass_air();
    place = from_eye;
    finish = in_finish;
    finish.z *= ambient.w * STRONGEST_HIGHLIGHT * (HAS_DETAIL == 1 ? 1.0 : gloss_of(in_finish.x));
    outlook = vec2(1.0 - (15.0 - clamp(sector_light * 255.0 / 16.0, 0.0, 15.0)) / 8.0, is_under_sky);
    base_light = vec4(ambient.rgb, 1.0) * (HAS_FALLOFF == 1 ? 1.0 : sector_light);
#if LIGHT_COUNT > 0
    for (int i = 0; i < LIGHT_COUNT; i++) {
        chosen_places[i] = lights[chosen[i]].place;
        chosen_colors[i] = lights[chosen[i]].color;
#if HAS_SPOTS
        chosen_spots[i] = lights[chosen[i]].spot;
#endif
#if HAS_LAMP_SHADOWS
        chosen_shadows[i] = lights[chosen[i]].shadow;
#endif
    }
#endif
#endif
}

// Once gl_Position is set. gl_FragCoord.xy would do, but is slow without a GPU.
void pass_sheet_mapping(vec4 mapping)
{
#if READS_SHEET
    light_at = gl_Position.xy * mapping.xy + gl_Position.w * mapping.zw;
#endif
}

// After pass_material. The loop runs only as often as there are lights, so one variant serves for any number.
// Without a GPU, one that tested first would run once more.
void pass_vertex_light(vec3 point, vec3 normal, float wrap, uvec4 chosen)
{
#if LIGHTS_VERTICES
    const uint NO_LIGHT = uint(FORWARD_LIGHT_LIMIT);
    Surface s = matt_surface(point, normal, normal, wrap, 0.0);
    vec3 on_matt = direct_light(s), on_glossy = direct_light(glossy_twin(s));
    do {
        Light light = lights[chosen.x % NO_LIGHT]; // with none, the first stands in, blacked out
        light.color.rgb *= float(chosen.x != NO_LIGHT);
        on_matt += light_from(s, light), on_glossy += light_from(glossy_twin(s), light);
        chosen = uvec4(chosen.yzw, NO_LIGHT);
    } while (chosen.x != NO_LIGHT);
    Kept kept = light_to_keep(on_matt, on_glossy, max(gl_Position.w, 0.0));
    vertex_factor = vec4(kept.factor, kept.clarity), vertex_sum = kept.sum;
#endif
}

// As Paint wants it.
vec3 tint_of(vec3 linear)
{
    return IS_PLAIN == 1 ? sqrt(linear) : linear;
}

#else

uniform sampler2D picture; // below half, alpha is a hole; from there up to 1, it is ever less glow
uniform sampler2D detail;  // the normal's x and y, roughness and metalness
uniform sampler2D probe, light_sheet;

// How many texels a pixel spans. Without a GPU dFdy is slow, since it has to look up which way is up.
float texel_span(sampler2D ladder, vec2 uv)
{
#if IS_SURFACE && IS_LOW
    float depth = 1.0 / gl_FragCoord.w;
    return depth * max(span_at_one.x, span_at_one.y * depth);
#else
    vec2 across = dFdx(uv) * vec2(textureSize(ladder, 0)) * vec2(0.5, 1.0);
    return max(abs(across.x), abs(across.y));
#endif
}

// See src/render/ladder.h. A float's exponent is its logarithm rounded down, and so is the level that is wanted.
vec4 ladder_texel(sampler2D ladder, vec2 uv)
{
    const int EXPONENT = 0x7f800000, ONE = 0x3f800000, DEEPEST = ONE + ((IS_SPRITE == 1 ? 3 : 12) << 23);
    float scale = intBitsToFloat(2 * ONE - clamp(floatBitsToInt(texel_span(ladder, uv)) & EXPONENT, ONE, DEEPEST));
    return textureLod(ladder, ((IS_SPRITE == 1 ? uv : fract(uv)) * vec2(0.5, 1.0) + vec2(0.5, 0.0)) * scale, 0.0);
}

// Texels stay square close up, with just their edges smoothed, and blend into mipmaps far away.
vec4 crisp_texel(sampler2D image, vec2 uv)
{
#if IS_SPRITE || IS_LOW
    return ladder_texel(image, uv);
#elif IS_HIGH && IS_SURFACE && !HAS_HOLES
    vec2 size = vec2(textureSize(image, 0)), at = uv * size, seam = floor(at + 0.5);
    at = seam + clamp((at - seam) / clamp(fwidth(at), 1e-4, 1.0), -0.5, 0.5);
    return textureGrad(image, at / size, dFdx(uv), dFdy(uv));
#else
    return texture(image, uv, -0.5);
#endif
}

vec4 take_texel(vec2 uv)
{
    vec4 texel = crisp_texel(picture, uv);
#if HAS_HOLES
    if (texel.a < 0.49) discard;
#endif
    return texel;
}

#if !IS_DEPTH_ONLY

layout(location = 0) out vec4 pixel;
#if IS_DEFERRED
layout(location = 1) out vec4 out_albedo;
layout(location = 2) out vec4 out_normals;
layout(location = 3) out vec4 out_finish;
#endif

// What a program knows of its pixel before any light.
struct Paint {
    vec4 texel;
    vec2 uv;
    vec3 normal, tangent, bitangent; // the last two run right and up in the picture
    vec3 tint, emission;             // linear, but see tint_of
    float wrap, unlit, opacity;
};

// Mostly in its own colours, so that what is hit keeps its features.
vec3 hit_flash(vec3 shown, float strength)
{
    return (shown * 1.2 + vec3(0.25, 0.08, 0.03)) * strength;
}

Surface surface_of(Paint paint, vec3 albedo)
{
    Surface s = Surface(place, -normalize(place), albedo, paint.normal, paint.normal, finish.x, finish.y, finish.z, paint.wrap, 0.0);
#if HAS_DETAIL
    vec4 more = crisp_texel(detail, paint.uv);
    vec2 lean = (more.xy * 255.0 - 128.0) / 127.0;
    s.normal = normalize(paint.tangent * lean.x + paint.bitangent * lean.y + paint.normal * sqrt(max(1.0 - dot(lean, lean), 0.01)));
    s.roughness = more.z;
    s.metalness = more.w;
    s.highlight *= gloss_of(s.roughness);
#endif
    if (IS_HIGH == 1 && finish.w < 0.5) s.highlight = -1.0;
    return s;
}

// Metal shows its surroundings in place of ambient light, and anything smooth shows a little of them.
vec3 with_reflection(Surface s, vec3 ambient_light)
{
#if REFLECTS
    const float BLURRIEST = 4.0;
    vec2 uv = cube_place(reflect(-s.to_eye, s.normal)).xy / vec2(3.0, 2.0);
    vec3 seen = to_linear(textureLod(probe, uv, s.roughness * BLURRIEST).rgb);
    vec3 share = mix(fresnel(s, 1.0), fresnel(s, dot(s.normal, s.to_eye)), 1.0 - s.roughness);
    return ambient_light * (1.0 - s.metalness) + seen * share * mix(1.0 - s.roughness, 1.0, s.metalness);
#else
    return ambient_light;
#endif
}

// A light sheet has a factor and a sum in each channel, as the upper halves of two floats. The factor is never so small
// that the channel could be flushed to zero.
vec4 pack_light(Kept kept)
{
    const uint HALF = 0x8000u;
    uvec3 factor = floatBitsToUint(kept.factor + 1e-20) + HALF, sum = floatBitsToUint(abs(kept.sum)) + HALF;
    return vec4(uintBitsToFloat(factor & 0xffff0000u | sum >> 16), kept.clarity);
}

Kept kept_light()
{
#if LIGHTS_VERTICES
    return Kept(vertex_factor.rgb, vertex_sum, vertex_factor.w);
#else
    vec4 cell = textureLod(light_sheet, light_at * gl_FragCoord.w, 0.0);
    uvec3 both = floatBitsToUint(cell.rgb);
    return Kept(uintBitsToFloat(both & 0xffff0000u), uintBitsToFloat(both << 16), cell.w);
#endif
}

void shade(Paint paint)
{
    const float GLOW_FOR_BLOOM = IS_HIGH == 1 ? 1.8 : 1.0;
    float glow = clamp((1.0 - paint.texel.a) * (255.0 / 127.0), 0.0, 1.0), lit = 1.0 - max(glow, paint.unlit);

    // Doom dims what is shown, not what shines, by the distance.
    float dimming = HAS_FALLOFF == 1 ? clamp(outlook.x + min(20.0 * gl_FragCoord.w, 23.0) / 32.0, 1.0 / 32.0, 1.0) : 1.0;
#if IS_PLAIN
    pixel = vec4(paint.texel.rgb * paint.tint * mix(1.0, dimming, lit) + paint.emission, paint.opacity);
#else
    vec3 color = to_linear(paint.texel.rgb) * paint.tint;
    vec3 dimmed = HAS_FALLOFF == 1 ? to_linear(paint.texel.rgb * dimming) * paint.tint : color;
#if READS_SHEET || LIGHTS_VERTICES
    Kept kept = kept_light();
    vec3 light = kept.sum + color * (kept.factor * lit + kept.clarity * (1.0 - lit)) + paint.emission * kept.clarity;
    if (HAS_FALLOFF == 1) light += dimmed * base_light.rgb * (lit * kept.clarity);
#else
    Surface s = surface_of(paint, color);
    vec3 light = (with_reflection(s, dimmed * base_light.rgb) + direct_light(s)) * lit;
    light += color * max(glow * GLOW_FOR_BLOOM, paint.unlit) + paint.emission;
    light = mix(fog.rgb, light, clarity_at(1.0 / gl_FragCoord.w));
#endif
    pixel = vec4(IS_HIGH == 1 ? light : to_srgb(light), paint.opacity);
#endif

#if IS_DEFERRED
    out_albedo = vec4(sqrt(s.albedo), lit);
    out_normals = vec4(fold_direction(s.normal), fold_direction(s.face_normal));
    out_finish = vec4(s.roughness, s.metalness, s.wrap, s.highlight < 0.0 ? 0.0 : max(sqrt(s.highlight / STRONGEST_HIGHLIGHT), 1.0 / 255.0));
#endif
}

#endif
#endif
