/* Keeps the context up to date, empties the outbox, and has the screens settle. */
#include "kiosk/settle.h"

#include "options/device_settings.h"
#include "ui/sprites.h"

#include <string.h>

enum { NOTICE_TIME = 10 * SECOND, MESSAGE_TIME = 3 * SECOND };

void kiosk_check_hours(struct kiosk *kiosk)
{
    const struct kiosk_settings *options = kiosk->context.options;
    /* The machine's own zone may have been changed. */
    calendar_set_zone(&kiosk->calendar, options->time_zone.text);
    const char *doubt = hours_are_set(&options->hours)
                            ? calendar_doubt(&kiosk->calendar, kiosk->context.now)
                            : NULL;
    if (doubt)
        log_once(&kiosk->clock_warning, WORDED("staff.clock_unset"),
                 "hours: staying open, because %s; set the clock", doubt);
    else if (hours_are_set(&options->hours) && log_once_reset(&kiosk->clock_warning))
        log_info("hours: the clock is set, and the opening hours apply");
    struct local_time time = calendar_read(&kiosk->calendar, kiosk->context.now);
    kiosk->context.conditions.is_open = doubt || hours_are_open(&options->hours, time);
}

void kiosk_load_wanted_slide(struct kiosk *kiosk)
{
    struct context *context = &kiosk->context;
    int *today = &context->conditions.today;
    if (context->slides->count == 0)
        return;
    *today = calendar_doubt(&kiosk->calendar, context->now)
                 ? 0
                 : calendar_read(&kiosk->calendar, context->now).date;
    /* While time is skipped nothing is drawn, so no picture is needed. */
    while (!context->skips_time &&
           configuration_want_slide(kiosk->configuration, table_wanted_slide(&kiosk->screens.table),
                                    context->now, *today))
        continue;
}

void kiosk_use_resources(struct kiosk *kiosk)
{
    const struct resources *resources = configuration_resources(kiosk->configuration);
    struct context *context = &kiosk->context;
    context->settings = resources->settings;
    context->options = resources->options;
    context->languages = &resources->languages;
    context->brand = &resources->pictures->brand;
    context->theme = context->brand->theme;
    context->deck = resources->pictures->deck.deck;
    context->reduced_motion = resources->options->reduced_motion;
    context->scale = screen_scale_for(resources->settings, context->size);
    sprite_cache_clear(context->sprites);
    kiosk_check_hours(kiosk);
}

static void update_conditions(struct kiosk *kiosk)
{
    struct context *context = &kiosk->context;
    const struct sound_settings *sound = settings_values(context->settings, &sound_section);
    context->conditions.volume = sound->volume;
    context->conditions.loaded_slide =
        context->slides->picture ? context->slides->loaded : NO_SLIDE;
    context->conditions.film_time =
        context->slides->is_playing ? (int)context->slides->frame_time : 0;
    context->conditions.has_notice = kiosk->has_fault && context->now < context->notice_until;
}

/* On whichever screen shows. */
static void show_message(struct kiosk *kiosk, const char *message, msec duration)
{
    kiosk->context.message = message;
    kiosk->context.message_until = kiosk->context.now + duration;
    kiosk->context.conditions.new_messages++;
}

/* The same sound twice at once, as from two seats, would be twice as loud. It comes from between
 * them instead. */
static void add_sound(struct kiosk *kiosk, const struct out_event *event)
{
    struct cues *cues = &kiosk->cues;
    struct cue cue = event->cue;
    cue.side = table_side_of(&kiosk->screens.table, event);
    cue.is_soft = table_is_calm_at(&kiosk->screens.table, event->seat);
    for (struct cue *old = cues->items; old < cues->items + cues->count; old++) {
        if (old->sound == cue.sound && old->delay == cue.delay && old->step == cue.step &&
            old->is_soft == cue.is_soft) {
            old->side = (old->side + cue.side) / 2;
            return;
        }
    }
    cues_add(cues, cue);
}

static void await_change(struct kiosk *kiosk, struct receipt *receipt)
{
    receipt_release(kiosk->receipt);
    kiosk->receipt = receipt;
}

static bool handle_event(void *owner, const struct out_event *event)
{
    struct kiosk *kiosk = owner;
    struct screens *screens = &kiosk->screens;
    struct configuration *configuration = kiosk->configuration;
    enum changed_by by = screens->staff.menu.in_setup ? BY_SETUP : BY_STAFF;
    switch (event->kind) {
    case OUT_SOUND:
        add_sound(kiosk, event);
        break;
    case OUT_SYSTEM_REQUEST:
        kiosk->request = *event->request;
        break;
    case OUT_CLOSE:
        screens_close(screens);
        break;
    case OUT_SHOW_FAULTS:
        screens_open_staff(screens, DOOR_FAULTS);
        break;
    case OUT_CALIBRATE:
        screens_open(screens, &screens->calibration.screen);
        break;
    case OUT_CALIBRATED:
        receipt_release(configuration_set(
            configuration, phrase_format("input.calibration = %s", event->text).text, BY_COMMAND));
        screens_close(screens);
        show_message(kiosk, "calibrate.done", MESSAGE_TIME);
        break;
    case OUT_SETUP_OFFERED:
        records_note_setup_offered(kiosk->records);
        break;
    case OUT_PIN_TRIES:
        records_keep_pin_tries(kiosk->records, (struct pin_tries){(int)event->number, event->at});
        break;
    case OUT_RESET_SCORES:
        records_reset_scores(kiosk->records);
        kiosk->context.conditions.score_resets++;
        break;
    case OUT_REDEEM:
        records_keep_voucher(kiosk->records, event->voucher);
        break;
    case OUT_SET:
        await_change(kiosk, configuration_set(configuration, event->text, by));
        break;
    case OUT_UNSET:
        await_change(kiosk, configuration_unset(configuration, event->setting));
        break;
    case OUT_USE_FILE:
        await_change(kiosk, configuration_use_file(configuration));
        break;
    case OUT_LOAD:
        await_change(kiosk, configuration_load(configuration, event->load, by));
        break;
    case OUT_KEEP:
        configuration_confirm(configuration);
        break;
    default:
        /* It was for a seat that has gone. */
        break;
    }
    return true;
}

