### Constraints in German, model-translated from the English, which explains the arguments.

kind-extra_group =
    .rule = Die Ziffern in jeder getönten Gruppe von Feldern und auf jeder getönten Diagonale sind verschieden.
kind-cage =
    .rule = Die Ziffern in einem gestrichelten Käfig sind verschieden und ergeben seine Summe.
    .step = Die Ziffern im Käfig bei { $start } sind verschieden und ergeben { $value }.
kind-anti_knight =
    .rule = Zwei Felder, die einen Springerzug auseinanderliegen, enthalten nie dieselbe Ziffer.
kind-anti_king =
    .rule = Zwei Felder, die sich berühren, auch nur an einer Ecke, enthalten nie dieselbe Ziffer.
kind-disjoint_groups =
    .rule = Felder an derselben Stelle ihrer Blöcke enthalten nie dieselbe Ziffer.
kind-non_consecutive =
    .rule = Zwei Felder mit gemeinsamer Seite unterscheiden sich nicht um 1, außer es steht ein Punkt zwischen ihnen.
    .step = { $first } und { $second } sind Nachbarn ohne Punkt und unterscheiden sich daher nicht um 1.
kind-thermometer =
    .rule = Die Ziffern auf einem Thermometer steigen von der Kugel bis zur Spitze.
    .step = Die Ziffern auf dem Thermometer bei { $start } steigen von der Kugel an.
kind-greater_than =
    .rule = Ein Zeichen zwischen zwei Feldern zeigt auf die kleinere Ziffer.
    .step = Laut dem Zeichen ist { $first } größer als { $second }.
kind-arrow =
    .rule = Die Ziffern entlang eines Pfeils ergeben die Zahl in seinem Kreis und dürfen sich wiederholen.
    .step = Die Ziffern entlang des Pfeils von { $start } ergeben die Zahl in seinem Kreis.
kind-difference =
    .rule =
        { $mark ->
            [usual] Die Ziffern an einem weißen Punkt unterscheiden sich um 1.
           *[other] Die Ziffern an einem weißen Punkt mit einer Zahl unterscheiden sich um diese Zahl.
        }
    .step = Laut dem weißen Punkt unterscheiden sich { $first } und { $second } um { $value }.
    .not-all = Nicht alle möglichen weißen Punkte sind gegeben.
kind-ratio =
    .rule =
        { $mark ->
            [usual] An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
           *[other] An einem Punkt mit × ist eine Ziffer das genannte Vielfache der anderen.
        }
    .step =
        { $mark ->
            [usual] Laut dem schwarzen Punkt ist eines der Felder { $first } und { $second } das Doppelte des anderen.
           *[other] Laut dem Punkt ist von { $first } und { $second } eines das { $value }-Fache des anderen.
        }
    .not-all = Nicht alle solchen Punkte sind gegeben.
kind-sum =
    .rule =
        { $mark ->
            [is-10] Die Ziffern an einem X ergeben 10.
            [is-5] Die Ziffern an einem V ergeben 5.
           *[other] Eine Zahl zwischen zwei Feldern ist die Summe ihrer Ziffern.
        }
    .step = Laut dem Zeichen zwischen { $first } und { $second } ergeben die beiden { $value }.
    .not-all = Nicht alle möglichen Summenzeichen sind gegeben.
kind-no_other_ratio =
    .rule = Von zwei Feldern mit gemeinsamer Seite und ohne Punkt ist keines { $no-value } mal so groß wie das andere.
    .step = { $first } und { $second } sind Nachbarn ohne Punkt, also ist keines { $no-value } mal so groß wie das andere.
kind-no_other_sum =
    .rule = Zwei Felder mit gemeinsamer Seite und ohne Zeichen ergeben nicht { $no-value }.
    .step = { $first } und { $second } sind Nachbarn ohne Zeichen und ergeben daher nicht { $no-value }.
