#include "records/today.h"

const char *const avatar_names[AVATAR_COUNT] = {"fox",     "panda", "lion",     "frog",
                                                "owl",     "pig",   "koala",    "monkey",
                                                "penguin", "cow",   "hedgehog", "giraffe"};

int today_place_of(const struct today *today, int avatar)
{
    for (int place = 0; place < today->count; place++)
        if (today->best[place].avatar == avatar)
            return place;
    return -1;
}

bool today_offer(struct today *today, struct ranked_visit visit)
{
    int place = today_place_of(today, visit.avatar);
    if (place < 0)
        place = today->count < TODAYS_PLACES ? today->count : TODAYS_PLACES - 1;
    if (visit.stars <= (place < today->count ? today->best[place].stars : 0))
        return false;
    today->count += place == today->count;
    for (; place > 0 && today->best[place - 1].stars < visit.stars; place--)
        today->best[place] = today->best[place - 1];
    today->best[place] = visit;
    return true;
}

void solvers_add(struct solvers *solvers, struct solvers more)
{
    int moves = min_int(more.fewest_moves, MOST_SOLVERS);
    solvers->count = clamp_int(solvers->count + more.count, 0, MOST_SOLVERS);
    if (moves > 0 && (solvers->fewest_moves == 0 || moves < solvers->fewest_moves))
        solvers->fewest_moves = moves;
}
