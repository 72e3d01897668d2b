#include "base/alloc.h"
#include "kiosk/device_settings.h"
#include "kiosk/model.h"

#include <stdlib.h>

#define SWIPE_MM 8.0f
#define SLOP_MM 2.0f

enum { NOTICE_TIME = 10 * SECOND };

static void use_settings(struct kiosk *kiosk, struct settings *settings)
{
    settings_destroy(kiosk->settings);
    kiosk->settings = settings;
    kiosk->options = settings_values(settings, &kiosk_section);
    kiosk->host.reduced_motion = kiosk->options->reduced_motion;

    /* These faults were reported with the settings' own. */
    struct faults known = {0};
    languages_load(&kiosk->languages, settings, &known);
    faults_free(&known);
    for (int i = 0; i < game_count; i++)
        kiosk->slots[i].usual_level = all_games[i]->configure(kiosk->slots[i].state, settings);
}

static void measure(struct kiosk *kiosk)
{
    const struct display_settings *display = settings_values(kiosk->settings, &display_section);
    struct screen_size size = kiosk->size;
    kiosk->metrics = metrics_for(size.width, size.height,
                                 display->diagonal ? (float)display->diagonal / 10 : size.diagonal);
    kiosk->gestures.swipe_length = SWIPE_MM * kiosk->metrics.millimetre;
    kiosk->gestures.slop = min_float(SLOP_MM * kiosk->metrics.millimetre, kiosk->metrics.gap);
    struct image *picture = &kiosk->frames.picture;
    if (picture->width != size.width || picture->height != size.height) {
        image_reset(picture, size.width, size.height);
        image_free(&kiosk->frames.fading);
        renderer_forget(kiosk->frames.renderer);
    }
}

struct kiosk *kiosk_create(const struct kiosk_setup *setup)
{
    struct kiosk *kiosk = NEW(struct kiosk);
    typesetter_init(&kiosk->type);
    kiosk->host = (struct game_host){.now = setup->now, .type = &kiosk->type, .jobs = setup->jobs};
    kiosk->frames.renderer = renderer_create(kernels_available(0));
    kiosk->size = setup->size;
    kiosk->cursor_until = LONG_AGO;
    for (int i = 0; i < game_count; i++) {
        const struct game *game = all_games[i];
        kiosk->slots[i] = (struct slot){game, game->create(&kiosk->host),
                                        .visit_seeds = random_stream(setup->seed, game->name),
                                        .demo_seeds = random_stream(~setup->seed, game->name)};
    }
    use_settings(kiosk, setup->settings);
    measure(kiosk);
    kiosk->shown = kiosk->options->games.items[0];
    visit_end(kiosk);
    if (setup->settings->faults.count > 0)
        kiosk_say(kiosk, "notice.settings", setup->now, NOTICE_TIME);
    kiosk_changed(kiosk);
    return kiosk;
}

void kiosk_destroy(struct kiosk *kiosk)
{
    for (int i = 0; i < game_count; i++)
        all_games[i]->destroy(kiosk->slots[i].state);
    canvas_free(&kiosk->frames.canvas);
    renderer_destroy(kiosk->frames.renderer);
    image_free(&kiosk->frames.picture);
    image_free(&kiosk->frames.fading);
    typesetter_destroy(&kiosk->type);
    languages_free(&kiosk->languages);
    settings_destroy(kiosk->settings);
    free(kiosk);
}

const struct settings *kiosk_settings(const struct kiosk *kiosk)
{
    return kiosk->settings;
}

void kiosk_arrange(struct kiosk *kiosk)
{
    struct slot *slot = shown_slot(kiosk);
    slot->game->report(slot->state, &kiosk->report);
    kiosk->layout = shell_arrange(
        &kiosk->metrics, (struct shell_needs){kiosk->options->games.count, kiosk->report.controls,
                                              kiosk->languages.list.count > 1});
    slot->game->layout(slot->state, kiosk->layout.board, &kiosk->metrics);
    if (kiosk->dialog.kind != DIALOG_NONE)
        dialog_arrange(&kiosk->dialog, &kiosk->metrics);
}

void kiosk_resize(struct kiosk *kiosk, struct screen_size size)
{
    kiosk->size = size;
    kiosk->leaving_dialog.kind = DIALOG_NONE;
    gestures_spend_all(&kiosk->gestures);
    measure(kiosk);
    kiosk_arrange(kiosk);
    kiosk_changed(kiosk);
}

void kiosk_say(struct kiosk *kiosk, const char *message, msec from, msec duration)
{
    bool showing = kiosk->toast.message == message && kiosk->toast.until > from;
    kiosk->toast = (struct toast){message, showing ? kiosk->toast.from : from, from + duration};
}

void kiosk_next_language(struct kiosk *kiosk)
{
    frames_fade(kiosk);
    kiosk->language = (kiosk->language + 1) % kiosk->languages.list.count;
}

void kiosk_changed(struct kiosk *kiosk)
{
    msec deadline =
        kiosk->screen == SCREEN_ATTRACT ? attract_deadline(kiosk) : visit_deadline(kiosk);
    if (kiosk->cursor_until > kiosk->host.now)
        deadline = earlier(deadline, kiosk->cursor_until);
    kiosk->deadline = later(earlier(deadline, play_deadline(kiosk)), kiosk->host.now + 1);
    kiosk->frames.stale = true;
}

void kiosk_refresh(struct kiosk *kiosk)
{
    kiosk_changed(kiosk);
}

void kiosk_advance(struct kiosk *kiosk, msec now)
{
    kiosk->host.now = later(now, kiosk->host.now);
    if (now < kiosk->deadline)
        return;
    play_tick(kiosk);
    if (kiosk->screen == SCREEN_ATTRACT)
        attract_tick(kiosk);
    else
        visit_tick(kiosk);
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