kind-whisper =
    .rule =
        { $mark ->
            [usual] Benachbarte Ziffern auf einer grünen Linie unterscheiden sich um mindestens { $half }.
           *[other] Benachbarte Ziffern auf einer grünen Linie mit einer Zahl unterscheiden sich um mindestens diese Zahl.
        }
    .in-grey =
        { $mark ->
            [usual] Benachbarte Ziffern auf einer gepunkteten Linie unterscheiden sich um mindestens { $half }.
           *[other] Benachbarte Ziffern auf einer gepunkteten Linie mit einer Zahl unterscheiden sich um mindestens diese Zahl.
        }
    .step = { $first } und { $second } folgen auf einer grünen Linie aufeinander und unterscheiden sich um mindestens
        { $value }.
kind-renban =
    .rule = Eine rosa Linie enthält lückenlos aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
    .in-grey = Eine hohle Linie enthält lückenlos aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
    .step = Die rosa Linie bei { $start } enthält { $length } aufeinanderfolgende Ziffern.
kind-palindrome =
    .rule = Die Ziffern auf einer dünnen grauen Linie lesen sich von beiden Enden gleich.
    .step = { $first } und { $second } spiegeln einander auf einem Palindrom und enthalten dieselbe Ziffer.
kind-between =
    .rule = Die Ziffern auf einer orangen Linie liegen echt zwischen denen in den Kreisen an ihren Enden.
    .in-grey = Die Ziffern auf einer Linie mit zwei Kreisen liegen echt zwischen denen in den Kreisen an ihren Enden.
    .step = Die Ziffern auf der Linie von { $start } liegen echt zwischen denen an ihren Enden.
kind-region_sum =
    .rule = Bei jedem Durchgang einer blauen Linie durch einen Block haben ihre Ziffern dort dieselbe Summe.
    .in-grey = Bei jedem Durchgang einer gestrichelten Linie durch einen Block haben ihre Ziffern dort dieselbe Summe.
    .step = Die blaue Linie von { $start } hat in jedem Block, den sie durchläuft, dieselbe Summe.
kind-quadruple =
    .rule = Die Ziffern in einem Kreis auf einer Ecke kommen in den vier Feldern um ihn vor.
    .step = Die vier Felder um den Kreis bei { $start } enthalten { $values }.
kind-little_killer =
    .rule = Eine Zahl mit kleinem Pfeil außerhalb des Gitters ist die Summe dieser Diagonale, auf der sich Ziffern
        wiederholen dürfen.
    .step = Die Diagonale von { $start } ergibt { $value }.
kind-sandwich =
    .rule = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und { $size }.
    .step = In { $line } ergeben die Ziffern zwischen 1 und { $size } zusammen { $value }.
kind-odd =
    .rule = Ein Feld mit grauem Kreis enthält eine ungerade Ziffer.
    .step = { $first } hat einen Kreis und ist daher ungerade.
kind-even =
    .rule = Ein Feld mit grauem Quadrat enthält eine gerade Ziffer.
    .step = { $first } hat ein Quadrat und ist daher gerade.
kind-candidates =
    .rule = Ein Feld mit kleinen Ziffern am oberen Rand enthält eine davon.
    .step = Das Rätsel erlaubt in { $first } nur { $any-value }.
kind-minimum =
    .rule = Ein graues Feld mit Zeichen nach innen ist kleiner als jeder Nachbar, der nicht ebenso markiert ist.
    .step = { $first } ist ein Minimum und daher kleiner als { $second }.
kind-maximum =
    .rule = Ein graues Feld mit Zeichen nach außen ist größer als jeder Nachbar, der nicht ebenso markiert ist.
    .step = { $first } ist ein Maximum und daher größer als { $second }.
kind-slow_thermometer =
    .rule = Auf einem Thermometer mit hohler Kugel steigen die Ziffern von der Kugel zur Spitze oder bleiben gleich.
    .step = { $first } kommt auf einem langsamen Thermometer vor { $second } und ist deshalb nicht größer.
