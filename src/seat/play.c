#include "seat/play.h"

#include "options/device_settings.h"
enum { MOVES_WORTH_ASKING = 10, MESSAGE_TIME = 2600, RESULT_PAUSE = 900 };

static struct game_session *shown(struct play *play)
{
    return &play->sessions[play->shown->index];
}

void play_init(struct play *play, const struct seat_environment *environment, struct window *window,
               struct seat_events *events, int seat, uint64_t seed, msec now)
{
    *play =
        (struct play){environment, window, events,
                      .host = {.now = now, .sprites = environment->sprites}, .racing.seat = seat};
    play->journey_random = random_stream(seed, "journey");
    for (int i = 0; i < game_count; i++)
        session_init(&play->sessions[i], i, &play->host, seed);
    play->shown = &play->sessions[environment->options->games.items[0]];
    play_configure(play);
    play_take_deck(play);
}

void play_destroy(struct play *play)
{
    for (int i = 0; i < game_count; i++)
        session_destroy(&play->sessions[i]);
}

void play_configure(struct play *play)
{
    play->host.reduced_motion = play->environment->options->reduced_motion;
    for (int i = 0; i < game_count; i++)
        session_configure(&play->sessions[i], play->environment->settings);
}

void play_take_deck(struct play *play)
{
    for (int i = 0; i < game_count && play->environment->deck; i++)
        if (all_games[i]->set_deck)
            all_games[i]->set_deck(play->sessions[i].state, play->environment->deck);
    /* The deck may have changed the board. */
    play->game_due = play->host.now;
}

/* The game's own, with the keys that depend on who else can play. */
static void read_report(struct play *play)
{
    struct game_report *report = &play->report;
    play->shown->game->report(play->shown->state, report);
    session_add_best(shown(play), play->environment->records, report);
    if (play->can_race || play->shown->game->has_turns)
        report->controls |= CONTROL_BIT(CONTROL_PLAYERS);
    if (racing_is_on(&play->racing))
        report->controls &= ~(CONTROL_BIT(CONTROL_HINT) | CONTROL_BIT(CONTROL_LEVEL));
}

bool play_read_best(struct play *play)
{
    int64_t before = play->report.counters[1].value;
    read_report(play);
    header_follow(&play->header, &play->report, play->host.now, true);
    return play->report.counters[1].value != before;
}

static bool has_mute(const struct play *play)
{
    const struct sound_settings *sound =
        settings_values(play->environment->settings, &sound_section);
    return sound->volume > 0;
}

int play_list_extras(const struct play *play, struct extra_key keys[MOST_EXTRAS])
{
    int count = 0;
    if (play->is_tall)
        keys[count++] = (struct extra_key){TARGET_LOWER, "lower"};
    if (has_mute(play))
        keys[count++] = (struct extra_key){TARGET_MUTE, "mute"};
    if (play->environment->languages->list.count > 1)
        keys[count++] = (struct extra_key){TARGET_NEXT_LANGUAGE, "language"};
    if (play_has_picker(play))
        keys[count++] = (struct extra_key){TARGET_PICKER, "languages"};
    return count;
}

void play_arrange(struct play *play)
{
    const struct game_session *session = play->shown;
    read_report(play);
    struct extra_key extras[MOST_EXTRAS];
    struct layout_needs needs = {play_count_tabs(play),
                                 play->report.controls,
                                 play_list_extras(play, extras),
                                 play->window->mirrored,
                                 play->demo && play_count_tabs(play) > 1,
                                 play->can_race};
    play->layout = layout_arrange(&play->window->scale, needs);
    play->companion.room =
        session->game->layout(session->state, play->layout.board, &play->window->scale);
}

void play_set_tall(struct play *play, bool is_tall)
{
    play->is_tall = is_tall;
}

void play_allow_races(struct play *play, bool allowed)
{
    play->can_race = allowed;
}

void play_set_language(struct play *play, const char *code)
{
    bool mirrored = strings_are_right_to_left(languages_table(play->environment->languages, code));
    play->host.language = code;
    if (play->window->mirrored == mirrored)
        return;
    window_set_mirrored(play->window, mirrored);
    if (play->shown->dealt)
        play_arrange(play);
}

