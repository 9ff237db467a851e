# What the moderator says in Japanese. Numbers are written in kanji, so that a counter is read with
# its number: 一人, 四人, 三分.

person: "{name}さん"
game: {mafia: マフィア, one-night: ワンナイト人狼, murderer: 夜の殺人鬼, werewolf: クラシック人狼}
# How a role from the user's own file is spoken of.
own-role:
  a: "{name}"
  cards: {one: "{name}一人", other: "{plural}{count}人"}
team: {town: 市民, mafia: マフィア, village: 村人, werewolves: 人狼}
choice: {nobody: なし, centre: 中央}
duration:
  minutes: "{count}分"
  seconds: "{count}秒"
  both: "{minutes}{seconds}"

lobby:
  welcome: ナイトコールへようこそ。たとえば、七人でマフィアを始めて、と言ってください。
  welcome-known: ナイトコールへようこそ。準備ができたらゲームを選んでください。たとえば、{example}
  again:
    - もう一回、と言うか、別のゲームを始めてください。
    - まだ遊びますか？もう一回、と言うか、別のゲームを選んでください。
  back: わかりました。いつでも始めてください。
  no-last-game: まだ一度も遊んでいません。たとえば、七人でマフィアを始めて、と言ってください。
  new-players: 次のゲームで名前を聞き直します。
  noted: 次のゲームに反映します。
  fits: "{count}人なら、{games}が遊べます。"
  fits-none: 遊べるのは三人から二十人までです。
  games: マフィアは四人から二十人、クラシック人狼は五人から二十人、ワンナイト人狼は三人から十人、夜の殺人鬼は三人から二十人で遊べます。
  no-screen: ここには秘密の画面がないので、本物のカードが必要です。
  bots-need-screen: コンピューターは本物のカードを持てません。
  cards-need-sight: 目を使わずに遊ぶ方がいるので、カードなしで始めてください。
  invitation: ゲームはいかがですか？司会、ヘルプ、と言ってみてください。
  not-started: 進行中のゲームはありません。
  which-game: マフィア、クラシック人狼、ワンナイト人狼、殺人鬼の、どれにしますか？
manner:
  no-last-players: 前回のゲームの記録がありません。
  know-rules: では、説明は省きます。
  by-role: 夜は役職ごとに呼びます。
  roll-call: 夜は一人ずつ呼びます。
  keep-it-plain: 物語なしで進めます。
  tell-a-story: 物語つきで進めます。
  no-shared-screen: 役職ごとに呼ぶには、全員から見える画面が必要です。
resume-game:
  ask: "{names}の{game}が途中です。続きをしますか？"
  again: 保存したゲームを続けますか？はい、か、いいえ、でどうぞ。
  declined: そのゲームは取っておきます。
  night: おかえりなさい。{round}日目の夜です。残っているのは{names}です。
  day: おかえりなさい。{round}日目の昼です。残っているのは{names}です。
  deal: おかえりなさい。役職を配っているところでした。
head-count:
  ask: 何人で遊びますか？
  again: 何人ですか？数だけ言ってください。
  changed: では、{count}人ですね。
same-players:
  ask: "{names}のままですか？"
  again: 同じメンバーですか？はい、か、いいえ、でどうぞ。
name:
  intro: 時計回りにお名前を聞きます。
  ask: "{seat}番の方、お名前は？"
  again: もう一度言うか、一文字ずつ言うか、あだ名の{nickname}と言ってください。
  briefly: もう一度、または{nickname}とどうぞ。
  respelt: "{before}を{name}に直しました。"
  too-long: 長すぎます。名前は{most}文字までです。
  taken: "{name}さんはもういます。"
  alike: "{name}さんは{rival}さんと音がよく似ています。"
  like-command: "{name}さんは合図の言葉と音が似ています。"
  bots: "{names}はコンピューターが担当します。"
  seated: 時計回りに、{names}です。
names-check:
  ask: "時計回りに、{names}です。"
  first: "時計回りに、{names}です。直すときは、正しくは何々です、と言ってください。"
name-check:
  ask: "{name}さん。"
  first: "{name}さん。違ったら、いいえ、と言ってください。"
nickname:
  ask: 代わりに{nickname}さんと呼んでもいいですか？
  again: "{nickname}さんと呼びますか？はい、か、いいえ、でどうぞ。"
screen-check:
  ask: 画面を使えない方はいますか？
  again: 画面なしで遊ぶ方はいますか？はい、か、いいえ、でどうぞ。
anyone-else: {ask: ほかにもいますか？, again: ほかにもいますか？はい、か、いいえ、でどうぞ。}
who-needs: {ask: どなたですか？, last: "席の番号でも言えます。{seats}。"}
use-phone:
  ask: "{name}、イヤホンをつけたスマホで遊びますか？"
  again: "{name}、スマホにしますか？はい、か、いいえ、でどうぞ。"
play-anyway:
  ask: 遊ばない方に耳打ちしてもらうこともできます。続けますか？
  again: 続けますか？はい、か、いいえ、でどうぞ。
channel:
  earpiece: "{name}はイヤホンを使います。"
  phone: "{name}はスマホを使います。"
  screen: "{name}は画面を使います。"
  no-earpiece: ここにはイヤホンがありません。
  no-phone: ここではスマホは使えません。
  no-screen: ここには秘密の画面がありません。
  earpiece-routine: "{names}は、見ることも、指さすことも、目を開けることも必要ありません。イヤホンが番号つきの一覧を読みます。途中でもいいので、番号か、もう一度、と言ってください。"
