# Spanish: a model's translation of en.yaml, not checked by a native speaker.
# The reader is "tú". A cell is a casilla, a clue a pista, a hint an ayuda and a room a región.
# Numbers are masculine, and letters and words feminine: a {clue} that may be either is in quotes.
# A {place} or {mark} may begin with "el", so it never follows "a" or "de" on Nurimeizu's route.

language: es

levels:
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  ungraded: Sin clasificar

puzzle:
  size: "{width} × {height}"
  answer_page: Solución en la pág. {page}
  hint_page: Ayuda en la pág. {page}
  hints_page: Ayudas en la pág. {page}
  puzzle_page: pág. {page}
  credit: de {author}
  play_online: Juega en línea
  clue_grid: Pistas
  grid: Tablero {grid}
  start: S
  goal: G

book:
  copyright: © {year} {author}
  rights: >-
    Todos los derechos reservados. Queda prohibida la reproducción total o parcial de este libro sin
    permiso del editor.
  promise: Se ha demostrado que cada pasatiempo de este libro tiene una única solución.
  isbn: ISBN {isbn}
  publisher: Publicado por {publisher}
  volume: Volumen {volume}
  series_volume: "{series}, volumen {volume}"
  contents: Índice
  introduction: Introducción
  section: "{kind} – {level}"
  guests: Pasatiempos escogidos
  one_puzzle: Pasatiempo {first}
  puzzles: Pasatiempos {first} a {last}
  rules_page: Las reglas están en la página {page}.
  how_to_play: Cómo se juega a {kind}
  example: Ejemplo
  example_answer: Su solución
  mistakes: Errores frecuentes
  tips: Consejos
  walk_through: El ejemplo, paso a paso
  walk_through_key: >-
    La línea discontinua indica dónde mirar. Lo que descubre cada paso aparece oscuro, y lo que ya
    se sabía, claro. Un punto o un aro marca una casilla que queda blanca. Las filas se cuentan
    desde arriba y las columnas desde la izquierda: F2C5 es la fila 2, columna 5. Los pasos de un
    tipo que ya has visto quedan para ti.
  walk_through_end: Sigue del mismo modo hasta decidir todas las casillas.
  more_steps: Más pasos fáciles, de otros pasatiempos
  techniques:
    medium: "{kind}: técnicas de nivel medio"
    hard: "{kind}: técnicas difíciles"
    expert: "{kind}: técnicas de experto"
  techniques_note: >-
    Pruébalas cuando se agoten los pasos más fáciles. Cada imagen es un pasatiempo a medio resolver,
    con una línea discontinua alrededor del lugar donde hay que mirar.
  picture_key: >-
    Las casillas claras y los puntos pequeños son las casillas negras y blancas ya encontradas. La
    línea discontinua indica dónde mirar. Las casillas oscuras, los puntos grandes y los aros son lo
    que descubre el paso. F2C5 es la fila 2, columna 5.
  supposition_key: >-
    Suponer es probar un color en una casilla, sin apretar el lápiz, hasta que se incumpla una
    regla. Sigue los discos numerados desde el 1: un disco negro se sombrearía, y uno blanco
    quedaría en blanco. La línea discontinua muestra la contradicción. Después, bórralo todo y da a
    la primera casilla el otro color.
  solution: "{title}, paso a paso"
  hints: Ayudas
  hints_note: >-
    Cada imagen muestra un pasatiempo en un punto en el que puedes atascarte. Si tiene marcas que te
    faltan, búscalas primero. Cuando las líneas del tablero se prolongan, solo se muestra una parte.
  plain_hints_note: >-
    Cada ayuda es un paso intermedio de su pasatiempo, así que da antes todos los pasos más fáciles.
    Las filas se cuentan desde arriba y las columnas desde la izquierda: F2C5 es la fila 2, columna
    5.
  route_key: La línea gris es el camino conocido hasta ahora.
  words_matched: "Ya asignadas: {words}."
  word_at: "{word} en F{row}C{column}"
  hint_of: Ayuda {hint} de {hints}
  hint_paint: Por tanto, {cell} es negra.
  hint_white: Por tanto, {cell} es blanca.
  cell: la casilla de la fila {row}, columna {column}
  cell_in_grid: la casilla de la fila {row}, columna {column} del tablero {grid}
  answers: Soluciones
  answers_note: Junto al número de cada solución figura la página de su pasatiempo.
  notes: Notas

technique_titles:
  near-pool: Ningún bloque de 2 × 2
  sea-exit: La única salida del mar
  sea-cut: El mar, de una pieza
  finished-island: Una isla completa
  between-islands: Entre dos islas
  walled-in: Una casilla encerrada
  island-exit: Un solo lado por donde crecer
  stray-exit: La única salida de una casilla blanca
  island-corner: A la vuelta de la esquina
  out-of-reach: Fuera de alcance
  snug-room: A la medida
  just-enough-room: El sitio justo
  blocked-corner: Una esquina que cerraría ambas salidas
  overfull-join: Demasiado blanco que unir
  shut-out: Donde no llega el mar
  near-white: Blanco para una isla cercana
  near-block: Un bloque para una isla cercana
  shut-in: La única entrada
  few-shapes: Las últimas casillas
  crowds-island: Deja sitio a una isla
  bars-the-way: Deja paso a una isla
  no-ring: Ningún anillo de islas
  either-way: De un modo u otro
  rival-shapes: Formas que dejan sitio a las demás
  sea-passage: El mar tiene que pasar
  many-shapes: Muchas formas, un resultado
  claimed-white: Solo llega una isla
  pool-draws-island: Un bloque atrae a una isla
  island-bottleneck: Un cuello de botella
  every-shape: Prueba todas las formas
  only-placement: Una sola posición
  few-placements: Pocas posiciones
  many-placements: Muchas posiciones
  spoils-the-sea: Posiciones que estropean el mar
  rival-placements: Deja sitio a la vecina
  only-word: Una sola palabra para una letra
  spell-word: Escribe la palabra
  only-letter: Una sola letra para una palabra
  word-exit: La única salida de una palabra
  middle-letter: Una letra intermedia
  too-far: Demasiado lejos para toda palabra
  closed-island: Una isla cerrada
  only-word-that-fits: La única palabra que cabe
  only-room-for-word: El único sitio para una palabra
  only-pattern: Una sola disposición
  few-patterns: Pocas disposiciones
  many-patterns: Muchas disposiciones
  pattern-and-area: Tramos e isla a la vez
  unequal-neighbours: Vecinos distintos
  too-few: Muy pocos iguales
  just-enough: Los iguales justos
  pool-needs-group: Un bloque necesita un grupo
  false-island: Una isla falsa
  no-shape: Ninguna forma encaja
  pool-needs-island: Un bloque necesita una isla
  marked-room: Una región con símbolo
  whole-room: Una región, un color
  white-block: Ningún bloque blanco
  painted-block: Ningún bloque negro
  white-exit: La única salida del laberinto
  paint-reaches-rim: El negro llega al borde
  closes-loop: Sin bucles
  cuts-maze: El laberinto, de una pieza
  mark-way: El único paso de un símbolo
  route-way: La única continuación del camino
  route-never-branches: El camino nunca se ramifica
  route-bottleneck: Un paso obligado del camino
  no-short-cut: Sin atajos
  side-passage: Un pasillo lateral
  loose-ends: Los cabos sueltos se emparejan
  no-way-in: Sin entrada
  only-passage: El único pasillo
  route-fork: Una bifurcación
  follow-fork: Sigue cada rama
  knock-on: Un bloque lleva a otro
  first-clue: La primera pista
  touching-clues: Pistas que se tocan
  painted-clue: Una pista en el mar
  clue-by-island: Una pista junto a una isla
  half-dealt: La mitad de las pistas
  no-room: Sin sitio en un tablero
  only-clue: La única pista que llega
  suppose: Suposición y contradicción

cover:
  count: "{count} pasatiempos"
  level_range: "{easiest} a {hardest}"
  back: >-
    ¡Afila el lápiz y a sombrear! Las reglas se aprenden en un minuto, un ejemplo resuelto te enseña
    a empezar y cada pasatiempo tiene una única solución, que encontrarás al final del libro.
  short_back: ¡Afila el lápiz y a sombrear! Cada pasatiempo tiene una única solución.
  large_print: Letra grande

spoken:
  cover: La cubierta de «{title}»
  diagram: El esquema de un tablero.
  puzzle: "{kind}. Columnas: {width}. Filas: {height}."
  clue: "Fila {row}, columna {column}: {clue}."
  rooms: "Las regiones de la fila {row}, casilla a casilla: {rooms}."
  words: "Las palabras: {words}."
  start: salida
  goal: meta
  circle: círculo
  triangle: triángulo
  answer: Un tablero resuelto.
  painted:
    one: En la fila {row}, la columna {columns} es negra.
    other: En la fila {row}, las columnas {columns} son negras.

sheet:
  mixed: Pasatiempos de lógica
  name: Nombre
  date: Fecha
  answers: "{title}: soluciones"
  recipe: "{kind} · {size} · {level} · código {code}"
  short_words: sol, pez, mar, luz, pan, uva, rey, ajo, gol, red, tos, fin, voz, col, bus, eco
  recipe_any_size: "{kind} · {level} · código {code}"

