#include "maps/tag_index.h"

static int compare_entries(const void *a, const void *b)
{
    const Tagged *first = a, *second = b;
    int order = int_compare(&first->tag, &second->tag);
    return order != 0 ? order : int_compare(&first->index, &second->index);
}

void tag_index_finish(TagIndex *index)
{
    array_sort(index, compare_entries);
}

static int count_before(const TagIndex *index, int tag, bool counts_equals)
{
    int low = 0, high = index->count;
    while (low < high) {
        int middle = (low + high) / 2, found = index->items[middle].tag;
        if (found < tag || (found == tag && counts_equals))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

TagRun tag_index_find(const TagIndex *index, int tag)
{
    int first = count_before(index, tag, false), count = count_before(index, tag, true) - first;
    return (TagRun){count > 0 ? index->items + first : NULL, count};
}
