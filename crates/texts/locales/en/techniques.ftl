### The solving techniques and their families: names, descriptions, other names and lessons.

family =
    .singles = Singles
    .cages = Cages
    .constraints = Constraints
    .intersections = Intersections
    .subsets = Subsets
    .fish = Fish
    .single_digit = Single-digit patterns
    .wings = Wings
    .colouring = Colouring
    .uniqueness = Uniqueness
    .chains = Chains
    .almost_locked_sets = Almost locked sets
    .forcing = Forcing chains

full_house = Full house
    .description = A group has one empty cell left, which takes the one digit that the group lacks.
    .aliases = Last free cell
    .lesson =
        Every row, column and box is a group, and must hold each digit exactly once. When a group has just one empty
        cell, just one digit is missing, and it has nowhere else to go.

        Look for groups that are nearly full, and count up from 1 until you reach the digit that is not there. Each time
        you enter a digit, check its row, column and box again.

hidden_single = Hidden single
    .description = A digit has only one place left in a group.
    .aliases = Pinned digit, Last remaining cell
    .lesson =
        Every group (a row, column or box) needs each digit once. If all but one of its empty cells are closed to a
        digit, the digit goes in that one, even if other digits seem to fit there too.

        Pick a digit that is already common on the board, and a box that lacks it. Cross out in your mind every row and
        column that has the digit, and see whether one empty cell of the box is left. Then try rows and columns in the
        same way.

naked_single = Naked single
    .description = A cell has only one digit left that it can take.
    .aliases = Sole candidate, Last possible number
    .lesson =
        A cell sees every other cell of its row, column and box, and cannot repeat a digit that it sees. The digits that
        it can still take are its candidates. When only one is left, the cell must take it.

        Try cells where a well-filled row crosses a well-filled column. Go through the digits in order and drop each one
        that the cell sees. If you keep complete notes, look for a cell with only one.

direct_pointing = Direct pointing
    .description = A digit's places in a box lie on one line, which leaves it a single place in another box.
    .aliases = { "" }
    .lesson =
        Sometimes a digit's places in a box all lie on one row or column. Whichever is right, the box gives that line
        its digit, so the line cannot have it in another box. If that other box is left with a single place for the
        digit, enter it there.

        You need no notes for this. When you scan for a digit and find its places in a box lined up, cross out that line
        as if the digit were already written, and look at the other boxes along it.

direct_claiming = Direct claiming
    .description = A digit's places on a line lie in one box, which leaves it a single place on another line.
    .aliases = { "" }
    .lesson =
        Sometimes a digit's places on a row or column all lie in one box. Whichever is right, the line uses up that
        box's digit, so the rest of the box cannot have it. If another line through the box is left with a single place
        for the digit, enter it there.

        You need no notes for this. Look at a well-filled line and ask where a missing digit can go. If it is confined
        to one box, check the other lines through that box.

direct_hidden_pair = Direct hidden pair
    .description = Two digits take up two cells of a group, which leaves a third digit a single place there.
    .aliases = { "" }
    .lesson =
        If two digits can go only in the same two cells of a group, they fill both cells, in one order or the other. No
        third digit can use those cells. When that leaves a third digit a single place in the group, enter it there.

        While scanning a box, remember any digit that has just two places. If a second digit has the same two, treat
        both cells as filled and scan for the other missing digits again.

direct_hidden_triple = Direct hidden triple
    .description = Three digits take up three cells of a group, which leaves a fourth digit a single place there.
    .aliases = { "" }
    .lesson =
        If three digits have only three places between them in a group, they fill all three cells, even if not every
        digit fits every cell. No fourth digit can use those cells. When that leaves a fourth digit a single place in
        the group, enter it there.

        Look for three digits that are all shut out of the same part of a group. Treat the three cells left to them as
        filled, and scan for the other missing digits again.

pointing = Pointing
    .description = A digit's places in a box lie on one line, so it leaves the rest of that line.
    .aliases = Pointing pair, Pointing triple, Locked candidates type 1
    .lesson =
        When all the places for a digit in a box lie on one row or column, you can remove that candidate from the rest
        of the line. The box must have the digit somewhere, so the line gets it inside the box, and cannot have it a
        second time outside.

        Take one digit at a time and look at each box that lacks it. Two or three places in a straight line, with no
        others in the box, point at the cells to clear.

claiming = Claiming
    .description = A digit's places on a line lie in one box, so it leaves the rest of that box.
    .aliases = Box/line reduction, Locked candidates type 2
    .lesson =
        When all the places for a digit on a row or column lie in one box, you can remove that candidate from the rest
        of the box. The line must have the digit somewhere, so the box gets it on that line, and cannot have it a second
        time elsewhere.

        Take one digit at a time and follow each line that lacks it. If its places never leave one box, clear the digit
        from the cells of that box that are off the line.

intersection = Intersection
    .description = A cell that sees every place for a digit in some group cannot hold that digit.
    .aliases = Locked candidates
    .lesson =
        Every group must hold each digit somewhere. If a cell outside the group sees all of a digit's places in it, that
        cell cannot hold the digit: it would rule out every place and leave the group without one.

        This is the idea of pointing and claiming, for any shape. It matters most where a puzzle has diagonals, extra
        groups or irregular boxes. Find a digit with two or three places in a group, and look for cells that see them
        all, each by whatever rule applies.

