# What Spanish-speaking players may say. Accents are ignored in matching.
spaced: true
names_follow: true
number_styles:
  plain: spellout-numbering
  masculine: spellout-cardinal-masculine
  feminine: spellout-cardinal-feminine
  digits: digits

words:
  wake: [moderador, moderadora, oye moderador, oye moderadora, nightcall, night call,
    oye nightcall]
  filler: [eh, em, pues, bueno, vale, venga, a ver, y, entonces, por favor, gracias, creo, creo que,
    supongo, quizá, seguro]
  polite: [puedes, podrías, podemos, podríamos, porfa, perdona, oye, te importa, dinos]
  counter: []
  change_of_mind: ["no", perdón, digo, quiero decir, he dicho, espera, mejor, es]
  objection: ["no", espera, he dicho]
  contrast: []
  denial: ["no", nunca]
  supposition: [si, supón, supongamos, suponiendo, imagina, imaginemos, cuando, hasta, antes, después]
  because: [porque, ya que, puesto que, dado que, es que]
  therefore: [así que, por eso, por lo tanto, de modo que]
  negation: [no a, a ver no]
  correction: ["{other}, no, {name}."]
  with: [con, para]
  and: [y, e]
  between_names: [y, e]
  about: [el, al, del, un, la, una, este, ese, buen, nuestro]
  talk_hint: ["Juegan: {names}. Moderador, hola. Nomino a {stranger}."]
  vote_hint: ["Juegan: {names}. Voto a {stranger}."]
  lobby_hint: ["Juegos: Mafia, Una Noche, Hombre Lobo, Asesino. Moderador."]
  name_hint: ["Me llamo Inés. Me llamo Andrés. Sofía."]
  rhyme: []
  homophone: [Sí=C, Sí=Si]
  decoy: [si, nunca, que, de, el, la, los, un, es, en, por, pero, porque, ayer, nominé, nominar, tú]
  cast: [Ana, Roberto, Carmen, Diego, Lucía, Miguel, Paloma]
  nickname: [Nutria, Panda, Halcón, Jirafa, Koala, Pingüino, Tigre, Delfín, Cebra, Conejo, Morsa,
    Flamenco, Erizo, Langosta, Búfalo, Canguro, Ardilla, Pulpo, Tejón, Guepardo, Elefante, Gorila,
    Cocodrilo, Tortuga, Araña, Camello]
  # These names of One Night mean classic Werewolf at a larger table.
  plain_werewolf: [hombre lobo, hombres lobo, el hombre lobo]
  introducing: [somos, soy, jugamos, nos llamamos, estamos]
  short_form: [jr=Júnior, sr=Señor, sra=Señora, dr=Doctor, dra=Doctora]
  numeral: [spellout-ordinal-masculine, "{}"]

lists:
  game:
    mafia: [mafia, la mafia]
    one-night: [una noche, hombre lobo, hombres lobo, hombre lobo de una noche, el hombre lobo]
    murderer: [asesino, el asesino, asesino de la noche, el asesino de la noche]
    werewolf: [hombre lobo clásico, el hombre lobo clásico, hombres lobo clásico, lobo clásico,
      hombre lobo tradicional, castronegro, hombres lobo de castronegro,
      los hombres lobo de castronegro]
  number: {}

shorthands:
  who: "({name}|[el] (número|asiento) {seat}|[el] {seat})"
  minutes: "(minuto|minutos|min)"
  seconds: "(segundo|segundos|seg)"
  hour: hora
  days: "(días|día|debates|debate|discusión|discusiones)"
  people: "(jugadores|jugadoras|personas)"
  the_deck: "(la baraja|el mazo)"
  this_deck: "(esta baraja|este mazo|la baraja|el mazo)"

