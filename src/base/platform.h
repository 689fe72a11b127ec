/* platform.h: the calls that differ between POSIX and Windows. One that returns false has set errno. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Absolute, with forward slashes and no links. NULL when there is no such file; otherwise free it. */
char *platform_real_path(const char *path);
bool platform_is_link(const char *path);
bool platform_make_folder(const char *path);
/* Waits until what has been flushed is on the disk. */
bool platform_sync(FILE *file);
/* In one step, replacing any file at `to`. */
bool platform_rename(const char *from, const char *to);

/* From some fixed moment; never goes back. */
double platform_seconds(void);
void platform_sleep(double seconds);
/* The date, as milliseconds since 1970. */
int64_t platform_date_ms(void);
