#include "base/xml.h"

#include <ctype.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

typedef struct {
    XmlElement *element;
    int text_start;
} OpenElement;

typedef struct {
    xmlParserCtxtPtr parser;
    const char *file;
    Arena *arena;
    Diagnostics *diag;
    XmlElement *root;
    ARRAY(OpenElement) open;
    Bytes text; /* that of every open element, outermost first */
    bool failed;
} TreeBuilder;

char *xml_trim(Arena *arena, const char *text, size_t length)
{
    for (; length > 0 && isspace((unsigned char)*text); length--) text++;
    while (length > 0 && isspace((unsigned char)text[length - 1])) length--;
    return arena_text(arena, text, length);
}

/* libxml2 knows only the line on which a start tag ends, so walk back through the tag. */
static void find_lines(const xmlParserInput *input, XmlElement *element, const xmlChar **attributes)
{
    int line = input->line;
    const xmlChar *at = input->cur;
    for (; at > input->base && *at != '<'; at--) line -= *at == '\n';
    element->origin.line = line;

    int found = 0;
    for (xmlChar quote = 0; at < input->cur && found < element->attribute_count; at++) {
        line += *at == '\n';
        if (quote) {
            quote = *at == quote ? 0 : quote;
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (isspace(*at)) {
            const xmlChar *name = attributes[(size_t)found * 5];
            if (xmlStrncmp(at + 1, name, xmlStrlen(name)) == 0)
                element->attributes[found++].origin.line = line;
        }
    }
}

/* They tell an editor where the schema is, and mean nothing to us. */
static void drop_schema_attributes(XmlElement *element, const xmlChar **attributes)
{
    int kept = 0;
    for (int i = 0; i < element->attribute_count; i++)
        if (!xmlStrEqual(attributes[(size_t)i * 5 + 2], (const xmlChar *)XML_SCHEMA_INSTANCE))
            element->attributes[kept++] = element->attributes[i];
    element->attribute_count = kept;
}

static void start_element(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                          int namespace_count, const xmlChar **namespaces, int attribute_count,
                          int defaulted_count, const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    TreeBuilder *builder = context;
    Arena *arena = builder->arena;
    Origin tag_end = {builder->file, builder->parser->input->line};

    XmlElement *element = arena_new(arena, XmlElement, 1);
    *element = (XmlElement){.name = arena_text(arena, (const char *)name, (size_t)xmlStrlen(name)),
                            .origin = tag_end,
                            .attributes = arena_new(arena, XmlAttribute, attribute_count),
                            .attribute_count = attribute_count,
                            .text = "",
                            .text_line = tag_end.line};
    for (size_t i = 0; i < (size_t)attribute_count; i++) {
        const xmlChar *key = attributes[i * 5], *value = attributes[i * 5 + 3], *end = attributes[i * 5 + 4];
        element->attributes[i] =
            (XmlAttribute){arena_text(arena, (const char *)key, (size_t)xmlStrlen(key)),
                           xml_trim(arena, (const char *)value, (size_t)(end - value)), tag_end};
    }
    find_lines(builder->parser->input, element, attributes);
    drop_schema_attributes(element, attributes);

    if (!builder->root) builder->root = element;
    array_push(&builder->open, (OpenElement){element, builder->text.count});
}

static void adopt(XmlElement *parent, XmlElement *child)
{
    *(parent->first_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

/* An element joins its parent only here, so a fault never leaves half a definition. */
static void end_element(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    TreeBuilder *builder = context;
    if (builder->failed) return;
    OpenElement closed = builder->open.items[--builder->open.count];
    size_t length = (size_t)(builder->text.count - closed.text_start);
    if (length > 0)
        closed.element->text =
            arena_text(builder->arena, (char *)builder->text.items + closed.text_start, length);
    builder->text.count = closed.text_start;
    if (builder->open.count > 0) adopt(array_last(&builder->open)->element, closed.element);
}

static void add_text(void *context, const xmlChar *text, int length)
{
    bytes_append(&((TreeBuilder *)context)->text, text, (size_t)length);
}

static void skip_comment(void *context, const xmlChar *text)
{
    for (; *text; text++)
        if (*text == '\n') add_text(context, text, 1);
}

static void fail(TreeBuilder *builder, int line, const char *cause)
{
    if (!builder->failed)
        diag_error(builder->diag, (Origin){builder->file, line}, "malformed XML: %s",
                   xml_trim(builder->arena, cause, strlen(cause)));
    builder->failed = true;
}

static void report_fault(void *context, xmlErrorPtr fault)
{
    if (fault->level == XML_ERR_FATAL)
        fail(context, fault->line, fault->message ? fault->message : "unreadable");
}

/* Its entities and defaults could name other files, or make a small file fill the memory. */
static void check_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                          const xmlChar *system_id)
{
    (void)name, (void)public_id;
    TreeBuilder *builder = context;
    if (!system_id && *builder->parser->input->cur != '[') return;
    fail(builder, builder->parser->input->line,
         "a DOCTYPE may not declare an entity or anything else, or name a file");
    xmlStopParser(builder->parser);
}

/* libxml2 counts only line feeds, so a carriage return that ends a line by itself becomes one. In UTF-16,
 * which has zero bytes, the same byte may be half of a letter. */
static xmlParserCtxtPtr open_parser(const Bytes *bytes, Bytes *mended)
{
    size_t size = (size_t)bytes->count;
    if (size == 0 || !memchr(bytes->items, '\r', size) || memchr(bytes->items, 0, size))
        return xmlCreateMemoryParserCtxt((const char *)bytes->items, bytes->count);
    bytes_append(mended, bytes->items, size);
    for (size_t i = 0; i < size; i++)
        if (mended->items[i] == '\r' && (i + 1 == size || mended->items[i + 1] != '\n'))
            mended->items[i] = '\n';
    return xmlCreateMemoryParserCtxt((const char *)mended->items, mended->count);
}

const XmlElement *xml_parse(const Bytes *bytes, const char *file, Arena *arena, Diagnostics *diag)
{
    TreeBuilder builder = {.file = arena_copy(arena, file), .arena = arena, .diag = diag};
    Bytes mended = {0};
    builder.parser = open_parser(bytes, &mended);
    if (!builder.parser) {
        fail(&builder, 1, "the file is empty");
        return NULL;
    }
    xmlCtxtUseOptions(builder.parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_BIG_LINES);
    *builder.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                           .startElementNs = start_element,
                                           .endElementNs = end_element,
                                           .characters = add_text,
                                           .ignorableWhitespace = add_text,
                                           .cdataBlock = add_text,
                                           .comment = skip_comment,
                                           .internalSubset = check_doctype,
                                           .serror = (xmlStructuredErrorFunc)report_fault};
    builder.parser->userData = &builder;
    xmlParseDocument(builder.parser);

    xmlFreeDoc(builder.parser->myDoc);
    xmlFreeParserCtxt(builder.parser);
    array_free(&builder.open);
    array_free(&builder.text);
    array_free(&mended);
    return builder.root;
}

const XmlAttribute *xml_attribute(const XmlElement *element, const char *name)
{
    for (int i = 0; i < element->attribute_count; i++)
        if (name_equals(element->attributes[i].name, name)) return &element->attributes[i];
    return NULL;
}

XmlElement *xml_add_element(XmlElement *parent, const char *name, Origin origin, Arena *arena)
{
    XmlElement *element = arena_new(arena, XmlElement, 1);
    *element = (XmlElement){.name = name, .origin = origin, .text = ""};
    adopt(parent, element);
    return element;
}

void xml_add_attribute(XmlElement *element, const char *name, const char *value, Origin origin, Arena *arena)
{
    XmlAttribute *place = (XmlAttribute *)xml_attribute(element, name);
    if (!place) {
        XmlAttribute *attributes = arena_new(arena, XmlAttribute, element->attribute_count + 1);
        for (int i = 0; i < element->attribute_count; i++) attributes[i] = element->attributes[i];
        element->attributes = attributes;
        place = &attributes[element->attribute_count++];
    }
    *place = (XmlAttribute){name, value, origin};
}
