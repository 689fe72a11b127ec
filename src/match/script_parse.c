#include "match/script.h"

#include "base/file.h"
#include "base/value.h"

#include <errno.h>
#include <string.h>

enum { SCRIPT_SIZE_LIMIT = 256 << 20, LATEST_TICK = 1000000000 };

const char *const VERB_NAMES[] = {"look",  "move",    "turn", "press", "release", "weapon", "choose", "join",
                                  "leave", "player",  "hash", "end",   "map",     "mode",   "skill",  "seed",
                                  "bots",  "players", "team", "rule",  "custom",  NULL};
const char *const BUTTON_NAMES[] = {
    "fire",           "altfire", "use",        "jump",       "crouch",  "sprint",
    "spell1",         "spell2",  "spell3",     "spell4",     "possess", "nextweapon",
    "previousweapon", "reload",  "lastweapon", "keepweapon", NULL};
const char *const JOINER_NAMES[] = {"person", "bot", NULL};
static const char *const RULE_NAMES[] = {"god", "no-monsters", "jump", "pistol-start", NULL};
static const char SPACE[] = " \t\r";

/* One line, as it is taken apart. */
typedef struct {
    const char *line; /* as it was written, with any comment */
    char *rest;
    Origin origin;
    Diagnostics *diag;
} Words;

/* NULL, after an error, when the line has run out. */
static const char *take_word(Words *words, const char *what)
{
    char *word = words->rest + strspn(words->rest, SPACE);
    words->rest = word + strcspn(word, SPACE);
    if (*words->rest) *words->rest++ = '\0';
    if (*word) return word;
    diag_error(words->diag, words->origin, "the line ends before its %s", what);
    return NULL;
}

static bool take_value(Words *words, Field field, void *value)
{
    const char *word = take_word(words, field.name);
    field.is_exact = true;
    return word && value_read(&field, word, words->origin, value, words->diag);
}

static bool take_int(Words *words, const char *name, int low, int high, int *value)
{
    return take_value(words, (Field){name, FIELD_INT, WITHIN((float)low, (float)high)}, value);
}

static bool take_choice(Words *words, const char *name, const char *const *choices, int *choice)
{
    return take_value(words, (Field){name, FIELD_CHOICE, .choices = choices}, choice);
}

static bool take_pair(Words *words, const char *first, const char *second, float largest, vec2s *pair)
{
    return take_value(words, (Field){first, FIELD_FLOAT, WITHIN(-largest, largest)}, &pair->x) &&
           take_value(words, (Field){second, FIELD_FLOAT, WITHIN(-largest, largest)}, &pair->y);
}

static bool take_skill(Words *words, SkillDef *skill)
{
    return take_value(words, (Field){"damage", FIELD_FLOAT, WITHIN(0, 100)}, &skill->damage_taken) &&
           take_value(words, (Field){"ammunition", FIELD_FLOAT, WITHIN(0, 100)}, &skill->ammo) &&
           take_value(words, (Field){"speed", FIELD_FLOAT, WITHIN(0, 10)}, &skill->enemy_speed) &&
           take_value(words, (Field){"rest", FIELD_FLOAT, WITHIN(0, 10)}, &skill->enemy_rest);
}

static bool take_bits(Words *words, const char *name, int base, uint64_t *value)
{
    const char *word = take_word(words, name);
    if (!word) return false;
    char *end;
    errno = 0;
    *value = strtoull(word, &end, base);
    if (!*end && errno == 0 && *word != '-') return true;
    diag_error(words->diag, words->origin, "'%s' is not a %s", word, name);
    return false;
}

/* The quote that ends a name is the first with no more than a comment after it. */
static const char *closing_quote(const char *open)
{
    const char *quote = strchr(open + 1, '"');
    while (quote && !strchr("#", quote[1 + strspn(quote + 1, SPACE)])) quote = strchr(quote + 1, '"');
    return quote;
}

/* A name may hold spaces and '#', so it is quoted or else runs to the comment. */
static bool take_name(Words *words, const char *what, Arena *arena, const char **name)
{
    const char *open = strchr(words->line, '"'), *close = NULL;
    if (open && words->rest[strspn(words->rest, SPACE)] == '"') close = closing_quote(open);
    *name = close ? xml_trim(arena, open + 1, (size_t)(close - open - 1))
                  : xml_trim(arena, words->rest, strlen(words->rest));
    words->rest += strlen(words->rest);
    return **name || take_word(words, what);
}

/* After an end, it begins the next part. */
static bool take_map(Words *words, Script *script, Setup *setup)
{
    if (script->steps.count > 0 && array_last(&script->steps)->verb == VERB_END)
        array_push(&script->parts, (ScriptPart){0});
    return take_name(words, "map name", &script->arena,
                     script->parts.count > 1 ? &array_last(&script->parts)->map : &setup->map);
}

static bool take_players(Words *words, Setup *setup)
{
    int count = 1;
    bool is_taken = take_int(words, "count", 1, LOCAL_PLAYER_LIMIT, &count);
    setup->partners = count - 1;
    return is_taken;
}

static bool take_team(Words *words, Setup *setup)
{
    int player;
    return take_int(words, "player", 1, LOCAL_PLAYER_LIMIT, &player) &&
           take_int(words, "team", 1, PLAYER_LIMIT, &setup->teams[player - 1]);
}

