/* report.h: the state of a match as JSON, for outside scripts. docs/command-line.md lists its keys. */
#pragma once
#include "match/match.h"

bool report_save(const Match *match, double load_ms, const Timings *frame_timings, const char *path,
                 Diagnostics *diag);
