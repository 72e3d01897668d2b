#include "seat/journey/journey.h"

#include "options/reward_settings.h"
#include "options/table_settings.h"

_Static_assert(AVATAR_COUNT > 2 * MOST_SEATS, "an animal is always free");

static unsigned avatars_listed(const struct today *today)
{
    unsigned listed = 0;
    for (int place = 0; place < today->count; place++)
        listed |= 1u << today->best[place].avatar;
    return listed;
}

/* Only at a full table can there be too few to avoid them all. */
static unsigned avoid_too(unsigned avoided, unsigned more)
{
    return (avoided | more) == (1u << AVATAR_COUNT) - 1 ? avoided : avoided | more;
}

struct journey journey_begin(const struct today *today, struct avatars taken, struct random *random)
{
    struct journey journey = {random_below(random, AVATAR_COUNT), .newest_sticker = NO_STICKER};
    unsigned avoided = avoid_too(avoid_too(taken.playing, avatars_listed(today)), taken.kept);
    journey.luck = random_below(random, MOST_STICKERS);
    while (avoided >> journey.avatar & 1)
        journey.avatar = (journey.avatar + 1) % AVATAR_COUNT;
    journey.listed_avatar = journey.avatar;
    journey.random = random_stream(random->state, "voucher");
    return journey;
}

void journey_ask_avatar(struct journey *journey, int avatar, const struct today *today,
                        struct avatars others)
{
    if (others.playing >> avatar & 1)
        return;
    journey->avatar = avatar;
    if (journey->stars.today == 0 && !((avatars_listed(today) | others.kept) >> avatar & 1))
        journey->listed_avatar = avatar;
}

void journey_add_progress(struct journey *journey, const struct progress *progress)
{
    for (int game = 0; game < game_count; game++)
        journey->prizes_had[game] |=
            set_owned(progress, prize_set(game)) & ~set_owned(&journey->progress, prize_set(game));
    progress_merge(&journey->progress, progress);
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

int journey_next_sticker(const struct journey *journey, const struct theme *theme)
{
    return sticker_for_gift(theme, &journey->progress, journey->luck + journey->gifts);
}

int journey_take_gift(struct journey *journey, const struct theme *theme)
{
    journey->newest_sticker = journey_next_sticker(journey, theme);
    journey->progress.stickers |= 1u << journey->newest_sticker;
    journey->gifts++;
    return journey->newest_sticker;
}

int journey_owed_prize(const struct journey *journey, int game, const struct context *context)
{
    int set = prize_set(game);
    unsigned owed = set_owned(&journey->progress, set) & ~(unsigned)journey->prizes_had[game];
    owed &= owed && context->options->journey ? set_places(context->theme, set) : 0;
    return owed ? set * SET_SIZE + __builtin_ctz(owed) : NO_STICKER;
}

int journey_take_prize(struct journey *journey, int game, const struct context *context)
{
    int sticker = journey_owed_prize(journey, game, context);
    if (sticker != NO_STICKER) {
        journey->prizes_had[game] |= 1u << sticker % SET_SIZE;
        journey->newest_sticker = sticker;
    }
    return sticker;
}

int journey_wins_to_gift(const struct journey *journey)
{
    return WINS_PER_GIFT - journey->wins % WINS_PER_GIFT;
}
