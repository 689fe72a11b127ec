<Definitions>
  <ActorDefinition name="SpawnPoint"/>

  <ActorDefinition name="Warden" faction="Warden" health="100" canBePossessed="true" corpseLifetime="2">
    <Collision radius="0.25" height="0.85" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="4" runSpeed="7" turnSpeed="220" drag="12"/>
    <Camera eyeHeight="0.7" cameraFOV="70"/>
    <Sounds>
      <Sound sound="Hurt" name="sounds/warden_hurt_1.wav"/>
      <Sound sound="Hurt" name="sounds/warden_hurt_2.wav"/>
      <Sound sound="Hurt" name="sounds/warden_hurt_3.wav"/>
      <Sound sound="Death" name="sounds/warden_death.wav"/>
      <Sound sound="Jump" name="sounds/warden_jump.wav"/>
      <Sound sound="Land" name="sounds/warden_land.wav"/>
      <Sound sound="Step" name="sounds/step_1.wav"/>
      <Sound sound="Step" name="sounds/step_2.wav"/>
      <Sound sound="Step" name="sounds/step_3.wav"/>
      <Sound sound="Step" name="sounds/step_4.wav"/>
    </Sounds>
    <Inventory>
      <Weapon name="Mace"/>
      <Weapon name="Revolver" isInHand="true"/>
      <Weapon name="Scattergun" isOwned="false"/>
      <Weapon name="Arc Caster" isOwned="false"/>
      <Weapon name="Lance" isOwned="false"/>
      <Weapon name="Mortar" isOwned="false"/>
    </Inventory>
    <Items>
      <Item name="Bullets" amount="42"/>
    </Items>
  </ActorDefinition>

  <!-- Faster than a walking Warden and slower than a running one. -->
  <ActorDefinition name="Demon" faction="Demon" health="90" visible="true" canBePossessed="true" corpseLifetime="-1">
    <Collision radius="0.35" height="1.05" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="2.5" runSpeed="5.5" turnSpeed="300" drag="8"/>
    <Camera eyeHeight="0.8" cameraFOV="80"/>
    <AI aiEnabled="true" sightRadius="14" sightAngle="170" giveUpTime="4"/>
    <Visuals spriteSheet="sprites/demon.png" cellCount="14,9" size="1.8,1.6" pivot="0.5,0.035"
             billboardType="WorldUpFacing" renderLit="true" renderRounded="true">
      <AnimationGroup name="Walk" secondsPerFrame="0.07" playbackMode="Loop" scaleBySpeed="true">
        <Direction vector="-1,0,0"><Animation startFrame="0" endFrame="5"/></Direction>
        <Direction vector="-1,-1,0"><Animation startFrame="14" endFrame="19"/></Direction>
        <Direction vector="0,-1,0"><Animation startFrame="28" endFrame="33"/></Direction>
        <Direction vector="1,-1,0"><Animation startFrame="42" endFrame="47"/></Direction>
        <Direction vector="1,0,0"><Animation startFrame="56" endFrame="61"/></Direction>
        <Direction vector="1,1,0"><Animation startFrame="70" endFrame="75"/></Direction>
        <Direction vector="0,1,0"><Animation startFrame="84" endFrame="89"/></Direction>
        <Direction vector="-1,1,0"><Animation startFrame="98" endFrame="103"/></Direction>
      </AnimationGroup>
      <AnimationGroup name="Idle" secondsPerFrame="0.6" playbackMode="Loop">
        <Direction vector="-1,0,0"><Animation startFrame="12" endFrame="13"/></Direction>
        <Direction vector="-1,-1,0"><Animation startFrame="26" endFrame="27"/></Direction>
        <Direction vector="0,-1,0"><Animation startFrame="40" endFrame="41"/></Direction>
        <Direction vector="1,-1,0"><Animation startFrame="54" endFrame="55"/></Direction>
        <Direction vector="1,0,0"><Animation startFrame="68" endFrame="69"/></Direction>
        <Direction vector="1,1,0"><Animation startFrame="82" endFrame="83"/></Direction>
        <Direction vector="0,1,0"><Animation startFrame="96" endFrame="97"/></Direction>
        <Direction vector="-1,1,0"><Animation startFrame="110" endFrame="111"/></Direction>
      </AnimationGroup>
      <!-- The blow is the fourth frame: keep DemonClaws' windUpTime at three frames. -->
      <AnimationGroup name="Attack" secondsPerFrame="0.13" playbackMode="Once">
        <Direction vector="-1,0,0"><Animation startFrame="6" endFrame="10"/></Direction>
        <Direction vector="-1,-1,0"><Animation startFrame="20" endFrame="24"/></Direction>
        <Direction vector="0,-1,0"><Animation startFrame="34" endFrame="38"/></Direction>
        <Direction vector="1,-1,0"><Animation startFrame="48" endFrame="52"/></Direction>
        <Direction vector="1,0,0"><Animation startFrame="62" endFrame="66"/></Direction>
        <Direction vector="1,1,0"><Animation startFrame="76" endFrame="80"/></Direction>
        <Direction vector="0,1,0"><Animation startFrame="90" endFrame="94"/></Direction>
        <Direction vector="-1,1,0"><Animation startFrame="104" endFrame="108"/></Direction>
      </AnimationGroup>
      <AnimationGroup name="Hurt" secondsPerFrame="0.18" playbackMode="Once">
        <Direction vector="-1,0,0"><Animation startFrame="11" endFrame="11"/></Direction>
        <Direction vector="-1,-1,0"><Animation startFrame="25" endFrame="25"/></Direction>
        <Direction vector="0,-1,0"><Animation startFrame="39" endFrame="39"/></Direction>
        <Direction vector="1,-1,0"><Animation startFrame="53" endFrame="53"/></Direction>
        <Direction vector="1,0,0"><Animation startFrame="67" endFrame="67"/></Direction>
        <Direction vector="1,1,0"><Animation startFrame="81" endFrame="81"/></Direction>
        <Direction vector="0,1,0"><Animation startFrame="95" endFrame="95"/></Direction>
        <Direction vector="-1,1,0"><Animation startFrame="109" endFrame="109"/></Direction>
      </AnimationGroup>
      <AnimationGroup name="Death" secondsPerFrame="0.1" playbackMode="Once">
        <Direction vector="1,0,0"><Animation startFrame="112" endFrame="117"/></Direction>
      </AnimationGroup>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="sounds/demon_alert_1.wav"/>
      <Sound sound="Alert" name="sounds/demon_alert_2.wav"/>
      <Sound sound="Alert" name="sounds/demon_alert_3.wav"/>
      <Sound sound="Hurt" name="sounds/demon_hurt_1.wav"/>
      <Sound sound="Hurt" name="sounds/demon_hurt_2.wav"/>
      <Sound sound="Hurt" name="sounds/demon_hurt_3.wav"/>
      <Sound sound="Death" name="sounds/demon_death_1.wav"/>
      <Sound sound="Death" name="sounds/demon_death_2.wav"/>
      <Sound sound="Step" name="sounds/hoof_1.wav"/>
      <Sound sound="Step" name="sounds/hoof_2.wav"/>
    </Sounds>
    <Inventory>
      <Weapon name="DemonClaws"/>
    </Inventory>
  </ActorDefinition>

  <!-- Effects -->
  <ActorDefinition name="BulletHit" visible="true" dieOnSpawn="true" corpseLifetime="0.3">
    <Visuals spriteSheet="sprites/shots.png" size="0.4,0.4" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="bullet_puff" secondsPerFrame="0.06"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/bullet_hit_1.wav"/>
      <Sound sound="Death" name="sounds/bullet_hit_2.wav"/>
      <Sound sound="Death" name="sounds/bullet_hit_3.wav"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BloodSplatter" visible="true" dieOnSpawn="true" corpseLifetime="0.3">
    <Visuals spriteSheet="sprites/shots.png" size="0.7,0.7" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="blood" secondsPerFrame="0.06"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/flesh_hit_1.wav"/>
      <Sound sound="Death" name="sounds/flesh_hit_2.wav"/>
    </Sounds>
  </ActorDefinition>
</Definitions>
