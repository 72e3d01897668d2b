#include "platform/fleet/requests.h"

#include "platform/fleet/status.h"
#include "transfer/reports.h"

#include <stdlib.h>
#include <string.h>

static void add_file(struct buffer *out, const char *name, const struct buffer *text)
{
    buffer_append(out, name, strlen(name) + 1);
    buffer_append(out, buffer_text(text), (size_t)text->length + 1);
}

static void add_reports(const struct member *member, struct kiosk *kiosk, struct buffer *out)
{
    struct buffer status = {0};
    status_print(kiosk, member_status(member), &status);
    add_file(out, STATUS_FILE, &status);
    buffer_free(&status);
    struct reports reports = reports_print(kiosk, true);
    for (int i = 0; i < reports.count; i++)
        add_file(out, reports.files[i].name, &reports.files[i].text);
    reports_free(&reports);
}

/* Steps past a number and its space. -1 if there is none. */
static int next_number(const char **text)
{
    size_t digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > 9 || (*text)[digits] != ' ')
        return -1;
    *text += digits + 1;
    return (int)strtol(*text - digits - 1, NULL, 10);
}

static bool tell(struct member *member, const char *words)
{
    int link = next_number(&words);
    int cause = next_number(&words);
    if (cause < 0 || cause >= CAUSE_COUNT)
        return false;
    g_autofree char *detail = g_utf8_make_valid(words, -1);
    member_tell(member, link, (enum cause)cause, detail);
    return true;
}

static bool offer(struct member *member, const char *words)
{
    int link = next_number(&words);
    const char *stamp = strrchr(words, '/');
    if (*words != '/' || strspn(stamp + 1, "0123456789abcdef") != STAMP_LENGTH ||
        stamp[1 + STAMP_LENGTH])
        return false;
    member_offer(member, link, words);
    return true;
}

enum fleet_answer fleet_answer(struct member *member, struct kiosk *kiosk, const char *words,
                               struct buffer *attachment)
{
    if (strcmp(words, "brief") == 0) {
        struct fleet_brief brief;
        member_brief(member, &brief);
        buffer_append(attachment, &brief, sizeof(brief));
    } else if (strcmp(words, "reports") == 0) {
        add_reports(member, kiosk, attachment);
    } else if (strcmp(words, "picture") == 0) {
        return member_may_send_picture(member) ? FLEET_ATTACH_PICTURE : FLEET_DONE;
    } else if (strcmp(words, "end") == 0) {
        member_log_round(member);
    } else if (g_str_has_prefix(words, "tell ")) {
        return tell(member, words + strlen("tell ")) ? FLEET_DONE : FLEET_WRONG;
    } else {
        return g_str_has_prefix(words, "offer ") && offer(member, words + strlen("offer "))
                   ? FLEET_DONE
                   : FLEET_WRONG;
    }
    return FLEET_DONE;
}
