/* Settings that are colours. */
#include "config/setting.h"

#include <pango/pango.h>
#include <stdlib.h>
#include <string.h>

static const char *english_name(const char *name)
{
    static const char *const chinese[][2] = {
        {"白色", "white"},  {"黑色", "black"}, {"红色", "red"},  {"橙色", "orange"},
        {"黄色", "yellow"}, {"绿色", "green"}, {"蓝色", "blue"}, {"紫色", "purple"},
        {"粉色", "pink"},   {"灰色", "grey"}};
    for (int i = 0; i < COUNT(chinese); i++)
        if (strcmp(name, chinese[i][0]) == 0)
            return chinese[i][1];
    return name;
}

/* Pango knows the names of CSS, and passes over spaces in them. */
static bool parse_name(const char *text, argb *colour)
{
    g_autofree char *name = g_strstrip(g_strdelimit(g_strdup(text), "-", ' '));
    PangoColor found;
    if (*name == '#' || !pango_color_parse(&found, english_name(name)))
        return false;
    *colour = RGB(found.red >> 8 << 16 | found.green >> 8 << 8 | found.blue >> 8);
    return true;
}

/* "rgb(0, 90, 170)", or the numbers alone. */
static bool parse_channels(const char *text, argb *colour)
{
    uint32_t hex = 0;
    text += strncmp(text, "rgb", 3) == 0 ? 3 : 0;
    for (int i = 0; i < 3; i++) {
        text += strspn(text, i == 0 ? " (" : " ,");
        size_t digits = strspn(text, "0123456789");
        unsigned long level = strtoul(text, NULL, 10);
        if (digits < 1 || digits > 3 || level > 255)
            return false;
        hex = hex << 8 | (uint32_t)level;
        text += digits;
    }
    if (text[strspn(text, " )")])
        return false;
    *colour = RGB(hex);
    return true;
}

static bool parse_hex(const char *text, argb *colour)
{
    bool marked = *text == '#';
    text += marked;
    size_t length = strlen(text);
    if (strspn(text, "0123456789abcdef") != length || (length != 6 && !(marked && length == 3)))
        return false;
    uint32_t hex = (uint32_t)strtoul(text, NULL, 16);
    if (length == 3)
        hex = ((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11;
    *colour = RGB(hex);
    return true;
}

bool parse_colour(const char *text, argb *colour)
{
    return parse_hex(text, colour) || parse_name(text, colour) || parse_channels(text, colour);
}

static bool parse_one_colour(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    return parse_colour(text, value);
}

static void print_colour(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_printf(out, "#%06x", (unsigned)(*(const argb *)value & 0xffffff));
}

static void describe_colour(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    message_add(out, MESSAGE("fault.colour_like",
                             MESSAGE("fault.either", "#ffc53d, white", "rgb(0, 90, 170)")));
}

const struct setting_type colour_setting = {parse_one_colour, print_colour, describe_colour,
                                            .size = sizeof(argb)};

static bool parse_colour_list(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct colour_list list = {0};
    for (char item[32]; next_list_item(&text, item, sizeof(item));)
        if (list.count == LONGEST_LIST || !parse_colour(item, &list.items[list.count++]))
            return false;
    if (list.count > 0)
        *(struct colour_list *)value = list;
    return list.count > 0;
}

static void print_colour_list(const struct setting *setting, const void *value, struct buffer *out)
{
    const struct colour_list *list = value;
    for (int i = 0; i < list->count; i++) {
        buffer_add(out, i > 0 ? ", " : "");
        print_colour(setting, &list->items[i], out);
    }
}

static void describe_colour_list(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    message_add(out, MESSAGE("fault.colours", LONGEST_LIST));
}

const struct setting_type colour_list_setting = {
    parse_colour_list, print_colour_list, describe_colour_list, .size = sizeof(struct colour_list)};
