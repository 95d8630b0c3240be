# The second of the publisher's two extra rules.
format: 1
extends: kulami
name:
  fr: Kulami, bonus de chaînes
  en: Kulami, chain bonus
about:
  fr: En plus des pièces, les alignements de 5 billes ou plus rapportent des points.
  en: Besides the tiles, straight runs of 5 marbles or more score.

rules:
  chain_bonus: true

notes:
  chain_bonus:
    fr: Le bonus de chaînes est une des « règles supplémentaires » du livret de l’éditeur.
    en: The chain bonus is one of the extra rules in the publisher's rulebook.

tests:
  - name: a chain of five adds five
    from: aaabbb/cccddd rrrrr./b..... B
    expect: {score: [11, 3]}
  - name: four in a row add nothing
    from: aaabbb/cccddd rrrr.r/b..... B
    expect: {score: [6, 3]}
  - name: only the difference counts
    from: aaabbb/cccddd/eeefff rrrrrr/bbbbb./...... B
    expect: {score: [7, 6]}
