"""100,000 seeded presses, with holds, stuck buttons, sticks, crashes and power cuts among them.

A face that overflows the panel, or itself, raises.
"""

import random
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from msgspec import structs

from appliance import messages
from appliance.ports.views import Button
from appliance.workout.statements import Heats, OtherReading
from tests.panel.helpers import MONDAY, Gym, event, workout

UNITS, SPELLS, PRESSES = 4, 100, 250
BUTTONS = [button.value for button in Button]
HANDS = (BUTTONS, [*BUTTONS, *("next", "plus", "minus") * 5])  # the second stays longer in the menus
SIZES = ((64, 16), (32, 8), (64, 16), (32, 8), (40, 8), (96, 24))
WORKOUTS = {
    "Ladder": "For time, 4 min cap\n15-12-9\nKettlebell swings 24kg\nÜberkopf-Kniebeugen\n3 heats, 0:30 apart",
    "A class with a very long name": "A. Tabata skips\n\nB. Every 0:45 x 3\n2 Cleans\n\nC. AMRAP 2\n8 Dips\n200m Run",
    "Doubtful": structs.replace(workout("(5) 2:00\n  3 Snatches"), others=(OtherReading(workout(":40 AMRAP").parts),)),
    "Long": "2:00:00 For time\n  (500)\n    10 Step-ups\n    *:05 Rest",
    "Event": event(Heats(3, apart=90), cap=60),
    "Finals": event(Heats(3, starts=(0, 70, 200)), cap=60),
    "Tally": ":40 AMRAP",
}
NEWS = (
    messages.StickNews("Reading stick", ("Leave it in",), busy=True),
    messages.StickNews("No workouts found", ("Safe to pull",), offers_starter_files=True),
    messages.StickNews("Stick is out", present=False),
    messages.SettingsOffered({"display": {"width": 48}, "panel": {"hours": 12}}),
    messages.SettingsOffered({"pins": {"go": 6}}),
    messages.StoreTrouble("Not saving: card full"),
    messages.StoreTrouble(None),
    messages.DevicesFailed("SPI is off"),
    messages.HostFailed("Not allowed"),
)
SETTINGS = "next minus minus go"
DETOURS = ("", "next go", "plus", "next minus", SETTINGS, f"{SETTINGS} minus minus", f"{SETTINGS} minus go")
LINES = ("[r+2]", "[r=0]", "[r=99999] go", "hold next", "hold back", "hold go", "what")


def next_spell(gym, dice):
    width, height = dice.choice(SIZES)
    changes = {"workout": {"lead_in": dice.choice((0, 10))}, "display": {"width": width, "height": height}}
    options = {"changes": changes, "time": dice.choice((MONDAY, None)), "self_test": dice.random() < 0.1}
    gym = gym.restarted(dice.choice((1, 100)), dice.choice((gym.boot_id, f"boot {dice.random()}")), **options)
    for name in dice.sample(list(WORKOUTS), 3):
        gym.stock(name, WORKOUTS[name])
    return gym


def act(gym, dice, hand, held):
    name, luck = dice.choice(hand), dice.random()
    if name in held:
        gym.up(name)
        held.remove(name)
    gym.down(name)
    if luck < 0.1:
        gym.jump(dice.choice((0.4, 0.6, 1.1, 1.6)))
    if luck > 0.998:
        held.add(name)
    else:
        gym.up(name)
    if luck > 0.98:
        gym.hear(dice.choice(NEWS)) if dice.random() < 0.7 else gym.type(dice.choice(LINES))
    if dice.random() < 0.2:
        gym.jump(dice.choice((0.2, 0.5, 1, 3, 11, 40, 200)))


def live_through(seed):
    """One unit's life. Gives the faces that came up."""
    dice, gym, seen = random.Random(seed), Gym(), set()
    for _ in range(SPELLS):
        gym, hand, held = next_spell(gym, dice), dice.choice(HANDS), set()
        for press in range(PRESSES):
            if press % 25 == 24:  # chance alone would seldom leave a workout, or get far into the menu
                if dice.random() < 0.4:
                    gym.type("hold go")
                    gym.press("next " * dice.randrange(4) + "go")
                else:
                    gym.type("hold back")
                    gym.press(dice.choice(DETOURS))
            act(gym, dice, hand, held)
            frame = gym.panel.picture().frame
            assert 0 < frame.bits.bit_length() <= frame.width * frame.height, gym.view
            assert gym.panel.next_deadline() > gym.mono
            seen.add(gym.shows.partition(":")[0].rstrip(" 0123456789"))
        if dice.random() < 0.5:
            for _ in range(4):  # its menu, a workout, then a self-test and a trial that were waiting for it
                gym.type("hold back")
                gym.jump(31)
            gym.type("hold back")
            gym.press("go")
            gym.press("go" * gym.shows.startswith("Which"))
            assert gym.shows.startswith(("lead-in", "work", "rest"))
    return seen


def test_random_buttons_find_no_crash_no_dead_end_and_no_overflow():
    with ProcessPoolExecutor(UNITS, get_context("spawn")) as pool:
        seen = set().union(*pool.map(live_through, range(UNITS)))
    states = {"waiting", "lead-in", "work", "rest", "paused", "done"}
    pages = {"Menu", "Workouts", "Remove?", "Settings", "Set clock", "Power off?", "Power cut", "New settings"}
    in_class = {"Class", "Change", "Heat starts", "Other clock", "Break", "Finishes", "Cap", "Timers", "Which clock?"}
    assert seen >= states | pages | in_class | {"AMRAP", "Stations", "orientation", "buttons", "Horn", "Keep layout?"}
