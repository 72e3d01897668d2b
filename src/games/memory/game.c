/* Memory as the shell sees it: the pace of turns, the players and the deck around the rules. */
#include "base/alloc.h"
#include "base/json.h"
#include "content/deck_loader.h"
#include "games/memory/fact_panel.h"
#include "games/memory/ladder.h"
#include "games/memory/look.h"
#include "games/memory/opponent.h"
#include "games/memory/settings.h"
#include "games/memory/view.h"

#include <stdlib.h>

enum { THINKING_TIME = 750, REACH_TIME = 520, KIOSK_PLAYER = 1, DEMO_FORGETFULNESS = 4 };

struct memory {
    const struct game_host *host;
    struct memory_settings settings;
    struct dealt_deck deck;
    struct deck *next_deck; /* NULL for the usual one */
    bool deck_is_named;     /* by the operator, so the journey leaves it alone */
    struct deal deal;
    struct memory_size size; /* as the level asked; {0} for a loaded board */
    struct memory_table table;
    int pair_count, picture_count; /* as dealt */
    int streak;                    /* pairs in a row */
    struct opponent opponent;
    int opponents_card; /* that its hand is on the way to */
    msec settles_at;    /* NEVER unless two cards are up */
    msec opponent_at;   /* NEVER unless it is the kiosk's turn */
    msec fact_ends_at;  /* NEVER unless a caption shows */
    struct memory_view view;
};

static void *create(const struct game_host *host)
{
    struct memory *memory = NEW(struct memory);
    memory->host = host;
    memory->view.faces.context = host->context;
    dealt_deck_use(&memory->deck, NULL);
    return memory;
}

static void destroy(void *game)
{
    struct memory *memory = game;
    deck_release(memory->next_deck);
    dealt_deck_free(&memory->deck);
    memory_view_free(&memory->view);
    free(memory);
}

static struct deal_choice configure(void *game, const struct settings *settings)
{
    struct memory *memory = game;
    memory->settings = *(const struct memory_settings *)settings_values(settings, &memory_section);
    /* Until a folder has loaded, the deck stays as it is. */
    deck_release(memory->next_deck);
    memory->next_deck = memory_has_own_deck(settings)
                            ? deck_hold(memory->deck.chosen)
                            : deck_load_builtin(memory->settings.deck.text);
    memory->deck_is_named = settings_is_set(settings, &memory_section, "deck");
    return (struct deal_choice){memory_configured_level(&memory->settings),
                                .players = (enum players)memory->settings.players};
}

static int rung_of(const void *game, enum level level)
{
    const struct memory *memory = game;
    return level == LEVEL_CUSTOM ? memory_rung_as_hard(memory_size_at(&memory->settings, level))
                                 : memory_rung_of(level);
}

static bool can_climb(const void *game, int rung, struct rect area, const struct ui_scale *scale)
{
    const struct memory *memory = game;
    const struct deck *deck = memory->deck.chosen;
    struct grid_needs needs = {memory_rung(rung, deck).cards, deck_shape(deck),
                               memory->table.player_count,
                               .caption_length = deck_longest_caption(deck)};
    struct card_grid grid = grid_arrange(area, needs, scale);
    return !memory_has_own_size(&memory->settings) &&
           ui_scale_can_touch(scale, rect_inset(grid.cards[0], -grid.gap / 2));
}

static void post_result_if_over(const struct memory *memory)
{
    static const char *const headlines[][2] = {
        [PLAYERS_ONE] = {"dialog.won", "dialog.won"},
        [PLAYERS_TWO] = {"memory.first_wins", "memory.second_wins"},
        [PLAYERS_KIOSK] = {"memory.you_win", "memory.robot_wins"}};
    enum players players = memory->deal.choice.players;
    int lead = memory->table.pairs[0] - memory->table.pairs[1];
    if (memory_cards_left(&memory->table) > 0)
        return;
    host_post(memory->host,
              (struct out_event){players == PLAYERS_KIOSK && lead < 0 ? OUT_LOST : OUT_WON,
                                 .text = players != PLAYERS_ONE && lead == 0
                                             ? "memory.draw"
                                             : headlines[players][lead < 0]});
}

