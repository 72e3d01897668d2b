/* Memory as the shell sees it: the pace of turns, the players and the deck around the rules. */
#include "base/alloc.h"
#include "base/json.h"
#include "games/memory/look.h"
#include "games/memory/opponent.h"
#include "games/memory/settings.h"
#include "games/memory/view.h"

#include <stdlib.h>

enum { THINKING_TIME = 750, KIOSK_PLAYER = 1, DEMO_FORGETFULNESS = 4 };

struct memory {
    struct game_host *host;
    struct memory_settings settings;
    struct dealt_deck deck;
    struct deck *arrived; /* the photos of the next deck */
    bool has_new_deck;
    struct memory_table table;
    enum players players;
    int pair_count, picture_count; /* as dealt */
    struct opponent opponent;
    msec settles_at;  /* NEVER unless two cards are up */
    msec opponent_at; /* NEVER unless it is the kiosk's turn */
    struct memory_view view;
};

/* A game whose faces have been seen keeps its pictures, so new ones wait for the next deal. */
static void take_up_pictures(struct memory *memory)
{
    if (memory->has_new_deck) {
        deck_release(memory->deck.photos);
        memory->deck.photos = deck_hold(memory->arrived);
        memory->deck.builtin = builtin_deck_find(memory->settings.deck.text);
    }
    if (!memory->deck.builtin)
        memory->deck.builtin = builtin_deck_find("animals");
    memory->has_new_deck = false;
}

static void set_deck(void *game, struct deck *photos)
{
    struct memory *memory = game;
    deck_release(memory->arrived);
    memory->arrived = deck_hold(photos);
    memory->has_new_deck = true;
    if (memory->table.turns == 0 && memory->table.up_count == 0) {
        take_up_pictures(memory);
        dealt_deck_shuffle(&memory->deck, &memory->opponent.random);
    }
}

static void *create(struct game_host *host)
{
    struct memory *memory = NEW(struct memory);
    memory->host = host;
    return memory;
}

static void destroy(void *game)
{
    struct memory *memory = game;
    deck_release(memory->arrived);
    deck_release(memory->deck.photos);
    sprites_free(&memory->view.sprites);
    free(memory);
}

static enum level configure(void *game, const struct settings *settings)
{
    struct memory *memory = game;
    memory->settings = *(const struct memory_settings *)settings_values(settings, &memory_section);
    memory->has_new_deck = builtin_deck_find(memory->settings.deck.text) != NULL;
    deck_release(memory->arrived);
    memory->arrived = NULL;
    return memory_configured_level(&memory->settings);
}

/* With no `random`, letters stand for the deck's pictures in order. */
static void begin(struct memory *memory, const struct memory_table *table, struct deal deal,
                  struct random *random)
{
    take_up_pictures(memory);
    dealt_deck_shuffle(&memory->deck, random);
    memory->table = *table;
    memory->players = deal.players;
    memory->pair_count = memory_cards_left(table) / 2;
    memory->picture_count = memory_pictures_left(table);
    memory->settles_at = memory->opponent_at = NEVER;
    opponent_start(&memory->opponent, table->count,
                   deal.demo ? DEMO_FORGETFULNESS
                             : memory_forgetfulness(&memory->settings, deal.level),
                   deal.seed);
    for (int card = 0; card < table->count; card++)
        if (table->cards[card] == GAP)
            opponent_see(&memory->opponent, card, GAP);
    memory_view_reset(&memory->view, table, memory->host->now);
}

static int player_count(struct deal deal)
{
    return deal.players == PLAYERS_ONE ? 1 : 2;
}

static void deal(void *game, struct deal deal)
{
    struct memory *memory = game;
    struct random random = random_stream(deal.seed, "memory");
    struct memory_size size = memory_size_at(&memory->settings, deal.level);
    struct memory_table table = memory_deal(size.cards, size.pictures, player_count(deal), &random);
    begin(memory, &table, deal, &random);
}

