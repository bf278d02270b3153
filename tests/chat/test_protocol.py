"""The OpenAI API, as its official client and the common chat front ends use it."""

import json

import openai
import pytest
from pydantic import BaseModel

OHM = "12V 100欧姆电流多少"


def user(content):
    return {"role": "user", "content": content}


def create(client, *messages, model="brain-1", **options):
    return client.chat.completions.create(model=model, messages=list(messages), **options)


def test_the_models_are_listed(client):
    listed = [(one.id, one.object, one.owned_by) for one in client.models.list()]
    assert listed == [("brain-1", "model", "local-brain"), ("jepa-1", "model", "local-brain")]
    assert isinstance(client.models.retrieve("jepa-1").created, int)
    for wrong in (lambda: client.models.retrieve("gpt-4"), lambda: create(client, user(OHM), model="gpt-4")):
        with pytest.raises(openai.NotFoundError) as refused:
            wrong()
        assert refused.value.code == "model_not_found"


def test_a_reply_has_the_answer_its_steps_its_sources_and_a_trace_that_replays(client, server):
    reply = create(client, user(OHM), model="jepa-1")
    [choice] = reply.choices
    assert (reply.object, reply.model, choice.index, choice.finish_reason) == ("chat.completion", "jepa-1", 0, "stop")
    assert reply.usage.total_tokens == reply.usage.prompt_tokens + reply.usage.completion_tokens > 0
    trace = reply.brain["trace_id"]
    assert all(part in choice.message.content for part in ("120 mA", "12 V / 100 Ω", "欧姆定律", trace))
    assert (reply.brain["value"]["number"], reply.brain["decision"]) == (pytest.approx(0.12), "answer")
    assert server.post(f"/v1/traces/{trace}/replay", json={}).json()["identical"]


def test_not_knowing_is_no_error(client):
    assert create(client, user("Who is Zorblax the Third?")).brain["decision"] == "close"


def test_a_stream_adds_up_to_the_same_reply(client):
    options = {"model": "brain-1", "messages": [user(OHM)], "stream_options": {"include_usage": True}}
    with client.chat.completions.stream(**options) as stream:
        message = stream.get_final_completion().choices[0].message
    whole = create(client, user(OHM)).choices[0].message.content
    assert (message.role, message.content.split("trace")[0]) == ("assistant", whole.split("trace")[0])

    *chunks, last = client.chat.completions.create(stream=True, **options)
    assert (last.choices, last.usage.total_tokens > 0, chunks[-1].choices[0].finish_reason) == ([], True, "stop")
    assert {(chunk.id, chunk.object) for chunk in chunks} == {(last.id, "chat.completion.chunk")}


def test_a_tool_call_is_streamed_with_its_index_and_replays(client, server, tool):
    asked = {"model": "brain-1", "messages": [user("What's the weather in Oslo?")]}
    asked["tools"] = [tool("get_weather", "Get the weather in a city", city="The city")]
    with client.chat.completions.stream(**asked) as stream:
        [choice] = stream.get_final_completion().choices
    [call] = choice.message.tool_calls
    assert (choice.finish_reason, call.type, call.function.arguments) == ("tool_calls", "function", '{"city": "Oslo"}')
    assert server.post(f"/v1/traces/{call.id.removeprefix('call_')}/replay", json={}).json()["identical"]
    raw = server.post("/v1/chat/completions", json=asked | {"stream": True})
    assert raw.headers["content-type"].startswith("text/event-stream")
    assert raw.text.endswith("\n\ndata: [DONE]\n\n")
    assert call.id not in raw.text


def test_the_history_is_the_conversation(chat):
    talk = chat()
    talk.say(OHM)
    assert talk.say("那24V呢")["value"]["number"] == pytest.approx(0.24)
    assert talk.say("电阻改成200欧呢")["value"]["number"] == pytest.approx(0.12)
    assert chat().say("那24V呢")["status"] != "answered"


def test_a_follow_up_works_after_another_models_reply_or_an_edited_question(client):
    ours = create(client, user("12V 50欧姆电流多少")).choices[0].message.content
    for earlier in ("0.12 A", ours):
        reply = create(client, user(OHM), {"role": "assistant", "content": earlier}, user("那24V呢"))
        assert reply.brain["value"]["number"] == pytest.approx(0.24)


def test_what_clients_really_send_is_understood(server):
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    body = {
        "model": "brain-1",
        "messages": [
            {"role": "developer", "content": [{"type": "text", "text": "Be brief. " * 700_000}]},
            user("hello"),
            {"role": "assistant", "content": None, "tool_calls": None, "refusal": None},
            user(
                [
                    {"type": "text", "text": "<system-reminder>It is 2031.</system-reminder>\n6 *"},
                    picture,
                    {"type": "text", "text": "7"},
                ]
            ),
            user("<runtime-context>\ncwd: /srv\n</runtime-context>"),
        ],
        "tools": [{"type": "function", "function": {"name": "noop", "parameters": None}}, {"type": "web_search"}],
        **dict.fromkeys(["tool_choice", "stream", "stream_options", "response_format", "n"]),
        "max_tokens": 5,
        "max_completion_tokens": 5,
        "novelty": {},
    }
    assert server.post("/v1/chat/completions", json=body).json()["brain"]["value"]["number"] == 42