naked_pair = Naked pair
    .description = Two cells of a group hold only the same two digits, which leave the group's other cells.
    .aliases = Obvious pair
    .lesson =
        When two cells of a group have the same two candidates and no others, one cell takes the first digit and the
        other takes the second. You do not know the order yet, but both digits are used up. Remove them from every other
        cell of the group.

        Look for two matching cells with just two notes each. If they share both a line and a box, you can clear the two
        digits from both groups.

naked_triple = Naked triple
    .description = Three cells of a group hold only three digits between them, which leave the group's other cells.
    .aliases = Obvious triple
    .lesson =
        When three cells of a group have only three different candidates between them, they need all three digits, one
        each. Remove those digits from every other cell of the group: using one elsewhere would leave two digits for
        three cells.

        A cell need not have all three candidates. Cells with 1 and 2, with 2 and 3, and with 1 and 3 make a triple.
        Start from a cell with two or three notes, and look for two more that keep the total to three digits.

hidden_pair = Hidden pair
    .description = Two digits have only the same two places in a group, so no other digit can go there.
    .aliases = { "" }
    .lesson =
        When two digits can go only in the same two cells of a group, they must fill both cells, since the group needs
        both digits. Remove every other candidate from those two cells: a third digit in one of them would leave one
        cell for two digits.

        The pair hides among other notes, so count places instead of reading cells. Find the digits that have exactly
        two places in a group, and check whether two of them have the same ones.

hidden_triple = Hidden triple
    .description = Three digits have only three places between them in a group, so no other digit can go there.
    .aliases = { "" }
    .lesson =
        When three digits have only three places between them in a group, they must fill all three cells. Remove every
        other candidate from those cells: another digit in one of them would leave two cells for three digits.

        Not every digit needs to fit all three cells. List the digits that have two or three places in a group, and look
        for three of them whose places add up to just three cells. Groups with many empty cells are the ones to try.

x_wing = X-Wing
    .description = A digit's places in two rows lie in two columns, so it leaves the rest of those columns; or the same
        with rows and columns swapped.
    .aliases = { "" }
    .lesson =
        Find a digit that has just two places in each of two rows, in the same two columns. The four cells are the
        corners of a rectangle. Each row needs the digit, and they cannot use the same column, so it goes in two
        opposite corners. Either way both columns get it, so remove it from their other cells.

        Look at one digit at a time, and compare the rows in which it has two places. Then do the same with rows and
        columns swapped.

swordfish = Swordfish
    .description = An X-Wing with three rows and three columns.
    .aliases = { "" }
    .lesson =
        Find three rows in which all the places for a digit lie within the same three columns. Each row needs the digit,
        and no two can use the same column, so together they supply all three columns. Remove the digit from those
        columns in every other row.

        A row need not have a place in all three columns; two are enough. For one digit, list the rows with two or three
        places and look for three that cover only three columns. It also works with rows and columns swapped.

skyscraper = Skyscraper
    .description = A digit has two places in each of two parallel lines, and one end of each sees the other. One of the
        two other ends holds the digit.
    .aliases = { "" }
    .lesson =
        Find two parallel lines in which a digit has just two places each. One place of each lies on the same crossing
        line: these are the base, and the other two are the tops. The base cells see each other, so at most one holds
        the digit. At least one line must therefore use its top. Remove the digit from every cell that sees both tops.

        It looks like an X-Wing with one corner pushed out of line. The cells to clear are usually in the boxes of the
        two tops.

two_string_kite = Two-string kite
    .description = A digit has two places in a row and two in a column, and one end of each sees the other. One of the
        two other ends holds the digit.
    .aliases = 2-string kite, Kite
    .lesson =
        Find a row and a column in which a digit has just two places each, four cells in all. One end of the row shares
        a box with one end of the column, so at most one of those holds the digit. At least one of the two far ends must
        therefore hold it. Remove the digit from any cell that sees both far ends.

        Start from the box and follow the two strings outwards. The cell to check is where the column of one far end
        crosses the row of the other.

turbot_fish = Turbot fish
    .description = A digit has two places in a box and two in another group, and one end of each sees the other. One of
        the two other ends holds the digit.
    .aliases = Crane
    .lesson =
        A digit with just two places in a group makes a strong link: if one end is not the digit, the other is. Take one
        such link in a box and another elsewhere, where an end of the first sees an end of the second. Those two cannot
        both hold the digit, so at least one of the two far ends does. Remove the digit from every cell that sees both
        far ends.

        Look for a box with two places for a digit, and follow their rows and columns to the end of another strong link.

grouped_turbot_fish = Grouped turbot fish
    .description = A skyscraper, kite or turbot fish in which an end is several neighbouring cells.
    .aliases = { "" }
    .lesson =
        A digit's places in a group can sometimes be split into two ends, where an end may be several cells that share a
        line and a box. One end must hold the digit somewhere: this is a strong link. Take two such links, where every
        cell of one end sees every cell of an end of the other. Those cannot both hold the digit, so a far end does.
        Remove it from cells that see all of both far ends.

        Look for a skyscraper or kite that is spoilt only by an extra place right beside one of its ends.

