#include "app/session.h"

#include "app/shell.h"
#include "match/pacer.h"

static const double NEWS_SECONDS = 8.0;

/* It has a library of its own, so the two threads share nothing but `stops`. */
struct Hosting {
    Game *game;
    Server *server;
    SDL_Thread *thread;
    atomic_bool stops;
};

static void follow_frame(void *context)
{
    Shell *shell = context;
    if (!shell->options->is_headless || shell->options->screenshot) screen_follow(&shell->screen);
    audio_play_events(shell->audio, &shell->game->match.sim);
}

static void show_news(void *context, const char *news)
{
    Bulletin *bulletin = &((Shell *)context)->bulletin;
    bulletin_post(bulletin, news, false);
    array_last(&bulletin->toasts)->seconds = NEWS_SECONDS;
}

void session_join(Shell *shell, Shelf *shelf, ClientOptions options)
{
    shell->session.shelf = shelf_share(shelf);
    shell->session.client =
        client_open(&shelf->library, options, (ClientWatcher){follow_frame, show_news, shell});
}

static int serve_until_stopped(void *context)
{
    Hosting *hosting = context;
    server_run(hosting->server, &hosting->stops, NONE);
    server_close(hosting->server);
    return 0;
}

static void stop_hosting(Hosting *hosting)
{
    if (!hosting) return;
    hosting->stops = true;
    if (hosting->thread)
        SDL_WaitThread(hosting->thread, NULL);
    else
        server_close(hosting->server);
    game_destroy(hosting->game);
    free(hosting);
}

bool session_host(Shell *shell, Setup setup, ServerOptions options)
{
    Hosting *hosting = memory_new(1, sizeof *hosting);
    Shelf *shelf = shelf_open_quietly(&shell->game->shelf->library.sources);
    hosting->game = game_create(shelf, GAME_WATCHED);
    shelf_release(shelf);
    shelf->reported = shelf->library.defs ? shelf->diag.messages.count : 0;
    if (shelf->library.defs && match_start(&hosting->game->match, &shelf->library, setup, NULL, false))
        hosting->server = server_open(&hosting->game->match, options, &shelf->diag);
    shell_report_shelf(shell, shelf);

    int port = hosting->server ? server_port(hosting->server) : 0;
    if (hosting->server) hosting->thread = SDL_CreateThread(serve_until_stopped, "server", hosting);
    if (!hosting->thread) {
        bulletin_post(&shell->bulletin, "The game cannot be hosted", true);
        stop_hosting(hosting);
        return false;
    }
    shell->session.hosting = hosting;
    shell->session.hosted_port = port;
    char news[32];
    snprintf(news, sizeof news, "Hosting on port %d", port);
    show_news(shell, news);
    char address[32];
    snprintf(address, sizeof address, LOOPBACK ":%d", port);
    session_join(shell, shell->game->shelf,
                 (ClientOptions){address, shell->session.form.name, options.password});
    return true;
}

void session_end(NetSession *session)
{
    client_close(session->client);
    stop_hosting(session->hosting);
    shelf_release(session->shelf);
    *session = (NetSession){.form = session->form};
}

void session_listen(Shell *shell, double seconds)
{
    NetSession *session = &shell->session;
    client_listen(session->client, seconds);
    if (!client_has_state(session->client)) return;
    Game *game = game_create(session->shelf, shell->options->is_autoplay ? GAME_WATCHED : GAME_PLAYED);
    if (!client_resume(session->client, &game->match, &session->shelf->diag)) {
        game_destroy(game);
        return;
    }
    bool is_restored = shell->game && shell->game->is_shared;
    if (is_restored)
        diag_warning(&session->shelf->diag, COMMAND_LINE,
                     "the game was restored from the server's at tick %d", game->match.sim.world.tick);
    game->is_shared = true;
    game->player = client_player(session->client);
    game->match.ticks_left = is_restored ? shell->game->match.ticks_left : shell->options->ticks;
    shell_adopt(shell, game);
}

void session_tick(Shell *shell)
{
    Client *client = shell->session.client;
    Game *game = shell->game;
    const Sim *view = client_view(client);
    if (client_ending(client)) return;
    client_tick(client, game->kind == GAME_WATCHED ? bots_command(&game->match.bots, view, game->player)
                                                   : station_take_command(shell->couch.stations, view));
    if (!client_ending(client)) couch_follow(&shell->couch, &game->match, view);
}

const Farewell *session_ending(const NetSession *session)
{
    return session->client ? client_ending(session->client) : NULL;
}

void session_conclude(Shell *shell)
{
    Farewell farewell = *session_ending(&shell->session);
    Game *game = shell->game;
    bool has_played = game && game->is_shared;
    char text[LINE_SIZE + 32];
    snprintf(text, sizeof text, "%s: %s", has_played ? "The game has ended" : "Cannot join", farewell.reason);
    fprintf(stderr, "ruinbolt: %s%s\n", farewell.is_fault ? "error: " : "", farewell.reason);
    bulletin_post(&shell->bulletin, text, true);
    if (!game || options_end_the_run(shell->options)) {
        if (has_played) game->match.has_failed |= farewell.is_fault;
        shell->has_quit = true;
    } else if (has_played) {
        shell->has_quit |= !shell_show_title(shell, game->shelf);
    } else {
        session_end(&shell->session);
    }
}

/* Returns whether the session goes on. */
static bool wait_and_listen(Shell *shell, double *due)
{
    const double period = 1.0 / TICK_RATE;
    *due = fmax(*due + period, clock_seconds() - PACER_MOST_TICKS * period);
    clock_sleep_until(*due);
    session_listen(shell, period);
    if (session_ending(&shell->session)) session_conclude(shell);
    return !shell->has_quit;
}

bool session_await_game(Shell *shell)
{
    for (double due = clock_seconds(); !shell->game && wait_and_listen(shell, &due);) continue;
    return shell->game != NULL;
}

void session_run_headless(Shell *shell)
{
    for (double due = clock_seconds(); wait_and_listen(shell, &due);) {
        if (match_is_over(&shell->game->match)) return;
        client_note_seen(shell->session.client);
        session_tick(shell);
    }
}
