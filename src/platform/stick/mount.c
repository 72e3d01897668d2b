#include "platform/stick/mount.h"

#include "base/log.h"
#include "base/message.h"
#include "base/phrase.h"
#include "platform/socket/protocol.h"

#include <errno.h>
#include <unistd.h>

#define SOCKET STICK_FOLDER ".sock"

/* Unmounting a slow stick writes what is left. */
enum { TIMEOUT_SECONDS = 300 };

/* Empty if none came. */
static struct phrase read_word(int connection)
{
    struct phrase word = {""};
    char letter;
    for (size_t i = 0;
         i < sizeof(word.text) - 1 && read(connection, &letter, 1) == 1 && letter != '\n'; i++)
        word.text[i] = letter;
    return word;
}

static const char *trouble_for(const char *word)
{
    static const char *const known[] = {"stick.none", "stick.several", "stick.format",
                                        "stick.locked", "stick.unclean"};
    for (int i = 0; i < COUNT(known); i++)
        if (strcmp(known[i] + strlen("stick."), word) == 0)
            return known[i];
    return "stick.fails";
}

int stick_mount(bool writable, struct remarks *remarks)
{
    int connection = socket_connect(SOCKET, TIMEOUT_SECONDS);
    if (connection < 0) {
        log_trouble(WORDED("stick.no_service"),
                    "stick: cannot reach puzzle-kiosk-stick.socket (%s)", strerror(errno));
        remarks->trouble = "stick.no_service";
        return -1;
    }
    const char *request = writable ? "write\n" : "read\n";
    send(connection, request, strlen(request), MSG_NOSIGNAL);
    struct phrase answer = read_word(connection);
    if (strcmp(answer.text, "mounted") == 0)
        return connection;
    remarks->trouble = trouble_for(answer.text);
    close(connection);
    return -1;
}

void stick_unmount(int connection, struct remarks *remarks)
{
    shutdown(connection, SHUT_WR);
    if (strcmp(read_word(connection).text, "done") != 0)
        remarks->trouble = "stick.fails";
    close(connection);
}
