/* What the keys of keys.c do. `index` is that of the key, as kinds.h explains it. */
#pragma once

#include "seat/state.h"

void pick_piece(struct seat *seat, int index);
void slide_board(struct seat *seat, int direction);
void undo_move(struct seat *seat, int index);
void give_hint(struct seat *seat, int index);
void restart_deal(struct seat *seat, int index);
void deal_again(struct seat *seat, int index);
void deal_easier(struct seat *seat, int index);
void deal_daily(struct seat *seat, int index);
void choose_stage(struct seat *seat, int rung);
void deal_next_stage(struct seat *seat, int index);
void open_map(struct seat *seat, int index);
void choose_level(struct seat *seat, int level);
void choose_players(struct seat *seat, int players);
void show_game(struct seat *seat, int game);
void show_next_game(struct seat *seat, int index);

void call_race(struct seat *seat, int game);
void join_race(struct seat *seat, int index);
void leave_race(struct seat *seat, int index);

void choose_language(struct seat *seat, int index);
void use_next_language(struct seat *seat, int index);
void toggle_mute(struct seat *seat, int index);
void ask_who(struct seat *seat, int index);
void ask_passport(struct seat *seat, int index);
void carry_on(struct seat *seat, int index);
void open_album(struct seat *seat, int index);
void open_gift(struct seat *seat, int index);
void close_dialog(struct seat *seat, int index);
void repeat_news(struct seat *seat, int index);
void read_board(struct seat *seat, int index);
void change_volume(struct seat *seat, int steps);
