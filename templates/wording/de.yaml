# German: a model's translation of en.yaml, not checked by a native speaker.
# The reader is "Sie". A cell is a Feld, a clue a Vorgabe, a hint a Hinweis and a room a Gebiet.
# Numbers are feminine, and letters and words neuter: a {clue} that may be either stands in quotes.
# The lines under places.marks are in the dative.

language: de

levels:
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Extrem
  ungraded: Nicht eingestuft

puzzle:
  size: "{width} × {height}"
  answer_page: Lösung auf Seite {page}
  hint_page: Hinweis auf Seite {page}
  hints_page: Hinweise auf Seite {page}
  puzzle_page: Seite {page}
  credit: von {author}
  play_online: Online lösen
  clue_grid: Vorgaben
  grid: Gitter {grid}
  start: S
  goal: G

book:
  copyright: © {year} {author}
  rights: >-
    Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne Zustimmung des Verlags vervielfältigt
    werden.
  promise: Jedes Rätsel in diesem Buch hat nachweislich genau eine Lösung.
  isbn: ISBN {isbn}
  publisher: Erschienen bei {publisher}
  volume: Band {volume}
  series_volume: "{series}, Band {volume}"
  contents: Inhalt
  introduction: Einleitung
  section: "{kind} – {level}"
  guests: Gesammelte Rätsel
  one_puzzle: Rätsel {first}
  puzzles: Rätsel {first}–{last}
  rules_page: Die Regeln stehen auf Seite {page}.
  how_to_play: So geht {kind}
  example: Beispiel
  example_answer: Lösung
  mistakes: Häufige Fehler
  tips: Tipps
  walk_through: Das Beispiel, Schritt für Schritt
  walk_through_key: >-
    Eine gestrichelte Linie zeigt, worauf es ankommt. Was ein Schritt ergibt, ist dunkel; was schon
    bekannt war, ist blass. Ein Punkt oder Ring markiert ein Feld, das weiß bleibt. Zeilen zählen
    von oben, Spalten von links: Z2S5 ist Zeile 2, Spalte 5. Schritte, deren Art Sie schon kennen,
    bleiben Ihnen überlassen.
  walk_through_end: Machen Sie so weiter, bis jedes Feld feststeht.
  more_steps: Weitere leichte Schritte aus anderen Rätseln
  techniques:
    medium: "{kind}: mittlere Techniken"
    hard: "{kind}: schwere Techniken"
    expert: "{kind}: Techniken für Profis"
  techniques_note: >-
    Diese Techniken helfen, wenn die leichteren nicht mehr greifen. Jedes Bild zeigt ein
    angefangenes Rätsel; die entscheidende Stelle ist gestrichelt umrandet.
  picture_key: >-
    Blasse Felder und kleine Punkte sind die bisher gefundenen schwarzen und weißen Felder. Eine
    gestrichelte Linie zeigt, worauf es ankommt. Dunkle Felder, große Punkte und Ringe sind das
    Ergebnis des Schritts. Z2S5 ist Zeile 2, Spalte 5.
  supposition_key: >-
    Bei einer Annahme geben Sie einem Feld mit leichtem Strich probeweise eine Farbe und machen
    weiter, bis eine Regel verletzt wird. Folgen Sie den nummerierten Kreisen ab der 1: Ein
    schwarzer Kreis würde geschwärzt, ein weißer bliebe weiß. Die gestrichelte Linie zeigt den
    Widerspruch. Radieren Sie dann alles aus und geben Sie dem ersten Feld die andere Farbe.
  solution: "{title}, Schritt für Schritt"
  hints: Hinweise
  hints_note: >-
    Jedes Bild zeigt ein Rätsel an einer Stelle, an der Sie vielleicht feststecken. Enthält es
    Markierungen, die Ihnen fehlen, suchen Sie zuerst diese. Wo die Gitterlinien weiterlaufen, ist
    nur ein Ausschnitt zu sehen.
  plain_hints_note: >-
    Jeder Hinweis ist ein Schritt mitten aus dem Lösungsweg; machen Sie also zuerst alle leichteren
    Schritte. Zeilen zählen von oben, Spalten von links: Z2S5 ist Zeile 2, Spalte 5.
  route_key: Die graue Linie ist der bisherige Weg.
  words_matched: "Bisher zugeordnet: {words}."
  word_at: "{word} in Z{row}S{column}"
  hint_of: Hinweis {hint} von {hints}
  hint_paint: Also ist {cell} schwarz.
  hint_white: Also ist {cell} weiß.
  cell: das Feld in Zeile {row}, Spalte {column}
  cell_in_grid: das Feld in Zeile {row}, Spalte {column} von Gitter {grid}
  answers: Lösungen
  answers_note: Neben der Nummer jeder Lösung steht die Seite des Rätsels.
  notes: Notizen

technique_titles:
  near-pool: Kein 2×2-Block
  sea-exit: Der einzige Ausweg des Meeres
  sea-cut: Das Meer zusammenhalten
  finished-island: Eine fertige Insel
  between-islands: Zwischen zwei Inseln
  walled-in: Eingeschlossen
  island-exit: Nur eine Richtung zum Wachsen
  stray-exit: Der einzige Ausweg eines weißen Feldes
  island-corner: Um die Ecke
  out-of-reach: Außer Reichweite
  snug-room: Passt genau
  just-enough-room: Gerade genug Platz
  blocked-corner: Eine Ecke, die beide Wege sperrt
  overfull-join: Zu viel Weiß auf einmal
  shut-out: Für das Meer unerreichbar
  near-white: Weiß, das zur nahen Insel gehört
  near-block: Ein Block, der die nahe Insel braucht
  shut-in: Der einzige Zugang
  few-shapes: Die letzten Felder
  crowds-island: Einer Insel den Platz lassen
  bars-the-way: Einer Insel den Weg frei halten
  no-ring: Kein Ring aus Inseln
  either-way: So oder so
  rival-shapes: Formen, die anderen Platz lassen
  sea-passage: Das Meer muss vorbei
  many-shapes: Viele Formen, ein Ergebnis
  claimed-white: Nur eine Insel kommt hin
  pool-draws-island: Ein Block zieht eine Insel an
  island-bottleneck: Ein Engpass
  every-shape: Jede Form durchspielen
  only-placement: Nur eine Lage
  few-placements: Wenige Lagen
  many-placements: Viele Lagen
  spoils-the-sea: Lagen, die dem Meer schaden
  rival-placements: Platz für den Nachbarn
  only-word: Nur ein Wort zum Buchstaben
  spell-word: Das Wort eintragen
  only-letter: Nur ein Buchstabe zum Wort
  word-exit: Der einzige Ausweg eines Wortes
  middle-letter: Ein Buchstabe aus der Mitte
  too-far: Zu weit für jedes Wort
  closed-island: Eine geschlossene Insel
  only-word-that-fits: Das einzige Wort, das passt
  only-room-for-word: Der einzige Platz für ein Wort
  only-pattern: Nur ein Muster um die Vorgabe
  few-patterns: Wenige Muster um die Vorgabe
  many-patterns: Viele Muster um die Vorgabe
  pattern-and-area: Muster und Insel zusammen
  unequal-neighbours: Ungleiche Nachbarn
  too-few: Zu wenige gleiche Zahlen
  just-enough: Gerade genug gleiche Zahlen
  pool-needs-group: Ein Block braucht eine Gruppe
  false-island: Eine Scheininsel
  no-shape: Keine Form passt
  pool-needs-island: Ein Block braucht eine Insel
  marked-room: Ein Gebiet mit Symbol
  whole-room: Ein Gebiet, eine Farbe
  white-block: Kein weißer Block
  painted-block: Kein schwarzer Block
  white-exit: Der einzige Ausweg des Labyrinths
  paint-reaches-rim: Schwarz reicht bis zum Rand
  closes-loop: Keine Rundwege
  cuts-maze: Das Labyrinth zusammenhalten
  mark-way: Der einzige Weg am Symbol
  route-way: Die einzige Fortsetzung
  route-never-branches: Der Weg verzweigt sich nie
  route-bottleneck: Ein Engpass auf dem Weg
  no-short-cut: Keine Abkürzung
  side-passage: Ein Seitengang
  loose-ends: Lose Enden bilden Paare
  no-way-in: Kein Zugang
  only-passage: Der einzige Durchgang
  route-fork: Eine Weggabelung
  follow-fork: Jeden Zweig verfolgen
  knock-on: Ein Block führt zum nächsten
  first-clue: Die erste Zahl
  touching-clues: Zahlen, die sich berühren
  painted-clue: Eine Zahl im Meer
  clue-by-island: Eine Zahl neben einer Insel
  half-dealt: Die Hälfte der Zahlen
  no-room: Kein Platz in einem Gitter
  only-clue: Die einzige Zahl in Reichweite
  suppose: Annahme und Widerspruch

cover:
  count: "{count} Rätsel"
  level_range: "{easiest} bis {hardest}"
  back: >-
    Bleistift gespitzt und losgeschwärzt! Die Regeln sind in einer Minute gelernt, ein gelöstes
    Beispiel zeigt den Einstieg, und jedes Rätsel hat genau eine Lösung, die hinten im Buch steht.
  short_back: Bleistift gespitzt und losgeschwärzt! Jedes Rätsel hat genau eine Lösung.
  large_print: Großdruck

spoken:
  cover: Der Umschlag von „{title}“
  diagram: Die Abbildung eines Gitters.
  puzzle: "{kind}. Spalten: {width}. Zeilen: {height}."
  clue: "Zeile {row}, Spalte {column}: {clue}."
  rooms: "Die Gebiete in Zeile {row}, Feld für Feld: {rooms}."
  words: "Die Wörter: {words}."
  start: Start
  goal: Ziel
  circle: Kreis
  triangle: Dreieck
  answer: Ein gelöstes Gitter.
  painted:
    one: In Zeile {row} ist Spalte {columns} schwarz.
    other: In Zeile {row} sind die Spalten {columns} schwarz.

sheet:
  mixed: Logikrätsel
  name: Name
  date: Datum
  answers: "{title}: Lösungen"
  recipe: "{kind} · {size} · {level} · Code {code}"
  short_words: Hut, Eis, Zug, Uhr, Bad, Tor, Wal, Fee, Gas, Mai, Ski, Arm, Box, Reh, Typ, Kuh
  recipe_any_size: "{kind} · {level} · Code {code}"

