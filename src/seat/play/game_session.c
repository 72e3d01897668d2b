#include "seat/play/game_session.h"

#include <string.h>

void session_init(struct game_session *session, int index, const struct game_host *host,
                  uint64_t seed)
{
    const struct game *game = all_games[index];
    *session = (struct game_session){index,
                                     game,
                                     game->create(host),
                                     .spare = game->create(host),
                                     .stage = 1,
                                     .visit_seeds = random_stream(seed, game->name),
                                     .demo_seeds = random_stream(~seed, game->name)};
}

void session_configure(struct game_session *session, const struct context *context)
{
    session->usual = session->game->configure(session->state, context->settings);
    if (!session->dealt)
        session->choice = session->usual;
    else if (session->choice.level == LEVEL_CUSTOM)
        session->choice.level = session->usual.level;
    if (session->present.level == LEVEL_CUSTOM)
        session->present.level = session->usual.level;
    struct deal_choice *choice = &session->choice;
    if (!options_have_twists(context->options) ||
        !session->game->stage_at(session->state, choice->rung).twists) {
        choice->twists = 0;
        choice->is_lesson = false;
    }
    if (!context->options->journey)
        choice->rung = 0;
}

static struct deal next_deal(const struct game_session *session, const struct context *context,
                             struct random *seeds, bool demo)
{
    struct deal deal = {session->choice, context->options->journey ? session->stage : 1,
                        random_next(seeds), .demo = demo};
    if (!deal.choice.twists)
        deal.choice.rung = min_int(deal.choice.rung, RUNGS - 1);
    if (demo)
        deal.choice.players = PLAYERS_ONE;
    return deal;
}

static void begin(struct game_session *session, const struct game_host *host, struct deal deal)
{
    session->best = records_best(host->context->records, session->index, deal.choice.level);
    session->dealt = !deal.demo;
    session->loaded = deal.loaded;
    session->raced = deal.race;
    session->is_little = host_is_little(host);
    session->record = session->coached_moves = 0;
    session->is_hinted = session->was_reset = false;
    session->present = deal.choice;
    session->counted = session->win_counted = false;
    memset(&session->goal, 0, sizeof(session->goal));
    session->win_stars = 0;
    session->result = NO_RESULT;
    session->prize = (struct prize){0};
}

void session_deal(struct game_session *session, struct deal_choice choice, bool is_loaded,
                  const struct game_host *host)
{
    session->choice = choice;
    if (!host->is_demo)
        session->furthest = max_int(session->furthest, session_rung(session));
    struct deal deal =
        next_deal(session, host->context,
                  host->is_demo ? &session->demo_seeds : &session->visit_seeds, host->is_demo);
    deal.loaded = is_loaded;
    session->game->deal(session->state, deal);
    begin(session, host, deal);
}

void session_deal_aside(struct game_session *session, struct deal deal,
                        const struct game_host *host)
{
    session->game->deal(session->state, deal);
    begin(session, host, deal);
}

bool session_load(struct game_session *session, const struct game_host *host, const char *board,
                  struct buffer *error)
{
    struct random seeds = session->visit_seeds;
    struct deal deal = next_deal(session, host->context, &seeds, false);
    deal.loaded = true;
    deal.choice.twists = 0;
    deal.choice.is_lesson = false;
    if (!session->game->load(session->state, board, deal, error))
        return false;
    session->visit_seeds = seeds;
    begin(session, host, deal);
    return true;
}

/* The daily puzzle can be learnt by heart. */
static bool is_below_level(const struct game_session *session)
{
    const struct game *game = session->game;
    struct deal_choice deal = session->present;
    return deal.is_warm_up || deal.is_lesson || deal.is_daily ||
           session_rung(session) < game->rung_of(session->state, session->usual.level) ||
           (deal.twists && game->stage_at(session->state, deal.rung).level < session->usual.level);
}

static struct worth worth_now(const struct game_session *session, const struct game_report *report)
{
    const struct game *game = session->game;
    return worth_of((struct outcome){
        .stars = min_int(report->stars_earned, report_stars(report)),
        .is_won = session_is_cleared(session, report),
        .has_running_score = game->record_headline && report->is_tally,
        .is_shared = session->present.players != PLAYERS_ONE,
        .is_race = session->raced,
        .is_loaded = session->loaded,
        .is_hinted = session->is_hinted || report->hints > 0,
        .is_little = session->is_little,
        .is_below_level = is_below_level(session),
    });
}

/* 0 if it has none that the records would keep. */
static int64_t score_to_keep(const struct game_session *session, const struct game_report *report)
{
    bool is_own = session->dealt && !session->was_reset && report->moves > session->coached_moves;
    bool is_plain = !session->present.twists && !session->present.is_daily;
    return is_own && is_plain && worth_now(session, report).keeps_score ? report->score : 0;
}

static int64_t stored_best(const struct game_session *session, const struct records *records)
{
    return session->game->record_headline ? saved_best_score(records_saved(records), &session->best)
                                          : 0;
}

