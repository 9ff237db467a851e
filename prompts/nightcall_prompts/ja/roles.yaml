# Each role's words. docs/languages.md says what the keys mean.

mafia:
  name: マフィア
  cards: マフィア{count}人
  heard: [マフィア]
  explain: マフィアは仲間を知っていて、毎晩一人を撃ちます。残りと同じ数になれば勝ちです。

citizen:
  name: 市民
  cards: 市民{count}人
  heard: [市民, しみん]
  explain: 市民の力は発言と一票だけです。マフィアが全員いなくなれば勝ちです。

nurse:
  name: 看護師
  cards: 看護師{count}人
  heard: [看護師, 看護婦, 医者, ナース]
  explain: 看護師は毎晩一人を治療します。その人は撃たれても助かります。市民と一緒に勝ちます。

police:
  name: 警察
  cards: 警察{count}人
  heard: [警察, 警官, 警察官, 刑事]
  explain: 警察は毎晩一人の役職を調べ、市民と一緒に勝ちます。

werewolf:
  name: 人狼
  cards: 人狼{count}人
  heard: [人狼, じんろう, 狼]
  explain: 人狼は夜に仲間を確かめます。人狼が一人も処刑されなければ勝ちです。
  group: 人狼
  in-werewolf: 人狼は仲間を知っていて、毎晩一人を襲います。残りと同じ数になれば勝ちです。

villager:
  name: 村人
  cards: 村人{count}人
  heard: [村人, むらびと]
  explain: 村人は一晩中眠っています。人狼が処刑されれば勝ちです。
  in-werewolf: 村人の力は発言と一票だけです。人狼が全員いなくなれば勝ちです。

seer:
  name: 占い師
  cards: 占い師{count}人
  heard: [占い師, うらないし, 予言者]
  explain: 占い師は、怪盗より先に、一人のカードか中央のカードを見ます。村人と一緒に勝ちます。
  in-werewolf: 占い師は毎晩、一人が人狼かどうかを占います。村人と一緒に勝ちます。

thief:
  name: 怪盗
  cards: 怪盗{count}人
  heard: [怪盗, かいとう, 泥棒, 盗賊]
  explain: 怪盗は一人とカードを交換して、新しいカードを見られます。相手には知らされません。それぞれ、持っているカードの陣営になります。

murderer:
  name: 殺人鬼
  cards: 殺人鬼{count}人
  heard: [殺人鬼, 犯人, 殺人者, マーダラー]
  explain: 殺人鬼は毎晩殺し、告発されずに最後の握手に加われば勝ちです。

first-victim:
  name: 最初の犠牲者
  cards: 最初の犠牲者{count}人
  heard: [最初の犠牲者]
  explain: 最初の犠牲者ははじめから脱落し、無実の人と一緒に勝ちます。本物のカードでは、毎晩見届けて犠牲者を伝えます。

innocent:
  name: 無実の人
  cards: 無実の人{count}人
  heard: [無実の人, 無実]
  explain: 無実の人に能力はありません。殺人鬼が告発されれば勝ちです。

witch:
  name: 魔女
  cards: 魔女{count}人
  heard: [魔女, まじょ]
  explain: 魔女には、誰が襲われたかが知らされます。その人を選ぶと助け、ほかの人を選ぶと毒を使います。回復薬も毒薬も、ゲーム中に一度きりです。

guard:
  name: 騎士
  cards: 騎士{count}人
  heard: [騎士, 狩人, ボディーガード]
  explain: 騎士は毎晩一人を襲撃から守ります。毒は防げず、同じ人を二晩続けては守れません。

hunter:
  name: ハンター
  cards: ハンター{count}人
  heard: [ハンター, 猟師]
  explain: ハンターは死ぬとき、勝敗が決まる前に、みんなの前で最後の一発を撃ちます。
  in-one-night: ハンターが処刑されると、ハンターが投票した相手も道連れになります。村人と一緒に勝ちます。

cupid:
  name: キューピッド
  cards: キューピッド{count}人
  heard: [キューピッド, キューピット]
  explain: キューピッドは最初の夜に、二人を恋人にします。恋人はお互いを知り、片方が死ぬともう片方も死にます。陣営の違う恋人は、最後の二人になれば勝ちです。

