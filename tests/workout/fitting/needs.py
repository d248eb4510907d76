"""For each kind of feature, a labelled text that is misread or doubted without it. `make weights` finds them again."""

import json
import random
from collections import Counter
from dataclasses import asdict
from multiprocessing import Pool

from appliance.workout.reading.evidence.weights import Weights
from appliance.workout.reading.ledger.doubts import CLOSE
from appliance.workout.reading.search.beam import Effort
from tests.workout.fitting.examples import Example, own_examples
from tests.workout.fitting.grading import WRONG, choices_like, features_of, fitted_table, graded, is_read_without_doubt
from tests.workout.reading_helpers import LABELLED

NEEDS = LABELLED / "needs.jsonl"
_WITH_RIVALS = Effort(readings=12, margin=10, detours=12, detour_margin=10)
_SAFE_LEAD = CLOSE + 1
_SHORT = 200  # characters
_MOST_TRIES = 400  # for one kind


def kind_of(feature):
    return feature.partition(":")[0]


def kinds_in(table):
    return {kind_of(line.split("\t")[0]) for line in table.splitlines() if not line.startswith("#")}


class Without:
    """The weights, less one kind of feature."""

    def __init__(self, weights, kind):
        self._weights, self._kind = weights, kind

    def scores(self, features, choices):
        return self._weights.scores([feature for feature in features if kind_of(feature) != self._kind], choices)


def recorded_needs():
    rows = map(json.loads, NEEDS.read_text(encoding="utf-8").splitlines())
    return {row.pop("kind"): Example(**row) for row in rows}


def _load():
    global _weights
    _weights = Weights(fitted_table().encode())


def _leads_without(example):
    """By kind, how far the right reading would still lead its wrong rivals. Nothing, if it is in doubt already."""
    (cost, best), *rivals = graded(example, _weights, _WITH_RIVALS)
    leads = {}
    for rival in [reading for rival_cost, reading in rivals if rival_cost >= WRONG > cost]:
        if best.score - rival.score < _SAFE_LEAD:
            return {}
        difference, gains = features_of(best), Counter()
        difference.subtract(features_of(rival))
        for (feature, choice), count in difference.items():
            if count:
                gains[kind_of(feature)] += count * _weights.scores([feature], choices_like(choice))[choice]
        for kind, gain in gains.items():
            if gain > 0:
                leads[kind] = min(leads.get(kind, WRONG), best.score - rival.score - gain)
    return leads


def _first_that_needs(job):
    kind, examples = job
    without = Without(_weights, kind)
    return next(
        (
            each
            for each in examples
            if not is_read_without_doubt(each, without) and is_read_without_doubt(each, _weights)
        ),
        None,
    )


def _two_in_one(examples):
    """Texts that were not fitted to, and so have no more evidence than they need."""
    dice = random.Random(1)
    short = [each for each in examples if each.clocks and "||" not in each.clocks and len(each.text) < _SHORT]
    pairs = (dice.sample(short, 2) for _ in range(len(short)))
    return [Example("pair/", f"{a.text}\n\n{b.text}", f"{a.clocks} ; {b.clocks}") for a, b in pairs]


def main():
    examples, kinds = own_examples(), sorted(kinds_in(fitted_table()))
    examples += _two_in_one(examples)
    recorded = recorded_needs()  # each is kept for as long as it holds
    with Pool(initializer=_load) as pool:
        leads = list(zip(pool.map(_leads_without, examples, chunksize=20), examples, strict=True))

        def likeliest(kind):
            weakened = [(max(lead[kind], -1), len(each.text), each) for lead, each in leads if kind in lead]
            tries = [each for *_, each in sorted(weakened, key=lambda row: row[:2])[:_MOST_TRIES]]
            return [recorded[kind], *tries] if kind in recorded else tries

        found = dict(zip(kinds, pool.map(_first_that_needs, [(kind, likeliest(kind)) for kind in kinds]), strict=True))
    rows = [{"kind": kind} | {k: v for k, v in asdict(each).items() if v} for kind, each in found.items() if each]
    NEEDS.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    for kind in kinds:
        if not found[kind]:
            print(f'No text needs the feature "{kind}". Label one that does, or delete the feature.')


if __name__ == "__main__":
    main()
