#include "app/serve.h"

#include "app/play.h"
#include "match/report.h"
#include "net/server.h"

#include <signal.h>

static atomic_bool stops;

static void stop(int signal_number)
{
    (void)signal_number;
    stops = true;
}

bool serve(const Options *options, Shelf *shelf)
{
    signal(SIGTERM, stop);
    signal(SIGINT, stop);
    Game *game = game_create(shelf, GAME_WATCHED);
    ServerOptions listening = {options->listen, options->port, options->password, stdout};
    Server *server =
        play_start_match(game, options) ? server_open(&game->match, listening, &shelf->diag) : NULL;
    bool has_served = server != NULL;
    if (server) server_run(server, &stops, options->ticks);
    if (server && options->report)
        has_served = report_save(&game->match, 0.0, &(Timings){0}, options->report, &shelf->diag);
    server_close(server);
    has_served &= !game->match.has_failed;
    game_destroy(game);
    return has_served;
}
