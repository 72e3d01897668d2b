/* Which game shows, and its deals: alone, and in a race. */
#include "seat/journey/daily.h"
#include "seat/play/parts.h"

enum { RACE_GIFT_DELAY = 1500 };

void play_show_new_board(struct play *play)
{
    window_clear(play->window);
    companion_calm(&play->companion);
    struggle_begin_board(&play->struggle, play->context->now);
    play->last_earned.stars = (struct stars){0};
    play->is_new_board = play->needs_layout = true;
    play->boards++;
    play->game_due = LONG_AGO;
}

void play_switch_to(struct play *play, struct game_session *session)
{
    play_end_drag(play);
    if (session != play->shown && play->shown->game->hide)
        play->shown->game->hide(play->shown->state);
    play->shown = session;
    play->struggle = (struct struggle){0};
}

void play_show(struct play *play, int game)
{
    struct game_session *session = &play->sessions[game];
    if (session == play->shown && session->dealt) {
        window_close_dialog(play->window);
        return;
    }
    play_leave_race(play);
    play_switch_to(play, session);
    if (session->dealt)
        play_show_new_board(play);
    else
        play_deal(play, ladder_first(play_ladder(play)));
}

static void begin_deal(struct play *play)
{
    play_end_drag(play);
    play_leave_race(play);
    host_sound(&play->host, SOUND_DEAL, 0);
    play_show_new_board(play);
}

void play_deal(struct play *play, struct deal_choice choice)
{
    begin_deal(play);
    session_deal(play->shown, choice, false, &play->host);
}

void play_choose_level(struct play *play, enum level level)
{
    play->struggle = (struct struggle){0};
    play->shown->has_chosen_level = true;
    play_deal(play, (struct deal_choice){level, .players = play->shown->choice.players});
}

void play_choose_stage(struct play *play, int rung)
{
    play->struggle = (struct struggle){0};
    play_deal(play, ladder_stage(play_ladder(play), rung));
}

void play_load_stage(struct play *play, int rung)
{
    begin_deal(play);
    play->shown->twists_shown = ~0u;
    session_deal(play->shown, ladder_stage(play_ladder(play), rung), true, &play->host);
}

void play_deal_daily(struct play *play)
{
    struct game_session *session = play->shown;
    session->daily_date = today_now(play->context).date;
    uint64_t seed = daily_seed(session->daily_date, session->game);
    begin_deal(play);
    session_deal_aside(session,
                       (struct deal){ladder_daily(play_ladder(play), seed), 1, .seed = seed},
                       &play->host);
}

void play_deal_easier(struct play *play)
{
    play->struggle = (struct struggle){0};
    if (ladder_has_easier(play->shown))
        play_deal(play, ladder_easier(play_ladder(play)));
}

void play_next_stage(struct play *play)
{
    struct game_session *session = play->shown;
    if (session_is_on_ladder(session) && ladder_next(play_ladder(play), &play->report)) {
        window_close_dialog(play->window);
        play->game_due = LONG_AGO;
    } else {
        play_deal(play, session->choice);
    }
    struct map_progress *map = &play->journey.progress.maps[session->index];
    if (session->choice.level != LEVEL_CUSTOM)
        map->reached = max_int(map->reached, min_int(session_rung(session), RUNGS));
}

bool play_load(struct play *play, const char *board, struct buffer *error)
{
    if (!session_load(play->shown, &play->host, board, error))
        return false;
    play_end_drag(play);
    play_leave_race(play);
    play_show_new_board(play);
    return true;
}

void play_call_race(struct play *play, int game)
{
    const struct game_session *session = &play->sessions[game];
    struct deal_choice deal = session->dealt ? session->present : session->choice;
    window_close_dialog(play->window);
    host_post(&play->host, (struct out_event){OUT_RACE_CALL, .game = game, .number = deal.level,
                                              .twists = deal.twists});
}

void play_deal_race(struct play *play)
{
    const struct race_news *news = &play->racing.news;
    play_switch_to(play, &play->sessions[news->deal.game]);
    session_deal_aside(
        play->shown,
        (struct deal){ladder_race(play_ladder(play), news), 1, news->deal.seed, .race = true},
        &play->host);
    play_show_new_board(play);
}

void play_use_race_news(struct play *play, const struct race_news *news)
{
    struct race_news old = play->racing.news;
    racing_use_news(&play->racing, news, &play->host);
    /* Whoever has lost the match gets a gift too. */
    if (most_race_wins(news->racers) == WINS_A_MATCH && most_race_wins(old.racers) < WINS_A_MATCH)
        play->race_gift_at = play->context->now + RACE_GIFT_DELAY;
    if (news->phase == RACE_RUNNING &&
        (old.phase != RACE_RUNNING || old.deal.seed != news->deal.seed))
        play_deal_race(play);
    else if (news->phase != old.phase)
        window_clear(play->window);
    else if (play->host.is_demo && news->invitation.is_open != old.invitation.is_open)
        window_fade(play->window);
    if (news->invitation.is_open && !old.invitation.is_open)
        play->window->changed_at = play->context->now;
}

void play_leave_race(struct play *play)
{
    if (!racing_is_on(&play->racing))
        return;
    racing_leave(&play->racing);
    host_post(&play->host, (struct out_event){.kind = OUT_RACE_LEAVE});
    window_clear(play->window);
}
