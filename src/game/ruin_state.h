/* ruin_state.h: the part of the world that is made of voxels. */
#pragma once
#include "game/actor_id.h"
#include "voxel/placing.h"
#include "voxel/voxels.h"

enum { PIECE_LIMIT = 48, PROBE_LIMIT = 384, RISING_WALL_LIMIT = 64 };

/* A rigid body: voxels that have lost their foundation. Its pivot is its centre of mass. */
typedef struct {
    Voxels voxels;
    Placing placing, previous;
    vec3s velocity, spin;  /* the second in radians a second, about the world's axes */
    float volume, reach;   /* in tiles; the second from its pivot */
    vec3s inertia;         /* about its own axes, with its volume for its mass */
    ARRAY(vec3s) probes;   /* the points with which it feels the world, from its pivot */
    ARRAY(ActorId) struck; /* each is hurt only once */
    ActorId blamed;
    int serial, fabric;
    int loose_tick, moved_tick, landed_tick;
    bool is_cracking;
} Piece;

/* A wall that is coming up out of the ground. */
typedef struct {
    vec3s base, size; /* the second is its thickness, width and height */
    vec2s facing;
    int fabric, layer;
} RisingWall;

typedef struct {
    Voxels standing;
    ARRAY(Piece) pieces; /* oldest first */
    ARRAY(RisingWall) rising_walls;
    int last_serial;
} Ruins;

extern const FieldTable RUINS_TABLE;

/* Whether data from outside can be used with a level of so many fabrics. */
bool ruins_are_sound(const Ruins *ruins, int fabric_count);
void piece_free(Piece *piece);

static inline vec3s piece_velocity_at(const Piece *piece, vec3s point)
{
    return glms_vec3_add(piece->velocity,
                         glms_vec3_cross(piece->spin, glms_vec3_sub(point, piece->placing.position)));
}
