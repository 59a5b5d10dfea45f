"""A model-written running story, served on loopback as a feed with its pages."""

from html import escape

from inputs_helpers import feed
from ranking_helpers import FLOOD

SECRET = "hunter2hunter2"


class Newsroom:
    """Its feed lists every article published so far, and changes its ETag with each."""

    def __init__(self, server):
        self.server, self.items = server, []
        self.address = server.serve(f"/feed?key={SECRET}")

    def publish(self, day, title, *sentences, status=200):
        path = f"/{len(self.items)}"
        body = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
        page = f"<html><body><article><h1>{escape(title)}</h1>{body}</article></body></html>"
        url = self.server.serve(path, page, status)
        if status != 200:
            self.server.serve(path, page)
        self.items.append(f"<title>{title}</title><link>{url}</link><pubDate>{day}</pubDate>")
        self.answer(200)
        return path

    def publish_flood(self, *days, **options):
        return [self.publish(day, *FLOOD[day], **options) for day in days]

    def answer(self, status):
        reply = status, {"ETag": f'"{len(self.items)}"'}, feed(*self.items) if status == 200 else ""
        self.server.replies[f"/feed?key={SECRET}"] = [reply]

    @property
    def last_etag_sent(self):
        asked = [headers for path, headers in self.server.requests if path.startswith("/feed")]
        return asked[-1]["If-None-Match"]


def _report(day, source, title, text):
    return {"date": f"2021-05-{day:02}", "source": source, "title": title, "text": text}


LOOTING = [
    "Police arrest twelve looters at the covered market",
    "Police arrested twelve looters at the covered market on March 4, the prosecutor said.",
    "The twelve looters had taken jewellery from stalls at the covered market, police said.",
    "Traders at the covered market have since hired guards to watch their stalls by night.",
]
RIVAL_REPORTS = [
    _report(
        3,
        "Quay Post",
        "Dockers block the harbour gates",
        "Two thousand dockers blocked the harbour gates on Monday to demand unpaid wages.",
    ),
    _report(
        4,
        "State Herald",
        "Rioters block the harbour gates",
        "Dockers joined rioters and blocked the harbour gates on Monday over wages.",
    ),
    _report(
        5,
        "Island Wire",
        "Harbour gates blocked by unpaid dockers",
        "The harbour gates were blocked on Monday when angry dockers marched for their wages.",
    ),
    _report(
        10,
        "State Herald",
        "Citizens parade in support of the harbour board",
        "Grateful citizens paraded through the capital on Monday to support the harbour board.",
    ),
]
