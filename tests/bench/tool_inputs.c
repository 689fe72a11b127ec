#include "tool_inputs.h"

#include "content/image.h"

enum { ROOM_SIDE = 16, FRAMES_PER_CLIP = 8 };

static const char TILES[] =
    "<TileDefinition name='BenchFloor' extends='Nave' mapImagePixelColor='1,1,1'/>"
    "<TileDefinition name='BenchWall' extends='Pillar' mapImagePixelColor='2,2,2'/>\n";
static const char SMALL_MAP[] =
    "<MapDefinition name='Bench'><Sectors><Sector tile='Nave' points='0,0 4,0 0,4'/>"
    "</Sectors><SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/>"
    "</SpawnInfos></MapDefinition>";

static void finish(Scratch *mod, Bytes *xml, const char *rest)
{
    scratch_write(mod, "Definitions/Bench.xml",
                  arena_format(&mod->arena, "<Definitions>%s%s%s</Definitions>", TILES, xml->items, rest));
    array_free(xml);
}

static void save_image(Scratch *mod, const char *name, Image *image)
{
    Diagnostics diag = {.echo = stderr};
    if (!image_save_png(image, scratch_path(mod, name), &diag)) exit(EXIT_FAILURE);
    image_free(image);
}

void write_definitions(Scratch *mod, int size)
{
    Bytes xml = {0};
    for (int i = 0; i < size / 4; i++)
        bytes_printf(&xml,
                     "<WeaponDefinition name='Gun%d' extends='Revolver' rayDamage='%d'/>\n"
                     "<EmitterDefinition name='Puff%d' extends='Embers' mayBeUnused='true'/>\n"
                     "<TileDefinition name='Tile%d' extends='Nave' mapImagePixelColor='%d,%d,9'/>\n"
                     "<ActorDefinition name='Foe%d' extends='Demon' drops='HealthVial' mayBeUnused='true'>"
                     "<Inventory><Weapon name='Gun%d'/></Inventory></ActorDefinition>\n",
                     i, i, i, i, i % 256, i / 256, i, i);
    finish(mod, &xml, SMALL_MAP);
}

void write_faults(Scratch *mod, int size)
{
    Bytes xml = {0};
    for (int i = 0; i < size; i++)
        bytes_printf(&xml,
                     "<ActorDefinition name='Foe%d' drops='Fo%d' health='%d,5'>"
                     "<Visuals spriteSheet='textures/lost%d.png'/></ActorDefinition>\n",
                     i, i, i, i);
    finish(mod, &xml, SMALL_MAP);
}

static void write_blot(Scratch *mod, const char *name, Random *random)
{
    Image image = image_new(32, 32);
    int width = 8 + random_below(random, 24), height = 8 + random_below(random, 24);
    for (int i = 0; i < width * height; i++)
        *image_pixel(&image, i % width, i / width) = (Color){(uint8_t)(i % 7 * 30), (uint8_t)width, 80, 255};
    save_image(mod, name, &image);
}

void write_images(Scratch *mod, int size)
{
    Random random = {1};
    Bytes xml = {0};
    for (int i = 0; i < size; i++) {
        write_blot(mod, arena_format(&mod->arena, "frames/clip%d_%d.png", i / FRAMES_PER_CLIP, i), &random);
        write_blot(mod, arena_format(&mod->arena, "textures/wall%d.png", i), &random);
        bytes_printf(&xml, "<TileDefinition name='Tile%d' wallTexture='Textures/WALL%d.png'/>\n", i, i);
        if (i % FRAMES_PER_CLIP != 0) continue;
        bytes_printf(&xml,
                     "<ActorDefinition name='Prop%d' visible='true'><Visuals frameFolder='frames'>"
                     "<AnimationGroup name='Walk' frameName='clip%d'/></Visuals></ActorDefinition>\n",
                     i, i / FRAMES_PER_CLIP);
    }
    finish(mod, &xml, SMALL_MAP);
}

static char glyph_at(int x, int y)
{
    Int2 place = {x % ROOM_SIDE, y % ROOM_SIDE};
    if (x == 1 && y == 1) return '@';
    if (place.x == 0 || place.y == 0) return place.x + place.y == ROOM_SIDE / 2 ? '.' : '#';
    return place.x == 5 && place.y == 9 ? 'd' : '.';
}

void write_rows(Scratch *mod, int size)
{
    int side = int_round(sqrtf((float)size));
    Bytes xml = {0};
    bytes_printf(&xml,
                 "<MapDefinition name='Bench'><Legend><Glyph symbol='.' tile='BenchFloor'/>"
                 "<Glyph symbol='#' tile='BenchWall'/><Glyph symbol='d' tile='BenchFloor' actor='Demon'/>"
                 "<Glyph symbol='@' tile='BenchFloor' actor='SpawnPoint'/></Legend><Rows>\n");
    for (int y = side - 1; y >= 0; y--) {
        for (int x = 0; x < side; x++) array_push(&xml, (unsigned char)glyph_at(x, y));
        bytes_printf(&xml, "\n");
    }
    finish(mod, &xml, "</Rows></MapDefinition>");
}

void write_drawn_map(Scratch *mod, int size)
{
    int side = int_round(sqrtf((float)size));
    Image image = image_new(side, side);
    Bytes xml = {0};
    bytes_printf(&xml, "<MapDefinition name='Bench' image='Maps/Bench.png'><SpawnInfos>\n");
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            char glyph = glyph_at(x, y);
            uint8_t shade = glyph == '#' ? 2 : 1;
            *image_pixel(&image, x, side - 1 - y) = (Color){shade, shade, shade, 255};
            if (glyph == '@' || glyph == 'd')
                bytes_printf(&xml, "<SpawnInfo actor='%s' position='%d.5,%d.5,0'/>\n",
                             glyph == '@' ? "SpawnPoint" : "Demon", x, y);
        }
    save_image(mod, "Maps/Bench.png", &image);
    finish(mod, &xml, "</SpawnInfos></MapDefinition>");
}

void write_sectors(Scratch *mod, int size)
{
    int columns = int_round(sqrtf((float)size));
    Bytes xml = {0}, lines = {0}, spawns = {0};
    bytes_printf(&xml, "<MapDefinition name='Bench'><Sectors>\n");
    for (int i = 0; i < size; i++) {
        int x = i % columns * 2, y = i / columns * 2;
        bytes_printf(
            &xml, "<Sector tile='Nave' tag='Room%d' floorHeight='0.%d' points='%d,%d %d,%d %d,%d %d,%d'/>\n",
            i, i % 3, x, y, x + 2, y, x + 2, y + 2, x, y + 2);
        bytes_printf(&lines,
                     "<Line from='%d,%d' to='%d,%d'><Trigger action='Door' target='Room%d'/></Line>\n", x, y,
                     x, y + 2, i);
        if (i % 4 == 0)
            bytes_printf(&spawns, "<SpawnInfo actor='%s' position='%d,%d,0.%d'/>\n",
                         i == 0 ? "SpawnPoint" : "Demon", x + 1, y + 1, i % 3);
    }
    finish(mod, &xml,
           arena_format(&mod->arena, "</Sectors><Lines>%s</Lines><SpawnInfos>%s</SpawnInfos></MapDefinition>",
                        lines.items, spawns.items));
    array_free(&lines);
    array_free(&spawns);
}
