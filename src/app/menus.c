#include "app/menus.h"

#include "app/shell.h"
#include "ui/ornament.h"

/* Pages are laid out for at least this much room, and shrink to fit a narrower window. */
static const float LEAST_WIDTH = 1066.0f;
static const float FRAME_MARGIN = 34.0f, HEADING_HEIGHT = 86.0f, FOOT_HEIGHT = 78.0f;

Menus menus_create(void)
{
    return (Menus){.ui = ui_create(&UI_GRAND)};
}

static void leave_closed_pages(Shell *shell)
{
    array_each (OpenPage, closed, &shell->menus.closed) {
        if (closed->page->leave) closed->page->leave(shell, closed->state);
        free(closed->state);
    }
    shell->menus.closed.count = 0;
}

void menus_free(Shell *shell)
{
    Menus *menus = &shell->menus;
    menus_close_all(shell);
    leave_closed_pages(shell);
    array_free(&menus->open);
    array_free(&menus->closed);
    ui_feed_free(&menus->feed);
    ui_free(&menus->ui);
}

static void turn_to(Menus *menus, int focus)
{
    if (menus->ui.had_modal) ui_close_modal(&menus->ui);
    menus->answers = NULL;
    ui_set_focus(&menus->ui, focus);
    menus->has_changed = true;
}

void *menus_open(Shell *shell, const MenuPage *page)
{
    Menus *menus = &shell->menus;
    if (menus->open.count > 0) array_last(&menus->open)->focus = menus->ui.focus;
    void *state = memory_new(1, page->state_size + 1);
    array_push(&menus->open, (OpenPage){page, state, .opened = clock_seconds()});
    turn_to(menus, 0);
    if (page->enter) page->enter(shell, state);
    return state;
}

void menus_close(Shell *shell)
{
    Menus *menus = &shell->menus;
    array_push(&menus->closed, *array_last(&menus->open));
    menus->open.count--;
    turn_to(menus, menus->open.count > 0 ? array_last(&menus->open)->focus : 0);
}

void menus_close_all(Shell *shell)
{
    while (shell->menus.open.count > 0) menus_close(shell);
}

const OpenPage *menus_top(const Shell *shell)
{
    return shell->menus.open.count > 0 ? array_last(&shell->menus.open) : NULL;
}

bool menus_has(const Shell *shell, const MenuPage *page)
{
    array_each (const OpenPage, open, &shell->menus.open)
        if (open->page == page) return true;
    return false;
}

void menus_explain(Shell *shell, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shell->menus.help, sizeof shell->menus.help, format, arguments);
    va_end(arguments);
}

void menus_explain_last(Shell *shell, const char *text)
{
    if (text && ui_last_has_focus(&shell->menus.ui)) menus_explain(shell, "%s", text);
}

void menus_ask(Shell *shell, const char *question, const char *const *answers, MenuAnswer *answer)
{
    snprintf(shell->menus.question, sizeof shell->menus.question, "%s", question);
    shell->menus.answers = answers;
    shell->menus.answer = answer;
    shell->menus.has_changed = true;
}

static void run_framed(Shell *shell, OpenPage top, Ui *ui)
{
    vec2s size = v2(top.page->size.x + 2 * FRAME_MARGIN,
                    top.page->size.y + HEADING_HEIGHT + FOOT_HEIGHT + FRAME_MARGIN);
    Rect box = rect_around(rect_centre(ui->screen), size);
    page_fill(ui->page, ui->screen, (Color){6, 4, 10, 90});
    ui_panel(ui, box);
    box = rect_inset(box, FRAME_MARGIN, FRAME_MARGIN / 2);
    ornament_heading(ui, shell_defs(shell), rect_cut_top(&box, HEADING_HEIGHT), top.page->name, 42);
    Rect foot = rect_cut_bottom(&box, FOOT_HEIGHT);
    top.page->run(shell, top.state, ui, box);
    if (!menus_top(shell) || menus_top(shell)->state != top.state) return;

    page_fill(ui->page, rect_inset(rect_cut_top(&foot, 16), 0, 7.25f), ink_faded(ui->theme->edge, 0.5f));
    bool goes_back = ui_button(ui, rect_inset(rect_cut_left(&foot, 150), 0, 7), "Back");
    TextStyle style = {FONT_TITLE, 23, ink_faded(ui->theme->ink, 0.85f), 0};
    foot.left += 20;
    foot.top +=
        glm_max(rect_height(foot) - ui_wrapped_height(ui, rect_width(foot), style, shell->menus.help), 0) / 2;
    ui_push_clip(ui, foot);
    ui_wrapped_text(ui, foot, style, shell->menus.help);
    ui_pop_clip(ui);
    if (goes_back || ui_take_key(ui, UI_KEY_BACK)) menus_close(shell);
}

