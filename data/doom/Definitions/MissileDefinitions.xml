<Definitions>
  <ActorDefinition name="Missile" extends="Sprite" isTemplate="true" isShootable="false">
    <Collision height="8u" collidesWithWorld="true" collidesWithActors="true" dieOnCollide="true"
               stopsRays="false" stopsProjectiles="false"/>
    <Physics simulated="true" flying="true"/>
  </ActorDefinition>
  <ActorDefinition name="DoomImpBall" extends="Missile" corpseLifetime="18t">
    <Collision radius="6u" damageOnCollide="3~24"/>
    <Visuals sprite="BAL1">
      <AnimationGroup name="Walk" frames="AB4+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="C-E6+"/>
    </Visuals>
    <Light color="255,150,60" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSFIRXPL"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="CacodemonBall" extends="Missile" corpseLifetime="18t">
    <Collision radius="6u" damageOnCollide="5~40"/>
    <Visuals sprite="BAL2">
      <AnimationGroup name="Walk" frames="AB4+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="C-E6+"/>
    </Visuals>
    <Light color="255,90,150" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSFIRXPL"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BaronBall" extends="Missile" corpseLifetime="18t">
    <Collision radius="6u" damageOnCollide="8~64"/>
    <Visuals sprite="BAL7">
      <AnimationGroup name="Walk" frames="AB4+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="C-E6+"/>
    </Visuals>
    <Light color="110,255,110" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSFIRXPL"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="FatShot" extends="Missile" corpseLifetime="18t">
    <Collision radius="6u" damageOnCollide="8~64"/>
    <Visuals sprite="MANF">
      <AnimationGroup name="Walk" frames="AB4+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="MISL:B8+ C6+ D4+"/>
    </Visuals>
    <Light color="255,170,70" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSFIRXPL"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="RevenantTracer" extends="Missile" corpseLifetime="18t">
    <Collision radius="11u" damageOnCollide="10~80"/>
    <Visuals sprite="FATB">
      <AnimationGroup name="Walk" frames="AB2+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="FBXP:A8+ B6+ C4+"/>
    </Visuals>
    <Light color="255,170,70" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSBAREXP"/>
    </Sounds>
    <Physics homingSpeed="148" homingChance="0.5"/>
  </ActorDefinition>
  <ActorDefinition name="Rocket" extends="Missile" corpseLifetime="18t">
    <Collision radius="11u" damageOnCollide="20~160"/>
    <Visuals sprite="MISL">
      <AnimationGroup name="Walk" frames="A+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="B8+ C6+ D4+"/>
    </Visuals>
    <Light color="255,190,110" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSBAREXP"/>
    </Sounds>
    <OnDeath weapon="Explosion"/>
    <Emit on="Alive" emitter="RocketSmoke" height="4u"/>
    <Emit on="Death" emitter="Scorch"/>
  </ActorDefinition>
  <ActorDefinition name="ArachnotronPlasma" extends="Missile" corpseLifetime="25t">
    <Collision radius="13u" damageOnCollide="5~40"/>
    <Visuals sprite="APLS">
      <AnimationGroup name="Walk" frames="AB5+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="APBX:A-E5+"/>
    </Visuals>
    <Light color="160,255,120" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSFIRXPL"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="PlasmaBall" extends="Missile" corpseLifetime="20t">
    <Collision radius="13u" damageOnCollide="5~40"/>
    <Visuals sprite="PLSS">
      <AnimationGroup name="Walk" frames="AB6+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="PLSE:A-E4+"/>
    </Visuals>
    <Light color="120,150,255" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSFIRXPL"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BFGBall" extends="Missile" corpseLifetime="48t">
    <Collision radius="13u" damageOnCollide="100~800"/>
    <Visuals sprite="BFS1">
      <AnimationGroup name="Walk" frames="AB4+" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="BFE1:A-F8+"/>
    </Visuals>
    <Light color="110,255,110" intensity="0.6" radius="2.5"/>
    <Sounds>
      <Sound sound="Death" name="wad/DSRXPLOD"/>
    </Sounds>
    <OnDeath weapon="BFGSpray" delay="16t" isFromOwner="true"/>
  </ActorDefinition>
  <ActorDefinition name="SpawnShot" extends="Sprite">
    <Physics simulated="true" flying="true"/>
    <Visuals sprite="BOSF">
      <AnimationGroup name="Walk" frames="A-D3+" playbackMode="Loop"/>
    </Visuals>
    <OnDeath weapon="CubeHatch"/>
  </ActorDefinition>
</Definitions>
