"""A second, naive Pole Race that shares no code with the engine, and writes logs."""

from collections import Counter
from dataclasses import dataclass, field

NUMBERS = {
    "action_dice": 2,
    "rerolls": 1,
    "wound_at": 1,
    "virtual_ones": 1,
    "pole_dice": 3,
    "pole_cost": 6,
    "sponsor_bonus": 4,
}


def random_rules(rng):
    def effect():
        keys = rng.sample(list(NUMBERS), rng.randint(0, 2))
        return {key: rng.randint(-NUMBERS[key], NUMBERS[key]) for key in keys}

    def named(keys):
        return {key: {"name": str(key), "effect": effect()} for key in keys}

    def dice():
        return [rng.randint(2, 6) for _ in range(rng.randint(1, 3))]

    def goal():
        limits = {"pole": 4, "supply": 30, "upgrades": 2, "wounds": 2}
        keys = rng.sample(list(limits), rng.randint(1, 2))
        return {"name": "Goal", "at_least": {key: rng.randint(1, limits[key]) for key in keys}}

    faces, roll = rng.sample(range(1, 7), 6), rng.randint(1, 4)
    scales = {
        f"rival{index}": {
            "name": "Rival",
            "faces": faces[index::2],
            "boxes": [effect() for _ in range(rng.randint(4, 14))],
        }
        for index in range(2)
    }
    return {
        "start_supply": [rng.randint(0, 9) for _ in range(5)],
        "wound_boxes": rng.randint(1, 4),
        "pole": [rng.randint(0, 14) for _ in range(rng.randint(2, 8))],
        "turn": dict.fromkeys(NUMBERS, 0)
        | {
            "action_dice": rng.randint(3, 7),
            "rerolls": rng.randint(0, 2),
            "wound_at": rng.randint(2, 4),
            "pole_dice": rng.randint(1, 3),
        },
        "upgrades": {
            "slots": [{"dice": dice(), "save_up": rng.random() < 0.6} for _ in range(4)],
            "rewards": named(["dogs", "depot", "sled-2", "Furs"][: rng.randint(1, 4)]),
        },
        "competitors": named(range(1, 7)),
        "achievements": {
            "goals": {key: goal() for key in ["north", "pole", "rich", "gear", "frost"]},
            "rewards": rng.sample(["reroll", "select", "bonus"], rng.randint(1, 3)),
        },
        "solo": {
            "roll": roll,
            "place": rng.randint(1, roll),
            "active": rng.choice(["rightmost", "all"]),
            "scales": scales,
        },
    }


@dataclass
class Explorer:
    name: str
    supply: int
    slots: list
    wounds: int = 0
    pole: int = 0
    die: int = 0
    upgrades: list = field(default_factory=list)
    picked: list = field(default_factory=list)
    used: list = field(default_factory=list)

    def spends(self, reward, rng):
        if reward in self.picked and reward not in self.used and rng.random() < 0.5:
            self.used.append(reward)
            return True
        return False


def random_game(rules, rng, terse=0.0):
    """The log's lines, the final figures and the winners. `terse` is how many rolls go unnoted."""
    race = Race(rules, rng, terse)
    while race.winners is None and race.round < 25:
        race.play_round()
    if race.winners is not None:
        race.lines.append(f"winner: {', '.join(race.winners) or 'none'}")
    figures = {p.name: {"supply": p.supply, "pole": p.pole, "wounds": p.wounds} for p in race.all}
    return race.lines, figures, race.winners or []


