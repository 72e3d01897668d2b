/* The kiosk's life: its settings, its size, its time, and which screen has the stage. */
#include "base/alloc.h"
#include "base/file.h"
#include "kiosk/device_settings.h"
#include "kiosk/model.h"
#include "kiosk/time_zone.h"

#include <stdlib.h>

#define SWIPE_MM 8.0f
#define SLOP_MM 2.0f

enum { NOTICE_TIME = 10 * SECOND, CURSOR_TIME = 5 * SECOND };

const struct screen_table screens[] = {
    [SCREEN_ATTRACT] = {"attract", controls_input, attract_tick, attract_deadline, NULL,
                        stage_draw},
    [SCREEN_PLAY] = {"play", controls_input, visit_tick, visit_deadline, controls_list_play,
                     stage_draw},
    [SCREEN_CLOSED] = {"closed", closed_input, NULL, closed_deadline, NULL, closed_draw},
    [SCREEN_STAFF] = {"staff", staff_input, staff_tick, staff_deadline, staff_list_targets,
                      staff_draw},
    [SCREEN_CALIBRATE] = {"calibrate", wizard_input, wizard_tick, wizard_deadline,
                          wizard_list_targets, wizard_draw},
};

static void use_font(struct kiosk *kiosk)
{
    const struct brand_settings *brand = settings_values(kiosk->settings, &brand_section);
    struct buffer path = {0};
    if (*brand->font.text)
        path_beside(&path, kiosk->settings->path, brand->font.text);
    typesetter_prefer(&kiosk->type, path.data);
    buffer_free(&path);
    if (fonts_shape(kiosk->type.fonts, brand->title.text)->missing > 0)
        log_warning("the title has characters that the fonts lack; set font in [brand] to one that "
                    "has them");
}

static void use_settings(struct kiosk *kiosk, struct settings *settings)
{
    struct language_list before = kiosk->languages.list;
    settings_destroy(kiosk->settings);
    kiosk->settings = settings;
    kiosk->options = settings_values(settings, &kiosk_section);
    kiosk->host.reduced_motion = kiosk->options->reduced_motion;
    time_zone_use(&kiosk->options->time_zone);
    use_font(kiosk);
    records_drop_overruled(kiosk);

    /* These faults were reported with the settings' own. */
    struct faults known = {0};
    languages_load(&kiosk->languages, settings, &known);
    faults_free(&known);
    kiosk->language =
        kiosk->visit.going
            ? max_int(languages_find(&kiosk->languages, before.codes[kiosk->language]), 0)
            : 0;

    for (int i = 0; i < game_count; i++) {
        struct slot *slot = &kiosk->slots[i];
        slot->usual_level = slot->game->configure(slot->state, settings);
        if (slot->dealt && slot->level != LEVEL_CUSTOM)
            continue;
        /* A board of the operator's old level is no entry for another's record. */
        slot->sets_no_record |= slot->level != slot->usual_level;
        slot->level = slot->usual_level;
    }
}

static void measure(struct kiosk *kiosk)
{
    const struct display_settings *display = settings_values(kiosk->settings, &display_section);
    struct screen_size size = kiosk->size;
    kiosk->scale = ui_scale_for(size.width, size.height,
                                display->diagonal ? (float)display->diagonal / 10 : size.diagonal);
    /* However a screen lies about its size, a swipe must fit on the board. */
    kiosk->gestures.swipe_length =
        min_float(SWIPE_MM * kiosk->scale.millimetre, (float)min_int(size.width, size.height) / 5);
    kiosk->gestures.slop = min_float(SLOP_MM * kiosk->scale.millimetre, kiosk->scale.gap);
    struct image *picture = &kiosk->frames.picture;
    if (picture->width != size.width || picture->height != size.height) {
        image_reset(picture, size.width, size.height);
        image_free(&kiosk->frames.fading);
        renderer_forget(kiosk->frames.renderer);
        kiosk->frames.has_picture = false;
    }
    brand_load(&kiosk->brand, kiosk->settings, &kiosk->scale, kiosk->host.jobs);
}