void play_set_time(struct play *play, msec now)
{
    play->host.now = now;
}

void play_set_demo(struct play *play, bool demo)
{
    play->demo = demo;
}

void play_begin_visit(struct play *play, unsigned taken_avatars)
{
    struct today today = environment_today(play->environment, play->host.now);
    play->journey = journey_begin(&today, taken_avatars, &play->journey_random);
}

void play_end_visit(struct play *play)
{
    play_end_drag(play);
    play_leave_race(play);
    play->journey = (struct journey){0};
    play->last_earned.stars = (struct stars){0};
    for (int i = 0; i < game_count; i++)
        session_end_visit(&play->sessions[i]);
}

void play_disqualify(struct play *play)
{
    for (int i = 0; i < game_count; i++)
        play->sessions[i].was_reset = true;
}

int play_place_of(const struct play *play, int game)
{
    const struct choice_list *games = &play->environment->options->games;
    for (int i = 0; i < games->count; i++)
        if (games->items[i] == game)
            return i;
    return -1;
}

const struct world *play_world(const struct play *play)
{
    const struct theme *theme = play->environment->brand->theme;
    return theme_values(theme, &theme->worlds[play->shown->index]);
}

int play_next_game(const struct play *play)
{
    const struct choice_list *games = &play->environment->options->games;
    return games->items[(play_place_of(play, play->shown->index) + 1) % games->count];
}

int play_count_tabs(const struct play *play)
{
    return racing_is_on(&play->racing) ? 0 : play->environment->options->games.count;
}

bool play_has_picker(const struct play *play)
{
    return play->environment->languages->list.count > 2;
}

static void follow_result(struct play *play)
{
    struct game_session *session = shown(play);
    const struct game_report *report = &play->report;
    if (report->results != session->results_seen) {
        session->results_seen = report->results;
        msec shown_at = later(report->at_rest, play->host.now);
        session->result_at = shown_at + RESULT_PAUSE;
        play->window->confetti_at = report->celebrate ? shown_at - 150 : LONG_AGO;
        host_sound(&play->host, report->celebrate ? SOUND_FANFARE : SOUND_SIGH,
                   shown_at - play->host.now);
        if (report->celebrate)
            companion_react(&play->companion, MOOD_LEAPING, shown_at - 150);
    }
    if (!report->headline && session->result_at != NEVER) {
        session->result_at = NEVER;
        play->window->confetti_at = LONG_AGO;
    }
}

static void follow_journey(struct play *play)
{
    struct earning earning = session_take_earning(shown(play), &play->report);
    journey_earn(&play->journey, earning, play->events);
    if (earning.stars.visit == 0)
        return;
    play->last_earned.stars = earning.stars;
    play->last_earned.at = later(play->report.at_rest, play->host.now);
    /* Other games' stars sound on their card. */
    if (play->report.goal_milestone > 0)
        cues_add(&play->host.cues, (struct cue){SOUND_STAR, play->last_earned.at - play->host.now,
                                                .step = play->report.stars_earned - 1});
}

static void show_message(struct play *play, msec from)
{
    if (play->host.message)
        toast_show(&play->window->toast, play->host.message, from, MESSAGE_TIME);
    play->host.message = NULL;
}

/* Advances the game, then acts on its report and its requests. */
static void follow_game(struct play *play, bool same_board)
{
    struct game_session *session = shown(play);
    struct game_host *host = &play->host;
    bool was_stuck = same_board && play->report.needs_undo;
    play->game_due = session->game->advance(session->state);
    read_report(play);

    msec at_rest = later(play->report.at_rest, host->now);
    if (play->report.needs_undo && !was_stuck)
        play->stuck_at = at_rest;
    else if (was_stuck && !play->report.needs_undo)
        toast_end(&play->window->toast, host->now);
    show_message(play, play->report.needs_undo ? at_rest : host->now);
    if (host->wants_fade)
        window_fade(play->window, host->now);
    if (host->cheers_at)
        companion_react(&play->companion, MOOD_CHEERING, host->cheers_at);
    bool droops = (play->report.needs_undo || play->report.headline) && !play->report.celebrate;
    companion_droop(&play->companion, droops, droops ? at_rest : host->now);
    host->cheers_at = 0;
    host->wants_fade = false;

    session_report_events(session, &play->report, play->events);
    follow_journey(play);
    follow_result(play);
    if (play->demo)
        host->cues.count = 0;
    header_follow(&play->header, &play->report, host->now, same_board);
}