intents:
  "yes":
    say: ["Sí.", "Vale."]
    also: ["(sí sí|claro|correcto|eso es|de acuerdo|adelante|ya está|listo|lista)"]
  "no":
    say: ["No.", "Espera."]
    also: ["(no no|qué va|está mal|me opongo|protesto|un momento)"]
  number:
    say: ["{number}.", "Número {number}."]
    also: ["[elijo] el [número] {number}"]
  vote:
    say: ["{name}.", "Voto a {name}.", "Número {seat}."]
    also: ["disparo a <who>",
      "[a] <who>", "[yo] (voto|elijo|señalo) (a|por|al) <who>"]
  abstain:
    say: ["Me abstengo.", "Abstención.", "Nadie."]
    also: ["(paso|a nadie|en blanco|voto en blanco)"]
  # Not "votó": without its accent, that is the "voto" of a player's own vote.
  named-vote:
    say: ["{other} vota a {name}.", "{other} se abstiene."]
    also: ["{other} (vota|ha votado) (a|por) {name}", "{other} (elige|señala) a {name}",
      "el voto de {other} (es para|va para|va a) {name}",
      "{other} (se ha abstenido|pasa|vota en blanco|no vota [a nadie])"]
  # Not "votamos a" or "echamos a", which in talk are mostly suggestions.
  show-of-hands:
    say: ["Hemos echado a {name}."]
    also: ["hemos (votado|expulsado|eliminado|elegido|votado echar) a {name}",
      "hemos votado por {name}", "a mano alzada [sale|ha salido] {name}",
      "{name} (tiene|ha sacado) (más votos|la mayoría)",
      "no hemos (echado|votado|expulsado|eliminado|elegido) a nadie", "a mano alzada [no sale] nadie",
      "[hay|hay un|es un|ha habido] empate entre {names}", "{names} (empatan|han empatado)",
      "(empatan|han empatado) {names}"]
  thinking:
    say: ["Déjame pensar."]
    also: ["dame un (momento|momentito|segundo|minuto)", "un (segundo|segundito)",
      "[lo|me lo] estoy pensando", "(sigo pensando|déjame ver|déjame pensarlo|deja que piense)"]
  report:
    say: ["{name}.", "Ha muerto {name}.", "Número {seat}."]
    also: ["[es] <who>", "<who> (ha muerto|murió|está fuera)", "la víctima es <who>"]
  nobody:
    say: ["Nadie."]
    also: ["(no ha muerto nadie|nadie más|ninguno|ninguna)"]
  card:
    say: ["{role}.", "Soy {role}."]
    also: ["[soy|era|tengo] (el|la|un|una) {role}", "(era|tengo) [la carta de] {role}"]
  handshake:
    say: ["{name} le da la mano a {other}."]
    also: ["{name} (y|e) {other} se dan la mano", "{name} da la mano a {other}"]
  name:
    say: ["Me llamo {text}."]
    also: ["{text}", "(soy|me llamo|mi nombre es|llámame) {text}"]
  head-count:
    say: ["{number} jugadores."]
    also: ["somos {number} [<people>]", "{number} <people>"]
  spelling: {say: ["Se escribe {text}."], also: ["{name} se escribe {text}"]}
  last-players:
    say: ["los mismos de la última vez."]
    also: ["(los mismos|las mismas) [<people>] (de|que) la (última|otra) vez"]
  everyone:
    say: ["Ya estamos todos."]
    also: ["(ya estamos todas|no hay nadie más)"]
  start:
    say: ["Empieza {game}.", "Empieza {game} con {number}.", "Empieza {game} con {number} con cartas."]
  again:
    say: ["Otra partida.", "Los mismos jugadores."]
    also: ["(jugar|jugamos) (otra vez|de nuevo)", "una más"]
  sits-after:
    say: ["{name} va después de {other}."]
    also: ["{name} se sienta después de {other}"]
  new-players:
    say: ["Jugadores nuevos."]
    also: ["(nuevos|otros) jugadores"]
  name-deck:
    say: ["Guarda esta baraja como {text}."]
    also: ["(guarda|recuerda) <this_deck> como {text}", "llama [a] <this_deck> {text}",
      "(esta baraja|este mazo) se llama {text}"]
  use-deck:
    say: ["Usa la baraja {text}."]
    also: ["(usa|usemos|reparte) <the_deck> {text}",
      "(juega|jugamos|juguemos|empieza) con <the_deck> {text}"]
  bench:
    say: ["{name} no juega esta."]
    also: ["<who> (descansa|se queda fuera|no juega) [esta vez]"]
  nominate:
    say: ["Nomino a {name}."]
    also: ["[yo] (nomino|acuso) (a|al) <who>"]
  agree:
    say: ["Estamos todos de acuerdo."]
    also: ["(todos estamos|estamos todas) de acuerdo"]
  nominate-command: {say: ["nomina a {name}."], also: ["nomina (a|al) <who>"]}
  withdraw:
    say: ["retira a {name}.", "retira eso."]
    also: ["(retira|retiro) (la|mi) nominación [de <who>]"]
  repeat: {say: ["repite."], also: ["(repítelo|qué has dicho)"]}
  help: {say: ["ayuda."], also: ["qué (puedo|podemos) decir"]}
  rules:
    say: ["explica las reglas.", "reglas.", "explica {game}."]
    also: ["[explica] las reglas de {game}", "cómo se juega [a {game}]"]
  explain:
    say: ["¿qué hace {role}?"]
    also: ["(qué hace|qué hacen|explica) (el|la|los|un|una) {role}"]
  suggest:
    say: ["¿a qué podemos jugar con {number}?", "¿a qué podemos jugar?"]
    also: ["[a] qué podemos jugar [con {number} [<people>]]"]
  everything:
    say: ["cuéntanoslo todo."]
    also: ["(cuéntanos|cuéntame|cuenta) (todo|el resto|más|toda la historia)",
      "(cuéntamelo|cuéntalo) todo", "[el] resumen completo"]
  know-rules:
    say: ["ya sabemos las reglas."]
    also: ["[ya] ([nos] sabemos|conocemos|[me] sé|conozco) las reglas", "ya (sabemos|sé) jugar",
      "(sáltate|salta) las (reglas|explicaciones)", "sin explicaciones"]
  night-by-role:
    say: ["noche por roles."]
    also: ["[[haz] (la noche|las noches)|noche|noches] por (roles|rol)",
      "(despiértanos|llámanos) por roles"]
  night-roll-call:
    say: ["noche pasando lista."]
    also: ["[[haz] (la noche|las noches)|noche|noches] pasando lista", "pasa lista",
      "(despiértanos|llámanos) (por nombre|por turnos|uno a uno|de uno en uno)"]
  keep-it-plain:
    say: ["ve al grano."]
    also: ["al grano", "sin (historia|historias|cuento|cuentos)",
      "(quita|sáltate|deja) (la historia|el cuento)"]
  tell-a-story:
    say: ["cuéntanos un cuento."]
    also: ["(cuéntanos|cuenta) (un cuento|una historia)", "con (historia|cuento)",
      "vuelve a poner (la historia|el cuento)"]
  alive: {say: ["¿quién sigue vivo?"], also: ["quién (queda|está vivo|sigue en juego)"]}
  dead: {say: ["¿quién ha muerto?"], also: ["(quién está muerto|quiénes han muerto)"]}
  last-night: {say: ["¿qué pasó anoche?"], also: ["qué ha pasado esta noche"]}
  past-votes:
    say: ["¿cómo fue la votación?", "¿a quién votó {name}?"]
    also: ["quién votó a <who>"]
  whose-turn: {say: ["¿a quién le toca?"]}
  deck: {say: ["¿qué cartas hay?"], also: ["qué hay en (la baraja|el mazo)"]}
  score: {say: ["¿cómo va el marcador?"], also: ["[el] marcador"]}
  secret: {say: ["danos una pista."]}
  join: {say: ["{text} quiere jugar."], also: ["{text} (quiere unirse|se une|se apunta)"]}
  nominated: {say: ["¿quién está nominado?"], also: ["nominaciones"]}
  tally: {say: ["¿cómo va el recuento?"], also: ["[el] recuento"]}
  time: {say: ["¿cuánto tiempo queda?"], also: ["cuánto (tiempo|queda|falta)"]}
  extend: {say: ["un minuto más."], also: ["(otro minuto|más tiempo|1 minuto más)"]}
  vote-now: {say: ["a votar."], also: ["(votemos|votamos|votar) [ya|ahora]"]}
  next: {say: ["siguiente."], also: ["he terminado"]}
  pause: {say: ["pausa."], also: ["(espera|un momento)"]}
  resume: {say: ["continúa."], also: ["(sigue|seguimos|continuar|reanuda)"]}
  undo: {say: ["deshaz."], also: ["(deshacer|deshaz eso)"]}
  louder: {say: ["más alto."], also: ["sube el volumen"]}
  quieter: {say: ["más bajo."], also: ["baja el volumen"]}
  faster: {say: ["más rápido."], also: ["más deprisa"]}
  slower: {say: ["más despacio."], also: ["más lento"]}
  earpiece-louder: {say: ["auricular más alto."]}
  earpiece-quieter: {say: ["auricular más bajo."]}
  earpiece-faster: {say: ["auricular más rápido."]}
  earpiece-slower: {say: ["auricular más despacio."]}
  needs-earpiece: {say: ["{name} necesita el auricular."]}
  needs-phone: {say: ["{name} necesita un móvil."], also: ["<who> necesita (un|otro) (móvil|celular|teléfono)"]}
  needs-screen: {say: ["{name} necesita la pantalla."]}
  remind:
    say: ["recuérdale a {name} su carta."]
    also: ["(recuerda|recuérdale) (a|al) <who> su (carta|rol|papel)"]
  leave: {say: ["{name} se va."], also: ["<who> (se va|se marcha|se ha ido|deja la partida)"]}
  redeal: {say: ["reparte otra vez."], also: ["(reparte de nuevo|vuelve a repartir)"]}
  stop: {say: ["termina la partida."], also: ["(para|acaba|cancela) (la partida|el juego)"]}

