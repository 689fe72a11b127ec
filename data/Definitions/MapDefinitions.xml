<Definitions>
  <!-- A texture two tiles wide starts on an even column: so must a carpet. -->
  <MapDefinition name="Crypt" title="The Crypt" music="music/crypt.ogg" skyTexture="textures/night_sky.png"
                 ambientColor="170,190,255" ambientIntensity="0.2"
                 sunColor="160,195,255" sunIntensity="0.5" sunDirection="0.5,-1,-1" sunShinesIndoors="false">
    <Legend>
      <Glyph symbol="#" tile="CryptWall"/>
      <Glyph symbol="%" tile="MossyWall"/>
      <Glyph symbol="N" tile="NicheWall"/>
      <Glyph symbol="X" tile="BoneWall"/>
      <Glyph symbol="I" tile="Pillar"/>
      <Glyph symbol="A" tile="ArcadeWall"/>
      <Glyph symbol="W" tile="Window"/>
      <Glyph symbol="B" tile="Bookcase"/>
      <Glyph symbol="." tile="Flagstones"/>
      <Glyph symbol=":" tile="Aisle"/>
      <Glyph symbol="_" tile="Nave"/>
      <Glyph symbol="|" tile="Carpet"/>
      <Glyph symbol="^" tile="Apse"/>
      <Glyph symbol="=" tile="Altar"/>
      <Glyph symbol="a" tile="NaveStair1"/>
      <Glyph symbol="b" tile="NaveStair2"/>
      <Glyph symbol="c" tile="NaveStair3"/>
      <Glyph symbol="d" tile="Landing"/>
      <Glyph symbol="1" tile="StairUp1"/>
      <Glyph symbol="2" tile="StairUp2"/>
      <Glyph symbol="3" tile="StairUp3"/>
      <Glyph symbol="7" tile="StairDown1"/>
      <Glyph symbol="8" tile="StairDown2"/>
      <Glyph symbol="9" tile="StairDown3"/>
      <Glyph symbol="-" tile="TombFloor"/>
      <Glyph symbol="+" tile="TombDoorway"/>
      <Glyph symbol="T" tile="Sarcophagus"/>
      <Glyph symbol="," tile="Catacomb"/>
      <Glyph symbol=";" tile="Charnel"/>
      <Glyph symbol="o" tile="Walkway"/>
      <Glyph symbol="~" tile="Water"/>
      <Glyph symbol="*" tile="MoonlitWater"/>
      <Glyph symbol="l" tile="LibraryFloor"/>
      <Glyph symbol="r" tile="LibraryCarpet"/>
      <Glyph symbol="S" tile="Stack"/>
      <Glyph symbol="e" tile="LibraryStair1"/>
      <Glyph symbol="f" tile="LibraryStair2"/>
      <Glyph symbol="g" tile="LibraryStair3"/>
      <Glyph symbol="G" tile="Gallery"/>
      <Glyph symbol="'" tile="Grass"/>
      <Glyph symbol="p" tile="Path"/>
      <Glyph symbol="w" tile="Pool"/>
      <Glyph symbol="t" tile="Grave"/>
      <Glyph symbol="4" tile="TerraceStair1"/>
      <Glyph symbol="5" tile="TerraceStair2"/>
      <Glyph symbol="6" tile="TerraceStair3"/>
      <Glyph symbol="R" tile="Terrace"/>
      <Glyph symbol="m" tile="Parapet"/>
    </Legend>
    <Rows>
      ##############%%%%%%%%%AAAAAAAAAAA%%%%%%%%%%%###########
      ##############%'''''''mIRRRRRRRRRRIRRRRRRRRRRRRRRRRRR###
      ##############%'''''''mRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR###
      ##############%''t''''mRRRRRRRRRRRRRRRRRRRRmmmRRRRRRR###
      ##############%''t''''mRRRR6666RRRRR''''''''''RRRRRRR###
      ##############%'''''''mmmmm5555mmmmm''''''''''mRRRRRI###
      ##############%''''''''''''4444'''''''''''''''mRRRRRR###
      ##############%''''''''''pppppppp'''''''''''''mRRRRRR###
      ##############%''t''t''''pppppppp''''t''t'''''mRRRRRR###
      ##############%''t''t''''ppwwwwpp''''t''t'''''mRRRRRR###
      ##############%''''''''''ppwwwwpp'''''''''''''mRRIRRI###
      ###%%%%%%%%%%%%''''''''''ppwwwwpp'''''''''''''mRRRRRR###
      ###%%..........''''''''''ppwwwwpp''''''''''%%%RRRRRRR###
      ###%%..........pppppppppppppppppppppppppppp456RRRRRRR###
      ###%%..........pppppppppppppppppppppppppppp456RRRRRRR###
      ###%%...%%%%%%%'''''''pp''''''''''pp''''''p456RRRRRRI###
      ###%%...%%%%%%%'''''''pp''''''''''pp'''''''%%%RRRRRRR###
      ###%%777%%%%%%%I..I..I..I..I..I..I..I..I..I%%%RRRRRRR###
      %%%%%888%%%%%%%............................%%%RRRRRRR###
      %%%%%999%%%%%%%............................#####+++#####
      %%oooooooooooooAAAAAA#..#AAAAAAAA#..#AAAAAA#####+++#####
      %%oooooooooooooooo%%##..#AWWWWWWA#..##BBBBBBBBBB+++BBBBB
      %%oo~~~~~oo~~~~~oo%%##..#AW^==^WA#..##BGGGGGGGGGGGGGGGGB
      %%oo~~I~~oo~~I~~oo%%##..#AW^==^WA#..##BGGGGGGGGGGGGGGGGB
      %%oo~~~******~~~oo%%##..#A^^^^^^A#..##BGGGGGGGGGGGGGGGGB
      %%oo~~~******~~~oo%%#A:::I^^^^^^I:::A#BlllllggllllllGGGB
      %%ooooo******ooooo%%#A::::__||__::::A#BlllllffllllllGGGB
      %%oo~~~******~~~oo%%#A::::__||__::::A#BllllleellllllGGGB
      %%oo~~~******~~~oo%%#A::::__||__::::A#BlllllrrlSSSllGGGB
      %%oo~~I~~oo~~I~~oo%%#A:::I__||__I:::A#BlSSSlrrllllllGGGB
      %%oo~~~~~oo~~~~~oo987.::::__||__::::A#BlllllrrllllllGGGB
      %%oooooooooooooooo987.::::__||__::::...lllllrrllllllGGGB
      %%oooooooooooooooo%%#A::::__||__::::...lllllrrlllefgGGGB
      %%,,%%%%%%%%%%,,%%%%#A:::I__||__I:::A#BlSSSlrrlllefgGGGB
      %%,,%%%%%%%%%%,,%%%%#A::::__||__::::A#BlllllrrllllllGGGB
      NN,,NNNNNNNNNN,,NNNN#A::::__||__::::A#BlllllrrllllllGGGB
      NN,,,,,,,,,,,,,,,NNN#A::::__||__::::A#BlllllrrllllllGGGB
      NN,,,,,,,,,,,,,,,NNN#A:::I__||__I:::A#BlSSSlrrlSSSllGGGB
      NN,,NNNN,,,NNNN,,NNN#A::::__||__::::A#BlllllrrllllllGGGB
      NN,,XXXX,,,XXXX,,NNN#A::::__||__::::...lllllrrllllllGGGB
      N,,,XXXX,,,XXXX,,NNN#A::::__||__::::...lllllrrllllllGGGB
      N,,,XX;;;;;;;XX,,,###A:::I__||__I:::A#BBBBBB..BBBBBB++BB
      NN,,X;;;;;;;;,,,,,987.::::__||__::::A#BBBBBB11BBBBBB++BB
      NN,,X;;;;;;;;,,,,,987.::::__||__::::A#######22######++##
      NN,,X;;;;X;;;XX,,,###A::::__||__::::A#######33######++##
      NN,,XX;;;X;;;XX,,NNN#A:::IaaaaaaI:::ANNNNNNN++NNNNNN++NN
      NN,,,,;;;;;;;;X,,NNN#AAAAAbbbbbbAAAAAN-----------------N
      NN,,,,;;;;;;;;X,,NNN#AAAAAccccccAAAAAN-----------------N
      NN,,XX;;;;;;;;X,,,,N####NIddddddIN###N--T--T--I--T--T--N
      N,,,XXXX,,,XXXX,,,,N####NIddddddIN###N--T--T-----T--T--N
      N,,,XXXX,,,XXXX,,,,N####N--------N###N-----------------N
      NN,,NNNN,,,NNNN,,NNN####N--------N###N-----------------N
      NN,,,,,,,,,,,,,,,NNN####N--------+++++--T--T--I--T--T--N
      NN,,,,,,,,,,,,,,,NNN####NT------T+++++--T--T-----T--T--N
      NNNNN,,NNNNN,,NNNNNN####NT------TN###N-----------------N
      NNNNNNNNNNNNNNNNNNNN####NNNNNNNNNN###NNNNNNNNNNNNNNNNNNN
    </Rows>
    <SpawnInfos>
      <!-- The Warden's tomb. No Demon faces it -->
      <SpawnInfo actor="SpawnPoint" position="29,7.5,1" orientation="90,0,0"/>
      <SpawnInfo actor="Candelabrum" position="27.5,1.6,1"/>
      <SpawnInfo actor="Statue" position="29,1.6,1"/>
      <SpawnInfo actor="Urn" position="25.5,5.4,1"/>
      <SpawnInfo actor="Urn" position="30.6,1.5,1"/>
      <!-- The nave -->
      <SpawnInfo actor="Brazier" position="26.7,12.5,0"/>
      <SpawnInfo actor="Brazier" position="31.3,12.5,0"/>
      <SpawnInfo actor="Brazier" position="26.7,20.5,0"/>
      <SpawnInfo actor="Brazier" position="31.3,20.5,0"/>
      <SpawnInfo actor="GhostLamp" position="27.3,31.6,0.25"/>
      <SpawnInfo actor="GhostLamp" position="30.7,31.6,0.25"/>
      <SpawnInfo actor="Statue" position="29,32.8,0.5"/>
      <SpawnInfo actor="Chandelier" position="29,26,2"/>
      <SpawnInfo actor="Torch" position="22.4,32.6,0"/>
      <SpawnInfo actor="Torch" position="35.6,32.6,0"/>
      <SpawnInfo actor="Urn" position="22.5,10.5,0"/>
      <SpawnInfo actor="Urn" position="23.1,10.4,0"/>
      <SpawnInfo actor="Urn" position="35.5,19.5,0"/>
      <SpawnInfo actor="BonePile" position="30.8,17,0"/>
      <SpawnInfo actor="BonePile" position="23,21,0"/>
      <SpawnInfo actor="BonePile" position="34.5,11,0"/>
      <SpawnInfo actor="Demon" position="28.2,14.6,0" orientation="80,0,0"/>
      <SpawnInfo actor="Demon" position="30.3,19,0" orientation="110,0,0"/>
      <SpawnInfo actor="Demon" position="23.4,16.5,0" orientation="35,0,0"/>
      <SpawnInfo actor="Demon" position="34.6,20.4,0" orientation="150,0,0"/>
      <SpawnInfo actor="Demon" position="27.4,26,0" orientation="80,0,0"/>
      <SpawnInfo actor="Demon" position="30.8,27.4,0" orientation="100,0,0"/>
      <!-- The ossuary -->
      <SpawnInfo actor="Torch" position="17.4,14.5,-1"/>
      <SpawnInfo actor="Torch" position="18.4,6.5,-1"/>
      <SpawnInfo actor="Torch" position="6,1.4,-1"/>
      <SpawnInfo actor="Torch" position="1.4,15,-1"/>
      <SpawnInfo actor="Torch" position="12.5,19.6,-1"/>
      <SpawnInfo actor="Torch" position="1.4,6,-1"/>
      <SpawnInfo actor="GhostLamp" position="10.7,11,-1"/>
      <SpawnInfo actor="GhostLamp" position="7,13.6,-1"/>
      <SpawnInfo actor="BonePile" position="6.7,7.6,-1"/>
      <SpawnInfo actor="BonePile" position="12.4,14.3,-1"/>
      <SpawnInfo actor="BonePile" position="13.3,7.8,-1"/>
      <SpawnInfo actor="BonePile" position="5.6,11.6,-1"/>
      <SpawnInfo actor="BonePile" position="9.5,9.4,-1"/>
      <SpawnInfo actor="BonePile" position="13,1.6,-1"/>
      <SpawnInfo actor="BonePile" position="2.6,19.3,-1"/>
      <SpawnInfo actor="BonePile" position="15.6,9,-1"/>
      <SpawnInfo actor="BonePile" position="8.3,10.9,-1"/>
      <SpawnInfo actor="Urn" position="18.5,5.4,-1"/>
      <SpawnInfo actor="Urn" position="17.5,11.4,-1"/>
      <SpawnInfo actor="Urn" position="12.3,1.4,-1"/>
      <SpawnInfo actor="Demon" position="11.5,8.5,-1" orientation="60,0,0"/>
      <SpawnInfo actor="Demon" position="7.2,10.6,-1" orientation="0,0,0"/>
      <SpawnInfo actor="Demon" position="11.6,13.2,-1" orientation="0,0,0"/>
      <SpawnInfo actor="Demon" position="16,4,-1" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="3,11,-1" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="9,2.8,-1" orientation="0,0,0"/>
      <SpawnInfo actor="Demon" position="7,18.9,-1" orientation="0,0,0"/>
      <!-- The cistern -->
      <SpawnInfo actor="GhostLamp" position="17.4,27,-1"/>
      <SpawnInfo actor="GhostLamp" position="5,23.4,-1"/>
      <SpawnInfo actor="GhostLamp" position="2.4,31,-1"/>
      <SpawnInfo actor="GhostLamp" position="12,35.4,-1"/>
      <SpawnInfo actor="GhostLamp" position="11.5,23.4,-1"/>
      <SpawnInfo actor="Statue" position="10,29.5,-1.25"/>
      <SpawnInfo actor="BonePile" position="16.8,34.8,-1"/>
      <SpawnInfo actor="BonePile" position="2.8,26,-1"/>
      <SpawnInfo actor="Demon" position="8.4,28.2,-1.25" orientation="330,0,0"/>
      <SpawnInfo actor="Demon" position="11.6,30.8,-1.25" orientation="300,0,0"/>
      <SpawnInfo actor="Demon" position="5,33,-1.25" orientation="320,0,0"/>
      <SpawnInfo actor="Demon" position="14.5,31.5,-1.25" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="3,28,-1" orientation="0,0,0"/>
      <SpawnInfo actor="Demon" position="9.8,34.4,-1" orientation="270,0,0"/>
      <!-- The stair from the cistern -->
      <SpawnInfo actor="Torch" position="5.4,43.5,0"/>
      <SpawnInfo actor="Urn" position="6.2,43.6,0"/>
      <SpawnInfo actor="Demon" position="10.5,42.5,0" orientation="180,0,0"/>
      <!-- The graveyard -->
      <SpawnInfo actor="Brazier" position="26.4,52.5,1"/>
      <SpawnInfo actor="Brazier" position="31.6,52.5,1"/>
      <SpawnInfo actor="Statue" position="29,54.2,1"/>
      <SpawnInfo actor="Statue" position="24.5,48.6,0"/>
      <SpawnInfo actor="Statue" position="33.5,48.6,0"/>
      <SpawnInfo actor="Torch" position="19.5,36.4,0"/>
      <SpawnInfo actor="Torch" position="29,36.4,0"/>
      <SpawnInfo actor="Torch" position="38.5,36.4,0"/>
      <SpawnInfo actor="DeadTree" position="19.6,49.8,0"/>
      <SpawnInfo actor="DeadTree" position="35.4,44.8,0"/>
      <SpawnInfo actor="DeadTree" position="16.4,39.9,0"/>
      <SpawnInfo actor="Headstone" position="16,44.4,0"/>
      <SpawnInfo actor="Headstone" position="18.8,44.3,0"/>
      <SpawnInfo actor="Headstone" position="22.4,45.2,0"/>
      <SpawnInfo actor="Headstone" position="23,47.4,0"/>
      <SpawnInfo actor="Headstone" position="16,49.3,0"/>
      <SpawnInfo actor="Headstone" position="20,53,0"/>
      <SpawnInfo actor="Headstone" position="36,48.8,0"/>
      <SpawnInfo actor="Headstone" position="38.7,49.6,0"/>
      <SpawnInfo actor="Headstone" position="41.5,44.2,0"/>
      <SpawnInfo actor="Headstone" position="38.8,44,0"/>
      <SpawnInfo actor="Headstone" position="41,49.5,0"/>
      <SpawnInfo actor="BonePile" position="21,43.6,0"/>
      <SpawnInfo actor="BonePile" position="39,40,0"/>
      <SpawnInfo actor="Demon" position="25.8,44.5,0" orientation="250,0,0"/>
      <SpawnInfo actor="Demon" position="32,46,0" orientation="290,0,0"/>
      <SpawnInfo actor="Demon" position="19,47.8,0" orientation="300,0,0"/>
      <SpawnInfo actor="Demon" position="38.9,47,0" orientation="230,0,0"/>
      <SpawnInfo actor="Demon" position="28,53,1" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="31,52.8,1" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="37,41.6,0" orientation="180,0,0"/>
      <SpawnInfo actor="Demon" position="17.5,42,0" orientation="0,0,0"/>
      <!-- The rampart -->
      <SpawnInfo actor="Brazier" position="51.2,53.2,1"/>
      <SpawnInfo actor="Brazier" position="51.3,42.8,1"/>
      <SpawnInfo actor="Urn" position="46.6,37.5,1"/>
      <SpawnInfo actor="Urn" position="52.4,47.6,1"/>
      <SpawnInfo actor="Demon" position="48,48.5,1" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="50.8,47,1" orientation="250,0,0"/>
      <SpawnInfo actor="Demon" position="41,53.8,1" orientation="0,0,0"/>
      <!-- The library -->
      <SpawnInfo actor="Chandelier" position="45,18,2"/>
      <SpawnInfo actor="Chandelier" position="45,25,2"/>
      <SpawnInfo actor="Candelabrum" position="39.4,21,0"/>
      <SpawnInfo actor="Candelabrum" position="54.4,19,1"/>
      <SpawnInfo actor="Candelabrum" position="54.4,28,1"/>
      <SpawnInfo actor="Candelabrum" position="46.8,33.4,1"/>
      <SpawnInfo actor="Candelabrum" position="39.6,32.6,1"/>
      <SpawnInfo actor="Urn" position="51.5,15.5,0"/>
      <SpawnInfo actor="Urn" position="39.5,18.5,0"/>
      <SpawnInfo actor="BonePile" position="48,20.3,0"/>
      <SpawnInfo actor="Statue" position="51.2,30.2,0"/>
      <SpawnInfo actor="Demon" position="41.5,20.4,0" orientation="0,0,0"/>
      <SpawnInfo actor="Demon" position="45,25.6,0" orientation="250,0,0"/>
      <SpawnInfo actor="Demon" position="48.5,25.5,0" orientation="190,0,0"/>
      <SpawnInfo actor="Demon" position="53,24.5,1" orientation="180,0,0"/>
      <SpawnInfo actor="Demon" position="42.4,32,1" orientation="280,0,0"/>
      <SpawnInfo actor="Demon" position="48.6,16.4,0" orientation="170,0,0"/>
      <SpawnInfo actor="Demon" position="41,28.6,0" orientation="0,0,0"/>
      <!-- The hall of tombs -->
      <SpawnInfo actor="Torch" position="38.4,4.8,1"/>
      <SpawnInfo actor="Candelabrum" position="46.5,5.5,1"/>
      <SpawnInfo actor="Candelabrum" position="54.4,5.5,1"/>
      <SpawnInfo actor="Urn" position="38.5,9.4,1"/>
      <SpawnInfo actor="Urn" position="54.5,1.5,1"/>
      <SpawnInfo actor="Urn" position="53.8,1.4,1"/>
      <SpawnInfo actor="BonePile" position="41.8,8.8,1"/>
      <SpawnInfo actor="BonePile" position="50.8,1.8,1"/>
      <SpawnInfo actor="Statue" position="48.8,9.4,1"/>
      <SpawnInfo actor="Demon" position="42,5,1" orientation="20,0,0"/>
      <SpawnInfo actor="Demon" position="48,7.6,1" orientation="200,0,0"/>
      <SpawnInfo actor="Demon" position="51.2,4.8,1" orientation="180,0,0"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
