// One point or spot light on the G-buffer, over the part of the picture that it can reach.

flat VARYING vec4 light_place, light_color, light_spot, light_shadow;
VARYING vec2 screen; // from -1 to 1

#if IS_VERTEX

layout(location = 0) in vec4 in_place;
layout(location = 1) in vec4 in_color;
layout(location = 2) in vec4 in_spot;
layout(location = 3) in vec4 in_shadow;
layout(location = 4) in vec4 in_bounds;

void main()
{
    screen = mix(in_bounds.xy, in_bounds.zw, quad_corner());
    gl_Position = vec4(screen, 0.0, 1.0);
    light_place = in_place, light_color = in_color, light_spot = in_spot, light_shadow = in_shadow;
    pass_air();
}

#else

uniform sampler2D g_albedo, g_normals, g_finish, g_depth;
out vec4 pixel;

const float NEAR = 0.02, FAR = 4096.0, STRONGEST_HIGHLIGHT = 4.0;

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    float depth = NEAR * FAR / (FAR - texelFetch(g_depth, at, 0).r * (FAR - NEAR));
    vec3 place = (view_forward.xyz + view_right.xyz * screen.x + view_up.xyz * screen.y) * depth, offset = place - light_place.xyz;
    if (dot(offset, offset) * light_place.w >= 1.0) discard;

    vec4 albedo = texelFetch(g_albedo, at, 0), normals = texelFetch(g_normals, at, 0), finish = texelFetch(g_finish, at, 0);
    Surface s = Surface(place, -normalize(place), albedo.rgb * albedo.rgb, unfold_direction(normals.xy), unfold_direction(normals.zw),
                        finish.x, finish.y, finish.w > 0.0 ? finish.w * finish.w * STRONGEST_HIGHLIGHT : -1.0, finish.z, 0.0);
    pixel = vec4(light_from(s, Light(light_place, light_color, light_spot, light_shadow)) * albedo.a * clarity_at(depth), 0.0);
}

#endif
