#include "kiosk/kiosk.h"

#include "base/alloc.h"
#include "base/log.h"
#include "kiosk/governor.h"
#include "options/device_settings.h"
#include "ui/sprites.h"

#include <stdlib.h>
#include <string.h>

enum { CURSOR_TIME = 5 * SECOND };

struct kiosk {
    struct configuration *configuration;
    struct typesetter type;
    struct sprite_cache *sprites;
    struct screen_size size;
    struct records *records;
    struct calendar calendar;
    struct log_once clock_warning;
    struct device_status devices;
    struct seat_environment seat_environment;
    struct staff_environment staff_environment;
    struct screens *screens;

    msec now, deadline, next_minute, last_input_at;
    struct point cursor;
    msec cursor_until;
    uint64_t seed;
    bool slides_paused, awaits_screen, has_new_settings;
    bool stale; /* something happened since the last frame */
    struct frame_counts frames;
    struct governor governor;
};

static const struct resources *resources_of(const struct kiosk *kiosk)
{
    return configuration_resources(kiosk->configuration);
}

static const struct display_settings *display_of(const struct kiosk *kiosk)
{
    return settings_values(kiosk_settings(kiosk), &display_section);
}

static void check_hours(struct kiosk *kiosk)
{
    const struct kiosk_settings *options = kiosk_options(kiosk);
    /* The machine's own zone may have been changed. */
    calendar_set_zone(&kiosk->calendar, options->time_zone.text);
    const char *doubt =
        hours_are_set(&options->hours) ? calendar_doubt(&kiosk->calendar, kiosk->now) : NULL;
    if (doubt)
        log_once(&kiosk->clock_warning, "hours: staying open, because %s; set the clock", doubt);
    else if (hours_are_set(&options->hours) && log_once_reset(&kiosk->clock_warning))
        log_info("hours: the clock is set, and the opening hours apply");
    struct local_time time = calendar_read(&kiosk->calendar, kiosk->now);
    kiosk->seat_environment.open = doubt || hours_are_open(&options->hours, time);
}

static void follow_slides(struct kiosk *kiosk)
{
    if (configuration_slides(kiosk->configuration)->count == 0)
        return;
    int *today = &kiosk->seat_environment.today;
    *today = calendar_doubt(&kiosk->calendar, kiosk->now)
                 ? 0
                 : calendar_read(&kiosk->calendar, kiosk->now).date;
    /* While time is skipped nothing is drawn, so no picture is needed. */
    while (!kiosk->slides_paused &&
           configuration_want_slide(kiosk->configuration,
                                    table_wanted_slide(screens_table(kiosk->screens)), *today))
        continue;
}

static void lend_resources(struct kiosk *kiosk)
{
    const struct resources *resources = resources_of(kiosk);
    const struct pictures *pictures = resources->pictures;
    kiosk->seat_environment =
        (struct seat_environment){resources->settings,   resources->options,
                                  &resources->languages, &pictures->brand,
                                  kiosk->records,        &kiosk->type,
                                  kiosk->sprites,        configuration_slides(kiosk->configuration),
                                  &kiosk->calendar,      .deck = pictures->deck.deck};
    kiosk->staff_environment =
        (struct staff_environment){resources->settings, resources->options, &resources->languages,
                                   kiosk_faults(kiosk), kiosk->records,     &kiosk->calendar,
                                   &kiosk->devices,     &kiosk->size,       &kiosk->type};
    check_hours(kiosk);
}

static void apply_news(struct kiosk *kiosk)
{
    int faults_before = configuration_fault_count(kiosk->configuration);
    for (enum configuration_news news; (news = configuration_step(kiosk->configuration));) {
        const struct deck *deck = kiosk->seat_environment.deck;
        sprite_cache_clear(kiosk->sprites);
        lend_resources(kiosk);
        if (news == NEWS_PICTURES) {
            screens_fade(kiosk->screens);
        } else {
            struct ui_scale scale = screen_scale_for(kiosk_settings(kiosk), kiosk->size);
            kiosk->has_new_settings = true;
            screens_configure(kiosk->screens, &scale, news == NEWS_FILE);
        }
        if (kiosk->seat_environment.deck &&
            (news != NEWS_PICTURES || kiosk->seat_environment.deck != deck))
            screens_take_deck(kiosk->screens);
    }
    if (configuration_fault_count(kiosk->configuration) > faults_before)
        screens_show_fault(kiosk->screens);
}

