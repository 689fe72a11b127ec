#include "game/crowd.h"

#include <string.h>

static int cell_of(const Crowd *crowd, int x, int y)
{
    return (int)(((unsigned)y * (unsigned)crowd->row_cells + (unsigned)x) &
                 ((unsigned)crowd->cell_count - 1));
}

static uint16_t flags_of(const Actor *actor, const ActorDef *def)
{
    unsigned flags = def->collision.shape == SHAPE_BOX ? MEMBER_IS_BOX : 0;
    if (def->collision.with_actors && !actor_is(actor, ACTOR_FIRED)) flags |= MEMBER_BLOCKS;
    if (def->physics.is_simulated) flags |= actor->player ? MEMBER_MOVES : MEMBER_MOVES | MEMBER_JOSTLES;
    return (uint16_t)flags;
}

static void size_table(Crowd *crowd, int actor_count)
{
    crowd->row_cells = 16;
    while (crowd->row_cells * crowd->row_cells < actor_count) crowd->row_cells *= 2;
    crowd->cell_count = crowd->row_cells * crowd->row_cells;
    array_resize(&crowd->first_member, crowd->cell_count + 1);
    memset(crowd->first_member.items, 0, (size_t)crowd->first_member.count * sizeof(int));
}

void crowd_build(Crowd *crowd, const World *world, const Defs *defs)
{
    size_table(crowd, world->actors.count);
    array_reserve(&crowd->unsorted, world->actors.count);
    int *first_member = crowd->first_member.items, count = 0;
    float widest = 0.0f;

    for (int slot = 0; slot < world->actors.count; slot++) {
        const Actor *actor = &world->actors.items[slot];
        if (!actor_is(actor, ACTOR_ALIVE)) continue;
        const ActorDef *def = actor_def(defs, actor);
        Body body = actor_body(actor, def);
        if (body.radius <= 0.0f) continue;
        int cell = cell_of(crowd, int_floor(body.base.x), int_floor(body.base.y));
        crowd->unsorted.items[count++] =
            (Member){v3_xy(body.base),     body.radius, body.base.z, body.base.z + body.height, slot,
                     flags_of(actor, def), cell};
        first_member[cell]++;
        widest = glm_max(widest, body.radius);
    }

    for (int cell = 1, cell_count = crowd->cell_count; cell <= cell_count; cell++)
        first_member[cell] += first_member[cell - 1];
    array_reserve(&crowd->members, count + CROWD_BLOCK);
    memset(crowd->members.items + count, 0, CROWD_BLOCK * sizeof(Member));
    crowd->members.count = count;
    for (int i = count - 1; i >= 0; i--)
        crowd->members.items[--first_member[crowd->unsorted.items[i].cell]] = crowd->unsorted.items[i];
    crowd->widest = widest;
    crowd->drift = 0.0f;
}

void crowd_free(Crowd *crowd)
{
    array_free(&crowd->members);
    array_free(&crowd->unsorted);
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
