#include "options/fleet/address.h"

#include "base/util.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool is_made_of(const char *text, size_t length, const char *signs)
{
    for (size_t i = 0; i < length; i++)
        if (!g_ascii_isalnum(text[i]) && !strchr(signs, text[i]))
            return false;
    return length > 0;
}

static bool is_this_machine(const char *host)
{
    return g_ascii_strcasecmp(host, "localhost") == 0 || strcmp(host, "[::1]") == 0 ||
           (g_str_has_prefix(host, "127.") && !host[strspn(host, DIGITS ".")]);
}

/* "user@host:port". */
static bool parse_server(const char *text, struct share_address *address)
{
    const char *at = strrchr(text, '@');
    const char *host = at ? at + 1 : text;
    memcpy(address->user, text, at ? (size_t)(at - text) : 0);
    bool has_brackets = *host == '[' && strchr(host, ']');
    size_t length = has_brackets ? strcspn(host, "]") + 1 : strcspn(host, ":");
    memcpy(address->host, host, length);
    const char *port = host + length;
    if (*port) {
        if (*port++ != ':' || strlen(port) > 5 || port[strspn(port, DIGITS)])
            return false;
        address->port = (int)strtol(port, NULL, 10);
        if (address->port < 1 || address->port > 65535)
            return false;
    }
    return !strchr(address->user, ':') && *host != '-' &&
           (has_brackets ? is_made_of(host + 1, length - 2, ":.")
                         : is_made_of(host, length, ".-_"));
}

static bool parse_remote(const char *text, struct share_address *address)
{
    g_autofree char *copy = g_strdelimit(g_strdup(text), "\\", '/');
    char *path = copy;
    const char *server = strsep(&path, "/");
    if (!parse_server(server, address))
        return false;
    /* An S3 address may begin with its bucket. */
    bool is_bucket = address->kind == SHARE_S3 && !address->port && !strpbrk(server, ".[");
    g_autofree char *whole = g_build_path("/", "/", is_bucket ? address->host : "", path, NULL);
    size_t length = strlen(whole);
    while (length > 1 && whole[length - 1] == '/')
        length--;
    memcpy(address->path, whole + 1, length - 1);
    if (is_bucket)
        *address->host = '\0';
    address->is_plain |= address->kind == SHARE_S3 && is_this_machine(address->host);
    return (!address->is_plain || is_this_machine(address->host)) &&
           (*address->path || address->kind == SHARE_WEBDAV || address->kind == SHARE_SFTP);
}

bool share_address_parse(const char *text, struct share_address *address)
{
    static const struct {
        const char *start;
        enum share_kind kind;
    } kinds[] = {{"smb://", SHARE_SMB},     {"\\\\", SHARE_SMB},     {"https://", SHARE_WEBDAV},
                 {"http://", SHARE_WEBDAV}, {"sftp://", SHARE_SFTP}, {"s3://", SHARE_S3}};
    *address = (struct share_address){SHARE_LOCAL, .port = 0};
    if (!*text || strlen(text) > LONGEST_ADDRESS)
        return false;
    for (int i = 0; i < COUNT(kinds); i++) {
        size_t length = strlen(kinds[i].start);
        if (g_ascii_strncasecmp(text, kinds[i].start, length) != 0)
            continue;
        address->kind = kinds[i].kind;
        address->is_escaped = *text != '\\';
        address->is_plain = strcmp(kinds[i].start, "http://") == 0;
        return parse_remote(text + length, address);
    }
    /* A drive's letter means nothing here, and any other colon is a mistyped address. */
    g_strlcpy(address->path, text, sizeof(address->path));
    return *text == '/' || !strpbrk(text, ":\\");
}
