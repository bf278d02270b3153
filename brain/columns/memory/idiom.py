"""Whether a question is worded like the lessons or like the documents.

A recall's confidence assumes that most questions are meant for the lessons. Beside documents that is no longer so:
"Who designed the bridge?" is not "Who designed you?". Naive Bayes over all the words, small ones too, tells which.
"""

import math

from brain import Context
from brain.language.lexicon import lexicon
from brain.learning.features import id_of
from brain.learning.wording import Wording

IN_A_LESSON, IN_A_PASSAGE = 8, 55  # distinct words, typically
PRIOR_WORDS = 1000  # Dirichlet smoothing (Zhai and Lafferty, 2001): a word that a few lessons lack says little
BORROWED = 0.15  # the share of a question to the documents that is worded as lessons are


def familiarity(asked: Wording, context: Context) -> float:
    """What a lesson's confidence is to be multiplied by: 1, unless the documents explain the words better."""
    knowledge = context.assembly.knowledge
    if not knowledge.documents.listed(limit=1):
        return 1.0
    knowledge.catch_up()
    commonest = lexicon("learning", asked.language)["commonest"]
    in_passages = knowledge.indexes.keywords.frequencies([commonest, *(word.text for word in asked.words)])
    written = IN_A_PASSAGE * max(1, *in_passages.values())  # about as many words as there are in this language
    with context.assembly.learning.memory.current() as index:
        taught = IN_A_LESSON * len(index.rows)
        in_lessons = {word.text: max(index.counts[id_of(sense)] for sense in word.senses) for word in asked.words}
    odds = 0.0
    for word, count in in_lessons.items():
        if count or in_passages[word]:
            theirs = in_passages[word] / written
            ours = (count + PRIOR_WORDS * theirs) / (taught + PRIOR_WORDS)
            odds += math.log(ours / ((1 - BORROWED) * theirs + BORROWED * ours))
    return min(1.0, 1 + math.tanh(odds / 2))
