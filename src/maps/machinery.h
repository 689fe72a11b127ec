/* machinery.h: what a map does, as against how it is shaped: tags, triggers, hazards and scrollers. Read-only
 * once the map is compiled; their state is in the world. */
#pragma once
#include "defs/defs.h"
#include "level/level.h"
#include "maps/tag_index.h"

enum { NO_TAG = 0 };

typedef struct {
    int tag;
    Hazard hazard;
    Shimmer shimmer;
    float darkest; /* the light that a shimmer falls to */
    bool is_secret;
    float grip, pace; /* scale the drag and the top speed of those who stand here */
    int first_scroller;
    float shortest_textures[2]; /* of the lower and upper walls round it */

    /* Sectors that lend it a look, or NONE. */
    int floor_light_from, ceiling_light_from, heights_from;
    bool borrows_textures; /* from `heights_from`, as well */
} SectorRules;

typedef struct {
    int tag, first_link, first_scroller;
    Segment whole; /* as it was written, before other lines cut it */
} LineRules;

typedef struct {
    const ActionDef *action;
    TriggerEvent on;
    Activator by;
    bool repeats, passes_use;
    int tag;    /* of its targets */
    int sector; /* with no tag, the one target; NONE for the sector behind the line that set it off */
    Lock lock;
    float delay;
    Range heights;
    int group, actor; /* whose death it waits for: NO_TAG and NONE for any */
    Origin origin;
} Trigger;

enum { FROM_FRONT = 1 << FRONT, FROM_BACK = 1 << BACK, FROM_EITHER = FROM_FRONT | FROM_BACK };

/* One of a line's triggers. */
typedef struct {
    int trigger;
    unsigned sides;
    int next;
} TriggerLink;

typedef enum {
    SCROLL_FLOOR,
    SCROLL_CEILING,
    SCROLL_CARRY,
    SCROLL_WIND,
    SCROLL_CURRENT,
    SCROLL_PUSH,
    SCROLL_WALL
} ScrollKind;

/* Velocities are tiles a second, on a wall rightwards and upwards; for wind, a current and a push they are
 * tiles a second each second. */
typedef struct {
    ScrollKind kind;
    vec2s velocity; /* for a push: its strength at the centre, and its reach */
    Drive drive;
    int control;  /* the sector whose heights drive it */
    vec2s centre; /* of a push */
    int side;     /* of a wall */
    int next;     /* of the same sector or line */
} Scroller;

/* What one of the level's textures does. */
typedef struct {
    int next_frame, frame_count; /* the frames form a ring; 0 of them for a still texture */
    float seconds_per_frame;
    int switches_to;
} TextureRules;

/* All zeros is none at all. */
typedef struct {
    ARRAY(SectorRules) sectors;
    ARRAY(LineRules) lines;
    ARRAY(TextureRules) textures;
    ARRAY(Trigger) triggers;
    ARRAY(TriggerLink) links;
    ARRAY(Scroller) scrollers;
    IntArray pushers; /* the scrollers that push from a point, and so reach across sectors */
    IntArray death_triggers;
    TagIndex by_tag; /* the sectors that have one */
    unsigned events; /* a bit for each TriggerEvent that some trigger waits for */
    bool has_exit;
    bool has_flows; /* some ground carries, blows or is slippery */
    NameTable tag_names;
    Arena arena;
} Machinery;

/* Works out what follows from all that has been added. */
void machinery_finish(Machinery *machinery, const Level *level, const Defs *defs);

/* A number stands for itself, as in a WAD. NULL and "" are NO_TAG. */
int machinery_tag(Machinery *machinery, const char *name);

SectorRules sector_rules_plain(void);
void machinery_apply_ground(Machinery *machinery, int sector, const Ground *ground);

Trigger trigger_plain(const ActionDef *action, TriggerEvent on, Origin origin);
/* Each returns the trigger's index, or NONE when it names no action. */
int machinery_add_trigger(Machinery *machinery, Trigger trigger);
int machinery_add_written_trigger(Machinery *machinery, const TriggerDef *def, const Defs *defs, int sector);
/* Does nothing when the trigger is NONE. */
void machinery_link(Machinery *machinery, int line, int trigger, unsigned sides);

/* `first` is the head of a sector's or a line's list. */
void machinery_add_scroller(Machinery *machinery, int *first, Scroller scroller);

void machinery_free(Machinery *machinery);

static inline bool machinery_waits_for(const Machinery *machinery, TriggerEvent event)
{
    return machinery->events >> event & 1;
}

/* The action after this one, or NULL. */
static inline const ActionDef *action_next(const Defs *defs, const ActionDef *action)
{
    return action->also.index == NONE ? NULL : &defs->actions.items[action->also.index];
}
