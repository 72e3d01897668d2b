#include "platform/sync/asking.h"

#include "base/log.h"
#include "platform/socket/client.h"

#include <stdlib.h>
#include <string.h>

enum { POLL_MILLISECONDS = 50, MOST_POLLS = 10 * MINUTE / POLL_MILLISECONDS };

_Noreturn static void give_up(const char *cause)
{
    log_error("puzzle-kiosk-sync: %s", cause);
    exit(EXIT_FAILURE);
}

/* Returns the attachment, for fclose, or NULL. */
static FILE *ask(const char *socket, const char *command)
{
    struct buffer reply = {0};
    struct buffer error = {0};
    FILE *file = NULL;
    if (!control_ask(socket, command, &reply, &file, &error))
        give_up(buffer_text(&error));
    if (g_str_has_prefix(reply.data, "{\"error\""))
        give_up(g_strchomp(reply.data));
    buffer_free(&reply);
    return file;
}

void ask_brief(const char *socket, struct fleet_brief *brief)
{
    for (int polls = 0; polls < MOST_POLLS; polls++) {
        FILE *file = ask(socket, "fleet brief");
        if (!file || fread(brief, sizeof(*brief), 1, file) != 1 || fgetc(file) != EOF)
            give_up("the running kiosk is of another version; restart it");
        fclose(file);
        if (!brief->is_busy)
            return;
        g_usleep(POLL_MILLISECONDS * 1000UL);
    }
}

void ask_reports(const char *socket, struct buffer *names_and_texts)
{
    FILE *file = ask(socket, "fleet reports");
    if (file) {
        control_read_text(file, names_and_texts);
        fclose(file);
    }
}

struct image ask_picture(const char *socket)
{
    struct image image = {0};
    FILE *file = ask(socket, "fleet picture");
    if (file && !control_read_picture(file, &image))
        give_up("the kiosk sent part of a picture");
    if (file)
        fclose(file);
    return image;
}

/* These have no attachment. */
static void tell(const char *socket, char *command)
{
    ask(socket, g_strdelimit(command, "\n\r\t", ' '));
    g_free(command);
}

void tell_outcome(const char *socket, int link, struct outcome outcome)
{
    tell(socket, g_strdup_printf("fleet tell %d %d %s", link, outcome.cause, outcome.detail.text));
}

void tell_offer(const char *socket, int link, const char *folder)
{
    tell(socket, g_strdup_printf("fleet offer %d %s", link, folder));
}

void tell_end(const char *socket)
{
    tell(socket, g_strdup("fleet end"));
}
