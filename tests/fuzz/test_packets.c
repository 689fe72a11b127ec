/* A short seeded pass over the fuzz targets, from sound packets. scripts/fuzz searches for longer. */
#include "mutate.h"
#include "net/manifest.h"
#include "net/protocol.h"
#include "support/stage.h"
#include "targets.h"

enum { MUTATIONS = 3000 };

static void mutate(bool (*target)(Span bytes), Bytes *sound)
{
    assert_true(target(span_of(sound)));
    Random random = {(uint64_t)sound->count};
    int accepted = 0;
    for (int i = 0; i < MUTATIONS; i++) {
        Bytes changed = {0};
        bytes_append(&changed, sound->items, (size_t)sound->count);
        for (int changes = 1 + i % 3; changes > 0; changes--) mutate_bytes(&changed, &random);
        /* It has a block of its own size, so that a sanitizer sees any read past its end. */
        unsigned char *bytes = memory_resize(changed.items, (size_t)changed.count);
        accepted += target((Span){bytes, changed.count});
        free(bytes);
    }
    assert_in_range(accepted, 1, MUTATIONS - 1);
    array_free(sound);
}

static void messages(void **state)
{
    (void)state;
    const Span some = {(const unsigned char *)"bytes", 5};
    const Message sound[] = {
        {MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, "1.2.3", 99, "Adélaïde", "密码"}},
        {MESSAGE_FAREWELL, .farewell = {true, "the server is full"}},
        {MESSAGE_INPUTS, .inputs = {300, 305, 65534, 3, {{{127, -127, 40000, 9, 0x8001, 2}, 299}}}},
        {MESSAGE_ASTRAY, .astray_frame = LAST_FRAME},
        {MESSAGE_CHAT, .chat = "Behind you 🔥"},
        {MESSAGE_MANIFEST, .manifest = some},
        {MESSAGE_STATE, .state = {PLAYER_LIMIT - 1, 70000, some}},
        {MESSAGE_FRAMES, .frames = {70000, 2, {some, some}}},
        {MESSAGE_NAMES, .names = {{"Ada"}, {""}, {"Bo"}}},
        {MESSAGE_NEWS, .news = "Ada has joined"},
    };
    assert_int_equal(COUNT_OF(sound), MESSAGE_KIND_COUNT);
    for (int i = 0; i < COUNT_OF(sound); i++) {
        Bytes bytes = {0};
        message_write(&sound[i], &bytes);
        mutate(fuzz_message, &bytes);
    }
}

static void frames(void **state)
{
    (void)state;
    NetFrame frame = {.has_hash = true, .hash = 7, .skews = {65535, 3}};
    frame.commands[0] = (Command){-20, 30, 40000, 65000, 0x8001, 2, .lag = 9};
    frame.commands[PLAYER_LIMIT - 1].order = ORDER_JOIN;
    Bytes bytes = {0};
    frame_write(&frame, &(NetFrame){0}, &bytes);
    mutate(fuzz_frame, &bytes);
}

static void manifests(void **state)
{
    (void)state;
    ManifestEntry entries[] = {{"the actor 'Demon'", 1}, {"the WAD 'é.wad'", 3}};
    Bytes bytes = {0};
    manifest_write(&(Manifest){entries, COUNT_OF(entries)}, &bytes);
    mutate(fuzz_manifest, &bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(messages), cmocka_unit_test(frames),
                                       cmocka_unit_test(manifests)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
