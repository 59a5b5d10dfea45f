"""When a load fits new visual words."""

from support import sample_files, sample_records

from tlgraph.loader.analysis.pictures import gallery, vocabulary


def test_words_are_kept_until_the_pictures_outgrow_them(graph, story, tmp_path, monkeypatch):
    def fit(features):
        fitted.append(len(features))
        return vocabulary.fit_vocabulary(features)

    fitted = []
    monkeypatch.setattr(gallery, "fit_vocabulary", fit)
    monkeypatch.setattr(vocabulary, "FEW_PICTURES", 2)
    paths = sorted({image["path"] for one in sample_records() for image in one.get("images", ())})
    records = [
        {"date": "2011-02-11", "title": f"Picture {number}", "images": [{"path": path}]}
        for number, path in enumerate(paths[:4])
    ]
    text_only = {"date": "2011-02-12", "text": "The square was swept on Saturday."}
    for part in (records[:2], [text_only], records[2:3], records[3:]):
        graph.load(sample_files(tmp_path, part), story=story)
    assert fitted == [2, 4]
    graph.rebuild(story)
    assert fitted == [2, 4, 4]
