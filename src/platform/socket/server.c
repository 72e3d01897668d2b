#include "platform/socket/server.h"

#include "base/alloc.h"
#include "control/commands.h"
#include "platform/socket/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_CLIENTS = 16 };

struct client {
    struct control_server *server;
    sd_event_source *source; /* NULL for a free slot */
    int fd, attachment;
    uint64_t active_at;
    char line[LONGEST_COMMAND + 1];
    size_t length; /* stops one past the limit, to mark a line as too long */
    struct buffer reply;
    int sent;
    struct receipt *awaited; /* while it waits for control_server_answer */
};

struct control_server {
    sd_event *loop;
    sd_event_source *source;
    int fd;
    struct sockaddr_un address; /* empty for systemd's */
    control_handler *handler;
    void *context;
    uint64_t activity;
    struct client clients[MOST_CLIENTS];
};

static void drop_attachment(struct client *client)
{
    if (client->attachment >= 0)
        close(client->attachment);
    client->attachment = -1;
}

static void drop_client(struct client *client)
{
    if (!client->source)
        return;
    client->source = sd_event_source_disable_unref(client->source);
    g_clear_pointer(&client->awaited, receipt_release);
    drop_attachment(client);
    close(client->fd);
    buffer_free(&client->reply);
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* Both of these return false when the client is finished with. */
static bool send_reply(struct client *client)
{
    union attachment_space space = {0};
    struct iovec rest = {client->reply.data + client->sent,
                         (size_t)(client->reply.length - client->sent)};
    struct msghdr message = {.msg_iov = &rest, .msg_iovlen = 1};
    if (client->attachment >= 0) {
        /* An attachment holds its memory until it is taken. With the smallest buffer that the
         * kernel allows, a client that takes none is sent only a handful. */
        setsockopt(client->fd, SOL_SOCKET, SO_SNDBUF, &(int){1}, sizeof(int));
        message.msg_control = &space;
        message.msg_controllen = sizeof(space);
        space.aligned = (struct cmsghdr){CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
        memcpy(CMSG_DATA(&space.aligned), &client->attachment, sizeof(int));
    }
    ssize_t sent = sendmsg(client->fd, &message, MSG_NOSIGNAL);
    if (sent < 0)
        return would_block();
    drop_attachment(client);
    client->sent += (int)sent;
    return true;
}

/* Takes one line at most, so that a flood of commands shares the loop with frames. */
static bool read_command(struct client *client)
{
    char chunk[LONGEST_COMMAND];
    ssize_t size = recv(client->fd, chunk, sizeof(chunk), MSG_PEEK);
    if (size < 0 || (size == 0 && client->length == 0))
        return size < 0 && would_block();
    const char *newline = memchr(chunk, '\n', (size_t)size);
    size_t part = newline ? (size_t)(newline - chunk) : (size_t)size;
    if (size > 0 && recv(client->fd, chunk, part + (newline != NULL), 0) < 0)
        return false;
    size_t kept =
        part < sizeof(client->line) - client->length ? part : sizeof(client->line) - client->length;
    memcpy(client->line + client->length, chunk, kept);
    client->length += kept;
    if (!newline && size > 0)
        return true;

    struct control_server *server = client->server;
    client->attachment = server->handler(server->context, client->line, client->length,
                                         &client->reply, &client->awaited);
    if (client->awaited)
        buffer_truncate(&client->reply, 0);
    client->length = 0;
    client->sent = 0;
    client->active_at = ++server->activity;
    if (client->reply.length > 0)
        buffer_add(&client->reply, "\n");
    return true;
}

/* Nothing more is read from a client until it has taken its reply. */
static int on_client_ready(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)fd, (void)events;
    struct client *client = context;
    /* A waiting client is watched for nothing, so its only event is that it has gone. */
    bool alive = !client->awaited && (client->sent < client->reply.length || read_command(client));
    if (alive && client->sent < client->reply.length)
        alive = send_reply(client);
    if (alive)
        sd_event_source_set_io_events(source, client->awaited                       ? 0
                                              : client->sent < client->reply.length ? EPOLLOUT
                                                                                    : EPOLLIN);
    else
        drop_client(client);
    return 0;
}

/* With every slot taken, the client that has been quiet longest makes room. */
static struct client *make_room(struct control_server *server)
{
    struct client *quietest = server->clients;
    for (int i = 0; i < MOST_CLIENTS && quietest->source; i++)
        if (!server->clients[i].source || server->clients[i].active_at < quietest->active_at)
            quietest = &server->clients[i];
    drop_client(quietest);
    return quietest;
}

static int on_connection(sd_event_source *source, int listener, uint32_t events, void *context)
{
    (void)source, (void)events;
    struct control_server *server = context;
    int fd = accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (fd < 0)
        return 0;
    struct ucred peer;
    if (*server->address.sun_path &&
        (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof(peer)}) != 0 ||
         (peer.uid != 0 && peer.uid != geteuid()))) {
        close(fd);
        return 0;
    }
    struct client *client = make_room(server);
    *client = (struct client){server, .fd = fd, .attachment = -1, .active_at = ++server->activity};
    if (sd_event_add_io(server->loop, &client->source, fd, EPOLLIN, on_client_ready, client) < 0)
        close(fd);
    return 0;
}

