/* defs.h: every definition of a game, read from the content stack. Read-only once loaded.
 *
 * A Ref's index leads into the matching array here: that of its kind, `pictures` for an image,
 * `sounds` or `models`. A fault is reported, and costs only what depends on it. */
#pragma once
#include "base/file.h"
#include "content/content.h"
#include "defs/actor_def.h"
#include "defs/config.h"
#include "defs/doom_numbers.h"
#include "defs/emitter_def.h"
#include "defs/gun_mod_def.h"
#include "defs/map_def.h"
#include "defs/mode_def.h"
#include "defs/status_def.h"
#include "defs/texture_def.h"
#include "defs/tile_def.h"
#include "defs/weapon_def.h"

typedef enum {
    DEF_TILE,
    DEF_MAP,
    DEF_WEAPON,
    DEF_ACTOR,
    DEF_ITEM,
    DEF_ACTION,
    DEF_TEXTURE,
    DEF_EMITTER,
    DEF_STATUS,
    DEF_MODE,
    DEF_MATERIAL,
    DEF_GUN_MOD,
    DEF_THEME,
    DEF_ROOM,
    DEF_UPGRADE,
    DEF_KIND_COUNT
} DefKind;

/* A definition and all that it extends. */
enum { ANCESTRY_LIMIT = 32 };

/* A definition as one layer wrote it, which may be a template, or may have been replaced since. */
typedef struct {
    DefKind kind;
    const char *name;
    const XmlElement *element;
    const XmlElement *replaced; /* the one of its name in an earlier layer, or NULL */
    int layer;
} WrittenDef;

typedef struct Defs {
    GameConfig config;
    ARRAY(TileDef) tiles;
    ARRAY(MapDef) maps;
    ARRAY(WeaponDef) weapons;
    ARRAY(ActorDef) actors;
    ARRAY(ItemDef) items; /* at most ITEM_LIMIT */
    ARRAY(ActionDef) actions;
    ARRAY(TextureDef) textures;
    ARRAY(EmitterDef) emitters;
    ARRAY(StatusDef) statuses;
    ARRAY(ModeDef) modes; /* the first is the default */
    ARRAY(MaterialDef) materials;
    ARRAY(GunModDef) gun_mods;
    ARRAY(ThemeDef) themes;
    ARRAY(RoomDef) rooms;
    ARRAY(UpgradeDef) upgrades;
    Pictures pictures;
    FileNames sounds, models;

    /* The format's built-in actors, or NONE where a game lacks one. */
    int spawn_point, bullet_hit, blood_splatter;

    float keenest_hearing;
    bool has_models; /* so that a game without them pays nothing for them */

    ARRAY(DoomNumber) doom_numbers;
    ARRAY(DoomLine) doom_lines;
    NameTable by_name[DEF_KIND_COUNT];
    NameTable map_templates;   /* a WAD's maps that may be absent, and so may be named without fault */
    ARRAY(WrittenDef) written; /* by layer; templates too, and those that a later layer replaces */
    Arena arena;
} Defs;

typedef struct {
    const char *element; /* "ActorDefinition" */
    const char *noun;    /* "actor", which is also the target of a Ref to one */
    const FieldTable *table;
    size_t array_offset; /* in Defs */
} DefKindInfo;

extern const DefKindInfo DEF_KINDS[DEF_KIND_COUNT];

/* The DefKind that a Ref of the field names, or NONE. */
int defs_kind_named_by(const Field *field);

/* Reads GameConfig.xml and every XML file of Definitions/, in each layer. Never NULL. */
Defs *defs_load(Content *content);
void defs_free(Defs *defs);

/* Reads one definition, and does not link it. Each element must have a name. */
void defs_read(DefKind kind, Ancestry ancestry, void *record, Arena *arena, Diagnostics *diag);
/* Reads and links a map that is not among the definitions, and leaves those as they are, so a running game
 * may be using them. It plays only music that they have. */
MapDef defs_read_map(const Defs *defs, Content *content, Ancestry ancestry, Arena *arena, Diagnostics *diag);

/* NONE when there is no such definition. */
int defs_find(const Defs *defs, DefKind kind, const char *name);
int defs_count(const Defs *defs, DefKind kind);
const DefHeader *defs_record(const Defs *defs, DefKind kind, int index);
/* Says that there is no such definition, and what may have been meant. */
void defs_report_unknown(const Defs *defs, DefKind kind, Ref ref, bool is_error, Diagnostics *diag);
