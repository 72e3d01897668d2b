/* Typing any setting's value, on the screen or on a real keyboard. */
#include "base/utf8.h"
#include "staff/pages.h"
#include "staff/view.h"
#include "text/hangul.h"

#include <string.h>

#define DOTTED_CIRCLE "◌"
#define DIGITS "1234567890"
#define SIGNS " -.,:/#%'&()+_=@!?"
/* The rest of ASCII, for passwords and addresses. */
#define RARE_SIGNS "\\*$;\"<>[]{}^`|~"

enum { LONGEST_TYPED = 300, FIRST_KATAKANA = 0x30a0, LAST_KATAKANA = 0x30ff };
enum { SIGN = STAFF_OWN, SHIFT, ALPHABET, ERASE, ENTER };

struct keyboard {
    struct page page;
    struct setting_id id;
    bool is_text; /* rather than a number or a keyword */
    bool shifted;
    bool is_latin;      /* rather than the alphabet of its language */
    struct strings own; /* of a translation's language */
    struct buffer typed;
};

static const struct strings *language_of(const struct keyboard *keyboard, const struct menu *menu)
{
    return keyboard->own.language ? &keyboard->own : menu->strings;
}

/* A language that has no capitals has the same letters for both. */
static const char *letters_of(const struct strings *strings, bool capitals)
{
    for (; strings->fallback && !strings_own(strings, "language.letters");
         strings = strings->fallback)
        continue;
    const char *large = capitals ? strings_own(strings, "language.capitals") : NULL;
    return large ? large : strings_get(strings, "language.letters");
}

static bool has_own_script(const struct strings *strings)
{
    return !strchr(letters_of(strings, false), 'a');
}

static const char *letters_shown(const struct keyboard *keyboard, const struct menu *menu,
                                 bool latin, bool capitals)
{
    const struct strings *strings = language_of(keyboard, menu);
    return letters_of(
        latin && has_own_script(strings) ? &menu->context->languages->english : strings, capitals);
}

/* Such as "ABC". */
static struct phrase first_letters(const char *letters)
{
    return phrase_format("%.*s", utf8_prefix_length(letters, 3), letters);
}

static void add_sign(struct staff_layout *layout, struct rect rect, const char *sign,
                     const char *small)
{
    gunichar character = g_utf8_get_char(sign);
    struct phrase label = phrase_format("%s%.*s", g_unichar_ismark(character) ? DOTTED_CIRCLE : "",
                                        utf8_prefix_length(sign, 1), sign);
    struct phrase id = phrase_format("sign.%.*s", utf8_prefix_length(small, 1), small);
    layout_add_key(layout, rect,
                   (struct control){{SIGN, (int)character},
                                    *sign == ' ' ? "space" : id.text,
                                    .label = *sign == ' ' ? "staff.space" : label.text});
}

static void arrange_foot(const struct keyboard *keyboard, const struct menu *menu,
                         struct staff_layout *layout)
{
    const char *capitals = letters_shown(keyboard, menu, keyboard->is_latin, true);
    layout_add_back(layout, "back");
    if (has_own_script(language_of(keyboard, menu)))
        layout_add_to_foot(
            layout, FOOT_MIDDLE,
            (struct control){
                {ALPHABET, 0},
                "alphabet",
                .label =
                    first_letters(letters_shown(keyboard, menu, !keyboard->is_latin, false)).text});
    if (capitals != letters_shown(keyboard, menu, keyboard->is_latin, false))
        layout_add_to_foot(layout, FOOT_MIDDLE,
                           (struct control){{SHIFT, 0},
                                            "shift",
                                            .label = first_letters(capitals).text,
                                            .lit = keyboard->shifted});
    layout_add_to_foot(layout, FOOT_MIDDLE,
                       (struct control){{ERASE, 0},
                                        "erase",
                                        ICON_CHEVRON + (layout->mirrored ? RIGHT : LEFT),
                                        .label = "staff.erase"});
    layout_add_to_foot(layout, FOOT_LAST,
                       (struct control){{ENTER, 0}, "ok", ICON_YES, "staff.ok", .lit = true});
}

