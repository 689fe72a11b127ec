#include "render/faces.h"

#include "level/grid.h"
#include "render/sector_look.h"

/* Neighbouring faces do not share all their corners. Overlapping by this much closes the pinholes between
 * them. */
static const float OVERLAP = 1.0f / 1024.0f;

/* Where light falls off as Doom's does, walls along the axes are a step darker or lighter, to show corners.
 */
static const float CORNER_CONTRAST = 16.0f / 255.0f;

typedef struct {
    Faces *faces;
    const Scene *scene;
    const Level *level;
    Gallery *textures;
    int piece;
} Builder;

/* One side of a piece of wall, as its viewer sees it. */
typedef struct {
    vec2s left, right;
    float left_u, right_u; /* along the whole line */
    int line, side;
    SectorLook near;
    Face face; /* what all its parts have in common */
} WallSpan;

static const Covering *begin_face(Builder builder, Face face, int texture, int corner_count)
{
    static const Covering sky = {.size = {{1, 1}}};
    const Covering *covering = texture == NONE ? &sky : gallery_covering(builder.textures, texture);
    builder.faces->shows_sky |= texture == NONE;
    face.covering = texture == NONE ? NULL : covering;
    face.piece = builder.piece;
    face.first = builder.faces->corners.count;
    face.count = corner_count;
    array_push(&builder.faces->list, face);
    return covering;
}

static void add_corner(Builder builder, const Covering *covering, vec3s position, vec2s uv)
{
    array_push(&builder.faces->corners, (FaceCorner){position, glms_vec2_div(uv, covering->size)});
}

static void add_plane(Builder builder, const BlockNode *piece, const vec2s *outline, PlaneLook plane,
                      Face face)
{
    bool faces_up = face.normal.z > 0.0f;
    builder.faces->shows_sky |= plane.texture == NONE;
    builder.faces->has_sky_below |= faces_up && plane.texture == NONE;
    if (plane.texture == NONE || faces_up != (builder.scene->camera.position.z > plane.height)) return;
    vec2s centre = {0};
    for (int i = 0; i < piece->count; i++) centre = v2_along(centre, outline[i], 1.0f / (float)piece->count);

    face.light = plane.light;
    const Covering *covering = begin_face(builder, face, plane.texture, piece->count);
    for (int i = 0; i < piece->count; i++) {
        vec2s corner = outline[faces_up ? i : piece->count - 1 - i];
        corner = v2(corner.x + copysignf(OVERLAP, corner.x - centre.x),
                    corner.y + copysignf(OVERLAP, corner.y - centre.y));
        add_corner(builder, covering, v2_with_z(corner, plane.height),
                   v2(corner.x - plane.shift.x, plane.shift.y - corner.y));
    }
}

/* Of the level faces over one piece, those nearer to the eye's height hide the others. */
static void order_by_height(Faces *faces, int first, float eye_height)
{
    Face *list = faces->list.items;
    for (int i = first + 1; i < faces->list.count; i++) {
        Face face = list[i];
        float apart = fabsf(faces->corners.items[face.first].position.z - eye_height);
        int at = i;
        for (; at > first && fabsf(faces->corners.items[list[at - 1].first].position.z - eye_height) > apart;
             at--)
            list[at] = list[at - 1];
        list[at] = face;
    }
}

static void add_planes(Builder builder, const BlockNode *piece, const vec2s *outline)
{
    SectorLook look = sector_look(builder.scene, piece->sector);
    Face up = {.normal = {{0, 0, 1}}, .is_under_sky = look.ceiling.texture == NONE, .opacity = 1.0f},
         down = up;
    down.normal.z = -1.0f;
    int first = builder.faces->list.count;
    add_plane(builder, piece, outline, look.floor, up);
    add_plane(builder, piece, outline, look.ceiling, down);
    for (int i = 0; i < builder.level->sectors.items[piece->sector].slab_count; i++) {
        const Slab *slab = sector_slab(builder.level, piece->sector, i);
        add_plane(builder, piece, outline,
                  (PlaneLook){slab->top, look.light, texture_frame(builder.scene, slab->top_texture)}, up);
        add_plane(builder, piece, outline,
                  (PlaneLook){slab->bottom, look.light, texture_frame(builder.scene, slab->bottom_texture)},
                  down);
    }
    order_by_height(builder.faces, first, builder.scene->camera.position.z);
}

/* The texture's top row lies at `anchor`, before the face's own offset. */
static void add_wall(Builder builder, const WallSpan *span, Gap heights, WallFace face, float anchor)
{
    if (heights.ceiling <= heights.floor) return;
    const Covering *covering = begin_face(builder, span->face, face.texture, 4);
    float left = span->left_u + face.offset.x, right = span->right_u + face.offset.x,
          v = anchor + face.offset.y;
    add_corner(builder, covering, v2_with_z(span->left, heights.floor), v2(left, v - heights.floor));
    add_corner(builder, covering, v2_with_z(span->right, heights.floor), v2(right, v - heights.floor));
    add_corner(builder, covering, v2_with_z(span->right, heights.ceiling), v2(right, v - heights.ceiling));
    add_corner(builder, covering, v2_with_z(span->left, heights.ceiling), v2(left, v - heights.ceiling));
}

