/** A short game on 9×9 in two figures. In the second, White captures and fills in. */
export const TWO_FIGURES = `(;SZ[9];B[ee];W[ge];B[fd];W[gd];B[ff];W[gf];B[fg];W[fc];B[ec];W[eb];B[gc];W[fb];B[hd];W[hc]
  ;B[gb];W[he];B[db];W[dc];B[ed];W[cb];B[gg]LB[cc:A][hg:B];FG[]W[ga];B[cc];W[da];B[hb];W[ib];B[cd];W[ha];B[hg];W[gb];B[])`;