column:
  yesterday: La solución de ayer
  earlier: Solución del {date}
  rules:
    nurikabe: >-
      Sombrea un mar de una sola pieza y sin bloques de 2 × 2, de modo que cada isla blanca contenga
      un número y tenga esa cantidad de casillas. Las casillas solo se unen por los lados.
    nurimeizu: >-
      Sombrea regiones enteras, sin símbolo, hasta dejar un único laberinto blanco sin bucles.
      Ningún bloque de 2 × 2 es de un solo color. El camino de S a G pasa por todos los círculos y
      por ningún triángulo.
    pento: >-
      Sombrea un mar de una sola pieza y sin bloques de 2 × 2, de modo que cada isla blanca contenga
      una letra y tenga su forma, que puede girarse o reflejarse.
    tapa-islands: >-
      Sombrea un mar de una sola pieza y sin bloques de 2 × 2. Cada pista queda blanca e indica los
      tramos negros de las ocho casillas que la rodean. Una isla contiene como mucho una pista, y
      uno de los números de esta es su tamaño.
    word: >-
      Sombrea un mar de una sola pieza y sin bloques de 2 × 2. Cada isla blanca contiene una letra
      dada y forma una palabra de la lista, con un trazado que puede girar. Cada palabra se usa una
      vez.
    full: >-
      Sombrea un mar de una sola pieza y sin bloques de 2 × 2, de modo que todos los números de cada
      isla blanca indiquen su tamaño. Las casillas solo se unen por los lados.
    double: >-
      Da la mitad de los números a cada tablero, sin moverlos de sitio. En cada uno, sombrea un mar
      de una sola pieza y sin bloques de 2 × 2, de modo que cada isla blanca contenga un número y
      tenga esa cantidad de casillas.

site:
  learn: Aprender
  learn_intro: >-
    Cada página tiene las reglas de un pasatiempo, un ejemplo resuelto y un ejercicio por técnica.
  learn_kind: Aprende a resolver {kind}
  techniques: Técnicas
  techniques_intro: >-
    Cada ejercicio es un pasatiempo a medio resolver. Encuentra el siguiente paso o pide la
    explicación.
  more_like: Más pasatiempos como este
  earlier_answers: Soluciones del {date}
  find: Buscar un pasatiempo
  kind: Tipo
  level: Nivel
  progress: Estado
  any_kind: Todos
  any_level: Todos
  any_progress: Todos
  new: Sin empezar
  begun: Empezado
  solved: Resuelto
  nothing_found: Aquí no hay ningún pasatiempo que coincida.
  unread: >-
    Esta búsqueda no ha podido leer todos los meses. Necesita conexión y no funciona en una página
    abierta como archivo. Cada uno de los meses de abajo tiene su propia búsqueda.
  look_further: Buscar más atrás
  months: Por meses
  new_day: Hay un pasatiempo nuevo. ¡Juega ya!
  not_found: Página no encontrada
  not_found_text: No hay nada en esta dirección. Los días que aún no han llegado no tienen página.
  offline: Estás sin conexión
  offline_text: Esta página necesita conexión. Puedes seguir jugando los días que ya hayas abierto.

web:
  number: N.º {number}
  dateline: N.º {number} · {date}
  headline: "{title} {dateline}"
  caption: "{kind}, {level}, {size}"
  dates:
    date: "{weekday}, {day} de {month} de {year}"
    short_date: "{day} de {month}"
    month: "{month} de {year}"
    weekday: "{weekday}"
    first_day: "1"
  latest: Lo último
  archive: Archivo
  recent: Pasatiempos recientes
  soon: Próximamente
  begins: El primer pasatiempo saldrá el {date}.
  atom: Canal Atom
  json_feed: Canal JSON
  play: Jugar en línea
  puzzles_pdf: Imprimir (PDF)
  answers_pdf: Soluciones (PDF)
  earlier_answers: Soluciones del {date} (PDF)
  answers_tomorrow: Las soluciones salen al día siguiente.
  rules: Cómo se juega
  source: "Fuente: {source}"
  open_link: Abrir en puzz.link
  needs_script: Activa JavaScript para jugar aquí, o imprime esta página.
  shapes: Las doce formas
  words: Palabras
  letters: Letras
  clue_grid: Pistas
  grid: Tablero {number}
  circle: círculo
  triangle: triángulo
  tools: Qué hace un toque
  paint: Negro
  mark_white: Blanco
  write: Letra
  claim: Número
  undo: Deshacer
  redo: Rehacer
  check: Comprobar
  hint: Ayuda
  pause: Pausa
  resume: Continuar
  dismiss: Cerrar
  zoom_in: Acercar
  zoom_out: Alejar
  erase: Borrar la letra
  placed: (colocada)
  start_again: Empezar de nuevo
  begin_trial: Hacer una prueba
  on_trial: Las marcas nuevas son de prueba.
  keep_trial: Conservar
  discard_trial: Descartar
  figures:
    time: Tiempo
    hints: Ayudas
    streak: Días seguidos
  share: Compartir
  another: Otro como este
  aids: Opciones
  settings:
    cycle: Un toque alterna entre negro, blanco y vacío
    counts: Contar las casillas de cada isla
    dim: Atenuar las pistas completadas
    errors: Avisar en cuanto se incumpla una regla
    timer: Mostrar el cronómetro
  progress: Tu progreso
  about_progress: >-
    Tus marcas y tiempos solo se guardan en este navegador. Para seguir en otro, guárdalos en un
    archivo y cárgalo allí.
  save_progress: Guardar en un archivo
  load_progress: Cargar un archivo
  shape_names:
    "F": >-
      F: una columna de tres, con una casilla a la derecha de la de arriba y otra a la izquierda de
      la central
    "I": "I: una fila de cinco"
    "L": "L: una fila de cuatro, con una casilla sobre un extremo"
    "N": "N: una fila de dos y otra de tres que empieza bajo su última casilla"
    "P": "P: un bloque de 2 × 2, con una casilla más debajo"
    "T": "T: una fila de tres, con una columna de dos bajo el centro"
    "U": "U: una fila de tres, con una casilla sobre cada extremo"
    "V": "V: una columna de tres y una fila de tres que comparten un extremo"
    "W": "W: una escalera que va abajo, a la derecha, abajo y a la derecha"
    "X": "X: una casilla, con otra en cada uno de sus cuatro lados"
    "Y": "Y: una fila de cuatro, con una casilla sobre la tercera"
    "Z": >-
      Z: una columna de tres, con una casilla a la izquierda de la de arriba y otra a la derecha de
      la de abajo
  controls: Ratón, pantalla táctil y teclado
  help:
    - >-
      Toca una casilla o haz clic en ella para marcarla, y otra vez para cambiarla o vaciarla. Solo
      cuentan las casillas negras.
    - Elige «Negro» o «Blanco» bajo el tablero. El clic derecho pone el otro color.
    - >-
      Arrastra para marcar varias casillas; con el dedo, detente un momento en la primera. Al
      deslizar se desplaza la página, y con dos dedos se amplía.
    - >-
      Las flechas mueven el cursor, Espacio sombrea, el punto marca en blanco y Retroceso borra.
      Mayús con una flecha prolonga la última marca. Ctrl+Z deshace y Ctrl+Y rehace.
  help_letters: >-
    Elige «Letra» para seleccionar una casilla sin marcarla. Luego escribe, o toca una letra bajo el
    tablero. El cursor avanza, por casillas blancas si puede. Vuelve a pulsar una tecla para obtener
    sus letras con tilde.
  help_claim: >-
    Elige «Número», o pulsa +, para anotar a qué tablero pertenece un número. Solo cuentan las
    casillas negras, y cualquier tablero puede llevar cualquiera de las mitades.
  player:
    solved: ¡Resuelto!
    not_yet: Todavía no. {fault}
    see:
      cell: Mira la fila {row}, columna {column}.
      in_grid: Mira la fila {row}, columna {column} del tablero {number}.
    sound: >-
      Por ahora no se incumple ninguna regla. Solo se comprueban las casillas marcadas, negras o
      blancas.
    pick_cell: Elige primero la casilla en la que quieres escribir.
    show_answer: Ver la solución
    hide_answer: Ocultar la solución
    answer_shown: Esta es la solución. Tus marcas se conservan.
    cell: fila {row}, columna {column}
    painted: negra
    white: blanca
    claimed: pertenece a este tablero
    room:
      one: región {number}, de {count} casilla
      other: región {number}, de {count} casillas
    island_count:
      one: su isla tiene {count} casilla por ahora
      other: su isla tiene {count} casillas por ahora
    on_trial: de prueba
    at_fault: con error
    hints:
      right: Por ahora todo está bien.
      wrong:
        one: Hay {count} casilla mal marcada.
        other: Hay {count} casillas mal marcadas.
      exchanged: Tus dos tableros se han intercambiado para coincidir con las ayudas.
      go_back: Volver a antes del error
      gone_back: Esta es la última posición correcta.
      ask_wrong: Mostrar dónde
      clear_wrong: Borrar los errores
      ask_where: ¿Por dónde sigo?
      look:
        cell: Mira alrededor de la fila {row}, columna {column}.
        in_grid: Mira alrededor de la fila {row}, columna {column} del tablero {number}.
      ask_why: Explicar
      ask_move: Dar el paso
      ask_more: Otra ayuda
      understood: Entendido
      bare: >-
        Ninguna técnica de estas ayudas llega más lejos, así que esta casilla sale de la solución.
    lesson:
      task:
        one: Parte de lo que está recuadrado. Hay que marcar {count} casilla.
        other: Parte de lo que está recuadrado. Hay que marcar {count} casillas.
      named: "{word} pasa por la fila {row}, columna {column}."
      name_word: ¿Qué palabra pasa por la letra recuadrada?
      other_word: No es {word}. Prueba con otra.
      done: Ese es el paso.
    share:
      timed: "{puzzle}: resuelto en {time}, sin ayudas."
      with_hints:
        one: "{puzzle}: resuelto en {time}, con {count} ayuda."
        other: "{puzzle}: resuelto en {time}, con {count} ayudas."
      untimed: "{puzzle}: resuelto."
      copied: Copiado. Pégalo donde quieras.
      selected: La línea está seleccionada y lista para copiar.
    transfer:
      loaded:
        one: Se ha cargado el progreso de {count} pasatiempo.
        other: Se ha cargado el progreso de {count} pasatiempos.
      nothing_new: Este navegador ya va tan avanzado como ese archivo.
      foreign: Ese archivo no es de progreso. Elige uno que se haya guardado desde esta página.
      newer: Ese archivo se guardó desde una página más reciente. Cárgalo en el último pasatiempo.
      no_room: Este navegador no tiene espacio para el progreso, o no puede guardarlo.
    faults:
      pool: Hay un bloque de 2 × 2 todo negro.
      split_sea: El mar está partido en varios trozos.
      shared_island: Una isla contiene más de una pista.
      empty_island: Una isla no contiene ninguna pista.
      island_size: Una isla no tiene el tamaño correcto.
      island_shape: Una isla no tiene la forma correcta.
      mixed_island: Una isla tiene números distintos.
      runs: Las casillas negras que rodean una pista no coinciden con sus números.
      no_letter: Hay casillas blancas sin letra.
      no_word: Una isla no forma ninguna de las palabras que quedan en la lista.
      unused_word: Queda una palabra sin usar.
      no_number: Una isla no contiene ningún número que indique su tamaño.
      number_twice: Un mismo número se usa dos veces.
      uneven_split: Cada tablero debe usar la mitad de los números.
      white_block: Hay un bloque de 2 × 2 todo blanco.
      split_maze: Las casillas blancas están partidas en varios trozos.
      loop: Las casillas blancas forman un bucle.
      missed_circle: El camino se salta un círculo.
      met_triangle: El camino pasa por un triángulo.

