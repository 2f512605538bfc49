"""Piles lean and trail, and cards turn and land with weight, unless motion is reduced."""

import pygame
import pytest

from game.frontends.sdl.renderer import Renderer, patches_over
from game.frontends.sdl.snapshot import surface_of_scene
from tests.driver import LARGE, SMALL, Driver
from tests.support import board_text

BOARD = board_text("russian", "[AS] 7H 2C 9D 4S", "", "", "", "", "8H", "KS")


def carried(size=SMALL, way=1, **settings):
    table = Driver(BOARD, size, **settings)
    table.settle()
    x, y = table.at("7H")
    table.down((x, y))
    table.move((x := x + size[0] / 3, y))
    table.wait(1, 1 / 60)
    for _ in range(12):
        table.move((x := x + way * size[0] / 50, y))
    return table


def leaning(table):
    return [sprite for sprite in table.scene.sprites if sprite.angle]


@pytest.mark.parametrize("way", [1, -1])
def test_a_carried_pile_trails_behind_the_finger_and_then_hangs_straight(way):
    table = carried(way=way)
    cards = leaning(table)[1::2]
    assert len(cards) == 4 and all(card.angle * way > 0 for card in cards)
    lefts = [card.x * way for card in cards]
    assert lefts == sorted(lefts, reverse=True) and lefts[0] - lefts[-1] >= 5
    shown = [table.app.step(table.time + frame / 60) for frame in range(1, 90)]
    assert not any(sprite.angle for sprite in [*filter(None, shown)][-1].sprites)
    assert shown[-1] is None


def test_a_flight_leans_the_turned_card_rises_and_all_end_in_their_places():
    table = Driver(BOARD, LARGE)
    table.settle()
    turned, animator = table.position.columns[0][0], table.table.animator
    table.tap(table.at("7H"))
    poses = []
    while animator.busy:
        poses += animator.motion.poses(animator.now)
        table.step()
    assert min(pose.angle for pose in poses) < 0 < max(pose.angle for pose in poses)
    assert max(pose.box.h for pose in poses if pose.card == turned) > animator.frame.card[1]
    for pose in animator.motion.poses(animator.now):
        assert (pose.box, pose.angle, pose.height) == (animator.placement[pose.card].box, 0, 0)


def test_reduced_motion_leaves_nothing_leaning_or_fading():
    table = carried(reduced_motion=True)
    assert table.table.gesture.dragging and not leaning(table)
    table.up(table.table.frame.lanes[5].centre)
    assert table.moves[0] == "7H-6"
    for _ in range(30):
        assert {(sprite.opacity, sprite.angle) for sprite in table.scene.sprites} == {(1, 0)}
        table.step()


@pytest.mark.parametrize("size", [SMALL, pytest.param((2880, 1620), marks=pytest.mark.slow)])
def test_a_swinging_pile_leaves_no_trail(size):
    table, screen, renderer = carried(size), pygame.Surface(size, depth=32), Renderer()
    for frame in range(12):
        table.move((size[0] * (0.6 - frame / 30), size[1] * (0.1 + frame / 90)))
        renderer.draw(screen, scene := table.scene)
    assert leaning(table)
    assert screen.get_buffer().raw == surface_of_scene(scene).get_buffer().raw


def test_patches_cover_every_changed_pixel_and_paint_no_pixel_of_a_column_twice():
    whole = pygame.Rect(0, 0, 900, 900)
    rects = [pygame.Rect(40, 70 * n - 30, 300, 400) for n in range(9)]
    patches = patches_over(rects, whole)
    assert pygame.Rect(40, 0, 300, 900) == patches[0].unionall(patches)
    assert sum(patch.w * patch.h for patch in patches) == 300 * 900


@pytest.mark.slow
def test_passing_over_clear_and_hidden_parts_changes_no_pixel(monkeypatch):
    table = carried((2880, 1620))
    scenes = [table.scene]
    table.up((1400, 1500))
    table.push("menu")
    scenes.append(table.scene)
    quick = [pygame.image.tobytes(surface_of_scene(scene), "RGB") for scene in scenes]
    for least in ("_LEAST_HOLE", "_LEAST_PANEL"):
        monkeypatch.setattr(f"game.frontends.sdl.renderer.{least}", 9999)
    same = [pygame.image.tobytes(surface_of_scene(s), "RGB") in quick for s in scenes]
    assert same == [True, True]
