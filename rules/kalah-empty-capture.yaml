# The capture rule to use when comparing `solve` with published values.
format: 1
extends: kalah
name:
  fr: Kalah, récolte à vide
  en: Kalah, empty capture
about:
  fr: >-
    Ta dernière graine, tombée dans une de tes cases vides, va dans ta réserve même s’il n’y a rien en
    face.
  en: >-
    Your last seed, when it falls in one of your empty pits, goes to your store even if nothing faces
    it.

rules:
  capture_empty_opposite: true

notes:
  capture_empty_opposite:
    fr: Les solutions publiées du Kalah ont été calculées avec cette règle de récolte.
    en: The published solutions of Kalah were computed with this capture rule.

tests:
  - name: the last seed is banked although it faces an empty pit
    from: 1,0,0,0,0,2/1,0,0,0,0,5 0-0 S
    play: A
    expect:
      position: 0,0,0,0,0,2/1,0,0,0,0,5 1-0 N
