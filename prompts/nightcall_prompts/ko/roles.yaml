# Each role's words. docs/languages.md says what the keys mean.

mafia:
  name: 마피아
  cards: 마피아 {count:native} 명
  heard: [마피아]
  explain: 마피아는 서로를 알고, 밤마다 한 명을 쏩니다. 나머지와 같은 수가 되면 이깁니다.

citizen:
  name: 시민
  cards: 시민 {count:native} 명
  heard: [시민]
  explain: 시민은 말과 한 표 말고는 능력이 없고, 마피아가 모두 사라지면 이깁니다.

nurse:
  name: 간호사
  cards: 간호사 {count:native} 명
  heard: [간호사, 의사]
  explain: 간호사는 밤마다 한 명을 치료합니다. 그 사람은 총에 맞아도 삽니다. 시민과 함께 이깁니다.

police:
  name: 경찰
  cards: 경찰 {count:native} 명
  heard: [경찰]
  explain: 경찰은 밤마다 한 명의 역할을 알아내고, 시민과 함께 이깁니다.

werewolf:
  name: 늑대인간
  cards: 늑대인간 {count:native} 명
  heard: [늑대인간, 늑대]
  explain: 늑대인간은 밤에 서로를 봅니다. 늑대인간이 아무도 처형되지 않으면 이깁니다.
  group: 늑대인간
  in-werewolf: 늑대인간은 서로를 알고, 밤마다 한 명을 잡아갑니다. 나머지와 같은 수가 되면 이깁니다.

villager:
  name: 마을 주민
  cards: 마을 주민 {count:native} 명
  heard: [마을 주민, 주민, 마을 사람]
  explain: 마을 주민은 밤새 잠을 자고, 늑대인간이 처형되면 이깁니다.
  in-werewolf: 마을 주민은 말과 한 표 말고는 능력이 없고, 늑대인간이 모두 사라지면 이깁니다.

seer:
  name: 예언자
  cards: 예언자 {count:native} 명
  heard: [예언자, 점쟁이]
  explain: 예언자는 도둑보다 먼저 한 사람의 카드나 가운데 카드를 봅니다. 마을과 함께 이깁니다.
  in-werewolf: 예언자는 밤마다 한 명이 늑대인간인지 알아냅니다. 마을과 함께 이깁니다.

thief:
  name: 도둑
  cards: 도둑 {count:native} 명
  heard: [도둑, 괴도]
  explain: 도둑은 한 사람과 카드를 바꾸고 새 카드를 볼 수 있습니다. 상대는 모릅니다. 각자 바뀐 카드의 편이 됩니다.

murderer:
  name: 살인자
  cards: 살인자 {count:native} 명
  heard: [살인자, 범인]
  explain: 살인자는 밤마다 죽이고, 들키지 않고 마지막 악수에 끼면 이깁니다.

first-victim:
  name: 첫 희생자
  cards: 첫 희생자 {count:native} 명
  heard: [첫 희생자]
  explain: 첫 희생자는 처음부터 탈락이고, 무고한 사람들과 함께 이깁니다. 실제 카드로 할 때는 밤마다 지켜보고 희생자를 알려 줍니다.

innocent:
  name: 무고한 사람
  cards: 무고한 사람 {count:native} 명
  heard: [무고한 사람, 무고]
  explain: 무고한 사람은 능력이 없고, 살인자를 맞히면 이깁니다.

witch:
  name: 마녀
  cards: 마녀 {count:native} 명
  heard: [마녀]
  explain: 마녀는 악당이 누구를 공격했는지 듣습니다. 그 사람을 고르면 살리고, 다른 사람을 고르면 독을 씁니다. 치료약과 독약은 한 판에 하나씩입니다.

guard:
  name: 경호원
  cards: 경호원 {count:native} 명
  heard: [경호원, 보디가드, 수호자]
  explain: 경호원은 밤마다 한 명을 공격에서 지킵니다. 독약은 막지 못하고, 같은 사람을 연달아 지킬 수 없습니다.

hunter:
  name: 사냥꾼
  cards: 사냥꾼 {count:native} 명
  heard: [사냥꾼, 헌터]
  explain: 사냥꾼은 죽을 때, 승부가 나기 전에 모두 앞에서 마지막 한 발을 쏩니다.
  in-one-night: 사냥꾼이 처형되면 사냥꾼이 투표한 사람도 함께 죽습니다. 마을과 함께 이깁니다.

cupid:
  name: 큐피드
  cards: 큐피드 {count:native} 명
  heard: [큐피드, 큐피트]
  explain: 큐피드는 첫날 밤 두 사람을 연인으로 맺어 줍니다. 둘은 서로를 알고, 한 명이 죽으면 따라 죽습니다. 편이 다른 연인은 둘만 남으면 이깁니다.

