#include "editor/markup.h"

#include <ctype.h>
#include <libxml/chvalid.h>
#include <libxml/encoding.h>
#include <libxml/tree.h>
#include <xxhash.h>

static const char SPACE[] = " \t\r\n";

static const char *skip_past(const char *text, const char *mark)
{
    const char *found = strstr(text, mark);
    return found ? found + strlen(mark) : text + strlen(text);
}

const char *markup_skip_comment(const char *text)
{
    if (name_starts_with(text, "<!--")) return skip_past(text + strlen("<!--"), "-->");
    return name_starts_with(text, "<?") ? skip_past(text, "?>") : text;
}

const char *markup_trailing_space(const char *text)
{
    const char *end = text + strlen(text);
    while (end > text && isspace((unsigned char)end[-1])) end--;
    return end;
}

/* The next start tag or end tag. */
static const char *next_tag(const char *at)
{
    for (at += strcspn(at, "<"); *at && (at[1] == '!' || at[1] == '?'); at += strcspn(at, "<"))
        at = name_starts_with(at, "<![CDATA[") ? skip_past(at, "]]>")
             : markup_skip_comment(at) != at   ? markup_skip_comment(at)
                                               : at + 1;
    return at;
}

static const char *skip_quoted(const char *at)
{
    return skip_past(at + 1, (char[]){*at, '\0'});
}

static const char *skip_tag(const char *at)
{
    for (at += strcspn(at, "\"'>"); *at && *at != '>'; at += strcspn(at, "\"'>")) at = skip_quoted(at);
    return at + (*at != '\0');
}

static const char *skip_element(const char *at)
{
    int depth = 0;
    do {
        const char *tag = next_tag(at);
        if (!*tag) return tag;
        at = skip_tag(tag);
        depth += tag[1] == '/' ? -1 : at[-2] != '/';
    } while (depth > 0);
    return at;
}

static const char *find_encoding(const Bytes *bytes, Arena *arena)
{
    xmlCharEncoding detected = xmlDetectCharEncoding(bytes->items, bytes->count);
    if (detected == XML_CHAR_ENCODING_UTF16LE) return "UTF-16LE";
    if (detected == XML_CHAR_ENCODING_UTF16BE) return "UTF-16BE";
    const char *start = arena_text(arena, (const char *)bytes->items, (size_t)int_min(bytes->count, 256));
    const char *name = name_starts_with(start, "<?xml") ? strstr(start, "encoding") : NULL;
    if (!name || name > markup_skip_comment(start)) return NULL;
    name += strlen("encoding");
    name += strspn(name, " \t\r\n=\"'");
    name = arena_text(arena, name, strcspn(name, "\"'"));
    return name_equals(name, "UTF-8") ? NULL : name;
}

typedef int Conversion(xmlCharEncodingHandler *handler, xmlBufferPtr to, xmlBufferPtr from);

/* On the way out, a character that the encoding lacks becomes a reference. */
static void convert(const char *encoding, Conversion *conversion, const Bytes *from, Bytes *to)
{
    xmlCharEncodingHandler *handler = encoding ? xmlFindCharEncodingHandler(encoding) : NULL;
    to->count = 0;
    if (!handler) {
        bytes_append(to, from->items, (size_t)from->count);
        return;
    }
    xmlBufferPtr source = xmlBufferCreate(), result = xmlBufferCreate();
    xmlBufferAdd(source, from->items, from->count);
    for (int left = from->count + 1; xmlBufferLength(source) > 0 && xmlBufferLength(source) < left;) {
        left = xmlBufferLength(source);
        conversion(handler, result, source);
    }
    bytes_append(to, xmlBufferContent(result), (size_t)xmlBufferLength(result));
    xmlBufferFree(source);
    xmlBufferFree(result);
    xmlCharEncCloseFunc(handler);
}

static bool is_wanted(const XmlElement *element, const char *map_name)
{
    const XmlAttribute *name = xml_attribute(element, "name");
    return name_equals(element->name, "MapDefinition") && name &&
           (!map_name || name_equals(name->value, map_name));
}

bool markup_find(MarkupFile *file, const Bytes *bytes, const char *map_name)
{
    *file = (MarkupFile){0};
    Diagnostics unheard = {0};
    file->root = xml_parse(bytes, "", &file->arena, &unheard);
    file->is_well_formed = file->root && unheard.errors == 0;
    diag_free(&unheard);
    if (!file->root) return false;
    file->encoding = find_encoding(bytes, &file->arena);
    convert(file->encoding, xmlCharEncInFunc, bytes, &file->text);
    array_push(&file->text, 0);
    file->text.count--;

    const char *text = (const char *)file->text.items, *at = skip_tag(next_tag(text));
    for (file->element = file->root->first_child; file->element && !is_wanted(file->element, map_name);
         file->element = file->element->next)
        at = skip_element(at);
    if (!file->element) return false;
    file->end = (int)(skip_element(at) - text);
    for (at = next_tag(at); isspace((unsigned char)at[-1]);) at--;
    file->start = (int)(at - text);
    return true;
}

void markup_free(MarkupFile *file)
{
    array_free(&file->text);
    arena_free(&file->arena);
}

