"""Exports puzzles of every level as f-puzzles, and has pencilmark solve them. Run by scripts/check-exports."""

import json
import subprocess
import sys
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import pencilmark
from pencilmark.sources import fpuzzles

PROGRAM = sys.argv[1]
EACH = 5
# pencilmark asks what drawn lines mean. Ours only show a rule that has a key of its own, so they mean nothing.
DRAWN_LINES = {"any": None}


def ninefold(*words, given=None):
    return subprocess.run(
        [PROGRAM, *words], input=given, capture_output=True, text=True, check=True
    ).stdout.splitlines()


def levels(folder):
    flags = ["--listen", "127.0.0.1:0", "--store", f"sqlite:{folder}/store.db", "--pool-depth", "1"]
    with subprocess.Popen([PROGRAM, *flags], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        base = next(word for word in server.stdout.readline().split() if word.startswith("http://"))
        with urlopen(f"{base}/v1/variants?constraints=true") as answer:
            variants = json.load(answer)["items"]
        server.kill()
    return [(it["id"], level["size"], level["difficulty"]) for it in variants for level in it["levels"]]


with TemporaryDirectory() as folder:
    every_level = levels(folder)
checked = 0
# f-puzzles has no greater-than sign.
for variant, size, difficulty in (level for level in every_level if level[0] != "greater_than"):
    flags = ["--variant", variant, "--size", str(size), "--difficulty", difficulty, "--count", str(EACH), "--seed", "1"]
    puzzles = [json.loads(line) for line in ninefold("generate", "--json", *flags)]
    files = ninefold("convert", "--to", "fpuzzles", given="\n".join(puzzle["code"] for puzzle in puzzles))
    for puzzle, file in zip(puzzles, files, strict=True):
        without_solution = {key: value for key, value in json.loads(file).items() if key != "solution"}
        found = pencilmark.solve(fpuzzles.to_puzzle(without_solution, reading=DRAWN_LINES, fetch=False))
        assert list(found) == [digit for row in puzzle["solution"] for digit in row], puzzle["code"]
        checked += 1
assert checked >= 60 * EACH, checked
print(f"pencilmark found our solution to each of {checked} exports.")