idiot:
  name: 愚か者
  cards: 愚か者{count}人
  heard: [愚か者, おろかもの, 愚者]
  explain: 愚か者は、投票で選ばれても一度だけ生き残ります。カードは公開され、そのあとは投票できません。

medium:
  name: 霊媒師
  cards: 霊媒師{count}人
  heard: [霊媒師, 霊能者, 霊媒, れいばいし]
  explain: 霊媒師は毎晩、最後に投票で脱落した人が悪者だったかどうかを知ります。

wild-child:
  name: 野生児
  cards: 野生児{count}人
  heard: [野生児, 野生の子]
  explain: 野生児は最初の夜に、お手本を一人選びます。お手本が死ぬと、ひそかに悪者の仲間になります。

bear-tamer:
  name: 熊使い
  cards: 熊使い{count}人
  heard: [熊使い, クマ使い]
  explain: 熊使いの両隣の生存者のどちらかが悪者なら、朝、みんなに聞こえるようにクマがうなります。

mason:
  name: 共有者
  cards: 共有者{count}人
  heard: [共有者, 共有]
  explain: 共有者はお互いを知っているので、誰を信じてよいかがわかります。
  group: 共有者

lycan:
  name: 狼憑き
  cards: 狼憑き{count}人
  heard: [狼憑き, 狼つき, オオカミつき]
  explain: 狼憑きは無実ですが、調べられると悪者に見えます。

vigilante:
  name: 自警団員
  cards: 自警団員{count}人
  heard: [自警団員, 自警団]
  explain: 自警団員は無実の人たちの味方で、好きな夜に一度だけ撃てます。

minion:
  name: 狂人
  cards: 狂人{count}人
  heard: [狂人, 狂信者, 裏切り者, きょうじん]
  explain: 狂人は誰が悪者かを知っていて、一緒に勝ちます。悪者は狂人を知りません。調べられても無実に見えます。
  in-one-night: 狂人は誰が人狼かを知っていて、一緒に勝ちます。人狼は狂人を知りません。参加者に人狼がいなければ、自分以外の誰かが処刑されると勝ちです。

godfather:
  name: ゴッドファーザー
  cards: ゴッドファーザー{count}人
  heard: [ゴッドファーザー, 大狼]
  explain: ゴッドファーザーは悪者の仲間と一緒に襲いますが、調べられても無実に見えます。

roleblocker:
  name: 妨害者
  cards: 妨害者{count}人
  heard: [妨害者, ロールブロッカー, ブロッカー]
  explain: 妨害者は悪者の仲間で、毎晩一人の行動を無効にします。

jester:
  name: てるてる
  cards: てるてる{count}人
  heard: [てるてる, てるてる坊主, テルテル, 吊人, 道化師]
  explain: てるてるはどの陣営にも入りません。投票で脱落すれば勝ちで、ゲームはそこで終わります。
  in-one-night: てるてるはどの陣営にも入らず、処刑されれば勝ちです。そのとき人狼は負けで、村人は人狼も処刑されたときだけ一緒に勝ちます。

serial-killer:
  name: シリアルキラー
  cards: シリアルキラー{count}人
  heard: [シリアルキラー, 連続殺人犯]
  explain: シリアルキラーはどの陣営にも入らず、毎晩殺します。最後の二人に残れば勝ちです。

troublemaker:
  name: いたずらっ子
  cards: いたずらっ子{count}人
  heard: [いたずらっ子, いたずらっこ, トラブルメーカー]
  explain: いたずらっ子は、ほかの二人のカードを見ないで入れ替えます。その二人には知らされません。

drunk:
  name: 酔っぱらい
  cards: 酔っぱらい{count}人
  heard: [酔っぱらい, 酔っ払い, よっぱらい]
  explain: 酔っぱらいは、自分のカードを見ないで中央の一枚と交換します。それが何であっても、新しいカードの陣営になります。

insomniac:
  name: 夜ふかし
  cards: 夜ふかし{count}人
  heard: [夜ふかし, 夜更かし, 不眠症]
  explain: 夜ふかしは最後に起きて、今の自分のカードを確かめます。
