## A board that is set by tapping

sketch-too-many-seeds = There cannot be more than { $most } seeds in all.
sketch-too-many-samurai = A side cannot have more than { $most } samurai. Tap one of them to remove it.
sketch-no-seeds = The board is empty. Put some seeds in the pits first.
sketch-no-samurai = Each side needs at least one samurai.
sketch-no-marble = There is no marble in { $hole }.
sketch-not-straight = A samurai moves in a straight line.
sketch-last-missing =
    You have yet to show { $is_last ->
        [yes] the last marble played
       *[other] the marble before the last
    }: the next move depends on it.
sketch-closed = { $side }'s closed pits
sketch-anzen = { $side }'s stops on Anzen
sketch-ground-size = A board has { $least } to { $most } squares a side.
sketch-ground-unfit = { $cause } It needs as many Shiro at the top as at the bottom, from 1 to { $most }, and one Anzen at most.
page-sketch-how-sowing = How many seeds are in the ticked pit?
page-sketch-how-marble = Tap the holes that hold marbles of this colour. Tap a marble to remove it.
page-sketch-how-last = Tap that marble on the board.
page-sketch-how-samurai = Tap the squares where this side's samurai stand. Tap one of them to remove it.
page-sketch-how-from = Tap the square where the last move started.
page-sketch-how-to = Now tap the samurai, where it stopped.
page-sketch-how-ground = Choose a kind of square, then tap the board. Red plays at the bottom.
page-sketch-one-less = One seed less
page-sketch-one-more = One seed more
page-sketch-ten-more = Ten, and then…
page-sketch-claimed = Claimed pit
page-sketch-round = Round
page-sketch-turn = Whose turn is it?
page-sketch-tools = What do you want to place?
page-sketch-last = Last marble
page-sketch-before-last = The one before
page-sketch-last-move = Last move
page-sketch-no-last-move = No move has been played
page-sketch-lay = Lay my tiles
page-sketch-draw = Draw my board
page-sketch-brushes = Kinds of square
page-sketch-columns = Columns
page-sketch-rows = Rows
page-sketch-clear = Clear
page-sketch-reset = Start
page-sketch-done = That's it

## What all drafts have in common

draft-no-name = First write a name, with at least one letter or digit.
draft-clash = Your folder already has "{ $name }". Do you want to replace it? If not, choose another name.
draft-name-needed = That is the name of the game that your work needs. Choose another.
draft-unwritable-text = This text cannot be written in a file. Try to put it another way.
page-draft-unsaved = Not saved yet
page-draft-saved = It is saved in your folder.
page-draft-discard = Forget my changes
page-draft-versions = Another version
page-draft-save = Save
page-draft-replace = Yes, replace it
page-draft-give-up = Give up
page-draft-less = Less
page-draft-more = More

## Settling a dispute

dispute-board-saved = "{ $title }" is saved. You will find it on the home screen, with the games of your folder.
page-dispute-title = Settle a dispute
page-dispute-which = Which game are you playing?
page-dispute-copy = Copy your board
page-dispute-ask-sowing = Tap the pit in question.
page-dispute-ask-kulami = Tap the hole in question.
page-dispute-ask-samourai = Tap the samurai, then the square that it wants to go to.
page-dispute-allowed = This move is allowed.
page-dispute-refused = This move is not allowed.
page-dispute-another = Another move
page-dispute-correct = Correct
page-dispute-go-on = Play on
page-dispute-board-name = To keep this board, give it a name

## Writing a lesson

write-first-title = My lesson
write-step = Step { $number }
write-task = { $task ->
        [nothing] None: only an explanation
        [landing] Where does the last seed fall?
        [harvest] What does this move capture?
        [board] What does the board become?
        [legal] What are all the legal moves?
        [score] What is the score?
        [any_move] Play a legal move
        [most_captured] Which move { $family ->
            [sowing] captures
           *[other] scores
        } the most?
        [extra_turn] Which move plays again?
        [safest] Which is the safest move?
        [best] Which is the best move?
        [win_in_one] Win in one move
        [win_in_two] Win in two moves
        [choice] My own multiple choice
       *[game] Finish the game
    }
write-answer = Answer: { $answer }
write-no-move = On this board, no move answers this question. Change the board or the question.
write-step-at-fault = The lesson is not saved, because of step { $number }. { $cause }
write-only-step = A lesson has at least one step.
write-fixed-step = A step that changes the game or its rules must stay where it is: the later ones depend on it.
write-option-needed = The right answer must stay, and at least one other.
write-texts-removed = Texts that no longer go with the question were removed. "Undo" brings them back.
write-moves-removed = The moves that this step showed are no longer legal, and were removed. "Undo" brings them back.
page-write-title = Write a lesson
page-write-which = A new lesson, on which game?
page-write-own = Change one of your lessons
page-write-shipped = Start from one of semoir's lessons
page-write-steps = The steps
page-write-add = Add a step
page-write-name = The lesson's title
page-write-board = Set the board
page-write-task = The question
page-write-own-task = A question written by hand
page-write-tap-move = To ask about another move, tap its pit.
page-write-say = Your sentence, before the question
page-write-say-only = Your explanation
page-write-say-choice = Your question
page-write-option = Answer
page-write-right = This is the right answer
page-write-hint = A hint
page-write-another-hint = Another hint
page-write-then = Your sentence, after the answer
page-write-handwork = This step also has details written by hand. They are kept.
page-write-earlier = Earlier
page-write-later = Later
page-write-remove = Remove
page-write-finish = Finish
page-write-try = Take the lesson
page-write-print = Print the worksheet
