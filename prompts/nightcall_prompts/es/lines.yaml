# What the moderator says in Spanish. No line guesses a player's gender: roles are named as cards,
# and no adjective agrees with a name.

person: "{name}"
game:
  mafia: Mafia
  one-night: Hombre Lobo de Una Noche
  murderer: El Asesino de la Noche
  werewolf: Hombre Lobo Clásico
# How a role from the user's own file is spoken of.
own-role:
  a: la carta de {name}
  cards: {one: "una de {name}", other: "{count:feminine} de {plural}"}
team: {town: el pueblo, mafia: la mafia, village: la aldea, werewolves: los lobos}
choice: {nobody: nadie, centre: el centro}
duration:
  minutes: {one: un minuto, other: "{count:masculine} minutos"}
  seconds: {one: un segundo, other: "{count:masculine} segundos"}
  both: "{minutes} y {seconds}"

lobby:
  welcome: "Os doy la bienvenida a Nightcall. Para empezar, decid algo como: empieza mafia con siete."
  welcome-known: "Os doy la bienvenida a Nightcall. Elegid un juego cuando queráis. Por ejemplo: {example}"
  again:
    - Decid otra partida, o empezad otro juego.
    - ¿Una más? Decid otra partida, o elegid otro juego.
  back: De acuerdo. Empezad cuando queráis.
  no-last-game: "Aún no hemos jugado. Decid algo como: empieza mafia con siete."
  new-players: Pediré los nombres al empezar la próxima partida.
  noted: Anotado para la próxima partida.
  fits: Con {count}, podéis jugar a {games}.
  fits-none: Mis juegos son para entre tres y veinte personas.
  games: Mafia es para entre cuatro y veinte personas; Hombre Lobo Clásico, entre cinco y veinte; Hombre Lobo de Una Noche, entre tres y diez; y El Asesino de la Noche, entre tres y veinte.
  no-screen: Aquí no tengo pantalla privada, así que hacen falta cartas de verdad.
  bots-need-screen: El ordenador no puede sujetar cartas de verdad.
  cards-need-sight: Alguien juega sin ver, así que empezad una partida sin cartas.
  invitation: "¿Os apetece un juego? Decid: moderador, ayuda."
  not-started: No hay ninguna partida en marcha.
  which-game: "¿A cuál: Mafia, Hombre Lobo Clásico, Una Noche o Asesino?"
manner:
  no-last-players: No recuerdo ninguna partida anterior.
  know-rules: Entonces me salto las explicaciones.
  by-role: Haré las noches por roles.
  roll-call: Haré las noches pasando lista.
  keep-it-plain: Iré al grano.
  tell-a-story: Lo contaré como un cuento.
  no-shared-screen: La noche por roles necesita una pantalla que vea todo el mundo.
resume-game:
  ask: Hay una partida de {game} sin terminar, con {names}. ¿Seguimos con ella?
  again: ¿Seguimos con la partida guardada? Sí o no.
  declined: He apartado esa partida.
  night: Hola de nuevo. Es la noche {round}. Siguen en juego {names}.
  day: Hola de nuevo. Es el día {round}. Siguen en juego {names}.
  deal: Hola de nuevo. Estábamos repartiendo.
head-count:
  ask: ¿Cuántas personas juegan?
  again: ¿Cuántas personas? Decid solo el número.
  changed: Entonces, {count:feminine} personas.
same-players:
  ask: ¿Siguen jugando {names}?
  again: ¿Las mismas personas? Sí o no.
name:
  intro: Voy a pediros el nombre, en el sentido del reloj. Decid me llamo, y el nombre.
  ask: Asiento {seat}, ¿cómo te llamas?
  again: Repítelo, deletréalo, o di {nickname} para usar ese apodo.
  briefly: Otra vez, o di {nickname}.
  respelt: "{before} pasa a ser {name}."
  too-long: Es demasiado largo. Un nombre puede tener hasta {most:feminine} letras.
  taken: Ya tenemos a {name}.
  alike: "{name} suena muy parecido a {rival}."
  like-command: "{name} suena como una de mis órdenes."
  bots: El ordenador juega por {names}.
  seated: En el sentido del reloj, tenemos a {names}.
names-check:
  ask: "En el sentido del reloj, tenemos a {names}."
  first: "En el sentido del reloj, tenemos a {names}. Para corregir uno, decid: se escribe, y las letras."
name-check:
  ask: "{name}."
  first: "{name}. Decid no si me equivoco."
nickname:
  ask: ¿Puedo llamarte {nickname}?
  again: ¿Te llamo {nickname}? Sí o no.
screen-check:
  ask: ¿Hay alguien que no pueda usar la pantalla?
  again: ¿Alguien necesita jugar sin la pantalla? Sí o no.
anyone-else: {ask: "¿Alguien más?", again: "¿Alguien más? Sí o no."}
who-needs: {ask: "¿Quién?", last: "Podéis decir un número de asiento: {seats}."}
use-phone:
  ask: "{name}, ¿quieres usar tu móvil, con auriculares?"
  again: "{name}, ¿tu móvil? Sí o no."
play-anyway:
  ask: Alguien que no juegue podría susurrarle lo que pone. ¿Seguimos?
  again: ¿Seguimos? Sí o no.
channel:
  earpiece: "{name} usará el auricular."
  phone: "{name} usará un móvil."
  screen: "{name} usará la pantalla."
  no-earpiece: Aquí no tengo auricular.
  no-phone: Aquí no están activados los móviles.
  no-screen: Aquí no tengo pantalla privada.
  earpiece-routine: "{names}: nunca hace falta ver, señalar ni abrir los ojos. El auricular leerá una lista numerada. Basta con decir un número, sin esperar al final, o decir: repite."
