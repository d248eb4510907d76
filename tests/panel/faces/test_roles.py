"""What a face says that its regions are."""

import pytest
from msgspec.structs import replace

from appliance.panel.faces import draw, fonts
from appliance.ports.devices import LedFrame, Role
from appliance.ports.views import State, View
from tests.panel.faces.random_views import RandomViews
from tests.panel.faces.reading import LARGE, SMALL, says
from tests.samples import EMOM, FOR_TIME, SAMPLES, down, up


def only(role, view, size=LARGE):
    return LedFrame(*size, dict(draw(view, *size).regions).get(role, 0))


def test_the_round_and_the_movement_stand_apart_from_the_clock():
    view = SAMPLES["emom"]
    assert says(only(Role.ROUND, view), "3/10")
    assert says(only(Role.WORDS, view), "12")
    assert not any(says(only(role, view), "42", (fonts.TALL_DIGITS,)) for role in Role)


@pytest.mark.parametrize("size", [LARGE, SMALL])
@pytest.mark.parametrize(
    ("screen", "last"),
    [
        (replace(EMOM, dial=down(4, 60)), False),
        (replace(EMOM, dial=down(3, 60)), True),
        (replace(EMOM, dial=down(3, 60), state=State.PAUSED), False),
        (replace(EMOM, dial=down(3, 5)), False),
        (replace(FOR_TIME, dial=up(597, 600)), True),
        (replace(FOR_TIME, dial=up(2, 600)), False),
        (replace(FOR_TIME, dial=up(2)), False),
    ],
)
def test_the_last_seconds_are_those_that_beep(screen, last, size):
    assert bool(only(Role.LAST_SECONDS, View(screen), size).bits) == last


def test_regions_are_lit_and_never_overlap_on_any_panel():
    random = RandomViews(2)
    for _ in range(1000):
        frame = draw(random.view(), *random.size())
        unclaimed = frame.bits
        for _, region in frame.regions:
            assert region & unclaimed == region
            unclaimed ^= region


def test_a_menu_s_place_in_its_list_is_not_in_the_colour_of_the_words_above_it():
    assert "#" in only(Role.ROUND, SAMPLES["menu"]).art().split()[-1]
