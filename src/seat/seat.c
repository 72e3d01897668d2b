#include "seat/seat.h"

#include "base/alloc.h"
#include "seat/actions.h"
#include "seat/dialog_content.h"
#include "seat/scenery.h"
#include "seat/view.h"
#include "seat/visit.h"

#include <stdlib.h>

struct seat {
    const struct seat_environment *environment;
    enum seat_mode mode;
    struct window window;
    struct scenery scenery;
    struct play play;
    struct attract attract;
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
    window_set_scale(&seat->window, scale);
    visit_forget_warning(&seat->visit);

    /* Only "Still playing?" and the result card hold under any settings. */
    int open = seat->window.dialog.kind;
    if (open != DIALOG_IDLE)
        dialog_show(&seat->play, open == DIALOG_RESULT ? DIALOG_RESULT : DIALOG_NONE);
    if (seat->interrupted != DIALOG_RESULT)
        seat->interrupted = DIALOG_NONE;
    play_arrange(&seat->play);
}

void seat_take_deck(struct seat *seat)
{
    play_take_deck(&seat->play);
    play_arrange(&seat->play);
}

void seat_resize(struct seat *seat, const struct ui_scale *scale)
{
    window_resize(&seat->window, scale);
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
    seat->preferences.muted = false;
    use_first_language(seat);
    seat->window.focus.visible = false;
    seat_resume(seat);
}

void seat_pause(struct seat *seat)
{
    seat->mode = SEAT_PAUSED;
}

void seat_resume(struct seat *seat)
{
    if (seat->visit.going) {
        enter_play(seat);
        play_arrange(&seat->play);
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
}

bool seat_load_board(struct seat *seat, const char *board, struct buffer *error)
{
    if (!play_load(&seat->play, board, error))
        return false;
    enter_play(seat);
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
        dialog_show(&seat->play, DIALOG_RESULT);
    if (seat->mode == SEAT_PLAY)
        tick_visit(seat);
    else
        attract_tick(&seat->attract, &seat->play);
}

msec seat_deadline(const struct seat *seat)
{
    if (seat->mode == SEAT_PAUSED)
        return NEVER;
    return earlier(play_deadline(&seat->play),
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
    seat_open_game(seat, seat->play.shown->index);
    if (target)
        actions_perform(&seat->play, &seat->preferences, &groups,
                        (struct activation){ACTIVATED_TARGET, .target = target->key});
}

/* A touch or a key shows that somebody is there. Returns true if it should do nothing else. */
static bool note_player(struct seat *seat, const struct event *event)
{
    if (seat->mode == SEAT_ATTRACT) {
        leave_attract(seat, event);
        return true;
    }
    note_activity(seat);
    play_touch(&seat->play);
    bool answered = dialog_is_countdown(&seat->window.dialog);
    if (answered)
        dialog_show(&seat->play, seat->interrupted);
    return answered;
}

void seat_input(struct seat *seat, const struct event *event)
{
    if (seat->mode == SEAT_PAUSED ||
        ((event->kind == EVENT_DOWN || event->kind == EVENT_KEY) && note_player(seat, event)))
        return;
    struct target_groups groups;
    seat_list_targets(seat, &groups);
    struct activation activation = window_input(&seat->window, &groups, event, time_of(seat));
    if (activation.kind == ACTIVATED_NOTHING || seat->mode != SEAT_PLAY)
        return;
    note_activity(seat);
    actions_perform(&seat->play, &seat->preferences, &groups, activation);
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
