# Each role's words. docs/languages.md says what the keys mean.

mafia:
  name: mafia
  cards: "{count} mafia"
  heard: [mafia, mafias, mafioso, mafiosi]
  explain: The mafia know each other, and shoot one player each night. They win once they are as many as everyone else.

citizen:
  name: citizen
  a: a citizen
  cards: {one: "one citizen", other: "{count} citizens"}
  heard: [citizen, citizens, civilian, civilians]
  explain: A citizen has no power but a voice and a vote, and wins when the mafia are all gone.

nurse:
  name: nurse
  a: a nurse
  cards: {one: "one nurse", other: "{count} nurses"}
  heard: [nurse, nurses, doctor, doctors]
  explain: A nurse treats one player each night. If the mafia shoot that player, they survive. The nurse wins with the town.

police:
  name: police
  a: a police officer
  cards: {one: "one police officer", other: "{count} police"}
  heard: [police, police officer, police officers, cop, cops, detective, detectives]
  explain: A police officer learns one player's role each night, and wins with the town.

werewolf:
  name: werewolf
  a: a werewolf
  cards: {one: "one werewolf", other: "{count} werewolves"}
  heard: [werewolf, werewolves, wolf, wolves]
  explain: The werewolves see each other in the night. They win if no werewolf is executed.
  group: werewolves
  in-werewolf: The werewolves know each other, and take one player each night. They win once they are as many as everyone else.

villager:
  name: villager
  a: a villager
  cards: {one: "one villager", other: "{count} villagers"}
  heard: [villager, villagers]
  explain: A villager sleeps through the night, and wins if a werewolf is executed.
  in-werewolf: A villager has no power but a voice and a vote, and wins when the werewolves are all gone.

seer:
  name: seer
  a: the seer
  cards: {one: "one seer", other: "{count} seers"}
  heard: [seer, seers]
  explain: The seer looks at one player's card, or at the cards in the centre, before the thief strikes. The seer wins with the village.
  in-werewolf: Each night the seer learns whether one player is a werewolf. The seer wins with the village.

thief:
  name: thief
  a: the thief
  cards: {one: "one thief", other: "{count} thieves"}
  heard: [thief, thieves]
  explain: The thief may swap cards with one player, and sees the new card. The other player isn't told. Each then plays for the card that they hold.

murderer:
  name: murderer
  a: the murderer
  cards: {one: "one murderer", other: "{count} murderers"}
  heard: [murderer, murderers, killer]
  explain: The murderer kills every night, and wins by getting into the last handshake without being accused.

first-victim:
  name: first victim
  a: the first victim
  cards: {one: "one first victim", other: "{count} first victims"}
  heard: [first victim]
  explain: The first victim is out from the start, and wins with the innocents. With real cards, they watch each night and report the victims.

innocent:
  name: innocent
  cards: {one: "one innocent", other: "{count} innocents"}
  heard: [innocent, innocents]
  explain: An innocent has no power, and wins if the murderer is accused.

witch:
  name: witch
  a: the witch
  cards: {one: one witch, other: "{count} witches"}
  heard: [witch, witches]
  explain: The witch is told whom the villains attacked. Naming that player cures them, and naming anyone else poisons them. There is one cure and one poison for the whole game.

guard:
  name: guard
  a: the guard
  cards: {one: one guard, other: "{count} guards"}
  heard: [guard, guards, bodyguard, defender]
  explain: Each night the guard shields one player from attack, but not from poison, and never the same one twice running.

hunter:
  name: hunter
  a: the hunter
  cards: {one: one hunter, other: "{count} hunters"}
  heard: [hunter, hunters]
  explain: A hunter who dies takes one last shot, aloud, before anyone can win.
  in-one-night: If the hunter is executed, so is the player that they voted for. The hunter wins with the village.

cupid:
  name: cupid
  a: cupid
  cards: {one: one cupid, other: "{count} cupids"}
  heard: [cupid, cupids]
  explain: On the first night cupid binds two lovers. They learn of each other, and if one dies, so does the other. Lovers from different teams win by being the last two.

