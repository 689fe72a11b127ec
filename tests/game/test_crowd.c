/* Many actors at once: how they keep apart, and the index that finds them, against a search of them all. */
#include "collide/sweep.h"
#include "game/ai.h"
#include "game/hitscan.h"
#include "game/jostle.h"
#include "game/player.h"
#include "level/move.h"
#include "support/stage.h"

enum { FIELD_SIDE = 140 };

static const char MIXED_SIZES[] =
    "<ActorDefinition name='Rat' extends='Dummy'><Collision radius='0.04' height='0.2'/></ActorDefinition>"
    "<ActorDefinition name='Ogre' extends='Dummy'><Collision radius='0.5' height='2'/></ActorDefinition>"
    "<ActorDefinition name='Crate' extends='Dummy'><Collision radius='0.45' shape='box'/></ActorDefinition>"
    "<ActorDefinition name='Wagon' extends='Crate'><Collision radius='0.8'/></ActorDefinition>"
    "<ActorDefinition name='Giant' extends='Dummy'><Collision radius='3.2' height='1'/></ActorDefinition>";

static vec3s random_offset(Random *random, float reach, float height)
{
    float x = random_between(random, -reach, reach);
    float y = random_between(random, -reach, reach);
    return v3(x, y, random_between(random, 0, height));
}

/* Groups that lie a multiple of the table's side apart, and so share its cells. */
static Stage *open_field(Random *random, int count, bool has_giants)
{
    static char rows[FIELD_SIDE * (FIELD_SIDE + 1) + 1];
    for (int i = 0; i < (int)sizeof rows - 1; i++)
        rows[i] = (char)(i % (FIELD_SIDE + 1) == FIELD_SIDE ? '\n' : random_below(random, 80) ? '.' : '#');
    rows[sizeof rows / 2 + FIELD_SIDE / 2] = '@';
    Stage *stage = stage_open((StagePlan){MIXED_SIZES, rows, "ceilingHeight='4'"});

    const char *names[] = {"Rat", "Dummy", "Ogre", "Crate", "Wagon"};
    for (int i = 0; i < count; i++) {
        vec3s offset = random_offset(random, 10, 1);
        offset.x += 32.0f * (float)(i % 3 - 1);
        offset.y += 32.0f * (float)(i / 3 % 2);
        stage_spawn(stage, has_giants && i % 50 == 0 ? "Giant" : names[random_below(random, COUNT_OF(names))],
                    offset, 0);
    }
    crowd_build(&stage->sim->crowd, &stage->sim->world, stage->sim->defs);
    return stage;
}

static Body body_of(const Stage *stage, const Actor *actor)
{
    return actor_body(actor, actor_def(stage->sim->defs, actor));
}

static void assert_finds_all_near(Stage *stage, Segment path, float reach)
{
    Sim *sim = stage->sim;
    crowd_near_path(&sim->crowd, &sim->world, path, reach, &sim->runs, &sim->slots);
    int *finds = memory_new((size_t)sim->world.actors.count, sizeof(int));
    array_each (const int, slot, &sim->slots) finds[*slot]++;
    for (int slot = 0; slot < sim->world.actors.count; slot++) {
        bool is_near = overlap_segment(body_of(stage, &sim->world.actors.items[slot]), path).depth > -reach;
        assert_in_range(finds[slot], is_near, 1);
    }
    free(finds);
}

static void the_index_finds_each_actor_near_a_path_once(void **state)
{
    (void)state;
    for (int seed = 0; seed < 6; seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = open_field(&random, seed < 3 ? 200 : 700, seed % 2);
        /* After a tick the index is out of date, by as far as anyone has moved. */
        array_each (Actor, actor, &stage->sim->world.actors) actor->velocity = random_offset(&random, 200, 0);
        stage_wait(stage, seed % 3 == 0);
        for (int i = 0; i < 300; i++) {
            vec2s start = v3_xy(glms_vec3_add(stage->start, random_offset(&random, 45, 0)));
            vec2s end = glms_vec2_add(start, v3_xy(random_offset(&random, (float)(i % 20), 0)));
            assert_finds_all_near(stage, (Segment){start, end}, random_between(&random, 0, 3));
        }
    }
}

static float nearest_of_all(const Stage *stage, Ray ray, const Actor *shooter)
{
    RayHit wall = level_trace(sim_terrain(stage->sim), ray).ray;
    float nearest = wall.hit ? wall.distance : INFINITY;
    array_each (const Actor, actor, &stage->sim->world.actors) {
        RayHit hit = ray_body(ray, body_of(stage, actor));
        if (hit.hit && actor != shooter) nearest = glm_min(nearest, hit.distance);
    }
    return nearest;
}

