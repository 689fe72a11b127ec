#include "editor/wad_import.h"

#include "editor/tracing.h"
#include "level/topology.h"
#include "maps/wad_level.h"

/* The compiled map has mended the WAD's gaps and tricks, so it is what is written; the WAD gives the numbers.
 */
typedef struct {
    Document *document;
    const Defs *defs;
    const Map *map;
    const WadMap *wad;
    int lost_specials, lost_looks;
} Importer;

static void set_texture(const Importer *importer, Node *node, const char *name, int texture)
{
    if (texture != NONE)
        document_set(importer->document, node, name, importer->map->level.textures.list.items[texture].path);
}

static void set_number(const Importer *importer, Node *node, const char *name, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    if (number != 0) document_set(importer->document, node, name, text);
}

static void set_float(const Importer *importer, Node *node, const char *name, float value, float usual)
{
    if (value != usual) document_set_value(importer->document, node, name, &value);
}

static void set_scrollers(Importer *importer, Node *node, int first)
{
    static const char *const names[] = {[SCROLL_FLOOR] = "floorScroll",
                                        [SCROLL_CEILING] = "ceilingScroll",
                                        [SCROLL_CARRY] = "conveyor",
                                        [SCROLL_WIND] = "wind",
                                        [SCROLL_WALL] = "scroll"};
    for (int i = first; i != NONE; i = importer->map->machinery.scrollers.items[i].next) {
        const Scroller *scroller = &importer->map->machinery.scrollers.items[i];
        if (names[scroller->kind] && scroller->drive == DRIVE_STEADY &&
            !node_get(node, names[scroller->kind]))
            document_set_value(importer->document, node, names[scroller->kind], &scroller->velocity);
        else
            importer->lost_specials++;
    }
}

/* A region is the sector that most of its border, by length, says it is: so unclosed sectors close. */
static Segments *find_borders(const Level *level)
{
    Edges edges = {0};
    for (int i = 0; i < level->lines.count; i++) array_push(&edges, (Edge){level->lines.items[i].segment, i});
    Edges pieces = arrangement_of(&edges, LEVEL_LINE_LIMIT);
    Regions regions = regions_find(&pieces, NULL);
    float *leads = memory_new(2 * (size_t)pieces.count, sizeof(float));
    for (int side = 0; side < 2 * pieces.count; side++) {
        Edge piece = pieces.items[side / 2];
        int sector = level->lines.items[piece.label].sectors[side % 2], root = regions_root(&regions, side);
        float length = glms_vec2_distance(piece.segment.start, piece.segment.end);
        leads[root] += sector == regions.tops[root] ? length : -length;
        if (leads[root] < 0.0f) leads[root] = -leads[root], regions.tops[root] = sector;
    }
    Segments *borders = memory_new((size_t)level->sectors.count, sizeof *borders);
    for (int i = 0; i < pieces.count; i++) {
        Segment piece = pieces.items[i].segment;
        int right = regions.tops[regions_root(&regions, 2 * i + FRONT)],
            left = regions.tops[regions_root(&regions, 2 * i + BACK)];
        if (left != right && left != NONE) array_push(&borders[left], piece);
        if (left != right && right != NONE) array_push(&borders[right], (Segment){piece.end, piece.start});
    }
    free(leads);
    regions_free(&regions);
    array_free(&pieces);
    array_free(&edges);
    return borders;
}

/* For walls that are drawn later. */
static int usual_wall(const Level *level, int sector)
{
    int found = NONE;
    LineRun run = sector_lines(level, sector);
    for (const int *line = run.first; line < run.end; line++) {
        const LineLook *look = &level->looks.items[*line];
        const int *sectors = level->lines.items[*line].sectors;
        if (sectors[BACK] == NONE) return look->faces[FRONT][WALL_MIDDLE].texture;
        if (found == NONE) found = look->faces[sectors[FRONT] == sector][WALL_LOWER].texture;
    }
    return found;
}

