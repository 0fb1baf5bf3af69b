### The parts of a step. Each is one inference, and has at most 40 words with the longest lists in it.
###
### An argument that begins with "any-" is a list joined by "or", and other lists are joined by "and". $result is a whole
### clause, such as "r1c2 is 5" or "r1c2 and r1c5 cannot be 4 or 7", and so are $supposed, $first and $last. $count is the
### number of $cells. One that begins with "no-" is a list after a negation.
### A group is "row 3", "box 5", "the region at r1c4" or "the 12-cage at r4c7".

## Clauses and conclusions

cannot-be = { $cells } cannot be { $no-digit }
claim =
    .is = { $any-cell } is { $digit }
    .is-not =
        { $cells } { $count ->
            [one] is
           *[other] are
        } not { $digit }
summary =
    .whole = { $name }: { $result }.
    .counted = { $name }: { $total } candidates can go.
ending =
    .so = So { $result }.
    .likewise = It also follows that { $result }.
    .trapped =
        { $places ->
            [1] So cells that see { $any-cell } lose the digit { $digit }: { $result }.
           *[other] So { $any-cell } is { $digit }. Cells that see each of those lose it: { $result }.
        }

## Singles, intersections and subsets

single =
    .last = { $cell } is the last empty cell in { $group }, and the only digit missing there is { $digit }.
    .hidden = In { $group }, no other cell still has the candidate { $digit }, so { $result }.
    .seen = In { $group }, every other empty cell sees the { $digit } in { $any-blocker }, so { $result }.
    .naked = Every digit but { $digit } is ruled out for { $cell }, so { $result }.
locked =
    .home = In { $group }, the digit { $digit } must go in { $any-cell }.
    .crossing = Those cells all lie in { $group }, so the digit { $digit } cannot go anywhere else there.
    .clears = Those cells all lie in { $group }, which needs the digit only once, so { $result }.
    .leaves = That leaves { $cell } as the only place for the digit { $digit } in { $group }.
    .seen = A cell that sees each of them would repeat it, so { $result }.
subset =
    .naked = { $cells } can hold only the digits { $digits }.
    .used-up = They use up those digits in { $group }, so { $result }.
    .hidden = In { $group }, the digits { $digits } fit only in { $cells }.
    .full = That leaves no room there for other digits, so { $result }.
    .direct = They take up those cells, which leaves { $cell } as the only place for the digit { $digit } in { $group }.

## Fish and wings. $bases and $covers are lists of rows or columns.

fish =
    .bases = In { $bases }, the digit { $digit } fits only in { $covers }.
    .covers = So each crossing line has its { $digit } in { $any-base }, and { $result }.
    .fin = Call the digit { $digit } in { $cells } the fin.
    .finned = Apart from the fin, { $bases } have room for it only in { $covers }.
    .without-fin = If the fin is false, the crossing lines, { $covers }, each get their { $digit } where they cross
        those lines.
    .with-fin = Either way, any other cell of a crossing line that sees the whole fin loses the digit: { $result }.
wing =
    .pivot = { $cell } is { $any-digit }.
    .pincer = If it is { $digit }, then { $cell }, which it sees, is left with { $left }.
aligned =
    .suppose = Suppose that { $supposed }. Then { $cell } is { $any-digit }.
    .empties = With { $digit } there, the two leave no digit for { $cell }, which sees both.
    .fails = So the supposition fails, and { $result }.

## Uniqueness. An exit is a cell of the pattern that has a further candidate.

deadly =
    .rectangle = If { $cells } held only the digits { $digits }, those could be swapped, and the puzzle would have two
        solutions.
    .avoidable = None of { $cells } is a given. If they held only the digits { $digits }, those could be swapped, and the
        puzzle would have two solutions.
    .loop = If { $cells } held only the digits { $digits }, swapping those would give a second solution.
    .grave = Without { $extras } in { $cells }, every empty cell would have two candidates, and every missing digit two
        places in each group.
    .never-unique = Such a grid has no solution or several, but never exactly one.
    .exits = So { $any-exit } must be { $any-extra }.
    .one-exit = So { $any-exit } must be { $any-extra }: { $result }.
    .locked = In { $group }, one of the two must take the digit { $digit }, so { $result }.
    .naked-set = Whichever it is, that cell together with { $cells } uses up the digits { $digits } in { $group }.
    .hidden-set = In { $group }, the digits { $digits } fit only in the one that is not, and in { $cells }, and need all
        those cells.
    .confined = In { $groups }, the digit { $digit } fits only in the rectangle.
    .diagonal = If one of { $exits } were { $digit }, the other would be too, and { $cells } would both be { $other }.
    .corner = If { $exit } were { $other }, then { $cells } would both be { $digit }, and { $opposite } would be { $other }.
    .complete = That is the pattern with two solutions, so { $result }.

## Chains. $opening is one of the first two sentences, and a set is an almost locked set.

