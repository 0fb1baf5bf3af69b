### Constraints. A kind's .rule says what it means anywhere, and its .step what it means in one place. There, $start is the
### constraint's first cell, and $first and $second are the two cells that the step is about.

kind-extra_group =
    .rule = The digits in each shaded group of cells, or on each shaded diagonal, differ.
kind-cage =
    .rule = The digits in a dashed cage differ and add up to its number.
    .step = The digits in the cage at { $start } differ and add up to { $value }.
kind-anti_knight =
    .rule = Two cells a chess knight's move apart never hold the same digit.
kind-anti_king =
    .rule = Two cells that touch, even at a corner, never hold the same digit.
kind-disjoint_groups =
    .rule = Cells at the same place in their boxes never hold the same digit.
kind-non_consecutive =
    .rule = Two cells that share a side do not differ by 1, unless a dot is between them.
    .step = { $first } and { $second } are neighbours without a dot, so they do not differ by 1.
kind-thermometer =
    .rule = The digits on a thermometer rise from its bulb to its tip.
    .step = The digits on the thermometer at { $start } rise from its bulb.
kind-greater_than =
    .rule = A sign between two cells points at the smaller digit.
    .step = The sign says that { $first } is greater than { $second }.
kind-arrow =
    .rule = The digits along an arrow add up to the number in its circle, and may repeat.
    .step = The digits along the arrow from { $start } add up to the number in its circle.
kind-difference =
    .rule =
        { $mark ->
            [usual] The digits beside a white dot differ by 1.
           *[other] The digits beside a white dot with a number differ by that number.
        }
    .step = The white dot says that { $first } and { $second } differ by { $value }.
    .not-all = Not all possible white dots are given.
kind-ratio =
    .rule =
        { $mark ->
            [usual] One digit beside a black dot is twice the other.
           *[other] One digit beside a dot with × is as many times the other as the dot says.
        }
    .step =
        { $mark ->
            [usual] The black dot says that one of { $first } and { $second } is twice the other.
           *[other] The dot says that one of { $first } and { $second } is { $value } times the other.
        }
    .not-all = Not all such dots are given.
kind-sum =
    .rule =
        { $mark ->
            [is-10] The digits beside an X add up to 10.
            [is-5] The digits beside a V add up to 5.
           *[other] A number between two cells is the sum of their digits.
        }
    .step = The mark between { $first } and { $second } says that they add up to { $value }.
    .not-all = Not all possible marks for sums are given.
kind-no_other_ratio =
    .rule = Two cells that share a side and no dot are never in a ratio of { $no-value } to 1.
    .step = { $first } and { $second } are neighbours without a dot, so they are not in a ratio of { $no-value } to 1.
kind-no_other_sum =
    .rule = Two cells that share a side and no mark do not add up to { $no-value }.
    .step = { $first } and { $second } are neighbours without a mark, so they do not add up to { $no-value }.
kind-whisper =
    .rule =
        { $mark ->
            [usual] Digits next to each other on a green line differ by at least { $half }.
           *[other] Digits next to each other on a green line with a number differ by at least that number.
        }
    .in-grey =
        { $mark ->
            [usual] Digits next to each other on a dotted line differ by at least { $half }.
           *[other] Digits next to each other on a dotted line with a number differ by at least that number.
        }
    .step = { $first } and { $second } are next to each other on a green line, so they differ by at least { $value }.
kind-renban =
    .rule = A pink line holds a run of consecutive digits, in any order.
    .in-grey = A hollow line holds a run of consecutive digits, in any order.
    .step = The pink line at { $start } holds { $length } consecutive digits.
kind-palindrome =
    .rule = The digits on a thin grey line read the same from both ends.
    .step = { $first } and { $second } mirror each other on a palindrome, so they hold the same digit.
kind-between =
    .rule = The digits on an orange line lie strictly between those in the circles at its ends.
    .in-grey = The digits on a line between two circles lie strictly between those in the circles at its ends.
    .step = The digits on the line from { $start } lie strictly between those at its ends.
kind-region_sum =
    .rule = Each time a blue line passes through a box, its digits there have the same sum.
    .in-grey = Each time a dashed line passes through a box, its digits there have the same sum.
    .step = The blue line from { $start } has the same sum in each box that it passes through.
kind-quadruple =
    .rule = The digits in a circle on a corner are among the four cells around it.
    .step = The four cells around the circle at { $start } include { $values }.
kind-little_killer =
    .rule = A number with a small arrow outside the grid is the sum of that diagonal, on which digits may repeat.
    .step = The diagonal from { $start } adds up to { $value }.