empty_rectangle = Empty rectangle
    .description = A digit's places in a box lie on one row and one column. With a line where it has two places, that
        rules it out of a cell outside the box.
    .aliases = ER
    .lesson =
        Find a box whose places for a digit all lie on a cross of one row and one column. Then find a column outside the
        box with just two places for the digit, one of them on the cross's row. If that one is true, the box must use
        the cross's column. If not, the far place is true. Either way, the digit leaves the cell outside the box where
        the far place's row meets the cross's column.

        Look for boxes where four cells in a rectangle lack the digit: the rest is the cross. Rows and columns can swap
        roles.

finned_x_wing = Finned X-Wing
    .description = An X-Wing with extra places, the fins, in one box. The digit leaves the cells that the X-Wing would
        clear and that see every fin.
    .aliases = Sashimi X-Wing
    .lesson =
        Two rows would make an X-Wing on a digit, but one has extra places, called fins, all in one box. Either a fin
        holds the digit, or none does and the two rows use it up in both columns. So remove the digit from those
        columns' other cells that also see every fin. This holds even if the corner beside the fins is missing, which is
        the sashimi form.

        When an X-Wing almost works, check whether the spare places share a box with one corner. The cells to clear are
        in that box. Rows and columns can swap roles.

finned_swordfish = Finned swordfish
    .description = A swordfish with extra places, the fins, in one box. The digit leaves the cells that the swordfish
        would clear and that see every fin.
    .aliases = Sashimi swordfish
    .lesson =
        A digit's places in three rows lie in three columns, apart from a few fins in one box. Either a fin holds the
        digit, or none does and the three rows use it up in all three columns. So remove the digit from those columns'
        other cells that also see every fin. If a row has only one place besides its fins, the form is called sashimi.

        Start with two rows that fit in three columns, and look for a third that spills over in just one box. Rows and
        columns can swap roles.

finned_jellyfish = Finned jellyfish
    .description = A jellyfish with extra places, the fins, in one box. The digit leaves the cells that the jellyfish
        would clear and that see every fin.
    .aliases = Sashimi jellyfish
    .lesson =
        A digit's places in four rows lie in four columns, apart from a few fins in one box. Either a fin holds the
        digit, or none does and the four rows use it up in all four columns. So remove the digit from those columns'
        other cells that also see every fin. If a row has only one place besides its fins, the form is called sashimi.

        Try a digit that is still missing from most rows. Look for three rows that fit in four columns, and a fourth
        that spills over in one box. Rows and columns can swap roles.

xy_wing = XY-Wing
    .description = A cell with two candidates forces the same digit into one of two cells that it sees.
    .aliases = Y-Wing, Bent triple
    .lesson =
        Take three cells with two candidates each. One, the pivot, has X and Y. It sees the other two, the pincers: one
        has X and Z, the other Y and Z. If the pivot is X, the first pincer is Z. If it is Y, the second is Z. So remove
        Z from every cell that sees both pincers.

        Try each cell with two candidates as a pivot. Among the cells that it sees, look for two that each share a
        different digit with it and have the same third digit.

xyz_wing = XYZ-Wing
    .description = A cell with three candidates either is a digit itself or forces it into one of two cells that it
        sees.
    .aliases = { "" }
    .lesson =
        One cell, the pivot, has just the candidates X, Y and Z. It sees two pincers, one with only X and Z, the other
        with only Y and Z. If the pivot is X or Y, one pincer becomes Z. Otherwise the pivot is Z itself. So remove Z
        from every cell that sees all three.

        Start from a cell with three candidates, and look for one pincer in its box and another on its row or column.
        The cells to clear lie on that line, inside the pivot's box.

w_wing = W-Wing
    .description = Two cells have the same two candidates, and a group stops them from both taking one of these. So one
        of them takes the other.
    .aliases = { "" }
    .lesson =
        Find two cells that have just the same two candidates, X and Y, and do not see each other. Then find a group
        with only two places for X, one seeing the first cell and one seeing the second. If both cells were X, that
        group would have no place left for it. So at least one is Y, and you can remove Y from every cell that sees
        both.

        Look for matching pairs in different boxes. If some cell sees both and has one of their digits, search for a
        group that connects them through the other digit.

remote_pair = Remote pair
    .description = Along a chain of cells with the same two candidates, the digits alternate. A cell that sees two cells
        of opposite kinds holds neither digit.
    .aliases = Remote pairs
    .lesson =
        Find a chain of four or more cells with just the same two candidates, each seeing the next. Neighbours must
        differ, so the two digits alternate along the chain. Two cells an odd number of steps apart therefore hold both
        digits between them, like a naked pair. Remove both digits from every cell that sees two such cells.

        When the same pair of notes turns up all over the board, walk from one to the next, counting odd and even. Then
        look for cells that see one of each.

