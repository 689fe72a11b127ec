<Definitions>
  <!-- An effect only shows: it harms no one. Its corpseLifetime is the length of its animation. -->
  <ActorDefinition name="Effect" isTemplate="true" visible="true" dieOnSpawn="true"/>

  <ActorDefinition name="Explosion" extends="Effect" corpseLifetime="0.54">
    <Light color="255,160,70" intensity="2.6" radius="6" height="0.2"/>
    <Visuals spriteSheet="sprites/shots.png" size="2.4,2.4" pivot="0.5,0.4" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="explosion" secondsPerFrame="0.06"/>
    </Visuals>
    <Emit on="Death" emitter="Blast" height="0.2"/>
    <Sounds>
      <Sound sound="Death" name="sounds/explosion_blast_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="LanceHit" extends="Effect" corpseLifetime="0.25">
    <Light color="200,140,255" intensity="1.2" radius="2.5" height="0"/>
    <Visuals spriteSheet="sprites/shots.png" size="1,1" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="lance_burst" secondsPerFrame="0.05"/>
    </Visuals>
    <Emit on="Death" emitter="Sparks"/>
    <Sounds>
      <Sound sound="Death" name="sounds/lance_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="FrostHit" extends="LanceHit">
    <Light color="130,210,255"/>
    <Visuals size="0.7,0.7">
      <AnimationGroup name="Death" frameName="arc_burst" secondsPerFrame="0.05"/>
    </Visuals>
    <Emit on="Death" emitter="Frost"/>
  </ActorDefinition>
  <ActorDefinition name="TeleportFlash" extends="Effect" corpseLifetime="0.49">
    <Light color="200,140,255" intensity="1.6" radius="3.5" height="0.6"/>
    <Visuals spriteSheet="sprites/spells.png" size="1,1.5" pivot="0.5,0.05" billboardType="WorldUpOpposing">
      <AnimationGroup name="Death" frameName="teleport" secondsPerFrame="0.07"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/teleport_start_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- Spells. The Fireball is a projectile. -->
  <ActorDefinition name="FrostNova" extends="Effect" corpseLifetime="0.49">
    <Light color="130,210,255" intensity="1.8" radius="5" height="0.5"/>
    <Visuals spriteSheet="sprites/spells.png" size="3.6,1.35" pivot="0.5,0.08" billboardType="WorldUpOpposing">
      <AnimationGroup name="Death" frameName="frost_nova" secondsPerFrame="0.07"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/frost_nova_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="ChainLightning" extends="Effect" corpseLifetime="0.25">
    <Light color="110,190,255" intensity="1.8" radius="4" height="0"/>
    <Visuals spriteSheet="sprites/spells.png" size="1.5,1.5" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="chain_lightning" secondsPerFrame="0.05"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="BulwarkDust" extends="Effect" corpseLifetime="0.56">
    <Visuals spriteSheet="sprites/spells.png" size="3.2,2.4" pivot="0.5,0.03" billboardType="WorldUpFacing"
             renderLit="true">
      <AnimationGroup name="Death" frameName="bulwark" secondsPerFrame="0.08"/>
    </Visuals>
    <Emit on="Death" emitter="Dust"/>
  </ActorDefinition>

  <!-- Gibs: a burst that leaves a heap, and pieces to throw. -->
  <ActorDefinition name="GibBurst" extends="Effect" corpseLifetime="20">
    <Visuals spriteSheet="sprites/gibs.png" size="1.2,1.2" pivot="0.5,0.03" billboardType="WorldUpOpposing" renderLit="true">
      <AnimationGroup name="Death" frameName="burst" secondsPerFrame="0.07"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Gib" isTemplate="true" visible="true" isShootable="false" lifetime="1" corpseLifetime="8">
    <Collision radius="0.06" height="0.12" collidesWithWorld="true" stopsRays="false" stopsProjectiles="false"/>
    <Physics simulated="true" drag="5" airControl="0" corpseSlides="true"/>
    <Visuals spriteSheet="sprites/gibs.png" size="0.3,0.3" pivot="0.5,0.25" billboardType="FullOpposing"
             renderLit="true"/>
  </ActorDefinition>
  <ActorDefinition name="MeatGib" extends="Gib">
    <Visuals>
      <AnimationGroup name="Walk" frameName="meat" secondsPerFrame="0.06" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="meat_0"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="ShankGib" extends="Gib">
    <Visuals>
      <AnimationGroup name="Walk" frameName="shank" secondsPerFrame="0.06" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="shank_0"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="RibsGib" extends="Gib">
    <Visuals>
      <AnimationGroup name="Walk" frameName="ribs" secondsPerFrame="0.06" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="ribs_0"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="HeadGib" extends="Gib">
    <Visuals>
      <AnimationGroup name="Walk" frameName="head" secondsPerFrame="0.06" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="head_0"/>
    </Visuals>
  </ActorDefinition>
</Definitions>
