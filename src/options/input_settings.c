#include "options/device_settings.h"

#include <string.h>

/* In libinput's order. A comma here is a separator unless the numbers have spaces between them. */
static bool parse_matrix(const char *text, struct transform *matrix)
{
    bool comma_is_decimal = !strchr(text, '.') && !strstr(text, ", ") && strchr(text, ' ');
    float n[6];
    for (int i = 0; i < COUNT(n); i++) {
        char item[32] = "";
        size_t length = strcspn(text, comma_is_decimal ? " " : " ,");
        memcpy(item, text, length < sizeof(item) ? length : 0);
        const char *digits = item + (*item == '-');
        double number;
        if (!parse_decimal(&digits, &number) || *digits || number > 100)
            return false;
        n[i] = (float)(*item == '-' && number > 0 ? -number : number);
        text += length + strspn(text + length, " ,");
    }
    *matrix = (struct transform){n[0], n[1], n[3], n[4], n[2], n[5]};
    return !*text && fabsf(transform_determinant(*matrix)) > 0.001f;
}

static bool parse_calibration(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct calibration_choice choice = {.kind = strcmp(text, "ask") == 0 ? CALIBRATION_ASK
                                                                         : CALIBRATION_MATRIX};
    if (choice.kind == CALIBRATION_MATRIX && !parse_matrix(text, &choice.matrix))
        return false;
    *(struct calibration_choice *)value = choice;
    return true;
}

struct phrase calibration_text(struct transform matrix)
{
    const float numbers[] = {matrix.xx, matrix.xy, matrix.x, matrix.yx, matrix.yy, matrix.y};
    struct phrase text = {""};
    for (int i = 0; i < COUNT(numbers); i++)
        text = phrase_format("%s%s%g", text.text, i > 0 ? " " : "",
                             fabsf(numbers[i]) < 1e-4f ? 0 : (double)numbers[i]);
    return text;
}

static void print_calibration(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    const struct calibration_choice *choice = value;
    buffer_add(out,
               choice->kind == CALIBRATION_ASK ? "ask" : calibration_text(choice->matrix).text);
}

static const struct setting_type calibration_setting = {parse_calibration, print_calibration,
                                                        describe_choices,
                                                        .size = sizeof(struct calibration_choice)};

static const struct setting rows[] = {
    {"calibration", &calibration_setting, offsetof(struct input_settings, calibration), "auto",
     "Corrects touch. With ask, calibration runs until its result is saved.", .zero_word = "auto",
     .choices = WORDS("ask", WORDED("fault.matrix")), .at_once = true, .not_in_menu = true},
};

const struct setting_section input_section = {
    "input", rows, COUNT(rows), .size = sizeof(struct input_settings), .of_machine = true};
