"""The two rulebooks, written out a second time from their printed text. Each replays a recorded game, and refuses any
step that it would not allow. The board comes from `list --json`; nothing comes from the [play] tables."""

import math
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
HAIR = 0.01  # mm


class Illegal(AssertionError):
    pass


def require(condition: object, rule: str) -> None:
    if not condition:
        raise Illegal(rule)


@dataclass(eq=False)
class Unit:
    side: str
    fields: Json
    steps: int
    cell: str | None = None

    def __getitem__(self, field: str) -> int:
        return int(self.fields[field])


class Table:
    """A board with units on it, and what both rulebooks say alike."""

    def __init__(self, board: Json, record: Json, first: str) -> None:
        self.board, self.record, self.first = board, record, first
        self.cells = {cell["id"]: cell for cell in board["cells"]}
        fields = {place["cell"]: place["fields"] for place in board["places"] if place["fields"].get("side")}
        self.units = [Unit(unit["side"], fields[unit["cell"]], unit["steps"]) for unit in record["units"]]
        self.last_on: dict[str, str] = {}

    def centre(self, cell: str) -> complex:
        return complex(self.cells[cell]["x_mm"], self.cells[cell]["y_mm"])

    def unit_on(self, cell: str) -> Unit | None:
        return next((unit for unit in self.units if unit.cell == cell), None)

    def lost(self, side: str) -> int:
        return sum(unit.side == side and unit.steps == 0 for unit in self.units)

    def distance(self, start: str, end: str) -> int:
        ring, steps = {start}, 0
        while end not in ring:
            ring |= {near for cell in ring for near in self.cells[cell]["neighbours"]}
            steps += 1
        return steps

    def between(self, start: str, end: str) -> list[list[str | None]]:
        """In order, each hex that the line crosses, or each pair that it runs between. None is off the board."""
        origin, line = self.centre(start), self.centre(end) - self.centre(start)
        to_neighbour = self.centre(self.cells[start]["neighbours"][0]) - origin
        corners = [to_neighbour / math.sqrt(3) * 1j ** ((1 + 2 * n) / 3) for n in range(6)]
        found: dict[int, list[str | None]] = {}
        for cell in self.cells.keys() - {start, end}:
            centre = (self.centre(cell) - origin) / line * abs(line)
            sideways = [(centre + corner / line * abs(line)).imag for corner in corners]
            if 0 < centre.real < abs(line):
                if min(sideways) < -HAIR and max(sideways) > HAIR:
                    found[round(centre.real * 100)] = [cell]
                elif sum(abs(offset) < HAIR for offset in sideways) == 2:
                    pair = found.setdefault(round(centre.real / abs(to_neighbour) / math.sqrt(3) * 2), [None])
                    pair[:] = [cell, pair[0]]
        return sorted(found.values(), key=lambda cells: abs(self.centre(str(cells[0])) - origin))

    def cost(self, start: str, end: str) -> float:
        raise NotImplementedError

    def within(self, start: str, points: float, steps: set[tuple[str, str]] | None = None) -> set[str]:
        """The free hexes that so many points reach, by any step or only by those given."""
        found = set()
        for near in self.cells[start]["neighbours"]:
            left = points - self.cost(start, near)
            if left >= 0 and not self.unit_on(near) and (steps is None or (start, near) in steps):
                found |= {near} | self.within(near, left, steps)
        return found

    def put(self, unit: Unit, cell: str) -> None:
        require(self.unit_on(cell) in (None, unit), "a hex holds one unit")
        unit.cell = cell
        self.last_on[cell] = unit.side

    def hit(self, target: Unit, hits: int, attack: Json) -> None:
        require(attack["hits"] == min(hits, target.steps), "the dice decide the hits")
        target.steps -= attack["hits"]
        require(attack["destroyed"] == (target.steps == 0), "a unit goes with its last step")
        target.cell = target.cell if target.steps else None

    def act(self, unit: Unit, event: Json) -> None:
        raise NotImplementedError

    def check_orders(self, sides: list[str]) -> None:
        """Of the units that acted in one turn, in order."""

    def replay(self) -> None:
        for turn in range(1, self.record["turns"] + 1):
            acted: list[int] = []
            for event in (event for event in self.record["events"] if event["turn"] == turn):
                unit = self.units[event["unit"]]
                require(unit.cell == event["from"] and unit.steps > 0, "a unit starts from where it is")
                if event["from"] is None:
                    self.put(unit, event["to"])
                    continue
                require(event["unit"] not in acted, "each unit acts once a turn")
                acted.append(event["unit"])
                if attack := event["attack"]:
                    target = self.units[attack["unit"]]
                    require(target.side != unit.side and target.cell == attack["cell"], "the target is an enemy")
                try:
                    self.act(unit, event)
                except Illegal as fault:
                    raise Illegal(f"{fault}: turn {turn}, {event['text']}") from None
            self.check_orders([self.units[number].side for number in acted])


