/* One game at one seat, and what the present visit has done with it. */
#pragma once

#include "base/random.h"
#include "seat/environment.h"

struct game_session {
    int index; /* into all_games */
    const struct game *game;
    void *state;
    enum level usual_level, level;
    enum players players;
    struct best best; /* when it was dealt, and under its rules */
    bool dealt;       /* in this visit */
    bool loaded;      /* by command, so it is in no count or record */
    bool sets_no_record, counted, win_counted;
    int results_seen;
    msec result_at;                        /* when its card is due, or NEVER */
    struct random visit_seeds, demo_seeds; /* apart, so that waiting does not change a deal */
};

void session_init(struct game_session *session, int index, struct game_host *host, uint64_t seed);
void session_destroy(struct game_session *session);
void session_configure(struct game_session *session, const struct settings *settings);
/* At the session's level and for its players. */
void session_deal(struct game_session *session, const struct records *records, bool demo);
/* On failure it explains, and nothing changes. */
bool session_load(struct game_session *session, const struct records *records, const char *board,
                  struct buffer *error);
/* Adds what is new in `report` and belongs in the records. */
void session_report_events(struct game_session *session, const struct game_report *report,
                           struct seat_events *events);
void session_end_visit(struct game_session *session);
