### German. This translation is machine-made, and no native speaker has reviewed it.
###
### The player is "du".
### puzzle = Rätsel, chart = Karte, atlas = Atlas, daily = Tagesrätsel, level = Stufe
### board = Gitter, typed grid = Raster, cell = Feld, row = Zeile, column = Spalte
### run (Yakazu) = Straße, across = waagerecht, down = senkrecht, wall = Wand, gap = Lücke
### note = Notiz, clue = Zahl (in the editor and in files, Vorgabe), shaded cell = Schwarzfeld
### shade = schwärzen, dot = Punkt, fence = Zaun, what-if = Annahme, tinted = farbig, ringed = umrandet
### hint = Tipp, technique = Technik, walkthrough = Lösungsweg, solver = Löser, checkpoint = Merkpunkt
### solution = Lösung, a solve = Ergebnis, replay = Replay, ranked = gewertet, claim = eintragen
### table = Rangliste, hall = Ruhmeshalle, best = Bestzeit, par = Richtzeit, streak = Serie
### room = Raum, race = Rennen, round = Runde, set = Set, the run (three minutes) = Sprint
### host of a room = Spielleitung, host of the server = Betreiber
### seed = Seed, recovery code = Rettungscode, booklet = Heft, effort = Aufwand

# en: b9f4b3
language-name = Deutsch
# en: 0342f5
language-locale = de
# en: a00261
language-switch = Sprache
# en: 13dc03
quoted = „{ $text }“
# en: f9b6e7
level =
    { $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[expert] extrem
    }
# en: 067907
reference-malformed = { $text } ist kein Verweis auf ein Rätsel. Schreib zum Beispiel yakazu/17 oder kurodoko/9x6#12345.
# en: 28653f
reference-unknown-kind = { $text } ist weder eine Kartennummer noch die ID eines Gitters noch eine Größe mit # und Seed.
# en: a333e9
level-unknown = { $text } ist keine Stufe. Versuch es mit easy, medium, hard oder expert.
# en: 61d68e
seed-empty = Der Seed ist leer. Schreib etwas hinter das #.
# en: 5d1598
seed-too-long = Ein Seed hat höchstens { $most } Zeichen; dieser hat { $length }.
# en: 589779
seed-bad-character = Ein Seed darf { $character } nicht enthalten.
# en: 3604a0
day-malformed = { $text } ist kein Datum. Schreib Jahr, Monat und Tag.
# en: 703c3f
day-too-early = Die Tagesrätsel beginnen am { DATETIME($day, dateStyle: "long") }.
# en: 1d846f
day-not-out = Das Rätsel für den { DATETIME($day, dateStyle: "long") } ist noch nicht erschienen. Jeder Tag beginnt um Mitternacht UTC.
# en: 259d36
day-needs-server = Ein Tagesrätsel kennt nur sein eigener Server. Öffne es dort.
# en: 35b900
site-name = Yakazu Web
# en: c29a8b
site-description = Eine Bibliothek im Lampenschein, voller Rätsel: { $games }. Ohne Konto, ohne Werbung.
# en: 7330cc
site-needs-javascript = Die Rätsel brauchen JavaScript. Bitte schalte es zum Spielen ein.
# en: 789964
site-browser-too-old = Dieser Browser ist zu alt für die Rätsel. Bitte aktualisiere ihn oder nimm einen anderen.
# en: 8c3d92
site-skip = Zum Inhalt springen
# en: 321059
site-navigation = Bibliothek
# en: 20f859
site-news = Neuigkeiten
# en: 299e55
site-notices = Meldungen
# en: 4207fd
site-loading = Lädt…
# en: 4072a6
site-link-daily = Täglich
# en: f60e28
site-link-rules = { $game }-Regeln
# en: 3e1844
atlas-name = Der { $game }-Atlas
# en: 24c3f7
editor-name = { $game }-Editor
# en: 17826b
print-name = { $game } drucken
# en: 167104
rules-name = So geht { $game }
# en: 9162ae
label-close = Schließen
# en: 7971a9
label-controls = Steuerung
# en: 085cd9
label-copy-link = Link kopieren
# en: c21aa0
label-demonstration = Zeig mir, wie es geht
# en: ccb52e
label-fastest-solves = Schnellste Zeiten
# en: 016bfd
label-height = Höhe
# en: 63eb69
label-new-game = Neues Spiel
# en: bb3c92
label-play = Spielen
# en: 029036
label-settings = Einstellungen
# en: f52f26
label-share = Teilen
# en: b3aff8
label-size = Größe
# en: 0e686f
label-the-rules = Die Regeln
# en: 52219d
label-width = Breite
# en: cffef8
label-your-name = Dein Name
# en: 1f96ec
label-level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[expert] Extrem
    }
# en: 0f29d0
pad-legend-choose = Wählen
# en: 709d90
pad-legend-return = Zurück
# en: 00aba6
pad-legend-number = Zahl
# en: 0d65ae
pad-legend-next-empty = Leeres Feld
# en: 81dbf5
pad-legend-undo-redo = Zurück, vor
# en: 263e5c
atlas-page-tagline = Logikrätsel im Lampenschein
# en: 495f40
atlas-page-begin = Mit Karte 1 beginnen
# en: d810e6
atlas-page-picture = Ein kleines { $game }-Gitter, zum Teil gelöst
# en: fc352b
atlas-page-filters = Atlas filtern
# en: ca3fe5
atlas-page-all-sizes = Alle Größen
# en: 2c9680
atlas-page-state = Status
# en: c80638
atlas-page-state-new = Neu
# en: c920ab
atlas-page-state-solved = Gelöst
# en: 06b902
atlas-page-range = Karten { $first }–{ $last }
# en: e2f48d
atlas-page-no-match = Keine Karte passt dazu.
# en: 8090bf
play-page-chart-detail = { $game } { $number } · { $size } · { $level }
# en: 27cba6
play-page-sized-heading = { $game } { $size }
# en: 82cb12
play-page-board-detail = Ein Gitter nach seiner ID
# en: 717e41
play-page-deal-detail = Ein neues Rätsel
# en: 5e6cfe
play-page-graded-deal-detail = Ein neues Rätsel · { $level }
# en: 267b57
play-page-daily-heading = { $game } des Tages
# en: bd2e87
play-page-daily-detail = { DATETIME($day, dateStyle: "long") } · { $size } · { $level }
# en: ed389d
play-page-description = { $detail }. { $summary }
# en: b77f4e
play-page-back = Zurück zum Atlas
# en: 537ece
play-page-back-short = Atlas
# en: 808143
play-page-clock = Uhr
# en: fd7355
play-page-board = { $game }-Gitter
# en: 1d2166
toolbar-numbers = Zahlentasten
# en: 80439e
toolbar-undo = Zurück
# en: fbd0d9
toolbar-redo = Vor
# en: 0d7abf
toolbar-erase = Löschen
# en: 88cdbc
toolbar-hint = Tipp
# en: 637cbd
toolbar-restart = Neustart
# en: 890a31
toolbar-instructions = Anleitung
# en: c50e34
toolbar-more = Mehr
# en: 0ec016
toolbar-link-by-id = Link per ID
# en: 3bb15a
toolbar-link-by-seed = Link per Seed
# en: 2d30c7
menu-title = Werkzeuge
# en: a77b91
menu-result = Dein Ergebnis
# en: 817956
menu-checkpoint = Merkpunkt setzen
# en: 7e2e67
menu-keep = Diese Züge behalten
# en: a1fe50
menu-go-back = Zurück zum Merkpunkt
# en: cbb795
menu-help = Hilfe
# en: 6b66e6
menu-find-mistake = Fehler finden
# en: e67d57
menu-walkthrough = Lösungsweg
# en: fe88f2
menu-show-solution = Lösung zeigen
# en: 50ea91
menu-enter-id = Spiel-ID eingeben
# en: ac7e3f
menu-enter-seed = Seed eingeben
# en: d094f1
menu-how-to-play = So geht’s
# en: 36433d
menu-fill-notes = Alle Notizen eintragen
# en: 06ab95
menu-colours = Felder färben
# en: aabb6c
enter-dialog-title = Rätsel eingeben
# en: 053b4e
enter-dialog-id = Spiel-ID
# en: c920ab
finish-dialog-title = Gelöst
# en: 83baf7
finish-dialog-name = Dein Name für die Rangliste
# en: 7823f9
finish-dialog-claim = Eintragen
# en: 93d7e3
finish-dialog-list-later = Auch meine nächsten Zeiten allen zeigen
# en: 0c3e71
finish-dialog-next = Nächste Karte
# en: 575887
finish-dialog-review = Rückblick
# en: e34d4f
finish-dialog-lost = Zurücksenden oder löschen
# en: 497059
review-dialog-title = Deine Lösung
# en: 3a6a11
report-dialog-title = Diesen Eintrag melden
# en: dc289c
report-dialog-about = Der Betreiber sieht sich das Ergebnis an. Durch eine Meldung allein wird nichts entfernt.
# en: 1cbe67
report-dialog-note = Was kommt dir falsch vor?
# en: ec8f57
report-dialog-send = Meldung senden
# en: e67d57
playback-dialog-title = Lösungsweg
# en: ec71b1
playback-dialog-board = Das gezeigte Gitter
# en: 4381fc
playback-dialog-step = Schritt
# en: 48e385
playback-dialog-back = Schritt zurück
# en: bb3c92
playback-dialog-play = Abspielen
# en: 6a428a
playback-dialog-forward = Schritt vor
# en: c18b44
playback-dialog-speed = Tempo
# en: 7911d7
settings-theme = Design
# en: 3e383c
settings-theme-night = Nacht
# en: 29e424
settings-theme-day = Tag
# en: 276460
settings-theme-system = System
# en: 4d5336
settings-errors = Regelverstöße zeigen
# en: 0ef0a8
settings-errors-now = Sofort
# en: bedb1b
settings-errors-full = Bei vollem Gitter
# en: a4bf96
settings-start-at-once = Nächstes Rätsel gleich aufgedeckt starten
# en: 6c8012
settings-clock = Uhr zeigen
# en: 242ceb
settings-letter-keys = Kürzel mit einer Taste, etwa N, Z und H
# en: edd69c
controls-all = Ganze Steuerung
# en: f0d1c7
controls-any-board = In jedem Gitter
# en: 57df10
controls-hint = Tipp: erst wo, dann warum, dann der Zug
# en: 817956
controls-checkpoint = Merkpunkt setzen
# en: 2016ee
controls-tools = Mehr Werkzeuge
# en: 6292fb
controls-zoom = Großes Gitter zoomen; geht auch mit zwei Fingern
# en: f183b7
controls-controls = Diese Übersicht
# en: 47c3da
controls-pad = Controller
# en: ba40c3
controls-tap = Tippen oder klicken
# en: 15c59b
controls-arrows = Pfeiltasten
# en: 512e36
confirm-dialog-title = Bist du sicher?
# en: 24b113
confirm-dialog-no = Abbrechen
# en: 043e8d
confirm-dialog-yes = Ja
# en: 94855e
error-page-missing = Nicht in unseren Regalen
# en: f81ebd
error-page-missing-advice = Hat dir jemand diesen Link geschickt? Dann wurde unterwegs vielleicht ein Stück abgeschnitten.
# en: f3af95
error-page-busy = Einen Moment
# en: d9a630
error-page-busy-advice = Deine Spiele sind in diesem Browser gespeichert, es geht also nichts verloren. Bitte versuch es gleich noch einmal.
# en: 999765
offline-page-title = Keine Verbindung
# en: 344ca1
offline-page-lead = Diese Seite braucht den Server, der gerade nicht antwortet. Sie öffnet sich von selbst, sobald er wieder da ist.
# en: 793162
offline-page-finish = Deine Lösung ist in diesem Browser gespeichert und wird gesendet, sobald der Server antwortet.
# en: 80d521
offline-page-advice = Du kannst trotzdem alle Karten spielen. Deine Zeiten werden gesendet, sobald das Netz wieder da ist.
# en: adcce8
about-title = Info
# en: 878f48
about-heading = Über die Bibliothek
# en: 8a76b5
about-lead = Bei Yakazu Web kannst du zwei Arten von Logikrätseln lösen, im ersten Versuch die Bestzeit holen und den Link an Freunde schicken.
# en: 43161c
about-puzzles = Die Rätsel
# en: 44cba1
about-puzzles-text = Jede Karte im Atlas stammt vom eigenen Programm dieser Bibliothek. Sie hat genau eine Lösung, die du ohne Raten finden kannst. Die Stufe bestimmt der Löser, also unser Lösungsprogramm, nach der schwersten Technik, die er braucht. Dir kann ein Rätsel deshalb leichter oder schwerer vorkommen.
# en: ff957b
about-privacy = Was gespeichert wird
# en: 01d436
about-privacy-text = Es gibt kein Konto, keine Werbung und keine Anfragen an Dritte. Ein einziges Cookie sagt dem Server, dass in diesem Browser dieselbe Person spielt wie zuvor. Der Server speichert, wann du jedes Rätsel begonnen und beendet hast, die Züge deines ersten Versuchs und deinen Namen, wenn du eine Zeit einträgst. Angefangene Spiele und Einstellungen bleiben in diesem Browser.
# en: b64890
about-languages = Sprachen
# en: 4ecdcb
about-languages-text = Die Website wurde auf Englisch geschrieben. Die Übersetzungen stammen von einer Maschine, und kein Muttersprachler hat sie geprüft.
# en: bc9215
about-thanks = Dank
# en: 87f013
about-thanks-range-html = Ein klassisches Kurodoko ergibt für jeden Seed dasselbe Gitter wie Range aus <a href="{ $collection }">Simon Tatham’s Portable Puzzle Collection</a>. Seeds und Spiel-IDs von dort funktionieren also auch hier.
# en: 963864
about-thanks-font-html = Die Schrift heißt Literata und steht unter der <a href="{ $licence }">SIL Open Font License</a>.
# en: f0f5d5
rules-page-play = Karte 1 spielen
# en: afcc2c
rules-page-questions = Fragen
# en: 3670a8
rules-page-replay-question = Kann ich meine Zeit im zweiten Versuch verbessern?
# en: da7fff
rules-page-replay-answer = Nein. Die Uhr startet, sobald du die Zahlen zum ersten Mal siehst, und macht keine Pause. Dein erstes Ergebnis bleibt für immer. Spielst du noch einmal, ist das Übung, ohne Uhr.
# en: 97e2a0
rules-page-rank-question = Wann wird eine Zeit gewertet?
# en: 0d530b
rules-page-rank-answer = Wenn du innerhalb von 24 Stunden fertig wirst, ohne Hilfe und auf der Seite, auf der du begonnen hast. Nach dem Neuladen, in einem anderen Tab oder ohne den Server behältst du deine Züge und bekommst eine persönliche Zeit.
# en: 7e76be
yakazu-summary = Fülle jede Straße aus weißen Feldern mit den Zahlen von 1 bis zu ihrer Länge.
# en: d1bdba
yakazu-rules-brief = Eine Straße ist eine waagerechte oder senkrechte Folge weißer Felder zwischen Wänden oder Rändern. Fülle alle weißen Felder so, dass jede Straße ab zwei Feldern die Zahlen von 1 bis zu ihrer Länge enthält, jede einmal und in beliebiger Reihenfolge. Für eine Straße aus nur einem Feld gilt keine eigene Regel.
# en: f31713
yakazu-rules-run-html = Eine <b>Straße</b> ist eine waagerechte oder senkrechte Folge weißer Felder. Sie endet auf beiden Seiten an einer Wand oder am Rand. Fülle alle weißen Felder so, dass jede Straße ab zwei Feldern die Zahlen <b>von 1 bis zu ihrer Länge</b> enthält, jede einmal und in beliebiger Reihenfolge.
# en: 442389
yakazu-rules-run-picture = Ein gelöstes Gitter. Die mittlere Zeile ist eine Straße aus drei Feldern und enthält 1, 3 und 2.
# en: c557cb
yakazu-rules-count = Zähle die Felder
# en: 99384c
yakazu-rules-count-text = Diese Straße hat vier Felder, also enthält sie 1, 2, 3 und 4. Nur die 3 fehlt.
# en: 195cd0
yakazu-rules-count-picture = Eine Straße aus vier Feldern: 4, 1, eine hervorgehobene 3 und 2.
# en: 3d8782
yakazu-rules-crossing = Vergleiche die Straßen an einer Kreuzung
# en: a93cdf
yakazu-rules-crossing-text = Die waagerechte Straße braucht 2 und 3. Die senkrechte hat nur zwei Felder, dort passt keine 3. Auf die Kreuzung kommt also die 2.
# en: 220a08
yakazu-rules-crossing-picture = Eine waagerechte Straße aus drei Feldern beginnt mit 1. In der Mitte kreuzt sie eine Straße aus zwei Feldern. Auf der Kreuzung steht 2.
# en: 6dccd8
yakazu-rules-single = Ein einzelnes Feld muss keine 1 sein
# en: b3ed97
yakazu-rules-single-text = Das hervorgehobene Feld steht in seiner Zeile allein, ist deshalb aber noch keine 1. Nur seine senkrechte Straße entscheidet, und die braucht eine 3.
# en: a5f577
yakazu-rules-single-picture = Eine senkrechte Straße aus drei Feldern. Im obersten Feld, zwischen zwei Wänden, steht 3.
# en: 9917ce
yakazu-single-question = Muss ein einzelnes Feld eine 1 sein?
# en: c2fa80
yakazu-single-answer = Nein. Für eine Straße aus nur einem Feld gilt keine eigene Regel. Das Feld richtet sich nach seiner Straße in der anderen Richtung.
# en: c204fc
yakazu-order-question = Müssen die Zahlen der Reihe nach stehen?
# en: ba9680
yakazu-order-answer = Nein. Die Reihenfolge ist egal.
# en: 9139c8
yakazu-wall-question = Darf eine Zahl hinter einer Wand noch einmal vorkommen?
# en: 5d9d87
yakazu-wall-answer = Ja. An der Wand endet die Straße, und die nächste Straße in dieser Zeile oder Spalte fängt von vorn an.
# en: c9b150
yakazu-notes-question = Zählen Notizen mit?
# en: 6d0a75
yakazu-notes-answer = Nein. Notizen sind nur für dich. Ein Rätsel ist gelöst, wenn in jedem weißen Feld eine endgültige Zahl steht.
# en: eab8de
yakazu-tool-notes = Notizen
# en: fb2fbb
yakazu-tool-wall = Wand
# en: c913e2
yakazu-tool-wall-help-html = Ein Rechtsklick oder <kbd>N</kbd> setzt eine Wand.
# en: 46ac4b
yakazu-controls-tap = Erst ein Feld wählen, dann eine Zahlentaste
# en: 55c3a3
yakazu-controls-digits = Zahl eingeben; mit Umschalt eine Notiz. Auf AZERTY-Tastaturen ist es umgekehrt.
# en: c4a469
yakazu-controls-mode = Zwischen Zahlen und Notizen wechseln
# en: 0178da
yakazu-controls-enter = Zu den Zahlentasten gehen
# en: 883df8
yakazu-controls-pad = A geht zu den Zahlentasten und gibt eine Zahl ein. X schaltet die Notizen um.
# en: fc8874
yakazu-settings-entry = Zahlen eingeben
# en: 1dad06
yakazu-settings-cell-first = Erst Feld
# en: 41d117
yakazu-settings-number-first = Erst Zahl
# en: a50ebe
yakazu-settings-light-runs = Straßen des Feldes hervorheben und zeigen, was ihnen fehlt
# en: c27c49
yakazu-settings-light-equal = Gleiche Zahlen hervorheben
# en: 4228be
yakazu-settings-tidy-notes = Eine gesetzte Zahl löscht die gleiche Notiz aus ihren Straßen
# en: b28b29
kurodoko-summary = Schwärze Felder so, dass jede Zahl genau so viele weiße Felder sieht, wie sie angibt.
# en: dab785
kurodoko-cover-rule = { kurodoko-summary } Schwarzfelder grenzen nie aneinander, und die weißen Felder bleiben verbunden.
# en: 4f3815
kurodoko-rules-brief = Schwärze einige Felder. Jede Zahl gibt an, wie viele weiße Felder sie in ihrer Zeile und Spalte sieht, bis zu einem Schwarzfeld oder zum Rand. Ihr eigenes Feld zählt einmal mit. Zahlen werden nie geschwärzt, Schwarzfelder haben nie eine gemeinsame Kante, und alle weißen Felder bleiben verbunden.
# en: 90dfbf
kurodoko-rules-sight-html = Schwärze einige Felder. Jede Zahl gibt an, wie viele weiße Felder sie in ihrer Zeile und Spalte <b>sieht</b>, bis zu einem Schwarzfeld oder zum Rand. Ihr eigenes Feld zählt einmal mit. Ein Feld mit einer Zahl wird nie geschwärzt.
# en: f11f64
kurodoko-rules-sight-picture = Eine 5 sieht sich selbst, je ein Feld links und rechts und zwei Felder unter sich.
# en: 2233b0
kurodoko-rules-apart = Schwarzfelder grenzen nie aneinander
# en: e6dac5
kurodoko-rules-apart-text = Zwei Schwarzfelder haben nie eine gemeinsame Kante. An den Ecken dürfen sie sich berühren.
# en: bce297
kurodoko-rules-apart-picture = Zwei Schwarzfelder nebeneinander sind falsch.
# en: 940dd1
kurodoko-rules-joined = Die weißen Felder bleiben verbunden
# en: b91060
kurodoko-rules-joined-text = Alle weißen Felder hängen über ihre Kanten zusammen und bilden ein einziges Gebiet. Hier ist eine Ecke abgetrennt.
# en: 24fbd3
kurodoko-rules-joined-picture = Zwei Schwarzfelder trennen das Eckfeld ab. Das ist falsch.
# en: 0b9204
kurodoko-rules-dots = Punkte sind nur für dich
# en: 9f48ca
kurodoko-rules-dots-text = Mit einem Punkt markierst du ein Feld, das sicher weiß bleibt, etwa jeden Nachbarn eines Schwarzfelds. Du kannst auch ganz ohne Punkte gewinnen.
# en: f42cc6
kurodoko-rules-dots-picture = Ein Schwarzfeld mit einem Punkt an jeder seiner vier Seiten.
# en: c83b16
kurodoko-rules-green = Eine Zahl wird grün, wenn sie die richtige Anzahl sieht. Ihr Ring ist gestrichelt, solange ein leeres Feld in ihrer Sicht das noch ändern kann.
# en: bf31c4
kurodoko-own-cell-question = Zählt eine Zahl ihr eigenes Feld mit?
# en: c9dd65
kurodoko-own-cell-answer = Ja, einmal. Sie sieht auch durch andere Zahlen hindurch: Nur ein Schwarzfeld oder der Rand versperrt ihr die Sicht.
# en: 465763
kurodoko-unseen-question = Muss jedes weiße Feld von einer Zahl gesehen werden?
# en: a308b0
kurodoko-unseen-answer = Nein. Es muss nur mit den anderen verbunden sein.
# en: b419cb
kurodoko-circle-question = Was ist ein Kreis ohne Zahl?
# en: 4ca495
kurodoko-circle-answer = Ein Feld, das weiß bleibt und selbst nichts zählt. Manche Rätsel aus anderen Quellen haben solche Kreise.
# en: 8313ed
kurodoko-level-classic = Klassisch
# en: cc31b4
kurodoko-tool-shade = Schwarz
# en: 37dcbe
kurodoko-tool-dot = Punkt
# en: 67c5c5
kurodoko-tool-cycle = Ändern
# en: 035164
kurodoko-tool-circle = Kreis
# en: 8f329f
kurodoko-tool-circle-help-html = Ein Rechtsklick oder <kbd>N</kbd> setzt einen Kreis.
# en: b2a478
kurodoko-controls-tap = Feld ändern: leer, schwarz, Punkt. Ein Rechtsklick geht andersherum.
# en: c4ed03
kurodoko-controls-drag-text = Mehrere Felder in einem Zug markieren. Im gezoomten Gitter verschiebt der Finger die Ansicht; halte ihn zum Markieren erst kurz still.
# en: c0a76a
kurodoko-controls-arrows = Bewegen; mit Umschalt unterwegs Punkte setzen
# en: 45108c
kurodoko-controls-enter = Feld ändern, vorwärts oder rückwärts
# en: d6c89c
kurodoko-controls-mode = Zwischen Schwarz und Punkt wechseln
# en: 8265b8
kurodoko-controls-pad = A ändert das Feld. X setzt einen Punkt darauf.
# en: 63a2f4
kurodoko-controls-digits = Zu dieser Spalte gehen; 0 ist die zehnte
# en: 62fa5f
kurodoko-settings-sight-lines = Zeigen, was eine Zahl sieht
# en: be73b3
kurodoko-settings-dim = Erfüllte Zahlen blass zeigen
# en: 36b2f5
kurodoko-settings-auto-dot = Punkte auf die Nachbarn eines Schwarzfelds setzen
# en: 8fab42
navigation-games = Spiele
# en: 938bbb
navigation-records = Rekorde
# en: aa30a1
navigation-menu = Menü
# en: fb51c1
navigation-race = Rennen oder Code eingeben
# en: 188882
navigation-editor = Rätsel bauen
# en: 8d8cf2
navigation-print = Rätsel drucken
# en: 7fe9d8
welcome-all-solved = Tagesrätsel spielen
# en: 78bfa7
welcome-rules = Regeln
# en: 95c7f9
welcome-run = Sprint
# en: 17c488
welcome-rated = Wertungsspiel
# en: be62bc
unfinished-title = Angefangen
# en: 962856
unfinished-none = Du hast kein angefangenes Spiel. Was du nicht zu Ende spielst, wartet hier auf dich.
# en: 736672
unfinished-name =
    { $kind ->
        [chart] Karte { $number }
        [day] Tagesrätsel vom { $day }
        [small] Kleines Tagesrätsel vom { $day }
        [graded] { $size } { level }
       *[other] { $size }
    }
# en: 04060a
unfinished-elsewhere = In einem anderen Browser angefangen
# en: 1b18bb
unfinished-put-away = Weglegen
# en: 2ed1e3
unfinished-put-away-label = Weglegen: { $name }
# en: f26e27
unfinished-put-all-away = Alle weglegen
# en: 1b18bb
unfinished-away-title = Weggelegt
# en: cfb466
unfinished-away-about = Nichts wird gelöscht, und die Uhren laufen weiter.
# en: 39f69a
unfinished-bring-back = Zurückholen
# en: 7a39ef
unfinished-bring-back-label = Zurückholen: { $name }
# en: 48ef6c
shelves-title = Der Atlas
# en: 4beeb2
shelves-story = Löse eine Karte, um sie zu restaurieren. Löse ein ganzes Regal, und seine Lampe leuchtet.
# en: 355ecd
shelves-level = Stufe
# en: 41c747
shelves-all-levels = Alle Stufen
# en: 7170d0
shelves-all-states = Alle Karten
# en: be62bc
shelves-state-begun = Angefangen
# en: a1ffc1
shelves-state-printed = Gedruckt
# en: 5e149a
shelves-state-unclaimed = Ohne Eintrag
# en: 36c422
shelves-tally =
    { $state ->
        [complete] Alle { $total } gelöst
       *[other] { $count } von { $total } gelöst
    }
# en: 3117c7
shelves-helped = Mit Hilfe
# en: bc5d55
shelves-claim-label = Ohne Eintrag: Trag deine Zeit für Karte { $number } ein
# en: c1b5d5
shelves-footnote-html = Bei jedem Rätsel wird dein erster Versuch gestoppt, und die schnellste Zeit ist der Rekord. Die Stufe einer Karte richtet sich nach der schwersten <a href="{ $techniques }">Technik</a>, die du dafür brauchst. Jede Karte hat genau eine Lösung, und raten musst du nie. Du kannst die Karten auch <a href="{ $print }">drucken</a> oder <a href="{ $editor }">eigene Rätsel bauen</a>.
# en: fbbe5f
attempt-unbegun = Nur dein erster Versuch wird gestoppt. Damit er gewertet wird, darfst du die Seite nicht verlassen oder neu laden.
# en: 709713
attempt-in-other-tab = Deine Zeit wird nur gewertet, wenn du in dem Tab fertig wirst, in dem du angefangen hast.
# en: e4f1b7
attempt-in-other-browser = In anderem Browser begonnen, nur dort noch wertbar.
# en: b1d501
attempt-sending = Gelöst. Die Uhr läuft, bis dein Ergebnis beim Server ist.
# en: 8b22f2
attempt-can-rank = Deine Zeit wird gewertet.
# en: 9b1d5b
attempt-unranked = Ohne Wertung: { attempt-reason }.
# en: 5a5d5b
attempt-reason =
    { $reason ->
        [assisted] Du hast Hilfe genutzt
        [interrupted] Die Seite wurde verlassen oder neu geladen
        [offline] Du hast ohne den Server angefangen
        [imported] Das Spiel stammt aus einem Link oder einer Datei
        [elsewhere] Du hast in einem anderen Browser angefangen
        [restored] Das Spiel wurde aus einem Export wiederhergestellt
        [printed] Du hast das Rätsel vorher gedruckt
        [exported] Du hast das Rätsel vorher exportiert
        [checked] Du hast vor dem Start Züge dazu prüfen lassen
        [authored] Du hast dieses Gitter selbst gebaut
        [packed] Das ist ein Übungsrätsel zum Offline-Spielen
        [raced] Dieses Rätsel kam in einem Rennen oder Sprint vor
        [abandoned] Du hast dieses Wertungsspiel aufgegeben, oder die Zeit war um
        [turned] Du hast dieses Gitter schon gedreht oder gespiegelt gesehen
        [forgotten] Der Server hat deinen ersten Versuch nicht mehr
        [no_moves] Dieses Gitter braucht keinen Zug
        [expired] Es sind mehr als 24 Stunden vergangen
        [too_fast] Das war zu schnell für einen Menschen
        [unproven] Dieses Gitter hat keine eindeutige Lösung
        [unsolvable] Dieses Gitter hat keine Lösung
        [several] Dieses Gitter hat mehrere Lösungen
        [too_hard] Dieses Gitter ist zu schwer zu prüfen
       *[other] Der Versuch ließ sich nicht prüfen
    }
