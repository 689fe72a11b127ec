/* skins.h: the surfaces of a world's voxels, standing and falling. Each is made when it is first seen, and
 * again after it has changed. */
#pragma once
#include "render/faces.h"
#include "voxel/surface.h"

/* A triangle whose texture coordinates are in tiles. */
typedef struct {
    FaceCorner corners[3];
    vec3s normal;
    int texture;
} Shard;

/* Of one chunk. Shards with one texture lie together. */
typedef struct {
    int stamp; /* the chunk's, plus 1 */
    ARRAY(SurfacePanel) panels;
    ARRAY(Shard) shards;
} Skin;

typedef ARRAY(Skin) Hide;

typedef struct {
    int serial;
    Hide chunks;
} PieceHide;

/* All zeros is none yet. */
typedef struct {
    Hide standing;
    ARRAY(PieceHide) pieces;
    int followed_edits;
    ChunkSurface surface; /* working space */
} Skins;

/* Told of each chunk that has changed since the last call. */
typedef void ChangeWatcher(void *context, vec3s low, vec3s high);
/* Call it before each frame. */
void skins_follow(Skins *skins, const Ruins *ruins, ChangeWatcher *watch, void *context);

/* `piece` is NULL for what stands. It lasts until the next call. */
const Skin *skins_get(Skins *skins, const Sim *sim, const Piece *piece, int chunk);
void skins_free(Skins *skins);

/* Textures are laid on along whichever axis a face looks most. */
vec2s skin_uv(vec3s point, vec3s normal);
FabricTexture skin_side(vec3s normal);
