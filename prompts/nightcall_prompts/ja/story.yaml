# The story that is told round a game. Each wording is used once in an evening, and then the plain
# line is said. They are short, since the table waits through them, and fit for children. None may
# hint at who did a thing, or how.

village:
  opening:
    mafia:
      - マフィアの狙う村に、夜が来ました。
      - お寺の鐘が鳴り、マフィアが動き出します。
    werewolf:
      - 山里に満月。遠吠えが響きます。
      - 井戸ばたに、けものの足あと。夜です。
    one-night:
      - ある村の、満月の晩のお話です。
      - 今夜は牛も人も、そわそわしています。
    murderer:
      - 霧の夜道を、この中の誰かが歩きます。
      - 雪に埋もれた宿に、殺人鬼がいます。
  # Dawn, when there is no news of a death to give.
  morning:
    - おみそ汁のにおいがします。
    - 屋根でにわとりが鳴きます。
    - 田んぼの朝もやが晴れます。
    - 牛がモーと鳴いて、朝です。
    - 朝の鐘が、ゴーンと鳴ります。
  quiet:
    - どの家にも朝の煙。全員無事です。
    - 全員無事です。お団子は消えましたが。
    - どの戸も開きました。全員無事です。
  death:
    - "{name}の家は、もぬけの殻です。"
    - "{name}のいろりが冷えています。"
    - 池に{name}の帽子が浮いています。
    - "{name}の畑に、誰も来ません。"
    - "{name}のおかゆが冷めています。"
    - 井戸に{name}のげたが片方。
    - "{name}を送る鐘が鳴ります。"
    - 猫が待っても、{name}は帰りません。
    - "{name}は水くみに来ませんでした。"
    - 道に{name}のちょうちんだけが。
  # {name} is one of the winners.
  good-end:
    - 村はお祭り。踊りの先頭は{name}です。
    - 新しい橋に、{name}の名前がつきました。
    - "{name}のおかげで、めでたしめでたし。"
  bad-end:
    - 静まり返った村で、{name}はごきげんです。
    - 誰もいない道に、{name}の口笛が響きます。
    - "{name}、いい人だと思っていたのに。"

ship:
  opening:
    mafia:
      - 夜の海。船にはマフィアがひそんでいます。
      - 夕暮れの船出です。マフィアを乗せて。
    werewolf:
      - はるか沖で、船の底から遠吠えが。
      - ロープにけものの毛。月が昇ります。
    one-night:
      - 港まであと一晩。遠吠えが聞こえます。
      - 船の猫が隠れ、月が昇ります。
    murderer:
      - 陸まで十日。船には殺人鬼がいます。
      - ランプが揺れ、デッキに足音がします。
  morning:
    - 海から朝日が昇ります。
    - カモメが騒いで、朝です。
    - コックがなべをたたいて、朝です。
    - 朝焼けに、船の鐘が鳴ります。
    - オウムが、おはよう、と叫びます。
  quiet:
    - デッキに集合。全員無事です。
    - 海はおだやか。全員無事です。
    - 全員無事です。おやつは消えましたが。
  death:
    - "{name}のハンモックが空っぽです。"
    - 夜中にドボン。{name}でした。
    - "{name}の帽子が流れていきます。"
    - "{name}が朝の見張りに来ません。"
    - オウムが呼んでも、{name}はいません。
    - "{name}をしのび、旗を下ろします。"
    - 手すりに{name}の長靴だけが。
    - "{name}のお皿が余りました。"
    - "{name}の部屋から返事がありません。"
    - デッキに{name}のモップだけが。
  good-end:
    - 陸が見えました！一番乗りは{name}です。
    - 船のみんなで、{name}を胴上げです。
    - "{name}がかじを取り、船は港へ帰ります。"
  bad-end:
    - 今日から船長は、{name}です。
    - "{name}はにやりと笑い、船を沖へ向けます。"
    - 船のゆくえは、{name}しか知りません。

city:
  opening:
    mafia:
      - 雨の町に、マフィアが現れます。
      - 終電が去れば、マフィアの時間です。
    werewolf:
      - 眠る町の地下鉄に、遠吠えが響きます。
      - エレベーターに爪のあと。夜です。
    one-night:
      - ある晩、ビルの屋上で遠吠えがしました。
      - 街灯が消えて、月が顔を出します。
    murderer:
      - 夜のホテルに、眠らないお客が一人。
      - 明かりが消え、エレベーターが動きます。
  morning:
    - 始発電車が走り出します。
    - 商店街のシャッターが上がります。
    - 町にコーヒーが香ります。
    - ポストに朝刊が届きます。
    - 町じゅうで目覚ましが鳴ります。
  quiet:
    - 今朝は事件なし。全員無事です。
    - サイレンは猫の救助でした。全員無事です。
    - 電車に間に合いました。全員無事です。
  death:
    - 朝刊に{name}の悲しい知らせが。
    - "{name}は、もう電話に出ません。"
    - 道に{name}の傘だけが。
    - タクシーが待っても、{name}は来ません。
    - エレベーターに{name}の帽子だけが。
    - "{name}のコーヒーが冷めていきます。"
    - "{name}の部屋は立ち入り禁止です。"
    - "{name}の目覚ましが鳴りやみません。"
    - 終電に{name}の姿はありませんでした。
    - 川べりに{name}の自転車だけが。
  good-end:
    - パレードの先頭は、{name}です。
    - 市長から{name}に、メダルが贈られます。
    - やっと眠れる町に、{name}の大いびき。
  bad-end:
    - タワーのてっぺんで、{name}がにやり。
    - 今日から市長は、{name}です。
    - "{name}は、朝ごはんを大盛りで頼みました。"

# Deaths in any setting that recall the last open vote.
after:
  # They had votes against them.
  accused:
    - 投票を逃れた{name}も、夜は越せませんでした。
    - 疑われた{name}には、もう何も聞けません。
    - "{name}を疑う必要は、もうありません。"
  # They voted for {other}, who is still in the game.
  accuser:
    - "{other}に投票した{name}が、消えました。"
    - "{other}を疑う人が減りました。{name}です。"
    - "{name}が{other}を疑うことは、もうありません。"
