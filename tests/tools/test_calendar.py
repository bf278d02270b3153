import random
from datetime import date, datetime, timedelta

import chinese_calendar
import pytest
from lunar_python import Solar

from brain import BrainError
from brain.language.dates import read_periods
from brain.language.festivals import easter
from brain.language.folding import fold


@pytest.mark.parametrize(
    ("question", "day"),
    [
        ("大后天是几号", "2025-09-20"),
        ("上周一是几月几号", "2025-09-08"),
        ("下个月最后一天是哪天", "2025-10-31"),
        ("2024年1月31日一个月后是几号", "2024-02-29"),
        ("去年的今天是星期几", "2024-09-17"),
        ("二〇三〇年三月八日是星期几", "2030-03-08"),
        ("2025年6月的第三个星期日是几号", "2025-06-15"),
        ("2024年端午节是哪天", "2024-06-10"),
        ("2023年闰二月初一是哪天", "2023-03-22"),
        ("2025年除夕是几号", "2025-01-28"),
        ("2025年冬至是哪天", "2025-12-21"),
        ("元宵节是哪天", "2026-03-03"),
        ("2025年9月26日之后的第1个工作日是哪天", "2025-09-28"),
        ("what date is 25/12/2030", "2030-12-25"),
        ("what date is march third nineteen oh five", "1905-03-03"),
        ("10 days before the last day of February 2028", "2028-02-19"),
        ("when is Good Friday 2027", "2027-03-26"),
        ("when is Thanksgiving in Canada in 2025", "2025-10-13"),
        ("when was Easter", "2025-04-20"),
        ("what date is next Monday", "2025-09-22"),
    ],
)
def test_days(ask, question, day):
    assert ask(question).value == {"kind": "date", "date": day}


@pytest.mark.parametrize(
    ("question", "moment"),
    [
        ("现在几点", "2025-09-17T14:30:00"),
        ("两个半小时后是几点", "2025-09-17T17:00:00"),
        ("今晚12点是什么时间", "2025-09-18T00:00:00"),
        ("明早七点三刻是几月几号几点", "2025-09-18T07:45:00"),
        ("what date and time is a quarter to nine tomorrow evening", "2025-09-18T20:45:00"),
        ("what date and time is 12am on 1 May 2026", "2026-05-01T00:00:00"),
        ("what time is it in London", "2025-09-17T07:30:00"),
        ("北京时间上午9点是纽约几点", "2025-09-16T21:00:00"),
    ],
)
def test_moments(ask, question, moment):
    assert ask(question).value == {"kind": "date", "datetime": moment}


@pytest.mark.parametrize(
    ("question", "number", "unit"),
    [
        ("离元旦还有多少天", 106, "day"),
        ("2024年12月20日到1月5日相差几天", 16, "day"),
        ("9月1日到9月10日有多少天（包括首尾）", 10, "day"),
        ("how many weeks between 1 May 2025 and 29 May 2025", 4, "week"),
        ("how many days in February 2100", 28, "day"),
        ("22点到6点30分是几个小时", 8.5, "hour"),
        ("2000年9月18日出生，现在几岁", 24, "year"),
        ("2025年10月一共有多少个工作日", 18, "day"),
        ("2025年国庆节放几天假", 8, "day"),
        ("今天是今年的第几天", 260, None),
    ],
)
def test_lengths(ask, question, number, unit):
    assert ask(question).value == {"kind": "quantity", "number": number, "unit": unit}


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("2025年1月28日是农历几月几号", "甲辰龙年腊月廿九"),
        ("2000年1月1日出生属什么", "兔"),
        ("下一个节气是什么", "秋分"),
        ("3月21日是什么星座", "白羊座"),
        ("2025年闰几月", "闰六月"),
        ("2025年9月28日要上班吗", "调休上班"),
    ],
)
def test_the_almanac(ask, question, words):
    assert words in ask(question).answer


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("2025年2月29日是星期几", "只有28天"),
        ("2025年13月1日是星期几", "没有13月"),
        ("2024年闰四月初一是哪天", "没有闰四月"),
        ("what date is Monday 17 September 2025", "is a Wednesday"),
        ("what date and time is tomorrow 25:00", "no such time"),
        ("what date is 99999999 days from today", "outside the years"),
        ("2099年5月6日是工作日吗", "columns.tool.holidays"),
        ("2300年春节是哪天", "1900至2100"),
    ],
)
def test_a_day_that_cannot_be_found_gets_the_reason(ask, question, reason):
    answer = ask(question)
    assert answer.status == "unknown"
    assert reason in answer.answer


