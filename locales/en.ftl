### English. Every other language has the same messages and attributes.
### A line break inside a text becomes a space.

## Parts of sentences

list =
    .and = { $first } and { $last }
    .or = { $first } or { $last }
group =
    .row = row { $number }
    .column = column { $number }
    .box = box { $number }
    .diagonal = diagonal { $number }
# $count is the number of $cells.
cannot-be = { $cells } cannot be { $any-digit }

## Variants

variant-classic = Classic
    .rules = Fill the grid so that every row, column and box holds each digit once.
variant-diagonal = Diagonal (Sudoku X)
    .rules = Fill the grid so that every row, column and box holds each digit once, and so do the two diagonals
        from corner to corner.

## Verdicts on a puzzle

verdict =
    .unique = The puzzle has exactly one solution.
    .multiple = The puzzle has more than one solution, so a given may be missing.
    .unique-as = The puzzle has more than one solution under these rules, but exactly one as `{ $variant }`.
    .none = The puzzle has no solution, so a given may be wrong.
    .conflicting = The givens in { $cells } break the rules.
    .too-complex = The puzzle could not be decided within the work allowed.

## Hints

nudge =
    .deduction = Look at { $group }. The technique to use: { $technique }.
    .mistake = An entry in { $group } is wrong. Mend that first.
    .solution = No logical step was found from here. A further hint gives a digit in { $group }, without a reason.
explain =
    .clash = The { $entered } in { $cell } is wrong: it repeats the { $entered } in { $other }. That cell is { $digit }.
    .mistake = The { $entered } in { $cell } is wrong: it leads to a dead end. That cell is { $digit }.
    .solution = No logical step was found from here, so this digit comes from the solution, without a reason:
        { $cell } is { $digit }.

## Techniques: a name, a description, and the text of a step. A step's text may use:
##
##   $cell, $digit            what the step places
##   $result                  what it eliminates: "r1c2 and r1c5 cannot be 4"
##   $cells, $any-cell        the pattern's cells, joined by "and" or by "or"
##   $digits                  the pattern's digits, joined by "and"
##   $cell1, $digit1, $group1 the pattern's parts one by one, up to 3
##   $bases, $covers          the lines of a fish
##   $from1, $to1             the ends of each strong link, up to 3

full_house = Full house
    .description = A group has one empty cell left, which takes the one digit that the group lacks.
    .step = { $cell } is the last empty cell in { $group1 }, and the only digit missing there is { $digit }.
hidden_single = Hidden single
    .description = A digit has only one place left in a group.
    .step = In { $group1 }, every other empty cell is ruled out for { $digit }, so { $cell } is { $digit }.
naked_single = Naked single
    .description = A cell has only one digit left that it can take.
    .step = Every digit but { $digit } is ruled out for { $cell }, so { $cell } is { $digit }.
direct_pointing = Direct pointing
    .description = A digit's places in a box lie on one line, which leaves it a single place in another box.
    .step = In { $group1 }, { $digit } must go in { $any-cell }, so it cannot go anywhere else in { $group2 }.
        That leaves { $cell } as the only place for { $digit } in { $group3 }.
direct_claiming = Direct claiming
    .description = A digit's places on a line lie in one box, which leaves it a single place on another line.
    .step = { direct_pointing.step }
direct_hidden_pair = Direct hidden pair
    .description = Two digits take up two cells of a group, which leaves a third digit a single place there.
    .step = In { $group1 }, { $digits } fit only in { $cells }, so they take up those cells.
        That leaves { $cell } as the only place there for { $digit }.
direct_hidden_triple = Direct hidden triple
    .description = Three digits take up three cells of a group, which leaves a fourth digit a single place there.
    .step = { direct_hidden_pair.step }
pointing = Pointing
    .description = A digit's places in a box lie on one line, so it leaves the rest of that line.
    .step = In { $group1 }, { $digit1 } must go in { $any-cell }, so it cannot go anywhere else in { $group2 }:
        { $result }.
claiming = Claiming
    .description = A digit's places on a line lie in one box, so it leaves the rest of that box.
    .step = { pointing.step }
intersection = Intersection
    .description = A cell that sees every place for a digit in some group cannot hold that digit.
    .step = In { $group1 }, { $digit1 } must go in { $any-cell }. A cell that sees each of them would repeat it,
        so { $result }.
naked_pair = Naked pair
    .description = Two cells of a group hold only the same two digits, which leave the group's other cells.
    .step = { $cells } can hold only { $digits }, so they use up those digits in { $group1 }: { $result }.
naked_triple = Naked triple
    .description = Three cells of a group hold only three digits between them, which leave the group's other cells.
    .step = { naked_pair.step }
hidden_pair = Hidden pair
    .description = Two digits have only the same two places in a group, so no other digit can go there.
    .step = In { $group1 }, { $digits } fit only in { $cells }, which leaves no room there for other digits:
        { $result }.
hidden_triple = Hidden triple
    .description = Three digits have only three places between them in a group, so no other digit can go there.
    .step = { hidden_pair.step }
x_wing = X-Wing
    .description = A digit's places in two rows lie in two columns, so it leaves the rest of those columns;
        or the same with rows and columns swapped.
    .step = In { $bases }, { $digit1 } fits only in { $covers } (at { $cells }). Each of the crossing lines
        gets its { $digit1 } from one of those cells, so { $result }.
swordfish = Swordfish
    .description = An X-Wing with three rows and three columns.
    .step = { x_wing.step }
skyscraper = Skyscraper
    .description = A digit has two places in each of two parallel lines, and one end of each sees the other.
        One of the two other ends holds the digit.
    .step = In { $group1 }, { $digit1 } is in { $from1 } or { $to1 }; in { $group2 }, it is in { $from2 } or { $to2 }.
        As { $to1 } and { $from2 } see each other, at least one of { $from1 } and { $to2 } is { $digit1 },
        so { $result }.
two_string_kite = Two-string kite
    .description = A digit has two places in a row and two in a column, and one end of each sees the other.
        One of the two other ends holds the digit.
    .step = { skyscraper.step }
turbot_fish = Turbot fish
    .description = A digit has two places in a box and two in another group, and one end of each sees the other.
        One of the two other ends holds the digit.
    .step = { skyscraper.step }
grouped_turbot_fish = Grouped turbot fish
    .description = A skyscraper, kite or turbot fish in which an end is several neighbouring cells, as in an
        empty rectangle.
    .step = { skyscraper.step }
xy_wing = XY-Wing
    .description = A cell with two candidates forces the same digit into one of two cells that it sees.
        Also called Y-Wing.
    .step = { $cell1 } is { $digit1 } or { $digit2 }: { $digit1 } would leave only { $digit3 } for { $cell2 }, and { $digit2 }
        would leave only { $digit3 } for { $cell3 }. One of those two is { $digit3 } either way, so { $result }.
xyz_wing = XYZ-Wing
    .description = A cell with three candidates either is a digit itself or forces it into one of two cells
        that it sees.
    .step = { $cell1 } is { $digit1 }, { $digit2 } or { $digit3 }: { $digit1 } would leave only { $digit3 } for { $cell2 },
        and { $digit2 } would leave only { $digit3 } for { $cell3 }. One of the three is { $digit3 } in any case, so { $result }.