static void add_special(Importer *importer, Node *node, int index)
{
    enum { PLAIN_BITS = 31 };
    Document *document = importer->document;
    const SectorRules *rules = &importer->map->machinery.sectors.items[index];
    int special =
        importer->wad->has_hexen_specials ? 0 : importer->wad->sectors.items[index].special & PLAIN_BITS;
    int found = special ? defs_find_doom_number(importer->defs, DOOM_SECTOR, special) : NONE;
    Ground usual = found == NONE ? (Ground){0} : importer->defs->tiles.items[found].ground;
    if (found != NONE) document_set(document, node, "tile", importer->defs->tiles.items[found].header.name);
    if (rules->is_secret != usual.is_secret)
        document_set_value(document, node, "isSecret", &rules->is_secret);
    set_float(importer, node, "damage", rules->hazard.damage, usual.hazard.damage);
    if (rules->hazard.damage > 0.0f)
        set_float(importer, node, "damagePeriod", rules->hazard.seconds, usual.hazard.seconds);
    if (rules->shimmer.kind != usual.shimmer.kind) {
        document_set_value(document, node, "lightEffect", &rules->shimmer.kind);
        set_float(importer, node, "lightPeriod", rules->shimmer.seconds, 1.0f);
    }
    set_float(importer, node, "grip", rules->grip, 1.0f);
    set_number(importer, node, "tag", rules->tag);
    set_scrollers(importer, node, rules->first_scroller);
    importer->lost_looks +=
        rules->heights_from != NONE || rules->floor_light_from != NONE || rules->ceiling_light_from != NONE;
}

static void add_sector(Importer *importer, int index, const Polygons *polygons)
{
    Document *document = importer->document;
    const Sector *sector = &importer->map->level.sectors.items[index];
    Node *node = document_add(document, document->root, "Sector");
    set_float(importer, node, "floorHeight", sector->start.floor, 0.0f);
    set_float(importer, node, "ceilingHeight", glm_max(sector->start.ceiling, sector->start.floor), NAN);
    set_float(importer, node, "light", (float)(round(sector->start.light * 1e3) / 1e3), 1.0f);
    set_texture(importer, node, "floorTexture", sector->floor_texture);
    set_texture(importer, node, "ceilingTexture", sector->ceiling_texture);
    if (sector->ceiling_texture == NONE) document_set(document, node, "isSky", "true");
    set_texture(importer, node, "wallTexture", usual_wall(&importer->map->level, index));
    add_special(importer, node, index);
    tracing_write_all(document, node, polygons);
}

static void add_sectors(Importer *importer)
{
    const Level *level = &importer->map->level;
    Segments *borders = find_borders(level);
    for (int i = 0; i < level->sectors.count; i++) {
        Polygons polygons = tracing_polygons(&borders[i]);
        if (polygons.count > 0 && tracing_area(polygons.items->items, polygons.items->count) > 0.0)
            add_sector(importer, i, &polygons);
        tracing_free(&polygons);
        array_free(&borders[i]);
    }
    free(borders);
}

/* Of the parts that the WAD leaves blank, only those that show are written. */
static void dress_side(Importer *importer, Node *node, int index, int side)
{
    static const char *const names[] = {
        [WALL_UPPER] = "upperTexture", [WALL_MIDDLE] = "middleTexture", [WALL_LOWER] = "lowerTexture"};
    const Level *level = &importer->map->level;
    const int *sectors = level->lines.items[index].sectors, *sides = importer->wad->lines.items[index].sides;
    const WadSide *record =
        &importer->wad->sides.items[sides[sides[side] == NONE || sides[FRONT] == NONE ? !side : side]];
    const WallFace *faces = level->looks.items[index].faces[side];
    SectorState near = level->sectors.items[sectors[side]].start,
                far = level->sectors.items[sectors[sectors[BACK] == NONE ? side : !side]].start;
    bool shows[] = {[WALL_UPPER] =
                        far.ceiling<near.ceiling, [WALL_MIDDLE] = true, [WALL_LOWER] = far.floor> near.floor};
    for (int part = 0; part < WALL_PART_COUNT; part++)
        if (shows[part] || (sectors[BACK] != NONE && strcmp(record->textures[part], "-") != 0))
            set_texture(importer, node, names[part], faces[part].texture);
    vec2s offset = faces[WALL_MIDDLE].offset;
    if (offset.x != 0.0f || offset.y != 0.0f) document_set_value(importer->document, node, "offset", &offset);
}

/* A line's own trigger has all that its special means, but the action, which the number gives. */
static void add_trigger(Importer *importer, Node *line, int index)
{
    Document *document = importer->document;
    const Machinery *machinery = &importer->map->machinery;
    int special = importer->wad->lines.items[index].special;
    for (int i = machinery->lines.items[index].first_link; i != NONE; i = machinery->links.items[i].next) {
        const Trigger *trigger = &machinery->triggers.items[machinery->links.items[i].trigger];
        bool is_known = !importer->wad->has_hexen_specials &&
                        defs_find_doom_number(importer->defs, DOOM_LINE, special) != NONE;
        importer->lost_specials += !is_known;
        Node *node = document_add(document, line, "Trigger");
        document_set_value(document, node, "on", &trigger->on);
        document_set(document, node, "action", trigger->action->header.name);
        set_number(importer, node, "target", trigger->tag);
        if (trigger->repeats) document_set(document, node, "repeats", "true");
        if (trigger->by != BY_PLAYERS) document_set_value(document, node, "by", &trigger->by);
        if (machinery->links.items[i].sides == FROM_FRONT) document_set(document, line, "isOneWay", "true");
    }
}

