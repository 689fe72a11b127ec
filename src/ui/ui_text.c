/* The part of ui.h that fits text into boxes. */
#include "ui/ui.h"

#include <string.h>

enum { LONGEST_LINE = 480 };

static const float LINE_SPACING = 1.3f;

/* How many bytes of the text's first line fit the width: whole characters, and at least one. */
static int measure_fit(Ui *ui, TextStyle style, const char *text, float width)
{
    int length = 0;
    while (text[length] && text[length] != '\n' && length < LONGEST_LINE) {
        char letter[5] = {text[length]};
        int size = 1;
        for (; size < 4 && (text[length + size] & 0xC0) == 0x80; size++) letter[size] = text[length + size];
        width -= page_text_width(ui->page, style, letter);
        if (width < -0.01f && length > 0) break;
        length += size;
    }
    return length;
}

void ui_text(Ui *ui, Rect box, TextStyle style, const char *text)
{
    Rect clip = *array_last(&ui->clips);
    if (ui->input.has_sequel || box.bottom < clip.top || box.top > clip.bottom) return;
    int length = measure_fit(ui, style, text, rect_width(box));
    if (text[length])
        length = measure_fit(ui, style, text, rect_width(box) - page_text_width(ui->page, style, "…"));
    page_text(ui->page, v2(glm_lerp(box.left, box.right, style.align), rect_centre(box).y), style, "%.*s%s",
              length, text, text[length] ? "…" : "");
}

static float wrap(Ui *ui, Rect box, TextStyle style, const char *text, bool draws)
{
    float y = box.top, line_height = style.height * LINE_SPACING;
    for (; *text; y += line_height) {
        int fit = measure_fit(ui, style, text, rect_width(box)), length = fit;
        while (length > 0 && !strchr(" \n", text[length])) length--;
        /* A long path is broken after a slash. */
        for (int end = fit; length == 0 && end > 1; end--)
            if (text[end - 1] == '/') length = end;
        if (length == 0) length = fit;
        if (draws)
            page_text(ui->page, v2(glm_lerp(box.left, box.right, style.align), y + line_height / 2), style,
                      "%.*s", length, text);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return y - box.top;
}

float ui_wrapped_text(Ui *ui, Rect box, TextStyle style, const char *text)
{
    return wrap(ui, box, style, text, !ui->input.has_sequel);
}

float ui_wrapped_height(Ui *ui, float width, TextStyle style, const char *text)
{
    return wrap(ui, (Rect){0, 0, width, 0}, style, text, false);
}
