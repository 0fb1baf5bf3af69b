### The parts of a step in Spanish, model-translated from the English, which explains the arguments.

## Clauses and conclusions

cannot-be =
    { $cells } no { $count ->
        [one] admite
       *[other] admiten
    } { $no-digit }
claim =
    .is = { $any-cell } es { $digit }
    .is-not =
        { $cells } no { $count ->
            [one] es
           *[other] son
        } { $digit }
summary =
    .whole = { $name }: { $result }.
    .counted = { $name }: se descartan { $total } candidatos.
ending =
    .so = Por tanto, { $result }.
    .likewise = También se sigue que { $result }.
    .trapped =
        { $places ->
            [1] Así que las casillas que ven { $any-cell } pierden el { $digit }: { $result }.
           *[other] Así que { $any-cell } es { $digit }, y ninguna casilla que las vea todas puede serlo: { $result }.
        }

## Singles, intersections and subsets

single =
    .last = { $cell } es la última casilla vacía de { $group }, y ahí solo falta el { $digit }.
    .hidden = En { $group }, ninguna otra casilla conserva el candidato { $digit }, así que { $result }.
    .seen = En { $group }, las demás casillas vacías ven el { $digit } de { $any-blocker }, así que { $result }.
    .naked = En { $cell } están descartados todos los números salvo el { $digit }, así que { $result }.
locked =
    .home = En { $group }, el { $digit } tiene que ir en { $any-cell }.
    .crossing = Todas esas casillas están en { $group }, así que ahí el { $digit } no puede ir en otra.
    .clears = Todas esas casillas están en { $group }, que solo necesita el número una vez, así que { $result }.
    .leaves = Eso deja { $cell } como único lugar para el { $digit } en { $group }.
    .seen = Una casilla que las vea todas lo repetiría, así que { $result }.
subset =
    .naked = { $cells } solo admiten los números { $digits }.
    .used-up = Gastan esos números en { $group }, así que { $result }.
    .hidden = En { $group }, los números { $digits } solo caben en { $cells }.
    .full = Ahí no queda sitio para otros números, así que { $result }.
    .direct = Ocupan esas casillas, lo que deja { $cell } como único lugar para el { $digit } en { $group }.

## Fish and wings

fish =
    .bases = En { $bases }, el { $digit } solo cabe en { $covers }.
    .covers = Así que cada línea transversal tiene su { $digit } en { $any-base }, y { $result }.
    .fin = Llamemos aleta al { $digit } de { $cells }.
    .finned = Aleta aparte, { $bases } solo lo admiten en { $covers }.
    .without-fin = Si la aleta es falsa, las líneas transversales, { $covers }, reciben su { $digit } donde cruzan esas
        líneas.
    .with-fin = En ambos casos lo pierde cualquier otra casilla de una línea transversal que vea toda la aleta: { $result }.
wing =
    .pivot = { $cell } es { $any-digit }.
    .pincer = Si es { $digit }, a { $cell }, que la ve, solo le queda el { $left }.
aligned =
    .suppose = Supón que { $supposed }. Entonces { $cell } es { $any-digit }.
    .empties = Con un { $digit } ahí, las dos dejan sin números a { $cell }, que ve ambas.
    .fails = Así que la suposición falla, y { $result }.

## Uniqueness

deadly =
    .rectangle = Si { $cells } solo tuvieran los números { $digits }, estos podrían intercambiarse y el sudoku tendría dos
        soluciones.
    .avoidable = En { $cells } no hay números iniciales. Si solo tuvieran los números { $digits }, estos podrían
        intercambiarse y el sudoku tendría dos soluciones.
    .loop = Si { $cells } solo tuvieran los números { $digits }, intercambiarlos daría una segunda solución.
    .grave = Sin { $extras } en { $cells }, cada casilla vacía tendría dos candidatos, y cada número pendiente, dos
        lugares en cada grupo.
    .never-unique = Una cuadrícula así tiene varias soluciones o ninguna, nunca una sola.
    .exits = Así que { $any-exit } debe ser { $any-extra }.
    .one-exit = Así que { $any-exit } debe ser { $any-extra }: { $result }.
    .locked = En { $group }, una de las dos debe llevar el { $digit }, así que { $result }.
    .naked-set = Esa casilla, junto con { $cells }, gasta los números { $digits } en { $group }.
    .hidden-set = En { $group }, los números { $digits } solo caben en la otra de las dos y en { $cells }, y necesitan
        todas esas casillas.
    .confined = En { $groups }, el { $digit } solo cabe en el rectángulo.
    .diagonal = Si entre { $exits } una fuera { $digit }, la otra también, y { $cells } serían ambas { $other }.
    .corner = Si { $exit } fuera { $other }, { $cells } serían ambas { $digit }, y { $opposite } sería { $other }.
    .complete = Ese es el patrón con dos soluciones, así que { $result }.

## Chains