static void present_board(struct play *play)
{
    window_clear(play->window, play->host.now);
    play->last_earned.stars = (struct stars){0};
    play_arrange(play);
    companion_calm(&play->companion);
    follow_game(play, false);
}

void play_deal(struct play *play, struct deal_choice choice)
{
    play_end_drag(play);
    play_leave_race(play);
    shown(play)->choice = choice;
    session_deal(shown(play), play->environment, play->demo);
    play_add_sound(play, SOUND_DEAL);
    present_board(play);
}

void play_next_stage(struct play *play)
{
    struct game_session *session = shown(play);
    if (session->raced) {
        play_deal(play, session->choice);
        return;
    }
    bool climbed = play->environment->options->journey &&
                   session_climb(session, play->layout.board, &play->window->scale);
    session_next_stage(session, climbed);
    if (climbed && session->game->climb && session->game->climb(session->state)) {
        window_close_dialog(play->window, play->host.now);
        follow_game(play, true);
    } else {
        play_deal(play, session->choice);
    }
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
    return !play->demo &&
           (play->report.is_ending || (play->report.celebrate && play->shown->result_at != NEVER));
}

void play_hurry_card(struct play *play)
{
    window_close_dialog(play->window, play->host.now);
    if (play->shown->result_at != NEVER)
        shown(play)->result_at = play->host.now;
}

bool play_load(struct play *play, const char *board, struct buffer *error)
{
    if (!session_load(shown(play), play->environment, board, error))
        return false;
    play_end_drag(play);
    play_leave_race(play);
    play->demo = false;
    present_board(play);
    return true;
}

static void switch_to(struct play *play, const struct game_session *session)
{
    if (session != play->shown && play->shown->game->hide)
        play->shown->game->hide(play->shown->state);
    play->shown = session;
}

void play_show(struct play *play, int game)
{
    const struct game_session *session = &play->sessions[game];
    if (session == play->shown && session->dealt) {
        window_close_dialog(play->window, play->host.now);
        return;
    }
    play_end_drag(play);
    play_leave_race(play);
    switch_to(play, session);
    if (session->dealt)
        present_board(play);
    else
        play_deal(play, session->choice);
}

void play_act(struct play *play, struct action action)
{
    const struct game_session *session = play->shown;
    if (action.kind == ACTION_DRAG && play->is_dragging && action.index != play->dragged)
        session->game->act(session->state, (struct action){ACTION_DROP, .index = play->dragged});
    if (action.kind == ACTION_DRAG || action.kind == ACTION_DROP) {
        play->is_dragging = action.kind == ACTION_DRAG;
        play->dragged = action.index;
    }
    session->game->act(session->state, action);
    companion_react(&play->companion, MOOD_WATCHING, play->host.now);
    follow_game(play, true);
}

void play_end_drag(struct play *play)
{
    if (play->is_dragging)
        play_act(play, (struct action){ACTION_DROP, .index = play->dragged});
}

void play_touch(struct play *play)
{
    if (!play->shown->game->touch)
        return;
    play->shown->game->touch(play->shown->state);
    follow_game(play, true);
}

bool play_demo_move(struct play *play, struct action *action)
{
    if (play->shown->game->demo_move(play->shown->state, action))
        return true;
    /* Asking may have begun a search. */
    play->game_due = play->host.now;
    return false;
}

void play_deal_race(struct play *play)
{
    struct race_deal deal = play->racing.news.deal;
    play_end_drag(play);
    switch_to(play, &play->sessions[deal.game]);
    session_deal_race(shown(play), play->environment->records, deal);
    present_board(play);
}

void play_hear_of_race(struct play *play, const struct race_news *news)
{
    struct race_news old = play->racing.news;
    racing_hear(&play->racing, news, &play->host);
    if (news->phase == RACE_RUNNING &&
        (old.phase != RACE_RUNNING || old.deal.seed != news->deal.seed)) {
        play_deal_race(play);
    } else if (news->phase != old.phase) {
        play_end_drag(play);
        window_clear(play->window, play->host.now);
        play_arrange(play);
    } else if (play->demo && news->invitation.is_open != old.invitation.is_open) {
        window_fade(play->window, play->host.now);
    }
    if (news->invitation.is_open && !old.invitation.is_open)
        play->window->changed_at = play->host.now;
    show_message(play, play->host.now);
}

