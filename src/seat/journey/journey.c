#include "seat/journey/journey.h"

#include "options/reward_settings.h"
#include "options/table_settings.h"

_Static_assert(AVATAR_COUNT >= TODAYS_PLACES + MOST_SEATS, "an animal is always free");

struct journey journey_begin(const struct today *today, unsigned taken, struct random *random)
{
    struct journey journey = {.avatar = random_below(random, AVATAR_COUNT)};
    journey.first_sticker = random_below(random, LONGEST_LIST);
    while (today_place_of(today, journey.avatar) >= 0 || taken >> journey.avatar & 1)
        journey.avatar = (journey.avatar + 1) % AVATAR_COUNT;
    journey.listed_avatar = journey.avatar;
    return journey;
}

void journey_earn(struct journey *journey, struct earning earning, struct seat_events *events)
{
    struct stars *stars = &journey->stars;
    *stars = (struct stars){min_int(stars->visit + earning.stars.visit, MOST_VISIT_STARS),
                            min_int(stars->today + earning.stars.today, MOST_VISIT_STARS),
                            min_int(stars->reward + earning.stars.reward, MOST_VISIT_STARS)};
    journey->wins += earning.is_win;
    if (earning.stars.today > 0)
        seat_events_add(events, (struct seat_event){
                                    SEAT_STARRED, .visit = {journey->listed_avatar, stars->today}});
}

static struct reward reward_due(const struct journey *journey,
                                const struct seat_environment *environment, msec now)
{
    const struct reward_settings *settings =
        settings_values(environment->settings, &reward_section);
    if (journey->was_rewarded || !environment->brand->reward ||
        journey->stars.reward < settings->stars)
        return (struct reward){0};
    struct reward reward = {.number = environment_today(environment, now).rewards + 1};
    if (settings->per_day > 0 && reward.number > settings->per_day)
        return (struct reward){0};
    if (!calendar_doubt(environment->calendar, now))
        reward.time = calendar_read(environment->calendar, now);
    return reward;
}

struct prize journey_take_prize(struct journey *journey, const struct seat_environment *environment,
                                int game, msec now, struct seat_events *events)
{
    struct prize prize = {journey->gifts < journey->wins / WINS_PER_GIFT,
                          reward_due(journey, environment, now)};
    journey->gifts += prize.has_gift;
    if (prize.reward.number > 0) {
        journey->was_rewarded = true;
        seat_events_add(events, (struct seat_event){SEAT_REWARDED, .game = game});
    }
    return prize;
}

int journey_wins_to_gift(const struct journey *journey)
{
    return WINS_PER_GIFT - journey->wins % WINS_PER_GIFT;
}
