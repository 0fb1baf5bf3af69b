### The solving techniques and their families in German, model-translated: names, descriptions, aliases and lessons.

family =
    .singles = Einer
    .cages = Käfige
    .constraints = Zusatzregeln
    .intersections = Überschneidungen
    .subsets = Teilmengen
    .fish = Fische
    .single_digit = Muster mit einer Ziffer
    .wings = Wings
    .colouring = Färben
    .uniqueness = Eindeutigkeit
    .chains = Ketten
    .almost_locked_sets = Fast gesperrte Mengen
    .forcing = Erzwingende Ketten

full_house = Letztes Feld
    .description = Eine Gruppe hat noch ein leeres Feld, und dorthin kommt die eine Ziffer, die ihr fehlt.
    .aliases = Full House
    .lesson =
        Jede Zeile, jede Spalte und jeder Block ist eine Gruppe und muss jede Ziffer genau einmal enthalten. Hat eine
        Gruppe nur noch ein leeres Feld, fehlt ihr nur eine Ziffer, und die kann nirgendwo anders hin.

        Suche fast volle Gruppen und zähle von 1 aufwärts, bis du auf die fehlende Ziffer stößt. Sieh dir nach jeder
        eingetragenen Ziffer ihre Zeile, ihre Spalte und ihren Block noch einmal an.

hidden_single = Versteckter Einer
    .description = Eine Ziffer hat in einer Gruppe nur noch einen Platz.
    .aliases = Hidden Single, Versteckter Single
    .lesson =
        Jede Gruppe (Zeile, Spalte oder Block) braucht jede Ziffer einmal. Sind alle ihre leeren Felder bis auf eines
        für eine Ziffer gesperrt, gehört die Ziffer in dieses eine, auch wenn dort scheinbar noch andere passen.

        Wähle eine Ziffer, die schon oft vorkommt, und einen Block, dem sie fehlt. Streiche in Gedanken alle Zeilen und
        Spalten, in denen sie steht, und prüfe, ob im Block nur ein leeres Feld bleibt. Versuche es dann ebenso mit
        Zeilen und Spalten.

naked_single = Nackter Einer
    .description = In ein Feld passt nur noch eine Ziffer.
    .aliases = Naked Single, Nackter Single
    .lesson =
        Ein Feld sieht alle anderen Felder seiner Zeile, seiner Spalte und seines Blocks und darf keine Ziffer
        wiederholen, die es sieht. Die Ziffern, die noch passen, sind seine Kandidaten. Bleibt nur einer, muss er es
        sein.

        Versuche es dort, wo eine gut gefüllte Zeile eine gut gefüllte Spalte kreuzt. Geh die Ziffern der Reihe nach
        durch und streiche jede, die das Feld sieht. Führst du vollständige Notizen, suche ein Feld mit nur einer.

direct_pointing = Direktes Zeigen
    .description = Die Plätze einer Ziffer in einem Block liegen auf einer Linie; das lässt ihr in einem anderen Block
        nur einen Platz.
    .aliases = Direct Pointing
    .lesson =
        Manchmal liegen alle Plätze einer Ziffer in einem Block auf einer Zeile oder Spalte. Welcher auch stimmt: Der
        Block liefert dieser Linie die Ziffer, also kann sie dort in keinem anderen Block stehen. Bleibt ihr in einem
        solchen Block nur ein Platz, trage sie dort ein.

        Dafür brauchst du keine Notizen. Liegen die Plätze einer Ziffer in einem Block auf einer Linie, streiche die
        Linie, als stünde die Ziffer schon da, und sieh dir die anderen Blöcke an ihr an.

direct_claiming = Direktes Beanspruchen
    .description = Die Plätze einer Ziffer auf einer Linie liegen in einem Block; das lässt ihr auf einer anderen Linie
        nur einen Platz.
    .aliases = Direct Claiming
    .lesson =
        Manchmal liegen alle Plätze einer Ziffer auf einer Zeile oder Spalte in einem Block. Welcher auch stimmt: Die
        Linie verbraucht die Ziffer dieses Blocks, also entfällt sie in seinem Rest. Bleibt ihr auf einer anderen Linie
        durch den Block nur ein Platz, trage sie dort ein.

        Dafür brauchst du keine Notizen. Frage dich bei einer gut gefüllten Linie, wohin eine fehlende Ziffer kann. Ist
        sie auf einen Block beschränkt, prüfe die anderen Linien durch diesen Block.

direct_hidden_pair = Direktes verstecktes Paar
    .description = Zwei Ziffern belegen zwei Felder einer Gruppe; das lässt einer dritten dort nur einen Platz.
    .aliases = Direct Hidden Pair
    .lesson =
        Passen zwei Ziffern in einer Gruppe nur in dieselben zwei Felder, belegen sie beide, so oder andersherum. Keine
        dritte Ziffer kann diese Felder nutzen. Bleibt einer dritten dadurch nur ein Platz in der Gruppe, trage sie dort
        ein.

        Merke dir beim Absuchen eines Blocks jede Ziffer mit nur zwei Plätzen. Hat eine zweite dieselben beiden,
        betrachte die Felder als besetzt und suche erneut nach den übrigen fehlenden Ziffern.

direct_hidden_triple = Direktes verstecktes Tripel
    .description = Drei Ziffern belegen drei Felder einer Gruppe; das lässt einer vierten dort nur einen Platz.
    .aliases = Direct Hidden Triplet
    .lesson =
        Haben drei Ziffern in einer Gruppe zusammen nur drei Plätze, belegen sie alle drei Felder, auch wenn nicht jede
        in jedes passt. Keine vierte Ziffer kann diese Felder nutzen. Bleibt einer vierten dadurch nur ein Platz in der
        Gruppe, trage sie dort ein.

        Suche drei Ziffern, die alle aus demselben Teil einer Gruppe ausgeschlossen sind. Betrachte die drei Felder, die
        ihnen bleiben, als besetzt und suche erneut nach den übrigen fehlenden Ziffern.

pointing = Zeigen
    .description = Die Plätze einer Ziffer in einem Block liegen auf einer Linie, also entfällt sie im Rest der Linie.
    .aliases = Pointing Pair, Zeigendes Paar, Locked Candidates Typ 1
    .lesson =
        Liegen alle Plätze einer Ziffer in einem Block auf einer Zeile oder Spalte, kannst du diesen Kandidaten im Rest
        der Linie streichen. Der Block braucht die Ziffer irgendwo, also erhält die Linie sie innerhalb des Blocks und
        darf sie außerhalb nicht wiederholen.

        Nimm dir eine Ziffer nach der anderen vor und sieh dir jeden Block an, dem sie fehlt. Zwei oder drei Plätze in
        gerader Linie, ohne weitere im Block, zeigen auf die Felder, in denen sie entfällt.

claiming = Beanspruchen
    .description = Die Plätze einer Ziffer auf einer Linie liegen in einem Block, also entfällt sie im Rest des Blocks.
    .aliases = Claiming, Box/Line Reduction, Locked Candidates Typ 2
    .lesson =
        Liegen alle Plätze einer Ziffer auf einer Zeile oder Spalte in einem Block, kannst du diesen Kandidaten im Rest
        des Blocks streichen. Die Linie braucht die Ziffer irgendwo, also erhält der Block sie auf dieser Linie und darf
        sie anderswo nicht wiederholen.

        Nimm dir eine Ziffer nach der anderen vor und folge jeder Linie, der sie fehlt. Bleiben ihre Plätze in einem
        Block, streiche sie in dessen Feldern abseits der Linie.

intersection = Überschneidung
    .description = Ein Feld, das alle Plätze einer Ziffer in einer Gruppe sieht, kann diese Ziffer nicht enthalten.
    .aliases = Locked Candidates
    .lesson =
        Jede Gruppe muss jede Ziffer irgendwo enthalten. Sieht ein Feld außerhalb alle Plätze einer Ziffer in der
        Gruppe, kann es diese Ziffer nicht enthalten: Es würde alle Plätze ausschließen, und die Gruppe ginge leer aus.

        Das ist die Idee von Zeigen und Beanspruchen, für beliebige Formen. Sie zählt vor allem bei Diagonalen,
        zusätzlichen Gruppen und unregelmäßigen Blöcken. Suche eine Ziffer mit zwei oder drei Plätzen in einer Gruppe
        und dann Felder, die alle sehen, gleich nach welcher Regel.

