### The parts of a step in German, model-translated from the English, which explains the arguments.

## Clauses and conclusions. A clause keeps the word order of a main clause, and a group is in the dative.

cannot-be =
    { $cells } { $count ->
        [one] ist
       *[other] sind
    } nicht { $no-digit }
claim =
    .is = { $any-cell } ist { $digit }
    .is-not =
        { $cells } { $count ->
            [one] ist
           *[other] sind
        } nicht { $digit }
summary =
    .whole = { $name }: { $result }.
    .counted = { $name }: { $total } Kandidaten entfallen.
ending =
    .so = Also gilt: { $result }.
    .likewise = Außerdem folgt: { $result }.
    .trapped =
        { $places ->
            [1] Also verliert jedes Feld, das { $any-cell } sieht, die { $digit }: { $result }.
           *[other] Also ist { $any-cell } die { $digit }, und jedes Feld, das sie alle sieht, verliert diese Ziffer: { $result }.
        }

## Singles, intersections and subsets

single =
    .last = { $cell } ist das letzte leere Feld in { $group }, und dort fehlt nur noch die { $digit }.
    .hidden = In { $group } hat kein anderes Feld mehr den Kandidaten { $digit }, also gilt: { $result }.
    .seen = In { $group } sieht jedes andere leere Feld die { $digit } in { $any-blocker }, also gilt: { $result }.
    .naked = Für { $cell } sind alle Ziffern außer der { $digit } ausgeschlossen, also gilt: { $result }.
locked =
    .home = In { $group } muss die { $digit } in { $any-cell } stehen.
    .crossing = Diese Felder liegen alle in { $group }, also kann die { $digit } dort nirgendwo anders stehen.
    .clears = Diese Felder liegen alle in { $group }, wo die Ziffer nur einmal vorkommt, also gilt: { $result }.
    .leaves = Damit bleibt { $cell } als einziger Platz für die { $digit } in { $group }.
    .seen = Ein Feld, das sie alle sieht, würde die Ziffer wiederholen, also gilt: { $result }.
subset =
    .naked = In { $cells } passen nur die Ziffern { $digits }.
    .used-up = Damit sind diese Ziffern in { $group } verbraucht, also gilt: { $result }.
    .hidden = In { $group } passen die Ziffern { $digits } nur in { $cells }.
    .full = Für andere Ziffern bleibt dort kein Platz, also gilt: { $result }.
    .direct = Sie belegen diese Felder. Damit bleibt { $cell } als einziger Platz für die { $digit } in { $group }.

## Fish and wings

fish =
    .bases = In { $bases } passt die { $digit } nur in { $covers }.
    .covers = Also hat jede Querlinie ihre { $digit } in { $any-base }, und es gilt: { $result }.
    .fin = Nennen wir die { $digit } in { $cells } die Flosse.
    .finned = Abgesehen von der Flosse passt die Ziffer in { $bases } nur in { $covers }.
    .without-fin = Ist die Flosse falsch, steht die { $digit } in den Querlinien, also in { $covers }, jeweils dort, wo
        sie diese Linien kreuzen.
    .with-fin = Ein weiteres Feld einer Querlinie verliert die Ziffer also in beiden Fällen, wenn es die ganze Flosse
        sieht: { $result }.
wing =
    .pivot = { $cell } ist { $any-digit }.
    .pincer = Steht dort die { $digit }, bleibt für { $cell } nur die { $left }, denn beide Felder sehen einander.
aligned =
    .suppose = Angenommen, { $supposed }. Dann ist { $cell } eine { $any-digit }.
    .empties = Steht dort die { $digit }, bleibt keine Ziffer für { $cell }, das beide Felder sieht.
    .fails = Die Annahme scheitert also: { $result }.

## Uniqueness