column:
  yesterday: Die Lösung von gestern
  earlier: Lösung vom {date}
  rules:
    nurikabe: >-
      Schwärzen Sie Felder zu einem zusammenhängenden Meer ohne 2×2-Block, sodass jede weiße Insel
      eine Zahl enthält und genau so viele Felder hat. Felder hängen nur über Kanten zusammen.
    nurimeizu: >-
      Schwärzen Sie ganze Gebiete ohne Symbol, sodass ein weißes Labyrinth ohne Rundweg bleibt. Kein
      2×2-Block ist einfarbig. Der Weg von S nach G führt durch jeden Kreis und durch kein Dreieck.
    pento: >-
      Schwärzen Sie Felder zu einem zusammenhängenden Meer ohne 2×2-Block, sodass jede weiße Insel
      einen Buchstaben enthält und dessen Form hat, auch gedreht oder gespiegelt.
    tapa-islands: >-
      Schwärzen Sie Felder zu einem zusammenhängenden Meer ohne 2×2-Block. Eine Vorgabe bleibt weiß
      und nennt die Längen der schwarzen Abschnitte in den acht Feldern ringsum. Eine Insel enthält
      höchstens eine Vorgabe, und eine von deren Zahlen ist ihre Größe.
    word: >-
      Schwärzen Sie Felder zu einem zusammenhängenden Meer ohne 2×2-Block. Jede weiße Insel enthält
      einen vorgegebenen Buchstaben und ergibt ein Wort der Liste, das auch abknicken darf. Jedes
      Wort kommt einmal vor.
    full: >-
      Schwärzen Sie Felder zu einem zusammenhängenden Meer ohne 2×2-Block, sodass alle Zahlen einer
      weißen Insel deren Größe angeben. Felder hängen nur über Kanten zusammen.
    double: >-
      Übertragen Sie je die Hälfte der Zahlen an ihren Platz in einem der Gitter. Schwärzen Sie in
      beiden ein zusammenhängendes Meer ohne 2×2-Block, sodass jede weiße Insel eine Zahl enthält
      und genau so viele Felder hat.

site:
  learn: Lernen
  learn_intro: >-
    Jede Seite bietet die Regeln einer Rätselart, ein gelöstes Beispiel und zu jeder Technik eine
    Übung.
  learn_kind: "{kind} lösen lernen"
  techniques: Techniken
  techniques_intro: >-
    Jede Übung ist ein angefangenes Rätsel. Finden Sie den nächsten Schritt oder lassen Sie ihn sich
    erklären.
  more_like: Mehr Rätsel dieser Art
  earlier_answers: Lösungen vom {date}
  find: Rätsel suchen
  kind: Rätselart
  level: Stufe
  progress: Stand
  any_kind: Alle
  any_level: Alle
  any_progress: Alle
  new: Nicht begonnen
  begun: Begonnen
  solved: Gelöst
  nothing_found: Hier passt kein Rätsel.
  unread: >-
    Diese Suche konnte nicht alle Monate lesen. Sie braucht eine Verbindung und funktioniert nicht,
    wenn die Seite als Datei geöffnet wurde. Jeder Monat unten hat eine eigene Suche.
  look_further: In älteren Rätseln suchen
  months: Nach Monat
  new_day: Ein neues Rätsel ist da. Jetzt lösen!
  not_found: Seite nicht gefunden
  not_found_text: Unter dieser Adresse gibt es nichts. Künftige Tage haben noch keine Seite.
  offline: Sie sind offline
  offline_text: >-
    Diese Seite braucht eine Verbindung. Tage, die Sie schon einmal geöffnet haben, können Sie
    weiter lösen.

web:
  number: Nr. {number}
  dateline: Nr. {number} · {date}
  headline: "{title} {dateline}"
  caption: "{kind}, {level}, {size}"
  dates:
    date: "{weekday}, {day}. {month} {year}"
    short_date: "{day}. {month}"
    month: "{month} {year}"
    weekday: "{weekday}"
    first_day: "1"
  latest: Aktuell
  archive: Archiv
  recent: Die letzten Rätsel
  soon: Demnächst
  begins: Das erste Rätsel erscheint am {date}.
  atom: Atom-Feed
  json_feed: JSON-Feed
  play: Online lösen
  puzzles_pdf: Ausdrucken (PDF)
  answers_pdf: Lösungen (PDF)
  earlier_answers: Lösungen vom {date} (PDF)
  answers_tomorrow: Die Lösungen erscheinen am nächsten Tag.
  rules: Regeln
  source: "Quelle: {source}"
  open_link: Auf puzz.link öffnen
  needs_script: Schalten Sie JavaScript ein, um hier zu rätseln, oder drucken Sie die Seite aus.
  shapes: Die zwölf Formen
  words: Wörter
  letters: Buchstaben
  clue_grid: Vorgaben
  grid: Gitter {number}
  circle: Kreis
  triangle: Dreieck
  tools: Was Antippen bewirkt
  paint: Schwarz
  mark_white: Weiß
  write: Buchstabe
  claim: Zahl
  undo: Zurück
  redo: Vor
  check: Prüfen
  hint: Hinweis
  pause: Pause
  resume: Weiter
  dismiss: Schließen
  zoom_in: Vergrößern
  zoom_out: Verkleinern
  erase: Buchstaben löschen
  placed: (eingetragen)
  start_again: Neu beginnen
  begin_trial: Ausprobieren
  on_trial: Neue Markierungen gelten auf Probe.
  keep_trial: Behalten
  discard_trial: Verwerfen
  figures:
    time: Zeit
    hints: Hinweise
    streak: Tage in Folge
  share: Teilen
  another: Noch so ein Rätsel
  aids: Hilfen
  settings:
    cycle: Antippen wechselt zwischen Schwarz, Weiß und leer
    counts: Die Felder jeder Insel zählen
    dim: Erledigte Vorgaben blass zeigen
    errors: Regelverstöße sofort zeigen
    timer: Die Zeit anzeigen
  progress: Ihr Spielstand
  about_progress: >-
    Ihre Markierungen und Zeiten liegen nur in diesem Browser. Um anderswo weiterzumachen, speichern
    Sie sie in einer Datei und laden Sie diese dort.
  save_progress: In Datei speichern
  load_progress: Datei laden
  shape_names:
    "F": "F: eine Dreierspalte mit einem Feld rechts vom oberen und einem links vom mittleren"
    "I": "I: eine Fünferreihe"
    "L": "L: eine Viererreihe mit einem Feld über einem Ende"
    "N": "N: eine Zweierreihe, dann eine Dreierreihe, die unter deren letztem Feld beginnt"
    "P": "P: ein 2×2-Block mit einem weiteren Feld darunter"
    "T": "T: eine Dreierreihe mit einer Zweierspalte unter der Mitte"
    "U": "U: eine Dreierreihe mit einem Feld über jedem Ende"
    "V": "V: eine Dreierspalte und eine Dreierreihe mit gemeinsamem Ende"
    "W": "W: eine Treppe, die nach unten, rechts, unten und rechts führt"
    "X": "X: ein Feld mit je einem weiteren an allen vier Seiten"
    "Y": "Y: eine Viererreihe mit einem Feld über dem dritten"
    "Z": "Z: eine Dreierspalte mit einem Feld links vom oberen und einem rechts vom unteren"
  controls: Maus, Finger und Tasten
  help:
    - >-
      Tippen oder klicken Sie auf ein Feld, um es zu markieren, und noch einmal, um es zu ändern
      oder zu leeren. Gewertet werden nur die schwarzen Felder.
    - Wählen Sie unter dem Gitter „Schwarz“ oder „Weiß“. Ein Rechtsklick setzt die andere Farbe.
    - >-
      Ziehen Sie, um mehrere Felder zu markieren; lassen Sie den Finger dazu kurz auf dem ersten
      ruhen. Wischen verschiebt die Seite, zwei Finger zoomen.
    - >-
      Die Pfeiltasten bewegen den Cursor, die Leertaste schwärzt, der Punkt markiert weiß und die
      Rücktaste leert. Umschalt mit einem Pfeil nimmt die letzte Markierung mit. Strg+Z macht
      rückgängig, Strg+Y stellt wieder her.
  help_letters: >-
    Mit „Buchstabe“ wählen Sie ein Feld, ohne es zu markieren. Schreiben Sie dann oder tippen Sie
    unter dem Gitter auf einen Buchstaben. Der Cursor rückt weiter, möglichst über weiße Felder. Für
    Umlaute und Akzente drücken Sie die Taste noch einmal.
  help_claim: >-
    Wählen Sie „Zahl“ oder drücken Sie +, um zu notieren, in welches Gitter eine Zahl gehört.
    Gewertet werden nur die schwarzen Felder, und welches Gitter welche Hälfte erhält, ist gleich.
  player:
    solved: Gelöst!
    not_yet: Noch nicht. {fault}
    see:
      cell: Siehe Zeile {row}, Spalte {column}.
      in_grid: Siehe Zeile {row}, Spalte {column} in Gitter {number}.
    sound: >-
      Bisher ist keine Regel verletzt. Geprüft werden nur Felder, die schwarz oder weiß markiert
      sind.
    pick_cell: Wählen Sie zuerst das Feld, in das Sie schreiben möchten.
    show_answer: Lösung zeigen
    hide_answer: Lösung ausblenden
    answer_shown: Das ist die Lösung. Ihre eigenen Markierungen bleiben erhalten.
    cell: Zeile {row}, Spalte {column}
    painted: schwarz
    white: weiß
    claimed: gehört in dieses Gitter
    room:
      one: Gebiet {number} mit {count} Feld
      other: Gebiet {number} mit {count} Feldern
    island_count:
      one: die Insel hat bisher {count} Feld
      other: die Insel hat bisher {count} Felder
    on_trial: auf Probe
    at_fault: fehlerhaft
    hints:
      right: Bisher ist alles richtig.
      wrong:
        one: "{count} Feld ist falsch markiert."
        other: "{count} Felder sind falsch markiert."
      exchanged: Ihre beiden Gitter wurden vertauscht, damit sie zu den Hinweisen passen.
      go_back: Zum letzten richtigen Stand
      gone_back: Das ist der letzte Stand, der richtig war.
      ask_wrong: Zeigen, wo
      clear_wrong: Fehler löschen
      ask_where: Wo geht es weiter?
      look:
        cell: Sehen Sie sich bei Zeile {row}, Spalte {column} um.
        in_grid: Sehen Sie sich in Gitter {number} bei Zeile {row}, Spalte {column} um.
      ask_why: Erklären
      ask_move: Schritt ausführen
      ask_more: Noch ein Hinweis
      understood: Verstanden
      bare: Keine Technik dieser Hinweise führt weiter, daher stammt dieses Feld aus der Lösung.
    lesson:
      task:
        one: Gehen Sie von der umrandeten Stelle aus. Zu markieren ist {count} Feld.
        other: Gehen Sie von der umrandeten Stelle aus. Zu markieren sind {count} Felder.
      named: "{word} verläuft durch Zeile {row}, Spalte {column}."
      name_word: Welches Wort verläuft durch den umrandeten Buchstaben?
      other_word: "{word} ist es nicht. Versuchen Sie ein anderes."
      done: Genau das ist der Schritt.
    share:
      timed: "{puzzle}: gelöst in {time}, ohne Hinweise."
      with_hints:
        one: "{puzzle}: gelöst in {time}, mit {count} Hinweis."
        other: "{puzzle}: gelöst in {time}, mit {count} Hinweisen."
      untimed: "{puzzle}: gelöst."
      copied: Kopiert. Sie können den Text jetzt überall einfügen.
      selected: Die Zeile ist markiert und kann kopiert werden.
    transfer:
      loaded:
        one: Der Spielstand von {count} Rätsel ist geladen.
        other: Der Spielstand von {count} Rätseln ist geladen.
      nothing_new: Dieser Browser ist schon so weit wie die Datei.
      foreign: >-
        Diese Datei enthält keinen Spielstand. Wählen Sie eine, die auf dieser Seite gespeichert
        wurde.
      newer: Diese Datei stammt von einer neueren Seite. Laden Sie sie beim aktuellen Rätsel.
      no_room: Dieser Browser hat keinen Platz für den Spielstand oder darf ihn nicht speichern.
    faults:
      pool: Ein 2×2-Block ist ganz schwarz.
      split_sea: Das Meer hängt nicht zusammen.
      shared_island: Eine Insel enthält mehr als eine Vorgabe.
      empty_island: Eine Insel enthält keine Vorgabe.
      island_size: Eine Insel hat die falsche Größe.
      island_shape: Eine Insel hat die falsche Form.
      mixed_island: Eine Insel enthält verschiedene Zahlen.
      runs: Die schwarzen Felder um eine Vorgabe passen nicht zu deren Zahlen.
      no_letter: In manchen weißen Feldern fehlt der Buchstabe.
      no_word: Eine Insel ergibt keines der übrigen Wörter der Liste.
      unused_word: Ein Wort ist noch nicht verwendet.
      no_number: Eine Insel enthält keine Zahl, die ihre Größe angibt.
      number_twice: Eine Zahl wird doppelt verwendet.
      uneven_split: Jedes Gitter muss die Hälfte der Zahlen verwenden.
      white_block: Ein 2×2-Block ist ganz weiß.
      split_maze: Die weißen Felder hängen nicht zusammen.
      loop: Die weißen Felder bilden einen Rundweg.
      missed_circle: Der Weg lässt einen Kreis aus.
      met_triangle: Der Weg führt durch ein Dreieck.