/* Works out the next deadline, and asks for a frame. */
static void note_change(struct kiosk *kiosk)
{
    apply_news(kiosk);
    /* A trial that this ends is undone at once. */
    screens_report_change(kiosk->screens);
    apply_news(kiosk);
    follow_slides(kiosk);
    /* Hours change on the minute, and so does the clock that the staff menu shows. */
    msec now = kiosk->now;
    bool watches_clock = hours_are_set(&kiosk_options(kiosk)->hours) ||
                         screens_current(kiosk->screens) == SCREEN_STAFF;
    kiosk->next_minute = watches_clock
                             ? now + MINUTE - later(now + kiosk->calendar.clock.offset, 0) % MINUTE
                             : NEVER;

    msec deadline = earlier(screens_deadline(kiosk->screens), kiosk->next_minute);
    if (kiosk->cursor_until > now)
        deadline = earlier(deadline, kiosk->cursor_until);
    kiosk->deadline = later(deadline, now + 1);
    kiosk->stale = true;
}

struct kiosk *kiosk_create(const struct kiosk_setup *setup)
{
    struct kiosk *kiosk = NEW(struct kiosk);
    *kiosk = (struct kiosk){.sprites = sprite_cache_create(),
                            .size = setup->size,
                            .records = records_create(setup->saved),
                            .calendar.clock = setup->clock,
                            .now = setup->now,
                            .last_input_at = setup->now,
                            .seed = setup->seed,
                            .awaits_screen = setup->awaits_screen};
    typesetter_init(&kiosk->type);
    kiosk->configuration = configuration_create(
        &(struct configuration_setup){setup->settings, kiosk->records, &kiosk->type, setup->jobs,
                                      setup->state_folder, setup->size});
    lend_resources(kiosk);
    kiosk->screens = screens_create(&(struct screens_setup){
        &kiosk->seat_environment, &kiosk->staff_environment, kiosk->records, kiosk->configuration,
        setup->size, screen_scale_for(kiosk_settings(kiosk), setup->size), setup->seed,
        setup->now});
    if (kiosk_faults(kiosk)->count > 0)
        screens_show_fault(kiosk->screens);
    if (!setup->awaits_screen)
        screens_begin(kiosk->screens);
    note_change(kiosk);
    return kiosk;
}

void kiosk_stop_loading(struct kiosk *kiosk)
{
    configuration_stop(kiosk->configuration);
}

void kiosk_destroy(struct kiosk *kiosk)
{
    screens_destroy(kiosk->screens);
    configuration_destroy(kiosk->configuration);
    records_destroy(kiosk->records);
    calendar_free(&kiosk->calendar);
    sprite_cache_destroy(kiosk->sprites);
    typesetter_destroy(&kiosk->type);
    free(kiosk);
}

void kiosk_follow_jobs(struct kiosk *kiosk)
{
    note_change(kiosk);
}

void kiosk_reload(struct kiosk *kiosk, struct settings *settings)
{
    receipt_release(configuration_reload(kiosk->configuration, settings));
    note_change(kiosk);
}

bool kiosk_take_new_settings(struct kiosk *kiosk)
{
    bool has_new = kiosk->has_new_settings;
    kiosk->has_new_settings = false;
    return has_new;
}

bool kiosk_is_loading(const struct kiosk *kiosk)
{
    return configuration_is_busy(kiosk->configuration);
}

void kiosk_set_clock(struct kiosk *kiosk, struct wall_clock clock)
{
    kiosk->calendar.clock = clock;
    check_hours(kiosk);
    screens_follow_hours(kiosk->screens);
    /* A visit is warned of closing at once. */
    if (screens_current(kiosk->screens) == SCREEN_PLAY)
        screens_tick(kiosk->screens);
    note_change(kiosk);
}

void kiosk_set_devices(struct kiosk *kiosk, const struct device_status *devices)
{
    const struct device_status *known = &kiosk->devices;
    kiosk->stale |= known->has_backlight != devices->has_backlight ||
                    known->saving_fails != devices->saving_fails ||
                    strcmp(known->display.text, devices->display.text) != 0 ||
                    strcmp(known->input.text, devices->input.text) != 0 ||
                    strcmp(known->sound.text, devices->sound.text) != 0;
    kiosk->devices = *devices;
}