idiot:
  name: 바보
  cards: 바보 {count:native} 명
  heard: [바보]
  explain: 바보는 투표로 뽑혀도 한 번은 살아남습니다. 카드가 공개되고, 그 뒤로는 투표할 수 없습니다.

medium:
  name: 영매
  cards: 영매 {count:native} 명
  heard: [영매, 영매사]
  explain: 영매는 밤마다, 마지막으로 투표에서 탈락한 사람이 악당이었는지 알아냅니다.

wild-child:
  name: 정글 소년
  cards: 정글 소년 {count:native} 명
  heard: [정글 소년, 늑대 소년]
  explain: 정글 소년은 첫날 밤 롤 모델을 고릅니다. 롤 모델이 죽으면 몰래 악당 편이 됩니다.

bear-tamer:
  name: 곰 조련사
  cards: 곰 조련사 {count:native} 명
  heard: [곰 조련사, 조련사]
  explain: 곰 조련사 양옆의 살아 있는 두 사람 중에 악당이 있으면, 아침에 곰이 모두에게 들리게 으르렁거립니다.

mason:
  name: 프리메이슨
  cards: 프리메이슨 {count:native} 명
  heard: [프리메이슨, 메이슨, 비밀 결사]
  explain: 프리메이슨은 서로를 알아서, 누구를 믿어도 되는지 압니다.

lycan:
  name: 라이칸
  cards: 라이칸 {count:native} 명
  heard: [라이칸, 밀러]
  explain: 라이칸은 죄가 없지만, 조사하면 악당으로 보입니다.

vigilante:
  name: 자경단원
  cards: 자경단원 {count:native} 명
  heard: [자경단원, 자경단]
  explain: 자경단원은 선한 편이고, 원하는 밤에 딱 한 발을 쏠 수 있습니다.

minion:
  name: 하수인
  cards: 하수인 {count:native} 명
  heard: [하수인, 앞잡이, 미니언]
  explain: 하수인은 악당이 누구인지 알고, 함께 이깁니다. 악당은 하수인을 모르고, 조사해도 선한 편으로 보입니다.
  in-one-night: 하수인은 늑대인간을 알고 함께 이기지만, 늑대인간은 하수인을 모릅니다. 참가자 중에 늑대인간이 없으면, 다른 사람이 처형될 때 이깁니다.

godfather:
  name: 대부
  cards: 대부 {count:native} 명
  heard: [대부, 보스, 갓파더]
  explain: 대부는 다른 악당과 함께 죽이지만, 조사하면 선한 편으로 보입니다.

roleblocker:
  name: 방해꾼
  cards: 방해꾼 {count:native} 명
  heard: [방해꾼, 마담, 롤블로커]
  explain: 방해꾼은 악당 편이고, 밤마다 한 명의 능력을 막습니다.

jester:
  name: 광대
  cards: 광대 {count:native} 명
  heard: [광대, 어릿광대, 무두장이]
  explain: 광대는 어느 편도 아니고, 투표로 탈락하면 이깁니다. 그러면 게임이 끝납니다.
  in-one-night: 광대는 어느 편도 아니고, 처형되면 이깁니다. 그러면 늑대인간은 지고, 마을은 늑대인간도 처형되었을 때만 함께 이깁니다.

serial-killer:
  name: 연쇄 살인마
  cards: 연쇄 살인마 {count:native} 명
  heard: [연쇄 살인마, 연쇄 살인범, 살인마]
  explain: 연쇄 살인마는 어느 편도 아니고, 밤마다 죽입니다. 마지막 두 명 안에 남으면 이깁니다.

troublemaker:
  name: 말썽쟁이
  cards: 말썽쟁이 {count:native} 명
  heard: [말썽쟁이, 말썽꾸러기, 트러블메이커]
  explain: 말썽쟁이는 다른 두 사람의 카드를 보지 않고 맞바꿉니다. 두 사람은 모릅니다.

drunk:
  name: 주정뱅이
  cards: 주정뱅이 {count:native} 명
  heard: [주정뱅이, 술꾼, 취객]
  explain: 주정뱅이는 자기 카드를 가운데 한 장과 보지 않고 바꿉니다. 무엇이든 그 새 카드의 편이 됩니다.

insomniac:
  name: 불면증 환자
  cards: 불면증 환자 {count:native} 명
  heard: [불면증 환자, 불면증]
  explain: 불면증 환자는 맨 마지막에 깨어, 지금 자기 카드가 무엇인지 봅니다.
