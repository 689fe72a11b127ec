// Brings each particle up to the present, by transform feedback.

#if IS_VERTEX

out vec4 out_place, out_velocity, out_life;

void main()
{
    // The exact path under gravity and drag, so that it is the same at any frame rate.
    vec4 motion = emitter(MOTION);
    float seconds = max(eye.w - in_place.w, 0.0), x = motion.y * seconds;
    float coasted = x < 0.01 ? seconds * (1.0 - x / 2.0) : (1.0 - exp(-x)) / motion.y;
    float fallen = x < 0.01 ? seconds * seconds * (0.5 - x / 6.0) : (seconds - coasted) / motion.y;
    vec3 pull = vec3(0.0, 0.0, -motion.x);
    vec3 place = in_place.xyz + in_velocity.xyz * coasted + pull * fallen;
    vec3 velocity = in_velocity.xyz * exp(-x) + pull * coasted;
    if (place.z < in_velocity.w) {
        place.z = in_velocity.w;
        velocity = vec3(velocity.xy, abs(velocity.z)) * motion.z;
    }
    out_place = vec4(place, max(eye.w, in_place.w));
    out_velocity = vec4(velocity, in_velocity.w);
    out_life = in_life;
    gl_Position = vec4(0.0);
}

#else

void main()
{
}

#endif
