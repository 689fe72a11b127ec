#include "base/value.h"

#include <ctype.h>
#include <float.h>
#include <string.h>

enum { MOST_NUMBERS = 4 };
/* A number below the smallest counts as zero, so that nothing can be divided by it into infinity. */
static const double LARGEST_NUMBER = 1e9, SMALLEST_NUMBER = 1e-9;

typedef struct {
    const char *form;
    int fewest, most;
    char separator;
    bool is_whole;
} Syntax;

static const Syntax SYNTAX[FIELD_LIST + 1] = {
    [FIELD_BOOL] = {.form = "true or false"},
    [FIELD_INT] = {"a whole number", 1, 1, ',', true},
    [FIELD_FLOAT] = {"a number", 1, 1, ',', false},
    [FIELD_INT2] = {"two whole numbers, x,y", 2, 2, ',', true},
    [FIELD_VEC2] = {"two numbers, x,y", 2, 2, ',', false},
    [FIELD_VEC3] = {"three numbers, x,y,z", 3, 3, ',', false},
    [FIELD_COLOR] = {"a colour, r,g,b or r,g,b,a", 3, 4, ',', true},
    [FIELD_RANGE] = {"a number, or a range low~high", 1, 2, '~', false},
    [FIELD_TEXT] = {.form = "text"},
    [FIELD_REF] = {.form = "a name"},
    [FIELD_BLOCK] = {.form = "text"},
};

typedef struct {
    double values[MOST_NUMBERS];
    int count;         /* of the parts found, which may be more than fit */
    bool is_numeric;   /* each part starts with a number */
    bool has_leftover; /* some part goes on after its number */
} Numbers;

const char *value_form(const Field *field)
{
    return field->codec ? field->codec->form : SYNTAX[field->type].form;
}

static const char *skip_space(const char *text)
{
    while (isspace((unsigned char)*text)) text++;
    return text;
}

static Numbers split_numbers(const char *text, char separator)
{
    Numbers numbers = {.is_numeric = true};
    for (const char *part = text; part; numbers.count++) {
        char *end;
        double value = strtod(part, &end);
        if (end == part || !isfinite(value)) numbers.is_numeric = false;
        int unit = tolower((unsigned char)*end);
        if (unit == 'u' || unit == 't')
            value /= unit == 'u' ? DOOM_UNITS_PER_TILE : DOOM_TICS_PER_SECOND, end++;
        if (fabs(value) < SMALLEST_NUMBER) value *= 0.0;
        if (numbers.count < MOST_NUMBERS) numbers.values[numbers.count] = value;

        const char *rest = skip_space(end + (*end == 'f' || *end == 'F'));
        if (*rest && *rest != separator) numbers.has_leftover = true;
        part = strchr(rest, separator);
        if (part) part++;
    }
    return numbers;
}

static bool has_decimal_comma(const char *text, const Syntax *syntax, const Numbers *numbers)
{
    const char *comma = strchr(text, ',');
    bool between_digits =
        comma && comma > text && isdigit((unsigned char)comma[-1]) && isdigit((unsigned char)comma[1]);
    return between_digits && (syntax->separator != ',' || syntax->most == 1 ||
                              (!syntax->is_whole && numbers->count > syntax->most));
}

/* The end of a message about text that may look right. */
static const char *lookalike_hint(const char *text)
{
    while (*text && (unsigned char)*text < 0x80) text++;
    return *text ? "; it holds a character that is not ASCII, such as a long minus or a no-break space" : "";
}

static void store_numbers(FieldType type, const Numbers *numbers, void *value)
{
    float x = (float)numbers->values[0], y = (float)numbers->values[1], z = (float)numbers->values[2];
    uint8_t alpha = type == FIELD_COLOR && numbers->count == 4 ? (uint8_t)numbers->values[3] : 255;
    switch (type) {
    case FIELD_INT: *(int *)value = (int)numbers->values[0]; break;
    case FIELD_FLOAT: *(float *)value = x; break;
    case FIELD_INT2: *(Int2 *)value = (Int2){(int)numbers->values[0], (int)numbers->values[1]}; break;
    case FIELD_VEC2: *(vec2s *)value = v2(x, y); break;
    case FIELD_VEC3: *(vec3s *)value = v3(x, y, z); break;
    case FIELD_COLOR: *(Color *)value = (Color){(uint8_t)x, (uint8_t)y, (uint8_t)z, alpha}; break;
    default: *(Range *)value = numbers->count == 1 ? (Range){x, x} : (Range){glm_min(x, y), glm_max(x, y)};
    }
}

