#include "nav/posts.h"

static bool is_post(const ActorDef *def)
{
    return def->collision.with_actors && def->collision.radius > 0.0f && !def->physics.is_simulated &&
           !def->is_shootable && !def->is_pickup && !def->dies_on_spawn;
}

/* Counts the post in each tile that it reaches or, once there are lists, enters it there. */
static void enter_post(NavGraph *graph, int index)
{
    const LevelGrid *grid = &graph->map->level.grid;
    Body body = graph->posts.items[index].body;
    TileRect tiles = grid_tiles_near(grid, v3_xy(body.base), body.radius);
    for (int y = tiles.low.y; y <= tiles.high.y; y++)
        for (int x = tiles.low.x; x <= tiles.high.x; x++) {
            int *first = &graph->first_posts.items[y * grid->size.x + x];
            if (graph->post_lists.items)
                graph->post_lists.items[--*first] = index;
            else
                ++*first;
        }
}

void posts_find(NavGraph *graph, const Defs *defs)
{
    const Level *level = &graph->map->level;
    array_each (const Thing, thing, &graph->map->things) {
        const ActorDef *def = &defs->actors.items[thing->actor];
        int sector = is_post(def) ? level_sector_at(level, v3_xy(thing->position)) : NONE;
        Body body = {thing->position, def->collision.radius, def->collision.height, def->collision.shape};
        if (sector != NONE)
            array_push(&graph->posts, (NavPost){body, sector, def->physics.hangs, thing->skipped_skills});
    }
    int tile_count = level->grid.size.x * level->grid.size.y;
    for (int tile = 0; tile <= tile_count; tile++) array_push(&graph->first_posts, 0);
    for (int i = 0; i < graph->posts.count; i++) enter_post(graph, i);
    int *first = graph->first_posts.items;
    for (int tile = 1; tile <= tile_count; tile++) first[tile] += first[tile - 1];
    array_resize(&graph->post_lists, first[tile_count]);
    for (int i = 0; i < graph->posts.count; i++) enter_post(graph, i);
}