kind-sandwich =
    .rule = A number beside a row or a column is the sum of the digits between its 1 and its { $size }.
    .step = In { $line }, the digits between 1 and { $size } add up to { $value }.
kind-odd =
    .rule = A cell with a grey circle holds an odd digit.
    .step = { $first } has a circle, so it is odd.
kind-even =
    .rule = A cell with a grey square holds an even digit.
    .step = { $first } has a square, so it is even.
kind-candidates =
    .rule = A cell with small digits along its top holds one of them.
    .step = The puzzle allows only { $any-value } in { $first }.
kind-minimum =
    .rule = A grey cell with signs that point inward is lower than each neighbour that is not marked alike.
    .step = { $first } is a minimum, so it is lower than { $second }.
kind-maximum =
    .rule = A grey cell with signs that point outward is higher than each neighbour that is not marked alike.
    .step = { $first } is a maximum, so it is higher than { $second }.
kind-slow_thermometer =
    .rule = The digits on a thermometer with a hollow bulb rise or stay the same from its bulb to its tip.
    .step = { $first } comes before { $second } on a slow thermometer, so it is not the higher of the two.
kind-skyscraper =
    .rule = A number in a square beside a row or a column counts its digits that are higher than all before them.
    .step = In { $line }, the clue beside { $start } sees exactly { $value } of the digits: those higher than all before them.
kind-x_sum =
    .rule = A number in a circle beside a row or a column is the sum of its first digits. The first says how many they are.
    .step = In { $line }, the digit in { $start } says how many digits from there add up to { $value }.
kind-lockout =
    .rule =
        The diamonds at the ends of a line differ by at least { $mark ->
            [usual] { $value }
           *[other] the line's number
        }, and no digit on the line equals them or lies between them.
    .step = The diamonds of the line from { $start } differ by at least { $value }, and no digit on it equals them or lies
        between them.
kind-zipper =
    .rule = On a line marked Z, cells equally far from the middle have the same sum. A cell in the middle holds that sum.
    .step = On the zipper from { $start }, cells equally far from the middle have the same sum, which a middle cell holds.
kind-entropic =
    .rule = Any three cells in a row on a line marked E hold a low digit (up to { $low }), a middle one and a high one (from
        { $high }).
    .step = Any three cells in a row on the line from { $start } hold a low digit (up to { $low }), a middle one and a high one
        (from { $high }).
kind-modular =
    .rule = Any three cells in a row on a line marked M leave three different remainders when divided by 3.
    .step = Any three cells in a row on the line from { $start } leave three different remainders when divided by 3.
kind-nabner =
    .rule = No two digits anywhere on a line marked N are equal or consecutive.
    .step = { $first } and { $second } are on the same nabner line, so they differ by at least 2.
kind-double_arrow =
    .rule = The digits on a line marked + add up to the sum of the two circles at its ends.
    .step = The digits on the double arrow from { $start } add up to the sum of its two circles.
kind-clone =
    .rule = Grey cells with the same small letter hold the same digit.
    .step = { $first } and { $second } are clones, so they hold the same digit.
kind-row_indexer =
    .rule = A cell marked R points into its column: a 3 in row 2 puts the 2 of that column into row 3.
    .step = The digit in { $first } says in which row of { $line } the number of its own row stands.
kind-column_indexer =
    .rule = A cell marked C points into its row: a 3 in column 2 puts the 2 of that row into column 3.
    .step = The digit in { $first } says in which column of { $line } the number of its own column stands.
kind-box_indexer =
    .rule = A cell marked B points into its box, in reading order: a 3 in place 2 puts the 2 of that box into place 3.
    .step = The digit in { $first } says in which place of { $line } the number of its own place stands.

## Why a cell loses candidates. $formula is such as "r1c2+r1c3", and $any-way such as "3+4=7 or 2+5=7".

pair =
    .partner = { $other } is { $any-other }, which does not go with { $no-digit } in { $cell }.
    .no-partner = No candidate of { $other } goes with { $no-digit } in { $cell }.
sum =
    .ways = Without a forbidden repeat, this sum by itself allows only { $any-way } for { $formula }.
    .too-high =
        With { $any-digit } in { $cell }{ $apart ->
            [1] , which the cells that see it cannot repeat
            [2] , and different digits in cells that see each other
           *[0] {""}
        }, { $formula } is at least { $reached }, but may be at most { $needed }.
    .too-low =
        With { $any-digit } in { $cell }{ $apart ->
            [1] , which the cells that see it cannot repeat
            [2] , and different digits in cells that see each other
           *[0] {""}
        }, { $formula } is at most { $reached }, but must be at least { $needed }.
    .gap = With { $any-digit } in { $cell }, no choice from { $others } makes the sum without a forbidden repeat.
