#include "control/prometheus.h"

#include <inttypes.h>
#include <string.h>

static const int bucket_microseconds[FRAME_TIME_BUCKETS] = {500,  1000,  2000,  4000,
                                                            8000, 16000, 33000, 100000};

void frame_times_add(struct frame_times *times, int64_t microseconds, int missed)
{
    for (int i = 0; i < FRAME_TIME_BUCKETS; i++)
        times->within[i] += microseconds <= bucket_microseconds[i];
    times->count++;
    times->total_microseconds += microseconds;
    times->missed += missed;
}

static void introduce(struct buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP puzzle_kiosk_%s %s\n# TYPE puzzle_kiosk_%s %s\n", name, help, name,
                  type);
}

static void print_single(struct buffer *out, const char *name, const char *help, int64_t value)
{
    introduce(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    buffer_printf(out, "puzzle_kiosk_%s %" PRId64 "\n", name, value);
}

static void print_by_game(struct buffer *out, const char *name, const char *help,
                          const int64_t *values)
{
    introduce(out, name, "counter", help);
    for (int game = 0; game < game_count; game++)
        buffer_printf(out, "puzzle_kiosk_%s{game=\"%s\"} %" PRId64 "\n", name, game_names[game],
                      values[game]);
}

static void print_frame_times(struct buffer *out, const struct frame_times *times)
{
    const char *name = "puzzle_kiosk_frame_duration_seconds";
    introduce(out, "frame_duration_seconds", "histogram",
              "Time to draw a frame and hand it to the display.");
    for (int i = 0; i < FRAME_TIME_BUCKETS; i++)
        buffer_printf(out, "%s_bucket{le=\"%g\"} %" PRId64 "\n", name, bucket_microseconds[i] / 1e6,
                      times->within[i]);
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %" PRId64 "\n%s_sum %.6f\n%s_count %" PRId64 "\n",
                  name, times->count, name, (double)times->total_microseconds / 1e6, name,
                  times->count);
}

void prometheus_print(const struct kiosk *kiosk, const struct frame_times *times,
                      struct buffer *out)
{
    const struct usage *usage = records_since_start(kiosk_records(kiosk));
    const struct screens *screens = kiosk_screens(kiosk);
    const struct device_status *devices = kiosk_devices(kiosk);
    introduce(out, "build_info", "gauge", "The program's version.");
    buffer_add(out, "puzzle_kiosk_build_info{version=\"" VERSION "\"} 1\n");
    print_single(out, "visits_total", "Visits begun.", usage->visits);
    print_single(out, "play_seconds_total", "Time from first to last touch, over all visits.",
                 usage->seconds);
    print_by_game(out, "games_total", "Games in which a move was made.", usage->games);
    print_by_game(out, "wins_total", "Games won.", usage->wins);
    print_single(out, "rewards_total", "Rewards shown.", usage->rewards);
    print_frame_times(out, times);
    print_single(out, "missed_frames_total",
                 "Frames that were due during a movement and were not drawn.", times->missed);
    print_single(out, "effects_dropped", "Steps of decoration that are left out, from 0 to 3.",
                 kiosk_dropped_effects(kiosk));
    print_single(out, "last_touch_age_seconds",
                 "Time since the last touch or key, or else since the start.",
                 kiosk_idle_time(kiosk) / SECOND);
    print_single(out, "display_present", "1 if a screen is lit.", *devices->display.text != '\0');
    print_single(out, "touch_present", "1 if there is a touchscreen.", devices->has_touch);
    print_single(out, "sound_present", "1 if there is a sound card.", *devices->sound.text != '\0');
    print_single(out, "visit_active", "1 while somebody plays.",
                 screens->table.seats[screens->table.leader]->visit_number != 0);
    print_single(out, "closed", "1 outside the opening hours.",
                 screens_name(screens, NO_SEAT) == SCREEN_CLOSED);
    print_single(out, "clock_trusted",
                 "0 if the clock cannot be right, so that opening hours are ignored.",
                 !calendar_doubt(kiosk_calendar(kiosk), kiosk_now(kiosk)));
    print_single(out, "settings_faults", "Faults in the settings when they were last read.",
                 kiosk_faults(kiosk)->count);
    print_single(out, "saving_fails", "1 while the state cannot be saved.", devices->saving_fails);
}
