#include "kiosk/state_json.h"

#include "base/json.h"
#include "kiosk/model.h"

static void describe_targets(const struct kiosk *kiosk, struct buffer *json)
{
    struct targets targets;
    controls_list(kiosk, &targets);
    json_open(json, "targets", '[');
    for (int i = 0; i < targets.count; i++) {
        const struct target *target = &targets.items[i];
        json_open(json, NULL, '{');
        json_string(json, "id", target->id);
        json_int(json, "x", (int)target->rect.x);
        json_int(json, "y", (int)target->rect.y);
        json_int(json, "w", (int)target->rect.w);
        json_int(json, "h", (int)target->rect.h);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_game(const struct kiosk *kiosk, struct buffer *json)
{
    static const char *const statuses[] = {"playing", "won", "lost"};
    const struct slot *slot = &kiosk->slots[kiosk->shown];
    json_open(json, "game", '{');
    json_string(json, "name", slot->game->name);
    slot->game->describe(slot->state, json);
    json_int(json, "moves", kiosk->report.moves);
    json_string(json, "status", statuses[kiosk->report.status]);
    json_string(json, "level", level_name(slot->level));
    json_int_or_null(json, "stars", kiosk->report.stars ? kiosk->report.stars : -1);
    json_close(json, '}');
}

void describe_state(struct kiosk *kiosk, struct buffer *json)
{
    json_string(json, "screen", screens[kiosk->screen].name);
    bool at_keypad = kiosk->screen == SCREEN_STAFF && kiosk->staff.page == PAGE_PIN;
    json_string(json, "dialog", at_keypad ? "pin" : dialog_name(kiosk->dialog.kind));
    json_string(json, "language", kiosk->languages.list.codes[kiosk->language]);
    json_int(json, "width", kiosk->size.width);
    json_int(json, "height", kiosk->size.height);
    json_bool(json, "animating", frames_animating(kiosk));
    json_int(json, "frames", kiosk->frames.count);
    json_int(json, "pixels", kiosk->frames.pixels);
    json_string(json, "message",
                kiosk->toast.until > kiosk->host.now ? kiosk->toast.message : NULL);
    json_bool(json, "muted", kiosk->muted);
    json_int(json, "volume", records_choice(kiosk, CHOICE_VOLUME));
    json_int(json, "brightness", kiosk_brightness(kiosk));
    /* On the keypad, the focus would tell what is being typed. */
    struct target focused;
    json_string(json, "focus", !at_keypad && keyboard_focus(kiosk, &focused) ? focused.id : NULL);
    describe_targets(kiosk, json);
    describe_game(kiosk, json);
}
