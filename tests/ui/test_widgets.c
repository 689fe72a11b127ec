/* The widget kit, on a form of one of each, at two pixels to the unit as on a dense display. */
#include "app/window.h"
#include "base/file.h"
#include "support/stage.h"
#include "ui/opentype.h"
#include "ui/widgets.h"

#include <stb_truetype.h>
#include <string.h>

enum { BUTTON, TOGGLE, CHOICE_ROW, SLIDER, FIELD_ROW, FIRST_ITEM, ITEM_COUNT = 100 };
static const float ROW = 22.0f, DENSITY = 2.0f;

static Window window;
static Typesetter *typesetter;
static Canvas canvas = {{800, 800}};
static Ui ui;

static struct Form {
    int presses, choice, item, answer;
    bool is_on, is_asking;
    float number;
    char text[9];
    UiEdit edit;
    UiScroll scroll;
} form;

static void run_form(void)
{
    static const char *const choices[] = {"a", "b", "c", NULL};
    const char *labels[ITEM_COUNT];
    for (int i = 0; i < ITEM_COUNT; i++) labels[i] = "item";
    Rect box = {0, 0, 300, ROW * 10};
    form.presses += ui_button(&ui, rect_cut_top(&box, ROW), "Button");
    ui_toggle(&ui, rect_cut_top(&box, ROW), "Toggle", &form.is_on);
    ui_choice(&ui, rect_cut_top(&box, ROW), NULL, &form.choice, choices);
    ui_slider(&ui, rect_cut_top(&box, ROW), "Slider", &form.number, (UiRange){0, 10, 0.5f});
    UiEdit edit = ui_text_field(&ui, rect_cut_top(&box, ROW), NULL, form.text, sizeof form.text);
    if (edit != UI_EDIT_NONE) form.edit = edit;
    int item = ui_list(&ui, &form.scroll, box, labels, ITEM_COUNT, NONE);
    if (item != NONE) form.item = item;
    if (form.is_asking) form.answer = ui_question(&ui, "Sure?", choices);
    form.is_asking &= form.answer == NONE;
}

/* As the feed does, an idle pass follows. */
static void pass(UiInput input)
{
    for (int i = 0; i < 2; i++) {
        input.has_sequel = true;
        ui_begin(&ui, page_scaled(page_of(&canvas, typesetter), DENSITY), &input);
        run_form();
        ui_end(&ui);
        input = (UiInput){input.device, input.pointer, .is_held = input.is_held};
    }
}

static void press(UiKey key, int times)
{
    for (int i = 0; i < times; i++) pass((UiInput){.key = key});
}

static void type(const char *text)
{
    UiInput input = {0};
    snprintf(input.text, sizeof input.text, "%s", text);
    pass(input);
}

static vec2s at(float x, int row)
{
    return v2(x * DENSITY, ((float)row + 0.5f) * ROW * DENSITY);
}

static void drag(vec2s from, vec2s to)
{
    pass((UiInput){UI_MOUSE, from, .is_held = true, .was_pressed = true});
    pass((UiInput){UI_MOUSE, to, .has_moved = true, .is_held = true});
    pass((UiInput){UI_MOUSE, to, .was_released = true});
}

static void click(vec2s where)
{
    drag(where, where);
}

static int reset(void **state)
{
    (void)state;
    ui_free(&ui);
    ui = ui_create(&UI_COMPACT);
    form = (struct Form){.item = NONE, .answer = NONE};
    pass((UiInput){0});
    return 0;
}

static void keys_reach_and_work_every_widget(void **state)
{
    (void)state;
    press(UI_KEY_TAB, 1);
    press(UI_KEY_ACCEPT, 1);
    press(UI_KEY_DOWN, 1);
    press(UI_KEY_ACCEPT, 1);
    press(UI_KEY_DOWN, 1);
    press(UI_KEY_LEFT, 1);
    press(UI_KEY_DOWN, 1);
    press(UI_KEY_RIGHT, 30);
    press(UI_KEY_LEFT, 1);
    assert_true(form.presses == 1 && form.is_on && form.choice == 2 && form.number == 9.5f);

    press(UI_KEY_UP, SLIDER + 1);
    press(UI_KEY_ACCEPT, 1);
    assert_int_equal(form.item, ITEM_COUNT - 1);
    assert_float_equal(form.scroll.offset, ROW * (ITEM_COUNT - 5), 0.01f);
    press(UI_KEY_PAGE_UP, 1);
    assert_int_equal(ui.focus, FIRST_ITEM + ITEM_COUNT - 5);
}

static void a_click_counts_only_where_it_began_and_ended(void **state)
{
    (void)state;
    drag(at(50, BUTTON), at(50, TOGGLE));
    assert_true(form.presses == 0 && !form.is_on);
    click(at(50, BUTTON));
    click(at(5, CHOICE_ROW));
    assert_true(form.presses == 1 && form.choice == 2);

    drag(at(200, SLIDER), at(900, BUTTON));
    assert_true(form.number == 10.0f);
    click(at(20, SLIDER));
    assert_true(form.number == 10.0f);
}

