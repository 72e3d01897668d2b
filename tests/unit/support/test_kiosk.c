#include "unit/support/test_kiosk.h"
#include "config/reading.h"

struct settings *settings_from(const char *ini)
{
    struct settings *settings = settings_with_defaults("config/kiosk.ini");
    settings_read_text(settings, ini, strlen(ini));
    settings_check(settings);
    expect(settings->faults.count == 0, "%s", faults_next(&settings->faults, NULL));
    return settings;
}

struct kiosk *start_kiosk(const char *ini, int width, int height, const struct saved *saved)
{
    struct kiosk_setup setup = {settings_from(ini), {width, height}, .seed = 7, .saved = saved};
    assert_true(local_time_parse("2027-01-04T11:00", "", &setup.clock.offset));
    return kiosk_create(&setup);
}

void run_commands(struct virtual_clock *clock, const char *commands)
{
    struct buffer reply = {0};
    while (*commands) {
        size_t length = strcspn(commands, ";");
        expect(
            command_run(&(struct command_context){clock->kiosk, clock}, commands, length, &reply),
            "%.*s: %s", (int)length, commands, reply.data);
        commands += length + (commands[length] == ';');
    }
    buffer_free(&reply);
}

enum screen screen_of(const struct kiosk *kiosk)
{
    return screens_current(kiosk_screens(kiosk));
}

const struct window *window_of(const struct kiosk *kiosk)
{
    return screens_window(kiosk_screens(kiosk));
}

const struct play *play_of(const struct kiosk *kiosk)
{
    return seat_play(screens_seat(kiosk_screens(kiosk)));
}

struct targets targets_of(const struct kiosk *kiosk)
{
    struct targets targets;
    screens_list_targets(kiosk_screens(kiosk), &targets);
    return targets;
}

const struct seating *seating_of(const struct kiosk *kiosk)
{
    return table_seating(screens_table(kiosk_screens(kiosk)));
}

struct viewport viewport_of(const struct kiosk *kiosk)
{
    const struct screens *screens = kiosk_screens(kiosk);
    if (screens_table_is_showing(screens))
        return *table_chosen_viewport(screens_table(screens));
    return (struct viewport){{0, 0, kiosk_size(kiosk).width, kiosk_size(kiosk).height}};
}
