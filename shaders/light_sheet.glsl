// The parts of a light sheet, one instance each; see src/render/light_sheet.h. Here `place` is only the way from
// the eye, at a depth of 1.

flat VARYING vec4 plane;     // its normal, and how far along that it is from the eye
flat VARYING vec3 low, high; // the box round the thing
flat VARYING vec4 bend;      // w: its wrap

#if IS_VERTEX

layout(location = 0) in vec4 in_sheet;
layout(location = 1) in vec4 in_picture;
layout(location = 2) in vec4 in_plane;
layout(location = 3) in vec4 in_low;  // w: the sector's light
layout(location = 4) in vec4 in_high; // w: 1 under the sky
layout(location = 5) in vec4 in_bend;
layout(location = 6) in vec4 in_finish;
layout(location = 7) in uvec4 in_lights;

void main()
{
    vec2 corner = quad_corner(), screen = mix(in_picture.xy, in_picture.zw, corner);
    gl_Position = vec4(mix(in_sheet.xy, in_sheet.zw, corner), 0.0, 1.0);
    plane = in_plane, low = in_low.xyz, high = in_high.xyz, bend = in_bend;
    pass_material(view_forward.xyz + view_right.xyz * screen.x + view_up.xyz * screen.y, in_low.w, in_high.w, in_finish, in_lights);
}

#else

void main()
{
    // A cell at the thing's edge may have its middle outside it, even beyond its horizon.
    float depth = 1.0 / max(dot(place, plane.xyz) / (plane.w - 1e-9), 1e-4);
    vec3 point = clamp(place * depth, low, high);
    vec3 normal = normalize(plane.xyz + bend.xyz * dot(point - (low + high) / 2.0, bend.xyz));
    // It may still be inside a slanting wall, and so looks its shadows up from where the eye's ray is not.
    Surface s = matt_surface(point, normal, plane.xyz, bend.w, min(0.6 * fwidth(depth), 0.1 * depth));
    pixel = pack_light(light_to_keep(direct_light(s), direct_light(glossy_twin(s)), depth));
}

#endif
