// A soft dark disc on the floor under an actor.

VARYING vec2 across; // from -1 to 1
flat VARYING float darkness;

#if IS_VERTEX

layout(location = 0) in vec4 in_disc; // w: its radius
layout(location = 1) in float in_darkness;

void main()
{
    across = quad_corner() * 2.0 - 1.0;
    gl_Position = world_to_clip * vec4(in_disc.xyz - eye.xyz + vec3(across * in_disc.w, 0.0), 1.0);
    darkness = in_darkness * clarity_through(air_fog.w * max(gl_Position.w, 0.0));
}

#else

out vec4 pixel;

void main()
{
    float left = 1.0 - darkness * clamp(1.6 - 1.6 * dot(across, across), 0.0, 1.0);
    pixel = vec4(0.0, 0.0, 0.0, 1.0 - (IS_HIGH == 1 ? left * left : left));
}

#endif
