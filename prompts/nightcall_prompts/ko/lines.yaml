# What the moderator says in Korean. {name:이/가} adds the first particle after a final consonant,
# and the second otherwise. {count:native} counts in native numbers: 일곱 명.

person: "{name}"
game: {mafia: 마피아, one-night: 한밤의 늑대인간, murderer: 밤의 살인자, werewolf: 클래식 늑대인간}
# How a role from the user's own file is spoken of.
own-role:
  a: "{name}"
  cards: {one: "{name} 한 명", other: "{plural} {count:native} 명"}
team: {town: 시민, mafia: 마피아, village: 마을, werewolves: 늑대인간}
choice: {nobody: 없음, centre: 가운데}
duration:
  minutes: "{count} 분"
  seconds: "{count} 초"
  both: "{minutes} {seconds}"

lobby:
  welcome: 나이트콜에 오신 것을 환영합니다. 이렇게 말해 보세요. 일곱 명으로 마피아 시작.
  welcome-known: 나이트콜에 오신 것을 환영합니다. 준비되면 게임을 말해 주세요. 예를 들면, {example}
  again:
    - 한 판 더, 라고 하거나 다른 게임을 시작하세요.
    - 더 할까요? 한 판 더, 라고 하거나 다른 게임을 골라 주세요.
  back: 알겠습니다. 언제든 게임을 시작하세요.
  no-last-game: 아직 한 판도 하지 않았습니다. 이렇게 말해 보세요. 일곱 명으로 마피아 시작.
  new-players: 다음 게임을 시작할 때 이름을 새로 받겠습니다.
  noted: 다음 게임에 반영하겠습니다.
  fits: "{count:native} 명이면 {games:을/를} 할 수 있습니다."
  fits-none: 세 명부터 스무 명까지 할 수 있습니다.
  games: 마피아는 네 명에서 스무 명, 클래식 늑대인간은 다섯 명에서 스무 명, 한밤의 늑대인간은 세 명에서 열 명, 밤의 살인자는 세 명에서 스무 명이 합니다.
  no-screen: 여기에는 비밀 화면이 없어서 실제 카드가 필요합니다.
  bots-need-screen: 컴퓨터는 실제 카드를 들 수 없습니다.
  cards-need-sight: 눈으로 보지 않고 하는 분이 있으니, 카드 없이 시작해 주세요.
  invitation: 게임 한 판 어떠세요? 사회자, 도움말, 이라고 말해 보세요.
  not-started: 진행 중인 게임이 없습니다.
  which-game: 마피아, 클래식 늑대인간, 한밤의 늑대인간, 살인자 중 어느 게임을 할까요?
manner:
  no-last-players: 지난 게임 기록이 없습니다.
  know-rules: 그럼 설명은 생략하겠습니다.
  by-role: 밤에는 역할별로 부르겠습니다.
  roll-call: 밤에는 한 명씩 부르겠습니다.
  keep-it-plain: 이야기 없이 진행하겠습니다.
  tell-a-story: 이야기를 곁들여 진행하겠습니다.
  no-shared-screen: 역할별로 부르려면 모두가 볼 수 있는 화면이 필요합니다.
resume-game:
  ask: "{names:이/가} 하던 {game} 게임이 남아 있습니다. 이어서 할까요?"
  again: 저장된 게임을 이어서 할까요? 네 또는 아니요.
  declined: 그 게임은 따로 보관했습니다.
  night: 다시 시작합니다. {round} 일째 밤입니다. 남은 사람은 {names}입니다.
  day: 다시 시작합니다. {round} 일째 낮입니다. 남은 사람은 {names}입니다.
  deal: 다시 시작합니다. 역할을 나누던 중이었습니다.
head-count:
  ask: 몇 명이 하나요?
  again: 몇 명인가요? 숫자만 말해 주세요.
  changed: 그럼 {count:native} 명입니다.
same-players:
  ask: "{names}, 그대로인가요?"
  again: 같은 분들인가요? 네 또는 아니요.
name:
  intro: 시계 방향으로 이름을 받겠습니다.
  ask: "{seat} 번 자리, 이름은요?"
  again: 다시 말하거나, 한 글자씩 말하거나, 별명 {nickname:을/를} 말해 주세요.
  briefly: 다시, 또는 {nickname:을/를} 말해 주세요.
  respelt: "{before:을/를} {name:으로/로} 고쳤습니다."
  too-long: 너무 깁니다. 이름은 {most:native} 글자까지 됩니다.
  taken: "{name:은/는} 이미 있습니다."
  alike: "{name:은/는} {rival:과/와} 소리가 많이 비슷합니다."
  like-command: "{name:은/는} 명령어와 소리가 비슷합니다."
  bots: "{names:은/는} 컴퓨터가 맡습니다."
  seated: 시계 방향으로 {names}입니다.
names-check:
  ask: "시계 방향으로 {names}입니다."
  first: "시계 방향으로 {names}입니다. 고치려면, 정확히는 누구입니다, 라고 하세요."
name-check:
  ask: "{name}."
  first: "{name}. 틀리면 아니요라고 해 주세요."
nickname:
  ask: 대신 {nickname:으로/로} 불러도 될까요?
  again: "{nickname:으로/로} 부를까요? 네 또는 아니요."
screen-check:
  ask: 화면을 볼 수 없는 분이 있나요?
  again: 화면 없이 해야 하는 분이 있나요? 네 또는 아니요.
anyone-else: {ask: "또 있나요?", again: "또 있나요? 네 또는 아니요."}
who-needs: {ask: "누구인가요?", last: "자리 번호로 말해도 됩니다. {seats}."}
use-phone:
  ask: "{name} 님, 이어폰을 꽂은 휴대폰으로 하시겠어요?"
  again: "{name} 님, 휴대폰으로 할까요? 네 또는 아니요."
play-anyway:
  ask: 게임을 하지 않는 분이 귓속말로 읽어 줄 수도 있습니다. 계속할까요?
  again: 계속할까요? 네 또는 아니요.
channel:
  earpiece: "{name:은/는} 이어폰을 씁니다."
  phone: "{name:은/는} 휴대폰을 씁니다."
  screen: "{name:은/는} 화면을 씁니다."
  no-earpiece: 여기에는 이어폰이 없습니다.
  no-phone: 여기서는 휴대폰이 꺼져 있습니다.
  no-screen: 여기에는 비밀 화면이 없습니다.
  earpiece-routine: "{names} 님은 보거나 가리키거나 눈을 뜰 필요가 없습니다. 이어폰이 번호 목록을 읽어 줍니다. 듣는 중에라도 번호를 말하거나, 다시 말해 줘, 라고 하세요."
