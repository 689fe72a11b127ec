#include "game/tumbling.h"

#include "voxel/voxel_ray.h"

#include <string.h>

enum { MOST_LOOKS = 3, ITERATIONS = 5 };

static const float SKIN = 1.0f / 128.0f, FEELING_RANGE = 1.0f / 32.0f, DEEPEST_SINKING = 3.0f * VOXEL_SIZE;
static const float FRICTION = 0.6f, FASTEST_SURFACING = 0.15f, FASTEST_SPEED = 24.0f, FASTEST_SPIN = 12.0f;
static const float SPIN_KEPT = 0.97f; /* in each tick of contact, so that round pieces come to rest */

typedef struct {
    Piece *piece, *other; /* the second is NULL for what stands */
    vec3s point, normal;
    float least_speed; /* along the normal */
    float mass;        /* that a push along the normal meets */
    float pushed;
    vec3s rubbed;
} Touch;

typedef struct {
    Sim *sim;
    ARRAY(Touch) touches;
    Bytes is_touching; /* per probe, of each piece in turn */
} Solver;

static vec3s spin_from(const Piece *piece, vec3s point, vec3s impulse)
{
    vec3s torque = glms_vec3_cross(glms_vec3_sub(point, piece->placing.position), impulse);
    return placing_turn(&piece->placing,
                        glms_vec3_div(placing_turn_back(&piece->placing, torque), piece->inertia));
}

/* The speed that a unit push gives the point, along the push. */
static float yielding(const Piece *piece, vec3s point, vec3s way)
{
    if (!piece) return 0.0f;
    vec3s swing =
        glms_vec3_cross(spin_from(piece, point, way), glms_vec3_sub(point, piece->placing.position));
    return 1.0f / piece->volume + glms_vec3_dot(swing, way);
}

static float mass_along(const Touch *touch, vec3s way)
{
    return 1.0f / (yielding(touch->piece, touch->point, way) + yielding(touch->other, touch->point, way));
}

static void push_piece(Piece *piece, vec3s point, vec3s impulse)
{
    piece->velocity = v3_along(piece->velocity, impulse, 1.0f / piece->volume);
    piece->spin = glms_vec3_add(piece->spin, spin_from(piece, point, impulse));
}

static void push(const Touch *touch, vec3s impulse)
{
    push_piece(touch->piece, touch->point, impulse);
    if (touch->other) push_piece(touch->other, touch->point, glms_vec3_negate(impulse));
}

static vec3s closing_velocity(const Piece *piece, const Piece *other, vec3s point)
{
    return glms_vec3_sub(piece_velocity_at(piece, point),
                         other ? piece_velocity_at(other, point) : v3(0, 0, 0));
}

static void solve(Touch *touch)
{
    float speed = glms_vec3_dot(closing_velocity(touch->piece, touch->other, touch->point), touch->normal);
    float pushed = glm_max(touch->pushed + (touch->least_speed - speed) * touch->mass, 0.0f);
    if (pushed == 0.0f && touch->pushed == 0.0f) return;
    push(touch, glms_vec3_scale(touch->normal, pushed - touch->pushed));
    touch->pushed = pushed;

    vec3s slip = closing_velocity(touch->piece, touch->other, touch->point);
    slip = v3_along(slip, touch->normal, -glms_vec3_dot(slip, touch->normal));
    vec3s rubbed = touch->rubbed;
    if (glms_vec3_norm(slip) > 1e-5f)
        rubbed = v3_along(rubbed, slip, -mass_along(touch, glms_vec3_normalize(slip)));
    if (glms_vec3_norm(rubbed) > FRICTION * pushed)
        rubbed = glms_vec3_scale(rubbed, FRICTION * pushed / glms_vec3_norm(rubbed));
    push(touch, glms_vec3_sub(rubbed, touch->rubbed));
    touch->rubbed = rubbed;
}

static RayHit trace(const Solver *solver, const Piece *other, Ray ray)
{
    if (other) return ray_placed_voxels(ray, &other->voxels, &other->placing);
    LevelHit hit = level_trace(sim_terrain(solver->sim), ray);
    return hit.is_sky ? (RayHit){0} : hit.ray;
}

static bool feel(Solver *solver, Piece *piece, Piece *other, vec3s point)
{
    vec3s velocity = closing_velocity(piece, other, point);
    float speed = glms_vec3_norm(velocity);
    if (!(speed > 1e-3f)) return false;
    RayHit hit = trace(solver, other,
                       (Ray){point, glms_vec3_divs(velocity, speed), speed * TICK_SECONDS + FEELING_RANGE});
    /* One that has sunk in comes back up, if that is not far. */
    if (hit.hit && hit.distance == 0.0f)
        hit = trace(solver, other,
                    (Ray){v3_along(point, v3(0, 0, 1), DEEPEST_SINKING), v3(0, 0, -1), DEEPEST_SINKING});
    if (!hit.hit || hit.distance == 0.0f) return false;

    float gap = glms_vec3_dot(glms_vec3_sub(point, hit.point), hit.normal) - SKIN;
    Touch touch = {piece, other, point, hit.normal,
                   glm_min(-gap * (gap > 0.0f ? 1.0f : 0.2f) * TICK_RATE, FASTEST_SURFACING)};
    touch.mass = mass_along(&touch, hit.normal);
    array_push(&solver->touches, touch);
    return true;
}

