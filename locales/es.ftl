### Yakazu Web in Spanish. This translation is machine-made, and no native speaker has reviewed it.
###
### The player is "tú", and the words suit both Spain and Latin America. One word for each thing:
### puzzle = puzle, chart = mapa, atlas = atlas, daily = puzle del día, board = tablero,
### typed grid = cuadrícula, cell = casilla, move = jugada, run (Yakazu) = tramo, wall = muro,
### gap = hueco, note = nota, clue = clave, shaded = sombreada, dot = punto, fence = barrera,
### tinted = coloreada, ringed = rodeada, hint = pista, help = ayuda, technique = técnica,
### walkthrough = paso a paso, solver = solucionador, checkpoint = marcador, guess = suposición,
### ranked = oficial, to claim = registrar, table = clasificación, best = récord,
### replay = repetición, par = tiempo típico, streak = racha, room = sala, race = carrera,
### round = ronda, the three-minute run = contrarreloj, set = colección, booklet = cuadernillo,
### seed = semilla, ID = ID, host of a room = anfitrión, host of the server = administrador,
### recovery code = código de recuperación.

# en: b9f4b3
language-name = Español
# en: 0342f5
language-locale = es
# en: a00261
language-switch = Idioma
# en: 13dc03
quoted = «{ $text }»
# en: f9b6e7
level =
    { $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[expert] experto
    }
# en: 067907
reference-malformed = { $text } no es una referencia. Escribe una como yakazu/17 o kurodoko/9x6#12345.
# en: 28653f
reference-unknown-kind = { $text } no es el número de un mapa, ni el ID de un tablero, ni un tamaño con # y una semilla.
# en: a333e9
level-unknown = { $text } no es un nivel. Prueba con easy, medium, hard o expert.
# en: 61d68e
seed-empty = La semilla está vacía. Escribe algo después de #.
# en: 5d1598
seed-too-long = Una semilla admite hasta { $most } caracteres; esta tiene { $length }.
# en: 589779
seed-bad-character = Una semilla no puede contener { $character }.
# en: 3604a0
day-malformed = { $text } no es una fecha. Escribe el año, el mes y el día.
# en: 703c3f
day-too-early = Los puzles del día empiezan el { DATETIME($day, dateStyle: "long") }.
# en: 1d846f
day-not-out = El puzle del { DATETIME($day, dateStyle: "long") } aún no ha salido. Cada día empieza a medianoche UTC.
# en: 259d36
day-needs-server = Un puzle del día solo lo conoce su servidor. Ábrelo allí.
# en: 35b900
site-name = Yakazu Web
# en: c29a8b
site-description = Una biblioteca de puzles de { $games }, a la luz de las lámparas. Sin cuenta y sin anuncios.
# en: 7330cc
site-needs-javascript = Los puzles necesitan JavaScript. Actívalo para jugar.
# en: 789964
site-browser-too-old = Este navegador es demasiado antiguo para los puzles. Actualízalo o prueba con otro.
# en: 8c3d92
site-skip = Saltar al contenido
# en: 321059
site-navigation = Biblioteca
# en: 20f859
site-news = Novedades
# en: 299e55
site-notices = Avisos
# en: 4207fd
site-loading = Cargando…
# en: 4072a6
site-link-daily = Del día
# en: f60e28
site-link-rules = Reglas de { $game }
# en: 3e1844
atlas-name = El atlas de { $game }
# en: 24c3f7
editor-name = Editor de { $game }
# en: 17826b
print-name = Imprimir { $game }
# en: 167104
rules-name = Cómo se juega al { $game }
# en: 9162ae
label-close = Cerrar
# en: 7971a9
label-controls = Controles
# en: 085cd9
label-copy-link = Copiar enlace
# en: c21aa0
label-demonstration = Ver cómo se juega
# en: ccb52e
label-fastest-solves = Mejores tiempos
# en: 016bfd
label-height = Alto
# en: 63eb69
label-new-game = Nueva partida
# en: bb3c92
label-play = Jugar
# en: 029036
label-settings = Ajustes
# en: f52f26
label-share = Compartir
# en: b3aff8
label-size = Tamaño
# en: 0e686f
label-the-rules = Las reglas
# en: 52219d
label-width = Ancho
# en: cffef8
label-your-name = Tu nombre
# en: 1f96ec
label-level =
    { $level ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
       *[expert] Experto
    }
# en: 0f29d0
pad-legend-choose = Elegir
# en: 709d90
pad-legend-return = Volver
# en: 00aba6
pad-legend-number = Número
# en: 0d65ae
pad-legend-next-empty = Siguiente vacía
# en: 81dbf5
pad-legend-undo-redo = Deshacer, rehacer
# en: 263e5c
atlas-page-tagline = Puzles de lógica a la luz de una lámpara
# en: 495f40
atlas-page-begin = Empezar por el mapa 1
# en: d810e6
atlas-page-picture = Un tablero pequeño de { $game }, a medio resolver
# en: fc352b
atlas-page-filters = Filtrar el atlas
# en: ca3fe5
atlas-page-all-sizes = Todo tamaño
# en: 2c9680
atlas-page-state = Estado
# en: c80638
atlas-page-state-new = Nuevos
# en: c920ab
atlas-page-state-solved = Resueltos
# en: 06b902
atlas-page-range = Mapas { $first }–{ $last }
# en: e2f48d
atlas-page-no-match = Ningún mapa coincide.
# en: 8090bf
play-page-chart-detail = { $game } { $number } · { $size } · { $level }
# en: 27cba6
play-page-sized-heading = { $game } { $size }
# en: 82cb12
play-page-board-detail = Un tablero abierto por su ID
# en: 717e41
play-page-deal-detail = Un puzle nuevo
# en: 5e6cfe
play-page-graded-deal-detail = Un puzle nuevo · nivel { $level }
# en: 267b57
play-page-daily-heading = { $game } del día
# en: bd2e87
play-page-daily-detail = { DATETIME($day, dateStyle: "long") } · { $size } · { $level }
# en: ed389d
play-page-description = { $detail }. { $summary }
# en: b77f4e
play-page-back = Volver al atlas
# en: 537ece
play-page-back-short = Atlas
# en: 808143
play-page-clock = Reloj
# en: fd7355
play-page-board = Tablero de { $game }
# en: 1d2166
toolbar-numbers = Botones de números
# en: 80439e
toolbar-undo = Deshacer
# en: fbd0d9
toolbar-redo = Rehacer
# en: 0d7abf
toolbar-erase = Borrar
# en: 88cdbc
toolbar-hint = Pista
# en: 637cbd
toolbar-restart = Reiniciar
# en: 890a31
toolbar-instructions = Guía
# en: c50e34
toolbar-more = Más
# en: 0ec016
toolbar-link-by-id = Enlace por ID
# en: 3bb15a
toolbar-link-by-seed = Enlace por semilla
# en: 2d30c7
menu-title = Herramientas
# en: a77b91
menu-result = Tu resultado
# en: 817956
menu-checkpoint = Poner un marcador
# en: 7e2e67
menu-keep = Conservar estas jugadas
# en: a1fe50
menu-go-back = Volver al marcador
# en: cbb795
menu-help = Ayuda
# en: 6b66e6
menu-find-mistake = Buscar error
# en: e67d57
menu-walkthrough = Paso a paso
# en: fe88f2
menu-show-solution = Ver la solución
# en: 50ea91
menu-enter-id = Escribir un ID
# en: ac7e3f
menu-enter-seed = Escribir una semilla
# en: d094f1
menu-how-to-play = Cómo se juega
# en: 36433d
menu-fill-notes = Poner todas las notas
# en: 06ab95
menu-colours = Colorear casillas
# en: aabb6c
enter-dialog-title = Indica un puzle
# en: 053b4e
enter-dialog-id = ID del puzle
# en: c920ab
finish-dialog-title = Resuelto
# en: 83baf7
finish-dialog-name = Tu nombre para la clasificación
# en: 7823f9
finish-dialog-claim = Registrar
# en: 93d7e3
finish-dialog-list-later = Mostrar también a todos mis próximos tiempos
# en: 0c3e71
finish-dialog-next = Siguiente mapa
# en: 575887
finish-dialog-review = Repasar
# en: e34d4f
finish-dialog-lost = Reenviarlo o borrarlo
# en: 497059
review-dialog-title = Tu resolución
# en: 3a6a11
report-dialog-title = Denunciar este tiempo
# en: dc289c
report-dialog-about = El administrador revisará la partida. Una denuncia no basta para quitar nada.
# en: 1cbe67
report-dialog-note = ¿Qué te parece raro?
# en: ec8f57
report-dialog-send = Enviar la denuncia
# en: e67d57
playback-dialog-title = Paso a paso
# en: ec71b1
playback-dialog-board = El tablero que se muestra
# en: 4381fc
playback-dialog-step = Paso
# en: 48e385
playback-dialog-back = Paso anterior
# en: bb3c92
playback-dialog-play = Reproducir
# en: 6a428a
playback-dialog-forward = Paso siguiente
# en: c18b44
playback-dialog-speed = Velocidad
# en: 7911d7
settings-theme = Tema
# en: 3e383c
settings-theme-night = Noche
# en: 29e424
settings-theme-day = Día
# en: 276460
settings-theme-system = Sistema
# en: 4d5336
settings-errors = Mostrar las reglas incumplidas
# en: 0ef0a8
settings-errors-now = Al momento
# en: bedb1b
settings-errors-full = Con el tablero lleno
# en: a4bf96
settings-start-at-once = Empezar el siguiente puzle sin portada
# en: 6c8012
settings-clock = Mostrar el reloj
# en: 242ceb
settings-letter-keys = Atajos de una tecla, como N, Z y H
# en: edd69c
controls-all = Todos los controles
# en: f0d1c7
controls-any-board = En cualquier tablero
# en: 57df10
controls-hint = Pista: dónde, luego por qué y luego la jugada
# en: 817956
controls-checkpoint = Poner un marcador
# en: 2016ee
controls-tools = Más herramientas
# en: 6292fb
controls-zoom = Ampliar un tablero grande; también con dos dedos
# en: f183b7
controls-controls = Estos controles
# en: 47c3da
controls-pad = Mando
# en: ba40c3
controls-tap = Toque o clic
# en: 15c59b
controls-arrows = Flechas
# en: 512e36
confirm-dialog-title = ¿Lo confirmas?
# en: 24b113
confirm-dialog-no = Cancelar
# en: 043e8d
confirm-dialog-yes = Sí
# en: 94855e
error-page-missing = No está en nuestros estantes
# en: f81ebd
error-page-missing-advice = Si alguien te envió este enlace, puede que se haya cortado por el camino.
# en: f3af95
error-page-busy = Un momento
# en: d9a630
error-page-busy-advice = Tus partidas se guardan en este navegador, así que no se pierde nada. Vuelve a intentarlo en un rato.
# en: 999765
offline-page-title = Sin conexión
# en: 344ca1
offline-page-lead = Esta página necesita el servidor, que ahora no responde. Se abrirá sola cuando vuelva.
# en: 793162
offline-page-finish = Tu solución está guardada en este navegador y se enviará en cuanto el servidor responda.
# en: 80d521
offline-page-advice = Puedes seguir jugando todos los mapas. Tus tiempos se enviarán cuando vuelva la conexión.
# en: adcce8
about-title = Acerca de
# en: 878f48
about-heading = Acerca de la biblioteca
# en: 8a76b5
about-lead = Yakazu Web es un lugar para jugar a dos juegos de lógica, lograr el mejor tiempo a la primera y enviar el enlace a tus amigos.
# en: 43161c
about-puzzles = Los puzles
# en: 44cba1
about-puzzles-text = Todos los mapas del atlas los creó el programa de esta biblioteca. Cada uno tiene una sola solución, a la que se llega sin adivinar. El solucionador fija el nivel según la técnica más difícil que hace falta, así que a ti puede parecerte otro.
# en: ff957b
about-privacy = Qué se guarda
# en: 01d436
about-privacy-text = No hay cuentas, ni anuncios, ni solicitudes a otros sitios. Una sola cookie le dice al servidor que este navegador es el mismo jugador de antes. El servidor guarda cuándo empezaste y terminaste cada puzle, las jugadas de tu primera resolución y, si registras un tiempo, tu nombre. Las partidas en curso y los ajustes se quedan en este navegador.
# en: b64890
about-languages = Idiomas
# en: 4ecdcb
about-languages-text = El sitio se escribió en inglés. Las traducciones las hizo una máquina, y ningún hablante nativo las ha revisado.
# en: bc9215
about-thanks = Agradecimientos
# en: 87f013
about-thanks-range-html = Con la misma semilla, un Kurodoko clásico da el mismo tablero que Range, de la <a href="{ $collection }">Portable Puzzle Collection de Simon Tatham</a>, así que sus semillas y sus ID sirven aquí.
# en: 963864
about-thanks-font-html = La tipografía es Literata, con licencia <a href="{ $licence }">SIL Open Font License</a>.
# en: f0f5d5
rules-page-play = Jugar el mapa 1
# en: afcc2c
rules-page-questions = Preguntas
# en: 3670a8
rules-page-replay-question = ¿Puedo mejorar mi tiempo si vuelvo a jugar?
# en: da7fff
rules-page-replay-answer = No. El reloj empieza cuando ves los números por primera vez y no tiene pausa. Tu primer resultado se guarda para siempre. Volver a jugar es práctica, sin reloj.
# en: 97e2a0
rules-page-rank-question = ¿Cuándo es oficial un tiempo?
# en: 0d530b
rules-page-rank-answer = Cuando terminas en menos de 24 horas, sin ayuda y en la página donde empezaste. Si recargas, sigues en otra pestaña o juegas sin el servidor, conservas tus jugadas y un tiempo personal.
# en: 7e76be
yakazu-summary = Llena cada tramo de casillas blancas con los números del 1 hasta su longitud.
# en: d1bdba
yakazu-rules-brief = Un tramo es una línea de casillas blancas, horizontal o vertical, entre muros o bordes. Llena todas las casillas blancas de modo que cada tramo de dos o más tenga los números del 1 hasta su longitud, una vez cada uno y en cualquier orden. Un tramo de una sola casilla no tiene regla propia.
# en: f31713
yakazu-rules-run-html = Un <b>tramo</b> es una línea de casillas blancas, horizontal o vertical, que va de un muro o borde al siguiente. Llena todas las casillas blancas de modo que cada tramo de dos o más tenga los números <b>del 1 hasta su longitud</b>, una vez cada uno y en cualquier orden.
# en: 442389
yakazu-rules-run-picture = Un tablero resuelto. Su fila central, un tramo de tres, tiene 1, 3 y 2.
# en: c557cb
yakazu-rules-count = Cuenta las casillas del tramo
# en: 99384c
yakazu-rules-count-text = Este tramo tiene cuatro casillas, así que lleva 1, 2, 3 y 4. Solo falta el 3.
# en: 195cd0
yakazu-rules-count-picture = Un tramo de cuatro: 4, 1, un 3 iluminado y 2.
# en: 3d8782
yakazu-rules-crossing = Compara los dos tramos de un cruce
# en: a93cdf
yakazu-rules-crossing-text = El tramo horizontal necesita 2 y 3. El vertical solo tiene dos casillas, así que no puede llevar un 3. Por eso en el cruce va el 2.
# en: 220a08
yakazu-rules-crossing-picture = Un tramo horizontal de tres, que empieza por 1, cruzado en el centro por un tramo de dos. En el cruce hay un 2.
# en: 6dccd8
yakazu-rules-single = Una casilla sola no tiene por qué ser 1
# en: b3ed97
yakazu-rules-single-text = La casilla iluminada está sola en su fila, pero no por eso es un 1. Solo decide su tramo vertical, que necesita un 3.
# en: a5f577
yakazu-rules-single-picture = Un tramo vertical de tres. La casilla de arriba, entre dos muros, tiene un 3.
# en: 9917ce
yakazu-single-question = ¿Una casilla sola tiene que ser 1?
# en: c2fa80
yakazu-single-answer = No. Un tramo de una sola casilla no tiene regla propia. La casilla depende de su tramo en la otra dirección.
# en: c204fc
yakazu-order-question = ¿Los números tienen que ir en orden?
# en: ba9680
yakazu-order-answer = No. Pueden ir en cualquier orden.
# en: 9139c8
yakazu-wall-question = ¿Puede repetirse un número después de un muro?
# en: 5d9d87
yakazu-wall-answer = Sí. El muro termina el tramo, y el siguiente tramo de esa fila o columna empieza de nuevo.
# en: c9b150
yakazu-notes-question = ¿Las notas cuentan?
# en: 6d0a75
yakazu-notes-answer = No. Las notas son solo para ti. Un puzle está resuelto cuando cada casilla blanca tiene un número definitivo.
# en: eab8de
yakazu-tool-notes = Notas
# en: fb2fbb
yakazu-tool-wall = Muro
# en: c913e2
yakazu-tool-wall-help-html = Un clic derecho o <kbd>N</kbd> pone un muro.
# en: 46ac4b
yakazu-controls-tap = Elegir una casilla y luego el botón de un número
# en: 55c3a3
yakazu-controls-digits = Poner un número; con Mayús, una nota. En un teclado AZERTY es al revés.
# en: c4a469
yakazu-controls-mode = Cambiar entre números y notas
# en: 0178da
yakazu-controls-enter = Ir a los botones de números
# en: 883df8
yakazu-controls-pad = A lleva a los botones de números y pone un número. X activa o desactiva las notas.
# en: fc8874
yakazu-settings-entry = Al poner números
# en: 1dad06
yakazu-settings-cell-first = Primero la casilla
# en: 41d117
yakazu-settings-number-first = Primero el número
# en: a50ebe
yakazu-settings-light-runs = Iluminar los tramos de la casilla y decir qué les falta
# en: c27c49
yakazu-settings-light-equal = Iluminar los números iguales
# en: 4228be
yakazu-settings-tidy-notes = Al poner un número, borrar esa nota de sus tramos
# en: b28b29
kurodoko-summary = Sombrea casillas para que cada número vea justo esa cantidad de casillas blancas.
# en: dab785
kurodoko-cover-rule = { kurodoko-summary } Las sombreadas nunca comparten un lado, y las blancas siguen unidas.
# en: 4f3815
kurodoko-rules-brief = Sombrea algunas casillas. Cada número indica cuántas casillas blancas ve en su fila y su columna, hasta una casilla sombreada o el borde, contando la suya una vez. Los números nunca se sombrean, las casillas sombreadas nunca comparten un lado y todas las blancas siguen unidas.
# en: 90dfbf
kurodoko-rules-sight-html = Sombrea algunas casillas. Cada número indica cuántas casillas blancas <b>ve</b> en su fila y su columna, hasta una casilla sombreada o el borde, contando la suya una vez. Una casilla con número nunca se sombrea.
# en: f11f64
kurodoko-rules-sight-picture = Un 5 ve su propia casilla, una a cada lado y dos debajo.
# en: 2233b0
kurodoko-rules-apart = Las casillas sombreadas nunca comparten un lado
# en: e6dac5
kurodoko-rules-apart-text = Dos casillas sombreadas nunca comparten un lado. Sí pueden tocarse por una esquina.
# en: bce297
kurodoko-rules-apart-picture = Dos casillas sombreadas, una al lado de la otra, son un error.
# en: 940dd1
kurodoko-rules-joined = Las casillas blancas siguen unidas
# en: b91060
kurodoko-rules-joined-text = Todas las casillas blancas forman una sola zona, unidas por sus lados. Aquí una esquina queda aislada.
# en: 24fbd3
kurodoko-rules-joined-picture = Dos casillas sombreadas aíslan la de la esquina, y eso es un error.
# en: 0b9204
kurodoko-rules-dots = Los puntos son para ti
# en: 9f48ca
kurodoko-rules-dots-text = Un punto marca una casilla que sabes que queda blanca, como cada vecina de una sombreada. Puedes ganar sin poner ninguno.
# en: f42cc6
kurodoko-rules-dots-picture = Una casilla sombreada con un punto a cada uno de sus cuatro lados.
# en: c83b16
kurodoko-rules-green = Un número se pone verde cuando ve la cantidad correcta. Su aro es discontinuo mientras una casilla vacía a la vista aún pueda cambiarla.
# en: bf31c4
kurodoko-own-cell-question = ¿Un número cuenta su propia casilla?
# en: c9dd65
kurodoko-own-cell-answer = Sí, una vez. También ve a través de otros números: solo lo detiene una casilla sombreada o el borde.
# en: 465763
kurodoko-unseen-question = ¿Cada casilla blanca tiene que estar a la vista de un número?
# en: a308b0
kurodoko-unseen-answer = No. Basta con que esté unida a las demás.
# en: b419cb
kurodoko-circle-question = ¿Qué es un círculo sin número?
# en: 4ca495
kurodoko-circle-answer = Una casilla que queda blanca y no indica ninguna cantidad. Aparece en algunos puzles de otros sitios.
# en: 8313ed
kurodoko-level-classic = Clásico
# en: cc31b4
kurodoko-tool-shade = Sombrear
# en: 37dcbe
kurodoko-tool-dot = Puntear
# en: 67c5c5
kurodoko-tool-cycle = Cambiar
# en: 035164
kurodoko-tool-circle = Círculo
# en: 8f329f
kurodoko-tool-circle-help-html = Un clic derecho o <kbd>N</kbd> pone un círculo.
# en: b2a478
kurodoko-controls-tap = Cambiar una casilla: vacía, sombreada, punto. El clic derecho va al revés.
# en: c4ed03
kurodoko-controls-drag-text = Pintar varias casillas en una sola jugada. En un tablero ampliado, el dedo mueve la vista; para pintar, déjalo quieto primero.
# en: c0a76a
kurodoko-controls-arrows = Moverse; con Mayús, poner un punto en las casillas recorridas
# en: 45108c
kurodoko-controls-enter = Cambiar la casilla, en un sentido o en el otro
# en: d6c89c
kurodoko-controls-mode = Cambiar entre Sombrear y Puntear
# en: 8265b8
kurodoko-controls-pad = A cambia la casilla. X le pone un punto.
# en: 63a2f4
kurodoko-controls-digits = Ir a esa columna; 0 es la décima
# en: 62fa5f
kurodoko-settings-sight-lines = Mostrar lo que ve una clave
# en: be73b3
kurodoko-settings-dim = Atenuar las claves completas
# en: 36b2f5
kurodoko-settings-auto-dot = Poner un punto en las vecinas de una casilla sombreada
# en: 8fab42
navigation-games = Juegos
# en: 938bbb
navigation-records = Récords
# en: aa30a1
navigation-menu = Menú
# en: fb51c1
navigation-race = Hacer una carrera o usar un código
# en: 188882
navigation-editor = Crear un puzle
# en: 8d8cf2
navigation-print = Imprimir puzles
# en: 7fe9d8
welcome-all-solved = Jugar los puzles del día
# en: 78bfa7
welcome-rules = Reglas
# en: 95c7f9
welcome-run = Contrarreloj
# en: 17c488
welcome-rated = Juego puntuado
# en: be62bc
unfinished-title = En curso
# en: 962856
unfinished-none = No hay partidas en curso. Las que dejes sin terminar te esperarán aquí.
# en: 736672
unfinished-name =
    { $kind ->
        [chart] Mapa { $number }
        [day] El puzle del { $day }
        [small] El puzle pequeño del { $day }
        [graded] { $size } { level }
       *[other] { $size }
    }
# en: 04060a
unfinished-elsewhere = Empezado en otro navegador
# en: 1b18bb
unfinished-put-away = Archivar
# en: 2ed1e3
unfinished-put-away-label = Archivar: { $name }
# en: f26e27
unfinished-put-all-away = Archivar todo
# en: 1b18bb
unfinished-away-title = Partidas archivadas
# en: cfb466
unfinished-away-about = No se borra nada, y sus relojes siguen corriendo.
# en: 39f69a
unfinished-bring-back = Recuperar
# en: 7a39ef
unfinished-bring-back-label = Recuperar: { $name }
# en: 48ef6c
shelves-title = El atlas
# en: 4beeb2
shelves-story = Resuelve un mapa para restaurarlo. Resuelve un estante entero para encender su lámpara.
# en: 355ecd
shelves-level = Nivel
# en: 41c747
shelves-all-levels = Todo nivel
# en: 7170d0
shelves-all-states = Todos los mapas
# en: be62bc
shelves-state-begun = En curso
# en: a1ffc1
shelves-state-printed = Impreso
# en: 5e149a
shelves-state-unclaimed = Sin registrar
# en: 36c422
shelves-tally =
    { $state ->
        [complete] Los { $total } resueltos
       *[other] { $count } de { $total } resueltos
    }
# en: 3117c7
shelves-helped = Con ayuda
# en: bc5d55
shelves-claim-label = Sin registrar: registra tu tiempo del mapa { $number }
# en: c1b5d5
shelves-footnote-html = Se cronometra tu primera resolución de cada puzle, y la más rápida tiene el récord. El nivel de un mapa depende de la <a href="{ $techniques }">técnica</a> más difícil que necesita. Cada mapa tiene una sola solución, y en ninguno hay que adivinar. También puedes <a href="{ $print }">imprimirlos</a> o <a href="{ $editor }">crear los tuyos</a>.
# en: fbbe5f
attempt-unbegun = Solo se cronometra tu primer intento. Para que sea oficial, no salgas de la página ni la recargues.
# en: 709713
attempt-in-other-tab = Tu tiempo solo es oficial si terminas en la pestaña donde empezaste.
# en: e4f1b7
attempt-in-other-browser = Empezado en otro navegador: solo allí puede ser oficial.
# en: b1d501
attempt-sending = Resuelto. El reloj corre hasta que el servidor reciba tu resultado.
# en: 8b22f2
attempt-can-rank = Tu tiempo será oficial.
# en: 9b1d5b
attempt-unranked = No oficial: { attempt-reason }.
# en: 5a5d5b
attempt-reason =
    { $reason ->
        [assisted] usaste ayuda
        [interrupted] saliste de la página o se recargó
        [offline] empezaste sin el servidor
        [imported] la partida vino de un enlace o un archivo
        [elsewhere] empezaste en otro navegador
        [restored] la partida se restauró de una exportación
        [printed] antes imprimiste el puzle
        [exported] antes exportaste el puzle
        [checked] comprobaste jugadas antes de empezar
        [authored] tú creaste este tablero
        [packed] es un tablero de práctica para jugar sin conexión
        [raced] este puzle se usó en una carrera o una contrarreloj
        [abandoned] abandonaste este puzle puntuado o se agotó su tiempo
        [turned] ya viste este tablero girado o reflejado
        [forgotten] el servidor ya no tiene tu primer intento
        [no_moves] este tablero no necesita ninguna jugada
        [expired] han pasado más de 24 horas
        [too_fast] fue demasiado rápido para una persona
        [unproven] este tablero no tiene solución única
        [unsolvable] este tablero no tiene solución
        [several] este tablero tiene varias soluciones
        [too_hard] este tablero es demasiado difícil de comprobar
       *[other] no se pudo comprobar
    }