void kiosk_resize(struct kiosk *kiosk, struct screen_size size)
{
    if (size.width != kiosk_size(kiosk).width || size.height != kiosk_size(kiosk).height)
        kiosk->governor = (struct governor){0};
    struct ui_scale scale = screen_scale_for(kiosk_settings(kiosk), size);
    kiosk->size = size;
    configuration_resize(kiosk->configuration, size);
    screens_resize(kiosk->screens, size, &scale);
    if (kiosk->awaits_screen)
        screens_begin(kiosk->screens);
    kiosk->awaits_screen = false;
    note_change(kiosk);
}

void kiosk_advance(struct kiosk *kiosk, msec now)
{
    kiosk->now = later(now, kiosk->now);
    screens_set_time(kiosk->screens, kiosk->now);
    if (now < kiosk->deadline)
        return;
    if (now >= kiosk->next_minute) {
        check_hours(kiosk);
        screens_follow_hours(kiosk->screens);
    }
    follow_slides(kiosk);
    screens_tick(kiosk->screens);
    note_change(kiosk);
}

msec kiosk_deadline(const struct kiosk *kiosk)
{
    return kiosk->deadline;
}

void kiosk_input(struct kiosk *kiosk, const struct event *event)
{
    struct event inside = *event;
    inside.at = point_at(clamp_float(event->at.x, 0, (float)kiosk->size.width - 1),
                         clamp_float(event->at.y, 0, (float)kiosk->size.height - 1));
    if (event->kind == EVENT_DOWN || event->kind == EVENT_KEY) {
        /* Without opening hours nothing else would notice that the machine's zone has changed. */
        if (kiosk_idle_time(kiosk) > MINUTE)
            calendar_set_zone(&kiosk->calendar, kiosk_options(kiosk)->time_zone.text);
        kiosk->last_input_at = kiosk->now;
    }
    if (event->kind == EVENT_CURSOR) {
        kiosk->cursor = inside.at;
        kiosk->cursor_until = kiosk->now + CURSOR_TIME;
    } else {
        screens_input(kiosk->screens, &inside);
    }
    note_change(kiosk);
}

void kiosk_choose_seat(struct kiosk *kiosk, int seat)
{
    screens_choose_seat(kiosk->screens, seat);
}

void kiosk_open_game(struct kiosk *kiosk, int game)
{
    screens_open_game(kiosk->screens, game);
    note_change(kiosk);
}

bool kiosk_load_board(struct kiosk *kiosk, const char *board, struct buffer *error)
{
    bool loaded = screens_load_board(kiosk->screens, board, error);
    if (loaded)
        note_change(kiosk);
    return loaded;
}

void kiosk_calibrate(struct kiosk *kiosk)
{
    screens_calibrate(kiosk->screens);
    note_change(kiosk);
}

void kiosk_pause_demo(struct kiosk *kiosk, bool paused)
{
    kiosk->slides_paused = paused;
    screens_pause_demo(kiosk->screens, paused);
    if (!paused)
        note_change(kiosk);
}

bool kiosk_is_settled(const struct kiosk *kiosk)
{
    return screens_table_is_showing(kiosk->screens)
               ? !kiosk->stale && table_is_settled(screens_table(kiosk->screens))
               : kiosk_frame_due(kiosk) == NEVER;
}

msec kiosk_frame_due(const struct kiosk *kiosk)
{
    return kiosk->stale ? kiosk->now : kiosk->frames.next_change;
}

static struct frame_extras extras_of(const struct kiosk *kiosk)
{
    float dimming = 0.75f * (1 - (float)kiosk_brightness(kiosk) / 100);
    return (struct frame_extras){kiosk->devices.has_backlight ? 0 : dimming,
                                 kiosk->cursor_until > kiosk->now, .cursor = kiosk->cursor,
                                 .dropped = kiosk_dropped_effects(kiosk)};
}

msec kiosk_record_frame(struct kiosk *kiosk, label_observer *on_label, void *context)
{
    struct frame_extras extras = extras_of(kiosk);
    extras.on_label = on_label;
    extras.label_context = context;
    return screens_record_frame(kiosk->screens, extras);
}

const struct damage *kiosk_draw(struct kiosk *kiosk)
{
    const struct damage *damage =
        screens_draw(kiosk->screens, extras_of(kiosk), &kiosk->frames.next_change);
    kiosk->stale = false;
    if (damage_is_empty(damage))
        return NULL;
    kiosk->frames.count++;
    kiosk->frames.pixels += damage_pixels(damage);
    return damage;
}

