/* loop.h: runs a shell in its window: events, fixed ticks, sound, and a frame between the last two ticks. */
#pragma once
#include "app/shell.h"

/* Until the player quits, or a run of a set length ends. False, after an error, when drawing has failed. */
bool loop_run(Shell *shell);
