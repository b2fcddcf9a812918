# French: a model's translation of en.yaml, not checked by a native speaker.
# The reader is "vous". A cell is a case, a clue an indice, a hint an aide and a room a région.
# The space before : ; ! ? and inside « » is a no-break space (U+00A0).
# A {place} may begin with "le", so it never follows "à" or "de" in a step of Nurimeizu's route.

language: fr

levels:
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  ungraded: Non classé

puzzle:
  size: "{width} × {height}"
  answer_page: Solution page {page}
  hint_page: Aide page {page}
  hints_page: Aides page {page}
  puzzle_page: page {page}
  credit: par {author}
  play_online: Jouer en ligne
  clue_grid: Indices
  grid: Grille {grid}
  start: S
  goal: G

book:
  copyright: © {year} {author}
  rights: >-
    Tous droits réservés. Toute reproduction, même partielle, est interdite sans l’accord de
    l’éditeur.
  promise: Il a été démontré que chaque grille de ce livre a une solution et une seule.
  isbn: ISBN {isbn}
  publisher: Publié par {publisher}
  volume: Volume {volume}
  series_volume: "{series}, volume {volume}"
  contents: Sommaire
  introduction: Introduction
  section: "{kind} – {level}"
  guests: Grilles choisies
  one_puzzle: Grille {first}
  puzzles: Grilles {first} à {last}
  rules_page: Les règles se trouvent page {page}.
  how_to_play: "{kind} : comment jouer"
  example: Exemple
  example_answer: Sa solution
  mistakes: Erreurs fréquentes
  tips: Conseils
  walk_through: L’exemple, pas à pas
  walk_through_key: >-
    Les pointillés montrent où regarder. Ce qu’une étape révèle est foncé ; ce que l’on savait déjà
    est pâle. Un point ou un anneau marque une case qui reste blanche. Les lignes se comptent depuis
    le haut et les colonnes depuis la gauche : L2C5 désigne la ligne 2, colonne 5. À vous de faire
    les étapes d’un type déjà vu.
  walk_through_end: Continuez ainsi jusqu’à ce que chaque case soit déterminée.
  more_steps: D’autres étapes faciles, tirées d’autres grilles
  techniques:
    medium: "{kind} : techniques de niveau moyen"
    hard: "{kind} : techniques difficiles"
    expert: "{kind} : techniques d’expert"
  techniques_note: >-
    Essayez-les quand les étapes plus faciles ne donnent plus rien. Chaque image montre une grille
    en cours, où des pointillés entourent l’endroit à regarder.
  picture_key: >-
    Les cases pâles et les petits points sont les cases noires et blanches déjà trouvées. Les
    pointillés montrent où regarder. Les cases foncées, les gros points et les anneaux sont ce que
    l’étape révèle. L2C5 désigne la ligne 2, colonne 5.
  supposition_key: >-
    Faire une hypothèse, c’est essayer une couleur dans une case, sans appuyer, jusqu’à enfreindre
    une règle. Suivez les pastilles numérotées à partir de 1 : une pastille noire serait noircie,
    une blanche resterait blanche. Les pointillés montrent la contradiction. Gommez ensuite le tout,
    et donnez l’autre couleur à la première case.
  solution: "{title}, pas à pas"
  hints: Aides
  hints_note: >-
    Chaque image montre une grille à un moment où l’on peut rester bloqué. Si elle porte des marques
    qui vous manquent, trouvez-les d’abord. Quand les traits se prolongent, seule une partie de la
    grille est montrée.
  plain_hints_note: >-
    Chaque aide est une étape prise en cours de résolution : faites d’abord toutes les étapes plus
    faciles. Les lignes se comptent depuis le haut et les colonnes depuis la gauche : L2C5 désigne
    la ligne 2, colonne 5.
  route_key: Le trait gris est le chemin déjà connu.
  words_matched: "Déjà attribués : {words}."
  word_at: "{word} en L{row}C{column}"
  hint_of: Aide {hint} sur {hints}
  hint_paint: Donc {cell} est noire.
  hint_white: Donc {cell} est blanche.
  cell: la case en ligne {row}, colonne {column}
  cell_in_grid: la case en ligne {row}, colonne {column} de la grille {grid}
  answers: Solutions
  answers_note: À côté du numéro de chaque solution figure la page de sa grille.
  notes: Notes

technique_titles:
  near-pool: Pas de carré 2 × 2
  sea-exit: La seule issue de la mer
  sea-cut: Garder la mer d’un seul tenant
  finished-island: Une île terminée
  between-islands: Entre deux îles
  walled-in: Une case emmurée
  island-exit: Un seul côté où grandir
  stray-exit: La seule issue d’une case blanche
  island-corner: Au coin de l’île
  out-of-reach: Hors de portée
  snug-room: Au plus juste
  just-enough-room: Juste assez de place
  blocked-corner: Un coin qui fermerait les deux issues
  overfull-join: Trop de blanc à relier
  shut-out: Hors d’atteinte de la mer
  near-white: Du blanc pour une île proche
  near-block: Un carré pour une île proche
  shut-in: Le seul accès
  few-shapes: Les dernières cases
  crowds-island: Laisser sa place à une île
  bars-the-way: Laisser le passage à une île
  no-ring: Pas d’anneau d’îles
  either-way: Dans un cas comme dans l’autre
  rival-shapes: Des formes qui laissent de la place
  sea-passage: La mer doit passer
  many-shapes: Plusieurs formes, un seul résultat
  claimed-white: Une seule île peut l’atteindre
  pool-draws-island: Un carré attire une île
  island-bottleneck: Un passage obligé
  every-shape: Essayer toutes les formes
  only-placement: Une seule position
  few-placements: Quelques positions
  many-placements: De nombreuses positions
  spoils-the-sea: Des positions qui nuisent à la mer
  rival-placements: Laisser de la place au voisin
  only-word: Un seul mot pour une lettre
  spell-word: Écrire le mot
  only-letter: Une seule lettre pour un mot
  word-exit: La seule issue d’un mot
  middle-letter: Une lettre du milieu
  too-far: Trop loin pour tous les mots
  closed-island: Une île fermée
  only-word-that-fits: Le seul mot qui tienne
  only-room-for-word: La seule place pour un mot
  only-pattern: Une seule disposition
  few-patterns: Quelques dispositions
  many-patterns: De nombreuses dispositions
  pattern-and-area: Les blocs et l’île ensemble
  unequal-neighbours: Des voisins différents
  too-few: Trop peu de nombres égaux
  just-enough: Juste assez de nombres égaux
  pool-needs-group: Un carré a besoin d’un groupe
  false-island: Une fausse île
  no-shape: Aucune forme ne convient
  pool-needs-island: Un carré a besoin d’une île
  marked-room: Une région à symbole
  whole-room: Une région, une couleur
  white-block: Pas de carré blanc
  painted-block: Pas de carré noir
  white-exit: La seule issue du labyrinthe
  paint-reaches-rim: Le noir rejoint le bord
  closes-loop: Pas de boucle
  cuts-maze: Garder le labyrinthe d’un seul tenant
  mark-way: Le seul passage d’un symbole
  route-way: La seule suite du chemin
  route-never-branches: Le chemin ne se divise jamais
  route-bottleneck: Un passage obligé du chemin
  no-short-cut: Pas de raccourci
  side-passage: Un couloir latéral
  loose-ends: Les extrémités vont par deux
  no-way-in: Aucun accès
  only-passage: Le seul passage
  route-fork: Un carrefour
  follow-fork: Suivre chaque branche
  knock-on: D’un carré à l’autre
  first-clue: Le premier indice
  touching-clues: Des indices qui se touchent
  painted-clue: Un indice dans la mer
  clue-by-island: Un indice au bord d’une île
  half-dealt: La moitié des indices
  no-room: Pas de place dans une grille
  only-clue: Le seul indice à portée
  suppose: Hypothèse et contradiction

cover:
  count: "{count} grilles"
  level_range: "{easiest} à {hardest}"
  back: >-
    À vos crayons ! Les règles s’apprennent en une minute, un exemple résolu vous montre par où
    commencer, et chaque grille a une seule solution, donnée en fin d’ouvrage.
  short_back: À vos crayons ! Chaque grille a une solution et une seule.
  large_print: Gros caractères

spoken:
  cover: La couverture de « {title} »
  diagram: Le schéma d’une grille.
  puzzle: "{kind}. Colonnes : {width}. Lignes : {height}."
  clue: "Ligne {row}, colonne {column} : {clue}."
  rooms: "Les régions de la ligne {row}, case par case : {rooms}."
  words: "Les mots : {words}."
  start: départ
  goal: arrivée
  circle: cercle
  triangle: triangle
  answer: Une grille résolue.
  painted:
    one: "Ligne {row} : la colonne {columns} est noire."
    other: "Ligne {row} : les colonnes {columns} sont noires."

sheet:
  mixed: Jeux de logique
  name: Nom
  date: Date
  answers: "{title} : solutions"
  recipe: "{kind} · {size} · {level} · code {code}"
  short_words: sac, feu, mur, coq, jeu, lit, nid, riz, bol, vin, gaz, ski, pot, axe, dos, cap
  recipe_any_size: "{kind} · {level} · code {code}"

