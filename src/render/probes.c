#include "render/probes.h"

#include "render/camera.h"
#include "render/material.h"

Probes probes_create(const MapDef *map)
{
    Probes probes = {0};
    array_each (const ProbeDef, def, &map->probes) array_push(&probes, (Probe){def});
    return probes;
}

void probes_free(Probes *probes)
{
    array_each (Probe, probe, probes) glDeleteTextures(1, &probe->texture);
    array_free(probes);
}

GLuint probes_nearest(const Probes *probes, vec3s point)
{
    GLuint nearest = 0;
    float least = INFINITY;
    array_each (const Probe, probe, probes) {
        float distance = glms_vec3_distance(probe->def->position, point);
        if (probe->texture && distance <= probe->def->radius && distance < least)
            nearest = probe->texture, least = distance;
    }
    return nearest;
}

void probe_keep(Probe *probe)
{
    Image cube = image_new(PROBE_SIDE * CUBE_COLUMNS, PROBE_SIDE * CUBE_ROWS);
    glReadPixels(0, 0, cube.width, cube.height, GL_RGBA, GL_UNSIGNED_BYTE, cube.pixels);
    probe->texture = gl_texture_create(&cube, GL_LINEAR_MIPMAP_LINEAR);
    gl_texture_add_mipmaps(&cube, material_halve_detail);
    image_free(&cube);
}