explain:
  legend: Z3S4 ist Zeile 3, Spalte 4.
  legend_grids: Z3S4 ist Zeile 3, Spalte 4; Z3S4/2 ist dieses Feld im zweiten Gitter.
  paint: "Schwarz: {cells}."
  white: "Weiß: {cells}."
  solved: "Gelöst: {steps}, {level}, Wertung {score}."
  stuck: "Nicht eingestuft: Die Techniken schaffen nur {steps}."
  multiple: "Nicht eingestuft: Das Rätsel hat mehr als eine Lösung. `nuripress solve` zeigt zwei."
  none: "Nicht eingestuft: Das Rätsel hat keine Lösung."
  none_because: "Nicht eingestuft: Das Rätsel hat keine Lösung, denn {fault}."
  words: "Wörter: {words}"
  one_answer: Eine Lösung
  another: Eine andere
  in_grid: "{answer}, Gitter {grid}"
  differences: "{painted} schwarz, {white} weiß"
  write: "Eintragen: {letters}."
  letter: "{letter} in {cell}"
  signs: >-
    Im Gitter steht {painted} für Schwarz und {white} für Weiß. Ein Schritt schwärzt {to_paint} und
    lässt {to_whiten} weiß; der Grund sind die Felder in {because}.

hint:
  mistake:
    one: "{count} Markierung ist falsch und steht zwischen Ausrufezeichen: {cells}"
    other: "{count} Markierungen sind falsch und stehen zwischen Ausrufezeichen: {cells}"
  right: Bisher ist jede Markierung richtig.
  solved: Gelöst!
  stuck: Keine der Techniken findet einen nächsten Schritt.
  multiple: "Kein Hinweis: Das Rätsel hat mehr als eine Lösung. `nuripress solve` zeigt zwei."
  none: >-
    Kein Hinweis: Das Rätsel hat keine Lösung. `nuripress solve` nennt den Grund, wenn er auf der
    Hand liegt.
  undecided: >-
    Kein Hinweis: Die Suche hat ihre Schritte aufgebraucht, bevor die Lösungen gezählt waren.
  first_clue:
    first: >-
      Die {clue} in Zeile {row}, Spalte {column} hätte in jedem der Gitter stehen können, doch Ihre
      Markierungen passen nur, wenn sie im ersten steht.
    second: >-
      Die {clue} in Zeile {row}, Spalte {column} hätte in jedem der Gitter stehen können, doch Ihre
      Markierungen passen nur, wenn sie im zweiten steht.

counts:
  steps:
    one: "{count} Schritt"
    other: "{count} Schritte"
  islands:
    one: "{count} Insel"
    other: "{count} Inseln"
  words:
    one: "{count} Wort"
    other: "{count} Wörter"
  letters:
    one: "{count} vorgegebener Buchstabe"
    other: "{count} vorgegebene Buchstaben"
  cells:
    one: "{count} Feld"
    other: "{count} Felder"
  painted:
    one: "{count} schwarzes Feld"
    other: "{count} schwarze Felder"
  clues:
    one: "{count} Vorgabe"
    other: "{count} Vorgaben"
  rooms:
    one: "{count} Gebiet"
    other: "{count} Gebiete"
  marks:
    one: "{count} Symbol"
    other: "{count} Symbole"
  maze: "{rooms}, {marks}, {painted}, Weglänge {route}"
  in_each_grid: "{islands} in jedem Gitter"

faults:
  not_a_grid: die Lösung ist kein Gitter der Größe {width}×{height}
  stray_sign: "die Lösung enthält andere Zeichen als # und ."
  pool: der 2×2-Block ab Zeile {row}, Spalte {column} ist ganz schwarz
  split_sea: >-
    das Meer in Zeile {row}, Spalte {column} ist vom Meer in Zeile {other_row}, Spalte
    {other_column} abgeschnitten
  painted_clue: die Vorgabe in Zeile {row}, Spalte {column} ist geschwärzt
  shared_island: >-
    die Vorgaben in Zeile {row}, Spalte {column} und Zeile {other_row}, Spalte {other_column} liegen
    auf derselben Insel
  empty_island: die Insel in Zeile {row}, Spalte {column} hat keine Vorgabe
  island_size: die Insel in Zeile {row}, Spalte {column} hat {cells} statt {wanted}
  touching_clues: >-
    die Vorgaben in Zeile {row}, Spalte {column} und Zeile {other_row}, Spalte {other_column}
    berühren sich
  oversized_clue: >-
    die Vorgabe {clue} in Zeile {row}, Spalte {column} ist größer als das Gitter ({cells})
  overfull: die Inseln brauchen {needed} Felder, das Gitter hat aber nur {room}
  no_clues: ohne Vorgaben würde das Meer einen 2×2-Block füllen
  white_block: der 2×2-Block ab Zeile {row}, Spalte {column} ist ganz weiß
  room_block: ein einziges Gebiet füllt den 2×2-Block ab Zeile {row}, Spalte {column}
  marked_block: Gebiete mit Symbolen füllen den 2×2-Block ab Zeile {row}, Spalte {column}
  split_room: das Gebiet bei Zeile {row}, Spalte {column} ist nur zum Teil schwarz
  painted_mark: das Symbol in Zeile {row}, Spalte {column} ist geschwärzt
  loop: die weißen Felder bilden einen Rundweg durch Zeile {row}, Spalte {column}
  split_maze: das weiße Feld in Zeile {row}, Spalte {column} ist von G abgeschnitten
  missed_circle: der Weg lässt den Kreis in Zeile {row}, Spalte {column} aus
  met_triangle: der Weg führt durch das Dreieck in Zeile {row}, Spalte {column}
  island_shape: die Insel in Zeile {row}, Spalte {column} ist nicht das Pentomino {letter}
  oversized_shape: das Pentomino {letter} in Zeile {row}, Spalte {column} passt nicht ins Gitter
  runs: >-
    die schwarzen Abschnitte um Zeile {row}, Spalte {column} haben die Längen {found} statt {runs}
  no_runs: um Zeile {row}, Spalte {column} fehlen die schwarzen Abschnitte {runs}
  oversized_runs: die Abschnitte {runs} passen nicht um Zeile {row}, Spalte {column}
  changed_letter: das {given} in Zeile {row}, Spalte {column} steht in der Lösung als {letter}
  island_count: die Lösung hat {islands} für {words}
  no_word: die Insel in Zeile {row}, Spalte {column} ergibt keines der Wörter
  word_twice: das Wort der Insel in Zeile {row}, Spalte {column} steht schon auf einer anderen Insel
  word_count: "die Anzahlen passen nicht zusammen: {words}, aber {letters}"
  unused_letter: kein Wort enthält das {letter} aus Zeile {row}, Spalte {column}
  unused_word: kein Buchstabe von {word} ist vorgegeben
  wrong_number: die Insel der {number} in Zeile {row}, Spalte {column} hat {cells}
  oversized_block: jede Zahl im 2×2-Block ab Zeile {row}, Spalte {column} ist größer als das Gitter
  not_two_grids: die Lösung besteht nicht aus zwei Gittern der Größe {width}×{height}
  unshared_clues: die Vorgaben des Rätsels sind nicht auf die beiden Gitter verteilt
  uneven_split: das erste Gitter hat {clues} und das zweite {others}
  first_clue: das erste Gitter enthält nicht die erste Vorgabe
  in_first_grid: "{fault} (erstes Gitter)"
  in_second_grid: "{fault} (zweites Gitter)"
  odd_clues: die Zahlen lassen sich nicht gleichmäßig auf zwei Gitter verteilen ({clues})

