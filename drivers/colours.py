"""The colours of the TV and the colour wall.

Work and rest are amber and blue, which every common kind of colour blindness tells apart.
"""

from appliance.ports.views import State

Colour = tuple[int, int, int]  # as a screen takes it

BLACK = (8, 10, 14)
CARD = (24, 28, 37)
TRACK = (46, 52, 66)
GREY = (150, 160, 178)
WHITE = (245, 247, 250)
AMBER = (255, 166, 26)
BLUE = (64, 170, 255)
YELLOW = (255, 238, 140)
PINK = (255, 122, 196)
MINT = (112, 240, 200)
RED = (255, 36, 24)
GREEN = (48, 255, 72)

OF_STATE = {
    State.WAITING: WHITE,
    State.LEAD_IN: YELLOW,
    State.WORK: AMBER,
    State.REST: BLUE,
    State.PAUSED: PINK,
    State.DONE: MINT,
}
