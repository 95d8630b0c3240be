# Une variante de semoir. Change une règle, enregistre, puis vérifie : semoir check FICHIER
format: 1

# Le jeu de départ. « semoir list » donne les autres : kalah, songo, kulami, samourai…
extends: awale

name: {name}
about: Un Awalé où l'on récolte aussi les cases de 4 graines.

# Les règles qui changent. À l’invite, « ouvrir awalé » puis « régler » les montrent toutes.
rules:
  capture_counts: [2, 3, 4]

# Pour une idée qu'aucune règle ne couvre, enlève les # des trois lignes suivantes.
# hooks:
#   forbid: |
#     if captured > 9 { "Pas plus de 9 graines à la fois." }

# Un test : une position, des coups, et ce qui doit arriver.
# La position se lit : rangée de Sud / rangée de Nord, les deux réserves, qui joue.
tests:
  - name: une case de quatre se récolte
    from: 1,0,0,0,0,1/3,5,0,0,0,0 19-19 S
    play: F
    expect:
      score: [23, 19]
      turn: north
    refused:
      a: empty_pit
