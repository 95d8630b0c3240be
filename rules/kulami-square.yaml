format: 1
extends: kulami
rules:
  layout: aabbbccd/aabbbccd/aaeeeffg/hhiijffg/hhiijkkg/lliimkkn/lloomppn/lloomqqq
