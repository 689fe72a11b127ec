#include "bots/digging.h"

#include "bots/footwork.h"
#include "game/inventory.h"

enum { FALLING_TICKS = 3 * TICK_RATE / 2 };

static const float HEAVY_PIECE = 0.05f, SAFE_GAP = 0.8f;

static const float WALL_COST = 22.0f, FEELER_LENGTH = 0.45f, STRETCH = 1.8f, HELD_BACK = 0.4f;

typedef struct {
    int place;
    bool alternates;
} Tool;

/* About how much it removes in a second. Blasts are left out, since it digs from close by. */
static float pace_of(const Self *self, const WeaponDef *attack)
{
    if (!inventory_has_ammo(&self->player->loadout, attack)) return 0.0f;
    float blow = attack->melee.count > 0 ? attack->melee.carve_radius : 0.0f, ray = attack->rays.carve_radius;
    return (blow * blow * blow + (float)attack->rays.count * ray * ray * ray) /
           glm_max(attack->refire_time, TICK_SECONDS) * (attack->ammo.index == NONE ? 1.0f : 0.25f);
}

static Tool choose_tool(const Self *self)
{
    Tool best = {NONE};
    float fastest = 0.0f;
    for (int i = 0; i < 2 * self->def->inventory.count; i++) {
        Tool tool = {i / 2, i % 2};
        const WeaponDef *attack = inventory_owns(&self->player->loadout, tool.place)
                                      ? self_attack(self, tool.place, tool.alternates)
                                      : NULL;
        if (attack && pace_of(self, attack) > fastest) fastest = pace_of(self, attack), best = tool;
    }
    return best;
}

float digging_cost(const Self *self)
{
    return self->walker.terrain.voxels && choose_tool(self).place != NONE ? WALL_COST : 0.0f;
}

/* Feels ahead over the front of its body, from the middle outwards. What it can step onto is left alone. */
static bool find_obstruction(const Self *self, vec2s way, float range, vec3s *point)
{
    static const float ASIDE[] = {0.0f, 0.5f, -0.5f, 0.95f, -0.95f}, UP[] = {0.5f, 0.25f, 0.75f, 0.0f, 1.0f};
    const CollisionDef *body = &self->def->collision;
    float least = range;
    for (int i = 0; i < COUNT_OF(ASIDE) * COUNT_OF(UP); i++) {
        vec2s start =
            v2_along(v3_xy(self->actor->position), v2_left(way), ASIDE[i / COUNT_OF(UP)] * body->radius);
        float height = glm_lerp(self->def->physics.step_height, body->height - 0.01f, UP[i % COUNT_OF(UP)]);
        LevelHit hit =
            level_trace(self->walker.terrain, (Ray){v2_with_z(start, self->actor->position.z + height),
                                                    v2_with_z(way, 0.0f), range});
        if (!hit.ray.hit || !hit.is_breakable || hit.ray.distance >= least - VOXEL_SIZE) continue;
        least = hit.ray.distance;
        *point = v3_along(hit.ray.point, v2_with_z(way, 0.0f), VOXEL_SIZE / 4.0f);
    }
    return least < range;
}

bool digging_clear_way(const Self *self, bool has_begun, Intent *intent)
{
    vec2s way = glms_vec2_normalize(intent->velocity);
    vec3s moved = glms_vec3_sub(self->actor->position, self->actor->previous), point = moved;
    bool is_held_back = glms_vec2_dot(v3_xy(moved), way) * TICK_RATE <
                        HELD_BACK * glm_min(glms_vec2_norm(intent->velocity), self->def->physics.walk_speed);
    if (self->walker.breach_cost == 0.0f || glms_vec2_norm2(way) == 0.0f || !(is_held_back || has_begun))
        return false;
    Tool tool = choose_tool(self);
    const WeaponDef *attack = self_attack(self, tool.place, tool.alternates);
    float range = (self->def->collision.radius + FEELER_LENGTH) * (has_begun ? STRETCH : 1.0f);
    if (attack->rays.count == 0) range = glm_min(range, 0.85f * attack->melee.range);
    if (!find_obstruction(self, way, range, &point)) return false;
    bool stays = glms_vec2_norm(self_way_to(self, v3_xy(point))) > 0.85f * range ||
                 footwork_room(self, glms_vec2_negate(way), FEELER_LENGTH) < FEELER_LENGTH;
    intent->velocity = glms_vec2_scale(way, stays ? 0.0f : -self->def->physics.walk_speed / 2.0f);
    intent->look = glms_vec3_sub(point, self_eye(self));
    intent->weapon = tool.place;
    intent->buttons = tool.alternates ? BUTTON_ALT_FIRE : BUTTON_FIRE;
    return true;
}

bool digging_keep_clear(const Self *self, vec2s *velocity)
{
    array_each (const Piece, piece, &self->sim->world.ruins.pieces) {
        vec2s way = self_way_to(self, v3_xy(piece->placing.position));
        float gap = glms_vec2_norm(way) - piece->reach - self->def->collision.radius;
        if (self->now - piece->loose_tick > FALLING_TICKS || piece->volume < HEAVY_PIECE || gap > SAFE_GAP ||
            piece->placing.position.z < self->actor->position.z || self->sim->world.rules.is_god_mode)
            continue;
        vec2s away = glms_vec2_normalize(glms_vec2_negate(way));
        bool flees = gap < SAFE_GAP / 2.0f && footwork_room(self, away, SAFE_GAP) >= SAFE_GAP;
        if (flees || glms_vec2_dot(*velocity, way) > 0.0f)
            *velocity = glms_vec2_scale(away, flees ? self->def->physics.run_speed : 0.0f);
        return true;
    }
    return false;
}
