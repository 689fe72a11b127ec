/* document.h: the editable map. It is the map's XML element, with every space and comment as it was written,
 * and for a tile map its cells. So whatever a map may hold can be edited, and what is not edited is saved as
 * it was. Every change goes into the open step of its history. */
#pragma once
#include "defs/map_def.h"
#include "editor/history.h"

/* An element. It lasts as long as its document, even once it has been removed. */
typedef struct Node {
    XmlElement xml; /* the line of each origin in it is the node's number */
    struct Node *parent, *previous;
    const Field *field;      /* that it stands for, or is the wrapper of; NULL for the root and the unknown */
    const FieldTable *table; /* NULL for a wrapper and the unknown */
    int revision;            /* differs for every state of it and its descendants */
    int borrowed_revision;   /* at which it only repeats what the map inherits, and so is not written */
    int kept_at;             /* the clock, when it last went into the history */

    /* As written. */
    const char *before;     /* since the last tag */
    const char *name;       /* with any prefix */
    const char **spellings; /* each attribute, with the space before it */
    const char *tag_end;    /* after the attributes, up to the "/>" or ">" */
    const char *inside;     /* after the children */
    const char *end_tag;    /* NULL when the start tag closes itself */
} Node;

typedef enum { FORM_SECTORS, FORM_ROWS, FORM_IMAGES } MapForm;

/* A cell is a glyph's code point, or a pixel's Color. Rows are counted from the south. */
typedef struct {
    Int2 size;
    int layer_count;
    uint32_t *values;
} Cells;

typedef struct {
    Node *root;
    MapForm form;
    Cells cells;
    Cells cells_as_read;
    const char *rows_as_read; /* the inside of <Rows> */
    Arena rows_arena;         /* for its present text, which follows from the cells */
    const char *newline;
    History history;
    ARRAY(Node *) nodes; /* by number, from 1 */
    int clock, step_clock;
    Arena arena;
} Document;

/* Its root is an empty <MapDefinition>. */
Document *document_create(void);
void document_free(Document *document);

/* As history_commit and the rest. */
bool document_commit(Document *document, const char *step_name);
void document_roll_back(Document *document);
bool document_undo(Document *document);
bool document_redo(Document *document);
/* Makes the present state the first. */
void document_forget_history(Document *document);

/* Call before changing a node by hand; for the cells, touch the <Rows> or else the root. */
void document_touch(Document *document, Node *node);

/* A NULL value removes the attribute. */
void document_set(Document *document, Node *node, const char *name, const char *value);
/* The same for a value of the type that the attribute's field has. */
void document_set_value(Document *document, Node *node, const char *name, const void *value);

/* Makes the text all that is between the node's tags. It must have no children. */
void document_set_text(Document *document, Node *node, const char *text);

/* Each returns a new last child of `parent`; or of a wrapper in it, if the name is that of a wrapped list's
 * items. */
Node *document_add(Document *document, Node *parent, const char *name);
Node *document_add_copy(Document *document, Node *parent, const XmlElement *element);
/* Comments before it stay. */
void document_remove(Document *document, Node *node);
/* Puts it after a sibling or, given NULL, first. */
void document_reorder(Document *document, Node *node, Node *after);

/* For readers: a node of no document's tree yet, and the same made the last child of `parent`. */
Node *document_new_node(Document *document, const Node *parent, const char *name);
void document_adopt(Node *parent, Node *child);

/* The node that a finding is about, or NULL. */
Node *document_node_at(const Document *document, Origin origin);
/* False once it, or an ancestor, has been removed or undone. */
bool document_holds(const Document *document, const Node *node);

static inline Node *node_first(const Node *node)
{
    return node ? (Node *)node->xml.first_child : NULL;
}

static inline Node *node_next(const Node *node)
{
    return (Node *)node->xml.next;
}

static inline int node_number(const Node *node)
{
    return node->xml.origin.line;
}

static inline bool node_is(const Node *node, const char *name)
{
    return node && name_equals(node->xml.name, name);
}

/* The next node under `top` in the order of writing, or NULL. */
Node *node_walk(const Node *node, const Node *top);
/* NULL when absent. */
Node *node_child(const Node *node, const char *name);
const char *node_get(const Node *node, const char *name);
/* Reads an attribute as its field's type. Where it is absent or wrong, the value is the field's default. */
void node_get_value(const Node *node, const char *name, void *value);
/* The field of that name and type in the node's table, or NULL. */
const Field *node_field(const Node *node, const char *name, FieldType type);
