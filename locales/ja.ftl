### Japanese. This translation is machine-made, and no native speaker has reviewed it.
###
### Sentences are in です・ます, and buttons are short nouns or verbs.
### puzzle = パズル, chart = 地図, atlas = 地図帳, daily = デイリー, small daily = ミニデイリー
### level = 難易度, board = 盤面, typed grid = マス目, cell = マス, row = 行, column = 列
### run (Yakazu) = ライン, across = ヨコ, down = タテ, wall = 壁, gap = 空きマス, note = メモ
### clue = 数字, shaded cell = 黒マス, white cell = 白マス, shade = 塗る, dot = 点
### fence = フェンス, cut off = 分断, what-if = 仮定, tinted = 色つき, ringed = 枠つき
### hint = ヒント, help = ヘルプ, technique = 手筋, walkthrough = 解き方, solver = ソルバー
### checkpoint = しおり, a guess after it = 仮置き, solution = 答え, a solve = クリア
### ranked time = 公式タイム, unranked or personal time = 参考タイム, claim = 登録
### table = ランキング, hall = 殿堂, best = ベスト, par = 標準タイム, streak = 連続記録
### room = ルーム, race = レース, round = ラウンド, set = 問題集, the run (three minutes) = チャレンジ
### host of a room = ホスト, host of the server = 管理者
### seed = シード, recovery code = 復元コード, booklet = 冊子, effort = 手間

# en: b9f4b3
language-name = 日本語
# en: 0342f5
language-locale = ja-JP
# en: a00261
language-switch = 言語
# en: 13dc03
quoted = 「{ $text }」
# en: f9b6e7
level =
    { $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[expert] 超上級
    }
# en: 067907
reference-malformed = { $text }ではパズルを指定できません。yakazu/17やkurodoko/9x6#12345のように書いてください。
# en: 28653f
reference-unknown-kind = { $text }は、地図の番号でも、盤面のIDでも、サイズに#とシードをつけたものでもありません。
# en: a333e9
level-unknown = { $text }という難易度はありません。easy、medium、hard、expertのどれかにしてください。
# en: 61d68e
seed-empty = シードが空です。#のあとに何か入れてください。
# en: 5d1598
seed-too-long = シードは{ $most }文字までですが、これは{ $length }文字あります。
# en: 589779
seed-bad-character = シードに{ $character }は使えません。
# en: 3604a0
day-malformed = { $text }は日付ではありません。年、月、日を書いてください。
# en: 703c3f
day-too-early = デイリーパズルは{ DATETIME($day, dateStyle: "long") }からです。
# en: 1d846f
day-not-out = { DATETIME($day, dateStyle: "long") }のパズルはまだ公開されていません。日付はUTCの0時（日本時間の9時）に変わります。
# en: 259d36
day-needs-server = デイリーパズルは、出題したサーバーにしかありません。そちらで開いてください。
# en: 35b900
site-name = Yakazu Web
# en: c29a8b
site-description = ランプのともる図書館で、{ $games }のパズルを。アカウント不要、広告なし。
# en: 7330cc
site-needs-javascript = パズルにはJavaScriptが必要です。オンにしてから遊んでください。
# en: 789964
site-browser-too-old = このブラウザは古いため、パズルが動きません。更新するか、別のブラウザを使ってください。
# en: 8c3d92
site-skip = 本文へ移動
# en: 321059
site-navigation = 図書館
# en: 20f859
site-news = ニュース
# en: 299e55
site-notices = お知らせ
# en: 4207fd
site-loading = 読み込み中…
# en: 4072a6
site-link-daily = デイリー
# en: f60e28
site-link-rules = { $game }のルール
# en: 3e1844
atlas-name = { $game }の地図帳
# en: 24c3f7
editor-name = { $game }エディター
# en: 17826b
print-name = { $game }を印刷
# en: 167104
rules-name = { $game }の遊び方
# en: 9162ae
label-close = 閉じる
# en: 7971a9
label-controls = 操作方法
# en: 085cd9
label-copy-link = リンクをコピー
# en: c21aa0
label-demonstration = お手本を見る
# en: ccb52e
label-fastest-solves = 最速タイム
# en: 016bfd
label-height = 高さ
# en: 63eb69
label-new-game = 新しいゲーム
# en: bb3c92
label-play = 遊ぶ
# en: 029036
label-settings = 設定
# en: f52f26
label-share = 共有
# en: b3aff8
label-size = サイズ
# en: 0e686f
label-the-rules = ルール
# en: 52219d
label-width = 幅
# en: cffef8
label-your-name = あなたの名前
# en: 1f96ec
label-level =
    { $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[expert] 超上級
    }
# en: 0f29d0
pad-legend-choose = 決定
# en: 709d90
pad-legend-return = 戻る
# en: 00aba6
pad-legend-number = 数字
# en: 0d65ae
pad-legend-next-empty = 次の空き
# en: 81dbf5
pad-legend-undo-redo = 戻す・進む
# en: 263e5c
atlas-page-tagline = ランプのともる、ロジックパズルの図書館
# en: 495f40
atlas-page-begin = 地図1から始める
# en: d810e6
atlas-page-picture = 途中まで解いた、小さな{ $game }の盤面
# en: fc352b
atlas-page-filters = 地図帳をしぼりこむ
# en: ca3fe5
atlas-page-all-sizes = 全サイズ
# en: 2c9680
atlas-page-state = 状態
# en: c80638
atlas-page-state-new = 未着手
# en: c920ab
atlas-page-state-solved = クリア
# en: 06b902
atlas-page-range = 地図{ $first }〜{ $last }
# en: e2f48d
atlas-page-no-match = 当てはまる地図はありません。
# en: 8090bf
play-page-chart-detail = { $game } { $number } · { $size } · { $level }
# en: 27cba6
play-page-sized-heading = { $game } { $size }
# en: 82cb12
play-page-board-detail = IDで開いた盤面
# en: 717e41
play-page-deal-detail = 新しいパズル
# en: 5e6cfe
play-page-graded-deal-detail = 新しいパズル · { $level }
# en: 267b57
play-page-daily-heading = { $game }デイリー
# en: bd2e87
play-page-daily-detail = { DATETIME($day, dateStyle: "long") } · { $size } · { $level }
# en: ed389d
play-page-description = { $detail }。{ $summary }
# en: b77f4e
play-page-back = 地図帳に戻る
# en: 537ece
play-page-back-short = 地図帳
# en: 808143
play-page-clock = タイマー
# en: fd7355
play-page-board = { $game }の盤面
# en: 1d2166
toolbar-numbers = 数字ボタン
# en: 80439e
toolbar-undo = 戻す
# en: fbd0d9
toolbar-redo = 進む
# en: 0d7abf
toolbar-erase = 消す
# en: 88cdbc
toolbar-hint = ヒント
# en: 637cbd
toolbar-restart = 最初から
# en: 890a31
toolbar-instructions = 説明
# en: c50e34
toolbar-more = その他
# en: 0ec016
toolbar-link-by-id = IDのリンク
# en: 3bb15a
toolbar-link-by-seed = シードのリンク
# en: 2d30c7
menu-title = ツール
# en: a77b91
menu-result = あなたの結果
# en: 817956
menu-checkpoint = しおりをはさむ
# en: 7e2e67
menu-keep = 仮置きを確定する
# en: a1fe50
menu-go-back = しおりまで戻る
# en: cbb795
menu-help = ヘルプ
# en: 6b66e6
menu-find-mistake = まちがいを探す
# en: e67d57
menu-walkthrough = 解き方
# en: fe88f2
menu-show-solution = 答えを見る
# en: 50ea91
menu-enter-id = ゲームIDを入力
# en: ac7e3f
menu-enter-seed = シードを入力
# en: d094f1
menu-how-to-play = 遊び方
# en: 36433d
menu-fill-notes = メモをすべて入れる
# en: 06ab95
menu-colours = マスに色をつける
# en: aabb6c
enter-dialog-title = パズルを入力
# en: 053b4e
enter-dialog-id = ゲームID
# en: c920ab
finish-dialog-title = クリア
# en: 83baf7
finish-dialog-name = 記録にのせる名前
# en: 7823f9
finish-dialog-claim = 登録
# en: 93d7e3
finish-dialog-list-later = これからのタイムもみんなに公開する
# en: 0c3e71
finish-dialog-next = 次の地図
# en: 575887
finish-dialog-review = ふり返る
# en: e34d4f
finish-dialog-lost = 送り直す、または消す
# en: 497059
review-dialog-title = クリアのふり返り
# en: 3a6a11
report-dialog-title = この記録を報告
# en: dc289c
report-dialog-about = 管理者がこの記録を確認します。報告だけで記録が消えることはありません。
# en: 1cbe67
report-dialog-note = どこがおかしいですか？
# en: ec8f57
report-dialog-send = 報告を送る
# en: e67d57
playback-dialog-title = 解き方
# en: ec71b1
playback-dialog-board = 表示中の盤面
# en: 4381fc
playback-dialog-step = ステップ
# en: 48e385
playback-dialog-back = 1つ戻る
# en: bb3c92
playback-dialog-play = 再生
# en: 6a428a
playback-dialog-forward = 1つ進む
# en: c18b44
playback-dialog-speed = 速さ
# en: 7911d7
settings-theme = テーマ
# en: 3e383c
settings-theme-night = 夜
# en: 29e424
settings-theme-day = 昼
# en: 276460
settings-theme-system = 自動
# en: 4d5336
settings-errors = ルール違反の表示
# en: 0ef0a8
settings-errors-now = すぐに
# en: bedb1b
settings-errors-full = 全部うめたら
# en: a4bf96
settings-start-at-once = 次のパズルはスタート画面なしで始める
# en: 6c8012
settings-clock = タイマーを表示する
# en: 242ceb
settings-letter-keys = N、Z、Hなど、キー1つのショートカットを使う
# en: edd69c
controls-all = すべての操作
# en: f0d1c7
controls-any-board = どの盤面でも
# en: 57df10
controls-hint = ヒント（場所、理由、次の一手の順）
# en: 817956
controls-checkpoint = しおりをはさむ
# en: 2016ee
controls-tools = その他のツール
# en: 6292fb
controls-zoom = 大きな盤面を拡大（ピンチ操作でも）
# en: f183b7
controls-controls = この操作一覧
# en: 47c3da
controls-pad = コントローラー
# en: ba40c3
controls-tap = タップ・クリック
# en: 15c59b
controls-arrows = 矢印キー
# en: 512e36
confirm-dialog-title = よろしいですか？
# en: 24b113
confirm-dialog-no = キャンセル
# en: 043e8d
confirm-dialog-yes = はい
# en: 94855e
error-page-missing = この本棚にはありません
# en: f81ebd
error-page-missing-advice = だれかから届いたリンクなら、途中で切れているのかもしれません。
# en: f3af95
error-page-busy = 少しお待ちください
# en: d9a630
error-page-busy-advice = ゲームはこのブラウザに保存されているので、なくなりません。少ししてから、もう一度試してください。
# en: 999765
offline-page-title = 接続できません
# en: 344ca1
offline-page-lead = このページにはサーバーが必要ですが、今は応答がありません。サーバーが戻ると自動で開きます。
# en: 793162
offline-page-finish = ゴールはこのブラウザーに保存されています。サーバーが応答したらすぐに送られます。
# en: 80d521
offline-page-advice = 地図はすべてこのまま遊べます。タイムは、ネットにつながったときに送られます。
# en: adcce8
about-title = このサイトについて
# en: 878f48
about-heading = この図書館について
# en: 8a76b5
about-lead = Yakazu Webでは、2種類のロジックパズルを解いたり、初回クリアの最速タイムを競ったり、友だちにリンクを送ったりできます。
# en: 43161c
about-puzzles = パズルについて
# en: 44cba1
about-puzzles-text = 地図帳の地図は、すべてこの図書館のプログラムが作りました。どれも答えは1つだけで、当てずっぽうなしで解けます。難易度は、ソルバー（パズルを解くプログラム）が、必要な手筋のうちいちばん難しいものから決めています。そのため、あなたの感じ方とはちがうこともあります。
# en: ff957b
about-privacy = 保存されるもの
# en: 01d436
about-privacy-text = アカウントも広告もなく、外部への通信もしません。Cookieを1つだけ使って、このブラウザが前と同じプレイヤーであることをサーバーに伝えます。サーバーに残るのは、各パズルを始めた時刻と終えた時刻、初回クリアの手順、そしてタイムを登録した場合はあなたの名前です。途中のゲームと設定は、このブラウザの中に保存されます。
# en: b64890
about-languages = 言語について
# en: 4ecdcb
about-languages-text = このサイトは英語で書かれました。翻訳は機械によるもので、その言語を母語とする人の確認は受けていません。
# en: bc9215
about-thanks = 謝辞
# en: 87f013
about-thanks-range-html = クラシックのKurodokoは、同じシードから、<a href="{ $collection }">Simon Tatham’s Portable Puzzle Collection</a>のRangeと同じ盤面を作ります。そのため、RangeのシードやゲームIDはここでも使えます。
# en: 963864
about-thanks-font-html = 欧文の書体はLiterataで、<a href="{ $licence }">SIL Open Font License</a>のもとで使用しています。
# en: f0f5d5
rules-page-play = 地図1で遊ぶ
# en: afcc2c
rules-page-questions = よくある質問
# en: 3670a8
rules-page-replay-question = 解き直してタイムを縮められますか？
# en: da7fff
rules-page-replay-answer = いいえ。タイマーは初めて数字を見たときに動き出し、途中で止まりません。初回クリアのタイムがずっと残ります。2回目からは練習で、タイムは計りません。
# en: 97e2a0
rules-page-rank-question = どんなときに公式タイムになりますか？
# en: 0d530b
rules-page-rank-answer = 始めたときのページのまま、ヘルプなしで24時間以内にクリアしたときです。再読み込みのあとや、別のタブ、サーバーなしで解いたときは、手順と参考タイムが残ります。
# en: 7e76be
yakazu-summary = 白マスが続くラインのそれぞれに、1からそのマス数までの数字を入れます。
# en: d1bdba
yakazu-rules-brief = 壁や盤面の端にはさまれて、タテかヨコに続く白マスを「ライン」と呼びます。すべての白マスに数字を入れて、2マス以上のどのラインにも、1からそのマス数までの数字が1つずつ入るようにします。順番は自由です。1マスだけのラインには、決まりはありません。
# en: f31713
yakazu-rules-run-html = 壁や盤面の端にはさまれて、タテかヨコに続く白マスを<b>ライン</b>と呼びます。すべての白マスに数字を入れて、2マス以上のどのラインにも、<b>1からそのマス数まで</b>の数字が1つずつ入るようにします。順番は自由です。
# en: 442389
yakazu-rules-run-picture = 解き終わった盤面。まん中の行は3マスのラインで、1、3、2が入っています。
# en: c557cb
yakazu-rules-count = ラインのマスを数える
# en: 99384c
yakazu-rules-count-text = このラインは4マスなので、1、2、3、4が入ります。足りないのは3だけです。
# en: 195cd0
yakazu-rules-count-picture = 4マスのライン。4、1、光っている3、2の順です。
# en: 3d8782
yakazu-rules-crossing = 交わる2本のラインを比べる
# en: a93cdf
yakazu-rules-crossing-text = ヨコのラインには2と3が必要です。タテのラインは2マスしかないので、3は入りません。だから、交わるマスは2です。
# en: 220a08
yakazu-rules-crossing-picture = 1で始まるヨコ3マスのラインのまん中に、2マスのラインが交わっています。交わるマスは2です。
# en: 6dccd8
yakazu-rules-single = 1マスだけでも1とは限らない
# en: b3ed97
yakazu-rules-single-text = 光っているマスはヨコに見ると1マスだけですが、だからといって1にはなりません。タテのラインだけで決まり、そこに足りないのは3です。
# en: a5f577
yakazu-rules-single-picture = タテ3マスのライン。壁にはさまれたいちばん上のマスに、3が入っています。
# en: 9917ce
yakazu-single-question = 1マスだけのところは、必ず1ですか？
# en: c2fa80
yakazu-single-answer = いいえ。1マスだけのラインには、決まりはありません。そのマスの数字は、もう一方の向きのラインで決まります。
# en: c204fc
yakazu-order-question = 数字は小さい順に並べるのですか？
# en: ba9680
yakazu-order-answer = いいえ。どんな順番でもかまいません。
# en: 9139c8
yakazu-wall-question = 壁の向こうに同じ数字があってもいいですか？
# en: 5d9d87
yakazu-wall-answer = はい。ラインは壁で終わります。同じ行や列でも、その先は別のラインです。
# en: c9b150
yakazu-notes-question = メモは答えに入りますか？
# en: 6d0a75
yakazu-notes-answer = いいえ。メモは自分用の覚え書きです。すべての白マスにメモではない数字が入ると、クリアです。
# en: eab8de
yakazu-tool-notes = メモ
# en: fb2fbb
yakazu-tool-wall = 壁
# en: c913e2
yakazu-tool-wall-help-html = 右クリックか<kbd>N</kbd>で壁を置きます。
# en: 46ac4b
yakazu-controls-tap = マスを選んでから、数字ボタンを押す
# en: 55c3a3
yakazu-controls-digits = 数字を入れる。Shiftを押しながらだとメモ。AZERTY配列では逆になります。
# en: c4a469
yakazu-controls-mode = 数字とメモを切りかえる
# en: 0178da
yakazu-controls-enter = 数字ボタンへ移動する
# en: 883df8
yakazu-controls-pad = Aで数字ボタンへ移動して、数字を入れます。Xでメモを切りかえます。
# en: fc8874
yakazu-settings-entry = 数字の入れ方
# en: 1dad06
yakazu-settings-cell-first = マスが先
# en: 41d117
yakazu-settings-number-first = 数字が先
# en: a50ebe
yakazu-settings-light-runs = 選んだマスのラインを光らせ、足りない数字を表示する
# en: c27c49
yakazu-settings-light-equal = 同じ数字を光らせる
# en: 4228be
yakazu-settings-tidy-notes = 数字を入れたら、そのラインから同じ数字のメモを消す
# en: b28b29
kurodoko-summary = どの数字からも、ちょうどその数だけ白マスが見えるように、マスを塗ります。
# en: dab785
kurodoko-cover-rule = { kurodoko-summary }黒マスはタテヨコにとなり合わず、白マスはひとつながりにします。
# en: 4f3815
kurodoko-rules-brief = いくつかのマスを黒く塗ります。数字は、そこからタテヨコに、黒マスか盤面の端までに見える白マスの数です。数字のマス自身も1つと数えます。数字のマスは塗れません。黒マスはタテヨコにとなり合ってはいけません。白マスはすべてひとつながりにします。
# en: 90dfbf
kurodoko-rules-sight-html = 「黒どこ」とも呼ばれるパズルです。いくつかのマスを黒く塗ります。数字は、そこからタテヨコに、黒マスか盤面の端までに<b>見える</b>白マスの数です。数字のマス自身も1つと数えます。数字のマスは塗れません。
# en: f11f64
kurodoko-rules-sight-picture = 5から、自分のマスと、左右に1マスずつ、下に2マスが見えています。
# en: 2233b0
kurodoko-rules-apart = 黒マスはとなり合わない
# en: e6dac5
kurodoko-rules-apart-text = 黒マスどうしは、タテヨコにとなり合ってはいけません。ナナメならかまいません。
# en: bce297
kurodoko-rules-apart-picture = 黒マスが2つとなり合っている、まちがいの例。
# en: 940dd1
kurodoko-rules-joined = 白マスはひとつながり
# en: b91060
kurodoko-rules-joined-text = すべての白マスは、タテヨコにひとつながりになります。この図では、すみのマスが分断されています。
# en: 24fbd3
kurodoko-rules-joined-picture = 2つの黒マスがすみのマスを分断している、まちがいの例。
# en: 0b9204
kurodoko-rules-dots = 点は自分用の印
# en: 9f48ca
kurodoko-rules-dots-text = 黒マスのとなりなど、白マスだとわかったところには点を打てます。点を打たなくてもクリアできます。
# en: f42cc6
kurodoko-rules-dots-picture = 上下左右に点が打たれた黒マス。
# en: c83b16
kurodoko-rules-green = 見えるマスの数が合うと、数字は緑になります。見えている空きマスでまだ変わりうる間は、丸が点線です。
# en: bf31c4
kurodoko-own-cell-question = 数字のマス自身も数えますか？
# en: c9dd65
kurodoko-own-cell-answer = はい、1回だけ数えます。ほかの数字の先も見えます。視線を止めるのは、黒マスと盤面の端だけです。
# en: 465763
kurodoko-unseen-question = どの白マスも、どれかの数字から見えないといけませんか？
# en: a308b0
kurodoko-unseen-answer = いいえ。ほかの白マスとつながっていれば大丈夫です。
# en: b419cb
kurodoko-circle-question = 数字のない丸は何ですか？
# en: 4ca495
kurodoko-circle-answer = 必ず白マスになりますが、見える数の指定はないマスです。ほかの場所で作られたパズルに出てくることがあります。
# en: 8313ed
kurodoko-level-classic = クラシック
# en: cc31b4
kurodoko-tool-shade = 塗る
# en: 37dcbe
kurodoko-tool-dot = 点を打つ
# en: 67c5c5
kurodoko-tool-cycle = 切りかえ
# en: 035164
kurodoko-tool-circle = 丸
# en: 8f329f
kurodoko-tool-circle-help-html = 右クリックか<kbd>N</kbd>で丸を置きます。
# en: b2a478
kurodoko-controls-tap = マスを空き、黒マス、点の順に切りかえる。右クリックでは逆の順になります。
# en: c4ed03
kurodoko-controls-drag-text = 複数のマスに1手でまとめて印をつける。拡大中は指で画面が動くので、少し長押ししてからなぞります。
# en: c0a76a
kurodoko-controls-arrows = 移動する。Shiftを押しながらだと、通ったマスに点を打つ
# en: 45108c
kurodoko-controls-enter = マスを順に、または逆の順に切りかえる
# en: d6c89c
kurodoko-controls-mode = 「塗る」と「点」を切りかえる
# en: 8265b8
kurodoko-controls-pad = Aでマスを切りかえます。Xで点を打ちます。
# en: 63a2f4
kurodoko-controls-digits = その列へ移動。0は10列目
# en: 62fa5f
kurodoko-settings-sight-lines = 数字から見えるマスを表示する
# en: be73b3
kurodoko-settings-dim = 完成した数字をうすくする
# en: 36b2f5
kurodoko-settings-auto-dot = 黒マスのとなりに自動で点を打つ
# en: 8fab42
navigation-games = ゲーム
# en: 938bbb
navigation-records = 記録
# en: aa30a1
navigation-menu = メニュー
# en: fb51c1
navigation-race = レース・コードの入力
# en: 188882
navigation-editor = パズルを作る
# en: 8d8cf2
navigation-print = パズルを印刷
# en: 7fe9d8
welcome-all-solved = デイリーパズルで遊ぶ
# en: 78bfa7
welcome-rules = ルール
# en: 95c7f9
welcome-run = スプリント
# en: 17c488
welcome-rated = レート戦
# en: be62bc
unfinished-title = プレイ中
# en: 962856
unfinished-none = プレイ中のゲームはありません。途中でやめたゲームは、ここに並びます。
# en: 736672
unfinished-name =
    { $kind ->
        [chart] 地図{ $number }
        [day] { $day }のデイリー
        [small] { $day }のミニデイリー
        [graded] { $size } { level }
       *[other] { $size }
    }
# en: 04060a
unfinished-elsewhere = 別のブラウザで開始
# en: 1b18bb
unfinished-put-away = しまう
# en: 2ed1e3
unfinished-put-away-label = しまう：{ $name }
# en: f26e27
unfinished-put-all-away = すべてしまう
# en: 1b18bb
unfinished-away-title = しまったゲーム
# en: cfb466
unfinished-away-about = 削除はされません。タイマーも動き続けます。
# en: 39f69a
unfinished-bring-back = 取り出す
# en: 7a39ef
unfinished-bring-back-label = 取り出す：{ $name }
# en: 48ef6c
shelves-title = 地図帳
# en: 4beeb2
shelves-story = 解いた地図はよみがえります。棚の地図をすべて解くと、ランプがともります。
# en: 355ecd
shelves-level = 難易度
# en: 41c747
shelves-all-levels = 全難易度
# en: 7170d0
shelves-all-states = すべての地図
# en: be62bc
shelves-state-begun = プレイ中
# en: a1ffc1
shelves-state-printed = 印刷済み
# en: 5e149a
shelves-state-unclaimed = 未登録
# en: 36c422
shelves-tally =
    { $state ->
        [complete] 全{ $total }問クリア
       *[other] { $total }問中{ $count }問クリア
    }
# en: 3117c7
shelves-helped = ヘルプあり
# en: bc5d55
shelves-claim-label = 未登録：地図{ $number }のタイムを登録する
# en: c1b5d5
shelves-footnote-html = どのパズルも初回クリアのタイムを計り、いちばん速いタイムがベスト記録になります。地図の難易度は、必要な<a href="{ $techniques }">手筋</a>のうちいちばん難しいもので決まります。どの地図も答えは1つだけで、当てずっぽうはいりません。<a href="{ $print }">印刷する</a>ことも、<a href="{ $editor }">自分で作る</a>こともできます。
# en: fbbe5f
attempt-unbegun = タイムを計るのは初回だけです。公式タイムにするには、ページを離れたり再読み込みしたりしないでください。
# en: 709713
attempt-in-other-tab = 公式タイムになるのは、始めたタブでクリアしたときだけです。
# en: e4f1b7
attempt-in-other-browser = 開始した別のブラウザーでのみ公式になります。
# en: b1d501
attempt-sending = クリアしました。結果がサーバーに届くまで、タイマーは動き続けます。
# en: 8b22f2
attempt-can-rank = 公式タイムになります。
# en: 9b1d5b
attempt-unranked = { attempt-reason }、公式タイムになりません。
# en: 5a5d5b
attempt-reason =
    { $reason ->
        [assisted] ヘルプを使ったため
        [interrupted] ページを離れたか再読み込みしたため
        [offline] サーバーにつながらないまま始めたため
        [imported] リンクやファイルから読み込んだため
        [elsewhere] 別のブラウザで始めたため
        [restored] 書き出したデータから復元したため
        [printed] 先に印刷したため
        [exported] 先に書き出したため
        [checked] 始める前に手順をチェックしたため
        [authored] 自分で作った盤面のため
        [packed] オフライン用の練習パズルのため
        [raced] レースかスプリントで使われたパズルのため
        [abandoned] このレート戦を棄権したか、制限時間を過ぎたため
        [turned] この盤面を回転か反転した形で見たことがあるため
        [forgotten] 初回のプレイがサーバーに残っていないため
        [no_moves] 1手も必要ない盤面のため
        [expired] 24時間を過ぎたため
        [too_fast] 人が解くには速すぎるため
        [unproven] 答えが1つに決まらない盤面のため
        [unsolvable] 答えのない盤面のため
        [several] 答えが複数ある盤面のため
        [too_hard] 難しすぎて確認できない盤面のため
       *[other] 確認ができなかったため
    }
