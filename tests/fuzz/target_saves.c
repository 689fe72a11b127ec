/* Forged saves. An input is a short text, and stays good when the tables change:
 *
 *   Menagerie                         first, the moment to start from
 *   world/actors/3/velocity/1 1e9     a number of the state; the last step is its place in the field
 *   world/movers 4                    the length of a list, which grows by copies of its first item
 *   #2 130 255                        a byte of a section, before it is packed; #4 is the packed file */
#include "match/save.h"
#include "match/save_file.h"
#include "mutate.h"
#include "rig.h"
#include "targets.h"

#include <float.h>

enum { LONGEST_LIST = 200, LINE_LIMIT = 256 };

typedef struct {
    const char *map, *mode;
    int ticks;
    Match *match;
    Bytes sections[SECTION_COUNT];
    Bytes head; /* the file as far as its state, which is last */
} Moment;

static Moment moments[] = {{"Menagerie", "campaign", 40}, {"Range", "campaign", 25},
                           {"Works", "campaign", 30},     {"Watch", "vigil", 50},
                           {"Pit", "arena", 60},          {"Depth", "descent", 20}};

static void forget_moments(void)
{
    for (Moment *moment = moments; moment < moments + COUNT_OF(moments); moment++) {
        if (moment->match) match_free(moment->match);
        free(moment->match);
        for (int i = 0; i < SECTION_COUNT; i++) array_free(&moment->sections[i]);
        array_free(&moment->head);
    }
}

static void reach(Moment *moment)
{
    static bool has_any;
    const Library *game = rig_game();
    if (!has_any) atexit(forget_moments);
    has_any = true;
    Match *match = moment->match = memory_new(1, sizeof *match);
    require(match_start(match, game, (Setup){moment->map, .mode = moment->mode}, NULL, false));
    rig_play(match);
    match->is_autoplay = true;
    for (int i = 0; i < moment->ticks; i++) match_tick(match, (Command){0});

    Bytes file = {0};
    require(save_encode(match, "", &(Image){2, 1, (Color[2]){0}}, &file, rig_diagnostics()));
    for (int i = 0; i < SECTION_COUNT; i++)
        require(!save_file_unpack(&file, i, &moment->sections[i], &match->arena));
    for (int i = 0; i < SECTION_STATE; i++) require(save_file_add(&moment->head, &moment->sections[i]));
    array_free(&file);
}

static const Moment *moment_of(const Bytes *input)
{
    Moment *moment = moments + COUNT_OF(moments) - 1;
    while (moment > moments && !name_starts_with((const char *)input->items, moment->map)) moment--;
    if (!moment->match) reach(moment);
    return moment;
}

static bool is_float(const Field *field)
{
    return field->type == FIELD_FLOAT || field->type == FIELD_VEC2 || field->type == FIELD_VEC3 ||
           field->type == FIELD_RANGE;
}

static size_t number_size(const Field *field)
{
    return field->size % 4 == 0 ? 4 : field->size == 2 ? 2 : 1;
}

static void resize_list(const Field *field, void *record, int count)
{
    AnyArray old = field_list(field, record),
             list = {memory_new((size_t)count, field->table->size), count, count};
    for (int i = 0; i < count; i++)
        if (old.count > 0)
            fields_copy(field->table, field_item(field, list, i),
                        field_item(field, old, i < old.count ? i : 0));
    field_free(field, record);
    field_set_list(field, record, list);
}

/* Does nothing when the path leads nowhere. */
static void set_value(const FieldTable *table, void *record, char *path, double value)
{
    char *rest = path + strcspn(path, "/");
    bool has_place = *rest;
    if (has_place) *rest++ = '\0';
    const Field *field = fields_find(table, path);
    if (!field || field->type == FIELD_TEXT) return;
    if (field->type == FIELD_LIST && !has_place) {
        resize_list(field, record, (int)fmin(fmax(value, 0), LONGEST_LIST));
        return;
    }
    size_t place = strtoul(rest, &rest, 10), size = number_size(field);
    if (field->table) {
        AnyArray list = field_records(field, record);
        if (place < (size_t)list.count && (*rest || !has_place || field->type == FIELD_CHILD))
            set_value(field->table, field_item(field, list, (int)place), rest + (*rest == '/'), value);
    } else if (place < field->size / size) {
        int64_t whole = (int64_t)fmin(fmax(value, INT32_MIN), UINT32_MAX);
        float fraction = fabs(value) > FLT_MAX ? copysignf(INFINITY, value < 0 ? -1.0f : 1.0f) : (float)value;
        memcpy((char *)record + field->offset + place * size, is_float(field) ? (void *)&fraction : &whole,
               size);
    }
}

