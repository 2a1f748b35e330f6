"""Which readings may be acted on in place of the best one."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from planner.episode.past import Past
from planner.episode.roles import named, refs
from planner.episode.state import Episode
from planner.reading import Reading

# Among readings this close to the likeliest possible one, the ranker, the model and the history may choose.
# It is one limit for all three, so that whatever was proposed is recognised once it has been done.
MARGIN = 2.5


def eligible(readings: Sequence[Reading], episode: Episode) -> Iterator[int]:
    """The positions of the best reading and of those that may stand in for it.

    None leaves part of the work out, since it would be finished first. Only a close one does other work.
    """
    actions, best = episode.world.domain.actions, readings[0]

    def work(reading: Reading) -> list[str]:
        return sorted(ask.name for ask in reading.asks if ask.fact or actions[ask.name].effect != "take")

    yield 0
    own = work(best)
    # What has served once is there. If it then fails, a loose reading of its name is no way out.
    spoken = {name for ref in refs(best.asks) if ref.kind for name in named(episode.world, ref)}
    proven = any(step in episode.completed and spoken & set(step.args) for step, _ in episode.failed)
    for position, other in enumerate(readings[1:], 1):
        if other.fair and (best.doubts or not other.doubts) and (own or len(other.asks) >= len(best.asks)):
            theirs = work(other)
            close = len(theirs) >= len(own) and other.score >= best.score - MARGIN
            if close or (theirs == own and not proven):
                yield position


def in_room(reading: Reading, episode: Episode, past: Past) -> bool:
    """Whether all that it names may be there, or has been dealt with. Far cheaper than a search."""
    if not (episode.state and episode.state.complete):
        return True
    spoken = (named(episode.world, ref) for ref in refs(reading.asks) if ref.kind and ref.pick != "all")
    return all(any(not episode.absent(name) or name in past.named for name in names) for names in spoken)


def likely(readings: Sequence[Reading], episode: Episode, past: Past) -> list[Reading]:
    """Those that might lead at any step of the episode, going by the room alone."""
    present = (readings[i] for i in eligible(readings, episode) if in_room(readings[i], episode, past))
    top = next(present, readings[0])
    return [top, *takewhile(lambda reading: reading.score >= top.score - MARGIN, present)]
