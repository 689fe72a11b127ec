/* The page that starts a game, and its list of maps. Modes and maps come from the definitions. */
#include "app/menu_pages.h"

#include "app/best_times.h"
#include "ui/tally.h"

#include <time.h>

const char *const MENU_SKILL_NAMES[] = {"Novice", "Acolyte", "Warden", "Inquisitor", "Martyr", NULL};

typedef struct {
    IntArray modes; /* those that have maps */
    ARRAY(const char *) mode_titles;
    IntArray maps;        /* of the chosen mode */
    int mode, map, skill; /* places in their lists */
    float bots;
    char seed[20]; /* as typed: digits, and too few to overflow */
    Setup setup;   /* its rules, partners and teams */
    BestTimes times;
    const char *game; /* that its times are kept under */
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
    plan->bots = (float)mode_bots_beside(chosen_mode(shell, plan), plan->setup.partners);
    memset(plan->setup.teams, 0, sizeof plan->setup.teams);
    plan->map = 0;
    for (int i = 0; i < plan->maps.count; i++)
        if (plan->maps.items[i] == shell_defs(shell)->config.default_map.index) plan->map = i;
}

static void enter(Shell *shell, void *state)
{
    NewGame *plan = state;
    const Game *game = shell->game;
    const Defs *defs = shell_defs(shell);
    plan->setup.rules = game->kind == GAME_PLAYED ? game->match.setup.rules : shell->options->rules;
    plan->setup.partners = menu_count_partners(shell);
    Diagnostics diag = SHELL_DIAGNOSTICS;
    plan->times = best_times_read(shell->folder, &diag);
    shell_report(shell, &diag);
    plan->game = sources_title(&game->shelf->library.sources, &plan->times.arena);
    plan->skill = (plan->setup.rules.skill ? plan->setup.rules.skill : USUAL_SKILL) - 1;
    for (int i = 0; i < defs->modes.count; i++) {
        const ModeDef *mode = &defs->modes.items[i];
        library_list_maps(&game->shelf->library, mode, &plan->maps);
        if (plan->maps.count == 0) continue;
        if (i == plan->setup.rules.mode) plan->mode = plan->modes.count;
        array_push(&plan->modes, i);
        array_push(&plan->mode_titles, mode_title(mode));
    }
    array_push(&plan->mode_titles, NULL);
    if (plan->modes.count > 0) take_mode(shell, plan);
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    NewGame *plan = state;
    best_times_free(&plan->times);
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
    for (int i = 0; i < plan->maps.count; i++) {
        const MapDef *map = map_at(shell, plan, i);
        int best = best_times_find(&plan->times, (BestTime){plan->game, chosen_mode(shell, plan)->header.name,
                                                            map->header.name, plan->skill + 1});
        TimeText time = tally_time(best);
        if (ui_item(ui, rect_cut_top(&rows, ui->theme->row_height), map_title(map),
                    best > 0 ? time.text : NULL, i == plan->map)
                .was_activated)
            chosen = i;
        if (best > 0) menus_explain_last(shell, "With your best time at this skill.");
    }
    ui_end_scroll(ui, &list->scroll);
    if (chosen == NONE) return;
    plan->map = chosen;
    menus_close(shell);
}

static const MenuPage MAP_LIST_PAGE = {"Maps", {{760, 552}}, sizeof(MapList), .run = run_map_list};

static const char *describe_rules(const Rules *rules)
{
    bool are_changed = rules->starts_bare || rules->allows_jumping || rules->has_no_monsters ||
                       rules->is_god_mode || rules->has_custom_skill;
    return are_changed ? "Your own" : "As usual";
}

/* Neighbouring seeds have nothing in common, so the clock's last digits will do, and are short to pass on. */
static uint64_t chosen_seed(const Shell *shell, const NewGame *plan)
{
    if (*plan->seed && chosen_mode(shell, plan)->has_descent) return strtoull(plan->seed, NULL, 10);
    return shell->options->has_seed ? shell->options->seed : (uint64_t)time(NULL) % 100000000;
}

static void begin(Shell *shell)
{
    const NewGame *plan = menus_top(shell)->state;
    Setup setup = plan->setup;
    setup.map = map_at(shell, plan, plan->map)->header.name;
    setup.mode = chosen_mode(shell, plan)->header.name;
    setup.seed = chosen_seed(shell, plan);
    setup.has_bots = true;
    setup.bots = int_round(plan->bots);
    setup.rules.skill = plan->skill + 1;
    /* Its world must be the very one that its recording starts. */
    setup.rules.custom_skill.level = 0;
    if (!setup.rules.has_custom_skill) setup.rules.custom_skill = (SkillDef){0};
    if (menus_has(shell, &HOST_PAGE))
        menu_host(shell, setup);
    else if (shell_start(shell, setup))
        menu_open_prologue(shell);
}

