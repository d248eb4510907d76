"""The menu."""

from functools import partial

from appliance.messages import PowerOff
from appliance.panel.pages.library import Listing
from appliance.panel.pages.page import Destination, Menu, MenuItem, Notice
from appliance.panel.pages.setup import Setup
from appliance.panel.pages.timers import timer_items
from appliance.panel.pages.workout import WorkoutPage
from appliance.panel.selection import Selection
from appliance.panel.wall import Wall


class MainMenu(Menu):
    def __init__(self, wall: Wall, selection: Selection, last: WorkoutPage | None) -> None:
        workouts = partial(Menu, wall, "Workouts", Listing(wall, selection))
        items = [MenuItem("Workouts", workouts, (f"{len(selection.entries)} saved",)), *timer_items(wall, selection)]
        if last and last.session.results:
            items.append(MenuItem("Last result", last.last_result, (last.session.workout.name,)))
        items.append(MenuItem("Settings", partial(Setup, wall)))
        items.append(MenuItem("Power off", partial(Notice, wall, "Power off?", yes=self._power_off)))
        super().__init__(wall, "Menu", items)

    def _power_off(self) -> Destination:
        self.wall.ask(PowerOff())
        return Notice(self.wall, "Goodbye", "Unplug when dark")
