# What Korean-speaking players may say. Spaces are ignored in matching.
spaced: false
names_follow: false
number_styles:
  plain: spellout-cardinal-sinokorean
  native: spellout-cardinal-native-attributive
  counting: spellout-cardinal-native
  digits: digits

words:
  wake: [사회자, 사회자님, 사회자야, 나이트콜, nightcall]
  filler: [음, 어, 저기, 그럼, 그러면, 자, 아마, 저는, 나는, 좀, 요, 해줘, 해주세요, 주세요]
  polite: [혹시, 미안한데, 죄송한데, 제발, 이제]
  counter: [번, 명, 분, 초]
  change_of_mind: [아니, 아니요, 아니고, 아니라, 말고, 잠깐]
  objection: [아니, 아니요, 아니고, 아니라, 말고, 잠깐]
  contrast: [아니고, 아니라, 말고]
  denial: []
  supposition: []
  because: [왜냐하면, 왜냐면, 이유는]
  therefore: [니까, 때문에, 그래서, 해서, 어서, 아서]
  negation: [그거 말고]
  correction: ["{other} 말고 {name}."]
  with: [으로, 로, 이서, 서, 하고 같이]
  and: [하고, 이랑, 그리고]
  between_names: [과, 와, 하고, 이랑, 랑, 그리고, 님, 씨]
  about: [그, 우리, 저]
  talk_hint: ["참가자: {names}. 사회자, 안녕. {stranger}를 지목합니다."]
  vote_hint: ["참가자: {names}. {stranger}에게 투표합니다."]
  lobby_hint: ["게임: 마피아, 늑대인간, 살인자. 여섯 명으로 시작. 사회자."]
  name_hint: ["제 이름은 서준입니다. 제 이름은 하은입니다. 도윤."]
  rhyme: []
  homophone: []
  decoy: [안, 만약, 하면, 하지, 마, 어제, 왜, 그, 이, 저, 는, 가, 도, 했어, 진짜, 그냥, 아니]
  # Few, because espeak-ng has to say most things twice before it is understood.
  cast: [민수, 지영, 철호, 보라]
  nickname: [수달, 판다, 독수리, 기린, 코알라, 펭귄, 호랑이, 돌고래, 얼룩말, 토끼, 고슴도치, 캥거루,
    다람쥐, 문어, 너구리, 치타, 코끼리, 공작, 고릴라, 햄스터, 악어, 거북이, 원숭이, 부엉이, 낙타]
  # This name of One Night means classic Werewolf at a larger table.
  plain_werewolf: [늑대인간]
  introducing: [우리는, 저희는, 참가자는, 이름은]
  short_form: [jr=주니어, sr=시니어]
  numeral: [spellout-cardinal-sinokorean, "{} 세"]

lists:
  game:
    mafia: [마피아]
    one-night: [늑대인간, 한밤의 늑대인간, 원나잇, 원나잇 늑대인간, 원나이트]
    murderer: [살인자, 밤의 살인자, 머더러]
    werewolf: [클래식 늑대인간, 늑대인간 클래식, 정통 늑대인간, 일반 늑대인간, 타뷸라의 늑대, 타뷸라]
  number: {}

shorthands:
  who: "({name}[님|씨]|{seat}번)"
  is: "(입니다|이에요|예요|이요|요|이야|야)"
  subject: "[이|가|은|는]"
  object: "[을|를]"
  person: "{name}[님|씨]"
  voter: "{other}[님|씨](은|는|이|가|이는|이가)"
  # Spelt out in `vote` and `abstain`, or `named-vote` would take 내가 for a player called 나은.
  me: "(저는|나는|제가|내가)"
  votes: "[에게|한테|을|를](투표[합니다|해요|했어요|했습니다]|뽑습니다|뽑았어요|한 표)"
  abstains: "기권[합니다|해요|했어요|<is>]"
  minutes: 분
  seconds: 초
  hour: 시간
  days: "(토론|낮)[시간]"
  by_hands: "(거수로|다수결로|투표로|거수 결과[는]|투표 결과[는])"

