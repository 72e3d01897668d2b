#include "platform/socket/remote.h"

#include "control/commands.h"
#include "platform/clock.h"
#include "platform/socket/protocol.h"
#include "platform/socket/server.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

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

int remote_handle(void *context, const char *line, size_t length, struct buffer *reply,
                  struct receipt **awaited)
{
    struct remote *remote = context;
    remote->attachment = -1;
    kiosk_advance(remote->kiosk, clock_now() / 1000);
    const struct command_context commands = {
        remote->kiosk,  NULL,   attach_screenshot, read_settings,
        attach_metrics, remote, attach_file,       .awaited = awaited};
    bool done = command_run(&commands, line, length, reply);
    if (done || remote->attachment < 0)
        return remote->attachment;
    close(remote->attachment);
    return -1;
}
