#include "games/sort/speech.h"

#include "base/colour_names.h"
#include "games/sort/twists.h"

struct names {
    const char *of[MOST_COLOURS + 1];
};

static struct names names_of(const struct sort *sort)
{
    const struct bottles_look *look =
        theme_values(sort->host->context->theme, &bottles_look_section);
    struct colour_list liquids = sort_view_liquids(&sort->view, look);
    struct names names = {{[HIDDEN_COLOUR] = "say_sort.hidden"}};
    colour_names(liquids.items, 32 - __builtin_clz(sort_colours_on(&sort->board)), names.of);
    return names;
}

static void add_contents(bottle contents, const struct names *names, struct buffer *out)
{
    if (!contents)
        message_add(out, MESSAGE("say_sort.empty"));
    for (; contents; contents >>= 4)
        message_add(
            out, JOINED(MESSAGE(names->of[bottle_colour(contents, 0)]), contents >> 4 ? ", " : ""));
    tell_sentence(out, JOINED(""));
}

static void add_twist(const struct sort_board *board, int index, const struct names *names,
                      struct buffer *out)
{
    const struct sort_twist *twist = sort_twist_of(board, index);
    if (!twist->told || (twist->opener && sort_is_open(board, index)))
        return;
    if (twist->value == VALUE_COLOUR)
        tell_sentence(out, MESSAGE(twist->told, MESSAGE(names->of[board->kinds[index].colour])));
    else
        tell_sentence(out, MESSAGE(twist->told, sort_opener_of(board, index) + 1));
}

void sort_tell_bottle(const struct sort *sort, int index, struct buffer *out)
{
    const struct sort_board *board = &sort->board;
    struct names names = names_of(sort);
    int room = sort_room_in(board, index);
    message_add(out, JOINED(MESSAGE("say_sort.bottle", index + 1), " "));
    if (!sort_is_veiled(board, index)) {
        add_contents(sort_as_seen(board, &sort->cover).bottles[index], &names, out);
        if (sort_is_finished(board, index)) {
            tell_sentence(out, MESSAGE("say_sort.finished"));
            return;
        }
        tell_sentence(out, room > 0 ? MESSAGE("say_sort.room", room) : MESSAGE("say_sort.full"));
    }
    add_twist(board, index, &names, out);
    if (index == sort->selected)
        tell_sentence(out, MESSAGE("say_sort.lifted"));
}

void sort_tell_board(const struct sort *sort, struct buffer *out)
{
    tell_sentence(out,
                  MESSAGE(sort->board.rules == RULES_FREE ? "say_sort.free" : "say_sort.match"));
    tell_sentence(out, MESSAGE("say_sort.order"));
    for (int i = 0; i < sort->board.count; i++)
        sort_tell_bottle(sort, i, out);
}

void sort_say_bottle(const struct sort *sort, int index)
{
    if (sort->host->speech)
        sort_tell_bottle(sort, index, sort->host->speech);
}

void sort_say_pour(const struct sort *sort, struct pour pour, const struct sort_board *before)
{
    host_tell(sort->host, MESSAGE("say_sort.poured"));
    sort_say_bottle(sort, pour.to);
    if (sort->view.motion.uncovered[pour.from])
        sort_say_bottle(sort, pour.from);
    for (int i = 0; i < before->count; i++) {
        const char *opened = sort_twist_of(before, i)->opened;
        if (!opened || sort_is_open(before, i) || !sort_is_open(&sort->board, i))
            continue;
        host_tell(sort->host, MESSAGE(opened));
        if (i != pour.to)
            sort_say_bottle(sort, i);
    }
}
