/* pause.h: the screen that covers a paused game. */
#pragma once
#include "ui/page.h"

typedef struct {
    const char *keys, *action;
} ControlHint;

/* `title` is a picture, or NONE. */
void pause_draw(Page page, int title, const ControlHint *hints, int hint_count);
