#include "ui/typing.h"

#include "ui/keypad.h"
#include "ui/widgets.h"

#include <libxml/parserInternals.h>
#include <string.h>

#define STB_TEXTEDIT_CHARTYPE int
#include <stb_textedit.h>

typedef struct UiEditing {
    int letters[UI_TEXT_SIZE], length;
    int size; /* that the text must fit, in UTF-8 */
    char before[UI_TEXT_SIZE];
    STB_TexteditState state;
    Keypad keypad;
    int place;
    bool was_seen;
    Page page;
    TextStyle style;
    Rect box;
    float shift; /* leftwards, to keep the cursor in sight */
} UiEditing;

/* Returns its length. The text needs room for five bytes. */
static int encode_letter(int letter, char *text)
{
    int size = xmlCopyCharMultiByte((xmlChar *)text, letter);
    text[size] = '\0';
    return size;
}

static int encoded_size(const int *letters, int count)
{
    int size = 0;
    char text[5];
    for (int i = 0; i < count; i++) size += encode_letter(letters[i], text);
    return size;
}

static void encode(const int *letters, int count, char *text)
{
    *text = '\0';
    for (int i = 0; i < count; i++) text += encode_letter(letters[i], text);
}

/* Leaves out control characters and broken bytes. Returns how many letters there are. */
static int decode(const char *text, int *letters)
{
    int count = 0;
    while (*text && count < UI_TEXT_SIZE - 1) {
        int size = 4, letter = xmlGetUTF8Char((const xmlChar *)text, &size);
        if (letter >= ' ' && letter != 0x7F && letter < 0x110000) letters[count++] = letter;
        text += letter < 0 ? 1 : size;
    }
    return count;
}

static float width_of(const UiEditing *editing, int first, int count)
{
    char text[UI_TEXT_SIZE];
    encode(editing->letters + first, count, text);
    return page_text_width(editing->page, editing->style, text);
}

static void lay_out_row(StbTexteditRow *row, const UiEditing *editing, int first)
{
    *row = (StbTexteditRow){.x1 = width_of(editing, first, editing->length - first),
                            .baseline_y_delta = 1,
                            .ymax = 1,
                            .num_chars = editing->length - first};
}

static void delete_letters(UiEditing *editing, int at, int count)
{
    editing->length -= count;
    memmove(editing->letters + at, editing->letters + at + count,
            (size_t)(editing->length - at) * sizeof(int));
}

static bool insert_letters(UiEditing *editing, int at, const int *letters, int count)
{
    if (encoded_size(editing->letters, editing->length) + encoded_size(letters, count) >= editing->size)
        return false;
    memmove(editing->letters + at + count, editing->letters + at,
            (size_t)(editing->length - at) * sizeof(int));
    memcpy(editing->letters + at, letters, (size_t)count * sizeof(int));
    editing->length += count;
    return true;
}

/* Keys lie above every letter. */
enum { KEY = 1 << 21, BY_WORD = 1 << 22, SELECTING = 1 << 23 };

