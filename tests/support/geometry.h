/* geometry.h: assertions and random draws for tests of shapes and levels. It includes cmocka. */
#pragma once
#include "base/random.h"
#include "base/vec.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Unlike assert_float_equal, each fails on NaN. Each reports the caller's line. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, error) check_near(value, expected, error, #value, __FILE__, __LINE__)
#define assert_close(value, expected) assert_near(value, expected, 1e-5)
#define assert_xy(vector, x, y) check_vector(v2_with_z(vector, 0), v3(x, y, 0), #vector, __FILE__, __LINE__)
#define assert_xyz(vector, x, y, z) check_vector(vector, v3(x, y, z), #vector, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *name, const char *file, int line);
void check_near(double value, double expected, double error, const char *name, const char *file, int line);
void check_vector(vec3s value, vec3s expected, const char *name, const char *file, int line);

/* Summed over a polygon's edges, it gives the area: positive when they run anticlockwise. */
double swept_area(vec2s a, vec2s b);

/* In the square or cube that reaches this far from the origin. */
vec2s draw_xy(Random *random, float reach);
vec3s draw_xyz(Random *random, float reach);

/* Unit vectors. */
vec2s draw_heading(Random *random);
vec3s draw_direction(Random *random);

/* Every order of magnitude between the two is equally likely. */
float draw_magnitude(Random *random, float low, float high);