wearing:
  ask: "{name}, ponte el auricular. ¿Ya está?"
  again: Di sí cuando lo lleves puesto.
pairing:
  hush: Un momento de silencio, por favor.
  private: Solo tú deberías oír esto. Espera a que te lo pida. El número de prueba es el {number}. Es el número {number}.
  ask: "{name}, di el número que has oído."
  overheard: Oigo el auricular en la sala, o a alguien hablando. Bajadlo, o mirad dónde está conectado.
  wrong: No es ese.
  done: El auricular funciona, y no se oye en la sala.
  failed: No puedo confiar secretos al auricular. Podéis decirme que alguien necesita un móvil.
take-earpiece:
  ask: "{name}, ponte el auricular. Di sí cuando lo tengas."
  next: "{name}, el auricular. ¿Ya?"
take-screen:
  ask: "{name}, toma la pantalla. Luego di sí, o pulsa Intro."
  next: Pásasela a {name}. ¿Ya?
join:
  ask: "{names}: con el móvil, hay que escanear el cuadrado, o entrar en {address}. El código es {code}."
  again: Espero a {names}. La dirección es {address}. El código es {code}.
  joined: "{name} ya está dentro."
  done: Con el móvil nunca hace falta señalar, y puede hablaros por los auriculares.
  dot: punto
  colon: dos puntos
  by-name: Para entrar, escanead el cuadro, o id a {address}. El código es {code}. Luego escribid vuestro nombre.
  released: Ese móvil no era de {name}.
  no-screen:
    ask: "{names}: con el móvil, hay que entrar en {address}. El código es {code}."
    by-name: Para entrar, id a {address}. El código es {code}. Luego escribid vuestro nombre.
phones:
  deal: Móviles, ya tenéis vuestra carta. Que no la vea nadie.
  night: Móviles, elegid, y que no lo vea nadie.
  ballot: Móviles, votad.
  more: Un poco más.
  stuck: Un móvil no ha respondido. Si se ha apagado, decidme quién necesita un móvil.
  away: Guardad los móviles y cerrad los ojos.
  news: Móviles, mirad vuestras novedades, y que nadie las vea.
have-cards:
  ask: ¿Tenéis cartas? Valen unos papelitos.
  again: ¿Tenéis cartas o papel? Sí o no.
  slips: Entonces buscad un papelito por persona. Vale cualquier cosa que se pueda marcar.
use-phones: {ask: "¿Queréis usar los móviles?", again: "¿Con móviles? Sí o no."}
still-playing:
  ask: ¿Sigue jugando alguien?
  again: Decid sí, o recojo la partida.
  gone: Recojo la partida.
deck:
  is: "{game}, para {count}. Cartas: {cards}."
  ask: Allá vamos.
  first: Para cambiarlo, decid no.
  centre: {one: Quedará una carta en el centro., other: "Quedarán {count:feminine} cartas en el centro."}
  harsh: Con esta mesa, un solo voto equivocado suele costar la partida. Para algo más suave, decid {cards}.
  lopsided: "Esa baraja está descompensada. En mis pruebas, un bando ganó {count:feminine} de cada diez partidas: {side}."
  long: Pasar lista a tanta gente lleva su tiempo. Es más rápido con la noche por roles, con móviles o con cartas de verdad.
  needs-sight: Las cartas de verdad requieren vista.
  needs-sight-or: Las cartas de verdad requieren vista. Para usar auricular o móviles, empezad sin cartas.
named-deck:
  kept: "Guardo esta baraja como {name}. Para volver a usarla, decid: {example}"
  nothing-yet: Empezad antes una partida, y ponedle nombre a la baraja cuando la haya leído.
  full: No puedo recordar más de {most:feminine} barajas. Repetid el nombre de una para sustituirla.
  unknown: No conozco ninguna baraja llamada {name}.
  known: "Conozco estas: {names}."
changed-rule:
  discussion: Los debates duran {duration}.
  ballot: El voto es secreto.
  nominations: Con dos o más nominaciones, solo se puede votar entre ellas.
  tie-nobody: Con empate no sale nadie.
  tie-all: Con empate salen quienes empaten.
  tie-lot: Los empates se echan a suertes.
  split_mafia: Si la mafia no se pone de acuerdo, no dispara.
  reveal-team: Quien muere solo revela su bando.
  reveal-none: Quien muere no revela su carta.
  police_learns: La policía solo averigua el bando.
  first_night_kill: La mafia puede matar la primera noche.
  self_heal: Enfermería solo puede curar a otra persona.
  victims: {one: El asesino mata a una víctima cada noche., other: "El asesino mata a {count:feminine} víctimas cada noche."}
  wrongly_accused: Quien reciba una acusación falsa queda fuera.
  first_victim: No hay primera víctima.
  last_words: Quien sale por votación tiene unas últimas palabras.
  wolves_win: Los lobos solo ganan cuando no queda nadie más.

by-hand:
  ask: Repartid una a cada cual, boca abajo, y mirad la vuestra. ¿Ya está?
  again: Decid sí cuando todo el mundo haya visto su carta.
  gather: Valen naipes o papelitos.
  distinct: "Numerad estas cartas, que despiertan por separado: {cards}."
  upright: Dejad vuestra carta delante, boca abajo y en vertical, al alcance del resto.
  centre: Dejad las que sobren boca abajo en el centro, y la vuestra delante.
  waiting: Sin prisa. Decid sí cuando esté todo.

