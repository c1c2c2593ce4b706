### Yakazu Web in French. This translation is machine-made, and no native speaker has reviewed it.
###
### The player is "vous". One word for each thing:
### puzzle = grille, chart = carte, atlas = atlas, daily = grille du jour, board = plateau,
### cell = case, number = nombre, move = coup, run (Yakazu) = bloc, wall = mur, gap = case vide,
### note = note, clue = indice, shaded = noire, to shade = noircir, dot = point, fence = barrière,
### tinted = colorée, ringed = entourée, hint = astuce, help = aide, technique = technique,
### walkthrough = pas à pas, solver = solveur, checkpoint = repère, guess = hypothèse,
### ranked = classé, to claim = inscrire, table = classement, best = record, replay = replay,
### par = temps type, streak = série, room = salon, race = course, round = manche,
### the three-minute run = sprint, set = recueil, booklet = livret, seed = graine,
### ID = identifiant, host of a room = hôte, host of the server = administrateur,
### recovery code = code de récupération.

# en: b9f4b3
language-name = Français
# en: 0342f5
language-locale = fr
# en: a00261
language-switch = Langue
# en: 13dc03
quoted = « { $text } »
# en: f9b6e7
level =
    { $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[expert] expert
    }
# en: 067907
reference-malformed = { $text } n’est pas une référence. Écrivez par exemple yakazu/17 ou kurodoko/9x6#12345.
# en: 28653f
reference-unknown-kind = { $text } n’est ni un numéro de carte, ni un identifiant de plateau, ni une taille suivie de # et d’une graine.
# en: a333e9
level-unknown = { $text } n’est pas un niveau. Essayez easy, medium, hard ou expert.
# en: 61d68e
seed-empty = La graine est vide. Écrivez quelque chose après le #.
# en: 5d1598
seed-too-long = Une graine a au plus { $most } caractères ; celle-ci en a { $length }.
# en: 589779
seed-bad-character = Une graine ne peut pas contenir { $character }.
# en: 3604a0
day-malformed = { $text } n’est pas une date. Écrivez l’année, le mois et le jour.
# en: 703c3f
day-too-early = Les grilles du jour commencent le { DATETIME($day, dateStyle: "long") }.
# en: 1d846f
day-not-out = La grille du { DATETIME($day, dateStyle: "long") } n’est pas encore parue. Chaque jour commence à minuit UTC.
# en: 259d36
day-needs-server = Une grille du jour n’est connue que de son serveur. Ouvrez-la sur ce serveur.
# en: 35b900
site-name = Yakazu Web
# en: c29a8b
site-description = Une bibliothèque de grilles de { $games }, à la lueur des lampes. Sans compte ni publicité.
# en: 7330cc
site-needs-javascript = Les grilles ont besoin de JavaScript. Activez-le pour jouer.
# en: 789964
site-browser-too-old = Ce navigateur est trop ancien pour ces grilles. Mettez-le à jour, ou essayez-en un autre.
# en: 8c3d92
site-skip = Aller au contenu
# en: 321059
site-navigation = Bibliothèque
# en: 20f859
site-news = Nouvelles
# en: 299e55
site-notices = Messages
# en: 4207fd
site-loading = Chargement…
# en: 4072a6
site-link-daily = Du jour
# en: f60e28
site-link-rules = Règles du { $game }
# en: 3e1844
atlas-name = L’atlas du { $game }
# en: 24c3f7
editor-name = Éditeur de { $game }
# en: 17826b
print-name = Imprimer des { $game }
# en: 167104
rules-name = Comment jouer au { $game }
# en: 9162ae
label-close = Fermer
# en: 7971a9
label-controls = Commandes
# en: 085cd9
label-copy-link = Copier le lien
# en: c21aa0
label-demonstration = Voir comment jouer
# en: ccb52e
label-fastest-solves = Meilleurs temps
# en: 016bfd
label-height = Hauteur
# en: 63eb69
label-new-game = Nouvelle partie
# en: bb3c92
label-play = Jouer
# en: 029036
label-settings = Réglages
# en: f52f26
label-share = Partager
# en: b3aff8
label-size = Taille
# en: 0e686f
label-the-rules = Les règles
# en: 52219d
label-width = Largeur
# en: cffef8
label-your-name = Votre nom
# en: 1f96ec
label-level =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[expert] Expert
    }
# en: 0f29d0
pad-legend-choose = Choisir
# en: 709d90
pad-legend-return = Retour
# en: 00aba6
pad-legend-number = Nombre
# en: 0d65ae
pad-legend-next-empty = Case vide suivante
# en: 81dbf5
pad-legend-undo-redo = Annuler, rétablir
# en: 263e5c
atlas-page-tagline = Des jeux de logique à la lueur des lampes
# en: 495f40
atlas-page-begin = Commencer par la carte 1
# en: d810e6
atlas-page-picture = Un petit plateau de { $game }, en partie résolu
# en: fc352b
atlas-page-filters = Filtrer l’atlas
# en: ca3fe5
atlas-page-all-sizes = Toutes tailles
# en: 2c9680
atlas-page-state = État
# en: c80638
atlas-page-state-new = Nouvelles
# en: c920ab
atlas-page-state-solved = Résolues
# en: 06b902
atlas-page-range = Cartes { $first }–{ $last }
# en: e2f48d
atlas-page-no-match = Aucune carte ne correspond.
# en: 8090bf
play-page-chart-detail = { $game } { $number } · { $size } · { $level }
# en: 27cba6
play-page-sized-heading = { $game } { $size }
# en: 82cb12
play-page-board-detail = Un plateau ouvert par son identifiant
# en: 717e41
play-page-deal-detail = Une nouvelle grille
# en: 5e6cfe
play-page-graded-deal-detail = Une nouvelle grille · niveau { $level }
# en: 267b57
play-page-daily-heading = { $game } du jour
# en: bd2e87
play-page-daily-detail = { DATETIME($day, dateStyle: "long") } · { $size } · { $level }
# en: ed389d
play-page-description = { $detail }. { $summary }
# en: b77f4e
play-page-back = Retour à l’atlas
# en: 537ece
play-page-back-short = Atlas
# en: 808143
play-page-clock = Chrono
# en: fd7355
play-page-board = Plateau de { $game }
# en: 1d2166
toolbar-numbers = Boutons des nombres
# en: 80439e
toolbar-undo = Annuler
# en: fbd0d9
toolbar-redo = Rétablir
# en: 0d7abf
toolbar-erase = Effacer
# en: 88cdbc
toolbar-hint = Astuce
# en: 637cbd
toolbar-restart = À zéro
# en: 890a31
toolbar-instructions = Consignes
# en: c50e34
toolbar-more = Plus
# en: 0ec016
toolbar-link-by-id = Lien par identifiant
# en: 3bb15a
toolbar-link-by-seed = Lien par graine
# en: 2d30c7
menu-title = Outils
# en: a77b91
menu-result = Votre résultat
# en: 817956
menu-checkpoint = Poser un repère
# en: 7e2e67
menu-keep = Garder ces coups
# en: a1fe50
menu-go-back = Revenir au repère
# en: cbb795
menu-help = Aide
# en: 6b66e6
menu-find-mistake = Trouver l’erreur
# en: e67d57
menu-walkthrough = Pas à pas
# en: fe88f2
menu-show-solution = Voir la solution
# en: 50ea91
menu-enter-id = Saisir un identifiant
# en: ac7e3f
menu-enter-seed = Saisir une graine
# en: d094f1
menu-how-to-play = Comment jouer
# en: 36433d
menu-fill-notes = Remplir toutes les notes
# en: 06ab95
menu-colours = Colorier des cases
# en: aabb6c
enter-dialog-title = Saisir une grille
# en: 053b4e
enter-dialog-id = Identifiant de la grille
# en: c920ab
finish-dialog-title = Grille résolue
# en: 83baf7
finish-dialog-name = Votre nom pour le classement
# en: 7823f9
finish-dialog-claim = Inscrire
# en: 93d7e3
finish-dialog-list-later = Montrer aussi mes prochains temps à tous
# en: 0c3e71
finish-dialog-next = Carte suivante
# en: 575887
finish-dialog-review = Bilan
# en: e34d4f
finish-dialog-lost = La renvoyer ou l’effacer
# en: 497059
review-dialog-title = Votre résolution
# en: 3a6a11
report-dialog-title = Signaler ce temps
# en: dc289c
report-dialog-about = L’administrateur examinera la partie. Un signalement ne suffit pas à la retirer.
# en: 1cbe67
report-dialog-note = Qu’est-ce qui semble anormal ?
# en: ec8f57
report-dialog-send = Envoyer le signalement
# en: e67d57
playback-dialog-title = Pas à pas
# en: ec71b1
playback-dialog-board = Le plateau affiché
# en: 4381fc
playback-dialog-step = Étape
# en: 48e385
playback-dialog-back = Étape précédente
# en: bb3c92
playback-dialog-play = Lecture
# en: 6a428a
playback-dialog-forward = Étape suivante
# en: c18b44
playback-dialog-speed = Vitesse
# en: 7911d7
settings-theme = Thème
# en: 3e383c
settings-theme-night = Nuit
# en: 29e424
settings-theme-day = Jour
# en: 276460
settings-theme-system = Système
# en: 4d5336
settings-errors = Montrer les règles non respectées
# en: 0ef0a8
settings-errors-now = Tout de suite
# en: bedb1b
settings-errors-full = Une fois le plateau rempli
# en: a4bf96
settings-start-at-once = Lancer la grille suivante sans écran de départ
# en: 6c8012
settings-clock = Afficher le chrono
# en: 242ceb
settings-letter-keys = Raccourcis à une touche, comme N, Z et H
# en: edd69c
controls-all = Toutes les commandes
# en: f0d1c7
controls-any-board = Sur tous les plateaux
# en: 57df10
controls-hint = Astuce : où, puis pourquoi, puis le coup
# en: 817956
controls-checkpoint = Poser un repère
# en: 2016ee
controls-tools = Plus d’outils
# en: 6292fb
controls-zoom = Zoomer sur un grand plateau ; ou écarter deux doigts
# en: f183b7
controls-controls = Ces commandes
# en: 47c3da
controls-pad = Manette
# en: ba40c3
controls-tap = Toucher ou cliquer
# en: 15c59b
controls-arrows = Flèches
# en: 512e36
confirm-dialog-title = Vous confirmez ?
# en: 24b113
confirm-dialog-no = Annuler
# en: 043e8d
confirm-dialog-yes = Oui
# en: 94855e
error-page-missing = Introuvable sur nos étagères
# en: f81ebd
error-page-missing-advice = Si quelqu’un vous a envoyé ce lien, il a peut-être été coupé en route.
# en: f3af95
error-page-busy = Un instant
# en: d9a630
error-page-busy-advice = Vos parties sont gardées dans ce navigateur : rien n’est perdu. Réessayez dans un moment.
# en: 999765
offline-page-title = Pas de connexion
# en: 344ca1
offline-page-lead = Cette page a besoin du serveur, qui ne répond pas pour le moment. Elle s’ouvrira d’elle-même à son retour.
# en: 793162
offline-page-finish = Votre solution est gardée dans ce navigateur, et sera envoyée dès que le serveur répondra.
# en: 80d521
offline-page-advice = Vous pouvez toujours jouer toutes les cartes. Vos temps seront envoyés au retour du réseau.
# en: adcce8
about-title = À propos
# en: 878f48
about-heading = À propos de la bibliothèque
# en: 8a76b5
about-lead = Sur Yakazu Web, on joue à deux jeux de logique, on vise le meilleur temps du premier coup, et on envoie le lien à ses amis.
# en: 43161c
about-puzzles = Les grilles
# en: 44cba1
about-puzzles-text = Chaque carte de l’atlas a été créée par le programme de cette bibliothèque. Elle a une seule solution, qui se trouve sans deviner. Le solveur fixe son niveau d’après la technique la plus difficile qu’elle demande : votre impression peut donc être différente.
# en: ff957b
about-privacy = Ce qui est conservé
# en: 01d436
about-privacy-text = Il n’y a ni compte, ni publicité, ni requête vers un autre site. Un seul cookie indique au serveur que ce navigateur est toujours le même joueur. Le serveur garde l’heure à laquelle vous avez commencé et fini chaque grille, les coups de votre première résolution, et votre nom si vous inscrivez un temps. Les parties en cours et les réglages restent dans ce navigateur.
# en: b64890
about-languages = Langues
# en: 4ecdcb
about-languages-text = Le site a été écrit en anglais. Les traductions ont été faites par une machine, et aucun locuteur natif ne les a relues.
# en: bc9215
about-thanks = Remerciements
# en: 87f013
about-thanks-range-html = Pour une même graine, un Kurodoko classique donne le même plateau que Range, de la <a href="{ $collection }">Portable Puzzle Collection de Simon Tatham</a>. Ses graines et ses identifiants fonctionnent donc ici.
# en: 963864
about-thanks-font-html = La police est Literata, sous licence <a href="{ $licence }">SIL Open Font License</a>.
# en: f0f5d5
rules-page-play = Jouer la carte 1
# en: afcc2c
rules-page-questions = Questions
# en: 3670a8
rules-page-replay-question = Puis-je améliorer mon temps en rejouant ?
# en: da7fff
rules-page-replay-answer = Non. Le chrono démarre dès que vous voyez les nombres et ne fait jamais de pause. Votre premier résultat est gardé pour toujours. Rejouer est un entraînement, sans chrono.
# en: 97e2a0
rules-page-rank-question = Quand un temps est-il classé ?
# en: 0d530b
rules-page-rank-answer = Quand vous finissez dans les 24 heures, sans aide, sur la page où vous avez commencé. Après un rechargement, dans un autre onglet ou sans le serveur, vous gardez vos coups et un temps personnel.
# en: 7e76be
yakazu-summary = Remplissez chaque bloc de cases blanches avec les nombres de 1 à sa longueur.
# en: d1bdba
yakazu-rules-brief = Un bloc est une suite de cases blanches, horizontale ou verticale, entre des murs ou des bords. Remplissez toutes les cases blanches : chaque bloc de deux cases ou plus doit contenir les nombres de 1 à sa longueur, une fois chacun, dans n’importe quel ordre. Un bloc d’une seule case n’impose aucune règle.
# en: f31713
yakazu-rules-run-html = Un <b>bloc</b> est une suite de cases blanches, horizontale ou verticale, qui va d’un mur ou d’un bord au suivant. Remplissez toutes les cases blanches : chaque bloc de deux cases ou plus doit contenir les nombres <b>de 1 à sa longueur</b>, une fois chacun, dans n’importe quel ordre.
# en: 442389
yakazu-rules-run-picture = Un plateau résolu. Sa ligne du milieu, un bloc de trois cases, contient 1, 3 et 2.
# en: c557cb
yakazu-rules-count = Comptez les cases du bloc
# en: 99384c
yakazu-rules-count-text = Ce bloc a quatre cases : il contient donc 1, 2, 3 et 4. Il ne manque que le 3.
# en: 195cd0
yakazu-rules-count-picture = Un bloc de quatre cases : 4, 1, un 3 éclairé, et 2.
# en: 3d8782
yakazu-rules-crossing = Comparez les deux blocs qui se croisent
# en: a93cdf
yakazu-rules-crossing-text = Il manque 2 et 3 au bloc horizontal. Le bloc vertical n’a que deux cases : il ne peut pas contenir de 3. La case où ils se croisent vaut donc 2.
# en: 220a08
yakazu-rules-crossing-picture = Un bloc horizontal de trois cases, qui commence par 1, croisé en son milieu par un bloc de deux cases. Le croisement contient 2.
# en: 6dccd8
yakazu-rules-single = Une case seule ne vaut pas forcément 1
# en: b3ed97
yakazu-rules-single-text = La case éclairée est seule sur sa ligne, mais ce n’est pas un 1 pour autant. Seul son bloc vertical décide, et il lui manque un 3.
# en: a5f577
yakazu-rules-single-picture = Un bloc vertical de trois cases. Celle du haut, entre deux murs, contient 3.
# en: 9917ce
yakazu-single-question = Une case seule vaut-elle toujours 1 ?
# en: c2fa80
yakazu-single-answer = Non. Un bloc d’une seule case n’impose aucune règle. La case dépend de son bloc dans l’autre sens.
# en: c204fc
yakazu-order-question = Les nombres doivent-ils se suivre dans l’ordre ?
# en: ba9680
yakazu-order-answer = Non. Ils peuvent être dans n’importe quel ordre.
# en: 9139c8
yakazu-wall-question = Un nombre peut-il revenir après un mur ?
# en: 5d9d87
yakazu-wall-answer = Oui. Un mur termine le bloc, et tout recommence dans le bloc suivant de la ligne ou de la colonne.
# en: c9b150
yakazu-notes-question = Les notes comptent-elles ?
# en: 6d0a75
yakazu-notes-answer = Non. Les notes ne servent qu’à vous. Une grille est résolue quand chaque case blanche contient un nombre définitif.
# en: eab8de
yakazu-tool-notes = Notes
# en: fb2fbb
yakazu-tool-wall = Mur
# en: c913e2
yakazu-tool-wall-help-html = Un clic droit ou <kbd>N</kbd> place un mur.
# en: 46ac4b
yakazu-controls-tap = Choisir une case, puis le bouton d’un nombre
# en: 55c3a3
yakazu-controls-digits = Saisir un nombre ; avec Maj, une note. Sur un clavier AZERTY, c’est l’inverse.
# en: c4a469
yakazu-controls-mode = Passer des nombres aux notes, et inversement
# en: 0178da
yakazu-controls-enter = Aller aux boutons des nombres
# en: 883df8
yakazu-controls-pad = A va aux boutons des nombres, et saisit un nombre. X active ou désactive les notes.
# en: fc8874
yakazu-settings-entry = Saisie des nombres
# en: 1dad06
yakazu-settings-cell-first = La case d’abord
# en: 41d117
yakazu-settings-number-first = Le nombre d’abord
# en: a50ebe
yakazu-settings-light-runs = Éclairer les blocs de la case, et dire ce qui leur manque
# en: c27c49
yakazu-settings-light-equal = Éclairer les nombres identiques
# en: 4228be
yakazu-settings-tidy-notes = Un nombre placé efface la même note dans ses blocs
# en: b28b29
kurodoko-summary = Noircissez des cases pour que chaque nombre voie exactement ce nombre de cases blanches.
# en: dab785
kurodoko-cover-rule = { kurodoko-summary } Les cases noires ne se touchent jamais par un côté, et les cases blanches restent reliées.
# en: 4f3815
kurodoko-rules-brief = Noircissez certaines cases. Chaque nombre indique combien de cases blanches il voit dans sa ligne et sa colonne, jusqu’à une case noire ou au bord, en comptant une fois la sienne. On ne noircit jamais un nombre, deux cases noires ne se touchent jamais par un côté, et toutes les cases blanches restent reliées.
# en: 90dfbf
kurodoko-rules-sight-html = Noircissez certaines cases. Chaque nombre indique combien de cases blanches il <b>voit</b> dans sa ligne et sa colonne, jusqu’à une case noire ou au bord, en comptant une fois la sienne. On ne noircit jamais une case qui porte un nombre.
# en: f11f64
kurodoko-rules-sight-picture = Un 5 voit sa propre case, une case de chaque côté et deux en dessous.
# en: 2233b0
kurodoko-rules-apart = Les cases noires ne se touchent jamais par un côté
# en: e6dac5
kurodoko-rules-apart-text = Deux cases noires ne se touchent jamais par un côté. Par un coin, c’est permis.
# en: bce297
kurodoko-rules-apart-picture = Deux cases noires côte à côte : c’est une erreur.
# en: 940dd1
kurodoko-rules-joined = Les cases blanches restent reliées
# en: b91060
kurodoko-rules-joined-text = Toutes les cases blanches, reliées par leurs côtés, forment une seule zone. Ici, un coin est isolé.
# en: 24fbd3
kurodoko-rules-joined-picture = Deux cases noires isolent la case du coin : c’est une erreur.
# en: 0b9204
kurodoko-rules-dots = Les points sont là pour vous aider
# en: 9f48ca
kurodoko-rules-dots-text = Un point marque une case dont vous savez qu’elle reste blanche, comme chaque voisine d’une case noire. Vous pouvez gagner sans en mettre.
# en: f42cc6
kurodoko-rules-dots-picture = Une case noire avec un point de chacun de ses quatre côtés.
# en: c83b16
kurodoko-rules-green = Un nombre devient vert quand il voit le bon compte. Son cercle est en pointillé tant qu’une case vide en vue peut encore changer ce compte.
# en: bf31c4
kurodoko-own-cell-question = Un nombre compte-t-il sa propre case ?
# en: c9dd65
kurodoko-own-cell-answer = Oui, une fois. Il voit aussi à travers les autres nombres : seuls une case noire ou le bord l’arrêtent.
# en: 465763
kurodoko-unseen-question = Chaque case blanche doit-elle être vue par un nombre ?
# en: a308b0
kurodoko-unseen-answer = Non. Il suffit qu’elle soit reliée aux autres.
# en: b419cb
kurodoko-circle-question = Que signifie un cercle sans nombre ?
# en: 4ca495
kurodoko-circle-answer = C’est une case qui reste blanche et n’indique aucun total. On en trouve dans certaines grilles venues d’ailleurs.
# en: 8313ed
kurodoko-level-classic = Classique
# en: cc31b4
kurodoko-tool-shade = Noircir
# en: 37dcbe
kurodoko-tool-dot = Pointer
# en: 67c5c5
kurodoko-tool-cycle = Changer
# en: 035164
kurodoko-tool-circle = Cercle
# en: 8f329f
kurodoko-tool-circle-help-html = Un clic droit ou <kbd>N</kbd> place un cercle.
# en: b2a478
kurodoko-controls-tap = Changer une case : vide, noire, point. Un clic droit va dans l’autre sens.
# en: c4ed03
kurodoko-controls-drag-text = Marquer plusieurs cases en un seul coup. Sur un plateau zoomé, le doigt déplace la vue ; gardez-le d’abord immobile pour marquer.
# en: c0a76a
kurodoko-controls-arrows = Se déplacer ; avec Maj, mettre un point sur les cases traversées
# en: 45108c
kurodoko-controls-enter = Changer la case, dans un sens ou dans l’autre
# en: d6c89c
kurodoko-controls-mode = Passer de Noircir à Pointer, et inversement
# en: 8265b8
kurodoko-controls-pad = A change la case. X y met un point.
# en: 63a2f4
kurodoko-controls-digits = Aller à cette colonne ; 0 est la dixième
# en: 62fa5f
kurodoko-settings-sight-lines = Montrer ce que voit un indice
# en: be73b3
kurodoko-settings-dim = Estomper les indices complets
# en: 36b2f5
kurodoko-settings-auto-dot = Mettre un point sur les voisines d’une case noire
# en: 8fab42
navigation-games = Jeux
# en: 938bbb
navigation-records = Records
# en: aa30a1
navigation-menu = Menu
# en: fb51c1
navigation-race = Faire la course ou taper un code
# en: 188882
navigation-editor = Créer une grille
# en: 8d8cf2
navigation-print = Imprimer des grilles
# en: 7fe9d8
welcome-all-solved = Jouer les grilles du jour
# en: 78bfa7
welcome-rules = Règles
# en: 95c7f9
welcome-run = Sprint
# en: 17c488
welcome-rated = Jeu coté
# en: be62bc
unfinished-title = En cours
# en: 962856
unfinished-none = Aucune partie en cours. Celles que vous ne finissez pas vous attendront ici.
# en: 736672
unfinished-name =
    { $kind ->
        [chart] Carte { $number }
        [day] La grille du { $day }
        [small] La petite grille du { $day }
        [graded] { $size } { level }
       *[other] { $size }
    }
# en: 04060a
unfinished-elsewhere = Commencée dans un autre navigateur
# en: 1b18bb
unfinished-put-away = Ranger
# en: 2ed1e3
unfinished-put-away-label = Ranger : { $name }
# en: f26e27
unfinished-put-all-away = Tout ranger
# en: 1b18bb
unfinished-away-title = Parties rangées
# en: cfb466
unfinished-away-about = Rien n’est supprimé, et leurs chronos continuent de tourner.
# en: 39f69a
unfinished-bring-back = Ressortir
# en: 7a39ef
unfinished-bring-back-label = Ressortir : { $name }
# en: 48ef6c
shelves-title = L’atlas
# en: 4beeb2
shelves-story = Résolvez une carte pour la restaurer. Finissez toute une étagère pour allumer sa lampe.
# en: 355ecd
shelves-level = Niveau
# en: 41c747
shelves-all-levels = Tous niveaux
# en: 7170d0
shelves-all-states = Toutes les cartes
# en: be62bc
shelves-state-begun = En cours
# en: a1ffc1
shelves-state-printed = Imprimée
# en: 5e149a
shelves-state-unclaimed = À inscrire
# en: 36c422
shelves-tally =
    { $state ->
        [complete] Les { $total } sont résolues
       *[other] Résolues : { $count } sur { $total }
    }
# en: 3117c7
shelves-helped = Avec aide
# en: bc5d55
shelves-claim-label = À inscrire : inscrivez votre temps pour la carte { $number }
# en: c1b5d5
shelves-footnote-html = Votre première résolution de chaque grille est chronométrée, et la plus rapide détient le record. Le niveau d’une carte dépend de la <a href="{ $techniques }">technique</a> la plus difficile qu’elle demande. Chaque carte a une seule solution, et aucune n’oblige à deviner. Vous pouvez aussi <a href="{ $print }">les imprimer</a>, ou <a href="{ $editor }">créer vos propres grilles</a>.
# en: fbbe5f
attempt-unbegun = Seul votre premier essai est chronométré. Pour un temps classé, ne quittez pas la page et ne la rechargez pas.
# en: 709713
attempt-in-other-tab = Votre temps n’est classé que si vous finissez dans l’onglet où vous avez commencé.
# en: e4f1b7
attempt-in-other-browser = Commencée sur un autre navigateur, seul à pouvoir être classé.
# en: b1d501
attempt-sending = Grille résolue. Le chrono tourne jusqu’à ce que le serveur reçoive votre résultat.
# en: 8b22f2
attempt-can-rank = Votre temps sera classé.
# en: 9b1d5b
attempt-unranked = Non classé : { attempt-reason }.
# en: 5a5d5b
attempt-reason =
    { $reason ->
        [assisted] vous avez utilisé une aide
        [interrupted] la page a été quittée ou rechargée
        [offline] vous avez commencé sans le serveur
        [imported] la partie vient d’un lien ou d’un fichier
        [elsewhere] vous avez commencé dans un autre navigateur
        [restored] la partie a été restaurée depuis un export
        [printed] vous avez d’abord imprimé la grille
        [exported] vous avez d’abord exporté la grille
        [checked] vous avez vérifié des coups avant de commencer
        [authored] vous avez créé ce plateau
        [packed] c’est une grille d’entraînement pour jouer hors ligne
        [raced] cette grille a servi dans une course ou un sprint
        [abandoned] vous avez abandonné cette grille cotée, ou son temps était écoulé
        [turned] vous avez déjà vu ce plateau tourné ou en miroir
        [forgotten] le serveur n’a plus votre premier essai
        [no_moves] ce plateau ne demande aucun coup
        [expired] plus de 24 heures ont passé
        [too_fast] c’était trop rapide pour un humain
        [unproven] ce plateau n’a pas de solution unique
        [unsolvable] ce plateau n’a pas de solution
        [several] ce plateau a plusieurs solutions
        [too_hard] ce plateau est trop difficile à vérifier
       *[other] la partie n’a pas pu être vérifiée
    }