static void add_line(Importer *importer, int index)
{
    Document *document = importer->document;
    const Line *line = &importer->map->level.lines.items[index];
    const WadLine *record = &importer->wad->lines.items[index];
    if (line->sectors[FRONT] == NONE || is_same_place(line->segment.start, line->segment.end)) return;
    Node *node = document_add(document, document->root, "Line");
    document_set_value(document, node, "from", &line->segment.start);
    document_set_value(document, node, "to", &line->segment.end);
    Alignment alignment = ALIGN_PEGGED + !!(record->flags & WAD_LINE_UPPER_UNPEGGED) +
                          2 * !!(record->flags & WAD_LINE_LOWER_UNPEGGED);
    document_set_value(document, node, "align", &alignment);
    dress_side(importer, node, index, FRONT);
    if (line->sectors[BACK] != NONE) {
        dress_side(importer, document_add(document, node, "Back"), index, BACK);
        if (line->flags & (LINE_BLOCKS_BODIES | LINE_BLOCKS_MONSTERS))
            document_set(document, node, "blocks", line->flags & LINE_BLOCKS_BODIES ? "bodies" : "monsters");
        if (line->flags & LINE_BLOCKS_SOUND) document_set(document, node, "muffles", "true");
    }
    set_float(importer, node, "opacity", 1.0f - importer->map->level.looks.items[index].clearness, 1.0f);
    set_number(importer, node, "tag", record->tag);
    set_scrollers(importer, node, importer->map->machinery.lines.items[index].first_scroller);
    add_trigger(importer, node, index);
}

/* One spawn for each run of skills that has it. */
static void add_thing(Importer *importer, const Thing *thing)
{
    Document *document = importer->document;
    for (int low = 0, end = 0; low < SKILL_COUNT; low = ++end) {
        while (end < SKILL_COUNT && !(thing->skipped_skills >> end & 1)) end++;
        if (end == low) continue;
        Node *node = document_add(document, document->root, "SpawnInfo");
        document_set(document, node, "actor", importer->defs->actors.items[thing->actor].header.name);
        document_set_value(document, node, "position", &thing->position);
        if (thing->yaw != 0.0f)
            document_set_value(document, node, "orientation", (vec3s[]){v3(thing->yaw, 0, 0)});
        if (end - low < SKILL_COUNT)
            document_set_value(document, node, "skills", &(Range){(float)low + 1, (float)end});
        if (thing->is_in_ambush) document_set(document, node, "isInAmbush", "true");
        set_number(importer, node, "group", thing->group);
    }
}

static void import(Importer *importer, Diagnostics *diag)
{
    Document *document = importer->document;
    const Map *map = importer->map;
    document_set(document, document->root, "wadMap", "");
    if (map->sky && map->sky != map->def->atmosphere.sky.name)
        document_set(document, document->root, "skyTexture", map->sky);
    add_sectors(importer);
    for (int i = 0; i < map->level.lines.count; i++) add_line(importer, i);
    array_each (const Thing, start, &map->starts)
        add_thing(importer, &(Thing){importer->defs->spawn_point, start->position, .yaw = start->yaw});
    array_each (const Thing, thing, &map->things) add_thing(importer, thing);
    if (importer->lost_specials > 0)
        diag_warning(
            diag, COMMAND_LINE,
            "%d Boom or Hexen specials of the WAD's map have only their nearest plain action, or none",
            importer->lost_specials);
    if (importer->lost_looks > 0)
        diag_warning(diag, COMMAND_LINE,
                     "%d sectors of the WAD's map lose the heights or light that they borrowed from others",
                     importer->lost_looks);
}

bool wad_import(Document *document, const Library *library, const MapDef *def)
{
    MapSource source;
    Map map;
    bool is_read = map_source_load(&source, def, library->defs, library->content) &&
                   map_compile(&map, &source, library->defs, library->content);
    if (is_read) {
        import(&(Importer){document, library->defs, &map, &source.wad},
               content_diagnostics(library->content));
        map_free(&map);
    }
    map_source_free(&source);
    return is_read;
}
