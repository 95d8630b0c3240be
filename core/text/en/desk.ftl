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
