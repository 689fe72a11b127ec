#include "base/file.h"
#include "content/model.h"
#include "content/model_files.h"

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <limits.h>
#include <string.h>

typedef struct {
    Model *model;
    Content *content;
    const char *path;
    Origin origin;
    const struct aiScene *scene;
    ARRAY(const struct aiNode *) nodes; /* in the model's order */
    NameTable nodes_by_name;
} Importer;

static vec3s vector_of(struct aiVector3D v)
{
    return v3(v.x, v.y, v.z);
}

static void import_nodes(Importer *importer)
{
    array_push(&importer->nodes, importer->scene->mRootNode);
    array_push(&importer->model->nodes, (ModelNode){NONE});
    for (int i = 0; i < importer->nodes.count; i++) {
        const struct aiNode *node = importer->nodes.items[i];
        struct aiVector3D scale, translation;
        struct aiQuaternion turn;
        aiDecomposeMatrix(&node->mTransformation, &scale, &turn, &translation);
        importer->model->nodes.items[i].rest =
            (NodePose){vector_of(translation), vector_of(scale), {turn.x, turn.y, turn.z, turn.w}};
        names_set(&importer->nodes_by_name, node->mName.data, i);
        for (unsigned child = 0; child < node->mNumChildren; child++) {
            array_push(&importer->nodes, node->mChildren[child]);
            array_push(&importer->model->nodes, (ModelNode){i});
        }
    }
}

/* Names ignore case in the table, and two bones may differ by that alone. */
static int find_node(const Importer *importer, const char *name)
{
    int found = names_find(&importer->nodes_by_name, name);
    for (int i = 0; found != NONE && strcmp(importer->nodes.items[found]->mName.data, name) != 0 &&
                    i < importer->nodes.count;
         i++)
        if (strcmp(importer->nodes.items[i]->mName.data, name) == 0) return i;
    return found;
}

static Image import_image(const Importer *importer, const struct aiMaterial *material,
                          enum aiTextureType type)
{
    struct aiString name;
    if (aiGetMaterialTexture(material, type, 0, &name, NULL, NULL, NULL, NULL, NULL, NULL) !=
        aiReturn_SUCCESS)
        return (Image){0};
    Diagnostics *diag = content_diagnostics(importer->content);
    unsigned long index = name.data[0] == '*' ? strtoul(name.data + 1, NULL, 10) : ULONG_MAX;
    if (index < importer->scene->mNumTextures) {
        const struct aiTexture *texture = importer->scene->mTextures[index];
        return image_decode(&(Bytes){(unsigned char *)texture->pcData, (int)texture->mWidth},
                            importer->origin, "its texture", diag);
    }
    const char *path =
        arena_format(&importer->model->arena, "%.*s%s", (int)(file_name(importer->path) - importer->path),
                     importer->path, name.data);
    path = model_files_resolve(importer->content, path, &importer->model->arena);
    if (!content_find(importer->content, path).mounted)
        diag_warning(diag, importer->origin, "cannot find its texture '%s'", name.data);
    return image_load(importer->content, path);
}

/* Unless the material says otherwise, alpha means nothing, and exporters leave anything there. */
static Image import_picture(const Importer *importer, const struct aiMaterial *material)
{
    Image picture = import_image(importer, material, aiTextureType_DIFFUSE);
    struct aiString mode;
    if (aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &mode) == aiReturn_SUCCESS &&
        strcmp(mode.data, "OPAQUE") == 0)
        for (int i = 0; i < picture.width * picture.height; i++) picture.pixels[i].a = 255;
    return picture;
}

static vec3s color_of(const struct aiMaterial *material, const char *key, unsigned type, unsigned index,
                      vec3s otherwise)
{
    struct aiColor4D color;
    return aiGetMaterialColor(material, key, type, index, &color) == aiReturn_SUCCESS
               ? v3(color.r, color.g, color.b)
               : otherwise;
}

static float factor_of(const struct aiMaterial *material, const char *key, unsigned type, unsigned index,
                       float otherwise)
{
    aiGetMaterialFloatArray(material, key, type, index, &otherwise, NULL);
    return glm_clamp_zo(otherwise);
}

/* The factors only scale a texture of roughness and metalness, which is not read; without it they would
 * mislead. */
