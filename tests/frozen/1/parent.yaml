format: 1
family: sowing
rules:
  pits: 4
  skip_origin: true
  capture: count
  feeding: any
