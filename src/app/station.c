#include "app/station.h"

#include "ui/hud.h"

void station_enter(Station *station, Match *match)
{
    station->input.bindings = &station->settings->bindings;
    station->pilot = (Pilot){0};
    station->viewpoint = (Viewpoint){0};
    input_release(&station->input);
    station_follow(station, match);
}

void station_free(Station *station)
{
    *station = (Station){station->settings, station->player};
}

void station_handle(Station *station, const SDL_Event *event)
{
    input_handle(&station->input, event);
}

void station_release(Station *station)
{
    input_release(&station->input);
}

void station_advance(Station *station, const Sim *sim, float seconds)
{
    vec2s look = pilot_take_look(&station->pilot, &station->input, station->settings, seconds);
    bool can_turn = actor_is(world_player_actor(&sim->world, station->player), ACTOR_ALIVE) &&
                    sim->world.outcome == OUTCOME_PLAYING;
    station->pilot.turn = can_turn ? glms_vec2_add(station->pilot.turn, look) : v2(0, 0);
}

Command station_take_command(Station *station, const Sim *sim)
{
    return pilot_take_command(&station->pilot, &station->input, station->settings, sim, station->player);
}

void station_follow(Station *station, Match *match)
{
    viewpoint_follow(&station->viewpoint, &match->sim);
}

Scene station_scene(const Station *station, const Sim *sim, float blend, bool is_live)
{
    vec2s angles = pilot_view(&station->pilot, world_player_actor(&sim->world, station->player));
    return viewpoint_scene(&station->viewpoint, sim, blend, is_live ? &angles : NULL);
}

void station_draw(Station *station, Page page, const Scene *scene, vec3s light)
{
    SpellKeys keys = {0};
    for (int i = 0; i < SPELL_LIMIT; i++)
        SDL_utf8strlcpy(keys.names[i],
                        bindings_hint(&station->settings->bindings, CONTROL_SPELL_1 + i,
                                      station->input.uses_pad, input_name_key)
                            .text,
                        sizeof keys.names[i]);
    hud_draw(page, scene, light, keys);
}
