"""The document routes, on a real server."""

import http.client

PUMP, QUESTION = "The Kestrel pump weighs 12 kg.", "How much does the Kestrel pump weigh?"


def test_upload_list_and_remove(serve, write, cli):
    folder = write("docs/fan.md", "The fan is blue.").parent
    cli("add", folder)
    client = serve()

    def upload(files, **fields):
        return client.post("/v1/documents", files=[("file", file) for file in files.items()], data=fields)

    def ask():
        return client.post("/v1/ask", json={"question": QUESTION}).json()

    added = upload(
        {"../水泵.md": PUMP, "staff.csv": "name,office\nAda,Leeds\n", "bad.pdf": "no"}, domain="plant"
    ).json()
    assert (added["documents"], added["tables"]) == (1, 1)
    assert added["errors"] == ["upload/bad.pdf: damaged, or not a PDF; export or download it again"]
    assert ask()["sources"][0]["document"] == "水泵.md"
    assert upload({"水泵.md": PUMP}).json()["unchanged"] == 1
    upload({"水泵.md": PUMP.replace("12", "14")}, wait="false")
    assert "14 kg" in ask()["answer"]
    assert upload({"faq.csv": "question,answer\nWhy?,Because.\n"}, **{"as": "document"}).json()["documents"] == 1

    pages = [client.get("/v1/documents", params={"limit": 2, "offset": offset}).json() for offset in (0, 2)]
    assert [([one["id"] for one in page["data"]], page["has_more"]) for page in pages] == [
        (["staff", "fan.md"], True),
        (["faq.csv", "水泵.md"], False),
    ]
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert (set(schemas["Added"]["required"]), set(schemas["Listed"]["required"])) == (
        set(added),
        set(pages[0]["data"][0]),
    )

    for name in ("水泵.md", "upload/staff.csv"):
        assert client.delete(f"/v1/documents/{name}").json() == {"removed": 1}
    assert ask()["status"] == "unknown"
    assert client.delete(f"/v1/documents/{folder}").status_code == 404


def test_bad_uploads(serve):
    client = serve()
    good = [("file", ("a.md", PUMP))]
    for request, param in [
        ({"json": {"file": "a.md"}}, "file"),
        ({"data": {"file": "a.md"}}, "file"),
        ({"files": [("file", ("a.docx", "not Word"))]}, "file"),
        ({"files": [("file", ("a" * 300 + ".md", PUMP))]}, "file"),
        ({"files": good * 2}, "file"),
        ({"files": good, "data": {"as": "picture"}}, "as"),
        ({"files": good, "data": {"domian": "hr"}}, "domian"),
        ({"content": "nonsense", "headers": {"content-type": "multipart/form-data; boundary=x"}}, None),
    ]:
        reply = client.post("/v1/documents", **request)
        assert (reply.status_code, reply.json()["error"]["param"]) == (400, param)
    assert client.get("/v1/documents?limit=0").status_code == 400
    assert client.post("/v1/documents", files=good, headers={"origin": "https://example.com"}).status_code == 403
    assert client.get("/v1/documents").json()["data"] == []

    connection = http.client.HTTPConnection(client.base_url.host, client.base_url.port, timeout=30)
    connection.request("POST", "/v1/documents", headers={"content-length": str(300 << 20)})  # and no body is sent
    assert connection.getresponse().status == 413
    connection.close()
