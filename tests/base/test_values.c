#include "base/value.h"
#include "settings/settings.h"
#include "support/stage.h"

static const Origin PLACE = {"Values.xml", 7};

static int numbers_in(const Field *field)
{
    switch (field->type) {
    case FIELD_INT2:
    case FIELD_VEC2: return 2;
    case FIELD_VEC3:
    case FIELD_COLOR: return 3;
    default: return 1;
    }
}

static void expect_refusal(const Field *field, const char *number)
{
    Bytes text = {0};
    for (int i = 0; i < numbers_in(field); i++) bytes_printf(&text, "%s%s", i > 0 ? "," : "", number);
    Diagnostics diag = {0};
    int value[4] = {0}, untouched[4] = {0};
    if (value_read(field, (const char *)text.items, PLACE, value, &diag) || diag.errors != 1)
        fail_msg("%s takes %s", field->name, text.items);
    assert_true(name_starts_with(diag.messages.items[0], "Values.xml:7: error: "));
    assert_memory_equal(value, untouched, sizeof value);
    diag_free(&diag);
    array_free(&text);
}

static int try_numbers_of(const FieldTable *table)
{
    static const char *const senseless[] = {"nan", "-NAN", "inf", "-infinity", "1e39", "-1e39", "1e999", ""};
    int tried = 0;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->table) tried += try_numbers_of(field->table);
        if (field->type < FIELD_INT || field->type > FIELD_RANGE || field->codec) continue;
        if (field->type != FIELD_COLOR && field->min == field->max) fail_msg("%s has no range", field->name);
        for (int i = 0; i < COUNT_OF(senseless); i++) expect_refusal(field, senseless[i]);
        char number[32];
        snprintf(number, sizeof number, "%.0f", fmin(field->min * 2.0, 0.0) - 1.0);
        expect_refusal(field, number);
        snprintf(number, sizeof number, "%.0f", field->max * 2.0 + 256.0);
        expect_refusal(field, number);
        tried++;
    }
    return tried;
}

static void every_number_has_a_range_and_refuses_what_is_outside_it(void **state)
{
    (void)state;
    int tried =
        try_numbers_of(&CONFIG_TABLE) + try_numbers_of(&SETTINGS_TABLE) + try_numbers_of(&PACKED_SHEET_TABLE);
    for (int kind = 0; kind < DEF_KIND_COUNT; kind++) tried += try_numbers_of(DEF_KINDS[kind].table);
    assert_true(tried > 400);
}

static void a_number_too_small_to_divide_by_is_zero(void **state)
{
    (void)state;
    Diagnostics diag = {0};
    vec2s value;
    assert_true(value_read(&(Field){"size", FIELD_VEC2}, "1e-40, 1e-6", PLACE, &value, &diag));
    assert_true(value.x == 0.0f && value.y == 1e-6f);
}

static void expect_defaults_as_written(const FieldTable *table)
{
    Arena arena = {0};
    char *record = arena_alloc(&arena, 1, table->size);
    fields_reset(table, record);
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->table) expect_defaults_as_written(field->table);
        if (!field->fallback || field->type == FIELD_REF) continue;
        void *value = arena_alloc(&arena, 1, field->size);
        assert_true(value_read(field, field->fallback, PLACE, value, &(Diagnostics){0}));
        assert_memory_equal(record + field->offset, value, field->size);
    }
    arena_free(&arena);
}

static void every_default_is_what_its_text_says(void **state)
{
    (void)state;
    expect_defaults_as_written(&CONFIG_TABLE);
    expect_defaults_as_written(&SETTINGS_TABLE);
    for (int kind = 0; kind < DEF_KIND_COUNT; kind++) expect_defaults_as_written(DEF_KINDS[kind].table);
}

static void a_value_is_written_as_it_is_read(void **state)
{
    (void)state;
    const Field fields[] = {
        {"0.1", FIELD_FLOAT}, {"16777215", FIELD_FLOAT}, {"1.5,-2,0.33333334", FIELD_VEC3},
        {"3,-4", FIELD_INT2}, {"1,2,3", FIELD_COLOR},    {"1,2,3,4", FIELD_COLOR},
        {"2", FIELD_RANGE},   {"2~2.5", FIELD_RANGE},    {"a < b", FIELD_REF},
        {"true", FIELD_BOOL}};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        Ref value;
        Bytes text = {0};
        assert_true(value_read(&fields[i], fields[i].name, PLACE, &value, &(Diagnostics){0}));
        value_write(&fields[i], &value, &text);
        assert_string_equal(text.items, fields[i].name);
        array_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_has_a_range_and_refuses_what_is_outside_it),
        cmocka_unit_test(a_number_too_small_to_divide_by_is_zero),
        cmocka_unit_test(every_default_is_what_its_text_says),
        cmocka_unit_test(a_value_is_written_as_it_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