night:
  deal: Primero, el reparto.
  first:
    mafia: [Cae la noche sobre el pueblo., Se apaga la última farola.]
    one-night: ["Sale la luna, y algo aúlla.", A la aldea le espera una sola noche.]
    murderer:
      - Llega la noche. Hay pasos en el pasillo.
      - Llega la noche, y no hay cerrojos.
    werewolf:
      - La aldea duerme, y algo se mueve.
      - Cae la noche, y los lobos tienen hambre.
  falls: [Cae la noche., "Noche {round}.", Luces fuera.]
  witness: "{name}, tú no duermes."
  victims: Habrá {count:feminine} víctimas, así que cada cual elige {count:feminine}.
  two-picks: Esta vez, cada cual elige dos.
  second-round: Ahora, otra ronda para todo el mundo.
  news: Ahora puede haber noticias para cada cual.
  routine: Al oír tu nombre, abre los ojos y di un número de la pantalla, nunca un nombre. Ciérralos cuando llame a otra persona.
  routine-unseen: En tu turno, di un número de tu lista, nunca un nombre.
  routine-deal: Al oír tu nombre, abre los ojos y lee la pantalla. Ciérralos cuando llame a otra persona.
  close: Ojos cerrados.
  all-close: Cerrad todos los ojos.
  all-open: Abrid los ojos.
  confer: "{who}, abrid los ojos y decidid en silencio."
  wake:
    screen: "{name}, abre los ojos."
    earpiece: "{name}, escucha el auricular."
    next: "{name}."
    role: "{who}, despierta."
  sleep: {role: A dormir., team: "{who}, a dormir."}
  by-hand:
    meet: "{who}, despertad y reconoceos."
    spy: "{who}, despertad. {villains}, sin abrir los ojos, levantad un pulgar."
    hunt: "{who}, despertad y señalad a la víctima."
    hunt-unwatched: "{who}, despertad y poned de lado la carta de la víctima."
    kill: {one: "{who}, despierta y señala a tu víctima.", other: "{who}, despierta y señala a {count:feminine} víctimas."}
    heal: "{who}, despierta y señala a quién curas."
    protect: "{who}, despierta y señala a quién proteges."
    potion: "{who}, despierta. Para curar, endereza la carta de la víctima. Para envenenar, pon otra de lado. Cada cosa, una vez por partida."
    inspect: "{who}, despierta y señala. Quien hace de testigo te enseña su carta."
    inspect-unwatched: "{who}, despierta y mira la carta de alguien."
    peek: "{who}, despierta. Puedes mirar la carta de alguien."
    peek-others-or-centre: "{who}, despierta. Puedes mirar la carta de alguien, o las del centro."
    peek-centre: "{who}, despierta y mira las cartas del centro."
    peek-self: "{who}, despierta y mira tu carta."
    swap: "{who}, despierta. Puedes cambiar tu carta con alguien, y mirar la nueva."
    swap-two: "{who}, despierta. Puedes intercambiar las cartas de otras dos personas, sin mirarlas."
    swap-centre: "{who}, despierta y cambia tu carta por una del centro, sin mirarla."
    the-same: "{who}, despierta y haz lo mismo."
  numbered: "{role} {number}"
night-choice:
  another: ¿Y otro?
  once-more: Entonces, ¿qué número?
  patience: Sin prisa. Di tu número cuando lo tengas.
  again: Solo el número, por favor.
  last: Di un número del uno al {most}, o escríbelo.
  range: Los números van del uno al {most}.
night-number:
  first: {one: "Di tu número, o invéntate uno, del uno al {most}.", other: "Di tus {count} números, o invéntatelos, del uno al {most}."}
  open: {one: "Números, hasta el {most}.", other: "{count} números cada cual, hasta el {most}."}
  help: Cuando llame a tu rol, mira la pantalla y recuerda el número de tu elección. Después pido un número a todo el mundo. Si no tienes, invéntatelo. Di no si lo repito mal.
  ask: ¿{name}?
  another: ¿Y otro?
  once-more: "{name}, ¿qué número?"
  so-far: "{name} ha dicho {number}."
  patience: "Sin prisa, {name}. Para ver otra vez las listas, di: repite."
  again: "{name}, di tu número, o invéntate uno."
  last: "{name}, di un número del uno al {most}, o escríbelo."
  twice: Ese ya lo has dicho.
night-check:
  ask: "{number}."
  first: "{number}. Si oigo mal, di no."

