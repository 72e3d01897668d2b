/* The clock, the fleet's share, the devices, faults and recent warnings. */
#include "base/utf8.h"
#include "options/access_settings.h"
#include "options/fleet/settings.h"
#include "staff/listing.h"
#include "staff/pages.h"

#include <string.h>

struct status_page {
    struct page page;
    struct buffer
        warnings; /* a line each: the time, the log's text, and after a tab a packed message */
    bool warnings_known; /* the platform keeps them */
};

static void add_item(struct listing *listing, const struct menu *menu, const char *key,
                     const char *value, enum entry_style style)
{
    listing_add(
        listing, style,
        strings_fill(menu->strings, key, *value ? value : menu_string(menu, "staff.none")).text);
}

static void add_device(struct listing *listing, const struct menu *menu, const char *key,
                       const char *name)
{
    add_item(listing, menu, key, name, *name ? ENTRY_FINE : ENTRY_ABSENT);
}

/* Most kiosks have none of these, and that is no fault. */
static void add_access_devices(struct listing *listing, const struct menu *menu)
{
    const struct device_status *devices = menu->context->devices;
    const struct access_settings *access =
        settings_values(menu->context->settings, &access_section);
    int taught = (access->first_switch != 0) + (access->second_switch != 0);
    if (taught > 0)
        add_device(listing, menu, "switches.taught", phrase_format("%d", taught).text);
    if (*devices->gamepads.text)
        add_device(listing, menu, "switches.gamepads", devices->gamepads.text);
    if (*devices->jacks.text)
        add_device(listing, menu, "switches.jacks", devices->jacks.text);
}

/* The log has each fault too. */
static bool repeats_a_fault(const char *logged, const struct faults *faults)
{
    for (const char *line = NULL; *logged && (line = faults_next(faults, line));)
        if (g_str_has_prefix(line, logged))
            return true;
    return false;
}

static void add_warnings(struct listing *listing, const struct status_page *page,
                         const struct menu *menu)
{
    g_auto(GStrv) lines = g_strsplit(buffer_text(&page->warnings), "\n", -1);
    int count = 0;
    for (char **line = lines; *line; line++) {
        char *rest = *line;
        const char *warning = strsep(&rest, "\t");
        int time_length = (int)strnlen(warning, strlen("2027-01-04 11:00 "));
        if (!*warning || repeats_a_fault(warning + time_length, menu->context->faults))
            continue;
        if (count++ == 0)
            add_item(listing, menu, "staff.warnings", " ", ENTRY_WRONG);
        g_autofree char *meaning =
            fault_message(&menu->wording, rest ? rest : WORDED("fault.technical"));
        g_autofree char *translated =
            g_strdup_printf(menu->window->setup.mirrored ? ISOLATED("%.*s") " %s" : "%.*s %s",
                            max_int(time_length - 1, 0), warning, meaning);
        listing_add(listing, ENTRY_DETAIL,
                    strings_are_english(menu->strings) ? warning : translated);
    }
    if (count == 0 && page->warnings_known)
        add_item(listing, menu, "staff.warnings", "", ENTRY_FINE);
}

static void add_fleet(struct listing *listing, const struct menu *menu)
{
    const struct context *context = menu->context;
    const struct fleet_status *status = context->devices->fleet;
    const struct network_settings *network = settings_values(context->settings, &network_section);
    const struct fleet_settings *fleet = settings_values(context->settings, &fleet_section);
    if (!status)
        return;
    enum entry_style style = status->cause == CAUSE_UNTRIED                   ? ENTRY_ABSENT
                             : status->cause != CAUSE_NONE || status->refusal ? ENTRY_WRONG
                                                                              : ENTRY_FINE;
    if (*fleet->share.text)
        add_item(listing, menu, "fleet.share", fleet->share.text, style);
    else
        add_item(listing, menu, "fleet.wifi", network->wifi.text, style);
    if (status->cause != CAUSE_NONE)
        add_item(listing, menu, cause_key(status->cause), status->detail.text,
                 style == ENTRY_WRONG ? ENTRY_DETAIL : ENTRY_PLAIN);
    if (status->refusal)
        listing_add(listing, ENTRY_DETAIL, menu_string(menu, status->refusal));
    listing_add_faults(listing, &status->faults, menu);
    if (status->waits)
        listing_add(listing, ENTRY_PLAIN, menu_string(menu, "fleet.waiting"));
    if (status->reached_at)
        add_item(listing, menu, "fleet.reached",
                 local_time_text(calendar_read(context->calendar, status->reached_at)).text,
                 ENTRY_PLAIN);
}

static struct listing list_all(const struct page *page, const struct menu *menu)
{
    const struct context *context = menu->context;
    const struct device_status *devices = context->devices;
    struct listing listing = {0};
    bool doubtful = calendar_doubt(context->calendar, menu->context->now) != NULL;
    listing_add(
        &listing, ENTRY_FINE,
        phrase_format("%s · %s",
                      strings_fill(menu->strings, "staff.name", kiosk_name(context->options)).text,
                      strings_fill(menu->strings, "staff.version", VERSION).text)
            .text);
    if (devices->update.key)
        add_item(&listing, menu, devices->update.key, devices->update.version,
                 devices->update.is_trouble ? ENTRY_WRONG : ENTRY_FINE);
    add_item(&listing, menu, "staff.clock",
             local_time_text(calendar_read(context->calendar, menu->context->now)).text,
             doubtful ? ENTRY_WRONG : ENTRY_FINE);
    if (doubtful)
        listing_add(&listing, ENTRY_DETAIL, menu_string(menu, "staff.clock_unset"));
    add_fleet(&listing, menu);
    g_autofree char *display = strings_word(menu->strings, devices->display.text);
    add_device(&listing, menu, "staff.display", display);
    add_device(&listing, menu, "staff.input", devices->input.text);
    add_access_devices(&listing, menu);
    add_device(&listing, menu, "staff.sound", devices->sound.text);
    if (devices->saving_fails)
        listing_add(&listing, ENTRY_WRONG, menu_string(menu, "staff.not_saving"));

    const struct faults *faults = context->faults;
    add_item(&listing, menu, "staff.faults",
             faults->count ? phrase_format("%d", faults->count).text : "",
             faults->count ? ENTRY_WRONG : ENTRY_FINE);
    listing_add_faults(&listing, faults, menu);
    add_warnings(&listing, (const struct status_page *)page, menu);
    return listing;
}

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    struct listing listing = list_all(page, menu);
    layout_set_title(layout, "staff.status");
    listing_arrange(&listing, layout);
    listing_free(&listing);
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    struct listing listing = list_all(page, menu);
    listing_draw(&listing, layout, scene);
    listing_free(&listing);
}

static void on_reply(struct page *base, struct menu *menu, const struct system_reply *reply)
{
    (void)menu;
    struct status_page *page = (struct status_page *)base;
    if (reply->kind != SYSTEM_READ_WARNINGS)
        return;
    buffer_truncate(&page->warnings, 0);
    buffer_add(&page->warnings, reply->lines);
    page->warnings_known = true;
}

static void clean_up(struct page *page)
{
    buffer_free(&((struct status_page *)page)->warnings);
}

struct page *status_page(struct menu *menu)
{
    static const struct page_type type = {"status", arrange, .draw = draw, .on_reply = on_reply,
                                          .clean_up = clean_up};
    menu_ask_system(menu, (struct system_request){.kind = SYSTEM_READ_WARNINGS});
    return page_create(&type, sizeof(struct status_page));
}
