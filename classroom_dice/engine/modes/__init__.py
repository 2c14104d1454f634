"""The ways to play. Each is a module here, and a line below."""

from classroom_dice.engine.matches.mode import register
from classroom_dice.engine.modes import in_turns, quick_fire, roller, skunk

register(in_turns.InTurnsMode())
register(roller.RollerMode())
register(quick_fire.QuickFireMode())
register(skunk.SkunkMode())