/* With no `random`, letters stand for the deck's pictures in order. */
static void begin(struct memory *memory, const struct memory_table *table, struct deal deal,
                  struct random *random)
{
    dealt_deck_shuffle(&memory->deck, random);
    memory->table = *table;
    memory->deal = deal;
    memory->streak = 0;
    memory->pair_count = memory_cards_left(table) / 2;
    memory->picture_count = memory_pictures_left(table);
    memory->settles_at = memory->opponent_at = memory->fact_ends_at = NEVER;
    opponent_start(&memory->opponent, table->count,
                   deal.demo ? DEMO_FORGETFULNESS
                             : memory_forgetfulness(&memory->settings, deal.choice.level),
                   deal.seed);
    for (int card = 0; card < table->count; card++)
        if (table->cards[card] == GAP)
            opponent_see(&memory->opponent, card, GAP);
    uint32_t swapped = random ? (uint32_t)random_next(random) : 0;
    memory_view_reset(&memory->view, table, swapped, host_now(memory->host));
    post_result_if_over(memory);
}

static int player_count(struct deal deal)
{
    return deal.choice.players == PLAYERS_ONE ? 1 : 2;
}

static struct memory_size size_to_deal(const struct memory *memory, struct deal deal)
{
    const struct deck *deck = memory->deck.chosen;
    if (deal.choice.is_warm_up && !memory_has_own_size(&memory->settings))
        return memory_size_with(memory_warm_up, deck);
    return deal.choice.rung > 0 ? memory_rung(deal.choice.rung, deck)
                                : memory_size_with(memory->size, deck);
}

static void deal_size(struct memory *memory, struct deal deal)
{
    struct random random = random_stream(deal.seed, "memory");
    struct memory_size size = size_to_deal(memory, deal);
    struct memory_table table = memory_deal(size.cards, size.pictures, player_count(deal), &random);
    begin(memory, &table, deal, &random);
}

static void deal(void *game, struct deal deal)
{
    struct memory *memory = game;
    dealt_deck_use(&memory->deck, memory->next_deck);
    memory->size = memory_size_at(&memory->settings, deal.choice.level);
    if (deal.stage > 1 && !memory->deck_is_named) {
        struct deck *deck =
            deck_load_builtin(memory_deck_at(deal.stage, size_to_deal(memory, deal).pictures));
        dealt_deck_use(&memory->deck, deck);
        deck_release(deck);
    }
    deal_size(memory, deal);
}

static bool suits_table(const struct deck *deck, const struct memory_table *table)
{
    for (int i = 0; i < table->count; i++)
        if (table->cards[i] != GAP && table->cards[i] >= deck_capacity(deck))
            return false;
    return true;
}

static bool load(void *game, const char *text, struct deal deal, struct buffer *error)
{
    struct memory *memory = game;
    struct memory_table table = {.player_count = player_count(deal)};
    if (!memory_parse(text, &table, error))
        return false;
    if (!suits_table(memory->next_deck, &table))
        return refuse(error, "the deck has too few pairs for the board; accepted: letters a to %c",
                      'a' + deck_capacity(memory->next_deck) - 1);
    dealt_deck_use(&memory->deck, memory->next_deck);
    memory->size = (struct memory_size){0};
    begin(memory, &table, deal, NULL);
    return true;
}

static bool has_size(const struct memory *memory, struct memory_size size)
{
    return size.cards == memory->table.count && size.pictures == memory->picture_count;
}

/* A game whose faces have been seen keeps its pictures, so new ones wait for the next deal. */
static void set_deck(void *game, struct deck *deck)
{
    struct memory *memory = game;
    deck_hold(deck);
    deck_release(memory->next_deck);
    memory->next_deck = deck;
    bool is_dealt = memory->size.cards > 0;
    if (memory->table.turns > 0 || memory->table.up_count > 0 ||
        (!is_dealt && !suits_table(deck, &memory->table)))
        return;
    dealt_deck_use(&memory->deck, deck);
    if (is_dealt && !has_size(memory, size_to_deal(memory, memory->deal))) {
        deal_size(memory, memory->deal);
        host_fade(memory->host);
    } else {
        dealt_deck_shuffle(&memory->deck, is_dealt ? &memory->opponent.random : NULL);
    }
}

static bool is_kiosks_turn(const struct memory *memory)
{
    return memory->deal.choice.players == PLAYERS_KIOSK && memory->table.player == KIOSK_PLAYER &&
           memory_cards_left(&memory->table) > 0;
}

