/* Finds a voucher by its code, and redeems it. */
#include "staff/keypad.h"
#include "staff/pages.h"

#include <stdlib.h>
#include <string.h>

enum { VOUCHER = KEYPAD_OWN, REDEEM };

struct vouchers_page {
    struct page page;
    char typed[CODE_DIGITS + 1];
    struct voucher chosen;
};

static const struct vouchers *vouchers_of(const struct menu *menu)
{
    return &records_saved(menu->context->records)->vouchers;
}

/* Fills `found` with their places, the latest first, and returns how many. */
static int find(const struct vouchers_page *page, const struct vouchers *vouchers, int *found)
{
    int untyped = 1;
    for (size_t digit = strlen(page->typed); digit < CODE_DIGITS; digit++)
        untyped *= 10;
    long start = strtol(page->typed, NULL, 10);
    int count = 0;
    for (int i = vouchers->count - 1; i >= 0; i--)
        if (vouchers->items[i].code / untyped == start)
            found[count++] = i;
    return count;
}

/* Takes their room from the body's side, or from its foot. */
static struct rect take_digits_room(struct staff_layout *layout)
{
    struct rect *body = &layout->body;
    if (body->w > body->h) {
        float width = min_float(body->w * 0.42f, 3 * (layout->key * 1.2f + layout->gap));
        body->w -= width + layout->gap;
        return rect_at(rect_right(*body) + layout->gap, body->y, width, body->h);
    }
    float height = min_float(body->h * 0.56f, 4 * (layout->key + layout->gap));
    body->h -= height + layout->gap;
    return rect_at(body->x, rect_bottom(*body) + layout->gap, body->w, height);
}

static void add_voucher(struct staff_layout *layout, struct rect rect,
                        const struct vouchers *vouchers, int place)
{
    const struct voucher *voucher = &vouchers->items[place];
    struct phrase id = phrase_format("voucher.%d", voucher->code);
    struct phrase code = code_text(voucher->code);
    struct phrase time = stamp_text(voucher->is_redeemed ? voucher->redeemed : voucher->given);
    struct phrase value = phrase_format(
        "%s %s", voucher->is_redeemed ? strings_get(layout->strings, "voucher.redeemed") : "",
        time.text);
    layout_add_key(layout, rect,
                   (struct control){{VOUCHER, place},
                                    id.text,
                                    .label = code.text,
                                    .value = g_strstrip(value.text),
                                    .lit = !voucher->is_redeemed});
}

static void arrange(const struct page *base, const struct menu *menu, struct staff_layout *layout)
{
    const struct vouchers_page *page = (const struct vouchers_page *)base;
    int found[VOUCHERS_KEPT];
    int count = find(page, vouchers_of(menu), found);
    layout_set_title(layout, *page->typed ? page->typed : "voucher.type_code");
    layout_add_back(layout, "back");
    struct rect digits = take_digits_room(layout);
    if (count == 0)
        layout_add_note(layout, *page->typed ? "voucher.unknown" : "voucher.none");
    struct grid grid = layout_grid(layout, count, point_at(layout->key * 4, layout->key));
    for (int i = grid.first; i < grid.end; i++)
        add_voucher(layout, grid_rect(&grid, i), vouchers_of(menu), found[i]);
    struct point largest = point_at(layout->key * 1.2f, layout->key);
    for (int cell = 0; cell < KEYPAD_CELLS; cell++)
        keypad_add_key(layout, centred_cell(digits, 3, 4, cell, largest, layout->gap), cell,
                       "digit", "erase");
}

/* Staff hand the prize over when it says "Redeemed", so that waits for the disk. */
static void redeem(struct vouchers_page *page, struct menu *menu)
{
    page->chosen.is_redeemed = true;
    page->chosen.redeemed = stamp_now(menu->context->calendar, menu->context->now);
    outbox_post(menu->context->outbox, (struct out_event){OUT_REDEEM, .voucher = &page->chosen});
    page->page.is_waiting =
        menu_ask_system(menu, (struct system_request){.kind = SYSTEM_CONFIRM_SAVED});
    if (!page->page.is_waiting)
        menu_tell(menu, "voucher.redeemed");
}

static void on_reply(struct page *page, struct menu *menu, const struct system_reply *reply)
{
    page->is_waiting = false;
    menu_tell(menu, reply->done ? "voucher.redeemed" : "staff.not_saving");
}

static void activate(struct page *base, struct menu *menu, struct control_key key)
{
    struct vouchers_page *page = (struct vouchers_page *)base;
    int length = (int)strlen(page->typed);
    if (key.kind == VOUCHER) {
        page->chosen = vouchers_of(menu)->items[key.index];
        if (page->chosen.is_redeemed)
            menu_tell(menu, "voucher.used");
        else
            menu_ask(menu, "voucher.question", ICON_TICKET, REDEEM);
    } else if (key.kind == REDEEM) {
        redeem(page, menu);
    } else if (key.kind == KEYPAD_ERASE) {
        page->typed[max_int(length - 1, 0)] = '\0';
    } else {
        /* A digit after a whole code begins the next one. */
        if (length == CODE_DIGITS)
            memset(page->typed, 0, sizeof(page->typed));
        page->typed[length % CODE_DIGITS] = (char)('0' + key.index);
        base->sheet = 0;
    }
}

struct page *vouchers_page(void)
{
    static const struct page_type type = {"vouchers", arrange, activate, .watch = keypad_watch,
                                          .on_reply = on_reply};
    return page_create(&type, sizeof(struct vouchers_page));
}