void play_leave_race(struct play *play)
{
    if (!racing_is_on(&play->racing))
        return;
    racing_leave(&play->racing);
    seat_events_add(play->events, (struct seat_event){.kind = SEAT_RACE_LEFT});
    window_clear(play->window, play->host.now);
    play_arrange(play);
}

int play_coach(struct play *play, struct action steps[MOST_COACHED])
{
    struct game_session *session = shown(play);
    const struct game_report *report = &play->report;
    bool is_free = report->moves == 0 || report->shows_hint;
    if (!is_free && session_level(session) != LEVEL_TINY) {
        enum control control = report->needs_undo ? CONTROL_UNDO : CONTROL_HINT;
        steps[0] = (struct action){.kind = report->needs_undo ? ACTION_UNDO : ACTION_HINT};
        bool goes_on = report->status == STATUS_PLAYING || report->can_continue;
        return (goes_on || report->needs_undo) && report->controls & CONTROL_BIT(control);
    }
    if (session->game->coach(session->state, steps) == 0)
        follow_game(play, true); /* asking may have begun a search, which this may end */
    int count = session->game->coach(session->state, steps);
    if (count > 0 && report->moves == 0)
        session->coached_moves = 1;
    session->is_hinted |= count > 0 && !is_free;
    return count;
}

void play_fill_card(struct play *play)
{
    const struct game_session *session = play->shown;
    const struct game_report *report = &play->report;
    bool is_win = report_is_win(report);
    play->card = (struct result_card){
        .counters = {report->counters[0], report->counters[1]},
        .is_tally = report->is_tally,
        .stars = is_win ? session->win_stars : 0,
        .new_stars = is_win ? play->last_earned.stars : (struct stars){0},
        .journey = play->journey,
        .prize = session->prize,
        .today = environment_today(play->environment, play->host.now),
        .brand = play->environment->brand,
        .racing = racing_place(&play->racing) > 0 ? &play->racing : NULL,
        .place = racing_place(&play->racing),
    };
    /* The records hear of the last stars only after this. */
    struct today *today = &play->card.today;
    play->card.own = (struct ranked_visit){play->journey.listed_avatar, play->journey.stars.today};
    today_offer(today, play->card.own);
    int place = today_place_of(today, play->card.own.avatar);
    if (place >= 0)
        play->card.own = today->best[place];
}

/* The card waits for other dialogs, and for the par that its stars need. */
static msec result_due(const struct play *play)
{
    bool may_show = !play->demo && !dialog_is_open(&play->window->dialog) &&
                    !play->report.thinking && !racing_is_at_start(&play->racing);
    return may_show ? play->shown->result_at : NEVER;
}

bool play_is_busy(const struct play *play)
{
    return result_due(play) != NEVER || play->report.thinking || play->racing.count > 0;
}

bool play_tick(struct play *play)
{
    if (racing_tick(&play->racing, &play->host)) {
        window_fade(play->window, play->host.now);
        play_add_sound(play, SOUND_DEAL);
    }
    if (play->host.now >= play->game_due)
        follow_game(play, true);
    if (play->host.now < result_due(play))
        return false;
    shown(play)->result_at = NEVER;
    shown(play)->prize = journey_take_prize(&play->journey, play->environment, play->shown->index,
                                            play->host.now, play->events);
    play_fill_card(play);
    play->last_earned.stars = (struct stars){0};
    result_card_sound(&play->card, &play->host.cues);
    return true;
}

msec play_deadline(const struct play *play)
{
    return earlier(earlier(play->game_due, result_due(play)), racing_deadline(&play->racing));
}

void play_add_sound(struct play *play, enum sound sound)
{
    host_sound(&play->host, sound, 0);
}

struct cues play_take_cues(struct play *play)
{
    struct cues cues = play->host.cues;
    play->host.cues.count = 0;
    return cues;
}
