/* The pages that are only to be read. */
#include "app/menu_pages.h"

typedef struct {
    const char *heading, *text;
} Credit;

static const Credit CREDITS[] = {
    {"Ruinbolt", "Its code, art, sound and music are free, under the MIT licence."},
    {"Built with",
     "SDL and SDL_mixer, GLEW, cglm, libxml2, PhysicsFS, stb, Assimp, zlib, xxHash, cJSON and ENet."},
    {"Lettering", "EB Garamond, by Georg Duffner, and DejaVu."},
    {"Other games", "WADs and mods belong to those who made them. Doom is a trademark of id Software."},
};

static void run_credits(Shell *shell, void *state, Ui *ui, Rect box)
{
    (void)shell, (void)state;
    box.top += 10;
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        ui_text(ui, rect_cut_top(&box, 40), ui_style(ui, INK_GOLD, 0.5f), CREDITS[i].heading);
        box.top +=
            ui_wrapped_text(ui, box, (TextStyle){FONT_TITLE, 26, INK_BONE, 0.5f}, CREDITS[i].text) + 18;
    }
}

const MenuPage CREDITS_PAGE = {"Credits", {{700, 490}}, .run = run_credits};

static void run_problems(Shell *shell, void *state, Ui *ui, Rect box)
{
    const float gap = 12.0f;
    TextStyle style = {FONT_SANS, 18};
    float width = rect_width(box) - 30, height = 0.0f;
    array_each (const Problem, problem, &shell->bulletin.problems)
        height += ui_wrapped_height(ui, width, style, problem->text) + gap;
    Rect rows = ui_begin_scroll(ui, state, box, height);
    rows.right = rows.left + width;
    array_each (const Problem, problem, &shell->bulletin.problems) {
        style.color = problem->is_error ? (Color){255, 150, 130, 255} : INK_BONE;
        rows.top += ui_wrapped_text(ui, rows, style, problem->text) + gap;
    }
    ui_end_scroll(ui, state);
    menus_explain(shell, "What went wrong with the game's files, the oldest first.");
}

const MenuPage PROBLEMS_PAGE = {"Problems", {{940, 560}}, sizeof(UiScroll), .run = run_problems};
