#include "match/recording.h"

#include "base/file.h"

#include <inttypes.h>
#include <string.h>

enum { TICKS_BETWEEN_HASHES = 5 * TICK_RATE };

void recording_start(Recording *recording, Setup setup)
{
    *recording = (Recording){0};
    Bytes *text = &recording->text;
    bytes_printf(text, "0 map \"%s\"\n0 mode \"%s\"\n0 skill %d\n0 seed %" PRIu64 "\n", setup.map, setup.mode,
                 setup.rules.skill ? setup.rules.skill : USUAL_SKILL, setup.seed);
    bytes_printf(text, "0 bots %d\n", setup.bots);
    if (setup.partners > 0) bytes_printf(text, "0 players %d\n", setup.partners + 1);
    for (int i = 0; i <= setup.partners; i++)
        if (setup.teams[i] > 0) bytes_printf(text, "0 team %d %d\n", i + 1, setup.teams[i]);
    if (setup.rules.is_god_mode) bytes_printf(text, "0 rule god\n");
    if (setup.rules.has_no_monsters) bytes_printf(text, "0 rule no-monsters\n");
    if (setup.rules.allows_jumping) bytes_printf(text, "0 rule jump\n");
    if (setup.rules.starts_bare) bytes_printf(text, "0 rule pistol-start\n");
    const SkillDef *skill = &setup.rules.custom_skill;
    if (setup.rules.has_custom_skill)
        bytes_printf(text, "0 custom %.9g %.9g %.9g %.9g\n", (double)skill->damage_taken, (double)skill->ammo,
                     (double)skill->enemy_speed, (double)skill->enemy_rest);
}

static void add_hash(Recording *recording, const World *world)
{
    bytes_printf(&recording->text, "%d hash %016" PRIx64 "\n", world->tick, world_hash(world));
}

static void add_command(Bytes *text, int tick, Command command, Command last, Command at_rest)
{
    if (command.order == ORDER_LEAVE)
        bytes_printf(text, "%d leave\n", tick);
    else if (command.order)
        bytes_printf(text, "%d join %s\n", tick, JOINER_NAMES[command.order == ORDER_JOIN_AS_BOT]);
    if (command.choice) bytes_printf(text, "%d choose %d\n", tick, command.choice);
    /* Four decimals are enough to give back the very same integers. */
    if (command.yaw != at_rest.yaw || command.pitch != at_rest.pitch)
        bytes_printf(text, "%d look %.4f %.4f\n", tick, (double)command_degrees(command.yaw),
                     (double)command_degrees(command.pitch));
    if (command.forward != last.forward || command.left != last.left)
        bytes_printf(text, "%d move %.4g %.4g\n", tick, command.forward / (double)COMMAND_FULL_SPEED,
                     command.left / (double)COMMAND_FULL_SPEED);
    for (int bit = 0; BUTTON_NAMES[bit]; bit++)
        if ((command.buttons ^ last.buttons) >> bit & 1)
            bytes_printf(text, "%d %s %s\n", tick, command.buttons >> bit & 1 ? "press" : "release",
                         BUTTON_NAMES[bit]);
    if (command.weapon) bytes_printf(text, "%d weapon %d\n", tick, command.weapon);
}

void recording_add(Recording *recording, const World *world, const Command commands[PLAYER_LIMIT])
{
    Bytes *text = &recording->text;
    if (world->tick % TICKS_BETWEEN_HASHES == 0) add_hash(recording, world);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        if (!world_has_player(world, i) && !commands[i].order) continue;
        if (i != recording->speaker) bytes_printf(text, "%d player %d\n", world->tick, i + 1);
        recording->speaker = i;
        add_command(text, world->tick, commands[i], recording->lasts[i], command_at_rest(world, i));
        recording->lasts[i] = commands[i];
    }
}

static void end_map(Recording *recording, const World *world)
{
    add_hash(recording, world);
    bytes_printf(&recording->text, "%d end\n", world->tick);
}

void recording_change_map(Recording *recording, const World *ended, const char *next)
{
    end_map(recording, ended);
    bytes_printf(&recording->text, "0 map \"%s\"\n", next);
    memset(recording->lasts, 0, sizeof recording->lasts);
}

bool recording_save(Recording *recording, const World *world, const char *path, Diagnostics *diag)
{
    end_map(recording, world);
    return file_write(path, &recording->text, diag);
}

void recording_free(Recording *recording)
{
    array_free(&recording->text);
}
