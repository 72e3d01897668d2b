#include "platform/socket/protocol.h"

#include <errno.h>
#include <unistd.h>

int socket_connect(const char *path, int seconds)
{
    struct sockaddr_un address;
    struct timeval timeout = {.tv_sec = seconds};
    errno = ENAMETOOLONG;
    int fd = socket_address(path, &address) ? socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0) : -1;
    if (fd < 0 || (setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof(timeout)) == 0 &&
                   setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof(timeout)) == 0 &&
                   connect(fd, (const struct sockaddr *)&address, sizeof(address)) == 0))
        return fd;
    int error = errno;
    close(fd);
    errno = error;
    return -1;
}
