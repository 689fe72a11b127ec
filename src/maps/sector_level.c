#include "maps/sector_level.h"

#include "maps/banks.h"
#include "maps/density.h"

typedef struct {
    Banks banks;
    const MapSource *source;
    Column *columns;     /* per sector of the definition */
    int *sectors;        /* likewise: the level's, or NONE for a solid one */
    int *first_triggers; /* per line of the definition; NONE until a piece of it has been placed */
    int *side_sectors;   /* per side of a piece: the level's, or NONE */
} Builder;

static Edges written_edges(const MapSource *source)
{
    Edges edges = {0};
    array_each (const Ring, ring, &source->outlines.rings) {
        const vec2s *corners = source->outlines.corners.items + ring->first;
        for (int i = 0; i < ring->count; i++)
            array_push(&edges, (Edge){{corners[i], corners[(i + 1) % ring->count]}, NONE});
    }
    for (int i = 0; i < source->def->lines.count; i++)
        array_push(&edges, (Edge){{source->def->lines.items[i].from, source->def->lines.items[i].to}, i});
    return edges;
}

static Peg peg_of(Alignment alignment, WallPart part)
{
    bool is_unpegged = (alignment - ALIGN_PEGGED) >> (part != WALL_UPPER) & 1;
    return !is_unpegged ? PEG_USUAL : part == WALL_MIDDLE ? PEG_FLOOR : PEG_CEILING;
}

static void redress_side(Map *map, int line, int side, const LineDef *def)
{
    Segment piece = map->level.lines.items[line].segment;
    bool runs_with_def =
        glms_vec2_dot(glms_vec2_sub(piece.end, piece.start), glms_vec2_sub(def->to, def->from)) > 0.0f;
    bool is_front = runs_with_def == (side == FRONT);
    float u = glms_vec2_distance(is_front ? def->from : def->to, side == FRONT ? piece.start : piece.end);
    bool is_two_sided = map->level.lines.items[line].sectors[BACK] != NONE;

    const SideDef *look = is_front || !def->has_back ? &def->front : &def->back;
    const Ref *images[WALL_PART_COUNT] = {
        [WALL_UPPER] = &look->upper, [WALL_MIDDLE] = &look->middle, [WALL_LOWER] = &look->lower};
    for (WallPart part = 0; part < WALL_PART_COUNT; part++) {
        WallFace *face = &map->level.looks.items[line].faces[side][part];
        if (images[part]->name) {
            face->texture = pictures_add(&map->level.textures, (Picture){.path = images[part]->name});
            face->offset.x = u;
            if (def->alignment != ALIGN_WORLD)
                *face = (WallFace){face->texture, v2(u, 0), peg_of(def->alignment, part)};
            else if (part == WALL_MIDDLE)
                *face = (WallFace){face->texture, v2(u, 0), PEG_FLOOR};
        }
        face->offset = glms_vec2_add(face->offset, look->offset);
    }
    if (is_two_sided) map->level.looks.items[line].clearness = 1.0f - def->opacity;
    if (look == &def->front)
        machinery_add_scroller(&map->machinery, &map->machinery.lines.items[line].first_scroller,
                               (Scroller){SCROLL_WALL, def->scroll, .side = side});
}

static void apply_line(Builder *builder, int line, int index)
{
    static const unsigned blocking[] = {[BLOCKS_NOTHING] = 0,
                                        [BLOCKS_WALKERS] = LINE_BLOCKS_WALKERS,
                                        [BLOCKS_MONSTERS] = LINE_BLOCKS_MONSTERS,
                                        [BLOCKS_BODIES] = LINE_BLOCKS_BODIES};
    Banks *banks = &builder->banks;
    Map *map = banks->map;
    const LineDef *def = &builder->source->def->lines.items[index];
    Line *placed = &map->level.lines.items[line];
    placed->flags |= blocking[def->blocks] | (def->muffles ? LINE_BLOCKS_SOUND : 0);
    map->machinery.lines.items[line].tag = machinery_tag(&map->machinery, def->tag);
    map->machinery.lines.items[line].whole = (Segment){def->from, def->to};
    for (int side = FRONT; side <= BACK; side++)
        if (placed->sectors[side] != NONE) redress_side(map, line, side, def);

    if (builder->first_triggers[index] == NONE) {
        builder->first_triggers[index] = banks->triggers.count;
        array_each (const TriggerDef, trigger, &def->triggers)
            array_push(&banks->triggers,
                       machinery_add_written_trigger(&map->machinery, trigger, banks->defs, NONE));
    }
    unsigned sides = def->is_one_way && placed->sectors[BACK] != NONE ? FROM_FRONT : FROM_EITHER;
    for (int i = 0; i < def->triggers.count; i++)
        machinery_link(&map->machinery, line, banks->triggers.items[builder->first_triggers[index] + i],
                       sides);
}