naked_pair = Nacktes Paar
    .description = In zwei Felder einer Gruppe passen nur dieselben zwei Ziffern; sie entfallen in den übrigen Feldern.
    .aliases = Naked Pair, Nackter Zweier
    .lesson =
        Haben zwei Felder einer Gruppe dieselben zwei Kandidaten und keine weiteren, erhält eines die erste Ziffer und
        das andere die zweite. Die Reihenfolge kennst du noch nicht, aber beide Ziffern sind verbraucht. Streiche sie in
        allen anderen Feldern der Gruppe.

        Suche zwei gleiche Felder mit nur je zwei Notizen. Liegen sie auf einer Linie und zugleich in einem Block,
        kannst du die beiden Ziffern in beiden Gruppen streichen.

naked_triple = Nacktes Tripel
    .description = In drei Felder einer Gruppe passen zusammen nur drei Ziffern; sie entfallen in den übrigen Feldern.
    .aliases = Naked Triple, Nackter Dreier
    .lesson =
        Haben drei Felder einer Gruppe zusammen nur drei verschiedene Kandidaten, brauchen sie alle drei, jedes einen.
        Streiche diese Ziffern in allen anderen Feldern der Gruppe: Stünde eine woanders, blieben zwei Ziffern für drei
        Felder.

        Nicht jedes Feld muss alle drei Kandidaten haben. Felder mit 1 und 2, mit 2 und 3 sowie mit 1 und 3 bilden ein
        Tripel. Beginne bei einem Feld mit zwei oder drei Notizen und suche zwei weitere, mit denen es bei drei Ziffern
        bleibt.

hidden_pair = Verstecktes Paar
    .description = Zwei Ziffern haben in einer Gruppe nur dieselben zwei Plätze, also passt dort keine andere.
    .aliases = Hidden Pair, Versteckter Zweier
    .lesson =
        Passen zwei Ziffern in einer Gruppe nur in dieselben zwei Felder, müssen sie beide belegen, denn die Gruppe
        braucht beide Ziffern. Streiche dort alle anderen Kandidaten: Mit einer dritten Ziffer in einem der Felder
        bliebe nur ein Feld für zwei Ziffern.

        Das Paar versteckt sich zwischen anderen Notizen, also zähle Plätze, statt Felder zu lesen. Suche die Ziffern
        mit genau zwei Plätzen in einer Gruppe und prüfe, ob zwei von ihnen dieselben haben.

hidden_triple = Verstecktes Tripel
    .description = Drei Ziffern haben in einer Gruppe zusammen nur drei Plätze, also passt dort keine andere.
    .aliases = Hidden Triple, Versteckter Dreier
    .lesson =
        Haben drei Ziffern in einer Gruppe zusammen nur drei Plätze, müssen sie alle drei Felder belegen. Streiche dort
        alle anderen Kandidaten: Mit einer anderen Ziffer in einem der Felder blieben zwei Felder für drei Ziffern.

        Nicht jede Ziffer muss in alle drei Felder passen. Notiere die Ziffern mit zwei oder drei Plätzen in einer
        Gruppe und suche drei, die zusammen nur auf drei Felder kommen. Am ehesten lohnen sich Gruppen mit vielen leeren
        Feldern.

x_wing = X-Wing
    .description = Die Plätze einer Ziffer in zwei Zeilen liegen in zwei Spalten, also entfällt sie im Rest dieser
        Spalten; ebenso mit vertauschten Zeilen und Spalten.
    .aliases = { "" }
    .lesson =
        Suche eine Ziffer, die in zwei Zeilen nur je zwei Plätze hat, und zwar in denselben zwei Spalten. Die vier
        Felder sind die Ecken eines Rechtecks. Jede Zeile braucht die Ziffer, und beide können nicht dieselbe Spalte
        nutzen, also steht sie in zwei gegenüberliegenden Ecken. So oder so erhalten beide Spalten sie: Streiche sie in
        deren übrigen Feldern.

        Betrachte immer nur eine Ziffer und vergleiche die Zeilen, in denen sie zwei Plätze hat. Vertausche danach
        Zeilen und Spalten.

swordfish = Schwertfisch
    .description = Ein X-Wing mit drei Zeilen und drei Spalten.
    .aliases = Swordfish
    .lesson =
        Suche drei Zeilen, in denen alle Plätze einer Ziffer in denselben drei Spalten liegen. Jede Zeile braucht die
        Ziffer, und keine zwei können dieselbe Spalte nutzen, also versorgen sie zusammen alle drei Spalten. Streiche
        die Ziffer in diesen Spalten in allen anderen Zeilen.

        Eine Zeile braucht nicht in allen drei Spalten einen Platz; zwei genügen. Notiere für eine Ziffer die Zeilen mit
        zwei oder drei Plätzen und suche drei, die nur drei Spalten berühren. Das geht auch mit vertauschten Zeilen und
        Spalten.

skyscraper = Wolkenkratzer
    .description = Eine Ziffer hat auf zwei parallelen Linien je zwei Plätze, und je ein Ende sieht das andere. Eines
        der beiden übrigen Enden enthält die Ziffer.
    .aliases = Skyscraper
    .lesson =
        Suche zwei parallele Linien, auf denen eine Ziffer nur je zwei Plätze hat. Je ein Platz liegt auf derselben
        Querlinie: Das ist der Sockel, die beiden anderen sind die Spitzen. Die Sockelfelder sehen einander, also
        enthält höchstens eines die Ziffer. Mindestens eine Linie muss daher ihre Spitze nutzen. Streiche die Ziffer in
        allen Feldern, die beide Spitzen sehen.

        Das Muster gleicht einem X-Wing mit einer verschobenen Ecke. Streichen kannst du meist in den Blöcken der beiden
        Spitzen.

two_string_kite = Drachen mit zwei Schnüren
    .description = Eine Ziffer hat zwei Plätze in einer Zeile und zwei in einer Spalte, und je ein Ende sieht das
        andere. Eines der beiden übrigen Enden enthält die Ziffer.
    .aliases = 2-String Kite
    .lesson =
        Suche eine Zeile und eine Spalte, in denen eine Ziffer nur je zwei Plätze hat, zusammen vier Felder. Ein Ende
        der Zeile liegt mit einem Ende der Spalte im selben Block, also enthält höchstens eines davon die Ziffer. Sie
        steht daher an mindestens einem der beiden fernen Enden. Streiche sie in jedem Feld, das beide fernen Enden
        sieht.

        Beginne im Block und folge den zwei Schnüren nach außen. Prüfe das Feld, in dem die Spalte des einen fernen
        Endes die Zeile des anderen kreuzt.

turbot_fish = Steinbutt
    .description = Eine Ziffer hat zwei Plätze in einem Block und zwei in einer anderen Gruppe, und je ein Ende sieht
        das andere. Eines der beiden übrigen Enden enthält die Ziffer.
    .aliases = Turbot Fish
    .lesson =
        Eine Ziffer mit nur zwei Plätzen in einer Gruppe bildet eine starke Verbindung: Steht sie nicht am einen Ende,
        dann am anderen. Nimm eine solche Verbindung in einem Block und eine zweite anderswo, sodass ein Ende der ersten
        ein Ende der zweiten sieht. Diese zwei können nicht beide die Ziffer enthalten, also steht sie an mindestens
        einem fernen Ende. Streiche sie in allen Feldern, die beide fernen Enden sehen.

        Suche einen Block mit zwei Plätzen für eine Ziffer und folge deren Zeilen und Spalten bis zum Ende einer
        weiteren starken Verbindung.

