#include "platform/socket/client.h"

#include "base/file.h"
#include "base/json.h"
#include "base/log.h"
#include "config/spelling.h"
#include "gfx/png_writer.h"
#include "platform/socket/protocol.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* A reload or a change answers when its pictures have loaded. */
enum { TIMEOUT_SECONDS = 15, RELOAD_TIMEOUT_SECONDS = 600, LONGEST_REPLY = 1 << 20 };

/* Returns 0 or an errno value. */
static int exchange(int fd, const char *command, struct buffer *reply, int *attachment)
{
    if (send(fd, command, strlen(command), MSG_NOSIGNAL) < 0 || send(fd, "\n", 1, MSG_NOSIGNAL) < 0)
        return errno;
    while (reply->length == 0 || reply->data[reply->length - 1] != '\n') {
        char chunk[4096];
        union attachment_space space = {0};
        struct msghdr message = {.msg_iov = &(struct iovec){chunk, sizeof(chunk)},
                                 .msg_iovlen = 1,
                                 .msg_control = &space,
                                 .msg_controllen = sizeof(space)};
        ssize_t size = recvmsg(fd, &message, MSG_CMSG_CLOEXEC);
        if (size <= 0 || reply->length > LONGEST_REPLY)
            return size < 0 ? (errno == EAGAIN ? ETIMEDOUT : errno) : ECONNRESET;
        if (message.msg_controllen > 0 && space.aligned.cmsg_type == SCM_RIGHTS)
            memcpy(attachment, CMSG_DATA(&space.aligned), sizeof(int));
        buffer_append(reply, chunk, (size_t)size);
    }
    return 0;
}

bool control_read_picture(FILE *pixels, struct image *image)
{
    struct pixels_header header;
    if (fread(&header, sizeof(header), 1, pixels) != 1 ||
        min_int(header.width, header.height) < 1 ||
        max_int(header.width, header.height) > LARGEST_IMAGE_SIDE)
        return false;
    image_reset(image, header.width, header.height);
    bool whole = true;
    for (int y = 0; y < image->height; y++)
        whole &= fread(image_row(image, y), 4 * (size_t)image->width, 1, pixels) == 1;
    return whole;
}

static bool save_screenshot(FILE *pixels, const char *path, struct buffer *error)
{
    struct image image = {0};
    bool saved = control_read_picture(pixels, &image)
                     ? png_save(&image, path, error)
                     : refuse(error, "the kiosk sent no whole picture");
    image_free(&image);
    return saved;
}

void control_read_text(FILE *file, struct buffer *text)
{
    char chunk[4096];
    buffer_truncate(text, 0);
    for (size_t size; (size = fread(chunk, 1, sizeof(chunk), file)) > 0;)
        buffer_append(text, chunk, size);
}

static bool save_text(FILE *file, const char *path, struct buffer *error)
{
    struct buffer text = {0};
    control_read_text(file, &text);
    bool saved = file_save(path, &text, error);
    buffer_free(&text);
    return saved;
}

/* The client writes the file, so that it lands where its user can write and expects it. */
static bool take_attachment(FILE *file, const char *command, struct buffer *reply,
                            struct buffer *error)
{
    bool taken = true;
    if (strncasecmp(command, "screenshot", strlen("screenshot")) == 0) {
        taken = save_screenshot(file, skip_spaces(command + strlen("screenshot")), error);
    } else if (strncasecmp(command, "report", strlen("report")) == 0) {
        taken = save_text(file, skip_spaces(command + strlen("report")), error);
    } else {
        control_read_text(file, reply);
    }
    fclose(file);
    return taken;
}

bool control_ask(const char *socket_path, const char *command, struct buffer *reply,
                 FILE **attachment, struct buffer *error)
{
    if (!*command || *command == '#' || strchr(command, '\n'))
        return refuse(error, "--ctl takes one command, such as state");
    bool loads = strcasecmp(command, "reload") == 0 || strncasecmp(command, "set ", 4) == 0;
    int fd = socket_connect(socket_path, loads ? RELOAD_TIMEOUT_SECONDS : TIMEOUT_SECONDS);
    int attached = -1;
    int failure = fd < 0 ? errno : exchange(fd, command, reply, &attached);
    if (fd >= 0)
        close(fd);
    if (failure)
        return refuse(error, "no answer from a kiosk at %s (%s); %s", socket_path,
                      strerror(failure),
                      failure == EACCES ? "run this as root" : "is the service running?");
    if (attached < 0)
        return true;
    lseek(attached, 0, SEEK_SET);
    *attachment = fdopen(attached, "r");
    return *attachment || refuse(error, "%s", strerror(errno));
}

int control_send(const char *socket_path, const char *command)
{
    struct buffer reply = {0};
    struct buffer error = {0};
    command = skip_spaces(command);
    FILE *attachment = NULL;
    bool done = control_ask(socket_path, command, &reply, &attachment, &error) &&
                (!attachment || take_attachment(attachment, command, &reply, &error));
    if (!done) {
        log_error("puzzle-kiosk: %s", buffer_text(&error));
        buffer_truncate(&reply, 0);
    }
    /* Whatever reads the metrics must not be handed JSON. */
    if (!done && strcmp(command, "metrics") != 0) {
        json_open(&reply, NULL, '{');
        json_string(&reply, "error", buffer_text(&error));
        buffer_add(&reply, "}\n");
    }
    done &= strncmp(buffer_text(&reply), "{\"error\"", strlen("{\"error\"")) != 0;
    done &= fputs(buffer_text(&reply), stdout) != EOF && fflush(stdout) == 0;
    buffer_free(&error);
    buffer_free(&reply);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