thermometer =
    .place =
        { $cell } is { $place ->
            [2] second
            [3] third
            [4] fourth
            [5] fifth
            [6] sixth
            [7] seventh
            [8] eighth
            [9] ninth
           *[other] cell { $place }
        } on its thermometer, so it is at least { $place }.
    .room =
        { $cell } has { $after } { $after ->
            [one] cell
           *[other] cells
        } after it on its thermometer, so it is at most { $bound }.
    .rising = Going up from the bulb, { $bounds }, so { $cell } is at least { $bound }.
    .falling = Going down from the tip, { $bounds }, so { $cell } is at most { $bound }.
    .stuck = Going up from the bulb, { $bounds }, and { $cell } has no higher candidate.
renban =
    .runs = With what its cells can hold, the run can only be { $any-way }.
    .no-run = No { $length } consecutive digits can be made of those.
between =
    .range = The ends hold nothing below { $low } and nothing above { $high }, so the line lies strictly between those.
    .try = Try { $any-digit } in { $cell }.
    .no-gap = If the line rises from { $lower }≥{ $low } to { $upper }≤{ $high }, no digit fits between them.
    .stuck = If the line rises from { $lower }≥{ $low } to { $upper }≤{ $high }, { $cell } has no candidate between them.
    .leaves = If the line rises from { $lower }≥{ $low } to { $upper }≤{ $high }, only { $any-digit } fits between them.
quadruple =
    .place =
        { $count ->
            [one] The missing { $digit } fits only in { $cells }.
           *[other] The digit { $digit } is missing { $count } times, and fits only in { $cells }.
        }
    .full = What is still missing, { $digits }, takes up all of the open cells.
    .no-place =
        { $places ->
            [0] The missing { $digit } fits in none of the open cells.
           *[other] The digit { $digit } is missing more often than it has places.
        }
    .too-many = What is still missing, { $digits }, needs more cells than the { $open } left open.
sandwich =
    .empty = With a sum of 0, the 1 and the { $size } stand side by side.
    .no-way = Wherever the 1 and the { $size } stand, either the sum fails or a cell outside them has no digit left.
    .length = A sum of { $sum } fixes the number of cells between them at { $length }.
    .lengths = A sum of { $sum } takes { $fewest } to { $most } cells between them.
    .no-places = No two cells that can hold the 1 and the { $size } lie at that distance.
    .no-partner = With { $any-digit } in { $any-loser }, no cell at that distance can hold the other of the two.
    .misses = With the 1 and the { $size } in { $first } and { $last }, no other digits from { $left } add up to
        { $sum } without a repeat.
    .starves = With the 1 and the { $size } in { $first } and { $last }, they and the sum leave { $any-cell } without a
        digit.
    .crusts = With the candidates there are, the stretch from the 1 to the { $size }, either way round, can only be
        { $any-way }.
    .inside = Between the two, { $any-loser } takes a digit from { $any-way }, so not { $no-digit }.
    .inside-many = Between the two, no sum of { $sum } that fits around { $any-loser } has { $no-digit }.
    .outside = With { $any-loser } outside the two, the sum is { $any-way }, which leaves it no { $no-digit }.
    .outside-many = With { $any-loser } outside the two, every sum of { $sum } that fits leaves it no { $no-digit }.
    .is-crust = Wherever they fit, the 1 or the { $size } stands in { $losers }.
heights =
    .too-many = With { $any-digit } in { $cell }, the number of digits seen is at least { $fewest }, and not { $seen }.
    .too-few = With { $any-digit } in { $cell }, the number of digits seen is at most { $most }, and not { $seen }.
    .gap = With { $any-digit } in { $cell }, the number of digits seen is { $any-count }, and not { $seen }.
    .no-way = With { $any-digit } in { $cell }, the other cells cannot take all the other digits.
x-sum =
    .no-way = With { $any-digit } in { $cell }, that many different digits cannot add up to { $sum }.
    .no-fit = With { $length } in { $first }, no way to make { $sum } fits the candidates of the sum and of the cells after it.
    .inside =
        With { $length } in { $first }, the sum includes { $any-loser }, and { $listed ->
            [0] no way to make { $sum } leaves it { $no-digit }
           *[other] is { $any-way }, which does not leave it { $no-digit }
        }.
    .outside =
        With { $length } in { $first }, the sum ends before { $any-loser }, and { $listed ->
            [0] no way to make { $sum } leaves it { $no-digit }
           *[other] is { $any-way }, which does not leave it { $no-digit }
        }.
