#include "game/crowd.h"

#include "game/hot.h"

#include <string.h>

static int cell_of(const Crowd *crowd, int x, int y)
{
    return (int)(((unsigned)y * (unsigned)crowd->row_cells + (unsigned)x) &
                 ((unsigned)crowd->cell_count - 1));
}

static unsigned flags_of(const Actor *actor, const ActorDef *def)
{
    unsigned flags = def->collision.shape == SHAPE_CYLINDER ? MEMBER_IS_ROUND : 0;
    if (def->collision.radius <= 0.5f) flags |= MEMBER_IS_SMALL;
    if (def->collision.with_actors) flags |= actor_is(actor, ACTOR_FIRED) ? MEMBER_IS_MISSILE : MEMBER_BLOCKS;
    if (def->physics.is_simulated) flags |= actor->player ? MEMBER_MOVES : MEMBER_MOVES | MEMBER_JOSTLES;
    return flags;
}

static void size_table(Crowd *crowd, int actor_count)
{
    crowd->row_cells = 16;
    while (crowd->row_cells * crowd->row_cells < actor_count) crowd->row_cells *= 2;
    crowd->cell_count = crowd->row_cells * crowd->row_cells;
    array_resize(&crowd->first_member, crowd->cell_count + 1);
    memset(crowd->first_member.items, 0, (size_t)crowd->first_member.count * sizeof(int));
}

static void gather_members(Crowd *crowd, const World *world, const Defs *defs)
{
    array_reserve(&crowd->unsorted, world->actors.count);
    Member *next = crowd->unsorted.items;
    float widest = 0.0f;
    for (int slot = 0, count = world->actors.count; slot < count; slot++) {
        const Actor *actor = &world->actors.items[slot];
        world_prefetch_after(world, actor, offsetof(Actor, velocity));
        if (!actor_is(actor, ACTOR_ALIVE)) continue;
        const ActorDef *def = actor_def(defs, actor);
        Body body = actor_body(actor, def);
        if (body.radius <= 0.0f) continue;
        *next++ = (Member){v3_xy(body.base),
                           body.radius,
                           body.base.z,
                           body.base.z + body.height,
                           slot,
                           flags_of(actor, def),
                           cell_of(crowd, int_floor(body.base.x), int_floor(body.base.y))};
        widest = glm_max(body.radius, widest);
    }
    crowd->unsorted.count = (int)(next - crowd->unsorted.items);
    crowd->widest = widest;
}

/* Within a cell they stay in order of slot. Returns whether any cell may be over the limit. */
static bool order_by_cell(Crowd *crowd)
{
    const Member *unsorted = crowd->unsorted.items;
    int *first_member = crowd->first_member.items, count = crowd->unsorted.count;
    int fullest = 0;
    for (int i = 0; i < count; i++) fullest = int_max(fullest, ++first_member[unsorted[i].cell]);
    for (int cell = 1, cell_count = crowd->cell_count; cell <= cell_count; cell++)
        first_member[cell] += first_member[cell - 1];
    array_resize(&crowd->order, count);
    for (int i = count - 1; i >= 0; i--) crowd->order.items[--first_member[unsorted[i].cell]] = i;
    return fullest > CROWD_PILE_LIMIT;
}

static void thin_out_piles(Crowd *crowd, const World *world)
{
    int *first_member = crowd->first_member.items, *order = crowd->order.items, kept = 0;
    for (int cell = 0; cell < crowd->cell_count; cell++) {
        int first = first_member[cell], missiles = 0, soft = 0, hard = 0;
        first_member[cell] = kept;
        for (int i = first; i < first_member[cell + 1]; i++) {
            const Member *member = &crowd->unsorted.items[order[i]];
            bool is_limited = member->flags & (MEMBER_BLOCKS | MEMBER_IS_MISSILE) &&
                              !world->actors.items[member->slot].player;
            int *alike = member->flags & MEMBER_IS_MISSILE ? &missiles
                         : member->flags & MEMBER_JOSTLES  ? &soft
                                                           : &hard;
            if (is_limited && ++*alike > CROWD_PILE_LIMIT)
                array_push(&crowd->left_out, member->slot);
            else
                order[kept++] = order[i];
        }
    }
    first_member[crowd->cell_count] = crowd->order.count = kept;
}

