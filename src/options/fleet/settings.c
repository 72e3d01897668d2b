#include "options/fleet/settings.h"

#include "options/fleet/address.h"

#include <glib.h>
#include <string.h>

#define OF_NETWORK(field) offsetof(struct network_settings, field)
#define AT(field) offsetof(struct fleet_settings, field)

static bool parse_share(const struct setting *setting, const char *text, void *value)
{
    return (!*text || share_address_parse(text, &(struct share_address){0})) &&
           text_setting.parse(setting, text, value);
}

/* It goes on rclone's command line, so it may have no password. */
static bool parse_ping(const struct setting *setting, const char *text, void *value)
{
    const char *server = g_str_has_prefix(text, "http://") || g_str_has_prefix(text, "https://")
                             ? strstr(text, "//") + 2
                             : "";
    size_t length = strcspn(server, "/");
    return (!*text || (length > 0 && !memchr(server, '@', length) && !strchr(text, ' '))) &&
           text_setting.parse(setting, text, value);
}

static const struct setting_type share_setting = {parse_share, print_text_setting, describe_choices,
                                                  .size = sizeof(struct text_value),
                                                  .as_typed = true};
static const struct setting_type ping_setting = {parse_ping, print_text_setting, describe_choices,
                                                 .size = sizeof(struct text_value),
                                                 .as_typed = true};

static const struct setting network_rows[] = {
    {"wifi", &text_setting, OF_NETWORK(wifi), "",
     "On the images, the name of the Wi-Fi to join. A cable needs no setting.", .high = 32,
     .of_link = true},
    {"wifi_password", &password_setting, OF_NETWORK(wifi_password), "",
     "An open Wi-Fi has none. Save leaves it out.", .high = 63, .of_link = true},
};

static const char nothing[] = WORDED("fault.nothing");

static const struct setting fleet_rows[] = {
    {"share", &share_setting, AT(share), "",
     "The shared folder that this kiosk takes its settings from, and reports to.",
     .choices = WORDS("\\\\server\\folder", "smb://server/folder", "https://server/folder",
                      "sftp://server/folder", "s3://bucket/folder", "/folder", nothing),
     .of_link = true},
    {"user", &text_setting, AT(user), "", "The account on that server; for S3, the access key.",
     .high = 200, .of_link = true},
    {"password", &password_setting, AT(password), "",
     "That account's password; for S3, the secret key. Save leaves it out.", .high = 200,
     .of_link = true},
    {"group", &text_setting, AT(group), "",
     "The kiosk also takes the share's folder of this name under groups.", .high = 60},
    {"every", &duration_setting, AT(every), "5min", "How often it looks at the share.",
     .low = 30 * SECOND, .high = DAY},
    {"ping", &ping_setting, AT(ping), "",
     "An address that is fetched after each round in which the kiosk is well.",
     .high = LONGEST_ADDRESS, .choices = WORDS("https://server/path", nothing)},
};

const struct setting_section network_section = {"network", network_rows, COUNT(network_rows),
                                                .size = sizeof(struct network_settings)};
const struct setting_section fleet_section = {"fleet", fleet_rows, COUNT(fleet_rows),
                                              .size = sizeof(struct fleet_settings)};
