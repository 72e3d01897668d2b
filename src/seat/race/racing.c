#include "seat/race/racing.h"

enum { STEP_TIME = 500 };

static bool has_winner(const struct race_news *news)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (news->racers[seat].place > 0)
            return true;
    return false;
}

/* Of two that are level, the lower seat is drawn in front. */
static bool is_ahead(const struct racer *racers, int seat, int other)
{
    if (racers[seat].place > 0 || racers[other].place > 0)
        return racers[seat].place > 0 &&
               (racers[other].place == 0 || racers[seat].place < racers[other].place);
    return racers[seat].progress == racers[other].progress
               ? seat < other
               : racers[seat].progress > racers[other].progress;
}

static void move_animals(struct racing *racing, const struct race_news *news,
                         const struct game_host *host)
{
    bool is_same_race = racing_is_on(racing) && news->deal.seed == racing->news.deal.seed;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        int lead = 0;
        for (int other = 0; other < MOST_SEATS; other++)
            lead += news->racers[other].is_on_track && is_ahead(news->racers, seat, other);
        if (!is_same_race || !racing->news.racers[seat].is_on_track) {
            racing->joined_at[seat] = host->now;
            racing->progress[seat] = tween_still(news->racers[seat].progress);
            racing->lead[seat] = tween_still((float)lead);
        }
        msec time = host->reduced_motion ? 0 : STEP_TIME;
        tween_to(&racing->progress[seat], news->racers[seat].progress, host->now, time,
                 ease_in_out);
        tween_to(&racing->lead[seat], (float)lead, host->now, time, ease_in_out);
    }
}

static void count_to(struct racing *racing, int count, struct game_host *host)
{
    if (count != racing->count)
        cues_add(&host->cues, (struct cue){count > 0 ? SOUND_TURN : SOUND_STAR, .step = 2});
    racing->count = count;
}

static int count_at(const struct racing *racing, msec now)
{
    return countdown_seconds(racing->news.starts_at, now);
}

void racing_hear(struct racing *racing, const struct race_news *news, struct game_host *host)
{
    const struct race_news *old = &racing->news;
    if (news->invitation.is_open && !old->invitation.is_open) {
        racing->invited_at = host->now;
        host_sound(host, SOUND_HINT, 0);
    }
    if (old->phase == RACE_WAITING && news->phase == RACE_NONE && host->now >= old->waits_until)
        host->message = "race.nobody";
    if (has_winner(news) && !has_winner(old) && news->racers[racing->seat].place == 0)
        host->message = "race.keep_going";
    bool counts_anew = news->phase == RACE_RUNNING && news->starts_at != old->starts_at;
    move_animals(racing, news, host);
    racing->news = *news;
    if (counts_anew)
        count_to(racing, count_at(racing, host->now), host);
    else if (news->phase != RACE_RUNNING)
        racing->count = 0;
}

void racing_leave(struct racing *racing)
{
    racing->news = (struct race_news){.invitation = racing->news.invitation};
    racing->count = 0;
}

bool racing_tick(struct racing *racing, struct game_host *host)
{
    if (host->now < racing_deadline(racing))
        return false;
    count_to(racing, count_at(racing, host->now), host);
    return racing->count == 0;
}

msec racing_deadline(const struct racing *racing)
{
    return racing->count > 0 ? racing->news.starts_at - (racing->count - 1) * SECOND : NEVER;
}
