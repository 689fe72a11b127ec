#include "app/ui_feed.h"

#include "base/clock.h"

static const double FIRST_REPEAT_SECONDS = 0.4, REPEAT_SECONDS = 0.08;
enum { STICK_PUSHED = 20000, STICK_LET_GO = 12000 };

typedef struct {
    int code;
    UiKey key;
} Meaning;

static const Meaning KEYS[] = {
    {SDLK_UP, UI_KEY_UP},          {SDLK_DOWN, UI_KEY_DOWN},
    {SDLK_LEFT, UI_KEY_LEFT},      {SDLK_RIGHT, UI_KEY_RIGHT},
    {SDLK_RETURN, UI_KEY_ACCEPT},  {SDLK_KP_ENTER, UI_KEY_ACCEPT},
    {SDLK_ESCAPE, UI_KEY_BACK},    {SDLK_TAB, UI_KEY_TAB},
    {SDLK_PAGEUP, UI_KEY_PAGE_UP}, {SDLK_PAGEDOWN, UI_KEY_PAGE_DOWN},
    {SDLK_HOME, UI_KEY_HOME},      {SDLK_END, UI_KEY_END},
    {SDLK_DELETE, UI_KEY_DELETE},  {SDLK_BACKSPACE, UI_KEY_BACKSPACE},
};

static const Meaning SHORTCUTS[] = {{SDLK_a, UI_KEY_SELECT_ALL},
                                    {SDLK_c, UI_KEY_COPY},
                                    {SDLK_x, UI_KEY_CUT},
                                    {SDLK_z, UI_KEY_UNDO},
                                    {SDLK_y, UI_KEY_REDO}};

static const Meaning BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, UI_KEY_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, UI_KEY_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, UI_KEY_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, UI_KEY_RIGHT},
    {SDL_CONTROLLER_BUTTON_A, UI_KEY_ACCEPT},
    {SDL_CONTROLLER_BUTTON_B, UI_KEY_BACK},
    {SDL_CONTROLLER_BUTTON_X, UI_KEY_DELETE},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, UI_KEY_PAGE_UP},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, UI_KEY_PAGE_DOWN},
};

static UiKey look_up(const Meaning *meanings, int count, int code)
{
    for (int i = 0; i < count; i++)
        if (meanings[i].code == code) return meanings[i].key;
    return UI_KEY_NONE;
}

static UiInput *add(UiFeed *feed, UiDevice device)
{
    feed->rest.device = device;
    array_push(&feed->waiting, feed->rest);
    return array_last(&feed->waiting);
}

static void note_modifiers(UiFeed *feed, unsigned modifiers)
{
    feed->rest.has_shift = modifiers & KMOD_SHIFT;
    feed->rest.has_control = modifiers & (KMOD_CTRL | KMOD_GUI);
    feed->rest.has_alt = modifiers & KMOD_ALT;
}

static void handle_key(UiFeed *feed, const SDL_KeyboardEvent *event)
{
    SDL_Keysym pressed = event->keysym;
    note_modifiers(feed, pressed.mod);
    bool has_control = feed->rest.has_control;
    UiKey key = look_up(KEYS, COUNT_OF(KEYS), pressed.sym);
    if (has_control && key == UI_KEY_NONE) key = look_up(SHORTCUTS, COUNT_OF(SHORTCUTS), pressed.sym);
    if (pressed.sym == SDLK_SPACE && !feed->is_typing) key = UI_KEY_ACCEPT;
    if (pressed.mod & KMOD_ALT || (event->repeat && (key == UI_KEY_ACCEPT || key == UI_KEY_BACK))) return;
    UiInput *input = add(feed, UI_KEYBOARD);
    input->key = key;
    SDL_utf8strlcpy(input->key_name, SDL_GetKeyName(pressed.sym), sizeof input->key_name);
    if (has_control && pressed.sym == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        SDL_utf8strlcpy(input->text, pasted, sizeof input->text);
        SDL_free(pasted);
    }
}

/* SDL counts the pointer in the window's points, of which a dense display has fewer than pixels. */
static void place_pointer(UiFeed *feed, Uint32 window_id, int x, int y)
{
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    Int2 points = {1, 1}, pixels = {1, 1};
    if (window) SDL_GetWindowSize(window, &points.x, &points.y);
    if (window) SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
    feed->rest.pointer = v2((float)(x * pixels.x) / (float)points.x, (float)(y * pixels.y) / (float)points.y);
}

static void handle_motion(UiFeed *feed, const SDL_MouseMotionEvent *event)
{
    place_pointer(feed, event->windowID, event->x, event->y);
    if (event->xrel == 0 && event->yrel == 0) return;
    if (feed->waiting.count > feed->taken && array_last(&feed->waiting)->has_moved) feed->waiting.count--;
    add(feed, UI_MOUSE)->has_moved = true;
}

