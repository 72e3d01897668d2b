/* Memory as the shell sees it: the settings and the deck around one round after another. */
#include "base/alloc.h"
#include "content/deck_loader.h"
#include "games/memory/ladder.h"
#include "games/memory/look.h"
#include "games/memory/plan.h"
#include "games/memory/report.h"
#include "games/memory/round.h"
#include "games/memory/speech.h"
#include "games/memory/stages.h"
#include "games/memory/twists/glimpse.h"
#include "games/memory/twists/table.h"

#include <stdlib.h>

enum { DEMO_FORGETFULNESS = 4 };

struct memory {
    struct round round;
    struct memory_settings settings;
    struct deck *next_deck; /* NULL for the usual one */
    bool deck_is_named;     /* by the operator, so the journey leaves it alone */
    bool deck_is_own;
    struct memory_size size; /* as the level asked; {0} for a loaded board */
};

static struct round *round_of(void *game)
{
    return &((struct memory *)game)->round;
}

static const struct round *const_round_of(const void *game)
{
    return &((const struct memory *)game)->round;
}

static void *create(const struct game_host *host)
{
    struct memory *memory = NEW(struct memory);
    memory->round.host = host;
    memory->round.table.set_size = 2;
    memory->round.twists = twists_mix(0);
    memory->round.view.faces.context = host->context;
    dealt_deck_use(&memory->round.deck, NULL);
    return memory;
}

static void destroy(void *game)
{
    struct memory *memory = game;
    deck_release(memory->next_deck);
    dealt_deck_free(&memory->round.deck);
    memory_view_free(&memory->round.view);
    free(memory);
}

static void hide(void *game)
{
    glimpse_interrupt(round_of(game));
    memory_view_free(&round_of(game)->view);
}

static struct deal_choice configure(void *game, const struct settings *settings)
{
    struct memory *memory = game;
    memory->settings = *(const struct memory_settings *)settings_values(settings, &memory_section);
    memory->round.reveal = memory->settings.reveal;
    memory->deck_is_named = settings_is_set(settings, &memory_section, "deck");
    memory->deck_is_own = memory_has_own_deck(settings);
    /* Until a folder has loaded, the deck stays as it is. The daily puzzle's may be a stand-in. */
    if (!memory->deck_is_own || !memory->round.deal.choice.is_daily) {
        deck_release(memory->next_deck);
        memory->next_deck = memory->deck_is_own ? deck_hold(memory->round.deck.chosen)
                                                : deck_load_builtin(memory->settings.deck.text);
    }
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
    const struct deck *deck = memory->round.deck.chosen;
    return !memory_has_own_size(&memory->settings) &&
           memory_cards_fit(memory_rung(rung, deck).cards, memory->round.table.player_count, deck,
                            area, scale);
}

static struct deck_terms deck_terms_of(const struct memory *memory)
{
    return (struct deck_terms){memory->deck_is_named, memory->deck_is_own,
                               memory->next_deck && deck_has_unlike_pairs(memory->next_deck)};
}

static struct stage stage_at(const void *game, int rung)
{
    const struct memory *memory = game;
    struct stage stage = memory_stage_at(rung).stage;
    stage.twists = memory_has_own_size(&memory->settings)
                       ? 0
                       : twists_for_deck(stage.twists, deck_terms_of(memory));
    return stage;
}

static struct deal_plan plan_of(const struct memory *memory, struct deal deal)
{
    const struct round *round = &memory->round;
    return memory_plan(deal, (struct dealer){round->host, &memory->settings, memory->size,
                                             round->deck.chosen, deck_terms_of(memory)});
}

static void begin(struct memory *memory, const struct memory_table *table, struct deal deal,
                  const struct deal_plan *plan, struct random *random)
{
    struct round *round = &memory->round;
    round->deal = deal;
    round->twists = plan->twists;
    round->view.pattern = plan->pattern;
    round_begin(round, table,
                deal.demo ? DEMO_FORGETFULNESS
                          : memory_forgetfulness(&memory->settings, deal.choice.level),
                random);
}

static void deal_cards(struct memory *memory, struct deal deal)
{
    struct random random = random_stream(deal.seed, "memory");
    struct deal_plan plan = plan_of(memory, deal);
    struct memory_table table =
        memory_deal(plan.size.cards, plan.size.pictures, plan.twists.set_size,
                    memory_player_count(deal), &random);
    begin(memory, &table, deal, &plan, &random);
}

static void deal(void *game, struct deal deal)
{
    struct memory *memory = game;
    struct dealt_deck *dealt = &memory->round.deck;
    bool suits = !deal.choice.is_daily || deck_suits_daily(memory->next_deck);
    dealt_deck_use(dealt, suits ? memory->next_deck : NULL);
    memory->size = memory_size_at(&memory->settings, deal.choice.level);
    if (deal.stage > 1 && !memory->deck_is_named) {
        struct deck *deck =
            deck_load_builtin(memory_deck_at(deal.stage, plan_of(memory, deal).size.pictures));
        dealt_deck_use(dealt, deck);
        deck_release(deck);
    }
    deal_cards(memory, deal);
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
    struct memory_table table = {.player_count = memory_player_count(deal)};
    if (!memory_parse(text, &table, error))
        return false;
    if (!suits_table(memory->next_deck, &table))
        return refuse(error, "the deck has too few pairs for the board; accepted: letters a to %c",
                      'a' + deck_capacity(memory->next_deck) - 1);
    dealt_deck_use(&memory->round.deck, memory->next_deck);
    memory->size = (struct memory_size){0};
    begin(memory, &table, deal, &(struct deal_plan){.twists = twists_mix(0)}, NULL);
    return true;
}