wearing:
  ask: "{name}、イヤホンをつけてください。いいですか？"
  again: イヤホンをつけたら、はい、と言ってください。
pairing:
  hush: 少しの間、お静かに。
  private: これはあなただけに聞こえるはずです。聞かれるまで待ってください。合言葉は{number}番です。もう一度、{number}番。
  ask: "{name}、聞こえた合言葉をどうぞ。"
  overheard: イヤホンの音か、誰かの話し声が部屋に聞こえます。音を下げるか、接続を確かめてください。
  wrong: 違います。
  done: イヤホンは正常で、部屋には聞こえません。
  failed: このイヤホンには秘密を任せられません。スマホが必要な方を教えてください。
take-earpiece:
  ask: "{name}、イヤホンを受け取ってください。つけたら、はい、と言ってください。"
  next: "{name}、イヤホンを。いいですか？"
take-screen:
  ask: "{name}、画面を受け取ってください。受け取ったら、はい、と言うか、エンターを押してください。"
  next: "{name}に渡してください。いいですか？"
join:
  ask: "{names}、スマホで四角いコードを読み取るか、{address} を開いてください。番号は {code} です。"
  again: "{names}を待っています。アドレスは {address}、番号は {code} です。"
  joined: "{name}が参加しました。"
  done: スマホなら指さす必要はなく、イヤホンで聞くこともできます。
  dot: ドット
  colon: コロン
  by-name: コードを読み取るか、{address}を開いてください。番号は{code}です。そのあと名前を入力してください。
  released: そのスマホは{name}のものではありませんでした。
  no-screen:
    ask: "{names}、スマホで {address} を開いてください。番号は {code} です。"
    by-name: "{address}を開いてください。番号は{code}です。そのあと名前を入力してください。"
phones:
  deal: スマホに役職が届きました。誰にも見せないでください。
  night: スマホで選んでください。誰にも見せないでください。
  ballot: スマホで投票してください。
  more: もう少し待ちます。
  stuck: 答えていないスマホがあります。電源が切れたなら、誰がスマホが必要か教えてください。
  away: スマホを置いて、目を閉じてください。
  news: スマホの方は、お知らせをそっと見てください。
have-cards:
  ask: カードはありますか？紙切れでも構いません。
  again: カードか紙はありますか？はい、か、いいえ、でどうぞ。
  slips: では、一人に一枚、紙を探してください。印をつけられれば何でも構いません。
use-phones: {ask: スマホで遊びますか？, again: スマホにしますか？はい、か、いいえ、でどうぞ。}
still-playing:
  ask: まだ遊んでいますか？
  again: はい、と言わなければ、ゲームを片付けます。
  gone: ゲームを片付けます。
deck:
  is: "{count}人で{game}。{cards}です。"
  ask: では始めます。
  first: 変えるなら、いいえ、と言ってください。
  centre: カード{count}枚は中央に置きます。
  harsh: この人数では、投票を一度間違えるとたいてい負けます。やさしくするなら、{cards}、と言ってください。
  lopsided: この配役はかたよっています。試しの対戦では、十回中{count}回、{side}が勝ちました。
  long: この人数を一人ずつ呼ぶと時間がかかります。夜は役職ごとにするか、スマホか本物のカードを使うと早く進みます。
  needs-sight: 本物のカードは目で見る必要があります。
  needs-sight-or: 本物のカードは目で見る必要があります。イヤホンやスマホを使うなら、カードなしで始めてください。
named-deck:
  kept: この配役を、{name}、という名前で覚えます。また使うときは、こう言ってください。{example}
  nothing-yet: 先にゲームを始めて、配役を読み上げたあとで名前をつけてください。
  full: 覚えられる配役は{most}個までです。同じ名前をつければ上書きできます。
  unknown: "{name}、という配役は知りません。"
  known: 覚えているのは、{names}です。
changed-rule:
  discussion: 議論は{duration}です。
  ballot: 投票は秘密です。
  nominations: 二人以上が指名されたら、その中からだけ投票します。
  tie-nobody: 同数なら誰も選ばれません。
  tie-all: 同数なら全員が選ばれます。
  tie-lot: 同数ならくじで決めます。
  split_mafia: マフィアの意見が割れたら、誰も撃たれません。
  reveal-team: 死んだ人は陣営だけを明かします。
  reveal-none: 死んだ人の役職は秘密のままです。
  police_learns: 警察にわかるのは陣営だけです。
  first_night_kill: マフィアは最初の夜から殺せます。
  self_heal: 看護師は自分を治療できません。
  victims: 殺人鬼は一晩に{count}人を殺します。
  wrongly_accused: 間違って告発された人も脱落します。
  first_victim: 最初の犠牲者はいません。
  last_words: 投票で脱落した人は遺言を残せます。
  wolves_win: 人狼は、ほかの全員がいなくなったときだけ勝ちます。

by-hand:
  ask: 一枚ずつ伏せて配り、自分のカードを見てください。いいですか？
  again: 全員がカードを見たら、はい、と言ってください。
  gather: トランプでも紙切れでも構いません。
  distinct: "{cards}は一人ずつ起きるので、カードに順番をつけてください。"
  upright: カードは伏せたまま縦向きにして、ほかの人の手が届くよう、前に置いてください。
  centre: 余ったカードは中央に伏せ、自分のカードは前に置いてください。
  waiting: ごゆっくり。準備ができたら、はい、と言ってください。

