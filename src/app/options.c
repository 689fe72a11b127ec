#include "app/options.h"

#include "base/file.h"
#include "base/value.h"
#include "net/protocol.h"

#include <errno.h>
#include <string.h>

enum { SMALLEST_WINDOW = 16, LARGEST_WINDOW = 8192, MOST_TICKS = 1000000000 };

static const char *const ACTION_NAMES[] = {"play",   "maps", "check", "reference", "pack", "new",
                                           "schema", "edit", "serve", "join",      NULL};

typedef enum {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_PATH,
    TAKES_ANOTHER_PATH,
    TAKES_COUNT,
    TAKES_SEED,
    TAKES_SIZE,
    TAKES_CHOICE
} Takes;

typedef struct {
    const char *name, *argument, *help;
    Takes takes;
    unsigned actions; /* a bit for each that accepts it */
    size_t offset;
    int low, high;
    const char *const *choices;
} Option;

enum {
    PLAY = 1 << ACTION_PLAY,
    CHECK = 1 << ACTION_CHECK,
    EDIT = 1 << ACTION_EDIT,
    SERVE = 1 << ACTION_SERVE,
    JOIN = 1 << ACTION_JOIN,
    ANY = PLAY | CHECK | EDIT | SERVE | JOIN | 1 << ACTION_MAPS
};

#define INTO(member) .offset = offsetof(Options, member)
static const Option OPTIONS[] = {
    {"--data", "DIR", "a whole game in place of ours: a folder or zip with Definitions/", TAKES_PATH,
     INTO(sources.data), .actions = ANY},
    {"--mod", "DIR", "the same kind of folder or zip, laid over the game; repeatable", TAKES_ANOTHER_PATH,
     INTO(sources.mods), .actions = ANY},
    {"--wad", "FILE", "a Doom WAD, or a zip of them; repeatable, base WAD first", TAKES_ANOTHER_PATH,
     INTO(sources.wads), .actions = ANY},
    {"--mode", "NAME", "what to play: one of the game's modes; campaign by default", TAKES_TEXT, INTO(mode),
     .actions = ANY & ~(EDIT | JOIN)},
    {"--bots", "N", "add 0 to 31 bots; by default as many as the mode says", TAKES_COUNT, INTO(bots),
     .actions = PLAY | SERVE, .high = PLAYER_LIMIT - 1},
    {"--players", "1-4", "how many share the screen; each takes the place of a bot", TAKES_COUNT,
     INTO(players), .actions = PLAY, .low = 1, .high = LOCAL_PLAYER_LIMIT},
    {"--skill", "1-5", "3 by default", TAKES_COUNT, INTO(rules.skill), .actions = PLAY | SERVE, .low = 1,
     .high = 5},
    {"--seed", "N", "the seed of all that is random; 0 with --ticks or --script", TAKES_SEED, INTO(seed),
     .actions = PLAY | SERVE},
    {"--autoplay", "", "a bot plays", TAKES_NOTHING, INTO(is_autoplay), .actions = PLAY | JOIN},
    {"--god", "", "players take no damage", TAKES_NOTHING, INTO(rules.is_god_mode), .actions = PLAY | SERVE},
    {"--no-monsters", "", "no monsters spawn", TAKES_NOTHING, INTO(rules.has_no_monsters),
     .actions = PLAY | SERVE},
    {"--jump", "", "allow jumping and crouching in WADs", TAKES_NOTHING, INTO(rules.allows_jumping),
     .actions = PLAY | SERVE},
    {"--pistol-start", "", "carry nothing from map to map", TAKES_NOTHING, INTO(rules.starts_bare),
     .actions = PLAY | SERVE},
    {"--size", "WxH", "of the window, or of the screenshot", TAKES_SIZE, INTO(size),
     .actions = PLAY | JOIN | EDIT},
    {"--quality", "TIER", "low, medium or high; by default what suits the machine", TAKES_CHOICE, INTO(tier),
     .actions = PLAY | JOIN | EDIT, .choices = TIER_NAMES},
    {"--scale", "PERCENT", "draw the world smaller or larger than the window: 25 to 200", TAKES_COUNT,
     INTO(scale_percent), .actions = PLAY | JOIN | EDIT, .low = 25, .high = 200},
    {"--stats", "", "start with what F3 shows", TAKES_NOTHING, INTO(shows_insides), .actions = PLAY | JOIN},
    {"--no-sound", "", "open no audio device", TAKES_NOTHING, INTO(is_silent), .actions = PLAY | JOIN | EDIT},
    {"--headless", "", "no window or sound; tick as fast as possible", TAKES_NOTHING, INTO(is_headless),
     .actions = PLAY | JOIN | SERVE},
    {"--timedemo", "", "draw one frame per tick, without waiting", TAKES_NOTHING, INTO(is_timedemo),
     .actions = PLAY},
    {"--ticks", "N", "stop after N ticks, of which there are 60 a second", TAKES_COUNT, INTO(ticks),
     .actions = PLAY | JOIN | SERVE, .high = MOST_TICKS},
    {"--script", "FILE", "play an input script or a recording", TAKES_PATH, INTO(script), .actions = PLAY},
    {"--record", "FILE", "write a recording on stopping", TAKES_PATH, INTO(record), .actions = PLAY},
    {"--load", "FILE", "resume a save", TAKES_PATH, INTO(load), .actions = PLAY},
    {"--save", "FILE", "write a save on stopping", TAKES_PATH, INTO(save), .actions = PLAY},
    {"--screenshot", "PNG", "write the last frame on stopping; needs no display", TAKES_PATH,
     INTO(screenshot), .actions = PLAY | JOIN},
    {"--report", "JSON", "write the game's state on stopping; - is standard output", TAKES_PATH, INTO(report),
     .actions = PLAY | JOIN | SERVE},
    {"--port", "N", "the UDP port to serve on; 26417 by default, and 0 for any", TAKES_COUNT, INTO(port),
     .actions = SERVE, .high = UINT16_MAX},
    {"--listen", "ADDRESS", "where to serve; 127.0.0.1 by default, and 0.0.0.0 for everywhere", TAKES_TEXT,
     INTO(listen), .actions = SERVE},
    {"--password", "TEXT", "that the server asks for", TAKES_TEXT, INTO(password), .actions = SERVE | JOIN},
    {"--name", "TEXT", "to join under", TAKES_TEXT, INTO(name), .actions = JOIN},
    {"--strict", "", "check fails on warnings too", TAKES_NOTHING, INTO(is_strict), .actions = CHECK},
    {"--fit", "MODEL", "check prints a cylinder and a box that fit the model", TAKES_TEXT, INTO(model),
     .actions = CHECK},
};

