#include "platform/script.h"

#include "base/file.h"
#include "base/log.h"
#include "gfx/png_writer.h"
#include "kiosk/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool save_screenshot(void *kiosk, const char *path, struct buffer *error)
{
    kiosk_draw(kiosk);
    struct buffer png = {0};
    int failure = png_encode(kiosk_picture(kiosk), &png) ? file_write(path, &png) : ENOMEM;
    buffer_free(&png);
    return failure == 0 || refuse(error, "cannot write %s: %s", path, strerror(failure));
}

/* Keeps one byte more than a command may have, so that a longer line is known to be too long. */
static bool read_line(FILE *input, char line[LONGEST_COMMAND + 1], size_t *length)
{
    int byte;
    for (*length = 0; (byte = getc_unlocked(input)) != EOF && byte != '\n';)
        if (*length <= LONGEST_COMMAND)
            line[(*length)++] = (char)byte;
    return byte != EOF || *length > 0;
}

static bool run_commands(FILE *input, struct kiosk *kiosk)
{
    struct virtual_clock clock = {.kiosk = kiosk};
    const struct commander commander = {kiosk, &clock, .screenshot = save_screenshot,
                                        .context = kiosk};
    virtual_clock_wait(&clock, 0);

    bool all_done = true;
    struct buffer reply = {0};
    char line[LONGEST_COMMAND + 1];
    for (size_t length; read_line(input, line, &length);) {
        all_done &= command_run(&commander, line, length, &reply);
        if (reply.length > 0 && (puts(reply.data) == EOF || fflush(stdout) == EOF)) {
            log_error("puzzle-kiosk: cannot write the replies: %s", strerror(errno));
            all_done = false;
            break;
        }
    }
    buffer_free(&reply);
    return all_done;
}

int script_run(const struct options *options, struct settings *settings)
{
    struct kiosk *kiosk =
        kiosk_create(&(struct kiosk_setup){settings, options->size, .seed = options->seed});
    FILE *input = strcmp(options->script, "-") == 0 ? stdin : fopen(options->script, "re");
    bool done = input && run_commands(input, kiosk);
    if (!input || ferror(input)) {
        log_error("%s: cannot read the script: %s", options->script, strerror(errno));
        done = false;
    }
    if (input && input != stdin)
        fclose(input);
    kiosk_destroy(kiosk);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
