games-headline = Tournament games
games-others = Around the world
games-solitaires = For one player
games-results-only = Results only
games-how-to-play = How to play
games-other-names = Also known as: { $names }
games-unconfirmed = What is unconfirmed
games-try = Try it
games-options = Options and moves
games-apply = Apply
games-check = Check a record
games-check-lead = Paste a game, or choose one and click its moves in. Nothing is stored.
games-check-button = Check
games-from-record = As the record says

about-oware = The West African classic, and a regular at the Mind Sports Olympiad. Twos and threes are captured.
play-oware =
    Each side has six pits of four seeds. Empty one of yours and drop its seeds one by one anticlockwise, never into a store or back into that pit.
    If your last seed brings one of your opponent’s pits to two or three, take it, and the unbroken run of such pits just before it in that row.
    A move that would take all your opponent’s seeds may be played, but takes none.
    If your opponent has no seeds, you must give them some if you can.
    Twenty-five seeds win. If a player cannot move, or both agree that play goes round for ever, each keeps the seeds on their own side.
doubt-oware = Sites and clubs end a cycle differently, and that can change a result. The Olympiad’s own rule for cycles could not be confirmed.
about-togyzkumalak = The Kazakh and Kyrgyz game of nine pits, in which one enemy pit can be made your own.
play-togyzkumalak =
    Each side has nine pits of nine stones. Pick a pit, leave one stone in it, and sow the others anticlockwise. A lone stone moves on by one pit.
    If your last stone makes an opposing pit even, take that pit.
    If it makes exactly three, take them, and the pit becomes your tuzdyk: every stone that falls there is yours.
    You may have one tuzdyk only. It cannot be the ninth pit, or have the same number as your opponent’s.
    Eighty-two stones win. If the player to move has none, the other adds their own row to their store.
doubt-togyzkumalak = The world federation’s own text was not available, so its penalties and any rule on repetition are not applied.
about-kalah = The game sold in most shops as mancala, with extra moves and captures from across the board.
play-kalah =
    Each side has six pits and a store. Empty one of your pits and sow anticlockwise, into your own store but not your opponent’s.
    End in your store, and you move again.
    End in an empty pit of yours that faces seeds, and you take both those and your last seed.
    As soon as one row is empty, the other player stores what is left in theirs. The fuller store wins.
doubt-kalah = No tournament wording of the pie rule was found. Here the second player may change seats once, after the opener’s whole first turn.
about-hybrid_kalah = Kalah with Togyzkumalak’s even capture, and optional relay sowing.
play-hybrid_kalah =
    Each side has six pits of four or six seeds, and a store. Sow anticlockwise through your own store. The first seed goes back into the pit you lifted, unless it is alone or you agree otherwise.
    End in your store, and you move again.
    End in an empty pit of yours, and you take that seed and the pit facing it.
    Make an opposing pit even with your last seed, and you take that pit.
    With a relay, any other landing on seeds goes on: from that pit or, in pussa-kanawa, from the next.
    Whoever runs out of seeds first takes all that remain in the other row. The fuller store wins.
doubt-hybrid_kalah = The only source is the Russian Wikipedia article “Манкала”. Where it is silent, these readings are ours: a capture ends a relay, relay laps leave no seed behind, and stores are never lifted.
about-bestemshe = A short form of Togyzkumalak, on five pits.
play-bestemshe =
    Each side has five pits of five stones. Leave one stone in the pit you pick and sow the rest anticlockwise. A lone stone moves on by one pit.
    If your last stone makes an opposing pit even, take that pit. There is no tuzdyk.
    Twenty-six stones win. If the player to move has none, the other adds their own row to their store.
doubt-bestemshe = Play can repeat, and no tournament rule for that was found. The arbiter decides.
about-mangala = The Turkish game, usually played as a match of several sets.
play-mangala =
    Each side has six pits of four stones, and a store. Leave one stone in the pit you pick and sow the rest through your own store. A lone stone moves on by one place.
    End in your store, and you move again.
    Make an opposing pit even with your last stone, and you take it.
    End in an empty pit of yours that faces stones, and you take both.
    The side whose row empties first takes what is left in the other. The fuller store wins the set.