static void what_is_scrolled_out_of_sight_takes_no_click(void **state)
{
    (void)state;
    click(at(50, 11));
    assert_int_equal(form.item, NONE);
    pass((UiInput){UI_MOUSE, at(50, FIRST_ITEM), .wheel = -3});
    click(at(50, BUTTON));
    assert_int_equal(form.item, NONE);
    click(at(50, FIRST_ITEM));
    assert_int_equal(form.item, 6);

    drag(at(295, FIRST_ITEM), at(295, 30));
    click(at(50, 9));
    assert_int_equal(form.item, ITEM_COUNT - 1);
}

static void a_text_field_keeps_whole_characters_within_its_buffer(void **state)
{
    (void)state;
    click(at(50, FIELD_ROW));
    type("é\n\xff游戏戏");
    assert_string_equal(form.text, "é游戏");
    press(UI_KEY_LEFT, 1);
    press(UI_KEY_BACKSPACE, 1);
    type("<a");
    assert_string_equal(form.text, "é<a戏");
    press(UI_KEY_UNDO, 1);
    click(at(50, TOGGLE));
    assert_string_equal(form.text, "é戏");
    assert_true(form.edit == UI_EDIT_DONE && form.is_on);

    click(at(50, FIELD_ROW));
    type("other");
    assert_string_equal(form.text, "other");
    press(UI_KEY_BACK, 1);
    assert_string_equal(form.text, "é戏");
    assert_true(form.edit == UI_EDIT_CANCELLED && !ui_is_busy(&ui));
}

static void a_question_alone_takes_input_and_gives_the_focus_back(void **state)
{
    (void)state;
    click(at(50, TOGGLE));
    form.is_asking = true;
    press(UI_KEY_NONE, 1);
    click(at(50, BUTTON));
    assert_true(form.presses == 0 && form.is_asking);
    press(UI_KEY_TAB, 2);
    press(UI_KEY_ACCEPT, 1);
    assert_true(form.answer == 1 && form.is_on && ui.focus == TOGGLE);

    form.is_asking = true;
    press(UI_KEY_NONE, 1);
    press(UI_KEY_BACK, 1);
    assert_int_equal(form.answer, 2);
}

static void text_wraps_between_words_and_within_one_that_is_too_long(void **state)
{
    (void)state;
    TextStyle style = ui_style(&ui, INK_WHITE, 0);
    float width = page_text_width(ui.page, style, "éé éé"), line = ui_wrapped_height(&ui, width, style, "a");
    assert_float_equal(ui_wrapped_height(&ui, width, style, "éé éé éé éé é"), 3 * line, 0.01f);
    assert_float_equal(ui_wrapped_height(&ui, width, style, "a\n\nb"), 3 * line, 0.01f);
    assert_float_equal(ui_wrapped_height(&ui, 0, style, "游戏é"), 3 * line, 0.01f);
}

static void the_titles_figures_stand_as_tall_as_capitals(void **state)
{
    (void)state;
    Bytes font = {0};
    assert_true(file_read(RUINBOLT_HOME "/fonts/title.otf", 1 << 20, &font, &(Diagnostics){0}));
    stbtt_fontinfo info;
    assert_true(stbtt_InitFont(&info, font.items, 0));
    int capital, top, letter = stbtt_FindGlyphIndex(&info, 'H');
    stbtt_GetGlyphBox(&info, letter, NULL, NULL, NULL, &capital);
    for (int digit = '0'; digit <= '9'; digit++) {
        int glyph = opentype_substitute(&font, "lnum", stbtt_FindGlyphIndex(&info, digit));
        stbtt_GetGlyphBox(&info, glyph, NULL, NULL, NULL, &top);
        assert_near(top, capital, 0.15 * capital);
    }
    assert_int_equal(opentype_substitute(&font, "lnum", letter), letter);
    array_free(&font);
}

int main(void)
{
    Diagnostics diag = {.echo = stderr};
    if (!window_open(&window, WINDOW_UNSEEN, window_plain((Int2){16, 16}, false), &diag)) return EXIT_FAILURE;
    typesetter = typesetter_create(RUINBOLT_HOME "/fonts", &diag);
    canvas_turn(&canvas, v2(0, 0), 0.0f);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(keys_reach_and_work_every_widget, reset),
        cmocka_unit_test_setup(a_click_counts_only_where_it_began_and_ended, reset),
        cmocka_unit_test_setup(what_is_scrolled_out_of_sight_takes_no_click, reset),
        cmocka_unit_test_setup(a_text_field_keeps_whole_characters_within_its_buffer, reset),
        cmocka_unit_test_setup(a_question_alone_takes_input_and_gives_the_focus_back, reset),
        cmocka_unit_test_setup(text_wraps_between_words_and_within_one_that_is_too_long, reset),
        cmocka_unit_test(the_titles_figures_stand_as_tall_as_capitals),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ui_free(&ui);
    typesetter_destroy(typesetter);
    window_close(&window);
    SDL_Quit();
    return failures;
}
