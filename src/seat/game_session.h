/* One game at one seat, and what the present visit has done with it. */
#pragma once

#include "seat/journey/journey.h"
#include "seat/race/news.h"

enum { STAGES_REMEMBERED = 4 };

struct game_session {
    int index; /* into all_games */
    const struct game *game;
    void *state;
    struct deal_choice usual, choice;
    int stage;                          /* from 1 */
    int stage_stars[STAGES_REMEMBERED]; /* the most won at each: a ring, by stage */
    struct stars paid[RUNGS + 1]; /* by rung or milestone, and last for the operator's own size */
    bool has_moved;               /* in this visit */
    struct random visit_seeds, demo_seeds; /* apart, so that waiting does not change a deal */

    /* The rest is of the present deal. */
    struct best best; /* names its record: the level, and the rules that it was dealt under */
    int64_t record;   /* its score when that last beat the best, or 0 */
    bool dealt;       /* in this visit */
    bool loaded;      /* by command, so it is in no count or record */
    bool raced;       /* a race's, which leaves `choice` as it was */
    enum level raced_level;
    bool is_hinted;
    int coached_moves; /* that the coach has shown for nothing */
    bool was_reset;    /* the best scores were cleared, and its score must not return */
    bool counted, win_counted;
    struct {
        int number;
        struct stars paid; /* of a loaded board, which is no stage */
        bool cleared;
    } goal;        /* what the journey has had of it */
    int win_stars; /* of the last goal that was cleared */
    int results_seen;
    msec result_at;     /* when its card is due, or NEVER */
    struct prize prize; /* of its last card */
};

void session_init(struct game_session *session, int index, struct game_host *host, uint64_t seed);
void session_destroy(struct game_session *session);
void session_configure(struct game_session *session, const struct settings *settings);
/* As `choice` says. */
void session_deal(struct game_session *session, const struct seat_environment *environment,
                  bool demo);
void session_deal_race(struct game_session *session, const struct records *records,
                       struct race_deal race);
/* Of the present deal. */
enum level session_level(const struct game_session *session);
/* On failure it explains, and nothing changes. */
bool session_load(struct game_session *session, const struct seat_environment *environment,
                  const char *board, struct buffer *error);
/* Makes `choice` a rung harder. Returns false if there is none that suits a board in `area`. */
bool session_climb(struct game_session *session, struct rect area, const struct ui_scale *scale);
/* Without a climb, the same rungs count as new stages. */
void session_next_stage(struct game_session *session, bool climbed);
/* Completes the game's report with the best score, which only the records know. */
void session_add_best(struct game_session *session, const struct records *records,
                      struct game_report *report);
/* Adds what is new in `report` and belongs in the records. */
void session_report_events(struct game_session *session, const struct game_report *report,
                           struct seat_events *events);
/* What is new in `report` and belongs to the journey. Each star of a stage is given once. */
struct earning session_take_earning(struct game_session *session, const struct game_report *report);
void session_end_visit(struct game_session *session);