static void handle_click(UiFeed *feed, const SDL_MouseButtonEvent *event)
{
    bool is_down = event->state == SDL_PRESSED;
    place_pointer(feed, event->windowID, event->x, event->y);
    if (event->button == SDL_BUTTON_X1 && is_down) add(feed, UI_MOUSE)->key = UI_KEY_BACK;
    if (event->button == SDL_BUTTON_RIGHT || event->button == SDL_BUTTON_MIDDLE) {
        feed->rest.is_other_held = is_down;
        add(feed, UI_MOUSE)->was_other_pressed = is_down;
    }
    if (event->button != SDL_BUTTON_LEFT) return;
    feed->rest.is_held = is_down;
    UiInput *input = add(feed, UI_MOUSE);
    input->was_pressed = is_down;
    input->was_released = !is_down;
    input->clicks = event->clicks;
}

static void set_pad_key(UiFeed *feed, UiKey key, bool is_down)
{
    if (!is_down && feed->held == key) feed->held = UI_KEY_NONE;
    if (!is_down) return;
    add(feed, UI_GAMEPAD)->key = key;
    feed->held = key >= UI_KEY_UP && key <= UI_KEY_RIGHT ? key : UI_KEY_NONE;
    feed->repeats = clock_seconds() + FIRST_REPEAT_SECONDS;
}

static void lean_stick(UiFeed *feed, int *lean, int position, UiKey less, UiKey more)
{
    if (*lean != 0 && position * *lean < STICK_LET_GO) {
        set_pad_key(feed, *lean < 0 ? less : more, false);
        *lean = 0;
    }
    if (*lean == 0 && abs(position) > STICK_PUSHED) {
        *lean = position < 0 ? -1 : 1;
        set_pad_key(feed, *lean < 0 ? less : more, true);
    }
}

void ui_feed_handle(UiFeed *feed, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN: handle_key(feed, &event->key); break;
    case SDL_KEYUP: note_modifiers(feed, event->key.keysym.mod); break;
    case SDL_TEXTINPUT: SDL_utf8strlcpy(add(feed, UI_KEYBOARD)->text, event->text.text, UI_TEXT_SIZE); break;
    case SDL_MOUSEMOTION: handle_motion(feed, &event->motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_click(feed, &event->button); break;
    case SDL_MOUSEWHEEL: add(feed, UI_MOUSE)->wheel = event->wheel.preciseY; break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_pad_key(feed, look_up(BUTTONS, COUNT_OF(BUTTONS), event->cbutton.button),
                    event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX)
            lean_stick(feed, &feed->stick.x, event->caxis.value, UI_KEY_LEFT, UI_KEY_RIGHT);
        if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY)
            lean_stick(feed, &feed->stick.y, event->caxis.value, UI_KEY_UP, UI_KEY_DOWN);
        break;
    case SDL_CONTROLLERDEVICEREMOVED: feed->held = UI_KEY_NONE; break;
    default: break;
    }
}

void ui_feed_note_device(UiFeed *feed, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN) feed->rest.device = UI_KEYBOARD;
    if (event->type == SDL_CONTROLLERBUTTONDOWN) feed->rest.device = UI_GAMEPAD;
}

void ui_feed_press(UiFeed *feed, UiKey key)
{
    add(feed, feed->rest.device)->key = key;
}

UiInput ui_feed_take(UiFeed *feed)
{
    if (feed->held != UI_KEY_NONE && feed->taken == 0 && feed->waiting.count == 0 &&
        clock_seconds() >= feed->repeats) {
        add(feed, UI_GAMEPAD)->key = feed->held;
        feed->repeats = clock_seconds() + REPEAT_SECONDS;
    }
    /* One idle pass more lets a list scroll to a focus that the last record moved. */
    if (feed->taken > feed->waiting.count) {
        feed->taken = feed->waiting.count = 0;
        return feed->rest;
    }
    UiInput input = feed->taken < feed->waiting.count ? feed->waiting.items[feed->taken] : feed->rest;
    feed->taken++;
    input.has_sequel = true;
    return input;
}

void ui_feed_answer(UiFeed *feed, const Ui *ui)
{
    if (ui->copied[0]) SDL_SetClipboardText(ui->copied);
    if (ui->editing && !feed->is_typing) SDL_StartTextInput();
    if (!ui->editing && feed->is_typing) SDL_StopTextInput();
    feed->is_typing = ui->editing != NULL;
}

double ui_feed_idle_seconds(const UiFeed *feed)
{
    if (feed->waiting.count > 0) return 0.0;
    return feed->held == UI_KEY_NONE ? INFINITY : fmax(feed->repeats - clock_seconds(), 0.0);
}

void ui_feed_clear(UiFeed *feed)
{
    feed->waiting.count = feed->taken = 0;
    feed->held = UI_KEY_NONE;
    feed->rest.is_held = feed->rest.is_other_held = false;
    note_modifiers(feed, KMOD_NONE);
}

void ui_feed_free(UiFeed *feed)
{
    array_free(&feed->waiting);
}
