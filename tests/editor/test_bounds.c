#include "editor/bounds.h"
#include "support/geometry.h"

static Bounds draw_bounds(Random *random, float largest)
{
    vec2s corner = draw_xy(random, 100);
    return bounds_between(corner,
                          glms_vec2_add(corner, draw_xy(random, draw_magnitude(random, 0.01f, largest))));
}

static void the_index_finds_what_a_search_of_all_would(void **state)
{
    (void)state;
    Random random = {1};
    BoundsIndex index = {0};
    for (int round = 0; round < 40; round++) {
        index.list.count = 0;
        for (int i = 0; i < round * round; i++)
            array_push(&index.list, draw_bounds(&random, round % 2 ? 3 : 1000));
        bounds_index_build(&index);
        for (int query = 0; query < 50; query++) {
            Bounds wanted =
                query % 2 && round > 0
                    ? bounds_around(index.list.items[random_below(&random, index.list.count)].high, 0)
                    : draw_bounds(&random, 300);
            IntArray found = bounds_index_find(&index, wanted);
            int count = 0;
            for (int i = 0; i < index.list.count; i++)
                if (bounds_meet(index.list.items[i], wanted))
                    assert_true(count < found.count && found.items[count++] == i);
            assert_int_equal(count, found.count);
            array_free(&found);
        }
    }
    bounds_index_free(&index);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_index_finds_what_a_search_of_all_would)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
