#include "bots/deeds.h"

#include "bots/combat.h"
#include "game/pickups.h"
#include "level/grid.h"

static const float SHOT_TOLERANCE = 0.1f;

static bool stops_use(const Self *self, const NavWalker *walker, LineCrossing crossing)
{
    const Machinery *machinery = &self->sim->map->machinery;
    for (int i = machinery->lines.items[crossing.line].first_link; i != NONE;
         i = machinery->links.items[i].next) {
        TriggerLink link = machinery->links.items[i];
        const Trigger *trigger = &machinery->triggers.items[link.trigger];
        if (trigger->on == ON_USE && link.sides >> crossing.side & 1 && !trigger->passes_use &&
            !walker->spent_triggers[link.trigger])
            return true;
    }
    return terrain_is_shut(walker->terrain, &walker->terrain.level->lines.items[crossing.line]);
}

static bool can_press(const Self *self, const NavWalker *walker, const Site *site, Segment reach)
{
    LineCrossings crossings = {0};
    level_crossings(walker->terrain.level, reach, &crossings);
    int i = 0;
    while (i < crossings.count && crossings.items[i].line != site->line &&
           !stops_use(self, walker, crossings.items[i]))
        i++;
    bool is_reached = i < crossings.count && crossings.items[i].line == site->line;
    array_free(&crossings);
    return is_reached;
}

/* A shot counts if it gets as far as the line, at any height. */
static bool can_shoot(const Self *self, const NavWalker *walker, const Site *site, vec3s eye, vec3s *aim)
{
    SectorState near =
        walker->terrain.sectors[walker->terrain.level->lines.items[site->line].sectors[site->side]];
    float heights[] = {eye.z, (near.floor + near.ceiling) / 2.0f, near.ceiling - SHOT_TOLERANCE};
    for (int i = 0; i < COUNT_OF(heights) && combat_ray_weapon(self) != NONE; i++) {
        aim->z = heights[i];
        vec3s way = glms_vec3_sub(*aim, eye);
        float length = glms_vec3_norm(way);
        LevelHit hit = level_trace(walker->terrain, (Ray){eye, glms_vec3_divs(way, length), length});
        if (!hit.ray.hit || hit.line == site->line) return true;
    }
    return false;
}

static bool can_fetch(const Self *self, const NavWalker *walker, vec3s from, const Actor *item)
{
    vec2s way = glms_vec2_sub(v3_xy(item->position), v3_xy(from));
    const CollisionDef *own = &self->def->collision, *other = &actor_def(self->sim->defs, item)->collision;
    float reach = own->radius + other->radius + PICKUPS_REACH / 2.0f;
    vec2s spared = own->shape == SHAPE_BOX && other->shape == SHAPE_BOX
                       ? glms_vec2_clamp(way, -reach, reach)
                       : glms_vec2_scale_as(way, glm_min(glms_vec2_norm(way), reach));
    NavWalk walk = nav_walk_straight(self->graph, walker, from, glms_vec2_sub(v3_xy(item->position), spared));
    if (!walk.arrives || item->sector == NONE) return false;

    /* It goes down with its floor. */
    float sunk =
        self->walker.terrain.sectors[item->sector].floor - walker->terrain.sectors[item->sector].floor;
    return item->position.z - sunk <= walk.z + own->height && item->position.z >= walk.z - PICKUPS_REACH_DOWN;
}

static bool can_kill(const Self *self, const NavWalker *walker, vec3s eye, const Actor *victim)
{
    vec3s chest = actor_chest(self->sim->defs, victim);
    if (victim->sector != NONE && !actor_def(self->sim->defs, victim)->physics.hangs)
        chest.z -= self->walker.terrain.sectors[victim->sector].floor -
                   walker->terrain.sectors[victim->sector].floor;
    return combat_can_reach(self, victim, glms_vec3_distance(eye, chest)) &&
           level_sees(walker->terrain, eye, chest);
}

bool deeds_can_do(const Self *self, const NavWalker *walker, const Site *site, vec3s from, Errand *errand)
{
    vec3s eye = v2_with_z(v3_xy(from), from.z + self->def->camera.eye_height);
    const Actor *actor = world_actor(&self->sim->world, errand->actor);
    if (errand->deed == DEED_STAND) return true;
    if (errand->deed == DEED_VISIT)
        return fabsf(from.z - errand->aim.z) < self->def->collision.height &&
               level_sees(walker->terrain, eye, v2_with_z(v3_xy(errand->aim), eye.z));
    if (!site && !actor) return false;
    if (!site)
        return errand->deed == DEED_FETCH ? can_fetch(self, walker, from, actor)
                                          : can_kill(self, walker, eye, actor);

    Range heights = self->sim->map->machinery.triggers.items[site->trigger].heights;
    if (from.z < heights.low - GRID_MARGIN || from.z > heights.high + GRID_MARGIN) return false;
    errand->aim.z = eye.z;
    if (errand->deed == DEED_SHOOT) return can_shoot(self, walker, site, eye, &errand->aim);
    if (errand->deed == DEED_CROSS)
        return nav_walk_straight(self->graph, walker, from, v3_xy(errand->aim)).arrives;
    return can_press(self, walker, site, (Segment){v3_xy(from), v3_xy(errand->aim)});
}

uint64_t deeds_items_from(const Defs *defs, const Actor *actor)
{
    const ActorDef *def = actor_def(defs, actor);
    if (actor_is(actor, ACTOR_ALIVE) && def->drop.index != NONE) def = &defs->actors.items[def->drop.index];
    uint64_t items = 0;
    array_each (const Gift, gift, &def->pickup.gifts)
        if (def->is_pickup && gift->item.index != NONE) items |= (uint64_t)1 << gift->item.index;
    return items;
}
