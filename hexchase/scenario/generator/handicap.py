"""How long a run, and how many tactic uses, give a rabbit an even chance against a predator."""

from typing import NamedTuple

from hexchase.pursuit.animals import Kind, Species

USUAL_USES = 3
RUNS = range(12, 19)
RAPTOR_RUN = 15


class Hunt(NamedTuple):
    """What decides the balance. `run` is the fugitive's way home in hexes."""

    predator: Species
    fugitives: int
    pursuers: int
    chance: float

    def fair_uses(self, run: float, cover: float = 0.12) -> float:
        """`cover` is the share of obstacles along the way."""
        predator = self.predator
        if predator.kind is Kind.RAPTOR:
            pace = 0.0
        else:
            pace = {3: -2.0, 4: -1.0, 5: 0.0}.get(predator.allowance, 0.6)
        wits = 0.3 * (predator.ratings.wits - 3)
        crowd = 1.5 * min(self.pursuers - 1, 3) + 0.5 * min(self.fugitives - 1, 3)
        favour = 2.5 * (self.chance - 0.5)
        uses = run / 3 - 3.5 + pace + wits + crowd + favour - 6 * (cover - 0.12)
        if predator.kind is not Kind.RAPTOR:
            return uses
        # Under a raptor it mostly comes down to one Reaction, in which a point of SPD is worth 15%.
        return max(uses, predator.ratings.wits + 0.4 + (self.chance - 0.5) / 0.15)

    def head_start(self) -> int:
        """The least gap, in hexes, that a ground pursuer's move and Hurry do not close."""
        if self.predator.kind is Kind.RAPTOR:
            return 0
        return self.predator.allowance + (3 if self.predator.kind is Kind.STALKER else 2)

    def fair_run(self) -> int:
        """The run at which an ordinary rabbit's uses are enough."""
        if self.predator.kind is Kind.RAPTOR:
            return RAPTOR_RUN
        return min(RUNS, key=lambda run: abs(self.fair_uses(run) - USUAL_USES))
