"""`make weights FILES="a.jsonl ..."`: fits the reader's weights to the labelled texts of the tests and of those files.

Each round reads every text with a wide search, and adds the readings that it finds to those of the earlier rounds.
The weights are then set so that the right readings of each text are as likely as can be against its wrong ones, and
each single choice in the best of them against its alternatives. Two fits meet different wrong readings, and their mean
reads new texts a little better than either.
"""

import argparse
from collections import Counter
from multiprocessing import Pool

from tests.workout.fitting.examples import from_file, own_examples
from tests.workout.fitting.grading import FITTED, WRONG, fitted_table
from tests.workout.fitting.rivals import readings_of, use_table
from tests.workout.fitting.solving import Findings, as_table, fit, halfway

GIVEN_WEIGHT = 2  # real texts matter more than those of the tests


def fit_in_rounds(examples, rounds, is_held_out):
    """Writes the table after each round. The one that is there only guides the first round's search."""
    findings = Findings(examples)
    training = [index for index, example in enumerate(examples) if not is_held_out(example)]
    table = fitted_table()
    for number in range(1, rounds + 1):
        # A new fit has not yet seen its own faults, so a search with it alone strays far.
        table = halfway(table, fitted_table()) if number < rounds else fitted_table()
        wins, reached, texts = Counter(), Counter(), Counter()
        with Pool(initializer=use_table, initargs=(table,)) as pool:
            jobs = [(example, findings.least_cost(index)) for index, example in enumerate(examples)]
            for index, (first, *found) in enumerate(pool.imap(readings_of, jobs, chunksize=20)):
                findings.add(index, *found)
                name = examples[index].source.partition("/")[0] + " (held out)" * is_held_out(examples[index])
                texts[name] += 1
                wins[name] += first < WRONG
                reached[name] += findings.least_cost(index) < WRONG
        for name, count in sorted(texts.items()):
            found, won = reached[name] / count, wins[name] / count
            print(f"Round {number}, {name}: of {count}, a right reading is found for {found:.1%} and wins in {won:.1%}")
        FITTED.write_text(as_table(fit(findings, training)), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="JSON Lines files of labelled texts")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--once", action="store_true", help="make one fit, in place of the mean of two")
    parser.add_argument("--hold-out", type=int, metavar="N", help="score every Nth text without fitting to it")
    args = parser.parse_args()
    examples = own_examples() + [example for path in args.files for example in from_file(path, GIVEN_WEIGHT)]
    held_out = set(examples[:: args.hold_out]) if args.hold_out else set()
    fit_in_rounds(examples, args.rounds, held_out.__contains__)
    if not args.once:
        first = fitted_table()
        fit_in_rounds(examples, args.rounds, held_out.__contains__)
        FITTED.write_text(halfway(first, fitted_table()), encoding="utf-8")


if __name__ == "__main__":
    main()
