/* puppet.h: a tiny skinned model. It is flat: a green body half a tile square, and above that a red hand, on
 * an arm half a tile long that turns at the top of the body.
 *
 * Over one second, the clip Walk turns the arm a quarter to the puppet's right. Lean holds it there. */
#pragma once
#include "studio.h"

#define TWO_SIDED "'doubleSided':true,"

typedef struct {
    float positions[8][3], normals[8][3], uvs[8][2], weights[8][4];
    uint8_t joints[8][4], indices[12];
    float from_mesh[2][16], times[3], turns[3][4];
} PuppetData;

static inline PuppetData puppet_data(void)
{
    PuppetData data = {.indices = {0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6}, .times = {0, 0.5f, 1}};
    for (int i = 0; i < 8; i++) {
        bool is_hand = i >= 4;
        float half = is_hand ? 0.1f : 0.25f;
        data.positions[i][0] = i & 1 ? half : -half;
        data.positions[i][1] = (is_hand ? 1 : 0.25f) + (i & 2 ? half : -half);
        data.normals[i][2] = data.weights[i][0] = 1;
        data.uvs[i][0] = 0.5f;
        data.uvs[i][1] = is_hand ? 0.25f : 0.75f;
        data.joints[i][0] = is_hand;
    }
    for (int i = 0; i < 16; i += 5) data.from_mesh[0][i] = data.from_mesh[1][i] = 1;
    data.from_mesh[1][13] = -0.5f;
    for (int i = 0; i < 3; i++) {
        data.turns[i][2] = sinf(GLM_PI_4f * data.times[i]);
        data.turns[i][3] = cosf(GLM_PI_4f * data.times[i]);
    }
    return data;
}

/* `root` and `material` are more JSON, in single quotes, for the root of its skeleton and for its material.
 */
static inline void puppet_write_with(Scratch *scratch, const char *root, const char *material,
                                     const char *image)
{
    enum { BYTE = 5121, FLOAT = 5126 };
    const struct {
        size_t offset;
        int component, count;
        const char *type;
    } accessors[] = {{offsetof(PuppetData, positions), FLOAT, 8, "VEC3"},
                     {offsetof(PuppetData, normals), FLOAT, 8, "VEC3"},
                     {offsetof(PuppetData, uvs), FLOAT, 8, "VEC2"},
                     {offsetof(PuppetData, weights), FLOAT, 8, "VEC4"},
                     {offsetof(PuppetData, joints), BYTE, 8, "VEC4"},
                     {offsetof(PuppetData, indices), BYTE, 12, "SCALAR"},
                     {offsetof(PuppetData, from_mesh), FLOAT, 2, "MAT4"},
                     {offsetof(PuppetData, times), FLOAT, 3, "SCALAR"},
                     {offsetof(PuppetData, turns), FLOAT, 3, "VEC4"},
                     {offsetof(PuppetData, times[2]), FLOAT, 1, "SCALAR"},
                     {offsetof(PuppetData, turns[2]), FLOAT, 1, "VEC4"},
                     {offsetof(PuppetData, turns), FLOAT, 1, "VEC4"}};
    PuppetData data = puppet_data();
    Bytes json = {0};
    bytes_printf(
        &json,
        "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0,2]}],"
        "'nodes':[{%s'name':'Root','children':[1]},{'name':'Arm','translation':[0,0.5,0]},"
        "{'name':'Skin','mesh':0,'skin':0}],"
        "'skins':[{'joints':[0,1],'inverseBindMatrices':6}],"
        "'meshes':[{'primitives':[{'indices':5,'material':0,"
        "'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2,'WEIGHTS_0':3,'JOINTS_0':4}}]}],"
        "'materials':[{%s'pbrMetallicRoughness':{'baseColorTexture':{'index':0},'metallicFactor':0}}],"
        "'textures':[{'source':0}],'images':[{'uri':'%s'}],'animations':[",
        root, material, image);
    const char *clips[][2] = {
        {"Walk", "7,'output':8"}, {"Lean", "9,'output':10"}, {"Stand", "9,'output':11"}};
    for (int i = 0; i < COUNT_OF(clips); i++)
        bytes_printf(&json,
                     "%s{'name':'%s','samplers':[{'input':%s}],"
                     "'channels':[{'sampler':0,'target':{'node':1,'path':'rotation'}}]}",
                     i ? "," : "", clips[i][0], clips[i][1]);
    bytes_printf(&json,
                 "],'buffers':[{'uri':'puppet.bin','byteLength':%zu}],"
                 "'bufferViews':[{'buffer':0,'byteLength':%zu}],'accessors':[",
                 sizeof data, sizeof data);
    for (int i = 0; i < COUNT_OF(accessors); i++)
        bytes_printf(&json, "%s{'bufferView':0,'byteOffset':%zu,'componentType':%d,'count':%d,'type':'%s'}",
                     i ? "," : "", accessors[i].offset, accessors[i].component, accessors[i].count,
                     accessors[i].type);
    bytes_printf(&json, "]}");
    array_each (unsigned char, letter, &json)
        if (*letter == '\'') *letter = '"';
    scratch_write_bytes(scratch, "Models/puppet.gltf", json.items, (size_t)json.count);
    scratch_write_bytes(scratch, "Models/puppet.bin", &data, sizeof data);
    array_free(&json);
}

static inline void puppet_write(Scratch *scratch)
{
    puppet_write_with(scratch, "", TWO_SIDED, "puppet.png");
    stage_paint(scratch, "Models/puppet.png", "R/G", 8);
}
