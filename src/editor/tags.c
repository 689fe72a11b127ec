#include "editor/tags.h"

#include <ctype.h>

typedef struct {
    Document *document;
    NameTable taken;
    NameTable last_numbers; /* by stem */
} Namer;

static bool is_name(const XmlAttribute *attribute)
{
    return *attribute->value &&
           name_index(attribute->name, (const char *const[]){"tag", "target", "group", NULL}) != NONE;
}

static Namer namer_of(Document *document)
{
    Namer namer = {document};
    for (const Node *node = document->root; node; node = node_walk(node, document->root))
        for (int i = 0; i < node->xml.attribute_count; i++)
            if (is_name(&node->xml.attributes[i])) names_set(&namer.taken, node->xml.attributes[i].value, 0);
    return namer;
}

static void namer_free(Namer *namer)
{
    names_free(&namer->taken);
    names_free(&namer->last_numbers);
}

static const char *next_name(Namer *namer, const char *model)
{
    Arena *arena = &namer->document->arena;
    size_t length = strlen(model);
    while (length > 0 && isdigit((unsigned char)model[length - 1])) length--;
    const char *stem = length > 0 ? arena_text(arena, model, length) : "Tag", *name;
    int number = int_max(names_find(&namer->last_numbers, stem), 0);
    do name = arena_format(arena, "%s%d", stem, ++number);
    while (names_find(&namer->taken, name) != NONE);
    names_set(&namer->last_numbers, stem, number);
    return name;
}

const char *tags_fresh(Document *document, const char *stem)
{
    Namer namer = namer_of(document);
    const char *name = next_name(&namer, stem);
    namer_free(&namer);
    return name;
}

typedef struct {
    Node *node;
    XmlAttribute attribute;
    bool is_use; /* of a name that other elements give */
} Mention;

typedef ARRAY(Mention) Mentions;

static void list_mentions(Node *top, Mentions *mentions)
{
    for (Node *node = top; node; node = node_walk(node, top))
        for (int i = 0; i < node->xml.attribute_count; i++)
            if (is_name(&node->xml.attributes[i]))
                array_push(mentions, (Mention){node, node->xml.attributes[i],
                                               node_is(node, "Trigger") || node_is(node, "Route")});
}

void tags_refresh(Document *document, Node *const *tops, int count)
{
    Mentions mentions = {0};
    for (int i = 0; i < count; i++) list_mentions(tops[i], &mentions);
    NameTable given = {0}, renamed = {0};
    array_each (const Mention, mention, &mentions)
        if (!mention->is_use) names_set(&given, mention->attribute.value, 0);

    Namer namer = namer_of(document);
    const char **fresh = memory_new((size_t)mentions.count, sizeof *fresh);
    array_each (const Mention, mention, &mentions) {
        const char *name = mention->attribute.value;
        if (!mention->is_use || names_find(&given, name) == NONE || names_find(&renamed, name) != NONE)
            continue;
        fresh[renamed.count] = next_name(&namer, name);
        names_set(&renamed, name, renamed.count);
    }
    array_each (const Mention, mention, &mentions) {
        int index = names_find(&renamed, mention->attribute.value);
        if (index != NONE) document_set(document, mention->node, mention->attribute.name, fresh[index]);
    }
    free(fresh);
    namer_free(&namer);
    names_free(&given);
    names_free(&renamed);
    array_free(&mentions);
}
