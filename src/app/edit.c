#include "app/edit.h"

#include "app/folders.h"
#include "app/loop.h"
#include "app/watch.h"
#include "editor/editor.h"

static const Int2 USUAL_SIZE = {1280, 800}, SMALLEST_SIZE = {960, 560};
static const double LONGEST_SLEEP_SECONDS = 3600, LONGEST_STRIDE_SECONDS = 0.1;
static const float HURRY = 4;

typedef struct {
    const Options *options, *for_play;
    Editor *editor;
    Window window;
    UiFeed feed;
    Watch *watch;
    bool is_stale;
    double last_frame;
} Session;

static void copy(const char *text)
{
    SDL_SetClipboardText(text);
}

static void paste(Bytes *text)
{
    char *pasted = SDL_GetClipboardText();
    bytes_append(text, pasted, strlen(pasted));
    SDL_free(pasted);
}

/* By the keys' places, as in the game. */
static vec3s held_stride(const Session *session)
{
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    vec3s stride = v3((float)(held[SDL_SCANCODE_W] - held[SDL_SCANCODE_S]),
                      (float)(held[SDL_SCANCODE_A] - held[SDL_SCANCODE_D]),
                      (float)(held[SDL_SCANCODE_E] - held[SDL_SCANCODE_Q]));
    return glms_vec3_scale(stride, !editor_is_flying(session->editor) ? 0.0f
                                   : SDL_GetModState() & KMOD_SHIFT   ? HURRY
                                                                      : 1.0f);
}

/* The map is played in the editor's window until the game would open a menu. Nothing of it is kept. */
static bool play_trial(Session *session)
{
    Shelf shelf = {*editor_library(session->editor), .diag.echo = stderr, .users = 1};
    Game *game = game_create(&shelf, GAME_PLAYED);
    if (!editor_start_trial(session->editor, &game->match)) {
        game_destroy(game);
        return true;
    }
    Shell *shell = memory_new(1, sizeof *shell);
    shell_open(shell, session->for_play);
    shell->is_trial = true, shell->folder = NULL, shell->keeping = (Keeping){0};
    shell_adopt(shell, game);
    Loop loop = {0};
    SDL_SetWindowTitle(session->window.handle, "Ruinbolt");
    bool can_draw = screen_borrow_window(&shell->screen, &session->window) && loop_start(&loop, shell);
    while (can_draw && !shell->has_quit && !menus_top(shell)) can_draw = loop_turn(&loop);

    editor_end_trial(session->editor, game->match.sim.world.outcome,
                     (float)game->match.sim.world.tick * TICK_SECONDS);
    if (shell->has_quit) editor_ask_to_quit(session->editor);
    SDL_SetRelativeMouseMode(SDL_FALSE);
    loop_free(&loop);
    shell_close(shell);
    diag_free(&shelf.diag);
    free(shell);
    ui_feed_clear(&session->feed);
    session->is_stale = true;
    return can_draw;
}

static void follow_files(Session *session)
{
    FileNames changed = {0};
    if (!editor_is_busy(session->editor) && watch_take(session->watch, &changed)) {
        array_each (const char *, path, &changed)
            if (editor_needs_reload_for(session->editor, *path)) {
                editor_reload(session->editor, false);
                session->is_stale = true;
                break;
            }
    }
    array_free(&changed);
}

static void handle_events(Session *session)
{
    /* Text comes at all times, so that none is lost that is typed before its field has opened. */
    if (!SDL_IsTextInputActive()) SDL_StartTextInput();
    session->feed.is_typing = true;
    bool is_moving = glms_vec3_norm2(held_stride(session)) > 0.0f;
    double sleep =
        session->is_stale || is_moving ? 0.0 : editor_next_chore(session->editor) - clock_seconds();
    if (sleep > 0.0) SDL_WaitEventTimeout(NULL, (int)ceil(fmin(sleep, LONGEST_SLEEP_SECONDS) * 1e3));
    if (!is_moving) session->last_frame = clock_seconds();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) editor_ask_to_quit(session->editor);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
        if (event.type == SDL_WINDOWEVENT || event.type == SDL_QUIT || is_moving) session->is_stale = true;
        ui_feed_handle(&session->feed, &event);
    }
    session->is_stale |= is_moving || session->feed.waiting.count > 0;
}

