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

void journey_earn(struct journey *journey, struct earning earning, const struct game_host *host)
{
    struct stars *stars = &journey->stars;
    *stars = (struct stars){min_int(stars->visit + earning.stars.visit, MOST_VISIT_STARS),
                            min_int(stars->today + earning.stars.today, MOST_VISIT_STARS),
                            min_int(stars->reward + earning.stars.reward, MOST_VISIT_STARS)};
    journey->wins += earning.is_win;
    if (earning.stars.today > 0)
        host_post(host, (struct out_event){OUT_STARS, .number = stars->today,
                                           .avatar = journey->listed_avatar});
}

static struct reward reward_due(const struct journey *journey, const struct context *context)
{
    const struct reward_settings *settings = settings_values(context->settings, &reward_section);
    if (journey->was_rewarded || !context->brand->reward || journey->stars.reward < settings->stars)
        return (struct reward){0};
    struct reward reward = {.number = today_now(context).rewards + 1};
    if (settings->per_day > 0 && reward.number > settings->per_day)
        return (struct reward){0};
    if (!calendar_doubt(context->calendar, context->now))
        reward.time = calendar_read(context->calendar, context->now);
    return reward;
}

struct prize journey_take_prize(struct journey *journey, int game, const struct game_host *host)
{
    struct prize prize = {journey->gifts < journey->wins / WINS_PER_GIFT,
                          reward_due(journey, host->context)};
    journey->gifts += prize.has_gift;
    if (prize.reward.number > 0) {
        journey->was_rewarded = true;
        host_post(host, (struct out_event){OUT_COUNT_REWARD, .game = game});
    }
    return prize;
}

int journey_wins_to_gift(const struct journey *journey)
{
    return WINS_PER_GIFT - journey->wins % WINS_PER_GIFT;
}
