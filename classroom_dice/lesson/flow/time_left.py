"""What the class is told of the clock."""

from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.messages import tr, tr_count


def status(flow: LessonFlow, remark: str = "") -> str:
    """For the corner of the screen: where the match has got to, and then the time."""
    return " · ".join(filter(None, (flow.mode.status(flow.beat, flow.beat.state, remark), _time(flow))))


def is_ending(flow: LessonFlow) -> bool:
    """Whether the corner has news that the class should notice."""
    timing = flow.progress.timing
    return timing is not None and not flow.over and (_in_the_last_round(flow) or not timing.minutes_left)


def _in_the_last_round(flow: LessonFlow) -> bool:
    last = flow.progress.last_round
    return last is not None and flow.log.mode.ending_with(flow.beat.state.round) >= last


def _time(flow: LessonFlow) -> str:
    if (timing := flow.progress.timing) is None or flow.over:
        return ""
    if _in_the_last_round(flow):
        return flow.mode.last_call()
    if timing.minutes_left:
        return tr_count("{count} minute left", "{count} minutes left", timing.minutes_left)
    return tr("Time is up")
