<!-- Vigil: the defence of the tome. Its spells and upgrades are in KeeperDefinitions.xml. -->
<Definitions>
  <ModeDefinition name="vigil" title="Vigil" description="Keep the tome whole through fifteen waves." playerActor="Keeper">
    <Map name="Study"/>
    <Map name="EndlessStudy"/>
  </ModeDefinition>

  <ActorDefinition name="Tome" visible="true" faction="Warden" health="600" corpseLifetime="-1" bleeds="false"
                   statusTime="0" drops="Explosion">
    <Collision radius="0.35" height="1.2" collidesWithActors="true"/>
    <Light color="190,140,255" intensity="1.8" radius="5" height="1.5" flicker="0.1"/>
    <Visuals spriteSheet="sprites/library_props.png" size="1.2,1.6" pivot="0.5,0.01" billboardType="WorldUpFacing"
             renderLit="true" renderRounded="true">
      <AnimationGroup name="Idle" frameName="tome" secondsPerFrame="0.16" playbackMode="Loop"/>
    </Visuals>
    <Emit on="Hurt" emitter="Sparks" height="1"/>
    <Sounds>
      <Sound sound="Hurt" name="sounds/grimoire_hurt_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="WaveGate"/>
  <!-- It keeps to its path until the tome or a player is almost in reach. -->
  <ActorDefinition name="MarchingGrimoire" extends="Grimoire">
    <Physics walkSpeed="2.2" runSpeed="3.2"/>
    <AI sightRadius="2.5" hearingRadius="0"/>
  </ActorDefinition>

  <ActorDefinition name="MarchingDemon" extends="Demon">
    <AI behavior="hunt" sightRadius="6" hearingRadius="0"/>
  </ActorDefinition>

  <TileDefinition name="StudyAisle" extends="Study" ceilingHeight="2.5" light="1.5"/>
  <TileDefinition name="StudyFloor" extends="LibraryFloor" floorTexture="textures/parquet.png"/>
  <TileDefinition name="StudyRunner" extends="StudyFloor" floorTexture="textures/carpet.png"/>
  <TileDefinition name="StudyStep" extends="StudyFloor" floorHeight="0.125" ceilingHeight="5" floorTexture="textures/slab.png"
                  wallTexture="textures/trim.png" upperTexture="textures/stained_glass.png"/>
  <TileDefinition name="StudyDais" extends="StudyStep" floorHeight="0.25" floorTexture="textures/chequer.png"/>
  <TileDefinition name="StudyScreen" extends="RottenWall" tileHeight="1.25"/>

  <MapDefinition name="Study" extends="UnderTheMoon" title="The Study" music="music/library.ogg" sunIntensity="0"
                 ambientColor="215,195,255" ambientIntensity="0.22" next="EndlessStudy"
                 ward="Tome" waveGate="WaveGate" waveEffect="TeleportFlash" lastWave="15" waveRest="10" upgradeChoices="3">
    <Legend>
      <Glyph symbol="#" tile="Bookcase"/>
      <Glyph symbol="S" tile="ScrollRack"/>
      <Glyph symbol="Y" tile="Tapestry"/>
      <Glyph symbol="W" tile="Window"/>
      <Glyph symbol="P" tile="Panelling"/>
      <Glyph symbol="D" tile="Door"/>
      <Glyph symbol="%" tile="StudyScreen"/>
      <Glyph symbol="," tile="StudyAisle"/>
      <Glyph symbol="." tile="StudyFloor"/>
      <Glyph symbol="c" tile="StudyRunner"/>
      <Glyph symbol="=" tile="StudyStep"/>
      <Glyph symbol="o" tile="StudyDais"/>
      <Glyph symbol="G" tile="StudyAisle" actor="WaveGate"/>
      <Glyph symbol="i" tile="StudyAisle" actor="Candelabrum"/>
      <Glyph symbol="h" tile="StudyFloor" actor="Chandelier"/>
      <Glyph symbol="b" tile="StudyAisle" actor="BookPile"/>
      <Glyph symbol="d" tile="StudyAisle" actor="Desk"/>
      <Glyph symbol="a" tile="StudyAisle" actor="SuitOfArmor"/>
      <Glyph symbol="l" tile="StudyAisle" actor="Candles"/>
    </Legend>
    <Rows>
      ###############################
      ######,G,#####,G,##############
      ######,,,#####,,,##############
      ######PDP##SSWPDPWSS#YY########
      ######,,,,d,b,ccc,,,a,,l,######
      ######,,,,,,,,ccc,,,,,b,,######
      ####,,,,,,,,,,ccc,,,,,,,,,,P,,#
      ####l,,,,,,,,icccb,,,,,,,,,D,G#
      ###Y,b,,P%%%%.ccc.%%%%P,,,,P,,#
      ###Y,,,,%.....ccc.....%,,,,####
      ####a,,,%.h...ccc...h.%,,,d####
      ###S,,,,%..%%.ccc.%%..%,,,,S###
      ###S,,,,%..%..ccc..%..%,,,bS###
      ###W,,,b.....=====.....i,,,W###
      #,,Pccccccccc=ooo=cccccccccP,,#
      #G,Dccccccccc=ooo=cccccccccD,G#
      #,,Pccccccccc=ooo=cccccccccP,,#
      ###W,,,i.....=====.....b,,,W###
      ###Sb,,,%..%..ccc..%..%,,,,S###
      ###S,,,,%..%%.ccc.%%..%,,,,S###
      ####d,,,%.h...ccc...h.%,,,a####
      ####,,,,%.....ccc.....%,,,,Y###
      #,,P,,,,P%%%%.ccc.%%%%P,,b,Y###
      #G,D,,,,,,,,,bccci,,,,,,,,l####
      #,,P,,,,,,,,,,ccc,,,,,,,,,,####
      ######,,b,,,,,ccc,,,,,,,,######
      ######,l,,a,,,ccc,b,d,,,,######
      ########YY#SSWPDPWSS##PDP######
      ##############,,,#####,,,######
      ##############,G,#####,G,######
      ###############################
    </Rows>
    <Probes>
      <Probe position="14,17,1" radius="3"/>
    </Probes>
    <SpawnInfos>
      <SpawnInfo actor="SpawnPoint" position="15.5,12.5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Tome" position="15.5,15.5,0"/>
      <SpawnInfo actor="CrystalBall" position="14,17,0"/>
      <SpawnInfo actor="Orrery" position="17.3,17.3,0"/>
    </SpawnInfos>
    <Waves>
      <Wave gates="1" interval="1.6"><Actor name="MarchingGrimoire" num="5"/></Wave>
      <Wave gates="2" interval="1.2"><Actor name="MarchingGrimoire" num="9"/></Wave>
      <Wave gates="2" interval="0.9" seconds="40"><Actor name="MarchingGrimoire" num="14"/></Wave>
      <Wave gates="3" interval="0.9" seconds="40">
        <Actor name="MarchingGrimoire" num="14"/>
        <Actor name="MarchingDemon" num="3"/>
      </Wave>
      <Wave gates="3" interval="0.6" seconds="40"><Actor name="MarchingGrimoire" num="24"/></Wave>
      <Wave gates="3" interval="0.8" seconds="45">
        <Actor name="MarchingGrimoire" num="14"/>
        <Actor name="Wisp" num="8"/>
      </Wave>
      <Wave gates="4" interval="0.7" seconds="45">
        <Actor name="MarchingGrimoire" num="22"/>
        <Actor name="Spider" num="4"/>
      </Wave>
      <Wave gates="4" interval="0.7" seconds="50">
        <Actor name="MarchingGrimoire" num="20"/>
        <Actor name="MarchingDemon" num="5"/>
        <Actor name="Brute" num="1"/>
      </Wave>
      <Wave gates="5" interval="0.4" seconds="45"><Actor name="MarchingGrimoire" num="40"/></Wave>
      <Wave gates="4" interval="0.6" seconds="55">
        <Actor name="MarchingGrimoire" num="24"/>
        <Actor name="Cultist" num="4"/>
        <Actor name="Cinder" num="2"/>
      </Wave>
      <Wave gates="5" interval="0.5" seconds="55">
        <Actor name="MarchingGrimoire" num="30"/>
        <Actor name="Wisp" num="12"/>
        <Actor name="Spider" num="4"/>
      </Wave>
      <Wave gates="6" interval="0.5" seconds="60">
        <Actor name="MarchingGrimoire" num="34"/>
        <Actor name="MarchingDemon" num="8"/>
        <Actor name="Brute" num="2"/>
      </Wave>
      <Wave gates="8" interval="0.3" seconds="55"><Actor name="MarchingGrimoire" num="64"/></Wave>
      <Wave gates="6" interval="0.45" seconds="65">
        <Actor name="MarchingGrimoire" num="40"/>
        <Actor name="Cinder" num="4"/>
        <Actor name="Cultist" num="4"/>
        <Actor name="Spider" num="6"/>
        <Actor name="Brute" num="1"/>
      </Wave>
      <Wave gates="8" interval="0.35" seconds="70">
        <Actor name="MarchingGrimoire" num="60"/>
        <Actor name="MarchingDemon" num="8"/>
        <Actor name="Wisp" num="10"/>
        <Actor name="Brute" num="3"/>
      </Wave>
    </Waves>
  </MapDefinition>
  <MapDefinition name="EndlessStudy" extends="Study" title="The Endless Vigil" firstWave="16" lastWave="0" waveGrowth="0.15"/>
</Definitions>
