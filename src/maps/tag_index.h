/* tag_index.h: finds all that has a tag, without a search of the whole map. */
#pragma once
#include "base/array.h"

typedef struct {
    int tag, index;
} Tagged;

/* Push the entries, then call tag_index_finish. */
typedef ARRAY(Tagged) TagIndex;

/* Part of an index, in order of `index`. */
typedef struct {
    const Tagged *items;
    int count;
} TagRun;

void tag_index_finish(TagIndex *index);
TagRun tag_index_find(const TagIndex *index, int tag);
