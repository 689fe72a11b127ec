<!-- The campaign's first map, in tiles. It teaches by play, round a nave whose pillars hold up its roofs.
     The way: tombs, chapel, nave, cellar (Scattergun), cistern (moon key), catacomb, garth, gallery (sun key), stair. -->
<Definitions>
  <!-- Floors -->
  <TileDefinition name="UndercroftTombs" extends="Flagstones" floorHeight="-2" ceilingHeight="0"/>
  <TileDefinition name="UndercroftVault" extends="UndercroftTombs" ceilingHeight="1" light="1.3"
                  floorTexture="textures/chequer.png"/>
  <TileDefinition name="UndercroftCoffin" extends="Sarcophagus" floorHeight="-1.5" ceilingHeight="0"/>
  <TileDefinition name="UndercroftDais" extends="UndercroftVault" floorHeight="-1.75" floorTexture="textures/slab.png"/>
  <TileDefinition name="UndercroftNave" extends="Nave" ceilingHeight="6" light="1.4"/>
  <TileDefinition name="UndercroftCarpet" extends="UndercroftNave" floorTexture="textures/carpet.png"/>
  <TileDefinition name="UndercroftCrossing" extends="Path" ceilingHeight="8" light="2"/>
  <TileDefinition name="UndercroftApse" extends="Apse" ceilingHeight="6"/>
  <TileDefinition name="UndercroftArch" extends="Doorway" upperTexture="textures/stained_glass.png"/>
  <TileDefinition name="UndercroftGallery" extends="UndercroftNave" floorHeight="2.5" wallTexture="textures/niches.png"/>
  <TileDefinition name="UndercroftCellar" extends="Catacomb" floorTexture="textures/herringbone.png"
                  ceilingTexture="textures/rafters.png" upperTexture="textures/ashlar.png"/>
  <TileDefinition name="UndercroftPool" extends="Water" isSky="true" ceilingHeight="5" light="2"/>
  <TileDefinition name="UndercroftQuay" extends="Walkway" floorHeight="0" ceilingHeight="3.5" wallTexture="textures/mossy_ashlar.png"/>
  <TileDefinition name="UndercroftCatacomb" extends="Catacomb" light="0.9"/>
  <TileDefinition name="UndercroftEaves" extends="Skyline" floorHeight="4" ceilingHeight="4"
                  wallTexture="textures/ivy.png"/>
  <TileDefinition name="UndercroftDown1" extends="Stair" floorHeight="-0.25"/>
  <TileDefinition name="UndercroftDown2" extends="Stair" floorHeight="-0.5"/>
  <TileDefinition name="UndercroftDown3" extends="Stair" floorHeight="-0.75"/>
  <TileDefinition name="UndercroftDown4" extends="Stair" floorHeight="-1"/>
  <TileDefinition name="UndercroftDown5" extends="Stair" floorHeight="-1.25"/>
  <TileDefinition name="UndercroftDown6" extends="Stair" floorHeight="-1.5"/>
  <TileDefinition name="UndercroftUp1" extends="Stair" floorHeight="0.25" ceilingHeight="6" light="1.3"/>
  <TileDefinition name="UndercroftUp2" extends="UndercroftUp1" floorHeight="0.5"/>
  <TileDefinition name="UndercroftUp3" extends="UndercroftUp1" floorHeight="0.75"/>
  <TileDefinition name="UndercroftUp4" extends="UndercroftUp1" floorHeight="1"/>
  <TileDefinition name="UndercroftUp5" extends="UndercroftUp1" floorHeight="1.25"/>
  <TileDefinition name="UndercroftUp6" extends="UndercroftUp1" floorHeight="1.5"/>
  <TileDefinition name="UndercroftUp7" extends="UndercroftUp1" floorHeight="1.75"/>
  <TileDefinition name="UndercroftUp8" extends="UndercroftUp1" floorHeight="2"/>
  <TileDefinition name="UndercroftUp9" extends="UndercroftUp1" floorHeight="2.25"/>
  <TileDefinition name="UndercroftTurf1" extends="TerraceStair" floorHeight="0.25"/>
  <TileDefinition name="UndercroftTurf2" extends="TerraceStair" floorHeight="0.5"/>
  <TileDefinition name="UndercroftTurf3" extends="TerraceStair" floorHeight="0.75"/>

  <!-- Doors and gates -->
  <TileDefinition name="UndercroftTombDoor" extends="Door" floorHeight="-2" ceilingHeight="-2"/>
  <TileDefinition name="UndercroftCellarGate" extends="Shutter" floorHeight="-1" ceilingHeight="-1"
                  tag="CellarGate"/>
  <TileDefinition name="UndercroftCatacombGate" extends="Shutter" tag="CatacombGate"/>
  <TileDefinition name="UndercroftCellarNiche" extends="Shutter" floorHeight="-1" ceilingHeight="-1"
                  upperTexture="textures/niches.png" tag="Niches"/>
  <TileDefinition name="UndercroftCisternGate" extends="Shutter" tag="CisternGate"/>
  <TileDefinition name="UndercroftNaveTomb" extends="UndercroftCisternGate" upperTexture="textures/tapestry.png"/>
  <TileDefinition name="UndercroftGarthGate" extends="Shutter" floorHeight="1" ceilingHeight="1" tag="GarthGate"/>
  <TileDefinition name="UndercroftGarthTomb" extends="UndercroftGarthGate" upperTexture="textures/niches.png" tag="GarthTomb"/>
  <TileDefinition name="UndercroftStairTomb" extends="Shutter" upperTexture="textures/niches.png" tag="StairTombs"/>
  <TileDefinition name="UndercroftVestryWall" extends="Aisle" floorHeight="2" wallTexture="textures/ossuary.png"
                  tag="Vestries"/>
  <TileDefinition name="UndercroftLastGate" extends="Shutter" floorHeight="2" ceilingHeight="2" tag="LastGate"/>
  <TileDefinition name="UndercroftThreshold" extends="Threshold" floorHeight="2" ceilingHeight="4"/>

  <!-- Traps and switches -->
  <ActionDefinition name="OpenCellarNiches" extends="OpenDoor" message="{altFire} fires both barrels"/>
  <ActionDefinition name="LowerShrine" extends="LowerFloor" message="Across the water, a tomb sinks"/>
  <ActionDefinition name="OpenNorthGate" extends="OpenDoor" message="A gate opens to the north"/>
  <ActionDefinition name="OpenGarthGate" extends="OpenDoor" message="The terrace gate is rising. Slowly">
    <Move speed="0.075"/>
  </ActionDefinition>
  <ActionDefinition name="OpenVestries" extends="LowerFloor" message="The choir is awake. {spell3} chains lightning">
    <Move speed="3"/>
  </ActionDefinition>
  <ActionDefinition name="OpenLastGate" extends="OpenGarthGate" message="The last gate is rising. Hold the stair"/>
  <TileDefinition name="UndercroftArmoury" extends="UndercroftCellar" floorHeight="-0.75" ceilingHeight="1.5" light="1.8"
                  floorTexture="textures/slab.png">
    <Trigger on="cross" action="OpenCellarNiches" target="Niches" delay="0.5"/>
    <Trigger on="cross" action="OpenNorthGate" target="CellarGate" delay="12"/>
  </TileDefinition>
  <TileDefinition name="UndercroftCisternLever" extends="Lever" floorHeight="0" ceilingHeight="0"
                  upperTexture="textures/mossy_ashlar.png">
    <Trigger on="use" action="LowerShrine" target="Shrine"/>
  </TileDefinition>
  <TileDefinition name="UndercroftMoonShrine" extends="UndercroftQuay" floorHeight="2" ceilingHeight="3.5" tag="Shrine"
                  floorTexture="textures/slab.png" wallTexture="textures/tomb.png">
    <Trigger on="cross" action="OpenDoor" target="CisternGate" delay="1"/>
  </TileDefinition>
  <TileDefinition name="UndercroftGalleryStep" extends="UndercroftGallery" floorTexture="textures/slab.png">
    <Trigger on="cross" action="OpenVestries" target="Vestries"/>
  </TileDefinition>
  <TileDefinition name="UndercroftCatacombLever" extends="Lever" floorHeight="0" ceilingHeight="0"
                  upperTexture="textures/ossuary.png">
    <Trigger on="use" action="OpenNorthGate" target="CatacombGate"/>
  </TileDefinition>
  <TileDefinition name="UndercroftGarthLever" extends="Lever" floorHeight="2" ceilingHeight="2">
    <Trigger on="use" action="OpenGarthGate" target="GarthGate"/>
    <Trigger on="use" action="OpenDoor" target="GarthTomb"/>
  </TileDefinition>

  <!-- Secrets -->
  <TileDefinition name="UndercroftSecretDoor" extends="SecretDoor" floorHeight="-2" ceilingHeight="-2"/>
  <TileDefinition name="UndercroftCell" extends="UndercroftTombs" isSecret="true"/>
  <TileDefinition name="UndercroftStore" extends="UndercroftCellar" isSecret="true"/>
  <TileDefinition name="UndercroftLedge" extends="Stair" floorHeight="1.5" ceilingHeight="3" isSecret="true"
                  wallTexture="textures/ivy.png" upperTexture="textures/ivy.png"/>

  <!-- Hints. A name in braces is shown as the player's own key. -->
  <ActionDefinition name="TeachMoving" message="{forward} {left} {back} {right} to move"/>
  <ActionDefinition name="TeachMap" message="{map} shows the map"/>
  <ActionDefinition name="TeachDoor" message="{use} opens doors and pulls levers"/>
  <TileDefinition name="UndercroftDoorHint" extends="UndercroftTombs">
    <Trigger on="cross" action="TeachDoor"/>
  </TileDefinition>
  <ActionDefinition name="TeachFire" message="{fire} to shoot"/>
  <TileDefinition name="UndercroftFireHint" extends="UndercroftTombs">
    <Trigger on="cross" action="TeachFire"/>
  </TileDefinition>
  <ActionDefinition name="TeachWall" message="Pale, cracked walls break. {weapon1} is the Mace"/>
  <TileDefinition name="UndercroftWallHint" extends="UndercroftTombs">
    <Trigger on="cross" action="TeachWall"/>
  </TileDefinition>
  <ActionDefinition name="TeachCover" message="{weapon2} is the Revolver. Hide when his staff glints"/>
  <TileDefinition name="UndercroftCoverHint" extends="UndercroftTombs">
    <Trigger on="cross" action="TeachCover"/>
  </TileDefinition>
  <ActionDefinition name="TeachJump" message="{jump} to jump"/>
  <TileDefinition name="UndercroftJumpHint" extends="UndercroftTombs">
    <Trigger on="cross" action="TeachJump"/>
  </TileDefinition>
  <ActionDefinition name="TeachRoof" message="Two pillars hold that roof. Shoot their kegs. {spell1} throws fire"/>
  <TileDefinition name="UndercroftRoofHint" extends="Doorway">
    <Trigger on="cross" action="TeachRoof"/>
  </TileDefinition>

  <MapDefinition name="Undercroft" extends="UnderTheMoon" title="The Undercroft" music="music/crypt.ogg" next="Ossuary"
                 ambientIntensity="0.26" sunIntensity="0.7" sunDirection="0.15,-0.3,-1">
    <Prologue>
      They buried you with your revolver, which was thoughtful, and before you were dead, which was not.

      Overhead is the library that you swore to keep shut. Somebody has been reading.

      You are the last warden. The way out is up.
    </Prologue>
    <Epilogue>
      The congregation has been dismissed.

      The great stair climbs forty steps and ends in rubble. That leaves the well, and what the wardens keep round it.
    </Epilogue>
    <Legend>
      <!-- Walls -->
      <Glyph symbol="#" tile="CryptWall"/>
      <Glyph symbol="M" tile="MossyWall"/>
      <Glyph symbol="N" tile="NicheWall"/>
      <Glyph symbol="B" tile="BoneWall"/>
      <Glyph symbol="A" tile="ArcadeWall"/>
      <Glyph symbol="W" tile="Window"/>
      <Glyph symbol="T" tile="Tapestry"/>
      <Glyph symbol="I" tile="Pillar"/>
      <Glyph symbol="|" tile="DoorTrack"/>
      <Glyph symbol="O" tile="Portal"/>
      <Glyph symbol="^" tile="UndercroftEaves"/>
      <!-- What breaks -->
      <Glyph symbol="%" tile="CrumblingWall"/>
      <Glyph symbol="@" tile="RottenWall"/>
      <!-- The tombs, 2 below the nave -->
      <Glyph symbol="," tile="UndercroftTombs"/>
      <Glyph symbol=";" tile="UndercroftVault"/>
      <Glyph symbol="t" tile="UndercroftCoffin"/>
      <Glyph symbol="u" tile="UndercroftDais"/>
      <!-- Steps down from the nave, and up from it -->
      <Glyph symbol="a" tile="UndercroftDown1"/>
      <Glyph symbol="b" tile="UndercroftDown2"/>
      <Glyph symbol="c" tile="UndercroftDown3"/>
      <Glyph symbol="d" tile="UndercroftDown4"/>
      <Glyph symbol="e" tile="UndercroftDown5"/>
      <Glyph symbol="f" tile="UndercroftDown6"/>
      <Glyph symbol="1" tile="UndercroftUp1"/>
      <Glyph symbol="2" tile="UndercroftUp2"/>
      <Glyph symbol="3" tile="UndercroftUp3"/>
      <Glyph symbol="4" tile="UndercroftUp4"/>
      <Glyph symbol="5" tile="UndercroftUp5"/>
      <Glyph symbol="6" tile="UndercroftUp6"/>
      <Glyph symbol="7" tile="UndercroftUp7"/>
      <Glyph symbol="8" tile="UndercroftUp8"/>
      <Glyph symbol="9" tile="UndercroftUp9"/>
      <!-- The nave -->
      <Glyph symbol="." tile="Aisle"/>
      <Glyph symbol=":" tile="UndercroftNave"/>
      <Glyph symbol="&quot;" tile="UndercroftCarpet"/>
      <Glyph symbol="*" tile="UndercroftCrossing"/>
      <Glyph symbol="+" tile="UndercroftApse"/>
      <Glyph symbol="_" tile="Doorway"/>
      <Glyph symbol="n" tile="UndercroftArch"/>
      <Glyph symbol="G" tile="UndercroftGallery"/>
      <!-- The cellar, the cistern and the catacomb -->
      <Glyph symbol="-" tile="UndercroftCellar"/>
      <Glyph symbol="=" tile="Walkway"/>
      <Glyph symbol="~" tile="Water"/>
      <Glyph symbol="o" tile="UndercroftPool"/>
      <Glyph symbol="q" tile="UndercroftQuay"/>
      <Glyph symbol="'" tile="UndercroftCatacomb"/>
      <Glyph symbol="`" tile="Charnel"/>
      <!-- The garth -->
      <Glyph symbol="g" tile="Grass"/>
      <Glyph symbol="p" tile="Path"/>
      <Glyph symbol="v" tile="Grave"/>
      <Glyph symbol="r" tile="Terrace"/>
      <Glyph symbol="x" tile="UndercroftTurf1"/>
      <Glyph symbol="y" tile="UndercroftTurf2"/>
      <Glyph symbol="z" tile="UndercroftTurf3"/>
      <!-- Doors and gates -->
      <Glyph symbol="D" tile="Door"/>
      <Glyph symbol="E" tile="UndercroftTombDoor"/>
      <Glyph symbol="F" tile="UndercroftCellarGate"/>
      <Glyph symbol="K" tile="UndercroftCatacombGate"/>
      <Glyph symbol="(" tile="MoonDoor"/>
      <Glyph symbol=")" tile="SunDoor"/>
      <Glyph symbol="C" tile="UndercroftCellarNiche"/>
      <Glyph symbol="J" tile="UndercroftCisternGate"/>
      <Glyph symbol="H" tile="UndercroftGarthGate"/>
      <Glyph symbol="V" tile="UndercroftVestryWall"/>
      <Glyph symbol="Y" tile="UndercroftGarthTomb"/>
      <Glyph symbol="R" tile="UndercroftNaveTomb"/>
      <Glyph symbol="U" tile="UndercroftStairTomb"/>
      <Glyph symbol="Z" tile="UndercroftLastGate"/>
      <Glyph symbol="X" tile="UndercroftThreshold"/>
      <!-- Traps and switches -->
      <Glyph symbol="s" tile="UndercroftArmoury"/>
      <Glyph symbol="Q" tile="UndercroftCisternLever"/>
      <Glyph symbol="m" tile="UndercroftMoonShrine"/>
      <Glyph symbol="k" tile="UndercroftGalleryStep"/>
      <Glyph symbol="P" tile="UndercroftCatacombLever"/>
      <Glyph symbol="L" tile="UndercroftGarthLever"/>
      <!-- Secrets -->
      <Glyph symbol="S" tile="UndercroftSecretDoor"/>
      <Glyph symbol="$" tile="UndercroftCell"/>
      <Glyph symbol="£" tile="UndercroftStore"/>
      <Glyph symbol="¥" tile="UndercroftLedge"/>
      <!-- Hints -->
      <Glyph symbol="h" tile="UndercroftDoorHint"/>
      <Glyph symbol="i" tile="UndercroftFireHint"/>
      <Glyph symbol="j" tile="UndercroftWallHint"/>
      <Glyph symbol="l" tile="UndercroftCoverHint"/>
      <Glyph symbol="w" tile="UndercroftJumpHint"/>
      <Glyph symbol="!" tile="UndercroftRoofHint"/>
    </Legend>
    <Rows>
      ######################AAAAAAAAAAOOAAAAAAAAAA########################
      ######################AAAAAAAAAAXXAAAAAAAAAA########################
      ######################AAAAAAWWWWZZWWWWAAAAAA########################
      ######################A88888888888888888888A########################
      ######################A88888888888888888888A########################
      ######################A88888888888888888888A########################
      ######################A888::::I7777I::::888A########################
      ######################A888:::::6666:::::888A########################
      ######################A888:::::5555:::::888A########################
      MMMMMMMMMMMMMMMMMMMMMMA888::I::4444::I::888A########################
      MMMMMMMMMMMMMMMMMMMMMMA888:::::3333:::::888A########################
      MMM==cbaqqqqqqqqqqqqMMAAA::::::2222::::::AAA########################
      MM===cbaqqqqqqqqqqqqM...U::::::1111::::::U...#######################
      MM======qqqqqqqqqqqqM...U:::I:::"":::I:::U...#######################
      MM==~~~~~~~~~~~~~qqqM...U:::::::"":::::::U...#######################
      MM==~I~~~~~~~~I~~qqqMMAAAA::::::""::::::AAAA########################
      MQ==~~~oooooo~~~~qqqMMAAAAAAAAAA__AAAAAAAAAA##########4444##########
      MM==~~~oooooo~~~~qqqMMAAAAAAAAAA__AAAAAAAAAA####^^^^##4444##^^^^^^^^
      MM==~~~oooooo~~~~qqqMMA.....AAA|))|AAA.....A####^^^^##YYYY##^^L^^^^^
      MM==~~~oooooo~~~~qqqMMA.....WWWWnnWWWW.....A4444^rrrrrrrrrrrrrrr^^^^
      MM==~I~~~~~~~~I~~qqqMMA.....WW++++++WW.....A4444Hrrrrrrrrrrrrrrr^^^^
      MM==~~~~~~~~~~~~~qqqMMA.....WW++++++WW.....A4444Hrrrrrrrrrrrrrrr^^^^
      MM===============qmmmMA.....W++++++++W.....A4444^rrrrrrrrrrrrrrr^^^^
      MMM=============MqmmmMAAAVVVW++++++++WVVVAAA4444^gzzgggggggggggg^^^^
      MMMMMMMM--MMMMMMMMMJJMAAA...I++++++++I...AAA555#^gyygggggggggggg^^^^
      MMMMMMMM--MMMM----MqqqqqA....:::"":::....AAA666#^gxxgggvggvggvgg^^^^
      MMMMMMM|FF|MMM----MqqqqqJ....:::"":::....AAA777#^gppgggvggvggvggN^^^
      ######NN--NNNNCCCC#qqqqqJ...I:::"":::I...AAA888#^gppggggggggggggN^^^
      ######------------#qqqqqA::::::::::::::::AAA999#^gppppppppppggggN^^^
      ###--C------------#qqqqqA::::::::::::::::AAAkkk#^gppppppppppggggN^^^
      ###--C------------####AAA::::::::::::::::AAAGGG#^gggggggggppgggg^^^^
      ###--C--I------I--####AAA::::::::::::::::AAAGGG#^gggggggggppgggg^^^^
      ######------------####W:::::::******:::::::GGGGW^gggggggggppgggr¥¥^^
      ######----ssss----###|W:::::::******:::::::GGGGW^gggggggggppgggr¥¥^^
      #####T----ssss----cbaDn:::::::******:::::::GGGGW^ggvggvgggppggvg^^^^
      #####T----ssss----cbaDn:::::::******:::::::GGGGW^ggvggvgggppgggg^^^^
      #££££#----ssss----###|W:::::::******:::::::GGGGW^gggggggggppgggg^^^^
      #££££@------------####W:::::::******:::::::GGGGW^^^^^^^^AA__AA^^^^^^
      #££££@--I------I--##....A...I:::"":::I...AAA#############|KK|#####^^
      #££££#------------##....A....:::"":::....AAABBBBBBBBBBBBBBaaBBBBBB##
      ######------------##....R....:::"":::....TAABBBBBBBBBBBBBBbbBBBBBB##
      ######------------##....R....:::"":::....TAABBBBBBBBBBBBBBccBBBBBB##
      ########CCCCNNN---##....A....:::"":::....AAABBB'''BBB''''''''''BBB##
      ########----###---####AAA...I:::"":::I...A|ABB''''BBB'''''''''''BB##
      ########----###---cba...%....:::"":::...._(abc''BBBBBB''BBBBBB''BB##
      ###############---cba...%....:::"":::...._(abc''BBBBBB''BBBBBB''BB##
      ######################AAA....:::"":::....A|ABB''BBB````````BBB'''B##
      ######################AAA...I:::"":::I...AAABB''BBB````````BBB''BB##
      ######################AAAAAAAAAA!!AAAAAAAAAAB'''BBP`````I``'''''BB##
      ###############################|DD|#########BB''BBB``I`````'''''BB##
      #############################I..__...I######BB''BBB````````BBB''BB##
      #################NNNNNNNNNNN#..::::...######BB''BBB````````BBB''BB##
      ##############,,,ffedcba.......::::...######B'''BBBBBB''BBBBBB'''B##
      ##############,,,ffedcba.......::::...######BB''BBBBBB''BBBBBB''BB##
      ##############,,,ffedcba..............######BB''''''''''BB''''''BB##
      ##############www############I.......I######BBB'''''''''BB'''''BBB##
      #########,,,,,,,,,,#N#NNNNNNNNNNNNNNNNNNNNNNBBBBBB'BBBBBBBBB'BBBBB##
      ########,,,,,,,,,,,,N#II,t,,t,,t,,,I,,NNNNNNBBBBBBBBBBBBBBBBBBBBBB##
      #######Tuuu;;I;;;I;,N#jj,,,,,,,,,,,,,,NNNNNNN#######################
      #######Tuuu;;;;;;;;,l%jj;;;;;;;;;;;;;,N$$$$NN#######################
      #######Tuuu;;;;t;;;,l%jj;;;;;;;;;;;;;,S$$$$NN#######################
      #######Tuuu;;;;;;;;,N#jj,,,,,,,,,,,,,,S$$$$NN#######################
      ########uuu;;I;;;I;,N#II,t,,t,,t,,,I,,N$$$$NN#######################
      ########,,,,,,,,,,,,N#NNNNNNNNNNiiNNNNNNNNNNN#######################
      #########,,,,,,,,,,#NNNNNNNNNNN|EE|NNNNNNNNNN#######################
      ####################NNNNNNNNNNNNhhNNNNNNNNNNN#######################
      ####################NNNNNNNNNNNNhhNNNNNNNNNNN#######################
      ####################NNNNNNNNNI,,,,,,INNNNNNNN#######################
      ####################NNNNNNNNN,,;;;;,,NNNNNNNN#######################
      ####################NNNNNNNNN,t;;;;t,NNNNNNNN#######################
      ####################NNNNNNNNN,t;;;;t,NNNNNNNN#######################
      ####################NNNNNNNNN,,;;;;,,NNNNNNNN#######################
      ####################NNNNNNNNNI,,,,,,INNNNNNNN#######################
      ####################NNNNNNNNNNNNTTNNNNNNNNNNN#######################
    </Rows>
    <Volumes>
      <!-- The nave's roof: three courses, two whole pillars, and two that are already broken -->
      <Volume from="29.75,29.75,2.75" to="36.25,35.25,3"/>
      <Volume from="31,30,3" to="35,35,3.25"/>
      <Volume from="32.25,30,3.25" to="33.75,35,3.5"/>
      <Volume from="30.0625,29.875,0" to="30.4375,30.25,2.75"/>
      <Volume from="30.0625,34.75,0" to="30.4375,35.125,0.75"/>
      <Volume from="30.0625,34.75,2" to="30.4375,35.125,2.75"/>
      <Volume from="35.5625,29.875,0" to="35.9375,30.25,2.75"/>
      <Volume from="35.5625,34.75,0" to="35.9375,35.125,0.75"/>
      <Volume from="35.5625,34.75,2" to="35.9375,35.125,2.75"/>
      <!-- The choir's roof, likewise -->
      <Volume from="29.75,42.75,2.75" to="36.25,48.25,3"/>
      <Volume from="31,43,3" to="35,48,3.25"/>
      <Volume from="32.25,43,3.25" to="33.75,48,3.5"/>
      <Volume from="30.0625,42.875,0" to="30.4375,43.25,2.75"/>
      <Volume from="30.0625,47.75,0" to="30.4375,48.125,0.75"/>
      <Volume from="30.0625,47.75,2" to="30.4375,48.125,2.75"/>
      <Volume from="35.5625,42.875,0" to="35.9375,43.25,2.75"/>
      <Volume from="35.5625,47.75,0" to="35.9375,48.125,0.75"/>
      <Volume from="35.5625,47.75,2" to="35.9375,48.125,2.75"/>
      <!-- Gaps that show what lies behind the first wall, and behind the cellar's boards -->
      <Volume from="21,13.75,-1.5" to="22,14.125,-1.125" isHollow="true"/>
      <Volume from="5,35,-1" to="5.75,37,1" isHollow="true"/>
      <Volume from="5,35.875,-0.625" to="6,36.125,0.25" isHollow="true"/>
    </Volumes>
    <!-- Those who are walled up keep trying these, and so come out once they can -->
    <Routes>
      <Route group="Cellarers">
        <Waypoint position="12,39,-0.75" wait="3"/>
      </Route>
      <Route group="Sextons">
        <Waypoint position="60,53,1" wait="3"/>
      </Route>
      <Route group="Vergers">
        <Waypoint position="33,39,0" wait="3"/>
      </Route>
      <Route group="Choir">
        <Waypoint position="33,45.5,0" wait="3"/>
      </Route>
      <Route group="Ushers">
        <Waypoint position="33,69,2" wait="3"/>
      </Route>
    </Routes>
    <Triggers>
      <Trigger on="start" action="TeachMoving" delay="0.5"/>
      <Trigger on="lastDeath" group="Preachers" action="TeachMap" delay="1"/>
      <Trigger on="lastDeath" group="Readers" action="OpenLastGate" target="LastGate"/>
      <Trigger on="lastDeath" group="Readers" action="OpenDoor" target="StairTombs"/>
    </Triggers>
    <SpawnInfos>
      <!-- The Warden's tomb -->
      <SpawnInfo actor="SpawnPoint" position="33,2.5,-2" orientation="90,0,0"/>
      <SpawnInfo actor="GhostLamp" position="31.5,6.4,-2"/>
      <SpawnInfo actor="GhostLamp" position="34.5,6.4,-2"/>
      <SpawnInfo actor="Candles" position="30.5,3.4,-1.5"/>
      <SpawnInfo actor="Urn" position="29.5,2.5,-2"/>
      <SpawnInfo actor="Urn" position="36.5,5.4,-2"/>
      <SpawnInfo actor="BonePile" position="35.5,3.8,-1.5"/>
      <SpawnInfo actor="Wind" position="33,3,-2"/>
      <!-- The hall of tombs: one Demon -->
      <SpawnInfo actor="Demon" position="26,14,-2"/>
      <SpawnInfo actor="Torch" position="33,16.5,-2"/>
      <SpawnInfo actor="Torch" position="27,11.4,-2"/>
      <SpawnInfo actor="Brazier" position="22.6,15.5,-2"/>
      <SpawnInfo actor="Statue" position="29.9,16.5,-2"/>
      <SpawnInfo actor="Statue" position="26.9,16.5,-2"/>
      <SpawnInfo actor="BonePile" position="25.5,13.2,-2"/>
      <SpawnInfo actor="BonePile" position="30,12.4,-2"/>
      <SpawnInfo actor="Urn" position="37.4,16.4,-2"/>
      <SpawnInfo actor="Urn" position="36.8,16.5,-2"/>
      <SpawnInfo actor="Candles" position="37.5,14.4,-2"/>
      <SpawnInfo actor="BulletBox" position="30,14.6,-2"/>
      <!-- Secret: the blue crack at the hall's east end -->
      <SpawnInfo actor="GhostLamp" position="42.4,13,-2"/>
      <SpawnInfo actor="Helm" position="41.3,12.4,-2"/>
      <SpawnInfo actor="BulletBox" position="41.3,13.6,-2"/>
      <SpawnInfo actor="BulletBox" position="40.5,14.3,-2"/>
      <!-- The chapel: one Cultist -->
      <SpawnInfo actor="Cultist" position="9.2,13.5,-1.75"/>
      <SpawnInfo actor="Lectern" position="10.3,12.6,-1.75"/>
      <SpawnInfo actor="Candelabrum" position="8.6,11.5,-1.75"/>
      <SpawnInfo actor="Candelabrum" position="8.6,15.5,-1.75"/>
      <SpawnInfo actor="Torch" position="18.5,9.5,-2"/>
      <SpawnInfo actor="Torch" position="14.4,21.5,-2"/>
      <SpawnInfo actor="BookPile" position="9.5,15,-1.75"/>
      <SpawnInfo actor="BookPile" position="11.6,14.8,-2"/>
      <SpawnInfo actor="Urn" position="12,9.5,-2"/>
      <SpawnInfo actor="Urn" position="12.7,9.4,-2"/>
      <SpawnInfo actor="Urn" position="19.4,16.4,-2"/>
      <SpawnInfo actor="BulletBox" position="9,12.4,-1.75"/>
      <SpawnInfo actor="HealthVial" position="11,17.2,-2"/>
      <!-- The stair and the porch: both together -->
      <SpawnInfo actor="Demon" position="30,20.5,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="34,19,0" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="36,21.5,0" orientation="180,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="36.5,20.3,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="33,22.4,0" orientation="180,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Torch" position="24.5,21.6,0"/>
      <SpawnInfo actor="Brazier" position="31,23.3,0"/>
      <SpawnInfo actor="Brazier" position="35,23.3,0"/>
      <SpawnInfo actor="SuitOfArmor" position="32,18.5,0"/>
      <SpawnInfo actor="SuitOfArmor" position="34,18.5,0"/>
      <SpawnInfo actor="BulletBox" position="27,19.5,0"/>
      <SpawnInfo actor="BulletBox" position="37.3,21.5,0"/>
      <SpawnInfo actor="HealthVial" position="37.3,20,0"/>
      <!-- The nave. The congregation has its back to the door, and a keg stands by each whole pillar -->
      <SpawnInfo actor="Cultist" position="32,32.6,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="34,32.6,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="33,34,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="31.4,34,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="34.6,34,0" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="31.6,31.3,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="34.4,31.3,0" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="33,32.7,0" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="PowderKeg" position="30.25,29.65,0"/>
      <SpawnInfo actor="PowderKeg" position="35.75,29.65,0"/>
      <SpawnInfo actor="Cultist" position="31.5,51.4,0.25" orientation="90,0,0" group="Preachers" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="34.5,51.4,0.25" orientation="90,0,0" skills="5" group="Preachers" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="43.8,40.4,2.5" orientation="180,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="PowderKeg" position="30.25,42.65,0"/>
      <SpawnInfo actor="PowderKeg" position="35.75,42.65,0"/>
      <SpawnInfo actor="Brazier" position="29.6,27.6,0"/>
      <SpawnInfo actor="Brazier" position="36.4,27.6,0"/>
      <SpawnInfo actor="Brazier" position="30.6,52.8,0.25"/>
      <SpawnInfo actor="Brazier" position="35.4,52.8,0.25"/>
      <SpawnInfo actor="Brazier" position="23.7,37,0"/>
      <SpawnInfo actor="Lantern" position="26.5,33,0"/>
      <SpawnInfo actor="Lantern" position="39.5,31,0"/>
      <SpawnInfo actor="Lantern" position="26.5,48,0"/>
      <SpawnInfo actor="Lantern" position="39.5,48,0"/>
      <SpawnInfo actor="Statue" position="29.6,50.2,0.25"/>
      <SpawnInfo actor="Statue" position="36.4,50.2,0.25"/>
      <SpawnInfo actor="Statue" position="23.6,41.3,0"/>
      <SpawnInfo actor="Banner" position="42.5,36.5,0"/>
      <SpawnInfo actor="Banner" position="42.5,41.5,0"/>
      <SpawnInfo actor="Lectern" position="33,35.4,0"/>
      <SpawnInfo actor="BookPile" position="31,37.4,0"/>
      <SpawnInfo actor="BookPile" position="35.2,40.6,0"/>
      <SpawnInfo actor="BookPile" position="34.4,50,0.25"/>
      <SpawnInfo actor="BonePile" position="26,43,0"/>
      <SpawnInfo actor="BonePile" position="40,34,0"/>
      <SpawnInfo actor="Wind" position="33,39,0"/>
      <SpawnInfo actor="BulletBox" position="25.6,26.7,0"/>
      <SpawnInfo actor="BulletBox" position="40.4,26.7,0"/>
      <SpawnInfo actor="BulletBox" position="29.6,39,0"/>
      <SpawnInfo actor="HealthFlask" position="40.3,48.8,0"/>
      <SpawnInfo actor="HealthVial" position="25.7,35,0" skills="1~2"/>
      <SpawnInfo actor="HealthVial" position="40.3,35,0" skills="1~2"/>
      <!-- The cellar. Taking the Scattergun opens the niches, and later the gate -->
      <SpawnInfo actor="ScattergunPickup" position="12,39,-0.75"/>
      <SpawnInfo actor="SuitOfArmor" position="10.4,37.4,-0.75"/>
      <SpawnInfo actor="SuitOfArmor" position="13.6,37.4,-0.75"/>
      <SpawnInfo actor="SuitOfArmor" position="10.4,40.6,-0.75"/>
      <SpawnInfo actor="SuitOfArmor" position="13.6,40.6,-0.75"/>
      <SpawnInfo actor="Candelabrum" position="6.5,39,-1"/>
      <SpawnInfo actor="Lantern" position="12,39.9,-0.75"/>
      <SpawnInfo actor="Lantern" position="9,45,-1"/>
      <SpawnInfo actor="Lantern" position="16.5,29.5,-1"/>
      <SpawnInfo actor="ShellBelt" position="11,39,-0.75"/>
      <SpawnInfo actor="ShellBelt" position="13,39,-0.75"/>
      <SpawnInfo actor="ShellBelt" position="9.3,45.3,-1"/>
      <SpawnInfo actor="Crates" position="6.6,32.6,-1"/>
      <SpawnInfo actor="Crates" position="7.5,32.6,-1"/>
      <SpawnInfo actor="Crates" position="17.4,45.2,-1"/>
      <SpawnInfo actor="Crates" position="17.4,41.5,-1"/>
      <SpawnInfo actor="Crates" position="13.4,32.6,-1"/>
      <SpawnInfo actor="PowderKeg" position="12.4,32.5,-1"/>
      <SpawnInfo actor="PowderKeg" position="13.4,45.4,-1"/>
      <SpawnInfo actor="PowderKeg" position="6.4,37.4,-1"/>
      <SpawnInfo actor="Urn" position="17.5,35,-1"/>
      <SpawnInfo actor="Urn" position="17.4,35.7,-1"/>
      <SpawnInfo actor="Urn" position="6.5,45.5,-1"/>
      <SpawnInfo actor="Demon" position="9,30,-1" orientation="90,0,0" group="Cellarers"/>
      <SpawnInfo actor="Demon" position="11,30,-1" orientation="90,0,0" skills="2~5" group="Cellarers"/>
      <SpawnInfo actor="Demon" position="15,48,-1" orientation="270,0,0" group="Cellarers"/>
      <SpawnInfo actor="Demon" position="17,48,-1" orientation="270,0,0" skills="3~5" group="Cellarers"/>
      <SpawnInfo actor="Demon" position="4,43,-1" group="Cellarers"/>
      <SpawnInfo actor="Demon" position="4,44.3,-1" skills="4~5" group="Cellarers"/>
      <SpawnInfo actor="Demon" position="10,29.5,-1" orientation="90,0,0" skills="5" group="Cellarers"/>
      <SpawnInfo actor="HealthVial" position="16,48.5,-1"/>
      <SpawnInfo actor="HealthVial" position="8.5,29.5,-1"/>
      <SpawnInfo actor="ShellBelt" position="16,28.6,-1"/>
      <!-- Secret: candlelight behind the rotten boards -->
      <SpawnInfo actor="Candles" position="3.9,36,-1"/>
      <SpawnInfo actor="Cuirass" position="2,36,-1"/>
      <SpawnInfo actor="ShellBelt" position="2,34.7,-1"/>
      <SpawnInfo actor="ShellBelt" position="2,37.3,-1"/>
      <!-- The cistern. Its lever lowers the moon key -->
      <SpawnInfo actor="Cultist" position="11,61.6,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="19,57,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="15,61.6,0" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="19,60.5,0" orientation="200,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="7,57,-1.25" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="12,56,-1.25" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="9,59.4,-1.25" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="3,59,-1" orientation="270,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="15.5,56,-1.25" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="10,58.5,-1.25" orientation="270,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="GhostLamp" position="2.6,52,-1"/>
      <SpawnInfo actor="GhostLamp" position="3.4,61.6,-1"/>
      <SpawnInfo actor="GhostLamp" position="13,62.5,0"/>
      <SpawnInfo actor="Torch" position="19.6,58.4,0"/>
      <SpawnInfo actor="Gargoyle" position="17.4,59.6,0"/>
      <SpawnInfo actor="Gargoyle" position="8.5,60.4,0"/>
      <SpawnInfo actor="Statue" position="10,56,-1.25"/>
      <SpawnInfo actor="Drips" position="10,55,-1.25"/>
      <SpawnInfo actor="Drips" position="18,58,0"/>
      <SpawnInfo actor="ShellBelt" position="3,56,-1"/>
      <SpawnInfo actor="ShellBelt" position="19.3,62,0"/>
      <SpawnInfo actor="BulletBox" position="14,50.7,-1"/>
      <SpawnInfo actor="HealthFlask" position="19.4,55,0"/>
      <SpawnInfo actor="MoonKeyPickup" position="18.9,51.2,2"/>
      <SpawnInfo actor="Candles" position="2.5,58.4,-1"/>
      <SpawnInfo actor="Demon" position="20,46,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="22,47.6,0" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="22.6,45,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="21,44.6,0" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="19.6,44.6,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Torch" position="23.5,44.5,0"/>
      <SpawnInfo actor="ShellBelt" position="23,48.4,0"/>
      <!-- The same gate lets these into the nave -->
      <SpawnInfo actor="Demon" position="23,32.4,0" group="Vergers"/>
      <SpawnInfo actor="Demon" position="23,33.6,0" group="Vergers"/>
      <SpawnInfo actor="Demon" position="22,33,0" skills="2~5" group="Vergers"/>
      <SpawnInfo actor="Demon" position="21,32,0" skills="3~5" group="Vergers"/>
      <SpawnInfo actor="Demon" position="21,34,0" skills="3~5" group="Vergers"/>
      <SpawnInfo actor="Demon" position="22,35,0" skills="4~5" group="Vergers"/>
      <SpawnInfo actor="Demon" position="22,31.6,0" skills="5" group="Vergers"/>
      <SpawnInfo actor="ShellBelt" position="20.6,35.3,0"/>
      <SpawnInfo actor="Candles" position="20.6,33,0"/>
      <!-- The catacomb. The lever in its chapel opens the garth -->
      <SpawnInfo actor="Demon" position="47,20.5,-1" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="47,23.4,-1" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="55,23,-1" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="45.5,25.5,-1" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="53,18.9,-1" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="50.5,17.5,-1" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="52,26.8,-1" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="57.6,23,-1" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="63,21,-1" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="64.5,27.5,-1" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="60.5,17.5,-1" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="55,26.6,-1" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="58,27,-1" orientation="250,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="62.9,30,-1" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="55,31,-1" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Torch" position="47.6,30.4,-1"/>
      <SpawnInfo actor="Candles" position="45.5,25.2,-1"/>
      <SpawnInfo actor="Candles" position="45.5,21.5,-1"/>
      <SpawnInfo actor="Candles" position="55.4,18.5,-1"/>
      <SpawnInfo actor="Candles" position="64.5,21.5,-1"/>
      <SpawnInfo actor="Candles" position="62.4,31.4,-1"/>
      <SpawnInfo actor="Brazier" position="54.6,25.2,-1"/>
      <SpawnInfo actor="Candles" position="51.4,24.4,-1"/>
      <SpawnInfo actor="Gibbet" position="52.4,27,-1"/>
      <SpawnInfo actor="Gibbet" position="58,24.4,-1"/>
      <SpawnInfo actor="BonePile" position="47,27,-1"/>
      <SpawnInfo actor="BonePile" position="48,18.7,-1"/>
      <SpawnInfo actor="BonePile" position="57,27.3,-1"/>
      <SpawnInfo actor="BonePile" position="61,25,-1"/>
      <SpawnInfo actor="BonePile" position="57,31,-1"/>
      <SpawnInfo actor="BonePile" position="63,19.6,-1"/>
      <SpawnInfo actor="ShellBelt" position="48.6,30.6,-1"/>
      <SpawnInfo actor="ShellBelt" position="51.6,27.4,-1"/>
      <SpawnInfo actor="ShellBelt" position="59,18.7,-1"/>
      <SpawnInfo actor="BulletBox" position="58.4,22.6,-1"/>
      <SpawnInfo actor="HealthVial" position="54.5,29,-1"/>
      <SpawnInfo actor="HealthVial" position="55.5,29,-1"/>
      <SpawnInfo actor="Helm" position="61,18.7,-1"/>
      <!-- The garth. Its lever opens the gate, and the tomb behind the terrace -->
      <SpawnInfo actor="Cultist" position="54,52.5,1" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="60,52.5,1" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="57,53.6,1" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="63,52,1" orientation="270,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="52.5,42,0" orientation="300,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="56.8,49,0" orientation="300,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="61,42.6,0" orientation="250,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="50.4,44,0" orientation="340,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="60,49.6,0" orientation="300,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="50,40.6,0" orientation="300,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="54.6,56.6,1" orientation="270,0,0" group="Sextons"/>
      <SpawnInfo actor="Demon" position="57.4,56.6,1" orientation="270,0,0" group="Sextons"/>
      <SpawnInfo actor="Demon" position="55.5,57.4,1" orientation="270,0,0" skills="2~5" group="Sextons"/>
      <SpawnInfo actor="Demon" position="56.5,56.6,1" orientation="270,0,0" skills="3~5" group="Sextons"/>
      <SpawnInfo actor="Demon" position="46,53,1" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="45,51,1" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="45,54,1" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="46,41,2.5" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="46,37,2.5" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="45.5,46.5,2" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="45.5,43.5,2.5" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="DeadTree" position="55,42.4,0"/>
      <SpawnInfo actor="Headstone" position="52.8,38.6,0"/>
      <SpawnInfo actor="Headstone" position="56.3,38.4,0"/>
      <SpawnInfo actor="Headstone" position="53.6,47.6,0"/>
      <SpawnInfo actor="Headstone" position="57,47.4,0"/>
      <SpawnInfo actor="Headstone" position="50,42.6,0"/>
      <SpawnInfo actor="Headstone" position="62.6,49.8,0"/>
      <SpawnInfo actor="Brazier" position="61.4,54.3,1"/>
      <SpawnInfo actor="Brazier" position="49.7,54.4,1"/>
      <SpawnInfo actor="Gargoyle" position="53,51.4,1"/>
      <SpawnInfo actor="Gargoyle" position="63.4,51.4,1"/>
      <SpawnInfo actor="Torch" position="57.4,37.4,0"/>
      <SpawnInfo actor="Torch" position="44.5,54.4,1"/>
      <SpawnInfo actor="Wind" position="56,46,0"/>
      <SpawnInfo actor="ShellBelt" position="60.7,37.7,0"/>
      <SpawnInfo actor="ShellBelt" position="56,54.3,1"/>
      <SpawnInfo actor="ShellBelt" position="57.4,57.5,1"/>
      <SpawnInfo actor="BulletBox" position="49.7,37.7,0"/>
      <SpawnInfo actor="BulletBox" position="58,54.3,1"/>
      <SpawnInfo actor="HealthFlask" position="63.3,54.2,1"/>
      <!-- Secret: a jump from grave to ledge, in the garth's east wall -->
      <SpawnInfo actor="FuryPickup" position="65,41,1.5"/>
      <SpawnInfo actor="Candles" position="65.6,40.4,1.5"/>
      <!-- The gallery. Reaching it lets out the choir, which gathers under the second roof -->
      <SpawnInfo actor="SunKeyPickup" position="43.5,39,2.5"/>
      <SpawnInfo actor="Candelabrum" position="43.4,36.5,2.5"/>
      <SpawnInfo actor="Candelabrum" position="43.4,41.5,2.5"/>
      <SpawnInfo actor="ShellBelt" position="46.3,40,2.5"/>
      <SpawnInfo actor="ShellBelt" position="46.3,38,2.5"/>
      <SpawnInfo actor="HealthVial" position="45.5,52,1"/>
      <SpawnInfo actor="Demon" position="25.6,52,0" orientation="270,0,0" group="Choir"/>
      <SpawnInfo actor="Demon" position="27.2,52,0" orientation="270,0,0" group="Choir"/>
      <SpawnInfo actor="Demon" position="38.8,52,0" orientation="270,0,0" group="Choir"/>
      <SpawnInfo actor="Demon" position="40.4,52,0" orientation="270,0,0" group="Choir"/>
      <SpawnInfo actor="Demon" position="26.4,53.2,0" orientation="270,0,0" skills="2~5" group="Choir"/>
      <SpawnInfo actor="Demon" position="39.6,53.2,0" orientation="270,0,0" skills="2~5" group="Choir"/>
      <SpawnInfo actor="Demon" position="24,52,0" orientation="270,0,0" skills="3~5" group="Choir"/>
      <SpawnInfo actor="Demon" position="42,52,0" orientation="270,0,0" skills="2~5" group="Choir"/>
      <SpawnInfo actor="Demon" position="24,53.4,0" orientation="270,0,0" skills="4~5" group="Choir"/>
      <SpawnInfo actor="Demon" position="42,53.4,0" orientation="270,0,0" skills="5" group="Choir"/>
      <SpawnInfo actor="Cultist" position="26.4,54.8,0" orientation="270,0,0" group="Choir"/>
      <SpawnInfo actor="Cultist" position="39.6,54.8,0" orientation="270,0,0" group="Choir"/>
      <SpawnInfo actor="Demon" position="24.6,55,0" orientation="270,0,0" skills="4~5" group="Choir"/>
      <SpawnInfo actor="Demon" position="41.4,55,0" orientation="270,0,0" skills="5" group="Choir"/>
      <SpawnInfo actor="Candles" position="23.5,55.5,0"/>
      <SpawnInfo actor="Candles" position="42.5,55.5,0"/>
      <SpawnInfo actor="ShellBelt" position="27.4,55.4,0"/>
      <SpawnInfo actor="ShellBelt" position="38.6,55.4,0"/>
      <!-- The great stair. The last gate opens when its Readers are dead -->
      <SpawnInfo actor="Cultist" position="29,69,2" orientation="270,0,0" group="Readers" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="37,69,2" orientation="270,0,0" group="Readers" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="33,70,2" orientation="270,0,0" skills="3~5" group="Readers" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="24.6,65,2" orientation="320,0,0" skills="4~5" group="Readers" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="41.4,65,2" orientation="220,0,0" skills="5" group="Readers" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="39.4,69.6,2" orientation="270,0,0" skills="5" group="Readers" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="27,62,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="39,62,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="33,63,0.75" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="29.4,66,0" orientation="270,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="36.6,66,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="33,65,1.25" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="27,66,0" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="39,66,0" orientation="270,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="23.4,59.6,0" group="Ushers"/>
      <SpawnInfo actor="Demon" position="23.4,61.3,0" group="Ushers"/>
      <SpawnInfo actor="Demon" position="42.6,59.6,0" orientation="180,0,0" group="Ushers"/>
      <SpawnInfo actor="Demon" position="42.6,61.3,0" orientation="180,0,0" skills="2~5" group="Ushers"/>
      <SpawnInfo actor="Demon" position="22,60.5,0" skills="4~5" group="Ushers"/>
      <SpawnInfo actor="Demon" position="44,60.5,0" orientation="180,0,0" skills="4~5" group="Ushers"/>
      <SpawnInfo actor="Demon" position="21.6,59.5,0" skills="5" group="Ushers"/>
      <SpawnInfo actor="Brazier" position="30.3,61.4,0"/>
      <SpawnInfo actor="Brazier" position="35.7,61.4,0"/>
      <SpawnInfo actor="Brazier" position="24,70,2"/>
      <SpawnInfo actor="Brazier" position="42,70,2"/>
      <SpawnInfo actor="Statue" position="26.6,58.6,0"/>
      <SpawnInfo actor="Statue" position="39.4,58.6,0"/>
      <SpawnInfo actor="Banner" position="31.3,70.6,2"/>
      <SpawnInfo actor="Banner" position="34.7,70.6,2"/>
      <SpawnInfo actor="Banner" position="25.6,63.4,2"/>
      <SpawnInfo actor="Banner" position="40.4,63.4,2"/>
      <SpawnInfo actor="Gargoyle" position="27.5,68.4,2"/>
      <SpawnInfo actor="Gargoyle" position="38.5,68.4,2"/>
      <SpawnInfo actor="BookPile" position="32,64.5,1"/>
      <SpawnInfo actor="BookPile" position="34.2,66.5,1.5"/>
      <SpawnInfo actor="BookPile" position="29.6,59,0"/>
      <SpawnInfo actor="PortalGlow" position="33,70.6,2"/>
      <SpawnInfo actor="ShellBelt" position="25.6,60,0"/>
      <SpawnInfo actor="ShellBelt" position="23.6,63.6,2"/>
      <SpawnInfo actor="BulletBox" position="40.4,60,0"/>
      <SpawnInfo actor="HealthFlask" position="42.4,63.6,2"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
