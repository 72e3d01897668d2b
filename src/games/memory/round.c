#include "games/memory/round.h"

#include "games/memory/speech.h"
#include "games/memory/twists/glimpse.h"
#include "games/memory/view/fact_panel.h"

enum { THINKING_TIME = 750, SPOKEN_THINKING_TIME = 2400, REACH_TIME = 520 };
enum { MOST_FORGETFULNESS = 85 };

static void post_result_if_over(const struct round *round)
{
    static const char *const headlines[][2] = {
        [PLAYERS_ONE] = {"dialog.won", "dialog.won"},
        [PLAYERS_TWO] = {"memory.first_wins", "memory.second_wins"},
        [PLAYERS_KIOSK] = {"memory.you_win", "memory.robot_wins"}};
    enum players players = round->deal.choice.players;
    int lead = round->table.pairs[0] - round->table.pairs[1];
    if (memory_cards_left(&round->table) > 0)
        return;
    host_post(round->host,
              (struct out_event){players == PLAYERS_KIOSK && lead < 0 ? OUT_LOST : OUT_WON,
                                 .text = players != PLAYERS_ONE && lead == 0
                                             ? "memory.draw"
                                             : headlines[players][lead < 0]});
}

void round_begin(struct round *round, const struct memory_table *table, int forgetfulness,
                 struct random *random)
{
    const struct twist_mix *twists = &round->twists;
    dealt_deck_shuffle(&round->deck, random);
    FOR_EACH_TWIST (twist, twists)
        if ((*twist)->likes)
            dealt_deck_prefer(&round->deck, (*twist)->likes);
    round->table = *table;
    memory_give_faces(&round->table, random ? (uint32_t)random_next(random) : 0, twists->unlike);
    round->streak = round->left_up = 0;
    round->set_count = memory_cards_left(table) / table->set_size;
    round->picture_count = memory_pictures_left(table);
    round->settles_at = round->opponent_at = round->fact_ends_at = NEVER;
    round->glimpse = (struct glimpse){0};
    opponent_start(&round->opponent, &round->table, twists->unlike > 0,
                   min_int(round_int((float)forgetfulness * twists->strain), MOST_FORGETFULNESS),
                   round->deal.seed);

    memory_view_reset(&round->view, &round->table, round_now(round));
    round->view.emblem = twists->emblem;
    round->view.faces.seed = round->deal.seed;
    for (int side = 0; side < LARGEST_SET; side++)
        round->view.faces.kinds[side] = twists->faces[side];
    FOR_EACH_TWIST (twist, twists)
        if ((*twist)->begin)
            (*twist)->begin(round);
    post_result_if_over(round);
}

void round_end_fact(struct round *round)
{
    round->fact_ends_at = NEVER;
    memory_view_hide_fact(&round->view, round_now(round));
}

static int opponents_choice(struct round *round)
{
    return opponent_choose(&round->opponent, round->table.up, round->table.up_count);
}

static void plan_opponents_card(struct round *round)
{
    round->opponents_card = opponents_choice(round);
    round->opponent_at =
        round_now(round) + (round->host->speech ? SPOKEN_THINKING_TIME : THINKING_TIME);
    hand_reach(&round->view.hand, hand_aim(round->view.grid.cards[round->opponents_card]),
               round->opponent_at - REACH_TIME - 30, REACH_TIME);
}

static void turn_back_missed(struct round *round)
{
    for (int i = 0; i < round->left_up; i++)
        if (!(round->glimpse.shown & card_bit(round->table.up[i])))
            card_turn(&round->view.cards[round->table.up[i]], false, round_now(round));
    round->left_up = 0;
}

static void settle(struct round *round)
{
    msec now = round_now(round);
    struct memory_table *table = &round->table;
    int count = table->up_count;
    bool found = memory_settle(table);
    if (found) {
        for (int i = 0; i < count; i++)
            opponent_see(&round->opponent, table->up[i], GAP);
        host_sound(round->host, SOUND_BUBBLE,
                   memory_view_remove(&round->view, table->up, now) - now);
    }
    round->left_up = found ? 0 : count;
    if (!round->host->is_slow)
        turn_back_missed(round);
    opponent_end_turn(&round->opponent);
    round->settles_at = round->opponent_at = NEVER;
    if (!found && table->player_count > 1) {
        round->view.passed_at = now;
        host_sound(round->host, SOUND_TURN, 0);
        host_tell(round->host,
                  MESSAGE("say_memory.next", MESSAGE(round_player_name(round, table->player))));
    }
    if (round_is_kiosks_turn(round))
        plan_opponents_card(round);
    post_result_if_over(round);
}

static void show_match(struct round *round, int picture)
{
    const struct game_host *host = round->host;
    host_cue(host, (struct cue){SOUND_PAIR, LEAP_DELAY, .step = round->streak++});
    memory_view_match(&round->view, &round->table, host_is_little(host) ? 0 : round->streak,
                      host_now(host));
    if (!round_is_kiosks_turn(round))
        host_post(host, (struct out_event){OUT_GOOD_MOVE, .at = host_now(host) + LEAP_DELAY});
    host_tell(host, MESSAGE("say_memory.match"));
    int left = memory_cards_left(&round->table) - round->table.set_size;
    if (left > 0)
        host_tell(host, MESSAGE("say_memory.left", left));
    struct caption caption = round_caption(round, picture);
    if (caption.name || caption.fact) {
        round->fact_ends_at = host_now(host) + reading_time(caption);
        memory_view_show_fact(&round->view, picture, host_now(host));
    }
    if (caption.fact)
        host_tell(host, JOINED(caption.fact));
    FOR_EACH_TWIST (twist, &round->twists)
        if ((*twist)->after_match)
            (*twist)->after_match(round);
}

