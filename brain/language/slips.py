"""The slips that fingers and input methods make."""

from functools import cache

from brain.language.lexicon import lexicon

CONFUSED = ("aeiouy", "csz", "ck")  # a letter for any other makes "parking" of "parting"


def is_one_slip(typed: str, meant: str) -> bool:
    """A letter left out, added or confused, or two in the wrong order. Not at the very end: that is another word."""
    same = next((at for at, (one, other) in enumerate(zip(typed, meant, strict=False)) if one != other), None)
    if same is None:
        return False
    typed, meant = typed[same:], meant[same:]
    confused = typed[1:] == meant[1:] and any(typed[0] in alike and meant[0] in alike for alike in CONFUSED)
    return confused or meant in (typed[1:], typed[1::-1] + typed[2:]) or typed == meant[1:]


def homophones(character: str) -> str:
    return _sounding_alike().get(character, "")


@cache
def _sounding_alike() -> dict[str, str]:
    alike: dict[str, str] = {}
    for characters in lexicon("sounds", "zh")["syllables"].values():
        for character in characters:
            alike[character] = alike.get(character, "") + characters.replace(character, "")
    return alike