# en: cfc253
attempt-practice = Résolue en { $time }. Rejouer est un entraînement.
# en: 32fe02
attempt-practice-after-help = Résolue avec aide. Rejouer est un entraînement.
# en: 4c1084
result-helped = Grille résolue avec aide : il n’y a donc pas de temps. Essayez la suivante sans aide.
# en: af793a
result-checking = Vérification de vos coups…
# en: 1acdaf
result-waiting = Le serveur est injoignable, et votre chrono tourne jusqu’à sa réponse. Gardez cette page ouverte : votre temps sera classé dès qu’il lui parviendra.
# en: 9d9ece
result-sent-elsewhere = Cette solution est gardée, et attend le serveur. Si sa page a été rechargée ou fermée avant l’envoi, le temps reste à vous, mais non classé.
# en: d06b2c
result-hidden = L’administrateur a retiré ce temps du classement.
# en: 1a8bb2
result-held = Votre temps est gardé, mais attend hors du classement. Quelqu’un a eu de l’aide sur cette grille depuis hier, et le serveur n’a pas su suivre l’ordre de vos coups. Cela peut arriver même sans tricher. L’administrateur peut le valider. Il l’a dans sa liste : inutile de le demander.
# en: 05df29
result-lost = Le serveur n’a plus cette grille à votre nom. Elle n’est gardée que dans ce navigateur.
# en: cc1273
result-unclaimed-offline = Votre temps est vérifié, mais pas encore inscrit.
# en: 8bb824
result-placed-offline = Temps inscrit sous le nom { $name }. Vous aviez la place n° { $place } au dernier contact de ce navigateur avec le serveur.
# en: aac6e2
result-unranked = Ce temps est gardé comme temps personnel. Il n’est pas classé : { attempt-reason }.
# en: 2d8a28
result-unclaimed =
    { $compared ->
        [fastest] Votre temps est vérifié, et c’est le meilleur à ce jour.
        [behind] Votre temps est vérifié. Inscrivez-le pour prendre la place n° { $place } parmi les temps inscrits.
       *[other] Votre temps est vérifié.
    }
# en: 4d87de
result-best =
    { $compared ->
        [fastest] Le record est à vous, { $name }.
        [alone] Votre temps est inscrit, { $name }.
       *[other] Vous êtes en tête des temps inscrits, { $name }.
    }
# en: 40a3df
result-placed = La place n° { $place } est à vous, { $name }. Le record est de { $best }.
# en: 8ca208
compared-first = C’est votre premier à cette taille et à ce niveau.
# en: ec2505
compared-try-rated = Essayer le jeu coté
# en: 793ac7
compared-personal-best = Record personnel !
# en: 569515
compared-best-was = À cette taille et à ce niveau, il était de { $best }.
# en: 62245d
compared-average = À cette taille et à ce niveau, votre moyenne est de { $average } et votre record de { $best }.
# en: 15cd69
start-working =
    { $kind ->
        [seed] Création de votre grille…
       *[other] Chargement de la grille…
    }
# en: b4cc18
start-needs-server = { $problem } Cette grille ne peut pas s’ouvrir sans le serveur.
# en: 7e619c
server-out-of-reach = Le serveur est injoignable pour le moment.
# en: 77e0e8
heading-page-title = { $heading } · Yakazu Web
# en: 8160f6
heading-no-best = Pas encore de record : à vous de jouer.
# en: 6dd536
heading-best =
    { $whose ->
        [rival] Votre défi : { $time } par { $name }
        [best] Record : { $time } par { $name }
       *[target] Temps à battre : { $time } par { $name }
    }
# en: 349060
share-dialog-more = Exporter ou imprimer
# en: f37b64
cover-start = Commencer
# en: e0a948
cover-start-unranked = Commencer, hors classement
# en: 1bbd52
cover-position-note = Ce lien contient aussi les coups de quelqu’un. Si vous les utilisez, votre temps ne sera pas classé.
# en: 3ba043
cover-position = Commencer avec ses coups
# en: 919813
start-slow = Le serveur tarde à répondre.
# en: 505076
start-retrying = { $problem } Cette page continue d’essayer.
# en: 896aaa
start-retrying-deal = { $problem } Cette grille ne peut pas s’ouvrir sans le serveur : la page continue donc d’essayer.
# en: a8f012
start-no-such-chart = Cette carte n’existe pas.
# en: 9be2d8
leave-ask = Quitter cette grille ?
# en: 074c56
leave-text = Seul votre premier essai est classé, et son chrono tourne. Si vous partez, vous pourrez finir plus tard, hors classement.
# en: a3124f
leave-yes = Quitter
# en: 4c2b50
leave-no = Rester
# en: 110b92
other-tab-ask = Finir ici, hors classement ?
# en: 28f402
other-tab-text = Vous avez commencé cette grille dans un autre onglet, qui est encore ouvert. Jouez-y votre dernier coup pour que votre temps soit classé.
# en: 11382d
other-tab-yes = Finir ici
# en: d9a234
other-tab-no = Annuler le coup
# en: d62fc2
finish-no-move = Ce plateau est déjà résolu : il n’y a rien à faire.
# en: 96d6c4
claim-withdraw = Retirer mon temps
# en: 14379e
claim-keep-safe = Seul ce navigateur sait que ces temps sont à vous, et certains navigateurs, comme Safari, l’oublient après une semaine d’absence. Un code de récupération, à créer sur votre page, les met à l’abri.
# en: 59270a
claim-others =
    { $count ->
        [one] Inscrire mon autre temps
       *[other] Inscrire mes { $count } autres temps
    }
# en: 4f4f86
claim-others-done =
    { $count ->
        [one] { $count } autre temps est inscrit.
       *[other] { $count } autres temps sont inscrits.
    }
# en: 3a75fb
finish-solved = Grille résolue.
# en: 1272ed
finish-practise = S’entraîner
# en: 27e543
finish-show-result = Résultat
# en: c7c253
finish-title =
    { $how ->
        [again] Résolue à nouveau
        [helped] Résolue avec aide
       *[first] Grille résolue
    }
# en: 3fb2b6
finish-was-practice = C’était un entraînement : votre premier résultat ne change pas.
# en: 0c3e71
finish-next-chart = Carte suivante
# en: 63eb69
finish-new-game = Nouvelle partie
# en: 43cd8c
challenge-not-found = Le temps indiqué dans ce lien est introuvable, mais voici la grille.
# en: e51f21
challenge-you = Vous
# en: fbbede
challenge-outcome =
    { $outcome ->
        [faster] Vous avez mis { $seconds } s de moins.
        [slower] Vous avez mis { $seconds } s de plus.
       *[equal] Vous avez fait le même temps.
    }
# en: 6ef5c8
enter-id-label = Identifiant ou lien d’une grille
# en: 4be4f2
enter-seed-label = Graine, par exemple 12345 ou { $kind }#12345
# en: bebeca
board-tentative = une hypothèse
# en: 26b5a7
board-full-but-wrong = Le plateau est rempli, mais il n’est pas juste. { $broken }
# en: af705b
restart-ask = Repartir de zéro ?
# en: a7b5a5
restart-explained =
    { $timed ->
        [true] Vos coups et vos notes seront effacés. Vous pourrez annuler. Le chrono continue de tourner.
       *[false] Vos coups et vos notes seront effacés. Vous pourrez annuler.
    }
# en: 637cbd
restart-yes = Repartir de zéro
# en: f80aaf
checkpoint-marked = Repère posé. Vos prochains coups sont des hypothèses.
# en: 80ebea
checkpoint-trying = Vous testez une idée.
# en: c6fa88
checkpoint-keep = Garder
# en: 1813da
checkpoint-kept = Coups gardés.
# en: 017306
checkpoint-go-back = Au repère
# en: fdb29e
checkpoint-returned = De retour au repère.
# en: a56e04
share-link-about =
    { $kind ->
        [id] Contient tout le plateau, et fonctionne donc sur toute copie de la bibliothèque.
        [position] Montre à quelqu’un vos coups et vos notes. Si cette personne les utilise, son temps ne sera pas classé.
        [challenge] Ouvre cette grille avec votre temps, et compare les deux temps à la fin.
       *[other] Ouvre cette même grille, avec son temps à battre.
    }
# en: b6bc91
share-link-copied = Lien copié.
# en: aa6002
share-copied = Copié.
# en: eed025
share-not-copied = Ce navigateur a refusé de copier. Sélectionnez le texte à la main.
# en: ec6cd7
share-solved-in =
    { $number ->
        [0] J’ai résolu ce { $game } { $size } en { $time }. Qui dit mieux ?
       *[other] J’ai résolu le { $game } { $number } en { $time }. Qui dit mieux ?
    }
# en: d9d209
share-solved-with-help =
    { $number ->
        [0] J’ai résolu ce { $game } { $size }, avec de l’aide.
       *[other] J’ai résolu le { $game } { $number }, avec de l’aide.
    }
# en: 1cb5c9
position-damaged = La position de ce lien est abîmée : seule la grille a été ouverte.
# en: 1c36a7
position-ask = Ouvrir la position partagée ?
# en: 5b652d
position-replaces = Vous avez déjà une partie sur cette grille. La position du lien la remplacerait, jusqu’à ce que vous annuliez.
# en: 6dc9b3
position-unranks = Votre temps ne serait pas classé.
# en: 8dca02
position-is-solution = Le lien contient toute la solution : la grille compterait comme résolue avec aide.
# en: de86fe
position-open = L’ouvrir
# en: 9106c0
position-keep-mine = Garder la mienne
# en: efce9a
atlas-own-time = Vous { $time }
# en: 7a6554
atlas-best = Record { $time } { $name }
# en: 6f0086
atlas-go-on = Passer à la carte { $number }
# en: ca774d
atlas-continue =
    { $kind ->
        [chart] Reprendre la carte { $number }
        [day] Reprendre la grille du { $day }
        [small] Reprendre la petite grille du { $day }
        [graded] Reprendre le { $size } { level }
       *[other] Reprendre le { $size }
    }
# en: e830d9
site-not-loaded = Le chargement a échoué. Votre partie est à l’abri ; rechargez la page et réessayez.
# en: 9e9806
storage-unsaved = Le stockage de ce navigateur est bloqué ou plein. Vous pouvez continuer à jouer, mais vos coups seront perdus si vous rechargez la page.
# en: bc2ca8
storage-set-aside = Des données enregistrées ici sont illisibles. Elles sont mises de côté et ne sont pas utilisées.
# en: a0d044
settings-turn-board = Tourner un plateau large pour l’adapter à un écran vertical
# en: 2c3064
settings-sound = Un son doux quand vous résolvez une grille
# en: 97a2e8
selection-cell = sélectionnée
# en: 613c85
selection-count =
    { $count ->
        [0] Sélection annulée.
        [one] { $count } case sélectionnée.
       *[other] { $count } cases sélectionnées.
    }
# en: 601c66
selection-remark =
    { $game ->
        [yakazu] { $count } cases sélectionnées. Un nombre y sera mis en note.
       *[other] { $count } cases sélectionnées. Cliquez sur l’une pour toutes les marquer.
    }
# en: 16235a
board-none-empty = Aucune case n’est vide.
# en: c5c336
yakazu-note-on-number = Effacez d’abord le nombre pour mettre des notes ici.
# en: 041cf8
rail-spent = Les blocs de cette case n’ont pas besoin de ce nombre
# en: f858ae
checkpoint-marked-again = Nouveau repère posé. Vos hypothèses précédentes restent des hypothèses.
# en: 85d94e
checkpoint-removed = Repère retiré.
# en: f89c48
checkpoint-count =
    { $count ->
        [0] Il n’y a plus de repère.
        [one] Il y a maintenant un repère.
       *[other] Il y a maintenant { $count } repères.
    }
# en: cf9a57
controls-drag = Faire glisser
# en: d24a32
controls-next-empty = Aller à la case vide suivante ; avec Maj, à la précédente
# en: 6b1d2d
controls-select-click = Ctrl ou Maj + clic
# en: 751bfd
controls-select-click-text = Ajouter une case à la sélection, ou l’en retirer. Cmd fonctionne aussi.
# en: ad3262
controls-undo-held = Annuler et rétablir ; maintenir pour répéter. Aussi Ctrl ou Cmd + Z, avec Maj pour rétablir.
# en: 4d73f8
controls-erase-selected = Effacer les cases sélectionnées
# en: 168609
controls-escape = Annuler, fermer, vider la sélection ou revenir à l’atlas
# en: 623dfd
controls-pad-all = La croix ou le stick gauche déplace, B revient en arrière et Y efface. Appuyez sur le stick droit pour la case vide suivante. Les boutons de tranche annulent et rétablissent, la gâchette gauche zoome et la droite donne une astuce. Start ouvre les outils, et Back les consignes.
# en: e5b427
controls-second-arrows = Se déplacer, comme avec les flèches
# en: f1cde0
controls-jump = Sauter trois cases ; aussi Ctrl + une flèche
# en: 3a1604
controls-edges = Sauter à un bord
# en: a67727
controls-colour = Donner la couleur suivante aux cases choisies
# en: 58d8d6
yakazu-controls-drag = Sélectionner plusieurs cases, pour les annoter ou les effacer ensemble
# en: b415a3
yakazu-controls-arrows-select = Parcourir les cases blanches ; avec Maj, les sélectionner
# en: 592de5
kurodoko-cell-satisfied-so-far = complet pour l’instant
# en: 21a24b
cell-place = Ligne { $row }, colonne { $column }
# en: d695be
cell-label = { cell-place } : { $phrases }
# en: b903eb
cell-separator = { ", " }
# en: b85acf
cell-empty = vide
# en: 7bfa2b
cell-error = erreur : { $rule }
# en: 25176f
cell-step-reason = fait partie de l’explication
# en: b6e182
cell-step-trial = à l’essai
# en: ebb01f
cell-step-clash = là où l’essai échouerait
# en: 238b0d
cell-step-deduced = la réponse
# en: 679a87
board-id-incomplete = Ce lien ne contient pas un plateau entier.
# en: 853cb6
rail-note = Note { $number }
# en: 518efd
zoom-button-enlarge = Zoom
# en: e9f31b
zoom-button-fit = Ajuster
# en: d4644c
yakazu-mode-numbers = Nombres
# en: eab8de
yakazu-mode-notes = Notes
# en: 6a8f0d
yakazu-broken-repeat = Un nombre est deux fois dans le même bloc.
# en: cdbf0e
yakazu-broken-too-large = Un nombre est trop grand pour son bloc.
# en: 4deabf
yakazu-cell-wall = mur
# en: 17b6ae
yakazu-cell-given = { $number } fixe
# en: 063104
yakazu-cell-notes = notes { $numbers }
# en: 92bbaa
yakazu-cell-run =
    { $way ->
        [across] bloc horizontal de { $length }
       *[down] bloc vertical de { $length }
    }
# en: d79f08
yakazu-cell-alone =
    { $way ->
        [across] seule à l’horizontale
       *[down] seule à la verticale
    }
# en: 97742f
yakazu-status-alone =
    { $way ->
        [across] Horizontal : une case, sans limite
       *[down] Vertical : une case, sans limite
    }
# en: f9fa3d
yakazu-status-lacks =
    { $way ->
        [across] Horizontal : manque { $numbers }
       *[down] Vertical : manque { $numbers }
    }
# en: dddafe
yakazu-status-complete =
    { $way ->
        [across] Horizontal : complet
       *[down] Vertical : complet
    }
# en: cc31b4
kurodoko-mode-shade = Noircir
# en: 37dcbe
kurodoko-mode-dot = Pointer
# en: bb75de
kurodoko-broken-touching = Deux cases noires se touchent.
# en: 997f34
kurodoko-broken-cut-off = Des cases blanches sont isolées des autres.
# en: 2ed3b7
kurodoko-broken-too-few = Un indice ne peut plus voir assez de cases.
# en: 6917e6
kurodoko-broken-too-many = Un indice voit déjà trop de cases.
# en: 47fba9
kurodoko-cell-shaded = noire
# en: 66ccc5
kurodoko-cell-dot = point
# en: 640ebb
kurodoko-cell-circle = cercle, reste blanche
# en: 6aabdf
kurodoko-cell-clue = indice { $clue }
# en: 04cc0e
kurodoko-cell-sees = en voit { $count }
# en: e5e68e
kurodoko-cell-satisfied = complet
# en: a33779
kurodoko-status-exact =
    { $clue ->
        [one] Ce { $clue } voit exactement { $clue } case.
       *[other] Ce { $clue } voit exactement { $clue } cases.
    }
# en: 24bf55
kurodoko-status-sight =
    { $count ->
        [one] Ce { $clue } voit { $count } case, dont { $sure } à coup sûr.
       *[other] Ce { $clue } voit { $count } cases, dont { $sure } à coup sûr.
    }
# en: 167104
demonstration-title = Comment jouer au { $game }
# en: 94311d
demonstration-close = À moi
# en: 9f8d17
demonstration-undo = Ce n’est pas grave. Annuler retire ce coup.
# en: a9dfa0
demonstration-yakazu-runs = Un bloc est une suite de cases blanches entre des murs ou des bords. Un bloc de trois contient 1, 2 et 3, dans n’importe quel ordre.
# en: 0e3ca9
demonstration-yakazu-enter = Le bloc de droite a deux cases et contient déjà un 2. Choisissez son autre case et mettez 1.
# en: 012c7c
demonstration-yakazu-last-number = Il ne manque plus qu’un 2 au bloc du haut.
# en: 6acf22
demonstration-yakazu-notes = Vous hésitez ? Passez en Notes, ou maintenez Maj, et notez ce qui est possible : ici, 1 ou 3.
# en: 4ec761
demonstration-yakazu-mistake = Essayez un 3 à gauche. Il devient rouge : son bloc vertical n’a que deux cases, donc 3 est trop grand.
# en: 24cfda
demonstration-yakazu-note-cleared = Cette case vaut donc 1, et la note 1 d’à côté s’efface toute seule.
# en: 5a3b84
demonstration-yakazu-middle = Il reste 3 pour le milieu.
# en: 56dafe
demonstration-yakazu-won = Il manque un nombre à chacun des autres blocs. Quand tous les blocs sont justes, la grille est résolue.
# en: 95ac7d
demonstration-yakazu-your-turn = À vous.
# en: a2df29
demonstration-kurodoko-sight = Chaque nombre indique combien de cases blanches il voit dans sa ligne et sa colonne, la sienne comprise. Ce 7 a besoin de toutes celles qu’il peut voir.
# en: 62a040
demonstration-kurodoko-dots = Ces cases restent donc blanches. Notez-le avec des points : clic droit, ou passez à Pointer et touchez ou faites glisser.
# en: 1c79ee
demonstration-kurodoko-shade = Le 2 voit maintenant sa case et un point. C’est assez : touchez les cases qui arrêtent sa vue pour les noircir.
# en: d21e70
demonstration-kurodoko-mistake = Essayez de noircir aussi le coin. Il devient rouge : deux cases noires ne doivent jamais se toucher par un côté.
# en: ca9222
demonstration-kurodoko-neighbours = Les voisines d’une case noire restent blanches. La case sous le coin aussi, car toutes les cases blanches doivent être reliées.
# en: fee07b
demonstration-kurodoko-view-ends = Le 4 voit maintenant quatre cases dans sa colonne : sa vue vers la gauche doit donc s’arrêter tout de suite.
# en: 2a1592
demonstration-kurodoko-won = Tous les nombres sont justes et les cases blanches sont reliées : la grille est résolue. À vous.
# en: bb3c92
playback-button-play = Lecture
# en: bb897b
playback-button-pause = Pause
# en: 24b113
confirm-cancel = Annuler
# en: 33c4ba
confirm-help-title = Utiliser une aide ?
# en: 386c52
confirm-help-text = Cette grille comptera alors comme résolue avec aide : elle n’aura pas de temps et ne sera pas classée.
# en: 7d2a29
confirm-help-yes = Utiliser l’aide
# en: a8887d
confirm-help-no = Chercher encore
# en: 99fd11
pad-keyboard-title = Clavier à l’écran
# en: 896556
pad-keyboard-help = A écrit, Y efface, X active ou désactive les majuscules, et Start valide.
# en: 48f7d3
pad-keyboard-typed = Texte saisi
# en: 660311
pad-keyboard-capitals = Majuscules
# en: 3dcef8
pad-keyboard-space = Espace
# en: 3534d6
pad-keyboard-delete = Effacer
# en: 12e9a0
pad-keyboard-done = Valider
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
list-name-daily = { game-display-name } du jour
# en: 170fff
list-name-size = { game-display-name } { $size }
# en: 105da3
list-name-size-and-level = { game-display-name } { $size } { level }
# en: 850f5b
board-place = ligne { $row }, colonne { $column }
# en: ebee33
board-too-hard = Ce plateau est trop difficile pour le solveur.
# en: bef6b2
board-turned = Plateau tourné : c’est la même grille. Les réglages le remettent droit.
# en: fb9b39
game-unknown = Aucun jeu ne s’appelle { $name }. Essayez { $games }.
# en: 49a4f3
chart-number-unknown = Les cartes de { $game } vont de 1 à { $last } : il n’y a pas de carte { $number }.
# en: c4c7ec
size-malformed = { $text } n’est pas une taille. Écrivez par exemple 9x6.
# en: 4c9dbd
size-out-of-range = Les côtés d’un plateau font de 1 à { $most } cases ; celui-ci fait { $size }.
# en: c3c17d
id-lacks-colon = { $text } n’est pas un identifiant : il manque le deux-points.
# en: f80392
id-beyond-any-board = Cet identifiant est trop long, quel que soit le plateau.
# en: 5455e1
id-bad-character = L’identifiant ne peut pas contenir { $character } au caractère { $at }.
# en: 80d850
id-too-long =
    L’identifiant a { $by ->
        [one] { $by } case
       *[other] { $by } cases
    } de trop : il en décrit { $described }, et un plateau { $size } en a { $area }.
# en: 326865
id-too-short =
    Il manque { $by ->
        [one] { $by } case
       *[other] { $by } cases
    } à l’identifiant : il en décrit { $described }, et un plateau { $size } en a { $area }.
# en: daa58f
entries-wrong-length =
    Le plateau a { $area ->
        [one] { $area } case
       *[other] { $area } cases
    } ; les réponses en couvrent { $length }.
# en: a0459d
move-before-start = Le coup { $number } est daté d’avant le départ.
# en: d7fa68
move-off-board = Le coup { $number } est hors du plateau, dont les cases vont de 0 à { $last }.
# en: 74002e
move-on-given = Le coup { $number } porte sur la case en { $place }, qui ne peut pas être modifiée.
# en: 70632f
move-bad-value = La valeur du coup { $number } n’est pas comprise entre 0 et { $most }.
# en: caea28
yakazu-run-too-long =
    { $way ->
        [across] Le bloc horizontal qui commence en { $place } fait { $length } cases.
       *[down] Le bloc vertical qui commence en { $place } fait { $length } cases.
    } Les nombres s’arrêtent à { $most } : il lui faut donc un mur.
# en: 3a1c8f
kurodoko-clue-too-large = Le { $number } en { $place } est trop grand : aucune case d’un plateau { $size } ne peut en voir plus de { $most }.
# en: c3ab88
list-caption-chart = { $game } { $number } · { $title }
# en: 9b6331
list-caption-daily = { $game } du jour · { DATETIME($day, dateStyle: "long") }
# en: 27cba6
list-caption-size = { $game } { $size }
# en: b5978c
list-caption-size-and-level = { $game } { $size } · { $level }
# en: d29319
refused-no-such-attempt = Ce navigateur n’a pas commencé cette grille. Ouvrez-la de nouveau.
# en: 54e7e5
refused-not-solved = Ces coups ne résolvent pas le plateau. Continuez.
# en: d3f389
refused-claim-unfinished = Finissez la grille avant d’inscrire un temps.
# en: eea439
refused-claim-unranked = Seul un temps classé peut être inscrit.
# en: 1bf6d6
refused-claim-hidden = L’administrateur a retiré ce temps du classement.
# en: dd89bd
refused-review-unfinished = Finissez d’abord la grille, puis regardez le bilan.
# en: 950270
refused-no-such-solve = Ce temps n’est dans aucun classement. Il a peut-être été retiré depuis.
# en: 80dab8
refused-own-solve = Ce temps est le vôtre : vous ne pouvez pas le signaler.
# en: 9ec705
request-unreadable = Le corps de la requête est illisible. Envoyez du JSON.
# en: 636aaa
request-not-object = Le corps de la requête doit être un objet JSON, envoyé en application/json.
# en: b7f13b
request-lacks-field = Il manque { $field } dans la requête.
# en: 92a14d
request-wrong-field = Le champ { $field } de la requête est incorrect. { $reason }.
# en: 2c44b5
request-not-found = Il n’y a rien à cette adresse.
# en: b4b6df
request-wrong-method = Cette adresse n’accepte pas ce type de requête.
# en: 8c46e8
request-refused = { $reason }
# en: 114344
request-cross-site = Un autre site ne peut pas agir ici en votre nom.
# en: b7083f
request-too-large = Une requête fait au plus { $megabytes } Mo.
# en: 5499d4
request-too-many = Il y a trop de requêtes. Attendez un moment et réessayez.
# en: 671c69
server-busy = Le serveur est occupé. Réessayez dans un moment.
# en: e3eac4
server-unavailable = Les résultats sont inaccessibles pour l’instant. Réessayez dans un moment.
# en: 779452
server-failed = Le serveur a rencontré un problème. Veuillez réessayer.
# en: 6490aa
deal-dialog-title = Nouveau { $game }
# en: 03f8e5
deal-dialog-custom = Sur mesure
# en: 5977f0
deal-dialog-level = Niveau, selon le solveur
# en: bb3c92
deal-dialog-submit = Jouer
# en: ce516d
deal-needs-no-move = Un plateau { $size } ne laisse rien à résoudre. Choisissez une taille plus grande.
# en: 5a12bf
yakazu-deal-bad-size = Un nouveau Yakazu a des côtés de { $least } à { $most } cases : { $size } est impossible. Le plus proche est { $nearest }.
# en: 7125a3
yakazu-deal-bad-level = Un Yakazu 4×4 est trop petit pour le niveau { level }. Les plus proches sont 4×4 moyen et 5×4 { level }.
# en: 2171e6
kurodoko-deal-too-large =
    Un nouveau Kurodoko a des côtés de { $most } cases au plus : { $size } est impossible. { $level ->
        [none] Le plus proche est { $nearest }.
       *[other] Le plus proche est { $nearest } { level }.
    }
# en: d38bf4
kurodoko-deal-too-small =
    { $level ->
        [none] Un Kurodoko { $size } est trop petit pour être créé. Le plus proche est { $nearest }.
       *[other] Un Kurodoko { $size } est trop petit pour le niveau { level }. Le plus proche est { $nearest } { level }.
    }
# en: 869a5c
kurodoko-deal-bad-level = Un Kurodoko { $size } est trop petit pour le niveau { level }. Les plus proches sont { $size } { $other } et { $nearest } { level }.
# en: 592d4a
kurodoko-deal-no-crux = Un plateau crux a des côtés de { $least } à { $most } cases, et jusqu’à { $cells } cases en tout. Pour { $size }, écrivez expert à la place de crux.
# en: a0a16e
atlas-order = Tri
# en: 96fcda
atlas-order-number = Par numéro
# en: 67bd1a
atlas-order-least = Effort croissant
# en: e4f78f
atlas-order-most = Effort décroissant
# en: 338076
atlas-effort = Effort { $effort }
# en: b1e8e7
atlas-effort-about = L’effort est le travail que demande une carte, selon le solveur. Il augmente quand les étapes sont difficiles, et quand il y en a peu de possibles.
# en: be5f94
atlas-search = Numéro ou titre
# en: 30e27e
atlas-search-label = Chercher une carte par son numéro ou son titre
# en: a4d854
atlas-filters = Filtres
# en: efbdda
atlas-shelf = Étagère
# en: c8fbae
daily-page-title = Les grilles du jour
# en: b36803
daily-page-description = Chaque jour, une nouvelle grille de chaque jeu, la même pour tout le monde.
# en: b48da2
daily-page-lead = Une grille de chaque jeu, la même pour tout le monde : facile le lundi, au plus dur le week-end.
# en: e55602
daily-page-previous = Mois précédent
# en: 99ad8e
daily-page-month = Ce mois-ci
# en: 4d96fa
daily-page-next = Mois suivant
# en: 6c28b5
daily-page-legend = Une des deux grilles du jour suffit à prolonger votre série. Les jours passés sont classés aussi. On change de jour à minuit UTC.
# en: 10c77f
daily-key-begun = Commencée
# en: e2fb53
daily-key-small = Petite grille résolue
# en: c920ab
daily-key-solved = Résolue
# en: c2b359
daily-key-on-the-day = Résolue le jour même
# en: 57aef7
today-heading = { $date } · { $size } { level }
# en: 822e84
today-button =
    { $status ->
        [begun] Reprendre
        [helped] Résolue : avec aide
        [ranked] Résolue : { $time }
        [unranked] Résolue : { $time }, non classé
       *[new] Jouer la grille du jour
    }
