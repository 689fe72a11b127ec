#include "support/quarry.h"
#include "support/stage.h"
#include "voxel/surface.h"

#include <xxhash.h>

/* Each edge adds a number made from its ends, and its reverse takes that away. A closed surface sums to 0. */
typedef struct {
    uint64_t edge_sum;
    double volume;
    int panels, facets, inside_facets;
} Survey;

static void add_edge(Survey *survey, vec3s from, vec3s to)
{
    from = glms_vec3_adds(from, 0.0f), to = glms_vec3_adds(to, 0.0f);
    survey->edge_sum +=
        XXH3_64bits((vec3s[]){from, to}, 2 * sizeof from) - XXH3_64bits((vec3s[]){to, from}, 2 * sizeof from);
}

static void add_volume(Survey *survey, vec3s a, vec3s b, vec3s c)
{
    survey->volume += glms_vec3_dot(a, glms_vec3_cross(b, c)) / 6.0 * 4096.0;
}

/* A panel's edges meet those of facets a voxel at a time. */
static void add_panel(Survey *survey, const SurfacePanel *panel)
{
    for (int i = 0; i < 4; i++) {
        vec3s at = panel->corners[i], end = panel->corners[(i + 1) % 4],
              way = glms_vec3_sign(glms_vec3_sub(end, at));
        for (; !glms_vec3_eqv(at, end); at = v3_along(at, way, VOXEL_SIZE))
            add_edge(survey, at, v3_along(at, way, VOXEL_SIZE));
    }
    add_volume(survey, panel->corners[0], panel->corners[1], panel->corners[2]);
    add_volume(survey, panel->corners[0], panel->corners[2], panel->corners[3]);
    survey->panels++;
}

static void add_surface(Survey *survey, const ChunkSurface *surface)
{
    array_each (const SurfacePanel, panel, &surface->panels) add_panel(survey, panel);
    array_each (const SurfaceFacet, facet, &surface->facets) {
        for (int i = 0; i < 3; i++) add_edge(survey, facet->corners[i], facet->corners[(i + 1) % 3]);
        add_volume(survey, facet->corners[0], facet->corners[1], facet->corners[2]);
        survey->facets++;
        survey->inside_facets += facet->is_inside;
    }
}

enum { MOST_CHUNKS = 128 };

/* As a renderer keeps them: each is built again only when its stamp has changed. */
typedef struct {
    ChunkSurface surfaces[MOST_CHUNKS];
    int stamps[MOST_CHUNKS];
    Survey surveys[MOST_CHUNKS];
} Kept;

static Survey survey_of(const Voxels *voxels, Kept *kept)
{
    Survey all = {0};
    assert_true(voxels->chunks.count <= MOST_CHUNKS);
    for (int i = 0; i < voxels->chunks.count; i++) {
        Survey *own = &kept->surveys[i];
        if (kept->stamps[i] != voxels->chunks.items[i].stamp) {
            kept->stamps[i] = voxels->chunks.items[i].stamp;
            surface_build(&kept->surfaces[i], voxels, i);
            *own = (Survey){0};
            add_surface(own, &kept->surfaces[i]);
        }
        all = (Survey){all.edge_sum + own->edge_sum, all.volume + own->volume, all.panels + own->panels,
                       all.facets + own->facets, all.inside_facets + own->inside_facets};
    }
    return all;
}

static void free_all(Voxels *voxels, Kept *kept)
{
    voxels_free(voxels);
    for (int i = 0; i < MOST_CHUNKS; i++) surface_free(&kept->surfaces[i]);
}

static void an_untouched_wall_is_a_few_flat_panels(void **state)
{
    (void)state;
    Voxels voxels = {0};
    Kept kept = {0};
    voxels_fill(&voxels, (VoxelBox){{-16, 3, 0}, {16, 9, 16}}, QUARRY_PLAIN);
    Survey survey = survey_of(&voxels, &kept);
    assert_int_equal(survey.panels, 10);
    assert_int_equal(survey.facets, 0);
    assert_near(survey.volume, 32 * 6 * 16, 0.01);
    free_all(&voxels, &kept);
}

static void round_a_hole_the_wall_stays_in_its_planes(void **state)
{
    (void)state;
    Voxels voxels = {0};
    Kept kept = {0};
    voxels_fill(&voxels, (VoxelBox){{-32, 0, 0}, {32, 8, 32}}, QUARRY_PLAIN);
    carve_cut(&voxels, (Cut){{0, 0, 16}, 10 * 16}, NULL, 0);
    assert_true(survey_of(&voxels, &kept).inside_facets > 50);
    for (int i = 0; i < voxels.chunks.count; i++)
        array_each (const SurfaceFacet, facet, &kept.surfaces[i].facets)
            for (int j = 0; j < 3 && !facet->is_inside; j++)
                assert_true(facet->corners[j].y == 0.0f || facet->corners[j].y == 0.5f);
    free_all(&voxels, &kept);
}

static void the_surface_stays_closed_and_holds_the_voxels_through_any_cuts(void **state)
{
    (void)state;
    IslandSearch search = {0};
    for (int seed = 0; seed < 100; seed++) {
        Random random = {(uint64_t)seed};
        Voxels voxels = quarry_build(&random);
        Kept kept = {0};
        double whole = voxels_count(&voxels);
        for (int i = 0; i < 20; i++) {
            Carved carved =
                carve_cut(&voxels, quarry_draw_cut(&voxels, &random), QUARRY.fabrics, QUARRY_FABRICS);
            Islands islands = {0};
            islands_detach(&search, &voxels, voxel_box_grown(carved.box, 1), &QUARRY, INT32_MAX, &islands);
            array_free(&islands);
            Survey survey = survey_of(&voxels, &kept);
            assert_int_equal(survey.edge_sum, 0);
            assert_near(survey.volume, voxels_count(&voxels), 0.06 * whole);
        }
        free_all(&voxels, &kept);
    }
    island_search_free(&search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untouched_wall_is_a_few_flat_panels),
        cmocka_unit_test(round_a_hole_the_wall_stays_in_its_planes),
        cmocka_unit_test(the_surface_stays_closed_and_holds_the_voxels_through_any_cuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
