/* A seat's life: its modes, its visits and their countdowns. */
#include "seat/seat.h"

#include "base/alloc.h"
#include "seat/internal.h"

#include <stdlib.h>

static void report_visit(struct seat *seat, enum seat_event_kind kind)
{
    seat_events_add(&seat->events, (struct seat_event){kind, .game = seat->visit.first_game});
}

static void use_first_language(struct seat *seat)
{
    preferences_set_language(&seat->preferences, &seat->play,
                             seat->environment->languages->list.codes[0]);
}

/* Returns the window's, after the screen or the player's choice may have changed. */
static struct ui_scale follow_scale(struct seat *seat, struct ui_scale scale)
{
    seat->scale = scale;
    play_set_tall(&seat->play, ui_scale_is_tall(&scale));
    seat->preferences.lowered &= seat->play.is_tall;
    return seat->preferences.lowered ? ui_scale_lowered(scale) : scale;
}

void seat_follow_drag(struct seat *seat)
{
    if (!gestures_dragging(&seat->window.gestures))
        play_end_drag(&seat->play);
}

static void begin_attract(struct seat *seat)
{
    struct play *play = &seat->play;
    int game = play->shown->index;
    seat->mode = SEAT_ATTRACT;
    attract_begin(&seat->attract, play,
                  play_place_of(play, game) < 0 ? play_next_game(play) : game);
}

struct seat *seat_create(const struct seat_environment *environment, const struct ui_scale *scale,
                         int number, uint64_t seed, msec now)
{
    const struct choice_list *games = &environment->options->games;
    struct seat *seat = NEW(struct seat);
    seat->environment = environment;
    window_init(&seat->window, scale);
    play_init(&seat->play, environment, &seat->window, &seat->events, number, seed, now);
    follow_scale(seat, *scale);
    use_first_language(seat);
    attract_begin(&seat->attract, &seat->play, games->items[number % games->count]);
    return seat;
}

void seat_destroy(struct seat *seat)
{
    play_destroy(&seat->play);
    scenery_free(&seat->scenery);
    window_free(&seat->window);
    free(seat);
}

void seat_configure(struct seat *seat)
{
    const struct language_list *languages = &seat->environment->languages->list;
    int language =
        seat->visit.going ? language_list_find(languages, seat->preferences.language) : 0;
    play_configure(&seat->play);
    preferences_set_language(&seat->preferences, &seat->play,
                             languages->codes[max_int(language, 0)]);
    coach_reset(&seat->coach, &seat->play);
    visit_forget_warning(&seat->visit);

    /* Only "Still playing?" and the result card hold under any settings. */
    int open = seat->window.dialog.kind;
    if (open != DIALOG_IDLE)
        dialog_show(&seat->play, open == DIALOG_RESULT ? DIALOG_RESULT : DIALOG_NONE);
    if (seat->interrupted != DIALOG_RESULT)
        seat->interrupted = DIALOG_NONE;
    window_forget_leaving_dialog(&seat->window);
    play_arrange(&seat->play);
    seat_follow_drag(seat);
}

void seat_take_deck(struct seat *seat)
{
    play_take_deck(&seat->play);
    coach_reset(&seat->coach, &seat->play);
    play_arrange(&seat->play);
}

void seat_resize(struct seat *seat, const struct ui_scale *scale)
{
    struct ui_scale own = follow_scale(seat, *scale);
    window_resize(&seat->window, &own);
    play_end_drag(&seat->play);
    coach_reset(&seat->coach, &seat->play);
    play_arrange(&seat->play);
}

void seat_follow_hours(struct seat *seat)
{
    const struct seat_environment *environment = seat->environment;
    if (seat->mode == SEAT_ATTRACT && !environment->open)
        seat_pause(seat);
    if (seat->mode == SEAT_PLAY &&
        visit_follow_hours(&seat->visit, environment->options, environment->open, time_of(seat)) &&
        seat->window.dialog.kind == DIALOG_CLOSING)
        dialog_show(&seat->play, seat->interrupted);
}

void seat_note_activity(struct seat *seat)
{
    int64_t seconds = visit_touch(&seat->visit, time_of(seat));
    if (seconds > 0)
        seat_events_add(&seat->events, (struct seat_event){SEAT_PLAYED, seat->play.shown->index,
                                                           .seconds = seconds});
}