column:
  yesterday: La solution d’hier
  earlier: Solution du {date}
  rules:
    nurikabe: >-
      Noircissez une mer d’un seul tenant, sans carré 2 × 2, de sorte que chaque île blanche
      contienne un nombre et compte autant de cases. Les cases ne sont reliées que par leurs côtés.
    nurimeizu: >-
      Noircissez des régions entières, sans symbole, pour laisser un seul labyrinthe blanc sans
      boucle. Aucun carré 2 × 2 n’est d’une seule couleur. Le chemin de S à G passe par tous les
      cercles et par aucun triangle.
    pento: >-
      Noircissez une mer d’un seul tenant, sans carré 2 × 2, de sorte que chaque île blanche
      contienne une lettre et en ait la forme, qui peut être tournée ou retournée.
    tapa-islands: >-
      Noircissez une mer d’un seul tenant, sans carré 2 × 2. Un indice reste blanc et donne les
      longueurs des blocs noirs dans les huit cases qui l’entourent. Une île contient au plus un
      indice, dont l’un des nombres est sa taille.
    word: >-
      Noircissez une mer d’un seul tenant, sans carré 2 × 2. Chaque île blanche contient une lettre
      donnée et forme un mot de la liste, selon un tracé qui peut tourner. Chaque mot sert une fois.
    full: >-
      Noircissez une mer d’un seul tenant, sans carré 2 × 2, de sorte que tous les nombres d’une île
      blanche donnent sa taille. Les cases ne sont reliées que par leurs côtés.
    double: >-
      Donnez la moitié des nombres à chaque grille, sans les déplacer. Dans chacune, noircissez une
      mer d’un seul tenant, sans carré 2 × 2, de sorte que chaque île blanche contienne un nombre et
      compte autant de cases.

site:
  learn: Apprendre
  learn_intro: >-
    Chaque page présente les règles d’un jeu, un exemple résolu et un exercice par technique.
  learn_kind: "{kind} : apprendre à jouer"
  techniques: Techniques
  techniques_intro: >-
    Chaque exercice est une grille en partie résolue. Trouvez l’étape suivante, ou demandez
    l’explication.
  more_like: D’autres grilles de ce type
  earlier_answers: Solutions du {date}
  find: Chercher une grille
  kind: Jeu
  level: Niveau
  progress: État
  any_kind: Tous
  any_level: Tous
  any_progress: Tous
  new: À faire
  begun: Commencée
  solved: Résolue
  nothing_found: Aucune grille ne correspond ici.
  unread: >-
    Cette recherche n’a pas pu lire tous les mois. Elle demande une connexion et ne fonctionne pas
    sur une page ouverte comme fichier. Chaque mois ci-dessous a sa propre recherche.
  look_further: Chercher plus loin
  months: Par mois
  new_day: Une nouvelle grille est parue. À vous de jouer !
  not_found: Page introuvable
  not_found_text: Il n’y a rien à cette adresse. Un jour à venir n’a pas encore de page.
  offline: Vous êtes hors ligne
  offline_text: >-
    Cette page demande une connexion. Vous pouvez toujours jouer aux grilles des jours déjà ouverts.

web:
  number: Nº {number}
  dateline: Nº {number} · {date}
  headline: "{title} {dateline}"
  caption: "{kind}, {level}, {size}"
  dates:
    date: "{weekday} {day} {month} {year}"
    short_date: "{day} {month}"
    month: "{month} {year}"
    weekday: "{weekday}"
    first_day: 1er
  latest: À la une
  archive: Archives
  recent: Grilles récentes
  soon: Bientôt
  begins: La première grille paraîtra le {date}.
  atom: Flux Atom
  json_feed: Flux JSON
  play: Jouer en ligne
  puzzles_pdf: Grilles à imprimer (PDF)
  answers_pdf: Solutions (PDF)
  earlier_answers: Solutions du {date} (PDF)
  answers_tomorrow: Les solutions paraissent le lendemain.
  rules: Comment jouer
  source: "Source : {source}"
  open_link: Ouvrir sur puzz.link
  needs_script: Activez JavaScript pour jouer ici, ou imprimez cette page.
  shapes: Les douze formes
  words: Mots
  letters: Lettres
  clue_grid: Indices
  grid: Grille {number}
  circle: cercle
  triangle: triangle
  tools: Effet d’un appui
  paint: Noir
  mark_white: Blanc
  write: Lettre
  claim: Nombre
  undo: Annuler
  redo: Rétablir
  check: Vérifier
  hint: Aide
  pause: Pause
  resume: Reprendre
  dismiss: Fermer
  zoom_in: Agrandir
  zoom_out: Réduire
  erase: Effacer la lettre
  placed: (placé)
  start_again: Recommencer
  begin_trial: Faire un essai
  on_trial: Les nouvelles marques sont à l’essai.
  keep_trial: Garder
  discard_trial: Abandonner
  figures:
    time: Temps
    hints: Aides
    streak: Jours de suite
  share: Partager
  another: Une autre du même type
  aids: Options
  settings:
    cycle: Un appui alterne noir, blanc et vide
    counts: Compter les cases de chaque île
    dim: Estomper les indices terminés
    errors: Signaler aussitôt une règle enfreinte
    timer: Afficher le chronomètre
  progress: Votre progression
  about_progress: >-
    Vos marques et vos temps ne sont conservés que dans ce navigateur. Pour continuer ailleurs,
    enregistrez-les dans un fichier et chargez-le sur l’autre appareil.
  save_progress: Enregistrer un fichier
  load_progress: Charger un fichier
  shape_names:
    "F": >-
      F : une colonne de trois, avec une case à droite de celle du haut et une à gauche de celle du
      milieu
    "I": "I : une rangée de cinq"
    "L": "L : une rangée de quatre, avec une case au-dessus d’une extrémité"
    "N": "N : une rangée de deux, puis une rangée de trois qui commence sous sa dernière case"
    "P": "P : un carré 2 × 2, avec une case de plus en dessous"
    "T": "T : une rangée de trois, avec une colonne de deux sous son milieu"
    "U": "U : une rangée de trois, avec une case au-dessus de chaque extrémité"
    "V": "V : une colonne de trois et une rangée de trois qui ont une extrémité commune"
    "W": "W : un escalier qui va vers le bas, la droite, le bas et la droite"
    "X": "X : une case, avec une autre sur chacun de ses quatre côtés"
    "Y": "Y : une rangée de quatre, avec une case au-dessus de la troisième"
    "Z": >-
      Z : une colonne de trois, avec une case à gauche de celle du haut et une à droite de celle du
      bas
  controls: Souris, écran tactile et clavier
  help:
    - >-
      Touchez une case ou cliquez dessus pour la marquer, puis de nouveau pour la changer ou la
      vider. Seules les cases noires comptent.
    - Choisissez « Noir » ou « Blanc » sous la grille. Un clic droit pose l’autre couleur.
    - >-
      Faites glisser pour marquer plusieurs cases ; au doigt, restez un instant sur la première. Un
      balayage fait défiler la page, et deux doigts permettent de zoomer.
    - >-
      Les flèches déplacent le curseur, Espace noircit, le point marque en blanc et Retour arrière
      efface. Maj avec une flèche prolonge la dernière marque. Ctrl+Z annule et Ctrl+Y rétablit.
  help_letters: >-
    Choisissez « Lettre » pour sélectionner une case sans la marquer. Tapez ensuite une lettre, ou
    touchez-en une sous la grille. Le curseur avance, si possible le long des cases blanches.
    Appuyez de nouveau sur une touche pour obtenir ses lettres accentuées.
  help_claim: >-
    Choisissez « Nombre », ou appuyez sur +, pour noter à quelle grille appartient un nombre. Seules
    les cases noires comptent, et chaque grille peut recevoir l’une ou l’autre moitié.
  player:
    solved: Bravo, c’est résolu !
    not_yet: Pas encore. {fault}
    see:
      cell: Voyez la ligne {row}, colonne {column}.
      in_grid: Voyez la ligne {row}, colonne {column} de la grille {number}.
    sound: >-
      Aucune règle n’est enfreinte pour l’instant. La vérification ne porte que sur les cases
      marquées, noires ou blanches.
    pick_cell: Choisissez d’abord la case où écrire.
    show_answer: Voir la solution
    hide_answer: Masquer la solution
    answer_shown: Voici la solution. Vos propres marques sont conservées.
    cell: ligne {row}, colonne {column}
    painted: noire
    white: blanche
    claimed: appartient à cette grille
    room:
      one: région {number}, de {count} case
      other: région {number}, de {count} cases
    island_count:
      one: son île compte {count} case pour l’instant
      other: son île compte {count} cases pour l’instant
    on_trial: à l’essai
    at_fault: en erreur
    hints:
      right: Tout est juste pour l’instant.
      wrong:
        one: "{count} case est mal marquée."
        other: "{count} cases sont mal marquées."
      exchanged: Vos deux grilles ont été interverties, pour correspondre aux aides.
      go_back: Revenir avant l’erreur
      gone_back: Voici la dernière position juste.
      ask_wrong: Montrer où
      clear_wrong: Effacer les erreurs
      ask_where: Où chercher ?
      look:
        cell: Regardez autour de la ligne {row}, colonne {column}.
        in_grid: Regardez autour de la ligne {row}, colonne {column} de la grille {number}.
      ask_why: Expliquer
      ask_move: Jouer le coup
      ask_more: Une autre aide
      understood: Compris
      bare: >-
        Aucune technique connue de ces aides ne va plus loin : cette case est donc tirée de la
        solution.
    lesson:
      task:
        one: Partez de ce qui est entouré. Il y a {count} case à marquer.
        other: Partez de ce qui est entouré. Il y a {count} cases à marquer.
      named: "{word} passe par la ligne {row}, colonne {column}."
      name_word: Quel mot passe par la lettre entourée ?
      other_word: Ce n’est pas {word}. Essayez-en un autre.
      done: C’est bien cela.
    share:
      timed: "{puzzle} : grille résolue en {time}, sans aide."
      with_hints:
        one: "{puzzle} : grille résolue en {time}, avec {count} aide."
        other: "{puzzle} : grille résolue en {time}, avec {count} aides."
      untimed: "{puzzle} : grille résolue."
      copied: Texte copié. Collez-le où vous voulez.
      selected: La ligne est sélectionnée, prête à être copiée.
    transfer:
      loaded:
        one: La progression de {count} grille est chargée.
        other: La progression de {count} grilles est chargée.
      nothing_new: Ce navigateur est déjà aussi avancé que ce fichier.
      foreign: >-
        Ce n’est pas un fichier de progression. Choisissez-en un qui a été enregistré depuis cette
        page.
      newer: Ce fichier vient d’une page plus récente. Chargez-le depuis la dernière grille.
      no_room: Ce navigateur n’a pas la place de conserver la progression, ou n’y est pas autorisé.
    faults:
      pool: Un carré 2 × 2 est entièrement noir.
      split_sea: La mer est en plusieurs morceaux.
      shared_island: Une île contient plusieurs indices.
      empty_island: Une île ne contient aucun indice.
      island_size: Une île n’a pas la bonne taille.
      island_shape: Une île n’a pas la bonne forme.
      mixed_island: Une île porte des nombres différents.
      runs: Les cases noires autour d’un indice ne correspondent pas à ses nombres.
      no_letter: Des cases blanches n’ont pas de lettre.
      no_word: Une île ne forme aucun des mots qui restent dans la liste.
      unused_word: Un mot n’a pas été utilisé.
      no_number: Une île ne contient aucun nombre qui donne sa taille.
      number_twice: Un même nombre sert deux fois.
      uneven_split: Chaque grille doit utiliser la moitié des nombres.
      white_block: Un carré 2 × 2 est entièrement blanc.
      split_maze: Les cases blanches sont en plusieurs morceaux.
      loop: Les cases blanches forment une boucle.
      missed_circle: Le chemin manque un cercle.
      met_triangle: Le chemin passe par un triangle.

