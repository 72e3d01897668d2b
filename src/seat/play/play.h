/* A seat's games: dealing them, switching between them, and acting on what they report. */
#pragma once

#include "seat/companion.h"
#include "seat/header.h"
#include "seat/journey/gift_view.h"
#include "seat/journey/ladder.h"
#include "seat/journey/struggle.h"
#include "seat/kinds.h"
#include "seat/play/game_session.h"
#include "seat/race/racing.h"
#include "ui/window.h"

/* From the end of a game's last move to what it brings. */
enum { RESULT_PAUSE = 900 };

/* Other files read it; only this folder and journey/prizes.c change it. It must not move. */
struct play {
    const struct context *context;
    struct window *window;
    struct game_host host;
    struct game_session sessions[MOST_GAMES];
    struct conditions spares_seen; /* when the sessions' spare games were set aside */
    struct game_session *shown;
    msec game_due;
    bool asks_who; /* by the settings */
    bool is_new_board, needs_layout;
    int boards; /* counts those that have shown */
    bool is_dragging;
    int dragged; /* the piece */

    struct random journey_random;
    struct journey journey;
    struct {
        struct stars stars;
        msec at;
    } last_earned; /* until its card opens */
    struct {
        struct stars stars;
        msec opened_at;
    } last_card;
    struct gift gift;  /* the last */
    msec race_gift_at; /* when the one for a match comes, or NEVER */
    struct racing racing;
    struct struggle struggle;

    /* Derived when it settles. */
    struct game_report report;
    struct offer offer;
    struct seat_layout layout;
    struct header header;
    struct companion companion;
    msec stuck_at;
};

/* What one visit had in a play, while others use that. */
struct kept_play {
    struct game_session sessions[MOST_GAMES];
    int shown;
    enum age age;
    struct journey journey;
    struct gift gift;
};

/* On zeroed memory. */
void play_init(struct play *play, struct game_host host, struct window *window, uint64_t seed);
void play_destroy(struct play *play);
/* These two read the context. Rules apply from the next deal. */
void play_configure(struct play *play);
void play_use_deck(struct play *play);
/* The games under way set no record. */
void play_disqualify(struct play *play);

void play_begin_visit(struct play *play, struct avatars taken, int game);
/* Forgets the visit's games, levels, players and stars. */
void play_end_visit(struct play *play);
/* Before a visit ends, so that it can be taken back in place of a later one. */
void play_set_aside(struct play *play, struct kept_play *kept);
void play_take_back(struct play *play, const struct kept_play *kept, struct avatars others);
/* Adds what it has to the visit, and each game goes on from the stage that it has reached. */
void play_use_passport(struct play *play, const struct passport *passport, struct avatars others);
/* Deals a game for the kiosk to play by itself. */
void play_begin_demo(struct play *play, int game);

/* Deals the game unless this visit has done so. All of these leave a race. */
void play_show(struct play *play, int game);
/* Another age begins each game afresh, at its own level. */
void play_set_age(struct play *play, enum age age);
void play_choose_level(struct play *play, enum level level);
void play_choose_stage(struct play *play, int rung);
/* For a script: the stage as the ladder has it. It earns no more than a loaded board. */
void play_load_stage(struct play *play, int rung);
void play_deal_daily(struct play *play);
void play_deal_easier(struct play *play);
void play_deal(struct play *play, struct deal_choice choice);
void play_next_stage(struct play *play);
bool play_load(struct play *play, const char *board, struct buffer *error);

void play_act(struct play *play, struct action action);
/* The player is about to start afresh. */
void play_note_giving_up(struct play *play);
/* A tap beside all controls. Returns whether the game or the companion answered it. */
bool play_poke(struct play *play, struct point at);
/* A finger or a key has come down, anywhere. */
void play_touch(struct play *play);
/* What self-play does next. Returns false while there is nothing to do yet. */
bool play_demo_move(struct play *play, struct action *action);
/* What the coach shows: a first move, and after that Hint, or at Tiny moves that count as hints.
 * Returns how many steps; 0 while there are none yet. */
int play_coach(struct play *play, struct action steps[MOST_COACHED]);
void play_hurry_card(struct play *play);
/* The card waits for other dialogs, and for the par that its stars need. NEVER if none is to come.
 */
msec play_card_due(const struct play *play);

void play_call_race(struct play *play, int game);
void play_use_race_news(struct play *play, const struct race_news *news);
/* Deals the race's board, for the first time or again. */
void play_deal_race(struct play *play);
void play_leave_race(struct play *play);

void play_tick(struct play *play);
msec play_deadline(const struct play *play);
/* Lets the game catch up, and acts on its events and its report. */
void play_settle(struct play *play, bool is_paused);
/* Returns whether the board had to be laid out again. */
bool play_arrange(struct play *play, struct layout_needs needs, bool has_moved);

/* From 0. */
int play_land(const struct play *play);
const struct world *play_world(const struct play *play);
bool play_has_map(const struct play *play);
/* Whether the result is the win of the last stage. */
bool play_has_finished(const struct play *play);
/* The one that shows, unless the settings no longer offer it. */
int play_offered_game(const struct play *play);
int play_next_game(const struct play *play);
/* Whether a game is well under way, so that the player should be asked before it is discarded. */
bool play_is_worth_keeping(const struct play *play);
/* Whether a win's result card is still to come. */
bool play_owes_card(const struct play *play);
/* Whether a search, a countdown or a result card is pending. */
bool play_is_busy(const struct play *play);

/* These three are of the game that shows. */
static inline const struct map_progress *play_map(const struct play *play)
{
    return &play->journey.progress.maps[play->shown->index];
}

static inline struct ladder play_ladder(const struct play *play)
{
    return (struct ladder){play->shown, play_map(play), &play->host};
}

static inline bool play_has_reached(const struct play *play, int rung)
{
    return rung <= max_int(play_map(play)->reached, play->shown->furthest) &&
           ladder_has(play_ladder(play), rung);
}

/* To choose from. A race has none, since a stray finger would end it. */
static inline int play_count_games(const struct play *play)
{
    return racing_is_on(&play->racing) ? 0 : play->context->options->games.count;
}
