"""Seeded workout posts. Nothing was fitted or tuned to them."""

import random

MOVEMENTS = (
    *("thrusters (95/65)", 'box jumps 24"/20"', "kettlebell swings", "cal row", "wall balls, 20/14 lb"),
    *("double-unders", "toes-to-bar", "DB snatches (50/35)", "ring dips", "burpees over the bar", "air squats"),
    *("power cleans @ 60/40 kg", "push-ups", "sandbag lunges", "GHD sit-ups", "cal bike", "chest-to-bar pull-ups"),
)
LIFTS = ("Back squat", "Front squat", "Deadlift", "Push press", "Hang snatch", "Bench press", "Clean and jerk")
HEADERS = (
    "AMRAP {minutes}",
    "Complete as many rounds as possible in {minutes} minutes of:",
    "{rounds} rounds for time, cap {minutes}:00",
    "EMOM {minutes}",
    "Every 2:30 x {rounds} sets",
    "40s on / 20s off x {rounds}",
    "21-15-9 reps for time",
    "For time ({minutes} min cap):",
)
REMARKS = (
    "Aim to finish each round in about {rounds} minutes.",
    "Scaled: knee raises, single-unders and a lighter bar",
    "Score is rounds and reps. Pick a load that you can move {minutes} times when fresh.",
    "Keep the first half steady, and speed up if you can.",
)


def short_posts(count, seed=1):
    """One piece each, of four lines."""
    rng = random.Random(seed)
    return [_piece(rng) + "\n" for _ in range(count)]


def whole_classes(count, seed=1):
    """A warm-up, a lift and one or two pieces, with remarks: about 15 lines each."""
    rng = random.Random(seed)

    def one():
        sets, reps, share = rng.randint(4, 8), rng.randint(2, 6), rng.randrange(60, 90, 5)
        parts = [
            f"Warm-up\n{rng.randint(2, 3)} rounds\n{_movements(rng)}",
            f"A. {rng.choice(LIFTS)}\nEvery 2:00 x {sets} sets\n{reps} reps @ {share}%",
            *(f"{letter}. {_piece(rng)}\n{_filled(rng, REMARKS)}" for letter in "BC"[: rng.randint(1, 2)]),
        ]
        return "\n\n".join(parts) + "\n"

    return [one() for _ in range(count)]


def stick_of(folder, texts):
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"class {number}.txt").write_text(text)
    return folder


def _piece(rng):
    return f"{_filled(rng, HEADERS)}\n{_movements(rng)}"


def _movements(rng):
    return "\n".join(f"{rng.randint(5, 50)} {name}" for name in rng.sample(MOVEMENTS, 3))


def _filled(rng, forms):
    return rng.choice(forms).format(minutes=rng.randint(6, 25), rounds=rng.randint(3, 8))
