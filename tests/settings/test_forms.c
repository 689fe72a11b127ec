/* The settings file in each form that a text editor may leave it in. */
#include "settings/settings_file.h"
#include "support/stage.h"

#define WITH_NAME(name)                                                                  \
    "<Settings>\r\n<Video brightness='120' fullscreen='false'/>\r\n<Network><name>" name \
    "</name></Network>\r\n</Settings>"

static const char CLEAN[] = WITH_NAME("Zoé");

static uint64_t hash_after_a_change(const void *text, size_t size)
{
    Scratch scratch = scratch_create();
    Diagnostics diag = {.echo = stderr};
    SettingsFile file;
    scratch_write_bytes(&scratch, "settings.xml", text, size);
    settings_open(&file, scratch.folder, &scratch.arena, &diag);
    file.now.video.frame_cap = 90;
    assert_true(settings_save(&file, &diag));
    settings_open(&file, scratch.folder, &scratch.arena, &diag);
    assert_int_equal(diag.messages.count, 0);
    assert_int_equal(file.now.video.frame_cap, 90);
    assert_string_equal(file.now.network.name, "Zoé");
    scratch_remove(&scratch);
    return fields_hash(&SETTINGS_TABLE, &file.now);
}

static void each_reads_as_the_clean_one_and_can_be_saved(void **state)
{
    (void)state;
    static const char *const forms[] = {
        "\xef\xbb\xbf" WITH_NAME("Zoé"),
        "<?xml version='1.0' encoding='ISO-8859-1'?>" WITH_NAME("Zo\xe9"),
        ("<SETTINGS>\r<video><BRIGHTNESS>\r 120 </BRIGHTNESS><fullScreen>False</fullScreen></video>\r"
         "<network NAME=' Zoé '/></SETTINGS>"),
    };
    uint64_t clean = hash_after_a_change(CLEAN, strlen(CLEAN));
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_int_equal(hash_after_a_change(forms[i], strlen(forms[i])), clean);

    Bytes wide = {0};
    bytes_append(&wide, "\xff\xfe", 2);
    for (const char *at = "<?xml version='1.0' encoding='UTF-8'?>" WITH_NAME("Zo\xe9"); *at; at++)
        bytes_append(&wide, (char[]){*at, 0}, 2);
    assert_int_equal(hash_after_a_change(wide.items, (size_t)wide.count), clean);
    array_free(&wide);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_reads_as_the_clean_one_and_can_be_saved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