uint64_t markup_hash(const MarkupFile *file)
{
    return XXH3_64bits(file->text.items + file->start, (size_t)(file->end - file->start));
}

typedef struct {
    Document *document;
    const char *at;
} Reader;

static const char *take_until(Reader *reader, const char *end)
{
    const char *start = reader->at;
    reader->at = end;
    return arena_text(&reader->document->arena, start, (size_t)(end - start));
}

/* The parser leaves namespace declarations out, so they go with what follows them. */
static const char *skip_attribute(const char *at)
{
    for (bool is_namespace = true; is_namespace;) {
        at += strspn(at, SPACE);
        is_namespace = strncmp(at, "xmlns", strlen("xmlns")) == 0 && strchr(":= \t\r\n", at[strlen("xmlns")]);
        at += strcspn(at, "\"'>");
        if (!*at || *at == '>') return NULL;
        at = skip_quoted(at);
    }
    return at;
}

static void read_attributes(Reader *reader, Node *node, const XmlElement *element)
{
    node->xml.attributes = arena_new(&reader->document->arena, XmlAttribute, element->attribute_count);
    node->spellings = arena_new(&reader->document->arena, const char *, element->attribute_count);
    for (int i = 0; i < element->attribute_count && skip_attribute(reader->at); i++) {
        const XmlAttribute *attribute = &element->attributes[i];
        node->xml.attributes[node->xml.attribute_count++] =
            (XmlAttribute){arena_copy(&reader->document->arena, attribute->name),
                           arena_copy(&reader->document->arena, attribute->value), node->xml.origin};
        node->spellings[i] = take_until(reader, skip_attribute(reader->at));
    }
}

static Node *read_element(Reader *reader, const Node *parent, const XmlElement *element)
{
    Node *node = document_new_node(reader->document, parent, element->name);
    node->before = take_until(reader, next_tag(reader->at));
    const char *tag_end = skip_tag(reader->at++);
    node->name = take_until(reader, reader->at + strcspn(reader->at, " \t\r\n/>"));
    read_attributes(reader, node, element);
    bool closes_itself = tag_end[-2] == '/';
    node->tag_end = take_until(reader, tag_end - 1 - closes_itself);
    reader->at = tag_end;
    if (closes_itself) return node;

    for (const XmlElement *child = element->first_child; child; child = child->next)
        document_adopt(node, read_element(reader, node, child));
    if (!element->first_child) node->xml.text = arena_copy(&reader->document->arena, element->text);
    node->inside = take_until(reader, next_tag(reader->at));
    node->end_tag = take_until(reader, skip_tag(reader->at));
    return node;
}

void markup_read(Document *document, const MarkupFile *file)
{
    const char *text = (const char *)file->text.items;
    Reader reader = {document, text + file->start};
    document->root = read_element(&reader, NULL, file->element);
    document->newline = strstr(text, "\r\n")                        ? "\r\n"
                        : strchr(text, '\r') && !strchr(text, '\n') ? "\r"
                                                                    : "\n";
    document_forget_history(document);
}

void markup_splice(const MarkupFile *file, const Bytes *map, Bytes *bytes)
{
    Bytes text = {0};
    bytes_append(&text, file->text.items, (size_t)file->start);
    bytes_append(&text, map->items, (size_t)map->count);
    bytes_append(&text, file->text.items + file->end, (size_t)(file->text.count - file->end));
    convert(file->encoding, xmlCharEncOutFunc, &text, bytes);
    array_free(&text);
}

static void put(Bytes *text, const char *part)
{
    bytes_append(text, part, strlen(part));
}

void markup_write(const Node *node, Bytes *text)
{
    if (node->revision == node->borrowed_revision) {
        bytes_append(text, node->before, (size_t)(markup_trailing_space(node->before) - node->before));
        return;
    }
    put(text, node->before), put(text, "<"), put(text, node->name);
    for (int i = 0; i < node->xml.attribute_count; i++) put(text, node->spellings[i]);
    put(text, node->tag_end), put(text, node->end_tag ? ">" : "/>");
    if (!node->end_tag) return;
    for (const Node *child = node_first(node); child; child = node_next(child)) markup_write(child, text);
    put(text, node->inside), put(text, node->end_tag);
}

void markup_escape(Bytes *text, const char *value, char quote)
{
    for (const char *at = value; *at; at++) {
        if (*at == '&' || *at == '<')
            put(text, *at == '&' ? "&amp;" : "&lt;");
        else if (*at == '>' && at >= value + 2 && at[-1] == ']' && at[-2] == ']')
            put(text, "&gt;");
        else if (*at == quote)
            put(text, quote == '"' ? "&quot;" : "&apos;");
        else if (*at == '\r' || (quote && (*at == '\n' || *at == '\t')))
            bytes_printf(text, "&#%d;", *at);
        else
            array_push(text, (unsigned char)*at);
    }
}

bool markup_can_hold(const char *text)
{
    for (const xmlChar *at = (const xmlChar *)text; *at;) {
        int size = 4, letter = xmlGetUTF8Char(at, &size);
        if (letter < 0 || !xmlIsCharQ(letter)) return false;
        at += size;
    }
    return true;
}
