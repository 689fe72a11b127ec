/* islands.h: finds the groups of voxels that nothing holds up. Voxels hold each other by their faces. */
#pragma once
#include "voxel/voxels.h"

typedef struct {
    Voxels voxels; /* where they were; none for a crumb */
    int count;
    Int3 sample;  /* one of them */
    int fabric;   /* of that one */
    VoxelBox box; /* the chunks that they were in */
} Island;

typedef ARRAY(Island) Islands;

/* Working space, to keep between searches. All zeros is ready. */
typedef struct {
    IntArray visit_of; /* per chunk */
    ARRAY(struct IslandVisit) visits;
    IntArray group, queue, drops; /* of visits */
} IslandSearch;

/* Takes out each group that reaches into the box and has no foundation, and adds it to `islands`, for the
 * caller to free. With no bedrock, that is every group. One of fewer than `least` voxels is a crumb.
 *
 * The search spreads from the box, downwards first, and stops at the first foundation. */
void islands_detach(IslandSearch *search, Voxels *voxels, VoxelBox box, const Bedrock *bedrock, int least,
                    Islands *islands);
/* The same round the box of a cut in voxels that all had a foundation. Unless the cut took that away, what is
 * left of them still has it, so a cut that parts nothing needs no search beyond its own rim. */
void islands_detach_after_cut(IslandSearch *search, Voxels *voxels, VoxelBox cut, const Bedrock *bedrock,
                              int least, Islands *islands);
/* How many voxels have no foundation. */
int islands_count_voxels(const Voxels *voxels, const Bedrock *bedrock);
void island_search_free(IslandSearch *search);
