/** One short game in each format: Black Q16, White D4, Black passes, White R4. */
export const SAMPLES = {
  sgf: `(;GM[1]FF[4]SZ[19]PB[Kuro]BR[3d]PW[Shiro]WR[2k]KM[6.5]RE[W+3.5]DT[2020-04-08]
;B[pd]C[a \\] b](;W[dp];B[];W[qp])(;W[dd]AB[aa:bb]))
`,
  gib: String.raw`\HS
\[GAMEWHITENAME=Shiro(2K)\]
\[GAMEBLACKNAME=Kuro (3D)\]
\[GAMEBLACKNICK=Other\]
\[GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:35,DUM:0,GONGJE:65,TCNT:0\]
\[GAMETAG=S0,R0,D0,G65,W1,Z35,T30-3-600,C2020:04:08:01:26,I:x\]
\HE
\GS
2 1 0
5 0 &4
INI 0 1 0 &4
STO 0 2 1 15 3
STO 0 3 2 3 15
SKI 0 4
STO 0 5 2 16 15
\GE
`,
  ngf: `Rated game
19
Shiro   2K*
Kuro    3D*
www.example.com
0
0
6
20200408 [18:20]
5
White wins by 3.5!
4
PMABBQEEQ
PMACWEQQE
PMADBAAAA
PMAEWRQQR
`,
  ugf: `[Header]
Lang=SJIS
Date=2020/04/08,23:10:00,2020/04/09,00:20:30
Size=19
Hdcp=0,6.50
Winner=W,3.50
CoordinateType=IGS
PlayerB=Kuro,3d,,
PlayerW=Shiro,2k,,
[Data]
PP,B1,1,0
DD,W1,2,0
YA,B1,3,0
QD,W1,4,0
[ReviewNode]
NODE,1,0,0,0
NODE,2,1,16,4
  VARIATION,
    NODE,7,2,4,4
  VARIATIONEND,
NODE,3,2,4,16
[ReviewComment]
.Comment,2
A star point.
.Comment,7
Or here.
`,
};