kinds:
  nurikabe:
    title: Nurikabe
    credit: Nurikabe wurde von Renin erfunden und erschien erstmals 1991 bei Nikoli.
    rules:
      - &sides >-
        Schwärzen Sie einige Felder; sie bilden das Meer. Die übrigen, weißen Felder bilden Inseln.
      - >-
        Jede Insel enthält genau eine Zahl, die angibt, aus wie vielen Feldern sie besteht. Felder
        mit einer Vorgabe werden nie geschwärzt.
      - &sea >-
        Felder hängen nur über Kanten zusammen. Zwei Inseln dürfen sich an einer Ecke berühren, aber
        nie an einer Kante.
      - &corner Das ganze Meer hängt zusammen, und kein 2×2-Block ist ganz schwarz.
    question_mark: Ein Fragezeichen steht für eine beliebige Zahl.
    mistakes:
      - &room >-
        Das Meer über Eck verbinden. Schwarze Felder, die sich nur an einer Ecke berühren, hängen
        nicht zusammen.
      - Vergessen, dass das Feld mit der Zahl zur Insel zählt.
      - Ein Feld weiß lassen, das zu keiner Zahl gehört.
    tips:
      - >-
        Setzen Sie einen Punkt in jedes Feld, das sicher weiß ist. Punkte verraten so viel wie
        schwarze Felder.
      - >-
        Beginnen Sie mit den Einsen und mit Zahlen, die nur ein Feld trennt oder die sich über Eck
        berühren.
      - >-
        Wenn Sie feststecken, suchen Sie ein Feld, das keine Insel erreicht, oder ein Stück Meer mit
        nur einem Ausweg.

  nurimeizu:
    title: Nurimeizu
    credit: Nurimeizu stammt vom japanischen Verlag Nikoli.
    rules:
      - >-
        Dicke Linien teilen das Gitter in Gebiete. Schwärzen Sie einige davon, sodass ein Labyrinth
        entsteht: Jedes Gebiet wird ganz schwarz oder bleibt ganz weiß. Gebiete mit S, G, Kreis oder
        Dreieck bleiben weiß.
      - >-
        Alle weißen Felder hängen zusammen und bilden nirgends einen Rundweg. Felder hängen nur über
        Kanten zusammen, nicht über Ecken. Schwarze Felder müssen nicht zusammenhängen.
      - Kein 2×2-Block ist ganz schwarz oder ganz weiß.
      - Der einzige weiße Weg vom Start S zum Ziel G führt durch jeden Kreis und durch kein Dreieck.
    mistakes:
      - Einen 2×2-Block weiß lassen. Die Regel gilt für beide Farben.
      - Einen weißen Ring um schwarze Felder schließen, und sei er noch so groß.
      - Ein Dreieck einmauern. Es liegt abseits des Weges, gehört aber zum Labyrinth.
    tips:
      - >-
        Setzen Sie zuerst Punkte in alle Gebiete mit Symbol und suchen Sie dann 2×2-Blöcke mit drei
        gleichen Feldern.
      - Jedes schwarze Feld ist mit dem Rand verbunden, wenn man Schritte über Eck mitzählt.
      - >-
        Der Weg führt in jeden Kreis hinein und wieder hinaus. Hat ein Kreis nur zwei Ausgänge,
        braucht er beide.

  pento:
    title: Nurikabe Pento
    credit: Nurikabe Pento wurde 2009 von Ali Rıza Demirtaş für den Wettbewerb OAPC 7 erfunden.
    rules:
      - >-
        Schwärzen Sie einige Felder; sie bilden das Meer. Die übrigen, weißen Felder bilden Inseln
        aus je fünf Feldern.
      - >-
        Jede Insel enthält genau einen Buchstaben und hat die Form, die die Legende dafür zeigt.
        Formen dürfen gedreht und gespiegelt werden und mehrfach vorkommen. Felder mit Buchstaben
        werden nie geschwärzt.
      - *sea
      - *corner
    mistakes:
      - Spiegelbilder vergessen. F, L, N, P und Y haben je acht Lagen.
      - Den Buchstaben für die Mitte seiner Form halten. Er kann in jedem der fünf Felder stehen.
      - *room
    tips:
      - Beginnen Sie mit Buchstaben an engen Stellen und mit I und X, die die wenigsten Lagen haben.
      - >-
        Spielen Sie jede mögliche Lage einer Form durch. Ein Feld, das alle Lagen bedecken, ist
        weiß.
      - Ein Feld, das an jede mögliche Lage einer Form grenzt, ist schwarz.

  tapa-islands:
    title: Tapa-Inseln
    credit: ""
    rules:
      - *sides
      - >-
        Ein Feld mit Vorgabe bleibt weiß. Seine Zahlen nennen in beliebiger Reihenfolge die Längen
        der schwarzen Abschnitte im Ring seiner acht Nachbarfelder. Zwischen zwei Abschnitten liegt
        mindestens ein weißes Feld.
      - >-
        Eine Insel enthält höchstens eine Vorgabe. Hat sie eine, so gibt eine der Zahlen darin ihre
        Größe an. Eine Insel ohne Vorgabe darf beliebig groß sein.
      - *sea
      - *corner
    mistakes:
      - >-
        Die Zahlen einer Vorgabe addieren. Die Insel einer Vorgabe mit 1 und 3 hat ein Feld oder
        drei, aber nie vier.
      - Ein Feld schwärzen, weil keine Vorgabe es erreicht. Hier braucht eine Insel keine Vorgabe.
      - *room
    tips:
      - >-
        Beginnen Sie mit Vorgaben am Rand und mit großen Zahlen. Für sie gibt es die wenigsten
        Muster.
      - >-
        Skizzieren Sie jedes mögliche Muster der Abschnitte und übernehmen Sie, was allen gemeinsam
        ist.
      - "Enthält eine Vorgabe keine 1, muss ihre Insel wachsen: Ein Feld daneben ist also weiß."

  word:
    title: Wort-Nurikabe
    credit: Wort-Nurikabe wurde 2011 von Bram de Laat erfunden.
    rules:
      - >-
        Schwärzen Sie einige Felder; sie bilden das Meer. Schreiben Sie in jedes Feld, das weiß
        bleibt, einen Buchstaben; so entstehen Inseln.
      - >-
        Jede Insel ergibt ein Wort der Liste. Es läuft waagerecht und senkrecht von Feld zu Feld und
        darf abknicken oder sich selbst berühren. Jedes Wort kommt einmal vor.
      - >-
        Jede Insel enthält genau einen der vorgegebenen Buchstaben; er kann an jeder Stelle des
        Wortes stehen.
      - *sea
      - *corner
    mistakes:
      - Einen vorgegebenen Buchstaben für den Wortanfang halten. Er kann überall im Wort stehen.
      - Ein Wort durch zwei vorgegebene Buchstaben führen.
      - *room
    tips:
      - >-
        Beginnen Sie mit einem vorgegebenen Buchstaben, den nur ein Wort enthält, und streichen Sie
        jedes eingetragene Wort durch.
      - Sobald Sie das Wort kennen, kennen Sie auch die Größe seiner Insel.
      - Ein Buchstabe aus der Wortmitte braucht auf zwei Seiten Platz.

  full:
    title: Volles Nurikabe
    credit: Volles Nurikabe wurde von Matúš Demiger für die Rätselweltmeisterschaft 2016 erfunden.
    rules:
      - >-
        In jedem Feld steht eine Zahl, und jedes Feld darf geschwärzt werden. Schwärzen Sie einige;
        sie bilden das Meer. Die übrigen, weißen Felder bilden Inseln.
      - Alle Felder einer Insel zeigen dieselbe Zahl, und die Insel hat genau so viele Felder.
      - *sea
      - *corner
    mistakes:
      - Einer Gruppe gleicher Zahlen trauen, nur weil die Größe stimmt. Sie kann trotzdem Meer sein.
      - Zwei verschiedene Zahlen nebeneinander weiß lassen.
      - *room
    tips:
      - Schwärzen Sie zuerst jede Gruppe gleicher Zahlen, die für eine Insel zu klein ist.
      - >-
        Kreisen Sie jede Zahl ein, die sicher weiß ist, und schwärzen Sie die abweichenden Zahlen
        daneben.
      - Sind drei Felder eines 2×2-Blocks schwarz, beginnt im vierten eine Insel.

  double:
    title: Doppel-Nurikabe
    credit: Doppel-Nurikabe wurde von Jiří Hrdina für die Rätselweltmeisterschaft 2018 erfunden.
    rules:
      - >-
        Das Gitter mit den Vorgaben enthält zwei Rätsel. Verteilen Sie seine Zahlen je zur Hälfte
        auf die beiden Lösungsgitter; jede behält ihren Platz. Die Zahlen des anderen Gitters gelten
        jeweils als leere Felder.
      - >-
        Schwärzen Sie in jedem Gitter einige Felder; sie bilden das Meer. Jede Insel aus weißen
        Feldern enthält genau eine Zahl dieses Gitters, die angibt, aus wie vielen Feldern sie
        besteht.
      - *sea
      - *corner
    mistakes:
      - Ein Feld weiß lassen, weil dort im anderen Gitter eine Zahl steht. Es darf schwarz sein.
      - Einem Gitter mehr Zahlen geben als dem anderen.
      - *room
    tips:
      - >-
        Geben Sie die erste Zahl in Leserichtung an Gitter 1, wie in den Lösungen. Ziehen Sie eine
        blasse Zahl nach, sobald Sie wissen, dass sie in dieses Gitter gehört.
      - Zwei benachbarte Zahlen gehören immer in verschiedene Gitter.
      - Ist das Feld einer Zahl in einem Gitter schwarz, gehört sie in das andere.

