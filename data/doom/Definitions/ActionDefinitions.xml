<Definitions>
  <!-- Speeds are Doom's units a tic, times 35. -->

  <!-- Doors -->
  <ActionDefinition name="Door" doomLines="W1m:4 WR:90 S1:29 SR:63" doomGeneralized="door">
    <Move plane="ceiling" to="lowestCeiling" offset="-4u" speed="70u" returns="true" backTo="floor"
          wait="150t" whenBlocked="reverse"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSDOROPN"/>
      <Sound sound="Return" name="wad/DSDORCLS"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="ManualDoor" extends="Door" doomLines="DRm:1" hexenLine="12"
                    hexenArguments="tag speed wait">
    <Move isReversible="true"/>
  </ActionDefinition>
  <ActionDefinition name="FastDoor" extends="Door" doomLines="W1:108 WR:105 S1:111 SR:114">
    <Move speed="280u"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSBDOPN"/>
      <Sound sound="Return" name="wad/DSBDCLS"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="FastManualDoor" extends="FastDoor" doomLines="DR:117">
    <Move isReversible="true"/>
  </ActionDefinition>
  <ActionDefinition name="OpenDoor" extends="Door" doomLines="W1:2 WR:86 S1:103 SR:61 D1:31 GR:46"
                    hexenLine="11" hexenArguments="tag speed">
    <Move returns="false"/>
  </ActionDefinition>
  <ActionDefinition name="OpenFastDoor" extends="FastDoor" doomLines="W1:109 WR:106 S1:112 SR:115 D1:118">
    <Move returns="false"/>
  </ActionDefinition>
  <ActionDefinition name="CloseDoor" doomLines="W1:3 WR:75 S1:50 SR:42" hexenLine="10"
                    hexenArguments="tag speed">
    <Move plane="ceiling" to="floor" speed="70u"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSDORCLS"/>
      <Sound sound="Return" name="wad/DSDOROPN"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="CloseFastDoor" extends="CloseDoor" doomLines="W1:110 WR:107 S1:113 SR:116">
    <Move speed="280u"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSBDCLS"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="ShutDoorForAWhile" extends="CloseDoor" doomLines="W1:16 WR:76 S1:175 SR:196">
    <Move returns="true" wait="30" whenBlocked="reverse"/>
  </ActionDefinition>
  <ActionDefinition name="LockedDoor" extends="ManualDoor" hexenLine="13"
                    hexenArguments="tag speed wait lock"/>
  <ActionDefinition name="BlueDoor" extends="ManualDoor" doomLines="DR:26" key="BlueCard|BlueSkull"/>
  <ActionDefinition name="OpenBlueDoor" extends="OpenDoor" doomLines="D1:32" key="BlueCard|BlueSkull"/>
  <ActionDefinition name="OpenFastBlueDoor" extends="OpenFastDoor" doomLines="S1:133 SR:99"
                    key="BlueCard|BlueSkull"/>
  <ActionDefinition name="YellowDoor" extends="ManualDoor" doomLines="DR:27" key="YellowCard|YellowSkull"/>
  <ActionDefinition name="OpenYellowDoor" extends="OpenDoor" doomLines="D1:34" key="YellowCard|YellowSkull"/>
  <ActionDefinition name="OpenFastYellowDoor" extends="OpenFastDoor" doomLines="S1:137 SR:136"
                    key="YellowCard|YellowSkull"/>
  <ActionDefinition name="RedDoor" extends="ManualDoor" doomLines="DR:28" key="RedCard|RedSkull"/>
  <ActionDefinition name="OpenRedDoor" extends="OpenDoor" doomLines="D1:33" key="RedCard|RedSkull"/>
  <ActionDefinition name="OpenFastRedDoor" extends="OpenFastDoor" doomLines="S1:135 SR:134"
                    key="RedCard|RedSkull"/>

  <!-- Lifts -->
  <ActionDefinition name="Lift" doomLines="W1m:10 WRm:88 S1:21 SR:62" doomGeneralized="lift" hexenLine="62"
                    hexenArguments="tag speed wait">
    <Move to="lowestFloor" speed="140u" returns="true" wait="105t" whenBlocked="reverse"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSPSTART"/>
      <Sound sound="Return" name="wad/DSPSTART"/>
      <Sound sound="Stop" name="wad/DSPSTOP"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="FastLift" extends="Lift" doomLines="W1:121 WR:120 S1:122 SR:123">
    <Move speed="280u"/>
  </ActionDefinition>
  <ActionDefinition name="LiftWithLip" extends="Lift" hexenLine="206"/>
  <ActionDefinition name="EndlessLift" extends="Lift" doomLines="W1:53 WR:87 S1:162 SR:181" hexenLine="60">
    <Move speed="35u" cycles="true" backTo="highestFloor"/>
  </ActionDefinition>
  <ActionDefinition name="Stop" doomLines="W1:54 WR:89 S1:163 SR:182 W1:57 WR:74 S1:168 SR:188" stops="true"
                    hexenLine="61"/>
  <ActionDefinition name="ToggleFloor" doomLines="WR:212 SR:211">
    <Move to="ceiling" speed="0" returns="true" wait="-1" isReversible="true" whenBlocked="crush"/>
  </ActionDefinition>
  <ActionDefinition name="ElevatorUp" doomLines="W1:227 WR:228 S1:229 SR:230">
    <Move plane="both" to="nextFloorUp" speed="140u"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSSTNMOV"/>
      <Sound sound="Stop" name="wad/DSPSTOP"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="ElevatorDown" extends="ElevatorUp" doomLines="W1:231 WR:232 S1:233 SR:234">
    <Move to="nextFloorDown"/>
  </ActionDefinition>
  <ActionDefinition name="ElevatorHere" extends="ElevatorUp" doomLines="W1:235 WR:236 S1:237 SR:238">
    <Move to="triggerFloor"/>
  </ActionDefinition>

  <!-- Floors -->
  <ActionDefinition name="FloorToLowest" doomLines="W1:38 WR:82 S1:23 SR:60" doomGeneralized="floor">
    <Move to="lowestFloor" way="down" speed="35u"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSSTNMOV"/>
      <Sound sound="Stop" name="wad/DSPSTOP"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="FloorToLowestAndChange" extends="FloorToLowest"
                    doomLines="W1:37 WR:84 S1:159 SR:177">
    <Move change="textureAndHazard" changeFrom="neighbour"/>
  </ActionDefinition>
  <ActionDefinition name="FloorToHighest" extends="FloorToLowest" doomLines="W1:19 WR:83 S1:102 SR:45">
    <Move to="highestFloor"/>
  </ActionDefinition>
  <ActionDefinition name="FloorToAboveHighest" extends="FloorToHighest" doomLines="W1:36 WR:98 S1:71 SR:70">
    <Move offset="8u" speed="140u"/>
  </ActionDefinition>
  <ActionDefinition name="FloorDownToNext" extends="FloorToLowest" doomLines="W1:219 WR:220 S1:221 SR:222">
    <Move to="nextFloorDown"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUpToNext" extends="FloorToLowest" doomLines="W1:119 WR:128 S1:18 SR:69">
    <Move to="nextFloorUp" way="up"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUpToNextFast" extends="FloorUpToNext" doomLines="W1:130 WR:129 S1:131 SR:132">
    <Move speed="140u"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUpToNextAndClear" extends="FloorUpToNext"
                    doomLines="W1:22 WR:95 S1:20 SR:68 G1:47">
    <Move speed="17.5u" change="textureAndClear"/>
  </ActionDefinition>
  <ActionDefinition name="FloorToCeiling" extends="FloorUpToNext" doomLines="W1:5 WR:91 S1:101 SR:64 G1:24">
    <Move to="lowestCeiling"/>
  </ActionDefinition>
  <ActionDefinition name="FloorCrusher" extends="FloorToCeiling" doomLines="W1:56 WR:94 S1:55 SR:65">
    <Move offset="-8u" whenBlocked="crush"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUp24" extends="FloorUpToNext" doomLines="W1:58 WR:92 S1:161 SR:180">
    <Move to="start" offset="24u"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUp24AndChange" extends="FloorUp24" doomLines="W1:59 WR:93 S1:160 SR:179">
    <Move change="textureAndHazard"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUp24AndTexture" extends="FloorUp24" doomLines="W1:143 WR:148 S1:15 SR:66">
    <Move speed="17.5u" change="texture"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUp32AndTexture" extends="FloorUp24AndTexture"
                    doomLines="W1:144 WR:149 S1:14 SR:67">
    <Move offset="32u"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUp512" extends="FloorUp24" doomLines="W1:142 WR:147 S1:140 SR:178">
    <Move offset="512u"/>
  </ActionDefinition>
  <ActionDefinition name="FloorUpByTexture" extends="FloorUpToNext" doomLines="W1:30 WR:96 S1:158 SR:176">
    <Move to="shortestTexture"/>
  </ActionDefinition>
  <ActionDefinition name="Stairs" extends="FloorUp24" doomLines="W1:8 WR:256 S1:7 SR:258"
                    doomGeneralized="stairs">
    <Move offset="8u" stair="8u" spread="sameFloor" speed="8.75u"/>
  </ActionDefinition>
  <ActionDefinition name="FastStairs" extends="Stairs" doomLines="W1:100 WR:257 S1:127 SR:259">
    <Move offset="16u" stair="16u" speed="140u"/>
  </ActionDefinition>
  <ActionDefinition name="DonutRing" extends="FloorUpToNext">
    <Move to="outerFloor" spread="ring" speed="17.5u" change="textureAndClear" changeFrom="neighbour"/>
  </ActionDefinition>
  <ActionDefinition name="Donut" extends="FloorToLowest" doomLines="W1:146 WR:155 S1:9 SR:191"
                    also="DonutRing">
    <Move to="outerFloor" speed="17.5u"/>
  </ActionDefinition>
  <ActionDefinition name="ChangeFloor" doomLines="W1:153 WR:154 S1:189 SR:190">
    <Move speed="0" change="textureAndHazard"/>
  </ActionDefinition>
  <ActionDefinition name="ChangeFloorToNeighbours" extends="ChangeFloor"
                    doomLines="W1:239 WR:240 S1:241 SR:78">
    <Move changeFrom="neighbour"/>
  </ActionDefinition>

  <!-- Ceilings -->
  <ActionDefinition name="CeilingToHighest" doomLines="W1:40 WR:151 S1:166 SR:186" doomGeneralized="ceiling">
    <Move plane="ceiling" to="highestCeiling" way="up" speed="35u"/>
    <Sounds>
      <Sound sound="Start" name="wad/DSSTNMOV"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="CeilingToFloor" extends="CeilingToHighest" doomLines="W1:145 WR:152 S1:41 SR:43">
    <Move to="floor" way="down"/>
  </ActionDefinition>
  <ActionDefinition name="CeilingToAboveFloor" extends="CeilingToFloor"
                    doomLines="W1:44 WR:72 S1:167 SR:187">
    <Move offset="8u"/>
  </ActionDefinition>
  <ActionDefinition name="CeilingToLowest" extends="CeilingToFloor" doomLines="W1:199 WR:201 S1:203 SR:205">
    <Move to="lowestCeiling"/>
  </ActionDefinition>
  <ActionDefinition name="CeilingToHighestFloor" extends="CeilingToFloor"
                    doomLines="W1:200 WR:202 S1:204 SR:206">
    <Move to="highestFloor"/>
  </ActionDefinition>
  <ActionDefinition name="Crusher" extends="CeilingToAboveFloor" doomLines="W1:25 WR:73 S1:49 SR:184"
                    doomGeneralized="crusher">
    <Move way="either" returns="true" cycles="true" whenBlocked="crush" crushSpeed="0.125"/>
    <Sounds>
      <Sound sound="Return" name="wad/DSSTNMOV"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="FastCrusher" extends="Crusher" doomLines="W1:6 WR:77 S1:164 SR:183">
    <Move speed="70u" crushSpeed="1"/>
  </ActionDefinition>
  <ActionDefinition name="SilentCrusher" extends="Crusher" doomLines="W1:141 WR:150 S1:165 SR:185">
    <Sounds/>
  </ActionDefinition>

  <!-- Lights -->
  <ActionDefinition name="LightsDim" doomLines="W1:35 WR:79 S1:170 SR:139">
    <SetLight to="level" level="0.137"/>
  </ActionDefinition>
  <ActionDefinition name="LightsFull" doomLines="W1:13 WR:81 S1:171 SR:138">
    <SetLight to="level" level="1"/>
  </ActionDefinition>
  <ActionDefinition name="LightsBrightest" doomLines="W1:12 WR:80 S1:169 SR:192">
    <SetLight to="brightest"/>
  </ActionDefinition>
  <ActionDefinition name="LightsDarkest" doomLines="W1:104 WR:157 S1:173 SR:194">
    <SetLight to="darkest"/>
  </ActionDefinition>
  <ActionDefinition name="LightsStrobe" doomLines="W1:17 WR:156 S1:172 SR:193">
    <SetLight lightEffect="strobe" lightPeriod="40t"/>
  </ActionDefinition>

  <!-- Teleports and exits -->
  <ActionDefinition name="Teleport" doomLines="W1m:39 WRm:97 S1m:174 SRm:195 W1M:125 WRM:126" hexenLine="70"
                    hexenArguments="tag tag">
    <Teleport effect="TeleportFog" pause="18t" spot="TeleportDest"/>
  </ActionDefinition>
  <ActionDefinition name="SilentTeleport" doomLines="W1m:207 WRm:208 S1m:209 SRm:210 W1M:268 WRM:269"
                    hexenLine="71" hexenArguments="tag skip tag">
    <Teleport arrival="moving" spot="TeleportDest"/>
  </ActionDefinition>
  <ActionDefinition name="LineTeleport" doomLines="W1m:243 WRm:244 W1M:266 WRM:267">
    <Teleport arrival="line"/>
  </ActionDefinition>
  <ActionDefinition name="ReversedLineTeleport" doomLines="W1m:262 WRm:263 W1M:264 WRM:265">
    <Teleport arrival="lineReversed"/>
  </ActionDefinition>
  <ActionDefinition name="Exit" doomLines="W1:52 S1:11 G1:197" exit="normal" hexenLine="243"/>
  <ActionDefinition name="SecretExit" doomLines="W1:124 S1:51 G1:198" exit="secret" hexenLine="244"/>
  <ActionDefinition name="ExitToMap" extends="Exit" hexenLine="74"/>
  <ActionDefinition name="ExitTheGame" extends="Exit" hexenLine="75"/>

  <!-- Always on -->
  <ActionDefinition name="ScrollWallLeft" doomLines="A:48">
    <Always effect="scrollOwnWall" amount="-35u"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollWallRight" doomLines="A:85">
    <Always effect="scrollOwnWall" amount="35u"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollWallByOffsets" doomLines="A:255">
    <Always effect="scrollByOffsets"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollCeiling" doomLines="A:250">
    <Always effect="scrollCeiling"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollCeilingByHeight" doomLines="A:245">
    <Always effect="scrollCeiling" drive="displacement"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollCeilingFaster" doomLines="A:214">
    <Always effect="scrollCeiling" drive="acceleration"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollFloor" doomLines="A:251">
    <Always effect="scrollFloor"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollFloorByHeight" doomLines="A:246">
    <Always effect="scrollFloor" drive="displacement"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollFloorFaster" doomLines="A:215">
    <Always effect="scrollFloor" drive="acceleration"/>
  </ActionDefinition>
  <ActionDefinition name="Carry" doomLines="A:252">
    <Always effect="carry"/>
  </ActionDefinition>
  <ActionDefinition name="CarryByHeight" doomLines="A:247">
    <Always effect="carry" drive="displacement"/>
  </ActionDefinition>
  <ActionDefinition name="CarryFaster" doomLines="A:216">
    <Always effect="carry" drive="acceleration"/>
  </ActionDefinition>
  <ActionDefinition name="Conveyor" doomLines="A:253">
    <Always effect="scrollFloor"/>
    <Always effect="carry"/>
  </ActionDefinition>
  <ActionDefinition name="ConveyorByHeight" doomLines="A:248">
    <Always effect="scrollFloor" drive="displacement"/>
    <Always effect="carry" drive="displacement"/>
  </ActionDefinition>
  <ActionDefinition name="ConveyorFaster" doomLines="A:217">
    <Always effect="scrollFloor" drive="acceleration"/>
    <Always effect="carry" drive="acceleration"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollWalls" doomLines="A:254">
    <Always effect="scrollWalls"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollWallsByHeight" doomLines="A:249">
    <Always effect="scrollWalls" drive="displacement"/>
  </ActionDefinition>
  <ActionDefinition name="ScrollWallsFaster" doomLines="A:218">
    <Always effect="scrollWalls" drive="acceleration"/>
  </ActionDefinition>
  <ActionDefinition name="Friction" doomLines="A:223">
    <Always effect="friction"/>
  </ActionDefinition>
  <ActionDefinition name="Wind" doomLines="A:224">
    <Always effect="wind"/>
  </ActionDefinition>
  <ActionDefinition name="Current" doomLines="A:225">
    <Always effect="current"/>
  </ActionDefinition>
  <ActionDefinition name="PushAndPull" doomLines="A:226">
    <Always effect="pushFromThing" thing="PointPusher"/>
    <Always effect="pushFromThing" thing="PointPuller" amount="-1"/>
  </ActionDefinition>
  <ActionDefinition name="FloorLight" doomLines="A:213">
    <Always effect="floorLight"/>
  </ActionDefinition>
  <ActionDefinition name="CeilingLight" doomLines="A:261">
    <Always effect="ceilingLight"/>
  </ActionDefinition>
  <ActionDefinition name="DeepWater" doomLines="A:242">
    <Always effect="drawnHeights"/>
  </ActionDefinition>
  <ActionDefinition name="Translucent" doomLines="A:260">
    <Always effect="opacity" amount="0.66"/>
  </ActionDefinition>
  <ActionDefinition name="Sky" doomLines="A:271 A:272">
    <Always effect="sky"/>
  </ActionDefinition>

  <!-- Freedoom has one of these in E2M1. It means nothing in Doom or Boom, and does nothing here. -->
  <ActionDefinition name="Meaningless" doomLines="A:340"/>
</Definitions>