explain:
  legend: F3C4 es la fila 3, columna 4.
  legend_grids: F3C4 es la fila 3, columna 4; F3C4/2 es esa casilla en el segundo tablero.
  paint: Sombrea {cells}.
  white: Deja en blanco {cells}.
  solved: "Resuelto en {steps}: nivel {level}, puntuación {score}."
  stuck: "Sin clasificar: las técnicas se detienen tras {steps}."
  multiple: >-
    Sin clasificar: el pasatiempo tiene más de una solución. `nuripress solve` muestra dos.
  none: "Sin clasificar: el pasatiempo no tiene solución."
  none_because: "Sin clasificar: el pasatiempo no tiene solución, porque {fault}."
  words: "Palabras: {words}"
  one_answer: Una solución
  another: Otra
  in_grid: "{answer}, tablero {grid}"
  differences: "{painted} negra, {white} blanca"
  write: Escribe {letters}.
  letter: "{letter} en {cell}"
  signs: >-
    En el tablero, {painted} es negro y {white} es blanco. Un paso sombrea {to_paint} y deja
    {to_whiten} en blanco, por las casillas que van entre {because}.

hint:
  mistake:
    one: "Hay {count} marca incorrecta, entre signos de exclamación: {cells}"
    other: "Hay {count} marcas incorrectas, entre signos de exclamación: {cells}"
  right: Por ahora todas las marcas son correctas.
  solved: ¡Resuelto!
  stuck: Ninguna técnica encuentra el siguiente paso.
  multiple: "No hay ayuda: el pasatiempo tiene más de una solución. `nuripress solve` muestra dos."
  none: >-
    No hay ayuda: el pasatiempo no tiene solución. `nuripress solve` dice por qué, si el motivo es
    claro.
  undecided: "No hay ayuda: la búsqueda agotó sus pasos antes de contar las soluciones."
  first_clue:
    first: >-
      El {clue} de la fila {row}, columna {column} podía ir en cualquiera de los tableros, pero tus
      marcas solo encajan si va en el primero.
    second: >-
      El {clue} de la fila {row}, columna {column} podía ir en cualquiera de los tableros, pero tus
      marcas solo encajan si va en el segundo.

counts:
  steps:
    one: "{count} paso"
    other: "{count} pasos"
  islands:
    one: "{count} isla"
    other: "{count} islas"
  words:
    one: "{count} palabra"
    other: "{count} palabras"
  letters:
    one: "{count} letra dada"
    other: "{count} letras dadas"
  cells:
    one: "{count} casilla"
    other: "{count} casillas"
  painted:
    one: "{count} casilla negra"
    other: "{count} casillas negras"
  clues:
    one: "{count} pista"
    other: "{count} pistas"
  rooms:
    one: "{count} región"
    other: "{count} regiones"
  marks:
    one: "{count} símbolo"
    other: "{count} símbolos"
  maze: "{rooms}, {marks}, {painted}, un camino de {route}"
  in_each_grid: "{islands} en cada tablero"

faults:
  not_a_grid: la solución no es un tablero de {width} × {height}
  stray_sign: "la solución contiene signos distintos de # y ."
  pool: hay un bloque de 2 × 2 todo negro a partir de la fila {row}, columna {column}
  split_sea: >-
    el mar de la fila {row}, columna {column} está separado del mar de la fila {other_row}, columna
    {other_column}
  painted_clue: la pista de la fila {row}, columna {column} está sombreada
  shared_island: >-
    las pistas de la fila {row}, columna {column} y de la fila {other_row}, columna {other_column}
    comparten isla
  empty_island: la isla de la fila {row}, columna {column} no tiene pista
  island_size: la isla de la fila {row}, columna {column} tiene {cells}, y no {wanted}
  touching_clues: >-
    las pistas de la fila {row}, columna {column} y de la fila {other_row}, columna {other_column}
    se tocan
  oversized_clue: >-
    la pista {clue} de la fila {row}, columna {column} supera el tamaño del tablero ({cells})
  overfull: las islas necesitan {needed} casillas, pero solo hay {room}
  no_clues: no hay pistas, así que el mar llenaría un bloque de 2 × 2
  white_block: hay un bloque de 2 × 2 todo blanco a partir de la fila {row}, columna {column}
  room_block: >-
    una sola región llena el bloque de 2 × 2 que empieza en la fila {row}, columna {column}
  marked_block: >-
    unas regiones con símbolo llenan el bloque de 2 × 2 que empieza en la fila {row}, columna
    {column}
  split_room: la región de la fila {row}, columna {column} solo está sombreada en parte
  painted_mark: el símbolo de la fila {row}, columna {column} está sombreado
  loop: las casillas blancas forman un bucle que pasa por la fila {row}, columna {column}
  split_maze: la casilla blanca de la fila {row}, columna {column} está separada de G
  missed_circle: el camino se salta el círculo de la fila {row}, columna {column}
  met_triangle: el camino pasa por el triángulo de la fila {row}, columna {column}
  island_shape: la isla de la fila {row}, columna {column} no es el pentominó {letter}
  oversized_shape: el pentominó {letter} de la fila {row}, columna {column} no cabe en el tablero
  runs: los tramos negros alrededor de la fila {row}, columna {column} miden {found}, y no {runs}
  no_runs: alrededor de la fila {row}, columna {column} faltan los tramos negros {runs}
  oversized_runs: los tramos {runs} no caben alrededor de la fila {row}, columna {column}
  changed_letter: la {given} de la fila {row}, columna {column} aparece en la solución como {letter}
  island_count: la solución tiene {islands} para {words}
  no_word: la isla de la fila {row}, columna {column} no forma ninguna de las palabras
  word_twice: la palabra de la isla de la fila {row}, columna {column} ya se usa en otra isla
  word_count: hay {words} para {letters}
  unused_letter: ninguna palabra contiene la {letter} dada en la fila {row}, columna {column}
  unused_word: no se da ninguna letra de {word}
  wrong_number: el {number} de la fila {row}, columna {column} está en una isla de {cells}
  oversized_block: >-
    todos los números del bloque de 2 × 2 que empieza en la fila {row}, columna {column} superan el
    tamaño del tablero
  not_two_grids: la solución no consta de dos tableros de {width} × {height}
  unshared_clues: los dos tableros no se reparten las pistas del pasatiempo
  uneven_split: el primer tablero tiene {clues} y el segundo, {others}
  first_clue: el primer tablero no contiene la primera pista
  in_first_grid: en el primer tablero, {fault}
  in_second_grid: en el segundo tablero, {fault}
  odd_clues: no es posible repartir {clues} a partes iguales entre dos tableros