# en: cfc253
attempt-practice = { $time }でクリア済みです。2回目からは練習になります。
# en: 32fe02
attempt-practice-after-help = ヘルプありでクリア済みです。2回目からは練習になります。
# en: 4c1084
result-helped = ヘルプを使ったので、タイムはありません。次は自分の力で解いてみましょう。
# en: af793a
result-checking = 手順を確認中…
# en: 1acdaf
result-waiting = サーバーにつながりません。応答があるまでタイマーは動き続けます。このページを開いたままにしておけば、つながったときに公式タイムになります。
# en: 9d9ece
result-sent-elsewhere = このゴールは保存され、サーバーの応答を待っています。届く前にページを再読み込みしたり閉じたりした場合、タイムは残りますが順位はつきません。
# en: d06b2c
result-hidden = 管理者がこのタイムをランキングから外しました。
# en: 1a8bb2
result-held = タイムは保存されましたが、ランキングへの掲載は保留中です。24時間以内にこのパズルでヘルプを使った人がいて、サーバーがあなたの入力の順番をたどれませんでした。自力で解いても起こることがあります。管理者が保留を解除できます。管理者の一覧に載っているので、連絡はいりません。
# en: 05df29
result-lost = このパズルの記録はサーバーにもうありません。このブラウザだけに残っています。
# en: cc1273
result-unclaimed-offline = タイムは確認済みですが、まだ登録されていません。
# en: 8bb824
result-placed-offline = 「{ $name }」で登録済みです。最後にサーバーにつながったときは{ $place }位でした。
# en: aac6e2
result-unranked = このタイムは参考タイムとして残ります。{ attempt-reason }、公式タイムにはなりません。
# en: 2d8a28
result-unclaimed =
    { $compared ->
        [fastest] タイムを確認しました。これまでの最速です。
        [behind] タイムを確認しました。登録すると、登録済みのタイムの中で{ $place }位になります。
       *[other] タイムを確認しました。
    }
# en: 4d87de
result-best =
    { $compared ->
        [fastest] { $name }さん、あなたがベストタイムです。
        [alone] { $name }さんのタイムを登録しました。
       *[other] { $name }さんは、登録済みのタイムの中で1位です。
    }
# en: 40a3df
result-placed = { $name }さんは{ $place }位です。ベストは{ $best }です。
# en: 8ca208
compared-first = このサイズとレベルでは初めての記録です。
# en: ec2505
compared-try-rated = レート戦に挑戦
# en: 793ac7
compared-personal-best = 自己ベスト！
# en: 569515
compared-best-was = このサイズとレベルでは、これまで{ $best }でした。
# en: 62245d
compared-average = このサイズとレベルでの平均は{ $average }、自己ベストは{ $best }です。
# en: 15cd69
start-working =
    { $kind ->
        [seed] パズルを作成中…
       *[other] パズルを読み込み中…
    }
# en: b4cc18
start-needs-server = { $problem }このパズルは、サーバーなしでは開けません。
# en: 7e619c
server-out-of-reach = 今はサーバーにつながりません。
# en: 77e0e8
heading-page-title = { $heading } · Yakazu Web
# en: 8160f6
heading-no-best = ベストタイムはまだありません。チャンスです！
# en: 6dd536
heading-best =
    { $whose ->
        [rival] 挑戦状：{ $name }さんの{ $time }
        [best] ベスト：{ $name }さんの{ $time }
       *[target] 目標：{ $name }さんの{ $time }
    }
# en: 349060
share-dialog-more = 書き出し・印刷
# en: f37b64
cover-start = スタート
# en: e0a948
cover-start-unranked = 参考タイムで今すぐ始める
# en: 1bbd52
cover-position-note = このリンクには、ほかの人の手順も入っています。それを使うと、公式タイムになりません。
# en: 3ba043
cover-position = その続きから始める
# en: 919813
start-slow = サーバーの応答に時間がかかっています。
# en: 505076
start-retrying = { $problem }このまま接続を試し続けます。
# en: 896aaa
start-retrying-deal = { $problem }このパズルはサーバーなしでは開けないので、このまま接続を試し続けます。
# en: a8f012
start-no-such-chart = その地図はありません。
# en: 9be2d8
leave-ask = このパズルを離れますか？
# en: 074c56
leave-text = 公式タイムになるのは初回だけで、タイマーは動いています。離れてもあとで続けられますが、公式タイムにはなりません。
# en: a3124f
leave-yes = 離れる
# en: 4c2b50
leave-no = 続ける
# en: 110b92
other-tab-ask = 参考タイムでクリアしますか？
# en: 28f402
other-tab-text = このパズルは別のタブで始めていて、そのタブはまだ開いています。公式タイムにするには、最後の1手をそちらで入れてください。
# en: 11382d
other-tab-yes = ここでクリア
# en: d9a234
other-tab-no = 1手戻す
# en: d62fc2
finish-no-move = この盤面はもう完成しているので、することはありません。
# en: 96d6c4
claim-withdraw = 登録を取り消す
# en: 14379e
claim-keep-safe = これらがあなたのタイムだと知っているのは、このブラウザだけです。Safariなど一部のブラウザは、1週間来ないと忘れてしまいます。マイページで復元コードを作っておくと安心です。
# en: 59270a
claim-others = ほかのタイム{ $count }件も登録
# en: 4f4f86
claim-others-done = さらに{ $count }件のタイムを登録しました。
# en: 3a75fb
finish-solved = クリアしました。
# en: 1272ed
finish-practise = 練習する
# en: 27e543
finish-show-result = 結果
# en: c7c253
finish-title =
    { $how ->
        [again] もう一度クリア
        [helped] ヘルプありでクリア
       *[first] クリア
    }
# en: 3fb2b6
finish-was-practice = 今回は練習なので、初回の結果がそのまま残ります。
# en: 0c3e71
finish-next-chart = 次の地図
# en: 63eb69
finish-new-game = 新しいゲーム
# en: 43cd8c
challenge-not-found = このリンクのタイムは見つかりませんでしたが、パズルは遊べます。
# en: e51f21
challenge-you = あなた
# en: fbbede
challenge-outcome =
    { $outcome ->
        [faster] あなたのほうが{ $seconds }秒速く解けました。
        [slower] 相手より{ $seconds }秒多くかかりました。
       *[equal] 同じタイムでした。
    }
# en: 6ef5c8
enter-id-label = ゲームID、またはパズルのリンク
# en: 4be4f2
enter-seed-label = シード（例：12345、{ $kind }#12345）
# en: bebeca
board-tentative = 仮置き
# en: 26b5a7
board-full-but-wrong = 盤面はうまりましたが、正解ではありません。{ $broken }
# en: af705b
restart-ask = 最初からやり直しますか？
# en: a7b5a5
restart-explained =
    { $timed ->
        [true] 入力とメモをすべて消します。あとから元に戻せます。タイマーは止まりません。
       *[false] 入力とメモをすべて消します。あとから元に戻せます。
    }
# en: 637cbd
restart-yes = やり直す
# en: f80aaf
checkpoint-marked = しおりをはさみました。ここからの手は仮置きになります。
# en: 80ebea
checkpoint-trying = 仮置き中です。
# en: c6fa88
checkpoint-keep = 確定
# en: 1813da
checkpoint-kept = 確定しました。
# en: 017306
checkpoint-go-back = しおりへ
# en: fdb29e
checkpoint-returned = しおりまで戻りました。
# en: a56e04
share-link-about =
    { $kind ->
        [id] 盤面がまるごと入っているので、この図書館ならどのサーバーでも開けます。
        [position] ここまでの手順とメモを友だちに見せます。相手がそれを使うと、相手のタイムは公式タイムになりません。
        [challenge] あなたのタイムつきでこのパズルを開き、クリアしたときに2人のタイムを比べます。
       *[other] これと同じパズルを、目標タイムつきで開きます。
    }
# en: b6bc91
share-link-copied = リンクをコピーしました。
# en: aa6002
share-copied = コピーしました。
# en: eed025
share-not-copied = このブラウザではコピーできませんでした。文字を自分で選んでコピーしてください。
# en: ec6cd7
share-solved-in =
    { $number ->
        [0] この{ $size }の{ $game }を{ $time }でクリアしました。このタイムに勝てますか？
       *[other] { $game } { $number }を{ $time }でクリアしました。このタイムに勝てますか？
    }
# en: d9d209
share-solved-with-help =
    { $number ->
        [0] この{ $size }の{ $game }を、ヘルプありでクリアしました。
       *[other] { $game } { $number }を、ヘルプありでクリアしました。
    }
# en: 1cb5c9
position-damaged = このリンクの途中図はこわれているため、パズルだけを開きました。
# en: 1c36a7
position-ask = 共有された途中図を開きますか？
# en: 5b652d
position-replaces = このパズルには、あなたの解きかけのゲームがあります。リンクの途中図に置きかわりますが、「戻す」で元に戻せます。
# en: 6dc9b3
position-unranks = 公式タイムにはならなくなります。
# en: 8dca02
position-is-solution = リンクには答えがすべて入っているので、ヘルプありのクリアになります。
# en: de86fe
position-open = 開く
# en: 9106c0
position-keep-mine = 自分のを残す
# en: efce9a
atlas-own-time = あなた{ $time }
# en: 7a6554
atlas-best = ベスト{ $time } { $name }
# en: 6f0086
atlas-go-on = 地図{ $number }へ進む
# en: ca774d
atlas-continue =
    { $kind ->
        [chart] 地図{ $number }を続ける
        [day] { $day }のデイリーを続ける
        [small] { $day }のミニデイリーを続ける
        [graded] { $size }の{ level }を続ける
       *[other] { $size }を続ける
    }
# en: e830d9
site-not-loaded = 読み込めませんでした。ゲームは無事です。再読み込みしてから、もう一度試してください。
# en: 9e9806
storage-unsaved = このブラウザの保存領域が使えないか、いっぱいです。続けて遊べますが、再読み込みすると手順が消えます。
# en: bc2ca8
storage-set-aside = 保存データの一部が読めなかったので、使わずに別にしてあります。
# en: a0d044
settings-turn-board = 縦長の画面では、横長の盤面を回転する
# en: 2c3064
settings-sound = クリアしたときに小さな音を鳴らす
# en: 97a2e8
selection-cell = 選択中
# en: 613c85
selection-count =
    { $count ->
        [0] 選択を解除しました。
       *[other] { $count }マスを選択しています。
    }
# en: 601c66
selection-remark =
    { $game ->
        [yakazu] { $count }マスを選択中。数字はメモとして入ります。
       *[other] { $count }マスを選択中。1つクリックすると全部に印がつきます。
    }
# en: 16235a
board-none-empty = 空きマスはありません。
# en: c5c336
yakazu-note-on-number = メモを書くには、先に数字を消してください。
# en: 041cf8
rail-spent = ここのラインには不要な数字です
# en: f858ae
checkpoint-marked-again = しおりをもう1枚はさみました。前の仮置きは、仮置きのままです。
# en: 85d94e
checkpoint-removed = しおりを外しました。
# en: f89c48
checkpoint-count =
    { $count ->
        [0] 今、しおりはありません。
       *[other] 今、しおりは{ $count }枚あります。
    }
# en: cf9a57
controls-drag = ドラッグ
# en: d24a32
controls-next-empty = 次の空きマスへ移動する。Shiftを押しながらだと前の空きマスへ
# en: 6b1d2d
controls-select-click = CtrlかShift＋クリック
# en: 751bfd
controls-select-click-text = マスを選択に加える、または外す。Cmdでもできます。
# en: ad3262
controls-undo-held = 1手戻す・進む。押し続けるとくり返します。CtrlかCmd＋Zでも戻せて、Shiftも押すと進みます。
# en: 4d73f8
controls-erase-selected = 選んだマスの入力を消す
# en: 168609
controls-escape = キャンセル、閉じる、選択の解除、または地図帳に戻る
# en: 623dfd
controls-pad-all = 十字キーか左スティックで移動し、Bで戻り、Yで消します。右スティックを押すと次の空きマスへ移動します。左右のショルダーボタンで1手戻す・進む、左トリガーで拡大、右トリガーでヒントです。Startでツール、Backで説明を開きます。
# en: e5b427
controls-second-arrows = 矢印キーと同じように動く
# en: f1cde0
controls-jump = 3マス跳ぶ。Ctrl＋矢印キーでも同じ
# en: 3a1604
controls-edges = 端まで跳ぶ
# en: a67727
controls-colour = 選んだマスを次の色にする
# en: 58d8d6
yakazu-controls-drag = 複数のマスを選んで、まとめてメモしたり消したりする
# en: b415a3
yakazu-controls-arrows-select = 白マスを移動する。Shiftを押しながらだと選択
# en: 592de5
kurodoko-cell-satisfied-so-far = 今のところ数が合っています
# en: 21a24b
cell-place = { $row }行{ $column }列
# en: d695be
cell-label = { cell-place }：{ $phrases }
# en: b903eb
cell-separator = { "、" }
# en: b85acf
cell-empty = 空き
# en: 7bfa2b
cell-error = エラー：{ $rule }
# en: 25176f
cell-step-reason = 理由になるマス
# en: b6e182
cell-step-trial = 試したマス
# en: ebb01f
cell-step-clash = 矛盾が起きるマス
# en: 238b0d
cell-step-deduced = 決まるマス
# en: 679a87
board-id-incomplete = このリンクには、盤面の一部しか入っていません。
# en: 853cb6
rail-note = メモ{ $number }
# en: 518efd
zoom-button-enlarge = 拡大
# en: e9f31b
zoom-button-fit = 全体
# en: d4644c
yakazu-mode-numbers = 数字
# en: eab8de
yakazu-mode-notes = メモ
# en: 6a8f0d
yakazu-broken-repeat = 1本のラインに同じ数字が2つあります。
# en: cdbf0e
yakazu-broken-too-large = ラインのマス数より大きい数字があります。
# en: 4deabf
yakazu-cell-wall = 壁
# en: 17b6ae
yakazu-cell-given = 最初からある{ $number }
# en: 063104
yakazu-cell-notes = メモ{ $numbers }
# en: 92bbaa
yakazu-cell-run =
    { $way ->
        [across] ヨコ{ $length }マスのライン
       *[down] タテ{ $length }マスのライン
    }
# en: d79f08
yakazu-cell-alone =
    { $way ->
        [across] ヨコは1マスだけ
       *[down] タテは1マスだけ
    }
# en: 97742f
yakazu-status-alone =
    { $way ->
        [across] ヨコ：1マス、制限なし
       *[down] タテ：1マス、制限なし
    }
# en: f9fa3d
yakazu-status-lacks =
    { $way ->
        [across] ヨコの残り：{ $numbers }
       *[down] タテの残り：{ $numbers }
    }
# en: dddafe
yakazu-status-complete =
    { $way ->
        [across] ヨコは完成
       *[down] タテは完成
    }
# en: cc31b4
kurodoko-mode-shade = 塗る
# en: 37dcbe
kurodoko-mode-dot = 点
# en: bb75de
kurodoko-broken-touching = 黒マスがとなり合っています。
# en: 997f34
kurodoko-broken-cut-off = 白マスが分断されています。
# en: 2ed3b7
kurodoko-broken-too-few = 見えるマスが足りなくなった数字があります。
# en: 6917e6
kurodoko-broken-too-many = 見えるマスがもう多すぎる数字があります。
# en: 47fba9
kurodoko-cell-shaded = 黒マス
# en: 66ccc5
kurodoko-cell-dot = 点
# en: 640ebb
kurodoko-cell-circle = 丸、必ず白マス
# en: 6aabdf
kurodoko-cell-clue = 数字の{ $clue }
# en: 04cc0e
kurodoko-cell-sees = { $count }マス見えています
# en: e5e68e
kurodoko-cell-satisfied = 完成
# en: a33779
kurodoko-status-exact = この{ $clue }からは、ちょうど{ $clue }マス見えます。
# en: 24bf55
kurodoko-status-sight = この{ $clue }から見えるのは{ $count }マス、うち{ $sure }マスが確定です。
# en: 167104
demonstration-title = { $game }の遊び方
# en: 94311d
demonstration-close = やってみる
# en: 9f8d17
demonstration-undo = 大丈夫です。「戻す」で取り消せます。
# en: a9dfa0
demonstration-yakazu-runs = 壁や端にはさまれて続く白マスが「ライン」です。3マスのラインには1、2、3が入ります。順番は自由です。
# en: 0e3ca9
demonstration-yakazu-enter = 右のラインは2マスで、もう2があります。残りのマスを選んで、1を入れます。
# en: 012c7c
demonstration-yakazu-last-number = これで、上のラインに足りないのは2だけです。
# en: 6acf22
demonstration-yakazu-notes = まだ決まらないときは、「メモ」に切りかえるかShiftを押しながら、候補を書きます。ここは1か3です。
# en: 4ec761
demonstration-yakazu-mistake = 左に3を入れてみると、赤くなります。タテのラインは2マスしかないので、3は大きすぎます。
# en: 24cfda
demonstration-yakazu-note-cleared = だから、このマスは1です。となりのメモの1は自動で消えます。
# en: 5a3b84
demonstration-yakazu-middle = まん中には3が残ります。
# en: 56dafe
demonstration-yakazu-won = ほかのラインは、どれもあと1つです。すべてのラインが正しくうまれば、クリアです。
# en: 95ac7d
demonstration-yakazu-your-turn = あなたの番です。
# en: a2df29
demonstration-kurodoko-sight = 数字は、そこからタテヨコに見える白マスの数です。自分のマスも数えます。この7には、見えるマスがすべて必要です。
# en: 62a040
demonstration-kurodoko-dots = だから、これらは白マスです。その印に点を打ちます。右クリックするか、「点」に切りかえてタップかドラッグをします。
# en: 1c79ee
demonstration-kurodoko-shade = 2からは、自分のマスと点1つが見えています。これで足りるので、その先のマスをタップして塗り、視線を止めます。
# en: d21e70
demonstration-kurodoko-mistake = すみのマスも塗ってみると、赤くなります。黒マスどうしは、となり合ってはいけません。
# en: ca9222
demonstration-kurodoko-neighbours = 黒マスのとなりは白マスです。白マスはすべてつながるので、すみの下のマスも白マスです。
# en: fee07b
demonstration-kurodoko-view-ends = 4からは、上に向かってもう4マス見えています。だから、左への視線はすぐに止めます。
# en: 2a1592
demonstration-kurodoko-won = どの数字も合っていて、白マスもひとつながりです。これでクリアです。次はあなたの番です。
# en: bb3c92
playback-button-play = 再生
# en: bb897b
playback-button-pause = 一時停止
# en: 24b113
confirm-cancel = キャンセル
# en: 33c4ba
confirm-help-title = ヘルプを使いますか？
# en: 386c52
confirm-help-text = このパズルはヘルプありのクリアになります。タイムは残らず、ランキングにも入りません。
# en: 7d2a29
confirm-help-yes = ヘルプを使う
# en: a8887d
confirm-help-no = 自分で考える
# en: 99fd11
pad-keyboard-title = 画面キーボード
# en: 896556
pad-keyboard-help = Aで入力、Yで削除、Xで大文字の切りかえ、Startで完了です。
# en: 48f7d3
pad-keyboard-typed = 入力中
# en: 660311
pad-keyboard-capitals = 大文字
# en: 3dcef8
pad-keyboard-space = 空白
# en: 3534d6
pad-keyboard-delete = 削除
# en: 12e9a0
pad-keyboard-done = 完了
# en: e12693
game-display-name =
    { $game ->
        [yakazu] Yakazu
        [kurodoko] Kurodoko
       *[other] { $game }
    }
# en: cdfef8
list-name-chart = { game-display-name } { $number }
# en: be664d
list-name-daily = { game-display-name }デイリー
# en: 170fff
list-name-size = { game-display-name } { $size }
# en: 105da3
list-name-size-and-level = { game-display-name } { $size } { level }
# en: 850f5b
board-place = { $row }行{ $column }列
# en: ebee33
board-too-hard = この盤面は、ソルバーには難しすぎます。
# en: bef6b2
board-turned = 向きを変えて表示中です（同じ問題）。設定で元に戻せます。
# en: fb9b39
game-unknown = { $name }というゲームはありません。{ $games }を試してください。
# en: 49a4f3
chart-number-unknown = { $game }の地図は1から{ $last }までです。{ $number }はありません。
# en: c4c7ec
size-malformed = { $text }はサイズではありません。9x6のように書いてください。
# en: 4c9dbd
size-out-of-range = 盤面の1辺は1〜{ $most }マスですが、これは{ $size }です。
# en: c3c17d
id-lacks-colon = { $text }はIDではありません。コロン（:）がありません。
# en: f80392
id-beyond-any-board = このIDは、どの盤面のIDよりも長くなっています。
# en: 5455e1
id-bad-character = IDの{ $at }文字目に{ $character }は使えません。
# en: 80d850
id-too-long = IDが{ $by }マス分長すぎます。{ $described }マス分ありますが、{ $size }の盤面は{ $area }マスです。
# en: 326865
id-too-short = IDが{ $by }マス分足りません。{ $described }マス分ありますが、{ $size }の盤面は{ $area }マスです。
# en: daa58f
entries-wrong-length = 盤面は{ $area }マスですが、入力は{ $length }マス分です。
# en: a0459d
move-before-start = { $number }手目の時刻が、スタートより前になっています。
# en: d7fa68
move-off-board = { $number }手目が盤面の外です。マスの番号は0から{ $last }までです。
# en: 74002e
move-on-given = { $number }手目の{ $place }は、変更できないマスです。
# en: 70632f
move-bad-value = { $number }手目の値が、0から{ $most }の範囲にありません。
# en: caea28
yakazu-run-too-long =
    { $way ->
        [across] { $place }から始まるヨコのラインは{ $length }マスあります。
       *[down] { $place }から始まるタテのラインは{ $length }マスあります。
    }数字は{ $most }までなので、壁が必要です。
# en: 3a1c8f
kurodoko-clue-too-large = { $place }の{ $number }は大きすぎます。{ $size }の盤面では、どのマスからも{ $most }マスまでしか見えません。
# en: c3ab88
list-caption-chart = { $game } { $number } · { $title }
# en: 9b6331
list-caption-daily = { $game }デイリー · { DATETIME($day, dateStyle: "long") }
# en: 27cba6
list-caption-size = { $game } { $size }
# en: b5978c
list-caption-size-and-level = { $game } { $size } · { $level }
# en: d29319
refused-no-such-attempt = このブラウザでは、そのパズルを始めていません。パズルを開き直してください。
# en: 54e7e5
refused-not-solved = この手順では、まだ盤面が完成しません。続けましょう。
# en: d3f389
refused-claim-unfinished = タイムを登録する前に、パズルをクリアしてください。
# en: eea439
refused-claim-unranked = 登録できるのは公式タイムだけです。
# en: 1bf6d6
refused-claim-hidden = 管理者がこの記録をランキングから外しました。
# en: dd89bd
refused-review-unfinished = ふり返りは、パズルをクリアしてから見られます。
# en: 950270
refused-no-such-solve = その記録はどのランキングにもありません。取り消されたのかもしれません。
# en: 80dab8
refused-own-solve = 自分の記録は報告できません。
# en: 9ec705
request-unreadable = リクエストの本文が読めません。JSONを送ってください。
# en: 636aaa
request-not-object = リクエストの本文は、JSONオブジェクトをapplication/jsonで送ってください。
# en: b7f13b
request-lacks-field = リクエストに{ $field }がありません。
# en: 92a14d
request-wrong-field = リクエストの{ $field }が正しくありません（{ $reason }）。
# en: 2c44b5
request-not-found = このアドレスには何もありません。
# en: b4b6df
request-wrong-method = このアドレスは、その種類のリクエストを受け付けません。
# en: 8c46e8
request-refused = { $reason }
# en: 114344
request-cross-site = ほかのサイトが、あなたの代わりにここを操作することはできません。
# en: b7083f
request-too-large = リクエストは{ $megabytes }MBまでです。
# en: 5499d4
request-too-many = リクエストが多すぎます。少し待ってから、もう一度試してください。
# en: 671c69
server-busy = サーバーが混んでいます。少し待ってから、もう一度試してください。
# en: e3eac4
server-unavailable = 今は記録を読み込めません。少し待ってから、もう一度試してください。
# en: 779452
server-failed = サーバーで問題が起きました。もう一度試してください。
# en: 6490aa
deal-dialog-title = 新しい{ $game }
# en: 03f8e5
deal-dialog-custom = カスタム
# en: 5977f0
deal-dialog-level = 難易度（ソルバーの判定）
# en: bb3c92
deal-dialog-submit = 遊ぶ
# en: ce516d
deal-needs-no-move = { $size }の盤面では、解くところがありません。もっと大きいサイズを選んでください。
# en: 5a12bf
yakazu-deal-bad-size = 新しいYakazuの1辺は{ $least }〜{ $most }マスなので、{ $size }は作れません。いちばん近いのは{ $nearest }です。
# en: 7125a3
yakazu-deal-bad-level = 4×4のYakazuは小さすぎて、{ level }にできません。近いのは、4×4の中級と5×4の{ level }です。
# en: 2171e6
kurodoko-deal-too-large =
    新しいKurodokoの1辺は{ $most }マスまでなので、{ $size }は作れません。{ $level ->
        [none] いちばん近いのは{ $nearest }です。
       *[other] いちばん近いのは{ $nearest }の{ level }です。
    }
# en: d38bf4
kurodoko-deal-too-small =
    { $level ->
        [none] { $size }のKurodokoは小さすぎて作れません。いちばん近いのは{ $nearest }です。
       *[other] { $size }のKurodokoは小さすぎて、{ level }にできません。いちばん近いのは{ $nearest }の{ level }です。
    }