# en: 1bb2ad
today-best = Record : { $time } par { $name }.
# en: 3f74f0
today-no-best = Pas encore de record.
# en: 5021d0
today-streak =
    { $current ->
        [one] Votre série est de { $current } jour ; la plus longue, de { $longest }.
       *[other] Votre série est de { $current } jours ; la plus longue, de { $longest }.
    }
# en: 745813
today-no-streak = Résolvez l’une des deux aujourd’hui pour commencer une série.
# en: ed8ed4
today-small-button =
    { $status ->
        [new] Petite et facile : { $size }
        [begun] Reprendre la petite grille
       *[other] Petite grille résolue
    }
# en: 47a623
daily-next-in =
    { $hours ->
        [0] Nouvelles grilles dans { $minutes } min.
       *[other] Nouvelles grilles dans { $hours } h { $minutes } min.
    }
# en: ee5d4d
calendar-day =
    { $state ->
        [begun] { $date }, niveau { level }, grille commencée
        [solved] { $date }, niveau { level }, grille résolue
        [on-the-day] { $date }, niveau { level }, grille résolue le jour même
        [small-solved] { $date }, niveau { level }, petite grille résolue
        [small-on-the-day] { $date }, niveau { level }, petite grille résolue le jour même
       *[new] { $date }, niveau { level }, nouvelle grille
    }
# en: b8a729
daily-small-heading = Petit { $game } du jour
# en: 68ef02
daily-small-name = Petit { game-display-name } du jour
# en: 80c572
daily-small-caption = Petit { $game } du jour · { DATETIME($day, dateStyle: "long") }
# en: 180d17
daily-streak =
    { $streak ->
        [0] Résolvez la grille d’aujourd’hui pour commencer une série.
        [one] Série : { $streak } jour.
       *[other] Série : { $streak } jours.
    }
# en: 2fcb72
daily-next-step =
    { $kind ->
        [small] Petit { game-display-name } du jour
       *[usual] { game-display-name } du jour
    }
# en: 3c7fa0
daily-card-copy = Copier le résultat
# en: f9ebbf
daily-card-copied = Votre résultat est copié. Il ne dévoile rien de la solution.
# en: ea6227
daily-card-heading =
    { $kind ->
        [small] Petit { game-display-name } du jour · { $day }
       *[usual] { game-display-name } du jour · { $day }
    }
# en: 2f224f
daily-card-result =
    { $how ->
        [gold] 🥇 Médaille d’or en { $time }
        [silver] 🥈 Médaille d’argent en { $time }
        [bronze] 🥉 Médaille de bronze en { $time }
        [helped] 💡 Résolu avec aide
        [unranked] ✅ Résolu en { $time }, non classé
       *[ranked] ✅ Résolu en { $time }
    }
# en: d951b5
daily-card-streak =
    { $streak ->
        [one] 🔥 Série : { $streak } jour
       *[other] 🔥 Série : { $streak } jours
    }
# en: 9b9b21
ghost-setting = Montrer où en était mon adversaire
# en: 868fef
ghost-about = La ligne montre où vous en êtes. Le fantôme montre où en était { $name } au même moment.
# en: af112c
ghost-label = Vous en êtes à { $yours } %. Au même moment, { $name } en était à { $rivals } %.
# en: 0dfb95
progress-charts = Cartes : { $solved } sur { $total }
# en: c920ab
progress-solved = Résolues
# en: ba6bb3
progress-streak = Jours de suite
# en: 716922
progress-times = Vos temps
# en: 8c4e1c
progress-no-times = Vos premières résolutions s’afficheront ici.
# en: 6ff8db
progress-show-all = Tout afficher ({ $count })
# en: 4a915b
progress-sets = Vos recueils
# en: 4d503e
progress-make-set = Créer un recueil
# en: 7bf017
progress-medal-count =
    { $medal ->
        [gold] Médailles d’or : { $count }
        [silver] Médailles d’argent : { $count }
       *[bronze] Médailles de bronze : { $count }
    }
# en: d5aeff
progress-column-kind = Taille et niveau
# en: e9b57c
progress-column-best = Record
# en: 2aa610
progress-column-average = 5 derniers
# en: 0fd5e1
progress-kinds-note = Seuls les temps classés comptent ici. « 5 derniers » est la moyenne de vos cinq temps les plus récents.
# en: 67ee27
progress-solves = Vos grilles résolues
# en: 4c6717
player-plot = La cote est passée de { $from } à { $to } depuis le { $since }
# en: 4db426
player-rating =
    { $provisional ->
        [true] Provisoire, ± { $deviation }
       *[false] Cote, ± { $deviation }
    }
# en: b9d139
player-column-ladder = Échelle
# en: cc30b0
player-listed = Temps inscrits
# en: 9972e8
player-best-run = Meilleur sprint
# en: d3a9c4
player-latest-records = Derniers records
# en: 7a9ac1
player-records = Records détenus
# en: f94495
progress-practise =
    { $count ->
        [one] À travailler en priorité : { $technique }. Vous avez buté dessus dans { $count } grille récente de { $game }.
       *[other] À travailler en priorité : { $technique }. Vous avez buté dessus dans { $count } grilles récentes de { $game }.
    }
# en: 69ea4f
progress-get-rating = Obtenir une cote
# en: f43a46
progress-race-place = { $place } sur { $racers }
# en: 9beed3
progress-races-about = Terminées : { $finished }. Gagnées : { $won }.
# en: 4021c2
progress-races-won = Courses gagnées
# en: d7e557
progress-races = Vos courses
# en: bb12ab
progress-runs = Vos sprints
# en: 9daeb7
par-time = Temps type { $time }
# en: ce195f
par-source =
    { $source ->
        [measured] Mesuré d’après les temps des joueurs
       *[estimated] Estimation d’un temps habituel
    }
# en: 7cf053
medal-name =
    { $medal ->
        [gold] Médaille d’or
        [silver] Médaille d’argent
       *[bronze] Médaille de bronze
    }
# en: 008ccf
medal-par = Le temps type était de { $par }.
# en: b0a539
medal-next =
    { $medal ->
        [silver] L’or demande 60 % de ce temps.
       *[other] L’atteindre donne l’argent.
    }
# en: 6037e8
help-thinking = Réflexion…
# en: 9ac3b9
help-finish-unsent = Votre résultat est encore en route vers le serveur. Si vous utilisez une aide maintenant, votre temps ne sera pas classé.
# en: 9162ae
help-close = Fermer
# en: fc9651
help-show-me = Montrez-moi
# en: dfda57
help-why = Pourquoi ?
# en: 05380b
help-step = { $title }. { $why }
# en: b50ec2
help-make-move = Jouer le coup
# en: 3aaf04
help-go-back = Revenir
# en: 0a42ec
help-no-mistake = Aucune erreur pour l’instant.
# en: cab668
help-wrong-entries =
    { $count ->
        [one] Une réponse est fausse. Revenir à votre dernière position correcte ?
       *[other] { $count } réponses sont fausses. Revenir à votre dernière position correcte ?
    }
# en: 3565cb
help-no-solution = Ce plateau n’a pas de solution.
# en: 08c8dc
help-several-no-mistake = Ce plateau a plusieurs solutions : seule une règle non respectée est à coup sûr une erreur.
# en: d7bf01
help-several-one-shown = Ce plateau a plusieurs solutions. En voici une.
# en: a3d38c
help-flag-mistake = une erreur
# en: 59a3e9
help-flag-look = regardez ici
# en: e0fff0
hint-cell-order = étape { $order } de la chaîne
# en: be9c3b
hint-cell-refuted = possibilité exclue
# en: e67d57
walkthrough-title = Pas à pas
# en: aa016b
walkthrough-ungraded =
    { $count ->
        [one] { $count } étape depuis le début, sans jamais deviner.
       *[other] { $count } étapes depuis le début, sans jamais deviner.
    }
# en: ea0985
walkthrough-graded = { walkthrough-ungraded } Niveau selon le solveur : { level }.
# en: 84bf17
walkthrough-from-here =
    { $count ->
        [one] { $count } étape à partir d’ici, sans jamais deviner.
       *[other] { $count } étapes à partir d’ici, sans jamais deviner.
    }
# en: ecb3c6
walkthrough-mistakes =
    { $count ->
        [one] La case marquée est fausse : on l’efface d’abord.
       *[other] Les { $count } cases marquées sont fausses : on les efface d’abord.
    }
# en: 4404ea
walkthrough-step = { $index }. { $title }.
# en: 986449
walkthrough-end =
    { $how ->
        [complete] La grille est résolue.
        [several] Ce plateau a plusieurs solutions : pour la suite, il faut choisir.
       *[stuck] Le solveur ne sait pas aller plus loin.
    }
# en: 12e9a0
walkthrough-done = Terminé
# en: 1645fc
practice-finish = Finir la grille
# en: fd6e12
practice-title = Entraînement
# en: e6dd85
practice-about = Sans chrono ni score
# en: 66e618
practice-back = Retour aux résultats
# en: a53ab7
replay-title = { $name } en { $time }
# en: f2418c
replay-move = Coup { $index } sur { $count }
# en: 12e9a0
replay-done = Terminé
# en: a5d95e
hint-board-solved = Le plateau est résolu.
# en: f72a4b
hint-board-unsolvable = Ce plateau n’a pas de solution : il n’y a donc pas d’astuce à donner.
# en: 13a4f5
hint-mistake-first =
    D’abord, il y a une erreur : { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } à revoir.
# en: 62f80f
hint-no-technique = Le solveur ne trouve pas l’étape suivante sans deviner.
# en: 0db76a
hint-several-mistake = Ce plateau a plusieurs solutions. Aucune ne correspond à ces cases.
# en: 0d15a7
hint-several-step = Ce plateau a plusieurs solutions. Cette étape vaut pour toutes.
# en: e4d5f6
hint-several-choice = Ce plateau a plusieurs solutions. À vous de choisir le prochain coup.
# en: d56870
yakazu-last-gap-title = La dernière case
# en: b47a96
yakazu-last-gap-summary = Un bloc de quatre cases contient les nombres de 1 à 4. Un bloc de cinq, ceux de 1 à 5, et ainsi de suite. Quand un bloc n’a plus qu’une case vide, comptez ses cases et cherchez le nombre qui manque.
# en: 29c610
yakazu-run-length-title = Trop court pour ce nombre
# en: c0c90d
yakazu-run-length-summary = Un grand nombre a besoin d’un long bloc dans les deux sens. Regardez les blocs qui croisent chaque case vide. Si un seul est assez long, le nombre va dans cette case.
# en: 5a246b
yakazu-crossing-title = Le croisement
# en: 7728ad
yakazu-crossing-summary = Quand il manque deux nombres à un bloc, regardez les blocs qui croisent ses cases vides. Si l’un d’eux a déjà un des deux nombres, cette case prend l’autre.
# en: 0fc69f
yakazu-naked-single-title = Le seul nombre
# en: 622aea
yakazu-naked-single-summary = Choisissez une case vide. Listez ce qui manque à son bloc horizontal, puis à son bloc vertical. Si un seul nombre est dans les deux listes, il va dans cette case. On parle aussi de singleton nu.
# en: 69ea26
yakazu-hidden-single-title = La seule place
# en: 2f67f2
yakazu-hidden-single-summary = Choisissez un nombre qui manque à un bloc, et essayez-le dans chaque case vide. Si une seule convient, c’est sa place. On parle aussi de singleton caché.
# en: 54ca63
yakazu-naked-pair-title = Une paire
# en: 554a77
yakazu-naked-pair-summary = Quand deux cases vides d’un bloc ne peuvent contenir que les deux mêmes nombres, elles les prennent tous les deux. Barrez ces nombres dans les autres cases vides du bloc.
# en: 5b3f89
yakazu-hidden-pair-title = Une paire cachée
# en: a6ca46
yakazu-hidden-pair-summary = Quand deux nombres ne peuvent aller que dans les deux mêmes cases vides d’un bloc, ils les remplissent toutes les deux. Barrez tous les autres nombres dans ces cases.
# en: b55d57
yakazu-naked-triple-title = Un triplet
# en: cc3386
yakazu-naked-triple-summary = Quand trois cases vides d’un bloc n’ont que trois nombres à se partager, elles les prennent tous les trois. Barrez ces nombres dans les autres cases vides du bloc.
# en: aefe55
yakazu-hidden-triple-title = Un triplet caché
# en: 6add6c
yakazu-hidden-triple-summary = Quand trois nombres ne peuvent aller que dans les trois mêmes cases vides d’un bloc, ils les remplissent toutes les trois. Barrez tous les autres nombres dans ces cases.
# en: 87cfb3
yakazu-x-wing-title = Le X-Wing
# en: 28ba39
yakazu-x-wing-summary = Deux blocs n’ont chacun que deux places pour un nombre, et ces quatre places forment un rectangle. Le nombre doit occuper deux coins opposés. Barrez-le dans les autres cases vides des deux blocs qui les relient.
# en: 58e025
yakazu-y-wing-title = Le Y-Wing
# en: 1cfdbe
yakazu-y-wing-summary = Il reste deux nombres pour une case vide. L’un imposerait un troisième nombre dans une case à sa gauche ou à sa droite. L’autre imposerait ce même nombre dans une case au-dessus ou en dessous. Barrez ce nombre dans la case vide qui partage un bloc avec chacune des deux.
# en: 4fc5d6
yakazu-chain-title = Une courte chaîne
# en: af5471
yakazu-chain-summary = Essayez un nombre de tête, et suivez jusqu’à trois nombres qu’il impose. Si une case vide n’a plus de nombre possible, ou si un nombre n’a plus de place, barrez celui que vous avez essayé.
# en: ad2d8e
yakazu-look-at-run =
    { $way ->
        [across] Regardez le bloc de { $length } cases de la ligne { $row }.
       *[down] Regardez le bloc de { $length } cases de la colonne { $column }.
    }
# en: 7d3ebe
yakazu-look-at-run-from =
    { $way ->
        [across] Regardez le bloc de { $length } cases de la ligne { $row }, à partir de la colonne { $column }.
       *[down] Regardez le bloc de { $length } cases de la colonne { $column }, à partir de la ligne { $row }.
    }
# en: d3872e
yakazu-look-at-crossing = Regardez les deux blocs qui se croisent en { $place }.
# en: 06fddd
yakazu-look-at-what-is-left = Regardez ce qui reste possible en { $place }.
# en: b346df
yakazu-x-wing-where =
    { $way ->
        [across] Comparez les blocs des lignes { $first } et { $second }.
       *[down] Comparez les blocs des colonnes { $first } et { $second }.
    }
# en: 505a2e
yakazu-y-wing-where = Essayez les deux nombres encore possibles en { $place }. Qu’imposent-ils ?
# en: 4c562f
yakazu-chain-where = Essayez un nombre en { $place }, et suivez ce qu’il impose.
# en: 8c3f86
yakazu-cells-along =
    { $way ->
        [across]
            { $count ->
                [one] colonne { $lines }
               *[other] colonnes { $lines }
            }
       *[down]
            { $count ->
                [one] ligne { $lines }
               *[other] lignes { $lines }
            }
    }
# en: 773d77
yakazu-last-gap-why =
    { $length ->
        [2] Un bloc de 2 contient 1 et 2.
       *[other] Un bloc de { $length } contient les nombres de 1 à { $length }.
    } Il ne manque que le { $number } : il va dans la dernière case vide.
# en: 4dd0f7
yakazu-run-length-why =
    Il manque le { $number } à ce bloc. { $others ->
        [one] Le bloc qui croise son autre case vide est trop court pour ce nombre.
       *[other] Les blocs qui croisent ses autres cases vides sont trop courts pour ce nombre.
    } Le { $number } va donc en { $place }.
# en: 04faa3
yakazu-crossing-why =
    { $way ->
        [across] Il manque { $needs } au bloc horizontal. Le bloc vertical a déjà son { $taken }.
       *[down] Il manque { $needs } au bloc vertical. Le bloc horizontal a déjà son { $taken }.
    } Le { $number } va donc à leur croisement.
# en: 1f24c5
yakazu-naked-single-why = Il manque { $across } au bloc horizontal, et { $down } au bloc vertical. Seul le { $number } est dans les deux listes : il va à leur croisement.
# en: cfa883
yakazu-naked-single-left-why = Tous les autres nombres sont barrés en { $place }. Il ne reste que le { $number }.
# en: 1f350c
yakazu-hidden-single-why =
    Il manque le { $number } à ce bloc. { $cause ->
        [held] Les blocs qui croisent ses autres cases vides l’ont déjà.
        [short] Les blocs qui croisent ses autres cases vides sont trop courts pour lui.
        [both] Les blocs qui croisent ses autres cases vides l’ont déjà, ou sont trop courts.
       *[struck] D’après les notes, il ne va dans aucune autre case vide.
    } Le { $number } va donc en { $place }.
# en: 920f5e
yakazu-naked-subset-why =
    Les cases vides en { $cells } ne peuvent valoir que { $numbers }. { $size ->
        [2] Elles prennent ces deux nombres.
       *[3] Elles prennent ces trois nombres.
    } Aucune autre case de ce bloc ne peut donc valoir { $struck }.
# en: e832ba
yakazu-hidden-subset-why =
    Il manque { $numbers } à ce bloc, et ils ne peuvent aller qu’en { $cells }. { $size ->
        [2] Ils remplissent ces deux cases.
       *[3] Ils remplissent ces trois cases.
    } Elles ne peuvent donc pas valoir { $struck }.
# en: 3b99ff
yakazu-x-wing-why =
    { $way ->
        [across] En lignes { $first } et { $second }, le { $number } ne va que dans les deux mêmes colonnes. Les deux blocs verticaux y auront forcément leur { $number }. Leurs autres cases ne peuvent donc pas valoir { $number }.
       *[down] En colonnes { $first } et { $second }, le { $number } ne va que dans les deux mêmes lignes. Les deux blocs horizontaux y auront forcément leur { $number }. Leurs autres cases ne peuvent donc pas valoir { $number }.
    }
# en: f7b19f
yakazu-y-wing-why = La case en { $place } vaut { $choices }. Chaque choix impose { $number } à l’une des deux cases colorées alignées avec elle. La case encadrée partage un bloc avec chacune : elle ne vaut pas { $number }.
# en: 3200d7
yakazu-chain-why = Essayez { $number } en { $place }, et suivez les cases numérotées. { $end } La première case ne vaut donc pas { $number }.
# en: a6b861
yakazu-chain-no-number = Il ne reste aucun nombre possible en { $gap }.
# en: 0f408b
yakazu-chain-no-place =
    { $way ->
        [across] Le bloc de la ligne { $line } n’a plus de place pour son { $lacking }.
       *[down] Le bloc de la colonne { $line } n’a plus de place pour son { $lacking }.
    }
# en: dae1e3
kurodoko-satisfied-title = Un indice complet
# en: 39f167
kurodoko-satisfied-summary = Quand un indice voit autant de cases blanches que son nombre, la sienne comprise, il ne doit pas en voir plus. Noircissez la première case vide dans chaque direction encore ouverte.
# en: 8b9d71
kurodoko-overshoot-title = Une case de trop
# en: acd4c3
kurodoko-overshoot-summary = Une case vide peut séparer un indice d’autres cases blanches. Si l’indice en voyait trop en les voyant toutes, noircissez cette case.
# en: 55643e
kurodoko-reach-title = La portée forcée
# en: ae39f0
kurodoko-reach-summary = Comptez ce qu’un indice peut voir au plus dans trois directions. Le reste est forcément dans la quatrième : ces cases restent donc blanches.
# en: 0c641e
kurodoko-neighbours-title = À côté d’une case noire
# en: b8e110
kurodoko-neighbours-summary = Les cases noires ne se touchent jamais par un côté. Les cases au-dessus, en dessous, à gauche et à droite d’une case noire restent donc blanches. Mettez-y des points : ils aident souvent pour un indice proche.
# en: 4f0cc6
kurodoko-cut-title = Ne pas couper le plateau
# en: ccb5c5
kurodoko-cut-summary = Des cases noires qui se touchent par les coins forment une barrière. Une barrière ne doit jamais faire une boucle, ni aller d’un bord à un bord. Une case qui la fermerait reste blanche.
# en: d203f0
kurodoko-short-sight-title = S’arrêter avant
# en: 4ef96a
kurodoko-short-sight-summary = Un indice doit parfois s’arrêter avant des cases blanches, car il en verrait trop. Il a alors moins de place qu’il n’y paraît. Il doit trouver le reste dans une autre direction.
# en: aa2c7f
kurodoko-sums-title = Faire le compte
# en: c8fff9
kurodoko-sums-summary = Une vue ne peut pas s’arrêter juste avant une case blanche : certaines longueurs sont donc impossibles. Listez celles qui restent dans chaque direction. Cherchez ensuite celles dont la somme donne l’indice.
# en: 8d46fd
kurodoko-in-line-title = Deux indices alignés
# en: ff742a
kurodoko-in-line-summary = Deux indices qui se voient voient les mêmes cases dans cet alignement. Le plus petit en limite la longueur. Le plus grand doit trouver le reste dans l’autre sens.
# en: 448734
kurodoko-kept-apart-title = Deux indices séparés
# en: 57fd1a
kurodoko-kept-apart-summary = Si deux indices se voyaient, le plus petit limiterait la longueur de leur alignement. Si le plus grand voyait alors trop peu de cases, noircissez la case vide qui les sépare.
# en: 9c46d8
kurodoko-corner-title = Le coin d’un indice
# en: 859980
kurodoko-corner-summary = Noircir une case au coin d’un indice oblige deux voisines de l’indice à rester blanches. S’il voit alors trop de cases, le coin reste blanc. Les coins d’un 2 sont donc toujours blancs.
# en: f3e697
kurodoko-push-title = Un indice en pousse un autre
# en: d5f432
kurodoko-push-summary = Noircir une case dans la vue d’un indice le pousse à voir plus loin ailleurs. Si, avec ces cases blanches, un second indice en voyait trop, la case reste blanche.
# en: 073dd4
kurodoko-block-title = Un indice en bloque un autre
# en: a6f598
kurodoko-block-summary = Une case blanche de plus peut compléter un indice, et il faut alors noircir autour de lui. Si un second indice voyait alors trop peu de cases, noircissez plutôt cette case.
# en: 12f307
kurodoko-no-stop-title = Impossible de s’arrêter
# en: f3972f
kurodoko-no-stop-summary = Noircir une case y arrête la vue d’un indice, qui doit trouver le reste ailleurs. S’il tombait alors sur trop de cases blanches, sa vue ne peut pas s’arrêter là. La case reste blanche.
# en: cfd5e2
kurodoko-fence-gap-title = Le passage dans la barrière
# en: 31a39a
kurodoko-fence-gap-summary = Noircir une case peut presque fermer une barrière, souvent près du bord. Le passage dans cette barrière doit alors rester blanc. Si un indice voyait ainsi trop de cases, la case reste blanche.
# en: ec43e0
kurodoko-what-if-title = Une supposition
# en: a6c978
kurodoko-what-if-summary = Imaginez une case noire, ou blanche. Regardez un ou deux coups plus loin. Si une règle n’est plus respectée, la case est de l’autre couleur.
# en: a2ca6c
kurodoko-long-what-if-title = Une longue supposition
# en: e91195
kurodoko-long-what-if-summary = Certains essais n’échouent qu’après trois coups ou plus. Suivez les cases forcées, l’une après l’autre. Si une règle n’est plus respectée, la case de départ est de l’autre couleur.
# en: 8ce2dd
kurodoko-look-at-clue = Regardez le { $number } en { $place }.
# en: cf1f14
kurodoko-look-at-two-clues = Regardez le { $number } en { $place }, et un indice aligné avec lui.
# en: f9e1c0
kurodoko-look-around-clue = Regardez les cases vides près du { $number } en { $place }.
# en: 050df7
kurodoko-look-at-shaded = Regardez la case noire en { $place }.
# en: 92c165
kurodoko-look-at-fence = Regardez comment les cases blanches restent reliées près de la case en { $place }.
# en: c2a1ec
kurodoko-what-if-where = Regardez la case en { $place }. Essayez une couleur de tête, et voyez ce qui en découle.
# en: 2e7889
kurodoko-direction =
    { $side ->
        [up] vers le haut
        [left] vers la gauche
        [right] vers la droite
       *[down] vers le bas
    }
# en: 1458a9
kurodoko-satisfied-why =
    { $number ->
        [one] Le { $number } voit déjà { $number } case blanche : la sienne.
       *[other] Le { $number } voit déjà { $number } cases blanches, la sienne comprise.
    } { $open ->
        [1] Il ne doit pas en voir plus : noircissez la première case vide { $direction }.
       *[other] Il ne doit pas en voir plus : noircissez la première case vide dans chaque direction ouverte.
    }
# en: 6881a5
kurodoko-overshoot-why = Le { $number } verrait { $seen } cases si la première case vide { $direction } était blanche. C’est trop : noircissez cette case.
# en: caad9e
kurodoko-reach-why =
    { $needed ->
        [1] Le { $number } a besoin de la première case { $direction } : elle reste blanche.
       *[other] Le { $number } a besoin des { $needed } premières cases { $direction } : elles restent blanches.
    } { $elsewhere ->
        [1] Dans les autres directions, il ne voit que sa propre case.
       *[other] Dans les autres directions, il ne peut voir que { $elsewhere } cases, la sienne comprise.
    }
# en: c15f7b
kurodoko-reach-all-why = Le { $number } ne peut plus voir que { $number } cases, la sienne comprise. Il a besoin de toutes : elles restent blanches.
# en: e8edaa
kurodoko-neighbours-why =
    { $count ->
        [one] Les cases noires ne se touchent jamais par un côté : la case vide voisine de celle-ci reste blanche.
       *[other] Les cases noires ne se touchent jamais par un côté : les cases vides voisines de celle-ci restent blanches.
    }
# en: 4f5f8f
kurodoko-cut-why =
    { $shape ->
        [ring] Noircir la case en { $place } fermerait une boucle de cases noires.
       *[line] Noircir la case en { $place } ferait une barrière de bord à bord.
    } Des cases blanches seraient isolées des autres. Cette case reste donc blanche.
# en: a2e223
kurodoko-cut-thin-why = Noircir cette case couperait en deux ce plateau étroit : elle reste blanche.
# en: 14f065
kurodoko-short-sight-why =
    Le { $number } doit s’arrêter tôt dans certaines directions, sinon il verrait trop de cases. { $elsewhere ->
        [1] Il ne peut y voir que la sienne.
       *[other] Il ne reste que les { $elsewhere } cases colorées.
    } { $needed ->
        [1] La première case { $direction } reste donc blanche.
       *[other] Les { $needed } premières cases { $direction } restent donc blanches.
    }
# en: fcb1f9
kurodoko-sums-why =
    Si le { $number } en voyait { $lengths } { $direction }, il lui en faudrait exactement { $elsewhere } de plus dans les autres directions. Ce total y est impossible. { $shade ->
        [true] Noircissez donc la case encadrée.
       *[false]
            { $count ->
                [one] La case encadrée reste donc blanche.
               *[other] Les cases encadrées restent donc blanches.
            }
    }
