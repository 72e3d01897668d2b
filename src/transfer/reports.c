#include "transfer/reports.h"

#include "records/report.h"

static struct buffer *add_file(struct reports *reports, const char *name)
{
    reports->files[reports->count].name = name;
    return &reports->files[reports->count++].text;
}

struct reports reports_print(const struct kiosk *kiosk, bool with_rewards)
{
    const struct saved *saved = records_saved(kiosk_records(kiosk));
    const char *name = kiosk_name(kiosk_options(kiosk));
    struct reports reports = {.count = 0};
    report_print(saved, name, add_file(&reports, REPORT_FILE));
    if (with_rewards)
        report_print_rewards(saved, name, add_file(&reports, REWARDS_FILE));
    return reports;
}

void reports_free(struct reports *reports)
{
    for (int i = 0; i < reports->count; i++)
        buffer_free(&reports->files[i].text);
}