private:
  you-are: Tienes {role}.
  called: De noche te llamaré {who}.
  partners: Contigo están {names}.
  partner: Contigo está {names}.
  alone: Nadie más la tiene.
  unseen: No saben quién eres.
  no-partners: No hay nadie más de tu bando en la mesa.
  pick: "{name} ha elegido a {target}."
  note:
    lover: Tu corazón es de {names}.
    model: Tu modelo es {names}.
    turned: Tu modelo ha muerto, así que ahora estás con {team}, y despiertas con ese bando.
    victim: La víctima es {names}.
    no-victim: No hay víctima.
    cure-and-poison: Elige a la víctima para curarla, o a otra persona para envenenarla.
    cure: Solo te queda la cura.
    poison: Solo te queda el veneno.
    uses: {one: Puedes hacerlo una vez., other: "Puedes hacerlo {count:feminine} veces."}
    spent: Ya has gastado tu poder.
    not-again: Esta noche no puedes volver a elegir a {names}.
  question:
    kill: ¿A quién matas?
    heal: ¿A quién curas?
    inspect: ¿A quién investigas?
    peek: ¿Qué carta miras?
    swap: ¿A quién le quitas la carta?
    swap-two: ¿Qué cartas intercambias?
    protect: ¿A quién proteges?
    potion: ¿A quién le das una poción?
    link: ¿Quiénes se enamoran?
    model: ¿Quién es tu modelo?
    block: ¿A quién bloqueas?
    sense: ¿A quién investigas?
    vote: ¿A quién votas?
    suspect: ¿De quién sospechas?
  option: "{number}, {choice}."
  chose: El {number} es {choice}.
  your-choice: "Has elegido: {choice}."
  stands: Vale tu primera elección.
  remember: {one: "Recuerda el número que elijas, y dilo cuando te llame.", other: "Recuerda los {count} números que elijas, y dilos cuando te llame."}
  remember-one: Recuerda el número que elijas. Cuando te llame, dilo primero, y luego invéntate otro.
  answers: Decidid en silencio. Cuando os llame, {name} dice el número, y el resto se inventa uno.
  pass: Para ti, eso es pasar.
  is: "{name} tiene {role}."
  is-team: "{name} está con {team}."
  blocked: Algo te lo ha impedido, y no averiguas nada.
  centre: En el centro hay {roles}.
  now: Ahora tienes {role}.
  filler: Nada que ver esta noche.
  ballot: voto
  short:
    partners: con {names}
    alone: solo tú
    unseen: no te conocen
    no-partners: nadie de tu bando
    blocked: te bloquearon
    remember-one: di primero el número
    note:
      lover: amas a {names}
      model: "modelo: {names}"
      turned: ahora con {team}
      victim: "víctima: {names}"
      no-victim: sin víctima
      cure-and-poison: cura o veneno
      cure: solo queda cura
      poison: solo queda veneno
      uses: "usos: {count:digits}"
      spent: poder gastado
      not-again: no a {names}
    pick: "{name} > {target}"
    chose: "{number:digits} = {choice}"
    your-choice: "elegiste: {choice}"
    stands: vale la primera
    remember: {one: recuerda el número, other: "recuerda {count:digits} números"}
    answers: "{name} dice el número"
    pass: pasas
    is: "{name}: {label}"
    now: "ahora: {label}"
    filler: sin novedad
    question:
      kill: ¿matar?
      heal: ¿curar?
      inspect: ¿mirar?
      peek: ¿mirar?
      swap: ¿robar?
      swap-two: ¿cambiar?
      protect: ¿proteger?
      potion: ¿poción?
      link: ¿pareja?
      model: ¿modelo?
      block: ¿bloquear?
      sense: ¿mirar?
      vote: ¿a quién?
      suspect: ¿sospecha?

dawn:
  breaks: [Sale el sol., Amanece., Canta un gallo.]
  quiet: [Esta noche no ha muerto nadie., No falta nadie.]
  growl: El oso gruñe.
out:
  night:
    - Esta noche han matado a {name}.
    - "{name} no ha llegado al amanecer."
  night-role:
    - Han matado a {name}, que tenía {role}.
    - "{name} ha muerto. Tenía {role}."
  vote: "{name} queda fuera."
  shot: "{name} recibe el disparo, y queda fuera."
  heartbreak: "{name} muere de pena."
  spared: "{name} tiene {role}, así que se queda, pero ya no puede votar."
  left: "{name} ha dejado la partida."
  first-victim: "{name} es la primera víctima, y queda fuera."
  role: "{name} tenía {role}."
  team: "{name} estaba con {team}."
  alone: "{name} no era de ningún bando."
  cleared: "{name} es inocente."
  witness: "{name} hace ahora de testigo, en silencio."
report:
  ask: "{name}, ¿quién ha muerto?"
  unwatched: ¿Quién tiene la carta de lado?
  another: ¿Y quién más?
  again: ¿Quién ha muerto esta noche? Di un nombre, o nadie.
  last: "Puedes decir un número de asiento: {seats}."
first-victim:
  ask: Quien tenga la carta de primera víctima, que la enseñe. ¿Quién es?
  again: ¿Quién es la primera víctima? Decid el nombre.
  last: "Podéis decir un número de asiento: {seats}."
report-check:
  night: Ha muerto {choice}.
  first-victim: "{choice} es la primera víctima."
  nobody: No ha muerto nadie.
  nobody-else: Nadie más.
shot:
  ask: "{name}, te queda un último disparo. ¿A quién disparas?"
  pointed: "{name}, ¿a quién has votado? Si ya está fuera, di: nadie."
  again: "{name}, di solo un nombre."
  last: "{name}, puedes decir un número de asiento: {seats}."
shot-check: {ask: "{name} dispara a {target}."}
card:
  first: "{name}, dale la vuelta a tu carta. ¿Cuál es?"
  ask: "{name}, ¿tu carta?"
  again: "{name}, ¿qué carta: {roles}?"
  reopen: Entonces alguna de esas cartas está mal. Vuelvo a pedirlas.
card-check: {ask: "{name} tiene {role}."}

discussion:
  ask: ["{duration} para hablar.", "Tenéis {duration}."]
  teach: "Para acusar, decid: nomino a, y el nombre. Para lo demás: moderador, ayuda."
  teach-agree: "Para saltaros el voto, decid después: estamos todos de acuerdo."
  teach-one-night: "Vuestra carta puede haber cambiado. Cuando lo tengáis claro, decid: moderador, a votar."
  teach-next: "Cuando acabes, di: moderador, siguiente."
  left: "Tiempo restante: {duration}."
  nominated: ["Nominación para {name}.", "Las sospechas caen sobre {name}."]
  withdrawn: Se retira la nominación de {name}.
  extended: {one: Un minuto más., other: "{count:masculine} minutos más."}
