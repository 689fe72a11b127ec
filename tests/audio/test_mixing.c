/* What really comes out of the mixer, which SDL's disk driver writes to a file. */
#include "audio/audio.h"
#include "audio/limiter.h"
#include "game/life.h"
#include "support/stage.h"

#include <string.h>
#include <sys/stat.h>

/* The hum is steady at half of full scale, and outlasts any test. */
enum { RATE = 44100, HUM_FRAMES = 60 * RATE, FRAME_BYTES = sizeof(float[2]), DIN_SOUNDS = 24 };

/* Of a sound at full volume in the ear. */
static const float FULL = 0.55f * 0.5f, CLOSE = 0.015f * 0.5f;

static const char TWO_ROOMS[] = "#########\n#...@#..#\n#########";

static const char HUMMERS[] =
    "<ActorDefinition name='Dummy' extends='Dummy'><Sounds><Sound sound='Hurt' name='hum.wav'/>"
    "<Sound sound='Death' name='hum.wav' volume='0.25'/></Sounds></ActorDefinition>"
    "<ActorDefinition name='Whiner' extends='Dummy'><Sounds><Sound sound='Hurt' name='whine.wav'/></Sounds>"
    "</ActorDefinition>"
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

/* A square wave that turns over every so many frames. */
static void write_wave(Scratch *scratch, const char *name, int half_period, int frames)
{
    Bytes wav = {0};
    bytes_append(&wav, "RIFF", 4), put(&wav, 36 + (uint32_t)frames, 4);
    bytes_append(&wav, "WAVEfmt ", 8), put(&wav, 16, 4);
    put(&wav, 1, 2), put(&wav, 1, 2);       /* PCM, mono */
    put(&wav, RATE, 4), put(&wav, RATE, 4); /* frames and bytes a second */
    put(&wav, 1, 2), put(&wav, 8, 2);       /* bytes and bits a frame */
    bytes_append(&wav, "data", 4), put(&wav, (uint32_t)frames, 4);
    for (int i = 0; i < frames; i++) put(&wav, i / half_period % 2 ? 64 : 192, 1);
    scratch_write_bytes(scratch, name, wav.items, (size_t)wav.count);
    array_free(&wav);
}

static void write_sounds(Scratch *scratch)
{
    write_wave(scratch, "hum.wav", HUM_FRAMES, HUM_FRAMES);
    write_wave(scratch, "whine.wav", 4, HUM_FRAMES);
    write_wave(scratch, "brief.wav", 1000, 1000);
    write_broken_sounds(scratch);
}

static void write_din(Scratch *scratch)
{
    for (int i = 0; i < DIN_SOUNDS; i++)
        write_wave(scratch, arena_format(&scratch->arena, "%d.wav", i), 50 + 37 * i, HUM_FRAMES / 4);
}

static void listen_at(vec3s place, float yaw)
{
    audio_listen(audio, (Audience){{{place, yaw}}, 1}, stage->sim);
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
    listen_at(stage->start, 0);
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

/* Where the sound that is mixed after this call begins, at the latest. */
static long next_mixed_byte(void)
{
    enum { IN_FLIGHT_BYTES = 32768 };
    return bytes_written() / FRAME_BYTES * FRAME_BYTES + IN_FLIGHT_BYTES;
}

typedef struct {
    Loudness peak;
    float steepest; /* change from one frame to the next, in the left ear */
} Excerpt;

/* From that byte of the output to a little after this call. */
static Excerpt record_from(long start)
{
    long end = next_mixed_byte() + 2048L * FRAME_BYTES;
    for (int waits = 0; bytes_written() < end; waits++) {
        assert_true(waits < 60000);
        SDL_Delay(1);
    }
    FILE *file = fopen(output, "rb");
    assert_true(file && fseek(file, start, SEEK_SET) == 0);
    Excerpt heard = {0};
    float frame[2] = {0}, last = 0;
    for (long at = start; at < end; at += FRAME_BYTES) {
        assert_int_equal(fread(frame, sizeof frame, 1, file), 1);
        heard.peak.left = glm_max(heard.peak.left, fabsf(frame[0]));
        heard.peak.right = glm_max(heard.peak.right, fabsf(frame[1]));
        if (at > start) heard.steepest = glm_max(heard.steepest, fabsf(frame[0] - last));
        last = frame[0];
    }
    fclose(file);
    return heard;
}

/* The peak in each ear, of sound that is mixed after this call. */
static Loudness record(void)
{
    return record_from(next_mixed_byte()).peak;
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

static void actors_share_an_ambient_sound_which_loops_while_one_lives_within_earshot(void **state)
{
    (void)state;
    open_mixer((StagePlan){"<ActorDefinition name='Fire' extends='Dummy'><Sounds>"
                           "<Sound sound='Alive' name='brief.wav'/></Sounds></ActorDefinition>",
                           .config = "buttonClickSound=''", .add_files = write_sounds});
    const float near = 1.0f - 2.0f / 12.0f;
    Actor *left = stage_spawn(stage, "Fire", v3(0, 2, 0), 0);
    listen_at(stage->start, 0);
    assert_hears(near, 0.2f * near);
    life_hurt(stage->sim, left, (Blow){.damage = 1e6f});
    listen_at(stage->start, 0);
    assert_hears(0, 0);

    for (int i = 0; i < 6; i++) stage_spawn(stage, "Fire", v3(0, i % 2 ? 2 : -2, 0), 0);
    listen_at(stage->start, 0);
    assert_hears(near, near);
    listen_at(glms_vec3_add(stage->start, v3(13, 0, 0)), 0);
    assert_hears(0, 0);
    audio_set_paused(audio, true);
    listen_at(stage->start, 0);
    assert_hears(0, 0);
}

static void of_two_listeners_the_nearer_hears_it(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, .add_files = write_sounds});
    Audience both = {{{glms_vec3_add(stage->start, v3(-30, 0, 0)), 0}, {stage->start, 180}}, 2};
    audio_listen(audio, both, stage->sim);
    Actor *dummy = make_noise("Dummy", v3(0, 2, 0), 1);
    assert_hears(0.2f, 1);
    dummy->position.x -= 30;
    audio_listen(audio, both, stage->sim);
    assert_hears(1, 0.2f);
}

