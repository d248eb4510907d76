"""The fitted weights, against the labelled texts."""

import pytest

from appliance.workout.reading.evidence.weights import fitted_weights
from tests.workout.fitting.grading import fitted_table, is_read_without_doubt
from tests.workout.fitting.misread import MISREAD, misread_texts
from tests.workout.fitting.needs import Without, kinds_in, recorded_needs

NEEDS = recorded_needs()


def test_every_labelled_text_is_read_right_but_those_known_not_to_be():
    assert set(misread_texts()) <= set(MISREAD.read_text(encoding="utf-8").split())


def test_every_kind_of_feature_has_a_text_that_needs_it():
    assert set(NEEDS) == kinds_in(fitted_table())


@pytest.mark.parametrize("kind", NEEDS)
def test_a_text_is_misread_or_doubted_without_its_feature(kind):
    assert is_read_without_doubt(NEEDS[kind], fitted_weights())
    assert not is_read_without_doubt(NEEDS[kind], Without(fitted_weights(), kind))