@pytest.mark.parametrize("question", ["what date is 05/06/2025", "what date is next Friday", "八月十五是几号"])
def test_an_ambiguous_day_is_put_to_the_asker(ask, question):
    answer = ask(question)
    assert (answer.status, len(answer.options)) == ("clarify", 2)


def test_a_follow_up_asks_the_same_of_another_day(ask):
    ask("明天星期几", session="days")
    assert ask("那后天呢", session="days").value["date"] == "2025-09-19"
    assert ask("那后天呢").column is None


def test_random_days_agree_with_the_libraries(ask):
    chance = random.Random(7)
    for _ in range(40):
        day, steps = date(2019, 1, 1) + timedelta(chance.randrange(2400)), chance.randint(1, 30)
        lunar = Solar.fromYmd(day.year, day.month, day.day).getLunar()
        assert ask(f"{day}是农历几月几号").answer.endswith(f"{lunar.getMonthInChinese()}月{lunar.getDayInChinese()}")
        assert ask(f"{day}是工作日吗").value["verdict"] == str(chinese_calendar.is_workday(day)).lower()
        later = chinese_calendar.find_workday(steps - 1, day + timedelta(1))
        assert ask(f"{steps} working days after {day:%B %d, %Y}").value["date"] == later.isoformat()


def test_easter_agrees_with_gausss_method():
    for year in range(1900, 2100):
        moon = (19 * (year % 19) + 24) % 30
        sunday = (2 * (year % 4) + 4 * (year % 7) + 6 * moon + 5) % 7
        late = sunday == 6 and (moon == 29 or (moon == 28 and year % 19 > 10))
        assert easter(year) == date(year, 3, 22) + timedelta(moon + sunday - 7 * late)


def test_hours_are_counted_across_a_change_of_the_clocks(configure, open_brain):
    configure(time_zone="Europe/Berlin")
    answer = open_brain().ask("what time is it in 3 hours", now="2025-03-30T01:00:00")
    assert answer.value["datetime"] == "2025-03-30T05:00:00"


def test_users_add_and_correct_holidays(configure, open_brain):
    holidays = {2040: {"rest": ["2040/1/2"], "work": [date(2040, 1, 7), "2040-01-08"]}, 2025: {"rest": ["2025-09-17"]}}
    configure(columns={"tool": {"holidays": holidays}})
    brain = open_brain()
    assert brain.ask("2040年1月有多少个工作日").value["number"] == 23
    assert brain.ask("2025年9月17日是工作日吗").value["verdict"] == "false"
    assert brain.ask("2025年10月1日是工作日吗").value["verdict"] == "false"


@pytest.mark.parametrize(
    ("year", "complaint"),
    [
        ({"rest": ["2041-01-01"]}, "under the year 2040"),
        ({"rest": ["2040-01-01"], "work": ["2040-01-01"]}, "both"),
        ({"rest": ["1/2/2040"]}, "not a date"),
        ({"off": []}, "unknown key"),
    ],
)
def test_a_faulty_holiday_table_is_named(configure, open_brain, year, complaint):
    configure(columns={"tool": {"holidays": {2040: year}}})
    with pytest.raises(BrainError, match=rf"config\.yaml.*{complaint}"):
        open_brain()


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("去年第三季度的订单", [("去年第三季度", "2024-07-01", "2024-09-30")]),
        ("最近7天", [("最近7天", "2025-09-11", "2025-09-17")]),
        ("2024年11月到2月", [("2024年11月到2月", "2024-11-01", "2025-02-28")]),
        ("上周和本月", [("上周", "2025-09-08", "2025-09-14"), ("本月", "2025-09-01", "2025-09-30")]),
        ("may I see sales for Feb 2024", [("Feb 2024", "2024-02-01", "2024-02-29")]),
        ("目前年龄超过2000的5号电池", []),
        ("orders on 05/06/2025 or 2025-02-30", []),
    ],
)
def test_periods_in_running_text(text, periods):
    found = read_periods(fold(text), datetime(2025, 9, 17))
    assert [(text[p.start : p.end], str(p.first), str(p.last)) for p in found] == periods
