/* The pages of split screen: the lobby, the wait for a missing gamepad, and the choice of teams. */
#include "app/menu_pages.h"

/* Those who are still playing must not dismiss the wait with a jump. */
static const double DEAF_SECONDS = 1.0;
static const float CARD_WIDTH = 232.0f, CARD_HEIGHT = 210.0f;

typedef struct {
    char text[16];
} SeatName;

static SeatName name_of(int seat)
{
    SeatName name;
    snprintf(name.text, sizeof name.text, "Player %c", '1' + seat);
    return name;
}

static const char *describe(const Couch *couch, Device device)
{
    if (device.kind == DEVICE_KEYS) return "Keyboard and mouse";
    if (device.kind == DEVICE_NONE)
        return couch_find(couch, (Device){DEVICE_KEYS}) == NONE ? "Press A or Enter to join"
                                                                : "Press A on a gamepad to join";
    const char *name = SDL_GameControllerName(SDL_GameControllerFromInstanceID(device.pad));
    return name ? name : "Gamepad";
}

static void draw_card(const Shell *shell, Ui *ui, Rect box, int seat)
{
    Device device = shell->couch.devices[seat];
    bool is_taken = device.kind != DEVICE_NONE;
    page_fill(ui->page, box, is_taken ? ui->theme->glow : ui->theme->well);
    ui_outline(ui, box, is_taken ? INK_GOLD : ui->theme->edge);
    box = rect_inset(box, 12, 12);
    ui_text(ui, rect_cut_top(&box, 56), ui_style(ui, is_taken ? INK_GOLD : INK_FADED, 0.5f),
            name_of(seat).text);
    Rect foot = rect_cut_bottom(&box, 26);
    ui_push_clip(ui, box);
    ui_wrapped_text(ui, box, (TextStyle){FONT_TITLE, 25, is_taken ? INK_BONE : INK_FADED, 0.5f},
                    describe(&shell->couch, device));
    ui_pop_clip(ui);
    if (device.kind == DEVICE_PAD)
        ui_text(ui, foot, (TextStyle){FONT_SANS, 16, INK_BONE, 0.5f},
                shell->settings.now.gamepad.is_inverted != device.flips_look ? "Y: look is inverted"
                                                                             : "Y: look is as usual");
}

static void draw_cards(const Shell *shell, Ui *ui, Rect box, int seats)
{
    box = rect_around(rect_centre(box), v2(CARD_WIDTH * (float)seats, CARD_HEIGHT));
    for (int seat = 0; seat < seats; seat++)
        draw_card(shell, ui, rect_inset(rect_cut_left(&box, CARD_WIDTH), 8, 0), seat);
}

/* The seat whose device has pressed the event, or NONE. */
static int presser_of(const Couch *couch, const SDL_Event *event)
{
    return input_press_of(event).kind == BINDING_NONE ? NONE : couch_find(couch, input_device_of(event));
}

static bool flip_look(Couch *couch, const SDL_Event *event)
{
    int seat = presser_of(couch, event);
    bool flips = seat != NONE && binding_equals(input_press_of(event),
                                                (Binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_Y});
    if (flips) couch->devices[seat].flips_look ^= true;
    return flips;
}

static void empty_lobby(Shell *shell, void *state)
{
    (void)state;
    memset(shell->couch.devices, 0, sizeof shell->couch.devices);
}

/* Those after a seat that has been given up move forward. Returns how many there are. */
static int close_ranks(Couch *couch)
{
    int count = 0;
    for (int seat = 0; seat < LOCAL_PLAYER_LIMIT; seat++) {
        Device device = couch->devices[seat];
        couch->devices[seat] = (Device){0};
        if (device.kind != DEVICE_NONE) couch->devices[count++] = device;
    }
    return count;
}