naked_quad = Naked quad
    .description = Four cells of a group hold only four digits between them, which leave the group's other cells.
    .aliases = Naked quadruple
    .lesson =
        When four cells of a group have only four different candidates between them, they need all four digits, one
        each. Remove those digits from every other cell of the group: using one elsewhere would leave three digits for
        four cells.

        A cell may have just two or three of the four. In a group with many empty cells, set aside those with five or
        more notes, and try the rest together until four of them keep to four digits.

hidden_quad = Hidden quad
    .description = Four digits have only four places between them in a group, so no other digit can go there.
    .aliases = Hidden quadruple
    .lesson =
        When four digits have only four places between them in a group, they must fill all four cells. Remove every
        other candidate from those cells: another digit in one of them would leave three cells for four digits.

        This is rare, and worth a search only in an almost empty group; elsewhere a smaller naked set in the other cells
        does the same work. List the digits with four places or fewer, and look for four that keep to the same four
        cells.

jellyfish = Jellyfish
    .description = An X-Wing with four rows and four columns.
    .aliases = { "" }
    .lesson =
        Find four rows in which all the places for a digit lie within the same four columns. Each row needs the digit,
        and no two can use the same column, so together they supply all four columns. Remove the digit from those
        columns in every other row.

        A row may have two, three or four of the places. Try a digit that is hardly on the board yet, since otherwise a
        smaller fish does the same work. It also works with rows and columns swapped.

three_strong_links = Three strong links
    .description = A skyscraper or kite with a third link: a digit has two ends in each of three groups, joined end to
        end.
    .aliases = { "" }
    .lesson =
        A digit's places in a group make a strong link when they form two ends, one of which must hold it. Line up three
        such links so that each one's last end sees the next one's first. If the very first end is not the digit, its
        partner is; that rules out the start of the next link, and so on until the very last end is the digit. Remove
        the digit from every cell that sees both outer ends.

        When a skyscraper or kite removes nothing, see whether one of its far ends sees a third link.

simple_colouring = Simple colouring
    .description = Where a digit has two places in a group, they get opposite colours. In a connected cluster, one
        colour is all true and the other all false.
    .aliases = Simple coloring, Singles chains, Colour trap, Colour wrap
    .lesson =
        Pick a digit. Where it has just two places in a group, exactly one is true: a strong link. Colour one end blue
        and the other orange, and keep alternating along all connected strong links. Either every blue cell holds the
        digit, or every orange one does.

        An uncoloured cell that sees both colours cannot hold the digit: that is a trap. If two cells of one colour see
        each other, that whole colour is false and the other is true: that is a wrap. Start with a digit that has two
        places in many groups.

multi_colouring = Multi-colouring
    .description = Two separate clusters of colours on one digit see each other, which limits the colours that can be
        true together.
    .aliases = Multi-coloring, Multi-colors
    .lesson =
        Pick a digit and follow its strong links, the groups where it has just two places. Colour one connected cluster
        blue and orange in turn, and a separate one purple and green. In each cluster exactly one colour is true.

        If a blue cell sees a purple one, those colours cannot both be true, so orange or green is. Remove the digit
        from cells that see both orange and green. And if blue cells see both purple and green, blue is false. Try this
        when simple colouring leaves two clusters and no result.

medusa = 3D Medusa
    .description = Colouring across several digits, through digits with two places in a group and cells with two
        candidates. One colour is all true and the other all false.
    .aliases = 3D colouring
    .lesson =
        Colour candidates blue and orange in turn along strong links: a digit's only two places in a group, or a cell's
        only two candidates. Exactly one end of each link is true, so one colour is all true and the other all false.

        A colour is false if it puts two digits in a cell, repeats a digit in a group, or would empty a cell. An
        uncoloured candidate is false if each colour rules it out, by sharing its cell or by seeing it with the same
        digit. Begin as in simple colouring, and change digit at cells with two candidates.

unique_rectangle = Unique rectangle
    .description = Four cells in two rows, two columns and two boxes cannot all be limited to the same two digits, or
        the puzzle would have two solutions. Types 1 to 6 use this in different ways.
    .aliases = UR, Uniqueness test
    .lesson =
        Four empty cells in two rows, two columns and two boxes cannot end up with just two digits: swapping those would
        give a second solution. Look for a repeated pair of notes; some corner must take an extra candidate.

        If only one corner has extras, it loses the pair (type 1). If all extras are one digit, cells that see them all
        lose it (types 2 and 5).

        With just two such corners, their extras can act as one cell of a naked set (type 3). If they are a group's only
        places for one of the pair, they lose the other (type 4). If they are opposite, and one of the pair forms an
        X-Wing there, they lose that one (type 6).

hidden_rectangle = Hidden rectangle
    .description = A unique rectangle with one corner limited to the pair. If one of its digits is confined to the
        rectangle in the opposite corner's row and column, that corner loses the other.
    .aliases = Hidden unique rectangle, HUR
    .lesson =
        Four empty cells in two rows, two columns and two boxes cannot end up with just X and Y, since swapping them
        would give a second solution. Start at a corner that has only X and Y, and look at the opposite one. If X has no
        place outside the rectangle in that corner's row and column, remove Y from that corner. A Y there would force X
        into both neighbouring corners, and Y into the first.

        Other notes can bury the pattern, so start from a cell with two candidates and count the places for each.

