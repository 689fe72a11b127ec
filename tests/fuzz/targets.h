/* targets.h: each gives any bytes to one of our readers, plays a few ticks of whatever loads, and returns
 * whether it did load. A fault ends the program, by a sanitizer or by `require`. */
#pragma once
#include "base/file.h"
#include "net/wire.h"
#include "support/wad_writer.h"

typedef struct {
    const char *name; /* also of its folder in inputs/ */
    bool (*run)(Span input);
    void (*mutate)(Bytes *input, Random *random);
} Target;

enum { TARGET_COUNT = 8 };

extern const Target TARGETS[TARGET_COUNT];

/* Runs it, and leaves nothing behind that could pass for a leak. */
bool target_try(const Target *target, Span input);
/* The paths of the files that a search starts from, and of those that once showed a fault. Free the array. */
FileNames target_inputs(const Target *target, Arena *arena);

/* A <Definitions> file, which a <GameConfig> may follow. It is laid over game/Base.xml. */
bool fuzz_definitions(Span input);
/* Of the part before the <GameConfig>. */
int definitions_length(Span input);
/* One <MapDefinition>, for the whole of game/. */
bool fuzz_map(Span input);
bool fuzz_wad(Span input);
bool fuzz_udmf(Span input);
/* A lump of MUS or DMX. */
bool fuzz_sound(Span input);
/* Lines that say how to forge a save; see target_saves.c. */
bool fuzz_save(Span input);
/* Gives it each row of the state at each end of its range, one at a time. Returns how many were played. */
int forge_extreme_saves(void);
bool fuzz_script(Span input);
/* The first byte chooses which of the next three reads the rest. */
bool fuzz_packet(Span input);
bool fuzz_message(Span input);
bool fuzz_frame(Span input);
bool fuzz_manifest(Span input);

/* They keep a form sound enough for what lies behind it to be reached. mutate.h has the general ones. */
void mutate_definitions(Bytes *input, Random *random);
void mutate_map(Bytes *input, Random *random);
void mutate_wad(Bytes *input, Random *random);
void mutate_save(Bytes *input, Random *random);
