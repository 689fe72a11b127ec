#include "ui/bulletin.h"

#include "base/file.h"

#include <string.h>

enum { MOST_TOASTS = 4, MOST_PROBLEMS = 500 };
static const double NEWS_SECONDS = 3.0, ERROR_SECONDS = 12.0;

static void drop_toast(Bulletin *bulletin, int index)
{
    Toast *toast = &bulletin->toasts.items[index];
    memmove(toast, toast + 1, (size_t)(--bulletin->toasts.count - index) * sizeof *toast);
}

void bulletin_post(Bulletin *bulletin, const char *text, bool is_error)
{
    Toast toast = {.is_error = is_error, .seconds = is_error ? ERROR_SECONDS : NEWS_SECONDS};
    snprintf(toast.text, sizeof toast.text, "%s", text);
    for (int i = bulletin->toasts.count - 1; i >= 0; i--)
        if (strcmp(bulletin->toasts.items[i].text, toast.text) == 0) drop_toast(bulletin, i);
    if (bulletin->toasts.count == MOST_TOASTS) drop_toast(bulletin, 0);
    array_push(&bulletin->toasts, toast);
}

/* A corner has no room for a whole path; the list has it. */
static const char *shorten(Arena *arena, const Finding *finding)
{
    if (!finding->origin.file) return finding->cause;
    const char *file = file_name(finding->origin.file);
    if (finding->origin.line == 0) return arena_format(arena, "%s: %s", file, finding->cause);
    return arena_format(arena, "%s, line %d: %s", file, finding->origin.line, finding->cause);
}

void bulletin_report(Bulletin *bulletin, const Diagnostics *diag, int first)
{
    Arena scratch = {0};
    int errors = 0;
    for (int i = first; i < diag->messages.count; i++) {
        const Finding *finding = &diag->findings.items[i];
        if (bulletin->problems.count < MOST_PROBLEMS)
            array_push(
                &bulletin->problems,
                (Problem){arena_format(&bulletin->arena, "%s", diag->messages.items[i]), finding->is_error});
        if (finding->is_error && ++errors < MOST_TOASTS)
            bulletin_post(bulletin, shorten(&scratch, finding), true);
    }
    if (errors >= MOST_TOASTS)
        bulletin_post(bulletin,
                      arena_format(&scratch, "All %d errors are under Problems, in the menu", errors), true);
    arena_free(&scratch);
}

void bulletin_withdraw_errors(Bulletin *bulletin)
{
    for (int i = bulletin->toasts.count - 1; i >= 0; i--)
        if (bulletin->toasts.items[i].is_error) drop_toast(bulletin, i);
}

void bulletin_free(Bulletin *bulletin)
{
    array_free(&bulletin->toasts);
    array_free(&bulletin->problems);
    arena_free(&bulletin->arena);
}

void bulletin_draw(Bulletin *bulletin, Ui *ui, double now)
{
    const float margin = 12.0f, widest = 560.0f;
    for (int i = bulletin->toasts.count - 1; i >= 0; i--) {
        Toast *toast = &bulletin->toasts.items[i];
        if (toast->until == 0.0) toast->until = now + toast->seconds;
        if (toast->until <= now) drop_toast(bulletin, i);
    }
    Rect room = rect_inset(ui->screen, 20, 20);
    array_each (const Toast, toast, &bulletin->toasts) {
        TextStyle style = {FONT_SANS, 18, INK_BONE, 0};
        char text[sizeof toast->text + 8];
        snprintf(text, sizeof text, "%s%s", toast->is_error ? "⚠ " : "", toast->text);
        float width = glm_min(page_text_width(ui->page, style, text) + 1, widest);
        Rect row = rect_cut_top(&room, ui_wrapped_height(ui, width, style, text) + margin * 1.5f),
             box = rect_cut_right(&row, width + 2 * margin);
        page_fill(ui->page, box, toast->is_error ? (Color){58, 10, 12, 245} : ui->theme->panel);
        ui_outline(ui, box, toast->is_error ? INK_BLOOD : ui->theme->edge);
        ui_wrapped_text(ui, rect_inset(box, margin, margin * 0.75f), style, text);
        room.top += margin / 2;
    }
}

double bulletin_next_change(const Bulletin *bulletin)
{
    double soonest = INFINITY;
    array_each (const Toast, toast, &bulletin->toasts) soonest = fmin(soonest, toast->until);
    return soonest;
}