grouped_turbot_fish = Gruppierter Steinbutt
    .description = Ein Wolkenkratzer, Drachen oder Steinbutt, bei dem ein Ende aus mehreren benachbarten Feldern
        besteht.
    .aliases = Grouped Turbot Fish
    .lesson =
        Manchmal zerfallen die Plätze einer Ziffer in einer Gruppe in zwei Enden, wobei ein Ende mehrere Felder umfassen
        darf, die Linie und Block teilen. Eines der Enden enthält die Ziffer: Das ist eine starke Verbindung. Nimm zwei
        solche Verbindungen, bei denen ein ganzes Ende der einen ein ganzes Ende der anderen sieht. Diese können nicht
        beide die Ziffer enthalten, also steht sie an einem fernen Ende. Streiche sie in Feldern, die beide fernen Enden
        vollständig sehen.

        Suche einen Wolkenkratzer oder Drachen, den nur ein zusätzlicher Platz neben einem Ende stört.

empty_rectangle = Leeres Rechteck
    .description = Die Plätze einer Ziffer in einem Block liegen auf einer Zeile und einer Spalte. Zusammen mit einer
        Linie, auf der sie zwei Plätze hat, schließt sie das in einem Feld außerhalb des Blocks aus.
    .aliases = Empty Rectangle
    .lesson =
        Suche einen Block, in dem alle Plätze einer Ziffer auf einem Kreuz aus einer Zeile und einer Spalte liegen.
        Suche dann außerhalb eine Spalte mit nur zwei Plätzen, einer davon in der Kreuzzeile. Ist dieser wahr, muss der
        Block die Kreuzspalte nutzen. Sonst ist der ferne Platz wahr. So oder so entfällt die Ziffer in dem Feld
        außerhalb des Blocks, in dem die Zeile des fernen Platzes die Kreuzspalte trifft.

        Achte auf Blöcke, in denen die Ziffer in vier Feldern eines Rechtecks nicht passt: Der Rest ist das Kreuz.
        Zeilen und Spalten können die Rollen tauschen.

finned_x_wing = X-Wing mit Flosse
    .description = Ein X-Wing mit zusätzlichen Plätzen, den Flossen, in einem Block. Die Ziffer entfällt in den Feldern,
        die der X-Wing räumen würde und die alle Flossen sehen.
    .aliases = Finned X-Wing, Sashimi X-Wing
    .lesson =
        Zwei Zeilen ergäben einen X-Wing, doch eine hat zusätzliche Plätze, die Flossen, alle in einem Block. Entweder
        enthält eine Flosse die Ziffer, oder die zwei Zeilen verbrauchen sie in beiden Spalten. Streiche sie also in den
        übrigen Feldern dieser Spalten, die auch alle Flossen sehen. Das gilt selbst dann, wenn die Ecke neben den
        Flossen fehlt; diese Form heißt Sashimi.

        Geht ein X-Wing beinahe auf, prüfe, ob die überzähligen Plätze im Block einer Ecke liegen. In diesem Block
        kannst du streichen. Zeilen und Spalten können die Rollen tauschen.

finned_swordfish = Schwertfisch mit Flosse
    .description = Ein Schwertfisch mit zusätzlichen Plätzen, den Flossen, in einem Block. Die Ziffer entfällt in den
        Feldern, die der Schwertfisch räumen würde und die alle Flossen sehen.
    .aliases = Finned Swordfish, Sashimi Swordfish
    .lesson =
        Die Plätze einer Ziffer in drei Zeilen liegen in drei Spalten, bis auf einige Flossen in einem Block. Entweder
        enthält eine Flosse die Ziffer, oder die drei Zeilen verbrauchen sie in allen drei Spalten. Streiche sie also in
        den übrigen Feldern dieser Spalten, die auch alle Flossen sehen. Hat eine Zeile neben ihren Flossen nur einen
        Platz, heißt die Form Sashimi.

        Beginne mit zwei Zeilen, die in drei Spalten passen, und suche eine dritte, die nur in einem Block übersteht.
        Zeilen und Spalten können die Rollen tauschen.

finned_jellyfish = Qualle mit Flosse
    .description = Eine Qualle mit zusätzlichen Plätzen, den Flossen, in einem Block. Die Ziffer entfällt in den
        Feldern, die die Qualle räumen würde und die alle Flossen sehen.
    .aliases = Finned Jellyfish, Sashimi Jellyfish
    .lesson =
        Die Plätze einer Ziffer in vier Zeilen liegen in vier Spalten, bis auf einige Flossen in einem Block. Entweder
        enthält eine Flosse die Ziffer, oder die vier Zeilen verbrauchen sie in allen vier Spalten. Streiche sie also in
        den übrigen Feldern dieser Spalten, die auch alle Flossen sehen. Hat eine Zeile neben ihren Flossen nur einen
        Platz, heißt die Form Sashimi.

        Nimm eine Ziffer, die in den meisten Zeilen noch fehlt. Suche drei Zeilen, die in vier Spalten passen, und eine
        vierte, die in einem Block übersteht. Zeilen und Spalten können die Rollen tauschen.

xy_wing = XY-Wing
    .description = Ein Feld mit zwei Kandidaten erzwingt dieselbe Ziffer in einem von zwei Feldern, die es sieht.
    .aliases = Y-Wing
    .lesson =
        Nimm drei Felder mit je zwei Kandidaten. Eines, der Angelpunkt, hat X und Y. Es sieht die beiden anderen, die
        Flügel: Einer hat X und Z, der andere Y und Z. Ist der Angelpunkt X, wird der erste Flügel Z. Ist er Y, wird es
        der zweite. Streiche also Z in allen Feldern, die beide Flügel sehen.

        Probiere jedes Feld mit zwei Kandidaten als Angelpunkt. Suche unter den Feldern, die es sieht, zwei, die je eine
        andere Ziffer mit ihm teilen und dieselbe dritte haben.

xyz_wing = XYZ-Wing
    .description = Ein Feld mit drei Kandidaten enthält eine Ziffer selbst oder erzwingt sie in einem von zwei Feldern,
        die es sieht.
    .aliases = { "" }
    .lesson =
        Ein Feld, der Angelpunkt, hat nur die Kandidaten X, Y und Z. Es sieht zwei Flügel, einen nur mit X und Z, den
        anderen nur mit Y und Z. Ist der Angelpunkt X oder Y, wird ein Flügel Z. Sonst ist er selbst Z. Streiche also Z
        in allen Feldern, die alle drei sehen.

        Beginne bei einem Feld mit drei Kandidaten und suche einen Flügel in seinem Block und einen in seiner Zeile oder
        Spalte. Streichen kannst du auf dieser Linie, im Block des Angelpunkts.

w_wing = W-Wing
    .description = Zwei Felder haben dieselben zwei Kandidaten, und eine Gruppe verhindert, dass beide den einen
        enthalten. Also enthält eines den anderen.
    .aliases = { "" }
    .lesson =
        Suche zwei Felder, die nur dieselben zwei Kandidaten X und Y haben und einander nicht sehen. Suche dann eine
        Gruppe mit nur zwei Plätzen für X, von denen einer das erste Feld sieht und einer das zweite. Wären beide Felder
        X, bliebe dieser Gruppe kein Platz dafür. Mindestens eines ist also Y: Streiche Y in allen Feldern, die beide
        sehen.

        Achte auf gleiche Paare in verschiedenen Blöcken. Sieht ein Feld beide und hat eine ihrer Ziffern, suche eine
        Gruppe, die sie über die andere Ziffer verbindet.

remote_pair = Entferntes Paar
    .description = In einer Kette aus Feldern mit denselben zwei Kandidaten wechseln sich die Ziffern ab. Ein Feld, das
        zwei gegensätzliche Felder sieht, enthält keine der beiden.
    .aliases = Remote Pair
    .lesson =
        Suche eine Kette aus mindestens vier Feldern mit nur denselben zwei Kandidaten, in der jedes das nächste sieht.
        Nachbarn müssen verschieden sein, also wechseln sich die Ziffern ab. Zwei Felder, die eine ungerade Zahl von
        Schritten trennt, enthalten daher zusammen beide Ziffern, wie ein nacktes Paar. Streiche beide Ziffern in allen
        Feldern, die zwei solche Felder sehen.

        Taucht dasselbe Notizenpaar überall auf, geh von einem zum nächsten und zähle gerade und ungerade. Suche dann
        Felder, die von jeder Sorte eines sehen.

