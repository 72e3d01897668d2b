/* The running kiosk. The page tells it how much time has passed, and all else goes by commands. */
#include "base/alloc.h"
#include "base/file.h"
#include "config/named_files.h"
#include "control/commands.h"
#include "options/device_settings.h"
#include "options/slide_settings.h"
#include "platform/web/host.h"

#include <stdlib.h>
#include <string.h>

static struct {
    struct virtual_clock clock;
    char *path;
    struct settings_source source;
    struct damage unshown;
    uint32_t *pixels; /* in the browser's order of colours */
    struct mixer mixer;
    struct speech speech;
    struct {
        int number;
        size_t length;
    } said[MOST_TALKERS];
} player;

static void draw_frame(void *unused)
{
    (void)unused;
    const struct damage *damage = kiosk_draw(player.clock.kiosk);
    const struct image *picture = kiosk_picture(player.clock.kiosk);
    if (picture->width != player.unshown.width || picture->height != player.unshown.height) {
        damage_reset(&player.unshown, picture->width, picture->height);
        free(player.pixels);
        player.pixels = alloc_array((size_t)picture->width * (size_t)picture->height, 4);
    } else if (damage) {
        damage_add(&player.unshown, damage);
    }
}

static void show(void)
{
    const struct image *picture = kiosk_picture(player.clock.kiosk);
    for (struct box run = {0}; damage_next_run(&player.unshown, &run);) {
        for (int y = run.y0; y < run.y1; y++) {
            const uint32_t *restrict in = image_row(picture, y);
            uint32_t *restrict out = player.pixels + (ptrdiff_t)y * picture->width;
            for (int x = run.x0; x < run.x1; x++)
                out[x] =
                    0xff000000 | (in[x] & 0xff) << 16 | (in[x] & 0xff00) | (in[x] >> 16 & 0xff);
        }
    }
    struct box boxes[8];
    for (int i = damage_boxes(&player.unshown, boxes, COUNT(boxes)) - 1; i >= 0; i--)
        host_show(player.pixels, picture->width, picture->height, boxes[i].x0, boxes[i].y0,
                  boxes[i].x1 - boxes[i].x0, boxes[i].y1 - boxes[i].y0);
    damage_set_all(&player.unshown, false);
}

static void open_music(void)
{
    struct buffer path = {0};
    sound_add_music_path(kiosk_settings(player.clock.kiosk), &path);
    player.mixer.own_music = path.length > 0 ? web_music(path.data) : NULL;
    buffer_free(&path);
}

static struct settings *read_settings(void *unused)
{
    (void)unused;
    return settings_load(&player.source);
}

/* `time` is local, or empty for the `present`. That is in milliseconds since 1970, or negative for
 * the clock that scripts start with. */
EXPORTED(void web_start(const char *path, int width, int height, const char *seed, const char *time,
                        double present, bool as_table))
{
    /* An image's saved folder has no PIN, and would show the first set-up in place of the games. */
    static const char *overrides[] = {"kiosk.setup=no", "table.seats=4", "table.lying=yes"};
    if (player.clock.kiosk)
        kiosk_destroy(player.clock.kiosk);
    free(player.path);
    player.path = alloc_string(path);
    player.source =
        (struct settings_source){player.path, overrides, as_table ? COUNT(overrides) : 1, 50};
    struct settings *settings = read_settings(NULL);
    const struct kiosk_settings *options = settings_values(settings, &kiosk_section);
    struct wall_clock clock =
        present < 0 ? virtual_clock_start(settings) : (struct wall_clock){.offset = (msec)present};
    local_time_parse(time, options->time_zone.text, &clock.offset);
    player.clock = (struct virtual_clock){
        kiosk_create(&(struct kiosk_setup){settings,
                                           {.width = width, .height = height},
                                           strtoull(seed, NULL, 10),
                                           .clock = clock,
                                           .decoder = &web_decoder}),
        .draw = draw_frame};
    damage_free(&player.unshown);
    player.unshown = (struct damage){0};
    open_music();
    virtual_clock_wait(&player.clock, 0);
}

EXPORTED(void web_resize(int width, int height))
{
    kiosk_resize(player.clock.kiosk, (struct screen_size){.width = width, .height = height});
}

EXPORTED(void web_advance(int elapsed))
{
    if (elapsed > 0)
        kiosk_advance(player.clock.kiosk, kiosk_now(player.clock.kiosk) + elapsed);
}

