#include "defs/doom_numbers.h"

#include "defs/defs.h"

#include <ctype.h>
#include <string.h>

static void claim(Defs *defs, DoomNumbering numbering, long number, const DefHeader *header, int index)
{
    if (number > 0 && number <= UINT16_MAX)
        array_push(&defs->doom_numbers, (DoomNumber){numbering, (int)number, header->layer, index});
}

/* Reads a word such as "SRm:63". Returns where it ends, or NULL when it is not one. */
static const char *claim_line(Defs *defs, int action, const char *word)
{
    static const char hows[] = "WSGDA";
    if (!strchr(hows, *word)) return NULL;
    DoomLine line = {action, (DoomHow)(strchr(hows, *word) - hows), word[1] == 'R'};
    word++;
    if (line.how != DOOM_ALWAYS && *word != '1' && *word != 'R') return NULL;
    word += line.how != DOOM_ALWAYS;
    line.by = *word == 'm' ? BY_ANYONE : *word == 'M' ? BY_MONSTERS : BY_PLAYERS;
    word += line.by != BY_PLAYERS;
    if (*word != ':' || !isdigit((unsigned char)word[1])) return NULL;

    char *end;
    claim(defs, DOOM_LINE, strtol(word + 1, &end, 10), &defs->actions.items[action].header,
          defs->doom_lines.count);
    array_push(&defs->doom_lines, line);
    return end;
}

static void claim_for_action(Defs *defs, int index, Diagnostics *diag)
{
    const ActionDef *action = &defs->actions.items[index];
    claim(defs, DOOM_HEXEN_LINE, action->hexen_line, &action->header, index);
    claim(defs, DOOM_GENERALIZED, action->generalized, &action->header, index);
    for (const char *word = action->doom_lines.name; word && *word;) {
        const char *end = isspace((unsigned char)*word) ? word + 1 : claim_line(defs, index, word);
        if (!end)
            diag_error(diag, action->doom_lines.origin,
                       "doomLines must be words such as W1:4 or SRm:63; '%s' is not", word);
        word = end;
    }
}

static void claim_for_actor(Defs *defs, int index, Diagnostics *diag)
{
    const ActorDef *actor = &defs->actors.items[index];
    char *end = NULL;
    for (const char *word = actor->doom_types.name; word && *word; word = end) {
        claim(defs, DOOM_THING, strtol(word, &end, 10), &actor->header, index);
        if (end != word) continue;
        diag_error(diag, actor->doom_types.origin,
                   "doomType must be numbers with spaces between; '%s' is not", word);
        return;
    }
}

static int compare_numbers(const void *a, const void *b)
{
    const DoomNumber *first = a, *second = b;
    return first->numbering != second->numbering ? (int)first->numbering - (int)second->numbering
                                                 : first->number - second->number;
}

static int compare_claims(const void *a, const void *b)
{
    const DoomNumber *first = a, *second = b;
    if (compare_numbers(a, b) != 0) return compare_numbers(a, b);
    return first->layer != second->layer ? second->layer - first->layer : first->index - second->index;
}

void doom_numbers_collect(Defs *defs, Diagnostics *diag)
{
    for (int i = 0; i < defs->actions.count; i++) claim_for_action(defs, i, diag);
    for (int i = 0; i < defs->actors.count; i++) claim_for_actor(defs, i, diag);
    for (int i = 0; i < defs->tiles.count; i++)
        claim(defs, DOOM_SECTOR, defs->tiles.items[i].doom_sector, &defs->tiles.items[i].header, i);

    array_sort(&defs->doom_numbers, compare_claims);
    int kept = 0;
    array_each (const DoomNumber, number, &defs->doom_numbers)
        if (kept == 0 || compare_numbers(number, &defs->doom_numbers.items[kept - 1]) != 0)
            defs->doom_numbers.items[kept++] = *number;
    defs->doom_numbers.count = kept;
}

int defs_find_doom_number(const Defs *defs, DoomNumbering numbering, int number)
{
    if (defs->doom_numbers.count == 0) return NONE;
    DoomNumber wanted = {numbering, number};
    const DoomNumber *found = bsearch(&wanted, defs->doom_numbers.items, (size_t)defs->doom_numbers.count,
                                      sizeof wanted, compare_numbers);
    return found ? found->index : NONE;
}
