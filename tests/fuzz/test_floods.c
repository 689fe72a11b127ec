/* Small files that would ask for any amount of time or memory, were they not stopped by a limit. */
#include "rig.h"
#include "support/stage.h"
#include "targets.h"

#define ROOM                                                                                  \
    "namespace=\"doom\";vertex{x=0;y=0;}vertex{x=0;y=99;}vertex{x=99;y=0;}sidedef{sector=0;}" \
    "sector{heightceiling=99;}linedef{v1=0;v2=1;sidefront=0;}linedef{v1=1;v2=2;sidefront=0;}" \
    "linedef{v1=2;v2=0;sidefront=0;}thing{x=30;y=30;type=1;}"

static void repeat(Bytes *bytes, int count, const char *text)
{
    for (int i = 0; i < count; i++) bytes_printf(bytes, "%s", text);
}

/* Frees the input, and returns whether it was played. */
static bool is_told(bool (*target)(Span input), Bytes *input, const char *words)
{
    bool is_played = target(span_of(input)), was_told = false;
    array_each (const char *, message, &rig_diagnostics()->messages)
        was_told |= strstr(*message, words) != NULL;
    rig_forget_diagnostics();
    array_free(input);
    if (!was_told) fail_msg("nothing says '%s'", words);
    return is_played;
}

static void thousands_of_lines_across_the_whole_map_are_refused(void **state)
{
    (void)state;
    Bytes text = {0};
    bytes_printf(&text, ROOM "vertex{x=-32000;y=-32000;}vertex{x=32000;y=32000;}");
    repeat(&text, 5700, "linedef{v1=3;v2=4;}");
    assert_false(is_told(fuzz_udmf, &text, "past the limit of 8000000"));
}

static void thousands_of_edges_in_one_tile_are_refused(void **state)
{
    (void)state;
    Bytes text = {0};
    bytes_printf(&text, "<MapDefinition name='Knot'><Sectors><Sector points='");
    repeat(&text, 7000, "3.2,4.2 3.8,4.2 3.5,4.8 ");
    bytes_printf(&text, "'/></Sectors></MapDefinition>");
    assert_false(is_told(fuzz_map, &text, "21000 edges are in the tile at 3,4"));
}

static void thousands_of_sectors_on_top_of_each_other_are_refused(void **state)
{
    (void)state;
    Bytes text = {0};
    bytes_printf(&text, "<MapDefinition name='Pile'><Sectors>");
    repeat(&text, 2100, "<Sector points='0,0 900,0 0,900'/>");
    bytes_printf(&text, "</Sectors></MapDefinition>");
    assert_false(is_told(fuzz_map, &text, "more than the limit of 2000 times over"));
}

static void always_on_lines_that_each_name_every_sector_stop_at_a_limit(void **state)
{
    (void)state;
    Bytes text = {0};
    bytes_printf(&text, ROOM "vertex{x=900;y=0;}vertex{x=901;y=0;}");
    repeat(&text, 500, "linedef{v1=3;v2=4;sidefront=0;special=213;id=1;}");
    repeat(&text, 4100, "sector{id=1;}");
    assert_true(is_told(fuzz_udmf, &text, "more than the limit of 2000000 effects"));
}

static void a_spawn_deep_in_rock_is_skipped(void **state)
{
    (void)state;
    Bytes text = {0};
    bytes_printf(&text,
                 "<MapDefinition name='Rock'><Legend><Glyph symbol='@' tile='Floor' actor='SpawnPoint'/>"
                 "<Glyph symbol='d' tile='Wall' actor='Dummy'/></Legend>"
                 "<Rows>@ddddddddddddddddd</Rows></MapDefinition>");
    assert_true(is_told(fuzz_map, &text, "the Dummy at 17.5,0.5 is in a wall, and is skipped"));
}

/* All its columns are one, whose posts each paint the same row. */
static Bytes patch_of(int16_t side, int post_count)
{
    Bytes patch = {0};
    bytes_append(&patch, (int16_t[]){side, side, 0, 0}, 8);
    for (int x = 0; x < side; x++) bytes_append(&patch, &(int32_t){8 + 4 * side}, 4);
    for (int i = 0; i < post_count; i++) bytes_append(&patch, "\0\1\0\7\0", 5);
    array_push(&patch, 0xff);
    return patch;
}

