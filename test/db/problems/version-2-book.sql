-- The rows that version 2 wrote on importing a book of six problems, one of which it dropped as a duplicate.

INSERT INTO originals VALUES (1, X'd425c197178af4ecaa9d2fc74ba808c8', 'Book.sgf');
INSERT INTO original_parts VALUES (1, 0, X'8590414bc4301085effb2b7a6cf117484fcd2a7a1029ac50f0f10e33d3d9ec21d24523b2ff5e9295a52b82872139e47bdfbcb4fdee15b77c78c6fdc93f38048812aa8429312be16584c30431428d30236623dc88bd11b18c12510815f60126ec27eceb5d84dda6bd68765992737cc2542267e16fe1108aae6aff10f6a12aa6127b16adc3c7f479e9106311b8b3fd59a29caadce2e6d1df9ddd1a7c598eebee6776a5df624c726a2437f9e04d5e8e55ae57cdc292f3f2f64f4cf0b47c15381eaee03b4f9e7d2eb459fd99b9bc7267b7f906');
INSERT INTO problems VALUES ('82b1445bb8960ee5', 'imported', 1, 'basic', 1, 'capture', 1, 'Eyes', 'Book', '{"width":9,"height":9,"black":[4,9,10,11,12,13],"white":[1,6,15,18,19,20,21,22,23,24],"ko":null,"toPlay":1,"targets":[1],"answers":[0,2],"line":[0,2,3],"tags":[]}', '(;SZ[9]GN[Eyes]PL[B]AB[ea][ab][bb][cb][db][eb]AW[ba][ga][gb][ac][bc][cc][dc][ec][fc][gc]
;B[ca];W[fa];B[aa])
');
INSERT INTO problems VALUES ('f352f069d69771de', 'imported', 2, NULL, 1, 'capture', 1, 'Stale', 'Book', '{"width":9,"height":9,"black":[1,4,13,18,19,20,21,22],"white":[3,9,10,11,12],"ko":null,"toPlay":-1,"targets":[],"answers":[0],"line":[0,2],"tags":[]}', '(;SZ[9]GN[Stale]PL[W]AB[ba][ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db]
;W[aa];B[ca])
');
INSERT INTO problems VALUES ('5a091f5bfebedf8f', 'imported', 3, NULL, 1, 'capture', 1, 'Plus', 'Book', '{"width":9,"height":9,"black":[9,60],"white":[40],"ko":null,"toPlay":1,"targets":[],"answers":[0],"line":[0],"tags":[]}', '(;SZ[9]GN[Plus]PL[B]AB[ab][gg]AW[ee]
(;B[aa])
(;B[bb]C[+Here]))
');
INSERT INTO problems VALUES ('3ad10c9a8d940f0f', 'imported', 4, NULL, 1, 'capture', 1, 'Top', 'Book', '{"width":9,"height":9,"black":[9,10,60],"white":[18,19,20],"ko":null,"toPlay":1,"targets":[],"answers":[11],"line":[11],"tags":[]}', '(;SZ[9]GN[Top]C[Play at the top]PL[B]AB[ab][bb][gg]AW[ac][bc][cc]
;B[cb])
');
INSERT INTO problems VALUES ('2c0a82a5e9721eb5', 'imported', 5, NULL, 1, 'capture', 1, 'Deleted', 'Book', '{"width":9,"height":9,"black":[20],"white":[30],"ko":null,"toPlay":1,"targets":[],"answers":[40],"line":[40],"tags":[]}', '(;SZ[9]GN[Deleted]PL[B]AB[cc]AW[dd]
;B[ee])
');