static void add_part(Builder builder, const WallSpan *span, WallPart part, Gap heights, float usual_anchor)
{
    if (heights.ceiling <= heights.floor) return;
    WallFace face = wall_look(builder.scene, span->line, span->side, part);
    const float anchors[] = {[PEG_USUAL] = usual_anchor,
                             [PEG_CEILING] = span->near.ceiling.height,
                             [PEG_FLOOR] = span->near.floor.height,
                             [PEG_WORLD] = 0.0f};
    add_wall(builder, span, heights, face, anchors[face.peg]);
}

static void add_see_through(Builder builder, WallSpan span, Gap opening)
{
    WallFace face = wall_look(builder.scene, span.line, span.side, WALL_MIDDLE);
    if (face.texture == NONE) return;
    float height = gallery_covering(builder.textures, face.texture)->size.y;
    float anchor = face.peg == PEG_FLOOR ? opening.floor + height : opening.ceiling,
          top = anchor + face.offset.y;
    span.face.has_holes = true;
    span.face.opacity = 1.0f - builder.level->looks.items[span.line].clearness;
    /* Stopping just short keeps the texture's other end from wrapping into view. */
    add_wall(builder, &span,
             (Gap){glm_max(top - height + OVERLAP, opening.floor), glm_min(top - OVERLAP, opening.ceiling)},
             face, anchor);
}

static WallSpan span_of(Builder builder, const WallPiece *piece, int side)
{
    const Line *line = &builder.level->lines.items[piece->line];
    vec2s left = side == FRONT ? piece->segment.start : piece->segment.end;
    vec2s right = side == FRONT ? piece->segment.end : piece->segment.start;
    vec2s origin = side == FRONT ? line->segment.start : line->segment.end;
    vec2s along =
        glms_vec2_normalize(glms_vec2_sub(side == FRONT ? line->segment.end : line->segment.start, origin));
    WallSpan span = {v2_along(left, along, -OVERLAP / 4.0f),
                     v2_along(right, along, OVERLAP / 4.0f),
                     glms_vec2_distance(origin, left),
                     glms_vec2_distance(origin, right),
                     piece->line,
                     side,
                     sector_look(builder.scene, line->sectors[side])};

    float contrast = builder.scene->sim->map->def->atmosphere.has_falloff
                         ? CORNER_CONTRAST * (float)((along.x == 0.0f) - (along.y == 0.0f))
                         : 0.0f;
    span.face = (Face){.normal = v3(along.y, -along.x, 0),
                       .light = span.near.light + contrast,
                       .is_under_sky = span.near.ceiling.texture == NONE,
                       .opacity = 1.0f};
    return span;
}

static bool has_slab(const Level *level, int sector, const Slab *wanted)
{
    for (int i = 0; i < level->sectors.items[sector].slab_count; i++)
        if (sector_slab(level, sector, i)->bottom <= wanted->bottom &&
            sector_slab(level, sector, i)->top >= wanted->top)
            return true;
    return false;
}

static void add_slab_sides(Builder builder, const WallSpan *span, int near, int far)
{
    vec2s offset = v2(builder.level->looks.items[span->line].faces[span->side][WALL_LOWER].offset.x, 0);
    for (int i = 0; i < builder.level->sectors.items[far].slab_count; i++) {
        const Slab *slab = sector_slab(builder.level, far, i);
        if (slab->side_texture != NONE && !has_slab(builder.level, near, slab))
            add_wall(builder, span, (Gap){slab->bottom, slab->top},
                     (WallFace){texture_frame(builder.scene, slab->side_texture), offset}, slab->top);
    }
}

/* Returns the height from which only sky may show. */
static float add_opening(Builder builder, const WallSpan *span, const Line *line)
{
    SectorLook far = sector_look(builder.scene, line->sectors[!span->side]);
    Gap here = {span->near.floor.height, span->near.ceiling.height},
        there = {far.floor.height, far.ceiling.height};
    bool is_all_sky = span->face.is_under_sky && far.ceiling.texture == NONE;
    add_part(builder, span, WALL_LOWER,
             (Gap){here.floor, is_all_sky ? there.floor : glm_min(there.floor, here.ceiling)}, there.floor);
    if (!is_all_sky)
        add_part(builder, span, WALL_UPPER, (Gap){glm_max(there.ceiling, here.floor), here.ceiling},
                 there.ceiling);
    add_slab_sides(builder, span, line->sectors[span->side], line->sectors[!span->side]);
    add_see_through(builder, *span,
                    (Gap){glm_max(here.floor, there.floor), glm_min(here.ceiling, there.ceiling)});
    if (!is_all_sky) return here.ceiling;
    return sight_is_blocked_by(sim_terrain(builder.scene->sim), line) ? glm_max(there.floor, here.floor)
                                                                      : SKY_HEIGHT;
}

