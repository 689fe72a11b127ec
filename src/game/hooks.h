/* hooks.h: sets off the hooks of a player's items and gun mods. What a hook spawns is one link further along
 * a chain than what set it off, and a chain has a last link, so none goes on for ever. */
#pragma once
#include "game/life.h"

typedef struct {
    HookEvent event;
    Actor *other; /* the victim or the attacker; may be NULL */
    float damage;
    int link;
} Happening;

/* Does nothing unless `holder` is a living player. It may be called in the middle of a strike. */
void hooks_run(Sim *sim, Actor *holder, Happening happening);

/* For a blow that has just taken health. The attacker may be NULL. */
void hooks_note_blow(Sim *sim, Actor *attacker, Actor *victim, Blow blow);
