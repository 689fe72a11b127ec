/* batch.h: puts things to draw in an order that changes state seldom, and is otherwise nearest first. What is
 * translucent comes last, and furthest first. */
#pragma once
#include "render/shaders.h"

typedef struct {
    Shader shader;
    GLuint texture;
    int light_count;
    bool is_translucent;
    float distance;
    int index; /* the caller's */
} BatchItem;

typedef ARRAY(BatchItem) BatchItems;

void batch_sort(BatchItems *items);

/* Sets the program and texture for the item at `first`, and returns where the items that share them end. */
int batch_bind(const BatchItems *items, int first, Shaders *shaders);
