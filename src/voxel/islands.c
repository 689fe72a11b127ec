#include "voxel/islands.h"

#include "voxel/columns.h"

#include <string.h>

enum { LAST = VOXELS_PER_TILE - 1, SIDE_COUNT = 6, DOWN = 0 };

static const Int3 SIDES[SIDE_COUNT] = {{0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}};

typedef struct IslandVisit {
    int chunk;
    bool is_in_group, is_waiting;
    uint16_t reached[CHUNK_COLUMNS]; /* by the present group */
    uint16_t known[CHUNK_COLUMNS];   /* by earlier ones */
} Visit;

typedef struct {
    IslandSearch *search;
    const Voxels *voxels;
    const Bedrock *bedrock;
    VoxelBox rim; /* unless empty, one of the groups in it is known to have a foundation */
} Flood;

/* The whole of each run of solid bits that has a seed in it. */
static uint16_t along_runs(unsigned seeds, unsigned solid)
{
    unsigned run = (((solid + seeds) ^ solid) & solid) | seeds;
    for (int shift = 1; shift < VOXELS_PER_TILE; shift *= 2) {
        run |= solid & run >> shift;
        solid &= solid >> shift;
    }
    return (uint16_t)run;
}

/* Goes through the columns one way, taking from the two that it has just passed. */
static bool sweep(uint16_t *reached, const uint16_t *solid, int step)
{
    bool has_grown = false;
    for (int done = 0, i = step > 0 ? 0 : CHUNK_COLUMNS - 1; done < CHUNK_COLUMNS; done++, i += step) {
        unsigned beside = (done % VOXELS_PER_TILE ? reached[i - step] : 0) |
                          (done >= VOXELS_PER_TILE ? reached[i - step * VOXELS_PER_TILE] : 0);
        unsigned fresh = beside & solid[i] & ~(unsigned)reached[i];
        if (!fresh) continue;
        reached[i] |= fresh == solid[i] ? solid[i] : along_runs(fresh, solid[i]);
        has_grown = true;
    }
    return has_grown;
}

static void fill_chunk(uint16_t *reached, const Brick *brick)
{
    if (brick == &WHOLE_BRICK) memset(reached, 0xFF, sizeof brick->solid);
    for (int turn = 0; memcmp(reached, brick->solid, sizeof brick->solid) != 0; turn++)
        if (!sweep(reached, brick->solid, turn % 2 ? -1 : 1) && turn > 0) return;
}

/* Its index, since visits move as they are added. */
static int visit_chunk(IslandSearch *search, int chunk)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): there is an entry for each chunk */
    if (search->visit_of.items[chunk] == NONE) {
        search->visit_of.items[chunk] = search->visits.count;
        array_push(&search->visits, (Visit){chunk});
    }
    return search->visit_of.items[chunk];
}

static void reach(Flood flood, int index, int column, unsigned bits, bool is_below)
{
    Visit *visit = &flood.search->visits.items[index];
    unsigned solid = voxels_brick(flood.voxels, visit->chunk)->solid[column];
    bits &= solid & ~(unsigned)visit->reached[column];
    if (!bits) return;
    visit->reached[column] |= along_runs(bits, solid);
    if (!visit->is_in_group) array_push(&flood.search->group, index);
    if (!visit->is_waiting) array_push(is_below ? &flood.search->drops : &flood.search->queue, index);
    visit->is_in_group = visit->is_waiting = true;
}

static void spread_through(Flood flood, int from, int side)
{
    Int3 way = SIDES[side];
    int chunk =
        voxels_find(flood.voxels,
                    int3_add(flood.voxels->chunks.items[flood.search->visits.items[from].chunk].place, way));
    if (brick_is_void(voxels_brick(flood.voxels, chunk))) return;
    int to = visit_chunk(flood.search, chunk);
    const uint16_t *reached = flood.search->visits.items[from].reached;

    for (int i = 0; way.z != 0 && i < CHUNK_COLUMNS; i++) {
        unsigned bit = way.z < 0 ? (reached[i] & 1U) << LAST : reached[i] >> LAST;
        if (bit) reach(flood, to, i, bit, side == DOWN);
    }
    for (int i = 0; way.z == 0 && i < VOXELS_PER_TILE; i++) {
        Int3 edge = way.x != 0 ? (Int3){way.x > 0 ? LAST : 0, i} : (Int3){i, way.y > 0 ? LAST : 0};
        reach(flood, to, column_holding(int3_add(edge, way)), reached[column_holding(edge)], false);
    }
}

static unsigned hanging_bits(Flood flood, int chunk, Int3 foot)
{
    unsigned bits = 0;
    for (int z = 0; z < VOXELS_PER_TILE; z += GRAIN_SIDE)
        if (flood.bedrock->fabrics[voxels_fabric(flood.voxels, chunk, (Int3){foot.x, foot.y, z})].hangs)
            bits |= 15U << z;
    return bits & ~(unsigned)voxels_brick(flood.voxels, chunk)->rough[column_holding(foot)];
}