#define STB_TEXTEDIT_STRING UiEditing
#define STB_TEXTEDIT_STRINGLEN(editing) ((editing)->length)
#define STB_TEXTEDIT_LAYOUTROW lay_out_row
#define STB_TEXTEDIT_GETWIDTH(editing, first, at) width_of(editing, (first) + (at), 1)
#define STB_TEXTEDIT_GETCHAR(editing, at) ((editing)->letters[at])
#define STB_TEXTEDIT_KEYTOTEXT(key) ((key) < KEY ? (key) : NONE)
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_IS_SPACE(letter) ((letter) == ' ')
#define STB_TEXTEDIT_DELETECHARS delete_letters
#define STB_TEXTEDIT_INSERTCHARS insert_letters
#define STB_TEXTEDIT_K_SHIFT SELECTING
#define STB_TEXTEDIT_K_LEFT (KEY | UI_KEY_LEFT)
#define STB_TEXTEDIT_K_RIGHT (KEY | UI_KEY_RIGHT)
#define STB_TEXTEDIT_K_WORDLEFT (KEY | UI_KEY_LEFT | BY_WORD)
#define STB_TEXTEDIT_K_WORDRIGHT (KEY | UI_KEY_RIGHT | BY_WORD)
#define STB_TEXTEDIT_K_UP (KEY | UI_KEY_UP)
#define STB_TEXTEDIT_K_DOWN (KEY | UI_KEY_DOWN)
#define STB_TEXTEDIT_K_PGUP (KEY | UI_KEY_PAGE_UP)
#define STB_TEXTEDIT_K_PGDOWN (KEY | UI_KEY_PAGE_DOWN)
#define STB_TEXTEDIT_K_LINESTART (KEY | UI_KEY_HOME)
#define STB_TEXTEDIT_K_LINEEND (KEY | UI_KEY_END)
#define STB_TEXTEDIT_K_TEXTSTART (KEY | UI_KEY_HOME | BY_WORD)
#define STB_TEXTEDIT_K_TEXTEND (KEY | UI_KEY_END | BY_WORD)
#define STB_TEXTEDIT_K_DELETE (KEY | UI_KEY_DELETE)
#define STB_TEXTEDIT_K_BACKSPACE (KEY | UI_KEY_BACKSPACE)
#define STB_TEXTEDIT_K_UNDO (KEY | UI_KEY_UNDO)
#define STB_TEXTEDIT_K_REDO (KEY | UI_KEY_REDO)
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

static void select_all(UiEditing *editing)
{
    editing->state.select_start = 0;
    editing->state.select_end = editing->state.cursor = editing->length;
}

static void start(Ui *ui, int place, const char *text, int size)
{
    typing_stop(ui);
    UiEditing *editing = ui->editing = memory_new(1, sizeof *editing);
    editing->place = ui->focus = place;
    editing->keypad = keypad_create();
    editing->size = int_min(size, UI_TEXT_SIZE);
    snprintf(editing->before, sizeof editing->before, "%s", text);
    editing->length = decode(editing->before, editing->letters);
    stb_textedit_initialize_state(&editing->state, true);
    select_all(editing);
}

void typing_stop(Ui *ui)
{
    free(ui->editing);
    ui->editing = NULL;
}

void ui_start_typing(Ui *ui)
{
    ui->starts_typing = true;
}

void typing_begin_pass(Ui *ui)
{
    if (!ui->editing) return;
    ui->editing->was_seen = false;
    if (ui->input.device == UI_GAMEPAD) keypad_translate(&ui->editing->keypad, &ui->input);
}

void typing_end_pass(Ui *ui)
{
    if (ui->editing && !ui->editing->was_seen) typing_stop(ui);
    if (ui->editing && ui->input.device == UI_GAMEPAD)
        keypad_draw(&ui->editing->keypad, ui, ui->editing->box);
}

static void take_key(Ui *ui, UiEditing *editing)
{
    STB_TexteditState *state = &editing->state;
    UiKey key = ui->input.key;
    int first = int_min(state->select_start, state->select_end),
        selected = abs(state->select_end - state->select_start);
    if (key == UI_KEY_COPY || key == UI_KEY_CUT) encode(editing->letters + first, selected, ui->copied);
    if (key == UI_KEY_CUT) stb_textedit_cut(editing, state);
    if (key == UI_KEY_SELECT_ALL) select_all(editing);
    bool moves = key == UI_KEY_LEFT || key == UI_KEY_RIGHT || key == UI_KEY_HOME || key == UI_KEY_END;
    int manner = (ui->input.has_control ? BY_WORD : 0) | (ui->input.has_shift ? SELECTING : 0);
    if (key != UI_KEY_NONE) stb_textedit_key(editing, state, KEY | (int)key | (moves ? manner : 0));
    ui->input.key = UI_KEY_NONE;
}

