/* offspring.h: the actors that an actor can bring into play, by dying, breeding or attacking. */
#pragma once
#include "defs/defs.h"

typedef struct {
    Ref actor;
    bool is_at_death;
    bool is_unchecked; /* no limit, chance or player's choice stands in its way */
} Birth;

typedef ARRAY(Birth) Births;

/* Appends to `births`. */
void offspring_list(const Defs *defs, const ActorDef *parent, Births *births);

/* A set of kinds of actor. */
typedef struct {
    bool *has, *has_offspring_of; /* per kind */
    IntArray members;
} Kinds;

Kinds kinds_new(const Defs *defs);
void kinds_add(Kinds *kinds, int actor);
/* Adds every later generation, but not the parent. Either call does nothing for NONE. */
void kinds_add_offspring(Kinds *kinds, const Defs *defs, int parent);
void kinds_free(Kinds *kinds);

/* A bit for each item. */
uint64_t items_among(const Gifts *gifts);
uint64_t kinds_items(const Kinds *kinds, const Defs *defs);

/* Reports actors that bring each other, or themselves, without end. */
void offspring_report_loops(const Defs *defs, Diagnostics *diag);
