"""Visual-word ROUGE, for references that have pictures. OpenCV is imported only for those."""

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tlgraph.evaluation.metrics import Score, visual_rouge
from tlgraph.evaluation.references import ReferenceTimeline
from tlgraph.graph.arrays import Ints
from tlgraph.graph.model.errors import InputError

if TYPE_CHECKING:
    from tlgraph.graph.model.features import Features


def reference_pictures(timeline: ReferenceTimeline) -> list["Features"]:
    found = []
    for path in chain.from_iterable(timeline.pictures.values()):
        from tlgraph.loader.analysis.pictures.features import extract_features

        try:
            found.append(extract_features(path.read_bytes()))
        except (OSError, InputError) as error:
            raise InputError(
                f"Cannot read {path}, a picture of {timeline.path}: {error}"
            ) from error
    return found


def visual_score(
    system: Sequence[Ints], reference: Sequence["Features"], vocabulary: NDArray[np.float32]
) -> Score:
    from tlgraph.loader.analysis.pictures.vocabulary import visual_words

    theirs = [visual_words(picture, vocabulary) for picture in reference]
    return visual_rouge(list(chain.from_iterable(system)), list(chain.from_iterable(theirs)))


def visual_score_of_files(system: Sequence["Features"], reference: Sequence["Features"]) -> Score:
    """Without a story, the visual words are learnt from the two timelines' own pictures."""
    from tlgraph.loader.analysis.pictures.vocabulary import fit_vocabulary, visual_words

    vocabulary = fit_vocabulary([*system, *reference])
    return visual_score([visual_words(p, vocabulary) for p in system], reference, vocabulary)