details:
  start: ["(empieza|empezar|empecemos|empezamos|inicia|jugamos a|juguemos a|vamos a jugar a) {game}"]
  head-count: ["[somos] {number} [<people>]"]
  role-count: ["{number} [de] {role}"]
  no-role: ["(sin|ni) {role}", "(sin|quita) (el|la|los) {role}", "quita [a|al|a la] {role}"]
  one-more: ["(otro|otra) {role}", "(un|una) {role} más"]
  one-less: ["(cambia|sustituye) [el|la|al|a|a la|un|una] {role}", "(un|una) {role} menos",
    "quita (un|una) {role}"]
  # Beside this, or `one-less`, any role that is named is added to those in the deck.
  add: ["(añade|añadir|añadimos|agrega|mete|metemos|incluye)"]
  bare-role: ["[el|la|al|a|a la] {role}", "por [el|la] {role}"]
  one-role: ["[por] (un|una) {role}"]
  surprise: ["(sorpréndenos|sorpréndeme)", "[una] baraja (sorpresa|al azar)",
    "[un] mazo (sorpresa|al azar)", "roles al azar"]
  wolves_win=all: ["[los] lobos (tienen que|deben) (matar|comerse) a (todos|todo el mundo)"]
  keep-it-plain: ["[ve] al grano", "sin (historia|cuento)"]
  discussion: ["[[un] <days> [de]] {duration}", "{duration} (de|por|al|cada|para) <days>"]
  same-players: ["los mismos [jugadores]", "(todos|todas) [nosotros|nosotras]", "nosotros"]
  last-players: ["(los mismos|las mismas) [<people>] (de|que) la (última|otra) vez"]
  cards: ["cartas [de verdad]"]
  no-cards: ["sin cartas", "la pantalla"]
  ballot=secret: ["voto secreto"]
  ballot=open: ["voto abierto"]
  reveal=none: ["muertes ocultas"]
  first_night_kill=true: ["muerte la primera noche"]
  self_heal=false: ["sin autocuración"]
  nominations=binding: ["nominaciones vinculantes"]
  first_victim=false: ["sin primera víctima"]
  last_words=true: ["últimas palabras"]
  last_words=false: ["sin últimas palabras"]
  know-rules: ["[ya] ([nos] sabemos|conocemos) las reglas", "sin explicaciones"]
  night-by-role: ["[[la] noche|[las] noches] por roles"]
  night-roll-call: ["[[la] noche|[las] noches] pasando lista"]

durations:
  0: ["{minutes} <minutes> [[y|con] {seconds} <seconds>]", "{seconds} <seconds>"]
  30: ["{minutes} <minutes> y medio", "medio minuto"]
  90: ["minuto y medio"]
  1800: ["media <hour>"]
  3600: ["(una|1) <hour>"]

natural:
  start: ["Nos apetece una partida de {game}, somos {number}."]
  nominate: ["Quiero nominar a {name}, por favor."]
  vote-now: ["ya hemos hablado bastante, vamos a votar."]
  vote: ["Mi voto va para {name}.", "Tiene que ser {name}."]
  number: ["Me quedo con el número {number}."]
