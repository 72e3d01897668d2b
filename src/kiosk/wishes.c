/* What the kiosk asks of the machine around it, and tells it. */
#include "kiosk/device_settings.h"
#include "kiosk/model.h"

void kiosk_set_machine(struct kiosk *kiosk, const struct machine *machine)
{
    const struct machine *known = &kiosk->machine;
    bool looks_different = known->has_backlight != machine->has_backlight ||
                           known->saving_fails != machine->saving_fails ||
                           strcmp(known->display.text, machine->display.text) != 0 ||
                           strcmp(known->input.text, machine->input.text) != 0 ||
                           strcmp(known->sound.text, machine->sound.text) != 0;
    kiosk->machine = *machine;
    kiosk->frames.stale |= looks_different;
}

void kiosk_take_audio_request(struct kiosk *kiosk, struct audio_request *request)
{
    const struct sound_settings *sound = settings_values(kiosk->settings, &sound_section);
    bool audible = kiosk->screen == SCREEN_STAFF || (kiosk->screen == SCREEN_PLAY && !kiosk->muted);
    *request = (struct audio_request){.volume = audible ? records_choice(kiosk, CHOICE_VOLUME) : 0,
                                      .music = kiosk->screen == SCREEN_PLAY && *sound->music.text};
    if (request->volume > 0)
        request->cues = kiosk->host.cues;
    kiosk->host.cues.count = 0;
}

void kiosk_send_on_errand(struct kiosk *kiosk, struct errand errand)
{
    if (kiosk->machine.runs_errands)
        kiosk->errand = errand;
    else
        kiosk_finish_errand(kiosk, errand.kind, false, "");
}

struct errand kiosk_take_errand(struct kiosk *kiosk)
{
    struct errand errand = kiosk->errand;
    kiosk->errand.kind = ERRAND_NONE;
    return errand;
}

void kiosk_finish_errand(struct kiosk *kiosk, enum errand_kind kind, bool done, const char *lines)
{
    if (kind == ERRAND_READ_WARNINGS) {
        buffer_truncate(&kiosk->warnings, 0);
        buffer_add(&kiosk->warnings, lines);
        kiosk->warnings_known = done;
    } else if (kiosk->screen == SCREEN_STAFF) {
        const char *success = kind == ERRAND_SET_CLOCK ? "staff.clock_done" : "staff.shutting_down";
        kiosk_say(kiosk, done ? success : "staff.refused", kiosk->host.now, 4 * SECOND);
    }
    kiosk_changed(kiosk);
}

int kiosk_brightness(const struct kiosk *kiosk)
{
    return max_int(records_choice(kiosk, CHOICE_BRIGHTNESS), 1);
}

bool kiosk_wants_screen_on(const struct kiosk *kiosk)
{
    const struct display_settings *display = settings_values(kiosk->settings, &display_section);
    return !display->power_off || kiosk->screen != SCREEN_CLOSED ||
           kiosk->sign_until > kiosk->host.now;
}

struct phrase kiosk_activity(const struct kiosk *kiosk)
{
    const struct strings *english = &kiosk->languages.english;
    const char *game =
        strings_get(english, phrase_format("%s.title", game_names[kiosk->shown]).text);
    switch (kiosk->screen) {
    case SCREEN_ATTRACT:
        return phrase_format("Showing %s; nobody is playing", game);
    case SCREEN_PLAY:
        return phrase_format("Somebody is playing %s", game);
    case SCREEN_CLOSED:
        return phrase_format("Closed until %s", opening_next(kiosk, english).text);
    case SCREEN_STAFF:
        return phrase_format("Showing the staff menu");
    default:
        return phrase_format("Calibrating touch");
    }
}