deadly =
    .rectangle = Enthielten { $cells } nur die Ziffern { $digits }, ließen sich diese vertauschen, und das Rätsel hätte
        zwei Lösungen.
    .avoidable = In { $cells } steht keine Vorgabe. Enthielten sie nur die Ziffern { $digits }, ließen sich diese
        vertauschen, und das Rätsel hätte zwei Lösungen.
    .loop = Enthielten { $cells } nur die Ziffern { $digits }, ergäben diese vertauscht eine zweite Lösung.
    .grave = Ohne { $extras } in { $cells } hätte jedes leere Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze in
        jeder Gruppe.
    .never-unique = Ein solches Gitter hat keine Lösung oder mehrere, aber nie genau eine.
    .exits = Also muss { $any-exit } eine { $any-extra } sein.
    .one-exit = Also muss { $any-exit } eine { $any-extra } sein: { $result }.
    .locked = In { $group } muss eines der beiden Felder die { $digit } erhalten, also gilt: { $result }.
    .naked-set = Dieses Feld verbraucht zusammen mit { $cells } die Ziffern { $digits } in { $group }.
    .hidden-set = In { $group } passen die Ziffern { $digits } nur in das andere der beiden und in { $cells }, und sie
        brauchen alle diese Felder.
    .confined = In { $groups } passt die { $digit } nur in das Rechteck.
    .diagonal = Wäre eines der Felder { $exits } die { $digit }, dann auch das andere, und { $cells } wären beide
        { $other }.
    .corner = Wäre { $exit } die { $other }, dann wären { $cells } beide { $digit }, und { $opposite } wäre { $other }.
    .complete = Das ist das Muster mit zwei Lösungen, also gilt: { $result }.

## Chains

chain =
    .suppose = Angenommen, { $supposed }.
    .follows = Also: { $result }.
    .in-cell = { $opening } Dann bleibt dort nur die { $digit }.
    .in-group = { $opening } Dann bleibt in { $group } kein anderer Platz: { $result }.
    .set = Die Menge { $cells } hat nur die Kandidaten { $digits }: eine Ziffer mehr, als sie Felder hat. Also enthält
        sie alle bis auf eine.
    .in-set = Ohne die { $digit } enthält sie alle übrigen, also gilt: { $result }.
    .either = Also gilt: { $first }, oder aber { $last }.
    .both-ways = Was beiden Fällen widerspricht, ist falsch: { $result }.
    .contradiction = Das widerspricht der Annahme, also gilt: { $result }.
    .also = Die Kette funktioniert genauso, wenn sie mit der { $digit } beginnt.
    .loop = Das schließt den Anfang wieder aus, und es entsteht eine Schleife. Also sind entweder alle blauen Enden wahr
        oder alle orangen.
    .loop-link = Entweder { $first }, oder { $last }. Also gilt: { $result }.
    .loop-set = Die Menge bei { $cell } verzichtet auf { $any-digit } und enthält alle ihre übrigen Ziffern. Also gilt:
        { $result }.
blossom =
    .stem = { $cell } ist { $any-digit }.
    .case = Angenommen, { $supposed }. Also: { $result }.
    .also = In jedem Fall enthält diese Menge auch die Ziffer { $digit }.
sue-de-coq =
    .cells = Sieh dir { $cells } an, zusammen { $total } Felder.
    .side = Die in { $group } können jede der Ziffern { $digits } einmal verwenden.
    .full = Andere Ziffern haben sie nicht, also braucht es alle { $total }, um sie zu füllen.
    .clears = Jede Ziffer entfällt in Feldern, die alle ihre Plätze dort sehen: { $result }.
forcing =
    .cell = { $cell } ist { $any-digit }. Verfolge jeden Fall.
    .group = In { $group } muss die { $digit } in { $any-cell } stehen. Verfolge jeden Fall.
    .suppose = Angenommen, { $supposed }.
    .last-digit = Nur ein Kandidat bleibt: { $result }.
    .last-place = In { $group } bleibt nur ein Platz: { $result }.
    .with-effects = { $opening } Also: { $result }.
    .contradiction = Aber { $cell } kann nicht zugleich { $digit } und nicht { $digit } sein. Also gilt: { $result }.
    .every-case = In jedem Fall gilt: { $result }.

## Colouring