static float stride_of(const Piece *piece)
{
    return (glms_vec3_norm(piece->velocity) + glms_vec3_norm(piece->spin) * piece->reach) * TICK_SECONDS +
           FEELING_RANGE;
}

static void feel_round(Solver *solver, Piece *piece, uint8_t *is_touching)
{
    Piece *near[PIECE_LIMIT];
    float reaches[PIECE_LIMIT];
    int near_count = 0;
    array_each (Piece, other, &solver->sim->world.ruins.pieces) {
        reaches[near_count] = other->reach + stride_of(piece) + stride_of(other);
        if (other != piece && glms_vec3_distance(piece->placing.position, other->placing.position) <
                                  piece->reach + reaches[near_count])
            near[near_count++] = other;
    }
    for (int i = 0; i < piece->probes.count; i++) {
        if (is_touching[i]) continue;
        vec3s point =
            glms_vec3_add(piece->placing.position, placing_turn(&piece->placing, piece->probes.items[i]));
        is_touching[i] = feel(solver, piece, NULL, point);
        for (int j = 0; j < near_count && !is_touching[i]; j++)
            if (glms_vec3_distance2(point, near[j]->placing.position) < reaches[j] * reaches[j])
                is_touching[i] = feel(solver, piece, near[j], point);
    }
}

static vec3s limited(vec3s v, float most)
{
    float length = glms_vec3_norm(v);
    return length <= most ? v : length < INFINITY ? glms_vec3_scale(v, most / length) : v3(0, 0, 0);
}

static void move(Piece *piece)
{
    Placing *placing = &piece->placing;
    piece->previous = *placing;
    piece->velocity = limited(piece->velocity, FASTEST_SPEED);
    piece->spin = limited(piece->spin, FASTEST_SPIN);
    placing->position = v3_along(placing->position, piece->velocity, TICK_SECONDS);
    for (int i = 0; i < 2; i++)
        placing->axes[i] =
            v3_along(placing->axes[i], glms_vec3_cross(piece->spin, placing->axes[i]), TICK_SECONDS);
    placing->axes[0] = glms_vec3_normalize(placing->axes[0]);
    placing->axes[2] = glms_vec3_normalize(glms_vec3_cross(placing->axes[0], placing->axes[1]));
    placing->axes[1] = glms_vec3_cross(placing->axes[2], placing->axes[0]);
}

/* A contact turns a piece, and so may send other probes into something. Those are looked for again. */
static void solve_all(Solver *solver)
{
    Ruins *ruins = &solver->sim->world.ruins;
    bool is_changed[PIECE_LIMIT] = {0};
    for (int look = 0; look < MOST_LOOKS; look++) {
        int known = solver->touches.count, first_probe = 0;
        for (int i = 0; i < ruins->pieces.count; first_probe += ruins->pieces.items[i++].probes.count)
            if (look == 0 || is_changed[i])
                feel_round(solver, &ruins->pieces.items[i], solver->is_touching.items + first_probe);
        if (solver->touches.count == known) return;
        for (int i = 0; i < ITERATIONS; i++)
            array_each (Touch, touch, &solver->touches) solve(touch);
        memset(is_changed, 0, sizeof is_changed);
        for (const Touch *touch = solver->touches.items + known; touch <= array_last(&solver->touches);
             touch++)
            is_changed[touch->piece - ruins->pieces.items] |= touch->pushed > 0.0f;
    }
}

void tumbling_advance(Sim *sim, Bump *bumps)
{
    Ruins *ruins = &sim->world.ruins;
    Solver solver = {sim};
    vec3s velocities[PIECE_LIMIT], spins[PIECE_LIMIT];
    for (int i = 0; i < ruins->pieces.count; i++) {
        Piece *piece = &ruins->pieces.items[i];
        piece->velocity.z -= sim->defs->config.gravity * TICK_SECONDS;
        velocities[i] = piece->velocity, spins[i] = piece->spin;
        bumps[i] = (Bump){.point = piece->placing.position};
        solver.is_touching.count += piece->probes.count;
    }
    solver.is_touching.items = memory_new((size_t)solver.is_touching.count + 1, 1);
    solve_all(&solver);

    array_each (const Touch, touch, &solver.touches) {
        if (touch->pushed == 0.0f) continue;
        Bump *bump = &bumps[touch->piece - ruins->pieces.items];
        bump->is_grounded |= !touch->other;
        bump->point = touch->point;
    }
    for (int i = 0; i < ruins->pieces.count; i++) {
        Piece *piece = &ruins->pieces.items[i];
        bumps[i].jolt = glms_vec3_distance(piece->velocity, velocities[i]) +
                        glms_vec3_distance(piece->spin, spins[i]) * piece->reach / 2.0f;
        if (bumps[i].jolt > 0.0f) piece->spin = glms_vec3_scale(piece->spin, SPIN_KEPT);
        move(piece);
    }
    array_free(&solver.touches);
    array_free(&solver.is_touching);
}