class Race:
    def __init__(self, rules, rng, terse):
        self.rules, self.rng, self.terse = rules, rng, terse
        names = ["Ann", "Bob", "Cy", "Dee"][: rng.randint(1, 4)]
        slots = rules["upgrades"]["slots"]
        self.all = [
            Explorer(name, supply, [Counter(slot["dice"]) for slot in slots])
            for name, supply in zip(names, rules["start_supply"], strict=False)
        ]
        self.circle = list(self.all)
        self.goals = dict(rules["achievements"]["goals"]) if len(names) > 1 else {}
        self.lines = ["game: pole-race", f"players: {', '.join(names)}"]
        self.round, self.marks, self.effects, self.winners = 0, Counter(), [], None

    def dice(self, count):
        return [self.rng.randint(1, 6) for _ in range(count)]

    def is_in(self, player):
        return player.wounds < self.rules["wound_boxes"]

    def number(self, player, key):
        owned = [self.rules["upgrades"]["rewards"][name]["effect"] for name in player.upgrades]
        return sum(effect.get(key, 0) for effect in [self.rules["turn"], *self.effects, *owned])

    def play_round(self):
        self.round += 1
        while not self.is_in(self.circle[0]):
            self.circle.append(self.circle.pop(0))
        comp = self.solo_comp() if len(self.all) == 1 else self.comp()
        self.lines.append(f"round {self.round}: comp {comp}")
        for player in self.circle:
            if self.winners is None and self.is_in(player):
                self.lines.append(f"{player.name}: {' | '.join(self.turn(player))}")
        self.circle.append(self.circle.pop(0))

    def comp(self):
        [face] = self.dice(1)
        self.effects = [self.rules["competitors"][face]["effect"]]
        return f"{face}{' chosen' * self.circle[0].spends('select', self.rng)}"

    def solo_comp(self):
        solo, self.effects = self.rules["solo"], []
        dice = self.dice(solo["roll"])
        placed, left = dice[: solo["place"]], dice[solo["place"] :]
        for key, scale in solo["scales"].items():
            self.marks[key] += sum(die in scale["faces"] for die in placed)
            marked = scale["boxes"][: self.marks[key]]
            self.effects += marked if solo["active"] == "all" else marked[-1:]
            if self.marks[key] >= len(scale["boxes"]):
                self.winners = []
        return spaced(placed) + f" ({spaced(left)})" * (bool(left) and self.rng.random() < 0.5)

    def roll(self, player):
        rolls = [self.dice(max(1, self.number(player, "action_dice")))]
        allowed = max(0, self.number(player, "rerolls"))
        for _ in range(
            allowed + 1 if player.spends("reroll", self.rng) else self.rng.randint(0, allowed)
        ):
            rolls.append([d if d == 1 else self.rng.choice([d, *self.dice(1)]) for d in rolls[-1]])
        return rolls

    def turn(self, player):
        rolls, moves = self.roll(player), []
        ones = rolls[-1].count(1) + self.number(player, "virtual_ones")
        player.wounds += ones >= self.number(player, "wound_at")
        is_noted = self.rng.random() >= self.terse
        if self.is_in(player):
            dice = [die for die in rolls[-1] if die != 1]
            moves = self.upgrade(player, dice) + self.travel(player, dice, is_noted)
            moves += self.claim(player) if self.winners is None else []
            self.rng.shuffle(moves)
        elif len(standing := [p.name for p in self.all if self.is_in(p)]) < 2:
            self.winners = standing
        parts = [" > ".join("".join(map(str, dice)) for dice in rolls)] * (is_noted or not moves)
        figures = [f"supply {player.supply}", f"wounds {player.wounds}"]
        checkpoints = [figure for figure in figures if self.rng.random() < 0.4]
        return parts + [", ".join(part) for part in (moves, checkpoints) if part]

    def upgrade(self, player, dice):
        moves = []
        for slot, needed in zip(self.rules["upgrades"]["slots"], player.slots, strict=True):
            put = list((needed & Counter(dice)).elements())
            if (
                put
                and self.rng.random() < 0.6
                and (slot.get("save_up") or len(put) == needed.total())
            ):
                needed.subtract(put)
                for die in put:
                    dice.remove(die)
                free = [
                    key for key in self.rules["upgrades"]["rewards"] if key not in player.upgrades
                ]
                bought = [self.rng.choice(free)] if free and not needed.total() else []
                player.upgrades += bought
                moves.append(f"up {spaced(put + bought)}")
        return moves

    def travel(self, player, dice, is_noted):
        [bonus] = self.dice(1) if player.spends("bonus", self.rng) else [0]
        player.supply += bonus
        each = self.number(player, "sponsor_bonus")
        player.supply += sum(max(0, die + each) for die in dice)
        pole, boxes = [], self.rules["pole"]
        while dice and len(pole) < self.number(player, "pole_dice") and player.pole < len(boxes):
            die = {0: dice[0], 6: 2}.get(player.die, player.die + 1)
            cost = max(0, die + each) + max(
                0, boxes[player.pole] + self.number(player, "pole_cost")
            )
            if die not in dice or cost > player.supply:
                break
            pole.append(dice.pop(dice.index(die)))
            player.supply, player.pole, player.die = player.supply - cost, player.pole + 1, die
        if player.pole == len(boxes):
            self.winners = [player.name]
        sponsors = "rest" if is_noted and self.rng.random() < 0.5 else spaced(dice)
        moves = {f"bonus {bonus}": bonus, f"pole {spaced(pole)}": pole, f"sp {sponsors}": dice}
        return [move for move, is_made in moves.items() if is_made]

    def claim(self, player):
        has, moves = vars(player) | {"upgrades": len(player.upgrades)}, []
        had_bonus = "bonus" in player.picked
        for key, goal in list(self.goals.items()):
            if all(has[figure] >= least for figure, least in goal["at_least"].items()):
                del self.goals[key]
                free = [r for r in self.rules["achievements"]["rewards"] if r not in player.picked]
                pick = [self.rng.choice(free)] if free else []
                player.picked += pick
                moves.append(f"claim {spaced([key, *pick])}")
        if not had_bonus and player.spends("bonus", self.rng):
            [die] = self.dice(1)
            player.supply += die
            moves.append(f"bonus {die}")
        return moves


def spaced(items):
    return " ".join(map(str, items))
