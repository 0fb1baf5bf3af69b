### The solving techniques and their families in Spanish, model-translated: names, descriptions, aliases and lessons.

family =
    .singles = Únicos
    .cages = Jaulas
    .constraints = Restricciones
    .intersections = Intersecciones
    .subsets = Subconjuntos
    .fish = Peces
    .single_digit = Patrones de un solo número
    .wings = Alas
    .colouring = Coloreado
    .uniqueness = Unicidad
    .chains = Cadenas
    .almost_locked_sets = Conjuntos casi bloqueados
    .forcing = Cadenas forzadas

full_house = Última casilla
    .description = A un grupo le queda una casilla vacía, que recibe el único número que le falta.
    .aliases = Última celda libre, Full House
    .lesson =
        Cada fila, columna y caja es un grupo y debe contener cada número exactamente una vez. Cuando a un grupo le
        queda una sola casilla vacía, le falta un solo número, que no tiene otro sitio adonde ir.

        Busca grupos casi llenos y cuenta desde el 1 hasta dar con el número que no está. Cada vez que escribas un
        número, vuelve a mirar su fila, su columna y su caja.

hidden_single = Único oculto
    .description = A un número le queda un solo lugar en un grupo.
    .aliases = Sencillo oculto, Hidden Single
    .lesson =
        Cada grupo (fila, columna o caja) necesita cada número una vez. Si todas sus casillas vacías menos una están
        cerradas a un número, el número va en esa, aunque parezca que ahí también caben otros.

        Elige un número que ya abunde en el tablero y una caja a la que le falte. Tacha mentalmente las filas y columnas
        que lo tienen y mira si en la caja queda una sola casilla vacía. Después prueba igual con filas y columnas.

naked_single = Único desnudo
    .description = A una casilla le queda un solo número posible.
    .aliases = Candidato único, Sencillo obvio, Naked Single
    .lesson =
        Una casilla ve todas las demás de su fila, su columna y su caja, y no puede repetir un número que ve. Los
        números que aún admite son sus candidatos. Cuando solo queda uno, tiene que ser ese.

        Prueba donde una fila bastante llena cruza una columna bastante llena. Repasa los números en orden y descarta
        los que la casilla ve. Si llevas notas completas, busca una casilla que tenga solo una.

direct_pointing = Apuntador directo
    .description = Los lugares de un número en una caja están en una línea, lo que le deja un solo lugar en otra caja.
    .aliases = Direct Pointing
    .lesson =
        A veces todos los lugares de un número en una caja están en una misma fila o columna. Sea cual sea el correcto,
        la caja le da el número a esa línea, que ya no puede tenerlo en otra caja. Si a esa otra caja le queda un solo
        lugar para el número, escríbelo ahí.

        No hacen falta notas. Cuando veas alineados los lugares de un número en una caja, tacha la línea como si ya
        estuviera escrito y mira las otras cajas que atraviesa.

direct_claiming = Reclamo directo
    .description = Los lugares de un número en una línea están en una caja, lo que le deja un solo lugar en otra línea.
    .aliases = Direct Claiming
    .lesson =
        A veces todos los lugares de un número en una fila o columna están en una misma caja. Sea cual sea el correcto,
        la línea gasta el número de esa caja, y el resto de la caja no puede tenerlo. Si a otra línea que la atraviesa
        le queda un solo lugar para el número, escríbelo ahí.

        No hacen falta notas. Mira una línea bastante llena y pregúntate dónde cabe un número que falta. Si solo cabe en
        una caja, revisa las otras líneas que pasan por ella.

direct_hidden_pair = Pareja oculta directa
    .description = Dos números ocupan dos casillas de un grupo, lo que deja ahí un solo lugar para un tercero.
    .aliases = Direct Hidden Pair
    .lesson =
        Si dos números solo caben en las mismas dos casillas de un grupo, ocupan las dos, en un orden u otro. Ningún
        tercer número puede usarlas. Cuando eso deja a un tercero un solo lugar en el grupo, escríbelo ahí.

        Al repasar una caja, recuerda los números que tienen solo dos lugares. Si otro número tiene los mismos dos, da
        ambas casillas por ocupadas y vuelve a buscar sitio para los demás números que faltan.

direct_hidden_triple = Trío oculto directo
    .description = Tres números ocupan tres casillas de un grupo, lo que deja ahí un solo lugar para un cuarto.
    .aliases = Direct Hidden Triplet
    .lesson =
        Si tres números tienen solo tres lugares entre todos en un grupo, ocupan las tres casillas, aunque no todos
        quepan en todas. Ningún cuarto número puede usarlas. Cuando eso deja a un cuarto un solo lugar en el grupo,
        escríbelo ahí.

        Busca tres números que estén excluidos de la misma parte de un grupo. Da por ocupadas las tres casillas que les
        quedan y vuelve a buscar sitio para los demás números que faltan.

pointing = Apuntador
    .description = Los lugares de un número en una caja están en una línea, así que sale del resto de esa línea.
    .aliases = Pares apuntadores, Candidatos bloqueados tipo 1, Pointing Pair
    .lesson =
        Cuando todos los lugares de un número en una caja están en una misma fila o columna, puedes quitar ese candidato
        del resto de la línea. La caja necesita el número en algún sitio, así que la línea lo recibe dentro de la caja y
        no puede repetirlo fuera.

        Ve número por número y mira cada caja a la que le falte. Dos o tres lugares en línea recta, sin ningún otro en
        la caja, apuntan a las casillas que hay que limpiar.

claiming = Reclamo
    .description = Los lugares de un número en una línea están en una caja, así que sale del resto de esa caja.
    .aliases = Reducción caja/línea, Candidatos bloqueados tipo 2, Claiming
    .lesson =
        Cuando todos los lugares de un número en una fila o columna están en una misma caja, puedes quitar ese candidato
        del resto de la caja. La línea necesita el número en algún sitio, así que la caja lo recibe en esa línea y no
        puede repetirlo en otra.

        Ve número por número y recorre cada línea a la que le falte. Si sus lugares no salen de una caja, quita el
        número de las casillas de esa caja que quedan fuera de la línea.

intersection = Intersección
    .description = Una casilla que ve todos los lugares de un número en algún grupo no puede contener ese número.
    .aliases = Candidatos bloqueados, Locked Candidates
    .lesson =
        Cada grupo debe tener cada número en algún sitio. Si una casilla de fuera ve todos los lugares de un número en
        el grupo, no puede contenerlo: los descartaría todos y dejaría al grupo sin él.

        Es la idea del apuntador y del reclamo, para cualquier forma. Importa sobre todo con diagonales, grupos
        adicionales o cajas irregulares. Busca un número con dos o tres lugares en un grupo, y casillas que los vean
        todos, cada uno por la regla que sea.