# en: cfc253
attempt-practice = Gelöst in { $time }. Jedes weitere Mal ist Übung.
# en: 32fe02
attempt-practice-after-help = Mit Hilfe gelöst. Jedes weitere Mal ist Übung.
# en: 4c1084
result-helped = Mit Hilfe gelöst, deshalb gibt es keine Zeit. Versuch das nächste Rätsel allein.
# en: af793a
result-checking = Deine Züge werden geprüft…
# en: 1acdaf
result-waiting = Der Server ist nicht erreichbar, und deine Uhr läuft, bis er antwortet. Lass diese Seite offen, dann wird deine Zeit gewertet, sobald sie ankommt.
# en: 9d9ece
result-sent-elsewhere = Diese Lösung ist gespeichert und wartet auf den Server. Wurde ihre Seite vorher neu geladen oder geschlossen, bleibt die Zeit deine, wird aber nicht gewertet.
# en: d06b2c
result-hidden = Der Betreiber hat diese Zeit aus der Rangliste genommen.
# en: 1a8bb2
result-held = Deine Zeit bleibt erhalten, wartet aber außerhalb der Rangliste. Seit gestern hatte jemand Hilfe bei diesem Rätsel, und der Server konnte der Reihenfolge deiner Züge nicht folgen. Das kann auch bei fairem Spiel passieren. Der Betreiber kann die Zeit freigeben. Sie steht auf seiner Liste, du musst nicht fragen.
# en: 05df29
result-lost = Der Server hat dieses Rätsel von dir nicht mehr. Es bleibt nur in diesem Browser.
# en: cc1273
result-unclaimed-offline = Deine Zeit ist geprüft, aber noch nicht eingetragen.
# en: 8bb824
result-placed-offline = Eingetragen als { $name }. Beim letzten Kontakt mit dem Server warst du auf Platz { $place }.
# en: aac6e2
result-unranked = Diese Zeit bleibt deine persönliche Zeit. Sie wird nicht gewertet: { attempt-reason }.
# en: 2d8a28
result-unclaimed =
    { $compared ->
        [fastest] Deine Zeit ist geprüft, und sie ist die bisher schnellste.
        [behind] Deine Zeit ist geprüft. Trag sie ein und hol dir Platz { $place } der eingetragenen Zeiten.
       *[other] Deine Zeit ist geprüft.
    }
# en: 4d87de
result-best =
    { $compared ->
        [fastest] Die Bestzeit gehört dir, { $name }.
        [alone] Deine Zeit ist eingetragen, { $name }.
       *[other] Du führst die eingetragenen Zeiten an, { $name }.
    }
# en: 40a3df
result-placed = Platz { $place } gehört dir, { $name }. Die Bestzeit ist { $best }.
# en: 8ca208
compared-first = Es ist deine erste in dieser Größe und Stufe.
# en: ec2505
compared-try-rated = Wertungsspiel
# en: 793ac7
compared-personal-best = Persönliche Bestzeit!
# en: 569515
compared-best-was = In dieser Größe und Stufe lag sie bei { $best }.
# en: 62245d
compared-average = In dieser Größe und Stufe liegt dein Schnitt bei { $average } und deine Bestzeit bei { $best }.
# en: 15cd69
start-working =
    { $kind ->
        [seed] Dein Rätsel wird erstellt…
       *[other] Das Rätsel wird geladen…
    }
# en: b4cc18
start-needs-server = { $problem } Ohne den Server lässt sich dieses Rätsel nicht öffnen.
# en: 7e619c
server-out-of-reach = Der Server ist gerade nicht erreichbar.
# en: 77e0e8
heading-page-title = { $heading } · Yakazu Web
# en: 8160f6
heading-no-best = Noch keine Bestzeit: Hol sie dir!
# en: 6dd536
heading-best =
    { $whose ->
        [rival] Dein Duell: { $time } von { $name }
        [best] Bestzeit { $time } von { $name }
       *[target] Zu schlagen: { $time } von { $name }
    }
# en: 349060
share-dialog-more = Exportieren oder drucken
# en: f37b64
cover-start = Start
# en: e0a948
cover-start-unranked = Jetzt ohne Wertung starten
# en: 1bbd52
cover-position-note = Dieser Link enthält auch die Züge von jemand anderem. Wenn du sie übernimmst, wird deine Zeit nicht gewertet.
# en: 3ba043
cover-position = Mit diesen Zügen starten
# en: 919813
start-slow = Der Server antwortet nur langsam.
# en: 505076
start-retrying = { $problem } Diese Seite versucht es weiter.
# en: 896aaa
start-retrying-deal = { $problem } Ohne den Server lässt sich dieses Rätsel nicht öffnen, deshalb versucht diese Seite es weiter.
# en: a8f012
start-no-such-chart = Diese Karte gibt es nicht.
# en: 9be2d8
leave-ask = Rätsel verlassen?
# en: 074c56
leave-text = Nur dein erster Versuch wird gewertet, und seine Uhr läuft. Wenn du gehst, kannst du später weiterspielen, aber ohne Wertung.
# en: a3124f
leave-yes = Verlassen
# en: 4c2b50
leave-no = Bleiben
# en: 110b92
other-tab-ask = Hier ohne Wertung beenden?
# en: 28f402
other-tab-text = Du hast dieses Rätsel in einem anderen Tab angefangen, der noch offen ist. Mach deinen letzten Zug dort, damit deine Zeit gewertet wird.
# en: 11382d
other-tab-yes = Hier beenden
# en: d9a234
other-tab-no = Zug zurücknehmen
# en: d62fc2
finish-no-move = Dieses Gitter ist schon gelöst, es gibt also nichts zu tun.
# en: 96d6c4
claim-withdraw = Eintrag zurückziehen
# en: 14379e
claim-keep-safe = Nur dieser Browser weiß, dass diese Zeiten dir gehören. Manche Browser wie Safari vergessen das nach einer Woche ohne Besuch. Mit einem Rettungscode von deiner Seite sind sie sicher.
# en: 59270a
claim-others =
    { $count ->
        [one] Meine andere Zeit eintragen
       *[other] Meine { $count } anderen Zeiten eintragen
    }
# en: 4f4f86
claim-others-done =
    { $count ->
        [one] 1 weitere Zeit ist eingetragen.
       *[other] { $count } weitere Zeiten sind eingetragen.
    }
# en: 3a75fb
finish-solved = Gelöst.
# en: 1272ed
finish-practise = Üben
# en: 27e543
finish-show-result = Ergebnis
# en: c7c253
finish-title =
    { $how ->
        [again] Wieder gelöst
        [helped] Mit Hilfe gelöst
       *[first] Gelöst
    }
# en: 3fb2b6
finish-was-practice = Das war Übung, dein erstes Ergebnis bleibt also stehen.
# en: 0c3e71
finish-next-chart = Nächste Karte
# en: 63eb69
finish-new-game = Neues Spiel
# en: 43cd8c
challenge-not-found = Die Zeit aus diesem Link wurde nicht gefunden, aber das Rätsel ist da.
# en: e51f21
challenge-you = Du
# en: fbbede
challenge-outcome =
    { $outcome ->
        [faster] Du warst { $seconds } Sekunden schneller.
        [slower] Du warst { $seconds } Sekunden langsamer.
       *[equal] Ihr wart gleich schnell.
    }
# en: 6ef5c8
enter-id-label = Spiel-ID oder Link zu einem Rätsel
# en: 4be4f2
enter-seed-label = Seed (Startwert für den Zufall), etwa 12345 oder { $kind }#12345
# en: bebeca
board-tentative = geraten
# en: 26b5a7
board-full-but-wrong = Das Gitter ist voll, aber noch nicht richtig. { $broken }
# en: af705b
restart-ask = Neu starten?
# en: a7b5a5
restart-explained =
    { $timed ->
        [true] Deine Züge und Notizen werden gelöscht. Du kannst das rückgängig machen. Die Uhr läuft weiter.
       *[false] Deine Züge und Notizen werden gelöscht. Du kannst das rückgängig machen.
    }
# en: 637cbd
restart-yes = Neu starten
# en: f80aaf
checkpoint-marked = Merkpunkt gesetzt. Deine nächsten Züge gelten als geraten.
# en: 80ebea
checkpoint-trying = Du probierst etwas aus.
# en: c6fa88
checkpoint-keep = Behalten
# en: 1813da
checkpoint-kept = Behalten.
# en: 017306
checkpoint-go-back = Zum Merkpunkt
# en: fdb29e
checkpoint-returned = Zurück am Merkpunkt.
# en: a56e04
share-link-about =
    { $kind ->
        [id] Enthält das ganze Gitter und funktioniert deshalb in jeder Kopie der Bibliothek.
        [position] Zeigt anderen deine bisherigen Züge und Notizen. Wer sie übernimmt, bekommt keine gewertete Zeit.
        [challenge] Öffnet dieses Rätsel mit deiner Zeit und vergleicht am Ende beide Zeiten.
       *[other] Öffnet genau dieses Rätsel, mit der Zeit, die es zu schlagen gilt.
    }
# en: b6bc91
share-link-copied = Link kopiert.
# en: aa6002
share-copied = Kopiert.
# en: eed025
share-not-copied = Dieser Browser lässt das Kopieren nicht zu. Markiere den Text von Hand.
# en: ec6cd7
share-solved-in =
    { $number ->
        [0] Ich habe dieses { $game } ({ $size }) in { $time } gelöst. Bist du schneller?
       *[other] Ich habe { $game } { $number } in { $time } gelöst. Bist du schneller?
    }
# en: d9d209
share-solved-with-help =
    { $number ->
        [0] Ich habe dieses { $game } ({ $size }) mit Hilfe gelöst.
       *[other] Ich habe { $game } { $number } mit Hilfe gelöst.
    }
# en: 1cb5c9
position-damaged = Der Spielstand in diesem Link ist beschädigt, deshalb wurde nur das Rätsel geöffnet.
# en: 1c36a7
position-ask = Geteilten Spielstand öffnen?
# en: 5b652d
position-replaces = Du hast bei diesem Rätsel einen eigenen Spielstand. Der aus dem Link würde ihn ersetzen, bis du das rückgängig machst.
# en: 6dc9b3
position-unranks = Deine Zeit würde nicht gewertet.
# en: 8dca02
position-is-solution = Der Link enthält die ganze Lösung. Das Rätsel würde also als mit Hilfe gelöst gelten.
# en: de86fe
position-open = Öffnen
# en: 9106c0
position-keep-mine = Meinen behalten
# en: efce9a
atlas-own-time = Du { $time }
# en: 7a6554
atlas-best = Rekord { $time } { $name }
# en: 6f0086
atlas-go-on = Weiter zu Karte { $number }
# en: ca774d
atlas-continue =
    { $kind ->
        [chart] Karte { $number } fortsetzen
        [day] Tagesrätsel vom { $day } fortsetzen
        [small] Kleines Tagesrätsel vom { $day } fortsetzen
        [graded] { $size } { level } fortsetzen
       *[other] { $size } fortsetzen
    }
# en: e830d9
site-not-loaded = Das ließ sich nicht laden. Dein Spiel ist sicher. Lade die Seite neu und versuch es noch einmal.
# en: 9e9806
storage-unsaved = Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen, aber beim Neuladen gehen deine Züge verloren.
# en: bc2ca8
storage-set-aside = Etwas hier Gespeichertes ließ sich nicht lesen. Es wird getrennt aufbewahrt und nicht benutzt.
# en: a0d044
settings-turn-board = Breites Gitter im Hochformat drehen
# en: 2c3064
settings-sound = Leiser Ton, wenn du ein Rätsel löst
# en: 97a2e8
selection-cell = ausgewählt
# en: 613c85
selection-count =
    { $count ->
        [0] Auswahl aufgehoben.
        [one] { $count } Feld ausgewählt.
       *[other] { $count } Felder ausgewählt.
    }
# en: 601c66
selection-remark =
    { $game ->
        [yakazu] { $count } Felder ausgewählt. Eine Zahl wird zur Notiz.
       *[other] { $count } Felder ausgewählt. Ein Klick auf eines markiert alle.
    }
# en: 16235a
board-none-empty = Kein Feld ist leer.
# en: c5c336
yakazu-note-on-number = Lösche erst die Zahl, um dort Notizen zu machen.
# en: 041cf8
rail-spent = Die Straßen hier brauchen diese Zahl nicht
# en: f858ae
checkpoint-marked-again = Noch ein Merkpunkt gesetzt. Was du vorher geraten hast, gilt weiter als geraten.
# en: 85d94e
checkpoint-removed = Merkpunkt entfernt.
# en: f89c48
checkpoint-count =
    { $count ->
        [0] Jetzt gibt es keinen Merkpunkt.
        [one] Jetzt gibt es einen Merkpunkt.
       *[other] Jetzt gibt es { $count } Merkpunkte.
    }
# en: cf9a57
controls-drag = Ziehen
# en: d24a32
controls-next-empty = Zum nächsten leeren Feld; mit Umschalt zum vorigen
# en: 6b1d2d
controls-select-click = Strg oder Umschalt + Klick
# en: 751bfd
controls-select-click-text = Ein Feld zur Auswahl hinzufügen oder herausnehmen. Cmd geht auch.
# en: ad3262
controls-undo-held = Zug zurück und wieder vor; halten für mehrere. Auch Strg oder Cmd + Z, mit Umschalt wieder vor.
# en: 4d73f8
controls-erase-selected = Ausgewählte Felder leeren
# en: 168609
controls-escape = Abbrechen, schließen, Auswahl aufheben oder zurück zum Atlas
# en: 623dfd
controls-pad-all = Steuerkreuz oder linker Stick bewegt, B geht zurück, Y löscht. Drück den rechten Stick für das nächste leere Feld. Die Schultertasten gehen einen Zug zurück und vor, der linke Trigger zoomt, der rechte gibt einen Tipp. Start öffnet die Werkzeuge, Back die Anleitung.
# en: e5b427
controls-second-arrows = Bewegen, wie mit den Pfeiltasten
# en: f1cde0
controls-jump = Drei Felder springen; auch Strg + Pfeiltaste
# en: 3a1604
controls-edges = Zum Rand springen
# en: a67727
controls-colour = Den gewählten Feldern die nächste Farbe geben
# en: 58d8d6
yakazu-controls-drag = Mehrere Felder auswählen, um in allen zu notieren oder zu löschen
# en: b415a3
yakazu-controls-arrows-select = Durch die weißen Felder gehen; mit Umschalt auswählen
# en: 592de5
kurodoko-cell-satisfied-so-far = vorläufig erfüllt
# en: 21a24b
cell-place = Zeile { $row }, Spalte { $column }
# en: d695be
cell-label = { cell-place }: { $phrases }
# en: b903eb
cell-separator = { ", " }
# en: b85acf
cell-empty = leer
# en: 7bfa2b
cell-error = Fehler: { $rule }
# en: 25176f
cell-step-reason = Teil der Begründung
# en: b6e182
cell-step-trial = ausprobiert
# en: ebb01f
cell-step-clash = hier ginge es schief
# en: 238b0d
cell-step-deduced = die Antwort
# en: 679a87
board-id-incomplete = Dieser Link enthält kein vollständiges Gitter.
# en: 853cb6
rail-note = Notiz { $number }
# en: 518efd
zoom-button-enlarge = Zoom
# en: e9f31b
zoom-button-fit = Alles
# en: d4644c
yakazu-mode-numbers = Zahlen
# en: eab8de
yakazu-mode-notes = Notizen
# en: 6a8f0d
yakazu-broken-repeat = Eine Zahl steht zweimal in einer Straße.
# en: cdbf0e
yakazu-broken-too-large = Eine Zahl ist zu groß für ihre Straße.
# en: 4deabf
yakazu-cell-wall = Wand
# en: 17b6ae
yakazu-cell-given = Vorgabe { $number }
# en: 063104
yakazu-cell-notes = Notizen { $numbers }
# en: 92bbaa
yakazu-cell-run =
    { $way ->
        [across] waagerechte Straße aus { $length } Feldern
       *[down] senkrechte Straße aus { $length } Feldern
    }
# en: d79f08
yakazu-cell-alone =
    { $way ->
        [across] waagerecht allein
       *[down] senkrecht allein
    }
# en: 97742f
yakazu-status-alone =
    { $way ->
        [across] Waagerecht: ein Feld, keine Regel
       *[down] Senkrecht: ein Feld, keine Regel
    }
# en: f9fa3d
yakazu-status-lacks =
    { $way ->
        [across] Waagerecht noch { $numbers }
       *[down] Senkrecht noch { $numbers }
    }
# en: dddafe
yakazu-status-complete =
    { $way ->
        [across] Waagerecht vollständig
       *[down] Senkrecht vollständig
    }
# en: cc31b4
kurodoko-mode-shade = Schwarz
# en: 37dcbe
kurodoko-mode-dot = Punkt
# en: bb75de
kurodoko-broken-touching = Zwei Schwarzfelder grenzen aneinander.
# en: 997f34
kurodoko-broken-cut-off = Einige weiße Felder sind vom Rest abgetrennt.
# en: 2ed3b7
kurodoko-broken-too-few = Eine Zahl kann nicht mehr genug Felder sehen.
# en: 6917e6
kurodoko-broken-too-many = Eine Zahl sieht schon zu viele Felder.
# en: 47fba9
kurodoko-cell-shaded = schwarz
# en: 66ccc5
kurodoko-cell-dot = Punkt
# en: 640ebb
kurodoko-cell-circle = Kreis, bleibt weiß
# en: 6aabdf
kurodoko-cell-clue = Zahl { $clue }
# en: 04cc0e
kurodoko-cell-sees = sieht { $count }
# en: e5e68e
kurodoko-cell-satisfied = erfüllt
# en: a33779
kurodoko-status-exact =
    { $clue ->
        [one] Diese { $clue } sieht genau { $clue } Feld.
       *[other] Diese { $clue } sieht genau { $clue } Felder.
    }
# en: 24bf55
kurodoko-status-sight =
    { $count ->
        [one] Diese { $clue } sieht { $count } Feld, davon { $sure } sicher.
       *[other] Diese { $clue } sieht { $count } Felder, davon { $sure } sicher.
    }
# en: 167104
demonstration-title = So geht { $game }
# en: 94311d
demonstration-close = Jetzt ich
# en: 9f8d17
demonstration-undo = Nicht schlimm. „Zurück“ macht es rückgängig.
# en: a9dfa0
demonstration-yakazu-runs = Eine Straße ist eine Folge weißer Felder zwischen Wänden oder Rändern. Bei drei Feldern enthält sie 1, 2 und 3, in beliebiger Reihenfolge.
# en: 0e3ca9
demonstration-yakazu-enter = Die rechte Straße hat zwei Felder und schon eine 2. Wähle also ihr anderes Feld und gib 1 ein.
# en: 012c7c
demonstration-yakazu-last-number = Jetzt fehlt der oberen Straße nur noch die 2.
# en: 6acf22
demonstration-yakazu-notes = Noch unsicher? Wechsle zu „Notizen“ oder halte Umschalt, und notiere, was passen könnte: hier 1 oder 3.
# en: 4ec761
demonstration-yakazu-mistake = Probier links eine 3. Sie wird rot: Ihre senkrechte Straße hat nur zwei Felder, also ist 3 zu groß.
# en: 24cfda
demonstration-yakazu-note-cleared = Dort steht also die 1, und die Notiz 1 daneben verschwindet von selbst.
# en: 5a3b84
demonstration-yakazu-middle = Für die Mitte bleibt die 3.
# en: 56dafe
demonstration-yakazu-won = Jeder anderen Straße fehlt noch eine Zahl. Stimmen alle Straßen, ist das Rätsel gelöst.
# en: 95ac7d
demonstration-yakazu-your-turn = Du bist dran.
# en: a2df29
demonstration-kurodoko-sight = Jede Zahl gibt an, wie viele weiße Felder sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Diese 7 braucht alle, die sie sehen kann.
# en: 62a040
demonstration-kurodoko-dots = Diese Felder bleiben also weiß. Das merkst du dir mit Punkten: per Rechtsklick, oder wechsle zu „Punkt“ und tippe oder ziehe.
# en: 1c79ee
demonstration-kurodoko-shade = Die 2 sieht jetzt sich selbst und einen Punkt. Das reicht. Tippe auf die Felder, an denen ihre Sicht enden muss, um sie zu schwärzen.
# en: d21e70
demonstration-kurodoko-mistake = Schwärze zur Probe auch die Ecke. Sie wird rot: Zwei Schwarzfelder dürfen nie aneinandergrenzen.
# en: ca9222
demonstration-kurodoko-neighbours = Die Nachbarn eines Schwarzfelds bleiben weiß. Das Feld unter der Ecke auch, denn alle weißen Felder müssen verbunden sein.
# en: fee07b
demonstration-kurodoko-view-ends = Jetzt sieht die 4 in ihrer Spalte vier Felder. Nach links muss ihre Sicht also sofort enden.
# en: 2a1592
demonstration-kurodoko-won = Jede Zahl stimmt, und die weißen Felder sind verbunden: Das Rätsel ist gelöst. Du bist dran.
# en: bb3c92
playback-button-play = Abspielen
# en: bb897b
playback-button-pause = Pause
# en: 24b113
confirm-cancel = Abbrechen
# en: 33c4ba
confirm-help-title = Hilfe nutzen?
# en: 386c52
confirm-help-text = Dieses Rätsel gilt dann als mit Hilfe gelöst: Es bekommt keine Zeit und wird nicht gewertet.
# en: 7d2a29
confirm-help-yes = Hilfe nutzen
# en: a8887d
confirm-help-no = Weiter knobeln
# en: 99fd11
pad-keyboard-title = Tastatur am Bildschirm
# en: 896556
pad-keyboard-help = A schreibt, Y löscht, X wechselt zwischen groß und klein, Start beendet die Eingabe.
# en: 48f7d3
pad-keyboard-typed = Bisher
# en: 660311
pad-keyboard-capitals = Groß
# en: 3dcef8
pad-keyboard-space = Leer
# en: 3534d6
pad-keyboard-delete = Löschen
# en: 12e9a0
pad-keyboard-done = Fertig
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
list-name-daily = { game-display-name } des Tages
# en: 170fff
list-name-size = { game-display-name } { $size }
# en: 105da3
list-name-size-and-level = { game-display-name } { $size } { level }
# en: 850f5b
board-place = Zeile { $row }, Spalte { $column }
# en: ebee33
board-too-hard = Dieses Gitter ist zu schwer für den Löser.
# en: bef6b2
board-turned = Gedreht gezeigt, das Rätsel ist dasselbe. Du kannst das in den Einstellungen ändern.
# en: fb9b39
game-unknown = Es gibt kein Spiel namens { $name }. Versuch es mit { $games }.
# en: 49a4f3
chart-number-unknown = Die { $game }-Karten gehen von 1 bis { $last }. Eine Karte { $number } gibt es nicht.
# en: c4c7ec
size-malformed = { $text } ist keine Größe. Schreib zum Beispiel 9x6.
# en: 4c9dbd
size-out-of-range = Die Seiten eines Gitters sind 1 bis { $most } Felder lang; dieses misst { $size }.
# en: c3c17d
id-lacks-colon = { $text } ist keine ID: Der Doppelpunkt fehlt.
# en: f80392
id-beyond-any-board = Diese ID ist länger als die jedes möglichen Gitters.
# en: 5455e1
id-bad-character = Die ID darf an Stelle { $at } nicht { $character } enthalten.
# en: 80d850
id-too-long =
    Die ID ist { $by ->
        [one] { $by } Feld
       *[other] { $by } Felder
    } zu lang: Sie beschreibt { $described }, und ein { $size }-Gitter hat { $area }.
# en: 326865
id-too-short =
    Die ID ist { $by ->
        [one] { $by } Feld
       *[other] { $by } Felder
    } zu kurz: Sie beschreibt { $described }, und ein { $size }-Gitter hat { $area }.
# en: daa58f
entries-wrong-length =
    Das Gitter hat { $area ->
        [one] { $area } Feld
       *[other] { $area } Felder
    }; die Eingaben reichen für { $length }.
# en: a0459d
move-before-start = Die Zeit von Zug { $number } liegt vor dem Start.
# en: d7fa68
move-off-board = Zug { $number } liegt außerhalb des Gitters, dessen Felder von 0 bis { $last } gehen.
# en: 74002e
move-on-given = Zug { $number } betrifft das Feld in { $place }, das sich nicht ändern lässt.
# en: 70632f
move-bad-value = Der Wert von Zug { $number } liegt nicht zwischen 0 und { $most }.
# en: caea28
yakazu-run-too-long =
    { $way ->
        [across] Die waagerechte Straße ab { $place } ist { $length } Felder lang.
       *[down] Die senkrechte Straße ab { $place } ist { $length } Felder lang.
    } Die Zahlen gehen nur bis { $most }, also braucht sie eine Wand.
# en: 3a1c8f
kurodoko-clue-too-large = Die { $number } in { $place } ist zu groß: In einem { $size }-Gitter sieht kein Feld mehr als { $most }.
# en: c3ab88
list-caption-chart = { $game } { $number } · { $title }
# en: 9b6331
list-caption-daily = { $game } des Tages · { DATETIME($day, dateStyle: "long") }
# en: 27cba6
list-caption-size = { $game } { $size }
# en: b5978c
list-caption-size-and-level = { $game } { $size } · { $level }
# en: d29319
refused-no-such-attempt = In diesem Browser wurde das Rätsel nicht gestartet. Öffne es noch einmal.
# en: 54e7e5
refused-not-solved = Diese Züge lösen das Gitter nicht. Mach weiter.
# en: d3f389
refused-claim-unfinished = Löse erst das Rätsel, bevor du eine Zeit einträgst.
# en: eea439
refused-claim-unranked = Nur ein gewertetes Ergebnis lässt sich eintragen.
# en: 1bf6d6
refused-claim-hidden = Der Betreiber hat dieses Ergebnis aus der Rangliste genommen.
# en: dd89bd
refused-review-unfinished = Löse erst das Rätsel, dann gibt es den Rückblick.
# en: 950270
refused-no-such-solve = Dieses Ergebnis steht in keiner Rangliste. Vielleicht wurde es inzwischen zurückgezogen.
# en: 80dab8
refused-own-solve = Das ist dein eigenes Ergebnis, du kannst es also nicht melden.
# en: 9ec705
request-unreadable = Der Inhalt der Anfrage ist nicht lesbar. Sende JSON.
# en: 636aaa
request-not-object = Der Inhalt der Anfrage muss ein JSON-Objekt sein, gesendet als application/json.
# en: b7f13b
request-lacks-field = In der Anfrage fehlt { $field }.
# en: 92a14d
request-wrong-field = In der Anfrage ist { $field } falsch. { $reason }.
# en: 2c44b5
request-not-found = Unter dieser Adresse gibt es nichts.
# en: b4b6df
request-wrong-method = Diese Adresse nimmt solche Anfragen nicht an.
# en: 8c46e8
request-refused = { $reason }
# en: 114344
request-cross-site = Eine andere Website kann hier nicht in deinem Namen handeln.
# en: b7083f
request-too-large = Eine Anfrage darf höchstens { $megabytes } MB groß sein.
# en: 5499d4
request-too-many = Das sind zu viele Anfragen. Warte kurz und versuch es noch einmal.
# en: 671c69
server-busy = Der Server hat viel zu tun. Versuch es gleich noch einmal.
# en: e3eac4
server-unavailable = Die Rekorde sind gerade nicht erreichbar. Versuch es gleich noch einmal.
# en: 779452
server-failed = Auf dem Server ist etwas schiefgegangen. Bitte versuch es noch einmal.
# en: 6490aa
deal-dialog-title = Neues { $game }
# en: 03f8e5
deal-dialog-custom = Eigene
# en: 5977f0
deal-dialog-level = Stufe laut Löser
# en: bb3c92
deal-dialog-submit = Spielen
# en: ce516d
deal-needs-no-move = In einem { $size }-Gitter gibt es nichts zu lösen. Wähle ein größeres.
# en: 5a12bf
yakazu-deal-bad-size = Ein neues Yakazu kann Seiten von { $least } bis { $most } Feldern haben; { $size } geht nicht. Am nächsten kommt { $nearest }.
# en: 7125a3
yakazu-deal-bad-level = Ein 4×4-Yakazu ist zu klein für die Stufe „{ level }“. Am nächsten kommen 4×4 mittel und 5×4 { level }.
# en: 2171e6
kurodoko-deal-too-large =
    Ein neues Kurodoko kann Seiten von höchstens { $most } Feldern haben; { $size } geht nicht. { $level ->
        [none] Am nächsten kommt { $nearest }.
       *[other] Am nächsten kommt { $nearest } { level }.
    }
# en: d38bf4
kurodoko-deal-too-small =
    { $level ->
        [none] { $size } ist zu klein für ein Kurodoko. Am nächsten kommt { $nearest }.
       *[other] Ein { $size }-Kurodoko ist zu klein für die Stufe „{ level }“. Am nächsten kommt { $nearest } { level }.
    }
# en: 869a5c
kurodoko-deal-bad-level = Ein { $size }-Kurodoko ist zu klein für die Stufe „{ level }“. Am nächsten kommen { $size } { $other } und { $nearest } { level }.
# en: 592d4a
kurodoko-deal-no-crux = Ein crux-Gitter hat Seiten von { $least } bis { $most } Feldern und insgesamt bis zu { $cells } Felder. Schreib für { $size } expert statt crux.
# en: a0a16e
atlas-order = Sortierung
# en: 96fcda
atlas-order-number = Nach Nummer
# en: 67bd1a
atlas-order-least = Wenig Aufwand zuerst
# en: e4f78f
atlas-order-most = Viel Aufwand zuerst
# en: 338076
atlas-effort = Aufwand { $effort }
# en: b1e8e7
atlas-effort-about = Mit dem Aufwand schätzt der Löser, wie viel Arbeit eine Karte macht. Der Wert steigt, wenn die Schritte schwer sind und wenn nur wenige zur Wahl stehen.
# en: be5f94
atlas-search = Nummer oder Titel
# en: 30e27e
atlas-search-label = Karte nach Nummer oder Titel suchen
# en: a4d854
atlas-filters = Filter
# en: efbdda
atlas-shelf = Regal
# en: c8fbae
daily-page-title = Die Tagesrätsel
# en: b36803
daily-page-description = Jeden Tag ein neues Rätsel von jedem Spiel, für alle dasselbe.
# en: b48da2
daily-page-lead = Eines von jedem Spiel, für alle dasselbe: montags leicht, am Wochenende am schwersten.
# en: e55602
daily-page-previous = Voriger Monat
# en: 99ad8e
daily-page-month = Dieser Monat
# en: 4d96fa
daily-page-next = Nächster Monat
# en: 6c28b5
daily-page-legend = Für deine Serie reicht eines der beiden Rätsel des Tages. Auch vergangene Tage werden gewertet. Der Tag wechselt um Mitternacht UTC.
# en: 10c77f
daily-key-begun = Angefangen
# en: e2fb53
daily-key-small = Kleines gelöst
# en: c920ab
daily-key-solved = Gelöst
# en: c2b359
daily-key-on-the-day = Am selben Tag gelöst
# en: 57aef7
today-heading = { $date } · { $size } { level }
# en: 822e84
today-button =
    { $status ->
        [begun] Fortsetzen
        [helped] Gelöst: mit Hilfe
        [ranked] Gelöst: { $time }
        [unranked] Gelöst: { $time }, ohne Wertung
       *[new] Jetzt spielen
    }
