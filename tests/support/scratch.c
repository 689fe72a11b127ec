#define _GNU_SOURCE /* for nftw */
#include "support/scratch.h"

#include <ftw.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

static void require(bool is_done, const char *path)
{
    if (is_done) return;
    perror(path);
    abort();
}

Scratch scratch_create(void)
{
    Scratch scratch = {0};
    const char *parent = getenv("TMPDIR");
    char *folder = arena_format(&scratch.arena, "%s/ruinbolt-XXXXXX", parent ? parent : P_tmpdir);
    require(mkdtemp(folder) != NULL, folder);
    scratch.folder = folder;
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void scratch_remove(Scratch *scratch)
{
    require(nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0, scratch->folder);
    arena_free(&scratch->arena);
}

const char *scratch_path(Scratch *scratch, const char *name)
{
    char *path = arena_format(&scratch->arena, "%s/%s", scratch->folder, name);
    for (char *slash = path + strlen(scratch->folder); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    return path;
}

const char *scratch_write_bytes(Scratch *scratch, const char *name, const void *data, size_t size)
{
    const char *path = scratch_path(scratch, name);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, path);
    return path;
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text)
{
    return scratch_write_bytes(scratch, name, text, strlen(text));
}

void scratch_limit_files(size_t size)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size > 0 ? size : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}