last-call:
  ask: "Nominaciones: {names}. ¿Alguien más?"
  empty: No hay nominaciones. ¿Alguna?
  how: "Di: nomino a, y el nombre."
defence:
  ask: ["{name}, tienes {duration} para responder.", "{name}, {duration} para defenderte."]
last-words: {ask: "{name}, tus últimas palabras. Tienes {duration}."}
agreement:
  ask: Acusáis a {name}. Decid no si alguien se opone.
  objected: Entonces votamos.
last-three:
  ask: Quedáis tres. Dos tenéis que daros la mano, y así acusar a quien falte. Tenéis {duration} para hablar.
handshake:
  ask: "¿Quiénes se dan la mano? Por ejemplo: {example}"
  late: No hay apretón de manos, así que decide el voto.
  called-off: Entonces aún no hay apretón de manos.
handshake-check:
  ask: "{name}, ¿le das la mano a {partner}?"
  again: "{name}, ¿sí o no?"

ballot:
  opens: [Hora de votar., Votamos.]
  teach: Di un nombre. Si oigo mal, di no.
  teach-abstain: Di un nombre, o me abstengo. Si oigo mal, di no.
  help: Para votar fuera de turno, decid quién vota a quién. O votad a mano alzada, y decidme a quién habéis echado.
  secret: El voto es secreto.
  point: A la de tres, señalad a alguien, y no bajéis el dedo. Una. Dos. ¡Tres!
  restricted: Podéis votar a {names}.
  runoff: Desempate. Votad a {names}.
  stalemate: Van tres rondas sin que salga nadie. No vale abstenerse, y un empate se echa a suertes.
  tied: Hay empate entre {names}.
  lot: La suerte señala a {name}.
  nobody:
    mafia: Hoy no sale nadie.
    one-night: Un voto para cada cual. No se ejecuta a nadie.
    murderer: Hoy no se acusa a nadie.
    werewolf: Hoy no sale nadie.
  verdict:
    mafia: ["El pueblo ha elegido a {names}.", "El pueblo se vuelve contra {names}."]
    one-night: La aldea ejecuta a {names}.
    murderer: La mesa acusa a {names}.
    werewolf: ["La aldea ha elegido a {names}.", "La aldea se vuelve contra {names}."]
vote:
  ask: ¿{name}?
  once-more: "{name}, ¿a quién votas?"
  patience: Sin prisa, {name}.
  again: "{name}, ¿a quién votas? Di solo un nombre."
  last: "{name}, puedes decir un número de asiento: {seats}."
  two-voices: He oído dos respuestas.
vote-check:
  ask: "{name}, a {target}."
  abstains: "{name} se abstiene."
show-of-hands:
  ask: "{result} ¿Es así?"
  again: "{result} ¿Sí o no?"
  one: A mano alzada, {names}.
  tie: A mano alzada, empate entre {names}.
  nobody: A mano alzada, nadie.
tally:
  ask: "El recuento: {counts}."
  entry: "{name} tiene {count}"
  empty: Todo son abstenciones.
  so-far: "De momento: {counts}."
  none-yet: Aún no hay votos.
  sealed: Los votos son secretos hasta que vote todo el mundo.
wrong-vote:
  ask: ¿De quién es el voto que está mal?
  again: Decid quién lo dio, o decid nadie.
  last: "Podéis decir un número de asiento: {seats}."

over:
  town: [Ya no queda mafia. ¡Gana el pueblo!, El pueblo puede volver a dormir. ¡Gana el pueblo!]
  mafia: [Ya nadie puede pararla. ¡Gana la mafia!, El pueblo es ahora de la familia. ¡Gana la mafia!]
  village: Ha muerto un lobo. ¡Gana la aldea!
  werewolves: No ha caído ningún lobo. ¡Ganan los lobos!
  everyone: Era una aldea en paz. ¡Gana todo el mundo!
  nobody: No había ningún lobo en la mesa. ¡Pierde todo el mundo!
  innocents: Habéis dado con el asesino. ¡Gana el bando inocente!
  murderer: Habéis dado la mano a quien no debíais. ¡Gana el asesino!
  peaceful: No había ningún lobo en la mesa, y no se ha ejecutado a nadie. ¡Gana la aldea!
  lovers: Solo queda la pareja enamorada. ¡Gana el amor!
  nobody-left: No queda nadie. ¡Pierde todo el mundo!
  voted-out: Habéis echado a quien tenía {role}. Era justo lo que quería, ¡y gana!
  last-two: Ya nadie puede parar a quien tiene {role}. ¡Suya es la victoria!
  abandoned: La partida termina aquí, y no gana nadie.
  winners: Bien jugado, {names}.
  villains:
    mafia: {one: "La mafia era {names}.", other: "La mafia eran {names}."}
    werewolf: {one: "La carta de lobo la tenía {names}.", other: "Las cartas de lobo las tenían {names}."}
    murderer: La carta de asesino la tenía {names}.
  role: "{role}: {names}."
  centre: En el centro había {roles}.
