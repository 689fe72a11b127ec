#include "defs/caption_def.h"

#include <ctype.h>

#define RECORD CaptionDef
static const Field CAPTION_FIELDS[] = {
    FIELD("for", pattern, "",
          "An event, such as Alert; or, which outranks that, a sound's path, where * stands for anything."),
    FIELD("text", text, "",
          "What the player reads. {} stands for the actor that made the sound. Empty for no caption."),
};
const FieldTable CAPTION_TABLE = {FIELD_TABLE(CAPTION_FIELDS)};
#undef RECORD

static int folded(char letter)
{
    return letter == '\\' ? '/' : tolower((unsigned char)letter);
}

/* On a mismatch, the last star takes one more letter. */
static bool matches(const char *pattern, const char *path)
{
    const char *after_star = NULL, *star_end = NULL;
    while (*path) {
        if (*pattern == '*')
            after_star = ++pattern, star_end = path;
        else if (folded(*pattern) == folded(*path))
            pattern++, path++;
        else if (after_star)
            pattern = after_star, path = ++star_end;
        else
            return false;
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

const char *caption_defs_find(const CaptionDefs *captions, const SoundDef *sound)
{
    const char *of_file = NULL, *of_event = NULL;
    array_each (const CaptionDef, caption, captions) {
        if (matches(caption->pattern, sound->file.name)) of_file = caption->text;
        if (name_equals(caption->pattern, sound->cue_name)) of_event = caption->text;
    }
    return of_file ? of_file : of_event;
}
