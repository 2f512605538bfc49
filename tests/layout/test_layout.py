from itertools import accumulate, combinations, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue import GAMES, frame_for
from game.layout.fan import Showing, place
from game.layout.geometry import Viewport
from game.rules.cards import ordered_pack
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.russian import RUSSIAN
from game.rules.two_pack import TWO_PACK, TwoPack
from game.rules.yukon import YUKON
from game.ui.table.aim import card_at
from game.ui.toolkit.screen import LONGEST_FRAME, STEP, Accumulator
from tests.support import random_walk, winnable_deals, winning_line

SMALL = Viewport(348, 261)
rule_sets = st.sampled_from(list(GAMES.values()))
viewports = st.one_of(
    st.tuples(st.integers(348, 3840), st.integers(261, 2160)),
    st.tuples(st.integers(348, 900), st.integers(261, 700)),
    st.tuples(st.integers(348, 500), st.integers(340, 1000)),
    st.tuples(st.integers(560, 1000), st.integers(300, 500)),
    st.tuples(st.integers(696, 2400), st.integers(522, 3840), st.just(2.0)),
).map(lambda sides: Viewport(*sides))
choices = st.tuples(st.booleans(), st.booleans())


def one_long_column(cards, hidden):
    return Position((tuple(cards), *[()] * 6), (hidden, *[0] * 6), ((),) * 4)


def inside(box, viewport):
    return min(box.size) > 0 and viewport.box.union(box) == viewport.box


@settings(max_examples=400)
@given(rule_sets, viewports, choices)
def test_the_frame_fits_and_nothing_in_it_overlaps(rules, viewport, chosen):
    frame = frame_for(rules, viewport, *chosen)
    parts = [*frame.lanes, *frame.foundations, *frame.buttons.values(), frame.figures]
    parts += [*frame.captions, *filter(None, [frame.pack_slot])]
    assert all(inside(box, viewport) for box in parts)
    assert not any(one.overlap(other) for one, other in combinations(parts, 2))
    points = viewport.width / viewport.density, viewport.height / viewport.density
    roomy = points[0] >= 894 and points[1] >= 670
    least = (44 if roomy or viewport.upright or viewport.lying else 24) * viewport.density
    assert all(min(box.size) >= least for box in frame.buttons.values())
    assert (
        frame.buttons["new"].distance(frame.buttons["undo"].centre)
        > (1.5 if viewport.lying else 2) * least
    )


@settings(max_examples=200)
@given(rule_sets, viewports, choices, st.integers(1, 999), st.booleans(), st.integers(0, 52))
def test_every_card_of_any_position_is_inside(rules, viewport, chosen, number, bar, heaped):
    position = random_walk(rules, number, number % 90)[-1]
    if not isinstance(rules, TwoPack) and heaped:
        position = one_long_column(
            rules.undealt(Deal(number)).pack[:heaped], min(heaped - 1, number % 52)
        )
    frame = frame_for(rules, viewport, *chosen)._replace(text_size=1 + number % 3 / 2)
    for showing in (Showing(bar), Showing(bar, revealed=True), Showing(spread=0)):
        spots = place(rules, position, frame, showing)
        assert sorted(spots) == sorted(position.all_cards())
        assert all(inside(spot.visible, viewport) for spot in spots.values())
        in_columns = (spots[card].visible for cards in position.columns for card in cards)
        assert not (showing.bar and any(map(frame.bar.overlap, in_columns)))


@pytest.mark.parametrize("bar", [False, True])
@pytest.mark.parametrize("rules", [RUSSIAN, YUKON])
def test_twenty_face_up_cards_keep_ten_pixels_each(rules, bar):
    cards = ordered_pack()[:26]
    spots = place(rules, one_long_column(cards, 6), frame_for(rules, SMALL), Showing(bar))
    assert all(
        spots[card].strip >= 10 and spots[card].band <= spots[card].strip for card in cards[6:-1]
    )
    assert spots[cards[-1]].strip >= 10


def test_a_very_long_russian_column_folds_its_runs_to_their_ends():
    cards = ordered_pack()[::-1][:38]
    spots = place(RUSSIAN, one_long_column(cards, 0), frame_for(RUSSIAN, SMALL), Showing())
    ends = [card for pair in pairwise(cards) if pair[0].suit != pair[1].suit for card in pair]
    assert {card for card in cards if spots[card].strip >= 10} == {cards[0], *ends, cards[-1]}


def test_a_run_is_folded_before_any_index_shrinks_and_only_if_room_is_short():
    frame = frame_for(RUSSIAN, SMALL)
    for count, folded in ((13, 0), (20, 11), (26, 22)):
        cards = ordered_pack()[::-1][:count]
        spots = place(RUSSIAN, one_long_column(cards, 0), frame, Showing())
        assert sum(spots[card].strip < frame.band for card in cards) == folded
        assert {spots[card].band for card in cards} == {frame.band}


@pytest.mark.parametrize("games", [20, pytest.param(300, marks=pytest.mark.slow)])
def test_the_longest_columns_of_won_games_can_be_read_hit_and_counted(games):
    frames = [frame_for(RUSSIAN, Viewport(*size)) for size in ((348, 261), (894, 670))]
    for number in sorted(winnable_deals())[:games]:
        line = winning_line("russian", number)
        positions = accumulate(line, RUSSIAN.apply, initial=RUSSIAN.start(Deal(number)))
        position = max(positions, key=lambda each: max(map(len, each.columns)))
        cards = max(position.columns, key=len)
        for frame, bar in product(frames, (False, True)):
            spots = place(RUSSIAN, position, frame, Showing(bar))
            for card in cards:
                spot = spots[card]
                if not spot.face_up:
                    assert spot.strip >= (4 if frame.viewport == SMALL else 8)
                elif card == cards[-1] or not RUSSIAN.rests_on_partner(position, card):
                    assert spot.strip >= max(spot.band, 10 if frame.viewport == SMALL else 18)
                    assert card_at(RUSSIAN, position, spots, frame, spot.visible.centre) == card
                else:
                    assert not RUSSIAN.drops(position, card)


def test_a_spread_column_is_readable_however_long():
    cards, frame = ordered_pack(), frame_for(YUKON, SMALL)
    spots = place(YUKON, one_long_column(cards, 6), frame, Showing(spread=0))
    assert all(spots[card].strip >= frame.band for card in cards[6:])


def test_a_two_pack_opening_is_readable_on_the_small_stage():
    position = next(p for p in random_walk(TWO_PACK, 1, 99) if not p.pack)
    frame = frame_for(TWO_PACK, SMALL)
    spots = place(TWO_PACK, position, frame, Showing())
    assert min(spot.strip for spot in spots.values()) >= 12
    assert frame.foundations[0].y > frame.field.bottom


def test_steps_are_fixed_and_a_stall_is_not_replayed():
    accumulator = Accumulator()
    assert [step for _ in range(1000) for step in accumulator.steps(0.0073)] in (
        [STEP] * count for count in (875, 876)
    )
    assert sum(accumulator.steps(60)) <= LONGEST_FRAME + STEP
