### Constraints in Spanish, model-translated from the English, which explains the arguments.

kind-extra_group =
    .rule = Los números de cada grupo de casillas sombreadas, o de cada diagonal sombreada, son distintos.
kind-cage =
    .rule = Los números de una jaula punteada son distintos y suman lo que indica.
    .step = Los números de la jaula de { $start } son distintos y suman { $value }.
kind-anti_knight =
    .rule = Dos casillas a un salto de caballo nunca tienen el mismo número.
kind-anti_king =
    .rule = Dos casillas que se tocan, aunque sea por una esquina, nunca tienen el mismo número.
kind-disjoint_groups =
    .rule = Las casillas que ocupan el mismo lugar en sus cajas nunca tienen el mismo número.
kind-non_consecutive =
    .rule = Dos casillas que comparten un lado no difieren en 1, salvo que haya un punto entre ellas.
    .step = { $first } y { $second } son vecinas sin punto, así que no difieren en 1.
kind-thermometer =
    .rule = Los números de un termómetro crecen desde el bulbo hasta la punta.
    .step = Los números del termómetro de { $start } crecen desde el bulbo.
kind-greater_than =
    .rule = Un signo entre dos casillas apunta al número menor.
    .step = El signo indica que { $first } es mayor que { $second }.
kind-arrow =
    .rule = Los números a lo largo de una flecha suman el número de su círculo, y pueden repetirse.
    .step = Los números de la flecha de { $start } suman el número de su círculo.
kind-difference =
    .rule =
        { $mark ->
            [usual] Los números junto a un punto blanco difieren en 1.
           *[other] Los números junto a un punto blanco con un número difieren en ese número.
        }
    .step = El punto blanco indica que { $first } y { $second } difieren en { $value }.
    .not-all = No se dan todos los puntos blancos posibles.
kind-ratio =
    .rule =
        { $mark ->
            [usual] Junto a un punto negro, un número es el doble del otro.
           *[other] Junto a un punto con ×, un número es tantas veces el otro como indica el punto.
        }
    .step =
        { $mark ->
            [usual] El punto negro indica que, de { $first } y { $second }, una es el doble de la otra.
           *[other] El punto indica que, de { $first } y { $second }, una es { $value } veces la otra.
        }
    .not-all = No se dan todos esos puntos.
kind-sum =
    .rule =
        { $mark ->
            [is-10] Los números junto a una X suman 10.
            [is-5] Los números junto a una V suman 5.
           *[other] Un número entre dos casillas es la suma de ambas.
        }
    .step = La marca entre { $first } y { $second } indica que suman { $value }.
    .not-all = No se dan todas las marcas de suma posibles.
kind-no_other_ratio =
    .rule = De dos casillas que comparten un lado sin punto, ninguna es { $no-value } veces la otra.
    .step = { $first } y { $second } son vecinas sin punto, así que ninguna es { $no-value } veces la otra.
kind-no_other_sum =
    .rule = Dos casillas que comparten un lado sin marca no suman { $no-value }.
    .step = { $first } y { $second } son vecinas sin marca, así que no suman { $no-value }.
kind-whisper =
    .rule =
        { $mark ->
            [usual] Los números contiguos de una línea verde difieren al menos en { $half }.
           *[other] Los números contiguos de una línea verde con un número difieren al menos en ese número.
        }
    .in-grey =
        { $mark ->
            [usual] Los números contiguos de una línea de puntos difieren al menos en { $half }.
           *[other] Los números contiguos de una línea de puntos con un número difieren al menos en ese número.
        }
    .step = { $first } y { $second } son contiguas en una línea verde, así que difieren al menos en { $value }.
kind-renban =
    .rule = Una línea rosa contiene una serie de números consecutivos, en cualquier orden.
    .in-grey = Una línea hueca contiene una serie de números consecutivos, en cualquier orden.
    .step = La línea rosa de { $start } contiene { $length } números consecutivos.