static void a_sound_pans_and_fades_as_it_and_the_listener_move(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, .add_files = write_sounds});
    assert_hears(0, 0);
    Actor *dummy = make_noise("Dummy", v3(0, 2, 0), 1);
    assert_hears(1, 0.2f);
    listen_at(stage->start, 180);
    assert_hears(0.2f, 1);

    dummy->position = glms_vec3_add(stage->start, v3(10, 0, 0));
    listen_at(stage->start, 0);
    assert_hears(0.4f, 0.4f);

    /* It stays where its actor was, whoever takes the slot. */
    life_remove(stage->sim, dummy);
    stage_spawn(stage, "Dummy", v3(0, 1, 0), 0);
    listen_at(stage->start, 0);
    assert_hears(0.4f, 0.4f);
    listen_at(v3(-50, 0, 0), 0);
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

static void a_wall_takes_some_of_the_bass_and_all_of_the_treble(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, TWO_ROOMS, .add_files = write_sounds});
    make_noise("Whiner", v3(2, 0, 0), 1);
    assert_true(record_from(0).peak.left < 0.1f * FULL);
    make_noise("Dummy", v3(2, 0, 0), 1);
    assert_hears(0.51f, 0.51f);
}

static void a_sound_in_the_open_keeps_its_treble(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, TWO_ROOMS, .add_files = write_sounds});
    make_noise("Whiner", v3(-2, 0, 0), 1);
    assert_hears(1, 1);
}

static void muffling_comes_and_goes_smoothly(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, TWO_ROOMS, .add_files = write_sounds});
    Actor *dummy = make_noise("Dummy", v3(-2, 0, 0), 1);
    long start = next_mixed_byte();
    assert_hears(1, 1);
    for (int side = 1; side >= -1; side -= 2) {
        dummy->position.x = stage->start.x + 2.0f * (float)side;
        listen_at(stage->start, 0);
        record(); /* lasts longer than the change */
        assert_hears(side > 0 ? 0.5f : 1, side > 0 ? 0.5f : 1);
    }
    assert_true(record_from(start).steepest < 0.01f * FULL);
}

static void a_sound_from_inside_a_door_is_not_muffled(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS, TWO_ROOMS, .add_files = write_sounds});
    Actor *whiner = make_noise("Whiner", v3(-2, 0, 0), 1);
    whiner->position.x = stage->start.x + 1;
    listen_at(stage->start, 0);
    record();
    assert_hears(1, 1);
}

static void a_hundred_copies_of_a_sound_over_loud_music_do_not_clip(void **state)
{
    (void)state;
    open_mixer(
        (StagePlan){HUMMERS, .config = "gameMusic='hum.wav' musicVolume='1'", .add_files = write_sounds});
    audio_play_music(audio, stage->library.defs->config.game_music.index);
    for (int i = 0; i < 100; i++) make_noise("Dummy", v3(2, 0, 0), 1);
    assert_near(record_from(0).peak.left, LIMITER_CEILING, 1e-3);
}

static void many_loud_sounds_do_not_clip(void **state)
{
    (void)state;
    char definitions[DIN_SOUNDS * 160], name[16];
    for (int i = 0, length = 0; i < DIN_SOUNDS; i++)
        length += snprintf(definitions + length, sizeof definitions - (size_t)length,
                           "<ActorDefinition name='Din%d' extends='Dummy'><Sounds>"
                           "<Sound sound='Hurt' name='%d.wav'/></Sounds></ActorDefinition>",
                           i, i);
    open_mixer((StagePlan){definitions, .add_files = write_din});
    for (int i = 0; i < DIN_SOUNDS; i++) {
        snprintf(name, sizeof name, "Din%d", i);
        make_noise(name, v3(2, 0, 0), 1);
    }
    Loudness peak = record_from(0).peak;
    assert_near(peak.left, LIMITER_CEILING, 1e-3);
    assert_near(peak.right, LIMITER_CEILING, 1e-3);
}

