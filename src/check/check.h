/* check.h: finds the faults that playing would come upon only later. They go to the library's diagnostics,
 * which already hold those of the definitions. */
#pragma once
#include "maps/source.h"
#include "match/library.h"

/* Checks the definitions and their files, and one map or, given NULL, all of them. What the mods override is
 * printed on standard output. */
void check_library(const Library *library, const char *map_name);

/* What is wrong with one map, which need not be in any file: its `findings`. Nothing is printed, or added to
 * the library's diagnostics. Release the result with diag_free. */
Diagnostics check_map_source(const Library *library, const MapSource *source);

/* Prints bodies that fit the model at that path of the content stack. False, after an error, on failure. */
bool check_fit_model(const Library *library, const char *path);