naked_pair = Pareja desnuda
    .description = Dos casillas de un grupo admiten solo los mismos dos números, que salen de las demás casillas.
    .aliases = Par desnudo, Pares obvios, Naked Pair
    .lesson =
        Cuando dos casillas de un grupo tienen los mismos dos candidatos y ninguno más, una se queda con el primero y la
        otra con el segundo. Aún no sabes en qué orden, pero los dos números están gastados. Quítalos de las demás
        casillas del grupo.

        Busca dos casillas iguales con solo dos notas cada una. Si comparten línea y caja a la vez, puedes quitar los
        dos números de ambos grupos.

naked_triple = Trío desnudo
    .description = Tres casillas de un grupo admiten solo tres números entre todas, que salen de las demás casillas.
    .aliases = Tríos obvios, Naked Triple
    .lesson =
        Cuando tres casillas de un grupo tienen solo tres candidatos distintos entre todas, necesitan los tres, uno cada
        una. Quítalos de las demás casillas del grupo: usar uno en otro sitio dejaría dos números para tres casillas.

        No hace falta que cada casilla tenga los tres. Una con 1 y 2, otra con 2 y 3 y otra con 1 y 3 forman un trío.
        Parte de una casilla con dos o tres notas y busca otras dos con las que el total no pase de tres números.

hidden_pair = Pareja oculta
    .description = Dos números tienen solo los mismos dos lugares en un grupo, así que ahí no cabe ningún otro.
    .aliases = Par oculto, Hidden Pair
    .lesson =
        Cuando dos números solo caben en las mismas dos casillas de un grupo, tienen que ocupar ambas, porque el grupo
        necesita los dos. Quita de ellas los demás candidatos: un tercer número en una dejaría una sola casilla para dos
        números.

        La pareja se esconde entre otras notas, así que cuenta lugares en vez de leer casillas. Busca los números con
        exactamente dos lugares en un grupo y comprueba si dos de ellos tienen los mismos.

hidden_triple = Trío oculto
    .description = Tres números tienen solo tres lugares entre todos en un grupo, así que ahí no cabe ningún otro.
    .aliases = Hidden Triple
    .lesson =
        Cuando tres números tienen solo tres lugares entre todos en un grupo, tienen que ocupar las tres casillas. Quita
        de ellas los demás candidatos: otro número en una dejaría dos casillas para tres números.

        No hace falta que cada número quepa en las tres. Anota los números con dos o tres lugares en un grupo y busca
        tres que entre todos no pasen de tres casillas. Prueba en los grupos con muchas casillas vacías.

x_wing = X-Wing
    .description = Los lugares de un número en dos filas están en dos columnas, así que sale del resto de esas columnas;
        o lo mismo cambiando filas por columnas.
    .aliases = Ala X
    .lesson =
        Busca un número que tenga solo dos lugares en cada una de dos filas, en las mismas dos columnas. Son las
        esquinas de un rectángulo. Cada fila necesita el número y no pueden usar la misma columna, así que va en dos
        esquinas opuestas. En ambos casos las dos columnas lo reciben: quítalo de sus demás casillas.

        Mira un número cada vez y compara las filas en las que tiene dos lugares. Después haz lo mismo cambiando filas
        por columnas.

swordfish = Pez espada
    .description = Un X-Wing con tres filas y tres columnas.
    .aliases = Swordfish
    .lesson =
        Busca tres filas en las que todos los lugares de un número estén dentro de las mismas tres columnas. Cada fila
        necesita el número y ninguna puede repetir columna, así que entre todas se lo dan a las tres columnas. Quítalo
        de esas columnas en las demás filas.

        Una fila no necesita lugar en las tres columnas; bastan dos. Anota las filas en las que un número tiene dos o
        tres lugares y busca tres que abarquen solo tres columnas. También vale cambiando filas por columnas.

skyscraper = Rascacielos
    .description = Un número tiene dos lugares en cada una de dos líneas paralelas, y un extremo de cada una ve al otro.
        Uno de los otros dos extremos contiene el número.
    .aliases = Skyscraper
    .lesson =
        Busca dos líneas paralelas en las que un número tenga solo dos lugares. Un lugar de cada una está en la misma
        línea transversal: son la base, y los otros dos, las cimas. Las casillas de la base se ven, así que como mucho
        una contiene el número. Por tanto, al menos una línea usa su cima. Quita el número de las casillas que ven ambas
        cimas.

        Parece un X-Wing con una esquina desplazada. Las casillas que se limpian suelen estar en las cajas de las cimas.

two_string_kite = Cometa de dos cuerdas
    .description = Un número tiene dos lugares en una fila y dos en una columna, y un extremo de cada una ve al otro.
        Uno de los otros dos extremos contiene el número.
    .aliases = Cometa, 2-String Kite
    .lesson =
        Busca una fila y una columna en las que un número tenga solo dos lugares, cuatro casillas en total. Un extremo
        de la fila comparte caja con uno de la columna, así que como mucho uno de ellos contiene el número. Por tanto,
        lo contiene al menos uno de los dos extremos lejanos. Quítalo de las casillas que ven ambos.

        Parte de la caja y sigue las dos cuerdas hacia fuera. Mira la casilla donde la columna de un extremo lejano
        cruza la fila del otro.

turbot_fish = Rodaballo
    .description = Un número tiene dos lugares en una caja y dos en otro grupo, y un extremo de cada uno ve al otro. Uno
        de los otros dos extremos contiene el número.
    .aliases = Turbot Fish
    .lesson =
        Un número con solo dos lugares en un grupo forma un enlace fuerte: si no está en un extremo, está en el otro.
        Toma un enlace así en una caja y otro en otra parte, de modo que un extremo del primero vea uno del segundo.
        Esos dos no pueden contener ambos el número, así que lo contiene al menos uno de los extremos lejanos. Quítalo
        de las casillas que ven los dos.

        Busca una caja con dos lugares para un número y sigue sus filas y columnas hasta el extremo de otro enlace
        fuerte.

grouped_turbot_fish = Rodaballo agrupado
    .description = Un rascacielos, una cometa o un rodaballo en el que un extremo son varias casillas vecinas.
    .aliases = Grouped Turbot Fish
    .lesson =
        A veces los lugares de un número en un grupo se reparten en dos extremos, y un extremo puede ser varias casillas
        que comparten línea y caja. Uno de los dos contiene el número: es un enlace fuerte. Toma dos enlaces así, donde
        todo un extremo de uno vea todo un extremo del otro. Esos no pueden contener ambos el número, así que lo
        contiene un extremo lejano. Quítalo de las casillas que ven por completo los dos extremos lejanos.

        Busca un rascacielos o una cometa que solo falle por un lugar de más junto a un extremo.