static void pausing_holds_the_sounds_and_changes_the_music(void **state)
{
    (void)state;
    open_mixer((StagePlan){HUMMERS,
                           .config = "mainMenuMusic='hum.wav' musicVolume='0.25' buttonClickSound=''",
                           .add_files = write_sounds});
    make_noise("Dummy", v3(0, 2, 0), 1);
    audio_set_paused(audio, true);
    assert_hears(0.25f / 0.55f, 0.25f / 0.55f);
    audio_set_paused(audio, false);
    assert_hears(1, 0.2f);
}

static void effects_and_music_have_their_own_volumes_and_the_focus_mutes_both(void **state)
{
    (void)state;
    open_mixer(
        (StagePlan){HUMMERS, .config = "gameMusic='hum.wav' musicVolume='0.55'", .add_files = write_sounds});
    audio_play_music(audio, stage->library.defs->config.game_music.index);
    make_noise("Dummy", v3(0, 2, 0), 1);
    audio_apply(audio, &(SoundSettings){100, 50, 0}, false);
    assert_hears(0.5f, 0.1f);
    audio_apply(audio, &(SoundSettings){50, 0, 100, true}, true);
    assert_hears(0.5f, 0.5f);
    audio_apply(audio, &(SoundSettings){100, 100, 100, true}, false);
    assert_hears(0, 0);
}

static void change_device(const char *file)
{
    setenv("SDL_DISKAUDIOFILE", file, true);
    audio_handle(audio, &(SDL_Event){SDL_AUDIODEVICEADDED});
}

static void sound_follows_the_device_even_after_a_time_with_none(void **state)
{
    (void)state;
    open_mixer(
        (StagePlan){HUMMERS, .config = "gameMusic='hum.wav' musicVolume='0.55'", .add_files = write_sounds});
    audio_apply(audio, &(SoundSettings){50, 100, 100}, true);
    change_device(arena_format(&stage->scratch.arena, "%s/absent/output.raw", stage->scratch.folder));
    audio_play_music(audio, stage->library.defs->config.game_music.index);
    make_noise("Dummy", v3(0, 2, 0), 1);

    change_device(output = scratch_path(&stage->scratch, "headphones.raw"));
    assert_hears(0.5f, 0.5f);
    make_noise("Dummy", v3(0, 2, 0), 1);
    assert_hears(1, 0.6f);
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
    audio_listen(audio, (Audience){.count = 1}, stage->sim);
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
    for (int tries = 0; record().left < 0.0015f; tries++) assert_true(tries < 50);

    audio_set_paused(audio, true);
    audio_set_paused(audio, false);
    assert_int_equal(stage->diag.warnings, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_sound_pans_and_fades_as_it_and_the_listener_move, close_mixer),
        cmocka_unit_test_teardown(of_two_listeners_the_nearer_hears_it, close_mixer),
        cmocka_unit_test_teardown(actors_share_an_ambient_sound_which_loops_while_one_lives_within_earshot,
                                  close_mixer),
        cmocka_unit_test_teardown(only_the_three_loudest_copies_of_a_sound_play, close_mixer),
        cmocka_unit_test_teardown(a_wall_takes_some_of_the_bass_and_all_of_the_treble, close_mixer),
        cmocka_unit_test_teardown(a_sound_in_the_open_keeps_its_treble, close_mixer),
        cmocka_unit_test_teardown(muffling_comes_and_goes_smoothly, close_mixer),
        cmocka_unit_test_teardown(a_sound_from_inside_a_door_is_not_muffled, close_mixer),
        cmocka_unit_test_teardown(a_hundred_copies_of_a_sound_over_loud_music_do_not_clip, close_mixer),
        cmocka_unit_test_teardown(many_loud_sounds_do_not_clip, close_mixer),
        cmocka_unit_test_teardown(pausing_holds_the_sounds_and_changes_the_music, close_mixer),
        cmocka_unit_test_teardown(effects_and_music_have_their_own_volumes_and_the_focus_mutes_both,
                                  close_mixer),
        cmocka_unit_test_teardown(sound_follows_the_device_even_after_a_time_with_none, close_mixer),
        cmocka_unit_test_teardown(a_broken_file_costs_one_warning, close_mixer),
        cmocka_unit_test_teardown(broken_or_empty_music_costs_one_warning, close_mixer),
        cmocka_unit_test_teardown(without_a_device_the_game_is_silent, close_mixer),
        cmocka_unit_test_teardown(the_samples_mp2_music_plays, close_mixer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
