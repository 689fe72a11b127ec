#include "nav/memo.h"

#include "nav/places.h"
#include "nav/rubble.h"

#include <string.h>

static void forget_all(NavMemo *memo)
{
    array_each (NavStep, step, &memo->steps) step->node = MEMO_UNKNOWN;
}

static void forget_near(NavMemo *memo, const NavGraph *graph, Bounds changed)
{
    NavCells cells = nav_cells_near(graph, changed, memo->reach);
    for (int y = cells.low.y; y <= cells.high.y; y++)
        for (NodeRun run = nav_nodes_in_row(graph, cells, y); run.first < run.end; run.first++) {
            const NavNode *node = &graph->nodes.items[run.first];
            int first = memo->first_steps[run.first];
            for (int i = 0; first > 0 && i < node->end_link - node->first_link; i++)
                memo->steps.items[first - 1 + i].node = MEMO_UNKNOWN;
        }
}

static void follow_sectors(NavMemo *memo, const NavGraph *graph, const SectorState *sectors)
{
    for (int i = 0; i < memo->sectors.count; i++) {
        SectorState *known = &memo->sectors.items[i];
        if (known->floor == sectors[i].floor && known->ceiling == sectors[i].ceiling) continue;
        *known = sectors[i];
        forget_near(memo, graph, graph->map->level.topology.bounds[i]);
    }
}

static void follow_triggers(NavMemo *memo, const uint8_t *spent)
{
    size_t size = (size_t)memo->spent_triggers.count;
    if (!spent || size == 0 || memcmp(memo->spent_triggers.items, spent, size) == 0) return;
    memcpy(memo->spent_triggers.items, spent, size);
    forget_all(memo);
}

static void follow_voxels(NavMemo *memo, const NavGraph *graph, const Voxels *voxels)
{
    if (!voxels || voxels->edits == memo->voxel_edits) return;
    /* Whether voxels are near is judged within their bounds. */
    if (!int3_equals(voxels->bounds.low, memo->voxel_bounds.low) ||
        !int3_equals(voxels->bounds.high, memo->voxel_bounds.high)) {
        forget_all(memo);
    } else {
        array_each (const Chunk, chunk, &voxels->chunks) {
            vec2s corner = v2((float)chunk->place.x, (float)chunk->place.y);
            if (chunk->stamp > memo->voxel_edits)
                forget_near(memo, graph, (Bounds){corner, glms_vec2_adds(corner, 1.0f)});
        }
    }
    memo->voxel_bounds = voxels->bounds;
    memo->voxel_edits = voxels->edits;
}

static void start(NavMemo *memo, const NavGraph *graph, const SectorState *sectors)
{
    memo->first_steps = memory_new((size_t)graph->nodes.count + 1, sizeof(int));
    float widest_post = 0.0f;
    array_each (const NavPost, post, &graph->posts) widest_post = glm_max(widest_post, post->body.radius);
    /* A link ends at a node of the next cell. */
    memo->reach = 1.0f / NAV_CELLS_PER_TILE + PLACES_FURTHEST_SHIFT + graph->footprint.radius +
                  glm_max(widest_post, RUBBLE_FURTHEST_SHIFT) + VOXEL_SIZE;
    for (int i = 0; i < graph->map->level.sectors.count; i++) array_push(&memo->sectors, sectors[i]);
    for (int i = 0; i < graph->map->machinery.triggers.count; i++) array_push(&memo->spent_triggers, 0);
}

void memo_lend(NavMemo *memo, const NavGraph *graph, NavWalker *walker)
{
    if (!memo->first_steps) start(memo, graph, walker->terrain.sectors);
    follow_sectors(memo, graph, walker->terrain.sectors);
    follow_triggers(memo, walker->spent_triggers);
    follow_voxels(memo, graph, walker->terrain.voxels);
    walker->memo = memo;
}

int memo_add_node(NavMemo *memo, const NavGraph *graph, int node)
{
    memo->first_steps[node] = memo->steps.count + 1;
    for (int link = graph->nodes.items[node].first_link; link < graph->nodes.items[node].end_link; link++)
        array_push(&memo->steps, (NavStep){MEMO_UNKNOWN});
    return memo->first_steps[node];
}

void memo_free(NavMemo *memo)
{
    free(memo->first_steps);
    array_free(&memo->steps);
    array_free(&memo->sectors);
    array_free(&memo->spent_triggers);
    *memo = (NavMemo){0};
}
