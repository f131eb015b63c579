"""The campaign's balance: whole years played by bots on the middle difficulty.

python -m benchmarks.campaign [--years 60] [--first-seed 1000] [--nodes 40] [--only ROW ...]
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from sys import stderr
from time import process_time

from hexchase.ai.report import wilson
from hexchase.solo.campaign.bots import YearBot
from hexchase.solo.campaign.data import USUAL_DIFFICULTY
from hexchase.solo.campaign.year import Year

ROWS = {
    "hard": YearBot("hard", 1),
    "easy": YearBot("easy", 1),
    "never-foraging": YearBot("hard", 1, appetite="never"),
    "taking-everything": YearBot("hard", 1, appetite="everything"),
    "pairs": YearBot("hard", 1, party=2),
    "only-recruits": YearBot("hard", 1, liking="recruit"),
    "only-training": YearBot("hard", 1, liking="training"),
    "only-tactics": YearBot("hard", 1, liking="tactic"),
}


def finished(years: Sequence[Year]) -> str:
    """With its 95% Wilson interval."""
    won = sum(year.ending == "won" for year in years)
    low, high = wilson(won, len(years))
    return f"{won / len(years):4.0%} ({low:.0%} to {high:.0%}) of {len(years)}"


def show_founders(years: Iterable[Year]) -> None:
    founded: dict[str, list[Year]] = {}
    for year in years:
        for name in year.founders:
            founded.setdefault(year.member(name).kind, []).append(year)
    print("Years finished with each founder, by careful `hard` bots that go alone:")
    for kind, theirs in sorted(founded.items()):
        print(f"  {kind:20}{finished(theirs)}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=60)
    parser.add_argument("--first-seed", type=int, default=400)
    parser.add_argument("--nodes", type=int, default=40)
    parser.add_argument("--difficulty", default=USUAL_DIFFICULTY)
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS)
    options, careful = parser.parse_args(), []
    seeds = range(options.first_seed, options.first_seed + options.years)
    for name in options.only:
        bot, began = ROWS[name]._replace(nodes=options.nodes), process_time()
        years = []
        for seed in seeds:
            years.append(bot.play(seed, options.difficulty))
            print(f"{name}: {finished(years)}, the last {years[-1].ending}", end="\r", file=stderr)
        endings = Counter(year.ending for year in years)
        print(
            f"{name:18}{finished(years)}; {endings['starved']} starved,"
            f" {endings['emptied']} emptied;"
            f" a year: {fmean(len(year.lost) for year in years):.1f} caught,"
            f" {fmean(sum(m.food for m in year.members) for year in years):.0f} food,"
            f" {(process_time() - began) / len(years):.1f} s",
            flush=True,
        )
        if (bot.level, bot.appetite, bot.party) == ("hard", "careful", 1):
            careful += years
    show_founders(careful)


if __name__ == "__main__":
    main()
