"""Makes the tables of names in words/ again, from Unicode's CLDR: `make art`.

Debian has CLDR in unicode-cldr-core. The zones' present names and rules come from tzdata.
"""

import re
import xml.etree.ElementTree as ElementTree
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element
from zoneinfo import ZoneInfo

HERE = Path(__file__).resolve().parent
CLDR = Path("/usr/share/unicode/cldr/common")
TZDATA = Path("/usr/share/zoneinfo")
CREDIT = ("; Made by make_names.py from Unicode's CLDR. Do not edit.\n"
          "; Copyright (c) 1991-2022 Unicode, Inc. The licence is in ../LICENSE-unicode.txt.\n")
BUILT_IN = sorted((path.stem for path in HERE.parent.glob("lang/*.ini")),
                  key=lambda code: (code != "en", code))
DAYS = "mon tue wed thu fri sat sun".split()
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
# Elsewhere, several days share each narrow name.
NARROW_DAYS_DIFFER = ("es", "he", "ja", "ko", "vi", "zh", "zh_Hant")
# Places that have changed their time since CLDR 41, and places that it does not list.
MOVED = {"Mountain Standard Time (Mexico)": "America/Mazatlan",
         "Central Asia Standard Time": "Asia/Bishkek"}
UNLISTED = {"Asia/Shanghai": ["Peking", "北京", "北京时间", "Guangzhou", "Shenzhen"],
            "Asia/Kolkata": ["Delhi"], "Asia/Almaty": ["Astana"], "Asia/Bishkek": ["Bishkek"],
            "America/New_York": ["Washington"], "America/Los_Angeles": ["San Francisco"],
            "Europe/London": ["UK", "England", "Scotland", "Wales", "Greenwich Mean Time"],
            "UTC": ["Greenwich Mean Time"]}

MOST_SUITED_ZONES = 8
# CLDR does not say in which of a country's zones most people live.
LARGE_COUNTRIES = {
    "US": ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"],
    "RU": ["Europe/Moscow", "Europe/Samara", "Asia/Yekaterinburg", "Asia/Novosibirsk",
           "Asia/Vladivostok"],
    "BR": ["America/Sao_Paulo", "America/Manaus"], "AR": ["America/Argentina/Buenos_Aires"],
    "CA": ["America/Toronto"], "AU": ["Australia/Sydney"], "MX": ["America/Mexico_City"]}

Table = dict[str, dict[str, list[str]]]


@cache
def xml(name: str) -> Element:
    comments = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    return ElementTree.parse(CLDR / f"{name}.xml", comments).getroot()


def locale(code: str) -> Element:
    return xml("main/" + code.replace("-", "_"))


def with_regions(code: str) -> list[str]:
    return [code, *sorted(path.stem for path in CLDR.glob(f"main/{code}_*.xml")
                          if re.fullmatch(r"[a-z]+(_Hant)?(_[A-Z]{2}|_\d{3})?", path.stem))]


def texts(root: Element, path: str) -> list[str]:
    return [node.text for node in root.findall(path) if node.text and node.text[0] not in "↑∅"]