night:
  deal: まず、役職を配ります。
  first:
    mafia: [町に夜が来ました。, 町の最後の明かりが消えます。]
    one-night: [月が昇り、遠吠えが聞こえます。, 村に、一度きりの夜が来ました。]
    murderer: [夜です。廊下に足音が響きます。, 夜です。どの扉にも鍵はありません。]
    werewolf: [村は眠り、何かが動き出します。, 夜です。狼がおなかをすかせています。]
  falls: [夜が来ました。, "{round}日目の夜です。", 明かりが消えます。]
  witness: "{name}は起きていてください。"
  victims: 犠牲者は{count}人なので、全員{count}人ずつ選びます。
  two-picks: 今回は全員、二つ選びます。
  second-round: 続いて、全員もう一周します。
  news: ここで、一人ずつお知らせがあるかもしれません。
  routine: 呼ばれたら目を開けて、名前ではなく、画面の番号を言ってください。次の人が呼ばれたら、目を閉じます。
  routine-unseen: 呼ばれたら、名前ではなく、一覧の番号を言ってください。
  routine-deal: 呼ばれたら目を開けて、画面を見てください。次の人が呼ばれたら、目を閉じます。
  close: 目を閉じてください。
  all-close: 全員、目を閉じてください。
  all-open: 全員、起きてください。
  confer: "{who}は目を開けて、身振りで決めてください。"
  wake:
    screen: "{name}、目を開けてください。"
    earpiece: "{name}、イヤホンを聞いてください。"
    next: "{name}。"
    role: "{who}、起きて。"
  sleep: {role: おやすみ。, team: "{who}、おやすみ。"}
  by-hand:
    meet: "{who}は起きて、仲間を確かめてください。"
    spy: "{who}は起きてください。{villains}は目を閉じたまま、親指を立ててください。"
    hunt: "{who}は起きて、標的を指さしてください。"
    hunt-unwatched: "{who}は起きて、標的のカードを横向きにしてください。"
    kill: "{who}は起きて、{count}人指さしてください。"
    heal: "{who}は起きて、治療する人を指さしてください。"
    protect: "{who}は起きて、守る人を指さしてください。"
    potion: "{who}は起きてください。助けるなら犠牲者のカードを縦に戻し、毒を使うなら別のカードを横にします。どちらも一度きりです。"
    inspect: "{who}は起きて、一人を指さしてください。目撃者がカードを見せます。"
    inspect-unwatched: "{who}は起きて、一人のカードをそっと見てください。"
    peek: "{who}は起きてください。誰か一人のカードを見られます。"
    peek-others-or-centre: "{who}は起きてください。誰か一人か、中央のカードを見られます。"
    peek-centre: "{who}は起きて、中央のカードを見てください。"
    peek-self: "{who}は起きて、自分のカードを見てください。"
    swap: "{who}は起きてください。誰かとカードを交換して、新しいカードを見られます。"
    swap-two: "{who}は起きてください。ほかの二人のカードを、見ないで入れ替えられます。"
    swap-centre: "{who}は起きて、自分のカードを、見ないで中央の一枚と交換してください。"
    the-same: "{who}も起きて、どうぞ。"
  # Not 番, which is how a menu's numbers are said.
  numbered: "{number}人目の{role}"
night-choice:
  another: もう一つは？
  once-more: では、何番ですか？
  patience: ごゆっくり。決まったら番号をどうぞ。
  again: 番号だけお願いします。
  last: 一番から{most}番までで、言うか入力してください。
  range: 番号は一番から{most}番までです。
night-number:
  first: 一番から{most}番までで、番号を{count}つ言ってください。ない人は適当にどうぞ。
  open: 番号を{count}つずつ、{most}番まで。
  help: 役職を呼ばれたら画面を見て、選んだ番号を覚えてください。あとで全員に番号を聞きます。ない人は適当に言ってください。復唱が違ったら、いいえ、と言ってください。
  ask: "{name}？"
  another: もう一つは？
  once-more: "{name}、何番ですか？"
  so-far: "{name}は{number}番でした。"
  patience: "{name}、ごゆっくり。一覧を見直すなら、もう一度、と言ってください。"
  again: "{name}、番号をどうぞ。なければ適当で構いません。"
  last: "{name}、一番から{most}番までで、言うか入力してください。"
  twice: その番号はもう聞きました。
night-check:
  ask: "{number}番。"
  first: "{number}番。違ったら、いいえ、と言ってください。"

