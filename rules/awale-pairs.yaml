# An invented variant, with a `sow` hook that drops the seeds two at a time.
format: 1
extends: awale
name:
  fr: Awalé deux par deux
  en: Awalé, two by two
about:
  fr: Sème deux graines dans chaque case, et non une seule.
  en: Sow two seeds in each pit, not one.

hooks:
  sow: |
    board.lift(pit);
    let at = pit;
    while board.hand > 0 {
        at = if reversed { board.previous(at) } else { board.next(at) };
        if at == pit { continue; }
        board.drop(at);
        if board.hand > 0 { board.drop(at); }
    }
    at

notes:
  sow:
    fr: >-
      Sème tes graines deux par deux. S’il n’en reste qu’une, elle tombe seule dans la case suivante.
    en: Sow your seeds two at a time. If only one is left, it falls alone in the next pit.

tests:
  - name:
      fr: deux graines par case
      en: two seeds in each pit
    play: A
    expect:
      position: 0,6,6,4,4,4/4,4,4,4,4,4 0-0 N
  - name:
      fr: la graine en trop tombe seule, et récolte
      en: the odd seed falls alone, and captures
    from: 1,0,0,0,0,3/0,2,0,0,0,4 0-0 S
    play: F
    expect:
      position: 1,0,0,0,0,0/0,0,0,0,0,4 5-0 N
  - name:
      fr: la case de départ est sautée
      en: the starting pit is skipped
    from: 24,0,0,0,0,0/2,2,2,2,2,2 0-0 S
    play: A
    expect:
      position: 0,4,2,2,2,2/4,4,4,4,4,4 0-0 N