kind-palindrome =
    .rule = Los números de una línea gris fina se leen igual desde ambos extremos.
    .step = { $first } y { $second } se reflejan en un palíndromo, así que tienen el mismo número.
kind-between =
    .rule = Los números de una línea naranja están estrictamente entre los de los círculos de sus extremos.
    .in-grey = Los números de una línea con dos círculos están estrictamente entre los de los círculos de sus extremos.
    .step = Los números de la línea de { $start } están estrictamente entre los de sus extremos.
kind-region_sum =
    .rule = Cada vez que una línea azul pasa por una caja, sus números allí suman lo mismo.
    .in-grey = Cada vez que una línea discontinua pasa por una caja, sus números allí suman lo mismo.
    .step = La línea azul de { $start } suma lo mismo en cada caja por la que pasa.
kind-quadruple =
    .rule = Los números de un círculo en una esquina están entre las cuatro casillas que lo rodean.
    .step = Las cuatro casillas que rodean el círculo de { $start } incluyen { $values }.
kind-little_killer =
    .rule = Un número con una flechita fuera de la cuadrícula es la suma de esa diagonal, en la que puede haber repetidos.
    .step = La diagonal que parte de { $start } suma { $value }.
kind-sandwich =
    .rule = Un número junto a una fila o columna es la suma de los números entre su 1 y su { $size }.
    .step = En { $line }, los números entre 1 y { $size } suman { $value }.
kind-odd =
    .rule = Una casilla con un círculo gris tiene un número impar.
    .step = { $first } tiene un círculo, así que es impar.
kind-even =
    .rule = Una casilla con un cuadrado gris tiene un número par.
    .step = { $first } tiene un cuadrado, así que es par.
kind-candidates =
    .rule = Una casilla con números pequeños en su borde superior tiene uno de ellos.
    .step = El sudoku solo permite { $any-value } en { $first }.
kind-minimum =
    .rule = Una casilla gris con signos hacia dentro es menor que cada vecina que no esté marcada igual.
    .step = { $first } es un mínimo, así que es menor que { $second }.
kind-maximum =
    .rule = Una casilla gris con signos hacia fuera es mayor que cada vecina que no esté marcada igual.
    .step = { $first } es un máximo, así que es mayor que { $second }.
kind-slow_thermometer =
    .rule = En un termómetro de bulbo hueco, los números suben o se mantienen del bulbo a la punta.
    .step = { $first } va antes que { $second } en un termómetro lento, así que no es mayor.
kind-skyscraper =
    .rule = Una pista en un cuadrado junto a una fila o columna cuenta sus números que son mayores que todos los anteriores.
    .step = En { $line }, la pista junto a { $start } ve exactamente { $value } de los números: los mayores que todos los
        anteriores.
kind-x_sum =
    .rule = Una pista en un círculo junto a una fila o columna es la suma de sus primeros números. El primero dice cuántos son.
    .step = En { $line }, el número de { $start } dice cuántos números desde ahí suman { $value }.
kind-lockout =
    .rule =
        Los rombos de los extremos de una línea difieren al menos en { $mark ->
            [usual] { $value }
           *[other] el número de la línea
        }, y ningún número de la línea es igual a ellos ni está entre ellos.
    .step = Los rombos de la línea desde { $start } difieren al menos en { $value }, y ningún número de ella es igual a ellos
        ni está entre ellos.
kind-zipper =
    .rule = En una línea con Z, las casillas a igual distancia del centro suman lo mismo. Una casilla central contiene esa suma.
    .step = En la cremallera desde { $start }, las casillas a igual distancia del centro suman lo mismo, y una casilla central
        contiene esa suma.
kind-entropic =
    .rule = Tres casillas seguidas de una línea con E contienen un número bajo (hasta { $low }), uno medio y uno alto (desde
        { $high }).
    .step = Tres casillas seguidas de la línea desde { $start } contienen un número bajo (hasta { $low }), uno medio y uno alto
        (desde { $high }).
