/* player.h: a player's commands, and the actor that carries them out. */
#pragma once
#include "game/sim.h"

/* The seat must be free. Both are for between ticks. */
void player_join(Sim *sim, int index, Seat seat);
void player_leave(Sim *sim, int index);

/* Turns the actor, sets its wish and changes its weapon. Returns whether it attacks. */
bool player_obey(Sim *sim, Actor *actor, Command command);

/* Pickups and floors; then whatever gives the player another actor. Death loses a map that has an exit. */
void player_end_tick(Sim *sim, int index, Command command);

/* What a player takes from one map to the next. One who left dead takes nothing, and starts afresh. */
typedef struct {
    bool has_any;
    float health;
    int weapon_slot;
    Loadout loadout;
    int kills;
} Belongings;

Belongings player_pack(const Sim *sim, int index);
void player_unpack(Sim *sim, int index, const Belongings *belongings);
