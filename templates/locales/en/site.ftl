language-name = English
save = Save
cancel = Cancel
choose = Choose…
date-long = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[other] December
} { $year }
live-offline = Not connected. This page may be out of date, and will catch up by itself.
done-saved = Saved.

nav-skip = Skip to content
nav-site = Site
nav-events = Events
nav-event = Event
nav-staff = Arbiter
nav-rounds = Rounds

home-title = Mancala, over the board
home-lead = Pairings, standings, ratings and medals, as they happen.
home-playing = Playing now
home-coming = Coming up
home-finished = Latest results
home-all = All events
home-empty = No events yet. If you are an organiser, sign in to create one.
home-empty-organiser = No events yet. Create one, or import a file of results.
events-current = Current
events-removed = Removed
events-search = Search events

list-search = Name, club or country
list-find = Find
list-nothing = Nothing matches. Try fewer letters.
list-pages = Pages
list-previous = Previous
list-next = Next
field-page = Page

column-name = Name
column-rank = Rank
column-number = No.
column-points = Points
column-rating = Rating
column-country = Country
column-club = Club
column-team = Team
column-round = Round
column-round-short = R{ $round }
column-table = Table
column-opponent = Opponent
column-moves = Moves
column-result = Result
column-first = Moves first
column-second = Moves second

nav-festivals = Festivals
nav-ratings = Ratings
nav-medals = Medals
nav-players = Players
nav-games = Games
list-show = Show
list-download = Download:
column-games = Games
column-total = Total
column-performance = Performance
column-before = Before
column-change = Change
column-after = After
