#include "seat/journey/ladder.h"

#include <string.h>

enum { PERFECT_WINS_TO_SKIP = 3 };
/* A little one goes this far on stages with twists, and stops before Medium on plain ones. */
enum { LITTLE_RUNGS = 2 * RUNGS_A_LAND };

static struct deal_choice deal_for_age(const struct game_session *session, enum age age)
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

/* Those of `twists` that this player may be given. */
static unsigned allowed(struct ladder ladder, unsigned twists)
{
    const struct twist *twist;
    for (int i = 0; (twist = ladder.session->game->twist_at(i)); i++)
        if (host_is_little(ladder.host) && !twist->suits_little)
            twists &= ~(1u << i);
    return options_have_twists(ladder.host->context->options) ? twists : 0;
}

static unsigned twists_at(struct ladder ladder, int rung)
{
    return allowed(ladder, ladder.session->game->stage_at(ladder.session->state, rung).twists);
}

static bool fits(struct ladder ladder, int rung)
{
    return rung < RUNGS && ladder.session->game->can_climb(ladder.session->state, rung,
                                                           ladder.host->area, ladder.host->scale);
}

bool ladder_has(struct ladder ladder, int rung)
{
    const struct game_session *session = ladder.session;
    if (session->choice.level == LEVEL_CUSTOM || !ladder.host->context->options->journey)
        return false;
    bool is_little = host_is_little(ladder.host);
    if (twists_at(ladder, rung))
        return !is_little || rung < LITTLE_RUNGS;
    return !(is_little && level_at(session, rung) >= LEVEL_MEDIUM) && fits(ladder, rung);
}

static unsigned last_of(unsigned twists)
{
    return 1u << (31 - __builtin_clz(twists));
}

/* The stage that brings a twist is always its lesson. Elsewhere, twists that the player has not met
 * are left out of a showpiece, and of the stage after a lesson, as long as one remains. */
static struct deal_choice stage_after(struct ladder ladder, int rung, bool was_lesson)
{
    struct deal_choice choice = {level_at(ladder.session, rung), ladder.session->choice.players,
                                 rung, .twists = twists_at(ladder, rung)};
    if (host_is_little(ladder.host) && choice.level > LEVEL_EASY)
        choice.level = LEVEL_EASY;
    unsigned fresh = choice.twists;
    for (int earlier = 0; earlier < min_int(rung, RUNGS); earlier++)
        fresh &= ~twists_at(ladder, earlier);
    unsigned unmet = choice.twists & ~(ladder.map->twists_met | ladder.session->twists_shown);
    if (choice.players != PLAYERS_ONE || (fresh | unmet) == 0)
        return choice;
    choice.is_lesson = fresh || unmet == choice.twists || !(was_lesson || is_showpiece(rung));
    choice.twists = choice.is_lesson ? last_of(fresh ? fresh : unmet) : choice.twists & ~unmet;
    return choice;
}

struct deal_choice ladder_stage(struct ladder ladder, int rung)
{
    return stage_after(ladder, rung, false);
}

struct deal_choice ladder_first(struct ladder ladder)
{
    struct game_session *session = ladder.session;
    struct deal_choice choice = deal_for_age(session, ladder.host->age);
    session->choice.players = choice.players;
    for (int rung = session->first_rung; rung > 0; rung--)
        if (ladder_has(ladder, rung))
            return ladder_stage(ladder, rung);
    return choice;
}

static bool may_skip(struct ladder ladder, struct deal_choice choice)
{
    return !choice.is_lesson && !is_showpiece(choice.rung) && ladder_has(ladder, choice.rung + 1);
}

bool ladder_next(struct ladder ladder, const struct game_report *report)
{
    struct game_session *session = ladder.session;
    struct deal_choice present = session->choice;
    int stars = min_int(report->stars_earned, report_stars(report));
    bool was_hard = session->is_hinted || stars == 1;
    bool was_perfect = !session->is_hinted && !session->loaded && stars == 3;
    if (!present.is_lesson)
        session->perfect_wins = was_perfect ? session->perfect_wins + 1 : 0;
    session->stage++;
    session->twists_shown |= present.twists;

    int rung = session_rung(session) + !precedes_showpiece(present);
    bool has_next = present.is_warm_up || ladder_has(ladder, rung);
    struct deal_choice next = present;
    if (!was_hard && present.is_warm_up)
        next.is_warm_up = false;
    else if (!was_hard && has_next)
        next = stage_after(ladder, rung, present.is_lesson);
    else if (!was_hard)
        next.is_lesson = false;
    /* A little one's board does not go on after a hard win, since its goal would grow without end.
     */
    if (session->game->climb && has_next && !(was_hard && host_is_little(ladder.host)) &&
        session->game->climb(session->state, next)) {
        session->choice = session->present = next.twists ? present : next;
        return true;
    }
    /* A rung that is played again counts as a new stage. */
    if (was_hard || !has_next || rung >= RUNGS)
        memset(&session->paid, 0, sizeof(session->paid));
    if (session->perfect_wins >= PERFECT_WINS_TO_SKIP && has_next && may_skip(ladder, next)) {
        session->perfect_wins = 0;
        next = stage_after(ladder, rung + !present.is_warm_up, present.is_lesson);
    }
    session->choice = next;
    return false;
}

bool ladder_has_easier(const struct game_session *session)
{
    struct deal_choice choice = session->choice;
    return session_is_on_ladder(session) && choice.level != LEVEL_CUSTOM &&
           choice.players == PLAYERS_ONE && !(choice.is_warm_up && choice.level == LEVEL_TINY);
}

struct deal_choice ladder_easier(struct ladder ladder)
{
    const struct game_session *session = ladder.session;
    int present = session_rung(session);
    /* One rung less would hardly be felt, and the end of the land before is no easier. */
    int rung = present - 2;
    if (session->choice.twists && rung > 0 && land_of(rung) != land_of(present))
        rung = rung - rung % RUNGS_A_LAND + 1;
    if (session->choice.twists && rung > 0 && ladder_has(ladder, rung))
        return ladder_stage(ladder, rung);
    return (struct deal_choice){level_at(session, rung), .is_warm_up = present == 0};
}

static struct deal_choice race_size(struct ladder ladder, const struct race_news *news)
{
    const struct game_session *session = ladder.session;
    if (session->has_chosen_level)
        return (struct deal_choice){.level = session->choice.level};
    /* A reload may have taken the operator's own size away. */
    if (ladder.host->age == AGE_UNKNOWN)
        return (struct deal_choice){.level = news->deal.level == LEVEL_CUSTOM ? session->usual.level
                                                                              : news->deal.level};
    /* Whoever is behind gets a rung less, unless that would halve the game. */
    bool is_eased = race_is_behind(news, ladder.host->seat) && !session->game->climb;
    int rung = session->game->ages[ladder.host->age].race_rung - is_eased;
    if (rung < 0)
        return (struct deal_choice){LEVEL_TINY, .is_warm_up = true};
    return (struct deal_choice){level_at(session, rung), .rung = fits(ladder, rung) ? rung : 0};
}

struct deal_choice ladder_race(struct ladder ladder, const struct race_news *news)
{
    struct deal_choice choice = race_size(ladder, news);
    choice.twists = allowed(ladder, news->deal.twists);
    return choice;
}

struct deal_choice ladder_daily(struct ladder ladder, uint64_t seed)
{
    unsigned twists = ladder.session->game->daily_twists(seed);
    return (struct deal_choice){
        LEVEL_MEDIUM, .twists = options_have_twists(ladder.host->context->options) ? twists : 0,
        .is_daily = true};
}