# en: cfc253
attempt-practice = Resuelto en { $time }. Volver a jugar es práctica.
# en: 32fe02
attempt-practice-after-help = Resuelto con ayuda. Volver a jugar es práctica.
# en: 4c1084
result-helped = Resuelto con ayuda, así que no hay tiempo. Intenta el siguiente por tu cuenta.
# en: af793a
result-checking = Comprobando tus jugadas…
# en: 1acdaf
result-waiting = No hay conexión con el servidor, y tu reloj corre hasta que responda. Deja esta página abierta: tu tiempo será oficial cuando le llegue.
# en: 9d9ece
result-sent-elsewhere = Esta solución está guardada y espera al servidor. Si su página se recargó o se cerró antes de que llegara, el tiempo es tuyo, pero no se clasifica.
# en: d06b2c
result-hidden = El administrador quitó este tiempo de la clasificación.
# en: 1a8bb2
result-held = Tu tiempo se guarda, pero espera fuera de la clasificación. Alguien tuvo ayuda con este puzle en el último día, y el servidor no pudo seguir el orden de tus jugadas. Puede pasar aunque juegues limpio. El administrador puede darlo por bueno. Ya está en su lista: no hace falta pedirlo.
# en: 05df29
result-lost = El servidor ya no tiene este puzle tuyo. Solo se guarda en este navegador.
# en: cc1273
result-unclaimed-offline = Tu tiempo está comprobado, pero aún sin registrar.
# en: 8bb824
result-placed-offline = Registrado a nombre de { $name }. Tenías el puesto { $place } la última vez que este navegador conectó con el servidor.
# en: aac6e2
result-unranked = Este tiempo se guarda como personal. No es oficial: { attempt-reason }.
# en: 2d8a28
result-unclaimed =
    { $compared ->
        [fastest] Tu tiempo está comprobado, y es el mejor hasta ahora.
        [behind] Tu tiempo está comprobado. Regístralo para ocupar el puesto { $place } entre los registrados.
       *[other] Tu tiempo está comprobado.
    }
# en: 4d87de
result-best =
    { $compared ->
        [fastest] El récord es tuyo, { $name }.
        [alone] Tu tiempo está registrado, { $name }.
       *[other] Encabezas los tiempos registrados, { $name }.
    }
# en: 40a3df
result-placed = El puesto { $place } es tuyo, { $name }. El récord es { $best }.
# en: 8ca208
compared-first = Es el primero con este tamaño y nivel.
# en: ec2505
compared-try-rated = Prueba el juego puntuado
# en: 793ac7
compared-personal-best = ¡Récord personal!
# en: 569515
compared-best-was = Con este tamaño y nivel era { $best }.
# en: 62245d
compared-average = Con este tamaño y nivel, tu media es { $average } y tu récord, { $best }.
# en: 15cd69
start-working =
    { $kind ->
        [seed] Creando tu puzle…
       *[other] Cargando el puzle…
    }
# en: b4cc18
start-needs-server = { $problem } Este puzle no se puede abrir sin el servidor.
# en: 7e619c
server-out-of-reach = Ahora mismo no hay conexión con el servidor.
# en: 77e0e8
heading-page-title = { $heading } · Yakazu Web
# en: 8160f6
heading-no-best = Aún no hay récord: puede ser tuyo.
# en: 6dd536
heading-best =
    { $whose ->
        [rival] Tu reto: { $time }, de { $name }
        [best] Récord: { $time }, de { $name }
       *[target] Tiempo que superar: { $time }, de { $name }
    }
# en: 349060
share-dialog-more = Exportar o imprimir
# en: f37b64
cover-start = Empezar
# en: e0a948
cover-start-unranked = Empezar ya, sin tiempo oficial
# en: 1bbd52
cover-position-note = Este enlace también trae las jugadas de alguien. Si las usas, tu tiempo no será oficial.
# en: 3ba043
cover-position = Empezar con sus jugadas
# en: 919813
start-slow = El servidor tarda en responder.
# en: 505076
start-retrying = { $problem } Esta página sigue intentándolo.
# en: 896aaa
start-retrying-deal = { $problem } Este puzle no se puede abrir sin el servidor, así que la página sigue intentándolo.
# en: a8f012
start-no-such-chart = Ese mapa no existe.
# en: 9be2d8
leave-ask = ¿Salir de este puzle?
# en: 074c56
leave-text = Solo tu primer intento es oficial, y su reloj está en marcha. Si sales, podrás terminar más tarde, pero sin tiempo oficial.
# en: a3124f
leave-yes = Salir
# en: 4c2b50
leave-no = Quedarme
# en: 110b92
other-tab-ask = ¿Terminar aquí, sin tiempo oficial?
# en: 28f402
other-tab-text = Empezaste este puzle en otra pestaña, que sigue abierta. Haz allí tu última jugada para que tu tiempo sea oficial.
# en: 11382d
other-tab-yes = Terminar aquí
# en: d9a234
other-tab-no = Deshacer la jugada
# en: d62fc2
finish-no-move = Este tablero ya está resuelto, así que no hay nada que hacer.
# en: 96d6c4
claim-withdraw = Retirar mi tiempo
# en: 14379e
claim-keep-safe = Solo este navegador sabe que estos tiempos son tuyos, y algunos, como Safari, lo olvidan si pasas una semana sin entrar. Protégelos con un código de recuperación, en tu página.
# en: 59270a
claim-others =
    { $count ->
        [one] Registrar mi otro tiempo
       *[other] Registrar mis otros { $count } tiempos
    }
# en: 4f4f86
claim-others-done =
    { $count ->
        [one] Se registró 1 tiempo más.
       *[other] Se registraron { $count } tiempos más.
    }
# en: 3a75fb
finish-solved = Resuelto.
# en: 1272ed
finish-practise = Practicar
# en: 27e543
finish-show-result = Resultado
# en: c7c253
finish-title =
    { $how ->
        [again] Resuelto otra vez
        [helped] Resuelto con ayuda
       *[first] Resuelto
    }
# en: 3fb2b6
finish-was-practice = Era una práctica, así que tu primer resultado no cambia.
# en: 0c3e71
finish-next-chart = Siguiente mapa
# en: 63eb69
finish-new-game = Nueva partida
# en: 43cd8c
challenge-not-found = No se encontró el tiempo de este enlace, pero aquí está el puzle.
# en: e51f21
challenge-you = Tú
# en: fbbede
challenge-outcome =
    { $outcome ->
        [faster] Tardaste { $seconds } segundos menos.
        [slower] Tardaste { $seconds } segundos más.
       *[equal] Hiciste el mismo tiempo.
    }
# en: 6ef5c8
enter-id-label = ID o enlace de un puzle
# en: 4be4f2
enter-seed-label = Semilla, como 12345 o { $kind }#12345
# en: bebeca
board-tentative = una suposición
# en: 26b5a7
board-full-but-wrong = El tablero está lleno, pero no está bien. { $broken }
# en: af705b
restart-ask = ¿Reiniciar?
# en: a7b5a5
restart-explained =
    { $timed ->
        [true] Se borrarán tus jugadas y tus notas. Puedes deshacerlo. El reloj sigue corriendo.
       *[false] Se borrarán tus jugadas y tus notas. Puedes deshacerlo.
    }
# en: 637cbd
restart-yes = Reiniciar
# en: f80aaf
checkpoint-marked = Marcador puesto. Tus próximas jugadas son suposiciones.
# en: 80ebea
checkpoint-trying = Probando una idea.
# en: c6fa88
checkpoint-keep = Conservar
# en: 1813da
checkpoint-kept = Jugadas conservadas.
# en: 017306
checkpoint-go-back = Al marcador
# en: fdb29e
checkpoint-returned = De vuelta en el marcador.
# en: a56e04
share-link-about =
    { $kind ->
        [id] Contiene todo el tablero, así que sirve en cualquier copia de la biblioteca.
        [position] Muestra a alguien tus jugadas y notas hasta ahora. Si las usa, su tiempo no será oficial.
        [challenge] Abre este puzle con tu tiempo y compara los dos tiempos al final.
       *[other] Abre este mismo puzle, con el tiempo que hay que superar.
    }
# en: b6bc91
share-link-copied = Enlace copiado.
# en: aa6002
share-copied = Copiado.
# en: eed025
share-not-copied = Este navegador no dejó copiar. Selecciona el texto a mano.
# en: ec6cd7
share-solved-in =
    { $number ->
        [0] Resolví este { $game } de { $size } en { $time }. ¿Puedes superarlo?
       *[other] Resolví el { $game } { $number } en { $time }. ¿Puedes superarlo?
    }
# en: d9d209
share-solved-with-help =
    { $number ->
        [0] Resolví este { $game } de { $size }, con ayuda.
       *[other] Resolví el { $game } { $number }, con ayuda.
    }
# en: 1cb5c9
position-damaged = La posición de este enlace está dañada, así que solo se abrió el puzle.
# en: 1c36a7
position-ask = ¿Abrir la posición compartida?
# en: 5b652d
position-replaces = Ya tienes una partida de este puzle. La posición del enlace la reemplazaría hasta que lo deshagas.
# en: 6dc9b3
position-unranks = Tu tiempo no sería oficial.
# en: 8dca02
position-is-solution = El enlace trae toda la solución, así que el puzle contaría como resuelto con ayuda.
# en: de86fe
position-open = Abrirla
# en: 9106c0
position-keep-mine = Conservar la mía
# en: efce9a
atlas-own-time = Tú { $time }
# en: 7a6554
atlas-best = Récord { $time } { $name }
# en: 6f0086
atlas-go-on = Pasar al mapa { $number }
# en: ca774d
atlas-continue =
    { $kind ->
        [chart] Continuar el mapa { $number }
        [day] Continuar el puzle del { $day }
        [small] Continuar el puzle pequeño del { $day }
        [graded] Continuar el { $size } { level }
       *[other] Continuar el { $size }
    }
# en: e830d9
site-not-loaded = No se pudo cargar. Tu partida está a salvo; recarga la página y vuelve a intentarlo.
# en: 9e9806
storage-unsaved = El almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando, pero perderás tus jugadas si recargas.
# en: bc2ca8
storage-set-aside = No se pudo leer algo guardado aquí, así que queda aparte y no se usa.
# en: a0d044
settings-turn-board = Girar un tablero ancho para que quepa en una pantalla vertical
# en: 2c3064
settings-sound = Un sonido suave al resolver un puzle
# en: 97a2e8
selection-cell = seleccionada
# en: 613c85
selection-count =
    { $count ->
        [0] Selección cancelada.
        [one] { $count } casilla seleccionada.
       *[other] { $count } casillas seleccionadas.
    }
# en: 601c66
selection-remark =
    { $game ->
        [yakazu] { $count } casillas seleccionadas. Un número se pone como nota.
       *[other] { $count } casillas seleccionadas. Haz clic en una para marcarlas todas.
    }
# en: 16235a
board-none-empty = No hay casillas vacías.
# en: c5c336
yakazu-note-on-number = Borra primero el número para poner notas ahí.
# en: 041cf8
rail-spent = Los tramos de esta casilla no necesitan este número
# en: f858ae
checkpoint-marked-again = Otro marcador puesto. Tus suposiciones anteriores siguen siendo suposiciones.
# en: 85d94e
checkpoint-removed = Marcador quitado.
# en: f89c48
checkpoint-count =
    { $count ->
        [0] Ahora no hay ningún marcador.
        [one] Ahora hay un marcador.
       *[other] Ahora hay { $count } marcadores.
    }
# en: cf9a57
controls-drag = Arrastrar
# en: d24a32
controls-next-empty = Ir a la siguiente casilla vacía; con Mayús, a la anterior
# en: 6b1d2d
controls-select-click = Ctrl o Mayús + clic
# en: 751bfd
controls-select-click-text = Añadir una casilla a la selección o quitarla. También sirve Cmd.
# en: ad3262
controls-undo-held = Deshacer y rehacer; mantén para repetir. También Ctrl o Cmd + Z, con Mayús para rehacer.
# en: 4d73f8
controls-erase-selected = Borrar las casillas seleccionadas
# en: 168609
controls-escape = Cancelar, cerrar, quitar la selección o volver al atlas
# en: 623dfd
controls-pad-all = La cruceta o la palanca izquierda mueve, B vuelve e Y borra. Pulsa la palanca derecha para ir a la siguiente casilla vacía. Los botones superiores deshacen y rehacen, el gatillo izquierdo amplía y el derecho da una pista. Start abre las herramientas, y Back, la guía.
# en: e5b427
controls-second-arrows = Moverse, como con las flechas
# en: f1cde0
controls-jump = Saltar tres casillas; también Ctrl + una flecha
# en: 3a1604
controls-edges = Saltar a un borde
# en: a67727
controls-colour = Dar el siguiente color a las casillas elegidas
# en: 58d8d6
yakazu-controls-drag = Seleccionar varias casillas, para ponerles notas o borrarlas a la vez
# en: b415a3
yakazu-controls-arrows-select = Moverse por las casillas blancas; con Mayús, seleccionarlas
# en: 592de5
kurodoko-cell-satisfied-so-far = completa por ahora
# en: 21a24b
cell-place = Fila { $row }, columna { $column }
# en: d695be
cell-label = { cell-place }: { $phrases }
# en: b903eb
cell-separator = { ", " }
# en: b85acf
cell-empty = vacía
# en: 7bfa2b
cell-error = error: { $rule }
# en: 25176f
cell-step-reason = parte del motivo
# en: b6e182
cell-step-trial = a prueba
# en: ebb01f
cell-step-clash = donde fallaría
# en: 238b0d
cell-step-deduced = la respuesta
# en: 679a87
board-id-incomplete = Este enlace no contiene un tablero entero.
# en: 853cb6
rail-note = Nota { $number }
# en: 518efd
zoom-button-enlarge = Ampliar
# en: e9f31b
zoom-button-fit = Ajustar
# en: d4644c
yakazu-mode-numbers = Números
# en: eab8de
yakazu-mode-notes = Notas
# en: 6a8f0d
yakazu-broken-repeat = Un número se repite en un tramo.
# en: cdbf0e
yakazu-broken-too-large = Un número es demasiado grande para su tramo.
# en: 4deabf
yakazu-cell-wall = muro
# en: 17b6ae
yakazu-cell-given = { $number } fijo
# en: 063104
yakazu-cell-notes = notas { $numbers }
# en: 92bbaa
yakazu-cell-run =
    { $way ->
        [across] tramo horizontal de { $length }
       *[down] tramo vertical de { $length }
    }
# en: d79f08
yakazu-cell-alone =
    { $way ->
        [across] sola en horizontal
       *[down] sola en vertical
    }
# en: 97742f
yakazu-status-alone =
    { $way ->
        [across] Horizontal: una casilla, sin límite
       *[down] Vertical: una casilla, sin límite
    }
# en: f9fa3d
yakazu-status-lacks =
    { $way ->
        [across] Horizontal: necesita { $numbers }
       *[down] Vertical: necesita { $numbers }
    }
# en: dddafe
yakazu-status-complete =
    { $way ->
        [across] Horizontal: completo
       *[down] Vertical: completo
    }
# en: cc31b4
kurodoko-mode-shade = Sombrear
# en: 37dcbe
kurodoko-mode-dot = Puntear
# en: bb75de
kurodoko-broken-touching = Dos casillas sombreadas se tocan.
# en: 997f34
kurodoko-broken-cut-off = Hay casillas blancas aisladas de las demás.
# en: 2ed3b7
kurodoko-broken-too-few = Una clave ya no puede ver suficientes casillas.
# en: 6917e6
kurodoko-broken-too-many = Una clave ya ve demasiadas casillas.
# en: 47fba9
kurodoko-cell-shaded = sombreada
# en: 66ccc5
kurodoko-cell-dot = punto
# en: 640ebb
kurodoko-cell-circle = círculo, queda blanca
# en: 6aabdf
kurodoko-cell-clue = clave { $clue }
# en: 04cc0e
kurodoko-cell-sees = ve { $count }
# en: e5e68e
kurodoko-cell-satisfied = completa
# en: a33779
kurodoko-status-exact =
    { $clue ->
        [one] Este { $clue } ve exactamente { $clue } casilla.
       *[other] Este { $clue } ve exactamente { $clue } casillas.
    }
# en: 24bf55
kurodoko-status-sight =
    { $count ->
        [one] Este { $clue } ve { $count } casilla, { $sure } con seguridad.
       *[other] Este { $clue } ve { $count } casillas, { $sure } con seguridad.
    }
# en: 167104
demonstration-title = Cómo se juega al { $game }
# en: 94311d
demonstration-close = Me toca
# en: 9f8d17
demonstration-undo = No pasa nada. Deshacer quita la jugada.
# en: a9dfa0
demonstration-yakazu-runs = Un tramo es una línea de casillas blancas entre muros o bordes. Un tramo de tres lleva 1, 2 y 3, en cualquier orden.
# en: 0e3ca9
demonstration-yakazu-enter = El tramo de la derecha tiene dos casillas y ya lleva un 2, así que elige la otra y pon un 1.
# en: 012c7c
demonstration-yakazu-last-number = Ahora al tramo de arriba solo le falta un 2.
# en: 6acf22
demonstration-yakazu-notes = ¿Tienes dudas? Cambia a Notas, o mantén Mayús, y anota lo que podría ir: aquí, 1 o 3.
# en: 4ec761
demonstration-yakazu-mistake = Prueba un 3 a la izquierda. Se pone rojo: su tramo vertical solo tiene dos casillas, así que el 3 es demasiado grande.
# en: 24cfda
demonstration-yakazu-note-cleared = Entonces esa casilla es 1, y la nota 1 de al lado se borra sola.
# en: 5a3b84
demonstration-yakazu-middle = Queda el 3 para el centro.
# en: 56dafe
demonstration-yakazu-won = A cada uno de los otros tramos le falta un número. Con todos los tramos bien, el puzle está resuelto.
# en: 95ac7d
demonstration-yakazu-your-turn = Te toca.
# en: a2df29
demonstration-kurodoko-sight = Cada número indica cuántas casillas blancas ve en su fila y su columna, contando la suya. Este 7 necesita todas las que puede ver.
# en: 62a040
demonstration-kurodoko-dots = Así que esas casillas quedan blancas. Anótalo con puntos: haz clic derecho, o cambia a Puntear y toca o arrastra.
# en: 1c79ee
demonstration-kurodoko-shade = Ahora el 2 ve su casilla y un punto. Con eso basta: toca las casillas que cortan su vista para sombrearlas.
# en: d21e70
demonstration-kurodoko-mistake = Prueba a sombrear también la esquina. Se pone roja: dos casillas sombreadas nunca pueden compartir un lado.
# en: ca9222
demonstration-kurodoko-neighbours = Las vecinas de una casilla sombreada quedan blancas. La que está bajo la esquina también, porque todas las blancas deben estar unidas.
# en: fee07b
demonstration-kurodoko-view-ends = Ahora el 4 ve cuatro casillas en su columna, así que su vista hacia la izquierda debe cortarse enseguida.
# en: 2a1592
demonstration-kurodoko-won = Todos los números están bien y las casillas blancas están unidas: el puzle está resuelto. Te toca.
# en: bb3c92
playback-button-play = Reproducir
# en: bb897b
playback-button-pause = Pausa
# en: 24b113
confirm-cancel = Cancelar
# en: 33c4ba
confirm-help-title = ¿Usar ayuda?
# en: 386c52
confirm-help-text = Este puzle contará como resuelto con ayuda: no tendrá tiempo y no será oficial.
# en: 7d2a29
confirm-help-yes = Usar ayuda
# en: a8887d
confirm-help-no = Seguir intentando
# en: 99fd11
pad-keyboard-title = Teclado en pantalla
# en: 896556
pad-keyboard-help = A escribe, Y borra, X cambia las mayúsculas y Start termina.
# en: 48f7d3
pad-keyboard-typed = Texto escrito
# en: 660311
pad-keyboard-capitals = Mayúsculas
# en: 3dcef8
pad-keyboard-space = Espacio
# en: 3534d6
pad-keyboard-delete = Borrar
# en: 12e9a0
pad-keyboard-done = Listo
# en: e12693
game-display-name =
    { $game ->
        [yakazu] Yakazu
        [kurodoko] Kurodoko
       *[other] { $game }
    }
# en: cdfef8
list-name-chart = { game-display-name } { $number }
# en: be664d
list-name-daily = { game-display-name } del día
# en: 170fff
list-name-size = { game-display-name } { $size }
# en: 105da3
list-name-size-and-level = { game-display-name } { $size } { level }
# en: 850f5b
board-place = la fila { $row }, columna { $column }
# en: ebee33
board-too-hard = Este tablero es demasiado difícil para el solucionador.
# en: bef6b2
board-turned = Se muestra girado: es el mismo puzle. Puedes cambiarlo en Ajustes.
# en: fb9b39
game-unknown = No hay ningún juego llamado { $name }. Prueba con { $games }.
# en: 49a4f3
chart-number-unknown = Los mapas de { $game } van del 1 al { $last }; no existe el { $number }.
# en: c4c7ec
size-malformed = { $text } no es un tamaño. Escribe uno como 9x6.
# en: 4c9dbd
size-out-of-range = Los lados de un tablero miden de 1 a { $most } casillas; este es de { $size }.
# en: c3c17d
id-lacks-colon = { $text } no es un ID: le faltan los dos puntos.
# en: f80392
id-beyond-any-board = Este ID es más largo que el de cualquier tablero.
# en: 5455e1
id-bad-character = El ID no puede contener { $character } en el carácter { $at }.
# en: 80d850
id-too-long =
    Al ID le { $by ->
        [one] sobra { $by } casilla
       *[other] sobran { $by } casillas
    }: describe { $described }, y un tablero de { $size } tiene { $area }.
# en: 326865
id-too-short =
    Al ID le { $by ->
        [one] falta { $by } casilla
       *[other] faltan { $by } casillas
    }: describe { $described }, y un tablero de { $size } tiene { $area }.
# en: daa58f
entries-wrong-length =
    El tablero tiene { $area ->
        [one] { $area } casilla
       *[other] { $area } casillas
    }; las respuestas cubren { $length }.
# en: a0459d
move-before-start = La jugada { $number } tiene un tiempo anterior al inicio.
# en: d7fa68
move-off-board = La jugada { $number } está fuera del tablero, cuyas casillas van de 0 a { $last }.
# en: 74002e
move-on-given = La jugada { $number } está en { $place }, que no se puede cambiar.
# en: 70632f
move-bad-value = El valor de la jugada { $number } no está entre 0 y { $most }.
# en: caea28
yakazu-run-too-long =
    { $way ->
        [across] El tramo horizontal que empieza en { $place } tiene { $length } casillas.
       *[down] El tramo vertical que empieza en { $place } tiene { $length } casillas.
    } Los números llegan hasta el { $most }, así que necesita un muro.
# en: 3a1c8f
kurodoko-clue-too-large = El { $number } de { $place } es demasiado grande: ninguna casilla de un tablero de { $size } puede ver más de { $most }.
# en: c3ab88
list-caption-chart = { $game } { $number } · { $title }
# en: 9b6331
list-caption-daily = { $game } del día · { DATETIME($day, dateStyle: "long") }
# en: 27cba6
list-caption-size = { $game } { $size }
# en: b5978c
list-caption-size-and-level = { $game } { $size } · { $level }
# en: d29319
refused-no-such-attempt = Este navegador no ha empezado ese puzle. Vuelve a abrirlo.
# en: 54e7e5
refused-not-solved = Estas jugadas no resuelven el tablero. Sigue intentándolo.
# en: d3f389
refused-claim-unfinished = Termina el puzle antes de registrar un tiempo.
# en: eea439
refused-claim-unranked = Solo se puede registrar un tiempo oficial.
# en: 1bf6d6
refused-claim-hidden = El administrador quitó este tiempo de la clasificación.
# en: dd89bd
refused-review-unfinished = Termina primero el puzle y luego repásalo.
# en: 950270
refused-no-such-solve = Ese tiempo no está en ninguna clasificación. Puede que lo hayan retirado.
# en: 80dab8
refused-own-solve = Ese tiempo es tuyo, así que no puedes denunciarlo.
# en: 9ec705
request-unreadable = No se puede leer el cuerpo de la solicitud. Envía JSON.
# en: 636aaa
request-not-object = El cuerpo de la solicitud debe ser un objeto JSON, enviado como application/json.
# en: b7f13b
request-lacks-field = A la solicitud le falta { $field }.
# en: 92a14d
request-wrong-field = El campo { $field } de la solicitud es incorrecto. { $reason }.
# en: 2c44b5
request-not-found = No hay nada en esta dirección.
# en: b4b6df
request-wrong-method = Esta dirección no acepta ese tipo de solicitud.
# en: 8c46e8
request-refused = { $reason }
# en: 114344
request-cross-site = Otro sitio no puede actuar aquí en tu nombre.
# en: b7083f
request-too-large = Una solicitud admite hasta { $megabytes } MB.
# en: 5499d4
request-too-many = Son demasiadas solicitudes. Espera un momento y vuelve a intentarlo.
# en: 671c69
server-busy = El servidor está ocupado. Vuelve a intentarlo en un momento.
# en: e3eac4
server-unavailable = Ahora mismo no se puede acceder a los resultados. Vuelve a intentarlo en un momento.
# en: 779452
server-failed = Algo falló en el servidor. Vuelve a intentarlo.
# en: 6490aa
deal-dialog-title = Nuevo { $game }
# en: 03f8e5
deal-dialog-custom = A medida
# en: 5977f0
deal-dialog-level = Nivel, según el solucionador
# en: bb3c92
deal-dialog-submit = Jugar
# en: ce516d
deal-needs-no-move = En un tablero de { $size } no queda nada que resolver. Elige un tamaño mayor.
# en: 5a12bf
yakazu-deal-bad-size = Un Yakazu nuevo puede tener lados de { $least } a { $most } casillas; no puede ser de { $size }. Lo más parecido es { $nearest }.
# en: 7125a3
yakazu-deal-bad-level = Un Yakazu de 4×4 es demasiado pequeño para el nivel { level }. Lo más parecido es 4×4 medio o 5×4 { level }.
# en: 2171e6
kurodoko-deal-too-large =
    Un Kurodoko nuevo puede tener lados de hasta { $most } casillas; no puede ser de { $size }. { $level ->
        [none] Lo más parecido es { $nearest }.
       *[other] Lo más parecido es { $nearest } { level }.
    }
# en: d38bf4
kurodoko-deal-too-small =
    { $level ->
        [none] Un Kurodoko de { $size } es demasiado pequeño para crearlo. Lo más parecido es { $nearest }.
       *[other] Un Kurodoko de { $size } es demasiado pequeño para el nivel { level }. Lo más parecido es { $nearest } { level }.
    }
# en: 869a5c
kurodoko-deal-bad-level = Un Kurodoko de { $size } es demasiado pequeño para el nivel { level }. Lo más parecido es { $size } { $other }, o bien { $nearest } { level }.
# en: 592d4a
kurodoko-deal-no-crux = Un tablero crux tiene lados de { $least } a { $most } casillas, y hasta { $cells } casillas en total. Para { $size }, escribe expert en lugar de crux.
# en: a0a16e
atlas-order = Orden
# en: 96fcda
atlas-order-number = Por número
# en: 67bd1a
atlas-order-least = De menos a más esfuerzo
# en: e4f78f
atlas-order-most = De más a menos esfuerzo
# en: 338076
atlas-effort = Esfuerzo { $effort }
# en: b1e8e7
atlas-effort-about = El esfuerzo es el trabajo que da un mapa, según calcula el solucionador. Sube cuando los pasos son difíciles y cuando hay pocos entre los que elegir.
# en: be5f94
atlas-search = Número o título
# en: 30e27e
atlas-search-label = Buscar un mapa por su número o título
# en: a4d854
atlas-filters = Filtros
# en: efbdda
atlas-shelf = Estante
# en: c8fbae
daily-page-title = Los puzles del día
# en: b36803
daily-page-description = Cada día, un puzle nuevo de cada juego, el mismo para todos.
# en: b48da2
daily-page-lead = Uno de cada juego, el mismo para todos: fácil el lunes, y los más difíciles el fin de semana.
# en: e55602
daily-page-previous = Mes anterior
# en: 99ad8e
daily-page-month = Este mes
# en: 4d96fa
daily-page-next = Mes siguiente
# en: 6c28b5
daily-page-legend = Cualquiera de los dos puzles del día mantiene tu racha. Los días pasados también dan tiempo oficial. El día cambia a medianoche UTC.
# en: 10c77f
daily-key-begun = Empezado
# en: e2fb53
daily-key-small = Pequeño resuelto
# en: c920ab
daily-key-solved = Resuelto
# en: c2b359
daily-key-on-the-day = Resuelto ese mismo día
# en: 57aef7
today-heading = { $date } · { $size } { level }
# en: 822e84
today-button =
    { $status ->
        [begun] Continuar
        [helped] Resuelto: con ayuda
        [ranked] Resuelto: { $time }
        [unranked] Resuelto: { $time }, no oficial
       *[new] Jugar el de hoy
    }
