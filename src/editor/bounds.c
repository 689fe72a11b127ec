#include "editor/bounds.h"

#include "level/grid.h"

#include <string.h>

enum { RECTANGLES_PER_CELL = 4, MOST_CELLS_PER_RECTANGLE = 8 };

static Int2 cell_of(const BoundsIndex *index, vec2s point)
{
    vec2s place = glms_vec2_scale(glms_vec2_sub(point, index->origin), index->cells_per_tile);
    return (Int2){int_clamp(int_floor(place.x), 0, index->side - 1),
                  int_clamp(int_floor(place.y), 0, index->side - 1)};
}

static TileRect cells_under(const BoundsIndex *index, Bounds bounds)
{
    return (TileRect){cell_of(index, bounds.low), cell_of(index, bounds.high)};
}

/* Many large rectangles get a coarser grid, so that its size stays in step with their number. */
static void choose_grid(BoundsIndex *index)
{
    Bounds all = NO_BOUNDS;
    array_each (const Bounds, bounds, &index->list) all = bounds_joined(all, *bounds);
    index->origin = all.low;
    float extent = glm_max(glm_max(all.high.x - all.low.x, all.high.y - all.low.y), 1.0f);
    for (index->side = int_floor(sqrtf((float)index->list.count / RECTANGLES_PER_CELL)) + 1;;
         index->side /= 2) {
        index->cells_per_tile = (float)index->side / extent;
        int64_t total = 0;
        array_each (const Bounds, bounds, &index->list) {
            TileRect cells = cells_under(index, *bounds);
            total += (int64_t)(cells.high.x - cells.low.x + 1) * (cells.high.y - cells.low.y + 1);
        }
        if (total > (int64_t)index->list.count * MOST_CELLS_PER_RECTANGLE) continue;
        array_resize(&index->members, (int)total);
        return;
    }
}

void bounds_index_build(BoundsIndex *index)
{
    choose_grid(index);
    int side = index->side;
    array_resize(&index->starts, side * side + 1);
    int *starts = memset(index->starts.items, 0, (size_t)index->starts.count * sizeof(int));
    array_each (const Bounds, bounds, &index->list) {
        TileRect cells = cells_under(index, *bounds);
        for (int y = cells.low.y; y <= cells.high.y; y++)
            for (int x = cells.low.x; x <= cells.high.x; x++) starts[y * side + x]++;
    }
    for (int cell = 1; cell <= side * side; cell++) starts[cell] += starts[cell - 1];
    for (int i = index->list.count - 1; i >= 0; i--) {
        TileRect cells = cells_under(index, index->list.items[i]);
        for (int y = cells.low.y; y <= cells.high.y; y++)
            for (int x = cells.low.x; x <= cells.high.x; x++)
                index->members.items[--starts[y * side + x]] = i;
    }
}

void bounds_index_free(BoundsIndex *index)
{
    array_free(&index->list);
    array_free(&index->starts);
    array_free(&index->members);
}

IntArray bounds_index_find(const BoundsIndex *index, Bounds bounds)
{
    IntArray found = {0};
    if (index->list.count == 0) return found;
    TileRect cells = cells_under(index, bounds);
    for (int y = cells.low.y; y <= cells.high.y; y++)
        for (int x = cells.low.x; x <= cells.high.x; x++) {
            const int *start = &index->starts.items[y * index->side + x];
            for (int at = start[0]; at < start[1]; at++) {
                Bounds member = index->list.items[index->members.items[at]];
                if (!bounds_meet(member, bounds)) continue;
                /* Of the cells that the two share, only the first counts. */
                Int2 first = cell_of(index, glms_vec2_maxv(member.low, bounds.low));
                if (first.x == x && first.y == y) array_push(&found, index->members.items[at]);
            }
        }
    array_sort(&found, int_compare);
    return found;
}
