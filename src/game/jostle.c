#include "game/jostle.h"

#include "collide/sweep.h"
#include "game/sides.h"

/* Two members no larger than this can only overlap from the same or neighbouring tiles. */
static const float SMALL_RADIUS = 0.5f;
static const float PUSHED_SHARE = 0.25f;

/* Adds the pairs whose bounding squares overlap. Branches here could not be predicted, so it writes each pair
 * and counts only those, and goes a whole block at a time, past the end of the run. */
static inline void add_pairs(Sim *sim, int first, MemberRun run, float largest)
{
    const Member *members = sim->crowd.members.items;
    Member member = members[first];
    array_reserve(&sim->pairs, sim->pairs.count + run.end - run.first + CROWD_BLOCK);
    MemberPair *next = sim->pairs.items + sim->pairs.count;
    do {
        for (int lane = 0; lane < CROWD_BLOCK; lane++) {
            int index = run.first + lane;
            const Member *other = &members[index];
            float apart =
                glm_max(fabsf(other->centre.x - member.centre.x), fabsf(other->centre.y - member.centre.y));
            *next = (MemberPair){first, index};
            next += (apart < member.radius + other->radius) & (other->radius <= largest) & (index < run.end);
        }
        run.first += CROWD_BLOCK;
    } while (run.first < run.end);
    sim->pairs.count = (int)(next - sim->pairs.items);
}

/* Looks only at the tiles that come later, so that each pair is found once. */
static void pair_small_member(Sim *sim, int index)
{
    const Crowd *crowd = &sim->crowd;
    int cell = crowd->members.items[index].cell;
    MemberRun beside[2], above[2];
    crowd_row(crowd, cell, 2, beside);
    crowd_row(crowd, cell + crowd->row_cells - 1, 3, above);
    add_pairs(sim, index, (MemberRun){index + 1, beside[0].end}, SMALL_RADIUS);
    add_pairs(sim, index, above[0], SMALL_RADIUS);
    if (beside[1].end > 0) add_pairs(sim, index, beside[1], SMALL_RADIUS);
    if (above[1].end > 0) add_pairs(sim, index, above[1], SMALL_RADIUS);
}

/* The larger of two finds the pair, and of two equals the earlier. */
static void pair_large_member(Sim *sim, int index)
{
    const Member *member = &sim->crowd.members.items[index];
    float reach = 2.0f * member->radius, smaller = nextafterf(member->radius, 0.0f);
    crowd_runs(&sim->crowd, glms_vec2_subs(member->centre, reach), glms_vec2_adds(member->centre, reach),
               &sim->runs);
    array_each (const MemberRun, run, &sim->runs) {
        int split = int_clamp(index + 1, run->first, run->end);
        add_pairs(sim, index, (MemberRun){run->first, split}, smaller);
        add_pairs(sim, index, (MemberRun){split, run->end}, member->radius);
    }
}

static Body footprint_of(const Member *member)
{
    return (Body){v2_with_z(member->centre, 0), member->radius, 0,
                  member->flags & MEMBER_IS_BOX ? SHAPE_BOX : SHAPE_CYLINDER};
}

static Overlap overlap_of(const Member *a, const Member *b)
{
    vec2s offset = glms_vec2_sub(a->centre, b->centre);
    float distance = glms_vec2_norm(offset);
    /* Actors placed on one spot fan out by the golden angle, and not along one line. */
    if (distance < 1e-6f)
        return (Overlap){a->radius + b->radius, trig_heading(137.5f * (float)(a->slot + b->slot))};
    if ((a->flags | b->flags) & MEMBER_IS_BOX) return overlap_body(footprint_of(a), footprint_of(b));
    return (Overlap){a->radius + b->radius - distance, glms_vec2_scale(offset, 1.0f / distance)};
}

static void press(Forces *forces, vec2s away, float depth, const Member *other)
{
    forces->push = v2_along(forces->push, away,
                            depth * (other->flags & MEMBER_MOVES ? PUSHED_SHARE : 2.0f * PUSHED_SHARE));
    forces->blocked = glm_max(forces->blocked, -depth * glms_vec2_dot(away, v3_xy(forces->wish)));
}

static void resolve_pair(const World *world, Forces *forces, const Member *a, const Member *b)
{
    if (!(a->flags & b->flags & MEMBER_BLOCKS) || a->bottom >= b->top - 0.001f ||
        b->bottom >= a->top - 0.001f)
        return;
    if (!((a->flags | b->flags) & MEMBER_JOSTLES) &&
        sides_are_allied(world, &world->actors.items[a->slot], &world->actors.items[b->slot]))
        return;
    Overlap overlap = overlap_of(a, b);
    float depth = positive_part(overlap.depth);
    press(&forces[a->slot], overlap.normal, depth, b);
    press(&forces[b->slot], glms_vec2_negate(overlap.normal), depth, a);
}

static void warn_neighbours(Sim *sim, const Member *hard)
{
    crowd_near_path(&sim->crowd, &sim->world, (Segment){hard->centre, hard->centre},
                    hard->radius + 2.0f * JOSTLE_LONGEST_STEP, &sim->runs, &sim->slots);
    array_each (const int, slot, &sim->slots) sim->forces.items[*slot].is_near_hard_body = true;
}

void jostle_crowd(Sim *sim)
{
    /* Resolving pairs in batches keeps them in the cache, and bounds the list in a pile-up. */
    enum { BATCH = 1024 };
    const Member *members = sim->crowd.members.items;
    int count = sim->crowd.members.count;
    for (int i = 0; i < count; i++) {
        /* Forces lie in order of slot, not of tile. These are wanted by the time that the next row is. */
        __builtin_prefetch(&sim->forces.items[members[int_min(i + 2 * sim->crowd.row_cells, count)].slot], 1);
        if (members[i].flags & MEMBER_BLOCKS) {
            if (!(members[i].flags & MEMBER_JOSTLES)) warn_neighbours(sim, &members[i]);
            if (members[i].radius <= SMALL_RADIUS)
                pair_small_member(sim, i);
            else
                pair_large_member(sim, i);
        }
        if (sim->pairs.count < BATCH && i + 1 < count) continue;
        array_each (const MemberPair, pair, &sim->pairs)
            resolve_pair(&sim->world, sim->forces.items, &members[pair->first], &members[pair->second]);
        sim->pairs.count = 0;
    }
}