static ModelVertex vertex_of_material(const struct aiMaterial *material, const ModelPart *part)
{
    bool has_map = aiGetMaterialTextureCount(material, aiTextureType_UNKNOWN) +
                       aiGetMaterialTextureCount(material, aiTextureType_METALNESS) >
                   0;
    return (ModelVertex){.color = color_of(material, AI_MATKEY_COLOR_DIFFUSE, v3(1, 1, 1)),
                         .emission = part->glow.pixels
                                         ? v3(0, 0, 0)
                                         : color_of(material, AI_MATKEY_COLOR_EMISSIVE, v3(0, 0, 0)),
                         .roughness = has_map ? 0.8f : factor_of(material, AI_MATKEY_ROUGHNESS_FACTOR, 0.8f),
                         .metalness = has_map ? 0.0f : factor_of(material, AI_MATKEY_METALLIC_FACTOR, 0.0f)};
}

static void add_weight(ModelVertex *vertex, int joint, float weight)
{
    int least = 0;
    for (int i = 1; i < JOINTS_PER_VERTEX; i++)
        least = vertex->weights[i] < vertex->weights[least] ? i : least;
    if (weight > vertex->weights[least]) vertex->weights[least] = weight, vertex->joints[least] = joint;
}

static void import_skin(const Importer *importer, const struct aiMesh *mesh, int node, ModelVertex *vertices)
{
    Model *model = importer->model;
    int own_joint = model->joints.count;
    array_push(&model->joints, (ModelJoint){node, glms_mat4_identity()});
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        ModelJoint joint = {find_node(importer, bone->mName.data)};
        if (joint.node == NONE) continue;
        memcpy(joint.from_mesh.raw, &bone->mOffsetMatrix, sizeof joint.from_mesh.raw);
        joint.from_mesh = glms_mat4_transpose(joint.from_mesh);

        /* The meshes of one skin all list the same joints. */
        int index = 0;
        while (index < model->joints.count &&
               (model->joints.items[index].node != joint.node ||
                !glms_vec4_eqv(model->joints.items[index].from_mesh.col[3], joint.from_mesh.col[3]) ||
                !glms_vec4_eqv(model->joints.items[index].from_mesh.col[0], joint.from_mesh.col[0])))
            index++;
        if (index == model->joints.count) array_push(&model->joints, joint);
        for (unsigned j = 0; j < bone->mNumWeights; j++)
            if (bone->mWeights[j].mVertexId < mesh->mNumVertices)
                add_weight(&vertices[bone->mWeights[j].mVertexId], index, bone->mWeights[j].mWeight);
    }
    for (ModelVertex *vertex = vertices; vertex < vertices + mesh->mNumVertices; vertex++) {
        float total = vertex->weights[0] + vertex->weights[1] + vertex->weights[2] + vertex->weights[3];
        if (total <= 0.0f) add_weight(vertex, own_joint, total = 1.0f);
        for (int i = 0; i < JOINTS_PER_VERTEX; i++) vertex->weights[i] /= total;
    }
}

static void import_mesh(const Importer *importer, const struct aiMesh *mesh, int node)
{
    Model *model = importer->model;
    if (!(mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) || !mesh->mNormals) return;
    ModelPart *part = &model->parts.items[mesh->mMaterialIndex];
    const struct aiMaterial *material = importer->scene->mMaterials[mesh->mMaterialIndex];
    ModelVertex plain = vertex_of_material(material, part);
    part->is_metal = plain.metalness > 0.5f;
    int is_two_sided = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &is_two_sided, NULL);
    part->is_two_sided = is_two_sided != 0;
    int first = model->vertices.count;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        ModelVertex vertex = plain;
        vertex.position = vector_of(mesh->mVertices[i]);
        vertex.normal = vector_of(mesh->mNormals[i]);
        if (mesh->mTextureCoords[0]) vertex.uv = v3_xy(vector_of(mesh->mTextureCoords[0][i]));
        if (mesh->mColors[0])
            vertex.color = glms_vec3_mul(
                vertex.color, v3(mesh->mColors[0][i].r, mesh->mColors[0][i].g, mesh->mColors[0][i].b));
        array_push(&model->vertices, vertex);
    }
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        for (int j = 0; mesh->mFaces[i].mNumIndices == 3 && j < 3; j++)
            array_push(&part->indices, first + (int)mesh->mFaces[i].mIndices[j]);
    import_skin(importer, mesh, node, model->vertices.items + first);
}

static void add_track(Model *model, int node, TrackKind kind, unsigned key_count)
{
    if (key_count > 0)
        array_push(&model->tracks,
                   (ModelTrack){node, kind, model->keys.count - (int)key_count, (int)key_count});
}

