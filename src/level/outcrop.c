#include "level/outcrop.h"

enum { DEPTH_UNDERFOOT = 14 };
static const float HEIGHT_SLACK = 1.0f / 2048.0f;

bool outcrop_is_near(const Voxels *voxels, Body body, float reach)
{
    if (!voxels) return false;
    VoxelBox box = footprint_box(body, reach);
    box.low.z -= int_max(DEPTH_UNDERFOOT, int_floor(reach * VOXELS_PER_TILE) + 1);
    box.high.z += int_floor((body.height + glm_max(reach, OUTCROP_STEEPEST_STRIDE)) * VOXELS_PER_TILE) + 1;
    return voxels_are_near(voxels, box);
}

void outcrop_gather(Outcrop *outcrop, const Voxels *voxels, Body body, float reach)
{
    outcrop->edge_count = 0;
    outcrop->is_near = outcrop_is_near(voxels, body, reach);
    if (!outcrop->is_near) return;
    VoxelBox box = footprint_box(body, reach);
    outcrop->corner = (Int3){box.low.x, box.low.y, box.low.z - DEPTH_UNDERFOOT};
    outcrop->size =
        (Int2){int_min(box.high.x - box.low.x, OUTCROP_SIDE), int_min(box.high.y - box.low.y, OUTCROP_SIDE)};
    box.high = (Int3){box.low.x + outcrop->size.x, box.low.y + outcrop->size.y, box.low.z + 1};

    /* A tile at a time, which is what the reader is quick at. */
    ColumnReader reader = column_reader(voxels, outcrop->corner.z);
    VoxelBox places = voxel_box_chunks(box);
    uint64_t any = 0;
    voxel_box_each (place, places) {
        VoxelBox part = voxel_box_common(box, chunk_box(place));
        for (int y = part.low.y; y < part.high.y; y++)
            for (int x = part.low.x; x < part.high.x; x++)
                any |= outcrop->columns[y - box.low.y][x - box.low.x] = column_read(&reader, x, y);
    }
    outcrop->is_near = any != 0;
}

/* Whether the body fits in the column; if so, the gap that it has there. */
static bool fits_in_column(const Outcrop *outcrop, uint64_t column, Stance stance, Gap *gap)
{
    uint64_t underfoot = bits_below(int_floor(stance.knee * VOXELS_PER_TILE) - outcrop->corner.z);
    *gap = (Gap){-INFINITY, INFINITY};
    if (column & underfoot)
        gap->floor = (float)(outcrop->corner.z + bits_top(column & underfoot)) * VOXEL_SIZE;
    if (column & ~underfoot)
        gap->ceiling = (float)(outcrop->corner.z + __builtin_ctzll(column & ~underfoot)) * VOXEL_SIZE;
    float headroom = glm_min(gap->ceiling, gap->floor > stance.feet ? stance.ceiling : INFINITY) -
                     glm_max(gap->floor, stance.feet);
    return headroom >= stance.height - HEIGHT_SLACK && headroom > 0.0f;
}

Gap outcrop_gap(const Outcrop *outcrop, Body body, Stance stance)
{
    Gap all = {-INFINITY, INFINITY}, gap;
    uint64_t counted = 0;
    for (int y = 0; outcrop->is_near && y < outcrop->size.y; y++)
        for (int x = 0; x < outcrop->size.x; x++) {
            uint64_t column = outcrop->columns[y][x];
            if (!column || column == counted ||
                !footprint_covers(body, outcrop->corner.x + x, outcrop->corner.y + y))
                continue;
            counted = column;
            if (fits_in_column(outcrop, column, stance, &gap))
                all = (Gap){glm_max(all.floor, gap.floor), glm_min(all.ceiling, gap.ceiling)};
        }
    return all;
}

static void add_edge(Outcrop *outcrop, Int2 from, Int2 to)
{
    if (outcrop->edge_count == OUTCROP_EDGE_LIMIT) return;
    outcrop->edges[outcrop->edge_count++] =
        (Segment){v3_xy(voxel_corner(int3_add(outcrop->corner, (Int3){from.x, from.y}))),
                  v3_xy(voxel_corner(int3_add(outcrop->corner, (Int3){to.x, to.y})))};
}

/* Edges are joined into the longest lines, so that a flat wall is one. */
static void trace_edges(Outcrop *outcrop)
{
    int started[OUTCROP_SIDE]; /* per line between columns, the row at which its present edge began */
    uint64_t upright = 0, inner_lines = bits_below(outcrop->size.x) & ~UINT64_C(1);
    for (int y = 0; y <= outcrop->size.y; y++) {
        uint64_t row = y < outcrop->size.y ? outcrop->walls[y] : 0, sides = (row ^ row << 1) & inner_lines;
        for (uint64_t changed = sides ^ upright; changed; changed &= changed - 1) {
            int x = __builtin_ctzll(changed);
            if (sides >> x & 1)
                started[x] = y;
            else
                add_edge(outcrop, (Int2){x, started[x]}, (Int2){x, y});
        }
        upright = sides;
        for (uint64_t across = y > 0 && y < outcrop->size.y ? row ^ outcrop->walls[y - 1] : 0; across;) {
            int first = __builtin_ctzll(across), end = first + __builtin_ctzll(~(across >> first));
            add_edge(outcrop, (Int2){first, y}, (Int2){end, y});
            across &= ~bits_below(end);
        }
    }
}

bool outcrop_find_walls(Outcrop *outcrop, Stance stance)
{
    if (!outcrop->is_near) return false;
    bool has_step = false, fits = true;
    uint64_t judged = 0;
    for (int y = 0; y < outcrop->size.y; y++) {
        outcrop->walls[y] = 0;
        for (int x = 0; x < outcrop->size.x; x++) {
            if (outcrop->columns[y][x] != judged) {
                Gap gap;
                fits = fits_in_column(outcrop, judged = outcrop->columns[y][x], stance, &gap);
                has_step |= fits && gap.floor > stance.feet;
            }
            outcrop->walls[y] |= (uint64_t)!fits << x;
        }
    }
    outcrop->edge_count = 0;
    trace_edges(outcrop);
    return has_step;
}

static Body slimmed(Body body)
{
    body.radius = glm_min(body.radius, OUTCROP_WIDEST_RADIUS);
    return body;
}

Contact outcrop_sweep(const Outcrop *outcrop, Body body, vec2s displacement)
{
    Contact first = {0};
    for (int i = 0; i < outcrop->edge_count; i++) {
        Contact contact = sweep_segment(slimmed(body), displacement, outcrop->edges[i]);
        if (contact.hit && (!first.hit || contact.fraction < first.fraction)) first = contact;
    }
    return first;
}

Overlap outcrop_overlap(const Outcrop *outcrop, Body body)
{
    Overlap deepest = {.depth = -INFINITY};
    for (int i = 0; i < outcrop->edge_count; i++) {
        Overlap overlap = overlap_segment(slimmed(body), outcrop->edges[i]);
        if (overlap.depth > deepest.depth) deepest = overlap;
    }
    return deepest;
}

bool outcrop_buries(const Outcrop *outcrop, Body body)
{
    if (!outcrop->is_near) return false;
    Int3 at = voxel_at(body.base);
    return outcrop->walls[int_clamp(at.y - outcrop->corner.y, 0, outcrop->size.y - 1)] >>
               int_clamp(at.x - outcrop->corner.x, 0, outcrop->size.x - 1) &
           1;
}
