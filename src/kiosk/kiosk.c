#include "kiosk/kiosk.h"

#include "base/alloc.h"
#include "content/builtin_files.h"
#include "kiosk/settle.h"
#include "options/device_settings.h"
#include "ui/sprites.h"

#include <stdlib.h>
#include <string.h>

enum { CURSOR_TIME = 5 * SECOND };

static const struct display_settings *display_of(const struct kiosk *kiosk)
{
    return settings_values(kiosk_settings(kiosk), &display_section);
}

static void begin_showing(struct kiosk *kiosk)
{
    kiosk->context.notice_until = kiosk->context.now + MINUTE;
    screens_begin(&kiosk->screens);
}

struct kiosk *kiosk_create(const struct kiosk_setup *setup)
{
    struct kiosk *kiosk = NEW(struct kiosk);
    kiosk->records = records_create(setup->saved);
    kiosk->calendar.clock = setup->clock;
    kiosk->last_input_at = setup->now;
    kiosk->seed = setup->seed;
    typesetter_init(&kiosk->type);
    kiosk->configuration = configuration_create(&(struct configuration_setup){
        setup->settings, kiosk->records, &kiosk->type, setup->jobs,
        setup->decoder ? setup->decoder : &no_decoder, setup->state_folder, setup->size});
    kiosk->context = (struct context){.now = setup->now,
                                      .outbox = &kiosk->outbox,
                                      .size = setup->size,
                                      .slides = configuration_slides(kiosk->configuration),
                                      .faults = kiosk_faults(kiosk),
                                      .records = kiosk->records,
                                      .calendar = &kiosk->calendar,
                                      .devices = &kiosk->devices,
                                      .type = &kiosk->type,
                                      .sprites = sprite_cache_create(setup->painter)};
    kiosk_use_resources(kiosk);
    kiosk->has_fault = kiosk_faults(kiosk)->count > 0;
    screens_init(&kiosk->screens, &kiosk->context, kiosk->records, setup->seed);
    if (!setup->awaits_screen)
        begin_showing(kiosk);
    kiosk_settle(kiosk);
    return kiosk;
}

void kiosk_stop_loading(struct kiosk *kiosk)
{
    configuration_stop(kiosk->configuration);
}

void kiosk_destroy(struct kiosk *kiosk)
{
    receipt_release(kiosk->receipt);
    screens_free(&kiosk->screens);
    configuration_destroy(kiosk->configuration);
    records_destroy(kiosk->records);
    calendar_free(&kiosk->calendar);
    sprite_cache_destroy(kiosk->context.sprites);
    typesetter_destroy(&kiosk->type);
    free(kiosk);
}

void kiosk_finish_job(struct kiosk *kiosk)
{
    kiosk_settle(kiosk);
}

static struct receipt *settled(struct kiosk *kiosk, struct receipt *receipt)
{
    kiosk_settle(kiosk);
    return receipt;
}

struct receipt *kiosk_ask_reload(struct kiosk *kiosk, struct settings *settings)
{
    return settled(kiosk, configuration_reload(kiosk->configuration, settings));
}

struct receipt *kiosk_ask_set(struct kiosk *kiosk, const char *assignment)
{
    return settled(kiosk, configuration_set(kiosk->configuration, assignment, BY_COMMAND));
}

struct receipt *kiosk_ask_load(struct kiosk *kiosk, struct load *load)
{
    return settled(kiosk, configuration_load(kiosk->configuration, load,
                                             load->shared ? BY_SHARE : BY_COMMAND));
}

void kiosk_end_link_trial(struct kiosk *kiosk, bool keeps)
{
    if (!configuration_link_is_on_trial(kiosk->configuration))
        return;
    if (keeps)
        configuration_confirm(kiosk->configuration);
    else
        configuration_limit_unsaved(kiosk->configuration, false, false);
    kiosk_settle(kiosk);
}

void kiosk_reload(struct kiosk *kiosk, struct settings *settings)
{
    receipt_release(kiosk_ask_reload(kiosk, settings));
}

bool kiosk_take_new_settings(struct kiosk *kiosk)
{
    bool has_new = kiosk->taken_settings != kiosk->context.conditions.new_settings;
    kiosk->taken_settings = kiosk->context.conditions.new_settings;
    return has_new;
}

bool kiosk_is_loading(const struct kiosk *kiosk)
{
    return configuration_is_busy(kiosk->configuration);
}

void kiosk_set_clock(struct kiosk *kiosk, struct wall_clock clock)
{
    kiosk->calendar.clock = clock;
    kiosk_check_hours(kiosk);
    kiosk_settle(kiosk);
}

void kiosk_set_devices(struct kiosk *kiosk, const struct device_status *devices)
{
    const struct device_status *known = &kiosk->devices;
    bool looks_different = known->has_backlight != devices->has_backlight ||
                           known->saving_fails != devices->saving_fails ||
                           known->fleet_version != devices->fleet_version ||
                           known->update.key != devices->update.key ||
                           strcmp(known->update.version, devices->update.version) != 0 ||
                           strcmp(known->display.text, devices->display.text) != 0 ||
                           strcmp(known->input.text, devices->input.text) != 0 ||
                           strcmp(known->gamepads.text, devices->gamepads.text) != 0 ||
                           strcmp(known->jacks.text, devices->jacks.text) != 0 ||
                           strcmp(known->sound.text, devices->sound.text) != 0;
    kiosk->devices = *devices;
    if (looks_different)
        kiosk_settle(kiosk);
}

