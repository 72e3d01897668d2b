#include "content/file_formats.h"

#include "base/file.h"
#include "config/setting.h"

#include <glib.h>
#include <sys/stat.h>

enum { START_SIZE = 4096, END_SIZE = 2048, MOST_BOXES = 10000 };

static size_t read_at(FILE *file, int64_t offset, void *bytes, size_t size)
{
    return fseeko(file, offset, SEEK_SET) == 0 ? fread(bytes, 1, size, file) : 0;
}

static uint64_t big_endian(const uint8_t *bytes, int count)
{
    uint64_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

/* An MP4, MOV or HEIC file is a row of boxes, each with its size and name. One is the index. Some
 * phones add bytes of their own after the last box. */
static bool has_cut_box(FILE *file, int64_t size)
{
    bool has_index = false;
    uint8_t box[16] = {0};
    for (int64_t at = 0, count = 0; count < MOST_BOXES && read_at(file, at, box, 16) >= 8;
         count++) {
        uint64_t length = big_endian(box, 4) == 1 ? big_endian(box + 8, 8) : big_endian(box, 4);
        bool is_index = memcmp(box + 4, "moov", 4) == 0 || memcmp(box + 4, "meta", 4) == 0;
        if (length > (uint64_t)(size - at))
            return !has_index || memcmp(box + 4, "mdat", 4) == 0 || memcmp(box + 4, "moof", 4) == 0;
        has_index |= is_index;
        if (length < 8)
            break;
        at += (int64_t)length;
    }
    return !has_index;
}

static bool has_cut_riff(FILE *file, int64_t size)
{
    uint32_t length = 0;
    read_at(file, 4, &length, sizeof(length));
    return GUINT32_FROM_LE(length) > size - 8;
}

/* A WebM file's segment has its size, in as many bytes as the first has leading zeros, plus one.
 * All ones stand for a size that was not known. */
static bool has_cut_segment(FILE *file, int64_t size)
{
    uint8_t start[256] = {0};
    read_at(file, 0, start, sizeof(start));
    const uint8_t *segment = memmem(start, sizeof(start) - 8, "\x18\x53\x80\x67", 4);
    if (!segment || segment[4] == 0)
        return true;
    int count = 9 - (int)g_bit_storage(segment[4]);
    uint64_t ones = ((uint64_t)1 << 7 * count) - 1;
    uint64_t length = big_endian(segment + 4, count) & ones;
    return length != ones && segment + 4 + count - start + (int64_t)length > size;
}

/* The first that matches counts. Music lists only what a browser may not open, or may be cut. */
static const struct file_format formats[] = {
    {FILE_PICTURE, 0, "\xff\xd8\xff", .end_mark = "\xff\xd9"},
    {FILE_PICTURE, 0, "\x89PNG", .end_mark = "IEND"},
    {FILE_PICTURE, 0, .mark = "GIF8"},
    {FILE_PICTURE, 8, "WEBP", .is_cut = has_cut_riff},
    {FILE_PICTURE, 0, "<svg", .end_mark = "svg>"},
    {FILE_PICTURE, 4, "ftyphei", .is_cut = has_cut_box, .is_rare = true},
    {FILE_PICTURE, 4, "ftypmif1", .is_cut = has_cut_box, .is_rare = true},
    {FILE_PICTURE, 4, "ftypavif", .is_cut = has_cut_box, .is_rare = true},
    {FILE_PICTURE, 0, "BM", .is_weak = true},
    {FILE_PICTURE, 0, "II*", .is_rare = true, .is_weak = true},
    {FILE_PICTURE, 0, "MM", .is_rare = true, .is_weak = true},
    {FILE_PDF, 0, "%PDF-", "%%EOF", .is_rare = true},
    {FILE_MUSIC, 4, "ftypM4A", .is_cut = has_cut_box, .is_rare = true},
    {FILE_FILM | FILE_MUSIC, 4, "ftyp", .is_cut = has_cut_box, .is_rare = true},
    {FILE_FILM | FILE_MUSIC, 0, "\x1a\x45\xdf\xa3", .is_cut = has_cut_segment},
    {FILE_MUSIC, 8, "AIF", .is_rare = true},
    {FILE_MUSIC, 8, "WAVEfmt \x14", .is_rare = true}, /* ADPCM or GSM */
    {FILE_MUSIC, 8, "WAVEfmt \x32", .is_rare = true},
    {FILE_MUSIC, 0, "RF64", .is_rare = true},
    {FILE_MUSIC, 0, "RIFX", .is_rare = true},
    {FILE_MUSIC, 0, "riff", .is_rare = true},
    {FILE_MUSIC, 0, ".snd", .is_rare = true},
    {FILE_MUSIC, 0, "caff", .is_rare = true},
    {FILE_MUSIC, 0, "Creative Voice", .is_rare = true},
    {FILE_MUSIC, 0, "NIST_1A", .is_rare = true},
    {FILE_MUSIC, 0, "\x64\xa3", .is_rare = true}, /* IRCAM */
    {FILE_MUSIC, 0, "2BIT", .is_rare = true},
    {FILE_MUSIC, 8, "8SVX", .is_rare = true},
    {FILE_MUSIC, 8, "16SV", .is_rare = true},
    {FILE_MUSIC, 0, " paf", .is_rare = true},
    {FILE_MUSIC, 0, "fap ", .is_rare = true},
    {FILE_MUSIC, 0, "PVF1", .is_rare = true},
    {FILE_MUSIC, 0, "\xf0\x7e", .is_rare = true}, /* MIDI sample dump */
    {FILE_PDF, -1, "%PDF-", "%%EOF", .is_rare = true, .is_weak = true},
    {FILE_PICTURE, -1, "<svg", "svg>", .is_weak = true},
};

static const struct file_format *format_of(FILE *file)
{
    char start[START_SIZE];
    size_t size = read_at(file, 0, start, sizeof(start));
    for (const struct file_format *format = formats; format < formats + COUNT(formats); format++) {
        size_t length = strlen(format->mark);
        size_t from = (size_t)max_int(format->offset, 0);
        if (from + length <= size &&
            memmem(start + from, format->offset < 0 ? size : length, format->mark, length))
            return format;
    }
    return NULL;
}

static bool has_near_end(FILE *file, int64_t size, const char *mark)
{
    char end[END_SIZE];
    size_t length = read_at(file, max_int64(size - END_SIZE, 0), end, sizeof(end));
    return memmem(end, length, mark, strlen(mark)) != NULL;
}

struct file_survey file_survey(FILE *file, int kinds)
{
    struct stat status = {0};
    fstat(fileno(file), &status);
    const struct file_format *format = format_of(file);
    struct file_survey survey = {.size = status.st_size};
    if (format && (int)format->kind & kinds) {
        survey.format = format;
        survey.lacks_end_mark =
            format->end_mark && !has_near_end(file, survey.size, format->end_mark);
        /* A picture may show whole without its end mark, so only its decoder can tell. */
        survey.is_cut = format->is_cut ? format->is_cut(file, survey.size)
                                       : format->kind == FILE_PDF && survey.lacks_end_mark;
    }
    /* A decoder reads the descriptor, and only a flush is sure to move that back. */
    fseeko(file, 0, SEEK_SET);
    fflush(file);
    return survey;
}

static bool has_one_of(const char *name, const char *const *endings)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const char *ending = strrchr(lower, '.');
    return ending && g_strv_contains(endings, ending);
}