private:
  you-are: あなたは{role}です。
  called: 夜は、{who}、と呼びます。
  partners: 仲間は{names}です。
  partner: 仲間は{names}です。
  alone: あなた一人です。
  unseen: 仲間はあなたの正体を知りません。
  no-partners: 参加者の中に仲間はいません。
  pick: "{name}は{target}を選びました。"
  note:
    lover: あなたの恋人は{names}です。
    model: あなたのお手本は{names}です。
    turned: お手本が死んだので、あなたは{team}の仲間になりました。夜は一緒に起きます。
    victim: 襲われたのは{names}です。
    no-victim: 襲われた人はいません。
    cure-and-poison: 襲われた人を選ぶと助け、ほかの人を選ぶと毒を使います。
    cure: 残りは回復薬だけです。
    poison: 残りは毒薬だけです。
    uses: あと{count}回使えます。
    spent: 能力は使い切りました。
    not-again: 今夜は続けて{names}を選ぶことはできません。
  question:
    kill: 誰を殺しますか？
    heal: 誰を治療しますか？
    inspect: 誰を調べますか？
    peek: どのカードを見ますか？
    swap: 誰のカードを取りますか？
    swap-two: 誰と誰のカードを入れ替えますか？
    protect: 誰を守りますか？
    potion: 誰に薬を使いますか？
    link: 誰と誰を恋人にしますか？
    model: 誰をお手本にしますか？
    block: 誰の邪魔をしますか？
    sense: 誰を調べますか？
    vote: 誰に投票しますか？
    suspect: 誰が怪しいですか？
  option: "{number}番、{choice}。"
  chose: "{number}番は{choice}です。"
  your-choice: 選んだのは{choice}です。
  stands: 最初の選択のままです。
  remember: 番号を{count}つ選んで覚え、呼ばれたら言ってください。
  remember-one: 選んだ番号を覚えてください。呼ばれたら、まずその番号を、次に適当な番号を言います。
  answers: 身振りで決めてください。呼ばれたら、{name}がその番号を、ほかの人は適当な番号を言います。
  pass: あなたの場合はパスになります。
  is: "{name}は{role}です。"
  is-team: "{name}は{team}の陣営です。"
  blocked: 邪魔が入って、何もわかりませんでした。
  centre: 中央には{roles}がいます。
  now: あなたは{role}になりました。
  filler: 今夜は何もわかりません。
  ballot: 投票
  short:
    partners: 仲間 {names}
    alone: 一人
    unseen: 仲間はあなたを知らない
    no-partners: 仲間なし
    blocked: 邪魔された
    remember-one: 選んだ番号を先に言う
    note:
      lover: 恋人 {names}
      model: "お手本: {names}"
      turned: 今は{team}の仲間
      victim: "犠牲者: {names}"
      no-victim: 犠牲者なし
      cure-and-poison: 回復薬か毒薬
      cure: 残りは回復薬
      poison: 残りは毒薬
      uses: あと{count:digits}回
      spent: 使用済み
      not-again: "{names}以外"
    pick: "{name} > {target}"
    chose: "{number:digits} = {choice}"
    your-choice: "選択: {choice}"
    stands: 最初のまま
    remember: 番号を{count:digits}つ覚える
    answers: 番号は{name}が言う
    pass: パス
    is: "{name}: {label}"
    now: "今は: {label}"
    filler: 情報なし
    question: {kill: 殺す？, heal: 治療？, inspect: 調べる？, peek: 見る？, swap: 交換？, vote: 誰に？, suspect: 怪しい？,
      swap-two: 入れ替え？, protect: 守る？, potion: 薬？, link: 恋人？, model: お手本？, block: 邪魔？, sense: 調べる？}

dawn:
  breaks: [朝が来ました。, 夜が明けました。, にわとりが鳴きます。]
  quiet: [昨夜は誰も死にませんでした。, 全員無事です。]
  growl: クマがうなっています。
out:
  night: ["昨夜、{name}が殺されました。", "{name}は朝を迎えられませんでした。"]
  night-role: ["{role}だった{name}が殺されました。", "{name}が死にました。{role}でした。"]
  vote: "{name}は脱落です。"
  shot: "{name}は撃たれて、脱落です。"
  heartbreak: "{name}は悲しみのあまり、亡くなりました。"
  spared: "{name}は{role}なので残りますが、もう投票はできません。"
  left: "{name}がゲームを抜けました。"
  first-victim: "{name}が最初の犠牲者です。脱落です。"
  role: "{name}は{role}でした。"
  team: "{name}は{team}の陣営でした。"
  alone: "{name}はどの陣営でもありませんでした。"
  cleared: "{name}は殺人鬼ではありません。"
  witness: これからは{name}が無言の目撃者です。
report:
  ask: "{name}、誰が死にましたか？"
  unwatched: カードが横向きなのは誰ですか？
  another: ほかには？
  again: 昨夜は誰が死にましたか？名前か、いません、と言ってください。
  last: 席の番号でも言えます。{seats}。
first-victim:
  ask: 最初の犠牲者のカードを持っている方は見せてください。どなたですか？
  again: 最初の犠牲者はどなたですか？名前を言ってください。
  last: 席の番号でも言えます。{seats}。
report-check:
  night: "{choice}が死にました。"
  first-victim: 最初の犠牲者は{choice}です。
  nobody: 誰も死にませんでした。
  nobody-else: ほかにはいません。
shot:
  ask: "{name}、最後に一発撃てます。誰を撃ちますか？"
  pointed: "{name}、誰に投票しましたか？その人がもう脱落していたら、いません、と言ってください。"
  again: "{name}、名前だけどうぞ。"
  last: "{name}、席の番号でも言えます。{seats}。"
shot-check: {ask: "{name}が{target}を撃ちます。"}
card:
  first: "{name}、カードを表にしてください。何ですか？"
  ask: "{name}、カードは？"
  again: "{name}、{roles}のどれですか？"
  reopen: では、先ほどのカードのどれかが間違いです。聞き直します。
card-check: {ask: "{name}は{role}です。"}

