## The leader's desk

page-desk = Leader's desk
page-desk-class = The class
page-desk-class-about = First names, progress, diplomas
page-desk-tournament = A tournament
page-desk-tournament-about = Pairings, results, standings
page-desk-print = Print
page-desk-print-about = Rules, boards, worksheets and souvenirs
page-desk-dispute = Settle a dispute
page-desk-dispute-about = Copy a board, and see who is right
page-desk-invent = Invent a game
page-desk-invent-about = Change the rules, and try them at once
page-desk-write = Write a lesson
page-desk-write-about = Your positions, your questions, your words

## The class

page-who = Who is playing?
page-who-ask = Tap your name. If there are two of you, each tap your own.
page-who-go = Let's go!
page-who-nobody = No name
page-who-change = Change
page-class-add = Add children
page-class-add-how = Write one first name on each line, or paste your list from a spreadsheet. An age may follow: "Lea, 7".
page-class-add-go = Add
page-class-private = It all stays in your folder, on this computer.
page-class-troubles = To work on
page-class-no-trouble = Nothing has given trouble so far.
page-class-practise = Practise
page-class-sheet = Worksheet
page-class-practise-all = Exercises on all of these
page-class-sheet-all = Print them
page-class-for-you = Exercises for you
page-class-lesson = Redo the lesson
page-class-diplomas = Diplomas
page-class-diploma = Diploma
page-class-stars = stars
page-class-done = Progress
page-class-name = First name
page-class-age = Age
page-class-save = Save
page-class-saved = Saved.
page-class-seat = It's their turn
page-class-remove = Remove from the class
page-class-keep = No, keep
page-class-nothing = Nothing so far. Lessons and exercises are noted here once the child has tapped their name under "Who is playing?".
class-size = { $count ->
        [0] No children yet
        [one] One child
       *[other] { $count } children
    }
class-added = { $count ->
        [0] Nobody was added.
        [one] One child was added.
       *[other] { $count } children were added.
    }
class-already-there = { $count } names of this list were in the class already. For another child of the same name, add that name alone.
class-age = age { $age }
class-nothing-yet = Nothing so far
class-under-way = { $title }, step { $step } of { $steps }
class-feat-lessons =
    { $lessons ->
        [one] One lesson
       *[other] { $lessons } lessons
    } finished, { $stars ->
        [one] one star
       *[other] { $stars } stars
    }
class-feat-exercises =
    { $tried ->
        [one] One exercise
       *[other] { $tried } exercises
    }{ $solved ->
        [0] {""}
       *[other] , { $solved } solved at first try
    }
class-feat-games =
    { $games ->
        [one] One game
       *[other] { $games } games
    } on the screen: { $titles }{ $more ->
        [yes] …
       *[other] {""}
    }
class-missed =
    { $missed ->
        [one] One question
       *[other] { $missed } questions
    } missed out of { $asked }
class-others = { $count ->
        [one] one other
       *[other] { $count } others
    }
class-removal = Remove { $name }? Their name, age, lessons and exercises will be erased for good. Their opponents in tournaments keep their points.
class-empty = The class has no children yet.
class-no-child = That child is not, or is no longer, in the class.
class-no-name = There is no first name in this. Write one on each line.
class-name-too-long = "{ $name }" is too long for a first name: { $most } letters at most. Write only one name on each line.
class-too-many = A class has { $most } children at most. For another group, use another folder.
class-file-full = The class file, { $file }, is full. Remove the children and tournaments of past years.
class-too-new = The class file, { $file }, comes from a later semoir. It is left as it is: use that version to open it.
class-damaged = The class file was damaged. It has been set aside, as it was, under the name { $file }, and the class starts afresh.
class-damaged-stuck = The class file, { $file }, is damaged, and could not be set aside: { $reason }. Move it to start afresh.
class-set-aside = A damaged class file has been set aside in your folder: { $files }. It may hold names; delete it if nobody is going to repair it.
class-not-noted = You can go on, but your progress is not being noted. { $cause }
idea = { $theme ->
        [landing] Seeing where the last seed falls
        [harvest] Finding what a move earns
        [safest] Playing a safe move
        [feeding] Feeding the opponent
        [nda] Sowing an nda
        [extra_turn] Playing again
        [closed_tiles] Finding the legal holes
        [first_square] Finding the legal moves
       *[win] Finding the winning move
    }
