/* Random weeks, seasons and exceptions, written as each language's signs write them, read back the
 * same. The words here are the test's own, and do not come from the program's tables. */
#include "base/random.h"
#include "options/hours/parsing.h"
#include "options/hours/printing.h"
#include "unit/support/test.h"

enum { SIGNS_A_STYLE = 40, LEAP_YEAR = 2028 };

/* In the forms, {1} and {2} are the parts. Lists have "|" between their items. */
struct style {
    const char *language;
    const char *days, *months; /* a number, without months */
    const char *day_range, *month, *month_range, *date;
    const char *time, *times;
    const char *closed, *except;
    const char *comma, *stop;
};

#define NUMBERS "1|2|3|4|5|6|7|8|9|10|11|12"

static const struct style styles[] = {
    {"en", "Mon|Tue|Wed|Thu|Fri|Sat|Sun", "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec",
     "{1}-{2}", "{1}", "{1}-{2}", "{2} {1}", "{1}:{2}", "{1}-{2}", "{1} closed", "except {1}", ", ",
     "; "},
    {"en", "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
     "January|February|March|April|May|June|July|August|September|October|November|December",
     "{1} to {2}", "{1}", "From {1} to {2}", "{1} {2}", "{1}.{2}", "from {1} until {2}",
     "closed on {1}", "(except in {1})", ", ", ". "},
    {"de", "Mo.|Di.|Mi.|Do.|Fr.|Sa.|So.",
     "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember",
     "{1}–{2}", "{1}", "{1} bis {2}", "{1}. {2}", "{1}:{2}", "{1}–{2} Uhr", "{1} geschlossen",
     "außer im {1}", ", ", "; "},
    {"de", "montags|dienstags|mittwochs|donnerstags|freitags|samstags|sonntags",
     "Jan.|Feb.|Mär.|Apr.|Mai|Jun.|Jul.|Aug.|Sept.|Okt.|Nov.|Dez.", "{1} bis {2}", "{1}",
     "{1} – {2}", "{1}. {2}", "{1}.{2}", "von {1} bis {2} Uhr", "Ruhetag: {1}", "(nicht im {1})",
     ", ", " | "},
    {"fr", "lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche",
     "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre",
     "du {1} au {2}", "{1}", "de {1} à {2}", "{1} {2}", "{1}h{2}", "de {1} à {2}", "fermé le {1}",
     "sauf en {1}", ", ", ". "},
    {"fr", "Lun|Mar|Mer|Jeu|Ven|Sam|Dim",
     "janv.|févr.|mars|avr.|mai|juin|juil.|août|sept.|oct.|nov.|déc.", "{1}-{2}", "{1}", "{1}-{2}",
     "{1} {2}", "{1} h {2}", "{1} – {2}", "{1} : fermé", "(sauf {1})", ", ", " ; "},
    {"es", "lunes|martes|miércoles|jueves|viernes|sábados|domingos",
     "enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre",
     "de {1} a {2}", "{1}", "de {1} a {2}", "{1} de {2}", "{1}:{2}", "de {1} a {2} h",
     "cerrado {1}", "excepto en {1}", ", ", ". "},
    {"es", "Lun|Mar|Mié|Jue|Vie|Sáb|Dom", "ene|feb|marzo|abr|may|jun|jul|ago|sep|oct|nov|dic",
     "{1}-{2}", "{1}", "{1}-{2}", "{1} {2}", "{1}:{2}", "{1}-{2}", "{1} cerrado", "salvo {1}", ", ",
     "; "},
    {"pt", "segunda|terça|quarta|quinta|sexta|sábado|domingo",
     "janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro",
     "de {1} a {2}", "{1}", "de {1} a {2}", "{1} de {2}", "{1}h{2}", "das {1} às {2}",
     "{1}: fechado", "exceto em {1}", ", ", "; "},
    {"it", "lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica",
     "gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|"
     "dicembre",
     "dal {1} al {2}", "{1}", "da {1} a {2}", "{1} {2}", "{1}.{2}", "dalle {1} alle {2}",
     "chiuso il {1}", "tranne {1}", ", ", "; "},
    {"nl", "ma|di|wo|do|vr|za|zo",
     "januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december",
     "{1} t/m {2}", "{1}", "{1} t/m {2}", "{1} {2}", "{1}.{2}", "{1} - {2} uur", "{1} gesloten",
     "behalve in {1}", ", ", "; "},
    {"pl", "pon.|wt.|śr.|czw.|pt.|sob.|niedz.",
     "stycznia|lutego|marca|kwietnia|maja|czerwca|lipca|sierpnia|września|października|listopada|"
     "grudnia",
     "{1}–{2}", "{1}", "od {1} do {2}", "{1} {2}", "{1}:{2}", "w godz. {1}–{2}", "{1} nieczynne",
     "oprócz {1}", ", ", "; "},
    {"ru", "Пн|Вт|Ср|Чт|Пт|Сб|Вс",
     "января|февраля|марта|апреля|мая|июня|июля|августа|сентября|октября|ноября|декабря", "{1}–{2}",
     "{1}", "с {1} по {2}", "{1} {2}", "{1}:{2}", "с {1} до {2}", "{1} — выходной", "кроме {1}",
     ", ", "; "},
    {"uk", "понеділок|вівторок|середа|четвер|п’ятниця|субота|неділя",
     "січня|лютого|березня|квітня|травня|червня|липня|серпня|вересня|жовтня|листопада|грудня",
     "{1} – {2}", "{1}", "з {1} до {2}", "{1} {2}", "{1}:{2}", "з {1} до {2}", "{1} зачинено",
     "крім {1}", ", ", "; "},
    {"tr", "Pazartesi|Salı|Çarşamba|Perşembe|Cuma|Cumartesi|Pazar",
     "Ocak|Şubat|Mart|Nisan|Mayıs|Haziran|Temmuz|Ağustos|Eylül|Ekim|Kasım|Aralık", "{1}-{2}", "{1}",
     "{1}-{2}", "{1} {2}", "{1}.{2}", "{1}-{2} arası", "{1} kapalı", "({1} hariç)", ", ", "; "},
    {"vi", "Thứ 2|Thứ 3|Thứ 4|Thứ 5|Thứ 6|Thứ 7|Chủ nhật", NUMBERS, "{1} - {2}", "tháng {1}",
     "từ {1} đến {2}", "ngày {1} {2}", "{1}h{2}", "{1} - {2}", "nghỉ {1}", "trừ {1}", ", ", "; "},
    {"ar", "الاثنين|الثلاثاء|الأربعاء|الخميس|الجمعة|السبت|الأحد",
     "يناير|فبراير|مارس|أبريل|مايو|يونيو|يوليو|أغسطس|سبتمبر|أكتوبر|نوفمبر|ديسمبر", "من {1} إلى {2}",
     "{1}", "من {1} إلى {2}", "{1} {2}", "{1}:{2}", "من {1} حتى {2}", "{1} مغلق", "ما عدا شهر {1}",
     "، ", "؛ "},
    {"he", "ב׳|ג׳|ד׳|ה׳|ו׳|שבת|א׳",
     "ינואר|פברואר|מרץ|אפריל|מאי|יוני|יולי|אוגוסט|ספטמבר|אוקטובר|נובמבר|דצמבר", "ימים {1}-{2}",
     "{1}", "מ{1} עד {2}", "{1} ב{2}", "{1}:{2}", "{1}-{2}", "{1} סגור", "למעט {1}", ", ", "; "},
    {"hi", "सोमवार|मंगलवार|बुधवार|गुरुवार|शुक्रवार|शनिवार|रविवार",
     "जनवरी|फरवरी|मार्च|अप्रैल|मई|जून|जुलाई|अगस्त|सितंबर|अक्टूबर|नवंबर|दिसंबर", "{1} से {2}", "{1}",
     "{1} से {2} तक", "{1} {2}", "{1}:{2}", "{1} से {2} बजे तक", "{1} को बंद", "({1} को छोड़कर)", ", ",
     "। "},
    {"th", "วันจันทร์|วันอังคาร|วันพุธ|วันพฤหัสบดี|วันศุกร์|วันเสาร์|วันอาทิตย์",
     "ม.ค.|ก.พ.|มี.ค.|เม.ย.|พ.ค.|มิ.ย.|ก.ค.|ส.ค.|ก.ย.|ต.ค.|พ.ย.|ธ.ค.", "{1}ถึง{2}", "{1}", "{1}-{2}",
     "{1} {2}", "{1}.{2}", "เวลา {1}-{2} น.", "ปิด{1}", "ยกเว้นเดือน{1}", ", ", "; "},
    {"ja", "月|火|水|木|金|土|日", NUMBERS, "{1}～{2}", "{1}月", "{1}～{2}", "{2}{1}日", "{1}：{2}",
     "{1}～{2}", "定休日：{1}", "（{1}を除く）", "、", "。"},
    {"ja", "月曜日|火曜日|水曜日|木曜日|金曜日|土曜日|日曜日", NUMBERS, "{1}から{2}まで", "{1}月",
     "{1}から{2}まで", "{2}{1}日", "{1}時{2}分", "{1}から{2}まで", "{1}は休館", "（{1}を除く）",
     "、", "。"},
    {"ko", "월|화|수|목|금|토|일", NUMBERS, "{1}~{2}", "{1}월", "{1}~{2}", "{2} {1}일", "{1}:{2}",
     "{1}~{2}", "{1} 휴무", "({1} 제외)", ", ", "; "},
    {"zh", "周一|周二|周三|周四|周五|周六|周日", NUMBERS, "{1}至{2}", "{1}月", "{1}至{2}",
     "{2}{1}日", "{1}:{2}", "{1}—{2}", "{1}闭馆", "（{1}除外）", "，", "；"},
    {"zh-Hant", "星期一|星期二|星期三|星期四|星期五|星期六|星期日", NUMBERS, "{1}到{2}", "{1}月",
     "{1}～{2}", "{2}{1}日", "{1}點{2}分", "{1}至{2}", "{1}休館", "（{1}除外）", "，", "。"},
};

