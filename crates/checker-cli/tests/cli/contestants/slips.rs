//! Small edits to ordinary solutions, as contestants make them. None knows of the diagnosis' model.

pub const CUBE: &str = "cube.py";
pub const DOUBLED: &str = "doubled.cpp";
pub const NUMBERED: &str = "numbered.java";
pub const SLANTED: &str = "slanted.c";

pub type Edits<'a> = &'a [(&'a str, &'a str)];

/// A solution, the kinds of its causes in alphabetical order, and the edits. These cover the
/// languages. The tests of `checker-judge` cover the kinds of bug.
#[rustfmt::skip]
pub const SLIPS: &[(&str, &str, Edits<'static>)] = &[
    (DOUBLED, "direction-missed", &[("d < 6", "d < 5")]),
    (DOUBLED, "cells-missing", &[("c < 25", "c < 24")]),
    (DOUBLED, "rows-shifted", &[("10, 9, 10", "10, 10, 10")]),
    (DOUBLED, "return-counts", &[("vis[sr][sc] = true;", "")]),
    (DOUBLED, "counts-jumps", &[("q.pop();", "q.pop(); if (vis[r][c] && cnt) continue; vis[r][c] = true;"), ("vis[nr][nc] = true;", "")]),
    (DOUBLED, "state-across-cases", &[("memset(occ, 0, sizeof occ);", "")]),
    (DOUBLED, "input-not-read", &[("int T;", "int T = 0; freopen(\"chess.in\", \"r\", stdin); freopen(\"chess.out\", \"w\", stdout);")]),
    (DOUBLED, "case-count-not-read", &[("scanf(\"%d\", &T);", "T = 1;")]),
    (SLANTED, "direction-extra direction-missed", &[("1, -1, 0, 0, 1, -1}", "1, -1, 0, 0, -1, 1}")]),
    (SLANTED, "jump-limit", &[("k <= 6", "k < 6")]),
    (SLANTED, "pivot-captured", &[("dfs(tx, ty, depth + 1);", "a[mx][my] = 0; dfs(tx, ty, depth + 1); a[mx][my] = 1;")]),
    (SLANTED, "sanitizer", &[("px[121], py[121]", "px[100], py[100]")]),
    (SLANTED, "sanitizer", &[("return x >= 0 && x < 24 && y >= 0 && y < 24 && a[x][y]", "return a[x][y] && on(x, y)")]),
    (SLANTED, "wrong-jumps", &[("j = 1; j < k", "j = 1; j < k - 1")]),
    (SLANTED, "sanitizer", &[("a[24][24], seen", "a[24][17], seen")]),
    (CUBE, "exception", &[("while todo:", "while seen:")]),
    (NUMBERED, "exception", &[("row > 16", "row > 17")]),
    (CUBE, "cells-missing", &[("<= 4 or min(q, r, s)", "<= 4 and min(q, r, s)")]),
    (CUBE, "destinations-merged", &[("sum(len(reach(p, board - {p})) for p in pieces)", "len(set().union(*(reach(p, board - {p}) for p in pieces)))")]),
    (CUBE, "output-format", &[("print(sum", "print(f\"Case #{case + 1}:\", sum")]),
    (CUBE, "jump-limit origin-counts", &[("range(1, 7)", "range(1, 5)"), ("return seen - {start}", "return seen")]),
    (NUMBERED, "cells-missing", &[("row > 16", "row >= 16"), ("row < 17; row++)\n", "row < 16; row++)\n"), ("next = new int[121][6];", "next = new int[121][6];\n    static { Arrays.fill(next[120], -1); }")]),
    (NUMBERED, "mover-not-restored", &[("queue.size() - 1;\n                full[from] = true;", "queue.size() - 1;")]),
];
