#include "game/crushing.h"

#include "game/life.h"
#include "voxel/voxel_ray.h"

/* Only so many cubic tiles of a piece can be over one actor. */
static const float MOST_VOLUME = 2.0f, USUAL_WEIGHT = 100.0f, MASS_PER_VOLUME = 2000.0f;
static const float HARMLESS_SPEED = 1.0f, SHOVING_SPEED = 2.0f;

/* The highest point of the piece that is in the body, felt down its axis and round its side. */
static RayHit find_overlap(const Piece *piece, Body body)
{
    static const vec2s offsets[] = {{{0, 0}}, {{0.8f, 0}}, {{-0.8f, 0}}, {{0, 0.8f}}, {{0, -0.8f}}};
    RayHit highest = {0};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        vec3s top = v2_with_z(v2_along(v3_xy(body.base), offsets[i], body.radius), body.base.z + body.height);
        RayHit hit =
            ray_placed_voxels((Ray){top, v3(0, 0, -1), body.height}, &piece->voxels, &piece->placing);
        if (hit.hit && (!highest.hit || hit.distance < highest.distance)) highest = hit;
    }
    return highest;
}

static bool has_struck(const Piece *piece, ActorId victim)
{
    array_each (const ActorId, earlier, &piece->struck)
        if (actor_id_equals(*earlier, victim)) return true;
    return false;
}

static void strike(Sim *sim, Piece *piece, Actor *victim, vec3s point)
{
    vec3s velocity = piece_velocity_at(piece, point), way = glms_vec3_normalize(velocity);
    float speed = glms_vec3_norm(velocity) - glm_max(glms_vec3_dot(victim->velocity, way), 0.0f);
    if (speed < HARMLESS_SPEED || has_struck(piece, world_id_of(&sim->world, victim))) return;
    array_push(&piece->struck, world_id_of(&sim->world, victim));

    int material = sim->map->level.fabrics.items[piece->fabric].material;
    float weight = material == NONE ? USUAL_WEIGHT : sim->defs->materials.items[material].weight;
    life_hurt(sim, victim,
              (Blow){weight * speed * glm_min(piece->volume, MOST_VOLUME), .attacker = piece->blamed});
    float mass = actor_def(sim->defs, victim)->mass;
    piece->velocity =
        v3_along(piece->velocity, way, -speed * mass / (mass + piece->volume * MASS_PER_VOLUME));
}

static void shove(const Piece *piece, Actor *actor)
{
    vec2s away = glms_vec2_normalize(glms_vec2_sub(v3_xy(actor->position), v3_xy(piece->placing.position)));
    float lacking = glm_max(SHOVING_SPEED - glms_vec2_dot(v3_xy(actor->velocity), away), 0.0f);
    actor->velocity = v3_along(actor->velocity, v2_with_z(away, 0), lacking);
}

void crushing_apply(Sim *sim, Piece *piece)
{
    vec2s centre = v3_xy(piece->placing.position);
    crowd_near_path(&sim->crowd, &sim->world, (Segment){centre, centre}, piece->reach, &sim->runs,
                    &sim->slots);
    array_each (const int, slot, &sim->slots) {
        Actor *actor = &sim->world.actors.items[*slot];
        const ActorDef *def = actor_def(sim->defs, actor);
        Body body = actor_body(actor, def);
        RayHit overlap = find_overlap(piece, body);
        if (!overlap.hit) continue;
        bool can_move = def->physics.is_simulated && def->collision.with_world;
        if (actor_is(actor, ACTOR_FIRED)) {
            if (def->collision.is_fatal) life_end(sim, actor);
        } else if (can_move && overlap.distance > body.height / 2.0f &&
                   overlap.point.z + body.height <= actor->ceiling) {
            /* It is underfoot, and carries the actor. */
            actor->position.z = overlap.point.z;
            actor->velocity.z =
                glm_max(actor->velocity.z, glm_min(piece_velocity_at(piece, overlap.point).z, 0.0f));
            actor_set(actor, ACTOR_GROUNDED, false);
        } else {
            strike(sim, piece, actor, overlap.point);
            if (can_move) shove(piece, actor);
        }
    }
}