lockout =
    .no-partner = With { $any-digit } in { $cell }, { $other } has no candidate that differs from it by { $gap } or more.
    .starves = With { $any-digit } in { $cell }, { $other } is { $any-other }, which locks out all candidates of { $any-cell }.
    .spans = The diamonds lock out at least { $any-way }, so { $any-loser } is not { $no-digit }.
thirds =
    .alike = Every third cell is of the same kind, and { $other } is not { $class }, so { $cell } is not { $no-digit }.
    .others = With { $any-digit } in { $cell }, the cells in between take { $one } and { $two } in turn, which their
        candidates do not allow.
indexer =
    .blocked = With { $any-digit } in { $cell }, the { $number } would be in { $any-cell }, where it cannot be.
    .elsewhere = { $cell } is not { $no-digit }, so the { $number } is not in { $any-cell }.
    .points = { $cell } is { $any-digit }, so the { $number } is in { $any-cell }.
constraint =
    .left = That leaves only one candidate: { $result }.
    .needed = So the rule needs the digit { $digit } in { $any-cell }.
    .no-digit = Then { $cell } has no candidate left.
    .no-place = Then the digit { $digit } has no place left in { $group }.
    .broken = { $opening } So the rule cannot be met.
    .so-far = The candidates are now { $left }.
    .without = Without { $any-digit } in { $cells }, the candidates would be { $left }.

# A cell's part in a constraint, for a screen reader. $row and $column are those of the other cell of a pair.
in-cell =
    .cage = cage { $number } of { $count } cells with the sum { $value }
    .extra_group = shaded group { $number }
    .thermometer = thermometer { $number }: cell { $place } of { $count } from the bulb
    .between = orange between line { $number }: cell { $place } of { $count }
    .palindrome = grey palindrome line { $number }: cell { $place } of { $count }
    .region_sum = blue equal-sum line { $number }: cell { $place } of { $count }
    .renban = pink renban line { $number }: cell { $place } of { $count }
    .whisper = green whisper line { $number } with steps of at least { $value }: cell { $place } of { $count }
    .little_killer = diagonal clue { $number } with the sum { $value }: cell { $place } of { $count }
    .difference = white dot: difference { $value } with row { $row } column { $column }
    .ratio = black dot: ratio { $value } with row { $row } column { $column }
    .sum = sum { $value } with row { $row } column { $column }
    .quadruple = corner circle { $number } with { $values }
    .odd = odd
    .even = even
    .candidates = one of { $values }
    .minimum = minimum
    .maximum = maximum
    .slow_thermometer = slow thermometer { $number }: cell { $place } of { $count } from the bulb
    .skyscraper = skyscraper clue { $value }: cell { $place } from the clue
    .x_sum = X-sum { $value }: cell { $place } from the clue
    .lockout = lockout line { $number } with ends at least { $value } apart: cell { $place } of { $count }
    .zipper = zipper { $number }: cell { $place } of { $count }
    .entropic = entropic line { $number }: cell { $place } of { $count }
    .modular = modular line { $number }: cell { $place } of { $count }
    .nabner = nabner line { $number }: cell { $place } of { $count }
    .double_arrow = double arrow { $number }: cell { $place } of { $count }
    .clone = clone { $number }: cell { $place } of { $count }, of which the second half repeats the first
    .row_indexer = row indexer
    .column_indexer = column indexer
    .box_indexer = box indexer
    .arrow =
        { $part ->
            [head] circle of arrow { $number }: digit { $place } of { $count }
           *[other] arrow { $number }: cell { $place } of { $count }
        }
    .sandwich =
        { $line ->
            [row] sandwich sum { $value } in the row
           *[other] sandwich sum { $value } in the column
        }
    .greater_than =
        { $end ->
            [first] greater than row { $row } column { $column }
           *[other] less than row { $row } column { $column }
        }

# The line under a picture, for the rules that hold everywhere.
undrawn =
    .all = Not drawn: { $rules }
    .anti_knight = anti-knight
    .anti_king = anti-king
    .disjoint_groups = disjoint groups
    .non_consecutive = non-consecutive
    .no_other_ratio = all ratios marked
    .no_other_sum = all sums of { $values } marked
