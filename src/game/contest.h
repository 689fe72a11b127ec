/* contest.h: the Arena's rules: teams, scores, safe starts, pickups that come back, and the end of the match.
 * They are for a mode that has an <Arena>. */
#pragma once
#include "game/sim.h"

/* Gives one who joins the team that was asked for or else the smallest, and a side. */
void contest_enrol(Sim *sim, Player *player);
/* A start that is far from enemies and out of their sight, but not always the same. */
const Thing *contest_choose_start(Sim *sim, const Player *player);
/* Gives one who has just appeared every key, and a moment's safety. */
void contest_equip(const Sim *sim, Player *player);
/* It ends early for one who attacks. */
bool contest_shields(const Sim *sim, const Player *player);

void contest_note_death(Sim *sim, const Actor *victim);
void contest_note_taken(Sim *sim, const Actor *pickup);
void contest_advance(Sim *sim);

int contest_team_count(const Sim *sim);
/* A side is a team or, with no teams, a player; each counts from 1. */
int contest_score(const Sim *sim, int side);
/* The side that is ahead, or 0 when two are level. */
int contest_leader(const Sim *sim);
/* NULL for a player in no team. */
const TeamDef *contest_team(const Sim *sim, const Player *player);

PlayerName contest_name(const Sim *sim, int player);
