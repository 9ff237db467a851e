# What the moderator says in English. A list holds several wordings of one line; `one` and `other`
# are plural forms, chosen by {count}.

person: "{name}"
game:
  mafia: Mafia
  one-night: One Night Werewolf
  murderer: The Murderer of the Night
  werewolf: Classic Werewolf
# How a role from the user's own file is spoken of.
own-role:
  a: the {name}
  cards: {one: "one {name}", other: "{count} {plural}"}
team:
  town: town
  mafia: mafia
  village: village
  werewolves: werewolves
choice:
  nobody: nobody
  centre: the centre
duration:
  minutes: {one: one minute, other: "{count} minutes"}
  seconds: {one: one second, other: "{count} seconds"}
  both: "{minutes} and {seconds}"

lobby:
  welcome: "Welcome to Nightcall. To begin, say something like: start mafia with seven."
  welcome-known: "Welcome to Nightcall. Name a game when you're ready. For example: {example}"
  again:
    - Say play again, or start another game.
    - Another? Say play again, or start a different game.
  back: All right. Start a game whenever you like.
  no-last-game: "We haven't played yet. Say something like: start mafia with seven."
  new-players: I'll take new names when you start the next game.
  noted: Noted, for the next game.
  fits: With {count}, you can play {games}.
  fits-none: My games take from three to twenty players.
  games: Mafia takes four to twenty players, Classic Werewolf five to twenty, One Night Werewolf three to ten, and The Murderer of the Night three to twenty.
  no-screen: I have no private screen here, so we need real cards.
  bots-need-screen: Computer players can't hold real cards.
  cards-need-sight: Someone here plays without sight, so start a game without cards.
  invitation: "Fancy a party game? Say: moderator, help."
  not-started: No game is running.
  which-game: "Which game: Mafia, Classic Werewolf, One Night, or Murderer?"
manner:
  no-last-players: I don't remember an earlier game.
  know-rules: Then I'll skip the explanations.
  by-role: I'll run the nights by role.
  roll-call: I'll run the nights as a roll call.
  keep-it-plain: I'll keep it plain.
  tell-a-story: I'll tell it as a story.
  no-shared-screen: A night by role needs a screen that everyone can see.
resume-game:
  ask: "There is an unfinished game of {game}, with {names}. Shall we carry on with it?"
  again: Carry on with the saved game? Yes or no.
  declined: I've put that game aside.
  night: Welcome back. It is night {round}. Still in the game are {names}.
  day: Welcome back. It is day {round}. Still in the game are {names}.
  deal: Welcome back. We were dealing.
head-count:
  ask: How many are playing?
  again: How many players? Just say the number.
  changed: "{count} players, then."
same-players:
  ask: Is it still {names}?
  again: The same players? Yes or no.
name:
  intro: "I'll take your names, clockwise. Say: my name is, and your name."
  ask: Player {seat}?
  again: Say it again, spell it, or say {nickname} to go by that.
  briefly: Again, or say {nickname}.
  respelt: "{before} is now {name}."
  too-long: That's too long for me. A name can have up to {most} letters.
  taken: We already have {name}.
  alike: "{name} sounds a lot like {rival}."
  like-command: "{name} sounds like something that I listen for."
  bots: The computer plays {names}.
  seated: Clockwise, we have {names}.
names-check:
  ask: "Clockwise, we have {names}."
  first: "Clockwise, we have {names}. To mend one, say: it's spelt, and the letters."
name-check:
  ask: "{name}."
  first: "{name}. Say no if I get one wrong."
nickname:
  ask: Would you go by {nickname} instead?
  again: Shall I call you {nickname}? Yes or no.
screen-check:
  ask: Is there anyone who can't use the screen?
  again: Does anyone need to play without the screen? Yes or no.
anyone-else:
  ask: Anyone else?
  again: Anyone else? Yes or no.
who-needs:
  ask: Who?
  last: "You can say a seat number: {seats}."
use-phone:
  ask: "{name}, will you use your phone, with headphones?"
  again: "{name}, your phone? Yes or no."
play-anyway:
  ask: Someone who isn't playing could whisper the screen to them. Shall we go on?
  again: Shall we go on? Yes or no.
channel:
  earpiece: "{name} will use the earpiece."
  phone: "{name} will use a phone."
  screen: "{name} will use the screen."
  no-earpiece: I have no earpiece here.
  no-phone: Phones aren't turned on here.
  no-screen: I have no private screen here.
  earpiece-routine: "{names}, you never need to see, point, or open your eyes. The earpiece will read you a numbered list. Say a number as soon as you like, or say repeat."