static const char *next_line(const char *line)
{
    line = strchr(line, '\n');
    return line ? line + 1 : NULL;
}

static Match *forge_match(const Moment *moment, const char *text)
{
    Match *match = memory_new(1, sizeof *match);
    fields_copy(&MATCH_TABLE, match, moment->match);
    for (const char *line = next_line(text); line; line = next_line(line)) {
        char path[LINE_LIMIT];
        int length = (int)strcspn(line, " \n");
        snprintf(path, sizeof path, "%.*s", length, line);
        set_value(&MATCH_TABLE, match, path, strtod(line + length, NULL));
    }
    return match;
}

static Bytes forge_state(const Moment *moment, const char *text)
{
    Match *match = forge_match(moment, text);
    Bytes section = {0};
    records_write(&MATCH_TABLE, match, &section);
    fields_free(&MATCH_TABLE, match);
    free(match);
    return section;
}

static void forge_bytes(Bytes *bytes, int section, const char *text)
{
    for (const char *line = next_line(text); line; line = next_line(line)) {
        if (line[0] != '#' || line[1] != '0' + section) continue;
        char *rest;
        size_t at = strtoul(line + 2, &rest, 10);
        if (at < (size_t)bytes->count) bytes->items[at] = (unsigned char)strtoul(rest, NULL, 10);
    }
}

static Bytes forge(Span input)
{
    Bytes copy = rig_copy(input), file = {0};
    const Moment *moment = moment_of(&copy);
    const char *text = (const char *)copy.items;
    bool is_head_honest = !strchr(text, '#');
    if (is_head_honest) file = rig_copy(span_of(&moment->head));
    for (int i = is_head_honest ? SECTION_STATE : 0; i < SECTION_COUNT; i++) {
        Bytes section =
            i == SECTION_STATE ? forge_state(moment, text) : rig_copy(span_of(&moment->sections[i]));
        forge_bytes(&section, i, text);
        require(save_file_add(&file, &section));
        array_free(&section);
    }
    forge_bytes(&file, SECTION_COUNT, text);
    array_free(&copy);
    return file;
}

bool fuzz_save(Span input)
{
    Bytes file = forge(input);
    Save save;
    Match *match = memory_new(1, sizeof *match);
    bool is_resumed = save_open_bytes(&save, &file, "input.save", rig_diagnostics()) &&
                      save_resume(&save, match, rig_game(), NULL, false, rig_diagnostics());
    require(is_resumed || rig_diagnostics()->errors > 0);
    Image picture = save_picture(&save);
    image_free(&picture);
    save_close(&save);
    if (is_resumed) rig_play(match);
    match_free(match);
    free(match);
    array_free(&file);
    return is_resumed;
}

static double get_value(const Field *field, const void *record, size_t place)
{
    float fraction = 0.0f;
    int32_t whole = 0;
    memcpy(is_float(field) ? (void *)&fraction : &whole,
           (const char *)record + field->offset + place * number_size(field), number_size(field));
    return is_float(field) ? (double)fraction : whole;
}

static double any_value(const Field *field, double old, Random *random)
{
    static const double far_floats[] = {NAN, INFINITY, -INFINITY, 3e38, -3e38, 1e20, -1e20},
                        far_ints[] = {INT32_MAX, INT32_MIN, (1 << 30) - 1, 1 - (1 << 30), -1};
    if (one_in(random, 5)) return is_float(field) ? PICK(random, far_floats) : PICK(random, far_ints);
    if (!is_float(field) && one_in(random, 4)) return (int32_t)old ^ 1 << random_below(random, 16);
    return mutate_number(old, random);
}

/* The nearest that its row lets through, so that a change is seldom refused before it is tried. */
static double allowed(const Field *field, double value)
{
    if (field->min != field->max) return fmin(fmax(value, field->min), field->max);
    if (field->type == FIELD_BOOL) return value > 0;
    if (field->indexes) return fmod(fabs(value), 4);
    if (field->type == FIELD_BITS) return value;
    double limit = field->type == FIELD_FLOAT ? (double)INFINITY : is_float(field) ? 1e9 : (1 << 30) - 1;
    return fmin(fmax(value, -limit), limit);
}

