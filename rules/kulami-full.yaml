# Both of the publisher's extra rules.
format: 1
extends: kulami
name:
  fr: Kulami, les deux bonus
  en: Kulami, both bonuses
about:
  fr: >-
    Les pièces, le plus grand groupe et les chaînes rapportent tous des points : le Kulami des joueurs
    aguerris.
  en: >-
    Tiles, the largest group and chains all score: Kulami for seasoned players.

rules:
  area_bonus: true
  chain_bonus: true

notes:
  area_bonus:
    fr: Le bonus de zone est une des « règles supplémentaires » du livret de l’éditeur.
    en: The area bonus is one of the extra rules in the publisher's rulebook.
  chain_bonus:
    fr: Le bonus de chaînes est une des « règles supplémentaires » du livret de l’éditeur.
    en: The chain bonus is one of the extra rules in the publisher's rulebook.

tests:
  - name: six for the tiles, four for the group and five for the chain
    from: aaabbb/cccddd rrrrr./b..... B
    expect: {score: [15, 3]}