/* For g_free. */
static char *list_signs(const struct keyboard *keyboard, const struct menu *menu, bool capitals)
{
    const char *letters = letters_shown(keyboard, menu, keyboard->is_latin, capitals);
    if (!keyboard->is_latin && has_own_script(language_of(keyboard, menu)))
        return g_strconcat(letters, " ", NULL);
    bool is_link = settings_row(menu->context->settings, keyboard->id)->of_link;
    return keyboard->is_text ? g_strconcat(letters, DIGITS SIGNS, is_link ? RARE_SIGNS : "", NULL)
                             : g_strconcat(DIGITS, letters, SIGNS, NULL);
}

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    const struct keyboard *keyboard = (const struct keyboard *)page;
    g_autofree char *signs = list_signs(keyboard, menu, keyboard->shifted);
    g_autofree char *small = list_signs(keyboard, menu, false);
    int count = (int)MIN(g_utf8_strlen(signs, -1), g_utf8_strlen(small, -1));
    layout_set_title(layout, setting_word(&menu->wording, keyboard->id).text);
    struct rect field = layout_take(layout, 44 * layout->unit);
    /* Large keys, if they all still fit on one sheet. */
    struct grid grid = layout_grid(layout, count, point_at(layout->key, layout->key));
    if (layout->sheet_count > 1) {
        layout->sheet = page->sheet;
        grid = layout_grid(layout, count, point_at(layout->small_key, layout->small_key));
    }
    grid.mirrored = text_is_right_to_left(signs);
    for (int i = grid.first; i < grid.end; i++)
        add_sign(layout, grid_rect(&grid, i), g_utf8_offset_to_pointer(signs, i),
                 g_utf8_offset_to_pointer(small, i));
    layout->body = field;
    arrange_foot(keyboard, menu, layout);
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
    if (key.kind == SIGN && g_utf8_strlen(buffer_text(typed), -1) < LONGEST_TYPED)
        hangul_type(typed, (uint32_t)key.index);
    else if (key.kind == ERASE && typed->length > 0)
        buffer_truncate(typed, (int)(g_utf8_prev_char(typed->data + typed->length) - typed->data));
    else if (key.kind == ENTER)
        enter(keyboard, menu);
    if (key.kind == ALPHABET) {
        keyboard->is_latin ^= true;
        page->sheet = 0;
    }
    /* Katakana, which has no case, is for whole words. */
    bool stays = key.kind == SIGN && keyboard->shifted && key.index >= FIRST_KATAKANA &&
                 key.index <= LAST_KATAKANA;
    keyboard->shifted = stays || (key.kind == SHIFT && !keyboard->shifted);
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
    /* It grows in the direction of its own letters, whatever the menu's. */
    bool is_reversed = text_is_right_to_left(text);
    float width =
        draw_label(scene, text, room,
                   (struct label_style){size, staff_colours(scene)->text,
                                        .alignment = is_reversed == scene->mirrored ? ALIGN_START
                                                                                    : ALIGN_END});
    struct rect cursor =
        rect_at(room.x + width + size * (g_str_has_suffix(text, " ") ? 0.35f : 0.1f),
                room.y + size * 0.15f, max_float(size * 0.08f, 2), size * 1.1f);
    draw_rounded(scene->canvas, rect_snapped(is_reversed ? rect_mirrored(cursor, room) : cursor), 0,
                 staff_colours(scene)->highlight);
}

static void clean_up(struct page *page)
{
    buffer_free(&((struct keyboard *)page)->typed);
    strings_free(&((struct keyboard *)page)->own);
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
    const struct setting *setting = settings_row(settings, id);
    bool is_words = (setting->type->is_prose || setting->type == &text_setting) &&
                    !setting->files && !setting->choices && !setting->of_link;
    if (*id.language)
        strings_read_builtin_section(&keyboard->own, id.language, "language");
    keyboard->is_latin = !is_words;
    const char *capitals = letters_shown(keyboard, menu, keyboard->is_latin, true);
    keyboard->shifted = keyboard->is_text && keyboard->typed.length == 0 && !setting->files &&
                        !setting->of_link && g_unichar_isupper(g_utf8_get_char(capitals));
    return &keyboard->page;
}
