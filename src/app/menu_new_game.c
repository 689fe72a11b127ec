/* The page that starts a game, and its list of maps. Modes and maps come from the definitions. */
#include "app/menu_pages.h"

#include <time.h>

static const char *const SKILL_NAMES[] = {"Novice", "Acolyte", "Warden", "Inquisitor", "Martyr", NULL};

typedef struct {
    IntArray modes; /* those that have maps */
    ARRAY(const char *) mode_titles;
    IntArray maps;        /* of the chosen mode */
    int mode, map, skill; /* places in their lists */
    float bots;
    Rules rules;
    UiScroll scroll;
} NewGame;

static const ModeDef *chosen_mode(const Shell *shell, const NewGame *plan)
{
    return &shell_defs(shell)->modes.items[plan->modes.items[plan->mode]];
}

static const MapDef *map_at(const Shell *shell, const NewGame *plan, int place)
{
    return &shell_defs(shell)->maps.items[plan->maps.items[place]];
}

static void take_mode(const Shell *shell, NewGame *plan)
{
    library_list_maps(&shell->game->shelf->library, chosen_mode(shell, plan), &plan->maps);
    plan->bots = (float)chosen_mode(shell, plan)->bots;
    plan->map = 0;
    for (int i = 0; i < plan->maps.count; i++)
        if (plan->maps.items[i] == shell_defs(shell)->config.default_map.index) plan->map = i;
}

static void enter(Shell *shell, void *state)
{
    NewGame *plan = state;
    const Game *game = shell->game;
    const Defs *defs = shell_defs(shell);
    plan->rules = game->kind == GAME_PLAYED ? game->match.setup.rules : shell->options->rules;
    plan->skill = (plan->rules.skill ? plan->rules.skill : USUAL_SKILL) - 1;
    for (int i = 0; i < defs->modes.count; i++) {
        const ModeDef *mode = &defs->modes.items[i];
        library_list_maps(&game->shelf->library, mode, &plan->maps);
        if (plan->maps.count == 0) continue;
        if (i == plan->rules.mode) plan->mode = plan->modes.count;
        array_push(&plan->modes, i);
        array_push(&plan->mode_titles, mode->title ? mode->title : mode->header.name);
    }
    array_push(&plan->mode_titles, NULL);
    if (plan->modes.count > 0) take_mode(shell, plan);
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    NewGame *plan = state;
    array_free(&plan->modes);
    array_free(&plan->mode_titles);
    array_free(&plan->maps);
}

typedef struct {
    NewGame *plan;
    UiScroll scroll;
} MapList;

static void run_map_list(Shell *shell, void *state, Ui *ui, Rect box)
{
    MapList *list = state;
    NewGame *plan = list->plan;
    Rect rows = ui_begin_scroll(ui, &list->scroll, box, ui->theme->row_height * (float)plan->maps.count);
    int chosen = NONE;
    for (int i = 0; i < plan->maps.count; i++)
        if (ui_item(ui, rect_cut_top(&rows, ui->theme->row_height), map_title(map_at(shell, plan, i)), NULL,
                    i == plan->map)
                .was_activated)
            chosen = i;
    ui_end_scroll(ui, &list->scroll);
    if (chosen == NONE) return;
    plan->map = chosen;
    menus_close(shell);
}

static const MenuPage MAP_LIST_PAGE = {"Maps", {{760, 552}}, sizeof(MapList), .run = run_map_list};

static void begin(Shell *shell, const NewGame *plan)
{
    Setup setup = {.map = map_at(shell, plan, plan->map)->header.name,
                   .seed = shell->options->has_seed ? shell->options->seed : (uint64_t)time(NULL),
                   .rules = plan->rules,
                   .mode = chosen_mode(shell, plan)->header.name,
                   .has_bots = true,
                   .bots = int_round(plan->bots)};
    setup.rules.skill = plan->skill + 1;
    if (shell_start(shell, setup)) menu_open_prologue(shell);
}

static void run_skill(Shell *shell, NewGame *plan, Ui *ui, Rect *rows)
{
    ui_choice(ui, rect_cut_top(rows, ui->theme->row_height), "Skill", &plan->skill, SKILL_NAMES);
    const SkillDef *skill = &shell_defs(shell)->config.skill_levels[plan->skill];
    if (ui->focus == ui_next_place(ui) - 1)
        menus_explain(shell, "Skill %d of %d. You take %d%% damage and find %d%% ammunition.",
                      plan->skill + 1, SKILL_COUNT, int_round(skill->damage_taken * 100),
                      int_round(skill->ammo * 100));
}

/* Returns whether the list of maps is asked for. */
static bool run_map(Shell *shell, NewGame *plan, Ui *ui, Rect *rows)
{
    Rect box = rect_cut_top(rows, ui->theme->row_height);
    UiSpot spot = ui_spot(ui, box);
    int step = !spot.has_focus ? 0 : ui_take_key(ui, UI_KEY_LEFT) ? -1 : ui_take_key(ui, UI_KEY_RIGHT);
    plan->map = (plan->map + step + plan->maps.count) % plan->maps.count;
    ui_text(ui, ui_row(ui, box, spot, "Map"),
            ui_style(ui, spot.has_focus ? ui->theme->bright_ink : ui->theme->ink, 0.5f),
            map_title(map_at(shell, plan, plan->map)));
    menus_explain_last(shell, "Where to begin. Choose it to see them all.");
    return spot.was_activated;
}

static void run(Shell *shell, void *state, Ui *ui, Rect box)
{
    NewGame *plan = state;
    if (plan->modes.count == 0) {
        ui_text(ui, box, ui_style(ui, INK_BONE, 0.5f), "This game lists no maps.");
        return;
    }
    const float height = ui->theme->row_height;
    bool begins = ui_button(ui, rect_inset(rect_cut_bottom(&box, height + 12), 200, 4), "Begin");
    if (ui_choice(ui, rect_cut_top(&box, height), "Mode", &plan->mode, plan->mode_titles.items))
        take_mode(shell, plan);
    if (ui->focus <= 1 && chosen_mode(shell, plan)->description)
        menus_explain(shell, "%s", chosen_mode(shell, plan)->description);
    bool lists_maps = plan->maps.count > 1 && run_map(shell, plan, ui, &box);
    run_skill(shell, plan, ui, &box);
    ui_slider(ui, rect_cut_top(&box, height), "Bots", &plan->bots, (UiRange){0, PLAYER_LIMIT - 1, 1});
    menus_explain_last(shell, "How many players the computer adds to the game.");

    if (lists_maps) {
        *(MapList *)menus_open(shell, &MAP_LIST_PAGE) = (MapList){plan};
        ui_set_focus(ui, plan->map);
    }
    if (begins) begin(shell, plan);
}

const MenuPage NEW_GAME_PAGE = {"New game", {{760, 380}}, sizeof(NewGame), enter, run, .leave = leave};
