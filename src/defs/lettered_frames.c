#include "defs/lettered_frames.h"

#include <ctype.h>
#include <string.h>

enum { MOST_FRAMES = 256 };

typedef struct {
    DefCompiler compiler;
    int rotation;
    char sprite[5];
    Frame frames[MOST_FRAMES];
    Clip clip;
} Speller;

static bool is_frame_letter(char letter)
{
    return letter >= 'A' && letter <= ']';
}

static void add_frame(Speller *speller, char letter)
{
    if (speller->clip.count == MOST_FRAMES) return;
    SpriteView view = wads_sprite(speller->compiler.wads, speller->sprite, letter, speller->rotation);
    char path[sizeof WAD_PREFIX + WAD_NAME_LENGTH] = WAD_PREFIX;
    if (view.lump) memcpy(path + strlen(WAD_PREFIX), view.lump, strlen(view.lump) + 1);
    int picture = view.lump ? pictures_add(speller->compiler.pictures, (Picture){.path = path}) : NONE;
    speller->frames[speller->clip.count++] = (Frame){.picture = picture, .is_mirrored = view.is_mirrored};
}

/* Returns where the word ends, or NULL when it is not one. */
static const char *read_word(Speller *speller, const char *at)
{
    if (strnlen(at, 5) == 5 && at[4] == ':') {
        memcpy(speller->sprite, at, 4);
        at += 5;
    }
    int first = speller->clip.count;
    for (; is_frame_letter(*at); at++) {
        char letter = *at;
        if (at[1] == '-' && is_frame_letter(at[2])) at += 2;
        for (; letter != *at; letter = (char)(letter + (letter < *at ? 1 : -1))) add_frame(speller, letter);
        add_frame(speller, *at);
    }
    char *end = (char *)at;
    long tics = isdigit((unsigned char)*at) ? strtol(at, &end, 10) : DOOM_TICS_PER_SECOND;
    if (speller->clip.count == first || tics < 1 || tics > 100000) return NULL;

    for (int i = first; i < speller->clip.count; i++) {
        speller->frames[i].seconds = (float)tics / DOOM_TICS_PER_SECOND;
        speller->frames[i].glows = *end == '+';
        speller->clip.seconds += speller->frames[i].seconds;
    }
    return end + (*end == '+');
}

Clip clip_from_letters(DefCompiler compiler, const char *sprite, Ref frames, int rotation)
{
    Speller speller = {compiler, rotation};
    snprintf(speller.sprite, sizeof speller.sprite, "%s", sprite ? sprite : "");
    for (const char *at = frames.name; *at;) {
        if (*at == '(') speller.clip.lead_in = speller.clip.seconds;
        const char *next = strchr(" ()", *at) ? at + 1 : read_word(&speller, at);
        if (!next) {
            diag_error(compiler.diag, frames.origin,
                       "frames=\"%s\" must be words such as A-D8 or E10+, at most %d frames; '%s' is not",
                       frames.name, MOST_FRAMES, at);
            break;
        }
        at = next;
    }
    Clip clip = speller.clip;
    if (clip.seconds <= clip.lead_in) clip.lead_in = 0.0f;
    if (clip.seconds == 0.0f) return (Clip){0};
    clip.frames = memcpy(arena_new(compiler.arena, Frame, clip.count), speller.frames,
                         (size_t)clip.count * sizeof(Frame));
    return clip;
}
