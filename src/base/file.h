/* file.h: whole files outside the content stack. Failures are reported to `diag`. */
#pragma once
#include "base/diag.h"

/* Appends the file to `bytes`, with a zero byte after it that the count leaves out. */
bool file_read(const char *path, int size_limit, Bytes *bytes, Diagnostics *diag);

/* The same for no more than its first `size` bytes. */
bool file_read_start(const char *path, int size, Bytes *bytes, Diagnostics *diag);

/* Replaces the file in one step, so a crash or a full disk leaves the old one whole.
 * The path "-" is standard output. */
bool file_write(const char *path, const Bytes *bytes, Diagnostics *diag);

bool file_exists(const char *path);
/* For a place that is about to be written, in a folder that may have come from anyone. */
bool file_is_no_link(const char *path, Diagnostics *diag);
/* Makes a slash of each backslash, but for those in the name of a file or a folder that exists. */
void file_mend_slashes(char *path);
/* Makes the folder, and any above it that are missing. */
bool file_make_folder(const char *path, Diagnostics *diag);

/* The same file from any working folder. One that does not exist keeps its path. */
const char *file_full_path(const char *path, Arena *arena);

/* The part after its last folder. */
const char *file_name(const char *path);

typedef ARRAY(const char *) FileNames;

/* Of the folder's entries, sorted, and without hidden ones; none when it cannot be read. Free the array. */
FileNames file_list(const char *folder, Arena *arena);
