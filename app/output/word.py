"""The timeline as a Word file, for the copy desk."""

from docx.shared import Cm

from tlgraph.graph.model.timeline import Entry, Timeline, items_of
from tlgraph.output import labels
from tlgraph.output.attribution import attribution, credited_caption
from tlgraph.output.translation import say
from tlgraph.output.word_file import WordFile

_PICTURE_HEIGHT = Cm(7)


def render(timeline: Timeline) -> bytes:
    language = timeline.language
    file = WordFile(labels.title(timeline), language)
    for paragraph in labels.intro(timeline):
        file.text(paragraph)
    file.text(labels.summary(timeline, language), "Source")
    if timeline.sample:
        file.text(say(labels.SAMPLE_NOTE, language))
    for entry in timeline.entries:
        _add_entry(file, entry, language)
    file.text(labels.authorship(timeline, language), "Source").paragraph_format.space_before = Cm(1)
    return file.content()


def _add_entry(file: WordFile, entry: Entry, language: str) -> None:
    file.text(labels.when(entry, language), "Heading 1")
    if entry.headline:
        file.text(entry.headline.text, "Heading 2")
        file.sources(attribution(entry.headline, entry, language))
    for sentence in entry.body:
        file.text(sentence.text)
        file.sources(attribution(sentence, entry, language))
    for note in entry.notes:
        file.text(f"{say('Note:', language)} {note.text}", "Quote")
        file.sources(attribution(note, entry, language))
    if entry.reports:
        file.text(labels.reported(entry.reports, language), "Source")
    for image in entry.images:
        file.picture(image, labels.alt_text(image, entry, language), _PICTURE_HEIGHT)
        if words := credited_caption(image):
            file.text(words, "Caption")
        file.sources(attribution(image, entry, language))
    if not items_of(entry):
        file.text(say(labels.EMPTY_DAY_NOTE, language), "Source")