doubt-mangala = The federation’s own text was not available. Who takes the rest when a capture empties the other row is an option.
about-bao = The four-row game of Zanzibar and the Swahili coast, and the most intricate of all.
play-bao =
    You sow only round your own two rows, either way. A sowing that ends on seeds is lifted and sown on.
    While you have seeds in hand, a move begins by adding one to an occupied front pit. Afterwards it begins by lifting a pit of two or more.
    An occupied front pit that faces seeds captures them, when you add to it or end a sowing there. You must capture if you can.
    Captured seeds are sown along your front row from one end. A move that does not begin with a capture, a takasa, captures nothing.
    The square pit is your house. While it is yours and holds six, a sowing may stop there, and a takasa must.
    You lose if your front row is empty, or you cannot move.
doubt-bao = These are de Voogt’s rules as Donkers set them out. Sources differ on the house and on takasia, hence the options; which reading East African tournaments use is not known. A move that never ends is illegal here.
about-congkak = The relay game of Malaysia, Indonesia and the Philippines.
play-congkak =
    Each side has seven pits of seven shells, and a store on the left. Sow clockwise through your own store.
    End in your store, and you move again. End on shells, in either row, and you lift them and sow on.
    End in an empty pit, and your turn is over. If it is yours and faces shells, take both those and your last shell.
    With no shells you pass. When the board is empty, the fuller store wins.
doubt-congkak = By tradition both players race through their first move at once, which no record can replay. Take turns, use the lockstep option (our own model of equal speed), or start the record from the position after the race.
about-ohvalhu = The Maldivian cousin of Congkak, on eight pits.
play-ohvalhu =
    Each side has eight pits of eight shells, and a store on the right. Sow anticlockwise through your own store.
    End in your store, and you move again. End on shells, and you lift them and sow on.
    End in an empty pit, and your turn is over. If it is yours and faces shells, take both those and your last shell.
    With no shells you pass. When the board is empty, the fuller store wins.
doubt-ohvalhu = One account lets an empty pit in either row capture; it is not followed. The first player has known winning openings, so the game suits a tournament badly.
about-pallanguzhi = The Tamil game, in which sowing goes on from the pit after the last.
play-pallanguzhi =
    Each side has seven pits of six seeds. Sow anticlockwise; stores are not sown.
    Whenever a dropped seed makes four, the pit’s owner takes them at once.
    When your hand is empty, lift the next pit and sow on.
    If that next pit is empty, take the one beyond it, and your turn is over.
    When the player to move cannot, each keeps their own row. The fuller store wins.
doubt-pallanguzhi = House rules vary widely, in the set-up, in who gets the fours and in playing on after a capture. This is the form that Russ describes.
about-ayoayo = A relay game from the game books. The Yoruba ayò is usually Oware.
play-ayoayo =
    Each side has six pits of four seeds. Sow anticlockwise, passing over the pit that each lap came from.
    End on seeds, and you lift them and sow on.
    End in an empty pit, and your turn is over. If it is yours and faces seeds, take both those and your last seed.
    If your opponent has no seeds, your move must leave them some. With no legal move the game ends, and each keeps their own row.
doubt-ayoayo = Books differ on whether the last seed is taken too.
about-ouril = The Cape Verdean relative of Oware, as played in Portuguese school tournaments.
play-ouril =
    Set up, sow and capture twos and threes as in Oware.
    A single seed may be played only if you have no larger pit.
    You must feed an empty row if you can. A capture may empty it, and you then move again.
    Twenty-five seeds win. With no legal move the game ends, and each keeps their own row.
doubt-ouril = Rules vary by island, notably in who gets the last seeds when a player cannot be fed.
about-songo = The game of the Ewondo and Bulu of Cameroon. A win needs forty.
play-songo =
    Each side has seven pits of five. Sow clockwise. After one full circuit, the remaining seeds go only into the opposing row.
    Make an opposing pit two, three or four with your last seed, and take it, with the run of such pits before it. A capture that would empty the row takes nothing.
    Ending in your opponent’s first pit captures nothing, except your last seed after a full circuit.
    Your last pit may not be played with one seed, nor with two unless they capture.
    Feed an empty row with seven seeds, or as many as you can.
    Forty seeds win. The game also ends with fewer than ten on the board, or no move; each then keeps their own row.
doubt-songo = Some forbid two seeds from the last pit outright, and accounts differ on a forced move from it.
about-bohnenspiel = The bean game of Germany and the Baltic.
play-bohnenspiel =
    Each side has six pits of six beans. Sow anticlockwise; stores are not sown.
    If your last bean makes two, four or six, in either row, take that pit and the run of such pits before it.
    When the player to move has no beans, the other keeps what is left. The fuller store wins.
