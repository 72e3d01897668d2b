/* Decides between the two senses that a token may have: Spanish "mar" is Tuesday or March, 月 is
 * Monday or a month's mark, "24.12" a time or a date, and "1/5" in May or in January. */
#pragma once

#include "options/hours/tokens.h"

/* A token that stays undecided keeps its other sense. The array has empty tokens before `first` and
 * after its WORD_END. */
void choose_senses(struct token *first, const struct vocabulary *vocabulary);