steps:
  so:
    paint:
      one: Also ist {paint} schwarz.
      other: Also sind {paint} schwarz.
    white:
      one: Also ist {white} weiß.
      other: Also sind {white} weiß.
    both: Lassen Sie also {white} weiß und schwärzen Sie {paint}.
  sea:
    near-pool: >-
      Der 2×2-Block von {first} bis {last} hat drei schwarze Felder und darf keine vier haben. {so}
    sea-exit:
      one: >-
        Das schwarze Feld in Zeile {row}, Spalte {column} muss mit dem übrigen Meer verbunden sein,
        und sein einziger Ausweg führt {way}. {so}
      other: >-
        Ein Stück Meer aus {count} Feldern muss mit dem Rest verbunden sein, und sein einziger
        Ausweg führt von Zeile {row}, Spalte {column} {way}. {so}
    sea-cut:
      one: >-
        Ein weißes Feld in Zeile {row}, Spalte {column} würde das schwarze Feld in Zeile
        {other_row}, Spalte {other_column} vom übrigen Meer abschneiden. {so}
      other: >-
        Ein weißes Feld in Zeile {row}, Spalte {column} würde {count} schwarze Felder, das nächste
        in Zeile {other_row}, Spalte {other_column}, vom übrigen Meer abschneiden. {so}
  islands:
    finished-island:
      one: >-
        Die Insel „{clue}“ in Zeile {row}, Spalte {column} ist schon fertig und wird vom Meer
        umgeben. {so}
      other: >-
        Die Insel „{clue}“ in Zeile {row}, Spalte {column} hat alle ihre {count} Felder und darf
        nicht mehr wachsen. {so}
    between-islands: >-
      Ein weißes Feld in Zeile {row}, Spalte {column} würde die Inseln „{owner}“ in
      Z{owner_row}S{owner_column} und „{other}“ in Z{other_row}S{other_column} verbinden. {so}
    walled-in: >-
      Das Feld in Zeile {row}, Spalte {column} ist von Schwarz eingeschlossen, keine Insel kommt
      dorthin. {so}
    island-exit:
      one: >-
        Die Insel „{clue}“ in Zeile {row}, Spalte {column} braucht noch ein Feld und kann nur {way}
        wachsen. {so}
      other: >-
        Die Insel „{clue}“ in Zeile {row}, Spalte {column} braucht noch {count} Felder und kann nur
        {way} wachsen. {so}
    stray-exit:
      one: >-
        Das weiße Feld in Zeile {row}, Spalte {column} muss zu einer Vorgabe gehören, und sein
        einziger Ausweg führt {way}. {so}
      other: >-
        Ein weißes Stück aus {count} Feldern muss zu einer Vorgabe gehören, und sein einziger Ausweg
        führt von Zeile {row}, Spalte {column} {way}. {so}
    island-corner: >-
      Die {clue} in Zeile {row}, Spalte {column} braucht noch ein Feld: {exits}. Beide grenzen an
      das Eckfeld dazwischen. {so}
    blocked-corner: >-
      Die {clue} in Zeile {row}, Spalte {column} muss nach {exits} wachsen. Beide grenzen an
      {corner}; wäre dieses Feld weiß, verbände es sie mit der {owner} in
      Z{owner_row}S{owner_column}. {so}
    overfull-join: >-
      Wäre {place} weiß, verbände es die {clue} in Zeile {row}, Spalte {column} mit weiteren weißen
      Feldern zu einer Insel aus {count} Feldern. {so}
    snug-room: &claimed
      one: >-
        Die {clue} in Zeile {row}, Spalte {column} braucht noch ein Feld und erreicht nur eines,
        ohne eine andere Insel zu berühren. {so}
      other: >-
        Die {clue} in Zeile {row}, Spalte {column} braucht noch {count} Felder und erreicht genau
        {count}, ohne eine andere Insel zu berühren. {so}
    just-enough-room: *claimed
    out-of-reach:
      nearest:
        one: >-
          Keine Insel erreicht Zeile {row}, Spalte {column}. Selbst die {owner} in
          Z{owner_row}S{owner_column}, der noch ein Feld fehlt, kommt nicht dorthin. {so}
        other: >-
          Keine Insel erreicht Zeile {row}, Spalte {column}. Selbst die {owner} in
          Z{owner_row}S{owner_column}, der noch {count} Felder fehlen, kommt nicht dorthin. {so}
      none-left: Alle Inseln sind fertig, keine erreicht mehr Zeile {row}, Spalte {column}. {so}
    island-bottleneck:
      one: Ohne {place} könnte die {clue} in Zeile {row}, Spalte {column} gar nicht wachsen. {so}
      other: >-
        Ohne {place} hätte die {clue} in Zeile {row}, Spalte {column} nur Platz für {count} Felder.
        {so}
    crowds-island:
      one: >-
        {place} kann nicht zur {clue} in Zeile {row}, Spalte {column} gehören. Wäre dieses Feld
        weiß, müsste sie {lost} meiden und könnte gar nicht wachsen. {so}
      other: >-
        {place} kann nicht zur {clue} in Zeile {row}, Spalte {column} gehören. Wäre dieses Feld
        weiß, müsste sie {lost} meiden und hätte nur Platz für {count} Felder. {so}
    near-white: &drawn
      one: >-
        Nur die {owner} in Z{owner_row}S{owner_column} erreicht das weiße Feld in Zeile {row},
        Spalte {column}, und ihr fehlt noch ein Feld. {outcome}
      other: >-
        Nur die {owner} in Z{owner_row}S{owner_column} erreicht das weiße Feld in Zeile {row},
        Spalte {column}, und ihr fehlen noch {count} Felder. {outcome}
    claimed-white: *drawn
    near-block: &shapes
      one: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld. Nur die {owner} in Zeile
        {owner_row}, Spalte {owner_column} erreicht ihn, und ihr fehlt noch ein Feld. {outcome}
      other: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld. Nur die {owner} in Zeile
        {owner_row}, Spalte {owner_column} erreicht ihn, und ihr fehlen noch {count} Felder.
        {outcome}
    pool-draws-island: *shapes
    sent:
      white: "Jeder Weg dorthin führt über {white}: Dort bleibt es weiß."
      paint: >-
        Sie kann dann nicht auch noch {paint} einnehmen, und keine andere Insel kann es: Dort wird
        geschwärzt.
      both: >-
        Jeder Weg dorthin führt über {white}: Dort bleibt es weiß. Sie kann dann nicht auch noch
        {paint} einnehmen, und keine andere Insel kann es: Dort wird geschwärzt.
    bars-the-way:
      white: >-
        Nur die {owner} in Z{owner_row}S{owner_column} erreicht das weiße Feld in Zeile {row},
        Spalte {column}, und zwar über {ways}. Sie kann nicht auch noch {place} einnehmen, und eine
        andere Insel würde ihr dort den Weg versperren. {so}
      block: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld. Nur die {owner} in Zeile
        {owner_row}, Spalte {owner_column} erreicht ihn, und zwar über {ways}. Sie kann nicht auch
        noch {place} einnehmen, und eine andere Insel würde ihr dort den Weg versperren. {so}
    shut-in:
      white: >-
        Ein schwarzes Feld in Zeile {row}, Spalte {column} würde das weiße Feld {stray} von allen
        Vorgaben abschneiden. {so}
      block: >-
        Ein schwarzes Feld in Zeile {row}, Spalte {column} würde jede Insel vom 2×2-Block von
        {first} bis {last} fernhalten, der ein weißes Feld braucht. {so}
    shut-out:
      one: >-
        {cells} ist von Weiß eingeschlossen; ein schwarzes Feld hätte dort keine Verbindung zum
        Meer. {so}
      other: >-
        {cells} sind von Weiß eingeschlossen; ein schwarzes Feld hätte dort keine Verbindung zum
        Meer. {so}
    either-way:
      island: >-
        Die {clue} in Zeile {row}, Spalte {column} muss nach {ways} wachsen. In jedem Fall kann das
        Meer dann nur über {needed} zusammenhängen. {so}
      block: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld: {ways}. In jedem Fall kann das
        Meer dann nur über {needed} zusammenhängen. {so}
    no-ring:
      rim: >-
        Die {clue} in Zeile {row}, Spalte {column} berührt den Rand, selbst oder über Inseln, die
        sich an Ecken treffen. Wüchse sie nach {barred}, entstünde eine zweite Verbindung, die das
        Meer zerteilt. {outcome}
      ring: >-
        Wüchse die {clue} in Zeile {row}, Spalte {column} nach {barred}, schlössen weiße Felder über
        Kanten und Ecken einen Ring, der das Meer zerteilt. {outcome}
    confined:
      white: "Im verbleibenden Platz braucht sie {white}: Dort bleibt es weiß."
      paint: >-
        Sie erreicht dann {paint} nicht mehr, und auch keine andere Insel kommt hin: Dort wird
        geschwärzt.
      both: >-
        Im verbleibenden Platz braucht sie {white}: Dort bleibt es weiß. Keine Insel erreicht dann
        {paint}: Dort wird geschwärzt.
    few-shapes: &passage
      one: >-
        Die {clue} in Zeile {row}, Spalte {column} braucht noch {need}, und dafür gibt es nur eine
        Möglichkeit. {verdict}
      other: >-
        Die {clue} in Zeile {row}, Spalte {column} braucht noch {need}, und dafür gibt es {count}
        Möglichkeiten. {verdict}
    every-shape: *passage
    rival-shapes:
      one: >-
        Die {clue} in Zeile {row}, Spalte {column} braucht noch {need}. Nur eine Möglichkeit lässt
        den Nachbarinseln genug Platz und verletzt keine Regel des Meeres. {so}
      other: >-
        Die {clue} in Zeile {row}, Spalte {column} braucht noch {need}. Nur {count} Möglichkeiten
        lassen den Nachbarinseln genug Platz und verletzen keine Regel des Meeres. {outcome}
    sea-passage: &x1
      one: >-
        Spielen Sie jede Möglichkeit durch, die {clue} in Zeile {row}, Spalte {column} zu vollenden.
        Schwärzen Sie, was dann keine Insel erreicht und was das Meer braucht, um zusammenzuhängen.
        Bis auf eine füllen alle einen 2×2-Block, zerteilen das Meer oder engen eine Insel zu sehr
        ein. {so}
      other: >-
        Spielen Sie jede Möglichkeit durch, die {clue} in Zeile {row}, Spalte {column} zu vollenden.
        Schwärzen Sie, was dann keine Insel erreicht und was das Meer braucht, um zusammenzuhängen.
        Bis auf {count} füllen alle einen 2×2-Block, zerteilen das Meer oder engen eine Insel zu
        sehr ein. {outcome}
    many-shapes: *x1
    agreed:
      white: Jede gültige Möglichkeit lässt {white} weiß.
      paint: Jede gültige Möglichkeit schwärzt {paint}.
      both: Jede gültige Möglichkeit lässt {white} weiß und schwärzt {paint}.
  ways:
    fail:
      pool:
        one: Eine Möglichkeit scheidet aus, weil ein 2×2-Block ganz schwarz würde.
        other: "{count} Möglichkeiten scheiden aus, weil ein 2×2-Block ganz schwarz würde."
      split:
        one: Eine Möglichkeit scheidet aus, weil das Meer zerteilt würde.
        other: "{count} Möglichkeiten scheiden aus, weil das Meer zerteilt würde."
      stranded:
        one: Eine Möglichkeit scheidet aus, weil ein weißes Feld ohne Insel bliebe.
        other: "{count} Möglichkeiten scheiden aus, weil ein weißes Feld ohne Insel bliebe."
      too-large:
        one: Eine Möglichkeit scheidet aus, weil die Insel zu groß würde.
        other: "{count} Möglichkeiten scheiden aus, weil die Insel zu groß würde."
      cramped:
        one: Eine Möglichkeit scheidet aus, weil der Insel zu wenig Platz bliebe.
        other: "{count} Möglichkeiten scheiden aus, weil der Insel zu wenig Platz bliebe."
      joined:
        one: >-
          Eine Möglichkeit scheidet aus, weil die Insel mit einer anderen Vorgabe verbunden würde.
        other: >-
          {count} Möglichkeiten scheiden aus, weil die Insel mit einer anderen Vorgabe verbunden
          würde.
    each:
      covers:
        one: Jede Möglichkeit bedeckt {cells}, also ist dieses Feld weiß.
        other: Jede Möglichkeit bedeckt {cells}, also sind diese Felder weiß.
      borders:
        one: Jede Möglichkeit grenzt an {cells}, also ist dieses Feld schwarz.
        other: Jede Möglichkeit grenzt an {cells}, also sind diese Felder schwarz.
    left:
      covers:
        one: Jede übrige Möglichkeit bedeckt {cells}, also ist dieses Feld weiß.
        other: Jede übrige Möglichkeit bedeckt {cells}, also sind diese Felder weiß.
      borders:
        one: Jede übrige Möglichkeit grenzt an {cells}, also ist dieses Feld schwarz.
        other: Jede übrige Möglichkeit grenzt an {cells}, also sind diese Felder schwarz.
    last:
      covers:
        one: Die verbleibende Möglichkeit bedeckt {cells}, also ist dieses Feld weiß.
        other: Die verbleibende Möglichkeit bedeckt {cells}, also sind diese Felder weiß.
      borders:
        one: Die verbleibende Möglichkeit grenzt an {cells}, also ist dieses Feld schwarz.
        other: Die verbleibende Möglichkeit grenzt an {cells}, also sind diese Felder schwarz.
    only:
      covers:
        one: Diese Möglichkeit bedeckt {cells}, also ist dieses Feld weiß.
        other: Diese Möglichkeit bedeckt {cells}, also sind diese Felder weiß.
      borders:
        one: Diese Möglichkeit grenzt an {cells}, also ist dieses Feld schwarz.
        other: Diese Möglichkeit grenzt an {cells}, also sind diese Felder schwarz.
    lost:
      one: Keine Insel erreicht dann noch {cells}, also ist dieses Feld schwarz.
      other: Keine Insel erreicht dann noch {cells}, also sind diese Felder schwarz.
  pieces:
    only-placement: >-
      Für das {clue} in Zeile {row}, Spalte {column} gibt es nur eine Möglichkeit. {so}
    few-placements: >-
      Für das {clue} in Zeile {row}, Spalte {column} gibt es nur {count} Möglichkeiten. {so}
    out-of-reach:
      near: >-
        Wie die Inseln auch liegen, keine bedeckt das Feld in Zeile {row}, Spalte {column}. Selbst
        das {other} in Zeile {other_row}, Spalte {other_column} kommt nicht dorthin. {so}
      finished: >-
        Keine Insel kann noch wachsen, also bedeckt keine das Feld in Zeile {row}, Spalte {column}.
        {so}
    many-placements: >-
      Für das {clue} in Zeile {row}, Spalte {column} gibt es {count} Möglichkeiten, doch sie haben
      etwas gemeinsam. {so}
    claimed-white:
      one: >-
        Nur das {clue} in Zeile {row}, Spalte {column} kann das weiße Feld in Zeile {other_row},
        Spalte {other_column} bedecken, und zwar nur mit einer seiner {ways} Möglichkeiten. {so}
      other: >-
        Nur das {clue} in Zeile {row}, Spalte {column} kann das weiße Feld in Zeile {other_row},
        Spalte {other_column} bedecken, und zwar nur mit {count} seiner {ways} Möglichkeiten. {so}
    pool-draws-island:
      one: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld. Nur das {clue} in Zeile {row},
        Spalte {column} erreicht ihn, und zwar nur mit einer seiner {ways} Möglichkeiten. {so}
      other: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld. Nur das {clue} in Zeile {row},
        Spalte {column} erreicht ihn, und zwar nur mit {count} seiner {ways} Möglichkeiten. {so}
    spoils-the-sea: >-
      Für das {clue} in Zeile {row}, Spalte {column} gibt es {count} Möglichkeiten. Denken Sie sich
      zu jeder die schwarzen Felder ringsum. {so}
    rival-placements:
      one: >-
        Für das {clue} in Zeile {row}, Spalte {column} gibt es {ways} Möglichkeiten. Eine scheidet
        aus, weil für das {other} in Zeile {other_row}, Spalte {other_column} kein Platz bliebe.
        {so}
      other: >-
        Für das {clue} in Zeile {row}, Spalte {column} gibt es {ways} Möglichkeiten. Davon scheiden
        {count} aus, weil für das {other} in Zeile {other_row}, Spalte {other_column} kein Platz
        bliebe. {so}
  word:
    only-word: >-
      Von den noch freien Wörtern enthält nur {word} ein {letter}. Es verläuft also durch das
      {letter} in Zeile {row}, Spalte {column}.
    spell-word: "{word} lässt sich nur auf eine Weise in seine Insel eintragen: {spelling}."
    only-letter: >-
      {word} braucht einen vorgegebenen Buchstaben. Von denen, die noch kein Wort haben, enthält es
      nur das {letter} in Zeile {row}, Spalte {column}. Es verläuft also durch dieses Feld.
    word-exit: >-
      Jedes Wort durch das {letter} in Zeile {row}, Spalte {column} hat mindestens {count}
      Buchstaben, die Insel muss also wachsen. Ihr einziger Ausweg führt von {start} {way}. {so}
    middle-letter:
      listed: >-
        Das {letter} in Zeile {row}, Spalte {column} steht in {words} weder am Anfang noch am Ende,
        braucht also auf zwei Seiten einen Buchstaben. Dafür kommen nur {cells} infrage. {so}
      wordless: >-
        Kein übriges Wort beginnt oder endet mit dem {letter} in Zeile {row}, Spalte {column}; es
        braucht also auf zwei Seiten einen Buchstaben. Dafür kommen nur {cells} infrage. {so}
    too-far:
      far:
        one: >-
          Kein Wort reicht bis Zeile {row}, Spalte {column}. Am ehesten ginge es vom {letter} in
          Zeile {other_row}, Spalte {other_column} aus: Das ist ein Schritt, und sein Wort erlaubt
          höchstens {most}. {so}
        other: >-
          Kein Wort reicht bis Zeile {row}, Spalte {column}. Am ehesten ginge es vom {letter} in
          Zeile {other_row}, Spalte {other_column} aus: Das sind {count} Schritte, und sein Wort
          erlaubt höchstens {most}. {so}
      shut: >-
        Kein Wort kommt bis Zeile {row}, Spalte {column}, ohne schwarze Felder zu kreuzen oder eine
        andere Insel zu berühren. {so}
    closed-island:
      one: >-
        Die Insel mit dem {letter} in Zeile {row}, Spalte {column} ist geschlossen und hat ein Feld.
        Von den noch freien Wörtern passt nur {word} hinein.
      other: >-
        Die Insel mit dem {letter} in Zeile {row}, Spalte {column} ist geschlossen und hat {count}
        Felder. Von den noch freien Wörtern passt nur {word} hinein.
    only-word-that-fits: >-
      Durch das {letter} in Zeile {row}, Spalte {column} ist kein Platz für {rivals}. Von den freien
      Wörtern mit diesem Buchstaben bleibt nur {word}.
    only-room-for-word:
      one: >-
        {word} braucht einen vorgegebenen Buchstaben und hat bei dem in {cells} keinen Platz. Von
        denen, die noch kein Wort haben, bleibt nur das {letter} in Zeile {row}, Spalte {column}.
      other: >-
        {word} braucht einen vorgegebenen Buchstaben und hat bei denen in {cells} keinen Platz. Von
        denen, die noch kein Wort haben, bleibt nur das {letter} in Zeile {row}, Spalte {column}.
  tapa-islands:
    finished-island:
      one: >-
        Die Insel der Vorgabe {clue} in Zeile {row}, Spalte {column} hat ein Feld. Mehr erlaubt die
        Vorgabe nicht, ringsum liegt also Meer. {so}
      other: >-
        Die Insel der Vorgabe {clue} in Zeile {row}, Spalte {column} hat {count} Felder. Mehr
        erlaubt die Vorgabe nicht, ringsum liegt also Meer. {so}
    between-islands: >-
      Ein weißes Feld in Zeile {row}, Spalte {column} würde die Vorgaben in {first} und {second} zu
      einer Insel verbinden. {so}
    only-pattern: >-
      Für die schwarzen Abschnitte um die Vorgabe {clue} in Zeile {row}, Spalte {column} gibt es nur
      eine Möglichkeit. {so}
    island-exit:
      one: >-
        Die Insel der Vorgabe {clue} in Zeile {row}, Spalte {column} hat ein Feld, und diese Größe
        erlaubt die Vorgabe nicht. Sie kann nur {way} wachsen. {so}
      other: >-
        Die Insel der Vorgabe {clue} in Zeile {row}, Spalte {column} hat {count} Felder, und diese
        Größe erlaubt die Vorgabe nicht. Sie kann nur von {start} {way} wachsen. {so}
    few-patterns: >-
      Für die schwarzen Abschnitte um die Vorgabe {clue} in Zeile {row}, Spalte {column} gibt es nur
      {count} Möglichkeiten. {so}
    many-patterns: >-
      Für die schwarzen Abschnitte um die Vorgabe {clue} in Zeile {row}, Spalte {column} gibt es
      {count} Möglichkeiten, doch sie haben etwas gemeinsam. {so}
    pattern-and-area: >-
      Für die schwarzen Abschnitte um die Vorgabe {clue} in Zeile {row}, Spalte {column} gibt es
      {count} Möglichkeiten. {so}
    every-shape:
      one: >-
        Spielen Sie die Abschnitte der Vorgabe {clue} in Zeile {row}, Spalte {column} zusammen mit
        ihrer ganzen Insel durch. Nur eine Möglichkeit füllt keinen 2×2-Block und lässt das Meer
        ungeteilt. {so}
      other: >-
        Spielen Sie die Abschnitte der Vorgabe {clue} in Zeile {row}, Spalte {column} zusammen mit
        ihrer ganzen Insel durch. Nur {count} Möglichkeiten füllen keinen 2×2-Block und lassen das
        Meer ungeteilt. {so}
    each:
      paint: Jede Möglichkeit schwärzt {paint}.
      white: Jede Möglichkeit lässt {white} weiß.
      both: Jede Möglichkeit schwärzt {paint} und lässt {white} weiß.
    left:
      paint: Jede übrige Möglichkeit schwärzt {paint}.
      white: Jede übrige Möglichkeit lässt {white} weiß.
      both: Jede übrige Möglichkeit schwärzt {paint} und lässt {white} weiß.
    last:
      paint: Die verbleibende Möglichkeit schwärzt {paint}.
      white: Die verbleibende Möglichkeit lässt {white} weiß.
      both: Die verbleibende Möglichkeit schwärzt {paint} und lässt {white} weiß.
    only:
      paint: Diese Möglichkeit schwärzt {paint}.
      white: Diese Möglichkeit lässt {white} weiß.
      both: Diese Möglichkeit schwärzt {paint} und lässt {white} weiß.
  full:
    unequal-neighbours: >-
      Die {clue} in Zeile {row}, Spalte {column} ist weiß, und eine Insel zeigt überall dieselbe
      Zahl. Neben ihrer Insel kann daher keine andere Zahl weiß sein. {so}
    finished-island:
      one: >-
        Die weiße {clue} in Zeile {row}, Spalte {column} ist schon eine ganze Insel, ringsum liegt
        also Meer. {so}
      other: >-
        Die Insel der {clue} in Zeile {row}, Spalte {column} hat alle ihre {count} Felder, ringsum
        liegt also Meer. {so}
    island-exit:
      one: >-
        Die weiße {clue} in Zeile {row}, Spalte {column} braucht weitere Felder, und der einzige Weg
        zu einer weiteren {clue} führt {way}. {so}
      other: >-
        Die Insel der {clue} in Zeile {row}, Spalte {column} hat {count} ihrer {clue} Felder, und
        der einzige Weg zu einer weiteren {clue} führt von {start} {way}. {so}
    too-few:
      one: >-
        Die {clue} in Zeile {row}, Spalte {column} hat keine ungeschwärzte {clue} neben sich und
        kann daher zu keiner Insel aus {clue} Feldern gehören. {so}
      other: >-
        Die {clue} in Zeile {row}, Spalte {column} liegt in einer Gruppe von nur {count}
        ungeschwärzten Feldern mit einer {clue}, zu wenig für eine Insel. {so}
    just-enough: >-
      Die weiße {clue} in Zeile {row}, Spalte {column} liegt in einer Gruppe von genau {count}
      ungeschwärzten Feldern mit einer {clue}, und ihre Insel braucht sie alle. {so}
    pool-needs-group:
      one: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld, und dafür bleibt nur die
        {clue} in Zeile {row}, Spalte {column}. {so}
      other: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld, und dafür kommt nur die Gruppe
        der {clue} in Zeile {row}, Spalte {column} infrage. Sie hat gerade die {count} Felder, die
        eine Insel braucht. {so}
    false-island:
      pool:
        one: >-
          Wäre die {clue} in Zeile {row}, Spalte {column} eine Insel, würde das Meer ringsum den
          2×2-Block von {first} bis {last} füllen. {so}
        other: >-
          Die {clue} in Zeile {row}, Spalte {column} liegt in einer Gruppe von genau {count}
          ungeschwärzten Feldern mit einer {clue}, die entweder eine Insel oder ganz Meer ist. Wäre
          die Gruppe eine Insel, würde das Meer ringsum den 2×2-Block von {first} bis {last} füllen.
          {so}
      split:
        one: >-
          Wäre die {clue} in Zeile {row}, Spalte {column} eine Insel, wäre das schwarze Feld in
          {first} vom übrigen Meer abgeschnitten. {so}
        other: >-
          Die {clue} in Zeile {row}, Spalte {column} liegt in einer Gruppe von genau {count}
          ungeschwärzten Feldern mit einer {clue}, die entweder eine Insel oder ganz Meer ist. Wäre
          die Gruppe eine Insel, wäre das schwarze Feld in {first} vom übrigen Meer abgeschnitten.
          {so}
      mixed:
        one: >-
          Wäre die {clue} in Zeile {row}, Spalte {column} eine Insel, würde sie das weiße Feld in
          {first} berühren, das eine andere Zahl zeigt. {so}
        other: >-
          Die {clue} in Zeile {row}, Spalte {column} liegt in einer Gruppe von genau {count}
          ungeschwärzten Feldern mit einer {clue}, die entweder eine Insel oder ganz Meer ist. Wäre
          die Gruppe eine Insel, würde sie das weiße Feld in {first} berühren, das eine andere Zahl
          zeigt. {so}
    every-shape:
      one: >-
        Um die Insel der {clue} in Zeile {row}, Spalte {column} zu vollenden, gibt es nur eine
        Möglichkeit. {so}
      other: >-
        Um die Insel der {clue} in Zeile {row}, Spalte {column} zu vollenden, gibt es {count}
        Möglichkeiten. {so}
    no-shape:
      too-large: >-
        Jede Insel durch die {clue} in Zeile {row}, Spalte {column} würde weitere weiße Felder
        berühren und damit zu groß. {so}
      harmful:
        one: >-
          Für eine Insel durch die {clue} in Zeile {row}, Spalte {column} gäbe es nur eine
          Möglichkeit. {failures} Es bleibt keine übrig. {so}
        other: >-
          Für eine Insel durch die {clue} in Zeile {row}, Spalte {column} gäbe es {count}
          Möglichkeiten. {failures} Es bleibt keine übrig. {so}
    pool-needs-island:
      one: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld, und für eine Insel, die es
        liefert, gibt es nur eine Möglichkeit. {so}
      other: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld, und für eine Insel, die es
        liefert, gibt es {count} Möglichkeiten. {so}
  nurimeizu:
    marked-room:
      S: Das Gebiet bei Zeile {row}, Spalte {column} enthält das S, also ist es weiß.
      G: Das Gebiet bei Zeile {row}, Spalte {column} enthält das G, also ist es weiß.
      circle: Das Gebiet bei Zeile {row}, Spalte {column} enthält einen Kreis, also ist es weiß.
      triangle: Das Gebiet bei Zeile {row}, Spalte {column} enthält ein Dreieck, also ist es weiß.
    whole-room:
      paint: >-
        Das Gebiet bei Zeile {row}, Spalte {column} enthält das schwarze Feld {cell}, also ist es
        ganz schwarz.
      white: >-
        Das Gebiet bei Zeile {row}, Spalte {column} enthält das weiße Feld {cell}, also ist es ganz
        weiß.
    white-block: >-
      Wäre das Gebiet bei Zeile {row}, Spalte {column} weiß, wäre der 2×2-Block von {first} bis
      {last} ganz weiß. Also ist das Gebiet schwarz.
    painted-block: >-
      Wäre das Gebiet bei Zeile {row}, Spalte {column} schwarz, wäre der 2×2-Block von {first} bis
      {last} ganz schwarz. Also ist das Gebiet weiß.
    white-exit:
      one: >-
        Das weiße Feld in Zeile {other_row}, Spalte {other_column} muss mit dem übrigen Labyrinth
        verbunden sein, und sein einziger Ausweg führt {way}. Also ist das Gebiet bei Zeile {row},
        Spalte {column} weiß.
      other: >-
        Ein Stück aus {count} weißen Feldern muss mit dem übrigen Labyrinth verbunden sein, und sein
        einziger Ausweg führt von Zeile {other_row}, Spalte {other_column} {way}. Also ist das
        Gebiet bei Zeile {row}, Spalte {column} weiß.
    walled-in: >-
      Schwarze Felder trennen das Gebiet bei Zeile {row}, Spalte {column} von allen weißen. Also ist
      es ebenfalls schwarz.
    paint-reaches-rim:
      one: >-
        Weiß darf keinen Ring bilden, daher muss das schwarze Feld {cell} über Schwarz mit dem Rand
        verbunden sein, auch über Eck. Das geht nur über das Gebiet bei Zeile {row}, Spalte
        {column}. Also ist dieses Gebiet schwarz.
      other: >-
        Weiß darf keinen Ring bilden, daher müssen die {count} schwarzen Felder bei {cell} über
        Schwarz mit dem Rand verbunden sein, auch über Eck. Das geht nur über das Gebiet bei Zeile
        {row}, Spalte {column}. Also ist dieses Gebiet schwarz.
    closes-loop: >-
      Wäre das Gebiet bei Zeile {row}, Spalte {column} weiß, schlösse es einen weißen Rundweg aus
      {count} Feldern. Also ist das Gebiet schwarz.
    cuts-maze:
      one: >-
        Wäre das Gebiet bei Zeile {row}, Spalte {column} schwarz, wäre das weiße Feld {cell} vom
        übrigen Labyrinth abgeschnitten. Also ist das Gebiet weiß.
      other: >-
        Wäre das Gebiet bei Zeile {row}, Spalte {column} schwarz, wären {count} weiße Felder,
        darunter {cell}, vom übrigen Labyrinth abgeschnitten. Also ist das Gebiet weiß.
    mark-way:
      one: Der Weg führt zu {place}. {story} Also ist das Gebiet dort weiß.
      other: Der Weg führt zu {place}. {story} Also sind die Gebiete auf beiden Seiten weiß.
    route-way:
      one: Der Weg führt zu {place}. {story} Also ist das Gebiet dort weiß.
      other: Der Weg führt zu {place}. {story} Also sind die Gebiete auf beiden Seiten weiß.
    shut:
      triangle: Das Dreieck in {cell} darf er nicht betreten.
      branch: Über {cell} würde er sich selbst berühren.
      dead-end: Über {cell} käme er nicht weiter.
    ways-left:
      one: Weiter geht es nur {ways}.
      other: "Er muss hinein und wieder hinaus, und dafür bleiben nur zwei Richtungen: {ways}."
    route-never-branches: >-
      Wäre das Gebiet bei Zeile {row}, Spalte {column} weiß, verbände es die Wegfelder {ends} und
      läge damit selbst auf dem Weg. {flaw} Also ist das Gebiet schwarz.
    side-passage: >-
      Wäre das Gebiet bei Zeile {row}, Spalte {column} weiß, verbände ein weißer Gang hindurch die
      Wegfelder {ends} und läge damit selbst auf dem Weg. {flaw} Also ist das Gebiet schwarz.
    no-short-cut: >-
      Wäre das Gebiet bei Zeile {row}, Spalte {column} weiß, verbände es S mit G, und der Weg käme
      nicht zu {place}. Also ist das Gebiet schwarz.
    route-bottleneck: >-
      Der Weg muss zu {place} gelangen, und das geht nur über Zeile {row}, Spalte {column}: Überall
      sonst trifft er auf Schwarz, ein Dreieck, eine Sackgasse oder sich selbst. Also ist das Gebiet
      dort weiß.
    loose-ends:
      one: >-
        Das lose Wegende in {ends} muss ein anderes treffen, und das geht nur über Zeile {row},
        Spalte {column}. Also ist das Gebiet dort weiß.
      other: >-
        Die losen Wegenden in {ends} können nicht alle Paare bilden, denn es sind {count}. Ihr
        einziger Ausweg führt über Zeile {row}, Spalte {column}. Also ist das Gebiet dort weiß.
    rivals: >-
      Die Gebiete bei {one} und {other} können nicht beide weiß sein, sonst füllten sie den
      2×2-Block von {first} bis {last}.
    no-way-in: >-
      {story} Vom Gebiet bei Zeile {row}, Spalte {column} führt kein weißer Gang mehr zum Labyrinth.
      Also ist das Gebiet schwarz.
    only-passage:
      white: >-
        {story} Das weiße Feld {cell} erreicht das übrige Labyrinth nur über das Gebiet bei Zeile
        {row}, Spalte {column}. Also ist dieses Gebiet weiß.
      block: >-
        {story} Der 2×2-Block von {first} bis {last} braucht ein weißes Feld, und keines dort
        erreicht das Labyrinth ohne das Gebiet bei Zeile {row}, Spalte {column}. Also ist dieses
        Gebiet weiß.
    by-blocks:
      paint:
        one: Nach der 2×2-Regel wäre das Gebiet bei {rooms} schwarz.
        other: Nach der 2×2-Regel wären die Gebiete bei {rooms} schwarz.
      white:
        one: Nach der 2×2-Regel wäre das Gebiet bei {rooms} weiß.
        other: Nach der 2×2-Regel wären die Gebiete bei {rooms} weiß.
    knock-on:
      paint: >-
        Lassen Sie das Gebiet bei Zeile {row}, Spalte {column} probeweise weiß. {story} Also ist das
        Gebiet bei Z{row}S{column} schwarz.
      white: >-
        Schwärzen Sie probeweise das Gebiet bei Zeile {row}, Spalte {column}. {story} Also ist das
        Gebiet bei Z{row}S{column} weiß.
    route-fork: Der Weg führt zu {place} und hat dort die Wahl. {story}
    follow-fork: >-
      Der Weg führt zu {place} und hat dort die Wahl. Verfolgen Sie jede Richtung ein Stück. {story}
    fork:
      try: Angenommen, er ginge {ways}.
      onward: Er müsste über {cells} weiterführen.
      white:
        one: >-
          Die einzige verbleibende Richtung führt in das Gebiet bei {room}. Also ist dieses Gebiet
          weiß.
        other: >-
          Jede Richtung, die keine Regel verletzt, führt in das Gebiet bei {room}. Also ist dieses
          Gebiet weiß.
      paint:
        one: >-
          In der einzigen verbleibenden Richtung würde ein weißes Gebiet bei {room} einen 2×2-Block
          füllen. Also ist dieses Gebiet schwarz.
        other: >-
          In jeder Richtung, die keine Regel verletzt, würde ein weißes Gebiet bei {room} einen
          2×2-Block füllen. Also ist dieses Gebiet schwarz.
  double:
    in-grid:
      first: "Im ersten Gitter: {step}"
      second: "Im zweiten Gitter: {step}"
    not-in-grid:
      first: "Im ersten Gitter: {step} Also gehört die {clue} in Z{row}S{column} ins zweite Gitter."
      second: >-
        Im zweiten Gitter: {step} Also gehört die {clue} in Z{row}S{column} ins erste Gitter.
    needed-in-grid:
      first: "Im ersten Gitter: {step} Also gehört die {clue} in Z{row}S{column} ins erste Gitter."
      second: >-
        Im zweiten Gitter: {step} Also gehört die {clue} in Z{row}S{column} ins zweite Gitter.
    first-clue: >-
      Welches Gitter welches ist, spielt keine Rolle. Setzen Sie die {clue} in Zeile {row}, Spalte
      {column} also ins erste Gitter.
    touching-clues: >-
      Die {clue} in Zeile {row}, Spalte {column} würde die {owner} in Zeile {owner_row}, Spalte
      {owner_column} berühren, und zwei Zahlen dürfen nicht auf derselben Insel liegen.
    painted-clue: Die {clue} in Zeile {row}, Spalte {column} läge auf einem schwarzen Feld.
    clue-by-island: >-
      Die {clue} in Zeile {row}, Spalte {column} wäre mit der Insel der {owner} in Zeile
      {owner_row}, Spalte {owner_column} verbunden.
    half-dealt:
      first:
        one: >-
          Das zweite Gitter hat seine Hälfte der {total} Zahlen. Also gehört die letzte, in {cells},
          ins erste Gitter.
        other: >-
          Das zweite Gitter hat seine Hälfte der {total} Zahlen. Also gehören die übrigen, in
          {cells}, ins erste Gitter.
      second:
        one: >-
          Das erste Gitter hat seine Hälfte der {total} Zahlen. Also gehört die letzte, in {cells},
          ins zweite Gitter.
        other: >-
          Das erste Gitter hat seine Hälfte der {total} Zahlen. Also gehören die übrigen, in
          {cells}, ins zweite Gitter.
    no-room:
      cramped:
        one: Die {clue} in Zeile {row}, Spalte {column} hätte nur Platz für ein Feld.
        other: Die {clue} in Zeile {row}, Spalte {column} hätte nur Platz für {count} Felder.
      too-large: >-
        Die {clue} in Zeile {row}, Spalte {column} läge auf einer Insel aus mindestens {count}
        Feldern, und das sind zu viele.
    only-clue:
      white: >-
        Das weiße Feld in Zeile {other_row}, Spalte {other_column} muss zu einer Zahl gehören, und
        nur die {clue} in Zeile {row}, Spalte {column} könnte es erreichen.
      block: >-
        Der 2×2-Block von {first} bis {last} braucht ein weißes Feld, und nur die {clue} in Zeile
        {row}, Spalte {column} könnte es liefern.
    no-shape:
      too-large: >-
        Jede Insel der {clue} in Zeile {row}, Spalte {column} würde weitere weiße Felder berühren
        und damit zu groß.
      harmful:
        one: >-
          Für die Insel der {clue} in Zeile {row}, Spalte {column} gäbe es nur eine Möglichkeit.
          {failures} Es bleibt keine übrig.
        other: >-
          Für die Insel der {clue} in Zeile {row}, Spalte {column} gäbe es {count} Möglichkeiten.
          {failures} Es bleibt keine übrig.
  suppose:
    painted: >-
      Angenommen, das Feld in Zeile {row}, Spalte {column} wäre schwarz. {story} Das kann nicht
      sein, also ist Z{row}S{column} weiß.
    white: >-
      Angenommen, das Feld in Zeile {row}, Spalte {column} wäre weiß. {story} Das kann nicht sein,
      also ist Z{row}S{column} schwarz.
    painted-in-first: >-
      Angenommen, das Feld in Zeile {row}, Spalte {column} wäre im ersten Gitter schwarz. {story}
      Das kann nicht sein, also ist Z{row}S{column} im ersten Gitter weiß.
    white-in-first: >-
      Angenommen, das Feld in Zeile {row}, Spalte {column} wäre im ersten Gitter weiß. {story} Das
      kann nicht sein, also ist Z{row}S{column} im ersten Gitter schwarz.
    clue-of-first: >-
      Angenommen, die Zahl in Zeile {row}, Spalte {column} gehörte ins erste Gitter. {story} Das
      kann nicht sein, also gehört die Zahl in Z{row}S{column} ins zweite Gitter.
    painted-in-second: >-
      Angenommen, das Feld in Zeile {row}, Spalte {column} wäre im zweiten Gitter schwarz. {story}
      Das kann nicht sein, also ist Z{row}S{column} im zweiten Gitter weiß.
    white-in-second: >-
      Angenommen, das Feld in Zeile {row}, Spalte {column} wäre im zweiten Gitter weiß. {story} Das
      kann nicht sein, also ist Z{row}S{column} im zweiten Gitter schwarz.
    clue-of-second: >-
      Angenommen, die Zahl in Zeile {row}, Spalte {column} gehörte ins zweite Gitter. {story} Das
      kann nicht sein, also gehört die Zahl in Z{row}S{column} ins erste Gitter.
  consequences: "Daraus folgte: {rounds}."
  round: "{cells} {colour}"
  then: "{first}; dann {next}"

