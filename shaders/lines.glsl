// Coloured lines in the world, for looking at what the simulation sees.

flat VARYING vec4 color;

#if IS_VERTEX

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec4 in_color;

void main()
{
    gl_Position = world_to_clip * vec4(in_position - eye.xyz, 1.0);
    color = in_color;
}

#else

out vec4 pixel;

void main()
{
    pixel = color;
}

#endif
