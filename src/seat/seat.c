#include "seat/seat.h"

#include "base/alloc.h"
#include "seat/actions.h"
#include "seat/coach.h"
#include "seat/dialog_content.h"
#include "seat/scenery.h"
#include "seat/view.h"
#include "seat/visit.h"

#include <stdlib.h>

struct seat {
    const struct seat_environment *environment;
    enum seat_mode mode;
    struct ui_scale scale; /* of all of it; the window's may be lowered */
    struct window window;
    struct scenery scenery;
    struct play play;
    struct attract attract;
    struct coach coach;
    struct visit visit;
    enum dialog_kind interrupted; /* by a countdown */
    struct preferences preferences;
    struct seat_events events;
};

static msec time_of(const struct seat *seat)
{
    return seat->play.host.now;
}

static void report(struct seat *seat, enum seat_event_kind kind, int64_t seconds)
{
    seat_events_add(&seat->events, (struct seat_event){kind, .seconds = seconds});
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

/* A dialog, a cancelled touch or a new layout may have taken the finger away. */
static void follow_drag(struct seat *seat)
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
                         uint64_t seed, msec now)
{
    struct seat *seat = NEW(struct seat);
    seat->environment = environment;
    window_init(&seat->window, scale);
    play_init(&seat->play, environment, &seat->window, &seat->events, seed, now);
    follow_scale(seat, *scale);
    use_first_language(seat);
    begin_attract(seat);
    return seat;
}

void seat_destroy(struct seat *seat)
{
    play_destroy(&seat->play);
    scenery_free(&seat->scenery);
    window_free(&seat->window);
    free(seat);
}

