#include "seat/game_session.h"

void session_init(struct game_session *session, int index, struct game_host *host, uint64_t seed)
{
    const struct game *game = all_games[index];
    *session = (struct game_session){index, game, game->create(host),
                                     .visit_seeds = random_stream(seed, game->name),
                                     .demo_seeds = random_stream(~seed, game->name)};
}

void session_destroy(struct game_session *session)
{
    session->game->destroy(session->state);
}

void session_configure(struct game_session *session, const struct settings *settings)
{
    session->usual_level = session->game->configure(session->state, settings);
    if (!session->dealt || session->level == LEVEL_CUSTOM)
        session->level = session->usual_level;
}

static struct deal next_deal(const struct game_session *session, const struct records *records,
                             struct random *seeds, bool demo)
{
    return (struct deal){session->level, session->players, random_next(seeds),
                         records_best(records, session->index, session->level).score, demo};
}

static void begin(struct game_session *session, const struct records *records, bool demo,
                  bool loaded)
{
    session->best = records_best(records, session->index, session->level);
    session->dealt = !demo;
    session->loaded = loaded;
    session->sets_no_record = session->counted = session->win_counted = false;
    session->results_seen = 0;
    session->result_at = NEVER;
}

void session_deal(struct game_session *session, const struct records *records, bool demo)
{
    struct random *seeds = demo ? &session->demo_seeds : &session->visit_seeds;
    session->game->deal(session->state, next_deal(session, records, seeds, demo));
    begin(session, records, demo, false);
}

bool session_load(struct game_session *session, const struct records *records, const char *board,
                  struct buffer *error)
{
    struct random seeds = session->visit_seeds;
    struct deal deal = next_deal(session, records, &seeds, false);
    if (!session->game->load(session->state, board, deal, error))
        return false;
    session->visit_seeds = seeds;
    begin(session, records, false, true);
    return true;
}

void session_report_events(struct game_session *session, const struct game_report *report,
                           struct seat_events *events)
{
    if (!session->dealt || session->loaded)
        return;
    if (report->moves > 0 && !session->counted) {
        session->counted = true;
        seat_events_add(events, (struct seat_event){SEAT_GAME_STARTED, .game = session->index});
    }
    if (report->status == STATUS_WON && report->celebrate && !session->win_counted) {
        session->win_counted = true;
        seat_events_add(events, (struct seat_event){SEAT_GAME_WON, .game = session->index});
    }
    struct best score = session->best;
    score.score = report->record;
    if (score.score > 0 && !session->sets_no_record)
        seat_events_add(events, (struct seat_event){SEAT_SCORED, session->index, .score = score});
}

void session_end_visit(struct game_session *session)
{
    session->dealt = false;
    session->level = session->usual_level;
    session->players = PLAYERS_ONE;
}
