"""Seeded views of every kind, with awkward text and numbers."""

from random import Random

from appliance.ports import views
from appliance.ports.views import Counts, Dial, State

WORDS = (
    *("1", "21", "400m", "10000m", "0:30", "12:00", "1:02:03", "95/65lb", "21-15-9", "#4", "+0:30", "-0:30", "(each)"),
    *("Run", "Wall balls", "Toes-to-bar", "Thrusters,", "WWWWWWWWWWWWWWWWWWWW", "mm", "s", "i", "AMRAP", "cap", "|"),
    *(
        "Élévations",
        "Überzüge",
        "深蹲",
        "🔥",
        "\x1b[2J",
        "\n",
        "\u2009",
        "\u0301",
        "__:__",
        "$~^",
        "-",
        ":",
        "",
        "▶",
        "\ud800",
    ),
)
SECONDS = (0, 7, 59, 60, 61, 99, 100, 599, 600, 3599, 3600, 5999, 6000, 35_999, 36_000, 86_400, 360_000, 10**9)
NUMBERS = (1, 2, 9, 10, 12, 99, 100, 999, 1000, 10_000, 123_456)


class RandomViews(Random):
    def maybe(self, make, chance=0.3):
        return make() if self.random() < chance else None

    def several(self, make, most=4):
        return tuple(make() for _ in range(self.randint(0, most)))

    def text(self):
        return " ".join(self.choices(WORDS, k=self.choice((1, 1, 2, 2, 3, 9))))

    def row(self):
        words = (self.maybe(self.text, chance) or "" for chance in (0.9, 0.6, 0.3, 0.2))
        return views.Row(*words, self.random() < 0.2, self.random() < 0.2, self.randrange(5))

    def finish(self):
        return views.Finish(self.maybe(self.number), self.number(), 1000 * self.seconds())

    def seconds(self):
        return self.choice(SECONDS)

    def number(self):
        return self.choice(NUMBERS)

    def dial(self):
        return Dial(self.choice((Counts.UP, Counts.DOWN)), self.seconds(), self.maybe(self.seconds, 0.7))

    def rounds(self):
        current, total = sorted((self.number(), self.number()))
        tally = self.random() < 0.2
        total = None if tally else self.maybe(lambda: total, 0.8)
        return views.Rounds(self.maybe(lambda: current - tally, 0.8), total, self.random() < 0.3, tally)

    def result(self):
        outcome, rounds = self.choice(list(views.Outcome)), self.maybe(self.number, 0.7)
        return views.Result("", outcome, self.seconds() * 1000, rounds, self.number() - 1, self.random() < 0.5)

    def workout(self):
        movements = self.several(self.row)
        return views.WorkoutScreen(
            self.choice([*State, State.WORK, State.WORK]),
            self.text(),
            self.text(),
            self.number(),
            self.number(),
            self.text(),
            self.maybe(self.dial, 0.95) or Dial(Counts.NOTHING),
            step_dial=self.maybe(self.dial),
            rounds=self.maybe(self.rounds, 0.7),
            doing=self.several(self.row),
            movements=movements,
            current=self.maybe(lambda: self.randrange(len(movements)), 0.5 * bool(movements)),
            up_next=self.several(self.row),
            seconds_left=self.maybe(self.seconds),
            heats=self.maybe(lambda: self.several(lambda: self.maybe(self.dial, 0.8), 12)) or (),
            heat=self.maybe(lambda: views.Heat(self.number(), self.number()), 0.2),
            task=self.maybe(self.row, 0.1),
            finishes=self.several(self.finish),
            result=self.maybe(self.result, 0.6),
            flagged=self.random() < 0.3,
        )

    def idle(self):
        dial = self.maybe(lambda: Dial(Counts.TIME_OF_DAY, self.randrange(86_400)), 0.7) or Dial(Counts.NOTHING)
        return views.IdleScreen(dial, self.choice((12, 24)), self.text(), self.text(), self.random() < 0.3)

    def menu(self):
        position, count = sorted((self.number(), self.number()))
        items, detail = (self.text(), self.text()), self.several(self.text)
        return views.MenuScreen(self.text(), items, self.randrange(2), position, count, detail, self.random() < 0.3)

    def editor(self):
        fields = tuple(views.Field(self.text(), self.text()) for _ in range(self.randint(1, 6)))
        return views.EditScreen(self.text(), fields, self.randrange(len(fields)))

    def notice(self):
        return views.NoticeScreen(self.text(), self.several(self.text), self.maybe(self.seconds))

    def pattern(self):
        down, seen = (tuple(self.sample(list(views.Button), self.randint(0, 5))) for _ in range(2))
        return views.PatternScreen(self.choice(list(views.Pattern)), self.text(), down, seen)

    def view(self):
        kinds = (self.workout, self.idle, self.menu, self.editor, self.notice, self.pattern)
        return views.View(
            self.choices(kinds, (24, 4, 4, 4, 3, 1))[0](),
            self.choice((0, self.randrange(40), self.randrange(100_000))),
            self.maybe(self.text, 0.1),
            self.maybe(lambda: views.Hold(self.text(), self.choice((0, 0.5, 1))), 0.05),
            self.maybe(lambda: self.choice(list(views.Cue)), 0.15),
            self.maybe(self.text, 0.2),
            self.maybe(self.workout),
        )

    def size(self):
        anything = 8 * self.randint(4, 32), 8 * self.randint(1, 8)
        return self.choice(((64, 16), (32, 8), anything))
