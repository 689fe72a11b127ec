// Particles, one instance each. They either add light, or are solid and dissolve texel by texel, so that no
// order of drawing them is wrong. With HAS_HOLES this draws the solid ones, and otherwise the others.

VARYING vec2 texel_at;
flat VARYING vec4 color; // what a white texel adds to the haze, as the target has it; w: how much it covers
flat VARYING vec3 haze;
flat VARYING vec2 frame_corner;

const float FRAME_SIDE = 32.0;

#if IS_VERTEX

// The brightest still keep their texels apart, so this goes on past 1.
vec3 for_target(vec3 light)
{
    return IS_HIGH == 1 ? light : mix(to_srgb(light), pow(light, vec3(1.0 / 2.3)), greaterThan(light, vec3(1.0)));
}

void main()
{
    const int FRAME_COLUMNS = 32;
    float age = (eye.w - in_life.x) / in_life.y;
    vec4 shape = emitter(SHAPE);
    bool is_shown = age >= 0.0 && age < 1.0 && (emitter(MANNER).x > 0.5) == (HAS_HOLES == 0);
    float size = is_shown ? mix(shape.x, shape.y, age) : 0.0;

    // A stretched one lies along its velocity, as the eye sees that.
    vec3 from_eye = in_place.xyz - eye.xyz, right = normalize(view_right.xyz), up = normalize(view_up.xyz);
    vec2 streak = vec2(dot(in_velocity.xyz, right), dot(in_velocity.xyz, up)) * emitter(MOTION).w;
    vec2 along = length(streak) > 1e-4 ? normalize(streak) : vec2(0.0, 1.0), corner = quad_corner() - 0.5;
    vec2 offset = vec2(along.y, -along.x) * corner.x * size + along * corner.y * (size + (is_shown ? length(streak) : 0.0));
    from_eye += right * offset.x + up * offset.y - normalize(from_eye) * min(size / 2.0, length(from_eye) / 2.0);
    gl_Position = world_to_clip * vec4(from_eye, 1.0);

    int frame = int(shape.z) + int(clamp(age, 0.0, 0.999) * shape.w);
    frame_corner = vec2(frame % FRAME_COLUMNS, frame / FRAME_COLUMNS) * FRAME_SIDE;
    texel_at = vec2(corner.x + 0.5, 0.5 - corner.y) * (FRAME_SIDE - 0.01);
    color = mix(emitter(FIRST_COLOR), emitter(LAST_COLOR), age) * vec4(vec3(in_life.w), 1.0);
    // Those that come right up to the eye would fill the picture.
    color.a *= clamp(length(from_eye) * 3.0 - 0.5, 0.0, 1.0);

    float clarity = clarity_through(air_fog.w * max(gl_Position.w, 0.0));
    vec3 fogged = air_fog.rgb * (1.0 - clarity) * float(HAS_HOLES);
    haze = for_target(fogged);
    color.rgb = for_target(fogged + color.rgb * clarity * (HAS_HOLES == 1 ? 1.0 : color.a)) - haze;
}

#else

uniform sampler2D picture;
out vec4 pixel;

// From 0 to 1, in Bayer's order.
float dither(ivec2 at)
{
    int x = at.x ^ at.y;
    return (float((x & 1) * 8 + (at.y & 1) * 4 + (x & 2) + (at.y & 2) / 2) + 0.5) / 16.0;
}

void main()
{
    vec2 at = clamp(texel_at, 0.01, FRAME_SIDE - 0.01);
    vec4 texel = textureLod(picture, (frame_corner + at) / vec2(textureSize(picture, 0)), 0.0);
    vec3 shown = (IS_HIGH == 1 ? to_linear(texel.rgb) : texel.rgb) * color.rgb;
#if HAS_HOLES
    if (texel.a * color.a < dither(ivec2(at))) discard;
    pixel = vec4(haze + shown, 1.0);
#else
    pixel = vec4(shown * (IS_HIGH == 1 ? texel.a : sqrt(texel.a)), 0.0);
#endif
}

#endif