recap:
  more: "Para oír el resto, decid: cuéntanoslo todo."
  not-yet: Lo contaré todo cuando acabe una partida.
  moved: Algunas cartas se movieron por la noche. Así quedaron al final.
  night: "Noche {round}:"
  day: "Día {round}:"
  shot: La mafia disparó a {target}.
  saved: La mafia disparó a {target}, pero la ayuda de {names} llegó a tiempo.
  murdered: "{name} asesinó a {targets}."
  inspect: "{name} investigó a {target}."
  fooled: "{name} investigó a {target}, y las apariencias engañaron."
  peek: "{name}, con {role}, miró aquí: {target}."
  swap: "{name}, con {role}, hizo un cambio con {target}."
  swap-two: "{name}, con {role}, intercambió las de {target}."
  kill: "{name}, con {role}, atacó a {target}."
  poison: "{name}, con {role}, envenenó a {target}."
  link: "{name}, con {role}, hizo que {target} se enamoraran."
  model: "{name}, con {role}, tomó a {target} como modelo."
  block: "{name}, con {role}, bloqueó a {target}."
  protect: "{name}, con {role}, protegió a {target}."
  sense: "{name}, con {role}, supo la verdad sobre {target}."
  turned: "{name} cambió de bando."
  last-shot: "{name} recibió un último disparo."
  caught: Descubristeis a {name}.
  mistake: Acusasteis a {name} por error.
  hunches: {one: "El mejor olfato: {names}, con un acierto.", other: "El mejor olfato: {names}, con {count:masculine} aciertos."}

ask:
  seat: "{seat} para {name}"
  unknown-name: No conozco ese nombre.
  unknown-command: "No lo he entendido. Podéis decir: moderador, ayuda."
  try-game: "Podéis preguntarme quién sigue vivo o cuánto tiempo queda. O decirme: pausa, a votar, o deshaz."
  try-lobby: "Podéis decir: empieza mafia, a qué podemos jugar, o explica las reglas."
  gave-up: No oigo ninguna respuesta.
  patience: Sin prisa.
  objected: Perdón, ¿es así?
confirm:
  ask: "{question}"
  sentence: "Creo que he oído: {sentence} ¿Es así?"
  newcomer: ¿Se une alguien?
  any-game: ¿Empezamos una partida?
  guess:
    nominate: "¿Nominas a {name}?"
    vote: "¿Un voto para {name}?"
    bench: "¿{name} descansa esta partida?"
    pause: "¿Hago una pausa?"
    again: "¿Otra partida?"
    vote-now: "¿Pasamos a votar?"
  again: ¿Sí o no?
which-player: {ask: "¿{names}? Di {seats}."}
paused:
  ask: "En pausa. Para seguir, decid: moderador, continúa."
  over: Seguimos.
  not-paused: No estamos en pausa.
command:
  alive: "Siguen en juego: {names}."
  nominated: "Nominaciones: {names}."
  none-nominated: No hay nominaciones.
  no-clock: No hay ningún reloj en marcha.
  louder: ¿Así mejor?
  quieter: ¿Así mejor?
  earpiece: He ajustado el auricular.
  role-on-phone: "{name}, tienes tu carta en el móvil."
  faster: Hablaré más deprisa.
  slower: Hablaré más despacio.
  limit: No doy para más.
  cancelled: Seguimos.
  leave-at-dawn: "{name} se irá al amanecer."
  dead-left: Adiós, {name}.
  redealing: Olvidad vuestras cartas. Vuelvo a repartir.
is-a-player:
  ask: ¿{name} es alguien que juega?
  again: ¿Le reparto a {name}? ¿Sí o no?
unplaced:
  ask: "No he entendido esta parte: {words}. ¿Empiezo sin ella?"
  again: "¿Empiezo sin esto: {words}? ¿Sí o no?"
newcomer:
  ask: ¿Quién se une?
  seated: Hola, {name}. Ya sois {count}.
  next-game: Hola, {name}. Entras en la próxima partida.
  benched: "{name} descansa. Quedáis {count}."
  return: "Para volver, decid: {example}"
score:
  games: {one: "Tras una partida:", other: "Tras {count:feminine} partidas:"}
  wins: {one: "Una victoria para {names}.", other: "{count:feminine} victorias para {names}."}
record:
  dead: {one: Hay una persona fuera., other: "Hay {count:feminine} personas fuera."}
  nobody-dead: Todavía no hay nadie fuera.
  secret:
    - Buen intento. Soy una tumba.
    - Eso no se cuenta.
  no-night: Todavía no ha pasado ninguna noche.
  last-night: Anoche perdimos a {names}.
  quiet-night: Anoche no murió nadie.
  voted: {one: "{names} votó a {target}.", other: "{names} votaron a {target}."}
  abstained: {one: "{names} se abstuvo.", other: "{names} se abstuvieron."}
  no-vote: No tengo ningún voto de {name}.
  by-hands: Fue a mano alzada, así que solo sé el resultado.
  turn: Le toca a {name}.
  nobodys-turn: Ahora mismo no le toca a nadie.
  deck: "Cartas: {cards}."
vote-now: {ask: "Avanzamos, salvo que alguien diga no."}
undo:
  ask: Deshago {what}, salvo que alguien diga no.
  done: Deshecho.
  what:
    Nominate: la nominación de {name}
    Withdraw: la retirada de {name}
    Extend: el minuto extra
    CallVote: la petición de avanzar
    Agree: el acuerdo
    Object: la objeción
    Vote: el último voto
    Revote: la objeción a un voto
    ShowOfHands: la votación a mano alzada
    ShakeHands: el apretón de manos
    Report: el último aviso
    Shoot: el último disparo
    ShowCard: la última carta
    Reopen: la revisión de cartas
    Leave: la marcha de {name}
