#include "render/material.h"

enum { STAND_IN_SIDE = 64, FLAT = 128, LEAST_SOLID_ALPHA = 128 };

static const Image *load_sheet(Materials *materials, const char *path)
{
    if (names_find(&materials->sheets_by_path, path) == NONE) {
        names_set(&materials->sheets_by_path, arena_format(&materials->arena, "%s", path),
                  materials->sheets.count);
        array_push(&materials->sheets, image_load(materials->content, path));
    }
    return &materials->sheets.items[names_find(&materials->sheets_by_path, path)];
}

/* The same part of the image at `path` as the picture is of its own. */
static Image load_part(Materials *materials, const Picture *picture, const char *path)
{
    if (!picture->packed && picture->cell_count.x == 0) return image_load(materials->content, path);
    const Image *sheet = load_sheet(materials, path);
    const PackedFrame *frame = picture->packed;
    if (!sheet->pixels) return (Image){0};
    if (!frame) return image_crop(sheet, image_cell(sheet, picture->cell, picture->cell_count));
    Image image = image_new(frame->whole.x, frame->whole.y);
    image_paste(&image, frame->offset, sheet,
                (PixelRect){frame->position.x, frame->position.y, frame->size.x, frame->size.y});
    return image;
}

Image materials_picture(Materials *materials, const Picture *picture)
{
    Image image = load_part(materials, picture, picture->path);
    if (image.pixels) return image;
    image = image_new(STAND_IN_SIDE, STAND_IN_SIDE);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *image_pixel(&image, x, y) = (x ^ y) & 8 ? (Color){118, 104, 122, 255} : (Color){84, 78, 90, 255};
    return image;
}

static Image load_companion(Materials *materials, const Picture *picture, const TextureDef *def,
                            Companion companion)
{
    if (def->companions[companion].name)
        return load_part(materials, picture, def->companions[companion].name);
    if (name_starts_with(picture->path, WAD_PREFIX)) return (Image){0};
    return load_part(materials, picture,
                     path_with_ending(&materials->arena, picture->path, COMPANION_ENDINGS[companion]));
}

static Color pixel_like(const Image *other, const Image *picture, int x, int y)
{
    return *image_pixel(other, x * other->width / picture->width, y * other->height / picture->height);
}

static uint8_t byte_of(float fraction)
{
    return (uint8_t)int_round(glm_clamp_zo(fraction) * 255.0f);
}

void material_add_glow(Image *picture, const Image *mask, float everywhere)
{
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            Color *pixel = image_pixel(picture, x, y),
                  lit = mask->pixels ? pixel_like(mask, picture, x, y) : (Color){0};
            int glow = int_max(byte_of(everywhere), int_max(lit.r, int_max(lit.g, lit.b)) * lit.a / 255);
            pixel->a = pixel->a < LEAST_SOLID_ALPHA ? 0 : (uint8_t)(255 - glow / 2);
        }
}

static float brightness_at(const Image *image, int x, int y)
{
    Color pixel = *image_pixel(image, (x + image->width) % image->width, (y + image->height) % image->height);
    return (float)(pixel.r + 2 * pixel.g + pixel.b) / (4.0f * 255.0f);
}

static Color bump_at(const Image *picture, int x, int y, float bumpiness)
{
    vec2s slope = v2(brightness_at(picture, x - 1, y) - brightness_at(picture, x + 1, y),
                     brightness_at(picture, x, y + 1) - brightness_at(picture, x, y - 1));
    vec3s normal = glms_vec3_normalize(v2_with_z(glms_vec2_scale(slope, 4.0f * bumpiness), 1.0f));
    return (Color){(uint8_t)int_round(FLAT + 127.0f * normal.x),
                   (uint8_t)int_round(FLAT + 127.0f * normal.y)};
}