# en: 869a5c
kurodoko-deal-bad-level = { $size }のKurodokoは小さすぎて、{ level }にできません。近いのは、{ $size }の{ $other }と{ $nearest }の{ level }です。
# en: 592d4a
kurodoko-deal-no-crux = cruxの盤面は、1辺が{ $least }〜{ $most }マスで、全部で{ $cells }マスまでです。{ $size }では、cruxのかわりにexpertと書いてください。
# en: a0a16e
atlas-order = 並び順
# en: 96fcda
atlas-order-number = 番号順
# en: 67bd1a
atlas-order-least = 手間が少ない順
# en: e4f78f
atlas-order-most = 手間が多い順
# en: 338076
atlas-effort = 手間{ $effort }
# en: b1e8e7
atlas-effort-about = 「手間」は、その地図を解く大変さをソルバーが見積もった値です。ステップが難しいほど、また次に進める場所が少ないほど、大きくなります。
# en: be5f94
atlas-search = 番号か題名
# en: 30e27e
atlas-search-label = 番号か題名で地図をさがす
# en: a4d854
atlas-filters = しぼりこみ
# en: efbdda
atlas-shelf = 棚
# en: c8fbae
daily-page-title = デイリーパズル
# en: b36803
daily-page-description = 毎日、各ゲームの新しいパズルが1問ずつ。みんな同じ問題です。
# en: b48da2
daily-page-lead = 各ゲーム1問ずつ、みんな同じ問題です。月曜日はやさしく、週末がいちばん難しくなります。
# en: e55602
daily-page-previous = 前の月
# en: 99ad8e
daily-page-month = 今月
# en: 4d96fa
daily-page-next = 次の月
# en: 6c28b5
daily-page-legend = その日の2問のどちらかを解けば、連続記録が続きます。過去の日も公式タイムになります。日付はUTCの0時（日本時間の9時）に変わります。
# en: 10c77f
daily-key-begun = プレイ中
# en: e2fb53
daily-key-small = ミニをクリア
# en: c920ab
daily-key-solved = クリア
# en: c2b359
daily-key-on-the-day = 当日にクリア
# en: 57aef7
today-heading = { $date } · { $size } { level }
# en: 822e84
today-button =
    { $status ->
        [begun] 続ける
        [helped] クリア：ヘルプあり
        [ranked] クリア：{ $time }
        [unranked] クリア：{ $time }（参考）
       *[new] 今日の1問を解く
    }
# en: 1bb2ad
today-best = ベストは{ $name }さんの{ $time }です。
# en: 3f74f0
today-no-best = ベストタイムはまだありません。
# en: 5021d0
today-streak = 連続記録は{ $current }日、最長は{ $longest }日です。
# en: 745813
today-no-streak = 今日どちらかを解くと、連続記録が始まります。
# en: ed8ed4
today-small-button =
    { $status ->
        [new] やさしいミニ：{ $size }
        [begun] ミニを続ける
       *[other] ミニをクリア済み
    }
# en: 47a623
daily-next-in =
    { $hours ->
        [0] 次のパズルまで、あと{ $minutes }分です。
       *[other] 次のパズルまで、あと{ $hours }時間{ $minutes }分です。
    }
# en: ee5d4d
calendar-day =
    { $state ->
        [begun] { $date }、{ level }、プレイ中
        [solved] { $date }、{ level }、クリア
        [on-the-day] { $date }、{ level }、当日にクリア
        [small-solved] { $date }、{ level }、ミニをクリア
        [small-on-the-day] { $date }、{ level }、当日にミニをクリア
       *[new] { $date }、{ level }、未着手
    }
# en: b8a729
daily-small-heading = { $game }ミニデイリー
# en: 68ef02
daily-small-name = { game-display-name }ミニデイリー
# en: 80c572
daily-small-caption = { $game }ミニデイリー · { DATETIME($day, dateStyle: "long") }
# en: 180d17
daily-streak =
    { $streak ->
        [0] 今日のパズルを解くと、連続記録が始まります。
       *[other] 連続記録は{ $streak }日です。
    }
# en: 2fcb72
daily-next-step =
    { $kind ->
        [small] 今日のミニ{ game-display-name }
       *[usual] 今日の{ game-display-name }
    }
# en: 3c7fa0
daily-card-copy = 結果をコピー
# en: f9ebbf
daily-card-copied = 結果をコピーしました。ネタバレはありません。
# en: ea6227
daily-card-heading =
    { $kind ->
        [small] { game-display-name }ミニデイリー · { $day }
       *[usual] { game-display-name }デイリー · { $day }
    }
# en: 2f224f
daily-card-result =
    { $how ->
        [gold] 🥇 { $time }で金メダル
        [silver] 🥈 { $time }で銀メダル
        [bronze] 🥉 { $time }で銅メダル
        [helped] 💡 ヘルプありでクリア
        [unranked] ✅ { $time }でクリア（参考タイム）
       *[ranked] ✅ { $time }でクリア
    }
# en: d951b5
daily-card-streak = 🔥 連続記録：{ $streak }日
# en: 9b9b21
ghost-setting = ライバルの進み具合を表示する
# en: 868fef
ghost-about = 線はあなたの進み具合です。ゴーストは、同じ時点での{ $name }さんの進み具合です。
# en: af112c
ghost-label = あなたは{ $yours }%まで進みました。同じ時点で、{ $name }さんは{ $rivals }%でした。
# en: 0dfb95
progress-charts = 地図{ $total }問中{ $solved }問
# en: c920ab
progress-solved = クリア
# en: ba6bb3
progress-streak = 連続日数
# en: 716922
progress-times = あなたのタイム
# en: 8c4e1c
progress-no-times = 初回クリアの記録がここに表示されます。
# en: 6ff8db
progress-show-all = 全{ $count }件を表示
# en: 4a915b
progress-sets = あなたの問題集
# en: 4d503e
progress-make-set = 問題集を作る
# en: 7bf017
progress-medal-count =
    { $medal ->
        [gold] 金メダル：{ $count }
        [silver] 銀メダル：{ $count }
       *[bronze] 銅メダル：{ $count }
    }
# en: d5aeff
progress-column-kind = サイズと難易度
# en: e9b57c
progress-column-best = ベスト
# en: 2aa610
progress-column-average = 直近5回
# en: 0fd5e1
progress-kinds-note = 公式タイムだけを数えています。「直近5回」は、新しいほうから5回の平均です。
# en: 67ee27
progress-solves = クリアしたパズル
# en: 4c6717
player-plot = { $since }以降、レートは{ $from }から{ $to }になりました
# en: 4db426
player-rating =
    { $provisional ->
        [true] 暫定レート ± { $deviation }
       *[false] レート ± { $deviation }
    }
# en: b9d139
player-column-ladder = ラダー
# en: cc30b0
player-listed = 登録タイム
# en: 9972e8
player-best-run = スプリント最高
# en: d3a9c4
player-latest-records = 最近の記録
# en: 7a9ac1
player-records = 保持記録
# en: f94495
progress-practise = いま練習したい手筋：{ $technique }。最近の{ $game }で{ $count }問、ここでつまずきました。
# en: 69ea4f
progress-get-rating = レート戦に挑戦
# en: f43a46
progress-race-place = { $racers }人中{ $place }位
# en: 9beed3
progress-races-about = 完走{ $finished }回、勝利{ $won }回。
# en: 4021c2
progress-races-won = レース勝利
# en: d7e557
progress-races = レースの記録
# en: bb12ab
progress-runs = スプリントの記録
# en: 9daeb7
par-time = 標準タイム{ $time }
# en: ce195f
par-source =
    { $source ->
        [measured] プレイヤーのタイムから計算
       *[estimated] ふつうにかかる時間の見積もり
    }
# en: 7cf053
medal-name =
    { $medal ->
        [gold] 金メダル
        [silver] 銀メダル
       *[bronze] 銅メダル
    }
# en: 008ccf
medal-par = 標準タイムは{ $par }でした。
# en: b0a539
medal-next =
    { $medal ->
        [silver] その60%以内で金メダルです。
       *[other] それ以内で銀メダルです。
    }
# en: 6037e8
help-thinking = 考え中…
# en: 9ac3b9
help-finish-unsent = クリアの結果をサーバーに送っている途中です。今ヘルプを使うと、公式タイムになりません。
# en: 9162ae
help-close = 閉じる
# en: fc9651
help-show-me = 見せて
# en: dfda57
help-why = なぜ？
# en: 05380b
help-step = { $title }。{ $why }
# en: b50ec2
help-make-move = この手を入れる
# en: 3aaf04
help-go-back = 戻る
# en: 0a42ec
help-no-mistake = ここまで、まちがいはありません。
# en: cab668
help-wrong-entries = まちがいが{ $count }か所あります。正しかったところまで戻りますか？
# en: 3565cb
help-no-solution = この盤面には答えがありません。
# en: 08c8dc
help-several-no-mistake = この盤面には答えが複数あります。確実にまちがいと言えるのは、ルール違反だけです。
# en: d7bf01
help-several-one-shown = この盤面には答えが複数あります。これはその1つです。
# en: a3d38c
help-flag-mistake = まちがい
# en: 59a3e9
help-flag-look = ここに注目
# en: e0fff0
hint-cell-order = 連鎖の{ $order }番目
# en: be9c3b
hint-cell-refuted = 成り立ちません
# en: e67d57
walkthrough-title = 解き方
# en: aa016b
walkthrough-ungraded = 最初から{ $count }ステップで、当てずっぽうはありません。
# en: ea0985
walkthrough-graded = { walkthrough-ungraded }ソルバーの判定は{ level }です。
# en: 84bf17
walkthrough-from-here = ここから{ $count }ステップで、当てずっぽうはありません。
# en: ecb3c6
walkthrough-mistakes = 印のついた{ $count }マスはまちがっているので、先に消します。
# en: 4404ea
walkthrough-step = { $index }．{ $title }
# en: 986449
walkthrough-end =
    { $how ->
        [complete] これでパズルが解けました。
        [several] この盤面には答えが複数あるので、この先は1通りに決まりません。
       *[stuck] ソルバーには、この先の進め方がわかりません。
    }
# en: 12e9a0
walkthrough-done = 完了
# en: 1645fc
practice-finish = 続きを解く
# en: fd6e12
practice-title = 練習
# en: e6dd85
practice-about = 時計も得点もなし
# en: 66e618
practice-back = 結果に戻る
# en: a53ab7
replay-title = { $name }さん（{ $time }）
# en: f2418c
replay-move = { $count }手中{ $index }手目
# en: 12e9a0
replay-done = 完了
# en: a5d95e
hint-board-solved = 盤面は完成しています。
# en: f72a4b
hint-board-unsolvable = この盤面には答えがないので、ヒントは出せません。
# en: 13a4f5
hint-mistake-first = まちがいがあります。まず、{ $count }マスを見直しましょう。
# en: 62f80f
hint-no-technique = ソルバーには、当てずっぽうなしで進める手が見つかりません。
# en: 0db76a
hint-several-mistake = この盤面には答えが複数ありますが、これらのマスはどの答えにも合いません。
# en: 0d15a7
hint-several-step = この盤面には答えが複数あります。このステップは、どの答えでも成り立ちます。
# en: e4d5f6
hint-several-choice = この盤面には答えが複数あります。次の手は自分で選んでください。
# en: d56870
yakazu-last-gap-title = 最後の空きマス
# en: b47a96
yakazu-last-gap-summary = 4マスのラインには1〜4、5マスのラインには1〜5というように数字が入ります。空きマスが残り1つになったら、ラインのマスを数えて、足りない数字を見つけましょう。
# en: 29c610
yakazu-run-length-title = 短いラインには入らない
# en: c0c90d
yakazu-run-length-summary = 大きい数字には、タテもヨコも長いラインが必要です。それぞれの空きマスで交わるラインを見ましょう。長さが足りるものが1本だけなら、数字はその空きマスに入ります。
# en: 5a246b
yakazu-crossing-title = 交わるライン
# en: 7728ad
yakazu-crossing-summary = ラインに足りない数字が2つのときは、空きマスで交わるラインを見ましょう。そこに片方の数字がもうあれば、その空きマスにはもう片方が入ります。
# en: 0fc69f
yakazu-naked-single-title = 入る数字は1つだけ
# en: 622aea
yakazu-naked-single-summary = 空きマスを1つ選び、ヨコのラインに足りない数字と、タテのラインに足りない数字を書き出します。両方にある数字が1つだけなら、それが入ります。「ネイキッドシングル」とも呼ばれます。
# en: 69ea26
yakazu-hidden-single-title = 入る場所は1つだけ
# en: 2f67f2
yakazu-hidden-single-summary = ラインに足りない数字を1つ選び、それぞれの空きマスで試します。入れられる場所が1つだけなら、そこに入ります。「隠れシングル」とも呼ばれます。
# en: 54ca63
yakazu-naked-pair-title = 二国同盟
# en: 554a77
yakazu-naked-pair-summary = ラインの2つの空きマスに、同じ2つの数字しか入らないなら、その2つはそこで使われます。同じラインのほかの空きマスの候補から、その数字を消しましょう。
# en: 5b3f89
yakazu-hidden-pair-title = 隠れ二国同盟
# en: a6ca46
yakazu-hidden-pair-summary = 2つの数字が、ラインの同じ2つの空きマスにしか入らないなら、その2マスはそれでうまります。その2マスの候補から、ほかの数字をすべて消しましょう。
# en: b55d57
yakazu-naked-triple-title = 三国同盟
# en: cc3386
yakazu-naked-triple-summary = ラインの3つの空きマスの候補が、合わせて3つの数字だけなら、その3つはそこで使われます。同じラインのほかの空きマスの候補から、その数字を消しましょう。
# en: aefe55
yakazu-hidden-triple-title = 隠れ三国同盟
# en: 6add6c
yakazu-hidden-triple-summary = 3つの数字が、ラインの同じ3つの空きマスにしか入らないなら、その3マスはそれでうまります。その3マスの候補から、ほかの数字をすべて消しましょう。
# en: 87cfb3
yakazu-x-wing-title = X-Wing
# en: 28ba39
yakazu-x-wing-summary = 2本のラインで、ある数字の入る場所が2つずつしかなく、その4か所が長方形を作っているとします。その数字は、必ず対角の2か所に入ります。それらをつなぐ2本のラインでは、ほかの空きマスの候補からその数字を消せます。
# en: 58e025
yakazu-y-wing-title = Y-Wing
# en: 1cfdbe
yakazu-y-wing-summary = 候補が2つの空きマスがあります。片方を入れると、ヨコの空きマスが第3の数字に決まります。もう片方を入れると、タテの空きマスがその同じ数字に決まります。この2マスのどちらともラインでつながる空きマスでは、候補からその数字を消せます。
# en: 4fc5d6
yakazu-chain-title = 短い連鎖
# en: af5471
yakazu-chain-summary = 頭の中で数字を1つ入れてみて、そこから決まる数字を3つまで追いかけます。入る数字のない空きマスや、入る場所のない数字が出たら、試した数字を候補から消しましょう。
# en: ad2d8e
yakazu-look-at-run =
    { $way ->
        [across] { $row }行目にある、ヨコ{ $length }マスのラインを見ましょう。
       *[down] { $column }列目にある、タテ{ $length }マスのラインを見ましょう。
    }
# en: 7d3ebe
yakazu-look-at-run-from =
    { $way ->
        [across] { $row }行目の{ $column }列目から始まる、ヨコ{ $length }マスのラインを見ましょう。
       *[down] { $column }列目の{ $row }行目から始まる、タテ{ $length }マスのラインを見ましょう。
    }
# en: d3872e
yakazu-look-at-crossing = { $place }で交わる2本のラインを見ましょう。
# en: 06fddd
yakazu-look-at-what-is-left = { $place }に残っている候補を見ましょう。
# en: b346df
yakazu-x-wing-where =
    { $way ->
        [across] { $first }行目と{ $second }行目のヨコのラインを比べましょう。
       *[down] { $first }列目と{ $second }列目のタテのラインを比べましょう。
    }
# en: 505a2e
yakazu-y-wing-where = { $place }に残った2つの候補を、両方試しましょう。何が決まりますか？
# en: 4c562f
yakazu-chain-where = { $place }に数字を入れてみて、そこから決まる数字を追いかけましょう。
# en: 8c3f86
yakazu-cells-along =
    { $way ->
        [across] { $lines }列目
       *[down] { $lines }行目
    }
# en: 773d77
yakazu-last-gap-why =
    { $length ->
        [2] 2マスのラインには1と2が入ります。
       *[other] { $length }マスのラインには1〜{ $length }が入ります。
    }足りないのは{ $number }だけなので、最後の空きマスに入ります。
# en: 4dd0f7
yakazu-run-length-why = このラインには{ $number }が必要です。ほかの空きマスは、交わるラインが短すぎて入りません。だから、{ $number }は{ $place }に入ります。
# en: 04faa3
yakazu-crossing-why =
    { $way ->
        [across] ヨコのラインに足りないのは{ $needs }です。タテのラインには、もう{ $taken }があります。
       *[down] タテのラインに足りないのは{ $needs }です。ヨコのラインには、もう{ $taken }があります。
    }だから、交わるマスは{ $number }です。
# en: 1f24c5
yakazu-naked-single-why = ヨコのラインに足りないのは{ $across }、タテに足りないのは{ $down }です。両方にあるのは{ $number }だけなので、それが交わるマスに入ります。
# en: cfa883
yakazu-naked-single-left-why = { $place }では、ほかの候補がすべて消えました。残るのは{ $number }だけです。
# en: 1f350c
yakazu-hidden-single-why =
    このラインには{ $number }が必要です。{ $cause ->
        [held] ほかの空きマスは、交わるラインにもうその数字があります。
        [short] ほかの空きマスは、交わるラインが短すぎて入りません。
        [both] ほかの空きマスは、交わるラインにもうその数字があるか、そのラインが短すぎます。
       *[struck] メモを見ると、ほかの空きマスには入りません。
    }だから、{ $number }は{ $place }に入ります。
# en: 920f5e
yakazu-naked-subset-why =
    { $cells }の空きマスには、{ $numbers }しか入りません。{ $size ->
        [2] この2つの数字は、そこで使われます。
       *[3] この3つの数字は、そこで使われます。
    }だから、このラインのほかの空きマスに{ $struck }は入りません。
# en: e832ba
yakazu-hidden-subset-why =
    このラインに必要な{ $numbers }は、{ $cells }にしか入りません。{ $size ->
        [2] その2マスは、これでうまります。
       *[3] その3マスは、これでうまります。
    }だから、そこに{ $struck }は入りません。
# en: 3b99ff
yakazu-x-wing-why =
    { $way ->
        [across] { $first }行目と{ $second }行目では、{ $number }は同じ2つの列にしか入りません。どちらにしても、タテの2本のラインの{ $number }はそこで使われます。だから、その2本のほかの空きマスに{ $number }は入りません。
       *[down] { $first }列目と{ $second }列目では、{ $number }は同じ2つの行にしか入りません。どちらにしても、ヨコの2本のラインの{ $number }はそこで使われます。だから、その2本のほかの空きマスに{ $number }は入りません。
    }
# en: f7b19f
yakazu-y-wing-why = { $place }は{ $choices }です。どちらにしても、そのタテとヨコにある色つきの2マスの一方が{ $number }になります。枠つきのマスはその両方とラインでつながるので、{ $number }は入りません。
# en: 3200d7
yakazu-chain-why = { $place }を{ $number }と仮定して、番号のマスを順にたどります。{ $end }だから、最初のマスに{ $number }は入りません。
# en: a6b861
yakazu-chain-no-number = { $gap }に入る数字がなくなります。
# en: 0f408b
yakazu-chain-no-place =
    { $way ->
        [across] { $line }行目のヨコのラインで、{ $lacking }の入る場所がなくなります。
       *[down] { $line }列目のタテのラインで、{ $lacking }の入る場所がなくなります。
    }
# en: dae1e3
kurodoko-satisfied-title = 数がそろった数字
# en: 39f167
kurodoko-satisfied-summary = 自分のマスも入れて、数字と同じ数の白マスが見えたら、それ以上見えてはいけません。まだ開いているすべての方向で、最初の空きマスを塗りましょう。
# en: 8b9d71
kurodoko-overshoot-title = あと1マスで見えすぎ
# en: acd4c3
kurodoko-overshoot-summary = 数字とその先の白マスの間に、空きマスが1つだけあることがあります。全部見えると多すぎるなら、その空きマスを塗りましょう。
# en: 55643e
kurodoko-reach-title = 必ず見えるマス
# en: ae39f0
kurodoko-reach-summary = 3つの方向で、数字から最大で何マス見えるかを数えます。足りない分は残りの1方向で見るしかないので、そこは白マスです。
# en: 0c641e
kurodoko-neighbours-title = 黒マスのとなり
# en: b8e110
kurodoko-neighbours-summary = 黒マスはタテヨコにとなり合いません。だから、黒マスの上下左右は白マスです。点を打っておくと、近くの数字を考えるときによく役立ちます。
# en: 4f0cc6
kurodoko-cut-title = 分断禁止
# en: ccb5c5
kurodoko-cut-summary = ナナメにつながった黒マスは、フェンスになります。フェンスが輪になったり、端から端まで届いたりしてはいけません。フェンスを閉じてしまうマスは、白マスです。
# en: d203f0
kurodoko-short-sight-title = 手前で止まる
# en: 4ef96a
kurodoko-short-sight-summary = 先の白マスまで見えると多すぎるため、視線がその手前で止まることがあります。すると、その方向で見える数は、見た目より少なくなります。足りない分は、別の方向で見るしかありません。
# en: aa2c7f
kurodoko-sums-title = 数の組み合わせ
# en: c8fff9
kurodoko-sums-summary = 視線は白マスの直前では止まれないので、ありえない長さがあります。方向ごとに、ありうる長さを書き出しましょう。そして、合計が数字と合う組み合わせを探します。
# en: 8d46fd
kurodoko-in-line-title = 並んだ2つの数字
# en: ff742a
kurodoko-in-line-summary = おたがいが見えている2つの数字は、その並びでは同じマスを見ています。小さいほうの数字があるため、その並びは長くできません。大きいほうの数字は、足りない分をもう一方の向きで見るしかありません。
# en: 448734
kurodoko-kept-apart-title = 2つの数字を仕切る
# en: 57fd1a
kurodoko-kept-apart-summary = 2つの数字がおたがいに見えると、小さいほうの数字があるため、その並びは長くできません。それで大きいほうの数が足りなくなるなら、間の空きマスを塗りましょう。
# en: 9c46d8
kurodoko-corner-title = 数字のナナメ
# en: 859980
kurodoko-corner-summary = 数字のナナメのマスを塗ると、数字のとなりの2マスが白マスになります。それで見えすぎになるなら、ナナメのマスは白マスです。だから、2のナナメはいつも白マスです。
# en: f3e697
kurodoko-push-title = 数字が数字を押す
# en: d5f432
kurodoko-push-summary = 数字から見えるマスを塗ると、その数字は別の方向へ視線をのばすことになります。そうして増えた白マスでほかの数字が見えすぎになるなら、そのマスは塗れず、白マスです。
# en: 073dd4
kurodoko-block-title = 数字が数字をふさぐ
# en: a6f598
kurodoko-block-summary = 白マスが1つ増えて数がそろうと、その数字のまわりを塗ることになります。その黒マスでほかの数字の数が足りなくなるなら、最初のマスは白マスにできないので、塗りましょう。
# en: 12f307
kurodoko-no-stop-title = 止まれない場所
# en: f3972f
kurodoko-no-stop-summary = マスを塗ると数字の視線はそこで止まり、足りない分は別の方向で見ることになります。その先の白マスまでつながって見えすぎになるなら、視線はそこでは止まれません。そのマスは白マスです。
# en: cfd5e2
kurodoko-fence-gap-title = フェンスのすき間
# en: 31a39a
kurodoko-fence-gap-summary = マスを塗ると、フェンスが閉じかけることがあります。盤面の端の近くでよく起きます。すると、フェンスのすき間は白マスになります。それで数字が見えすぎになるなら、最初のマスは塗れず、白マスです。
# en: ec43e0
kurodoko-what-if-title = 仮定
# en: a6c978
kurodoko-what-if-summary = 頭の中で、あるマスを黒マスか白マスだと仮定して、1〜2手先を読みます。ルール違反になるなら、そのマスは反対の色です。
# en: a2ca6c
kurodoko-long-what-if-title = 長い仮定
# en: e91195
kurodoko-long-what-if-summary = 3手以上進めて、はじめて矛盾が出る仮定もあります。決まるマスを順にたどりましょう。ルール違反になるなら、最初のマスは反対の色です。
# en: 8ce2dd
kurodoko-look-at-clue = { $place }の{ $number }を見ましょう。
# en: cf1f14
kurodoko-look-at-two-clues = { $place }の{ $number }と、同じ行か列にある数字を見ましょう。
# en: f9e1c0
kurodoko-look-around-clue = { $place }の{ $number }の近くにある空きマスを見ましょう。
# en: 050df7
kurodoko-look-at-shaded = { $place }の黒マスを見ましょう。
# en: 92c165
kurodoko-look-at-fence = { $place }のあたりで、白マスのつながり方を見ましょう。
# en: c2a1ec
kurodoko-what-if-where = { $place }を見ましょう。頭の中で黒か白かを仮定すると、どうなるでしょうか。
# en: 2e7889
kurodoko-direction =
    { $side ->
        [up] 上
        [left] 左
        [right] 右
       *[down] 下
    }
# en: 1458a9
kurodoko-satisfied-why =
    { $number }からは、自分も入れてもう{ $number }マスの白マスが見えています。{ $open ->
        [1] これ以上見えてはいけないので、{ $direction }の最初の空きマスを塗ります。
       *[other] これ以上見えてはいけないので、開いている各方向の最初の空きマスを塗ります。
    }
# en: 6881a5
kurodoko-overshoot-why = { $direction }の最初の空きマスが白だと、{ $number }から{ $seen }マス見えてしまいます。多すぎるので、そのマスを塗ります。
# en: caad9e
kurodoko-reach-why =
    { $needed ->
        [1] { $number }にはすぐ{ $direction }のマスが必要なので、そこは白マスです。
       *[other] { $number }にはすぐ{ $direction }の{ $needed }マスが必要なので、そこは白マスです。
    }{ $elsewhere ->
        [1] ほかの方向では、自分のマスしか見えないからです。
       *[other] ほかの方向では、自分も入れて{ $elsewhere }マスまでしか見えないからです。
    }
# en: c15f7b
kurodoko-reach-all-why = { $number }から見えるマスは、自分も入れて{ $number }マスしか残っていません。すべて必要なので、どれも白マスです。
# en: e8edaa
kurodoko-neighbours-why = 黒マスはタテヨコにとなり合わないので、この黒マスのとなりの空きマスは白マスです。
# en: 4f5f8f
kurodoko-cut-why =
    { $shape ->
        [ring] { $place }を塗ると、黒マスが輪になります。
       *[line] { $place }を塗ると、フェンスが端から端まで届きます。
    }白マスが分断されてしまうので、ここは白マスです。
