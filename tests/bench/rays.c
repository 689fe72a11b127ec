#include "rays.h"

#include "level/grid.h"
#include "support/processor.h"
#include "worlds.h"

#ifdef RUINBOLT_HAS_EMBREE
#include <embree3/rtcore.h>
#endif

enum { RAY_COUNT = 1000000, ROUNDS = 5 };

static const float EYE_HEIGHT = 0.5f;

/* Sets how far each ray goes. */
typedef void Caster(const void *walls, const Ray *rays, float *distances);

static Ray random_ray(const Level *level, Random *random)
{
    for (;;) {
        float x = random_between(random, 0.0f, (float)level->grid.size.x);
        float y = random_between(random, 0.0f, (float)level->grid.size.y);
        if (level_sector_at(level, v2(x, y)) != NONE)
            return (Ray){v3(x, y, EYE_HEIGHT), trig_direction(random_between(random, 0.0f, 360.0f), 0.0f),
                         2.0f * LEVEL_SIDE_LIMIT};
    }
}

/* In the best of a few rounds, by CPU time. */
static double millions_a_second(Caster *cast, const void *walls, const Ray *rays, float *distances)
{
    double best = 0.0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = processor_ms();
        cast(walls, rays, distances);
        best = fmax(best, RAY_COUNT / 1e3 / (processor_ms() - start));
    }
    return best;
}

static void cast_in_level(const void *walls, const Ray *rays, float *distances)
{
    const Terrain *terrain = walls;
    for (int i = 0; i < RAY_COUNT; i++) distances[i] = level_trace(*terrain, rays[i]).ray.distance;
}

#ifdef RUINBOLT_HAS_EMBREE
static RTCScene scene_of(RTCDevice device, const Level *level)
{
    size_t count = (size_t)level->lines.count;
    RTCGeometry quads = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_QUAD);
    vec3s *corners = rtcSetNewGeometryBuffer(quads, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                             sizeof(vec3s), 4 * count);
    unsigned *indices = rtcSetNewGeometryBuffer(quads, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT4,
                                                4 * sizeof(unsigned), count);
    for (unsigned i = 0; i < 4 * count; i++) {
        const Line *line = &level->lines.items[i / 4];
        SectorState room = level->sectors.items[line->sectors[FRONT]].start;
        corners[i] = v2_with_z(i % 4 == 1 || i % 4 == 2 ? line->segment.end : line->segment.start,
                               i % 4 < 2 ? room.floor : room.ceiling);
        indices[i] = i;
    }
    rtcCommitGeometry(quads);
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
    rtcAttachGeometry(scene, quads);
    rtcReleaseGeometry(quads);
    rtcCommitScene(scene);
    return scene;
}

static void cast_in_embree(const void *walls, const Ray *rays, float *distances)
{
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    for (int i = 0; i < RAY_COUNT; i++) {
        vec3s from = rays[i].origin, way = rays[i].direction;
        struct RTCRayHit query = {
            {from.x, from.y, from.z, 0.0f, way.x, way.y, way.z, 0.0f, rays[i].range, ~0U},
            .hit.geomID = RTC_INVALID_GEOMETRY_ID};
        rtcIntersect1(*(const RTCScene *)walls, &context, &query);
        distances[i] = query.ray.tfar;
    }
}

/* Rounding decides a ray that grazes a corner, so a few may differ. */
static bool compare_with_embree(const Level *level, const Ray *rays, const float *ours, double our_rate)
{
    enum { MOST_DIFFERENT = RAY_COUNT / 10000 };
    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene scene = scene_of(device, level);
    float *theirs = memory_new(RAY_COUNT, sizeof *theirs);
    double rate = millions_a_second(cast_in_embree, &scene, rays, theirs);
    int different = 0;
    for (int i = 0; i < RAY_COUNT; i++) different += fabsf(ours[i] - theirs[i]) > 1e-3f;
    printf("; Embree %.1f, a lead of %.2f; %d rays differ\n", rate, our_rate / rate, different);
    free(theirs);
    rtcReleaseScene(scene);
    rtcReleaseDevice(device);
    return different <= MOST_DIFFERENT;
}
#else
static bool compare_with_embree(const Level *level, const Ray *rays, const float *ours, double our_rate)
{
    (void)level, (void)rays, (void)ours, (void)our_rate;
    puts("; install libembree-dev to compare");
    return true;
}
#endif

static bool time_rays(int side)
{
    BenchWorld world;
    bench_open_rubble(&world, side);
    Terrain terrain = sim_terrain(&world.match.sim);
    Random random = {2};
    Ray *rays = memory_new(RAY_COUNT, sizeof *rays);
    for (int i = 0; i < RAY_COUNT; i++) rays[i] = random_ray(terrain.level, &random);
    float *distances = memory_new(RAY_COUNT, sizeof *distances);
    double rate = millions_a_second(cast_in_level, &terrain, rays, distances);
    printf("ray    %4d x %-4d tiles: %.1f million a second", side, side, rate);
    bool agrees = compare_with_embree(terrain.level, rays, distances, rate);
    free(distances);
    free(rays);
    bench_close(&world);
    return agrees;
}

bool bench_rays(void)
{
    bool agrees = time_rays(64);
    return time_rays(640) && agrees;
}