static bool load(void *game, const char *text, struct deal deal, struct buffer *error)
{
    struct memory_table table = {.player_count = player_count(deal)};
    if (!memory_parse(text, &table, error))
        return false;
    begin(game, &table, deal, NULL);
    return true;
}

static bool is_kiosks_turn(const struct memory *memory)
{
    return memory->players == PLAYERS_KIOSK && memory->table.player == KIOSK_PLAYER &&
           memory_cards_left(&memory->table) > 0;
}

/* One player fills the first tray and then the second; two have one each. */
static int tray_slots(const struct memory *memory, int tray)
{
    return memory->players == PLAYERS_ONE ? (memory->pair_count + 1 - tray) / 2
                                          : memory->pair_count;
}

static void settle(struct memory *memory)
{
    msec now = memory->host->now;
    struct memory_table *table = &memory->table;
    int tray = table->player;
    int slot = table->pairs[tray];
    if (slot >= tray_slots(memory, tray))
        slot -= tray_slots(memory, tray++);

    bool paired = memory_settle(table);
    for (int i = 0; i < 2; i++) {
        struct card_view *card = &memory->view.cards[table->up[i]];
        if (paired) {
            opponent_see(&memory->opponent, table->up[i], GAP);
            card->leaves_at = later(now, card->matched_at);
            card->tray = tray;
            card->slot = slot;
        } else {
            memory_view_turn(&memory->view, table->up[i], false, now);
        }
    }
    opponent_end_turn(&memory->opponent);
    memory->settles_at = NEVER;
    memory->opponent_at = is_kiosks_turn(memory) ? now + THINKING_TIME : NEVER;
}

static void turn(struct memory *memory, int card)
{
    msec now = memory->host->now;
    struct memory_table *table = &memory->table;
    memory_turn(table, card);
    opponent_see(&memory->opponent, card, table->cards[card]);
    memory_view_turn(&memory->view, card, true, now);
    host_sound(memory->host, SOUND_FLIP, 0);
    if (table->up_count < 2)
        return;
    memory->settles_at = now + FLIP_TIME + memory->settings.reveal;
    if (table->cards[table->up[0]] != table->cards[card])
        return;
    host_sound(memory->host, SOUND_PAIR, FLIP_TIME);
    for (int i = 0; i < 2; i++)
        memory->view.cards[table->up[i]].matched_at = now + FLIP_TIME;
}

static void act(void *game, struct action action)
{
    struct memory *memory = game;
    if (action.kind != ACTION_PICK || !memory_can_turn(&memory->table, action.index))
        return;
    if (memory->table.up_count == 2)
        settle(memory);
    if (!is_kiosks_turn(memory))
        turn(memory, action.index);
}

static int opponents_choice(struct memory *memory)
{
    return opponent_choose(&memory->opponent,
                           memory->table.up_count ? memory->table.up[0] : NO_CARD);
}

static msec advance(void *game)
{
    struct memory *memory = game;
    msec now = memory->host->now;
    if (now >= memory->settles_at)
        settle(memory);
    if (now >= memory->opponent_at) {
        turn(memory, opponents_choice(memory));
        memory->opponent_at = memory->table.up_count == 1 ? now + THINKING_TIME : NEVER;
    }
    return earlier(memory->settles_at, memory->opponent_at);
}

static bool demo_move(void *game, struct action *action)
{
    struct memory *memory = game;
    if (memory->table.up_count == 2)
        return false;
    *action = (struct action){ACTION_PICK, opponents_choice(memory)};
    return action->index != NO_CARD;
}

/* A player who forgets nothing needs a turn a pair, and about 0.6 more for each picture. */
static int stars_for(const struct memory *memory)
{
    float perfect = (float)memory->pair_count + 0.6f * (float)memory->picture_count;
    float turns = (float)memory->table.turns;
    return turns <= perfect * 1.3f + 1 ? 3 : turns <= perfect * 2 + 1 ? 2 : 1;
}

