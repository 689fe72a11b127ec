#include "app/station.h"

#include "app/gamepad.h"
#include "audio/hearing.h"

static const float ZOOM_PER_PRESS = 0.4f, ZOOM_PER_SECOND = 2.0f, PAN_PER_DEGREE = 5.0f;
/* Per second, while the player walks. */
static const float PAN_RETURN_RATE = 6.0f;
static const float FAINTEST_CAPTION = 0.08f, NAMED_SECONDS = 5.0f;

static const Actor *actor_of(const Station *station, const Sim *sim)
{
    return world_player_actor(&sim->world, station->player);
}

void station_enter(Station *station, Match *match)
{
    station->input.bindings = &station->settings->bindings;
    station->maps_entered = match->maps_entered;
    station->pilot = (Pilot){0};
    station->viewpoint = (Viewpoint){station->player, station->settings};
    station->captions = (Captions){0};
    station->automap.explored = &match->explored;
    if (station->automap.mode == AUTOMAP_FULL) automap_toggle(&station->automap, AUTOMAP_FULL);
    input_release(&station->input);
    viewpoint_follow(&station->viewpoint, &match->sim);
    explored_survey(&match->explored, &match->sim, actor_of(station, &match->sim));
}

void station_free(Station *station)
{
    automap_free(&station->automap);
}

/* The full map takes over the controls that change weapon, and the alternate attack. Returns whether it has
 * taken the look, too. */
static bool work_automap(Station *station, const Sim *sim, vec2s look, float seconds)
{
    Input *input = &station->input;
    Automap *automap = &station->automap;
    while (input_take_press(input, CONTROL_AUTOMAP)) automap_toggle(automap, AUTOMAP_FULL);
    while (input_take_press(input, CONTROL_MAP_OVERLAY)) automap_toggle(automap, AUTOMAP_OVERLAY);
    float steps = 0.0f;
    while (input_take_press(input, CONTROL_ZOOM_IN)) steps += 0.5f;
    while (input_take_press(input, CONTROL_ZOOM_OUT)) steps -= 0.5f;
    if (automap->mode == AUTOMAP_OFF) return false;

    bool is_full = automap->mode == AUTOMAP_FULL, pans = is_full && input_is_held(input, CONTROL_ALT_FIRE);
    while (is_full && input_take_press(input, CONTROL_PREVIOUS_WEAPON)) steps++;
    while (is_full && input_take_press(input, CONTROL_NEXT_WEAPON)) steps--;
    float held = (float)(input_is_held(input, CONTROL_ZOOM_IN) - input_is_held(input, CONTROL_ZOOM_OUT));
    automap_zoom(automap, steps * ZOOM_PER_PRESS + held * ZOOM_PER_SECOND * seconds);

    const Actor *actor = actor_of(station, sim);
    if (pans)
        automap_pan(automap, glms_vec2_scale(v2(-look.x, look.y), PAN_PER_DEGREE), &sim->map->level,
                    v3_xy(actor->position));
    else if (glms_vec3_distance(actor->previous, actor->position) > 0.01f)
        automap->pan = glms_vec2_scale(automap->pan, expf(-PAN_RETURN_RATE * seconds));
    return pans;
}

void station_advance(Station *station, const Sim *sim, float seconds)
{
    vec2s look = pilot_take_look(&station->pilot, &station->input, station->settings, seconds);
    if (work_automap(station, sim, look, seconds)) look = v2(0, 0);
    bool can_turn = actor_is(actor_of(station, sim), ACTOR_ALIVE) && sim->world.outcome == OUTCOME_PLAYING;
    station->pilot.turn = can_turn ? glms_vec2_add(station->pilot.turn, look) : v2(0, 0);
}

Command station_take_command(Station *station, const Sim *sim)
{
    Command command =
        pilot_take_command(&station->pilot, &station->input, station->settings, sim, station->player);
    if (station->automap.mode == AUTOMAP_FULL) command.buttons &= (uint16_t)~BUTTON_ALT_FIRE;
    return command;
}

static void caption_sounds(Station *station, const Sim *sim, const Actor *actor)
{
    captions_expire(&station->captions, sim->world.tick);
    if (!station->settings->hud.shows_captions) return;
    array_each (const Event, event, &sim->events) {
        float loudness = louder_ear(hearing_loudness((Listener){actor->position}, event->position));
        if (loudness >= FAINTEST_CAPTION && !actor_id_equals(event->source, world_id_of(&sim->world, actor)))
            captions_add(&station->captions, sim, event, loudness);
    }
}

static void rumble(const Station *station, const Sim *sim, const Actor *actor)
{
    float strength = percent(station->settings->gamepad.rumble);
    const WeaponDef *weapon = actor_attack(sim->defs, actor);
    float shot = weapon && actor->strike_tick == sim->world.tick - 1
                     ? glm_min(0.3f + 0.2f * weapon->recoil, 1.0f)
                     : 0.0f;
    if (station->input.uses_pad)
        gamepad_rumble(station->input.pad, strength * sway_jolt(sim, actor), strength * shot);
}

void station_follow(Station *station, Match *match, const Sim *sim)
{
    const Actor *actor = actor_of(station, sim);
    /* A script, a server and Descent go on to their next maps by themselves. */
    if (station->maps_entered != match->maps_entered) station_enter(station, match);
    viewpoint_follow(&station->viewpoint, sim);
    explored_glance(&match->explored, sim, actor);
    caption_sounds(station, sim, actor);
    rumble(station, sim, actor);
}

Scene station_scene(const Station *station, const Sim *sim, float blend, bool is_live)
{
    vec2s angles = pilot_view(&station->pilot, actor_of(station, sim));
    return viewpoint_scene(&station->viewpoint, sim, blend, is_live ? &angles : NULL);
}

void station_draw(Station *station, Page page, const Scene *scene, vec3s light, float magnification)
{
    bool is_vacant = station->input.own && station->input.own->kind == DEVICE_NONE;
    char tag[48] = "";
    if (station->shares_screen && (is_vacant || scene_seconds_since(scene, 0) < NAMED_SECONDS))
        snprintf(tag, sizeof tag, "Player %d%s", station->player + 1, is_vacant ? ": press A to play" : "");
    HudExtras extras = {station->settings, &station->automap, &station->captions, light, magnification, tag};
    for (Control control = 0; control < CONTROL_COUNT; control++)
        extras.keys[control] =
            bindings_hint(&station->settings->bindings, control, station->input.uses_pad, input_name_key);
    hud_draw(page, scene, &extras);
}