naked_quad = Nacktes Quartett
    .description = In vier Felder einer Gruppe passen zusammen nur vier Ziffern; sie entfallen in den übrigen Feldern.
    .aliases = Naked Quadruple, Nackter Vierer
    .lesson =
        Haben vier Felder einer Gruppe zusammen nur vier verschiedene Kandidaten, brauchen sie alle vier, jedes einen.
        Streiche diese Ziffern in allen anderen Feldern der Gruppe: Stünde eine woanders, blieben drei Ziffern für vier
        Felder.

        Ein Feld darf auch nur zwei oder drei der vier haben. Lass in einer Gruppe mit vielen leeren Feldern die mit
        fünf oder mehr Notizen beiseite und kombiniere die übrigen, bis vier mit vier Ziffern auskommen.

hidden_quad = Verstecktes Quartett
    .description = Vier Ziffern haben in einer Gruppe zusammen nur vier Plätze, also passt dort keine andere.
    .aliases = Hidden Quadruple, Versteckter Vierer
    .lesson =
        Haben vier Ziffern in einer Gruppe zusammen nur vier Plätze, müssen sie alle vier Felder belegen. Streiche dort
        alle anderen Kandidaten: Mit einer anderen Ziffer in einem der Felder blieben drei Felder für vier Ziffern.

        Das ist selten und lohnt die Suche nur in einer fast leeren Gruppe; sonst leistet eine kleinere nackte Teilmenge
        dasselbe. Notiere die Ziffern mit höchstens vier Plätzen und suche vier, die sich auf dieselben vier Felder
        beschränken.

jellyfish = Qualle
    .description = Ein X-Wing mit vier Zeilen und vier Spalten.
    .aliases = Jellyfish
    .lesson =
        Suche vier Zeilen, in denen alle Plätze einer Ziffer in denselben vier Spalten liegen. Jede Zeile braucht die
        Ziffer, und keine zwei können dieselbe Spalte nutzen, also versorgen sie zusammen alle vier Spalten. Streiche
        die Ziffer in diesen Spalten in allen anderen Zeilen.

        Eine Zeile darf zwei, drei oder vier der Plätze haben. Nimm eine Ziffer, die noch kaum eingetragen ist, denn
        sonst leistet ein kleinerer Fisch dasselbe. Das geht auch mit vertauschten Zeilen und Spalten.

three_strong_links = Drei starke Verbindungen
    .description = Ein Wolkenkratzer oder Drachen mit einer dritten Verbindung: Eine Ziffer hat in drei Gruppen je zwei
        Enden, die aneinander anschließen.
    .aliases = { "" }
    .lesson =
        Die Plätze einer Ziffer in einer Gruppe bilden eine starke Verbindung, wenn sie in zwei Enden zerfallen, von
        denen eines die Ziffer enthalten muss. Reihe drei davon so auf, dass jeweils das hintere Ende das vordere der
        nächsten sieht. Steht die Ziffer nicht am allerersten Ende, dann an dessen Partner; das schließt den Anfang der
        nächsten Verbindung aus, und so weiter, bis sie am allerletzten Ende steht. Streiche sie in allen Feldern, die
        beide äußeren Enden sehen.

        Bringt ein Wolkenkratzer oder Drachen nichts ein, prüfe, ob eines seiner fernen Enden eine dritte Verbindung
        sieht.

simple_colouring = Einfaches Färben
    .description = Hat eine Ziffer in einer Gruppe zwei Plätze, erhalten diese entgegengesetzte Farben. In einem
        zusammenhängenden Netz ist eine Farbe ganz wahr und die andere ganz falsch.
    .aliases = Simple Colors, Simple Coloring, Color Trap, Color Wrap
    .lesson =
        Wähle eine Ziffer. Wo sie in einer Gruppe nur zwei Plätze hat, ist genau einer wahr: eine starke Verbindung.
        Färbe ein Ende blau, das andere orange, und fahre abwechselnd über alle anschließenden starken Verbindungen
        fort. Die Ziffer steht entweder in allen blauen oder in allen orangen Feldern.

        Ein ungefärbtes Feld, das beide Farben sieht, kann sie nicht enthalten. Sehen zwei Felder derselben Farbe
        einander, ist diese ganze Farbe falsch und die andere wahr. Beginne mit einer Ziffer, die in vielen Gruppen zwei
        Plätze hat.

multi_colouring = Mehrfaches Färben
    .description = Zwei getrennte Farbnetze auf einer Ziffer sehen einander; das schränkt ein, welche Farben zugleich
        wahr sein können.
    .aliases = Multi Colors, Multi-Coloring
    .lesson =
        Wähle eine Ziffer und folge ihren starken Verbindungen, also den Gruppen, in denen sie nur zwei Plätze hat.
        Färbe ein zusammenhängendes Netz abwechselnd blau und orange, ein zweites lila und grün. In jedem Netz ist genau
        eine Farbe wahr.

        Sieht ein blaues Feld ein lila Feld, sind nicht beide Farben wahr, also ist es Orange oder Grün. Streiche die
        Ziffer in Feldern, die Orange und Grün sehen. Und sehen blaue Felder sowohl Lila als auch Grün, ist Blau falsch.
        Versuche das, wenn einfaches Färben zwei Netze, aber kein Ergebnis liefert.

medusa = 3D-Medusa
    .description = Färben über mehrere Ziffern hinweg, durch Ziffern mit zwei Plätzen in einer Gruppe und Felder mit
        zwei Kandidaten. Eine Farbe ist ganz wahr und die andere ganz falsch.
    .aliases = 3D Medusa
    .lesson =
        Färbe Kandidaten entlang starker Verbindungen abwechselnd blau und orange: die einzigen zwei Plätze einer Ziffer
        in einer Gruppe oder die einzigen zwei Kandidaten eines Feldes. Genau ein Ende jeder Verbindung ist wahr, also
        ist eine Farbe ganz wahr und die andere ganz falsch.

        Eine Farbe ist falsch, wenn sie zwei Ziffern in ein Feld setzt, eine in einer Gruppe wiederholt oder ein Feld
        leeren würde. Ein ungefärbter Kandidat ist falsch, wenn jede Farbe ihn ausschließt, weil sie in seinem Feld
        steht oder ihn mit derselben Ziffer sieht. Beginne wie beim einfachen Färben und wechsle die Ziffer in Feldern
        mit zwei Kandidaten.

unique_rectangle = Eindeutiges Rechteck
    .description = Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können nicht alle auf dieselben zwei
        Ziffern beschränkt sein, sonst hätte das Rätsel zwei Lösungen. Die Typen 1 bis 6 nutzen das auf verschiedene
        Weise.
    .aliases = Unique Rectangle, UR
    .lesson =
        Vier leere Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können am Ende nicht nur zwei Ziffern enthalten:
        Vertauscht ergäben sie eine zweite Lösung. Suche ein wiederholtes Notizenpaar; eine Ecke braucht einen
        Zusatzkandidaten.

        Hat nur eine Ecke Zusätze, verliert sie das Paar (Typ 1). Sind alle Zusätze dieselbe Ziffer, entfällt sie in
        Feldern, die alle sehen (Typen 2 und 5).

        Bei genau zwei solchen Ecken können die Zusätze als ein Feld einer nackten Teilmenge zählen (Typ 3). Sind die
        Ecken in einer Gruppe die einzigen Plätze einer Paarziffer, verlieren sie die andere (Typ 4). Liegen sie
        diagonal und bildet eine Paarziffer dort einen X-Wing, verlieren sie diese (Typ 6).

hidden_rectangle = Verstecktes Rechteck
    .description = Ein eindeutiges Rechteck, in dem eine Ecke nur das Paar hat. Bleibt eine der Ziffern in Zeile und
        Spalte der Gegenecke auf das Rechteck beschränkt, verliert die Gegenecke die andere.
    .aliases = Hidden Rectangle, Hidden Unique Rectangle
    .lesson =
        Vier leere Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können am Ende nicht nur X und Y enthalten, denn
        vertauscht ergäben sie eine zweite Lösung. Beginne bei einer Ecke, die nur X und Y hat, und sieh dir die
        Gegenecke an. Hat X in deren Zeile und Spalte keinen Platz außerhalb des Rechtecks, streiche Y in der Gegenecke.
        Ein Y dort erzwänge X in beiden Nachbarecken und Y in der ersten.

        Andere Notizen können das Muster verdecken. Geh deshalb von einem Feld mit zwei Kandidaten aus und zähle deren
        Plätze.