wearing:
  ask: "{name}, put on the earpiece. Ready?"
  again: Say yes when the earpiece is on.
pairing:
  hush: Everyone, a moment of quiet.
  private: Only you should hear this. Wait until I ask for it. The test number is {number}. That is number {number}.
  ask: "{name}, say the number that you heard."
  overheard: I can hear the earpiece in the room, or someone talking. Turn it down, or check where it is plugged in.
  wrong: That's not it.
  done: The earpiece works, and I can't hear it in the room.
  failed: I can't trust the earpiece with secrets. You can tell me that someone needs a phone.
take-earpiece:
  ask: "{name}, take the earpiece. Say yes when it's on."
  next: "{name}, the earpiece. Ready?"
take-screen:
  ask: "{name}, take the screen. Then say yes, or press Enter."
  next: "Pass it to {name}. Ready?"
join:
  ask: "{names}: on your phone, scan the square, or go to {address}. The code is {code}."
  again: I'm waiting for {names}. Go to {address}. The code is {code}.
  joined: "{name} has joined."
  done: With a phone, you never need to point, and it can speak to you through headphones.
  dot: dot
  colon: colon
  by-name: To join, scan the square, or go to {address}. The code is {code}. Then type your name.
  released: That phone wasn't {name}.
  no-screen:
    ask: "{names}: on your phone, go to {address}. The code is {code}."
    by-name: To join, go to {address}. The code is {code}. Then type your name.
phones:
  deal: Phones, your role has arrived. Keep it to yourself.
  night: Phones, make your choice, and keep it to yourself.
  ballot: Phones, cast your vote.
  more: A little longer.
  stuck: A phone hasn't answered. If one has died, tell me who needs a phone.
  away: Phones away, and eyes closed.
  news: Phones, look for your news, and keep it to yourself.
have-cards:
  ask: Do you have cards? Slips of paper will do.
  again: Do you have cards or paper? Yes or no.
  slips: Then find a slip for each player. Anything that you can mark will do.
use-phones:
  ask: Would you like to use your phones?
  again: Use phones? Yes or no.
still-playing:
  ask: Is anyone still playing?
  again: Say yes, or I'll put the game away.
  gone: I'll put the game away.
deck:
  is: "{game}, for {count}: {cards}."
  ask: Here we go.
  first: Say no to change that.
  centre: {one: One card will lie in the centre., other: "{count} cards will lie in the centre."}
  harsh: At this size, one wrong vote usually loses. For a gentler game, say {cards}.
  lopsided: That deck is lopsided. In my trial games, the {side} won {count} times in ten.
  long: A roll call of so many takes a while. A night by role, phones or real cards are quicker.
  needs-sight: Real cards need sight.
  needs-sight-or: Real cards need sight. For an earpiece or phones, start a game without cards.
named-deck:
  kept: "I'll remember this deck as {name}. To play it again, say: {example}"
  nothing-yet: Start a game first, and name its deck when I've read it out.
  full: I can't remember more than {most} decks. Use one of their names again to replace it.
  unknown: I know no deck called {name}.
  known: I know {names}.
changed-rule:
  discussion: Discussions last {duration}.
  ballot: The ballot is secret.
  nominations: With two or more nominees, only they can be voted for.
  tie-nobody: A tie picks nobody.
  tie-all: A tie picks everyone in it.
  tie-lot: A tie is settled by lot.
  split_mafia: If the mafia are split, nobody is shot.
  reveal-team: The dead show only their team.
  reveal-none: The dead keep their roles secret.
  police_learns: The police learn only a player's team.
  first_night_kill: The mafia can kill on the first night.
  self_heal: A nurse can't treat themself.
  victims: {one: The murderer takes one victim a night., other: "The murderer takes {count} victims a night."}
  wrongly_accused: Anyone wrongly accused is out.
  first_victim: There is no first victim.
  last_words: Anyone voted out gets last words.
  wolves_win: The werewolves win only when all the rest are gone.

by-hand:
  ask: Deal one each, face down, and look at your own. Ready?
  again: Say yes when everyone has seen their card.
  gather: Any cards or slips of paper will do.
  distinct: "Number the {cards}, who each wake alone."
  upright: Keep your card face down and upright in front of you, where the others can reach it.
  centre: Leave the spare cards face down in the centre, and keep your own in front of you.
  waiting: Take your time, and say yes when you're ready.

