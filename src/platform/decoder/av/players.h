/* The two jobs of the decoder of film and music. Each reads standard input. */
#pragma once

/* Frames are no larger than this. It returns when the kiosk has gone. */
void play_film(int width, int height);
_Noreturn void play_music(void);
