/* topology.h: how sectors join: their lines, their neighbours and their storeys. */
#pragma once
#include "level/grid.h"

/* Storeys past this many count as the top one. */
enum { STOREY_LIMIT = 32 };

/* level_build_grid calls this. */
void level_build_topology(Level *level);

/* Each line that has the sector on a side, in order. */
static inline LineRun sector_lines(const Level *level, int sector)
{
    const Topology *topology = &level->topology;
    return (LineRun){topology->lines + topology->first_line[sector],
                     topology->lines + topology->first_line[sector + 1]};
}

/* What lies across the line from the sector; NONE for solid, and for the sector itself. */
static inline int line_other_sector(const Line *line, int sector)
{
    int other = line->sectors[line->sectors[FRONT] == sector ? BACK : FRONT];
    return other == sector ? NONE : other;
}

static inline vec2s sector_centre(const Level *level, int sector)
{
    return glms_vec2_lerp(level->topology.bounds[sector].low, level->topology.bounds[sector].high, 0.5f);
}

/* A sector's slabs, which are in order of height, part it into storeys, counted from 0. */
int sector_storey_at(const Level *level, int sector, float z);
Gap terrain_storey_gap(Terrain terrain, int sector, int storey);

/* Sets `sectors` to those that the body's footprint is over, each once. */
void level_sectors_under(const Level *level, Body body, IntArray *sectors);
