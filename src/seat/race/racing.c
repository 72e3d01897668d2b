#include "seat/race/racing.h"

enum { STEP_TIME = 500 };

bool race_news_equals(const struct race_news *a, const struct race_news *b)
{
    bool equal =
        a->phase == b->phase && a->deal.seed == b->deal.seed && a->waits_until == b->waits_until &&
        a->starts_at == b->starts_at && a->invitation.is_open == b->invitation.is_open &&
        a->invitation.seat == b->invitation.seat && a->invitation.game == b->invitation.game;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        equal &= a->racers[seat].is_on_track == b->racers[seat].is_on_track &&
                 a->racers[seat].progress == b->racers[seat].progress &&
                 a->racers[seat].place == b->racers[seat].place;
    return equal;
}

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
            racing->joined_at[seat] = host_now(host);
            racing->progress[seat] = tween_still(news->racers[seat].progress);
            racing->lead[seat] = tween_still((float)lead);
        }
        msec time = host->reduced_motion ? 0 : STEP_TIME;
        tween_to(&racing->progress[seat], news->racers[seat].progress, host_now(host), time,
                 ease_in_out);
        tween_to(&racing->lead[seat], (float)lead, host_now(host), time, ease_in_out);
    }
}

static void count_to(struct racing *racing, int count, const struct game_host *host)
{
    if (count != racing->count)
        host_cue(host, (struct cue){count > 0 ? SOUND_TURN : SOUND_STAR, .step = 2});
    racing->count = count;
}

static int count_at(const struct racing *racing, msec now)
{
    return countdown_seconds(racing->news.starts_at, now);
}

void racing_use_news(struct racing *racing, const struct race_news *news,
                     const struct game_host *host)
{
    const struct race_news *old = &racing->news;
    if (news->invitation.is_open && !old->invitation.is_open) {
        racing->invited_at = host_now(host);
        /* An empty seat sounds it too, though its game is silent. */
        host_post(host, (struct out_event){OUT_SOUND, .cue.sound = SOUND_HINT});
    }
    if (old->phase == RACE_WAITING && news->phase == RACE_NONE &&
        host_now(host) >= old->waits_until)
        host_say(host, "race.nobody");
    if (has_winner(news) && !has_winner(old) && news->racers[racing->seat].place == 0)
        host_say(host, "race.keep_going");
    bool counts_anew = news->phase == RACE_RUNNING && news->starts_at != old->starts_at;
    move_animals(racing, news, host);
    racing->news = *news;
    if (counts_anew)
        count_to(racing, count_at(racing, host_now(host)), host);
    else if (news->phase != RACE_RUNNING)
        racing->count = 0;
}

void racing_post_progress(const struct racing *racing, float progress, bool has_won,
                          const struct game_host *host)
{
    const struct racer *own = &racing->news.racers[racing->seat];
    if (racing->news.phase == RACE_RUNNING && own->place == 0 &&
        (has_won || progress != own->progress))
        host_post(host, (struct out_event){has_won ? OUT_RACE_FINISH : OUT_RACE_PROGRESS,
                                           .progress = progress});
}

void racing_leave(struct racing *racing)
{
    racing->news = (struct race_news){.invitation = racing->news.invitation};
    racing->count = 0;
}

bool racing_tick(struct racing *racing, const struct game_host *host)
{
    if (host_now(host) < racing_deadline(racing))
        return false;
    count_to(racing, count_at(racing, host_now(host)), host);
    return racing->count == 0;
}

msec racing_deadline(const struct racing *racing)
{
    return racing->count > 0 ? racing->news.starts_at - (racing->count - 1) * SECOND : NEVER;
}
