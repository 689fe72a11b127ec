#include "render/blob_pass.h"

#include "render/actor_look.h"

static const float FURTHEST = 12.0f, FADE_LENGTH = 3.0f, HIGHEST = 3.0f;
static const float DARKNESS = 0.5f, CLEARANCE = 0.004f, WIDEST = 1.5f;

typedef struct Blob {
    vec3s centre;
    float radius, darkness;
} Blob;

static const GlAttribute ATTRIBUTES[] = {{4, GL_FLOAT, offsetof(Blob, centre), false},
                                         {1, GL_FLOAT, offsetof(Blob, darkness), false}};

BlobPass blob_pass_create(void)
{
    return (BlobPass){gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(Blob), true)};
}

void blob_pass_free(BlobPass *pass)
{
    gl_stream_free(&pass->stream);
    array_free(&pass->blobs);
}

void blob_pass_gather(BlobPass *pass, const Gathering *gathering)
{
    const Scene *scene = gathering->scene;
    pass->blobs.count = 0;
    array_each (const Actor, actor, &scene->sim->world.actors) {
        float distance = glms_vec2_distance(v3_xy(actor->position), v3_xy(gathering->view->eye));
        if (distance >= FURTHEST || !actor_is(actor, ACTOR_ALIVE) || actor_is(actor, ACTOR_FIRED)) continue;
        const ActorDef *def = actor_def(scene->sim->defs, actor);
        vec3s position = scene_position(scene, actor);
        /* A pickup's radius is its reach, and far more than its size. */
        float radius = glm_min(def->collision.radius * (def->is_pickup ? 0.5f : 1.1f), WIDEST),
              floor = actor_look_floor(scene, actor, position);
        float darkness = DARKNESS * glm_min((FURTHEST - distance) / FADE_LENGTH, 1.0f) *
                         (1.0f - (position.z - floor) / HIGHEST);
        vec3s centre = v2_with_z(v3_xy(position), floor + CLEARANCE);
        if (radius > 0.0f && darkness > 0.0f && def->visuals.is_lit && floor < gathering->view->eye.z &&
            actor_look_is_wanted(gathering, actor, def, v2_with_z(v3_xy(position), floor),
                                 v2(radius, 0.0f)) &&
            !occlusion_hides_box(gathering->occlusion, gathering->view, centre, v3(radius, radius, 0)))
            array_push(&pass->blobs, (Blob){centre, radius, darkness});
    }
}

void blob_pass_draw(const BlobPass *pass, Shaders *shaders)
{
    if (pass->blobs.count == 0) return;
    shaders_use(shaders, SHADER_BLOB, 0);
    gl_stream_fill(&pass->stream, pass->blobs.items, pass->blobs.count);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, pass->blobs.count);
}