discussion:
  ask: ["議論は{duration}です。", "{duration}、話し合ってください。"]
  teach: 怪しい人は、名前に続けて、を指名します、と言ってください。困ったら、司会、ヘルプ。
  teach-agree: そのあと、全員賛成です、と言えば投票を省けます。
  teach-one-night: カードは変わっているかもしれません。十分話したら、司会、投票して、と言ってください。
  teach-next: 終わったら、司会、次へ、と言ってください。
  left: 残り{duration}です。
  nominated: ["{name}が指名されました。", "{name}に疑いがかかりました。"]
  withdrawn: "{name}の指名は取り消されました。"
  extended: "{count}分延長します。"
last-call:
  ask: 指名されたのは{names}です。ほかにいますか？
  empty: 誰も指名されていません。いますか？
  how: 名前に続けて、を指名します、と言ってください。
defence:
  ask: ["{name}、{duration}で答えてください。", "{name}、弁明の時間は{duration}です。"]
last-words: {ask: "{name}、遺言をどうぞ。{duration}です。"}
agreement:
  ask: 全員で{name}を告発します。反対なら、いいえ、と言ってください。
  objected: では投票します。
last-three:
  ask: 残りは三人です。二人が握手をすると、もう一人を告発したことになります。{duration}、話し合ってください。
handshake:
  ask: 誰が握手しますか？たとえば、{example}
  late: 握手がないので、投票で決めます。
  called-off: では、握手はまだです。
handshake-check:
  ask: "{name}、{partner}と握手しますか？"
  again: "{name}、はい、か、いいえ、でどうぞ。"

ballot:
  opens: [投票の時間です。, では、投票です。]
  teach: 名前をどうぞ。聞き違えたら、いいえ、と言ってください。
  teach-abstain: 名前か、棄権、とどうぞ。聞き違えたら、いいえ、と言ってください。
  help: 順番を待たないなら、誰が誰に投票するかを言ってください。挙手で数えて、誰に決まったかを教えてくれても構いません。
  secret: 投票は秘密です。
  point: 合図で全員、一人を指さして、そのままでいてください。せーの！
  restricted: 投票できるのは{names}です。
  runoff: 決選投票です。{names}に投票してください。
  stalemate: 三回続けて誰も脱落していません。棄権はできず、同数ならくじで決めます。
  tied: "{names}が同数です。"
  lot: くじは{name}に当たりました。
  nobody:
    mafia: 今日は誰も脱落しません。
    one-night: 全員一票ずつです。誰も処刑されません。
    murderer: 今日は誰も告発されません。
    werewolf: 今日は誰も脱落しません。
  verdict:
    mafia: ["町は{names}を選びました。", "町は{names}に背を向けました。"]
    one-night: 村は{names}を処刑します。
    murderer: "{names}が告発されました。"
    werewolf: ["村は{names}を選びました。", "村は{names}に背を向けました。"]
vote:
  ask: "{name}？"
  once-more: "{name}、誰に投票しますか？"
  patience: "{name}、ごゆっくり。"
  again: "{name}、誰に投票しますか？名前だけどうぞ。"
  last: "{name}、席の番号でも言えます。{seats}。"
  two-voices: 答えが二つ聞こえました。
vote-check:
  ask: "{name}は{target}に。"
  abstains: "{name}は棄権。"
show-of-hands:
  ask: "{result}合っていますか？"
  again: "{result}はい、か、いいえ、でどうぞ。"
  one: 挙手の結果は、{names}。
  tie: 挙手の結果は、{names}が同数。
  nobody: 挙手の結果は、該当者なし。
tally:
  ask: 結果は、{counts}です。
  entry: "{name}が{count}票"
  empty: 全員が棄権しました。
  so-far: ここまで、{counts}です。
  none-yet: まだ票はありません。
  sealed: 全員が投票するまで、票は秘密です。
wrong-vote:
  ask: 誰の票が違いますか？
  again: 投票した人の名前か、いません、と言ってください。
  last: 席の番号でも言えます。{seats}。

over:
  town: [最後のマフィアが消えました。市民の勝ちです！, 町に眠りが戻ります。市民の勝ちです！]
  mafia: [もう止められる人はいません。マフィアの勝ちです！, 町は組織のものになりました。マフィアの勝ちです！]
  village: 人狼が倒れました。村人の勝ちです！
  werewolves: 人狼は捕まりませんでした。人狼の勝ちです！
  everyone: はじめから平和な村でした。全員の勝ちです！
  nobody: 人狼は一人もいませんでした。全員の負けです！
  innocents: 殺人鬼が見つかりました。無実の人たちの勝ちです！
  murderer: 握る手を間違えました。殺人鬼の勝ちです！
  peaceful: 人狼は一人もおらず、誰も処刑されませんでした。村人の勝ちです！
  lovers: 残ったのは恋人の二人だけ。恋人の勝ちです！
  nobody-left: 誰もいなくなりました。全員の負けです！
  voted-out: 投票で選ばれるのが狙いでした。{role}の勝ちです！
  last-two: もう止められる人はいません。{role}の勝ちです！
  abandoned: ゲームは勝者なしで終わります。
  winners: "{names}、お見事でした。"
  villains:
    mafia: マフィアは{names}でした。
    werewolf: 人狼は{names}でした。
    murderer: 殺人鬼は{names}でした。
  role: "{role}は、{names}。"
  centre: 中央には{roles}がいました。