static void a_column_that_never_ends_is_damaged(void **state)
{
    (void)state;
    Bytes patch = patch_of(2, 1000), wad = wad_of(&(NamedLump){"P", patch.items, patch.count}, 1);
    is_told(fuzz_wad, &wad, "the lump P is damaged");
    array_free(&patch);
}

static void a_png_that_promises_gigabytes_is_cut_short(void **state)
{
    (void)state;
    static const unsigned char png[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0....\x75\0\0\0IDAT....";
    Bytes wad = wad_of(&(NamedLump){"P", png, sizeof png}, 1);
    is_told(fuzz_wad, &wad, "cannot read P as an image: it is cut short");
}

static void a_texture_of_many_large_patches_stops_at_a_limit(void **state)
{
    (void)state;
    enum { PARTS = 300 };
    Bytes patch = patch_of(512, 0), textures = {0};
    bytes_append(&textures, "\1\0\0\0\x08\0\0\0WALL\0\0\0\0\0\0\0\0\4\0\4\0\0\0\0\0", 28);
    bytes_append(&textures, (int16_t[1 + 5 * PARTS]){PARTS}, 2 + 10 * (size_t)PARTS);
    NamedLump lumps[] = {{"PNAMES", "\1\0\0\0P\0\0\0\0\0\0", 12},
                         {"TEXTURE1", textures.items, textures.count},
                         {"P", patch.items, patch.count}};
    Bytes wad = wad_of(lumps, COUNT_OF(lumps));
    is_told(fuzz_wad, &wad, "the patches of the texture WALL are past the limit");
    array_free(&patch);
    array_free(&textures);
}

static void animations_that_each_run_through_every_texture_stop_at_a_limit(void **state)
{
    (void)state;
    enum { COUNT = 460, RECORD_SIZE = 23 };
    static NamedLump lumps[COUNT + 4] = {{"MAP01"}, {"TEXTMAP", ROOM, sizeof ROOM - 1}};
    static unsigned char records[COUNT][RECORD_SIZE];
    lumps[2] = (NamedLump){"ANIMATED", records, sizeof records};
    lumps[3] = (NamedLump){"F_START"};
    for (int i = 0; i < COUNT; i++) {
        lumps[4 + i] = (NamedLump){"", records, 1};
        snprintf(lumps[4 + i].name, sizeof lumps->name, "F%d", i);
        snprintf((char *)records[i] + 1, WAD_NAME_LENGTH, "F%d", COUNT - 1);
        snprintf((char *)records[i] + 10, WAD_NAME_LENGTH, "F%d", i);
    }
    Bytes wad = wad_of(lumps, COUNT_OF(lumps));
    assert_true(is_told(fuzz_wad, &wad, "more than the limit of 100000 frames"));
}

static void an_effect_of_one_sample_a_second_is_not_stretched_for_the_mixer(void **state)
{
    (void)state;
    static unsigned char lump[1000] = {3, 0, 1, 0, 0xff, 0xff};
    assert_false(fuzz_sound((Span){lump, sizeof lump}));
    lump[3] = 40;
    assert_true(fuzz_sound((Span){lump, sizeof lump}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_lines_across_the_whole_map_are_refused),
        cmocka_unit_test(thousands_of_edges_in_one_tile_are_refused),
        cmocka_unit_test(thousands_of_sectors_on_top_of_each_other_are_refused),
        cmocka_unit_test(always_on_lines_that_each_name_every_sector_stop_at_a_limit),
        cmocka_unit_test(a_spawn_deep_in_rock_is_skipped),
        cmocka_unit_test(a_column_that_never_ends_is_damaged),
        cmocka_unit_test(a_png_that_promises_gigabytes_is_cut_short),
        cmocka_unit_test(a_texture_of_many_large_patches_stops_at_a_limit),
        cmocka_unit_test(animations_that_each_run_through_every_texture_stop_at_a_limit),
        cmocka_unit_test(an_effect_of_one_sample_a_second_is_not_stretched_for_the_mixer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
