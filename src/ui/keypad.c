#include "ui/keypad.h"

#include <ctype.h>

enum { COLUMNS = 10, LETTER_ROWS = 4, ROWS = LETTER_ROWS + 1 };
enum { WORD_CASE, WORD_SPACE, WORD_ERASE, WORD_CANCEL, WORD_DONE, WORD_COUNT };
enum { COLUMNS_PER_WORD = COLUMNS / WORD_COUNT };

static const char LETTERS[LETTER_ROWS][COLUMNS + 1] = {"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-.:'",
                                                       "1234567890"};
static const char *const WORDS[WORD_COUNT] = {"a / A", "Space", "Erase", "Cancel", "Done"};
static const UiKey WORD_KEYS[WORD_COUNT] = {
    [WORD_ERASE] = UI_KEY_BACKSPACE, [WORD_CANCEL] = UI_KEY_BACK, [WORD_DONE] = UI_KEY_ACCEPT};

static char letter_at(const Keypad *keypad, Int2 key)
{
    char letter = LETTERS[key.y][key.x];
    return (char)(keypad->is_lower_case ? tolower(letter) : letter);
}

static void press(Keypad *keypad, UiInput *input)
{
    int word = keypad->key.y == LETTER_ROWS ? keypad->key.x / COLUMNS_PER_WORD : NONE;
    input->key = word == NONE ? UI_KEY_NONE : WORD_KEYS[word];
    if (word == WORD_CASE) keypad->is_lower_case ^= true;
    if (word == WORD_SPACE || word == NONE)
        snprintf(input->text, sizeof input->text, "%c", word == NONE ? letter_at(keypad, keypad->key) : ' ');
}

Keypad keypad_create(void)
{
    return (Keypad){{WORD_DONE * COLUMNS_PER_WORD, LETTER_ROWS}};
}

void keypad_translate(Keypad *keypad, UiInput *input)
{
    int across = (input->key == UI_KEY_RIGHT) - (input->key == UI_KEY_LEFT),
        down = (input->key == UI_KEY_DOWN) - (input->key == UI_KEY_UP);
    if (keypad->key.y == LETTER_ROWS) across *= COLUMNS_PER_WORD;
    keypad->key = (Int2){(keypad->key.x + across + COLUMNS) % COLUMNS, (keypad->key.y + down + ROWS) % ROWS};
    if (across != 0 || down != 0) input->key = UI_KEY_NONE;
    if (input->key == UI_KEY_ACCEPT) press(keypad, input);
    if (input->key == UI_KEY_DELETE) input->key = UI_KEY_BACKSPACE;
}

static void draw_key(Ui *ui, Rect box, const char *label, bool is_chosen)
{
    box = rect_inset(box, 2, 2);
    page_fill(ui->page, box, is_chosen ? ui->theme->glow : ink_faded(ui->theme->edge, 0.15f));
    if (is_chosen) ui_outline(ui, box, ui->theme->bright_ink);
    ui_text(ui, box, ui_style(ui, is_chosen ? ui->theme->bright_ink : ui->theme->ink, 0.5f), label);
}

void keypad_draw(const Keypad *keypad, Ui *ui, Rect field)
{
    float side = ui->theme->row_height * 1.15f, margin = ui->theme->padding * 1.5f,
          height = side * ROWS + 2 * margin, below = field.bottom + margin;
    float top = below + height < ui->screen.bottom ? below : field.top - margin - height;
    Rect box = rect_around(v2(ui->page.width / 2, top + height / 2), v2(side * COLUMNS + 2 * margin, height));
    page_fill(ui->page, box, (Color){0, 0, 0, 255});
    ui_panel(ui, box);
    box = rect_inset(box, margin, margin);
    for (int y = 0; y < LETTER_ROWS; y++) {
        Rect row = rect_cut_top(&box, side);
        for (int x = 0; x < COLUMNS; x++)
            draw_key(ui, rect_cut_left(&row, side), (char[]){letter_at(keypad, (Int2){x, y}), '\0'},
                     keypad->key.x == x && keypad->key.y == y);
    }
    for (int word = 0; word < WORD_COUNT; word++)
        draw_key(ui, rect_cut_left(&box, side * COLUMNS_PER_WORD), WORDS[word],
                 keypad->key.y == LETTER_ROWS && keypad->key.x / COLUMNS_PER_WORD == word);
}
