/* What the two ends of the control socket share. A reply is one line of JSON; a screenshot's
 * pixels, a report and the metrics travel beside it, in a memory file whose descriptor is attached.
 */
#pragma once

#include "base/buffer.h"

#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

#define DEFAULT_SOCKET "/run/puzzle-kiosk/control.sock"

/* Before the rows of a screenshot's pixels. */
struct pixels_header {
    int32_t width, height;
};

union attachment_space {
    struct cmsghdr aligned;
    char bytes[CMSG_SPACE(sizeof(int))];
};

static inline bool socket_address(const char *path, struct sockaddr_un *address)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    size_t length = strlen(path);
    if (length >= sizeof(address->sun_path))
        return false;
    memcpy(address->sun_path, path, length + 1);
    return true;
}

/* Each call on it then gives up after that many seconds. Returns -1 with errno set on failure. */
int socket_connect(const char *path, int seconds);
