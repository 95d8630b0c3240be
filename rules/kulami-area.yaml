# The first of the publisher's two extra rules.
format: 1
extends: kulami
name:
  fr: Kulami, bonus de zone
  en: Kulami, area bonus
about:
  fr: >-
    En plus des pièces, le plus grand groupe de billes rapporte des points : garde les tiennes côte à
    côte.
  en: >-
    Besides the tiles, the largest group of marbles scores: keep yours side by side.

rules:
  area_bonus: true

notes:
  area_bonus:
    fr: Le bonus de zone est une des « règles supplémentaires » du livret de l’éditeur.
    en: The area bonus is one of the extra rules in the publisher's rulebook.

tests:
  - name: a group of three, across tiles, against one adds two
    from: aab/aab/ccc .rr/..r/b.. B
    expect: {score: [8, 3]}
  - name: marbles that touch by a corner are no group
    from: aab/aab/ccc .r./..r/b.. B
    expect: {score: [6, 3]}
