"""What the class is told of the clock."""

from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.messages import tr, tr_count


def status(flow: LessonFlow, remark: str = "") -> str:
    """For the corner of the screen: where the match has got to, and then the time."""
    return " · ".join(filter(None, (flow.mode.status(flow.beat, flow.beat.state, remark), _time(flow))))


def _time(flow: LessonFlow) -> str:
    timing, last = flow.progress.timing, flow.progress.last_round
    if timing is None or flow.over:
        return ""
    if last is not None and flow.log.mode.ending_with(flow.beat.state.round) >= last:
        return flow.mode.last_call()
    if timing.minutes_left:
        return tr_count("{count} minute left", "{count} minutes left", timing.minutes_left)
    return tr("Time is up")
