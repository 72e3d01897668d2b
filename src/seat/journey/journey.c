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
    journey.random = random_stream(random->state, "voucher");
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

struct offer journey_offer(const struct journey *journey, const struct context *context)
{
    const struct reward_settings *settings = settings_values(context->settings, &reward_section);
    if (journey->voucher.code || !context->brand->reward ||
        (settings->per_day > 0 && today_now(context).rewards >= settings->per_day))
        return (struct offer){0};
    return (struct offer){context->brand->reward, settings->stars};
}

bool journey_take_voucher(struct journey *journey, int game, const struct game_host *host)
{
    const struct context *context = host->context;
    struct offer offer = journey_offer(journey, context);
    if (!offer.picture || journey->stars.reward < offer.stars)
        return false;
    journey->voucher = (struct voucher){
        vouchers_new_code(&records_saved(context->records)->vouchers, journey->random),
        today_now(context).rewards + 1, game, .given = stamp_now(context->calendar, context->now)};
    host_post(host,
              (struct out_event){OUT_COUNT_REWARD, .game = game, .voucher = &journey->voucher});
    return true;
}

bool journey_owes_gift(const struct journey *journey)
{
    return journey->gifts - journey->race_gifts < journey->wins / WINS_PER_GIFT;
}

struct prize journey_take_prize(struct journey *journey, int game, const struct game_host *host)
{
    struct prize prize = {journey_owes_gift(journey), journey_take_voucher(journey, game, host)};
    journey->gifts += prize.has_gift;
    return prize;
}

int journey_wins_to_gift(const struct journey *journey)
{
    return WINS_PER_GIFT - journey->wins % WINS_PER_GIFT;
}
