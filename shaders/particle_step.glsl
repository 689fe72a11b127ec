// Brings each particle up to the present, by transform feedback.

#if IS_VERTEX

out vec4 out_place, out_velocity, out_life;

struct Flight {
    vec3 place, velocity;
};

// The exact path under gravity and drag, so that it is the same at any frame rate.
Flight flown(Flight from, vec4 motion, float seconds)
{
    float x = motion.y * seconds;
    float coasted = x < 0.01 ? seconds * (1.0 - x / 2.0) : (1.0 - exp(-x)) / motion.y;
    float fallen = x < 0.01 ? seconds * seconds * (0.5 - x / 6.0) : (seconds - coasted) / motion.y;
    vec3 pull = vec3(0.0, 0.0, -motion.x);
    return Flight(from.place + from.velocity * coasted + pull * fallen, from.velocity * exp(-x) + pull * coasted);
}

float seconds_to_floor(Flight from, vec4 motion, float at_most)
{
    const int HALVINGS = 8;
    float seconds = 0.0;
    for (int i = 0; i < HALVINGS; i++) {
        at_most /= 2.0;
        if (flown(from, motion, seconds + at_most).place.z >= in_velocity.w) seconds += at_most;
    }
    return seconds;
}

void main()
{
    const int MOST_BOUNCES = 2;
    vec4 motion = emitter(MOTION);
    float seconds = max(eye.w - in_place.w, 0.0), floor_z = in_velocity.w;
    Flight from = Flight(in_place.xyz, in_velocity.xyz), to = flown(from, motion, seconds);
    for (int i = 0; i < MOST_BOUNCES && to.place.z < floor_z && (from.place.z > floor_z || from.velocity.z > 0.0); i++) {
        float falling = seconds_to_floor(from, motion, seconds);
        from = flown(from, motion, falling);
        from = Flight(vec3(from.place.xy, floor_z), vec3(from.velocity.xy, abs(from.velocity.z)) * motion.z);
        seconds -= falling;
        to = flown(from, motion, seconds);
    }
    // One that bounces any faster has come to rest.
    if (to.place.z < floor_z) to = Flight(vec3(to.place.xy, floor_z), vec3(to.velocity.xy * motion.z, 0.0));
    out_place = vec4(to.place, max(eye.w, in_place.w));
    out_velocity = vec4(to.velocity, floor_z);
    out_life = in_life;
    gl_Position = vec4(0.0);
}

#else

void main()
{
}

#endif
