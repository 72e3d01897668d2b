#include "platform/socket/remote.h"

#include "base/json.h"
#include "control/commands.h"
#include "platform/clock.h"
#include "platform/fleet/requests.h"
#include "platform/socket/protocol.h"
#include "platform/socket/server.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define FLEET "fleet "

static bool attach(struct remote *remote, const void *bytes, size_t size, struct buffer *error)
{
    if (remote->attachment < 0)
        remote->attachment = memfd_create("puzzle-kiosk", MFD_CLOEXEC);
    return (remote->attachment >= 0 && write(remote->attachment, bytes, size) == (ssize_t)size) ||
           refuse(error, "cannot hand the data over: %s", strerror(errno));
}

/* Raw pixels: packing them would hold up a frame, so the client does that. */
static bool attach_screenshot(void *context, const char *path, struct buffer *error)
{
    (void)path;
    struct remote *remote = context;
    remote->draw(remote->context);
    const struct image *picture = kiosk_picture(remote->kiosk);
    bool attached = attach(remote, &(struct pixels_header){picture->width, picture->height},
                           sizeof(struct pixels_header), error);
    for (int y = 0; attached && y < picture->height; y++)
        attached = attach(remote, image_row(picture, y), 4 * (size_t)picture->width, error);
    return attached;
}

static bool attach_metrics(void *context, struct buffer *error)
{
    struct remote *remote = context;
    struct buffer text = {0};
    prometheus_print(remote->kiosk, remote->frame_times, &text);
    bool attached = attach(remote, text.data, (size_t)text.length, error);
    buffer_free(&text);
    return attached;
}

static bool attach_file(void *context, const char *path, const struct buffer *text,
                        struct buffer *error)
{
    (void)path;
    return attach(context, text->data, (size_t)text->length, error);
}

static struct settings *read_settings(void *context)
{
    struct remote *remote = context;
    return remote->read_settings(remote->context);
}

/* Returns the attachment, or closes it. */
static int hand_over(const struct remote *remote, bool done)
{
    if (done || remote->attachment < 0)
        return remote->attachment;
    close(remote->attachment);
    return -1;
}

static bool is_of_fleet(const char *line, size_t length)
{
    return length > strlen(FLEET) && length <= LONGEST_COMMAND &&
           memcmp(line, FLEET, strlen(FLEET)) == 0;
}

int remote_handle_fleet(void *context, const char *line, size_t length, struct buffer *reply,
                        struct receipt **awaited)
{
    (void)awaited;
    struct remote *remote = context;
    struct buffer bytes = {0};
    struct buffer error = {0};
    g_autofree char *words = is_of_fleet(line, length)
                                 ? g_strndup(line + strlen(FLEET), length - strlen(FLEET))
                                 : g_strdup("");
    remote->attachment = -1;
    kiosk_advance(remote->kiosk, clock_now() / 1000);
    enum fleet_answer answer = fleet_answer(remote->member, remote->kiosk, words, &bytes);
    bool done = answer == FLEET_WRONG ? refuse(&error, "puzzle-kiosk-sync has no such command")
                : answer == FLEET_ATTACH_PICTURE
                    ? attach_screenshot(remote, "", &error)
                    : bytes.length == 0 || attach(remote, bytes.data, (size_t)bytes.length, &error);
    buffer_truncate(reply, 0);
    json_open(reply, NULL, '{');
    if (done)
        json_bool(reply, "ok", true);
    else
        json_string(reply, "error", error.data);
    json_close(reply, '}');
    buffer_free(&bytes);
    buffer_free(&error);
    return hand_over(remote, done);
}

int remote_handle(void *context, const char *line, size_t length, struct buffer *reply,
                  struct receipt **awaited)
{
    if (is_of_fleet(line, length))
        return remote_handle_fleet(context, line, length, reply, awaited);
    struct remote *remote = context;
    remote->attachment = -1;
    kiosk_advance(remote->kiosk, clock_now() / 1000);
    const struct command_context commands = {
        remote->kiosk,  NULL,   attach_screenshot, read_settings,
        attach_metrics, remote, attach_file,       .awaited = awaited};
    return hand_over(remote, command_run(&commands, line, length, reply));
}