/* Only a socket that nobody listens on is ours to remove. */
static void remove_if_stale(const struct sockaddr_un *address)
{
    struct stat status;
    int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (probe < 0)
        return;
    if (lstat(address->sun_path, &status) == 0 && S_ISSOCK(status.st_mode) &&
        connect(probe, (const struct sockaddr *)address, sizeof(*address)) != 0 &&
        errno == ECONNREFUSED)
        unlink(address->sun_path);
    close(probe);
}

static int listen_at(const struct sockaddr_un *address)
{
    remove_if_stale(address);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0)
        return -errno;
    /* The file takes the socket's mode, so it is never open to others even for a moment. */
    if (fchmod(fd, 0600) == 0 &&
        bind(fd, (const struct sockaddr *)address, sizeof(*address)) == 0 &&
        listen(fd, 4 * MOST_CLIENTS) == 0)
        return fd;
    int error = errno;
    close(fd);
    return -error;
}

struct control_server *control_server_adopt(sd_event *loop, int fd, control_handler *handler,
                                            void *context)
{
    struct control_server *server = NEW(struct control_server);
    *server = (struct control_server){loop, .fd = fd, .handler = handler, .context = context};
    fcntl(fd, F_SETFL, O_NONBLOCK);
    sd_event_add_io(loop, &server->source, fd, EPOLLIN, on_connection, server);
    return server;
}

struct control_server *control_server_create(sd_event *loop, const char *path,
                                             control_handler *handler, void *context,
                                             struct buffer *why_not)
{
    struct sockaddr_un address;
    int fd = socket_address(path, &address) ? listen_at(&address) : -ENAMETOOLONG;
    if (fd < 0) {
        refuse(why_not, "%s",
               fd == -EADDRINUSE ? "another kiosk or another file is there" : strerror(-fd));
        return NULL;
    }
    struct control_server *server = control_server_adopt(loop, fd, handler, context);
    server->address = address;
    return server;
}

void control_server_answer(struct control_server *server, change_reporter *report, void *context)
{
    for (struct client *client = server->clients; client < server->clients + MOST_CLIENTS;
         client++) {
        if (!client->awaited)
            continue;
        report(context, client->awaited, &client->reply);
        buffer_add(&client->reply, "\n");
        g_clear_pointer(&client->awaited, receipt_release);
        sd_event_source_set_io_events(client->source, EPOLLOUT);
    }
}

void control_server_destroy(struct control_server *server)
{
    if (!server)
        return;
    for (int i = 0; i < MOST_CLIENTS; i++)
        drop_client(&server->clients[i]);
    sd_event_source_disable_unref(server->source);
    close(server->fd);
    if (*server->address.sun_path)
        unlink(server->address.sun_path);
    free(server);
}