explain:
  legend: L3C4 désigne la ligne 3, colonne 4.
  legend_grids: L3C4 désigne la ligne 3, colonne 4 ; L3C4/2 est cette case dans la seconde grille.
  paint: Noircissez {cells}.
  white: Laissez en blanc {cells}.
  solved: "Grille résolue en {steps} : niveau {level}, score {score}."
  stuck: "Grille non classée : les techniques s’arrêtent après {steps}."
  multiple: "Grille non classée : elle a plusieurs solutions. `nuripress solve` en montre deux."
  none: "Grille non classée : elle n’a pas de solution."
  none_because: "Grille non classée : elle n’a pas de solution, car {fault}."
  words: "Mots : {words}"
  one_answer: Une solution
  another: Une autre
  in_grid: "{answer}, grille {grid}"
  differences: "{painted} noir, {white} blanc"
  write: Écrivez {letters}.
  letter: "{letter} en {cell}"
  signs: >-
    Dans une grille, {painted} est noir et {white} est blanc. Une étape noircit {to_paint} et laisse
    {to_whiten} en blanc, à cause des cases entre {because}.

hint:
  mistake:
    one: "{count} marque est fausse, entre points d’exclamation : {cells}"
    other: "{count} marques sont fausses, entre points d’exclamation : {cells}"
  right: Toutes les marques sont justes pour l’instant.
  solved: Grille résolue !
  stuck: Aucune technique ne trouve l’étape suivante.
  multiple: "Pas d’aide : la grille a plusieurs solutions. `nuripress solve` en montre deux."
  none: >-
    Pas d’aide : la grille n’a pas de solution. `nuripress solve` dit pourquoi, si la raison est
    simple.
  undecided: "Pas d’aide : la recherche a épuisé ses étapes avant d’avoir compté les solutions."
  first_clue:
    first: >-
      Le {clue} en ligne {row}, colonne {column} pouvait aller dans l’une ou l’autre grille, mais
      vos marques ne conviennent que s’il est dans la première.
    second: >-
      Le {clue} en ligne {row}, colonne {column} pouvait aller dans l’une ou l’autre grille, mais
      vos marques ne conviennent que s’il est dans la seconde.

counts:
  steps:
    one: "{count} étape"
    other: "{count} étapes"
  islands:
    one: "{count} île"
    other: "{count} îles"
  words:
    one: "{count} mot"
    other: "{count} mots"
  letters:
    one: "{count} lettre donnée"
    other: "{count} lettres données"
  cells:
    one: "{count} case"
    other: "{count} cases"
  painted:
    one: "{count} case noire"
    other: "{count} cases noires"
  clues:
    one: "{count} indice"
    other: "{count} indices"
  rooms:
    one: "{count} région"
    other: "{count} régions"
  marks:
    one: "{count} symbole"
    other: "{count} symboles"
  maze: "{rooms}, {marks}, {painted}, un chemin de {route}"
  in_each_grid: "{islands} dans chaque grille"

faults:
  not_a_grid: la solution n’est pas une grille de {width} × {height}
  stray_sign: "la solution contient d’autres signes que # et ."
  pool: un carré 2 × 2 est tout noir à partir de la ligne {row}, colonne {column}
  split_sea: >-
    la mer en ligne {row}, colonne {column} est coupée de la mer en ligne {other_row}, colonne
    {other_column}
  painted_clue: l’indice en ligne {row}, colonne {column} est noirci
  shared_island: >-
    les indices en ligne {row}, colonne {column} et en ligne {other_row}, colonne {other_column}
    sont sur la même île
  empty_island: l’île en ligne {row}, colonne {column} n’a pas d’indice
  island_size: l’île en ligne {row}, colonne {column} compte {cells} au lieu de {wanted}
  touching_clues: >-
    les indices en ligne {row}, colonne {column} et en ligne {other_row}, colonne {other_column} se
    touchent
  oversized_clue: >-
    l’indice {clue} en ligne {row}, colonne {column} dépasse la taille de la grille ({cells})
  overfull: les îles demandent {needed} cases, mais il n’y en a que {room}
  no_clues: sans aucun indice, la mer remplirait un carré 2 × 2
  white_block: un carré 2 × 2 est tout blanc à partir de la ligne {row}, colonne {column}
  room_block: une seule région remplit le carré 2 × 2 qui part de la ligne {row}, colonne {column}
  marked_block: >-
    des régions à symbole remplissent le carré 2 × 2 qui part de la ligne {row}, colonne {column}
  split_room: la région en ligne {row}, colonne {column} n’est noircie qu’en partie
  painted_mark: le symbole en ligne {row}, colonne {column} est noirci
  loop: les cases blanches forment une boucle qui passe par la ligne {row}, colonne {column}
  split_maze: la case blanche en ligne {row}, colonne {column} est coupée de G
  missed_circle: le chemin manque le cercle en ligne {row}, colonne {column}
  met_triangle: le chemin passe par le triangle en ligne {row}, colonne {column}
  island_shape: l’île en ligne {row}, colonne {column} n’est pas le pentomino {letter}
  oversized_shape: >-
    le pentomino {letter} en ligne {row}, colonne {column} ne tient pas dans la grille
  runs: >-
    les blocs noirs autour de la ligne {row}, colonne {column} mesurent {found} au lieu de {runs}
  no_runs: il n’y a aucun bloc noir autour de la ligne {row}, colonne {column}, au lieu de {runs}
  oversized_runs: les blocs {runs} ne tiennent pas autour de la ligne {row}, colonne {column}
  changed_letter: >-
    le {given} en ligne {row}, colonne {column} est devenu un {letter} dans la solution
  island_count: la solution compte {islands} pour {words}
  no_word: l’île en ligne {row}, colonne {column} ne forme aucun des mots
  word_twice: le mot de l’île en ligne {row}, colonne {column} sert déjà sur une autre île
  word_count: il y a {words} pour {letters}
  unused_letter: aucun mot ne contient le {letter} donné en ligne {row}, colonne {column}
  unused_word: aucune lettre du mot {word} n’est donnée
  wrong_number: le {number} en ligne {row}, colonne {column} est sur une île de {cells}
  oversized_block: >-
    tous les nombres du carré 2 × 2 qui part de la ligne {row}, colonne {column} dépassent la taille
    de la grille
  not_two_grids: la solution n’est pas faite de deux grilles de {width} × {height}
  unshared_clues: les deux grilles ne se partagent pas les indices de l’énoncé
  uneven_split: la première grille a {clues} et la seconde {others}
  first_clue: la première grille ne contient pas le premier indice
  in_first_grid: dans la première grille, {fault}
  in_second_grid: dans la seconde grille, {fault}
  odd_clues: on ne peut pas partager {clues} à parts égales entre deux grilles

