/* The list of controls on the pause screen. */
#include "app/menu_pages.h"

static bool has_weapon_for(const Defs *defs, const ActorDef *def, Control control)
{
    for (int i = 0; i < def->inventory.count; i++) {
        const WeaponDef *weapon = &defs->weapons.items[def->inventory.items[i].weapon.index];
        if (control == CONTROL_RELOAD ? weapon->magazine > 0 : weapon->alternate.index != NONE) return true;
    }
    return false;
}

static bool is_of_use(const Shell *shell, Control control)
{
    const Sim *sim = &shell->game->match.sim;
    const ActorDef *def = &sim->defs->actors.items[sim_mode(sim)->player_actor.index];
    bool is_agile = sim->defs->config.allows_jumping || sim->world.rules.allows_jumping;
    int spell = (int)control - CONTROL_SPELL_1;
    if (index_fits(spell, SPELL_LIMIT)) return spell < def->spells.count;
    switch (control) {
    case CONTROL_ALT_FIRE:
    case CONTROL_RELOAD: return has_weapon_for(sim->defs, def, control);
    case CONTROL_JUMP:
    case CONTROL_CROUCH: return is_agile;
    case CONTROL_CHAT: return shell->game->is_shared;
    case CONTROL_QUICK_SAVE:
    case CONTROL_QUICK_LOAD: return !shell->game->is_shared;
    default: return true;
    }
}

int menu_list_controls(const Shell *shell, Control shown[CONTROL_COUNT])
{
    static const Control usual[] = {
        CONTROL_FIRE,        CONTROL_ALT_FIRE,    CONTROL_USE,     CONTROL_JUMP,        CONTROL_CROUCH,
        CONTROL_RELOAD,      CONTROL_NEXT_WEAPON, CONTROL_SPELL_1, CONTROL_SPELL_1 + 1, CONTROL_SPELL_1 + 2,
        CONTROL_SPELL_1 + 3, CONTROL_AUTOMAP,     CONTROL_CHAT,    CONTROL_QUICK_SAVE,  CONTROL_QUICK_LOAD};
    int count = 0;
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (is_of_use(shell, usual[i])) shown[count++] = usual[i];
    return count;
}

void menu_draw_controls(const Shell *shell, Ui *ui, Rect box)
{
    Control shown[CONTROL_COUNT];
    int count = menu_list_controls(shell, shown);
    const float height = 32.0f, margin = 18.0f;
    box = rect_inset(box, 36, 36);
    box = (Rect){box.right - 390, box.bottom - height * (float)count - 2 * margin, box.right, box.bottom};
    page_fill(ui->page, box, ink_faded(ui->theme->panel, 0.8f));
    box = rect_inset(box, margin, margin);
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(&box, height);
        BindingName name = bindings_hint(&shell->settings.now.bindings, shown[i],
                                         ui->input.device == UI_GAMEPAD, input_name_key);
        ui_text(ui, row, (TextStyle){FONT_TITLE, 24, INK_FADED, 0}, BINDINGS_TABLE.fields[shown[i]].label);
        ui_text(ui, row, (TextStyle){FONT_SANS, 17, INK_BONE, 1}, name.text);
    }
}
