/* controls.h: turns what a bot wants into what a player could press. */
#pragma once
#include "bots/mind.h"

Command controls_command(const Self *self, Intent intent);