# en: f4e9af
kurodoko-in-line-why =
    { $line ->
        [row] Le { $number } et le { $partner } voient les mêmes cases dans leur ligne. Le { $partner } n’en permet que { $limit }.
       *[column] Le { $number } et le { $partner } voient les mêmes cases dans leur colonne. Le { $partner } n’en permet que { $limit }.
    } { $room ->
        [0] Le { $number } ne peut rien ajouter { $opposite }.
       *[other] Le { $number } ne peut en ajouter que { $room } { $opposite }.
    } { $needed ->
        [1] La première case { $direction } reste donc blanche.
       *[other] Les { $needed } premières cases { $direction } restent donc blanches.
    }
# en: d9ebc8
kurodoko-kept-apart-why =
    { $line ->
        [row] Si le { $number } voyait le { $partner }, il verrait au plus { $limit } cases dans leur ligne, et { $room } de plus dans sa colonne.
       *[column] Si le { $number } voyait le { $partner }, il verrait au plus { $limit } cases dans leur colonne, et { $room } de plus dans sa ligne.
    } C’est trop peu : noircissez la case vide qui les sépare.
# en: b1862a
kurodoko-corner-why = Noircir la case en { $place } obligerait ses voisines à rester blanches. Le { $number } situé à son coin verrait alors { $seen } cases : c’est trop. Cette case reste donc blanche.
# en: 5033ec
kurodoko-push-why =
    { $beside ->
        [true] Noircir la case en { $place } laisserait ses voisines blanches, et pousserait le { $number } à voir plus loin ailleurs.
       *[false] Noircir la case en { $place } pousserait le { $number } à voir plus loin ailleurs.
    } Le { $other } en { $at } verrait alors trop de cases. Cette case reste donc blanche.
# en: 090490
kurodoko-block-why = Si la case en { $place } était blanche, le { $number } serait complet et il faudrait noircir autour. Le { $other } en { $at } n’en verrait que { $seen } : c’est trop peu. Noircissez donc cette case.
# en: 3b3572
kurodoko-no-stop-why = Noircir la case en { $place } y arrêterait la vue du { $number }. En regardant plus loin ailleurs, il verrait alors { $seen } cases : c’est trop. Cette case reste donc blanche.
# en: c17117
kurodoko-fence-gap-why = Noircir la case en { $place } fermerait presque une barrière. Le passage et les voisines de cette case resteraient blancs. Le { $number } verrait alors { $seen } cases : c’est trop. Cette case reste donc blanche.
# en: 84502b
kurodoko-what-if-why =
    { $shaded ->
        [true] Imaginez noire la case en { $place }, et suivez les cases numérotées. { $clash } La première case reste donc blanche.
       *[false] Imaginez blanche la case en { $place }, et suivez les cases numérotées. { $clash } Noircissez donc la première case.
    }
# en: 27e2e1
kurodoko-clash-touching = Deux cases noires finissent par se toucher par un côté.
# en: de8fc3
kurodoko-clash-cut = Une barrière de cases noires finit par couper le plateau en deux.
# en: 413297
kurodoko-clash-too-many = Le { $number } en { $place } finit par voir { $seen } cases : c’est trop.
# en: de1bcb
kurodoko-clash-too-few = Le { $number } en { $place } finit par en voir au plus { $seen } : c’est trop peu.
# en: 21242c
kurodoko-walled-in-title = Emmuré
# en: 389219
kurodoko-walled-in-summary = Une ou deux cases blanches de plus peuvent obliger un indice à arrêter sa vue par des cases noires. Près du bord ou d’autres cases noires, ces bouts peuvent fermer une barrière. La première case est alors de l’autre couleur.
# en: 6a066b
kurodoko-walled-in-why =
    { $shaded ->
        [true] Noircir la case en { $place } laisserait ses voisines blanches. Alors il faudrait noircir pour arrêter la vue du { $number }, ce qui fermerait une barrière. Cette case reste donc blanche.
       *[false] Si la case en { $place } était blanche, il faudrait noircir pour arrêter la vue du { $number }, ce qui fermerait une barrière. Noircissez donc cette case.
    }
# en: 85a282
kurodoko-ends-touch-title = Deux bouts qui se touchent
# en: 41f3fc
kurodoko-ends-touch-summary = Une seule case peut obliger deux indices à arrêter leur vue. Si les deux bouts noirs se touchaient par un côté, cette case est de l’autre couleur. Cherchez deux indices presque complets dans des alignements voisins.
# en: 4914eb
kurodoko-ends-touch-why =
    { $shaded ->
        [true] Noircir la case en { $place } laisserait ses voisines blanches. Alors le { $number } et le { $partner } arrêteraient leur vue sur deux cases noires qui se touchent par un côté. Cette case reste donc blanche.
       *[false] Si la case en { $place } était blanche, le { $number } et le { $partner } arrêteraient leur vue sur deux cases noires qui se touchent par un côté. Noircissez donc cette case.
    }
# en: 486706
kurodoko-side-block-title = Un blocage par le côté
# en: 97bdc5
kurodoko-side-block-summary = Les voisines d’une case noire restent blanches, ce qui peut obliger un indice à arrêter sa vue par des cases noires. Si un second indice voyait alors trop peu de cases, la première case reste blanche.
# en: a026fc
kurodoko-side-block-why = Noircir la case en { $place } laisserait ses voisines blanches, et il faudrait noircir pour arrêter la vue du { $number }. Le { $other } en { $at } verrait trop peu de cases. Cette case reste donc blanche.
# en: 10cb4f
kurodoko-double-push-title = Une double poussée
# en: 65cf0e
kurodoko-double-push-summary = Noircir une case dans la vue de deux indices les pousse tous deux à voir plus loin ailleurs. Si, avec toutes ces cases blanches, un indice en voyait trop, la case reste blanche.
# en: 8cbef4
kurodoko-double-push-why =
    { $beside ->
        [true] Noircir la case en { $place } laisserait ses voisines blanches, et pousserait le { $number } et le { $partner } à voir plus loin.
       *[false] Noircir la case en { $place } pousserait le { $number } et le { $partner } à voir plus loin ailleurs.
    } Le { $other } en { $at } verrait alors trop de cases. Cette case reste donc blanche.
# en: 0d5d6e
kurodoko-seen-or-not-title = Vu ou non
# en: 7ca60f
kurodoko-seen-or-not-summary = Un grand indice peut regarder vers un plus petit. S’il le voit, le petit limite la longueur de leur alignement. Sinon, l’alignement s’arrête avant lui. Prenez le cas le plus long : le grand doit trouver le reste dans l’autre sens.
# en: 101768
kurodoko-seen-or-not-why =
    { $alone ->
        [true] Que le { $number } voie le { $partner } ou s’arrête avant,
       *[false] Quels que soient les indices colorés que voit le { $number },
    } { $line ->
        [row] il voit au plus { $limit } dans sa ligne.
       *[column] il voit au plus { $limit } dans sa colonne.
    } { $room ->
        [0] Le { $number } ne peut rien ajouter { $opposite }.
       *[other] Le { $number } ne peut en ajouter que { $room } { $opposite }.
    } { $needed ->
        [1] La première case { $direction } reste donc blanche.
       *[other] Les { $needed } premières cases { $direction } restent donc blanches.
    }
# en: 3ee7f5
review-board = Votre plateau terminé
# en: 458168
review-legend = Plus la couleur est vive, plus vous avez réfléchi avant cette case. Un coin rouge signale une réponse fausse.
# en: 8c62ea
review-pauses = Vos plus longues pauses
# en: 39a466
review-pause = { $place }, après { $duration }
# en: 28c9cd
review-mistakes = Réponses fausses
# en: de106e
review-mistake-mended = { $place } : { $entry } à { $time }, erreur corrigée à { $mended }
# en: e174a0
review-more-mistakes = et { $count } de plus
# en: 92ab00
review-stall = Une technique utile ici : { $title }
# en: 108ffa
review-stall-instead = Un coup sûr à la place : { $title }
# en: c84d3f
review-stall-board = Votre plateau à ce moment-là, avec l’étape
# en: 4ea115
review-stall-tidied = Les réponses fausses sont retirées, et les marques plus faciles dont l’étape a besoin sont ajoutées.
# en: 02cf0e
review-no-mistakes = Aucune : tout était juste du premier coup.
# en: 5dbb2d
review-only-passing = Aucune, à part des marques vite traversées en appuyant deux fois.
# en: 2875d5
review-not-unique = Ce plateau a peut-être plusieurs solutions. Ici, « fausse » veut dire différente de la vôtre.
# en: b752ad
techniques-page-title = Techniques du { $game }
# en: ce21df
techniques-page-lead = Voici les étapes que connaît le solveur, de la plus facile à la plus difficile. Les astuces et le pas à pas les utilisent. La plus difficile que demande une grille donne son niveau.
# en: 3005c3
techniques-page-key = Dans chaque image, les cases colorées sont l’explication, et les cases encadrées sont ce qu’on en déduit. Les cases numérotées sont de simples essais, faits dans l’ordre pour voir où ils mènent. Le premier est barré, car il se révèle faux.
# en: d5c0f7
techniques-page-example = Un exemple de cette technique
# en: fa91e6
lessons-title = Apprendre le { $game }
# en: a828c1
lessons-invite = Apprendre en jouant
# en: cc9e0a
lessons-all = Toutes les leçons
# en: b81103
lessons-lead = Une idée à la fois, sur un vrai plateau. Il n’y a pas de chrono, et vous ne pouvez perdre aucun temps classé ici.
# en: ddd14a
lessons-first = Pour commencer
# en: d810c7
lessons-start = Commencer par les règles
# en: 03a2d6
lessons-continue = À suivre : { $title }
# en: d21825
lessons-learned-count = Leçons apprises : { $learned } sur { $count }
# en: 265287
lessons-learned = Apprise
# en: 846ee9
lessons-found = { $found } sur { $goal }
# en: f1fa10
lessons-damaged = Les leçons de ce fichier sont abîmées : rien n’a été importé.
# en: 064307
lessons-read = Découvrir toutes les techniques
# en: 32c266
lessons-reset = Tout recommencer
# en: 14681c
lessons-reset-ask = Recommencer les leçons de { $game } ?
# en: 74fcea
lessons-reset-text = Elles seront toutes à réapprendre, sur tous vos appareils, et aussi pour votre professeur si vous êtes dans un club. Vos grilles et vos temps restent.
# en: 0e686f
lesson-rules-title = Les règles
# en: 06738a
lesson-place = Leçon { $number } sur { $count }
# en: d43a1a
lesson-link = Leçon : { $title }
# en: 4ef108
lesson-unknown = Aucune leçon de { $game } ne s’appelle { $name }.
# en: a2744d
lesson-example = Un exemple
# en: ad831d
lesson-steps = Coup { $number } sur { $count }
# en: f50517
lesson-found = Trouvé : { $found } sur { $goal }
# en: f9ccde
lesson-found-beyond = Trouvé : { $found }
# en: ef982b
lesson-loading = Recherche d’une grille…
# en: 2619bf
lesson-task-enter = À vous. Utilisez cette idée pour placer un nombre.
# en: bf1e91
lesson-task-mark = À vous. Utilisez cette idée sur une case. Appuyez une fois pour la noircir, ou deux fois pour un point si elle reste blanche.
# en: 6eecc2
lesson-task-strike = À vous. Les petits nombres montrent ce qui peut aller dans chaque case vide. Utilisez cette idée pour en retirer un : choisissez sa case, puis appuyez sur ce nombre.
# en: 2dd41d
lesson-wrong = Pas tout à fait. { $named } { $nudge }
# en: ac1e9f
lesson-wrong-strike = { $place } : remettez le petit { $number }.
# en: ec000d
lesson-press-again = C’est la bonne case. Appuyez encore dessus pour changer sa marque.
# en: 4cb261
lesson-aside = C’est juste aussi ! Il y a une autre étape à trouver ici. { $nudge }
# en: ba8a8f
lesson-right = Oui ! { $why }
# en: 8cb417
lesson-shown = { $where } { $why }
# en: ab438d
lesson-learned = Oui ! Cette leçon est apprise. { $why }
# en: 708078
lesson-where = Où ?
# en: fc9651
lesson-show = Montrez-moi
# en: 007d69
lesson-your-turn = À vous
# en: a5b74e
lesson-another = Encore une
# en: 8d2eb3
lesson-next = Leçon suivante
# en: 19d468
lesson-play = Jouer une grille
# en: b2322c
lesson-yakazu-across = Une suite de cases blanches est un bloc. Un bloc de deux contient 1 et 2. Appuyez sur le nombre qui manque au bloc du haut.
# en: 4f2603
lesson-yakazu-down = Il y a aussi des blocs verticaux. Une case sombre les arrête. Quel nombre manque au bloc de gauche ?
# en: ac6852
lesson-yakazu-three = Un bloc de trois contient 1, 2 et 3, dans n’importe quel ordre. Complétez la ligne du milieu.
# en: 1a376e
lesson-yakazu-alone = À l’horizontale, la dernière case est toute seule. Un bloc d’une case n’a pas de règle : elle ne vaut pas forcément 1. Regardez plutôt son bloc vertical.
# en: 4c6e89
lesson-yakazu-won = Gagné ! Chaque bloc d’au moins deux cases contient les nombres de 1 à sa longueur, une fois chacun. C’est la seule règle.
# en: 923f6a
lesson-kurodoko-sight = Un nombre compte les cases blanches qu’il voit dans sa ligne et sa colonne, la sienne comprise. Le premier 2 en a assez : la sienne et celle du 4. Appuyez sur la case colorée pour la noircir.
# en: 33e680
lesson-kurodoko-down = Une case noire bloque la vue. Mais ce 2 voit encore vers le bas. Arrêtez-le là aussi.
# en: a83487
lesson-kurodoko-apart = Les cases noires ne se touchent jamais par un côté : la case colorée reste donc blanche. Appuyez deux fois dessus pour y mettre un point.
# en: 04032a
lesson-kurodoko-joined = Toutes les cases blanches doivent rester reliées. Noircir la case colorée couperait le plateau en deux : mettez-y un point.
# en: 6829e7
lesson-kurodoko-last = Le 2 du coin voit trois cases. Noircissez-en une, pour qu’il n’en voie que deux.
# en: 575473
lesson-kurodoko-won = Gagné ! Chaque nombre voit le bon compte, aucune case noire n’en touche une autre par un côté, et les cases blanches sont reliées. Les points ne sont que des pense-bêtes.
# en: c0effe
lesson-cannot-be =
    { $game ->
        [kurodoko]
            { $value ->
                [1] { $place } : cette case n’est pas noire.
               *[other] { $place } : cette case n’est pas blanche.
            }
       *[other] { $place } : ce n’est pas un { $value }.
    }
# en: 621084
lesson-choose-cell = Choisissez d’abord une case vide. Appuyez ensuite sur le nombre.
# en: 5285c9
lesson-notes-on = Les notes sont activées : les nombres s’écrivent en petit. Appuyez encore sur Notes pour remplir une case.
# en: bc034e
lesson-taken-back =
    { $more ->
        [0] { $text } ({ $place } : erreur annulée.)
       *[other] { $text } ({ $place } et { $more } de plus : erreurs annulées.)
    }
# en: 95a638
lesson-made-already = { $why } Vous avez déjà joué ce coup.
# en: cffd54
lesson-go-on = Continuer
# en: a8e7ee
lesson-example-enter = { $idea } Essayez dans les cases colorées.
# en: 88bfea
lesson-example-mark = { $idea } La couleur dit où regarder. Un appui noircit, deux pointent.
# en: 0f0070
lesson-example-strike = { $idea } Choisissez une case, puis le nombre à retirer.
# en: 228bef
lesson-to-chart = L’utiliser sur la carte { $number }
# en: c43ecb
lesson-to-puzzle = L’utiliser sur une grille entière
# en: b5f558
lesson-to-review = Retour au bilan
# en: 48242f
lesson-dot-aside = C’est maintenant un point : la case reste blanche. Un autre appui la vide. { $nudge }
# en: dab46b
editor-page-spare = Indices en trop
# en: 832b94
editor-page-clear = Vider le plateau
# en: 49bd32
editor-page-symmetry = Symétrie
# en: b9d0fb
editor-page-checking = Vérifier en continu
# en: 789d39
editor-page-number-help = Sélectionnez une case et choisissez un nombre.
# en: 5caf0e
editor-page-symmetry-help = La symétrie reproduit le motif de l’autre côté du centre.
# en: 8a0fff
editor-page-resize-help = Ce qui tient encore est gardé, et Annuler ramène le reste.
# en: d2a2ec
editor-page-resize = Redimensionner
# en: 3d9d27
editor-page-outline = Sa résolution
# en: 5d43dc
editor-page-marks = Avec le solveur, les marques bleues et grises montrent ce qu’imposent les nombres, et les cases teintées restent ouvertes.
# en: 94213f
editor-page-outline-bars = Chaque étape, par difficulté
# en: b41aa3
hall-page-title = La salle des records
# en: a9d845
hall-page-lead-html = La salle des records ne compte que les premières résolutions des cartes et des grilles du jour. Chacune est <a href="{ $fair_play }">vérifiée par le serveur</a>. Pour une classe, une famille ou un club, <a href="{ $sets }">créez un recueil</a> avec son propre classement.
# en: f33b32
table-page-heading = Le classement d’une grille
# en: 351880
table-page-play = Jouer cette grille
# en: 0bedb3
me-page-title = Votre page
# en: ea0a1c
player-page-run =
    { $count ->
        [one] { $count } grille en trois minutes
       *[other] { $count } grilles en trois minutes
    }
# en: 7895fd
player-page-listed =
    { $count ->
        [one] { $count } temps inscrit
       *[other] { $count } temps inscrits
    }
# en: 54441f
player-page-records =
    { $count ->
        [one] { $count } record détenu
       *[other] { $count } records détenus
    }
# en: 5c3529
player-page-rating =
    { $provisional ->
        [true] cote provisoire { $rating }
       *[false] cote { $rating }
    }
# en: 19d468
player-page-play = Jouer une grille
# en: bca0af
me-page-first-puzzle = Résoudre une première grille
# en: 0f7b5e
me-page-public-text = Ce que vous inscrivez figure aussi sur une page publique à votre nom. Dès que vous inscrivez un temps d’une partie cotée, votre cote dans ce jeu y figure aussi.
# en: a504d3
me-page-public = Votre page publique
# en: bb9054
me-page-claim-name = Choisissez le nom que tout le monde verra.
# en: 3871b5
me-page-you = Nom, appareils et données
# en: e16ce0
me-page-name-about = C’est votre nom dans les classements.
# en: 096d03
me-page-save-name = Enregistrer le nom
# en: 6800d4
me-page-claims = Vos temps inscrits
# en: 017432
me-page-claims-text = Tout le monde peut voir ces temps et regarder leurs replays. Si vous en retirez un, vous le gardez, et vous pourrez l’inscrire de nouveau.
# en: 15bde5
listing-switch = Inscrire chaque temps classé dès que je termine
# en: ee2662
me-page-code-text = Seul ce navigateur sait qui vous êtes, et certains l’oublient après une semaine d’absence. Un code de récupération apporte votre nom et vos temps sur n’importe quel appareil. Gardez-le secret.
# en: d49742
me-page-copy-code = Copier le code
# en: 99d9ec
me-page-data = Vos données
# en: ab50c2
me-page-data-text = Un export est un fichier qui contient vos temps, vos coups et vos parties en cours. Les temps importés sont des temps personnels : ils ne sont pas classés.
# en: c36b03
me-page-export = Tout exporter
# en: 3ac800
me-page-export-csv = Exporter les temps en CSV
# en: 5e951b
me-page-import = Importer
# en: fcef82
me-page-forget = M’oublier
# en: c259f6
me-page-devices = Vos appareils
# en: 779e40
me-page-seat-text = Votre badge du club marche sur n’importe quel appareil. Si vous le perdez, demandez-en un autre à votre enseignant.
# en: a8b65e
fair-play-title = Fair-play
# en: 759bf5
fair-play-lead = Seule votre première résolution d’une grille est chronométrée, et c’est le serveur qui tient le chrono.
# en: 7a56e5
fair-play-checked = Ce qui est vérifié
# en: 339dd9
fair-play-clock = Une nouvelle grille s’ouvre cachée. Le chrono démarre quand vous appuyez sur Commencer, et s’arrête quand vos coups arrivent au serveur. Il ne fait jamais de pause, et seul le temps du serveur est classé.
# en: 7e0c6b
fair-play-moves = Le serveur rejoue chaque coup selon les règles.
# en: 9ed8c2
fair-play-same-page = Vous finissez dans les 24 heures, sur la page où vous avez commencé. Après un rechargement, dans un autre onglet ou après un départ sans le serveur, il vous reste un temps personnel. La page vous prévient avant que vous la quittiez.
# en: 9f8abf
fair-play-no-help = Vous n’avez utilisé aucune aide : astuce, Trouver l’erreur, Voir la solution, pas à pas, replay, solutions imprimées ou solveur de l’éditeur. Une aide sur le même plateau tourné ou en miroir compte aussi. La page vous demande d’abord votre accord.
# en: 9f266d
fair-play-exports = Imprimer ou exporter une grille lance son chrono, et une partie dont des coups viennent d’un lien ou d’un fichier n’est jamais classée.
# en: 77a1f2
fair-play-real-puzzle = Le plateau a une seule solution, demande au moins un coup, et n’a pas été créé par vous dans l’éditeur.
# en: 239cbe
fair-play-too-fast = Une résolution qui prend moins d’un dixième de seconde par case à remplir n’est pas classée.
# en: 527589
fair-play-tables = Les classements et la salle des records
# en: f27b27
fair-play-claiming = Un plateau n’a qu’un classement, quel que soit le lien qui y mène. Votre temps y entre quand vous l’inscrivez sous un nom. Sur votre page, vous pouvez l’inscrire plus tard, ou le retirer.
# en: 295add
fair-play-hall = La salle des records ne compte que les cartes et les grilles du jour, car elles sont proposées à tout le monde. Les petites grilles du jour n’en font pas partie. Un jour passé est classé aussi, mais seules les grilles d’aujourd’hui prolongent votre série.
# en: b38883
fair-play-held = Temps en attente
# en: 5c010f
fair-play-held-text = Pendant un jour après que quelqu’un a vu la solution d’une grille, un indice ou une partie rejouée, le serveur examine l’ordre des coups de chaque résolution. Si aucun raisonnement ne l’explique, le temps est mis en attente : il reste le vôtre, mais hors du classement jusqu’à ce que l’administrateur le valide. Cela peut arriver sans tricher, par exemple si vous résolvez tout en notes avant de saisir. Ce contrôle ne voit ni une copie saisie dans un ordre logique, ni la plupart des copies de petites grilles.
# en: cdea26
fair-play-unchecked = Ce qui ne peut pas être vérifié
# en: 7af47a
fair-play-unchecked-text = Il n’y a pas de compte : quelqu’un peut donc résoudre une grille dans un navigateur et la recopier dans un autre, ou la faire résoudre par un programme. L’atlas est gardé dans votre navigateur pour jouer hors ligne, et son code source est ouvert : ses plateaux ne sont pas un secret pour qui les cherche. « Vérifié » veut dire que les coups résolvent la grille et que le temps est celui du serveur. Cela ne prouve pas qui a réfléchi.
# en: 7eb82a
fair-play-reporting = Si un temps semble anormal
# en: 8162c1
fair-play-reporting-text = Chaque temps inscrit a un replay que tout le monde peut regarder, et un bouton Signaler dans son classement. L’administrateur voit aussi les parties sans temps de réflexion, ou aux coups aussi réguliers que ceux d’une machine. C’est une personne qui décide : l’administrateur peut masquer un temps, et le rétablir.
# en: 883caa
editor-detail =
    { $symmetry ->
        [true] { $size } · symétrique
       *[false] { $size }
    }
# en: 878323
editor-help-warning = Le solveur peut vérifier ce plateau. Si vous le jouez ensuite, ce sera avec aide.
# en: f245f5
editor-solver-ask = Utiliser le solveur ?
# en: b9d0fb
editor-solver-yes = Vérifier en continu
# en: 5c836a
editor-check = Vérifier
# en: 3c69e2
editor-checking = Vérification…
# en: e5463f
editor-add-clue = Ajouter un nombre
# en: 311063
editor-spare-found = Vous pouvez retirer un des indices en pointillé, au choix.
# en: b56f52
editor-spare-none = Aucun indice en trop n’a été trouvé.
# en: 066b06
editor-spare-partial = Certains indices n’ont pas pu être testés.
# en: 558b89
editor-spare-needs-one =
    { $kind ->
        [several] Ce plateau a plusieurs solutions : aucun indice n’est encore en trop.
        [none] Ce plateau n’a pas de solution. Corrigez cela avant de chercher des indices en trop.
       *[other] Ce plateau est trop difficile pour que le solveur trouve des indices en trop.
    }
# en: b85248
editor-mend-first = Corrigez d’abord les cases marquées. Le site ne peut pas ouvrir ce plateau tel quel.
# en: 6ca842
editor-flag-refused = à corriger pour que le plateau soit jouable
# en: 7ce6fb
editor-flag-spare = pas nécessaire
# en: 7fdf1e
editor-flag-forced = imposée par les nombres
# en: e2b67e
editor-flag-open = encore ouverte
# en: 38351e
editor-flag-hard = l’étape la plus dure
# en: 784823
editor-flag-suspect = l’effacer donnerait une solution
# en: 0d5e70
editor-link-damaged = Le plateau de ce lien est endommagé. Votre brouillon est affiché à sa place.
# en: 8ff67c
editor-no-clue = Le solveur n’a trouvé aucun nombre à ajouter.
# en: 237c2b
editor-open =
    { $count ->
        [one] Plusieurs solutions. Le bleu et le gris sont imposés. { $count } case reste ouverte.
       *[other] Plusieurs solutions. Le bleu et le gris sont imposés. { $count } cases restent ouvertes.
    }
# en: a00d91
editor-hard-step = Étape la plus dure : { $title } ({ $step } sur { $steps }).
# en: 7e0e14
editor-all-easy = Toutes les étapes sont faciles.
# en: 1ebb5f
editor-ringed = Elle est encadrée de rouge.
# en: c89be8
editor-unread = Les cases marquées sont illisibles. Saisissez-les de nouveau, ou effacez-les.
# en: bd4c27
editor-suspects = Effacez l’une des cases marquées, et il en aura une.
# en: d443f1
rename-done = Enregistré.
# en: 02fcc5
rename-ask = Changer votre nom en { $name } ?
# en: 71020e
rename-warning = Votre nom est actuellement { $old }. Le nouveau le remplacera dans tous les classements, y compris pour vos anciens temps.
# en: dacad0
rename-yes = Changer mon nom
# en: b42aa8
rename-unchanged = Tapez un nouveau nom pour en changer.
# en: 18082f
rename-no-name = Vous n’avez pas encore de nom public.
# en: 619575
claim-needs-name = Choisissez d’abord votre nom, puis inscrivez le temps.
# en: 24d37a
claim-waiting =
    { $count ->
        [one] { $count } de vos temps n’est pas encore dans les classements.
       *[other] { $count } de vos temps ne sont pas encore dans les classements.
    }
# en: 5e524c
claim-all =
    { $count ->
        [one] L’inscrire
       *[other] Inscrire les { $count }
    }
# en: 585dc0
claim-all-done =
    { $count ->
        [one] { $count } temps est maintenant dans les classements, sous le nom { $name }.
       *[other] { $count } temps sont maintenant dans les classements, sous le nom { $name }.
    }
# en: a9aca2
listing-on = Désormais, tout le monde verra vos temps classés sous votre nom.
# en: e36cb5
listing-off = Désormais, un temps reste privé tant que vous ne l’inscrivez pas.
# en: 36fa4d
withdraw-button = Retirer
# en: ea3d5b
withdraw-label = Retirer votre temps sur { $puzzle }
# en: 8995fc
withdraw-done = Votre temps sur { $puzzle } est retiré du classement.
# en: e2edfd
code-make = Créer un code de récupération
# en: 02372e
code-replace = Remplacer mon code de récupération
# en: c66960
code-replace-ask = Remplacer le code de récupération de { $name } ?
# en: c827a0
code-replace-text = L’ancien code ne marchera plus jamais. Les navigateurs qui l’ont déjà utilisé restent les vôtres.
# en: 8d1aa1
code-replace-yes = Le remplacer
# en: 3ec9c0
code-already-yours = Ce code est le vôtre, et ce navigateur vous reconnaît déjà.
# en: 2b35cd
export-done = Export terminé.
# en: 180fc2
import-done =
    { $count ->
        [one] { $count } grille restaurée. Ce que ce navigateur avait déjà n’a pas changé.
       *[other] { $count } grilles restaurées. Ce que ce navigateur avait déjà n’a pas changé.
    }
