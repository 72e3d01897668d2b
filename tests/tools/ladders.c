/* Prints how long each stage takes three simulated players. docs/figures.md has the method. */
#include "games/registry.h"
#include "unit/support/climbers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEALS = 100 };

static const struct {
    const char *name;
    climbing *climb;
} ladders[] = {{"sort", climb_sort_free},
               {"match", climb_sort_match},
               {"memory", climb_memory},
               {"2048", climb_tiles}};

static void print_ladder(int ladder)
{
    float seconds[DEALS];
    for (int rung = 0; rung < RUNGS; rung++) {
        printf("%s %2d", ladders[ladder].name, rung + 1);
        for (enum climber climber = WEAK; climber < CLIMBERS; climber++) {
            climb(ladders[ladder].climb, (struct attempt){climber, rung, .has_twists = true},
                  seconds, DEALS);
            printf(" %5.0f (%4.0f)", (double)seconds[DEALS / 2], (double)seconds[DEALS * 9 / 10]);
        }
        puts("");
    }
}

int main(int count, char **words)
{
    for (int ladder = 0; ladder < COUNT(ladders); ladder++)
        if (count < 2 || strcmp(words[1], ladders[ladder].name) == 0)
            print_ladder(ladder);
    return 0;
}
