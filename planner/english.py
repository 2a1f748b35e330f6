"""The function words that instructions use in any domain. Content words belong in the domain file."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DETERMINERS = _words("a an the some this that these those my your our his her their its each every any one")
PRONOUNS = _words("it them both")
JOINERS = _words("and then also next finally lastly afterwards afterward after before , ; .")
SOURCES = _words("from off out")
LANDMARKS = _words("next near beside behind left right front above below between by beneath across closest")
LINKS = _words("in into inside on onto to at with without of under over for up down containing holding using")
LINKS |= SOURCES | LANDMARKS | JOINERS
COURTESY = _words(
    "please could would can will you kindly thanks thank hey hi hello ok okay robot i we me us i'd we'd like "
    "want need just now first mind should must let's lets go ahead be so kind as if possible when have"
)
FILLERS = _words(
    "is are was has been being get got make sure there here where which while but or back away again all "
    "other another second same top side middle edge corner"
)
# Verbs that only get the robot to a thing, or a thing to a place.
ERRANDS = _words(
    "walk turn head find locate look bring use take carry move put place set give keep stick pop add prepare"
)
FUNCTION_WORDS = DETERMINERS | PRONOUNS | LINKS | COURTESY | FILLERS
NEGATIONS = _words(
    "don't dont not never no avoid alone untouched refrain mustn't shouldn't cannot can't nobody forbidden"
)
HANDS_OFF = ("keep away", "hands off", "where it is", "where they are")
REFUSALS = _words("stop quit cease stay skip ignore")  # only as the first word
DESTINATIONS = _words("in into inside on onto to")
QUESTIONS = _words("what what's who who's why how how's where where's which is are was were does did")

_NUMERALS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMERALS += " seventeen eighteen nineteen twenty"
_COUNTS = {word: value for value, word in enumerate(_NUMERALS.split(), 2)}
_COUNTS |= {"pair": 2, "couple": 2, "both": 2, "dozen": 12, "thirty": 30, "forty": 40, "fifty": 50}
_COUNTS |= {"hundred": 100, "thousand": 1000}


def count(word: str) -> int | None:
    """How many things `word` asks for, if more than one."""
    if word.isascii() and word.isdigit():
        return number if (number := int(word[:9])) > 1 else None
    return _COUNTS.get(word)


def plurals(word: str) -> set[str]:
    if word.endswith(("f", "fe")):
        return {word.removesuffix("e")[:-1] + "ves", word + "s"}
    if word.endswith("y"):
        return {word[:-1] + "ies", word + "s"}
    return {word + "s", word + "es"} if word.endswith(("s", "x", "h", "o", "z")) else {word + "s"}