recap:
  more: 続きは、全部教えて、と言ってください。
  not-yet: ゲームが終わったら、全部お話しします。
  moved: 夜の間にカードが動きました。最後はこうなりました。
  night: "{round}日目の夜。"
  day: "{round}日目の昼。"
  shot: マフィアが{target}を撃ちました。
  saved: マフィアが{target}を撃ちましたが、{names}が間に合いました。
  murdered: "{name}が{targets}を殺しました。"
  inspect: "{name}が{target}を調べました。"
  fooled: "{name}が{target}を調べましたが、見かけにだまされました。"
  peek: "{role}の{name}が{target}のカードを見ました。"
  swap: "{role}の{name}が{target}とカードを交換しました。"
  swap-two: "{role}の{name}が、{target}のカードを入れ替えました。"
  kill: "{role}の{name}が{target}を襲いました。"
  poison: "{role}の{name}が{target}に毒を使いました。"
  link: "{role}の{name}が、{target}を恋人同士にしました。"
  model: "{role}の{name}が{target}をお手本にしました。"
  block: "{role}の{name}が{target}の邪魔をしました。"
  protect: "{role}の{name}が{target}を守りました。"
  sense: "{role}の{name}が{target}の正体を知りました。"
  turned: "{name}が寝返りました。"
  last-shot: "{name}が最後の一発に倒れました。"
  caught: "{name}の正体を見破りました。"
  mistake: "{name}を間違って告発しました。"
  hunches: いちばん勘が鋭かったのは{names}。{count}回当てました。

ask:
  seat: "{name}は{seat}番"
  unknown-name: その名前は知りません。
  unknown-command: 聞き取れませんでした。司会、ヘルプ、と言ってみてください。
  try-game: たとえば、誰が生きている、残り時間、一時停止、投票して、取り消し、などが使えます。
  try-lobby: たとえば、マフィアを始めて、何が遊べる、ルールを説明して、などが使えます。
  gave-up: 答えが聞こえません。
  patience: ごゆっくり。
  objected: すみません、合っていますか？
confirm:
  ask: "{question}"
  sentence: こう聞こえました。{sentence}合っていますか？
  newcomer: どなたか参加しますか？
  any-game: ゲームを始めますか？
  guess:
    nominate: "{name}を指名しますか？"
    vote: "{name}に一票ですか？"
    bench: "{name}は今回お休みですか？"
    pause: "一時停止しますか？"
    again: "もう一回遊びますか？"
    vote-now: "投票に移りますか？"
  again: はい、か、いいえ、でどうぞ。
which-player: {ask: "{names}？{seats}、と言ってください。"}
paused:
  ask: 一時停止します。続けるときは、司会、再開、と言ってください。
  over: 再開します。
  not-paused: 止まっていません。
command:
  alive: 残っているのは{names}です。
  nominated: 指名されているのは{names}です。
  none-nominated: 誰も指名されていません。
  no-clock: 今は時間を計っていません。
  louder: これでいかがですか？
  quieter: これでいかがですか？
  earpiece: イヤホンを調整しました。
  role-on-phone: "{name}、役職はスマホにあります。"
  faster: 速く話します。
  slower: ゆっくり話します。
  limit: これが限界です。
  cancelled: このまま続けます。
  leave-at-dawn: "{name}は朝に抜けます。"
  dead-left: "{name}、さようなら。"
  redealing: 役職は忘れてください。配り直します。
is-a-player:
  ask: "{name}、は参加者の名前ですか？"
  again: "{name}、にも配りますか？はい、か、いいえ、でどうぞ。"
unplaced:
  ask: "{words}、の部分がわかりませんでした。それなしで始めますか？"
  again: "{words}、はなしで始めますか？はい、か、いいえ、でどうぞ。"
newcomer:
  ask: 参加する方のお名前は？
  seated: "{name}、ようこそ。これで{count}人です。"
  next-game: "{name}、ようこそ。次のゲームから参加です。"
  benched: "{name}はお休みです。残りは{count}人です。"
  return: 戻るときは、こう言ってください。{example}
score:
  games: ここまで{count}ゲームです。
  wins: "{names}が{count}勝。"
record:
  dead: 脱落したのは{count}人です。
  nobody-dead: まだ誰も脱落していません。
  secret: [それは秘密です。, 残念ながら、お教えできません。]
  no-night: まだ夜は明けていません。
  last-night: 昨夜の犠牲者は{names}です。
  quiet-night: 昨夜は誰も死にませんでした。
  voted: "{names}は{target}に投票しました。"
  abstained: "{names}は棄権しました。"
  no-vote: "{name}の票は記録にありません。"
  by-hands: 挙手だったので、結果しかわかりません。
  turn: "{name}の番です。"
  nobodys-turn: 今は誰の番でもありません。
  deck: 配役は、{cards}です。
vote-now: {ask: 反対がなければ、先へ進みます。}
undo:
  ask: 反対がなければ、{what}を取り消します。
  done: 取り消しました。
  what:
    Nominate: "{name}の指名"
    Withdraw: "{name}の指名の撤回"
    Extend: 時間の延長
    CallVote: 先へ進む合図
    Agree: 合意
    Object: 反対
    Vote: 最後の票
    Revote: 票への異議
    ShowOfHands: 挙手の結果
    ShakeHands: 握手
    Report: 最後の報告
    Shoot: 最後の一発
    ShowCard: 最後のカード
    Reopen: カードの確認
    Leave: "{name}の退出"