# en: 1bb2ad
today-best = Récord: { $time }, de { $name }.
# en: 3f74f0
today-no-best = Aún no hay récord.
# en: 5021d0
today-streak =
    { $current ->
        [one] Tu racha es de { $current } día; la más larga, de { $longest }.
       *[other] Tu racha es de { $current } días; la más larga, de { $longest }.
    }
# en: 745813
today-no-streak = Resuelve hoy uno de los dos para empezar una racha.
# en: ed8ed4
today-small-button =
    { $status ->
        [new] Pequeño y fácil: { $size }
        [begun] Continuar el pequeño
       *[other] Pequeño resuelto
    }
# en: 47a623
daily-next-in =
    { $hours ->
        [0] Puzles nuevos en { $minutes } min.
       *[other] Puzles nuevos en { $hours } h { $minutes } min.
    }
# en: ee5d4d
calendar-day =
    { $state ->
        [begun] { $date }, nivel { level }, empezado
        [solved] { $date }, nivel { level }, resuelto
        [on-the-day] { $date }, nivel { level }, resuelto ese mismo día
        [small-solved] { $date }, nivel { level }, el pequeño resuelto
        [small-on-the-day] { $date }, nivel { level }, el pequeño resuelto ese mismo día
       *[new] { $date }, nivel { level }, nuevo
    }
# en: b8a729
daily-small-heading = { $game } pequeño del día
# en: 68ef02
daily-small-name = { game-display-name } pequeño del día
# en: 80c572
daily-small-caption = { $game } pequeño del día · { DATETIME($day, dateStyle: "long") }
# en: 180d17
daily-streak =
    { $streak ->
        [0] Resuelve el de hoy para empezar una racha.
        [one] Racha: { $streak } día.
       *[other] Racha: { $streak } días.
    }
# en: 2fcb72
daily-next-step =
    { $kind ->
        [small] { game-display-name } pequeño de hoy
       *[usual] { game-display-name } de hoy
    }
# en: 3c7fa0
daily-card-copy = Copiar resultado
# en: f9ebbf
daily-card-copied = Resultado copiado. No revela nada de la solución.
# en: ea6227
daily-card-heading =
    { $kind ->
        [small] { game-display-name } pequeño del día · { $day }
       *[usual] { game-display-name } del día · { $day }
    }
# en: 2f224f
daily-card-result =
    { $how ->
        [gold] 🥇 Medalla de oro en { $time }
        [silver] 🥈 Medalla de plata en { $time }
        [bronze] 🥉 Medalla de bronce en { $time }
        [helped] 💡 Resuelto con ayuda
        [unranked] ✅ Resuelto en { $time }, no oficial
       *[ranked] ✅ Resuelto en { $time }
    }
# en: d951b5
daily-card-streak =
    { $streak ->
        [one] 🔥 Racha: { $streak } día
       *[other] 🔥 Racha: { $streak } días
    }
# en: 9b9b21
ghost-setting = Mostrar por dónde iba mi rival
# en: 868fef
ghost-about = La línea muestra por dónde vas. El fantasma muestra por dónde iba { $name } a estas alturas.
# en: af112c
ghost-label = Llevas el { $yours } %. A estas alturas, { $name } llevaba el { $rivals } %.
# en: 0dfb95
progress-charts = { $solved } de { $total } mapas
# en: c920ab
progress-solved = Resueltos
# en: ba6bb3
progress-streak = Días seguidos
# en: 716922
progress-times = Tus tiempos
# en: 8c4e1c
progress-no-times = Aquí aparecerán tus primeras resoluciones.
# en: 6ff8db
progress-show-all = Ver todo ({ $count })
# en: 4a915b
progress-sets = Tus colecciones
# en: 4d503e
progress-make-set = Crear una colección
# en: 7bf017
progress-medal-count =
    { $medal ->
        [gold] Medallas de oro: { $count }
        [silver] Medallas de plata: { $count }
       *[bronze] Medallas de bronce: { $count }
    }
# en: d5aeff
progress-column-kind = Tamaño y nivel
# en: e9b57c
progress-column-best = Récord
# en: 2aa610
progress-column-average = Últimos 5
# en: 0fd5e1
progress-kinds-note = Aquí solo cuentan los tiempos oficiales. «Últimos 5» es el promedio de tus cinco más recientes.
# en: 67ee27
progress-solves = Tus puzles resueltos
# en: 4c6717
player-plot = La puntuación ha pasado de { $from } a { $to } desde el { $since }
# en: 4db426
player-rating =
    { $provisional ->
        [true] Provisional, ± { $deviation }
       *[false] Puntuación, ± { $deviation }
    }
# en: b9d139
player-column-ladder = Escalera
# en: cc30b0
player-listed = Tiempos registrados
# en: 9972e8
player-best-run = Mejor contrarreloj
# en: d3a9c4
player-latest-records = Últimos récords
# en: 7a9ac1
player-records = Récords vigentes
# en: f94495
progress-practise =
    { $count ->
        [one] Lo que más te conviene practicar: { $technique }. Te frenó en { $count } puzle reciente de { $game }.
       *[other] Lo que más te conviene practicar: { $technique }. Te frenó en { $count } puzles recientes de { $game }.
    }
# en: 69ea4f
progress-get-rating = Consigue una puntuación
# en: f43a46
progress-race-place = { $place } de { $racers }
# en: 9beed3
progress-races-about = Terminadas: { $finished }. Ganadas: { $won }.
# en: 4021c2
progress-races-won = Carreras ganadas
# en: d7e557
progress-races = Tus carreras
# en: bb12ab
progress-runs = Tus contrarrelojes
# en: 9daeb7
par-time = Tiempo típico { $time }
# en: ce195f
par-source =
    { $source ->
        [measured] Medido con los tiempos de los jugadores
       *[estimated] Una estimación de lo que se suele tardar
    }
# en: 7cf053
medal-name =
    { $medal ->
        [gold] Medalla de oro
        [silver] Medalla de plata
       *[bronze] Medalla de bronce
    }
# en: 008ccf
medal-par = El tiempo típico era { $par }.
# en: b0a539
medal-next =
    { $medal ->
        [silver] El oro pide el 60 % de ese tiempo.
       *[other] Igualarlo da la plata.
    }
# en: 6037e8
help-thinking = Pensando…
# en: 9ac3b9
help-finish-unsent = Tu resultado aún va camino del servidor. Si usas ayuda ahora, tu tiempo no será oficial.
# en: 9162ae
help-close = Cerrar
# en: fc9651
help-show-me = Muéstramelo
# en: dfda57
help-why = ¿Por qué?
# en: 05380b
help-step = { $title }. { $why }
# en: b50ec2
help-make-move = Hacer la jugada
# en: 3aaf04
help-go-back = Volver
# en: 0a42ec
help-no-mistake = Por ahora no hay errores.
# en: cab668
help-wrong-entries =
    { $count ->
        [one] Hay una respuesta incorrecta. ¿Volver a tu última posición correcta?
       *[other] Hay { $count } respuestas incorrectas. ¿Volver a tu última posición correcta?
    }
# en: 3565cb
help-no-solution = Este tablero no tiene solución.
# en: 08c8dc
help-several-no-mistake = Este tablero tiene más de una solución, así que solo una regla incumplida es un error seguro.
# en: d7bf01
help-several-one-shown = Este tablero tiene más de una solución. Esta es una de ellas.
# en: a3d38c
help-flag-mistake = un error
# en: 59a3e9
help-flag-look = mira aquí
# en: e0fff0
hint-cell-order = paso { $order } de la cadena
# en: be9c3b
hint-cell-refuted = opción descartada
# en: e67d57
walkthrough-title = Paso a paso
# en: aa016b
walkthrough-ungraded =
    { $count ->
        [one] 1 paso desde el inicio, sin adivinar nunca.
       *[other] { $count } pasos desde el inicio, sin adivinar nunca.
    }
# en: ea0985
walkthrough-graded = { walkthrough-ungraded } Según el solucionador, es de nivel { level }.
# en: 84bf17
walkthrough-from-here =
    { $count ->
        [one] 1 paso desde aquí, sin adivinar nunca.
       *[other] { $count } pasos desde aquí, sin adivinar nunca.
    }
# en: ecb3c6
walkthrough-mistakes =
    { $count ->
        [one] La casilla marcada está mal, así que primero se borra.
       *[other] Las { $count } casillas marcadas están mal, así que primero se borran.
    }
# en: 4404ea
walkthrough-step = { $index }. { $title }.
# en: 986449
walkthrough-end =
    { $how ->
        [complete] Con esto, el puzle queda resuelto.
        [several] Este tablero tiene más de una solución, así que a partir de aquí hay que elegir.
       *[stuck] El solucionador no sabe cómo seguir.
    }
