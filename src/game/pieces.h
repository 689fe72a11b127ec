/* pieces.h: the life of a falling piece: it breaks loose, cracks up if it is large, and settles. */
#pragma once
#include "game/sim.h"

/* Fewer voxels than this are a crumb, which is only seen and heard. */
enum { SMALLEST_PIECE = 96 };

/* Takes over the island's voxels. At the limit, the oldest piece settles at once. */
void pieces_let_fall(Sim *sim, Island *island, ActorId blamed);
void pieces_advance(Sim *sim);

/* Narrows a shot to the first piece in its way. */
void pieces_stop_ray(const Sim *sim, Ray ray, LevelHit *hit);