void options_print_help(void)
{
    puts("Usage: ruinbolt [OPTION...]                open the title menu\n"
         "       ruinbolt play [MAP] [OPTION...]     play a map; by default the game's first\n"
         "       ruinbolt serve [MAP] [OPTION...]    run a server, with no window\n"
         "       ruinbolt join HOST[:PORT] [OPTION...]  play on a server\n"
         "       ruinbolt maps [OPTION...]           print the names of the maps\n"
         "       ruinbolt check [MAP] [OPTION...]    report faults in the content\n"
         "       ruinbolt edit [MAP] [OPTION...]     open the map editor\n"
         "       ruinbolt new DIR                    make a small mod to start from\n"
         "       ruinbolt pack DIR SHEET.png         pack images into a sheet, with SHEET.xml beside it\n"
         "       ruinbolt reference                  print every XML attribute, as Markdown\n"
         "       ruinbolt schema                     print the same as an XSD, for XML editors\n"
         "       ruinbolt --help | --version\n");
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        printf("  %s %-*s %s\n", OPTIONS[i].name, 17 - (int)strlen(OPTIONS[i].name), OPTIONS[i].argument,
               OPTIONS[i].help);
    puts("\nExit status: 0 done, 1 bad content or a failure, 2 bad usage.");
}

/* Reads digits up to the character `end`, and moves `text` past both. */
static bool take_number(const char **text, char end, uint64_t low, uint64_t high, uint64_t *number)
{
    char *rest;
    errno = 0;
    *number = strtoull(*text, &rest, 10);
    bool is_sound =
        **text >= '0' && **text <= '9' && (*rest | 0x20) == (end | 0x20) && errno == 0 && (end || !*rest);
    *text = rest + 1;
    return is_sound && *number >= low && *number <= high;
}