void kiosk_note_frame(struct kiosk *kiosk, int64_t duration, int missed)
{
    struct staff *staff = screens_staff(kiosk->screens);
    if (staff)
        staff_note_frame(staff, duration);
    else if (display_of(kiosk)->effects == EFFECTS_AUTO)
        governor_note_frame(&kiosk->governor, duration, missed,
                            1000000 / display_of(kiosk)->max_fps);
}

enum dropped kiosk_dropped_effects(const struct kiosk *kiosk)
{
    int effects = display_of(kiosk)->effects;
    return effects == EFFECTS_AUTO    ? kiosk->governor.dropped
           : effects == EFFECTS_LIGHT ? DROPPED_FADES
                                      : DROPPED_NOTHING;
}

const struct image *kiosk_picture(const struct kiosk *kiosk)
{
    return screens_picture(kiosk->screens);
}

void kiosk_take_audio_request(struct kiosk *kiosk, struct audio_request *request)
{
    const struct sound_settings *sound = settings_values(kiosk_settings(kiosk), &sound_section);
    enum screen screen = screens_current(kiosk->screens);
    const struct seat *leader = table_leader(screens_table(kiosk->screens));
    bool muted = seat_preferences(leader)->muted;
    bool audible = screen == SCREEN_STAFF || (screen == SCREEN_PLAY && !muted);
    *request = (struct audio_request){
        audible ? sound->volume : 0, screen == SCREEN_PLAY && *sound->music.text,
        screens_take_cues(kiosk->screens), (enum tune)play_world(seat_play(leader))->tune};
    if (request->volume == 0)
        request->cues.count = 0;
}

struct system_request kiosk_take_request(struct kiosk *kiosk)
{
    struct staff *staff = screens_staff(kiosk->screens);
    return staff ? staff_take_system_request(staff) : (struct system_request){0};
}

void kiosk_finish_request(struct kiosk *kiosk, const struct system_reply *reply)
{
    struct staff *staff = screens_staff(kiosk->screens);
    if (staff)
        staff_take_reply(staff, reply);
    note_change(kiosk);
}

int kiosk_volume(const struct kiosk *kiosk)
{
    const struct sound_settings *sound = settings_values(kiosk_settings(kiosk), &sound_section);
    return sound->volume;
}

int kiosk_brightness(const struct kiosk *kiosk)
{
    return display_of(kiosk)->brightness;
}

int kiosk_backlight(const struct kiosk *kiosk)
{
    return screens_are_black(kiosk->screens) ? 1 : kiosk_brightness(kiosk);
}

bool kiosk_wants_screen_on(const struct kiosk *kiosk)
{
    return !display_of(kiosk)->power_off || !screens_are_black(kiosk->screens);
}

const struct transform *kiosk_calibration(const struct kiosk *kiosk)
{
    const struct input_settings *input = settings_values(kiosk_settings(kiosk), &input_section);
    return input->calibration.kind == CALIBRATION_MATRIX ? &input->calibration.matrix : NULL;
}

const struct settings *kiosk_settings(const struct kiosk *kiosk)
{
    return resources_of(kiosk)->settings;
}

const struct kiosk_settings *kiosk_options(const struct kiosk *kiosk)
{
    return resources_of(kiosk)->options;
}

const struct faults *kiosk_faults(const struct kiosk *kiosk)
{
    return configuration_faults(kiosk->configuration);
}

const struct screens *kiosk_screens(const struct kiosk *kiosk)
{
    return kiosk->screens;
}

struct configuration *kiosk_configuration(const struct kiosk *kiosk)
{
    return kiosk->configuration;
}

void kiosk_make_id(struct kiosk *kiosk)
{
    records_make_id(kiosk->records, kiosk->seed);
}

const struct strings *kiosk_english(const struct kiosk *kiosk)
{
    return &resources_of(kiosk)->languages.english;
}

struct records *kiosk_records(const struct kiosk *kiosk)
{
    return kiosk->records;
}

const struct calendar *kiosk_calendar(const struct kiosk *kiosk)
{
    return &kiosk->calendar;
}

const struct device_status *kiosk_devices(const struct kiosk *kiosk)
{
    return &kiosk->devices;
}

struct screen_size kiosk_size(const struct kiosk *kiosk)
{
    return kiosk->size;
}

struct frame_counts kiosk_frames(const struct kiosk *kiosk)
{
    return kiosk->frames;
}

msec kiosk_now(const struct kiosk *kiosk)
{
    return kiosk->now;
}

msec kiosk_idle_time(const struct kiosk *kiosk)
{
    return kiosk->now - kiosk->last_input_at;
}
