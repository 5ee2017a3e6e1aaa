# Each function with a number after it must give that number, under python3 and under tromino.
import copy
import itertools
import math
from collections import namedtuple

shared = 7
Cell = namedtuple("Cell", "row col")


class Counter:
    made = 0

    def __init__(self, first: int = 3) -> None:
        self.n = first
        Counter.made += 1

    def take(self) -> int:
        self.n += 1
        return self.n


def digits(*values: int) -> int:
    total = 0
    for value in values:
        total = total * 10 + value
    return total


def remembers(seen: list[int] = []) -> int:  # noqa: B006
    seen.append(1)
    return len(seen)


def three(a: int, b: int = 2, c: int = 3) -> int:
    return digits(a, b, c)


def division():  # = 661
    return -7 // 2 * 10 + -7 % 2 + int(7 / 2 * 2) * 100


def precedence():  # = 509
    return -(2**2) + (2 ^ 3) + 2**3**2 + (1 < 2 & 3 > 2)


def chained_test():  # = 10
    n = 2
    return digits(3 > n > 1, 1 < n < 2)


def operands():  # = 5412
    return digits(0 or 5, 3 and 4, not [], True + True)


def rounding():  # = 24113
    return digits(round(2.5), round(3.5), int(1.9), math.ceil(0.2), int(math.log2(8)))


def negative_index():  # = 91
    row = [1, 2, 3]
    row[-1] = 9
    return digits(row[2], row[-3])


def aliased_rows():  # = 50
    same, own = [[0] * 2] * 2, [[0] * 2 for _ in range(2)]
    same[0][0] = own[0][0] = 5
    return digits(same[1][0], own[1][0])


def copies():  # = 51
    grid = [[1]]
    shallow, deep = grid[:], copy.deepcopy(grid)
    grid[0][0] = 5
    return digits(shallow[0][0], deep[0][0])


def grows_in_place():  # = 32
    a = b = [1]
    a += [2]
    a = a + [3]
    return digits(len(a), len(b))


def slices():  # = 235315
    row = [1, 2, 3, 4, 5]
    return digits(*row[1:3], *row[::-2], *row[-1:])


def swapped():  # = 243
    a, (b, c) = 1, (2, 3)
    a, b = b, a + c
    return digits(a, b, c)


def local_shadow():  # = 1
    shared = 1
    return shared


def global_write():  # = 8
    global shared
    shared += 1
    return shared


def closures():  # = 32
    n = 1

    def add(by):
        nonlocal n
        n += by

    add(2)
    late = [lambda: i for i in range(3)]  # noqa: B023
    return digits(n, late[0]())


def loop_variable_stays():  # = 916
    i = 9
    squares = [i * i for i in range(3)]
    for j in range(5, 0, -2):
        squares.append(j)
    return digits(i, j, len(squares))


def loop_else():  # = 1
    for n in range(3):
        if n == 5:
            break
    else:
        return 1
    return 0


def defaults():  # = 1252
    remembers()
    return three(1, c=5) * 10 + remembers()


def objects():  # = 512
    a, b = Counter(), Counter(first=0)
    a.take()
    return digits(a.take(), b.take(), b.made)


def dictionaries():  # = 5607
    cells = {(2, 1): 5}
    cells[0, 1] = 6
    return digits(*cells.values(), (1, 2) in cells, cells.get((9, 9), 7))


def list_methods():  # = 21341
    row = [3, 1, 2]
    row.remove(1)
    row.insert(0, 4)
    return digits(row.pop(), row.index(3), *sorted(row), row.count(4))


def built_ins():  # = 38433131
    pairs = [a * b for a, b in zip([1, 2], [3, 4])]
    places = [i + n for i, n in enumerate(pairs, 1) if n < 5]
    return digits(*pairs, *places, min(pairs), sum([1, 2]), any([0, 1]), *divmod(7, 2))


def products():  # = 123
    return digits(*[2 * a + b for a, b in itertools.product((0, 1), repeat=2)])


def tuples_compare():  # = 101
    return digits((1, 2) < (1, 3), (1, 2) == [1, 2], (1, 2) in [(1, 2)])


def named_tuples():  # = 1212
    cell = Cell(1, col=2)
    row, col = cell
    return digits(cell.row, cell[1], row, col)


def caught():  # = 2
    try:
        return [1][1]
    except IndexError:
        return 2


def matched():  # = 6
    n = 2
    match n:
        case 1:
            return 5
        case 2 | 3:
            return 6
        case _:
            return 7


def signs():  # = 551411
    a, b = 7, 2
    return digits(-(b**2) + 9, -b**2 + 9, not a == b, a - b - 1, a >> 1 + 1, a & b == b)


def conditionals():  # = 245
    a = 2
    return digits(1 if a < 1 else 2 if a < 3 else 3, 1 + 1 if a > 5 else 4, not a or 5)


def bits():  # = 7
    return 6 ^ 3 & 1


class Tally:
    count = 0

    @classmethod
    def bump(cls):
        cls.count += 1
        return True


def any_stops_early():  # = 11
    found = any(Tally.bump() for _ in range(3)) and not all(x < 1 for x in range(3))
    return found * 10 + Tally.count