static bool has_size(const struct round *round, struct memory_size size)
{
    return size.cards == round->table.count && size.pictures == round->picture_count;
}

/* A game whose faces have been seen keeps its pictures, so new ones wait for the next deal. */
static void set_deck(void *game, struct deck *deck)
{
    struct memory *memory = game;
    struct round *round = &memory->round;
    deck_hold(deck);
    deck_release(memory->next_deck);
    memory->next_deck = deck;
    bool is_dealt = memory->size.cards > 0;
    if (round->table.turns > 0 || round->table.up_count > 0 || round->glimpse.ends_at != 0 ||
        (!is_dealt && !suits_table(deck, &round->table)) ||
        (round->deal.choice.is_daily && !deck_suits_daily(deck)))
        return;
    dealt_deck_use(&round->deck, deck);
    struct deal_plan plan = plan_of(memory, round->deal);
    if (is_dealt && (!has_size(round, plan.size) || plan.twists.bits != round->twists.bits)) {
        deal_cards(memory, round->deal);
        host_fade(round->host);
    } else {
        dealt_deck_shuffle(&round->deck, is_dealt ? &round->opponent.random : NULL);
    }
}

static void act(void *game, struct action action)
{
    if (action.kind == ACTION_PICK)
        round_pick(round_of(game), action.index);
}

static void touch(void *game)
{
    round_end_fact(round_of(game));
}

static bool poke(void *game, struct point at)
{
    struct round *round = round_of(game);
    bool waves = memory_view_wave(&round->view, at, round_now(round));
    if (waves)
        host_sound(round->host, SOUND_WAVE, 0);
    return waves;
}

static msec advance(void *game)
{
    return round_advance(round_of(game));
}

static bool demo_move(void *game, struct action *action)
{
    return round_demo_move(round_of(game), action);
}

static int coach(void *game, struct action steps[MOST_COACHED])
{
    return round_coach(round_of(game), steps);
}

static void report(const void *game, struct game_report *report)
{
    const struct memory *memory = game;
    memory_report(&memory->round, report);
    /* Records are kept for the level's size, which a deck or the journey may have changed. */
    bool is_resized = memory->size.cards > 0 && !has_size(&memory->round, memory->size);
    report->score = report->is_rated && !is_resized ? report->moves : 0;
}

static void describe(const void *game, struct buffer *json)
{
    memory_describe(const_round_of(game), json);
}

static void tell_board(const void *game, struct buffer *out)
{
    memory_tell_board(const_round_of(game), out);
}

static void tell_piece(const void *game, int piece, struct buffer *out)
{
    memory_tell_piece(const_round_of(game), piece, out);
}

static struct rect layout(void *game, struct board_room room, const struct ui_scale *scale)
{
    round_layout(round_of(game), room, scale);
    return round_of(game)->view.grid.companion;
}

_Static_assert((int)MOST_CARDS <= MOST_PIECES, "each card is a control");

static void list_controls(const void *game, struct controls *controls)
{
    const struct round *round = const_round_of(game);
    const struct card_grid *grid = &round->view.grid;
    for (int i = 0; i < round->table.count; i++) {
        if (round->table.cards[i] == GAP)
            continue;
        struct control *card = controls_add_piece(controls, i, "card", "memory.card",
                                                  rect_inset(grid->cards[i], -grid->gap / 2));
        card->dimmed = !memory_can_turn(&round->table, i) || round_is_kiosks_turn(round);
    }
}

static void draw(void *game, struct scene *scene)
{
    round_draw(round_of(game), scene);
}

static void draw_level(const void *game, enum level level, struct scene *scene, struct rect room)
{
    const struct memory *memory = game;
    memory_view_draw_level(
        memory_size_with(memory_size_at(&memory->settings, level), memory->round.deck.chosen),
        scene, room);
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
    .hide = hide,
    .configure = configure,
    .add_deck_folder = memory_add_deck_folder,
    .set_deck = set_deck,
    .rung_of = rung_of,
    .can_climb = can_climb,
    .twist_at = memory_twist_at,
    .stage_at = stage_at,
    .daily_twists = memory_daily_twists,
    .deal = deal,
    .load = load,
    .act = act,
    .touch = touch,
    .poke = poke,
    .advance = advance,
    .demo_move = demo_move,
    .coach = coach,
    .report = report,
    .describe = describe,
    .tell_board = tell_board,
    .tell_piece = tell_piece,
    .layout = layout,
    .list_controls = list_controls,
    .draw = draw,
    .draw_icon = draw_cards_icon,
    .draw_level = draw_level,
};
