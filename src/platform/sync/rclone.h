/* A share, as rclone reaches it. docs/architecture.md lists what this assumes of rclone. */
#pragma once

#include "options/fleet/settings.h"
#include "platform/sync/outcome.h"

/* Starts as {0}. */
struct rclone {
    struct buffer config; /* it has the password */
    char *root;           /* the share, as rclone names it */
    const char *password;
};

/* A relative folder is beside `ini`. An SFTP server's keys are noted in `folder` at first use. */
struct outcome rclone_open(struct rclone *rclone, const struct fleet_settings *fleet,
                           const char *ini, const char *folder);
void rclone_close(struct rclone *rclone);

/* `rules` are a filter's, a line each. Appends a line "TIME;SIZE;PATH" for each file. */
struct outcome rclone_list(const struct rclone *rclone, const char *rules, struct buffer *lines);
/* Fetches the files that `folder` lacks. */
struct outcome rclone_fetch(const struct rclone *rclone, const char *rules, const char *folder);
/* One large file, whose size a listing has given. */
struct outcome rclone_fetch_file(const struct rclone *rclone, const char *path, int64_t size,
                                 const char *destination);
/* `path` is on the share. A file that is not there is read as empty. */
struct outcome rclone_read(const struct rclone *rclone, const char *path, struct buffer *text);
struct outcome rclone_send(const struct rclone *rclone, const char *folder, const char *path);
struct outcome rclone_ping(const char *address);
