#include "app/watch.h"

#include <SDL.h>
#include <sys/stat.h>

enum { REST_MS = 200, SETTLING_MS = 80, DEEPEST_FOLDER = 12 };
/* Huge folders are looked at less often, so that looking never takes much of a core. */
enum { VISITS_PER_REST_MS = 10 };

#ifdef __linux__
#define NANOSECONDS(status) (status).st_mtim.tv_nsec
#else
#define NANOSECONDS(status) 0
#endif

typedef struct {
    const char *path;
    int64_t stamp[4];
} Sighting;

typedef struct {
    ARRAY(Sighting) files; /* in order of path */
    int visits;
    Arena arena;
} Survey;

struct Watch {
    FileNames roots;
    Survey known;
    SDL_Thread *thread;
    SDL_sem *stop;

    SDL_atomic_t has_news;
    SDL_mutex *lock; /* of the two below */
    FileNames news;
    Arena arena;
};

FileKind watch_kind_of(const char *path)
{
    static const char *const endings[][10] = {
        [FILE_IMAGE] = {"png", "jpg", "jpeg", "tga", "bmp", "gif"},
        [FILE_SOUND] = {"wav", "ogg", "mp3", "mp2", "flac", "mid", "opus"},
        [FILE_SHADER] = {"glsl"},
        [FILE_DATA] = {"xml", "glb", "gltf", "bin", "obj", "mtl", "fbx", "dae", "md2"}};
    const char *dot = strrchr(path, '.');
    for (int kind = 0; dot && kind < COUNT_OF(endings); kind++)
        if (name_index(dot + 1, endings[kind]) != NONE) return (FileKind)kind;
    return FILE_OTHER;
}

static void survey_path(Survey *survey, const char *path, int depth)
{
    struct stat status;
    survey->visits++;
    if (stat(path, &status) != 0) return;
    if (!S_ISDIR(status.st_mode)) {
        if (depth == 0 || watch_kind_of(path) != FILE_OTHER)
            array_push(&survey->files, (Sighting){path,
                                                  {status.st_mtime, NANOSECONDS(status), status.st_size,
                                                   (int64_t)status.st_ino}});
        return;
    }
    FileNames names = depth < DEEPEST_FOLDER ? file_list(path, &survey->arena) : (FileNames){0};
    array_each (const char *, name, &names)
        survey_path(survey, arena_format(&survey->arena, "%s/%s", path, *name), depth + 1);
    array_free(&names);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const Sighting *)a)->path, ((const Sighting *)b)->path);
}

static Survey survey_of(const Watch *watch)
{
    Survey survey = {0};
    array_each (const char *, root, &watch->roots) survey_path(&survey, *root, 0);
    array_sort(&survey.files, compare_paths);
    return survey;
}

static void survey_free(Survey *survey)
{
    array_free(&survey->files);
    arena_free(&survey->arena);
}

/* The paths belong to the surveys. */
static FileNames differences(const Survey *before, const Survey *after)
{
    FileNames paths = {0};
    for (int i = 0, j = 0; i < before->files.count || j < after->files.count;) {
        int order = i == before->files.count ? 1
                    : j == after->files.count
                        ? -1
                        : compare_paths(&before->files.items[i], &after->files.items[j]);
        const Sighting *file = order < 0 ? &before->files.items[i] : &after->files.items[j];
        if (order != 0 || memcmp(before->files.items[i].stamp, file->stamp, sizeof file->stamp) != 0)
            array_push(&paths, file->path);
        i += order <= 0;
        j += order >= 0;
    }
    return paths;
}

static bool differ(const Survey *before, const Survey *after)
{
    FileNames paths = differences(before, after);
    bool has_any = paths.count > 0;
    array_free(&paths);
    return has_any;
}

static void publish(Watch *watch, const Survey *settled)
{
    FileNames paths = differences(&watch->known, settled);
    SDL_LockMutex(watch->lock);
    array_each (const char *, path, &paths)
        array_push(&watch->news, arena_format(&watch->arena, "%s", *path));
    SDL_UnlockMutex(watch->lock);
    array_free(&paths);
    SDL_AtomicSet(&watch->has_news, true);
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static int keep_watch(void *context)
{
    Watch *watch = context;
    Survey unsettled = {0};
    bool is_unsettled = false;
    for (Uint32 rest = REST_MS; SDL_SemWaitTimeout(watch->stop, rest) == SDL_MUTEX_TIMEDOUT;) {
        Survey now = survey_of(watch);
        bool has_changed = differ(&watch->known, &now);
        bool has_settled = has_changed && is_unsettled && !differ(&unsettled, &now);
        if (has_settled) publish(watch, &now);
        Survey *kept = has_settled ? &watch->known : &unsettled;
        survey_free(kept);
        *kept = now;
        is_unsettled = has_changed && !has_settled;
        rest = is_unsettled ? SETTLING_MS : (Uint32)int_max(REST_MS, now.visits / VISITS_PER_REST_MS);
    }
    survey_free(&unsettled);
    return 0;
}

Watch *watch_start(const FileNames *paths)
{
    Watch *watch = memory_new(1, sizeof *watch);
    array_each (const char *, path, paths)
        array_push(&watch->roots, arena_format(&watch->arena, "%s", *path));
    watch->known = survey_of(watch);
    watch->stop = SDL_CreateSemaphore(0);
    watch->lock = SDL_CreateMutex();
    watch->thread = SDL_CreateThread(keep_watch, "watch", watch);
    return watch;
}

void watch_stop(Watch *watch)
{
    if (!watch) return;
    SDL_SemPost(watch->stop);
    SDL_WaitThread(watch->thread, NULL);
    SDL_DestroySemaphore(watch->stop);
    SDL_DestroyMutex(watch->lock);
    survey_free(&watch->known);
    array_free(&watch->roots);
    array_free(&watch->news);
    arena_free(&watch->arena);
    free(watch);
}

static bool holds(const FileNames *paths, const char *wanted)
{
    array_each (const char *, path, paths)
        if (strcmp(*path, wanted) == 0) return true;
    return false;
}

bool watch_take(Watch *watch, FileNames *changed)
{
    if (!SDL_AtomicCAS(&watch->has_news, true, false)) return false;
    SDL_LockMutex(watch->lock);
    bool has_any = watch->news.count > 0;
    array_each (const char *, path, &watch->news)
        if (!holds(changed, *path)) array_push(changed, *path);
    watch->news.count = 0;
    SDL_UnlockMutex(watch->lock);
    return has_any;
}
