/* The process's helper threads, which share large repaints with the thread that asks. */
#pragma once

/* More would only wait for memory. */
enum { MOST_HANDS = 4 };

/* `hands` counts the caller too. Without this call there is one. Neither call may overlap the life
 * of a renderer. */
void crew_hire(int hands);
void crew_dismiss(void);
/* How many processors this process may use. */
int crew_processors(void);
int crew_hands(void);

/* Does each part from `first` up to `end` once, in any order, and returns when all are done. No
 * two parts have the same `hand` at the same time. */
void crew_share(int first, int end, void (*do_part)(void *context, int part, int hand),
                void *context);
