"""Fills each fuzz target's corpus with real inputs: the fixtures, the samples, and any public puzzle files."""

import base64
import hashlib
import json
import os
import re
from pathlib import Path

FUZZ = Path(__file__).parent


def add(target: str, content: bytes) -> None:
    folder = FUZZ / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha256(content).hexdigest()).write_bytes(content)


for fixture in (FUZZ.parent / "tests/fixtures").iterdir():
    for command, _key, *words in json.loads((fixture / "redis.json").read_text()):
        if command == "SET":
            record = bytes.fromhex(words[0])
            add("records", record)
            add("records", record[10 + 8 * record[9] : -4])
    answers = (fixture / "answers.json").read_text()
    for code in re.findall(r'"code":"([\w-]+)"', answers):
        add("codes", base64.urlsafe_b64decode(code + "==")[:-2])
        add("reader", code.encode())
    for grid in re.findall(r'"givens":\[\[.*?\]\]', answers):
        add("reader", f"{{{grid}}}".encode())

public = Path(os.environ.get("SUDOKU_DATA", "../shared/data")).glob("formats/*")
for sample in [*public, *(FUZZ.parent / "tests/samples").iterdir()]:
    add("reader", sample.read_bytes()[:1000])

setters = Path(os.environ.get("SUDOKU_DATA", "../shared/data")).glob("variants/setters.jsonl")
for row in [json.loads(line) for file in setters for line in file.read_text().splitlines()]:
    rules = {key: value for key, value in row["puzzle"].items() if key not in ("ruleset", "solution")}
    add("reader", json.dumps(rules, separators=(",", ":")).encode())
    add("reader", row.get("link", "").encode())
code_tests = FUZZ.parent / "crates/engine/tests/solvers/codes.rs"
for code in re.findall(r'"(Ag[\w-]{40,})"', code_tests.read_text()):
    add("codes", base64.urlsafe_b64decode(code + "==")[:-2])

for links in Path(os.environ.get("SUDOKU_DATA", "../shared/data")).glob("variants/sudokumaker.jsonl"):
    for line in links.read_text().splitlines():
        add("reader", json.loads(line)["link"].encode())
