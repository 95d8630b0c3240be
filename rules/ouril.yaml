# The Cape Verdean cousin of Awalé.
format: 1
extends: awale
name:
  fr: Ouril
  en: Ouril
home:
  fr: Cap-Vert
  en: Cape Verde
about:
  fr: >-
    Un cousin de l’Awalé. Une graine seule ne se joue qu’en dernier recours, et qui prend tout doit
    rejouer pour nourrir l’autre.
  en: >-
    A cousin of Awalé. A single seed is played only as a last resort, and whoever takes everything plays
    again to feed the other.

rules:
  singles: last_resort
  grand_slam: feed_again

notes:
  singles:
    fr: >-
      Nourrir passe d’abord : si seule une case d’une graine peut nourrir l’adversaire, il faut la
      jouer. Toutes les sources ne le disent pas.
    en: >-
      Feeding comes first: if only a pit of one seed can feed the opponent, it must be played. Not every
      source says so.

tests:
  - name:
      fr: une graine seule attend
      en: a single seed waits
    from: 1,2,0,0,0,0/1,0,0,0,0,0 0-0 S
    refused: {A: singles}
  - name:
      fr: sauf si elle seule peut nourrir
      en: unless it alone can feed
    from: 2,0,0,0,0,1/0,0,0,0,0,0 0-0 S
    expect: {moves: [F]}
  - name:
      fr: le grand chelem récolte et fait rejouer
      en: a grand slam captures and plays again
    from: 3,0,0,0,2,2/1,1,0,0,0,0 0-0 S
    play: F
    expect:
      position: 3,0,0,0,2,0/0,0,0,0,0,0 4-0 S
