/* audio.h: plays a world's events, and music. Every function takes NULL, which is silence. */
#pragma once
#include "audio/hearing.h"
#include "game/sim.h"
#include "settings/settings.h"

#include <SDL.h>

typedef struct Audio Audio;

/* NULL when the system has no sound at all. With no device it is silent until one is plugged in. What is
 * given must outlive it. */
Audio *audio_open(Content *content, const Defs *defs);
void audio_close(Audio *audio);

/* Sets the volumes. Call it each frame. */
void audio_apply(Audio *audio, const SoundSettings *settings, bool has_focus);
/* Moves to the system's default device whenever one comes or goes. Call it with every event. */
void audio_handle(Audio *audio, const SDL_Event *event);

/* Moves the ears, and the sounds that follow their actors, and muffles those now hidden; starts and stops
 * the ambient sounds. Call it each frame. */
void audio_listen(Audio *audio, Audience audience, const Sim *sim);
/* Starts the sounds of the tick that has just run. */
void audio_play_events(Audio *audio, const Sim *sim);

/* Loops one of the definitions' sounds; NONE is silence. */
void audio_play_music(Audio *audio, int sound);

/* Plays one of the definitions' sounds, even while paused; NONE is silence. */
void audio_play_menu_sound(Audio *audio, int sound);

/* Holds the world's sounds, and plays the menu's music if the game has some. */
void audio_set_paused(Audio *audio, bool is_paused);
