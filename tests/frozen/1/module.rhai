fn last(g) { g.moves[-1] }
