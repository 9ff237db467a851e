# What Japanese-speaking players may say. Spaces are ignored in matching.
spaced: false
names_follow: false
number_styles:
  plain: spellout-cardinal
  digits: digits

words:
  wake: [司会, 司会者, 司会さん, しかい, 視界, 司会者さん, ナイトコール, nightcall]
  filler: [えーと, えっと, ええと, あの, じゃあ, では, たぶん, 私は, 僕は, かな, ください, お願いします]
  polite: [すみません, すいません, ごめん, 悪いけど, ちょっと]
  counter: [番, ばん, 人, 名, 分, 秒]
  change_of_mind: [いや, いいえ, 違う, じゃなくて, やっぱり, ではなく]
  objection: [いや, いいえ, 違う, じゃなくて, ではなく]
  contrast: [じゃなくて, ではなく]
  denial: []
  supposition: []
  because: [だって, なぜなら, 理由は]
  therefore: [から, ので]
  negation: [それじゃなくて]
  correction: ["{other}さんじゃなくて、{name}さん。"]
  with: [で]
  and: [と]
  between_names: [と, さん, くん, 君, ちゃん]
  about: [あの, この, その]
  talk_hint: ["参加者：{names}。司会、こんにちは。{stranger}さんを指名します。"]
  vote_hint: ["参加者：{names}。{stranger}さんに投票します。"]
  lobby_hint: ["ゲーム：マフィア、ワンナイト人狼、殺人鬼。六人で始めて。司会。"]
  name_hint: ["名前ははるとです。名前はゆいです。そうた。"]
  rhyme: []
  homophone: []
  decoy: [ない, もし, たら, 昨日, なぜ, は, が, の, も, です, した, それ, でも, 思う]
  # Few, because espeak-ng has to say most things twice before it is understood.
  cast: [さくら, けんた, みどり, たろう]
  nickname: [カワウソ, パンダ, ハヤブサ, キリン, コアラ, ペンギン, ライオン, イルカ, シマウマ, ウサギ,
    セイウチ, フラミンゴ, ハリネズミ, カンガルー, タヌキ, チーター, クジャク, ゴリラ, ハムスター,
    フクロウ, ラクダ, キツネ, ヒツジ, ツバメ]
  # Words that the dictionary reads wrongly or not at all.
  reading: [人狼=ジンロウ, 殺人鬼=サツジンキ, 村人=ムラビト, 一日目=イチニチメ, 二日目=フツカメ,
    三日目=ミッカメ, 四日目=ヨッカメ, 五日目=イツカメ, 十一人=ジュウイチニン, 十二人=ジュウニニン,
    一人=ヒトリ, 二人=フタリ, 四人=ヨニン, 一分=イップン, 三分=サンプン, 四分=ヨンプン, 五分=ゴフン,
    一票=イッピョウ, 三票=サンビョウ, 六票=ロッピョウ, 一回=イッカイ, 四番=ヨンバン, 七番=ナナバン,
    九番=キュウバン, 二番=ニバン, 霊媒師=レイバイシ, 狂人=キョウジン, 狩人=カリウド, 野生児=ヤセイジ,
    熊使い=クマツカイ, 狼憑き=オオカミツキ, 吊人=ツリビト, 大狼=タイロウ, 一発=イッパツ, 十回中=ジュッカイチュウ]
  # These names of One Night mean classic Werewolf at a larger table.
  plain_werewolf: [人狼]
  introducing: [メンバーは, 参加者は, 名前は]
  short_form: [jr=ジュニア, sr=シニア]
  numeral: [spellout-cardinal, "{}世"]

lists:
  game:
    mafia: [マフィア]
    one-night: [ワンナイト人狼, ワンナイト, 人狼, ワンナイトじんろう]
    murderer: [殺人鬼, 夜の殺人鬼, 殺人者, マーダラー]
    werewolf: [クラシック人狼, 普通の人狼, 通常の人狼, 通常人狼, クラシックじんろう]
  number:
    1: [いち, イチ, ひと]
    2: [に, ニ, ふた]
    3: [さん, サン]
    4: [よん, し, よ, ヨン]
    5: [ご, ゴ]
    6: [ろく, ロク]
    7: [なな, しち, ナナ]
    8: [はち, ハチ]
    9: [きゅう, く, キュウ]
    10: [じゅう, ジュウ]

