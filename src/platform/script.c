#include "platform/script.h"

#include "base/file.h"
#include "base/log.h"
#include "control/commands.h"
#include "gfx/png_writer.h"
#include "options/overlay.h"
#include "platform/decoder_process.h"
#include "platform/installed.h"
#include "platform/sound/sound_file.h"
#include "platform/store.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sysexits.h>

struct script {
    const struct command_line *arguments;
    struct kiosk *kiosk;
    struct store *store;
    struct sound_file *sound; /* NULL without --sound */
};

static bool save_screenshot(void *context, const char *path, struct buffer *error)
{
    const struct script *script = context;
    kiosk_draw(script->kiosk);
    return png_save(kiosk_picture(script->kiosk), path, error);
}

static bool write_file(void *context, const char *path, const struct buffer *text,
                       struct buffer *error)
{
    (void)context;
    return file_save(path, text, error);
}

static struct settings *read_settings(void *context)
{
    const struct script *script = context;
    return settings_load(&script->arguments->source);
}

static void play_sound(void *context, msec until)
{
    const struct script *script = context;
    if (script->sound)
        sound_file_play(script->sound, script->kiosk, until);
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

static bool run_commands(FILE *input, struct script *script)
{
    struct virtual_clock clock = {script->kiosk, .context = script, .pass_time = play_sound};
    g_autofree char *page = installed_page();
    const struct command_context context = {script->kiosk,   &clock,
                                            save_screenshot, read_settings,
                                            .owner = script, .write_file = write_file,
                                            .page = page};
    virtual_clock_wait(&clock, 0);

    bool all_done = true;
    struct buffer reply = {0};
    char line[LONGEST_COMMAND + 1];
    for (size_t length; read_line(input, line, &length);) {
        all_done &= command_run(&context, line, length, &reply);
        play_sound(script, kiosk_now(script->kiosk));
        store_update(script->store, kiosk_records(script->kiosk), kiosk_now(script->kiosk));
        kiosk_set_devices(script->kiosk,
                          &(struct device_status){.saving_fails = store_is_failing(script->store)});
        if (reply.length > 0 && (puts(reply.data) == EOF || fflush(stdout) == EOF)) {
            log_error("puzzle-kiosk: cannot write the replies: %s", strerror(errno));
            all_done = false;
            break;
        }
    }
    buffer_free(&reply);
    return all_done;
}

static bool run_file(struct script *script)
{
    if (script->arguments->sound && !(script->sound = sound_file_create(script->arguments->sound)))
        return false;
    FILE *input = strcmp(script->arguments->script, "-") == 0
                      ? stdin
                      : fopen(script->arguments->script, "re");
    bool done = input && run_commands(input, script);
    if (!input || ferror(input)) {
        log_error("%s: cannot read the script: %s", script->arguments->script, strerror(errno));
        done = false;
    }
    if (input && input != stdin)
        fclose(input);
    return (!script->sound || sound_file_close(script->sound)) && done;
}

int script_run(const struct command_line *arguments)
{
    struct settings *settings = settings_load(&arguments->source);
    struct script script = {arguments, .store = store_open(arguments->state_folder, NULL)};
    struct kiosk_setup setup = {settings,
                                arguments->size,
                                arguments->seed,
                                .saved = store_loaded(script.store),
                                .state_folder = arguments->state_folder,
                                .decoder = &process_decoder};
    struct settings *in_force = settings_with_changes(
        settings, setup.saved ? &setup.saved->changes : NULL, setup.state_folder);
    setup.clock = virtual_clock_start(in_force);
    settings_destroy(in_force);
    script.kiosk = kiosk_create(&setup);
    bool faultless = kiosk_faults(script.kiosk)->count == 0;
    bool done = faultless && run_file(&script);
    if (faultless)
        store_flush(script.store, kiosk_records(script.kiosk));
    store_close(script.store);
    kiosk_destroy(script.kiosk);
    return done ? EXIT_SUCCESS : faultless ? EXIT_FAILURE : EX_CONFIG;
}
