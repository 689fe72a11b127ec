/* Pictures, sounds and music in a WAD, and the lumps that list textures. */
#include "audio/audio.h"
#include "base/file.h"
#include "content/image.h"
#include "wad/doom.h"

#include <sys/stat.h>

#define LUMP(name, text)             \
    {                                \
        name, text, sizeof(text) - 1 \
    }
#define OPEN_WITH(...) open_with((NamedLump[]){__VA_ARGS__, {""}})

/* 2 by 3, standing at 1,-2. The first column has colours 5 and 6 from row 1; the second, 7 in row 0. */
#define PATCH                                  \
    "\2\0\3\0\1\0\xfe\xff\x10\0\0\0\x17\0\0\0" \
    "\1\2\0\5\6\0\xff"                         \
    "\0\1\0\7\0\xff"

static Audio *audio;

static void open_with(const NamedLump *lumps)
{
    int count = 0;
    while (*lumps[count].name) count++;
    doom_reset();
    doom_add(doom_write_wad(lumps, count));
}

static const Wads *wads(void)
{
    return content_wads(doom.library.content);
}

/* NONE is clear. */
static void assert_pixel(const Image *image, int x, int y, int color)
{
    assert_true(x < image->width && y < image->height);
    if (color == NONE)
        assert_int_equal(image_pixel(image, x, y)->a, 0);
    else
        assert_memory_equal(image_pixel(image, x, y), &wads()->palette[color], sizeof(Color));
}

static void a_patch_has_gaps_and_offsets_and_may_be_tall(void **state)
{
    (void)state;
    OPEN_WITH(LUMP("SMALL", PATCH), LUMP("TALL", "\1\0\x90\1\0\0\0\0\x0c\0\0\0"
                                                 "\xfe\1\0\5\0"
                                                 "\x64\1\0\6\0\xff"));
    Image small = image_load(doom.library.content, "wad/SMALL"),
          tall = image_load(doom.library.content, "wad/tall");
    assert_true(small.width == 2 && small.height == 3 && small.pivot.x == 1 && small.pivot.y == -2);
    assert_pixel(&small, 0, 0, NONE), assert_pixel(&small, 0, 2, 6), assert_pixel(&small, 1, 0, 7);
    assert_pixel(&tall, 0, 100, NONE), assert_pixel(&tall, 0, 254, 5), assert_pixel(&tall, 0, 354, 6);
    image_free(&small), image_free(&tall);
    assert_no_warning();
}

static void a_texture_is_its_patches_in_order_and_clipped(void **state)
{
    (void)state;
    OPEN_WITH(LUMP("SMALL", PATCH), LUMP("PNAMES", "\1\0\0\0small\0\0\0"),
              LUMP("TEXTURE1", "\1\0\0\0\x08\0\0\0MINE\0\0\0\0\0\0\0\0\2\0\3\0\0\0\0\0\2\0"
                               "\0\0\0\0\0\0\0\0\0\0"
                               "\xff\xff\1\0\0\0\0\0\0\0"));
    Image image = image_load(doom.library.content, "wad/textures/MINE");
    assert_pixel(&image, 0, 1, 7), assert_pixel(&image, 0, 2, 6), assert_pixel(&image, 1, 1, NONE);
    image_free(&image);
    assert_no_warning();
}

static void a_damaged_picture_is_named(void **state)
{
    (void)state;
    for (int size = 1; size < (int)sizeof PATCH - 1; size += 3) {
        OPEN_WITH({"BROKEN", PATCH, size});
        Image image = image_load(doom.library.content, "wad/BROKEN");
        image_free(&image);
        assert_true(doom.diag.errors == 1 && strstr(doom.diag.messages.items[0], "BROKEN"));
    }
}

