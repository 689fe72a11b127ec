#include "game/pieces.h"

#include "game/crushing.h"
#include "game/piece_mass.h"
#include "game/ruins.h"
#include "game/tumbling.h"
#include "level/footing.h"
#include "voxel/settle.h"
#include "voxel/voxel_ray.h"

#include <string.h>

enum { REST_TICKS = 6, LONGEST_FALL_TICKS = 6 * TICK_RATE, TICKS_BETWEEN_THUDS = 20 };
enum { LONGEST_UNCRACKED = 34 }; /* in voxels */

static const float STILL_SPEED = 0.2f, HARD_JOLT = 1.2f;
static const float LOOSENING_SPIN = 0.5f, CRACKING_SPIN = 1.6f, CRACKING_SPEED = 0.8f;

static vec3s any_direction(Random *random)
{
    float yaw = random_between(random, 0.0f, 360.0f);
    return trig_direction(yaw, random_between(random, -30.0f, 30.0f));
}

static void remove_piece(Ruins *ruins, int index)
{
    Piece *piece = &ruins->pieces.items[index];
    memmove(piece, piece + 1, (size_t)(--ruins->pieces.count - index) * sizeof *piece);
}

static void settle(Sim *sim, int index)
{
    Ruins *ruins = &sim->world.ruins;
    Piece *piece = &ruins->pieces.items[index];
    Terrain terrain = sim_terrain(sim);
    Bedrock bedrock = terrain_bedrock(&terrain);
    /* It rests on the middles of its lowest voxels, not on their undersides. */
    piece->placing.position.z += 0.4f * VOXEL_SIZE;
    array_push(&sim->reshaped, settle_piece(&sim->island_search, &ruins->standing, &piece->voxels,
                                            &piece->placing, &bedrock));
    piece_free(piece);
    remove_piece(ruins, index);
}

/* The island lies among the voxels of `parent`, and moves as it did. NULL for a crumb. */
static Piece *add_piece(Sim *sim, Island *island, const Piece *parent, float spin)
{
    Ruins *ruins = &sim->world.ruins;
    if (island->count < SMALLEST_PIECE) {
        ruins_emit(sim, island->fabric, CUE_GIB,
                   placing_to_world(&parent->placing, voxel_centre(island->sample)), v3(0, 0, -1));
        return NULL;
    }
    if (ruins->pieces.count == PIECE_LIMIT) settle(sim, 0);
    Piece piece = {island->voxels,       parent->placing,     .blamed = parent->blamed,
                   ++ruins->last_serial, island->fabric,      sim->world.tick,
                   sim->world.tick,      parent->landed_tick, parent->is_cracking};
    piece_weigh(&piece);
    piece.placing.position = placing_to_world(&parent->placing, piece.placing.pivot);
    piece.previous = piece.placing;
    piece.velocity = piece_velocity_at(parent, piece.placing.position);
    piece.spin = v3_along(parent->spin, any_direction(&sim->world.random), spin / (0.5f + piece.reach));
    array_each (const ActorId, victim, &parent->struck) array_push(&piece.struck, *victim);
    array_push(&ruins->pieces, piece);
    return array_last(&ruins->pieces);
}

void pieces_let_fall(Sim *sim, Island *island, ActorId blamed)
{
    Piece level = {
        .placing = placing_moved(v3(0, 0, 0), v3(0, 0, 0)), .blamed = blamed, .landed_tick = LONG_AGO};
    const Piece *piece = add_piece(sim, island, &level, LOOSENING_SPIN);
    if (piece) ruins_emit(sim, piece->fabric, CUE_START, piece->placing.position, v3(0, 0, -1));
}

/* Across its longest side, and a little askew. Zero when it is too short to crack. */
static Int3 crack_normal(Random *random, VoxelBox box)
{
    int sides[3] = {box.high.x - box.low.x, box.high.y - box.low.y, box.high.z - box.low.z}, normal[3],
        longest = 0;
    for (int axis = 1; axis < 3; axis++)
        if (sides[axis] > sides[longest]) longest = axis;
    if (sides[longest] <= LONGEST_UNCRACKED) return (Int3){0};
    for (int axis = 0; axis < 3; axis++) normal[axis] = axis == longest ? 16 : random_below(random, 13) - 6;
    return (Int3){normal[0], normal[1], normal[2]};
}

/* False when the piece stays whole. */
static bool crack(Sim *sim, int index)
{
    Ruins *ruins = &sim->world.ruins;
    Piece whole = ruins->pieces.items[index];
    Int3 normal = crack_normal(&sim->world.random, whole.voxels.bounds);
    ruins->pieces.items[index].is_cracking = false;
    if (int3_equals(normal, (Int3){0}) || ruins->pieces.count > PIECE_LIMIT * 3 / 4) return false;

    remove_piece(ruins, index);
    carve_crack(&whole.voxels, voxel_at(whole.placing.pivot), normal);
    Islands islands = {0};
    islands_detach(&sim->island_search, &whole.voxels, whole.voxels.bounds, NULL, SMALLEST_PIECE, &islands);
    array_each (Island, island, &islands) {
        Piece *part = add_piece(sim, island, &whole, CRACKING_SPIN);
        if (part)
            part->velocity =
                v3_along(part->velocity,
                         glms_vec3_normalize(glms_vec3_sub(part->placing.position, whole.placing.position)),
                         CRACKING_SPEED);
    }
    ruins_emit(sim, whole.fabric, CUE_DEATH, whole.placing.position, v3(0, 0, 1));
    array_free(&islands);
    piece_free(&whole);
    return true;
}

static void note_bump(Sim *sim, Piece *piece, Bump bump)
{
    int now = sim->world.tick;
    if (!bump.is_grounded ||
        glms_vec3_norm(piece->velocity) + glms_vec3_norm(piece->spin) * piece->reach > STILL_SPEED)
        piece->moved_tick = now;
    if (bump.jolt < HARD_JOLT) return;
    piece->is_cracking = true;
    if (now - piece->landed_tick < TICKS_BETWEEN_THUDS) return;
    piece->landed_tick = now;
    ruins_emit(sim, piece->fabric, piece->volume > 0.25f ? CUE_LAND : CUE_BOUNCE, bump.point, v3(0, 0, 1));
}

/* Cracking and settling are dear, so a tick has one of each. */
void pieces_advance(Sim *sim)
{
    Ruins *ruins = &sim->world.ruins;
    if (ruins->pieces.count == 0) return;
    Bump bumps[PIECE_LIMIT];
    tumbling_advance(sim, bumps);
    for (int i = 0; i < ruins->pieces.count; i++) {
        note_bump(sim, &ruins->pieces.items[i], bumps[i]);
        crushing_apply(sim, &ruins->pieces.items[i]);
    }
    for (int i = 0; i < ruins->pieces.count; i++)
        if (ruins->pieces.items[i].is_cracking && crack(sim, i)) break;
    for (int i = 0; i < ruins->pieces.count; i++) {
        const Piece *piece = &ruins->pieces.items[i];
        if (sim->world.tick - piece->moved_tick < REST_TICKS &&
            sim->world.tick - piece->loose_tick < LONGEST_FALL_TICKS)
            continue;
        settle(sim, i);
        break;
    }
}

void pieces_stop_ray(const Sim *sim, Ray ray, LevelHit *hit)
{
    array_each (const Piece, piece, &sim->world.ruins.pieces) {
        if (hit->ray.hit) ray.range = hit->ray.distance;
        RayHit met = ray_placed_voxels(ray, &piece->voxels, &piece->placing);
        if (met.hit) *hit = (LevelHit){met, NONE};
    }
}
