/* scratch.h: a temporary folder for one test's files. A failure here ends the program. */
#pragma once
#include "base/array.h"

typedef struct {
    const char *folder;
    Arena arena; /* lasts until the folder is removed; tests may use it for text of their own */
} Scratch;

Scratch scratch_create(void);
void scratch_remove(Scratch *scratch);

/* Each returns the file's full path, and makes the folders that lead to it. */
const char *scratch_path(Scratch *scratch, const char *name);
const char *scratch_write(Scratch *scratch, const char *name, const char *text);
const char *scratch_write_bytes(Scratch *scratch, const char *name, const void *data, size_t size);

/* Until it is called again with 0, writing more than that to any file fails, as on a full disk. */
void scratch_limit_files(size_t size);