wearing:
  ask: "{name} 님, 이어폰을 끼세요. 준비됐나요?"
  again: 이어폰을 끼면 네라고 해 주세요.
pairing:
  hush: 잠시만 조용히 해 주세요.
  private: 이 소리는 혼자만 들려야 합니다. 물어볼 때까지 기다리세요. 암호는 {number} 번입니다. 다시 한번, {number} 번.
  ask: "{name} 님, 들은 암호를 말해 주세요."
  overheard: 방에서 이어폰 소리나 말소리가 들립니다. 소리를 줄이거나 연결을 확인해 주세요.
  wrong: 그게 아닙니다.
  done: 이어폰이 잘 되고, 방에서는 들리지 않습니다.
  failed: 이 이어폰에는 비밀을 맡길 수 없습니다. 휴대폰이 필요한 분을 알려 주세요.
take-earpiece:
  ask: "{name} 님, 이어폰을 받으세요. 끼고 나면 네라고 해 주세요."
  next: "{name} 님, 이어폰이요. 됐나요?"
take-screen:
  ask: "{name} 님, 화면을 받으세요. 받으면 네라고 하거나 엔터를 누르세요."
  next: "{name} 님에게 넘기세요. 됐나요?"
join:
  ask: "{names} 님, 휴대폰으로 네모 코드를 찍거나 {address} 주소로 들어오세요. 번호는 {code} 입니다."
  again: "{names} 님을 기다리고 있습니다. 주소는 {address}, 번호는 {code} 입니다."
  joined: "{name:이/가} 들어왔습니다."
  done: 휴대폰으로 하면 가리킬 필요가 없고, 이어폰으로 들을 수도 있습니다.
  dot: 점
  colon: 콜론
  by-name: 네모 코드를 찍거나 {address} 주소로 들어오세요. 번호는 {code}입니다. 그다음 이름을 입력하세요.
  released: 그 휴대폰은 {name} 것이 아니었습니다.
  no-screen:
    ask: "{names} 님, 휴대폰으로 {address} 주소로 들어오세요. 번호는 {code} 입니다."
    by-name: "{address} 주소로 들어오세요. 번호는 {code}입니다. 그다음 이름을 입력하세요."
phones:
  deal: 휴대폰에 역할이 도착했습니다. 혼자만 보세요.
  night: 휴대폰에서 선택하세요. 혼자만 보세요.
  ballot: 휴대폰으로 투표하세요.
  more: 조금 더 기다리겠습니다.
  stuck: 응답하지 않은 휴대폰이 있습니다. 꺼졌다면 누가 휴대폰이 필요한지 알려 주세요.
  away: 휴대폰을 내려놓고 눈을 감으세요.
  news: 휴대폰으로 소식을 혼자만 확인하세요.
have-cards:
  ask: 카드가 있나요? 종이쪽지도 괜찮습니다.
  again: 카드나 종이가 있나요? 네 또는 아니요.
  slips: 그럼 한 사람에 하나씩 쪽지를 찾아 주세요. 표시할 수 있으면 뭐든 됩니다.
use-phones: {ask: "휴대폰으로 하시겠어요?", again: "휴대폰으로 할까요? 네 또는 아니요."}
still-playing:
  ask: 아직 하고 계신가요?
  again: 네라고 하지 않으면 게임을 정리하겠습니다.
  gone: 게임을 정리합니다.
deck:
  is: "{count:native} 명이 하는 {game}. {cards}입니다."
  ask: 시작합니다.
  first: 바꾸려면 아니요라고 하세요.
  centre: 카드 {count:native} 장은 가운데에 놓입니다.
  harsh: 이 인원에서는 투표 한 번만 틀려도 대개 집니다. 좀 더 쉽게 하려면 {cards}, 이라고 하세요.
  lopsided: 한쪽으로 기운 구성입니다. 제가 시험해 보니 열 판 중 {count:native} 판을 {side:이/가} 이겼습니다.
  long: 이 인원을 한 명씩 부르면 오래 걸립니다. 밤을 역할별로 하거나, 휴대폰이나 실제 카드를 쓰면 더 빠릅니다.
  needs-sight: 실제 카드는 눈으로 봐야 합니다.
  needs-sight-or: 실제 카드는 눈으로 봐야 합니다. 이어폰이나 휴대폰을 쓰려면 카드 없이 시작하세요.
named-deck:
  kept: 이 덱을 {name} 덱으로 기억하겠습니다. 다시 하려면 이렇게 말하세요. {example}
  nothing-yet: 먼저 게임을 시작하고, 제가 역할 구성을 읽어 드린 뒤에 이름을 붙여 주세요.
  full: 덱은 {most:native} 개까지만 기억할 수 있습니다. 이미 있는 이름을 다시 쓰면 그 덱을 덮어씁니다.
  unknown: "{name} 덱은 모릅니다."
  known: 기억하는 덱은 {names}입니다.
changed-rule:
  discussion: 토론은 {duration}입니다.
  ballot: 비밀 투표입니다.
  nominations: 두 명 이상 지목되면 그중에서만 투표합니다.
  tie-nobody: 동점이면 아무도 뽑히지 않습니다.
  tie-all: 동점이면 모두 뽑힙니다.
  tie-lot: 동점이면 제비를 뽑습니다.
  split_mafia: 마피아의 의견이 갈리면 아무도 쏘지 않습니다.
  reveal-team: 죽은 사람은 편만 밝힙니다.
  reveal-none: 죽은 사람의 역할은 비밀입니다.
  police_learns: 경찰은 어느 편인지만 알아냅니다.
  first_night_kill: 마피아는 첫날 밤에도 죽일 수 있습니다.
  self_heal: 간호사는 자신을 치료할 수 없습니다.
  victims: 살인자는 하룻밤에 {count:native} 명을 죽입니다.
  wrongly_accused: 억울하게 몰린 사람도 탈락합니다.
  first_victim: 첫 희생자는 없습니다.
  last_words: 투표로 탈락한 사람은 유언을 남깁니다.
  wolves_win: 늑대인간은 나머지가 모두 사라져야 이깁니다.

by-hand:
  ask: 한 장씩 엎어서 나누고, 자기 것만 보세요. 준비됐나요?
  again: 모두 자기 카드를 봤으면 네라고 해 주세요.
  gather: 아무 카드나 쪽지면 됩니다.
  distinct: "{cards:은/는} 한 명씩 깨니, 카드에 번호를 매기세요."
  upright: 자기 카드는 다른 사람 손이 닿도록, 앞에 세로로 엎어 두세요.
  centre: 남는 카드는 가운데에 엎어 두고, 자기 카드는 앞에 두세요.
  waiting: 천천히 하세요. 준비되면 네라고 해 주세요.

