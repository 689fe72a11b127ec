#include "app/reload.h"

#include "app/menu_pages.h"
#include "audio/sound_bank.h"
#include "match/save.h"

static FileNames roots_of(const Library *library, Arena *arena)
{
    const Sources *sources = &library->sources;
    FileNames roots = {0};
    array_push(&roots, arena_format(arena, "%s/assets", sources->home));
    array_push(&roots, arena_format(arena, "%s/shaders", sources->home));
    array_push(&roots, sources->data ? arena_format(arena, "%s", sources->data)
                                     : arena_format(arena, "%s/data", sources->home));
    array_each (const char *, mod, &sources->mods) array_push(&roots, arena_format(arena, "%s", *mod));
    for (int i = roots.count - 1; i >= 0; i--)
        if (name_ends_with(roots.items[i], ".zip")) roots.items[i] = roots.items[--roots.count];
    array_each (const char *, wad, &sources->wads) array_push(&roots, arena_format(arena, "%s", *wad));
    return roots;
}

void reloader_free(Reloader *reloader)
{
    watch_stop(reloader->watch);
    array_free(&reloader->roots);
    array_free(&reloader->changed);
    arena_free(&reloader->arena);
    *reloader = (Reloader){0};
}

/* A game with the same files keeps the watch, so that no change slips between two. */
static void watch_files_of_game(Reloader *reloader, const Shell *shell)
{
    Arena arena = {0};
    FileNames roots = roots_of(&shell->game->shelf->library, &arena);
    bool are_same = roots.count == reloader->roots.count;
    for (int i = 0; are_same && i < roots.count; i++)
        are_same = strcmp(roots.items[i], reloader->roots.items[i]) == 0;
    if (are_same) {
        array_free(&roots);
        arena_free(&arena);
    } else {
        reloader_free(reloader);
        *reloader = (Reloader){watch_start(&roots), roots, .arena = arena};
    }
    reloader->games_adopted = shell->games_adopted;
}

static void try_image(const char *path, Diagnostics *diag)
{
    Bytes bytes = {0};
    if (file_exists(path) && file_read(path, IMAGE_FILE_LIMIT, &bytes, diag)) {
        Image image = image_decode(&bytes, (Origin){path, 0}, "it", diag);
        image_free(&image);
    }
    array_free(&bytes);
}

static void try_sound(const char *path, const Library *library, Diagnostics *diag)
{
    SoundBank bank = sound_bank_create(library->content, library->defs);
    for (int i = 0; i < library->defs->sounds.count; i++) {
        const char *shown = content_find(library->content, library->defs->sounds.items[i]).shown;
        if (shown && strcmp(shown, path) == 0 && !sound_bank_effect(&bank, i))
            diag_error(diag, (Origin){path, 0}, "it is no whole sound");
    }
    sound_bank_free(&bank);
}

/* These are read only when they are first needed, which would be too late to keep the old ones. */
static void try_images_and_sounds(const FileNames *changed, Shelf *shelf)
{
    array_each (const char *, path, changed) {
        if (watch_kind_of(*path) == FILE_IMAGE) try_image(*path, &shelf->diag);
        if (watch_kind_of(*path) == FILE_SOUND && Mix_QuerySpec(NULL, NULL, NULL))
            try_sound(*path, &shelf->library, &shelf->diag);
    }
}

/* Tells of what is new among the shelf's findings. False when that includes an error. */
static bool tell_news(Shell *shell, Shelf *shelf)
{
    Diagnostics news = SHELL_DIAGNOSTICS;
    diag_repeat_news(&news, &shelf->diag, &shell->game->shelf->diag);
    shelf->reported = shelf->diag.messages.count;

    bool is_sound = news.errors == 0;
    if (is_sound && news.warnings > 0) shell_tell(shell, "%s", news.messages.items[0]);
    shell_report(shell, &news);
    return is_sound;
}

/* What belongs to the run, and not to the state of play. */
static void hand_over(Game *from, Game *to, const Options *options)
{
    to->script = from->script;
    to->match.script = from->match.script ? &to->script : NULL;
    from->script = (Script){0};
    if (!options->record || !from->match.is_recording) return;
    to->match.is_recording = true;
    to->match.recording = from->match.recording;
    Bytes *text = &to->match.recording.text;
    *text = (Bytes){0};
    bytes_append(text, from->match.recording.text.items, (size_t)from->match.recording.text.count);
}

static bool reload_content(Shell *shell, const FileNames *changed)
{
    Game *running = shell->game, *game = NULL;
    Shelf *shelf = shelf_open_quietly(&running->shelf->library.sources);
    bool is_ready = shelf->library.defs != NULL;
    if (is_ready) {
        try_images_and_sounds(changed, shelf);
        game = game_create(shelf, running->kind);
        is_ready = save_carry_over(&running->match, &game->match, &shelf->library, &shelf->diag);
    }
    is_ready &= tell_news(shell, shelf);
    shelf->diag.echo = stderr;
    shelf_release(shelf);
    if (!is_ready) {
        game_destroy(game);
        return false;
    }
    bool was_paused = menus_top(shell) && running->kind != GAME_BACKDROP;
    hand_over(running, game, shell->options);
    shell_adopt(shell, game);
    screen_count_as_warm(&shell->screen);
    if (was_paused && !match_awaits_player(&game->match)) menus_open(shell, &PAUSE_PAGE);
    return true;
}

static bool reload_shaders(Shell *shell)
{
    Diagnostics diag = SHELL_DIAGNOSTICS;
    bool is_done = renderer_reload_shaders(shell->screen.renderer, &diag);
    shell_report(shell, &diag);
    return is_done;
}

bool reloader_advance(Reloader *reloader, Shell *shell)
{
    if (reloader->games_adopted != shell->games_adopted) watch_files_of_game(reloader, shell);
    if (!watch_take(reloader->watch, &reloader->changed)) return false;

    int shaders = 0;
    array_each (const char *, path, &reloader->changed) shaders += watch_kind_of(*path) == FILE_SHADER;
    if ((shaders > 0 && !reload_shaders(shell)) ||
        (shaders < reloader->changed.count && !reload_content(shell, &reloader->changed)))
        return true;

    bulletin_withdraw_errors(&shell->bulletin);
    shell_tell(shell, "Reloaded %s", file_name(*array_last(&reloader->changed)));
    reloader->changed.count = 0;
    return true;
}
