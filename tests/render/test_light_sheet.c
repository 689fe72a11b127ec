#include "render/light_sheet.h"
#include "support/geometry.h"

/* The rows of the sheet that a wall takes up, when it fills the picture. */
static int rows_for(int height)
{
    LightSheet sheet = {0};
    PixelRect all = {0, 0, height, height};
    light_sheet_begin(&sheet, &(View){0}, (Int2){height, height});
    SheetMapping mapping;
    assert_true(light_sheet_add(&sheet, &(FlatThing){&(vec3s){0}, .imprint = {all, all}}, &mapping));
    array_free(&sheet.parts[0]);
    return sheet.used_height;
}

static void a_pane_or_a_lower_scale_takes_no_more_of_the_sheet(void **state)
{
    (void)state;
    for (int height = 200; height <= 2160; height++) assert_int_equal(rows_for(height), rows_for(720));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pane_or_a_lower_scale_takes_no_more_of_the_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
