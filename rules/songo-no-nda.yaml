# To see what the nda brings: semoir compare songo songo-no-nda
format: 1
extends: songo
name:
  fr: Songo sans nda
  en: Songo without the nda
about:
  fr: >-
    Pas de grenier : une grosse case se sème comme les autres, tout autour du plateau, en sautant sa
    case de départ.
  en: >-
    No granary: a large pit is sown like any other, all round the board, passing over its own pit.

rules:
  nda: none

tests:
  - name: the fourteenth seed passes over its pit and is sown
    from: 14,0,0,0,0,0,0/4,4,4,4,4,4,4 14-14 S
    play: A
    expect:
      position: 0,2,1,1,1,1,1/5,5,5,5,5,5,5 14-14 N
