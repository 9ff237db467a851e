# Each role's words. docs/languages.md says what the keys mean.

mafia:
  name: mafia
  a: la carta de mafia
  cards: "{count:feminine} de mafia"
  heard: [mafia, mafias, mafioso, mafiosa, mafiosos]
  explain: La mafia se conoce, y dispara a alguien cada noche. Gana cuando iguala en número al resto.

citizen:
  name: civil
  a: la carta de civil
  cards: "{count:feminine} de civil"
  heard: [civil, civiles, ciudadano, ciudadana, ciudadanos]
  explain: Civil no tiene más poder que su voz y su voto, y gana cuando no queda mafia.

nurse:
  name: enfermería
  a: la carta de enfermería
  cards: "{count:feminine} de enfermería"
  heard: [enfermería, enfermera, enfermero, enfermeras, enfermeros, médico, médica]
  explain: Enfermería cura a alguien cada noche. Si la mafia dispara a esa persona, sobrevive. Gana con el pueblo.

police:
  name: policía
  a: la carta de policía
  cards: "{count:feminine} de policía"
  heard: [policía, policías]
  explain: Cada policía averigua una carta por noche, y gana con el pueblo.

werewolf:
  name: lobo
  a: la carta de lobo
  cards: "{count:feminine} de lobo"
  heard: [lobo, loba, lobos, hombre lobo]
  explain: Los lobos se ven de noche. Ganan si no se ejecuta a ningún lobo.
  group: lobos
  in-werewolf: Los lobos se conocen, y se llevan a alguien cada noche. Ganan cuando igualan en número al resto.

villager:
  name: aldeano
  a: la carta de aldeano
  cards: "{count:feminine} de aldeano"
  heard: [aldeano, aldeana, aldeanos]
  explain: El aldeano duerme toda la noche, y gana si se ejecuta a un lobo.
  in-werewolf: El aldeano no tiene más poder que su voz y su voto, y gana cuando no quedan lobos.

seer:
  name: vidente
  a: la carta de vidente
  cards: "{count:feminine} de vidente"
  heard: [vidente, videntes]
  explain: Vidente mira la carta de alguien, o las del centro, antes de que actúe el ladrón. Gana con la aldea.
  in-werewolf: Cada noche, vidente averigua si una persona es lobo. Gana con la aldea.

thief:
  name: ladrón
  a: la carta de ladrón
  cards: "{count:feminine} de ladrón"
  heard: [ladrón, ladrona, ladrones]
  explain: El ladrón puede cambiar su carta con alguien, y ve la nueva. La otra persona no se entera. Cada cual juega con la carta que le quede.

murderer:
  name: asesino
  a: la carta de asesino
  cards: "{count:feminine} de asesino"
  heard: [asesino, asesina, asesinos]
  explain: El asesino mata cada noche, y gana si llega al último apretón de manos sin que lo acusen.

first-victim:
  name: primera víctima
  a: la carta de primera víctima
  cards: "{count:feminine} de primera víctima"
  heard: [primera víctima]
  explain: La primera víctima está fuera desde el principio, y gana con el bando inocente. Con cartas de verdad, mira cada noche y nombra a las víctimas.

innocent:
  name: inocente
  a: la carta de inocente
  cards: "{count:feminine} de inocente"
  heard: [inocente, inocentes]
  explain: Inocente no tiene ningún poder, y gana si se acusa al asesino.

witch:
  name: bruja
  a: la carta de bruja
  cards: "{count:feminine} de bruja"
  heard: [bruja, brujo, brujas]
  explain: La bruja sabe a quién han atacado los malos. Si elige a esa persona, la cura, y si elige a otra, la envenena. Tiene una cura y un veneno para toda la partida.

guard:
  name: protector
  a: la carta de protector
  cards: "{count:feminine} de protector"
  heard: [protector, protectora, protectores, salvador, defensor, guardaespaldas]
  explain: Cada noche, el protector libra a alguien de los ataques, pero no del veneno. No puede elegir a la misma persona dos noches seguidas.

hunter:
  name: cazador
  a: la carta de cazador
  cards: "{count:feminine} de cazador"
  heard: [cazador, cazadora, cazadores]
  explain: Al morir, el cazador hace un último disparo, en voz alta, antes de que nadie pueda ganar.
  in-one-night: Si se ejecuta al cazador, cae también la persona a la que votó. Gana con la aldea.

cupid:
  name: cupido
  a: la carta de cupido
  cards: "{count:feminine} de cupido"
  heard: [cupido, cupidos]
  explain: La primera noche, cupido enamora a dos personas. Cada una sabe quién es la otra, y si muere una, mueren las dos. Si son de bandos distintos, ganan al ser las dos últimas.

