/* Which neighbours overlap cannot be predicted, so nothing branches on it. Every pair from nearby tiles is
 * listed, a batch of them is measured, and then those that overlap are resolved. */
#include "game/jostle.h"

#include "collide/sweep.h"
#include "game/sides.h"

enum { BATCH = 256, PAIR_ROOM = BATCH + CROWD_BLOCK };

/* Nearly all of a crowd. */
static const unsigned PLAIN =
    MEMBER_BLOCKS | MEMBER_MOVES | MEMBER_JOSTLES | MEMBER_IS_ROUND | MEMBER_IS_SMALL;
static const float PUSHED_SHARE = 0.25f, SAME_SPOT = 1e-6f;

/* Pairs of members, as the circles round them lie. */
typedef struct {
    int firsts[PAIR_ROOM], seconds[PAIR_ROOM];
    float xs[PAIR_ROOM], ys[PAIR_ROOM]; /* from the second to the first; once measured, of length 1 */
    float reaches[PAIR_ROOM], distances[PAIR_ROOM];
    int overlaps[PAIR_ROOM];
} Pairs;

static inline void press(Forces *forces, vec2s away, float depth, float share)
{
    forces->blocked = glm_max(-depth * glms_vec2_dot(away, v3_xy(forces->wish)), forces->blocked);
    forces->push = v2_along(forces->push, away, depth * share);
}

static inline void press_apart(Forces *forces, const Member *a, const Member *b, Overlap overlap,
                               vec2s shares)
{
    if (a->bottom >= b->top - 0.001f || b->bottom >= a->top - 0.001f) return;
    Forces *of_a = &forces[a->slot], *of_b = &forces[b->slot];
    press(of_a, overlap.normal, overlap.depth, shares.x);
    press(of_b, glms_vec2_negate(overlap.normal), overlap.depth, shares.y);
}

static float share_from(const Member *pusher)
{
    return pusher->flags & MEMBER_MOVES ? PUSHED_SHARE : 2.0f * PUSHED_SHARE;
}

static Body footprint_of(const Member *member)
{
    return (Body){v2_with_z(member->centre, 0), member->radius, 0,
                  member->flags & MEMBER_IS_ROUND ? SHAPE_CYLINDER : SHAPE_BOX};
}

/* A pair with a large member may be listed either way round. The larger must come first, or of two equals the
 * earlier. */
static bool is_in_order(const Member *a, const Member *b)
{
    return a->flags & b->flags & MEMBER_IS_SMALL || a->radius > b->radius ||
           (a->radius == b->radius && a < b);
}

OUT_OF_LINE static void resolve_unusual_pair(Sim *sim, const Member *a, const Member *b, Overlap overlap,
                                             float distance)
{
    const Actor *actors = sim->world.actors.items;
    if (!(b->flags & MEMBER_BLOCKS) || !is_in_order(a, b) ||
        (!((a->flags | b->flags) & MEMBER_JOSTLES) &&
         sides_are_allied(&sim->world, &actors[a->slot], &actors[b->slot])))
        return;
    /* Actors placed on one spot fan out by the golden angle, and not along one line. */
    if (distance < SAME_SPOT)
        overlap = (Overlap){a->radius + b->radius, trig_heading(137.5f * (float)(a->slot + b->slot))};
    else if (!(a->flags & b->flags & MEMBER_IS_ROUND))
        overlap = overlap_body(footprint_of(a), footprint_of(b));
    if (overlap.depth > 0.0f) press_apart(sim->forces.items, a, b, overlap, v2(share_from(b), share_from(a)));
}

static void measure_pairs(Pairs *pairs, int count)
{
    for (int i = 0; i < count; i++) {
        float distance = glms_vec2_norm(v2(pairs->xs[i], pairs->ys[i])), inverse = 1.0f / distance;
        pairs->xs[i] *= inverse;
        pairs->ys[i] *= inverse;
        pairs->distances[i] = distance;
        pairs->overlaps[i] = distance < pairs->reaches[i];
    }
}

HOT_LOOP static void resolve_pairs(Sim *sim, Pairs *pairs, int count)
{
    measure_pairs(pairs, count);
    int overlapping[PAIR_ROOM], *end = overlapping;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        *end = i;
        end += pairs->overlaps[i];
    }

    const Member *members = sim->crowd.members.items;
    Forces *forces = sim->forces.items;
    for (const int *pair = overlapping; pair < end; pair++) {
        int i = *pair;
        const Member *a = &members[pairs->firsts[i]], *b = &members[pairs->seconds[i]];
        Overlap overlap = {pairs->reaches[i] - pairs->distances[i], v2(pairs->xs[i], pairs->ys[i])};
        if ((a->flags & b->flags) == PLAIN && pairs->distances[i] >= SAME_SPOT)
            press_apart(forces, a, b, overlap, v2(PUSHED_SHARE, PUSHED_SHARE));
        else
            resolve_unusual_pair(sim, a, b, overlap, pairs->distances[i]);
    }
}