# en: ac4471
import-runs =
    { $count ->
        [one] { $count } sprint restauré.
       *[other] { $count } sprints restaurés.
    }
# en: c1aef6
import-kept-here =
    { $count ->
        [one] { $count } temps n’a pas ses coups : il reste seulement dans ce navigateur.
       *[other] { $count } temps n’ont pas leurs coups : ils restent seulement dans ce navigateur.
    }
# en: 555c7f
import-no-name = Votre nom et vos places dans les classements ne reviennent pas. Vous pouvez choisir un nom à nouveau.
# en: 8ffc4d
import-no-groups = Les recueils et les salons ne reviennent pas. Vous pouvez les rejoindre avec leur code.
# en: e3d038
import-no-reports = Vos signalements ne sont pas renvoyés.
# en: aad9a1
import-ask = Ce fichier est-il à vous ?
# en: 9fe028
import-ask-named = Ce fichier appartient à { $name }. Est-ce vous ?
# en: de30e4
import-warning =
    { $count ->
        [one] Il ajoute { $count } grille à vos parties. Vous ne pourrez jamais y faire un temps classé.
       *[other] Il ajoute { $count } grilles à vos parties. Vous ne pourrez jamais y faire un temps classé.
    }
# en: d95518
import-warning-runs = Ses sprints compteront pour votre record personnel.
# en: d59ab2
import-yes = L’importer
# en: 95d279
import-not-ours = Ce fichier n’est pas un export de Yakazu Web, ou il est incomplet.
# en: e5b563
import-too-new = Ce fichier vient d’une version plus récente.
# en: 1bdc2d
import-damaged = Le fichier est abîmé à cet endroit : { $puzzle }. Rien n’a été modifié.
# en: 4a9df6
import-stopped = L’import s’est arrêté. { $why } Vous pouvez réimporter le fichier : rien n’est ajouté deux fois.
# en: b5a949
forget-ask = Oublier { $name } ?
# en: bbd8ec
forget-warning = Cela efface du serveur votre nom, vos temps, vos sprints, vos grilles publiées et vos places dans les recueils et les salons, et de ce navigateur vos parties, brouillons et leçons. Vos autres appareils gardent leurs copies tant que vous ne les y effacez pas. Les autres personnes qui jouent ici gardent tout. C’est définitif.
# en: fcef82
forget-yes = M’oublier
# en: dd2b8e
forget-done = Le site a tout oublié de vous.
# en: 063706
lost-count =
    { $count ->
        [one] Le serveur n’a plus { $count } des grilles de ce navigateur.
       *[other] Le serveur n’a plus { $count } des grilles de ce navigateur.
    }
# en: 5e71c5
lost-text = Vous avez peut-être demandé l’oubli sur un autre appareil, ou l’administrateur est revenu à une ancienne sauvegarde. Rien n’est envoyé sans votre demande.
# en: d8188b
lost-send = Renvoyer comme temps personnels
# en: 7356b8
lost-clear = Effacer de ce navigateur
# en: 1fe40c
lost-clear-ask =
    { $count ->
        [one] Effacer { $count } grille ?
       *[other] Effacer { $count } grilles ?
    }
# en: 707c28
lost-clear-warning = Les temps et les coups ne sont peut-être gardés nulle part ailleurs. C’est définitif.
# en: 7d9ba2
lost-cleared = Effacé de ce navigateur.
# en: 60e459
lost-sent =
    { $count ->
        [one] { $count } grille est de retour sur le serveur.
       *[other] { $count } grilles sont de retour sur le serveur.
    }
# en: 55de39
list-retry = Réessayer
# en: c2f9b2
column-place = Place
# en: 4e0cda
column-name = Nom
# en: 64643f
column-time = Temps
# en: 6af6c5
column-replay = Replay
# en: cebe5a
column-puzzle = Grille
# en: 7823f9
column-claim = Inscrit
# en: d31b4d
own-status =
    { $status ->
        [begun] Commencée
        [helped] Avec aide
        [ranked] { $time }
        [held] { $time }, en attente
        [unranked] { $time }, non classé
       *[new] Nouvelle
    }
# en: ccb52e
leaderboard-link = Meilleurs temps
# en: d707ea
leaderboard-empty = Personne n’a encore inscrit de temps ici.
# en: be7f39
leaderboard-you = Vous (temps non inscrit)
# en: 29a0fe
leaderboard-not-listed =
    { $hidden ->
        [true] L’administrateur a retiré votre temps de ce classement.
       *[false] Personne d’autre ne voit votre temps ici. Inscrivez-le pour prendre la place n° { $place }.
    }
# en: 7823f9
leaderboard-claim = Inscrire
# en: 6bffcf
leaderboard-watch = Voir
# en: 48e3f0
leaderboard-watch-label = Voir la partie jouée par { $name }
# en: 5d0faf
leaderboard-report = Signaler
# en: 161d3d
leaderboard-report-label = Signaler la partie jouée par { $name }
# en: 829f3b
leaderboard-reported = Merci. L’administrateur verra votre signalement.
# en: 9697af
leaderboard-count =
    { $count ->
        [one] { $figure } temps classé.
       *[other] { $figure } temps classés.
    }
# en: a8a20d
leaderboard-faster = Vous avez été plus rapide que { $percent } % des autres.
# en: 5ae226
beaten-news = { $name } a battu votre record sur { $puzzle } : { $best } contre { $yours }.
# en: a7b14d
beaten-count =
    { $count ->
        [one] { $count } de vos records a été battu
       *[other] { $count } de vos records ont été battus
    }
# en: 716922
beaten-your-times = Vos temps
# en: 9162ae
beaten-close = Fermer
# en: ec08c1
leaders-empty = Il n’y a pas encore de record. Le premier temps inscrit s’affichera ici.
# en: e338e1
leaders-choose-chart = Choisir une carte
# en: b3ef7e
leaders-by-bests = Le plus de records
# en: c0f871
leaders-column-bests = Records
# en: 690143
leaders-by-ranked = Le plus de grilles classées
# en: 9d122d
leaders-column-puzzles = Grilles
# en: bec99a
leaders-beaten = Derniers records battus
# en: 1d7df3
leaders-none-beaten = Aucun record n’a encore été battu.
# en: d8b952
leaders-taken-from = pris à { $name } { $time }
# en: 778c4c
join-ask = Faire de { $here } et { $there } un seul joueur ?
# en: 178e72
join-text = Tout ce que { $here } a joué passe à { $there }. C’est définitif.
# en: e18308
join-group =
    { $kind ->
        [room] Tous deux sont dans le salon { $title }. Une de leurs deux places disparaîtra.
       *[set] Tous deux sont dans le recueil { $title }. Une de leurs deux lignes disparaîtra.
    }
# en: a7e64f
join-yes = N’en faire qu’un
# en: 15e0d8
join-their-solves =
    { $count ->
        [0] Cette personne n’a encore résolu aucune grille.
        [one] Cette personne a résolu { $count } grille.
       *[other] Cette personne a résolu { $count } grilles.
    }
# en: e48cc5
join-your-code = Le code de récupération de { $here } ne marchera plus.
# en: f6d276
join-first-start = Si les deux joueurs ont ouvert une même grille, seul le premier départ compte.
# en: 20cc55
join-no-loss = Aucun temps ne sera perdu.
# en: 055b42
join-name-lost = Vous perdrez le nom { $name }.
# en: 05da2b
join-banned = L’administrateur a retiré l’un des deux joueurs des classements. Cela vaudra pour tous les temps.
# en: d9e7fc
join-change =
    { $kind ->
        [helped] { $puzzle } : la partie en cours comptera comme jouée avec aide.
        [stopped] { $puzzle } : la partie en cours ne sera plus classée.
        [unranked]
            { $was ->
                [best] { $puzzle } : le record, { $time }, sera perdu. La grille reste résolue, hors classement.
                [ranked] { $puzzle } : le temps classé de { $time } sera perdu. La grille reste résolue, hors classement.
               *[other] { $puzzle } : le temps personnel de { $time } sera recompté à partir du premier départ.
            }
       *[dropped]
            { $was ->
                [best] { $puzzle } : le record, { $time }, sera supprimé.
                [ranked] { $puzzle } : le temps classé de { $time } sera supprimé.
                [helped] { $puzzle } : une résolution avec aide sera supprimée.
               *[other] { $puzzle } : le temps personnel de { $time } sera supprimé.
            }
    }
# en: 1a1bad
part-ask = Retirer { $name } de cet ordinateur ?
# en: a1edec
part-other-tab = Une grille est chronométrée dans un autre onglet. Elle ne sera plus classée.
# en: e32c61
part-yes = J’ai mon code
# en: f4c282
part-in-charge = Qui dirige un recueil, un salon ou un club ne reste pas dans la liste de cet ordinateur, où n’importe qui pourrait prendre sa place.
# en: 755fa2
part-list-full = La liste des joueurs de cet ordinateur est pleine.
# en: e1cc72
part-needs-code = Rien n’est supprimé, mais il faudra un code de récupération à { $name } pour revenir.
# en: 7f96b1
part-new-code = Remplacer un code perdu
# en: df63dc
part-is-other = Non : changer seulement
# en: 02b76a
part-is-me = Oui : créer mon code
# en: 593c67
part-who-about = { $name } gère un recueil, un salon ou un club. Avec un code de récupération, son nom quitte la liste de cet ordinateur, et personne d’autre ne peut le choisir.
# en: d3eba0
part-who = Êtes-vous { $name } ?
# en: 40a3bf
who-playing = Qui joue :
# en: adddd1
who-switch = Changer
# en: c69460
who-switch-player = Changer de joueur
# en: 389b08
player-numbered = Joueur { $number }
# en: 5e502d
player-ask = Qui joue ?
# en: d28b56
player-now = joue en ce moment
# en: e0b4db
player-about = Vous partagez cet ordinateur ? Chaque joueur garde ses parties et ses temps, et revient d’un seul clic.
# en: 317f5c
player-new = Nouveau joueur
# en: 34a876
player-have-code = J’ai un code de récupération
# en: edcb4d
player-have-card = J’ai un badge de club
# en: 4ab9aa
player-leave = Retirer { $name } de cet ordinateur
# en: a7dda0
player-timed-ask = { $name } joue encore
# en: 324f46
player-timed-live = Une course ou un sprint est en cours. Son chronomètre n’attendra pas.
# en: 99be47
player-timed-yes = Changer quand même
# en: f26409
player-arrived = C’est { $name } qui joue maintenant.
# en: 1a6137
player-arrived-new = Ce navigateur est prêt pour un nouveau joueur.
# en: 8079d8
have-code-ask = Déjà inscrit sur un autre appareil ?
# en: ad808b
have-code-taken = Est-ce vous, sur un autre appareil ?
# en: c00960
have-code-use = Utilisez votre code de récupération
# en: fe5000
way-back-maker = Seul ce navigateur sait que c’est vous qui dirigez ici. Un code de récupération vous permet de revenir de partout.
# en: 79c512
way-back-member = Jouerez-vous aussi sur un autre appareil ?
# en: e98a62
way-back-host = Vous animez une classe ? Un code de récupération permet de reprendre la main depuis un autre appareil.
# en: d9e62e
way-back-step = Encore une étape : votre propre accès
# en: 44f946
way-back-teacher = Seul ce navigateur sait que vous enseignez dans ce club. Un code de récupération vous permet de revenir de partout, et empêche les élèves qui utilisent cet ordinateur de choisir votre nom.
# en: 807daa
way-back-later = Pas maintenant
# en: a0ae96
code-title = Code de récupération de { $name }
# en: d7a948
code-purpose = Il vous rend vos temps, vos recueils, vos salons et vos clubs sur un autre appareil, ou si l’adresse de ce site change.
# en: 7fc517
code-keep-secret = Notez-le tout de suite : il n’est montré qu’une fois. Gardez-le secret, car quiconque le connaît peut jouer à votre place.
# en: bc25fb
code-kept = Je l’ai noté
# en: d3eba0
own-code-ask = Êtes-vous { $name } ?
# en: f70198
own-code-label = Cet ordinateur est partagé : tapez d’abord le code de récupération de { $name }.
# en: ef0c8c
own-code-wrong = Ce n’est pas le code de { $name }.
# en: eed3ea
recover-title = Utiliser un code de récupération
# en: 55b99a
recover-label = Tapez votre code pour jouer ici sous votre nom.
# en: 10941a
recover-continue = Continuer
# en: 5e3c14
recover-nameless = ce joueur sans nom
# en: ab6e1d
recover-whose = Ce code est pour { $there }
# en: 766c3a
recover-switch-text = { $here } joue ici en ce moment, et ne perd rien si vous changez de joueur.
# en: bf5a83
recover-switch = Jouer en tant que { $there }
# en: 4f5e50
recover-merge = Je suis aussi { $here }…
# en: 2e9720
refused-not-waiting = Ce joueur n’est plus dans la liste de cet ordinateur. Utilisez son code de récupération.
# en: b8a139
refused-own-code-needed = Cet ordinateur est partagé : utilisez d’abord le code de récupération de { $name }.
# en: f69c11
refused-player-changed = Quelqu’un d’autre joue maintenant dans ce navigateur.
# en: 9f0caf
refused-code-needed = Créez d’abord un code de récupération pour { $name }. Sans lui, impossible de revenir.
# en: faf621
appraisal-rule-broken = Pas de solution : les cases marquées ne respectent pas une règle.
# en: 3b4dcd
appraisal-no-solution = Pas de solution.
# en: a137a6
appraisal-graded = Une seule solution. Niveau selon le solveur : { level }.
# en: 0d0ded
appraisal-ungraded = Une seule solution, mais les techniques du solveur ne suffisent pas à la trouver.
# en: 9c4f3c
appraisal-several =
    Plusieurs solutions. Deux d’entre elles diffèrent sur { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
# en: 5b7fd2
appraisal-several-with-clue =
    { appraisal-several } { $settles ->
        [true] Un { $number } en { $place } ne laisserait qu’une solution.
       *[false] Un { $number } en { $place } rapprocherait d’une solution unique.
    }
# en: fe5ed5
refused-banned = L’administrateur a retiré votre nom des classements. Vous pouvez toujours jouer toutes les grilles.
# en: f4d662
refused-no-such-code = Ce code de récupération est inconnu ici. Vérifiez-le ; un code plus récent l’a peut-être remplacé.
# en: 15fbc8
refused-name-needed = Choisissez d’abord un nom, pour que les autres vous reconnaissent.
# en: 37763d
refused-name-taken = Quelqu’un a déjà le nom { $name }. Essayez-en un autre.
# en: 2b9193
refused-name-direction =
    { $kind ->
        [title] Un titre ne peut pas contenir de caractères qui changent le sens d’écriture.
       *[name] Un nom ne peut pas contenir de caractères qui changent le sens d’écriture.
    }
# en: 85c1dd
refused-name-controls =
    { $kind ->
        [title] Un titre ne peut contenir ni caractère de contrôle ni saut de ligne.
       *[name] Un nom ne peut contenir ni caractère de contrôle ni saut de ligne.
    }
# en: b28506
refused-name-too-long =
    { $kind ->
        [title] Un titre a au plus { $most } caractères ; celui-ci en a { $length }.
       *[name] Un nom a au plus { $most } caractères ; celui-ci en a { $length }.
    }
# en: fc98a8
refused-name-blank =
    { $kind ->
        [title] Ce titre semble vide. Mettez-y une lettre, un chiffre ou un symbole.
       *[name] Ce nom semble vide. Mettez-y une lettre, un chiffre ou un symbole.
    }
# en: d0968a
refused-name-on-card = Tout le monde verra ce nom : n’utilisez pas celui de votre badge. Choisissez un surnom.
# en: 973418
refused-import-not-a-board = Une grille importée doit être donnée par son identifiant.
# en: 5b8ebc
refused-import-future = Le fichier contient un sprint daté dans le futur.
# en: b131ea
refused-import-run-board = Un sprint du fichier contient une grille qu’aucun sprint ne propose.
# en: 04f79b
refused-import-run-empty = Un sprint de ce fichier n’a ni grilles ni score.
# en: b781ab
refused-import-runs = On peut avoir au plus { $most } sprints importés.
# en: 2407cc
code-box-label = Code
# en: 418b78
code-box-join = Rejoindre
# en: a10f7e
code-never-has = Aucun code ne contient « { $character } ». Vérifiez ce caractère et réessayez.
# en: e6326a
code-not-kept = Notez d’abord ce code. Il ne pourra plus être affiché.
# en: 56467b
invite-address = Allez sur { $address } et tapez ce code :
# en: 565923
reach-loopback = Les autres appareils ne peuvent joindre ce serveur que si vous le lancez avec { $command }
# en: d4822d
reach-unknown = Ce lien ne marche que sur cet ordinateur. Pour le partager, ouvrez le site par son adresse sur votre réseau.
# en: 7d35bc
deal-choice-game = Jeu
# en: 9d84cd
standings-you = (vous)
# en: e174a0
standings-more = et { $count } de plus
# en: 9f6a93
gallery-board = Plateau : { $name }
# en: 1917a7
gallery-more = Autres plateaux (page { $page } sur { $pages })
# en: ad5c06
new-room-title = Faire la course entre amis
# en: fb48ea
new-room-about = Créez un salon et partagez son code. Tout le monde reçoit la même nouvelle grille au même moment. On peut jouer jusqu’à 200, et personne n’a besoin de compte.
# en: d708b9
new-room-have-code = Vous avez un code ?
# en: bc81d9
new-room-mistyped = Le code d’un salon a six lettres ou chiffres, celui d’un recueil sept, et celui d’un club neuf. Vérifiez-le et réessayez.
# en: 71ec30
new-room-name-about = Laissez vide pour être l’hôte sans faire la course.
# en: 380d5a
new-room-make = Créer un salon
# en: d24bbf
race-page-title = Course dans le salon { $code }
# en: aa93a0
race-page-description = On vous invite à une course de logique en direct. Choisissez un nom et entrez. Pas besoin de compte.
# en: 576875
race-room-name = Salon { $code }
# en: 62d33c
race-deal = { $game } { $size }, { level }
# en: 27cba6
race-deal-ungraded = { $game } { $size }
# en: 07b2bf
race-reconnecting = Pas de connexion. Nouvel essai…
# en: 00e7fe
race-door-title = Rejoindre la course
# en: 447c1e
race-door =
    { $count ->
        [0] { $deal }. Il n’y a encore personne d’autre.
        [one] { $deal }. { $count } joueur est là.
       *[other] { $deal }. { $count } joueurs sont là.
    }
# en: d57ba1
race-door-late = { $deal }. Une manche a commencé, et vous pouvez encore la rejoindre.
# en: 88e260
race-name-stays = Votre nom ne sert que dans ce salon.
# en: 5fa745
race-not-now = Revenir sans participer
# en: 1e5af6
race-closed = Vous ne pouvez pas rejoindre ce salon
# en: d203ab
race-removed = L’hôte vous a fait quitter le salon
# en: ec5889
race-removed-about = Vous pouvez attendre ici. Si l’hôte vous laisse revenir, vous retrouverez vos points.
# en: e2caa7
race-back-in = L’hôte vous a permis de revenir.
# en: 50e7e2
race-locked = Ce salon est verrouillé
# en: 1e7423
race-locked-about = Seules les personnes qui y sont peuvent le voir. Demandez à l’hôte de le déverrouiller. Vous pouvez attendre ici.
# en: 984290
race-locked-projector = Cet écran n’a pas rejoint le salon, il n’affiche donc aucun nom. Déverrouillez le salon, ou projetez depuis le navigateur de l’hôte.
# en: eac10c
race-make-own = Créer votre propre salon
# en: 5cfb62
race-lobby-title = Qui fait la course ?
# en: ddcb18
race-lobby-guest-title = Vous y êtes !
# en: 362b23
race-lobby-guest = { $deal }. L’hôte va lancer la course.
# en: 33e4fe
race-player-count =
    { $locked ->
        [true]
            { $count ->
                [one] { $count } joueur. Le salon est verrouillé.
               *[other] { $count } joueurs. Le salon est verrouillé.
            }
       *[false]
            { $count ->
                [0] En attente de joueurs
                [one] { $count } joueur
               *[other] { $count } joueurs
            }
    }
# en: 5ffca5
race-host = Hôte
# en: 6095c2
race-away = Absent
# en: 7bc46c
race-arrived = { $name } a rejoint le salon.
# en: fe2e48
race-start = Lancer la course
# en: 6c9c50
race-needs-player = Il faut au moins un joueur pour une course.
# en: 5236a2
race-get-ready = Préparez-vous pour la manche { $round }
# en: 401331
race-countdown-limit = Limite de temps : { $time }
# en: dc61d0
race-go = Partez !
# en: 448d1e
race-round = Manche { $round }
# en: edc597
race-round-deal = Manche { $round } : { $deal }
# en: ef05d5
race-progress = Où en est la course
# en: 535d8e
race-time-left = Temps restant
# en: 1af00e
race-clock-left = Reste { $time }
# en: 5ee76b
race-seconds-left = { $count } s
# en: 0a844f
race-last-call =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }
# en: 2aaf51
race-no-hints = Il n’y a pas d’astuces dans une course.
# en: 45bdae
race-your-place = Vous êtes n° { $place } sur { $count }.
# en: c77509
race-sending = Grille résolue ! Envoi au salon…
# en: f0a907
race-finish-refused = Votre solution dans une course n’a pas pu être confirmée. { $why }
# en: b3f86b
race-finish-arrived = Votre solution dans une course est arrivée. Votre temps : { $time }.
# en: 5c4108
race-finish-too-fast = Votre solution dans une course était trop rapide pour compter.
# en: eba851
race-finish-late = Votre solution dans une course est arrivée en retard. Elle rapporte 1 point.
# en: ce76d3
race-you-too-fast = C’était trop rapide pour un humain : pas de place, et pas de points.
# en: a74e60
race-you-late = Votre solution est arrivée après la fin de la manche. Elle rapporte 1 point.
# en: bec784
race-offline = Hors ligne
# en: 7d8b7d
race-too-fast = Trop rapide
# en: 00a8c4
race-late = En retard
# en: fc92cc
race-you-finished = Vous avez fini en { $time }. Vous êtes n° { $place } sur { $count }.
# en: d34144
race-other-finished = { $name } a fini en { $time }, à la place n° { $place }.
# en: 84551a
race-done-count = Ont fini : { $done } sur { $count }
# en: b6eb19
race-round-over = La manche est terminée.
# en: 7effee
race-winner = { $name } gagne !
# en: e9e54b
race-you-won = Vous avez gagné !
# en: 839a85
race-round-ended = La manche est finie
# en: 06a25c
race-shared-win = Ex æquo !
# en: 5b5ddb
race-nobody-won = Personne n’a fini
# en: 3350c4
race-podium = Les plus rapides de cette manche
# en: befdf4
race-points-after =
    { $count ->
        [one] Points après { $count } manche
       *[other] Points après { $count } manches
    }
# en: a04d83
race-host-starts = L’hôte va lancer la manche suivante.
# en: 65436a
race-next-round = Manche suivante
# en: 6af6c5
race-replay = Replay
# en: 3ea1d5
race-replay-title = La manche, plateaux côte à côte
# en: 1cd5fc
race-replay-time = Moment de la manche
# en: 2e6a8d
race-invite = Inviter du monde
# en: 34fa1c
race-players = Joueurs
# en: f32604
race-all-players = Tout le monde dans le salon
# en: 00e7fe
race-join-too = Rejoindre la course
# en: 119b02
race-projector-on = Vue projecteur
# en: 67caf3
race-projector-off = Vue normale
# en: a64092
race-watch = Voir les plateaux
# en: 988ba3
race-own-board = Aller à votre plateau
# en: c4bd68
race-projector-switch = Activer ou quitter la vue projecteur
# en: 525c37
race-leave = Quitter le salon
# en: 4db64e
race-leave-ask = Quitter le salon ?
# en: 8286e9
race-leave-about = Vous perdrez vos points. Pour faire une simple pause, fermez plutôt cette page.
# en: ee7c4e
race-leave-about-host = Vous perdrez vos points, et { $name } deviendra l’hôte pour de bon. Pour rester l’hôte, fermez plutôt cette page.
# en: 0384de
race-leave-about-last = Vous perdrez vos points, et le salon n’aura plus d’hôte. Pour rester l’hôte, fermez plutôt cette page.
# en: 00eb2d
race-leave-about-teacher = Le salon reste ouvert, et vous en restez l’hôte. La page d’accueil permet d’y revenir.
# en: 34cccd
race-host-tools = Pour l’hôte
# en: dfe034
race-now-host = Vous êtes maintenant l’hôte.
# en: e05e95
race-now-stand-in = L’hôte n’est pas là. En attendant, vous pouvez lancer et arrêter les manches.
# en: 99cdd7
race-now-named = Dans ce salon, vous vous appelez désormais { $name }.
# en: 279a27
race-change = Changer de grille
# en: 180047
race-change-long = Grille et limite de temps
# en: bc8eef
race-choose-title = La prochaine grille
# en: 096fbe
race-choose-start = Lancer la manche
# en: de10b9
race-limit = Limite de temps
# en: 87b463
race-limit-usual = Automatique
# en: c91a6b
race-minutes = { $count } min
# en: 6d69eb
race-end = Arrêter la manche
# en: abdd85
race-end-ask = Arrêter la manche maintenant ?
# en: 9d9ed0
race-end-about = Ceux qui cherchent encore devront s’arrêter.
# en: 959a3d
race-end-offline = Hors ligne en ce moment : { $names }. Une solution qui arrive après la fin ne rapporte que 1 point.
# en: 7519ce
race-lock = Verrouiller le salon
# en: 2ba43f
race-unlock = Déverrouiller le salon
# en: 6aff7c
race-now-locked = Le salon est verrouillé. Personne d’autre ne peut le rejoindre ni le voir.
# en: 6d19c1
race-now-unlocked = Le salon est de nouveau ouvert.
# en: 02360f
race-new-code = Nouveau code
# en: deb06c
race-code-ask = Donner un nouveau code au salon ?
# en: 8e8477
race-code-about = Les personnes déjà là restent. Pour les autres, l’ancien code et l’ancien lien ne marchent plus.
# en: fd4459
race-code-done = Le nouveau code est { $code }.
# en: d53894
race-new-match = Nouveau match
# en: b97d2f
race-match-ask = Commencer un nouveau match ?
# en: e9d7af
race-match-about = Tout le monde reste et repart de zéro. Les résultats actuels sont supprimés : exportez-les d’abord si vous voulez les garder.
# en: ada044
race-match-yes = Effacer les points
# en: 9412bf
race-export = Exporter en CSV
# en: 2c6347
race-expires = Ce salon et ses résultats sont supprimés après six heures sans jeu.
# en: 25e5b6
race-manage = Options pour { $name }
# en: 772cf4
race-name = Nom dans ce salon
# en: 70b94d
race-rename = Renommer
# en: c2a84e
race-player-about = Si vous retirez cette personne, vous pourrez la laisser revenir plus tard, avec ses points.
# en: 49ead0
race-hand-over = Nommer hôte
# en: 7653a9
race-hand-over-ask = Nommer { $name } hôte ?
# en: e905b3
race-hand-over-about = Vous ne serez plus l’hôte, et vous ne pourrez pas reprendre le salon.
# en: 24f296
race-handed-over = { $name } est maintenant l’hôte.
# en: 52b775
race-remove = Retirer du salon
# en: abf96d
race-was-removed = { $name } ne fait plus partie du salon.
# en: e37231
race-removed-title = Personnes retirées
# en: 9c823c
race-removed-elsewhere = Pour laisser revenir quelqu’un, quittez le mode projecteur.
# en: 643e1a
race-no-name = Sans nom
# en: 2657c7
race-restore = Laisser revenir
# en: c2efe8
race-restore-label = Laisser revenir : { $name }
# en: d71bca
race-was-restored = { $name } est de retour dans le salon.
# en: dec49a
group-name-taken = Quelqu’un ici a déjà le nom { $name }. Essayez-en un autre.
# en: 1a466a
group-name-fixed =
    { $kind ->
        [room] Désormais, seul l’hôte peut changer votre nom dans ce salon.
        [club] Votre nom dans ce club est { $name }. Seul un enseignant peut le changer.
       *[set] Votre nom dans ce recueil est { $name }. Seule la personne qui l’a créé peut le changer.
    }