static void lay_out_members(Crowd *crowd)
{
    int count = crowd->order.count;
    array_resize(&crowd->members, count);
    array_resize(&crowd->xs, count + CROWD_BLOCK);
    array_resize(&crowd->ys, count + CROWD_BLOCK);
    array_resize(&crowd->bounds, count + CROWD_BLOCK);
    const Member *unsorted = crowd->unsorted.items;
    const int *order = crowd->order.items;
    Member *members = crowd->members.items;
    float *xs = crowd->xs.items, *ys = crowd->ys.items, *bounds = crowd->bounds.items;
    for (int i = 0; i < count; i++) {
        const Member *member = &unsorted[order[i]];
        members[i] = *member;
        xs[i] = member->centre.x;
        ys[i] = member->centre.y;
        bounds[i] = member->flags & MEMBER_IS_ROUND ? member->radius : 1.5f * member->radius;
    }
    for (int i = count; i < count + CROWD_BLOCK; i++) xs[i] = ys[i] = bounds[i] = 0.0f;
}

HOT_LOOP void crowd_build(Crowd *crowd, const World *world, const Defs *defs)
{
    size_table(crowd, world->actors.count);
    gather_members(crowd, world, defs);
    crowd->left_out.count = 0;
    if (order_by_cell(crowd)) thin_out_piles(crowd, world);
    lay_out_members(crowd);
    crowd->drift = 0.0f;
}

void crowd_free(Crowd *crowd)
{
    array_free(&crowd->members);
    array_free(&crowd->unsorted);
    array_free(&crowd->xs);
    array_free(&crowd->ys);
    array_free(&crowd->bounds);
    array_free(&crowd->order);
    array_free(&crowd->left_out);
    array_free(&crowd->first_member);
}

void crowd_runs(const Crowd *crowd, vec2s low, vec2s high, MemberRuns *runs)
{
    runs->count = 0;
    if (glm_max(high.x - low.x, high.y - low.y) >= (float)(crowd->row_cells - 1)) {
        array_push(runs, (MemberRun){0, crowd->members.count});
        return;
    }
    int left = int_floor(low.x), width = int_floor(high.x) - left + 1;
    for (int y = int_floor(low.y), top = int_floor(high.y); y <= top; y++) {
        MemberRun row[2];
        crowd_row(crowd, cell_of(crowd, left, y), width, row);
        for (int i = 0; i < 2; i++)
            if (row[i].first < row[i].end) array_push(runs, row[i]);
    }
}

void crowd_near_path(const Crowd *crowd, const World *world, Segment path, float reach, MemberRuns *scratch,
                     IntArray *slots)
{
    vec2s low = glms_vec2_subs(glms_vec2_minv(path.start, path.end), reach);
    vec2s high = glms_vec2_adds(glms_vec2_maxv(path.start, path.end), reach);
    float margin = crowd->widest + crowd->drift;
    crowd_runs(crowd, glms_vec2_subs(low, margin), glms_vec2_adds(high, margin), scratch);

    slots->count = 0;
    array_each (const MemberRun, run, scratch)
        for (int i = run->first; i < run->end; i++) {
            const Member *member = &crowd->members.items[i];
            vec2s away =
                glms_vec2_sub(member->centre, glms_vec2_minv(glms_vec2_maxv(member->centre, low), high));
            if (glm_max(fabsf(away.x), fabsf(away.y)) <= member->radius + crowd->drift &&
                actor_is(&world->actors.items[member->slot], ACTOR_ALIVE))
                array_push(slots, member->slot);
        }
}