chain =
    .suppose = Suppose that { $supposed }.
    .follows = So { $result }.
    .in-cell = { $opening } Then it is { $digit }, its only other candidate.
    .in-group = { $opening } Then { $result }, as { $group } has no other place for it.
    .set = The set { $cells } has only the candidates { $digits }: one digit more than it has cells. So it holds all but one.
    .in-set = Without the digit { $digit }, it holds all the others, so { $result }.
    .either = So { $first }, or else { $last }.
    .both-ways = What clashes with both cases is false: { $result }.
    .contradiction = That contradicts the supposition, so { $result }.
    .also = The chain works just as well if it starts from the digit { $digit }.
    .loop = That rules out the start again, and closes a loop. So either all its blue ends are true, or all its orange
        ones.
    .loop-link = Either { $first }, or else { $last }. So { $result }.
    .loop-set = The set at { $cell } does without { $any-digit }, and holds all its other digits. So { $result }.
blossom =
    .stem = { $cell } is { $any-digit }.
    .case = If { $supposed }, then { $result }.
    .also = In each case, that set holds the digit { $digit } too.
sue-de-coq =
    .cells = Look at { $cells }, which are { $total } cells.
    .side = Those in { $group } can use each of the digits { $digits } once.
    .full = They have no other digits, so it takes all { $total } of those to fill them.
    .clears = So a cell that sees all of a digit's places among them loses it: { $result }.
forcing =
    .cell = { $cell } is { $any-digit }. Follow each case.
    .group = In { $group }, the digit { $digit } must go in { $any-cell }. Follow each case.
    .suppose = Suppose that { $supposed }.
    .last-digit = Then { $result }, its last candidate.
    .last-place = Then { $result }, the last place for it in { $group }.
    .with-effects = { $opening } So { $result }.
    .contradiction = But { $cell } cannot both be { $digit } and not be { $digit }. So { $result }.
    .every-case = In every case { $result }.

## Colouring. In a list for several digits, "r1c2=5" is the candidate 5 of r1c2.

colouring =
    .of-digit = Each link joins the only two places for the digit { $digit } in a group, so exactly one of its ends is true.
    .of-all = Each link joins a cell's only two candidates, or a digit's only two places in a group. Exactly one of its
        ends is true.
    .of-pairs = Each link joins two cells that see each other and hold only the digits { $digits }. So they take one each.
    .first = Colour the ends in turn: { $one } blue, and { $other } orange.
    .second = Colour these the same way: { $one } purple, and { $other } green.
    .many = Colour the ends of these links in turn, as they are marked.
    .one-is-true = Of two colours that are linked, one is all true, and the other all false.
    .trap = A candidate that clashes with both blue and orange is false either way: { $result }.
    .pair = One colour takes each digit, so a cell that sees both colours has neither: { $result }.
    .wrap = But { $one } and { $other } are both blue, and cannot both be true.
    .emptied = But each candidate of { $cell } clashes with a blue one.
    .caught = Blue { $one } sees purple { $other }, and blue { $third } sees green { $fourth }. Purple or green
        is true.
    .blue-is-false = So blue is false: { $result }.
    .orange-is-true = So blue is false and orange is true. A cell that sees an orange one loses the digit: { $result }.
    .joined = Blue { $one } sees purple { $other }, and orange { $third } sees green { $fourth }. So either blue and green
        are true, or orange and purple are.
    .either-way = A cell that sees a true one either way loses the digit: { $result }.
    .bridge = Blue { $one } sees purple { $other }, so those colours are not both true. Then orange or green is.
    .bridged = A cell that sees both orange and green loses the digit: { $result }.

## Sums. $sum, $low and $high are calculations such as "12−3=9", or a number. $any-way is a list such as "1+8 or 2+7".

cage =
    .alone = { $cell } is the only cell of { $cage }, so { $result }.
    .last = { $cell } is the last empty cell of { $cage }, and takes what the others leave: { $sum }.
    .needs = In { $cage }, { $cells } must add up to { $sum }.
    .ways = With different digits from their candidates, that can only be { $any-way }.
    .unused = Those use no other digit, so { $result }.
    .needed = Every way has the digit { $digit } in it.
forty-five =
    .groups = The digits in { $groups } add up to { $sum }.
    .inside = The cages that lie wholly inside add up to { $sum }.
    .covering = The cages that cover those cells add up to { $sum }.
    .filled-inside = The digits already in the other cells there make { $sum }.
    .filled-outside = The digits already in the cells that stick out make { $sum }.
    .leaves = That leaves { $sum } for { $cells }.
filling =
    .orders = From their candidates, cell by cell, that can only be { $any-way }.
    .too-high = With { $any-digit } in { $cell }, the lowest sum is { $high }.
    .too-low = With { $any-digit } in { $cell }, the highest sum is { $low }.
    .gap = With { $any-digit } in { $cell }, the nearest sums are { $low } and { $high }.
    .stuck = With { $any-digit } in { $cell }, the others cannot all be filled.