static void show_miss(struct round *round)
{
    round->streak = 0;
    host_tell(round->host, MESSAGE("say_memory.miss"));
    FOR_EACH_TWIST (twist, &round->twists)
        if ((*twist)->after_miss)
            (*twist)->after_miss(round);
}

static void turn(struct round *round, int card)
{
    msec now = round_now(round);
    struct memory_table *table = &round->table;
    struct card_view *view = &round->view.cards[card];
    bool was_up = round_is_face_up(round, card);
    turn_back_missed(round);
    glimpse_note_choice(round, card);
    memory_turn(table, card);
    opponent_see(&round->opponent, card, table->cards[card]);
    card_turn(view, true, now);
    if (was_up)
        card_mark(view, now);
    host_piece_cue(round->host, card, (struct cue){.sound = SOUND_FLIP});
    memory_tell_choice(round, card);
    /* The sign of whose turn it is must not hide a face. */
    round->view.passed_at = earlier(round->view.passed_at, now - PASSING_TIME + 100);
    FOR_EACH_TWIST (twist, &round->twists)
        if ((*twist)->after_card)
            (*twist)->after_card(round, card);
    if (!memory_is_turn_over(table))
        return;
    round->settles_at = now + FLIP_TIME + round->reveal;
    if (memory_has_set(table))
        show_match(round, table->cards[card]);
    else
        show_miss(round);
}

void round_pick(struct round *round, int card)
{
    if (!memory_can_turn(&round->table, card))
        return;
    bool is_early = memory_is_turn_over(&round->table);
    if (is_early)
        settle(round);
    /* With two players, nobody knows whose finger it was. */
    if (!round_is_kiosks_turn(round) && !(is_early && round->deal.choice.players == PLAYERS_TWO))
        turn(round, card);
}

/* The kiosk lets a fact be read, and a glimpse be seen, before it plays on. */
static msec opponent_due(const struct round *round)
{
    return round->fact_ends_at == NEVER && !glimpse_is_running(round) ? round->opponent_at : NEVER;
}

static void play_opponents_card(struct round *round)
{
    struct hand *hand = &round->view.hand;
    msec now = round_now(round);
    hand_press(hand, point_at(hand->x.to, hand->y.to), now, 0);
    turn(round, round->opponents_card);
    round->opponent_at = NEVER;
    if (memory_is_turn_over(&round->table))
        hand_leave(hand, now + 100);
    else
        plan_opponents_card(round);
}

msec round_advance(struct round *round)
{
    msec now = round_now(round);
    if (!round->host->is_slow)
        turn_back_missed(round);
    if (now >= round->settles_at)
        settle(round);
    if (now >= round->fact_ends_at)
        round_end_fact(round);
    glimpse_advance(round);
    if (now >= opponent_due(round))
        play_opponents_card(round);
    return earlier(earlier(round->settles_at, opponent_due(round)),
                   earlier(round->fact_ends_at, glimpse_deadline(round)));
}

static bool has_something_to_watch(const struct round *round)
{
    return memory_is_turn_over(&round->table) || round->fact_ends_at != NEVER ||
           glimpse_is_running(round);
}

bool round_demo_move(struct round *round, struct action *action)
{
    if (has_something_to_watch(round))
        return false;
    *action = (struct action){ACTION_PICK, .index = opponents_choice(round)};
    return action->index != NO_CARD;
}

/* A lesson shows a right move, unless only a miss brings its twist out. */
static bool coach_knows_all(const struct round *round)
{
    bool needs_miss = false;
    FOR_EACH_TWIST (twist, &round->twists)
        needs_miss |= (*twist)->after_miss != NULL;
    return host_is_little(round->host) || (round->deal.choice.is_lesson && !needs_miss);
}

/* A copy does the choosing, so the robot plays the same. */
int round_coach(const struct round *round, struct action steps[MOST_COACHED])
{
    const struct memory_table *table = &round->table;
    if (has_something_to_watch(round) || round_is_kiosks_turn(round))
        return 0;
    struct opponent mind = round->opponent;
    for (int i = 0; i < table->count && coach_knows_all(round); i++)
        opponent_see(&mind, i, table->cards[i]);
    struct memory_table trial = *table;
    int count = 0;
    while (trial.up_count < trial.set_size) {
        int card = opponent_choose(&mind, trial.up, trial.up_count);
        if (card == NO_CARD)
            break;
        trial.up[trial.up_count++] = card;
        steps[count++] = (struct action){ACTION_PICK, .index = card};
    }
    return count;
}

void round_layout(struct round *round, struct board_room room, const struct ui_scale *scale)
{
    memory_view_layout(&round->view, &round->deck, room, scale);
    if (round->opponent_at != NEVER)
        hand_reach(&round->view.hand, hand_aim(round->view.grid.cards[round->opponents_card]),
                   round_now(round), 0);
}

void round_draw(struct round *round, struct scene *scene)
{
    enum players players = round->deal.choice.players;
    bool taking_turns = players != PLAYERS_ONE && memory_cards_left(&round->table) > 0;
    struct turns turns = {taking_turns ? round->table.player : -1, players == PLAYERS_KIOSK};
    memory_view_draw_ground(&round->view, &round->deck, turns, scene);
    FOR_EACH_TWIST (twist, &round->twists)
        if ((*twist)->draw_under)
            (*twist)->draw_under(round, scene);
    memory_view_draw_cards(&round->view, &round->deck, scene);
    FOR_EACH_TWIST (twist, &round->twists)
        if ((*twist)->draw_over)
            (*twist)->draw_over(round, scene);
    memory_view_draw_signs(&round->view, &round->deck, turns, scene);
}
