/* What really comes out of the mixer, which SDL's disk driver writes to a file. */
#include "audio/audio.h"
#include "game/life.h"
#include "support/stage.h"

#include <string.h>
#include <sys/stat.h>

/* The hum is one steady level, and outlasts any test. */
enum { RATE = 44100, HUM_LEVEL = 16384, HUM_FRAMES = 60 * RATE };

/* Of a sound at full volume in the ear. */
static const float FULL = 0.55f * HUM_LEVEL, CLOSE = 0.015f * HUM_LEVEL;

static const char HUMMERS[] =
    "<ActorDefinition name='Dummy' extends='Dummy'><Sounds><Sound sound='Hurt' name='hum.wav'/>"
    "<Sound sound='Death' name='hum.wav' volume='0.25'/></Sounds></ActorDefinition>"
    "<ActorDefinition name='Broken' extends='Dummy'><Sounds><Sound sound='Hurt' name='broken.wav'/></Sounds>"
    "</ActorDefinition>";

static Stage *stage;
static Audio *audio;
static const char *output;

static void put(Bytes *bytes, uint32_t value, int size)
{
    for (int i = 0; i < size; i++) array_push(bytes, (unsigned char)(value >> 8 * i));
}

static void write_broken_sounds(Scratch *scratch)
{
    scratch_write(scratch, "broken.wav", "this is not a sound");
    scratch_write(scratch, "broken.mp2", "this is not a sound");
    scratch_write(scratch, "empty.ogg", "");
}

static void write_sounds(Scratch *scratch)
{
    Bytes wav = {0};
    bytes_append(&wav, "RIFF", 4), put(&wav, 36 + HUM_FRAMES, 4);
    bytes_append(&wav, "WAVEfmt ", 8), put(&wav, 16, 4);
    put(&wav, 1, 2), put(&wav, 1, 2);       /* PCM, mono */
    put(&wav, RATE, 4), put(&wav, RATE, 4); /* frames and bytes a second */
    put(&wav, 1, 2), put(&wav, 8, 2);       /* bytes and bits a frame */
    bytes_append(&wav, "data", 4), put(&wav, HUM_FRAMES, 4);
    for (int i = 0; i < HUM_FRAMES; i++) put(&wav, 128 + HUM_LEVEL / 256, 1);
    scratch_write_bytes(scratch, "hum.wav", wav.items, (size_t)wav.count);
    write_broken_sounds(scratch);
    array_free(&wav);
}

static void open_mixer(StagePlan plan)
{
    stage = stage_open(plan);
    output = scratch_path(&stage->scratch, "output.raw");
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", output, true);
    setenv("SDL_DISKAUDIODELAY", "3", true);
    SDL_LogSetOutputFunction(NULL, NULL);
    audio = audio_open(stage->library.content, stage->library.defs);
    assert_non_null(audio);
    audio_listen(audio, (Listener){stage->start, 0}, &stage->sim->world);
}

static int close_mixer(void **state)
{
    audio_close(audio);
    audio = NULL;
    return stage_close(state);
}

static long bytes_written(void)
{
    struct stat status;
    return stat(output, &status) == 0 ? (long)status.st_size : 0;
}

/* The peak in each ear, of sound that is mixed after this call. */
static Loudness record(void)
{
    enum { IN_FLIGHT_BYTES = 16384, FRAMES = 2048 };
    int16_t frames[FRAMES][2] = {0};
    long start = bytes_written() / 4 * 4 + IN_FLIGHT_BYTES;
    for (int waits = 0; bytes_written() < start + (long)sizeof frames; waits++) {
        assert_true(waits < 60000);
        SDL_Delay(1);
    }
    FILE *file = fopen(output, "rb");
    assert_true(file && fseek(file, start, SEEK_SET) == 0 && fread(frames, sizeof frames, 1, file) == 1);
    fclose(file);

    Loudness peak = {0};
    for (int i = 0; i < FRAMES; i++)
        peak = (Loudness){glm_max(peak.left, fabsf((float)frames[i][0])),
                          glm_max(peak.right, fabsf((float)frames[i][1]))};
    return peak;
}

#define assert_hears(in_left, in_right)                   \
    do {                                                  \
        Loudness heard = record();                        \
        assert_near(heard.left, (in_left)*FULL, CLOSE);   \
        assert_near(heard.right, (in_right)*FULL, CLOSE); \
    } while (0)

static Actor *make_noise(const char *name, vec3s offset, float damage)
{
    Actor *actor = stage_spawn(stage, name, offset, 0);
    stage->sim->events.count = 0;
    life_hurt(stage->sim, actor, (Blow){.damage = damage});
    audio_play_events(audio, stage->sim);
    return actor;
}