avoidable_rectangle = Vermeidbares Rechteck
    .description = Ein eindeutiges Rechteck, in dem einige Ecken schon gelöst sind, aber keine eine Vorgabe ist. Die
        übrigen dürfen kein Muster vollenden, dessen zwei Ziffern sich vertauschen ließen.
    .aliases = Avoidable Rectangle
    .lesson =
        Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken, keines davon eine Vorgabe, können am Ende nicht nur
        zwei Ziffern enthalten: Vertauscht ergäben sie eine zweite Lösung. Das gilt auch, wenn du einige schon
        ausgefüllt hast.

        Sind drei Ecken gelöst, streiche in der vierten die Ziffer, die das Muster vollenden würde. Sind zwei gelöst und
        haben die anderen nur ihre vollendende Ziffer und dieselbe zusätzliche, enthält eine die zusätzliche: Streiche
        sie in Feldern, die beide sehen. Suche unter deinen eigenen Einträgen, denn Vorgaben lassen sich nicht
        vertauschen.

unique_loop = Eindeutige Schleife
    .description = Ein eindeutiges Rechteck mit sechs oder mehr Feldern.
    .aliases = Unique Loop
    .lesson =
        Nimm eine Schleife aus mindestens sechs leeren Feldern, die alle dieselben zwei Kandidaten unter ihren Notizen
        haben. Jede berührte Gruppe muss genau zwei der Felder enthalten, getrennt durch eine ungerade Zahl von
        Schritten. Enthielte die Schleife nur diese zwei Ziffern, ergäben sie vertauscht eine zweite Lösung. Ein Feld
        erhält also eine andere Ziffer. Hat nur eines weitere Kandidaten, verliert es das Paar; bei mehreren schließt du
        wie beim eindeutigen Rechteck.

        Folge einem wiederholten Notizenpaar durch Zeilen, Spalten und Blöcke, bis du wieder am Anfang bist.

bivalue_universal_grave = Bivalue Universal Grave
    .description = Hätte jedes leere Feld zwei Kandidaten und jede Ziffer in jeder Gruppe zwei Plätze, könnte das Rätsel
        nicht genau eine Lösung haben.
    .aliases = BUG, BUG+1
    .lesson =
        Stell dir vor, jedes leere Feld hätte zwei Kandidaten und jede fehlende Ziffer in jeder Gruppe zwei Plätze. Dann
        hätte jede Lösung einen Zwilling: Man nähme überall den anderen Kandidaten. Ein Rätsel mit nur einer Lösung kann
        diesen Zustand nicht erreichen, also ist mindestens einer der Zusatzkandidaten wahr, die ihn verhindern.

        Suche danach gegen Ende, wenn fast alle Felder zwei Notizen haben. Hat nur eines drei, erhält es die Ziffer, die
        in den Notizen seiner Gruppen dreimal vorkommt. Bei mehreren Zusätzen streichst du, was jeder von ihnen
        ausschließen würde.

wxyz_wing = WXYZ-Wing
    .description = Drei Felder einer Gruppe mit zusammen vier Ziffern und ein Feld mit zwei davon schließen eine Ziffer
        zwischen sich ein.
    .aliases = { "" }
    .lesson =
        Suche drei Felder einer Gruppe mit zusammen vier Kandidaten: Sie verwenden alle bis auf einen. Suche dann ein
        Feld mit nur zwei davon, X und Z, das jedes X der drei sieht. Ist es X, verlieren die drei X und müssen Z
        verwenden. Sonst ist es selbst Z. Streiche Z in Feldern, die jedes Z des Musters sehen.

        Sieht das vierte Feld auch jedes Z der drei, kommen alle vier Ziffern vor, und jede entfällt in den Feldern, die
        alle ihre Plätze sehen. Suche dort, wo eine Linie einen Block kreuzt, ausgehend von einem Feld mit zwei
        Kandidaten.

vwxyz_wing = VWXYZ-Wing
    .description = Ein WXYZ-Wing mit fünf Feldern und fünf Ziffern.
    .aliases = { "" }
    .lesson =
        Suche vier Felder einer Gruppe mit zusammen fünf Kandidaten: Sie verwenden alle bis auf einen. Suche dann ein
        Feld mit nur zwei davon, X und Z, das jedes X der vier sieht. Ist es X, verlieren die vier X und müssen Z
        verwenden. Sonst ist es selbst Z. Streiche Z in Feldern, die jedes Z des Musters sehen.

        Sieht das fünfte Feld auch jedes Z der vier, kommen alle fünf Ziffern vor, und jede entfällt in den Feldern, die
        alle ihre Plätze sehen. Geh von einem Feld mit zwei Kandidaten aus und probiere die Gruppen in seiner Nähe.

aligned_pair_exclusion = Paarausschluss
    .description = Ein Kandidat ist falsch, wenn er mit jeder Ziffer eines zweiten Feldes ein Feld leeren würde, das
        beide sieht.
    .aliases = Aligned Pair Exclusion, APE
    .lesson =
        Wähle zwei Felder und notiere alle Möglichkeiten, sie gemeinsam zu füllen. Streiche eine Möglichkeit, wenn sie
        die einzigen zwei Kandidaten eines Feldes verbraucht, das beide sieht, denn dieses bliebe leer. Sehen die zwei
        Felder einander, streiche auch die Möglichkeiten mit doppelter Ziffer. Ein Kandidat, der in keiner übrigen
        Möglichkeit vorkommt, ist falsch.

        Probiere zwei Felder, die Linie und Block teilen und mehrere Felder mit zwei Kandidaten sehen. Prüfe jeweils
        einen Kandidaten gegen alle des anderen Feldes.

x_cycle = X-Zyklus
    .description = Eine geschlossene Schleife auf einer Ziffer, in der jeder zweite Platz die Ziffer enthält.
    .aliases = X-Cycle
    .lesson =
        Bilde auf einer Ziffer eine geschlossene Schleife aus abwechselnd starken und schwachen Verbindungen. Eine
        starke, durchgezogen gezeichnet, verbindet die einzigen zwei Plätze in einer Gruppe: Mindestens einer ist wahr.
        Eine schwache, gestrichelt, verbindet Plätze, die einander sehen: Höchstens einer ist wahr. Reihum muss jeder
        zweite Platz die Ziffer enthalten, also hat jede Verbindung genau ein wahres Ende. Streiche die Ziffer in
        anderen Feldern, die beide Enden einer Verbindung sehen.

        Markiere zuerst die starken Verbindungen und versuche, sie zu einem Ring zu schließen. Der X-Wing ist die
        kleinste solche Schleife.

y_cycle = Y-Zyklus
    .description = Eine geschlossene Schleife aus Feldern mit zwei Kandidaten, von denen jedes das nächste bestimmt.
    .aliases = Y-Cycle, XY-Cycle
    .lesson =
        Suche eine geschlossene Schleife aus Feldern mit je zwei Kandidaten. Jedes sieht das nächste und teilt eine
        Ziffer mit dem vorigen, die andere mit dem nächsten. Die Wahl in einem Feld bestimmt die ganze Schleife, sie
        lässt sich also nur auf zwei Arten füllen. In beiden enthält von je zwei Nachbarn einer die Ziffer, die sie
        verbindet. Streiche diese in anderen Feldern, die beide sehen.

        Geh von Feld zu Feld und verlasse jedes über die Ziffer, mit der du nicht gekommen bist, bis du den Anfang über
        seine noch freie Ziffer erreichst.

