/* Prints how long each stage takes three simulated players, and then the table for docs/figures.md,
 * which has the method. An argument names one ladder. */
#include "base/util.h"
#include "games/stage.h"
#include "unit/support/climbers.h"

#include <stdio.h>
#include <string.h>

enum { DEALS = 100, LONGEST_BAR = 16, SECONDS_A_MARK = 20 };

static const char *const climbers[CLIMBERS] = {"weak", "middling", "strong"};

static struct ladder {
    const char *name;
    climbing *climb;
    float medians[CLIMBERS][RUNGS];
} ladders[] = {{"sort", climb_sort_free},
               {"match", climb_sort_match},
               {"memory", climb_memory},
               {"2048", climb_tiles}};

static void print_waves(struct ladder *ladder)
{
    printf("\n%s: seconds, as the median (and the 90th percentile)\nstage", ladder->name);
    for (enum climber climber = WEAK; climber < CLIMBERS; climber++)
        printf("  %-*s", 12 + LONGEST_BAR, climbers[climber]);
    for (int rung = 0; rung < RUNGS; rung++) {
        printf("%s\n%5d", rung > 0 && rung % RUNGS_A_LAND == 0 ? "\n" : "", rung + 1);
        for (enum climber climber = WEAK; climber < CLIMBERS; climber++) {
            float seconds[DEALS];
            climb(ladder->climb, (struct attempt){climber, rung, .has_twists = true}, seconds,
                  DEALS);
            float median = ladder->medians[climber][rung] = seconds[DEALS / 2];
            printf("  %4.0f (%4.0f) %-*.*s", (double)median, (double)seconds[DEALS * 9 / 10],
                   LONGEST_BAR, (int)median / SECONDS_A_MARK + 1, "################");
        }
        fflush(stdout);
    }
    puts("");
}

static void print_row(const struct ladder *ladder, enum climber climber)
{
    const float *medians = ladder->medians[climber];
    float total = 0;
    printf("| %s, %s ", ladder->name, climbers[climber]);
    for (int rung = 0; rung < RUNGS; rung++) {
        total += medians[rung] + BETWEEN_STAGES;
        if (is_showpiece(rung))
            printf("| %.0f to %.0f ", (double)medians[rung + 1 - RUNGS_A_LAND],
                   (double)medians[rung]);
    }
    printf("| %.0f |\n", (double)total / 60);
}

int main(int count, char **words)
{
    bool is_wanted[COUNT(ladders)];
    for (int i = 0; i < COUNT(ladders); i++)
        if ((is_wanted[i] = count < 2 || strcmp(words[1], ladders[i].name) == 0))
            print_waves(&ladders[i]);
    puts("\n| Ladder, player | Land 1 | 2 | 3 | 4 | 5 | Minutes for all "
         "|\n|---|---|---|---|---|---|---|");
    for (int i = 0; i < COUNT(ladders); i++)
        for (enum climber climber = WEAK; climber < CLIMBERS && is_wanted[i]; climber++)
            print_row(&ladders[i], climber);
    return 0;
}