class Battles(Table):
    COST = {"wood": 3, "wooded-hill": 3, "marsh": 3, "hill": 2, "high-hill": 2, "town": 2, "water": math.inf}
    COVER = {"wood": 1, "hill": 1, "high-hill": 1, "wooded-hill": 2, "marsh": -1, "village": 1, "town": 2}
    LEVEL = {"hill": 1, "wooded-hill": 1, "high-hill": 2}
    WOODS = {"wood", "wooded-hill"}
    DEEP = WOODS | {"village", "town"}
    GUNS = {1: (5, 5), 2: (5, 5), 3: (4, 5), 4: (3, 4), 5: (None, 3)}

    def __init__(self, board: Json, record: Json, first: str) -> None:
        super().__init__(board, record, first)
        self.on: dict[str, set[str]] = {kind: set() for kind in ("road", "track", "river", "stream")}
        self.along: dict[str, set[tuple[str, str]]] = {kind: set() for kind in self.on}
        for line in (line for line in board["lines"] if line["type"] in self.on):
            cells = line["cells"]
            self.on[line["type"]] |= set(cells)
            self.along[line["type"]] |= {*zip(cells, cells[1:]), *zip(cells[1:], cells)}
        self.bridges = (self.on["road"] | self.on["track"]) & (self.on["river"] | self.on["stream"])

    def terrain(self, cell: str) -> str:
        return str(self.cells[cell]["terrain"])

    def level(self, cell: str) -> int:
        return self.LEVEL.get(self.terrain(cell), 0)

    def cost(self, start: str, end: str) -> float:
        if end in self.bridges or (start, end) in self.along["road"] or (start, end) in self.along["track"]:
            return 1
        if end in self.on["river"]:
            return math.inf
        return max(self.COST.get(self.terrain(end), 1), 2 if end in self.on["stream"] else 1)

    def reach(self, unit: Unit) -> set[str]:
        start = str(unit.cell)
        if self.terrain(start) in self.WOODS:
            near = self.cells[start]["neighbours"]
            return {cell for cell in near if not self.unit_on(cell) and self.cost(start, cell) <= unit["move"]}
        return self.within(start, unit["move"]) | self.within(start, unit["move"] + 1, self.along["road"])

    def sees(self, start: str, end: str) -> bool:
        def hides(cell: str | None, last: bool) -> bool:
            if cell is None:
                return False
            stands = self.terrain(cell) in self.DEEP or self.level(cell) > 0 or self.unit_on(cell) is not None
            deep = last and {self.terrain(cell), self.terrain(end)} <= self.DEEP
            return deep or (stands and self.level(cell) >= self.level(start))

        line = self.between(start, end)
        return not any(all(hides(cell, cells is line[-1]) for cell in cells) for cells in line)

    def act(self, unit: Unit, event: Json) -> None:
        start, attack = event["from"], event["attack"]
        if not attack:
            require(event["to"] in self.reach(unit), "a unit pays for each hex")
            self.put(unit, event["to"])
            return
        require(event["to"] == start, "a unit either moves or fires")
        target, end = self.units[attack["unit"]], attack["cell"]
        distance = self.distance(start, end)
        require(distance <= unit["range"] and self.sees(start, end), "the target is in range and in sight")
        strength: int | None = unit["attack"]
        if unit.fields["type"] == "artillery":
            strength = self.GUNS[distance][self.level(start) > self.level(end)]
        defence = target["defence"] + (-1 if end in self.bridges else self.COVER.get(self.terrain(end), 0))
        require((strength, defence) == (attack["strength"], attack["target"]), "the tables give the totals")
        (die,) = attack["faces"]
        require(1 <= die <= 6, "the die is an ordinary one")
        lead = die + attack["strength"] - defence
        ways_out = self.reach(target) if lead == 0 else set()
        self.hit(target, lead > 0 or (lead == 0 and not ways_out), attack)
        require((attack["retreat"] is not None) == bool(ways_out), "equal totals are a retreat")
        if ways_out:
            farthest = max(self.distance(start, cell) for cell in ways_out)
            require(attack["retreat"] in ways_out, "a retreat is a move")
            require(self.distance(start, attack["retreat"]) == farthest, "a retreat goes as far as it can")
            self.put(target, attack["retreat"])

    def check_orders(self, sides: list[str]) -> None:
        require(all(sides.count(side) <= 3 for side in sides), "a player uses up to three units")
        require(sides == sorted(sides, key=lambda side: side != self.first), "one player goes, and then the other")

    def winner(self) -> str | None:
        """Where every objective is scored at the end."""
        one, other = sorted({unit.side for unit in self.units})
        points = {one: self.lost(other), other: self.lost(one)}
        for objective in self.board["objectives"]:
            for side in points:
                held = sum(self.last_on.get(cell) == side for cell in objective["cells"])
                if held * 2 > len(objective["cells"]) and objective["side"] in ("", side):
                    points[side] += int(objective["points"])
        return None if points[one] == points[other] else max(points, key=lambda side: points[side])


