#include "editor/links.h"

/* Something that has a tag or a group, or triggers. */
typedef struct {
    const Node *node;
    vec2s place;
    const char *name;
    const TriggerDefs *triggers;
    bool is_spawn;
    int namesake; /* the party before it with the same name, or NONE */
} Party;

typedef struct {
    ARRAY(Party) list;
    NameTable last_by_name;
} Parties;

static void add(Parties *parties, Party party)
{
    if (party.name && !*party.name) party.name = NULL;
    party.namesake = party.name ? names_find(&parties->last_by_name, party.name) : NONE;
    if (party.name) names_set(&parties->last_by_name, party.name, parties->list.count);
    if (party.name || (party.triggers && party.triggers->count > 0)) array_push(&parties->list, party);
}

/* Each kind of cell is one party, at its first cell. */
static void add_cells(Parties *parties, const Sketch *sketch)
{
    const Cells *cells = &sketch->document->cells;
    int area = cells->size.x * cells->size.y;
    array_each (const CellKind, kind, &sketch->cell_kinds) {
        const TileDef *tile = kind->tile == NONE ? NULL : &sketch_defs(sketch)->tiles.items[kind->tile];
        const char *group = kind->glyph ? kind->glyph->group : NULL;
        if (!tile || !(group || tile->tag || tile->triggers.count > 0)) continue;
        int first = 0;
        while (first < area * cells->layer_count && cells->values[first] != kind->value) first++;
        if (first == area * cells->layer_count) continue;
        vec2s place = cell_centre((Int2){first % cells->size.x, first % area / cells->size.x});
        add(parties, (Party){NULL, place, tile->tag, &tile->triggers});
        add(parties, (Party){NULL, place, group, .is_spawn = true});
    }
}

static Parties list_parties(const Sketch *sketch)
{
    Parties parties = {0};
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++)
        array_each (const Figure *, each, &sketch->figures[kind]) {
            const Figure *figure = *each;
            Party party = {figure->node, glms_vec2_lerp(figure->bounds.low, figure->bounds.high, 0.5f)};
            if (figure->sector)
                party.name = figure->sector->tile.tag, party.triggers = &figure->sector->tile.triggers;
            if (figure->line) party.triggers = &figure->line->triggers;
            if (kind == FIGURE_SPOT) party.name = node_get(figure->node, "group"), party.is_spawn = true;
            add(&parties, party);
        }
    add_cells(&parties, sketch);
    return parties;
}

/* NULL for NONE. */
static const Party *party_at(const Parties *parties, int index)
{
    return index == NONE ? NULL : &parties->list.items[index];
}

static const Party *last_named(const Parties *parties, const char *name)
{
    return party_at(parties, name ? names_find(&parties->last_by_name, name) : NONE);
}

static void join(Links *links, const Parties *parties, const Party *source, const char *target)
{
    for (const Party *party = last_named(parties, target); party; party = party_at(parties, party->namesake))
        if (party != source)
            array_push(&links->list, (Link){source->node, party->node, {source->place, party->place}});
}

void links_update(Links *links, const Sketch *sketch)
{
    if (links->revision == sketch->revision) return;
    links->revision = sketch->revision;
    links->list.count = 0;
    Parties parties = list_parties(sketch);
    array_each (const Party, source, &parties.list)
        for (int i = 0; source->triggers && i < source->triggers->count; i++)
            join(links, &parties, source, source->triggers->items[i].target.name);
    array_each (const TriggerDef, trigger, &sketch->def.triggers)
        for (const Party *member = last_named(&parties, trigger->group.name); member;
             member = party_at(&parties, member->namesake))
            if (member->is_spawn) join(links, &parties, member, trigger->target.name);
    array_free(&parties.list);
    names_free(&parties.last_by_name);
}

void links_free(Links *links)
{
    array_free(&links->list);
    links->revision = 0;
}