kind-skyscraper =
    .rule = Eine Zahl in einem Quadrat neben einer Zeile oder Spalte zählt deren Ziffern, die größer sind als alle davor.
    .step = { $line }: Der Hinweis neben { $start } sieht genau { $value } der Ziffern, nämlich die, die größer sind als alle
        davor.
kind-x_sum =
    .rule = Eine Zahl in einem Kreis neben einer Zeile oder Spalte ist die Summe ihrer ersten Ziffern. Die erste sagt, wie viele
        es sind.
    .step = { $line }: Die Ziffer in { $start } sagt, wie viele Ziffern ab dort zusammen { $value } ergeben.
kind-lockout =
    .rule =
        Die Rauten an den Enden einer Linie unterscheiden sich um mindestens { $mark ->
            [usual] { $value }
           *[other] die Zahl der Linie
        }, und keine Ziffer auf der Linie gleicht ihnen oder liegt zwischen ihnen.
    .step = Die Rauten der Linie ab { $start } unterscheiden sich um mindestens { $value }, und keine Ziffer auf ihr gleicht
        ihnen oder liegt zwischen ihnen.
kind-zipper =
    .rule = Auf einer Linie mit Z haben Felder mit gleichem Abstand zur Mitte dieselbe Summe. Ein Feld in der Mitte enthält
        diese Summe.
    .step = Auf dem Reißverschluss ab { $start } haben Felder mit gleichem Abstand zur Mitte dieselbe Summe, die ein Feld in
        der Mitte enthält.
kind-entropic =
    .rule = Je drei aufeinanderfolgende Felder einer Linie mit E enthalten eine kleine Ziffer (bis { $low }), eine mittlere und
        eine große (ab { $high }).
    .step = Je drei aufeinanderfolgende Felder der Linie ab { $start } enthalten eine kleine Ziffer (bis { $low }), eine
        mittlere und eine große (ab { $high }).
kind-modular =
    .rule = Je drei aufeinanderfolgende Felder einer Linie mit M lassen beim Teilen durch 3 drei verschiedene Reste.
    .step = Je drei aufeinanderfolgende Felder der Linie ab { $start } lassen beim Teilen durch 3 drei verschiedene Reste.
kind-nabner =
    .rule = Auf einer Linie mit N sind keine zwei Ziffern gleich oder aufeinanderfolgend, wo sie auch stehen.
    .step = { $first } und { $second } liegen auf derselben Nabner-Linie und unterscheiden sich deshalb um mindestens 2.
kind-double_arrow =
    .rule = Die Ziffern auf einer Linie mit + ergeben zusammen die Summe der beiden Kreise an ihren Enden.
    .step = Die Ziffern auf dem Doppelpfeil ab { $start } ergeben zusammen die Summe seiner beiden Kreise.
kind-clone =
    .rule = Graue Felder mit demselben kleinen Buchstaben enthalten dieselbe Ziffer.
    .step = { $first } und { $second } sind Klone und enthalten deshalb dieselbe Ziffer.
kind-row_indexer =
    .rule = Ein Feld mit R zeigt in seine Spalte: Eine 3 in Zeile 2 setzt die 2 dieser Spalte in Zeile 3.
    .step = { $line }: Die Ziffer in { $first } sagt, in welcher Zeile die Nummer der eigenen Zeile steht.
kind-column_indexer =
    .rule = Ein Feld mit C zeigt in seine Zeile: Eine 3 in Spalte 2 setzt die 2 dieser Zeile in Spalte 3.
    .step = { $line }: Die Ziffer in { $first } sagt, in welcher Spalte die Nummer der eigenen Spalte steht.
kind-box_indexer =
    .rule = Ein Feld mit B zeigt in Lesereihenfolge in seinen Block: Eine 3 an Platz 2 setzt die 2 dieses Blocks an Platz 3.
    .step = { $line }: Die Ziffer in { $first } sagt, an welchem Platz die Nummer des eigenen Platzes steht.

