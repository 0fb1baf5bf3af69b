// Puzzles with constraints: one that has every kind, and random ones that need have no solution.

export const range = (count) => [...Array(count).keys()];

/** From a text such as "11 23", whose rows and columns count from 1. */
const at = (text) => text.split(" ").map(([row, column]) => ({ row: row - 1, column: column - 1 }));

/** It keeps the anti-king, anti-knight, non-consecutive and disjoint rules. */
export const SOLUTION = "483726159 726159483 159483726 837261594 261594837 594837261 372615948 615948372 948372615"
  .split(" ")
  .map((row) => [...row].map(Number));

/** Every kind that is drawn. They all hold in `SOLUTION`. */
export const DRAWN = [
  { type: "thermometer", cells: at("31 22 13 23") },
  { type: "arrow", head: at("26"), cells: at("25 34") },
  { type: "arrow", head: at("17 18"), cells: at("28 37") },
  { type: "whisper", cells: at("41 51 62 63") },
  { type: "whisper", cells: at("39 49"), value: 2 },
  { type: "renban", cells: at("36 47 56") },
  { type: "palindrome", cells: at("54 65 76") },
  { type: "between", cells: at("71 81 91") },
  { type: "region_sum", cells: at("82 83 74") },
  { type: "difference", cells: at("44 53") },
  { type: "difference", cells: at("98 99"), value: 4 },
  { type: "ratio", cells: at("11 12") },
  { type: "ratio", cells: at("96 97"), value: 3 },
  { type: "sum", cells: at("94 95"), value: 10 },
  { type: "sum", cells: at("75 85"), value: 5 },
  { type: "sum", cells: at("85 86"), value: 12 },
  { type: "greater_than", cells: at("77 87") },
  { type: "quadruple", cells: at("57 58 67 68"), values: [2, 3, 6, 8] },
  { type: "little_killer", cells: at("93 82 71"), value: 12 },
  { type: "little_killer", cells: at("79 88 97"), value: 21 },
  { type: "sandwich", cells: at("11 12 13 14 15 16 17 18 19"), value: 5 },
  { type: "sandwich", cells: at("12 22 32 42 52 62 72 82 92"), value: 7 },
  { type: "odd", cells: at("33") },
  { type: "even", cells: at("64") },
  { type: "candidates", cells: at("45"), values: [2, 6, 7] },
  { type: "minimum", cells: at("46") },
  { type: "maximum", cells: at("55") },
  { type: "cage", cells: at("69 79 78"), value: 13 },
  { type: "cage", cells: at("78 88 89"), value: 13 },
  { type: "extra_group", cells: at("14 15 24") },
  { type: "extra_group", cells: at("16 27 38") },
];

export const EVERY_KIND = {
  givens: SOLUTION.map((digits, row) => digits.map((digit, column) => ((row * 2 + column) % 3 === 1 ? digit : 0))),
  constraints: [...DRAWN, ...["anti_king", "non_consecutive", "disjoint_groups"].map((type) => ({ type }))],
};

/** Gives a function that picks a whole number below its argument. */
export const seeded = (state) => (count) => (state = (state * 48271) % 2147483647) % count;

export function shuffled(items, pick) {
  const left = [...items];
  return items.map(() => left.splice(pick(left.length), 1)[0]);
}