# en: 1bb2ad
today-best = Bestzeit { $time } von { $name }.
# en: 3f74f0
today-no-best = Noch keine Bestzeit.
# en: 5021d0
today-streak =
    { $current ->
        [one] Deine Serie: { $current } Tag. Deine längste: { $longest }.
       *[other] Deine Serie: { $current } Tage. Deine längste: { $longest }.
    }
# en: 745813
today-no-streak = Löse heute eines von beiden, um eine Serie zu starten.
# en: ed8ed4
today-small-button =
    { $status ->
        [new] Klein und leicht: { $size }
        [begun] Das kleine fortsetzen
       *[other] Kleines gelöst
    }
# en: 47a623
daily-next-in =
    { $hours ->
        [0] Neue Rätsel in { $minutes } Min.
       *[other] Neue Rätsel in { $hours } Std. { $minutes } Min.
    }
# en: ee5d4d
calendar-day =
    { $state ->
        [begun] { $date }, { level }, angefangen
        [solved] { $date }, { level }, gelöst
        [on-the-day] { $date }, { level }, am selben Tag gelöst
        [small-solved] { $date }, { level }, kleines Rätsel gelöst
        [small-on-the-day] { $date }, { level }, kleines Rätsel am selben Tag gelöst
       *[new] { $date }, { level }, neu
    }
# en: b8a729
daily-small-heading = Kleines { $game } des Tages
# en: 68ef02
daily-small-name = Kleines { game-display-name } des Tages
# en: 80c572
daily-small-caption = Kleines { $game } des Tages · { DATETIME($day, dateStyle: "long") }
# en: 180d17
daily-streak =
    { $streak ->
        [0] Löse das Rätsel von heute, um eine Serie zu starten.
        [one] Serie: { $streak } Tag.
       *[other] Serie: { $streak } Tage.
    }
# en: 2fcb72
daily-next-step =
    { $kind ->
        [small] Kleines { game-display-name } von heute
       *[usual] { game-display-name } von heute
    }
# en: 3c7fa0
daily-card-copy = Ergebnis kopieren
# en: f9ebbf
daily-card-copied = Dein Ergebnis ist kopiert. Es verrät nichts von der Lösung.
# en: ea6227
daily-card-heading =
    { $kind ->
        [small] Kleines { game-display-name } des Tages · { $day }
       *[usual] { game-display-name } des Tages · { $day }
    }
# en: 2f224f
daily-card-result =
    { $how ->
        [gold] 🥇 Goldmedaille in { $time }
        [silver] 🥈 Silbermedaille in { $time }
        [bronze] 🥉 Bronzemedaille in { $time }
        [helped] 💡 Mit Hilfe gelöst
        [unranked] ✅ Gelöst in { $time }, ohne Wertung
       *[ranked] ✅ Gelöst in { $time }
    }
# en: d951b5
daily-card-streak =
    { $streak ->
        [one] 🔥 Serie: { $streak } Tag
       *[other] 🔥 Serie: { $streak } Tage
    }
# en: 9b9b21
ghost-setting = Zeigen, wie weit mein Gegner war
# en: 868fef
ghost-about = Die Linie zeigt, wie weit du bist. Der Geist zeigt, wie weit { $name } zu dieser Zeit war.
# en: af112c
ghost-label = Du hast { $yours } % geschafft. { $name } hatte zu dieser Zeit { $rivals } %.
# en: 0dfb95
progress-charts = { $solved } von { $total } Karten
# en: c920ab
progress-solved = Gelöst
# en: ba6bb3
progress-streak = Tage in Folge
# en: 716922
progress-times = Deine Zeiten
# en: 8c4e1c
progress-no-times = Hier erscheinen die Ergebnisse deiner ersten Versuche.
# en: 6ff8db
progress-show-all = Alle { $count } zeigen
# en: 4a915b
progress-sets = Deine Sets
# en: 4d503e
progress-make-set = Set erstellen
# en: 7bf017
progress-medal-count =
    { $medal ->
        [gold] Goldmedaillen: { $count }
        [silver] Silbermedaillen: { $count }
       *[bronze] Bronzemedaillen: { $count }
    }
# en: d5aeff
progress-column-kind = Größe und Stufe
# en: e9b57c
progress-column-best = Beste
# en: 2aa610
progress-column-average = Letzte fünf
# en: 0fd5e1
progress-kinds-note = Hier zählen nur gewertete Zeiten. „Letzte fünf“ ist der Durchschnitt deiner fünf neuesten.
# en: 67ee27
progress-solves = Deine Ergebnisse
# en: 4c6717
player-plot = Die Wertung ging seit dem { $since } von { $from } auf { $to }
# en: 4db426
player-rating =
    { $provisional ->
        [true] Vorläufig, ± { $deviation }
       *[false] Wertung, ± { $deviation }
    }
# en: b9d139
player-column-ladder = Leiter
# en: cc30b0
player-listed = Eingetragene Zeiten
# en: 9972e8
player-best-run = Bester Sprint
# en: d3a9c4
player-latest-records = Neueste Rekorde
# en: 7a9ac1
player-records = Gehaltene Rekorde
# en: f94495
progress-practise =
    { $count ->
        [one] Das lohnt sich zu üben: { $technique }. Daran hing es zuletzt in { $count } { $game }-Rätsel.
       *[other] Das lohnt sich zu üben: { $technique }. Daran hing es zuletzt in { $count } { $game }-Rätseln.
    }
# en: 69ea4f
progress-get-rating = Wertung erspielen
# en: f43a46
progress-race-place = { $place } von { $racers }
# en: 9beed3
progress-races-about = Beendet: { $finished }. Gewonnen: { $won }.
# en: 4021c2
progress-races-won = Siege im Rennen
# en: d7e557
progress-races = Deine Rennen
# en: bb12ab
progress-runs = Deine Sprints
# en: 9daeb7
par-time = Richtzeit { $time }
# en: ce195f
par-source =
    { $source ->
        [measured] Aus gespielten Zeiten ermittelt
       *[estimated] Geschätzte typische Zeit
    }
# en: 7cf053
medal-name =
    { $medal ->
        [gold] Goldmedaille
        [silver] Silbermedaille
       *[bronze] Bronzemedaille
    }
# en: 008ccf
medal-par = Die Richtzeit war { $par }.
# en: b0a539
medal-next =
    { $medal ->
        [silver] Gold gibt es für 60 % davon.
       *[other] Wer sie schafft, bekommt Silber.
    }
# en: 6037e8
help-thinking = Einen Moment…
# en: 9ac3b9
help-finish-unsent = Dein Ergebnis ist noch auf dem Weg zum Server. Wenn du jetzt Hilfe nutzt, wird deine Zeit nicht gewertet.
# en: 9162ae
help-close = Schließen
# en: fc9651
help-show-me = Zeig es mir
# en: dfda57
help-why = Warum?
# en: 05380b
help-step = { $title }. { $why }
# en: b50ec2
help-make-move = Zug machen
# en: 3aaf04
help-go-back = Zurückgehen
# en: 0a42ec
help-no-mistake = Bisher kein Fehler.
# en: cab668
help-wrong-entries =
    { $count ->
        [one] Eine Eingabe ist falsch. Zurück zu deinem letzten richtigen Stand?
       *[other] { $count } Eingaben sind falsch. Zurück zu deinem letzten richtigen Stand?
    }
# en: 3565cb
help-no-solution = Dieses Gitter hat keine Lösung.
# en: 08c8dc
help-several-no-mistake = Dieses Gitter hat mehr als eine Lösung. Sicher falsch ist also nur, was gegen eine Regel verstößt.
# en: d7bf01
help-several-one-shown = Dieses Gitter hat mehr als eine Lösung. Das ist eine davon.
# en: a3d38c
help-flag-mistake = ein Fehler
# en: 59a3e9
help-flag-look = schau hierher
# en: e0fff0
hint-cell-order = Schritt { $order } der Kette
# en: be9c3b
hint-cell-refuted = ausgeschlossen
# en: e67d57
walkthrough-title = Lösungsweg
# en: aa016b
walkthrough-ungraded =
    { $count ->
        [one] 1 Schritt vom Start aus, ganz ohne Raten.
       *[other] { $count } Schritte vom Start aus, ganz ohne Raten.
    }
# en: ea0985
walkthrough-graded = { walkthrough-ungraded } Stufe laut Löser: { level }.
# en: 84bf17
walkthrough-from-here =
    { $count ->
        [one] 1 Schritt von hier aus, ganz ohne Raten.
       *[other] { $count } Schritte von hier aus, ganz ohne Raten.
    }
# en: ecb3c6
walkthrough-mistakes =
    { $count ->
        [one] Das markierte Feld ist falsch und wird zuerst geleert.
       *[other] Die { $count } markierten Felder sind falsch und werden zuerst geleert.
    }
# en: 4404ea
walkthrough-step = { $index }. { $title }.
# en: 986449
walkthrough-end =
    { $how ->
        [complete] Damit ist das Rätsel gelöst.
        [several] Dieses Gitter hat mehr als eine Lösung, beim Rest hast du also die Wahl.
       *[stuck] Hier weiß der Löser nicht weiter.
    }
# en: 12e9a0
walkthrough-done = Fertig
# en: 1645fc
practice-finish = Zu Ende lösen
# en: fd6e12
practice-title = Übung
# en: e6dd85
practice-about = Ohne Uhr und Wertung
# en: 66e618
practice-back = Zurück zum Ergebnis
# en: a53ab7
replay-title = { $name } in { $time }
# en: f2418c
replay-move = Zug { $index } von { $count }
# en: 12e9a0
replay-done = Fertig
# en: a5d95e
hint-board-solved = Das Gitter ist gelöst.
# en: f72a4b
hint-board-unsolvable = Dieses Gitter hat keine Lösung, deshalb gibt es keinen Tipp.
# en: 13a4f5
hint-mistake-first =
    Da steckt noch ein Fehler: Sieh dir zuerst { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } noch einmal an.
# en: 62f80f
hint-no-technique = Ohne Raten findet der Löser keinen nächsten Schritt.
# en: 0db76a
hint-several-mistake = Dieses Gitter hat mehr als eine Lösung. Keine davon passt zu diesen Feldern.
# en: 0d15a7
hint-several-step = Dieses Gitter hat mehr als eine Lösung. Dieser Schritt gilt für alle.
# en: e4d5f6
hint-several-choice = Dieses Gitter hat mehr als eine Lösung. Beim nächsten Zug hast du die Wahl.
# en: d56870
yakazu-last-gap-title = Die letzte Lücke
# en: b47a96
yakazu-last-gap-summary = Eine Straße aus vier Feldern enthält 1 bis 4, eine aus fünf Feldern 1 bis 5 und so weiter. Hat eine Straße nur noch eine Lücke, zähle ihre Felder und schau, welche Zahl fehlt.
# en: 29c610
yakazu-run-length-title = Zu kurz für die Zahl
# en: c0c90d
yakazu-run-length-summary = Eine große Zahl braucht in beiden Richtungen eine lange Straße. Sieh dir bei jeder Lücke die Querstraße an. Ist nur eine davon lang genug, kommt die Zahl in diese Lücke.
# en: 5a246b
yakazu-crossing-title = Die Kreuzung
# en: 7728ad
yakazu-crossing-summary = Fehlen einer Straße noch zwei Zahlen, sieh dir die Querstraßen ihrer Lücken an. Hat eine davon schon eine der beiden Zahlen, kommt in diese Lücke die andere.
# en: 0fc69f
yakazu-naked-single-title = Die einzige Zahl
# en: 622aea
yakazu-naked-single-summary = Wähle eine Lücke. Schreib auf, was ihrer waagerechten Straße noch fehlt und was ihrer senkrechten. Steht nur eine Zahl auf beiden Listen, gehört sie dorthin. Das heißt auch „nackter Einer“.
# en: 69ea26
yakazu-hidden-single-title = Der einzige Platz
# en: 2f67f2
yakazu-hidden-single-summary = Wähle eine Zahl, die einer Straße fehlt, und probier sie in jeder Lücke. Passt sie nur in eine, gehört sie dorthin. Das heißt auch „versteckter Einer“.
# en: 54ca63
yakazu-naked-pair-title = Ein Paar
# en: 554a77
yakazu-naked-pair-summary = Passen in zwei Lücken einer Straße nur dieselben zwei Zahlen, sind beide vergeben. Streiche diese Zahlen aus den anderen Lücken der Straße.
# en: 5b3f89
yakazu-hidden-pair-title = Ein verstecktes Paar
# en: a6ca46
yakazu-hidden-pair-summary = Passen zwei Zahlen nur in dieselben zwei Lücken einer Straße, füllen sie beide. Streiche alle anderen Zahlen aus diesen Lücken.
# en: b55d57
yakazu-naked-triple-title = Ein Tripel
# en: cc3386
yakazu-naked-triple-summary = Passen in drei Lücken einer Straße zusammen nur drei Zahlen, sind alle drei vergeben. Streiche diese Zahlen aus den anderen Lücken der Straße.
# en: aefe55
yakazu-hidden-triple-title = Ein verstecktes Tripel
# en: 6add6c
yakazu-hidden-triple-summary = Passen drei Zahlen nur in dieselben drei Lücken einer Straße, füllen sie alle drei. Streiche alle anderen Zahlen aus diesen Lücken.
# en: 87cfb3
yakazu-x-wing-title = Der X-Wing
# en: 28ba39
yakazu-x-wing-summary = Zwei Straßen haben für eine Zahl je nur zwei Plätze, und die vier Plätze bilden ein Rechteck. Die Zahl muss in gegenüberliegende Ecken. Streiche sie aus den anderen Lücken der beiden Querstraßen, die diese Plätze verbinden.
# en: 58e025
yakazu-y-wing-title = Der Y-Wing
# en: 1cfdbe
yakazu-y-wing-summary = Für eine Lücke bleiben zwei Zahlen. Die eine würde links oder rechts davon eine dritte Zahl erzwingen. Die andere würde dieselbe Zahl darüber oder darunter erzwingen. Streiche diese Zahl aus der Lücke, die mit beiden Stellen je eine Straße teilt.
# en: 4fc5d6
yakazu-chain-title = Eine kurze Kette
# en: af5471
yakazu-chain-summary = Probier im Kopf eine Zahl aus und verfolge bis zu drei Zahlen, die sie erzwingt. Bleibt für eine Lücke keine Zahl oder für eine Zahl kein Platz, streiche die ausprobierte Zahl.
# en: ad2d8e
yakazu-look-at-run =
    { $way ->
        [across] Schau auf die Straße aus { $length } Feldern in Zeile { $row }.
       *[down] Schau auf die Straße aus { $length } Feldern in Spalte { $column }.
    }
# en: 7d3ebe
yakazu-look-at-run-from =
    { $way ->
        [across] Schau auf die Straße aus { $length } Feldern in Zeile { $row }, ab Spalte { $column }.
       *[down] Schau auf die Straße aus { $length } Feldern in Spalte { $column }, ab Zeile { $row }.
    }
# en: d3872e
yakazu-look-at-crossing = Schau auf die beiden Straßen, die sich in { $place } kreuzen.
# en: 06fddd
yakazu-look-at-what-is-left = Schau, was für { $place } übrig bleibt.
# en: b346df
yakazu-x-wing-where =
    { $way ->
        [across] Vergleiche die Straßen in Zeile { $first } und Zeile { $second }.
       *[down] Vergleiche die Straßen in Spalte { $first } und Spalte { $second }.
    }
# en: 505a2e
yakazu-y-wing-where = Probier beide Zahlen aus, die für { $place } übrig sind. Was erzwingen sie?
# en: 4c562f
yakazu-chain-where = Probier in { $place } eine Zahl aus und verfolge, was sie erzwingt.
# en: 8c3f86
yakazu-cells-along =
    { $way ->
        [across]
            { $count ->
                [one] Spalte { $lines }
               *[other] den Spalten { $lines }
            }
       *[down]
            { $count ->
                [one] Zeile { $lines }
               *[other] den Zeilen { $lines }
            }
    }
# en: 773d77
yakazu-last-gap-why =
    { $length ->
        [2] Eine Straße aus 2 Feldern enthält 1 und 2.
       *[other] Eine Straße aus { $length } Feldern enthält 1 bis { $length }.
    } Nur die { $number } fehlt, also kommt sie in die letzte Lücke.
# en: 4dd0f7
yakazu-run-length-why =
    Diese Straße braucht ihre { $number }. { $others ->
        [one] Die Querstraße der anderen Lücke ist dafür zu kurz.
       *[other] Die Querstraßen der anderen Lücken sind dafür zu kurz.
    } Also kommt die { $number } in { $place }.
# en: 04faa3
yakazu-crossing-why =
    { $way ->
        [across] Die waagerechte Straße braucht noch { $needs }. Die senkrechte hat ihre { $taken } schon.
       *[down] Die senkrechte Straße braucht noch { $needs }. Die waagerechte hat ihre { $taken } schon.
    } Also kommt die { $number } auf die Kreuzung.
# en: 1f24c5
yakazu-naked-single-why = Die waagerechte Straße braucht noch { $across }. Die senkrechte braucht { $down }. Nur die { $number } steht auf beiden Listen, also kommt sie auf die Kreuzung.
# en: cfa883
yakazu-naked-single-left-why = In { $place } sind alle anderen Zahlen gestrichen. Nur die { $number } bleibt übrig.
# en: 1f350c
yakazu-hidden-single-why =
    Diese Straße braucht ihre { $number }. { $cause ->
        [held] Die Querstraßen der anderen Lücken haben schon eine.
        [short] Die Querstraßen der anderen Lücken sind dafür zu kurz.
        [both] Die Querstraßen der anderen Lücken haben schon eine oder sind zu kurz.
       *[struck] Die Notizen zeigen, dass sie in keine andere Lücke passt.
    } Also kommt die { $number } in { $place }.
# en: 920f5e
yakazu-naked-subset-why =
    Die Lücken in { $cells } können nur { $numbers } sein. { $size ->
        [2] Damit sind beide Zahlen vergeben.
       *[3] Damit sind alle drei Zahlen vergeben.
    } Also kann keine andere Lücke dieser Straße { $struck } sein.
# en: e832ba
yakazu-hidden-subset-why =
    Diese Straße braucht { $numbers }, und die haben nur in { $cells } Platz. { $size ->
        [2] Sie füllen beide Lücken.
       *[3] Sie füllen alle drei Lücken.
    } Also können diese Lücken nicht { $struck } sein.
# en: 3b99ff
yakazu-x-wing-why =
    { $way ->
        [across] In den Zeilen { $first } und { $second } passt die { $number } nur in dieselben zwei Spalten. So oder so bekommen beide senkrechten Straßen dort ihre { $number }. Ihre anderen Lücken können also keine { $number } sein.
       *[down] In den Spalten { $first } und { $second } passt die { $number } nur in dieselben zwei Zeilen. So oder so bekommen beide waagerechten Straßen dort ihre { $number }. Ihre anderen Lücken können also keine { $number } sein.
    }
# en: f7b19f
yakazu-y-wing-why = Die Lücke in { $place } ist { $choices }. So oder so wird eine der beiden farbigen Lücken in ihren Straßen zur { $number }. Die umrandete Lücke teilt mit beiden eine Straße, kann also keine { $number } sein.
# en: 3200d7
yakazu-chain-why = Probier die { $number } in { $place } und folge den nummerierten Feldern der Reihe nach. { $end } Also kann das erste Feld keine { $number } sein.
# en: a6b861
yakazu-chain-no-number = Für { $gap } bleibt keine Zahl übrig.
# en: 0f408b
yakazu-chain-no-place =
    { $way ->
        [across] Die Straße in Zeile { $line } hat keinen Platz mehr für ihre { $lacking }.
       *[down] Die Straße in Spalte { $line } hat keinen Platz mehr für ihre { $lacking }.
    }
# en: dae1e3
kurodoko-satisfied-title = Eine erfüllte Zahl
# en: 39f167
kurodoko-satisfied-summary = Sieht eine Zahl schon so viele weiße Felder, wie sie angibt, ihr eigenes mitgezählt, darf keines dazukommen. Schwärze in jeder noch offenen Richtung das erste leere Feld.
# en: 8b9d71
kurodoko-overshoot-title = Ein Feld zu weit
# en: acd4c3
kurodoko-overshoot-summary = Zwischen einer Zahl und weiteren weißen Feldern kann ein einzelnes leeres Feld liegen. Wären alle zusammen zu viele für die Zahl, schwärze dieses Feld.
# en: 55643e
kurodoko-reach-title = Nötige Sichtweite
# en: ae39f0
kurodoko-reach-summary = Zähle, wie viele Felder eine Zahl in drei Richtungen höchstens sehen kann. Der Rest muss in der vierten Richtung liegen, also bleiben diese Felder weiß.
# en: 0c641e
kurodoko-neighbours-title = Neben einem Schwarzfeld
# en: b8e110
kurodoko-neighbours-summary = Schwarzfelder haben nie eine gemeinsame Kante. Die Felder darüber, darunter, links und rechts bleiben also weiß. Setz dort Punkte: Oft helfen sie bei einer Zahl in der Nähe.
# en: 4f0cc6
kurodoko-cut-title = Nichts abtrennen
# en: ccb5c5
kurodoko-cut-summary = Schwarzfelder, die sich an den Ecken berühren, bilden einen Zaun. Ein Zaun darf nie einen Ring bilden oder von Rand zu Rand reichen. Ein Feld, das ihn schließen würde, bleibt weiß.
# en: d203f0
kurodoko-short-sight-title = Früher Stopp
# en: 4ef96a
kurodoko-short-sight-summary = Manchmal muss die Sicht einer Zahl vor weißen Feldern enden, weil es sonst zu viele wären. Dann hat sie weniger Platz, als es scheint. Den Rest muss sie in einer anderen Richtung finden.
# en: aa2c7f
kurodoko-sums-title = Die Summe muss stimmen
# en: c8fff9
kurodoko-sums-summary = Die Sicht kann nicht direkt vor einem weißen Feld enden, deshalb fallen manche Längen weg. Schreib für jede Richtung die übrigen Längen auf. Prüfe dann, welche zusammen die Zahl ergeben.
# en: 8d46fd
kurodoko-in-line-title = Zwei Zahlen in einer Linie
# en: ff742a
kurodoko-in-line-summary = Zwei Zahlen, die einander sehen, sehen in dieser Linie dieselben Felder. Die kleinere Zahl hält die Linie kurz. Die größere muss den Rest in ihrer anderen Linie finden.
# en: 448734
kurodoko-kept-apart-title = Zwei Zahlen trennen
# en: 57fd1a
kurodoko-kept-apart-summary = Würden zwei Zahlen einander sehen, hielte die kleinere ihre gemeinsame Linie kurz. Wenn die größere dann zu wenige Felder sähe, schwärze das leere Feld dazwischen.
# en: 9c46d8
kurodoko-corner-title = Schräg neben einer Zahl
# en: 859980
kurodoko-corner-summary = Schwärzt du ein Feld schräg neben einer Zahl, bleiben zwei Nachbarn der Zahl weiß. Sieht sie dann zu viele Felder, bleibt das schräge Feld weiß. Schräg neben einer 2 ist also immer alles weiß.
# en: f3e697
kurodoko-push-title = Eine Zahl drängt die andere
# en: d5f432
kurodoko-push-summary = Schwärzt du ein Feld in der Sicht einer Zahl, muss sie in eine andere Richtung weiter sehen. Wären diese weißen Felder für eine zweite Zahl zu viele, bleibt das Feld weiß.
# en: 073dd4
kurodoko-block-title = Eine Zahl blockiert die andere
# en: a6f598
kurodoko-block-summary = Ein weiteres weißes Feld kann eine Zahl erfüllen, die dann ringsum Schwarzfelder braucht. Blieben einer zweiten Zahl dadurch zu wenige Felder, schwärze stattdessen dieses Feld.
# en: 12f307
kurodoko-no-stop-title = Kein Platz zum Anhalten
# en: f3972f
kurodoko-no-stop-summary = An einem Schwarzfeld endet die Sicht einer Zahl, den Rest muss sie also in einer anderen Richtung finden. Träfe sie dort auf zu viele weiße Felder, kann die Sicht hier nicht enden. Das Feld bleibt weiß.
# en: cfd5e2
kurodoko-fence-gap-title = Die Lücke im Zaun
# en: 31a39a
kurodoko-fence-gap-summary = Ein Schwarzfeld kann einen Zaun fast schließen, oft nahe am Rand. Die Lücke im Zaun muss dann weiß bleiben. Sähe eine Zahl dadurch zu viele Felder, darfst du nicht schwärzen: Das Feld bleibt weiß.
# en: ec43e0
kurodoko-what-if-title = Eine Annahme
# en: a6c978
kurodoko-what-if-summary = Nimm im Kopf an, ein Feld sei schwarz oder weiß. Denk ein oder zwei Züge voraus. Wird eine Regel verletzt, muss das Feld die andere Farbe haben.
# en: a2ca6c
kurodoko-long-what-if-title = Eine längere Annahme
# en: e91195
kurodoko-long-what-if-summary = Manche Annahmen gehen erst nach drei oder mehr Zügen schief. Geh von einem erzwungenen Feld zum nächsten. Wird eine Regel verletzt, muss das erste Feld die andere Farbe haben.
# en: 8ce2dd
kurodoko-look-at-clue = Schau auf die { $number } in { $place }.
# en: cf1f14
kurodoko-look-at-two-clues = Schau auf die { $number } in { $place } und auf eine Zahl in einer Linie mit ihr.
# en: f9e1c0
kurodoko-look-around-clue = Schau auf die leeren Felder nahe der { $number } in { $place }.
# en: 050df7
kurodoko-look-at-shaded = Schau auf das Schwarzfeld in { $place }.
# en: 92c165
kurodoko-look-at-fence = Schau, wie die weißen Felder bei { $place } verbunden bleiben.
# en: c2a1ec
kurodoko-what-if-where = Schau auf { $place }. Probier im Kopf eine Farbe aus und sieh, was daraus folgt.
# en: 2e7889
kurodoko-direction =
    { $side ->
        [up] über ihr
        [left] links von ihr
        [right] rechts von ihr
       *[down] unter ihr
    }
# en: 1458a9
kurodoko-satisfied-why =
    { $number ->
        [one] Die { $number } sieht schon { $number } weißes Feld, ihr eigenes mitgezählt.
       *[other] Die { $number } sieht schon { $number } weiße Felder, ihr eigenes mitgezählt.
    } { $open ->
        [1] Mehr darf sie nicht sehen. Schwärze also das erste leere Feld { $direction }.
       *[other] Mehr darf sie nicht sehen. Schwärze also in jeder offenen Richtung das erste leere Feld.
    }
# en: 6881a5
kurodoko-overshoot-why = Die { $number } sähe { $seen } Felder, wenn das erste leere Feld { $direction } weiß wäre. Das sind zu viele, also schwärze dieses Feld.
# en: caad9e
kurodoko-reach-why =
    { $needed ->
        [1] Die { $number } braucht das Feld { $direction }, also bleibt es weiß.
       *[other] Die { $number } braucht die ersten { $needed } Felder { $direction }, also bleiben sie weiß.
    } { $elsewhere ->
        [1] In den anderen Richtungen sieht sie nur sich selbst.
       *[other] In den anderen Richtungen kann sie nur { $elsewhere } Felder sehen, ihr eigenes mitgezählt.
    }
# en: c15f7b
kurodoko-reach-all-why = Die { $number } kann nur noch { $number } Felder sehen, ihr eigenes mitgezählt. Sie braucht alle, also bleiben sie weiß.
# en: e8edaa
kurodoko-neighbours-why =
    { $count ->
        [one] Schwarzfelder haben nie eine gemeinsame Kante, also bleibt das leere Feld daneben weiß.
       *[other] Schwarzfelder haben nie eine gemeinsame Kante, also bleiben die leeren Felder daneben weiß.
    }
# en: 4f5f8f
kurodoko-cut-why =
    { $shape ->
        [ring] Ein Schwarzfeld in { $place } würde einen Ring aus Schwarzfeldern schließen.
       *[line] Mit einem Schwarzfeld in { $place } entstünde ein Zaun von Rand zu Rand.
    } Das würde weiße Felder vom Rest abtrennen. Also bleibt dieses Feld weiß.
# en: a2e223
kurodoko-cut-thin-why = Ein Schwarzfeld würde das schmale Gitter hier in zwei Teile trennen, also bleibt das Feld weiß.
# en: 14f065
kurodoko-short-sight-why =
    Die Sicht der { $number } muss in manchen Richtungen früh enden, sonst sähe sie zu viele Felder. { $elsewhere ->
        [1] Dort kann sie nur sich selbst sehen.
       *[other] So bleiben nur die { $elsewhere } farbigen Felder.
    } { $needed ->
        [1] Also bleibt das Feld { $direction } weiß.
       *[other] Also bleiben die ersten { $needed } Felder { $direction } weiß.
    }
# en: fcb1f9
kurodoko-sums-why =
    Sähe die { $number } von den Feldern { $direction } { $lengths }, bräuchte sie aus den anderen Richtungen noch genau { $elsewhere }. Diese Summe ist dort nicht möglich. { $shade ->
        [true] Schwärze also das umrandete Feld.
       *[false]
            { $count ->
                [one] Also bleibt das umrandete Feld weiß.
               *[other] Also bleiben die umrandeten Felder weiß.
            }
    }
