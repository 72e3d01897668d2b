/* Which of a seat's keys, buttons and touches are switches, and how it scans. */
#pragma once

#include "seat/state.h"

/* Turns a press that is a switch into KEY_SWITCH_1 or KEY_SWITCH_2. Returns false for an event that
 * must do nothing, such as a tremor's repeat. */
bool switches_translate(struct seat *seat, struct event *event);
/* After the seat has acted on `used`, which was made from `original`: starts or stops the scan. */
void switches_note(struct seat *seat, const struct event *original, const struct event *used);
bool switches_are_offered(const struct seat *seat);
struct scan_setup switches_scan_setup(const struct seat *seat);
/* After the window has settled. */
void switches_settle(struct seat *seat);
void switches_tick(struct seat *seat);
msec switches_deadline(const struct seat *seat);
/* How much longer than others this player may take to reach a key. */
msec switches_patience(const struct seat *seat);
