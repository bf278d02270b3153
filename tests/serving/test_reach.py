"""What a key cannot reach by way of chats, MCP and uploads: others' conversations, shared lessons, files and URLs."""

import json
import socket

import pytest

KEYS = {name: {"key": name * 8, "role": "admin" if name == "ops" else "ask"} for name in ("ops", "ann", "bob")}
SEARCH = {
    "name": "search_web",
    "description": "Search the web",
    "parameters": {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]},
}


@pytest.fixture(scope="module")
def post(module_server):
    def send(name, path, body=None, **rest):
        headers = {"Authorization": f"Bearer {name * 8}", "Accept": "application/json, text/event-stream"}
        return server.post(path, json=body, headers=headers, **rest)

    server = module_server(server={"keys": KEYS}, knowledge={"starter": False}, learning={"layers": {"fast_cap": 2}})
    send.home = server.home
    return send


def chat(post, name, messages, **fields):
    reply = post(name, "/v1/chat/completions", {"model": "brain-1", "messages": messages, **fields}).json()
    return reply["choices"][0]["message"], reply["brain"]


def tool(post, name, called, /, **arguments):
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": called, "arguments": arguments}}
    result = post(name, "/mcp", message).json()["result"]
    return json.loads(result["content"][0]["text"]) if result.get("isError") else result["structuredContent"]


def user(text):
    return {"role": "user", "content": text}


def looked_up(post, name, land):
    """A chat in which a tool has given the answer, which is then a lesson of that chat's."""
    messages, tools = [user(f"What is the national bird of {land}?")], [{"type": "function", "function": SEARCH}]
    call, _ = chat(post, name, messages, tools=tools)
    result = f"{land}'s national bird is the grey plover."
    messages += [call, {"role": "tool", "tool_call_id": call["tool_calls"][0]["id"], "content": result}]
    said, _ = chat(post, name, messages, tools=tools)
    return [*messages, said]


def test_a_chat_is_not_recalled_from_the_trace_of_another_key(post):
    first, second = user("12V 100欧姆电流多少"), user("那电压改成24V呢")
    _, private = chat(post, "ann", [first, chat(post, "ann", [first])[0], second])
    named = {"role": "assistant", "content": f"trace {private['trace_id']}"}
    answers = [chat(post, name, [second, named, user("那电压改成36V呢")])[1] for name in ("ann", "bob")]
    assert [answer["status"] == "answered" for answer in answers] == [True, False]


def test_what_a_tool_told_one_key_is_not_told_to_another(post):
    history = looked_up(post, "ann", "Vorlia")
    columns = [chat(post, name, [*history, history[0]])[1]["column"] for name in ("ann", "bob")]
    assert [column == "memory" for column in columns] == [True, False]


def test_the_lessons_of_chats_push_out_no_shared_one(post):
    post("ops", "/v1/learn_response", {"question": "Who waters the ferns?", "answer": "Odile"})
    for land in ("Astoria", "Belmora", "Cindar"):
        looked_up(post, "ann", land)
    assert tool(post, "bob", "ask", question="Who waters the ferns?")["answer"] == "Odile"


def test_a_session_over_mcp_is_its_keys_on_every_route(post):
    tool(post, "ann", "ask", question="12V 100欧姆电流多少", session="s")
    again = {"question": "那电压改成24V呢", "session": "s"}
    assert tool(post, "bob", "ask", **again)["status"] != "answered"
    assert post("ann", "/v1/ask", again).json()["value"]["number"] == pytest.approx(0.24)


def test_a_path_is_only_ever_text(post):
    (private := post.home.parent / "private.md").write_text("The vault code is 5521.")
    assert tool(post, "ops", "add_document", name=str(private), text="x")["error"]["param"] == "name"
    assert tool(post, "ops", "add_document", name="a", text="x", path=str(private))["error"]["code"] == "unknown_field"
    assert tool(post, "ops", "add_document", name="a", text=str(private))["id"] == "a.md"
    assert post("ops", "/v1/documents", data={"file": str(private)}).status_code == 400
    assert post("ops", "/v1/documents", files={"file": (str(private), b"Nothing here.")}).is_success
    for scope in (None, str(private)):
        assert "5521" not in json.dumps(tool(post, "ops", "ask", question="What is the vault code?", scope=scope))
    assert private.read_text() == "The vault code is 5521."


def test_no_url_in_a_request_is_called(post):
    with socket.create_server(("127.0.0.1", 0)) as bait:
        url = f"http://127.0.0.1:{bait.getsockname()[1]}/x"
        schema = {"type": "object", "properties": {"query": {"$ref": url}}, "required": ["query"]}
        picture = [{"type": "text", "text": "1+1"}, {"type": "image_url", "image_url": {"url": url}}]
        for fields in (
            {"tools": [{"type": "function", "function": SEARCH | {"parameters": schema}}], "tool_choice": "required"},
            {"response_format": {"type": "json_schema", "json_schema": {"name": "a", "schema": schema}}},
            {"messages": [user(picture)]},
        ):
            body = {"model": "brain-1", "messages": [user("search the web for 1+1")], **fields}
            assert post("ops", "/v1/chat/completions", body).status_code < 500
        page = f'<!DOCTYPE html SYSTEM "{url}"><html><p>Words.</p><img src="{url}"><iframe src="{url}"></iframe>'
        assert post("ops", "/v1/documents", files={"file": ("page.html", page)}).is_success
        for setting in ("columns.model.url", "columns.data.sources", "models.embedder", "plugins.replace"):
            assert post("ops", "/v1/config", {setting: url}).json()["error"]["code"] == "read_only"
        bait.setblocking(False)
        with pytest.raises(BlockingIOError):
            bait.accept()