static void report_contest(const struct memory *memory, struct game_report *report)
{
    static const char *const labels[][2] = {[PLAYERS_TWO] = {"memory.first", "memory.second"},
                                            [PLAYERS_KIOSK] = {"memory.you", "memory.robot"}};
    static const char *const headlines[][2] = {
        [PLAYERS_TWO] = {"memory.first_wins", "memory.second_wins"},
        [PLAYERS_KIOSK] = {"memory.you_win", "memory.robot_wins"}};
    const int *pairs = memory->table.pairs;
    bool robot = memory->players == PLAYERS_KIOSK;
    for (int i = 0; i < 2; i++)
        report->counters[i] = (struct counter){
            labels[memory->players][i], pairs[i], .icon = robot && i ? ICON_ROBOT : ICON_ONE_PLAYER,
            .lit = report->results ? pairs[i] >= pairs[!i] : memory->table.player == i};
    if (report->results) {
        report->headline =
            pairs[0] == pairs[1] ? "memory.draw" : headlines[memory->players][pairs[1] > pairs[0]];
        report->celebrate = !robot || pairs[0] >= pairs[1];
    }
}

static void report(const void *game, struct game_report *report)
{
    const struct memory *memory = game;
    bool won = memory_cards_left(&memory->table) == 0;
    *report = (struct game_report){
        .status = won ? STATUS_WON : STATUS_PLAYING,
        .moves = memory->table.turns,
        .counters = {{"memory.turns", .value = memory->table.turns},
                     {"memory.pairs", memory->table.pairs[0], .out_of = memory->pair_count}},
        .controls =
            CONTROL_BIT(CONTROL_NEW) | CONTROL_BIT(CONTROL_LEVEL) | CONTROL_BIT(CONTROL_PLAYERS),
        .thinking = earlier(memory->settles_at, memory->opponent_at) != NEVER,
        .at_rest = memory_view_at_rest(&memory->view),
        .results = won,
    };
    if (memory->players != PLAYERS_ONE) {
        report_contest(memory, report);
    } else if (won) {
        report->headline = "dialog.won";
        report->celebrate = true;
        report->stars = stars_for(memory);
        report->record = memory->table.turns;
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
    json_string(json, "players", player_names[memory->players]);
    json_int(json, "player", memory->table.player);
    json_open(json, "pairs", '[');
    for (int i = 0; i < memory->table.player_count; i++)
        json_int(json, NULL, memory->table.pairs[i]);
    json_close(json, ']');
}

static struct rect layout(void *game, struct rect area, const struct ui_scale *scale)
{
    struct memory *memory = game;
    memory_view_layout(&memory->view, area,
                       memory->deck.photos ? memory->deck.photos->shape : SHAPES_MIXED,
                       (int[]){tray_slots(memory, 0), tray_slots(memory, 1)}, scale);
    return (struct rect){0};
}

static void list_targets(const void *game, struct targets *targets)
{
    const struct memory *memory = game;
    const struct card_grid *grid = &memory->view.grid;
    for (int i = 0; i < memory->table.count; i++)
        if (memory->table.cards[i] != GAP)
            targets_add(targets, (struct target_key){TARGET_PIECE, i},
                        rect_inset(grid->cards[i], -grid->gap / 2), "card.%d", i);
}

static void draw(void *game, struct scene *scene)
{
    struct memory *memory = game;
    bool taking_turns = memory->players != PLAYERS_ONE && memory_cards_left(&memory->table) > 0;
    memory_view_draw(&memory->view, &memory->deck, taking_turns ? memory->table.player : -1, scene);
}

const struct game memory_game = {
    .name = "memory",
    .settings = &memory_section,
    .look = &cards_look_section,
    .fewer_is_better = true,
    .rules = memory_rules_at,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .deck_folder = memory_deck_folder,
    .set_deck = set_deck,
    .deal = deal,
    .load = load,
    .act = act,
    .advance = advance,
    .demo_move = demo_move,
    .report = report,
    .describe = describe,
    .layout = layout,
    .targets = list_targets,
    .draw = draw,
    .draw_icon = memory_view_draw_icon,
};