shorthands:
  who: "({name}[さん|くん|君|ちゃん]|{seat}(番|ばん))"
  person: "{name}[さん|くん|君|ちゃん]"
  voter: "{other}[さん|くん|君|ちゃん]"
  # Spelt out in `vote` and `abstain`, or `named-vote` would take あたし for a player called たかし.
  me: "(私|わたし|あたし|僕|ぼく|俺|おれ|自分)"
  votes: "に[投票[します|しました|です]|入れます|入れました|一票|1票]"
  abstains: "(棄権|きけん|パス)[します|しました|です]"
  minutes: 分
  seconds: 秒
  hour: 時間
  days: "(議論|昼|話し合い|討論)[時間|の時間]"
  by_hands: "(挙手|多数決|投票)(で|の結果[は])"

intents:
  "yes":
    say: ["はい。", "そうです。"]
    also: ["(うん|ええ|いいよ|いいです|オーケー|大丈夫|合っています|はいはい)"]
  "no":
    say: ["いいえ。", "違います。"]
    also: ["(いや|いえ|違う|ちがう|待って|反対|反対です)"]
  number:
    say: ["{number}番。", "{number}番です。", "{number}。"]
    also: ["{number}[番|ばん][です|で]"]
  vote:
    say: ["{name}さん。", "{name}さんに投票します。", "{seat}番。"]
    also: ["<who>を撃ちます",
      "<who>[です|で]", "{seat}", "<who>に(投票|投票します|入れます|します)",
      "<me>(は|が)<person><votes>", "<me>(は|の票は)<person>[です]"]
  abstain: {say: ["棄権します。", "棄権。"], also: ["(パス|きけん)", "<me>(は|が)<abstains>"]}
  named-vote:
    say: ["{other}さんは{name}さんに投票します。", "{other}さんは棄権します。"]
    also: ["<voter>(は|が)<person><votes>", "<voter>(は|の票は)<person>[です]",
      "<voter>(は|が)<abstains>"]
  show-of-hands:
    say: ["挙手で{name}さんに決まりました。"]
    also: ["[<by_hands>]<person>に(決まりました|決定しました)",
      "<by_hands><person>(です|に決まった|になりました|が脱落です|を追放します|を処刑します)",
      "<person>が最多票[です|でした]", "<by_hands>(該当者|脱落者|追放|処刑)なし[です]",
      "[<by_hands>]誰も選ばれませんでした", "[<by_hands>]{names}(が|は|で)(同数|同票|同点)[です|でした]"]
  thinking:
    say: ["考え中です。"]
    also: ["[まだ|今](考え中[です]|考えています|考えてます|考えてる|迷っています|迷ってます)",
      "[ちょっと|少し]考えさせて", "(ちょっと|少し)(待って|時間を)", "どうしよう"]
  report:
    say: ["{name}さん。", "{name}さんです。", "{seat}番。"]
    also: ["<who>[です]", "<who>が(死にました|殺されました)"]
  nobody: {say: ["いません。", "誰もいません。"], also: ["(なし|いない|誰も死んでいません)"]}
  card: {say: ["{role}。", "{role}です。"], also: ["{role}でした"]}
  handshake:
    say: ["{name}さんと{other}さんが握手します。"]
    also: ["<person>と{other}[さん|くん|君|ちゃん][が]握手[します]"]
  name:
    say: ["名前は{text}です。"]
    also: ["{text}", "[名前は]{text}(です|と言います|と申します)"]
  head-count: {say: ["{number}人です。"], also: ["{number}(人|にん|名)[です]"]}
  spelling: {say: ["正しくは{text}です。"], also: ["<person>は正しくは{text}です"]}
  last-players: {say: ["前回と同じメンバー。"], also: ["(前回|この前)と同じ(メンバー|人)[で|です]"]}
  everyone: {say: ["これで全員です。"], also: ["以上です"]}
  start:
    say: ["{game}を始めて。", "{number}人で{game}を始めて。", "{number}人でカードで{game}を始めて。"]
  again: {say: ["もう一回。", "同じメンバーで。"], also: ["(もう1回|もう一度遊ぶ)"]}
  sits-after:
    say: ["{name}さんは{other}さんの次です。"]
  new-players: {say: ["新しいメンバー。"], also: ["メンバー変更"]}
  name-deck:
    say: ["この配役を{text}という名前で保存して。"]
    also: ["この(配役|デッキ)(を|は){text}(という名前で|として)(保存[して]|覚えて)",
      "この(配役|デッキ)の名前は{text}(です|にして)"]
  use-deck:
    say: ["{text}の配役で始めて。"]
    also: ["{text}(の|という)(配役|デッキ)(で始めて|で遊ぼう|でやろう|を使って)"]
  bench: {say: ["{name}さんは今回休みます。"], also: ["<who>は[今回[は]](休み|お休み|見学)[です]"]}
  nominate: {say: ["{name}さんを指名します。"], also: ["[私は|僕は]<who>を(指名|告発)します"]}
  agree: {say: ["全員賛成です。"]}
  nominate-command: {say: ["{name}さんを指名。"], also: ["<who>を指名"]}
  withdraw: {say: ["{name}さんの指名を撤回。", "指名を撤回。"]}
  repeat: {say: ["もう一度。"], also: ["(もう一度言って|繰り返して)"]}
  help: {say: ["ヘルプ。"], also: ["(助けて|使い方)"]}
  rules:
    say: ["ルールを説明して。", "ルール。", "{game}のルール。"]
    also: ["[{game}の]ルールを(説明して|教えて)"]
  explain: {say: ["{role}は何をするの？"], also: ["{role}(って何|を説明して)"]}
  suggest: {say: ["{number}人で何が遊べる？", "何が遊べる？"]}
  everything:
    say: ["全部教えて。"]
    also: ["(全部|ぜんぶ|すべて|全て|続きを|真相を|詳しく)(教えて|話して|聞かせて)"]
  know-rules:
    say: ["ルールは知っています。"]
    also: ["(ルール|遊び方)[は|を|なら](知って|わかって|分かって)[い](ます|る)",
      "[ルール[の]]説明[は|を](いりません|いらない|不要です|省いて|飛ばして|省略[して])"]
  night-by-role:
    say: ["夜は役職ごと。"]
    also: ["[夜は|夜を]役職(ごと|毎|別|順)(で|に[して|呼んで|起こして|進めて])", "[夜は]役職ごと"]
  night-roll-call:
    say: ["夜は一人ずつ。"]
    also: ["夜(は|を)(一人|1人|ひとり)ずつ[で|にして]", "[夜は](一人|1人|ひとり)ずつ(呼んで|起こして)",
      "[夜は]点呼(で|にして)"]
  keep-it-plain:
    say: ["物語はなしで。"]
    also: ["(物語|ストーリー|演出)[は|を](なし[で|にして]|いりません|いらない|やめて|省いて)", "シンプルに進めて"]
  tell-a-story:
    say: ["物語をつけて。"]
    also: ["(物語|ストーリー|演出)(を(つけて|付けて|聞かせて|戻して)|(あり|つき|付き)で)"]
  alive: {say: ["誰が生きている？"], also: ["(誰が生きてる|生存者|誰が残っている)"]}
  dead: {say: ["誰が死んだ？"], also: ["(死亡者|脱落者)"]}
  last-night: {say: ["昨夜は何があった？"]}
  past-votes: {say: ["前回の投票結果。", "{name}さんは誰に投票した？"]}
  whose-turn: {say: ["誰の番？"]}
  deck: {say: ["配役を教えて。"], also: ["配役"]}
  score: {say: ["成績を教えて。"], also: ["(成績|スコア)"]}
  secret: {say: ["ヒントをちょうだい。"]}
  join: {say: ["{text}さんが参加します。"], also: ["{text}(さん|くん|君|ちゃん)(が|も)(参加します|入ります)"]}
  nominated: {say: ["誰が指名された？"], also: ["指名された人"]}
  tally: {say: ["投票の状況。"], also: ["今何票"]}
  time: {say: ["残り時間。"], also: ["あと何分"]}
  extend: {say: ["一分延長。"], also: ["(1分延長|延長|あと一分)"]}
  vote-now: {say: ["投票して。"], also: ["(投票|投票しよう|今すぐ投票)"]}
  next: {say: ["次へ。"], also: ["(次|終わりました)"]}
  pause: {say: ["一時停止。"], also: ["(待って|止めて|ストップ)"]}
  resume: {say: ["再開。"], also: ["(再開して|続けて|再会)"]}
  undo: {say: ["取り消し。"], also: ["(取り消して|元に戻して)"]}
  louder: {say: ["大きく。"], also: ["もっと大きく"]}
  quieter: {say: ["小さく。"], also: ["もっと小さく"]}
  faster: {say: ["速く。"], also: ["(もっと速く|早く)"]}
  slower: {say: ["ゆっくり。"], also: ["もっとゆっくり"]}
  earpiece-louder: {say: ["イヤホンを大きく。"]}
  earpiece-quieter: {say: ["イヤホンを小さく。"]}
  earpiece-faster: {say: ["イヤホンを速く。"]}
  earpiece-slower: {say: ["イヤホンをゆっくり。"]}
  needs-earpiece: {say: ["{name}さんはイヤホンが必要です。"]}
  needs-phone: {say: ["{name}さんはスマホが必要です。"]}
  needs-screen: {say: ["{name}さんは画面が必要です。"]}
  remind: {say: ["{name}さんに役職を教えて。"], also: ["<who>(に|の)役職を[もう一度]教えて"]}
  leave: {say: ["{name}さんが抜けます。"], also: ["<who>(が|は)(抜けます|帰ります)"]}
  redeal: {say: ["配り直して。"], also: ["配り直し"]}
  stop: {say: ["ゲーム終了。"], also: ["ゲームを(やめて|終わって)"]}

