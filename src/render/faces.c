#include "render/faces.h"

/* Neighbouring faces do not share all their corners. Overlapping by this much closes the pinholes between
 * them. */
static const float OVERLAP = 1.0f / 1024.0f;
static const float SKY_HEIGHT = 1024.0f;

typedef struct {
    Faces *faces;
    Terrain terrain;
    vec3s eye;
    Gallery *textures;
} Builder;

/* One side of a piece of wall, as its viewer sees it. */
typedef struct {
    vec2s left, right, normal;
    float left_u, right_u; /* along the whole line */
    int sector;
} WallSpan;

static const Covering *begin_face(Builder builder, int texture, int corner_count, vec3s normal, int sector)
{
    static const Covering sky = {0, {{1, 1}}};
    const Covering *covering = texture == NONE ? &sky : gallery_covering(builder.textures, texture);
    builder.faces->shows_sky |= texture == NONE;
    array_push(&builder.faces->list,
               (Face){covering->texture, builder.faces->corners.count, corner_count, normal, sector});
    return covering;
}

static void add_corner(Builder builder, const Covering *covering, vec3s position, vec2s uv)
{
    array_push(&builder.faces->corners, (FaceCorner){position, glms_vec2_div(uv, covering->size)});
}

static void add_plane(Builder builder, const BlockNode *piece, const vec2s *outline, float z, int texture,
                      bool faces_up)
{
    if (faces_up != (builder.eye.z > z)) return;
    if (texture == NONE) {
        builder.faces->shows_sky = true;
        return;
    }
    vec2s centre = {0};
    for (int i = 0; i < piece->count; i++) centre = v2_along(centre, outline[i], 1.0f / (float)piece->count);

    const Covering *covering =
        begin_face(builder, texture, piece->count, v3(0, 0, faces_up ? 1 : -1), piece->sector);
    for (int i = 0; i < piece->count; i++) {
        vec2s corner = outline[faces_up ? i : piece->count - 1 - i];
        corner = v2(corner.x + copysignf(OVERLAP, corner.x - centre.x),
                    corner.y + copysignf(OVERLAP, corner.y - centre.y));
        add_corner(builder, covering, v2_with_z(corner, z), v2(corner.x, -corner.y));
    }
}

static void add_planes(Builder builder, const BlockNode *piece, const vec2s *outline)
{
    const Sector *sector = &builder.terrain.level->sectors.items[piece->sector];
    SectorState state = builder.terrain.sectors[piece->sector];
    add_plane(builder, piece, outline, state.floor, sector->floor_texture, true);
    add_plane(builder, piece, outline, state.ceiling, sector->ceiling_texture, false);
    builder.faces->shows_sky |= sector->ceiling_texture == NONE;
    for (int i = 0; i < sector->slab_count; i++) {
        const Slab *slab = sector_slab(builder.terrain.level, piece->sector, i);
        add_plane(builder, piece, outline, slab->top, slab->top_texture, true);
        add_plane(builder, piece, outline, slab->bottom, slab->bottom_texture, false);
    }
}

/* The texture's top row lies at `anchor`, before the face's own offset. */
static void add_wall(Builder builder, const WallSpan *span, float bottom, float top, WallFace face,
                     float anchor)
{
    if (top <= bottom) return;
    const Covering *covering = begin_face(builder, face.texture, 4, v2_with_z(span->normal, 0), span->sector);
    float left = span->left_u + face.offset.x, right = span->right_u + face.offset.x,
          v = anchor + face.offset.y;
    add_corner(builder, covering, v2_with_z(span->left, bottom), v2(left, v - bottom));
    add_corner(builder, covering, v2_with_z(span->right, bottom), v2(right, v - bottom));
    add_corner(builder, covering, v2_with_z(span->right, top), v2(right, v - top));
    add_corner(builder, covering, v2_with_z(span->left, top), v2(left, v - top));
}

