/* The game that a seat shows: dealing it, switching it, and following what it reports. */
#pragma once

#include "seat/companion.h"
#include "seat/game_session.h"
#include "seat/header.h"
#include "seat/journey/result_card.h"
#include "seat/race/racing.h"
#include "seat/targets.h"
#include "ui/window.h"

/* Other files read it; only play.c changes it. It must not move. */
struct play {
    const struct seat_environment *environment;
    struct window *window;
    struct seat_events *events;

    struct game_host host;
    struct game_session sessions[MOST_GAMES];
    const struct game_session *shown;
    bool demo; /* the kiosk plays by itself */
    struct game_report report;
    msec game_due;
    struct target_key requested; /* the key that is being confirmed */
    bool is_dragging;
    int dragged; /* the piece */

    struct random journey_random;
    struct journey journey;
    struct {
        struct stars stars;
        msec at;
    } last_earned;
    struct result_card card;

    struct racing racing;
    bool can_race;

    bool is_tall; /* the screen, whether or not the game is lowered */
    struct seat_layout layout;
    struct header header;
    struct companion companion;
    msec stuck_at;
};

void play_init(struct play *play, const struct seat_environment *environment, struct window *window,
               struct seat_events *events, int seat, uint64_t seed, msec now);
void play_destroy(struct play *play);
void play_configure(struct play *play);
void play_take_deck(struct play *play);
void play_arrange(struct play *play);
/* Call play_arrange after these two. */
void play_set_tall(struct play *play, bool is_tall);
void play_allow_races(struct play *play, bool allowed);
/* `code` must last. */
void play_set_language(struct play *play, const char *code);
void play_set_time(struct play *play, msec now);
void play_set_demo(struct play *play, bool demo);
void play_begin_visit(struct play *play, unsigned taken_avatars);
/* Forgets the visit's games, levels, players and stars. */
void play_end_visit(struct play *play);
/* The games under way set no record. */
void play_disqualify(struct play *play);

/* After the records may have changed. Returns whether that changed the header. */
bool play_read_best(struct play *play);

/* A game's place among those that the kiosk offers, or -1. */
int play_place_of(const struct play *play, int game);
const struct world *play_world(const struct play *play);
int play_next_game(const struct play *play);
/* A race has none, since a stray finger would end it. */
int play_count_tabs(const struct play *play);
bool play_has_picker(const struct play *play);

struct extra_key {
    int kind;
    const char *id;
};

/* The keys at the bar's end. Returns how many. */
int play_list_extras(const struct play *play, struct extra_key keys[MOST_EXTRAS]);

/* Deals the game unless this visit has done so. Another game, a deal and a load each leave a race.
 */
void play_show(struct play *play, int game);
void play_deal(struct play *play, struct deal_choice choice);
/* After a win. */
void play_next_stage(struct play *play);
/* Whether a game is well under way, so that the player should be asked before it is discarded. */
bool play_is_worth_keeping(const struct play *play);
/* Whether a win's result card is still to come. */
bool play_owes_card(const struct play *play);
void play_hurry_card(struct play *play);
bool play_load(struct play *play, const char *board, struct buffer *error);
void play_act(struct play *play, struct action action);
/* Sends home a piece that is still being dragged. */
void play_end_drag(struct play *play);
/* A finger or a key has come down, anywhere. */
void play_touch(struct play *play);
/* What self-play does next. Returns false while there is nothing to do yet. */
bool play_demo_move(struct play *play, struct action *action);

void play_hear_of_race(struct play *play, const struct race_news *news);
/* Deals the race's board, for the first time or again. */
void play_deal_race(struct play *play);
void play_leave_race(struct play *play);

/* What the coach shows: a first move, and after that Hint, or at Tiny moves that count as hints.
 * Returns how many steps; 0 while there are none yet. */
int play_coach(struct play *play, struct action steps[MOST_COACHED]);

/* Fills `card` from the game as it stands. */
void play_fill_card(struct play *play);
/* Whether a search, a countdown or a result card is pending. */
bool play_is_busy(const struct play *play);
/* Returns true, once, when the result card should open. */
bool play_tick(struct play *play);
msec play_deadline(const struct play *play);
void play_add_sound(struct play *play, enum sound sound);
struct cues play_take_cues(struct play *play);