idea-legal-moves = Finding the legal pits
idea-counting = Counting the score
idea-rules = Understanding the rules

## Tournaments

page-tournaments = Tournaments
page-tournament-new = New tournament
page-tournament-needs-class = A tournament is between children of the class. Write their names first.
page-tournament-game = The game
page-tournament-players = Who plays?
page-tournament-all = All
page-tournament-none = Nobody
page-tournament-boards = Boards
page-tournament-minutes = Minutes
page-tournament-fewer = Fewer
page-tournament-more = More
page-tournament-age-groups = Age groups
page-tournament-format = The format
page-tournament-advised = recommended
page-tournament-begin = Start the tournament
page-tournament-how = The player on the left moves first. Tap the winner, or "=" for a draw.
page-tournament-draw = Draw
page-tournament-clear = Erase the result
page-tournament-on-screen = Play on the screen
page-tournament-earlier = Earlier round
page-tournament-later = Later round
page-tournament-next = Next round
page-tournament-extend = One more round
page-tournament-take-back = Cancel this round
page-tournament-attendance = Coming and going
page-tournament-attendance-how = The names in yellow are in the tournament. Tap a child who arrives, or who leaves.
page-tournament-newcomer = A child who is not in the class
page-tournament-back = Tournament
page-tournament-project = Project
page-tournament-waiting = Then, once their board is free:
page-tournament-diplomas = It is over! The diplomas
page-tournament-close = Stop here
page-tournament-half-played = Some games of this round have no result, so those who have finished theirs would have an advantage. For fair standings, finish the round, or erase its results. Stop all the same?
page-tournament-reopen = Go on
page-tournament-delete = Delete
page-tournament-deletion = Delete this tournament? Its results will be erased for good.
page-standings = Standings
page-pairings = Pairings
page-rank = Rank
page-points = Points
page-games = Games
page-has-left = has left
tournament-title = Tournament { $number }: { $game }
tournament-round-robin = Round robin
tournament-pools = Pools
tournament-swiss = Swiss system
tournament-round-robin-about = Everybody meets everybody else{ $grouped ->
        [yes] {" "}in their group
       *[other] {""}
    }.
tournament-pools-about = { $pools } pools, in which everybody meets everybody else. { $has_final ->
        [yes] The winners then play the final.
       *[other] Each pool has its winner.
    }
tournament-swiss-about = In each round, you meet somebody new who has about as many points.
tournament-games-each =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }, { $same ->
        [yes] {""}
       *[other] { $fewest } to{" "}
    }{ $most ->
        [one] { $most } game
       *[other] { $most } games
    } for each child.
tournament-duration = About { $minutes } minutes{ $fits ->
        [yes] {""}
       *[other] : too long
    }
tournament-length = Between beginners, three games in four end within { $moves } moves: allow about { $minutes } minutes a game, setting up included.
tournament-nothing-fits = No format fits in that time. Choose a shorter game, or add boards or minutes.
tournament-ages = { $same ->
        [yes] Age { $oldest }
       *[other] Ages { $youngest } to { $oldest }
    }
tournament-group-size = { $ages } ({ $count } children)
tournament-groups = The groups: { $groups }.{ $is_age_unknown ->
        [yes] {" "}Those whose age is not noted fill the smallest.
       *[other] {""}
    }
tournament-pool = Pool { $number }
tournament-final = Final
tournament-over = Finished
tournament-round-of = Round { $number } of { $rounds }
tournament-final-round = Round { $number }: final
tournament-board = Board { $board }{ $waits ->
        [yes] , once it is free
       *[other] {""}
    }
