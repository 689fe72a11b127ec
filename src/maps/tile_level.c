#include "maps/tile_level.h"

#include "maps/banks.h"

static const Column OUTSIDE = {.is_solid = true, .wall_texture = NONE, .upper_texture = NONE};

typedef struct {
    Banks banks;
    const TileGrid *grid;
    Columns columns;
    int *sector_at;
} Builder;

static Bank bank_at(const Builder *builder, Int2 square)
{
    if (!tile_grid_contains(builder->grid, square)) return (Bank){&OUTSIDE, NONE};
    int index = square.y * builder->grid->size.x + square.x;
    return (Bank){&builder->columns.kinds.items[builder->columns.kind_at[index]], builder->sector_at[index]};
}

static void flood_sector(Builder *builder, int seed, IntArray *frontier)
{
    int width = builder->grid->size.x, kind = builder->columns.kind_at[seed];
    const Column *column = &builder->columns.kinds.items[kind];
    int sector = builder->sector_at[seed] = banks_add_sector(&builder->banks, column);
    if (!column->tile->is_separate) array_push(frontier, seed);
    while (frontier->count > 0) {
        int from = frontier->items[--frontier->count];
        for (int side = 0; side < TILE_SIDE_COUNT; side++) {
            Int2 square = tile_beside((Int2){from % width, from / width}, side);
            int to = square.y * width + square.x;
            if (!tile_grid_contains(builder->grid, square) || builder->sector_at[to] != NONE ||
                builder->columns.kind_at[to] != kind)
                continue;
            builder->sector_at[to] = sector;
            array_push(frontier, to);
        }
    }
}

static void add_sectors(Builder *builder)
{
    int count = builder->grid->size.x * builder->grid->size.y;
    builder->sector_at = memory_new((size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) builder->sector_at[i] = NONE;

    IntArray frontier = {0};
    for (int i = 0; i < count; i++)
        if (builder->sector_at[i] == NONE &&
            !builder->columns.kinds.items[builder->columns.kind_at[i]].is_solid)
            flood_sector(builder, i, &frontier);
    array_free(&frontier);
}

static bool same_bank(Bank a, Bank b)
{
    return a.column == b.column && a.sector == b.sector;
}

/* Follows one grid line from `corner`. The squares beside its first edge are `corner` plus each offset. */
static void add_lines_along(Builder *builder, Int2 corner, Int2 step, Int2 to_right, Int2 to_left, int length)
{
    vec2s start = v2((float)corner.x, (float)corner.y);
    Bank right = {&OUTSIDE, NONE}, left = right;
    for (int i = 0; i <= length && builder->banks.map->level.lines.count <= LEVEL_LINE_LIMIT; i++) {
        Bank next_right = bank_at(builder, (Int2){corner.x + to_right.x, corner.y + to_right.y});
        Bank next_left = bank_at(builder, (Int2){corner.x + to_left.x, corner.y + to_left.y});
        if (!same_bank(right, next_right) || !same_bank(left, next_left)) {
            vec2s here = v2((float)corner.x, (float)corner.y);
            if (right.sector != left.sector)
                banks_add_line(&builder->banks, (Segment){start, here}, right, left);
            start = here, right = next_right, left = next_left;
        }
        corner = (Int2){corner.x + step.x, corner.y + step.y};
    }
}

void tile_level_build(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    Builder builder = {{map, defs}, &source->grid, columns_build(source, defs, &map->level, diag), NULL};
    Int2 size = source->grid.size;
    add_sectors(&builder);
    for (int y = 0; y <= size.y; y++)
        add_lines_along(&builder, (Int2){0, y}, (Int2){1, 0}, (Int2){0, -1}, (Int2){0, 0}, size.x);
    for (int x = 0; x <= size.x; x++)
        add_lines_along(&builder, (Int2){x, 0}, (Int2){0, 1}, (Int2){0, 0}, (Int2){-1, 0}, size.y);
    banks_free(&builder.banks);
    columns_free(&builder.columns);
    free(builder.sector_at);
}
