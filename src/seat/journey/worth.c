#include "seat/journey/worth.h"

#include "base/util.h"

struct worth worth_of(struct outcome outcome)
{
    bool is_unaided = !outcome.is_loaded && !outcome.is_hinted;
    bool is_solo = is_unaided && !outcome.is_shared && !outcome.is_race && !outcome.is_little;
    /* Luck alone wins easier levels, and wins most games with one star. */
    bool is_at_level = is_solo && !outcome.is_below_level;
    bool is_good_win = is_at_level && outcome.is_won && outcome.stars >= 2;
    /* The chick never sees a star lost. */
    struct stars stars = {outcome.is_little && outcome.is_won ? 3 : outcome.stars,
                          is_unaided ? outcome.stars : 0, is_good_win ? outcome.stars : 0};
    /* The header shows the highest running score, however low it is. */
    if (outcome.has_running_score)
        return (struct worth){stars, is_solo, is_at_level && outcome.stars > 0};
    return (struct worth){stars, is_good_win, is_good_win};
}

static int top_up(int *paid, int earned)
{
    int rise = max_int(earned - *paid, 0);
    *paid += rise;
    return rise;
}

struct stars stars_top_up(struct stars *paid, struct stars earned)
{
    return (struct stars){top_up(&paid->visit, earned.visit), top_up(&paid->today, earned.today),
                          top_up(&paid->reward, earned.reward)};
}