static void run_question(Shell *shell)
{
    Menus *menus = &shell->menus;
    int answer = ui_question(&menus->ui, menus->question, menus->answers);
    if (answer == NONE) return;
    menus->answers = NULL;
    menus->answer(shell, menus_top(shell)->state, answer);
}

static void run_pass(Shell *shell, Page page, const UiInput *input)
{
    Menus *menus = &shell->menus;
    Ui *ui = &menus->ui;
    ui_begin(ui, page_scaled(page, page.pixels_per_unit * glm_min(page.width / LEAST_WIDTH, 1.0f)), input);
    ui->corner = shell_defs(shell)->config.menu_corner.index;
    menus->help[0] = '\0';
    menus->wakes = INFINITY;
    const OpenPage *top = menus_top(shell);
    if (top && top->page->size.x > 0.0f)
        run_framed(shell, *top, ui);
    else if (top)
        top->page->run(shell, top->state, ui, ui->screen);
    top = menus_top(shell);
    if (top && top->page->run_modal) top->page->run_modal(shell, top->state, ui);
    if (menus->answers) run_question(shell);
    if (!input->has_sequel) bulletin_draw(&shell->bulletin, ui, clock_seconds());
    ui_end(ui);
    ui_feed_answer(&menus->feed, ui);
    leave_closed_pages(shell);
}

static void sound_cue(Shell *shell, UiCue cue)
{
    const GameConfig *config = &shell_defs(shell)->config;
    if (cue != UI_CUE_NONE)
        audio_play_menu_sound(shell->audio,
                              (cue == UI_CUE_MOVE ? config->move_sound : config->click_sound).index);
}

void menus_advance(Shell *shell)
{
    Menus *menus = &shell->menus;
    /* A canvas that is clipped to nothing needs no OpenGL behind it. */
    Canvas unseen = {.size = window_pixels(&shell->screen.window)};
    canvas_turn(&unseen, v2(0, 0), 0.0f);
    for (UiInput input; (input = ui_feed_take(&menus->feed)).has_sequel;) {
        run_pass(shell, page_of(&unseen, shell->screen.typesetter), &input);
        sound_cue(shell, menus->ui.cue);
        menus->has_changed |= menus->ui.cue != UI_CUE_NONE || input.is_held || input.key != UI_KEY_NONE;
    }
}

bool menus_intercept(Shell *shell, const SDL_Event *event)
{
    const OpenPage *top = menus_top(shell);
    return top && top->page->intercept && !shell->menus.answers &&
           top->page->intercept(shell, top->state, event);
}

void menus_handle(Shell *shell, const SDL_Event *event)
{
    Menus *menus = &shell->menus;
    ui_feed_handle(&menus->feed, event);
    if (menus->feed.waiting.count == 0) return;
    menus->has_changed |= event->type != SDL_MOUSEMOTION;
    menus_advance(shell);
}

double menus_next_change(const Shell *shell)
{
    return shell->menus.has_changed ? 0.0 : fmin(shell->menus.wakes, bulletin_next_change(&shell->bulletin));
}

void menus_draw(Shell *shell, Page page)
{
    shell->menus.has_changed = false;
    run_pass(shell, page, &shell->menus.feed.rest);
}