kind-modular =
    .rule = Tres casillas seguidas de una línea con M dejan tres restos distintos al dividir entre 3.
    .step = Tres casillas seguidas de la línea desde { $start } dejan tres restos distintos al dividir entre 3.
kind-nabner =
    .rule = En toda una línea con N no hay dos números iguales ni consecutivos.
    .step = { $first } y { $second } están en la misma línea nabner, así que difieren al menos en 2.
kind-double_arrow =
    .rule = Los números de una línea con + suman lo mismo que los dos círculos de sus extremos.
    .step = Los números de la flecha doble desde { $start } suman lo mismo que sus dos círculos.
kind-clone =
    .rule = Las casillas grises con la misma letra pequeña contienen el mismo número.
    .step = { $first } y { $second } son clones, así que contienen el mismo número.
kind-row_indexer =
    .rule = Una casilla con R señala dentro de su columna: un 3 en la fila 2 pone el 2 de esa columna en la fila 3.
    .step = En { $line }, el número de { $first } dice en qué fila está el número de su propia fila.
kind-column_indexer =
    .rule = Una casilla con C señala dentro de su fila: un 3 en la columna 2 pone el 2 de esa fila en la columna 3.
    .step = En { $line }, el número de { $first } dice en qué columna está el número de su propia columna.
kind-box_indexer =
    .rule = Una casilla con B señala dentro de su caja, en orden de lectura: un 3 en el lugar 2 pone el 2 de esa caja en el
        lugar 3.
    .step = En { $line }, el número de { $first } dice en qué lugar está el número de su propio lugar.

## Why a cell loses candidates

pair =
    .partner = { $other } es { $any-other }, y eso no encaja con { $no-digit } en { $cell }.
    .no-partner = Nada de lo que puede ser { $other } encaja con { $no-digit } en { $cell }.
sum =
    .ways = Sin repeticiones prohibidas, esta suma por sí sola solo permite { $any-way } para { $formula }.
    .too-high =
        Con { $any-digit } en { $cell }{ $apart ->
            [1] , que no se repite en las casillas que la ven
            [2] , y números distintos en las casillas que se ven
           *[0] {""}
        }, { $formula } es al menos { $reached }, pero no puede pasar de { $needed }.
    .too-low =
        Con { $any-digit } en { $cell }{ $apart ->
            [1] , que no se repite en las casillas que la ven
            [2] , y números distintos en las casillas que se ven
           *[0] {""}
        }, { $formula } es como mucho { $reached }, pero debe llegar a { $needed }.
    .gap = Con { $any-digit } en { $cell }, ninguna elección entre { $others } da la suma sin una repetición prohibida.
thermometer =
    .place = { $cell } es la { $place }.ª casilla de su termómetro, así que es al menos { $place }.
    .room =
        { $cell } tiene { $after } { $after ->
            [one] casilla
           *[other] casillas
        } más por delante en su termómetro, así que es como mucho { $bound }.
    .rising = Subiendo desde el bulbo, { $bounds }, así que { $cell } es al menos { $bound }.
    .falling = Bajando desde la punta, { $bounds }, así que { $cell } es como mucho { $bound }.
    .stuck = Subiendo desde el bulbo, { $bounds }, y { $cell } no tiene ningún candidato mayor.
renban =
    .runs = Con lo que admiten sus casillas, la serie solo puede ser { $any-way }.
    .no-run = Con ellos no se forman { $length } números consecutivos.
between =
    .range = Los extremos no bajan de { $low } ni pasan de { $high }, así que la línea queda estrictamente entre ambos.
    .try = Prueba con { $any-digit } en { $cell }.
    .no-gap = Si la línea sube de { $lower }≥{ $low } a { $upper }≤{ $high }, no cabe ningún número en medio.
    .stuck = Si la línea sube de { $lower }≥{ $low } a { $upper }≤{ $high }, { $cell } no tiene ningún candidato en medio.
    .leaves = Si la línea sube de { $lower }≥{ $low } a { $upper }≤{ $high }, en medio solo cabe { $any-digit }.
