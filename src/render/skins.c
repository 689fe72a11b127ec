#include "render/skins.h"

FabricTexture skin_side(vec3s normal)
{
    return fabsf(normal.z) > glm_max(fabsf(normal.x), fabsf(normal.y)) ? FABRIC_TOP : FABRIC_SIDE;
}

vec2s skin_uv(vec3s point, vec3s normal)
{
    if (skin_side(normal) == FABRIC_TOP) return v2(point.x, -point.y);
    float along = fabsf(normal.x) > fabsf(normal.y) ? (normal.x > 0.0f ? point.y : -point.y)
                                                    : (normal.y > 0.0f ? -point.x : point.x);
    return v2(along, -point.z);
}

static void free_hide(Hide *hide)
{
    array_each (Skin, skin, hide) {
        array_free(&skin->panels);
        array_free(&skin->shards);
    }
    array_free(hide);
}

static bool is_falling(const Ruins *ruins, int serial)
{
    array_each (const Piece, piece, &ruins->pieces)
        if (piece->serial == serial) return true;
    return false;
}

void skins_follow(Skins *skins, const Ruins *ruins, ChangeWatcher *watch, void *context)
{
    int kept = 0;
    array_each (PieceHide, hide, &skins->pieces)
        if (is_falling(ruins, hide->serial))
            skins->pieces.items[kept++] = *hide;
        else
            free_hide(&hide->chunks);
    skins->pieces.count = kept;

    if (skins->followed_edits == ruins->standing.edits) return;
    array_each (const Chunk, chunk, &ruins->standing.chunks)
        if (chunk->stamp > skins->followed_edits)
            watch(context, voxel_corner(chunk_box(chunk->place).low),
                  voxel_corner(chunk_box(chunk->place).high));
    skins->followed_edits = ruins->standing.edits;
}

static int texture_of(const Level *level, const SurfaceFacet *facet)
{
    return level->fabrics.items[facet->fabric]
        .textures[facet->is_inside ? FABRIC_INSIDE : skin_side(facet->normal)];
}

static void dress(Skin *skin, ChunkSurface *surface, const Level *level)
{
    skin->panels.count = skin->shards.count = 0;
    array_each (const SurfacePanel, panel, &surface->panels) array_push(&skin->panels, *panel);
    while (surface->facets.count > 0) {
        int texture = texture_of(level, surface->facets.items), left = 0;
        array_each (const SurfaceFacet, facet, &surface->facets) {
            if (texture_of(level, facet) != texture) {
                surface->facets.items[left++] = *facet;
                continue;
            }
            Shard shard = {.normal = facet->normal, texture};
            for (int i = 0; i < 3; i++)
                shard.corners[i] = (FaceCorner){facet->corners[i], skin_uv(facet->corners[i], facet->normal)};
            array_push(&skin->shards, shard);
        }
        surface->facets.count = left;
    }
}

static Hide *hide_of(Skins *skins, const Piece *piece)
{
    if (!piece) return &skins->standing;
    array_each (PieceHide, hide, &skins->pieces)
        if (hide->serial == piece->serial) return &hide->chunks;
    array_push(&skins->pieces, (PieceHide){piece->serial});
    return &array_last(&skins->pieces)->chunks;
}

const Skin *skins_get(Skins *skins, const Sim *sim, const Piece *piece, int chunk)
{
    const Voxels *voxels = piece ? &piece->voxels : &sim->world.ruins.standing;
    Hide *hide = hide_of(skins, piece);
    while (hide->count <= chunk) array_push(hide, (Skin){0});
    Skin *skin = &hide->items[chunk];
    if (skin->stamp != voxels->chunks.items[chunk].stamp + 1) {
        skin->stamp = voxels->chunks.items[chunk].stamp + 1;
        surface_build(&skins->surface, voxels, chunk);
        dress(skin, &skins->surface, &sim->map->level);
    }
    return skin;
}

void skins_free(Skins *skins)
{
    free_hide(&skins->standing);
    array_each (PieceHide, hide, &skins->pieces) free_hide(&hide->chunks);
    array_free(&skins->pieces);
    surface_free(&skins->surface);
    *skins = (Skins){0};
}