class DzikiePola(Table):
    COST = {"wood": 2, "hill": 2, "marsh": 3, "earthwork": 2, "ford": 3, "river": math.inf}  # fords are in the thaw
    COVER = {"field": 1, "wood": 2, "hill": 1, "marsh": -1, "village": 2, "earthwork": 3, "ford": -1}
    CHARGEABLE = {"clear", "field", "hill", "ford"}
    BLOCKING = {"field", "wood", "hill", "village"}
    HUSSARS_RUN_UP = {"scenario-1-map": 2, "campaign-2-map": 3, "campaign-3-map": 1}

    def cost(self, start: str, end: str) -> float:
        cell = self.cells[end]
        column, row = int(end[:2]), int(end[2:])
        if column in (1, self.board["columns"]) or (row == self.board["rows"] and column % 2 == 0):
            return math.inf  # a half hex at the edge
        return self.COST.get(cell["terrain"], 1)

    def blocks(self, cell: str) -> bool:
        return self.unit_on(cell) is not None or self.cells[cell]["terrain"] in self.BLOCKING

    def act(self, unit: Unit, event: Json) -> None:
        start, stop, attack = event["from"], event["to"], event["attack"]
        near = self.cells[start]["neighbours"]
        if stop != start and not (stop in near and self.cost(start, stop) < math.inf):
            require(stop in self.within(start, unit["move"]), "a unit pays for each hex")
        in_contact = any(other.side != unit.side and other.cell in near for other in self.units)
        self.put(unit, stop)
        if not attack:
            return
        target, end = self.units[attack["unit"]], attack["cell"]
        terrain, distance = self.cells[end]["terrain"], self.distance(stop, end)
        require(distance <= max(1, unit["range"]), "the target is in range")
        for cells in self.between(stop, end):
            require(not all(cell and self.blocks(cell) for cell in cells), "nothing blocks the line of fire")
        run_up = self.HUSSARS_RUN_UP[self.board["name"]] if unit.fields["type"] == "hussars" else 1
        ran_up = not in_contact and self.distance(start, stop) >= run_up
        may_charge = distance == 1 and ran_up and terrain in self.CHARGEABLE
        strength = max(unit["fire"], unit["charge"] if may_charge else 0)
        defence = target["defence"] + self.COVER.get(terrain, 0)
        require((strength, defence) == (attack["strength"], attack["target"]), "the cards give the totals")
        require(len(attack["faces"]) == unit.steps, "a die is rolled for each sub-unit")
        self.hit(target, sum(defence < face <= strength for face in attack["faces"]), attack)
        if attack["advanced"]:
            require(attack["destroyed"] and distance == 1, "an attacker advances into an adjacent hex that it cleared")
            self.put(unit, end)
