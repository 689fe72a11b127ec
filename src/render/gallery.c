#include "render/gallery.h"

#include "render/ladder.h"

Gallery gallery_create(Gallery plan)
{
    plan.count = plan.pictures->list.count;
    plan.sprites = memory_new((size_t)plan.count, sizeof(Sprite));
    plan.coverings = memory_new((size_t)plan.count, sizeof(Covering));
    plan.atlas = (Atlas){.has_mipmaps = !plan.is_flat};
    return plan;
}

void gallery_free(Gallery *gallery)
{
    for (int i = 0; i < gallery->count; i++)
        if (gallery->coverings[i].texture)
            glDeleteTextures(2, (GLuint[]){gallery->coverings[i].texture, gallery->coverings[i].detail});
    for (int i = 0; i < gallery->count; i++) free(gallery->sprites[i].silhouette);
    free(gallery->sprites);
    free(gallery->coverings);
    atlas_free(&gallery->atlas);
    *gallery = (Gallery){0};
}

void gallery_take_coverings(Gallery *gallery, Gallery *other)
{
    for (int old = 0; old < other->count && other->bumpiness == gallery->bumpiness; old++)
        for (int i = 0; i < gallery->count && other->coverings[old].texture; i++) {
            const Picture *was = &other->pictures->list.items[old], *now = &gallery->pictures->list.items[i];
            if (was->cell.x != now->cell.x || was->cell.y != now->cell.y ||
                was->cell_count.x != now->cell_count.x || was->cell_count.y != now->cell_count.y ||
                !name_equals(was->path, now->path))
                continue;
            gallery->coverings[i] = other->coverings[old];
            other->coverings[old] = (Covering){0};
        }
}

const Sprite *gallery_sprite(Gallery *gallery, int picture)
{
    Sprite *sprite = &gallery->sprites[picture];
    if (sprite->region.texture) return sprite;

    const Picture *source = &gallery->pictures->list.items[picture];
    Material material = gallery->is_flat
                            ? (Material){materials_picture(gallery->materials, source)}
                            : materials_load(gallery->materials, source, gallery->tier > TIER_LOW, 0.0f);
    const Image *image = &material.picture;
    PixelRect kept = image_trim(image, (PixelRect){0, 0, image->width, image->height});
    float width = (float)image->width, height = (float)image->height;
    *sprite = (Sprite){atlas_add(&gallery->atlas, image, &material.detail, kept),
                       {(float)kept.x / width, (float)kept.y / height, (float)(kept.x + kept.width) / width,
                        (float)(kept.y + kept.height) / height},
                       {image->width, image->height},
                       image->pivot,
                       material.finish,
                       material.reflects};
    if (gallery->tier == TIER_LOW) {
        sprite->silhouette = memory_new(1, sizeof(Silhouette));
        *sprite->silhouette = silhouette_of(image, kept);
    }
    material_free(&material);
    return sprite;
}

GLuint gallery_repeating_texture(Tier tier, const Image *image, Halver *halve, GLenum filter)
{
    if (tier == TIER_LOW) return ladder_create(image, halve);
    GLuint texture = gl_texture_create(image, filter);
    gl_texture_repeat();
    if (filter == GL_LINEAR_MIPMAP_LINEAR && GLEW_EXT_texture_filter_anisotropic && !gl_is_software())
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8.0f);
    gl_texture_add_mipmaps(image, halve);
    return texture;
}

static bool has_holes(const Image *picture)
{
    for (int i = 0; i < picture->width * picture->height; i++)
        if (picture->pixels[i].a == 0) return true;
    return false;
}

static GLuint covering_texture(Tier tier, const Material *material, const Image *image, Halver *halve)
{
    /* Blending with a hole would make its rim glow. */
    GLenum smooth = tier == TIER_HIGH ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
    return gallery_repeating_texture(tier, image, halve,
                                     has_holes(&material->picture) ? GL_NEAREST_MIPMAP_NEAREST : smooth);
}

const Covering *gallery_covering(Gallery *gallery, int picture)
{
    Covering *covering = &gallery->coverings[picture];
    if (covering->texture) return covering;

    const Picture *source = &gallery->pictures->list.items[picture];
    Material material =
        materials_load(gallery->materials, source, gallery->tier > TIER_LOW, gallery->bumpiness);
    vec2s size = glms_vec2_divs(v2((float)material.picture.width, (float)material.picture.height),
                                DOOM_UNITS_PER_TILE);
    /* Water and polished floors fill much of the picture, and the low tier cannot afford their sheen. */
    if (gallery->tier == TIER_LOW && !material.is_metal) {
        material.reflects = false;
        image_free(&material.detail);
    }
    *covering = (Covering){covering_texture(gallery->tier, &material, &material.picture, material_halve),
                           material.detail.pixels ? covering_texture(gallery->tier, &material,
                                                                     &material.detail, material_halve_detail)
                                                  : 0,
                           source->cell_count.x == 0 ? size : v2(1, 1), material.finish, material.reflects};
    covering->density = glms_vec2_max(glms_vec2_div(size, covering->size)) * DOOM_UNITS_PER_TILE;
    material_free(&material);
    return covering;
}