static bool is_column_founded(Flood flood, int chunk, Int3 foot, unsigned bits)
{
    const Bedrock *bedrock = flood.bedrock;
    uint32_t below = bedrock->firm_from(bedrock->level, int3_add(foot, SIDES[DOWN]));
    uint32_t here = below >> 1, above = below >> 2;
    /* One that is deep in a wall is not standing on it. */
    if (bits & below & ~(here & above)) return true;

    bits &= hanging_bits(flood, chunk, foot);
    uint32_t touched = here | above;
    for (int side = 2; bits && side < SIDE_COUNT; side++)
        touched |= bedrock->firm_from(bedrock->level, int3_add(foot, SIDES[side]));
    return (bits & touched) != 0;
}

static bool is_founded(Flood flood, const Visit *visit)
{
    unsigned shared = 0;
    for (int i = 0; i < CHUNK_COLUMNS; i++) shared |= visit->reached[i] & visit->known[i];
    Int3 place = flood.voxels->chunks.items[visit->chunk].place;
    for (int i = 0; !shared && flood.bedrock && i < CHUNK_COLUMNS; i++)
        if (visit->reached[i] &&
            is_column_founded(flood, visit->chunk, column_foot(place, i), visit->reached[i]))
            return true;
    return shared != 0;
}

/* Whether the present group is the last in the rim that has not been judged. */
static bool is_last_in_rim(Flood flood)
{
    for (ChunkWalk walk = chunk_walk(flood.voxels, flood.rim); chunk_walk_next(&walk);) {
        int index = flood.search->visit_of.items[walk.chunk];
        const Visit *visit = index == NONE ? NULL : &flood.search->visits.items[index];
        VoxelBox part = voxel_box_common(flood.rim, chunk_box(flood.voxels->chunks.items[walk.chunk].place));
        voxel_box_each_column (at, part) {
            int column = column_holding(at);
            unsigned met = visit ? visit->reached[column] | visit->known[column] : 0;
            if (voxels_brick(flood.voxels, walk.chunk)->solid[column] & voxel_box_bits(part) & ~met)
                return false;
        }
    }
    return true;
}

/* Leaves the group in the search. It is whole only when it has no foundation. */
static bool find_foundation(Flood flood, int first, int column, unsigned bit)
{
    IslandSearch *search = flood.search;
    search->group.count = search->queue.count = search->drops.count = 0;
    reach(flood, first, column, bit, false);
    for (int next = 0; next < search->queue.count || search->drops.count > 0;) {
        int index = search->drops.count > 0 ? search->drops.items[--search->drops.count]
                                            : search->queue.items[next++];
        Visit *visit = &search->visits.items[index];
        visit->is_waiting = false;
        fill_chunk(visit->reached, voxels_brick(flood.voxels, visit->chunk));
        bool is_at_rim =
            voxel_box_holds(voxel_box_chunks(flood.rim), flood.voxels->chunks.items[visit->chunk].place);
        if (is_founded(flood, visit) || (is_at_rim && is_last_in_rim(flood))) return true;
        for (int side = 0; side < SIDE_COUNT; side++) spread_through(flood, index, side);
    }
    return false;
}

static int count_group(const IslandSearch *search)
{
    int count = 0;
    array_each (const int, index, &search->group)
        for (int i = 0; i < CHUNK_COLUMNS; i++)
            if (search->visits.items[*index].reached[i])
                count += __builtin_popcount(search->visits.items[*index].reached[i]);
    return count;
}

static void close_group(IslandSearch *search)
{
    array_each (const int, index, &search->group) {
        Visit *visit = &search->visits.items[*index];
        for (int i = 0; i < CHUNK_COLUMNS; i++) visit->known[i] |= visit->reached[i];
        memset(visit->reached, 0, sizeof visit->reached);
        visit->is_in_group = visit->is_waiting = false;
    }
}

/* The cut air round a group goes with it, since that is what tells a broken face from a dressed one. */
static void copy_roughness(Voxels *to, const Voxels *from, Int3 place)
{
    const Brick *source = voxels_brick(from, voxels_find(from, place));
    if (voxels_find(to, place) != NONE ||
        memcmp(source->rough, UNTOUCHED_AIR.rough, sizeof source->rough) == 0)
        return;
    Brick *brick = voxels_edit(to, place);
    if (brick) memcpy(brick->rough, source->rough, sizeof brick->rough);
}

static Voxels copy_group(const IslandSearch *search, const Voxels *voxels)
{
    Voxels copy = {0};
    array_each (const int, index, &search->group) {
        const Visit *visit = &search->visits.items[*index];
        Chunk chunk = voxels->chunks.items[visit->chunk];
        if (chunk.brick == BRICK_WHOLE) {
            voxels_fill(&copy, chunk_box(chunk.place), chunk.fabric);
            continue;
        }
        Brick *brick = voxels_edit(&copy, chunk.place);
        *brick = *voxels_brick(voxels, visit->chunk);
        memcpy(brick->solid, visit->reached, sizeof brick->solid);
    }
    copy.bounds = voxels_measure(&copy);
    VoxelBox box = voxel_box_grown(copy.bounds, 1);
    for (int i = 0, count = copy.chunks.count; i < count; i++)
        for (int side = 0; side < SIDE_COUNT; side++) {
            Int3 place = int3_add(copy.chunks.items[i].place, SIDES[side]);
            if (!voxel_box_is_empty(voxel_box_common(box, chunk_box(place))))
                copy_roughness(&copy, voxels, place);
        }
    return copy;
}

