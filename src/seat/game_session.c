#include "seat/game_session.h"

#include <string.h>

void session_init(struct game_session *session, int index, struct game_host *host, uint64_t seed)
{
    const struct game *game = all_games[index];
    *session = (struct game_session){index,
                                     game,
                                     game->create(host),
                                     .stage = 1,
                                     .visit_seeds = random_stream(seed, game->name),
                                     .demo_seeds = random_stream(~seed, game->name)};
}

void session_destroy(struct game_session *session)
{
    session->game->destroy(session->state);
}

void session_configure(struct game_session *session, const struct settings *settings)
{
    const struct kiosk_settings *options = settings_values(settings, &kiosk_section);
    session->usual = session->game->configure(session->state, settings);
    if (!session->dealt)
        session->choice = session->usual;
    else if (session->choice.level == LEVEL_CUSTOM)
        session->choice.level = session->usual.level;
    if (session->raced_level == LEVEL_CUSTOM)
        session->raced_level = session->usual.level;
    if (!options->journey)
        session->choice.rung = 0;
}

static struct deal next_deal(const struct game_session *session,
                             const struct seat_environment *environment, struct random *seeds,
                             bool demo)
{
    struct deal deal = {
        session->choice, environment->options->journey ? session->stage : 1, random_next(seeds),
        records_best(environment->records, session->index, session->choice.level).score,
        .demo = demo};
    if (demo)
        deal.choice.players = PLAYERS_ONE;
    return deal;
}

static void begin(struct game_session *session, const struct records *records, struct deal deal)
{
    session->best = records_best(records, session->index, deal.choice.level);
    session->dealt = !deal.demo;
    session->loaded = deal.loaded;
    /* A racer may start the same deal again, so it sets no record. */
    session->raced = session->sets_no_record = deal.race;
    session->raced_level = deal.choice.level;
    session->counted = session->win_counted = false;
    memset(&session->goal, 0, sizeof(session->goal));
    session->win_stars = session->results_seen = 0;
    session->result_at = NEVER;
    session->prize = (struct prize){0};
}

void session_deal(struct game_session *session, const struct seat_environment *environment,
                  bool demo)
{
    struct deal deal =
        next_deal(session, environment, demo ? &session->demo_seeds : &session->visit_seeds, demo);
    session->game->deal(session->state, deal);
    begin(session, environment->records, deal);
}

void session_deal_race(struct game_session *session, const struct records *records,
                       struct race_deal race)
{
    /* A reload may have taken the operator's own size away. */
    enum level level = race.level == LEVEL_CUSTOM ? session->usual.level : race.level;
    struct deal deal = {{.level = level},
                        1,
                        race.seed,
                        records_best(records, session->index, level).score,
                        .race = true};
    session->game->deal(session->state, deal);
    begin(session, records, deal);
}

enum level session_level(const struct game_session *session)
{
    return session->raced ? session->raced_level : session->choice.level;
}

bool session_load(struct game_session *session, const struct seat_environment *environment,
                  const char *board, struct buffer *error)
{
    struct random seeds = session->visit_seeds;
    struct deal deal = next_deal(session, environment, &seeds, false);
    deal.loaded = true;
    if (!session->game->load(session->state, board, deal, error))
        return false;
    session->visit_seeds = seeds;
    begin(session, environment->records, deal);
    return true;
}

bool session_climb(struct game_session *session, struct rect area, const struct ui_scale *scale)
{
    const struct game *game = session->game;
    struct deal_choice *choice = &session->choice;
    if (choice->level == LEVEL_CUSTOM)
        return false;
    int rung = (choice->rung > 0 ? choice->rung : game->rung_of(session->state, choice->level)) + 1;
    if (rung >= RUNGS || !game->can_climb(session->state, rung, area, scale))
        return false;
    choice->rung = rung;
    while (choice->level < LEVEL_EXPERT && game->rung_of(session->state, choice->level + 1) <= rung)
        choice->level++;
    return true;
}

void session_next_stage(struct game_session *session)
{
    session->stage_stars[++session->stage % STAGES_REMEMBERED] = 0;
}

void session_report_events(struct game_session *session, const struct game_report *report,
                           struct seat_events *events)
{
    session->has_moved |= session->dealt && report->moves > 0;
    session->sets_no_record |= report->hints > 0;
    if (!session->dealt || session->loaded)
        return;
    if (report->moves > 0 && !session->counted) {
        session->counted = true;
        seat_events_add(events, (struct seat_event){SEAT_GAME_STARTED, .game = session->index});
    }
    if (report_is_win(report) && !session->win_counted) {
        session->win_counted = true;
        seat_events_add(events, (struct seat_event){SEAT_GAME_WON, .game = session->index});
    }
    struct best score = session->best;
    score.score = report->record;
    if (score.score > 0 && !session->sets_no_record)
        seat_events_add(events, (struct seat_event){SEAT_SCORED, session->index, .score = score});
}

struct earning session_take_earning(struct game_session *session, const struct game_report *report)
{
    if (!session->dealt)
        return (struct earning){0};
    if (report->goals_passed != session->goal.number) {
        memset(&session->goal, 0, sizeof(session->goal));
        session->goal.number = report->goals_passed;
    }
    int stars = min_int(report->stars_earned, report_stars(report));
    struct earning earning = {max_int(stars - session->goal.stars, 0),
                              report->cleared && !session->goal.cleared, session->loaded,
                              report->hints > 0};
    session->goal.stars += earning.stars;
    session->goal.cleared |= report->cleared;
    if (report->cleared) {
        int *of_stage = &session->stage_stars[session->stage % STAGES_REMEMBERED];
        *of_stage = max_int(*of_stage, session->raced ? 0 : stars);
        session->win_stars = stars;
    }
    return earning;
}

void session_end_visit(struct game_session *session)
{
    session->dealt = session->has_moved = false;
    session->choice = session->usual;
    session->stage = 1;
    memset(session->stage_stars, 0, sizeof(session->stage_stars));
}