struct kiosk *kiosk_create(const struct kiosk_setup *setup)
{
    struct kiosk *kiosk = NEW(struct kiosk);
    typesetter_init(&kiosk->type);
    kiosk->host = (struct game_host){.now = setup->now, .type = &kiosk->type, .jobs = setup->jobs};
    kiosk->frames.renderer = renderer_create(kernels_available(0));
    kiosk->size = setup->size;
    kiosk->clock = setup->clock;
    kiosk->last_input_at = setup->now;
    kiosk->cursor_until = kiosk->staff.wrong_at = kiosk->staff.locked_until = LONG_AGO;
    kiosk->staff.held_at = NEVER;
    if (setup->saved)
        kiosk->saved = *setup->saved;
    for (int i = 0; i < game_count; i++) {
        const struct game *game = all_games[i];
        kiosk->slots[i] = (struct slot){game, game->create(&kiosk->host),
                                        .visit_seeds = random_stream(setup->seed, game->name),
                                        .demo_seeds = random_stream(~setup->seed, game->name)};
    }
    use_settings(kiosk, setup->settings);
    measure(kiosk);
    kiosk->shown = kiosk->options->games.items[0];
    attract_begin(kiosk, kiosk->shown);
    if (records_need_calibration(kiosk))
        wizard_begin(kiosk);
    opening_follow_clock(kiosk);
    if (setup->settings->faults.count > 0)
        kiosk_say(kiosk, "notice.settings", setup->now, NOTICE_TIME);
    kiosk_changed(kiosk);
    return kiosk;
}

void kiosk_destroy(struct kiosk *kiosk)
{
    for (int i = 0; i < game_count; i++)
        all_games[i]->destroy(kiosk->slots[i].state);
    brand_free(&kiosk->brand);
    buffer_free(&kiosk->warnings);
    canvas_free(&kiosk->frames.canvas);
    renderer_destroy(kiosk->frames.renderer);
    image_free(&kiosk->frames.picture);
    image_free(&kiosk->frames.fading);
    typesetter_destroy(&kiosk->type);
    languages_free(&kiosk->languages);
    settings_destroy(kiosk->settings);
    settings_destroy(kiosk->refused);
    free(kiosk);
}

const struct settings *kiosk_settings(const struct kiosk *kiosk)
{
    return kiosk->settings;
}

const struct faults *kiosk_faults(const struct kiosk *kiosk)
{
    return &(kiosk->refused ? kiosk->refused : kiosk->settings)->faults;
}

bool kiosk_reload(struct kiosk *kiosk, struct settings *settings)
{
    settings_destroy(kiosk->refused);
    kiosk->refused = settings->faults.count > 0 ? settings : NULL;
    if (kiosk->refused) {
        log_warning("reload: nothing was changed, because the settings have a fault");
        kiosk_changed(kiosk);
        return false;
    }
    frames_fade(kiosk);
    use_settings(kiosk, settings);
    measure(kiosk);
    kiosk->visit.warned = false;
    kiosk->visit.closes_at = NEVER;
    bool dialog_still_holds =
        kiosk->dialog.kind == DIALOG_RESULT || kiosk->dialog.kind == DIALOG_IDLE;
    if (kiosk->dialog.kind == DIALOG_RESULT)
        dialog_open(kiosk, DIALOG_RESULT);
    if (dialog_still_holds && kiosk->visit.interrupted != DIALOG_RESULT)
        kiosk->visit.interrupted = DIALOG_NONE;
    if (!dialog_still_holds)
        dialog_close(kiosk);
    if (kiosk->screen != SCREEN_PLAY || records_need_calibration(kiosk))
        kiosk_resume(kiosk);
    kiosk_arrange(kiosk);
    opening_follow_clock(kiosk);
    kiosk_changed(kiosk);
    return true;
}

void kiosk_arrange(struct kiosk *kiosk)
{
    struct slot *slot = shown_slot(kiosk);
    slot->game->report(slot->state, &kiosk->report);
    struct shell_needs needs = {kiosk->options->games.count, kiosk->report.controls,
                                controls_have_mute(kiosk) + (kiosk->languages.list.count > 1)};
    kiosk->layout = shell_arrange(&kiosk->scale, needs);
    slot->game->layout(slot->state, kiosk->layout.board, &kiosk->scale);
    if (kiosk->dialog.kind != DIALOG_NONE)
        dialog_arrange(&kiosk->dialog, &kiosk->scale);
}