avoidable_rectangle = Avoidable rectangle
    .description = A unique rectangle in which some corners are already solved, though none is a given. The rest must
        not complete a pattern whose two digits could be swapped.
    .aliases = AR
    .lesson =
        Four cells in two rows, two columns and two boxes, none of them a given, cannot end up with just two digits:
        swapping those would give a second solution. This stays true after you have filled some of them in.

        If three corners are solved, remove from the fourth the digit that would complete the pattern. If two are
        solved, and each of the others has only its completing digit and the same extra one, one takes the extra: remove
        it from cells that see both. Look among your own entries, since a given cannot be swapped.

unique_loop = Unique loop
    .description = A unique rectangle with six cells or more.
    .aliases = { "" }
    .lesson =
        Take a loop of six or more empty cells that all have the same two candidates among their notes. Every group that
        it touches must contain exactly two of its cells, an odd number of steps apart. If the loop held only those two
        digits, swapping them would give a second solution. So some cell takes another digit. If only one cell has other
        candidates, it loses the pair; with more, reason as for a unique rectangle.

        Follow a repeated pair of notes through rows, columns and boxes until you are back at the start.

bivalue_universal_grave = Bivalue universal grave
    .description = If every empty cell had two candidates and every digit two places in each group, the puzzle could not
        have exactly one solution.
    .aliases = BUG, BUG+1
    .lesson =
        Imagine that every empty cell had two candidates, and every missing digit two places in each group. Any solution
        would then have a twin, made by taking the other candidate everywhere. A puzzle with one solution cannot reach
        that state, so at least one of the extra candidates that prevent it is true.

        Look for this late, when nearly all cells have two notes. If just one cell has three, it takes the digit that
        appears three times among the notes of its groups. With several extras, remove whatever each of them would rule
        out.

wxyz_wing = WXYZ-Wing
    .description = Three cells of a group with four digits between them, and a cell with two of those digits, trap one
        digit among themselves.
    .aliases = Bent quad
    .lesson =
        Find three cells of a group with four candidates between them: they will use all but one. Then find a cell with
        just two of those digits, X and Z, that sees every X in the three. If it is X, the three lose X and must use Z.
        Otherwise it is Z itself. Remove Z from cells that see every Z in the pattern.

        If the fourth cell sees every Z of the three as well, all four digits are used, and each leaves the cells that
        see all its places. Search where a line crosses a box, starting from a cell with two candidates.

vwxyz_wing = VWXYZ-Wing
    .description = A WXYZ-Wing with five cells and five digits.
    .aliases = { "" }
    .lesson =
        Find four cells of a group with five candidates between them: they will use all but one. Then find a cell with
        just two of those digits, X and Z, that sees every X in the four. If it is X, the four lose X and must use Z.
        Otherwise it is Z itself. Remove Z from cells that see every Z in the pattern.

        If the fifth cell sees every Z of the four as well, all five digits are used, and each leaves the cells that see
        all its places. Start from a cell with two candidates and try each group near it.

aligned_pair_exclusion = Aligned pair exclusion
    .description = A candidate is false if, with any digit for a second cell, it would empty a cell that sees both.
    .aliases = APE
    .lesson =
        Choose two cells and list every way to fill them together. Cross out a way if it uses both candidates of a
        two-candidate cell that sees both, since that cell would be left empty. If the two cells see each other, also
        cross out the ways that repeat a digit. A candidate that is in none of the remaining ways is false.

        Try two cells that share a line and a box and see several cells with two candidates. Test one candidate at a
        time against every candidate of the other cell.

x_cycle = X-cycle
    .description = A closed loop on one digit, in which every other place holds the digit.
    .aliases = Fishy cycle
    .lesson =
        On one digit, build a closed loop whose links are strong and weak in turn. A strong link, drawn solid, joins the
        only two places in a group: at least one is true. A weak link, drawn dashed, joins places that see each other:
        at most one is true. Going round, every other place must hold the digit, so each link has exactly one true end.
        Remove the digit from other cells that see both ends of a link.

        Mark the digit's strong links first, then try to join their ends into a ring. An X-Wing is the smallest such
        loop.

y_cycle = Y-cycle
    .description = A closed loop of cells with two candidates, each of which decides the next.
    .aliases = XY-cycle, XY-loop
    .lesson =
        Find a closed loop of cells with two candidates each. Every cell sees the next, and shares one of its digits
        with the cell before and the other with the cell after. Choosing a digit in one cell decides the whole loop, so
        it can be filled in only two ways. In both, one of each two neighbours holds the digit that joins them. Remove
        that digit from other cells that see both.

        Walk from cell to cell, always leaving by the digit that you did not arrive by, until you return to the start by
        its unused digit.