static void add_sky_wall(Builder builder, const WallSpan *span, float bottom)
{
    add_wall(builder, span, (Gap){bottom, SKY_HEIGHT}, (WallFace){.texture = NONE}, 0.0f);
    vec2s eye = v3_xy(builder.scene->camera.position);
    builder.faces->sky_reach =
        glm_max(builder.faces->sky_reach,
                glm_max(glms_vec2_distance(span->left, eye), glms_vec2_distance(span->right, eye)));
}

static void add_walls(Builder builder, const WallPiece *piece, int side)
{
    const Line *line = &builder.level->lines.items[piece->line];
    WallSpan span = span_of(builder, piece, side);
    float sky_from = span.near.ceiling.height;
    if (line->sectors[BACK] == NONE)
        add_part(builder, &span, WALL_MIDDLE, (Gap){span.near.floor.height, sky_from}, sky_from);
    else
        sky_from = add_opening(builder, &span, line);
    /* Rooms beyond may be taller than this wall, and must not show over it. */
    if (span.face.is_under_sky && sky_from < SKY_HEIGHT) add_sky_wall(builder, &span, sky_from);
}

static bool is_eye_in_a_room(const Scene *scene)
{
    vec3s eye = scene->camera.position;
    int sector = level_sector_at(&scene->sim->map->level, v3_xy(eye));
    if (sector == NONE) return false;
    Gap gap = sector_heights(scene, sector);
    return eye.z > gap.floor && eye.z < gap.ceiling;
}

void faces_build(Faces *faces, const Sight *sight, const Scene *scene, Gallery *textures)
{
    faces->list.count = faces->corners.count = 0;
    faces->shows_sky = false, faces->sky_reach = 0.0f;
    faces->has_sky_below = !is_eye_in_a_room(scene);
    const Blocks *blocks = &sight->blocks;
    Builder builder = {faces, scene, blocks->level, textures};
    array_each (const Sighting, sighting, &sight->seen) {
        builder.piece = sighting_key(*sighting);
        if (sighting->is_wall) {
            add_walls(builder, &blocks->walls.items[sighting->index], sighting->side);
        } else {
            const BlockNode *piece = &blocks->nodes.items[sighting->index];
            add_planes(builder, piece, blocks->corners.items + piece->first);
        }
    }
}

const FaceCorner *faces_trim(const Faces *faces, const Face *face, const View *view, Polygon *room,
                             int *count)
{
    const FaceCorner *corners = faces->corners.items + face->first;
    *count = face->count;
    if (!face->is_worth_trimming) return corners;

    PixelRect shown = face->imprint.shown;
    vec2s low = v2((float)shown.x, (float)shown.y),
          high = glms_vec2_add(low, v2((float)shown.width, (float)shown.height));
    vec2s half = v2((float)faces->picture_size.x / 2.0f, (float)faces->picture_size.y / 2.0f);
    const vec3s axes[] = {glms_vec3_divs(view->left, -view->slope.x),
                          glms_vec3_divs(view->up, view->slope.y)};
    Boundary sides[POLYGON_CUT_LIMIT];
    for (int i = 0; i < POLYGON_CUT_LIMIT; i++) {
        float edge = (i % 2 ? high : low).raw[i / 2] / half.raw[i / 2] - 1.0f;
        vec3s inwards = glms_vec3_scale(v3_along(axes[i / 2], view->forward, -edge), i % 2 ? -1.0f : 1.0f);
        sides[i] = (Boundary){inwards, .offset = -glms_vec3_dot(inwards, view->eye)};
    }
    room->count = face->count;
    memcpy(room->corners, corners, sizeof *corners * (size_t)face->count);
    polygon_cut(room, sides);
    *count = room->count;
    return room->corners;
}

static vec3s centre_of(const Faces *faces, const Face *face)
{
    vec3s centre = {0};
    for (int i = 0; i < face->count; i++)
        centre = v3_along(centre, faces->corners.items[face->first + i].position, 1.0f / (float)face->count);
    return centre;
}

float faces_sorting_distance(const Faces *faces, const Face *face, vec3s eye)
{
    return glms_vec3_distance2(centre_of(faces, face), eye);
}

float faces_sorting_distance_of_point(const Faces *faces, vec3s point, vec3s eye)
{
    float distance = glms_vec3_distance2(point, eye);
    array_each (const Face, face, &faces->list) {
        if (face->opacity == 1.0f) continue;
        vec3s offset = glms_vec3_sub(point, centre_of(faces, face));
        if (glms_vec2_norm(v3_xy(offset)) > BLOCK_TILES) continue;
        float own = faces_sorting_distance(faces, face, eye);
        distance = glms_vec3_dot(offset, face->normal) < 0.0f ? glm_max(distance, own * 1.001f)
                                                              : glm_min(distance, own * 0.999f);
    }
    return distance;
}

void faces_free(Faces *faces)
{
    array_free(&faces->list);
    array_free(&faces->corners);
}
