<!-- The rooms of Descent. DescentThemeDefinitions.xml has their legends, and docs/descent-mods.md the rules that they keep. -->
<Definitions>
  <RoomDefinition name="Landing" role="start">
    <Rows>
      ####++####
      #c__..__c#
      %_*....*_%
      %_......_%
      +...Wh...+
      +...hh...+
      %_......_%
      %_*....*_%
      #c__..__c#
      ####++####
    </Rows>
  </RoomDefinition>

  <!-- The way by which the Warden came has fallen in. -->
  <RoomDefinition name="Stairfoot" role="start">
    <Rows>
      ######++######
      #6543%..%3456#
      #5432....2345#
      #X321*..*123X#
      #X21......12X#
      %r..........r%
      +.....Wh.....+
      +.....hh.....+
      %c..........c%
      #__O......O__#
      #___......___#
      #p__s....s__p#
      #r___,,,,___r#
      ######++######
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Gatehouse" role="end">
    <Rows>
      ######++######
      #r__%....%__r#
      #_s_......_s_#
      #___.*..*.___#
      %............%
      %.....ut.....%
      +....OPPO....+
      +....OPPO....+
      %.....tu.....%
      %............%
      #___.*..*.___#
      #_s_......_s_#
      #r__%....%__r#
      ######++######
    </Rows>
  </RoomDefinition>

  <!-- The portal stands in a moat. -->
  <RoomDefinition name="Well" role="end">
    <Rows>
      ######++######
      ##s...,,...s##
      #*.~~~,,~~~.*#
      #..~~~,,~~~..#
      %.~~......~~.%
      %.~~..ut..~~.%
      +,,,.OPPO.,,,+
      +,,,.OPPO.,,,+
      %.~~..tu..~~.%
      %.~~......~~.%
      #..~~~,,~~~..#
      #*.~~~,,~~~.*#
      ##s...,,...s##
      ######++######
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Reliquary" role="vault">
    <Rows>
      ####++####
      #$X_.._X$#
      #X*....*X#
      %_......_%
      +...Wh...+
      +...hh...+
      %_......_%
      #X*....*X#
      #$X_.._X$#
      ####++####
    </Rows>
  </RoomDefinition>

  <!-- Each corner hides something behind a weak wall. -->
  <RoomDefinition name="Treasury" role="vault">
    <Rows>
      ######++%%####
      #$_X_c..spX_$#
      #__X_.....X__#
      #XXO......OXX#
      %p..111111.__#
      %s..122221..c#
      +...12@@21...+
      +...12@@21...+
      #c..122221..s%
      #__.111111..p%
      #XXO......OXX#
      #__X....._X__#
      #$_Xps..c_X_$#
      ####%%++######
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Crossing" role="hall">
    <Rows>
      ####%%++%%####
      #v__e....e__v#
      #__O......O__#
      #O.*......*.O#
      %e..........e%
      %....XXXX....%
      +....XXXX....+
      +....XXXX....+
      %....XXXX....%
      %e..........e%
      #O.*......*.O#
      #__O......O__#
      #v__e....e__v#
      ####%%++%%####
    </Rows>
  </RoomDefinition>

  <!-- A long way between pillars, with a raised walk on each side. -->
  <RoomDefinition name="Gallery" role="hall">
    <Rows>
      ####++####
      #p_.,,._p#
      #e_O,,O_e#
      %__.,,.__%
      %c_X,,X_c%
      #e_.,,._e#
      #__O,,O__#
      #...,,...#
      +...,,...+
      +.k.,,...+
      #__O,,O_e#
      #e_.,,.__#
      %c_X,,X_c%
      %__.,,.__%
      #e_O,,O_e#
      #v_.,,._k#
      #r_.,,._r#
      ####++####
    </Rows>
  </RoomDefinition>

  <!-- Go round the walls, or through them. -->
  <RoomDefinition name="Switchback" role="hall">
    <Rows>
      ##++##########
      #.......e..*v#
      #..r.........#
      #XXXX##%%#...#
      #e..c...k....#
      #..........e.%
      +....xx.e....+
      +....e.xx....+
      %.e..........#
      #....k...c..e#
      #...#%%##XXXX#
      #.........r..#
      #v*..e.......#
      ##########++##
    </Rows>
  </RoomDefinition>

  <!-- A sunken middle, which the corners look down on. -->
  <RoomDefinition name="Undercroft" role="hall">
    <Rows>
      ####%%++%%####
      #4!321..123E4#
      #E43..e...34!#
      #33k......k33#
      %2..aaaaaa..2%
      %1..abbbba..1%
      +...abggba.e.+
      +.e.abggba...+
      %1..abbbba..1%
      %2..aaaaaa..2%
      #33k......k33#
      #!43...e..34E#
      #4E321..123!4#
      ####%%++%%####
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Ossuary" role="hall" theme="Crypt" weight="2">
    <Rows>
      BBBBBB++BBBBBB
      Bc_BBB__BBB_vB
      B_e_r____r_e_B
      B__BB____BB__B
      BB_BB_XX_BB_BB
      Br_________ecB
      +__c_=__=____+
      +____=__=_c__+
      Bce_________rB
      BB_BB_XX_BB_BB
      B__BB____BB__B
      B_e_r____r_e_B
      Bv_BBB__BBB_cB
      BBBBBB++BBBBBB
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Cistern" role="hall" theme="Crypt" weight="2">
    <Rows>
      MMMMMM++MMMMMM
      MG.~~~..~~~.GM
      M.eO~~..~~Oe.M
      M~~~~~ee~~~~~M
      M~~~X~..~X~~~M
      M~~~~~..~~~~~M
      +..e......e..+
      +..e......e..+
      M~~~~~..~~~~~M
      M~~~X~..~X~~~M
      M~~~~~ee~~~~~M
      M.eO~~..~~Oe.M
      MG.~~~..~~~.GM
      MMMMMM++MMMMMM
    </Rows>
  </RoomDefinition>

  <!-- Shelves hide what waits in the next aisle. -->
  <RoomDefinition name="Stacks" role="hall" theme="Library" weight="2">
    <Rows>
      %%%%%%++%%%%%%
      %e....,,....v%
      %.HHH.,,.HHXX%
      %...c.,,...e.%
      %r.e..,,..c..%
      %XXHH.,,.HHH.%
      +.....,,.....+
      +.....,,.....+
      %.HHH.,,.HHXX%
      %..c..,,..e.r%
      %.e...,,.c...%
      %XXHH.,,.HHH.%
      %v....,,....e%
      %%%%%%++%%%%%%
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Scriptorium" role="hall" theme="Library" weight="2">
    <Rows>
      RRRR++RRRRRRRR
      Rv_______e__rR
      R__D___D___D_R
      #e___________#
      +___,,,,,,,,_+
      +___,,,,,,,,_+
      #______e_____#
      R_D___D___D_eR
      Rr_e________pR
      RRRRRRRR++RRRR
    </Rows>
  </RoomDefinition>

  <!-- Two bridges over a river of lava. -->
  <RoomDefinition name="Sluice" role="hall" theme="Foundry" weight="2">
    <Rows>
      ####%%++%%####
      #k.e......e.v#
      #.p...xx...*.#
      #...e........#
      V~~~..~~~~..~V
      V~j~..~~~~..~V
      +..........e.+
      +.e..........+
      V~..~~~~..~j~V
      V~..~~~~..~~~V
      #........e...#
      #.*...xx...p.#
      #v.e......e.k#
      ####%%++%%####
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Gearhouse" role="hall" theme="Foundry" weight="2">
    <Rows>
      GGGGGG++IIGGGG
      Gv.e.....k..vG
      G.HH.l..e.HH.G
      G.HH..e...HHeG
      Ik...x.......G
      I.e..x..xx.l.G
      +.........e..+
      +..e.........+
      G.l.xx..x..e.I
      G.......x...kI
      GeHH...e..HH.G
      G.HH.e..l.HH.G
      Gv..k.....e.vG
      GGGGII++GGGGGG
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="WallWalk" role="hall" theme="Ramparts" weight="2">
    <Rows>
      TT######++######TT
      T!444E32..23E444!T
      #4444432..2344444#
      #.k...11..11....v#
      +..e..........e..+
      +......xxxx......+
      #.N..e......e..N.#
      #.....*....*.....#
      TCr...,,,,,,...rCT
      TT######++######TT
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Graveyard" role="hall" theme="Ramparts" weight="2">
    <Rows>
      T#####++#####T
      #Y;;e;,,;;y;v#
      #;;;;;,,;;;e;#
      #;y;=;,,;=;;;#
      #;;;=;,,;=;y;#
      #;e;;G,,;;;;;#
      +,,,,,,,,,,,,+
      +,,,,,,,,,,,,+
      #;;;;;,,G;;e;#
      #;y;=;,,;=;;;#
      #;;;=;,,;=;y;#
      #;e;;;,,;;;;;#
      #v;y;;,,;e;;Y#
      T#####++#####T
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Colonnade" role="arena">
    <Rows>
      ####%%##++##%%####
      #e______________e#
      #_c___e____e___c_#
      #__O..O....O..O__#
      %__.*........*.__%
      %_e...x....x...e_%
      #__X.xx....xx.X__#
      #__............__#
      +__.....Wh.....__+
      +__.....hh.....__+
      #__............__#
      #__X.xx....xx.X__#
      %_e...x....x...e_%
      %__.*........*.__%
      #__O..O....O..O__#
      #_c___e____e___c_#
      #e______________e#
      ####%%##++##%%####
    </Rows>
  </RoomDefinition>

  <!-- High ground in the middle, open from every side. -->
  <RoomDefinition name="Ziggurat" role="arena">
    <Rows>
      ###%%###++###%%###
      #Xe.....,,.....eX#
      #e.....e,,e.....e#
      %..*.k......k.*..%
      %...1111111111...%
      #...1222222221...#
      #..e1233333321e..#
      #...1234444321...#
      +,,.1234AA4321.,,+
      +,,.1234AA4321.,,+
      #...1234444321...#
      #..e1233333321e..#
      #...1222222221...#
      %...1111111111...%
      %..*.k......k.*..%
      #e.....e,,e.....e#
      #Xe.....,,.....eX#
      ###%%###++###%%###
    </Rows>
  </RoomDefinition>

  <!-- Each ramp climbs to a perch, from which one can drop behind the chase. -->
  <RoomDefinition name="Pinwheel" role="arena">
    <Rows>
      ##%%####++##%%####
      #!4E321.....k.44!#
      #444321e..e...E44%
      #4E4........e.44E%
      %....XXX.......33#
      %k.e...O.....X.22#
      #............X.11#
      #.e.........OX.e.#
      +.......Wh.......+
      +.......hh.......+
      #.e.XO.........e.#
      #11.X............#
      #22.X.....O...e.k%
      #33.......XXX....%
      %E44.e........4E4#
      %44E...e..e123444#
      #!44.k.....123E4!#
      ####%%##++####%%##
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Pit" role="arena">
    <Rows>
      ####%%%%++%%%%####
      #se.....,,.....es#
      #e.*..e.,,.e..*.e#
      #...=aaaaaaaa=...#
      %..=XbbbbbbbbX=..%
      %..abgbbbbbbgba..%
      %.eabbbbbbbbbbae.%
      %..abbbbbbbbbba..%
      +,,abbbbZZbbbba,,+
      +,,abbbbZZbbbba,,+
      %..abbbbbbbbbba..%
      %.eabbbbbbbbbbae.%
      %..abgbbbbbbgba..%
      %..=XbbbbbbbbX=..%
      #...=aaaaaaaa=...#
      #e.*..e.,,.e..*.e#
      #se.....,,.....es#
      ####%%%%++%%%%####
    </Rows>
  </RoomDefinition>

  <!-- A nave between low aisles, with a raised apse. -->
  <RoomDefinition name="Chapel" role="arena" theme="Crypt" weight="2">
    <Rows>
      ####%%##++##%%####
      #22f21s....s12f22#
      #22221*.,,.*12222#
      #11111.e,,e.11111#
      #e__O...,,...O__e#
      B___.=.,,,,.=.___B
      B_c_X..,,,,..X_c_B
      B___...,,,,...___B
      #e__O..,,,,..O__e#
      #___....,,....___#
      +___....Wh....___+
      +___....hh....___+
      #___....,,....___#
      #e__O..,,,,..O__e#
      B___.=.,,,,.=.___B
      B_c_X..,,,,..X_c_B
      B___..e,,,,e..___B
      #e__O..,,,,..O__e#
      #___.*.,,,,.*.___#
      #k__...,,,,...__k#
      #r_e...,,,,...e_r#
      ########++########
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Drowned" role="arena" theme="Crypt" weight="2">
    <Rows>
      MMMMMMMM++MMMMMMMM
      MG.e~~~....~~~e.GM
      M...~~~e..e=~~...M
      Me.O~~~....~~~O.eM
      M~~~~X~....~~~~~~M
      M~~~~X~....~XX~~~M
      M~=~~~......~~~~~M
      M.e............e.M
      +.......hh.......+
      +.......hh.......+
      M.e............e.M
      M~~~~~......~~~=~M
      M~~~XX~....~X~~~~M
      M~~~~~~....~X~~~~M
      Me.O~~~....~~~O.eM
      M...~~=e..e~~~...M
      MG.e~~~....~~~e.GM
      MMMMMMMM++MMMMMMMM
    </Rows>
  </RoomDefinition>

  <!-- Weak walls of bone, which do not last the fight. -->
  <RoomDefinition name="Charnel" role="arena" theme="Crypt" weight="2">
    <Rows>
      BBBBBB++BBBBBBBBBB
      Bc_e_____BBB_e__cB
      B___r____XXX_____B
      B__BB.......XX_r_B
      Be_BB..e....XX__eB
      B__X...........__B
      B__X.*.....e=..__B
      B__X........=..__B
      +__.....Wh.....__+
      +__.....hh.....__+
      B__..=........X__B
      B__..=e.....*.X__B
      B__...........X__B
      Be__XX....e..BB_eB
      B_r_XX.......BB__B
      B_____XXX____r___B
      Bc__e_BBB_____e_cB
      BBBBBBBBBB++BBBBBB
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="ReadingRoom" role="arena" theme="Library" weight="2">
    <Rows>
      %%%%%%%%++%%%%%%%%
      %E44321.,,.12344E%
      %4!4321e,,e1234!4%
      %444X...,,...X444%
      %33X....,,....X33%
      %22..D..,,..D..22%
      %11.....,,.....11%
      %.e............e.%
      +,,,,,,.Wh.,,,,,,+
      +,,,,,,.hh.,,,,,,+
      %.e............e.%
      %11.....,,.....11%
      %22..D..,,..D..22%
      %33X....,,....X33%
      %444X...,,...X444%
      %4!4321e,,e1234!4%
      %E44321.,,.12344E%
      %%%%%%%%++%%%%%%%%
    </Rows>
  </RoomDefinition>

  <!-- Shelves make lanes, until they are shot through. -->
  <RoomDefinition name="Labyrinth" role="arena" theme="Library" weight="2">
    <Rows>
      %%%%%%%%++%%%%%%%%
      %e......,,......e%
      %.HHXH.e,,e.HXHH.%
      %.H.c...,,...e.H.%
      %.Xe....,,....cX.%
      %.H..xx....rx..H.%
      %....r......x....%
      %.e............e.%
      +,,,,...Wh...,,,,+
      +,,,,...hh...,,,,+
      %.e............e.%
      %....x......r....%
      %.H..xr....xx..H.%
      %.Xc....,,....eX.%
      %.H.e...,,...c.H.%
      %.HHXH.e,,e.HXHH.%
      %e......,,......e%
      %%%%%%%%++%%%%%%%%
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Orrery Hall" role="arena" theme="Library" weight="2">
    <Rows>
      ##KKKK####++####KKKK##
      #e______e_,,_e______e#
      #_s______c__________r#
      %__O...X......X...O__%
      %__..o..........e..__%
      %e_............HH..__%
      +__.......Wh.......__+
      +__.......hh.......__+
      %__..HH............_e%
      %__..e..........o..__%
      %__O...X......X...O__%
      #r__________c______s_#
      #e______e_,,_e______e#
      ##KKKK####++####KKKK##
    </Rows>
  </RoomDefinition>

  <!-- An island in lava, with four bridges. -->
  <RoomDefinition name="Smeltery" role="arena" theme="Foundry" weight="2">
    <Rows>
      ##%%####++####%%##
      #e..............e#
      #..k..e....e..k..#
      %..~~~~....~~~~..%
      %..~j~~....~~j~..%
      #..~~X......X~~..#
      #.e~~........~~e.#
      #................#
      +.......hh.......+
      +.......hh.......+
      #................#
      #.e~~........~~e.#
      #..~~X......X~~..#
      %..~j~~....~~j~..%
      %..~~~~....~~~~..%
      #..k..e....e..k..#
      #e..............e#
      ##%%####++####%%##
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Forge" role="arena" theme="Foundry" weight="2">
    <Rows>
      IIII%%%%++%%GGGGII
      I!4E321......e..kI
      I444321...l......I
      I4E4..e....XXX.*.I
      I333.......X.....G
      I222..p........e.G
      I111.........HH..I
      Ik..e........HH..I
      +.......hh.......+
      +.......hh.......+
      I..HH........e..kI
      I..HH.........111I
      G.e........p..222I
      G.....X.......333I
      I.*.XXX....e..4E4I
      I......l...123444I
      Ik..e......123E4!I
      IIGGGG%%++%%%%IIII
    </Rows>
  </RoomDefinition>

  <!-- Two channels of lava split the fight into lanes. -->
  <RoomDefinition name="Casting Floor" role="arena" theme="Foundry" weight="2">
    <Rows>
      ###VV###%%++%%###VV###
      #e.~~..e......e..~~.e#
      #..~~.x........x.~~..#
      #k.....x.*..*.x.....k#
      %..~j............j~..%
      %.e~~.eO......Oe.~~e.%
      +.........hh.........+
      +.........hh.........+
      %.e~~.eO......Oe.~~e.%
      %..~j............j~..%
      #k.....x.*..*.x.....k#
      #..~~.x........x.~~..#
      #e.~~..e......e..~~.e#
      ###VV###%%++%%###VV###
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Bailey" role="arena" theme="Ramparts" weight="2">
    <Rows>
      TTT#####++#####TTT
      TTTE4321..;;;e.TTT
      TTT!4321e.;Y;.CTTT
      #.C.......e;;..!E#
      #e...xxx.......44#
      #;;;.......k.x.33#
      #;Y;.k.......x.22#
      #;;e.........x.11#
      +.......hh.....e.+
      +.e.....hh.......+
      #11.x.........e;;#
      #22.x.......k.;Y;#
      #33.x.k.......;;;#
      #44.......xxx...e#
      #E!..;;e.......C.#
      TTTC.;Y;.e1234!TTT
      TTT.e;;;..1234ETTT
      TTT#####++#####TTT
    </Rows>
  </RoomDefinition>

  <!-- A weak wall splits the yard, with a gap at each end. -->
  <RoomDefinition name="Breach" role="arena" theme="Ramparts" weight="2">
    <Rows>
      TT########++########TT
      TTe......e,,...123E4!T
      #....k....,,...123444#
      #..*.....e.......444C#
      #.....XXX.....e......#
      #N..e.XXX...........e#
      +.........hh.........+
      +.........hh.........+
      #e...........XXX.e..N#
      #......e.....XXX.....#
      #C444.......e.....*..#
      #444321...,,....k....#
      T!4E321...,,e......eTT
      TT########++########TT
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Moon Garden" role="arena" theme="Ramparts" weight="2">
    <Rows>
      T#######++#######T
      #Y;;e;;;,,;;;e;;Y#
      #;;;;;s;,,;s;;;;;#
      #;;~~~;e,,e;~~~;;#
      #e;~O~;;,,;;~O~;e#
      #;;~~~;;,,;;~~~;;#
      #;y;;;G,,,,G;;;y;#
      #;;e;;,,,,,,;;e;;#
      +,,,,,,,hh,,,,,,,+
      +,,,,,,,hh,,,,,,,+
      #;;e;;,,,,,,;;e;;#
      #;y;;;G,,,,G;;;y;#
      #;;~~~;;,,;;~~~;;#
      #e;~O~;;,,;;~O~;e#
      #;;~~~;e,,e;~~~;;#
      #;;;;;s;,,;s;;;;;#
      #Y;;e;;;,,;;;e;;Y#
      T#######++#######T
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Sanctum" role="lair">
    <Rows>
      ####%%####%%++%%####%%####
      #!4E321.....,,.....123E4!#
      #444321..e*.,,.*e..123444#
      #E44k.......,,.......k44E#
      %33.........,,.........33%
      %22..XX.....,,.....XX..22%
      #11..XXq....,,....qXX..11#
      #...........,,...........#
      #.e.....xx..,,..xx.....e.#
      %...*.......,,.......*...%
      %...........,,...........%
      #........................#
      +,,,,,,,,,,.Wh.,,,,,,,,,,+
      +,,,,,,,,,,.hh.,,,,,,,,,,+
      #........................#
      %...........,,...........%
      %...*.......,,.......*...%
      #.e.....xx..,,..xx.....e.#
      #...........,,...........#
      #11..XXq....,,....qXX..11#
      %22..XX.....,,.....XX..22%
      %33.........,,.........33%
      #E44k.......,,.......k44E#
      #444321..e*.,,.*e..123444#
      #!4E321.....,,.....123E4!#
      ####%%####%%++%%####%%####
    </Rows>
  </RoomDefinition>

  <RoomDefinition name="Crucible" role="lair">
    <Rows>
      ####%%####%%++#%%###%%####
      #s..e.......,,....k...e.s#
      #..*..~~~~..,,.e.........#
      #e....~~~~e.,,..HH..XX.*.#
      %..XX.......,,..HH..XX..e%
      %..XXq......,,......q....%
      #.......*...,,........~~.#
      #k..........,,..XX....~~.#
      #..HH..XX...,,..XX.*..~~.#
      %..HH..XXq..,,..q.....~~.#
      %.e.........,,........e..%
      #........................%
      +,,,,,,,,,,.Wh.,,,,,,,,,,+
      +,,,,,,,,,,.hh.,,,,,,,,,,+
      %........................#
      %..e........,,.........e.%
      #.~~.....q..,,..qXX..HH..%
      #.~~..*.XX..,,...XX..HH..#
      #.~~....XX..,,..........k#
      #.~~........,,...*.......#
      %....q......,,......qXX..%
      %e..XX..HH..,,.......XX..%
      #.*.XX..HH..,,.e~~~~....e#
      #.........e.,,..~~~~..*..#
      #s.e...k....,,.......e..s#
      ####%%###%%#++%%####%%####
    </Rows>
  </RoomDefinition>
</Definitions>
