"""Runs a problem's generator or checker, which lies beside it, as often as a warm runner likes.

Standard input has a request in JSON: the program's "arguments", and for a generator the "reach" and
the "streams" of own/choices.hpp. The choices that it made then go to standard error, after a mark.
"""

import json
import os
import random
import sys
from types import FrameType
from typing import Callable

PROGRAM = os.path.join(os.path.dirname(__file__), "gridstep_program.py")
MARK = "\1"
STEPS_OF_A_FRACTION = 1 << 16
FRAMES_OF_A_SITE = 3  # A helper such as rand(low, high) draws for all of its callers.
MOST_KEPT = 8000
DRAWS_OF_A_SIZE = 4
# A generator may draw until a value fits, and our choices may leave it none.
MOST_LEANING_DRAWS = 200
MOST_STEERED_DRAWS = 50_000


class Steering:
    def __init__(self, seed: str, reach: int, given: "dict[str, list[int]]") -> None:
        self.reach = reach
        self.given = given
        self.habits = random.Random(seed)
        self.leans: "dict[str, bool]" = {}
        self.made: "dict[str, list[int]]" = {}
        self.draws = 0
        self.is_drawing = False

    @staticmethod
    def site() -> str:
        places: "list[str]" = []
        frame: "FrameType | None" = sys._getframe(1)
        while frame is not None and len(places) < FRAMES_OF_A_SITE:
            if frame.f_code.co_filename not in (__file__, random.__file__):
                places.append(f"{frame.f_lineno}.{frame.f_lasti}")
                if frame.f_code.co_name == "<module>":
                    break
            frame = frame.f_back
        return " ".join(places)

    def leans_low(self, site: str, index: int) -> bool:
        """The first draws of a site are most likely sizes."""
        if site not in self.leans:
            self.leans[site] = self.habits.random() < 0.4
        if index < DRAWS_OF_A_SIZE and self.habits.random() < 0.85:
            return True
        return self.leans[site] and index < MOST_LEANING_DRAWS

    def choose(self, count: int, drawn: int, may_lean: bool = True) -> int:
        """One of `count` values, in the place of `drawn`."""
        site = self.site()
        stream = self.made.setdefault(site, [])
        given = self.given.get(site, [])
        self.draws += 1
        if self.draws > MOST_STEERED_DRAWS and (self.reach or self.given):
            os._exit(1)
        if len(stream) < len(given):
            drawn = min(given[len(stream)], count - 1)
        elif self.reach and may_lean and self.leans_low(site, len(stream)):
            drawn %= self.reach + 1
        stream.append(drawn)
        return drawn

    def around(
        self, draw: "Callable[..., int]", count_of: "Callable[[int], int]"
    ) -> "Callable[..., int]":
        def steered(source: random.Random, size: int) -> int:
            if self.is_drawing or source is self.habits or not 0 < count_of(size) < 1 << 63:
                return draw(source, size)
            self.is_drawing = True  # One kind of draw is made of the others.
            drawn = draw(source, size)
            self.is_drawing = False
            return self.choose(count_of(size), drawn)

        return steered

    def around_fractions(self, draw: "Callable[..., float]") -> "Callable[..., float]":
        def steered(source: random.Random) -> float:
            drawn = draw(source)
            if self.is_drawing or source is self.habits:
                return drawn
            step = int(drawn * STEPS_OF_A_FRACTION)
            chosen = self.choose(STEPS_OF_A_FRACTION, step, may_lean=False)
            return drawn if chosen == step else (chosen + 0.5) / STEPS_OF_A_FRACTION

        return steered

    def take_over(self) -> None:
        """All else in the module is made of these three."""
        kind = random.Random
        below = getattr(kind, "_randbelow")
        setattr(kind, "_randbelow", self.around(below, lambda count: count))
        setattr(kind, "getrandbits", self.around(kind.getrandbits, lambda bits: 1 << bits))
        setattr(kind, "random", self.around_fractions(kind.random))
        shared = getattr(random, "_inst")
        random.random, random.getrandbits = shared.random, shared.getrandbits

    def report(self) -> None:
        is_short = self.draws <= MOST_KEPT
        kept = [one for one in self.made.items() if is_short or len(one[1]) <= DRAWS_OF_A_SIZE]
        os.write(2, (MARK + json.dumps(kept)).encode())


def run_program() -> None:
    with open(PROGRAM, encoding="utf-8", errors="replace") as file:
        code = compile(file.read(), PROGRAM, "exec")
    exec(code, {"__name__": "__main__", "__file__": PROGRAM})


def main() -> None:
    request = json.load(sys.stdin)
    sys.argv[1:] = request["arguments"]
    if "streams" not in request:
        return run_program()
    steering = Steering(sys.argv[1], request["reach"], request["streams"])
    random.seed(int(sys.argv[1]))  # For a generator that forgets to.
    steering.take_over()
    try:
        run_program()
    finally:
        steering.report()


if __name__ == "__main__":
    main()