empty_rectangle = Rectángulo vacío
    .description = Los lugares de un número en una caja están en una fila y una columna. Junto con una línea en la que
        tiene dos lugares, eso lo descarta de una casilla fuera de la caja.
    .aliases = Empty Rectangle
    .lesson =
        Busca una caja cuyos lugares para un número estén todos en una cruz de una fila y una columna. Busca luego una
        columna fuera de la caja con solo dos lugares, uno en la fila de la cruz. Si ese es cierto, la caja debe usar la
        columna de la cruz. Si no, es cierto el lugar lejano. En ambos casos, el número sale de la casilla, fuera de la
        caja, donde la fila del lugar lejano corta la columna de la cruz.

        Fíjate en cajas donde cuatro casillas en rectángulo no admiten el número: el resto es la cruz. Filas y columnas
        son intercambiables.

finned_x_wing = X-Wing con aleta
    .description = Un X-Wing con lugares de más, las aletas, en una caja. El número sale de las casillas que el X-Wing
        limpiaría y que ven todas las aletas.
    .aliases = Finned X-Wing, Sashimi X-Wing
    .lesson =
        Dos filas formarían un X-Wing, pero una tiene lugares de más, las aletas, todos en una caja. O una aleta
        contiene el número, o ninguna lo hace y las dos filas lo gastan en ambas columnas. Quítalo, pues, de las demás
        casillas de esas columnas que además vean todas las aletas. Vale aunque falte la esquina junto a las aletas: es
        la forma sashimi.

        Cuando un X-Wing casi funcione, mira si los lugares sobrantes comparten caja con una esquina. Las casillas que
        se limpian están en esa caja. Filas y columnas son intercambiables.

finned_swordfish = Pez espada con aleta
    .description = Un pez espada con lugares de más, las aletas, en una caja. El número sale de las casillas que el pez
        espada limpiaría y que ven todas las aletas.
    .aliases = Finned Swordfish, Sashimi Swordfish
    .lesson =
        Los lugares de un número en tres filas están en tres columnas, salvo unas pocas aletas en una caja. O una aleta
        contiene el número, o ninguna lo hace y las tres filas lo gastan en las tres columnas. Quítalo, pues, de las
        demás casillas de esas columnas que además vean todas las aletas. Si una fila tiene un solo lugar aparte de sus
        aletas, la forma se llama sashimi.

        Parte de dos filas que quepan en tres columnas y busca una tercera que se salga solo en una caja. Filas y
        columnas son intercambiables.

finned_jellyfish = Medusa con aleta
    .description = Una medusa con lugares de más, las aletas, en una caja. El número sale de las casillas que la medusa
        limpiaría y que ven todas las aletas.
    .aliases = Finned Jellyfish, Sashimi Jellyfish
    .lesson =
        Los lugares de un número en cuatro filas están en cuatro columnas, salvo unas pocas aletas en una caja. O una
        aleta contiene el número, o ninguna lo hace y las cuatro filas lo gastan en las cuatro columnas. Quítalo, pues,
        de las demás casillas de esas columnas que además vean todas las aletas. Si una fila tiene un solo lugar aparte
        de sus aletas, la forma se llama sashimi.

        Prueba con un número que falte en casi todas las filas. Busca tres que quepan en cuatro columnas y una cuarta
        que se salga en una caja. Filas y columnas son intercambiables.

xy_wing = XY-Wing
    .description = Una casilla con dos candidatos fuerza el mismo número en una de dos casillas que ve.
    .aliases = Y-Wing, Ala XY
    .lesson =
        Toma tres casillas con dos candidatos cada una. Una, el pivote, tiene X e Y. Ve las otras dos, las pinzas: una
        tiene X y Z, y la otra, Y y Z. Si el pivote es X, la primera pinza es Z. Si es Y, lo es la segunda. Quita, pues,
        Z de las casillas que ven ambas pinzas.

        Prueba como pivote cada casilla con dos candidatos. Entre las que ve, busca dos que compartan con ella un número
        distinto cada una y tengan el mismo tercer número.

xyz_wing = XYZ-Wing
    .description = Una casilla con tres candidatos contiene un número o lo fuerza en una de dos casillas que ve.
    .aliases = Ala XYZ
    .lesson =
        Una casilla, el pivote, tiene solo los candidatos X, Y y Z. Ve dos pinzas: una solo con X y Z, y otra solo con Y
        y Z. Si el pivote es X o Y, una pinza pasa a ser Z. Si no, el propio pivote es Z. Quita, pues, Z de las casillas
        que ven las tres.

        Parte de una casilla con tres candidatos y busca una pinza en su caja y otra en su fila o columna. Las casillas
        que se limpian están en esa línea, dentro de la caja del pivote.

w_wing = W-Wing
    .description = Dos casillas tienen los mismos dos candidatos, y un grupo impide que ambas contengan uno de ellos.
        Así que una contiene el otro.
    .aliases = Ala W
    .lesson =
        Busca dos casillas que tengan solo los mismos dos candidatos, X e Y, y que no se vean. Busca luego un grupo con
        solo dos lugares para X, uno que vea la primera casilla y otro que vea la segunda. Si ambas fueran X, ese grupo
        se quedaría sin lugar para X. Así que al menos una es Y: quita Y de las casillas que ven ambas.

        Fíjate en parejas iguales en cajas distintas. Si alguna casilla ve las dos y tiene uno de sus números, busca un
        grupo que las conecte mediante el otro.

remote_pair = Pareja remota
    .description = En una cadena de casillas con los mismos dos candidatos, los números se alternan. Una casilla que ve
        dos casillas opuestas no contiene ninguno de los dos.
    .aliases = Pares remotos, Remote Pair
    .lesson =
        Busca una cadena de cuatro o más casillas con solo los mismos dos candidatos, en la que cada una vea la
        siguiente. Las vecinas deben ser distintas, así que los dos números se alternan. Dos casillas separadas por un
        número impar de pasos contienen, pues, ambos números, como una pareja desnuda. Quita los dos de las casillas que
        ven dos casillas así.

        Cuando la misma pareja de notas aparezca por todo el tablero, ve de una a otra contando pares e impares. Luego
        busca casillas que vean una de cada clase.

