/* blob_pass.h: draws a soft shadow under each actor near the eye, which is what sets it on the floor. */
#pragma once
#include "render/batch.h"

typedef struct {
    GlStream stream;
    ARRAY(struct Blob) blobs;
} BlobPass;

BlobPass blob_pass_create(void);
void blob_pass_free(BlobPass *pass);
void blob_pass_gather(BlobPass *pass, const Gathering *gathering);
void blob_pass_draw(const BlobPass *pass, Shaders *shaders);
