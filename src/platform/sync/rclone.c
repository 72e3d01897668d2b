#include "platform/sync/rclone.h"

#include "options/fleet/address.h"
#include "platform/sync/program.h"
#include "transfer/copy.h"

#include <string.h>
#include <unistd.h>

/* The most that each may take, in seconds. Long before that, silence ends any of them. */
enum { SHORT_TASK = 60, LONG_TASK = 3600, LONGEST_TASK = 6 * 3600 };
enum { EXIT_TOO_MUCH = 8 };

/* rclone's exit status is 1 for most of these, so its words must tell. The first match counts. */
static const struct {
    enum cause cause;
    const char *const *signs;
} causes[] = {
    {CAUSE_NO_ADDRESS, WORDS("network is unreachable")},
    {CAUSE_NO_NAME, WORDS(": lookup ", "getaddrinfo")},
    {CAUSE_CERTIFICATE, WORDS("x509: ")},
    {CAUSE_HOST_KEY, WORDS("knownhosts: ")},
    {CAUSE_PASSWORD,
     WORDS("logon is invalid", "unable to authenticate", "401 Unauthorized", "status code: 401",
           "SignatureDoesNotMatch", "InvalidAccessKeyId", "account has expired",
           "password has expired", "password must be changed", "account is currently disabled",
           "automatically locked")},
    {CAUSE_FULL, WORDS("no space left", "quota exceeded", "disk was full", "507 Insufficient",
                       "QuotaExceeded")},
    {CAUSE_NO_FOLDER, WORDS("directory not found", "Network Name Not Found", "NoSuchBucket",
                            "404 Not Found", "is a file not a directory")},
    {CAUSE_DENIED, WORDS("permission denied", "Access Denied", "AccessDenied", "403 Forbidden",
                         "read-only file system")},
    {CAUSE_COPYING, WORDS("share access flags", "source file is being updated",
                          "corrupted on transfer", "object not found")},
    {CAUSE_NO_ANSWER,
     WORDS("connection refused", "no route to host", "timeout", "timed out", "connection reset",
           "connection lost", "broken pipe", "deadline exceeded", "EOF", "503 Service")},
};

/* Its last line, less the date and time. */
static struct phrase last_words(const char *errors, const char *password)
{
    g_autoptr(GString) text = g_string_new(errors);
    if (password && *password)
        g_string_replace(text, password, "****", 0);
    g_string_replace(text, "\n\t", " ", 0);
    g_autofree char *valid = g_strchomp(g_utf8_make_valid(text->str, -1));
    const char *line = strrchr(valid, '\n');
    line = line ? line + 1 : valid;
    const size_t date = strlen("2027/01/04 11:00:00 ");
    return phrase_format("%s", strlen(line) > date && line[4] == '/' ? line + date : line);
}

static struct outcome judge(const struct program *program, int status, const char *password)
{
    const char *errors = buffer_text(&program->errors);
    if (status == 0)
        return (struct outcome){0};
    if (status == PROGRAM_MISSING)
        return (struct outcome){CAUSE_NO_PROGRAM, phrase_format("%s", program->words[0])};
    if (status == PROGRAM_TOO_WORDY || status == EXIT_TOO_MUCH)
        return (struct outcome){.cause = CAUSE_TOO_LARGE};
    struct outcome outcome = {status == PROGRAM_TOO_SLOW ? CAUSE_NO_ANSWER : CAUSE_OTHER,
                              last_words(errors, password)};
    for (int i = 0; i < COUNT(causes) && outcome.cause == CAUSE_OTHER; i++)
        for (const char *const *sign = causes[i].signs; *sign; sign++)
            if (strcasestr(errors, *sign))
                outcome.cause = causes[i].cause;
    return outcome;
}

/* The next round is the retry. On S3, a file's own time would cost a request for each. */
#define RCLONE(...)                                                                                \
    WORDS("rclone", "--config", SECRET_FILE, "--quiet", "--retries=1", "--low-level-retries=1",    \
          "--contimeout=10s", "--timeout=15s", "--checkers=2", "--transfers=1",                    \
          "--use-server-modtime", "--ignore-case", __VA_ARGS__)

/* `output` is optional. */
static struct outcome run(const struct rclone *rclone, struct program program,
                          struct buffer *output)
{
    program.secret = buffer_text(&rclone->config);
    struct outcome outcome = judge(&program, program_run(&program), rclone->password);
    if (output)
        buffer_add(output, buffer_text(&program.output));
    program_free(&program);
    return outcome;
}

static void add_option(struct rclone *rclone, const char *name, const char *value)
{
    /* In these quotes, rclone takes any text as it is. */
    if (*value)
        buffer_printf(&rclone->config, "%s = \"\"\"%s\"\"\"\n", name, value);
}

