# What English-speaking players may say. Templates are hassil's: [optional], (this|that), <shorthand>.
spaced: true
names_follow: true
number_styles:
  plain: spellout-numbering
  digits: digits

words:
  wake: [moderator, hey moderator, okay moderator, ok moderator, hi moderator, nightcall,
    night call, hey nightcall, hi nightcall]
  # Dropped from either end of an answer or a command, but never from a formal nomination.
  filler: [um, uh, er, erm, hmm, well, okay, ok, so, oh, and, then, please, thanks, thank you,
    i guess, i think, i suppose, i'll say, maybe, probably, definitely, again]
  # Dropped from the start of a command.
  polite: [could you, can you, would you, will you, could we, can we, shall we, let's, kindly, just,
    sorry, excuse me, i'd like you to, i want you to, would you mind, can you tell us, tell us]
  # What follows a number, in a language whose numbers are also syllables of other words.
  counter: []
  change_of_mind: ["no", nope, sorry, i mean, i meant, i said, wait, actually, make that, it's]
  # Of those, the ones that contradict a read-back when they open an answer: "no, Carla".
  objection: ["no", nope, wait, i meant, i said]
  # And the ones that mean "not that, but" between two answers, as English has none that do.
  contrast: []
  negation: [not]
  # A command that holds one of these is asked about, unless it fits a template.
  denial: [not, never, don't, shouldn't, won't, wouldn't, mustn't, needn't, didn't]
  # So is a nomination or a vote that comes after one of those, or of these, in the same clause.
  supposition: [if, unless, suppose, supposing, imagine, pretend, assume, assuming, hypothetically,
    once, when, whenever, until, before, after]
  # What comes just before the reason for a nomination or a vote, and just after it.
  because: [because, cause, cos, coz, cuz, since, seeing as, given that, on the grounds that]
  therefore: [so, therefore, which is why, that's why, for that reason]
  # Listened for when a vote is garbled.
  correction: ["Not {other}, {name}.", "{other}, no, {name}.", "{name}, not {other}."]
  with: [with, for]
  and: [and, plus]
  # What may stand between the names in a list, honorifics too.
  between_names: [and]
  # Just before the wake word, these show that it is being talked about and not called.
  about: [the, a, our, this, that, your, my, good, bad, as, say, says, said, word]
  # What Whisper is shown beforehand, so that it expects these words and this style.
  talk_hint: ["Players: {names}. Moderator, hello. I nominate {stranger}."]
  vote_hint: ["Players: {names}. I vote for {stranger}."]
  lobby_hint: ["Games: Mafia, One Night, Werewolf, Murderer. Moderator. Start poker with six."]
  name_hint: ["Names from around the world: Amara, Kenji, Oksana, Tariq, Ximena, Bjorn, Priyanka,
    Chidi, Mehmet, Giulia. My name is Anouk."]
  # Scored beside yes and no, since Whisper would rather write those than a word that rhymes.
  rhyme: [Guess, Chess, Mess, Less, Dress, Press, Bless, Tess, Snow, Toe, Dough, Slow]
  # Other ways in which Whisper writes a bare answer, as `answer=spelling`.
  homophone: []
  # Decoys for a recogniser that can only hear what it is told of.
  decoy: [don't, do, if, not, never, would, should, could, did, the, a, is, was, he, she, they, you,
    that, this, it, to, of, in, but, because, why, nominated, nominating, yesterday, moderate, think]
  # The simulated players in the demo.
  cast: [Ana, Bob, Carla, David, Elena, Marco, Priya]
  nickname: [Otter, Panda, Falcon, Giraffe, Koala, Penguin, Tiger, Dolphin, Zebra, Rabbit, Walrus,
    Flamingo, Hedgehog, Lobster, Buffalo, Kangaroo, Squirrel, Octopus, Badger, Cheetah, Elephant,
    Peacock, Gorilla, Hamster, Crocodile, Turtle, Spider, Monkey]
  # These names of One Night mean classic Werewolf at a larger table.
  plain_werewolf: [werewolf, werewolves]
  # What may open a list of the players' names.
  introducing: [we are, we're, it's, i'm, i am, our names are, the players are, we have]
  # How the voice says "Ivo Jr." and, by a CLDR rule set, "Otto II".
  short_form: [jr=Junior, sr=Senior, mr=Mister, dr=Doctor]
  numeral: [spellout-ordinal, "the {}"]

lists:
  game:
    mafia: [mafia]
    one-night: [one night, werewolf, one night werewolf, 1 night, 1 night werewolf, werewolves]
    murderer: [murderer, the murderer, murderer of the night, the murderer of the night]
    werewolf: [classic werewolf, classic werewolves, werewolf classic, traditional werewolf,
      regular werewolf, full werewolf]
  # Other ways to say a number, beyond its word and its digits.
  number: {}

shorthands:
  who: "({name}|(number|seat|player) {seat}|{seat})"
  i_am: "(i'm|i am)"
  what_is: "(what's|what is)"
  who_is: "(who's|who is)"
  minutes: "(minute|minutes|min|mins)"
  seconds: "(second|seconds|sec|secs)"
  hour: hour
  days: "(days|day|discussion|discussions|debates|debate|timer)"

intents:
  # Answers
  "yes":
    say: ["Yes.", "Yeah."]
    also: ["(yep|yup|sure|correct|okay|ok|alright|all right|go ahead|go on|yes yes)",
      "[yes|yeah] that's (right|correct)", "yes (i do|i did|we do|it is)"]
  "no":
    say: ["No.", "Wait."]
    also: ["(nope|nah|wrong|no no|no way|no wait|hold on|objection|i object|i disagree)",
      "[no] that's (wrong|not right)", "no (i don't|i didn't|we don't)"]
  number:
    say: ["{number}.", "Number {number}."]
    also: ["(it's|i pick|i choose|i'll take|let's go with) [number] {number}"]
  vote:
    say: ["{name}.", "I vote for {name}.", "Number {seat}.", "Um, {name}, I guess.",
      "Let's go with {name}."]
    also: ["i shoot <who>",
      "<who>", "[i|i'll] vote [for|out] <who>", "[<i_am>] voting [for] <who>",
      "(let's|i'll) go (with|for) <who>", "(my vote is|my vote goes to|i pick|i choose) <who>",
      "i (pointed|point) at <who>"]
  abstain:
    say: ["Abstain.", "I abstain.", "Nobody."]
    also: ["[i] (pass|skip)", "no (one|vote)", "i vote [for] (nobody|no one)"]
  named-vote:
    say: ["{other} votes for {name}.", "{other} abstains."]
    also: ["{other} (votes|voted|is voting) [for] {name}", "{other}'s vote (is|goes to) {name}",
      "{other} (abstained|passes|votes for nobody)"]
  show-of-hands:
    say: ["We voted {name} out."]
    also: ["(we|we've|we have) voted (out {name}|{name} out|for {name})", "we vote {name} out",
      "{name} (is|was) voted out", "{name} (has|got) [the] most votes",
      "(we|we've|we have) voted (nobody|no one) out", "(nobody|no one) (is|was) voted out",
      "[it's|it is|it was|we have] a tie between {names}", "{names} are tied"]
  thinking:
    say: ["Give me a moment."]
    also: ["(give me|just) (a|one) (moment|second|sec|minute)", "one (moment|sec)",
      "[<i_am>] [still] thinking", "let me (think|see)", "hang on"]
  report:
    say: ["{name}.", "{name} is out.", "Number {seat}."]
    also: ["<who>", "<who> (died|is dead|was killed|was shot|has it|is the [first] victim)",
      "(it's|it is|it was|the victim is) <who>"]
  nobody:
    say: ["Nobody.", "No one."]
    also: ["(nobody|no one) (died|else|is out)", "none", "everyone (survived|is alive)"]
  card:
    say: ["{role}.", "I am the {role}."]
    also: ["(<i_am>|i was|i have|it's|my card is) [a|an|the] {role}", "(a|an|the) {role}"]
  handshake:
    say: ["{name} shakes hands with {other}."]
    also: ["{name} and {other} shake hands", "{name} (is shaking|shake) hands with {other}"]
  name:
    say: ["My name is {text}."]
    also: ["{text}", "(<i_am>|my name is|my name's|call me|it's|this is) {text}"]
  head-count:
    say: ["{number} players."]
    also: ["(we are|we're|there are) {number} [players|people|of us]", "{number} (people|of us)"]
  spelling:
    say: ["It's spelt {text}."]
    also: ["(it's|it is|that's|my name is|{name} is) (spelt|spelled) {text}"]
  last-players:
    say: ["the same people as last time."]
    also: ["[the] same (people|players|group|names) as (last time|before)"]
  everyone:
    say: ["That's everyone."]
    also: ["(that's|that is) (all|everybody|everyone|it)"]

  # The lobby. Words about the game to come are under `details`.
  start:
    say: ["Start {game}.", "Start {game} with {number}.", "Start {game} with {number} with cards."]
  again:
    say: ["Play again.", "Same players."]
    also: ["[let's play] (another game|one more game|once more)", "let's play again",
      "[play] again with the same players"]
  sits-after:
    say: ["{name} sits after {other}."]
    also: ["{name} (is|comes|is sitting) (after|to the left of) {other}", "(put|seat|move) {name} after {other}"]
  new-players:
    say: ["New players."]
    also: ["(different|other|change [the]) (players|names)"]
  name-deck:
    say: ["Call this deck {text}."]
    also: ["(call|name) (this|that|the) deck {text}", "(save|remember|keep) (this|that|the) deck as {text}"]
  use-deck:
    say: ["Play the {text} deck."]
    also: ["[let's] (play|start|use|deal) [with] (the|our|my) {text} deck",
      "[let's] (play|start|use|deal) [the] deck [called] {text}"]
  bench:
    say: ["{name} will sit this one out."]
    also: ["<who> (sits|is sitting|will sit) (out|this one out)", "bench <who>"]

  # Whole sentences that count during talk
  nominate:
    say: ["I nominate {name}."]
    also: ["i nominate <who>", "(i'd|i would) like to nominate <who>", "i accuse <who>"]
  agree:
    say: ["We all agree."]

  # After the wake word
  nominate-command:
    say: ["nominate {name}."]
    also: ["nominate <who>"]
  withdraw:
    say: ["withdraw {name}.", "withdraw that."]
    also: ["[i] (withdraw|take back|cancel) [the|my|that] nomination [(of|for) <who>]",
      "[i] withdraw [<who>]"]
  repeat:
    say: ["repeat."]
    also: ["(repeat that|say that again|say again|what did you say|pardon)"]
  help:
    say: ["help."]
    also: ["what (can|do) (i|we) (say|do)", "help (me|us)"]
  rules:
    say: ["explain the rules.", "rules.", "explain {game}."]
    also: ["(explain|what are|tell (me|us)) the rules [(of|for) {game}]",
      "how (do (we|you|i)|to) play [{game}]", "{game} rules", "rules (of|for) {game}"]
  explain:
    say: ["what does the {role} do?"]
    also: ["what (does|do) [a|an|the] {role} do", "explain (a|an|the) {role} [role|card]",
      "explain {role}", "<what_is> (a|an|the) {role}"]
  suggest:
    say: ["what can we play with {number}?", "what can we play?"]
    also: ["(what can we play|what games are there|which games) [(with|for) {number} [players|people]]"]
  everything:
    say: ["tell us everything."]
    also: ["tell (me|us) (everything|the whole story|the rest|more)", "[the] (whole story|full recap)"]
  know-rules:
    say: ["we know the rules."]
    also: ["(we|i) [all|already] know (the rules|how to play)", "skip the (rules|explanations)"]
  night-by-role:
    say: ["night by role."]
    also: ["[(run|play|do) the] [night|nights] by (role|roll)", "wake us by role"]
  night-roll-call:
    say: ["night by roll call."]
    also: ["[(run|play|do) the] [night|nights] [by|as a] (roll|role) call", "use (a|the) roll call"]
  keep-it-plain:
    say: ["keep it plain."]
    also: ["(no|skip the|stop the|without the) (story|stories)", "keep it (simple|short)"]
  tell-a-story:
    say: ["tell us a story."]
    also: ["tell (a|the) story", "(with|bring back) the story"]
  alive:
    say: ["who is alive?"]
    also: ["<who_is> [still] (alive|left|in|playing)"]
  dead:
    say: ["who is dead?"]
    also: ["<who_is> (dead|out)", "who has died"]
  last-night:
    say: ["what happened last night?"]
    also: ["who died last night"]
  past-votes:
    say: ["how did we vote?", "how did {name} vote?"]
    also: ["who did <who> vote for", "who voted for <who>"]
  whose-turn:
    say: ["whose turn is it?"]
    also: ["(whose|who's) turn"]
  deck:
    say: ["what is in the deck?"]
    also: ["<what_is> [in] the deck"]
  score:
    say: ["what is the score?"]
    also: ["[<what_is> the] score"]
  secret:
    say: ["give us a hint."]
  join:
    say: ["{text} wants to join."]
    also: ["{text} (is joining|wants to play)"]
  nominated:
    say: ["who is nominated?"]
    also: ["(<who_is>|who has been) nominated", "who are the nominees"]
  tally:
    say: ["what is the tally?"]
    also: ["[<what_is> the] (tally|count|vote count)"]
  time:
    say: ["how much time?"]
    also: ["how (much time|long) [is left|left|do we have [left]]", "time [left]"]
  extend:
    say: ["one more minute."]
    also: ["[give us] (one more|1 more|another|an extra) minute", "more time"]
  vote-now:
    say: ["vote now."]
    also: ["(let's|we're ready to) vote [now]", "(start|call) the vote"]
  next:
    say: ["next."]
    also: ["(<i_am>|we're) (done|finished)", "move on"]
  pause:
    say: ["pause."]
    also: ["pause the game", "(wait|hold on|time out)"]
  resume:
    say: ["resume."]
    also: ["(resume|continue) [the game]", "(carry|go|play) on", "unpause"]
  undo:
    say: ["undo."]
    also: ["undo that", "take that back", "go back"]
  louder:
    say: ["louder."]
    also: ["(speak|talk) (up|louder)", "volume up"]
  quieter:
    say: ["quieter."]
    also: ["[speak|talk] (quieter|softer)", "volume down"]
  faster:
    say: ["faster."]
    also: ["(speak|talk) faster", "speed up"]
  slower:
    say: ["slower."]
    also: ["(speak|talk) (slower|more slowly)", "slow down"]
  earpiece-louder:
    say: ["earpiece louder."]
  earpiece-quieter:
    say: ["earpiece quieter."]
  earpiece-faster:
    say: ["earpiece faster."]
  earpiece-slower:
    say: ["earpiece slower."]
  needs-earpiece:
    say: ["{name} needs the earpiece."]
    also: ["<who> (needs|wants|will use) (the|an) (earpiece|ear piece|headphones)"]
  needs-phone:
    say: ["{name} needs a phone."]
    also: ["<who> (needs|wants|will use) (a|their|her|his) [new] phone"]
  needs-screen:
    say: ["{name} needs the screen."]
    also: ["<who> (can use|wants|will use) the screen"]
  remind:
    say: ["remind {name} of their role.", "remind {name} of her role.", "remind {name} of his role."]
    also: ["remind <who> [of (her|his|their) (role|card)]"]
  leave:
    say: ["{name} is leaving."]
    also: ["<who> (is leaving|has left|left|has to (go|leave)|quits) [the game]"]
  redeal:
    say: ["deal again."]
    also: ["(redeal|re deal|start over|restart [the game])"]
  stop:
    say: ["stop the game."]
    also: ["(stop|end|quit|cancel|abandon) (the|this) game", "stop"]

# Pieces that can be strung together: "start mafia with seven, two mafia and no nurse".
details:
  start: ["[let's|let us|can we] (start|play|begin) [a game of] {game}"]
  head-count: ["[we are|we're|there are|there's|the] {number} [players|people|of us]"]
  role-count: ["{number} {role}"]
  no-role: ["(no|without [a|the]) {role}", "(remove|drop|lose|take out|leave out) [the] {role}"]
  one-more: ["(another|one more|an extra) {role}"]
  one-less: ["(swap|replace|change|switch|trade) [the|a|an|one] {role}", "one (less|fewer) {role}",
    "(remove|drop|lose|take out) (a|an|one) {role}"]
  # Beside this, or `one-less`, any role that is named is added to those in the deck.
  add: ["[let's|can we|could we|can you] (add|put in|throw in|include)"]
  bare-role: ["[the] {role}"]
  surprise: ["surprise (us|me)", "[a] (surprise|random) (deck|roles)"]
  wolves_win=all: ["[the] (wolves|werewolves) (must|have to) (kill|eat) (everyone|everybody)"]
  keep-it-plain: ["keep it plain", "no story"]
  one-role: ["(a|an) {role}"]
  discussion: ["[a] {duration} [long|of|per|a|for|each] [<days>]", "{duration} (to talk|of talk)",
    "[a] <days> [of|last|lasting|at] {duration} [each|long]"]
  same-players: ["[the] same (players|people)", "(all of us|us all|everyone|everybody) [here]"]
  last-players: ["[the] same (people|players|group|names) as (last time|before)"]
  cards: ["[real|playing] cards"]
  no-cards: ["(no|without) cards", "the screen"]
  ballot=secret: ["[a] secret (ballot|ballots|vote|votes)"]
  ballot=open: ["[an] open (ballot|ballots|vote|votes)"]
  reveal=none: ["hidden (roles|deaths)", "no reveals"]
  first_night_kill=true: ["[a] first night kill"]
  self_heal=false: ["no self (heal|healing)"]
  nominations=binding: ["binding nominations"]
  first_victim=false: ["(no|without a) first victim"]
  last_words=true: ["last words"]
  last_words=false: ["(no|without) last words"]
  know-rules: ["we [all|already] know the rules"]
  night-by-role: ["[[the] night] by role"]
  night-roll-call: ["[[the] night] [by] roll call"]

# Each group adds its own number of seconds to {minutes} and {seconds}.
durations:
  0: ["{minutes} <minutes> [[and] {seconds} <seconds>]", "{seconds} <seconds>"]
  30: ["{minutes} and a half <minutes>", "{minutes} <minutes> (and a half|thirty|30)",
    "half [a] minute"]
  60: ["a minute [[and] {seconds} <seconds>]"]
  90: ["minute and a half"]
  1800: ["half [an] <hour>"]
  3600: ["(an|one|1) <hour>"]

# How the players in the demo talk, which isn't how the templates above put it.
natural:
  start: ["We fancy a round of {game}, there are {number} of us."]
  nominate: ["Let's put {name} on trial.", "I want to nominate {name}, please."]
  vote-now: ["we've talked enough, call the vote.", "could we get on with the vote?"]
  vote: ["My gut says {name}.", "It has to be {name}.", "I'm going with {name} this time.",
    "Put me down for {name}."]
  number: ["I'll have number {number}.", "Put me down for {number}.", "Mine is number {number}."]
