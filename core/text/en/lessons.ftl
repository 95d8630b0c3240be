### Lessons and exercises.

ask-landing = { $side } plays { $mv }. Where does the last seed fall?
ask-harvest = { $side } plays { $mv }. How many seeds does that capture?
ask-board = { $side } plays { $mv }. How many seeds are then in each pit?
ask-board-north = First write the top row (North), from left to right.
ask-board-south = Now write the bottom row (South), from left to right.
ask-letter-case = Do you mean { $pit }, on { $side }'s side? South's pits have capital letters, and North's small ones. Answer yes or no.
ask-legal = What are all the legal moves for { $side }?
ask-score = What is { $first }'s score, then { $second }'s?
ask-score-leader = { $right ->
        [yes] Yes! Now give the two numbers.
       *[other] To be sure, count.
    } { $question }
ask-choice = Which is the right answer? Write it, or give its number.
ask-game = Your turn to play! You are { $side }, against the computer ({ $level } level).
ask-move =
    You play { $side }. { $goal ->
        [most_captured] Which move { $family ->
            [sowing] captures the most seeds
           *[other] scores the most points
        }?
        [extra_turn] Which move lets you play again?
        [safest] Which move { $family ->
            [samourai] stops { $other } from winning
           *[other] leaves { $other } the least to gain
        }?
        [best] Which is the best move?
        [win_in] Which move wins { $moves ->
            [1] at once
           *[other] by force, in { $moves } moves
        }?
        [legal] Find a legal move.
       *[other] Which move do you choose?
    }
answer-number = Answer with one number, in digits and without a sign.
answer-rows = A row is { $pits } numbers, with spaces between them.
answer-moves = Write all the moves, with spaces between them.
answer-score = The answer is two numbers, with a space between them.
answer-option = Write one of the options, or its number, from 1 to { $count }.

## After a wrong answer

wrong-letter-case = Careful: { $pit } is one of { $side }'s pits. Capitals are South's pits, and small letters North's.
wrong-relays =
    There { $count ->
        [one] is a relay
       *[other] are relays
    } in { $pits }: the sowing goes on from there.
wrong-count-along =
    Pit { $pit } holds { $one_stays ->
        [yes] { $held } seeds: one stays, and you sow { n-seeds }
       *[other] { n-seeds }
    }.{ $seeds ->
        [one] {""}
       *[other] {" "}Count with me: { $counted }…
    }
wrong-scripted = This sowing follows a special rule: read it again, then go seed by seed.
wrong-last-seed = { $banks ->
        [yes] Careful: this last seed is not sown in a pit.
       *[other] Where does the last one go?
    }
count-pit = { $number } in { $pit }
count-store = { $number } in the store
count-holds = pit { $pit } holds { n-seeds }
count-had = { $pit } (which held { $seeds })
wrong-harvest = The last seed falls in { $pit }. After the sowing, { $pits }. What does the rule say?
wrong-row-backwards = One row is backwards. Give it from left to right, as you see it.
wrong-pits =
    Count again { $count ->
        [one] pit
       *[other] pits
    } { $pits }.
wrong-missing-moves =
    You are missing { $count ->
        [one] { $count } legal move
       *[other] { $count } legal moves
    }.
wrong-score-order = Those are the right numbers the wrong way round: give { $first }'s first.
wrong-score-store =
    Count { $side }'s again: the score is the seeds in the store{ $bonus ->
        [0] {""}
       *[other] , with a bonus of { $bonus }
    }.
wrong-score-tiles =
    Count { $side }'s again: the majority on { $count ->
        [0] no tile
        [one] one tile of { $sizes } holes
       *[other] { $count } tiles, of { $sizes } holes
    }.{ $bonus ->
        [0] {""}
       *[other] {" "}There is a bonus too: { $bonus }.
    }
wrong-move = The move { $mv } { $effect }.
wrong-reply = Next, { $line }.
wrong-captures-less = { $gain ->
        [0] It { $family ->
            [sowing] captures nothing
           *[other] gains you no point
        }.
       *[other] Another move { $family ->
            [sowing] captures
           *[other] gains you
        } more than { $gain }.
    }
wrong-no-extra-turn = That move does not let you play again.
wrong-gives-more = Another move is safer.
wrong-not-best = Another move does better.
wrong-no-win =
    It does not win { $moves ->
        [1] at once
       *[other] by force in { $moves } moves
    }.
wrong-goal = That move is legal, but it does not do what is asked.

## Going through a lesson

lesson-step = Step { $number } of { $count }
lesson-help = You can always type: hint, answer, next, back, explore or quit.
lesson-prompt = answer
lesson-continue = (Enter to go on)
lesson-right = Well done, that is right!
lesson-wrong = That is not it.
lesson-try-again = Try again.
lesson-unreadable = I did not understand; that does not count as a mistake.
lesson-give-up = Type `answer` to see the solution, `next` to skip this step, or `quit` to stop the lesson.
lesson-hint =
    Hint{ $count ->
        [1] {""}
       *[other] {" "}{ $number } of { $count }
    }: { $hint }