static struct random dice;

static int roll(int low, int high)
{
    return low + (int)random_below(&dice, high - low + 1);
}

static struct phrase fill(const char *form, const char *first, const char *second)
{
    g_autoptr(GString) text = g_string_new(form);
    g_string_replace(text, "{1}", first, 0);
    g_string_replace(text, "{2}", second, 0);
    return phrase_format("%s", text->str);
}

static struct phrase item(const char *list, int index)
{
    g_auto(GStrv) items = g_strsplit(list, "|", -1);
    return phrase_format("%s", items[index]);
}

static struct phrase month_name(const struct style *style, int month)
{
    return fill(style->month, item(style->months, month).text, "");
}

static struct phrase time_text(const struct style *style, int minute)
{
    return fill(style->time, phrase_format("%d", minute / 60).text,
                phrase_format("%02d", minute % 60).text);
}

/* What a sign means: for each month and weekday, up to two ranges of times. */
struct model {
    int times[12][7][4];
    int holiday; /* 1225, or 0 */
};

/* Writes the rules of a week, for the months from `first` on. One of them may have an exception. */
static void write_week(const struct style *style, int first, int months, struct model *model,
                       struct buffer *text)
{
    int day = roll(0, 1) ? 0 : roll(1, 6);
    bool may_except = months >= 3;
    for (int left = 7, rules = 0; left > 0; rules++) {
        int length = roll(1, min_int(left, 6));
        struct phrase days = item(style->days, day % 7);
        if (length > 1)
            days =
                fill(style->day_range, days.text, item(style->days, (day + length - 1) % 7).text);
        int times[4] = {roll(28, 40) * 15, roll(52, 56) * 15};
        if (roll(0, 2) == 0) {
            times[2] = roll(58, 66) * 15;
            times[3] = roll(70, 95) * 15;
        }
        bool is_closed = rules > 0 && roll(0, 3) == 0;
        int excepted =
            may_except && !is_closed && roll(0, 3) == 0 ? (first + roll(1, months - 1)) % 12 : -1;
        bool is_written = !is_closed || roll(0, 1);
        buffer_add(text, rules > 0 && is_written ? style->comma : "");
        if (is_written)
            buffer_add(text, is_closed ? fill(style->closed, days.text, "").text : days.text);
        for (int i = 0; i < 4 && times[i] && !is_closed; i += 2)
            buffer_printf(text, "%s%s", i ? style->comma : " ",
                          fill(style->times, time_text(style, times[i]).text,
                               time_text(style, times[i + 1]).text)
                              .text);
        if (excepted >= 0)
            buffer_printf(text, " %s",
                          fill(style->except, month_name(style, excepted).text, "").text);
        for (int month = first; month < first + months && !is_closed; month++)
            for (int i = 0; i < length && month % 12 != excepted; i++)
                memcpy(model->times[month % 12][(day + i) % 7], times, sizeof(times));
        day += length;
        left -= length;
    }
}

