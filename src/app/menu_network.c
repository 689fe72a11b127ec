/* The pages that host and join a network game, and the line that chat is typed in. */
#include "app/menu_pages.h"

static void run_field(Shell *shell, Ui *ui, Rect *rows, const char *label, char *text, int size,
                      const char *help)
{
    ui_text_field(ui, rect_cut_top(rows, ui->theme->row_height), label, text, size);
    menus_explain_last(shell, help);
}

static void run_name(Shell *shell, Ui *ui, Rect *rows)
{
    run_field(shell, ui, rows, "Your name", shell->session.form.name, NICKNAME_SIZE,
              "If you drop out, join again with the same name within half a minute to keep your place.");
}

static void run_connecting(Shell *shell, void *state, Ui *ui, Rect box)
{
    (void)state;
    ui_text(ui, box, ui_style(ui, INK_BONE, 0.5f), "Waiting for the server…");
    if (!shell->session.client) menus_close(shell);
}

static void leave_connecting(Shell *shell, void *state)
{
    (void)state;
    if (!shell->game->is_shared) session_end(&shell->session);
}

static const MenuPage CONNECTING_PAGE = {
    "Joining", {{760, 100}}, .run = run_connecting, .leave = leave_connecting};

static void fill_form(Shell *shell, void *state)
{
    (void)state;
    SessionForm *form = &shell->session.form;
    if (!*form->port) snprintf(form->port, sizeof form->port, "%d", USUAL_PORT);
    const NetworkSettings *kept = &shell->settings.now.network;
    if (!*form->name) plain_text_copy(form->name, sizeof form->name, kept->name);
    if (!*form->address) plain_text_copy(form->address, sizeof form->address, kept->address);
}

static void remember_form(Shell *shell)
{
    const SessionForm *form = &shell->session.form;
    NetworkSettings *kept = &shell->settings.now.network;
    *kept = (NetworkSettings){0};
    plain_text_copy(kept->name, sizeof kept->name, form->name);
    plain_text_copy(kept->address, sizeof kept->address, form->address);
    shell_save_settings(shell);
}

static void run_join(Shell *shell, void *state, Ui *ui, Rect box)
{
    (void)state;
    SessionForm *form = &shell->session.form;
    run_field(shell, ui, &box, "Address", form->address, sizeof form->address,
              "HOST, or HOST:PORT. You need the same WADs and mods as the server.");
    run_name(shell, ui, &box);
    run_field(shell, ui, &box, "Password", form->password, PASSWORD_SIZE, "If the server asks for one.");
    if (!menu_main_button(ui, &box, "Join")) return;
    remember_form(shell);
    session_join(shell, shell->game->shelf, (ClientOptions){form->address, form->name, form->password});
    menus_open(shell, &CONNECTING_PAGE);
}

/* NONE when it is no port. */
static int port_of(const SessionForm *form)
{
    char *end;
    long port = strtol(form->port, &end, 10);
    return !end[strspn(end, " ")] && port >= 0 && port <= UINT16_MAX ? (int)port : NONE;
}

static void run_host(Shell *shell, void *state, Ui *ui, Rect box)
{
    (void)state;
    SessionForm *form = &shell->session.form;
    run_name(shell, ui, &box);
    ui_toggle(ui, rect_cut_top(&box, ui->theme->row_height), "Open to other machines", &form->is_public);
    menus_explain_last(shell, "Traffic is not encrypted, and every player's machine holds the whole game.");
    run_field(shell, ui, &box, "Port", form->port, sizeof form->port,
              "The UDP port that others join. With none, it takes any that is free.");
    run_field(shell, ui, &box, "Password", form->password, PASSWORD_SIZE, "Leave it empty to ask for none.");
    if (!menu_main_button(ui, &box, "Choose the game")) return;
    if (port_of(form) != NONE)
        menus_open(shell, &NEW_GAME_PAGE);
    else
        bulletin_post(&shell->bulletin, "A port is a number up to 65535", true);
}

void menu_host(Shell *shell, Setup setup)
{
    const SessionForm *form = &shell->session.form;
    ServerOptions options = {form->is_public ? "0.0.0.0" : LOOPBACK, port_of(form), form->password};
    remember_form(shell);
    if (session_host(shell, setup, options)) menus_open(shell, &CONNECTING_PAGE);
}

typedef struct {
    char text[CHAT_SIZE];
    bool has_begun;
} ChatLine;

static void run_chat(Shell *shell, void *state, Ui *ui, Rect box)
{
    ChatLine *line = state;
    box = rect_around(v2(rect_centre(box).x, box.bottom - 150), v2(860, ui->theme->row_height));
    page_fill(ui->page, rect_inset(box, -8, -8), ui->theme->panel);
    ui_text(ui, rect_cut_left(&box, 80), ui_style(ui, INK_GOLD, 0.5f), "Say");
    if (!line->has_begun) ui_start_typing(ui);
    line->has_begun = true;
    UiEdit edit = ui_text_field(ui, box, NULL, line->text, sizeof line->text);
    if (edit == UI_EDIT_DONE) client_say(shell->session.client, line->text);
    if (edit == UI_EDIT_DONE || edit == UI_EDIT_CANCELLED || ui_take_key(ui, UI_KEY_BACK)) menus_close(shell);
}

const MenuPage JOIN_PAGE = {"Join a game", {{760, 230}}, .enter = fill_form, .run = run_join};
const MenuPage HOST_PAGE = {"Host a game", {{760, 270}}, .enter = fill_form, .run = run_host};
const MenuPage CHAT_PAGE = {"Chat", .state_size = sizeof(ChatLine), .run = run_chat};

/* Typing starts before the next frame, so that no letter is lost to a slow one. */
void menu_open_chat(Shell *shell)
{
    menus_open(shell, &CHAT_PAGE);
    menus_advance(shell);
}
