/* Puts a variant's text together out of the files in shaders/. */
#include "base/file.h"
#include "render/shaders.h"

enum { SHADER_SIZE_LIMIT = 1 << 20, MOST_FILES = 4 };

static const char *const FEATURE_NAMES[] = {
    "HAS_HOLES",   "HAS_DETAIL",      "HAS_SUN",       "HAS_SPOTS",     "HAS_LAMP_SHADOWS", "REFLECTS",
    "READS_SHEET", "LIGHTS_VERTICES", "IS_DEPTH_ONLY", "IS_DEFERRED",   "IS_HIGH",          "IS_LOW",
    "HAS_FALLOFF", "IS_PLAIN",        "HAS_FOG",       "HAS_SUN_SHADOW"};

static const struct {
    const char *files[MOST_FILES];
    unsigned features;
} RECIPES[SHADER_COUNT] = {
    [SHADER_SURFACE] = {{"common", "lighting", "material", "surface"}, EVERY_FEATURE},
    [SHADER_SPRITE] = {{"common", "lighting", "material", "sprite"}, EVERY_FEATURE & ~IS_LOW},
    [SHADER_MODEL] = {{"common", "lighting", "material", "model"},
                      EVERY_FEATURE & ~(HAS_DETAIL | READS_SHEET)},
    [SHADER_LIGHT_SHEET] = {{"common", "lighting", "material", "light_sheet"},
                            LIGHT_COUNT_BITS | HAS_LAMP_SHADOWS | HAS_FALLOFF | HAS_FOG},
    [SHADER_SKY] = {{"common", "lighting", "sky"}, HAS_DETAIL | IS_DEFERRED | IS_HIGH | HAS_FOG},
    [SHADER_BLOB] = {{"common", "lighting", "blob"}, IS_HIGH | HAS_FOG},
    [SHADER_PARTICLE] = {{"common", "lighting", "emitters", "particle"}, HAS_HOLES | IS_HIGH | HAS_FOG},
    [SHADER_PARTICLE_STEP] = {{"common", "emitters", "particle_step"}, 0},
    [SHADER_DEFERRED_LIGHT] = {{"common", "lighting", "deferred_light"},
                               IS_HIGH | HAS_FOG | HAS_SPOTS | HAS_LAMP_SHADOWS},
    [SHADER_BLOOM] = {{"common", "whole_picture", "bloom"}, HAS_DETAIL},
    [SHADER_DEVELOP] = {{"common", "whole_picture", "develop"}, 0},
    [SHADER_LINES] = {{"common", "lines"}, 0},
    [SHADER_CANVAS] = {{"common", "canvas"}, HAS_DETAIL},
};

unsigned shader_features_used(Shader shader, unsigned features)
{
    features &= RECIPES[shader].features;
    if (shader == SHADER_DEFERRED_LIGHT) return features;
    if (features & IS_DEPTH_ONLY)
        return features & HAS_HOLES ? features & (IS_DEPTH_ONLY | HAS_HOLES | IS_LOW) : IS_DEPTH_ONLY;
    if (features & READS_SHEET) return features & (READS_SHEET | HAS_HOLES | IS_LOW | HAS_FALLOFF);
    /* These two light too few points to be worth more variants. */
    if (features & LIGHTS_VERTICES)
        return (features & (HAS_HOLES | IS_LOW | HAS_FALLOFF | HAS_FOG)) | LIGHTS_VERTICES | HAS_SUN |
               HAS_SPOTS | HAS_LAMP_SHADOWS;
    if (shader == SHADER_LIGHT_SHEET) features |= HAS_SUN | HAS_SPOTS;
    if (features & IS_DEFERRED) features &= ~(unsigned)LIGHT_COUNT_BITS;
    if (features & (IS_DEFERRED | IS_HIGH | LIGHT_COUNT_BITS | HAS_SUN | REFLECTS))
        features &= ~(unsigned)IS_PLAIN;
    if (!(features & LIGHT_COUNT_BITS)) features &= ~(unsigned)(HAS_SPOTS | HAS_LAMP_SHADOWS);
    if (!(features & HAS_SUN)) features &= ~(unsigned)HAS_SUN_SHADOW;

    /* Normals matter only to light that comes from somewhere. */
    bool is_lit = features & (LIGHT_COUNT_BITS | HAS_SUN | REFLECTS | IS_DEFERRED);
    return shader <= SHADER_MODEL && !is_lit ? features & ~(unsigned)HAS_DETAIL : features;
}

ShaderFiles shader_files_read(const char *folder, Diagnostics *diag)
{
    ShaderFiles files = {folder};
    FileNames names = file_list(folder, &files.arena);
    array_each (const char *, name, &names) {
        if (!name_ends_with(*name, ".glsl")) continue;
        ShaderFile file = {arena_format(&files.arena, "%s/%s", folder, *name)};
        file_read(file.path, SHADER_SIZE_LIMIT, &file.text, diag);
        array_push(&files.list, file);
    }
    array_free(&names);
    return files;
}

void shader_files_free(ShaderFiles *files)
{
    array_each (ShaderFile, file, &files->list) array_free(&file->text);
    array_free(&files->list);
    arena_free(&files->arena);
}

/* NULL when the recipe has no such part, or its file is missing. */
static const ShaderFile *file_of_part(const ShaderFiles *files, Shader shader, long part)
{
    const char *stem = part < MOST_FILES ? RECIPES[shader].files[part] : NULL;
    array_each (const ShaderFile, file, &files->list) {
        const char *name = file_name(file->path);
        if (stem && name_starts_with(name, stem) && name_equals(name + strlen(stem), ".glsl")) return file;
    }
    return NULL;
}

/* Drivers write a place as "2:14(5)", "2(14)" or "ERROR: 2:14". */
Origin shader_fault_origin(const ShaderFiles *files, Shader shader, const char *log)
{
    char *rest;
    const ShaderFile *file = file_of_part(files, shader, strtol(log + strcspn(log, "0123456789"), &rest, 10));
    if (!file || (*rest != ':' && *rest != '(')) return (Origin){files->folder, 0};
    return (Origin){file->path, (int)strtol(rest + 1, NULL, 10)};
}

bool shader_source(const ShaderFiles *files, Shader shader, unsigned features, bool is_vertex, Bytes *text,
                   Diagnostics *diag)
{
    bytes_printf(text, "#version 330 core\n#define IS_VERTEX %d\n", is_vertex);
    bytes_printf(text, "#define IS_SURFACE %d\n#define IS_SPRITE %d\n", shader == SHADER_SURFACE,
                 shader == SHADER_SPRITE);
    bytes_printf(text, "#define LIGHT_COUNT %u\n", features & LIGHT_COUNT_BITS);
    for (int i = 0; i < COUNT_OF(FEATURE_NAMES); i++)
        bytes_printf(text, "#define %s %d\n", FEATURE_NAMES[i], (features & (unsigned)HAS_HOLES << i) != 0);

    for (int i = 0; i < MOST_FILES && RECIPES[shader].files[i]; i++) {
        const ShaderFile *file = file_of_part(files, shader, i);
        if (!file) {
            diag_error(diag, (Origin){files->folder, 0}, "%s.glsl is missing", RECIPES[shader].files[i]);
            return false;
        }
        bytes_printf(text, "#line 1 %d\n%s", i, (const char *)file->text.items);
    }
    return true;
}
