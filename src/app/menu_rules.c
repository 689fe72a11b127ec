/* The page that bends the rules of a new game. */
#include "app/menu_pages.h"

typedef struct {
    Rules *rules;
    int skill; /* that a custom one starts from */
} RulesPage;

static void run_share(Shell *shell, Ui *ui, Rect row, const char *label, float *share, UiRange range,
                      const char *help)
{
    float percentage = roundf(*share * 100);
    if (ui_slider(ui, row, label, &percentage, range)) *share = percentage / 100;
    menus_explain_last(shell, help);
}

static void run_rule(Shell *shell, Ui *ui, Rect row, const char *label, bool *is_on, const char *help)
{
    ui_toggle(ui, row, label, is_on);
    menus_explain_last(shell, help);
}

static void run_rules(Shell *shell, void *state, Ui *ui, Rect box)
{
    const RulesPage *page = state;
    Rules *rules = page->rules;
    const GameConfig *config = &shell_defs(shell)->config;
    const float height = ui->theme->row_height;
    run_rule(shell, ui, rect_cut_top(&box, height), "Pistol start", &rules->starts_bare,
             "Every map begins with only what you start the game with.");
    if (!config->allows_jumping)
        run_rule(shell, ui, rect_cut_top(&box, height), "Jumping", &rules->allows_jumping,
                 "And crouching. Maps that were not made for it can be cut short.");
    run_rule(shell, ui, rect_cut_top(&box, height), "No monsters", &rules->has_no_monsters,
             "For exploring. No best time is kept.");
    run_rule(shell, ui, rect_cut_top(&box, height), "Invulnerable", &rules->is_god_mode,
             "You take no damage. No best time is kept.");
    if (!rules->has_custom_skill) rules->custom_skill = config->skill_levels[page->skill - 1];
    run_rule(shell, ui, rect_cut_top(&box, height), "Custom skill", &rules->has_custom_skill,
             "The skill then settles only which monsters there are. No best time is kept.");
    if (!rules->has_custom_skill) return;
    SkillDef *skill = &rules->custom_skill;
    run_share(shell, ui, rect_cut_top(&box, height), "Damage taken", &skill->damage_taken,
              (UiRange){10, 400, 10, "%"}, "How much blows and shots hurt you.");
    run_share(shell, ui, rect_cut_top(&box, height), "Ammunition", &skill->ammo, (UiRange){30, 400, 10, "%"},
              "How much each pickup holds.");
    run_share(shell, ui, rect_cut_top(&box, height), "Enemy speed", &skill->enemy_speed,
              (UiRange){50, 200, 5, "%"}, "How fast enemies move.");
    run_share(shell, ui, rect_cut_top(&box, height), "Enemy rest", &skill->enemy_rest,
              (UiRange){25, 300, 5, "%"}, "How long enemies wait between two attacks.");
}

static const MenuPage RULES_PAGE = {"Rules", {{760, 420}}, sizeof(RulesPage), .run = run_rules};

void menu_open_rules(Shell *shell, Rules *rules, int skill)
{
    *(RulesPage *)menus_open(shell, &RULES_PAGE) = (RulesPage){rules, skill};
}