colours:
  painted: schwarz
  white: weiß
  named: mit nur noch einem Wort
  painted-in-first: im ersten Gitter schwarz
  white-in-first: im ersten Gitter weiß
  clue-of-first: eine Zahl des ersten Gitters
  painted-in-second: im zweiten Gitter schwarz
  white-in-second: im zweiten Gitter weiß
  clue-of-second: eine Zahl des zweiten Gitters

places:
  cell: Zeile {row}, Spalte {column}
  short: Z{row}S{column}
  short-in-grid: Z{row}S{column}/{grid}
  first: ersten
  second: zweiten
  numbers: ({numbers})
  directions:
    up: nach oben
    down: nach unten
    left: nach links
    right: nach rechts
  word: Wort {word}
  word-through: Wort mit dem {letter}
  letter: "{letter} in Z{row}S{column}"
  on-its-way: Zeile {row}, Spalte {column} (er kommt von {mark})
  marks:
    S: dem S in Zeile {row}, Spalte {column}
    G: dem G in Zeile {row}, Spalte {column}
    circle: dem Kreis in Zeile {row}, Spalte {column}

flaws:
  sea:
    clash: Dann müsste das Feld in Zeile {row}, Spalte {column} zugleich schwarz und weiß sein.
    pool: Dann wäre der 2×2-Block von {first} bis {last} ganz schwarz.
    split:
      one: >-
        Dann wäre das schwarze Feld in Zeile {row}, Spalte {column} vom übrigen Meer abgeschnitten.
      other: >-
        Dann wären {count} schwarze Felder, das erste in Zeile {row}, Spalte {column}, vom übrigen
        Meer abgeschnitten.
  islands:
    joined: >-
      Dann läge die {clue} in Zeile {row}, Spalte {column} auf derselben Insel wie die {other} in
      Z{other_row}S{other_column}.
    too-large: Dann hätte die {clue} in Zeile {row}, Spalte {column} schon {count} Felder.
    cramped:
      one: Dann könnte die {clue} in Zeile {row}, Spalte {column} gar nicht wachsen.
      other: Dann hätte die {clue} in Zeile {row}, Spalte {column} nur Platz für {count} Felder.
    stranded: Dann könnte keine Insel das weiße Feld in Zeile {row}, Spalte {column} erreichen.
    dry: >-
      Dann könnte keine Insel den 2×2-Block von {first} bis {last} erreichen, der ein weißes Feld
      braucht.
  pieces:
    joined: Dann lägen die Buchstaben in {first} und {second} auf derselben Insel.
    no-fit: Dann bliebe für das {clue} in Zeile {row}, Spalte {column} keine Möglichkeit.
    stranded: Dann könnte keine Insel das weiße Feld in Zeile {row}, Spalte {column} bedecken.
    dry: Dann könnte keine Insel dem 2×2-Block von {first} bis {last} ein weißes Feld geben.
  word:
    used-twice: Dann bräuchten die Buchstaben in {cells} alle das Wort {word}.
    homeless:
      cramped: Dann ließe sich {word} nirgends eintragen, denn bei {cells} fehlt der Platz dafür.
      taken: >-
        Dann ließe sich {word} nirgends eintragen, denn kein vorgegebener Buchstabe bliebe dafür
        übrig.
  tapa-islands:
    joined: Dann lägen die Vorgaben in {first} und {second} auf derselben Insel.
    too-large: >-
      Dann hätte die Insel der Vorgabe {clue} in Zeile {row}, Spalte {column} schon {count} Felder,
      darf aber höchstens {most} haben.
    cramped:
      one: >-
        Dann hätte die Insel der Vorgabe {clue} in Zeile {row}, Spalte {column} nur Platz für ein
        Feld, braucht aber mindestens {least}.
      other: >-
        Dann hätte die Insel der Vorgabe {clue} in Zeile {row}, Spalte {column} nur Platz für
        {count} Felder, braucht aber mindestens {least}.
    no-pattern: >-
      Dann fänden die schwarzen Abschnitte um die Vorgabe {clue} in Zeile {row}, Spalte {column}
      keinen Platz.
  full:
    mixed: >-
      Dann lägen die {clue} in Zeile {row}, Spalte {column} und die {other} in Zeile {other_row},
      Spalte {other_column} auf derselben Insel.
    too-large: >-
      Dann hätte die Insel der {clue} in Zeile {row}, Spalte {column} schon {count} Felder, und das
      sind zu viele.
    cramped:
      one: >-
        Dann fände die weiße {clue} in Zeile {row}, Spalte {column} keinen Anschluss an eine weitere
        {clue}.
      other: >-
        Dann läge die weiße {clue} in Zeile {row}, Spalte {column} in einer Gruppe von nur {count}
        Feldern, zu wenig für ihre Insel.
  nurimeizu:
    clash: Dann müsste das Gebiet bei {place} zugleich schwarz und weiß sein.
    painted-block: Dann wäre der 2×2-Block von {place} bis {last} ganz schwarz.
    white-block: Dann wäre der 2×2-Block von {place} bis {last} ganz weiß.
    loop: Dann bildeten {count} weiße Felder einen Rundweg durch {place}.
    split:
      one: Dann wäre das weiße Feld in {place} vom übrigen Labyrinth abgeschnitten.
      other: >-
        Dann wären {count} weiße Felder, das erste in {place}, vom übrigen Labyrinth abgeschnitten.
    trespass: Dann müsste der Weg durch das Dreieck in {place} führen.
    branch: Dann müsste sich der Weg in {place} verzweigen.
    short-cut: Dann verbände der Weg S mit G und ließe den Kreis in {place} aus.
    stranded: Dann müsste der Weg über {place} führen und käme dort nicht durch.
  double:
    first: "{flaw} Damit geht das erste Gitter nicht auf."
    second: "{flaw} Damit geht das zweite Gitter nicht auf."
    homeless: Dann passte die {clue} in Zeile {row}, Spalte {column} in keines der beiden Gitter.
    lopsided:
      first: Dann hätte das erste Gitter {count} der {total} Zahlen, also mehr als die Hälfte.
      second: Dann hätte das zweite Gitter {count} der {total} Zahlen, also mehr als die Hälfte.