/** By type, functions that each make a few well-formed constraints. */
export function randomKinds(size, pick) {
  const isInside = ({ row, column }) => Math.min(row, column) >= 0 && Math.max(row, column) < size;
  const isAmong = (cells, { row, column }) => cells.some((cell) => cell.row === row && cell.column === column);
  const digit = () => 1 + pick(size);
  /** A king's walk. It ends early where it is boxed in, which takes four cells. */
  const walk = (length, mayCross = false) => {
    const cells = [{ row: pick(size), column: pick(size) }];
    while (cells.length < length) {
      const { row, column } = cells.at(-1);
      const around = range(9).map((way) => ({ row: row + (way % 3) - 1, column: column + Math.floor(way / 3) - 1 }));
      const free = around.filter((cell) => isInside(cell) && !isAmong(mayCross ? cells.slice(-1) : cells, cell));
      if (free.length === 0) break;
      cells.push(free[pick(free.length)]);
    }
    return cells;
  };
  const line = () => walk(3 + pick(6), true);
  const loop = () => [walk(4 + pick(6))].flatMap((cells) => [...cells, cells[0]]);
  const area = () => walk(2 + pick(4));
  const flipped = (cells) => (pick(2) ? cells : cells.toReversed());
  const sumOf = (digits) => digits.reduce((sum, each) => sum + each, 0);
  const makers = {
    thermometer: () => ({ cells: area() }),
    renban: () => ({ cells: area() }),
    extra_group: () => ({ cells: area() }),
    palindrome: () => ({ cells: line() }),
    between: () => ({ cells: line() }),
    whisper: () => ({ cells: line(), value: 1 + pick(size - 1) }),
    region_sum: () => ({ cells: pick(2) ? line() : loop() }),
    arrow(cells = walk(4 + pick(3)), length = pick(2) ? 1 : 2 + pick(2)) {
      return { head: cells.slice(0, length), cells: cells.slice(length) };
    },
    cage(cells = area()) {
      return { cells, value: cells.length + sumOf(shuffled(range(size), pick).slice(0, cells.length)) };
    },
    difference: () => ({ cells: walk(2), value: pick(4) }),
    ratio: () => ({ cells: walk(2), value: 1 + pick(3) }),
    sum: () => ({ cells: walk(2), value: digit() + digit() }),
    greater_than: () => ({ cells: walk(2) }),
    quadruple(top = pick(size - 1), left = pick(size - 1)) {
      const cells = range(4).map((place) => ({ row: top + (place >> 1), column: left + (place & 1) }));
      return { cells, values: range(1 + pick(4)).map(digit) };
    },
    little_killer(sum = pick(2 * size - 1)) {
      const cells = flipped(range(size).map((row) => ({ row, column: sum - row }))).filter(isInside);
      return { cells, value: sumOf(cells.map(digit)) };
    },
    sandwich(index = pick(size), isRow = pick(2)) {
      const cells = range(size).map((place) => (isRow ? { row: index, column: place } : { row: place, column: index }));
      return { cells: flipped(cells), value: pick(2 * size) };
    },
    odd: () => ({ cells: area() }),
    even: () => ({ cells: area() }),
    candidates: () => ({ cells: area(), values: range(3).map(digit) }),
    minimum: () => ({ cells: area() }),
    maximum: () => ({ cells: area() }),
  };
  const few = (type, count = 4) => range(count).map(() => ({ type, ...makers[type]() }));
  // Some of these exempt their neighbours from a rule for the whole grid, and some must not.
  const marks = () => ["difference", "ratio", "sum"].flatMap((type) => few(type, size));
  return {
    ...Object.fromEntries(Object.keys(makers).map((type) => [type, () => few(type)])),
    disjoint_groups: () => [{ type: "disjoint_groups" }],
    non_consecutive: () => [{ type: "non_consecutive" }, ...marks()],
    no_other_ratio: () => [{ type: "no_other_ratio", values: [2, 3] }, ...marks()],
    no_other_sum: () => [{ type: "no_other_sum", values: [5, 10] }, ...marks()],
  };
}

/** "The Initials" by ElChiglia, under CC BY 4.0, from the puzzles of dclamage/SudokuVariantSolverJS. */
export const LINK =
  "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54+x1p7rjtn/nQaCR3PgIm9hk0UM6zR4rssX0QMAG4wAdvlABjGABsjCEACUArAGEA7CAohDJs1esAOB2oAuACxgYALYA9oEw3gF6IEYQ2jBg+HgWttYAjCCo5gBsaRkWNumZACy5mQDMpRYlAEwgtLSOMXEJ8ATJ1kV52R1dNp3FPeWDVdZldQ2k0bHxiRYVWV0lC5k2yxY5a+YpC/WN0y1t5hWIi9YnK2ddOeftJ7tqMd7eRjAA1hAmAWAAroFRzqZ4BYAAyjPIAg4WVLWWqZaq5NTYCAYGD6bwQYK6IEAEQAMnkNABDIzfOBA1LpRwA1yg+yoCH4KEeLrwu6oJEotEYrEgbHmAnE0lmTxU4yAqGg2FOMWQ8yIBHs5Go9GYswAVXxqCJJLJIEpk2pQPMqVBY3pMsZcphXXcCpAHOV3PVmpA2qFQJOopcRpNdnBFtaFnlnkytrZ9qVXNVQLV/K1gt1IoNYtcvpD0pMsvl4YdUZ5sYFOuFXkVADNSwEdIZ/gGkuZbWaLLbahMDLWm37Q8yGmoMISVTXM5boY3jdbWxmjLLoXSmZ4e6gAI7fQnYDDfAAOL0HU8tOVHOX67VHKU6ajdM1aqWQ1WQZWQRQnDMD3U2OVnW2smxS9nPCYOWTILYyDuMgiA9kQQA===";
