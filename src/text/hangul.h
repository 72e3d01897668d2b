/* Korean is typed letter by letter, and written in syllables. */
#pragma once

#include "base/buffer.h"

/* Appends any character to valid UTF-8. A Korean letter joins the syllable before it if it can. */
void hangul_type(struct buffer *text, uint32_t character);
