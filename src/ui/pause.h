/* pause.h: the screen that covers a paused game. */
#pragma once
#include "ui/page.h"

typedef struct {
    const char *keys, *action;
} ControlHint;

void pause_draw(Page page, const ControlHint *hints, int hint_count);
