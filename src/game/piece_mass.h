/* piece_mass.h: what a piece's voxels make of it as a rigid body. */
#pragma once
#include "game/ruin_state.h"

/* Sets its pivot, volume, inertia, reach and probes. It must have a voxel. */
void piece_weigh(Piece *piece);
