"""Which tool a request is for, and its arguments, by the schema alone."""

import json
import random

import pytest
from jsonschema import validate

NUMBER, COUNT, FLAG = {"type": "number"}, {"type": "integer"}, {"type": "boolean"}


@pytest.fixture(scope="module")
def tools(tool):
    def about(shape, text):
        return shape | {"description": text}

    return [
        tool(
            "get_forecast",
            "Get the weather forecast",
            city="City",
            days_=COUNT,
            unit_={"enum": ["celsius", "fahrenheit"]},
        ),
        tool(
            "book_train", "Book a train ticket", origin="From", destination="To", date="Date, YYYY-MM-DD", seats_=COUNT
        ),
        tool("exchange", "Convert between currencies", amount=NUMBER, from_currency="Code", to_currency="Code"),
        tool("rectangle_area", "Area of a rectangle", width=NUMBER, height=NUMBER),
        tool("savings", "Future value of savings", principal=NUMBER, rate=about(NUMBER, "As a decimal"), years=COUNT),
        tool("start_timer", "Start a timer", duration=about(COUNT, "In seconds")),
        tool("median", "Median of numbers", values={"type": "array", "items": NUMBER}),
        tool("calculator", "Evaluate a mathematical expression", expression="The expression"),
        tool("find_hotels", "Find hotels", city="City", filters_={"type": "object", "properties": {"parking": FLAG}}),
        tool("delete_note", "Delete a note", path="The note's file"),
        tool("track_parcel", "查询快递的物流状态", number="快递单号"),
    ]


def called(client, tools, text, **options):
    reply = client.chat.completions.create(
        model="brain-1", messages=[{"role": "user", "content": text}], tools=tools, **options
    )
    calls = reply.choices[0].message.tool_calls
    return calls and (calls[0].function.name, json.loads(calls[0].function.arguments))


@pytest.mark.parametrize(
    ("text", "name", "arguments"),
    [
        (
            "Forecast for Tromsø for the next three days in Celsius",
            "get_forecast",
            {"city": "Tromsø", "days": 3, "unit": "celsius"},
        ),
        ("查一下宜昌的天气", "get_forecast", {"city": "宜昌"}),
        (
            "Book 2 seats on the train to Lyon from Basel on 4 May 2031",
            "book_train",
            {"origin": "Basel", "destination": "Lyon", "date": "2031-05-04", "seats": 2},
        ),
        (
            "订2031年5月4日从南京到合肥的火车票",
            "book_train",
            {"origin": "南京", "destination": "合肥", "date": "2031-05-04"},
        ),
        ("Convert 90 euros to yen", "exchange", {"amount": 90, "from_currency": "EUR", "to_currency": "JPY"}),
        ("What is the area of a rectangle of height 3.5 and width 8?", "rectangle_area", {"width": 8, "height": 3.5}),
        (
            "Future value of $2,500 of savings after 6 years at 4%",
            "savings",
            {"principal": 2500, "rate": 0.04, "years": 6},
        ),
        ("Start a timer for 12 minutes", "start_timer", {"duration": 720}),
        ("What's the median of 7, 1, 9 and 4?", "median", {"values": [7, 1, 9, 4]}),
        ("What is 19 * 21?", "calculator", {"expression": "19 * 21"}),
        ("what's 19 times 21", "calculator", {"expression": "19 * 21"}),
        ("Find hotels in Porto without parking", "find_hotels", {"city": "Porto", "filters": {"parking": False}}),
        ("Remove the note ideas.md", "delete_note", {"path": "ideas.md"}),
        ("快递SF1029384756到哪了", "track_parcel", {"number": "SF1029384756"}),
    ],
)
def test_the_call_has_this_requests_values(client, tools, text, name, arguments):
    assert called(client, tools, text) == (name, arguments)


@pytest.mark.parametrize(
    "text",
    [
        "Who painted the Night Watch?",
        "Show me the note ideas.md",
        "Don't delete the note ideas.md",
        "How do I delete the note ideas.md?",
        "不要删除 ideas.md",
        "Why are trains late so often?",
    ],
)
def test_a_request_that_no_tool_is_meant_for_gets_no_call(client, tools, text):
    assert not called(client, tools, text)


def test_our_own_answer_stands_where_no_tool_is_meant(chat, tools):
    reply = chat(tools).say("12V 100欧姆电流多少")
    assert (reply["decision"], reply["column"]) == ("answer", "formula")


def test_a_missing_value_is_asked_for_and_the_reply_completes_the_call(chat, tools):
    talk = chat(tools)
    assert talk.say("Book a train to Lyon on 4 May 2031")["missing"] == ["origin"]
    talk.say("Basel")
    assert talk.calls == [("book_train", {"origin": "Basel", "destination": "Lyon", "date": "2031-05-04"})]


@pytest.mark.parametrize("reply", ["never mind", "What is 12 V over 100 ohms?"])
def test_a_reply_that_is_no_value_makes_no_call(chat, tools, reply):
    talk = chat(tools)
    assert talk.say("What's the weather forecast?")["decision"] == "ask"
    talk.say(reply)
    assert not talk.calls


def test_a_follow_up_changes_one_value_and_says_which_it_kept(chat, tools):
    talk = chat(tools)
    talk.say("Weather forecast for Graz in Fahrenheit")
    talk.say("What about Vienna?")
    assert talk.calls == [("get_forecast", {"city": "Vienna", "unit": "fahrenheit"})]
    assert "fahrenheit" in talk.replies[0]["assumptions"][0]
    assert talk.say("What's the weather forecast?")["missing"] == ["city"]


def test_a_value_that_the_schema_forbids_is_not_sent(chat, tool):
    talk = chat([tool("set_volume", "Set the volume", level={"type": "integer", "maximum": 10})])
    assert talk.say("Set the volume level to 11")["missing"] == ["level"]
    talk.say("9")
    assert talk.calls == [("set_volume", {"level": 9})]


def test_whatever_is_typed_any_call_fits_its_schema(client, tools):
    pieces = "find 查 to Oslo 北京 3 -2.5 1e400 9% $4 'x y' a.md 3/0 today 7pm , and then ( 《 \u200b 😀 timer"
    chooser, schemas = random.Random(7), {one["function"]["name"]: one["function"]["parameters"] for one in tools}
    texts = [" ".join(chooser.choices(pieces.split(" "), k=chooser.randint(2, 9))) for _ in range(40)]
    calls = list(filter(None, (called(client, tools, text, tool_choice="required") for text in texts)))
    for name, arguments in calls:
        validate(arguments, schemas[name])
    assert len(calls) > 10
