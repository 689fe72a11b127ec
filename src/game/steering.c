#include "game/steering.h"

#include "level/grid.h"

/* Cosines of 60 and of 20 degrees. */
static const float STOPS_TO_TURN = 0.5f, FULL_SPEED_AHEAD = 0.94f;
static const float CLIMBING_DISTANCE = 2.0f, FASTEST_HOVER = 0.5f;

/* It keeps its altitude over the floor that is under it too, and so clears a railing before it comes down. */
static float rise_wanted(const Sim *sim, const Actor *actor, const ActorDef *def, float floor)
{
    if (def->ai.altitude == 0.0f) return floor - actor->position.z;
    if (actor->sector != NONE)
        floor = glm_max(floor,
                        terrain_gap(sim_terrain(sim), actor->sector, actor->position.z + GRID_MARGIN).floor);
    float highest = glm_max(actor->ceiling - def->collision.height, floor);
    return glm_min(floor + def->ai.altitude, highest) - actor->position.z;
}

float steer_climb(const Sim *sim, const Actor *actor, const ActorDef *def, float floor, float distance)
{
    if (def->ai.altitude > 0.0f) distance = glm_min(distance, CLIMBING_DISTANCE);
    return glm_clamp(rise_wanted(sim, actor, def, floor) / distance, -1.0f, 1.0f);
}

void steer_to(Sim *sim, Actor *actor, const ActorDef *def, vec3s point, float speed)
{
    vec2s offset = glms_vec2_sub(v3_xy(point), v3_xy(actor->position));
    float distance = glms_vec2_norm(offset);
    if (distance < 1e-6f) return;
    vec2s heading = glms_vec2_scale(offset, 1.0f / distance);
    steer_turn(actor, heading, def->physics.turn_speed);
    float ease = (glms_vec2_dot(heading, actor->facing) - STOPS_TO_TURN) / (FULL_SPEED_AHEAD - STOPS_TO_TURN);
    steer_ahead(sim, actor, def, point.z, distance, speed * glm_clamp(ease, 0.0f, 1.0f));
}

void steer_hover(Sim *sim, const Actor *actor, const ActorDef *def, float floor)
{
    sim_forces(sim, actor)->wish.z =
        glm_clamp(rise_wanted(sim, actor, def, floor), -FASTEST_HOVER, FASTEST_HOVER) *
        def->physics.run_speed * sim_skill(sim)->enemy_speed;
}

/* It looks ahead from where it would slide to, were it to stop now. */
static bool is_safe_to_step(const Sim *sim, const Actor *actor, const ActorDef *def, vec2s wish)
{
    vec2s rest =
        v2_along(v3_xy(actor->position), v3_xy(actor->velocity), 1.0f / glm_max(def->physics.drag, 1.0f));
    int sector =
        level_sector_at(&sim->map->level, v2_along(rest, glms_vec2_normalize(wish), def->collision.radius));
    if (sector == NONE || def->physics.is_flying) return true;
    float floor = terrain_gap(sim_terrain(sim), sector, actor->position.z + def->physics.step_height).floor;
    bool hurts = sim->world.plays.items[sector].hazard.damage > 0.0f &&
                 floor <= sim->world.sectors.items[sector].floor;
    return !hurts && floor >= actor->position.z - def->physics.step_height;
}

void steer_keep_distance(Sim *sim, const Actor *actor, const ActorDef *def, float floor, float distance)
{
    const int turn_ticks = 3 * TICK_RATE;
    int slot = (int)(actor - sim->world.actors.items);
    float side = (sim->world.tick + slot * 67) / turn_ticks % 2 ? 0.5f : -0.5f;
    vec2s wish = v2_along(glms_vec2_scale(v2_left(actor->facing), side), actor->facing,
                          distance < def->ai.kept_distance ? -0.75f : 0.0f);
    wish = glms_vec2_scale(wish, def->physics.run_speed * sim_skill(sim)->enemy_speed);
    if (is_safe_to_step(sim, actor, def, wish)) sim_forces(sim, actor)->wish = v2_with_z(wish, 0.0f);
    if (def->physics.is_flying) steer_hover(sim, actor, def, floor);
}