def write(name: str, about: str, table: Table) -> None:
    lines = [CREDIT + about]
    for section, rows in table.items():
        lines.append(f"\n[{section}]")
        lines += [f"{key} = {' | '.join(dict.fromkeys(names))}" for key, names in rows.items()
                  if names]
    (HERE / "words" / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


def gregorian(code: str, path: str) -> list[str]:
    return texts(locale(code), f"dates/calendars/calendar[@type='gregorian']/{path}")


def spellings(language: str, part: str, which: str) -> list[str]:
    """The whole names of a day or a month, then the short ones, which end in a dot."""
    found: dict[str, str] = {}
    for width in ("wide", "abbreviated", "short", "narrow"):
        for code in with_regions(language):
            if width == "narrow" and not (part == "day" and code in NARROW_DAYS_DIFFER):
                continue
            for name in gregorian(
                    code, f"{part}s/*/{part}Width[@type='{width}']/{part}[@type='{which}']"):
                name = name.lower().rstrip(".॰")
                # A number and a mark, as in 12月, are read apart.
                if not name[0].isdigit():
                    found.setdefault(name, name if width == "wide" else name + ".")
    return list(found.values())


def date_format(code: str, name: str) -> list[str]:
    return gregorian(code, f"dateTimeFormats/availableFormats/dateFormatItem[@id='{name}']")[:1]


def make_calendar() -> None:
    table: Table = {}
    for language in (code for code in BUILT_IN if "-" not in code):
        rows = table[language] = {day: spellings(language, "day", day) for day in DAYS}
        rows |= {month: spellings(language, "month", str(number))
                 for number, month in enumerate(MONTHS, 1)}
        for time in ("noon", "midnight"):
            rows[time] = gregorian(
                language, f"dayPeriods/*/dayPeriodWidth[@type='wide']/dayPeriod[@type='{time}']")
        rows["order"] = ["".join(dict.fromkeys(re.findall(
            "[dmy]", date_format(language, "yMd")[0].lower())))]
    write("calendar.ini", "; The names of days and months, and the order of a date's numbers.",
          table)


def make_date_formats() -> None:
    table: Table = {"pattern": {}, "months": {}}
    for code in sorted({*BUILT_IN, *(path.stem for path in CLDR.glob("main/??.xml"))}):
        pattern = date_format(code, "yMd")
        if code in BUILT_IN:
            whole = gregorian(code, "dateFormats/dateFormatLength[@type='full']/*/pattern")[0]
            pattern = [re.sub(r"(,| 'de'| G)? y( '.'\.)?|^y[年년] ?", "", whole)]
            months = gregorian(code, "months/*[@type='format']/*[@type='wide']/month")
            table["months"][code] = months if "MMMM" in pattern[0] else []
        table["pattern"][code] = [f'"{text}"' for text in pattern]
    write("date-formats.ini", "; How each language writes a day, in CLDR's notation.", table)


@cache
def countries() -> dict[str, str]:
    """The country of each zone."""
    rows = [line.split("\t") for line in (TZDATA / "zone.tab").read_text().splitlines()]
    return {row[2]: row[0] for row in rows if not row[0].startswith("#")}


@cache
def aliases() -> dict[str, str]:
    """CLDR keeps names that tzdata has given up, such as Asia/Calcutta."""
    links = re.findall(r"^L (\S+) (\S+)", (TZDATA / "tzdata.zi").read_text(), re.MULTILINE)
    found = {old: new for new, old in links if old not in countries()}
    for node in xml("bcp47/timezone").iter("type"):
        names = node.get("alias", "").split()
        found |= {old: new for new in names if new in countries() for old in names}
    return found | {"Etc/UTC": "UTC"}


def present(zone: str) -> str:
    return aliases().get(zone, zone)


def seasons(zone: str) -> list[datetime]:
    return [datetime(2030, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def offsets(zone: str) -> tuple[object, ...]:
    return tuple(time.utcoffset() for time in seasons(zone))


def windows_zones() -> Iterator[tuple[str, str, list[str]]]:
    """Each zone's id, the label that Windows shows, and its zones with the chief one first."""
    nodes = list(xml("supplemental/windowsZones").findall("windowsZones/mapTimezones")[0])
    for comment, chief in zip(nodes, nodes[1:]):
        if chief.get("territory") == "001":
            name = chief.attrib["other"]
            zones = [present(zone) for node in nodes if node.get("other") == name
                     for zone in node.attrib["type"].split()]
            yield name, str(comment.text).strip().split(") ", 1)[1], [MOVED.get(name, zones[0]),
                                                                      *zones]


def bare(name: str) -> str:
    """The reader also tries a name without these endings."""
    return re.sub("( standard| daylight| summer)?( time)?$", "", name.lower())


def city(zone: str) -> str:
    return zone.rsplit("/", 1)[-1].replace("_", " ")


def unlike(zones: Iterable[str]) -> list[str]:
    """The first of each kind of zone."""
    kinds: dict[object, str] = {}
    for zone in zones:
        kinds.setdefault(offsets(zone), zone)
    return list(kinds.values())


@cache
def chiefs_of_groups() -> set[str]:
    return set(metazones(set(countries().values())).values())


def obscurity(zone: str, chief: list[str]) -> tuple[bool, bool]:
    """Of zones whose clocks agree, the best known is offered."""
    return zone not in chiefs_of_groups(), zone not in chief


def zones_of(country: str, chief: list[str]) -> list[str]:
    primary = texts(xml("supplemental/metaZones"), f"primaryZones/*[@iso3166='{country}']")
    zones = [zone for zone, where in countries().items() if where == country]
    return [present(zone) for zone in primary] or unlike(
        sorted(zones, key=lambda zone: obscurity(zone, chief)))


def speakers(language: str) -> set[str]:
    return {place.attrib["type"]
            for place in xml("supplemental/supplementalData").findall("territoryInfo/territory")
            if place.find(f"*[@type='{language.replace('-', '_')}'][@officialStatus]") is not None}


def metazones(where: set[str]) -> dict[str, str]:
    """The chief zone of each group of zones that is in use in those countries."""
    data = xml("supplemental/metaZones")
    used = {use.attrib["mzone"] for zone in data.findall("metaZones/metazoneInfo/timezone")
            if countries().get(present(zone.attrib["type"])) in where
            for use in zone.findall("usesMetazone") if "to" not in use.attrib}
    return {node.attrib["other"]: present(node.attrib["type"])
            for node in data.findall("metaZones/mapTimezones/mapZone[@territory='001']")
            if node.attrib["other"] in used}


def local_names(language: str, chief: list[str]) -> Iterator[tuple[str, str]]:
    """English names every zone, and another language those of the countries that speak it."""
    where = set(countries().values()) if language == "en" else speakers(language)
    root = locale(language)
    for node in root.findall("dates/timeZoneNames/zone"):
        zone = present(node.attrib["type"])
        if countries().get(zone) in where:
            yield from ((name, zone) for name in texts(node, "exemplarCity"))
        if countries().get(zone) in where or zone == "UTC":
            yield from ((name, zone) for name in texts(node, "long/*"))
    for group, zone in metazones(where).items():
        path = f"dates/timeZoneNames/metazone[@type='{group}']/long/"
        for name in texts(root, path + "generic") + texts(root, path + "standard"):
            yield name, zone
    for country in sorted(where):
        for name in texts(root, f"localeDisplayNames/territories/*[@type='{country}']"):
            yield from ((name, zone) for zone in zones_of(country, chief))


def abbreviations(chief: list[str]) -> Iterator[tuple[str, str]]:
    """Such as PST. One has several meanings if another part of the world has it too, as with CST,
    or a part of the same country that keeps no daylight saving, as with MST."""
    named = {(time.tzname(), zone) for zone in chief for time in seasons(zone)}
    groups = metazones(set(countries().values()))
    usual = {(name, groups[node.attrib["type"]])
             for language in BUILT_IN for code in with_regions(language.replace("-", "_"))
             for node in locale(code).findall("dates/timeZoneNames/metazone")
             if node.attrib["type"] in groups and (code != "es" or "America" in node.attrib["type"])
             for name in texts(node, "short/*") if name.isascii() and name.isupper()}
    for name, zone in sorted(named | usual,
                             key=lambda pair: (pair not in usual, obscurity(pair[1], chief), pair)):
        homes = [home for other, home in usual if other == name]
        is_rival = not homes or all(
            offsets(home)[0] != offsets(zone)[0] and offsets(home)[1] != offsets(zone)[1] or
            countries().get(home) == countries().get(zone) and len(set(offsets(home))) > 1
            for home in homes)
        if name and name.isalpha() and (zone in homes or is_rival):
            yield name, zone


def make_zones() -> None:
    windows = list(windows_zones())
    chief = [zones[0] for _, _, zones in windows]
    labels = []
    for _, label, zones in windows:
        for place in label.split(", "):
            own = [zone for zone in zones if city(zone) == place]
            labels.append((place, (own or zones)[0]))
    # A name has the meanings of the first of these lists that has it.
    ranks = [[(name, zone) for zone, names in UNLISTED.items() for name in names],
             [(name, zones[0]) for name, _, zones in windows],
             labels,
             list(abbreviations(chief)),
             *(list(local_names(language, chief)) for language in BUILT_IN),
             [(city(old), new) for old, new in aliases().items()
              if old.split("/")[0] == new.split("/")[0] and new in countries()]]
    meanings: dict[str, list[str]] = {}
    for rank in ranks:
        found = defaultdict(list)
        for name, zone in rank:
            found[bare(name)].append(zone)
        meanings = {name: unlike(zones) for name, zones in found.items()} | meanings
    rows = defaultdict(list)
    cities = {city(zone).lower(): [zone] for zone in countries()}
    for name, others in sorted(meanings.items()):
        zones = unlike(cities.get(name, []) + others)
        for zone in zones:
            # The reader finds a zone's own city in the database.
            if len(zones) > 1 or name != city(zone).lower() or zone.count("/") != 1:
                rows[zone].append(name)
    write("zones.ini", "; Other names of each time zone.", {"zones": dict(sorted(rows.items()))})


def suited_zones(language: str) -> list[str]:
    """The zones of the countries where it is official, by the income of its speakers there."""
    chief = [zones[0] for _, _, zones in windows_zones()]
    incomes = {
        place.attrib["type"]: float(place.attrib["gdp"]) * float(share.attrib["populationPercent"])
        for place in xml("supplemental/supplementalData").findall("territoryInfo/territory")
        for share in place.findall(f"*[@type='{language.replace('-', '_')}'][@officialStatus]")
        if share.get("officialStatus") != "official_regional"}
    return [zone for country in sorted(incomes, key=lambda country: -incomes[country])
            for zone in LARGE_COUNTRIES.get(country, zones_of(country, chief)[:1])
            ][:MOST_SUITED_ZONES]


def city_names(language: str) -> dict[str, list[str]]:
    """Those that differ from the zones' own."""
    rows: dict[str, list[str]] = {}
    for node in locale(language).findall("dates/timeZoneNames/zone"):
        zone = present(node.attrib["type"])
        key = zone.rsplit("/", 1)[-1].lower()
        for name in texts(node, "exemplarCity")[:1]:
            if zone.count("/") == 2:
                # Without its state, as in "Beulah, North Dakota", for which a key has no room.
                name = re.sub(r"^.*(州|주, )|[,،、（(].*", "", name).strip() or name
            is_best = zone == node.attrib["type"] or key not in rows
            if zone in countries() and name != city(zone) and is_best:
                rows[key] = [name]
    return rows


def make_cities() -> None:
    write("cities.ini", "; The zones that suit each language, and its names for their cities.",
          {language: {"suited": [" ".join(suited_zones(language))],
                      **(city_names(language) if language != "en" else {})}
           for language in BUILT_IN})


def make_languages() -> None:
    names = {node.attrib["type"]: str(node.text)
             for node in locale("en").findall("localeDisplayNames/languages/language")
             if "alt" not in node.attrib}
    known = sorted(code for code in names if code.isalpha() and
                   (len(code) == 2 or (CLDR / f"main/{code}.xml").exists()))
    rows = defaultdict(list)
    for node in xml("supplemental/likelySubtags").iter("likelySubtag"):
        if country := re.fullmatch("und_([A-Z]{2})", node.attrib["from"]):
            code = "zh-Hant" if "zh_Hant" in node.attrib["to"] else node.attrib["to"].split("_")[0]
            rows[code].append(country[1].lower())
    for node in xml("supplemental/supplementalMetadata").iter("languageAlias"):
        if node.get("reason") in ("overlong", "bibliographic", "deprecated"):
            rows[node.attrib["replacement"]].append(node.attrib["type"])
    for code in (code for code in BUILT_IN if "-" not in code):
        own = texts(locale(code), f"localeDisplayNames/languages/language[@type='{code}']")
        rows[code] += [name.lower() for name in (names[code], *own)]
    mistaken = {code: [name for name in rows[code] if name != code and "_" not in name]
                for code in sorted(rows) if len(code) == 2 or code in BUILT_IN}
    write("languages.ini", "; The codes of languages, and what people write by mistake for each.",
          {"codes": {"all": known}, "mistaken": mistaken})


if __name__ == "__main__":
    make_calendar()
    make_date_formats()
    make_zones()
    make_cities()
    make_languages()
