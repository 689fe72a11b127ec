/* audio.h: plays a world's events, and music. Every function takes NULL, which is silence. */
#pragma once
#include "audio/hearing.h"
#include "game/sim.h"

typedef struct Audio Audio;

/* NULL when there is no audio device. What is given must outlive it. */
Audio *audio_open(Content *content, const Defs *defs);
void audio_close(Audio *audio);

/* Moves the ears, and the sounds that follow their actors, and muffles those now hidden. Call it each frame.
 */
void audio_listen(Audio *audio, Listener listener, const Sim *sim);
/* Starts the sounds of the tick that has just run. */
void audio_play_events(Audio *audio, const Sim *sim);

/* Loops one of the definitions' sounds; NONE is silence. */
void audio_play_music(Audio *audio, int sound);

/* Holds the world's sounds, and plays the menu's music if the game has some. */
void audio_set_paused(Audio *audio, bool is_paused);