/* In milliseconds, until a frame or anything else is due. */
EXPORTED(int web_time_to_wait(void))
{
    const struct kiosk *kiosk = player.clock.kiosk;
    int64_t frame = pacer_due(&player.clock.pacer, kiosk);
    msec due = earlier(kiosk_deadline(kiosk), frame == NEVER ? NEVER : frame / 1000);
    return (int)earlier(later(due - kiosk_now(kiosk), 0), MINUTE);
}

/* The browser's frames have a beat of their own, so one that comes a little early counts. */
EXPORTED(void web_draw(bool at_once))
{
    enum { EARLY_MICROSECONDS = 4000 };
    int64_t now = kiosk_now(player.clock.kiosk) * 1000;
    if (at_once) {
        draw_frame(NULL);
    } else if (pacer_due(&player.clock.pacer, player.clock.kiosk) <= now + EARLY_MICROSECONDS) {
        pacer_beat(&player.clock.pacer, player.clock.kiosk, now + EARLY_MICROSECONDS);
        draw_frame(NULL);
    }
    show();
}

/* The canvas is the screenshot. */
static bool take_screenshot(void *unused, const char *path, struct buffer *error)
{
    (void)unused, (void)path, (void)error;
    web_draw(true);
    return true;
}

static bool write_file(void *unused, const char *path, const struct buffer *text,
                       struct buffer *error)
{
    (void)unused;
    return file_save(path, text, error);
}

EXPORTED(const char *web_command(const char *line))
{
    struct buffer reply = {0};
    command_run(&(struct command_context){player.clock.kiosk, &player.clock, take_screenshot,
                                          read_settings, .write_file = write_file},
                line, strlen(line), &reply);
    return web_reply(&reply);
}

/* Of the one that has just begun. */
static msec length_of_slide(const struct kiosk *kiosk)
{
    const struct slide_settings *settings = settings_values(kiosk_settings(kiosk), &slides_section);
    const struct slides *slides = configuration_slides(kiosk_configuration(kiosk));
    msec film = slides->picture ? slides->items[slides->loaded].length : 0;
    return film > 0 ? film : settings->each;
}

/* From the start of the attract loop, with the wall clock held so that the kiosk does not close. */
EXPORTED(void web_skip_to_slide(int place))
{
    struct kiosk *kiosk = player.clock.kiosk;
    msec wall_time = kiosk_calendar(kiosk)->clock.offset + kiosk_now(kiosk);
    for (int turn = 0; turn <= 2 * place; turn++) {
        msec length = turn % 2 ? length_of_slide(kiosk) : kiosk_options(kiosk)->cycle_every;
        for (msec end = kiosk_now(kiosk) + length; kiosk_now(kiosk) < end;) {
            virtual_clock_skip(&player.clock, earlier(end - kiosk_now(kiosk), MINUTE / 2));
            kiosk_set_clock(kiosk, (struct wall_clock){.offset = wall_time - kiosk_now(kiosk)});
        }
    }
}

/* The browser plays the voice itself, so the mixer only makes room for it. */
static void add_no_speech(struct speech *speech, struct stereo *frames)
{
    (void)speech, (void)frames;
}

/* A browser has one voice, so any seat cuts the others off. */
static void speak(const struct audio_request *request)
{
    for (int i = 0; i < MOST_TALKERS; i++) {
        const struct utterance *utterance = &request->speech[i];
        size_t *said = &player.said[i].length;
        if (utterance->number != player.said[i].number || !utterance->text) {
            if (*said > 0)
                host_hush();
            *said = 0;
        }
        player.said[i].number = utterance->number;
        if (utterance->text && utterance->text[*said]) {
            host_speak(utterance->text + *said, utterance->language,
                       utterance->loudness * (float)request->volume / 100);
            *said = strlen(utterance->text);
        }
    }
    player.speech = (struct speech){add_no_speech, host_is_speaking()};
    player.mixer.speech = &player.speech;
}

static void update_mixer(void)
{
    struct audio_request request;
    if (kiosk_take_new_settings(player.clock.kiosk))
        open_music();
    kiosk_take_audio_request(player.clock.kiosk, &request);
    mixer_follow(&player.mixer, &request);
    speak(&request);
}

/* The next block of stereo samples, or NULL while all is silent. */
EXPORTED(const int16_t *web_mix(void))
{
    static int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
    update_mixer();
    if (mixer_is_silent(&player.mixer))
        return NULL;
    mixer_render(&player.mixer, block);
    return block;
}

/* Effects that cannot be played now would be wrong later. */
EXPORTED(void web_drop_sound(void))
{
    update_mixer();
    mixer_drop(&player.mixer);
}

EXPORTED(int web_sample_rate(void))
{
    return SAMPLE_RATE;
}

EXPORTED(int web_block_length(void))
{
    return MIXER_BLOCK;
}
