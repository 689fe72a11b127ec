/* manifest.h: a hash for each definition, config and WAD, by which two ends find what differs between them.
 * Pictures and sounds are left out, and so are the spacing, line ends and comments of XML. */
#pragma once
#include "match/library.h"
#include "net/wire.h"

typedef struct {
    char name[96]; /* "the actor 'Demon'" */
    uint64_t hash;
} ManifestEntry;

typedef ARRAY(ManifestEntry) Manifest;

/* The caller frees the array. */
Manifest manifest_of(const Library *library);
/* It follows the hashes and their order alone, so a WAD may be renamed. */
uint64_t manifest_total(const Manifest *manifest);

void manifest_write(const Manifest *manifest, Bytes *bytes);
/* Names the first difference from a server's written manifest. False when that is unsound. */
bool manifest_explain(const Manifest *own, Span servers, char *text, size_t size);