naked_quad = Cuarteto desnudo
    .description = Cuatro casillas de un grupo admiten solo cuatro números entre todas, que salen de las demás casillas.
    .aliases = Naked Quad
    .lesson =
        Cuando cuatro casillas de un grupo tienen solo cuatro candidatos distintos entre todas, necesitan los cuatro,
        uno cada una. Quítalos de las demás casillas del grupo: usar uno en otro sitio dejaría tres números para cuatro
        casillas.

        Una casilla puede tener solo dos o tres de los cuatro. En un grupo con muchas casillas vacías, aparta las que
        tengan cinco notas o más y combina las demás hasta que cuatro se limiten a cuatro números.

hidden_quad = Cuarteto oculto
    .description = Cuatro números tienen solo cuatro lugares entre todos en un grupo, así que ahí no cabe ningún otro.
    .aliases = Hidden Quad
    .lesson =
        Cuando cuatro números tienen solo cuatro lugares entre todos en un grupo, tienen que ocupar las cuatro casillas.
        Quita de ellas los demás candidatos: otro número en una dejaría tres casillas para cuatro números.

        Es raro y solo compensa buscarlo en un grupo casi vacío; en los demás, un conjunto desnudo más pequeño logra lo
        mismo. Anota los números con cuatro lugares o menos y busca cuatro que se limiten a las mismas cuatro casillas.

jellyfish = Medusa
    .description = Un X-Wing con cuatro filas y cuatro columnas.
    .aliases = Jellyfish
    .lesson =
        Busca cuatro filas en las que todos los lugares de un número estén dentro de las mismas cuatro columnas. Cada
        fila necesita el número y ninguna puede repetir columna, así que entre todas se lo dan a las cuatro columnas.
        Quítalo de esas columnas en las demás filas.

        Una fila puede tener dos, tres o cuatro de los lugares. Prueba con un número que apenas esté en el tablero; si
        no, un pez más pequeño logra lo mismo. También vale cambiando filas por columnas.

three_strong_links = Tres enlaces fuertes
    .description = Un rascacielos o una cometa con un tercer enlace: un número tiene dos extremos en cada uno de tres
        grupos, unidos uno tras otro.
    .aliases = { "" }
    .lesson =
        Los lugares de un número en un grupo forman un enlace fuerte cuando se reparten en dos extremos, uno de los
        cuales debe contenerlo. Encadena tres enlaces así, de modo que el final de cada uno vea el principio del
        siguiente. Si el primer extremo no es el número, lo es su compañero; eso descarta el principio del siguiente
        enlace, y así hasta que el último extremo es el número. Quítalo de las casillas que ven los dos extremos
        exteriores.

        Cuando un rascacielos o una cometa no quite nada, mira si uno de sus extremos lejanos ve un tercer enlace.

simple_colouring = Coloreado simple
    .description = Donde un número tiene dos lugares en un grupo, estos reciben colores opuestos. En una red conectada,
        un color es todo cierto y el otro todo falso.
    .aliases = Coloración simple, Simple Coloring
    .lesson =
        Elige un número. Donde tiene solo dos lugares en un grupo, exactamente uno es cierto: es un enlace fuerte. Pinta
        un extremo de azul y el otro de naranja, y sigue alternando por todos los enlaces fuertes conectados. El número
        está en todas las casillas azules o en todas las naranjas.

        Una casilla sin color que ve ambos colores no puede contenerlo: es una trampa. Si dos casillas del mismo color
        se ven, todo ese color es falso y el otro es cierto. Empieza por un número que tenga dos lugares en muchos
        grupos.

multi_colouring = Coloreado múltiple
    .description = Dos redes de colores separadas sobre un número se ven, lo que limita los colores que pueden ser
        ciertos a la vez.
    .aliases = Multi-Coloring
    .lesson =
        Elige un número y sigue sus enlaces fuertes, los grupos donde tiene solo dos lugares. Pinta una red conectada
        alternando azul y naranja, y otra distinta con morado y verde. En cada red es cierto exactamente un color.

        Si una casilla azul ve una morada, esos colores no pueden ser ciertos a la vez, así que lo es el naranja o el
        verde. Quita el número de las casillas que ven naranja y verde. Y si hay casillas azules que ven morado y verde,
        el azul es falso. Pruébalo cuando el coloreado simple deje dos redes y ningún resultado.

medusa = Medusa 3D
    .description = Un coloreado con varios números, a través de números con dos lugares en un grupo y casillas con dos
        candidatos. Un color es todo cierto y el otro todo falso.
    .aliases = 3D Medusa
    .lesson =
        Pinta candidatos alternando azul y naranja por los enlaces fuertes: los dos únicos lugares de un número en un
        grupo, o los dos únicos candidatos de una casilla. Cada enlace tiene exactamente un extremo cierto, así que un
        color es todo cierto y el otro todo falso.

        Un color es falso si pone dos números en una casilla, repite uno en un grupo o vaciaría una casilla. Un
        candidato sin color es falso si ambos colores lo descartan, por compartir su casilla o por verlo con el mismo
        número. Empieza como en el coloreado simple y cambia de número en las casillas con dos candidatos.

unique_rectangle = Rectángulo único
    .description = Cuatro casillas en dos filas, dos columnas y dos cajas no pueden limitarse todas a los mismos dos
        números, o el sudoku tendría dos soluciones. Los tipos 1 a 6 lo aprovechan de distintas maneras.
    .aliases = Rectángulo de unicidad, Unique Rectangle, UR
    .lesson =
        Cuatro casillas vacías en dos filas, dos columnas y dos cajas no pueden acabar con solo dos números:
        intercambiarlos daría otra solución. Busca una pareja de notas repetida; alguna esquina necesita un candidato
        extra.

        Si solo una esquina tiene extras, pierde la pareja (tipo 1). Si todos los extras son un mismo número, lo pierden
        las casillas que los ven todos (tipos 2 y 5).

        Con solo dos esquinas así, sus extras pueden contar como una casilla de un conjunto desnudo (tipo 3). Si son los
        únicos lugares de un grupo para un número de la pareja, pierden el otro (tipo 4). Si son opuestas y uno forma
        ahí un X-Wing, pierden ese (tipo 6).

hidden_rectangle = Rectángulo oculto
    .description = Un rectángulo único con una esquina limitada a la pareja. Si uno de sus números no sale del
        rectángulo en la fila ni en la columna de la esquina opuesta, esta pierde el otro.
    .aliases = Hidden Rectangle, Hidden Unique Rectangle
    .lesson =
        Cuatro casillas vacías en dos filas, dos columnas y dos cajas no pueden acabar solo con X e Y, porque
        intercambiarlos daría otra solución. Parte de una esquina que tenga solo X e Y y mira la opuesta. Si en la fila
        y la columna de esta X no tiene lugares fuera del rectángulo, quítale Y. Una Y ahí forzaría X en las dos
        esquinas vecinas, e Y en la primera.

        Otras notas pueden tapar el patrón, así que empieza por una casilla con dos candidatos y cuenta los lugares de
        cada uno.