# en: f4e9af
kurodoko-in-line-why =
    { $line ->
        [row] Die { $number } und die { $partner } sehen in ihrer Zeile dieselben Felder. Die { $partner } erlaubt dort nur { $limit }.
       *[column] Die { $number } und die { $partner } sehen in ihrer Spalte dieselben Felder. Die { $partner } erlaubt dort nur { $limit }.
    } { $room ->
        [0] Für die { $number } kommt { $opposite } nichts dazu.
        [1] Für die { $number } kommt { $opposite } höchstens { $room } dazu.
       *[other] Für die { $number } kommen { $opposite } höchstens { $room } dazu.
    } { $needed ->
        [1] Also bleibt das Feld { $direction } weiß.
       *[other] Also bleiben die ersten { $needed } Felder { $direction } weiß.
    }
# en: d9ebc8
kurodoko-kept-apart-why =
    { $line ->
        [row] Sähe die { $number } die { $partner }, hätte sie in der Zeile höchstens { $limit } und in ihrer Spalte noch { $room } dazu.
       *[column] Sähe die { $number } die { $partner }, hätte sie in der Spalte höchstens { $limit } und in ihrer Zeile noch { $room } dazu.
    } Das sind zu wenige Felder, also schwärze das leere Feld dazwischen.
# en: b1862a
kurodoko-corner-why = Wäre { $place } schwarz, blieben die Nachbarfelder weiß. Dann sähe die { $number } schräg daneben { $seen } Felder, und das sind zu viele. Also bleibt dieses Feld weiß.
# en: 5033ec
kurodoko-push-why =
    { $beside ->
        [true] Wäre { $place } schwarz, blieben die Nachbarfelder weiß, und die { $number } müsste in eine andere Richtung weiter sehen.
       *[false] Wäre { $place } schwarz, müsste die { $number } in eine andere Richtung weiter sehen.
    } Dann sähe die { $other } in { $at } zu viele Felder. Also bleibt dieses Feld weiß.
# en: 090490
kurodoko-block-why = Wäre { $place } weiß, wäre die { $number } erfüllt und bräuchte ringsum Schwarzfelder. Dann könnte die { $other } in { $at } nur { $seen } sehen, und das ist zu wenig. Schwärze also dieses Feld.
# en: 3b3572
kurodoko-no-stop-why = Wäre { $place } schwarz, endete dort die Sicht der { $number }. Sie müsste in eine andere Richtung weiter sehen und sähe dann { $seen } Felder. Das sind zu viele, also bleibt dieses Feld weiß.
# en: c17117
kurodoko-fence-gap-why = Wäre { $place } schwarz, wäre ein Zaun fast geschlossen. Seine Lücke und die Nachbarn des Schwarzfelds blieben weiß. Die { $number } sähe dann { $seen } Felder. Das sind zu viele, also bleibt dieses Feld weiß.
# en: 84502b
kurodoko-what-if-why =
    { $shaded ->
        [true] Nimm an, { $place } ist schwarz, und folge den nummerierten Feldern der Reihe nach. { $clash } Also bleibt das erste Feld weiß.
       *[false] Nimm an, { $place } ist weiß, und folge den nummerierten Feldern der Reihe nach. { $clash } Schwärze also das erste Feld.
    }
# en: 27e2e1
kurodoko-clash-touching = Am Ende haben zwei Schwarzfelder eine gemeinsame Kante.
# en: de8fc3
kurodoko-clash-cut = Am Ende trennt ein Zaun aus Schwarzfeldern das Gitter in zwei Teile.
# en: 413297
kurodoko-clash-too-many = Die { $number } in { $place } sieht am Ende { $seen } Felder, und das sind zu viele.
# en: de1bcb
kurodoko-clash-too-few = Die { $number } in { $place } sieht am Ende höchstens { $seen }, und das ist zu wenig.
# en: 21242c
kurodoko-walled-in-title = Eingemauert
# en: 389219
kurodoko-walled-in-summary = Ein oder zwei weiße Felder mehr können eine Zahl zwingen, ihre Sicht mit Schwarzfeldern zu beenden. Nahe am Rand oder an anderen Schwarzfeldern schließen diese Enden leicht einen Zaun. Dann muss das erste Feld die andere Farbe haben.
# en: 6a066b
kurodoko-walled-in-why =
    { $shaded ->
        [true] Wäre { $place } schwarz, blieben die Nachbarfelder weiß. Dann müsste die Sicht der { $number } an Schwarzfeldern enden, die einen Zaun schließen würden. Also bleibt dieses Feld weiß.
       *[false] Wäre { $place } weiß, müsste die Sicht der { $number } an Schwarzfeldern enden, die einen Zaun schließen würden. Schwärze also dieses Feld.
    }
# en: 85a282
kurodoko-ends-touch-title = Zwei Enden stoßen aneinander
# en: 41f3fc
kurodoko-ends-touch-summary = Ein Feld kann zwei Zahlen zugleich zwingen, ihre Sicht zu beenden. Lägen die beiden schwarzen Enden Kante an Kante, muss das Feld die andere Farbe haben. Such zwei fast erfüllte Zahlen in benachbarten Linien.
# en: 4914eb
kurodoko-ends-touch-why =
    { $shaded ->
        [true] Wäre { $place } schwarz, blieben die Nachbarfelder weiß. Dann müssten die { $number } und die { $partner } ihre Sicht an zwei Schwarzfeldern beenden, die Kante an Kante liegen. Also bleibt dieses Feld weiß.
       *[false] Wäre { $place } weiß, müssten die { $number } und die { $partner } ihre Sicht an zwei Schwarzfeldern beenden, die Kante an Kante liegen. Schwärze also dieses Feld.
    }
# en: 486706
kurodoko-side-block-title = Blockade von der Seite
# en: 97bdc5
kurodoko-side-block-summary = Die Nachbarn eines Schwarzfelds bleiben weiß, und das kann eine Zahl zwingen, ihre Sicht mit Schwarzfeldern zu beenden. Blieben einer zweiten Zahl dadurch zu wenige Felder, bleibt das erste Feld weiß.
# en: a026fc
kurodoko-side-block-why = Wäre { $place } schwarz, blieben die Nachbarfelder weiß, und die Sicht der { $number } müsste an Schwarzfeldern enden. Dann sähe die { $other } in { $at } zu wenige Felder. Also bleibt dieses Feld weiß.
# en: 10cb4f
kurodoko-double-push-title = Zwei Zahlen drängen
# en: 65cf0e
kurodoko-double-push-summary = Schwärzt du ein Feld in der Sicht zweier Zahlen, müssen beide in eine andere Richtung weiter sehen. Wären ihre neuen weißen Felder zusammen für eine Zahl zu viele, bleibt das Feld weiß.
# en: 8cbef4
kurodoko-double-push-why =
    { $beside ->
        [true] Wäre { $place } schwarz, blieben die Nachbarfelder weiß, und die { $number } und die { $partner } müssten anderswo weiter sehen.
       *[false] Wäre { $place } schwarz, müssten die { $number } und die { $partner } in eine andere Richtung weiter sehen.
    } Dann sähe die { $other } in { $at } zu viele Felder. Also bleibt dieses Feld weiß.
# en: 0d5d6e
kurodoko-seen-or-not-title = Gesehen oder nicht
# en: 7ca60f
kurodoko-seen-or-not-summary = Eine große Zahl kann in Richtung einer kleineren schauen. Sieht sie diese, hält die kleinere die Linie kurz. Wenn nicht, endet die Linie davor. Nimm den längeren Fall: Den Rest muss die große Zahl in ihrer anderen Linie finden.
# en: 101768
kurodoko-seen-or-not-why =
    { $alone ->
        [true] Ob die { $number } die { $partner } sieht oder davor endet:
       *[false] Welche der farbigen Zahlen die { $number } auch sieht:
    } { $line ->
        [row] In ihrer Zeile sieht sie höchstens { $limit }.
       *[column] In ihrer Spalte sieht sie höchstens { $limit }.
    } { $room ->
        [0] Für die { $number } kommt { $opposite } nichts dazu.
        [1] Für die { $number } kommt { $opposite } höchstens { $room } dazu.
       *[other] Für die { $number } kommen { $opposite } höchstens { $room } dazu.
    } { $needed ->
        [1] Also bleibt das Feld { $direction } weiß.
       *[other] Also bleiben die ersten { $needed } Felder { $direction } weiß.
    }
# en: 3ee7f5
review-board = Dein fertiges Gitter
# en: 458168
review-legend = Je kräftiger die Farbe, desto länger hast du vor diesem Feld überlegt. Eine rote Ecke steht für eine falsche Eingabe.
# en: 8c62ea
review-pauses = Deine längsten Pausen
# en: 39a466
review-pause = { $place }: { $duration } überlegt
# en: 28c9cd
review-mistakes = Falsche Eingaben
# en: de106e
review-mistake-mended = { $place }: { $entry } bei { $time }, korrigiert bei { $mended }
# en: e174a0
review-more-mistakes = und { $count } weitere
# en: 92ab00
review-stall = Eine Technik, die hier hilft: { $title }
# en: 108ffa
review-stall-instead = Stattdessen ein sicherer Zug: { $title }
# en: c84d3f
review-stall-board = Dein Gitter in diesem Moment, mit dem Schritt
# en: 4ea115
review-stall-tidied = Falsche Eingaben sind weggelassen. Leichtere Markierungen, die der Schritt braucht, sind ergänzt.
# en: 02cf0e
review-no-mistakes = Keine: Jede Eingabe war auf Anhieb richtig.
# en: 5dbb2d
review-only-passing = Keine, außer Markierungen, die du nur kurz durchgetippt hast.
# en: 2875d5
review-not-unique = Dieses Gitter hat vielleicht mehrere Lösungen. „Falsch“ heißt hier: anders als in deiner.
# en: b752ad
techniques-page-title = Techniken für { $game }
# en: ce21df
techniques-page-lead = Diese Schritte kennt der Löser, die leichtesten stehen vorn. Tipps und Lösungswege nutzen sie. Der schwerste Schritt, den ein Rätsel braucht, bestimmt seine Stufe.
# en: 3005c3
techniques-page-key = In jedem Bild sind die farbigen Felder der Grund und die umrandeten Felder die Folge. Nummerierte Felder werden nur der Reihe nach ausprobiert, um zu sehen, wohin das führt. Das erste ist durchgestrichen, weil es sich als falsch herausstellt.
# en: d5c0f7
techniques-page-example = Ein Beispiel für diese Technik
# en: fa91e6
lessons-title = { $game } lernen
# en: a828c1
lessons-invite = Spielend lernen
# en: cc9e0a
lessons-all = Alle Lektionen
# en: b81103
lessons-lead = Eine Idee nach der anderen, in einem echten Gitter. Es gibt keine Uhr, und du kannst hier keine gewertete Zeit verlieren.
# en: ddd14a
lessons-first = Zuerst
# en: d810c7
lessons-start = Mit den Regeln anfangen
# en: 03a2d6
lessons-continue = Weiter: { $title }
# en: d21825
lessons-learned-count = { $learned } von { $count } gelernt
# en: 265287
lessons-learned = Gelernt
# en: 846ee9
lessons-found = { $found } von { $goal }
# en: f1fa10
lessons-damaged = Die Lektionen in dieser Datei sind beschädigt, deshalb wurde nichts importiert.
# en: 064307
lessons-read = Alle Techniken nachlesen
# en: 32c266
lessons-reset = Von vorn anfangen
# en: 14681c
lessons-reset-ask = Die { $game }-Lektionen von vorn anfangen?
# en: 74fcea
lessons-reset-text = Sie gelten dann alle als nicht gelernt, auf allen deinen Geräten, und auch für deine Lehrkraft, wenn du in einem Club bist. Deine Rätsel und Zeiten bleiben.
# en: 0e686f
lesson-rules-title = Die Regeln
# en: 06738a
lesson-place = Lektion { $number } von { $count }
# en: d43a1a
lesson-link = Lektion: { $title }
# en: 4ef108
lesson-unknown = Für { $game } gibt es keine Lektion namens { $name }.
# en: a2744d
lesson-example = Ein Beispiel
# en: ad831d
lesson-steps = Zug { $number } von { $count }
# en: f50517
lesson-found = { $found } von { $goal } gefunden
# en: f9ccde
lesson-found-beyond = { $found } gefunden
# en: ef982b
lesson-loading = Ein Rätsel wird gesucht…
# en: 2619bf
lesson-task-enter = Du bist dran. Setze mit dieser Idee eine Zahl.
# en: bf1e91
lesson-task-mark = Du bist dran. Nutze diese Idee für ein Feld. Drück einmal, um es zu schwärzen, oder zweimal für einen Punkt, wenn es weiß bleibt.
# en: 6eecc2
lesson-task-strike = Du bist dran. Die kleinen Zahlen zeigen, was in jede Lücke passen könnte. Streiche mit dieser Idee eine davon: Wähle ihre Lücke und drück dann diese Zahl.
# en: 2dd41d
lesson-wrong = Nicht ganz. { $named } { $nudge }
# en: ac1e9f
lesson-wrong-strike = { $place } braucht die kleine { $number } noch. Setz sie wieder ein.
# en: ec000d
lesson-press-again = Das ist das richtige Feld. Drück noch einmal darauf, um es zu ändern.
# en: 4cb261
lesson-aside = Das stimmt auch! Hier gibt es aber noch einen anderen Schritt zu finden. { $nudge }
# en: ba8a8f
lesson-right = Richtig! { $why }
# en: 8cb417
lesson-shown = { $where } { $why }
# en: ab438d
lesson-learned = Richtig! Das kannst du jetzt. { $why }
# en: 708078
lesson-where = Wo?
# en: fc9651
lesson-show = Zeig es mir
# en: 007d69
lesson-your-turn = Du bist dran
# en: a5b74e
lesson-another = Noch eins
# en: 8d2eb3
lesson-next = Nächste Lektion
# en: 19d468
lesson-play = Ein Rätsel spielen
# en: b2322c
lesson-yakazu-across = Eine Folge weißer Felder heißt Straße. Eine Straße aus zwei Feldern enthält 1 und 2. Drück die Zahl, die der oberen Straße fehlt.
# en: 4f2603
lesson-yakazu-down = Straßen gibt es auch senkrecht. An einem dunklen Feld enden sie. Welche Zahl fehlt der linken Straße?
# en: ac6852
lesson-yakazu-three = Eine Straße aus drei Feldern enthält 1, 2 und 3, in beliebiger Reihenfolge. Ergänze die mittlere Zeile.
# en: 1a376e
lesson-yakazu-alone = Waagerecht steht das letzte Feld ganz allein. Für eine Straße aus einem Feld gilt keine Regel: Dort muss keine 1 stehen. Schau lieber auf seine senkrechte Straße.
# en: 4c6e89
lesson-yakazu-won = Gelöst! Jede Straße ab zwei Feldern enthält die Zahlen von 1 bis zu ihrer Länge, jede einmal. Das ist die einzige Regel.
# en: 923f6a
lesson-kurodoko-sight = Eine Zahl zählt die weißen Felder, die sie in ihrer Zeile und Spalte sieht, ihr eigenes auch. Die erste 2 hat genug: sich selbst und die 4. Drück auf das farbige Feld, um es zu schwärzen.
# en: 33e680
lesson-kurodoko-down = Ein Schwarzfeld versperrt die Sicht. Aber nach unten kann diese 2 noch sehen. Stopp sie auch dort.
# en: a83487
lesson-kurodoko-apart = Schwarzfelder haben nie eine gemeinsame Kante, also bleibt das farbige Feld weiß. Drück zweimal darauf, um einen Punkt zu setzen.
# en: 04032a
lesson-kurodoko-joined = Alle weißen Felder müssen verbunden bleiben. Wäre das farbige Feld schwarz, zerfiele das Gitter in zwei Teile. Gib ihm also einen Punkt.
# en: 6829e7
lesson-kurodoko-last = Die 2 in der Ecke sieht drei Felder. Schwärze eines, damit sie nur noch zwei sieht.
# en: 575473
lesson-kurodoko-won = Gelöst! Jede Zahl sieht die richtige Anzahl, keine Schwarzfelder haben eine gemeinsame Kante, und die weißen Felder sind verbunden. Punkte sind nur Merkhilfen.
# en: c0effe
lesson-cannot-be =
    { $game ->
        [kurodoko]
            { $value ->
                [1] { $place } kann nicht schwarz sein.
               *[other] { $place } kann nicht weiß bleiben.
            }
       *[other] { $place } kann keine { $value } sein.
    }
# en: 621084
lesson-choose-cell = Wähle zuerst ein leeres Feld. Drück dann die Zahl.
# en: 5285c9
lesson-notes-on = Notizen sind an, darum werden die Zahlen klein. Drück noch einmal auf „Notizen“, um ein Feld zu füllen.
# en: bc034e
lesson-taken-back =
    { $more ->
        [0] { $text } ({ $place } war falsch und wurde zurückgenommen.)
       *[other] { $text } ({ $place } und noch { $more } waren falsch und wurden zurückgenommen.)
    }
# en: 95a638
lesson-made-already = { $why } Diesen Zug hast du schon gemacht.
# en: cffd54
lesson-go-on = Weiter
# en: a8e7ee
lesson-example-enter = { $idea } Probier es in den farbigen Feldern.
# en: 88bfea
lesson-example-mark = { $idea } Schau auf die Farbe. Einmal drücken: schwarz, zweimal: Punkt.
# en: 0f0070
lesson-example-strike = { $idea } Wähle eine Lücke und drück die Zahl, die wegfällt.
# en: 228bef
lesson-to-chart = In Karte { $number } anwenden
# en: c43ecb
lesson-to-puzzle = In einem ganzen Rätsel anwenden
# en: b5f558
lesson-to-review = Zurück zum Rückblick
# en: 48242f
lesson-dot-aside = Das ist jetzt ein Punkt: Das Feld bleibt weiß. Noch ein Druck leert es. { $nudge }
# en: dab46b
editor-page-spare = Unnötige Vorgaben
# en: 832b94
editor-page-clear = Gitter leeren
# en: 49bd32
editor-page-symmetry = Symmetrie
# en: b9d0fb
editor-page-checking = Laufend prüfen
# en: 789d39
editor-page-number-help = Wähle ein Feld und dann eine Zahl.
# en: 5caf0e
editor-page-symmetry-help = Die Symmetrie spiegelt das Muster am Mittelpunkt.
# en: 8a0fff
editor-page-resize-help = Was noch passt, bleibt erhalten. „Zurück“ holt den Rest wieder.
# en: d2a2ec
editor-page-resize = Größe ändern
# en: 3d9d27
editor-page-outline = Lösungsweg
# en: 5d43dc
editor-page-marks = Ist der Löser an, zeigen blaue und graue Zeichen, was die Zahlen erzwingen. Getönte Felder sind noch offen.
# en: 94213f
editor-page-outline-bars = Die Schritte, nach Schwere
# en: b41aa3
hall-page-title = Die Ruhmeshalle
# en: a9d845
hall-page-lead-html = In der Ruhmeshalle zählen nur erste Versuche bei Karten und Tagesrätseln. Jeder wird <a href="{ $fair_play }">vom Server geprüft</a>. Für eine Klasse, eine Familie oder einen Verein kannst du <a href="{ $sets }">ein Set erstellen</a>, mit eigener Rangliste.
# en: f33b32
table-page-heading = Rangliste eines Rätsels
# en: 351880
table-page-play = Dieses Rätsel spielen
# en: 0bedb3
me-page-title = Deine Seite
# en: ea0a1c
player-page-run = { $count } in drei Minuten gelöst
# en: 7895fd
player-page-listed =
    { $count ->
        [one] { $count } eingetragene Zeit
       *[other] { $count } eingetragene Zeiten
    }
# en: 54441f
player-page-records =
    { $count ->
        [one] { $count } gehaltener Rekord
       *[other] { $count } gehaltene Rekorde
    }
# en: 5c3529
player-page-rating =
    { $provisional ->
        [true] vorläufige Wertung { $rating }
       *[false] Wertung { $rating }
    }
# en: 19d468
player-page-play = Ein Rätsel spielen
# en: bca0af
me-page-first-puzzle = Ein erstes Rätsel lösen
# en: 0f7b5e
me-page-public-text = Was du einträgst, steht auch auf einer öffentlichen Seite unter deinem Namen. Sobald du eine Zeit aus einem Wertungsspiel einträgst, steht dort auch deine Wertung in diesem Spiel.
# en: a504d3
me-page-public = Deine öffentliche Seite
# en: bb9054
me-page-claim-name = Wähle den Namen, den alle sehen werden.
# en: 3871b5
me-page-you = Name, Geräte und Daten
# en: e16ce0
me-page-name-about = So stehst du in den Ranglisten.
# en: 096d03
me-page-save-name = Namen speichern
# en: 6800d4
me-page-claims = Deine eingetragenen Zeiten
# en: 017432
me-page-claims-text = Alle können diese Zeiten sehen und die Replays anschauen. Wenn du eine zurückziehst, behältst du sie und kannst sie später wieder eintragen.
# en: 15bde5
listing-switch = Jede gewertete Zeit eintragen, sobald ich fertig bin
# en: ee2662
me-page-code-text = Nur dieser Browser weiß, wer du bist, und manche Browser vergessen es nach einer Woche ohne Besuch. Ein Rettungscode bringt deinen Namen und deine Zeiten auf jedes Gerät. Halte ihn geheim.
# en: d49742
me-page-copy-code = Code kopieren
# en: 99d9ec
me-page-data = Deine Daten
# en: ab50c2
me-page-data-text = Ein Export ist eine Datei mit deinen Zeiten, Zügen und angefangenen Spielen. Importierte Zeiten sind persönliche Zeiten: Sie werden nicht gewertet.
# en: c36b03
me-page-export = Alles exportieren
# en: 3ac800
me-page-export-csv = Zeiten als CSV exportieren
# en: 5e951b
me-page-import = Importieren
# en: fcef82
me-page-forget = Vergiss mich
# en: c259f6
me-page-devices = Deine Geräte
# en: 779e40
me-page-seat-text = Dein Clubausweis gilt auf jedem Gerät. Wenn du ihn verlierst, bitte deine Lehrkraft um einen neuen.
# en: a8b65e
fair-play-title = Fairplay
# en: 759bf5
fair-play-lead = Nur dein erster Versuch bei einem Rätsel wird gestoppt, und die Zeit misst der Server.
# en: 7a56e5
fair-play-checked = Was geprüft wird
# en: 339dd9
fair-play-clock = Ein neues Rätsel ist zuerst verdeckt. Die Uhr läuft los, wenn du auf „Start“ drückst, und hält an, wenn deine Züge beim Server ankommen. Sie macht keine Pause, und nur die Zeit des Servers wird gewertet.
# en: 7e0c6b
fair-play-moves = Der Server spielt jeden Zug nach den Regeln nach.
# en: 9ed8c2
fair-play-same-page = Du wirst innerhalb von 24 Stunden auf der Seite fertig, auf der du begonnen hast. Nach dem Neuladen, in einem anderen Tab oder bei einem Start ohne Server bleibt dir eine persönliche Zeit. Die Seite fragt nach, bevor du gehst.
# en: 9f8abf
fair-play-no-help = Du hast keine Hilfe genutzt: weder einen Tipp noch „Fehler finden“, „Lösung zeigen“, den Lösungsweg, ein Replay, gedruckte Lösungen oder den Löser im Editor. Auch Hilfe beim selben Gitter in gedrehter oder gespiegelter Form zählt. Die Seite fragt vorher nach.
# en: 9f266d
fair-play-exports = Wenn du ein Rätsel druckst oder exportierst, startet seine Uhr. Ein Spiel mit Zügen aus einem Link oder einer Datei wird nie gewertet.
# en: 77a1f2
fair-play-real-puzzle = Das Gitter hat genau eine Lösung, braucht mindestens einen Zug, und du hast es nicht selbst im Editor gebaut.
# en: 239cbe
fair-play-too-fast = Brauchst du weniger als eine Zehntelsekunde pro auszufüllendem Feld, wird das Ergebnis nicht gewertet.
# en: 527589
fair-play-tables = Ranglisten und Ruhmeshalle
# en: f27b27
fair-play-claiming = Jedes Gitter hat eine einzige Rangliste, egal welcher Link dorthin führt. Deine Zeit kommt hinein, wenn du sie mit einem Namen einträgst. Auf deiner Seite kannst du das auch später tun oder einen Eintrag zurückziehen.
# en: 295add
fair-play-hall = In der Ruhmeshalle zählen nur Karten und Tagesrätsel, denn die bekommen alle angeboten. Die kleinen Tagesrätsel zählen dort nicht. Auch ein vergangener Tag wird gewertet, aber nur die Rätsel von heute verlängern deine Serie.
# en: b38883
fair-play-held = Zurückgehaltene Zeiten
# en: 5c010f
fair-play-held-text = Hat jemand die Lösung eines Rätsels, einen Tipp oder eine Wiedergabe gesehen, prüft der Server einen Tag lang die Reihenfolge der Züge jeder Lösung. Lässt sie sich nicht logisch erklären, wird die Zeit zurückgehalten: Sie bleibt deine, wartet aber außerhalb der Rangliste, bis der Betreiber sie freigibt. Das kann auch bei fairem Spiel passieren, etwa wenn du alles mit Notizen löst und erst am Ende einträgst. Eine in sinnvoller Reihenfolge abgetippte Lösung erkennt die Prüfung nicht, und bei kleinen Rätseln erkennt sie wenig.
# en: cdea26
fair-play-unchecked = Was sich nicht prüfen lässt
# en: 7af47a
fair-play-unchecked-text = Es gibt keine Konten. Jemand kann also ein Rätsel in einem Browser lösen und in einem anderen abtippen, oder es von einem Programm lösen lassen. Der Atlas liegt für das Spielen ohne Netz in deinem Browser, und sein Quellcode ist offen. Wer sucht, findet seine Gitter also. „Geprüft“ heißt: Die Züge lösen das Rätsel, und die Zeit stammt vom Server. Wer nachgedacht hat, beweist das nicht.
# en: 7eb82a
fair-play-reporting = Wenn ein Rekord falsch wirkt
# en: 8162c1
fair-play-reporting-text = Zu jeder Zeit mit Namen gibt es ein Replay, das alle anschauen können, und in der Rangliste den Knopf „Melden“. Der Betreiber sieht außerdem Ergebnisse ohne Denkpausen oder mit Zügen, die so gleichmäßig sind wie die einer Maschine. Ein Mensch entscheidet: Der Betreiber kann einen Eintrag ausblenden und wieder zurückholen.
# en: 883caa
editor-detail =
    { $symmetry ->
        [true] { $size } · symmetrisch
       *[false] { $size }
    }
# en: 878323
editor-help-warning = Der Löser kann dieses Gitter prüfen. Spielst du es dann, gilt das als Hilfe.
# en: f245f5
editor-solver-ask = Den Löser nutzen?
# en: b9d0fb
editor-solver-yes = Laufend prüfen
# en: 5c836a
editor-check = Prüfen
# en: 3c69e2
editor-checking = Wird geprüft…
# en: e5463f
editor-add-clue = Zahl ergänzen
# en: 311063
editor-spare-found = Du kannst eine der gestrichelten Vorgaben weglassen, egal welche.
# en: b56f52
editor-spare-none = Es wurde keine unnötige Vorgabe gefunden.
# en: 066b06
editor-spare-partial = Nicht jede Vorgabe ließ sich prüfen.
# en: 558b89
editor-spare-needs-one =
    { $kind ->
        [several] Dieses Gitter hat mehrere Lösungen, also ist noch keine Vorgabe unnötig.
        [none] Dieses Gitter hat keine Lösung. Behebe das, bevor du nach unnötigen Vorgaben suchst.
       *[other] Dieses Gitter ist so schwer, dass der Löser keine unnötigen Vorgaben finden kann.
    }
# en: b85248
editor-mend-first = Korrigiere zuerst die markierten Felder. So kann die Website dieses Gitter nicht öffnen.
# en: 6ca842
editor-flag-refused = muss vor dem Spielen korrigiert werden
# en: 7ce6fb
editor-flag-spare = unnötig
# en: 7fdf1e
editor-flag-forced = durch die Zahlen erzwungen
# en: e2b67e
editor-flag-open = noch offen
# en: 38351e
editor-flag-hard = der schwerste Schritt
# en: 784823
editor-flag-suspect = ohne dieses Feld gäbe es eine Lösung
# en: 0d5e70
editor-link-damaged = Das Gitter in diesem Link ist beschädigt. Du siehst stattdessen deinen Entwurf.
# en: 8ff67c
editor-no-clue = Der Löser hat keine passende Zahl gefunden.
# en: 237c2b
editor-open =
    { $count ->
        [one] Mehrere Lösungen. Blau und Grau sind erzwungen, { $count } getöntes Feld ist offen.
       *[other] Mehrere Lösungen. Blau und Grau sind erzwungen, { $count } getönte Felder offen.
    }
# en: a00d91
editor-hard-step = Schwerster Schritt: { $title } ({ $step } von { $steps }).
# en: 7e0e14
editor-all-easy = Jeder Schritt ist leicht.
# en: 1ebb5f
editor-ringed = Er ist rot umrandet.
# en: c89be8
editor-unread = Die markierten Felder waren nicht lesbar. Gib jedes neu ein oder lösche es.
# en: bd4c27
editor-suspects = Lösche eines der markierten Felder, dann gibt es eine.
# en: d443f1
rename-done = Gespeichert.
# en: 02fcc5
rename-ask = Deinen Namen in { $name } ändern?
# en: 71020e
rename-warning = Jetzt heißt du { $old }. Der neue Name ersetzt ihn in jeder Rangliste, auch bei deinen früheren Zeiten.
# en: dacad0
rename-yes = Namen ändern
# en: b42aa8
rename-unchanged = Gib einen neuen Namen ein, um ihn zu ändern.
# en: 18082f
rename-no-name = Du hast noch keinen öffentlichen Namen.
# en: 619575
claim-needs-name = Wähle zuerst deinen Namen und trag dann die Zeit ein.
# en: 24d37a
claim-waiting =
    { $count ->
        [one] 1 deiner Zeiten steht noch nicht in den Ranglisten.
       *[other] { $count } deiner Zeiten stehen noch nicht in den Ranglisten.
    }
# en: 5e524c
claim-all =
    { $count ->
        [one] Eintragen
       *[other] Alle { $count } eintragen
    }