static bool read_numbers(const Field *field, const char *text, Origin origin, void *value, Diagnostics *diag)
{
    const Syntax *syntax = &SYNTAX[field->type];
    Numbers numbers = split_numbers(text, syntax->separator);
    if (has_decimal_comma(text, syntax, &numbers)) {
        diag_error(diag, origin,
                   "%s=\"%s\" must be %s; write a decimal comma as a point, and thousands with no comma",
                   field->name, text, syntax->form);
        return false;
    }

    bool is_bounded = field->min != 0 || field->max != 0, is_color = field->type == FIELD_COLOR;
    double low = is_bounded || is_color ? field->min : -LARGEST_NUMBER;
    double high = is_bounded ? field->max : is_color ? 255 : LARGEST_NUMBER;
    bool well_formed = numbers.is_numeric && numbers.count >= syntax->fewest && numbers.count <= syntax->most;
    if (field->is_exact && numbers.has_leftover) well_formed = false;
    bool in_range = true;
    for (int i = 0; well_formed && i < numbers.count; i++) {
        double number = numbers.values[i];
        well_formed = !syntax->is_whole || number == floor(number);
        in_range =
            in_range && fabs(number) <= LARGEST_NUMBER && (float)number >= low && (float)number <= high;
    }

    if (!well_formed)
        diag_error(diag, origin, "%s=\"%s\" must be %s%s", field->name, text, syntax->form,
                   lookalike_hint(text));
    else if (numbers.has_leftover)
        diag_warning(diag, origin, "%s=\"%s\" is not quite %s; %s%s", field->name, text, syntax->form,
                     in_range ? "what follows the digits is ignored" : "the default is used",
                     lookalike_hint(text));
    else if (!in_range)
        diag_error(diag, origin, "%s=\"%s\" must be from %g to %g", field->name, text, low, high);

    if (well_formed && in_range) store_numbers(field->type, &numbers, value);
    return well_formed && in_range;
}

static int read_choice(const Field *field, const char *const *choices, const char *text, Origin origin,
                       Diagnostics *diag)
{
    int choice = name_index(text, choices);
    if (choice != NONE) return choice;

    Bytes known = {0};
    for (int i = 0; choices[i]; i++)
        bytes_printf(&known, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    Spelling spelling = {.typed = text};
    spelling_consider_list(&spelling, choices);
    diag_error(diag, origin, "%s=\"%s\" must be %.*s%s", field->name, text, known.count, known.items,
               spelling_hint(&spelling));
    array_free(&known);
    return NONE;
}

bool value_read(const Field *field, const char *text, Origin origin, void *value, Diagnostics *diag)
{
    static const char *const truth[] = {"false", "true", NULL};
    if (field->codec) return field->codec->read(field, text, origin, value, diag);
    switch (field->type) {
    case FIELD_IGNORED: return true;
    case FIELD_TEXT: *(const char **)value = text; return true;
    case FIELD_REF: *(Ref *)value = (Ref){*text ? text : NULL, origin, NONE}; return true;
    case FIELD_BOOL: {
        int choice = read_choice(field, truth, text, origin, diag);
        if (choice != NONE) *(bool *)value = choice;
        return choice != NONE;
    }
    case FIELD_CHOICE: {
        int choice = read_choice(field, field->choices, text, origin, diag);
        if (choice != NONE) memcpy(value, &choice, sizeof choice);
        return choice != NONE;
    }
    default: return read_numbers(field, text, origin, value, diag);
    }
}

static void write_float(float number, Bytes *text)
{
    char digits[32];
    for (int precision = FLT_DIG; precision <= FLT_DECIMAL_DIG; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, (double)number + 0.0);
        if ((float)strtod(digits, NULL) == number) break;
    }
    bytes_printf(text, "%s", digits);
}

static void write_numbers(const Field *field, const void *value, Bytes *text)
{
    const Syntax *syntax = &SYNTAX[field->type];
    const Range *range = value;
    int count = field->type == FIELD_RANGE && range->low == range->high ? 1 : syntax->most;
    for (int i = 0; i < count; i++) {
        if (i > 0) bytes_printf(text, "%c", syntax->separator);
        if (syntax->is_whole)
            bytes_printf(text, "%d", ((const int *)value)[i]);
        else
            write_float(((const float *)value)[i], text);
    }
}

void value_write(const Field *field, const void *value, Bytes *text)
{
    const Color *color = value;
    const char *words = NULL;
    if (field->codec)
        field->codec->write(value, text);
    else if (field->type == FIELD_BOOL)
        words = *(const bool *)value ? "true" : "false";
    else if (field->type == FIELD_CHOICE)
        words = field->choices[*(const int *)value];
    else if (field->type == FIELD_TEXT || field->type == FIELD_REF || field->type == FIELD_BLOCK)
        words = *(const char *const *)value;
    else if (field->type == FIELD_COLOR)
        bytes_printf(text, color->a == 255 ? "%d,%d,%d" : "%d,%d,%d,%d", color->r, color->g, color->b,
                     color->a);
    else
        write_numbers(field, value, text);
    bytes_printf(text, "%s", words ? words : "");
}
