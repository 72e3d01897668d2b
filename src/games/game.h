/* A game is one const table. The shell knows games only through it. */
#pragma once

#include "base/message.h"
#include "content/deck.h"
#include "games/stage.h"
#include "ui/context.h"
#include "ui/counter.h"
#include "ui/outbox.h"
#include "ui/scene.h"

/* A race is the shell's: each racer's game is dealt for one. */
enum players { PLAYERS_ONE, PLAYERS_TWO, PLAYERS_KIOSK, PLAYERS_RACE };
/* What the player answered to "Who is playing?": the chick, the fox or the owl. */
enum age { AGE_UNKNOWN, AGE_LITTLE, AGE_CHILD, AGE_GROWN, AGE_COUNT };
enum game_status { STATUS_PLAYING, STATUS_WON, STATUS_LOST };

/* The named levels, ending in NULL. */
extern const char *const level_names[];
extern const char *const player_names[];
/* NULL for AGE_UNKNOWN. */
extern const char *const age_names[AGE_COUNT];

static inline const char *level_name(enum level level)
{
    return level == LEVEL_CUSTOM ? "custom" : level_names[level];
}

/* What a seat lends to its games. */
struct game_host {
    const struct context *context;
    int seat;
    bool reduced_motion;
    bool is_demo;         /* the kiosk plays by itself, in silence */
    const char *language; /* the player's, as a code */
    enum age age;
    bool is_slow;          /* nothing goes away before the player's next choice */
    bool is_covered;       /* by a dialog, a countdown or a pause; a change calls `advance` */
    struct buffer *speech; /* what is to be spoken next, as packed messages; NULL while it is off */
    /* Where a board lay last. A stage with twists takes no more pieces than fit there. */
    struct rect area;
    const struct ui_scale *scale;
};

/* A little one is shown no numbers, and cannot lose. */
static inline bool host_is_little(const struct game_host *host)
{
    return host->age == AGE_LITTLE;
}

static inline msec host_now(const struct game_host *host)
{
    return host->context->now;
}

/* ui/outbox.h lists what a game may post. */
static inline void host_post(const struct game_host *host, struct out_event event)
{
    event.seat = host->seat;
    outbox_post(host->context->outbox, event);
}

/* It comes from the side of the screen that the control is on. */
static inline void host_cue_from(const struct game_host *host, struct control_key source,
                                 struct cue cue)
{
    if (!host->is_demo)
        host_post(host, (struct out_event){OUT_SOUND, .source = source, .cue = cue});
}

static inline void host_cue(const struct game_host *host, struct cue cue)
{
    host_cue_from(host, (struct control_key){0}, cue);
}

static inline void host_piece_cue(const struct game_host *host, int piece, struct cue cue)
{
    host_cue_from(host, (struct control_key){CONTROL_PIECE, piece}, cue);
}

static inline void host_sound(const struct game_host *host, enum sound sound, msec delay)
{
    host_cue(host, (struct cue){sound, .delay = delay});
}

/* `message` is a string's key. */
static inline void host_say(const struct game_host *host, const char *message)
{
    host_post(host, (struct out_event){OUT_MESSAGE, .text = message});
}

/* One sentence of what has just happened, for a player who cannot see it. */
static inline void host_tell(const struct game_host *host, struct message message)
{
    if (host->speech)
        message_add(host->speech, JOINED(message, " "));
}

static inline void host_fade(const struct game_host *host)
{
    host_post(host, (struct out_event){.kind = OUT_BOARD_REPLACED});
}

/* All that makes a score easier or harder to reach, without spaces: "cards=20,pictures=4". Records
 * are kept under it, so a game must always spell the same rules the same way. */
struct rules {
    char text[64];
};

PRINTF_LIKE(1, 2) struct rules rules_format(const char *format, ...);

/* The kind of game to deal. */
struct deal_choice {
    enum level level; /* on the ladder, the last that has been reached */
    enum players players;
    int rung;        /* 0 for the level's own deal */
    bool is_warm_up; /* a few moves long, before the level's own deal */
    /* Some or all of a stage's. Their board is as large as that rung's stage, or in a race as the
     * plain deal would be. */
    unsigned twists;
    bool is_lesson; /* of its one twist, on a board so small that it can hardly be misread */
    bool is_daily;  /* its board follows from its seed and its twists, and from nothing else */
};

/* How a game suits one age. */
struct age_deal {
    enum level level; /* at the start */
    bool warms_up;
    int race_rung; /* on which all ages take about as long; -1 for Tiny's warm-up */
};

/* Where a board may lie. */
struct board_room {
    struct rect area;
    struct rect middle; /* of `area`, and taller: it reaches into the bar or the header; or empty */
};

struct deal {
    struct deal_choice choice;
    int stage; /* from 1 */
    uint64_t seed;
    bool demo, loaded;
    bool race; /* it must be short enough for one */
};

enum action_kind {
    ACTION_PICK,
    ACTION_SLIDE,
    ACTION_UNDO,
    ACTION_HINT,
    ACTION_RESTART,
    ACTION_PUT_DOWN,
    ACTION_DRAG,
    ACTION_DROP, /* also when the drag is cancelled */
};

struct action {
    enum action_kind kind;
    int index; /* the piece, or the enum direction */
    struct drag drag;
};

enum { MOST_COACHED = 3 };

