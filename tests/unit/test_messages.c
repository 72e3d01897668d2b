/* Messages: their arguments, their languages, and what damage does to them. */
#include "base/english.h"
#include "text/strings.h"
#include "unit/support/test.h"

#include <errno.h>
#include <glib.h>

static struct phrase in_english(struct message message)
{
    struct buffer packed = {0};
    message_add(&packed, message);
    g_autofree char *text = message_in_english(packed.data);
    buffer_free(&packed);
    return phrase_format("%s", text);
}

TEST(arguments_may_be_text_numbers_and_messages)
{
    assert_string_equal(in_english(MESSAGE("fault.because", MESSAGE("fault.set_twice", "pin", -7),
                                           SYSTEM_ERROR(ENOENT)))
                            .text,
                        "pin was already set on line -7; the last one wins (No such file or "
                        "directory)");
    assert_string_equal(in_english(JOINED(SYSTEM_ERROR(EPIPE), 1)).text, "Broken pipe1");
}

TEST(the_operators_text_is_never_taken_for_a_message_or_a_place)
{
    const char *typed = "{2}\n" WORDED("fault.copy") "\x1d\x1f";
    assert_string_equal(in_english(MESSAGE("fault.either", QUOTED(typed), "b")).text,
                        phrase_format("%s or b", typed).text);
}

TEST(logs_have_the_same_english_as_the_screen)
{
    struct strings english = {0};
    strings_read_builtin(&english, "en");
    for (int i = 0; i < english.count; i++) {
        g_autofree char *packed = g_strdup_printf(WORDED("%s"), english.entries[i].key);
        g_autofree char *logged = message_in_english(packed);
        g_autofree char *shown = strings_word(&english, packed);
        assert_string_equal(logged, shown);
    }
    strings_free(&english);
}

TEST(damaged_messages_do_no_harm)
{
    static const char *const parts[] = {"\x1c", "\x1d", "\x1e",
                                        "\x1f", "A",    "\034fault.either\x1d"};
    GRand *random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        g_autoptr(GString) packed = g_string_new("");
        for (int i = 0; i < round % 60; i++)
            g_string_append(packed, parts[g_rand_int_range(random, 0, COUNT(parts))]);
        g_autofree char *text = message_in_english(packed->str);
        assert_true(strlen(text) <= packed->len);
    }
    g_rand_free(random);
}

RUN_TESTS(CASE(arguments_may_be_text_numbers_and_messages),
          CASE(the_operators_text_is_never_taken_for_a_message_or_a_place),
          CASE(logs_have_the_same_english_as_the_screen), CASE(damaged_messages_do_no_harm))