/* Only lines that muffle part a sector from itself. */
static void join_like_regions(const MapSource *source)
{
    const Edges *pieces = &source->pieces;
    const int *tops = source->regions.tops;
    for (int i = 0; i < pieces->count; i++) {
        int label = pieces->items[i].label;
        if (tops[2 * i + FRONT] == tops[2 * i + BACK] &&
            (label == NONE || !source->def->lines.items[label].muffles))
            regions_join(&source->regions, 2 * i + FRONT, 2 * i + BACK);
    }
}

bool sector_level_arrange(MapSource *source, Diagnostics *diag)
{
    Edges edges = written_edges(source);
    bool is_within_limits =
        density_check_edges(&edges, source->def->header.name, source->def->header.origin, diag);
    if (is_within_limits) {
        source->pieces = arrangement_of(&edges, LEVEL_LINE_LIMIT);
        source->regions = regions_find(&source->pieces, &source->outlines);
        join_like_regions(source);
    }
    array_free(&edges);
    return is_within_limits;
}

/* A sector that later ones have cut in two becomes two, or noise would pass the wall between them. One that
 * is acted on, is counted or is written in parts stays whole. */
static void assign_sectors(Builder *builder, int side_count)
{
    bool *is_placed = memory_new((size_t)builder->source->def->sectors.count, sizeof(bool));
    for (int side = 0; side < side_count; side++) {
        int top = builder->source->regions.tops[side];
        builder->side_sectors[side] = top == NONE ? NONE : builder->sectors[top];
        if (builder->side_sectors[side] == NONE || regions_root(&builder->source->regions, side) != side)
            continue;
        const TileDef *tile = builder->columns[top].tile;
        if (is_placed[top] && !tile->tag && tile->triggers.count == 0 && !tile->ground.is_secret &&
            builder->source->def->sectors.items[top].parts.count == 0)
            builder->side_sectors[side] = banks_add_sector(&builder->banks, &builder->columns[top]);
        is_placed[top] = true;
    }
    for (int side = 0; side < side_count; side++)
        builder->side_sectors[side] = builder->side_sectors[regions_root(&builder->source->regions, side)];
    free(is_placed);
}

static void add_piece(Builder *builder, Edge piece, int first_side)
{
    const int *tops = builder->source->regions.tops + first_side,
              *sectors = builder->side_sectors + first_side;
    if (sectors[FRONT] == sectors[BACK] && (sectors[FRONT] == NONE || piece.label == NONE)) return;

    /* Where there is nothing at all, a sector's walls are its own. */
    Column outside = {.is_solid = true,
                      .wall_texture = builder->columns[int_max(tops[FRONT], tops[BACK])].wall_texture};
    Bank banks[2];
    for (int side = FRONT; side <= BACK; side++)
        banks[side] = tops[side] == NONE ? (Bank){&outside, NONE}
                                         : (Bank){&builder->columns[tops[side]], sectors[side]};
    int line = banks_add_line(&builder->banks, piece.segment, banks[FRONT], banks[BACK]);
    if (line != NONE && piece.label != NONE) apply_line(builder, line, piece.label);
}

void sector_level_build(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    const MapDef *def = source->def;
    Arena arena = {0};
    Builder builder = {{map, defs},
                       source,
                       arena_new(&arena, Column, def->sectors.count),
                       arena_new(&arena, int, def->sectors.count),
                       arena_new(&arena, int, def->lines.count)};
    for (int i = 0; i < def->sectors.count; i++) {
        builder.columns[i] = column_of_sector(&def->sectors.items[i], source, &map->level, diag);
        builder.sectors[i] =
            builder.columns[i].is_solid ? NONE : banks_add_sector(&builder.banks, &builder.columns[i]);
    }
    for (int i = 0; i < def->lines.count; i++) builder.first_triggers[i] = NONE;

    Edges pieces = source->pieces;
    builder.side_sectors = memory_new(2 * (size_t)pieces.count, sizeof(int));
    assign_sectors(&builder, 2 * pieces.count);
    for (int i = 0; i < pieces.count && map->level.lines.count <= LEVEL_LINE_LIMIT; i++)
        add_piece(&builder, pieces.items[i], 2 * i);
    for (int i = 0; i < def->lines.count; i++)
        if (builder.first_triggers[i] == NONE)
            diag_warning_at(diag, def->lines.items[i].origin,
                            glms_vec2_lerp(def->lines.items[i].from, def->lines.items[i].to, 0.5f),
                            "the line touches no open sector, or lies under a later line, and has no effect");
    free(builder.side_sectors);
    banks_free(&builder.banks);
    arena_free(&arena);
}