static void enter_play(struct seat *seat, int game)
{
    if (!seat->visit.going) {
        seat->visit = visit_begin(game, time_of(seat));
        play_begin_visit(&seat->play, seat->taken_avatars);
        report_visit(seat, SEAT_VISIT_BEGAN);
    }
    seat->mode = SEAT_PLAY;
    play_set_demo(&seat->play, false);
    seat_note_activity(seat);
    seat_follow_hours(seat);
}

static void end_visit(struct seat *seat, enum seat_event_kind how)
{
    report_visit(seat, how);
    play_end_visit(&seat->play);
    seat->visit = (struct visit){0};
    seat->coach = (struct coach){0};
    seat->preferences.lowered = false;
    window_set_scale(&seat->window, &seat->scale);
    use_first_language(seat);
    seat->window.focus.visible = false;
    seat_resume(seat);
}

void seat_pause(struct seat *seat)
{
    if (seat->mode != SEAT_PAUSED)
        window_clear(&seat->window, time_of(seat));
    seat->mode = SEAT_PAUSED;
    seat->coach = (struct coach){0};
    play_end_drag(&seat->play);
}

void seat_resume(struct seat *seat)
{
    if (seat->visit.going) {
        enter_play(seat, seat->play.shown->index);
        play_arrange(&seat->play);
        coach_reset(&seat->coach, &seat->play);
    } else if (seat->environment->open) {
        begin_attract(seat);
    } else {
        seat_pause(seat);
    }
}

void seat_open_game(struct seat *seat, int game)
{
    /* The staff may have changed the volume, and with it the bar. */
    if (seat->mode == SEAT_PAUSED)
        play_arrange(&seat->play);
    enter_play(seat, game);
    play_show(&seat->play, game);
    coach_reset(&seat->coach, &seat->play);
}

bool seat_load_board(struct seat *seat, const char *board, struct buffer *error)
{
    if (!play_load(&seat->play, board, error))
        return false;
    enter_play(seat, seat->play.shown->index);
    coach_reset(&seat->coach, &seat->play);
    return true;
}

void seat_begin_fresh_visit(struct seat *seat)
{
    end_visit(seat, SEAT_VISIT_ENDED);
    if (seat->mode == SEAT_ATTRACT)
        seat_open_game(seat, seat->play.shown->index);
}

void seat_join_visit(struct seat *seat, const struct seat *host)
{
    seat->visit = host->visit;
    play_begin_visit(&seat->play, seat->taken_avatars);
    seat->play.journey.listed_avatar = host->play.journey.avatar;
    preferences_set_language(&seat->preferences, &seat->play, host->preferences.language);
    seat->preferences.lowered = host->preferences.lowered;
    seat_open_game(seat, host->play.shown->index);
    seat_resize(seat, &seat->scale);
}

void seat_keep_awake(struct seat *seat, const struct seat *other)
{
    if (other->visit.touched_at <= seat->visit.touched_at)
        return;
    seat_note_activity(seat);
    if (seat->window.dialog.kind == DIALOG_IDLE)
        dialog_show(&seat->play, seat->interrupted);
}

void seat_cancel_visit(struct seat *seat)
{
    if (seat->visit.going)
        end_visit(seat, SEAT_VISIT_CANCELLED);
}

void seat_disqualify(struct seat *seat)
{
    play_disqualify(&seat->play);
}

bool seat_read_best(struct seat *seat)
{
    return play_read_best(&seat->play);
}

void seat_pause_demo(struct seat *seat, bool paused)
{
    seat->attract.paused = paused;
}

void seat_allow_races(struct seat *seat, bool allowed)
{
    if (!allowed && seat->play.can_race && seat->window.dialog.kind == DIALOG_PLAYERS)
        dialog_show(&seat->play, DIALOG_NONE);
    play_allow_races(&seat->play, allowed);
}

void seat_hear_of_race(struct seat *seat, const struct race_news *news)
{
    enum race_phase before = seat->play.racing.news.phase;
    play_hear_of_race(&seat->play, news);
    if (news->phase != before)
        coach_reset(&seat->coach, &seat->play);
}

void seat_set_muted(struct seat *seat, bool muted)
{
    seat->preferences.muted = muted;
}

void seat_avoid_avatars(struct seat *seat, unsigned avatars)
{
    seat->taken_avatars = avatars;
}

void seat_set_time(struct seat *seat, msec now)
{
    play_set_time(&seat->play, now);
}

