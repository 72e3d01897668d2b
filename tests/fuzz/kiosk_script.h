/* Gives lines of commands to a fresh kiosk, and checks that each reply is one line of JSON. */
#pragma once

#include "base/utf8.h"
#include "config/reading.h"
#include "control/commands.h"
#include "fuzz/fuzz.h"

#include <strings.h>

static inline bool pretend_screenshot(void *kiosk, const char *path, struct buffer *error)
{
    kiosk_draw(kiosk);
    return refuse(error, "not writing %s", path);
}

static inline struct settings *reload_defaults(void *kiosk)
{
    (void)kiosk;
    return settings_with_defaults("");
}

/* A valid `wait` or `skip` takes as long as it is told to, which is no hang. */
static inline bool takes_long(const char *line, size_t length)
{
    struct phrase words = phrase_format("%.*s", (int)length, line);
    const char *word = strcasestr(words.text, "wait");
    double most = word ? 300 : 200 * SECOND;
    word = word ? word : strcasestr(words.text, "skip");
    double duration = word ? strtod(word + strlen("wait"), NULL) : 0;
    return (duration > most && duration <= (double)(400 * DAY)) ||
           (length >= sizeof(words.text) && length <= LONGEST_COMMAND);
}

static inline void run_script(const struct buffer *script)
{
    /* A screen with room for seats is slow to draw, so only scripts that name one get it. */
    bool has_seats = strstr(buffer_text(script), "seat") != NULL;
    struct kiosk_setup setup = {
        settings_with_defaults(""), {has_seats ? 640 : 96, has_seats ? 320 : 64}, .seed = 1};
    settings_override(setup.settings, "--set", has_seats ? "table.seats=2" : "table.seats=1");
    settings_override(setup.settings, "--set", "kiosk.pin=1111");
    settings_override(setup.settings, "--set", "kiosk.hours=Mon 09:00-17:00");
    settings_override(setup.settings, "--set", "display.max_fps=5");
    struct kiosk *kiosk = kiosk_create(&setup);
    struct virtual_clock clock = {kiosk};
    struct command_context context = {kiosk, &clock, pretend_screenshot, reload_defaults,
                                      .owner = kiosk};
    struct buffer reply = {0};
    const char *line = buffer_text(script);
    for (const char *end = line + script->length; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((newline ? newline : end) - line);
        if (!takes_long(line, length))
            command_run(&context, line, length, &reply);
        for (const char *at = buffer_text(&reply); *at;) {
            uint32_t character = utf8_next(&at);
            require(character >= ' ' && character != UTF8_INVALID);
        }
        require(reply.length == 0 || (reply.data[0] == '{' && reply.data[reply.length - 1] == '}'));
        line += length + 1;
    }
    buffer_free(&reply);
    kiosk_destroy(kiosk);
}
