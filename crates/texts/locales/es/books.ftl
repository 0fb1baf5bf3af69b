book =
    .puzzles = Sudokus
    .solutions = Soluciones
    .page = página { $page }
    .contents = Índice
    .introduction = Introducción
    .how-to-play = Cómo se juega
    .more-rules = Cada sudoku indica sus demás reglas.

example =
    .classic = La segunda y la tercera fila ya tienen su 7. En la primera caja, el 7 solo cabe en el interrogante.
    .diagonal = A la cuarta fila le faltan el 4 y el 9. La diagonal sombreada ya tiene su 9, así que el interrogante es
        un 4.
    .windoku = A la cuarta fila le faltan el 4 y el 9. La ventana sombreada ya tiene su 9, así que el interrogante es un
        4.
    .anti_knight = A la cuarta fila le faltan el 4 y el 9. Hay un 9 a un salto de caballo, así que el interrogante es un
        4.
    .jigsaw = A la cuarta fila le faltan el 5 y el 9. La región ya tiene su 9, así que el interrogante es un 5.
    .killer = La jaula suma 15. Su 2 y su 9 suman 11, así que el interrogante es un 4.
    .thermo = El interrogante es mayor que 3 y menor que 5, así que es un 4.
    .arrow = La flecha suma el 8 de su círculo. Tiene un 3, así que el interrogante es un 5.
    .kropki = Por el punto negro, el interrogante es 2 u 8, y por el blanco, 6 u 8. Así que es un 8.
    .xv = El 7 y el interrogante suman 10, así que es un 3. Con el 2 suma 5, como pide la V.
    .whispers = El único número que dista al menos 5 del 4 es el 9, así que el interrogante es un 9.
    .renban = Una serie de tres números con el 5 y el 7 necesita el 6, así que el interrogante es un 6.
    .sandwich = Los números entre el 1 y el 9 suman 8. Uno de ellos es el 5, así que el interrogante es un 3.
    .greater_than = El interrogante es mayor que 8, así que es un 9.
    .mixed = En el termómetro, el interrogante es 4 o 5. Por el punto negro, es la mitad o el doble del 2, así que es un
        4.