# The later nights are heard again and again, so their lines are as short as they can be.
night:
  deal: First, the deal.
  first:
    mafia:
      - Night falls on the town.
      - The last lamp in town goes out.
    one-night:
      - The moon rises, and something howls.
      - The village has one night to get through.
    murderer:
      - The night comes, with footsteps in the hall.
      - The night comes, and no door is locked.
    werewolf:
      - The village sleeps, and something stirs.
      - Night falls, and the wolves are hungry.
  falls:
    - Night falls.
    - Night {round}.
    - Lights out.
  witness: "{name}, you stay awake."
  victims: There will be {count} victims, so everyone picks {count}.
  two-picks: Everyone picks two this time.
  second-round: Now a second round, for everyone.
  news: Now each of you may have some news.
  routine: At your name, open your eyes, and say a number from the screen, never a name. Close them when I call the next player.
  routine-unseen: At your turn, say a number from your list, never a name.
  routine-deal: At your name, open your eyes and read the screen. Close them when I call the next player.
  close: Close your eyes.
  all-close: Everyone, close your eyes.
  all-open: Everyone, wake up.
  confer: "{who}, open your eyes, and agree without a sound."
  wake:
    screen: "{name}, open your eyes."
    earpiece: "{name}, listen to your earpiece."
    next: "{name}."
    role: "{who}, wake up."
  sleep:
    role: Sleep.
    team: "{who}, sleep."
  # With real cards. Each is followed by `close`.
  by-hand:
    meet: "{who}, wake up, and find each other."
    spy: "{who}, wake up. {villains}, keep your eyes shut, and put up a thumb."
    hunt: "{who}, wake up, and point to your target."
    hunt-unwatched: "{who}, wake up, and turn your victim's card sideways."
    kill: {one: "{who}, wake up, and point to your victim.", other: "{who}, wake up, and point to {count} victims."}
    heal: "{who}, wake up, and point to your patient."
    protect: "{who}, wake up, and point to the player you shield."
    potion: "{who}, wake up. To cure, turn the victim's card back. To poison, turn another. Each only once a game."
    inspect: "{who}, wake up and point. The witness shows you their card."
    inspect-unwatched: "{who}, wake up, and peek at one player's card."
    peek: "{who}, wake up. You may look at one player's card."
    peek-others-or-centre: "{who}, wake up. You may look at one player's card, or at the centre."
    peek-centre: "{who}, wake up, and look at the centre."
    peek-self: "{who}, wake up, and look at your own card."
    swap: "{who}, wake up. You may swap cards with a player, and look at your new one."
    swap-two: "{who}, wake up. You may swap the cards of two other players, without looking."
    swap-centre: "{who}, wake up, and swap your card with one in the centre, without looking."
    the-same: "{who}, wake up, and do the same."
  numbered: "{role} {number}"
# A roll call's question. The first asking is the card itself, and has no words.
night-choice:
  another: And another?
  once-more: Which number, then?
  patience: Take your time, and then say your number.
  again: Just the number, please.
  last: Say a number from one to {most}, or type it.
  range: The numbers go from one to {most}.
# The quick round of a night by role.
night-number:
  first: {one: "Say your number, or make one up, from one to {most}.", other: "Say your {count} numbers, or make them up, from one to {most}."}
  open: {one: "Your numbers, up to {most}.", other: "{count} numbers each, up to {most}."}
  help: When your role is called, look at the screen, and remember the number of your choice. Afterwards I ask everyone for a number. If you have none, make one up. Say no if I read it back wrong.
  ask: "{name}?"
  another: And another?
  once-more: "{name}, which number?"
  so-far: "{name} said {number}."
  patience: Take your time, {name}. To see the lists again, say repeat.
  again: "{name}, say your number, or make one up."
  last: "{name}, say a number from one to {most}, or type it."
  twice: You've had that number.
night-check:
  ask: "{number}."
  first: "{number}. If I mishear, say no."