static struct caption caption_of(const struct memory *memory, int picture)
{
    return captions_in(&dealt_deck_pair(&memory->deck, picture)->captions,
                       memory->host->language ? memory->host->language : "");
}

static void end_fact(void *game)
{
    struct memory *memory = game;
    memory->fact_ends_at = NEVER;
    memory_view_hide_fact(&memory->view, host_now(memory->host));
}

static int opponents_choice(struct memory *memory)
{
    return opponent_choose(&memory->opponent,
                           memory->table.up_count ? memory->table.up[0] : NO_CARD);
}

static void plan_opponents_card(struct memory *memory)
{
    msec now = host_now(memory->host);
    memory->opponents_card = opponents_choice(memory);
    memory->opponent_at = now + THINKING_TIME;
    hand_reach(&memory->view.hand, hand_aim(memory->view.grid.cards[memory->opponents_card]),
               now + THINKING_TIME - REACH_TIME - 30, REACH_TIME);
}

static void settle(struct memory *memory)
{
    msec now = host_now(memory->host);
    struct memory_table *table = &memory->table;
    bool paired = memory_settle(table);
    for (int i = 0; i < 2; i++) {
        if (paired)
            opponent_see(&memory->opponent, table->up[i], GAP);
        else
            card_turn(&memory->view.cards[table->up[i]], false, now);
    }
    if (paired)
        host_sound(memory->host, SOUND_BUBBLE,
                   memory_view_remove(&memory->view, table->up, now) - now);
    opponent_end_turn(&memory->opponent);
    memory->settles_at = memory->opponent_at = NEVER;
    if (!paired && table->player_count > 1) {
        memory->view.passed_at = now;
        host_sound(memory->host, SOUND_TURN, 0);
    }
    if (is_kiosks_turn(memory))
        plan_opponents_card(memory);
    post_result_if_over(memory);
}

static void show_match(struct memory *memory, int picture)
{
    const struct game_host *host = memory->host;
    host_cue(host, (struct cue){SOUND_PAIR, LEAP_DELAY, .step = memory->streak++});
    memory_view_match(&memory->view, &memory->table, host_is_little(host) ? 0 : memory->streak,
                      host_now(host));
    if (!is_kiosks_turn(memory))
        host_post(host, (struct out_event){OUT_GOOD_MOVE, .at = host_now(host) + LEAP_DELAY});
    struct caption caption = caption_of(memory, picture);
    if (caption.name || caption.fact) {
        memory->fact_ends_at = host_now(host) + reading_time(caption);
        memory_view_show_fact(&memory->view, picture, host_now(host));
    }
}

static void turn(struct memory *memory, int card)
{
    msec now = host_now(memory->host);
    struct memory_table *table = &memory->table;
    memory_turn(table, card);
    opponent_see(&memory->opponent, card, table->cards[card]);
    card_turn(&memory->view.cards[card], true, now);
    host_piece_cue(memory->host, card, (struct cue){.sound = SOUND_FLIP});
    /* The sign of whose turn it is must not hide a face. */
    memory->view.passed_at = earlier(memory->view.passed_at, now - PASSING_TIME + 100);
    if (table->up_count < 2)
        return;
    memory->settles_at = now + FLIP_TIME + memory->settings.reveal;
    if (table->cards[table->up[0]] == table->cards[card])
        show_match(memory, table->cards[card]);
    else
        memory->streak = 0;
}

static void act(void *game, struct action action)
{
    struct memory *memory = game;
    if (action.kind != ACTION_PICK || !memory_can_turn(&memory->table, action.index))
        return;
    bool is_third = memory->table.up_count == 2;
    if (is_third)
        settle(memory);
    /* With two players, nobody knows whose finger it was. */
    if (!is_kiosks_turn(memory) && !(is_third && memory->deal.choice.players == PLAYERS_TWO))
        turn(memory, action.index);
}

static bool poke(void *game, struct point at)
{
    struct memory *memory = game;
    bool waves = memory_view_wave(&memory->view, at, host_now(memory->host));
    if (waves)
        host_sound(memory->host, SOUND_WAVE, 0);
    return waves;
}

/* The kiosk lets a fact be read before it plays on. */
static msec opponent_due(const struct memory *memory)
{
    return memory->fact_ends_at == NEVER ? memory->opponent_at : NEVER;
}