# en: e5e9cf
group-guessing = Trop de codes ont été essayés. Attendez un moment, puis vérifiez le code et réessayez.
# en: 05c084
group-return =
    { $kind ->
        [room] Retour au salon { $name }
       *[set] Continuer : { $name }
    }
# en: 6ee5e9
group-locked =
    { $kind ->
        [room] Ce salon est verrouillé. Demandez à l’hôte de le déverrouiller.
        [club] Ce club est verrouillé. Tapez la clé de votre badge, ou demandez à votre enseignant.
       *[set] Ce recueil est verrouillé : personne ne peut plus s’inscrire. Demandez à qui l’a créé de le déverrouiller.
    }
# en: 447624
group-full =
    { $kind ->
        [room] Ce salon est complet. Il accueille { $most } joueurs.
        [club] Un club compte au plus { $most } membres.
       *[set] Ce recueil est complet : il a { $most } membres.
    }
# en: 659ccd
group-removed =
    { $kind ->
        [room] L’hôte vous a fait quitter ce salon.
        [club] Un enseignant vous a retiré de ce club. Seul un enseignant peut vous réadmettre.
       *[set] La personne qui a créé le recueil vous en a retiré. Elle seule peut vous réadmettre.
    }
# en: 63be3e
group-no-such-member = Personne ici ne s’appelle { $name }.
# en: c6f13b
room-refused-missing = Aucun salon n’a ce code. Vérifiez-le. S’il est correct, le salon a expiré.
# en: f5f96d
room-refused-not-host = Il faut être l’hôte du salon pour faire cela.
# en: 1a0b55
room-refused-stand-in = Vous remplacez l’hôte : vous pouvez seulement lancer et arrêter les manches.
# en: c054e8
room-refused-remove-host = On ne peut pas retirer l’hôte du salon.
# en: 1845c4
room-refused-no-such-player = Cette personne n’est pas dans ce salon.
# en: 186076
room-refused-not-racing = Rejoignez le salon avec un nom avant de jouer.
# en: 4560e2
room-refused-running = Cette manche n’est pas finie. Arrêtez-la avant de lancer la suivante.
# en: 80b49d
room-refused-no-racers = Personne n’est encore là. Il faut au moins une personne pour une manche.
# en: 22c91f
room-refused-wrong-round = Cette manche n’est pas en cours.
# en: 69048e
room-refused-missing-moves = Le salon n’a pas les coups précédents. Envoyez tous les coups.
# en: 0b5f07
room-refused-too-small = Il n’y a pas assez de nouvelles grilles { $size } pour une course. Choisissez une taille plus grande.
# en: f4bdfa
room-refused-help = Cette grille, ou une grille très proche, sert en ce moment dans une course, un sprint ou une partie cotée. Réessayez ensuite.
# en: c2f9b2
room-csv-place = Place
# en: 4e0cda
room-csv-name = Nom
# en: f2c400
room-csv-total = Total des points
# en: dbe3e7
room-csv-time = Temps de la manche { $number }
# en: 428a6a
room-csv-points = Points de la manche { $number }
# en: 74bc82
room-csv-earlier = Points des manches précédentes
# en: 4cfe2f
set-link = Recueils pour une classe
# en: 3960e9
set-offer-html = Pour des devoirs, ou pour jouer à des moments différents, <a href="{ $sets }">créez un recueil</a>.
# en: 4d503e
new-set-page-title = Créer un recueil
# en: f2025e
new-set-page-lead = Choisissez jusqu’à 20 grilles pour une classe, un club ou une famille. Chacun entre avec un code et joue quand il veut. Vous voyez où chacun en est. Personne n’a besoin de compte.
# en: 96a72f
new-set-page-edit-title = Modifier le recueil
# en: db2e1b
new-set-page-edit-lead = Le code et le lien ne changent pas. Si vous retirez une grille, ses temps quittent le classement.
# en: 4a915b
new-set-page-own = Vos recueils
# en: 4b8df8
new-set-page-own-about-html = Ce navigateur s’en souvient. Pour les retrouver dans un autre, créez un code de récupération sur <a href="{ $me }">votre page</a>.
# en: d1ee27
new-set-page-joined = Rejoint
# en: 2b2679
new-set-page-heading = Titre du recueil
# en: 1e920d
new-set-page-example = Club du vendredi
# en: 38791a
new-set-page-fresh = Nouvelles grilles
# en: 0b8c45
new-set-page-charts = Cartes
# en: 39d8f3
new-set-page-links = Liens
# en: 7dbf08
new-set-page-how-many = Combien ?
# en: c3194e
new-set-page-numbers = Numéros des cartes, par exemple 1-5, 8
# en: 45ac45
new-set-page-lines = Liens ou identifiants de grilles, un par ligne
# en: 0d40dd
new-set-page-add = Ajouter
# en: 1ea920
new-set-page-deadline = Date limite (facultative)
# en: 8b2993
new-set-page-name = Votre nom, visible par les membres (facultatif)
# en: 5f2b84
new-set-page-submit = Créer le recueil
# en: 4373e1
new-set-page-save = Enregistrer
# en: 8fd78b
set-form-count =
    { $count ->
        [0] Ajoutez des grilles
        [one] { $count } grille
       *[other] { $count } grilles
    }
# en: 81f563
set-form-up = Monter la grille { $number }
# en: 04beb5
set-form-remove = Retirer la grille { $number }
# en: e4e220
set-form-empty = Ajoutez d’abord au moins une grille.
# en: a15728
set-form-no-lines = Collez d’abord le lien d’une grille.
# en: 2621f1
set-form-not-one = Mettez une seule grille par ligne.
# en: 328880
set-form-bad-numbers = Tapez des numéros de cartes, par exemple 1-5, 8.
# en: c69ab2
set-form-bad-lines =
    { $count ->
        [one] La ligne ci-dessus n’a pas été ajoutée. { $problem }
       *[other] Les { $count } lignes ci-dessus n’ont pas été ajoutées. Voici le problème de la première : { $problem }
    }
# en: 6c70b9
set-form-too-many =
    { $left ->
        [0] Ce recueil est plein. Un recueil contient au plus { $most } grilles.
       *[other] Un recueil contient au plus { $most } grilles : vous pouvez encore en ajouter { $left }.
    }
# en: 060b30
set-form-repeats =
    { $count ->
        [one] Une grille était déjà dans le recueil : elle n’a pas été ajoutée une seconde fois.
       *[other] { $count } grilles étaient déjà dans le recueil : elles n’ont pas été ajoutées une seconde fois.
    }
# en: 44118f
set-page-title = Un recueil de grilles
# en: 812dff
set-page-description = Un recueil de grilles de logique pour une classe ou un club. Participez et jouez quand vous voulez.
# en: 407336
set-page-by = Un recueil créé par { $maker }
# en: 4a915b
set-page-all = Vos recueils
# en: 553479
set-page-gone = Recueil introuvable
# en: 07b2bf
set-page-reconnecting = Pas de connexion. Nouvel essai…
# en: 25a4b8
set-page-detail =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
# en: eaad01
set-page-due =
    { $count ->
        [one] { $count } grille. Date limite : { $when }
       *[other] { $count } grilles. Date limite : { $when }
    }
# en: 40eba4
set-page-ended = La date limite est passée ({ $when }). Les grilles résolues désormais sont marquées en retard.
# en: fa547a
set-page-name-stays = La personne qui a créé le recueil voit ce nom. Les autres ne le voient que si elle affiche le classement.
# en: 7bf15e
set-page-played-here =
    { $count ->
        [one] Ce navigateur a déjà commencé une de ces grilles. Était-ce quelqu’un d’autre ?
       *[other] Ce navigateur a déjà commencé { $count } de ces grilles. Était-ce quelqu’un d’autre ?
    }
# en: 21248d
set-page-playing-as = Vous jouez sous le nom { $name }. Ce n’est pas vous ?
# en: 37baa4
set-page-you-made = Vous avez créé ce recueil. Ce n’est pas vous ?
# en: 8648f4
set-page-play = Jouer la grille { $number } sur { $count }
# en: 43161c
set-page-puzzles = Les grilles
# en: 67cc4e
set-page-standings =
    { $count ->
        [0] Classement
       *[other] Classement · Ont fini : { $done } sur { $count }
    }
# en: fdd672
set-page-nobody = Personne ne participe encore. Les noms s’afficheront ici au fil des arrivées.
# en: 381da1
set-page-order = On classe d’abord selon le nombre de grilles résolues avec un temps, puis selon la vitesse. Après une aide ou un rechargement, une grille n’a pas de temps ici.
# en: 1e5cd9
set-audience-projector-maker = Les noms restent absents de cet écran tant que vous n’affichez pas le classement.
# en: 9513c9
set-absent-about =
    { $removed ->
        [true] Vous avez retiré ce membre. Ses temps sont gardés et personne d’autre ne peut prendre son nom.
       *[false] Ce membre est parti. Il peut revenir et personne d’autre ne peut prendre son nom.
    }
# en: a10a76
set-absent-state =
    { $removed ->
        [true] Retrait
       *[false] Départ
    }
# en: ee2226
set-page-absent = Retraits et départs : { $count }
# en: 93f146
set-page-hide-table = Masquer le classement
# en: ba663c
set-page-show-table = Afficher le classement aux membres
# en: 409242
set-audience-projector = Les noms ne s’affichent ici que si la personne qui a créé le recueil affiche le classement, sur son propre écran.
# en: 5abc02
set-audience-member-shown = Les autres voient votre nom et vos temps, et rien d’autre.
# en: 153c4d
set-audience-member = Ceci n’est visible que par vous et par la personne qui a créé le recueil.
# en: 536277
set-audience-maker-shown = Les membres voient les noms et les temps des autres. Personne d’autre que vous ne voit les aides, les blocages et les retards.
# en: 2ae9b0
set-audience-maker = Personne d’autre que vous ne voit ce classement. Chaque membre voit sa propre ligne.
# en: 9c0eb9
set-page-members =
    { $count ->
        [0] Personne ne participe encore
        [one] 1 personne participe
       *[other] { $count } personnes participent
    }
# en: 1aca18
set-page-details = Détails pour { $name }
# en: b7547e
set-page-total = Temps total : { $time }
# en: 317ed3
set-page-edit = Modifier
# en: 22d63e
set-page-print = Imprimer
# en: 9412bf
set-page-export = Exporter en CSV
# en: b78dbc
set-page-join-too = Participer aussi
# en: fda5c5
set-page-leave = Quitter le recueil
# en: e43902
set-leave-ask = Quitter le recueil ?
# en: 727a54
set-leave-about = Votre nom quitte le classement. Vous gardez vos temps, et vous pourrez revenir si le recueil n’est pas verrouillé.
# en: 6c79ab
set-page-remove = Retirer du recueil
# en: dc96a2
set-remove-ask = Retirer { $name } ?
# en: 5d7f4d
set-remove-about = Ce membre quitte le classement et ne peut revenir que si vous le réadmettez. Ses temps sont gardés.
# en: e247df
set-code-done = Le recueil a un nouveau code et un nouveau lien.
# en: 0b62ce
set-code-about = Plus personne ne pourra s’inscrire avec l’ancien code ou l’ancien lien. Les membres restent.
# en: cceecb
set-code-ask = Créer un nouveau code ?
# en: c87832
set-page-new-code = Créer un nouveau code
# en: 4c2e2d
set-now-unlocked = Le recueil est de nouveau ouvert.
# en: 2999fa
set-now-locked = Le recueil est verrouillé. Ses membres peuvent toujours jouer.
# en: 30331b
set-page-locked = Verrouillé : personne ne peut plus s’inscrire
# en: b0c3fa
set-page-unlock = Déverrouiller le recueil
# en: babc50
set-page-lock = Verrouiller le recueil
# en: f25c2e
set-page-new-name = Son nom dans ce recueil. Ce membre ne pourra pas le changer.
# en: 70b94d
set-page-rename = Renommer
# en: 617527
set-was-restored = { $name } est de retour dans le recueil.
# en: 2657c7
set-page-restore = Réadmettre
# en: e2aa26
set-was-removed = { $name } n’est plus dans le recueil. Vous pouvez annuler sous le classement.
# en: 07fe25
set-page-delete = Supprimer le recueil
# en: 9ebaee
set-page-held-html = Un <a href="{ $more }">temps en attente</a> vient de coups dont le serveur n’a pas pu suivre l’ordre, peu après que quelqu’un a eu de l’aide sur cette grille. Il peut être honnête, et l’hôte du serveur peut le valider.
# en: 4707f0
set-delete-ask = Supprimer ce recueil ?
# en: 5005b3
set-delete-about = Son code, ses noms et son classement seront supprimés pour tout le monde. C’est définitif.
# en: da230b
set-state =
    { $state ->
        [ranked] Chrono
        [helped] Résolue avec aide
        [reloaded] Résolue, rechargée
        [unranked] Résolue, sans temps
        [held] Résolue, temps en attente
        [late] Résolue en retard
        [imported] Importée
        [playing] En cours
        [stuck] Blocage
        [private] Pas de temps
       *[not_begun] À faire
    }
# en: bb885f
set-play-place = { $number } sur { $count }
# en: d58a22
set-play-late = { $number } sur { $count } · délai dépassé
# en: 96fb57
set-play-next = Suivante : { $number } sur { $count }
# en: 556323
set-play-removed = Vous ne faites plus partie de ce recueil
# en: 14b5b8
set-play-join = Rejoindre le recueil pour rendre la grille
# en: b4d5b2
set-play-back = Retour au recueil
# en: 4e374c
set-play-back-short = Recueil
# en: d6c0dc
set-play-private = Votre temps est vérifié. Il n’est pas public.
# en: d8e69f
set-play-needs-card = Votre badge d’abord, pour que cela compte
# en: a90461
set-play-points = Pour un maximum de points, résolvez-la d’une traite et sans aide.
# en: c2f9b2
set-csv-place = Place
# en: 4e0cda
set-csv-name = Nom
# en: c920ab
set-csv-solved = Résolues
# en: f90982
set-csv-ranked = Chronométrées
# en: 21d851
set-csv-total = Temps total
# en: f4399f
set-csv-puzzle = Grille { $number } : { $puzzle }
# en: 94c269
set-csv-time = Temps { $number }
# en: fd6d59
refused-no-such-set = Ce recueil n’existe pas. Vérifiez le code ou le lien. La personne qui l’a créé l’a peut-être supprimé.
# en: 5bc479
refused-too-many-sets = Un joueur peut créer au plus { $most } recueils. Supprimez-en un d’abord.
# en: a24dbb
refused-set-puzzle = Grille { $number } : { $reason }
# en: 09dbf2
refused-set-unproven = Il n’est pas prouvé qu’elle a une seule solution : ses temps ne peuvent donc pas être classés.
# en: c9a524
refused-set-not-maker = Seule la personne qui a créé ce recueil peut faire cela.
# en: 702256
refused-set-past-deadline = Cette date limite est déjà passée. Choisissez-en une plus tardive, ou aucune.
# en: 8e95f5
refused-set-played-as = Vous avez joué ce recueil sous le nom { $name }. Inscrivez-vous sous ce nom. Si vous êtes quelqu’un d’autre, changez d’abord de joueur.
# en: 664c5f
refused-titles = Donnez un titre par grille, ou aucun. Titres : { $titles }. Grilles : { $count }.
# en: 674a30
run-title = Sprint de trois minutes
# en: a7dc61
run-page-title = { $game } : sprint de trois minutes
# en: e50ec3
run-about = Résolvez le plus de grilles possible. Petites au début, elles deviennent plus difficiles.
# en: 13f04f
run-best =
    { $count ->
        [one] Votre record : { $count } grille
       *[other] Votre record : { $count } grilles
    }
# en: 6c8d90
run-count =
    { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }
# en: 535d8e
run-time-left = Temps restant
# en: 151d09
run-status =
    { $seconds ->
        [one] Grilles résolues : { $solved }. Il reste { $seconds } seconde.
       *[other] Grilles résolues : { $solved }. Il reste { $seconds } secondes.
    }
# en: 0a844f
run-seconds-left =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }
# en: 7947e7
run-no-hints = Il n’y a pas d’astuces dans un sprint.
# en: e17dfd
run-waiting = La grille suivante arrive…
# en: 8317f8
run-reconnecting = Tentative de connexion au serveur…
# en: b06e7f
run-solve-refused = La grille { $number } de votre sprint n’a pas pu être confirmée. { $why }
# en: b55fc7
run-solve-late = La grille { $number } de votre sprint est arrivée trop tard au serveur pour compter.
# en: cfc6dd
run-resumed = Il reste du temps à votre sprint. Continuez !
# en: d9e71d
run-end = Arrêter
# en: b4192d
run-end-ask = Arrêter ce sprint ?
# en: 05dac1
run-end-about = Les grilles déjà résolues comptent quand même.
# en: 471b6a
run-end-yes = Arrêter le sprint
# en: c366c8
run-end-no = Continuer
# en: bed544
run-again = Rejouer
# en: 911b56
run-result-time-up = Temps écoulé
# en: c7006c
run-result-ended = Sprint arrêté
# en: f7df22
run-result-best = Nouveau record !
# en: 3cbc7c
run-result-unit =
    { $count ->
        [one] grille résolue
       *[other] grilles résolues
    }
# en: 7a8902
run-result-said =
    { $count ->
        [one] Le sprint est terminé. Vous avez résolu { $count } grille.
       *[other] Le sprint est terminé. Vous avez résolu { $count } grilles.
    }
# en: 3d997b
run-result-late =
    { $count ->
        [one] { $count } autre grille est arrivée trop tard au serveur pour compter.
       *[other] { $count } autres grilles sont arrivées trop tard au serveur pour compter.
    }
# en: 57e405
run-result-unsent = En attente d’envoi : { $count }. Celles qui arrivent trop tard ne compteront pas.
# en: 6e6d82
run-result-too-fast = Ce sprint était trop rapide pour un humain : il ne compte pas.
# en: 88157f
run-claim-label = Inscrivez votre score de { $count } au classement, visible par tout le monde
# en: cffef8
run-claim-name = Votre nom
# en: e1b926
run-claim = M’inscrire
# en: 972880
run-withdraw = Me retirer du classement
# en: d88344
run-withdraw-no = Rester
# en: 9642d6
run-withdraw-about = Vous quittez les classements du jour, de la semaine et de tous les temps. Vous gardez vos sprints et pouvez les réinscrire.
# en: b58c6c
run-withdraw-ask = Quitter tous les classements de ce sprint ?
# en: 55bd46
run-claimed-earlier = Votre sprint est inscrit pour le jour où il a commencé.
# en: 2e9d18
run-claimed =
    { $period ->
        [week] Vous êtes n° { $place } cette semaine.
        [all] Vous êtes n° { $place } de tous les temps.
       *[today] Vous êtes n° { $place } aujourd’hui.
    }
# en: 2b8daa
run-no-history = Vos sprints apparaîtront ici.
# en: ebac6c
run-nobody = Personne ne figure encore dans ce classement.
# en: 1169ad
run-period-yours = Les vôtres
# en: 3aef45
run-period-all = Toujours
# en: c7ef72
run-period-week = Semaine
# en: 7b0f3c
run-period-today = Aujourd’hui
# en: 70694c
run-tables = Meilleurs sprints
# en: 191100
run-refused-over = Ce sprint est terminé.
# en: b8a02c
run-refused-board = Résolvez d’abord la grille { $number } de ce sprint.
# en: 26c26f
run-refused-missing = Ce sprint n’existe pas.
# en: ceef01
player-refused-missing = Aucune page publique ne porte ce nom.
# en: 615c0f
player-signed-out = La session de { $name } est fermée. Si vous avez un nouveau badge, utilisez sa clé.
# en: fcf3ad
player-sign-out = Déconnecter { $name }
# en: 4e0333
player-other-club = Mon badge est d’un autre club
# en: cc2278
player-key-label = À vous ? Tapez votre clé pour { $title }
# en: e5911d
run-refused-none = Vous n’avez aucun sprint à inscrire dans ce classement.
# en: fd515e
rated-title = { $game } coté
# en: 45d9fa
rated-about = Résolvez au plus vite une grille que personne n’a vue.
# en: e25d36
rated-rules = Le jeu coté n’a pas d’astuces, et son chrono ne s’arrête jamais. Abandonner, ou dépasser cinq fois le temps type, est un échec. La moyenne sur cinq écarte le meilleur temps et le moins bon.
# en: 4225d3
rated-ladders = Échelles
# en: 6c2f20
rated-graded = Les niveaux sont évalués par le solveur.
# en: 95c7f9
rated-run = Sprint
# en: 3b59e8
rated-run-length = 3 min
# en: 6d21bd
rated-your-rating = Votre cote
# en: 15e35f
rated-unrated = Votre premier résultat vous donne une cote. Le temps type vaut 1500.
# en: bc149b
rated-rough = Encore approximative, à { $deviation } près
# en: 896afc
rated-sure = Assez sûre, à { $deviation } près
# en: aa7911
rated-par = Temps type
# en: 29451b
rated-your-best = Votre record
# en: d81fe7
rated-best-average = Meilleure moyenne
# en: 8ec8e3
rated-live = Votre chrono tourne sur une grille : { $board }.
# en: 0b3113
rated-resume = Reprendre
# en: 57b554
rated-next = Grille suivante
# en: 4534fe
rated-period = Période
# en: c7ef72
rated-week = Cette semaine
# en: 3aef45
rated-all-time = Depuis toujours
# en: 9ea69d
rated-measure = Classer par
# en: 7ecc58
rated-single = Meilleur temps
# en: ce1409
rated-five = Moyenne sur cinq
# en: c2f9b2
rated-place = Place
# en: a29521
rated-player = Joueur
# en: 85e006
rated-table-empty =
    { $by ->
        [average] Personne pour l’instant. Cinq résultats de suite font une moyenne.
       *[single] Personne pour l’instant. La première place est libre.
    }
# en: f38499
rated-pacers = Vous et vos lièvres
# en: 85432a
rated-pacer =
    { $kind ->
        [recording] Enregistrement de { $name }
        [best] Votre record
       *[par] Temps type
    }
# en: f264b1
rated-limit = Coté · limite { $time }
# en: 3b2d59
rated-no-hints = Le jeu coté n’a pas d’astuces, pour que tous les temps se valent. Vous pourrez revoir la grille ensuite.
# en: 754885
rated-give-up = Abandonner
# en: 1aa564
rated-give-up-ask = Abandonner cette grille ?
# en: 8c8a40
rated-give-up-about = C’est un échec. Votre cote le compte comme cinq fois le temps type, et c’est le moins bon de vos cinq temps. Mieux vaut toujours finir.
# en: cbf7ae
rated-leave-ask = Quitter cette grille ?
# en: 04c9b3
rated-leave-about = Le chrono continue. Si vous ne revenez pas finir d’ici { $time }, c’est un échec.
# en: a3124f
rated-leave = Quitter
# en: d9163e
rated-over = Cette grille est terminée
# en: 367e30
rated-waiting = Le serveur est injoignable. Votre résultat est gardé, et sera envoyé dès que possible. Le chrono tourne jusque-là.
# en: fce303
rated-not-taken = Le serveur n’a pas accepté ce résultat. Reprenez pour le renvoyer.
# en: 60ca40
rated-sent = Votre résultat coté est arrivé.
# en: 0a9925
rated-failed =
    { $failed ->
        [gave_up] Abandon
        [out_of_time] Temps écoulé
        [too_fast] Trop rapide pour compter
       *[assisted] Résolu avec de l’aide
    }
# en: 73a09a
rated-failed-about = Cela compte comme un échec.
# en: 7df37b
rated-first = Votre premier temps sur cette échelle
# en: 6f7c0c
rated-best-now = Votre meilleur temps sur cette échelle
# en: 43bc6e
rated-best-is = Votre record est de { $time }
# en: a00a6f
rated-best-average-new = Nouvelle meilleure moyenne !
# en: ab99b3
rated-five-times = Vos cinq derniers temps
# en: df1d82
rated-five-needs =
    { $count ->
        [one] Encore { $count } grille
       *[other] Encore { $count } grilles
    }
# en: 83e862
rated-five-spoilt = Aucune, avec plus d’un échec
# en: b6bed9
rated-five-failed = Échec
# en: 5d6705
rated-dropped = (écarté)
# en: 9433cb
rated-claim-label = Votre nom, pour inscrire vos temps dans ce classement public
# en: 90a799
rated-listed = Inscrit au nom de { $name }.
# en: 5ca014
chart-title =
    { $game ->
        [yakazu] { chart-titles-yakazu }
       *[kurodoko] { chart-titles-kurodoko }
    }
# en: 6e45a3
chart-titles-yakazu =
    { $number ->
        [1] La première lampe
        [2] Une place à l’écart
        [3] La haute étagère
        [4] Place à l’in-folio
        [5] Mesurer deux fois
        [6] Au croisement des allées
        [7] Le renvoi
        [8] La carte de lecteur
        [9] La cloche de laiton
        [10] Manteau à la patère
        [11] Le tampon dateur
        [12] Un ruban pour signet
        [13] Un buvard neuf
        [14] Près de la fenêtre
        [15] Crayons seulement
        [16] Le chariot des retours
        [17] Un encrier
        [18] Le fichier
        [19] Silence, s’il vous plaît
        [20] Le chat des rayons
        [21] Pluie sur la verrière
        [22] L’échelle roulante
        [23] Un mot suffit
        [24] Le coupe-papier
        [25] Une violette séchée
        [26] Gardes marbrées
        [27] L’abat-jour vert
        [28] Le thé a refroidi
        [29] Une note en marge
        [30] La latte qui craque
        [31] Pages non coupées
        [32] Le fil du relieur
        [33] De l’or sur le dos
        [34] Très en retard
        [35] Chaque chose à sa place
        [36] Le tome manquant
        [37] Derrière les almanachs
        [38] La ronde du gardien
        [39] Dernier appel au guichet
        [40] La clé des cartes
        [41] La salle des cartes
        [42] Un tiroir de rivages
        [43] La rose des vents
        [44] Les feux du port
        [45] La table des marées
        [46] Bon vent
        [47] Le registre du passeur
        [48] Falaises de craie
        [49] Le chemin de halage
        [50] Cinq brasses
        [51] Le carnet du pilote
        [52] Du sel sur le vélin
        [53] Le compas à pointes
        [54] Le chemin des troupeaux
        [55] Les bornes
        [56] La chaîne d’arpenteur
        [57] Courbes de niveau
        [58] Le pont muletier
        [59] Un pouce pour une lieue
        [60] Le vieil octroi
        [61] Marais et chaussée
        [62] Le plan du verger
        [63] Limites de paroisse
        [64] Un pli dans la carte
        [65] La crique cachée
        [66] Coups de sonde
        [67] Le journal du phare
        [68] Les alizés
        [69] Une bouteille échouée
        [70] La route des épices
        [71] Naviguer à l’estime
        [72] Le chemin creux
        [73] Une île égarée
        [74] Le col
        [75] Caravane au crépuscule
        [76] La source du fleuve
        [77] Brume sur l’estuaire
        [78] Frontière contestée
        [79] Croquis du baleinier
        [80] Le nord magnétique
        [81] Les calmes tropicaux
        [82] La banquise
        [83] L’erreur du graveur
        [84] Un récif non signalé
        [85] Le village englouti
        [86] Après la dernière balise
        [87] Le long portage
        [88] Sables mouvants
        [89] Doubler le cap
        [90] Les terres en blanc
        [91] Au-delà du bord
        [92] Le doute du cartographe
        [93] Ports jumeaux
        [94] Deux clés, deux coffres
        [95] Le double chenal
        [96] Navires jumeaux
        [97] Les deux rives du détroit
        [98] Les quatre vents
        [99] La fourche du fleuve
        [100] Ici sont les dragons
        [101] L’escalier de la tour
        [102] Monter à la bougie
        [103] L’étoile du soir
        [104] Volets grands ouverts
        [105] La lunette de laiton
        [106] Lever de lune
        [107] Tabouret d’astronome
        [108] La table des éclipses
        [109] Le Grand Chariot
        [110] Hibou sur le parapet
        [111] Le planétaire
        [112] Dix heures à la chapelle
        [113] Les sept sœurs
        [114] Givre sur la lentille
        [115] Une comète annoncée
        [116] L’astrolabe
        [117] La ceinture d’Orion
        [118] Le registre de nuit
        [119] L’étoile sous le nuage
        [120] La clepsydre
        [121] Phalène et lanterne
        [122] La Voie lactée
        [123] Lumière cendrée
        [124] La méridienne
        [125] L’huile de minuit
        [126] Un transit de Vénus
        [127] La lettre cachetée
        [128] Les étoiles filantes
        [129] La planète errante
        [130] Erreur dans les tables
        [131] L’aurore boréale
        [132] Croître et décroître
        [133] Le palimpseste
        [134] Les anneaux de Saturne
        [135] Au cœur de la nuit
        [136] Une pâle nébuleuse
        [137] Le livre des chiffres
        [138] Nuit sans lune
        [139] La mèche vacillante
        [140] L’armoire fermée à clé
        [141] Castor et Pollux
        [142] L’étoile double
        [143] Les deux aiguilles
        [144] Pages en regard
        [145] Grande et Petite Ourse
        [146] L’équinoxe
        [147] Un miroir et son double
        [148] Le compagnon invisible
        [149] Encre invisible
        [150] Le tiroir secret
        [151] Les associés muets
        [152] Le carré de Pégase
        [153] La Croix du Sud
        [154] Les ailes du Cygne
        [155] La croisée des chemins
        [156] Les livres enchaînés
        [157] Le fil d’Ariane
        [158] Rouages sur rouages
        [159] L’heure avant l’aube
       *[160] La dernière lampe
    }