mixed_cycle = Mixed cycle
    .description = A closed loop of cells with two candidates and digits with two places.
    .aliases = Continuous nice loop, AIC loop
    .lesson =
        Build a closed loop of candidates whose links are strong and weak in turn. A strong link has at least one true
        end: a cell's only two candidates, or a digit's only two places in a group. A weak link has at most one. Going
        round, every other candidate must be true, so each link has exactly one true end. Where a link is on one digit,
        remove that digit from other cells that see both ends.

        When the two ends of a chain rule each other out, you have such a loop. Check every weak link in it.

x_chain = X-chain
    .description = A chain on one digit which shows that one of its two ends holds the digit.
    .aliases = { "" }
    .lesson =
        On one digit, build a chain whose links are strong and weak in turn, beginning and ending with a strong one. A
        strong link, drawn solid, joins the only two places in a group. A weak link, drawn dashed, joins places that see
        each other. If the first place is false, the second is true, the third false, and so on until the last is true.
        So remove the digit from every cell that sees both ends.

        Mark all the digit's strong links, then join those whose ends see each other. A skyscraper is a short chain of
        this kind.

xy_chain = XY-chain
    .description = A chain of cells with two candidates, each of which decides the next, shows that one of its two ends
        holds a digit.
    .aliases = { "" }
    .lesson =
        Find a chain of cells with two candidates each, in which every cell sees the next. Suppose that the first is not
        Z. It takes its other digit, which the second then loses, so the second takes its other digit, and so on. If
        this makes the last cell Z, at least one of the two ends is Z. Remove Z from every cell that sees both ends.

        Try this when many cells have two notes. Always leave a cell by the digit that you did not arrive by, and check
        for removals whenever that digit is Z.

alternating_chain = Alternating inference chain
    .description = Strong and weak links in turn show that one of the chain's two ends is true. A link may use several
        cells or an almost locked set, and the chain may close into a loop.
    .aliases = AIC, Nice loop, Grouped AIC
    .lesson =
        A strong link, drawn solid, has at least one true end, like a cell's only two candidates. A weak link, drawn
        dashed, has at most one. Alternate them, beginning and ending with a strong one. If the first end is false, the
        last is true, so remove any candidate that conflicts with both. If the ends conflict with each other, the chain
        is a loop, and every weak link has one true end too.

        Mark strong links first, then join them. An end may be a digit in several neighbouring cells. Cells of a group
        with one more digit than cells also strongly link any two of their digits.

als_xz = ALS-XZ
    .description = Two almost locked sets cannot both hold one digit, so one of them holds another that they share. Two
        such links lock both sets.
    .aliases = ALS-XZ rule, Doubly linked ALS-XZ
    .lesson =
        An almost locked set is some cells of a group with one more candidate digit than cells: lose one digit, and it
        uses all the rest. Take two separate sets that share X and Z, where every X in one sees every X in the other. At
        least one goes without X, and so holds Z. Remove Z from cells that see every Z in both.

        If two digits link them like that, each set takes one. Those two leave cells that see all their places in both
        sets; each other digit leaves cells that see all its places in its set. Start small: a cell with two candidates
        is such a set.

als_xy_wing = ALS-XY-Wing
    .description = An XY-Wing whose three parts are almost locked sets: the middle one forces the same digit into one of
        the other two.
    .aliases = { "" }
    .lesson =
        An almost locked set is some cells of a group with one more candidate digit than cells: lose one digit, and it
        uses all the rest. Take a middle set linked to one outer set by X and to another by Y; linked means that all the
        digit's places in one see all those in the other. The middle set holds X or Y, so an outer set loses its link
        digit. If both outer sets have a further digit Z, one holds it. Remove Z from cells that see every Z in both.

        Look for an XY-Wing in which a cell with too many candidates has a neighbour to share them.

als_chain = ALS chain
    .description = A chain of almost locked sets, each of which takes a digit from the next, shows that one of its two
        ends holds a digit.
    .aliases = ALS-XY-Chain
    .lesson =
        An almost locked set is some cells of a group with one more candidate digit than cells: lose one digit, and it
        uses all the rest. Chain such sets by digits whose places in one set see all their places in the next, changing
        digit each time. If the first set goes without Z, it uses its link digit. The second loses that one and uses the
        next, and so on until the last uses Z. Remove Z from cells that see every Z in both end sets.

        Build it like an XY-chain, and where no cell with two candidates continues it, try two or three cells together.

death_blossom = Death blossom
    .description = Each candidate of one cell would force the same digit into an almost locked set, so one of those sets
        holds it.
    .aliases = { "" }
    .lesson =
        An almost locked set is some cells of a group with one more candidate digit than cells: lose one digit, and it
        uses all the rest. Choose a cell as the stem. For each of its candidates find such a set, a petal, that has this
        digit only in cells that the stem sees. Whatever the stem takes, one petal loses a digit. If all petals have a
        digit Z that the stem lacks, one of them holds it. Remove Z from cells that see every Z in the petals.

        Start from a stem with two or three candidates, and look for small petals with a digit in common.