void session_read_report(struct game_session *session, const struct records *records,
                         struct game_report *report)
{
    session->game->report(session->state, report);
    session->stored_best = stored_best(session, records);
    if (!session->game->record_headline || !report->is_tally)
        return;
    int64_t score = score_to_keep(session, report);
    if (score > session->stored_best)
        session->record = score;
    report->counters[1].value =
        max_int64(session->stored_best, session->loaded ? report->score : score);
}

bool session_has_old_best(const struct game_session *session, const struct records *records)
{
    return session->stored_best != stored_best(session, records);
}

static bool holds_record(const struct game_session *session, const struct game_report *report)
{
    int64_t score = score_to_keep(session, report);
    /* A goal that was passed earned all its stars. */
    struct game_report peak = *report;
    peak.stars_earned = report->goals_passed > 0 ? report->stars : report->stars_earned;
    return score > 0 && score == session->record && score >= session->stored_best &&
           worth_now(session, &peak).is_record;
}

/* A demo's game or a loaded one is in no count. */
static void post_count(const struct game_session *session, enum out_kind kind,
                       const struct game_host *host)
{
    if (session->dealt && !session->loaded)
        host_post(host, (struct out_event){kind, .game = session->index});
}

/* Only a visit's first win counts, since the board is known after it. Nor does one that midnight
 * has made yesterday's. */
static void count_solver(struct game_session *session, const struct game_report *report,
                         const struct game_host *host)
{
    if (session->solved_date == session->daily_date ||
        session->daily_date != today_now(host->context).date)
        return;
    session->solved_date = session->daily_date;
    bool is_hinted = session->is_hinted || report->hints > 0;
    host_post(host, (struct out_event){OUT_DAILY_SOLVED, .number = is_hinted ? 0 : report->moves,
                                       .game = session->index});
}

void session_set_result(struct game_session *session, const struct out_event *event,
                        const struct game_report *report, const struct game_host *host,
                        msec card_at)
{
    bool is_win = event->kind == OUT_WON;
    bool is_record = !is_win && holds_record(session, report);
    session->result = (struct game_result){is_record ? session->game->record_headline : event->text,
                                           event->number,
                                           is_win,
                                           is_win || is_record,
                                           report->status,
                                           card_at};
    if (is_win && !session->win_counted)
        post_count(session, OUT_COUNT_WIN, host);
    session->win_counted |= is_win;
    if (is_win && session->present.is_daily)
        count_solver(session, report, host);
}

void session_post_counts(struct game_session *session, const struct game_report *report,
                         const struct game_host *host)
{
    session->has_moved |= session->dealt && report->moves > 0;
    session->is_hinted |= report->hints > 0;
    if (report->moves > 0 && !session->counted)
        post_count(session, OUT_COUNT_GAME, host);
    session->counted |= report->moves > 0;
    int64_t score = score_to_keep(session, report);
    if (score > 0) {
        session->offered = session->best;
        session->offered.score = score;
        host_post(host, (struct out_event){OUT_SCORE, .score = &session->offered});
    }
}

/* The stars that the present stage has already given in this visit. */
static struct stars *paid_for_stage(struct game_session *session, const struct game_report *report)
{
    struct deal_choice deal = session->present;
    if (session->loaded)
        return &session->goal.paid;
    if (precedes_showpiece(deal))
        return &session->paid.lessons[land_of(deal.rung)];
    if (deal.is_daily)
        return &session->paid.daily;
    if (report->goal_milestone > 0 && !deal.twists)
        return &session->paid.milestones[min_int(report->goal_milestone, RUNGS)];
    if (deal.level == LEVEL_CUSTOM || (deal.is_warm_up && !session->raced))
        return &session->paid.rungs[RUNGS];
    return &session->paid.rungs[session->raced ? session->game->rung_of(session->state, deal.level)
                                               : min_int(session_rung(session), RUNGS)];
}

struct earning session_take_earning(struct game_session *session, const struct game_report *report)
{
    if (!session->dealt)
        return (struct earning){0};
    if (report->goals_passed != session->goal.number) {
        memset(&session->goal, 0, sizeof(session->goal));
        session->goal.number = report->goals_passed;
    }
    struct stars stars = worth_now(session, report).stars;
    bool is_cleared = session_is_cleared(session, report);
    struct earning earning = {stars_top_up(paid_for_stage(session, report), stars),
                              is_cleared && !session->goal.cleared};
    session->goal.cleared |= is_cleared;
    if (is_cleared)
        session->win_stars = stars.visit;
    return earning;
}

void session_end_visit(struct game_session *session)
{
    session->dealt = session->has_moved = session->has_chosen_level = false;
    session->perfect_wins = 0;
    session->choice = session->usual;
    session->stage = 1;
    session->first_rung = session->furthest = session->solved_date = 0;
    session->twists_shown = 0;
    memset(&session->paid, 0, sizeof(session->paid));
}

void session_swap_games(struct game_session *session)
{
    if (session->game->hide)
        session->game->hide(session->state);
    void *spare = session->spare;
    session->spare = session->state;
    session->state = spare;
}

void session_take_back(struct game_session *session, const struct game_session *kept)
{
    struct game_session present = *session;
    *session = *kept;
    session->state = present.state;
    session->spare = present.spare;
    /* Else a deal would come twice. */
    session->visit_seeds = present.visit_seeds;
    session->demo_seeds = present.demo_seeds;
}
