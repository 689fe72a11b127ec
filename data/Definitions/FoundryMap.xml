<!-- The campaign's fourth map, in tiles. The way: tally room, smithy, tool room, yard, stamp mill (lever), pig beds
     (sun key), the yard again, mould loft (lever), belt, office (skull key), the yard, casting floor. -->
<Definitions>
  <!-- Walls -->
  <TileDefinition name="FoundryOven" isSolid="true" wallTexture="textures/furnace.png"/>
  <TileDefinition name="FoundryRim" extends="Skyline" floorHeight="4" ceilingHeight="4"
                  wallTexture="textures/chained_brick.png"/>
  <TileDefinition name="FoundryMould" extends="CrumblingWall" tileHeight="2"/>

  <!-- Floors -->
  <TileDefinition name="FoundryFloor" extends="IronFloor" floorHeight="0" ceilingHeight="5" light="1.8"
                  upperTexture="textures/firebrick.png"/>
  <TileDefinition name="FoundrySand" extends="FoundryFloor" floorTexture="textures/slag.png"/>
  <TileDefinition name="FoundryTunnel" extends="FoundryFloor" ceilingHeight="2"/>
  <TileDefinition name="FoundryDeck" extends="FoundryFloor" floorHeight="2" floorTexture="textures/herringbone.png"
                  wallTexture="textures/gearworks.png"/>
  <TileDefinition name="FoundryHighTunnel" extends="FoundryFloor" floorHeight="2" ceilingHeight="4"/>
  <TileDefinition name="FoundryRug" extends="FoundryDeck" floorTexture="textures/carpet.png" light="2.4"/>
  <TileDefinition name="FoundrySill" extends="FoundryHighTunnel" floorHeight="2.25" isWalkable="false"/>
  <TileDefinition name="FoundryHearth" extends="FoundryDeck" wallTexture="textures/furnace.png"/>
  <TileDefinition name="FoundryRunnel" extends="Lava" floorHeight="-0.25" ceilingHeight="5" light="2" damage="5"/>
  <TileDefinition name="FoundryNook" extends="FoundryTunnel" isSecret="true"/>
  <TileDefinition name="FoundryStep1" extends="FoundryFloor" floorHeight="0.25"/>
  <TileDefinition name="FoundryStep2" extends="FoundryFloor" floorHeight="0.5"/>
  <TileDefinition name="FoundryStep3" extends="FoundryFloor" floorHeight="0.75"/>
  <TileDefinition name="FoundryStep4" extends="FoundryFloor" floorHeight="1"/>
  <TileDefinition name="FoundryStep5" extends="FoundryFloor" floorHeight="1.25"/>
  <TileDefinition name="FoundryStep6" extends="FoundryFloor" floorHeight="1.5"/>
  <TileDefinition name="FoundryStep7" extends="FoundryFloor" floorHeight="1.75"/>

  <!-- The yard -->
  <TileDefinition name="FoundryYard" extends="FoundrySand" isSky="true" ceilingHeight="10"/>
  <TileDefinition name="FoundryCauseway" extends="FoundryYard" floorTexture="textures/tread_plate.png"/>
  <TileDefinition name="FoundryKiln" extends="FoundryYard" floorHeight="2" wallTexture="textures/furnace.png"/>
  <TileDefinition name="FoundryLake" extends="FoundryRunnel" isSky="true" ceilingHeight="10"/>
  <TileDefinition name="FoundryCulvert" extends="FoundryRunnel" ceilingHeight="1.25"
                  upperTexture="textures/basalt.png"/>

  <!-- Machines -->
  <TileDefinition name="FoundryBeltNorth" conveyor="0,1.5" floorScroll="0,1.5" extends="FoundryFloor"
                  floorHeight="0.125" floorTexture="textures/door_track.png" light="2.2"/>
  <TileDefinition name="FoundryBeltSouth" conveyor="0,-1.5" floorScroll="0,-1.5" extends="FoundryBeltNorth"/>
  <TileDefinition name="FoundryBeltEast" conveyor="1.5,0" floorScroll="1.5,0" extends="FoundryBeltNorth"/>
  <TileDefinition name="FoundryBeltWest" conveyor="-1.5,0" floorScroll="-1.5,0" extends="FoundryBeltNorth"/>
  <TileDefinition name="FoundryStamp" extends="FoundryFloor" floorHeight="0.125" ceilingHeight="2" light="2.2"
                  floorTexture="textures/lift_deck.png" ceilingTexture="textures/iron_plates.png"
                  upperTexture="textures/lift_side.png" tag="Stamps"/>
  <TileDefinition name="FoundryLift" extends="Lift" ceilingHeight="5" light="2"
                  ceilingTexture="textures/girders.png" upperTexture="textures/firebrick.png"/>

  <!-- Doors, levers and plates, in the order of the way -->
  <TileDefinition name="FoundryHighDoor" extends="Door" floorHeight="2" ceilingHeight="2"/>
  <TileDefinition name="FoundryGearPanel" extends="SecretDoor" upperTexture="textures/gearworks.png"/>
  <TileDefinition name="FoundryMillLever" extends="Lever" upperTexture="textures/pipes.png">
    <Trigger on="use" action="FoundryOpenLift" target="Mill"/>
  </TileDefinition>
  <TileDefinition name="FoundryMillGate" extends="Shutter" tag="Mill"/>
  <TileDefinition name="FoundrySunPlate" extends="FoundryFloor" floorHeight="0.25" floorTexture="textures/slab.png"
                  light="3">
    <Trigger on="cross" action="OpenDoor" target="Beds"/>
  </TileDefinition>
  <TileDefinition name="FoundryBedsGate" extends="Shutter" tag="Beds"/>
  <TileDefinition name="FoundryLoftLever" extends="Lever" upperTexture="textures/pipes.png">
    <Trigger on="use" action="FoundryOpenBelt" target="Loft"/>
  </TileDefinition>
  <TileDefinition name="FoundryLoftGate" extends="Shutter" tag="Loft"/>
  <TileDefinition name="FoundrySkullPlate" extends="FoundrySunPlate" floorHeight="2.25">
    <Trigger on="cross" action="OpenDoor" target="Office"/>
  </TileDefinition>
  <TileDefinition name="FoundryOfficeGate" extends="Shutter" tag="Office" floorHeight="2" ceilingHeight="2"/>
  <TileDefinition name="FoundryPourLever" extends="Lever" upperTexture="textures/pipes.png">
    <Trigger on="use" action="FoundryPour" target="First"/>
    <Trigger on="use" action="OpenDoor" target="Second" delay="6"/>
    <Trigger on="use" action="OpenDoor" target="Third" delay="12"/>
  </TileDefinition>
  <TileDefinition name="FoundryFirstGate" extends="Shutter" tag="First"/>
  <TileDefinition name="FoundrySecondGate" extends="Shutter" tag="Second"/>
  <TileDefinition name="FoundryThirdGate" extends="Shutter" tag="Third"/>
  <TileDefinition name="FoundryWayGate" extends="Shutter" tag="Way"/>

  <ActionDefinition name="FoundryStamp" extends="Crusher">
    <Move speed="1.25" wait="0.6" crushDamage="45" crushSpeed="0.6"/>
  </ActionDefinition>
  <ActionDefinition name="FoundryOpenLift" extends="OpenDoor" message="The lift is open, at the far end of the mill"/>
  <ActionDefinition name="FoundryOpenBelt" extends="OpenDoor" message="The gate to the belt is open"/>
  <ActionDefinition name="FoundryPour" extends="OpenDoor" message="The shift bell rings"/>
  <ActionDefinition name="FoundryOpenWay" extends="OpenDoor" message="The way to the walls is open"/>

  <!-- The hopper is empty: its fall kills most of the crowd, but only wounds the Brute, or a warden in armour -->
  <MaterialDefinition name="FoundryHopper" extends="Iron" weight="11"/>
  <MaterialDefinition name="FoundryLeg" extends="Stone" weight="11"/>

  <MapDefinition name="Foundry" extends="UnderEmbers" title="The Foundry" music="music/foundry.ogg" next="Ramparts"
                 ambientColor="240,215,215" ambientIntensity="0.26" fogColor="48,20,18" fogDensity="0.018">
    <Prologue>
      The chains for the books were made here, and the clasps, and the locks. The founders were paid by the link.

      Nobody has been paid for a week, and the fires have never been better kept.
    </Prologue>
    <Epilogue>
      It was casting keys, thousands of them, one for every lock in the place.

      Above the chimneys there is cold air, and a sound like a market day.
    </Epilogue>
    <Legend>
      <!-- Walls -->
      <Glyph symbol="#" tile="Firebrick"/>
      <Glyph symbol="I" tile="IronWall"/>
      <Glyph symbol="P" tile="Pipes"/>
      <Glyph symbol="G" tile="Gearworks"/>
      <Glyph symbol="C" tile="ChainWall"/>
      <Glyph symbol="B" tile="Basalt"/>
      <Glyph symbol="V" tile="LavaFall"/>
      <Glyph symbol="|" tile="DoorTrack"/>
      <Glyph symbol="O" tile="Portal"/>
      <Glyph symbol="F" tile="FoundryOven"/>
      <Glyph symbol="R" tile="FoundryRim"/>
      <Glyph symbol="%" tile="FoundryMould"/>
      <!-- Floors -->
      <Glyph symbol="." tile="FoundryFloor"/>
      <Glyph symbol="`" tile="FoundrySand"/>
      <Glyph symbol="," tile="FoundryTunnel"/>
      <Glyph symbol="=" tile="FoundryDeck"/>
      <Glyph symbol="_" tile="FoundryHighTunnel"/>
      <Glyph symbol="o" tile="FoundryRug"/>
      <Glyph symbol="!" tile="FoundrySill"/>
      <Glyph symbol="f" tile="FoundryHearth"/>
      <Glyph symbol="-" tile="FoundryRunnel"/>
      <Glyph symbol="?" tile="FoundryNook"/>
      <Glyph symbol="1" tile="FoundryStep1"/>
      <Glyph symbol="2" tile="FoundryStep2"/>
      <Glyph symbol="3" tile="FoundryStep3"/>
      <Glyph symbol="4" tile="FoundryStep4"/>
      <Glyph symbol="5" tile="FoundryStep5"/>
      <Glyph symbol="6" tile="FoundryStep6"/>
      <Glyph symbol="7" tile="FoundryStep7"/>
      <!-- The yard -->
      <Glyph symbol=":" tile="FoundryYard"/>
      <Glyph symbol=";" tile="FoundryCauseway"/>
      <Glyph symbol="^" tile="FoundryKiln"/>
      <Glyph symbol="~" tile="FoundryLake"/>
      <Glyph symbol="u" tile="FoundryCulvert"/>
      <!-- Machines -->
      <Glyph symbol="n" tile="FoundryBeltNorth"/>
      <Glyph symbol="s" tile="FoundryBeltSouth"/>
      <Glyph symbol="e" tile="FoundryBeltEast"/>
      <Glyph symbol="w" tile="FoundryBeltWest"/>
      <Glyph symbol="X" tile="FoundryStamp"/>
      <Glyph symbol="L" tile="FoundryLift"/>
      <!-- Doors, levers and plates, in the order of the way -->
      <Glyph symbol="D" tile="Door"/>
      <Glyph symbol="d" tile="FoundryHighDoor"/>
      <Glyph symbol="S" tile="SunDoor"/>
      <Glyph symbol="K" tile="SkullDoor"/>
      <Glyph symbol="g" tile="FoundryGearPanel"/>
      <Glyph symbol="a" tile="FoundryMillLever"/>
      <Glyph symbol="A" tile="FoundryMillGate"/>
      <Glyph symbol="b" tile="FoundrySunPlate"/>
      <Glyph symbol="E" tile="FoundryBedsGate"/>
      <Glyph symbol="c" tile="FoundryLoftLever"/>
      <Glyph symbol="H" tile="FoundryLoftGate"/>
      <Glyph symbol="k" tile="FoundrySkullPlate"/>
      <Glyph symbol="J" tile="FoundryOfficeGate"/>
      <Glyph symbol="p" tile="FoundryPourLever"/>
      <Glyph symbol="M" tile="FoundryFirstGate"/>
      <Glyph symbol="N" tile="FoundrySecondGate"/>
      <Glyph symbol="Q" tile="FoundryThirdGate"/>
      <Glyph symbol="Y" tile="FoundryWayGate"/>
      <Glyph symbol="x" tile="Threshold"/>
    </Legend>
    <Rows>
      ####################################################################
      #################################IOOI###############################
      ###,,,,,IIFFII,,,,,########,,,,,,IxxI###,,,,,,,#####################
      ###,,,,,IbbbbI,,,,,########,,,,,,I,,I###,,,,,,,#####################
      ###,,,,,IbbbbI,,,,,########,,,,,,I,,I###,,,,,,,#####################
      ##CCEEECCbbbbCCEEECC#,,,,##,,,,,,I,,I###,,,,,,,#####################
      ##C````````````````C#,,,,CCCCNNNN|YY|CCCQQQQCCC#####################
      ##C````````````````C#,,,,Cff................ffC#####################
      ##C````````````````C#,,,,Cff................ffC#####################
      ##C````````````````C#,,,,Q````%%.......%%.````C,,,,,################
      ##V---``````````---V#,,,,Q````...p........````N,,,,,################
      ##C````````````````C######````sswwwwwwwwww````N,,,,,################
      ##C````````````````C#,,,,#``%`sswwwwwwwwww`%``N,,,,,################
      ##V---``````````---V#,,,,M``%`ss::::::::nn`%``N,,,,,################
      ##C````````````````C#,,,,M````ss::~~~~::nn````C,,,,,################
      ##C````````````````C#,,,,M````ss::~VV~::nn````C#####################
      ##V---``````````---V#,,,,M````ss::~VV~::nn```-V#####################
      ##C````````````````C#####C``%`ss::~~~~::nn````C#####################
      ##C````````````````C|####C``%`ss::::::::nn`%``C,,,,#################
      ##C````````````````,E,,,#V-```eeeeeeeeeenn`%``M,,,,#################
      ##C``LL========````,E,,,#V-```eeeeeeeeeenn````M,,,,#################
      ##CCGLL========CCCCC|#,,#C````............````M,,,,#################
      ######I========I#####...#C````.......%%%..````C,,,,#################
      ######I========I#####...#Cff................ffC#####################
      ######IIII__IIII#####...#Cff................ffC########,,,,,,,,,####
      #########|dd|########...#CFFFFCI,,ICCCFFFFCCCCC########,,,,,,,,,####
      ###PPPPPFF__FFPPPP####,,#######I,,I##########################,,,####
      ###P=============P####,,#######I,,I##############CCCCCCCFFCCCHHHCC##
      ###PLL===========P#RP|EE|PRRRRII,,IIRRRRRRRCCCC##C````%`````%````C##
      ###PLLI==========P#RPP,,PP::::I|KK|I::^^^^^J__C##C```````````````c##
      ###PAAI..........P#RPP,,PP::::II,,II::^^^^^J__C##C```````````````C##
      ###P..........---V#R::::::::::::;;:::::::::CJJC##C````%`````%````C##
      #??P..........---V#R::::::::::::;;::::::::::^^R##C%``%I%%%%%I%%%%C##
      #??,XXwwwwwwwwwwwG#R^^::::::::::;;::::::::::^^R##C````%`````%````C##
      #??,XXwwwwwwwwwwwG#R^^:::::::~~~;;~~~:::::::^^R##C``````````%````C##
      ###P--..I....I...P#R^^:::::~~~~~;;~~~~~:::::^^R##F```````````````C##
      ###V--...........P#R^^::::~^^~~~;;~~~^^~::::^^R##F````%``````````C##
      ###GeeeeeeXXeeeXXG#R::::::~^^~~~;;~~~^^~::::::R##C````%`````%````C##
      ###GeeeeeeXXeeeXXG#R:::::~~~~~;;;;;;~~~~~:::::R##C%%%%I%%%%%I%``%C##
      #,,P...;;;;;;;...P#III:::~~~~;;;;;;;;~~~~:::III##C````%`````%````C##
      #,,A...;;;;;;;...P#|II:::~~~~;;BVVB;;~~~~:::I|IIII````%`````%````C##
      #,,A...;;;;;;;...,,D,,;;;;;;;;;VVVV;;;;;;;;;,S,,,,``````````%````F##
      #,,P...;;;;;;;...,,D,,;;;;;;;;;VVVV;;;;;;;;;,S,,,,``````````%````F##
      ###GXXwwwwXXwwwwwG#|II:::~~~~;;BVVB;;~~~~:::I|IIII````%`````%````C##
      ###GXXwwwwXXwwwwwG#III:::~~~~;;;;;;;;~~~~:::III##C%%%%I%``%%I%``%C##
      ###P.............P#R:::::~~~~~;;;;;;~~~~~:::::R##C````%`````%````C##
      #,,P...I.....I...P#R::::::~^^~~~;;~~~^^~~~::::R##C````%``````````C##
      #,,A.............P#R^^::::~^^~~~;;~~~^^~~~::::R##C````%``````````C##
      #,,A.............P#R^^:::::~~~~~;;~~~~~:~~::::BB#C````%`````%````C##
      #,,PPPFFPPaPPPFFPP#R:::::::::~~~;;~~~:::~~~~~~uu#CCCCCCCFFCCC|HH|CG#
      ###################R::::::::::::;;::::::~~~~~~uuuBBBBBB####G-.nn.-G#
      ####PPPPPPFFPPPPPP#PPP::::::::::;;::::::::::::Buu?????B####G-.nn.-G#
      #???P,,,,,,,,,,,,P#|PP::::::::::;;::::::::::::RBB?????B####G-XXn.-G#
      #???g,,........,,,,D,,::::::::::::::::::::::::RBB?????B####G-XXn.-G#
      #???g,,........,,,,D,,::::::::::::::::::::::::RBBBBBBBB####G-.nn.-G#
      #???P,,........,,P#|PP##EEEEP#!!!!!!#P#__###!!#############G-.nn.-G#
      ####P,,,,,,,,,,,,P######,,,,P________P#__##P!!PPFFFFPP#####G-.nn.-G#
      ####PPPP,,PPCCCCCCCCCCCC,,,,P_======_P#____J_________P#####G-.nXX-G#
      ######B|DD|BC.....ff...C,,,,P_======_P#____J_____I___P#####G-.nXX-G#
      ######B`````C..........C####P_======_P#####P=========P#####G-.nn.-G#
      ######B`````C...I......GGIIIP_======_P#####P=========P#####G-.nn.-G#
      ######B`````...........LL_____======_P#####F=kkooooo=P#####G-.nn.-G#
      ######B`````...........LL_____======_P#####F=kkooooo=7654321......G#
      ######B`````...........GGIIIP________P#####P=========7654321......G#
      ######B`````...........C####PPPPFFPPPP#####P=========7654321......G#
      ######B`````C...I......C###################P_____I___P#####GGGGGGGG#
      ######B`````C..........C###################P_________P##############
      ######BBBBBBC.--------.C###################PPPJJJJPPPP##############
      ############CCCCCCFFCCCC#####################_______################
      #############################################_______################
      ####################################################################
    </Rows>
    <Volumes>
      <!-- The smithy, and one Brute, which sees you through the wall and comes through it -->
      <Volume from="12.25,6,0" to="12.75,10,3"/>
      <Volume from="12.25,7,0.5" to="12.75,9,1.25" isHollow="true"/>
      <!-- The pig beds: the Mortar, over a crowd under a hopper on two legs -->
      <Volume from="7.5,57.5,2.75" to="14.5,62.5,3.75" material="FoundryHopper"/>
      <Volume from="7.75,57.75,3" to="14.25,62.25,3.75" isHollow="true"/>
      <Volume from="9.75,57.5,0" to="10.25,58,2.75" material="FoundryLeg"/>
      <Volume from="11.75,57.5,0" to="12.25,58,2.75" material="FoundryLeg"/>
      <!-- The shortcut from the office to the yard -->
      <Volume from="39,15.25,2" to="41,15.75,4"/>
    </Volumes>
    <Triggers>
      <!-- The stamps never stop -->
      <Trigger on="start" action="FoundryStamp" target="Stamps"/>
      <!-- The way out opens when the Brutes of the last shift are dead -->
      <Trigger on="lastDeath" action="FoundryOpenWay" target="Way" group="Last"/>
    </Triggers>
    <SpawnInfos>
      <!-- The tally room, with a window on the yard -->
      <SpawnInfo actor="SpawnPoint" position="33,8.5,2" orientation="90,0,0"/>
      <SpawnInfo actor="ScattergunPickup" position="33,10.5,2"/>
      <SpawnInfo actor="ArcCasterPickup" position="27.5,9,2"/>
      <SpawnInfo actor="ShellBelt" position="36.3,11,2"/>
      <SpawnInfo actor="ShellBelt" position="36.3,12,2"/>
      <SpawnInfo actor="BulletBox" position="29.7,13,2"/>
      <SpawnInfo actor="Helm" position="36.3,9,2"/>
      <SpawnInfo actor="Lantern" position="29.6,10.6,2"/>
      <SpawnInfo actor="Desk" position="35.5,14,2"/>
      <SpawnInfo actor="Crates" position="36.3,7.7,2"/>
      <SpawnInfo actor="Ingots" position="29.8,7.6,2"/>
      <SpawnInfo actor="Ingots" position="30.2,14.3,2"/>
      <!-- The smithy, and one Brute, which sees you through the wall and comes through it -->
      <SpawnInfo actor="Brute" position="9.5,8,0"/>
      <SpawnInfo actor="FireGlow" position="19,4.2,0"/>
      <SpawnInfo actor="Crucible" position="8,10.8,0"/>
      <SpawnInfo actor="Anvil" position="20,11,0"/>
      <SpawnInfo actor="Anvil" position="14.5,5,0"/>
      <SpawnInfo actor="Ingots" position="14,12,0"/>
      <SpawnInfo actor="Ingots" position="22,5,0"/>
      <SpawnInfo actor="Brazier" position="14.5,11,0"/>
      <SpawnInfo actor="BonePile" position="8,5,0"/>
      <SpawnInfo actor="BonePile" position="10.5,5.5,0"/>
      <SpawnInfo actor="Gibbet" position="9,6,0"/>
      <SpawnInfo actor="ChainHook" position="18,7,0"/>
      <SpawnInfo actor="ChainHook" position="20,9,0"/>
      <SpawnInfo actor="ShellBelt" position="22,12,0"/>
      <SpawnInfo actor="ShellBelt" position="11,4.7,0"/>
      <SpawnInfo actor="HealthVial" position="7.7,7,0"/>
      <SpawnInfo actor="HealthVial" position="7.7,8,0"/>
      <!-- The tool room. Secret: the gears among the pipes -->
      <SpawnInfo actor="LancePickup" position="11,16.5,0"/>
      <SpawnInfo actor="Cultist" position="15.5,15,0" orientation="195,0,0"/>
      <SpawnInfo actor="Cultist" position="15.5,18,0" orientation="220,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="5.6,16.3,0" orientation="315,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="13,17,0" orientation="225,0,0"/>
      <SpawnInfo actor="Demon" position="6,18,0" orientation="300,0,0" skills="3~5"/>
      <SpawnInfo actor="Crucible" position="12.8,18.3,0"/>
      <SpawnInfo actor="Lantern" position="5.6,15.3,0"/>
      <SpawnInfo actor="Anvil" position="12,14.6,0"/>
      <SpawnInfo actor="Crates" position="16.4,14.6,0"/>
      <SpawnInfo actor="ChargeJar" position="7,18.4,0"/>
      <SpawnInfo actor="BulletBox" position="14,14.5,0"/>
      <SpawnInfo actor="SalamanderPickup" position="2,17,0"/>
      <SpawnInfo actor="ChargeJar" position="2,18.2,0"/>
      <SpawnInfo actor="Candles" position="1.6,15.6,0"/>
      <!-- The yard, round the fall of iron. Secret: the cave where the lava runs out -->
      <SpawnInfo actor="FireGlow" position="33,25.5,0"/>
      <SpawnInfo actor="FireGlow" position="33,32.5,0"/>
      <SpawnInfo actor="FireGlow" position="44,21,-0.25"/>
      <SpawnInfo actor="Brazier" position="31,39.3,0"/>
      <SpawnInfo actor="Brazier" position="35,39.3,0"/>
      <SpawnInfo actor="Brazier" position="43.3,27,0"/>
      <SpawnInfo actor="Brazier" position="22.7,31,0"/>
      <SpawnInfo actor="Crucible" position="23,20.5,0"/>
      <SpawnInfo actor="Ingots" position="27,17,0"/>
      <SpawnInfo actor="Ingots" position="28,17.4,0"/>
      <SpawnInfo actor="Ingots" position="42,37,0"/>
      <SpawnInfo actor="Ingots" position="25,38,0"/>
      <SpawnInfo actor="Crates" position="44.8,17,0"/>
      <SpawnInfo actor="Crates" position="44,24.5,0"/>
      <SpawnInfo actor="Crates" position="27,41,0"/>
      <SpawnInfo actor="Anvil" position="24,25,0"/>
      <SpawnInfo actor="PowderKeg" position="25,33,0"/>
      <SpawnInfo actor="PowderKeg" position="41,32,0"/>
      <SpawnInfo actor="PowderKeg" position="36,19,0"/>
      <SpawnInfo actor="Cinder" position="28,34,2" orientation="220,0,0"/>
      <SpawnInfo actor="Cinder" position="38,24,2" orientation="165,0,0" skills="2~5"/>
      <SpawnInfo actor="Cinder" position="38,34,2" orientation="195,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="28,24,2" orientation="140,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="21,36,2"/>
      <SpawnInfo actor="Cultist" position="45,36,2" orientation="180,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="40,41,2" orientation="205,0,0"/>
      <SpawnInfo actor="Cultist" position="21,23,2" orientation="60,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="21,34.6,2" orientation="10,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="38.6,41,2" orientation="205,0,0" skills="4~5"/>
      <SpawnInfo actor="Demon" position="24,34,0" orientation="260,0,0"/>
      <SpawnInfo actor="Demon" position="25,36,0" orientation="260,0,0"/>
      <SpawnInfo actor="Demon" position="23.5,27,0" orientation="260,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="28,39,0" orientation="250,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="42,30,0" orientation="205,0,0"/>
      <SpawnInfo actor="Demon" position="42,35,0" orientation="215,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="37,38,0" orientation="230,0,0" skills="4~5"/>
      <SpawnInfo actor="Brute" position="38,38.5,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="44,18.5,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="29,17,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="30,37,0" orientation="90,0,0"/>
      <SpawnInfo actor="Wisp" position="36,37,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="41,27,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="ShellBelt" position="25,17,0"/>
      <SpawnInfo actor="ShellBelt" position="29.6,29,0"/>
      <SpawnInfo actor="ShellBelt" position="28,41.2,0"/>
      <SpawnInfo actor="ShellBelt" position="43,33,0"/>
      <SpawnInfo actor="BulletBox" position="23,25,0"/>
      <SpawnInfo actor="BulletBox" position="43,18,0"/>
      <SpawnInfo actor="ChargeJar" position="36.4,29,0"/>
      <SpawnInfo actor="HealthFlask" position="33,17,0"/>
      <SpawnInfo actor="HealthFlask" position="37,41,0"/>
      <SpawnInfo actor="HealthVial" position="23,39,0"/>
      <SpawnInfo actor="HealthVial" position="45.3,22.6,0"/>
      <SpawnInfo actor="HealthVial" position="45.3,19.4,0"/>
      <SpawnInfo actor="Cuirass" position="52,18.5,0"/>
      <SpawnInfo actor="BombRack" position="53,17.7,0"/>
      <SpawnInfo actor="HealthFlask" position="50.5,17.7,0"/>
      <SpawnInfo actor="Candles" position="53.3,19.3,0"/>
      <!-- Let into the yard when the sun key is taken -->
      <SpawnInfo actor="Brute" position="26,13.8,0" orientation="80,0,0"/>
      <SpawnInfo actor="Cultist" position="24.6,14.3,0" orientation="80,0,0"/>
      <SpawnInfo actor="Cultist" position="27.4,14.3,0" orientation="80,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="27.4,12.7,0" orientation="80,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="24.7,12.7,0" orientation="80,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="26,12.5,0" orientation="80,0,0" skills="3~5" isInAmbush="true"/>
      <!-- And out onto the kilns, for the skull key -->
      <SpawnInfo actor="Cultist" position="44.5,40.5,2" orientation="230,0,0"/>
      <SpawnInfo actor="Cultist" position="44.5,41.5,2" orientation="230,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="45.5,41.5,2" orientation="230,0,0" skills="3~5"/>
      <!-- The stamp mill. Secret: the nook behind the last stamp -->
      <SpawnInfo actor="Machinery" position="10,27,0.125"/>
      <SpawnInfo actor="Machinery" position="10,37,0.125"/>
      <SpawnInfo actor="Crucible" position="8.5,22.7,0"/>
      <SpawnInfo actor="Crucible" position="10.5,30,0"/>
      <SpawnInfo actor="FireGlow" position="15.5,39,-0.25"/>
      <SpawnInfo actor="FireGlow" position="5,35,-0.25"/>
      <SpawnInfo actor="ChainHook" position="15,29,0"/>
      <SpawnInfo actor="ChainHook" position="6,33,0.125"/>
      <SpawnInfo actor="ChainHook" position="9,37,0.125"/>
      <SpawnInfo actor="ChainHook" position="14,27,0.125"/>
      <SpawnInfo actor="Ingots" position="16,23,0"/>
      <SpawnInfo actor="Ingots" position="15,22.6,0"/>
      <SpawnInfo actor="Ingots" position="7,39.3,0"/>
      <SpawnInfo actor="PowderKeg" position="9.3,35.3,0"/>
      <SpawnInfo actor="PowderKeg" position="13.5,23.3,0"/>
      <SpawnInfo actor="Lantern" position="12.6,43.4,2"/>
      <SpawnInfo actor="Cultist" position="9,42,2" orientation="295,0,0"/>
      <SpawnInfo actor="Cultist" position="14,42,2" orientation="275,0,0"/>
      <SpawnInfo actor="Cultist" position="16,42,2" orientation="265,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="11.5,42,2" orientation="285,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="7.6,41.6,2" orientation="300,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="5.5,23.5,0" orientation="30,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="6,29,0"/>
      <SpawnInfo actor="Demon" position="6,31,0" orientation="350,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="11,35,0" orientation="315,0,0"/>
      <SpawnInfo actor="Demon" position="11,39,0" orientation="300,0,0"/>
      <SpawnInfo actor="Demon" position="12,23.5,0" orientation="50,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="9,39,0" orientation="310,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="10,24,0" orientation="35,0,0"/>
      <SpawnInfo actor="Cinder" position="13,39,0" orientation="290,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="2,30,0" skills="2~5"/>
      <SpawnInfo actor="Grimoire" position="2,22,0"/>
      <SpawnInfo actor="Grimoire" position="2,23,0"/>
      <SpawnInfo actor="Grimoire" position="2,24,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="1.6,28.6,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="2.2,31.4,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="1.4,24.5,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="1.4,21.5,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="2.5,28.8,0" skills="4~5"/>
      <SpawnInfo actor="ShellBelt" position="11.5,22.6,0"/>
      <SpawnInfo actor="ShellBelt" position="16,30.8,0"/>
      <SpawnInfo actor="ShellBelt" position="8,43,2"/>
      <SpawnInfo actor="ChargeJar" position="5,24.8,0"/>
      <SpawnInfo actor="ChargeJar" position="16,43.3,2"/>
      <SpawnInfo actor="HealthFlask" position="16,24.8,0"/>
      <SpawnInfo actor="HealthFlask" position="14,43.3,2"/>
      <SpawnInfo actor="BulletBox" position="5,39,0"/>
      <SpawnInfo actor="HealthVial" position="16,35,0"/>
      <SpawnInfo actor="HealthVial" position="12.5,30,0"/>
      <SpawnInfo actor="FuryPickup" position="2,37,0"/>
      <SpawnInfo actor="Helm" position="2,38.3,0"/>
      <SpawnInfo actor="Candles" position="1.4,36.3,0"/>
      <!-- The pig beds: the Mortar, over a crowd under a hopper on two legs -->
      <SpawnInfo actor="MortarPickup" position="11,48.5,2"/>
      <SpawnInfo actor="BombRack" position="8,48,2"/>
      <SpawnInfo actor="BombRack" position="14,48,2"/>
      <SpawnInfo actor="BombRack" position="9.6,67.3,0.25"/>
      <SpawnInfo actor="PowderKeg" position="10.1,57.15,0"/>
      <SpawnInfo actor="PowderKeg" position="11.9,57.15,0"/>
      <SpawnInfo actor="SunKeyPickup" position="11,66.8,0.25"/>
      <SpawnInfo actor="FireGlow" position="5,57.5,-0.25"/>
      <SpawnInfo actor="FireGlow" position="17,57.5,-0.25"/>
      <SpawnInfo actor="Brazier" position="8.3,64.3,0"/>
      <SpawnInfo actor="Brazier" position="13.7,64.3,0"/>
      <SpawnInfo actor="Lantern" position="11,47.5,2"/>
      <SpawnInfo actor="Ingots" position="4,55.8,0"/>
      <SpawnInfo actor="Ingots" position="18,58.8,0"/>
      <SpawnInfo actor="Ingots" position="4,62.5,0"/>
      <SpawnInfo actor="Ingots" position="18,55.8,0"/>
      <SpawnInfo actor="ChainHook" position="6.5,55,0"/>
      <SpawnInfo actor="ChainHook" position="15.5,55,0"/>
      <SpawnInfo actor="Demon" position="8.3,59,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="9.6,59,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="11,59,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="12.4,59,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="13.7,59,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="8.5,60.3,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="13.5,60.3,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="8.5,61.7,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="10,61.7,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="12,61.7,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="13.5,61.7,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="9.8,60.4,0" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Brute" position="11,60.5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cinder" position="5,68,0" orientation="270,0,0"/>
      <SpawnInfo actor="Cinder" position="17,68,0" orientation="270,0,0"/>
      <SpawnInfo actor="Cinder" position="6.5,68,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Spider" position="4.5,66.7,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="17.5,66.7,0" orientation="270,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="6.3,66.7,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="15.5,66.7,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="5.4,66.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Cultist" position="16.5,66.4,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="7.4,66.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="14.6,66.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="3.6,67.5,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="18.4,67.6,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="23,51,0" orientation="180,0,0" skills="4~5"/>
      <SpawnInfo actor="HealthFlask" position="12.4,67.3,0.25"/>
      <SpawnInfo actor="HealthFlask" position="3.8,52,0"/>
      <SpawnInfo actor="ShellBelt" position="18,63.5,0"/>
      <SpawnInfo actor="ShellBelt" position="3.7,68.3,0"/>
      <SpawnInfo actor="ShellBelt" position="22,46,0"/>
      <SpawnInfo actor="ChargeJar" position="14.7,68.3,0"/>
      <SpawnInfo actor="Helm" position="21.6,48,0"/>
      <SpawnInfo actor="Lantern" position="23,47,0"/>
      <SpawnInfo actor="Grimoire" position="23,44,0" orientation="90,0,0"/>
      <SpawnInfo actor="Grimoire" position="23,45,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="21.6,47,0" orientation="60,0,0" skills="2~5"/>
      <!-- The mould loft: a maze of plaster, which its Brutes do not go round -->
      <SpawnInfo actor="Brute" position="57.5,35.5,0" orientation="230,0,0"/>
      <SpawnInfo actor="Brute" position="52,24,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Brute" position="63,40,0" orientation="225,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="57.5,40.5,0" orientation="245,0,0" skills="4~5"/>
      <SpawnInfo actor="Spider" position="63,24,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="52,35,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="57,40,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="63,35,0" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="58.5,29,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="63,30,0" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="51,41.5,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="59,23,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="61.7,37.3,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="64.2,39.6,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Machinery" position="57,30,0"/>
      <SpawnInfo actor="Cinder" position="63,37,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="56,24,0" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Crucible" position="57.5,31,0"/>
      <SpawnInfo actor="Crucible" position="51,33.8,0"/>
      <SpawnInfo actor="Crucible" position="64,42.2,0"/>
      <SpawnInfo actor="Crucible" position="57,22.8,0"/>
      <SpawnInfo actor="Crucible" position="64.2,28,0"/>
      <SpawnInfo actor="Lantern" position="49,29,0"/>
      <SpawnInfo actor="Brazier" position="56,42.3,0"/>
      <SpawnInfo actor="ChainHook" position="52,29,0"/>
      <SpawnInfo actor="ChainHook" position="57,36,0"/>
      <SpawnInfo actor="ChainHook" position="62,30,0"/>
      <SpawnInfo actor="ChainHook" position="52,40,0"/>
      <SpawnInfo actor="Anvil" position="50.8,31,0"/>
      <SpawnInfo actor="Anvil" position="59,37,0"/>
      <SpawnInfo actor="Ingots" position="64,22.7,0"/>
      <SpawnInfo actor="Ingots" position="50.7,39.7,0"/>
      <SpawnInfo actor="PowderKeg" position="55.6,33.6,0"/>
      <SpawnInfo actor="PowderKeg" position="61.6,27.6,0"/>
      <SpawnInfo actor="BombRack" position="50.8,27.6,0"/>
      <SpawnInfo actor="BombRack" position="59,42,0" skills="1~2"/>
      <SpawnInfo actor="ShellBelt" position="55.7,27.7,0"/>
      <SpawnInfo actor="ShellBelt" position="64,33.7,0"/>
      <SpawnInfo actor="ShellBelt" position="53,42.2,0"/>
      <SpawnInfo actor="ChargeJar" position="51,23,0"/>
      <SpawnInfo actor="ChargeJar" position="61.7,39.7,0"/>
      <SpawnInfo actor="HealthFlask" position="59,33.7,0"/>
      <SpawnInfo actor="HealthFlask" position="64,25,0"/>
      <SpawnInfo actor="BulletBox" position="53,33.7,0"/>
      <SpawnInfo actor="BulletBox" position="61.7,22.7,0"/>
      <SpawnInfo actor="Cultist" position="61.5,44.6,0" orientation="290,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="62.4,44.6,0" orientation="290,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="62,45.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="60,46,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="58,46,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="56.5,46,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Grimoire" position="63,44.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="HealthFlask" position="55.7,45.6,0"/>
      <!-- The belt, which runs against you, and the founder's office -->
      <SpawnInfo actor="FireGlow" position="60.5,15,-0.25"/>
      <SpawnInfo actor="FireGlow" position="65.5,10,-0.25"/>
      <SpawnInfo actor="Cinder" position="63,7,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cinder" position="65,7,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="61.5,9.6,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="64.5,10.5,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="58.5,7.5,0.5" orientation="45,0,0" skills="4~5"/>
      <SpawnInfo actor="Grimoire" position="63,8.3,0" orientation="90,0,0"/>
      <SpawnInfo actor="Grimoire" position="61.5,7.5,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Grimoire" position="61,6.6,0" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Wisp" position="61,11,0" orientation="90,0,0"/>
      <SpawnInfo actor="Wisp" position="65,15,-0.25" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="64,9,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="ShellBelt" position="65.3,6.6,0"/>
      <SpawnInfo actor="HealthVial" position="60.6,6.5,0"/>
      <SpawnInfo actor="HealthVial" position="60.6,8.4,0"/>
      <SpawnInfo actor="SkullKeyPickup" position="46,9,2.25"/>
      <SpawnInfo actor="Desk" position="47,12.8,2"/>
      <SpawnInfo actor="SuitOfArmor" position="45,7.3,2"/>
      <SpawnInfo actor="SuitOfArmor" position="45,10.7,2"/>
      <SpawnInfo actor="BookPile" position="48,13.4,2"/>
      <SpawnInfo actor="Crucible" position="51.5,5,2"/>
      <SpawnInfo actor="Crates" position="52.3,13.2,2"/>
      <SpawnInfo actor="Ingots" position="44.7,4.7,2"/>
      <SpawnInfo actor="Ingots" position="44.7,5.8,2"/>
      <SpawnInfo actor="Gibbet" position="51,11,2"/>
      <SpawnInfo actor="Machinery" position="63,15,0.125"/>
      <SpawnInfo actor="Lantern" position="40,12.6,2"/>
      <SpawnInfo actor="Cultist" position="47.5,6,2" orientation="15,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="47.5,11.5,2" orientation="330,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="51,12,2" orientation="305,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="48,2,2" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="46,2,2" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="50.5,2,2" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="40,13,2" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="42,13,2" orientation="315,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="47,1.5,2" orientation="100,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="49.3,2.5,2" orientation="115,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="41,12.5,2" orientation="325,0,0" skills="4~5"/>
      <SpawnInfo actor="HealthFlask" position="44.7,11.7,2"/>
      <SpawnInfo actor="BombRack" position="51.3,1.6,2"/>
      <SpawnInfo actor="ChargeJar" position="50,13.3,2"/>
      <SpawnInfo actor="Helm" position="41.8,13,2"/>
      <!-- The casting floor: the bell calls three shifts onto a ring of belts -->
      <SpawnInfo actor="FireGlow" position="34.5,53.5,-0.25"/>
      <SpawnInfo actor="Machinery" position="36,51,0.125"/>
      <SpawnInfo actor="Brazier" position="34.5,60.5,0"/>
      <SpawnInfo actor="Brazier" position="36.6,63.4,0"/>
      <SpawnInfo actor="FireGlow" position="26.5,51,-0.25"/>
      <SpawnInfo actor="FireGlow" position="45.5,54.5,-0.25"/>
      <SpawnInfo actor="FireGlow" position="40,46.5,0"/>
      <SpawnInfo actor="Lantern" position="33,43,0"/>
      <SpawnInfo actor="ChainHook" position="31,51,0.125"/>
      <SpawnInfo actor="ChainHook" position="41,51,0.125"/>
      <SpawnInfo actor="ChainHook" position="31,59,0.125"/>
      <SpawnInfo actor="ChainHook" position="41,59,0.125"/>
      <SpawnInfo actor="PowderKeg" position="27.5,52.5,0"/>
      <SpawnInfo actor="PowderKeg" position="44.5,53.5,0"/>
      <SpawnInfo actor="PowderKeg" position="44.5,55.3,0"/>
      <SpawnInfo actor="PowderKeg" position="38,61.5,0"/>
      <SpawnInfo actor="PortalGlow" position="35,68,0"/>
      <SpawnInfo actor="Anvil" position="36,46.8,0"/>
      <SpawnInfo actor="Cinder" position="27,63,2" orientation="290,0,0"/>
      <SpawnInfo actor="Cinder" position="45,63,2" orientation="235,0,0"/>
      <SpawnInfo actor="Cinder" position="45.4,46.6,2" orientation="185,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="27,47,2" orientation="25,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="44.6,47.4,2" orientation="165,0,0" skills="3~5"/>
      <SpawnInfo actor="BombRack" position="32.6,52.6,0"/>
      <SpawnInfo actor="BombRack" position="39.4,57.4,0"/>
      <SpawnInfo actor="BombRack" position="31,47,0"/>
      <SpawnInfo actor="ChargeJar" position="39.4,52.6,0"/>
      <SpawnInfo actor="ChargeJar" position="32.6,57.4,0"/>
      <SpawnInfo actor="ChargeJar" position="22,55,0"/>
      <SpawnInfo actor="ChargeJar" position="32.6,44.5,0"/>
      <SpawnInfo actor="ChargeJar" position="33.4,44.5,0" skills="3~5"/>
      <SpawnInfo actor="ShellBelt" position="35,47,0"/>
      <SpawnInfo actor="ShellBelt" position="26.7,60,0"/>
      <SpawnInfo actor="ShellBelt" position="45.3,53,0"/>
      <SpawnInfo actor="ShellBelt" position="41,47,0"/>
      <SpawnInfo actor="ShellBelt" position="50,52,0"/>
      <SpawnInfo actor="HealthFlask" position="26.7,49,0"/>
      <SpawnInfo actor="HealthFlask" position="45.3,56,0"/>
      <SpawnInfo actor="HealthFlask" position="36,62,0"/>
      <SpawnInfo actor="HealthFlask" position="33,48,0" skills="1~2"/>
      <SpawnInfo actor="Helm" position="39.5,63.2,0"/>
      <SpawnInfo actor="BulletBox" position="29.3,62.6,0"/>
      <SpawnInfo actor="BulletBox" position="42,62,0"/>
      <SpawnInfo actor="Demon" position="24,55,0"/>
      <SpawnInfo actor="Demon" position="24,56.2,0" orientation="355,0,0"/>
      <SpawnInfo actor="Demon" position="24,57.4,0" orientation="350,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="48,49.5,0" orientation="155,0,0"/>
      <SpawnInfo actor="Demon" position="48,51,0" orientation="160,0,0"/>
      <SpawnInfo actor="Demon" position="49.5,49,0" orientation="155,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="22.5,57.5,0" orientation="350,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="49.5,52,0" orientation="165,0,0" skills="4~5"/>
      <SpawnInfo actor="Brute" position="22.3,56,0" orientation="355,0,0"/>
      <SpawnInfo actor="Grimoire" position="50,50.5,0" orientation="160,0,0"/>
      <SpawnInfo actor="Grimoire" position="48,52.3,0" orientation="165,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="24.2,54.4,0" orientation="5,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="47.6,48.5,0" orientation="150,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="21.6,54.5,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="43.5,65.6,0" orientation="235,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="24.4,62.3,0" orientation="330,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="45,65.6,0" orientation="230,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="48,58,0" orientation="195,0,0"/>
      <SpawnInfo actor="Cinder" position="31,66,0" orientation="295,0,0"/>
      <SpawnInfo actor="Cinder" position="50,61,0" orientation="205,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="28,68,0" orientation="300,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="48,60,0" orientation="205,0,0"/>
      <SpawnInfo actor="Cultist" position="32.3,67,0" orientation="285,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="29.6,66,0" orientation="300,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="50,57,0" orientation="190,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="30,68,0" orientation="295,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="50.8,58.3,0" orientation="195,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="49.5,59,0" orientation="195,0,0"/>
      <SpawnInfo actor="Wisp" position="31.5,68.2,0" orientation="290,0,0"/>
      <SpawnInfo actor="Wisp" position="51,60,0" orientation="200,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="28,66.5,0" orientation="305,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="42,66,0" orientation="240,0,0" group="Last"/>
      <SpawnInfo actor="Brute" position="23.8,61.2,0" orientation="335,0,0" skills="2~5" group="Last"/>
      <SpawnInfo actor="Brute" position="44.5,67.5,0" orientation="235,0,0" skills="3~5" group="Last"/>
      <SpawnInfo actor="Brute" position="22.5,64,0" orientation="325,0,0" skills="4~5" group="Last"/>
      <SpawnInfo actor="Grimoire" position="40.7,67.7,0" orientation="250,0,0"/>
      <SpawnInfo actor="Grimoire" position="42,68,0" orientation="245,0,0"/>
      <SpawnInfo actor="Grimoire" position="24,63.2,0" orientation="325,0,0" skills="2~5"/>
      <SpawnInfo actor="Grimoire" position="46,66,0" orientation="230,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="22,62,0" orientation="335,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="47.6,57.2,0" orientation="190,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="40.5,65.5,0" orientation="245,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="24.5,60.4,0" orientation="335,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="30.4,65.4,0" orientation="300,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="41.2,66.9,0" orientation="245,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="23.2,54.5,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="48.7,48.5,0" orientation="155,0,0" skills="4~5"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