void seat_configure(struct seat *seat, const struct ui_scale *scale)
{
    const struct language_list *languages = &seat->environment->languages->list;
    int language =
        seat->visit.going ? language_list_find(languages, seat->preferences.language) : 0;
    play_configure(&seat->play);
    preferences_set_language(&seat->preferences, &seat->play,
                             languages->codes[max_int(language, 0)]);
    struct ui_scale own = follow_scale(seat, *scale);
    window_set_scale(&seat->window, &own);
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
    follow_drag(seat);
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

static void note_activity(struct seat *seat)
{
    int64_t seconds = visit_touch(&seat->visit, time_of(seat));
    if (seconds > 0)
        report(seat, SEAT_PLAYED, seconds);
}

static void enter_play(struct seat *seat)
{
    if (!seat->visit.going) {
        seat->visit = visit_begin(time_of(seat));
        play_begin_visit(&seat->play);
        report(seat, SEAT_VISIT_BEGAN, 0);
    }
    seat->mode = SEAT_PLAY;
    play_set_demo(&seat->play, false);
    note_activity(seat);
    seat_follow_hours(seat);
}

static void end_visit(struct seat *seat, enum seat_event_kind how)
{
    report(seat, how, 0);
    play_end_visit(&seat->play);
    seat->visit = (struct visit){0};
    seat->coach = (struct coach){0};
    seat->preferences.muted = seat->preferences.lowered = false;
    window_set_scale(&seat->window, &seat->scale);
    use_first_language(seat);
    seat->window.focus.visible = false;
    seat_resume(seat);
}

void seat_pause(struct seat *seat)
{
    seat->mode = SEAT_PAUSED;
    seat->coach = (struct coach){0};
    play_end_drag(&seat->play);
}

void seat_resume(struct seat *seat)
{
    if (seat->visit.going) {
        enter_play(seat);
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
    enter_play(seat);
    play_show(&seat->play, game);
    coach_reset(&seat->coach, &seat->play);
}

bool seat_load_board(struct seat *seat, const char *board, struct buffer *error)
{
    if (!play_load(&seat->play, board, error))
        return false;
    enter_play(seat);
    coach_reset(&seat->coach, &seat->play);
    return true;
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

void seat_pause_demo(struct seat *seat, bool paused)
{
    seat->attract.paused = paused;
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
    follow_drag(seat);
}

msec seat_deadline(const struct seat *seat)
{
    if (seat->mode == SEAT_PAUSED)
        return NEVER;
    return earlier(earlier(play_deadline(&seat->play), coach_deadline(&seat->coach)),
                   seat->mode == SEAT_ATTRACT
                       ? attract_deadline(&seat->attract)
                       : visit_deadline(&seat->visit, seat->environment->options,
                                        idle_ends_at(seat), time_of(seat)));
}

/* Any touch or key begins a visit. One on a key of the attract screen also uses that key. */
static void leave_attract(struct seat *seat, const struct event *event)
{
    struct target_groups groups;
    seat_list_targets(seat, &groups);
    const struct target *target =
        event->kind == EVENT_DOWN ? targets_at(&groups.buttons, event->at) : NULL;
    bool names_game = target && target->key.kind == TARGET_TAB;
    seat_open_game(seat, names_game ? target->key.index : seat->play.shown->index);
    if (target && !names_game)
        actions_perform(&seat->play, &seat->preferences, &groups,
                        (struct activation){ACTIVATED_TARGET, .target = target->key});
}

static void begin_fresh_visit(struct seat *seat)
{
    end_visit(seat, SEAT_VISIT_ENDED);
    if (seat->mode == SEAT_ATTRACT)
        seat_open_game(seat, seat->play.shown->index);
}

/* Any touch or key answers a countdown, but for a finger on `fresh`, which acts as it lifts.
 * Returns false for that. */
static bool answer_countdown(struct seat *seat, const struct event *event)
{
    struct targets keys = {0};
    dialog_list_targets(&seat->window.dialog, &keys);
    const struct target *fresh = targets_find(&keys, (struct target_key){TARGET_FRESH, 0});
    if (event->kind == EVENT_DOWN && fresh && rect_contains(fresh->rect, event->at))
        return false;
    if (event->kind == EVENT_KEY && fresh && event->key == 'f')
        begin_fresh_visit(seat);
    else if (event->kind == EVENT_KEY || event->scripted ||
             time_of(seat) >= window_ready_at(&seat->window))
        dialog_show(&seat->play, seat->interrupted);
    return true;
}

/* A touch or a key shows that somebody is there. Returns true if it should do nothing else. */
static bool note_player(struct seat *seat, const struct event *event)
{
    if (seat->mode == SEAT_ATTRACT) {
        leave_attract(seat, event);
        return true;
    }
    bool answers = dialog_is_countdown(&seat->window.dialog);
    /* The wait until `fresh` is not counted as play. */
    if (answers && !answer_countdown(seat, event))
        return false;
    if (seat->mode == SEAT_PLAY) {
        note_activity(seat);
        play_touch(&seat->play);
        coach_reset(&seat->coach, &seat->play);
    }
    return answers;
}

/* A finished board has nothing else to offer, and the way on is on its card. */
static bool asks_for_card(const struct play *play, struct activation activation)
{
    bool is_on_board =
        activation.kind == ACTIVATED_BACKGROUND ||
        (activation.kind == ACTIVATED_TARGET && activation.target.kind == TARGET_PIECE);
    return is_on_board && play->report.status == STATUS_WON && play->report.headline &&
           !play->report.can_continue && play->shown->results_seen > 0 &&
           play->shown->result_at == NEVER;
}

static void perform(struct seat *seat, const struct target_groups *groups,
                    struct activation activation)
{
    if (activation.kind == ACTIVATED_TARGET && activation.target.kind == TARGET_FRESH) {
        begin_fresh_visit(seat);
        return;
    }
    bool was_lowered = seat->preferences.lowered;
    note_activity(seat);
    actions_perform(&seat->play, &seat->preferences, groups, activation);
    if (seat->preferences.lowered != was_lowered) {
        window_fade(&seat->window, time_of(seat));
        seat_resize(seat, &seat->scale);
    }
    coach_reset(&seat->coach, &seat->play);
}

void seat_input(struct seat *seat, const struct event *event)
{
    if (seat->mode == SEAT_PAUSED)
        return;
    if ((event->kind == EVENT_DOWN || event->kind == EVENT_KEY) && note_player(seat, event)) {
        if (event->kind == EVENT_DOWN)
            gestures_take(&seat->window.gestures, event, time_of(seat));
        return;
    }
    struct target_groups groups;
    seat_list_targets(seat, &groups);
    bool may_reopen =
        event->kind == EVENT_UP && !event->scripted && !dialog_is_open(&seat->window.dialog);
    struct activation activation = window_input(&seat->window, &groups, event, time_of(seat));
    if (seat->mode != SEAT_PLAY)
        return;
    if (may_reopen && asks_for_card(&seat->play, activation))
        dialog_show(&seat->play, DIALOG_RESULT);
    else if (activation.kind != ACTIVATED_NOTHING)
        perform(seat, &groups, activation);
    follow_drag(seat);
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
    bool result_pending = seat->mode == SEAT_PLAY && !dialog_is_open(&seat->window.dialog) &&
                          seat->play.shown->result_at != NEVER;
    return result_pending || (seat->mode != SEAT_PAUSED && seat->play.report.thinking);
}

int seat_wanted_slide(const struct seat *seat)
{
    return seat->mode == SEAT_ATTRACT ? attract_slide(&seat->attract, &seat->play) : NO_SLIDE;
}

const char *seat_slide_name(const struct seat *seat)
{
    const struct slides *slides = seat->environment->slides;
    return seat->mode == SEAT_ATTRACT && attract_shows_picture(&seat->attract, &seat->play)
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

void seat_list_targets(const struct seat *seat, struct target_groups *groups)
{
    const struct game_session *session = seat->play.shown;
    *groups = (struct target_groups){.has_board = seat->mode == SEAT_PLAY};
    if (seat->mode == SEAT_ATTRACT)
        attract_list_targets(&seat->attract, &seat->play, &groups->buttons);
    if (!groups->has_board)
        return;
    session->game->targets(session->state, &groups->board);
    if (session->game->swipe_area)
        groups->swipe_area = session->game->swipe_area(session->state);
    bar_list_targets(&seat->play, &groups->buttons);
}

struct window *seat_window(struct seat *seat)
{
    return &seat->window;
}

struct scene seat_scene(const struct seat *seat)
{
    const struct seat_environment *environment = seat->environment;
    return (struct scene){
        .type = environment->type,
        .strings = languages_table(environment->languages, seat->preferences.language),
        .sprites = environment->sprites,
        .theme = environment->brand->theme,
        .colours = theme_values(environment->brand->theme, &colours_section),
        .world = play_world(&seat->play),
        .reduced_motion = environment->options->reduced_motion,
        .motion = {time_of(seat), NEVER},
    };
}

void seat_draw(struct seat *seat, struct scene *scene)
{
    struct window *window = &seat->window;
    const struct seat_layout *layout = &seat->play.layout;
    struct target_groups groups;
    if (window->focus.visible)
        seat_list_targets(seat, &groups);

    window_begin_frame(window, scene);
    scenery_draw(&seat->scenery, seat->play.demo ? seat->attract.view : 0, scene);
    bool counts_down = seat->visit.warned && !dialog_is_open(&window->dialog);
    /* A celebration has the scenery to itself. */
    float celebration = window_celebration(window, scene);
    if (celebration < 1)
        view_draw(&seat->play, &seat->attract, &seat->preferences, counts_down, scene);
    hand_draw(&seat->coach.hand, scene->colours->paper, scene);
    scenery_cover(&seat->scenery, celebration, scene);
    window_draw_dialogs(window, window->focus.visible ? &groups : NULL, scene);
    if (counts_down) {
        int64_t seconds = (seat->visit.ends_at - time_of(seat) + SECOND - 1) / SECOND;
        draw_notice(scene,
                    strings_fill_number(scene->strings, "message.seconds_left", seconds).text,
                    layout->message, 1 - toast_presence(&window->toast, scene));
    }
    window_end_frame(window, layout->message, scene);
}

const struct damage *seat_paint(struct seat *seat)
{
    scenery_paint(&seat->scenery, seat->environment->sprites);
    return surface_paint(&seat->window.surface, time_of(seat));
}
