/* parlour.h: the whole shell on a game of a few tiny maps, run turn by turn of its loop, with virtual
 * gamepads. */
#pragma once
#include "app/loop.h"
#include "app/menu_pages.h"
#include "pad.h"
#include "support/scratch.h"
#include "support/stage.h"

#include <string.h>

#define LEGEND                                                                                  \
    "<Legend><Glyph symbol='@' tile='Floor' actor='SpawnPoint'/><Glyph symbol='X' tile='Way'/>" \
    "<Glyph symbol='L' tile='Lava'/></Legend>"

/* A step ahead of the start is the exit, and a step behind it is death. */
static const char GAME[] =
    "<Definitions><ActionDefinition name='Exit' exit='normal'/><TileDefinition name='Floor'/>"
    "<TileDefinition name='Way'><Trigger on='cross' action='Exit'/></TileDefinition>"
    "<TileDefinition name='Lava' damage='1000' damagePeriod='0.01'/><ActorDefinition name='SpawnPoint'/>"
    "<ActorDefinition name='Marine' health='100' corpseLifetime='0.1'><Camera eyeHeight='0.5'/>"
    "<Collision radius='0.25' height='0.75' collidesWithWorld='true'/>"
    "<Physics simulated='true' walkSpeed='8' runSpeed='8' drag='30'/></ActorDefinition>"
    "<MapDefinition name='First' next='Last'>" LEGEND "<Rows>L@X</Rows></MapDefinition>"
    "<MapDefinition name='Last'><Prologue>Once</Prologue><Epilogue>The end</Epilogue>" LEGEND
    "<Rows>L@X</Rows></MapDefinition>"
    "<MapDefinition name='Pit'>" LEGEND "<Rows>@@@@</Rows></MapDefinition>"
    "<ModeDefinition name='arena' extends='arena'><Map name='Pit'/></ModeDefinition></Definitions>";

static Scratch scratch;
static Options options;
static Shell shell;
static Loop loop;
static SDL_Joystick *pad; /* the one in hand */

static inline void turn(void)
{
    assert_true(loop_turn(&loop));
}

/* `strongest_rumble` may be NULL. */
static inline SDL_Joystick *plug_in(int *strongest_rumble)
{
    SDL_Joystick *plugged = SDL_JoystickOpen(pad_attach(strongest_rumble));
    assert_non_null(plugged);
    turn();
    return plugged;
}

static inline void launch(void)
{
    bool is_open;
    Shelf *shelf = shelf_open(&options.sources, &is_open);
    shell_open(&shell, &options);
    assert_true(is_open && shell_show_title(&shell, shelf));
    shelf_release(shelf);
    assert_true(screen_open(&shell.screen, WINDOW_UNSEEN, options.size, false));
    assert_true(loop_start(&loop, &shell));
    pad = plug_in(NULL);
}

static inline void shut(void)
{
    loop_free(&loop);
    shell_close(&shell);
    SDL_Quit();
}

/* Each letter is a press: of a face button, Start, a shoulder (< and >), or a way on the d-pad (u, d, l, r).
 */
static inline void press(const char *buttons)
{
    static const char letters[] = "ABXY__S__<>udlr";
    for (; *buttons; buttons++) {
        if (*buttons == ' ') continue;
        for (int is_down = 1; is_down >= 0; is_down--) {
            SDL_JoystickSetVirtualButton(pad, (int)(strchr(letters, *buttons) - letters), (Uint8)is_down);
            SDL_JoystickUpdate();
        }
        turn();
    }
}

static inline const char *page(void)
{
    return menus_top(&shell) ? menus_top(&shell)->page->name : "";
}

#define assert_page(name) assert_string_equal(page(), name)

/* A page that follows play is deaf at first; this makes it old enough to hear. */
static inline void age_page(void)
{
    array_last(&shell.menus.open)->opened -= 1.0;
}

static inline void walk_until(const char *name, Sint16 forward)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)-forward);
    while (!menus_top(&shell) && shell.game->match.sim.world.tick < 10 * TICK_RATE) turn();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    turn();
    assert_page(name);
    age_page();
}

static inline int begin(void **state)
{
    (void)state;
    scratch = scratch_create();
    const char *home = scratch_path(&scratch, "é 游戏");
    SDL_setenv("XDG_CONFIG_HOME", home, true);
    SDL_setenv("XDG_DATA_HOME", home, true);
    SDL_setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", true);
    scratch_write(&scratch, "game/Definitions/Game.xml", GAME);
    options = (Options){.sources = {RUINBOLT_HOME, scratch_path(&scratch, "game")},
                        .is_silent = true,
                        .bots = NONE,
                        .tier = TIER_LOW,
                        .ticks = NONE,
                        .size = {64, 48}};
    launch();
    return 0;
}

static inline int end(void **state)
{
    (void)state;
    shut();
    scratch_remove(&scratch);
    return 0;
}
