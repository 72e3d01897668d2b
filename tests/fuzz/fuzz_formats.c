/* The first and last bytes of a picture, a PDF, a film or music, which is all that the kiosk itself
 * reads of them. */
#include "content/file_formats.h"
#include "fuzz/fuzz.h"

#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    int descriptor = memfd_create("file", 0);
    require(write(descriptor, bytes, size) == (ssize_t)size);
    FILE *file = fdopen(descriptor, "rb");
    struct file_survey survey = file_survey(file, FILE_SLIDE | FILE_MUSIC);
    require(survey.size == (int64_t)size && (survey.format || !survey.is_cut));
    require(lseek(descriptor, 0, SEEK_CUR) == 0);
    fclose(file);
    return 0;
}
