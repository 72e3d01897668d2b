#include "seat/play/play.h"

enum { MOVES_WORTH_ASKING = 10 };

void play_init(struct play *play, struct game_host host, struct window *window, uint64_t seed)
{
    play->context = host.context;
    play->window = window;
    play->host = host;
    play->host.scale = window_scale(window);
    play->racing.seat = host.seat;
    play->race_gift_at = NEVER;
    play->journey_random = random_stream(seed, "journey");
    for (int i = 0; i < game_count; i++)
        session_init(&play->sessions[i], i, &play->host, seed);
    play->shown = &play->sessions[host.context->options->games.items[0]];
    for (int set = 0; set < 2; set++) {
        for (int i = 0; i < game_count; i++)
            session_swap_games(&play->sessions[i]);
        play_configure(play);
        play_use_deck(play);
    }
    play->spares_seen = host.context->conditions;
}

void play_destroy(struct play *play)
{
    for (int i = 0; i < game_count; i++) {
        all_games[i]->destroy(play->sessions[i].state);
        all_games[i]->destroy(play->sessions[i].spare);
    }
}

void play_configure(struct play *play)
{
    play->host.reduced_motion = play->context->reduced_motion;
    play->asks_who = settings_ask_who(play->context->settings);
    for (int i = 0; i < game_count; i++)
        session_configure(&play->sessions[i], play->context);
    play->needs_layout = true;
}

void play_use_deck(struct play *play)
{
    for (int i = 0; i < game_count && play->context->deck; i++)
        if (all_games[i]->set_deck)
            all_games[i]->set_deck(play->sessions[i].state, play->context->deck);
    play->needs_layout = true;
}

void play_disqualify(struct play *play)
{
    for (int i = 0; i < game_count; i++)
        play->sessions[i].was_reset = true;
}

void play_hurry_card(struct play *play)
{
    window_close_dialog(play->window);
    if (play->shown->result.card_at != NEVER)
        play->shown->result.card_at = play->context->now;
}

msec play_card_due(const struct play *play)
{
    bool may_show = !play->host.is_demo && !dialog_is_open(&play->window->dialog) &&
                    !play->report.thinking && !racing_is_at_start(&play->racing);
    return may_show ? play->shown->result.card_at : NEVER;
}

static bool is_on_journey(const struct play *play)
{
    return !play->host.is_demo && play->context->options->journey &&
           play->shown->choice.level != LEVEL_CUSTOM;
}

int play_land(const struct play *play)
{
    return is_on_journey(play) ? land_of(session_rung(play->shown)) : 0;
}

bool play_has_map(const struct play *play)
{
    return is_on_journey(play) && !racing_is_on(&play->racing);
}

bool play_has_finished(const struct play *play)
{
    const struct game_session *session = play->shown;
    return play_has_map(play) && session_is_on_ladder(session) && session->result.is_win &&
           session->result.celebrates && session_rung(session) == RUNGS - 1 &&
           !session->present.is_lesson;
}

const struct world *play_world(const struct play *play)
{
    _Static_assert((int)LANDS == (int)LANDS_A_WORLD, "a theme has a section for each land");
    return theme_world(play->context->theme, play->shown->index, play_land(play));
}

/* The place of the game that shows among those that the kiosk offers, or -1. */
static int place_of_shown(const struct play *play)
{
    const struct choice_list *games = &play->context->options->games;
    for (int i = 0; i < games->count; i++)
        if (games->items[i] == play->shown->index)
            return i;
    return -1;
}

int play_offered_game(const struct play *play)
{
    return play->context->options->games.items[max_int(place_of_shown(play), 0)];
}

int play_next_game(const struct play *play)
{
    const struct choice_list *games = &play->context->options->games;
    return games->items[(place_of_shown(play) + 1) % games->count];
}

bool play_is_worth_keeping(const struct play *play)
{
    const struct game_report *report = &play->report;
    bool unfinished = report->status == STATUS_PLAYING || report->can_continue;
    bool is_under_way = report->moves >= MOVES_WORTH_ASKING ||
                        (report->moves > 0 && report->progress * 3 >= 0.999f);
    return unfinished && is_under_way && racing_place(&play->racing) == 0;
}

bool play_owes_card(const struct play *play)
{
    const struct game_result *result = &play->shown->result;
    return !play->host.is_demo &&
           (play->report.is_ending || (result->celebrates && result->card_at != NEVER));
}

bool play_is_busy(const struct play *play)
{
    return play_card_due(play) != NEVER || play->report.thinking || play->racing.count > 0;
}
