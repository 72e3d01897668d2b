/* The words for what a seat shows. Each function appends packed messages. */
#pragma once

#include "seat/state.h"

void tell_control(const struct seat *seat, const struct control *control, struct buffer *out);
/* Where a dialog's key comes among the others. */
void tell_position(const struct controls *controls, const struct control *key, struct buffer *out);
/* Its title and its countdown; and all else that it shows. */
void tell_dialog_title(const struct seat *seat, struct buffer *out);
void tell_dialog_contents(const struct seat *seat, struct buffer *out);
/* Its name and its stage. */
void tell_game(const struct seat *seat, struct buffer *out);
void tell_goal(const struct seat *seat, struct buffer *out);
void tell_counters(const struct seat *seat, struct buffer *out);
void tell_board(const struct seat *seat, struct buffer *out);
void tell_piece(const struct seat *seat, int piece, struct buffer *out);
void tell_coaching(const struct seat *seat, struct buffer *out);
void tell_race_start(const struct racing *racing, struct buffer *out);

/* Appends them as plain text, with each sentence ended. */
void sentences_word(const struct strings *strings, const struct buffer *packed,
                    struct buffer *text);
/* Seldom less than a voice takes. */
msec sentences_duration(const char *text);
