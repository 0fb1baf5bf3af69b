### English. Every other language has the same messages and attributes.
### A line break inside a text becomes a space, and an empty line begins a paragraph.

## Parts of sentences

list =
    .and = { $first } and { $last }
    .or = { $first } or { $last }
    .nor = { $first } or { $last }
group =
    .row = row { $number }
    .column = column { $number }
    .box = box { $number }
    .diagonal = diagonal { $number }
    .window = window { $number }
    .disjoint_group = the disjoint group of { $cell }
    .extra_group = the shaded group at { $cell }
    .region = the region at { $cell }
    .cage = the { $sum }-cage at { $cell }

## Variants

variant-classic = Classic
    .rules = Fill the grid so that every row, column and box holds each digit once.
variant-diagonal = Diagonal
    .rules = Fill the grid so that every row, column and box holds each digit once, and so do the two diagonals
        from corner to corner.
variant-windoku = Windoku
    .rules = Fill the grid so that every row, column and box holds each digit once, and so do the four shaded windows.
variant-anti_knight = Anti-knight
    .rules = Fill the grid so that every row, column and box holds each digit once. Two cells a chess knight's move
        apart never hold the same digit.
variant-jigsaw = Jigsaw
    .rules = Fill the grid so that every row, column and outlined region holds each digit once.
variant-killer = Killer
    .rules = Fill the grid so that every row, column and box holds each digit once. The digits in a dashed cage
        differ and add up to its number.
variant-thermo = Thermo
    .rules = { variant-classic.rules } { kind-thermometer.rule }
variant-arrow = Arrow
    .rules = { variant-classic.rules } { kind-arrow.rule }
variant-kropki = Kropki
    .rules = { variant-classic.rules } The digits beside a white dot differ by 1, and beside a black dot one is twice
        the other. Neighbours without a dot do neither.
variant-xv = XV
    .rules = { variant-classic.rules } The digits beside an X add up to 10, and those beside a V to 5. Neighbours
        without a mark do neither.
variant-whispers = German whispers
    .rules = { variant-classic.rules } Digits next to each other on a green line differ by at least 5.
variant-renban = Renban
    .rules = { variant-classic.rules } { kind-renban.rule }
variant-sandwich = Sandwich
    .rules = { variant-classic.rules } A number beside a row or a column is the sum of the digits between its 1 and its
        9.
variant-greater_than = Greater than
    .rules = { variant-classic.rules } { kind-greater_than.rule }
variant-mixed = Mixed
    .rules = { variant-classic.rules } Each puzzle has several kinds of lines, dots or clues, and states their
        rules.
without-boxes = Fill the grid so that every row and column holds each digit once.
variant-custom = Custom
    .rules = { variant-classic.rules } Each puzzle states its further rules.

## Verdicts on a puzzle

verdict =
    .unique = The puzzle has exactly one solution.
    .multiple = The puzzle has more than one solution, so a given may be missing.
    .unique-as = The puzzle has more than one solution under these rules, but exactly one as `{ $variant }`.
    .none = The puzzle has no solution, so a given or a rule may be wrong.
    .clash = The puzzle has no solution, because no grid has all of this: { $clues }.
    .constraint = `{ $type }` at { $cell }
    .givens =
        { $amount ->
            [is-1] the given in { $cells }
           *[other] the givens in { $cells }
        }
    .conflicting = The givens in { $cells } break the rules.
    .too-complex = The puzzle could not be decided within the work allowed.
    .drawings = { $verdict } It has drawings or rules in words, which were not applied.
    .fog = { $verdict } It is shown without its fog.

## Hints

nudge =
    .deduction = Look at { $group }. The technique to use: { $technique }.
    .mistake = An entry in { $group } is wrong. Mend that first.
    .solution = No logical step was found from here. A further hint gives a digit in { $group }, without a reason.
    .wrong_note = The notes of a cell in { $group } lack its true digit. Mend that first.
explain =
    .clash = The { $entered } in { $cell } is wrong: it repeats the { $entered } in { $other }.
        The right digit for { $cell } is { $digit }.
    .mistake = The { $entered } in { $cell } is wrong: it leads to a dead end.
        The right digit for { $cell } is { $digit }.
    .solution = No logical step was found from here, so this digit comes from the solution, without a reason:
        { $cell } is { $digit }.
    .wrong_note = The notes of { $cell } lack the digit { $digit }, which is the one that belongs there.
    .refuted = The { $entered } in { $cell } is wrong. { $reason }
        The right digit for { $cell } is { $digit }.

## Books

difficulty =
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .master = Master
