/* status_bar.h: draws pictures made for a screen of 320 x 200: a game's status bar, and a WAD's weapons. */
#pragma once
#include "render/scene.h"
#include "ui/page.h"

/* Its pixels are taller than wide, and it stands on the middle of the page's lower edge. */
#define SMALL_SCREEN_HEIGHT 200.0f
#define SMALL_SCREEN_UNITS (PAGE_HEIGHT * 4.0f / 3.0f) /* its width on a page */
#define STATUS_BAR_ROWS 32.0f

/* With its top left at `position`, less its own offsets. */
void small_screen_picture(Page page, int picture, vec2s position, Color tint);

/* The scene's viewer must be a player's actor. */
void status_bar_draw(Page page, const Scene *scene);