static bool take_arguments(Words *words, Script *script, ScriptStep *step, Setup *setup)
{
    int choice = 0;
    bool is_taken = true;
    switch (step->verb) {
    case VERB_LOOK:
    case VERB_TURN: return take_pair(words, "yaw", "pitch", 1e6f, &step->pair);
    case VERB_MOVE: return take_pair(words, "forward", "left", 1.0f, &step->pair);
    case VERB_HASH: return take_bits(words, "hash", 16, &step->number);
    case VERB_SEED: return take_bits(words, "seed", 10, &setup->seed);
    case VERB_SKILL: return take_int(words, "skill", 1, 5, &setup->rules.skill);
    case VERB_CUSTOM: return setup->rules.has_custom_skill = take_skill(words, &setup->rules.custom_skill);
    case VERB_MAP: return take_map(words, script, setup);
    case VERB_MODE: return take_name(words, "mode", &script->arena, &setup->mode);
    case VERB_BOTS: return setup->has_bots = take_int(words, "count", 0, PLAYER_LIMIT - 1, &setup->bots);
    case VERB_PLAYERS: return take_players(words, setup);
    case VERB_TEAM: return take_team(words, setup);
    case VERB_PLAYER:
        if (!take_int(words, "player", 1, PLAYER_LIMIT, &choice)) return false;
        script->speaker = choice - 1;
        script->players |= 1u << script->speaker;
        break;
    case VERB_JOIN:
        is_taken = take_choice(words, "joiner", JOINER_NAMES, &choice);
        step->number = (uint64_t)ORDER_JOIN + (uint64_t)choice;
        break;
    case VERB_LEAVE: step->number = ORDER_LEAVE; break;
    case VERB_PRESS:
    case VERB_RELEASE:
        is_taken = take_choice(words, "button", BUTTON_NAMES, &choice);
        step->number = 1u << choice;
        break;
    case VERB_WEAPON:
    case VERB_CHOOSE:
        is_taken = step->verb == VERB_WEAPON ? take_int(words, "slot", 1, INVENTORY_LIMIT, &choice)
                                             : take_int(words, "choice", 1, UINT8_MAX, &choice);
        step->number = (uint64_t)choice;
        break;
    case VERB_RULE:
        is_taken = take_choice(words, "rule", RULE_NAMES, &choice);
        *(bool *[]){&setup->rules.is_god_mode, &setup->rules.has_no_monsters, &setup->rules.allows_jumping,
                    &setup->rules.starts_bare}[choice] = true;
        break;
    default: break;
    }
    return is_taken;
}

static bool parse_line(Script *script, const char *line, Origin origin, Setup *setup, Diagnostics *diag)
{
    Words words = {line, xml_trim(&script->arena, line, strcspn(line, "#")), origin, diag};
    if (!*words.rest) return true;

    ScriptStep step = {.line = origin.line};
    int verb;
    if (!take_int(&words, "tick", 0, LATEST_TICK, &step.tick) ||
        !take_choice(&words, "verb", VERB_NAMES, &verb))
        return false;
    step.verb = (Verb)verb;
    if (!take_arguments(&words, script, &step, setup)) return false;

    if (*words.rest) {
        diag_error(diag, origin, "'%s' is left over after '%s'", words.rest + strspn(words.rest, SPACE),
                   VERB_NAMES[verb]);
        return false;
    }
    if (verb >= VERB_MAP && step.tick != 0) {
        diag_error(diag, origin, "'%s' must be at tick 0", VERB_NAMES[verb]);
        return false;
    }
    step.player = script->speaker;
    step.part = script->parts.count - 1;
    array_push(&script->steps, step);
    int *end_tick = &array_last(&script->parts)->end_tick;
    *end_tick = int_max(*end_tick, verb >= VERB_HASH ? step.tick : step.tick + 1);
    return true;
}

static int compare_steps(const void *a, const void *b)
{
    const ScriptStep *first = a, *second = b;
    if (first->part != second->part) return first->part - second->part;
    return first->tick != second->tick ? first->tick - second->tick : first->line - second->line;
}

bool script_parse(Script *script, const char *text, const char *file, Setup *setup, Diagnostics *diag)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    *script = (Script){.file = file, .players = 1};
    array_push(&script->parts, (ScriptPart){0});
    if (name_starts_with(text, byte_order_mark)) text += strlen(byte_order_mark);

    bool is_sound = true;
    for (Origin origin = {file, 1}; *text; origin.line++) {
        size_t length = strcspn(text, "\r\n");
        is_sound &= parse_line(script, arena_text(&script->arena, text, length), origin, setup, diag);
        text += length + name_starts_with(text + length, "\r\n") + (text[length] != '\0');
    }
    array_sort(&script->steps, compare_steps);
    return is_sound;
}

bool script_load(Script *script, const char *path, Setup *setup, Diagnostics *diag)
{
    *script = (Script){0};
    Bytes bytes = {0};
    bool is_loaded = file_read(path, SCRIPT_SIZE_LIMIT, &bytes, diag);
    if (is_loaded && memchr(bytes.items, 0, (size_t)bytes.count)) {
        diag_error(diag, (Origin){path, 1}, "a script must be UTF-8 text, and this is UTF-16 or not text");
        is_loaded = false;
    }
    is_loaded = is_loaded && script_parse(script, (const char *)bytes.items, path, setup, diag);
    array_free(&bytes);
    return is_loaded;
}

void script_free(Script *script)
{
    array_free(&script->steps);
    array_free(&script->parts);
    arena_free(&script->arena);
}