# en: 15bf4c
chart-titles-kurodoko =
    { $number ->
        [1] Assez de lumière
        [2] Un pas de trop
        [3] Le long regard
        [4] Place pour une ombre
        [5] La porte entrouverte
        [6] L’heure d’allumer
        [7] Une allumette craquée
        [8] La première phalène
        [9] Rideaux tirés
        [10] Les corbeaux rentrent
        [11] L’heure bleue
        [12] Le courrier du soir
        [13] S’arrêter avant
        [14] Compter les bougies
        [15] Les yeux dans les yeux
        [16] Dernière lueur du jour
        [17] Le jardin devient gris
        [18] Supposons une ombre
        [19] Entre chien et loup
        [20] La tombée de la nuit
        [21] Moucher la mèche
        [22] Une bougie d’un sou
        [23] L’opaline verte
        [24] Chandelle de jonc
        [25] De l’huile jusqu’au matin
        [26] Cire et suif
        [27] Le briquet d’amadou
        [28] Lumière sous le porche
        [29] Lanternes de papier
        [30] L’échelle de l’allumeur
        [31] Suie sur le verre
        [32] Une flaque d’or
        [33] L’éteignoir de laiton
        [34] Bec de gaz sur le palier
        [35] Deux chandeliers
        [36] La lampe-tempête
        [37] Une flamme vacillante
        [38] Par les deux bouts
        [39] La lanterne sourde
        [40] Jusqu’aux braises
        [41] Un lapin sur le mur
        [42] Silhouette
        [43] Sous l’avant-toit
        [44] Du côté de l’ombre
        [45] Papier noir découpé
        [46] Derrière le paravent
        [47] Un manteau suspendu
        [48] Les rayures de la rampe
        [49] À demi dans l’ombre
        [50] Le cadran solaire dort
        [51] Fusain et craie
        [52] Une forme sur le seuil
        [53] Pénombre
        [54] Plus grand le soir
        [55] Le théâtre d’ombres
        [56] Ce que le miroir ignore
        [57] Encre sur velours
        [58] Un jeu de lumière
        [59] L’ombre de l’ombre
        [60] L’éclipse totale
        [61] Chaussons dans l’escalier
        [62] Le feu qui couve
        [63] Chocolat à dix heures
        [64] Encore un chapitre
        [65] Les heures du chat
        [66] Meubles sous housse
        [67] Un rai sous la porte
        [68] L’horloge du vestibule
        [69] La lune dans l’office
        [70] La troisième marche grince
        [71] Volets barrés
        [72] L’armoire à linge
        [73] Un courant d’air
        [74] La longue galerie
        [75] Portraits dans le noir
        [76] Souris dans les lambris
        [77] L’aile sans lumière
        [78] Une clé pour la cave
        [79] La lucarne du grenier
        [80] Qui a laissé allumé ?
        [81] Le portier de nuit
        [82] Un hibou sous les poutres
        [83] Le feu du berger
        [84] Des yeux dans la haie
        [85] La veillée
        [86] La guérite
        [87] Par le trou de la serrure
        [88] Un héron au barrage
        [89] L’infirmière de nuit
        [90] Du haut de la hune
        [91] L’œil de la gargouille
        [92] Qui va là ?
        [93] Un renard au portail
        [94] L’aiguilleur
        [95] La relève de la garde
        [96] Le gardien du fanal
        [97] Quatre côtés à la fois
        [98] L’angle mort
        [99] Argus somnole
        [100] Qui garde les gardes ?
        [101] Le couvre-feu
        [102] Pavés mouillés
        [103] Le dernier tram
        [104] Rideaux baissés
        [105] Une fenêtre encore allumée
        [106] Le kiosque désert
        [107] Les lampes du quai
        [108] Brume sur le canal
        [109] L’entrée des artistes
        [110] Sous les arches
        [111] Le courrier de nuit
        [112] Cheminées et étoiles
        [113] Des pas dans la cour
        [114] La lanterne du passeur
        [115] Toits au clair de lune
        [116] Le marché fermé
        [117] Une ruelle sans nom
        [118] Minuit au beffroi
        [119] L’escalier des fraudeurs
        [120] Toutes les rues dorment
        [121] L’étoile du soir
        [122] Un copeau de lune
        [123] Le Chariot se lève
        [124] Nuage sur la lune
        [125] Sept sœurs
        [126] Orion à la fenêtre
        [127] La coupole ouverte
        [128] Halo avant la pluie
        [129] Lumière cendrée
        [130] Le retour de la comète
        [131] Cap sur la Polaire
        [132] Météores d’août
        [133] Les lueurs dansantes
        [134] Un transit observé
        [135] Thé froid de l’astronome
        [136] Du coin de l’œil
        [137] Le Sac à charbon
        [138] La face cachée
        [139] Entre les étoiles
        [140] La lune noire
        [141] Minuit passé
        [142] Le quart de minuit
        [143] Givre sur la verrière
        [144] La bibliothèque respire
        [145] Une page tourne seule
        [146] Le savant sans sommeil
        [147] Trois heures sonnent
        [148] Le second sommeil
        [149] Le dernier bout de bougie
        [150] En pleine nuit
        [151] La plus longue nuit
        [152] Neige sans une trace
        [153] La lampe du boulanger
        [154] Les étoiles pâlissent
        [155] L’heure la plus froide
        [156] Fausse aurore
        [157] Un merle
        [158] Le veilleur rentre
        [159] Du gris aux volets
       *[160] On éteint la lampe
    }
# en: 701313
hosting-no-such-solve = Il n’y a pas de partie { $solve }.
# en: eef051
hosting-no-such-player = Personne ne porte le nom { $name }.
# en: f542dc
hosting-no-name = (sans nom)
# en: d717e0
hosting-solve-unranked = La partie { $solve } n’est pas classée : elle n’est dans aucun classement.
# en: 8a3e20
hosting-solve-of-banned = L’auteur de la partie { $solve } est banni.
# en: 8be734
hosting-title = Administration
# en: b7ee7d
hosting-closed-html = Si vous administrez ce serveur, lancez-y <code>yakazu host-link</code> et ouvrez le lien affiché.
# en: 94f67f
hosting-link-spent = Ce lien ne fonctionne pas : chacun sert une seule fois, dans les dix minutes.
# en: 2ba26c
hosting-refused = Seul l’administrateur du serveur peut le faire, une fois connecté.
# en: b4ea09
hosting-sign-out = Déconnexion
# en: 455713
hosting-status =
    { $status ->
        [unwritable] Le serveur ne peut rien enregistrer. Son journal dit pourquoi.
        [little_space] Le disque du serveur est presque plein
        [away] Le serveur ne répond pas
       *[ok] Serveur en marche
    }
# en: 80bb48
hosting-backup-last = Dernière sauvegarde { $when }
# en: 423b47
hosting-backup-none = Aucune sauvegarde
# en: 2d84d8
hosting-backup-how-html = Pour en faire une, lancez <code>yakazu backup FILE</code> sur le serveur.
# en: 16e3c6
hosting-backup-failed = La sauvegarde quotidienne a échoué
# en: 4b1090
hosting-server-backup = Sauvegarde
# en: 5da421
hosting-server-database = Base de données
# en: 289c52
hosting-server-version = Version
# en: ca0bc7
hosting-free = { $size } libres sur son disque
# en: 7e76b1
hosting-view-review = À voir
# en: 8d69a1
hosting-view-names = Noms
# en: 594edb
hosting-view-hidden = Masqués
# en: 724075
hosting-view-history = Journal
# en: 54864f
hosting-search = Chercher un nom
# en: 45c246
hosting-show-more = Afficher plus
# en: 6c73e3
hosting-calm = Rien ne vous attend
# en: 1b93d9
hosting-calm-about = Une partie apparaît ici quand quelqu’un la signale, ou quand le serveur en doute.
# en: 432463
hosting-forgotten = (joueur oublié)
# en: 2e079c
hosting-state =
    { $state ->
        [reported] Signalée
        [held] Retenue
        [sign] Inhabituelle
        [hidden] Masquée
        [banned] Banni
       *[unclaimed] Non inscrite
    }
# en: 5f053c
hosting-reports =
    { $count ->
        [one] Par une personne.
       *[other] Par { $count } personnes.
    }
# en: 849d1b
hosting-held = Quelqu’un a eu de l’aide sur cette grille peu avant, et aucun raisonnement n’explique l’ordre des coups. La partie reste hors du classement jusqu’à votre validation.
# en: 23c0be
hosting-sign =
    { $sign ->
        [no_thinking] Il n’y a eu aucune pause pour réfléchir, même avant le premier coup.
        [all_at_once] Beaucoup de cases ont été remplies au même instant.
        [even_rhythm] Les coups sont aussi réguliers que ceux d’une machine.
       *[wrong_clock] Les temps des coups ne collent pas avec l’horloge du serveur.
    }
# en: 2f20bb
hosting-hide = Masquer
# en: 055d3e
hosting-restore =
    { $action ->
        [release] Valider
        [unhide] Rétablir
       *[uphold] Maintenir
    }
# en: 70b94d
hosting-rename = Renommer
# en: be1d18
hosting-rename-label = Un nouveau nom pour { $name }
# en: c45ff6
hosting-rename-about = Il change dans tous les classements publics. Le joueur peut le changer à nouveau, sauf si vous le bannissez.
# en: 7a86e6
hosting-ban = Bannir
# en: d6678b
hosting-unban = Réadmettre
# en: f69c90
hosting-ban-ask = Bannir { $name } ?
# en: 6f89fd
hosting-ban-about = Ses temps et les recueils qu’il a créés sont masqués jusqu’à sa réadmission. Il perd pour de bon sa place dans les courses en cours. Il peut toujours jouer seul.
# en: d32e24
hosting-names-about = Les noms publics, du plus récent au plus ancien. Ouvrez-en un pour voir ses temps.
# en: 8dffdc
hosting-names-none = Aucun nom trouvé.
# en: 89c472
hosting-results-none = Ce joueur n’a aucun temps classé.
# en: 49e917
hosting-hidden-none = Rien n’est masqué, et personne n’est banni.
# en: 6c8d90
hosting-solved = Résolues : { $count }
# en: b5105a
hosting-by-command = par une commande
# en: c7f3df
hosting-did =
    { $action ->
        [hide] Une partie de { $name } a été masquée.
        [unhide] Une partie de { $name } a été rétablie.
        [release] Une partie de { $name } a été validée.
        [uphold] Une partie de { $name } a été maintenue.
        [hide_run] Un sprint de { $name } a été masqué.
        [unhide_run] Un sprint de { $name } a été rétabli.
        [hide_puzzle] Une grille de { $name } a été masquée.
        [unhide_puzzle] Une grille de { $name } a été rétablie.
        [uphold_puzzle] Une grille de { $name } a été maintenue.
        [rename] Le nom de { $name } a été changé.
        [ban] Bannissement de { $name }.
        [unban] Réadmission de { $name }.
       *[sign_in] Connexion par un lien.
    }
# en: 651071
hosting-did-rename = { $old } s’appelle désormais { $name }.
# en: 6c816f
hosting-puzzle = Grille : { $title }
# en: 597e39
hosting-old-title = Lors du signalement, son titre était « { $title } ».
# en: 2b6ba9
club-key-for-code = Cela ressemble à la clé d’un badge de club. Tapez d’abord le code du club : il a neuf lettres ou chiffres.
# en: 391c96
club-guessing = Trop de mauvaises clés ont été essayées. Attendez quelques minutes, ou demandez un nouveau badge à votre enseignant.
# en: 680bee
club-race-title = Course
# en: 3c9dfd
club-csv-done = { $title } : faits, sur { $parts }
# en: 43ff40
club-csv-points = { $title } : points
# en: 69a11f
club-refused-missing = Aucun club n’a ce code. Vérifiez le code.
# en: 7888b7
club-refused-key = Ce n’est pas une clé de ce club. Vérifiez les huit lettres et chiffres de votre badge le plus récent.
# en: c7b03d
club-refused-outsider = Ceci appartient à un club. Ouvrez d’abord le club avec votre badge, et vous l’y trouverez.
# en: 478fd6
club-refused-roster = Les participants se gèrent sur la page du club.
# en: 138e92
club-refused-not-teacher = Seul un enseignant de ce club peut faire cela.
# en: 7d05b6
club-refused-is-teacher = Vous enseignez dans ce club. Si vous êtes quelqu’un d’autre, changez d’abord de joueur.
# en: 2a6e59
club-refused-is-member = Le joueur de ce navigateur est membre du club. Changez d’abord de joueur.
# en: 1191ba
club-refused-seat = Un joueur avec un badge de club ne peut pas faire cela. Si vous avez votre propre joueur, passez d’abord à celui-ci.
# en: a71b21
club-refused-own-player = { $name } a rejoint le club avec son propre joueur, et n’a pas de badge de ce club.
# en: ca9a0b
club-refused-name = { $name } : { $reason }
# en: b66852
club-refused-twice = { $name } figure deux fois dans la liste. Ajoutez une initiale à l’un des deux.
# en: 5866ff
club-refused-forget = Vous êtes le seul enseignant de { $title }. Supprimez d’abord ce club ou ajoutez un autre enseignant.
# en: 7c4e4b
club-refused-invitation = Cette invitation a déjà servi ou a expiré. Demandez-en une nouvelle.
# en: 5d71a8
club-refused-too-many = Un joueur peut diriger au plus { $most } clubs.
# en: dd7936
club-refused-teachers = Un club a au plus { $most } enseignants.
# en: ccd82d
club-refused-last-teacher = Un club a besoin d’un enseignant. Ajoutez-en d’abord un autre, ou supprimez le club.
# en: c1cd1a
club-refused-no-such-player = Cette personne n’est pas dans ce club.
# en: 87831c
club-refused-no-such-season = Ce club n’a pas cette saison.
# en: ddb561
club-refused-no-such-assignment = Cela n’a pas été donné à ce club.
# en: b993e7
club-refused-season-full = Une saison compte au plus { $most } recueils, courses et leçons. Commencez une nouvelle saison.
# en: 5e5da5
club-refused-lesson = Aucune leçon ne s’appelle { $name }.
# en: e19d97
front-learn = Apprendre à jouer
# en: fc0591
front-learn-detail = Les règles du { $game }, coup par coup
# en: 3e193f
front-today = Les grilles du jour
# en: 8e4834
front-streak = { $days } jours de suite
# en: 0bd07b
front-daily-detail = { $size } { level }
# en: ea6e82
front-daily-state =
    { $state ->
        [begun] En cours
        [helped] Résolu
        [solved] Résolu { $time }
       *[new] { label-play }
    }
# en: e5b6fc
front-record-today = Record du jour
# en: 755363
front-record-most = Le plus de records
# en: 1ca80d
front-record-none = Pas de record ce jour
# en: 5ba795
front-record-invite = À vous de jouer
# en: 8fa81a
front-atlas =
    { $solved ->
        [0] Atlas : { $total } cartes
       *[other] Atlas : { $solved } sur { $total }
    }
# en: b04307
front-code = Un code ? Tapez-le ici
# en: 3d5fed
front-ways = D’autres façons de jouer
# en: b16df3
front-way-label = { $way } : { $game }
# en: d37b41
front-rated-about = Des grilles que personne n’a vues, une cote et un nouveau classement chaque semaine.
# en: 27f0f6
front-sprint-about = Résolvez le plus de grilles possible en trois minutes.
# en: 520157
front-lessons = Leçons
# en: e81793
front-lessons-about = D’abord les règles, puis une technique à la fois. Il n’y a pas de chrono.
# en: 5be5a6
front-race-about = Tout le monde reçoit la même nouvelle grille au même moment.
# en: 2a8678
front-class = Pour une classe
# en: 816169
front-class-about = Distribuez des grilles avec un code, et voyez qui les a résolues.
# en: a9aa6d
front-print = Sur papier
# en: 5670b6
front-print-about = Imprimez un livret, avec ou sans les solutions.
# en: 673be7
front-past-dailies = Grilles des jours passés
# en: 2ce63a
front-clubs =
    { $count ->
        [one] Votre club
       *[other] Vos clubs
    }
# en: 020df5
front-teachers = Pour les enseignants
# en: c5ed45
colour-name =
    { $colour ->
        [1] triangle bleu
        [2] rond vert
       *[3] carré rose
    }
# en: 4092be
colour-task = Touchez des cases à colorier.
# en: 12e9a0
colour-done = Fini
# en: 689df2
new-club-title = Clubs
# en: bbb783
new-club-lead = Réunissez une classe tout un trimestre, avec ses grilles, ses courses et ses points. Sans compte : chaque élève reçoit un badge.
# en: 023df7
new-club-own = Vos clubs
# en: e4d169
new-club-used-here = Utilisé sur cet ordinateur
# en: 0b468a
new-club-have-card = Vous avez un badge ? Tapez son code
# en: 618e05
new-club-start = Créer un club
# en: 188e5a
new-club-heading = Titre du club
# en: 339754
new-club-example = Classe de 5e B
# en: eb2d9c
new-club-no-names = Sans noms, on rejoint le club avec son code.
# en: 86a89b
new-club-submit = Créer le club
# en: 472c25
new-club-teacher = Votre nom (facultatif)
# en: 063b0d
club-title = Club
# en: e76fe0
club-back = Retour au club
# en: 98417e
club-only = Réservé aux membres d’un club
# en: 16ab51
club-gone = Club introuvable
# en: 30aaec
club-key-label = La clé de votre badge
# en: aa131c
club-key-submit = Entrer
# en: 625325
club-key-label-gone = Si ce code est sur votre badge, essayez sa clé
# en: a7e4b8
club-no-key = Badge perdu ? Demandez-en un autre à votre enseignant. Vous êtes l’enseignant ?
# en: 99002e
club-teach-about = On vous invite à enseigner dans ce club.
# en: b50104
club-teach = Accepter
# en: 30212d
club-season = Saison { $number }
# en: 880adc
club-seasons = Saison
# en: a90b85
club-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
# en: c6773d
club-code = Code { $code }
# en: 07bf6f
club-is-open = Quiconque a le code peut rejoindre le club.
# en: 2fa787
club-next = À faire
# en: f37b64
club-start = Commencer
# en: cffd54
club-go-on = Continuer
# en: b578bf
club-later = Ensuite
# en: 3573fe
club-past = Déjà passé
# en: 5bfad3
club-all-done = Tout est fait !
# en: fe9c64
club-nothing-yet = Rien à faire pour l’instant
# en: c1b44d
club-free = Ce que votre enseignant donnera ensuite apparaîtra ici.
# en: 8d40ea
club-free-go = Jouer la grille du jour
# en: 612824
club-race = Course du club
# en: a4baac
club-race-now = En direct
# en: d2a3ea
club-race-about = Votre enseignant a ouvert une course.
# en: 64889a
club-race-go = Aller à la course
# en: 292a90
club-race-open = Une course est ouverte
# en: 31e1a6
club-race-here = Présents : { $here } sur { $count }
# en: fbdd5e
club-race-absent = Pas encore là : { $names }
# en: 3c9b60
club-race-leave-about = La manche continue sans vous. Vous gardez vos points et pouvez revenir.
# en: 707317
club-raced = A participé
# en: ad55f3
club-not-raced = N’a pas participé
# en: 4e374c
club-kind-set = Recueil
# en: 1a582d
club-kind-lesson = Leçon de { $game }
# en: d80fcd
club-progress = { $done } sur { $parts }
# en: 1dbae2
club-due = pour { $when }
# en: 748a56
club-closed = clos depuis { $when }
# en: 24e572
club-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# en: eb0800
club-points-column = Points
# en: 9bb9ae
club-points-about = Une grille résolue à temps et sans aide rapporte 2 points. Faite d’une traite, une médaille en ajoute jusqu’à 3. Une manche de course en rapporte de 1 à 10.
# en: 6562c6
club-place = Place { $place } sur { $count }
# en: b6f457
club-my-times = Mes temps
# en: 123cb5
club-stalls = À travailler en priorité
# en: 0ba583
club-stall =
    { $count ->
        [one] { $technique } : un blocage dans { $count } grille de { $game }
       *[other] { $technique } : un blocage dans { $count } grilles de { $game }
    }
# en: 3e7638
club-view = Vue
# en: 9c1b0e
club-view-term = Qui a fait quoi
# en: 69b5a9
club-view-season = Classement
# en: 48945d
club-table-shown = Les membres voient ce classement.
# en: b7b2f5
club-table-hidden = Le classement est masqué. Chaque membre ne voit que ses points.
# en: ce2236
club-table-private = Seuls vos enseignants et vous voyez vos points.
# en: c1cfb4
club-no-members = Il n’y a encore personne dans ce club.
# en: bbb710
club-nothing-given = Donnez un recueil, une course ou une leçon, et voyez ici qui l’a fait.
# en: 5caaff
club-give = Donner une activité
# en: 90249b
club-give-set = Un recueil
# en: 34355d
club-give-set-about = Des grilles à résoudre à son rythme, en classe ou à la maison
# en: dc04ce
club-give-set-for = Pour tous les membres de { $title }, sans inscription.
# en: 33d97e
club-give-set-submit = Donner le recueil
# en: e94584
club-give-race = Une course
# en: 5bd2d5
club-give-race-about = Tout le monde sur la même grille, tout de suite
# en: a2ca1f
club-give-race-submit = Ouvrir la course
# en: 4b3b24
club-give-lesson = Une leçon
# en: 20078e
club-give-lesson-about = Les règles, ou une technique à travailler
# en: cd2a3e
club-give-lesson-submit = Donner la leçon
# en: c6c508
club-lesson-which = Quelle leçon ?
# en: 2d6790
club-lesson-given = La leçon est sur la page de chacun.
# en: 8ff992
club-lesson-twice = Vous avez déjà donné cette leçon cette saison.
# en: e81a43
club-done-by = Terminé : { $done } sur { $count }
# en: 56c1c1
club-open = Ouvrir
# en: befff9
club-take-back = Reprendre
# en: ddb1ab
club-take-back-ask = Reprendre { $title } ?
# en: 8329de
club-take-back-about =
    { $kind ->
        [lesson] Elle disparaît de la page de chacun. Les progrès sont conservés.
       *[other] La suppression est définitive, et ses points quittent la saison.
    }
# en: 0240fc
club-roster = Membres
# en: 64a645
club-everyone = Tout le monde
# en: ace6f7
club-chosen = Sélection : { $count }
# en: 09ad14
club-choose-first = Cochez d’abord un ou plusieurs noms.
# en: de991d
club-no-card = sans badge
# en: da7b35
club-add-names = Ajouter des noms
# en: 7fb1f5
club-add-submit = Créer leurs badges
# en: f4d5a7
club-names-label = Les noms des élèves
# en: 01d732
club-names-example = Un par ligne, ou collez depuis un tableur
# en: 211434
club-names-count =
    { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }
# en: fcf339
club-names-left-out = Laissé de côté : { $cells }
# en: 469e47
club-names-none = Aucun nom trouvé. Tapez-en un par ligne.
# en: 916b67
club-names-too-many = Un club compte au plus { $most } membres.
# en: 506aa5
club-new-name = Son nom dans ce club. Son badge reste valable.
# en: 478e28
club-new-card = Nouveau badge
# en: d20659
club-new-cards = Nouveaux badges
# en: e886c3
club-new-cards-ask =
    { $count ->
        [1] Un nouveau badge pour { $name } ?
       *[other] De nouveaux badges pour { $count } membres ?
    }
# en: d95739
club-new-cards-about = L’ancien badge cesse de fonctionner, et chaque appareil qui l’a utilisé est déconnecté. Les temps et les points restent.
# en: 47259e
club-new-cards-yes = Remplacer
# en: caa0ce
club-remove = Retirer
# en: 850685
club-remove-ask =
    { $count ->
        [1] Retirer { $name } ?
       *[other] Retirer { $count } membres ?
    }
# en: edb7ff
club-remove-about = Ils quittent le club et son classement jusqu’à ce que vous les réadmettiez. Leurs temps et leurs points sont conservés.
# en: 0aee7f
club-removed = C’est fait. Vous pouvez l’annuler dans Membres.
# en: 0d7abf
club-erase = Effacer
# en: 93e68e
club-erase-ask = Effacer { $name } définitivement ?
# en: 32ffcb
club-erase-seat = Le joueur de son badge est supprimé, avec tous ses temps et ses points.
# en: 35ba2c
club-erase-own = Son nom et ses points quittent ce club. Son propre joueur reste, et pourra revenir si le club est déverrouillé.
# en: d97e33
club-move = Déplacer
# en: 544212
club-move-ask =
    { $count ->
        [1] Déplacer { $name }
       *[other] Déplacer { $count } membres
    }
# en: 4b2c15
club-move-to = Vers quel club ?
# en: dcbf3f
club-move-about = Leurs badges restent valables. Leurs points restent dans le classement de ce club.
# en: f8ebfa
club-move-nowhere = Vous n’avez pas d’autre club. Créez-en un d’abord.
# en: 6868c5
club-moved = Déplacement vers { $title } effectué.
# en: 4642c0
club-cards-title =
    { $count ->
        [1] Imprimez ce badge
       *[other] Imprimez ces { $count } badges
    }