static void a_png_keeps_its_offsets(void **state)
{
    (void)state;
    enum { AFTER_HEADER = 33 };
    static const char chunk[] = "\0\0\0\x08grAb\0\0\0\x09\xff\xff\xff\xfc"
                                "CRC!";
    doom_reset();
    stage_paint(&doom.scratch, "plain.png", "RG/B.", 1);
    Bytes plain = {0}, png = {0};
    assert_true(file_read(scratch_path(&doom.scratch, "plain.png"), 1 << 20, &plain, &doom.diag));
    bytes_append(&png, plain.items, AFTER_HEADER), bytes_append(&png, chunk, sizeof chunk - 1);
    bytes_append(&png, plain.items + AFTER_HEADER, (size_t)plain.count - AFTER_HEADER);
    OPEN_WITH({"SS_START"}, {"TROOA1", png.items, png.count}, {"SS_END"}, {"FF_START"},
              {"MINE", png.items, png.count}, {"FF_END"});
    array_free(&plain);
    array_free(&png);
    Image sprite = image_load(doom.library.content, "wad/TROOA1"),
          flat = image_load(doom.library.content, "wad/flats/MINE");
    assert_true(sprite.width == 2 && sprite.pivot.x == 9 && sprite.pivot.y == -4);
    assert_true(flat.width == 2 && image_pixel(&flat, 1, 0)->g == 255 && image_pixel(&sprite, 1, 1)->a == 0);
    image_free(&sprite), image_free(&flat);
}

static void a_sprites_second_name_is_its_mirror_image(void **state)
{
    (void)state;
    OPEN_WITH({"S_START"}, LUMP("TROOA8B2", PATCH), LUMP("TROOC0", PATCH), {"S_END"});
    SpriteView plain = wads_sprite(wads(), "TROO", 'A', 8), mirrored = wads_sprite(wads(), "TROO", 'B', 2);
    assert_string_equal(plain.lump, "TROOA8B2");
    assert_string_equal(mirrored.lump, "TROOA8B2");
    assert_true(mirrored.is_mirrored && !plain.is_mirrored);
    assert_string_equal(wads_sprite(wads(), "TROO", 'C', 5).lump, "TROOC0");
    assert_string_equal(wads_sprite(wads(), "TROO", 'A', 1).lump, "TROOA1");
}

static TextureRules rules_of(const char *path)
{
    int texture = pictures_add(&doom.match.map.level.textures, (Picture){.path = path});
    const Machinery *machinery = &doom.match.map.machinery;
    return texture < machinery->textures.count ? machinery->textures.items[texture]
                                               : (TextureRules){.switches_to = NONE};
}

static void animated_and_switches_replace_the_usual_lists(void **state)
{
    (void)state;
    doom_open("freedoom2.wad");
    doom_enter("MAP01", (Rules){0}, 0);
    assert_int_equal(rules_of("wad/flats/NUKAGE2").frame_count, 3);
    array_each (const TextureRules, rules, &doom.match.map.machinery.textures)
        assert_in_range(rules->frame_count, 0, 4);
    assert_int_not_equal(rules_of("wad/textures/SW1COMP").switches_to, NONE);

    OPEN_WITH(LUMP("ANIMATED", "\0SLIME03\0\0SLIME01\0\0\x23\0\0\0\xff"),
              LUMP("SWITCHES", "STEP1\0\0\0\0STEP2\0\0\0\0\1\0"
                               "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"));
    doom_enter("MAP01", (Rules){0}, 0);
    assert_int_equal(rules_of("wad/flats/SLIME02").frame_count, 3);
    assert_near(rules_of("wad/flats/SLIME02").seconds_per_frame, 1, 1e-6);
    assert_int_equal(rules_of("wad/flats/NUKAGE2").frame_count, 0);
    int on = rules_of("wad/textures/STEP1").switches_to;
    assert_int_not_equal(on, NONE);
    assert_string_equal(doom.match.map.level.textures.list.items[on].path, "wad/textures/STEP2");
    assert_int_equal(rules_of("wad/textures/SW1COMP").switches_to, NONE);
    assert_no_warning();
}