about-hoyito = A Dominican relay game of capturing fours, in two forms.
play-hoyito =
    Each side has six pits of four. Sow anticlockwise. End on stones and you sow them on; end in an empty pit and your turn is over.
    In the first form, any stone you drop that makes four captures them. If it was your last, your turn ends.
    In the second, only your last stone captures a four, with the run of fours before it, and you move again.
    The capture that leaves four stones in play takes those too. With no move you pass. The fuller store wins.
doubt-hoyito = One program limits the second form’s captures to the opposing row; that is not followed.
about-mandoli = A Greek game known from one traveller’s note of 1810. These rules are a reconstruction.
play-mandoli =
    Each side has six pits of six. Sow anticlockwise. Nobody captures on their first move.
    If your last stone makes a pit even, in either row, take it, and the pit before it if that is even too.
    The game ends when the player to move has no stones. What is left counts for nobody.
doubt-mandoli = John Galt’s note gives neither the direction of sowing, nor the side on which one captures, nor the ending.
about-gabata = A three-row game of Ethiopia and Eritrea, with captures down a column.
play-gabata =
    All eighteen pits hold three stones. Yours are the near row and the right half of the middle one. Sow along your pits in order, then your opponent’s.
    End on stones, and you lift them and sow on.
    End in an empty pit of yours, and you take any opposing stones in its column, then sow your last stone on. With nothing to take, your turn is over.
    When one side is empty, the other keeps its own stones. The fuller store wins.
doubt-gabata = The name covers many games, and accounts of the track differ. The traditional opening race cannot be replayed: take turns, or start the record after it.
about-omweso = The four-row game of Uganda, in which each player sets out their own seeds.
play-omweso =
    Each player spreads 32 seeds over their own two rows as they like. A record must begin with that position.
    Lift a pit of two or more and sow anticlockwise round your rows. End on seeds and you sow on; end in an empty pit and you stop.
    End on seeds in your front row, facing two occupied pits, and you take both. Sow them from where that lap began.
    From your four leftmost pits you may sow backwards, if that lap captures.
    You win if your opponent cannot move, or by capturing at both ends of the board in one move.
doubt-omweso = Special opening sowings and the wins called akakyala and akawumbi are left out, as their rules could not be confirmed.
about-owela = The four-row game of Namibia, also called Hus.
play-owela =
    Two stones lie in each back pit, and in the right half of each front row.
    Lift a pit of two or more and sow anticlockwise round your own rows. End on stones and you sow on; end in an empty pit and you stop.
    End on stones in your front row, facing an occupied front pit, and you take both pits of that column and sow them on from there.
    Whoever cannot move loses.
doubt-owela = Sources differ on whether both facing pits must hold stones, and on the set-up.
about-bao_kujifunza = Learners’ Bao: no seeds in hand and no house.
play-bao_kujifunza =
    Every pit holds two. Lift a pit of two or more and sow either way round your own rows, going on whenever you end on seeds.
    A first lap of at most fifteen that ends on seeds in your front row, facing seeds, captures that facing pit. You must capture if you can.
    Captured seeds are sown along your front row from one end, and may capture again.
    Any other move captures nothing, and must start in the front row if it can.
    You lose if your front row is empty, or you cannot move.
doubt-bao_kujifunza = Village forms differ, and no primary text was available.
about-tchuka_ruma = A puzzle: bring every seed into the Ruma.
play-tchuka_ruma =
    Pick a pit and sow to the right, through the Ruma and round to the first pit.
    End in the Ruma, and you choose again. End on seeds, and you sow them on.
    End in an empty pit, and you have lost. Gather every seed in the Ruma to win.
doubt-tchuka_ruma = Many sizes cannot be won, so ask before you start. The game is often called Indian, but was first printed in France, in 1895.
about-el_arnab = “The rabbit”: a sowing that goes round for ever.
play-el_arnab =
    There are no choices. Lift the pit where the last seed fell, and sow it round the ring.
    No lap ever ends in an empty pit, and in time the first position comes back.
about-ban_ban = Reported from Bosnia, with no rules ever published.
about-warra = Mentioned in Louisiana in 1919, without its rules.
