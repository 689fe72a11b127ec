#include "support/geometry.h"

void check_between(double value, double low, double high, const char *name, const char *file, int line)
{
    if (value >= low && value <= high) return;
    print_error("%s is %.9g, not %.9g to %.9g\n", name, value, low, high);
    _fail(file, line);
}

void check_near(double value, double expected, double error, const char *name, const char *file, int line)
{
    check_between(value, expected - error, expected + error, name, file, line);
}

void check_vector(vec3s value, vec3s expected, const char *name, const char *file, int line)
{
    if (glms_vec3_distance(value, expected) <= 1e-5f) return;
    print_error("%s is %.7g,%.7g,%.7g, not %.7g,%.7g,%.7g\n", name, value.x, value.y, value.z, expected.x,
                expected.y, expected.z);
    _fail(file, line);
}

double swept_area(vec2s a, vec2s b)
{
    return ((double)a.x * b.y - (double)a.y * b.x) / 2;
}

vec2s draw_xy(Random *random, float reach)
{
    float x = random_between(random, -reach, reach);
    return v2(x, random_between(random, -reach, reach));
}

vec3s draw_xyz(Random *random, float reach)
{
    vec2s xy = draw_xy(random, reach);
    return v2_with_z(xy, random_between(random, -reach, reach));
}

vec2s draw_heading(Random *random)
{
    float radians = random_between(random, -GLM_PIf, GLM_PIf);
    return v2(cosf(radians), sinf(radians));
}

vec3s draw_direction(Random *random)
{
    float z = random_between(random, -1, 1);
    return v2_with_z(glms_vec2_scale(draw_heading(random), sqrtf(1 - z * z)), z);
}

float draw_magnitude(Random *random, float low, float high)
{
    return expf(random_between(random, logf(low), logf(high)));
}
