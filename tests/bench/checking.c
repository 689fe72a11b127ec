#include "checking.h"

#include "check/check.h"
#include "support/processor.h"
#include "support/scratch.h"

static void add_box(Bytes *xml, const char *tile, int x, int y, int width, int tag)
{
    bytes_printf(xml, "<Sector tile='%s' tag='%d' points='%d,%d %d,%d %d,%d %d,%d'/>\n", tile, tag, x, y,
                 x + width, y, x + width, y + 1, x, y + 1);
}

/* Corridors of cells, each opened by the death of the guard in the last, with a teleport from row to row. */
static void write_gauntlet(Bytes *xml, int count)
{
    enum { ROW = 250 };
    Bytes triggers = {0}, spawns = {0};
    bytes_printf(xml, "<MapDefinition name='Gauntlet'><Sectors>");
    for (int i = 0; i < count; i++) {
        int x = i % ROW * 4, y = i / ROW * 2;
        add_box(xml, "Flagstones", x, y, 3, 0);
        add_box(xml, "Shutter", x + 3, y, 1, i + 1);
        bytes_printf(&triggers, "<Trigger on='lastDeath' group='G%d' action='Door' target='%d'/>\n", i,
                     i + 1);
        bytes_printf(&spawns, "<SpawnInfo actor='Guard%d' group='G%d' position='%d,%d.5,0'/>\n", i, i, x + 2,
                     y);
        if (x == 0)
            bytes_printf(&spawns, "<SpawnInfo actor='%s' group='R%d' position='0.5,%d.5,0'/>\n",
                         i == 0 ? "SpawnPoint" : "TeleportSpot", y, y);
        if ((i + 1) % ROW == 0)
            bytes_printf(xml,
                         "<Sector points='1000,%d 1001,%d 1001,%d 1000,%d'>"
                         "<Trigger on='cross' action='%s' target='R%d'/></Sector>\n",
                         y, y, y + 1, y + 1, i + 1 == count ? "Exit" : "Teleport", y + 2);
    }
    bytes_printf(xml, "</Sectors><Triggers>%s</Triggers><SpawnInfos>%s</SpawnInfos></MapDefinition>",
                 triggers.items, spawns.items);
    array_free(&triggers);
    array_free(&spawns);
}

static void time_check(int count)
{
    Bytes xml = {0};
    bytes_printf(&xml, "<Definitions>");
    for (int i = 0; i < count; i++)
        bytes_printf(&xml, "<ActorDefinition name='Guard%d' extends='Demon'/>\n", i);
    write_gauntlet(&xml, count);
    bytes_printf(&xml, "</Definitions>");
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "Definitions/Gauntlet.xml", (const char *)xml.items);

    double start = processor_ms();
    Diagnostics diag = {.echo = stderr};
    Library library;
    if (library_open(&library, &(Sources){RUINBOLT_HOME, .mods = {&scratch.folder, 1}}, &diag))
        check_library(&library, NULL);
    printf("%-6s %8d %-22s %.2f s of CPU, %d findings\n", "check", count, "kinds and gates",
           (processor_ms() - start) / 1e3, diag.findings.count);
    library_close(&library);
    diag_free(&diag);
    scratch_remove(&scratch);
    array_free(&xml);
}

void bench_checking(void)
{
    time_check(1000);
    time_check(10000);
}
