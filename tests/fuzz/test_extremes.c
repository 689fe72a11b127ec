/* Saves in which one number is as far out as its row allows. A new row is tried with no change here. */
#include "support/stage.h"
#include "targets.h"

static void each_row_at_each_end_of_its_range_is_refused_or_plays(void **state)
{
    (void)state;
    assert_true(forge_extreme_saves() > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_at_each_end_of_its_range_is_refused_or_plays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