avoidable_rectangle = Rectángulo evitable
    .description = Un rectángulo único con algunas esquinas ya resueltas, ninguna con un número inicial. Las demás no
        deben completar un patrón cuyos dos números se podrían intercambiar.
    .aliases = Avoidable Rectangle
    .lesson =
        Cuatro casillas en dos filas, dos columnas y dos cajas, ninguna con un número inicial, no pueden acabar con solo
        dos números: intercambiarlos daría otra solución. Sigue siendo así aunque ya hayas rellenado algunas.

        Si hay tres esquinas resueltas, quita de la cuarta el número que completaría el patrón. Si hay dos, y las otras
        tienen solo el número que lo completaría y un mismo extra, una contiene el extra: quítalo de las casillas que
        ven ambas. Busca entre los números que has escrito tú, porque los iniciales no se pueden intercambiar.

unique_loop = Bucle único
    .description = Un rectángulo único de seis casillas o más.
    .aliases = Unique Loop
    .lesson =
        Toma un bucle de seis o más casillas vacías que tengan entre sus notas los mismos dos candidatos. Cada grupo que
        toca debe contener exactamente dos de ellas, separadas por un número impar de pasos. Si el bucle tuviera solo
        esos dos números, intercambiarlos daría otra solución. Así que alguna casilla contiene otro. Si solo una tiene
        más candidatos, pierde la pareja; si son varias, razona como en el rectángulo único.

        Sigue una pareja de notas repetida por filas, columnas y cajas hasta volver al principio.

bivalue_universal_grave = Tumba universal bivalor
    .description = Si cada casilla vacía tuviera dos candidatos y cada número dos lugares en cada grupo, el sudoku no
        podría tener exactamente una solución.
    .aliases = BUG, BUG+1, Bivalue Universal Grave
    .lesson =
        Imagina que cada casilla vacía tuviera dos candidatos, y cada número que falta, dos lugares en cada grupo. Toda
        solución tendría entonces una gemela: bastaría tomar el otro candidato en todas partes. Un sudoku con una sola
        solución no puede llegar a ese estado, así que al menos uno de los candidatos extra que lo impiden es cierto.

        Búscalo al final, cuando casi todas las casillas tengan dos notas. Si solo una tiene tres, recibe el número que
        aparece tres veces en las notas de sus grupos. Con varios extras, quita lo que cada uno de ellos descartaría.

wxyz_wing = WXYZ-Wing
    .description = Tres casillas de un grupo con cuatro números entre todas, y una casilla con dos de esos números,
        encierran un número entre ellas.
    .aliases = Ala WXYZ
    .lesson =
        Busca tres casillas de un grupo con cuatro candidatos entre todas: usarán todos menos uno. Busca luego una
        casilla con solo dos de ellos, X y Z, que vea todas las X de las tres. Si es X, las tres pierden X y deben usar
        Z. Si no, ella misma es Z. Quita Z de las casillas que ven todas las Z del patrón.

        Si la cuarta casilla ve también todas las Z de las tres, se usan los cuatro números, y cada uno sale de las
        casillas que ven todos sus lugares. Busca donde una línea cruza una caja, partiendo de una casilla con dos
        candidatos.

vwxyz_wing = VWXYZ-Wing
    .description = Un WXYZ-Wing con cinco casillas y cinco números.
    .aliases = { "" }
    .lesson =
        Busca cuatro casillas de un grupo con cinco candidatos entre todas: usarán todos menos uno. Busca luego una
        casilla con solo dos de ellos, X y Z, que vea todas las X de las cuatro. Si es X, las cuatro pierden X y deben
        usar Z. Si no, ella misma es Z. Quita Z de las casillas que ven todas las Z del patrón.

        Si la quinta casilla ve también todas las Z de las cuatro, se usan los cinco números, y cada uno sale de las
        casillas que ven todos sus lugares. Parte de una casilla con dos candidatos y prueba los grupos cercanos.

aligned_pair_exclusion = Exclusión de par alineado
    .description = Un candidato es falso si, con cualquier número en una segunda casilla, vaciaría una casilla que ve a
        ambas.
    .aliases = Aligned Pair Exclusion, APE
    .lesson =
        Elige dos casillas y anota todas las formas de rellenarlas juntas. Tacha una forma si usa los dos únicos
        candidatos de una casilla que ve ambas, porque la dejaría vacía. Si las dos casillas se ven, tacha también las
        formas que repiten número. Un candidato que no está en ninguna de las formas restantes es falso.

        Prueba con dos casillas que compartan línea y caja y vean varias casillas con dos candidatos. Compara un
        candidato cada vez con todos los de la otra casilla.

x_cycle = Ciclo X
    .description = Un bucle cerrado sobre un número, en el que los lugares lo contienen de forma alterna.
    .aliases = X-Cycle
    .lesson =
        Con un solo número, forma un bucle cerrado que alterne enlaces fuertes y débiles. Un enlace fuerte, de trazo
        continuo, une los dos únicos lugares de un grupo: al menos uno es cierto. Uno débil, de trazo discontinuo, une
        lugares que se ven: como mucho uno es cierto. Al dar la vuelta, el número ocupa un lugar sí y otro no, así que
        cada enlace tiene exactamente un extremo cierto. Quítalo de las demás casillas que ven ambos extremos de un
        enlace.

        Marca primero los enlaces fuertes e intenta unirlos en un anillo. El X-Wing es el bucle más pequeño de este
        tipo.

y_cycle = Ciclo Y
    .description = Un bucle cerrado de casillas con dos candidatos, en el que cada una decide la siguiente.
    .aliases = Y-Cycle, XY-Cycle
    .lesson =
        Busca un bucle cerrado de casillas con dos candidatos. Cada una ve la siguiente y comparte un número con la
        anterior y el otro con la siguiente. Elegir en una casilla decide todo el bucle, así que solo se puede rellenar
        de dos formas. En ambas, en cada par de vecinas una contiene el número que las une. Quítalo de las demás
        casillas que ven las dos.

        Ve de casilla en casilla, saliendo siempre por el número por el que no has entrado, hasta volver a la primera
        por el número que le queda libre.

