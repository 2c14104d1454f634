"""What the class answers and what the teacher marks as tricky, and the taking back of either."""

from itertools import takewhile

from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.questions.facts import Answer
from classroom_dice.lesson.questions.replies import Reply, ReplyChange, reply_to, trail


def is_to(reply: Reply, beat: Beat) -> bool:
    if beat.question is None or reply.fact != beat.question.fact:
        return False
    # An answer that has no beat of its own shows on the one that follows its outcome.
    just_after = beat.outcome is None and not beat.asking and beat.position.outcome == reply.outcome + 1
    return reply.outcome + just_after == beat.position.outcome and reply.trail in ((), trail(beat.turn))


class Replying:
    """Every change to a match's replies goes through here."""

    def __init__(self, replies: list[Reply]) -> None:
        self._replies = replies
        self._news: list[ReplyChange] = []
        self._marked_late: list[Reply] = []

    def take_news(self) -> list[ReplyChange]:
        """The changes since the last call, for the class's record."""
        news, self._news = self._news, []
        return news

    def add(self, reply: Reply) -> None:
        self._replies.append(reply)
        self._news.append(ReplyChange(reply))

    def answer(self, beat: Beat, typed: Answer | None = None) -> bool:
        """Whether it is right. With nothing typed, the teacher just shows the answer."""
        assert beat.question
        self.add(reply := reply_to(beat.question, beat.position.outcome, beat.turn, typed))
        return reply.right

    def is_tricky(self, beat: Beat) -> bool:
        return any(self._replies[at].missed for at in self._places(beat))

    def toggle(self, beat: Beat) -> None:
        assert beat.question
        places = self._places(beat)
        fresh = reply_to(beat.question, beat.position.outcome, beat.turn)
        self._toggle(self._replies[places[0]] if places else fresh, places)

    def toggle_asked(self, reply: Reply) -> None:
        """For a question that is over, such as one in a recap."""
        self._toggle(reply, [at for at, each in enumerate(self._replies) if each[:2] == reply[:2]][::-1])
        self._marked_late += [each for each in self._replies[-1:] if each.marked and each[:2] == reply[:2]]

    def take_back(self, beat: Beat) -> Reply | None:
        """The latest mark or wrong answer. An answer that was shown after it has to be hidden again first."""
        if beat.question is None and self._replies and self._replies[-1] in self._marked_late:
            return self._remove(len(self._replies) - 1)
        places = self._places(beat)
        latest = next((at for at in places[: None if beat.asking else 1] if self._replies[at].missed), None)
        return None if latest is None else self._remove(latest)

    def _toggle(self, reply: Reply, places: list[int]) -> None:
        """Clearing takes the wrong answers with the mark, since one may have been a slip of the finger."""
        misses = [at for at in places if self._replies[at].missed]
        for at in misses:
            self._remove(at)
        if not misses:
            self.add(reply._replace(typed=None, right=False, marked=True))

    def _remove(self, at: int) -> Reply:
        self._news.append(ReplyChange(reply := self._replies.pop(at), taken_back=True))
        return reply

    def _places(self, beat: Beat) -> list[int]:
        """Of the replies to the beat's question, latest first. A long match is not searched to its start."""
        replies, earliest = self._replies, beat.position.outcome - 1
        backwards = range(len(replies) - 1, -1, -1)
        recent = takewhile(lambda at: replies[at].marked or replies[at].outcome >= earliest, backwards)
        return [at for at in recent if is_to(replies[at], beat)]