# en: 12e9a0
walkthrough-done = Listo
# en: 1645fc
practice-finish = Terminar el tablero
# en: fd6e12
practice-title = Práctica
# en: e6dd85
practice-about = Sin reloj ni puntos
# en: 66e618
practice-back = Volver a los resultados
# en: a53ab7
replay-title = { $name } en { $time }
# en: f2418c
replay-move = Jugada { $index } de { $count }
# en: 12e9a0
replay-done = Listo
# en: a5d95e
hint-board-solved = El tablero está resuelto.
# en: f72a4b
hint-board-unsolvable = Este tablero no tiene solución, así que no hay pista que dar.
# en: 13a4f5
hint-mistake-first =
    Antes de nada, hay un error: revisa { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
# en: 62f80f
hint-no-technique = El solucionador no encuentra el siguiente paso sin adivinar.
# en: 0db76a
hint-several-mistake = Este tablero tiene más de una solución. Ninguna encaja con estas casillas.
# en: 0d15a7
hint-several-step = Este tablero tiene más de una solución. Este paso vale para todas.
# en: e4d5f6
hint-several-choice = Este tablero tiene más de una solución. La siguiente jugada la eliges tú.
# en: d56870
yakazu-last-gap-title = El último hueco
# en: b47a96
yakazu-last-gap-summary = Un tramo de cuatro casillas lleva del 1 al 4. Uno de cinco, del 1 al 5, y así con todos. Cuando a un tramo le quede un solo hueco, cuenta sus casillas y mira qué número falta.
# en: 29c610
yakazu-run-length-title = Demasiado corto
# en: c0c90d
yakazu-run-length-summary = Un número grande necesita un tramo largo en las dos direcciones. Mira los tramos que cruzan cada hueco. Si solo uno es lo bastante largo, el número va en ese hueco.
# en: 5a246b
yakazu-crossing-title = El cruce
# en: 7728ad
yakazu-crossing-summary = Cuando a un tramo le falten dos números, mira los tramos que cruzan sus huecos. Si uno ya tiene uno de los dos números, en ese hueco va el otro.
# en: 0fc69f
yakazu-naked-single-title = El único número
# en: 622aea
yakazu-naked-single-summary = Elige un hueco. Haz una lista de lo que le falta a su tramo horizontal y otra de lo que le falta al vertical. Si solo un número está en las dos, va ahí. También se llama único desnudo.
# en: 69ea26
yakazu-hidden-single-title = El único lugar
# en: 2f67f2
yakazu-hidden-single-summary = Elige un número que le falte a un tramo y pruébalo en cada hueco. Si solo cabe en uno, va ahí. También se llama único oculto.
# en: 54ca63
yakazu-naked-pair-title = Una pareja
# en: 554a77
yakazu-naked-pair-summary = Cuando dos huecos de un tramo solo admiten los mismos dos números, se quedan con los dos. Tacha esos números en los demás huecos del tramo.
# en: 5b3f89
yakazu-hidden-pair-title = Una pareja oculta
# en: a6ca46
yakazu-hidden-pair-summary = Cuando dos números solo caben en los mismos dos huecos de un tramo, ocupan los dos. Tacha todos los demás números en esos huecos.
# en: b55d57
yakazu-naked-triple-title = Un trío
# en: cc3386
yakazu-naked-triple-summary = Cuando tres huecos de un tramo solo tienen tres números para repartirse, se quedan con los tres. Tacha esos números en los demás huecos del tramo.
# en: aefe55
yakazu-hidden-triple-title = Un trío oculto
# en: 6add6c
yakazu-hidden-triple-summary = Cuando tres números solo caben en los mismos tres huecos de un tramo, ocupan los tres. Tacha todos los demás números en esos huecos.
# en: 87cfb3
yakazu-x-wing-title = El X-Wing
# en: 28ba39
yakazu-x-wing-summary = Dos tramos tienen solo dos lugares cada uno para un número, y los cuatro lugares forman un rectángulo. El número debe ir en esquinas opuestas. Táchalo en los demás huecos de los dos tramos que los unen.
# en: 58e025
yakazu-y-wing-title = El Y-Wing
# en: 1cfdbe
yakazu-y-wing-summary = A un hueco le quedan dos números. Uno obligaría a poner un tercer número en un hueco a su izquierda o derecha. El otro obligaría a poner ese mismo número en un hueco de arriba o de abajo. Tacha ese número en el hueco que comparte tramo con ambos.
# en: 4fc5d6
yakazu-chain-title = Una cadena corta
# en: af5471
yakazu-chain-summary = Prueba un número mentalmente y sigue hasta tres números que obligue a poner. Si un hueco se queda sin número, o un número sin lugar, tacha el que probaste.
# en: ad2d8e
yakazu-look-at-run =
    { $way ->
        [across] Mira el tramo de { $length } de la fila { $row }.
       *[down] Mira el tramo de { $length } de la columna { $column }.
    }
# en: 7d3ebe
yakazu-look-at-run-from =
    { $way ->
        [across] Mira el tramo de { $length } de la fila { $row }, desde la columna { $column }.
       *[down] Mira el tramo de { $length } de la columna { $column }, desde la fila { $row }.
    }
# en: d3872e
yakazu-look-at-crossing = Mira los dos tramos que se cruzan en { $place }.
# en: 06fddd
yakazu-look-at-what-is-left = Mira qué puede ir todavía en { $place }.
# en: b346df
yakazu-x-wing-where =
    { $way ->
        [across] Compara los tramos de la fila { $first } y la fila { $second }.
       *[down] Compara los tramos de la columna { $first } y la columna { $second }.
    }
# en: 505a2e
yakazu-y-wing-where = Prueba los dos números que quedan para { $place }. ¿A qué obligan?
# en: 4c562f
yakazu-chain-where = Prueba un número en { $place }, y mira a qué obliga.
# en: 8c3f86
yakazu-cells-along =
    { $way ->
        [across]
            { $count ->
                [one] la columna { $lines }
               *[other] las columnas { $lines }
            }
       *[down]
            { $count ->
                [one] la fila { $lines }
               *[other] las filas { $lines }
            }
    }
# en: 773d77
yakazu-last-gap-why =
    { $length ->
        [2] Un tramo de 2 lleva el 1 y el 2.
       *[other] Un tramo de { $length } lleva del 1 al { $length }.
    } Solo falta el { $number }, así que va en el último hueco.
# en: 4dd0f7
yakazu-run-length-why =
    A este tramo le falta el { $number }. { $others ->
        [one] El tramo que cruza su otro hueco es demasiado corto para ese número.
       *[other] Los tramos que cruzan sus otros huecos son demasiado cortos para ese número.
    } Así que el { $number } va en { $place }.
# en: 04faa3
yakazu-crossing-why =
    { $way ->
        [across] El tramo horizontal aún necesita { $needs }. El vertical ya tiene su { $taken }.
       *[down] El tramo vertical aún necesita { $needs }. El horizontal ya tiene su { $taken }.
    } Así que el { $number } va en el cruce.
# en: 1f24c5
yakazu-naked-single-why = El tramo horizontal aún necesita { $across }. El vertical necesita { $down }. Solo el { $number } está en las dos listas, así que va en el cruce.
# en: cfa883
yakazu-naked-single-left-why = Todos los demás números están tachados en { $place }. Solo queda el { $number }.
# en: 1f350c
yakazu-hidden-single-why =
    A este tramo le falta el { $number }. { $cause ->
        [held] Los tramos que cruzan sus otros huecos ya lo tienen.
        [short] Los tramos que cruzan sus otros huecos son demasiado cortos para él.
        [both] Los tramos que cruzan sus otros huecos ya lo tienen o son demasiado cortos.
       *[struck] Las notas muestran que no cabe en ningún otro hueco.
    } Así que el { $number } va en { $place }.
# en: 920f5e
yakazu-naked-subset-why =
    Los huecos de { $cells } solo pueden ser { $numbers }. { $size ->
        [2] Se quedan con los dos números.
       *[3] Se quedan con los tres números.
    } Así que ningún otro hueco de este tramo puede ser { $struck }.
# en: e832ba
yakazu-hidden-subset-why =
    Este tramo necesita { $numbers }, y solo caben en { $cells }. { $size ->
        [2] Ocupan los dos huecos.
       *[3] Ocupan los tres huecos.
    } Así que esos huecos no pueden ser { $struck }.
# en: 3b99ff
yakazu-x-wing-why =
    { $way ->
        [across] En las filas { $first } y { $second }, el { $number } solo cabe en las mismas dos columnas. Sea como sea, ambos tramos verticales tendrán ahí su { $number }. Así que sus otros huecos no pueden ser { $number }.
       *[down] En las columnas { $first } y { $second }, el { $number } solo cabe en las mismas dos filas. Sea como sea, ambos tramos horizontales tendrán ahí su { $number }. Así que sus otros huecos no pueden ser { $number }.
    }
# en: f7b19f
yakazu-y-wing-why = El hueco de { $place } es { $choices }. En ambos casos, uno de los dos huecos coloreados alineados con él será { $number }. El hueco enmarcado comparte tramo con ambos: no puede ser { $number }.
# en: 3200d7
yakazu-chain-why = Prueba el { $number } en { $place }, y sigue las casillas numeradas. { $end } Así que la primera no puede ser { $number }.
# en: a6b861
yakazu-chain-no-number = No queda ningún número para { $gap }.
# en: 0f408b
yakazu-chain-no-place =
    { $way ->
        [across] El tramo de la fila { $line } se queda sin lugar para su { $lacking }.
       *[down] El tramo de la columna { $line } se queda sin lugar para su { $lacking }.
    }
# en: dae1e3
kurodoko-satisfied-title = Una clave completa
# en: 39f167
kurodoko-satisfied-summary = Cuando una clave ve tantas casillas blancas como indica su número, contando la suya, no debe ver más. Sombrea la primera casilla vacía en cada dirección que siga abierta.
# en: 8b9d71
kurodoko-overshoot-title = Una casilla de más
# en: acd4c3
kurodoko-overshoot-summary = Puede haber una sola casilla vacía entre una clave y otras casillas blancas. Si al verlas todas la clave vería demasiadas, sombrea esa casilla.
# en: 55643e
kurodoko-reach-title = Alcance obligado
# en: ae39f0
kurodoko-reach-summary = Cuenta lo máximo que una clave podría ver en tres direcciones. El resto tiene que estar en la cuarta, así que esas casillas quedan blancas.
# en: 0c641e
kurodoko-neighbours-title = Junto a una sombreada
# en: b8e110
kurodoko-neighbours-summary = Las casillas sombreadas nunca comparten un lado. Por eso quedan blancas las de arriba, abajo, izquierda y derecha de cada una. Ponles un punto: suelen ayudar con alguna clave cercana.
# en: 4f0cc6
kurodoko-cut-title = No partas el tablero
# en: ccb5c5
kurodoko-cut-summary = Las casillas sombreadas que se tocan por las esquinas forman una barrera. Una barrera nunca puede formar un anillo ni ir de borde a borde. La casilla que la cerraría queda blanca.
# en: d203f0
kurodoko-short-sight-title = Parar antes
# en: 4ef96a
kurodoko-short-sight-summary = A veces una clave debe parar antes de unas casillas blancas, porque serían demasiadas. Entonces tiene menos espacio del que parece. Debe encontrar el resto en otra dirección.
# en: aa2c7f
kurodoko-sums-title = Cuadrar la suma
# en: c8fff9
kurodoko-sums-summary = La vista no puede terminar justo antes de una casilla blanca, así que algunas longitudes son imposibles. Anota las que quedan en cada dirección. Luego mira cuáles suman el número de la clave.
# en: 8d46fd
kurodoko-in-line-title = Dos claves en línea
# en: ff742a
kurodoko-in-line-summary = Dos claves que se ven entre sí ven las mismas casillas en esa línea. La menor obliga a que la línea sea corta. La mayor debe encontrar el resto en su otra línea.
# en: 448734
kurodoko-kept-apart-title = Dos claves separadas
# en: 57fd1a
kurodoko-kept-apart-summary = Si dos claves se vieran entre sí, la menor obligaría a que su línea fuera corta. Si entonces la mayor no viera suficientes casillas, sombrea la casilla vacía que hay entre ellas.
# en: 9c46d8
kurodoko-corner-title = La esquina de una clave
# en: 859980
kurodoko-corner-summary = Sombrear una casilla en la esquina de una clave deja blancas dos casillas junto a la clave. Si así la clave ve demasiadas, la esquina queda blanca. Por eso las esquinas de un 2 siempre son blancas.
# en: f3e697
kurodoko-push-title = Una clave empuja a otra
# en: d5f432
kurodoko-push-summary = Sombrear una casilla a la vista de una clave la empuja a mirar más lejos por otro lado. Si con esas casillas blancas una segunda clave viera demasiadas, la casilla queda blanca.
# en: 073dd4
kurodoko-block-title = Una clave bloquea a otra
# en: a6f598
kurodoko-block-summary = Una casilla blanca más puede completar una clave, y entonces hay que sombrear a su alrededor. Si eso dejara a una segunda clave sin suficientes casillas, sombrea esa casilla en vez de dejarla blanca.
# en: 12f307
kurodoko-no-stop-title = Sin lugar donde parar
# en: f3972f
kurodoko-no-stop-summary = Sombrear una casilla corta ahí la vista de una clave, que debe encontrar el resto por otro lado. Si entonces se topara con demasiadas casillas blancas, la vista no puede terminar ahí. La casilla queda blanca.
# en: cfd5e2
kurodoko-fence-gap-title = La abertura de la barrera
# en: 31a39a
kurodoko-fence-gap-summary = Sombrear una casilla puede dejar una barrera casi cerrada, a menudo cerca del borde. Entonces la abertura de esa barrera debe quedar blanca. Si así una clave viera demasiadas, la casilla queda blanca.
# en: ec43e0
kurodoko-what-if-title = Una hipótesis
# en: a6c978
kurodoko-what-if-summary = Imagina que una casilla está sombreada, o que es blanca. Piensa una o dos jugadas más allá. Si se incumple una regla, la casilla tiene que ser lo contrario.
# en: a2ca6c
kurodoko-long-what-if-title = Una hipótesis más larga
# en: e91195
kurodoko-long-what-if-summary = Algunas pruebas tardan tres jugadas o más en fallar. Sigue las casillas obligadas, una tras otra. Si se incumple una regla, la casilla del principio tiene que ser lo contrario.
# en: 8ce2dd
kurodoko-look-at-clue = Mira el { $number } de { $place }.
# en: cf1f14
kurodoko-look-at-two-clues = Mira el { $number } de { $place }, y una clave alineada con él.
# en: f9e1c0
kurodoko-look-around-clue = Mira las casillas vacías cerca del { $number } de { $place }.
# en: 050df7
kurodoko-look-at-shaded = Mira la casilla sombreada de { $place }.
# en: 92c165
kurodoko-look-at-fence = Mira cómo siguen unidas las casillas blancas cerca de { $place }.
# en: c2a1ec
kurodoko-what-if-where = Mira la casilla de { $place }. Prueba una opción mentalmente y fíjate en qué pasa.
# en: 2e7889
kurodoko-direction =
    { $side ->
        [up] hacia arriba
        [left] hacia la izquierda
        [right] hacia la derecha
       *[down] hacia abajo
    }
# en: 1458a9
kurodoko-satisfied-why =
    { $number ->
        [one] El { $number } ya ve { $number } casilla blanca: la suya.
       *[other] El { $number } ya ve { $number } casillas blancas, contando la suya.
    } { $open ->
        [1] No debe ver más, así que sombrea la primera casilla vacía { $direction }.
       *[other] No debe ver más, así que sombrea la primera casilla vacía en cada dirección abierta.
    }
# en: 6881a5
kurodoko-overshoot-why = El { $number } vería { $seen } casillas si la primera casilla vacía { $direction } fuera blanca. Son demasiadas, así que sombréala.
# en: caad9e
kurodoko-reach-why =
    { $needed ->
        [1] El { $number } necesita la primera casilla { $direction }, así que queda blanca.
       *[other] El { $number } necesita las { $needed } primeras casillas { $direction }, así que quedan blancas.
    } { $elsewhere ->
        [1] En las otras direcciones solo ve la suya.
       *[other] En las otras direcciones solo puede ver { $elsewhere }, contando la suya.
    }
# en: c15f7b
kurodoko-reach-all-why = El { $number } ya solo puede ver { $number } casillas, contando la suya. Las necesita todas, así que quedan blancas.
# en: e8edaa
kurodoko-neighbours-why =
    { $count ->
        [one] Las casillas sombreadas nunca comparten un lado, así que la casilla vacía junto a esta queda blanca.
       *[other] Las casillas sombreadas nunca comparten un lado, así que las casillas vacías junto a esta quedan blancas.
    }
# en: 4f5f8f
kurodoko-cut-why =
    { $shape ->
        [ring] Sombrear la casilla de { $place } cerraría un anillo de casillas sombreadas.
       *[line] Sombrear la casilla de { $place } formaría una barrera de borde a borde.
    } Eso aislaría algunas blancas de las demás. Así que esta casilla queda blanca.
# en: a2e223
kurodoko-cut-thin-why = Sombrear esta casilla partiría en dos este tablero estrecho, así que queda blanca.
# en: 14f065
kurodoko-short-sight-why =
    El { $number } debe parar antes en algunas direcciones, o vería demasiadas casillas. { $elsewhere ->
        [1] Ahí solo puede ver la suya.
       *[other] Solo le quedan las { $elsewhere } coloreadas.
    } { $needed ->
        [1] Así que la primera casilla { $direction } queda blanca.
       *[other] Así que las { $needed } primeras casillas { $direction } quedan blancas.
    }
# en: fcb1f9
kurodoko-sums-why =
    Si el { $number } viera { $lengths } { $direction }, necesitaría exactamente { $elsewhere } más en las otras direcciones. Ahí no se puede sumar eso. { $shade ->
        [true] Así que sombrea la casilla enmarcada.
       *[false]
            { $count ->
                [one] Así que la casilla enmarcada queda blanca.
               *[other] Así que las casillas enmarcadas quedan blancas.
            }
    }
# en: f4e9af
kurodoko-in-line-why =
    { $line ->
        [row] El { $number } y el { $partner } ven las mismas casillas en su fila. El { $partner } solo admite { $limit } ahí.
       *[column] El { $number } y el { $partner } ven las mismas casillas en su columna. El { $partner } solo admite { $limit } ahí.
    } { $room ->
        [0] El { $number } no puede sumar nada { $opposite }.
       *[other] El { $number } solo puede sumar { $room } { $opposite }.
    } { $needed ->
        [1] Así que la primera casilla { $direction } queda blanca.
       *[other] Así que las { $needed } primeras casillas { $direction } quedan blancas.
    }
# en: d9ebc8
kurodoko-kept-apart-why =
    { $line ->
        [row] Si el { $number } viera al { $partner }, vería como mucho { $limit } en la fila que comparten y { $room } más en su columna.
       *[column] Si el { $number } viera al { $partner }, vería como mucho { $limit } en la columna que comparten y { $room } más en su fila.
    } No basta, así que sombrea la casilla vacía que hay entre ellos.
# en: b1862a
kurodoko-corner-why = Sombrear la casilla de { $place } dejaría blancas sus vecinas. Entonces el { $number } de su esquina vería { $seen } casillas, y son demasiadas. Así que esta casilla queda blanca.
# en: 5033ec
kurodoko-push-why =
    { $beside ->
        [true] Sombrear en { $place } dejaría blancas las vecinas y empujaría al { $number } a mirar más lejos por otro lado.
       *[false] Sombrear en { $place } empujaría al { $number } a mirar más lejos por otro lado.
    } El { $other } de { $at } vería demasiadas casillas. Así que esta queda blanca.
# en: 090490
kurodoko-block-why = Si la casilla de { $place } fuera blanca, el { $number } estaría completo y habría que sombrear alrededor. El { $other } de { $at } solo podría ver { $seen }, y no basta. Así que sombréala.
# en: 3b3572
kurodoko-no-stop-why = Sombrear la casilla de { $place } cortaría ahí la vista del { $number }. Al mirar más lejos por otro lado, vería { $seen } casillas, y son demasiadas. Así que esta casilla queda blanca.
# en: c17117
kurodoko-fence-gap-why = Sombrear la casilla de { $place } casi cerraría una barrera. La abertura y las vecinas de esa casilla quedarían blancas. Entonces el { $number } vería { $seen } casillas, y son demasiadas. Así que esta queda blanca.
# en: 84502b
kurodoko-what-if-why =
    { $shaded ->
        [true] Imagina sombreada la casilla de { $place }, y sigue las numeradas en orden. { $clash } Así que la primera queda blanca.
       *[false] Imagina blanca la casilla de { $place }, y sigue las numeradas en orden. { $clash } Así que sombrea la primera.
    }
# en: 27e2e1
kurodoko-clash-touching = Dos casillas sombreadas acaban compartiendo un lado.
# en: de8fc3
kurodoko-clash-cut = Una barrera de casillas sombreadas acaba partiendo el tablero en dos.
# en: 413297
kurodoko-clash-too-many = El { $number } de { $place } acaba viendo { $seen } casillas, y son demasiadas.
# en: de1bcb
kurodoko-clash-too-few = El { $number } de { $place } acaba viendo como mucho { $seen }, y no basta.
# en: 21242c
kurodoko-walled-in-title = Entre paredes
# en: 389219
kurodoko-walled-in-summary = Una o dos casillas blancas más pueden obligar a una clave a cortar su vista con casillas sombreadas. Cerca del borde o de otras sombreadas, esos extremos pueden cerrar una barrera. Entonces la primera casilla tiene que ser lo contrario.
# en: 6a066b
kurodoko-walled-in-why =
    { $shaded ->
        [true] Sombrear en { $place } dejaría blancas las vecinas. Entonces habría que sombrear para cortar la vista del { $number }, y eso cerraría una barrera. Así que esta queda blanca.
       *[false] Si la casilla de { $place } fuera blanca, habría que sombrear para cortar la vista del { $number }, y eso cerraría una barrera. Así que sombréala.
    }
# en: 85a282
kurodoko-ends-touch-title = Dos extremos que se tocan
# en: 41f3fc
kurodoko-ends-touch-summary = Una casilla puede obligar a dos claves a cortar su vista a la vez. Si los dos extremos sombreados compartieran un lado, esa casilla tiene que ser lo contrario. Busca dos claves casi completas en líneas vecinas.
# en: 4914eb
kurodoko-ends-touch-why =
    { $shaded ->
        [true] Sombrear en { $place } dejaría blancas las vecinas. Entonces el { $number } y el { $partner } cortarían su vista en dos casillas sombreadas que comparten un lado. Así que esta queda blanca.
       *[false] Si la casilla de { $place } fuera blanca, el { $number } y el { $partner } cortarían su vista en dos casillas sombreadas que comparten un lado. Así que sombréala.
    }
# en: 486706
kurodoko-side-block-title = Un bloqueo de lado
# en: 97bdc5
kurodoko-side-block-summary = Las vecinas de una casilla sombreada quedan blancas, y eso puede obligar a una clave a cortar su vista con casillas sombreadas. Si así una segunda clave no viera suficientes, la primera casilla queda blanca.
# en: a026fc
kurodoko-side-block-why = Sombrear en { $place } dejaría blancas las vecinas, y habría que sombrear para cortar la vista del { $number }. El { $other } de { $at } no vería suficientes. Así que esta queda blanca.
# en: 10cb4f
kurodoko-double-push-title = Un doble empujón
# en: 65cf0e
kurodoko-double-push-summary = Sombrear una casilla a la vista de dos claves empuja a las dos a mirar más lejos por otro lado. Si con todas esas casillas blancas una clave viera demasiadas, la casilla queda blanca.
# en: 8cbef4
kurodoko-double-push-why =
    { $beside ->
        [true] Sombrear en { $place } dejaría blancas las vecinas y empujaría al { $number } y al { $partner } a mirar más lejos.
       *[false] Sombrear en { $place } empujaría al { $number } y al { $partner } a mirar más lejos por otro lado.
    } El { $other } de { $at } vería demasiadas casillas. Así que esta queda blanca.
# en: 0d5d6e
kurodoko-seen-or-not-title = La vea o no
# en: 7ca60f
kurodoko-seen-or-not-summary = Una clave grande puede mirar hacia una menor. Si la ve, la menor obliga a que la línea sea corta. Si no, la línea termina antes. Toma el caso más largo: la grande debe encontrar el resto en su otra línea.
# en: 101768
kurodoko-seen-or-not-why =
    { $alone ->
        [true] Tanto si el { $number } ve al { $partner } como si se detiene antes,
       *[false] Vea el { $number } las claves coloreadas que vea,
    } { $line ->
        [row] ve como mucho { $limit } en su fila.
       *[column] ve como mucho { $limit } en su columna.
    } { $room ->
        [0] El { $number } no puede sumar nada { $opposite }.
       *[other] El { $number } solo puede sumar { $room } { $opposite }.
    } { $needed ->
        [1] Así que la primera casilla { $direction } queda blanca.
       *[other] Así que las { $needed } primeras casillas { $direction } quedan blancas.
    }
# en: 3ee7f5
review-board = Tu tablero terminado
# en: 458168
review-legend = Cuanto más intenso es el color, más pensaste antes de esa casilla. Una esquina roja marca una respuesta incorrecta.
# en: 8c62ea
review-pauses = Tus pausas más largas
# en: 39a466
review-pause = { $place }, después de { $duration }
# en: 28c9cd
review-mistakes = Respuestas incorrectas
# en: de106e
review-mistake-mended = { $place }: { $entry } en el { $time }; lo corregiste en el { $mended }
# en: e174a0
review-more-mistakes = y { $count } más
# en: 92ab00
review-stall = Una técnica que sirve aquí: { $title }
# en: 108ffa
review-stall-instead = Una jugada segura en su lugar: { $title }
# en: c84d3f
review-stall-board = Tu tablero en ese momento, con el paso
# en: 4ea115
review-stall-tidied = Se quitan las respuestas incorrectas y se añaden las marcas más fáciles que necesita el paso.
# en: 02cf0e
review-no-mistakes = Ninguna: acertaste todo a la primera.
# en: 5dbb2d
review-only-passing = Ninguna, salvo marcas por las que solo pasaste al pulsar.
# en: 2875d5
review-not-unique = Este tablero puede tener varias soluciones. Aquí, «incorrecta» significa distinta de la tuya.
# en: b752ad
techniques-page-title = Técnicas de { $game }
# en: ce21df
techniques-page-lead = Estos son los pasos que conoce el solucionador, del más fácil al más difícil. Se usan en las pistas y en el paso a paso. El más difícil que necesita un puzle decide su nivel.
# en: 3005c3
techniques-page-key = En cada imagen, las casillas coloreadas son el motivo y las enmarcadas son lo que se deduce. Las numeradas son solo pruebas, hechas en orden para ver adónde llevan. La primera está tachada porque resulta incorrecta.
# en: d5c0f7
techniques-page-example = Un ejemplo de esta técnica
# en: fa91e6
lessons-title = Aprende { $game }
# en: a828c1
lessons-invite = Aprende jugando
# en: cc9e0a
lessons-all = Todas las lecciones
# en: b81103
lessons-lead = Una idea cada vez, en un tablero de verdad. No hay reloj, y aquí no puedes perder ningún tiempo oficial.
# en: ddd14a
lessons-first = Para empezar
# en: d810c7
lessons-start = Empezar por las reglas
# en: 03a2d6
lessons-continue = Siguiente: { $title }
# en: d21825
lessons-learned-count = { $learned } de { $count } aprendidas
# en: 265287
lessons-learned = Aprendida
# en: 846ee9
lessons-found = { $found } de { $goal }
# en: f1fa10
lessons-damaged = Las lecciones de este archivo están dañadas, así que no se importó nada.
# en: 064307
lessons-read = Leer sobre todas las técnicas
# en: 32c266
lessons-reset = Empezar de nuevo
# en: 14681c
lessons-reset-ask = ¿Empezar de nuevo las lecciones de { $game }?
# en: 74fcea
lessons-reset-text = Todas quedarán sin aprender, en todos tus dispositivos, y también para tu docente si estás en un club. Tus puzles y tiempos se conservan.
# en: 0e686f
lesson-rules-title = Las reglas
# en: 06738a
lesson-place = Lección { $number } de { $count }
# en: d43a1a
lesson-link = Lección: { $title }
# en: 4ef108
lesson-unknown = { $game } no tiene ninguna lección llamada { $name }.
# en: a2744d
lesson-example = Un ejemplo
# en: ad831d
lesson-steps = Jugada { $number } de { $count }
# en: f50517
lesson-found = Aciertos: { $found } de { $goal }
# en: f9ccde
lesson-found-beyond = Aciertos: { $found }
# en: ef982b
lesson-loading = Buscando un puzle…
# en: 2619bf
lesson-task-enter = Te toca. Usa esta idea para poner un número.
# en: bf1e91
lesson-task-mark = Te toca. Usa esta idea en una casilla. Púlsala una vez para sombrearla, o dos para poner un punto si queda blanca.
# en: 6eecc2
lesson-task-strike = Te toca. Los números pequeños muestran qué podría ir en cada hueco. Usa esta idea para quitar uno: elige su hueco y pulsa ese número.
# en: 2dd41d
lesson-wrong = No exactamente. { $named } { $nudge }
# en: ac1e9f
lesson-wrong-strike = { $place } aún necesita su { $number } pequeño. Vuelve a ponerlo.
# en: ec000d
lesson-press-again = Esa es la casilla. Púlsala otra vez para cambiar su marca.
# en: 4cb261
lesson-aside = ¡Eso también está bien! Aquí hay otro paso que encontrar. { $nudge }
# en: ba8a8f
lesson-right = ¡Sí! { $why }
# en: 8cb417
lesson-shown = { $where } { $why }
# en: ab438d
lesson-learned = ¡Sí! Ya aprendiste esta. { $why }
# en: 708078
lesson-where = ¿Dónde?
# en: fc9651
lesson-show = Muéstramelo
# en: 007d69
lesson-your-turn = Te toca
# en: a5b74e
lesson-another = Otro más
# en: 8d2eb3
lesson-next = Siguiente lección
# en: 19d468
lesson-play = Jugar un puzle
# en: b2322c
lesson-yakazu-across = Una línea de casillas blancas es un tramo. Un tramo de dos lleva el 1 y el 2. Pulsa el número que le falta al tramo de arriba.
# en: 4f2603
lesson-yakazu-down = También hay tramos verticales. Una casilla oscura los termina. ¿Qué número le falta al tramo de la izquierda?
# en: ac6852
lesson-yakazu-three = Un tramo de tres lleva 1, 2 y 3, en cualquier orden. Completa la fila central.
# en: 1a376e
lesson-yakazu-alone = En horizontal, la última casilla está sola. Un tramo de una casilla no tiene regla: no tiene por qué ser 1. Fíjate en su tramo vertical.
# en: 4c6e89
lesson-yakazu-won = ¡Resuelto! Cada tramo de dos o más casillas lleva los números del 1 hasta su longitud, una vez cada uno. Esa es la única regla.
# en: 923f6a
lesson-kurodoko-sight = Un número cuenta las casillas blancas que ve en su fila y su columna, incluida la suya. El primer 2 ya tiene bastantes: la suya y la del 4. Pulsa la casilla coloreada para sombrearla.
# en: 33e680
lesson-kurodoko-down = Una casilla sombreada tapa la vista. Pero ese 2 aún ve hacia abajo. Tápale la vista ahí también.
# en: a83487
lesson-kurodoko-apart = Las casillas sombreadas nunca comparten un lado, así que la coloreada queda blanca. Púlsala dos veces para ponerle un punto.
# en: 04032a
lesson-kurodoko-joined = Todas las casillas blancas deben seguir unidas. Sombrear la coloreada partiría el tablero en dos, así que ponle un punto.
# en: 6829e7
lesson-kurodoko-last = El 2 de la esquina ve tres casillas. Sombrea una para que vea solo dos.
# en: 575473
lesson-kurodoko-won = ¡Resuelto! Cada número ve la cantidad justa, las casillas sombreadas no comparten lados y las blancas están unidas. Los puntos son solo recordatorios.
# en: c0effe
lesson-cannot-be =
    { $game ->
        [kurodoko]
            { $value ->
                [1] { $place } no puede ir sombreada.
               *[other] { $place } no puede quedar blanca.
            }
       *[other] { $place } no puede ser { $value }.
    }
# en: 621084
lesson-choose-cell = Elige primero una casilla vacía. Luego pulsa el número.
# en: 5285c9
lesson-notes-on = Las notas están activadas y los números salen pequeños. Pulsa Notas otra vez para rellenar una casilla.
# en: bc034e
lesson-taken-back =
    { $more ->
        [0] { $text } ({ $place } estaba mal y se ha deshecho.)
       *[other] { $text } ({ $place } y { $more } más estaban mal y se han deshecho.)
    }
# en: 95a638
lesson-made-already = { $why } Ya has hecho esta jugada.
# en: cffd54
lesson-go-on = Seguir
# en: a8e7ee
lesson-example-enter = { $idea } Pruébalo en las casillas coloreadas.
# en: 88bfea
lesson-example-mark = { $idea } El color indica dónde mirar. Un toque sombrea, dos ponen un punto.
# en: 0f0070
lesson-example-strike = { $idea } Elige un hueco y pulsa el número que sobra.
# en: 228bef
lesson-to-chart = Usarlo en el mapa { $number }
# en: c43ecb
lesson-to-puzzle = Usarlo en un puzle entero
# en: b5f558
lesson-to-review = Volver al repaso
# en: 48242f
lesson-dot-aside = Ahora es un punto: la casilla queda blanca. Otro toque la vacía. { $nudge }
# en: dab46b
editor-page-spare = Claves de sobra
# en: 832b94
editor-page-clear = Vaciar el tablero
# en: 49bd32
editor-page-symmetry = Simetría
# en: b9d0fb
editor-page-checking = Comprobar sobre la marcha
# en: 789d39
editor-page-number-help = Selecciona una casilla y elige un número.
# en: 5caf0e
editor-page-symmetry-help = La simetría refleja el dibujo al otro lado del centro.
# en: 8a0fff
editor-page-resize-help = Se conserva lo que aún cabe, y Deshacer recupera el resto.
# en: d2a2ec
editor-page-resize = Cambiar tamaño
# en: 3d9d27
editor-page-outline = Cómo se resuelve
# en: 5d43dc
editor-page-marks = Con el solucionador activado, las marcas azules y grises muestran lo que fuerzan los números, y las casillas en color siguen abiertas.
# en: 94213f
editor-page-outline-bars = Cada paso, por dificultad
# en: b41aa3
hall-page-title = El salón de los récords
# en: a9d845
hall-page-lead-html = En el salón solo cuentan las primeras resoluciones de los mapas y los puzles del día. Cada una la <a href="{ $fair_play }">comprueba el servidor</a>. Para una clase, una familia o un club, <a href="{ $sets }">crea una colección</a> con su propia clasificación.
# en: f33b32
table-page-heading = La clasificación de un puzle
# en: 351880
table-page-play = Jugar este puzle
# en: 0bedb3
me-page-title = Tu página
# en: ea0a1c
player-page-run =
    { $count ->
        [one] { $count } puzle en tres minutos
       *[other] { $count } puzles en tres minutos
    }
# en: 7895fd
player-page-listed =
    { $count ->
        [one] { $count } tiempo registrado
       *[other] { $count } tiempos registrados
    }
# en: 54441f
player-page-records =
    { $count ->
        [one] { $count } récord vigente
       *[other] { $count } récords vigentes
    }
# en: 5c3529
player-page-rating =
    { $provisional ->
        [true] puntuación provisional { $rating }
       *[false] puntuación { $rating }
    }
# en: 19d468
player-page-play = Jugar un puzle
# en: bca0af
me-page-first-puzzle = Resuelve tu primer puzle
# en: 0f7b5e
me-page-public-text = Lo que registras aparece también en una página pública con tu nombre. Si registras un tiempo de una partida puntuada, también aparece tu puntuación en ese juego.
# en: a504d3
me-page-public = Tu página pública
# en: bb9054
me-page-claim-name = Elige el nombre que verá todo el mundo.
# en: 3871b5
me-page-you = Nombre, dispositivos y datos
# en: e16ce0
me-page-name-about = Así apareces en las clasificaciones.
# en: 096d03
me-page-save-name = Guardar nombre
# en: 6800d4
me-page-claims = Tus tiempos registrados
# en: 017432
me-page-claims-text = Cualquiera puede ver estos tiempos y sus repeticiones. Si retiras uno, lo conservas y puedes volver a registrarlo.
# en: 15bde5
listing-switch = Registrar cada tiempo oficial en cuanto termine
# en: ee2662
me-page-code-text = Solo este navegador sabe quién eres, y algunos lo olvidan si pasas una semana sin entrar. Un código de recuperación lleva tu nombre y tus tiempos a cualquier dispositivo. Guárdalo en secreto.
# en: d49742
me-page-copy-code = Copiar el código
# en: 99d9ec
me-page-data = Tus datos
# en: ab50c2
me-page-data-text = Una exportación es un archivo con tus tiempos, jugadas y partidas en curso. Los tiempos que importas son personales: no son oficiales.
# en: c36b03
me-page-export = Exportar todo
# en: 3ac800
me-page-export-csv = Exportar tiempos en CSV
# en: 5e951b
me-page-import = Importar
# en: fcef82
me-page-forget = Olvidarme
# en: c259f6
me-page-devices = Tus dispositivos
# en: 779e40
me-page-seat-text = Tu tarjeta del club sirve en cualquier dispositivo. Si la pierdes, pide otra a tu docente.
# en: a8b65e
fair-play-title = Juego limpio
# en: 759bf5
fair-play-lead = Solo se cronometra tu primera resolución de un puzle, y el tiempo lo mide el servidor.
# en: 7a56e5
fair-play-checked = Qué se comprueba
# en: 339dd9
fair-play-clock = Un puzle nuevo se abre tapado. El reloj arranca cuando pulsas Empezar y se detiene cuando tus jugadas llegan al servidor. No tiene pausa, y solo es oficial el tiempo del servidor.
# en: 7e0c6b
fair-play-moves = El servidor repite cada jugada según las reglas.
# en: 9ed8c2
fair-play-same-page = Terminas en menos de 24 horas, en la página donde empezaste. Si recargas, usas otra pestaña o empiezas sin el servidor, te queda un tiempo personal. La página te pregunta antes de salir.
# en: 9f8abf
fair-play-no-help = No usaste ayuda: ni pistas, ni Buscar error, ni Ver la solución, ni el paso a paso, ni una repetición, ni soluciones impresas, ni el solucionador del editor. También cuenta la ayuda en el mismo tablero girado o reflejado. La página te pregunta antes.
# en: 9f266d
fair-play-exports = Imprimir o exportar un puzle pone en marcha su reloj, y una partida con jugadas de un enlace o un archivo nunca es oficial.
# en: 77a1f2
fair-play-real-puzzle = El tablero tiene una sola solución, necesita al menos una jugada y no lo creaste tú en el editor.
# en: 239cbe
fair-play-too-fast = Un tiempo de menos de una décima de segundo por cada casilla que tenías que llenar no es oficial.
# en: 527589
fair-play-tables = Las clasificaciones y el salón
# en: f27b27
fair-play-claiming = Cada tablero tiene una sola clasificación, sea cual sea el enlace que lleve a él. Tu tiempo entra en ella cuando lo registras con un nombre. En tu página puedes registrarlo más tarde o retirarlo.
# en: 295add
fair-play-hall = En el salón solo cuentan los mapas y los puzles del día, porque se ofrecen a todo el mundo. Los puzles pequeños del día quedan fuera. Un día pasado también da tiempo oficial, pero solo los puzles de hoy suman a tu racha.
# en: b38883
fair-play-held = Tiempos en espera
# en: 5c010f
fair-play-held-text = Durante un día después de que alguien vea la solución de un puzle, una pista o una repetición, el servidor revisa el orden de las jugadas de cada partida. Si ningún razonamiento lo explica, el tiempo queda en espera: sigue siendo tuyo, pero fuera de la clasificación hasta que el administrador lo dé por bueno. Puede pasar aunque juegues limpio, por ejemplo si lo resuelves con notas y lo escribes al final. La revisión no detecta una copia escrita en un orden lógico, ni casi ninguna copia de un puzle pequeño.
# en: cdea26
fair-play-unchecked = Qué no se puede comprobar
# en: 7af47a
fair-play-unchecked-text = No hay cuentas, así que alguien puede resolver un puzle en un navegador y copiarlo en otro, o hacer que lo resuelva un programa. El atlas se guarda en tu navegador para jugar sin conexión, y su código es abierto, así que sus tableros no son un secreto para quien los busque. «Comprobado» significa que las jugadas resuelven el puzle y que el tiempo es el del servidor. No demuestra quién lo pensó.
# en: 7eb82a
fair-play-reporting = Si un tiempo parece raro
# en: 8162c1
fair-play-reporting-text = Cada tiempo registrado tiene una repetición que cualquiera puede ver, y un botón Denunciar en su clasificación. El administrador también ve las partidas sin pausas para pensar, o con jugadas tan regulares como las de una máquina. Decide una persona: el administrador puede ocultar un tiempo y volver a mostrarlo.
# en: 883caa
editor-detail =
    { $symmetry ->
        [true] { $size } · simétrico
       *[false] { $size }
    }
# en: 878323
editor-help-warning = El solucionador puede revisar este tablero. Si luego lo juegas, cuenta como ayuda.
# en: f245f5
editor-solver-ask = ¿Usar el solucionador?
# en: b9d0fb
editor-solver-yes = Comprobar sobre la marcha
# en: 5c836a
editor-check = Comprobar
# en: 3c69e2
editor-checking = Comprobando…
# en: e5463f
editor-add-clue = Añadir un número
# en: 311063
editor-spare-found = Puedes quitar una de las claves con borde discontinuo, la que quieras.
# en: b56f52
editor-spare-none = No se encontró ninguna clave de sobra.
# en: 066b06
editor-spare-partial = No se pudieron probar todas las claves.
# en: 558b89
editor-spare-needs-one =
    { $kind ->
        [several] Este tablero tiene varias soluciones, así que aún no sobra ninguna clave.
        [none] Este tablero no tiene solución. Corrige eso antes de buscar claves de sobra.
       *[other] Este tablero es demasiado difícil para que el solucionador encuentre claves de sobra.
    }
# en: b85248
editor-mend-first = Corrige primero las casillas marcadas. El sitio no puede abrir este tablero tal como está.
# en: 6ca842
editor-flag-refused = hay que corregirla para poder jugar el tablero
# en: 7ce6fb
editor-flag-spare = no hace falta
# en: 7fdf1e
editor-flag-forced = forzada por los números
# en: e2b67e
editor-flag-open = aún abierta
# en: 38351e
editor-flag-hard = el paso más difícil
# en: 784823
editor-flag-suspect = al borrarla habría solución
# en: 0d5e70
editor-link-damaged = El tablero de este enlace está dañado. En su lugar se muestra tu borrador.
# en: 8ff67c
editor-no-clue = El solucionador no encontró ningún número que añadir.
# en: 237c2b
editor-open =
    { $count ->
        [one] Varias soluciones. Lo azul y lo gris es forzoso. Queda { $count } casilla abierta.
       *[other] Varias soluciones. Lo azul y lo gris es forzoso. Quedan { $count } casillas abiertas.
    }
# en: a00d91
editor-hard-step = Paso más difícil: { $title } ({ $step } de { $steps }).
# en: 7e0e14
editor-all-easy = Todos los pasos son fáciles.
# en: 1ebb5f
editor-ringed = Va enmarcado en rojo.
# en: c89be8
editor-unread = No se pudieron leer las casillas marcadas. Escribe cada una de nuevo o bórrala.
# en: bd4c27
editor-suspects = Si borras una de las casillas marcadas, la tendrá.
# en: d443f1
rename-done = Guardado.
# en: 02fcc5
rename-ask = ¿Cambiar tu nombre a { $name }?
# en: 71020e
rename-warning = Ahora te llamas { $old }. El nuevo nombre lo sustituirá en todas las clasificaciones, también en tus tiempos anteriores.
# en: dacad0
rename-yes = Cambiar mi nombre
# en: b42aa8
rename-unchanged = Escribe un nombre nuevo para cambiarlo.
# en: 18082f
rename-no-name = Aún no tienes nombre público.
# en: 619575
claim-needs-name = Elige primero tu nombre y luego registra el tiempo.
# en: 24d37a
claim-waiting =
    { $count ->
        [one] 1 de tus tiempos aún no está en las clasificaciones.
       *[other] { $count } de tus tiempos aún no están en las clasificaciones.
    }
# en: 5e524c
claim-all =
    { $count ->
        [one] Registrarlo
       *[other] Registrar los { $count }
    }
# en: 585dc0
claim-all-done =
    { $count ->
        [one] 1 tiempo ya está en las clasificaciones a nombre de { $name }.
       *[other] { $count } tiempos ya están en las clasificaciones a nombre de { $name }.
    }
# en: a9aca2
listing-on = Desde ahora, todos verán tus tiempos oficiales con tu nombre.
# en: e36cb5
listing-off = Desde ahora, un tiempo es privado hasta que lo registres.
# en: 36fa4d
withdraw-button = Retirar
# en: ea3d5b
withdraw-label = Retirar tu tiempo en { $puzzle }
# en: 8995fc
withdraw-done = Tu tiempo en { $puzzle } ya no está en la clasificación.
# en: e2edfd
code-make = Crear un código de recuperación
# en: 02372e
code-replace = Reemplazar mi código de recuperación
# en: c66960
code-replace-ask = ¿Reemplazar el código de recuperación de { $name }?
# en: c827a0
code-replace-text = El código anterior dejará de funcionar para siempre. Los navegadores que ya lo usaron siguen siendo tuyos.
# en: 8d1aa1
code-replace-yes = Reemplazarlo
# en: 3ec9c0
code-already-yours = Ese código es tuyo, y este navegador ya te reconoce.
# en: 2b35cd
export-done = Exportado.
# en: 180fc2
import-done =
    { $count ->
        [one] 1 puzle restaurado. Lo que ya tenía este navegador no cambió.
       *[other] { $count } puzles restaurados. Lo que ya tenía este navegador no cambió.
    }
# en: ac4471
import-runs =
    { $count ->
        [one] 1 contrarreloj restaurada.
       *[other] { $count } contrarrelojes restauradas.
    }
# en: c1aef6
import-kept-here =
    { $count ->
        [one] 1 tiempo no tiene sus jugadas, así que se queda solo en este navegador.
       *[other] { $count } tiempos no tienen sus jugadas, así que se quedan solo en este navegador.
    }
# en: 555c7f
import-no-name = Tu nombre y tus puestos en las clasificaciones no vuelven. Puedes elegir un nombre de nuevo.
# en: 8ffc4d
import-no-groups = Las colecciones y las salas no vuelven. Puedes unirte otra vez con su código.
# en: e3d038
import-no-reports = Tus denuncias no se envían de nuevo.
# en: aad9a1
import-ask = ¿Este archivo es tuyo?
# en: 9fe028
import-ask-named = Este archivo es de { $name }. ¿Eres tú?
# en: de30e4
import-warning =
    { $count ->
        [one] Añade 1 puzle a tus partidas. Nunca podrás lograr un tiempo oficial en él.
       *[other] Añade { $count } puzles a tus partidas. Nunca podrás lograr un tiempo oficial en ellos.
    }
# en: d95518
import-warning-runs = Sus contrarrelojes contarán para tu mejor marca.
# en: d59ab2
import-yes = Importarlo
# en: 95d279
import-not-ours = Ese archivo no es una exportación de Yakazu Web, o está incompleto.
# en: e5b563
import-too-new = Ese archivo es de una versión más reciente.
# en: 1bdc2d
import-damaged = El archivo está dañado en { $puzzle }. No se cambió nada.
# en: 4a9df6
import-stopped = La importación se detuvo. { $why } Puedes importar el archivo otra vez: nada se añade dos veces.
# en: b5a949
forget-ask = ¿Olvidar a { $name }?
# en: bbd8ec
forget-warning = Esto borra del servidor tu nombre, tus tiempos, tus contrarrelojes, tus puzles publicados y tus puestos en colecciones y salas, y de este navegador tus partidas, borradores y lecciones. Tus otros dispositivos guardan sus copias hasta que las borres allí. Los demás que juegan aquí lo conservan todo. No se puede deshacer.
# en: fcef82
forget-yes = Olvidarme
# en: dd2b8e
forget-done = El sitio te ha olvidado.
# en: 063706
lost-count =
    { $count ->
        [one] El servidor ya no tiene 1 de los puzles de este navegador.
       *[other] El servidor ya no tiene { $count } de los puzles de este navegador.
    }
# en: 5e71c5
lost-text = Quizá pediste el olvido en otro dispositivo, o el administrador volvió a una copia de seguridad anterior. No se envía nada si no lo pides.
# en: d8188b
lost-send = Reenviar como tiempos personales
# en: 7356b8
lost-clear = Borrar de este navegador
# en: 1fe40c
lost-clear-ask =
    { $count ->
        [one] ¿Borrar 1 puzle?
       *[other] ¿Borrar { $count } puzles?
    }
# en: 707c28
lost-clear-warning = Puede que los tiempos y las jugadas no estén en ningún otro sitio. No se puede deshacer.
# en: 7d9ba2
lost-cleared = Borrado de este navegador.
# en: 60e459
lost-sent =
    { $count ->
        [one] 1 puzle ha vuelto al servidor.
       *[other] { $count } puzles han vuelto al servidor.
    }
# en: 55de39
list-retry = Reintentar
# en: c2f9b2
column-place = Puesto
# en: 4e0cda
column-name = Nombre
# en: 64643f
column-time = Tiempo
# en: 6af6c5
column-replay = Partida
# en: cebe5a
column-puzzle = Puzle
# en: 7823f9
column-claim = Registro
# en: d31b4d
own-status =
    { $status ->
        [begun] Empezado
        [helped] Con ayuda
        [ranked] { $time }
        [held] { $time }, en espera
        [unranked] { $time }, no oficial
       *[new] Nuevo
    }
# en: ccb52e
leaderboard-link = Mejores tiempos
# en: d707ea
leaderboard-empty = Nadie ha registrado aún un tiempo aquí.
# en: be7f39
leaderboard-you = Tú (sin registrar)
# en: 29a0fe
leaderboard-not-listed =
    { $hidden ->
        [true] El administrador quitó tu tiempo de esta clasificación.
       *[false] Solo tú ves tu tiempo aquí. Regístralo para ocupar el puesto { $place }.
    }
# en: 7823f9
leaderboard-claim = Registrar
# en: 6bffcf
leaderboard-watch = Ver
# en: 48e3f0
leaderboard-watch-label = Ver la partida de { $name }
# en: 5d0faf
leaderboard-report = Denunciar
# en: 161d3d
leaderboard-report-label = Denunciar la partida de { $name }
# en: 829f3b
leaderboard-reported = Gracias. El administrador verá tu denuncia.
# en: 9697af
leaderboard-count =
    { $count ->
        [one] { $figure } tiempo oficial.
       *[other] { $figure } tiempos oficiales.
    }
# en: a8a20d
leaderboard-faster = Tardaste menos que el { $percent } % de los demás.
# en: 5ae226
beaten-news = { $name } superó tu récord en { $puzzle }: { $best } frente a tu { $yours }.
# en: a7b14d
beaten-count =
    { $count ->
        [one] Han superado { $count } de tus récords
       *[other] Han superado { $count } de tus récords
    }
# en: 716922
beaten-your-times = Tus tiempos
# en: 9162ae
beaten-close = Cerrar
# en: ec08c1
leaders-empty = Aún no hay récords. El primer tiempo registrado aparecerá aquí.
# en: e338e1
leaders-choose-chart = Elige un mapa
# en: b3ef7e
leaders-by-bests = Con más récords
# en: c0f871
leaders-column-bests = Récords
# en: 690143
leaders-by-ranked = Con más tiempos oficiales
# en: 9d122d
leaders-column-puzzles = Puzles
# en: bec99a
leaders-beaten = Récords recién superados
# en: 1d7df3
leaders-none-beaten = Aún no se ha superado ningún récord.
# en: d8b952
leaders-taken-from = antes era de { $name } { $time }
# en: 778c4c
join-ask = ¿Unir a { $here } y { $there } en un solo jugador?
# en: 178e72
join-text = Todo lo que jugó { $here } pasa a { $there }. No se puede deshacer.
# en: e18308
join-group =
    { $kind ->
        [room] Los dos están en la sala { $title }. Desaparecerá uno de sus dos puestos.
       *[set] Los dos están en la colección { $title }. Desaparecerá una de sus dos filas.
    }
# en: a7e64f
join-yes = Unirlos
# en: 15e0d8
join-their-solves =
    { $count ->
        [0] Esa persona aún no ha resuelto ningún puzle.
        [one] Esa persona ha resuelto 1 puzle.
       *[other] Esa persona ha resuelto { $count } puzles.
    }
# en: e48cc5
join-your-code = El código de recuperación de { $here } dejará de funcionar.
# en: f6d276
join-first-start = Si los dos jugadores abrieron un mismo puzle, solo cuenta el primer inicio.
# en: 20cc55
join-no-loss = No se perderá ningún tiempo.
# en: 055b42
join-name-lost = Perderás el nombre { $name }.
# en: 05da2b
join-banned = El administrador quitó de las clasificaciones a uno de los dos jugadores. Eso se aplicará a todos los tiempos.
# en: d9e7fc
join-change =
    { $kind ->
        [helped] { $puzzle }: la partida en curso contará como jugada con ayuda.
        [stopped] { $puzzle }: la partida en curso dejará de ser oficial.
        [unranked]
            { $was ->
                [best] { $puzzle }: se perderá el récord, { $time }. El puzle sigue resuelto, sin tiempo oficial.
                [ranked] { $puzzle }: se perderá el tiempo oficial de { $time }. El puzle sigue resuelto, sin tiempo oficial.
               *[other] { $puzzle }: el tiempo personal de { $time } se contará desde el primer inicio.
            }
       *[dropped]
            { $was ->
                [best] { $puzzle }: se eliminará el récord, { $time }.
                [ranked] { $puzzle }: se eliminará el tiempo oficial de { $time }.
                [helped] { $puzzle }: se eliminará una resolución con ayuda.
               *[other] { $puzzle }: se eliminará el tiempo personal de { $time }.
            }
    }
# en: 1a1bad
part-ask = ¿Quitar a { $name } de este equipo?
# en: a1edec
part-other-tab = Se está cronometrando un puzle en otra pestaña. Dejará de ser oficial.
# en: e32c61
part-yes = Tengo mi código
# en: f4c282
part-in-charge = Quien dirige una colección, una sala o un club no se queda en la lista de este equipo, donde cualquiera podría elegir su nombre.
# en: 755fa2
part-list-full = La lista de jugadores de este equipo está llena.
# en: e1cc72
part-needs-code = No se borra nada, pero { $name } necesitará un código de recuperación para volver.
# en: 7f96b1
part-new-code = Reemplazar un código perdido
# en: df63dc
part-is-other = No: solo cambiar
# en: 02b76a
part-is-me = Sí: crear mi código
# en: 593c67
part-who-about = { $name } dirige una colección, una sala o un club. Con un código de recuperación sale de la lista de este ordenador, y nadie más puede elegir su nombre.
# en: d3eba0
part-who = ¿Eres { $name }?
# en: 40a3bf
who-playing = Juega:
# en: adddd1
who-switch = Cambiar
# en: c69460
who-switch-player = Cambiar de jugador
# en: 389b08
player-numbered = Jugador { $number }
# en: 5e502d
player-ask = ¿Quién juega?
# en: d28b56
player-now = juega ahora
# en: e0b4db
player-about = ¿Compartes este equipo? Cada jugador conserva sus partidas y sus tiempos, y vuelve con un solo toque.
# en: 317f5c
player-new = Nuevo jugador
# en: 34a876
player-have-code = Tengo un código de recuperación
# en: edcb4d
player-have-card = Tengo una tarjeta de club
# en: 4ab9aa
player-leave = Quitar a { $name } de este equipo
# en: a7dda0
player-timed-ask = { $name } sigue jugando
# en: 324f46
player-timed-live = Hay una carrera o una contrarreloj en marcha. Su reloj no esperará.
# en: 99be47
player-timed-yes = Cambiar de todos modos
# en: f26409
player-arrived = Ahora juega { $name }.
# en: 1a6137
player-arrived-new = Este navegador está listo para un nuevo jugador.
# en: 8079d8
have-code-ask = ¿Ya te uniste en otro dispositivo?
# en: ad808b
have-code-taken = ¿Eres tú, en otro dispositivo?
# en: c00960
have-code-use = Usa tu código de recuperación
# en: fe5000
way-back-maker = Solo este navegador sabe que tú diriges esto. Con un código de recuperación puedes volver desde cualquier lugar.
# en: 79c512
way-back-member = ¿Jugarás también en otro dispositivo?
# en: e98a62
way-back-host = ¿Diriges una clase? Un código de recuperación te permite retomar el mando desde otro dispositivo.
# en: d9e62e
way-back-step = Un paso más: tu propio acceso
# en: 44f946
way-back-teacher = Solo este navegador sabe que eres docente de este club. Con un código de recuperación puedes volver desde cualquier lugar, y los alumnos que usen este equipo no podrán elegir tu nombre.
# en: 807daa
way-back-later = Ahora no
# en: a0ae96
code-title = Código de recuperación de { $name }
# en: d7a948
code-purpose = Te devuelve tus tiempos, colecciones, salas y clubes en otro dispositivo, o si cambia la dirección de este sitio.
# en: 7fc517
code-keep-secret = Anótalo ahora: solo se muestra una vez. Guárdalo en secreto, porque quien lo tenga puede jugar como tú.
# en: bc25fb
code-kept = Ya lo guardé
# en: d3eba0
own-code-ask = ¿Eres { $name }?
# en: f70198
own-code-label = Este equipo es compartido: escribe primero el código de recuperación de { $name }.
# en: ef0c8c
own-code-wrong = Ese no es el código de { $name }.
# en: eed3ea
recover-title = Usar un código de recuperación
# en: 55b99a
recover-label = Escribe tu código para jugar aquí con tu nombre.
# en: 10941a
recover-continue = Continuar
# en: 5e3c14
recover-nameless = ese jugador sin nombre
# en: ab6e1d
recover-whose = Este código es de { $there }
# en: 766c3a
recover-switch-text = { $here } juega aquí ahora, y no pierde nada si cambias de jugador.
# en: bf5a83
recover-switch = Jugar como { $there }
# en: 4f5e50
recover-merge = También soy { $here }…
# en: 2e9720
refused-not-waiting = Ese jugador ya no está en la lista de este equipo. Usa su código de recuperación.
# en: b8a139
refused-own-code-needed = Este equipo es compartido: usa primero el código de recuperación de { $name }.
# en: f69c11
refused-player-changed = Ahora juega otra persona en este navegador.
# en: 9f0caf
refused-code-needed = Crea primero un código de recuperación para { $name }. Sin él, no habría forma de volver.
# en: faf621
appraisal-rule-broken = Sin solución: las casillas marcadas incumplen una regla.
# en: 3b4dcd
appraisal-no-solution = Sin solución.
# en: a137a6
appraisal-graded = Una sola solución. Según el solucionador, es de nivel { level }.
# en: 0d0ded
appraisal-ungraded = Una sola solución, pero las técnicas del solucionador no llegan a ella.
# en: 9c4f3c
appraisal-several =
    Varias soluciones. Dos de ellas se diferencian en { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
# en: 5b7fd2
appraisal-several-with-clue =
    { appraisal-several } { $settles ->
        [true] Un { $number } en { $place } dejaría una sola solución.
       *[false] Un { $number } en { $place } lo acercaría a una sola solución.
    }
# en: fe5ed5
refused-banned = El administrador te quitó de las clasificaciones. Puedes seguir jugando todos los puzles.
# en: f4d662
refused-no-such-code = Ese código de recuperación no vale aquí. Revísalo; puede que lo haya reemplazado otro más nuevo.
# en: 15fbc8
refused-name-needed = Elige primero un nombre para que los demás te reconozcan.
# en: 37763d
refused-name-taken = Otra persona ya tiene el nombre { $name }. Prueba con otro.
# en: 2b9193
refused-name-direction =
    { $kind ->
        [title] Un título no puede tener caracteres que cambien la dirección del texto.
       *[name] Un nombre no puede tener caracteres que cambien la dirección del texto.
    }
# en: 85c1dd
refused-name-controls =
    { $kind ->
        [title] Un título no puede tener caracteres de control ni saltos de línea.
       *[name] Un nombre no puede tener caracteres de control ni saltos de línea.
    }
# en: b28506
refused-name-too-long =
    { $kind ->
        [title] Un título admite hasta { $most } caracteres; este tiene { $length }.
       *[name] Un nombre admite hasta { $most } caracteres; este tiene { $length }.
    }
# en: fc98a8
refused-name-blank =
    { $kind ->
        [title] Ese título parece vacío. Ponle una letra, un número o un símbolo.
       *[name] Ese nombre parece vacío. Ponle una letra, un número o un símbolo.
    }
# en: d0968a
refused-name-on-card = Este nombre lo ve todo el mundo, así que no uses el de tu tarjeta. Elige un apodo.
# en: 973418
refused-import-not-a-board = Un puzle importado debe darse por el ID de su tablero.
# en: 5b8ebc
refused-import-future = El archivo tiene una contrarreloj con fecha futura.
# en: b131ea
refused-import-run-board = Una contrarreloj del archivo tiene un tablero que ninguna contrarreloj reparte.
# en: 04f79b
refused-import-run-empty = Una contrarreloj de este archivo no tiene tableros ni resultado.
# en: b781ab
refused-import-runs = Se pueden tener hasta { $most } contrarrelojes importadas.
# en: 2407cc
code-box-label = Código
# en: 418b78
code-box-join = Unirme
# en: a10f7e
code-never-has = Ningún código lleva «{ $character }». Revisa ese carácter y vuelve a intentarlo.
# en: e6326a
code-not-kept = Guarda primero este código. No se puede volver a mostrar.
# en: 56467b
invite-address = Entra en { $address } y escribe este código:
# en: 565923
reach-loopback = Los demás dispositivos no llegan a este servidor si no lo inicias con { $command }
# en: d4822d
reach-unknown = Este enlace solo funciona en este ordenador. Para compartirlo, abre el sitio por su dirección en tu red.
# en: 7d35bc
deal-choice-game = Juego
# en: 9d84cd
standings-you = (tú)
# en: e174a0
standings-more = y { $count } más
# en: 9f6a93
gallery-board = El tablero de { $name }
# en: 1917a7
gallery-more = Más tableros (página { $page } de { $pages })
# en: ad5c06
new-room-title = Haz una carrera con tus amigos
# en: fb48ea
new-room-about = Crea una sala y comparte su código. Todos reciben el mismo puzle nuevo a la vez. Pueden jugar hasta 200 personas, y nadie necesita una cuenta.
# en: d708b9
new-room-have-code = ¿Tienes un código?
# en: bc81d9
new-room-mistyped = El código de una sala tiene seis letras o números; el de una colección, siete, y el de un club, nueve. Revísalo y vuelve a intentarlo.
# en: 71ec30
new-room-name-about = Déjalo vacío para dirigir la sala sin competir.
# en: 380d5a
new-room-make = Crear una sala
# en: d24bbf
race-page-title = Carrera en la sala { $code }
# en: aa93a0
race-page-description = Te invitan a una carrera de puzles en vivo. Elige un nombre y únete. No necesitas una cuenta.
# en: 576875
race-room-name = Sala { $code }
# en: 62d33c
race-deal = { $game } { $size }, { level }
# en: 27cba6
race-deal-ungraded = { $game } { $size }
# en: 07b2bf
race-reconnecting = Sin conexión. Reintentando…
# en: 00e7fe
race-door-title = Únete a la carrera
# en: 447c1e
race-door =
    { $count ->
        [0] { $deal }. Aún no hay nadie más.
        [one] { $deal }. Hay { $count } jugador.
       *[other] { $deal }. Hay { $count } jugadores.
    }
# en: d57ba1
race-door-late = { $deal }. Ya empezó una ronda, y aún puedes unirte.
# en: 88e260
race-name-stays = Tu nombre solo se usa en esta sala.
# en: 5fa745
race-not-now = Volver sin unirme
# en: 1e5af6
race-closed = No puedes unirte a esta sala
# en: d203ab
race-removed = El anfitrión te sacó de la sala
# en: ec5889
race-removed-about = Puedes esperar aquí. Si el anfitrión te deja volver, conservarás tus puntos.
# en: e2caa7
race-back-in = El anfitrión te dejó volver.
# en: 50e7e2
race-locked = Esta sala está cerrada
# en: 1e7423
race-locked-about = Solo pueden verla quienes están dentro. Pide al anfitrión que la abra. Puedes esperar aquí.
# en: 984290
race-locked-projector = Esta pantalla no se ha unido, así que no muestra nombres. Abre la sala, o proyecta desde el navegador del anfitrión.
# en: eac10c
race-make-own = Crear tu propia sala
# en: 5cfb62
race-lobby-title = ¿Quién compite?
# en: ddcb18
race-lobby-guest-title = ¡Ya estás dentro!
# en: 362b23
race-lobby-guest = { $deal }. El anfitrión dará la salida.
# en: 33e4fe
race-player-count =
    { $locked ->
        [true]
            { $count ->
                [one] { $count } jugador. La sala está cerrada.
               *[other] { $count } jugadores. La sala está cerrada.
            }
       *[false]
            { $count ->
                [0] Esperando jugadores
                [one] { $count } jugador
               *[other] { $count } jugadores
            }
    }
# en: 5ffca5
race-host = Anfitrión
# en: 6095c2
race-away = Ausente
# en: 7bc46c
race-arrived = { $name } se unió.
# en: fe2e48
race-start = Empezar la carrera
# en: 6c9c50
race-needs-player = Una carrera necesita al menos un jugador.
# en: 5236a2
race-get-ready = Prepárate para la ronda { $round }
# en: 401331
race-countdown-limit = Tiempo límite: { $time }
# en: dc61d0
race-go = ¡Ya!
# en: 448d1e
race-round = Ronda { $round }
# en: edc597
race-round-deal = Ronda { $round }: { $deal }
# en: ef05d5
race-progress = Cómo va la carrera
# en: 535d8e
race-time-left = Tiempo restante
# en: 1af00e
race-clock-left = Quedan { $time }
# en: 5ee76b
race-seconds-left = { $count } s
# en: 0a844f
race-last-call =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
# en: 2aaf51
race-no-hints = En una carrera no hay pistas.
# en: 45bdae
race-your-place = Vas en el puesto { $place } de { $count }.
# en: c77509
race-sending = ¡Resuelto! Enviándolo a la sala…
# en: f0a907
race-finish-refused = Tu solución en una carrera no se pudo confirmar. { $why }
# en: b3f86b
race-finish-arrived = Tu solución en una carrera ya llegó. Tu tiempo es { $time }.
# en: 5c4108
race-finish-too-fast = Tu solución en una carrera fue demasiado rápida para contar.
# en: eba851
race-finish-late = Tu solución en una carrera llegó tarde. Vale 1 punto.
# en: ce76d3
race-you-too-fast = Fue más rápido de lo que puede jugar una persona, así que no da puesto ni puntos.
# en: a74e60
race-you-late = Tu solución llegó cuando la ronda ya había terminado. Vale 1 punto.
# en: bec784
race-offline = Sin conexión
# en: 7d8b7d
race-too-fast = Demasiado rápido
# en: 00a8c4
race-late = Tarde
# en: fc92cc
race-you-finished = Terminaste en { $time }. Es el puesto { $place } de { $count }.
# en: d34144
race-other-finished = { $name } terminó en { $time }, en el puesto { $place }.
# en: 84551a
race-done-count = Terminaron: { $done } de { $count }
# en: b6eb19
race-round-over = La ronda terminó.
# en: 7effee
race-winner = ¡Gana { $name }!
# en: e9e54b
race-you-won = ¡Ganaste!
# en: 839a85
race-round-ended = La ronda ha terminado
# en: 06a25c
race-shared-win = ¡Empate!
# en: 5b5ddb
race-nobody-won = Nadie terminó
# en: 3350c4
race-podium = Los más rápidos de esta ronda
# en: befdf4
race-points-after =
    { $count ->
        [one] Puntos después de { $count } ronda
       *[other] Puntos después de { $count } rondas
    }
# en: a04d83
race-host-starts = El anfitrión empezará la siguiente ronda.
# en: 65436a
race-next-round = Siguiente ronda
# en: 6af6c5
race-replay = Repetición
# en: 3ea1d5
race-replay-title = La ronda, tablero junto a tablero
# en: 1cd5fc
race-replay-time = Momento de la ronda
# en: 2e6a8d
race-invite = Invitar
# en: 34fa1c
race-players = Jugadores
# en: f32604
race-all-players = Todos los de la sala
# en: 00e7fe
race-join-too = Unirme a la carrera
# en: 119b02
race-projector-on = Vista de proyector
# en: 67caf3
race-projector-off = Vista normal
# en: a64092
race-watch = Ver los tableros
# en: 988ba3
race-own-board = Ir a tu tablero
# en: c4bd68
race-projector-switch = Activar o quitar la vista de proyector
# en: 525c37
race-leave = Salir de la sala
# en: 4db64e
race-leave-ask = ¿Salir de la sala?
# en: 8286e9
race-leave-about = Perderás tus puntos. Si solo quieres descansar, basta con cerrar esta página.
# en: ee7c4e
race-leave-about-host = Perderás tus puntos, y { $name } dirigirá la sala en adelante. Para seguir dirigiéndola, basta con cerrar esta página.
# en: 0384de
race-leave-about-last = Perderás tus puntos, y la sala se quedará sin anfitrión. Para seguir dirigiéndola, basta con cerrar esta página.
# en: 00eb2d
race-leave-about-teacher = La sala sigue abierta y tú sigues dirigiéndola. Puedes volver desde la página de inicio.
# en: 34cccd
race-host-tools = Para el anfitrión
# en: dfe034
race-now-host = Ahora tú diriges la sala.
# en: e05e95
race-now-stand-in = El anfitrión no está. Por ahora, puedes empezar y terminar rondas.
# en: 99cdd7
race-now-named = Ahora tu nombre en esta sala es { $name }.
# en: 279a27
race-change = Cambiar de puzle
# en: 180047
race-change-long = Puzle y límite de tiempo
# en: bc8eef
race-choose-title = El siguiente puzle
# en: 096fbe
race-choose-start = Empezar la ronda
# en: de10b9
race-limit = Límite de tiempo
# en: 87b463
race-limit-usual = Automático
# en: c91a6b
race-minutes = { $count } min
# en: 6d69eb
race-end = Terminar la ronda
# en: abdd85
race-end-ask = ¿Terminar la ronda ahora?
# en: 9d9ed0
race-end-about = Quien siga resolviendo tendrá que parar.
# en: 959a3d
race-end-offline = Sin conexión ahora: { $names }. Una solución que llega después del final solo vale 1 punto.
# en: 7519ce
race-lock = Cerrar la sala
# en: 2ba43f
race-unlock = Abrir la sala
# en: 6aff7c
race-now-locked = La sala está cerrada. Nadie más puede unirse ni verla.
# en: 6d19c1
race-now-unlocked = La sala vuelve a estar abierta.
# en: 02360f
race-new-code = Código nuevo
# en: deb06c
race-code-ask = ¿Dar un código nuevo a la sala?
# en: 8e8477
race-code-about = Quienes ya se unieron se quedan. Para los demás, el código y el enlace anteriores dejan de funcionar.
# en: fd4459
race-code-done = El código nuevo es { $code }.
# en: d53894
race-new-match = Nueva partida
# en: b97d2f
race-match-ask = ¿Empezar una nueva partida?
# en: e9d7af
race-match-about = Todos se quedan y empiezan de nuevo sin puntos. Los resultados actuales se borran, así que expórtalos antes si quieres guardarlos.
# en: ada044
race-match-yes = Borrar los puntos
# en: 9412bf
race-export = Exportar CSV
# en: 2c6347
race-expires = Esta sala y sus resultados se borran tras seis horas sin jugar.
# en: 25e5b6
race-manage = Opciones para { $name }
# en: 772cf4
race-name = Nombre en esta sala
# en: 70b94d
race-rename = Renombrar
# en: c2a84e
race-player-about = Si sacas a esta persona, podrás dejarla volver más tarde, con sus puntos.
# en: 49ead0
race-hand-over = Cederle la sala
# en: 7653a9
race-hand-over-ask = ¿Cederle la sala a { $name }?
# en: e905b3
race-hand-over-about = Dejas de dirigir la sala, y no podrás recuperarla.
# en: 24f296
race-handed-over = Ahora { $name } dirige la sala.
# en: 52b775
race-remove = Sacar de la sala
# en: abf96d
race-was-removed = Se sacó a { $name } de la sala.
# en: e37231
race-removed-title = Fuera de la sala
# en: 9c823c
race-removed-elsewhere = Para dejar volver a alguien, cambia a la vista normal.
# en: 643e1a
race-no-name = Sin nombre
# en: 2657c7
race-restore = Dejar volver
# en: c2efe8
race-restore-label = Dejar volver: { $name }
# en: d71bca
race-was-restored = { $name } está de nuevo en la sala.
# en: dec49a
group-name-taken = Aquí ya hay alguien con el nombre { $name }. Prueba con otro.
# en: 1a466a
group-name-fixed =
    { $kind ->
        [room] Ahora solo el anfitrión puede cambiar tu nombre en esta sala.
        [club] Tu nombre en este club es { $name }. Solo un docente puede cambiarlo.
       *[set] Tu nombre en esta colección es { $name }. Solo quien la creó puede cambiarlo.
    }
# en: e5e9cf
group-guessing = Se han probado demasiados códigos. Espera un momento, revisa el código y vuelve a intentarlo.
# en: 05c084
group-return =
    { $kind ->
        [room] Volver a la sala { $name }
       *[set] Continuar: { $name }
    }
# en: 6ee5e9
group-locked =
    { $kind ->
        [room] Esta sala está cerrada. Pide al anfitrión que la abra.
        [club] Este club está cerrado. Escribe la clave de tu tarjeta o pregunta a tu docente.
       *[set] Esta colección está cerrada y nadie más puede unirse. Pide a quien la creó que la abra.
    }
# en: 447624
group-full =
    { $kind ->
        [room] Esta sala está llena. Caben { $most } jugadores.
        [club] En un club caben hasta { $most } miembros.
       *[set] Esta colección está llena: tiene { $most } miembros.
    }
# en: 659ccd
group-removed =
    { $kind ->
        [room] El anfitrión te sacó de esta sala.
        [club] Un docente te ha quitado de este club. Solo un docente puede readmitirte.
       *[set] Quien creó la colección te ha sacado. Solo esa persona puede readmitirte.
    }
# en: 63be3e
group-no-such-member = Aquí nadie se llama { $name }.
# en: c6f13b
room-refused-missing = No hay ninguna sala con este código. Revísalo. Si es correcto, la sala ya expiró.
# en: f5f96d
room-refused-not-host = Solo el anfitrión de la sala puede hacer eso.
# en: 1a0b55
room-refused-stand-in = Estás sustituyendo al anfitrión, así que solo puedes empezar y terminar rondas.
# en: c054e8
room-refused-remove-host = No se puede sacar de la sala al anfitrión.
# en: 1845c4
room-refused-no-such-player = Esa persona no está en esta sala.
# en: 186076
room-refused-not-racing = Únete a la sala con un nombre antes de jugar.
# en: 4560e2
room-refused-running = Esta ronda sigue en marcha. Termínala antes de empezar la siguiente.
# en: 80b49d
room-refused-no-racers = Aún no se ha unido nadie. Una ronda necesita al menos una persona.
# en: 22c91f
room-refused-wrong-round = Esa ronda no se está jugando ahora.
# en: 69048e
room-refused-missing-moves = La sala no tiene las jugadas anteriores. Envía todas las jugadas.
# en: 0b5f07
room-refused-too-small = No hay suficientes puzles nuevos de { $size } para una carrera. Elige un tamaño mayor.
# en: f4bdfa
room-refused-help = Este puzle, o uno muy parecido, está ahora en una carrera, una contrarreloj o una partida puntuada. Inténtalo cuando termine.
# en: c2f9b2
room-csv-place = Puesto
# en: 4e0cda
room-csv-name = Nombre
# en: f2c400
room-csv-total = Puntos en total
# en: dbe3e7
room-csv-time = Tiempo de la ronda { $number }
# en: 428a6a
room-csv-points = Puntos de la ronda { $number }
# en: 74bc82
room-csv-earlier = Puntos de rondas anteriores
# en: 4cfe2f
set-link = Colecciones para clase
# en: 3960e9
set-offer-html = Para hacer en casa, o para jugar a distintas horas, <a href="{ $sets }">crea una colección</a>.
# en: 4d503e
new-set-page-title = Crear una colección
# en: f2025e
new-set-page-lead = Elige hasta 20 puzles para una clase, un club o una familia. Se unen con un código y juegan cuando quieran. Tú ves cómo va cada uno. Nadie necesita una cuenta.
# en: 96a72f
new-set-page-edit-title = Editar la colección
# en: db2e1b
new-set-page-edit-lead = El código y el enlace no cambian. Si quitas un puzle, sus tiempos salen de la clasificación.
# en: 4a915b
new-set-page-own = Tus colecciones
# en: 4b8df8
new-set-page-own-about-html = Este navegador las recuerda. Para abrirlas desde otro, crea un código de recuperación en <a href="{ $me }">tu página</a>.
# en: d1ee27
new-set-page-joined = Participas
# en: 2b2679
new-set-page-heading = Título de la colección
# en: 1e920d
new-set-page-example = Club de los viernes
# en: 38791a
new-set-page-fresh = Puzles nuevos
# en: 0b8c45
new-set-page-charts = Mapas
# en: 39d8f3
new-set-page-links = Enlaces
# en: 7dbf08
new-set-page-how-many = ¿Cuántos?
# en: c3194e
new-set-page-numbers = Números de mapa, como 1-5, 8
# en: 45ac45
new-set-page-lines = Enlaces o ID de puzles, uno por línea
# en: 0d40dd
new-set-page-add = Añadir
# en: 1ea920
new-set-page-deadline = Fecha límite (opcional)
# en: 8b2993
new-set-page-name = Tu nombre, visible para los miembros (opcional)
# en: 5f2b84
new-set-page-submit = Crear la colección
# en: 4373e1
new-set-page-save = Guardar cambios
# en: 8fd78b
set-form-count =
    { $count ->
        [0] Añade algunos puzles
        [one] { $count } puzle
       *[other] { $count } puzles
    }
# en: 81f563
set-form-up = Subir el puzle { $number }
# en: 04beb5
set-form-remove = Quitar el puzle { $number }
# en: e4e220
set-form-empty = Añade primero al menos un puzle.
# en: a15728
set-form-no-lines = Pega primero el enlace de un puzle.
# en: 2621f1
set-form-not-one = Pon un solo puzle en cada línea.
# en: 328880
set-form-bad-numbers = Escribe números de mapa, como 1-5, 8.
# en: c69ab2
set-form-bad-lines =
    { $count ->
        [one] La línea de arriba no se añadió. { $problem }
       *[other] Las { $count } líneas de arriba no se añadieron. La primera tiene este problema: { $problem }
    }
# en: 6c70b9
set-form-too-many =
    { $left ->
        [0] Esta colección está llena. Una colección admite hasta { $most } puzles.
       *[other] Una colección admite hasta { $most } puzles, así que puedes añadir { $left } más.
    }
# en: 060b30
set-form-repeats =
    { $count ->
        [one] Un puzle ya estaba en la colección, así que no se añadió otra vez.
       *[other] { $count } puzles ya estaban en la colección, así que no se añadieron otra vez.
    }
# en: 44118f
set-page-title = Una colección de puzles
# en: 812dff
set-page-description = Una colección de puzles de lógica para una clase o un club. Únete y juega cuando quieras.
# en: 407336
set-page-by = Una colección de { $maker }
# en: 4a915b
set-page-all = Tus colecciones
# en: 553479
set-page-gone = Colección no encontrada
# en: 07b2bf
set-page-reconnecting = Sin conexión. Reintentando…
# en: 25a4b8
set-page-detail =
    { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    }
# en: eaad01
set-page-due =
    { $count ->
        [one] { $count } puzle. Fecha límite: { $when }
       *[other] { $count } puzles. Fecha límite: { $when }
    }
# en: 40eba4
set-page-ended = La fecha límite ya pasó ({ $when }). Lo que se resuelva desde ahora llevará la marca «Tarde».
# en: fa547a
set-page-name-stays = Quien creó la colección ve este nombre. Los demás solo lo ven si muestra la clasificación.
# en: 7bf15e
set-page-played-here =
    { $count ->
        [one] En este navegador ya se empezó uno de estos puzles. ¿Fue otra persona?
       *[other] En este navegador ya se empezaron { $count } de estos puzles. ¿Fue otra persona?
    }
# en: 21248d
set-page-playing-as = Juegas como { $name }. ¿No eres tú?
# en: 37baa4
set-page-you-made = Creaste esta colección. ¿No eres tú?
# en: 8648f4
set-page-play = Jugar el puzle { $number } de { $count }
# en: 43161c
set-page-puzzles = Los puzles
# en: 67cc4e
set-page-standings =
    { $count ->
        [0] Clasificación
       *[other] Clasificación · Terminaron: { $done } de { $count }
    }
# en: fdd672
set-page-nobody = Aún no se ha unido nadie. Los nombres aparecerán aquí a medida que se unan.
# en: 381da1
set-page-order = Va primero quien tiene más puzles resueltos con tiempo y, si hay empate, quien tardó menos. Si usas ayuda o recargas, ese puzle no tiene tiempo aquí.
# en: 1e5cd9
set-audience-projector-maker = Los nombres no salen en esta pantalla hasta que muestres la clasificación.
# en: 9513c9
set-absent-about =
    { $removed ->
        [true] Sacaste a este miembro. Sus tiempos se guardan y nadie más puede usar su nombre.
       *[false] Este miembro salió. Puede volver y nadie más puede usar su nombre.
    }
# en: a10a76
set-absent-state =
    { $removed ->
        [true] Baja
       *[false] Salida
    }
# en: ee2226
set-page-absent = Bajas y salidas: { $count }
# en: 93f146
set-page-hide-table = Ocultar la clasificación
# en: ba663c
set-page-show-table = Mostrar la clasificación a los miembros
# en: 409242
set-audience-projector = Los nombres solo aparecen aquí si quien creó la colección muestra la clasificación, en su propia pantalla.
# en: 5abc02
set-audience-member-shown = Los demás ven tu nombre y tus tiempos, y nada más.
# en: 153c4d
set-audience-member = Esto solo lo ves tú y quien creó la colección.
# en: 536277
set-audience-maker-shown = Los miembros ven los nombres y tiempos de los demás. Solo tú ves quién usó ayuda, no avanza o llegó tarde.
# en: 2ae9b0
set-audience-maker = Solo tú ves esta clasificación. Cada miembro ve su propia fila.
# en: 9c0eb9
set-page-members =
    { $count ->
        [0] Aún no se ha unido nadie
        [one] Se ha unido 1 persona
       *[other] Se han unido { $count } personas
    }
# en: 1aca18
set-page-details = Detalles de { $name }
# en: b7547e
set-page-total = Tiempo total: { $time }
# en: 317ed3
set-page-edit = Editar
# en: 22d63e
set-page-print = Imprimir
# en: 9412bf
set-page-export = Exportar CSV
# en: b78dbc
set-page-join-too = Unirme también
# en: fda5c5
set-page-leave = Salir de la colección
# en: e43902
set-leave-ask = ¿Salir de la colección?
# en: 727a54
set-leave-about = Tu nombre sale de la clasificación. Conservas tus tiempos y puedes volver si la colección no está cerrada.
# en: 6c79ab
set-page-remove = Sacar de la colección
# en: dc96a2
set-remove-ask = ¿Sacar a { $name }?
# en: 5d7f4d
set-remove-about = Sale de la clasificación y no puede volver hasta que lo readmitas. Sus tiempos se guardan.
# en: e247df
set-code-done = La colección tiene un código y un enlace nuevos.
# en: 0b62ce
set-code-about = Nadie podrá unirse con el código o el enlace anterior. Quienes ya se unieron se quedan.
# en: cceecb
set-code-ask = ¿Crear un código nuevo?
# en: c87832
set-page-new-code = Crear un código nuevo
# en: 4c2e2d
set-now-unlocked = La colección vuelve a estar abierta.
# en: 2999fa
set-now-locked = La colección está cerrada. Sus miembros pueden seguir jugando.
# en: 30331b
set-page-locked = Cerrada: nadie más puede unirse
# en: b0c3fa
set-page-unlock = Abrir la colección
# en: babc50
set-page-lock = Cerrar la colección
# en: f25c2e
set-page-new-name = Su nombre en esta colección. No podrá cambiarlo.
# en: 70b94d
set-page-rename = Cambiar nombre
# en: 617527
set-was-restored = { $name } ha vuelto a la colección.
# en: 2657c7
set-page-restore = Readmitir
# en: e2aa26
set-was-removed = { $name } ya no está en la colección. Puedes deshacerlo debajo de la clasificación.
# en: 07fe25
set-page-delete = Eliminar la colección
# en: 9ebaee
set-page-held-html = Un <a href="{ $more }">tiempo en espera</a> llegó en un orden que el servidor no pudo seguir, poco después de que alguien tuviera ayuda con ese puzle. Puede ser limpio, y quien lleva el servidor puede liberarlo.
# en: 4707f0
set-delete-ask = ¿Eliminar esta colección?
# en: 5005b3
set-delete-about = Su código, sus nombres y su clasificación se eliminan para todos. No se puede deshacer.
# en: da230b
set-state =
    { $state ->
        [ranked] Con tiempo
        [helped] Resuelto con ayuda
        [reloaded] Resuelto, recargado
        [unranked] Resuelto, sin tiempo
        [held] Resuelto, tiempo en espera
        [late] Resuelto tarde
        [imported] Importado
        [playing] Jugando
        [stuck] No avanza
        [private] Sin tiempo
       *[not_begun] Sin empezar
    }
# en: bb885f
set-play-place = { $number } de { $count }
# en: d58a22
set-play-late = { $number } de { $count } · fuera de plazo
# en: 96fb57
set-play-next = Siguiente: { $number } de { $count }
# en: 556323
set-play-removed = Ya no estás en esta colección
# en: 14b5b8
set-play-join = Únete a la colección para entregarlo
# en: b4d5b2
set-play-back = Volver a la colección
# en: 4e374c
set-play-back-short = Colección
# en: d6c0dc
set-play-private = Tu tiempo está comprobado. No es público.
# en: d8e69f
set-play-needs-card = Usa antes tu tarjeta para que cuente
# en: a90461
set-play-points = Para ganar más puntos, resuélvelo de una vez y sin ayuda.
# en: c2f9b2
set-csv-place = Puesto
# en: 4e0cda
set-csv-name = Nombre
# en: c920ab
set-csv-solved = Resueltos
# en: f90982
set-csv-ranked = Con tiempo
# en: 21d851
set-csv-total = Tiempo total
# en: f4399f
set-csv-puzzle = Puzle { $number }: { $puzzle }
# en: 94c269
set-csv-time = Tiempo { $number }
# en: fd6d59
refused-no-such-set = Esa colección no existe. Revisa el código o el enlace. Puede que quien la creó la haya eliminado.
# en: 5bc479
refused-too-many-sets = Cada jugador puede crear hasta { $most } colecciones. Elimina una primero.
# en: a24dbb
refused-set-puzzle = Puzle { $number }: { $reason }
# en: 09dbf2
refused-set-unproven = No está demostrado que tenga una sola solución, así que sus tiempos no pueden ser oficiales.
# en: c9a524
refused-set-not-maker = Solo quien creó esta colección puede hacer eso.
# en: 702256
refused-set-past-deadline = Esa fecha límite ya pasó. Elige una posterior, o ninguna.
# en: 8e95f5
refused-set-played-as = Has jugado esta colección como { $name }. Únete con ese nombre. Si eres otra persona, cambia antes de jugador.
# en: 664c5f
refused-titles = Da un título por cada puzle, o ninguno. Títulos: { $titles }. Puzles: { $count }.
# en: 674a30
run-title = Contrarreloj de tres minutos
# en: a7dc61
run-page-title = { $game }: contrarreloj de tres minutos
# en: e50ec3
run-about = Resuelve todos los puzles que puedas. Empiezan pequeños y se van complicando.
# en: 13f04f
run-best =
    { $count ->
        [one] Tu récord: { $count } puzle
       *[other] Tu récord: { $count } puzles
    }
# en: 6c8d90
run-count =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
# en: 535d8e
run-time-left = Tiempo restante
# en: 151d09
run-status =
    { $seconds ->
        [one] Resueltos: { $solved }. Queda { $seconds } segundo.
       *[other] Resueltos: { $solved }. Quedan { $seconds } segundos.
    }
# en: 0a844f
run-seconds-left =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
# en: 7947e7
run-no-hints = En una contrarreloj no hay pistas.
# en: e17dfd
run-waiting = El siguiente puzle está en camino…
# en: 8317f8
run-reconnecting = Intentando conectar con el servidor…
# en: b06e7f
run-solve-refused = No se pudo confirmar el puzle { $number } de tu contrarreloj. { $why }
# en: b55fc7
run-solve-late = El puzle { $number } de tu contrarreloj llegó al servidor demasiado tarde para contar.
# en: cfc6dd
run-resumed = A tu contrarreloj aún le queda tiempo. ¡Sigue!
# en: d9e71d
run-end = Terminar
# en: b4192d
run-end-ask = ¿Terminar esta contrarreloj?
# en: 05dac1
run-end-about = Los puzles que ya resolviste siguen contando.
# en: 471b6a
run-end-yes = Terminar la contrarreloj
# en: c366c8
run-end-no = Seguir jugando
# en: bed544
run-again = Otra vez
# en: 911b56
run-result-time-up = Se acabó el tiempo
# en: c7006c
run-result-ended = Contrarreloj terminada
# en: f7df22
run-result-best = ¡Nuevo récord!
# en: 3cbc7c
run-result-unit =
    { $count ->
        [one] puzle resuelto
       *[other] puzles resueltos
    }
# en: 7a8902
run-result-said =
    { $count ->
        [one] La contrarreloj terminó. Resolviste { $count } puzle.
       *[other] La contrarreloj terminó. Resolviste { $count } puzles.
    }
# en: 3d997b
run-result-late =
    { $count ->
        [one] { $count } puzle más llegó al servidor demasiado tarde para contar.
       *[other] { $count } puzles más llegaron al servidor demasiado tarde para contar.
    }
# en: 57e405
run-result-unsent = Pendientes de enviar: { $count }. Los que lleguen demasiado tarde no contarán.
# en: 6e6d82
run-result-too-fast = Esta contrarreloj fue más rápida de lo que puede jugar una persona, así que no cuenta.
# en: 88157f
run-claim-label = Pon tu resultado de { $count } en la clasificación, a la vista de todos
# en: cffef8
run-claim-name = Tu nombre
# en: e1b926
run-claim = Añadirme
# en: 972880
run-withdraw = Quitarme de la clasificación
# en: d88344
run-withdraw-no = Quedarme
# en: 9642d6
run-withdraw-about = Sales de las clasificaciones de hoy, de la semana y de siempre. Conservas tus resultados y puedes volver a registrarlos.
# en: b58c6c
run-withdraw-ask = ¿Salir de todas las clasificaciones de esta contrarreloj?
# en: 55bd46
run-claimed-earlier = Tu resultado queda registrado en el día en que empezaste.
# en: 2e9d18
run-claimed =
    { $period ->
        [week] Esta semana estás en el puesto { $place }.
        [all] Estás en el puesto { $place } de todos los tiempos.
       *[today] Hoy estás en el puesto { $place }.
    }
# en: 2b8daa
run-no-history = Tus resultados aparecerán aquí.
# en: ebac6c
run-nobody = Aún no hay nadie en esta clasificación.
# en: 1169ad
run-period-yours = Los tuyos
# en: 3aef45
run-period-all = Siempre
# en: c7ef72
run-period-week = Semana
# en: 7b0f3c
run-period-today = Hoy
# en: 70694c
run-tables = Los mejores resultados
# en: 191100
run-refused-over = Esta contrarreloj ya terminó.
# en: b8a02c
run-refused-board = Resuelve primero el puzle { $number } de esta contrarreloj.
# en: 26c26f
run-refused-missing = Esa contrarreloj no existe.
# en: ceef01
player-refused-missing = Nadie tiene una página pública con este nombre.
# en: 615c0f
player-signed-out = Se cerró la sesión de { $name }. Si tienes una tarjeta nueva, usa su clave.
# en: fcf3ad
player-sign-out = Cerrar la sesión de { $name }
# en: 4e0333
player-other-club = Mi tarjeta es de otro club
# en: cc2278
player-key-label = ¿Te toca? Escribe tu clave de { $title }
# en: e5911d
run-refused-none = No tienes ningún resultado que pueda entrar en esta clasificación.
# en: fd515e
rated-title = { $game } puntuado
# en: 45d9fa
rated-about = Resuelve lo más rápido que puedas un tablero que nadie ha visto.
# en: e25d36
rated-rules = El juego puntuado no tiene pistas, y su reloj nunca se para. Rendirse, o pasar de cinco veces el tiempo típico, es un fallo. La media de cinco descarta el mejor tiempo y el peor.
# en: 4225d3
rated-ladders = Escaleras
# en: 6c2f20
rated-graded = Los niveles los califica el solucionador.
# en: 95c7f9
rated-run = Contrarreloj
# en: 3b59e8
rated-run-length = 3 min
# en: 6d21bd
rated-your-rating = Tu puntuación
# en: 15e35f
rated-unrated = Tu primer resultado te da una puntuación. El tiempo típico vale 1500.
# en: bc149b
rated-rough = Aún aproximada, { $deviation } arriba o abajo
# en: 896afc
rated-sure = Bastante segura, { $deviation } arriba o abajo
# en: aa7911
rated-par = Tiempo típico
# en: 29451b
rated-your-best = Tu récord
# en: d81fe7
rated-best-average = Mejor media
# en: 8ec8e3
rated-live = Tu reloj corre en un tablero: { $board }.
# en: 0b3113
rated-resume = Continuar
# en: 57b554
rated-next = Siguiente tablero
# en: 4534fe
rated-period = Periodo
# en: c7ef72
rated-week = Esta semana
# en: 3aef45
rated-all-time = De siempre
# en: 9ea69d
rated-measure = Ordenar por
# en: 7ecc58
rated-single = Mejor tiempo
# en: ce1409
rated-five = Media de cinco
# en: c2f9b2
rated-place = Puesto
# en: a29521
rated-player = Jugador
# en: 85e006
rated-table-empty =
    { $by ->
        [average] Aún no hay nadie. Cinco resultados seguidos dan una media.
       *[single] Aún no hay nadie. El primer puesto está libre.
    }
# en: f38499
rated-pacers = Tú y tus liebres
# en: 85432a
rated-pacer =
    { $kind ->
        [recording] Grabación de { $name }
        [best] Tu récord
       *[par] Tiempo típico
    }
# en: f264b1
rated-limit = Puntuado · límite { $time }
# en: 3b2d59
rated-no-hints = El juego puntuado no tiene pistas, para que todos los tiempos valgan igual. Después podrás repasar el tablero.
# en: 754885
rated-give-up = Rendirse
# en: 1aa564
rated-give-up-ask = ¿Te rindes en este tablero?
# en: 8c8a40
rated-give-up-about = Es un fallo. Tu puntuación lo cuenta como cinco veces el tiempo típico, y es el peor de tus cinco tiempos. Siempre es mejor terminar.
# en: cbf7ae
rated-leave-ask = ¿Salir de este tablero?
# en: 04c9b3
rated-leave-about = El reloj sigue. Si no vuelves y terminas en { $time }, es un fallo.
# en: a3124f
rated-leave = Salir
# en: d9163e
rated-over = Este tablero ha terminado
# en: 367e30
rated-waiting = No hay conexión con el servidor. Tu resultado está guardado, y se enviará en cuanto se pueda. El reloj corre hasta entonces.
# en: fce303
rated-not-taken = El servidor no ha aceptado este resultado. Continúa para enviarlo otra vez.
# en: 60ca40
rated-sent = Tu resultado puntuado ha llegado.
# en: 0a9925
rated-failed =
    { $failed ->
        [gave_up] Te has rendido
        [out_of_time] Se acabó el tiempo
        [too_fast] Demasiado rápido para contar
       *[assisted] Resuelto con ayuda
    }
# en: 73a09a
rated-failed-about = Cuenta como un fallo.
# en: 7df37b
rated-first = Tu primer tiempo en esta escalera
# en: 6f7c0c
rated-best-now = Tu mejor tiempo en esta escalera
# en: 43bc6e
rated-best-is = Tu récord es { $time }
# en: a00a6f
rated-best-average-new = ¡Nueva mejor media!
# en: ab99b3
rated-five-times = Tus cinco últimos tiempos
# en: df1d82
rated-five-needs =
    { $count ->
        [one] Falta { $count } tablero
       *[other] Faltan { $count } tableros
    }
# en: 83e862
rated-five-spoilt = Ninguna, con más de un fallo
# en: b6bed9
rated-five-failed = Fallo
# en: 5d6705
rated-dropped = (descartado)
# en: 9433cb
rated-claim-label = Tu nombre, para poner tus tiempos en esta clasificación pública
# en: 90a799
rated-listed = Registrado como { $name }.
# en: 5ca014
chart-title =
    { $game ->
        [yakazu] { chart-titles-yakazu }
       *[kurodoko] { chart-titles-kurodoko }
    }
# en: 6e45a3
chart-titles-yakazu =
    { $number ->
        [1] La primera lámpara
        [2] Un asiento aparte
        [3] El estante alto
        [4] Sitio para un infolio
        [5] Mide dos veces
        [6] Cruce de pasillos
        [7] La referencia cruzada
        [8] El carné de lector
        [9] La campana de latón
        [10] Abrigo en la percha
        [11] El sello de la fecha
        [12] Una cinta en la página
        [13] Papel secante nuevo
        [14] Junto a la ventana
        [15] Solo lápices
        [16] El carrito de libros
        [17] Un tintero
        [18] El fichero
        [19] Silencio, por favor
        [20] El gato de la biblioteca
        [21] Lluvia en la claraboya
        [22] La escalera corredera
        [23] Basta una palabra
        [24] El abrecartas
        [25] Una violeta prensada
        [26] Guardas jaspeadas
        [27] La pantalla verde
        [28] El té se enfrió
        [29] Una nota al margen
        [30] La tabla que cruje
        [31] Páginas sin cortar
        [32] El hilo de encuadernar
        [33] Oro en el lomo
        [34] Con mucho retraso
        [35] Cada cosa en su sitio
        [36] El tomo que falta
        [37] Tras los almanaques
        [38] La ronda del portero
        [39] El último préstamo
        [40] La llave de los mapas
        [41] La sala de los mapas
        [42] Un cajón de costas
        [43] La rosa de los vientos
        [44] Luces del puerto
        [45] La tabla de mareas
        [46] Viento a favor
        [47] El libro del barquero
        [48] Acantilados blancos
        [49] El camino de sirga
        [50] Cinco brazas
        [51] El cuaderno del piloto
        [52] Sal en el pergamino
        [53] Un compás de puntas
        [54] La cañada real
        [55] Mojones
        [56] La cadena de medir
        [57] Curvas de nivel
        [58] El puente de las mulas
        [59] Una pulgada por milla
        [60] El viejo portazgo
        [61] Marisma y calzada
        [62] El plano del huerto
        [63] Lindes de la aldea
        [64] Un pliegue en el mapa
        [65] La cala escondida
        [66] Sondeos
        [67] El diario del faro
        [68] Vientos alisios
        [69] Una botella en la orilla
        [70] La ruta de las especias
        [71] Navegar a estima
        [72] El camino hondo
        [73] Una isla fuera de sitio
        [74] El puerto de montaña
        [75] Caravana al atardecer
        [76] Donde nace el río
        [77] Niebla en el estuario
        [78] Frontera en disputa
        [79] El boceto del ballenero
        [80] El norte magnético
        [81] Las calmas tropicales
        [82] La banquisa
        [83] El desliz del grabador
        [84] Un arrecife sin marcar
        [85] El pueblo sumergido
        [86] Tras la última baliza
        [87] Con la barca a cuestas
        [88] Dunas errantes
        [89] Doblar el cabo
        [90] Tierras en blanco
        [91] Más allá del borde
        [92] La duda del cartógrafo
        [93] Puertos gemelos
        [94] Dos llaves, dos cofres
        [95] El doble canal
        [96] Barcos hermanos
        [97] A ambos lados del estrecho
        [98] Los cuatro vientos
        [99] El río se bifurca
        [100] Aquí hay dragones
        [101] La escalera de la torre
        [102] Subir con una vela
        [103] El lucero de la tarde
        [104] Postigos abiertos
        [105] El telescopio de latón
        [106] Sale la luna
        [107] El taburete del astrónomo
        [108] Una tabla de eclipses
        [109] El Carro
        [110] Búho en el parapeto
        [111] El planetario
        [112] Las diez en la capilla
        [113] Las siete hermanas
        [114] Escarcha en la lente
        [115] Un cometa anunciado
        [116] El astrolabio
        [117] El cinturón de Orión
        [118] El registro nocturno
        [119] Estrella tras la nube
        [120] El reloj de agua
        [121] Polilla y farol
        [122] La Vía Láctea
        [123] Luz cenicienta
        [124] La línea meridiana
        [125] Aceite de medianoche
        [126] Un tránsito de Venus
        [127] La carta lacrada
        [128] Estrellas fugaces
        [129] El planeta errante
        [130] Un error en las tablas
        [131] La aurora boreal
        [132] Crecer y menguar
        [133] El palimpsesto
        [134] Los anillos de Saturno
        [135] De madrugada
        [136] Una nebulosa tenue
        [137] El libro de claves
        [138] Luna nueva
        [139] La mecha vacilante
        [140] El armario cerrado
        [141] Cástor y Pólux
        [142] La estrella doble
        [143] Las dos agujas del reloj
        [144] Páginas enfrentadas
        [145] Osa Mayor y Osa Menor
        [146] Equinoccio
        [147] Un espejo y su gemelo
        [148] La compañera invisible
        [149] Tinta invisible
        [150] El cajón falso
        [151] Los socios callados
        [152] El cuadrado de Pegaso
        [153] La Cruz del Sur
        [154] Las alas del Cisne
        [155] Caminos que se separan
        [156] Libros encadenados
        [157] El hilo de Ariadna
        [158] Ruedas entre ruedas
        [159] Antes del alba
       *[160] La última lámpara
    }
# en: 15bf4c
chart-titles-kurodoko =
    { $number ->
        [1] Luz suficiente
        [2] Un paso de más
        [3] La mirada larga
        [4] Sitio para una sombra
        [5] La puerta entornada
        [6] Hora de encender
        [7] Una cerilla encendida
        [8] La primera polilla
        [9] Cortinas echadas
        [10] Los grajos vuelven
        [11] La hora azul
        [12] El correo de la tarde
        [13] Quedarse corto
        [14] Contar las velas
        [15] Cara a cara
        [16] La última luz del día
        [17] El jardín se vuelve gris
        [18] Supón una sombra
        [19] Entre dos luces
        [20] Anochecer
        [21] Recortar la mecha
        [22] Una velita barata
        [23] La tulipa verde
        [24] Luz de junco
        [25] Aceite hasta el alba
        [26] Cera y sebo
        [27] El yesquero
        [28] Una luz en el porche
        [29] Farolillos de papel
        [30] La escalera del farolero
        [31] Hollín en el cristal
        [32] Un charco de oro
        [33] El apagavelas
        [34] Luz de gas en el rellano
        [35] Dos candeleros
        [36] El farol de tormenta
        [37] Una llama que tiembla
        [38] Arder por los dos cabos
        [39] La linterna sorda
        [40] Solo quedan brasas
        [41] Un conejo en la pared
        [42] Silueta
        [43] Bajo el alero
        [44] El lado de la sombra
        [45] Recorte en papel negro
        [46] Tras el biombo
        [47] Un abrigo colgado
        [48] Rayas de la barandilla
        [49] Medio en sombra
        [50] Duerme el reloj de sol
        [51] Carbón y tiza
        [52] Una figura en el umbral
        [53] Penumbra
        [54] Más alto al atardecer
        [55] El teatro de sombras
        [56] Lo que el espejo no vio
        [57] Tinta sobre terciopelo
        [58] Un juego de la luz
        [59] La sombra de la sombra
        [60] Eclipse total
        [61] Zapatillas en la escalera
        [62] El rescoldo
        [63] Cacao a las diez
        [64] Un capítulo más
        [65] Las horas del gato
        [66] Muebles con sábanas
        [67] Luz bajo la puerta
        [68] El reloj del vestíbulo
        [69] Luna en la despensa
        [70] Cruje el tercer peldaño
        [71] Postigos atrancados
        [72] El armario de la ropa
        [73] Se cuela una corriente
        [74] La galería larga
        [75] Retratos de noche
        [76] Ratones en el zócalo
        [77] El ala sin luz
        [78] La llave del sótano
        [79] La ventana del desván
        [80] ¿Quién dejó la luz?
        [81] El portero de noche
        [82] Un búho en las vigas
        [83] La hoguera del pastor
        [84] Ojos en el seto
        [85] En vela
        [86] La garita
        [87] Por la cerradura
        [88] Una garza en la presa
        [89] La enfermera de noche
        [90] Desde la cofa
        [91] Lo que ve la gárgola
        [92] ¿Quién va?
        [93] Un zorro en la verja
        [94] El guardavía
        [95] El cambio de guardia
        [96] El guardián del faro
        [97] Cuatro rumbos a la vez
        [98] El punto ciego
        [99] Argos medio dormido
        [100] ¿Quién vigila al vigía?
        [101] Toque de queda
        [102] Adoquines mojados
        [103] El último tranvía
        [104] Persianas bajadas
        [105] Aún luce una ventana
        [106] El quiosco vacío
        [107] Farolas del muelle
        [108] Niebla junto al canal
        [109] La entrada de artistas
        [110] Bajo los arcos
        [111] El correo nocturno
        [112] Chimeneas y estrellas
        [113] Pasos en el patio
        [114] El farol del barquero
        [115] Tejados bajo la luna
        [116] El mercado cerrado
        [117] Un callejón sin nombre
        [118] Doce campanadas
        [119] El paso del contrabando
        [120] Duermen las calles
        [121] El lucero de la tarde
        [122] Una uña de luna
        [123] Sale el Carro
        [124] Nube ante la luna
        [125] Siete hermanas
        [126] Orión en la ventana
        [127] La cúpula abierta
        [128] Halo antes de la lluvia
        [129] Luz cenicienta
        [130] El regreso del cometa
        [131] Rumbo a la Polar
        [132] Meteoros de agosto
        [133] Luces que bailan
        [134] Un tránsito observado
        [135] El té frío del astrónomo
        [136] Mirar de reojo
        [137] El Saco de Carbón
        [138] La cara oculta
        [139] Entre las estrellas
        [140] Noche sin luna
        [141] Pasada la medianoche
        [142] La guardia de media
        [143] Escarcha en la claraboya
        [144] La biblioteca respira
        [145] Una página pasa sola
        [146] El sabio insomne
        [147] Las tres en el reloj
        [148] El segundo sueño
        [149] El último cabo de vela
        [150] En plena noche
        [151] La noche más larga
        [152] Nieve sin huellas
        [153] La luz del panadero
        [154] Se apagan las estrellas
        [155] La hora más fría
        [156] Falso amanecer
        [157] Un mirlo
        [158] El sereno vuelve a casa
        [159] Gris en los postigos
       *[160] Apaga la lámpara
    }
# en: 701313
hosting-no-such-solve = No existe la partida { $solve }.
# en: eef051
hosting-no-such-player = Nadie tiene el nombre { $name }.
# en: f542dc
hosting-no-name = (sin nombre)
# en: d717e0
hosting-solve-unranked = La partida { $solve } no puntúa, así que no está en ninguna clasificación.
# en: 8a3e20
hosting-solve-of-banned = El jugador de la partida { $solve } está vetado.
# en: 8be734
hosting-title = Administración
# en: b7ee7d
hosting-closed-html = Si administras este servidor, ejecuta en él <code>yakazu host-link</code> y abre el enlace que aparece.
# en: 94f67f
hosting-link-spent = Ese enlace no funciona: cada uno sirve una sola vez, durante diez minutos.
# en: 2ba26c
hosting-refused = Solo el administrador del servidor puede hacerlo, tras iniciar sesión.
# en: b4ea09
hosting-sign-out = Salir
# en: 455713
hosting-status =
    { $status ->
        [unwritable] El servidor no puede guardar nada. Su registro dice por qué.
        [little_space] El disco del servidor está casi lleno
        [away] El servidor no responde
       *[ok] Servidor en marcha
    }
# en: 80bb48
hosting-backup-last = Última copia: { $when }
# en: 423b47
hosting-backup-none = Aún no hay copia
# en: 2d84d8
hosting-backup-how-html = Para hacer una, ejecuta <code>yakazu backup FILE</code> en el servidor.
# en: 16e3c6
hosting-backup-failed = La copia diaria ha fallado
# en: 4b1090
hosting-server-backup = Copia de seguridad
# en: 5da421
hosting-server-database = Base de datos
# en: 289c52
hosting-server-version = Versión
# en: ca0bc7
hosting-free = { $size } libres en su disco
# en: 7e76b1
hosting-view-review = Revisar
# en: 8d69a1
hosting-view-names = Nombres
# en: 594edb
hosting-view-hidden = Ocultos
# en: 724075
hosting-view-history = Historial
# en: 54864f
hosting-search = Buscar un nombre
# en: 45c246
hosting-show-more = Mostrar más
# en: 6c73e3
hosting-calm = No hay nada pendiente
# en: 1b93d9
hosting-calm-about = Una partida aparece aquí cuando alguien la denuncia o el servidor duda de ella.
# en: 432463
hosting-forgotten = (jugador borrado)
# en: 2e079c
hosting-state =
    { $state ->
        [reported] Denunciada
        [held] Retenida
        [sign] Inusual
        [hidden] Oculta
        [banned] Vetado
       *[unclaimed] Sin registrar
    }
# en: 5f053c
hosting-reports =
    { $count ->
        [one] Por una persona.
       *[other] Por { $count } personas.
    }
# en: 849d1b
hosting-held = Alguien recibió ayuda con este tablero poco antes, y ningún razonamiento explica el orden de las jugadas. No entrará en la clasificación hasta que la apruebes.
# en: 23c0be
hosting-sign =
    { $sign ->
        [no_thinking] No hubo pausas para pensar, ni antes de la primera jugada.
        [all_at_once] Muchas casillas se rellenaron en el mismo instante.
        [even_rhythm] Las jugadas son tan regulares como las de una máquina.
       *[wrong_clock] Los tiempos de las jugadas no cuadran con el reloj del servidor.
    }
# en: 2f20bb
hosting-hide = Ocultar
# en: 055d3e
hosting-restore =
    { $action ->
        [release] Aprobar
        [unhide] Mostrar
       *[uphold] Mantener
    }
# en: 70b94d
hosting-rename = Renombrar
# en: be1d18
hosting-rename-label = Un nombre nuevo para { $name }
# en: c45ff6
hosting-rename-about = Cambia en todas las clasificaciones públicas. El jugador puede volver a cambiarlo, salvo que lo vetes.
# en: 7a86e6
hosting-ban = Vetar
# en: d6678b
hosting-unban = Quitar el veto
# en: f69c90
hosting-ban-ask = ¿Vetar a { $name }?
# en: 6f89fd
hosting-ban-about = Sus tiempos y las colecciones que creó se ocultan hasta que quites el veto. Pierde para siempre su sitio en las carreras en curso. Puede seguir jugando a solas.
# en: d32e24
hosting-names-about = Nombres públicos, los más nuevos primero. Abre uno para ver sus tiempos.
# en: 8dffdc
hosting-names-none = No se encontró ningún nombre.
# en: 89c472
hosting-results-none = Este jugador no tiene tiempos que puntúen.
# en: 49e917
hosting-hidden-none = No hay nada oculto ni nadie vetado.
# en: 6c8d90
hosting-solved = Resueltos: { $count }
# en: b5105a
hosting-by-command = con un comando
# en: c7f3df
hosting-did =
    { $action ->
        [hide] Se ocultó una partida de { $name }.
        [unhide] Se volvió a mostrar una partida de { $name }.
        [release] Se aprobó una partida de { $name }.
        [uphold] Se mantuvo una partida de { $name }.
        [hide_run] Se ocultó una contrarreloj de { $name }.
        [unhide_run] Se volvió a mostrar una contrarreloj de { $name }.
        [hide_puzzle] Se ocultó un puzle de { $name }.
        [unhide_puzzle] Se volvió a mostrar un puzle de { $name }.
        [uphold_puzzle] Se mantuvo un puzle de { $name }.
        [rename] Se renombró a { $name }.
        [ban] Se vetó a { $name }.
        [unban] Se quitó el veto a { $name }.
       *[sign_in] Se inició sesión con un enlace.
    }
# en: 651071
hosting-did-rename = { $old } pasó a llamarse { $name }.
# en: 6c816f
hosting-puzzle = Puzle: { $title }
# en: 597e39
hosting-old-title = Cuando se denunció, se titulaba «{ $title }».
# en: 2b6ba9
club-key-for-code = Parece la clave de una tarjeta de club. Escribe primero el código del club: tiene nueve letras o números.
# en: 391c96
club-guessing = Se han probado demasiadas claves incorrectas. Espera unos minutos o pide a tu docente una tarjeta nueva.
# en: 680bee
club-race-title = Carrera
# en: 3c9dfd
club-csv-done = { $title }: hechos, de { $parts }
# en: 43ff40
club-csv-points = { $title }: puntos
# en: 69a11f
club-refused-missing = No hay ningún club con este código. Revisa el código.
# en: 7888b7
club-refused-key = Esa no es una clave de este club. Revisa las ocho letras y números de tu tarjeta más reciente.
# en: c7b03d
club-refused-outsider = Esto pertenece a un club. Abre primero el club con tu tarjeta y lo encontrarás allí.
# en: 478fd6
club-refused-roster = Quién participa se decide en la página del club.
# en: 138e92
club-refused-not-teacher = Solo un docente de este club puede hacer eso.
# en: 7d05b6
club-refused-is-teacher = Eres docente de este club. Si eres otra persona, cambia primero de jugador.
# en: 2a6e59
club-refused-is-member = El jugador de este navegador es miembro del club. Cambia primero de jugador.
# en: 1191ba
club-refused-seat = Un jugador con tarjeta de club no puede hacer eso. Si tienes un jugador propio, cambia primero a él.
# en: a71b21
club-refused-own-player = { $name } se unió con su propio jugador y no tiene tarjeta de este club.
# en: ca9a0b
club-refused-name = { $name }: { $reason }
# en: b66852
club-refused-twice = { $name } está dos veces en la lista. Añade una inicial a uno de los dos.
# en: 5866ff
club-refused-forget = Eres el único docente de { $title }. Borra primero ese club o añade otro docente.
# en: 7c4e4b
club-refused-invitation = Esta invitación ya se usó o ha caducado. Pide una nueva.
# en: 5d71a8
club-refused-too-many = Un jugador puede dirigir hasta { $most } clubes.
# en: dd7936
club-refused-teachers = Un club tiene hasta { $most } docentes.
# en: ccd82d
club-refused-last-teacher = Un club necesita un docente. Añade otro primero o borra el club.
# en: c1cd1a
club-refused-no-such-player = Esa persona no está en este club.
# en: 87831c
club-refused-no-such-season = Este club no tiene esa temporada.
# en: ddb561
club-refused-no-such-assignment = Eso no se ha asignado a este club.
# en: b993e7
club-refused-season-full = Una temporada admite hasta { $most } colecciones, carreras y lecciones. Empieza una nueva.
# en: 5e5da5
club-refused-lesson = No hay ninguna lección llamada { $name }.
# en: e19d97
front-learn = Aprende a jugar
# en: fc0591
front-learn-detail = Las reglas de { $game }, paso a paso
# en: 3e193f
front-today = Los puzles de hoy
# en: 8e4834
front-streak = { $days } días seguidos
# en: 0bd07b
front-daily-detail = { $size } { level }
# en: ea6e82
front-daily-state =
    { $state ->
        [begun] En curso
        [helped] Resuelto
        [solved] Resuelto { $time }
       *[new] { label-play }
    }
# en: e5b6fc
front-record-today = Récord de hoy
# en: 755363
front-record-most = Más récords
# en: 1ca80d
front-record-none = Hoy aún sin récord
# en: 5ba795
front-record-invite = Logra el primero
# en: 8fa81a
front-atlas =
    { $solved ->
        [0] Atlas: { $total } mapas
       *[other] Atlas: { $solved } de { $total }
    }
# en: b04307
front-code = Escribe aquí tu código
# en: 3d5fed
front-ways = Más formas de jugar
# en: b16df3
front-way-label = { $way }: { $game }
# en: d37b41
front-rated-about = Puzles que nadie ha visto, una puntuación y una clasificación nueva cada semana.
# en: 27f0f6
front-sprint-about = Resuelve todos los puzles que puedas en tres minutos.
# en: 520157
front-lessons = Lecciones
# en: e81793
front-lessons-about = Primero las reglas y luego una técnica cada vez. No hay reloj.
# en: 5be5a6
front-race-about = Todos reciben el mismo puzle nuevo a la vez.
# en: 2a8678
front-class = Para una clase
# en: 816169
front-class-about = Reparte puzles con un código y mira quién los ha resuelto.
# en: a9aa6d
front-print = En papel
# en: 5670b6
front-print-about = Imprime un cuadernillo, con soluciones o sin ellas.
# en: 673be7
front-past-dailies = Puzles de otros días
# en: 2ce63a
front-clubs =
    { $count ->
        [one] Tu club
       *[other] Tus clubes
    }
# en: 020df5
front-teachers = Para docentes
# en: c5ed45
colour-name =
    { $colour ->
        [1] triángulo azul
        [2] círculo verde
       *[3] cuadrado rosa
    }
# en: 4092be
colour-task = Pulsa casillas para colorearlas.
# en: 12e9a0
colour-done = Listo
# en: 689df2
new-club-title = Clubes
# en: bbb783
new-club-lead = Reúne a una clase todo un trimestre, con sus puzles, carreras y puntos. Sin cuentas: cada alumno recibe una tarjeta.
# en: 023df7
new-club-own = Tus clubes
# en: e4d169
new-club-used-here = Usado en este equipo
# en: 0b468a
new-club-have-card = ¿Tienes tarjeta? Escribe su código
# en: 618e05
new-club-start = Crear un club
# en: 188e5a
new-club-heading = Título del club
# en: 339754
new-club-example = Clase 1.º B
# en: eb2d9c
new-club-no-names = Sin nombres, la gente se une con el código del club.
# en: 86a89b
new-club-submit = Crear el club
# en: 472c25
new-club-teacher = Tu nombre (opcional)
# en: 063b0d
club-title = Club
# en: e76fe0
club-back = Volver al club
# en: 98417e
club-only = Solo para miembros de un club
# en: 16ab51
club-gone = Club no encontrado
# en: 30aaec
club-key-label = La clave de tu tarjeta
# en: aa131c
club-key-submit = Entrar
# en: 625325
club-key-label-gone = Si este código está en tu tarjeta, prueba su clave
# en: a7e4b8
club-no-key = ¿Perdiste la tarjeta? Pide otra a tu docente. ¿Eres docente?
# en: 99002e
club-teach-about = Te han invitado a ser docente de este club.
# en: b50104
club-teach = Aceptar
# en: 30212d
club-season = Temporada { $number }
# en: 880adc
club-seasons = Temporada
# en: a90b85
club-members =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
# en: c6773d
club-code = Código { $code }
# en: 07bf6f
club-is-open = Cualquiera con el código puede unirse.
# en: 2fa787
club-next = Lo siguiente
# en: f37b64
club-start = Empezar
# en: cffd54
club-go-on = Seguir
# en: b578bf
club-later = Después
# en: 3573fe
club-past = Anteriores
# en: 5bfad3
club-all-done = ¡Todo hecho!
# en: fe9c64
club-nothing-yet = Aún no hay nada que hacer
# en: c1b44d
club-free = Lo próximo que asigne tu docente aparecerá aquí.
# en: 8d40ea
club-free-go = Jugar el puzle de hoy
# en: 612824
club-race = Carrera del club
# en: a4baac
club-race-now = En directo
# en: d2a3ea
club-race-about = Tu docente ha abierto una carrera.
# en: 64889a
club-race-go = Ir a la carrera
# en: 292a90
club-race-open = Hay una carrera abierta
# en: 31e1a6
club-race-here = Presentes: { $here } de { $count }
# en: fbdd5e
club-race-absent = Aún faltan: { $names }
# en: 3c9b60
club-race-leave-about = La ronda sigue sin ti. Conservas tus puntos y puedes volver.
# en: 707317
club-raced = Participó
# en: ad55f3
club-not-raced = No participó
# en: 4e374c
club-kind-set = Colección
# en: 1a582d
club-kind-lesson = Lección de { $game }
# en: d80fcd
club-progress = { $done } de { $parts }
# en: 1dbae2
club-due = hasta el { $when }
# en: 748a56
club-closed = cerró el { $when }
# en: 24e572
club-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
# en: eb0800
club-points-column = Puntos
# en: 9bb9ae
club-points-about = Un puzle resuelto a tiempo y sin ayuda da 2 puntos. Si se hace de una vez, una medalla suma hasta 3. Una ronda de carrera da de 1 a 10.
# en: 6562c6
club-place = Puesto { $place } de { $count }
# en: b6f457
club-my-times = Mis tiempos
# en: 123cb5
club-stalls = Lo que más conviene practicar
# en: 0ba583
club-stall =
    { $count ->
        [one] { $technique }: un atasco en { $count } puzle de { $game }
       *[other] { $technique }: un atasco en { $count } puzles de { $game }
    }
# en: 3e7638
club-view = Vista
# en: 9c1b0e
club-view-term = Quién hizo qué
# en: 69b5a9
club-view-season = Clasificación
# en: 48945d
club-table-shown = Los miembros ven esta clasificación.
# en: b7b2f5
club-table-hidden = La clasificación está oculta. Cada miembro ve solo sus puntos.
# en: ce2236
club-table-private = Solo tú y tus docentes veis tus puntos.
# en: c1cfb4
club-no-members = Aún no hay nadie en este club.
# en: bbb710
club-nothing-given = Asigna una colección, una carrera o una lección, y verás aquí quién la ha hecho.
# en: 5caaff
club-give = Asignar una tarea
# en: 90249b
club-give-set = Una colección
# en: 34355d
club-give-set-about = Puzles para resolver a su ritmo, en clase o en casa
# en: dc04ce
club-give-set-for = Para todos en { $title }. Nadie tiene que unirse.
# en: 33d97e
club-give-set-submit = Asignar la colección
# en: e94584
club-give-race = Una carrera
# en: 5bd2d5
club-give-race-about = Todos con el mismo puzle, ahora mismo
# en: a2ca1f
club-give-race-submit = Abrir la carrera
# en: 4b3b24
club-give-lesson = Una lección
# en: 20078e
club-give-lesson-about = Las reglas o una técnica para practicar
# en: cd2a3e
club-give-lesson-submit = Asignar la lección
# en: c6c508
club-lesson-which = ¿Qué lección?
# en: 2d6790
club-lesson-given = La lección ya está en la página de todos.
# en: 8ff992
club-lesson-twice = Ya has asignado esa lección esta temporada.
# en: e81a43
club-done-by = Terminado: { $done } de { $count }
# en: 56c1c1
club-open = Abrir
# en: befff9
club-take-back = Retirar
# en: ddb1ab
club-take-back-ask = ¿Retirar { $title }?
# en: 8329de
club-take-back-about =
    { $kind ->
        [lesson] Desaparece de la página de todos. Conservan lo aprendido.
       *[other] Se borra para siempre, y sus puntos salen de la temporada.
    }
# en: 0240fc
club-roster = Miembros
# en: 64a645
club-everyone = Todos
# en: ace6f7
club-chosen = Elegidos: { $count }
# en: 09ad14
club-choose-first = Marca primero uno o más nombres.
# en: de991d
club-no-card = sin tarjeta
# en: da7b35
club-add-names = Añadir nombres
# en: 7fb1f5
club-add-submit = Crear sus tarjetas
# en: f4d5a7
club-names-label = Los nombres de los alumnos
# en: 01d732
club-names-example = Uno por línea, o pega desde una hoja de cálculo
# en: 211434
club-names-count =
    { $count ->
        [one] { $count } nombre
       *[other] { $count } nombres
    }
# en: fcf339
club-names-left-out = Se omite: { $cells }
# en: 469e47
club-names-none = No se encontró ningún nombre. Escribe uno por línea.
# en: 916b67
club-names-too-many = Un club tiene hasta { $most } miembros.
# en: 506aa5
club-new-name = Su nombre en este club. Su tarjeta sigue valiendo.
# en: 478e28
club-new-card = Tarjeta nueva
# en: d20659
club-new-cards = Tarjetas nuevas
# en: e886c3
club-new-cards-ask =
    { $count ->
        [1] ¿Una tarjeta nueva para { $name }?
       *[other] ¿Tarjetas nuevas para { $count } miembros?
    }
# en: d95739
club-new-cards-about = La tarjeta antigua deja de valer, y se cierra la sesión en cada dispositivo que la usó. Los tiempos y puntos se conservan.
# en: 47259e
club-new-cards-yes = Sustituir
# en: caa0ce
club-remove = Sacar
# en: 850685
club-remove-ask =
    { $count ->
        [1] ¿Sacar a { $name }?
       *[other] ¿Sacar a { $count } miembros?
    }
# en: edb7ff
club-remove-about = Salen del club y de su clasificación hasta que los readmitas. Sus tiempos y puntos se conservan.
# en: 0aee7f
club-removed = Hecho. Puedes deshacerlo en Miembros.
# en: 0d7abf
club-erase = Borrar
# en: 93e68e
club-erase-ask = ¿Borrar a { $name } para siempre?
# en: 32ffcb
club-erase-seat = Se borra el jugador de su tarjeta, con todos sus tiempos y puntos.
# en: 35ba2c
club-erase-own = Su nombre y sus puntos salen de este club. Conserva su propio jugador, y podría volver a unirse si el club está abierto.
# en: d97e33
club-move = Trasladar
# en: 544212
club-move-ask =
    { $count ->
        [1] Trasladar a { $name }
       *[other] Trasladar a { $count } miembros
    }
# en: 4b2c15
club-move-to = ¿A qué club?
# en: dcbf3f
club-move-about = Sus tarjetas siguen valiendo. Los puntos que han ganado se quedan en la tabla de este club.
# en: f8ebfa
club-move-nowhere = No eres docente de otro club. Crea uno primero.
# en: 6868c5
club-moved = Traslado a { $title } hecho.
# en: 4642c0
club-cards-title =
    { $count ->
        [1] Imprime esta tarjeta
       *[other] Imprime estas { $count } tarjetas
    }
# en: 1e193b
club-cards-about = Recorta por las líneas y da a cada alumno la suya. Las claves solo se muestran ahora.
# en: 20db53
club-cards-ask = ¿Las has impreso o guardado?
# en: 28b034
club-cards-ask-about = Estas claves no se pueden volver a mostrar. Si las pierdes, crea tarjetas nuevas en Miembros.
# en: a4e5ec
club-cards-ask-yes = Sí, las tengo
# en: 6feacb
club-card-address = Entra en
# en: 133900
club-card-key = Clave
# en: 0b3c63
club-card-secret = Escanea o escribe. No compartas tu clave.
# en: 12e9a0
club-sheets-done = Listo
# en: 502600
club-certificate = Diploma
# en: 8e76fb
club-certificate-deed =
    { $count ->
        [0] participó en la temporada { $number }
        [one] ganó { $count } punto en la temporada { $number }
       *[other] ganó { $count } puntos en la temporada { $number }
    }
# en: 3dc7c7
club-certificate-place =
    { $place ->
        [1] Primer puesto
        [2] Segundo puesto
       *[other] Tercer puesto
    }
# en: 55a5da
club-certificates = Diplomas
# en: 851725
club-certificates-for = ¿Para quién?
# en: 9c60f7
club-certificates-about = Uno por página. Solo los tres primeros indican el puesto.
# en: 2337c7
club-certificates-none = Nadie tiene puntos en esta temporada.
# en: ba782a
club-podium = Los tres primeros
# en: 27d626
club-show-code = Código del club
# en: 0b0553
club-retitle = Cambiar el título
# en: bcc0ca
club-lock = Cerrar el club
# en: 55eaef
club-unlock = Permitir unirse con el código
# en: 3ba0b9
club-now-locked = Cerrado. Nadie nuevo puede unirse, y las tarjetas siguen valiendo.
# en: 658ab1
club-now-unlocked = Ahora cualquiera con el código puede unirse.
# en: 75af0f
club-new-season = Empezar otra temporada
# en: d7e2c7
club-new-season-ask = ¿Empezar la temporada { $number }?
# en: a3afd9
club-new-season-about = Los miembros y sus tarjetas se quedan, y los puntos vuelven a cero. Las colecciones y carreras de esta temporada se cierran. Su clasificación y sus diplomas se podrán seguir abriendo.
# en: 4f4223
club-teacher = Docente
# en: f36fef
club-teachers = Docentes
# en: e51f21
club-you = Tú
# en: 3dfd70
club-teachers-about = Cada docente puede hacer lo mismo que tú, incluso borrar el club.
# en: d768ed
club-invite-teacher = Invitar a un docente
# en: 6f6960
club-invitation = Envía este enlace. Vale una vez, durante siete días.
# en: 1305c7
club-dismiss-about = Solo una invitación nueva permite volver a ser docente.
# en: fe1da0
club-leave = Salir del club
# en: 27375b
club-resign-ask = ¿Salir de este club?
# en: 18ec78
club-leave-about = Conservas tus tiempos. Solo podrás volver mientras el club esté abierto.
# en: 63edd1
club-delete = Borrar el club
# en: 9e956a
club-delete-ask = ¿Borrar { $title } para siempre?
# en: 5353f8
club-delete-about = Se borran sus colecciones, carreras, temporadas y puntos. Quienes se unieron con el código conservan sus tiempos.
# en: fd12ae
club-delete-seats =
    { $count ->
        [one] También se borra { $count } jugador con tarjeta, con todo lo que ha jugado.
       *[other] También se borran { $count } jugadores con tarjeta, con todo lo que han jugado.
    }
# en: c96bc1
club-names-refused = Cambia primero los nombres marcados en el cuadro de arriba.
# en: d36b76
club-race-way-in = Abre el club y pulsa «Ir a la carrera».
# en: 3dc328
club-yours-is = Ir a tu club: { $title }
# en: 84db2f
pack-taken = No se puede conectar con el servidor, así que aquí tienes un tablero de práctica de { $size }.
# en: bc5744
pack-has-hints = { $problem } «Nueva partida» te da un tablero de práctica con pistas que funcionan sin él.
# en: cb74cc
pack-refused = No hay ningún tablero de práctica de { $size } que guardar. Debe ser nuevo y tener 200 casillas como máximo.
# en: 3a65c8
pack-used-up = { $problem } Se han agotado los tableros de práctica de reserva. Llegarán más cuando vuelva la conexión.
# en: c551bb
signed-detail = de { $name } · { $game } { $size }
# en: 074471
signed-by = de { $name }
# en: 3a113b
signed-caption = { $title }, de { $name }
# en: f39535
signed-share = Con su título
# en: 216db3
signed-publish = Publicar
# en: 6746ee
signed-title = Título
# en: 871dc3
signed-name = Tu nombre público
# en: 07233d
signed-as = Irá firmado por { $name }.
# en: 655296
signed-publish-about = Quien tenga el enlace verá el título y tu nombre. Puedes retirarlo en «Mis puzles».
# en: 5d0faf
signed-report = Denunciar
# en: 4ff814
signed-report-title = Denunciar este puzle
# en: 09f175
signed-report-about = El administrador revisará el título y el nombre de su autor. Una denuncia no basta para quitar nada.
# en: 910e94
signed-needs-server = Un puzle firmado solo lo conoce su servidor. Ábrelo allí.
# en: b795a5
signed-refused-missing = Ese puzle no existe aquí. Puede que se haya retirado.
# en: 2865df
signed-refused-kind = { $text } no es un puzle firmado.
# en: bae86f
signed-refused-flawed =
    { $flaw ->
        [unsolvable] Este tablero no tiene solución. Arréglalo antes de publicarlo.
        [several] Este tablero tiene varias soluciones. Añade números hasta que tenga solo una.
        [no_moves] Este tablero ya está resuelto, así que aún no es un puzle.
       *[too_hard] El solucionador no sabe si este tablero tiene una sola solución. Añade números.
    }
# en: c371cf
signed-refused-ours = Este tablero es de la biblioteca, o casi igual a uno suyo, así que no se puede firmar.
# en: b3539a
signed-refused-anothers = Otra persona trajo este tablero, así que no puedes firmarlo.
# en: 59ff30
signed-refused-ranked = Tienes un tiempo oficial en este tablero, así que no puedes firmarlo.
# en: dddd2c
signed-refused-hidden = El administrador ha ocultado este puzle.
# en: bbf1d6
signed-refused-too-many = Puedes publicar hasta { $most } puzles. Retira uno primero.
# en: e5ede2
signed-refused-own = Este puzle es tuyo. Puedes retirarlo en «Mis puzles».
# en: 01e229
signed-refused-near = Este tablero es casi igual a un puzle que ha firmado otra persona.
# en: f7f566
my-puzzles-title = Mis puzles
# en: 3e0deb
my-puzzles-about = Crea un puzle, fírmalo y envía el enlace a tus amigos.
# en: 6490aa
my-puzzles-make = Nuevo { $game }
# en: 78dde5
my-puzzles-new = Nuevo borrador
# en: 0b4627
my-puzzles-drafts = Borradores
# en: 8656cb
my-puzzles-drafts-about = Guardados en este navegador
# en: a0558d
my-puzzles-published = Publicados
# en: 39920f
my-puzzles-none = Aún no hay nada. Cuando un borrador tenga una sola solución, pulsa «Publicar».
# en: a7a3f6
my-puzzles-untitled = Sin título
# en: 317ed3
my-puzzles-edit = Editar
# en: 3534d6
my-puzzles-delete = Eliminar
# en: 5b9b89
my-puzzles-delete-ask = ¿Eliminar «{ $title }»?
# en: 098e95
my-puzzles-delete-about = Este borrador no se podrá recuperar.
# en: 22d63e
my-puzzles-print = Imprimir
# en: 3c211b
my-puzzles-retitle = Cambiar título
# en: 36fa4d
my-puzzles-withdraw = Retirar
# en: 3c155e
my-puzzles-withdraw-ask = ¿Retirar «{ $title }»?
# en: 76cdb1
my-puzzles-withdraw-about = Su enlace dejará de funcionar y volverá a tus borradores. Quienes lo resolvieron conservan sus tiempos.
# en: 4a17c9
my-puzzles-hidden = Ocultado por el administrador.
# en: 19da10
my-puzzles-unplayed = Nadie lo ha jugado aún.
# en: deda74
my-puzzles-solved = Resuelto por { $solved } de { $begun }.
# en: afdfa5
my-puzzles-times = Mejor tiempo: { $best }; típico: { $median }.
# en: f62b1b
open-page-title = Abrir un puzle
# en: 40896d
open-page-paste = Pega un enlace, un ID, una semilla o una cuadrícula, o suelta aquí un archivo.
# en: 4d56a2
open-page-game = Es { $game }
# en: bd9d08
open-page-file = Elegir un archivo
# en: 56c1c1
open-page-submit = Abrir
# en: b8e41a
open-page-formats-html = Sirven los enlaces y archivos de Range, de Simon Tatham, y de puzz.link. También las celdas de una hoja de cálculo, las matrices y los archivos con muchos puzles, de hasta 1 MB. En una cuadrícula escrita, pon <kbd>.</kbd> para una casilla vacía y <kbd>#</kbd> para un muro. Los enlaces se leen, nunca se visitan.
# en: 559112
open-page-again = Abrir otra cosa
# en: 4d503e
open-box-set = Crear una colección
# en: 577a69
open-page-make = Crea el tuyo
# en: 76f4d1
open-page-make-about = Coloca las claves, y el solucionador te va diciendo si el tablero tiene una sola solución.
# en: 22d63e
open-page-print = Imprimir
# en: c489f2
open-page-print-about = Una hoja o un cuadernillo, de mapas o de puzles nuevos.
# en: d38c3f
open-page-mend = Corregir en el editor
# en: decd03
open-box-reading = Leyendo…
# en: ccdf60
open-box-which-game = Podría ser de cualquiera de los dos juegos. ¿De cuál es?
# en: b35f69
open-box-one = Aquí está tu puzle
# en: f6703d
open-box-which = ¿A cuál te refieres?
# en: 25a4b8
open-box-several =
    { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    }
# en: 27cba6
open-box-name = { $game } { $size }
# en: 33d73e
open-box-numbered = Puzle { $number }
# en: bb3c92
open-box-play = Jugar
# en: 3f0b4d
open-box-play-anyway = Jugar de todos modos
# en: 10d644
open-box-marked = Trae marcas de una partida en curso.
# en: fed157
open-box-challenge = Trae un tiempo que superar.
# en: 88da1f
open-box-counting = Comprobando el tablero…
# en: 85ebaa
open-box-solutions =
    { $kind ->
        [one] Tiene una sola solución.
        [none] No tiene solución.
        [several] Tiene más de una solución.
       *[unknown] No pudimos saber cuántas soluciones tiene.
    }
# en: a85622
open-box-check-copy = Revisa lo que pegaste o elegiste: puede que falte una parte o que esté mal escrita.
# en: bd2536
open-box-booklet = Imprimir un cuadernillo de { $game }
# en: 79fe7e
open-box-set-limit = Una colección admite hasta { $most } puzles, así que incluirá los { $most } primeros.
# en: f8337d
open-box-booklet-limit = No caben todos en un cuadernillo, así que incluirá los { $most } primeros.
# en: 3f5882
open-box-start-from = Empezar por el puzle
# en: 0181c1
open-box-too-slow = Esto tarda demasiado en leerse. Prueba con menos puzles a la vez.
# en: ba6653
open-box-too-large = { $file } supera el límite de 1 MB.
# en: 1235b3
open-box-unreadable = No se pudo leer { $file }.
# en: d1d435
open-box-part =
    { $kind ->
        [puzzle] Puzle { $number }
        [title] Título del puzle { $number }
        [answer] Solución del puzle { $number }, omitida
        [heading] Encabezado
       *[words] No se entiende
    }
# en: c615f8
open-box-other-answer = Solución, omitida
# en: 385b2b
open-box-line = Línea { $line }
# en: e67f2d
open-box-account = Línea por línea (soluciones: { $answers }, sin entender: { $unread })
# en: e638bf
open-box-mend = Corregir
# en: e0a965
open-box-left-out =
    { $count ->
        [one] Un puzle con fallos queda fuera.
       *[other] { $count } puzles con fallos quedan fuera.
    }
# en: c28332
format-empty = Esto está vacío. Pon un enlace, un ID, una semilla o una cuadrícula.
# en: 51b349
format-unknown-link = Este enlace no describe un puzle, y los enlaces nunca se visitan. Copia el ID del puzle o su cuadrícula.
# en: 78286d
format-unknown-text = { $text } no es un enlace, ni una cuadrícula, ni un ID como 3x3:a3a2a3a2a, ni una semilla como 9x6#12345, ni un mapa como yakazu/17.
# en: 7c74ad
format-several-puzzles = Aquí hay más de un puzle. Abre solo uno.
# en: 5489ce
format-too-large = Esto ocupa más de 1 MB, y ningún puzle ocupa tanto.
# en: 1ca8d2
format-too-much-text = Hay demasiado texto donde buscar. Pon solo el puzle.
# en: d48c9d
format-file-picture = Este archivo es una imagen. En su lugar, escribe la cuadrícula.
# en: 88579d
format-file-pdf = Este archivo es un PDF. En su lugar, escribe la cuadrícula.
# en: b99cfa
format-file-document = Este archivo es una hoja de cálculo o un documento. Pega sus celdas o guárdalo como CSV.
# en: ed12e3
format-file-binary = Este archivo no es de texto.
# en: 9e9208
format-text-or-file = Envía o bien texto, o bien un archivo.
# en: 5a6222
format-not-base64 = El archivo debe enviarse en base64.
# en: a60318
format-other-genre = Este es un puzle de { $name }. Aquí solo se pueden abrir los de { $games }.
# en: 4d2add
format-variant = Este puzle usa una variante de las reglas. Aquí solo se juega con las reglas habituales.
# en: 022001
format-penpa = Este es un enlace de Penpa+, que no se puede abrir aquí. En su lugar, escribe la cuadrícula.
# en: 2afb5d
format-not-utf8 = { $reason } ¿El archivo parece correcto? Guárdalo como UTF-8 y vuelve a intentarlo.
# en: 2d7247
format-offer = { $sentence } O indica a cuál te refieres: { $references }
# en: dca6ed
format-several-seeds = Este enlace tiene más de una semilla.
# en: 320619
format-seed-end-unclear = No está claro dónde termina la semilla en { $text }. Pon el puzle entre comillas rectas (").
# en: 6b62bf
format-on-line = Línea { $line }: { $reason }
# en: ca4d31
format-which-game = Podría ser { $games }. Indica qué juego es.
# en: c6e944
format-as-game = Como { $game }: { $reason }
# en: b7eb38
format-marks-on-given = La posición que sigue a #at= marca la casilla de { $place }, que no se puede cambiar.
# en: 5eaa6d
format-marks-high = La posición que sigue a #at= contiene un { $mark }, y las marcas de { $game } llegan hasta { $most }.
# en: 234c4e
format-marks-character = La posición que sigue a #at= no puede contener { $text } en el carácter { $at }.
# en: bb7c19
format-marks-note = La posición que sigue a #at= no puede contener la nota { $text }.
# en: 7022e1
format-marks-length =
    La posición que sigue a #at= tiene { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } de { $way ->
        [long] más
       *[short] menos
    }.
# en: 3ea0d7
format-grid-too-large = Una cuadrícula tiene como máximo { $most } filas y otras tantas columnas.
# en: a7919f
format-grid-no-rows = Esta cuadrícula no tiene filas.
# en: 0fdac7
format-grid-row =
    La fila { $row } (línea { $line }) tiene { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }, pero la cuadrícula mide { $width } de ancho.
# en: 2258a6
format-grid-wrong-size =
    El tamaño escrito sobre la cuadrícula es { $first } por { $second }, pero tiene { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } de { $width ->
        [one] { $width } casilla
       *[other] { $width } casillas
    }.
# en: 88410c
format-grid-two = Parecen dos cuadrículas: un puzle y, desde la fila { $row }, su solución. Deja una línea en blanco entre ellas.
# en: 3a8d3f
format-grid-title-or-row = En la fila { $row }, columna 1 aparece { $text }, que podría ser un título o un error. Corrígelo o quita esa línea.
# en: f17434
format-grid-not-a-cell = En la fila { $row }, columna { $column } (línea { $line }) aparece { $text }. Escribe un número, . para una casilla vacía o # para un muro.
# en: ac57d3
format-grid-zero = En la fila { $row }, columna { $column } (línea { $line }) hay un 0, que no está claro. Escribe . para una casilla vacía o # para un muro.
# en: 6a7e43
format-grid-symbol = La cuadrícula no puede contener { $text } en { $place }.
# en: f98ee3
format-grid-number-high = La cuadrícula no puede contener { $text } en { $place }: sus números llegan hasta { $most }.
# en: 565f01
format-grid-dark-cells = Indica el juego para que las casillas oscuras se lean como marcas tuyas.
# en: 239cc5
format-grid-blank-among-dots = La línea { $line } tiene una casilla en blanco donde otras tienen puntos, así que el borde de la cuadrícula no está claro. Pon un punto en cada casilla vacía.
# en: 8167ba
format-grid-size-or-row = La línea { $text } podría ser el tamaño o la primera fila. Si es el tamaño, quítala; si es una fila, pon encima la línea «Tablero { $size }».
# en: 84c6f0
format-grid-edges =
    No está claro dónde termina la cuadrícula: sin algunos bordes en blanco o numerados, es un puzle de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } y { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }. Quita esos bordes o, para conservarlos, pon encima la línea «Tablero { $size }».
# en: 423be2
format-grid-stray-answer = Esta cuadrícula parece una solución, pero no corresponde a ninguno de estos puzles.
# en: 351417
format-clue-shaded = La clave de { $place } está sombreada.
# en: 27b3ab
format-puzzlink-parts = La dirección de puzz.link debería seguir con ANCHO/ALTO/DATOS, no con { $text }.
# en: c1bf1b
format-puzzlink-long =
    La dirección de puzz.link tiene { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } de más para un tablero de { $size }.
# en: 9ce7e9
format-puzzlink-dot = La dirección de puzz.link termina en un punto, que puede ser un círculo o un punto final. Si es un círculo, pon g detrás; si es un punto final, quítalo.
# en: ede985
format-puzzlink-character = La dirección de puzz.link no puede contener { $text } en el carácter { $at } de sus datos.
# en: 315afa
format-pzprv3-header = El archivo pzprv3 debería empezar con cuatro líneas: pzprv3, kurodoko, el alto y el ancho.
# en: 9dcf5a
format-pzprv3-rows =
    El archivo pzprv3 tiene { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }. Un tablero de { $height } de alto necesita { $height }, o bien { $both } con marcas.
# en: 95a050
format-pzprv3-row =
    El archivo pzprv3 tiene { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } en la fila { $row } de sus { $part ->
        [marks] marcas
       *[clues] claves
    }, pero mide { $width } de ancho.
# en: c71720
format-pzprv3-cell =
    El archivo pzprv3 no puede contener { $text } en la fila { $row }, columna { $column } de sus { $part ->
        [marks] marcas
       *[clues] claves
    }.
# en: e6f945
format-save-missing = El archivo de partida no tiene ninguna línea { $name }.
# en: 172f38
format-save-state =
    El archivo de partida contiene { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }, así que STATEPOS no puede ser { $text }.
# en: 965778
format-save-line = El archivo de partida no puede contener { $text } en la línea { $line }.
# en: 5518f0
format-save-length = El archivo de partida anuncia { $stated } caracteres en la línea { $line }, pero tiene { $found }.
# en: fa711a
format-save-move = El archivo de partida no puede contener { $text } como jugada { $move }.
# en: 6ffbac
format-save-off-board = El archivo de partida se sale del tablero en la jugada { $move }.
# en: 93b7b9
share-dialog-link = Enlace
# en: 21e36f
share-dialog-challenge = Supera mi tiempo
# en: df5bd4
share-dialog-day = Por día
# en: 96fcda
share-dialog-number = Por número
# en: a2e8ac
share-dialog-seed = Por semilla
# en: 458563
share-dialog-id = Por ID
# en: dc46a0
share-dialog-position = Mi posición
# en: eae837
share-dialog-copy-result = Copiar mi resultado
# en: 54f7e7
share-dialog-send = Enviar con…
# en: dc5275
share-dialog-qr = Un código QR del enlace
# en: 1d2f9f
share-dialog-format = Formato
# en: dea0ff
share-dialog-copy = Copiar
# en: 52453d
share-dialog-save = Guardar
# en: c29b30
share-export-not-copied = Este navegador no dejó copiar. Pulsa Guardar.
# en: 4ea60e
share-dialog-warning-html = También puedes <a id="share-print" href="{ $print }" target="_blank">imprimirlo</a>.
# en: 19df3b
share-export-ask-text = No has empezado este puzle. Si lo exportas, podrás jugarlo aquí, pero tu tiempo nunca será oficial.
# en: 909ebf
share-export-ask-yes = Exportar de todos modos
# en: 4d7099
share-dialog-unclaimed = Registra tu tiempo para obtener un enlace que rete a alguien a superarlo.
# en: 8a0901
share-no-seed = Este puzle no sale de una semilla. Su enlace por ID lo abre.
# en: 7596be
print-page-description = Un cuadernillo de puzles de { $game } para imprimir, en PDF.
# en: 9d122d
print-page-puzzles = Puzles
# en: 024b4e
print-these =
    { $count ->
        [one] Este puzle
       *[other] Estos { $count } puzles
    }
# en: 1ad40a
print-page-charts = Del atlas
# en: 38791a
print-page-deals = Puzles nuevos
# en: 0db8c4
print-page-afresh = Crear otros como estos
# en: 8d7124
print-page-in-set = Cada código QR abre su puzle dentro de la colección. Imprimir no pone en marcha el reloj de ningún miembro.
# en: 3593c7
print-page-first = Desde el mapa
# en: 8803e9
print-page-last = Hasta el mapa
# en: 3c8bac
print-page-count = Cuántos
# en: 78397a
print-page-per-page = Puzles por página
# en: 921ceb
print-page-paper = Papel
# en: 533c16
print-page-a4 = A4
# en: 81b8a4
print-page-letter = Carta
# en: cb49e2
print-page-solutions = Añadir las soluciones al final
# en: 10225e
print-page-warning = Si imprimes un puzle antes de empezarlo aquí, tu tiempo en él no será oficial.
# en: 8b0961
print-page-download = Descargar PDF
# en: af6785
print-page-stop = Detener
# en: 2f106f
print-page-sketch = Cómo queda la primera página
# en: 8b97fa
print-pages =
    { $count ->
        [one] 1 página. Los puzles siguen ocultos hasta que la descargues.
       *[other] { $count } páginas. Los puzles siguen ocultos hasta que las descargues.
    }
# en: 313b8f
print-working = Creando el cuadernillo…
# en: 840287
print-progress = Creando el puzle { $index } de { $count }…
# en: 340863
print-stopped = Detenido.
# en: 2c63bf
print-made-afresh = Estos son puzles nuevos, con un enlace nuevo.
# en: c6ed0f
print-ready = Tu cuadernillo está listo. Guarda el enlace de esta página para volver a obtenerlo.
# en: 74962e
print-offline = Para crear un cuadernillo hace falta internet, y no hay conexión con el sitio. Vuelve a intentarlo cuando tengas conexión.
# en: ebd6c8
print-not-copied = No se pudo copiar el enlace. Cópialo de la barra de direcciones.
# en: db7281
print-file-name =
    { $solutions ->
        [true] { $game }-cuadernillo-con-soluciones
       *[false] { $game }-cuadernillo
    }
# en: 6e663c
print-ask =
    { $count ->
        [one] ¿Renunciar a 1 tiempo oficial?
       *[other] ¿Renunciar a { $count } tiempos oficiales?
    }
# en: 9b56be
print-ask-text =
    { $count ->
        [one] El cuadernillo muestra un puzle que no has empezado. Podrás jugarlo aquí, pero tu tiempo nunca será oficial.
       *[other] El cuadernillo muestra { $count } puzles que no has empezado. Podrás jugarlos aquí, pero tus tiempos nunca serán oficiales.
    } No afecta a nadie más.
# en: 25f66f
print-ask-solutions =
    { $count ->
        [one] Las soluciones cuentan como ayuda. Podrás jugar aquí, pero tu tiempo en 1 puzle nunca será oficial.
       *[other] Las soluciones cuentan como ayuda. Podrás jugar aquí, pero tus tiempos en { $count } puzles nunca serán oficiales.
    }
# en: ebdc6c
print-ask-yes = Descargar de todos modos
# en: 807daa
print-ask-no = Ahora no
# en: 1e2791
sheet-heading = { $games }
# en: 28ab72
sheet-solutions-heading = Soluciones
# en: 969d42
sheet-rules =
    { $game ->
        [yakazu] { yakazu-rules-brief }
       *[kurodoko] { kurodoko-rules-brief }
    }
# en: 0d2abc
sheet-named-rules = { $game }: { $rules }
# en: 17534c
sheet-chart-title = { $number }. { $title }
# en: cc1af2
sheet-daily-title = { DATETIME($day, dateStyle: "long") }
# en: 33d73e
sheet-puzzle-title = Puzle { $number }
# en: e38848
sheet-graded = { $game } · { $size } · { $level }
# en: d9af31
sheet-ungraded = { $game } · { $size }
# en: 0919de
sheet-solution =
    { $solutions ->
        [0] Sin solución
        [1] Solución
       *[other] Una de varias soluciones
    }
# en: d66343
sheet-page = Página { $page } de { $pages }
# en: 074471
sheet-by = de { $name }
# en: 40e22e
sheet-covered = Empieza este puzle para imprimir su tablero.
# en: ac3b6c
booklet-too-many = Un cuadernillo admite de 1 a { $most } puzles. Este tiene { $count }.
# en: b27538
booklet-too-large = Un cuadernillo admite hasta { $most } casillas. Este tiene { $count }, así que elige menos puzles.
# en: 8c7fd5
booklet-bad-puzzle = Puzle { $number }: { $problem }
# en: a127f6
booklet-small-cells =
    { $perPage ->
        [1] Algunas casillas miden solo unos { $size } mm de ancho, muy poco para escribir en ellas.
       *[other] Algunas casillas miden solo unos { $size } mm de ancho, muy poco para escribir en ellas. Pon menos puzles en cada página.
    }
# en: 429549
booklet-stopped = La creación del cuadernillo se detuvo antes de terminar.
# en: 4f20f0
booklet-letters-lacking = Algunos títulos o nombres tienen letras que faltan en las tipografías del cuadernillo, así que se omiten.
# en: dedf74
format-title-reference = Referencia
# en: d69116
format-title-text = Cuadrícula de texto
# en: 462809
format-title-svg = Imagen SVG
# en: fb9792
format-title-png = Imagen PNG
# en: 0c254c
format-title-range = ID de Range
# en: 6e69ee
format-title-puzzlink = URL de puzz.link
# en: 31eed3
format-title-pzprv3 = Archivo pzprv3
# en: 150f86
format-wrong-game = El formato «{ $format }» no admite un tablero de { $game }. Prueba con { $names }.
# en: 32d5b1
format-unknown = No hay ningún formato llamado { $name }. Prueba con { $names }.
# en: df69f3
format-range-circle = Range no tiene círculos sin número, y este tablero tiene uno en { $place }.
# en: 6daf1d
format-qr = Un código QR admite de 1 a { $most } bytes; esto ocupa { $count }.
# en: 2cdd7a
format-qr-label = Código QR
# en: d00f32
format-board-label = Un tablero de { $game } de { $size }
# en: 1f762a
format-preview-site = Puzles de lógica gratis
# en: e41517
format-preview-caption = Un puzle para ti