static WallSpan span_of(const WallPiece *piece, const Line *line, int side)
{
    vec2s left = side == FRONT ? piece->segment.start : piece->segment.end;
    vec2s right = side == FRONT ? piece->segment.end : piece->segment.start;
    vec2s origin = side == FRONT ? line->segment.start : line->segment.end;
    vec2s along =
        glms_vec2_normalize(glms_vec2_sub(side == FRONT ? line->segment.end : line->segment.start, origin));
    return (WallSpan){v2_along(left, along, -OVERLAP / 4.0f), v2_along(right, along, OVERLAP / 4.0f),
                      glms_vec2_negate(v2_left(along)),       glms_vec2_distance(origin, left),
                      glms_vec2_distance(origin, right),      line->sectors[side]};
}

static bool has_slab(const Level *level, int sector, const Slab *wanted)
{
    for (int i = 0; i < level->sectors.items[sector].slab_count; i++)
        if (sector_slab(level, sector, i)->bottom <= wanted->bottom &&
            sector_slab(level, sector, i)->top >= wanted->top)
            return true;
    return false;
}

static void add_slab_sides(Builder builder, const WallSpan *span, int far, vec2s offset)
{
    const Level *level = builder.terrain.level;
    for (int i = 0; i < level->sectors.items[far].slab_count; i++) {
        const Slab *slab = sector_slab(level, far, i);
        if (slab->side_texture != NONE && !has_slab(level, span->sector, slab))
            add_wall(builder, span, slab->bottom, slab->top, (WallFace){slab->side_texture, v2(offset.x, 0)},
                     slab->top);
    }
}

static void add_walls(Builder builder, const WallPiece *piece, int side)
{
    const Level *level = builder.terrain.level;
    const Line *line = &level->lines.items[piece->line];
    const WallFace *faces = level->looks.items[piece->line].faces[side];
    WallSpan span = span_of(piece, line, side);
    SectorState near = builder.terrain.sectors[span.sector];
    bool is_under_sky = level->sectors.items[span.sector].ceiling_texture == NONE;
    float sky_from = near.ceiling;

    int beyond = line->sectors[!side];
    if (beyond == NONE) {
        add_wall(builder, &span, near.floor, near.ceiling, faces[WALL_MIDDLE], near.ceiling);
    } else {
        SectorState far = builder.terrain.sectors[beyond];
        add_wall(builder, &span, near.floor, is_under_sky ? far.floor : glm_min(far.floor, near.ceiling),
                 faces[WALL_LOWER], far.floor);
        add_slab_sides(builder, &span, beyond, faces[WALL_LOWER].offset);
        if (is_under_sky && level->sectors.items[beyond].ceiling_texture == NONE)
            sky_from = sight_is_blocked_by(builder.terrain, line) ? far.floor : SKY_HEIGHT;
        else
            add_wall(builder, &span, glm_max(far.ceiling, near.floor), near.ceiling, faces[WALL_UPPER],
                     far.ceiling);
    }
    /* Rooms beyond may be taller than this wall, and must not show over it. */
    if (is_under_sky) add_wall(builder, &span, sky_from, SKY_HEIGHT, (WallFace){.texture = NONE}, 0.0f);
}

void faces_build(Faces *faces, const Sight *sight, Terrain terrain, vec3s eye, Gallery *textures)
{
    faces->list.count = faces->corners.count = 0;
    faces->shows_sky = false;
    Builder builder = {faces, terrain, eye, textures};
    const Blocks *blocks = &sight->blocks;
    array_each (const Sighting, sighting, &sight->seen) {
        if (sighting->is_wall) {
            add_walls(builder, &blocks->walls.items[sighting->index], sighting->side);
        } else {
            const BlockNode *piece = &blocks->nodes.items[sighting->index];
            add_planes(builder, piece, blocks->corners.items + piece->first);
        }
    }
}

void faces_free(Faces *faces)
{
    array_free(&faces->list);
    array_free(&faces->corners);
}