# en: a2e223
kurodoko-cut-thin-why = ここを塗ると細い盤面が2つに分断されるので、ここは白マスです。
# en: 14f065
kurodoko-short-sight-why =
    { $number }の視線には、手前で止まらないと見えすぎになる方向があります。{ $elsewhere ->
        [1] そちらでは、自分のマスしか見えません。
       *[other] すると、残るのは色つきの{ $elsewhere }マスだけです。
    }{ $needed ->
        [1] だから、すぐ{ $direction }のマスは白マスです。
       *[other] だから、すぐ{ $direction }の{ $needed }マスは白マスです。
    }
# en: fcb1f9
kurodoko-sums-why =
    { $number }から{ $direction }に見えるマスの数が{ $lengths }だと、ほかの方向であとちょうど{ $elsewhere }マス必要です。その合計は作れません。{ $shade ->
        [true] だから、枠つきのマスを塗ります。
       *[false] だから、枠つきのマスは白マスです。
    }
# en: f4e9af
kurodoko-in-line-why =
    { $line ->
        [row] { $number }と{ $partner }は、ヨコに同じマスを見ています。{ $partner }があるので、ヨコは{ $limit }マスまでです。
       *[column] { $number }と{ $partner }は、タテに同じマスを見ています。{ $partner }があるので、タテは{ $limit }マスまでです。
    }{ $room ->
        [0] { $number }の視線は、{ $opposite }にはのばせません。
       *[other] { $number }の視線は、{ $opposite }には{ $room }マスしかのばせません。
    }{ $needed ->
        [1] だから、すぐ{ $direction }のマスは白マスです。
       *[other] だから、すぐ{ $direction }の{ $needed }マスは白マスです。
    }
# en: d9ebc8
kurodoko-kept-apart-why =
    { $line ->
        [row] { $number }から{ $partner }が見えると、見えるのは最大でもヨコに{ $limit }マス、タテにあと{ $room }マスです。
       *[column] { $number }から{ $partner }が見えると、見えるのは最大でもタテに{ $limit }マス、ヨコにあと{ $room }マスです。
    }それでは足りないので、間の空きマスを塗ります。
# en: b1862a
kurodoko-corner-why = { $place }を塗ると、そのとなりは白マスになります。すると、ナナメにある{ $number }から{ $seen }マス見えて、多すぎます。だから、ここは白マスです。
# en: 5033ec
kurodoko-push-why =
    { $beside ->
        [true] { $place }を塗ると、そのとなりは白マスになり、{ $number }の視線は別の方向へのびます。
       *[false] { $place }を塗ると、{ $number }の視線は別の方向へのびます。
    }すると、{ $at }の{ $other }が見えすぎになります。だから、ここは白マスです。
# en: 090490
kurodoko-block-why = { $place }が白だと、{ $number }は数がそろい、まわりを塗ることになります。すると、{ $at }の{ $other }からは{ $seen }マスしか見えず、足りません。だから、ここを塗ります。
# en: 3b3572
kurodoko-no-stop-why = { $place }を塗ると、{ $number }の視線はそこで止まります。別の方向へのばすと{ $seen }マス見えて、多すぎます。だから、ここは白マスです。
# en: c17117
kurodoko-fence-gap-why = { $place }を塗ると、フェンスが閉じかけます。そのすき間と、塗ったマスのとなりは白マスになります。すると、{ $number }から{ $seen }マス見えて、多すぎます。だから、ここは白マスです。
# en: 84502b
kurodoko-what-if-why =
    { $shaded ->
        [true] { $place }を黒マスと仮定して、番号のマスを順にたどります。{ $clash }だから、最初のマスは白マスです。
       *[false] { $place }を白マスと仮定して、番号のマスを順にたどります。{ $clash }だから、最初のマスを塗ります。
    }
# en: 27e2e1
kurodoko-clash-touching = 黒マスがとなり合ってしまいます。
# en: de8fc3
kurodoko-clash-cut = 黒マスのフェンスが、盤面を分断してしまいます。
# en: 413297
kurodoko-clash-too-many = { $place }の{ $number }から{ $seen }マス見えることになり、多すぎます。
# en: de1bcb
kurodoko-clash-too-few = { $place }の{ $number }からは最大{ $seen }マスしか見えなくなり、足りません。
# en: 21242c
kurodoko-walled-in-title = 囲いができる
# en: 389219
kurodoko-walled-in-summary = 白マスが1つか2つ増えると、数字の視線を黒マスで止めることになります。盤面の端やほかの黒マスの近くでは、その黒マスでフェンスが閉じることがあります。そのとき、最初のマスは反対の色です。
# en: 6a066b
kurodoko-walled-in-why =
    { $shaded ->
        [true] { $place }を塗ると、そのとなりは白マスになります。すると、{ $number }の視線を黒マスで止めることになり、その黒マスでフェンスが閉じてしまいます。だから、ここは白マスです。
       *[false] { $place }が白だと、{ $number }の視線を黒マスで止めることになり、その黒マスでフェンスが閉じてしまいます。だから、ここを塗ります。
    }
# en: 85a282
kurodoko-ends-touch-title = 止める黒マスがぶつかる
# en: 41f3fc
kurodoko-ends-touch-summary = 1つのマスのせいで、2つの数字が同時に視線を止めることがあります。止める黒マスどうしがとなり合うなら、そのマスは反対の色です。となりの列にある、もう少しで数がそろう2つの数字を探しましょう。
# en: 4914eb
kurodoko-ends-touch-why =
    { $shaded ->
        [true] { $place }を塗ると、そのとなりは白マスになります。すると、{ $number }と{ $partner }の視線を止める黒マスどうしが、となり合ってしまいます。だから、ここは白マスです。
       *[false] { $place }が白だと、{ $number }と{ $partner }の視線を止める黒マスどうしが、となり合ってしまいます。だから、ここを塗ります。
    }
# en: 486706
kurodoko-side-block-title = 横からふさぐ
# en: 97bdc5
kurodoko-side-block-summary = 黒マスのとなりは白マスになるので、数字の視線を黒マスで止めることになる場合があります。その黒マスでほかの数字の数が足りなくなるなら、最初のマスは白マスです。
# en: a026fc
kurodoko-side-block-why = { $place }を塗ると、そのとなりは白マスになり、{ $number }の視線を黒マスで止めることになります。すると、{ $at }の{ $other }は数が足りません。だから、ここは白マスです。
# en: 10cb4f
kurodoko-double-push-title = 2つの数字が押す
# en: 65cf0e
kurodoko-double-push-summary = 2つの数字から見えるマスを塗ると、どちらも別の方向へ視線をのばすことになります。そうして増えた白マスを合わせると見えすぎになる数字があるなら、そのマスは白マスです。
# en: 8cbef4
kurodoko-double-push-why =
    { $beside ->
        [true] { $place }を塗ると、そのとなりは白マスになり、{ $number }と{ $partner }の視線は別の方向へのびます。
       *[false] { $place }を塗ると、{ $number }と{ $partner }の視線はどちらも別の方向へのびます。
    }すると、{ $at }の{ $other }が見えすぎになります。だから、ここは白マスです。
# en: 0d5d6e
kurodoko-seen-or-not-title = 見えても見えなくても
# en: 7ca60f
kurodoko-seen-or-not-summary = 大きい数字の視線の先に、小さい数字があるとします。見えるなら、小さい数字があるため、その並びは長くできません。見えないなら、並びはその手前で終わります。長いほうで数えても足りない分は、もう一方の向きで見るしかありません。
# en: 101768
kurodoko-seen-or-not-why =
    { $alone ->
        [true] { $number }から{ $partner }が見えても、その手前で止まっても、
       *[false] { $number }から色つきのどの数字が見えても、
    }{ $line ->
        [row] ヨコは{ $limit }マスまでです。
       *[column] タテは{ $limit }マスまでです。
    }{ $room ->
        [0] { $number }の視線は、{ $opposite }にはのばせません。
       *[other] { $number }の視線は、{ $opposite }には{ $room }マスしかのばせません。
    }{ $needed ->
        [1] だから、すぐ{ $direction }のマスは白マスです。
       *[other] だから、すぐ{ $direction }の{ $needed }マスは白マスです。
    }
# en: 3ee7f5
review-board = 完成した盤面
# en: 458168
review-legend = 色がこいマスほど、入れる前に長く考えています。角が赤いのは、まちがえて入力したマスです。
# en: 8c62ea
review-pauses = 長く考えたところ
# en: 39a466
review-pause = { $place }（考えた時間：{ $duration }）
# en: 28c9cd
review-mistakes = まちがえた入力
# en: de106e
review-mistake-mended = { $place }：{ $time }に「{ $entry }」、{ $mended }に修正
# en: e174a0
review-more-mistakes = ほか{ $count }件
# en: 92ab00
review-stall = ここで使える手筋：{ $title }
# en: 108ffa
review-stall-instead = かわりに確実に使えた手筋：{ $title }
# en: c84d3f
review-stall-board = そのときの盤面と、次のステップ
# en: 4ea115
review-stall-tidied = まちがえた入力は省き、このステップに必要な、より簡単な印を足してあります。
# en: 02cf0e
review-no-mistakes = ありません。すべて1回で正しく入力できました。
# en: 5dbb2d
review-only-passing = ありません（続けて押したときの途中の印は除きます）。
# en: 2875d5
review-not-unique = この盤面には、答えが複数あるかもしれません。ここでの「まちがい」は、あなたの答えとちがう入力のことです。
# en: b752ad
techniques-page-title = { $game }の手筋
# en: ce21df
techniques-page-lead = ソルバーが知っている手筋を、やさしい順に並べました。ヒントや解き方でも使われます。パズルの難易度は、必要な手筋のうちいちばん難しいもので決まります。
# en: 3005c3
techniques-page-key = どの図でも、色つきのマスが理由で、枠つきのマスがそこから決まるマスです。番号のマスは、どうなるかを見るために順に試しただけのものです。最初のマスは、まちがいだとわかるので線で消してあります。
# en: d5c0f7
techniques-page-example = この手筋の例
# en: fa91e6
lessons-title = { $game }を学ぶ
# en: a828c1
lessons-invite = 遊びながら学ぶ
# en: cc9e0a
lessons-all = レッスン一覧
# en: b81103
lessons-lead = 本物の盤面で、考え方を1つずつ学びます。タイマーはなく、公式タイムのチャンスを失うこともありません。
# en: ddd14a
lessons-first = はじめに
# en: d810c7
lessons-start = ルールから始める
# en: 03a2d6
lessons-continue = 次：{ $title }
# en: d21825
lessons-learned-count = { $count }個中{ $learned }個を習得
# en: 265287
lessons-learned = 習得済み
# en: 846ee9
lessons-found = { $found }/{ $goal }
# en: f1fa10
lessons-damaged = このファイルのレッスンのデータがこわれているため、何も読み込みませんでした。
# en: 064307
lessons-read = すべての手筋の説明を読む
# en: 32c266
lessons-reset = 最初からやり直す
# en: 14681c
lessons-reset-ask = { $game }のレッスンを最初からやり直しますか？
# en: 74fcea
lessons-reset-text = すべての端末で、レッスンが未習得に戻ります。クラブに入っている場合は、先生の画面でも戻ります。パズルとタイムは残ります。
# en: 0e686f
lesson-rules-title = ルール
# en: 06738a
lesson-place = レッスン{ $number }/{ $count }
# en: d43a1a
lesson-link = レッスン：{ $title }
# en: 4ef108
lesson-unknown = { $game }に{ $name }というレッスンはありません。
# en: a2744d
lesson-example = 例
# en: ad831d
lesson-steps = { $count }手中{ $number }手目
# en: f50517
lesson-found = { $goal }個中{ $found }個発見
# en: f9ccde
lesson-found-beyond = { $found }個発見
# en: ef982b
lesson-loading = パズルを探しています…
# en: 2619bf
lesson-task-enter = あなたの番です。この考え方で、数字を1つ入れましょう。
# en: bf1e91
lesson-task-mark = あなたの番です。この考え方を1マスに使いましょう。1回押すと黒マス、2回押すと白マスの点になります。
# en: 6eecc2
lesson-task-strike = あなたの番です。小さな数字は、それぞれの空きマスの候補です。この考え方で、候補を1つ消しましょう。空きマスを選んで、その数字を押します。
# en: 2dd41d
lesson-wrong = おしい！{ $named }{ $nudge }
# en: ac1e9f
lesson-wrong-strike = { $place }の小さな{ $number }は、まだ必要です。元に戻しましょう。
# en: ec000d
lesson-press-again = そのマスで合っています。もう一度押して、印を変えましょう。
# en: 4cb261
lesson-aside = それも正解です！ここには、ほかにも見つけてほしい手があります。{ $nudge }
# en: ba8a8f
lesson-right = 正解！{ $why }
# en: 8cb417
lesson-shown = { $where }{ $why }
# en: ab438d
lesson-learned = 正解！この手筋を習得しました。{ $why }
# en: 708078
lesson-where = どこ？
# en: fc9651
lesson-show = 見せて
# en: 007d69
lesson-your-turn = やってみる
# en: a5b74e
lesson-another = もう1問
# en: 8d2eb3
lesson-next = 次のレッスン
# en: 19d468
lesson-play = パズルで遊ぶ
# en: b2322c
lesson-yakazu-across = まっすぐ続く白マスを「ライン」と呼びます。2マスのラインには1と2が入ります。上のラインに足りない数字を押しましょう。
# en: 4f2603
lesson-yakazu-down = ラインはタテにもあり、暗いマスで終わります。左のラインに足りない数字は何でしょう？
# en: ac6852
lesson-yakazu-three = 3マスのラインには1、2、3が入ります。順番は自由です。まん中の行を完成させましょう。
# en: 1a376e
lesson-yakazu-alone = 最後のマスは、ヨコに見ると1マスだけです。1マスのラインに決まりはないので、1とは限りません。タテのラインを見ましょう。
# en: 4c6e89
lesson-yakazu-won = クリア！2マス以上のどのラインにも、1からそのマス数までの数字が1つずつ入りました。ルールはこれだけです。
# en: 923f6a
lesson-kurodoko-sight = 数字は、タテヨコに見える白マスの数で、自分も数えます。最初の2は、自分と4のマスでもう足りています。色つきのマスを押して塗りましょう。
# en: 33e680
lesson-kurodoko-down = 黒マスは視線をさえぎります。でも、この2からはまだ下が見えます。そちらも止めましょう。
# en: a83487
lesson-kurodoko-apart = 黒マスはタテヨコにとなり合わないので、色つきのマスは白マスです。2回押して、点を打ちましょう。
# en: 04032a
lesson-kurodoko-joined = 白マスはすべてひとつながりにします。色つきのマスを塗ると盤面が分断されるので、点を打ちましょう。
# en: 6829e7
lesson-kurodoko-last = すみの2からは3マス見えています。1つ塗って、2マスだけ見えるようにしましょう。
# en: 575473
lesson-kurodoko-won = クリア！どの数字も見える数が合い、黒マスはとなり合わず、白マスはひとつながりです。点はただの目印です。
# en: c0effe
lesson-cannot-be =
    { $game ->
        [kurodoko]
            { $value ->
                [1] { $place }は黒マスにできません。
               *[other] { $place }は白マスにできません。
            }
       *[other] { $place }に{ $value }は入りません。
    }
# en: 621084
lesson-choose-cell = 先に空きマスを選んでから、数字を押しましょう。
# en: 5285c9
lesson-notes-on = メモがオンなので、数字が小さく入ります。マスをうめるには、もう一度「メモ」を押しましょう。
# en: bc034e
lesson-taken-back =
    { $more ->
        [0] { $text }（{ $place }はまちがいなので、元に戻しました。）
       *[other] { $text }（{ $place }ほか{ $more }マスはまちがいなので、元に戻しました。）
    }
# en: 95a638
lesson-made-already = { $why }この手は、もう入れてあります。
# en: cffd54
lesson-go-on = 次へ
# en: a8e7ee
lesson-example-enter = { $idea }色のついたマスで試しましょう。
# en: 88bfea
lesson-example-mark = { $idea }色は注目する場所です。1回押すと黒マス、2回で点。
# en: 0f0070
lesson-example-strike = { $idea }空きマスを選び、消す数字を押しましょう。
# en: 228bef
lesson-to-chart = 地図{ $number }で使ってみる
# en: c43ecb
lesson-to-puzzle = 1問まるごとで使ってみる
# en: b5f558
lesson-to-review = ふり返りに戻る
# en: 48242f
lesson-dot-aside = 点になりました。白マスの印です。もう一度押すと消えます。{ $nudge }
# en: dab46b
editor-page-spare = 余分な数字
# en: 832b94
editor-page-clear = 盤面をすべて消す
# en: 49bd32
editor-page-symmetry = 点対称
# en: b9d0fb
editor-page-checking = 作りながらチェック
# en: 789d39
editor-page-number-help = マスを選んでから、数字を選びます。
# en: 5caf0e
editor-page-symmetry-help = 「点対称」にすると、中心をはさんだ反対側も同じ配置になります。
# en: 8a0fff
editor-page-resize-help = 収まる部分はそのまま残ります。はみ出した部分は「戻す」で元に戻せます。
# en: d2a2ec
editor-page-resize = サイズ変更
# en: 3d9d27
editor-page-outline = 解き筋
# en: 5d43dc
editor-page-marks = ソルバーを使うと、数字から決まるマスは青や灰色の印で、まだ決まらないマスは色つきで示されます。
# en: 94213f
editor-page-outline-bars = 一手ごとの難しさ
# en: b41aa3
hall-page-title = 記録の殿堂
# en: a9d845
hall-page-lead-html = 殿堂に入るのは、地図とデイリーパズルの初回クリアだけです。どれも<a href="{ $fair_play }">サーバーが確認</a>しています。クラスや家族、クラブで競うなら、専用のランキングがある<a href="{ $sets }">問題集を作りましょう</a>。
# en: f33b32
table-page-heading = パズルのランキング
# en: 351880
table-page-play = このパズルで遊ぶ
# en: 0bedb3
me-page-title = マイページ
# en: ea0a1c
player-page-run = 3分で{ $count }問
# en: 7895fd
player-page-listed = 登録タイム{ $count }件
# en: 54441f
player-page-records = 保持記録{ $count }件
# en: 5c3529
player-page-rating =
    { $provisional ->
        [true] 暫定レート { $rating }
       *[false] レート { $rating }
    }
# en: 19d468
player-page-play = パズルで遊ぶ
# en: bca0af
me-page-first-puzzle = 最初のパズルを解く
# en: 0f7b5e
me-page-public-text = 登録した記録は、あなたの名前の公開ページにも載ります。レート戦のタイムを登録すると、そのゲームのレートも載ります。
# en: a504d3
me-page-public = 公開ページ
# en: bb9054
me-page-claim-name = みんなに表示される名前を決めてください。
# en: 3871b5
me-page-you = 名前・端末・データ
# en: e16ce0
me-page-name-about = ランキングには、この名前が表示されます。
# en: 096d03
me-page-save-name = 名前を保存
# en: 6800d4
me-page-claims = 登録したタイム
# en: 017432
me-page-claims-text = これらのタイムとリプレイは、だれでも見られます。登録を取り消してもタイムは手元に残り、また登録できます。
# en: 15bde5
listing-switch = ランキング対象のタイムを、解き終えたらすぐ登録する
# en: ee2662
me-page-code-text = あなたがだれかを知っているのはこのブラウザだけで、1週間来ないと忘れるブラウザもあります。復元コードを使うと、どの端末にも名前とタイムを引きつげます。コードは秘密にしてください。
# en: d49742
me-page-copy-code = コードをコピー
# en: 99d9ec
me-page-data = あなたのデータ
# en: ab50c2
me-page-data-text = 書き出すと、タイム、手順、プレイ中のゲームが1つのファイルになります。読み込んだタイムは参考タイムになり、ランキングには入りません。
# en: c36b03
me-page-export = すべて書き出す
# en: 3ac800
me-page-export-csv = タイムをCSVで書き出す
# en: 5e951b
me-page-import = 読み込む
# en: fcef82
me-page-forget = 自分のデータを削除
# en: c259f6
me-page-devices = あなたの端末
# en: 779e40
me-page-seat-text = クラブのカードはどの端末でも使えます。なくしたら、先生に新しいカードをもらってください。
# en: a8b65e
fair-play-title = フェアプレー
# en: 759bf5
fair-play-lead = タイムを計るのは各パズルの初回クリアだけで、計測はサーバーが行います。
# en: 7a56e5
fair-play-checked = 確認していること
# en: 339dd9
fair-play-clock = 新しいパズルは、かくれた状態で開きます。タイマーは「スタート」を押すと動き出し、手順がサーバーに届くと止まります。一時停止はできません。公式タイムになるのは、サーバーが計ったタイムだけです。
# en: 7e0c6b
fair-play-moves = サーバーが、すべての手をルールどおりに再現して確かめます。
# en: 9ed8c2
fair-play-same-page = 始めたときのページのまま、24時間以内にクリアする必要があります。再読み込みしたとき、別のタブで解いたとき、サーバーなしで始めたときは、参考タイムになります。ページを離れる前には確認が出ます。
# en: 9f8abf
fair-play-no-help = ヘルプを使っていないことが条件です。ヒント、「まちがいを探す」、「答えを見る」、解き方、リプレイ、答えの印刷、エディターのソルバーがヘルプにあたります。同じ盤面を回転や反転したもので使ったヘルプもふくみます。使う前には確認が出ます。
# en: 9f266d
fair-play-exports = パズルを印刷したり書き出したりすると、そのタイマーが動き出します。リンクやファイルの手順を使ったゲームは、公式タイムになりません。
# en: 77a1f2
fair-play-real-puzzle = 盤面は、答えが1つだけで、1手以上必要で、自分がエディターで作ったものではないことが条件です。
# en: 239cbe
fair-play-too-fast = うめる必要のあるマス1つあたり0.1秒より速いクリアは、公式タイムになりません。
# en: 527589
fair-play-tables = ランキングと殿堂
# en: f27b27
fair-play-claiming = どのリンクから開いても、1つの盤面のランキングは1つです。名前をつけて登録すると、タイムがランキングにのります。マイページで、あとから登録したり取り消したりもできます。
# en: 295add
fair-play-hall = 殿堂の対象は、全員に出題される地図とデイリーパズルだけです。ミニデイリーは入りません。過去の日のパズルも公式タイムになりますが、連続記録がのびるのは今日のパズルだけです。
# en: b38883
fair-play-held = 保留されるタイム
# en: 5c010f
fair-play-held-text = だれかがパズルの答え、ヒント、リプレイを見てから24時間は、サーバーが入力の順番を調べます。推理で説明できない順番のタイムは保留されます。タイムはあなたのものですが、管理者が解除するまでランキングには載りません。メモだけで解いて最後にまとめて入力したときなど、自力で解いても起こることがあります。筋の通った順番で写した場合や、小さいパズルのほとんどは見分けられません。
# en: cdea26
fair-play-unchecked = 確認できないこと
# en: 7af47a
fair-play-unchecked-text = アカウントがないので、あるブラウザで解いた答えを別のブラウザに入力したり、プログラムに解かせたりすることもできてしまいます。地図帳はオフラインで遊べるようにブラウザに保存され、ソースコードも公開されているので、探せば盤面はわかります。「確認済み」とは、その手順でパズルが解けていて、タイムはサーバーが計ったものだという意味です。だれが考えたかまでは証明できません。
# en: 7eb82a
fair-play-reporting = おかしな記録を見つけたら
# en: 8162c1
fair-play-reporting-text = 名前つきのタイムには、だれでも見られるリプレイがあり、ランキングには「報告」ボタンがあります。考える時間がまったくないクリアや、機械のように一定の間隔で入力されたクリアも、管理者に表示されます。判断するのは人です。管理者は記録を非表示にすることも、元に戻すこともできます。
# en: 883caa
editor-detail =
    { $symmetry ->
        [true] { $size } · 点対称
       *[false] { $size }
    }
# en: 878323
editor-help-warning = ソルバーで盤面をチェックできます。あとで遊ぶとヘルプありになります。
# en: f245f5
editor-solver-ask = ソルバーを使いますか？
# en: b9d0fb
editor-solver-yes = 作りながらチェック
# en: 5c836a
editor-check = チェック
# en: 3c69e2
editor-checking = チェック中…
# en: e5463f
editor-add-clue = 数字を足す
# en: 311063
editor-spare-found = 点線の数字は、どれか1つなら消せます。
# en: b56f52
editor-spare-none = 余分な数字は見つかりませんでした。
# en: 066b06
editor-spare-partial = 試せなかった数字もあります。
# en: 558b89
editor-spare-needs-one =
    { $kind ->
        [several] この盤面には答えが複数あるので、余分な数字はまだありません。
        [none] この盤面には答えがありません。余分な数字を探す前に、そこを直してください。
       *[other] この盤面は難しすぎて、ソルバーには余分な数字を探せません。
    }
