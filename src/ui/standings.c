#include "ui/standings.h"

#include "game/contest.h"
#include "ui/hud_parts.h"
#include "ui/tally.h"

enum { ROWS_IN_A_COLUMN = 16, ROWS_BESIDE_MAP = 12, SHORT_FEED_LENGTH = 3 };

static const float FEED_SECONDS = 6.0f, COLUMN_WIDTH = 400.0f, BOARD_HEIGHT = 400.0f, TALLEST_ROW = 36.0f;
static const Color PLATE = {0, 0, 0, 170};

/* Players, best first. */
typedef struct {
    int players[PLAYER_LIMIT];
    int count;
} Ranking;

/* Of one team or, with 0, of all. */
static Ranking rank(const World *world, int team)
{
    Ranking ranking = {0};
    const Player *players = world->players.items;
    for (int i = 0; i < world->players.count; i++) {
        if (!world_has_player(world, i) || (team > 0 && players[i].seat.team != team)) continue;
        int at = ranking.count++;
        for (; at > 0 && players[ranking.players[at - 1]].score < players[i].score; at--)
            ranking.players[at] = ranking.players[at - 1];
        ranking.players[at] = i;
    }
    return ranking;
}

static Color ink_of(const Sim *sim, int player)
{
    const TeamDef *team =
        world_has_player(&sim->world, player) ? contest_team(sim, &sim->world.players.items[player]) : NULL;
    return team ? team->color : INK_BONE;
}

static const TeamDef *team_at(const Sim *sim, int team)
{
    return &sim_mode(sim)->arena.teams.items[team - 1];
}

static void draw_column(Page page, Rect box, const Sim *sim, const int *players, int count, int own)
{
    float height = glm_min((box.bottom - box.top) / (float)(count + 1), TALLEST_ROW),
          y = box.top + height / 2;
    TextStyle name = {FONT_PLAIN, height * 0.66f, INK_FADED, 0},
              figure = {FONT_PLAIN, height * 0.5f, INK_FADED, 1};
    page_fill(page, (Rect){box.left, box.top - 18, box.right, box.top + height - 1}, PLATE);
    page_text(page, v2(box.right - 100, y), figure, "Score");
    page_text(page, v2(box.right - 12, y), figure, "Deaths");
    figure = (TextStyle){FONT_PLAIN, height * 0.66f, INK_FADED, 1};
    for (int i = 0; i < count; i++) {
        const Player *player = &sim->world.players.items[players[i]];
        y += height;
        page_fill(page, (Rect){box.left, y - height / 2 + 1, box.right, y + height / 2 - 1},
                  players[i] == own ? (Color){90, 74, 52, 220} : PLATE);
        name.color = ink_of(sim, players[i]);
        page_text(page, v2(box.left + 12, y), name, "%s", contest_name(sim, players[i]).text);
        figure.color = INK_BONE;
        page_text(page, v2(box.right - 100, y), figure, "%d", player->score);
        figure.color = INK_FADED;
        page_text(page, v2(box.right - 12, y), figure, "%d", player->deaths);
    }
}

void standings_draw_board(Page page, vec2s top, const Sim *sim, int player)
{
    const float gap = 24.0f;
    Ranking all = rank(&sim->world, 0);
    int teams = contest_team_count(sim), columns = teams > 0 ? teams : 1 + (all.count > ROWS_IN_A_COLUMN);
    float width = glm_min(COLUMN_WIDTH + gap, (page.width - HUD_MARGIN) / (float)columns);
    for (int i = 0; i < columns; i++) {
        float left = top.x + width * ((float)i - (float)columns / 2) + gap / 2;
        Rect box = {left, top.y, left + width - gap,
                    glm_min(top.y + BOARD_HEIGHT, page_height(page) - HUD_MARGIN)};
        if (teams == 0) {
            int rows = (all.count + columns - 1) / columns;
            draw_column(page, box, sim, all.players + (ptrdiff_t)i * rows,
                        int_min(rows, all.count - i * rows), player);
            continue;
        }
        Ranking members = rank(&sim->world, i + 1);
        draw_column(page, box, sim, members.players, members.count, player);
        page_text(page, v2(left + 12, top.y + 6), (TextStyle){FONT_PLAIN, 30, team_at(sim, i + 1)->color, 0},
                  "%s  %d", team_at(sim, i + 1)->name, contest_score(sim, i + 1));
    }
}

void standings_draw_verdict(Page page, vec2s position, const Sim *sim)
{
    int leader = contest_leader(sim);
    TextStyle style = {FONT_TITLE, 72, INK_BONE, 0.5f};
    if (leader == 0) {
        page_text(page, position, style, "A draw");
    } else if (contest_team_count(sim) > 0) {
        style.color = team_at(sim, leader)->color;
        page_text(page, position, style, "%s wins", team_at(sim, leader)->name);
    } else {
        page_text(page, position, style, "%s wins", contest_name(sim, leader - 1).text);
    }
}

