#include "seat/play.h"

#include "seat/album/passport.h"
#include "seat/journey/daily.h"

enum { MOVES_WORTH_ASKING = 10, MESSAGE_TIME = 2600, CONFETTI_LEAD = 150 };
enum { GREETING_DELAY = 300, RACE_GIFT_DELAY = 1500 };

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
    play_configure(play);
    play_use_deck(play);
}

void play_destroy(struct play *play)
{
    for (int i = 0; i < game_count; i++)
        all_games[i]->destroy(play->sessions[i].state);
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

static void end_drag(struct play *play)
{
    if (play->is_dragging)
        play_act(play, (struct action){ACTION_DROP, .index = play->dragged});
}

void play_begin_visit(struct play *play, struct avatars taken, int game)
{
    struct today today = today_now(play->context);
    play->journey = journey_begin(&today, taken, &play->journey_random);
    play->host.is_demo = false;
    play_show(play, game);
}

void play_end_visit(struct play *play)
{
    end_drag(play);
    play_leave_race(play);
    play->journey = (struct journey){0};
    play->struggle = (struct struggle){0};
    play->host.age = AGE_UNKNOWN;
    play->race_gift_at = NEVER;
    play->last_earned.stars = (struct stars){0};
    for (int i = 0; i < game_count; i++)
        session_end_visit(&play->sessions[i]);
}

void play_begin_demo(struct play *play, int game)
{
    play->host.is_demo = true;
    play_show(play, game);
}

static void show_new_board(struct play *play)
{
    window_clear(play->window);
    companion_calm(&play->companion);
    struggle_begin_board(&play->struggle, play->context->now);
    play->last_earned.stars = (struct stars){0};
    play->is_new_board = play->needs_layout = true;
    play->boards++;
    play->game_due = LONG_AGO;
}

static void switch_to(struct play *play, struct game_session *session)
{
    end_drag(play);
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
    switch_to(play, session);
    if (session->dealt)
        show_new_board(play);
    else
        play_deal(play, ladder_first(play_ladder(play)));
}

/* It is dealt when it next shows. */
static void begin_afresh(struct game_session *session, int first_rung)
{
    session->dealt = session->has_chosen_level = false;
    session->first_rung = first_rung;
}

static void greet(struct play *play)
{
    play_show(play, play->shown->index);
    companion_react(&play->companion, MOOD_CHEERING, play->context->now + GREETING_DELAY);
}

void play_set_age(struct play *play, enum age age)
{
    if (age == play->host.age)
        return;
    play->host.age = age;
    for (int i = 0; i < game_count; i++)
        begin_afresh(&play->sessions[i], 0);
    greet(play);
}

void play_use_passport(struct play *play, const struct passport *passport, struct avatars others)
{
    struct today today = today_now(play->context);
    /* Where nobody is asked, the operator's levels hold for all. */
    enum age age = passport->age != AGE_UNKNOWN && play->asks_who ? passport->age : play->host.age;
    for (int i = 0; i < game_count; i++) {
        struct game_session *session = &play->sessions[i];
        int reached = passport->progress.maps[i].reached;
        if (age != play->host.age || !session->has_moved || session_rung(session) < reached)
            begin_afresh(session, max_int(reached, play->journey.progress.maps[i].reached));
    }
    play->host.age = age;
    journey_ask_avatar(&play->journey, passport->code.parts[0], &today, others);
    passport_take(&play->journey, passport, &play->host);
    greet(play);
}

void play_set_aside(struct play *play, struct kept_play *kept)
{
    end_drag(play);
    play_leave_race(play);
    kept->seen = play->context->conditions;
    kept->shown = play->shown->index;
    kept->age = play->host.age;
    kept->journey = play->journey;
    kept->gift = play->gift;
    for (int i = 0; i < game_count; i++)
        session_set_aside(&play->sessions[i], &kept->sessions[i], &play->host);
    play_configure(play);
    play_use_deck(play);
}

void play_take_back(struct play *play, const struct kept_play *kept, struct avatars others)
{
    const struct conditions *conditions = &play->context->conditions;
    struct journey present = play->journey;
    switch_to(play, &play->sessions[kept->shown]);
    for (int i = 0; i < game_count; i++)
        session_take_back(&play->sessions[i], &kept->sessions[i]);
    play->host.age = kept->age;
    play->journey = kept->journey;
    play->gift = kept->gift;
    /* A crowded table may have run out of animals meanwhile. */
    if (others.playing >> play->journey.avatar & 1)
        play->journey.avatar = present.avatar;
    if (conditions->new_settings != kept->seen.new_settings)
        play_configure(play);
    if (conditions->new_decks != kept->seen.new_decks)
        play_use_deck(play);
    if (conditions->score_resets != kept->seen.score_resets)
        play_disqualify(play);
    show_new_board(play);
    greet(play);
}

void kept_play_free(struct kept_play *kept)
{
    for (int i = 0; i < game_count; i++)
        all_games[i]->destroy(kept->sessions[i].state);
}

void play_note_giving_up(struct play *play)
{
    struggle_give_up(&play->struggle, &play->report);
}

static void begin_deal(struct play *play)
{
    end_drag(play);
    play_leave_race(play);
    host_sound(&play->host, SOUND_DEAL, 0);
    show_new_board(play);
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
    end_drag(play);
    play_leave_race(play);
    show_new_board(play);
    return true;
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
    play->struggle.has_acted = true;
    companion_react(&play->companion, MOOD_WATCHING, play->context->now);
    play->game_due = LONG_AGO;
}

void play_touch(struct play *play)
{
    if (!play->shown->game->touch)
        return;
    play->shown->game->touch(play->shown->state);
    play->game_due = LONG_AGO;
}

bool play_poke(struct play *play, struct point at)
{
    const struct game_session *session = play->shown;
    if (racing_is_at_start(&play->racing))
        return false;
    if (session->game->poke && session->game->poke(session->state, at))
        return true;
    if (!play_world(play)->companion.picture ||
        !companion_is_at(&play->companion, at, window_scale(play->window)))
        return false;
    if (companion_react(&play->companion, MOOD_GIGGLING, play->context->now))
        host_sound(&play->host, SOUND_GIGGLE, 0);
    return true;
}

bool play_demo_move(struct play *play, struct action *action)
{
    if (play->shown->game->demo_move(play->shown->state, action))
        return true;
    /* Asking may have begun a search. */
    play->game_due = play->context->now + 1;
    return false;
}

int play_coach(struct play *play, struct action steps[MOST_COACHED])
{
    struct game_session *session = play->shown;
    const struct game_report *report = &play->report;
    bool is_free = report->moves == 0 || report->shows_hint || session->present.is_lesson;
    if (!is_free && session_level(session) != LEVEL_TINY && !host_is_little(&play->host)) {
        steps[0] = (struct action){.kind = report->needs_undo ? ACTION_UNDO : ACTION_HINT};
        bool goes_on = report->status == STATUS_PLAYING || report->can_continue;
        return report->needs_undo ? report->has_undo : goes_on && report->has_hint;
    }
    /* Asking may begin a search, which one slice may end. */
    if (session->game->coach(session->state, steps) == 0)
        play->game_due = session->game->advance(session->state);
    int count = session->game->coach(session->state, steps);
    if (count > 0 && report->moves == 0)
        session->coached_moves = 1;
    session->is_hinted |= count > 0 && !is_free;
    return count;
}

void play_hurry_card(struct play *play)
{
    window_close_dialog(play->window);
    if (play->shown->result.card_at != NEVER)
        play->shown->result.card_at = play->context->now;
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
    switch_to(play, &play->sessions[news->deal.game]);
    session_deal_aside(
        play->shown,
        (struct deal){ladder_race(play_ladder(play), news), 1, news->deal.seed, .race = true},
        &play->host);
    show_new_board(play);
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

static msec at_rest(const struct play *play)
{
    return later(play->report.at_rest, play->context->now);
}

static void begin_result(struct play *play, const struct out_event *event)
{
    struct game_result *result = &play->shown->result;
    /* A board that gets stuck just after a win still has that win's card. */
    if (event->kind == OUT_LOST && result->is_win && result->card_at != NEVER) {
        result->status = play->report.status;
        return;
    }
    msec shown_at = at_rest(play);
    session_set_result(play->shown, event, &play->report, &play->host, shown_at + RESULT_PAUSE);
    bool celebrates = result->celebrates;
    play->window->confetti_at = celebrates ? shown_at - CONFETTI_LEAD : LONG_AGO;
    host_sound(&play->host, celebrates ? SOUND_FANFARE : SOUND_SIGH, shown_at - play->context->now);
    if (celebrates)
        companion_react(&play->companion, MOOD_LEAPING, shown_at - CONFETTI_LEAD);
}

static bool handle_game_event(void *owner, const struct out_event *event)
{
    struct play *play = owner;
    if (event->seat != play->host.seat)
        return false;
    switch (event->kind) {
    case OUT_WON:
    case OUT_LOST:
        begin_result(play, event);
        return true;
    case OUT_GOOD_MOVE:
        companion_react(&play->companion, MOOD_CHEERING, event->at);
        return true;
    case OUT_MESSAGE:
        toast_show(&play->window->toast, event->text,
                   play->report.needs_undo ? at_rest(play) : play->context->now, MESSAGE_TIME);
        return true;
    case OUT_BOARD_REPLACED:
        window_fade(play->window);
        return true;
    default:
        return false;
    }
}

/* A win shows on the map, and opens the next stage there. */
static void mark_map(struct play *play)
{
    const struct game_session *session = play->shown;
    struct map_progress *map = &play->journey.progress.maps[session->index];
    int rung = session_rung(session);
    if (session->loaded || !session->goal.cleared)
        return;
    map->twists_met |= session->present.twists;
    if (!session_is_on_ladder(session) || session->present.is_warm_up ||
        precedes_showpiece(session->present) || rung >= RUNGS ||
        session->choice.level == LEVEL_CUSTOM)
        return;
    map->stars[rung] = (uint8_t)max_int(map->stars[rung], session->win_stars);
    map->reached = max_int(map->reached, rung + 1);
}

static void collect_stars(struct play *play)
{
    struct earning earning = session_take_earning(play->shown, &play->report);
    if (earning.is_win || earning.stars.visit > 0)
        mark_map(play);
    journey_earn(&play->journey, earning, &play->host);
    if (earning.stars.visit == 0)
        return;
    play->last_earned.stars = earning.stars;
    play->last_earned.at = at_rest(play);
    /* Other games' stars sound on their card. */
    if (play->report.goal_milestone > 0)
        host_cue(&play->host, (struct cue){SOUND_STAR, at_rest(play) - play->context->now,
                                           .step = play->report.stars_earned - 1});
}

static void offer_easier_if_due(struct play *play)
{
    bool has_easier = !play->host.is_demo && ladder_has_easier(play->shown);
    /* A dead end has a message of its own. */
    if (struggle_update(&play->struggle, &play->report, has_easier, play->context->now) &&
        !play->struggle.is_lost)
        toast_show(&play->window->toast, "message.easier", play->struggle.offered_at, MESSAGE_TIME);
}

void play_settle(struct play *play, bool is_paused)
{
    struct game_session *session = play->shown;
    struct game_report *report = &play->report;
    msec now = play->context->now;
    bool was_stuck = !play->is_new_board && report->needs_undo;
    /* A dialog, a cancelled touch or a new layout may have taken the finger away. */
    if (!gestures_dragging(&play->window->gestures))
        end_drag(play);
    bool was_covered = play->host.is_covered;
    play->host.is_covered =
        is_paused || dialog_is_open(&play->window->dialog) || racing_is_at_start(&play->racing);
    if (play->host.is_covered != was_covered || (now >= play->game_due && !is_paused))
        play->game_due = session->game->advance(session->state);
    session_read_report(session, play->context->records, report);

    if (report->needs_undo && !was_stuck)
        play->stuck_at = at_rest(play);
    else if (was_stuck && !report->needs_undo)
        toast_end(&play->window->toast, now);
    outbox_offer(play->context->outbox, handle_game_event, play);
    /* Undo has taken the result back. */
    if (session->result.headline && session->result.status != report->status) {
        if (session->result.card_at != NEVER)
            play->window->confetti_at = LONG_AGO;
        session->result = NO_RESULT;
    }

    bool droops = (report->needs_undo || session->result.headline) && !session->result.celebrates;
    companion_droop(&play->companion, droops, droops ? at_rest(play) : now);
    session_post_counts(session, report, &play->host);
    collect_stars(play);
    passport_update(&play->journey, &play->host);
    play->offer = journey_offer(&play->journey, play->context);
    offer_easier_if_due(play);
    racing_post_progress(&play->racing, report->progress, session->result.is_win, &play->host);
    header_update(&play->header, report, &play->journey, now, !play->is_new_board);
    play->is_new_board = false;
}

bool play_arrange(struct play *play, struct layout_needs needs, bool has_moved)
{
    const struct ui_scale *scale = window_scale(play->window);
    struct board_room old = play->layout.board;
    play->layout = layout_arrange(scale, needs);
    play->host.area = play->layout.board.area;
    if (!play->needs_layout && !has_moved &&
        box_equals(box_of_rect(old.area), box_of_rect(play->layout.board.area)) &&
        box_equals(box_of_rect(old.middle), box_of_rect(play->layout.board.middle)))
        return false;
    play->companion.room = play->shown->game->layout(play->shown->state, play->layout.board, scale);
    play->needs_layout = false;
    return true;
}

msec play_card_due(const struct play *play)
{
    bool may_show = !play->host.is_demo && !dialog_is_open(&play->window->dialog) &&
                    !play->report.thinking && !racing_is_at_start(&play->racing);
    return may_show ? play->shown->result.card_at : NEVER;
}

void play_tick(struct play *play)
{
    if (racing_tick(&play->racing, &play->host)) {
        window_fade(play->window);
        host_sound(&play->host, SOUND_DEAL, 0);
    }
    if (play->context->now >= play->game_due)
        play_settle(play, false);
}

msec play_deadline(const struct play *play)
{
    return earlier(play->game_due, racing_deadline(&play->racing));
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