@pytest.mark.parametrize(
    ("body", "status", "param"),
    [
        ([], 400, None),
        ({}, 400, "messages"),
        ({"messages": []}, 400, "messages"),
        ({"messages": [{"role": "wizard"}]}, 400, "messages.0.role"),
        ({"messages": [{"role": "system", "content": "hi"}]}, 400, "messages"),
        ({"messages": [user("1+1"), user(" ")]}, 400, "messages"),
        ({"messages": [user("x" * 4001)]}, 400, "messages"),
        ({"messages": [user("hi")], "n": 2}, 400, "n"),
        ({"messages": [user("hi")], "tool_choice": "required"}, 400, "tool_choice"),
        (
            {"messages": [user("hi")], "tool_choice": {"type": "function", "function": {"name": "f"}}},
            400,
            "tool_choice",
        ),
        ({"messages": [user("hi")], "tools": [{"function": {"name": "a b"}}]}, 400, "tools.0.function.name"),
        (
            {"messages": [user("hi")], "tools": [{"function": {"name": "f", "parameters": {"required": 1}}}]},
            400,
            "tools",
        ),
        ({"messages": [user("x" * (8 << 20))]}, 413, None),
    ],
    ids=range(13),
)
def test_a_bad_request_is_told_what_is_wrong(server, body, status, param):
    response = server.post("/v1/chat/completions", json=body)
    error = response.json()["error"]
    assert (response.status_code, error["param"], error.keys()) == (status, param, {"message", "type", "param", "code"})


def test_the_responses_api_names_the_route_to_use(client):
    with pytest.raises(openai.NotFoundError, match="/v1/chat/completions"):
        client.responses.create(model="brain-1", input="hi")


def test_tool_choice_narrows_or_forces_the_call(client, tool):
    tools = [
        tool("get_weather", "Get the weather in a city", city="The city"),
        tool("city_facts", "Facts", city="The city"),
    ]
    facts = {"type": "function", "function": {"name": "city_facts"}}

    def called(choice, text="What's the weather in Oslo?"):
        calls = create(client, user(text), tools=tools, tool_choice=choice).choices[0].message.tool_calls
        return calls and calls[0].function.name

    assert [called("auto"), called("none"), called(facts)] == ["get_weather", None, "city_facts"]
    for mode, name in (("auto", None), ("required", "city_facts")):
        assert called({"type": "allowed_tools", "allowed_tools": {"mode": mode, "tools": [facts]}}) == name
    assert (called("auto", "I was born in Oslo"), bool(called("required", "I was born in Oslo"))) == (None, True)


def test_a_custom_tool_gets_plain_text(client):
    shell = {"type": "custom", "custom": {"name": "run_command", "description": "Run a shell command"}}
    [call] = create(client, user("Run the command `uname -a`"), tools=[shell]).choices[0].message.tool_calls
    assert (call.type, call.custom.name, call.custom.input) == ("custom", "run_command", "uname -a")


def test_a_response_format_is_kept_to_or_refused(client):
    class Result(BaseModel):
        explanation: str
        number: float
        unit: str

    class Trip(BaseModel):
        city: str
        nights: int

    def parsed(text, shape):
        return (
            client.chat.completions.parse(model="brain-1", messages=[user(text)], response_format=shape)
            .choices[0]
            .message
        )

    assert parsed(OHM, Result).parsed == Result(explanation="电流 I = 120 mA", number=0.12, unit="A")
    assert parsed("I am staying in Lisbon for 4 nights", Trip).parsed == Trip(city="Lisbon", nights=4)
    assert "JSON Schema" in parsed("Who is Zorblax the Third?", Result).refusal
    plain = create(client, user("6*7"), response_format={"type": "json_object"}).choices[0].message.content
    assert json.loads(plain)["value"]["number"] == 42


def test_open_webuis_background_prompts_get_their_json_and_teach_nothing(client, server):
    history = "USER: Where is the quokka?\nASSISTANT: I don't know.\nUSER: And the quokka's cub?"
    wanted = {
        "title": "Where is the quokka?",
        "tags": ["General"],
        "follow_ups": [],
        "queries": ["And the quokka's cub?"],
    }
    for key, value in wanted.items():
        prompt = f'### Task:\n{"Be concise. " * 400}\nJSON format: {{ "{key}": ... }}\n<chat_history>\n{history}'
        assert json.loads(create(client, user(prompt)).choices[0].message.content) == {key: value}
    create(client, user("Where is the wombat?"))
    blocked = server.get("/v1/blocked").text
    assert ("wombat" in blocked, "quokka" in blocked) == (True, False)
