"""Runs in the guest: opens the screen as the TV's process does, and prints whether SDL's flips wait for it (1 or 0)."""

import ctypes
from pathlib import Path

import pygame

from drivers.tv.child import fill_screen

fill_screen()
pygame.display.flip()
sdl = next(word for word in Path("/proc/self/maps").read_text().split() if "libSDL2-2" in word)
print(pygame.display.get_driver(), ctypes.CDLL(sdl).SDL_GL_GetSwapInterval())