intents:
  "yes":
    say: ["네.", "맞아요."]
    also: ["(예|응|그래|그래요|맞아|맞습니다|좋아|좋아요|네네|됐어요)"]
  "no":
    say: ["아니요.", "잠깐."]
    also: ["(아니|아니오|아뇨|아니야|아닙니다|틀렸어|틀렸어요|반대|반대합니다)"]
  number:
    say: ["{number} 번.", "{number} 번입니다."]
    also: ["{number}", "{number}번<is>"]
  vote:
    say: ["{name}.", "{name}에게 투표합니다.", "{seat} 번."]
    also: ["<who>(을|를) 쏩니다",
      "<who>[<is>]", "{seat}", "<who>[에게|한테|을|를](투표|투표할게요|투표합니다|뽑습니다)",
      "<me><person><votes>", "(저는|나는|제 표는|내 표는)<person>[에게|한테|<is>]"]
  abstain:
    say: ["기권합니다.", "기권."]
    also: ["(기권할게요|패스)", "(<me>|전|난|저[도]|나[도])<abstains>"]
  named-vote:
    say: ["{other:은/는} {name}에게 투표합니다.", "{other:은/는} 기권합니다."]
    also: ["<voter><person><votes>", "{other}[님|씨](은|는|이는|[의] 표는)<person>[에게|한테|<is>]",
      "(<voter>|{other}[님|씨])<abstains>"]
  show-of-hands:
    say: ["거수로 {name:이/가} 뽑혔습니다."]
    also: ["[<by_hands>]<person><subject>(뽑혔습니다|뽑혔어[요]|최다 득표[<is>])",
      "[<by_hands>]<person>(으로|로)(정했습니다|정했어요|결정됐습니다|결정됐어요)",
      "(<by_hands>|우리는|저희는)<person><object>(뽑았습니다|뽑았어[요])",
      "<by_hands><person>(<subject>탈락[<is>]|<is>)",
      "[<by_hands>]아무도(안 뽑혔습니다|안 뽑혔어요|뽑히지 않았습니다)",
      "[<by_hands>]{names}<subject>(동점|동률|동표)[<is>]"]
  thinking:
    say: ["생각 중이에요."]
    also: ["[아직](생각|고민) 중[<is>]", "(잠시만|잠깐만)[요|기다려 줘|기다려 주세요]",
      "생각[좀](할게요|해 볼게요)", "시간[좀](줘|주세요)"]
  report:
    say: ["{name}.", "{name}입니다.", "{seat} 번."]
    also: ["<who>[<is>]", "<who><subject>(죽었습니다|죽었어요)"]
  nobody:
    say: ["없습니다.", "아무도 없습니다."]
    also: ["(없어요|없음|없어|아무도 안 죽었어요)"]
  card:
    say: ["{role}.", "{role}입니다."]
    also: ["{role}<is>"]
  handshake:
    say: ["{name:과/와} {other:이/가} 악수합니다."]
    also: ["{name}(과|와|하고|이랑|랑){other}<subject>악수[합니다|해요]"]
  name:
    say: ["제 이름은 {text}입니다."]
    also: ["{text}", "[제 이름은|내 이름은]{text}(입니다|이에요|예요)"]
  head-count:
    say: ["{number:native} 명입니다."]
    also: ["{number}명[<is>]"]
  spelling: {say: ["정확히는 {text}입니다."], also: ["<person><subject>정확히는{text}입니다"]}
  last-players: {say: ["지난번과 같은 사람들."], also: ["지난번(과|이랑|하고) 같은 (사람[들]|멤버)[으로|로]"]}
  everyone: {say: ["이게 전부입니다."], also: ["(다 했어요|전부예요)"]}
  start:
    say: ["{game} 시작.", "{number:native} 명으로 {game} 시작.", "{number:native} 명으로 카드로 {game} 시작."]
  again: {say: ["한 판 더.", "같은 사람으로."], also: ["(다시 하자|한 번 더)"]}
  sits-after:
    say: ["{name:은/는} {other} 다음입니다."]
  new-players: {say: ["새 참가자."], also: ["사람 바꿔줘"]}
  name-deck:
    say: ["{text} 덱으로 저장."]
    also: ["[이 덱을|이 구성을]{text}덱으로(저장|기억)[해|해줘|해주세요]"]
  use-deck:
    say: ["{text} 덱으로 시작."]
    also: ["{text}덱으로(시작해[줘]|시작하자|하자)", "{text}덱[을]불러와[줘]"]
  bench:
    say: ["{name:은/는} 이번 판 쉽니다."]
    also: ["<who><subject>[이번 판[은]](쉬어요|빠져요|빠집니다)"]
  nominate:
    say: ["{name:을/를} 지목합니다."]
    also: ["[저는|나는]<who><object>(지목합니다|지목할게요|고발합니다)"]
  agree: {say: ["모두 동의합니다."]}
  nominate-command: {say: ["{name} 지목."], also: ["<who><object>지목"]}
  withdraw: {say: ["{name} 지목 취소.", "지목 취소."]}
  repeat: {say: ["다시 말해 줘."], also: ["(다시|반복|뭐라고)"]}
  help: {say: ["도움말."], also: ["도와줘"]}
  rules:
    say: ["규칙 설명.", "규칙.", "{game} 규칙."]
    also: ["[{game}]규칙(설명|알려줘)"]
  explain: {say: ["{role:은/는} 뭐 해?"], also: ["{role}<subject>(뭐 해|뭐야|설명)"]}
  suggest:
    say: ["{number:native} 명이면 무슨 게임 할 수 있어?", "무슨 게임 할 수 있어?"]
  everything:
    say: ["전부 알려 줘."]
    also: ["(전부[다]|다|모두|나머지[도]|자세히)(알려|말해|들려|얘기해)(줘|주세요)"]
  know-rules:
    say: ["규칙 알아요."]
    also: ["[우리|저희](규칙|룰)[은|을][다|이미](알아[요]|압니다|알고 있어[요]|알고 있습니다)",
      "[규칙]설명[은](생략|필요 없어[요]|건너뛰어[줘])"]
  night-by-role:
    say: ["밤은 역할별로."]
    also: ["[밤은|밤을|밤에는](역할|직업)별로[하자|진행|(불러|깨워)(줘|주세요)]"]
  night-roll-call:
    say: ["밤은 한 명씩."]
    also: ["(밤은|밤을|밤에는)(한|1) 명씩[하자|진행]",
      "[밤은|밤에는](한 명|1명|한 사람)씩(불러|깨워)(줘|주세요)"]
  keep-it-plain:
    say: ["이야기 없이."]
    also: ["(이야기|스토리)[는](없이|빼고|빼줘|생략)", "간단하게 진행"]
  tell-a-story:
    say: ["이야기 들려 줘."]
    also: ["(이야기|스토리)[를|도](들려|넣어)(줘|주세요)"]
  alive: {say: ["누가 살아 있어?"], also: ["(생존자|누가 남았어)"]}
  dead: {say: ["누가 죽었어?"], also: ["(사망자|탈락자)"]}
  last-night: {say: ["어젯밤에 무슨 일 있었어?"]}
  past-votes: {say: ["지난 투표 결과.", "{name:은/는} 누구 찍었어?"]}
  whose-turn: {say: ["누구 차례야?"]}
  deck: {say: ["역할 구성 알려 줘."], also: ["역할 구성"]}
  score: {say: ["점수 알려 줘."], also: ["(점수|전적)"]}
  secret: {say: ["힌트 줘."]}
  join: {say: ["{text} 님이 참가합니다."], also: ["{text}[님|씨]도(참가합니다|참가해요)"]}
  nominated: {say: ["누가 지목됐어?"], also: ["지목된 사람"]}
  tally: {say: ["투표 현황."], also: ["몇 표야"]}
  time: {say: ["남은 시간."], also: ["(시간|얼마나 남았어)"]}
  extend: {say: ["일 분 더."], also: ["(1분 더|시간 연장)"]}
  vote-now: {say: ["지금 투표."], also: ["(투표하자|투표 시작)"]}
  next: {say: ["다음."], also: ["끝났어요"]}
  pause: {say: ["잠깐 멈춰."], also: ["(멈춰|잠깐|일시 정지)"]}
  resume: {say: ["계속."], also: ["(계속해|재개)"]}
  undo: {say: ["되돌리기."], also: ["(되돌려|취소)"]}
  louder: {say: ["더 크게."]}
  quieter: {say: ["더 작게."]}
  faster: {say: ["더 빨리."]}
  slower: {say: ["더 천천히."]}
  earpiece-louder: {say: ["이어폰 크게."]}
  earpiece-quieter: {say: ["이어폰 작게."]}
  earpiece-faster: {say: ["이어폰 빨리."]}
  earpiece-slower: {say: ["이어폰 천천히."]}
  needs-earpiece: {say: ["{name} 이어폰 필요해요."], also: ["<who><subject>이어폰[이]필요(해요|합니다)"]}
  needs-phone: {say: ["{name} 휴대폰 필요해요."], also: ["<who><subject>휴대폰[이]필요(해요|합니다)"]}
  needs-screen: {say: ["{name} 화면 필요해요."]}
  remind: {say: ["{name} 역할 알려 줘."], also: ["<who>[에게|한테|의]역할[다시]알려줘"]}
  leave: {say: ["{name:이/가} 나갑니다."], also: ["<who><subject>(나갑니다|나가요)"]}
  redeal: {say: ["다시 나눠 줘."]}
  stop: {say: ["게임 종료."], also: ["게임 (그만|끝내줘)"]}

