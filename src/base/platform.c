#include "base/platform.h"

#include <errno.h>
#include <stdlib.h>

#ifdef _WIN32

#include <direct.h>
#include <io.h>
#include <string.h>
#include <windows.h>

char *platform_real_path(const char *path)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return NULL;
    char real[4 * MAX_PATH];
    DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    if (length == 0 || length >= sizeof real) return NULL;

    /* It comes as \\?\C:\... or \\?\UNC\server\..., which take no forward slashes. */
    for (char *slash = real; (slash = strchr(slash, '\\'));) *slash = '/';
    if (strncmp(real, "//?/UNC/", 8) != 0) return _strdup(real + 4);
    real[6] = '/';
    return _strdup(real + 6);
}

bool platform_is_link(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

bool platform_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

bool platform_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

bool platform_rename(const char *from, const char *to)
{
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    errno = EACCES;
    return false;
}

double platform_seconds(void)
{
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

void platform_sleep(double seconds)
{
    Sleep((DWORD)(seconds * 1e3));
}

int64_t platform_date_ms(void)
{
    const int64_t ms_from_1601_to_1970 = 11644473600000;
    FILETIME now; /* in tenths of a microsecond */
    GetSystemTimeAsFileTime(&now);
    return ((int64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000 - ms_from_1601_to_1970;
}

#else

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

char *platform_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool platform_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool platform_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool platform_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

double platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void platform_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

int64_t platform_date_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

#endif