night:
  deal: 먼저 역할을 나눕니다.
  first:
    mafia: [마을에 밤이 찾아옵니다., 마을의 마지막 등불이 꺼집니다.]
    one-night: ["달이 뜨고, 무언가 울부짖습니다.", 마을은 하룻밤만 버티면 됩니다.]
    murderer: [밤입니다. 복도에서 발소리가 납니다., 밤입니다. 잠긴 문은 없습니다.]
    werewolf: ["마을이 잠들고, 무언가 깨어납니다.", 밤입니다. 늑대들은 배가 고픕니다.]
  falls: [밤이 되었습니다., "{round} 일째 밤입니다.", 불이 꺼집니다.]
  witness: "{name} 님은 깨어 계세요."
  victims: 희생자가 {count:native} 명이니, 모두 {count:native} 명씩 고릅니다.
  two-picks: 이번에는 모두 두 명씩 고릅니다.
  second-round: 이제 모두 한 바퀴 더 돕니다.
  news: 이제 각자 소식이 있는지 확인합니다.
  routine: 부르면 눈을 뜨고, 이름 말고 화면의 번호를 말하세요. 다음 사람을 부르면 눈을 감으세요.
  routine-unseen: 차례가 되면 이름 말고 목록의 번호를 말하세요.
  routine-deal: 부르면 눈을 뜨고 화면을 보세요. 다음 사람을 부르면 눈을 감으세요.
  close: 눈을 감으세요.
  all-close: 모두 눈을 감으세요.
  all-open: 모두 눈을 뜨세요.
  confer: "{who:은/는} 눈을 뜨고 소리 없이 정하세요."
  wake:
    screen: "{name} 님, 눈을 뜨세요."
    earpiece: "{name} 님, 이어폰을 들으세요."
    next: "{name} 님."
    role: "{who}, 눈 뜨세요."
  sleep: {role: 감으세요., team: "{who}, 눈 감으세요."}
  by-hand:
    meet: "{who:은/는} 눈을 뜨고 서로 확인하세요."
    spy: "{who:은/는} 눈을 뜨세요. {villains:은/는} 눈을 감은 채 엄지를 드세요."
    hunt: "{who:은/는} 눈을 뜨고 목표를 가리키세요."
    hunt-unwatched: "{who:은/는} 눈을 뜨고 희생자의 카드를 가로로 돌려 놓으세요."
    kill: "{who:은/는} 눈을 뜨고 {count:native} 명을 가리키세요."
    heal: "{who:은/는} 눈을 뜨고 살릴 사람을 가리키세요."
    protect: "{who:은/는} 눈을 뜨고 지킬 사람을 가리키세요."
    potion: "{who:은/는} 눈을 뜨세요. 살리려면 희생자의 카드를 세로로, 독을 쓰려면 다른 카드를 가로로 돌리세요. 한 판에 한 번씩만 됩니다."
    inspect: "{who:은/는} 눈을 뜨고 한 명을 가리키세요. 목격자가 카드를 보여 줍니다."
    inspect-unwatched: "{who:은/는} 눈을 뜨고 한 사람의 카드를 살짝 보세요."
    peek: "{who:은/는} 눈을 뜨세요. 한 사람의 카드를 볼 수 있습니다."
    peek-others-or-centre: "{who:은/는} 눈을 뜨세요. 한 사람의 카드나 가운데 카드를 볼 수 있습니다."
    peek-centre: "{who:은/는} 눈을 뜨고 가운데 카드를 보세요."
    peek-self: "{who:은/는} 눈을 뜨고 자기 카드를 보세요."
    swap: "{who:은/는} 눈을 뜨세요. 한 사람과 카드를 바꾸고 새 카드를 볼 수 있습니다."
    swap-two: "{who:은/는} 눈을 뜨세요. 다른 두 사람의 카드를 보지 않고 맞바꿀 수 있습니다."
    swap-centre: "{who:은/는} 눈을 뜨고, 자기 카드를 가운데 한 장과 보지 말고 바꾸세요."
    the-same: "{who}도 눈을 뜨고 똑같이 하세요."
  # Not 번, which is how a menu's numbers are said.
  numbered: "{role} {number} 호"
night-choice:
  another: 하나 더요?
  once-more: 그럼 몇 번인가요?
  patience: 천천히 고르고 번호를 말하세요.
  again: 번호만 말해 주세요.
  last: 일 번부터 {most} 번 중에서 말하거나 입력해 주세요.
  range: 번호는 일 번부터 {most} 번까지입니다.
night-number:
  first: 일 번부터 {most} 번까지, 번호 {count:native} 개를 말하세요. 없으면 지어내세요.
  open: 번호 {count:native} 개씩, {most} 번까지.
  help: 자기 역할을 부르면 화면을 보고, 고른 번호를 기억하세요. 그다음 모두에게 번호를 묻습니다. 없으면 지어내세요. 제가 잘못 들으면 아니요라고 하세요.
  ask: "{name} 님?"
  another: 하나 더요?
  once-more: "{name} 님, 몇 번인가요?"
  so-far: "{name:은/는} {number} 번이었습니다."
  patience: "{name} 님, 천천히 하세요. 목록을 다시 보려면, 다시 말해 줘, 라고 하세요."
  again: "{name} 님, 번호를 말하세요. 없으면 지어내세요."
  last: "{name} 님, 일 번부터 {most} 번 중에서 말하거나 입력해 주세요."
  twice: 이미 말한 번호입니다.
night-check:
  ask: "{number} 번."
  first: "{number} 번. 틀리면 아니요라고 하세요."