mixed_cycle = Ciclo mixto
    .description = Un bucle cerrado de casillas con dos candidatos y números con dos lugares.
    .aliases = Continuous Nice Loop
    .lesson =
        Forma un bucle cerrado de candidatos que alterne enlaces fuertes y débiles. Un enlace fuerte tiene al menos un
        extremo cierto: los dos únicos candidatos de una casilla, o los dos únicos lugares de un número en un grupo. Uno
        débil tiene como mucho uno. Al dar la vuelta, es cierto un candidato sí y otro no, así que cada enlace tiene
        exactamente un extremo cierto. Si un enlace es de un solo número, quítalo de las demás casillas que ven ambos
        extremos.

        Cuando los extremos de una cadena se excluyen entre sí, tienes un bucle así. Revisa todos sus enlaces débiles.

x_chain = Cadena X
    .description = Una cadena sobre un número que demuestra que uno de sus dos extremos lo contiene.
    .aliases = X-Chain
    .lesson =
        Con un solo número, forma una cadena que alterne enlaces fuertes y débiles, y que empiece y acabe con uno
        fuerte. Un enlace fuerte, de trazo continuo, une los dos únicos lugares de un grupo. Uno débil, de trazo
        discontinuo, une lugares que se ven. Si el primer lugar es falso, el segundo es cierto, el tercero falso, y así
        hasta que el último es cierto. Quita, pues, el número de las casillas que ven ambos extremos.

        Marca todos los enlaces fuertes del número y une aquellos cuyos extremos se vean. El rascacielos es una cadena
        corta de este tipo.

xy_chain = Cadena XY
    .description = Una cadena de casillas con dos candidatos, en la que cada una decide la siguiente, demuestra que uno
        de sus dos extremos contiene un número.
    .aliases = XY-Chain
    .lesson =
        Busca una cadena de casillas con dos candidatos en la que cada una vea la siguiente. Supón que la primera no es
        Z. Toma su otro número, que la segunda pierde, así que la segunda toma su otro número, y así sucesivamente. Si
        con eso la última es Z, al menos uno de los dos extremos es Z. Quita Z de las casillas que ven ambos.

        Pruébala cuando muchas casillas tengan dos notas. Sal siempre por el número por el que no has entrado y, cada
        vez que sea Z, mira si puedes quitar algo.

alternating_chain = Cadena de inferencia alterna
    .description = Enlaces fuertes y débiles alternos demuestran que uno de los dos extremos de la cadena es cierto. Un
        enlace puede usar varias casillas o un conjunto casi bloqueado, y la cadena puede cerrarse en un bucle.
    .aliases = AIC, Alternating Inference Chain, Nice Loop
    .lesson =
        Un enlace fuerte, de trazo continuo, tiene al menos un extremo cierto, como los dos únicos candidatos de una
        casilla. Uno débil, discontinuo, tiene como mucho uno. Altérnalos, empezando y acabando con uno fuerte. Si el
        primer extremo es falso, el último es cierto: quita los candidatos que choquen con ambos. Si los extremos chocan
        entre sí, hay un bucle, y cada enlace débil tiene también un extremo cierto.

        Marca primero los enlaces fuertes y luego únelos. Un extremo puede ser un número en varias casillas vecinas.
        Unas casillas de un grupo con un número más que casillas también enlazan fuertemente dos cualesquiera de sus
        números.

als_xz = ALS-XZ
    .description = Dos conjuntos casi bloqueados no pueden contener ambos un número, así que uno contiene otro que
        comparten. Dos enlaces así bloquean ambos conjuntos.
    .aliases = Regla ALS-XZ
    .lesson =
        Un conjunto casi bloqueado son casillas de un grupo con un número más que casillas: si pierde uno, usa todos los
        demás. Toma dos conjuntos separados que compartan X y Z, donde cada X de uno vea cada X del otro. Al menos uno
        se queda sin X y contiene Z. Quita Z de las casillas que ven todas las Z de ambos.

        Si los enlazan así dos números, cada conjunto toma uno. Esos dos salen de las casillas que ven todos sus lugares
        en ambos; cada uno de los demás, de las que ven todos sus lugares en su conjunto. Empieza por lo pequeño: una
        casilla con dos candidatos ya es un conjunto así.

als_xy_wing = ALS-XY-Wing
    .description = Un XY-Wing cuyas tres partes son conjuntos casi bloqueados: el central fuerza el mismo número en uno
        de los otros dos.
    .aliases = { "" }
    .lesson =
        Un conjunto casi bloqueado son casillas de un grupo con un número más que casillas: si pierde uno, usa todos los
        demás. Toma un conjunto central enlazado con uno exterior por X y con otro por Y; es decir, todos los lugares
        del número en uno ven todos los del otro. El central contiene X o Y, así que un exterior pierde su número de
        enlace. Si ambos exteriores tienen además un número Z, uno lo contiene. Quita Z de las casillas que ven todas
        las Z de ambos.

        Busca un XY-Wing en el que una casilla con demasiados candidatos tenga una vecina con la que compartirlos.

als_chain = Cadena ALS
    .description = Una cadena de conjuntos casi bloqueados, en la que cada uno le quita un número al siguiente,
        demuestra que uno de sus dos extremos contiene un número.
    .aliases = ALS Chain
    .lesson =
        Un conjunto casi bloqueado son casillas de un grupo con un número más que casillas: si pierde uno, usa todos los
        demás. Encadena conjuntos así mediante números cuyos lugares en uno vean todos sus lugares en el siguiente,
        cambiando de número cada vez. Si el primero se queda sin Z, usa su número de enlace. El segundo lo pierde y usa
        el siguiente, y así hasta que el último usa Z. Quita Z de las casillas que ven todas las Z de ambos extremos.

        Constrúyela como una cadena XY y, donde ninguna casilla con dos candidatos la continúe, prueba con dos o tres
        casillas juntas.

death_blossom = Flor de la muerte
    .description = Cada candidato de una casilla forzaría el mismo número en un conjunto casi bloqueado, así que uno de
        esos conjuntos lo contiene.
    .aliases = Death Blossom
    .lesson =
        Un conjunto casi bloqueado son casillas de un grupo con un número más que casillas: si pierde uno, usa todos los
        demás. Elige una casilla como tallo. Para cada candidato suyo, busca un conjunto así, un pétalo, que tenga ese
        número solo en casillas que el tallo ve. Sea lo que sea el tallo, un pétalo pierde un número. Si todos los
        pétalos tienen un número Z que el tallo no tiene, uno lo contiene. Quita Z de las casillas que ven todas las Z
        de los pétalos.

        Parte de un tallo con dos o tres candidatos y busca pétalos pequeños con un número en común.

