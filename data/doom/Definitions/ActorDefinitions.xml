<Definitions>
  <!-- Numbers that end in u are Doom units, and those that end in t are tics. Actors have their ZDoom class
       names, which UMAPINFO uses. -->
  <ActorDefinition name="Sprite" isTemplate="true" visible="true">
    <Visuals billboardType="WorldUpOpposing" renderLit="true"/>
  </ActorDefinition>
  <ActorDefinition name="Marine" extends="Sprite" faction="Marine" health="100" corpseLifetime="2"
                   useRange="64u">
    <Collision shape="box" radius="16u" height="56u" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="291u" runSpeed="583u" turnSpeed="200" drag="3.445" airControl="0"
             stepHeight="24u" jumpSpeed="280u" sideSpeed="0.8" fastDiagonals="true"/>
    <Camera eyeHeight="41u" cameraFOV="73.74" bob="2u" shake="1"/>
    <Visuals sprite="PLAY">
      <AnimationGroup name="Walk" frames="A-D4" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="A"/>
      <AnimationGroup name="Attack" frames="F6+ E12"/>
      <AnimationGroup name="Hurt" frames="G8"/>
      <AnimationGroup name="Death" frames="H-N10"/>
      <AnimationGroup name="Gib" frames="O-W5"/>
    </Visuals>
    <Sounds>
      <Sound sound="Hurt" name="wad/DSPLPAIN"/>
      <Sound sound="Death" name="wad/DSPLDETH"/>
      <Sound sound="Gib" name="wad/DSSLOP"/>
      <Sound sound="Land" name="wad/DSOOF"/>
    </Sounds>
    <Inventory>
      <Weapon name="Fist" slot="1"/>
      <Weapon name="Chainsaw" slot="1" isOwned="false"/>
      <Weapon name="Pistol" slot="2" isInHand="true"/>
      <Weapon name="Shotgun" slot="3" isOwned="false"/>
      <Weapon name="SuperShotgun" slot="3" isOwned="false"/>
      <Weapon name="Chaingun" slot="4" isOwned="false"/>
      <Weapon name="RocketLauncher" slot="5" isOwned="false"/>
      <Weapon name="PlasmaRifle" slot="6" isOwned="false"/>
      <Weapon name="BFG9000" slot="7" isOwned="false"/>
    </Inventory>
    <Items>
      <Item name="Bullets" amount="50"/>
    </Items>
  </ActorDefinition>
  <ActorDefinition name="VoodooDoll" extends="Marine" faction="Neutral" isDoll="true"/>

  <!-- Markers -->
  <ActorDefinition name="SpawnPoint" doomType="1"/>
  <ActorDefinition name="OtherStart" doomType="2 3 4 4001 4002 4003 4004" isSpareStart="true"/>
  <ActorDefinition name="DeathmatchStart" doomType="11" isSpareStart="true" isArenaStart="true"/>
  <ActorDefinition name="TeleportDest" doomType="14 9043 9044"/>
  <ActorDefinition name="BossTarget" doomType="87"/>
  <ActorDefinition name="PointPusher" doomType="5001"/>
  <ActorDefinition name="PointPuller" doomType="5002"/>
  <ActorDefinition name="Nothing" doomType="23 32000 9001" dieOnSpawn="true"/>

  <!-- Effects -->
  <ActorDefinition name="Effect" extends="Sprite" isTemplate="true" dieOnSpawn="true"/>
  <ActorDefinition name="BulletHit" extends="Effect" corpseLifetime="16t">
    <Visuals sprite="PUFF">
      <AnimationGroup name="Death" frames="A4+ B-D4"/>
    </Visuals>
    <Emit on="Death" emitter="Ricochet"/>
  </ActorDefinition>
  <ActorDefinition name="BloodSplatter" extends="Effect" corpseLifetime="24t">
    <Visuals sprite="BLUD">
      <AnimationGroup name="Death" frames="CBA8"/>
    </Visuals>
    <Emit on="Death" emitter="Blood"/>
  </ActorDefinition>
  <ActorDefinition name="TeleportFog" extends="Effect" corpseLifetime="72t">
    <Visuals sprite="TFOG">
      <AnimationGroup name="Death" frames="AB6+ A-J6+"/>
    </Visuals>
    <Light color="90,255,90" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSTELEPT"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="SpawnFire" extends="Effect" corpseLifetime="32t">
    <Visuals sprite="FIRE">
      <AnimationGroup name="Death" frames="A-H4+"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="wad/DSTELEPT"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BFGExtra" extends="Effect" corpseLifetime="32t">
    <Visuals sprite="BFE2">
      <AnimationGroup name="Death" frames="A-D8+"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="ArchvileFire" extends="Effect" corpseLifetime="60t">
    <Physics clings="true"/>
    <Visuals sprite="FIRE">
      <AnimationGroup name="Death" frames="ABABCBCBCDCDCDEDEDEFEFEFGHGHGH2+"/>
    </Visuals>
    <Light color="255,170,60" intensity="0.6" radius="2.5"/>
  </ActorDefinition>
</Definitions>