private:
  you-are: 당신은 {role}입니다.
  called: 밤에는 {who:이라고/라고} 부르겠습니다.
  partners: 같은 편은 {names}입니다.
  partner: 같은 편은 {names}입니다.
  alone: 당신 혼자입니다.
  unseen: 그쪽은 당신을 모릅니다.
  no-partners: 참가자 중에는 같은 편이 없습니다.
  pick: "{name:은/는} {target:을/를} 골랐습니다."
  note:
    lover: 당신은 {names:과/와} 사랑에 빠졌습니다.
    model: 당신의 롤 모델은 {names}입니다.
    turned: 롤 모델이 죽어서, 이제 당신은 {team} 편이고 함께 눈을 뜹니다.
    victim: 희생자는 {names}입니다.
    no-victim: 희생자가 없습니다.
    cure-and-poison: 희생자를 고르면 살리고, 다른 사람을 고르면 독을 씁니다.
    cure: 치료약만 남았습니다.
    poison: 독약만 남았습니다.
    uses: 앞으로 {count:native} 번 쓸 수 있습니다.
    spent: 능력을 다 썼습니다.
    not-again: 오늘 밤은 {names:을/를} 또 고를 수 없습니다.
  question:
    kill: 누구를 죽일까요?
    heal: 누구를 치료할까요?
    inspect: 누구를 조사할까요?
    peek: 누구의 카드를 볼까요?
    swap: 누구의 카드를 가져올까요?
    swap-two: 누구와 누구의 카드를 바꿀까요?
    protect: 누구를 지킬까요?
    potion: 누구에게 물약을 쓸까요?
    link: 누구와 누구를 맺어 줄까요?
    model: 누구를 롤 모델로 삼을까요?
    block: 누구를 방해할까요?
    sense: 누구를 조사할까요?
    vote: 누구에게 투표할까요?
    suspect: 누가 의심스러운가요?
  option: "{number} 번, {choice}."
  chose: "{number} 번은 {choice}입니다."
  your-choice: "{choice:을/를} 골랐습니다."
  stands: 처음 고른 그대로입니다.
  remember: 번호 {count:native} 개를 골라 기억했다가, 부르면 말하세요.
  remember-one: 고른 번호를 기억하세요. 부르면 그 번호를 먼저 말하고, 하나는 지어내세요.
  answers: 소리 없이 정하세요. 부르면 {name:이/가} 그 번호를 말하고, 나머지는 지어내세요.
  pass: 당신에게는 넘기는 것과 같습니다.
  is: "{name:은/는} {role}입니다."
  is-team: "{name:은/는} {team} 편입니다."
  blocked: 방해를 받아 아무것도 알아내지 못했습니다.
  centre: 가운데에는 {roles:이/가} 있습니다.
  now: 이제 당신은 {role}입니다.
  filler: 오늘 밤은 알려 드릴 것이 없습니다.
  ballot: 투표
  short:
    partners: 같은 편 {names}
    alone: 혼자
    unseen: 그쪽은 나를 모름
    no-partners: 같은 편 없음
    blocked: 방해받음
    remember-one: 고른 번호 먼저
    note:
      lover: "연인: {names}"
      model: "롤 모델: {names}"
      turned: 이제 {team} 편
      victim: "희생자: {names}"
      no-victim: 희생자 없음
      cure-and-poison: 치료약 또는 독약
      cure: 치료약만 남음
      poison: 독약만 남음
      uses: "{count:digits}회 남음"
      spent: 다 씀
      not-again: "{names} 제외"
    pick: "{name} > {target}"
    chose: "{number:digits} = {choice}"
    your-choice: "선택: {choice}"
    stands: 처음 그대로
    remember: 번호 {count:digits}개 기억
    answers: 번호는 {name:이/가} 말하기
    pass: 넘김
    is: "{name}: {label}"
    now: "이제: {label}"
    filler: 소식 없음
    question:
      kill: 죽일 사람?
      heal: 치료할 사람?
      inspect: 조사할 사람?
      peek: 볼 카드?
      swap: 바꿀 사람?
      swap-two: 바꿀 두 사람?
      protect: 지킬 사람?
      potion: 물약 줄 사람?
      link: 맺어 줄 사람?
      model: 롤 모델?
      block: 방해할 사람?
      sense: 조사할 사람?
      vote: 뽑을 사람?
      suspect: 의심 가는 사람?

dawn:
  breaks: [아침이 밝았습니다., 해가 뜹니다., 닭이 웁니다.]
  quiet: [밤사이 아무도 죽지 않았습니다., 모두 무사합니다.]
  growl: 곰이 으르렁거립니다.
out:
  night:
    - 밤사이 {name:이/가} 살해되었습니다.
    - "{name:은/는} 아침을 맞지 못했습니다."
  night-role:
    - "{role} {name:이/가} 살해되었습니다."
    - "{name:이/가} 죽었습니다. {role:이었/였}습니다."
  vote: "{name:은/는} 탈락입니다."
  shot: "{name:이/가} 총에 맞아 탈락합니다."
  heartbreak: "{name:이/가} 슬픔을 이기지 못하고 죽었습니다."
  spared: "{name:은/는} {role:이라서/라서} 살아남지만, 이제 투표는 할 수 없습니다."
  left: "{name:이/가} 게임에서 나갔습니다."
  first-victim: "{name:이/가} 첫 희생자입니다. 탈락입니다."
  role: "{name:은/는} {role:이었/였}습니다."
  team: "{name:은/는} {team} 편이었습니다."
  alone: "{name:은/는} 어느 편도 아니었습니다."
  cleared: "{name:은/는} 살인자가 아닙니다."
  witness: 이제 {name:이/가} 말 없는 목격자입니다.
report:
  ask: "{name} 님, 누가 죽었나요?"
  unwatched: 누구의 카드가 가로로 놓였나요?
  another: 또 누구인가요?
  again: 밤사이 누가 죽었나요? 이름을 말하거나, 없습니다, 라고 하세요.
  last: 자리 번호로 말해도 됩니다. {seats}.
first-victim:
  ask: 첫 희생자 카드를 가진 분은 보여 주세요. 누구인가요?
  again: 첫 희생자는 누구인가요? 이름을 말해 주세요.
  last: 자리 번호로 말해도 됩니다. {seats}.
report-check:
  night: "{choice:이/가} 죽었습니다."
  first-victim: 첫 희생자는 {choice}입니다.
  nobody: 아무도 죽지 않았습니다.
  nobody-else: 더는 없습니다.
shot:
  ask: "{name} 님, 마지막 한 발이 남았습니다. 누구를 쏘나요?"
  pointed: "{name} 님, 누구에게 투표했나요? 그 사람이 이미 탈락했으면, 없습니다, 라고 하세요."
  again: "{name} 님, 이름만 말하세요."
  last: "{name} 님, 자리 번호로 말해도 됩니다. {seats}."
shot-check: {ask: "{name:이/가} {target:을/를} 쏩니다."}
card:
  first: "{name} 님, 카드를 뒤집으세요. 무엇인가요?"
  ask: "{name} 님, 카드는요?"
  again: "{name} 님, {roles} 중 무엇인가요?"
  reopen: 그렇다면 앞의 카드 중 하나가 틀렸습니다. 다시 묻겠습니다.
card-check: {ask: "{name:은/는} {role}입니다."}