mixed_cycle = Gemischter Zyklus
    .description = Eine geschlossene Schleife aus Feldern mit zwei Kandidaten und Ziffern mit zwei Plätzen.
    .aliases = Continuous Nice Loop
    .lesson =
        Bilde eine geschlossene Schleife aus Kandidaten, abwechselnd stark und schwach verbunden. Eine starke Verbindung
        hat mindestens ein wahres Ende: die einzigen zwei Kandidaten eines Feldes oder die einzigen zwei Plätze einer
        Ziffer in einer Gruppe. Eine schwache hat höchstens eines. Reihum muss jeder zweite Kandidat wahr sein, also hat
        jede Verbindung genau ein wahres Ende. Bleibt eine Verbindung auf einer Ziffer, streiche diese in anderen
        Feldern, die beide Enden sehen.

        Schließen die Enden einer Kette einander aus, hast du eine solche Schleife. Prüfe jede ihrer schwachen
        Verbindungen.

x_chain = X-Kette
    .description = Eine Kette auf einer Ziffer, die zeigt, dass eines ihrer beiden Enden die Ziffer enthält.
    .aliases = X-Chain
    .lesson =
        Bilde auf einer Ziffer eine Kette aus abwechselnd starken und schwachen Verbindungen, die stark beginnt und
        endet. Eine starke, durchgezogen gezeichnet, verbindet die einzigen zwei Plätze in einer Gruppe. Eine schwache,
        gestrichelt, verbindet Plätze, die einander sehen. Ist der erste Platz falsch, ist der zweite wahr, der dritte
        falsch und so weiter, bis der letzte wahr ist. Streiche die Ziffer also in allen Feldern, die beide Enden sehen.

        Markiere alle starken Verbindungen der Ziffer und verknüpfe die, deren Enden einander sehen. Der Wolkenkratzer
        ist eine kurze Kette dieser Art.

xy_chain = XY-Kette
    .description = Eine Kette aus Feldern mit zwei Kandidaten, von denen jedes das nächste bestimmt, zeigt, dass eines
        ihrer beiden Enden eine Ziffer enthält.
    .aliases = XY-Chain
    .lesson =
        Suche eine Kette aus Feldern mit je zwei Kandidaten, in der jedes das nächste sieht. Nimm an, das erste sei
        nicht Z. Es erhält seine andere Ziffer, die das zweite damit verliert; also erhält das zweite seine andere, und
        so weiter. Wird so das letzte Feld Z, ist mindestens eines der beiden Enden Z. Streiche Z in allen Feldern, die
        beide Enden sehen.

        Versuche das, wenn viele Felder zwei Notizen haben. Verlasse jedes Feld über die Ziffer, mit der du nicht
        gekommen bist, und prüfe bei jedem Z, ob du etwas streichen kannst.

alternating_chain = Alternierende Kette
    .description = Abwechselnd starke und schwache Verbindungen zeigen, dass eines der beiden Kettenenden wahr ist. Eine
        Verbindung kann mehrere Felder oder eine fast gesperrte Menge nutzen, und die Kette kann sich zur Schleife
        schließen.
    .aliases = AIC, Alternating Inference Chain, Nice Loop
    .lesson =
        Eine starke Verbindung, durchgezogen gezeichnet, hat mindestens ein wahres Ende, etwa die einzigen zwei
        Kandidaten eines Feldes. Eine schwache, gestrichelt, hat höchstens eines. Wechsle beide ab, mit einer starken am
        Anfang und am Schluss. Ist das erste Ende falsch, ist das letzte wahr: Streiche jeden Kandidaten, der beiden
        widerspricht. Widersprechen die Enden einander, entsteht eine Schleife, und auch jede schwache Verbindung hat
        ein wahres Ende.

        Markiere zuerst starke Verbindungen und verknüpfe sie dann. Ein Ende darf eine Ziffer in mehreren Nachbarfeldern
        sein. Haben Felder einer Gruppe eine Ziffer mehr, als sie Felder sind, sind auch je zwei ihrer Ziffern stark
        verbunden.

als_xz = ALS-XZ
    .description = Zwei fast gesperrte Mengen können eine Ziffer nicht beide enthalten, also enthält eine von ihnen eine
        andere gemeinsame. Zwei solche Verbindungen sperren beide Mengen.
    .aliases = Doubly Linked ALS-XZ
    .lesson =
        Eine fast gesperrte Menge besteht aus Feldern einer Gruppe und hat eine Ziffer mehr als Felder: Verliert sie
        eine, verwendet sie alle übrigen. Nimm zwei getrennte Mengen mit X und Z, wobei jedes X der einen jedes X der
        anderen sieht. Mindestens eine bleibt ohne X und enthält daher Z. Streiche Z in Feldern, die jedes Z beider
        Mengen sehen.

        Verbinden zwei Ziffern sie so, erhält jede Menge eine. Diese zwei entfallen in Feldern, die alle ihre Plätze in
        beiden Mengen sehen; bei jeder anderen Ziffer genügen die Plätze in ihrer Menge. Fang klein an: Schon ein Feld
        mit zwei Kandidaten ist eine solche Menge.

als_xy_wing = ALS-XY-Wing
    .description = Ein XY-Wing, dessen drei Teile fast gesperrte Mengen sind: Die mittlere erzwingt dieselbe Ziffer in
        einer der beiden anderen.
    .aliases = { "" }
    .lesson =
        Eine fast gesperrte Menge besteht aus Feldern einer Gruppe und hat eine Ziffer mehr als Felder: Verliert sie
        eine, verwendet sie alle übrigen. Nimm eine mittlere Menge, die über X mit einer äußeren verbunden ist und über
        Y mit einer zweiten; alle Plätze der Ziffer in der einen sehen also alle in der anderen. Die mittlere enthält X
        oder Y, daher verliert eine äußere ihre Verbindungsziffer. Haben beide äußeren eine weitere Ziffer Z, enthält
        eine sie. Streiche Z in Feldern, die jedes Z beider sehen.

        Suche einen XY-Wing, in dem ein Feld mit zu vielen Kandidaten diese mit einem Nachbarn teilt.

als_chain = ALS-Kette
    .description = Eine Kette fast gesperrter Mengen, von denen jede der nächsten eine Ziffer nimmt, zeigt, dass eines
        ihrer beiden Enden eine Ziffer enthält.
    .aliases = ALS Chain
    .lesson =
        Eine fast gesperrte Menge besteht aus Feldern einer Gruppe und hat eine Ziffer mehr als Felder: Verliert sie
        eine, verwendet sie alle übrigen. Verkette solche Mengen über Ziffern, deren Plätze in einer Menge alle ihre
        Plätze in der nächsten sehen, und wechsle jedes Mal die Ziffer. Bleibt die erste ohne Z, verwendet sie ihre
        Verbindungsziffer. Die zweite verliert diese und verwendet die nächste, und so weiter, bis die letzte Z
        verwendet. Streiche Z in Feldern, die jedes Z beider Endmengen sehen.

        Geh vor wie bei einer XY-Kette. Wo kein Feld mit zwei Kandidaten weiterführt, probiere zwei oder drei Felder
        zusammen.

death_blossom = Death Blossom
    .description = Jeder Kandidat eines Feldes würde dieselbe Ziffer in einer fast gesperrten Menge erzwingen, also
        enthält eine dieser Mengen sie.
    .aliases = { "" }
    .lesson =
        Eine fast gesperrte Menge besteht aus Feldern einer Gruppe und hat eine Ziffer mehr als Felder: Verliert sie
        eine, verwendet sie alle übrigen. Wähle ein Feld als Stiel. Suche zu jedem seiner Kandidaten eine solche Menge,
        ein Blütenblatt, das diese Ziffer nur in Feldern hat, die der Stiel sieht. Was der Stiel auch erhält, ein Blatt
        verliert eine Ziffer. Haben alle Blätter eine Ziffer Z, die dem Stiel fehlt, enthält eines sie. Streiche Z in
        Feldern, die jedes Z der Blätter sehen.

        Beginne bei einem Stiel mit zwei oder drei Kandidaten und suche kleine Blätter mit einer gemeinsamen Ziffer.