sue_de_coq = Sue de Coq
    .description = Unas casillas de una línea y una caja admiten tantos números como casillas son, y ninguno puede
        repetirse. Cada número sale del resto de la línea, de la caja o de ambas.
    .aliases = Two-Sector Disjoint Subsets
    .lesson =
        Donde una línea cruza una caja, busca dos casillas con cuatro candidatos entre ambas, o tres con cinco. Añade
        una casilla del resto de la línea con solo dos de esos números, y una del resto de la caja con solo otros dos.
        Hay tantos números como casillas y ninguno puede repetirse, así que cada uno aparece una vez.

        Quita del resto de la línea los números de su casilla; del resto de la caja, los de la suya; y de ambas, el
        quinto, si lo hay. Las formas mayores añaden varias casillas por lado. Busca cruces cargados de notas con
        casillas de dos candidatos cerca.

forcing_chain = Cadena forzada
    .description = Una cadena de casillas con dos candidatos y números con dos lugares, que demuestra que uno de sus dos
        extremos es cierto.
    .aliases = Forcing Chain
    .lesson =
        Supón que un candidato es falso y sigue un solo hilo de consecuencias. Un enlace fuerte hace cierto el siguiente
        candidato, por ser el último de su casilla o el último lugar en un grupo. Uno débil hace falso el siguiente,
        porque choca con ese. Si acabas en un candidato cierto, es cierto él o el primero: quita lo que choque con
        ambos. Si acabas haciendo cierto el primero, escríbelo.

        Empieza en casillas con dos candidatos y números con dos lugares, y fíjate en cuándo el hilo vuelve a la vista
        de su principio.

nishio = Nishio
    .description = Suponer que un número va en una casilla, o que no, impide colocarlo en todos los demás grupos.
    .aliases = { "" }
    .lesson =
        Trabaja con un solo número. Supón que va en cierta casilla, tacha los lugares que esta ve y colócalo allí donde
        a un grupo le quede un solo lugar. Sigue así. Si algún grupo se queda sin lugar, la suposición era falsa: quita
        ese candidato. Del mismo modo, si lo que falla es dejar una casilla sin el número, va ahí.

        Elige un número con pocos lugares y una casilla que vea muchos de ellos. Una prueba sin contradicción no
        demuestra nada: deshazla e intenta otra.

cell_forcing_chain = Cadena forzada de casilla
    .description = Todos los candidatos de una casilla llevan a la misma conclusión.
    .aliases = Cell Forcing Chain
    .lesson =
        Una casilla tiene que contener uno de sus candidatos. Supón cada uno por turno y sigue su cadena de
        consecuencias. Si todas llegan a la misma conclusión, por ejemplo que otra casilla no es cierto número, esta
        vale sea cual sea el candidato correcto. La obtienes sin resolver la primera casilla.

        Elige una casilla con pocos candidatos que vea varias con dos. Anota lo que descarta el primer caso y dirige los
        demás al mismo resultado. Cada candidato necesita su cadena: si falta un caso, no hay demostración.

region_forcing_chain = Cadena forzada de región
    .description = Todos los lugares de un número en un grupo llevan a la misma conclusión.
    .aliases = Region Forcing Chain, Unit Forcing Chain
    .lesson =
        Un grupo tiene que contener un número en uno de sus lugares. Supón cada lugar por turno y sigue su cadena de
        consecuencias. Si todas llegan a la misma conclusión, esta vale vaya donde vaya el número. La obtienes sin
        colocarlo.

        Elige un número con pocos lugares en un grupo, cerca de casillas con dos candidatos. Anota lo que descarta el
        primer caso y dirige los demás al mismo resultado. Cada lugar necesita su cadena: si falta un caso, no hay
        demostración.

dynamic_contradiction_chain = Cadena dinámica de contradicción
    .description = Una suposición lleva a una contradicción, con pasos que se apoyan en varios anteriores.
    .aliases = Forcing Net
    .lesson =
        Supón que un candidato es cierto, o que es falso, y sigue las consecuencias. Conserva cada resultado, de modo
        que varios descartes juntos puedan dejar un solo candidato a una casilla o un solo lugar a un número. Si algún
        candidato resulta cierto y falso a la vez, la suposición era imposible y vale lo contrario.

        Úsala cuando se agoten las cadenas más sencillas. Elige un candidato con muchas consecuencias y separa la prueba
        de tus notas reales. Solo queda demostrado lo contrario de la suposición; desecha todo lo hallado por el camino.

dynamic_double_chain = Cadena dinámica doble
    .description = Se llega a la misma conclusión tanto si un candidato es cierto como si es falso, con pasos que se
        apoyan en varios anteriores.
    .aliases = Double Forcing Chain
    .lesson =
        Un candidato es cierto o es falso. Sigue los dos casos por separado y conserva en cada uno todos los resultados,
        de modo que varios descartes juntos puedan dejar un solo candidato a una casilla o un solo lugar a un número. Lo
        que salga igual en ambos es seguro, porque uno de ellos es el real.

        Elige un candidato con consecuencias en ambos sentidos, como el de una casilla con dos notas. Marca los dos
        casos de forma distinta y busca dónde coinciden. Nunca uses un resultado de un caso en el otro.

dynamic_cell_chain = Cadena dinámica de casilla
    .description = Una cadena forzada de casilla cuyos pasos se apoyan en varios anteriores.
    .aliases = Cell Forcing Net
    .lesson =
        Una casilla tiene que contener uno de sus candidatos. Sigue cada caso por separado y conserva en él todos los
        resultados, de modo que varios descartes juntos puedan dejar un solo candidato a una casilla o un solo lugar a
        un número. El razonamiento se ramifica y se junta como una red. Lo que se sigue en todos los casos es seguro,
        porque uno es el real.

        Pruébala cuando las cadenas simples de una casilla casi coincidan. Vuelve al caso atascado y mira si sus
        descartes, juntos, dejan un nuevo único con el que seguir.

dynamic_region_chain = Cadena dinámica de región
    .description = Una cadena forzada de región cuyos pasos se apoyan en varios anteriores.
    .aliases = Unit Forcing Net, Region Forcing Net
    .lesson =
        Un grupo tiene que contener un número en uno de sus lugares. Sigue cada caso por separado y conserva en él todos
        los resultados, de modo que varios descartes juntos puedan dejar un solo candidato a una casilla o un solo lugar
        a un número. Lo que se sigue en todos los casos es seguro, porque uno es el real.

        Elige un número con pocos lugares en un grupo, pues cada lugar es un caso más. Cuando un caso se atasque, mira
        si sus descartes, juntos, dejan un nuevo único con el que seguir.