discussion:
  ask: ["토론은 {duration}입니다.", "{duration} 동안 토론하세요."]
  teach: 의심 가면 이름을 말하고, 지목합니다, 라고 하세요. 그 밖에는, 사회자, 도움말.
  teach-agree: 이어서, 모두 동의합니다, 라고 하면 투표를 건너뜁니다.
  teach-one-night: 카드가 바뀌었을지도 모릅니다. 충분히 들었으면, 사회자, 지금 투표, 라고 하세요.
  teach-next: 끝나면, 사회자, 다음, 이라고 하세요.
  left: "{duration} 남았습니다."
  nominated: ["{name:이/가} 지목되었습니다.", "{name:이/가} 의심을 받습니다."]
  withdrawn: "{name}의 지목이 취소되었습니다."
  extended: "{count} 분 더 드립니다."
last-call:
  ask: 지목된 사람은 {names}입니다. 더 있나요?
  empty: 지목된 사람이 없습니다. 있나요?
  how: 이름을 말하고, 지목합니다, 라고 하세요.
defence:
  ask: ["{name} 님, {duration} 동안 답하세요.", "{name} 님, 변론 시간은 {duration}입니다."]
last-words: {ask: "{name} 님, 유언을 남기세요. {duration} 드립니다."}
agreement:
  ask: 모두 {name:을/를} 범인으로 봅니다. 반대하면 아니요라고 하세요.
  objected: 그럼 투표하겠습니다.
last-three:
  ask: 세 명 남았습니다. 두 사람이 악수하면 나머지 한 사람을 범인으로 모는 것입니다. {duration} 동안 토론하세요.
handshake:
  ask: 누가 악수하나요? 예를 들면, {example}
  late: 악수가 없으니 투표로 정합니다.
  called-off: 그럼 아직 악수는 없습니다.
handshake-check:
  ask: "{name} 님, {partner:과/와} 악수하나요?"
  again: "{name} 님, 네 또는 아니요?"

ballot:
  opens: [투표할 시간입니다., 이제 투표합니다.]
  teach: 이름을 말하세요. 제가 틀리면 아니요라고 하세요.
  teach-abstain: 이름을 말하거나 기권하세요. 제가 틀리면 아니요라고 하세요.
  help: 차례가 아닐 때는 누가 누구에게 투표하는지 말하세요. 직접 거수로 정하고, 누가 뽑혔는지 알려 줘도 됩니다.
  secret: 비밀 투표입니다.
  point: 셋에 모두 한 사람을 가리키고 그대로 계세요. 하나. 둘. 셋!
  restricted: "{names}에게만 투표할 수 있습니다."
  runoff: 결선 투표입니다. {names}에게 투표하세요.
  stalemate: 세 번째 아무도 탈락하지 않았습니다. 기권할 수 없고, 동점이면 제비를 뽑습니다.
  tied: "{names}, 동점입니다."
  lot: 제비는 {name}에게 떨어졌습니다.
  nobody:
    mafia: 오늘은 아무도 탈락하지 않습니다.
    one-night: 모두 한 표씩입니다. 아무도 처형되지 않습니다.
    murderer: 오늘은 아무도 범인으로 몰리지 않습니다.
    werewolf: 오늘은 아무도 탈락하지 않습니다.
  verdict:
    mafia: ["마을은 {names:을/를} 골랐습니다.", "마을이 {names}에게 등을 돌립니다."]
    one-night: 마을은 {names:을/를} 처형합니다.
    murderer: 모두 {names:을/를} 범인으로 봅니다.
    werewolf: ["마을은 {names:을/를} 골랐습니다.", "마을이 {names}에게 등을 돌립니다."]
vote:
  ask: "{name} 님?"
  once-more: "{name} 님, 누구에게 투표하나요?"
  patience: "{name} 님, 천천히 하세요."
  again: "{name} 님, 누구에게 투표하나요? 이름만 말하세요."
  last: "{name} 님, 자리 번호로 말해도 됩니다. {seats}."
  two-voices: 두 가지 답이 들렸습니다.
vote-check:
  ask: "{name:은/는} {target}."
  abstains: "{name:은/는} 기권."
show-of-hands:
  ask: "{result} 맞나요?"
  again: "{result} 네 또는 아니요?"
  one: 거수 결과는 {names}입니다.
  tie: 거수 결과, {names} 동점입니다.
  nobody: 거수 결과, 아무도 뽑히지 않았습니다.
tally:
  ask: 결과는 {counts}입니다.
  entry: "{name} {count:native} 표"
  empty: 모두 기권했습니다.
  so-far: 지금까지 {counts}입니다.
  none-yet: 아직 표가 없습니다.
  sealed: 모두 투표할 때까지 표는 비밀입니다.
wrong-vote:
  ask: 누구의 표가 틀렸나요?
  again: 투표한 사람을 말하거나, 없습니다, 라고 하세요.
  last: 자리 번호로 말해도 됩니다. {seats}.

over:
  town: [마지막 마피아가 사라졌습니다. 시민의 승리입니다!, 이제 편히 잠들 수 있습니다. 시민의 승리입니다!]
  mafia: [이제 막을 사람이 없습니다. 마피아의 승리입니다!, 마을은 조직의 것이 되었습니다. 마피아의 승리입니다!]
  village: 늑대인간이 죽었습니다. 마을의 승리입니다!
  werewolves: 늑대인간을 잡지 못했습니다. 늑대인간의 승리입니다!
  everyone: 처음부터 평화로운 마을이었습니다. 모두의 승리입니다!
  nobody: 늑대인간은 없었습니다. 모두의 패배입니다!
  innocents: 살인자를 찾았습니다. 무고한 사람들의 승리입니다!
  murderer: 잘못된 손을 잡았습니다. 살인자의 승리입니다!
  peaceful: 늑대인간은 없었고, 아무도 처형되지 않았습니다. 마을의 승리입니다!
  lovers: 사랑하는 두 사람만 남았습니다. 연인의 승리입니다!
  nobody-left: 아무도 남지 않았습니다. 모두의 패배입니다!
  voted-out: 뽑히기만 기다리던 {role}의 승리입니다!
  last-two: 이제 막을 사람이 없습니다. {role}의 승리입니다!
  abandoned: 게임은 승자 없이 여기서 끝납니다.
  winners: "{names} 님, 잘하셨습니다."
  villains:
    mafia: 마피아는 {names:이었/였}습니다.
    werewolf: 늑대인간은 {names:이었/였}습니다.
    murderer: 살인자는 {names:이었/였}습니다.
  role: "{role:은/는} {names}."
  centre: 가운데에는 {roles:이/가} 있었습니다.
