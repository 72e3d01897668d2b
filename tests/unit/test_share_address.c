#include "options/fleet/address.h"
#include "unit/support/test.h"

TEST(addresses_are_taken_apart)
{
    static const struct {
        const char *text;
        struct share_address address;
    } cases[] = {
        {"\\\\NAS\\Office\\Our kiosks\\", {SHARE_SMB, "", "NAS", 0, "Office/Our kiosks"}},
        {"SMB://me@10.0.0.2:4450//office", {SHARE_SMB, "me", "10.0.0.2", 4450, "office"}},
        {"https://[fd00::1]:8443", {SHARE_WEBDAV, "", "[fd00::1]", 8443, ""}},
        {"http://localhost:80/a", {SHARE_WEBDAV, "", "localhost", 80, "a", .is_plain = true}},
        {"sftp://me@example.com@server/~/a", {SHARE_SFTP, "me@example.com", "server", 0, "~/a"}},
        {"s3://bucket/a/b", {SHARE_S3, "", "", 0, "bucket/a/b"}},
        {"s3://s3.example.com/my.bucket", {SHARE_S3, "", "s3.example.com", 0, "my.bucket"}},
        {"s3://minio:9000/bucket", {SHARE_S3, "", "minio", 9000, "bucket"}},
        {"s3://127.0.0.1:9000/b", {SHARE_S3, "", "127.0.0.1", 9000, "b", .is_plain = true}},
        {"/mnt/a:b", {SHARE_LOCAL, "", "", 0, "/mnt/a:b"}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct share_address found;
        assert_true(share_address_parse(cases[i].text, &found));
        assert_int_equal(found.kind, cases[i].address.kind);
        assert_string_equal(found.user, cases[i].address.user);
        assert_string_equal(found.host, cases[i].address.host);
        assert_int_equal(found.port, cases[i].address.port);
        assert_string_equal(found.path, cases[i].address.path);
        assert_int_equal(found.is_plain, cases[i].address.is_plain);
    }
}

TEST(unsafe_or_unclear_addresses_are_refused)
{
    static const char *const texts[] = {"http://server/a",
                                        "http://127.0.0.1.example.com/a",
                                        "smb://me:secret@server/a",
                                        "smb://server",
                                        "smb:///a",
                                        "smb:/server/a",
                                        "sftp://-oProxyCommand/a",
                                        "sftp://server:0/a",
                                        "sftp://server:70000/a",
                                        "ftp://server/a",
                                        "Z:\\kiosks",
                                        "\\server\\a",
                                        "s3://s3.example.com"};
    for (int i = 0; i < COUNT(texts); i++)
        if (share_address_parse(texts[i], &(struct share_address){0}))
            fail_msg("%s was accepted", texts[i]);
}

RUN_TESTS(CASE(addresses_are_taken_apart), CASE(unsafe_or_unclear_addresses_are_refused))