leave: {ask: "{name}はこのままゲームを抜けますか？", again: "{name}は抜けますか？はい、か、いいえ、でどうぞ。"}
redeal: {ask: このゲームをやめて配り直しますか？, again: 配り直しますか？はい、か、いいえ、でどうぞ。}
stop: {ask: このゲームを終わりにしますか？, again: ゲームを終えますか？はい、か、いいえ、でどうぞ。}
help:
  newcomer: 私はナイトコールです。全員が遊べるように、正体隠しゲームの進行をします。三人以上集まったら、何が遊べる、と聞いてください。
  which-rules: たとえば、ワンナイト人狼のルール、と聞いてください。
  lobby: 人数と、マフィア、クラシック人狼、ワンナイト人狼、殺人鬼のどれかを言って、始めて、と続けてください。本物のカードを使うなら、カードで、と足します。五人で何が遊べる、や、ルールを説明して、とも聞けます。配役を変えるなら、魔女を入れて、キューピッドなし、配役はおまかせ、などと言います。遊んだことがあれば、ルールは知っています、と言ってください。
  game: まず司会と呼んでから、こう言ってください。もう一度、ルール、誰が生きている、残り時間、一分延長、投票して、一時停止、取り消し、大きく、ゆっくり、配り直して、ゲーム終了。役職をもう一度伝えたり、抜ける人を受け付けたりもできます。
rules:
  mafia: 何人かは正体を隠したマフィアで、仲間を知っています。残りは市民の陣営です。二日目の夜から、マフィアは一人を撃ち、看護師は一人を救え、警察は一人の役職を調べます。昼は話し合い、投票で一人を脱落させます。マフィアが全員いなくなれば市民の勝ち。マフィアが残りと同じ数になればマフィアの勝ちです。
  one-night: 全員にカードを一枚配り、余りは中央に置きます。一度きりの夜に、占い師はカードを見て、人狼は仲間を探し、怪盗はカードを交換できます。最後に持っているカードが自分の陣営です。話し合ってから一斉に投票します。人狼が処刑されれば村人の勝ち、されなければ人狼の勝ちです。人狼のいない平和な村なら、全員が一票ずつになれば全員の勝ちです。
  murderer: 一人が殺人鬼です。最初の犠牲者はすぐに脱落し、殺人鬼は毎晩また殺します。昼は合意か投票で一人を告発します。殺人鬼を当てれば、ほかの全員の勝ちです。三人になったら、二人が握手をして、もう一人を告発します。握手した中に殺人鬼がいれば、殺人鬼の勝ちです。
  werewolf: 何人かは正体を隠した人狼で、仲間を知っています。残りは村人の陣営です。毎晩、人狼は一人を襲い、占い師は一人が人狼かどうかを占います。ほかの役職の能力は、私に聞いてください。昼は話し合い、投票で一人を脱落させます。人狼が全員いなくなれば村人の勝ち。人狼が残りと同じ数になれば人狼の勝ちです。

# These replace the lines of the same names, in one game.
in-werewolf:
  over:
    village: 最後の人狼が消えました。村人の勝ちです！
    werewolves: もう止められる人はいません。人狼の勝ちです！
  recap:
    shot: 人狼が{target}を襲いました。
    saved: 人狼が{target}を襲いましたが、{names}が間に合いました。
  changed-rule:
    split_mafia: 人狼の意見が割れたら、誰も襲われません。
  private:
    is-team-village: "{name}は人狼ではありません。"
    is-team-werewolves: "{name}は人狼です。"

refused:
  not-now: 今はできません。
  not-a-choice: それは選択肢にありません。
  player-out: "{name}は脱落しています。"
  self-vote: 自分には投票できません。
  must-vote: この投票は棄権できません。
  not-on-ballot: "{name}は今回の候補ではありません。"
  secret-ballot: 秘密投票なので、挙手では決められません。
  already-nominated: "{name}はもう指名されています。"
  not-nominated: "{name}は指名されていません。"
  no-nominations: 今は指名できません。
  no-nominee: 先に誰かを指名してください。
  already-left: "{name}はもう抜けています。"
  not-in-deck: このゲームに{role}のカードはありません。
  all-shown: それはありえません。{role}のカードはもう全部出ています。
  must-kill: それはありえません。殺人鬼は必ず殺します。
  must-shoot: 必ず誰かを撃ってください。
  no-vote: "{name}は投票できません。"
  no-reminders: 本物のカードでは、私も役職を知りません。自分のカードをそっと見てください。
  nothing-to-undo: 取り消せるものがありません。
  role-shown: そのあと役職が明かされたので、取り消せません。
  card-shown: そのあと秘密のカードを見せたので、取り消せません。
  table-size: "{game}には{least}人から{most}人が必要です。"
  unknown-rule: "{game}に{rule}というルールはありません。"
  rule-value: ルール{rule}に{value}は使えません。使えるのは、{legal}です。
  rule-needs-dealer: "{rule}本物のカードではできません。私には全員に見えたものしかわからないからです。"
  needs-dealer: 本物のカードでは{role}は使えません。進行には誰が持っているかを知る必要がありますが、私には見えないからです。
  needs-witness: このゲームでは、本物のカードで{role}は使えません。最初に投票で選ばれた人が脱落して、夜を見届ける必要があるからです。
  card-shows-truth: 本物のカードでは{role}は使えません。調べる人をだます役職なのに、カードで正体がわかってしまうからです。
  unknown-role: "{game}に{role}のカードはありません。"
  deck-size: カードは{cards}枚ですが、人数は{seats}人です。
  deck-centre: カードが{cards}枚です。中央にも置くので、{least}枚から{most}枚が必要です。
  deck-needs-role: "{role}のカードが一枚は必要です。"
  deck-role-limit: "{role}のカードは{most}枚までです。"
  deck-no-role: この人数では{role}のカードは入れられません。
  deck-already-won: それでは{team}がもう勝っています。{team}は{seats}人の半分より少なくしてください。