# en: b85248
editor-mend-first = 先に、印のついたマスを直してください。このままでは、この盤面を開けません。
# en: 6ca842
editor-flag-refused = 遊ぶ前に直す必要があるマス
# en: 7ce6fb
editor-flag-spare = なくてもよい数字
# en: 7fdf1e
editor-flag-forced = 数字から決まる
# en: e2b67e
editor-flag-open = まだ決まらない
# en: 38351e
editor-flag-hard = いちばん難しい手
# en: 784823
editor-flag-suspect = 消すと解ができる
# en: 0d5e70
editor-link-damaged = このリンクの盤面は壊れています。かわりに自分の下書きを表示しています。
# en: 8ff67c
editor-no-clue = 足せる数字は見つかりませんでした。
# en: 237c2b
editor-open = 解が複数あります。青と灰色は確定です。色つきの{ $count }マスが未定です。
# en: a00d91
editor-hard-step = いちばん難しい手：{ $title }（{ $steps }手中{ $step }手目）。
# en: 7e0e14
editor-all-easy = どの手もかんたんです。
# en: 1ebb5f
editor-ringed = 赤い枠の中です。
# en: c89be8
editor-unread = 印のついたマスは読み取れませんでした。入力し直すか、消してください。
# en: bd4c27
editor-suspects = 印のついたマスをどれか1つ消すと、解ができます。
# en: d443f1
rename-done = 保存しました。
# en: 02fcc5
rename-ask = 名前を{ $name }に変えますか？
# en: 71020e
rename-warning = 今の名前は{ $old }です。これまでのタイムもふくめて、すべてのランキングで新しい名前に変わります。
# en: dacad0
rename-yes = 名前を変える
# en: b42aa8
rename-unchanged = 変更するには、新しい名前を入力してください。
# en: 18082f
rename-no-name = 公開する名前はまだありません。
# en: 619575
claim-needs-name = 先に名前を決めてから、タイムを登録してください。
# en: 24d37a
claim-waiting = まだランキングにのっていないタイムが{ $count }件あります。
# en: 5e524c
claim-all = { $count }件を登録
# en: 585dc0
claim-all-done = { $count }件のタイムを「{ $name }」でランキングに登録しました。
# en: a9aca2
listing-on = これからは、ランキング対象のタイムがあなたの名前で公開されます。
# en: e36cb5
listing-off = これからは、登録するまでタイムは公開されません。
# en: 36fa4d
withdraw-button = 取り消す
# en: ea3d5b
withdraw-label = { $puzzle }のタイムの登録を取り消す
# en: 8995fc
withdraw-done = { $puzzle }のタイムをランキングから外しました。
# en: e2edfd
code-make = 復元コードを作る
# en: 02372e
code-replace = 復元コードを作り直す
# en: c66960
code-replace-ask = { $name }さんの復元コードを作り直しますか？
# en: c827a0
code-replace-text = 古いコードは二度と使えなくなります。すでにそのコードを使ったブラウザでは、これからもあなたとして遊べます。
# en: 8d1aa1
code-replace-yes = 作り直す
# en: 3ec9c0
code-already-yours = それはあなたのコードです。このブラウザでは、すでにあなたとして遊んでいます。
# en: 2b35cd
export-done = 書き出しました。
# en: 180fc2
import-done = パズルを{ $count }問復元しました。このブラウザにもとからあったものは、そのままです。
# en: ac4471
import-runs = スプリント を{ $count }件復元しました。
# en: c1aef6
import-kept-here = { $count }件のタイムは手順がないため、このブラウザだけに残ります。
# en: 555c7f
import-no-name = 名前とランキングでの順位は戻りません。名前はもう一度選べます。
# en: 8ffc4d
import-no-groups = 問題集とルームは戻りません。コードでもう一度参加できます。
# en: e3d038
import-no-reports = 報告は送り直されません。
# en: aad9a1
import-ask = これはあなたのファイルですか？
# en: 9fe028
import-ask-named = これは{ $name }さんのファイルです。あなたのことですか？
# en: de30e4
import-warning = あなたのゲームにパズルが{ $count }問追加されます。追加されたパズルでは、今後公式タイムを出せなくなります。
# en: d95518
import-warning-runs = ファイル内のスプリントは自己ベストに数えられます。
# en: d59ab2
import-yes = 読み込む
# en: 95d279
import-not-ours = このファイルは、Yakazu Webから書き出したものではないか、一部が欠けています。
# en: e5b563
import-too-new = このファイルは、もっと新しいバージョンで作られています。
# en: 1bdc2d
import-damaged = ファイルの{ $puzzle }のところがこわれています。何も変更していません。
# en: 4a9df6
import-stopped = 読み込みが止まりました。{ $why }もう一度読み込んでも、二重には追加されません。
# en: b5a949
forget-ask = { $name }のデータを消しますか？
# en: bbd8ec
forget-warning = サーバーから名前、タイム、スプリント、公開したパズル、問題集やルームの席を、このブラウザからゲーム、下書き、レッスンを消します。ほかの端末にあるコピーは、そこで消すまで残ります。ここで遊ぶほかの人のデータは消えません。元には戻せません。
# en: fcef82
forget-yes = 削除する
# en: dd2b8e
forget-done = あなたのデータを削除しました。
# en: 063706
lost-count = このブラウザにあるパズルのうち{ $count }問の記録が、サーバーにもうありません。
# en: 5e71c5
lost-text = 別の端末でデータを消したか、管理者が古いバックアップに戻したのかもしれません。あなたが選ぶまで何も送りません。
# en: d8188b
lost-send = 参考タイムとして送り直す
# en: 7356b8
lost-clear = このブラウザから消す
# en: 1fe40c
lost-clear-ask = { $count }問を消しますか？
# en: 707c28
lost-clear-warning = タイムと手順は、ほかのどこにも残っていないかもしれません。元には戻せません。
# en: 7d9ba2
lost-cleared = このブラウザから消しました。
# en: 60e459
lost-sent = { $count }問をサーバーに戻しました。
# en: 55de39
list-retry = もう一度試す
# en: c2f9b2
column-place = 順位
# en: 4e0cda
column-name = 名前
# en: 64643f
column-time = タイム
# en: 6af6c5
column-replay = 再生
# en: cebe5a
column-puzzle = パズル
# en: 7823f9
column-claim = 登録
# en: d31b4d
own-status =
    { $status ->
        [begun] プレイ中
        [helped] ヘルプあり
        [ranked] { $time }
        [held] { $time }（保留）
        [unranked] { $time }（参考）
       *[new] 未着手
    }
# en: ccb52e
leaderboard-link = 最速タイム
# en: d707ea
leaderboard-empty = ここには、まだだれもタイムを登録していません。
# en: be7f39
leaderboard-you = あなた（未登録）
# en: 29a0fe
leaderboard-not-listed =
    { $hidden ->
        [true] 管理者があなたのタイムをこのランキングから外しました。
       *[false] このタイムは、あなたにしか見えていません。登録すると{ $place }位になります。
    }
# en: 7823f9
leaderboard-claim = 登録
# en: 6bffcf
leaderboard-watch = 見る
# en: 48e3f0
leaderboard-watch-label = { $name }さんのリプレイを見る
# en: 5d0faf
leaderboard-report = 報告
# en: 161d3d
leaderboard-report-label = { $name }さんの記録を報告する
# en: 829f3b
leaderboard-reported = ありがとうございます。報告は管理者に届きます。
# en: 9697af
leaderboard-count = 公式タイムは{ $figure }件です。
# en: a8a20d
leaderboard-faster = あなたは、ほかの人の{ $percent }%より速く解きました。
# en: 5ae226
beaten-news = { $puzzle }で、{ $name }さんがあなたのベスト{ $yours }をぬいて、{ $best }を出しました。
# en: a7b14d
beaten-count = あなたのベストが{ $count }件ぬかれました
# en: 716922
beaten-your-times = あなたのタイム
# en: 9162ae
beaten-close = 閉じる
# en: ec08c1
leaders-empty = 記録はまだありません。タイムが登録されると、ここに表示されます。
# en: e338e1
leaders-choose-chart = 地図を選ぶ
# en: b3ef7e
leaders-by-bests = ベストの数
# en: c0f871
leaders-column-bests = ベスト
# en: 690143
leaders-by-ranked = 公式タイムの数
# en: 9d122d
leaders-column-puzzles = 問題数
# en: bec99a
leaders-beaten = 最近更新された記録
# en: 1d7df3
leaders-none-beaten = 更新された記録はまだありません。
# en: d8b952
leaders-taken-from = 前の記録：{ $name }さんの{ $time }
# en: 778c4c
join-ask = { $here }と{ $there }をひとりにまとめますか？
# en: 178e72
join-text = { $here }の記録は、すべて{ $there }のものになります。元には戻せません。
# en: e18308
join-group =
    { $kind ->
        [room] 二人ともルーム{ $title }にいます。どちらかの席がなくなります。
       *[set] 二人とも問題集「{ $title }」にいます。どちらかの行がなくなります。
    }
# en: a7e64f
join-yes = ひとりにまとめる
# en: 15e0d8
join-their-solves =
    { $count ->
        [0] そのプレイヤーは、まだパズルをクリアしていません。
       *[other] そのプレイヤーは、パズルを{ $count }問クリアしています。
    }
# en: e48cc5
join-your-code = { $here }の復元コードは、使えなくなります。
# en: f6d276
join-first-start = 両方で開いたことのあるパズルは、先に始めたほうだけが有効になります。
# en: 20cc55
join-no-loss = なくなるタイムはありません。
# en: 055b42
join-name-lost = 「{ $name }」という名前は、あなたのものではなくなります。
# en: 05da2b
join-banned = 2人のプレイヤーのうち1人は、管理者によってランキングから外されています。これは、すべてのタイムに適用されます。
# en: d9e7fc
join-change =
    { $kind ->
        [helped] { $puzzle }：プレイ中のゲームは、ヘルプありになります。
        [stopped] { $puzzle }：プレイ中のゲームは、公式タイムにならなくなります。
        [unranked]
            { $was ->
                [best] { $puzzle }：ベストタイム{ $time }はなくなります。クリア済みのままですが、公式タイムではなくなります。
                [ranked] { $puzzle }：公式タイム{ $time }はなくなります。クリア済みのままですが、公式タイムではなくなります。
               *[other] { $puzzle }：参考タイム{ $time }は、先に始めたほうの時刻から計り直されます。
            }
       *[dropped]
            { $was ->
                [best] { $puzzle }：ベストタイム{ $time }は削除されます。
                [ranked] { $puzzle }：公式タイム{ $time }は削除されます。
                [helped] { $puzzle }：ヘルプありのクリアは削除されます。
               *[other] { $puzzle }：参考タイム{ $time }は削除されます。
            }
    }
# en: 1a1bad
part-ask = { $name }さんをこのパソコンから外しますか？
# en: a1edec
part-other-tab = 別のタブで、タイムを計っているパズルがあります。そのパズルは公式タイムにならなくなります。
# en: e32c61
part-yes = コードを持っています
# en: f4c282
part-in-charge = 問題集・ルーム・クラブを管理している人は、だれでも選べるこのパソコンの一覧には残りません。
# en: 755fa2
part-list-full = このパソコンのプレイヤー一覧はいっぱいです。
# en: e1cc72
part-needs-code = 何も削除されませんが、{ $name }さんが戻るには復元コードが必要です。
# en: 7f96b1
part-new-code = なくしたコードを作り直す
# en: df63dc
part-is-other = いいえ：切りかえるだけ
# en: 02b76a
part-is-me = はい：コードを作る
# en: 593c67
part-who-about = { $name }さんは問題集・ルーム・クラブのどれかを管理しています。復元コードを作るとこのコンピューターの一覧から外れ、ほかの人は選べなくなります。
# en: d3eba0
part-who = あなたは{ $name }さんですか？
# en: 40a3bf
who-playing = プレイ中：
# en: adddd1
who-switch = 交代
# en: c69460
who-switch-player = プレイヤーを交代
# en: 389b08
player-numbered = プレイヤー{ $number }
# en: 5e502d
player-ask = だれが遊びますか？
# en: d28b56
player-now = プレイ中
# en: e0b4db
player-about = このパソコンをみんなで使いますか？ゲームとタイムは一人ずつ保存され、ボタンひとつで戻れます。
# en: 317f5c
player-new = 新しいプレイヤー
# en: 34a876
player-have-code = 復元コードを使う
# en: edcb4d
player-have-card = クラブのカードを使う
# en: 4ab9aa
player-leave = { $name }さんをこのパソコンから外す
# en: a7dda0
player-timed-ask = { $name }さんはまだプレイ中です
# en: 324f46
player-timed-live = レースかスプリントの途中です。時計は止まりません。
# en: 99be47
player-timed-yes = それでも交代する
# en: f26409
player-arrived = { $name }さんの番です。
# en: 1a6137
player-arrived-new = このブラウザで、新しいプレイヤーが遊べるようになりました。
# en: 8079d8
have-code-ask = ほかの端末ですでに参加していますか？
# en: ad808b
have-code-taken = それは、ほかの端末のあなたですか？
# en: c00960
have-code-use = 復元コードを使う
# en: fe5000
way-back-maker = あなたが管理者だと知っているのは、このブラウザだけです。復元コードがあれば、どこからでも戻れます。
# en: 79c512
way-back-member = ほかの端末でも遊びますか？
# en: e98a62
way-back-host = クラスで使いますか？ 復元コードがあれば、別の端末からホストにもどれます。
# en: d9e62e
way-back-step = あと1つ：先生の入り方
# en: 44f946
way-back-teacher = あなたがこのクラブの先生だと知っているのは、このブラウザだけです。復元コードがあればどこからでも戻れ、このパソコンを使う生徒があなたの名前を選ぶこともできなくなります。
# en: 807daa
way-back-later = あとで
# en: a0ae96
code-title = { $name }さんの復元コード
# en: d7a948
code-purpose = ほかの端末でも、このサイトのアドレスが変わっても、タイム・問題集・ルーム・クラブを取り戻せます。
# en: 7fc517
code-keep-secret = 表示されるのは一度だけです。今すぐ書きとめてください。知っている人はあなたとして遊べるので、秘密にしてください。
# en: bc25fb
code-kept = 書きとめました
# en: d3eba0
own-code-ask = あなたは{ $name }さんですか？
# en: f70198
own-code-label = 共用のパソコンなので、先に{ $name }さんの復元コードを入力してください。
# en: ef0c8c
own-code-wrong = それは{ $name }さんのコードではありません。
# en: eed3ea
recover-title = 復元コードを使う
# en: 55b99a
recover-label = コードを入力すると、ここであなたとして遊べます。
# en: 10941a
recover-continue = 次へ
# en: 5e3c14
recover-nameless = 名前のないプレイヤー
# en: ab6e1d
recover-whose = これは{ $there }のコードです
# en: 766c3a
recover-switch-text = 今ここで遊んでいるのは{ $here }さんです。交代しても、何もなくなりません。
# en: bf5a83
recover-switch = { $there }に交代する
# en: 4f5e50
recover-merge = { $here }も自分です…
# en: 2e9720
refused-not-waiting = そのプレイヤーは、もうこのパソコンの一覧にいません。復元コードを使ってください。
# en: b8a139
refused-own-code-needed = 共用のパソコンなので、先に{ $name }の復元コードを使ってください。
# en: f69c11
refused-player-changed = このブラウザでは、今はほかの人が遊んでいます。
# en: 9f0caf
refused-code-needed = 先に{ $name }の復元コードを作ってください。コードがないと、戻る方法がなくなります。
# en: faf621
appraisal-rule-broken = 答えがありません。印のついたマスがルールに違反しています。
# en: 3b4dcd
appraisal-no-solution = 答えがありません。
# en: a137a6
appraisal-graded = 答えは1つです。ソルバーの判定は{ level }です。
# en: 0d0ded
appraisal-ungraded = 答えは1つですが、ソルバーの手筋では解ききれません。
# en: 9c4f3c
appraisal-several = 答えが複数あります。そのうち2つを比べると、{ $count }マスがちがいます。
# en: 5b7fd2
appraisal-several-with-clue =
    { appraisal-several }{ $settles ->
        [true] { $place }に{ $number }を置くと、答えが1つになります。
       *[false] { $place }に{ $number }を置くと、答えをしぼれます。
    }
# en: fe5ed5
refused-banned = 管理者があなたをランキングから外しました。パズルはこれからもすべて遊べます。
# en: f4d662
refused-no-such-code = その復元コードは見つかりません。もう一度確かめてください。新しいコードに作り直されたのかもしれません。
# en: 15fbc8
refused-name-needed = みんなにわかるように、先に名前を決めてください。
# en: 37763d
refused-name-taken = { $name }という名前は、ほかのプレイヤーが使っています。別の名前にしてください。
# en: 2b9193
refused-name-direction =
    { $kind ->
        [title] 文字の向きを変える文字は、タイトルに使えません。
       *[name] 文字の向きを変える文字は、名前に使えません。
    }
# en: 85c1dd
refused-name-controls =
    { $kind ->
        [title] 制御文字や改行は、タイトルに使えません。
       *[name] 制御文字や改行は、名前に使えません。
    }
# en: b28506
refused-name-too-long =
    { $kind ->
        [title] タイトルは{ $most }文字までですが、これは{ $length }文字あります。
       *[name] 名前は{ $most }文字までですが、これは{ $length }文字あります。
    }
# en: fc98a8
refused-name-blank =
    { $kind ->
        [title] タイトルが空白に見えます。文字、数字、記号のどれかを入れてください。
       *[name] 名前が空白に見えます。文字、数字、記号のどれかを入れてください。
    }
# en: d0968a
refused-name-on-card = この名前はだれでも見られます。カードの名前は使わず、ニックネームにしてください。
# en: 973418
refused-import-not-a-board = 読み込むパズルは盤面の ID で指定してください。
# en: 5b8ebc
refused-import-future = ファイル内のスプリントの日付が未来になっています。
# en: b131ea
refused-import-run-board = ファイル内のスプリントに、出題されないはずの盤面があります。
# en: 04f79b
refused-import-run-empty = このファイルに、盤面もスコアもないスプリントがあります。
# en: b781ab
refused-import-runs = 読み込めるスプリントは{ $most }件までです。
# en: 2407cc
code-box-label = コード
# en: 418b78
code-box-join = 参加
# en: a10f7e
code-never-has = コードに「{ $character }」は使われません。その文字を確かめて、もう一度試してください。
# en: e6326a
code-not-kept = 先にこのコードを保存してください。もう一度表示することはできません。
# en: 56467b
invite-address = { $address }を開いて、このコードを入力してください。
# en: 565923
reach-loopback = ほかの端末からつなぐには、サーバーを次のコマンドで起動してください：{ $command }
# en: d4822d
reach-unknown = このリンクは、このコンピューターでしか開けません。共有するには、ネットワーク上のアドレスでサイトを開いてください。
# en: 7d35bc
deal-choice-game = ゲーム
# en: 9d84cd
standings-you = （あなた）
# en: e174a0
standings-more = ほか{ $count }人
# en: 9f6a93
gallery-board = { $name }さんの盤面
# en: 1917a7
gallery-more = ほかの盤面（{ $page }/{ $pages }ページ）
# en: ad5c06
new-room-title = 友だちとレース
# en: fb48ea
new-room-about = ルームを作って、コードを伝えましょう。全員に同じ新しいパズルが同時に配られます。200人まで遊べて、アカウントはいりません。
# en: d708b9
new-room-have-code = コードを持っていますか？
# en: bc81d9
new-room-mistyped = コードは、ルームなら英数字6文字、問題集なら7文字、クラブなら9文字です。確かめて、もう一度試してください。
# en: 71ec30
new-room-name-about = 空のままにすると、レースには出ずにホストだけをします。
# en: 380d5a
new-room-make = ルームを作る
# en: d24bbf
race-page-title = ルーム{ $code }のレース
# en: aa93a0
race-page-description = リアルタイムのパズルレースへの招待です。名前を決めて参加しましょう。アカウントはいりません。
# en: 576875
race-room-name = ルーム{ $code }
# en: 62d33c
race-deal = { $game } { $size }（{ level }）
# en: 27cba6
race-deal-ungraded = { $game } { $size }
# en: 07b2bf
race-reconnecting = 接続が切れました。再接続中…
# en: 00e7fe
race-door-title = レースに参加
# en: 447c1e
race-door =
    { $count ->
        [0] { $deal }。あなたが一番乗りです。
       *[other] { $deal }。今{ $count }人が参加しています。
    }
# en: d57ba1
race-door-late = { $deal }。ラウンドは始まっていますが、今からでも参加できます。
# en: 88e260
race-name-stays = 名前は、このルームの中だけで使われます。
# en: 5fa745
race-not-now = 参加せずに戻る
# en: 1e5af6
race-closed = このルームには参加できません
# en: d203ab
race-removed = ホストがあなたをルームから外しました
# en: ec5889
race-removed-about = ここで待つことができます。ホストが戻してくれたら、ポイントもそのままです。
# en: e2caa7
race-back-in = ホストがあなたをルームに戻しました。
# en: 50e7e2
race-locked = このルームはロック中です
# en: 1e7423
race-locked-about = 中にいる人だけが見られます。ホストにロックの解除をたのんでください。ここで待つこともできます。
# en: 984290
race-locked-projector = この画面はルームに参加していないので、名前を表示しません。ロックを解除するか、ホストのブラウザーから映してください。
# en: eac10c
race-make-own = 自分のルームを作る
# en: 5cfb62
race-lobby-title = レースの参加者
# en: ddcb18
race-lobby-guest-title = 参加しました！
# en: 362b23
race-lobby-guest = { $deal }。ホストがレースを始めるのを待ちましょう。
# en: 33e4fe
race-player-count =
    { $locked ->
        [true] { $count }人。ルームはロック中です。
       *[false]
            { $count ->
                [0] 参加者を待っています
               *[other] { $count }人
            }
    }
# en: 5ffca5
race-host = ホスト
# en: 6095c2
race-away = 離席中
# en: 7bc46c
race-arrived = { $name }さんが参加しました。
# en: fe2e48
race-start = レースを始める
# en: 6c9c50
race-needs-player = レースには、プレイヤーが1人以上必要です。
# en: 5236a2
race-get-ready = まもなくラウンド{ $round }です
# en: 401331
race-countdown-limit = 制限時間：{ $time }
# en: dc61d0
race-go = スタート！
# en: 448d1e
race-round = ラウンド{ $round }
# en: edc597
race-round-deal = ラウンド{ $round }：{ $deal }
# en: ef05d5
race-progress = レースの状況
# en: 535d8e
race-time-left = 残り時間
# en: 1af00e
race-clock-left = 残り{ $time }
# en: 5ee76b
race-seconds-left = 残り{ $count }秒
# en: 0a844f
race-last-call = 残り{ $count }秒です。
# en: 2aaf51
race-no-hints = レースではヒントを使えません。
# en: 45bdae
race-your-place = 今、{ $count }人中{ $place }位です。
# en: c77509
race-sending = クリア！ルームに送信中…
# en: f0a907
race-finish-refused = レースのゴールは確認できませんでした。{ $why }
# en: b3f86b
race-finish-arrived = レースのゴールが届きました。タイムは{ $time }です。
# en: 5c4108
race-finish-too-fast = レースのゴールは、速すぎるため記録に入りません。
# en: eba851
race-finish-late = レースのゴールは、終了後に届きました。1点になります。
# en: ce76d3
race-you-too-fast = 人が解くには速すぎるため、順位も得点もつきません。
# en: a74e60
race-you-late = ゴールはラウンド終了後に届きました。1点になります。
# en: bec784
race-offline = オフライン
# en: 7d8b7d
race-too-fast = 速すぎ
# en: 00a8c4
race-late = 時間外
# en: fc92cc
race-you-finished = { $time }でゴールしました。{ $count }人中{ $place }位です。
# en: d34144
race-other-finished = { $name }さんが{ $time }でゴールしました。{ $place }位です。
# en: 84551a
race-done-count = ゴール：{ $count }人中{ $done }人
# en: b6eb19
race-round-over = ラウンドが終わりました。
# en: 7effee
race-winner = { $name }さんの勝ち！
# en: e9e54b
race-you-won = あなたの勝ち！
# en: 839a85
race-round-ended = ラウンド終了
# en: 06a25c
race-shared-win = 同タイムで1位！
# en: 5b5ddb
race-nobody-won = ゴールした人はいません
# en: 3350c4
race-podium = このラウンドの上位
# en: befdf4
race-points-after = { $count }ラウンド終了時のポイント
# en: a04d83
race-host-starts = 次のラウンドはホストが始めます。
# en: 65436a
race-next-round = 次のラウンド
# en: 6af6c5
race-replay = リプレイ
# en: 3ea1d5
race-replay-title = ラウンドを並べて見る
# en: 1cd5fc
race-replay-time = ラウンドの経過時間
# en: 2e6a8d
race-invite = 招待する
# en: 34fa1c
race-players = プレイヤー
# en: f32604
race-all-players = ルームの全員
# en: 00e7fe
race-join-too = レースに参加
# en: 119b02
race-projector-on = プロジェクター表示
# en: 67caf3
race-projector-off = 通常表示
# en: a64092
race-watch = みんなの盤面を見る
# en: 988ba3
race-own-board = 自分の盤面へ
# en: c4bd68
race-projector-switch = プロジェクター表示の切りかえ
# en: 525c37
race-leave = ルームを出る
# en: 4db64e
race-leave-ask = ルームを出ますか？
# en: 8286e9
race-leave-about = ポイントはなくなります。ひと休みしたいだけなら、このページを閉じてください。
# en: ee7c4e
race-leave-about-host = ポイントはなくなり、これからは{ $name }さんがホストになります。ホストのままでいたいなら、このページを閉じてください。
# en: 0384de
race-leave-about-last = ポイントはなくなり、ルームのホストはいなくなります。ホストのままでいたいなら、このページを閉じてください。
# en: 00eb2d
race-leave-about-teacher = ルームはそのまま残り、あなたはホストのままです。トップページから戻れます。
# en: 34cccd
race-host-tools = ホスト用
# en: dfe034
race-now-host = あなたがホストになりました。
# en: e05e95
race-now-stand-in = ホストがいません。その間、あなたがラウンドの開始と終了をできます。
# en: 99cdd7
race-now-named = このルームでのあなたの名前は「{ $name }」になりました。
# en: 279a27
race-change = パズルを変更
# en: 180047
race-change-long = パズルと制限時間
# en: bc8eef
race-choose-title = 次のパズル
# en: 096fbe
race-choose-start = ラウンドを始める
# en: de10b9
race-limit = 制限時間
# en: 87b463
race-limit-usual = 自動
# en: c91a6b
race-minutes = { $count }分
# en: 6d69eb
race-end = ラウンドを終える
# en: abdd85
race-end-ask = 今すぐラウンドを終えますか？
# en: 9d9ed0
race-end-about = まだ解いている人も、そこで終わりになります。
# en: 959a3d
race-end-offline = オフラインの人：{ $names }。終了後に届いたゴールは1点だけになります。
# en: 7519ce
race-lock = ルームをロック
# en: 2ba43f
race-unlock = ロックを解除
# en: 6aff7c
race-now-locked = ルームをロックしました。新しい人は、参加することも見ることもできません。
# en: 6d19c1
race-now-unlocked = ルームのロックを解除しました。
# en: 02360f
race-new-code = 新しいコード
# en: deb06c
race-code-ask = ルームのコードを新しくしますか？
# en: 8e8477
race-code-about = 参加している人はそのままです。それ以外の人は、前のコードとリンクを使えなくなります。
# en: fd4459
race-code-done = 新しいコードは{ $code }です。
# en: d53894
race-new-match = 新しい試合
# en: b97d2f
race-match-ask = 新しい試合を始めますか？
# en: e9d7af
race-match-about = 全員そのままで、0ポイントからやり直します。これまでの結果は消えるので、残したいときは先に書き出してください。
# en: ada044
race-match-yes = ポイントを消す
# en: 9412bf
race-export = CSVで書き出す
# en: 2c6347
race-expires = 6時間だれも遊ばないと、このルームと結果は削除されます。
# en: 25e5b6
race-manage = { $name }さんへの操作
# en: 772cf4
race-name = このルームでの名前
# en: 70b94d
race-rename = 名前を変更
# en: c2a84e
race-player-about = この人を外しても、あとからポイントごと戻せます。
# en: 49ead0
race-hand-over = ホストにする
# en: 7653a9
race-hand-over-ask = { $name }さんをホストにしますか？
# en: e905b3
race-hand-over-about = あなたはホストではなくなり、自分では元に戻せません。
# en: 24f296
race-handed-over = { $name }さんがホストになりました。
# en: 52b775
race-remove = ルームから外す
# en: abf96d
race-was-removed = { $name }さんをルームから外しました。
# en: e37231
race-removed-title = 外した人
# en: 9c823c
race-removed-elsewhere = 外した人を戻すには、通常の表示に切りかえてください。
# en: 643e1a
race-no-name = 名前なし
# en: 2657c7
race-restore = 戻す
# en: c2efe8
race-restore-label = 戻す：{ $name }
# en: d71bca
race-was-restored = { $name }さんをルームに戻しました。
# en: dec49a
group-name-taken = { $name }という名前は、ここでもう使われています。別の名前にしてください。
# en: 1a466a
group-name-fixed =
    { $kind ->
        [room] このルームでの名前は、今はホストだけが変えられます。
        [club] このクラブでの名前は{ $name }です。変えられるのは先生だけです。
       *[set] この問題集でのあなたの名前は{ $name }です。変えられるのは作った人だけです。
    }
