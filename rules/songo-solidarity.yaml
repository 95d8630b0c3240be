# What counts is the seeds that arrive, not the seeds that leave.
format: 1
extends: songo
name:
  fr: Songo solidaire
  en: Songo with solidarity
about:
  fr: >-
    Quand la rangée de l’adversaire est vide, tu dois lui donner le plus de graines possible. À partir
    de 7, tous les coups se valent.
  en: >-
    When your opponent's row is empty, you must give it as many seeds as you can. From 7 on, all moves
    are as good.

rules:
  feeding: most

notes:
  feeding:
    fr: Cette façon de nourrir est celle que donne le Club Awalé.
    en: This feeding rule is the one that Club Awalé gives.

tests:
  - name: F gives three seeds, and the fuller A only one
    from: 7,0,0,0,0,4,0/0,0,0,0,0,0,0 30-29 S
    expect: {moves: [F]}
    refused: {A: feeding}
  - name: seven seeds are enough
    from: 0,0,0,0,9,15,0/0,0,0,0,0,0,0 23-23 S
    expect: {moves: [E, F]}
