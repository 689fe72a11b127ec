/* xml.h: an XML file as a read-only tree of UTF-8 text that knows the line of every part. */
#pragma once
#include "base/diag.h"

enum { XML_SIZE_LIMIT = 64 << 20 };

/* Attributes of this namespace are left out of the tree. */
#define XML_SCHEMA_INSTANCE "http://www.w3.org/2001/XMLSchema-instance"

typedef struct {
    const char *name, *value; /* the value has no space at either end */
    Origin origin;
} XmlAttribute;

typedef struct XmlElement {
    const char *name;
    Origin origin; /* where the start tag begins */
    XmlAttribute *attributes;
    int attribute_count;
    const char *text; /* as written, with a line break for each one inside a comment */
    int text_line;    /* the line on which the text begins */
    struct XmlElement *first_child, *last_child, *next;
} XmlElement;

/* The root, in `arena`, or NULL. A malformed file gives an error, and keeps the children of the root that
 * ended before the fault. Nothing outside `bytes` is read. */
const XmlElement *xml_parse(const Bytes *bytes, const char *file, Arena *arena, Diagnostics *diag);

/* NULL when absent. Names ignore case. */
const XmlAttribute *xml_attribute(const XmlElement *element, const char *name);

/* A copy without white space at either end. */
char *xml_trim(Arena *arena, const char *text, size_t length);

/* For a tree that stands for something written in another form. The text is borrowed. */
XmlElement *xml_add_element(XmlElement *parent, const char *name, Origin origin, Arena *arena);
void xml_add_attribute(XmlElement *element, const char *name, const char *value, Origin origin, Arena *arena);
