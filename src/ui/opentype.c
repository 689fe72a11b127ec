#include "ui/opentype.h"

#include <string.h>

enum { SINGLE_SUBSTITUTION = 1 };

/* Big-endian, and 0 outside the file. */
static int word_at(const Bytes *font, int at)
{
    return index_fits(at, font->count - 1) ? font->items[at] << 8 | font->items[at + 1] : 0;
}

/* Where the offset that stands `place` bytes into a table leads. */
static int follow(const Bytes *font, int table, int place)
{
    return table + word_at(font, table + place);
}

/* Of `count` records that each begin with a tag, where the first with this one is; or NONE. */
static int find_tag(const Bytes *font, int first, int count, int size, const char tag[4])
{
    for (int at = first; count-- > 0 && at + size <= font->count; at += size)
        if (memcmp(font->items + at, tag, 4) == 0) return at;
    return NONE;
}

/* A coverage lists glyphs one by one, or as ranges that each give their first index. */
static int coverage_index(const Bytes *font, int coverage, int glyph)
{
    bool has_ranges = word_at(font, coverage) == 2;
    for (int i = 0; i < word_at(font, coverage + 2); i++) {
        int at = coverage + 4 + i * (has_ranges ? 6 : 2), first = word_at(font, at);
        if (!has_ranges && glyph == first) return i;
        if (has_ranges && glyph >= first && glyph <= word_at(font, at + 2))
            return word_at(font, at + 4) + glyph - first;
    }
    return NONE;
}

static int apply_lookup(const Bytes *font, int lookup, int glyph)
{
    if (word_at(font, lookup) != SINGLE_SUBSTITUTION) return glyph;
    for (int i = 0; i < word_at(font, lookup + 4); i++) {
        int rule = follow(font, lookup, 6 + 2 * i),
            index = coverage_index(font, follow(font, rule, 2), glyph);
        if (index == NONE) continue;
        bool is_shift = word_at(font, rule) == 1;
        return is_shift ? (glyph + word_at(font, rule + 4)) & 0xffff : word_at(font, rule + 6 + 2 * index);
    }
    return glyph;
}

int opentype_substitute(const Bytes *font, const char feature[4], int glyph)
{
    int entry = find_tag(font, 12, word_at(font, 4), 16, "GSUB");
    if (entry == NONE) return glyph;
    int table = (word_at(font, entry + 8) & 0xfff) << 16 | word_at(font, entry + 10);
    int features = follow(font, table, 6), lookups = follow(font, table, 8);
    entry = find_tag(font, features + 2, word_at(font, features), 6, feature);
    if (entry == NONE) return glyph;

    int steps = features + word_at(font, entry + 4);
    for (int i = 0; i < word_at(font, steps + 2); i++)
        glyph = apply_lookup(font, follow(font, lookups, 2 + 2 * word_at(font, steps + 4 + 2 * i)), glyph);
    return glyph;
}
