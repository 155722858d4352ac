"""When an attempt was made. A date such as 03/04/2027 is kept in both of its readings."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache

from dateutil import parser

_DAY_AND_MONTH = re.compile(r"(\d\d?)([-/.])\s?(\d\d?)\2\s?\d\d")
_SERIAL = re.compile(r"[3-6]\d{4}([.,]\d+)?")  # as a spreadsheet counts days
_CLOCK = re.compile(r"\d[:h]\d|^\d{5}[.,]")
_NAMED_OFFSET = re.compile(r"(?:GMT|UTC)\s?(?=[-+]\d)")  # dateutil would reverse its sign
_DOTTED_CLOCK = re.compile(r"(?<=\d{4})(?:\sklo|\skl\.?)?\s(\d\d?)\.(\d\d)(?:\.(\d\d))?(?=\s|$)")
_HALVES = {"午前": "AM", "午後": "PM", "上午": "AM", "下午": "PM", "오전": "AM", "오후": "PM"}
_HALF = re.compile(rf"(?P<before>[\d:]*) ?(?P<half>{'|'.join(_HALVES)}) ?(?P<after>[\d:]*)")
_SPACED_DATE = re.compile(r"^(\d{4})\. (\d\d?)\. (\d\d?)\.? ")
_HOURS = {"PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "CST": -6, "CDT": -5, "EST": -5, "EDT": -4}
_HOURS |= {"WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3}
_HOURS |= {"MEZ": 1, "MESZ": 2, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13}


@dataclass(slots=True)
class Calendar:
    """Whether a table has the day or the month first, as far as its dates show."""

    day_first: set[bool] = field(default_factory=set)

    def stamp(self, text: str) -> "Stamp":
        if date := _DAY_AND_MONTH.match(text):
            if int(date[1]) > 12 or date[2] == ".":
                self.day_first.add(True)
            elif int(date[3]) > 12:
                self.day_first.add(False)
        return Stamp(text, self)

    def reads_day_first(self, if_unknown: bool) -> bool:
        return next(iter(self.day_first)) if len(self.day_first) == 1 else if_unknown


@dataclass(frozen=True, slots=True)
class Stamp:
    """It is read only when it matters, by which time all of its table has been seen."""

    text: str
    calendar: Calendar

    def reading(self, day_first: bool) -> datetime | None:
        text = _in_english(self.text)
        day_first = bool(_DAY_AND_MONTH.match(text)) and self.calendar.reads_day_first(day_first)
        try:
            time = _parsed(text, day_first)
            time.utcoffset()  # raises if it is a day or more
        except (ValueError, ArithmeticError):
            return None
        return time if time.year > 1970 else None

    def is_after(self, due: datetime) -> bool | None:
        """Of two readings the nearer is taken. Without two time zones, clocks are compared."""
        times = [time for time in map(self.reading, (False, True)) if time]
        if not (due.utcoffset() is not None and all(map(_has_an_offset, times))):
            due, times = due.replace(tzinfo=None), [time.replace(tzinfo=None) for time in times]
        return min(times, key=lambda time: abs(time - due)) > due if times else None


def latest(stamps: Sequence[Stamp]) -> set[int]:
    """The places of all that may be the latest, in one reading or the other."""
    places = set[int]()
    for day_first in (False, True):
        times = [time for stamp in stamps if (time := stamp.reading(day_first))]
        zones = {_has_an_offset(time) or time.tzname() for time in times}
        if len(times) < len(stamps) or len(zones) > 1:
            return {*range(len(stamps))}
        last = max(times)
        # A date alone may be any time of that day.
        same_day = [k for k, time in enumerate(times) if time.date() == last.date()]
        is_vague = any(not _CLOCK.search(_in_english(stamps[k].text)) for k in same_day)
        places.update(same_day if is_vague else (k for k, x in enumerate(times) if x == last))
    return places


def _in_english(text: str) -> str:
    """The clocks of Nordic and East Asian locales, as dateutil reads them."""
    text = _NAMED_OFFSET.sub("", unicodedata.normalize("NFKC", text[:100]))
    text = _SPACED_DATE.sub(r"\1-\2-\3 ", text)
    text = _DOTTED_CLOCK.sub(lambda x: f" {x[1]}:{x[2]}:{x[3] or '00'}", text)
    return _HALF.sub(lambda x: f"{x['before']} {x['after']} {_HALVES[x['half']]} ", text)


@lru_cache(maxsize=64)  # most texts have one reading, which is asked for twice
def _parsed(text: str, day_first: bool) -> datetime:
    if _SERIAL.fullmatch(text):
        return datetime(1899, 12, 30) + timedelta(days=float(text.replace(",", ".")))
    with suppress(ValueError):  # the commonest form, and far quicker
        return datetime.fromisoformat(text.replace(" UTC", "Z"))
    return parser.parse(text, default=datetime.min, dayfirst=day_first, tzinfos=_zone)


class _UnknownZone(tzinfo):
    """Times in it can be compared with each other, and with no others."""

    def __init__(self, name: str) -> None:
        self._name = name

    def tzname(self, dt: datetime | None) -> str:
        return self._name

    def utcoffset(self, dt: datetime | None) -> None:
        return None

    def dst(self, dt: datetime | None) -> None:
        return None


def _zone(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is not None:
        return timezone(timedelta(seconds=seconds)) if seconds else UTC
    if name in _HOURS:
        return timezone(timedelta(hours=_HOURS[name]))
    return _UnknownZone(name) if name else None


def _has_an_offset(time: datetime) -> bool:
    return time.utcoffset() is not None
