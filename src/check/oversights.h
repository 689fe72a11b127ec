/* oversights.h: definitions that are sound, but cannot do what they were surely meant to. */
#pragma once
#include "match/library.h"

void oversights_report(const Library *library);

/* Those of layers from `first_layer` on that nothing names. */
void unused_report(const Library *library, int first_layer);

/* Prints each definition, setting and file that a layer from `first_layer` on takes from an earlier one. */
void overrides_print(const Library *library, int first_layer, FILE *out);
