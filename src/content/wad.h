/* wad.h: the lumps of a set of Doom WADs. The last lump of a name wins. Lumps are read only when asked for.
 *
 * In the content stack a lump is "wad/NAME", a flat "wad/flats/NAME" and a wall texture "wad/textures/NAME".
 */
#pragma once
#include "base/fields.h"

enum { WAD_SIZE_LIMIT = 1 << 30, WAD_NAME_LENGTH = 8, SPRITE_ROTATIONS = 8 };

#define WAD_PREFIX "wad/"
#define WAD_FLAT_PREFIX "wad/flats/"
#define WAD_TEXTURE_PREFIX "wad/textures/"

typedef struct {
    const char *name;
    int file, offset, size;
} Lump;

typedef struct {
    const char *shown;
    FILE *stream;    /* NULL when the WAD came out of a zip */
    Bytes whole;     /* and then, all of it */
    bool is_base;    /* it has all that a game needs */
    bool is_implied; /* the user did not name it */
    bool has_patch;  /* a DeHackEd file lies beside it */
} WadFile;

/* Names in the order that they are stored in, which is the order that they animate in. */
typedef struct {
    const char *name;
    int index;
} WadEntry;

typedef struct {
    ARRAY(WadEntry) entries;
    NameTable by_name;
} WadList;

typedef struct {
    const char *patch;
    Int2 position;
} TexturePart;

/* A wall texture: patches painted in order. With a size of 0,0 it is its one patch. */
typedef struct {
    Int2 size;
    int first_part, part_count;
} WadTexture;

/* All zeros, and somewhere to report to, is an empty set. */
typedef struct {
    Diagnostics *diag;
    ARRAY(WadFile) files;
    ARRAY(Lump) lumps;
    NameTable by_name;   /* all but flats */
    WadList flats, maps; /* their lumps; a map's is its marker */
    WadList textures;    /* indices into `composites` */
    NameTable rotations; /* "TROOA1" gives twice its lump, plus one if mirrored */
    ARRAY(WadTexture) composites;
    ARRAY(TexturePart) parts;
    ARRAY(const char *) patch_names;
    Color palette[256];
    Arena arena;
} Wads;

/* Takes over the file, and reads its directory. False, after an error, when it is no sound WAD. */
bool wads_add(Wads *wads, WadFile file);
void wads_free(Wads *wads);

/* Replaces `bytes` with the lump, and a zero after it that the count leaves out. */
bool wads_read(const Wads *wads, int lump, Bytes *bytes);
/* Where a fault in the lump is to be reported. */
Origin wads_origin(const Wads *wads, int lump);

/* The index that a list holds for a name, or NONE. */
int wad_list_find(const WadList *list, const char *name);
void wad_list_add(WadList *list, const char *name, int index);
/* The lump of that name among those that follow a map's marker, or NONE. */
int wads_map_lump(const Wads *wads, int marker, const char *name);

typedef struct {
    const char *lump; /* NULL when the WADs lack it */
    bool is_mirrored;
} SpriteView;

/* Rotation 1 is the front, 3 the left side and 5 the back. */
SpriteView wads_sprite(const Wads *wads, const char *sprite, char frame, int rotation);

/* A name as a record holds it: padded with zeros, but not always ended by one. */
const char *wad_name(Arena *arena, const unsigned char *bytes);

static inline int wad_u16(const unsigned char *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

static inline int wad_i16(const unsigned char *bytes)
{
    return (wad_u16(bytes) ^ 0x8000) - 0x8000;
}

static inline int wad_i32(const unsigned char *bytes)
{
    return wad_i16(bytes + 2) * 65536 + wad_u16(bytes);
}