static void draw_score(Page page, vec2s middle, const char *label, int score, Color ink, bool is_own)
{
    Rect box = rect_around(middle, v2(104, 50));
    page_fill(page, box, PLATE);
    if (is_own) page_fill(page, (Rect){box.left, box.bottom, box.right, box.bottom + 4}, ink);
    page_text(page, v2(middle.x, middle.y - 14), (TextStyle){FONT_PLAIN, 14, ink, 0.5f}, "%s", label);
    page_text(page, v2(middle.x, middle.y + 8), (TextStyle){FONT_PLAIN, 26, ink, 0.5f}, "%d", score);
}

/* The viewer's side and its strongest rival, on either hand of the clock. */
static void draw_race(Page page, const Sim *sim, const Player *own)
{
    const World *world = &sim->world;
    const Player *rival = NULL;
    array_each (const Player, other, &world->players)
        if (other->seat.is_taken && other->side != own->side &&
            (!rival || contest_score(sim, other->side) > contest_score(sim, rival->side)))
            rival = other;
    const Player *shown[] = {own, rival};
    for (int i = 0; i < COUNT_OF(shown) && shown[i]; i++) {
        int index = (int)(shown[i] - world->players.items);
        const TeamDef *team = contest_team(sim, shown[i]);
        PlayerName name = contest_name(sim, index);
        draw_score(page, v2(page.width / 2 + (i == 0 ? -104.0f : 104.0f), 37),
                   team     ? team->name
                   : i == 0 ? "You"
                            : name.text,
                   contest_score(sim, shown[i]->side), ink_of(sim, index), i == 0);
    }
    int limit = ticks_in(sim_mode(sim)->arena.time_limit);
    page_fill(page, rect_around(v2(page.width / 2, 37), v2(96, 50)), PLATE);
    page_text(page, v2(page.width / 2, 37), (TextStyle){FONT_PLAIN, 24, INK_BONE, 0.5f}, "%s",
              tally_time(limit > 0 ? int_max(limit - world->tick, 0) : world->tick).text);
}

static void draw_obituary(Page page, vec2s left, const Scene *scene, Obituary death, float opacity)
{
    const Sim *sim = scene->sim;
    PlayerName first = contest_name(sim, (death.killer ? death.killer : death.victim) - 1),
               second = contest_name(sim, death.victim - 1);
    const char *words[] = {first.text, death.killer ? "  slew  " : "  fell", death.killer ? second.text : ""};
    Color inks[] = {ink_of(sim, (death.killer ? death.killer : death.victim) - 1), INK_FADED,
                    ink_of(sim, death.victim - 1)};
    TextStyle style = {FONT_PLAIN, 18};
    float x = left.x, right = x;
    for (int i = 0; i < COUNT_OF(words); i++) right += page_text_width(page, style, words[i]);
    bool is_own = death.killer == scene->viewer->player || death.victim == scene->viewer->player;
    page_fill(page, (Rect){x - 10, left.y - 13, right + 10, left.y + 13},
              ink_faded(is_own ? (Color){90, 74, 52, 220} : PLATE, opacity));
    for (int i = 0; i < COUNT_OF(words); i++) {
        style.color = ink_faded(inks[i], opacity);
        page_text(page, v2(x, left.y), style, "%s", words[i]);
        x += page_text_width(page, style, words[i]);
    }
}

static void draw_feed(Page page, const Scene *scene)
{
    int lines = page_height(page) < 0.8f * PAGE_HEIGHT ? SHORT_FEED_LENGTH : FEED_LENGTH;
    for (int i = 0; i < lines; i++) {
        Obituary death = scene->sim->world.contest.feed[i];
        float left = FEED_SECONDS - scene_seconds_since(scene, death.tick);
        if (death.victim && left > 0.0f)
            draw_obituary(page, v2(HUD_MARGIN, 84 + 29 * (float)i), scene, death, left);
    }
}

/* One column in the top right corner, which the Arena leaves free. The viewer's row is never left off. */
static void draw_board_beside_map(Page page, const Sim *sim, int player)
{
    const float width = 300.0f, row = 25.0f, top = 92.0f;
    Ranking all = rank(&sim->world, 0);
    int count = int_min(all.count, ROWS_BESIDE_MAP);
    for (int i = count; i < all.count; i++)
        if (all.players[i] == player) all.players[count - 1] = player;
    float right = page.width - HUD_MARGIN;
    draw_column(page, (Rect){right - width, top, right, top + row * (float)(count + 1)}, sim, all.players,
                count, player);
}

void standings_draw(Page page, const Scene *scene, bool is_over_map)
{
    const Sim *sim = scene->sim;
    int player = scene->viewer->player - 1;
    draw_race(page, sim, &sim->world.players.items[player]);
    if (is_over_map) {
        draw_board_beside_map(page, sim, player);
        return;
    }
    draw_feed(page, scene);
    if (!actor_is(scene->viewer, ACTOR_ALIVE))
        standings_draw_board(page, v2(page.width / 2, page_height(page) * 0.34f), sim, player);
}