sue_de_coq = Sue de Coq
    .description = Cells of a line and a box hold as many digits as there are cells, and none can repeat. Each digit
        leaves the rest of the line, the box or both.
    .aliases = Two-sector disjoint subsets
    .lesson =
        Where a line crosses a box, find two cells with four candidates between them, or three with five. Add a cell
        elsewhere on the line with just two of those digits, and one elsewhere in the box with just two others. There
        are now as many digits as cells, and none can appear twice, so each appears once.

        Remove the line cell's digits from the rest of the line, the box cell's from the rest of the box, and any fifth
        digit from both. Larger forms add several cells on a side. Look for crowded crossings with two-candidate cells
        nearby.

forcing_chain = Forcing chain
    .description = A chain through cells with two candidates and digits with two places, which shows that one of its two
        ends is true.
    .aliases = { "" }
    .lesson =
        Suppose that a candidate is false, and follow one thread of consequences. A strong link makes the next candidate
        true, as the last in its cell or the last place in a group. A weak link makes the next one false, as it clashes
        with that true one. If you end on a true candidate, either it or the first is true, so remove whatever conflicts
        with both. If you end by making the first itself true, enter it.

        Start at cells with two candidates and digits with two places, and watch for the thread coming back within sight
        of its start.

nishio = Nishio
    .description = Supposing a digit in a cell, or not, leaves no way to place that digit everywhere else.
    .aliases = { "" }
    .lesson =
        Work on a single digit. Suppose that it goes in a certain cell, cross out the places that this cell sees, and
        place the digit wherever a group has only one place left. Keep going. If some group ends up with no place, the
        supposition was wrong, so remove that candidate. Likewise, if leaving the digit out of a cell fails, it belongs
        there.

        Choose a digit with few places left, and a cell that sees many of them. A trial that meets no contradiction
        proves nothing, so undo it and try another.

cell_forcing_chain = Cell forcing chain
    .description = Every candidate of one cell leads to the same conclusion.
    .aliases = { "" }
    .lesson =
        A cell must take one of its candidates. Suppose each in turn and follow a chain of consequences from it. If
        every chain reaches the same conclusion, such as that some other cell is not a certain digit, the conclusion
        holds whichever candidate is right. You learn it without solving the first cell.

        Choose a cell with few candidates that sees several cells with two. Note what the first case rules out, then aim
        the other cases at the same result. Every candidate needs its chain: one missing case spoils the proof.

region_forcing_chain = Region forcing chain
    .description = Every place for a digit in one group leads to the same conclusion.
    .aliases = Unit forcing chain
    .lesson =
        A group must hold a digit in one of its places. Suppose each place in turn and follow a chain of consequences
        from it. If every chain reaches the same conclusion, that conclusion holds wherever the digit really goes. You
        learn it without placing the digit.

        Choose a digit with few places in a group, near cells with two candidates. Note what the first case rules out,
        then aim the other cases at the same result. Every place needs its chain: one missing case spoils the proof.

dynamic_contradiction_chain = Dynamic contradiction chain
    .description = A supposition leads to a contradiction, by steps that build on several earlier ones.
    .aliases = Forcing net
    .lesson =
        Suppose that a candidate is true, or that it is false, and follow the consequences. Keep every result as you go,
        so that several removals together can leave a cell one candidate, or a digit one place. If some candidate comes
        out both true and false, the supposition was impossible, and its opposite holds.

        This is for when simpler chains have run out. Choose a candidate that sets off a lot, and keep the trial apart
        from your real notes. Only the opposite of the supposition is proved; discard everything found along the way.

dynamic_double_chain = Dynamic double chain
    .description = The same conclusion follows whether a candidate is true or false, by steps that build on several
        earlier ones.
    .aliases = Double forcing chain
    .lesson =
        A candidate is either true or false. Follow both cases separately, keeping every result within a case, so that
        several removals together can leave a cell one candidate, or a digit one place. Anything that comes out the same
        in both cases is certain, since one of them is the real one.

        Choose a candidate that has consequences both ways, such as one in a cell with two notes. Mark the two cases
        differently and look for where they agree. Never use a result from one case in the other.

dynamic_cell_chain = Dynamic cell chain
    .description = A cell forcing chain whose steps build on several earlier ones.
    .aliases = Cell forcing net
    .lesson =
        A cell must take one of its candidates. Follow each case separately, keeping every result within it, so that
        several removals together can leave a cell one candidate, or a digit one place. The reasoning branches and joins
        like a net. Whatever follows in every case is certain, since one of them is the real one.

        Try this when plain chains from a cell almost agree. Return to the case that got stuck, and see whether its
        removals together make a new single that carries it further.

dynamic_region_chain = Dynamic region chain
    .description = A region forcing chain whose steps build on several earlier ones.
    .aliases = Unit forcing net, Region forcing net
    .lesson =
        A group must hold a digit in one of its places. Follow each case separately, keeping every result within it, so
        that several removals together can leave a cell one candidate, or a digit one place. Whatever follows in every
        case is certain, since one of them is the real one.

        Choose a digit with few places in a group, as each place is another case to work through. When a case gets
        stuck, see whether its removals together make a new single that carries it further.

