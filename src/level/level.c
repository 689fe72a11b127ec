#include "level/level.h"

LineLook *level_add_line(Level *level, Line line)
{
    LineLook blank = {0};
    for (int side = FRONT; side <= BACK; side++)
        for (int part = 0; part < WALL_PART_COUNT; part++) blank.faces[side][part].texture = NONE;
    array_push(&level->lines, line);
    array_push(&level->looks, blank);
    return array_last(&level->looks);
}

void level_free_index(Level *level)
{
    free(level->grid.first_line);
    free(level->grid.lines);
    free(level->grid.sector);
    free(level->grid.marks);
    free(level->grid.edge_lines);
    free(level->topology.first_line);
    free(level->topology.lines);
    free(level->topology.bounds);
    level->grid = (LevelGrid){0};
    level->topology = (Topology){0};
}

void level_free(Level *level)
{
    array_free(&level->sectors);
    array_free(&level->slabs);
    array_free(&level->lines);
    array_free(&level->looks);
    array_free(&level->volumes);
    array_free(&level->fabrics);
    pictures_free(&level->textures);
    level_free_index(level);
    *level = (Level){0};
}
