/* keeping.h: the shell's saves, autosaves and replays. Each function shows its own news and errors. */
#pragma once
#include "app/replays.h"
#include "match/autosave.h"

typedef struct Shell Shell;

typedef struct {
    const char *saves, *replays; /* folders; NULL when nothing is to be kept */
    Slots slots;                 /* as last listed */
    Autosaver autosaver;
    Tape tape;
    int saved_ticks; /* of play, when the game was last saved or loaded */
} Keeping;

/* Call on adopting a game, after each of its ticks, and on leaving it. */
void keeping_begin(Shell *shell);
void keeping_follow(Shell *shell);
/* As match_go_on. */
void keeping_go_on(Shell *shell);
void keeping_end(Shell *shell);

/* Lists the slots again. */
void keeping_refresh(Shell *shell);

/* Whether the game is the player's own, and neither lost nor about to be. */
bool keeping_can_save(const Shell *shell);
/* Whether it can be saved, and has gone on since it last was. */
bool keeping_has_unsaved_play(const Shell *shell);
/* As slots_save. */
bool keeping_save(Shell *shell, SlotKind kind, const char *name);

/* Each adopts a game, with whatever WADs and mods it needs. When that fails, the running one goes on. */
void keeping_load(Shell *shell, const char *path);
void keeping_load_quicksave(Shell *shell);
void keeping_watch(Shell *shell, const Slot *replay);
