<Definitions>
  <ActorDefinition name="ArcBolt" visible="true" lifetime="4" corpseLifetime="0.25">
    <Collision radius="0.08" height="0.16" collidesWithWorld="true" collidesWithActors="true"
               damageOnCollide="13~17" impulseOnCollide="1.2" carveRadius="0.16" dieOnCollide="true"/>
    <Physics simulated="true" flying="true" drag="0"/>
    <Light color="70,170,255" intensity="0.8" radius="2.2" height="0.08"/>
    <Visuals spriteSheet="sprites/shots.png" size="0.5,0.5" billboardType="FullOpposing">
      <AnimationGroup name="Walk" frameName="arc_bolt" secondsPerFrame="0.05" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="arc_burst" secondsPerFrame="0.05"/>
    </Visuals>
    <Emit on="Alive" emitter="ArcTrail" height="0.08"/>
    <Emit on="Death" emitter="ArcBurst" height="0.08"/>
    <Sounds>
      <Sound sound="Death" name="sounds/arc_caster_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <ActorDefinition name="Fireball" visible="true" lifetime="6" corpseLifetime="0.36">
    <Collision radius="0.14" height="0.28" collidesWithWorld="true" collidesWithActors="true"
               damageOnCollide="14~20" impulseOnCollide="3" dieOnCollide="true"/>
    <Physics simulated="true" flying="true" drag="0"/>
    <Light color="255,140,50" intensity="1.5" radius="3.5" height="0.14" flicker="0.2"/>
    <Visuals spriteSheet="sprites/shots.png" size="0.8,0.8" pivot="0.5,0.33" billboardType="FullOpposing">
      <AnimationGroup name="Walk" frameName="fireball" secondsPerFrame="0.05" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="fire_burst" secondsPerFrame="0.06"/>
    </Visuals>
    <Emit on="Alive" emitter="FireTrail" height="0.14"/>
    <Emit on="Death" emitter="FireBurst" height="0.14"/>
    <Sounds>
      <Sound sound="Death" name="sounds/fireball_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <ActorDefinition name="MortarBomb" visible="true" lifetime="4" drops="Explosion">
    <Collision radius="0.1" height="0.2" collidesWithWorld="true" collidesWithActors="true"
               damageOnCollide="30" dieOnCollide="true"/>
    <Physics simulated="true" drag="0" arcs="true"/>
    <Light color="255,170,80" intensity="0.6" radius="2" height="0.2" flicker="0.4"/>
    <Visuals spriteSheet="sprites/shots.png" size="0.5,0.5" pivot="0.5,0.3" billboardType="FullOpposing">
      <AnimationGroup name="Walk" frameName="bomb" secondsPerFrame="0.05" playbackMode="Loop"/>
    </Visuals>
    <OnDeath weapon="PowderBlast"/>
    <Emit on="Alive" emitter="Smoke" height="0.1"/>
    <Sounds>
      <Sound sound="Death" name="sounds/mortar_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BouncingBomb" extends="MortarBomb" lifetime="1.8">
    <Physics bounces="1000" bounciness="0.55"/>
    <Sounds>
      <Sound sound="Bounce" name="sounds/mortar_equip_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <ActorDefinition name="ArcOrb" extends="ArcBolt" corpseLifetime="0.3">
    <Collision radius="0.2" height="0.4" damageOnCollide="20"/>
    <Light intensity="1.6" radius="4" height="0.2"/>
    <Visuals size="1.2,1.2" pivot="0.5,0.33"/>
    <OnDeath weapon="ArcShock"/>
  </ActorDefinition>
</Definitions>
