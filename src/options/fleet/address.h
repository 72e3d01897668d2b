/* Where a fleet's shared folder is. */
#pragma once

#include <stdbool.h>

enum { LONGEST_ADDRESS = 380 };

enum share_kind { SHARE_LOCAL, SHARE_SMB, SHARE_WEBDAV, SHARE_SFTP, SHARE_S3 };

struct share_address {
    enum share_kind kind;
    char user[LONGEST_ADDRESS + 1]; /* before an @, or empty */
    char host[LONGEST_ADDRESS + 1]; /* in brackets for IPv6; empty for Amazon's own S3 */
    int port;                       /* 0 for the usual one */
    char path[LONGEST_ADDRESS + 1]; /* on a server: with slashes, and none at either end */
    bool is_escaped;                /* the path may have %20 for a space */
    bool is_plain;                  /* HTTP with no TLS, which only this machine itself is given */
};

/* It refuses an address that has a password in it. */
bool share_address_parse(const char *text, struct share_address *address);