static void play_opponents_card(struct memory *memory)
{
    struct hand *hand = &memory->view.hand;
    msec now = host_now(memory->host);
    hand_press(hand, point_at(hand->x.to, hand->y.to), now, 0);
    turn(memory, memory->opponents_card);
    memory->opponent_at = NEVER;
    if (memory->table.up_count == 1)
        plan_opponents_card(memory);
    else
        hand_leave(hand, now + 100);
}

static msec advance(void *game)
{
    struct memory *memory = game;
    msec now = host_now(memory->host);
    if (now >= memory->settles_at)
        settle(memory);
    if (now >= memory->fact_ends_at)
        end_fact(memory);
    if (now >= opponent_due(memory))
        play_opponents_card(memory);
    return earlier(earlier(memory->settles_at, opponent_due(memory)), memory->fact_ends_at);
}

static bool demo_move(void *game, struct action *action)
{
    struct memory *memory = game;
    if (memory->table.up_count == 2 || memory->fact_ends_at != NEVER)
        return false;
    *action = (struct action){ACTION_PICK, .index = opponents_choice(memory)};
    return action->index != NO_CARD;
}

/* But for a little one, it knows no more than has been shown. A copy does the choosing, so the
 * robot plays the same. */
static int coach(void *game, struct action steps[MOST_COACHED])
{
    const struct memory *memory = game;
    if (memory->table.up_count == 2 || is_kiosks_turn(memory) || memory->fact_ends_at != NEVER)
        return 0;
    struct opponent mind = memory->opponent;
    for (int i = 0; i < memory->table.count && host_is_little(memory->host); i++)
        opponent_see(&mind, i, memory->table.cards[i]);
    int count = 0;
    int card = memory->table.up_count ? memory->table.up[0] : NO_CARD;
    while (count + memory->table.up_count < 2 && (card = opponent_choose(&mind, card)) != NO_CARD)
        steps[count++] = (struct action){ACTION_PICK, .index = card};
    return count;
}

/* A player who forgets nothing needs a turn a pair, and about 0.6 more for each picture. */
static int stars_left(const struct memory *memory)
{
    float perfect = (float)memory->pair_count + 0.6f * (float)memory->picture_count;
    const struct memory_table *table = &memory->table;
    bool has_pair =
        table->up_count == 2 && table->cards[table->up[0]] == table->cards[table->up[1]];
    int pairs_left = memory_cards_left(table) / 2 - has_pair;
    float turns = (float)(table->turns + pairs_left);
    return turns <= perfect * 1.3f + 1 ? 3 : turns <= perfect * 2 + 1 ? 2 : 1;
}

static void report_contest(const struct memory *memory, struct game_report *report)
{
    static const char *const labels[][2] = {[PLAYERS_TWO] = {"memory.first", "memory.second"},
                                            [PLAYERS_KIOSK] = {"memory.you", "memory.robot"}};
    const int *pairs = memory->table.pairs;
    bool is_over = report->status == STATUS_WON;
    bool robot = memory->deal.choice.players == PLAYERS_KIOSK;
    for (int i = 0; i < 2; i++)
        report->counters[i] =
            (struct counter){labels[memory->deal.choice.players][i], pairs[i], .player = i + 1,
                             .is_robot = robot && i,
                             .lit = is_over ? pairs[i] >= pairs[!i] : memory->table.player == i};
    report->is_tally = true;
    report->stars = 3;
    if (is_over && (!robot || pairs[0] >= pairs[1]))
        report->stars_earned = robot && pairs[0] == pairs[1] ? 2 : 3;
}

static void report(const void *game, struct game_report *report)
{
    const struct memory *memory = game;
    int pairs_left = memory_cards_left(&memory->table) / 2;
    bool won = pairs_left == 0;
    *report = (struct game_report){
        .status = won ? STATUS_WON : STATUS_PLAYING,
        .goal = deck_has_unlike_pairs(memory->deck.chosen) ? "memory.goal.unlike" : NULL,
        .moves = memory->table.turns,
        .progress =
            (float)(memory->pair_count - pairs_left) / (float)max_int(memory->pair_count, 1),
        .counters = {{"memory.pairs", memory->table.pairs[0], .out_of = memory->pair_count},
                     {"memory.turns", .value = memory->table.turns}},
        /* The result card waits for the last fact, which it would cover. */
        .thinking = earlier(memory->settles_at, memory->opponent_at) != NEVER ||
                    (won && memory->fact_ends_at != NEVER),
        .at_rest = memory_view_at_rest(&memory->view),
        .is_ending = pairs_left == 1 && memory->table.up_count == 2,
        .stars = stars_left(memory),
    };
    if (memory->deal.choice.players != PLAYERS_ONE) {
        report_contest(memory, report);
    } else if (won) {
        report->is_rated = true;
        report->stars_earned = report->stars;
        /* Records are kept for the level's size, which a deck or the journey may have changed. */
        bool is_resized = memory->size.cards > 0 && !has_size(memory, memory->size);
        report->score = is_resized ? 0 : memory->table.turns;
    }
}

