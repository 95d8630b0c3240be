format: 1
extends: kalah-mini
name: if-then
notes:
  sow:
    fr: |-
      Quand ma dernière graine fait 5 dans une case, alors je récolte cette case.
      Quand ma dernière graine tombe chez moi en D ou d, alors je mets dans ma réserve une graine de ma case la plus pleine.
      Quand ma dernière graine tombe chez l’adversaire en C ou c, alors je vole une graine dans la réserve de l’adversaire.
      Quand ma dernière graine tombe dans ma réserve, alors je mets dans ma réserve une graine de ma case la plus pleine.
    en: |-
      When my last seed makes 5 in a pit, then I capture that pit.
      When my last seed falls in D or d on my side, then I put one seed from my fullest pit in my store.
      When my last seed falls in C or c on my opponent's side, then I steal one seed from my opponent's store.
      When my last seed falls in my store, then I put one seed from my fullest pit in my store.
  again:
    fr: |-
      Quand ma dernière graine tombe dans une case vide, alors je rejoue.
      Quand mon coup récolte au moins 5 graines, alors je rejoue.
    en: |-
      When my last seed falls in an empty pit, then I play again.
      When my move captures at least 5 seeds, then I play again.
  forbid:
    fr: Quand ma dernière graine tombe dans la case b, alors ce coup est interdit, sauf si je n’en ai pas d’autre.
    en: When my last seed falls in pit b, then that move is forbidden, unless I have no other.
  unchecked: Sing while you sow.
hooks:
  sow: |
    let last = board.landing(move);
    let seeds = board.landing_seeds(move);
    let end = board.sow(pit);
    board.harvest(end);

    // [makes 5, capture] When my last seed makes 5 in a pit, then I capture that pit.
    if seeds == 5 {
        board.capture(last, side);
    }

    // [own_pit 4, bank] When my last seed falls in D or d on my side, then I put one seed from my fullest pit in my store.
    if (side == "south" && last == "D") || (side == "north" && last == "d") {
        let fullest = pit;
        let at = board.next(pit);
        while at != pit {
            if board.owner(at) == side && board.seeds(at) > board.seeds(fullest) { fullest = at; }
            at = board.next(at);
        }
        if board.lift(fullest, 1) == 1 { board.drop(board.store(side)); }
    }

    // [opposing_pit 3, steal] When my last seed falls in C or c on my opponent's side, then I steal one seed from my opponent's store.
    if (side == "south" && last == "c") || (side == "north" && last == "C") {
        let other = board.owner(board.opposite(pit));
        if board.lift(board.store(other), 1) == 1 { board.drop(board.store(side)); }
    }

    // [store, bank] When my last seed falls in my store, then I put one seed from my fullest pit in my store.
    if last == "store" {
        let fullest = pit;
        let at = board.next(pit);
        while at != pit {
            if board.owner(at) == side && board.seeds(at) > board.seeds(fullest) { fullest = at; }
            at = board.next(at);
        }
        if board.lift(fullest, 1) == 1 { board.drop(board.store(side)); }
    }

    end
  again: |
    let seeds = before.landing_seeds(move);

    // [empty_pit, again] When my last seed falls in an empty pit, then I play again.
    if seeds == 1 {
        true
    }

    // [captures 5, again] When my move captures at least 5 seeds, then I play again.
    else if captured >= 5 {
        true
    }
  forbid: |
    let last = before.landing(move);

    // [pit b, forbid] When my last seed falls in pit b, then that move is forbidden, unless I have no other.
    if last == "b" {
        #{fr: "Quand ma dernière graine tombe dans la case b, alors ce coup est interdit, sauf si je n’en ai pas d’autre.",
          en: "When my last seed falls in pit b, then that move is forbidden, unless I have no other."}
    }
