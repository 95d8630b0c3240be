format: 1
extends: kulami
rules:
  layout: aabbc/aaddc/eeddc/fggg./fggg.
  tiles: any
  marbles: 10
