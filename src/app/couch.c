#include "app/couch.h"

_Static_assert((int)LOCAL_PLAYER_LIMIT <= (int)LISTENER_LIMIT, "every player at the screen hears");

/* NULL when a script has made its player leave. */
static Station *present_at(Couch *couch, int seat, const Sim *sim)
{
    return world_has_player(&sim->world, couch->stations[seat].player) ? &couch->stations[seat] : NULL;
}

Couch couch_create(const Settings *settings)
{
    Couch couch = {.count = 1};
    for (int seat = 0; seat < LOCAL_PLAYER_LIMIT; seat++)
        couch.stations[seat] = (Station){settings, .input.bindings = &settings->bindings};
    return couch;
}

void couch_free(Couch *couch)
{
    for (int seat = 0; seat < LOCAL_PLAYER_LIMIT; seat++) station_free(&couch->stations[seat]);
}

/* So that hints and rumble are right before the device has been heard in play. */
static void expect_device(Input *input)
{
    if (!input->own) return;
    input->uses_pad = input->own->kind == DEVICE_PAD;
    input->pad = input->own->pad;
}

void couch_seat(Couch *couch, Game *game)
{
    couch->count = game->is_shared ? 1 : 1 + game->match.setup.partners;
    bool is_split = couch->count > 1;
    for (int seat = 0; seat < LOCAL_PLAYER_LIMIT; seat++) {
        if (!is_split || seat >= couch->count) couch->devices[seat] = (Device){0};
        Station *station = &couch->stations[seat];
        station->player = game->player + seat;
        station->shares_screen = is_split;
        station->input.own = is_split && game->kind == GAME_PLAYED ? &couch->devices[seat] : NULL;
        expect_device(&station->input);
    }
    for (int seat = 0; seat < couch->count; seat++) {
        Station *station = present_at(couch, seat, &game->match.sim);
        if (station) station_enter(station, &game->match);
    }
}

int couch_find(const Couch *couch, Device device)
{
    for (int seat = 0; seat < LOCAL_PLAYER_LIMIT; seat++)
        if (device_equals(couch->devices[seat], device)) return seat;
    return NONE;
}

bool couch_has_vacancy(const Couch *couch)
{
    int seat = couch_find(couch, (Device){0});
    return seat != NONE && seat < couch->count && couch->stations[seat].input.own;
}

/* As in the menus, these are not the player's to bind. */
static bool asks_to_join(Binding press)
{
    return press.kind == BINDING_PAD_BUTTON
               ? press.code == SDL_CONTROLLER_BUTTON_A || press.code == SDL_CONTROLLER_BUTTON_START
               : press.kind == BINDING_KEY &&
                     (press.code == SDL_SCANCODE_RETURN || press.code == SDL_SCANCODE_KP_ENTER ||
                      press.code == SDL_SCANCODE_SPACE);
}

bool couch_admit(Couch *couch, const SDL_Event *event, int seats)
{
    Device device = input_device_of(event);
    int seat = couch_find(couch, (Device){0});
    if (!asks_to_join(input_press_of(event)) || couch_find(couch, device) != NONE || seat == NONE ||
        seat >= seats)
        return false;
    device.flips_look = couch->devices[seat].flips_look;
    couch->devices[seat] = device;
    expect_device(&couch->stations[seat].input);
    return true;
}

bool couch_notice_unplugging(Couch *couch, const SDL_Event *event)
{
    if (event->type != SDL_CONTROLLERDEVICEREMOVED) return false;
    int seat = couch_find(couch, (Device){DEVICE_PAD, event->cdevice.which});
    if (seat != NONE) couch->devices[seat].kind = DEVICE_NONE;
    return couch->count > 1 ? seat != NONE : input_loses_pad(&couch->stations[0].input, event);
}

void couch_handle(Couch *couch, const SDL_Event *event)
{
    for (int seat = 0; seat < couch->count; seat++) input_handle(&couch->stations[seat].input, event);
}

void couch_release(Couch *couch)
{
    for (int seat = 0; seat < couch->count; seat++) input_release(&couch->stations[seat].input);
}

void couch_advance(Couch *couch, const Sim *sim, float seconds)
{
    for (int seat = 0; seat < couch->count; seat++) {
        Station *station = present_at(couch, seat, sim);
        if (station) station_advance(station, sim, seconds);
    }
}

void couch_take_commands(Couch *couch, const Sim *sim, Command commands[PLAYER_LIMIT])
{
    for (int i = 0; i < PLAYER_LIMIT; i++)
        commands[i] = world_has_player(&sim->world, i) ? command_at_rest(&sim->world, i) : (Command){0};
    for (int seat = 0; seat < couch->count; seat++) {
        Station *station = present_at(couch, seat, sim);
        if (station) commands[station->player] = station_take_command(station, sim);
    }
}

void couch_follow(Couch *couch, Match *match, const Sim *sim)
{
    for (int seat = 0; seat < couch->count; seat++) {
        Station *station = present_at(couch, seat, sim);
        if (station) station_follow(station, match, sim);
    }
}

Scenes couch_scenes(const Couch *couch, const Sim *sim, float blend, bool is_live)
{
    Scenes scenes = {.count = couch->count};
    for (int seat = 0; seat < couch->count; seat++)
        scenes.items[seat] = world_has_player(&sim->world, couch->stations[seat].player)
                                 ? station_scene(&couch->stations[seat], sim, blend, is_live)
                                 : (Scene){sim};
    return scenes;
}

Audience couch_audience(const Scenes *scenes)
{
    Audience audience = {0};
    array_each (const Scene, scene, scenes)
        if (scene->viewer)
            audience.items[audience.count++] = (Listener){scene->camera.position, scene->camera.yaw};
    return audience;
}
