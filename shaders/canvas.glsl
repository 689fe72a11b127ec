// Flat quads over the scene, one instance each.

VARYING vec2 uv;
flat VARYING vec4 tint;

#if IS_VERTEX

layout(location = 0) in vec4 in_where; // left, top, right, bottom
layout(location = 1) in vec4 in_coordinates;
layout(location = 2) in vec4 in_tint;

void main()
{
    vec2 corner = quad_corner();
    gl_Position = vec4(mix(in_where.xy, in_where.zw, corner), 0.0, 1.0);
    uv = mix(in_coordinates.xy, in_coordinates.zw, corner);
    tint = in_tint;
}

#else

uniform sampler2D picture;
out vec4 pixel;

void main()
{
    pixel = texture(picture, uv) * tint;
}

#endif
