#include "unit/support/test_kiosk.h"
#include "base/alloc.h"
#include "config/reading.h"
#include "ui/sprites.h"

struct settings *settings_from(const char *ini)
{
    struct settings *settings = settings_with_defaults("tests/kiosk.ini");
    settings_read_text(settings, ini, strlen(ini));
    settings_check(settings);
    expect(settings->faults.count == 0, "%s", faults_next(&settings->faults, NULL));
    return settings;
}

static struct kiosk *start(struct kiosk_setup setup)
{
    assert_true(local_time_parse("2027-01-04T11:00", "", &setup.clock.offset));
    return kiosk_create(&setup);
}

struct kiosk *start_kiosk(const char *ini, int width, int height, const struct saved *saved)
{
    return start((struct kiosk_setup){settings_from(ini), {width, height}, 7, .saved = saved});
}

struct kiosk *start_decoding(const struct decoder *decoder, const char *ini, int width, int height)
{
    return start_loading(NULL, decoder, ini, width, height);
}

struct kiosk *start_loading(const char *state_folder, const struct decoder *decoder,
                            const char *ini, int width, int height)
{
    return start((struct kiosk_setup){
        settings_from(ini), {width, height}, 7, .state_folder = state_folder, .decoder = decoder});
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

enum screen_name screen_of(const struct kiosk *kiosk)
{
    return screens_name(kiosk_screens(kiosk), NO_SEAT);
}

const struct window *window_of(const struct kiosk *kiosk)
{
    return kiosk_screens(kiosk)->current->window;
}

const struct play *play_of(const struct kiosk *kiosk)
{
    return &screens_seat(kiosk_screens(kiosk))->play;
}

struct targets targets_of(const struct kiosk *kiosk)
{
    const struct window *window = window_of(kiosk);
    struct targets targets = {0};
    FOR_EACH_CONTROL (control, &window->controls) {
        if (!control_is_target(control))
            continue;
        targets.items[targets.count] = *control;
        targets.items[targets.count++].rect =
            viewport_rect_on_screen(&window->setup.viewport, control->rect);
    }
    return targets;
}

bool has_target(const struct kiosk *kiosk, const char *id)
{
    return controls_named(&window_of(kiosk)->controls, id) != NULL;
}

const struct seating *seating_of(const struct kiosk *kiosk)
{
    return &kiosk_screens(kiosk)->table.seating;
}

void serve_images(const struct kiosk *kiosk, struct display_list *list)
{
    const struct window *window = window_of(kiosk);
    paint_queue_serve(sprite_cache_queue(window->context->sprites), list, window->surface.width,
                      window->surface.height);
}

void paint_grounds(const struct kiosk *kiosk, struct image *picture)
{
    struct display_list list = window_of(kiosk)->surface.canvas.list;
    /* The next frame copies from the canvas's own commands, so they must stay as they are. */
    struct command *kept = alloc_array(list.command_count, sizeof(*kept));
    int count = 0;
    for (int i = 0; i < list.command_count; i++)
        if (list.commands[i].kind != COMMAND_MASK)
            kept[count++] = list.commands[i];
    list.commands = kept;
    list.command_count = count;
    image_reset(picture, kiosk_size(kiosk).width, kiosk_size(kiosk).height);
    serve_images(kiosk, &list);
    struct renderer *renderer = renderer_create(kernels_available(0));
    renderer_paint(renderer, &list, picture);
    renderer_destroy(renderer);
    free(kept);
}
