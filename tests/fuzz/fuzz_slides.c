/* A slide's name gives no dates, two real ones in order, or a reason. */
#include "content/slides.h"
#include "fuzz/fuzz.h"

static bool looks_real(int date)
{
    return date % 100 >= 1 && date % 100 <= 31 && date / 100 % 100 >= 1 && date / 100 % 100 <= 12;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer name = as_text(bytes, size);
    struct buffer error = {0};
    struct slide_dates dates;
    require(slide_dates_parse(buffer_text(&name), &dates, &error) == (error.length == 0));
    slide_dates_doubt(buffer_text(&name));
    /* Dates for every year may run over New Year. */
    require(dates.first <= dates.last || dates.first < 10000);
    require((dates.first < 10000) == (dates.last < 10000));
    require(dates.last == 0 || (looks_real(dates.first) && looks_real(dates.last)));
    require(slide_dates_include(dates, dates.first + (dates.first < 10000 ? 20280000 : 0)));
    buffer_free(&name);
    buffer_free(&error);
    return 0;
}
