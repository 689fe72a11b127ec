/* rig.h: the small games that fuzz targets play in. Each is made when first needed, and lasts until exit.
 *
 * With RUINBOLT_FUZZ_SAYS set, diagnostics are printed. With RUINBOLT_FUZZ_QUALITY, what is played is also
 * drawn at that tier, checked, saved and loaded. */
#pragma once
#include "match/match.h"
#include "net/wire.h"
#include "support/scratch.h"

#define require(condition) ((condition) ? (void)0 : rig_fail(#condition, __FILE__, __LINE__))
_Noreturn void rig_fail(const char *condition, const char *file, int line);

/* Where every library here reports to. */
Diagnostics *rig_diagnostics(void);
void rig_forget_diagnostics(void);

/* A home whose assets/ has game/Base.xml, one image and one sound, and whose data/doom is the real one. */
Scratch *rig_home(void);
/* All of game/. */
const Library *rig_game(void);

/* Plays by the script, or else by a bot and then by pressing everything. */
void rig_play(Match *match);
/* Starts the map, which need not be the library's, and plays it. False when it cannot be started. */
bool rig_play_map(const Library *library, Setup setup, const MapDef *map);

/* With a zero after it that the count leaves out. */
Bytes rig_copy(Span input);
