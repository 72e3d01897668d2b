/* What kind of file something is, by its name and its first and last bytes. It decodes nothing. The
 * kiosk and the web page share it, so that they take the same files. */
#pragma once

#include "base/message.h"

#include <stdio.h>

#define PICTURE_ENDINGS                                                                            \
    WORDS(".jpg", ".jpeg", ".png", ".heic", ".avif", ".webp", ".svg", ".gif", ".tif", ".tiff",     \
          ".bmp")
#define PDF_ENDINGS WORDS(".pdf")
#define FILM_ENDINGS WORDS(".mp4", ".m4v", ".mov", ".webm")

enum { MOST_STRAYS_NAMED = 20 };

/* These are bits, since an MP4 file may be film or music. */
enum file_kind { FILE_PICTURE = 1, FILE_PDF = 2, FILE_FILM = 4, FILE_MUSIC = 8 };
enum { FILE_SLIDE = FILE_PICTURE | FILE_PDF | FILE_FILM };

struct file_format {
    enum file_kind kind;
    int offset; /* of the mark; -1 for anywhere near the start */
    const char *mark;
    const char *end_mark;                     /* optional; a whole file has it near its end */
    bool (*is_cut)(FILE *file, int64_t size); /* optional */
    bool is_rare;                             /* a browser may not open it */
    bool is_weak;                             /* a text could start so too */
};

struct file_survey {
    const struct file_format *format; /* NULL if it is of none of the kinds asked for */
    int64_t size;
    bool lacks_end_mark, is_cut;
};

/* `kinds` are bits of enum file_kind. Leaves the file at its start. */
struct file_survey file_survey(FILE *file, int kinds);
/* Which of the kinds a file in a folder of slides or cards is meant as, or 0: by its first bytes,
 * or else by its ending. */
enum file_kind file_kind_of(const char *path, int kinds);
/* The kind that the ending of a name stands for, or 0. */
enum file_kind file_kind_by_ending(const char *name);
/* By its ending. */
bool file_is_sheet(const char *path);
/* The key of the message for a file that is of none of the kinds, and is passed over. */
const char *stray_file_key(const char *path, int kinds);