## Why a cell loses candidates

pair =
    .partner = { $other } ist { $any-other }, und das passt nicht zu { $no-digit } in { $cell }.
    .no-partner = Nichts, was { $other } sein kann, passt zu { $no-digit } in { $cell }.
sum =
    .ways = Ohne verbotene Wiederholung erlaubt diese Summe für sich allein nur { $any-way } für { $formula }.
    .too-high =
        Steht { $any-digit } in { $cell }{ $apart ->
            [1] {" "}und damit in keinem Feld, das dieses sieht
            [2] , und sind Felder verschieden, die einander sehen
           *[0] {""}
        }, ist { $formula } mindestens { $reached }, darf aber höchstens { $needed } sein.
    .too-low =
        Steht { $any-digit } in { $cell }{ $apart ->
            [1] {" "}und damit in keinem Feld, das dieses sieht
            [2] , und sind Felder verschieden, die einander sehen
           *[0] {""}
        }, ist { $formula } höchstens { $reached }, muss aber mindestens { $needed } sein.
    .gap = Mit { $any-digit } in { $cell } ergibt keine Wahl aus { $others } die Summe ohne verbotene Wiederholung.
thermometer =
    .place = { $cell } ist das { $place }. Feld seines Thermometers, also mindestens { $place }.
    .room =
        { $cell } hat auf seinem Thermometer noch { $after } { $after ->
            [one] Feld
           *[other] Felder
        } nach sich und ist daher höchstens { $bound }.
    .rising = Von der Kugel aufwärts gilt { $bounds }, also ist { $cell } mindestens { $bound }.
    .falling = Von der Spitze abwärts gilt { $bounds }, also ist { $cell } höchstens { $bound }.
    .stuck = Von der Kugel aufwärts gilt { $bounds }, und { $cell } hat keinen höheren Kandidaten.
renban =
    .runs = Mit dem, was ihre Felder enthalten können, kann die Folge nur { $any-way } sein.
    .no-run = Daraus lassen sich keine { $length } aufeinanderfolgenden Ziffern bilden.
between =
    .range = Die Enden enthalten nichts unter { $low } und nichts über { $high }, also liegt die Linie echt dazwischen.
    .try = Versuche { $any-digit } in { $cell }.
    .no-gap = Steigt die Linie von { $lower }≥{ $low } auf { $upper }≤{ $high }, passt keine Ziffer dazwischen.
    .stuck = Steigt die Linie von { $lower }≥{ $low } auf { $upper }≤{ $high }, hat { $cell } keinen Kandidaten dazwischen.
    .leaves = Steigt die Linie von { $lower }≥{ $low } auf { $upper }≤{ $high }, passt nur { $any-digit } dazwischen.
quadruple =
    .place =
        { $count ->
            [one] Die fehlende { $digit } passt nur in { $cells }.
           *[other] Die { $digit } fehlt { $count }-mal und passt nur in { $cells }.
        }
    .full = Was noch fehlt, nämlich { $digits }, belegt alle offenen Felder.
    .no-place =
        { $places ->
            [0] Die fehlende { $digit } passt in kein offenes Feld.
           *[other] Die { $digit } fehlt öfter, als sie Plätze hat.
        }
    .too-many = Was noch fehlt, nämlich { $digits }, braucht mehr Felder, als offen sind: { $open }.
