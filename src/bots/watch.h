/* watch.h: what a bot notices. It sees what is before it and not hidden, and hears what is near or loud. It
 * knows of enemies and their shots in no other way. */
#pragma once
#include "bots/mind.h"

enum { WATCH_TICKS = 6, WATCH_LIMIT = 40 };

/* Brings the glimpses up to date, nearest first. */
void watch_look_round(Memory *memory, const Self *self);

/* The living actor, if it is in sight and the bot has had time to react to it; otherwise NULL. */
const Actor *watch_actor(const Self *self, const Glimpse *seen);
/* The same, and NULL for all but enemies. */
const Actor *watch_enemy(const Self *self, const Glimpse *seen);
/* NULL when it knows nothing of the actor. */
Glimpse *watch_find(const Memory *memory, ActorId actor);