private:
  you-are: You are {role}.
  called: At night I'll call you {who}.
  partners: With you are {names}.
  partner: With you is {names}.
  alone: You are the only one.
  unseen: They don't know about you.
  no-partners: None of your side is at the table.
  pick: "{name} chose {target}."
  note:
    lover: You are in love with {names}.
    model: Your model is {names}.
    turned: Your model is dead, so you have joined the {team}, and wake with them.
    victim: The victim is {names}.
    no-victim: There is no victim.
    cure-and-poison: Name the victim to cure, or anyone else to poison.
    cure: Only your cure is left.
    poison: Only your poison is left.
    uses: {one: You can do this once., other: "You can do this {count} times."}
    spent: Your power is used up.
    not-again: You can't choose {names} again tonight.
  question:
    kill: Whom do you kill?
    heal: Whom do you treat?
    inspect: Whom do you inspect?
    peek: Whose card do you look at?
    swap: Whose card do you take?
    swap-two: Whose cards do you swap?
    protect: Whom do you shield?
    potion: Who gets a potion?
    link: Who falls in love?
    model: Who is your model?
    block: Whom do you block?
    sense: Whom do you inspect?
    vote: Whom do you vote for?
    suspect: Whom do you suspect?
  option: "{number}, {choice}."
  chose: "{number} is {choice}."
  your-choice: You chose {choice}.
  stands: Your first choice stands.
  remember: {one: "Remember the number of your choice, and say it when I call you.", other: "Remember the numbers of your {count} choices, and say them when I call you."}
  remember-one: Remember the number of your choice. When I call you, say it first, and then make one up.
  answers: "Agree without a sound. When I call you, {name} says the number, and the others make one up."
  pass: For you, that is a pass.
  is: "{name} is {role}."
  is-team: "{name} is with the {team}."
  blocked: Something stopped you, and you learn nothing.
  centre: The centre holds {roles}.
  now: You are now {role}.
  filler: Nothing to see tonight.
  ballot: ballot
  # The same facts, short enough for block letters.
  short:
    partners: with {names}
    alone: alone
    unseen: unknown to them
    no-partners: no allies here
    blocked: blocked
    remember-one: say the number first
    note:
      lover: you love {names}
      model: "model: {names}"
      turned: now with the {team}
      victim: "victim: {names}"
      no-victim: no victim
      cure-and-poison: cure or poison
      cure: only the cure left
      poison: only poison left
      uses: "uses left: {count:digits}"
      spent: used up
      not-again: not {names}
    pick: "{name} > {target}"
    chose: "{number:digits} = {choice}"
    your-choice: "chosen: {choice}"
    stands: first choice stands
    remember: {one: remember the number, other: "remember {count:digits} numbers"}
    answers: "{name} says the number"
    pass: a pass
    is: "{name}: {label}"
    now: "now: {label}"
    filler: no news
    question:
      kill: kill?
      heal: treat?
      inspect: inspect?
      peek: look at?
      swap: swap with?
      swap-two: swap?
      protect: shield?
      potion: potion?
      link: lovers?
      model: model?
      block: block?
      sense: inspect?
      vote: vote for?
      suspect: suspect?

dawn:
  breaks:
    - The sun rises.
    - Morning comes.
    - A cock crows.
  quiet:
    - Nobody died in the night.
    - Everyone is still here.
  growl: The bear growls.
out:
  night:
    - "{name} was killed in the night."
    - "{name} did not live to see the morning."
  night-role:
    - We lost {name}, who was {role}.
    - "{name} is dead, and was {role}."
  vote: "{name} is out."
  shot: "{name} is hit, and is out."
  heartbreak: "{name} dies of a broken heart."
  spared: "{name} is {role}, and so stays in, but can't vote again."
  left: "{name} has left the game."
  first-victim: "{name} is the first victim, and is out."
  role: "{name} was {role}."
  team: "{name} was with the {team}."
  alone: "{name} was on no team."
  cleared: "{name} is not the murderer."
  witness: "{name} is now our silent witness."
report:
  ask: "{name}, who died?"
  unwatched: Whose card is sideways?
  another: And who else?
  again: Who died in the night? Say a name, or nobody.
  last: "You can say a seat number: {seats}."
first-victim:
  ask: Whoever holds the first victim's card, show it. Who is it?
  again: Who is the first victim? Say the name.
  last: "You can say a seat number: {seats}."
report-check:
  night: "{choice} is dead."
  first-victim: "{choice} is the first victim."
  nobody: Nobody died.
  nobody-else: Nobody else.
shot:
  ask: "{name}, you have one last shot. Whom do you shoot?"
  pointed: "{name}, whom did you vote for? If they are out already, say nobody."
  again: "{name}, just say a name."
  last: "{name}, you can say a seat number: {seats}."
shot-check:
  ask: "{name} shoots {target}."
card:
  first: "{name}, turn your card over. What is it?"
  ask: "{name}, your card?"
  again: "{name}, which card: {roles}?"
  reopen: Then one of those cards must be wrong. I'll ask for them again.
card-check:
  ask: "{name} is {role}."

