# Sets of cube coordinates. The star is two triangles.
import sys

DIRS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]


def inside(q, r):
    s = -q - r
    return max(q, r, s) <= 4 or min(q, r, s) >= -4


ROWS = [[(q, r) for q in range(-8, 9) if max(q, r, -q - r) <= 4 or min(q, r, -q - r) >= -4]
        for r in range(-8, 9)]


def jumps(q, r, others):
    for dq, dr in DIRS:
        for k in range(1, 7):
            if (q + k * dq, r + k * dr) in others:
                beyond = [(q + j * dq, r + j * dr) for j in range(k + 1, 2 * k + 1)]
                if inside(*beyond[-1]) and not any(p in others for p in beyond):
                    yield beyond[-1]
                break


def reach(start, others):
    seen, todo = {start}, [start]
    while todo:
        for p in jumps(*todo.pop(), others):
            if p not in seen:
                seen.add(p)
                todo.append(p)
    return seen - {start}


numbers = map(int, sys.stdin.read().split())
for case in range(next(numbers)):
    pieces = [ROWS[next(numbers) - 1][next(numbers) - 1] for _ in range(next(numbers))]
    board = set(pieces)
    print(sum(len(reach(p, board - {p})) for p in pieces))