idiot:
  name: tonto del pueblo
  a: la carta de tonto del pueblo
  cards: "{count:feminine} de tonto del pueblo"
  heard: [tonto del pueblo, tonto de la aldea, tonto, tonta, tonta del pueblo, tontos, tontos del pueblo, idiota]
  explain: El tonto del pueblo se salva la primera vez que lo echan por votación. Se enseña su carta, y ya no puede votar.

medium:
  name: médium
  a: la carta de médium
  cards: "{count:feminine} de médium"
  heard: [médium, médiums, espiritista]
  explain: Cada noche, médium averigua si la última persona que salió por votación era de los malos.

wild-child:
  name: niño salvaje
  a: la carta de niño salvaje
  cards: "{count:feminine} de niño salvaje"
  heard: [niño salvaje, niña salvaje, niños salvajes]
  explain: La primera noche, el niño salvaje elige a alguien como modelo. Si su modelo muere, se pasa en secreto a los malos.

bear-tamer:
  name: domador de osos
  a: la carta de domador de osos
  cards: "{count:feminine} de domador de osos"
  heard: [domador de osos, domadora de osos, domadores de osos, domador, domadora]
  explain: El oso gruñe al amanecer, y lo oye toda la mesa, si una de las dos personas vivas que el domador tiene a los lados es de los malos.

mason:
  name: masón
  a: la carta de masón
  cards: "{count:feminine} de masón"
  heard: [masón, masona, masones]
  explain: Los masones se conocen, así que saben de quién fiarse.
  group: masones

lycan:
  name: licántropo
  a: la carta de licántropo
  cards: "{count:feminine} de licántropo"
  heard: [licántropo, licántropa, licántropos]
  explain: El licántropo es inocente, pero le parece culpable a quien lo investiga.

vigilante:
  name: justiciero
  a: la carta de justiciero
  cards: "{count:feminine} de justiciero"
  heard: [justiciero, justiciera, justicieros, vigilante]
  explain: El justiciero está con el bando inocente, y tiene un solo disparo, para la noche que quiera.

minion:
  name: esbirro
  a: la carta de esbirro
  cards: "{count:feminine} de esbirro"
  heard: [esbirro, esbirra, esbirros, secuaz]
  explain: El esbirro conoce a los malos y gana con ellos, pero ellos no lo conocen. Parece inocente.
  in-one-night: El esbirro conoce a los lobos y gana con ellos, pero ellos no lo conocen. Si no hay lobos en la mesa, gana si se ejecuta a otra persona.

godfather:
  name: padrino
  a: la carta de padrino
  cards: "{count:feminine} de padrino"
  heard: [padrino, madrina, padrinos]
  explain: El padrino mata con el resto de los malos, pero parece inocente cuando lo investigan.

roleblocker:
  name: bloqueador
  a: la carta de bloqueador
  cards: "{count:feminine} de bloqueador"
  heard: [bloqueador, bloqueadora, bloqueadores]
  explain: El bloqueador es de los malos, y cada noche anula lo que hace una persona.

jester:
  name: bufón
  a: la carta de bufón
  cards: "{count:feminine} de bufón"
  heard: [bufón, bufona, bufones, curtidor]
  explain: El bufón no tiene bando. Gana si lo echan por votación, y ahí termina la partida.
  in-one-night: El bufón no tiene bando, y gana si lo ejecutan. Entonces pierden los lobos, y la aldea solo gana si también se ha ejecutado a un lobo.

serial-killer:
  name: asesino en serie
  a: la carta de asesino en serie
  cards: "{count:feminine} de asesino en serie"
  heard: [asesino en serie, asesina en serie, asesinos en serie]
  explain: El asesino en serie no tiene bando, mata cada noche, y gana si es una de las dos últimas personas.

troublemaker:
  name: alborotadora
  a: la carta de alborotadora
  cards: "{count:feminine} de alborotadora"
  heard: [alborotadora, alborotador, alborotadoras, alborotadores]
  explain: La alborotadora intercambia las cartas de otras dos personas, sin mirarlas. Ellas no se enteran.

drunk:
  name: borracho
  a: la carta de borracho
  cards: "{count:feminine} de borracho"
  heard: [borracho, borracha, borrachos]
  explain: El borracho cambia su carta por una del centro, sin verla. Juega con la nueva, sea cual sea.

insomniac:
  name: insomne
  a: la carta de insomne
  cards: "{count:feminine} de insomne"
  heard: [insomne, insomnes]
  explain: Insomne despierta al final, y ve qué carta tiene ahora.