kinds:
  nurikabe:
    title: Nurikabe
    credit: El Nurikabe lo inventó Renin, y Nikoli lo publicó por primera vez en 1991.
    rules:
      - &sides >-
        Sombrea algunas casillas: esas casillas negras forman el mar. Las que quedan blancas forman
        islas.
      - >-
        Cada isla contiene un único número, que indica cuántas casillas tiene. Las casillas con
        pista nunca se sombrean.
      - &sea >-
        Las casillas solo se unen por los lados. Dos islas pueden tocarse por una esquina, pero
        nunca por un lado.
      - &corner El mar es de una sola pieza, y ningún bloque de 2 × 2 casillas es todo negro.
    question_mark: Un signo de interrogación equivale a cualquier número.
    mistakes:
      - &room >-
        Unir el mar en diagonal. Dos casillas negras que solo se tocan por una esquina no están
        unidas.
      - Olvidar que la casilla del número forma parte de su isla.
      - Dejar una casilla blanca que no pertenece a ningún número.
    tips:
      - >-
        Pon un punto en cada casilla que sepas que es blanca. Los puntos dicen tanto como las
        casillas negras.
      - >-
        Empieza por los unos, y por los números separados por una sola casilla o que se tocan en
        diagonal.
      - >-
        Si te atascas, busca una casilla a la que no llegue ninguna isla, o un trozo de mar con una
        sola salida.

  nurimeizu:
    title: Nurimeizu
    credit: El Nurimeizu procede de la editorial japonesa Nikoli.
    rules:
      - >-
        Las líneas gruesas dividen el tablero en regiones. Sombrea algunas para formar un laberinto:
        cada región queda toda negra o toda blanca. Las que tienen S, G, un círculo o un triángulo
        quedan blancas.
      - >-
        Las casillas blancas son de una sola pieza y nunca forman un bucle. Las casillas solo se
        unen por los lados, no por las esquinas. Las negras no tienen por qué estar unidas.
      - Ningún bloque de 2 × 2 casillas es todo negro ni todo blanco.
      - >-
        El único camino blanco de la salida S a la meta G pasa por todos los círculos y por ningún
        triángulo.
    mistakes:
      - Dejar en blanco un bloque de 2 × 2. La regla vale para los dos colores.
      - Cerrar un anillo de casillas blancas alrededor de otras negras, por grande que sea.
      - Encerrar un triángulo. Está fuera del camino, pero forma parte del laberinto.
    tips:
      - >-
        Marca primero con puntos las regiones con símbolo, y luego busca bloques de 2 × 2 con tres
        casillas iguales.
      - Toda casilla negra está unida al borde del tablero, si cuentas los pasos en diagonal.
      - >-
        El camino entra en cada círculo y sale de él: si un círculo solo tiene dos salidas, usa las
        dos.

  pento:
    title: Nurikabe Pento
    credit: El Nurikabe Pento lo inventó Ali Rıza Demirtaş para el concurso OAPC 7, en 2009.
    rules:
      - >-
        Sombrea algunas casillas: esas casillas negras forman el mar. Las que quedan blancas forman
        islas de cinco casillas.
      - >-
        Cada isla contiene una única letra y tiene la forma que la leyenda da a esa letra. Una forma
        puede girarse, reflejarse y aparecer más de una vez. Las casillas con letra nunca se
        sombrean.
      - *sea
      - *corner
    mistakes:
      - Olvidar las formas reflejadas. F, L, N, P e Y tienen ocho orientaciones cada una.
      - Tomar la letra por el centro de su forma. Puede estar en cualquiera de las cinco casillas.
      - *room
    tips:
      - >-
        Empieza por las letras con poco sitio, y por la I y la X, que son las que tienen menos
        orientaciones.
      - Prueba cada posición en la que cabe una forma. Si todas cubren una casilla, es blanca.
      - Una casilla que linda con todas las posiciones posibles de una forma es negra.

  tapa-islands:
    title: Islas Tapa
    credit: ""
    rules:
      - *sides
      - >-
        Una casilla con pista queda blanca. Sus números indican, en cualquier orden, la longitud de
        los tramos negros en el anillo de ocho casillas que la rodea. Entre dos tramos hay al menos
        una casilla blanca.
      - >-
        Una isla contiene como mucho una pista. Si la tiene, uno de sus números indica el tamaño de
        la isla. Una isla sin pista puede tener cualquier tamaño.
      - *sea
      - *corner
    mistakes:
      - >-
        Sumar los números de una pista. La isla de una pista con 1 y 3 tiene una casilla o tres,
        nunca cuatro.
      - Sombrear una casilla porque ninguna pista llega a ella. Aquí una isla no necesita pista.
      - *room
    tips:
      - >-
        Empieza por las pistas del borde y por las grandes: son las que admiten menos disposiciones.
      - Esboza cada disposición posible de los tramos y quédate con lo que todas tienen en común.
      - Si una pista no tiene un 1, su isla debe crecer, así que alguna casilla vecina es blanca.

  word:
    title: Nurikabe de palabras
    credit: El Nurikabe de palabras lo inventó Bram de Laat en 2011.
    rules:
      - >-
        Sombrea algunas casillas: esas casillas negras forman el mar. Escribe una letra en cada
        casilla que quede blanca para formar las islas.
      - >-
        Cada isla forma una palabra de la lista, que avanza de casilla en casilla por los lados y
        puede girar o tocarse a sí misma. Cada palabra se usa una vez.
      - >-
        Cada isla contiene una sola de las letras dadas, que puede ser cualquier letra de su
        palabra.
      - *sea
      - *corner
    mistakes:
      - Tomar una letra dada por la inicial de su palabra. Puede ocupar cualquier lugar en ella.
      - Hacer pasar una palabra por dos letras dadas.
      - *room
    tips:
      - Empieza por una letra dada que solo esté en una palabra, y tacha cada palabra al colocarla.
      - En cuanto sabes la palabra, sabes el tamaño de su isla.
      - Una letra del interior de una palabra necesita sitio por dos lados.

  full:
    title: Nurikabe lleno
    credit: >-
      El Nurikabe lleno lo inventó Matúš Demiger para el Campeonato Mundial de Pasatiempos de 2016.
    rules:
      - >-
        Todas las casillas tienen un número, y cualquiera puede sombrearse. Sombrea algunas: esas
        casillas negras forman el mar. Las que quedan blancas forman islas.
      - >-
        Todas las casillas de una isla tienen el mismo número, y la isla tiene esa cantidad de
        casillas.
      - *sea
      - *corner
    mistakes:
      - >-
        Fiarse de un grupo de números iguales porque tiene el tamaño correcto. Aun así puede ser
        mar.
      - Dejar en blanco dos números distintos uno junto al otro.
      - *room
    tips:
      - >-
        Empieza por sombrear todo grupo de números iguales que sea demasiado pequeño para ser una
        isla.
      - >-
        Rodea cada número que sepas que es blanco, y sombrea los números distintos que tenga al
        lado.
      - Si tres casillas de un bloque de 2 × 2 son negras, en la cuarta empieza una isla.

  double:
    title: Nurikabe doble
    credit: >-
      El Nurikabe doble lo inventó Jiří Hrdina para el Campeonato Mundial de Pasatiempos de 2018.
    rules:
      - >-
        El tablero de pistas reúne dos pasatiempos. Reparte sus números entre los dos tableros de
        juego, la mitad para cada uno y sin moverlos de sitio. En cada tablero, los números del otro
        cuentan como casillas vacías.
      - >-
        En cada tablero, sombrea algunas casillas para formar el mar. Cada isla de casillas blancas
        contiene un único número de ese tablero, que indica cuántas casillas tiene.
      - *sea
      - *corner
    mistakes:
      - Dejar una casilla en blanco porque el otro tablero tiene ahí un número. Puede ser negra.
      - Dar a un tablero más números que al otro.
      - *room
    tips:
      - >-
        Da el primer número, en orden de lectura, al tablero 1, como en las soluciones. Repasa un
        número claro en cuanto sepas que pertenece a ese tablero.
      - Dos números contiguos van siempre en tableros distintos.
      - Un número cuya casilla es negra en un tablero pertenece al otro.