discussion:
  ask:
    - "{duration} to talk."
    - Talk for {duration}.
  teach: "To accuse someone, say: I nominate, and the name. For anything else, say: moderator, help."
  teach-agree: "To skip the vote, then say: we all agree."
  teach-one-night: "Your card may have changed. When you've heard enough, say: moderator, vote now."
  teach-next: "When you've finished, say: moderator, next."
  left: "{duration} left."
  nominated:
    - "{name} is nominated."
    - "{name} stands accused."
  withdrawn: "{name} is no longer nominated."
  extended: {one: One more minute., other: "{count} more minutes."}
last-call:
  ask: "Nominated: {names}. Anyone else?"
  empty: Nobody is nominated. Anyone?
  how: "Say: I nominate, and the name."
defence:
  ask:
    - "{name}, you have {duration} to answer."
    - "{name}, {duration} to defend yourself."
last-words:
  ask: "{name}, your last words. You have {duration}."
agreement:
  ask: You all accuse {name}. Say no if you object.
  objected: Then we'll vote.
last-three:
  ask: Three are left. Two of you must shake hands, and so accuse the third. You have {duration} to talk.
handshake:
  ask: "Who shakes hands? For example: {example}"
  late: There's no handshake, so a vote will decide.
  called-off: Then there's no handshake yet.
handshake-check:
  ask: "{name}, do you shake hands with {partner}?"
  again: "{name}, yes or no?"

ballot:
  opens:
    - Time to vote.
    - Now we vote.
  teach: When I call you, say a name. If I mishear, say no.
  teach-abstain: When I call you, say a name, or abstain. If I mishear, say no.
  help: To vote out of turn, say who votes for whom. Or count hands yourselves, and tell me whom you voted out.
  secret: The ballot is secret.
  point: On three, everyone point at a player, and keep pointing. One. Two. Three!
  restricted: You can vote for {names}.
  runoff: A run-off. Vote for {names}.
  stalemate: Three rounds have passed with nobody out. Nobody may abstain, and a lot will end a tie.
  tied: It's a tie between {names}.
  lot: The lot falls on {name}.
  nobody:
    mafia: Nobody is out today.
    one-night: One vote each. Nobody is executed.
    murderer: Nobody is accused today.
    werewolf: Nobody is out today.
  verdict:
    mafia:
      - The town has chosen {names}.
      - The town turns on {names}.
    one-night: The village executes {names}.
    murderer: The table accuses {names}.
    werewolf:
      - The village has chosen {names}.
      - The village turns on {names}.
vote:
  ask: "{name}?"
  once-more: "{name}, who gets your vote?"
  patience: Take your time, {name}.
  again: "{name}, who gets your vote? Just say a name."
  last: "{name}, you can say a seat number: {seats}."
  two-voices: I heard two answers.
vote-check:
  ask: "{name}: {target}."
  abstains: "{name} abstains."
show-of-hands:
  ask: "{result} Is that right?"
  again: "{result} Yes or no?"
  one: By a show of hands, {names}.
  tie: By a show of hands, a tie between {names}.
  nobody: By a show of hands, nobody.
tally:
  ask: "The count: {counts}."
  entry: "{name} has {count}"
  empty: Everyone abstained.
  so-far: "So far: {counts}."
  none-yet: There are no votes yet.
  sealed: The votes are sealed until everyone has voted.
wrong-vote:
  ask: Whose vote is wrong?
  again: Name the voter, or say nobody.
  last: "You can say a seat number: {seats}."

over:
  town:
    - The last of the mafia is gone. The town wins!
    - The town can sleep again. The town wins!
  mafia:
    - Too few are left to stop them. The mafia win!
    - The town belongs to the family now. The mafia win!
  village: A werewolf is dead. The village wins!
  werewolves: No werewolf was caught. The werewolves win!
  everyone: It was a peaceful village all along. Everyone wins!
  nobody: There was no werewolf among you. Everyone loses!
  innocents: The murderer is found. The innocents win!
  murderer: You shook the wrong hand. The murderer wins!
  peaceful: There was no werewolf among you, and nobody was executed. The village wins!
  lovers: Only the two lovers are left. The lovers win!
  nobody-left: Nobody is left at all. Everyone loses!
  voted-out: You voted out {role}, who wanted just that, and wins!
  last-two: There's nobody left to stop {role}, who wins!
  abandoned: The game ends here, with no winner.
  winners: Well played, {names}.
  villains:
    mafia: {one: "The mafia was {names}.", other: "The mafia were {names}."}
    werewolf: {one: "The werewolf was {names}.", other: "The werewolves were {names}."}
    murderer: The murderer was {names}.
  role: "{role}: {names}."
  centre: In the centre lay {roles}.
