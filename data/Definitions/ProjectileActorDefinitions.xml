<Definitions>
  <ActorDefinition name="ArcBolt" visible="true" lifetime="4" corpseLifetime="0.25">
    <Collision radius="0.08" height="0.16" collidesWithWorld="true" collidesWithActors="true"
               damageOnCollide="10~14" impulseOnCollide="1.2" dieOnCollide="true"/>
    <Physics simulated="true" flying="true" drag="0"/>
    <Light color="70,170,255" intensity="0.8" radius="2.2" height="0.08"/>
    <Visuals spriteSheet="sprites/plasma_bolt.png" cellCount="9,1" size="0.5,0.5" billboardType="FullOpposing" renderLit="false">
      <AnimationGroup name="Walk" secondsPerFrame="0.05" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="3"/></Direction>
      </AnimationGroup>
      <AnimationGroup name="Death" secondsPerFrame="0.05" playbackMode="Once">
        <Direction vector="1,0,0"><Animation startFrame="4" endFrame="8"/></Direction>
      </AnimationGroup>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/bolt_burst_1.wav"/>
      <Sound sound="Death" name="sounds/bolt_burst_2.wav"/>
    </Sounds>
  </ActorDefinition>
</Definitions>
