/* The commands that change the settings. */
#include "control/command_table.h"

#include <string.h>

/* Takes over the receipt. */
static bool report_or_wait(const struct call *call, struct receipt *receipt)
{
    if (call->context->awaited && receipt->verdict != VERDICT_REFUSED) {
        *call->context->awaited = receipt;
        return true;
    }
    bool done = call_report_change(call, receipt, false);
    receipt_release(receipt);
    return done;
}

static bool reload(const struct call *call)
{
    return report_or_wait(
        call, kiosk_ask_reload(call->kiosk, call->context->read_settings(call->context->owner)));
}

static bool set(const struct call *call)
{
    const char *equals = strchr(call->rest, '=');
    if (!equals || !memchr(call->rest, '.', (size_t)(equals - call->rest)))
        return refuse(call->error, "usage: set SECTION.KEY=VALUE");
    return report_or_wait(call, kiosk_ask_set(call->kiosk, call->rest));
}

const struct command_row setting_commands[] = {
    {"reload", "reload", 0, 0, reload},
    {"set", "set SECTION.KEY=VALUE", 1, -1, set},
    {0},
};