/* How a game stands, for the header, the bar and `state`. A win or a loss is an event. */
struct game_report {
    enum game_status status;
    unsigned twists; /* of those that were asked for, the ones that this deal has */
    int moves;
    float progress;      /* towards a win, from 0 to 1 */
    const char *goal;    /* as a string's key; NULL for the game's usual one */
    int64_t goal_number; /* for its "{}" */
    /* The first is in the header, and the second too if `is_tally`. */
    struct counter counters[MOST_COUNTERS];
    bool is_tally; /* the header has no stars */
    bool has_undo, has_hint, has_restart;
    bool can_undo;
    bool needs_undo;   /* a dead end */
    bool thinking;     /* a search or a turn is pending */
    msec at_rest;      /* when the last move has finished showing */
    bool can_continue; /* after a win */
    int64_t score;     /* what may stand as a best score now; 0 for nothing */
    bool is_ending;    /* the last move is made, but has not taken effect yet */

    /* Most deals have one goal. These are of the present one, and the shell takes off for hints. */
    int goals_passed;
    int stars;        /* that can still be won */
    int stars_earned; /* so far; after a win, 0 only until they are worked out */
    bool is_rated;    /* its stars measure the play, and so are in `state` */
    int hints;
    bool shows_hint;

    int milestone, goal_milestone; /* for a game that has them: the last reached, and the goal */
};

/* Each hint costs one, down to one. */
static inline int report_stars(const struct game_report *report)
{
    return report->stars > 0 ? max_int(report->stars - report->hints, 1) : 0;
}

struct game {
    const char *name; /* in commands, the INI file and the string tables */
    const struct setting_section *settings;
    const char *const *level_keys; /* its int settings that set the level or the size */
    struct age_deal ages[AGE_COUNT];
    const struct setting_section *look; /* its pieces' section of a theme */
    bool fewer_is_better;               /* of its records */
    bool has_turns;                     /* so that two can share a board */
    /* Only for a game whose score grows with every move: the key of the headline for a lost game
     * that holds the record. The shell fills its second counter with the best score. */
    const char *record_headline;
    struct rules (*rules)(const struct settings *settings, enum level level);

    void *(*create)(const struct game_host *host);
    void (*destroy)(void *game);
    /* Optional. Another game has taken the screen, so it may drop what it can draw again. */
    void (*hide)(void *game);
    /* Copies its settings and returns the deal that they ask for. Rules apply from the next deal.
     */
    struct deal_choice (*configure)(void *game, const struct settings *settings);
    /* These two are optional. Appends the folder of the deck that the settings name, if any; and
     * takes that deck, which comes some time after `configure`. */
    void (*add_deck_folder)(const struct settings *settings, struct buffer *path);
    void (*set_deck)(void *game, struct deck *deck);
    /* Where a level is on the ladder. For the operator's own size, the first rung that is as hard.
     */
    int (*rung_of)(const void *game, enum level level);
    /* False if the operator has fixed the size, or if the pieces would be too small in `area`. */
    bool (*can_climb)(const void *game, int rung, struct rect area, const struct ui_scale *scale);
    /* Optional, after a win. Goes on with the same board in place of `next`, or returns false. */
    bool (*climb)(void *game, struct deal_choice next);
    /* NULL past the last. */
    const struct twist *(*twist_at)(int index);
    /* For any rung, also past RUNGS. It has no twists if the operator has fixed the size. */
    struct stage (*stage_at)(const void *game, int rung);
    unsigned (*daily_twists)(uint64_t seed);

    void (*deal)(void *game, struct deal deal);
    /* On failure it explains, and the game is unchanged. */
    bool (*load)(void *game, const char *board, struct deal deal, struct buffer *error);

    void (*act)(void *game, struct action action);
    /* Optional. A finger or a key has come down, anywhere. */
    void (*touch)(void *game);
    /* Optional. A tap beside all controls. Returns whether something of its own answered. */
    bool (*poke)(void *game, struct point at);
    /* Does what is due, searching for one slice at most. Returns when to call it again. */
    msec (*advance)(void *game);
    /* What self-play does next. Returns false while there is nothing to do yet. */
    bool (*demo_move)(void *game, struct action *action);
    /* The steps of a sensible move, which change nothing. Returns how many; 0 if there is none yet.
     */
    int (*coach)(void *game, struct action steps[MOST_COACHED]);
    void (*report)(const void *game, struct game_report *report);
    /* Adds "board" and its own fields to the JSON object of `state`. */
    void (*describe)(const void *game, struct buffer *json);
    /* For speech: what can be seen of the board, and of one piece, as packed messages. */
    void (*tell_board)(const void *game, struct buffer *out);
    void (*tell_piece)(const void *game, int piece, struct buffer *out);
    /* For a board that takes swipes: the piece under an exploring finger, or -1. */
    int (*piece_at)(const void *game, struct point at);

    /* Called after each deal and load, and when the screen changes. Returns the part of `room` that
     * it leaves to the companion, who is dropped if that is too small. */
    struct rect (*layout)(void *game, struct board_room room, const struct ui_scale *scale);
    /* Adds its pieces or arrows, which it draws itself. */
    void (*list_controls)(const void *game, struct controls *controls);
    /* NULL for a game of picks. A game that has it takes swipes and arrow keys instead. */
    struct rect (*swipe_area)(const void *game);
    void (*draw)(void *game, struct scene *scene);
    void (*draw_icon)(struct scene *scene, struct rect square);
    /* A level, as a picture of its board. */
    void (*draw_level)(const void *game, enum level level, struct scene *scene, struct rect room);
    /* Only for a game that climbs within one deal. `lit` runs from 0 to 1 as it is reached. */
    void (*draw_milestone)(const void *game, int milestone, float lit, struct scene *scene,
                           struct rect square);
};