leave: {ask: "¿{name} deja la partida del todo?", again: "¿{name} se va? Sí o no."}
redeal: {ask: "¿Anulo esta partida y vuelvo a repartir?", again: "¿Reparto de nuevo? Sí o no."}
stop: {ask: "¿Termino esta partida del todo?", again: "¿Termino la partida? Sí o no."}
help:
  newcomer: "Soy Nightcall. Dirijo juegos de roles ocultos, para que nadie se quede sin jugar. Juntaos tres o más y preguntadme: ¿a qué podemos jugar?"
  which-rules: "Pedid uno, así: explica una noche."
  lobby: "Decid empieza, luego mafia, hombre lobo clásico, una noche o asesino, y cuántas personas juegan. Añadid: con cartas, para usar cartas de verdad. También podéis preguntar: a qué podemos jugar con cinco, o, explica las reglas. Para cambiar la baraja, decid cosas como: añade una bruja, sin cupido, o sorpréndenos. Si ya habéis jugado, decid: ya sabemos las reglas."
  game: "Empezad por moderador, y luego decid: repite, reglas, quién sigue vivo, cuánto tiempo queda, un minuto más, a votar, pausa, deshaz, más alto, más despacio, reparte otra vez, o termina la partida. También puedo recordarle a alguien su carta, y podéis avisarme de que alguien se va."
rules:
  mafia: Unas pocas personas son de la mafia en secreto, y se conocen. El resto es el pueblo. Cada noche, salvo la primera, la mafia dispara a alguien, enfermería puede salvar a alguien, y cada policía averigua una carta. Cada día habláis y echáis a alguien por votación. El pueblo gana cuando no queda mafia. La mafia gana cuando iguala en número al resto.
  one-night: Cada cual recibe una carta, y las que sobran van al centro. En la única noche, vidente mira una carta, los lobos se buscan, y el ladrón puede cambiar su carta con alguien. Juegas con la carta que te quede. Habláis, y votáis a la vez. Si se ejecuta a un lobo, gana la aldea. Si no, ganan los lobos. Si no hay lobos en la mesa, ganáis dando exactamente un voto a cada cual.
  murderer: Alguien tiene la carta de asesino. La primera víctima sale enseguida, y cada noche el asesino vuelve a matar. Cada día acusáis a alguien, por acuerdo o por votación. Si acusáis al asesino, gana el resto. Cuando quedan tres, dos se dan la mano y así acusan a quien falta. Si el asesino está en ese apretón, gana el asesino.
  werewolf: Unas pocas personas son lobos en secreto, y se conocen. El resto es la aldea. Cada noche los lobos se llevan a alguien, y vidente averigua si una persona es lobo. Otras cartas tienen sus propios poderes, así que preguntadme qué hacen. Cada día habláis y echáis a alguien por votación. La aldea gana cuando no quedan lobos. Los lobos ganan cuando igualan en número al resto.

# These replace the lines of the same names, in one game.
in-werewolf:
  over:
    village: Ha caído el último lobo. ¡Gana la aldea!
    werewolves: Ya nadie puede pararlos. ¡Ganan los lobos!
  recap:
    shot: Los lobos atacaron a {target}.
    saved: Los lobos atacaron a {target}, pero la ayuda de {names} llegó a tiempo.
  changed-rule:
    split_mafia: Si los lobos no se ponen de acuerdo, no se llevan a nadie.
  private:
    is-team-village: "{name} no es lobo."
    is-team-werewolves: "{name} es lobo."

refused:
  not-now: Ahora mismo no se puede.
  not-a-choice: Esa no es una de las opciones.
  player-out: "{name} está fuera."
  self-vote: No puedes votarte a ti.
  must-vote: En esta votación no vale abstenerse.
  not-on-ballot: "{name} no entra en esta votación."
  secret-ballot: El voto es secreto, así que no vale a mano alzada.
  already-nominated: "{name} ya tiene una nominación."
  not-nominated: Nadie ha nominado a {name}.
  no-nominations: Ahora no hay nominaciones.
  no-nominee: Nominad antes a alguien.
  already-left: "{name} ya se ha ido."
  not-in-deck: En esta baraja no hay carta de {role}.
  all-shown: No puede ser. Ya han salido todas las cartas de {role}.
  must-kill: No puede ser. El asesino tiene que matar.
  must-shoot: Tienes que disparar a alguien.
  no-vote: "{name} no puede votar."
  no-reminders: Con cartas de verdad no sé la de nadie. Mira la tuya con disimulo.
  nothing-to-undo: No hay nada que deshacer.
  role-shown: No puedo deshacerlo, porque después se ha revelado una carta.
  card-shown: No puedo deshacerlo, porque después alguien ha visto algo en privado.
  table-size: "{game} necesita entre {least} y {most} personas."
  unknown-rule: "{game} no tiene ninguna regla llamada {rule}."
  rule-value: "La regla {rule} no puede ser {value}. Admite: {legal}."
  rule-needs-dealer: "{rule} Eso no se puede con cartas de verdad, porque solo sé lo que ve toda la mesa."
  needs-dealer: Con cartas de verdad no puede haber carta de {role}. Tendría que ver quién la tiene, y yo no veo nada.
  needs-witness: Con cartas de verdad, en este juego no puede haber carta de {role}. La primera persona que echéis tiene que salir, y hacer de testigo por las noches.
  card-shows-truth: Con cartas de verdad no puede haber carta de {role}. Tiene que engañar a quien la investiga, y una carta de verdad no miente.
  unknown-role: "{game} no tiene carta de {role}."
  deck-size: Esa baraja tiene {cards:feminine} cartas, para {seats} personas.
  deck-centre: Esa baraja tiene {cards:feminine} cartas. Esta mesa necesita entre {least} y {most}, para que queden algunas en el centro.
  deck-needs-role: La baraja necesita al menos una carta de {role}.
  deck-role-limit: "Las cartas de {role} no pueden pasar de {most:feminine}."
  deck-no-role: En esta mesa no cabe una carta de {role}.
  deck-already-won: Con esa baraja, la victoria ya es para {team}. Ese bando tiene que ser menos de la mitad de las {seats} personas.

