/* banks.h: makes sectors and lines out of columns, for tile maps and sector maps alike. A wall takes its
 * texture and its triggers from the column whose body it is. */
#pragma once
#include "maps/columns.h"
#include "maps/map.h"

/* What lies on one side of a line. */
typedef struct {
    const Column *column;
    int sector; /* NONE for solid */
} Bank;

typedef struct {
    Map *map;
    const Defs *defs;
    IntArray first_triggers;  /* per sector: where its tile's triggers start in `triggers` */
    IntArray triggers;        /* of the map; NONE for one that names no action */
    NameTable solid_triggers; /* the same as first_triggers, per solid tile or sector */
    Arena keys;
} Banks;

int banks_add_sector(Banks *banks, const Column *column);
/* Returns the line, or NONE when there is solid on both sides. It is turned round if its right is solid. */
int banks_add_line(Banks *banks, Segment segment, Bank right, Bank left);
void banks_free(Banks *banks);