# en: e5e9cf
group-guessing = コードを試した回数が多すぎます。少し待ってから、コードを確かめて、もう一度試してください。
# en: 05c084
group-return =
    { $kind ->
        [room] ルーム{ $name }に戻る
       *[set] 続きから：{ $name }
    }
# en: 6ee5e9
group-locked =
    { $kind ->
        [room] このルームはロック中です。ホストに解除をたのんでください。
        [club] このクラブはロックされています。カードのキーを入力するか、先生に聞いてください。
       *[set] この問題集はロックされていて、新しく参加できません。作った人に解除をたのんでください。
    }
# en: 447624
group-full =
    { $kind ->
        [room] このルームは満員です。定員は{ $most }人です。
        [club] クラブに入れるのは{ $most }人までです。
       *[set] この問題集は満員です。すでに{ $most }人が参加しています。
    }
# en: 659ccd
group-removed =
    { $kind ->
        [room] ホストがあなたをこのルームから外しました。
        [club] 先生があなたをこのクラブから外しました。もどせるのは先生だけです。
       *[set] 問題集を作った人があなたを外しました。もどせるのはその人だけです。
    }
# en: 63be3e
group-no-such-member = { $name }という名前の人はいません。
# en: c6f13b
room-refused-missing = このコードのルームはありません。コードを確かめてください。合っているなら、ルームの期限が切れています。
# en: f5f96d
room-refused-not-host = それができるのは、ルームのホストだけです。
# en: 1a0b55
room-refused-stand-in = あなたはホストの代理なので、できるのはラウンドの開始と終了だけです。
# en: c054e8
room-refused-remove-host = ホストをルームから外すことはできません。
# en: 1845c4
room-refused-no-such-player = そのプレイヤーは、このルームにいません。
# en: 186076
room-refused-not-racing = 遊ぶ前に、名前を入れてルームに参加してください。
# en: 4560e2
room-refused-running = このラウンドはまだ続いています。終えてから、次を始めてください。
# en: 80b49d
room-refused-no-racers = まだだれも参加していません。ラウンドには1人以上必要です。
# en: 22c91f
room-refused-wrong-round = そのラウンドは、今は行われていません。
# en: 69048e
room-refused-missing-moves = ルームにはこれより前の手順がありません。すべての手順を送ってください。
# en: 0b5f07
room-refused-too-small = { $size }では、レースに使える新しいパズルが足りません。もっと大きいサイズを選んでください。
# en: f4bdfa
room-refused-help = このパズルか、よく似たパズルが今、レース、スプリント、レート戦のどれかで使われています。終わってからもう一度お試しください。
# en: c2f9b2
room-csv-place = 順位
# en: 4e0cda
room-csv-name = 名前
# en: f2c400
room-csv-total = 合計ポイント
# en: dbe3e7
room-csv-time = ラウンド{ $number }のタイム
# en: 428a6a
room-csv-points = ラウンド{ $number }のポイント
# en: 74bc82
room-csv-earlier = それより前のラウンドのポイント
# en: 4cfe2f
set-link = クラス用の問題集
# en: 3960e9
set-offer-html = 宿題にするときや、別々の時間に遊ぶときは、<a href="{ $sets }">問題集を作りましょう</a>。
# en: 4d503e
new-set-page-title = 問題集を作る
# en: f2025e
new-set-page-lead = クラスやクラブ、家族のために、パズルを20問まで選べます。みんなはコードで参加して、好きなときに遊びます。あなたは、一人ひとりの進み具合を見られます。アカウントはいりません。
# en: 96a72f
new-set-page-edit-title = 問題集を編集
# en: db2e1b
new-set-page-edit-lead = コードとリンクは変わりません。パズルを外すと、そのタイムは順位表から消えます。
# en: 4a915b
new-set-page-own = あなたの問題集
# en: 4b8df8
new-set-page-own-about-html = 問題集は、このブラウザが覚えています。別のブラウザから開くには、<a href="{ $me }">マイページ</a>で復元コードを作ってください。
# en: d1ee27
new-set-page-joined = 参加中
# en: 2b2679
new-set-page-heading = 問題集のタイトル
# en: 1e920d
new-set-page-example = 金曜パズルクラブ
# en: 38791a
new-set-page-fresh = 新しいパズル
# en: 0b8c45
new-set-page-charts = 地図
# en: 39d8f3
new-set-page-links = リンク
# en: 7dbf08
new-set-page-how-many = 問題数
# en: c3194e
new-set-page-numbers = 地図の番号（例：1-5, 8）
# en: 45ac45
new-set-page-lines = パズルのリンクかID（1行に1つ）
# en: 0d40dd
new-set-page-add = 追加
# en: 1ea920
new-set-page-deadline = しめ切り（省略可）
# en: 8b2993
new-set-page-name = あなたの名前（任意・メンバーに見えます）
# en: 5f2b84
new-set-page-submit = 問題集を作る
# en: 4373e1
new-set-page-save = 変更を保存
# en: 8fd78b
set-form-count =
    { $count ->
        [0] パズルを追加しましょう
       *[other] { $count }問
    }
# en: 81f563
set-form-up = { $number }問目を上へ移動
# en: 04beb5
set-form-remove = { $number }問目を外す
# en: e4e220
set-form-empty = 先にパズルを1問以上追加してください。
# en: a15728
set-form-no-lines = 先にパズルのリンクを貼りつけてください。
# en: 2621f1
set-form-not-one = パズルは1行に1つだけにしてください。
# en: 328880
set-form-bad-numbers = 地図の番号を「1-5, 8」のように入力してください。
# en: c69ab2
set-form-bad-lines =
    { $count ->
        [1] 上の行は追加できませんでした。{ $problem }
       *[other] 上の{ $count }行は追加できませんでした。最初の行の理由：{ $problem }
    }
# en: 6c70b9
set-form-too-many =
    { $left ->
        [0] この問題集はいっぱいです。問題集に入るのは{ $most }問までです。
       *[other] 問題集に入るのは{ $most }問までなので、追加できるのはあと{ $left }問です。
    }
# en: 060b30
set-form-repeats = { $count }問はすでに問題集に入っていたので、追加しませんでした。
# en: 44118f
set-page-title = パズルの問題集
# en: 812dff
set-page-description = クラスやクラブのためのパズルの問題集です。参加して、好きなときに遊びましょう。
# en: 407336
set-page-by = { $maker }さんの問題集
# en: 4a915b
set-page-all = あなたの問題集
# en: 553479
set-page-gone = 問題集が見つかりません
# en: 07b2bf
set-page-reconnecting = 接続が切れました。再接続中…
# en: 25a4b8
set-page-detail = 全{ $count }問
# en: eaad01
set-page-due = 全{ $count }問。しめ切り：{ $when }
# en: 40eba4
set-page-ended = しめ切り（{ $when }）を過ぎました。これからのクリアには「期限後」の印がつきます。
# en: fa547a
set-page-name-stays = この名前は問題集を作った人に見えます。ほかの人には、ランキングが公開されたときだけ見えます。
# en: 7bf15e
set-page-played-here = このブラウザでは、このうち{ $count }問をすでに始めています。始めたのは別の人ですか？
# en: 21248d
set-page-playing-as = 「{ $name }」として遊んでいます。別の人ですか？
# en: 37baa4
set-page-you-made = この問題集を作った人の画面です。別の人ですか？
# en: 8648f4
set-page-play = { $number }問目を解く（全{ $count }問）
# en: 43161c
set-page-puzzles = パズル
# en: 67cc4e
set-page-standings =
    { $count ->
        [0] ランキング
       *[other] ランキング · 完了：{ $count }人中{ $done }人
    }
# en: fdd672
set-page-nobody = まだだれも参加していません。参加した人の名前がここに表示されます。
# en: 381da1
set-page-order = タイムつきのクリアが多い順で、同じ数なら速い順です。ヘルプを使ったり再読み込みしたりすると、ここではタイムがつきません。
# en: 1e5cd9
set-audience-projector-maker = ランキングを公開するまで、この画面に名前は出ません。
# en: 9513c9
set-absent-about =
    { $removed ->
        [true] あなたが外したメンバーです。タイムは残り、ほかの人はこの名前を使えません。
       *[false] このメンバーはぬけました。また参加できます。ほかの人はこの名前を使えません。
    }
# en: a10a76
set-absent-state =
    { $removed ->
        [true] 外しました
       *[false] ぬけました
    }
# en: ee2226
set-page-absent = 外した人・ぬけた人：{ $count }人
# en: 93f146
set-page-hide-table = ランキングを非公開にする
# en: ba663c
set-page-show-table = ランキングをメンバーに公開
# en: 409242
set-audience-projector = 名前は、問題集を作った人が自分の画面でランキングを公開したときだけ表示されます。
# en: 5abc02
set-audience-member-shown = ほかの人に見えるのは、あなたの名前とタイムだけです。
# en: 153c4d
set-audience-member = これはあなたと問題集を作った人だけに見えます。
# en: 536277
set-audience-maker-shown = メンバーにはおたがいの名前とタイムが見えます。ヘルプ・苦戦中・期限後は、あなただけに見えます。
# en: 2ae9b0
set-audience-maker = このランキングはあなただけに見えます。メンバーには自分の行だけが見えます。
# en: 9c0eb9
set-page-members =
    { $count ->
        [0] まだだれも参加していません
       *[other] { $count }人が参加
    }
# en: 1aca18
set-page-details = { $name }さんのくわしい記録
# en: b7547e
set-page-total = 合計タイム：{ $time }
# en: 317ed3
set-page-edit = 編集
# en: 22d63e
set-page-print = 印刷
# en: 9412bf
set-page-export = CSVで書き出す
# en: b78dbc
set-page-join-too = 自分も参加
# en: fda5c5
set-page-leave = 参加をやめる
# en: e43902
set-leave-ask = この問題集への参加をやめますか？
# en: 727a54
set-leave-about = あなたの名前がランキングから消えます。タイムは残り、ロックされていなければまた参加できます。
# en: 6c79ab
set-page-remove = 問題集から外す
# en: dc96a2
set-remove-ask = { $name }さんを外しますか？
# en: 5d7f4d
set-remove-about = ランキングから外れ、あなたがもどすまで参加できません。タイムは残ります。
# en: e247df
set-code-done = 問題集のコードとリンクが新しくなりました。
# en: 0b62ce
set-code-about = 古いコードやリンクでは参加できなくなります。参加ずみの人はそのままです。
# en: cceecb
set-code-ask = コードを作りなおしますか？
# en: c87832
set-page-new-code = コードを作りなおす
# en: 4c2e2d
set-now-unlocked = 問題集のロックを解除しました。
# en: 2999fa
set-now-locked = 問題集をロックしました。メンバーはそのまま遊べます。
# en: 30331b
set-page-locked = ロック中：新しい人は参加できません
# en: b0c3fa
set-page-unlock = ロックを解除
# en: babc50
set-page-lock = 問題集をロック
# en: f25c2e
set-page-new-name = この問題集での名前です。本人は元にもどせません。
# en: 70b94d
set-page-rename = 名前を変える
# en: 617527
set-was-restored = { $name }さんを問題集にもどしました。
# en: 2657c7
set-page-restore = もどす
# en: e2aa26
set-was-removed = { $name }さんを外しました。ランキングの下から元にもどせます。
# en: 07fe25
set-page-delete = 問題集を削除
# en: 9ebaee
set-page-held-html = <a href="{ $more }">保留のタイム</a>は、だれかがそのパズルでヒントを使った直後に、サーバーがたどれない順番で解かれたものです。正当な場合もあり、サーバーの管理者が解除できます。
# en: 4707f0
set-delete-ask = この問題集を削除しますか？
# en: 5005b3
set-delete-about = コード、名前、ランキングが、全員の画面から削除されます。元には戻せません。
# en: da230b
set-state =
    { $state ->
        [ranked] 計測済み
        [helped] クリア（ヘルプあり）
        [reloaded] クリア（再読み込み）
        [unranked] クリア（タイムなし）
        [held] クリア（タイム保留）
        [late] クリア（期限後）
        [imported] 読みこみ
        [playing] プレイ中
        [stuck] 苦戦中
        [private] タイムなし
       *[not_begun] 未着手
    }
# en: bb885f
set-play-place = { $number }/{ $count }問目
# en: d58a22
set-play-late = { $number } / { $count } · 期限切れ
# en: 96fb57
set-play-next = 次へ：{ $number }/{ $count }問目
# en: 556323
set-play-removed = この問題集のメンバーではなくなりました
# en: 14b5b8
set-play-join = 問題集に参加して提出する
# en: b4d5b2
set-play-back = 問題集に戻る
# en: 4e374c
set-play-back-short = 問題集
# en: d6c0dc
set-play-private = タイムを確認しました。一般には公開されません。
# en: d8e69f
set-play-needs-card = 記録するには、先にカードで入ってください
# en: a90461
set-play-points = 中断せず、ヘルプなしで解くと、ポイントがいちばん多くなります。
# en: c2f9b2
set-csv-place = 順位
# en: 4e0cda
set-csv-name = 名前
# en: c920ab
set-csv-solved = クリア
# en: f90982
set-csv-ranked = 計測済み
# en: 21d851
set-csv-total = 合計タイム
# en: f4399f
set-csv-puzzle = { $number }問目：{ $puzzle }
# en: 94c269
set-csv-time = { $number }問目のタイム
# en: fd6d59
refused-no-such-set = その問題集はありません。コードかリンクを確かめてください。作った人が削除したのかもしれません。
# en: 5bc479
refused-too-many-sets = 問題集は1人{ $most }個まで作れます。先にどれかを削除してください。
# en: a24dbb
refused-set-puzzle = { $number }問目：{ $reason }
# en: 09dbf2
refused-set-unproven = 答えが1つだけだと確認できないため、公式タイムをつけられません。
# en: c9a524
refused-set-not-maker = それができるのは、この問題集を作った人だけです。
# en: 702256
refused-set-past-deadline = そのしめ切りはもう過ぎています。もっと先にするか、しめ切りなしにしてください。
# en: 8e95f5
refused-set-played-as = この問題集は{ $name }として遊んでいます。その名前で参加してください。別の人なら、先にプレイヤーを切りかえてください。
# en: 664c5f
refused-titles = タイトルは各パズルに1つずつ付けるか、すべて省いてください。タイトル：{ $titles }、パズル：{ $count }。
# en: 674a30
run-title = 3分スプリント
# en: a7dc61
run-page-title = { $game }：3分スプリント
# en: e50ec3
run-about = できるだけたくさんパズルを解きましょう。最初は小さく、だんだん難しくなります。
# en: 13f04f
run-best = 自己ベスト：{ $count }問
# en: 6c8d90
run-count = { $count }問クリア
# en: 535d8e
run-time-left = 残り時間
# en: 151d09
run-status = { $solved }問クリア、残り{ $seconds }秒です。
# en: 0a844f
run-seconds-left = 残り{ $count }秒です。
# en: 7947e7
run-no-hints = スプリントではヒントを使えません。
# en: e17dfd
run-waiting = 次のパズルを準備中…
# en: 8317f8
run-reconnecting = サーバーに接続中…
# en: b06e7f
run-solve-refused = スプリントの{ $number }問目は確認できませんでした。{ $why }
# en: b55fc7
run-solve-late = スプリントの{ $number }問目は、サーバーに届くのが間に合わず、記録に入りませんでした。
# en: cfc6dd
run-resumed = スプリントの時間がまだ残っています。続けましょう！
# en: d9e71d
run-end = 終了
# en: b4192d
run-end-ask = スプリントを終えますか？
# en: 05dac1
run-end-about = ここまでに解いたパズルは、記録に入ります。
# en: 471b6a
run-end-yes = 終える
# en: c366c8
run-end-no = 続ける
# en: bed544
run-again = もう一度
# en: 911b56
run-result-time-up = 時間切れ
# en: c7006c
run-result-ended = スプリント終了
# en: f7df22
run-result-best = 自己ベスト更新！
# en: 3cbc7c
run-result-unit = 問クリア
# en: 7a8902
run-result-said = スプリント終了です。{ $count }問クリアしました。
# en: 3d997b
run-result-late = ほかの{ $count }問は、サーバーに届くのが間に合わず、記録に入りませんでした。
# en: 57e405
run-result-unsent = サーバーに未送信：{ $count }問。間に合わなかった分は記録に入りません。
# en: 6e6d82
run-result-too-fast = このスプリントは人が解くには速すぎるため、記録に入りません。
# en: 88157f
run-claim-label = { $count }問の記録をランキングにのせて、みんなに公開する
# en: cffef8
run-claim-name = あなたの名前
# en: e1b926
run-claim = 登録
# en: 972880
run-withdraw = 登録を取り消す
# en: d88344
run-withdraw-no = 登録したままにする
# en: 9642d6
run-withdraw-about = 今日・今週・歴代のすべてから外れます。記録は残り、また登録できます。
# en: b58c6c
run-withdraw-ask = このスプリントの登録をすべて取り消しますか？
# en: 55bd46
run-claimed-earlier = 開始した日の記録として登録しました。
# en: 2e9d18
run-claimed =
    { $period ->
        [week] あなたは今週の{ $place }位です。
        [all] あなたは歴代{ $place }位です。
       *[today] あなたは今日の{ $place }位です。
    }
# en: 2b8daa
run-no-history = あなたの記録がここに表示されます。
# en: ebac6c
run-nobody = まだ誰も登録していません。
# en: 1169ad
run-period-yours = 自分
# en: 3aef45
run-period-all = 歴代
# en: c7ef72
run-period-week = 今週
# en: 7b0f3c
run-period-today = 今日
# en: 70694c
run-tables = 上位記録
# en: 191100
run-refused-over = このスプリントは終わっています。
# en: b8a02c
run-refused-board = 先に、このスプリントの{ $number }問目を解いてください。
# en: 26c26f
run-refused-missing = そのスプリントはありません。
# en: ceef01
player-refused-missing = この名前の公開ページはありません。
# en: 615c0f
player-signed-out = { $name }さんはログアウトしました。新しいカードがあれば、そのキーを使ってください。
# en: fcf3ad
player-sign-out = { $name }さんをログアウト
# en: 4e0333
player-other-club = 別のクラブのカードを使う
# en: cc2278
player-key-label = 次の人は{ $title }のキーを入力
# en: e5911d
run-refused-none = このランキングに登録できる記録がありません。
# en: fd515e
rated-title = { $game }のレート戦
# en: 45d9fa
rated-about = まだだれも見ていない盤面を、できるだけ速く解こう。
# en: e25d36
rated-rules = レート戦にヒントはなく、時計は止まりません。あきらめるか、標準タイムの5倍をこえると失敗です。5回平均では、いちばん速いタイムといちばん遅いタイムをのぞきます。
# en: 4225d3
rated-ladders = ラダー
# en: 6c2f20
rated-graded = レベルはソルバーが判定しています。
# en: 95c7f9
rated-run = スプリント
# en: 3b59e8
rated-run-length = 3分
# en: 6d21bd
rated-your-rating = あなたのレート
# en: 15e35f
rated-unrated = 1回解くとレートがつきます。標準タイムなら1500です。
# en: bc149b
rated-rough = まだ目安です（誤差{ $deviation }ほど）
# en: 896afc
rated-sure = ほぼ確かです（誤差{ $deviation }ほど）
# en: aa7911
rated-par = 標準タイム
# en: 29451b
rated-your-best = 自己ベスト
# en: d81fe7
rated-best-average = ベスト平均
# en: 8ec8e3
rated-live = 時計が動いている盤面があります：{ $board }
# en: 0b3113
rated-resume = 再開
# en: 57b554
rated-next = 次の盤面
# en: 4534fe
rated-period = 期間
# en: c7ef72
rated-week = 今週
# en: 3aef45
rated-all-time = 全期間
# en: 9ea69d
rated-measure = 順位の基準
# en: 7ecc58
rated-single = ベストタイム
# en: ce1409
rated-five = 5回平均
# en: c2f9b2
rated-place = 順位
# en: a29521
rated-player = プレイヤー
# en: 85e006
rated-table-empty =
    { $by ->
        [average] まだだれもいません。5回続けて解くと平均が出ます。
       *[single] まだだれもいません。1位があいています。
    }
# en: f38499
rated-pacers = あなたとペースメーカー
# en: 85432a
rated-pacer =
    { $kind ->
        [recording] 録画：{ $name }
        [best] 自己ベスト
       *[par] 標準タイム
    }
# en: f264b1
rated-limit = レート戦・制限{ $time }
# en: 3b2d59
rated-no-hints = タイムを公平にくらべるため、レート戦にヒントはありません。終わったあとでふり返れます。
# en: 754885
rated-give-up = あきらめる
# en: 1aa564
rated-give-up-ask = この盤面をあきらめますか？
# en: 8c8a40
rated-give-up-about = 失敗になります。レートでは標準タイムの5倍として数え、5回のうちいちばん遅い記録になります。最後まで解くほうが必ず有利です。
# en: cbf7ae
rated-leave-ask = この盤面をはなれますか？
# en: 04c9b3
rated-leave-about = 時計は進みます。あと{ $time }で戻って解き終えないと失敗になります。
# en: a3124f
rated-leave = はなれる
# en: d9163e
rated-over = この盤面は終了しました
# en: 367e30
rated-waiting = サーバーにつながりません。結果は保存されていて、つながりしだい送られます。それまで時計は進みます。
# en: fce303
rated-not-taken = サーバーがこの結果を受け取っていません。再開すると、もう一度送ります。
# en: 60ca40
rated-sent = レート戦の結果が届きました。
# en: 0a9925
rated-failed =
    { $failed ->
        [gave_up] あきらめました
        [out_of_time] 時間切れ
        [too_fast] 速すぎるため無効
       *[assisted] ヒントを使って解きました
    }
# en: 73a09a
rated-failed-about = 失敗として数えます。
# en: 7df37b
rated-first = このラダーで初めてのタイムです
# en: 6f7c0c
rated-best-now = このラダーでの自己ベストです
# en: 43bc6e
rated-best-is = 自己ベストは{ $time }
# en: a00a6f
rated-best-average-new = 平均の自己ベスト更新！
# en: ab99b3
rated-five-times = 最近の5回のタイム
# en: df1d82
rated-five-needs = あと{ $count }回
# en: 83e862
rated-five-spoilt = 失敗が2回以上あると出ません
# en: b6bed9
rated-five-failed = 失敗
# en: 5d6705
rated-dropped = （除外）
# en: 9433cb
rated-claim-label = このランキングに、あなたのタイムを載せる名前（公開されます）
# en: 90a799
rated-listed = { $name }として登録しました。
# en: 5ca014
chart-title =
    { $game ->
        [yakazu] { chart-titles-yakazu }
       *[kurodoko] { chart-titles-kurodoko }
    }
