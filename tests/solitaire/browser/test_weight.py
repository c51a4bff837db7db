from tests.support.table import expect_stat, slot, start


def test_a_first_visit_is_under_100_kb_and_its_static_files_are_cached_for_ever(page):
    received, responses = [], []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda done: received.append(done["encodedDataLength"]))
    devtools.send("Network.enable")
    page.on("response", lambda response: responses.append((response.url, response.headers)))

    start(page, 1)
    slot(page, "stock").tap()
    expect_stat(page, "moves", 1)
    page.wait_for_load_state("networkidle")

    print(f"A first visit: {sum(received)} bytes on the wire, headers included")
    assert 30_000 < sum(received) < 100_000
    static = [headers for url, headers in responses if "/static/" in url]
    assert {"immutable" in headers["cache-control"] for headers in static} == {True}