# en: 585dc0
claim-all-done =
    { $count ->
        [one] 1 Zeit steht jetzt unter { $name } in den Ranglisten.
       *[other] { $count } Zeiten stehen jetzt unter { $name } in den Ranglisten.
    }
# en: a9aca2
listing-on = Ab jetzt sehen alle deine gewerteten Zeiten unter deinem Namen.
# en: e36cb5
listing-off = Ab jetzt bleibt eine Zeit privat, bis du sie einträgst.
# en: 36fa4d
withdraw-button = Zurückziehen
# en: ea3d5b
withdraw-label = Deine Zeit zurückziehen: { $puzzle }
# en: 8995fc
withdraw-done = { $puzzle }: Deine Zeit steht nicht mehr in der Rangliste.
# en: e2edfd
code-make = Rettungscode erstellen
# en: 02372e
code-replace = Rettungscode ersetzen
# en: c66960
code-replace-ask = Den Rettungscode für { $name } ersetzen?
# en: c827a0
code-replace-text = Der alte Code funktioniert dann nie wieder. Browser, in denen er schon verwendet wurde, bleiben deine.
# en: 8d1aa1
code-replace-yes = Ersetzen
# en: 3ec9c0
code-already-yours = Das ist dein Code, und in diesem Browser spielst du schon damit.
# en: 2b35cd
export-done = Exportiert.
# en: 180fc2
import-done = { $count } Rätsel wiederhergestellt. Was schon in diesem Browser war, bleibt unverändert.
# en: ac4471
import-runs =
    { $count ->
        [one] 1 Sprint wiederhergestellt.
       *[other] { $count } Sprints wiederhergestellt.
    }
# en: c1aef6
import-kept-here =
    { $count ->
        [one] Zu 1 Zeit fehlen die Züge, daher bleibt sie nur in diesem Browser.
       *[other] Zu { $count } Zeiten fehlen die Züge, daher bleiben sie nur in diesem Browser.
    }
# en: 555c7f
import-no-name = Dein Name und deine Plätze in den Ranglisten kommen nicht zurück. Du kannst wieder einen Namen wählen.
# en: 8ffc4d
import-no-groups = Sets und Räume kommen nicht zurück. Mit dem Code kannst du wieder beitreten.
# en: e3d038
import-no-reports = Deine Meldungen werden nicht erneut gesendet.
# en: aad9a1
import-ask = Ist das deine Datei?
# en: 9fe028
import-ask-named = Diese Datei ist von { $name }. Bist du das?
# en: de30e4
import-warning =
    { $count ->
        [one] Sie fügt deinen Spielen 1 Rätsel hinzu. Dafür kannst du dann nie mehr eine gewertete Zeit bekommen.
       *[other] Sie fügt deinen Spielen { $count } Rätsel hinzu. Dafür kannst du dann nie mehr eine gewertete Zeit bekommen.
    }
# en: d95518
import-warning-runs = Die Sprints darin zählen für deine eigene Bestleistung.
# en: d59ab2
import-yes = Importieren
# en: 95d279
import-not-ours = Diese Datei ist kein Export von Yakazu Web, oder sie ist unvollständig.
# en: e5b563
import-too-new = Diese Datei stammt aus einer neueren Version.
# en: 1bdc2d
import-damaged = Die Datei ist bei { $puzzle } beschädigt. Es wurde nichts geändert.
# en: 4a9df6
import-stopped = Der Import wurde abgebrochen. { $why } Du kannst die Datei noch einmal importieren: Nichts kommt doppelt hinzu.
# en: b5a949
forget-ask = { $name } vergessen?
# en: bbd8ec
forget-warning = Das löscht deinen Namen, deine Zeiten, Sprints, herausgegebenen Rätsel und Plätze in Sets und Räumen vom Server und deine Spiele, Entwürfe und Lektionen aus diesem Browser. Deine anderen Geräte behalten ihre Kopien, bis du sie dort löschst. Wer sonst hier spielt, behält alles. Das lässt sich nicht rückgängig machen.
# en: fcef82
forget-yes = Vergiss mich
# en: dd2b8e
forget-done = Wir haben dich vergessen.
# en: 063706
lost-count =
    { $count ->
        [one] Der Server hat 1 Rätsel aus diesem Browser nicht mehr.
       *[other] Der Server hat { $count } Rätsel aus diesem Browser nicht mehr.
    }
# en: 5e71c5
lost-text = Vielleicht hast du dich auf einem anderen Gerät vergessen lassen, oder der Betreiber hat eine ältere Sicherung eingespielt. Ohne dein Ja wird nichts gesendet.
# en: d8188b
lost-send = Als persönliche Zeiten zurücksenden
# en: 7356b8
lost-clear = Aus diesem Browser löschen
# en: 1fe40c
lost-clear-ask =
    { $count ->
        [one] 1 Rätsel löschen?
       *[other] { $count } Rätsel löschen?
    }
# en: 707c28
lost-clear-warning = Die Zeiten und Züge gibt es vielleicht nirgends sonst. Das lässt sich nicht rückgängig machen.
# en: 7d9ba2
lost-cleared = Aus diesem Browser gelöscht.
# en: 60e459
lost-sent =
    { $count ->
        [one] 1 Rätsel ist wieder auf dem Server.
       *[other] { $count } Rätsel sind wieder auf dem Server.
    }
# en: 55de39
list-retry = Noch einmal
# en: c2f9b2
column-place = Platz
# en: 4e0cda
column-name = Name
# en: 64643f
column-time = Zeit
# en: 6af6c5
column-replay = Replay
# en: cebe5a
column-puzzle = Rätsel
# en: 7823f9
column-claim = Eintrag
# en: d31b4d
own-status =
    { $status ->
        [begun] Angefangen
        [helped] Mit Hilfe
        [ranked] { $time }
        [held] { $time }, wartet
        [unranked] { $time }, ohne Wertung
       *[new] Neu
    }
# en: ccb52e
leaderboard-link = Schnellste Zeiten
# en: d707ea
leaderboard-empty = Hier hat noch niemand eine Zeit eingetragen.
# en: be7f39
leaderboard-you = Du (ohne Eintrag)
# en: 29a0fe
leaderboard-not-listed =
    { $hidden ->
        [true] Der Betreiber hat deine Zeit aus dieser Rangliste genommen.
       *[false] Nur du siehst hier deine Zeit. Trag sie ein und hol dir Platz { $place }.
    }
# en: 7823f9
leaderboard-claim = Eintragen
# en: 6bffcf
leaderboard-watch = Ansehen
# en: 48e3f0
leaderboard-watch-label = Replay von { $name } ansehen
# en: 5d0faf
leaderboard-report = Melden
# en: 161d3d
leaderboard-report-label = Ergebnis von { $name } melden
# en: 829f3b
leaderboard-reported = Danke. Der Betreiber bekommt deine Meldung.
# en: 9697af
leaderboard-count =
    { $count ->
        [one] { $figure } gewertetes Ergebnis.
       *[other] { $figure } gewertete Ergebnisse.
    }
# en: a8a20d
leaderboard-faster = Du warst schneller als { $percent } % der anderen.
# en: 5ae226
beaten-news = { $puzzle }: { $name } hat deine Bestzeit geschlagen, mit { $best } gegen deine { $yours }.
# en: a7b14d
beaten-count =
    { $count ->
        [one] { $count } deiner Bestzeiten wurde geschlagen
       *[other] { $count } deiner Bestzeiten wurden geschlagen
    }
# en: 716922
beaten-your-times = Deine Zeiten
# en: 9162ae
beaten-close = Schließen
# en: ec08c1
leaders-empty = Es gibt noch keine Rekorde. Die erste eingetragene Zeit erscheint hier.
# en: e338e1
leaders-choose-chart = Karte wählen
# en: b3ef7e
leaders-by-bests = Die meisten Bestzeiten
# en: c0f871
leaders-column-bests = Rekorde
# en: 690143
leaders-by-ranked = Die meisten gewerteten Rätsel
# en: 9d122d
leaders-column-puzzles = Rätsel
# en: bec99a
leaders-beaten = Gerade gebrochene Rekorde
# en: 1d7df3
leaders-none-beaten = Bisher wurde kein Rekord gebrochen.
# en: d8b952
leaders-taken-from = vorher { $name } { $time }
# en: 778c4c
join-ask = { $here } und { $there } zusammenlegen?
# en: 178e72
join-text = Alles, was { $here } gespielt hat, geht an { $there }. Das lässt sich nicht rückgängig machen.
# en: e18308
join-group =
    { $kind ->
        [room] Beide sind im Raum { $title }. Einer der zwei Plätze fällt weg.
       *[set] Beide sind im Set { $title }. Eine der zwei Zeilen fällt weg.
    }
# en: a7e64f
join-yes = Zusammenlegen
# en: 15e0d8
join-their-solves =
    { $count ->
        [0] Diese Person hat noch kein Rätsel gelöst.
        [one] Diese Person hat 1 Rätsel gelöst.
       *[other] Diese Person hat { $count } Rätsel gelöst.
    }
# en: e48cc5
join-your-code = Der Rettungscode für { $here } funktioniert dann nicht mehr.
# en: f6d276
join-first-start = Wenn beide ein Rätsel geöffnet haben, zählt nur der frühere Start.
# en: 20cc55
join-no-loss = Keine Zeit geht verloren.
# en: 055b42
join-name-lost = Du verlierst den Namen { $name }.
# en: 05da2b
join-banned = Der Betreiber hat eine der beiden Personen aus den Ranglisten genommen. Das gilt dann für alle Zeiten der beiden.
# en: d9e7fc
join-change =
    { $kind ->
        [helped] { $puzzle }: Das angefangene Spiel gilt dann als Spiel mit Hilfe.
        [stopped] { $puzzle }: Das angefangene Spiel wird nicht mehr gewertet.
        [unranked]
            { $was ->
                [best] { $puzzle }: Die Bestzeit { $time } geht verloren. Das Rätsel bleibt gelöst, ohne Wertung.
                [ranked] { $puzzle }: Die gewertete Zeit { $time } geht verloren. Das Rätsel bleibt gelöst, ohne Wertung.
               *[other] { $puzzle }: Die persönliche Zeit { $time } wird ab dem früheren Start gerechnet.
            }
       *[dropped]
            { $was ->
                [best] { $puzzle }: Die Bestzeit { $time } wird gelöscht.
                [ranked] { $puzzle }: Die gewertete Zeit { $time } wird gelöscht.
                [helped] { $puzzle }: Ein Ergebnis mit Hilfe wird gelöscht.
               *[other] { $puzzle }: Die persönliche Zeit { $time } wird gelöscht.
            }
    }
# en: 1a1bad
part-ask = { $name } von diesem Computer abmelden?
# en: a1edec
part-other-tab = In einem anderen Tab läuft die Uhr für ein Rätsel. Es wird dann nicht mehr gewertet.
# en: e32c61
part-yes = Ich habe meinen Code
# en: f4c282
part-in-charge = Wer ein Set, einen Raum oder einen Club leitet, bleibt nicht in der Liste dieses Computers, wo alle den Namen wählen könnten.
# en: 755fa2
part-list-full = Die Liste dieses Computers ist voll.
# en: e1cc72
part-needs-code = Nichts wird gelöscht, aber { $name } braucht einen Rettungscode, um zurückzukommen.
# en: 7f96b1
part-new-code = Verlorenen Code ersetzen
# en: df63dc
part-is-other = Nein: nur wechseln
# en: 02b76a
part-is-me = Ja: meinen Code erstellen
# en: 593c67
part-who-about = { $name } leitet ein Set, einen Raum oder einen Club. Mit einem Rettungscode verschwindet der Name aus der Liste dieses Computers, und niemand sonst kann ihn wählen.
# en: d3eba0
part-who = Bist du { $name }?
# en: 40a3bf
who-playing = Es spielt:
# en: adddd1
who-switch = Wechseln
# en: c69460
who-switch-player = Person wechseln
# en: 389b08
player-numbered = Person { $number }
# en: 5e502d
player-ask = Wer spielt?
# en: d28b56
player-now = spielt gerade
# en: e0b4db
player-about = Teilt ihr euch diesen Computer? Alle behalten ihre eigenen Spiele und Zeiten und sind mit einem Klick zurück.
# en: 317f5c
player-new = Neue Person
# en: 34a876
player-have-code = Ich habe einen Rettungscode
# en: edcb4d
player-have-card = Ich habe einen Clubausweis
# en: 4ab9aa
player-leave = { $name } von diesem Computer abmelden
# en: a7dda0
player-timed-ask = { $name } spielt noch
# en: 324f46
player-timed-live = Ein Rennen oder ein Sprint läuft gerade. Die Uhr wartet nicht.
# en: 99be47
player-timed-yes = Trotzdem wechseln
# en: f26409
player-arrived = Jetzt spielt { $name }.
# en: 1a6137
player-arrived-new = Dieser Browser ist bereit für die nächste Person.
# en: 8079d8
have-code-ask = Schon auf einem anderen Gerät dabei?
# en: ad808b
have-code-taken = Bist du das, auf einem anderen Gerät?
# en: c00960
have-code-use = Nimm deinen Rettungscode
# en: fe5000
way-back-maker = Nur dieser Browser weiß, dass du hier die Leitung hast. Mit einem Rettungscode kommst du von überall zurück.
# en: 79c512
way-back-member = Spielst du auch auf einem anderen Gerät?
# en: e98a62
way-back-host = Du leitest eine Klasse? Mit einem Rettungscode übernimmst du auch von einem anderen Gerät aus.
# en: d9e62e
way-back-step = Noch ein Schritt: dein eigener Zugang
# en: 44f946
way-back-teacher = Nur dieser Browser weiß, dass du diesen Club leitest. Mit einem Rettungscode kommst du von überall zurück, und Kinder an diesem Computer können deinen Namen nicht wählen.
# en: 807daa
way-back-later = Jetzt nicht
# en: a0ae96
code-title = Rettungscode für { $name }
# en: d7a948
code-purpose = Er holt deine Zeiten, Sets, Räume und Clubs zurück: auf einem anderen Gerät oder wenn sich die Adresse dieser Seite ändert.
# en: 7fc517
code-keep-secret = Schreib ihn jetzt auf: Er wird nur einmal gezeigt. Halte ihn geheim, denn wer ihn hat, kann als du spielen.
# en: bc25fb
code-kept = Ich habe ihn notiert
# en: d3eba0
own-code-ask = Bist du { $name }?
# en: f70198
own-code-label = Dieser Computer wird geteilt. Gib deshalb zuerst den Rettungscode für { $name } ein.
# en: ef0c8c
own-code-wrong = Das ist nicht der Code für { $name }.
# en: eed3ea
recover-title = Rettungscode verwenden
# en: 55b99a
recover-label = Gib deinen Code ein, um hier als du selbst zu spielen.
# en: 10941a
recover-continue = Weiter
# en: 5e3c14
recover-nameless = Unbenannt
# en: ab6e1d
recover-whose = Dieser Code ist für { $there }
# en: 766c3a
recover-switch-text = Hier spielt gerade { $here } und verliert nichts, wenn du wechselst.
# en: bf5a83
recover-switch = Zu { $there } wechseln
# en: 4f5e50
recover-merge = Ich bin auch { $here } …
# en: 2e9720
refused-not-waiting = Diese Person steht nicht mehr in der Liste dieses Computers. Nimm ihren Rettungscode.
# en: b8a139
refused-own-code-needed = Dieser Computer wird geteilt. Verwende deshalb zuerst den Rettungscode für { $name }.
# en: f69c11
refused-player-changed = In diesem Browser spielt jetzt jemand anderes.
# en: 9f0caf
refused-code-needed = Erstelle zuerst einen Rettungscode für { $name }. Ohne ihn gäbe es keinen Weg zurück.
# en: faf621
appraisal-rule-broken = Keine Lösung: Die markierten Felder verstoßen gegen eine Regel.
# en: 3b4dcd
appraisal-no-solution = Keine Lösung.
# en: a137a6
appraisal-graded = Genau eine Lösung. Stufe laut Löser: { level }.
# en: 0d0ded
appraisal-ungraded = Genau eine Lösung, aber die Techniken des Lösers reichen dafür nicht.
# en: 9c4f3c
appraisal-several =
    Mehrere Lösungen. Zwei davon unterscheiden sich in { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    }.
# en: 5b7fd2
appraisal-several-with-clue =
    { appraisal-several } { $settles ->
        [true] Mit einer { $number } in { $place } bliebe nur eine übrig.
       *[false] Mit einer { $number } in { $place } blieben weniger übrig.
    }
# en: fe5ed5
refused-banned = Der Betreiber hat dich aus den Ranglisten genommen. Du kannst weiterhin alle Rätsel spielen.
# en: f4d662
refused-no-such-code = Diesen Rettungscode gibt es hier nicht. Prüfe ihn; vielleicht wurde er durch einen neueren ersetzt.
# en: 15fbc8
refused-name-needed = Wähle zuerst einen Namen, damit die anderen dich erkennen.
# en: 37763d
refused-name-taken = Der Name { $name } ist schon vergeben. Versuch einen anderen.
# en: 2b9193
refused-name-direction =
    { $kind ->
        [title] Ein Titel darf keine Zeichen enthalten, die die Schreibrichtung ändern.
       *[name] Ein Name darf keine Zeichen enthalten, die die Schreibrichtung ändern.
    }
# en: 85c1dd
refused-name-controls =
    { $kind ->
        [title] Ein Titel darf keine Steuerzeichen oder Zeilenumbrüche enthalten.
       *[name] Ein Name darf keine Steuerzeichen oder Zeilenumbrüche enthalten.
    }
# en: b28506
refused-name-too-long =
    { $kind ->
        [title] Ein Titel hat höchstens { $most } Zeichen; dieser hat { $length }.
       *[name] Ein Name hat höchstens { $most } Zeichen; dieser hat { $length }.
    }
# en: fc98a8
refused-name-blank =
    { $kind ->
        [title] Dieser Titel sieht leer aus. Er braucht einen Buchstaben, eine Ziffer oder ein Symbol.
       *[name] Dieser Name sieht leer aus. Er braucht einen Buchstaben, eine Ziffer oder ein Symbol.
    }
# en: d0968a
refused-name-on-card = Diesen Namen können alle sehen. Nimm also nicht den von deinem Ausweis, sondern einen Spitznamen.
# en: 973418
refused-import-not-a-board = Ein importiertes Rätsel muss mit der ID seines Gitters angegeben sein.
# en: 5b8ebc
refused-import-future = Ein Sprint in der Datei liegt in der Zukunft.
# en: b131ea
refused-import-run-board = Ein Sprint in der Datei enthält ein Gitter, das in keinem Sprint vorkommt.
# en: 04f79b
refused-import-run-empty = Ein Sprint in dieser Datei hat weder Rätsel noch Ergebnis.
# en: b781ab
refused-import-runs = Es sind höchstens { $most } importierte Sprints möglich.
# en: 2407cc
code-box-label = Code
# en: 418b78
code-box-join = Beitreten
# en: a10f7e
code-never-has = In keinem Code kommt „{ $character }“ vor. Prüfe dieses Zeichen und versuch es noch einmal.
# en: e6326a
code-not-kept = Speichere zuerst diesen Code. Er kann nicht noch einmal gezeigt werden.
# en: 56467b
invite-address = Geh auf { $address } und gib diesen Code ein:
# en: 565923
reach-loopback = Andere Geräte erreichen diesen Server nur, wenn du ihn so startest: { $command }
# en: d4822d
reach-unknown = Dieser Link funktioniert nur auf diesem Computer. Öffne die Seite zum Teilen über ihre Adresse in deinem Netzwerk.
# en: 7d35bc
deal-choice-game = Spiel
# en: 9d84cd
standings-you = (du)
# en: e174a0
standings-more = und noch { $count }
# en: 9f6a93
gallery-board = Das Gitter von { $name }
# en: 1917a7
gallery-more = Mehr Gitter (Seite { $page } von { $pages })
# en: ad5c06
new-room-title = Rennen mit Freunden
# en: fb48ea
new-room-about = Erstelle einen Raum und teile seinen Code. Alle bekommen im selben Moment dasselbe neue Rätsel. Bis zu 200 können mitspielen, und niemand braucht ein Konto.
# en: d708b9
new-room-have-code = Hast du einen Code?
# en: bc81d9
new-room-mistyped = Der Code eines Raums hat sechs Buchstaben oder Ziffern, der eines Sets sieben und der eines Clubs neun. Prüfe ihn und versuch es noch einmal.
# en: 71ec30
new-room-name-about = Lass das Feld leer, wenn du nur leiten und nicht mitspielen willst.
# en: 380d5a
new-room-make = Raum erstellen
# en: d24bbf
race-page-title = Rennen in Raum { $code }
# en: aa93a0
race-page-description = Du bist zu einem Live-Rätselrennen eingeladen. Wähle einen Namen und mach mit. Du brauchst kein Konto.
# en: 576875
race-room-name = Raum { $code }
# en: 62d33c
race-deal = { $game } { $size }, { level }
# en: 27cba6
race-deal-ungraded = { $game } { $size }
# en: 07b2bf
race-reconnecting = Keine Verbindung. Neuer Versuch…
# en: 00e7fe
race-door-title = Beim Rennen mitmachen
# en: 447c1e
race-door =
    { $count ->
        [0] { $deal }. Vor dir ist noch niemand da.
        [one] { $deal }. { $count } Person ist da.
       *[other] { $deal }. { $count } Personen sind da.
    }
# en: d57ba1
race-door-late = { $deal }. Eine Runde läuft schon, aber du kannst noch einsteigen.
# en: 88e260
race-name-stays = Dein Name wird nur in diesem Raum verwendet.
# en: 5fa745
race-not-now = Zurück, ohne mitzumachen
# en: 1e5af6
race-closed = Du kannst diesem Raum nicht beitreten
# en: d203ab
race-removed = Die Spielleitung hat dich entfernt
# en: ec5889
race-removed-about = Du kannst hier warten. Lässt dich die Spielleitung wieder herein, hast du deine Punkte noch.
# en: e2caa7
race-back-in = Die Spielleitung hat dich wieder hereingelassen.
# en: 50e7e2
race-locked = Dieser Raum ist gesperrt
# en: 1e7423
race-locked-about = Nur wer drin ist, kann ihn sehen. Bitte die Spielleitung, ihn zu öffnen. Du kannst hier warten.
# en: 984290
race-locked-projector = Dieser Bildschirm ist nicht beigetreten und zeigt deshalb keine Namen. Öffne den Raum, oder projiziere aus dem Browser der Spielleitung.
# en: eac10c
race-make-own = Eigenen Raum erstellen
# en: 5cfb62
race-lobby-title = Wer macht mit?
# en: ddcb18
race-lobby-guest-title = Du bist dabei!
# en: 362b23
race-lobby-guest = { $deal }. Die Spielleitung startet das Rennen.
# en: 33e4fe
race-player-count =
    { $locked ->
        [true]
            { $count ->
                [one] { $count } Person. Der Raum ist gesperrt.
               *[other] { $count } Personen. Der Raum ist gesperrt.
            }
       *[false]
            { $count ->
                [0] Warten auf Mitspieler
                [one] { $count } Person
               *[other] { $count } Personen
            }
    }
# en: 5ffca5
race-host = Leitung
# en: 6095c2
race-away = Abwesend
# en: 7bc46c
race-arrived = { $name } ist dabei.
# en: fe2e48
race-start = Rennen starten
# en: 6c9c50
race-needs-player = Für ein Rennen muss mindestens eine Person mitspielen.
# en: 5236a2
race-get-ready = Mach dich bereit für Runde { $round }
# en: 401331
race-countdown-limit = Zeitlimit: { $time }
# en: dc61d0
race-go = Los!
# en: 448d1e
race-round = Runde { $round }
# en: edc597
race-round-deal = Runde { $round }: { $deal }
# en: ef05d5
race-progress = So steht das Rennen
# en: 535d8e
race-time-left = Restzeit
# en: 1af00e
race-clock-left = noch { $time }
# en: 5ee76b
race-seconds-left = { $count } s
# en: 0a844f
race-last-call =
    { $count ->
        [one] Noch { $count } Sekunde.
       *[other] Noch { $count } Sekunden.
    }
# en: 2aaf51
race-no-hints = Im Rennen gibt es keine Tipps.
# en: 45bdae
race-your-place = Du bist auf Platz { $place } von { $count }.
# en: c77509
race-sending = Gelöst! Wird an den Raum gesendet…
# en: f0a907
race-finish-refused = Deine Lösung in einem Rennen konnte nicht bestätigt werden. { $why }
# en: b3f86b
race-finish-arrived = Deine Lösung in einem Rennen ist angekommen. Deine Zeit: { $time }.
# en: 5c4108
race-finish-too-fast = Deine Lösung in einem Rennen war zu schnell, um zu zählen.
# en: eba851
race-finish-late = Deine Lösung in einem Rennen kam zu spät an. Sie bringt 1 Punkt.
# en: ce76d3
race-you-too-fast = Das war schneller, als ein Mensch spielen kann, und bringt deshalb weder Platz noch Punkte.
# en: a74e60
race-you-late = Deine Lösung kam erst nach dem Ende der Runde an. Sie bringt 1 Punkt.
# en: bec784
race-offline = Offline
# en: 7d8b7d
race-too-fast = Zu schnell
# en: 00a8c4
race-late = Zu spät
# en: fc92cc
race-you-finished = Du hast es in { $time } geschafft. Das ist Platz { $place } von { $count }.
# en: d34144
race-other-finished = { $name } hat es in { $time } geschafft, auf Platz { $place }.
# en: 84551a
race-done-count = Fertig: { $done } von { $count }
# en: b6eb19
race-round-over = Die Runde ist vorbei.
# en: 7effee
race-winner = { $name } gewinnt!
# en: e9e54b
race-you-won = Du gewinnst!
# en: 839a85
race-round-ended = Die Runde ist vorbei
# en: 06a25c
race-shared-win = Gleichstand!
# en: 5b5ddb
race-nobody-won = Niemand ist fertig geworden
# en: 3350c4
race-podium = Die Schnellsten dieser Runde
# en: befdf4
race-points-after =
    { $count ->
        [one] Punkte nach { $count } Runde
       *[other] Punkte nach { $count } Runden
    }
# en: a04d83
race-host-starts = Die Spielleitung startet die nächste Runde.
# en: 65436a
race-next-round = Nächste Runde
# en: 6af6c5
race-replay = Replay
# en: 3ea1d5
race-replay-title = Die Runde im Vergleich
# en: 1cd5fc
race-replay-time = Zeit in der Runde
# en: 2e6a8d
race-invite = Leute einladen
# en: 34fa1c
race-players = Mitspieler
# en: f32604
race-all-players = Alle im Raum
# en: 00e7fe
race-join-too = Mitmachen
# en: 119b02
race-projector-on = Beamer-Ansicht
# en: 67caf3
race-projector-off = Normale Ansicht
# en: a64092
race-watch = Allen zuschauen
# en: 988ba3
race-own-board = Zu deinem Gitter
# en: c4bd68
race-projector-switch = Beamer-Ansicht umschalten
# en: 525c37
race-leave = Raum verlassen
# en: 4db64e
race-leave-ask = Raum verlassen?
# en: 8286e9
race-leave-about = Du verlierst deine Punkte. Für eine Pause schließ einfach diese Seite.
# en: ee7c4e
race-leave-about-host = Du verlierst deine Punkte, und { $name } übernimmt die Spielleitung ganz. Willst du sie behalten, schließ einfach diese Seite.
# en: 0384de
race-leave-about-last = Du verlierst deine Punkte, und der Raum hat dann keine Spielleitung mehr. Willst du sie behalten, schließ einfach diese Seite.
# en: 00eb2d
race-leave-about-teacher = Der Raum bleibt offen, und du behältst die Spielleitung. Die Startseite führt dich zurück.
# en: 34cccd
race-host-tools = Für die Spielleitung
# en: dfe034
race-now-host = Du hast jetzt die Spielleitung.
# en: e05e95
race-now-stand-in = Die Spielleitung ist nicht da. Solange kannst du Runden starten und beenden.
# en: 99cdd7
race-now-named = In diesem Raum heißt du jetzt { $name }.
# en: 279a27
race-change = Rätsel ändern
# en: 180047
race-change-long = Rätsel und Zeitlimit
# en: bc8eef
race-choose-title = Das nächste Rätsel
# en: 096fbe
race-choose-start = Runde starten
# en: de10b9
race-limit = Zeitlimit
# en: 87b463
race-limit-usual = Automatisch
# en: c91a6b
race-minutes = { $count } Min.
# en: 6d69eb
race-end = Runde beenden
# en: abdd85
race-end-ask = Runde jetzt beenden?
# en: 9d9ed0
race-end-about = Wer noch rätselt, muss dann aufhören.
# en: 959a3d
race-end-offline = Gerade offline: { $names }. Eine Lösung, die nach dem Ende ankommt, bringt nur 1 Punkt.
# en: 7519ce
race-lock = Raum sperren
# en: 2ba43f
race-unlock = Raum öffnen
# en: 6aff7c
race-now-locked = Der Raum ist gesperrt. Niemand sonst kann beitreten oder ihn sehen.
# en: 6d19c1
race-now-unlocked = Der Raum ist wieder offen.
# en: 02360f
race-new-code = Neuer Code
# en: deb06c
race-code-ask = Dem Raum einen neuen Code geben?
# en: 8e8477
race-code-about = Alle, die beigetreten sind, bleiben. Für alle anderen gelten der alte Code und der alte Link nicht mehr.
# en: fd4459
race-code-done = Der neue Code ist { $code }.
# en: d53894
race-new-match = Neue Partie
# en: b97d2f
race-match-ask = Eine neue Partie beginnen?
# en: e9d7af
race-match-about = Alle bleiben und fangen ohne Punkte neu an. Die bisherigen Ergebnisse werden gelöscht. Exportiere sie vorher, wenn du sie behalten willst.
# en: ada044
race-match-yes = Punkte löschen
# en: 9412bf
race-export = CSV exportieren
# en: 2c6347
race-expires = Dieser Raum und seine Ergebnisse werden nach sechs Stunden ohne Spiel gelöscht.
# en: 25e5b6
race-manage = Optionen für { $name }
# en: 772cf4
race-name = Name in diesem Raum
# en: 70b94d
race-rename = Umbenennen
# en: c2a84e
race-player-about = Wenn du diese Person entfernst, kannst du sie später mit ihren Punkten wieder hereinlassen.
# en: 49ead0
race-hand-over = Leitung übergeben
# en: 7653a9
race-hand-over-ask = Die Spielleitung an { $name } übergeben?
# en: e905b3
race-hand-over-about = Du hast die Spielleitung dann nicht mehr und kannst sie dir nicht zurückholen.
# en: 24f296
race-handed-over = { $name } hat jetzt die Spielleitung.
# en: 52b775
race-remove = Aus dem Raum entfernen
# en: abf96d
race-was-removed = { $name } wurde entfernt.
# en: e37231
race-removed-title = Entfernt
# en: 9c823c
race-removed-elsewhere = Um jemanden wieder hereinzulassen, wechsle zur normalen Ansicht.
# en: 643e1a
race-no-name = Ohne Namen
# en: 2657c7
race-restore = Hereinlassen
# en: c2efe8
race-restore-label = Hereinlassen: { $name }
# en: d71bca
race-was-restored = { $name } ist wieder im Raum.
# en: dec49a
group-name-taken = Hier heißt schon jemand { $name }. Versuch einen anderen Namen.
# en: 1a466a
group-name-fixed =
    { $kind ->
        [room] Deinen Namen in diesem Raum kann jetzt nur die Spielleitung ändern.
        [club] Dein Name in diesem Club ist { $name }. Nur eine Lehrkraft kann ihn ändern.
       *[set] Dein Name in diesem Set ist { $name }. Nur wer es erstellt hat, kann ihn ändern.
    }