cage_remainder = Last cell of a cage
    .description = A cage has one empty cell left, which takes what is missing from its sum.
    .aliases = { "" }
    .lesson =
        The digits of a cage add up to the sum in its corner. When only one of its cells is empty, add up the others and
        subtract them from the sum: the difference is the missing digit. If a cage of 15 already holds 4 and 9, its last
        cell is 2.

        Check the cage each time you enter a digit in it. In a cage of two cells, solving one always solves the other,
        and a cage of one cell simply shows its digit.

cage_combination = Cage combination
    .description = Only some sets of digits make up a cage's sum, and a candidate that is in none of them is false.
    .aliases = Killer combinations, Sum elimination
    .lesson =
        A cage's digits all differ and add up to its sum, so only a few sets can fill it. Two cells that make 4 must be
        1 and 3; three that make 23 must be 6, 8 and 9. List the sets and drop those that cannot be fitted into the
        cells. A candidate that no remaining set can use in its cell is false.

        Begin with sums that are very low or very high for their number of cells, since they have the fewest sets.
        Subtract any digits already entered, and look again as candidates disappear.

cage_intersection = Cage intersection
    .description = A digit that is in every way to make up a cage's sum leaves the cells that see all its places there.
    .aliases = { "" }
    .lesson =
        Sometimes every way to fill a cage uses the same digit. Three cells that make 8 are either 1, 2 and 5 or 1, 3
        and 4, so one of them is 1. A cell outside that sees every place for that digit in the cage cannot hold it, or
        the cage could not make its sum.

        List a cage's remaining sets and look for a digit common to all. If its places in the cage lie within one group,
        remove it from the rest of that group.

rule_of_45 = Rule of 45
    .description = Every row, column and box adds up to 45, so the cages there give away the one cell that they leave
        over or that sticks out.
    .aliases = Innies and outies, 45 rule
    .lesson =
        A group holds the digits 1 to 9, so it adds up to 45. If the cages wholly inside it cover all but one cell, that
        cell is 45 minus their sums. If cages cover the whole group and just one cell sticks out, that cell is their
        sums minus 45.

        Look for rows, columns and boxes whose edges nearly follow the outlines of cages. Take neighbouring groups
        together too: two make 90, and three make 135. Solved cells count as known amounts. On a board of another size,
        use the sum of its digits.

hidden_cage = Hidden cage
    .description = The rule of 45 gives the sum of a few cells, and a candidate that cannot help to make it is false.
    .aliases = Multiple innies and outies, Pseudo cage
    .lesson =
        Each group adds up to 45. Subtract the cages wholly inside it, and you know the sum of the cells left over; the
        cells by which cages stick out can be totalled in a similar way. Treat those cells as a cage that is not drawn,
        and remove candidates that cannot help to make its sum. Unlike in a real cage, a digit may repeat in cells that
        do not see each other.

        Look for one or more groups that leave only a few cells over. A very low or very high sum tells you the most.

## Constraints

constraint_single = Constraint single
    .description = A constraint and the digits on the board leave a cell one candidate.
    .aliases = Forced digit
    .lesson =
        Once a constraint has a digit or two in it, it often says what another cell must be. Beside a 3, a V needs a 2.
        If an arrow has 2 and 5 on it, its circle is 7. Where the rule allows two digits, the cell's row, column or box
        may already have one of them.

        After each digit that you enter, look at the lines, dots and clues that touch its cell.

constraint_limit = Constraint limit
    .description = A constraint rules out some candidates by itself, or with the digits on the board.
    .aliases = Minimum and maximum, Range
    .lesson =
        Many constraints narrow their cells before any digit is known. The third cell of a thermometer is at least 3, no
        5 stands on a German whispers line, and a black dot never has a 5, 7 or 9 beside it. Each digit that is entered
        narrows them further.

        Begin with the longest lines and the most extreme sums. Work out the lowest and the highest that each cell can
        be, and note only what lies between.

constraint_combination = Constraint combination
    .description = A candidate is false if it goes with none of the candidates in the constraint's other cells.
    .aliases = Matching candidates
    .lesson =
        Notes carry along a constraint as digits do. If one side of a white dot is 1 or 9, the other is 2 or 8. If a
        thermometer's bulb is at least 4, the next cell is at least 5.

        Whenever a cell of a constraint loses a candidate, check its other cells. Each of their candidates needs a way
        to complete the constraint.

constraint_intersection = Constraint intersection
    .description = A digit that a constraint needs in some cells leaves the cells that see them all.
    .aliases = Required digit
    .lesson =
        Sometimes every way to fill a constraint uses the same digit. A renban line of five cells always has a 5, and
        two cells on a black dot that are 1, 2 or 4 always have a 2. A cell that sees every place for that digit cannot
        hold it.

        List the ways that are left, and look for a digit that is in all of them. Then look along the row, column or box
        that its places share.

constraint_chain = Constraint chain
    .description = A candidate is false if singles and constraints lead from it to a dead end.
    .aliases = Contradiction, What if
    .lesson =
        Suppose that a candidate is true. It leaves the cells that it sees, the constraints there narrow their other
        cells, and singles appear. If that leaves a cell without a candidate, a digit without a place, or a constraint
        that cannot hold, the candidate is false.

        Try cells with few candidates where several constraints meet. Setters often build a puzzle around one such
        place, and the chain there is short.
