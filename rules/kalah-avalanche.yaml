# The “avalanche” mode of phone games.
format: 1
extends: kalah
name:
  fr: Kalah avalanche
  en: Kalah, avalanche
home:
  fr: Jeux pour téléphone
  en: Phone games
about:
  fr: >-
    Pas de récolte, mais des relais : tant que ta dernière graine tombe dans une case pleine, tu
    continues.
  en: >-
    No captures, but relays: as long as your last seed falls in a filled pit, you go on.

rules:
  relay: true
  capture: none

notes:
  relay:
    fr: >-
      Les applications placent parfois les graines de départ au hasard ; ici, il y en a quatre par case.
    en: Apps sometimes deal the opening seeds at random; here each pit has four.

tests:
  - name:
      fr: le relais continue jusqu’à une case vide, sans récolte
      en: the relay goes on to an empty pit, with no capture
    from: 2,0,1,0,0,1/1,3,0,0,0,1 0-0 S
    play: A
    expect:
      position: 0,1,0,1,1,1/1,3,0,0,0,1 0-0 N