static Island take_group(const IslandSearch *search, Voxels *voxels, Int3 sample, int least)
{
    Island island = {.count = count_group(search),
                     .sample = sample,
                     .fabric = voxels_fabric(voxels, voxels_find(voxels, chunk_holding(sample)), sample)};
    if (island.count >= least) island.voxels = copy_group(search, voxels);
    array_each (const int, index, &search->group) {
        const Visit *visit = &search->visits.items[*index];
        Int3 place = voxels->chunks.items[visit->chunk].place;
        Brick *brick = voxels_edit(voxels, place);
        for (int i = 0; i < CHUNK_COLUMNS; i++) {
            brick->solid[i] &= (uint16_t)~visit->reached[i];
            brick->rough[i] |= visit->reached[i];
        }
        voxels_finish_edit(voxels, voxel_box_common(chunk_box(place), voxels->bounds));
        island.box = voxel_box_round(island.box, chunk_box(place));
    }
    return island;
}

/* Told of each group that has no foundation, while it is in the search. */
typedef void IslandFinder(void *context, Int3 sample);

static void find_islands(Flood flood, VoxelBox box, IslandFinder *found, void *context)
{
    IslandSearch *search = flood.search;
    while (search->visit_of.count < flood.voxels->chunks.count) array_push(&search->visit_of, NONE);
    for (ChunkWalk walk = chunk_walk(flood.voxels, box); chunk_walk_next(&walk);) {
        int chunk = walk.chunk;
        Int3 place = flood.voxels->chunks.items[chunk].place;
        int visit = visit_chunk(search, chunk);
        VoxelBox part = voxel_box_common(box, chunk_box(place));
        voxel_box_each_column (at, part) {
            int column = column_holding(at);
            for (unsigned seeds;
                 (seeds = voxels_brick(flood.voxels, chunk)->solid[column] & voxel_box_bits(part) &
                          ~(unsigned)search->visits.items[visit].known[column]);) {
                if (find_foundation(flood, visit, column, seeds & -seeds))
                    flood.rim = (VoxelBox){0};
                else
                    found(context, (Int3){at.x, at.y, chunk_corner(place).z + __builtin_ctz(seeds)});
                close_group(search);
            }
        }
    }
    array_each (const Visit, visit, &search->visits) search->visit_of.items[visit->chunk] = NONE;
    search->visits.count = 0;
}

typedef struct {
    IslandSearch *search;
    Voxels *voxels;
    int least;
    Islands *islands;
} Taker;

static void take_island(void *context, Int3 sample)
{
    Taker *taker = context;
    Island island = take_group(taker->search, taker->voxels, sample, taker->least);
    array_push(taker->islands, island);
}

void islands_detach(IslandSearch *search, Voxels *voxels, VoxelBox box, const Bedrock *bedrock, int least,
                    Islands *islands)
{
    find_islands((Flood){search, voxels, bedrock}, box, take_island,
                 &(Taker){search, voxels, least, islands});
}

static bool touches_bedrock(const Bedrock *bedrock, VoxelBox box)
{
    voxel_box_each_column (foot, box)
        for (Int3 at = foot; at.z < box.high.z; at.z += 32)
            if (bedrock->firm_from(bedrock->level, at) & bits_below(box.high.z - at.z)) return true;
    return false;
}

void islands_detach_after_cut(IslandSearch *search, Voxels *voxels, VoxelBox cut, const Bedrock *bedrock,
                              int least, Islands *islands)
{
    if (voxel_box_is_empty(cut)) return;
    VoxelBox rim = voxel_box_grown(cut, 1);
    find_islands((Flood){search, voxels, bedrock, touches_bedrock(bedrock, rim) ? (VoxelBox){0} : rim}, rim,
                 take_island, &(Taker){search, voxels, least, islands});
}

typedef struct {
    IslandSearch search;
    int count;
} Counter;

static void count_island(void *context, Int3 sample)
{
    (void)sample;
    Counter *counter = context;
    counter->count += count_group(&counter->search);
}

int islands_count_voxels(const Voxels *voxels, const Bedrock *bedrock)
{
    Counter counter = {0};
    find_islands((Flood){&counter.search, voxels, bedrock}, voxels->bounds, count_island, &counter);
    island_search_free(&counter.search);
    return counter.count;
}

void island_search_free(IslandSearch *search)
{
    array_free(&search->visit_of);
    array_free(&search->visits);
    array_free(&search->group);
    array_free(&search->queue);
    array_free(&search->drops);
}
