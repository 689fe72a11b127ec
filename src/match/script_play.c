#include "match/script.h"

#include <inttypes.h>
#include <string.h>

Command command_at_rest(const World *world, int player)
{
    if (!world_has_player(world, player)) return (Command){0};
    const Actor *actor = world_player_actor(world, player);
    return (Command){.yaw = command_angle(actor_yaw(actor)), .pitch = command_angle(actor->pitch)};
}

int script_end_tick(const Script *script)
{
    return script->parts.items[script->part].end_tick;
}

const char *script_next_map(const Script *script)
{
    return script->part + 1 < script->parts.count ? script->parts.items[script->part + 1].map : NULL;
}

void script_enter_next_map(Script *script)
{
    script->part++;
    while (script->next_step < script->steps.count &&
           script->steps.items[script->next_step].part < script->part)
        script->next_step++;
    memset(script->hands, 0, sizeof script->hands);
}

static bool is_due(const Script *script, int step, int tick)
{
    return step < script->steps.count && script->steps.items[step].part == script->part &&
           script->steps.items[step].tick <= tick;
}

static void take_step(ScriptHands *hands, const ScriptStep *step, vec2s *view)
{
    Command *held = &hands->held;
    switch (step->verb) {
    case VERB_LOOK: *view = step->pair; break;
    case VERB_TURN: hands->turn = step->pair; break;
    case VERB_MOVE:
        held->forward = command_speed(step->pair.x);
        held->left = command_speed(step->pair.y);
        break;
    case VERB_PRESS: held->buttons |= (uint16_t)step->number; break;
    case VERB_RELEASE: held->buttons &= (uint16_t)~step->number; break;
    case VERB_WEAPON: held->weapon = (uint8_t)step->number; break;
    case VERB_CHOOSE: held->choice = (uint8_t)step->number; break;
    case VERB_JOIN:
    case VERB_LEAVE: held->order = (uint8_t)step->number; break;
    default: break;
    }
}

void script_skip_to(Script *script, int part, const char *map, int tick)
{
    if (part > 0 && part < script->parts.count && name_equals(script->parts.items[part].map, map))
        while (script->part < part) script_enter_next_map(script);
    for (vec2s view; is_due(script, script->next_step, tick - 1); script->next_step++) {
        const ScriptStep *step = &script->steps.items[script->next_step];
        take_step(&script->hands[step->player], step, &view);
    }
}

static Command turn_to(ScriptHands *hands, vec2s view)
{
    view = v2(trig_wrap(view.x + hands->turn.x),
              glm_clamp(view.y + hands->turn.y, -STEEPEST_PITCH, STEEPEST_PITCH));
    hands->held.yaw = command_angle(view.x);
    hands->held.pitch = command_angle(view.y);
    hands->unturned = v2(hands->turn.x == 0.0f ? 0.0f : trig_wrap(view.x - command_degrees(hands->held.yaw)),
                         hands->turn.y == 0.0f ? 0.0f : view.y - command_degrees(hands->held.pitch));
    return hands->held;
}

void script_commands(Script *script, const World *world, Command commands[PLAYER_LIMIT])
{
    vec2s views[PLAYER_LIMIT] = {0};
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        ScriptHands *hands = &script->hands[i];
        hands->held.weapon = hands->held.order = hands->held.choice = 0;
        if (!(script->players >> i & 1) || !world_has_player(world, i)) continue;
        /* Starting from the actor's own view lets the world turn it, as a respawn does. */
        const Actor *actor = world_player_actor(world, i);
        views[i] = glms_vec2_add(v2(actor_yaw(actor), actor->pitch), hands->unturned);
    }
    for (; is_due(script, script->next_step, world->tick); script->next_step++) {
        const ScriptStep *step = &script->steps.items[script->next_step];
        take_step(&script->hands[step->player], step, &views[step->player]);
    }
    for (int i = 0; i < PLAYER_LIMIT; i++)
        if (script->players >> i & 1) commands[i] = turn_to(&script->hands[i], views[i]);
}

bool script_agrees(const Script *script, const World *world, Diagnostics *diag)
{
    for (int i = script->next_step; is_due(script, i, world->tick); i++) {
        const ScriptStep *step = &script->steps.items[i];
        if (step->verb != VERB_HASH || step->number == world_hash(world)) continue;
        diag_error(diag, (Origin){script->file, step->line},
                   "the replay has gone astray by tick %d: the hash is %016" PRIx64 ", not %016" PRIx64
                   "; it was recorded with other content, options or rules",
                   world->tick, world_hash(world), step->number);
        return false;
    }
    return true;
}