quadruple =
    .place =
        { $count ->
            [one] El { $digit } que falta solo cabe en { $cells }.
           *[other] El { $digit } falta { $count } veces, y solo cabe en { $cells }.
        }
    .full = Lo que aún falta, { $digits }, ocupa todas las casillas libres.
    .no-place =
        { $places ->
            [0] El { $digit } que falta no cabe en ninguna casilla libre.
           *[other] El { $digit } falta más veces que lugares tiene.
        }
    .too-many = Lo que aún falta, { $digits }, necesita más casillas de las que quedan libres: { $open }.
sandwich =
    .empty = Con suma 0, el 1 y el { $size } están juntos.
    .no-way = Estén donde estén el 1 y el { $size }, o falla la suma o una casilla de fuera se queda sin número.
    .length = Con suma { $sum }, el número de casillas entre ellos es { $length }.
    .lengths = Una suma de { $sum } requiere de { $fewest } a { $most } casillas entre ellos.
    .no-places = No hay dos casillas a esa distancia que admitan el 1 y el { $size }.
    .no-partner = Con { $any-digit } en { $any-loser }, ninguna casilla a esa distancia admite el otro de los dos.
    .misses = Con el 1 y el { $size } en { $first } y { $last }, los demás números de { $left } no suman { $sum } sin
        repetirse.
    .starves = Con el 1 y el { $size } en { $first } y { $last }, ellos y la suma dejan sin número a { $any-cell }.
    .crusts = Con los candidatos que hay, el tramo entre el 1 y el { $size }, ambos incluidos, solo puede ser { $any-way }.
    .inside = Entre ambos, { $any-loser } toma un número de { $any-way }, así que no es { $no-digit }.
    .inside-many = Entre ambos, ninguna suma de { $sum } que pase por { $any-loser } lleva { $no-digit }.
    .outside = Con { $any-loser } fuera de ambos, la suma es { $any-way }, que no le deja { $no-digit }.
    .outside-many = Con { $any-loser } fuera de ambos, ninguna suma de { $sum } posible le deja { $no-digit }.
    .is-crust = Quepan donde quepan, el 1 o el { $size } está en { $losers }.
heights =
    .too-many = Con { $any-digit } en { $cell }, la cantidad de números visibles es al menos { $fewest }, y no { $seen }.
    .too-few = Con { $any-digit } en { $cell }, la cantidad de números visibles es como mucho { $most }, y no { $seen }.
    .gap = Con { $any-digit } en { $cell }, la cantidad de números visibles es { $any-count }, y no { $seen }.
    .no-way = Con { $any-digit } en { $cell }, las demás casillas no pueden llevar todos los demás números.
x-sum =
    .no-way = Con { $any-digit } en { $cell }, esa cantidad de números distintos no puede sumar { $sum }.
    .no-fit = Con { $length } en { $first }, ninguna forma de sumar { $sum } encaja con los candidatos de la suma y de las
        casillas siguientes.
    .inside =
        Con { $length } en { $first }, la suma incluye { $any-loser } y { $listed ->
            [0] ninguna forma de sumar { $sum } le deja { $no-digit }
           *[other] es { $any-way }, lo que no le deja { $no-digit }
        }.
    .outside =
        Con { $length } en { $first }, la suma acaba antes de { $any-loser } y { $listed ->
            [0] ninguna forma de sumar { $sum } le deja { $no-digit }
           *[other] es { $any-way }, lo que no le deja { $no-digit }
        }.
lockout =
    .no-partner = Con { $any-digit } en { $cell }, { $other } no tiene ningún candidato que difiera en { $gap } o más.
    .starves = Con { $any-digit } en { $cell }, { $other } es { $any-other }, lo que excluye todos los candidatos de
        { $any-cell }.
    .spans = Los rombos excluyen al menos { $any-way }, así que { $any-loser } no es { $no-digit }.