static void a_shot_meets_what_a_search_of_every_actor_finds(void **state)
{
    (void)state;
    int actors_hit = 0;
    for (int seed = 0; seed < 4; seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = open_field(&random, seed < 2 ? 200 : 700, seed % 2);
        const World *world = &stage->sim->world;
        for (int i = 0; i < 1000; i++) {
            const Actor *shooter =
                i % 2 ? &world->actors.items[random_below(&random, world->actors.count)] : NULL;
            Ray ray = {shooter ? glms_vec3_adds(shooter->position, 0.01f)
                               : glms_vec3_add(stage->start, random_offset(&random, 45, 3))};
            float yaw = i % 7 == 0 ? 90.0f * (float)(i % 4) : random_between(&random, 0, 360);
            ray.direction = trig_direction(yaw, i % 5 == 0 ? 90 : random_between(&random, -3, 3));
            ray.range = random_between(&random, 1, 100);

            float expected = nearest_of_all(stage, ray, shooter);
            Shot shot = hitscan(stage->sim, ray, shooter ? world_id_of(world, shooter) : (ActorId){0}, NULL);
            assert_int_equal(shot.level.ray.hit, expected < INFINITY);
            if (shot.level.ray.hit) assert_near(shot.level.ray.distance, expected, 1e-4);
            if (shot.actor) assert_near(ray_body(ray, body_of(stage, shot.actor)).distance, expected, 1e-4);
            actors_hit += shot.actor != NULL;
        }
    }
    assert_true(actors_hit > 1000);
}

static void each_overlapping_pair_pushes_apart_once(void **state)
{
    (void)state;
    for (int seed = 0; seed < 4; seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = open_field(&random, seed < 2 ? 250 : 700, seed % 2);
        Sim *sim = stage->sim;
        jostle_crowd(sim);
        array_each (const Actor, actor, &sim->world.actors) {
            vec2s push = {0};
            array_each (const Actor, other, &sim->world.actors) {
                Body body = body_of(stage, actor), other_body = body_of(stage, other);
                body.height -= 0.001f, other_body.height -= 0.001f;
                Overlap overlap = overlap_body(body, other_body);
                if (other != actor && overlap.depth > 0 && body_heights_overlap(body, other_body))
                    push = v2_along(push, overlap.normal, overlap.depth / 4);
            }
            assert_near(glms_vec2_distance(sim_forces(sim, actor)->push, push), 0, 1e-4);
        }
    }
}

static float deepest_overlap(const Stage *stage, const Actor *actor)
{
    float deepest = 0;
    array_each (const Actor, other, &stage->sim->world.actors)
        if (other != actor)
            deepest = glm_max(deepest, overlap_body(body_of(stage, actor), body_of(stage, other)).depth);
    return deepest;
}

static void actors_placed_on_one_spot_spread_out(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    for (int i = 0; i < 30; i++) stage_spawn(stage, "Dummy", v3(8, 0, 0), 0);
    stage_wait(stage, 240);
    array_each (const Actor, actor, &stage->sim->world.actors) {
        assert_near(deepest_overlap(stage, actor), 0, 0.01);
        if (!actor->player) assert_true(glms_vec3_distance(stage_offset(stage, actor), v3(8, 0, 0)) < 5);
    }
}

static int count_in_index(Stage *stage, const char *name)
{
    int count = 0;
    array_each (const Member, member, &stage->sim->crowd.members)
        count +=
            stage->sim->world.actors.items[member->slot].def == defs_find(stage->sim->defs, DEF_ACTOR, name);
    return count;
}

static void a_pile_hides_only_solid_bodies_of_its_own_sort(void **state)
{
    (void)state;
    Stage *stage =
        stage_open((StagePlan){"<ActorDefinition name='Coin'><Collision radius='0.1'/></ActorDefinition>"});
    const char *names[] = {"Pillar", "Dummy", "Coin"};
    for (int i = 0; i < 900; i++) stage_spawn(stage, names[i / 300], v3(0, 0, 0), 0);
    player_join(stage->sim, 1, (Seat){true});
    crowd_build(&stage->sim->crowd, &stage->sim->world, stage->sim->defs);
    assert_int_equal(count_in_index(stage, "Pillar"), CROWD_PILE_LIMIT);
    assert_int_equal(count_in_index(stage, "Dummy"), CROWD_PILE_LIMIT);
    assert_int_equal(count_in_index(stage, "Coin"), 300);
    assert_int_equal(count_in_index(stage, "Marine"), 2);
}