static bool take_argument(Options *options, const Option *option, char *text, Diagnostics *diag)
{
    if (option->takes == TAKES_PATH || option->takes == TAKES_ANOTHER_PATH) file_mend_slashes(text);
    void *value = (char *)options + option->offset;
    const char *rest = text;
    uint64_t first = 0, second = 0;
    switch (option->takes) {
    case TAKES_NOTHING: return *(bool *)value = true;
    case TAKES_PATH:
    case TAKES_TEXT: *(const char **)value = text; return true;
    case TAKES_ANOTHER_PATH: array_push((FileNames *)value, text); return true;
    case TAKES_CHOICE:
        return value_read(&(Field){option->name, FIELD_CHOICE, .choices = option->choices}, text,
                          COMMAND_LINE, value, diag);
    case TAKES_SEED:
        options->has_seed = true;
        if (take_number(&rest, '\0', 0, UINT64_MAX, value)) return true;
        diag_error(diag, COMMAND_LINE, "%s takes a whole number, 0 or more, not '%s'", option->name, text);
        return false;
    case TAKES_COUNT:
        if (take_number(&rest, '\0', (uint64_t)option->low, (uint64_t)option->high, &first))
            return *(int *)value = (int)first, true;
        diag_error(diag, COMMAND_LINE, "%s takes a whole number from %d to %d, not '%s'", option->name,
                   option->low, option->high, text);
        return false;
    case TAKES_SIZE:
        if (take_number(&rest, 'x', SMALLEST_WINDOW, LARGEST_WINDOW, &first) &&
            take_number(&rest, '\0', SMALLEST_WINDOW, LARGEST_WINDOW, &second))
            return *(Int2 *)value = (Int2){(int)first, (int)second}, true;
        diag_error(diag, COMMAND_LINE, "%s takes a size such as 1280x720, each side from %d to %d, not '%s'",
                   option->name, SMALLEST_WINDOW, LARGEST_WINDOW, text);
        return false;
    }
    return false;
}

static const Option *find_option(const char *word, Diagnostics *diag)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    Spelling spelling = {.typed = name};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(name, OPTIONS[i].name) == 0) return &OPTIONS[i];
        spelling_consider(&spelling, OPTIONS[i].name);
    }
    diag_error(diag, COMMAND_LINE, "unknown option '%s'%s", name, spelling_hint(&spelling));
    return NULL;
}

/* Takes the option at `*word` and its argument, and leaves `*word` on the last of them. */
static const Option *take_option(Options *options, char ***word, Diagnostics *diag)
{
    const Option *option = find_option(**word, diag);
    if (!option) return NULL;
    char *argument = strchr(**word, '=') ? strchr(**word, '=') + 1 : NULL;
    if (option->takes == TAKES_NOTHING && argument) {
        diag_error(diag, COMMAND_LINE, "%s takes no value", option->name);
        return NULL;
    }
    if (option->takes != TAKES_NOTHING && !argument) argument = *++*word;
    if (option->takes != TAKES_NOTHING && (!argument || !*argument || name_starts_with(argument, "--"))) {
        diag_error(diag, COMMAND_LINE, "%s must be followed by %s", option->name, option->argument);
        return NULL;
    }
    return take_argument(options, option, argument, diag) ? option : NULL;
}

