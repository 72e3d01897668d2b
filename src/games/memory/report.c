#include "games/memory/report.h"

#include "base/json.h"
#include "games/memory/twists/glimpse.h"

/* A player who forgets nothing needs a turn a pair, and about 0.6 more for each picture. */
static int stars_left(const struct round *round)
{
    const struct memory_table *table = &round->table;
    float sets = (float)round->set_count;
    float perfect = sets + 0.6f * (float)round->picture_count;
    int sets_left = memory_cards_left(table) / table->set_size - memory_has_set(table);
    float misses = (float)(table->turns + sets_left) - sets;
    const float *allowed = round->twists.misses;
    int stars = sets + misses / allowed[0] <= perfect * 1.3f + 1 ? 3
                : sets + misses / allowed[1] <= perfect * 2 + 1  ? 2
                                                                 : 1;
    return round->deal.choice.is_lesson ? max_int(stars, 2) : stars;
}

static void report_contest(const struct round *round, struct game_report *report)
{
    const int *pairs = round->table.pairs;
    bool is_over = report->status == STATUS_WON;
    bool robot = round->deal.choice.players == PLAYERS_KIOSK;
    for (int i = 0; i < 2; i++)
        report->counters[i] = (struct counter){
            round_player_name(round, i), pairs[i], .player = i + 1, .is_robot = robot && i,
            .lit = is_over ? pairs[i] >= pairs[!i] : round->table.player == i};
    report->is_tally = true;
    report->stars = 3;
    if (is_over && (!robot || pairs[0] >= pairs[1]))
        report->stars_earned = robot && pairs[0] == pairs[1] ? 2 : 3;
}

void memory_report(const struct round *round, struct game_report *report)
{
    const struct memory_table *table = &round->table;
    int sets_left = memory_cards_left(table) / table->set_size;
    bool won = sets_left == 0;
    *report = (struct game_report){
        .status = won ? STATUS_WON : STATUS_PLAYING,
        .twists = round->twists.bits,
        .goal = round_goal(round),
        .moves = table->turns,
        .progress = (float)(round->set_count - sets_left) / (float)max_int(round->set_count, 1),
        .counters = {{table->set_size == 2 ? "memory.pairs" : "memory.triples", table->pairs[0],
                      .out_of = round->set_count},
                     {"memory.turns", .value = table->turns}},
        /* The result card waits for the last fact, which it would cover. */
        .thinking = earlier(round->settles_at, round->opponent_at) != NEVER ||
                    (won ? round->fact_ends_at : glimpse_deadline(round)) != NEVER,
        .at_rest = memory_view_at_rest(&round->view),
        .is_ending = sets_left == 1 && memory_has_set(table),
        .stars = stars_left(round),
    };
    if (round->deal.choice.players != PLAYERS_ONE) {
        report_contest(round, report);
    } else if (won) {
        report->is_rated = true;
        report->stars_earned = report->stars;
    }
}

void memory_describe(const struct round *round, struct buffer *json)
{
    const struct memory_table *table = &round->table;
    char board[MOST_CARDS + 1];
    memory_print(table, board);
    json_string(json, "board", board);
    json_ints(json, "up", table->up, round_up_count(round));
    json_bits(json, "shown", round->glimpse.shown);
    json_int(json, "set_size", table->set_size);
    json_string(json, "players", player_names[round->deal.choice.players]);
    json_int(json, "player", table->player);
    json_ints(json, "pairs", table->pairs, table->player_count);
    bool has_fact = round->fact_ends_at != NEVER;
    json_string(json, "fact",
                has_fact ? round_caption(round, round->view.fact_picture).fact : NULL);
}