sue_de_coq = Sue de Coq
    .description = Felder einer Linie und eines Blocks haben so viele Ziffern, wie sie Felder sind, und keine kann sich
        wiederholen. Jede Ziffer entfällt im Rest der Linie, des Blocks oder beider.
    .aliases = Two-Sector Disjoint Subsets
    .lesson =
        Suche dort, wo eine Linie einen Block kreuzt, zwei Felder mit zusammen vier Kandidaten oder drei mit fünf. Nimm
        ein Feld im Rest der Linie mit nur zwei dieser Ziffern hinzu und eines im Rest des Blocks mit nur zwei anderen
        davon. Nun gibt es so viele Ziffern wie Felder, und keine kann doppelt vorkommen, also kommt jede einmal vor.

        Streiche die Ziffern des Linienfeldes in der übrigen Linie, die des Blockfeldes im übrigen Block und eine fünfte
        in beiden. Größere Formen nehmen je Seite mehrere Felder hinzu. Achte auf Kreuzungen voller Notizen, in deren
        Nähe Felder mit zwei Kandidaten liegen.

forcing_chain = Erzwingende Kette
    .description = Eine Kette aus Feldern mit zwei Kandidaten und Ziffern mit zwei Plätzen, die zeigt, dass eines ihrer
        beiden Enden wahr ist.
    .aliases = Forcing Chain
    .lesson =
        Nimm an, ein Kandidat sei falsch, und folge einem einzigen Faden von Folgerungen. Eine starke Verbindung macht
        den nächsten Kandidaten wahr, als letzten seines Feldes oder letzten Platz in einer Gruppe. Eine schwache macht
        den nächsten falsch, weil er diesem widerspricht. Endest du bei einem wahren Kandidaten, ist er oder der erste
        wahr: Streiche, was beiden widerspricht. Wird am Ende der erste selbst wahr, trage ihn ein.

        Beginne bei Feldern mit zwei Kandidaten und Ziffern mit zwei Plätzen und achte darauf, wann der Faden wieder in
        Sichtweite seines Anfangs kommt.

nishio = Nishio
    .description = Die Annahme, eine Ziffer stehe in einem Feld oder nicht, macht es unmöglich, sie überall sonst zu
        setzen.
    .aliases = { "" }
    .lesson =
        Arbeite mit einer einzigen Ziffer. Nimm an, sie stehe in einem bestimmten Feld, streiche die Plätze, die es
        sieht, und setze sie überall, wo einer Gruppe nur ein Platz bleibt. Mach so weiter. Bleibt einer Gruppe kein
        Platz, war die Annahme falsch: Streiche diesen Kandidaten. Scheitert umgekehrt die Annahme, sie stehe nicht in
        einem Feld, gehört sie dorthin.

        Wähle eine Ziffer mit wenigen Plätzen und ein Feld, das viele davon sieht. Ein Versuch ohne Widerspruch beweist
        nichts; nimm ihn zurück und probiere einen anderen.

cell_forcing_chain = Erzwingende Feldkette
    .description = Jeder Kandidat eines Feldes führt zum selben Schluss.
    .aliases = Cell Forcing Chain
    .lesson =
        Ein Feld muss einen seiner Kandidaten enthalten. Nimm jeden der Reihe nach an und folge seiner Kette von
        Folgerungen. Führen alle Ketten zum selben Schluss, etwa dass ein anderes Feld eine bestimmte Ziffer nicht
        enthält, gilt er, welcher Kandidat auch stimmt. Das erste Feld musst du dafür nicht lösen.

        Wähle ein Feld mit wenigen Kandidaten, das mehrere Felder mit zweien sieht. Notiere, was der erste Fall
        ausschließt, und steuere in den anderen dasselbe Ergebnis an. Jeder Kandidat braucht seine Kette: Fehlt ein
        Fall, ist nichts bewiesen.

region_forcing_chain = Erzwingende Gruppenkette
    .description = Jeder Platz einer Ziffer in einer Gruppe führt zum selben Schluss.
    .aliases = Region Forcing Chain, Unit Forcing Chain
    .lesson =
        Eine Gruppe muss eine Ziffer an einem ihrer Plätze enthalten. Nimm jeden Platz der Reihe nach an und folge
        seiner Kette von Folgerungen. Führen alle Ketten zum selben Schluss, gilt er, wo die Ziffer auch steht. Setzen
        musst du sie dafür nicht.

        Wähle eine Ziffer mit wenigen Plätzen in einer Gruppe, nahe bei Feldern mit zwei Kandidaten. Notiere, was der
        erste Fall ausschließt, und steuere in den anderen dasselbe Ergebnis an. Jeder Platz braucht seine Kette: Fehlt
        ein Fall, ist nichts bewiesen.

dynamic_contradiction_chain = Dynamische Widerspruchskette
    .description = Eine Annahme führt zu einem Widerspruch, in Schritten, die auf mehreren früheren aufbauen.
    .aliases = Forcing Net
    .lesson =
        Nimm an, ein Kandidat sei wahr, oder er sei falsch, und verfolge die Folgen. Behalte jedes Ergebnis, sodass
        mehrere Streichungen zusammen einem Feld nur einen Kandidaten oder einer Ziffer nur einen Platz lassen können.
        Erweist sich ein Kandidat als wahr und falsch zugleich, war die Annahme unmöglich, und ihr Gegenteil gilt.

        Das hilft, wenn einfachere Ketten ausgehen. Wähle einen Kandidaten, der viel auslöst, und halte den Versuch von
        deinen echten Notizen getrennt. Bewiesen ist nur das Gegenteil der Annahme; verwirf alles, was du unterwegs
        gefunden hast.

dynamic_double_chain = Dynamische Doppelkette
    .description = Derselbe Schluss folgt, ob ein Kandidat wahr ist oder falsch, in Schritten, die auf mehreren früheren
        aufbauen.
    .aliases = Double Forcing Chain
    .lesson =
        Ein Kandidat ist entweder wahr oder falsch. Verfolge beide Fälle getrennt und behalte in jedem alle Ergebnisse,
        sodass mehrere Streichungen zusammen einem Feld nur einen Kandidaten oder einer Ziffer nur einen Platz lassen
        können. Was in beiden Fällen gleich ausgeht, ist sicher, denn einer von ihnen trifft zu.

        Wähle einen Kandidaten, der in beide Richtungen Folgen hat, etwa in einem Feld mit zwei Notizen. Markiere die
        Fälle verschieden und suche, worin sie übereinstimmen. Verwende nie ein Ergebnis des einen Falls im anderen.

dynamic_cell_chain = Dynamische Feldkette
    .description = Eine erzwingende Feldkette, deren Schritte auf mehreren früheren aufbauen.
    .aliases = Cell Forcing Net
    .lesson =
        Ein Feld muss einen seiner Kandidaten enthalten. Verfolge jeden Fall getrennt und behalte darin alle Ergebnisse,
        sodass mehrere Streichungen zusammen einem Feld nur einen Kandidaten oder einer Ziffer nur einen Platz lassen
        können. Die Schlüsse verzweigen und vereinen sich wie ein Netz. Was in jedem Fall folgt, ist sicher, denn einer
        trifft zu.

        Versuche das, wenn einfache Ketten von einem Feld aus beinahe übereinstimmen. Kehre zum festgefahrenen Fall
        zurück und prüfe, ob seine Streichungen zusammen einen neuen Einer ergeben, der weiterführt.

dynamic_region_chain = Dynamische Gruppenkette
    .description = Eine erzwingende Gruppenkette, deren Schritte auf mehreren früheren aufbauen.
    .aliases = Unit Forcing Net, Region Forcing Net
    .lesson =
        Eine Gruppe muss eine Ziffer an einem ihrer Plätze enthalten. Verfolge jeden Fall getrennt und behalte darin
        alle Ergebnisse, sodass mehrere Streichungen zusammen einem Feld nur einen Kandidaten oder einer Ziffer nur
        einen Platz lassen können. Was in jedem Fall folgt, ist sicher, denn einer trifft zu.

        Wähle eine Ziffer mit wenigen Plätzen in einer Gruppe, denn jeder Platz ist ein weiterer Fall. Stockt ein Fall,
        prüfe, ob seine Streichungen zusammen einen neuen Einer ergeben, der weiterführt.