/* Times for every day of a season. */
static void write_daily(const struct style *style, int first, int months, struct model *model,
                        struct buffer *text)
{
    int times[4] = {roll(28, 40) * 15, roll(60, 80) * 15};
    buffer_add(
        text,
        fill(style->times, time_text(style, times[0]).text, time_text(style, times[1]).text).text);
    for (int month = first; month < first + months; month++)
        for (int day = 0; day < 7; day++)
            memcpy(model->times[month % 12][day], times, sizeof(times));
}

static void write_sign(const struct style *style, struct model *model, struct buffer *text)
{
    int seasons = roll(1, 3);
    int first = roll(0, 11);
    bool is_daily = roll(0, 3) == 0;
    const char *stop = is_daily && roll(0, 1) ? style->comma : style->stop;
    for (int season = 0, left = 12; season < seasons; season++) {
        int months = season == seasons - 1 ? left : roll(2, 5);
        buffer_add(text, season > 0 ? stop : "");
        if (seasons > 1)
            buffer_printf(text, roll(0, 1) ? "%s: " : "%s ",
                          fill(style->month_range, month_name(style, first % 12).text,
                               month_name(style, (first + months - 1) % 12).text)
                              .text);
        (is_daily ? write_daily : write_week)(style, first, months, model, text);
        first += months;
        left -= months;
    }
    /* Not Tuesday, whose short name may be that of March. */
    if (is_daily) {
        int day = roll(2, 7) % 7;
        buffer_printf(text, "%s%s", stop,
                      fill(style->closed, item(style->days, day).text, "").text);
        for (int month = 0; month < 12; month++)
            memset(model->times[month][day], 0, sizeof(model->times[month][day]));
    }
    if (roll(0, 1)) {
        model->holiday = roll(1, 12) * 100 + roll(1, 28);
        struct phrase date = fill(style->date, phrase_format("%d", model->holiday % 100).text,
                                  month_name(style, model->holiday / 100 - 1).text);
        buffer_printf(text, "%s%s", style->stop, fill(style->closed, date.text, "").text);
    }
}