# en: 6e45a3
chart-titles-yakazu =
    { $number ->
        [1] 最初のランプ
        [2] ひとりの席
        [3] 背の高い本棚
        [4] 大きな本の居場所
        [5] 二度はかる
        [6] 通路の交わる所
        [7] 相互参照
        [8] 貸出券
        [9] 真ちゅうのベル
        [10] コートをかけて
        [11] 日付印
        [12] しおりのリボン
        [13] 新しい吸い取り紙
        [14] 窓ぎわの席
        [15] えんぴつ限定
        [16] 返却ワゴン
        [17] インクつぼ
        [18] 目録カード
        [19] お静かに
        [20] 図書館のねこ
        [21] 天窓の雨
        [22] 動くはしご
        [23] ひと言で十分
        [24] 紙切りナイフ
        [25] すみれの押し花
        [26] マーブルの見返し
        [27] 緑のランプシェード
        [28] 冷めた紅茶
        [29] 余白のメモ
        [30] きしむ床板
        [31] 切られていないページ
        [32] 製本の糸
        [33] 背表紙の金文字
        [34] 返却期限切れ
        [35] すべてに置き場所
        [36] 欠けた一巻
        [37] 年鑑のうしろ
        [38] 守衛の見回り
        [39] 最後の貸し出し
        [40] 地図室のかぎ
        [41] 地図室のとびら
        [42] 海岸線の引き出し
        [43] 羅針図
        [44] 港の灯
        [45] 潮見表
        [46] 追い風
        [47] 渡し守の帳面
        [48] 白亜のがけ
        [49] 引き船の道
        [50] 深さ五ひろ
        [51] 水先案内の手帳
        [52] 羊皮紙の塩
        [53] 製図のコンパス
        [54] 牛追いの道
        [55] 一里塚
        [56] 測量のくさり
        [57] 等高線
        [58] 荷馬の橋
        [59] 一里を一寸に
        [60] 古い関所
        [61] 沼と土手道
        [62] 果樹園の測量
        [63] 村ざかい
        [64] 地図の折り目
        [65] かくれた入り江
        [66] 水深をはかる
        [67] 灯台日誌
        [68] 貿易風
        [69] 流れ着いたびん
        [70] 香辛料の道
        [71] 推測航法
        [72] 切り通しの小道
        [73] 場所ちがいの島
        [74] 峠道
        [75] 夕暮れの隊商
        [76] 川の源
        [77] 河口の霧
        [78] 決まらない国境
        [79] 捕鯨船のスケッチ
        [80] 磁北
        [81] 風のない海
        [82] 流氷
        [83] 彫り師のまちがい
        [84] 地図にない暗礁
        [85] 沈んだ村
        [86] 最後の灯の先
        [87] 舟をかつぐ長い道
        [88] 動く砂
        [89] 岬を回る
        [90] 空白の内陸
        [91] 地図のふちの外
        [92] 地図職人の迷い
        [93] ふたごの港
        [94] かぎ二つ、箱二つ
        [95] 二本の水路
        [96] 姉妹船
        [97] 海峡の両岸
        [98] 四方の風
        [99] 川の分かれ目
        [100] ここに竜あり
        [101] 塔の階段
        [102] ろうそくを手に
        [103] 宵の明星
        [104] よろい戸を開けて
        [105] 真ちゅうの望遠鏡
        [106] 月の出
        [107] 天文学者のいす
        [108] 日食の表
        [109] 北斗七星
        [110] 手すりのふくろう
        [111] 太陽系儀
        [112] 礼拝堂の十時
        [113] 七人姉妹の星
        [114] レンズの霜
        [115] 予言されたすい星
        [116] アストロラーベ
        [117] オリオンの三つ星
        [118] 夜の記録帳
        [119] 雲のかげの星
        [120] 水時計
        [121] ガとランタン
        [122] 天の川
        [123] 地球照
        [124] 子午線
        [125] 真夜中の灯油
        [126] 金星の日面通過
        [127] 封をした手紙
        [128] 流れ星
        [129] さまよう惑星
        [130] 星表のまちがい
        [131] オーロラ
        [132] 満ち欠け
        [133] 重ね書きの写本
        [134] 土星の環
        [135] 夜ふけ
        [136] かすかな星雲
        [137] 暗号の本
        [138] 月のない夜
        [139] ゆらぐ灯心
        [140] 開かずの戸棚
        [141] カストルとポルックス
        [142] 二重星
        [143] 時計の二本の針
        [144] 見開き
        [145] おおぐまとこぐま
        [146] 昼と夜が同じ日
        [147] 合わせ鏡
        [148] 見えない伴星
        [149] 見えないインク
        [150] かくし引き出し
        [151] もの言わぬ相棒
        [152] ペガススの四辺形
        [153] 南十字星
        [154] はくちょうの翼
        [155] 分かれ道
        [156] くさりの図書館
        [157] アリアドネの糸
        [158] 歯車の中の歯車
        [159] 夜明け前
       *[160] 最後のランプ
    }
# en: 15bf4c
chart-titles-kurodoko =
    { $number ->
        [1] 十分な明かり
        [2] 一歩行きすぎ
        [3] 遠いまなざし
        [4] 影の居場所
        [5] 戸を少し開けて
        [6] 灯ともしごろ
        [7] マッチをすって
        [8] 最初のガ
        [9] カーテンを引いて
        [10] からすが帰る
        [11] 青い時間
        [12] 夕方の郵便
        [13] 手前で止まる
        [14] ろうそくを数えて
        [15] 目と目
        [16] 日の名残
        [17] かすむ庭
        [18] もしも影なら
        [19] たそがれどき
        [20] 日暮れ
        [21] 灯心を切る
        [22] 細いろうそく
        [23] 緑のかさ
        [24] いぐさの灯
        [25] 朝までの油
        [26] みつろうと獣脂
        [27] 火打ち箱
        [28] 玄関の明かり
        [29] ちょうちん
        [30] 点灯夫のはしご
        [31] ガラスのすす
        [32] 金色の光だまり
        [33] 真ちゅうの火消し
        [34] おどり場のガス灯
        [35] 二つのしょく台
        [36] 嵐のランタン
        [37] ゆらめく炎
        [38] 両はしから燃えて
        [39] おおいのある灯
        [40] 残り火
        [41] かべのうさぎ
        [42] シルエット
        [43] 軒の下
        [44] 日かげの側
        [45] 黒い切り絵
        [46] びょうぶのうしろ
        [47] かけられたコート
        [48] 手すりのしま模様
        [49] 半分は影の中
        [50] 眠る日時計
        [51] 木炭とチョーク
        [52] 戸口の人影
        [53] 半影
        [54] 夕方はのっぽ
        [55] 影絵しばい
        [56] 鏡が見のがしたもの
        [57] ビロードにインク
        [58] 光のいたずら
        [59] 影の影
        [60] 皆既日食
        [61] 階段のスリッパ
        [62] うずみ火
        [63] 十時のココア
        [64] あと一章だけ
        [65] ねこの時間
        [66] ほこりよけの布
        [67] 戸の下の光
        [68] 広間の時計
        [69] 台所の月明かり
        [70] 三段目がきしむ
        [71] 閉ざしたよろい戸
        [72] リネンの戸棚
        [73] どこからかすきま風
        [74] 長い回廊
        [75] 夜の肖像画
        [76] かべの中のねずみ
        [77] 明かりのない別館
        [78] 地下室のかぎ
        [79] 屋根裏の窓
        [80] 消し忘れはだれ？
        [81] 夜の門番
        [82] はりの上のふくろう
        [83] 羊飼いのたき火
        [84] 生け垣の目
        [85] 寝ずの番
        [86] 見張り小屋
        [87] かぎ穴から
        [88] せきのアオサギ
        [89] 夜勤の看護師
        [90] マストの上から
        [91] ガーゴイルのながめ
        [92] そこにいるのは？
        [93] 門のきつね
        [94] 信号手
        [95] 衛兵の交代
        [96] のろしの番人
        [97] 四方を一度に
        [98] 死角
        [99] うたた寝のアルゴス
        [100] 見張りを見張るのは？
        [101] 門限の鐘
        [102] ぬれた石だたみ
        [103] 最終電車
        [104] 店じまい
        [105] まだ明るい窓
        [106] だれもいない音楽堂
        [107] 波止場の灯
        [108] 運河の霧
        [109] 楽屋口
        [110] アーチの下
        [111] 夜行郵便
        [112] えんとつと星
        [113] 中庭の足音
        [114] 渡し守のランタン
        [115] 月夜の屋根
        [116] 閉まった市場
        [117] 名もない路地
        [118] 十二時の鐘
        [119] 密輸人の石段
        [120] 眠る街
        [121] 宵の明星
        [122] 細い三日月
        [123] のぼる北斗七星
        [124] 月にむら雲
        [125] すばる
        [126] 窓辺のオリオン
        [127] 開いたドーム
        [128] 雨の前の月がさ
        [129] 地球照
        [130] すい星の帰還
        [131] 北極星をたよりに
        [132] 八月の流星
        [133] おどるオーロラ
        [134] 日面通過の観測
        [135] 天文学者の冷めた茶
        [136] そらし目
        [137] 石炭袋
        [138] 月の裏側
        [139] 星と星のあいだ
        [140] 新月の夜
        [141] 真夜中すぎ
        [142] 夜半の当直
        [143] 天窓の霜
        [144] 図書館の寝息
        [145] ひとりでにめくれる
        [146] 眠れない学者
        [147] 時計は三時
        [148] 二度目の眠り
        [149] 最後のろうそく
        [150] うしみつどき
        [151] いちばん長い夜
        [152] 足あとのない雪
        [153] パン屋の明かり
        [154] うすれる星
        [155] いちばん寒い時
        [156] にせの夜明け
        [157] 一羽のつぐみ
        [158] 夜警が帰る
        [159] 白むよろい戸
       *[160] ランプを消して
    }
# en: 701313
hosting-no-such-solve = 記録{ $solve }はありません。
# en: eef051
hosting-no-such-player = { $name }という名前のプレイヤーはいません。
# en: f542dc
hosting-no-name = （名前なし）
# en: d717e0
hosting-solve-unranked = 記録{ $solve }はランク対象外なので、どのランキングにも載っていません。
# en: 8a3e20
hosting-solve-of-banned = 記録{ $solve }のプレイヤーは利用停止中です。
# en: 8be734
hosting-title = 管理者ページ
# en: b7ee7d
hosting-closed-html = このサーバーの管理者は、サーバーで<code>yakazu host-link</code>を実行し、表示されたリンクを開いてください。
# en: 94f67f
hosting-link-spent = このリンクは使えません。リンクは10分以内に1回だけ使えます。
# en: 2ba26c
hosting-refused = この操作は、ログインしたサーバー管理者だけができます。
# en: b4ea09
hosting-sign-out = ログアウト
# en: 455713
hosting-status =
    { $status ->
        [unwritable] サーバーが保存できません。原因はログを見てください。
        [little_space] サーバーのディスクの空きがわずかです
        [away] サーバーが応答しません
       *[ok] サーバーは正常
    }
# en: 80bb48
hosting-backup-last = 最新のバックアップ：{ $when }
# en: 423b47
hosting-backup-none = バックアップはまだありません
# en: 2d84d8
hosting-backup-how-html = 作成するには、サーバーで<code>yakazu backup FILE</code>を実行します。
# en: 16e3c6
hosting-backup-failed = 毎日のバックアップに失敗しました
# en: 4b1090
hosting-server-backup = バックアップ
# en: 5da421
hosting-server-database = データベース
# en: 289c52
hosting-server-version = バージョン
# en: ca0bc7
hosting-free = ディスクの空き{ $size }
# en: 7e76b1
hosting-view-review = 要確認
# en: 8d69a1
hosting-view-names = 名前
# en: 594edb
hosting-view-hidden = 非表示
# en: 724075
hosting-view-history = 履歴
# en: 54864f
hosting-search = 名前を検索
# en: 45c246
hosting-show-more = もっと見る
# en: 6c73e3
hosting-calm = 確認が必要なものはありません
# en: 1b93d9
hosting-calm-about = プレイヤーが報告した記録や、サーバーが疑わしいと判断した記録がここに出ます。
# en: 432463
hosting-forgotten = （削除済みのプレイヤー）
# en: 2e079c
hosting-state =
    { $state ->
        [reported] 報告あり
        [held] 保留中
        [sign] 不自然
        [hidden] 非表示
        [banned] 利用停止中
       *[unclaimed] 未登録
    }
# en: 5f053c
hosting-reports = { $count }人から。
# en: 849d1b
hosting-held = 少し前にだれかがこの盤面でヘルプを使っており、入力の順番を推理では説明できません。承認するまでランキングには載りません。
# en: 23c0be
hosting-sign =
    { $sign ->
        [no_thinking] 最初の一手の前にも、考えた時間がありません。
        [all_at_once] 多くのマスが同時に埋められています。
        [even_rhythm] 入力の間隔が機械のように一定です。
       *[wrong_clock] 入力の時刻がサーバーの時計と合いません。
    }
# en: 2f20bb
hosting-hide = 非表示にする
# en: 055d3e
hosting-restore =
    { $action ->
        [release] 承認する
        [unhide] 表示に戻す
       *[uphold] 問題なし
    }
# en: 70b94d
hosting-rename = 名前を変える
# en: be1d18
hosting-rename-label = { $name }さんの新しい名前
# en: c45ff6
hosting-rename-about = 公開されているすべてのランキングで変わります。利用停止にしないかぎり、本人はまた変更できます。
# en: 7a86e6
hosting-ban = 利用停止
# en: d6678b
hosting-unban = 停止を解除
# en: f69c90
hosting-ban-ask = { $name }さんを利用停止にしますか？
# en: 6f89fd
hosting-ban-about = 解除するまで、この人の記録と作った問題集は非表示になります。進行中のレースの席は元に戻りません。ひとりで遊ぶことはできます。
# en: d32e24
hosting-names-about = 公開されている名前を新しい順に並べています。名前を開くと記録が見られます。
# en: 8dffdc
hosting-names-none = 名前は見つかりませんでした。
# en: 89c472
hosting-results-none = このプレイヤーにはランク対象の記録がありません。
# en: 49e917
hosting-hidden-none = 非表示の記録も、利用停止中の人もいません。
# en: 6c8d90
hosting-solved = { $count }問クリア
# en: b5105a
hosting-by-command = コマンドで実行
# en: c7f3df
hosting-did =
    { $action ->
        [hide] { $name }の記録を非表示にしました。
        [unhide] { $name }の記録を表示に戻しました。
        [release] { $name }の記録を承認しました。
        [uphold] { $name }の記録を問題なしとしました。
        [hide_run] { $name }のスプリントを非表示にしました。
        [unhide_run] { $name }のスプリントを表示に戻しました。
        [hide_puzzle] { $name }のパズルを非表示にしました。
        [unhide_puzzle] { $name }のパズルを表示に戻しました。
        [uphold_puzzle] { $name }のパズルを問題なしとしました。
        [rename] { $name }の名前を変えました。
        [ban] { $name }を利用停止にしました。
        [unban] { $name }の利用停止を解除しました。
       *[sign_in] リンクでログインしました。
    }
# en: 651071
hosting-did-rename = { $old }の名前を{ $name }に変えました。
# en: 6c816f
hosting-puzzle = パズル：{ $title }
# en: 597e39
hosting-old-title = 報告されたときのタイトルは「{ $title }」でした。
# en: 2b6ba9
club-key-for-code = それはクラブのカードのキーのようです。先にクラブのコード（英数字9文字）を入力してください。
# en: 391c96
club-guessing = まちがったキーが何度も入力されました。数分待つか、先生に新しいカードをもらってください。
# en: 680bee
club-race-title = レース
# en: 3c9dfd
club-csv-done = { $title }：できた数（全{ $parts }）
# en: 43ff40
club-csv-points = { $title }：ポイント
# en: 69a11f
club-refused-missing = このコードのクラブはありません。コードを確かめてください。
# en: 7888b7
club-refused-key = このクラブのキーではありません。いちばん新しいカードの英数字8文字を確かめてください。
# en: c7b03d
club-refused-outsider = これはクラブのものです。先にカードでクラブを開くと、そこにあります。
# en: 478fd6
club-refused-roster = だれが参加するかは、クラブのページで決めます。
# en: 138e92
club-refused-not-teacher = それができるのは、このクラブの先生だけです。
# en: 7d05b6
club-refused-is-teacher = あなたはこのクラブの先生です。別の人なら、先にプレイヤーを切りかえてください。
# en: 2a6e59
club-refused-is-member = このブラウザーのプレイヤーはクラブのメンバーです。先にプレイヤーを切りかえてください。
# en: 1191ba
club-refused-seat = クラブのカードのプレイヤーは、それができません。自分のプレイヤーがあれば、先に切りかえてください。
# en: a71b21
club-refused-own-player = { $name }は自分のプレイヤーで参加したので、このクラブのカードはありません。
# en: ca9a0b
club-refused-name = { $name }：{ $reason }
# en: b66852
club-refused-twice = { $name }がリストに2回あります。どちらかに1文字足してください。
# en: 5866ff
club-refused-forget = { $title }の先生はあなただけです。先にクラブを削除するか、別の先生を追加してください。
# en: 7c4e4b
club-refused-invitation = この招待は使用済みか、期限切れです。新しい招待をもらってください。
# en: 5d71a8
club-refused-too-many = 1人が先生になれるクラブは{ $most }個までです。
# en: dd7936
club-refused-teachers = クラブの先生は{ $most }人までです。
# en: ccd82d
club-refused-last-teacher = クラブには先生が必要です。先に別の先生を追加するか、クラブを削除してください。
# en: c1cd1a
club-refused-no-such-player = その人はこのクラブにいません。
# en: 87831c
club-refused-no-such-season = このクラブにそのシーズンはありません。
# en: ddb561
club-refused-no-such-assignment = それはこのクラブに出されていません。
# en: b993e7
club-refused-season-full = 1シーズンに出せる問題集・レース・レッスンは{ $most }個までです。新しいシーズンを始めてください。
# en: 5e5da5
club-refused-lesson = { $name }というレッスンはありません。
# en: e19d97
front-learn = 遊び方をおぼえる
# en: fc0591
front-learn-detail = { $game }のルールを1手ずつ
# en: 3e193f
front-today = 今日のパズル
# en: 8e4834
front-streak = { $days }日連続
# en: 0bd07b
front-daily-detail = { $size } { level }
# en: ea6e82
front-daily-state =
    { $state ->
        [begun] プレイ中
        [helped] クリア
        [solved] クリア{ $time }
       *[new] { label-play }
    }
# en: e5b6fc
front-record-today = 今日の最速
# en: 755363
front-record-most = ベスト記録が最多
# en: 1ca80d
front-record-none = 今日の記録はまだなし
# en: 5ba795
front-record-invite = 最初の記録を
# en: 8fa81a
front-atlas =
    { $solved ->
        [0] 地図帳：{ $total }問
       *[other] 地図帳：{ $solved }/{ $total }
    }
# en: b04307
front-code = コードがある人はここに入力
# en: 3d5fed
front-ways = ほかの遊び方
# en: b16df3
front-way-label = { $way }：{ $game }
# en: d37b41
front-rated-about = だれも見たことのないパズルでレートを競います。ランキングは毎週新しくなります。
# en: 27f0f6
front-sprint-about = 3分間で、できるだけたくさん解きます。
# en: 520157
front-lessons = レッスン
# en: e81793
front-lessons-about = まずルール、次にテクニックを1つずつ。時間は計りません。
# en: 5be5a6
front-race-about = 全員に同じ新しいパズルが同時に配られます。
# en: 2a8678
front-class = クラスで使う
# en: 816169
front-class-about = コード1つでパズルを配り、だれが解いたかを見られます。
# en: a9aa6d
front-print = 紙で解く
# en: 5670b6
front-print-about = 冊子を印刷します。解答もつけられます。
# en: 673be7
front-past-dailies = これまでのデイリー
# en: 2ce63a
front-clubs = あなたのクラブ
# en: 020df5
front-teachers = 先生へ
# en: c5ed45
colour-name =
    { $colour ->
        [1] 青い三角
        [2] 緑の丸
       *[3] ピンクの四角
    }
# en: 4092be
colour-task = マスを押して色をつけます。
# en: 12e9a0
colour-done = 完了
# en: 689df2
new-club-title = クラブ
# en: bbb783
new-club-lead = 1学期のあいだ、クラスのパズル・レース・ポイントをひとつにまとめます。アカウントは不要で、生徒にはカードを配ります。
# en: 023df7
new-club-own = あなたのクラブ
# en: e4d169
new-club-used-here = このパソコンで使用
# en: 0b468a
new-club-have-card = カードがある人はコードを入力
# en: 618e05
new-club-start = クラブを作る
# en: 188e5a
new-club-heading = クラブの名前
# en: 339754
new-club-example = 1年2組
# en: eb2d9c
new-club-no-names = 名前を入れない場合は、クラブのコードで参加してもらいます。
# en: 86a89b
new-club-submit = この内容で作る
# en: 472c25
new-club-teacher = あなたの名前（任意）
# en: 063b0d
club-title = クラブ
# en: e76fe0
club-back = クラブにもどる
# en: 98417e
club-only = クラブのメンバー専用
# en: 16ab51
club-gone = クラブが見つかりません
# en: 30aaec
club-key-label = カードのキー
# en: aa131c
club-key-submit = 入る
# en: 625325
club-key-label-gone = このコードのカードがあれば、キーを入力してください
# en: a7e4b8
club-no-key = カードをなくしたら、先生に新しいカードをもらいましょう。先生はこちら：
# en: 99002e
club-teach-about = このクラブの先生として招待されています。
# en: b50104
club-teach = 引き受ける
# en: 30212d
club-season = シーズン{ $number }
# en: 880adc
club-seasons = シーズン
# en: a90b85
club-members = メンバー{ $count }人
# en: c6773d
club-code = コード { $code }
# en: 07bf6f
club-is-open = コードを知っている人はだれでも参加できます。
# en: 2fa787
club-next = 次はこれ
# en: f37b64
club-start = はじめる
# en: cffd54
club-go-on = つづける
# en: b578bf
club-later = そのあと
# en: 3573fe
club-past = これまで
# en: 5bfad3
club-all-done = ぜんぶできました！
# en: fe9c64
club-nothing-yet = まだ課題はありません
# en: c1b44d
club-free = 先生が次の課題を出すと、ここに表示されます。
# en: 8d40ea
club-free-go = 今日のパズルで遊ぶ
# en: 612824
club-race = クラブのレース
# en: a4baac
club-race-now = 開催中
# en: d2a3ea
club-race-about = 先生がレースを開きました。
# en: 64889a
club-race-go = レースへ行く
# en: 292a90
club-race-open = レースが開いています
# en: 31e1a6
club-race-here = { $count }人中{ $here }人が参加
# en: fbdd5e
club-race-absent = まだ来ていない人：{ $names }
# en: 3c9b60
club-race-leave-about = ラウンドはそのまま続きます。ポイントは残り、あとでもどれます。
# en: 707317
club-raced = 参加
# en: ad55f3
club-not-raced = 不参加
# en: 4e374c
club-kind-set = 問題集
# en: 1a582d
club-kind-lesson = { $game }のレッスン
# en: d80fcd
club-progress = { $parts }問中{ $done }問
# en: 1dbae2
club-due = しめきり { $when }
# en: 748a56
club-closed = { $when }に終了
# en: 24e572
club-points = { $count }ポイント
# en: eb0800
club-points-column = ポイント
# en: 9bb9ae
club-points-about = 期限内にヘルプなしで解くと2ポイントです。中断せずに解くと、メダルで最大3ポイント増えます。レースは1ラウンドで1〜10ポイントです。
# en: 6562c6
club-place = { $count }人中{ $place }位
# en: b6f457
club-my-times = 自分のタイム
# en: 123cb5
club-stalls = 練習するとよいこと
# en: 0ba583
club-stall = { $technique }：{ $game }の{ $count }問でつまずきました
# en: 3e7638
club-view = 表示
# en: 9c1b0e
club-view-term = みんなの進み具合
# en: 69b5a9
club-view-season = シーズンの順位
# en: 48945d
club-table-shown = この順位はメンバーに公開されています。
# en: b7b2f5
club-table-hidden = 順位は非公開です。メンバーには自分のポイントだけが見えます。
# en: ce2236
club-table-private = ポイントはあなたと先生だけに見えます。
# en: c1cfb4
club-no-members = このクラブにはまだだれもいません。
# en: bbb710
club-nothing-given = 問題集・レース・レッスンを出すと、だれが終えたかがここに表示されます。
# en: 5caaff
club-give = 課題を出す
# en: 90249b
club-give-set = 問題集
# en: 34355d
club-give-set-about = 学校や家で、自分のペースで解くパズル
# en: dc04ce
club-give-set-for = { $title }の全員に出します。参加の手続きはいりません。
# en: 33d97e
club-give-set-submit = 問題集を出す
# en: e94584
club-give-race = レース
# en: 5bd2d5
club-give-race-about = 今すぐ、全員で同じパズルに挑戦
# en: a2ca1f
club-give-race-submit = レースを開く
# en: 4b3b24
club-give-lesson = レッスン
# en: 20078e
club-give-lesson-about = ルールや、テクニックの練習
# en: cd2a3e
club-give-lesson-submit = レッスンを出す
# en: c6c508
club-lesson-which = どのレッスンにしますか？
# en: 2d6790
club-lesson-given = 全員のページにレッスンを出しました。
# en: 8ff992
club-lesson-twice = そのレッスンは、このシーズンにもう出しています。
# en: e81a43
club-done-by = { $count }人中{ $done }人が完了
# en: 56c1c1
club-open = 開く
# en: befff9
club-take-back = 取り消す
# en: ddb1ab
club-take-back-ask = { $title }を取り消しますか？
# en: 8329de
club-take-back-about =
    { $kind ->
        [lesson] 全員のページから消えます。学習の記録は残ります。
       *[other] 完全に削除され、そのポイントもシーズンから消えます。
    }
# en: 0240fc
club-roster = メンバー
# en: 64a645
club-everyone = 全員
# en: ace6f7
club-chosen = { $count }人を選択中
# en: 09ad14
club-choose-first = 先に名前にチェックを入れてください。
# en: de991d
club-no-card = カードなし
# en: da7b35
club-add-names = 名前を追加
# en: 7fb1f5
club-add-submit = カードを作る
# en: f4d5a7
club-names-label = 生徒の名前
# en: 01d732
club-names-example = 1行に1人ずつ。表計算ソフトから貼り付けもできます
# en: 211434
club-names-count = { $count }人
# en: fcf339
club-names-left-out = 使わなかったもの：{ $cells }
# en: 469e47
club-names-none = 名前が見つかりません。1行に1人ずつ入力してください。
# en: 916b67
club-names-too-many = クラブのメンバーは{ $most }人までです。
# en: 506aa5
club-new-name = このクラブでの名前です。カードはそのまま使えます。
# en: 478e28
club-new-card = カードを再発行
# en: d20659
club-new-cards = カードを再発行
# en: e886c3
club-new-cards-ask =
    { $count ->
        [1] { $name }さんのカードを再発行しますか？
       *[other] { $count }人のカードを再発行しますか？
    }
# en: d95739
club-new-cards-about = 古いカードは使えなくなり、それを使った端末はすべてログアウトします。タイムとポイントは残ります。
# en: 47259e
club-new-cards-yes = 再発行する
# en: caa0ce
club-remove = 外す
# en: 850685
club-remove-ask =
    { $count ->
        [1] { $name }さんを外しますか？
       *[other] { $count }人を外しますか？
    }
# en: edb7ff
club-remove-about = もどすまで、クラブと順位から外れます。タイムとポイントは残ります。
# en: 0aee7f
club-removed = 外しました。「メンバー」からもどせます。
# en: 0d7abf
club-erase = 消去
# en: 93e68e
club-erase-ask = { $name }さんを完全に消去しますか？
# en: 32ffcb
club-erase-seat = このカードのプレイヤーは、タイムやポイントとともに削除されます。
# en: 35ba2c
club-erase-own = 名前とポイントがこのクラブから消えます。本人のプレイヤーは残り、ロックしていなければ再び参加できます。
# en: d97e33
club-move = 移動
# en: 544212
club-move-ask =
    { $count ->
        [1] { $name }さんを移動
       *[other] { $count }人を移動
    }
# en: 4b2c15
club-move-to = どのクラブへ移しますか？
# en: dcbf3f
club-move-about = カードはそのまま使えます。これまでのポイントは、このクラブの順位表に残ります。
# en: f8ebfa
club-move-nowhere = ほかに担当しているクラブがありません。先に作ってください。
# en: 6868c5
club-moved = { $title }へ移動しました。
# en: 4642c0
club-cards-title =
    { $count ->
        [1] このカードを印刷
       *[other] { $count }枚のカードを印刷
    }