idiot:
  name: idiot
  a: the idiot
  cards: {one: one idiot, other: "{count} idiots"}
  heard: [idiot, idiots, village idiot]
  explain: The idiot survives being voted out, once. Their card is shown, and they can't vote again.

medium:
  name: medium
  a: the medium
  cards: {one: one medium, other: "{count} mediums"}
  heard: [medium, mediums]
  explain: Each night the medium learns whether the player last voted out was one of the villains.

wild-child:
  name: wild child
  a: the wild child
  cards: {one: one wild child, other: "{count} wild children"}
  heard: [wild child, wild children]
  explain: On the first night the wild child picks a model. If the model dies, the wild child secretly joins the villains.

bear-tamer:
  name: bear tamer
  a: the bear tamer
  cards: {one: one bear tamer, other: "{count} bear tamers"}
  heard: [bear tamer, bear tamers]
  explain: The bear growls at dawn, for all to hear, if one of the bear tamer's two living neighbours is a villain.

mason:
  name: mason
  a: a mason
  cards: {one: one mason, other: "{count} masons"}
  heard: [mason, masons]
  explain: The masons know each other, and so know whom they can trust.
  group: masons

lycan:
  name: lycan
  a: the lycan
  cards: {one: one lycan, other: "{count} lycans"}
  heard: [lycan, lycans, miller]
  explain: The lycan is innocent, but looks guilty to anyone who inspects them.

vigilante:
  name: vigilante
  a: the vigilante
  cards: {one: one vigilante, other: "{count} vigilantes"}
  heard: [vigilante, vigilantes]
  explain: The vigilante is on the side of the innocent, and has one shot to fire, on any night.

minion:
  name: minion
  a: the minion
  cards: {one: one minion, other: "{count} minions"}
  heard: [minion, minions]
  explain: The minion knows the villains and wins with them, but they don't know the minion, who looks innocent.
  in-one-night: The minion knows the werewolves and wins with them, but they don't know the minion. With no werewolf at the table, the minion wins if someone else is executed.

godfather:
  name: godfather
  a: the godfather
  cards: {one: one godfather, other: "{count} godfathers"}
  heard: [godfather, godfathers]
  explain: The godfather kills with the other villains, but looks innocent when inspected.

roleblocker:
  name: roleblocker
  a: the roleblocker
  cards: {one: one roleblocker, other: "{count} roleblockers"}
  heard: [roleblocker, roleblockers, role blocker, blocker]
  explain: The roleblocker is one of the villains, and each night cancels what one player does.

jester:
  name: jester
  a: the jester
  cards: {one: one jester, other: "{count} jesters"}
  heard: [jester, jesters, tanner]
  explain: The jester is on no team, and wins by being voted out, which ends the game.
  in-one-night: The jester is on no team, and wins by being executed. The werewolves then lose, and the village wins too only if a werewolf was executed.

serial-killer:
  name: serial killer
  a: the serial killer
  cards: {one: one serial killer, other: "{count} serial killers"}
  heard: [serial killer, serial killers]
  explain: The serial killer is on no team, kills every night, and wins by being one of the last two.

troublemaker:
  name: troublemaker
  a: the troublemaker
  cards: {one: one troublemaker, other: "{count} troublemakers"}
  heard: [troublemaker, troublemakers, trouble maker]
  explain: The troublemaker swaps the cards of two other players, without looking. They aren't told.

drunk:
  name: drunk
  a: the drunk
  cards: {one: one drunk, other: "{count} drunks"}
  heard: [drunk, drunks]
  explain: The drunk's card is swapped with one from the centre, unseen. The drunk plays for that new card, whatever it is.

insomniac:
  name: insomniac
  a: the insomniac
  cards: {one: one insomniac, other: "{count} insomniacs"}
  heard: [insomniac, insomniacs]
  explain: The insomniac wakes last, and sees which card they now hold.