static void a_great_pile_spreads_out(void **state)
{
    (void)state;
    enum { SIDE = 40 };
    char rows[SIDE * (SIDE + 1) + 1] = {0};
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        rows[i] = (char)(i % (SIDE + 1) == SIDE ? '\n' : i ? '.' : '@');
    Stage *stage = stage_open((StagePlan){.rows = rows});
    for (int i = 0; i < 3 * CROWD_PILE_LIMIT; i++) stage_spawn(stage, "Dummy", v3(20, -20, 0), 0);
    stage_wait(stage, 15 * TICK_RATE);
    array_each (const Actor, actor, &stage->sim->world.actors) {
        assert_near(deepest_overlap(stage, actor), 0, 0.05);
        assert_true(level_has_room(sim_terrain(stage->sim), body_of(stage, actor), 0));
    }
}

static void one_deep_in_a_pile_is_still_stopped_by_a_pillar(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    for (int i = 0; i <= CROWD_PILE_LIMIT; i++) stage_spawn(stage, "Dummy", v3(8, 0, 0), 0);
    array_last(&stage->sim->world.actors)->velocity = v3(9, 0, 0);
    stage_spawn(stage, "Pillar", v3(8.55f, 0, 0), 0);
    stage_wait(stage, 1);
    assert_near(stage_offset(stage, array_last(&stage->sim->world.actors) - 1).x, 8.05, 0.002);
}

static Stage *open_siege(const char *rows, vec2s corner, Int2 ranks)
{
    Stage *stage =
        stage_open((StagePlan){"<ActorDefinition name='Demon' extends='Demon'><Collision radius='0.35'/>"
                               "<AI behavior='pursue'/><Inventory/></ActorDefinition>",
                               rows});
    for (int y = 0; y < ranks.y; y++)
        for (int x = 0; x < ranks.x; x++) {
            Actor *demon = stage_spawn(stage, "Demon", v3(corner.x + (float)x, corner.y + (float)y, 0), 180);
            ai_provoke(stage->sim, demon, stage_player(stage));
        }
    return stage;
}

static void a_crowd_round_a_player_settles_without_jitter(void **state)
{
    (void)state;
    Stage *stage = open_siege(NULL, v2(3, -7), (Int2){10, 15});
    stage_wait(stage, 600);

    /* Jitter is a step that undoes the one before it. */
    const World *world = &stage->sim->world;
    vec3s last_steps[151] = {0};
    float undone = 0;
    for (int tick = 0; tick < 120; tick++) {
        stage_wait(stage, 1);
        for (int slot = 0; slot < world->actors.count; slot++) {
            vec3s step =
                glms_vec3_sub(world->actors.items[slot].position, world->actors.items[slot].previous);
            if (glms_vec3_dot(step, last_steps[slot]) < 0)
                undone += glm_min(glms_vec3_norm(step), glms_vec3_norm(last_steps[slot]));
            last_steps[slot] = step;
        }
    }
    assert_near(undone / (120 * 150), 0, 0.0005);
    array_each (const Actor, actor, &world->actors) {
        assert_near(deepest_overlap(stage, actor), 0, 0.2);
        assert_true(glms_vec3_norm(stage_offset(stage, actor)) < 7.5f);
    }
    assert_near(glms_vec3_norm(stage_offset(stage, stage_player(stage))), 0, 0.01);
}

static void a_crowd_never_pushes_through_a_player_or_a_wall(void **state)
{
    (void)state;
    /* The player stops the one door. */
    Stage *stage = open_siege("..#............\n"
                              "..#............\n"
                              "..#............\n"
                              "..@............\n"
                              "..#............\n"
                              "..#............\n"
                              "..#............",
                              v2(2, -3), (Int2){11, 7});
    for (int tick = 0; tick < 600; tick++) {
        stage_wait(stage, 1);
        array_each (const Actor, actor, &stage->sim->world.actors) {
            assert_true(level_has_room(sim_terrain(stage->sim), body_of(stage, actor), 0));
            assert_true(actor->position.x >= stage->start.x);
        }
        assert_near(deepest_overlap(stage, stage_player(stage)), 0, 0.002);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_index_finds_each_actor_near_a_path_once),
        cmocka_unit_test(a_shot_meets_what_a_search_of_every_actor_finds),
        cmocka_unit_test(each_overlapping_pair_pushes_apart_once),
        cmocka_unit_test(actors_placed_on_one_spot_spread_out),
        cmocka_unit_test(a_pile_hides_only_solid_bodies_of_its_own_sort),
        cmocka_unit_test(a_great_pile_spreads_out),
        cmocka_unit_test(one_deep_in_a_pile_is_still_stopped_by_a_pillar),
        cmocka_unit_test(a_crowd_round_a_player_settles_without_jitter),
        cmocka_unit_test(a_crowd_never_pushes_through_a_player_or_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