# en: e5e9cf
group-guessing = Es wurden zu viele Codes ausprobiert. Warte kurz, prüfe dann den Code und versuch es noch einmal.
# en: 05c084
group-return =
    { $kind ->
        [room] Zurück zu Raum { $name }
       *[set] Weiter: { $name }
    }
# en: 6ee5e9
group-locked =
    { $kind ->
        [room] Dieser Raum ist gesperrt. Bitte die Spielleitung, ihn zu öffnen.
        [club] Dieser Club ist gesperrt. Gib den Schlüssel von deinem Ausweis ein oder frag deine Lehrkraft.
       *[set] Dieses Set ist gesperrt, niemand Neues kann beitreten. Bitte die Person, die es erstellt hat, es zu entsperren.
    }
# en: 447624
group-full =
    { $kind ->
        [room] Dieser Raum ist voll. Er hat Platz für { $most } Personen.
        [club] Ein Club hat höchstens { $most } Mitglieder.
       *[set] Dieses Set ist voll: Es hat { $most } Mitglieder.
    }
# en: 659ccd
group-removed =
    { $kind ->
        [room] Die Spielleitung hat dich aus diesem Raum entfernt.
        [club] Eine Lehrkraft hat dich aus diesem Club entfernt. Nur eine Lehrkraft kann dich wieder aufnehmen.
       *[set] Du wurdest aus dem Set entfernt. Nur wer es erstellt hat, kann dich wieder hereinlassen.
    }
# en: 63be3e
group-no-such-member = Hier heißt niemand { $name }.
# en: c6f13b
room-refused-missing = Es gibt keinen Raum mit diesem Code. Prüfe den Code. Wenn er stimmt, ist der Raum abgelaufen.
# en: f5f96d
room-refused-not-host = Das kann nur die Spielleitung des Raums.
# en: 1a0b55
room-refused-stand-in = Du vertrittst die Spielleitung. Deshalb kannst du nur Runden starten und beenden.
# en: c054e8
room-refused-remove-host = Die Spielleitung kann nicht aus dem Raum entfernt werden.
# en: 1845c4
room-refused-no-such-player = Diese Person ist nicht in diesem Raum.
# en: 186076
room-refused-not-racing = Tritt dem Raum mit einem Namen bei, bevor du spielst.
# en: 4560e2
room-refused-running = Diese Runde läuft noch. Beende sie, bevor du die nächste startest.
# en: 80b49d
room-refused-no-racers = Noch ist niemand beigetreten. Eine Runde braucht mindestens eine Person.
# en: 22c91f
room-refused-wrong-round = Diese Runde wird gerade nicht gespielt.
# en: 69048e
room-refused-missing-moves = Dem Raum fehlen die Züge davor. Sende alle Züge.
# en: 0b5f07
room-refused-too-small = In der Größe { $size } gibt es nicht genug neue Rätsel für ein Rennen. Wähle ein größeres Gitter.
# en: f4bdfa
room-refused-help = Dieses Rätsel oder ein sehr ähnliches wird gerade in einem Rennen, im Sprint oder im Wertungsspiel gespielt. Versuch es danach noch einmal.
# en: c2f9b2
room-csv-place = Platz
# en: 4e0cda
room-csv-name = Name
# en: f2c400
room-csv-total = Punkte insgesamt
# en: dbe3e7
room-csv-time = Zeit in Runde { $number }
# en: 428a6a
room-csv-points = Punkte in Runde { $number }
# en: 74bc82
room-csv-earlier = Punkte aus früheren Runden
# en: 4cfe2f
set-link = Sets für die Klasse
# en: 3960e9
set-offer-html = Für Hausaufgaben oder wenn ihr zu verschiedenen Zeiten spielt: <a href="{ $sets }">Erstelle ein Set</a>.
# en: 4d503e
new-set-page-title = Set erstellen
# en: f2025e
new-set-page-lead = Wähle bis zu 20 Rätsel für eine Klasse, einen Verein oder die Familie. Alle treten mit einem Code bei und spielen, wann sie wollen. Du siehst, wer wie weit ist. Niemand braucht ein Konto.
# en: 96a72f
new-set-page-edit-title = Set bearbeiten
# en: db2e1b
new-set-page-edit-lead = Code und Link bleiben gleich. Nimmst du ein Rätsel heraus, verschwinden seine Zeiten aus der Rangliste.
# en: 4a915b
new-set-page-own = Deine Sets
# en: 4b8df8
new-set-page-own-about-html = Dieser Browser merkt sie sich. Um sie auch in einem anderen zu öffnen, erstelle auf <a href="{ $me }">deiner Seite</a> einen Rettungscode.
# en: d1ee27
new-set-page-joined = Beigetreten
# en: 2b2679
new-set-page-heading = Titel des Sets
# en: 1e920d
new-set-page-example = Rätsel-AG am Freitag
# en: 38791a
new-set-page-fresh = Neue Rätsel
# en: 0b8c45
new-set-page-charts = Karten
# en: 39d8f3
new-set-page-links = Links
# en: 7dbf08
new-set-page-how-many = Wie viele?
# en: c3194e
new-set-page-numbers = Kartennummern, etwa 1-5, 8
# en: 45ac45
new-set-page-lines = Links oder IDs von Rätseln, ein Rätsel pro Zeile
# en: 0d40dd
new-set-page-add = Hinzufügen
# en: 1ea920
new-set-page-deadline = Frist (optional)
# en: 8b2993
new-set-page-name = Dein Name, sichtbar für die Mitglieder (freiwillig)
# en: 5f2b84
new-set-page-submit = Set erstellen
# en: 4373e1
new-set-page-save = Änderungen speichern
# en: 8fd78b
set-form-count =
    { $count ->
        [0] Füge Rätsel hinzu
       *[other] { $count } Rätsel
    }
# en: 81f563
set-form-up = Rätsel { $number } nach oben schieben
# en: 04beb5
set-form-remove = Rätsel { $number } herausnehmen
# en: e4e220
set-form-empty = Füge zuerst mindestens ein Rätsel hinzu.
# en: a15728
set-form-no-lines = Füge zuerst den Link eines Rätsels ein.
# en: 2621f1
set-form-not-one = Schreib in jede Zeile nur ein Rätsel.
# en: 328880
set-form-bad-numbers = Gib Kartennummern ein, etwa 1-5, 8.
# en: c69ab2
set-form-bad-lines =
    { $count ->
        [one] Die Zeile oben wurde nicht hinzugefügt. { $problem }
       *[other] Die { $count } Zeilen oben wurden nicht hinzugefügt. Das Problem bei der ersten: { $problem }
    }
# en: 6c70b9
set-form-too-many =
    { $left ->
        [0] Dieses Set ist voll. In ein Set passen bis zu { $most } Rätsel.
       *[other] In ein Set passen bis zu { $most } Rätsel, du kannst also noch { $left } hinzufügen.
    }
# en: 060b30
set-form-repeats =
    { $count ->
        [one] Ein Rätsel war schon im Set und wurde nicht noch einmal hinzugefügt.
       *[other] { $count } Rätsel waren schon im Set und wurden nicht noch einmal hinzugefügt.
    }
# en: 44118f
set-page-title = Ein Set mit Rätseln
# en: 812dff
set-page-description = Ein Set Logikrätsel für eine Klasse oder einen Club. Mach mit und spiel, wann du willst.
# en: 407336
set-page-by = Ein Set von { $maker }
# en: 4a915b
set-page-all = Deine Sets
# en: 553479
set-page-gone = Set nicht gefunden
# en: 07b2bf
set-page-reconnecting = Keine Verbindung. Neuer Versuch…
# en: 25a4b8
set-page-detail = { $count } Rätsel
# en: eaad01
set-page-due = { $count } Rätsel. Frist: { $when }
# en: 40eba4
set-page-ended = Die Frist ist abgelaufen ({ $when }). Neue Ergebnisse werden als verspätet markiert.
# en: fa547a
set-page-name-stays = Wer das Set erstellt hat, sieht diesen Namen. Die anderen sehen ihn nur, wenn die Rangliste gezeigt wird.
# en: 7bf15e
set-page-played-here =
    { $count ->
        [one] In diesem Browser wurde schon eines dieser Rätsel angefangen. War das jemand anderes?
       *[other] In diesem Browser wurden schon { $count } dieser Rätsel angefangen. War das jemand anderes?
    }
# en: 21248d
set-page-playing-as = Du spielst als { $name }. Bist du das nicht?
# en: 37baa4
set-page-you-made = Du hast dieses Set erstellt. Bist du das nicht?
# en: 8648f4
set-page-play = Rätsel { $number } von { $count } spielen
# en: 43161c
set-page-puzzles = Die Rätsel
# en: 67cc4e
set-page-standings =
    { $count ->
        [0] Rangliste
       *[other] Rangliste · Fertig: { $done } von { $count }
    }
# en: fdd672
set-page-nobody = Noch ist niemand dabei. Wer beitritt, erscheint hier.
# en: 381da1
set-page-order = Vorn liegt, wer die meisten Rätsel mit Zeit gelöst hat; bei Gleichstand, wer schneller war. Nach Hilfe oder Neuladen gibt es hier keine Zeit.
# en: 1e5cd9
set-audience-projector-maker = Namen erscheinen hier erst, wenn du die Rangliste zeigst.
# en: 9513c9
set-absent-about =
    { $removed ->
        [true] Du hast dieses Mitglied entfernt. Seine Zeiten bleiben, und niemand sonst kann den Namen nehmen.
       *[false] Dieses Mitglied ist ausgetreten. Es kann wieder beitreten, und niemand sonst kann den Namen nehmen.
    }
# en: a10a76
set-absent-state =
    { $removed ->
        [true] Entfernt
       *[false] Ausgetreten
    }
# en: ee2226
set-page-absent = Entfernt oder ausgetreten: { $count }
# en: 93f146
set-page-hide-table = Rangliste verbergen
# en: ba663c
set-page-show-table = Rangliste den Mitgliedern zeigen
# en: 409242
set-audience-projector = Namen stehen hier nur, wenn die Rangliste von der Person, die das Set erstellt hat, auf ihrem Bildschirm gezeigt wird.
# en: 5abc02
set-audience-member-shown = Die anderen sehen deinen Namen und deine Zeiten, sonst nichts.
# en: 153c4d
set-audience-member = Das sehen nur du und wer das Set erstellt hat.
# en: 536277
set-audience-maker-shown = Die Mitglieder sehen Namen und Zeiten der anderen. Nur du siehst, wer Hilfe hatte, hängt oder zu spät war.
# en: 2ae9b0
set-audience-maker = Nur du siehst diese Rangliste. Jedes Mitglied sieht die eigene Zeile.
# en: 9c0eb9
set-page-members =
    { $count ->
        [0] Noch niemand dabei
        [one] 1 ist dabei
       *[other] { $count } sind dabei
    }
# en: 1aca18
set-page-details = Details zu { $name }
# en: b7547e
set-page-total = Gesamtzeit: { $time }
# en: 317ed3
set-page-edit = Bearbeiten
# en: 22d63e
set-page-print = Drucken
# en: 9412bf
set-page-export = CSV exportieren
# en: b78dbc
set-page-join-too = Auch mitmachen
# en: fda5c5
set-page-leave = Set verlassen
# en: e43902
set-leave-ask = Set verlassen?
# en: 727a54
set-leave-about = Dein Name verschwindet aus der Rangliste. Du behältst deine Zeiten und kannst wieder beitreten, wenn das Set nicht gesperrt ist.
# en: 6c79ab
set-page-remove = Aus dem Set entfernen
# en: dc96a2
set-remove-ask = { $name } entfernen?
# en: 5d7f4d
set-remove-about = Das Mitglied verlässt die Rangliste und kann erst zurück, wenn du es wieder hereinlässt. Seine Zeiten bleiben.
# en: e247df
set-code-done = Das Set hat einen neuen Code und Link.
# en: 0b62ce
set-code-about = Mit dem alten Code oder Link kann niemand mehr beitreten. Wer schon dabei ist, bleibt.
# en: cceecb
set-code-ask = Neuen Code erstellen?
# en: c87832
set-page-new-code = Neuen Code erstellen
# en: 4c2e2d
set-now-unlocked = Das Set ist wieder offen.
# en: 2999fa
set-now-locked = Das Set ist gesperrt. Die Mitglieder können weiterspielen.
# en: 30331b
set-page-locked = Gesperrt: Niemand Neues kann beitreten
# en: b0c3fa
set-page-unlock = Set entsperren
# en: babc50
set-page-lock = Set sperren
# en: f25c2e
set-page-new-name = Der Name in diesem Set. Das Mitglied kann ihn nicht zurückändern.
# en: 70b94d
set-page-rename = Umbenennen
# en: 617527
set-was-restored = { $name } ist wieder im Set.
# en: 2657c7
set-page-restore = Wieder hereinlassen
# en: e2aa26
set-was-removed = { $name } wurde entfernt. Unter der Rangliste kannst du das zurücknehmen.
# en: 07fe25
set-page-delete = Set löschen
# en: 9ebaee
set-page-held-html = Bei einer <a href="{ $more }">zurückgehaltenen Zeit</a> konnte der Server der Reihenfolge nicht folgen, kurz nachdem jemand Hilfe bei diesem Rätsel hatte. Sie kann fair sein, und wer den Server betreibt, kann sie freigeben.
# en: 4707f0
set-delete-ask = Dieses Set löschen?
# en: 5005b3
set-delete-about = Code, Namen und Rangliste werden für alle gelöscht. Das lässt sich nicht rückgängig machen.
# en: da230b
set-state =
    { $state ->
        [ranked] Mit Zeit
        [helped] Gelöst mit Hilfe
        [reloaded] Gelöst, neu geladen
        [unranked] Gelöst, ohne Zeit
        [held] Gelöst, Zeit zurückgehalten
        [late] Zu spät gelöst
        [imported] Importiert
        [playing] Spielt
        [stuck] Hängt
        [private] Keine Zeit
       *[not_begun] Noch offen
    }
# en: bb885f
set-play-place = { $number } von { $count }
# en: d58a22
set-play-late = { $number } von { $count } · Frist vorbei
# en: 96fb57
set-play-next = Weiter: { $number } von { $count }
# en: 556323
set-play-removed = Du bist nicht mehr in diesem Set
# en: 14b5b8
set-play-join = Dem Set beitreten und abgeben
# en: b4d5b2
set-play-back = Zurück zum Set
# en: 4e374c
set-play-back-short = Set
# en: d6c0dc
set-play-private = Deine Zeit ist geprüft. Sie ist nicht öffentlich.
# en: d8e69f
set-play-needs-card = Nimm erst deinen Ausweis, damit es zählt
# en: a90461
set-play-points = Die meisten Punkte gibt es in einem Zug und ohne Hilfe.
# en: c2f9b2
set-csv-place = Platz
# en: 4e0cda
set-csv-name = Name
# en: c920ab
set-csv-solved = Gelöst
# en: f90982
set-csv-ranked = Mit Zeit
# en: 21d851
set-csv-total = Gesamtzeit
# en: f4399f
set-csv-puzzle = Rätsel { $number }: { $puzzle }
# en: 94c269
set-csv-time = Zeit { $number }
# en: fd6d59
refused-no-such-set = Dieses Set gibt es nicht. Prüfe den Code oder den Link. Vielleicht wurde es gelöscht.
# en: 5bc479
refused-too-many-sets = Du kannst bis zu { $most } Sets erstellen. Lösche zuerst eines.
# en: a24dbb
refused-set-puzzle = Rätsel { $number }: { $reason }
# en: 09dbf2
refused-set-unproven = Es ist nicht sicher, dass es genau eine Lösung hat. Zeiten dafür können deshalb nicht gewertet werden.
# en: c9a524
refused-set-not-maker = Das kann nur, wer dieses Set erstellt hat.
# en: 702256
refused-set-past-deadline = Diese Frist ist schon vorbei. Wähle eine spätere oder gar keine.
# en: 8e95f5
refused-set-played-as = Du hast dieses Set als { $name } gespielt. Tritt unter diesem Namen bei. Wenn du jemand anderes bist, wechsle zuerst den Spieler.
# en: 664c5f
refused-titles = Gib für jedes Rätsel einen Titel an oder gar keinen. Titel: { $titles }. Rätsel: { $count }.
# en: 674a30
run-title = 3-Minuten-Sprint
# en: a7dc61
run-page-title = { $game }: 3-Minuten-Sprint
# en: e50ec3
run-about = Löse so viele Rätsel, wie du kannst. Sie fangen klein an und werden schwerer.
# en: 13f04f
run-best = Dein Rekord: { $count } Rätsel
# en: 6c8d90
run-count = { $count } gelöst
# en: 535d8e
run-time-left = Restzeit
# en: 151d09
run-status =
    { $seconds ->
        [one] { $solved } gelöst, noch { $seconds } Sekunde.
       *[other] { $solved } gelöst, noch { $seconds } Sekunden.
    }
# en: 0a844f
run-seconds-left =
    { $count ->
        [one] Noch { $count } Sekunde.
       *[other] Noch { $count } Sekunden.
    }
# en: 7947e7
run-no-hints = Im Sprint gibt es keine Tipps.
# en: e17dfd
run-waiting = Das nächste Rätsel kommt gleich…
# en: 8317f8
run-reconnecting = Verbindung zum Server wird gesucht…
# en: b06e7f
run-solve-refused = Rätsel { $number } deines Sprints konnte nicht bestätigt werden. { $why }
# en: b55fc7
run-solve-late = Rätsel { $number } deines Sprints kam zu spät beim Server an und zählt nicht.
# en: cfc6dd
run-resumed = Dein Sprint hat noch Zeit übrig. Spiel weiter!
# en: d9e71d
run-end = Ende
# en: b4192d
run-end-ask = Sprint beenden?
# en: 05dac1
run-end-about = Die Rätsel, die du gelöst hast, zählen trotzdem.
# en: 471b6a
run-end-yes = Sprint beenden
# en: c366c8
run-end-no = Weiterspielen
# en: bed544
run-again = Noch mal
# en: 911b56
run-result-time-up = Die Zeit ist um
# en: c7006c
run-result-ended = Sprint beendet
# en: f7df22
run-result-best = Neuer Rekord!
# en: 3cbc7c
run-result-unit = Rätsel gelöst
# en: 7a8902
run-result-said = Der Sprint ist vorbei. Du hast { $count } Rätsel gelöst.
# en: 3d997b
run-result-late =
    { $count ->
        [one] { $count } weiteres Rätsel kam zu spät beim Server an und zählt nicht.
       *[other] { $count } weitere Rätsel kamen zu spät beim Server an und zählen nicht.
    }
# en: 57e405
run-result-unsent = Noch nicht beim Server: { $count }. Was zu spät ankommt, zählt nicht.
# en: 6e6d82
run-result-too-fast = Dieser Sprint war schneller, als ein Mensch spielen kann, und zählt deshalb nicht.
# en: 88157f
run-claim-label = Trag dein Ergebnis von { $count } in die Rangliste ein, für alle sichtbar
# en: cffef8
run-claim-name = Dein Name
# en: e1b926
run-claim = Eintragen
# en: 972880
run-withdraw = Eintrag zurückziehen
# en: d88344
run-withdraw-no = Eingetragen bleiben
# en: 9642d6
run-withdraw-about = Das gilt für heute, diese Woche und insgesamt. Du behältst deine Sprints und kannst sie wieder eintragen.
# en: b58c6c
run-withdraw-ask = Alle Einträge dieses Sprints zurückziehen?
# en: 55bd46
run-claimed-earlier = Dein Sprint ist für den Tag eingetragen, an dem er begann.
# en: 2e9d18
run-claimed =
    { $period ->
        [week] Du bist diese Woche auf Platz { $place }.
        [all] Du bist insgesamt auf Platz { $place }.
       *[today] Du bist heute auf Platz { $place }.
    }
# en: 2b8daa
run-no-history = Hier erscheinen deine Sprints.
# en: ebac6c
run-nobody = Hier ist noch niemand eingetragen.
# en: 1169ad
run-period-yours = Deine
# en: 3aef45
run-period-all = Gesamt
# en: c7ef72
run-period-week = Woche
# en: 7b0f3c
run-period-today = Heute
# en: 70694c
run-tables = Beste Sprints
# en: 191100
run-refused-over = Dieser Sprint ist vorbei.
# en: b8a02c
run-refused-board = Löse zuerst Rätsel { $number } dieses Sprints.
# en: 26c26f
run-refused-missing = Diesen Sprint gibt es nicht.
# en: ceef01
player-refused-missing = Unter diesem Namen gibt es keine öffentliche Seite.
# en: 615c0f
player-signed-out = { $name } ist abgemeldet. Wenn du einen neuen Ausweis hast, nimm seinen Schlüssel.
# en: fcf3ad
player-sign-out = { $name } abmelden
# en: 4e0333
player-other-club = Mein Ausweis ist von einem anderen Club
# en: cc2278
player-key-label = Du bist dran? Gib deinen Schlüssel für { $title } ein
# en: e5911d
run-refused-none = Du hast keinen Sprint, der hier eingetragen werden kann.
# en: fd515e
rated-title = { $game }-Wertungsspiel
# en: 45d9fa
rated-about = Löse so schnell du kannst ein Rätsel, das noch niemand gesehen hat.
# en: e25d36
rated-rules = Im Wertungsspiel gibt es keine Tipps, und die Uhr hält nie an. Wer aufgibt oder die fünffache Richtzeit überschreitet, hat einen Fehlversuch. Der Fünferschnitt lässt die schnellste und die langsamste Zeit weg.
# en: 4225d3
rated-ladders = Leitern
# en: 6c2f20
rated-graded = Die Stufen bewertet der Löser.
# en: 95c7f9
rated-run = Sprint
# en: 3b59e8
rated-run-length = 3 Min.
# en: 6d21bd
rated-your-rating = Deine Wertung
# en: 15e35f
rated-unrated = Mit der ersten Zeit bekommst du eine Wertung. Die Richtzeit ist 1500 wert.
# en: bc149b
rated-rough = Noch grob geschätzt, plus oder minus { $deviation }
# en: 896afc
rated-sure = Ziemlich sicher, plus oder minus { $deviation }
# en: aa7911
rated-par = Richtzeit
# en: 29451b
rated-your-best = Deine Bestzeit
# en: d81fe7
rated-best-average = Bester Schnitt
# en: 8ec8e3
rated-live = Deine Uhr läuft bei einem Rätsel: { $board }.
# en: 0b3113
rated-resume = Fortsetzen
# en: 57b554
rated-next = Nächstes Rätsel
# en: 4534fe
rated-period = Zeitraum
# en: c7ef72
rated-week = Diese Woche
# en: 3aef45
rated-all-time = Aller Zeiten
# en: 9ea69d
rated-measure = Sortiert nach
# en: 7ecc58
rated-single = Beste Einzelzeit
# en: ce1409
rated-five = Fünferschnitt
# en: c2f9b2
rated-place = Platz
# en: a29521
rated-player = Name
# en: 85e006
rated-table-empty =
    { $by ->
        [average] Hier steht noch niemand. Fünf Zeiten in Folge ergeben einen Schnitt.
       *[single] Hier steht noch niemand. Der erste Platz ist frei.
    }
# en: f38499
rated-pacers = Du und deine Tempomacher
# en: 85432a
rated-pacer =
    { $kind ->
        [recording] Aufzeichnung von { $name }
        [best] Deine Bestzeit
       *[par] Richtzeit
    }
# en: f264b1
rated-limit = Wertungsspiel · Limit { $time }
# en: 3b2d59
rated-no-hints = Im Wertungsspiel gibt es keine Tipps, damit alle Zeiten gleich viel wert sind. Danach kannst du dir das Rätsel ansehen.
# en: 754885
rated-give-up = Aufgeben
# en: 1aa564
rated-give-up-ask = Dieses Rätsel aufgeben?
# en: 8c8a40
rated-give-up-about = Das ist ein Fehlversuch. Für deine Wertung zählt er als fünffache Richtzeit, und er ist die langsamste deiner fünf Zeiten. Fertig lösen ist immer besser.
# en: cbf7ae
rated-leave-ask = Dieses Rätsel verlassen?
# en: 04c9b3
rated-leave-about = Die Uhr läuft weiter. Wenn du nicht zurückkommst und in { $time } fertig wirst, ist es ein Fehlversuch.
# en: a3124f
rated-leave = Verlassen
# en: d9163e
rated-over = Dieses Rätsel ist vorbei
# en: 367e30
rated-waiting = Der Server ist nicht erreichbar. Dein Ergebnis ist gespeichert und wird gesendet, sobald es geht. Bis dahin läuft die Uhr.
# en: fce303
rated-not-taken = Der Server hat dieses Ergebnis nicht angenommen. Setze fort, um es noch einmal zu senden.
# en: 60ca40
rated-sent = Das Ergebnis deines Wertungsspiels ist angekommen.
# en: 0a9925
rated-failed =
    { $failed ->
        [gave_up] Aufgegeben
        [out_of_time] Zeit abgelaufen
        [too_fast] Zu schnell, um zu zählen
       *[assisted] Mit Hilfe gelöst
    }
# en: 73a09a
rated-failed-about = Das zählt als Fehlversuch.
# en: 7df37b
rated-first = Deine erste Zeit auf dieser Leiter
# en: 6f7c0c
rated-best-now = Deine schnellste Zeit auf dieser Leiter
# en: 43bc6e
rated-best-is = Dein Bestwert ist { $time }
# en: a00a6f
rated-best-average-new = Neuer bester Schnitt!
# en: ab99b3
rated-five-times = Deine letzten fünf Zeiten
# en: df1d82
rated-five-needs =
    { $count ->
        [one] Noch { $count } Rätsel
       *[other] Noch { $count } Rätsel
    }
# en: 83e862
rated-five-spoilt = Keiner, bei mehr als einem Fehlversuch
# en: b6bed9
rated-five-failed = Fehl
# en: 5d6705
rated-dropped = (gestrichen)
# en: 9433cb
rated-claim-label = Dein Name, um deine Zeiten in diese öffentliche Rangliste zu setzen
# en: 90a799
rated-listed = Eingetragen als { $name }.
# en: 5ca014
chart-title =
    { $game ->
        [yakazu] { chart-titles-yakazu }
       *[kurodoko] { chart-titles-kurodoko }
    }