kinds:
  nurikabe:
    title: Nurikabe
    credit: Le Nurikabe a été inventé par Renin et publié pour la première fois par Nikoli en 1991.
    rules:
      - &sides >-
        Noircissez des cases pour former la mer. Les cases qui restent blanches forment des îles.
      - >-
        Chaque île contient un nombre et un seul, qui indique combien elle a de cases. Une case qui
        porte un indice n’est jamais noircie.
      - &sea >-
        Les cases ne sont reliées que par leurs côtés. Deux îles peuvent se toucher par un coin,
        jamais par un côté.
      - &corner La mer est d’un seul tenant, et aucun carré de 2 × 2 cases n’est entièrement noir.
    question_mark: Un point d’interrogation remplace n’importe quel nombre.
    mistakes:
      - &room >-
        Relier la mer en diagonale. Deux cases noires qui ne se touchent que par un coin ne sont pas
        reliées.
      - Oublier que la case du nombre fait partie de son île.
      - Laisser une case blanche qui n’appartient à aucun nombre.
    tips:
      - >-
        Mettez un point dans chaque case que vous savez blanche. Les points en disent autant que les
        cases noires.
      - Commencez par les 1, et par les nombres séparés d’une seule case ou voisins en diagonale.
      - >-
        Si vous bloquez, cherchez une case qu’aucune île ne peut atteindre, ou un bras de mer qui
        n’a qu’une issue.

  nurimeizu:
    title: Nurimeizu
    credit: Le Nurimeizu vient de l’éditeur japonais Nikoli.
    rules:
      - >-
        Les traits épais découpent la grille en régions. Noircissez-en certaines pour former un
        labyrinthe : chaque région est toute noire ou toute blanche. Celles qui portent S, G, un
        cercle ou un triangle restent blanches.
      - >-
        Les cases blanches sont d’un seul tenant et ne forment jamais de boucle. Les cases ne sont
        reliées que par leurs côtés, pas par leurs coins. Les cases noires n’ont pas à être reliées.
      - Aucun carré de 2 × 2 cases n’est tout noir ni tout blanc.
      - >-
        L’unique chemin blanc du départ S à l’arrivée G passe par tous les cercles et par aucun
        triangle.
    mistakes:
      - Laisser un carré 2 × 2 tout blanc. La règle vaut pour les deux couleurs.
      - Refermer un anneau de cases blanches autour de cases noires, si grand soit-il.
      - Emmurer un triangle. Il est hors du chemin, mais fait partie du labyrinthe.
    tips:
      - >-
        Pointez d’abord toutes les régions à symbole, puis cherchez les carrés 2 × 2 qui ont trois
        cases de même couleur.
      - Toute case noire est reliée au bord de la grille, si l’on compte les pas en diagonale.
      - >-
        Le chemin entre dans chaque cercle et en ressort : si un cercle n’a que deux issues, il
        prend les deux.

  pento:
    title: Nurikabe Pento
    credit: Le Nurikabe Pento a été inventé par Ali Rıza Demirtaş pour le concours OAPC 7, en 2009.
    rules:
      - >-
        Noircissez des cases pour former la mer. Les cases qui restent blanches forment des îles de
        cinq cases.
      - >-
        Chaque île contient une lettre et une seule, et a la forme que la légende donne à cette
        lettre. Une forme peut être tournée ou retournée, et servir plusieurs fois. Une case qui
        porte une lettre n’est jamais noircie.
      - *sea
      - *corner
    mistakes:
      - Oublier les formes retournées. F, L, N, P et Y ont chacun huit orientations.
      - >-
        Prendre la lettre pour le centre de sa forme. Elle peut occuper n’importe laquelle des cinq
        cases.
      - *room
    tips:
      - Commencez par les lettres à l’étroit, et par I et X, qui ont le moins d’orientations.
      - Essayez chaque position possible d’une forme. Une case qu’elles couvrent toutes est blanche.
      - Une case qui borde toutes les positions possibles d’une forme est noire.

  tapa-islands:
    title: Îles Tapa
    credit: ""
    rules:
      - *sides
      - >-
        Une case à indice reste blanche. Ses nombres donnent, dans n’importe quel ordre, les
        longueurs des blocs noirs dans l’anneau des huit cases qui l’entourent. Au moins une case
        blanche sépare deux blocs.
      - >-
        Une île contient au plus un indice. Si elle en a un, l’un de ses nombres donne la taille de
        l’île. Une île sans indice peut avoir n’importe quelle taille.
      - *sea
      - *corner
    mistakes:
      - >-
        Additionner les nombres d’un indice. Avec 1 et 3, l’île compte une case ou trois, jamais
        quatre.
      - >-
        Noircir une case parce qu’aucun indice ne peut l’atteindre. Ici, une île peut se passer
        d’indice.
      - *room
    tips:
      - >-
        Commencez par les indices du bord et par les plus grands : ils laissent le moins de
        dispositions.
      - Esquissez chaque disposition possible des blocs, et gardez ce qu’elles ont toutes en commun.
      - "Si un indice n’a pas de 1, son île doit grandir : une case voisine est donc blanche."

  word:
    title: Nurikabe des mots
    credit: Le Nurikabe des mots a été inventé par Bram de Laat en 2011.
    rules:
      - >-
        Noircissez des cases pour former la mer. Écrivez une lettre dans chaque case qui reste
        blanche pour former les îles.
      - >-
        Chaque île forme un mot de la liste, qui se lit de case en case par les côtés et peut
        tourner ou se toucher lui-même. Chaque mot sert une fois.
      - >-
        Chaque île contient une seule des lettres données, qui peut être n’importe quelle lettre de
        son mot.
      - *sea
      - *corner
    mistakes:
      - Prendre une lettre donnée pour l’initiale de son mot. Elle peut s’y trouver n’importe où.
      - Faire passer un même mot par deux lettres données.
      - *room
    tips:
      - >-
        Commencez par une lettre donnée qui ne figure que dans un mot, et rayez chaque mot une fois
        placé.
      - Dès que vous connaissez le mot, vous connaissez la taille de son île.
      - Une lettre du milieu d’un mot a besoin de place de deux côtés.

  full:
    title: Nurikabe plein
    credit: >-
      Le Nurikabe plein a été inventé par Matúš Demiger pour le championnat du monde de jeux de
      logique de 2016.
    rules:
      - >-
        Chaque case porte un nombre, et chacune peut être noircie. Noircissez-en certaines pour
        former la mer. Les cases qui restent blanches forment des îles.
      - Toutes les cases d’une île portent le même nombre, et l’île compte autant de cases.
      - *sea
      - *corner
    mistakes:
      - >-
        Se fier à un groupe de nombres égaux parce qu’il a la bonne taille. Il peut tout de même
        être dans la mer.
      - Laisser en blanc deux nombres différents côte à côte.
      - *room
    tips:
      - Commencez par noircir tous les groupes de nombres égaux trop petits pour faire une île.
      - >-
        Entourez chaque nombre que vous savez blanc, et noircissez les nombres différents qui le
        bordent.
      - Quand trois cases d’un carré 2 × 2 sont noires, la quatrième commence une île.

  double:
    title: Double Nurikabe
    credit: >-
      Le Double Nurikabe a été inventé par Jiří Hrdina pour le championnat du monde de jeux de
      logique de 2018.
    rules:
      - >-
        La grille des indices réunit deux jeux. Répartissez ses nombres entre les deux grilles à
        remplir, moitié-moitié, sans les déplacer. Dans chaque grille, les nombres de l’autre
        comptent comme des cases vides.
      - >-
        Dans chaque grille, noircissez des cases pour former la mer. Chaque île de cases blanches
        contient un seul nombre de cette grille, qui indique combien elle a de cases.
      - *sea
      - *corner
    mistakes:
      - Laisser une case en blanc parce que l’autre grille y a un nombre. Elle peut être noire.
      - Donner plus de nombres à une grille qu’à l’autre.
      - *room
    tips:
      - >-
        Donnez le premier nombre, dans l’ordre de lecture, à la grille 1, comme le font les
        solutions. Repassez sur un nombre pâle dès que vous savez qu’il appartient à cette grille.
      - Deux nombres côte à côte vont toujours dans des grilles différentes.
      - Un nombre dont la case est noire dans une grille appartient à l’autre.

