# A rule that children often invent.
format: 1
extends: awale
name:
  fr: Awalé dans les deux sens
  en: Awalé, both ways
about:
  fr: À chaque coup, tu choisis dans quel sens tu sèmes.
  en: At each move, you choose which way to sow.

rules:
  choose_direction: true

notes:
  choose_direction:
    fr: La récolte en chaîne recule toujours par rapport au sens choisi.
    en: A chain of captures always runs against the way that was chosen.

tests:
  - name:
      fr: >-
        `C-` sème dans l’autre sens
      en: >-
        `C-` sows the other way round
    play: C-
    expect:
      position: 5,5,0,4,4,4/4,4,4,4,5,5 0-0 N
  - name:
      fr: la chaîne suit le semis à rebours
      en: the chain runs back along the sowing
    from: 2,0,0,0,0,1/3,1,0,1,1,2 0-0 S
    play: A-
    expect:
      position: 0,0,0,0,0,1/3,1,0,1,0,0 5-0 N
