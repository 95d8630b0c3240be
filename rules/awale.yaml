format: 1
family: sowing
rules:
  skip_origin: true
  capture: count
  grand_slam: no_capture
  feeding: any
  target: majority