steps:
  so:
    paint:
      one: Por tanto, {paint} es negra.
      other: Por tanto, {paint} son negras.
    white:
      one: Por tanto, {white} es blanca.
      other: Por tanto, {white} son blancas.
    both: Por tanto, hay que dejar en blanco {white}, y sombrear {paint}.
  sea:
    near-pool: >-
      El bloque de 2 × 2 entre {first} y {last} tiene tres casillas negras, y no puede tener cuatro.
      {so}
    sea-exit:
      one: >-
        La casilla negra de la fila {row}, columna {column} debe unirse al resto del mar, y su única
        salida es {way}. {so}
      other: >-
        Un trozo de mar de {count} casillas debe unirse al resto, y su única salida es {way} desde
        la fila {row}, columna {column}. {so}
    sea-cut:
      one: >-
        Una casilla blanca en la fila {row}, columna {column} separaría del resto del mar la casilla
        negra de la fila {other_row}, columna {other_column}. {so}
      other: >-
        Una casilla blanca en la fila {row}, columna {column} separaría del resto del mar {count}
        casillas negras, la más cercana en la fila {other_row}, columna {other_column}. {so}
  islands:
    finished-island:
      one: >-
        La isla «{clue}» de la fila {row}, columna {column} ya está completa, y el mar la rodea.
        {so}
      other: >-
        La isla «{clue}» de la fila {row}, columna {column} ya tiene sus {count} casillas, y no
        puede crecer más. {so}
    between-islands: >-
      Una casilla blanca en la fila {row}, columna {column} uniría la isla «{owner}» de
      F{owner_row}C{owner_column} con la isla «{other}» de F{other_row}C{other_column}. {so}
    walled-in: >-
      La casilla de la fila {row}, columna {column} está rodeada de negro, así que ninguna isla
      puede llegar a ella. {so}
    island-exit:
      one: >-
        La isla «{clue}» de la fila {row}, columna {column} necesita una casilla más, y solo puede
        crecer {way}. {so}
      other: >-
        La isla «{clue}» de la fila {row}, columna {column} necesita {count} casillas más, y solo
        puede crecer {way}. {so}
    stray-exit:
      one: >-
        La casilla blanca de la fila {row}, columna {column} debe unirse a una pista, y su única
        salida es {way}. {so}
      other: >-
        Un grupo de {count} casillas blancas debe unirse a una pista, y su única salida es {way}
        desde la fila {row}, columna {column}. {so}
    island-corner: >-
      El {clue} de la fila {row}, columna {column} necesita una casilla más: {exits}. Las dos tocan
      la esquina que queda entre ellas. {so}
    blocked-corner: >-
      El {clue} de la fila {row}, columna {column} debe crecer hacia {exits}. Las dos tocan
      {corner}, que, de ser blanca, lo uniría al {owner} de F{owner_row}C{owner_column}. {so}
    overfull-join: >-
      Si {place} fuera blanca, uniría el {clue} de la fila {row}, columna {column} a más casillas
      blancas y formaría una isla de {count} casillas. {so}
    snug-room: &claimed
      one: >-
        El {clue} de la fila {row}, columna {column} necesita una casilla más, y solo alcanza una
        sin tocar otra isla. {so}
      other: >-
        El {clue} de la fila {row}, columna {column} necesita {count} casillas más, y alcanza justo
        {count} sin tocar otra isla. {so}
    just-enough-room: *claimed
    out-of-reach:
      nearest:
        one: >-
          Ninguna isla llega a la fila {row}, columna {column}. Ni siquiera el {owner} de
          F{owner_row}C{owner_column}, al que le falta una casilla. {so}
        other: >-
          Ninguna isla llega a la fila {row}, columna {column}. Ni siquiera el {owner} de
          F{owner_row}C{owner_column}, al que le faltan {count} casillas. {so}
      none-left: >-
        Todas las islas están completas, así que ninguna llega a la fila {row}, columna {column}.
        {so}
    island-bottleneck:
      one: Sin {place}, el {clue} de la fila {row}, columna {column} no podría crecer nada. {so}
      other: >-
        Sin {place}, el {clue} de la fila {row}, columna {column} solo tendría sitio para {count}
        casillas. {so}
    crowds-island:
      one: >-
        El {clue} de la fila {row}, columna {column} no puede incluir {place}. Si esa casilla fuera
        blanca, tendría que evitar {lost}, y no podría crecer nada. {so}
      other: >-
        El {clue} de la fila {row}, columna {column} no puede incluir {place}. Si esa casilla fuera
        blanca, tendría que evitar {lost}, y solo tendría sitio para {count} casillas. {so}
    near-white: &drawn
      one: >-
        Solo el {owner} de F{owner_row}C{owner_column} llega a la casilla blanca de la fila {row},
        columna {column}, y le falta una casilla. {outcome}
      other: >-
        Solo el {owner} de F{owner_row}C{owner_column} llega a la casilla blanca de la fila {row},
        columna {column}, y le faltan {count} casillas. {outcome}
    claimed-white: *drawn
    near-block: &shapes
      one: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca. Solo llega a él el
        {owner} de la fila {owner_row}, columna {owner_column}, al que le falta una casilla.
        {outcome}
      other: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca. Solo llega a él el
        {owner} de la fila {owner_row}, columna {owner_column}, al que le faltan {count} casillas.
        {outcome}
    pool-draws-island: *shapes
    sent:
      white: Todos los recorridos pasan por {white}, que hay que dejar en blanco.
      paint: >-
        Entonces no puede ocupar además {paint}, y ninguna otra isla puede, así que sombrea ahí.
      both: >-
        Todos los recorridos pasan por {white}, que hay que dejar en blanco. Entonces no puede
        ocupar además {paint}, y ninguna otra isla puede, así que sombrea ahí.
    bars-the-way:
      white: >-
        Solo el {owner} de F{owner_row}C{owner_column} llega a la casilla blanca de la fila {row},
        columna {column}, y debe pasar por {ways}. No puede ocupar además {place}, y otra isla ahí
        le cerraría el paso. {so}
      block: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca. Solo llega a él el
        {owner} de la fila {owner_row}, columna {owner_column}, que debe pasar por {ways}. No puede
        ocupar además {place}, y otra isla ahí le cerraría el paso. {so}
    shut-in:
      white: >-
        Una casilla negra en la fila {row}, columna {column} separaría la casilla blanca {stray} de
        todas las pistas. {so}
      block: >-
        Una casilla negra en la fila {row}, columna {column} dejaría a todas las islas fuera del
        bloque de 2 × 2 entre {first} y {last}, que necesita una casilla blanca. {so}
    shut-out:
      one: El blanco encierra {cells}, así que una casilla negra ahí no podría unirse al mar. {so}
      other: >-
        El blanco encierra {cells}, así que ninguna de ellas, de ser negra, podría unirse al mar.
        {so}
    either-way:
      island: >-
        El {clue} de la fila {row}, columna {column} debe crecer hacia {ways}. En cualquier caso, el
        mar solo puede seguir de una pieza pasando por {needed}. {so}
      block: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca: {ways}. En cualquier
        caso, el mar solo puede seguir de una pieza pasando por {needed}. {so}
    no-ring:
      rim: >-
        El {clue} de la fila {row}, columna {column} toca el borde, por sí mismo o a través de islas
        que se tocan en diagonal. Si creciera hacia {barred}, se uniría a él por segunda vez y
        partiría el mar en dos. {outcome}
      ring: >-
        Si el {clue} de la fila {row}, columna {column} creciera hacia {barred}, las casillas
        blancas que se tocan por lados o esquinas cerrarían un anillo y partirían el mar en dos.
        {outcome}
    confined:
      white: En el sitio que queda, necesita {white}, que hay que dejar en blanco.
      paint: Entonces ya no llega a {paint}, y ninguna otra isla llega, así que sombrea ahí.
      both: >-
        En el sitio que queda, necesita {white}, que hay que dejar en blanco. Entonces ninguna isla
        llega a {paint}, así que sombrea ahí.
    few-shapes: &passage
      one: >-
        El {clue} de la fila {row}, columna {column} necesita {need} más, y solo hay una forma de
        completarlo. {verdict}
      other: >-
        El {clue} de la fila {row}, columna {column} necesita {need} más, y hay {count} formas de
        completarlo. {verdict}
    every-shape: *passage
    rival-shapes:
      one: >-
        El {clue} de la fila {row}, columna {column} necesita {need} más. Solo una forma de
        completarlo deja sitio suficiente a las islas vecinas sin incumplir las reglas del mar. {so}
      other: >-
        El {clue} de la fila {row}, columna {column} necesita {need} más. Solo {count} formas de
        completarlo dejan sitio suficiente a las islas vecinas sin incumplir las reglas del mar.
        {outcome}
    sea-passage: &x1
      one: >-
        Prueba cada forma de completar el {clue} de la fila {row}, columna {column}. Sombrea lo que
        entonces no alcance ninguna isla, y lo que el mar necesite para seguir de una pieza. Todas
        menos una llenan un bloque de 2 × 2, parten el mar o dejan sin sitio a una isla. {so}
      other: >-
        Prueba cada forma de completar el {clue} de la fila {row}, columna {column}. Sombrea lo que
        entonces no alcance ninguna isla, y lo que el mar necesite para seguir de una pieza. Todas
        menos {count} llenan un bloque de 2 × 2, parten el mar o dejan sin sitio a una isla.
        {outcome}
    many-shapes: *x1
    agreed:
      white: Toda forma válida deja en blanco {white}.
      paint: Toda forma válida sombrea {paint}.
      both: Toda forma válida deja en blanco {white}, y sombrea {paint}.
  ways:
    fail:
      pool:
        one: Descarta una forma que dejaría todo negro un bloque de 2 × 2.
        other: Descarta {count} formas que dejarían todo negro un bloque de 2 × 2.
      split:
        one: Descarta una forma que partiría el mar en dos.
        other: Descarta {count} formas que partirían el mar en dos.
      stranded:
        one: Descarta una forma que dejaría una casilla blanca sin isla.
        other: Descarta {count} formas que dejarían una casilla blanca sin isla.
      too-large:
        one: Descarta una forma que haría la isla demasiado grande.
        other: Descarta {count} formas que harían la isla demasiado grande.
      cramped:
        one: Descarta una forma que dejaría a la isla sin sitio suficiente.
        other: Descarta {count} formas que dejarían a la isla sin sitio suficiente.
      joined:
        one: Descarta una forma que uniría la isla a otra pista.
        other: Descarta {count} formas que unirían la isla a otra pista.
    each:
      covers:
        one: Todas las formas cubren {cells}, así que esa casilla es blanca.
        other: Todas las formas cubren {cells}, así que esas casillas son blancas.
      borders:
        one: Todas las formas lindan con {cells}, así que esa casilla es negra.
        other: Todas las formas lindan con {cells}, así que esas casillas son negras.
    left:
      covers:
        one: Todas las que quedan cubren {cells}, así que esa casilla es blanca.
        other: Todas las que quedan cubren {cells}, así que esas casillas son blancas.
      borders:
        one: Todas las que quedan lindan con {cells}, así que esa casilla es negra.
        other: Todas las que quedan lindan con {cells}, así que esas casillas son negras.
    last:
      covers:
        one: La forma que queda cubre {cells}, así que esa casilla es blanca.
        other: La forma que queda cubre {cells}, así que esas casillas son blancas.
      borders:
        one: La forma que queda linda con {cells}, así que esa casilla es negra.
        other: La forma que queda linda con {cells}, así que esas casillas son negras.
    only:
      covers:
        one: Esa forma cubre {cells}, así que esa casilla es blanca.
        other: Esa forma cubre {cells}, así que esas casillas son blancas.
      borders:
        one: Esa forma linda con {cells}, así que esa casilla es negra.
        other: Esa forma linda con {cells}, así que esas casillas son negras.
    lost:
      one: Entonces ninguna isla puede cubrir {cells}, así que esa casilla es negra.
      other: Entonces ninguna isla puede cubrir {cells}, así que esas casillas son negras.
  pieces:
    only-placement: La {clue} de la fila {row}, columna {column} solo cabe de una forma. {so}
    few-placements: La {clue} de la fila {row}, columna {column} solo cabe de {count} formas. {so}
    out-of-reach:
      near: >-
        Se coloquen como se coloquen las islas, ninguna cubre la casilla de la fila {row}, columna
        {column}. Ni siquiera la {other} de la fila {other_row}, columna {other_column} puede
        cubrirla. {so}
      finished: >-
        Ninguna isla puede crecer más, así que ninguna cubre la casilla de la fila {row}, columna
        {column}. {so}
    many-placements: >-
      La {clue} de la fila {row}, columna {column} cabe de {count} formas, pero tienen algo en
      común. {so}
    claimed-white:
      one: >-
        Solo la {clue} de la fila {row}, columna {column} puede cubrir la casilla blanca de la fila
        {other_row}, columna {other_column}, y solo una de sus {ways} formas lo hace. {so}
      other: >-
        Solo la {clue} de la fila {row}, columna {column} puede cubrir la casilla blanca de la fila
        {other_row}, columna {other_column}, y solo {count} de sus {ways} formas lo hacen. {so}
    pool-draws-island:
      one: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca. Solo llega a él la
        {clue} de la fila {row}, columna {column}, y solo con una de sus {ways} formas. {so}
      other: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca. Solo llega a él la
        {clue} de la fila {row}, columna {column}, y solo con {count} de sus {ways} formas. {so}
    spoils-the-sea: >-
      La {clue} de la fila {row}, columna {column} cabe de {count} formas. Imagina las casillas
      negras que rodean cada una. {so}
    rival-placements:
      one: >-
        La {clue} de la fila {row}, columna {column} cabe de {ways} formas. Descarta una que dejaría
        sin sitio a la {other} de la fila {other_row}, columna {other_column}. {so}
      other: >-
        La {clue} de la fila {row}, columna {column} cabe de {ways} formas. Descarta {count} que
        dejarían sin sitio a la {other} de la fila {other_row}, columna {other_column}. {so}
  word:
    only-word: >-
      De las palabras sin usar, solo {word} tiene la letra {letter}. Por tanto, es la que pasa por
      la {letter} de la fila {row}, columna {column}.
    spell-word: "{word} solo puede escribirse de una forma en su isla: {spelling}."
    only-letter: >-
      {word} necesita una letra dada. De las que aún no tienen palabra, solo contiene la {letter} de
      la fila {row}, columna {column}. Por tanto, pasa por esa casilla.
    word-exit: >-
      Toda palabra que pase por la {letter} de la fila {row}, columna {column} tiene al menos
      {count} letras, así que su isla debe crecer. Su única salida es {way} desde {start}. {so}
    middle-letter:
      listed: >-
        La {letter} de la fila {row}, columna {column} no es la primera ni la última letra de
        {words}, así que necesita una letra por dos lados. Solo pueden ir en {cells}. {so}
      wordless: >-
        Ninguna palabra restante empieza ni acaba por la {letter} de la fila {row}, columna
        {column}, así que necesita una letra por dos lados. Solo pueden ir en {cells}. {so}
    too-far:
      far:
        one: >-
          Ninguna palabra llega hasta la fila {row}, columna {column}. La mejor opción parte de la
          {letter} de la fila {other_row}, columna {other_column}: hace falta un paso, y su palabra
          permite como mucho {most}. {so}
        other: >-
          Ninguna palabra llega hasta la fila {row}, columna {column}. La mejor opción parte de la
          {letter} de la fila {other_row}, columna {other_column}: hacen falta {count} pasos, y su
          palabra permite como mucho {most}. {so}
      shut: >-
        Ninguna palabra llega hasta la fila {row}, columna {column} sin cruzar el mar o tocar otra
        isla. {so}
    closed-island:
      one: >-
        La isla de la {letter} de la fila {row}, columna {column} está cerrada y tiene una casilla.
        De las palabras sin usar, solo {word} puede escribirse en ella.
      other: >-
        La isla de la {letter} de la fila {row}, columna {column} está cerrada y tiene {count}
        casillas. De las palabras sin usar, solo {word} puede escribirse en ella.
    only-word-that-fits: >-
      No hay sitio para escribir {rivals} pasando por la {letter} de la fila {row}, columna
      {column}. De las palabras sin usar que tienen esa letra, solo queda {word}.
    only-room-for-word:
      one: >-
        {word} necesita una letra dada, y no tiene sitio para pasar por la de {cells}. De las que
        aún no tienen palabra, solo queda la {letter} de la fila {row}, columna {column}.
      other: >-
        {word} necesita una letra dada, y no tiene sitio para pasar por las de {cells}. De las que
        aún no tienen palabra, solo queda la {letter} de la fila {row}, columna {column}.
  tapa-islands:
    finished-island:
      one: >-
        La isla de la pista {clue} de la fila {row}, columna {column} tiene una casilla, el máximo
        que permite la pista, así que el mar la rodea. {so}
      other: >-
        La isla de la pista {clue} de la fila {row}, columna {column} tiene {count} casillas, el
        máximo que permite la pista, así que el mar la rodea. {so}
    between-islands: >-
      Una casilla blanca en la fila {row}, columna {column} uniría en una sola isla las pistas de
      {first} y {second}. {so}
    only-pattern: >-
      Los tramos negros de la pista {clue} de la fila {row}, columna {column} solo pueden rodearla
      de una forma. {so}
    island-exit:
      one: >-
        La isla de la pista {clue} de la fila {row}, columna {column} tiene una casilla, un tamaño
        que la pista no permite. Solo puede crecer {way}. {so}
      other: >-
        La isla de la pista {clue} de la fila {row}, columna {column} tiene {count} casillas, un
        tamaño que la pista no permite. Solo puede crecer {way} desde {start}. {so}
    few-patterns: >-
      Los tramos negros de la pista {clue} de la fila {row}, columna {column} solo pueden rodearla
      de {count} formas. {so}
    many-patterns: >-
      Los tramos negros de la pista {clue} de la fila {row}, columna {column} pueden rodearla de
      {count} formas, pero todas tienen algo en común. {so}
    pattern-and-area: >-
      Los tramos negros de la pista {clue} de la fila {row}, columna {column} pueden rodearla de
      {count} formas. {so}
    every-shape:
      one: >-
        Prueba los tramos de la pista {clue} de la fila {row}, columna {column} junto con toda su
        isla. Solo una forma deja el mar de una pieza sin llenar ningún bloque de 2 × 2. {so}
      other: >-
        Prueba los tramos de la pista {clue} de la fila {row}, columna {column} junto con toda su
        isla. Solo {count} formas dejan el mar de una pieza sin llenar ningún bloque de 2 × 2. {so}
    each:
      paint: Todas las formas sombrean {paint}.
      white: Todas las formas dejan en blanco {white}.
      both: Todas las formas sombrean {paint}, y dejan en blanco {white}.
    left:
      paint: Todas las que quedan sombrean {paint}.
      white: Todas las que quedan dejan en blanco {white}.
      both: Todas las que quedan sombrean {paint}, y dejan en blanco {white}.
    last:
      paint: La forma que queda sombrea {paint}.
      white: La forma que queda deja en blanco {white}.
      both: La forma que queda sombrea {paint}, y deja en blanco {white}.
    only:
      paint: Esa forma sombrea {paint}.
      white: Esa forma deja en blanco {white}.
      both: Esa forma sombrea {paint}, y deja en blanco {white}.
  full:
    unequal-neighbours: >-
      El {clue} de la fila {row}, columna {column} es blanco, y una isla tiene el mismo número en
      todas sus casillas, así que ningún otro número junto a su isla puede ser blanco. {so}
    finished-island:
      one: >-
        El {clue} blanco de la fila {row}, columna {column} ya es una isla completa, así que el mar
        la rodea. {so}
      other: >-
        La isla del {clue} de la fila {row}, columna {column} ya tiene sus {count} casillas, así que
        el mar la rodea. {so}
    island-exit:
      one: >-
        El {clue} blanco de la fila {row}, columna {column} necesita más casillas, y solo llega a
        otro {clue} yendo {way}. {so}
      other: >-
        La isla del {clue} de la fila {row}, columna {column} tiene {count} de sus {clue} casillas,
        y solo llega a otro {clue} yendo {way} desde {start}. {so}
    too-few:
      one: >-
        El {clue} de la fila {row}, columna {column} no tiene al lado ningún {clue} sin sombrear,
        así que no puede estar en una isla de {clue} casillas. {so}
      other: >-
        El {clue} de la fila {row}, columna {column} está en un grupo de solo {count} casillas sin
        sombrear con un {clue}, muy pocas para una isla. {so}
    just-enough: >-
      El {clue} blanco de la fila {row}, columna {column} está en un grupo de exactamente {count}
      casillas sin sombrear con un {clue}, y su isla las necesita todas. {so}
    pool-needs-group:
      one: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca, y solo queda el
        {clue} de la fila {row}, columna {column} para dársela. {so}
      other: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca, y solo puede dársela
        el grupo del {clue} de la fila {row}, columna {column}. Ese grupo tiene justo las {count}
        casillas que necesita una isla. {so}
    false-island:
      pool:
        one: >-
          Si el {clue} de la fila {row}, columna {column} fuera una isla, el mar que la rodea
          llenaría el bloque de 2 × 2 entre {first} y {last}. {so}
        other: >-
          El {clue} de la fila {row}, columna {column} está en un grupo de exactamente {count}
          casillas sin sombrear con un {clue}, que es una isla o es todo mar. Si ese grupo fuera una
          isla, el mar que la rodea llenaría el bloque de 2 × 2 entre {first} y {last}. {so}
      split:
        one: >-
          Si el {clue} de la fila {row}, columna {column} fuera una isla, la casilla negra de
          {first} quedaría separada del resto del mar. {so}
        other: >-
          El {clue} de la fila {row}, columna {column} está en un grupo de exactamente {count}
          casillas sin sombrear con un {clue}, que es una isla o es todo mar. Si ese grupo fuera una
          isla, la casilla negra de {first} quedaría separada del resto del mar. {so}
      mixed:
        one: >-
          Si el {clue} de la fila {row}, columna {column} fuera una isla, tocaría la casilla blanca
          de {first}, que tiene otro número. {so}
        other: >-
          El {clue} de la fila {row}, columna {column} está en un grupo de exactamente {count}
          casillas sin sombrear con un {clue}, que es una isla o es todo mar. Si ese grupo fuera una
          isla, tocaría la casilla blanca de {first}, que tiene otro número. {so}
    every-shape:
      one: >-
        La isla del {clue} de la fila {row}, columna {column} solo puede completarse de una forma.
        {so}
      other: >-
        La isla del {clue} de la fila {row}, columna {column} puede completarse de {count} formas.
        {so}
    no-shape:
      too-large: >-
        Cualquier isla que pasara por el {clue} de la fila {row}, columna {column} tocaría más
        casillas blancas y sería demasiado grande. {so}
      harmful:
        one: >-
          Una isla solo podría pasar por el {clue} de la fila {row}, columna {column} de una forma.
          {failures} No queda ninguna. {so}
        other: >-
          Una isla podría pasar por el {clue} de la fila {row}, columna {column} de {count} formas.
          {failures} No queda ninguna. {so}
    pool-needs-island:
      one: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca, y una isla solo puede
        dársela de una forma. {so}
      other: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca, y una isla puede
        dársela de {count} formas. {so}
  nurimeizu:
    marked-room:
      S: La región de la fila {row}, columna {column} contiene la S, así que es blanca.
      G: La región de la fila {row}, columna {column} contiene la G, así que es blanca.
      circle: La región de la fila {row}, columna {column} contiene un círculo, así que es blanca.
      triangle: >-
        La región de la fila {row}, columna {column} contiene un triángulo, así que es blanca.
    whole-room:
      paint: >-
        La región de la fila {row}, columna {column} contiene la casilla negra {cell}, así que es
        toda negra.
      white: >-
        La región de la fila {row}, columna {column} contiene la casilla blanca {cell}, así que es
        toda blanca.
    white-block: >-
      Si la región de la fila {row}, columna {column} fuera blanca, el bloque de 2 × 2 entre {first}
      y {last} sería todo blanco. Por tanto, la región es negra.
    painted-block: >-
      Si la región de la fila {row}, columna {column} fuera negra, el bloque de 2 × 2 entre {first}
      y {last} sería todo negro. Por tanto, la región es blanca.
    white-exit:
      one: >-
        La casilla blanca de la fila {other_row}, columna {other_column} debe unirse al resto del
        laberinto, y su única salida es {way}. Por tanto, la región de la fila {row}, columna
        {column} es blanca.
      other: >-
        Un grupo de {count} casillas blancas debe unirse al resto del laberinto, y su única salida
        es {way} desde la fila {other_row}, columna {other_column}. Por tanto, la región de la fila
        {row}, columna {column} es blanca.
    walled-in: >-
      El negro separa la región de la fila {row}, columna {column} de todas las casillas blancas.
      Por tanto, también es negra.
    paint-reaches-rim:
      one: >-
        El blanco no puede formar un anillo, así que la casilla negra {cell} debe llegar al borde
        por casillas negras, también en diagonal. El único paso es la región de la fila {row},
        columna {column}. Por tanto, esa región es negra.
      other: >-
        El blanco no puede formar un anillo, así que las {count} casillas negras del grupo de {cell}
        deben llegar al borde por casillas negras, también en diagonal. El único paso es la región
        de la fila {row}, columna {column}. Por tanto, esa región es negra.
    closes-loop: >-
      Si la región de la fila {row}, columna {column} fuera blanca, cerraría un bucle blanco de
      {count} casillas. Por tanto, la región es negra.
    cuts-maze:
      one: >-
        Sombrear la región de la fila {row}, columna {column} separaría la casilla blanca {cell} del
        resto del laberinto. Por tanto, la región es blanca.
      other: >-
        Sombrear la región de la fila {row}, columna {column} separaría {count} casillas blancas,
        entre ellas {cell}, del resto del laberinto. Por tanto, la región es blanca.
    mark-way:
      one: El camino llega hasta {place}. {story} Por tanto, la región de ese lado es blanca.
      other: >-
        El camino llega hasta {place}. {story} Por tanto, las regiones de ambos lados son blancas.
    route-way:
      one: El camino llega hasta {place}. {story} Por tanto, la región de ese lado es blanca.
      other: >-
        El camino llega hasta {place}. {story} Por tanto, las regiones de ambos lados son blancas.
    shut:
      triangle: No puede entrar en el triángulo de {cell}.
      branch: Por {cell} se tocaría a sí mismo.
      dead-end: Por {cell} no tendría salida.
    ways-left:
      one: Solo puede seguir {ways}.
      other: "Necesita una entrada y una salida, y solo tiene dos direcciones: {ways}."
    route-never-branches: >-
      Si la región de la fila {row}, columna {column} fuera blanca, uniría las casillas {ends} del
      camino, y formaría parte de él. {flaw} Por tanto, la región es negra.
    side-passage: >-
      Si la región de la fila {row}, columna {column} fuera blanca, un pasillo blanco la cruzaría
      para unir las casillas {ends} del camino, y formaría parte de él. {flaw} Por tanto, la región
      es negra.
    no-short-cut: >-
      Si la región de la fila {row}, columna {column} fuera blanca, uniría S con G, y el camino no
      pasaría por {place}. Por tanto, la región es negra.
    route-bottleneck: >-
      El camino debe llegar hasta {place}, y solo puede hacerlo por la fila {row}, columna {column}:
      por cualquier otro lado topa con negro, un triángulo, un callejón sin salida o consigo mismo.
      Por tanto, esa región es blanca.
    loose-ends:
      one: >-
        El cabo suelto del camino en {ends} debe encontrarse con otro, y solo puede hacerlo por la
        fila {row}, columna {column}. Por tanto, esa región es blanca.
      other: >-
        Los cabos sueltos del camino en {ends} no pueden emparejarse todos, porque son {count}. Su
        única salida pasa por la fila {row}, columna {column}. Por tanto, esa región es blanca.
    rivals: >-
      Las regiones de {one} y {other} no pueden ser blancas las dos, porque llenarían el bloque de
      2 × 2 entre {first} y {last}.
    no-way-in: >-
      {story} No queda ningún pasillo blanco entre la región de la fila {row}, columna {column} y el
      laberinto. Por tanto, la región es negra.
    only-passage:
      white: >-
        {story} La casilla blanca {cell} solo puede unirse al resto del laberinto por la región de
        la fila {row}, columna {column}. Por tanto, esa región es blanca.
      block: >-
        {story} El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca, y ninguna de
        las suyas puede unirse al laberinto sin la región de la fila {row}, columna {column}. Por
        tanto, esa región es blanca.
    by-blocks:
      paint:
        one: La regla del 2 × 2 obligaría a sombrear la región de {rooms}.
        other: La regla del 2 × 2 obligaría a sombrear las regiones de {rooms}.
      white:
        one: La regla del 2 × 2 obligaría a dejar en blanco la región de {rooms}.
        other: La regla del 2 × 2 obligaría a dejar en blanco las regiones de {rooms}.
    knock-on:
      paint: >-
        Prueba a dejar en blanco la región de la fila {row}, columna {column}. {story} Por tanto, la
        región de F{row}C{column} es negra.
      white: >-
        Prueba a sombrear la región de la fila {row}, columna {column}. {story} Por tanto, la región
        de F{row}C{column} es blanca.
    route-fork: El camino llega hasta {place}, y ahí puede elegir. {story}
    follow-fork: >-
      El camino llega hasta {place}, y ahí puede elegir. Sigue un poco cada dirección. {story}
    fork:
      try: Supón que fuera {ways}.
      onward: Tendría que seguir por {cells}.
      white:
        one: >-
          La única dirección que queda lleva a la región de {room}. Por tanto, esa región es blanca.
        other: >-
          Toda dirección que cumple las reglas lleva a la región de {room}. Por tanto, esa región es
          blanca.
      paint:
        one: >-
          En la única dirección que queda, una región blanca en {room} llenaría un bloque de 2 × 2.
          Por tanto, esa región es negra.
        other: >-
          En toda dirección que cumple las reglas, una región blanca en {room} llenaría un bloque de
          2 × 2. Por tanto, esa región es negra.
  double:
    in-grid:
      first: Primer tablero. {step}
      second: Segundo tablero. {step}
    not-in-grid:
      first: >-
        Primer tablero. {step} Por tanto, el {clue} de F{row}C{column} pertenece al segundo tablero.
      second: >-
        Segundo tablero. {step} Por tanto, el {clue} de F{row}C{column} pertenece al primer tablero.
    needed-in-grid:
      first: >-
        Primer tablero. {step} Por tanto, el {clue} de F{row}C{column} pertenece al primer tablero.
      second: >-
        Segundo tablero. {step} Por tanto, el {clue} de F{row}C{column} pertenece al segundo
        tablero.
    first-clue: >-
      Da igual qué tablero sea cuál, así que pon el {clue} de la fila {row}, columna {column} en el
      primero.
    touching-clues: >-
      El {clue} de la fila {row}, columna {column} tocaría el {owner} de la fila {owner_row},
      columna {owner_column}, y dos pistas no pueden compartir isla.
    painted-clue: El {clue} de la fila {row}, columna {column} quedaría en una casilla negra.
    clue-by-island: >-
      El {clue} de la fila {row}, columna {column} se uniría a la isla del {owner} de la fila
      {owner_row}, columna {owner_column}.
    half-dealt:
      first:
        one: >-
          El segundo tablero ya tiene su mitad de las {total} pistas. Por tanto, la última, en
          {cells}, pertenece al primero.
        other: >-
          El segundo tablero ya tiene su mitad de las {total} pistas. Por tanto, las demás, en
          {cells}, pertenecen al primero.
      second:
        one: >-
          El primer tablero ya tiene su mitad de las {total} pistas. Por tanto, la última, en
          {cells}, pertenece al segundo.
        other: >-
          El primer tablero ya tiene su mitad de las {total} pistas. Por tanto, las demás, en
          {cells}, pertenecen al segundo.
    no-room:
      cramped:
        one: El {clue} de la fila {row}, columna {column} solo tendría sitio para una casilla.
        other: >-
          El {clue} de la fila {row}, columna {column} solo tendría sitio para {count} casillas.
      too-large: >-
        El {clue} de la fila {row}, columna {column} estaría en una isla de al menos {count}
        casillas, que son demasiadas.
    only-clue:
      white: >-
        La casilla blanca de la fila {other_row}, columna {other_column} debe unirse a una pista, y
        solo podría llegar a ella el {clue} de la fila {row}, columna {column}.
      block: >-
        El bloque de 2 × 2 entre {first} y {last} necesita una casilla blanca, y solo podría dársela
        el {clue} de la fila {row}, columna {column}.
    no-shape:
      too-large: >-
        Cualquier isla del {clue} de la fila {row}, columna {column} tocaría más casillas blancas y
        sería demasiado grande.
      harmful:
        one: >-
          La isla del {clue} de la fila {row}, columna {column} solo podría colocarse de una forma.
          {failures} No queda ninguna.
        other: >-
          La isla del {clue} de la fila {row}, columna {column} podría colocarse de {count} formas.
          {failures} No queda ninguna.
  suppose:
    painted: >-
      Supón que la casilla de la fila {row}, columna {column} fuera negra. {story} Eso es imposible,
      así que F{row}C{column} es blanca.
    white: >-
      Supón que la casilla de la fila {row}, columna {column} fuera blanca. {story} Eso es
      imposible, así que F{row}C{column} es negra.
    painted-in-first: >-
      Supón que la casilla de la fila {row}, columna {column} fuera negra en el primer tablero.
      {story} Eso es imposible, así que F{row}C{column} es blanca en el primer tablero.
    white-in-first: >-
      Supón que la casilla de la fila {row}, columna {column} fuera blanca en el primer tablero.
      {story} Eso es imposible, así que F{row}C{column} es negra en el primer tablero.
    clue-of-first: >-
      Supón que la pista de la fila {row}, columna {column} perteneciera al primer tablero. {story}
      Eso es imposible, así que la pista de F{row}C{column} pertenece al segundo.
    painted-in-second: >-
      Supón que la casilla de la fila {row}, columna {column} fuera negra en el segundo tablero.
      {story} Eso es imposible, así que F{row}C{column} es blanca en el segundo tablero.
    white-in-second: >-
      Supón que la casilla de la fila {row}, columna {column} fuera blanca en el segundo tablero.
      {story} Eso es imposible, así que F{row}C{column} es negra en el segundo tablero.
    clue-of-second: >-
      Supón que la pista de la fila {row}, columna {column} perteneciera al segundo tablero. {story}
      Eso es imposible, así que la pista de F{row}C{column} pertenece al primero.
  consequences: Eso dejaría {rounds}.
  round: "{cells} {colour}"
  then: "{first}; luego, {next}"

