"""Mines puzzles, and publishes them in assets/puzzles.jsonl.

python -m tools.puzzles mine FINDS [THEME ...]    add what can be found to the file FINDS
python -m tools.puzzles publish FINDS             fill the unused titles of themes.toml from it
python -m tools.puzzles publish FINDS --again     first prove those shipped, and drop any that fail
"""

import json
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from time import process_time

from hexchase.pursuit.tactics import TACTICS
from hexchase.solo.puzzles.catalogue import Puzzle, puzzles
from tools.puzzles import publishing
from tools.puzzles.describing import themes
from tools.puzzles.mining import mine
from tools.puzzles.wish import wishes


def _mine(options: Namespace) -> None:
    for theme in options.themes or [*TACTICS, "footwork"]:
        for wish in wishes(theme):
            rng, found = Random(f"{options.seed}/{wish}"), 0
            stop = process_time() + options.seconds
            while found < options.most and process_time() < stop:
                if find := mine(wish, rng):
                    found += 1
                    with options.finds.open("a", encoding="utf-8") as file:
                        print(json.dumps(find), file=file)
            print(f"{found} found for {wish}", flush=True)


def _still_true() -> Iterator[Puzzle]:
    for puzzle in puzzles():
        try:
            yield publishing.proved(puzzle)
        except publishing.FAILURES as error:
            print(f"{puzzle.name} is dropped: {error}")


def _publish(options: Namespace) -> None:
    kept, drafts = [*(_still_true() if options.again else puzzles())], []
    for line in options.finds.read_text(encoding="utf-8").splitlines():
        with suppress(*publishing.FAILURES):
            drafts.append(publishing.draft(json.loads(line)))
    everything = [*kept, *publishing.fill(kept, drafts)]
    publishing.write(everything)
    print(f"{len(everything)} puzzles, of which {len(everything) - len(kept)} are new.")
    for theme, words in themes().items():
        if (count := sum(each.themes[0] == theme for each in everything)) < len(words["titles"]):
            print(f"{theme} has {count} of {len(words['titles'])}")


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=("mine", "publish"))
    parser.add_argument("finds", type=Path)
    parser.add_argument("themes", nargs="*", help='tactics, or "footwork" (all)')
    parser.add_argument("--seconds", type=float, default=3, help="for each sort of puzzle (3)")
    parser.add_argument("--most", type=int, default=5, help="finds of each sort (5)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--again", action="store_true")
    options = parser.parse_args()
    (_mine if options.job == "mine" else _publish)(options)


if __name__ == "__main__":
    main()
