"""The name by which the hex view still knows a game in play."""

from hexchase.ui.play.live import LivePlayback as Session

__all__ = ["Session"]
