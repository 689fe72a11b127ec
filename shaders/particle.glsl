// Particles, one instance each. They either add light, or are solid and dissolve texel by texel, so that no
// order of drawing them is wrong. With HAS_HOLES this draws the solid ones, and otherwise the others.

VARYING vec2 texel_at;
flat VARYING vec4 color;
flat VARYING vec2 frame_corner;

const float FRAME_SIDE = 32.0;

#if IS_VERTEX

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
    ivec2 at = ivec2(clamp(texel_at, 0.0, FRAME_SIDE - 1.0));
    vec4 texel = texelFetch(picture, ivec2(frame_corner) + at, 0);
    vec3 light = to_linear(texel.rgb) * color.rgb;
    float clarity = clarity_at(1.0 / gl_FragCoord.w), cover = texel.a * color.a;
#if HAS_HOLES
    if (cover < dither(at)) discard;
    light = mix(fog.rgb, light, clarity);
#else
    light *= cover * clarity;
#endif
    pixel = vec4(IS_HIGH == 1 ? light : to_srgb(light), float(HAS_HOLES));
}

#endif