colouring =
    .of-digit = Jede Verbindung verknüpft die einzigen zwei Plätze der { $digit } in einer Gruppe, also ist genau eines
        ihrer Enden wahr.
    .of-all = Jede Verbindung verknüpft die einzigen zwei Kandidaten eines Feldes oder die einzigen zwei Plätze einer
        Ziffer in einer Gruppe. Genau ein Ende ist wahr.
    .of-pairs = Jede Verbindung verknüpft zwei Felder, die einander sehen und nur die Ziffern { $digits } haben. Also
        erhält jedes eine davon.
    .first = Färbe die Enden abwechselnd. Blau: { $one }. Orange: { $other }.
    .second = Färbe diese ebenso: { $one } lila und { $other } grün.
    .many = Färbe die Enden dieser Verbindungen abwechselnd, so wie sie markiert sind.
    .one-is-true = Von zwei verbundenen Farben ist eine ganz wahr und die andere ganz falsch.
    .trap = Ein Kandidat, der sowohl Blau als auch Orange widerspricht, ist in jedem Fall falsch: { $result }.
    .pair = Jede Farbe erhält eine der Ziffern. Ein Feld, das beide Farben sieht, verliert also beide: { $result }.
    .wrap = Aber { $one } und { $other } sind beide blau und können nicht beide wahr sein.
    .emptied = Aber jeder Kandidat von { $cell } widerspricht einem blauen.
    .caught = { $one } (blau) sieht { $other } (lila), und { $third } (blau) sieht { $fourth } (grün). Lila oder Grün ist
        wahr.
    .blue-is-false = Also ist Blau falsch: { $result }.
    .orange-is-true = Also ist Blau falsch und Orange wahr. Ein Feld, das Orange sieht, verliert die Ziffer: { $result }.
    .joined = { $one } (blau) sieht { $other } (lila), und { $third } (orange) sieht { $fourth } (grün). Also sind Blau und
        Grün wahr, oder Orange und Lila.
    .either-way = Ein Feld, das in beiden Fällen ein wahres sieht, verliert die Ziffer: { $result }.
    .bridge = { $one } (blau) sieht { $other } (lila), also sind nicht beide Farben wahr. Dann ist Orange oder Grün wahr.
    .bridged = Ein Feld, das sowohl Orange als auch Grün sieht, verliert die Ziffer: { $result }.

## Sums

cage =
    .alone = { $cell } ist das einzige Feld in { $cage }, also gilt: { $result }.
    .last = { $cell } ist das letzte leere Feld in { $cage } und erhält, was zur Summe fehlt: { $sum }.
    .needs = In { $cage } müssen { $cells } zusammen { $sum } ergeben.
    .ways = Mit verschiedenen Ziffern aus ihren Kandidaten geht das nur als { $any-way }.
    .unused = Keine andere Ziffer kommt darin vor, also gilt: { $result }.
    .needed = Jede Kombination enthält die { $digit }.
forty-five =
    .groups = Die Ziffern in { $groups } ergeben zusammen { $sum }.
    .inside = Die Käfige, die ganz darin liegen, ergeben zusammen { $sum }.
    .covering = Die Käfige, die diese Felder abdecken, ergeben zusammen { $sum }.
    .filled-inside = Die schon eingetragenen Ziffern der übrigen Felder dort ergeben { $sum }.
    .filled-outside = Die schon eingetragenen Ziffern der herausragenden Felder ergeben { $sum }.
    .leaves = Damit bleibt { $sum } für { $cells }.
filling =
    .orders = Mit ihren Kandidaten geht das, Feld für Feld, nur als { $any-way }.
    .too-high = Mit { $any-digit } in { $cell } ist die kleinste Summe { $high }.
    .too-low = Mit { $any-digit } in { $cell } ist die größte Summe { $low }.
    .gap = Mit { $any-digit } in { $cell } sind die nächstliegenden Summen { $low } und { $high }.
    .stuck = Mit { $any-digit } in { $cell } lassen sich nicht alle anderen füllen.