lesson-no-hint = There is no hint here. Type `answer` to see the solution.
lesson-answer = The answer: { $answer }
lesson-answer-on-board = The answer is on the board: the ringed pits are those that have changed.
solution-pit = in pit { $pit }
solution-store = in the store
solution-rows = top row { $north }; bottom row { $south }
solution-points = { $points } for { $side }
lesson-also = { $moves } would also have done.
lesson-first-step = This is the first step already.
lesson-explore = Try whatever you like in this position. Type `back` to return to the lesson.
lesson-game-result = { $result ->
        [won] Well done, you have won!
        [lost] The computer wins this time.
       *[other] A draw: good game!
    }
lesson-end = End of the lesson
lesson-stopped = Lesson stopped at step { $number }
lesson-resume = To take it up again:
lesson-resume-by-menu = To take it up later, choose “Go on with” at the end of the menu.
lesson-found =
    At first try: { $found ->
        [one] { $found } right answer
       *[other] { $found } right answers
    } out of { $asked }.
lesson-again =
    To look at again: { $count ->
        [one] step
       *[other] steps
    } { $steps }.
lesson-next = Next lesson: “{ $title }” (`lesson { $name }`).
lesson-no-step = There is no step { $number }.
    .remedy = This lesson goes from 1 to { $count }.

## For authors

check-lesson = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }
lesson-empty-step = This step is empty.
    .remedy = Give it a `say`, a `play` or an `ask`.
lesson-stray-key =
    `{ $key }` is of no use { $ask ->
        [none] in a step without `ask`
       *[other] with `ask: { $ask }`
    }.
    .remedy = Remove it, or change the question. To play a move, write `play`.
lesson-few-options = A choice needs two options at least.
    .remedy = Write one on each line, after a dash.
lesson-answer-rank = Here `answer` takes the rank of the right option in `options`, from 1 to { $count }.
    .remedy = Write 1 for the first, 2 for the second, and so on.
lesson-ambiguous-rank = Whoever types { $rank } to mean “{ $option }” gets option number { $rank }.
    .remedy = Put “{ $option }” in place { $rank } of `options`.
lesson-one-goal = One goal is needed here.
    .remedy = Write either `win_in` or `script`.
lesson-other-family = `{ $ask }` has no meaning in { family }.
    .remedy = Ask something else, such as `legal`, `move` or `choice`.
lesson-game-over = The game is over here: there is no move to ask for.
    .remedy = Give this step a `position`.
lesson-too-hard = This goal needs too long a search.
    .remedy = Choose a simpler position, or a nearer goal.
lesson-no-move =
    No move meets this goal in this position:
    { $position }
    .remedy = Change the position or the goal.
lesson-after-moves = That is so after the moves { $moves }, which the lesson accepts.
lesson-many-branches = The right answers lead to more than { $limit } different positions here.
    .remedy = Give the next step a `position`.
lesson-trivial = Every legal move solves this exercise.
    .remedy = Choose a position in which one can go wrong.
lesson-disputed = The engine disputes the answer `{ $written }`: it finds { $right }.
    .remedy = Correct `answer`, the position or the question.
lesson-wrong-is-right = `{ $answer }` is a right answer, yet it has a note under `wrong`.
    .remedy = Remove the note, or change the position.
lesson-unfit = A shipped lesson must have an age, a duration, its texts in both languages and a hint on each question.
schema-lesson = { $key ->
        [format] The version of the format: 1.
        [title] The lesson's title.
        [about] What it teaches, in a sentence.
        [variant] The game: a shipped name, a path, or a variant written here.
        [rules] Rules to change.
        [age] The age from which it can be followed.
        [minutes] How long it takes.
        [next] The lesson to take next.
       *[other] The steps, in order.
    }

## Exercises

theme = { $theme ->
        [landing] last seed
        [harvest] best gain
        [safest] safest move
        [feeding] feeding
        [nda] nda
        [extra_turn] extra turn
        [closed_tiles] closed tiles
        [first_square] first square
       *[win] winning
    }
puzzles-title = Exercises: { $title }
puzzles-theme = These rules cannot give an exercise on the theme `{ $theme }`.
    .remedy = Choose { $possible }.
puzzles-few =
    The games played gave { $found ->
        [0] no exercise
       *[other] only { $found ->
            [one] { $found } exercise
           *[other] { $found } exercises
        }
    } of the { $count } asked for.
    .remedy = Try another theme, or a larger board.
puzzle-say =
    Theme: { $theme } ({ $difficulty ->
        [1] easy
        [2] middling
       *[other] hard
    }).
puzzle-hint = { $theme ->
        [landing] Put your finger on the pit, then move it on one pit for each seed.
        [harvest] { $family ->
            [sowing] For each pit, find where the last seed falls.
           *[other] Look for the largest tile on which your marble gives you the majority.
        }
        [safest] For each of your moves, look for the opponent's best reply.
        [feeding] The opponent has no seeds left. Which pits reach that row?
        [nda] First sow one seed in every other pit, then count what is left.
        [extra_turn] Look for the move after which it is still your turn.
        [closed_tiles] Follow the row and the column of the last marble, then leave out the closed tiles.
        [first_square] First find the samurai that have the right symbol next to them.
       *[other] See what the opponent can do after each of your moves.
    }
