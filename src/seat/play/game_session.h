/* One game at one seat, and what the present visit has done with it. */
#pragma once

#include "seat/journey/journey.h"
#include "seat/race/news.h"

/* What the game last said with OUT_WON or OUT_LOST. */
struct game_result {
    const char *headline; /* a string's key; NULL while there is no result */
    int64_t number;       /* for its "{}" */
    bool is_win;
    bool celebrates;         /* a win, or a loss with a record */
    enum game_status status; /* the result holds until this changes */
    msec card_at;            /* NEVER once its card has opened */
};

#define NO_RESULT ((struct game_result){.card_at = NEVER})

struct game_session {
    int index; /* into all_games */
    const struct game *game;
    void *state;
    void *spare; /* a second game, so that a visit can be set aside without allocating */
    struct deal_choice usual;
    struct deal_choice
        choice;            /* its place on the ladder, which a race or the daily puzzle leaves */
    int stage;             /* counts from 1 in each visit */
    int first_rung;        /* from a passport, or 0 */
    int furthest;          /* rung that this visit has dealt */
    unsigned twists_shown; /* in this visit, or passed over by a script; they need no lesson */
    struct {
        struct stars rungs[RUNGS + 1]; /* the last is for a deal that has none */
        struct stars milestones[RUNGS + 1];
        struct stars lessons[LANDS]; /* before showpieces */
        struct stars daily;
    } paid;
    int daily_date, solved_date;           /* of the puzzle that was dealt last, and solved last */
    int perfect_wins;                      /* in a row */
    bool has_chosen_level;                 /* in this visit, so it is the player's in a race too */
    bool has_moved;                        /* in this visit */
    struct random visit_seeds, demo_seeds; /* apart, so that waiting does not change a deal */

    int64_t stored_best; /* when its report was last read */
    struct best offered; /* to the records, last */

    /* The rest is of the present deal. */
    struct deal_choice present;
    struct best best; /* names its record: the level, and the rules that it was dealt under */
    int64_t record;   /* its score when that last beat the best, or 0 */
    bool dealt;       /* in this visit */
    bool loaded;      /* by command, so it is in no count or record */
    bool raced;
    bool is_hinted, is_little;
    int coached_moves; /* that the coach has shown for nothing */
    bool was_reset;    /* the best scores were cleared, and its score must not return */
    bool counted, win_counted;
    struct {
        int number;
        struct stars paid; /* of a loaded board, which is no stage */
        bool cleared;
    } goal;        /* what the journey has had of it */
    int win_stars; /* of the last goal that was cleared */
    struct game_result result;
    struct prize prize; /* of its last card */
};

void session_init(struct game_session *session, int index, const struct game_host *host,
                  uint64_t seed);
void session_configure(struct game_session *session, const struct context *context);
/* With `is_loaded`, it earns no more than a loaded board. */
void session_deal(struct game_session *session, struct deal_choice choice, bool is_loaded,
                  const struct game_host *host);
/* For a race and the daily puzzle. */
void session_deal_aside(struct game_session *session, struct deal deal,
                        const struct game_host *host);
/* On failure it explains, and nothing changes. */
bool session_load(struct game_session *session, const struct game_host *host, const char *board,
                  struct buffer *error);
void session_end_visit(struct game_session *session);
/* Goes on with the spare game, and leaves the present one as it is. */
void session_swap_games(struct game_session *session);
/* Takes all of `kept` but the games, which session_swap_games brings back. */
void session_take_back(struct game_session *session, const struct game_session *kept);

/* The game's report, with the best score, which only the records know. */
void session_read_report(struct game_session *session, const struct records *records,
                         struct game_report *report);
/* Whether that score has changed since. */
bool session_has_old_best(const struct game_session *session, const struct records *records);
void session_set_result(struct game_session *session, const struct out_event *event,
                        const struct game_report *report, const struct game_host *host,
                        msec card_at);
/* Posts what is new in `report` and belongs in the records. */
void session_post_counts(struct game_session *session, const struct game_report *report,
                         const struct game_host *host);
/* What is new in `report` and belongs to the journey. Each star of a stage is given once. */
struct earning session_take_earning(struct game_session *session, const struct game_report *report);

/* Of the present deal. */
static inline enum level session_level(const struct game_session *session)
{
    return session->present.level;
}

static inline int session_rung_of(const struct game_session *session, struct deal_choice choice)
{
    return choice.rung > 0 ? choice.rung : session->game->rung_of(session->state, choice.level);
}

static inline int session_rung(const struct game_session *session)
{
    return session_rung_of(session, session->choice);
}

/* Any other lesson takes the place of its stage. */
static inline bool precedes_showpiece(struct deal_choice choice)
{
    return choice.is_lesson && is_showpiece(choice.rung);
}

/* Whether the present deal is the stage of `choice`. */
static inline bool session_is_on_ladder(const struct game_session *session)
{
    return !session->raced && !session->present.is_daily;
}

/* Whether the present goal is reached, and its stars are known. */
static inline bool session_is_cleared(const struct game_session *session,
                                      const struct game_report *report)
{
    return report->goal_milestone > 0 ? report->milestone >= report->goal_milestone
                                      : session->result.is_win && report->stars_earned > 0;
}
