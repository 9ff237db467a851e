# The story that is told round a game. Each wording is used once in an evening, and then the plain
# line is said. They are short, since the table waits through them, and fit for children. None may
# hint at who did a thing, or how, or guess a player's gender.

village:
  opening:
    mafia:
      - Anochece en Valdeluna, y la mafia lo quiere todo.
      - Dan las diez, y la mafia sale de puntillas.
    werewolf:
      - Hay luna llena en Valdeluna, y algo aúlla.
      - Hay huellas de zarpas junto al pozo. Anochece.
    one-night:
      - Érase una noche de luna llena en Valdeluna.
      - Esta noche tiemblan las ovejas, y no es de frío.
    murderer:
      - Baja la niebla, y alguien de aquí anda en ella.
      - La nieve cierra la posada, con un asesino dentro.
  # Dawn, when there is no news of a death to give.
  morning:
    - Ya huele a pan recién hecho.
    - Canta el gallo en el molino.
    - Se alza la niebla del estanque.
    - Mugen las vacas. Ya es de día.
    - El campanario da las siete.
  quiet:
    - Humean todas las casas. No ha muerto nadie.
    - No ha muerto nadie, pero falta un queso.
    - Se abre cada puerta. No ha muerto nadie.
  death:
    - La puerta de {name} amanece abierta.
    - Hoy no humea la chimenea de {name}.
    - El sombrero de {name} flota en el río.
    - Las gallinas de {name} siguen sin comer.
    - Se ha enfriado el chocolate de {name}.
    - Una bota junto al pozo. Es de {name}.
    - Doblan las campanas por {name}.
    - El gato de {name} espera en vano.
    - "{name} no ha venido a por el pan."
    - El farol de {name} yace en el camino.
  # {name} is one of the winners.
  good-end:
    - Hay verbena en la plaza, y {name} abre el baile.
    - El puente nuevo llevará el nombre de {name}.
    - Hoy nadie echa el cerrojo, gracias a {name}.
  bad-end:
    - Qué callada está la aldea. A {name} le gusta así.
    - "{name} pasea silbando por la calle vacía."
    - Y eso que {name} siempre saludaba.

ship:
  opening:
    mafia:
      - Noche en alta mar, con la mafia en la tripulación.
      - El Albatros zarpa al ocaso, con la mafia a bordo.
    werewolf:
      - Mar adentro, algo aúlla bajo la cubierta.
      - Hay pelos en las velas, y ya sale la luna.
    one-night:
      - A una noche del puerto, algo aúlla en la bodega.
      - Sale la luna, y el gato del barco se esconde.
    murderer:
      - A diez días de tierra, con un asesino a bordo.
      - Se mecen los faroles, y hay pasos en cubierta.
  morning:
    - El sol asoma entre las olas.
    - Chillan las gaviotas. Amanece.
    - El cocinero llama a desayunar.
    - Cambia la guardia, y clarea.
    - El loro da los buenos días.
  quiet:
    - Cubierta llena. No ha muerto nadie.
    - Mar en calma, y no ha muerto nadie.
    - No ha muerto nadie, pero faltan galletas.
  death:
    - La hamaca de {name} se mece vacía.
    - Un chapoteo en la noche. Era {name}.
    - La gorra de {name} se va con las olas.
    - "{name} falta a la guardia del alba."
    - El loro llama a {name} en vano.
    - Bandera a media asta por {name}.
    - De {name} solo quedan las botas.
    - Hoy sobra un tazón. Es el de {name}.
    - Nadie abre en el camarote de {name}.
    - El cubo de {name} rueda por cubierta.
  good-end:
    - ¡Tierra a la vista! {name} salta a la orilla.
    - La tripulación da tres hurras por {name}.
    - El barco vuelve a casa, con {name} al timón.
  bad-end:
    - Desde hoy, en este barco manda {name}.
    - "{name} pone rumbo mar adentro, y sonríe."
    - Solo {name} sabe adónde fue a parar el barco.

city:
  opening:
    mafia:
      - Llueve en la ciudad, y la mafia sale a la calle.
      - Se va el último tranvía. La noche es de la mafia.
    werewolf:
      - La ciudad duerme, y algo aúlla en el metro.
      - Hay zarpazos en el ascensor. Cae la noche.
    one-night:
      - Una noche en la ciudad, y un aullido en los tejados.
      - Se apagan las farolas, y asoma la luna.
    murderer:
      - Es de noche en el Gran Hotel, y alguien no duerme.
      - Se apagan las luces, y el ascensor empieza a subir.
  morning:
    - Traquetea el primer tranvía.
    - Suben las persianas en la calle Mayor.
    - La ciudad huele a churros.
    - Llega la prensa a los quioscos.
    - Suenan mil despertadores.
  quiet:
    - Hoy no hay titulares. No ha muerto nadie.
    - La sirena era por un gato. No ha muerto nadie.
    - El tranvía va lleno. No ha muerto nadie.
  death:
    - "{name} sale en todas las portadas."
    - El teléfono de {name} suena y suena.
    - El paraguas de {name} rueda calle abajo.
    - Un taxi espera a {name} en vano.
    - En el ascensor, solo el gorro de {name}.
    - El café de {name} se enfría en la barra.
    - Han precintado la puerta de {name}.
    - Nadie apaga el despertador de {name}.
    - "{name} no llegó al último tranvía."
    - La bici de {name} sigue junto al río.
  good-end:
    - Hay un gran desfile, y {name} va en cabeza.
    - La alcaldesa tiene una medalla para {name}.
    - Por fin duerme la ciudad, y {name} hasta ronca.
  bad-end:
    - "{name} sonríe desde la torre más alta."
    - La ciudad entera es ahora de {name}.
    - "{name} pide ración doble de churros."

# Deaths in any setting that recall the last open vote.
after:
  # They had votes against them.
  accused:
    - "{name} se libró del voto, no de la noche."
    - Sospechabais de {name}. Ya es tarde.
    - Ya no hace falta discutir sobre {name}.
  # They voted for {other}, who is still in the game.
  accuser:
    - "{name} votó a {other}, y ya no está."
    - "Una voz menos contra {other}: {name}."
    - "{name} no volverá a acusar a {other}."
