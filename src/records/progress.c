#include "records/progress.h"

bool progress_merge(struct progress *progress, const struct progress *other)
{
    bool grows = (other->stickers & ~progress->stickers) != 0;
    progress->stickers |= other->stickers;
    for (int game = 0; game < game_count; game++) {
        struct map_progress *map = &progress->maps[game];
        const struct map_progress *more = &other->maps[game];
        grows |= more->reached > map->reached || (more->twists_met & ~map->twists_met) != 0;
        map->reached = max_int(map->reached, more->reached);
        map->twists_met |= more->twists_met;
        for (int rung = 0; rung < RUNGS; rung++) {
            grows |= more->stars[rung] > map->stars[rung];
            map->stars[rung] = (uint8_t)max_int(map->stars[rung], more->stars[rung]);
        }
    }
    return grows;
}
