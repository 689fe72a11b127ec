#include "app/game.h"

static Shelf *open_with_echo(const Sources *sources, FILE *echo)
{
    Shelf *shelf = memory_new(1, sizeof *shelf);
    shelf->diag.echo = echo;
    shelf->users = 1;
    library_open(&shelf->library, sources, &shelf->diag);
    return shelf;
}

Shelf *shelf_open(const Sources *sources, bool *is_open)
{
    Shelf *shelf = open_with_echo(sources, stderr);
    *is_open = shelf->library.defs != NULL;
    return shelf;
}

Shelf *shelf_open_quietly(const Sources *sources)
{
    return open_with_echo(sources, NULL);
}

Shelf *shelf_share(Shelf *shelf)
{
    shelf->users++;
    return shelf;
}

void shelf_release(Shelf *shelf)
{
    if (!shelf || --shelf->users > 0) return;
    library_close(&shelf->library);
    diag_free(&shelf->diag);
    free(shelf);
}

Game *game_create(Shelf *shelf, GameKind kind)
{
    Game *game = memory_new(1, sizeof *game);
    game->shelf = shelf_share(shelf);
    game->kind = kind;
    return game;
}

void game_destroy(Game *game)
{
    if (!game) return;
    match_free(&game->match);
    script_free(&game->script);
    shelf_release(game->shelf);
    free(game);
}
