<Definitions>
  <!-- Lights -->
  <ActorDefinition name="Brazier" visible="true" isShootable="false">
    <Collision radius="0.22" height="0.6" collidesWithActors="true"/>
    <Light color="255,150,70" intensity="2.4" radius="5" height="1.15" flicker="0.25"/>
    <Visuals spriteSheet="sprites/brazier.png" cellCount="8,1" size="0.6,1.2" pivot="0.5,0.010"
             billboardType="WorldUpFacing" renderLit="false">
      <AnimationGroup name="Idle" secondsPerFrame="0.09" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="7"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Torch" visible="true" isShootable="false">
    <Collision radius="0.1" height="1" collidesWithActors="true"/>
    <Light color="255,160,84" intensity="1.8" radius="4.5" height="1.2" flicker="0.3"/>
    <Visuals spriteSheet="sprites/torch.png" cellCount="8,1" size="0.4,1.3" pivot="0.5,0.010"
             billboardType="WorldUpFacing" renderLit="false">
      <AnimationGroup name="Idle" secondsPerFrame="0.09" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="7"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Candelabrum" visible="true" isShootable="false">
    <Collision radius="0.14" height="0.85" collidesWithActors="true"/>
    <Light color="255,196,124" intensity="1.5" radius="4.5" height="1.05" flicker="0.12"/>
    <Visuals spriteSheet="sprites/candelabrum.png" cellCount="8,1" size="0.6,1" pivot="0.5,0.013"
             billboardType="WorldUpFacing" renderLit="false">
      <AnimationGroup name="Idle" secondsPerFrame="0.09" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="7"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Chandelier" visible="true" isShootable="false">
    <Light color="255,186,110" intensity="1.7" radius="5" height="0.3" flicker="0.1"/>
    <Visuals spriteSheet="sprites/chandelier.png" cellCount="8,1" size="1,2" pivot="0.5,0.006"
             billboardType="WorldUpFacing" renderLit="false">
      <AnimationGroup name="Idle" secondsPerFrame="0.09" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="7"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="GhostLamp" visible="true" isShootable="false">
    <Collision radius="0.16" height="0.7" collidesWithActors="true"/>
    <Light color="80,190,255" intensity="1.6" radius="4.5" height="1.05" flicker="0.2"/>
    <Visuals spriteSheet="sprites/ghost_lamp.png" cellCount="8,1" size="0.5,1.2" pivot="0.5,0.010"
             billboardType="WorldUpFacing" renderLit="false">
      <AnimationGroup name="Idle" secondsPerFrame="0.09" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="7"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>

  <!-- Furniture -->
  <ActorDefinition name="Statue" visible="true" isShootable="false">
    <Collision radius="0.32" height="1.7" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/statue.png" cellCount="1,1" size="0.875,1.875" pivot="0.5,0.008"
             billboardType="WorldUpFacing" renderLit="true" renderRounded="true">
      <AnimationGroup name="Idle" secondsPerFrame="1" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="0"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Urn" visible="true" isShootable="false">
    <Collision radius="0.16" height="0.5" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/urn.png" cellCount="1,1" size="0.5,0.6" pivot="0.5,0.021"
             billboardType="WorldUpFacing" renderLit="true" renderRounded="true">
      <AnimationGroup name="Idle" secondsPerFrame="1" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="0"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Headstone" visible="true" isShootable="false">
    <Collision radius="0.17" height="0.5" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/headstone.png" cellCount="1,1" size="0.5,0.6" pivot="0.5,0.021"
             billboardType="WorldUpFacing" renderLit="true" renderRounded="true">
      <AnimationGroup name="Idle" secondsPerFrame="1" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="0"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadTree" visible="true" isShootable="false">
    <Collision radius="0.2" height="2" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/dead_tree.png" cellCount="1,1" size="2.75,2.875" pivot="0.5,0.005"
             billboardType="WorldUpFacing" renderLit="true" renderRounded="true">
      <AnimationGroup name="Idle" secondsPerFrame="1" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="0"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="BonePile" visible="true" isShootable="false">
    <Visuals spriteSheet="sprites/bone_pile.png" cellCount="1,1" size="0.8,0.4" pivot="0.5,0.031"
             billboardType="WorldUpFacing" renderLit="true" renderRounded="true">
      <AnimationGroup name="Idle" secondsPerFrame="1" playbackMode="Loop">
        <Direction vector="1,0,0"><Animation startFrame="0" endFrame="0"/></Direction>
      </AnimationGroup>
    </Visuals>
  </ActorDefinition>
</Definitions>