static bool show_frame(Session *session)
{
    double now = clock_seconds();
    editor_fly(session->editor, glms_vec3_scale(held_stride(session), (float)fmin(now - session->last_frame,
                                                                                  LONGEST_STRIDE_SECONDS)));
    session->last_frame = now;
    Int2 pixels = window_pixels(&session->window), points;
    SDL_GetWindowSize(session->window.handle, &points.x, &points.y);
    float scale = (float)pixels.y / (float)int_max(points.y, 1) *
                  (float)(session->options->scale_percent > 0 ? session->options->scale_percent : 100) / 100;
    for (bool has_sequel = true; has_sequel;) {
        UiInput input = ui_feed_take(&session->feed);
        const Ui *ui = editor_pass(session->editor, &input, pixels, scale);
        if (!ui) return false;
        if (*ui->copied) copy(ui->copied);
        has_sequel = input.has_sequel;
    }
    window_present(&session->window);
    const char *title = editor_title(session->editor);
    if (strcmp(title, SDL_GetWindowTitle(session->window.handle)) != 0)
        SDL_SetWindowTitle(session->window.handle, title);
    session->is_stale = false;
    return true;
}

static bool run(Session *session)
{
    for (session->is_stale = true; !editor_has_quit(session->editor);) {
        handle_events(session);
        follow_files(session);
        if (!session->is_stale) session->is_stale = editor_do_chores(session->editor);
        if (session->is_stale && !(show_frame(session) && play_trial(session))) return false;
    }
    return true;
}

static bool open_window(Session *session)
{
    Diagnostics diag = {.echo = stderr};
    /* The click that gives the window the focus counts, as in other tools. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    Int2 size = session->options->size.x > 0 ? session->options->size : USUAL_SIZE;
    bool is_open = window_open(&session->window, WINDOW_FOR_A_PLAYER, window_plain(size, true), &diag);
    if (is_open) window_show_icon(&session->window, session->options->sources.home, &diag);
    SDL_Rect display;
    if (is_open && session->options->size.x == 0 && SDL_GetDisplayUsableBounds(0, &display) == 0 &&
        (display.w < size.x || display.h < size.y)) {
        SDL_SetWindowSize(session->window.handle, int_min(size.x, display.w), int_min(size.y, display.h));
        SDL_SetWindowPosition(session->window.handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    if (is_open && session->options->size.x == 0)
        SDL_SetWindowMinimumSize(session->window.handle, SMALLEST_SIZE.x, SMALLEST_SIZE.y);
    diag_free(&diag);
    return is_open;
}

bool edit(const Options *options)
{
    Arena arena = {0};
    /* The scale is the editor's own, and not that of the game that it plays. */
    Options for_play = *options;
    for_play.scale_percent = 0;
    Session session = {options, .for_play = &for_play};
    session.editor = editor_open(&(EditorPlan){options->sources, folders_data(&arena), options->map,
                                               options->tier, stderr, copy, paste});
    bool has_run = session.editor && open_window(&session);
    if (has_run) {
        FileNames folders = {0};
        if (options->sources.data) array_push(&folders, options->sources.data);
        array_each (const char *, mod, &options->sources.mods) array_push(&folders, *mod);
        array_push(&folders, editor_folder(session.editor));
        session.watch = watch_start(&folders);
        array_free(&folders);
        has_run = run(&session);
    }
    watch_stop(session.watch);
    editor_close(session.editor);
    ui_feed_free(&session.feed);
    window_close(&session.window);
    arena_free(&arena);
    return has_run;
}