recap:
  more: "For the whole story, say: tell us everything."
  not-yet: I'll tell everything once a game is over.
  moved: Some cards moved in the night. This is how they ended up.
  night: "Night {round}:"
  day: "Day {round}:"
  shot: The mafia shot {target}.
  saved: The mafia shot {target}, but {names} came in time.
  murdered: "{name} murdered {targets}."
  inspect: "{name} inspected {target}."
  fooled: "{name} inspected {target}, and was fooled."
  peek: "{name}, {role}, looked at {target}."
  swap: "{name}, {role}, swapped cards with {target}."
  swap-two: "{name}, {role}, swapped the cards of {target}."
  kill: "{name}, {role}, attacked {target}."
  poison: "{name}, {role}, poisoned {target}."
  link: "{name}, {role}, made {target} fall in love."
  model: "{name}, {role}, took {target} as a model."
  block: "{name}, {role}, blocked {target}."
  protect: "{name}, {role}, shielded {target}."
  sense: "{name}, {role}, learnt the truth about {target}."
  turned: "{name} changed sides."
  last-shot: "{name} was hit by a last shot."
  caught: You caught {name}.
  mistake: The table wrongly accused {name}.
  hunches: {one: "Best instincts: {names}, with one right hunch.", other: "Best instincts: {names}, with {count} right hunches."}

ask:
  seat: "{seat} for {name}"
  unknown-name: I don't know that name.
  unknown-command: "I didn't catch that. You can say: moderator, help."
  try-game: "You can ask me things like: who is alive, or how much time. Or tell me: pause, vote now, or undo."
  try-lobby: "You can say: start mafia, what can we play, or explain the rules."
  gave-up: I can't hear an answer.
  patience: Take your time.
  objected: Sorry, is that right?
confirm:
  ask: "{question}"
  sentence: "I think I heard: {sentence} Is that right?"
  newcomer: Is someone joining?
  any-game: Shall we start a game?
  guess:
    nominate: "Nominate {name}?"
    vote: "A vote for {name}?"
    bench: "Is {name} sitting this one out?"
    pause: "Shall I pause?"
    again: "Play again?"
    vote-now: "Go to the vote?"
  again: Yes or no?
which-player:
  ask: "{names}? Say {seats}."
paused:
  ask: "Paused. To go on, say: moderator, resume."
  over: On we go.
  not-paused: We aren't paused.
command:
  alive: "Still in the game: {names}."
  nominated: "Nominated: {names}."
  none-nominated: Nobody is nominated.
  no-clock: No clock is running.
  louder: Is this better?
  quieter: Is this better?
  earpiece: I've changed the earpiece.
  role-on-phone: "{name}, your role is on your phone."
  faster: I'll talk faster.
  slower: I'll talk more slowly.
  limit: That's as far as I go.
  cancelled: We carry on.
  leave-at-dawn: "{name} will leave at dawn."
  dead-left: Goodbye, {name}.
  redealing: Forget your roles. I'll deal again.
is-a-player:
  ask: Is {name} one of the players?
  again: Shall I deal {name} in? Yes or no.
unplaced:
  ask: "I didn't follow this part: {words}. Shall I start without it?"
  again: "Start without this: {words}? Yes or no."
newcomer:
  ask: Who is joining?
  seated: Welcome, {name}. That makes {count}.
  next-game: Welcome, {name}. You're in the next game.
  benched: "{name} sits out. That leaves {count}."
  return: "To come back, say: {example}"
score:
  games: {one: "After one game:", other: "After {count} games:"}
  wins: {one: "One win for {names}.", other: "{count} wins for {names}."}
record:
  dead: {one: One player is out., other: "{count} players are out."}
  nobody-dead: Nobody is out yet.
  secret:
    - Nice try. My lips are sealed.
    - That would be telling.
  no-night: No night has passed yet.
  last-night: Last night we lost {names}.
  quiet-night: Nobody died last night.
  voted: "{names} voted for {target}."
  abstained: "{names} abstained."
  no-vote: I have no vote from {name}.
  by-hands: That was a show of hands, so I have only the result.
  turn: It's {name}'s turn.
  nobodys-turn: I'm not calling on anyone just now.
  deck: "In the deck: {cards}."
vote-now:
  ask: Moving on, unless someone says no.
undo:
  ask: I'll take back {what}, unless someone says no.
  done: Taken back.
  what:
    Nominate: the nomination of {name}
    Withdraw: the withdrawal of {name}
    Extend: the extra minute
    CallVote: the call to move on
    Agree: the agreement
    Object: the objection
    Vote: the last vote
    Revote: the objection to a vote
    ShowOfHands: the show of hands
    ShakeHands: the handshake
    Report: the last report
    Shoot: the last shot
    ShowCard: the last card
    Reopen: the card check
    Leave: the departure of {name}