void kiosk_resize(struct kiosk *kiosk, struct screen_size size)
{
    struct context *context = &kiosk->context;
    if (size.width != context->size.width || size.height != context->size.height)
        kiosk->governor = (struct governor){0};
    context->size = size;
    context->scale = screen_scale_for(context->settings, size);
    configuration_resize(kiosk->configuration, size);
    if (context->notice_until == 0)
        begin_showing(kiosk);
    kiosk_settle(kiosk);
}

void kiosk_advance(struct kiosk *kiosk, msec now)
{
    struct screen *screen = kiosk->screens.current;
    kiosk->context.now = later(now, kiosk->context.now);
    if (now < kiosk->deadline)
        return;
    if (now >= kiosk->next_minute)
        kiosk_check_hours(kiosk);
    kiosk_load_wanted_slide(kiosk);
    if (screen->type->tick)
        screen->type->tick(screen);
    kiosk_settle(kiosk);
}

msec kiosk_deadline(const struct kiosk *kiosk)
{
    return kiosk->deadline;
}

void kiosk_input(struct kiosk *kiosk, const struct event *event)
{
    struct event inside = *event;
    if (event->kind == EVENT_BUTTON) {
        if (!screens_take_button(&kiosk->screens, event->code))
            return;
        inside = (struct event){EVENT_KEY, .key = KEY_OTHER, .code = event->code};
    }
    inside.at = point_at(clamp_float(event->at.x, 0, (float)kiosk->context.size.width - 1),
                         clamp_float(event->at.y, 0, (float)kiosk->context.size.height - 1));
    if (event_is_press(&inside)) {
        /* Without opening hours nothing else would notice that the machine's zone has changed. */
        if (kiosk_idle_time(kiosk) > MINUTE)
            calendar_set_zone(&kiosk->calendar, kiosk_options(kiosk)->time_zone.text);
        kiosk->last_input_at = kiosk->context.now;
    }
    if (event->kind == EVENT_CURSOR) {
        kiosk->cursor = inside.at;
        kiosk->cursor_until = kiosk->context.now + CURSOR_TIME;
    } else if (event->kind == EVENT_HEADPHONES) {
        seat_note_headphones(kiosk->screens.table.seats[event->seat], event->is_plugged);
    } else {
        screens_input(&kiosk->screens, &inside);
    }
    kiosk_settle(kiosk);
}

void kiosk_choose_seat(struct kiosk *kiosk, int seat)
{
    table_choose(&kiosk->screens.table, seat);
}

void kiosk_open_game(struct kiosk *kiosk, int game)
{
    seat_open_game(screens_seat(&kiosk->screens), game);
    screens_open(&kiosk->screens, NULL);
    kiosk_settle(kiosk);
}

bool kiosk_load_board(struct kiosk *kiosk, const char *board, struct buffer *error)
{
    if (!seat_load_board(screens_seat(&kiosk->screens), board, error))
        return false;
    screens_open(&kiosk->screens, NULL);
    kiosk_settle(kiosk);
    return true;
}

void kiosk_deal_stage(struct kiosk *kiosk, int rung)
{
    seat_deal_stage(screens_seat(&kiosk->screens), rung);
    screens_open(&kiosk->screens, NULL);
    kiosk_settle(kiosk);
}

void kiosk_calibrate(struct kiosk *kiosk)
{
    screens_open(&kiosk->screens, &kiosk->screens.calibration.screen);
    kiosk_settle(kiosk);
}

void kiosk_skip_time(struct kiosk *kiosk, bool skips)
{
    kiosk->context.skips_time = skips;
    kiosk_settle(kiosk);
}

bool kiosk_is_at_rest(const struct kiosk *kiosk)
{
    const struct table *table = &kiosk->screens.table;
    return kiosk->screens.current == &table->screen ? !kiosk->stale && table_is_at_rest(table)
                                                    : kiosk_frame_due(kiosk) == NEVER;
}

msec kiosk_frame_due(const struct kiosk *kiosk)
{
    return kiosk->stale ? kiosk->context.now : kiosk->next_change;
}

static struct frame_extras extras_of(const struct kiosk *kiosk)
{
    float dimming = 0.75f * (1 - (float)kiosk_brightness(kiosk) / 100);
    return (struct frame_extras){kiosk->devices.has_backlight ? 0 : dimming,
                                 kiosk->cursor_until > kiosk->context.now, .cursor = kiosk->cursor,
                                 .dropped = kiosk_dropped_effects(kiosk)};
}

msec kiosk_record_frame(struct kiosk *kiosk, label_observer *on_label, void *context)
{
    struct frame_extras extras = extras_of(kiosk);
    extras.on_label = on_label;
    extras.label_context = context;
    struct screen *screen = kiosk->screens.current;
    struct scene scene = window_begin_frame(screen->window, extras);
    screen->type->draw(screen, &scene);
    return window_end_frame(screen->window, &scene);
}