sandwich =
    .empty = Bei Summe 0 stehen die 1 und die { $size } direkt nebeneinander.
    .no-way = Wo auch immer die 1 und die { $size } stehen, stimmt die Summe nicht, oder ein Feld außerhalb bleibt ohne
        Ziffer.
    .length = Bei Summe { $sum } ist die Zahl der Felder dazwischen genau { $length }.
    .lengths = Die Summe { $sum } braucht { $fewest } bis { $most } Felder dazwischen.
    .no-places = Keine zwei Felder in diesem Abstand können die 1 und die { $size } aufnehmen.
    .no-partner = Mit { $any-digit } in { $any-loser } kann kein Feld in diesem Abstand die andere der beiden aufnehmen.
    .misses = Stehen die 1 und die { $size } in { $first } und { $last }, lässt sich die Summe { $sum } aus { $left }
        nicht mit anderen, verschiedenen Ziffern bilden.
    .starves = Mit der 1 und der { $size } in { $first } und { $last } lassen sie und die Summe { $any-cell } ohne Ziffer.
    .crusts = Mit den vorhandenen Kandidaten kann die Strecke von der 1 zur { $size }, gleich in welcher Richtung, nur
        { $any-way } sein.
    .inside = Zwischen den beiden erhält { $any-loser } eine Ziffer aus { $any-way }, also nicht { $no-digit }.
    .inside-many = Zwischen den beiden enthält keine Summe { $sum }, die über { $any-loser } läuft, { $no-digit }.
    .outside = Liegt { $any-loser } außerhalb der beiden, ist die Summe { $any-way }, und dem Feld bleibt keine
        { $no-digit }.
    .outside-many = Liegt { $any-loser } außerhalb der beiden, lässt ihm keine passende Summe { $sum } die { $no-digit }.
    .is-crust = Wo auch immer sie passen, steht die 1 oder die { $size } in { $losers }.
heights =
    .too-many = Mit { $any-digit } in { $cell } ist die Zahl der sichtbaren Ziffern mindestens { $fewest } und nicht { $seen }.
    .too-few = Mit { $any-digit } in { $cell } ist die Zahl der sichtbaren Ziffern höchstens { $most } und nicht { $seen }.
    .gap = Mit { $any-digit } in { $cell } ist die Zahl der sichtbaren Ziffern { $any-count } und nicht { $seen }.
    .no-way = Mit { $any-digit } in { $cell } können die übrigen Felder nicht alle übrigen Ziffern aufnehmen.
x-sum =
    .no-way = Mit { $any-digit } in { $cell } können so viele verschiedene Ziffern nicht { $sum } ergeben.
    .no-fit = Mit { $length } in { $first } passt keine Zerlegung von { $sum } zu den Kandidaten der Summe und der Felder
        dahinter.
    .inside =
        Mit { $length } in { $first } gehört { $any-loser } zur Summe, und { $listed ->
            [0] keine Zerlegung von { $sum } lässt dort { $no-digit } zu
           *[other] sie ist { $any-way }, was dort keine { $no-digit } zulässt
        }.
    .outside =
        Mit { $length } in { $first } endet die Summe vor { $any-loser }, und { $listed ->
            [0] keine Zerlegung von { $sum } lässt dort { $no-digit } zu
           *[other] sie ist { $any-way }, was dort keine { $no-digit } zulässt
        }.
lockout =
    .no-partner = Mit { $any-digit } in { $cell } hat { $other } keinen Kandidaten mit einem Abstand von mindestens { $gap }.
    .starves = Mit { $any-digit } in { $cell } ist { $other } { $any-other }, was alle Kandidaten von { $any-cell } aussperrt.
    .spans = Die Rauten sperren mindestens { $any-way } aus, also ist { $any-loser } nicht { $no-digit }.
thirds =
    .alike = Jedes dritte Feld ist von derselben Art, und { $other } ist nicht { $class }, also ist { $cell } nicht
        { $no-digit }.
    .others = Mit { $any-digit } in { $cell } brauchen die Felder dazwischen abwechselnd { $one } und { $two }, was ihre
        Kandidaten nicht zulassen.
indexer =
    .blocked = Mit { $any-digit } in { $cell } stünde die { $number } in { $any-cell }, wo sie nicht stehen kann.
    .elsewhere = { $cell } ist nicht { $no-digit }, also steht die { $number } nicht in { $any-cell }.
    .points = { $cell } ist { $any-digit }, also steht die { $number } in { $any-cell }.