leave:
  ask: Is {name} leaving the game for good?
  again: Is {name} leaving? Yes or no.
redeal:
  ask: Throw in this game and deal again?
  again: Deal again? Yes or no.
stop:
  ask: Stop this game for good?
  again: Stop the game? Yes or no.
help:
  newcomer: "I'm Nightcall. I run hidden-role party games, so that nobody has to sit out. Gather three or more people, and ask me: what can we play?"
  which-rules: "Ask for one, like this: explain one night."
  lobby: "Say start, then mafia, classic werewolf, one night, or murderer, and how many are playing. Add: with cards, to use real ones. You can also ask me: what can we play with five, or, explain the rules. To change the deck, say things like: add a witch, no cupid, or surprise us. If you've played before, say: we know the rules."
  game: "Start with moderator, then say: repeat, rules, who is alive, how much time, one more minute, vote now, pause, undo, louder, slower, deal again, or stop the game. You can also have me remind a player of their role, or tell me that someone is leaving."
rules:
  mafia: A few of you are secretly mafia, and know each other. The rest are the town. Each night after the first, the mafia shoot someone, a nurse may save someone, and each police officer learns one player's role. Each day you talk, then vote one player out. The town wins when the mafia are all gone. The mafia win once they are as many as the rest.
  one-night: Everyone gets a card, and the spare ones lie in the centre. In the one night, the seer looks at a card, the werewolves find each other, and the thief may swap cards with someone. You play for the card you end up with. You talk, then all vote at once. If a werewolf is executed, the village wins. If not, the werewolves do. If no player is a werewolf, you all win by giving everyone exactly one vote.
  murderer: One of you is the murderer. The first victim is out at once, and each night the murderer kills again. Each day you accuse one player, by agreement or by vote. Accuse the murderer, and the rest of you win. When three are left, two shake hands and so accuse the third. If the murderer is in that handshake, the murderer wins.
  werewolf: A few of you are secretly werewolves, and know each other. The rest are the village. Each night the werewolves take one player, and the seer learns whether one player is a werewolf. Other cards have their own powers, so ask me what they do. Each day you talk, then vote one player out. The village wins when the werewolves are all gone. The werewolves win once they are as many as the rest.

# These replace the lines of the same names, in one game.
in-werewolf:
  over:
    village: The last werewolf is gone. The village wins!
    werewolves: Too few are left to stop them. The werewolves win!
  recap:
    shot: The werewolves attacked {target}.
    saved: The werewolves attacked {target}, but {names} came in time.
  changed-rule:
    split_mafia: If the werewolves are split, they take nobody.
  private:
    is-team-village: "{name} is not a werewolf."
    is-team-werewolves: "{name} is a werewolf."

refused:
  not-now: That can't be done just now.
  not-a-choice: That isn't one of the choices.
  player-out: "{name} is out."
  self-vote: You can't vote for yourself.
  must-vote: Nobody may abstain from this vote.
  not-on-ballot: "{name} isn't on this ballot."
  secret-ballot: The ballot is secret, so there is no show of hands.
  already-nominated: "{name} is already nominated."
  not-nominated: "{name} isn't nominated."
  no-nominations: There are no nominations now.
  no-nominee: Nominate someone first.
  already-left: "{name} has already left."
  not-in-deck: There is no {role} card in this deck.
  all-shown: That can't be. Every {role} card has been shown already.
  must-kill: That can't be. The murderer must kill.
  must-shoot: You have to shoot someone.
  no-vote: "{name} has no vote."
  no-reminders: With real cards, I don't know anyone's role. Have a quiet look at your own.
  nothing-to-undo: There's nothing to take back.
  role-shown: I can't take that back, because a role has been shown since.
  card-shown: I can't take that back, because a private card has been shown since.
  table-size: "{game} needs from {least} to {most} players."
  unknown-rule: "{game} has no rule called {rule}."
  rule-value: "The rule {rule} can't be {value}. It takes: {legal}."
  rule-needs-dealer: "{rule} That can't be done with real cards, where I know only what is shown to everyone."
  needs-dealer: Real cards can't have the {role} card. To run it, I'd have to see who holds it, and I see nothing.
  needs-witness: Real cards can't have the {role} card in this game. Whoever is voted out first has to leave, and watch the nights.
  card-shows-truth: Real cards can't have the {role} card. It has to fool an inspection, and a real card shows the truth.
  unknown-role: "{game} has no {role} card."
  deck-size: That deck has {cards} cards, for {seats} players.
  deck-centre: That deck has {cards} cards. This table needs from {least} to {most}, so that some lie in the centre.
  deck-needs-role: The deck needs at least one {role} card.
  deck-role-limit: The deck can't have more {role} cards than {most}.
  deck-no-role: This table has no place for a {role} card.
  deck-already-won: With that deck the {team} have already won. They must be fewer than half of the {seats} players.

