#include "content/decoder.h"

#include "base/file.h"
#include "content/decoder_protocol.h"

static bool refuse_file(const char *path, struct buffer *error)
{
    (void)path;
    return refuse_with(error, MESSAGE("fault.no_decoder"));
}

static enum decode_result refuse_picture(const char *path, struct picture_box box,
                                         const atomic_bool *abandoned, struct image *image,
                                         struct buffer *error)
{
    (void)box, (void)abandoned, (void)image;
    refuse_file(path, error);
    return DECODE_FAILED;
}

static enum decode_result refuse_slide(const char *path, int page, struct picture_box box,
                                       const atomic_bool *abandoned, struct opened_slide *slide,
                                       struct buffer *error)
{
    (void)page;
    return refuse_picture(path, box, abandoned, &slide->image, error);
}

const struct decoder no_decoder = {refuse_picture, refuse_slide, .can_play = refuse_file};

static bool is_worth_decoding(struct file_survey survey, enum file_kind kind, struct buffer *error)
{
    int most = kind == FILE_FILM ? LARGEST_FILM_MEGABYTES : LARGEST_PICTURE_MEGABYTES;
    if (survey.size == 0)
        return refuse_with(error, MESSAGE("fault.empty_file"));
    if (survey.size > (int64_t)most << 20 && kind != FILE_MUSIC)
        return refuse_with(error, MESSAGE("fault.large_file", most));
    if (survey.is_cut || (kind == FILE_PDF && !survey.format))
        return refuse_with(error, MESSAGE("fault.damaged"));
    return true;
}

FILE *media_file_open(const char *path, enum file_kind kind, struct file_survey *survey,
                      struct buffer *error)
{
    FILE *file = file_open_regular(path, error);
    if (!file)
        return NULL;
    struct file_survey found = file_survey(file, (int)kind);
    if (survey)
        *survey = found;
    if (is_worth_decoding(found, kind, error))
        return file;
    fclose(file);
    return NULL;
}

bool picture_looks_whole(const char *path)
{
    struct buffer ignored = {0};
    struct file_survey survey;
    FILE *file = media_file_open(path, FILE_PICTURE, &survey, &ignored);
    buffer_free(&ignored);
    if (!file)
        return false;
    fclose(file);
    return survey.format && (survey.format->end_mark || survey.format->is_cut) &&
           !survey.lacks_end_mark;
}