constraint =
    .left = Damit bleibt nur ein Kandidat: { $result }.
    .needed = Also braucht die Regel eine { $digit } in { $any-cell }.
    .no-digit = Dann hat { $cell } keinen Kandidaten mehr.
    .no-place = Dann hat die { $digit } in { $group } keinen Platz mehr.
    .broken = { $opening } Also lässt sich die Regel nicht erfüllen.
    .so-far = Die Kandidaten sind jetzt { $left }.
    .without = Ohne die { $any-digit } in { $cells } wären die Kandidaten { $left }.

in-cell =
    .cage = Käfig { $number } aus { $count } Feldern mit der Summe { $value }
    .extra_group = getönte Gruppe { $number }
    .thermometer = Thermometer { $number }: Feld { $place } von { $count } ab der Kugel
    .between = orange Linie { $number }: Feld { $place } von { $count }
    .palindrome = graue Palindromlinie { $number }: Feld { $place } von { $count }
    .region_sum = blaue Summenlinie { $number }: Feld { $place } von { $count }
    .renban = rosa Renban-Linie { $number }: Feld { $place } von { $count }
    .whisper = grüne Flüsterlinie { $number } mit Abstand mindestens { $value }: Feld { $place } von { $count }
    .little_killer = Diagonalhinweis { $number } mit der Summe { $value }: Feld { $place } von { $count }
    .difference = weißer Punkt: Differenz { $value } mit Zeile { $row } Spalte { $column }
    .ratio = schwarzer Punkt: Faktor { $value } mit Zeile { $row } Spalte { $column }
    .sum = Summe { $value } mit Zeile { $row } Spalte { $column }
    .quadruple = Eckkreis { $number } mit { $values }
    .odd = ungerade
    .even = gerade
    .candidates = eine von { $values }
    .minimum = Minimum
    .maximum = Maximum
    .slow_thermometer = langsames Thermometer { $number }: Feld { $place } von { $count } ab der Kugel
    .skyscraper = Hochhaus-Hinweis { $value }: Feld { $place } ab dem Hinweis
    .x_sum = X-Summe { $value }: Feld { $place } ab dem Hinweis
    .lockout = Sperrlinie { $number } mit Enden im Abstand von mindestens { $value }: Feld { $place } von { $count }
    .zipper = Reißverschluss { $number }: Feld { $place } von { $count }
    .entropic = Entropielinie { $number }: Feld { $place } von { $count }
    .modular = Modulolinie { $number }: Feld { $place } von { $count }
    .nabner = Nabner-Linie { $number }: Feld { $place } von { $count }
    .double_arrow = Doppelpfeil { $number }: Feld { $place } von { $count }
    .clone = Klon { $number }: Feld { $place } von { $count }, deren zweite Hälfte die erste wiederholt
    .row_indexer = Zeilenzeiger
    .column_indexer = Spaltenzeiger
    .box_indexer = Blockzeiger
    .arrow =
        { $part ->
            [head] Kreis von Pfeil { $number }: Ziffer { $place } von { $count }
           *[other] Pfeil { $number }: Feld { $place } von { $count }
        }
    .sandwich =
        { $line ->
            [row] Sandwich-Summe { $value } in der Zeile
           *[other] Sandwich-Summe { $value } in der Spalte
        }
    .greater_than =
        { $end ->
            [first] größer als Zeile { $row } Spalte { $column }
           *[other] kleiner als Zeile { $row } Spalte { $column }
        }

undrawn =
    .all = Nicht gezeichnet: { $rules }
    .anti_knight = Anti-Springer
    .anti_king = Anti-König
    .disjoint_groups = disjunkte Gruppen
    .non_consecutive = nicht aufeinanderfolgend
    .no_other_ratio = alle Verhältnisse markiert
    .no_other_sum = alle Summen { $values } markiert
