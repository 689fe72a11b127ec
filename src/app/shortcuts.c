#include "app/shortcuts.h"

#include "app/menu_pages.h"

typedef struct {
    Binding binding;
    SDL_Keysym key; /* all zeros for anything but a key */
} Press;

static bool is_for(const Shell *shell, Control control, Press press)
{
    return bindings_has(&shell->settings.now.bindings, control, press.binding);
}

static bool change_picture(Shell *shell, Press press)
{
    VideoSettings *video = &shell->settings.now.video;
    if (is_for(shell, CONTROL_FULLSCREEN, press) ||
        (press.key.sym == SDLK_RETURN && press.key.mod & KMOD_ALT))
        video->is_fullscreen ^= true;
    else if (is_for(shell, CONTROL_QUALITY, press))
        video->quality = (Quality)(video->quality % TIER_COUNT + 1);
    else if (is_for(shell, CONTROL_STATISTICS, press))
        shell->screen.settings.shows_insides ^= true;
    else
        return false;
    return true;
}

/* The editor's key for a trial also ends one. */
static bool open_menu(Shell *shell, Press press)
{
    if (is_for(shell, CONTROL_MENU, press) || press.key.sym == SDLK_ESCAPE ||
        (shell->is_trial && press.key.sym == SDLK_F5))
        menu_pause(shell);
    else if (is_for(shell, CONTROL_CHAT, press) && shell->game->is_shared)
        menu_open_chat(shell);
    else
        return false;
    return true;
}

static bool save_or_load(Shell *shell, Press press)
{
    if (is_for(shell, CONTROL_QUICK_SAVE, press) && shell->game->kind != GAME_BACKDROP)
        keeping_save(shell, SLOT_QUICK, NULL);
    else if (is_for(shell, CONTROL_QUICK_LOAD, press) && !options_end_the_run(shell->options) &&
             !shell->game->is_shared)
        keeping_load_quicksave(shell);
    else
        return false;
    return true;
}

bool shortcuts_handle(Shell *shell, const SDL_Event *event)
{
    Press press = {input_press_of(event), event->type == SDL_KEYDOWN ? event->key.keysym : (SDL_Keysym){0}};
    if (press.binding.kind == BINDING_NONE) return false;
    if (!menus_top(shell))
        return change_picture(shell, press) || open_menu(shell, press) || save_or_load(shell, press);

    /* A menu needs all the other keys for itself. */
    bool is_spare = (press.key.sym >= SDLK_F1 && press.key.sym <= SDLK_F12) || press.key.mod & KMOD_ALT;
    if (!is_spare) return false;
    shell->has_quit |= press.key.sym == SDLK_F10;
    return shell->has_quit || change_picture(shell, press) || save_or_load(shell, press);
}