struct screen_size kiosk_size(const struct kiosk *kiosk)
{
    return kiosk->size;
}

void kiosk_resize(struct kiosk *kiosk, struct screen_size size)
{
    kiosk->size = size;
    kiosk->leaving_dialog.kind = DIALOG_NONE;
    gestures_spend_all(&kiosk->gestures);
    measure(kiosk);
    kiosk_arrange(kiosk);
    if (kiosk->screen == SCREEN_CALIBRATE)
        wizard_begin(kiosk);
    kiosk_changed(kiosk);
}

void kiosk_change_screen(struct kiosk *kiosk, enum screen screen)
{
    dialog_close(kiosk);
    frames_fade(kiosk);
    gestures_spend_all(&kiosk->gestures);
    kiosk->toast.message = NULL;
    kiosk->confetti_at = LONG_AGO;
    kiosk->focus = (struct focus){.visible = kiosk->focus.visible};
    kiosk->screen = screen;
}

void kiosk_resume(struct kiosk *kiosk)
{
    if (records_need_calibration(kiosk)) {
        wizard_begin(kiosk);
    } else if (kiosk->visit.going) {
        kiosk_change_screen(kiosk, SCREEN_PLAY);
        visit_begin(kiosk);
        kiosk_arrange(kiosk);
    } else {
        opening_rest(kiosk);
    }
}

void kiosk_say(struct kiosk *kiosk, const char *message, msec from, msec duration)
{
    bool showing = kiosk->toast.message == message && kiosk->toast.until > from;
    kiosk->toast = (struct toast){message, showing ? kiosk->toast.from : from, from + duration};
}

static bool game_is_running(const struct kiosk *kiosk)
{
    return kiosk->screen == SCREEN_ATTRACT || kiosk->screen == SCREEN_PLAY;
}

void kiosk_changed(struct kiosk *kiosk)
{
    msec deadline = earlier(screens[kiosk->screen].deadline(kiosk),
                            earlier(kiosk->next_minute, staff_opens_at(kiosk)));
    if (kiosk->cursor_until > kiosk->host.now)
        deadline = earlier(deadline, kiosk->cursor_until);
    if (game_is_running(kiosk))
        deadline = earlier(deadline, play_deadline(kiosk));
    kiosk->deadline = later(deadline, kiosk->host.now + 1);
    kiosk->frames.stale = true;
}

void kiosk_advance(struct kiosk *kiosk, msec now)
{
    kiosk->host.now = later(now, kiosk->host.now);
    if (now < kiosk->deadline)
        return;
    if (now >= kiosk->next_minute)
        opening_follow_clock(kiosk);
    staff_open_if_due(kiosk);
    if (game_is_running(kiosk))
        play_tick(kiosk);
    if (screens[kiosk->screen].tick)
        screens[kiosk->screen].tick(kiosk);
    kiosk_changed(kiosk);
}

void kiosk_set_clock(struct kiosk *kiosk, struct wall_clock clock)
{
    kiosk->clock = clock;
    opening_follow_clock(kiosk);
    if (kiosk->screen == SCREEN_PLAY)
        visit_tick(kiosk);
    kiosk_changed(kiosk);
}

void kiosk_input(struct kiosk *kiosk, const struct event *event)
{
    struct event inside = *event;
    inside.at = point_at(clamp_float(event->at.x, 0, kiosk->scale.screen.w - 1),
                         clamp_float(event->at.y, 0, kiosk->scale.screen.h - 1));
    if (event->kind == EVENT_CURSOR) {
        kiosk->cursor = inside.at;
        kiosk->cursor_until = kiosk->host.now + CURSOR_TIME;
    } else {
        staff_watch(kiosk, &inside);
        screens[kiosk->screen].input(kiosk, &inside);
        staff_open_if_due(kiosk);
    }
    if (event->kind == EVENT_DOWN || event->kind == EVENT_KEY) {
        kiosk->last_input_at = kiosk->host.now;
        kiosk->focus.visible = event->kind == EVENT_KEY;
    }
    kiosk_changed(kiosk);
}

msec kiosk_now(const struct kiosk *kiosk)
{
    return kiosk->host.now;
}

msec kiosk_deadline(const struct kiosk *kiosk)
{
    return kiosk->deadline;
}
