rating-system-elo = Elo
rating-system-elo-description = By the month, with K 40 for the first 30 games and for juniors below 2300, then 20, and 10 once 2400 is reached. Easy to check by hand.
rating-system-glicko2 = Glicko-2
rating-system-glicko2-description = By the month. Each rating has a deviation, and moves faster while little is known of the player.
rating-system-whole-history = Whole history
rating-system-whole-history-description = Fits all games at once, and so makes the most of few games. A rating can move when past opponents play.

rating-bad-k = give a number from 1 to 400, or “schedule”
rating-nothing-to-predict = There is nothing to predict: no game is in a later month than the middle one.
rating-file-no-headings = No row has the headings date, first, second and score.
rating-file-broken = The file is damaged: { $cause }
rating-file-too-large = Unpacked, the file is larger than the limit of { $megabytes } MB.
rating-file-empty-cell = Line { $line } lacks its date, a player or the score.
rating-file-same-player = Line { $line } has “{ $player }” on both sides.
rating-file-bad-score = Line { $line }: “{ $text }” is not a score. Give the first player's: 1, 0.5 or 0.
rating-file-bad-date = Line { $line }: “{ $text }” is not a date in the years { $first } to { $last }. Write it as 2025-08-31.
rating-file-ambiguous-date = Line { $line }: in “{ $text }”, either the day or the month could come first. Write dates as 2025-08-31.
