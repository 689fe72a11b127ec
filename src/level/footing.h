/* footing.h: how the level and its voxels hold each other, and things, up. */
#pragma once
#include "level/level.h"

/* Adds the level's volumes, as they are at the start. */
void level_fill_voxels(const Level *level, Voxels *voxels);

/* The terrain must outlive it. */
Bedrock terrain_bedrock(const Terrain *terrain);

/* As terrain_gap, with the voxels that are straight under and over the point. */
Gap terrain_gap_at(Terrain terrain, int sector, vec3s point);

/* The lowest height, from its own upwards, at which no voxel is in the body. It looks four tiles up. */
float terrain_clear_height(Terrain terrain, Body body);