static UiEdit take_input(Ui *ui, UiEditing *editing, UiSpot spot)
{
    UiInput *input = &ui->input;
    if (input->key == UI_KEY_TAB || (input->was_pressed && !spot.is_hovered)) return UI_EDIT_DONE;
    if (input->key == UI_KEY_ACCEPT || input->key == UI_KEY_BACK) {
        bool is_done = input->key == UI_KEY_ACCEPT;
        input->key = UI_KEY_NONE;
        return is_done ? UI_EDIT_DONE : UI_EDIT_CANCELLED;
    }
    float x = ui->pointer.x - editing->box.left + editing->shift;
    if (spot.is_dragged && input->clicks > 1)
        select_all(editing);
    else if (spot.is_dragged && input->was_pressed)
        stb_textedit_click(editing, &editing->state, x, 0);
    else if (spot.is_dragged && input->has_moved)
        stb_textedit_drag(editing, &editing->state, x, 0);

    char before[UI_TEXT_SIZE], after[UI_TEXT_SIZE];
    encode(editing->letters, editing->length, before);
    take_key(ui, editing);
    int letters[UI_TEXT_SIZE], count = decode(input->text, letters);
    if (count > 0) {
        stb_textedit_cut(editing, &editing->state);
        int room = editing->size - 1 - encoded_size(editing->letters, editing->length);
        while (encoded_size(letters, count) > room) count--;
        if (count > 0) stb_textedit_paste(editing, &editing->state, letters, count);
    }
    encode(editing->letters, editing->length, after);
    return strcmp(before, after) == 0 ? UI_EDIT_NONE : UI_EDIT_CHANGED;
}

static void draw_typed(Ui *ui, UiEditing *editing, const char *text)
{
    const STB_TexteditState *state = &editing->state;
    Rect box = editing->box;
    float cursor = width_of(editing, 0, state->cursor), line = glm_max(editing->style.height / 14, 1.0f);
    editing->shift = glm_clamp(editing->shift, glm_max(cursor + line - rect_width(box), 0.0f), cursor);
    float left = box.left - editing->shift;
    ui_push_clip(ui, box);
    box = rect_inset(box, 0, rect_height(box) * 0.12f);
    page_fill(ui->page,
              (Rect){left + width_of(editing, 0, state->select_start), box.top,
                     left + width_of(editing, 0, state->select_end), box.bottom},
              ink_faded(ui->theme->bright_ink, 0.3f));
    page_text(ui->page, v2(left, rect_centre(box).y), editing->style, "%s", text);
    page_fill(ui->page, (Rect){left + cursor, box.top, left + cursor + line, box.bottom},
              ui->theme->bright_ink);
    ui_pop_clip(ui);
}

UiEdit ui_text_field(Ui *ui, Rect box, const char *label, char *text, int size)
{
    UiSpot spot = ui_spot(ui, box);
    bool is_typed_in = ui->editing && ui->editing->place == spot.place;
    bool starts = !is_typed_in && spot.place != NONE && (spot.was_activated || ui->starts_typing);
    if (starts) start(ui, spot.place, text, size), ui->starts_typing = false;

    Rect well = rect_inset(ui_row(ui, box, spot, label), 0, rect_height(box) * 0.06f),
         inside = rect_inset(well, ui->theme->padding / 2, 0);
    page_fill(ui->page, well, ui->theme->well);
    ui_outline(ui, well, is_typed_in || starts ? ui->theme->bright_ink : ui->theme->edge);
    TextStyle style = ui_style(ui, ui->theme->ink, 0);
    if (!is_typed_in && !starts) {
        ui_text(ui, inside, style, text);
        return UI_EDIT_NONE;
    }
    UiEditing *editing = ui->editing;
    editing->was_seen = true;
    editing->page = ui->page;
    editing->style = style;
    editing->box = inside;
    UiEdit edit = starts ? UI_EDIT_NONE : take_input(ui, editing, spot);
    encode(editing->letters, editing->length, text);
    if (edit == UI_EDIT_CANCELLED) snprintf(text, (size_t)size, "%s", editing->before);
    draw_typed(ui, editing, text);
    if (edit == UI_EDIT_DONE || edit == UI_EDIT_CANCELLED) typing_stop(ui);
    return edit;
}