details:
  start: ["{game}[を](始めて|はじめて|初めて|始めよう|開始|スタート|やろう)"]
  head-count: ["{number}(人|にん|名)[で]"]
  role-count: ["{role}{number}人[で]"]
  no-role: ["{role}(なし|抜き)[で]", "{role}はなし[で]", "{role}を(抜いて|外して)"]
  one-more: ["{role}[を]もう(一|1)人", "{role}を[一人|1人]増やして"]
  one-less: ["{role}の(代わり|かわり)に", "{role}を[一人|1人]減らして"]
  # Beside this, or `one-less`, any role that is named is added to those in the deck. It carries the
  # を, so that the last role of a list is as bare as the others.
  add: ["[を|も](入れて|加えて|足して|追加[して|で])", "(入り|あり)で"]
  bare-role: ["{role}"]
  surprise: ["[配役は](おまかせ|お任せ|ランダム)[で]"]
  wolves_win=all: ["[人狼は]全滅(させたら勝ち|ルール)[で]"]
  keep-it-plain: ["(物語|ストーリー)[は]なし[で]"]
  discussion: ["[<days>[は|を]]{duration}[間][の<days>][で]"]
  same-players: ["同じメンバーで", "(みんな|全員|このメンバー)で"]
  last-players: ["(前回|この前)と同じ(メンバー|人)で"]
  cards: ["[本物の]カードで"]
  no-cards: ["カードなしで", "画面で"]
  ballot=secret: ["秘密投票[で]"]
  ballot=open: ["公開投票[で]"]
  reveal=none: ["役職非公開[で]"]
  first_night_kill=true: ["初日襲撃あり[で]"]
  self_heal=false: ["自己治療なし[で]"]
  nominations=binding: ["指名された人だけ[で]"]
  first_victim=false: ["最初の犠牲者なし[で]"]
  last_words=true: ["遺言あり[で]"]
  last_words=false: ["遺言なし[で]"]
  know-rules: ["ルールは知って[い](ます|る)[ので]", "[ルール]説明なし[で]"]
  night-by-role: ["[夜は]役職(ごと|別)[で|に]"]
  night-roll-call: ["夜は(一人|1人|ひとり)ずつ[で]", "[夜は]点呼で"]

durations:
  0: ["{minutes}<minutes>[{seconds}<seconds>]", "{seconds}<seconds>"]
  30: ["{minutes}<minutes>半"]
  3600: ["(一|1)<hour>"]

# None: the demo may have only espeak-ng, which is barely understood even in the usual wordings.
natural: {}
