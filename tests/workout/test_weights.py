from appliance.workout.reading.evidence.weights import Weights
from tests.workout.fitting.grading import fitted_table

TABLE = "# a comment\nsize: 1\tnext=1.5 join=-1\nsize: 12\tnext=2\nword: é\tjoin=0.25\n".encode()


def test_the_rows_of_the_features_are_added_up_and_unknown_ones_add_nothing():
    features = ["a first", "size: ", "size: 1", "size: 12", "size: 123", "word: é", "zz last"]
    assert Weights(TABLE).scores(features, ("join", "next", "stay")) == {"join": -0.75, "next": 3.5, "stay": 0}


def test_the_fitted_table_is_sorted_as_looking_up_needs():
    rows = fitted_table().encode().splitlines()
    assert rows == sorted(rows)
