### Spanish, model-translated from the English, which explains the arguments.

list =
    .and = { $first } y { $last }
    .or =
        { $first } { $initial ->
            [eight] u
           *[other] o
        } { $last }
    .nor = { $first } ni { $last }
group =
    .row = la fila { $number }
    .column = la columna { $number }
    .box = la caja { $number }
    .diagonal = la diagonal { $number }
    .window = la ventana { $number }
    .disjoint_group = la serie de posición de { $cell }
    .extra_group = la zona sombreada de { $cell }
    .region = la región de { $cell }
    .cage = la jaula de suma { $sum } en { $cell }

variant-classic = Clásico
    .rules = Completa la cuadrícula de modo que cada fila, columna y caja contenga cada número una vez.
variant-diagonal = Diagonal
    .rules = Completa la cuadrícula de modo que cada fila, columna y caja contenga cada número una vez, y también las
        dos diagonales de esquina a esquina.
variant-windoku = Windoku
    .rules = Completa la cuadrícula de modo que cada fila, columna y caja contenga cada número una vez, y también las
        cuatro ventanas sombreadas.
variant-anti_knight = Anticaballo
    .rules = Completa la cuadrícula de modo que cada fila, columna y caja contenga cada número una vez. Dos casillas a
        un salto de caballo nunca tienen el mismo número.
variant-jigsaw = Irregular
    .rules = Completa la cuadrícula de modo que cada fila, columna y región contenga cada número una vez.
variant-killer = Killer
    .rules = Completa la cuadrícula de modo que cada fila, columna y caja contenga cada número una vez. Los números de
        una jaula son distintos y suman lo que indica.
variant-thermo = Termómetros
    .rules = { variant-classic.rules } { kind-thermometer.rule }
variant-arrow = Flechas
    .rules = { variant-classic.rules } { kind-arrow.rule }
variant-kropki = Kropki
    .rules = { variant-classic.rules } Los números junto a un punto blanco difieren en 1, y junto a uno negro uno es el
        doble del otro. Las vecinas sin punto no cumplen ninguna de las dos cosas.
variant-xv = XV
    .rules = { variant-classic.rules } Los números junto a una X suman 10, y junto a una V, 5. Las vecinas sin marca no
        suman ni 5 ni 10.
variant-whispers = Susurros alemanes
    .rules = { variant-classic.rules } Los números contiguos de una línea verde difieren al menos en 5.
variant-renban = Renban
    .rules = { variant-classic.rules } { kind-renban.rule }
variant-sandwich = Sándwich
    .rules = { variant-classic.rules } Un número junto a una fila o columna es la suma de los números entre su 1 y su 9.
variant-greater_than = Mayor que
    .rules = { variant-classic.rules } { kind-greater_than.rule }
variant-mixed = Mixto
    .rules = { variant-classic.rules } Cada sudoku tiene varios tipos de líneas, puntos o pistas, e indica sus
        reglas.
without-boxes = Completa la cuadrícula de modo que cada fila y columna contenga cada número una vez.
variant-custom = Personalizado
    .rules = { variant-classic.rules } Cada sudoku indica sus demás reglas.

verdict =
    .unique = El sudoku tiene exactamente una solución.
    .multiple = El sudoku tiene más de una solución; puede que falte un número inicial.
    .unique-as = El sudoku tiene más de una solución con estas reglas, pero exactamente una como `{ $variant }`.
    .none = El sudoku no tiene solución; puede que un número inicial o una regla esté mal.
    .clash = El sudoku no tiene solución, porque ninguna cuadrícula cumple todo esto: { $clues }.
    .constraint = `{ $type }` en { $cell }
    .givens =
        { $amount ->
            [is-1] el número inicial de { $cells }
           *[other] los números iniciales de { $cells }
        }
    .conflicting = Los números iniciales de { $cells } incumplen las reglas.
    .too-complex = No se pudo decidir el sudoku con el trabajo permitido.
    .drawings = { $verdict } Tiene dibujos o reglas dadas con palabras, que no se aplicaron.
    .fog = { $verdict } Se muestra sin su niebla.

nudge =
    .deduction = Fíjate en { $group }. La técnica que sirve: { $technique }.
    .mistake = Hay un número equivocado en { $group }. Corrígelo primero.
    .solution = No se encontró ningún paso lógico desde aquí. Otra pista da un número en { $group }, sin explicación.
    .wrong_note = A las notas de una casilla en { $group } les falta su número correcto. Corrige eso primero.
explain =
    .clash = El { $entered } de { $cell } está mal: repite el { $entered } de { $other }.
        En { $cell } va el { $digit }.
    .mistake = El { $entered } de { $cell } está mal: lleva a un callejón sin salida.
        En { $cell } va el { $digit }.
    .solution = No se encontró ningún paso lógico desde aquí, así que este número viene de la solución, sin
        explicación: { $cell } es { $digit }.
    .wrong_note = A las notas de { $cell } les falta el número { $digit }, que es el que va ahí.
    .refuted = El { $entered } de { $cell } está mal. { $reason }
        En { $cell } va el { $digit }.

## Books

difficulty =
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .expert = Experto
    .master = Maestro
