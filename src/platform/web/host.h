/* Between the core and the web page, whose side is in src/web. */
#pragma once

#include "audio/mixer.h"
#include "content/decoder.h"

/* Declares and defines a function that the page calls. */
#define EXPORTED(...)                                                                              \
    __VA_ARGS__;                                                                                   \
    __attribute__((used)) __VA_ARGS__

/* These are the page's. imports.js passes them on. */
/* `pixels` is the whole screen in RGBA, and the last four are the part that has changed. */
void host_show(const uint32_t *pixels, int width, int height, int x, int y, int w, int h);
/* Returns false if the browser cannot open the picture. A film counts as its first frame. */
bool host_measure_picture(const char *path, int size[2]);
/* Gives RGBA, not premultiplied: a placeholder if the browser cannot open the picture. */
void host_draw_picture(const char *path, int width, int height, bool cover, uint8_t *pixels);
/* In milliseconds; 0 if the browser cannot play the film. */
int host_film_length(const char *path);
/* Plays the film from about that time, until it is rewound, and gives its present frame. */
void host_draw_film(const char *path, int time, int width, int height, uint8_t *pixels);
void host_rewind_film(void);
/* Returns false if the browser cannot open the music. */
bool host_open_music(const char *path, bool play);
/* The next samples of the music that plays, in mono. */
void host_read_music(float *samples, int count);
/* Says it after what is being said, if the browser has a voice of its own for the language. */
void host_speak(const char *text, const char *language, float volume);
void host_hush(void);
bool host_is_speaking(void);

/* The browser opens the operator's files. The second gives small pictures, and serves checks. */
extern const struct decoder web_decoder, quick_web_decoder;
/* NULL if the browser cannot play the file. */
struct music *web_music(const char *path);

/* Takes over `json`, and keeps it for the page to read until the next reply. */
const char *web_reply(struct buffer *json);