static void add_vector_track(Model *model, int node, TrackKind kind, const struct aiVectorKey *keys,
                             unsigned count, double rate)
{
    for (unsigned i = 0; i < count; i++)
        array_push(&model->keys, (ModelKey){(float)(keys[i].mTime / rate),
                                            {keys[i].mValue.x, keys[i].mValue.y, keys[i].mValue.z}});
    add_track(model, node, kind, count);
}

static void import_clip(const Importer *importer, const struct aiAnimation *animation)
{
    Model *model = importer->model;
    double rate = animation->mTicksPerSecond > 0.0 ? animation->mTicksPerSecond : 1000.0;
    ModelClip clip = {arena_text(&model->arena, animation->mName.data, animation->mName.length),
                      glm_max((float)(animation->mDuration / rate), 1e-3f), model->tracks.count};
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        const struct aiNodeAnim *channel = animation->mChannels[i];
        int node = find_node(importer, channel->mNodeName.data);
        if (node == NONE) continue;
        add_vector_track(model, node, TRACK_TRANSLATION, channel->mPositionKeys, channel->mNumPositionKeys,
                         rate);
        add_vector_track(model, node, TRACK_SCALE, channel->mScalingKeys, channel->mNumScalingKeys, rate);
        for (const struct aiQuatKey *key = channel->mRotationKeys;
             key < channel->mRotationKeys + channel->mNumRotationKeys; key++)
            array_push(&model->keys,
                       (ModelKey){(float)(key->mTime / rate),
                                  {key->mValue.x, key->mValue.y, key->mValue.z, key->mValue.w}});
        add_track(model, node, TRACK_ROTATION, channel->mNumRotationKeys);
    }
    clip.track_count = model->tracks.count - clip.first_track;
    array_push(&model->clips, clip);
}

/* Returns what is wrong with it, or NULL. */
static const char *import_scene(Importer *importer)
{
    Model *model = importer->model;
    const struct aiScene *scene = importer->scene;
    import_nodes(importer);
    for (unsigned i = 0; i < scene->mNumMaterials; i++)
        array_push(&model->parts,
                   (ModelPart){.picture = import_picture(importer, scene->mMaterials[i]),
                               .glow = import_image(importer, scene->mMaterials[i], aiTextureType_EMISSIVE)});
    for (int node = 0; node < importer->nodes.count; node++)
        for (unsigned i = 0; i < importer->nodes.items[node]->mNumMeshes; i++) {
            import_mesh(importer, scene->mMeshes[importer->nodes.items[node]->mMeshes[i]], node);
            if (model->vertices.count > MODEL_VERTEX_LIMIT) return "it is past the limit of 1000000 vertices";
            if (model->joints.count > MODEL_JOINT_LIMIT)
                return "it is past the limit of 4096 joints and meshes";
        }
    for (unsigned i = 0; i < scene->mNumAnimations; i++) import_clip(importer, scene->mAnimations[i]);
    if (model->vertices.count == 0) return "it has no triangles";

    array_each (const ModelVertex, vertex, &model->vertices)
        if (!isfinite(glms_vec3_norm2(vertex->position))) return "some of its points are not finite";
    ModelBounds bounds = model_bounds(model);
    return isfinite(bounds.radius + bounds.high.z - bounds.low.z) ? NULL : "its size is not finite";
}

bool model_load(Model *model, Content *content, const char *path)
{
    const unsigned steps = aiProcess_Triangulate | aiProcess_GenSmoothNormals | aiProcess_SortByPType |
                           aiProcess_FlipUVs | aiProcess_ValidateDataStructure;
    *model = (Model){0};
    ContentFile file = content_find(content, path);
    if (!file.mounted) return false;

    struct aiFileIO files = model_files_of(content);
    bool is_gltf = name_ends_with(path, ".glb") || name_ends_with(path, ".gltf");
    Importer importer = {
        model, content, path, {file.shown, 0}, is_gltf ? aiImportFileEx(path, steps, &files) : NULL};
    const char *fault = !is_gltf                     ? "it must be glTF: a .glb or .gltf file"
                        : !importer.scene            ? aiGetErrorString()
                        : !importer.scene->mRootNode ? "it has no scene"
                                                     : import_scene(&importer);
    if (fault) {
        diag_error(content_diagnostics(content), importer.origin, "cannot use it as a model: %s", fault);
        model_free(model);
    }
    aiReleaseImport(importer.scene);
    array_free(&importer.nodes);
    names_free(&importer.nodes_by_name);
    return !fault;
}