static void open_mixer(void)
{
    doom_enter("MAP01", (Rules){.has_no_monsters = true}, 0);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", scratch_path(&doom.scratch, "output.raw"), true);
    setenv("SDL_DISKAUDIODELAY", "1", true);
    SDL_LogSetOutputFunction(NULL, NULL);
    audio = audio_open(doom.library.content, doom.library.defs);
    assert_non_null(audio);
    audio_listen(audio, (Audience){{{doom.start, 0}}, 1}, doom.sim);
}

static int close_mixer(void **state)
{
    (void)state;
    audio_close(audio);
    audio = NULL;
    return 0;
}

/* How many frames are loud, of all that is mixed until two seconds of sound from now. Closes the mixer. */
static int count_loud_frames(void)
{
    const char *path = scratch_path(&doom.scratch, "output.raw");
    struct stat status = {0};
    stat(path, &status);
    for (long end = status.st_size + 2L * 44100 * 8, waits = 0; status.st_size < end; stat(path, &status)) {
        assert_true(waits++ < 60000);
        SDL_Delay(1);
    }
    close_mixer(NULL);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    int count = 0;
    for (float frame[2]; fread(frame, sizeof frame, 1, file) == 1;) count += fabsf(frame[0]) > 0.003f;
    fclose(file);
    assert_no_warning();
    return count;
}

static void a_dmx_sound_plays_at_its_rate_without_its_padding(void **state)
{
    (void)state;
    enum { SAMPLES = 2205, SIZE = 8 + SAMPLES + 32 };
    unsigned char dmx[SIZE] = {3, 0, 11025 & 255, 11025 >> 8, (SIZE - 8) & 255, (SIZE - 8) >> 8};
    memset(dmx + 8, 200, SIZE - 8);
    OPEN_WITH({"DSPLPAIN", dmx, SIZE});
    open_mixer();
    hurt(marine(), 1, marine());
    audio_play_events(audio, doom.sim);
    assert_near(count_loud_frames(), 4 * SAMPLES, 40);
}

static int loud_frames_of_music(NamedLump lump)
{
    OPEN_WITH(lump);
    open_mixer();
    audio_play_music(audio, doom.match.map.def->music.index);
    return count_loud_frames();
}

/* Each score holds an organ note for one second, and then rests for a minute. */
static void mus_midi_and_ogg_are_played(void **state)
{
    (void)state;
    int mus = loud_frames_of_music((NamedLump)LUMP("D_RUNNIN", "MUS\x1a\x0e\0\x08\0"
                                                               "\x40\0\x10"
                                                               "\x90\xbc\x7f\x81\x0c"
                                                               "\x80\x3c\xc1\x50"
                                                               "\x60\0"));
    int midi = loud_frames_of_music((NamedLump)LUMP("D_RUNNIN", "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x11"
                                                                "\0\xc0\x10"
                                                                "\0\x90\x3c\x7f"
                                                                "\x81\x40\x80\x3c\0"
                                                                "\xda\0\xff\x2f\0"));
    assert_in_range(midi, 30000, 60000);
    assert_near(mus, midi, 2000);

    Bytes ogg = {0};
    assert_true(file_read(RUINBOLT_HOME "/assets/music/crypt.ogg", 1 << 26, &ogg, &doom.diag));
    int loud = loud_frames_of_music((NamedLump){"D_RUNNIN", ogg.items, ogg.count});
    array_free(&ogg);
    assert_true(loud > 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patch_has_gaps_and_offsets_and_may_be_tall),
        cmocka_unit_test(a_texture_is_its_patches_in_order_and_clipped),
        cmocka_unit_test(a_damaged_picture_is_named),
        cmocka_unit_test(a_png_keeps_its_offsets),
        cmocka_unit_test(a_sprites_second_name_is_its_mirror_image),
        cmocka_unit_test(animated_and_switches_replace_the_usual_lists),
        cmocka_unit_test_teardown(a_dmx_sound_plays_at_its_rate_without_its_padding, close_mixer),
        cmocka_unit_test_teardown(mus_midi_and_ogg_are_played, close_mixer),
    };
    return cmocka_run_group_tests(tests, NULL, doom_close);
}