static void a_sound_pans_and_fades_as_it_and_the_listener_move(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, .add_files = write_sounds});
    const World *world = &stage->sim->world;
    assert_hears(0, 0);
    Actor *dummy = make_noise("Dummy", v3(0, 2, 0), 1);
    assert_hears(1, 0.2f);
    audio_listen(audio, (Listener){stage->start, 180}, world);
    assert_hears(0.2f, 1);

    dummy->position = glms_vec3_add(stage->start, v3(10, 0, 0));
    audio_listen(audio, (Listener){stage->start, 0}, world);
    assert_hears(0.4f, 0.4f);

    /* It stays where its actor was, whoever takes the slot. */
    life_remove(stage->sim, dummy);
    stage_spawn(stage, "Dummy", v3(0, 1, 0), 0);
    audio_listen(audio, (Listener){stage->start, 0}, world);
    assert_hears(0.4f, 0.4f);
    audio_listen(audio, (Listener){v3(-50, 0, 0), 0}, world);
    assert_hears(0, 0);
}

static void only_the_three_loudest_copies_of_a_sound_play(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, .add_files = write_sounds});
    for (int i = 0; i < 30; i++) make_noise("Dummy", v3(10, 0, 0), 100);
    assert_hears(0.3f, 0.3f);
    make_noise("Dummy", v3(2, 0, 0), 1);
    assert_hears(1.2f, 1.2f);
}

static void pausing_holds_the_sounds_and_changes_the_music(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, .config = "mainMenuMusic='hum.wav' musicVolume='0.25'",
                           .add_files = write_sounds});
    make_noise("Dummy", v3(0, 2, 0), 1);
    audio_set_paused(audio, true);
    assert_hears(0.25f / 0.55f, 0.25f / 0.55f);
    audio_set_paused(audio, false);
    assert_hears(1, 0.2f);
}

static void a_broken_file_costs_one_warning(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, .add_files = write_sounds});
    stage->diag.echo = NULL;
    for (int i = 0; i < 2; i++) make_noise("Broken", v3(2, 0, 0), 1);
    assert_hears(0, 0);
    assert_int_equal(stage->diag.warnings, 1);
    assert_non_null(strstr(stage->diag.messages.items[0], "broken.wav"));
}

static void broken_or_empty_music_costs_one_warning(void **state)
{
    const char *configs[] = {"gameMusic='broken.wav'", "gameMusic='broken.mp2'", "gameMusic='empty.ogg'"};
    for (int i = 0; i < COUNT_OF(configs); i++) {
        open_mixer((StagePlan){.config = configs[i], .add_files = write_broken_sounds});
        stage->diag.echo = NULL;
        for (int tries = 0; tries < 2; tries++)
            audio_play_music(audio, stage->library.defs->config.game_music.index);
        assert_int_equal(stage->diag.warnings, 1);
        close_mixer(state);
    }
}

static void without_a_device_the_game_is_silent(void **state)
{
    (void)state;
    stage = stage_open((StagePlan){HUMMERS, .add_files = write_sounds});
    setenv("SDL_AUDIODRIVER", "absent", true);
    audio = audio_open(stage->library.content, stage->library.defs);
    assert_null(audio);
    audio_listen(audio, (Listener){0}, &stage->sim->world);
    make_noise("Dummy", v3(2, 0, 0), 1);
    audio_play_music(audio, 0);
    audio_set_paused(audio, true);
    assert_int_equal(stage->diag.errors, 0);
}

static void the_samples_mp2_music_plays(void **state)
{
    (void)state;
    open_mixer((StagePlan){.game = stage_sample("base")});
    audio_play_music(audio, stage->library.defs->config.game_music.index);
    assert_int_equal(stage->diag.warnings, 0);
    for (int tries = 0; record().left < 50; tries++) assert_true(tries < 50);

    audio_set_paused(audio, true);
    audio_set_paused(audio, false);
    assert_int_equal(stage->diag.warnings, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_sound_pans_and_fades_as_it_and_the_listener_move, close_mixer),
        cmocka_unit_test_teardown(only_the_three_loudest_copies_of_a_sound_play, close_mixer),
        cmocka_unit_test_teardown(pausing_holds_the_sounds_and_changes_the_music, close_mixer),
        cmocka_unit_test_teardown(a_broken_file_costs_one_warning, close_mixer),
        cmocka_unit_test_teardown(broken_or_empty_music_costs_one_warning, close_mixer),
        cmocka_unit_test_teardown(without_a_device_the_game_is_silent, close_mixer),
        cmocka_unit_test_teardown(the_samples_mp2_music_plays, close_mixer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