cage_remainder = Última casilla de una jaula
    .description = A una jaula le queda una casilla vacía, que recibe lo que falta para su suma.
    .aliases = { "" }
    .lesson =
        Los números de una jaula dan la suma indicada en su esquina. Cuando solo le queda una casilla vacía, suma las
        demás y resta el resultado del total: la diferencia es el número que falta. Si una jaula de 15 ya tiene un 4 y
        un 9, su última casilla es un 2.

        Revisa la jaula cada vez que escribas un número en ella. En una de dos casillas, resolver una resuelve siempre
        la otra, y una jaula de una sola casilla muestra directamente su número.

cage_combination = Combinación de jaula
    .description = Solo algunos conjuntos de números dan la suma de una jaula, y un candidato que no está en ninguno es
        falso.
    .aliases = Killer Combinations
    .lesson =
        Los números de una jaula son distintos y dan su suma, así que solo unos pocos conjuntos pueden llenarla. Dos
        casillas que suman 4 son 1 y 3; tres que suman 23 son 6, 8 y 9. Anota los conjuntos y descarta los que no se
        puedan repartir entre las casillas. Un candidato que ningún conjunto restante puede usar en su casilla es falso.

        Empieza por las sumas muy bajas o muy altas para su tamaño, que tienen menos conjuntos. Resta los números ya
        escritos y vuelve a mirar a medida que desaparezcan candidatos.

cage_intersection = Intersección de jaula
    .description = Un número que está en todas las formas de lograr la suma de una jaula sale de las casillas que ven
        todos sus lugares en ella.
    .aliases = { "" }
    .lesson =
        A veces todas las formas de llenar una jaula usan un mismo número. Tres casillas que suman 8 son 1, 2 y 5, o
        bien 1, 3 y 4, así que una es un 1. Una casilla de fuera que ve todos los lugares de ese número en la jaula no
        puede contenerlo, o la jaula no lograría su suma.

        Anota los conjuntos que le quedan a una jaula y busca un número común a todos. Si sus lugares en la jaula están
        en un solo grupo, quítalo del resto de ese grupo.

rule_of_45 = Regla del 45
    .description = Cada fila, columna y caja suma 45, así que sus jaulas delatan la única casilla que sobra o que
        sobresale.
    .aliases = Innies y outies
    .lesson =
        Un grupo contiene los números del 1 al 9, así que suma 45. Si las jaulas que están enteras dentro de él lo
        cubren salvo una casilla, esta vale 45 menos sus sumas. Si unas jaulas cubren todo el grupo y sobresale una sola
        casilla, esta vale sus sumas menos 45.

        Busca filas, columnas y cajas cuyos bordes casi sigan el contorno de las jaulas. Junta también grupos vecinos:
        dos suman 90, y tres, 135. Las casillas resueltas cuentan como cantidades conocidas. En un tablero de otro
        tamaño, usa la suma de sus números.

hidden_cage = Jaula oculta
    .description = La regla del 45 da la suma de unas pocas casillas, y un candidato que no sirve para lograrla es
        falso.
    .aliases = { "" }
    .lesson =
        Cada grupo suma 45. Resta las jaulas que están enteras dentro de él y sabrás la suma de las casillas que sobran;
        la de las casillas que sobresalen se calcula de forma parecida. Trátalas como una jaula sin dibujar y quita los
        candidatos que no sirvan para lograr su suma. A diferencia de una jaula real, un número puede repetirse en
        casillas que no se ven.

        Busca uno o varios grupos en los que sobren pocas casillas. Una suma muy baja o muy alta es la que más revela.

## Constraints

constraint_single = Único por restricción
    .description = Una restricción y los números del tablero dejan un solo candidato a una casilla.
    .aliases = Número forzado
    .lesson =
        Cuando una restricción ya tiene uno o dos números, a menudo decide otra casilla. Junto a un 3, una V necesita un
        2. Si una flecha lleva 2 y 5, su círculo es 7. Si la regla permite dos números, puede que uno ya esté en la
        fila, la columna o la caja.

        Tras cada número que escribas, mira las líneas, los puntos y las pistas que tocan su casilla.

constraint_limit = Límite por restricción
    .description = Una restricción descarta candidatos por sí sola, o con los números del tablero.
    .aliases = Mínimo y máximo, Rango
    .lesson =
        Muchas restricciones acotan sus casillas antes de conocer ningún número. La tercera casilla de un termómetro es
        al menos 3, en una línea de susurros alemanes no hay ningún 5, y junto a un punto negro nunca hay 5, 7 ni 9.
        Cada número escrito las acota más.

        Empieza por las líneas más largas y las sumas más extremas. Calcula lo mínimo y lo máximo que puede valer cada
        casilla, y anota solo lo que queda en medio.

constraint_combination = Combinación por restricción
    .description = Un candidato es falso si no encaja con ningún candidato de las demás casillas de la restricción.
    .aliases = Candidatos compatibles
    .lesson =
        Las notas se propagan por una restricción igual que los números. Si un lado de un punto blanco es 1 o 9, el otro
        es 2 u 8. Si el bulbo de un termómetro es al menos 4, la casilla siguiente es al menos 5.

        Siempre que una casilla de una restricción pierda un candidato, revisa las demás. Cada uno de sus candidatos
        necesita una forma de cumplir la restricción.

constraint_intersection = Intersección por restricción
    .description = Un número que una restricción necesita en unas casillas sale de las que las ven todas.
    .aliases = Número necesario
    .lesson =
        A veces todas las formas de cumplir una restricción usan el mismo número. Una línea renban de cinco casillas
        siempre tiene un 5, y dos casillas junto a un punto negro con 1, 2 o 4 siempre tienen un 2. Una casilla que ve
        todos los lugares de ese número no puede tenerlo.

        Anota las formas que quedan y busca un número que esté en todas. Luego recorre la fila, la columna o la caja que
        comparten sus lugares.

constraint_chain = Cadena con restricciones
    .description = Un candidato es falso si los únicos y las restricciones llevan de él a un callejón sin salida.
    .aliases = Contradicción, Y si
    .lesson =
        Supón que un candidato es verdadero. Sale de las casillas que ve, las restricciones de allí acotan sus demás
        casillas y aparecen únicos. Si así una casilla se queda sin candidatos, un número sin lugar o una restricción no
        puede cumplirse, el candidato es falso.

        Prueba casillas con pocos candidatos donde se crucen varias restricciones. Muchos sudokus se construyen en torno
        a un lugar así, y allí la cadena es corta.
