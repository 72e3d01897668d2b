/* A game is one const table. The shell knows games only through it. */
#pragma once

#include "audio/cue.h"
#include "config/settings.h"
#include "content/deck.h"
#include "ui/counter.h"
#include "ui/scene.h"

enum level {
    LEVEL_TINY,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_CUSTOM,
    LEVEL_COUNT
};
/* A race is the shell's: each racer's game is dealt for one. */
enum players { PLAYERS_ONE, PLAYERS_TWO, PLAYERS_KIOSK, PLAYERS_RACE };
enum game_status { STATUS_PLAYING, STATUS_WON, STATUS_LOST };

/* The keys of the bottom bar, in order. */
enum control {
    CONTROL_UNDO,
    CONTROL_HINT,
    CONTROL_RESTART,
    CONTROL_NEW,
    CONTROL_LEVEL,
    CONTROL_PLAYERS,
    CONTROL_COUNT,
};

#define CONTROL_BIT(control) (1u << (control))

/* The named levels, ending in NULL. */
extern const char *const level_names[];
extern const char *const player_names[];

static inline const char *level_name(enum level level)
{
    return level == LEVEL_CUSTOM ? "custom" : level_names[level];
}

/* What the shell lends to a game, and what a game leaves for it. */
struct game_host {
    msec now;
    bool reduced_motion;
    const char *language; /* the player's, as a code */
    struct sprite_cache *sprites;

    /* Set by a game, and cleared by the shell once it has acted on them. */
    const char *message; /* the key of a string to show for a moment */
    bool wants_fade;     /* the board was replaced: fade from the old picture */
    msec cheers_at;      /* a good move shows then; 0 for none */
    struct cues cues;
};

static inline void host_sound(struct game_host *host, enum sound sound, msec delay)
{
    cues_add(&host->cues, (struct cue){sound, .delay = delay});
}

/* All that makes a score easier or harder to reach, without spaces: "cards=20,pictures=4". Records
 * are kept under it, so a game must always spell the same rules the same way. */
struct rules {
    char text[64];
};

PRINTF_LIKE(1, 2) struct rules rules_format(const char *format, ...);

/* A journey climbs a ladder of deals, from Tiny's own on rung 0. */
enum { RUNGS = 30 };

/* The kind of game to deal. */
struct deal_choice {
    enum level level; /* on the ladder, the last that has been reached */
    enum players players;
    int rung; /* 0 for the level's own deal */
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

/* How a game stands, for the header, the bar and the result card. */
struct game_report {
    enum game_status status;
    int moves;
    float progress;                       /* towards a win, from 0 to 1 */
    const char *goal;                     /* as a string's key; NULL for the game's usual one */
    int64_t goal_number, headline_number; /* for the "{}" of the goal and the headline */
    struct counter
        counters[MOST_COUNTERS]; /* the first is in the header, and the second if `is_tally` */
    bool is_tally;               /* the header has no stars */
    unsigned controls;
    bool can_undo;
    bool needs_undo; /* a dead end */
    bool thinking;   /* a search or a turn is pending */
    msec at_rest;    /* when the last move has finished showing */

    int results;          /* how many result cards it has earned; a rise shows one */
    const char *headline; /* the card's, as a string's key */
    bool celebrate;
    bool can_continue;
    int64_t score;  /* what may stand as a best score now; 0 for nothing */
    bool is_ending; /* the winning move is made, but has not taken effect yet */

    /* Most deals have one goal. These are of the present one, and the shell takes off for hints. */
    int goals_passed;
    bool cleared;
    int stars;        /* that can still be won */
    int stars_earned; /* so far */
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

/* Losing to the robot also ends with every pair found. */
static inline bool report_is_win(const struct game_report *report)
{
    return report->status == STATUS_WON && report->celebrate;
}

struct game {
    const char *name; /* in commands, the INI file and the string tables */
    const struct setting_section *settings;
    const struct setting_section *look; /* its pieces' section of a theme */
    bool fewer_is_better;               /* of its records */
    bool has_turns;                     /* so that two can share a board */
    /* Only for a game whose score grows with every move: the key of the headline for a lost game
     * that holds the record. The shell fills its second counter with the best score. */
    const char *record_headline;
    struct rules (*rules)(const struct settings *settings, enum level level);

    void *(*create)(struct game_host *host);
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
    /* Optional, after a win. Climbs a rung without a new deal, or returns false. */
    bool (*climb)(void *game);

    void (*deal)(void *game, struct deal deal);
    /* On failure it explains, and the game is unchanged. */
    bool (*load)(void *game, const char *board, struct deal deal, struct buffer *error);

    void (*act)(void *game, struct action action);
    /* Optional. A finger or a key has come down, anywhere. */
    void (*touch)(void *game);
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

    /* Called after each deal and load, and when the screen changes. Returns the part of `area` that
     * it leaves to the companion, who is dropped if that is too small. */
    struct rect (*layout)(void *game, struct rect area, const struct ui_scale *scale);
    void (*targets)(const void *game, struct targets *targets);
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
