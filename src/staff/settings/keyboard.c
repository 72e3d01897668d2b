/* Typing any setting's value, on the screen or on a real keyboard. */
#include "staff/pages.h"
#include "staff/view.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "1234567890"
#define SIGNS " -.,:/#%'&()+_=@!?"
/* The rest of ASCII, for passwords and addresses. */
#define RARE_SIGNS "\\*$;\"<>[]{}^`|~"

enum { LONGEST_TYPED = 300 };
enum { SIGN = STAFF_OWN, SHIFT, ERASE, ENTER };

struct keyboard {
    struct page page;
    struct setting_id id;
    bool is_text; /* rather than a number or a keyword */
    bool shifted;
    struct buffer typed;
};

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    const struct keyboard *keyboard = (const struct keyboard *)page;
    const char *signs = settings_row(menu->context->settings, keyboard->id)->of_link
                            ? LETTERS DIGITS SIGNS RARE_SIGNS
                        : keyboard->is_text ? LETTERS DIGITS SIGNS
                                            : DIGITS LETTERS SIGNS;
    layout_set_title(layout, setting_word(&menu->wording, keyboard->id).text);
    struct rect field = layout_take(layout, 44 * layout->unit);
    /* Large keys, if they all still fit on one sheet. */
    struct grid grid = layout_grid(layout, (int)strlen(signs), point_at(layout->key, layout->key));
    if (layout->sheet_count > 1) {
        layout->sheet = page->sheet;
        grid =
            layout_grid(layout, (int)strlen(signs), point_at(layout->small_key, layout->small_key));
    }
    for (int i = grid.first; i < grid.end; i++) {
        char sign[] = {keyboard->shifted ? g_ascii_toupper(signs[i]) : signs[i], '\0'};
        layout_add_key(
            layout, grid_rect(&grid, i),
            (struct control){{SIGN, *sign},
                             *sign == ' ' ? "space" : phrase_format("sign.%c", signs[i]).text,
                             .label = *sign == ' ' ? "staff.space" : sign});
    }
    layout->body = field;
    layout_add_back(layout, "back");
    layout_add_to_foot(
        layout, FOOT_MIDDLE,
        (struct control){{SHIFT, 0}, "shift", .label = "ABC", .lit = keyboard->shifted});
    layout_add_to_foot(
        layout, FOOT_MIDDLE,
        (struct control){{ERASE, 0}, "erase", ICON_CHEVRON + LEFT, .label = "staff.erase"});
    layout_add_to_foot(layout, FOOT_LAST,
                       (struct control){{ENTER, 0}, "ok", ICON_YES, "staff.ok", .lit = true});
}

static void enter(const struct keyboard *keyboard, struct menu *menu)
{
    struct buffer value = {0};
    ini_write_value(buffer_text(&keyboard->typed), &value);
    menu_set(menu, keyboard->id, buffer_text(&value));
    buffer_free(&value);
}

static void activate(struct page *page, struct menu *menu, struct control_key key)
{
    struct keyboard *keyboard = (struct keyboard *)page;
    struct buffer *typed = &keyboard->typed;
    if (key.kind == SIGN && typed->length < LONGEST_TYPED)
        buffer_printf(typed, "%c", key.index);
    else if (key.kind == ERASE && typed->length > 0)
        buffer_truncate(typed, (int)(g_utf8_prev_char(typed->data + typed->length) - typed->data));
    else if (key.kind == ENTER)
        enter(keyboard, menu);
    keyboard->shifted = key.kind == SHIFT && !keyboard->shifted;
}

static void watch(struct page *page, struct menu *menu, const struct event *event)
{
    bool shifted = ((struct keyboard *)page)->shifted;
    if (event->kind == EVENT_KEY && event->key == KEY_ERASE)
        activate(page, menu, (struct control_key){ERASE, 0});
    else if (event->kind == EVENT_KEY && event->key < KEY_ARROW)
        activate(
            page, menu,
            (struct control_key){SIGN, shifted ? g_ascii_toupper((char)event->key) : event->key});
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    (void)menu;
    const char *text = buffer_text(&((const struct keyboard *)page)->typed);
    float size = layout->body.h * 0.62f;
    struct rect room =
        rect_around(rect_centre(layout->body), layout->body.w - size * 1.4f, size * 1.4f);
    /* The end is what is being typed. */
    while (label_width(scene, text, size) > room.w && *text)
        text = g_utf8_next_char(text);
    draw_rounded(scene->canvas, layout->body, size * 0.3f, staff_faint(scene, 0.12f));
    float width = draw_label(
        scene, text, room,
        (struct label_style){size, staff_colours(scene)->text, .alignment = ALIGN_START});
    draw_rounded(
        scene->canvas,
        rect_snapped(rect_at(room.x + width + size * (g_str_has_suffix(text, " ") ? 0.35f : 0.1f),
                             room.y + size * 0.15f, max_float(size * 0.08f, 2), size * 1.1f)),
        0, staff_colours(scene)->highlight);
}

static void clean_up(struct page *page)
{
    buffer_free(&((struct keyboard *)page)->typed);
}

struct page *keyboard_page(const struct menu *menu, struct setting_id id)
{
    static const struct page_type type = {"keyboard", arrange, activate,
                                          draw,       watch,   .clean_up = clean_up};
    static const struct page_type secret_type = {
        "keyboard", arrange, activate, draw, watch, .clean_up = clean_up, .is_secret = true};
    const struct settings *settings = menu->context->settings;
    bool is_secret = settings_row(settings, id)->type->secret;
    struct keyboard *keyboard = page_create(is_secret ? &secret_type : &type, sizeof(*keyboard));
    keyboard->id = id;
    keyboard->is_text = settings_row(settings, id)->type->as_typed;
    /* A number is quicker typed anew, and a password is not shown again. */
    if (keyboard->is_text && !is_secret)
        buffer_add(&keyboard->typed,
                   ((const struct text_value *)settings_value(settings, id))->text);
    keyboard->shifted = keyboard->is_text && keyboard->typed.length == 0 &&
                        !settings_row(settings, id)->files && !settings_row(settings, id)->of_link;
    return &keyboard->page;
}