board:
  lobby: en espera
  seating: nombres
  deal: reparto
  night: noche {round:digits}
  day: día {round:digits}
  vote: voto {round:digits}
  paused: pausa
  over: fin
  nominated: nominación
  out: fuera
  microphone: micro
  typing: Dilo o escríbelo. Intro salta la espera, espacio pausa, Ctrl-C guarda y sale.
  too-small: La ventana es demasiado pequeña para esta carta. Agrándala.
sign:
  begin: Para empezar, decid
  day: De día
  any-time: En cualquier momento
  without: sin {role}
assistant:
  how-to-call: Mientras habláis, decid mi palabra de activación de siempre antes de dirigiros a mí.
  saved: La partida está guardada. Empezadla otra vez para seguir.
  bad-settings: No puedo empezar, porque hay un error en los ajustes. El registro dice cuál es.
trouble:
  test: Esto es una prueba del altavoz y del micrófono.
  behind: Me cuesta seguiros, así que puede que me pierda algo.
  silent: No oigo absolutamente nada. Revisad el micrófono.
  sound-back: Perdón, me he quedado sin sonido un momento.
  earpiece-lost: El auricular ha dejado de funcionar.
  earpiece-back: El auricular vuelve a funcionar.
  restarted: Perdón, no lo he oído.
  no-microphone: No tengo micrófono. Avisad al personal, por favor.
  no-recogniser: Ahora mismo no entiendo el habla. Avisad al personal, por favor.
  disk: No puedo guardar la partida, pero podemos seguir jugando.
history:
  none: Aún no se ha terminado ninguna partida.
  winners: Victoria de {names}.
  evening: "La última velada:"
  score: "{name}: {wins:digits} de {games:digits}"
  more: "Para ver un resumen: nightcall history 1"
page:
  code: Código
  join: Entrar en la partida
  who: ¿Quién eres?
  wrong-code: Ese no es el código.
  closed: Ahora no hay ningún asiento libre. Dile al moderador que necesitas un móvil.
  taken: Alguien ya ha ocupado ese asiento.
  too-many: Demasiados códigos equivocados. Espera un minuto.
  unreachable: No ha llegado. Inténtalo otra vez.
  reconnecting: Reconectando…
  host-only: La pantalla solo funciona en el equipo anfitrión.
  show: Ver mi carta
  hide: Ocultar mi carta
  confirm: Confirmar
  your-turn: Te toca elegir.
  new-card: Tu carta ha cambiado.
  players: En la mesa
  votes: "Votos: {count:digits}"
  recap: Lo que pasó de verdad
  square: Un código para escanear con el móvil
  headphones: Háblame por los auriculares
  stop-speaking: Deja de hablar
  test: Esto es una prueba. Solo tú deberías oírla.
  check: ¿Lo has oído solo por los auriculares?
  check-yes: Sí, solo por los auriculares
  check-no: "No"
  screen-reader: Prefiero que lea la carta mi lector de pantalla
  your-name: Tu nombre
  sit: Sentarme
  not-me: No soy yo
  bad-name: Usa un nombre de hasta 24 letras.
  old-link: Ese enlace es de otra partida. Escanea otra vez el cuadro, o escribe el código.
  claimed: Pidiendo a la mesa el sitio de {name}…
  check-number: Tu número es el {number}. Di que sí cuando te pregunte.
  earlier: Un sitio antes
  later: Un sitio después
  change: Puedes cambiar tu elección hasta que acabe la ronda.
  games: Para empezar, decid
  seats-of: "{players} personas"
  no-phone: sin móvil
  won: gana
  page-of: "{page} de {pages}"
  locked: Para ver aquí las cartas, abre el enlace que mostró Nightcall.
  heard: "Oído: {text}"
  not-understood: "No entendido: {text}"
  asked-vote: Di un nombre
  asked-report: Decid quién es
  asked-name: Di tu nombre
  asked-number: Di un número
  asked-card: Di tu carta
  asked-yes-no: Di sí o no
  asked-correction: Di no si está mal
  asked-discussion: Hablad libremente
  asked-handshake: Decid quiénes se dan la mano
  asked-phones: Elige en tu móvil
  happenings: Lo que ha pasado
  announce: Que mi lector de pantalla lo anuncie
  event-seat: Estás en el sitio {count}.
  event-turn: Te toca.
  event-phase: "{title}."
  event-ending: "{title}"
  event-nominated: "Nominación: {name}."
  event-count: "Votos para {name}: {count}."
  event-out: "{name} queda fuera."
  event-shown: "{name}: {role}."
phones-check:
  ask: ¿Cada móvil muestra el nombre de quien lo tiene?
  again: ¿Está bien el nombre en todos los móviles? Sí o no.
  mend: "Si tu móvil tiene otro nombre, pulsa: no soy yo."
own-phone:
  ask: "{name}, ¿tu móvil muestra el número {number}?"
  again: "{name}, ¿ves el {number} en tu móvil? Sí o no."
  refused: Entonces ese móvil no ocupa el sitio.
