#include "app/best_times.h"

#include "base/file.h"
#include "base/value.h"

#include <libxml/tree.h>

#define RECORD BestTime
static const Field TIME_FIELDS[] = {
    FIELD("game", game, "", NULL),
    FIELD("mode", mode, "", NULL),
    FIELD("map", map, "", NULL),
    FIELD("skill", skill, "3", NULL),
    FIELD("ticks", ticks, "0", NULL, WITHIN(0, 1e9f)),
    FIELD("score", score, "0", NULL, WITHIN(0, 1e9f)),
};
static const FieldTable TIME_TABLE = {FIELD_TABLE(TIME_FIELDS)};
#undef RECORD

static const char *path_of(BestTimes *times)
{
    return arena_format(&times->arena, "%s/times.xml", times->folder);
}

BestTimes best_times_read(const char *folder, Diagnostics *diag)
{
    BestTimes times = {.folder = folder};
    if (!folder || !file_exists(path_of(&times))) return times;
    int errors = diag->errors;
    Bytes bytes = {0};
    const XmlElement *root = file_read(path_of(&times), XML_SIZE_LIMIT, &bytes, diag)
                                 ? xml_parse(&bytes, path_of(&times), &times.arena, diag)
                                 : NULL;
    for (const XmlElement *element = root ? root->first_child : NULL; element; element = element->next) {
        BestTime time;
        fields_reset(&TIME_TABLE, &time);
        fields_read(&TIME_TABLE, &time, element, &times.arena, diag);
        array_push(&times.list, time);
    }
    array_free(&bytes);
    times.is_damaged = diag->errors > errors;
    return times;
}

void best_times_free(BestTimes *times)
{
    array_free(&times->list);
    arena_free(&times->arena);
}

static BestTime *find(const BestTimes *times, BestTime wanted)
{
    array_each (BestTime, time, &times->list)
        if (name_equals(time->game ? time->game : "", wanted.game) && time->mode &&
            name_equals(time->mode, wanted.mode) && time->map && name_equals(time->map, wanted.map) &&
            time->skill == wanted.skill)
            return time;
    return NULL;
}

int best_times_find(const BestTimes *times, BestTime wanted)
{
    const BestTime *time = find(times, wanted);
    return time ? time->ticks : 0;
}

static void write_times(BestTimes *times, Diagnostics *diag)
{
    xmlDoc *document = xmlNewDoc(BAD_CAST "1.0");
    xmlNode *root = xmlNewNode(NULL, BAD_CAST "BestTimes");
    xmlDocSetRootElement(document, root);
    Bytes text = {0};
    array_each (const BestTime, time, &times->list) {
        xmlNode *node = xmlNewChild(root, NULL, BAD_CAST "Time", NULL);
        for (const Field *field = TIME_FIELDS; field < TIME_FIELDS + COUNT_OF(TIME_FIELDS); field++) {
            text.count = 0;
            value_write(field, (const char *)time + field->offset, &text);
            array_push(&text, 0);
            xmlNewProp(node, BAD_CAST field->name, text.items);
        }
    }
    xmlChar *dump;
    int size;
    xmlDocDumpFormatMemoryEnc(document, &dump, &size, "UTF-8", true);
    if (file_make_folder(times->folder, diag)) file_write(path_of(times), &(Bytes){dump, size}, diag);
    xmlFree(dump);
    xmlFreeDoc(document);
    array_free(&text);
}

/* A game is named after its files, and a file's name may hold any bytes. */
static bool is_fit_for_xml(const char *text)
{
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ') return false;
    return xmlCheckUTF8(BAD_CAST text);
}

/* Added if need be. NULL when nothing counts under the game's rules. */
static BestTime *record_of(BestTimes *times, const Match *match)
{
    const World *world = &match->sim.world;
    if (world->rules.is_god_mode || world->rules.has_no_monsters || world->rules.has_custom_skill ||
        sim_mode(&match->sim)->has_arena || match->setup.partners > 0 ||
        match->setup.bots != sim_mode(&match->sim)->bots)
        return NULL;
    BestTime time = {sources_title(&match->library->sources, &times->arena), match->setup.mode,
                     match->map.def->header.name, world->rules.skill};
    if (!is_fit_for_xml(time.game)) return NULL;
    if (!find(times, time)) array_push(&times->list, time);
    return find(times, time);
}

int best_times_offer(BestTimes *times, const Match *match, Diagnostics *diag)
{
    BestTime *best = record_of(times, match);
    int before = best ? best->ticks : NONE;
    if (!best || (before > 0 && before <= match->sim.world.tick)) return before;
    best->ticks = match->sim.world.tick;
    if (times->folder && !times->is_damaged) write_times(times, diag);
    return before;
}

int best_times_offer_score(BestTimes *times, const Match *match, Diagnostics *diag)
{
    BestTime *best = record_of(times, match);
    int before = best ? best->score : NONE;
    if (!best || before >= match->sim.world.siege.score) return before;
    best->score = match->sim.world.siege.score;
    if (times->folder && !times->is_damaged) write_times(times, diag);
    return before;
}
