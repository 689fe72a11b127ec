#include "content/wad_sounds.h"

#include "content/wad.h"

#include <string.h>

enum { DMX_FORMAT = 3, DMX_HEADER_SIZE = 8, DMX_PADDING = 16, LONGEST_DMX_SECONDS = 300 };
enum { MUS_OFF, MUS_ON, MUS_BEND, MUS_SYSTEM, MUS_CONTROLLER, MUS_MEASURE, MUS_END };
enum { MUS_DRUMS = 15, MIDI_DRUMS = 9 };
enum { MIDI_OFF = 0x80, MIDI_ON = 0x90, MIDI_CONTROLLER = 0xb0, MIDI_PROGRAM = 0xc0, MIDI_BEND = 0xe0 };

static void put_little(Bytes *bytes, int value, int size)
{
    for (int i = 0; i < size; i++) array_push(bytes, (unsigned char)(value >> 8 * i));
}

static void write_wav(Bytes *wav, const unsigned char *samples, int count, int rate)
{
    bytes_append(wav, "RIFF", 4);
    put_little(wav, 36 + count, 4);
    bytes_append(wav, "WAVEfmt \x10\0\0\0\1\0\1\0", 16); /* plain samples, one channel */
    put_little(wav, rate, 4);
    put_little(wav, rate, 4);
    bytes_append(wav, "\1\0\x08\0data", 8); /* of one byte each */
    put_little(wav, count, 4);
    bytes_append(wav, samples, (size_t)count);
}

static bool convert_dmx(const Bytes *dmx, Bytes *wav)
{
    int rate = wad_u16(dmx->items + 2),
        count = int_min(wad_i32(dmx->items + 4), dmx->count - DMX_HEADER_SIZE);
    int padding = count > 2 * DMX_PADDING ? DMX_PADDING : 0;
    /* The mixer resamples it, so at a few samples a second a small lump would fill all memory. */
    if (count <= 0 || count > rate * LONGEST_DMX_SECONDS) return false;
    write_wav(wav, dmx->items + DMX_HEADER_SIZE + padding, count - 2 * padding, rate);
    return true;
}

typedef struct {
    const unsigned char *at, *end;
    Bytes *midi;
    int delay; /* before the next event that is written */
    int volumes[16];
} Score;

static int take_byte(Score *score)
{
    return score->at < score->end ? *score->at++ : 0;
}

/* NONE leaves the second value out. */
static void put_event(Score *score, int status, int first, int second)
{
    for (int shift = 21; shift > 0; shift -= 7)
        if (score->delay >> shift)
            array_push(score->midi, (unsigned char)(0x80 | (score->delay >> shift & 0x7f)));
    array_push(score->midi, (unsigned char)(score->delay & 0x7f));
    score->delay = 0;
    array_push(score->midi, (unsigned char)status);
    array_push(score->midi, (unsigned char)int_min(first, 0x7f));
    if (second != NONE) array_push(score->midi, (unsigned char)int_min(second, 0x7f));
}

static void convert_event(Score *score, int kind, int channel)
{
    static const unsigned char controllers[] = {0, 0, 1, 7, 10, 11, 91, 93, 64, 67, 120, 123, 126, 127, 121};
    int value = take_byte(score), setting = kind == MUS_CONTROLLER ? take_byte(score) : 0;
    switch (kind) {
    case MUS_OFF: put_event(score, MIDI_OFF | channel, value & 0x7f, 0); break;
    case MUS_ON:
        if (value & 0x80) score->volumes[channel] = take_byte(score);
        put_event(score, MIDI_ON | channel, value & 0x7f, score->volumes[channel]);
        break;
    case MUS_BEND: put_event(score, MIDI_BEND | channel, (value & 1) << 6, value >> 1); break;
    case MUS_SYSTEM:
    case MUS_CONTROLLER:
        if (value == 0)
            put_event(score, MIDI_PROGRAM | channel, setting, NONE);
        else if (value < COUNT_OF(controllers))
            put_event(score, MIDI_CONTROLLER | channel, controllers[value], setting);
        break;
    default: break;
    }
}

static void take_delay(Score *score)
{
    const int longest = (1 << 21) - 1;
    int delay = 0;
    for (int byte = 0x80; byte & 0x80; delay = int_min(delay << 7 | (byte & 0x7f), longest))
        byte = take_byte(score);
    score->delay = int_min(score->delay + delay, longest);
}

static bool convert_mus(const Bytes *mus, Bytes *midi)
{
    /* One track, with 70 ticks to MIDI's usual half-second beat: MUS counts 140 a second. */
    static const char header[] = "MThd\0\0\0\6\0\0\0\1\0\x46MTrk\0\0\0\0";
    const int header_size = sizeof header - 1;
    if (wad_u16(mus->items + 6) >= mus->count) return false;
    Score score = {mus->items + wad_u16(mus->items + 6), mus->items + mus->count, midi};
    for (int i = 0; i < COUNT_OF(score.volumes); i++) score.volumes[i] = 100;
    bytes_append(midi, header, (size_t)header_size);

    while (score.at < score.end) {
        int event = take_byte(&score), kind = event >> 4 & 7, channel = event & 15;
        if (kind == MUS_END) break;
        if (kind != MUS_MEASURE)
            convert_event(&score, kind,
                          channel == MUS_DRUMS ? MIDI_DRUMS : channel + (channel >= MIDI_DRUMS));
        if (event & 0x80) take_delay(&score);
    }
    put_event(&score, 0xff, 0x2f, 0); /* the end of the track */
    for (int i = 0; i < 4; i++)
        midi->items[header_size - 1 - i] = (unsigned char)((midi->count - header_size) >> 8 * i);
    return true;
}

bool wad_sound_convert(Bytes *bytes)
{
    static const unsigned char silence[] = {128, 128, 128, 128};
    Bytes converted = {0};
    bool is_sound = true;
    if (bytes->count <= DMX_HEADER_SIZE)
        write_wav(&converted, silence, sizeof silence, 11025);
    else if (memcmp(bytes->items, "MUS\x1a", 4) == 0)
        is_sound = convert_mus(bytes, &converted);
    else if (wad_u16(bytes->items) == DMX_FORMAT)
        is_sound = convert_dmx(bytes, &converted);
    else
        return true;
    array_free(bytes);
    *bytes = converted;
    return is_sound;
}
