/* commands.h: all that the menus and the keys can do, in one table. */
#pragma once
#include "editor/state.h"

typedef enum {
    MENU_FILE,
    MENU_EDIT,
    MENU_VIEW,
    MENU_TOOLS,
    MENU_MAP,
    MENU_COUNT,
    MENU_NONE = MENU_COUNT
} Menu;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which the table reads best */
typedef struct {
    Menu menu;
    const char *label, *key; /* the key as it is shown: "Ctrl+Shift+S" */
    void (*run)(Editor *editor, int argument);
    int argument;
    bool (*is_possible)(const Editor *editor, int argument); /* NULL for always */
    bool (*is_on)(const Editor *editor, int argument);       /* NULL unless it is a switch */
    bool starts_group;
    const char *help;
} EditorCommand;

extern const EditorCommand EDITOR_COMMANDS[];
extern const int EDITOR_COMMAND_COUNT;

bool commands_can_run(const Editor *editor, const EditorCommand *command);
void commands_run(Editor *editor, const EditorCommand *command);
/* NULL when none has that key. */
const EditorCommand *commands_find(const char *key);
/* Whether the key in this pass's input is for saving or playing, which take what has been typed so far. */
bool commands_ends_typing(const Editor *editor);
/* Runs the command of the key in this pass's input, if any. */
void commands_take_key(Editor *editor);

void commands_choose_tool(Editor *editor, int tool);
