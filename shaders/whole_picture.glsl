// The vertex stage of a pass over every pixel.

VARYING vec2 uv;

#if IS_VERTEX

void main()
{
    uv = quad_corner();
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}

#endif