chain =
    .suppose = Supón que { $supposed }.
    .follows = Luego { $result }.
    .in-cell = { $opening } Entonces es { $digit }, su único candidato restante.
    .in-group = { $opening } Entonces { $result }, pues en { $group } no queda otro lugar.
    .set = El conjunto { $cells } solo admite { $digits }: un número más de los que caben. Así que los contiene todos
        menos uno.
    .in-set = Sin el { $digit }, contiene todos los demás, así que { $result }.
    .either = Así que { $first }, o bien { $last }.
    .both-ways = Lo que choca con ambos casos es falso: { $result }.
    .contradiction = Eso contradice la suposición, así que { $result }.
    .also = La cadena funciona igual si empieza por el { $digit }.
    .loop = Eso vuelve a descartar el inicio y cierra un bucle. Así que son ciertos todos sus extremos azules, o todos
        los naranjas.
    .loop-link = O { $first }, o bien { $last }. Luego { $result }.
    .loop-set = El conjunto de { $cell } prescinde de { $any-digit } y contiene todos sus demás números. Luego { $result }.
blossom =
    .stem = { $cell } es { $any-digit }.
    .case = Si { $supposed }, { $result }.
    .also = En cada caso, ese conjunto contiene también el número { $digit }.
sue-de-coq =
    .cells = Fíjate en { $cells }, que son { $total } casillas.
    .side = Las de { $group } pueden usar una vez cada uno de los números { $digits }.
    .full = No tienen otros números, así que hacen falta los { $total } para llenarlas.
    .clears = Cada número sale de las casillas que ven todos sus lugares ahí: { $result }.
forcing =
    .cell = { $cell } es { $any-digit }. Sigue cada caso.
    .group = En { $group }, el { $digit } tiene que ir en { $any-cell }. Sigue cada caso.
    .suppose = Supón que { $supposed }.
    .last-digit = Entonces { $result }, su último candidato.
    .last-place = Entonces { $result }, su último lugar en { $group }.
    .with-effects = { $opening } Luego { $result }.
    .contradiction = Pero { $cell } no puede ser { $digit } y no ser { $digit }. Por tanto, { $result }.
    .every-case = En todos los casos, { $result }.

## Colouring

colouring =
    .of-digit = Cada enlace une los dos únicos lugares del { $digit } en un grupo, así que exactamente uno de sus extremos
        es cierto.
    .of-all = Cada enlace une los dos únicos candidatos de una casilla, o los dos únicos lugares de un número en un grupo.
        Exactamente un extremo es cierto.
    .of-pairs = Cada enlace une dos casillas que se ven y solo admiten los números { $digits }. Así que llevan uno cada
        una.
    .first = Pinta los extremos alternando: { $one } de azul, y { $other } de naranja.
    .second = Pinta estos igual: { $one } de morado, y { $other } de verde.
    .many = Pinta los extremos de estos enlaces alternando, tal como están marcados.
    .one-is-true = De dos colores enlazados, uno es todo cierto y el otro todo falso.
    .trap = Un candidato que choca con azul y con naranja es falso en ambos casos: { $result }.
    .pair = Cada color lleva un número, así que una casilla que ve ambos colores pierde los dos: { $result }.
    .wrap = Pero { $one } y { $other } son azules, y no pueden ser ciertos a la vez.
    .emptied = Pero cada candidato de { $cell } choca con uno azul.
    .caught = { $one } (azul) ve { $other } (morado), y { $third } (azul) ve { $fourth } (verde). El morado o el verde es
        cierto.
    .blue-is-false = Luego el azul es falso: { $result }.
    .orange-is-true = Luego el azul es falso y el naranja cierto. Una casilla que ve naranja pierde el número: { $result }.
    .joined = { $one } (azul) ve { $other } (morado), y { $third } (naranja) ve { $fourth } (verde). Son ciertos el azul y
        el verde, o el naranja y el morado.
    .either-way = Una casilla que ve uno cierto en ambos casos pierde el número: { $result }.
    .bridge = { $one } (azul) ve { $other } (morado): esos colores no son ambos ciertos. Entonces lo es el naranja o el
        verde.
    .bridged = Una casilla que ve naranja y verde pierde el número: { $result }.

## Sums

cage =
    .alone = { $cell } es la única casilla de { $cage }, así que { $result }.
    .last = { $cell } es la última casilla vacía de { $cage } y recibe lo que falta: { $sum }.
    .needs = En { $cage }, { $cells } deben sumar { $sum }.
    .ways = Con números distintos de entre sus candidatos, solo puede ser { $any-way }.
    .unused = Ningún otro número aparece en esas combinaciones, así que { $result }.
    .needed = Todas las combinaciones incluyen el { $digit }.
forty-five =
    .groups = Los números de { $groups } suman { $sum }.
    .inside = Las jaulas que quedan enteras dentro suman { $sum }.
    .covering = Las jaulas que cubren esas casillas suman { $sum }.
    .filled-inside = Los números ya escritos en las demás casillas de dentro suman { $sum }.
    .filled-outside = Los números ya escritos en las casillas que sobresalen suman { $sum }.
    .leaves = Eso deja { $sum } para { $cells }.
filling =
    .orders = Con sus candidatos, casilla por casilla, solo puede ser { $any-way }.
    .too-high = Con { $any-digit } en { $cell }, la suma mínima es { $high }.
    .too-low = Con { $any-digit } en { $cell }, la suma máxima es { $low }.
    .gap = Con { $any-digit } en { $cell }, las sumas más cercanas son { $low } y { $high }.
    .stuck = Con { $any-digit } en { $cell }, no pueden llenarse todas las demás.