steps:
  so:
    paint:
      one: Donc {paint} est noire.
      other: Donc {paint} sont noires.
    white:
      one: Donc {white} est blanche.
      other: Donc {white} sont blanches.
    both: Il faut donc laisser {white} en blanc et noircir {paint}.
  sea:
    near-pool: >-
      Le carré 2 × 2 de {first} à {last} a trois cases noires et ne peut pas en avoir quatre. {so}
    sea-exit:
      one: >-
        La case noire en ligne {row}, colonne {column} doit rejoindre le reste de la mer, et sa
        seule issue est {way}. {so}
      other: >-
        Un bras de mer de {count} cases doit rejoindre le reste, et sa seule issue est {way}, depuis
        la ligne {row}, colonne {column}. {so}
    sea-cut:
      one: >-
        Une case blanche en ligne {row}, colonne {column} couperait du reste de la mer la case noire
        en ligne {other_row}, colonne {other_column}. {so}
      other: >-
        Une case blanche en ligne {row}, colonne {column} couperait du reste de la mer {count} cases
        noires, dont la plus proche est en ligne {other_row}, colonne {other_column}. {so}
  islands:
    finished-island:
      one: >-
        Le {clue} en ligne {row}, colonne {column} forme à lui seul une île, que la mer entoure.
        {so}
      other: >-
        Le {clue} en ligne {row}, colonne {column} a ses {count} cases et ne peut plus grandir. {so}
    between-islands: >-
      Une case blanche en ligne {row}, colonne {column} relierait le {owner} en
      L{owner_row}C{owner_column} au {other} en L{other_row}C{other_column}. {so}
    walled-in: >-
      La case en ligne {row}, colonne {column} est entourée de noir : aucune île ne peut
      l’atteindre. {so}
    island-exit:
      one: >-
        Il manque une case au {clue} en ligne {row}, colonne {column}, qui ne peut grandir que
        {way}. {so}
      other: >-
        Il manque {count} cases au {clue} en ligne {row}, colonne {column}, qui ne peut grandir que
        {way}. {so}
    stray-exit:
      one: >-
        La case blanche en ligne {row}, colonne {column} doit rejoindre un indice, et sa seule issue
        est {way}. {so}
      other: >-
        Un groupe de {count} cases blanches doit rejoindre un indice, et sa seule issue est {way},
        depuis la ligne {row}, colonne {column}. {so}
    island-corner: >-
      Il manque une case au {clue} en ligne {row}, colonne {column} : {exits}. L’une comme l’autre
      touche le coin qui les sépare. {so}
    blocked-corner: >-
      Le {clue} en ligne {row}, colonne {column} doit s’étendre en {exits}. L’une comme l’autre
      touche {corner} qui, si elle était blanche, le relierait au {owner} en
      L{owner_row}C{owner_column}. {so}
    overfull-join: >-
      Si {place} était blanche, elle relierait le {clue} en ligne {row}, colonne {column} à d’autres
      cases blanches, ce qui ferait une île de {count} cases. {so}
    snug-room: &claimed
      one: >-
        Il manque une case au {clue} en ligne {row}, colonne {column}, et il ne peut en atteindre
        qu’une sans toucher une autre île. {so}
      other: >-
        Il manque {count} cases au {clue} en ligne {row}, colonne {column}, et il ne peut en
        atteindre que {count} sans toucher une autre île. {so}
    just-enough-room: *claimed
    out-of-reach:
      nearest:
        one: >-
          Aucune île ne peut atteindre la ligne {row}, colonne {column}. Même le {owner} en
          L{owner_row}C{owner_column}, à qui il manque une case, n’y arrive pas. {so}
        other: >-
          Aucune île ne peut atteindre la ligne {row}, colonne {column}. Même le {owner} en
          L{owner_row}C{owner_column}, à qui il manque {count} cases, n’y arrive pas. {so}
      none-left: >-
        Toutes les îles sont terminées : aucune ne peut atteindre la ligne {row}, colonne {column}.
        {so}
    island-bottleneck:
      one: >-
        Sans {place}, le {clue} en ligne {row}, colonne {column} ne pourrait pas grandir du tout.
        {so}
      other: >-
        Sans {place}, le {clue} en ligne {row}, colonne {column} n’aurait de place que pour {count}
        cases. {so}
    crowds-island:
      one: >-
        Le {clue} en ligne {row}, colonne {column} ne peut pas contenir {place}. Si cette case était
        blanche, il devrait éviter {lost} et ne pourrait pas grandir du tout. {so}
      other: >-
        Le {clue} en ligne {row}, colonne {column} ne peut pas contenir {place}. Si cette case était
        blanche, il devrait éviter {lost} et n’aurait de place que pour {count} cases. {so}
    near-white: &drawn
      one: >-
        Seul le {owner} en L{owner_row}C{owner_column} peut atteindre la case blanche en ligne
        {row}, colonne {column}, et il lui manque une case. {outcome}
      other: >-
        Seul le {owner} en L{owner_row}C{owner_column} peut atteindre la case blanche en ligne
        {row}, colonne {column}, et il lui manque {count} cases. {outcome}
    claimed-white: *drawn
    near-block: &shapes
      one: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}. Seul le {owner} en ligne
        {owner_row}, colonne {owner_column} peut l’atteindre, et il lui manque une case. {outcome}
      other: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}. Seul le {owner} en ligne
        {owner_row}, colonne {owner_column} peut l’atteindre, et il lui manque {count} cases.
        {outcome}
    pool-draws-island: *shapes
    sent:
      white: Tous les trajets passent par {white}, à laisser en blanc.
      paint: >-
        Il ne peut alors pas prendre aussi {paint}, et aucune autre île ne le peut : noircissez à
        cet endroit.
      both: >-
        Tous les trajets passent par {white}, à laisser en blanc. Il ne peut alors pas prendre aussi
        {paint}, et aucune autre île ne le peut : noircissez à cet endroit.
    bars-the-way:
      white: >-
        Seul le {owner} en L{owner_row}C{owner_column} peut atteindre la case blanche en ligne
        {row}, colonne {column}, en passant par {ways}. Il ne peut pas prendre aussi {place}, où une
        autre île lui barrerait le passage. {so}
      block: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}. Seul le {owner} en ligne
        {owner_row}, colonne {owner_column} peut l’atteindre, en passant par {ways}. Il ne peut pas
        prendre aussi {place}, où une autre île lui barrerait le passage. {so}
    shut-in:
      white: >-
        Une case noire en ligne {row}, colonne {column} couperait la case blanche {stray} de tous
        les indices. {so}
      block: >-
        Une case noire en ligne {row}, colonne {column} fermerait à toutes les îles le carré 2 × 2
        de {first} à {last}, où il faut une case blanche. {so}
    shut-out:
      one: >-
        Le blanc encercle {cells} : une case noire à cet endroit ne pourrait pas rejoindre la mer.
        {so}
      other: >-
        Le blanc encercle {cells} : aucune de ces cases, une fois noircie, ne pourrait rejoindre la
        mer. {so}
    either-way:
      island: >-
        Le {clue} en ligne {row}, colonne {column} doit s’étendre en {ways}. Dans tous les cas, la
        mer ne reste d’un seul tenant qu’en passant par {needed}. {so}
      block: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last} : {ways}. Dans tous les
        cas, la mer ne reste d’un seul tenant qu’en passant par {needed}. {so}
    no-ring:
      rim: >-
        Le {clue} en ligne {row}, colonne {column} touche le bord, lui-même ou par des îles voisines
        en diagonale. En s’étendant en {barred}, il le rejoindrait une seconde fois et couperait la
        mer en deux. {outcome}
      ring: >-
        Si le {clue} en ligne {row}, colonne {column} s’étendait en {barred}, des cases blanches
        voisines par un côté ou un coin fermeraient un anneau et couperaient la mer en deux.
        {outcome}
    confined:
      white: Dans la place qui reste, il lui faut {white}, à laisser en blanc.
      paint: >-
        Il ne peut alors plus atteindre {paint}, et aucune autre île ne le peut : noircissez à cet
        endroit.
      both: >-
        Dans la place qui reste, il lui faut {white}, à laisser en blanc. Aucune île ne peut alors
        atteindre {paint} : noircissez à cet endroit.
    few-shapes: &passage
      one: >-
        Il manque {need} au {clue} en ligne {row}, colonne {column}, et il n’y a qu’une façon de le
        terminer. {verdict}
      other: >-
        Il manque {need} au {clue} en ligne {row}, colonne {column}, et il y a {count} façons de le
        terminer. {verdict}
    every-shape: *passage
    rival-shapes:
      one: >-
        Il manque {need} au {clue} en ligne {row}, colonne {column}. Une seule façon de le terminer
        laisse assez de place aux îles voisines sans enfreindre les règles de la mer. {so}
      other: >-
        Il manque {need} au {clue} en ligne {row}, colonne {column}. Seules {count} façons de le
        terminer laissent assez de place aux îles voisines sans enfreindre les règles de la mer.
        {outcome}
    sea-passage: &x1
      one: >-
        Essayez chaque façon de terminer le {clue} en ligne {row}, colonne {column}. Noircissez ce
        qu’aucune île n’atteint alors, et ce qu’il faut à la mer pour rester d’un seul tenant.
        Toutes les façons sauf une remplissent un carré 2 × 2, coupent la mer ou étouffent une île.
        {so}
      other: >-
        Essayez chaque façon de terminer le {clue} en ligne {row}, colonne {column}. Noircissez ce
        qu’aucune île n’atteint alors, et ce qu’il faut à la mer pour rester d’un seul tenant.
        Toutes les façons sauf {count} remplissent un carré 2 × 2, coupent la mer ou étouffent une
        île. {outcome}
    many-shapes: *x1
    agreed:
      white: Chaque façon valable laisse {white} en blanc.
      paint: Chaque façon valable noircit {paint}.
      both: Chaque façon valable laisse {white} en blanc et noircit {paint}.
  ways:
    fail:
      pool:
        one: Écartez une possibilité qui noircirait tout un carré 2 × 2.
        other: Écartez {count} possibilités qui noirciraient tout un carré 2 × 2.
      split:
        one: Écartez une possibilité qui couperait la mer en deux.
        other: Écartez {count} possibilités qui couperaient la mer en deux.
      stranded:
        one: Écartez une possibilité qui laisserait une case blanche sans île.
        other: Écartez {count} possibilités qui laisseraient une case blanche sans île.
      too-large:
        one: Écartez une possibilité qui rendrait l’île trop grande.
        other: Écartez {count} possibilités qui rendraient l’île trop grande.
      cramped:
        one: Écartez une possibilité qui laisserait trop peu de place à l’île.
        other: Écartez {count} possibilités qui laisseraient trop peu de place à l’île.
      joined:
        one: Écartez une possibilité qui relierait l’île à un autre indice.
        other: Écartez {count} possibilités qui relieraient l’île à un autre indice.
    each:
      covers:
        one: "Chaque possibilité couvre {cells} : cette case est donc blanche."
        other: "Chaque possibilité couvre {cells} : ces cases sont donc blanches."
      borders:
        one: "Chaque possibilité borde {cells} : cette case est donc noire."
        other: "Chaque possibilité borde {cells} : ces cases sont donc noires."
    left:
      covers:
        one: "Chaque possibilité restante couvre {cells} : cette case est donc blanche."
        other: "Chaque possibilité restante couvre {cells} : ces cases sont donc blanches."
      borders:
        one: "Chaque possibilité restante borde {cells} : cette case est donc noire."
        other: "Chaque possibilité restante borde {cells} : ces cases sont donc noires."
    last:
      covers:
        one: "La possibilité qui reste couvre {cells} : cette case est donc blanche."
        other: "La possibilité qui reste couvre {cells} : ces cases sont donc blanches."
      borders:
        one: "La possibilité qui reste borde {cells} : cette case est donc noire."
        other: "La possibilité qui reste borde {cells} : ces cases sont donc noires."
    only:
      covers:
        one: "Cette possibilité couvre {cells} : cette case est donc blanche."
        other: "Cette possibilité couvre {cells} : ces cases sont donc blanches."
      borders:
        one: "Cette possibilité borde {cells} : cette case est donc noire."
        other: "Cette possibilité borde {cells} : ces cases sont donc noires."
    lost:
      one: "Aucune île ne peut alors couvrir {cells} : cette case est donc noire."
      other: "Aucune île ne peut alors couvrir {cells} : ces cases sont donc noires."
  pieces:
    only-placement: >-
      Il n’y a qu’une possibilité pour le {clue} en ligne {row}, colonne {column}. {so}
    few-placements: >-
      Il n’y a que {count} possibilités pour le {clue} en ligne {row}, colonne {column}. {so}
    out-of-reach:
      near: >-
        Quelle que soit la position des îles, aucune ne couvre la case en ligne {row}, colonne
        {column}. Même le {other} en ligne {other_row}, colonne {other_column} n’y arrive pas. {so}
      finished: >-
        Aucune île ne peut plus grandir : aucune ne couvre la case en ligne {row}, colonne {column}.
        {so}
    many-placements: >-
      Il y a {count} possibilités pour le {clue} en ligne {row}, colonne {column}, mais elles ont un
      point commun. {so}
    claimed-white:
      one: >-
        Seul le {clue} en ligne {row}, colonne {column} peut couvrir la case blanche en ligne
        {other_row}, colonne {other_column}, et une seule de ses {ways} possibilités le fait. {so}
      other: >-
        Seul le {clue} en ligne {row}, colonne {column} peut couvrir la case blanche en ligne
        {other_row}, colonne {other_column}, et seules {count} de ses {ways} possibilités le font.
        {so}
    pool-draws-island:
      one: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}. Seul le {clue} en ligne
        {row}, colonne {column} peut l’atteindre, et une seule de ses {ways} possibilités le fait.
        {so}
      other: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}. Seul le {clue} en ligne
        {row}, colonne {column} peut l’atteindre, et seules {count} de ses {ways} possibilités le
        font. {so}
    spoils-the-sea: >-
      Il y a {count} possibilités pour le {clue} en ligne {row}, colonne {column}. Imaginez les
      cases noires autour de chacune. {so}
    rival-placements:
      one: >-
        Il y a {ways} possibilités pour le {clue} en ligne {row}, colonne {column}. Écartez-en une
        qui ne laisserait pas de place au {other} en ligne {other_row}, colonne {other_column}. {so}
      other: >-
        Il y a {ways} possibilités pour le {clue} en ligne {row}, colonne {column}. Écartez-en
        {count} qui ne laisseraient pas de place au {other} en ligne {other_row}, colonne
        {other_column}. {so}
  word:
    only-word: >-
      Parmi les mots encore libres, seul {word} contient la lettre {letter}. C’est donc lui qui
      passe par le {letter} en ligne {row}, colonne {column}.
    spell-word: "{word} ne peut s’écrire que d’une façon dans son île : {spelling}."
    only-letter: >-
      Il faut une lettre donnée au mot {word}. Parmi celles qui n’ont pas encore de mot, il ne
      contient que le {letter} en ligne {row}, colonne {column}. Il passe donc par cette case.
    word-exit: >-
      Tout mot passant par le {letter} en ligne {row}, colonne {column} a au moins {count} lettres :
      son île doit grandir. Sa seule issue est {way}, depuis {start}. {so}
    middle-letter:
      listed: >-
        Le {letter} en ligne {row}, colonne {column} n’est ni au début ni à la fin du mot {words} :
        il lui faut une lettre de deux côtés. Seules {cells} peuvent les recevoir. {so}
      wordless: >-
        Aucun mot restant ne commence ni ne finit par le {letter} en ligne {row}, colonne {column} :
        il lui faut une lettre de deux côtés. Seules {cells} peuvent les recevoir. {so}
    too-far:
      far:
        one: >-
          Aucun mot ne va jusqu’à la ligne {row}, colonne {column}. Le mieux placé part du {letter}
          en ligne {other_row}, colonne {other_column} : il faudrait un pas, et ce mot en permet au
          plus {most}. {so}
        other: >-
          Aucun mot ne va jusqu’à la ligne {row}, colonne {column}. Le mieux placé part du {letter}
          en ligne {other_row}, colonne {other_column} : il faudrait {count} pas, et ce mot en
          permet au plus {most}. {so}
      shut: >-
        Aucun mot ne peut atteindre la ligne {row}, colonne {column} sans traverser la mer ou
        toucher une autre île. {so}
    closed-island:
      one: >-
        L’île du {letter} en ligne {row}, colonne {column} est fermée et compte une case. Parmi les
        mots encore libres, seul {word} peut s’y écrire.
      other: >-
        L’île du {letter} en ligne {row}, colonne {column} est fermée et compte {count} cases. Parmi
        les mots encore libres, seul {word} peut s’y écrire.
    only-word-that-fits: >-
      La place manque pour écrire {rivals} par le {letter} en ligne {row}, colonne {column}. Parmi
      les mots libres qui ont cette lettre, il ne reste que le mot {word}.
    only-room-for-word:
      one: >-
        Il faut une lettre donnée au mot {word}, qui n’a pas la place de passer par celle en
        {cells}. Parmi celles qui n’ont pas encore de mot, il ne reste que le {letter} en ligne
        {row}, colonne {column}.
      other: >-
        Il faut une lettre donnée au mot {word}, qui n’a pas la place de passer par celles en
        {cells}. Parmi celles qui n’ont pas encore de mot, il ne reste que le {letter} en ligne
        {row}, colonne {column}.
  tapa-islands:
    finished-island:
      one: >-
        L’île de l’indice {clue} en ligne {row}, colonne {column} compte une case, le maximum qu’il
        permet : la mer l’entoure. {so}
      other: >-
        L’île de l’indice {clue} en ligne {row}, colonne {column} compte {count} cases, le maximum
        qu’il permet : la mer l’entoure. {so}
    between-islands: >-
      Une case blanche en ligne {row}, colonne {column} réunirait sur une même île les indices en
      {first} et {second}. {so}
    only-pattern: >-
      Il n’y a qu’une possibilité pour les blocs noirs autour de l’indice {clue} en ligne {row},
      colonne {column}. {so}
    island-exit:
      one: >-
        L’île de l’indice {clue} en ligne {row}, colonne {column} compte une case, une taille qu’il
        ne permet pas. Elle ne peut grandir que {way}. {so}
      other: >-
        L’île de l’indice {clue} en ligne {row}, colonne {column} compte {count} cases, une taille
        qu’il ne permet pas. Elle ne peut grandir que {way}, depuis {start}. {so}
    few-patterns: >-
      Il n’y a que {count} possibilités pour les blocs noirs autour de l’indice {clue} en ligne
      {row}, colonne {column}. {so}
    many-patterns: >-
      Il y a {count} possibilités pour les blocs noirs autour de l’indice {clue} en ligne {row},
      colonne {column}, mais elles ont un point commun. {so}
    pattern-and-area: >-
      Il y a {count} possibilités pour les blocs noirs autour de l’indice {clue} en ligne {row},
      colonne {column}. {so}
    every-shape:
      one: >-
        Essayez les blocs de l’indice {clue} en ligne {row}, colonne {column} en même temps que
        toute son île. Une seule possibilité laisse la mer d’un seul tenant sans remplir de carré
        2 × 2. {so}
      other: >-
        Essayez les blocs de l’indice {clue} en ligne {row}, colonne {column} en même temps que
        toute son île. Seules {count} possibilités laissent la mer d’un seul tenant sans remplir de
        carré 2 × 2. {so}
    each:
      paint: Chaque possibilité noircit {paint}.
      white: Chaque possibilité laisse {white} en blanc.
      both: Chaque possibilité noircit {paint}, et laisse {white} en blanc.
    left:
      paint: Chaque possibilité restante noircit {paint}.
      white: Chaque possibilité restante laisse {white} en blanc.
      both: Chaque possibilité restante noircit {paint}, et laisse {white} en blanc.
    last:
      paint: La possibilité qui reste noircit {paint}.
      white: La possibilité qui reste laisse {white} en blanc.
      both: La possibilité qui reste noircit {paint}, et laisse {white} en blanc.
    only:
      paint: Cette possibilité noircit {paint}.
      white: Cette possibilité laisse {white} en blanc.
      both: Cette possibilité noircit {paint}, et laisse {white} en blanc.
  full:
    unequal-neighbours: >-
      Le {clue} en ligne {row}, colonne {column} est blanc, et une île porte partout le même
      nombre : aucun autre nombre ne peut être blanc au bord de son île. {so}
    finished-island:
      one: >-
        Le {clue} blanc en ligne {row}, colonne {column} forme à lui seul une île : la mer
        l’entoure. {so}
      other: >-
        L’île du {clue} en ligne {row}, colonne {column} a ses {count} cases : la mer l’entoure.
        {so}
    island-exit:
      one: >-
        Il manque des cases au {clue} blanc en ligne {row}, colonne {column}, et son seul accès à un
        autre {clue} est {way}. {so}
      other: >-
        L’île du {clue} en ligne {row}, colonne {column} a {count} de ses {clue} cases, et son seul
        accès à un autre {clue} est {way}, depuis {start}. {so}
    too-few:
      one: >-
        Le {clue} en ligne {row}, colonne {column} n’a pour voisin aucun {clue} non noirci : il ne
        peut pas être sur une île de {clue} cases. {so}
      other: >-
        Le {clue} en ligne {row}, colonne {column} est dans un groupe de seulement {count} cases non
        noircies portant un {clue}, trop peu pour une île. {so}
    just-enough: >-
      Le {clue} blanc en ligne {row}, colonne {column} est dans un groupe d’exactement {count} cases
      non noircies portant un {clue}, et son île a besoin de toutes. {so}
    pool-needs-group:
      one: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}, et il ne reste que le
        {clue} en ligne {row}, colonne {column} pour la fournir. {so}
      other: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}, et seul le groupe du
        {clue} en ligne {row}, colonne {column} peut la fournir. Ce groupe a tout juste les {count}
        cases qu’il faut à une île. {so}
    false-island:
      pool:
        one: >-
          Si le {clue} en ligne {row}, colonne {column} était une île, la mer qui l’entoure
          remplirait le carré 2 × 2 de {first} à {last}. {so}
        other: >-
          Le {clue} en ligne {row}, colonne {column} est dans un groupe d’exactement {count} cases
          non noircies portant un {clue}, qui est soit une île, soit tout entier dans la mer. Si ce
          groupe était une île, la mer qui l’entoure remplirait le carré 2 × 2 de {first} à {last}.
          {so}
      split:
        one: >-
          Si le {clue} en ligne {row}, colonne {column} était une île, la case noire en {first}
          serait coupée du reste de la mer. {so}
        other: >-
          Le {clue} en ligne {row}, colonne {column} est dans un groupe d’exactement {count} cases
          non noircies portant un {clue}, qui est soit une île, soit tout entier dans la mer. Si ce
          groupe était une île, la case noire en {first} serait coupée du reste de la mer. {so}
      mixed:
        one: >-
          Si le {clue} en ligne {row}, colonne {column} était une île, il toucherait la case blanche
          en {first}, qui porte un autre nombre. {so}
        other: >-
          Le {clue} en ligne {row}, colonne {column} est dans un groupe d’exactement {count} cases
          non noircies portant un {clue}, qui est soit une île, soit tout entier dans la mer. Si ce
          groupe était une île, il toucherait la case blanche en {first}, qui porte un autre nombre.
          {so}
    every-shape:
      one: >-
        Il n’y a qu’une possibilité pour terminer l’île du {clue} en ligne {row}, colonne {column}.
        {so}
      other: >-
        Il y a {count} possibilités pour terminer l’île du {clue} en ligne {row}, colonne {column}.
        {so}
    no-shape:
      too-large: >-
        Toute île passant par le {clue} en ligne {row}, colonne {column} toucherait d’autres cases
        blanches et serait trop grande. {so}
      harmful:
        one: >-
          Il n’y aurait qu’une possibilité pour une île passant par le {clue} en ligne {row},
          colonne {column}. {failures} Il n’en reste aucune. {so}
        other: >-
          Il y aurait {count} possibilités pour une île passant par le {clue} en ligne {row},
          colonne {column}. {failures} Il n’en reste aucune. {so}
    pool-needs-island:
      one: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}, et il n’y a qu’une
        possibilité pour qu’une île la fournisse. {so}
      other: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}, et il y a {count}
        possibilités pour qu’une île la fournisse. {so}
  nurimeizu:
    marked-room:
      S: "La région en ligne {row}, colonne {column} contient S : elle est donc blanche."
      G: "La région en ligne {row}, colonne {column} contient G : elle est donc blanche."
      circle: >-
        La région en ligne {row}, colonne {column} contient un cercle : elle est donc blanche.
      triangle: >-
        La région en ligne {row}, colonne {column} contient un triangle : elle est donc blanche.
    whole-room:
      paint: >-
        La région en ligne {row}, colonne {column} contient la case noire {cell} : elle est donc
        toute noire.
      white: >-
        La région en ligne {row}, colonne {column} contient la case blanche {cell} : elle est donc
        toute blanche.
    white-block: >-
      Si la région en ligne {row}, colonne {column} était blanche, le carré 2 × 2 de {first} à
      {last} serait tout blanc. Elle est donc noire.
    painted-block: >-
      Si la région en ligne {row}, colonne {column} était noire, le carré 2 × 2 de {first} à {last}
      serait tout noir. Elle est donc blanche.
    white-exit:
      one: >-
        La case blanche en ligne {other_row}, colonne {other_column} doit rejoindre le reste du
        labyrinthe, et sa seule issue est {way}. La région en ligne {row}, colonne {column} est donc
        blanche.
      other: >-
        Un groupe de {count} cases blanches doit rejoindre le reste du labyrinthe, et sa seule issue
        est {way}, depuis la ligne {other_row}, colonne {other_column}. La région en ligne {row},
        colonne {column} est donc blanche.
    walled-in: >-
      Des cases noires séparent la région en ligne {row}, colonne {column} de toutes les cases
      blanches. Elle est donc noire aussi.
    paint-reaches-rim:
      one: >-
        Le blanc ne peut pas former d’anneau : la case noire {cell} doit rejoindre le bord par des
        cases noires, diagonales comprises. Le seul passage est la région en ligne {row}, colonne
        {column}. Cette région est donc noire.
      other: >-
        Le blanc ne peut pas former d’anneau : les {count} cases noires du groupe de {cell} doivent
        rejoindre le bord par des cases noires, diagonales comprises. Le seul passage est la région
        en ligne {row}, colonne {column}. Cette région est donc noire.
    closes-loop: >-
      Si la région en ligne {row}, colonne {column} était blanche, elle fermerait une boucle blanche
      de {count} cases. Elle est donc noire.
    cuts-maze:
      one: >-
        Noircir la région en ligne {row}, colonne {column} couperait la case blanche {cell} du reste
        du labyrinthe. Cette région est donc blanche.
      other: >-
        Noircir la région en ligne {row}, colonne {column} couperait {count} cases blanches, dont
        {cell}, du reste du labyrinthe. Cette région est donc blanche.
    mark-way:
      one: Le chemin atteint {place}. {story} La région de ce côté est donc blanche.
      other: Le chemin atteint {place}. {story} Les régions des deux côtés sont donc blanches.
    route-way:
      one: Le chemin atteint {place}. {story} La région de ce côté est donc blanche.
      other: Le chemin atteint {place}. {story} Les régions des deux côtés sont donc blanches.
    shut:
      triangle: Il ne peut pas entrer dans le triangle en {cell}.
      branch: Par {cell}, il se toucherait lui-même.
      dead-end: Par {cell}, il finirait dans une impasse.
    ways-left:
      one: Il ne peut continuer que {ways}.
      other: "Il lui faut une entrée et une sortie, et il n’a que deux directions : {ways}."
    route-never-branches: >-
      Si la région en ligne {row}, colonne {column} était blanche, elle relierait les cases {ends}
      du chemin, et en ferait donc partie. {flaw} Cette région est donc noire.
    side-passage: >-
      Si la région en ligne {row}, colonne {column} était blanche, un couloir blanc la traverserait
      pour relier les cases {ends} du chemin, et en ferait donc partie. {flaw} Cette région est donc
      noire.
    no-short-cut: >-
      Si la région en ligne {row}, colonne {column} était blanche, elle relierait S à G, et le
      chemin manquerait {place}. Cette région est donc noire.
    route-bottleneck: >-
      Le chemin doit atteindre {place}, et ne le peut que par la ligne {row}, colonne {column} :
      partout ailleurs, il bute sur du noir, un triangle, une impasse ou lui-même. La région à cet
      endroit est donc blanche.
    loose-ends:
      one: >-
        L’extrémité libre du chemin en {ends} doit en rejoindre une autre, et ne le peut que par la
        ligne {row}, colonne {column}. La région à cet endroit est donc blanche.
      other: >-
        Les extrémités libres du chemin en {ends} ne peuvent pas toutes aller par deux, car il y en
        a {count}. Leur seule issue passe par la ligne {row}, colonne {column}. La région à cet
        endroit est donc blanche.
    rivals: >-
      Les régions en {one} et {other} ne peuvent pas être blanches toutes les deux : elles
      rempliraient le carré 2 × 2 de {first} à {last}.
    no-way-in: >-
      {story} Aucun couloir blanc ne mène plus de la région en ligne {row}, colonne {column} au
      labyrinthe. Cette région est donc noire.
    only-passage:
      white: >-
        {story} La case blanche {cell} ne peut rejoindre le reste du labyrinthe que par la région en
        ligne {row}, colonne {column}. Cette région est donc blanche.
      block: >-
        {story} Il faut une case blanche dans le carré 2 × 2 de {first} à {last}, et aucune ne peut
        rejoindre le labyrinthe sans la région en ligne {row}, colonne {column}. Cette région est
        donc blanche.
    by-blocks:
      paint:
        one: La règle du carré 2 × 2 noircirait la région en {rooms}.
        other: La règle du carré 2 × 2 noircirait les régions en {rooms}.
      white:
        one: La règle du carré 2 × 2 laisserait en blanc la région en {rooms}.
        other: La règle du carré 2 × 2 laisserait en blanc les régions en {rooms}.
    knock-on:
      paint: >-
        Essayez de laisser en blanc la région en ligne {row}, colonne {column}. {story} La région en
        L{row}C{column} est donc noire.
      white: >-
        Essayez de noircir la région en ligne {row}, colonne {column}. {story} La région en
        L{row}C{column} est donc blanche.
    route-fork: Le chemin atteint {place}, et un choix s’offre à lui. {story}
    follow-fork: >-
      Le chemin atteint {place}, et un choix s’offre à lui. Suivez un peu chaque direction. {story}
    fork:
      try: Supposons qu’il aille {ways}.
      onward: Il devrait continuer par {cells}.
      white:
        one: >-
          La seule direction qui reste mène dans la région en {room}. Cette région est donc blanche.
        other: >-
          Toute direction qui respecte les règles mène dans la région en {room}. Cette région est
          donc blanche.
      paint:
        one: >-
          Dans la seule direction qui reste, une région blanche en {room} remplirait un carré 2 × 2.
          Cette région est donc noire.
        other: >-
          Dans toute direction qui respecte les règles, une région blanche en {room} remplirait un
          carré 2 × 2. Cette région est donc noire.
  double:
    in-grid:
      first: Première grille. {step}
      second: Seconde grille. {step}
    not-in-grid:
      first: >-
        Première grille. {step} Le {clue} en L{row}C{column} appartient donc à la seconde grille.
      second: >-
        Seconde grille. {step} Le {clue} en L{row}C{column} appartient donc à la première grille.
    needed-in-grid:
      first: >-
        Première grille. {step} Le {clue} en L{row}C{column} appartient donc à la première grille.
      second: >-
        Seconde grille. {step} Le {clue} en L{row}C{column} appartient donc à la seconde grille.
    first-clue: >-
      Les deux grilles sont interchangeables : placez donc le {clue} en ligne {row}, colonne
      {column} dans la première.
    touching-clues: >-
      Le {clue} en ligne {row}, colonne {column} toucherait le {owner} en ligne {owner_row}, colonne
      {owner_column}, or deux indices ne peuvent pas être sur la même île.
    painted-clue: Le {clue} en ligne {row}, colonne {column} serait sur une case noire.
    clue-by-island: >-
      Le {clue} en ligne {row}, colonne {column} serait relié à l’île du {owner} en ligne
      {owner_row}, colonne {owner_column}.
    half-dealt:
      first:
        one: >-
          La seconde grille a sa moitié des {total} indices. Le dernier, en {cells}, appartient donc
          à la première.
        other: >-
          La seconde grille a sa moitié des {total} indices. Les autres, en {cells}, appartiennent
          donc à la première.
      second:
        one: >-
          La première grille a sa moitié des {total} indices. Le dernier, en {cells}, appartient
          donc à la seconde.
        other: >-
          La première grille a sa moitié des {total} indices. Les autres, en {cells}, appartiennent
          donc à la seconde.
    no-room:
      cramped:
        one: Le {clue} en ligne {row}, colonne {column} n’aurait de place que pour une case.
        other: Le {clue} en ligne {row}, colonne {column} n’aurait de place que pour {count} cases.
      too-large: >-
        Le {clue} en ligne {row}, colonne {column} serait sur une île d’au moins {count} cases, ce
        qui est trop.
    only-clue:
      white: >-
        La case blanche en ligne {other_row}, colonne {other_column} doit rejoindre un indice, et
        seul le {clue} en ligne {row}, colonne {column} pourrait l’atteindre.
      block: >-
        Il faut une case blanche dans le carré 2 × 2 de {first} à {last}, et seul le {clue} en ligne
        {row}, colonne {column} pourrait la fournir.
    no-shape:
      too-large: >-
        Toute île du {clue} en ligne {row}, colonne {column} toucherait d’autres cases blanches et
        serait trop grande.
      harmful:
        one: >-
          Il n’y aurait qu’une possibilité pour l’île du {clue} en ligne {row}, colonne {column}.
          {failures} Il n’en reste aucune.
        other: >-
          Il y aurait {count} possibilités pour l’île du {clue} en ligne {row}, colonne {column}.
          {failures} Il n’en reste aucune.
  suppose:
    painted: >-
      Supposons que la case en ligne {row}, colonne {column} soit noire. {story} C’est impossible,
      donc L{row}C{column} est blanche.
    white: >-
      Supposons que la case en ligne {row}, colonne {column} soit blanche. {story} C’est impossible,
      donc L{row}C{column} est noire.
    painted-in-first: >-
      Supposons que la case en ligne {row}, colonne {column} soit noire dans la première grille.
      {story} C’est impossible, donc L{row}C{column} est blanche dans la première grille.
    white-in-first: >-
      Supposons que la case en ligne {row}, colonne {column} soit blanche dans la première grille.
      {story} C’est impossible, donc L{row}C{column} est noire dans la première grille.
    clue-of-first: >-
      Supposons que l’indice en ligne {row}, colonne {column} appartienne à la première grille.
      {story} C’est impossible, donc l’indice en L{row}C{column} appartient à la seconde.
    painted-in-second: >-
      Supposons que la case en ligne {row}, colonne {column} soit noire dans la seconde grille.
      {story} C’est impossible, donc L{row}C{column} est blanche dans la seconde grille.
    white-in-second: >-
      Supposons que la case en ligne {row}, colonne {column} soit blanche dans la seconde grille.
      {story} C’est impossible, donc L{row}C{column} est noire dans la seconde grille.
    clue-of-second: >-
      Supposons que l’indice en ligne {row}, colonne {column} appartienne à la seconde grille.
      {story} C’est impossible, donc l’indice en L{row}C{column} appartient à la première.
  consequences: On aurait {rounds}.
  round: "{cells} {colour}"
  then: "{first} ; puis {next}"

