/* What follows a map: death, the tally, the story and victory. */
#include "app/menu_pages.h"

#include "app/best_times.h"
#include "game/waves.h"
#include "ui/descent_hud.h"
#include "ui/ornament.h"
#include "ui/tally.h"

#include <ctype.h>

/* So that the press that ended the map does not dismiss the page too. */
static const double DEAF_SECONDS = 0.5;
static const float STORY_WIDTH = 780.0f;

/* At first nothing is heard. After that, the keys and buttons that attack and use also accept. */
static bool intercept(Shell *shell, void *state, const SDL_Event *event)
{
    (void)state;
    Binding press = input_press_of(event);
    if (press.kind == BINDING_NONE) return false;
    if (shell->menus.open.count == 1 && clock_seconds() < menus_top(shell)->opened + DEAF_SECONDS)
        return true;
    const Bindings *bindings = &shell->settings.now.bindings;
    bool accepts = press.kind != BINDING_MOUSE && (bindings_has(bindings, CONTROL_USE, press) ||
                                                   bindings_has(bindings, CONTROL_FIRE, press));
    if (accepts) ui_feed_press(&shell->menus.feed, UI_KEY_ACCEPT);
    return accepts;
}

/* A click on nothing takes the entry that has the focus, and going back opens the pause screen over the page.
 */
static void run_entries(Shell *shell, Ui *ui, Rect box, const MenuEntry *entries, int count)
{
    box = rect_inset(box, rect_width(box) / 2 - 280, 0);
    if (ui->input.was_pressed && !ui_pointer_is_in(ui, box)) ui->input.key = UI_KEY_ACCEPT;
    if (ui_take_key(ui, UI_KEY_BACK))
        menus_open(shell, &PAUSE_PAGE);
    else
        menu_run_entries(shell, ui, box, entries, count);
}

/* The page's own 800 units, in the middle of a taller screen. */
static Rect middle_of(Rect screen)
{
    return rect_around(rect_centre(screen), v2(rect_width(screen), PAGE_HEIGHT));
}

/* The newest save of this very map, or NULL. */
static const Slot *slot_to_return_to(const Shell *shell)
{
    const Match *match = &shell->game->match;
    array_each (const Slot, slot, &shell->keeping.slots) {
        const SaveLabel *label = &slot->save.label;
        if (!slot->fault && library_has_sources(match->library, &label->sources) &&
            name_equals(label->map, match->setup.map) && name_equals(label->mode, match->setup.mode) &&
            label->skill == match->sim.world.rules.skill && label->partners == match->setup.partners)
            return slot;
    }
    return NULL;
}

static bool can_return(const Shell *shell)
{
    return slot_to_return_to(shell) != NULL;
}

static void return_to_save(Shell *shell)
{
    keeping_load(shell, slot_to_return_to(shell)->save.file);
}

typedef struct {
    char remark[96];
} Verdict;

static void judge_score(Shell *shell, Verdict *verdict)
{
    const Siege *siege = &shell->game->match.sim.world.siege;
    Diagnostics diag = SHELL_DIAGNOSTICS;
    BestTimes times = best_times_read(shell->folder, &diag);
    int before = best_times_offer_score(&times, &shell->game->match, &diag);
    snprintf(verdict->remark, sizeof verdict->remark,
             before <= 0             ? "Wave %d, score %d"
             : siege->score > before ? "Wave %d, score %d: your best yet. It was %d"
                                     : "Wave %d, score %d. Your best is %d",
             siege->wave, siege->score, before);
    shell_report(shell, &diag);
    best_times_free(&times);
}

static void enter_death(Shell *shell, void *state)
{
    if (waves_are_on(&shell->game->match.sim)) judge_score(shell, state);
    keeping_refresh(shell);
}

static void run_death(Shell *shell, void *state, Ui *ui, Rect box)
{
    static const MenuEntry entries[] = {
        {"Load the last save", .deed = return_to_save, .is_offered = can_return},
        {"Begin the map again", .deed = shell_go_on},
        {"Title screen", .deed = menu_go_to_title}};
    const Sim *sim = &shell->game->match.sim;
    const Actor *ward = waves_ward(sim);
    char heading[96] = "You have fallen";
    if (ward && !actor_is(ward, ACTOR_ALIVE))
        snprintf(heading, sizeof heading, "The %s is lost", actor_def(sim->defs, ward)->header.name);
    page_fill(ui->page, box, (Color){40, 2, 4, 200});
    box = rect_inset(middle_of(box), 0, 190);
    ornament_heading(ui, shell_defs(shell), rect_cut_top(&box, 130), heading, 76);
    const char *remark = ((const Verdict *)state)->remark;
    page_text(ui->page, rect_centre(rect_cut_top(&box, *remark ? 70 : 24)),
              (TextStyle){FONT_TITLE, 32, INK_GOLD, 0.5f}, "%s", remark);
    run_entries(shell, ui, box, entries, COUNT_OF(entries));
}

static const MenuPage DEATH_PAGE = {"Fallen", .state_size = sizeof(Verdict), .enter = enter_death,
                                    .run = run_death, .intercept = intercept};

typedef struct {
    const char *heading;
    Bytes text;
    const MenuEntry *entries;
    int entry_count;
    UiScroll scroll;
} Story;

/* Lines run on, as XML is indented and wrapped at will; an empty one parts two paragraphs. */
static void reflow(Bytes *text, const char *written)
{
    int breaks = 0;
    bool is_spaced = false;
    for (; written && *written; written++) {
        if (isspace((unsigned char)*written)) {
            breaks += *written == '\n';
            is_spaced = true;
            continue;
        }
        if (is_spaced && text->count > 0) bytes_printf(text, "%s", breaks > 1 ? "\n\n" : " ");
        array_push(text, (unsigned char)*written);
        breaks = is_spaced = false;
    }
    array_push(text, 0);
}

