## Books

book =
    .puzzles = Puzzles
    .solutions = Solutions
    .page = page { $page }
    .contents = Contents
    .introduction = Introduction
    .how-to-play = How to play
    .more-rules = Each puzzle states its further rules.

# Each explains a picture in crates/drawing/src/book/examples.rs.
example =
    .classic = The second and the third row have their 7. So the top left box can have its 7 only at the question mark.
    .diagonal = The fourth row lacks 4 and 9. The shaded diagonal has its 9 already, so the question mark is 4.
    .windoku = The fourth row lacks 4 and 9. The shaded window has its 9 already, so the question mark is 4.
    .anti_knight = The fourth row lacks 4 and 9. A 9 is a knight's move away, so the question mark is 4.
    .jigsaw = The fourth row lacks 5 and 9. The region has its 9 already, so the question mark is 5.
    .killer = The cage adds up to 15. Its 2 and 9 make 11, so the question mark is 4.
    .thermo = The question mark is greater than 3 and less than 5, so it is 4.
    .arrow = The arrow adds up to the 8 in its circle. It has a 3, so the question mark is 5.
    .kropki = The black dot makes the question mark 2 or 8, and the white dot makes it 6 or 8. So it is 8.
    .xv = The 7 and the question mark add up to 10, so it is 3. With the 2, that also makes the 5 of the V.
    .whispers = The only digit that differs from 4 by at least 5 is 9, so the question mark is 9.
    .renban = A run of three digits with 5 and 7 in it needs the 6, so the question mark is 6.
    .sandwich = The digits between the 1 and the 9 add up to 8. One of them is 5, so the question mark is 3.
    .greater_than = The question mark is greater than 8, so it is 9.
    .mixed = On the thermometer, the question mark is 4 or 5. The black dot makes it half or twice the 2, so it is 4.
