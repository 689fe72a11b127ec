#include "render/model_pass.h"

#include "render/actor_look.h"
#include "render/pose.h"

/* An animation may swing a model this much further out than it stands at rest. */
static const float ROOM_TO_MOVE = 1.5f;
/* On the low tier, a model is lit at its vertices when they are on average no further apart than this. */
static const float WIDEST_SPACING = 0.1f;

typedef struct ModelInstance {
    ActorShading shading;
    Color tint;
    int first_joint;
    LightChoice choice;
} ModelInstance;

static const GlAttribute ATTRIBUTES[] = {
    {4, GL_FLOAT, offsetof(ModelInstance, shading), false},
    {4, GL_UNSIGNED_BYTE, offsetof(ModelInstance, tint), false},
    {1, GL_INT, offsetof(ModelInstance, first_joint), true},
    {LIGHTS_PER_SURFACE, GL_UNSIGNED_BYTE, offsetof(ModelInstance, choice.lights), true},
};

ModelPass model_pass_create(void)
{
    return (ModelPass){gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(ModelInstance), true),
                       gl_table_create()};
}

void model_pass_free(ModelPass *pass)
{
    gl_stream_free(&pass->stream);
    gl_table_free(&pass->table);
    array_free(&pass->items);
    array_free(&pass->instances);
    array_free(&pass->sorted);
    array_free(&pass->rows);
    array_free(&pass->pose);
    array_free(&pass->nodes);
    array_free(&pass->joints);
}

/* Returns the first of the actor's joints. */
static int add_joints(ModelPass *pass, const Scene *scene, const Actor *actor, const Model *model,
                      vec3s position, float scale)
{
    array_resize(&pass->pose, model->nodes.count);
    array_resize(&pass->nodes, model->nodes.count);
    array_resize(&pass->joints, model->joints.count);
    pose_model(scene, actor, model, pass->pose.items);
    vec2s facing = glms_vec2_scale(actor->facing, scale);
    mat4s placement = {{{facing.x, facing.y, 0, 0},
                        {-facing.y, facing.x, 0, 0},
                        {0, 0, scale * actor->stance, 0},
                        {position.x, position.y, position.z, 1}}};
    model_place_joints(model, pass->pose.items, placement, pass->nodes.items, pass->joints.items);

    int first = pass->rows.count / 3;
    array_each (const mat4s, joint, &pass->joints) {
        mat4s rows = glms_mat4_transpose(*joint);
        for (int i = 0; i < 3; i++) array_push(&pass->rows, rows.col[i]);
    }
    return first;
}

/* Of the actor that was posed last. A mirror turns its triangles inside out. */
static bool is_mirrored_anywhere(const ModelPass *pass)
{
    array_each (const mat4s, joint, &pass->joints)
        if (glms_mat3_det(glms_mat4_pick3(*joint)) < 0.0f) return true;
    return false;
}

static bool is_hidden(const Gathering *gathering, const StoredModel *stored, vec3s position, float scale,
                      vec2s reach)
{
    ModelBounds bounds = stored->bounds;
    if (stored->model.clips.count == 0)
        reach = glms_vec2_scale(v2(bounds.radius, glm_max(-bounds.low.z, bounds.high.z)), scale);
    return occlusion_hides_box(gathering->occlusion, gathering->view, position,
                               v3(reach.x, reach.x, reach.y));
}

static void add_actor(ModelPass *pass, const Gathering *gathering, const Actor *actor, const ActorDef *def,
                      const StoredModel *stored)
{
    const VisualsDef *visuals = &def->visuals;
    ModelBounds bounds = stored->bounds;
    vec3s position = scene_position(gathering->scene, actor);
    float tallness = glm_max(fabsf(bounds.low.z), fabsf(bounds.high.z)) * visuals->model_scale;
    vec2s reach =
        glms_vec2_scale(v2(glm_max(bounds.radius * visuals->model_scale, tallness), tallness), ROOM_TO_MOVE);
    if (!actor_look_is_wanted(gathering, actor, def, position, reach) ||
        is_hidden(gathering, stored, position, visuals->model_scale, reach))
        return;

    float radius = bounds.radius * visuals->model_scale;
    LitPatch patch = {glms_vec3_sub(position, v3(radius, radius, 0)),
                      glms_vec3_add(position, v3(radius, radius, tallness))};
    ModelInstance instance = {.tint = actor_look_tint(gathering->scene, actor),
                              .first_joint = add_joints(pass, gathering->scene, actor, &stored->model,
                                                        position, visuals->model_scale)};
    bool is_fine =
        glm_max(2.0f * radius, tallness) < WIDEST_SPACING * sqrtf((float)stored->model.vertices.count);
    bool may_hide_backs = !gathering_is_for_shadows(gathering) && !is_mirrored_anywhere(pass);
    array_each (const Mesh, mesh, &stored->meshes) {
        BatchItem item = {mesh->has_holes ? HAS_HOLES : 0,
                          mesh->texture,
                          .mesh = mesh,
                          .is_translucent = visuals->tint.a < 255,
                          .hides_backs = may_hide_backs && !mesh->is_two_sided,
                          .index = pass->instances.count};
        instance.shading = actor_look_light(gathering, actor, patch, visuals->is_lit, mesh->is_metal, &item,
                                            &instance.choice);
        if (is_fine && batch_may_light_coarsely(&item, gathering)) batch_use_vertices(&item);
        array_push(&pass->items, item);
        array_push(&pass->instances, instance);
    }
}

void model_pass_gather(ModelPass *pass, const Gathering *gathering, ModelStore *store)
{
    const Sim *sim = gathering->scene->sim;
    pass->items.count = pass->instances.count = pass->sorted.count = pass->rows.count = 0;
    if (!sim->defs->has_models) return;
    array_each (const Actor, actor, &sim->world.actors) {
        const ActorDef *def = actor_def(sim->defs, actor);
        if (actor_is(actor, ACTOR_EXISTS) && def->visuals.model.name)
            add_actor(pass, gathering, actor, def, model_store_get(store, def->visuals.model.index));
    }
    if (pass->items.count == 0) return;
    batch_sort(&pass->items);
    array_each (const BatchItem, item, &pass->items)
        array_push(&pass->sorted, pass->instances.items[item->index]);
    gl_stream_fill(&pass->stream, pass->sorted.items, pass->sorted.count);
    gl_table_fill(&pass->table, pass->rows.items, pass->rows.count);
}

void model_pass_draw(const ModelPass *pass, Shaders *shaders, int first, int end)
{
    if (first < end) gl_table_bind(&pass->table, UNIT_JOINTS);
    for (int next; first < end; first = next) {
        const Mesh *mesh = pass->items.items[first].mesh;
        next = batch_bind(&pass->items, first, end, shaders, SHADER_MODEL);
        gl_stream_start_at(&pass->stream, first);
        mesh_bind(mesh, COUNT_OF(ATTRIBUTES));
        if (pass->items.items[first].hides_backs) glEnable(GL_CULL_FACE);
        glDrawElementsInstanced(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_INT, NULL, next - first);
        glDisable(GL_CULL_FACE);
    }
}