# en: 1e193b
club-cards-about = 線にそって切り、本人に配ってください。キーが表示されるのは今だけです。
# en: 20db53
club-cards-ask = 印刷か保存はすみましたか？
# en: 28b034
club-cards-ask-about = このキーは二度と表示できません。なくしたときは「メンバー」からカードを再発行してください。
# en: a4e5ec
club-cards-ask-yes = はい、すみました
# en: 6feacb
club-card-address = アドレス
# en: 133900
club-card-key = キー
# en: 0b3c63
club-card-secret = 読み取るか入力。キーは秘密に。
# en: 12e9a0
club-sheets-done = 完了
# en: 502600
club-certificate = 賞状
# en: 8e76fb
club-certificate-deed =
    { $count ->
        [0] シーズン{ $number }に参加しました
       *[other] シーズン{ $number }で{ $count }ポイントを獲得しました
    }
# en: 3dc7c7
club-certificate-place =
    { $place ->
        [1] 第1位
        [2] 第2位
       *[other] 第3位
    }
# en: 55a5da
club-certificates = 賞状
# en: 851725
club-certificates-for = だれの分を作りますか？
# en: 9c60f7
club-certificates-about = 1ページに1枚です。順位が入るのは3位までです。
# en: 2337c7
club-certificates-none = このシーズンにポイントのある人はいません。
# en: ba782a
club-podium = 3位まで
# en: 27d626
club-show-code = クラブのコード
# en: 0b0553
club-retitle = クラブの名前を変える
# en: bcc0ca
club-lock = クラブをロック
# en: 55eaef
club-unlock = コードでの参加を許可
# en: 3ba0b9
club-now-locked = ロックしました。新しい参加はできませんが、カードは使えます。
# en: 658ab1
club-now-unlocked = コードを知っている人が参加できるようになりました。
# en: 75af0f
club-new-season = 新しいシーズンを始める
# en: d7e2c7
club-new-season-ask = シーズン{ $number }を始めますか？
# en: a3afd9
club-new-season-about = メンバーとカードはそのままで、ポイントは0にもどります。今のシーズンの問題集とレースはしめきられます。順位と賞状はあとからでも開けます。
# en: 4f4223
club-teacher = 先生
# en: f36fef
club-teachers = 先生
# en: e51f21
club-you = あなた
# en: 3dfd70
club-teachers-about = どの先生も、クラブの削除をふくめ、あなたと同じことができます。
# en: d768ed
club-invite-teacher = 先生を招待
# en: 6f6960
club-invitation = このリンクを送ってください。7日以内に1回だけ使えます。
# en: 1305c7
club-dismiss-about = もう一度先生になるには、新しい招待が必要です。
# en: fe1da0
club-leave = クラブをぬける
# en: 27375b
club-resign-ask = このクラブをぬけますか？
# en: 18ec78
club-leave-about = 自分のタイムは残ります。もどれるのは、クラブがロックされていないときだけです。
# en: 63edd1
club-delete = クラブを削除
# en: 9e956a
club-delete-ask = { $title }を完全に削除しますか？
# en: 5353f8
club-delete-about = 問題集・レース・シーズン・ポイントが削除されます。コードで参加した人のタイムは残ります。
# en: fd12ae
club-delete-seats = カードのプレイヤー{ $count }人も、遊んだ記録とともに削除されます。
# en: c96bc1
club-names-refused = 先に、しるしのついた名前を上の欄で直してください。
# en: d36b76
club-race-way-in = クラブを開いて「レースへ行く」を押してください。
# en: 3dc328
club-yours-is = 自分のクラブへ：{ $title }
# en: 84db2f
pack-taken = サーバーにつながらないので、{ $size }の練習パズルを開きます。
# en: bc5744
pack-has-hints = { $problem }新しいゲームで開く練習パズルなら、ヒントを使えます。
# en: cb74cc
pack-refused = 保存できる{ $size }の練習パズルはありません。新しいパズルで、200マス以下である必要があります。
# en: 3a65c8
pack-used-up = { $problem }予備の練習パズルは使い切りました。オンラインに戻ると補充されます。
# en: c551bb
signed-detail = 作：{ $name } · { $game } { $size }
# en: 074471
signed-by = 作：{ $name }
# en: 3a113b
signed-caption = { $title }（作：{ $name }）
# en: f39535
signed-share = タイトルつき
# en: 216db3
signed-publish = 公開
# en: 6746ee
signed-title = タイトル
# en: 871dc3
signed-name = 公開する名前
# en: 07233d
signed-as = 作者名は{ $name }になります。
# en: 655296
signed-publish-about = リンクを知っている人には、タイトルとあなたの名前が見えます。「自作パズル」で取り下げられます。
# en: 5d0faf
signed-report = 報告
# en: 4ff814
signed-report-title = このパズルを報告
# en: 09f175
signed-report-about = 管理者がタイトルと作者名を確認します。報告だけでパズルが消えることはありません。
# en: 910e94
signed-needs-server = 作者名つきのパズルは、公開したサーバーにしかありません。そちらで開いてください。
# en: b795a5
signed-refused-missing = このパズルは見つかりません。取り下げられたのかもしれません。
# en: 2865df
signed-refused-kind = { $text }は作者名つきのパズルではありません。
# en: bae86f
signed-refused-flawed =
    { $flaw ->
        [unsolvable] この盤面には解がありません。直してから公開してください。
        [several] この盤面には解が複数あります。解が1つになるまで数字を足してください。
        [no_moves] この盤面はすでに解けているので、まだパズルではありません。
       *[too_hard] 解が1つだけかどうか、ソルバーには分かりません。数字を足してください。
    }
# en: c371cf
signed-refused-ours = この盤面は図書館のパズルか、それとほぼ同じものなので、作者名をつけられません。
# en: b3539a
signed-refused-anothers = この盤面はほかの人が持ちこんだものなので、あなたの名前はつけられません。
# en: 59ff30
signed-refused-ranked = この盤面にはあなたの公式タイムがあるので、作者名はつけられません。
# en: dddd2c
signed-refused-hidden = 管理者がこのパズルを非表示にしました。
# en: bbf1d6
signed-refused-too-many = 公開できるパズルは{ $most }問までです。先に1問取り下げてください。
# en: e5ede2
signed-refused-own = これはあなたのパズルです。「自作パズル」で取り下げられます。
# en: 01e229
signed-refused-near = この盤面は、ほかの人が公開したパズルとほぼ同じです。
# en: f7f566
my-puzzles-title = 自作パズル
# en: 3e0deb
my-puzzles-about = パズルを作って名前をつけ、リンクを友だちに送りましょう。
# en: 6490aa
my-puzzles-make = { $game }を作る
# en: 78dde5
my-puzzles-new = 新しい下書き
# en: 0b4627
my-puzzles-drafts = 下書き
# en: 8656cb
my-puzzles-drafts-about = このブラウザーに保存
# en: a0558d
my-puzzles-published = 公開中
# en: 39920f
my-puzzles-none = まだありません。下書きの解が1つになったら「公開」を押してください。
# en: a7a3f6
my-puzzles-untitled = 無題
# en: 317ed3
my-puzzles-edit = 編集
# en: 3534d6
my-puzzles-delete = 削除
# en: 5b9b89
my-puzzles-delete-ask = 「{ $title }」を削除しますか？
# en: 098e95
my-puzzles-delete-about = この下書きは元に戻せません。
# en: 22d63e
my-puzzles-print = 印刷
# en: 3c211b
my-puzzles-retitle = タイトルを変更
# en: 36fa4d
my-puzzles-withdraw = 取り下げる
# en: 3c155e
my-puzzles-withdraw-ask = 「{ $title }」を取り下げますか？
# en: 76cdb1
my-puzzles-withdraw-about = リンクは開けなくなり、パズルは下書きに戻ります。解いた人のタイムは残ります。
# en: 4a17c9
my-puzzles-hidden = 管理者が非表示にしました。
# en: 19da10
my-puzzles-unplayed = まだだれも遊んでいません。
# en: deda74
my-puzzles-solved = { $begun }人中{ $solved }人がクリア。
# en: afdfa5
my-puzzles-times = 最速{ $best }、中央値{ $median }。
# en: f62b1b
open-page-title = パズルを開く
# en: 40896d
open-page-paste = リンク、ID、シード、マス目のテキストを貼りつけるか、ここにファイルをドロップしてください。
# en: 4d56a2
open-page-game = { $game }として開く
# en: bd9d08
open-page-file = ファイルを選ぶ
# en: 56c1c1
open-page-submit = 開く
# en: b8e41a
open-page-formats-html = Simon TathamのRangeやpuzz.linkのリンクとファイルが使えます。表計算のセル、配列、複数のパズルが入ったファイルも、1MBまで使えます。マス目を入力するときは、空きマスを<kbd>.</kbd>、壁を<kbd>#</kbd>で書きます。リンクは文字を読み取るだけで、リンク先にはアクセスしません。
# en: 559112
open-page-again = ほかのものを開く
# en: 4d503e
open-box-set = 問題集を作る
# en: 577a69
open-page-make = 自分で作る
# en: 76f4d1
open-page-make-about = 数字を置いていくと、答えが1つに決まるかどうかを、ソルバーがその場で教えてくれます。
# en: 22d63e
open-page-print = 印刷
# en: c489f2
open-page-print-about = 地図や新しいパズルを、1枚のプリントや冊子にします。
# en: d38c3f
open-page-mend = エディターで直す
# en: decd03
open-box-reading = 読み取り中…
# en: ccdf60
open-box-which-game = どちらのゲームとしても読めます。どちらですか？
# en: b35f69
open-box-one = パズルが見つかりました
# en: f6703d
open-box-which = どれを開きますか？
# en: 25a4b8
open-box-several = パズル{ $count }問
# en: 27cba6
open-box-name = { $game } { $size }
# en: 33d73e
open-box-numbered = { $number }問目
# en: bb3c92
open-box-play = 遊ぶ
# en: 3f0b4d
open-box-play-anyway = このまま遊ぶ
# en: 10d644
open-box-marked = 解きかけの書きこみが入っています。
# en: fed157
open-box-challenge = 目標タイムがついています。
# en: 88da1f
open-box-counting = 盤面をチェック中…
# en: 85ebaa
open-box-solutions =
    { $kind ->
        [one] 答えは1つです。
        [none] 答えがありません。
        [several] 答えが複数あります。
       *[unknown] 答えがいくつあるかは、わかりませんでした。
    }
# en: a85622
open-box-check-copy = 貼りつけたものや選んだものを見直してください。一部が欠けているか、入力ミスがあるかもしれません。
# en: bd2536
open-box-booklet = { $game }の冊子を印刷
# en: 79fe7e
open-box-set-limit = 問題集に入るのは{ $most }問までなので、最初の{ $most }問を使います。
# en: f8337d
open-box-booklet-limit = 全部は1冊に入らないので、最初の{ $most }問を使います。
# en: 3f5882
open-box-start-from = 最初のパズルの番号
# en: 0181c1
open-box-too-slow = 読み取りに時間がかかりすぎます。一度に開くパズルを減らしてください。
# en: ba6653
open-box-too-large = { $file }は、上限の1MBをこえています。
# en: 1235b3
open-box-unreadable = { $file }を読み取れませんでした。
# en: d1d435
open-box-part =
    { $kind ->
        [puzzle] パズル{ $number }
        [title] パズル{ $number }のタイトル
        [answer] パズル{ $number }の答え（除外）
        [heading] 見出し
       *[words] 読み取れません
    }
# en: c615f8
open-box-other-answer = 答え（除外）
# en: 385b2b
open-box-line = { $line }行目
# en: e67f2d
open-box-account = 行ごとの内訳（答え：{ $answers }、読み取れない部分：{ $unread }）
# en: e638bf
open-box-mend = 直す
# en: e0a965
open-box-left-out = 誤りのある{ $count }問は入りません。
# en: c28332
format-empty = 中身が空です。リンク、ID、シード、マス目のどれかを入れてください。
# en: 51b349
format-unknown-link = このリンクにはパズルそのものが書かれていません。リンク先にはアクセスしないので、代わりにパズルのIDかマス目をコピーしてください。
# en: 78286d
format-unknown-text = { $text }は、リンク、マス目、ID（例：3x3:a3a2a3a2a）、シード（例：9x6#12345）、地図（例：yakazu/17）のどれでもありません。
# en: 7c74ad
format-several-puzzles = パズルが複数入っています。1つだけ開いてください。
# en: 5489ce
format-too-large = 1MBをこえています。そんなに大きなパズルはありません。
# en: 1ca8d2
format-too-much-text = テキストが多すぎて探せません。パズルの部分だけを入れてください。
# en: d48c9d
format-file-picture = このファイルは画像です。代わりにマス目を入力してください。
# en: 88579d
format-file-pdf = このファイルはPDFです。代わりにマス目を入力してください。
# en: b99cfa
format-file-document = このファイルは表計算か文書のファイルです。セルを貼りつけるか、CSVで保存してください。
# en: ed12e3
format-file-binary = このファイルはテキストではありません。
# en: 9e9208
format-text-or-file = テキストかファイルの、どちらか一方を送ってください。
# en: 5a6222
format-not-base64 = ファイルはbase64で送ってください。
# en: a60318
format-other-genre = これは{ $name }のパズルです。ここで開けるのは{ $games }だけです。
# en: 4d2add
format-variant = このパズルには変則ルールがあります。ここで遊べるのは、ふつうのルールだけです。
# en: 022001
format-penpa = これはPenpa+のリンクで、ここでは開けません。代わりにマス目を入力してください。
# en: 2afb5d
format-not-utf8 = { $reason }ファイルが正しく見える場合は、UTF-8で保存してもう一度お試しください。
# en: 2d7247
format-offer = { $sentence }または、開きたいものを次から指定してください：{ $references }
# en: dca6ed
format-several-seeds = このリンクにはシードが複数あります。
# en: 320619
format-seed-end-unclear = { $text }のどこでシードが終わるのかわかりません。パズルを半角の引用符（"）で囲んでください。
# en: 6b62bf
format-on-line = テキストの{ $line }行目：{ $reason }
# en: ca4d31
format-which-game = これは{ $games }として読めます。どのゲームかを指定してください。
# en: c6e944
format-as-game = { $game }として読んだ場合：{ $reason }
# en: b7eb38
format-marks-on-given = #at=のあとの途中図は、変更できない{ $place }のマスに書きこんでいます。
# en: 5eaa6d
format-marks-high = #at=のあとの途中図に{ $mark }がありますが、{ $game }の書きこみは{ $most }までです。
# en: 234c4e
format-marks-character = #at=のあとの途中図の{ $at }文字目に、{ $text }は使えません。
# en: bb7c19
format-marks-note = #at=のあとの途中図に、メモ{ $text }は使えません。
# en: 7022e1
format-marks-length =
    #at=のあとの途中図が{ $count }マス分{ $way ->
        [long] 長すぎます
       *[short] 足りません
    }。
# en: 3ea0d7
format-grid-too-large = マス目の行と列は、それぞれ{ $most }までです。
# en: a7919f
format-grid-no-rows = このマス目には行がありません。
# en: 0fdac7
format-grid-row = { $row }行目（テキストの{ $line }行目）は{ $count }マスですが、マス目の幅は{ $width }です。
# en: 2258a6
format-grid-wrong-size = マス目の上に書かれたサイズは{ $first }×{ $second }ですが、実際は{ $width }マスの行が{ $rows }行あります。
# en: 88410c
format-grid-two = マス目が2つあるようです。パズルと、{ $row }行目から始まるその答えです。間に空の行を入れてください。
# en: 3a8d3f
format-grid-title-or-row = { $row }行1列の{ $text }は、タイトルか入力ミスのようです。直すか、その行を消してください。
# en: f17434
format-grid-not-a-cell = { $row }行{ $column }列（テキストの{ $line }行目）に{ $text }があります。数字か、空きマスなら「.」、壁なら「#」を書いてください。
# en: ac57d3
format-grid-zero = { $row }行{ $column }列（テキストの{ $line }行目）の0は、意味がはっきりしません。空きマスなら「.」、壁なら「#」を書いてください。
# en: 6a7e43
format-grid-symbol = マス目の{ $place }に{ $text }は使えません。
# en: f98ee3
format-grid-number-high = マス目の{ $place }に{ $text }は使えません。数字は{ $most }までです。
# en: 565f01
format-grid-dark-cells = 黒いマスを自分の書きこみとして読み込むには、ゲームを指定してください。
# en: 239cc5
format-grid-blank-among-dots = ほかの行では「.」を使っているのに、テキストの{ $line }行目には空白のマスがあるため、マス目の端がわかりません。すべての空きマスに「.」を入れてください。
# en: 8167ba
format-grid-size-or-row = { $text }の行は、サイズにも1行目にも読めます。サイズなら消してください。マス目の行なら、その上に「Grid { $size }」という行を入れてください。
# en: 84c6f0
format-grid-edges = マス目がどこで終わるのかわかりません。端の空白や番号を一部のぞくと、{ $rows }行{ $columns }列のパズルになります。それを消すか、残すなら上に「Grid { $size }」という行を入れてください。
# en: 423be2
format-grid-stray-answer = このマス目は答えのようですが、どのパズルにも合いません。
# en: 351417
format-clue-shaded = { $place }の数字が塗られています。
# en: 27b3ab
format-puzzlink-parts = puzz.linkのアドレスの続きは、{ $text }ではなく「幅/高さ/データ」の形にしてください。
# en: c1bf1b
format-puzzlink-long = puzz.linkのアドレスが、{ $size }の盤面には{ $count }マス分長すぎます。
# en: 9ce7e9
format-puzzlink-dot = puzz.linkのアドレスが「.」で終わっていて、丸なのか文末のピリオドなのかわかりません。丸ならあとにgをつけ、ピリオドなら消してください。
# en: ede985
format-puzzlink-character = puzz.linkのアドレスのデータの{ $at }文字目に、{ $text }は使えません。
# en: 315afa
format-pzprv3-header = pzprv3ファイルは、pzprv3、kurodoko、高さ、幅の4行で始めてください。
# en: 9dcf5a
format-pzprv3-rows = pzprv3ファイルのマス目は{ $count }行です。高さ{ $height }の盤面には{ $height }行、書きこみつきなら{ $both }行が必要です。
# en: 95a050
format-pzprv3-row =
    pzprv3ファイルの{ $part ->
        [marks] 書きこみ
       *[clues] 数字
    }の{ $row }行目は{ $count }マスですが、幅は{ $width }です。
# en: c71720
format-pzprv3-cell =
    pzprv3ファイルの{ $part ->
        [marks] 書きこみ
       *[clues] 数字
    }の{ $row }行{ $column }列に、{ $text }は使えません。
# en: e6f945
format-save-missing = セーブファイルに{ $name }の行がありません。
# en: 172f38
format-save-state = セーブファイルの手順は{ $count }手なので、STATEPOSを{ $text }にはできません。
# en: 965778
format-save-line = セーブファイルの{ $line }行目に{ $text }は使えません。
# en: 5518f0
format-save-length = セーブファイルの{ $line }行目は{ $stated }文字のはずですが、{ $found }文字あります。
# en: fa711a
format-save-move = セーブファイルの{ $move }手目に{ $text }は使えません。
# en: 6ffbac
format-save-off-board = セーブファイルの{ $move }手目が、盤面の外に出ています。
# en: 93b7b9
share-dialog-link = リンク
# en: 21e36f
share-dialog-challenge = 挑戦状
# en: df5bd4
share-dialog-day = 日付で
# en: 96fcda
share-dialog-number = 番号で
# en: a2e8ac
share-dialog-seed = シードで
# en: 458563
share-dialog-id = IDで
# en: dc46a0
share-dialog-position = 途中図
# en: eae837
share-dialog-copy-result = 結果をコピー
# en: 54f7e7
share-dialog-send = アプリで送る…
# en: dc5275
share-dialog-qr = リンクのQRコード
# en: 1d2f9f
share-dialog-format = 形式
# en: dea0ff
share-dialog-copy = コピー
# en: 52453d
share-dialog-save = 保存
# en: c29b30
share-export-not-copied = このブラウザではコピーが許可されませんでした。代わりに「保存」を押してください。
# en: 4ea60e
share-dialog-warning-html = <a id="share-print" href="{ $print }" target="_blank">印刷する</a>こともできます。
# en: 19df3b
share-export-ask-text = このパズルはまだ始めていません。書き出したあともここで遊べますが、公式タイムにはならなくなります。
# en: 909ebf
share-export-ask-yes = それでも書き出す
# en: 4d7099
share-dialog-unclaimed = タイムを登録すると、友だちに送る挑戦状のリンクを作れます。
# en: 8a0901
share-no-seed = このパズルにはシードがありません。IDのリンクで開けます。
# en: 7596be
print-page-description = 印刷して遊べる、{ $game }のパズルの冊子（PDF）です。
# en: 9d122d
print-page-puzzles = パズル
# en: 024b4e
print-these = この{ $count }問
# en: 1ad40a
print-page-charts = 地図帳から
# en: 38791a
print-page-deals = 新しいパズル
# en: 0db8c4
print-page-afresh = 同じ条件で新しく作る
# en: 8d7124
print-page-in-set = QRコードを読み取ると、問題集の中でそのパズルが開きます。印刷しても、メンバーの時計は動き出しません。
# en: 3593c7
print-page-first = 最初の地図
# en: 8803e9
print-page-last = 最後の地図
# en: 3c8bac
print-page-count = 問題数
# en: 78397a
print-page-per-page = 1ページの問題数
# en: 921ceb
print-page-paper = 用紙
# en: 533c16
print-page-a4 = A4
# en: 81b8a4
print-page-letter = レター
# en: cb49e2
print-page-solutions = 最後に答えをつける
# en: 10225e
print-page-warning = ここで始める前に印刷したパズルは、公式タイムになりません。
# en: 8b0961
print-page-download = PDFをダウンロード
# en: af6785
print-page-stop = 中止
# en: 2f106f
print-page-sketch = 1ページ目のレイアウト
# en: 8b97fa
print-pages = 全{ $count }ページです。パズルは、ダウンロードするまで見えません。
# en: 313b8f
print-working = 冊子を作成中…
# en: 840287
print-progress = { $count }問中{ $index }問目を作成中…
# en: 340863
print-stopped = 中止しました。
# en: 2c63bf
print-made-afresh = パズルを新しく作りました。リンクも新しくなっています。
# en: c6ed0f
print-ready = 冊子ができました。このページのリンクを取っておくと、また同じものを作れます。
# en: 74962e
print-offline = 冊子を作るにはインターネットが必要ですが、サイトにつながりません。オンラインのときに、もう一度試してください。
# en: ebd6c8
print-not-copied = リンクをコピーできませんでした。アドレスバーからコピーしてください。
# en: db7281
print-file-name =
    { $solutions ->
        [true] { $game }-冊子-解答つき
       *[false] { $game }-冊子
    }
# en: 6e663c
print-ask = { $count }問分の公式タイムをあきらめますか？
# en: 9b56be
print-ask-text = この冊子には、まだ始めていないパズルが{ $count }問のっています。あとからここで遊べますが、あなたのタイムは公式タイムにはならなくなります。ほかの人には影響しません。
# en: 25f66f
print-ask-solutions = 答えはヘルプにあたります。あとからここで遊べますが、{ $count }問が公式タイムにならなくなります。
# en: ebdc6c
print-ask-yes = それでもダウンロード
# en: 807daa
print-ask-no = 今はやめる
# en: 1e2791
sheet-heading = { $games }
# en: 28ab72
sheet-solutions-heading = 答え
# en: 969d42
sheet-rules =
    { $game ->
        [yakazu] { yakazu-rules-brief }
       *[kurodoko] { kurodoko-rules-brief }
    }
# en: 0d2abc
sheet-named-rules = { $game }：{ $rules }
# en: 17534c
sheet-chart-title = { $number }. { $title }
# en: cc1af2
sheet-daily-title = { DATETIME($day, dateStyle: "long") }
# en: 33d73e
sheet-puzzle-title = 第{ $number }問
# en: e38848
sheet-graded = { $game } · { $size } · { $level }
# en: d9af31
sheet-ungraded = { $game } · { $size }
# en: 0919de
sheet-solution =
    { $solutions ->
        [0] 答えなし
        [1] 答え
       *[other] 複数ある答えの1つ
    }
# en: d66343
sheet-page = { $page }/{ $pages }ページ
# en: 074471
sheet-by = 作：{ $name }
# en: 40e22e
sheet-covered = 盤面を印刷するには、このパズルをスタートしてください。
# en: ac3b6c
booklet-too-many = 冊子に入るパズルは1〜{ $most }問ですが、これは{ $count }問です。
# en: b27538
booklet-too-large = 冊子に入るのは{ $most }マスまでです。これは{ $count }マスあるので、パズルを減らしてください。
# en: 8c7fd5
booklet-bad-puzzle = { $number }問目：{ $problem }
# en: a127f6
booklet-small-cells =
    { $perPage ->
        [1] 幅が約{ $size }mmしかないマスがあり、小さすぎて書きこめません。
       *[other] 幅が約{ $size }mmしかないマスがあり、小さすぎて書きこめません。1ページの問題数を減らしてください。
    }
# en: 429549
booklet-stopped = 冊子は、できあがる前に中止されました。
# en: 4f20f0
booklet-letters-lacking = 冊子の書体にない文字を含むタイトルや名前は省かれます。
# en: dedf74
format-title-reference = パズルの指定名
# en: d69116
format-title-text = テキストのマス目
# en: 462809
format-title-svg = SVG画像
# en: fb9792
format-title-png = PNG画像
# en: 0c254c
format-title-range = RangeのゲームID
# en: 6e69ee
format-title-puzzlink = puzz.linkのURL
# en: 31eed3
format-title-pzprv3 = pzprv3ファイル
# en: 150f86
format-wrong-game = { $game }の盤面は、{ $format }にできません。{ $names }を試してください。
# en: 32d5b1
format-unknown = { $name }という形式はありません。{ $names }を試してください。
# en: df69f3
format-range-circle = この盤面の{ $place }には数字のない丸がありますが、Rangeでは使えません。
# en: 6daf1d
format-qr = QRコードに入るのは1〜{ $most }バイトですが、これは{ $count }バイトです。
# en: 2cdd7a
format-qr-label = QRコード
# en: d00f32
format-board-label = { $size }の{ $game }の盤面
# en: 1f762a
format-preview-site = 無料で遊べるロジックパズル
# en: e41517
format-preview-caption = あなたへのパズル
