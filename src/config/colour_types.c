/* Settings that are colours. */
#include "config/setting.h"

#include <stdlib.h>
#include <string.h>

/* The names of CSS, then the plainest in Chinese. Each has its six digits after it. */
static const char names[] =
    " aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff"
    " beige=f5f5dc bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff"
    " blueviolet=8a2be2 brown=a52a2a burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00"
    " chocolate=d2691e coral=ff7f50 cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c"
    " cyan=00ffff darkblue=00008b darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9"
    " darkgreen=006400 darkgrey=a9a9a9 darkkhaki=bdb76b darkmagenta=8b008b"
    " darkolivegreen=556b2f darkorange=ff8c00 darkorchid=9932cc darkred=8b0000"
    " darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b darkslategray=2f4f4f"
    " darkslategrey=2f4f4f darkturquoise=00ced1 darkviolet=9400d3 deeppink=ff1493"
    " deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff firebrick=b22222"
    " floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc ghostwhite=f8f8ff"
    " gold=ffd700 goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f grey=808080"
    " honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0 khaki=f0e68c"
    " lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd"
    " lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2"
    " lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1 lightsalmon=ffa07a"
    " lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899 lightslategrey=778899"
    " lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6"
    " magenta=ff00ff maroon=800000 mediumaquamarine=66cdaa mediumblue=0000cd"
    " mediumorchid=ba55d3 mediumpurple=9370db mediumseagreen=3cb371 mediumslateblue=7b68ee"
    " mediumspringgreen=00fa9a mediumturquoise=48d1cc mediumvioletred=c71585"
    " midnightblue=191970 mintcream=f5fffa mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead"
    " navy=000080 oldlace=fdf5e6 olive=808000 olivedrab=6b8e23 orange=ffa500 orangered=ff4500"
    " orchid=da70d6 palegoldenrod=eee8aa palegreen=98fb98 paleturquoise=afeeee"
    " palevioletred=db7093 papayawhip=ffefd5 peachpuff=ffdab9 peru=cd853f pink=ffc0cb"
    " plum=dda0dd powderblue=b0e0e6 purple=800080 rebeccapurple=663399 red=ff0000"
    " rosybrown=bc8f8f royalblue=4169e1 saddlebrown=8b4513 salmon=fa8072 sandybrown=f4a460"
    " seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0 skyblue=87ceeb"
    " slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa springgreen=00ff7f"
    " steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347 turquoise=40e0d0"
    " violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00"
    " yellowgreen=9acd32 白色=ffffff 黑色=000000 红色=ff0000 橙色=ffa500 黄色=ffff00 绿色=008000 "
    "蓝色=0000ff"
    " 紫色=800080 粉色=ffc0cb 灰色=808080";

static bool parse_name(const char *text, argb *colour)
{
    char key[32] = " ";
    size_t length = 1;
    for (; *text && length < sizeof(key) - 2; text++)
        if (!strchr(" -=", *text))
            key[length++] = *text;
    key[length] = '=';
    const char *found = *text ? NULL : strstr(names, key);
    if (found)
        *colour = RGB(strtoul(found + length + 1, NULL, 16));
    return found != NULL;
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
    buffer_add(out, "a colour such as #ffc53d, white or rgb(0, 90, 170)");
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
    buffer_printf(out, "up to %d colours such as #e69f00, #56b4e9", LONGEST_LIST);
}

const struct setting_type colour_list_setting = {
    parse_colour_list, print_colour_list, describe_colour_list, .size = sizeof(struct colour_list)};