tournament-byes = With no opponent, which counts as a win: { $names }.
tournament-many-resting = { $count } children are resting.
tournament-removed = Removed child
tournament-points = A win is worth 2 points, and a draw 1.
tournament-ties = For players with the same points, tie-break 1 adds up { $first }; tie-break 2, { $second }.
tournament-tie-heading = Tie-break { $rank }
tournament-tie-meaning = { $tie ->
        [direct] the points won among those who are level
        [beaten] the points of the opponents they have beaten
       *[all] the points of all the opponents they have faced
    }
tournament-forfeits = Whoever leaves forfeits the games that they had yet to play.
tournament-qualifying = The first of each pool goes to the final; if nothing parts two firsts, lots are drawn.
tournament-placing =
    { $event } — place { $rank } of { $players }{ $is_over ->
        [yes] {""}
       *[other] {" "}so far
    }, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-took-part =
    { $event } — { $games ->
        [one] one game played
       *[other] { $games } games played
    }
tournament-sheet-reading = The number is the board's, and the player on the left moves first.
tournament-unknown = That tournament does not exist, or has been deleted.
tournament-too-few = A tournament needs two children at least.
tournament-no-format = That format does not suit these players. Choose another.
tournament-no-game = That game is no longer on the list.
tournament-results-missing = Some results of this round are missing.
tournament-all-met = Everybody has met already.
tournament-too-late = The final has begun: it is too late to join this tournament.

## Printing from the page

page-print-rules = Rule card
page-print-rules-about = All the rules, with examples
page-print-simple = Rules in pictures
page-print-simple-about = For those who cannot read
page-print-board = Paper board
page-print-board-about = At playing size, with its pieces
page-print-tiles = Kulami's tiles
page-print-tiles-about = The template, to make them
page-print-worksheet = A lesson's worksheet
page-print-worksheet-about = Its questions, then the answers
page-print-exercises = Fresh exercises
page-print-exercises-about = Different each time
page-print-slides = A lesson to project
page-print-slides-about = You lead it yourself
page-print-game = Souvenir of a game
page-print-game-about = With each player's best move
page-print-diploma = Diplomas
page-print-diploma-about = For one child, or for all
page-print-standings = A tournament's results
page-print-standings-about = The standings and the pairings
page-print-pairings = Tournament on paper
page-print-pairings-about = A grid to fill in by hand
page-print-this = The one you chose
page-print-lesson = The lesson
page-print-record = The game
page-print-for = For whom?
page-print-tournament = The tournament
page-print-answering = The children answer
page-print-writing = In writing
page-print-drawing = By drawing the seeds
page-print-names = One name on each line
page-print-go = Print
page-print-advice = A4 paper, at 100% scale. The print window can also make a PDF of it.
page-print-preview = Preview
page-print-full-screen = Full screen
page-print-preparing = The page is being prepared…
page-print-no-game = Play a game on the screen first: its souvenir is printed here.
page-print-no-child = Write the children's names first, under "The class".
page-print-no-tournament = There is no tournament yet.
page-souvenir = Souvenir
print-screen-game = The game on the screen
print-whole-class = The whole class
print-diploma = Diploma
print-diploma-for = in strategy games, awarded to
print-diploma-took-part = for taking part in our games
print-diploma-signature = Signature
print-souvenir-computer = The computer
print-souvenir-seat = { $name } ({ $side })
print-souvenir-players = { $first } against { $second }
print-souvenir-winner = Well done, { $name }!
print-souvenir-best = { $name }: best move
print-souvenir-praise = It is move { $number } of the game.{ $is_best ->
        [yes] {" "}The computer found nothing better.
       *[other] {""}
    }
print-draw = { $plays }. { $task }
print-draw-sown = Draw the seeds that are sown, and circle the last one.{ $may_capture ->
        [yes] {" "}If any are captured, cross them out.
       *[other] {""}
    }
print-draw-all = Draw all the seeds of the board after this move.

