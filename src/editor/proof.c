#include "editor/proof.h"

#include "check/check.h"

#include <xxhash.h>

static uint64_t hash_shape(const Sketch *sketch)
{
    uint64_t hash = 1;
    for (int kind = FIGURE_SECTOR; kind <= FIGURE_LINE; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind]) {
            hash = hash * 31 + 1 + (uint64_t)((*figure)->line && (*figure)->line->muffles);
            array_each (const Contour, contour, &(*figure)->contours)
                hash = XXH3_64bits_withSeed(contour->corners, (size_t)contour->count * sizeof(vec2s),
                                            hash + contour->is_hole);
        }
    return hash;
}

bool proof_needs_arranging(const Proof *proof, const Sketch *sketch)
{
    return !proof->has_source || sketch->document->form != FORM_SECTORS || proof->shape != hash_shape(sketch);
}

bool proof_update(Proof *proof, Sketch *sketch)
{
    if (proof->revision == sketch->revision) return proof->has_map;
    const Library *library = &sketch->workshop->library;
    proof->revision = sketch->revision;
    map_free(&proof->map);
    arena_free(&proof->arena);
    sketch_define(sketch, &proof->def, &proof->arena);
    Diagnostics *diag = workshop_listen(sketch->workshop);
    if (proof_needs_arranging(proof, sketch)) {
        map_source_free(&proof->source);
        proof->has_source = map_source_load(&proof->source, &proof->def, library->defs, library->content);
        proof->shape = hash_shape(sketch);
    } else {
        map_source_redefine(&proof->source, &proof->def, diag);
    }
    proof->has_map =
        proof->has_source && map_compile(&proof->map, &proof->source, library->defs, library->content);
    return proof->has_map;
}

void proof_free(Proof *proof)
{
    map_free(&proof->map);
    map_source_free(&proof->source);
    arena_free(&proof->arena);
    *proof = (Proof){0};
}

Diagnostics proof_check(Sketch *sketch)
{
    const Library *library = &sketch->workshop->library;
    Diagnostics found = {0}, deeper = {0}, *diag = workshop_listen(sketch->workshop);
    Arena arena = {0};
    MapDef def;
    MapSource source;
    sketch_define(sketch, &def, &arena);
    if (map_source_load(&source, &def, library->defs, library->content))
        deeper = check_map_source(library, &source);

    for (int kind = FIGURE_SECTOR; kind <= FIGURE_LINE; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind])
            array_each (const Finding, finding, &(*figure)->findings) diag_repeat(&found, finding);
    array_each (const Finding, finding, &diag->findings) diag_repeat(&found, finding);
    array_each (const Finding, finding, &deeper.findings) diag_repeat(&found, finding);
    diag_free(&deeper);
    map_source_free(&source);
    arena_free(&arena);
    return found;
}

static void move_start(MapDef *def, const Defs *defs, const Thing *start, Arena *arena)
{
    SpawnDef *spawns = arena_new(arena, SpawnDef, def->spawns.count + 1);
    int count = 0;
    array_each (const SpawnDef, spawn, &def->spawns)
        if (spawn->actor.index != defs->spawn_point) spawns[count++] = *spawn;
    spawns[count++] = (SpawnDef){{"SpawnPoint", .index = defs->spawn_point},
                                 start->position,
                                 v3(start->yaw, start->pitch, 0),
                                 .skills = {1, SKILL_COUNT}};
    def->spawns.items = spawns, def->spawns.count = count;
    array_each (GlyphDef, glyph, &def->legend)
        if (glyph->actor.index == defs->spawn_point) glyph->actor = (Ref){.index = NONE};
}

MapDef proof_for_trial(Sketch *sketch, const Thing *start, Arena *arena)
{
    MapDef def;
    sketch_define(sketch, &def, arena);
    if (start && sketch_defs(sketch)->spawn_point != NONE)
        move_start(&def, sketch_defs(sketch), start, arena);
    return def;
}