const struct damage *kiosk_draw(struct kiosk *kiosk)
{
    struct screen *screen = kiosk->screens.current;
    const struct damage *damage;
    if (screen->type->paint) {
        damage = screen->type->paint(screen, extras_of(kiosk), &kiosk->next_change);
    } else {
        kiosk->next_change = kiosk_record_frame(kiosk, NULL, NULL);
        damage = window_paint(screen->window);
    }
    kiosk->stale = false;
    if (kiosk->context.now >= kiosk->next_release) {
        builtin_files_release();
        kiosk->next_release = kiosk->context.now + SECOND;
    }
    if (damage_is_empty(damage))
        return NULL;
    kiosk->frames++;
    kiosk->pixels += damage_pixels(damage);
    return damage;
}

void kiosk_note_frame(struct kiosk *kiosk, int64_t duration, int missed)
{
    const struct menu *menu = &kiosk->screens.staff.menu;
    struct page *page = screens_show_staff(&kiosk->screens) ? menu_top(menu) : NULL;
    if (page && page->type->note_frame)
        page->type->note_frame(page, menu, duration);
    else if (!page && display_of(kiosk)->effects == EFFECTS_AUTO)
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
    return surface_picture(&kiosk->screens.current->whole->surface);
}

void kiosk_take_audio_request(struct kiosk *kiosk, struct audio_request *request)
{
    const struct sound_settings *sound = settings_values(kiosk_settings(kiosk), &sound_section);
    const struct table *table = &kiosk->screens.table;
    enum screen_name screen = screens_name(&kiosk->screens, NO_SEAT);
    bool audible = screen == SCREEN_STAFF || (screen == SCREEN_PLAY && !table->muted);
    *request = (struct audio_request){
        audible ? sound->volume : 0,
        screen == SCREEN_PLAY && *sound->music.text && table_wants_music(table), kiosk->cues,
        seat_tune(table->seats[table->leader]), .now = kiosk->context.now};
    kiosk->cues.count = 0;
    if (request->volume == 0)
        request->cues.count = 0;
    /* Mute is for the games. Speech has a key of its own, which no other seat can press. */
    if (screen == SCREEN_PLAY && table_list_speech(table, request->speech) && table->muted) {
        request->volume = sound->volume;
        request->music = false;
    }
}

struct system_request kiosk_take_request(struct kiosk *kiosk)
{
    struct system_request request = kiosk->request;
    kiosk->request.kind = SYSTEM_NONE;
    return request;
}

void kiosk_finish_request(struct kiosk *kiosk, const struct system_reply *reply)
{
    if (screens_show_staff(&kiosk->screens))
        staff_show_reply(&kiosk->screens.staff, reply, kiosk->request.kind != SYSTEM_NONE);
    kiosk_settle(kiosk);
}

static bool is_black(const struct kiosk *kiosk)
{
    const struct closed_screen *closed = &kiosk->screens.closed;
    return kiosk->screens.current == &closed->screen && closed->sign_until <= kiosk->context.now &&
           !kiosk->context.conditions.has_notice;
}

int kiosk_brightness(const struct kiosk *kiosk)
{
    return display_of(kiosk)->brightness;
}

int kiosk_backlight(const struct kiosk *kiosk)
{
    return is_black(kiosk) ? 1 : kiosk_brightness(kiosk);
}

bool kiosk_wants_screen_on(const struct kiosk *kiosk)
{
    return !display_of(kiosk)->power_off || !is_black(kiosk);
}

const struct transform *kiosk_calibration(const struct kiosk *kiosk)
{
    const struct input_settings *input = settings_values(kiosk_settings(kiosk), &input_section);
    return input->calibration.kind == CALIBRATION_MATRIX ? &input->calibration.matrix : NULL;
}

const struct settings *kiosk_settings(const struct kiosk *kiosk)
{
    return kiosk->context.settings;
}

const struct kiosk_settings *kiosk_options(const struct kiosk *kiosk)
{
    return kiosk->context.options;
}

const struct faults *kiosk_faults(const struct kiosk *kiosk)
{
    return configuration_faults(kiosk->configuration);
}

const struct screens *kiosk_screens(const struct kiosk *kiosk)
{
    return &kiosk->screens;
}

const struct configuration *kiosk_configuration(const struct kiosk *kiosk)
{
    return kiosk->configuration;
}

void kiosk_make_id(struct kiosk *kiosk)
{
    records_make_id(kiosk->records, kiosk->seed);
}

const struct strings *kiosk_english(const struct kiosk *kiosk)
{
    return &kiosk->context.languages->english;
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
    return kiosk->context.size;
}

struct frame_counts kiosk_frames(const struct kiosk *kiosk)
{
    return (struct frame_counts){kiosk->frames, kiosk->pixels, kiosk->next_change};
}

msec kiosk_now(const struct kiosk *kiosk)
{
    return kiosk->context.now;
}

msec kiosk_idle_time(const struct kiosk *kiosk)
{
    return kiosk->context.now - kiosk->last_input_at;
}
