/* The readers of packets, which must accept nothing harmful, and read back what is written. */
#include "net/inbox.h"
#include "net/manifest.h"
#include "rig.h"
#include "targets.h"

static void require_plain(const char *text)
{
    for (; *text; text++) require((unsigned char)*text >= ' ' && *text != 0x7f);
}

static void require_harmless(const Inputs *inputs)
{
    Inbox inbox = {0};
    for (int i = 0; i < INBOX_SIZE; i++) {
        Inputs later = *inputs;
        later.first += (uint16_t)(i * inputs->count);
        inbox_add(&inbox, &later);
    }
    for (int frame = 0; frame < INBOX_SIZE; frame++) {
        Command command = inbox_take(&inbox, &(World){0}, 0, frame);
        require(command_is_sound(command) && command.order == ORDER_NONE);
    }
}

bool fuzz_message(Span input)
{
    Message message, again;
    if (!message_read(&message, input)) return false;
    if (message.kind == MESSAGE_INPUTS) require_harmless(&message.inputs);
    if (message.kind == MESSAGE_CHAT) require_plain(message.chat);
    if (message.kind == MESSAGE_HELLO) require_plain(message.hello.name);
    Bytes first = {0}, second = {0};
    message_write(&message, &first);
    require(message_read(&again, span_of(&first)));
    message_write(&again, &second);
    require(first.count == second.count && memcmp(first.items, second.items, (size_t)first.count) == 0);
    array_free(&first);
    array_free(&second);
    return true;
}

bool fuzz_frame(Span input)
{
    NetFrame frame = {0};
    if (!frame_read_next(&frame, input)) return false;
    NetFrame before = frame, again = frame;
    if (!frame_read_next(&frame, input)) return true;
    Bytes written = {0};
    frame_write(&frame, &before, &written);
    require(written.count <= FRAME_SIZE_LIMIT && frame_read_next(&again, span_of(&written)));
    for (int i = 0; i < PLAYER_LIMIT; i++)
        require(memcmp(&frame.commands[i], &again.commands[i], sizeof(Command)) == 0 &&
                frame.skews[i] == again.skews[i]);
    array_free(&written);
    return true;
}

bool fuzz_manifest(Span input)
{
    ManifestEntry own[] = {{"the actor 'Demon'", 1}, {"the map 'Crypt'", 2}};
    char text[LINE_SIZE];
    if (!manifest_explain(&(Manifest){own, COUNT_OF(own)}, input, text, sizeof text)) return false;
    require_plain(text);
    return true;
}

static void play_frames(Span input)
{
    enum { FRAMES = 4 };
    Match *match = memory_new(1, sizeof *match);
    require(match_start(match, rig_game(), (Setup){"Cell", .mode = "arena"}, NULL, false));
    NetFrame frame = {0};
    for (int i = 0; i < FRAMES && frame_read_next(&frame, input); i++) frame_play(&frame, match);
    match_free(match);
    free(match);
}

bool fuzz_packet(Span input)
{
    static bool (*const readers[])(Span input) = {fuzz_message, fuzz_frame, fuzz_manifest};
    if (input.count == 0) return false;
    bool (*read)(Span input) = readers[input.items[0] % COUNT_OF(readers)];
    Span packet = {input.items + 1, input.count - 1};
    bool is_read = read(packet);
    if (is_read && read == fuzz_frame) play_frames(packet);
    return is_read;
}