cage_remainder = Letztes Feld eines Käfigs
    .description = Ein Käfig hat noch ein leeres Feld, und dorthin kommt, was zu seiner Summe fehlt.
    .aliases = { "" }
    .lesson =
        Die Ziffern eines Käfigs ergeben die Summe in seiner Ecke. Ist nur noch eines seiner Felder leer, zähle die
        anderen zusammen und ziehe sie von der Summe ab: Der Rest ist die fehlende Ziffer. Enthält ein 15er-Käfig schon
        4 und 9, ist sein letztes Feld eine 2.

        Prüfe den Käfig jedes Mal, wenn du darin eine Ziffer einträgst. Bei zwei Feldern löst das eine immer das andere,
        und ein Käfig aus einem Feld nennt seine Ziffer direkt.

cage_combination = Käfig-Kombination
    .description = Nur manche Ziffern ergeben zusammen die Summe eines Käfigs; ein Kandidat, der nie dabei ist, ist
        falsch.
    .aliases = Killer Combinations
    .lesson =
        Die Ziffern eines Käfigs sind verschieden und ergeben seine Summe, also passen nur wenige Kombinationen. Zwei
        Felder mit der Summe 4 sind 1 und 3; drei mit der Summe 23 sind 6, 8 und 9. Notiere die Kombinationen und
        verwirf die, die sich nicht auf die Felder verteilen lassen. Ein Kandidat, den keine übrige in seinem Feld
        verwenden kann, ist falsch.

        Beginne mit Summen, die für ihre Felderzahl sehr klein oder sehr groß sind, denn sie haben die wenigsten
        Kombinationen. Ziehe eingetragene Ziffern ab und sieh erneut hin, wenn Kandidaten wegfallen.

cage_intersection = Käfig-Schnitt
    .description = Eine Ziffer, die zu jeder möglichen Summe eines Käfigs gehört, entfällt in den Feldern, die alle ihre
        Plätze dort sehen.
    .aliases = { "" }
    .lesson =
        Manchmal kommt eine Ziffer in jeder Kombination eines Käfigs vor. Drei Felder mit der Summe 8 sind 1, 2 und 5
        oder 1, 3 und 4, also ist eines die 1. Ein Feld außerhalb, das alle Plätze dieser Ziffer im Käfig sieht, kann
        sie nicht enthalten, sonst käme der Käfig nicht auf seine Summe.

        Notiere die übrigen Kombinationen eines Käfigs und suche eine Ziffer, die allen gemeinsam ist. Liegen ihre
        Plätze im Käfig in einer Gruppe, streiche sie im Rest dieser Gruppe.

rule_of_45 = 45er-Regel
    .description = Jede Zeile, jede Spalte und jeder Block ergibt 45. Die Käfige dort verraten so das eine Feld, das
        übrig bleibt oder herausragt.
    .aliases = Innies und Outies
    .lesson =
        Eine Gruppe enthält die Ziffern 1 bis 9 und ergibt also 45. Decken die Käfige, die ganz in ihr liegen, alle
        Felder bis auf eines ab, ist dieses 45 minus deren Summen. Decken Käfige die ganze Gruppe ab und ragt nur ein
        Feld heraus, ist es deren Summen minus 45.

        Suche Zeilen, Spalten und Blöcke, deren Ränder beinahe den Käfiggrenzen folgen. Fasse auch benachbarte Gruppen
        zusammen: Zwei ergeben 90, drei 135. Gelöste Felder zählen als bekannte Beträge. Bei einer anderen Rätselgröße
        rechnest du mit der Summe ihrer Ziffern.

hidden_cage = Versteckter Käfig
    .description = Die 45er-Regel liefert die Summe einiger Felder; ein Kandidat, der dazu nicht taugt, ist falsch.
    .aliases = { "" }
    .lesson =
        Jede Gruppe ergibt 45. Ziehst du die Käfige ab, die ganz in ihr liegen, kennst du die Summe der übrigen Felder;
        ähnlich erhältst du die der herausragenden Felder. Behandle diese Felder wie einen nicht eingezeichneten Käfig
        und streiche Kandidaten, die zu seiner Summe nicht taugen. Anders als in einem echten Käfig darf sich eine
        Ziffer in Feldern wiederholen, die einander nicht sehen.

        Suche eine oder mehrere Gruppen, in denen nur wenige Felder übrig bleiben. Eine sehr kleine oder sehr große
        Summe verrät am meisten.

## Constraints

constraint_single = Einer durch Zusatzregel
    .description = Eine Zusatzregel und die Ziffern im Gitter lassen einem Feld nur einen Kandidaten.
    .aliases = Erzwungene Ziffer
    .lesson =
        Stehen ein oder zwei Ziffern in einer Zusatzregel, legt sie oft ein weiteres Feld fest. Neben einer 3 braucht
        ein V eine 2. Stehen 2 und 5 auf einem Pfeil, ist sein Kreis 7. Erlaubt die Regel zwei Ziffern, steht eine davon
        vielleicht schon in Zeile, Spalte oder Block.

        Sieh dir nach jeder eingetragenen Ziffer die Linien, Punkte und Hinweise an, die ihr Feld berühren.

constraint_limit = Grenze durch Zusatzregel
    .description = Eine Zusatzregel schließt Kandidaten allein oder mit den Ziffern im Gitter aus.
    .aliases = Minimum und Maximum, Wertebereich
    .lesson =
        Viele Zusatzregeln engen ihre Felder ein, bevor eine Ziffer bekannt ist. Das dritte Feld eines Thermometers ist
        mindestens 3, auf einer German-Whispers-Linie steht keine 5, und an einem schwarzen Punkt steht nie 5, 7 oder 9.
        Jede eingetragene Ziffer engt sie weiter ein.

        Beginne mit den längsten Linien und den extremsten Summen. Bestimme für jedes Feld den kleinsten und den größten
        Wert und notiere nur, was dazwischen liegt.

constraint_combination = Kombination durch Zusatzregel
    .description = Ein Kandidat ist falsch, wenn er zu keinem Kandidaten in den anderen Feldern der Zusatzregel passt.
    .aliases = Passende Kandidaten
    .lesson =
        Notizen wirken entlang einer Zusatzregel genauso wie Ziffern. Ist eine Seite eines weißen Punkts 1 oder 9, ist
        die andere 2 oder 8. Ist die Kugel eines Thermometers mindestens 4, ist das nächste Feld mindestens 5.

        Verliert ein Feld einer Zusatzregel einen Kandidaten, prüfe ihre anderen Felder. Jeder Kandidat dort braucht
        einen Weg, die Regel zu erfüllen.

constraint_intersection = Schnitt durch Zusatzregel
    .description = Eine Ziffer, die eine Zusatzregel in einigen Feldern braucht, verlässt die Felder, die sie alle
        sehen.
    .aliases = Nötige Ziffer
    .lesson =
        Manchmal nutzt jeder Weg, eine Zusatzregel zu erfüllen, dieselbe Ziffer. Eine Renban-Linie aus fünf Feldern
        enthält immer eine 5, und zwei Felder an einem schwarzen Punkt mit 1, 2 oder 4 enthalten immer eine 2. Ein Feld,
        das jeden Platz dieser Ziffer sieht, kann sie nicht enthalten.

        Notiere die übrigen Wege und suche eine Ziffer, die in allen vorkommt. Sieh dann die Zeile, die Spalte oder den
        Block durch, in dem ihre Plätze liegen.

constraint_chain = Kette mit Zusatzregeln
    .description = Ein Kandidat ist falsch, wenn Einer und Zusatzregeln von ihm in eine Sackgasse führen.
    .aliases = Widerspruch, Was wäre wenn
    .lesson =
        Nimm an, ein Kandidat sei richtig. Er verlässt die Felder, die er sieht, die Zusatzregeln dort engen ihre
        anderen Felder ein, und Einer entstehen. Bleibt dabei ein Feld ohne Kandidaten, eine Ziffer ohne Platz oder eine
        Regel unerfüllbar, ist der Kandidat falsch.

        Versuche Felder mit wenigen Kandidaten, an denen sich mehrere Zusatzregeln treffen. Rätsel sind oft um eine
        solche Stelle gebaut, und die Kette ist dort kurz.
