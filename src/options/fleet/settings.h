/* The sections [network] and [fleet]. */
#pragma once

#include "config/settings.h"

struct network_settings {
    struct text_value wifi, wifi_password;
};

struct fleet_settings {
    struct text_value share, user, password, group;
    msec every;
    struct text_value ping;
};

extern const struct setting_section network_section, fleet_section;

static inline bool setting_is_wifi(const struct setting *setting)
{
    return setting == &network_section.rows[0];
}

static inline bool fleet_wants_network(const struct network_settings *network,
                                       const struct fleet_settings *fleet)
{
    return *network->wifi.text || *fleet->share.text || *fleet->ping.text;
}