/* Rows are weighed by how much lies under them, so that the world is not passed over for a counter. */
static const Field *pick_field(const FieldTable *table, const void *record, Random *random)
{
    const Field *picked = table->fields;
    float total = 0.0f;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        int rows = field->table && field_records(field, record).count > 0 ? field->table->count : 1;
        if (random_prefers(random, (float)(field->table == &WORLD_TABLE ? 8 * rows : rows), &total))
            picked = field;
    }
    return picked;
}

static void write_change(Bytes *text, const FieldTable *table, const void *record, Random *random)
{
    const Field *field = pick_field(table, record, random);
    AnyArray list = field->table ? field_records(field, record) : (AnyArray){0};
    if (field->type == FIELD_LIST && (list.count == 0 || one_in(random, 12))) {
        bytes_printf(text, "%s %d\n", field->name, int_round((float)mutate_number(list.count, random)));
    } else if (field->table) {
        int place = random_below(random, one_in(random, 2) ? list.count : int_min(list.count, 2));
        bytes_printf(text, "%s/", field->name);
        if (field->type == FIELD_LIST || list.count > 1) bytes_printf(text, "%d/", place);
        write_change(text, field->table, field_item(field, list, place), random);
    } else {
        size_t size = number_size(field), place = (size_t)random_below(random, (int)(field->size / size));
        double value = any_value(field, get_value(field, record, place), random);
        bytes_printf(text, "%s/%zu %.10g\n", field->name, place,
                     one_in(random, 16) ? value : allowed(field, value));
    }
}

void mutate_save(Bytes *input, Random *random)
{
    Bytes copy = rig_copy(span_of(input));
    const Moment *moment = moment_of(&copy);
    if (one_in(random, 6)) {
        mutate_words(input, random);
    } else if (one_in(random, 6)) {
        int section = one_in(random, 2) ? SECTION_SETTING : random_below(random, SECTION_COUNT + 1);
        int at = random_below(random, moment->sections[section % SECTION_COUNT].count);
        bytes_printf(input, "#%d %d %d\n", section, at, (int)mutate_number('0', random) & 0xff);
    } else {
        Match *match = forge_match(moment, (const char *)copy.items);
        for (int i = one_in(random, 2) ? 1 : 4; i > 0; i--) write_change(input, &MATCH_TABLE, match, random);
        fields_free(&MATCH_TABLE, match);
        free(match);
    }
    array_free(&copy);
}

static int try_forgery(const char *path, const char *row, double value)
{
    Bytes input = {0};
    bytes_printf(&input, "%s%s %.10g\n", path, row, value);
    if (rig_diagnostics()->echo) fputs((const char *)input.items, stderr);
    bool is_played = fuzz_save(span_of(&input));
    rig_forget_diagnostics();
    array_free(&input);
    return is_played;
}

/* The first and the last stand for the rest. */
#define each_end(i, count) for (int i = 0; i < (count); i += int_max((count)-1, 1))

/* `path` is the input's text as far as the record. */
static int try_extremes(const FieldTable *table, const void *record, const char *path, Arena *arena)
{
    int played = 0;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->table) {
            AnyArray list = field_records(field, record);
            each_end (i, list.count)
                played += try_extremes(field->table, field_item(field, list, i),
                                       arena_format(arena, "%s%s/%d/", path, field->name, i), arena);
            if (field->type == FIELD_LIST)
                played += try_forgery(path, field->name, 0) + try_forgery(path, field->name, list.count + 1);
            continue;
        }
        each_end (i, (int)(field->size / number_size(field))) {
            const char *row = arena_format(arena, "%s/%d", field->name, i);
            for (int way = -1; way <= 1; way += 2) {
                double value = field->indexes ? way : allowed(field, way * (double)INFINITY);
                if (value != get_value(field, record, (size_t)i)) played += try_forgery(path, row, value);
            }
        }
    }
    return played;
}

int forge_extreme_saves(void)
{
    Arena arena = {0};
    int played = 0;
    for (Moment *moment = moments; moment < moments + COUNT_OF(moments); moment++) {
        if (!moment->match) reach(moment);
        played +=
            try_extremes(&MATCH_TABLE, moment->match, arena_format(&arena, "%s\n", moment->map), &arena);
    }
    arena_free(&arena);
    return played;
}