static void add_detail(Material *material, const Image *normals, const Image *rough, float bumpiness)
{
    const Image *picture = &material->picture;
    material->detail = image_new(picture->width, picture->height);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            Color normal =
                normals->pixels ? pixel_like(normals, picture, x, y) : bump_at(picture, x, y, bumpiness);
            Color finish = rough->pixels ? pixel_like(rough, picture, x, y) : material->finish;
            *image_pixel(&material->detail, x, y) = (Color){normal.r, normal.g, finish.r, finish.g};
        }
}

static bool is_metal(Finish finish)
{
    return finish.g > 128;
}

static bool is_mirrorlike(Finish finish)
{
    return finish.r < (is_metal(finish) ? 150 : 64);
}

/* A quarter of it is enough. */
static bool is_largely(bool (*test)(Finish), const Material *material, const Image *rough)
{
    if (!rough->pixels) return test(material->finish);
    const Image *picture = &material->picture;
    int solid = 0, passed = 0;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            solid += image_pixel(picture, x, y)->a > 0;
            passed += image_pixel(picture, x, y)->a > 0 && test(pixel_like(rough, picture, x, y));
        }
    return passed * 4 > solid;
}

static void overrule_finish(Image *rough, const TextureDef *def, Finish given)
{
    for (int i = 0; i < rough->width * rough->height; i++) {
        if (def->has_roughness) rough->pixels[i].r = given.r;
        if (def->has_metalness) rough->pixels[i].g = given.g;
    }
}

Material materials_load(Materials *materials, const Picture *picture, bool wants_detail, float bumpiness)
{
    int index = defs_find(materials->defs, DEF_TEXTURE, picture->path);
    TextureDef def;
    fields_reset(&TEXTURE_TABLE, &def);
    if (index != NONE) def = materials->defs->textures.items[index];

    Material material = {materials_picture(materials, picture),
                         .finish = {byte_of(def.roughness), byte_of(def.metalness),
                                    byte_of(def.specular / 4.0f), byte_of(def.is_blinn_phong)}};
    Image glow = load_companion(materials, picture, &def, COMPANION_GLOW),
          rough = load_companion(materials, picture, &def, COMPANION_ROUGH);
    overrule_finish(&rough, &def, material.finish);
    material_add_glow(&material.picture, &glow, def.glow);
    material.reflects = is_largely(is_mirrorlike, &material, &rough);
    material.is_metal = material.reflects && is_largely(is_metal, &material, &rough);
    if (wants_detail || material.reflects) {
        Image normals = load_companion(materials, picture, &def, COMPANION_NORMAL);
        if (normals.pixels || rough.pixels || bumpiness > 0.0f)
            add_detail(&material, &normals, &rough, bumpiness);
        image_free(&normals);
    }
    image_free(&glow);
    image_free(&rough);
    return material;
}

static Image halve(const Image *image, bool has_holes)
{
    Image half = image_new(int_max(image->width / 2, 1), int_max(image->height / 2, 1));
    for (int y = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++) {
            int r = 0, g = 0, b = 0, a = 0, count = 0;
            for (int i = 0; i < 4; i++) {
                Color c = *image_pixel(image, int_min(2 * x + (i & 1), image->width - 1),
                                       int_min(2 * y + i / 2, image->height - 1));
                if (!has_holes || c.a > 0) r += c.r, g += c.g, b += c.b, a += c.a, count++;
            }
            if (count >= 2)
                *image_pixel(&half, x, y) = (Color){(uint8_t)(r / count), (uint8_t)(g / count),
                                                    (uint8_t)(b / count), (uint8_t)(a / count)};
        }
    return half;
}

Image material_halve(const Image *picture)
{
    return halve(picture, true);
}

Image material_halve_detail(const Image *detail)
{
    return halve(detail, false);
}

void material_free(Material *material)
{
    image_free(&material->picture);
    image_free(&material->detail);
}

void materials_free(Materials *materials)
{
    array_each (Image, sheet, &materials->sheets) image_free(sheet);
    array_free(&materials->sheets);
    names_free(&materials->sheets_by_path);
    arena_free(&materials->arena);
}