recap:
  more: 나머지가 궁금하면, 전부 알려 줘, 라고 하세요.
  not-yet: 게임이 끝나면 전부 알려 드리겠습니다.
  moved: 밤사이 카드가 바뀌었습니다. 마지막 카드는 이렇습니다.
  night: "{round} 일째 밤,"
  day: "{round} 일째 낮,"
  shot: 마피아가 {target:을/를} 쐈습니다.
  saved: 마피아가 {target:을/를} 쐈지만 {names:이/가} 살렸습니다.
  murdered: "{name:이/가} {targets:을/를} 죽였습니다."
  inspect: "{name:이/가} {target:을/를} 조사했습니다."
  fooled: "{name:이/가} {target:을/를} 조사했지만, 겉모습에 속았습니다."
  peek: "{role} {name:이/가} {target} 카드를 봤습니다."
  swap: "{role} {name:이/가} {target:과/와} 카드를 바꿨습니다."
  swap-two: "{role} {name:이/가} {target}의 카드를 맞바꿨습니다."
  kill: "{role} {name:이/가} {target:을/를} 공격했습니다."
  poison: "{role} {name:이/가} {target}에게 독약을 썼습니다."
  link: "{role} {name:이/가} {target:을/를} 연인으로 맺어 줬습니다."
  model: "{role} {name:이/가} {target:을/를} 롤 모델로 삼았습니다."
  block: "{role} {name:이/가} {target:을/를} 방해했습니다."
  protect: "{role} {name:이/가} {target:을/를} 지켰습니다."
  sense: "{role} {name:이/가} {target}의 정체를 알아냈습니다."
  turned: "{name:이/가} 편을 바꿨습니다."
  last-shot: "{name:이/가} 마지막 한 발에 맞았습니다."
  caught: "{name:을/를} 잡아냈습니다."
  mistake: "{name:을/를} 억울하게 몰았습니다."
  hunches: 최고의 직감은 {names}, {count:native} 번 맞혔습니다.

ask:
  seat: "{name:은/는} {seat} 번"
  unknown-name: 모르는 이름입니다.
  unknown-command: 잘 못 들었습니다. 사회자, 도움말, 이라고 해 보세요.
  try-game: 예를 들어, 누가 살아 있어, 남은 시간, 잠깐 멈춰, 지금 투표, 되돌리기, 라고 할 수 있습니다.
  try-lobby: 예를 들어, 마피아 시작, 무슨 게임 할 수 있어, 규칙 설명, 이라고 할 수 있습니다.
  gave-up: 대답이 들리지 않습니다.
  patience: 천천히 하세요.
  objected: 죄송합니다, 맞나요?
confirm:
  ask: "{question}"
  sentence: 이렇게 들었습니다. {sentence} 맞나요?
  newcomer: 새로 참가하는 분이 있나요?
  any-game: 게임을 시작할까요?
  guess:
    nominate: "{name:을/를} 지목할까요?"
    vote: "{name}에게 한 표인가요?"
    bench: "{name:은/는} 이번 판 쉬나요?"
    pause: "잠시 멈출까요?"
    again: "한 판 더 할까요?"
    vote-now: "투표로 넘어갈까요?"
  again: 네 또는 아니요?
which-player: {ask: "{names}? {seats:으로/로} 말해 주세요."}
paused:
  ask: 잠시 멈춥니다. 이어서 하려면, 사회자, 계속, 이라고 하세요.
  over: 계속합니다.
  not-paused: 멈춘 상태가 아닙니다.
command:
  alive: 남은 사람은 {names}입니다.
  nominated: 지목된 사람은 {names}입니다.
  none-nominated: 지목된 사람이 없습니다.
  no-clock: 지금은 시간을 재지 않습니다.
  louder: 이 정도면 괜찮나요?
  quieter: 이 정도면 괜찮나요?
  earpiece: 이어폰을 조절했습니다.
  role-on-phone: "{name} 님, 역할은 휴대폰에 있습니다."
  faster: 더 빨리 말하겠습니다.
  slower: 더 천천히 말하겠습니다.
  limit: 여기까지가 한계입니다.
  cancelled: 그대로 진행합니다.
  leave-at-dawn: "{name:은/는} 아침에 나갑니다."
  dead-left: "{name} 님, 안녕히 가세요."
  redealing: 역할은 잊으세요. 다시 나누겠습니다.
is-a-player:
  ask: "{name}, 참가자 이름인가요?"
  again: "{name}에게도 카드를 나눌까요? 네 또는 아니요?"
unplaced:
  ask: "{words}, 이 부분을 이해하지 못했습니다. 빼고 시작할까요?"
  again: "{words}, 빼고 시작할까요? 네 또는 아니요?"
newcomer:
  ask: 참가하는 분의 이름은요?
  seated: "{name}, 환영합니다. 이제 {count:native} 명입니다."
  next-game: "{name}, 환영합니다. 다음 판부터 함께합니다."
  benched: "{name:은/는} 쉽니다. {count:native} 명이 남았습니다."
  return: 돌아올 때는 이렇게 말하세요. {example}
score:
  games: 지금까지 {count:native} 판 했습니다.
  wins: "{names}, {count} 승."
record:
  dead: "{count:native} 명이 탈락했습니다."
  nobody-dead: 아직 아무도 탈락하지 않았습니다.
  secret: [그건 비밀입니다., "아쉽지만, 알려 드릴 수 없습니다."]
  no-night: 아직 밤이 지나지 않았습니다.
  last-night: 어젯밤 희생자는 {names}입니다.
  quiet-night: 어젯밤에는 아무도 죽지 않았습니다.
  voted: "{names:은/는} {target}에게 투표했습니다."
  abstained: "{names:은/는} 기권했습니다."
  no-vote: "{name}의 표는 기록에 없습니다."
  by-hands: 거수로 정해서, 결과만 알고 있습니다.
  turn: "{name} 차례입니다."
  nobodys-turn: 지금은 누구의 차례도 아닙니다.
  deck: 역할 구성은 {cards}입니다.
vote-now: {ask: 반대가 없으면 넘어갑니다.}
undo:
  ask: 반대가 없으면 {what:을/를} 되돌립니다.
  done: 되돌렸습니다.
  what:
    Nominate: "{name} 지목"
    Withdraw: "{name} 지목 취소"
    Extend: 시간 연장
    CallVote: 넘어가자는 요청
    Agree: 합의
    Object: 반대
    Vote: 마지막 표
    Revote: 표에 대한 이의
    ShowOfHands: 거수 결과
    ShakeHands: 악수
    Report: 마지막 보고
    Shoot: 마지막 한 발
    ShowCard: 마지막 카드
    Reopen: 카드 재확인
    Leave: "{name}의 퇴장"