static void describe(const void *game, struct buffer *json)
{
    const struct memory *memory = game;
    char board[MOST_CARDS + 1];
    memory_print(&memory->table, board);
    json_string(json, "board", board);
    json_open(json, "up", '[');
    for (int i = 0; i < memory->table.up_count; i++)
        json_int(json, NULL, memory->table.up[i]);
    json_close(json, ']');
    json_string(json, "players", player_names[memory->deal.choice.players]);
    json_int(json, "player", memory->table.player);
    json_open(json, "pairs", '[');
    for (int i = 0; i < memory->table.player_count; i++)
        json_int(json, NULL, memory->table.pairs[i]);
    json_close(json, ']');
    bool has_fact = memory->fact_ends_at != NEVER;
    json_string(json, "fact", has_fact ? caption_of(memory, memory->view.fact_picture).fact : NULL);
}

static struct rect layout(void *game, struct board_room room, const struct ui_scale *scale)
{
    struct memory *memory = game;
    memory_view_layout(&memory->view, &memory->deck, room, scale);
    if (memory->opponent_at != NEVER)
        hand_reach(&memory->view.hand, hand_aim(memory->view.grid.cards[memory->opponents_card]),
                   host_now(memory->host), 0);
    return memory->view.grid.companion;
}

static void list_controls(const void *game, struct controls *controls)
{
    const struct memory *memory = game;
    const struct card_grid *grid = &memory->view.grid;
    for (int i = 0; i < memory->table.count; i++)
        if (memory->table.cards[i] != GAP)
            controls_add_piece(controls, i, "card", "memory.card",
                               rect_inset(grid->cards[i], -grid->gap / 2));
}

static void draw(void *game, struct scene *scene)
{
    struct memory *memory = game;
    bool taking_turns =
        memory->deal.choice.players != PLAYERS_ONE && memory_cards_left(&memory->table) > 0;
    struct turns turns = {taking_turns ? memory->table.player : -1,
                          memory->deal.choice.players == PLAYERS_KIOSK};
    memory_view_draw(&memory->view, &memory->deck, turns, scene);
}

static void draw_level(const void *game, enum level level, struct scene *scene, struct rect room)
{
    const struct memory *memory = game;
    memory_view_draw_level(
        memory_size_with(memory_size_at(&memory->settings, level), memory->deck.chosen), scene,
        room);
}

static const struct twist *twist_at(int index)
{
    (void)index;
    return NULL;
}

static struct stage stage_at(const void *game, int rung)
{
    (void)game;
    (void)rung;
    return (struct stage){0};
}

static unsigned daily_twists(uint64_t seed)
{
    (void)seed;
    return 0;
}

const struct game memory_game = {
    .name = "memory",
    .settings = &memory_section,
    .level_keys = WORDS("level", "cards", "pictures"),
    .ages = {[AGE_LITTLE] = {LEVEL_TINY, true, 2},
             [AGE_CHILD] = {LEVEL_EASY, false, 4},
             [AGE_GROWN] = {LEVEL_MEDIUM, false, 7}},
    .look = &cards_look_section,
    .fewer_is_better = true,
    .has_turns = true,
    .rules = memory_rules_at,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .add_deck_folder = memory_add_deck_folder,
    .set_deck = set_deck,
    .rung_of = rung_of,
    .can_climb = can_climb,
    .twist_at = twist_at,
    .stage_at = stage_at,
    .daily_twists = daily_twists,
    .deal = deal,
    .load = load,
    .act = act,
    .touch = end_fact,
    .poke = poke,
    .advance = advance,
    .demo_move = demo_move,
    .coach = coach,
    .report = report,
    .describe = describe,
    .layout = layout,
    .list_controls = list_controls,
    .draw = draw,
    .draw_icon = draw_cards_icon,
    .draw_level = draw_level,
};
