"""The least that a pygame program can do to show a window: the baseline for launch time."""

import io
import time

import pygame
import pygame.pkgdata

icon = io.BytesIO()
pygame.image.save(pygame.Surface((1, 1)), icon, "icon.bmp")
pygame.pkgdata.getResource = lambda *_: io.BytesIO(icon.getvalue())
pygame.display.init()
window = pygame.Window("bare", (894, 670))
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    window.get_surface().fill("darkgreen")
    window.flip()
    time.sleep(0.02)
