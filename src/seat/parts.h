/* The parts of a seat's screen that have no state of their own. Each adds its controls when the
 * seat settles, and draws from that list. */
#pragma once

#include "seat/keys.h"

/* bar.c: the keys at the foot of the screen, and those that are folded away. */
struct layout_needs bar_needs(const struct seat *seat);
void bar_list_controls(const struct seat *seat, struct controls *controls);
/* Only the keys for the language and for Access, moved by `shift`. */
void bar_list_right_keys(const struct seat *seat, struct point shift, struct controls *controls);
/* The Access key, above a dialog or a screen that has none of its own. */
void bar_list_access(struct seat *seat, struct controls *controls);
void bar_draw(const struct seat *seat, struct scene *scene);

/* attract_view.c: what surrounds the game that plays by itself. */
void attract_list_controls(const struct seat *seat, struct controls *controls);
void attract_draw_slide(const struct seat *seat, struct scene *scene);
/* The operator's name and "Touch to play", in the bar's place; the keys; and the hand. */
void attract_draw(const struct seat *seat, struct scene *scene);

/* race/start_view.c: the invitation, the wait for others, and the countdown. */
void invitation_list_controls(const struct seat *seat, struct controls *controls);
void start_list_controls(const struct seat *seat, struct controls *controls);
void start_draw(const struct seat *seat, struct scene *scene);

/* journey/trail.c: the visit's stars, where the player is, and what is ahead. */
void trail_list_controls(const struct seat *seat, struct controls *controls);
void trail_draw(const struct play *play, struct scene *scene);
/* In its place while nobody plays: today's best visits, and the operator's prize. */
void trail_draw_attract(const struct seat *seat, struct scene *scene);

/* border.c: the line around a seat that shares the screen. It covers all outside it, too. */
void border_draw(struct scene *scene, argb colour);