leave: {ask: "{name:이/가} 게임에서 아주 나가나요?", again: "{name:이/가} 나가나요? 네 또는 아니요."}
redeal: {ask: "이 판을 접고 다시 나눌까요?", again: "다시 나눌까요? 네 또는 아니요."}
stop: {ask: "이 게임을 아주 끝낼까요?", again: "게임을 끝낼까요? 네 또는 아니요."}
help:
  newcomer: 저는 나이트콜입니다. 아무도 빠지지 않도록 정체 숨기기 게임을 진행합니다. 세 명 이상 모이면 물어보세요. 무슨 게임 할 수 있어?
  which-rules: 이렇게 물어보세요. 늑대인간 규칙.
  lobby: 인원과 함께 마피아, 클래식 늑대인간, 한밤의 늑대인간, 살인자 중 하나를 말하고 시작이라고 하세요. 실제 카드를 쓰려면 카드로, 를 덧붙이세요. 다섯 명이면 무슨 게임 할 수 있어, 또는, 규칙 설명, 이라고 물어도 됩니다. 역할 구성을 바꾸려면, 마녀 추가, 큐피드 빼고, 또는, 알아서 골라 줘, 라고 하세요. 해 본 적이 있으면, 규칙 알아요, 라고 하세요.
  game: 사회자를 먼저 부르고 이렇게 말하세요. 다시 말해 줘, 규칙, 누가 살아 있어, 남은 시간, 일 분 더, 지금 투표, 잠깐 멈춰, 되돌리기, 더 크게, 더 천천히, 다시 나눠 줘, 게임 종료. 역할을 다시 알려 달라고 하거나, 나가는 사람을 알려 줄 수도 있습니다.
rules:
  mafia: 몇 명은 몰래 마피아이고 서로를 압니다. 나머지는 시민 편입니다. 둘째 밤부터 마피아는 한 명을 쏘고, 간호사는 한 명을 살릴 수 있고, 경찰은 한 명의 역할을 알아냅니다. 낮에는 토론한 뒤 투표로 한 명을 탈락시킵니다. 마피아가 모두 사라지면 시민이 이깁니다. 마피아가 나머지와 같은 수가 되면 마피아가 이깁니다.
  one-night: 모두 카드를 한 장씩 받고 남는 카드는 가운데에 둡니다. 단 하룻밤 동안 예언자는 카드를 보고, 늑대인간은 서로를 찾고, 도둑은 카드를 바꿀 수 있습니다. 마지막에 가진 카드가 자기 편입니다. 토론한 뒤 동시에 투표합니다. 늑대인간이 처형되면 마을이, 아니면 늑대인간이 이깁니다. 늑대인간이 없다면 모두 한 표씩 받아야 다 함께 이깁니다.
  murderer: 한 명이 살인자입니다. 첫 희생자는 바로 탈락하고, 살인자는 밤마다 또 죽입니다. 낮에는 합의나 투표로 한 명을 범인으로 몹니다. 살인자를 맞히면 나머지가 이깁니다. 세 명이 남으면 두 사람이 악수해서 나머지 한 사람을 범인으로 몹니다. 악수한 사람 중에 살인자가 있으면 살인자가 이깁니다.
  werewolf: 몇 명은 몰래 늑대인간이고 서로를 압니다. 나머지는 마을 편입니다. 밤마다 늑대인간은 한 명을 잡아가고, 예언자는 한 명이 늑대인간인지 알아냅니다. 다른 카드에도 저마다 능력이 있으니 저에게 물어보세요. 낮에는 토론한 뒤 투표로 한 명을 탈락시킵니다. 늑대인간이 모두 사라지면 마을이 이깁니다. 늑대인간이 나머지와 같은 수가 되면 늑대인간이 이깁니다.

# These replace the lines of the same names, in one game.
in-werewolf:
  over:
    village: 마지막 늑대인간이 사라졌습니다. 마을의 승리입니다!
    werewolves: 이제 막을 사람이 없습니다. 늑대인간의 승리입니다!
  recap:
    shot: 늑대인간이 {target:을/를} 덮쳤습니다.
    saved: 늑대인간이 {target:을/를} 덮쳤지만 {names:이/가} 살렸습니다.
  changed-rule:
    split_mafia: 늑대인간의 의견이 갈리면 아무도 잡아가지 않습니다.
  private:
    is-team-village: "{name:은/는} 늑대인간이 아닙니다."
    is-team-werewolves: "{name:은/는} 늑대인간입니다."

refused:
  not-now: 지금은 할 수 없습니다.
  not-a-choice: 선택지에 없습니다.
  player-out: "{name:은/는} 탈락했습니다."
  self-vote: 자신에게는 투표할 수 없습니다.
  must-vote: 이번 투표는 기권할 수 없습니다.
  not-on-ballot: "{name:은/는} 이번 후보가 아닙니다."
  secret-ballot: 비밀 투표라서 거수로는 정할 수 없습니다.
  already-nominated: "{name:은/는} 이미 지목되었습니다."
  not-nominated: "{name:은/는} 지목되지 않았습니다."
  no-nominations: 지금은 지목할 수 없습니다.
  no-nominee: 먼저 한 사람을 지목하세요.
  already-left: "{name:은/는} 이미 나갔습니다."
  not-in-deck: 이 게임에는 {role} 카드가 없습니다.
  all-shown: 그럴 수 없습니다. {role} 카드는 이미 다 나왔습니다.
  must-kill: 그럴 수 없습니다. 살인자는 반드시 죽입니다.
  must-shoot: 누군가는 쏴야 합니다.
  no-vote: "{name:은/는} 투표권이 없습니다."
  no-reminders: 실제 카드로 할 때는 저도 역할을 모릅니다. 자기 카드를 살짝 보세요.
  nothing-to-undo: 되돌릴 것이 없습니다.
  role-shown: 그 뒤에 역할이 공개되어서 되돌릴 수 없습니다.
  card-shown: 그 뒤에 비밀 카드를 보여 드려서 되돌릴 수 없습니다.
  table-size: "{game:은/는} {least:native} 명에서 {most:native} 명이 필요합니다."
  unknown-rule: "{game}에는 {rule} 규칙이 없습니다."
  rule-value: "{rule} 규칙에 {value} 값은 쓸 수 없습니다. 가능한 값은 {legal} 입니다."
  rule-needs-dealer: "{rule} 실제 카드로는 그렇게 할 수 없습니다. 저는 모두에게 공개된 것만 압니다."
  needs-dealer: 실제 카드로 할 때는 {role:을/를} 넣을 수 없습니다. 누가 가졌는지 알아야 진행하는데, 저는 볼 수 없습니다.
  needs-witness: 이 게임을 실제 카드로 할 때는 {role:을/를} 넣을 수 없습니다. 처음 뽑힌 사람이 탈락해서 밤을 지켜봐야 합니다.
  card-shows-truth: 실제 카드로 할 때는 {role:을/를} 넣을 수 없습니다. 조사를 속여야 하는데, 실제 카드는 정체가 그대로 보입니다.
  unknown-role: "{game}에는 {role} 카드가 없습니다."
  deck-size: 카드는 {cards:native} 장인데 사람은 {seats:native} 명입니다.
  deck-centre: 카드가 {cards:native} 장입니다. 가운데에도 놓으려면 {least:native} 장에서 {most:native} 장이 필요합니다.
  deck-needs-role: "{role} 카드가 한 장은 있어야 합니다."
  deck-role-limit: "{role} 카드는 {most:native} 장까지만 됩니다."
  deck-no-role: 이 인원에는 {role} 카드를 넣을 수 없습니다.
  deck-already-won: 그러면 {team:이/가} 이미 이긴 셈입니다. 그 수가 {seats:native} 명의 절반보다 적어야 합니다.

