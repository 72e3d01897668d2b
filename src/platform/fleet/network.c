#include "platform/fleet/network.h"

#include "platform/socket/protocol.h"

#include <glib.h>
#include <unistd.h>

#define SOCKET "/run/puzzle-kiosk-network.sock"

enum { TIMEOUT_SECONDS = 180, LONGEST_ANSWER = 16384 };

/* The answer's lines, for g_strfreev. There is at least one, which may be empty. */
static char **ask(const char *request)
{
    char answer[LONGEST_ANSWER + 2] = "";
    size_t length = 0;
    int fd = socket_connect(SOCKET, TIMEOUT_SECONDS);
    if (fd >= 0 && send(fd, request, strlen(request), MSG_NOSIGNAL) > 0)
        for (ssize_t size; (size = read(fd, answer + length, LONGEST_ANSWER - length)) > 0;)
            length += (size_t)size;
    if (fd >= 0)
        close(fd);
    answer[length] = '\n';
    return g_strsplit(answer, "\n", -1);
}

enum cause network_join(const struct network_settings *network)
{
    struct buffer request = {0};
    buffer_add(&request, "join\n");
    for (const char *byte = network->wifi.text; *byte; byte++)
        buffer_printf(&request, "%02x", (unsigned char)*byte);
    buffer_printf(&request, "\n%s\n", network->wifi_password.text);
    g_auto(GStrv) answer = ask(request.data);
    buffer_free(&request);
    for (enum cause cause = CAUSE_NO_CABLE; cause <= CAUSE_NO_ADDRESS; cause++)
        if (strcmp(cause_key(cause) + strlen("fleet."), answer[0]) == 0)
            return cause;
    return CAUSE_NONE;
}

void network_leave(void)
{
    g_strfreev(ask("leave\n"));
}

void network_list_wifi(struct buffer *lines)
{
    g_auto(GStrv) names = ask("scan\n");
    for (char **hex = names; *hex; hex++) {
        g_autoptr(GString) name = g_string_new("");
        for (const char *at = *hex; g_ascii_isxdigit(at[0]) && g_ascii_isxdigit(at[1]); at += 2)
            g_string_append_c(
                name, (char)(g_ascii_xdigit_value(at[0]) << 4 | g_ascii_xdigit_value(at[1])));
        /* Anybody in range can choose a name. */
        if (name->len == 0 || !g_utf8_validate(name->str, (gssize)name->len, NULL) ||
            strpbrk(name->str, "\n\t"))
            continue;
        ini_write_value(name->str, lines);
        buffer_printf(lines, "\t%s\n", name->str);
    }
}
