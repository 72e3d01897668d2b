#include "kiosk/notice.h"

static const char message[] = "notice.settings";

void notice_begin(struct notice *notice, msec now)
{
    notice->open_until = now + MINUTE;
}

bool notice_is_open(const struct notice *notice, msec now)
{
    return notice->has_fault && now < notice->open_until;
}

msec notice_deadline(const struct notice *notice, msec now)
{
    return notice_is_open(notice, now) ? notice->open_until : NEVER;
}

bool notice_is_in(const struct toast *toast, msec now)
{
    return toast->message == message && now < toast->until;
}

bool notice_keep(const struct notice *notice, struct toast *toast, msec now)
{
    bool is_wanted = notice_is_open(notice, now);
    if (is_wanted == notice_is_in(toast, now))
        return false;
    if (is_wanted)
        toast_show(toast, message, now, notice->open_until - now);
    else
        *toast = (struct toast){0};
    return true;
}