# en: 6e45a3
chart-titles-yakazu =
    { $number ->
        [1] Die erste Lampe
        [2] Ein Platz für sich
        [3] Das hohe Regal
        [4] Platz für ein Folio
        [5] Zweimal messen
        [6] Wo Gänge sich kreuzen
        [7] Der Querverweis
        [8] Ein Leihschein
        [9] Die Glocke aus Messing
        [10] Mantel am Haken
        [11] Der Stempel
        [12] Das Lesebändchen
        [13] Frisches Löschpapier
        [14] Der Platz am Fenster
        [15] Nur Bleistifte
        [16] Der Bücherwagen
        [17] Ein Tintenfass
        [18] Der Zettelkasten
        [19] Ruhe, bitte
        [20] Die Katze im Lesesaal
        [21] Regen auf dem Oberlicht
        [22] Die Rollleiter
        [23] Ein Wort genügt
        [24] Der Brieföffner
        [25] Ein gepresstes Veilchen
        [26] Marmoriertes Papier
        [27] Der grüne Lampenschirm
        [28] Kalter Tee
        [29] Eine Randnotiz
        [30] Die knarrende Diele
        [31] Ungeöffnete Seiten
        [32] Der Faden des Buchbinders
        [33] Gold auf dem Rücken
        [34] Längst überfällig
        [35] Alles an seinem Platz
        [36] Der fehlende Band
        [37] Hinter den Almanachen
        [38] Die Runde des Pförtners
        [39] Letzte Ausleihe
        [40] Schlüssel zum Kartensaal
        [41] Die Tür zum Kartensaal
        [42] Eine Lade voller Küsten
        [43] Die Windrose
        [44] Hafenlichter
        [45] Ebbe und Flut
        [46] Günstiger Wind
        [47] Das Buch des Fährmanns
        [48] Kreidefelsen
        [49] Der Treidelpfad
        [50] Fünf Faden tief
        [51] Das Heft des Lotsen
        [52] Salz auf Pergament
        [53] Ein Stechzirkel
        [54] Der Weg der Herden
        [55] Meilensteine
        [56] Die Messkette
        [57] Höhenlinien
        [58] Die Brücke der Saumtiere
        [59] Ein Zoll pro Meile
        [60] Das alte Zollhaus
        [61] Moor und Damm
        [62] Der Plan des Obstgartens
        [63] Die Grenzen des Dorfes
        [64] Ein Knick in der Karte
        [65] Die verborgene Bucht
        [66] Lotungen
        [67] Logbuch des Leuchtturms
        [68] Passatwinde
        [69] Flaschenpost
        [70] Die Gewürzroute
        [71] Kurs nach Schätzung
        [72] Der Hohlweg
        [73] Eine verlegte Insel
        [74] Der Bergpass
        [75] Karawane am Abend
        [76] Die Quelle des Flusses
        [77] Nebel über der Mündung
        [78] Eine strittige Grenze
        [79] Skizze eines Walfängers
        [80] Magnetisch Nord
        [81] Die Rossbreiten
        [82] Packeis
        [83] Der Fehler des Graveurs
        [84] Ein unbekanntes Riff
        [85] Das versunkene Dorf
        [86] Hinter der letzten Bake
        [87] Das Boot auf dem Rücken
        [88] Wanderdünen
        [89] Rund ums Kap
        [90] Der weiße Fleck
        [91] Jenseits des Randes
        [92] Zweifel des Kartografen
        [93] Zwei gleiche Häfen
        [94] Zwei Truhen mit Schlüssel
        [95] Die doppelte Fahrrinne
        [96] Schiffe wie Schwestern
        [97] Beiderseits der Meerenge
        [98] Die vier Winde
        [99] Der Fluss teilt sich
        [100] Hier sind Drachen
        [101] Die Turmtreppe
        [102] Mit der Kerze hinauf
        [103] Der Abendstern
        [104] Die Läden weit offen
        [105] Das Fernrohr aus Messing
        [106] Mondaufgang
        [107] Hocker des Astronomen
        [108] Tafel der Finsternisse
        [109] Der Große Wagen
        [110] Eule auf der Brüstung
        [111] Das Planetarium
        [112] Die Kapelle schlägt zehn
        [113] Die sieben Schwestern
        [114] Reif auf der Linse
        [115] Ein Komet kündigt sich an
        [116] Das Astrolabium
        [117] Der Gürtel des Orion
        [118] Das Nachtbuch
        [119] Stern hinter der Wolke
        [120] Die Wasseruhr
        [121] Falter und Laterne
        [122] Die Milchstraße
        [123] Erdschein
        [124] Der Meridian
        [125] Licht um Mitternacht
        [126] Venus vor der Sonne
        [127] Der versiegelte Brief
        [128] Fallende Sterne
        [129] Der Wandelstern
        [130] Ein Fehler in den Tafeln
        [131] Das Nordlicht
        [132] Zunehmen, abnehmen
        [133] Das Palimpsest
        [134] Die Ringe des Saturn
        [135] Tief in der Nacht
        [136] Ein blasser Nebel
        [137] Das Buch der Chiffren
        [138] Neumond
        [139] Der flackernde Docht
        [140] Der Schrank mit Schloss
        [141] Kastor und Pollux
        [142] Der Doppelstern
        [143] Zwei Zeiger der Uhr
        [144] Die Doppelseite
        [145] Großer und Kleiner Bär
        [146] Tag gleich Nacht
        [147] Spiegel und Zwilling
        [148] Der dunkle Begleiter
        [149] Geheimtinte
        [150] Das Geheimfach
        [151] Die stillen Teilhaber
        [152] Das Viereck des Pegasus
        [153] Das Kreuz des Südens
        [154] Die Flügel des Schwans
        [155] Am Scheideweg
        [156] Bücher an Ketten
        [157] Der Faden der Ariadne
        [158] Rad im Rad
        [159] Vor dem Morgengrauen
       *[160] Die letzte Lampe
    }
# en: 15bf4c
chart-titles-kurodoko =
    { $number ->
        [1] Genug Licht
        [2] Ein Schritt zu weit
        [3] Der weite Blick
        [4] Platz für einen Schatten
        [5] Lass die Tür angelehnt
        [6] Zeit für die Lampen
        [7] Ein Streichholz
        [8] Der erste Falter
        [9] Vorhänge zu
        [10] Krähen ziehen heim
        [11] Die blaue Stunde
        [12] Abendpost
        [13] Kurz davor
        [14] Kerzen zählen
        [15] Auge in Auge
        [16] Das letzte Tageslicht
        [17] Der Garten wird grau
        [18] Wäre da ein Schatten
        [19] Zwischen Hund und Wolf
        [20] Die Nacht bricht an
        [21] Den Docht stutzen
        [22] Ein dünnes Kerzchen
        [23] Der grüne Schirm
        [24] Binsenlicht
        [25] Öl bis zum Morgen
        [26] Wachs und Talg
        [27] Die Zunderbüchse
        [28] Licht vor der Tür
        [29] Lampions
        [30] Die Leiter zur Laterne
        [31] Ruß am Glas
        [32] Ein Teich aus Gold
        [33] Das Löschhütchen
        [34] Gaslicht im Flur
        [35] Zwei Leuchter
        [36] Die Sturmlaterne
        [37] Eine zuckende Flamme
        [38] An beiden Enden entzündet
        [39] Die Blendlaterne
        [40] Nur noch Glut
        [41] Ein Hase an der Wand
        [42] Schattenriss
        [43] Unter der Traufe
        [44] Die schattige Seite
        [45] Aus schwarzem Papier
        [46] Hinter dem Wandschirm
        [47] Ein Mantel am Haken
        [48] Streifen des Geländers
        [49] Halb im Schatten
        [50] Die Sonnenuhr schläft
        [51] Kohle und Kreide
        [52] Eine Gestalt in der Tür
        [53] Halbschatten
        [54] Abends größer
        [55] Das Schattenspiel
        [56] Was dem Spiegel entging
        [57] Tinte auf Samt
        [58] Ein Spiel des Lichts
        [59] Schatten des Schattens
        [60] Totale Finsternis
        [61] Pantoffeln auf der Treppe
        [62] Glut unter der Asche
        [63] Kakao um zehn
        [64] Noch ein Kapitel
        [65] Die Stunden der Katze
        [66] Verhüllte Möbel
        [67] Ein Streif unter der Tür
        [68] Die Uhr in der Diele
        [69] Mond in der Speisekammer
        [70] Die dritte Stufe knarrt
        [71] Läden verriegelt
        [72] Der Schrank voll Leinen
        [73] Es zieht von irgendwo
        [74] Die lange Galerie
        [75] Porträts bei Nacht
        [76] Mäuse in der Wand
        [77] Der dunkle Flügel
        [78] Ein Schlüssel zum Keller
        [79] Das Dachfenster
        [80] Wer ließ das Licht an?
        [81] Der Nachtportier
        [82] Eine Eule im Gebälk
        [83] Das Feuer des Hirten
        [84] Augen in der Hecke
        [85] Nachtwache
        [86] Das Wachhäuschen
        [87] Durchs Schlüsselloch
        [88] Ein Reiher am Wehr
        [89] Die Schwester wacht
        [90] Aus dem Krähennest
        [91] Was der Wasserspeier sieht
        [92] Wer da?
        [93] Ein Fuchs am Tor
        [94] Der Bahnwärter
        [95] Wachablösung
        [96] Hüter des Leuchtfeuers
        [97] Vier Wege zugleich
        [98] Der blinde Fleck
        [99] Argus im Halbschlaf
        [100] Wer bewacht die Wache?
        [101] Die Abendglocke
        [102] Nasses Pflaster
        [103] Die letzte Tram
        [104] Ladenschluss
        [105] Ein Fenster noch hell
        [106] Der leere Pavillon
        [107] Lampen am Kai
        [108] Nebel am Kanal
        [109] Die Bühnentür
        [110] Unter den Bögen
        [111] Die Nachtpost
        [112] Schlote und Sterne
        [113] Schritte im Hof
        [114] Die Laterne des Fährmanns
        [115] Dächer im Mondlicht
        [116] Der Markt ist zu
        [117] Eine Gasse ohne Namen
        [118] Zwölf vom Glockenturm
        [119] Die Treppe der Schmuggler
        [120] Alle Straßen schlafen
        [121] Der Abendstern
        [122] Eine schmale Sichel
        [123] Der Wagen geht auf
        [124] Wolke vor dem Mond
        [125] Sieben Schwestern
        [126] Orion am Fenster
        [127] Die offene Kuppel
        [128] Ein Hof vor dem Regen
        [129] Erdschein
        [130] Der Komet kehrt zurück
        [131] Kurs nach dem Polarstern
        [132] Meteore im August
        [133] Tanzende Lichter
        [134] Ein Transit im Blick
        [135] Kalter Tee des Astronomen
        [136] Knapp daneben geschaut
        [137] Der Kohlensack
        [138] Die Rückseite
        [139] Zwischen den Sternen
        [140] Neumondnacht
        [141] Nach Mitternacht
        [142] Die Hundewache
        [143] Reif auf dem Oberlicht
        [144] Die Bibliothek atmet
        [145] Ein Blatt wendet sich
        [146] Der schlaflose Gelehrte
        [147] Schlag drei
        [148] Der zweite Schlaf
        [149] Der letzte Rest Kerze
        [150] Mitten in der Nacht
        [151] Die längste Nacht
        [152] Schnee ohne Spuren
        [153] Licht beim Bäcker
        [154] Die Sterne verblassen
        [155] Die kälteste Stunde
        [156] Falsche Dämmerung
        [157] Eine Amsel
        [158] Der Wächter geht heim
        [159] Grau an den Läden
       *[160] Lösch die Lampe
    }
# en: 701313
hosting-no-such-solve = Es gibt kein Ergebnis { $solve }.
# en: eef051
hosting-no-such-player = Niemand hat den Namen { $name }.
# en: f542dc
hosting-no-name = (ohne Namen)
# en: d717e0
hosting-solve-unranked = Ergebnis { $solve } ist nicht gewertet und steht daher in keiner Rangliste.
# en: 8a3e20
hosting-solve-of-banned = Die Person mit dem Ergebnis { $solve } ist gesperrt.
# en: 8be734
hosting-title = Verwaltung
# en: b7ee7d
hosting-closed-html = Wenn du diesen Server betreibst, führe dort <code>yakazu host-link</code> aus und öffne den Link, den der Befehl ausgibt.
# en: 94f67f
hosting-link-spent = Dieser Link geht nicht: Jeder gilt nur einmal und nur zehn Minuten lang.
# en: 2ba26c
hosting-refused = Das kann nur der Betreiber des Servers, nach der Anmeldung.
# en: b4ea09
hosting-sign-out = Abmelden
# en: 455713
hosting-status =
    { $status ->
        [unwritable] Der Server kann nichts speichern. Sein Protokoll nennt den Grund.
        [little_space] Die Festplatte des Servers ist fast voll
        [away] Der Server antwortet nicht
       *[ok] Server läuft
    }
# en: 80bb48
hosting-backup-last = Letzte Sicherung { $when }
# en: 423b47
hosting-backup-none = Noch keine Sicherung
# en: 2d84d8
hosting-backup-how-html = Für eine neue führe auf dem Server <code>yakazu backup FILE</code> aus.
# en: 16e3c6
hosting-backup-failed = Die tägliche Sicherung ist fehlgeschlagen
# en: 4b1090
hosting-server-backup = Sicherung
# en: 5da421
hosting-server-database = Datenbank
# en: 289c52
hosting-server-version = Version
# en: ca0bc7
hosting-free = { $size } frei auf der Festplatte
# en: 7e76b1
hosting-view-review = Prüfen
# en: 8d69a1
hosting-view-names = Namen
# en: 594edb
hosting-view-hidden = Verborgen
# en: 724075
hosting-view-history = Verlauf
# en: 54864f
hosting-search = Namen suchen
# en: 45c246
hosting-show-more = Mehr zeigen
# en: 6c73e3
hosting-calm = Nichts zu tun
# en: 1b93d9
hosting-calm-about = Ein Ergebnis erscheint hier, wenn jemand es meldet oder der Server daran zweifelt.
# en: 432463
hosting-forgotten = (gelöschte Person)
# en: 2e079c
hosting-state =
    { $state ->
        [reported] Gemeldet
        [held] Zurückgehalten
        [sign] Auffällig
        [hidden] Verborgen
        [banned] Gesperrt
       *[unclaimed] Nicht eingetragen
    }
# en: 5f053c
hosting-reports =
    { $count ->
        [one] Von einer Person.
       *[other] Von { $count } Personen.
    }
# en: 849d1b
hosting-held = Kurz zuvor hatte jemand Hilfe bei diesem Rätsel, und keine Überlegung erklärt die Reihenfolge der Einträge. Das Ergebnis kommt erst in die Rangliste, wenn du es freigibst.
# en: 23c0be
hosting-sign =
    { $sign ->
        [no_thinking] Es gab keine Denkpause, nicht einmal vor dem ersten Zug.
        [all_at_once] Viele Felder wurden im selben Augenblick gefüllt.
        [even_rhythm] Die Züge kommen so gleichmäßig wie bei einer Maschine.
       *[wrong_clock] Die Zeiten der Züge passen nicht zur Uhr des Servers.
    }
# en: 2f20bb
hosting-hide = Verbergen
# en: 055d3e
hosting-restore =
    { $action ->
        [release] Freigeben
        [unhide] Wieder zeigen
       *[uphold] Belassen
    }
# en: 70b94d
hosting-rename = Umbenennen
# en: be1d18
hosting-rename-label = Ein neuer Name für { $name }
# en: c45ff6
hosting-rename-about = Er ändert sich in allen öffentlichen Ranglisten. Die Person kann ihn wieder ändern, außer du sperrst sie.
# en: 7a86e6
hosting-ban = Sperren
# en: d6678b
hosting-unban = Entsperren
# en: f69c90
hosting-ban-ask = { $name } sperren?
# en: 6f89fd
hosting-ban-about = Die Zeiten und selbst erstellten Sets dieser Person bleiben verborgen, bis du sie entsperrst. Ihre Plätze in laufenden Rennen verliert sie für immer. Allein kann sie weiterspielen.
# en: d32e24
hosting-names-about = Öffentliche Namen, die neuesten zuerst. Öffne einen, um seine Zeiten zu sehen.
# en: 8dffdc
hosting-names-none = Kein Name gefunden.
# en: 89c472
hosting-results-none = Diese Person hat keine gewertete Zeit.
# en: 49e917
hosting-hidden-none = Nichts ist verborgen, und niemand ist gesperrt.
# en: 6c8d90
hosting-solved = { $count } gelöst
# en: b5105a
hosting-by-command = per Befehl
# en: c7f3df
hosting-did =
    { $action ->
        [hide] Ein Ergebnis von { $name } wurde verborgen.
        [unhide] Ein Ergebnis von { $name } wird wieder gezeigt.
        [release] Ein Ergebnis von { $name } wurde freigegeben.
        [uphold] Ein Ergebnis von { $name } wurde belassen.
        [hide_run] Ein Sprint von { $name } wurde verborgen.
        [unhide_run] Ein Sprint von { $name } wird wieder gezeigt.
        [hide_puzzle] Ein Rätsel von { $name } wurde verborgen.
        [unhide_puzzle] Ein Rätsel von { $name } wird wieder gezeigt.
        [uphold_puzzle] Ein Rätsel von { $name } wurde belassen.
        [rename] { $name } wurde umbenannt.
        [ban] { $name } wurde gesperrt.
        [unban] { $name } wurde entsperrt.
       *[sign_in] Anmeldung mit einem Link.
    }
# en: 651071
hosting-did-rename = { $old } heißt jetzt { $name }.
# en: 6c816f
hosting-puzzle = Rätsel: { $title }
# en: 597e39
hosting-old-title = Bei der Meldung hieß es „{ $title }“.
# en: 2b6ba9
club-key-for-code = Das sieht aus wie der Schlüssel auf einem Clubausweis. Gib zuerst den Code des Clubs ein: Er hat neun Buchstaben oder Ziffern.
# en: 391c96
club-guessing = Es wurden zu viele falsche Schlüssel versucht. Warte ein paar Minuten oder bitte deine Lehrkraft um einen neuen Ausweis.
# en: 680bee
club-race-title = Rennen
# en: 3c9dfd
club-csv-done = { $title }: erledigt, von { $parts }
# en: 43ff40
club-csv-points = { $title }: Punkte
# en: 69a11f
club-refused-missing = Es gibt keinen Club mit diesem Code. Prüfe den Code.
# en: 7888b7
club-refused-key = Das ist kein Schlüssel dieses Clubs. Prüfe die acht Buchstaben und Ziffern auf deinem neuesten Ausweis.
# en: c7b03d
club-refused-outsider = Das gehört zu einem Club. Öffne zuerst den Club mit deinem Ausweis, dort findest du es.
# en: 478fd6
club-refused-roster = Wer hier dabei ist, wird auf der Seite des Clubs festgelegt.
# en: 138e92
club-refused-not-teacher = Das kann nur eine Lehrkraft dieses Clubs.
# en: 7d05b6
club-refused-is-teacher = Du bist Lehrkraft dieses Clubs. Wenn du jemand anderes bist, wechsle zuerst den Spieler.
# en: 2a6e59
club-refused-is-member = Der Spieler in diesem Browser ist Mitglied des Clubs. Wechsle zuerst den Spieler.
# en: 1191ba
club-refused-seat = Mit einem Clubausweis geht das nicht. Wenn du einen eigenen Spieler hast, wechsle zuerst dorthin.
# en: a71b21
club-refused-own-player = { $name } ist als eigener Spieler beigetreten und hat keinen Ausweis dieses Clubs.
# en: ca9a0b
club-refused-name = { $name }: { $reason }
# en: b66852
club-refused-twice = { $name } steht zweimal in der Liste. Ergänze bei einem Namen einen Buchstaben.
# en: 5866ff
club-refused-forget = Du bist die einzige Lehrkraft von { $title }. Lösche zuerst den Club oder füge eine weitere Lehrkraft hinzu.
# en: 7c4e4b
club-refused-invitation = Diese Einladung wurde schon benutzt oder ist abgelaufen. Bitte um eine neue.
# en: 5d71a8
club-refused-too-many = Ein Spieler kann höchstens { $most } Clubs leiten.
# en: dd7936
club-refused-teachers = Ein Club hat höchstens { $most } Lehrkräfte.
# en: ccd82d
club-refused-last-teacher = Ein Club braucht eine Lehrkraft. Füge zuerst eine weitere hinzu oder lösche den Club.
# en: c1cd1a
club-refused-no-such-player = Diese Person ist nicht in diesem Club.
# en: 87831c
club-refused-no-such-season = Diese Saison gibt es in diesem Club nicht.
# en: ddb561
club-refused-no-such-assignment = Das wurde diesem Club nicht aufgegeben.
# en: b993e7
club-refused-season-full = Eine Saison hat höchstens { $most } Sets, Rennen und Lektionen. Beginne eine neue Saison.
# en: 5e5da5
club-refused-lesson = Es gibt keine Lektion namens { $name }.
# en: e19d97
front-learn = Spielen lernen
# en: fc0591
front-learn-detail = Die Regeln von { $game }, Zug um Zug
# en: 3e193f
front-today = Rätsel von heute
# en: 8e4834
front-streak = { $days } Tage in Folge
# en: 0bd07b
front-daily-detail = { $size } { level }
# en: ea6e82
front-daily-state =
    { $state ->
        [begun] Angefangen
        [helped] Gelöst
        [solved] Gelöst { $time }
       *[new] { label-play }
    }
# en: e5b6fc
front-record-today = Heute am schnellsten
# en: 755363
front-record-most = Die meisten Rekorde
# en: 1ca80d
front-record-none = Heute noch offen
# en: 5ba795
front-record-invite = Hol dir den ersten
# en: 8fa81a
front-atlas =
    { $solved ->
        [0] Atlas: { $total } Karten
       *[other] Atlas: { $solved } von { $total }
    }
# en: b04307
front-code = Gib hier deinen Code ein
# en: 3d5fed
front-ways = Noch mehr spielen
# en: b16df3
front-way-label = { $way }: { $game }
# en: d37b41
front-rated-about = Rätsel, die noch niemand gesehen hat, eine Wertung und jede Woche eine neue Rangliste.
# en: 27f0f6
front-sprint-about = Löse in drei Minuten so viele Rätsel, wie du kannst.
# en: 520157
front-lessons = Lektionen
# en: e81793
front-lessons-about = Erst die Regeln, dann eine Technik nach der anderen. Es läuft keine Uhr.
# en: 5be5a6
front-race-about = Alle bekommen im selben Moment dasselbe neue Rätsel.
# en: 2a8678
front-class = Für die Klasse
# en: 816169
front-class-about = Verteile Rätsel mit einem Code und sieh, wer sie gelöst hat.
# en: a9aa6d
front-print = Auf Papier
# en: 5670b6
front-print-about = Drucke ein Heft, mit oder ohne Lösungen.
# en: 673be7
front-past-dailies = Frühere Tagesrätsel
# en: 2ce63a
front-clubs =
    { $count ->
        [one] Dein Club
       *[other] Deine Clubs
    }
# en: 020df5
front-teachers = Für Lehrkräfte
# en: c5ed45
colour-name =
    { $colour ->
        [1] blaues Dreieck
        [2] grüner Kreis
       *[3] rosa Quadrat
    }
# en: 4092be
colour-task = Drücke Felder, um sie zu färben.
# en: 12e9a0
colour-done = Fertig
# en: 689df2
new-club-title = Clubs
# en: bbb783
new-club-lead = Eine Klasse bleibt ein Halbjahr lang zusammen, mit ihren Rätseln, Rennen und Punkten. Ohne Konten: Jedes Kind bekommt einen Ausweis.
# en: 023df7
new-club-own = Deine Clubs
# en: e4d169
new-club-used-here = An diesem Computer benutzt
# en: 0b468a
new-club-have-card = Du hast einen Ausweis? Gib seinen Code ein
# en: 618e05
new-club-start = Einen Club gründen
# en: 188e5a
new-club-heading = Titel des Clubs
# en: 339754
new-club-example = Klasse 7b
# en: eb2d9c
new-club-no-names = Ohne Namen treten alle mit dem Code des Clubs bei.
# en: 86a89b
new-club-submit = Club erstellen
# en: 472c25
new-club-teacher = Dein Name (freiwillig)
# en: 063b0d
club-title = Club
# en: e76fe0
club-back = Zurück zum Club
# en: 98417e
club-only = Nur für Clubmitglieder
# en: 16ab51
club-gone = Club nicht gefunden
# en: 30aaec
club-key-label = Der Schlüssel auf deinem Ausweis
# en: aa131c
club-key-submit = Los
# en: 625325
club-key-label-gone = Steht dieser Code auf deinem Ausweis? Versuch seinen Schlüssel
# en: a7e4b8
club-no-key = Ausweis verloren? Bitte deine Lehrkraft um einen neuen. Du bist die Lehrkraft?
# en: 99002e
club-teach-about = Du bist eingeladen, diesen Club mit zu leiten.
# en: b50104
club-teach = Annehmen
# en: 30212d
club-season = Saison { $number }
# en: 880adc
club-seasons = Saison
# en: a90b85
club-members =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
# en: c6773d
club-code = Code { $code }
# en: 07bf6f
club-is-open = Alle mit dem Code können beitreten.
# en: 2fa787
club-next = Als Nächstes
# en: f37b64
club-start = Anfangen
# en: cffd54
club-go-on = Weitermachen
# en: b578bf
club-later = Danach
# en: 3573fe
club-past = Bisher
# en: 5bfad3
club-all-done = Alles erledigt!
# en: fe9c64
club-nothing-yet = Noch nichts zu tun
# en: c1b44d
club-free = Was deine Lehrkraft als Nächstes aufgibt, erscheint hier.
# en: 8d40ea
club-free-go = Das Rätsel des Tages spielen
# en: 612824
club-race = Clubrennen
# en: a4baac
club-race-now = Jetzt live
# en: d2a3ea
club-race-about = Deine Lehrkraft hat ein Rennen eröffnet.
# en: 64889a
club-race-go = Zum Rennen
# en: 292a90
club-race-open = Ein Rennen ist offen
# en: 31e1a6
club-race-here = { $here } von { $count } sind da
# en: fbdd5e
club-race-absent = Noch nicht da: { $names }
# en: 3c9b60
club-race-leave-about = Die Runde läuft ohne dich weiter. Du behältst deine Punkte und kannst zurückkommen.
# en: 707317
club-raced = Mitgemacht
# en: ad55f3
club-not-raced = Nicht mitgemacht
# en: 4e374c
club-kind-set = Set
# en: 1a582d
club-kind-lesson = { $game }-Lektion
# en: d80fcd
club-progress = { $done } von { $parts } erledigt
# en: 1dbae2
club-due = bis { $when }
# en: 748a56
club-closed = beendet { $when }
# en: 24e572
club-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
# en: eb0800
club-points-column = Punkte
# en: 9bb9ae
club-points-about = Ein Rätsel, rechtzeitig und ohne Hilfe gelöst, bringt 2 Punkte. In einem Zug gelöst, gibt eine Medaille bis zu 3 dazu. Eine Rennrunde bringt 1 bis 10.
# en: 6562c6
club-place = Platz { $place } von { $count }
# en: b6f457
club-my-times = Meine Zeiten
# en: 123cb5
club-stalls = Das lohnt sich zu üben
# en: 0ba583
club-stall =
    { $count ->
        [one] { $technique }: hakte bei { $count } { $game }-Rätsel
       *[other] { $technique }: hakte bei { $count } { $game }-Rätseln
    }
# en: 3e7638
club-view = Ansicht
# en: 9c1b0e
club-view-term = Wer hat was erledigt
# en: 69b5a9
club-view-season = Saisontabelle
# en: 48945d
club-table-shown = Die Mitglieder sehen diese Tabelle.
# en: b7b2f5
club-table-hidden = Die Tabelle ist verborgen. Alle sehen nur ihre eigenen Punkte.
# en: ce2236
club-table-private = Deine Punkte sehen nur du und deine Lehrkräfte.
# en: c1cfb4
club-no-members = In diesem Club ist noch niemand.
# en: bbb710
club-nothing-given = Gib ein Set, ein Rennen oder eine Lektion auf. Hier siehst du dann, wer es erledigt hat.
# en: 5caaff
club-give = Etwas aufgeben
# en: 90249b
club-give-set = Ein Set
# en: 34355d
club-give-set-about = Rätsel zum Lösen im eigenen Tempo, in der Schule oder zu Hause
# en: dc04ce
club-give-set-for = Für alle in { $title }. Niemand muss beitreten.
# en: 33d97e
club-give-set-submit = Set aufgeben
# en: e94584
club-give-race = Ein Rennen
# en: 5bd2d5
club-give-race-about = Alle am selben Rätsel, jetzt gleich
# en: a2ca1f
club-give-race-submit = Rennen eröffnen
# en: 4b3b24
club-give-lesson = Eine Lektion
# en: 20078e
club-give-lesson-about = Die Regeln oder eine Technik zum Üben
# en: cd2a3e
club-give-lesson-submit = Lektion aufgeben
# en: c6c508
club-lesson-which = Welche Lektion?
# en: 2d6790
club-lesson-given = Die Lektion steht jetzt bei allen auf der Seite.
# en: 8ff992
club-lesson-twice = Diese Lektion hast du in dieser Saison schon aufgegeben.
# en: e81a43
club-done-by = Erledigt: { $done } von { $count }
# en: 56c1c1
club-open = Öffnen
# en: befff9
club-take-back = Zurücknehmen
# en: ddb1ab
club-take-back-ask = { $title } zurücknehmen?
# en: 8329de
club-take-back-about =
    { $kind ->
        [lesson] Sie verschwindet bei allen von der Seite. Das Gelernte bleibt.
       *[other] Es wird endgültig gelöscht, und seine Punkte zählen nicht mehr für die Saison.
    }
# en: 0240fc
club-roster = Mitglieder
# en: 64a645
club-everyone = Alle
# en: ace6f7
club-chosen = { $count } ausgewählt
# en: 09ad14
club-choose-first = Hake zuerst einen oder mehrere Namen an.
# en: de991d
club-no-card = ohne Ausweis
# en: da7b35
club-add-names = Namen hinzufügen
# en: 7fb1f5
club-add-submit = Ausweise erstellen
# en: f4d5a7
club-names-label = Die Namen der Kinder
# en: 01d732
club-names-example = Einer pro Zeile, oder aus einer Tabelle einfügen
# en: 211434
club-names-count =
    { $count ->
        [one] { $count } Name
       *[other] { $count } Namen
    }
# en: fcf339
club-names-left-out = Weggelassen: { $cells }
# en: 469e47
club-names-none = Es wurde kein Name gefunden. Schreib einen pro Zeile.
# en: 916b67
club-names-too-many = Ein Club hat höchstens { $most } Mitglieder.
# en: 506aa5
club-new-name = Der Name in diesem Club. Der Ausweis gilt weiter.
# en: 478e28
club-new-card = Neuer Ausweis
# en: d20659
club-new-cards = Neue Ausweise
# en: e886c3
club-new-cards-ask =
    { $count ->
        [1] Ein neuer Ausweis für { $name }?
       *[other] Neue Ausweise für { $count } Mitglieder?
    }
# en: d95739
club-new-cards-about = Ein alter Ausweis gilt dann nicht mehr, und jedes Gerät, das ihn benutzt hat, wird abgemeldet. Zeiten und Punkte bleiben.
# en: 47259e
club-new-cards-yes = Ersetzen
# en: caa0ce
club-remove = Entfernen
# en: 850685
club-remove-ask =
    { $count ->
        [1] { $name } entfernen?
       *[other] { $count } Mitglieder entfernen?
    }
# en: edb7ff
club-remove-about = Das gilt für den Club und seine Tabelle, bis du es rückgängig machst. Zeiten und Punkte bleiben erhalten.
# en: 0aee7f
club-removed = Entfernt. Unter „Mitglieder“ kannst du es rückgängig machen.
# en: 0d7abf
club-erase = Löschen
# en: 93e68e
club-erase-ask = { $name } endgültig löschen?
# en: 32ffcb
club-erase-seat = Der Spieler dieses Ausweises wird gelöscht, mit allen Zeiten und Punkten.
# en: 35ba2c
club-erase-own = Name und Punkte verschwinden aus diesem Club. Der eigene Spieler bleibt und kann wieder beitreten, wenn der Club entsperrt ist.
# en: d97e33
club-move = Verschieben
# en: 544212
club-move-ask =
    { $count ->
        [1] { $name } verschieben
       *[other] { $count } Mitglieder verschieben
    }
