format: 1
extends: samourai
rules:
  board: ..X.X.X.X../.SDIK.KIDS./.IKSD.DSKI./.KIDS.SDIK./.DSKI.IKSD./.....A...../.DSKI.IKSD./.KIDS.SDIK./.IKSD.DSKI./.SDIK.KIDS./..X.X.X.X..