/* Going back gives up a seat before it leaves the page. */
static bool intercept_in_lobby(Shell *shell, void *state, const SDL_Event *event)
{
    (void)state;
    Binding press = input_press_of(event);
    int seat = presser_of(&shell->couch, event);
    bool leaves =
        seat != NONE && (binding_equals(press, (Binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}) ||
                         binding_equals(press, (Binding){BINDING_KEY, SDL_SCANCODE_ESCAPE}));
    if (leaves) shell->couch.devices[seat] = (Device){0};
    shell->menus.has_changed |= event->type == SDL_CONTROLLERDEVICEREMOVED;
    close_ranks(&shell->couch);
    return leaves || flip_look(&shell->couch, event) || couch_admit(&shell->couch, event, LOCAL_PLAYER_LIMIT);
}

static void run_lobby(Shell *shell, void *state, Ui *ui, Rect box)
{
    int *count = state;
    *count = close_ranks(&shell->couch);
    bool goes_on = menu_main_button(ui, &box, "Choose the game");
    draw_cards(shell, ui, box, LOCAL_PLAYER_LIMIT);
    menus_explain(shell,
                  "Two to four play, and one of them may have the keyboard. B or Esc gives up a seat.");
    if (goes_on && *count > 1) menus_open(shell, &NEW_GAME_PAGE);
    if (goes_on && *count <= 1) shell_tell(shell, "It takes two. Plug in a gamepad, and press its A");
}

const MenuPage LOBBY_PAGE = {"Split screen", {{940, 300}}, sizeof(int),
                             empty_lobby,    run_lobby,    intercept_in_lobby};

int menu_count_partners(const Shell *shell)
{
    array_each (const OpenPage, open, &shell->menus.open)
        if (open->page == &LOBBY_PAGE) return *(const int *)open->state - 1;
    return shell->game->kind == GAME_PLAYED ? shell->couch.count - 1 : 0;
}

static bool intercept_while_waiting(Shell *shell, void *state, const SDL_Event *event)
{
    (void)state;
    shell->menus.has_changed |= event->type == SDL_CONTROLLERDEVICEREMOVED;
    if (!couch_admit(&shell->couch, event, shell->couch.count))
        return flip_look(&shell->couch, event) || (presser_of(&shell->couch, event) != NONE &&
                                                   clock_seconds() < menus_top(shell)->opened + DEAF_SECONDS);
    if (!couch_has_vacancy(&shell->couch)) menus_close(shell);
    return true;
}

static void run_waiting(Shell *shell, void *state, Ui *ui, Rect box)
{
    (void)state;
    draw_cards(shell, ui, box, shell->couch.count);
    menus_explain(shell, "Go back to play on without those who are missing. They can join at any time.");
}

static const MenuPage WAITING_PAGE = {
    "Players", {{940, 240}}, .run = run_waiting, .intercept = intercept_while_waiting};

void menu_await_players(Shell *shell)
{
    if (couch_has_vacancy(&shell->couch) && !options_end_the_run(shell->options) &&
        !menus_has(shell, &WAITING_PAGE))
        menus_open(shell, &WAITING_PAGE);
}

typedef struct {
    const char *names[PLAYER_LIMIT + 2];
    Setup *setup;
} TeamChoice;

static void run_teams(Shell *shell, void *state, Ui *ui, Rect box)
{
    TeamChoice *choice = state;
    for (int seat = 0; seat <= choice->setup->partners; seat++)
        ui_choice(ui, rect_cut_top(&box, ui->theme->row_height), name_of(seat).text,
                  &choice->setup->teams[seat], choice->names);
    menus_explain(shell, "Automatic is whichever team is smallest. The bots then even them out.");
}

static const MenuPage TEAMS_PAGE = {"Teams", {{760, 200}}, sizeof(TeamChoice), .run = run_teams};

void menu_open_teams(Shell *shell, const ModeDef *mode, Setup *setup)
{
    TeamChoice *choice = menus_open(shell, &TEAMS_PAGE);
    *choice = (TeamChoice){{"Automatic"}, setup};
    for (int i = 0; i < int_min(mode->arena.teams.count, PLAYER_LIMIT); i++)
        choice->names[i + 1] = mode->arena.teams.items[i].name;
}