board:
  lobby: lobby
  seating: taking names
  deal: the deal
  night: night {round:digits}
  day: day {round:digits}
  vote: day {round:digits} vote
  paused: paused
  over: game over
  nominated: nominated
  out: out
  microphone: mic
  typing: Say it or type it. Enter skips a wait, space pauses, Ctrl-C saves and quits.
  too-small: The window is too small for this card. Make it larger.
sign:
  begin: To begin, say
  day: By day
  any-time: At any time
  without: no {role}
assistant:
  how-to-call: While you talk, say my usual wake word before anything that is meant for me.
  saved: The game is saved. Start it again to carry on.
  bad-settings: I can't start a game, because the skill's settings have a mistake. The log says which.
trouble:
  test: This is a test of the speaker and the microphone.
  behind: I'm having trouble keeping up, so I may miss some of the talk.
  silent: I can't hear anything at all. Please check the microphone.
  sound-back: Sorry, I lost my sound for a moment.
  earpiece-lost: The earpiece has stopped working.
  earpiece-back: The earpiece is back.
  restarted: Sorry, I missed that.
  no-microphone: I have no microphone. Please tell the staff.
  no-recogniser: I can't understand speech just now. Please tell the staff.
  disk: I can't save the game, but we can play on.
history:
  none: No game has been finished yet.
  winners: Won by {names}.
  evening: "The latest evening:"
  score: "{name}: {wins:digits} won of {games:digits}"
  more: "For a recap: nightcall history 1"
page:
  code: Code
  join: Join the game
  who: Who are you?
  wrong-code: That isn't the code.
  closed: No seat is free just now. Tell the moderator that you need a phone.
  taken: Someone has already taken that seat.
  too-many: Too many wrong codes. Wait a minute.
  unreachable: That didn't get through. Try again.
  reconnecting: Reconnecting…
  host-only: The display works only on the host's machine.
  show: Show my card
  hide: Hide my card
  confirm: Confirm
  your-turn: You have a choice to make.
  new-card: Your card has changed.
  players: Players
  votes: "Votes: {count:digits}"
  recap: What really happened
  square: A code for phones to scan
  headphones: Speak to me through headphones
  stop-speaking: Stop speaking
  test: This is a test. Only you should hear it.
  check: Did you hear that only in your headphones?
  check-yes: Yes, only in my headphones
  check-no: "No"
  screen-reader: Let my screen reader read my card instead
  your-name: Your name
  sit: Take a seat
  not-me: That's not me
  bad-name: Use a name of up to 24 letters.
  old-link: That link is from an earlier game. Scan the square again, or type the code.
  claimed: Asking the table for the seat of {name}…
  check-number: Your number is {number}. Say yes when the moderator asks.
  earlier: Move one seat back
  later: Move one seat on
  change: You can change your choice until the round ends.
  games: To begin, say
  seats-of: "{players} players"
  no-phone: no phone yet
  won: won
  page-of: "{page} of {pages}"
  locked: To see cards here, open the link that Nightcall printed.
  heard: "Heard: {text}"
  not-understood: "Not understood: {text}"
  asked-vote: Say a name
  asked-report: Say who it is
  asked-name: Say your name
  asked-number: Say a number
  asked-card: Say your card
  asked-yes-no: Say yes or no
  asked-correction: Say no if that is wrong
  asked-discussion: Talk freely
  asked-handshake: Say who shakes hands
  asked-phones: Choose on your phone
  happenings: What has happened
  announce: Have my screen reader announce these
  event-seat: You are in seat {count}.
  event-turn: Your turn.
  event-phase: "{title}."
  event-ending: "{title}"
  event-nominated: "Nominated: {name}."
  event-count: "Votes for {name}: {count}."
  event-out: "{name} is out."
  event-shown: "{name}: {role}."
phones-check:
  ask: Does every phone show its own player's name?
  again: Is the name on every phone right? Yes or no.
  mend: "If your phone has the wrong name, press: that's not me."
own-phone:
  ask: "{name}, does your phone show the number {number}?"
  again: "{name}, is {number} on your phone? Yes or no."
  refused: Then that phone doesn't get the seat.
