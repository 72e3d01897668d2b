#include "kiosk/pacer.h"

#include "options/device_settings.h"

int64_t pacer_due(const struct pacer *pacer, const struct kiosk *kiosk)
{
    msec due = kiosk_frame_due(kiosk);
    return due == NEVER ? NEVER : later(due * 1000, pacer->next_beat);
}

int pacer_beat(struct pacer *pacer, const struct kiosk *kiosk, int64_t now)
{
    const struct display_settings *display =
        settings_values(kiosk_settings(kiosk), &display_section);
    int64_t interval = 1000000 / display->max_fps;
    /* Keeping the beat stops each frame's lateness from adding up. */
    int64_t late = now - pacer->next_beat;
    bool was_moving =
        pacer->next_beat > 0 && kiosk_frames(kiosk).next_change <= pacer->next_beat / 1000;
    pacer->next_beat = (late < interval / 2 ? pacer->next_beat : now) + interval;
    return was_moving ? (int)min_int64(late / interval, display->max_fps) : 0;
}
