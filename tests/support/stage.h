/* stage.h: a small game for one test, made from strings. Any warning or error in it fails the test.
 *
 * Every stage has the stock definitions of stage.c. A test adds its own, or changes one by extending its
 * name. As with content stacks, one is open at a time: opening a stage closes the last. */
#pragma once
#include "app/screen.h"
#include "app/viewpoint.h"
#include "support/geometry.h"
#include "support/scratch.h"

/* Pointers to actors stay good until there are more than this. */
enum { STAGE_STEADY_ACTORS = 64 };

/* The default hall's walls are this far from the player's start, along each axis. */
#define STAGE_HALL_REACH 15.5f

/* Every member is optional. */
typedef struct {
    const char *definitions;    /* the children of <Definitions> */
    const char *rows;           /* '#' wall, '.' floor, '@' start, 'd' Demon; by default a hall */
    const char *map_attributes; /* of the <MapDefinition> */
    const char *map_children;   /* such as a <Legend> of more glyphs */
    const char *config;         /* the attributes of <GameConfig> */
    const char *game;           /* a folder whose definitions replace the stock actors and weapons */
    void (*add_files)(Scratch *scratch);
    Rules rules;
    uint64_t seed;
    const char *sectors;    /* the children of <Sectors>, in place of rows; a SpawnInfo must give the start */
    bool has_stock_actions; /* those of our own game */
    Tier tier;
    bool allows_warnings; /* as a sample with attributes of its own gives */
} StagePlan;

typedef struct {
    Scratch scratch;
    Diagnostics diag;
    Library library;
    Match match;
    Sim *sim;
    vec3s start; /* of the player */
    Viewpoint viewpoint;
    Screen screen; /* opened by the first capture */
    Image frame;
} Stage;

static inline const char *or_nothing(const char *text)
{
    return text ? text : "";
}

Stage *stage_open(StagePlan plan);
/* Closes the open stage, if any. It is a cmocka teardown, for the group. */
int stage_close(void **state);

/* The folder of a Doomenstein sample. Skips the test when RUINBOLT_SAMPLES is not set. */
const char *stage_sample(const char *name);

/* Writes a PNG from rows of letters parted by '/', each letter a square of `scale` pixels. */
void stage_paint(Scratch *scratch, const char *name, const char *rows, int scale);
/* Red, Green, Blue, Yellow, Cyan, Magenta, White, blacK or Slate; anything else is clear. */
Color stage_color(char letter);

/* Ends the stage's match, and begins another in the same game. */
void stage_start_match(Stage *stage, Setup setup);

void stage_run(Stage *stage, int ticks, Command command);
void stage_wait(Stage *stage, int ticks);

/* The first player: its body, the rest of its state, and its count of an item. */
Actor *stage_player(const Stage *stage);
Player *stage_person(const Stage *stage);
int *stage_item(const Stage *stage, const char *name);
/* Offsets are from the player's start. */
Actor *stage_spawn(Stage *stage, const char *name, vec3s offset, float yaw);
vec3s stage_offset(const Stage *stage, const Actor *actor);
/* Corpses count. Finding none fails the test. */
int stage_count(const Stage *stage, const char *name);
Actor *stage_find(const Stage *stage, const char *name);
/* How many of the last tick's events have that cue. */
int stage_count_events(const Stage *stage, Cue cue);

/* What the player sees, HUD included. */
Scene stage_view(const Stage *stage, float blend);
/* The frame lasts until the next. An OpenGL error fails the test. */
const Image *stage_capture(Stage *stage, Scene scene, Int2 size);