enum file_kind file_kind_by_ending(const char *name)
{
    return has_one_of(name, PICTURE_ENDINGS) ? FILE_PICTURE
           : has_one_of(name, PDF_ENDINGS)   ? FILE_PDF
           : has_one_of(name, FILM_ENDINGS)  ? FILE_FILM
                                             : 0;
}

/* Office keeps such a file beside each one that is open. */
static bool is_lock_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_str_has_prefix(name, "~$");
}

/* The bytes decide for a .jfif from a browser, or a photo that lost its ending. */
enum file_kind file_kind_of(const char *path, int kinds)
{
    if (is_lock_file(path))
        return 0;
    struct buffer ignored = {0};
    FILE *file = file_open_regular(path, &ignored);
    const struct file_format *format = file ? format_of(file) : NULL;
    if (file)
        fclose(file);
    buffer_free(&ignored);
    int by_bytes = format && !format->is_weak ? (int)format->kind & kinds : 0;
    return by_bytes ? by_bytes : (int)file_kind_by_ending(path) & kinds;
}

bool file_is_sheet(const char *path)
{
    return !is_lock_file(path) &&
           has_one_of(path, WORDS(".xlsx", ".xls", ".ods", ".numbers", ".csv"));
}

const char *stray_file_key(const char *path, int kinds)
{
    if (is_lock_file(path))
        return "fault.stray_file";
    if (kinds != FILE_SLIDE)
        return file_is_sheet(path) ? "fault.stray_sheet" : "fault.stray_file";
    if (has_one_of(path, WORDS(".pptx", ".ppt", ".ppsx", ".pps", ".pptm", ".odp", ".key", ".docx",
                               ".doc", ".odt", ".pages", ".pub")))
        return "fault.stray_document";
    return has_one_of(path, WORDS(".avi", ".wmv", ".mpg", ".mpeg", ".mts", ".flv"))
               ? "fault.stray_film"
               : "fault.stray_file";
}
