#include "seat/journey/ladder.h"

#include <string.h>

enum { PERFECT_WINS_TO_SKIP = 3 };

struct deal_choice ladder_first(const struct game_session *session, enum age age)
{
    const struct age_deal *deal = &session->game->ages[age];
    if (age == AGE_UNKNOWN)
        return session->choice;
    return (struct deal_choice){deal->level,
                                age == AGE_LITTLE ? PLAYERS_ONE : session->usual.players,
                                .is_warm_up = deal->warms_up};
}

static enum level level_at(const struct game_session *session, int rung)
{
    enum level level = LEVEL_TINY;
    while (level < LEVEL_EXPERT && session->game->rung_of(session->state, level + 1) <= rung)
        level++;
    return level;
}

static bool climb(struct game_session *session, const struct game_host *host, struct rect area,
                  const struct ui_scale *scale)
{
    const struct game *game = session->game;
    struct deal_choice *choice = &session->choice;
    if (choice->level == LEVEL_CUSTOM || !host->context->options->journey)
        return false;
    int rung = session_rung(session) + 1;
    int end = host_is_little(host) ? game->rung_of(session->state, LEVEL_MEDIUM) : RUNGS;
    if (rung >= end || !game->can_climb(session->state, rung, area, scale))
        return false;
    choice->rung = rung;
    choice->level = level_at(session, rung);
    return true;
}

bool ladder_next(struct game_session *session, const struct game_report *report,
                 const struct game_host *host, struct rect area, const struct ui_scale *scale)
{
    int stars = min_int(report->stars_earned, report_stars(report));
    bool was_hard = session->is_hinted || stars == 1;
    bool was_perfect = !session->is_hinted && !session->loaded && stars == 3;
    session->perfect_wins = was_perfect ? session->perfect_wins + 1 : 0;
    session->stage_stars[++session->stage % STAGES_REMEMBERED] = 0;

    struct deal_choice present = session->choice;
    bool has_next = present.is_warm_up || climb(session, host, area, scale);
    session->choice.is_warm_up = false;
    if (was_hard)
        session->choice = present;
    /* A board that can go on is never taken away, though its next deal is no harder. A little
     * one's is, since its goal would grow without end. */
    if (session->game->climb && has_next && !(was_hard && host_is_little(host)))
        return session->game->climb(session->state);
    /* A rung that is played again counts as a new stage. */
    if (was_hard || !has_next)
        memset(session->paid, 0, sizeof(session->paid));
    if (session->perfect_wins == PERFECT_WINS_TO_SKIP) {
        session->perfect_wins = 0;
        climb(session, host, area, scale);
    }
    return false;
}

bool ladder_easier(const struct game_session *session, struct deal_choice *easier)
{
    struct deal_choice choice = session->choice;
    if (session->raced || choice.level == LEVEL_CUSTOM || choice.players != PLAYERS_ONE ||
        (choice.is_warm_up && choice.level == LEVEL_TINY))
        return false;
    int rung = session_rung(session);
    /* One rung less would hardly be felt. */
    *easier = (struct deal_choice){level_at(session, rung - 2), .is_warm_up = rung == 0};
    return true;
}

struct deal_choice ladder_race(const struct game_session *session, enum age age,
                               const struct race_news *news, int seat, struct rect area,
                               const struct ui_scale *scale)
{
    const struct game *game = session->game;
    if (session->has_chosen_level)
        return (struct deal_choice){.level = session->choice.level};
    /* A reload may have taken the operator's own size away. */
    if (age == AGE_UNKNOWN)
        return (struct deal_choice){.level = news->deal.level == LEVEL_CUSTOM ? session->usual.level
                                                                              : news->deal.level};
    /* Whoever is behind gets a rung less, unless that would halve the game. */
    bool is_eased = race_is_behind(news, seat) && !game->climb;
    int rung = game->ages[age].race_rung - is_eased;
    if (rung < 0)
        return (struct deal_choice){LEVEL_TINY, .is_warm_up = true};
    return (struct deal_choice){level_at(session, rung),
                                .rung =
                                    game->can_climb(session->state, rung, area, scale) ? rung : 0};
}