static msec idle_ends_at(const struct seat *seat)
{
    return seat->window.dialog.kind == DIALOG_IDLE ? seat->window.dialog.counts_to : NEVER;
}

static void count_down(struct seat *seat, enum dialog_kind kind, msec end)
{
    enum dialog_kind open = (enum dialog_kind)seat->window.dialog.kind;
    if (!dialog_is_countdown(&seat->window.dialog))
        seat->interrupted = open == DIALOG_LANGUAGES ? DIALOG_NONE : open;
    window_open_dialog(&seat->window, dialog_countdown(kind, time_of(seat), end), time_of(seat));
    coach_reset(&seat->coach, &seat->play);
}

static void tick_visit(struct seat *seat)
{
    const struct kiosk_settings *options = seat->environment->options;
    switch (visit_tick(&seat->visit, options, idle_ends_at(seat), time_of(seat))) {
    case VISIT_GOES_ON:
        break;
    case VISIT_IDLE:
        count_down(seat, DIALOG_IDLE, time_of(seat) + options->idle_warning);
        break;
    case VISIT_TURN_ENDING:
        count_down(seat, DIALOG_TURN_LIMIT, seat->visit.ends_at);
        break;
    case VISIT_CLOSING:
        count_down(seat, DIALOG_CLOSING, seat->visit.ends_at);
        break;
    case VISIT_OVER:
        if (play_owes_card(&seat->play) && visit_prolong(&seat->visit, time_of(seat)))
            play_hurry_card(&seat->play);
        else
            end_visit(seat, SEAT_VISIT_ENDED);
        break;
    }
}

void seat_tick(struct seat *seat)
{
    if (seat->mode == SEAT_PAUSED)
        return;
    if (play_tick(&seat->play))
        dialog_show_new_result(&seat->play);
    if (seat->mode == SEAT_PLAY) {
        coach_tick(&seat->coach, &seat->play);
        tick_visit(seat);
    } else {
        attract_tick(&seat->attract, &seat->play);
    }
    seat_follow_drag(seat);
}

msec seat_deadline(const struct seat *seat)
{
    if (seat->mode == SEAT_PAUSED)
        return NEVER;
    msec due = earlier(earlier(play_deadline(&seat->play), coach_deadline(&seat->coach)),
                       gestures_deadline(&seat->window.gestures, time_of(seat)));
    return earlier(due, seat->mode == SEAT_ATTRACT
                            ? attract_deadline(&seat->attract)
                            : visit_deadline(&seat->visit, seat->environment->options,
                                             idle_ends_at(seat), time_of(seat)));
}

struct seat_events seat_take_events(struct seat *seat)
{
    struct seat_events events = seat->events;
    seat->events.count = 0;
    return events;
}

struct cues seat_take_cues(struct seat *seat)
{
    return play_take_cues(&seat->play);
}

enum seat_mode seat_mode(const struct seat *seat)
{
    return seat->mode;
}

bool seat_has_visit(const struct seat *seat)
{
    return seat->visit.going;
}

bool seat_is_busy(const struct seat *seat)
{
    return seat->mode != SEAT_PAUSED && play_is_busy(&seat->play);
}

int seat_wanted_slide(const struct seat *seat)
{
    return seat->mode == SEAT_ATTRACT ? attract_slide(&seat->attract, &seat->play) : NO_SLIDE;
}

msec seat_slide_due(const struct seat *seat)
{
    return seat->attract.shows_slide ? LONG_AGO : seat->attract.turn_ends_at;
}

const char *seat_slide_name(const struct seat *seat)
{
    const struct slides *slides = seat->environment->slides;
    return seat->mode == SEAT_ATTRACT && !seat->play.racing.news.invitation.is_open &&
                   attract_shows_picture(&seat->attract, &seat->play)
               ? slides->items[slides->loaded].name
               : NULL;
}

int seat_coached_targets(const struct seat *seat, struct target targets[MOST_COACHED])
{
    for (int i = 0; i < seat->coach.step_count; i++)
        targets[i] = pointer_target(&seat->play, seat->coach.steps[i]);
    return seat->coach.step_count;
}

const struct play *seat_play(const struct seat *seat)
{
    return &seat->play;
}

const struct preferences *seat_preferences(const struct seat *seat)
{
    return &seat->preferences;
}

struct window *seat_window(struct seat *seat)
{
    return &seat->window;
}
