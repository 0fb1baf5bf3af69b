book =
    .puzzles = Rätsel
    .solutions = Lösungen
    .page = Seite { $page }
    .contents = Inhalt
    .introduction = Einleitung
    .how-to-play = So wird gespielt
    .more-rules = Jedes Rätsel nennt seine weiteren Regeln.

example =
    .classic = Die zweite und die dritte Zeile haben ihre 7. Im Block oben links passt die 7 also nur zum Fragezeichen.
    .diagonal = Der vierten Zeile fehlen 4 und 9. Die getönte Diagonale hat ihre 9 schon, also ist das Fragezeichen eine
        4.
    .windoku = Der vierten Zeile fehlen 4 und 9. Das getönte Fenster hat seine 9 schon, also ist das Fragezeichen eine
        4.
    .anti_knight = Der vierten Zeile fehlen 4 und 9. Eine 9 ist einen Springerzug entfernt, also ist das Fragezeichen
        eine 4.
    .jigsaw = Der vierten Zeile fehlen 5 und 9. Das Gebiet hat seine 9 schon, also ist das Fragezeichen eine 5.
    .killer = Der Käfig ergibt 15. Seine 2 und 9 machen 11, also ist das Fragezeichen eine 4.
    .thermo = Das Fragezeichen ist größer als 3 und kleiner als 5, also eine 4.
    .arrow = Der Pfeil ergibt die 8 in seinem Kreis. Er hat eine 3, also ist das Fragezeichen eine 5.
    .kropki = Wegen des schwarzen Punkts ist das Fragezeichen 2 oder 8, wegen des weißen 6 oder 8. Es ist also eine 8.
    .xv = Die 7 und das Fragezeichen ergeben 10, also ist es eine 3. Mit der 2 ergibt das auch die 5 des V.
    .whispers = Nur die 9 liegt mindestens 5 von der 4 entfernt, also ist das Fragezeichen eine 9.
    .renban = Eine Folge aus drei Ziffern mit 5 und 7 braucht die 6, also ist das Fragezeichen eine 6.
    .sandwich = Die Ziffern zwischen der 1 und der 9 ergeben 8. Eine davon ist die 5, also ist das Fragezeichen eine 3.
    .greater_than = Das Fragezeichen ist größer als 8, also eine 9.
    .mixed = Auf dem Thermometer ist das Fragezeichen 4 oder 5. Wegen des schwarzen Punkts ist es die Hälfte oder das
        Doppelte der 2, also eine 4.
