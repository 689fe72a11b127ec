// Flat quads over the scene, one instance each. Without HAS_DETAIL they are plain.

VARYING vec2 uv;
flat VARYING vec4 tint;

#if IS_VERTEX

layout(location = 0) in vec2 in_corner;
layout(location = 1) in vec4 in_sides; // across, and down
layout(location = 2) in vec4 in_coordinates;
layout(location = 3) in vec4 in_tint;

void main()
{
    vec2 corner = quad_corner();
    gl_Position = vec4(in_corner + in_sides.xy * corner.x + in_sides.zw * corner.y, 0.0, 1.0);
    uv = mix(in_coordinates.xy, in_coordinates.zw, corner);
    tint = in_tint;
}

#else

uniform sampler2D picture;
out vec4 pixel;

void main()
{
#if HAS_DETAIL
    pixel = textureLod(picture, uv, 0.0) * tint;
#else
    pixel = tint;
#endif
}

#endif