thirds =
    .alike = Cada tercera casilla es de la misma clase, y { $other } no es { $class }, así que { $cell } no es { $no-digit }.
    .others = Con { $any-digit } en { $cell }, las casillas intermedias llevan por turnos { $one } y { $two }, lo que sus
        candidatos no permiten.
indexer =
    .blocked = Con { $any-digit } en { $cell }, el { $number } estaría en { $any-cell }, donde no puede estar.
    .elsewhere = { $cell } no es { $no-digit }, así que el { $number } no está en { $any-cell }.
    .points = { $cell } es { $any-digit }, así que el { $number } está en { $any-cell }.
constraint =
    .left = Eso deja un solo candidato: { $result }.
    .needed = Así que la regla necesita un { $digit } en { $any-cell }.
    .no-digit = Entonces { $cell } se queda sin candidatos.
    .no-place = Entonces el { $digit } se queda sin lugar en { $group }.
    .broken = { $opening } Así que la regla no puede cumplirse.
    .so-far = Los candidatos son ahora { $left }.
    .without = Sin el { $any-digit } en { $cells }, los candidatos serían { $left }.

in-cell =
    .cage = jaula { $number } de { $count } casillas con suma { $value }
    .extra_group = grupo sombreado { $number }
    .thermometer = termómetro { $number }: casilla { $place } de { $count } desde el bulbo
    .between = línea naranja { $number }: casilla { $place } de { $count }
    .palindrome = línea gris de palíndromo { $number }: casilla { $place } de { $count }
    .region_sum = línea azul de sumas iguales { $number }: casilla { $place } de { $count }
    .renban = línea rosa renban { $number }: casilla { $place } de { $count }
    .whisper = línea verde { $number } con saltos de al menos { $value }: casilla { $place } de { $count }
    .little_killer = pista diagonal { $number } con suma { $value }: casilla { $place } de { $count }
    .difference = punto blanco: diferencia { $value } con fila { $row } columna { $column }
    .ratio = punto negro: razón { $value } con fila { $row } columna { $column }
    .sum = suma { $value } con fila { $row } columna { $column }
    .quadruple = círculo de esquina { $number } con { $values }
    .odd = impar
    .even = par
    .candidates = uno de { $values }
    .minimum = mínimo
    .maximum = máximo
    .slow_thermometer = termómetro lento { $number }: casilla { $place } de { $count } desde el bulbo
    .skyscraper = pista de rascacielos { $value }: casilla { $place } desde la pista
    .x_sum = suma X { $value }: casilla { $place } desde la pista
    .lockout = línea de exclusión { $number } con extremos que difieren al menos en { $value }: casilla { $place } de { $count }
    .zipper = cremallera { $number }: casilla { $place } de { $count }
    .entropic = línea entrópica { $number }: casilla { $place } de { $count }
    .modular = línea modular { $number }: casilla { $place } de { $count }
    .nabner = línea nabner { $number }: casilla { $place } de { $count }
    .double_arrow = flecha doble { $number }: casilla { $place } de { $count }
    .clone = clon { $number }: casilla { $place } de { $count }, cuya segunda mitad repite la primera
    .row_indexer = indicador de fila
    .column_indexer = indicador de columna
    .box_indexer = indicador de caja
    .arrow =
        { $part ->
            [head] círculo de la flecha { $number }: cifra { $place } de { $count }
           *[other] flecha { $number }: casilla { $place } de { $count }
        }
    .sandwich =
        { $line ->
            [row] suma sándwich { $value } en la fila
           *[other] suma sándwich { $value } en la columna
        }
    .greater_than =
        { $end ->
            [first] mayor que fila { $row } columna { $column }
           *[other] menor que fila { $row } columna { $column }
        }

undrawn =
    .all = Sin dibujar: { $rules }
    .anti_knight = anticaballo
    .anti_king = antirrey
    .disjoint_groups = grupos disjuntos
    .non_consecutive = no consecutivo
    .no_other_ratio = todas las proporciones marcadas
    .no_other_sum = todas las sumas de { $values } marcadas
