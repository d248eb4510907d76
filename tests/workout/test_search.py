"""How much the search tries, and what it hands back."""

from unittest.mock import patch

from appliance.workout.reading.candidates.clauses import read_clauses
from appliance.workout.reading.evidence.weights import fitted_weights
from appliance.workout.reading.search.beam import Effort, beams, search
from appliance.workout.reading.search.readings import Placer
from appliance.workout.reading.text.lines import split_lines


def clauses(text):
    return read_clauses(split_lines(text, markdown=False))


def test_a_narrower_search_tries_fewer_moves():
    def moves_tried(readings):
        with patch.object(Placer, "after", autospec=True, side_effect=Placer.after) as after:
            list(beams(clauses("4 x 3:00"), fitted_weights(), Effort(readings=readings, margin=100)))
        return after.call_count

    assert moves_tried(1) < moves_tried(8)


def test_only_the_fit_is_given_several_readings_of_one_clock():
    def repeated_clocks(**effort):
        readings = search(clauses("Gravel\nAMRAP 9\n6 dips"), fitted_weights(), Effort(margin=100, **effort))
        return len(readings) - len({reading.past for reading in readings})

    assert repeated_clocks() == 0
    assert repeated_clocks(one_for_each_clock=False) > 0
