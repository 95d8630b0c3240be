# The other reading of the protected pit.
format: 1
extends: songo
name:
  fr: Songo, case du fond protégée
  en: Songo, far pit protected
about:
  fr: La case qui ne se récolte jamais seule est la dernière de l’adversaire, et non sa première.
  en: The pit that is never captured alone is your opponent's last, not their first.

rules:
  protected_pit: last

notes:
  protected_pit:
    fr: >-
      Notre source protège « la dernière case adverse » : c’est ici la dernière dans le sens du semis.
      Le jeu traditionnel protège la première.
    en: >-
      Our source protects “the last opposing pit”: here, the last in sowing order. The traditional game
      protects the first.

tests:
  - name: the first pit is captured alone
    from: 5,0,0,0,0,2,0/1,0,0,0,0,6,0 28-28 S
    play: F
    expect: {score: [30, 28]}
  - name: the last is not
    from: 5,0,0,0,0,8,0/0,0,0,0,0,6,1 25-25 S
    play: F
    expect: {score: [25, 25]}