colours:
  painted: en negro
  white: en blanco
  named: con una sola palabra posible
  painted-in-first: en negro en el primer tablero
  white-in-first: en blanco en el primer tablero
  clue-of-first: como pista del primer tablero
  painted-in-second: en negro en el segundo tablero
  white-in-second: en blanco en el segundo tablero
  clue-of-second: como pista del segundo tablero

places:
  cell: la fila {row}, columna {column}
  short: F{row}C{column}
  short-in-grid: F{row}C{column}/{grid}
  first: primer
  second: segundo
  numbers: ({numbers})
  directions:
    up: hacia arriba
    down: hacia abajo
    left: hacia la izquierda
    right: hacia la derecha
  word: palabra {word}
  word-through: palabra con la {letter}
  letter: "{letter} en F{row}C{column}"
  on-its-way: la fila {row}, columna {column}, desde {mark}
  marks:
    S: la S de la fila {row}, columna {column}
    G: la G de la fila {row}, columna {column}
    circle: el círculo de la fila {row}, columna {column}

flaws:
  sea:
    clash: >-
      Entonces la casilla de la fila {row}, columna {column} tendría que ser negra y blanca a la
      vez.
    pool: Entonces el bloque de 2 × 2 entre {first} y {last} sería todo negro.
    split:
      one: >-
        Entonces la casilla negra de la fila {row}, columna {column} quedaría separada del resto del
        mar.
      other: >-
        Entonces {count} casillas negras, la primera en la fila {row}, columna {column}, quedarían
        separadas del resto del mar.
  islands:
    joined: >-
      Entonces el {clue} de la fila {row}, columna {column} compartiría isla con el {other} de
      F{other_row}C{other_column}.
    too-large: Entonces el {clue} de la fila {row}, columna {column} tendría {count} casillas.
    cramped:
      one: Entonces el {clue} de la fila {row}, columna {column} no podría crecer nada.
      other: >-
        Entonces el {clue} de la fila {row}, columna {column} solo tendría sitio para {count}
        casillas.
    stranded: >-
      Entonces ninguna isla podría llegar a la casilla blanca de la fila {row}, columna {column}.
    dry: >-
      Entonces ninguna isla podría llegar al bloque de 2 × 2 entre {first} y {last}, que necesita
      una casilla blanca.
  pieces:
    joined: Entonces las letras de {first} y {second} compartirían isla.
    no-fit: Entonces la {clue} de la fila {row}, columna {column} no cabría de ninguna forma.
    stranded: >-
      Entonces ninguna isla podría cubrir la casilla blanca de la fila {row}, columna {column}.
    dry: >-
      Entonces ninguna isla podría dar una casilla blanca al bloque de 2 × 2 entre {first} y {last}.
  word:
    used-twice: Entonces todas las letras de {cells} necesitarían la palabra {word}.
    homeless:
      cramped: Entonces {word} no iría en ninguna parte, porque no cabe pasando por {cells}.
      taken: Entonces {word} no iría en ninguna parte, porque no le quedaría ninguna letra dada.
  tapa-islands:
    joined: Entonces las pistas de {first} y {second} compartirían isla.
    too-large: >-
      Entonces la isla de la pista {clue} de la fila {row}, columna {column} tendría {count}
      casillas, y puede tener como mucho {most}.
    cramped:
      one: >-
        Entonces la isla de la pista {clue} de la fila {row}, columna {column} solo tendría sitio
        para una casilla, y necesita al menos {least}.
      other: >-
        Entonces la isla de la pista {clue} de la fila {row}, columna {column} solo tendría sitio
        para {count} casillas, y necesita al menos {least}.
    no-pattern: >-
      Entonces los tramos negros de la pista {clue} de la fila {row}, columna {column} no cabrían a
      su alrededor.
  full:
    mixed: >-
      Entonces el {clue} de la fila {row}, columna {column} y el {other} de la fila {other_row},
      columna {other_column} estarían en la misma isla.
    too-large: >-
      Entonces la isla del {clue} de la fila {row}, columna {column} tendría {count} casillas, que
      son demasiadas.
    cramped:
      one: >-
        Entonces el {clue} blanco de la fila {row}, columna {column} no podría unirse a ningún otro
        {clue}.
      other: >-
        Entonces el {clue} blanco de la fila {row}, columna {column} estaría en un grupo de solo
        {count} casillas, muy pocas para su isla.
  nurimeizu:
    clash: Entonces la región de {place} tendría que ser negra y blanca a la vez.
    painted-block: Entonces el bloque de 2 × 2 que va de {place} a {last} sería todo negro.
    white-block: Entonces el bloque de 2 × 2 que va de {place} a {last} sería todo blanco.
    loop: Entonces {count} casillas blancas formarían un bucle por {place}.
    split:
      one: Entonces la casilla blanca de {place} quedaría separada del resto del laberinto.
      other: >-
        Entonces {count} casillas blancas, la primera en {place}, quedarían separadas del resto del
        laberinto.
    trespass: Entonces el camino tendría que pasar por el triángulo de {place}.
    branch: Entonces el camino tendría que ramificarse en {place}.
    short-cut: Entonces el camino uniría S con G saltándose el círculo de {place}.
    stranded: Entonces el camino tendría que pasar por {place}, y no encontraría salida.
  double:
    first: "{flaw} El primer tablero no tendría solución."
    second: "{flaw} El segundo tablero no tendría solución."
    homeless: >-
      Entonces el {clue} de la fila {row}, columna {column} no cabría en ninguno de los dos
      tableros.
    lopsided:
      first: >-
        Entonces el primer tablero tendría {count} de las {total} pistas, que es más de la mitad.
      second: >-
        Entonces el segundo tablero tendría {count} de las {total} pistas, que es más de la mitad.
