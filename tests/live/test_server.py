from http.client import HTTPConnection

from tests.live.running import CARDS, card_in_preview


def test_the_server_answers_its_own_page_only_and_serves_no_file(project, serve):
    project.cards(CARDS)
    url = serve().url
    assert url.startswith("http://127.0.0.1:")

    def status(path, headers=None):
        connection = HTTPConnection(url.split("/")[2])
        connection.request("GET", path, headers=headers or {})
        return connection.getresponse().status

    for path in "/", "/state", "/words", "/card":
        assert status(path, {"Sec-Fetch-Site": "same-origin"}) == 200
        assert status(path, {"Host": "another.example"}) == 403
        assert status(path, {"Origin": "https://another.example"}) == 403
        assert status(path, {"Sec-Fetch-Site": "cross-site"}) == 403
    assert status("/cards/deck.yaml") == status("/../cardproof.yaml") == 404
    assert status("/card?wanted=[") == 400


def test_the_page_of_another_server_gets_no_answer(project, preview, serve):
    project.cards(CARDS)
    tab, other = preview(), serve().url + "state"
    tab.get_by_text("Up to date").wait_for()
    frame = "(src) => document.body.append(Object.assign(document.createElement('iframe'), {src}))"
    tab.evaluate(frame, other)
    tab.frame_locator("iframe").get_by_text("Error code: 403").wait_for()


def test_a_fault_of_our_own_is_reported_at_the_card(project, monkeypatch):
    project.cards("- {id: a, question: Q, answer: A}")
    monkeypatch.setattr("cardproof.live.snapshot.LmsViews", lambda found: 1 / 0)
    assert "ZeroDivisionError" in card_in_preview("a")["problems"][0]