board:
  lobby: 대기 중
  seating: 이름 받는 중
  deal: 역할 나누기
  night: "{round:digits}일째 밤"
  day: "{round:digits}일째 낮"
  vote: "{round:digits}일째 투표"
  paused: 일시 정지
  over: 게임 끝
  nominated: 지목됨
  out: 탈락
  microphone: 마이크
  typing: 말하거나 입력하세요. 엔터는 건너뛰기, 스페이스는 멈춤, Ctrl-C는 저장 후 종료.
  too-small: 창이 너무 작아 카드를 보일 수 없습니다. 창을 키우세요.
sign:
  begin: 시작할 때
  day: 낮에
  any-time: 언제든지
  without: "{role} 없이"
assistant:
  how-to-call: 토론 중에 저에게 말할 때는 먼저 평소의 호출어를 말해 주세요.
  saved: 게임을 저장했습니다. 다시 시작하면 이어서 할 수 있습니다.
  bad-settings: 스킬 설정에 오류가 있어 시작할 수 없습니다. 자세한 내용은 로그를 확인하세요.
trouble:
  test: 스피커와 마이크를 시험하고 있습니다.
  behind: 따라가기가 벅차서 일부를 놓칠 수 있습니다.
  silent: 아무 소리도 들리지 않습니다. 마이크를 확인해 주세요.
  sound-back: 죄송합니다. 잠시 소리가 끊겼습니다.
  earpiece-lost: 이어폰이 작동하지 않습니다.
  earpiece-back: 이어폰이 다시 연결되었습니다.
  restarted: 죄송합니다. 방금 말씀을 놓쳤습니다.
  no-microphone: 마이크가 없습니다. 직원에게 알려 주세요.
  no-recogniser: 지금은 말을 알아들을 수 없습니다. 직원에게 알려 주세요.
  disk: 게임을 저장할 수 없지만 계속할 수는 있습니다.
history:
  none: 아직 끝난 게임이 없습니다.
  winners: "{names} 승리."
  evening: "최근 모임:"
  score: "{name}: {games:digits}판 중 {wins:digits}승"
  more: "되돌아보기: nightcall history 1"
page:
  code: 번호
  join: 게임에 들어가기
  who: 누구신가요?
  wrong-code: 번호가 틀렸습니다.
  closed: 지금은 빈자리가 없습니다. 사회자에게 휴대폰이 필요하다고 말하세요.
  taken: 이미 다른 사람이 앉은 자리입니다.
  too-many: 너무 많이 틀렸습니다. 일 분만 기다리세요.
  unreachable: 전달되지 않았습니다. 다시 해 보세요.
  reconnecting: 다시 연결하는 중…
  host-only: 이 화면은 진행용 컴퓨터에서만 열립니다.
  show: 내 카드 보기
  hide: 내 카드 가리기
  confirm: 확인
  your-turn: 선택할 차례입니다.
  new-card: 카드가 바뀌었습니다.
  players: 참가자
  votes: "{count:digits}표"
  recap: 실제로 있었던 일
  square: 휴대폰으로 찍는 코드
  headphones: 이어폰으로 읽어 주기
  stop-speaking: 그만 읽기
  test: 시험 중입니다. 혼자만 들려야 합니다.
  check: 이어폰에서만 들렸나요?
  check-yes: 네, 이어폰에서만 들렸습니다
  check-no: 아니요
  screen-reader: 대신 화면 낭독기로 카드 읽기
  your-name: 이름
  sit: 자리에 앉기
  not-me: 제가 아닙니다
  bad-name: 이름은 24자까지 쓸 수 있습니다.
  old-link: 지난 게임의 링크입니다. 다시 찍거나 번호를 입력하세요.
  claimed: "{name} 자리를 확인하는 중…"
  check-number: 당신의 숫자는 {number}입니다. 물어보면 네라고 하세요.
  earlier: 한 자리 앞으로
  later: 한 자리 뒤로
  change: 시간이 끝나기 전에는 바꿀 수 있습니다.
  games: 시작하려면
  seats-of: "{players}명"
  no-phone: 휴대폰 없음
  won: 승리
  page-of: "{page} / {pages}"
  locked: 카드를 보려면 나이트콜이 알려 준 링크를 여세요.
  heard: "들은 말: {text}"
  not-understood: "이해하지 못함: {text}"
  asked-vote: 이름을 말하세요
  asked-report: 누구인지 말하세요
  asked-name: 이름을 말하세요
  asked-number: 번호를 말하세요
  asked-card: 카드를 말하세요
  asked-yes-no: 네 또는 아니요
  asked-correction: 틀리면 아니요
  asked-discussion: 자유롭게 이야기하세요
  asked-handshake: 누가 악수하는지 말하세요
  asked-phones: 휴대폰에서 고르세요
  happenings: 지금까지의 일
  announce: 화면 낭독기로 알려 주기
  event-seat: 당신은 {count}번 자리입니다.
  event-turn: 당신 차례입니다.
  event-phase: "{title}."
  event-ending: "{title}"
  event-nominated: "지목: {name}."
  event-count: "{name}: {count}표."
  event-out: "{name} 탈락."
  event-shown: "{name}: {role}."
phones-check:
  ask: 모든 휴대폰에 자기 이름이 보이나요?
  again: 이름이 모두 맞나요? 네, 아니요로 답해 주세요.
  mend: 이름이 다르면, 제가 아닙니다, 버튼을 누르세요.
own-phone:
  ask: "{name}, 휴대폰에 숫자 {number:이/가} 보이나요?"
  again: "{name}, 숫자 {number:이/가} 보이면 네, 아니면 아니요라고 하세요."
  refused: 그럼 그 휴대폰은 자리에 앉히지 않겠습니다.