/* rclone takes a password only in a disguise of its own. */
static struct outcome add_login(struct rclone *rclone, const char *user)
{
    struct buffer disguised = {0};
    struct outcome outcome = {0};
    if (*rclone->password)
        outcome =
            run(rclone,
                (struct program){RCLONE("obscure", "-"), rclone->password, .seconds = SHORT_TASK},
                &disguised);
    add_option(rclone, "user", user);
    add_option(rclone, "pass", disguised.data ? g_strchomp(disguised.data) : "");
    buffer_free(&disguised);
    return outcome;
}

static struct phrase bare_host(const struct share_address *address)
{
    bool has_brackets = *address->host == '[';
    return phrase_format("%.*s", (int)strlen(address->host) - 2 * has_brackets,
                         address->host + has_brackets);
}

static struct phrase web_server(const struct share_address *address)
{
    return phrase_format("%s://%s%s", address->is_plain ? "http" : "https", address->host,
                         address->port ? phrase_format(":%d", address->port).text : "");
}

static void add_server(struct rclone *rclone, const struct share_address *address, int usual_port)
{
    add_option(rclone, "host", address->host);
    add_option(rclone, "port",
               phrase_format("%d", address->port ? address->port : usual_port).text);
}

static struct outcome open_smb(struct rclone *rclone, const struct share_address *address,
                               const char *user)
{
    const char *slash = strchr(user, '\\');
    add_server(rclone, address, 445);
    add_option(rclone, "domain", phrase_format("%.*s", slash ? (int)(slash - user) : 0, user).text);
    return add_login(rclone, slash ? slash + 1 : *user ? user : "guest");
}

/* rclone can check a host's key, but cannot learn it. */
static struct outcome pin_host_keys(const struct rclone *rclone,
                                    const struct share_address *address, const char *path)
{
    if (access(path, F_OK) == 0)
        return (struct outcome){0};
    struct buffer keys = {0};
    struct phrase port = phrase_format("%d", address->port ? address->port : 22);
    struct phrase host = bare_host(address);
    struct outcome outcome =
        run(rclone,
            (struct program){WORDS("ssh-keyscan", "-T", "10", "-p", port.text, host.text),
                             .seconds = SHORT_TASK},
            &keys);
    /* It says nothing of a server that it cannot reach. */
    if (outcome.cause == CAUSE_OTHER || (!outcome.cause && keys.length == 0))
        outcome.cause = CAUSE_NO_ANSWER;
    if (!outcome.cause &&
        !g_file_set_contents_full(path, keys.data, keys.length,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, NULL))
        outcome.cause = CAUSE_NO_ROOM;
    buffer_free(&keys);
    return outcome;
}

/* The keys are kept by address, so that writing it in another way accepts new ones. */
static struct outcome open_sftp(struct rclone *rclone, const struct share_address *address,
                                const char *user, const char *written, const char *folder)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, written, -1);
    g_autofree char *path = g_strdup_printf("%s/host-%.16s", folder, hash);
    add_server(rclone, address, 22);
    add_option(rclone, "known_hosts_file", path);
    /* Otherwise it runs commands on the server, and tries to store what it finds. */
    add_option(rclone, "shell_type", "none");
    add_option(rclone, "disable_hashcheck", "true");
    add_option(rclone, "set_modtime", "false");
    struct outcome outcome = pin_host_keys(rclone, address, path);
    return outcome.cause ? outcome : add_login(rclone, user);
}

static void open_s3(struct rclone *rclone, const struct share_address *address, const char *user)
{
    /* As in s3.eu-west-1.example.com. */
    g_auto(GStrv) labels = g_strsplit(address->host, ".", -1);
    bool has_region = g_strv_length(labels) > 3 && strcmp(labels[0], "s3") == 0;
    add_option(rclone, "provider", *address->host ? "Other" : "AWS");
    add_option(rclone, "endpoint", *address->host ? web_server(address).text : "");
    add_option(rclone, "region", has_region ? labels[1] : "");
    add_option(rclone, "env_auth", "false");
    add_option(rclone, "access_key_id", user);
    add_option(rclone, "secret_access_key", rclone->password);
    /* It would make a missing bucket, and ask about each file that it has sent. */
    add_option(rclone, "no_check_bucket", "true");
    add_option(rclone, "no_head", "true");
}