board:
  lobby: 待機中
  seating: 名前の受付
  deal: 役職配り
  night: "{round:digits}日目の夜"
  day: "{round:digits}日目の昼"
  vote: "{round:digits}日目の投票"
  paused: 一時停止
  over: ゲーム終了
  nominated: 指名
  out: 脱落
  microphone: マイク
  typing: 話すか入力します。エンターで先へ、スペースで停止、Ctrl-Cで保存して終了。
  too-small: ウィンドウが小さすぎてカードを出せません。大きくしてください。
sign:
  begin: 始めるとき
  day: 昼の間
  any-time: いつでも
  without: "{role}なし"
assistant:
  how-to-call: 話し合いの間、私に用があるときは、先にいつものウェイクワードを言ってください。
  saved: ゲームを保存しました。もう一度始めると、続きから遊べます。
  bad-settings: スキルの設定に誤りがあるため、始められません。詳しくはログを見てください。
trouble:
  test: スピーカーとマイクのテストです。
  behind: 処理が追いつかず、聞き逃すかもしれません。
  silent: 何も聞こえません。マイクを確かめてください。
  sound-back: すみません、少しの間、音が途切れました。
  earpiece-lost: イヤホンが使えなくなりました。
  earpiece-back: イヤホンが戻りました。
  restarted: すみません、聞き逃しました。
  no-microphone: マイクがありません。お店の方に知らせてください。
  no-recogniser: 今は言葉を聞き取れません。お店の方に知らせてください。
  disk: ゲームを保存できませんが、続けることはできます。
history:
  none: 終わったゲームはまだありません。
  winners: "{names}の勝ち。"
  evening: 最近の集まり：
  score: "{name}：{games:digits}戦{wins:digits}勝"
  more: 振り返り：nightcall history 1
page:
  code: 番号
  join: ゲームに参加
  who: あなたはどなたですか？
  wrong-code: 番号が違います。
  closed: 今は空いている席がありません。スマホが必要だと司会に伝えてください。
  taken: その席はもう使われています。
  too-many: 間違いが多すぎます。一分待ってください。
  unreachable: 届きませんでした。もう一度どうぞ。
  reconnecting: 再接続しています…
  host-only: この画面は進行用のコンピューターでだけ使えます。
  show: カードを見る
  hide: カードを隠す
  confirm: 決定
  your-turn: 選ぶ番です。
  new-card: カードが変わりました。
  players: 参加者
  votes: "{count:digits}票"
  recap: 本当に起きたこと
  square: スマホで読み取るコード
  headphones: イヤホンで読み上げる
  stop-speaking: 読み上げをやめる
  test: テストです。あなただけに聞こえるはずです。
  check: イヤホンからだけ聞こえましたか？
  check-yes: はい、イヤホンからだけです
  check-no: いいえ
  screen-reader: 代わりにスクリーンリーダーでカードを読む
  your-name: あなたの名前
  sit: 席につく
  not-me: 私ではありません
  bad-name: 名前は24文字までにしてください。
  old-link: そのリンクは前のゲームのものです。もう一度読み取るか、番号を入力してください。
  claimed: "{name}の席を確認しています…"
  check-number: あなたの数字は{number}です。聞かれたら、はい、と言ってください。
  earlier: 一つ前の席へ
  later: 一つ後の席へ
  change: 時間内なら選び直せます。
  games: 始めるには
  seats-of: "{players}人"
  no-phone: スマホ未接続
  won: 勝ち
  page-of: "{page} / {pages}"
  locked: カードを表示するには、ナイトコールが示したリンクを開いてください。
  heard: 聞こえた言葉：{text}
  not-understood: わかりませんでした：{text}
  asked-vote: 名前をどうぞ
  asked-report: 誰かを教えてください
  asked-name: 名前をどうぞ
  asked-number: 番号をどうぞ
  asked-card: カードを教えてください
  asked-yes-no: はい、か、いいえ
  asked-correction: 違ったら、いいえ
  asked-discussion: 自由に話してください
  asked-handshake: 誰が握手するかをどうぞ
  asked-phones: スマホで選んでください
  happenings: これまでの出来事
  announce: スクリーンリーダーで読み上げる
  event-seat: あなたは{count}番の席です。
  event-turn: あなたの番です。
  event-phase: "{title}。"
  event-ending: "{title}"
  event-nominated: 指名：{name}。
  event-count: "{name}：{count}票。"
  event-out: "{name}は脱落です。"
  event-shown: "{name}：{role}。"
phones-check:
  ask: 全員のスマホに、自分の名前が出ていますか？
  again: 名前は合っていますか？はい、か、いいえ、でどうぞ。
  mend: 名前が違う方は、私ではありません、を押してください。
own-phone:
  ask: "{name}、スマホに数字の{number}が出ていますか？"
  again: "{name}、{number}が出ていますか？はい、か、いいえ、でどうぞ。"
  refused: では、そのスマホは席につけません。
