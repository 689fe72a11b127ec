#include "settings/controls.h"
#include "support/stage.h"

static void assert_spelt(const char *text, const char *expected)
{
    static const BindingName KEYS[CONTROL_COUNT] = {
        [CONTROL_USE] = {"{fire}"}, [CONTROL_FIRE] = {"Pad X"}, [CONTROL_MAP_OVERLAY] = {"M"}};
    Bytes spelt = {0};
    bindings_spell_out(&spelt, text, KEYS);
    assert_string_equal((const char *)spelt.items, expected);
    array_free(&spelt);
}

static void a_control_in_braces_becomes_its_key(void **state)
{
    (void)state;
    assert_spelt("{fire} or {FIRE}{mapOverlay}", "[Pad X] or [Pad X][M]");
    assert_spelt("{use}", "[{fire}]");
    assert_spelt("{jump} é", "[Jump: no key] é");
}

static void other_braces_stay(void **state)
{
    (void)state;
    assert_spelt("{} {fires} {{fire}} 100%s {fire", "{} {fires} {[Pad X]} 100%s {fire");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_control_in_braces_becomes_its_key),
        cmocka_unit_test(other_braces_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