static void assert_same_day(const struct model *model, const struct hours *hours, int date,
                            const char *text)
{
    int weekday = date_weekday(date);
    const int *times = model->times[date / 100 % 100 - 1][weekday];
    const int minutes[] = {11 * 60,  17 * 60,         times[0], times[0] + 1439,
                           times[1], times[1] + 1439, times[2], times[3]};
    for (int i = 0; i < COUNT(minutes); i++) {
        int minute = minutes[i] % MINUTES_A_DAY;
        bool is_open =
            date % 10000 != model->holiday && ((minute >= times[0] && minute < times[1]) ||
                                               (minute >= times[2] && minute < times[3]));
        struct local_time time = {date, weekday, minute};
        expect(hours_are_open(hours, time) == is_open, "%s\nis wrong at %s", text,
               local_time_text(time).text);
    }
}

static void assert_reads_as(const char *text, const char *language, const struct model *model,
                            struct hours *hours)
{
    struct language_list languages = {1};
    struct buffer remark = {0};
    g_strlcpy(languages.codes[0], language, sizeof(languages.codes[0]));
    expect(hours_parse(text, &languages, hours, &remark) == HOURS_READ && remark.length == 0,
           "%s\n%s", text, buffer_text(&remark));
    buffer_free(&remark);
    for (int month = 1; month <= 12; month++)
        for (int day = 0; day < 7; day++)
            assert_same_day(model, hours,
                            LEAP_YEAR * 10000 + month * 100 + (day < 4 ? 1 + day : 22 + day), text);
    if (model->holiday)
        assert_same_day(model, hours, LEAP_YEAR * 10000 + model->holiday, text);
}

TEST(random_signs_read_back_in_each_language_and_so_does_what_is_printed)
{
    dice = random_stream(1, "signs");
    for (const struct style *style = styles; style < styles + COUNT(styles); style++) {
        for (int i = 0; i < SIGNS_A_STYLE; i++) {
            struct model model = {0};
            struct buffer text = {0};
            struct hours hours;
            write_sign(style, &model, &text);
            assert_reads_as(text.data, style->language, &model, &hours);
            buffer_truncate(&text, 0);
            hours_print(&hours, &text);
            if (i % 4 == 0)
                assert_reads_as(text.data, style->language, &model, &hours);
            buffer_free(&text);
        }
    }
}

RUN_TESTS(CASE(random_signs_read_back_in_each_language_and_so_does_what_is_printed))