colours:
  painted: en noir
  white: en blanc
  named: avec un seul mot possible
  painted-in-first: en noir dans la première grille
  white-in-first: en blanc dans la première grille
  clue-of-first: comme indice de la première grille
  painted-in-second: en noir dans la seconde grille
  white-in-second: en blanc dans la seconde grille
  clue-of-second: comme indice de la seconde grille

places:
  cell: la ligne {row}, colonne {column}
  short: L{row}C{column}
  short-in-grid: L{row}C{column}/{grid}
  first: première
  second: seconde
  numbers: ({numbers})
  directions:
    up: vers le haut
    down: vers le bas
    left: vers la gauche
    right: vers la droite
  word: mot {word}
  word-through: mot du {letter}
  letter: "{letter} en L{row}C{column}"
  on-its-way: la ligne {row}, colonne {column}, depuis {mark}
  marks:
    S: le S en ligne {row}, colonne {column}
    G: le G en ligne {row}, colonne {column}
    circle: le cercle en ligne {row}, colonne {column}

flaws:
  sea:
    clash: La case en ligne {row}, colonne {column} devrait alors être à la fois noire et blanche.
    pool: Le carré 2 × 2 de {first} à {last} serait alors tout noir.
    split:
      one: La case noire en ligne {row}, colonne {column} serait alors coupée du reste de la mer.
      other: >-
        Alors {count} cases noires, dont la première en ligne {row}, colonne {column}, seraient
        coupées du reste de la mer.
  islands:
    joined: >-
      Le {clue} en ligne {row}, colonne {column} serait alors sur la même île que le {other} en
      L{other_row}C{other_column}.
    too-large: Le {clue} en ligne {row}, colonne {column} aurait alors {count} cases.
    cramped:
      one: Le {clue} en ligne {row}, colonne {column} ne pourrait alors pas grandir du tout.
      other: >-
        Le {clue} en ligne {row}, colonne {column} n’aurait alors de place que pour {count} cases.
    stranded: >-
      Aucune île ne pourrait alors atteindre la case blanche en ligne {row}, colonne {column}.
    dry: >-
      Aucune île ne pourrait alors atteindre le carré 2 × 2 de {first} à {last}, où il faut une case
      blanche.
  pieces:
    joined: Les lettres en {first} et {second} seraient alors sur la même île.
    no-fit: >-
      Il ne resterait alors aucune possibilité pour le {clue} en ligne {row}, colonne {column}.
    stranded: Aucune île ne pourrait alors couvrir la case blanche en ligne {row}, colonne {column}.
    dry: Aucune île ne pourrait alors donner de case blanche au carré 2 × 2 de {first} à {last}.
  word:
    used-twice: Les lettres en {cells} auraient alors toutes besoin du mot {word}.
    homeless:
      cramped: Le mot {word} n’irait alors nulle part, faute de place en passant par {cells}.
      taken: Le mot {word} n’irait alors nulle part, car il ne lui resterait aucune lettre donnée.
  tapa-islands:
    joined: Les indices en {first} et {second} seraient alors sur la même île.
    too-large: >-
      L’île de l’indice {clue} en ligne {row}, colonne {column} aurait alors {count} cases, pour un
      maximum de {most}.
    cramped:
      one: >-
        L’île de l’indice {clue} en ligne {row}, colonne {column} n’aurait alors de place que pour
        une case, et il lui en faut au moins {least}.
      other: >-
        L’île de l’indice {clue} en ligne {row}, colonne {column} n’aurait alors de place que pour
        {count} cases, et il lui en faut au moins {least}.
    no-pattern: >-
      Les blocs noirs ne tiendraient alors pas autour de l’indice {clue} en ligne {row}, colonne
      {column}.
  full:
    mixed: >-
      Le {clue} en ligne {row}, colonne {column} et le {other} en ligne {other_row}, colonne
      {other_column} seraient alors sur la même île.
    too-large: >-
      L’île du {clue} en ligne {row}, colonne {column} aurait alors {count} cases, ce qui est trop.
    cramped:
      one: >-
        Le {clue} blanc en ligne {row}, colonne {column} ne pourrait alors rejoindre aucun autre
        {clue}.
      other: >-
        Le {clue} blanc en ligne {row}, colonne {column} serait alors dans un groupe de seulement
        {count} cases, trop peu pour son île.
  nurimeizu:
    clash: La région à {place} devrait alors être à la fois noire et blanche.
    painted-block: Le carré 2 × 2 qui va de {place} à {last} serait alors tout noir.
    white-block: Le carré 2 × 2 qui va de {place} à {last} serait alors tout blanc.
    loop: Alors {count} cases blanches formeraient une boucle passant par {place}.
    split:
      one: La case blanche à {place} serait alors coupée du reste du labyrinthe.
      other: >-
        Alors {count} cases blanches, dont la première à {place}, seraient coupées du reste du
        labyrinthe.
    trespass: Le chemin devrait alors passer par le triangle à {place}.
    branch: Le chemin devrait alors se diviser à {place}.
    short-cut: Le chemin relierait alors S à G en manquant le cercle à {place}.
    stranded: Le chemin devrait alors passer par {place}, sans pouvoir continuer.
  double:
    first: "{flaw} La première grille n’aurait pas de solution."
    second: "{flaw} La seconde grille n’aurait pas de solution."
    homeless: Le {clue} en ligne {row}, colonne {column} n’irait alors dans aucune des deux grilles.
    lopsided:
      first: La première grille aurait alors {count} des {total} indices, soit plus de la moitié.
      second: La seconde grille aurait alors {count} des {total} indices, soit plus de la moitié.
