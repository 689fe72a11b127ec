#include "ui/pause.h"

void pause_draw(Page page, int title, const ControlHint *hints, int hint_count)
{
    const float middle = page.width / 2, top = 280.0f;
    float line_height = glm_min(36.0f, (PAGE_HEIGHT - top - 20.0f) / (float)hint_count);
    page_fill(page, (Rect){0, 0, page.width, PAGE_HEIGHT}, (Color){6, 4, 10, 205});
    page_icon(page, title, rect_around(v2(middle, 120), v2(420, 200)), INK_WHITE);
    if (title == NONE)
        page_text(page, v2(middle, 170), (TextStyle){FONT_TITLE, 84, INK_BONE, 0.5f}, "Paused");
    page_fill(page, rect_around(v2(middle, 232), v2(420, 2)), ink_faded(INK_GOLD, 0.6f));
    for (int i = 0; i < hint_count; i++) {
        float y = top + line_height * (float)i;
        page_text(page, v2(middle - 16, y), (TextStyle){FONT_TITLE, 28, INK_GOLD, 1}, "%s", hints[i].keys);
        page_text(page, v2(middle + 16, y), (TextStyle){FONT_TITLE, 28, INK_BONE, 0}, "%s", hints[i].action);
    }
}
