#include "base/file.h"

#include "base/platform.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read_start(const char *path, int size, Bytes *bytes, Diagnostics *diag)
{
    FILE *file = fopen(path, "rb");
    unsigned char chunk[1 << 16];
    for (size_t got; file && (got = fread(chunk, 1, (size_t)int_min(size, sizeof chunk), file));
         size -= (int)got)
        bytes_append(bytes, chunk, got);

    bool failed = !file || ferror(file);
    if (failed) diag_error(diag, (Origin){path, 0}, "cannot read it: %s", strerror(errno));
    if (file) fclose(file);
    array_push(bytes, 0);
    bytes->count--;
    return !failed;
}

bool file_read(const char *path, int size_limit, Bytes *bytes, Diagnostics *diag)
{
    bool is_read = file_read_start(path, size_limit + 1, bytes, diag), too_large = bytes->count > size_limit;
    if (too_large) diag_error(diag, (Origin){path, 0}, "larger than the limit of %d MB", size_limit >> 20);
    return is_read && !too_large;
}

static bool put(FILE *file, const Bytes *bytes)
{
    size_t size = (size_t)bytes->count;
    return (size == 0 || fwrite(bytes->items, 1, size, file) == size) && fflush(file) == 0;
}

static bool write_in_place(const char *path, const Bytes *bytes)
{
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written = put(file, bytes);
    return fclose(file) == 0 && written;
}

static bool write_and_rename(const char *path, const Bytes *bytes)
{
    /* Following a link first replaces the file that it names, and keeps the link. */
    Arena arena = {0};
    char *linked = platform_real_path(path);
    const char *target = linked ? linked : path;
    const char *temporary = arena_format(&arena, "%s.%ld.tmp", target, (long)getpid());

    remove(temporary); /* it might be a link */

    struct stat old;
    bool is_there = stat(target, &old) == 0;
    FILE *file = is_there && access(target, W_OK) != 0 ? NULL : fopen(temporary, "wb");
    if (file && is_there) chmod(temporary, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    bool written = file && put(file, bytes) && platform_sync(file);
    written = file && fclose(file) == 0 && written && platform_rename(temporary, target);
    int cause = errno;
    if (file && !written) remove(temporary);
    free(linked);
    arena_free(&arena);
    errno = cause;
    return written;
}

bool file_write(const char *path, const Bytes *bytes, Diagnostics *diag)
{
    struct stat status;
    bool written;
    if (strcmp(path, "-") == 0)
        written = put(stdout, bytes);
    else if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        written = write_in_place(path, bytes); /* a device or a pipe must not be replaced */
    else
        written = write_and_rename(path, bytes);
    if (!written) diag_error(diag, (Origin){path, 0}, "cannot write it: %s", strerror(errno));
    return written;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool file_is_no_link(const char *path, Diagnostics *diag)
{
    if (!platform_is_link(path)) return true;
    diag_error(diag, (Origin){path, 0}, "it is a link, so writing there would change something elsewhere");
    return false;
}

void file_mend_slashes(char *path)
{
    Arena arena = {0};
    for (char *slash = path; (slash = strchr(slash, '\\')); slash++) {
        bool is_in_a_name = false;
        for (const char *end = slash; *end && *end != '/' && !is_in_a_name;) {
            end += 1 + strcspn(end + 1, "/\\");
            is_in_a_name = file_exists(arena_text(&arena, path, (size_t)(end - path)));
        }
        if (!is_in_a_name) *slash = '/';
    }
    arena_free(&arena);
}

bool file_make_folder(const char *path, Diagnostics *diag)
{
    if (!*path || file_exists(path)) return true;
    size_t parent_length = strlen(path) - 1;
    while (parent_length > 0 && path[parent_length - 1] != '/') parent_length--;
    Arena arena = {0};
    bool has_parent = file_make_folder(arena_text(&arena, path, parent_length), diag);
    arena_free(&arena);
    if (!has_parent) return false;
    if (platform_make_folder(path) || errno == EEXIST) return true;
    diag_error(diag, (Origin){path, 0}, "cannot make the folder: %s", strerror(errno));
    return false;
}

const char *file_full_path(const char *path, Arena *arena)
{
    char *full = platform_real_path(path);
    const char *kept = arena_copy(arena, full ? full : path);
    free(full);
    return kept;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

FileNames file_list(const char *folder, Arena *arena)
{
    FileNames names = {0};
    DIR *stream = opendir(folder);
    if (!stream) return names;
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (entry->d_name[0] != '.') array_push(&names, arena_copy(arena, entry->d_name));
    closedir(stream);
    array_sort(&names, compare_names);
    return names;
}

const char *file_name(const char *path)
{
    const char *name = path;
    for (; *path; path++)
        if ((*path == '/' || *path == '\\') && path[1]) name = path + 1;
    return name;
}