# en: 1e193b
club-cards-about = Découpez selon les traits, et donnez à chaque élève le sien. Les clés ne sont affichées que maintenant.
# en: 20db53
club-cards-ask = Les avez-vous imprimés ou enregistrés ?
# en: 28b034
club-cards-ask-about = Ces clés ne pourront plus être affichées. Si vous les perdez, créez de nouveaux badges dans Membres.
# en: a4e5ec
club-cards-ask-yes = Oui, je les ai
# en: 6feacb
club-card-address = Adresse
# en: 133900
club-card-key = Clé
# en: 0b3c63
club-card-secret = Scannez ou tapez. Gardez la clé secrète.
# en: 12e9a0
club-sheets-done = Terminé
# en: 502600
club-certificate = Diplôme
# en: 8e76fb
club-certificate-deed =
    { $count ->
        [0] a participé à la saison { $number }
        [one] a gagné { $count } point pendant la saison { $number }
       *[other] a gagné { $count } points pendant la saison { $number }
    }
# en: 3dc7c7
club-certificate-place =
    { $place ->
        [1] Première place
        [2] Deuxième place
       *[other] Troisième place
    }
# en: 55a5da
club-certificates = Diplômes
# en: 851725
club-certificates-for = Pour qui ?
# en: 9c60f7
club-certificates-about = Un par page. Seuls les trois premiers indiquent une place.
# en: 2337c7
club-certificates-none = Personne n’a de point dans cette saison.
# en: ba782a
club-podium = Les trois premiers
# en: 27d626
club-show-code = Code du club
# en: 0b0553
club-retitle = Changer le titre
# en: bcc0ca
club-lock = Verrouiller le club
# en: 55eaef
club-unlock = Laisser rejoindre avec le code
# en: 3ba0b9
club-now-locked = Verrouillé. Personne ne peut plus rejoindre, et les badges restent valables.
# en: 658ab1
club-now-unlocked = Quiconque a le code peut maintenant rejoindre le club.
# en: 75af0f
club-new-season = Commencer une saison
# en: d7e2c7
club-new-season-ask = Commencer la saison { $number } ?
# en: a3afd9
club-new-season-about = Les membres et leurs badges restent, et les points repartent de zéro. Les recueils et les courses de cette saison sont clos. Son classement et ses diplômes restent accessibles.
# en: 4f4223
club-teacher = Enseignant
# en: f36fef
club-teachers = Enseignants
# en: e51f21
club-you = Vous
# en: 3dfd70
club-teachers-about = Chaque enseignant peut faire tout ce que vous faites, même supprimer le club.
# en: d768ed
club-invite-teacher = Inviter un enseignant
# en: 6f6960
club-invitation = Envoyez ce lien. Il fonctionne une fois, pendant sept jours.
# en: 1305c7
club-dismiss-about = Seule une nouvelle invitation permet de redevenir enseignant.
# en: fe1da0
club-leave = Quitter le club
# en: 27375b
club-resign-ask = Quitter ce club ?
# en: 18ec78
club-leave-about = Vous gardez vos temps. Vous ne pourrez revenir que si le club est déverrouillé.
# en: 63edd1
club-delete = Supprimer le club
# en: 9e956a
club-delete-ask = Supprimer { $title } définitivement ?
# en: 5353f8
club-delete-about = Ses recueils, courses, saisons et points sont supprimés. Ceux qui l’ont rejoint avec le code gardent leurs temps.
# en: fd12ae
club-delete-seats =
    { $count ->
        [one] { $count } joueur avec badge est aussi supprimé, avec tout ce qu’il a joué.
       *[other] { $count } joueurs avec badge sont aussi supprimés, avec tout ce qu’ils ont joué.
    }
# en: c96bc1
club-names-refused = Corrigez d’abord les noms signalés dans la zone ci-dessus.
# en: d36b76
club-race-way-in = Ouvrez le club, et appuyez sur « Aller à la course ».
# en: 3dc328
club-yours-is = Aller à votre club : { $title }
# en: 84db2f
pack-taken = Le serveur est injoignable : voici une grille d’entraînement { $size }.
# en: bc5744
pack-has-hints = { $problem } « Nouvelle partie » donne une grille d’entraînement, dont les astuces marchent sans lui.
# en: cb74cc
pack-refused = Il n’y a pas de grille d’entraînement { $size } à garder. Elle doit être nouvelle et avoir au plus 200 cases.
# en: 3a65c8
pack-used-up = { $problem } Les grilles d’entraînement en réserve sont épuisées. D’autres viendront au retour de la connexion.
# en: c551bb
signed-detail = par { $name } · { $game } { $size }
# en: 074471
signed-by = par { $name }
# en: 3a113b
signed-caption = { $title }, par { $name }
# en: f39535
signed-share = Avec son titre
# en: 216db3
signed-publish = Publier
# en: 6746ee
signed-title = Titre
# en: 871dc3
signed-name = Votre nom public
# en: 07233d
signed-as = Elle sera signée { $name }.
# en: 655296
signed-publish-about = Toute personne qui a le lien voit le titre et votre nom. Vous pouvez la retirer dans « Mes grilles ».
# en: 5d0faf
signed-report = Signaler
# en: 4ff814
signed-report-title = Signaler cette grille
# en: 09f175
signed-report-about = L’administrateur examinera son titre et le nom de son auteur. Un signalement ne suffit pas à la retirer.
# en: 910e94
signed-needs-server = Une grille signée n’est connue que de son serveur. Ouvrez-la sur ce serveur.
# en: b795a5
signed-refused-missing = Cette grille n’existe pas ici. Elle a peut-être été retirée.
# en: 2865df
signed-refused-kind = { $text } n’est pas une grille signée.
# en: bae86f
signed-refused-flawed =
    { $flaw ->
        [unsolvable] Ce plateau n’a pas de solution. Corrigez-le avant de le publier.
        [several] Ce plateau a plusieurs solutions. Ajoutez des nombres jusqu’à ce qu’il n’en ait qu’une.
        [no_moves] Ce plateau est déjà résolu : ce n’est pas encore une grille.
       *[too_hard] Le solveur ne sait pas si ce plateau n’a qu’une solution. Ajoutez des nombres.
    }
# en: c371cf
signed-refused-ours = Ce plateau vient de la bibliothèque, ou en est presque une copie : il ne peut pas être signé.
# en: b3539a
signed-refused-anothers = Quelqu’un d’autre a apporté ce plateau : vous ne pouvez pas le signer.
# en: 59ff30
signed-refused-ranked = Vous avez un temps classé sur ce plateau : vous ne pouvez pas aussi le signer.
# en: dddd2c
signed-refused-hidden = L’administrateur a masqué cette grille.
# en: bbf1d6
signed-refused-too-many = Vous pouvez publier { $most } grilles au plus. Retirez-en d’abord une.
# en: e5ede2
signed-refused-own = Cette grille est la vôtre. Vous pouvez la retirer dans « Mes grilles ».
# en: 01e229
signed-refused-near = Ce plateau est presque identique à une grille signée par quelqu’un d’autre.
# en: f7f566
my-puzzles-title = Mes grilles
# en: 3e0deb
my-puzzles-about = Créez une grille, signez-la et envoyez son lien à vos amis.
# en: 6490aa
my-puzzles-make = Nouveau { $game }
# en: 78dde5
my-puzzles-new = Nouveau brouillon
# en: 0b4627
my-puzzles-drafts = Brouillons
# en: 8656cb
my-puzzles-drafts-about = Gardés dans ce navigateur
# en: a0558d
my-puzzles-published = Publiées
# en: 39920f
my-puzzles-none = Rien pour l’instant. Quand un brouillon n’a qu’une solution, appuyez sur « Publier ».
# en: a7a3f6
my-puzzles-untitled = Sans titre
# en: 317ed3
my-puzzles-edit = Modifier
# en: 3534d6
my-puzzles-delete = Supprimer
# en: 5b9b89
my-puzzles-delete-ask = Supprimer « { $title } » ?
# en: 098e95
my-puzzles-delete-about = Ce brouillon ne pourra pas être récupéré.
# en: 22d63e
my-puzzles-print = Imprimer
# en: 3c211b
my-puzzles-retitle = Changer le titre
# en: 36fa4d
my-puzzles-withdraw = Retirer
# en: 3c155e
my-puzzles-withdraw-ask = Retirer « { $title } » ?
# en: 76cdb1
my-puzzles-withdraw-about = Son lien ne marchera plus, et elle retournera dans vos brouillons. Ceux qui l’ont résolue gardent leurs temps.
# en: 4a17c9
my-puzzles-hidden = Masquée par l’administrateur.
# en: 19da10
my-puzzles-unplayed = Personne n’y a encore joué.
# en: deda74
my-puzzles-solved = Résolue par { $solved } sur { $begun }.
# en: afdfa5
my-puzzles-times = Meilleur temps { $best }, temps typique { $median }.
# en: f62b1b
open-page-title = Ouvrir une grille
# en: 40896d
open-page-paste = Collez un lien, un identifiant, une graine ou une grille en texte, ou déposez un fichier ici.
# en: 4d56a2
open-page-game = C’est un { $game }
# en: bd9d08
open-page-file = Choisir un fichier
# en: 56c1c1
open-page-submit = Ouvrir
# en: b8e41a
open-page-formats-html = Les liens et les fichiers de Range (Simon Tatham) et de puzz.link fonctionnent. Les cellules de tableur, les tableaux de code et les fichiers de plusieurs grilles aussi, jusqu’à 1 Mo. Dans une grille en texte, écrivez <kbd>.</kbd> pour une case vide et <kbd>#</kbd> pour un mur. Un lien est lu, jamais visité.
# en: 559112
open-page-again = Ouvrir autre chose
# en: 4d503e
open-box-set = Créer un recueil
# en: 577a69
open-page-make = Créer votre grille
# en: 76f4d1
open-page-make-about = Placez les indices : le solveur vous dit au fur et à mesure si le plateau a une seule solution.
# en: 22d63e
open-page-print = Imprimer
# en: c489f2
open-page-print-about = Une feuille ou un livret, de cartes ou de nouvelles grilles.
# en: d38c3f
open-page-mend = Corriger dans l’éditeur
# en: decd03
open-box-reading = Lecture…
# en: ccdf60
open-box-which-game = Les deux jeux sont possibles. Lequel est-ce ?
# en: b35f69
open-box-one = Voici votre grille
# en: f6703d
open-box-which = Laquelle voulez-vous ?
# en: 25a4b8
open-box-several =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
# en: 27cba6
open-box-name = { $game } { $size }
# en: 33d73e
open-box-numbered = Grille { $number }
# en: bb3c92
open-box-play = Jouer
# en: 3f0b4d
open-box-play-anyway = Jouer quand même
# en: 10d644
open-box-marked = Elle contient les marques d’une partie en cours.
# en: fed157
open-box-challenge = Elle est accompagnée d’un temps à battre.
# en: 88da1f
open-box-counting = Vérification du plateau…
# en: 85ebaa
open-box-solutions =
    { $kind ->
        [one] Elle a une seule solution.
        [none] Elle n’a pas de solution.
        [several] Elle a plusieurs solutions.
       *[unknown] Impossible de savoir combien elle a de solutions.
    }
# en: a85622
open-box-check-copy = Revoyez ce que vous avez collé ou choisi : il y a peut-être un oubli ou une faute de frappe.
# en: bd2536
open-box-booklet = Imprimer un livret de { $game }
# en: 79fe7e
open-box-set-limit = Un recueil contient au plus { $most } grilles : il prendra donc les { $most } premières.
# en: f8337d
open-box-booklet-limit = Elles ne tiennent pas toutes dans un livret : il prendra donc les { $most } premières.
# en: 3f5882
open-box-start-from = À partir de la grille
# en: 0181c1
open-box-too-slow = La lecture prend trop de temps. Essayez avec moins de grilles à la fois.
# en: ba6653
open-box-too-large = { $file } dépasse la limite de 1 Mo.
# en: 1235b3
open-box-unreadable = Impossible de lire { $file }.
# en: d1d435
open-box-part =
    { $kind ->
        [puzzle] Grille { $number }
        [title] Titre de la grille { $number }
        [answer] Solution de la grille { $number }, écartée
        [heading] En-tête
       *[words] Non compris
    }
# en: c615f8
open-box-other-answer = Solution, écartée
# en: 385b2b
open-box-line = Ligne { $line }
# en: e67f2d
open-box-account = Ligne par ligne (solutions : { $answers }, non compris : { $unread })
# en: e638bf
open-box-mend = Corriger
# en: e0a965
open-box-left-out =
    { $count ->
        [one] Une grille défectueuse en est exclue.
       *[other] { $count } grilles défectueuses en sont exclues.
    }
# en: c28332
format-empty = C’est vide. Donnez un lien, un identifiant, une graine ou une grille en texte.
# en: 51b349
format-unknown-link = Ce lien ne décrit pas de grille, et les liens ne sont jamais visités. Copiez plutôt l’identifiant de la grille, ou son texte.
# en: 78286d
format-unknown-text = { $text } n’est ni un lien, ni une grille en texte, ni un identifiant comme 3x3:a3a2a3a2a, ni une graine comme 9x6#12345, ni une carte comme yakazu/17.
# en: 7c74ad
format-several-puzzles = Il y a ici plusieurs grilles. Ouvrez-en une seule.
# en: 5489ce
format-too-large = Cela dépasse 1 Mo, et aucune grille n’est aussi lourde.
# en: 1ca8d2
format-too-much-text = Il y a trop de texte à parcourir. Donnez seulement la grille.
# en: d48c9d
format-file-picture = Ce fichier est une image. Tapez plutôt sa grille.
# en: 88579d
format-file-pdf = Ce fichier est un PDF. Tapez plutôt sa grille.
# en: b99cfa
format-file-document = Ce fichier est une feuille de calcul ou un document. Collez ses cellules, ou enregistrez-le en CSV.
# en: ed12e3
format-file-binary = Ce fichier n’est pas du texte.
# en: 9e9208
format-text-or-file = Envoyez soit du texte, soit un fichier.
# en: 5a6222
format-not-base64 = Le fichier doit être envoyé en base64.
# en: a60318
format-other-genre = C’est une grille du jeu { $name }. Ici, on ne peut ouvrir que { $games }.
# en: 4d2add
format-variant = Cette grille suit une variante des règles. Ici, on ne joue qu’avec les règles habituelles.
# en: 022001
format-penpa = C’est un lien Penpa+, qui ne peut pas être ouvert ici. Tapez plutôt sa grille.
# en: 2afb5d
format-not-utf8 = { $reason } Le fichier semble correct ? Enregistrez-le en UTF-8, puis réessayez.
# en: 2d7247
format-offer = { $sentence } Ou indiquez celle que vous voulez : { $references }
# en: dca6ed
format-several-seeds = Ce lien contient plusieurs graines.
# en: 320619
format-seed-end-unclear = On ne sait pas où finit la graine dans { $text }. Mettez la grille entre guillemets droits (").
# en: 6b62bf
format-on-line = Ligne { $line } du texte : { $reason }
# en: ca4d31
format-which-game = Cela peut être { $games }. Précisez de quel jeu il s’agit.
# en: c6e944
format-as-game = En tant que { $game } : { $reason }
# en: b7eb38
format-marks-on-given = La position après #at= marque la case en { $place }, qui ne peut pas être modifiée.
# en: 5eaa6d
format-marks-high = La position après #at= contient un { $mark }, et les marques du { $game } vont jusqu’à { $most }.
# en: 234c4e
format-marks-character = La position après #at= ne peut pas contenir { $text } au caractère { $at }.
# en: bb7c19
format-marks-note = La position après #at= ne peut pas contenir la note { $text }.
# en: 7022e1
format-marks-length =
    La position après #at= est trop { $way ->
        [long] longue
       *[short] courte
    } de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
# en: 3ea0d7
format-grid-too-large = Une grille a au plus { $most } lignes et autant de colonnes.
# en: a7919f
format-grid-no-rows = Cette grille n’a aucune ligne.
# en: 0fdac7
format-grid-row =
    La ligne { $row } (ligne { $line } du texte) a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, mais la grille en fait { $width } de large.
# en: 2258a6
format-grid-wrong-size =
    La taille écrite au-dessus de la grille est { $first } sur { $second }, mais la grille a { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } de { $width ->
        [one] { $width } case
       *[other] { $width } cases
    }.
# en: 88410c
format-grid-two = Il semble y avoir deux grilles : l’énoncé, puis sa solution à partir de la ligne { $row }. Séparez-les par une ligne vide.
# en: 3a8d3f
format-grid-title-or-row = La case en ligne { $row }, colonne 1 contient { $text }, qui peut être un titre ou une erreur. Corrigez-la, ou supprimez cette ligne du texte.
# en: f17434
format-grid-not-a-cell = La case en ligne { $row }, colonne { $column } (ligne { $line } du texte) contient { $text }. Écrivez un nombre, . pour une case vide ou # pour un mur.
# en: ac57d3
format-grid-zero = La case en ligne { $row }, colonne { $column } (ligne { $line } du texte) contient 0, ce qui n’est pas clair. Écrivez . pour une case vide ou # pour un mur.
# en: 6a7e43
format-grid-symbol = La grille ne peut pas contenir { $text } en { $place }.
# en: f98ee3
format-grid-number-high = La grille ne peut pas contenir { $text } en { $place } : ses nombres vont jusqu’à { $most }.
# en: 565f01
format-grid-dark-cells = Précisez le jeu pour que les cases sombres soient lues comme vos propres marques.
# en: 239cc5
format-grid-blank-among-dots = La ligne { $line } du texte a un blanc là où d’autres ont des points : le bord de la grille n’est pas clair. Mettez un point dans chaque case vide.
# en: 8167ba
format-grid-size-or-row = La ligne { $text } peut être la taille ou la première ligne de la grille. Si c’est la taille, supprimez-la ; sinon, ajoutez au-dessus la ligne « Grille { $size } ».
# en: 84c6f0
format-grid-edges =
    On ne sait pas où finit la grille : sans certains bords vides ou numérotés, elle a { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } et { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }. Supprimez ces bords, ou gardez-les en ajoutant au-dessus la ligne « Grille { $size } ».
# en: 423be2
format-grid-stray-answer = Cette grille ressemble à une solution, mais ne correspond à aucun de ces énoncés.
# en: 351417
format-clue-shaded = L’indice en { $place } est noirci.
# en: 27b3ab
format-puzzlink-parts = L’adresse puzz.link doit continuer par LARGEUR/HAUTEUR/DONNÉES, et non par { $text }.
# en: c1bf1b
format-puzzlink-long =
    L’adresse puzz.link a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } de trop pour un plateau { $size }.
# en: 9ce7e9
format-puzzlink-dot = L’adresse puzz.link finit par un point, qui peut être un cercle ou un point final. Ajoutez g après un cercle, ou supprimez le point final.
# en: ede985
format-puzzlink-character = L’adresse puzz.link ne peut pas contenir { $text } au caractère { $at } de ses données.
# en: 315afa
format-pzprv3-header = Le fichier pzprv3 doit commencer par quatre lignes : pzprv3, kurodoko, la hauteur et la largeur.
# en: 9dcf5a
format-pzprv3-rows =
    Le fichier pzprv3 a { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }. Un plateau de hauteur { $height } en demande { $height }, ou { $both } avec les marques.
# en: 95a050
format-pzprv3-row =
    Le fichier pzprv3 a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } à la ligne { $row } de ses { $part ->
        [marks] marques
       *[clues] indices
    }, mais sa largeur est de { $width }.
# en: c71720
format-pzprv3-cell =
    Le fichier pzprv3 ne peut pas contenir { $text } en ligne { $row }, colonne { $column } de ses { $part ->
        [marks] marques
       *[clues] indices
    }.
# en: e6f945
format-save-missing = Le fichier de sauvegarde n’a pas de ligne { $name }.
# en: 172f38
format-save-state =
    Le fichier de sauvegarde contient { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } : STATEPOS ne peut donc pas valoir { $text }.
# en: 965778
format-save-line = Le fichier de sauvegarde ne peut pas contenir { $text } à la ligne { $line }.
# en: 5518f0
format-save-length = Le fichier de sauvegarde annonce { $stated } caractères à la ligne { $line }, mais il y en a { $found }.
# en: fa711a
format-save-move = Le fichier de sauvegarde ne peut pas contenir { $text } comme coup { $move }.
# en: 6ffbac
format-save-off-board = Le fichier de sauvegarde sort du plateau au coup { $move }.
# en: 93b7b9
share-dialog-link = Lien
# en: 21e36f
share-dialog-challenge = Battez mon temps
# en: df5bd4
share-dialog-day = Par date
# en: 96fcda
share-dialog-number = Par numéro
# en: a2e8ac
share-dialog-seed = Par graine
# en: 458563
share-dialog-id = Par identifiant
# en: dc46a0
share-dialog-position = Ma position
# en: eae837
share-dialog-copy-result = Copier mon résultat
# en: 54f7e7
share-dialog-send = Envoyer avec…
# en: dc5275
share-dialog-qr = Un code QR du lien
# en: 1d2f9f
share-dialog-format = Format
# en: dea0ff
share-dialog-copy = Copier
# en: 52453d
share-dialog-save = Enregistrer
# en: c29b30
share-export-not-copied = Ce navigateur a refusé de copier. Appuyez plutôt sur Enregistrer.
# en: 4ea60e
share-dialog-warning-html = Vous pouvez aussi <a id="share-print" href="{ $print }" target="_blank">l’imprimer</a>.
# en: 19df3b
share-export-ask-text = Vous n’avez pas commencé cette grille. Si vous l’exportez, vous pourrez toujours la jouer ici, mais votre temps ne sera jamais classé.
# en: 909ebf
share-export-ask-yes = Exporter quand même
# en: 4d7099
share-dialog-unclaimed = Inscrivez votre temps pour obtenir un lien qui met vos amis au défi de le battre.
# en: 8a0901
share-no-seed = Cette grille ne vient pas d’une graine. Son lien par identifiant l’ouvre.
# en: 7596be
print-page-description = Un livret de grilles de { $game } à imprimer, en PDF.
# en: 9d122d
print-page-puzzles = Grilles
# en: 024b4e
print-these =
    { $count ->
        [one] Cette grille
       *[other] Ces { $count } grilles
    }
# en: 1ad40a
print-page-charts = De l’atlas
# en: 38791a
print-page-deals = Nouvelles grilles
# en: 0db8c4
print-page-afresh = En créer d’autres du même genre
# en: 8d7124
print-page-in-set = Chaque code QR ouvre sa grille dans le recueil. Imprimer ne lance le chrono d’aucun membre.
# en: 3593c7
print-page-first = De la carte
# en: 8803e9
print-page-last = À la carte
# en: 3c8bac
print-page-count = Combien
# en: 78397a
print-page-per-page = Grilles par page
# en: 921ceb
print-page-paper = Papier
# en: 533c16
print-page-a4 = A4
# en: 81b8a4
print-page-letter = Lettre US
# en: cb49e2
print-page-solutions = Ajouter les solutions à la fin
# en: 10225e
print-page-warning = Si vous imprimez une grille avant de la commencer ici, votre temps ne sera pas classé.
# en: 8b0961
print-page-download = Télécharger le PDF
# en: af6785
print-page-stop = Arrêter
# en: 2f106f
print-page-sketch = Disposition de la première page
# en: 8b97fa
print-pages =
    { $count ->
        [one] { $count } page. Les grilles restent cachées jusqu’au téléchargement.
       *[other] { $count } pages. Les grilles restent cachées jusqu’au téléchargement.
    }
# en: 313b8f
print-working = Création du livret…
# en: 840287
print-progress = Création de la grille { $index } sur { $count }…
# en: 340863
print-stopped = Création arrêtée.
# en: 2c63bf
print-made-afresh = Ce sont de nouvelles grilles, avec un nouveau lien.
# en: c6ed0f
print-ready = Votre livret est prêt. Gardez le lien de cette page pour le retrouver.
# en: 74962e
print-offline = Il faut Internet pour créer un livret, et le site est injoignable. Réessayez quand vous serez en ligne.
# en: ebd6c8
print-not-copied = Le lien n’a pas pu être copié. Copiez-le depuis la barre d’adresse.
# en: db7281
print-file-name =
    { $solutions ->
        [true] { $game }-livret-avec-solutions
       *[false] { $game }-livret
    }
# en: 6e663c
print-ask =
    { $count ->
        [one] Renoncer à { $count } temps classé ?
       *[other] Renoncer à { $count } temps classés ?
    }
# en: 9b56be
print-ask-text =
    { $count ->
        [one] Le livret montre une grille que vous n’avez pas commencée. Vous pourrez toujours la jouer ici, mais votre temps ne sera jamais classé.
       *[other] Le livret montre { $count } grilles que vous n’avez pas commencées. Vous pourrez toujours les jouer ici, mais vos temps ne seront jamais classés.
    } Cela ne change rien pour les autres.
# en: 25f66f
print-ask-solutions =
    { $count ->
        [one] Les solutions comptent comme une aide. Vous pourrez toujours jouer ici, mais votre temps sur { $count } grille ne sera jamais classé.
       *[other] Les solutions comptent comme une aide. Vous pourrez toujours jouer ici, mais vos temps sur { $count } grilles ne seront jamais classés.
    }
# en: ebdc6c
print-ask-yes = Télécharger quand même
# en: 807daa
print-ask-no = Pas maintenant
# en: 1e2791
sheet-heading = { $games }
# en: 28ab72
sheet-solutions-heading = Solutions
# en: 969d42
sheet-rules =
    { $game ->
        [yakazu] { yakazu-rules-brief }
       *[kurodoko] { kurodoko-rules-brief }
    }
# en: 0d2abc
sheet-named-rules = { $game } : { $rules }
# en: 17534c
sheet-chart-title = { $number }. { $title }
# en: cc1af2
sheet-daily-title = { DATETIME($day, dateStyle: "long") }
# en: 33d73e
sheet-puzzle-title = Grille { $number }
# en: e38848
sheet-graded = { $game } · { $size } · { $level }
# en: d9af31
sheet-ungraded = { $game } · { $size }
# en: 0919de
sheet-solution =
    { $solutions ->
        [0] Pas de solution
        [1] Solution
       *[other] Une solution parmi d’autres
    }
# en: d66343
sheet-page = Page { $page } sur { $pages }
# en: 074471
sheet-by = par { $name }
# en: 40e22e
sheet-covered = Commencez cette grille pour l’imprimer.
# en: ac3b6c
booklet-too-many = Un livret contient de 1 à { $most } grilles. Celui-ci en a { $count }.
# en: b27538
booklet-too-large = Un livret contient au plus { $most } cases. Celui-ci en a { $count } : choisissez moins de grilles.
# en: 8c7fd5
booklet-bad-puzzle = Grille { $number } : { $problem }
# en: a127f6
booklet-small-cells =
    { $perPage ->
        [1] Certaines cases ne font qu’environ { $size } mm de large : c’est trop petit pour y écrire.
       *[other] Certaines cases ne font qu’environ { $size } mm de large : c’est trop petit pour y écrire. Mettez moins de grilles par page.
    }
# en: 429549
booklet-stopped = La création du livret a été arrêtée avant la fin.
# en: 4f20f0
booklet-letters-lacking = Certains titres ou noms contiennent des lettres absentes des polices du livret et sont donc omis.
# en: dedf74
format-title-reference = Référence
# en: d69116
format-title-text = Grille en texte
# en: 462809
format-title-svg = Image SVG
# en: fb9792
format-title-png = Image PNG
# en: 0c254c
format-title-range = Identifiant Range
# en: 6e69ee
format-title-puzzlink = URL puzz.link
# en: 31eed3
format-title-pzprv3 = Fichier pzprv3
# en: 150f86
format-wrong-game = Le format « { $format } » ne peut pas contenir un plateau de { $game }. Essayez { $names }.
# en: 32d5b1
format-unknown = Aucun format ne s’appelle { $name }. Essayez { $names }.
# en: df69f3
format-range-circle = Range n’a pas de cercle sans nombre, or ce plateau en a un en { $place }.
# en: 6daf1d
format-qr = Un code QR contient de 1 à { $most } octets ; il y en a ici { $count }.
# en: 2cdd7a
format-qr-label = Code QR
# en: d00f32
format-board-label = Un plateau de { $game } { $size }
# en: 1f762a
format-preview-site = Jeux de logique gratuits
# en: e41517
format-preview-caption = Une grille pour vous
