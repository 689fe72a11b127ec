#include "support/editor_driver.h"

static Bytes clipboard;

static void copy(const char *text)
{
    clipboard.count = 0;
    bytes_append(&clipboard, text, strlen(text));
}

static void paste(Bytes *text)
{
    bytes_append(text, clipboard.items, (size_t)clipboard.count);
}

static void pass(EditorDriver *driver, UiInput input, bool draws)
{
    input.has_sequel = !draws;
    if (!editor_pass(driver->editor, &input, window_pixels(&driver->window), 1.0f)) exit(EXIT_FAILURE);
}

bool driver_open(EditorDriver *driver, EditorPlan plan, Int2 size)
{
    *driver = (EditorDriver){.rest.device = UI_MOUSE};
    plan.sources.home = RUINBOLT_HOME, plan.copy = copy, plan.paste = paste;
    Diagnostics diag = {.echo = stderr};
    driver->editor = editor_open(&plan);
    bool is_open =
        driver->editor && window_open(&driver->window, WINDOW_UNSEEN, window_plain(size, false), &diag);
    diag_free(&diag);
    if (!is_open) return false;
    pass(driver, driver->rest, false);
    return true;
}

void driver_close(EditorDriver *driver)
{
    editor_close(driver->editor);
    window_close(&driver->window);
    array_free(&clipboard);
    *driver = (EditorDriver){0};
}

void driver_draw(EditorDriver *driver)
{
    pass(driver, driver->rest, false);
    pass(driver, driver->rest, true);
    glFinish();
}

Image driver_picture(EditorDriver *driver)
{
    driver_draw(driver);
    return capture_read(&(Capture){window_pixels(&driver->window)});
}

void driver_key(EditorDriver *driver, const char *key)
{
    UiInput input = driver->rest;
    input.has_control = strstr(key, "Ctrl+") != NULL;
    input.has_shift = strstr(key, "Shift+") != NULL;
    if (strrchr(key, '+')) key = strrchr(key, '+') + 1;
    snprintf(input.key_name, sizeof input.key_name, "%s", key);
    input.key = name_equals(key, "Return")   ? UI_KEY_ACCEPT
                : name_equals(key, "Escape") ? UI_KEY_BACK
                : name_equals(key, "Tab")    ? UI_KEY_TAB
                                             : UI_KEY_NONE;
    pass(driver, input, false);
    pass(driver, driver->rest, false);
}

void driver_type(EditorDriver *driver, const char *text)
{
    UiInput input = driver->rest;
    snprintf(input.text, sizeof input.text, "%s", text);
    pass(driver, input, false);
}

void driver_move(EditorDriver *driver, vec2s point)
{
    driver->rest.pointer = point;
    UiInput input = driver->rest;
    input.has_moved = true;
    pass(driver, input, false);
}

void driver_button(EditorDriver *driver, bool is_down)
{
    driver->rest.is_held = is_down;
    UiInput input = driver->rest;
    input.was_pressed = is_down, input.was_released = !is_down, input.clicks = 1;
    pass(driver, input, false);
}

void driver_other_button(EditorDriver *driver, bool is_down)
{
    driver->rest.is_other_held = is_down;
    UiInput input = driver->rest;
    input.was_other_pressed = is_down;
    pass(driver, input, false);
}

void driver_wheel(EditorDriver *driver, float notches)
{
    UiInput input = driver->rest;
    input.wheel = notches;
    pass(driver, input, false);
}

void driver_drag(EditorDriver *driver, vec2s from, vec2s to)
{
    driver_move(driver, from);
    driver_button(driver, true);
    driver_move(driver, glms_vec2_lerp(from, to, 0.5f));
    driver_move(driver, to);
    driver_button(driver, false);
}

void driver_click(EditorDriver *driver, vec2s point)
{
    driver_drag(driver, point, point);
}
