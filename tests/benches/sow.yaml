# Awalé with a `sow` hook that does what `skip_origin` does, to measure what it costs.
extends: awale
hooks:
  sow: |
    board.lift(pit);
    let at = pit;
    while board.hand > 0 {
        at = board.next(at);
        if at != pit { board.drop(at); }
    }
    at
