/* What the files of play/ share, beside play.h. */
#pragma once

#include "seat/play/play.h"

/* Drops the piece that a finger carries, if any. */
void play_end_drag(struct play *play);
void play_switch_to(struct play *play, struct game_session *session);
void play_show_new_board(struct play *play);
