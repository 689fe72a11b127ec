// Skinned models, one instance each.

VARYING vec2 uv;
VARYING vec3 normal, color;
flat VARYING vec3 emission;
flat VARYING vec3 glare; // 1 when it is unlit; opacity; the flash of a hit

#if IS_VERTEX

layout(location = 0) in vec4 in_shading; // the sector's light; 1 under the sky; 1 when unlit; flash
layout(location = 1) in vec4 in_tint;
layout(location = 2) in int in_first_joint;
layout(location = 3) in uvec4 in_lights;
layout(location = 4) in vec3 in_position;
layout(location = 5) in vec3 in_normal;
layout(location = 6) in vec2 in_uv;
layout(location = 7) in vec3 in_color;
layout(location = 8) in vec3 in_emission;
layout(location = 9) in vec2 in_finish;
layout(location = 10) in vec4 in_weights;
layout(location = 11) in ivec4 in_joints;

// Three rows for each joint of each instance, which lead from the model straight to the world.
uniform samplerBuffer joints;

void main()
{
    mat3x4 skin = mat3x4(0.0);
    vec4 weights = in_weights;
    ivec4 firsts = 3 * (in_first_joint + in_joints);
    do { // most vertices have one joint
        skin += weights.x * mat3x4(texelFetch(joints, firsts.x), texelFetch(joints, firsts.x + 1), texelFetch(joints, firsts.x + 2));
        weights = vec4(weights.yzw, 0.0), firsts = firsts.yzwx;
    } while (weights.x > 0.0);
    vec3 from_eye = vec4(in_position, 1.0) * skin - eye.xyz;
    gl_Position = world_to_clip * vec4(from_eye, 1.0);
    uv = in_uv;
    // By the cofactors, a normal stays square to a stretched face, and on the front of a mirrored one.
    normal = in_normal * mat3(cross(skin[1].xyz, skin[2].xyz), cross(skin[2].xyz, skin[0].xyz), cross(skin[0].xyz, skin[1].xyz));
    normal *= inversesqrt(dot(normal, normal) + 1e-36);
    color = tint_of(in_color * to_linear(in_tint.rgb));
    emission = in_emission;
    glare = vec3(in_shading.z, in_tint.a, in_shading.w);
    pass_material(from_eye, in_shading.x, in_shading.y, vec4(in_finish, 1.0 / STRONGEST_HIGHLIGHT, 0.0), in_lights);
    pass_vertex_light(from_eye, normal, 0.0, in_lights);
}

#else

void main()
{
    vec4 texel = take_texel(uv);
#if !IS_DEPTH_ONLY
    vec3 outwards = normalize(normal + 1e-9) * (gl_FrontFacing ? 1.0 : -1.0);
    shade(Paint(texel, uv, outwards, vec3(0.0), vec3(0.0), color, emission + hit_flash(texel.rgb * sqrt(color), glare.z), 0.0, glare.x, glare.y));
#endif
}

#endif