static void run_skill(Shell *shell, NewGame *plan, Ui *ui, Rect *rows)
{
    ui_choice(ui, rect_cut_top(rows, ui->theme->row_height), "Skill", &plan->skill, MENU_SKILL_NAMES);
    const SkillDef *skill = &shell_defs(shell)->config.skill_levels[plan->skill];
    if (ui_last_has_focus(ui))
        menus_explain(shell, "Skill %d of %d. You take %d%% damage and find %d%% ammunition.",
                      plan->skill + 1, SKILL_COUNT, int_round(skill->damage_taken * 100),
                      int_round(skill->ammo * 100));
}

/* A row whose value is chosen on a page of its own. */
static UiSpot run_opener(Ui *ui, Rect box, const char *label, const char *value)
{
    UiSpot spot = ui_spot(ui, box);
    Rect room = ui_row(ui, box, spot, label);
    Color ink = spot.has_focus ? ui->theme->bright_ink : ui->theme->ink;
    ui_text(ui, rect_inset(room, 36, 0), ui_style(ui, ink, 0.5f), value);
    ui_text(ui, rect_cut_right(&room, 36), ui_style(ui, spot.has_focus ? ink : ui->theme->quiet_ink, 0.5f),
            "…");
    return spot;
}

/* Returns whether the list of maps is asked for. */
static bool run_map(Shell *shell, NewGame *plan, Ui *ui, Rect *rows)
{
    UiSpot spot = run_opener(ui, rect_cut_top(rows, ui->theme->row_height), "Map",
                             map_title(map_at(shell, plan, plan->map)));
    plan->map = (plan->map + ui_take_step(ui, spot) + plan->maps.count) % plan->maps.count;
    menus_explain_last(shell, "Where to begin. Choose it to see them all.");
    return spot.was_activated;
}

/* Returns whether the page of teams is asked for. */
static bool run_teams(Shell *shell, const NewGame *plan, Ui *ui, Rect *rows)
{
    const ModeDef *mode = chosen_mode(shell, plan);
    if (plan->setup.partners == 0 || !mode->has_arena || !mode->arena.has_teams ||
        mode->arena.teams.count == 0)
        return false;
    bool are_chosen = false;
    for (int seat = 0; seat <= plan->setup.partners; seat++) are_chosen |= plan->setup.teams[seat] > 0;
    UiSpot spot = run_opener(ui, rect_cut_top(rows, ui->theme->row_height), "Teams",
                             are_chosen ? "Your own" : "Against each other");
    menus_explain_last(shell, "Who fights beside whom.");
    return spot.was_activated;
}

static void run_seed(Shell *shell, NewGame *plan, Ui *ui, Rect *rows)
{
    if (ui_text_field(ui, rect_cut_top(rows, ui->theme->row_height), "Seed", plan->seed, sizeof plan->seed) ==
        UI_EDIT_DONE) {
        char *kept = plan->seed;
        for (const char *typed = plan->seed; *typed; typed++)
            if (*typed >= '0' && *typed <= '9') *kept++ = *typed;
        *kept = '\0';
    }
    menus_explain_last(shell,
                       "The number from a summary gives that run again. Leave it empty for a new one.");
}

static void run(Shell *shell, void *state, Ui *ui, Rect box)
{
    NewGame *plan = state;
    if (plan->modes.count == 0) {
        ui_text(ui, box, ui_style(ui, INK_BONE, 0.5f), "This game lists no maps.");
        return;
    }
    const float height = ui->theme->row_height;
    bool begins = menu_main_button(ui, &box, "Begin");
    if (ui_choice(ui, rect_cut_top(&box, height), "Mode", &plan->mode, plan->mode_titles.items))
        take_mode(shell, plan);
    if (ui->focus <= 1 && chosen_mode(shell, plan)->description)
        menus_explain(shell, "%s", chosen_mode(shell, plan)->description);
    bool is_a_run = chosen_mode(shell, plan)->has_descent;
    if (is_a_run) run_seed(shell, plan, ui, &box);
    bool lists_maps = !is_a_run && plan->maps.count > 1 && run_map(shell, plan, ui, &box);
    run_skill(shell, plan, ui, &box);
    ui_slider(ui, rect_cut_top(&box, height), "Bots", &plan->bots,
              (UiRange){0, (float)(PLAYER_LIMIT - 1 - plan->setup.partners), 1});
    menus_explain_last(shell, "How many players the computer adds to the game.");
    bool sets_teams = run_teams(shell, plan, ui, &box);
    bool sets_rules =
        run_opener(ui, rect_cut_top(&box, height), "Rules", describe_rules(&plan->setup.rules)).was_activated;
    menus_explain_last(shell, "Pistol start, a custom skill, and more.");

    if (lists_maps) {
        *(MapList *)menus_open(shell, &MAP_LIST_PAGE) = (MapList){plan};
        ui_set_focus(ui, plan->map);
    }
    if (sets_teams) menu_open_teams(shell, chosen_mode(shell, plan), &plan->setup);
    if (sets_rules) menu_open_rules(shell, &plan->setup.rules, plan->skill + 1);
    if (begins) menu_leave_game(shell, begin);
}

const MenuPage NEW_GAME_PAGE = {"New game", {{760, 340}}, sizeof(NewGame), enter, run, .leave = leave};