## The rules in pictures. These sentences see every key, as those of the rule card do.

simple-more = These are the main rules. The rule card has them all.
simple-set-up = Set the game up like this.
simple-seeds = Put { n-seeds } in each pit.
simple-marbles = Put the tiles together. Each player takes their marbles.
simple-choose = { $family ->
        [sowing] On your turn, choose a pit of your row.
       *[other] Red begins.
    }
simple-turns = Then the other player moves.
simple-sow =
    Pick up the seeds of one of your pits{ $leave_one ->
        [yes] , all but one
       *[other] {""}
    }. Sow them one by one{ $sow_own_store ->
        [yes] , in your store too
       *[other] {""}
    }.
simple-sow-somehow = Choose one of your pits, and sow its seeds.
simple-single-seed = Your pit has only one seed? Sow it.
simple-capture = { $capture ->
        [opposite] { simple-capture-opposite }
        [count_or_opposite] { simple-capture-count } { simple-capture-opposite }
        [beyond] You end before an empty pit? Capture the one after it{ simple-where }!
       *[other] { simple-capture-count }
    }
simple-where = { $capture_side ->
        [opponent] {" "}in the other row
       *[any] {""}
    }
simple-capture-count = Your last seed makes { $landing_counts }{ simple-where }? Capture the pit!
simple-capture-opposite = { $capture_after_lap ->
        [yes] After a lap, you
       *[other] You
    } end in an empty pit of yours? Capture the one opposite!
simple-chain = { $capture ->
        [beyond] Another empty pit? Capture the one after it{ simple-where } too!
       *[other] The pit before has { $counts }{ simple-where } too? Capture it too!
    }
simple-in-passing =
    On its way, a seed makes { $counts }{ simple-where }? { $capture_in_passing ->
        [owner] The pit's owner captures it.
       *[other] Capture the pit!
    }
simple-claim = Your last seed makes { $claim_count } in the other row? That pit may become yours.
simple-grand-slam =
    You would take all the other player's seeds? { $grand_slam ->
        [no_capture] Then you capture nothing.
        [forbidden] That is not allowed.
        [last_resort] Play another move, if you can.
        [feed_again] Take them, and move again.
       *[other] That is allowed.
    }
simple-pie = As a first move, North may swap sides with South.
simple-rounds = A new round: fill your pits from your store. Not enough? The others are closed.
simple-relay = { $relay ->
        [next] Your hand is empty? Pick up the seeds of the next pit, and go on.
       *[other] You end in a pit with seeds? Pick them all up, and go on.
    }
simple-nda = With { $lap } seeds or more, go round once, then sow in the other row.
simple-feeding = The other player has no seeds? You must give them { $feeding ->
        [most] as many as you can
        [fullest] some, from your fullest pit
       *[other] some
    }.
simple-protected-pit = The other player's { $protected_pit ->
        [first] first
       *[other] last
    } pit is never captured alone.
simple-most-seeds =
    At the end, the { $misere ->
        [yes] smaller
       *[other] bigger
    } store wins.
simple-most-points =
    At the end, whoever has { $family ->
        [sowing] { $misere ->
            [yes] fewer
           *[other] more
        }
       *[other] more
    } points wins.
simple-in-line = Put your marble in the row or the column of the last one.
simple-closed-tiles = Do not play on { $blocked_tiles ->
        [1] the tile of the last move
       *[other] the tiles of the last two moves
    }.
simple-last-marble = No marble left, or no hole allowed? Count the points.
simple-tile-score = You have more marbles on a tile? A point for each hole!
simple-area = The biggest group of marbles earns extra points.
simple-chains = A line of { $chain_length } marbles or more can earn points.
simple-straight-line = Move a samurai in a straight line.
simple-distance = Go as far as the other player did, give or take one square.
simple-first-square = They stop on a symbol? Set off through the same symbol.
simple-iki-zumari = Whoever cannot move has lost.
simple-anzen = You stop on Anzen? You may move again.