/* Unrolled, this loop would not be vectorised. */
static inline void list_block(Pairs *restrict pairs, ptrdiff_t at, const Crowd *crowd, int first,
                              ptrdiff_t second, int block)
{
    const float *xs = crowd->xs.items, *ys = crowd->ys.items, *bounds = crowd->bounds.items;
    float x = xs[first], y = ys[first], bound = bounds[first];
#pragma GCC unroll 1
    for (int lane = 0; lane < block; lane++) {
        pairs->firsts[at + lane] = first;
        pairs->seconds[at + lane] = (int)second + lane;
        pairs->xs[at + lane] = x - xs[second + lane];
        pairs->ys[at + lane] = y - ys[second + lane];
        pairs->reaches[at + lane] = bound + bounds[second + lane];
    }
}

/* Pairs a member with each of a run, and returns the new count. It writes whole blocks, past the end. */
static inline int list_pairs(Sim *sim, Pairs *pairs, int count, int first, MemberRun run, int block)
{
    do {
        list_block(pairs, count, &sim->crowd, first, run.first, block);
        count += int_min(run.end - run.first, block);
        run.first += block;
        if (count >= BATCH) resolve_pairs(sim, pairs, count), count = 0;
    } while (run.first < run.end);
    return count;
}

/* Looks only at the tiles that come later, so that each pair is found once. */
static int pair_small_member(Sim *sim, Pairs *pairs, int count, int index)
{
    const Crowd *crowd = &sim->crowd;
    int cell = crowd->members.items[index].cell;
    MemberRun beside[2], above[2];
    crowd_row(crowd, cell, 2, beside);
    crowd_row(crowd, cell + crowd->row_cells - 1, 3, above);
    count = list_pairs(sim, pairs, count, index, (MemberRun){index + 1, beside[0].end}, CROWD_BLOCK / 2);
    count = list_pairs(sim, pairs, count, index, above[0], CROWD_BLOCK);
    if (beside[1].end > 0) count = list_pairs(sim, pairs, count, index, beside[1], 1);
    if (above[1].end > 0) count = list_pairs(sim, pairs, count, index, above[1], 1);
    return count;
}

static int pair_large_member(Sim *sim, Pairs *pairs, int count, int index)
{
    const Member *member = &sim->crowd.members.items[index];
    float reach = 2.0f * member->radius;
    crowd_runs(&sim->crowd, glms_vec2_subs(member->centre, reach), glms_vec2_adds(member->centre, reach),
               &sim->runs);
    array_each (const MemberRun, run, &sim->runs)
        count = list_pairs(sim, pairs, count, index, *run, CROWD_BLOCK);
    return count;
}

OUT_OF_LINE static void warn_neighbours(Sim *sim, const Member *hard)
{
    crowd_near_path(&sim->crowd, &sim->world, (Segment){hard->centre, hard->centre},
                    hard->radius + 2.0f * JOSTLE_LONGEST_STEP, &sim->runs, &sim->slots);
    array_each (const int, slot, &sim->slots) sim->forces.items[*slot].is_near_hard_body = true;
}

HOT_LOOP void jostle_crowd(Sim *sim)
{
    const Member *members = sim->crowd.members.items;
    Pairs pairs;
    int pair_count = 0;
    for (int i = 0, count = sim->crowd.members.count, ahead = 2 * sim->crowd.row_cells; i < count; i++) {
        /* Forces lie in order of slot, not of tile. These are wanted by the time that the next row is. */
        if (i + ahead < count) __builtin_prefetch(&sim->forces.items[members[i + ahead].slot], 1);
        if (!(members[i].flags & MEMBER_BLOCKS)) continue;
        if (!(members[i].flags & MEMBER_JOSTLES)) warn_neighbours(sim, &members[i]);
        pair_count = members[i].flags & MEMBER_IS_SMALL ? pair_small_member(sim, &pairs, pair_count, i)
                                                        : pair_large_member(sim, &pairs, pair_count, i);
    }
    resolve_pairs(sim, &pairs, pair_count);
    /* Nothing can warn these, so each must look for itself. */
    array_each (const int, slot, &sim->crowd.left_out) sim->forces.items[*slot].is_near_hard_body = true;
}