/* Tells the staff how their change went. Returns whether there was anything to tell. */
static bool answer_staff(struct kiosk *kiosk)
{
    const struct receipt *receipt = kiosk->receipt;
    if (!receipt || receipt->verdict == VERDICT_PENDING)
        return false;
    if (screens_show_staff(&kiosk->screens))
        staff_show_change(&kiosk->screens.staff,
                          receipt->verdict == VERDICT_REFUSED ? &receipt->faults : NULL,
                          receipt->verdict == VERDICT_ON_TRIAL);
    await_change(kiosk, NULL);
    return true;
}

/* Returns whether new settings or pictures have come. The old ones last until the next call, so the
 * screens must settle before it. */
static bool swap_resources(struct kiosk *kiosk)
{
    const struct staff *staff = &kiosk->screens.staff;
    struct conditions *conditions = &kiosk->context.conditions;
    const struct deck *old_deck = kiosk->context.deck;
    bool has_staff = screens_show_staff(&kiosk->screens);
    configuration_limit_unsaved(kiosk->configuration,
                                (has_staff && staff_is_confirming(staff)) ||
                                    configuration_link_is_on_trial(kiosk->configuration),
                                has_staff && staff->menu.in_setup);
    enum configuration_news news = configuration_step(kiosk->configuration);
    if (news == NEWS_NONE)
        return false;
    kiosk_use_resources(kiosk);
    conditions->new_pictures++;
    conditions->new_decks += news != NEWS_PICTURES || kiosk->context.deck != old_deck;
    if (news == NEWS_PICTURES)
        return true;
    conditions->new_settings++;
    kiosk->has_fault &= kiosk->context.faults->count > 0;
    /* The staff menu stays open under its own changes. */
    if (news == NEWS_FILE || !has_staff)
        screens_close(&kiosk->screens);
    return true;
}

/* Each step may change what the screens show, so they settle again before the next. Returns when
 * they next tick. */
static msec settle_screens(struct kiosk *kiosk)
{
    msec deadline;
    do {
        update_conditions(kiosk);
        deadline = screens_settle(&kiosk->screens);
    } while (outbox_offer(&kiosk->outbox, handle_event, kiosk) || answer_staff(kiosk) ||
             swap_resources(kiosk) || answer_staff(kiosk));
    return deadline;
}

/* In the first minute that the screen shows, the notice stays up wherever nobody plays, and a touch
 * on it shows the faults with no PIN. */
static void tell_of_fault(struct kiosk *kiosk)
{
    kiosk->has_fault = true;
    if (kiosk->context.notice_until > 0 && kiosk->context.now >= kiosk->context.notice_until)
        show_message(kiosk, "notice.later", NOTICE_TIME);
}

void kiosk_settle(struct kiosk *kiosk)
{
    const struct context *context = &kiosk->context;
    int faults_before = configuration_fault_count(kiosk->configuration);
    msec deadline = settle_screens(kiosk);
    struct conditions before = context->conditions;
    if (configuration_fault_count(kiosk->configuration) > faults_before)
        tell_of_fault(kiosk);
    kiosk_load_wanted_slide(kiosk);
    update_conditions(kiosk);
    if (memcmp(&before, &context->conditions, sizeof(before)) != 0)
        deadline = settle_screens(kiosk);

    bool has_staff = screens_show_staff(&kiosk->screens);
    if (!has_staff)
        kiosk->request.kind = SYSTEM_NONE;
    /* Hours change on the minute, and so does the clock that the staff menu shows. */
    msec now = context->now;
    kiosk->next_minute = has_staff || hours_are_set(&context->options->hours)
                             ? now + MINUTE - later(now + kiosk->calendar.clock.offset, 0) % MINUTE
                             : NEVER;
    if (kiosk->cursor_until > now)
        deadline = earlier(deadline, kiosk->cursor_until);
    if (context->slides->is_playing && !context->skips_time)
        deadline = earlier(deadline, context->slides->next_frame_at);
    if (context->conditions.has_notice)
        deadline = earlier(deadline, context->notice_until);
    kiosk->deadline = later(earlier(deadline, kiosk->next_minute), now + 1);
    kiosk->stale = true;
}
