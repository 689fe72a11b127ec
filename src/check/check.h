/* check.h: finds the faults that playing would come upon only later. They go to the library's diagnostics,
 * which already hold those of the definitions. */
#pragma once
#include "match/library.h"

/* Checks every image in use, and one map or, given NULL, all of them. */
void check_library(const Library *library, const char *map_name);

/* Prints bodies that fit the model at that path of the content stack. False, after an error, on failure. */
bool check_fit_model(const Library *library, const char *path);