static bool take_plain_word(Options *options, char *word, int place, Diagnostics *diag)
{
    if (place == 0 && name_index(word, ACTION_NAMES) != NONE) {
        options->action = (Action)name_index(word, ACTION_NAMES);
        return true;
    }
    if (place == 1 && (1 << options->action & (PLAY | CHECK | EDIT | SERVE | JOIN))) {
        *(options->action == ACTION_JOIN ? &options->address : &options->map) = word;
        return true;
    }
    if ((options->action == ACTION_PACK && place <= 2) || (options->action == ACTION_NEW && place == 1)) {
        file_mend_slashes(word);
        *(place == 1 ? &options->folder : &options->sheet) = word;
        return true;
    }
    Spelling spelling = {.typed = word};
    if (place == 0) spelling_consider_list(&spelling, ACTION_NAMES);
    diag_error(diag, COMMAND_LINE, "%s '%s'%s", place == 0 ? "unknown command" : "unexpected argument", word,
               spelling_hint(&spelling));
    return false;
}

static void check_plain_text(const char *option, const char *text, size_t size, Diagnostics *diag)
{
    char plain[LINE_SIZE];
    if (text) plain_text_copy(plain, size, text);
    if (text && strcmp(plain, text) != 0)
        diag_error(diag, COMMAND_LINE, "%s takes plain text of at most %d bytes", option, (int)size - 1);
}

static bool check_combination(const Options *options, const bool *is_given, Diagnostics *diag)
{
    int errors = diag->errors;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if (is_given[i] && !(OPTIONS[i].actions & 1u << options->action))
            diag_error(diag, COMMAND_LINE, "%s does not go with '%s'", OPTIONS[i].name,
                       ACTION_NAMES[options->action]);
    if (options->action == ACTION_JOIN && !options->address)
        diag_error(diag, COMMAND_LINE, "join needs the server's address: HOST or HOST:PORT");
    check_plain_text("--name", options->name, NICKNAME_SIZE, diag);
    check_plain_text("--password", options->password, PASSWORD_SIZE, diag);
    if (options->action == ACTION_PLAY && options->is_headless && options->ticks == NONE && !options->script)
        diag_error(diag, COMMAND_LINE, "--headless needs --ticks or --script, to know when to stop");
    if (options->is_headless && options->is_timedemo)
        diag_error(diag, COMMAND_LINE, "--timedemo draws, so it does not go with --headless");
    if (options->load && (options->map || options->mode || options->rules.skill || options->has_seed ||
                          options->bots != NONE || options->players || options->rules.has_no_monsters))
        diag_error(diag, COMMAND_LINE,
                   "with --load, the save settles the map, mode, skill, seed, players, bots and monsters");
    if (options->action == ACTION_PACK && (!options->sheet || !name_ends_with(options->sheet, ".png")))
        diag_error(diag, COMMAND_LINE, "pack needs a folder, and a name for the sheet that ends in .png");
    if (options->action == ACTION_NEW && (!options->folder || !*options->folder))
        diag_error(diag, COMMAND_LINE, "new needs a folder to make the mod in");
    return diag->errors == errors;
}

bool options_parse(Options *options, int argc, char **argv, Diagnostics *diag)
{
    *options = (Options){.bots = NONE, .tier = NONE, .ticks = NONE, .port = USUAL_PORT};
    bool is_given[COUNT_OF(OPTIONS)] = {0};
    int plain_words = 0;
    for (char **word = argv + 1; word < argv + argc; word++) {
        bool asks_help = strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0;
        if (asks_help || strcmp(*word, "--version") == 0) {
            options->action = asks_help ? ACTION_HELP : ACTION_VERSION;
            return true;
        }
        if (**word != '-') {
            if (!take_plain_word(options, *word, plain_words++, diag)) return false;
            continue;
        }
        const Option *option = take_option(options, &word, diag);
        if (!option) return false;
        is_given[option - OPTIONS] = true;
    }
    options->opens_title = plain_words == 0 && !options_end_the_run(options) && !options->mode &&
                           !options->players && !options->record && !options->load && !options->save &&
                           !options->is_autoplay && !options->is_timedemo;
    return check_combination(options, is_given, diag);
}

void options_free(Options *options)
{
    array_free(&options->sources.mods);
    array_free(&options->sources.wads);
}