# en: 4b2c15
club-move-to = In welchen Club?
# en: dcbf3f
club-move-about = Ihre Ausweise gelten weiter. Ihre bisherigen Punkte bleiben in der Tabelle dieses Clubs.
# en: f8ebfa
club-move-nowhere = Du leitest keinen anderen Club. Erstelle zuerst einen.
# en: 6868c5
club-moved = Nach { $title } verschoben.
# en: 4642c0
club-cards-title =
    { $count ->
        [1] Drucke diesen Ausweis
       *[other] Drucke diese { $count } Ausweise
    }
# en: 1e193b
club-cards-about = Schneide an den Linien entlang und gib jedem Kind seinen Ausweis. Die Schlüssel werden nur jetzt gezeigt.
# en: 20db53
club-cards-ask = Hast du sie gedruckt oder gespeichert?
# en: 28b034
club-cards-ask-about = Diese Schlüssel können nicht noch einmal gezeigt werden. Gehen sie verloren, erstelle unter „Mitglieder“ neue Ausweise.
# en: a4e5ec
club-cards-ask-yes = Ja, ich habe sie
# en: 6feacb
club-card-address = Adresse
# en: 133900
club-card-key = Schlüssel
# en: 0b3c63
club-card-secret = Scannen oder tippen. Schlüssel geheim halten.
# en: 12e9a0
club-sheets-done = Fertig
# en: 502600
club-certificate = Urkunde
# en: 8e76fb
club-certificate-deed =
    { $count ->
        [0] hat an Saison { $number } teilgenommen
        [one] hat in Saison { $number } { $count } Punkt gesammelt
       *[other] hat in Saison { $number } { $count } Punkte gesammelt
    }
# en: 3dc7c7
club-certificate-place =
    { $place ->
        [1] Erster Platz
        [2] Zweiter Platz
       *[other] Dritter Platz
    }
# en: 55a5da
club-certificates = Urkunden
# en: 851725
club-certificates-for = Für wen?
# en: 9c60f7
club-certificates-about = Eine pro Seite. Nur die ersten drei nennen einen Platz.
# en: 2337c7
club-certificates-none = In dieser Saison hat niemand einen Punkt.
# en: ba782a
club-podium = Die ersten drei
# en: 27d626
club-show-code = Code des Clubs
# en: 0b0553
club-retitle = Titel ändern
# en: bcc0ca
club-lock = Club sperren
# en: 55eaef
club-unlock = Beitritt mit Code erlauben
# en: 3ba0b9
club-now-locked = Gesperrt. Niemand Neues kann beitreten, die Ausweise gelten weiter.
# en: 658ab1
club-now-unlocked = Jetzt können alle mit dem Code beitreten.
# en: 75af0f
club-new-season = Neue Saison beginnen
# en: d7e2c7
club-new-season-ask = Saison { $number } beginnen?
# en: a3afd9
club-new-season-about = Mitglieder und Ausweise bleiben, die Punkte beginnen von vorn. Die Sets und Rennen dieser Saison enden. Ihre Tabelle und Urkunden kannst du weiter öffnen.
# en: 4f4223
club-teacher = Lehrkraft
# en: f36fef
club-teachers = Lehrkräfte
# en: e51f21
club-you = Du
# en: 3dfd70
club-teachers-about = Jede Lehrkraft kann alles, was du kannst, auch den Club löschen.
# en: d768ed
club-invite-teacher = Lehrkraft einladen
# en: 6f6960
club-invitation = Schick diesen Link. Er gilt einmal, sieben Tage lang.
# en: 1305c7
club-dismiss-about = Nur mit einer neuen Einladung wird man wieder Lehrkraft.
# en: fe1da0
club-leave = Club verlassen
# en: 27375b
club-resign-ask = Diesen Club verlassen?
# en: 18ec78
club-leave-about = Deine eigenen Zeiten bleiben. Zurück kannst du nur, solange der Club entsperrt ist.
# en: 63edd1
club-delete = Club löschen
# en: 9e956a
club-delete-ask = { $title } endgültig löschen?
# en: 5353f8
club-delete-about = Seine Sets, Rennen, Saisons und Punkte werden gelöscht. Wer mit dem Code beigetreten ist, behält die eigenen Zeiten.
# en: fd12ae
club-delete-seats =
    { $count ->
        [one] Auch { $count } Spieler mit Ausweis wird gelöscht, mit allem, was er gespielt hat.
       *[other] Auch { $count } Spieler mit Ausweis werden gelöscht, mit allem, was sie gespielt haben.
    }
# en: c96bc1
club-names-refused = Ändere zuerst die markierten Namen im Feld oben.
# en: d36b76
club-race-way-in = Öffne den Club und drück auf „Zum Rennen“.
# en: 3dc328
club-yours-is = Zu deinem Club: { $title }
# en: 84db2f
pack-taken = Der Server ist nicht erreichbar. Hier ist ein { $size }-Übungsrätsel.
# en: bc5744
pack-has-hints = { $problem } „Neues Spiel“ gibt dir ein Übungsrätsel, dessen Tipps auch ohne ihn gehen.
# en: cb74cc
pack-refused = Es gibt kein { $size }-Übungsrätsel zum Mitnehmen. Es muss neu sein und darf höchstens 200 Felder haben.
# en: 3a65c8
pack-used-up = { $problem } Die Übungsrätsel auf Vorrat sind aufgebraucht. Neue kommen, sobald du wieder online bist.
# en: c551bb
signed-detail = von { $name } · { $game } { $size }
# en: 074471
signed-by = von { $name }
# en: 3a113b
signed-caption = { $title }, von { $name }
# en: f39535
signed-share = Mit Titel
# en: 216db3
signed-publish = Herausgeben
# en: 6746ee
signed-title = Titel
# en: 871dc3
signed-name = Dein öffentlicher Name
# en: 07233d
signed-as = Es wird mit { $name } signiert.
# en: 655296
signed-publish-about = Alle mit dem Link sehen den Titel und deinen Namen. Unter „Meine Rätsel“ kannst du es zurückziehen.
# en: 5d0faf
signed-report = Melden
# en: 4ff814
signed-report-title = Dieses Rätsel melden
# en: 09f175
signed-report-about = Der Betreiber sieht sich den Titel und den Namen an. Durch eine Meldung allein wird nichts entfernt.
# en: 910e94
signed-needs-server = Ein signiertes Rätsel kennt nur sein eigener Server. Öffne es dort.
# en: b795a5
signed-refused-missing = Dieses Rätsel gibt es hier nicht. Vielleicht wurde es zurückgezogen.
# en: 2865df
signed-refused-kind = { $text } ist kein signiertes Rätsel.
# en: bae86f
signed-refused-flawed =
    { $flaw ->
        [unsolvable] Dieses Gitter hat keine Lösung. Behebe das, bevor du es herausgibst.
        [several] Dieses Gitter hat mehrere Lösungen. Füge Zahlen hinzu, bis es nur eine hat.
        [no_moves] Dieses Gitter ist schon gelöst und deshalb noch kein Rätsel.
       *[too_hard] Der Löser kann nicht sagen, ob dieses Gitter genau eine Lösung hat. Füge Zahlen hinzu.
    }
# en: c371cf
signed-refused-ours = Dieses Gitter stammt aus der Bibliothek oder gleicht einem davon fast. Es lässt sich nicht signieren.
# en: b3539a
signed-refused-anothers = Jemand anderes hat dieses Gitter hierher gebracht. Du kannst es nicht signieren.
# en: 59ff30
signed-refused-ranked = Du hast auf diesem Gitter eine gewertete Zeit und kannst es deshalb nicht signieren.
# en: dddd2c
signed-refused-hidden = Der Betreiber hat dieses Rätsel verborgen.
# en: bbf1d6
signed-refused-too-many = Du kannst höchstens { $most } Rätsel herausgeben. Zieh zuerst eines zurück.
# en: e5ede2
signed-refused-own = Das ist dein Rätsel. Unter „Meine Rätsel“ kannst du es zurückziehen.
# en: 01e229
signed-refused-near = Dieses Gitter gleicht fast einem Rätsel, das jemand anderes signiert hat.
# en: f7f566
my-puzzles-title = Meine Rätsel
# en: 3e0deb
my-puzzles-about = Baue ein Rätsel, signiere es und schick den Link weiter.
# en: 6490aa
my-puzzles-make = Neues { $game }
# en: 78dde5
my-puzzles-new = Neuer Entwurf
# en: 0b4627
my-puzzles-drafts = Entwürfe
# en: 8656cb
my-puzzles-drafts-about = In diesem Browser gespeichert
# en: a0558d
my-puzzles-published = Herausgegeben
# en: 39920f
my-puzzles-none = Noch nichts. Hat ein Entwurf genau eine Lösung, drücke „Herausgeben“.
# en: a7a3f6
my-puzzles-untitled = Ohne Titel
# en: 317ed3
my-puzzles-edit = Bearbeiten
# en: 3534d6
my-puzzles-delete = Löschen
# en: 5b9b89
my-puzzles-delete-ask = „{ $title }“ löschen?
# en: 098e95
my-puzzles-delete-about = Dieser Entwurf lässt sich nicht zurückholen.
# en: 22d63e
my-puzzles-print = Drucken
# en: 3c211b
my-puzzles-retitle = Titel ändern
# en: 36fa4d
my-puzzles-withdraw = Zurückziehen
# en: 3c155e
my-puzzles-withdraw-ask = „{ $title }“ zurückziehen?
# en: 76cdb1
my-puzzles-withdraw-about = Sein Link funktioniert dann nicht mehr, und es kommt zurück zu deinen Entwürfen. Wer es gelöst hat, behält seine Zeit.
# en: 4a17c9
my-puzzles-hidden = Vom Betreiber verborgen.
# en: 19da10
my-puzzles-unplayed = Noch hat es niemand gespielt.
# en: deda74
my-puzzles-solved = Gelöst: { $solved } von { $begun }.
# en: afdfa5
my-puzzles-times = Bestzeit { $best }, typisch { $median }.
# en: f62b1b
open-page-title = Rätsel öffnen
# en: 40896d
open-page-paste = Füge einen Link, eine ID, einen Seed oder ein Raster ein, oder zieh eine Datei hierher.
# en: 4d56a2
open-page-game = Es ist { $game }
# en: bd9d08
open-page-file = Datei wählen
# en: 56c1c1
open-page-submit = Öffnen
# en: b8e41a
open-page-formats-html = Links und Dateien aus Simon Tathams Range und von puzz.link funktionieren. Ebenso Tabellenzellen, Arrays und Dateien mit vielen Rätseln, bis 1 MB. In einem getippten Raster steht <kbd>.</kbd> für ein leeres Feld und <kbd>#</kbd> für eine Wand. Ein Link wird nur gelesen, nie aufgerufen.
# en: 559112
open-page-again = Etwas anderes öffnen
# en: 4d503e
open-box-set = Set erstellen
# en: 577a69
open-page-make = Selbst bauen
# en: 76f4d1
open-page-make-about = Setze die Vorgaben. Der Löser sagt dir dabei laufend, ob das Gitter genau eine Lösung hat.
# en: 22d63e
open-page-print = Drucken
# en: c489f2
open-page-print-about = Ein Blatt oder ein Heft, mit Karten oder neuen Rätseln.
# en: d38c3f
open-page-mend = Im Editor korrigieren
# en: decd03
open-box-reading = Wird gelesen…
# en: ccdf60
open-box-which-game = Das passt zu beiden Spielen. Welches ist es?
# en: b35f69
open-box-one = Hier ist dein Rätsel
# en: f6703d
open-box-which = Welches meinst du?
# en: 25a4b8
open-box-several = { $count } Rätsel
# en: 27cba6
open-box-name = { $game } { $size }
# en: 33d73e
open-box-numbered = Rätsel { $number }
# en: bb3c92
open-box-play = Spielen
# en: 3f0b4d
open-box-play-anyway = Trotzdem spielen
# en: 10d644
open-box-marked = Es enthält Eingaben aus einem angefangenen Spiel.
# en: fed157
open-box-challenge = Dazu gibt es eine Zeit, die du schlagen kannst.
# en: 88da1f
open-box-counting = Das Gitter wird geprüft…
# en: 85ebaa
open-box-solutions =
    { $kind ->
        [one] Es hat genau eine Lösung.
        [none] Es hat keine Lösung.
        [several] Es hat mehr als eine Lösung.
       *[unknown] Wir konnten nicht feststellen, wie viele Lösungen es hat.
    }
# en: a85622
open-box-check-copy = Sieh dir noch einmal an, was du eingefügt oder gewählt hast: Vielleicht fehlt etwas oder ist falsch getippt.
# en: bd2536
open-box-booklet = { $game }-Heft drucken
# en: 79fe7e
open-box-set-limit = In ein Set passen bis zu { $most } Rätsel, es nimmt also die ersten { $most }.
# en: f8337d
open-box-booklet-limit = Nicht alle passen in ein Heft, es nimmt also die ersten { $most }.
# en: 3f5882
open-box-start-from = Ab Rätsel
# en: 0181c1
open-box-too-slow = Das Lesen dauert zu lange. Versuch es mit weniger Rätseln auf einmal.
# en: ba6653
open-box-too-large = { $file } ist größer als die erlaubten 1 MB.
# en: 1235b3
open-box-unreadable = { $file } ließ sich nicht lesen.
# en: d1d435
open-box-part =
    { $kind ->
        [puzzle] Rätsel { $number }
        [title] Titel von Rätsel { $number }
        [answer] Lösung zu Rätsel { $number }, ausgelassen
        [heading] Überschrift
       *[words] Nicht verstanden
    }
# en: c615f8
open-box-other-answer = Lösung, ausgelassen
# en: 385b2b
open-box-line = Textzeile { $line }
# en: e67f2d
open-box-account = Zeile für Zeile (Lösungen: { $answers }, nicht verstanden: { $unread })
# en: e638bf
open-box-mend = Korrigieren
# en: e0a965
open-box-left-out =
    { $count ->
        [one] Ein fehlerhaftes Rätsel bleibt dabei weg.
       *[other] { $count } fehlerhafte Rätsel bleiben dabei weg.
    }
# en: c28332
format-empty = Hier steht nichts. Gib einen Link, eine ID, einen Seed oder ein Raster an.
# en: 51b349
format-unknown-link = In diesem Link selbst steht kein Rätsel, und Links werden nie aufgerufen. Kopiere stattdessen die ID oder das Raster des Rätsels.
# en: 78286d
format-unknown-text = { $text } ist kein Link, kein Raster, keine ID wie 3x3:a3a2a3a2a, kein Seed wie 9x6#12345 und keine Karte wie yakazu/17.
# en: 7c74ad
format-several-puzzles = Das enthält mehr als ein Rätsel. Öffne nur eines.
# en: 5489ce
format-too-large = Das ist größer als 1 MB. So groß ist kein Rätsel.
# en: 1ca8d2
format-too-much-text = Das ist zu viel Text zum Durchsuchen. Gib nur das Rätsel an.
# en: d48c9d
format-file-picture = Diese Datei ist ein Bild. Tipp stattdessen das Raster ab.
# en: 88579d
format-file-pdf = Diese Datei ist ein PDF. Tipp stattdessen das Raster ab.
# en: b99cfa
format-file-document = Diese Datei ist eine Tabelle oder ein Dokument. Füge ihre Zellen ein oder speichere sie als CSV.
# en: ed12e3
format-file-binary = Diese Datei ist kein Text.
# en: 9e9208
format-text-or-file = Sende entweder Text oder eine Datei.
# en: 5a6222
format-not-base64 = Die Datei muss in base64 gesendet werden.
# en: a60318
format-other-genre = Das ist ein Rätsel der Art { $name }. Hier lassen sich nur { $games } öffnen.
# en: 4d2add
format-variant = Dieses Rätsel hat Sonderregeln. Hier kannst du nur nach den üblichen Regeln spielen.
# en: 022001
format-penpa = Das ist ein Link von Penpa+, der sich hier nicht öffnen lässt. Tipp stattdessen das Raster ab.
# en: 2afb5d
format-not-utf8 = { $reason } Sieht die Datei richtig aus? Speichere sie als UTF-8 und versuch es noch einmal.
# en: 2d7247
format-offer = { $sentence } Oder gib an, welches du meinst: { $references }
# en: dca6ed
format-several-seeds = Dieser Link hat mehr als einen Seed.
# en: 320619
format-seed-end-unclear = Es ist nicht klar, wo der Seed in { $text } endet. Setz das Rätsel in Anführungszeichen.
# en: 6b62bf
format-on-line = Textzeile { $line }: { $reason }
# en: ca4d31
format-which-game = Das könnte { $games } sein. Gib an, welches Spiel es ist.
# en: c6e944
format-as-game = Als { $game }: { $reason }
# en: b7eb38
format-marks-on-given = Der Spielstand nach #at= markiert das Feld in { $place }, das sich nicht ändern lässt.
# en: 5eaa6d
format-marks-high = Der Spielstand nach #at= enthält eine { $mark }, aber bei { $game } gehen die Eingaben nur bis { $most }.
# en: 234c4e
format-marks-character = Der Spielstand nach #at= darf an Stelle { $at } nicht { $text } enthalten.
# en: bb7c19
format-marks-note = Der Spielstand nach #at= darf die Notiz { $text } nicht enthalten.
# en: 7022e1
format-marks-length =
    Der Spielstand nach #at= ist { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } zu { $way ->
        [long] lang
       *[short] kurz
    }.
# en: 3ea0d7
format-grid-too-large = Ein Raster hat höchstens { $most } Zeilen und Spalten.
# en: a7919f
format-grid-no-rows = Dieses Raster hat keine Zeilen.
# en: 0fdac7
format-grid-row =
    Zeile { $row } (Textzeile { $line }) hat { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }, aber das Raster hat die Breite { $width }.
# en: 2258a6
format-grid-wrong-size =
    Über dem Raster steht die Größe { $first } mal { $second }, es hat aber { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } mit { $width ->
        [one] { $width } Feld
       *[other] { $width } Feldern
    }.
# en: 88410c
format-grid-two = Das scheinen zwei Raster zu sein: ein Rätsel und ab Zeile { $row } seine Lösung. Setz eine Leerzeile dazwischen.
# en: 3a8d3f
format-grid-title-or-row = In Zeile { $row }, Spalte 1 steht { $text }. Das kann ein Titel oder ein Fehler sein. Korrigiere es, oder entferne diese Textzeile.
# en: f17434
format-grid-not-a-cell = In Zeile { $row }, Spalte { $column } (Textzeile { $line }) steht { $text }. Schreib eine Zahl, . für leer oder # für eine Wand.
# en: ac57d3
format-grid-zero = In Zeile { $row }, Spalte { $column } (Textzeile { $line }) steht 0, und das ist nicht eindeutig. Schreib . für leer oder # für eine Wand.
# en: 6a7e43
format-grid-symbol = Das Raster darf in { $place } nicht { $text } enthalten.
# en: f98ee3
format-grid-number-high = Das Raster darf in { $place } nicht { $text } enthalten: Seine Zahlen gehen nur bis { $most }.
# en: 565f01
format-grid-dark-cells = Gib das Spiel an, damit die dunklen Felder als deine eigenen Eingaben gelesen werden.
# en: 239cc5
format-grid-blank-among-dots = In Textzeile { $line } ist ein Feld leer gelassen, wo andere Punkte haben. Deshalb ist der Rand des Rasters unklar. Setz in jedes leere Feld einen Punkt.
# en: 8167ba
format-grid-size-or-row = Die Textzeile { $text } kann die Größe oder die erste Zeile sein. Ist es die Größe, entferne sie. Ist es eine Zeile, schreib „Raster { $size }“ darüber.
# en: 84c6f0
format-grid-edges =
    Es ist nicht klar, wo das Raster endet: Ohne einige leere oder nummerierte Ränder ist es ein Rätsel mit { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } und { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }. Entferne die Ränder, oder schreib „Raster { $size }“ in eine Zeile darüber, um sie zu behalten.
# en: 423be2
format-grid-stray-answer = Dieses Raster sieht wie eine Lösung aus, passt aber zu keinem dieser Rätsel.
# en: 351417
format-clue-shaded = Die Vorgabe in { $place } ist geschwärzt.
# en: 27b3ab
format-puzzlink-parts = Die Adresse von puzz.link sollte mit BREITE/HÖHE/DATEN weitergehen, nicht mit { $text }.
# en: c1bf1b
format-puzzlink-long =
    Die Adresse von puzz.link ist { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } zu lang für ein { $size }-Gitter.
# en: 9ce7e9
format-puzzlink-dot = Die Adresse von puzz.link endet mit einem Punkt. Das kann ein Kreis oder ein Satzzeichen sein. Setz hinter einen Kreis ein g, oder entferne das Satzzeichen.
# en: ede985
format-puzzlink-character = Die Adresse von puzz.link darf an Stelle { $at } ihrer Daten nicht { $text } enthalten.
# en: 315afa
format-pzprv3-header = Die pzprv3-Datei sollte mit vier Textzeilen beginnen: pzprv3, kurodoko, die Höhe und die Breite.
# en: 9dcf5a
format-pzprv3-rows =
    Die pzprv3-Datei hat { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }. Ein Gitter der Höhe { $height } braucht { $height }, mit Eingaben { $both }.
# en: 95a050
format-pzprv3-row =
    Die pzprv3-Datei hat { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } in Zeile { $row } ihrer { $part ->
        [marks] Eingaben
       *[clues] Vorgaben
    }, aber die Breite { $width }.
# en: c71720
format-pzprv3-cell =
    Die pzprv3-Datei darf in Zeile { $row }, Spalte { $column } ihrer { $part ->
        [marks] Eingaben
       *[clues] Vorgaben
    } nicht { $text } enthalten.
# en: e6f945
format-save-missing = In der Speicherdatei fehlt die Textzeile { $name }.
# en: 172f38
format-save-state =
    Die Speicherdatei enthält { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }, also kann STATEPOS nicht { $text } sein.
# en: 965778
format-save-line = Die Speicherdatei darf in Textzeile { $line } nicht { $text } enthalten.
# en: 5518f0
format-save-length = Die Speicherdatei kündigt für Textzeile { $line } eine Länge von { $stated } Zeichen an, hat dort aber { $found }.
# en: fa711a
format-save-move = Die Speicherdatei darf als Zug { $move } nicht { $text } enthalten.
# en: 6ffbac
format-save-off-board = Zug { $move } der Speicherdatei liegt außerhalb des Gitters.
# en: 93b7b9
share-dialog-link = Link
# en: 21e36f
share-dialog-challenge = Schlag meine Zeit
# en: df5bd4
share-dialog-day = Per Datum
# en: 96fcda
share-dialog-number = Per Nummer
# en: a2e8ac
share-dialog-seed = Per Seed
# en: 458563
share-dialog-id = Per ID
# en: dc46a0
share-dialog-position = Mein Spielstand
# en: eae837
share-dialog-copy-result = Mein Ergebnis kopieren
# en: 54f7e7
share-dialog-send = Senden mit…
# en: dc5275
share-dialog-qr = Der Link als QR-Code
# en: 1d2f9f
share-dialog-format = Format
# en: dea0ff
share-dialog-copy = Kopieren
# en: 52453d
share-dialog-save = Speichern
# en: c29b30
share-export-not-copied = Dieser Browser hat das Kopieren nicht erlaubt. Drück stattdessen auf „Speichern“.
# en: 4ea60e
share-dialog-warning-html = Du kannst es auch <a id="share-print" href="{ $print }" target="_blank">drucken</a>.
# en: 19df3b
share-export-ask-text = Du hast dieses Rätsel noch nicht angefangen. Wenn du es exportierst, kannst du es hier noch spielen, aber deine Zeit wird nie gewertet.
# en: 909ebf
share-export-ask-yes = Trotzdem exportieren
# en: 4d7099
share-dialog-unclaimed = Trag deine Zeit ein, dann bekommst du einen Link, mit dem du Freunde herausfordern kannst.
# en: 8a0901
share-no-seed = Dieses Rätsel stammt nicht aus einem Seed. Sein Link per ID öffnet es.
# en: 7596be
print-page-description = Ein Heft mit { $game }-Rätseln zum Ausdrucken, als PDF.
# en: 9d122d
print-page-puzzles = Rätsel
# en: 024b4e
print-these =
    { $count ->
        [one] Dieses Rätsel
       *[other] Diese { $count } Rätsel
    }
# en: 1ad40a
print-page-charts = Aus dem Atlas
# en: 38791a
print-page-deals = Neue Rätsel
# en: 0db8c4
print-page-afresh = Neue dieser Art erstellen
# en: 8d7124
print-page-in-set = Jeder QR-Code öffnet sein Rätsel im Set. Das Drucken startet bei keinem Mitglied die Uhr.
# en: 3593c7
print-page-first = Von Karte
# en: 8803e9
print-page-last = Bis Karte
# en: 3c8bac
print-page-count = Anzahl
# en: 78397a
print-page-per-page = Rätsel pro Seite
# en: 921ceb
print-page-paper = Papier
# en: 533c16
print-page-a4 = A4
# en: 81b8a4
print-page-letter = US Letter
# en: cb49e2
print-page-solutions = Lösungen hinten anfügen
# en: 10225e
print-page-warning = Wenn du ein Rätsel druckst, bevor du es hier anfängst, wird deine Zeit dafür nicht gewertet.
# en: 8b0961
print-page-download = PDF herunterladen
# en: af6785
print-page-stop = Stopp
# en: 2f106f
print-page-sketch = So ist die erste Seite aufgeteilt
# en: 8b97fa
print-pages =
    { $count ->
        [one] 1 Seite. Die Rätsel bleiben bis zum Herunterladen verdeckt.
       *[other] { $count } Seiten. Die Rätsel bleiben bis zum Herunterladen verdeckt.
    }
# en: 313b8f
print-working = Das Heft wird erstellt…
# en: 840287
print-progress = Rätsel { $index } von { $count } wird erstellt…
# en: 340863
print-stopped = Gestoppt.
# en: 2c63bf
print-made-afresh = Das sind neue Rätsel, mit einem neuen Link.
# en: c6ed0f
print-ready = Dein Heft ist fertig. Mit dem Link dieser Seite bekommst du es später wieder.
# en: 74962e
print-offline = Für ein Heft brauchst du Internet, und die Website ist nicht erreichbar. Versuch es noch einmal, wenn du online bist.
# en: ebd6c8
print-not-copied = Der Link ließ sich nicht kopieren. Kopiere ihn aus der Adressleiste.
# en: db7281
print-file-name =
    { $solutions ->
        [true] { $game }-heft-mit-loesungen
       *[false] { $game }-heft
    }
# en: 6e663c
print-ask =
    { $count ->
        [one] Auf 1 gewertete Zeit verzichten?
       *[other] Auf { $count } gewertete Zeiten verzichten?
    }
# en: 9b56be
print-ask-text =
    { $count ->
        [one] Das Heft zeigt ein Rätsel, das du noch nicht angefangen hast. Du kannst es hier noch spielen, aber deine Zeit wird nie gewertet.
       *[other] Das Heft zeigt { $count } Rätsel, die du noch nicht angefangen hast. Du kannst sie hier noch spielen, aber deine Zeiten werden nie gewertet.
    } Für andere ändert sich nichts.
# en: 25f66f
print-ask-solutions =
    { $count ->
        [one] Lösungen zählen als Hilfe. Du kannst hier noch spielen, aber deine Zeit für 1 Rätsel wird nie gewertet.
       *[other] Lösungen zählen als Hilfe. Du kannst hier noch spielen, aber deine Zeiten für { $count } Rätsel werden nie gewertet.
    }
# en: ebdc6c
print-ask-yes = Trotzdem herunterladen
# en: 807daa
print-ask-no = Jetzt nicht
# en: 1e2791
sheet-heading = { $games }
# en: 28ab72
sheet-solutions-heading = Lösungen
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
sheet-puzzle-title = Rätsel { $number }
# en: e38848
sheet-graded = { $game } · { $size } · { $level }
# en: d9af31
sheet-ungraded = { $game } · { $size }
# en: 0919de
sheet-solution =
    { $solutions ->
        [0] Keine Lösung
        [1] Lösung
       *[other] Eine von mehreren Lösungen
    }
# en: d66343
sheet-page = Seite { $page } von { $pages }
# en: 074471
sheet-by = von { $name }
# en: 40e22e
sheet-covered = Starte dieses Rätsel, um es zu drucken.
# en: ac3b6c
booklet-too-many = In ein Heft passen 1 bis { $most } Rätsel. Dieses hat { $count }.
# en: b27538
booklet-too-large = In ein Heft passen bis zu { $most } Felder. Dieses hat { $count }, wähle also weniger Rätsel.
# en: 8c7fd5
booklet-bad-puzzle = Rätsel { $number }: { $problem }
# en: a127f6
booklet-small-cells =
    { $perPage ->
        [1] Manche Felder sind nur etwa { $size } mm breit. Das ist zu klein zum Hineinschreiben.
       *[other] Manche Felder sind nur etwa { $size } mm breit. Das ist zu klein zum Hineinschreiben. Nimm weniger Rätsel pro Seite.
    }
# en: 429549
booklet-stopped = Das Heft wurde gestoppt, bevor es fertig war.
# en: 4f20f0
booklet-letters-lacking = Manche Titel oder Namen enthalten Zeichen, die den Schriften des Hefts fehlen, und werden weggelassen.
# en: dedf74
format-title-reference = Verweis
# en: d69116
format-title-text = Textraster
# en: 462809
format-title-svg = SVG-Bild
# en: fb9792
format-title-png = PNG-Bild
# en: 0c254c
format-title-range = Spiel-ID für Range
# en: 6e69ee
format-title-puzzlink = URL für puzz.link
# en: 31eed3
format-title-pzprv3 = pzprv3-Datei
# en: 150f86
format-wrong-game = Das Format „{ $format }“ kann kein { $game }-Gitter speichern. Versuch es mit { $names }.
# en: 32d5b1
format-unknown = Es gibt kein Format namens { $name }. Versuch es mit { $names }.
# en: df69f3
format-range-circle = Range kennt keinen Kreis ohne Zahl, wie ihn dieses Gitter in { $place } hat.
# en: 6daf1d
format-qr = Ein QR-Code fasst 1 bis { $most } Bytes; das hier sind { $count }.
# en: 2cdd7a
format-qr-label = QR-Code
# en: d00f32
format-board-label = Ein { $game }-Gitter der Größe { $size }
# en: 1f762a
format-preview-site = Logikrätsel, kostenlos spielen
# en: e41517
format-preview-caption = Ein Rätsel für dich