struct outcome rclone_open(struct rclone *rclone, const struct fleet_settings *fleet,
                           const char *ini, const char *folder)
{
    static const char *const types[] = {[SHARE_LOCAL] = "local",
                                        [SHARE_SMB] = "smb",
                                        [SHARE_WEBDAV] = "webdav",
                                        [SHARE_SFTP] = "sftp",
                                        [SHARE_S3] = "s3"};
    struct share_address address;
    share_address_parse(fleet->share.text, &address);
    const char *user = *fleet->user.text ? fleet->user.text : address.user;
    g_autofree char *unescaped =
        address.is_escaped ? g_uri_unescape_string(address.path, NULL) : NULL;
    const char *path = unescaped ? unescaped : address.path;
    rclone->password = fleet->password.text;
    buffer_printf(&rclone->config, "[share]\ntype = %s\n", types[address.kind]);
    if (address.kind == SHARE_LOCAL) {
        g_autofree char *file = g_canonicalize_filename(ini, NULL);
        g_autofree char *home = g_path_get_dirname(file);
        rclone->root = g_canonicalize_filename(path, home);
    } else if (address.kind == SHARE_SFTP) {
        bool is_at_home = strcmp(path, "~") == 0 || g_str_has_prefix(path, "~/");
        rclone->root = is_at_home ? g_strconcat("share:.", path + 1, NULL)
                                  : g_strconcat("share:/", path, NULL);
        return open_sftp(rclone, &address, user, fleet->share.text, folder);
    } else if (address.kind == SHARE_WEBDAV) {
        /* The folders above the share may be closed, so it is the server's root for rclone. */
        g_autofree char *escaped = g_uri_escape_string(path, "/", false);
        g_autofree char *url = g_strconcat(web_server(&address).text, "/", escaped, NULL);
        rclone->root = g_strdup("share:");
        add_option(rclone, "url", url);
        return add_login(rclone, user);
    } else {
        rclone->root = g_strconcat("share:", path, NULL);
        if (address.kind == SHARE_SMB)
            return open_smb(rclone, &address, user);
        open_s3(rclone, &address, user);
    }
    return (struct outcome){0};
}

void rclone_close(struct rclone *rclone)
{
    buffer_free(&rclone->config);
    g_free(rclone->root);
}

static char *on_share(const struct rclone *rclone, const char *path)
{
    return g_str_has_suffix(rclone->root, ":") ? g_strconcat(rclone->root, path, NULL)
                                               : g_build_filename(rclone->root, path, NULL);
}

struct outcome rclone_list(const struct rclone *rclone, const char *rules, struct buffer *lines)
{
    return run(rclone,
               (struct program){RCLONE("lsf", "--recursive", "--files-only", "--format=tsp",
                                       "--filter-from=-", rclone->root),
                                rules, .seconds = SHORT_TASK},
               lines);
}

/* The disk that is full is the kiosk's own, and not the share. */
static struct outcome download(const struct rclone *rclone, struct program program)
{
    struct outcome outcome = run(rclone, program, NULL);
    if (outcome.cause == CAUSE_FULL)
        outcome.cause = CAUSE_NO_ROOM;
    return outcome;
}

struct outcome rclone_fetch(const struct rclone *rclone, const char *rules, const char *folder)
{
    struct phrase limit = phrase_format("--max-transfer=%dM", MOST_COPIED_MEGABYTES + 1);
    return download(rclone, (struct program){RCLONE("copy", "--ignore-existing", limit.text,
                                                    "--filter-from=-", rclone->root, folder),
                                             rules, .seconds = LONG_TASK});
}

struct outcome rclone_fetch_file(const struct rclone *rclone, const char *path, int64_t size,
                                 const char *destination)
{
    g_autofree char *file = on_share(rclone, path);
    struct phrase limit = phrase_format("--max-transfer=%dM", (int)(size >> 20) + 2);
    return download(rclone, (struct program){RCLONE("copyto", "--multi-thread-streams=0",
                                                    limit.text, file, destination),
                                             .seconds = LONGEST_TASK});
}

struct outcome rclone_read(const struct rclone *rclone, const char *path, struct buffer *text)
{
    g_autofree char *file = on_share(rclone, path);
    struct outcome outcome =
        run(rclone, (struct program){RCLONE("cat", file), .seconds = SHORT_TASK}, text);
    return outcome.cause == CAUSE_NO_FOLDER ? (struct outcome){0} : outcome;
}

struct outcome rclone_send(const struct rclone *rclone, const char *folder, const char *path)
{
    g_autofree char *target = on_share(rclone, path);
    struct outcome outcome = run(
        rclone,
        (struct program){RCLONE("copy", "--no-check-dest", folder, target), .seconds = SHORT_TASK},
        NULL);
    /* Servers have many words for a refusal, and SFTP has one word for everything. */
    if (outcome.cause != CAUSE_NONE && outcome.cause != CAUSE_FULL &&
        outcome.cause != CAUSE_NO_ANSWER)
        outcome.cause = CAUSE_READ_ONLY;
    return outcome;
}

struct outcome rclone_ping(const char *address)
{
    struct outcome outcome =
        run(&(struct rclone){.password = ""},
            (struct program){RCLONE("copyurl", "--stdout", address), .seconds = SHORT_TASK}, NULL);
    return (struct outcome){.cause = outcome.cause ? CAUSE_NO_PING : CAUSE_NONE};
}