static void run_story(Shell *shell, void *state, Ui *ui, Rect box)
{
    Story *story = state;
    const char *text = (const char *)story->text.items;
    TextStyle style = {FONT_TITLE, 32, INK_BONE, 0.5f};
    float height = ui_wrapped_height(ui, STORY_WIDTH, style, text),
          entries = 52.0f * (float)story->entry_count;
    page_fill(ui->page, box, (Color){6, 4, 10, 225});
    box = rect_around(rect_centre(box),
                      v2(STORY_WIDTH + 60, glm_min(height + entries + 170, PAGE_HEIGHT - 40)));
    ornament_heading(ui, shell_defs(shell), rect_cut_top(&box, 116), story->heading, 64);
    Rect foot = rect_cut_bottom(&box, entries);
    Rect rows = ui_begin_scroll(ui, &story->scroll, rect_inset(box, 0, 26), height);
    ui_wrapped_text(ui, (Rect){box.left + 30, rows.top, box.right - 30, rows.bottom}, style, text);
    ui_end_scroll(ui, &story->scroll);
    if (story->scroll.is_dragged) ui->input.was_pressed = false;
    run_entries(shell, ui, foot, story->entries, story->entry_count);
}

static void leave_story(Shell *shell, void *state)
{
    (void)shell;
    array_free(&((Story *)state)->text);
}

static const MenuPage STORY_PAGE = {"Story", .state_size = sizeof(Story), .run = run_story,
                                    .intercept = intercept, .leave = leave_story};

static void open_story(Shell *shell, Story story, const char *text)
{
    reflow(&story.text, text);
    menus_close_all(shell);
    *(Story *)menus_open(shell, &STORY_PAGE) = story;
}

void menu_open_prologue(Shell *shell)
{
    static const MenuEntry entry = {"Enter", .deed = menus_close_all};
    const MapDef *map = shell->game->match.map.def;
    if (map->prologue.text)
        open_story(shell, (Story){map_title(map), .entries = &entry, 1}, map->prologue.text);
}

static void enter_next_map(Shell *shell)
{
    shell_go_on(shell);
    if (!shell->game->match.has_failed) menu_open_prologue(shell);
}

static void leave_tally(Shell *shell)
{
    static const MenuEntry onward = {"Go on", .deed = enter_next_map},
                           at_the_end[] = {{"Title screen", .deed = menu_go_to_title},
                                           {"Credits", &CREDITS_PAGE}};
    const MapDef *map = shell->game->match.map.def;
    if (!match_next_map(&shell->game->match))
        open_story(shell, (Story){"Victory", .entries = at_the_end, COUNT_OF(at_the_end)},
                   map->epilogue.text ? map->epilogue.text : "The last map is won.");
    else if (map->epilogue.text)
        open_story(shell, (Story){map_title(map), .entries = &onward, 1}, map->epilogue.text);
    else
        enter_next_map(shell);
}

static void enter_tally(Shell *shell, void *state)
{
    Verdict *page = state;
    const Match *match = &shell->game->match;
    Diagnostics diag = SHELL_DIAGNOSTICS;
    BestTimes times = best_times_read(shell->folder, &diag);
    int before = best_times_offer(&times, match, &diag);
    if (before > 0)
        snprintf(page->remark, sizeof page->remark,
                 match->sim.world.tick < before ? "Your best yet. It was %s" : "Your best is %s",
                 tally_time(before).text);
    shell_report(shell, &diag);
    best_times_free(&times);
    if (waves_are_on(&match->sim)) judge_score(shell, page);
}

static void run_tally(Shell *shell, void *state, Ui *ui, Rect box)
{
    const Match *match = &shell->game->match;
    const MapDef *next = match_next_map(match);
    char label[128];
    snprintf(label, sizeof label, next ? "On to %s" : "Go on", next ? map_title(next) : "");
    tally_draw(ui->page, box, &match->sim, ((const Verdict *)state)->remark);
    box = middle_of(box);
    box.top += TALLY_BOTTOM;
    run_entries(shell, ui, box, &(MenuEntry){label, .deed = leave_tally}, 1);
}

static const MenuPage TALLY_PAGE = {"Tally", .state_size = sizeof(Verdict), .enter = enter_tally,
                                    .run = run_tally, .intercept = intercept};

static void run_summary(Shell *shell, void *state, Ui *ui, Rect box)
{
    static const MenuEntry entries[] = {{"Descend again", .deed = shell_go_on},
                                        {"Title screen", .deed = menu_go_to_title}};
    (void)state;
    const Match *match = &shell->game->match;
    descent_summary_draw(ui->page, box, &match->sim, 0, match->setup.seed, match->ticks_played);
    box = middle_of(box);
    box.top += RUN_SUMMARY_BOTTOM;
    run_entries(shell, ui, box, entries, COUNT_OF(entries));
}

static const MenuPage SUMMARY_PAGE = {"Summary", .run = run_summary, .intercept = intercept};

void menu_open_outcome(Shell *shell)
{
    if (match_has_ended_run(&shell->game->match)) {
        menus_open(shell, &SUMMARY_PAGE);
        return;
    }
    menus_open(shell, shell->game->match.sim.world.outcome == OUTCOME_WON ? &TALLY_PAGE : &DEATH_PAGE);
}
