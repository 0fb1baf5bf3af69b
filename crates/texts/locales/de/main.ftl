### German, model-translated from the English, which explains the arguments.

list =
    .and = { $first } und { $last }
    .or = { $first } oder { $last }
    .nor = { $first } oder { $last }
group =
    .row = Zeile { $number }
    .column = Spalte { $number }
    .box = Block { $number }
    .diagonal = Diagonale { $number }
    .window = Fenster { $number }
    .disjoint_group = der Positionsgruppe von { $cell }
    .extra_group = der getönten Gruppe bei { $cell }
    .region = dem Gebiet bei { $cell }
    .cage = dem { $sum }er-Käfig bei { $cell }

variant-classic = Klassisch
    .rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält.
variant-diagonal = Diagonal
    .rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält, und ebenso die
        beiden Diagonalen von Ecke zu Ecke.
variant-windoku = Windoku
    .rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält, und ebenso die
        vier getönten Fenster.
variant-anti_knight = Anti-Springer
    .rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält. Zwei Felder im
        Abstand eines Springerzugs haben nie dieselbe Ziffer.
variant-jigsaw = Freiform
    .rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jedes umrandete Gebiet jede Ziffer einmal enthält.
variant-killer = Killer
    .rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält. Die Ziffern in
        einem Käfig sind verschieden und ergeben seine Summe.
variant-thermo = Thermo
    .rules = { variant-classic.rules } { kind-thermometer.rule }
variant-arrow = Pfeile
    .rules = { variant-classic.rules } { kind-arrow.rule }
variant-kropki = Kropki
    .rules = { variant-classic.rules } Die Ziffern an einem weißen Punkt unterscheiden sich um 1, und an einem schwarzen
        ist eine das Doppelte der anderen. Für Nachbarn ohne Punkt gilt beides nicht.
variant-xv = XV
    .rules = { variant-classic.rules } Die Ziffern an einem X ergeben 10, die an einem V ergeben 5. Für Nachbarn ohne
        Zeichen gilt beides nicht.
variant-whispers = German Whispers
    .rules = { variant-classic.rules } Benachbarte Ziffern auf einer grünen Linie unterscheiden sich um mindestens 5.
variant-renban = Renban
    .rules = { variant-classic.rules } { kind-renban.rule }
variant-sandwich = Sandwich
    .rules = { variant-classic.rules } Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren
        1 und 9.
variant-greater_than = Größer als
    .rules = { variant-classic.rules } { kind-greater_than.rule }
variant-mixed = Gemischt
    .rules = { variant-classic.rules } Jedes Rätsel hat mehrere Arten von Linien, Punkten oder Hinweisen und
        nennt deren Regeln.
without-boxes = Fülle das Gitter so, dass jede Zeile und jede Spalte jede Ziffer einmal enthält.
variant-custom = Eigene Regeln
    .rules = { variant-classic.rules } Jedes Rätsel nennt seine weiteren Regeln.

verdict =
    .unique = Das Rätsel hat genau eine Lösung.
    .multiple = Das Rätsel hat mehr als eine Lösung; vielleicht fehlt eine Vorgabe.
    .unique-as = Das Rätsel hat nach diesen Regeln mehr als eine Lösung, aber genau eine als `{ $variant }`.
    .none = Das Rätsel hat keine Lösung; vielleicht ist eine Vorgabe oder eine Regel falsch.
    .clash = Das Rätsel hat keine Lösung, denn kein Gitter erfüllt all das: { $clues }.
    .constraint = `{ $type }` bei { $cell }
    .givens =
        { $amount ->
            [is-1] die Vorgabe in { $cells }
           *[other] die Vorgaben in { $cells }
        }
    .conflicting = Die Vorgaben in { $cells } verstoßen gegen die Regeln.
    .too-complex = Das Rätsel ließ sich mit dem erlaubten Aufwand nicht entscheiden.
    .drawings = { $verdict } Es enthält Zeichnungen oder Regeln in Worten, die nicht angewendet wurden.
    .fog = { $verdict } Es wird ohne seinen Nebel gezeigt.

nudge =
    .deduction = Suche in { $group }. Die passende Technik: { $technique }.
    .mistake = Ein Eintrag in { $group } ist falsch. Korrigiere ihn zuerst.
    .solution = Von hier aus wurde kein logischer Schritt gefunden. Ein weiterer Tipp nennt eine Ziffer in { $group },
        ohne Begründung.
    .wrong_note = In den Notizen eines Feldes in { $group } fehlt die richtige Ziffer. Korrigiere das zuerst.
explain =
    .clash = Die { $entered } in { $cell } ist falsch: Sie wiederholt die { $entered } in { $other }.
        In { $cell } gehört die { $digit }.
    .mistake = Die { $entered } in { $cell } ist falsch: Sie führt in eine Sackgasse.
        In { $cell } gehört die { $digit }.
    .solution = Von hier aus wurde kein logischer Schritt gefunden. Diese Ziffer stammt deshalb aus der Lösung, ohne
        Begründung: { $cell } ist { $digit }.
    .wrong_note = In den Notizen von { $cell } fehlt die { $digit }, die dorthin gehört.
    .refuted = Die { $entered } in { $cell } ist falsch. { $reason }
        In { $cell } gehört die { $digit }.

## Books

difficulty =
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
    .expert = Experte
    .master = Meister