details:
  start: ["{game}[게임][을|를](시작|시작해|시작하자|시작합니다|하자)"]
  head-count: ["{number}명[으로|이서]"]
  role-count: ["{role}{number}명[으로]"]
  no-role: ["{role}[은|는](없이|빼고|빼줘|빼주세요|빼자|제외)", "{role}(을|를)(빼고|빼줘)"]
  one-more: ["{role}(하나|한 명|1명)(더|추가)"]
  one-less: ["{role}대신[에]", "{role}(하나|한 명|1명)(빼고|빼줘)"]
  # Beside this, or `one-less`, any role that is named is added to those in the deck.
  add: ["추가[해|해줘|해주세요|하고|해서|하자]", "(넣어[줘]|넣고|넣어서|넣자)"]
  # 과, 와 and 랑 are here because, as `and` words, they would also cut players' names.
  bare-role: ["{role}[을|를|도|과|와|랑]"]
  surprise: ["(알아서|아무거나) 골라(줘|주세요)", "(깜짝|랜덤|무작위) 구성[으로]", "(랜덤으로|무작위로)"]
  wolves_win=all: ["늑대[인간](이|가|은|는) (다|모두|전부) 잡아야 승리"]
  keep-it-plain: ["(이야기|스토리) 없이"]
  discussion: ["[<days>[은|는|을]]{duration}[간|씩|짜리][<days>][으로|로]"]
  same-players: ["같은 사람[들]으로", "[우리](다 같이|모두|전부|전원)", "우리끼리"]
  last-players: ["지난번(과|이랑|하고) 같은 (사람[들]으로|멤버로)"]
  cards: ["[실제]카드로"]
  no-cards: ["카드 없이", "화면으로"]
  ballot=secret: ["비밀 투표[로]"]
  ballot=open: ["공개 투표[로]"]
  reveal=none: ["역할 비공개[로]"]
  first_night_kill=true: ["첫날 밤 살인[으로]"]
  self_heal=false: ["자가 치료 없이"]
  nominations=binding: ["지목된 사람만"]
  first_victim=false: ["첫 희생자 없이"]
  last_words=true: ["유언 (있게|있음|허용[으로])"]
  last_words=false: ["유언 (없이|없음)"]
  know-rules: ["규칙[은][다](알아[요]|압니다|아니까)", "[규칙]설명 없이"]
  night-by-role: ["[밤은|밤에는](역할|직업)별로"]
  night-roll-call: ["(밤은|밤에는)(한|1) 명씩"]

durations:
  0: ["{minutes}<minutes>[{seconds}<seconds>]", "{seconds}<seconds>"]
  30: ["{minutes}<minutes>반"]
  3600: ["(한|1)<hour>"]

natural:
  start: ["{number:native} 명이서 {game} 한 판 하고 싶어요."]
  nominate: ["{name:을/를} 지목하고 싶습니다."]
  vote-now: ["이제 투표로 넘어가 주세요."]
  vote: ["{name}한테 한 표 줄게요."]
  number: ["{number} 번으로 할게요."]
