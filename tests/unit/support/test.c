#include "unit/support/test.h"

#include "base/file.h"

#include <ftw.h>
#include <glib.h>
#include <unistd.h>

bool same_pixels(const struct image *a, const struct image *b)
{
    bool same = a->width == b->width && a->height == b->height;
    for (int y = 0; same && y < a->height; y++)
        same = memcmp(image_row(a, y), image_row(b, y), 4 * (size_t)a->width) == 0;
    return same;
}

static struct phrase last_folder;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

__attribute__((destructor)) static void remove_last_folder(void)
{
    if (*last_folder.text)
        nftw(last_folder.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *fresh_folder(void)
{
    remove_last_folder();
    last_folder = phrase_format(P_tmpdir "/puzzle-kiosk-XXXXXX");
    assert_non_null(mkdtemp(last_folder.text));
    return last_folder.text;
}

void put_file(const char *folder, const char *name, const char *text)
{
    struct phrase path = phrase_format("%s/%s", folder, name);
    g_mkdir_with_parents(
        phrase_format("%.*s", (int)(strrchr(path.text, '/') - path.text), path.text).text, 0700);
    struct buffer contents = {0};
    buffer_add(&contents, text);
    assert_int_equal(file_write(path.text, &contents), 0);
    buffer_free(&contents);
}

struct phrase file_text(const char *folder, const char *name)
{
    struct buffer contents = {0};
    file_read(phrase_format("%s/%s", folder, name).text, 1 << 20, &contents);
    struct phrase text = phrase_format("%s", buffer_text(&contents));
    buffer_free(&contents);
    return text;
}

static FILE *real_stderr;
static char *captured;
static size_t captured_size;

static void stop_capturing(void)
{
    if (real_stderr) {
        fclose(stderr);
        stderr = real_stderr;
    }
    real_stderr = NULL;
}

/* A test that fails never reads its log, and the failure's message is in it. */
__attribute__((destructor)) static void show_unread_log(void)
{
    if (real_stderr) {
        stop_capturing();
        fputs(captured, stderr);
    }
}

void capture_log(void)
{
    show_unread_log();
    free(captured);
    real_stderr = stderr;
    stderr = open_memstream(&captured, &captured_size);
}

int log_lines(const char *text)
{
    stop_capturing();
    int count = 0;
    for (const char *at = strstr(captured, text); at && *at;
         at = strstr(strchr(at, '\n') + 1, text))
        count++;
    return count;
}
